# What a firm's tables call their columns, the likeliest name first. Case, accents, spaces and punctuation are ignored.
incidents:
  narrative: >-
    narrative, what happened, incident description, accident description, description of incident,
    description of the incident, description of accident, description of the accident, description of event,
    event description, incident narrative, accident narrative, final narrative, incident details, accident details,
    how it happened, describe what happened, description, brief description, details, abstract, incident summary, summary,
    descripción del accidente, descripción del incidente, descripción de los hechos, descripción del evento,
    qué pasó, qué ocurrió, qué sucedió, relato, narrativa, narración, descripción, hechos, detalle, detalles, resumen,
    사고경위, 재해경위, 발생경위, 사고발생경위, 사고내용, 재해내용, 사고개요, 재해개요, 재해발생개요, 경위, 상세내용, 내용, 개요,
    事故经过, 事件经过, 事故简要经过, 事故描述, 事件描述, 事故概况, 事故简述, 事故详情, 事故情况, 经过, 描述, 详情
  date: >-
    date of incident, incident date, date of accident, accident date, event date, date of event, date of injury,
    injury date, date occurred, occurred, occurred on, date, date/time, date and time, when, day,
    fecha del accidente, fecha del incidente, fecha de accidente, fecha de incidente, fecha del evento, fecha, fecha y hora,
    사고일시, 사고일자, 사고일, 발생일시, 발생일자, 발생일, 재해일시, 재해일자, 재해일, 일시, 일자, 날짜,
    事故日期, 发生日期, 事故时间, 发生时间, 事故发生时间, 日期, 时间
  title: >-
    title, incident title, headline, subject, summary, título, asunto, resumen, 제목, 사고명, 재해명, 标题, 事故名称, 事件名称
  cause: >-
    root cause, cause, causes, direct cause, immediate cause, cause of incident, cause of accident, why,
    causa raíz, causa, causas, causa del accidente, 구체적사고원인, 사고원인, 재해원인, 발생원인, 원인, 事故原因, 直接原因, 原因分析, 原因
  prevention: >-
    corrective action, corrective actions, preventive action, preventive actions, preventive measures, prevention,
    lessons learned, lesson learned, lesson, action taken, actions taken, acción correctiva, acciones correctivas,
    medida correctiva, medidas correctivas, medida preventiva, medidas preventivas, prevención, lecciones aprendidas,
    재발방지대책, 예방대책, 개선대책, 안전대책, 대책, 조치사항, 整改措施, 预防措施, 防范措施, 纠正措施, 措施
  task: >-
    task, activity, work activity, work type, type of work, trade, operation, tarea, actividad, trabajo, oficio,
    작업내용, 작업명, 작업, 공종, 作业内容, 作业类型, 工序, 工种, 作业
  type: >-
    incident type, accident type, type of incident, type of accident, event type, type, category,
    tipo de accidente, tipo de incidente, tipo, 사고유형, 재해유형, 사고종류, 발생형태, 事故类型, 事故类别, 类型
  person: >-
    injured person, injured employee, injured worker, employee name, worker name, name of injured, employee, worker, name,
    nombre del trabajador, lesionado, trabajador, nombre, 재해자명, 재해자, 피재자, 부상자, 성명, 이름, 伤者姓名, 伤者, 受伤人员, 姓名
answers:
  question: question, questions, q, faq, pregunta, preguntas, consulta, 질문, 질문내용, 질의, 문의, 문의내용, 问题, 提问, 问
  answer: answer, answers, a, reply, response, respuesta, respuestas, 답변, 답변내용, 답, 대답, 回答, 答案, 答复, 解答, 答
  site: site, site name, obra, sitio, 현장, 현장명, 工地
  asked: times asked
