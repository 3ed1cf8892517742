events:
  fall: \b(falls?|fell)\b|떨어짐|추락
safeguards: {}
hazards:
  other:
    event: other
    lesson:
      en: Walk through the task together before you start, and stop when anything changes.
      es: Repasen juntos la tarea antes de empezar y deténganse si algo cambia.
      ko: 시작 전에 작업 순서와 위험을 함께 확인하고, 상황이 바뀌면 작업을 멈추세요.
      zh: 开工前一起过一遍作业步骤和风险，情况有变就停工。
    rules: {us: [1926.21(b)(2), 1926.20(b)(2)], kr: [제32조제1항, 제38조제1항], cn: [建设工程安全生产管理条例 第二十七条, 建设工程安全生产管理条例 第三十三条]}
  fall:
    event: fall
    lesson:
      en: Before anyone works near an edge, put up guardrails or tie off to a sound anchor.
      es: Antes de trabajar cerca de un borde, pongan barandales o amárrense a un anclaje firme.
      ko: 단부 근처에서 일하기 전에 안전난간을 설치하거나 안전대를 튼튼한 곳에 거세요.
      zh: 临边作业前，先装好防护栏杆，或把安全带挂在牢固的挂点上。
    rules: {us: [1926.501(b)(1), 1926.503(a)(1)], kr: [제42조제1항, 제43조제1항], cn: [建设工程安全生产管理条例 第二十七条, 建设工程安全生产管理条例 第三十三条]}
