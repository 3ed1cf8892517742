law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제328조
    answer: 변형ㆍ부식 또는 심하게 손상된 것을 사용해서는 안 된다
    asked: sometimes
    ko:
      topic: 손상된 거푸집·동바리 자재
      summary: 변형·부식되거나 심하게 손상된 자재는 거푸집과 동바리에 쓰면 안 됩니다.
      questions:
        - 휘어진 동바리를 사용해도 되나요?
        - 녹슨 삿보도 그냥 세우라는데
        - 찌그러진 서포트 재사용
        - 유로폼 깨지고 휜 거 써도 돼?
        - 불량 폼 자재 폐기 기준
        - 임대 온 써포트가 다 삭았어요
        - 가다 자재 상태 안 좋으면 못 쓰나
    zh:
      topic: 损坏的模板和支撑材料
      summary: 变形、腐蚀或严重损坏的材料，不得用于模板和模板支撑。
      questions:
        - 弯了的钢支撑还能用吗
        - 模板 材料 损坏
        - 生锈的顶撑让我照样立
        - 瘪了的支撑管能再用吗
        - 钢框模板又破又弯还能用不
        - 租来的顶杆都锈烂了
    en:
      topic: Damaged formwork and shoring material
      summary: Material that is deformed, corroded or badly damaged must not be used for formwork or shoring.
      questions:
        - can I use a bent shoring prop
        - damaged formwork material
        - told to put up rusty props anyway
        - ok to reuse dented supports?
        - euroform panels are cracked and warped, still usable?
        - the rented jack posts are all corroded
  - cite: 제329조
    answer: 한국산업표준에서 정하는 기준 이상의 것을 사용해야 한다
    asked: rarely
    ko:
      topic: 거푸집·동바리 재료 규격
      summary: 거푸집과 동바리 부재의 재료는 한국산업표준(KS)에서 정한 기준 이상이어야 합니다.
      questions:
        - 동바리 재료는 어떤 규격이어야 하나요?
        - 서포트 KS 제품만 써야 돼?
        - 거푸집 자재 품질 기준
        - 규격 미달 삿보도 들어왔는데
        - 동바리 강재 강도 기준 어디 따르나
        - 비KS 폼 자재 써도 됩니까
        - 싸구려 수입 써포트 재질 괜찮나
    zh:
      topic: 模板和支撑的材料标准
      summary: 模板和模板支撑构件的材料，必须达到或高于韩国产业标准（KS）规定的标准。
      questions:
        - 模板支撑的材料要符合什么标准
        - 模板材料 KS
        - 钢支撑只能用KS产品吗
        - 进了一批不达标的顶撑
        - 支撑钢材的强度按什么标准
        - 便宜的进口顶杆材质行不行
    en:
      topic: Formwork and shoring material standard
      summary: The materials of formwork and shoring members must meet or exceed the standards set in the Korean Industrial Standards (KS).
      questions:
        - what standard must shoring material meet
        - formwork KS standard
        - do props have to be KS products
        - substandard supports were delivered
        - can we use non-KS form material
        - is the steel in cheap imported props good enough
  - cite: 제331조제1항
    answer: 그 구조를 검토한 후 조립도를 작성하고, 그 조립도에 따라 조립
    asked: often
    ko:
      topic: 거푸집·동바리 조립도
      summary: 거푸집과 동바리는 구조를 검토한 뒤 조립도를 작성하고, 그 조립도대로 조립해야 합니다.
      questions:
        - 동바리를 세우기 전에 구조검토를 해야 하나요?
        - 거푸집 조립도 의무
        - 도면 없이 감으로 삿보도 받쳐도 돼?
        - 작은 현장도 동바리 구조계산 필요합니까
        - 반장이 서포트 도면보다 듬성듬성 세우래요
        - 형틀 작업 전에 있어야 하는 도면
        - 조립도랑 다르게 동바리 시공해도 되나
        - 시스템 동바리 구조검토서 꼭 받아야 해요?
        - 슬라브 가다 짜는데 조립도가 없어요
        - 써포트 몇 개 빼고 세워도 되나
        - 동바리 기준
    zh:
      topic: 模板和支撑的组装图
      summary: 模板和模板支撑必须先进行结构验算，再绘制组装图，并按该组装图组装。
      questions:
        - 搭模板支撑前要做结构验算吗
        - 模板 组装图
        - 没图纸凭感觉打顶撑行吗
        - 小工地的支模架也要计算书吗
        - 班长让支撑立得比图纸稀
        - 支模不按图纸搭可以吗
        - 支模要图纸吗
        - 没图能支模吗
        - 支撑要验算吗
        - 顶撑少打行吗
        - 支模不照图行吗
    en:
      topic: Formwork and shoring assembly drawing
      summary: For formwork and shoring, the structure must be reviewed, an assembly drawing must then be made, and they must be assembled according to that drawing.
      questions:
        - is a structural review needed before putting up shoring
        - formwork assembly drawing
        - can we set props by eye with no drawing
        - do small sites need shoring calculations too
        - foreman says use fewer supports than the plan shows
        - ok to build falsework differently from the drawing?
        - formwork need drawing?
        - no drawing put support ok?
        - support not same drawing
        - less support than drawing ok?
        - shoring need calculation?
  - cite: 제331조제2항
    answer: 부재의 재질ㆍ단면규격ㆍ설치간격 및 이음방법 등을 명시해야 한다
    asked: sometimes
    ko:
      topic: 동바리 간격과 조립도 내용
      summary: 거푸집·동바리 부재의 설치간격은 재질, 단면규격, 이음방법과 함께 조립도에 명시해야 합니다.
      questions:
        - 거푸집 조립도에는 무엇을 적어야 하나요?
        - 동바리 설치 간격
        - 삿보도 몇 센티 간격으로 세워?
        - 멍에 장선 간격 어디 보고 해요
        - 동바리 도면 기재사항
        - 서포트 간격 법으로 정해져 있나
        - 형틀 조립도에 이음 방법도 넣나요
    zh:
      topic: 支撑间距与组装图内容
      summary: 模板和模板支撑构件的设置间距，必须与材质、截面规格、连接方法一起在组装图上写明。
      questions:
        - 模板组装图上要写什么
        - 模板支撑 间距
        - 顶撑隔多少厘米立一根
        - 主楞次楞的间距看哪里
        - 钢支撑间距法律有规定吗
        - 支模图纸要写接头方法吗
    en:
      topic: Shoring spacing and drawing contents
      summary: The spacing of formwork and shoring members must be stated in the assembly drawing, along with their material, cross-section size and joining method.
      questions:
        - what must a formwork assembly drawing show
        - prop spacing
        - how far apart do I set the supports
        - where do I find the bearer and joist spacing
        - is shoring spacing fixed by law
        - does the form drawing include the joint method
  - cite: 제331조의2제1호
    answer: 버팀대 또는 지지대를 설치하는 등 필요한 조치를 할 것
    asked: sometimes
    ko:
      topic: 거푸집 긴결재·버팀대
      summary: 거푸집은 콘크리트 하중과 외력을 견디고 넘어지지 않도록 견고한 긴결재, 버팀대 또는 지지대를 설치하는 등의 조치를 해야 합니다.
      questions:
        - 벽체 거푸집이 넘어지지 않게 무엇을 해야 하나요?
        - 폼타이 몇 개 빼먹어도 돼?
        - 거푸집 전도 방지
        - 옹벽 폼 세워놓고 버팀대 안 댔어요
        - 유로폼 플랫타이 웨지핀 꼭 채워야 하나
        - 기둥 가다 안 벌어지게 고정하는 법
        - 형틀 긴결재 기준
    zh:
      topic: 模板的拉结件和斜撑
      summary: 必须对模板采取设置牢固的拉结件、斜撑或支撑架等措施，使其能承受混凝土荷载和外力，不会倾倒。
      questions:
        - 墙模板怎么防止倒
        - 模板 拉结 斜撑
        - 对拉螺杆少上几根行吗
        - 挡土墙模板立好了没打斜撑
        - 钢框模板的拉片和销子必须上吗
        - 柱模怎么加固才不会张开
    en:
      topic: Form ties and braces
      summary: Measures such as fitting strong ties, braces or supports must be taken so that formwork withstands the concrete load and outside forces and does not fall over.
      questions:
        - how to keep wall forms from falling over
        - formwork ties braces
        - can I leave out a few form ties
        - retaining wall shutters are standing with no bracing
        - must euroform flat ties and wedge pins go in
        - how to fix column forms so they don't spread
  - cite: 제331조의2제2호
    answer: 거푸집의 부상(浮上)을 방지하기 위한 조치를 할 것
    asked: rarely
    ko:
      topic: 곡면 거푸집 들뜸 방지
      summary: 곡면 거푸집에는 버팀대를 붙이는 등 거푸집이 떠오르지 않게 하는 조치를 해야 합니다.
      questions:
        - 곡면 거푸집은 어떤 조치가 필요한가요?
        - 라운드 폼이 떠올라요
        - 거푸집 부상 방지
        - 아치형 가다 들뜨는 거 막아야 하나
        - 원형 폼에 버팀대 대야 돼?
        - R 구간 형틀 뜸
        - 둥근 거푸집 조립 주의점
    zh:
      topic: 防止曲面模板上浮
      summary: 曲面模板必须采取加装撑杆等防止模板上浮的措施。
      questions:
        - 曲面模板需要什么措施
        - 模板 防上浮
        - 弧形模板浮起来了
        - 拱形模板要防止往上抬吗
        - 圆形模板要加撑杆吗
        - 装圆弧段的模要注意什么
    en:
      topic: Stopping curved formwork from lifting
      summary: For curved formwork, measures such as attaching braces must be taken so the formwork does not float up.
      questions:
        - what does curved formwork need
        - formwork uplift
        - the round form is floating up
        - must we stop arch shuttering from rising
        - do circular forms need braces
        - what to watch when assembling forms on a radius
  - cite: 제331조의3제1항
    answer: 거푸집을 작업발판과 일체로 제작하여 사용하는 거푸집
    asked: rarely
    ko:
      topic: 작업발판 일체형 거푸집
      summary: 작업발판 일체형 거푸집은 작업발판과 한 몸으로 만든 거푸집으로, 갱 폼, 슬립 폼, 클라이밍 폼, 터널 라이닝 폼 등이 해당합니다.
      questions:
        - 작업발판 일체형 거푸집이란 무엇인가요?
        - 일체형 거푸집 종류
        - 갱폼이 뭐예요
        - RCS도 발판 일체형 폼이야?
        - 슬립폼 클라이밍폼 분류
        - 라이닝폼도 일체형에 들어가나
        - 발판 달린 대형 폼 정의
    zh:
      topic: 带作业平台的一体式模板
      summary: 作业平台一体式模板是与作业平台做成一体的模板，包括整体大模板（gang form）、滑模、爬模、隧道衬砌模板等。
      questions:
        - 什么是作业平台一体式模板
        - 一体式模板 种类
        - 大模板gang form是什么
        - RCS也算带平台的模板吗
        - 滑模和爬模属于哪一类
        - 衬砌台车模板算一体式的吗
    en:
      topic: Formwork with built-in work platforms
      summary: Formwork with an integrated work platform is formwork made in one piece with the work platform. It includes gang forms, slip forms, climbing forms, tunnel lining forms and the like.
      questions:
        - what is formwork with an integrated work platform
        - integrated formwork types
        - what is a gang form
        - is RCS a form with built-in platform too
        - what category are slip forms and climbing forms
        - do tunnel lining forms count as integrated
  - cite: 제331조의3제2항제2호
    answer: 구조물 내부에서 갱 폼의 작업발판으로 출입할 수 있는 이동통로를 설치할 것
    asked: sometimes
    ko:
      topic: 갱폼 출입 통로
      summary: 갱 폼 조립·이동·양중·해체 때는 구조물 안에서 갱 폼 작업발판으로 안전하게 드나들 이동통로를 설치해야 합니다.
      questions:
        - 갱폼 발판으로 가는 통로를 설치해야 하나요?
        - 갱폼 들어갈 때 창문 넘어 다녀요
        - 갱폼 출입구
        - 깽폼 케이지로 어떻게 건너가
        - 세대 안에서 갱폼 나가는 길이 없음
        - 갱폼 바깥으로 타고 올라가도 돼?
        - 갱폼 이동통로 의무
    zh:
      topic: 大模板的出入通道
      summary: 组装、移动、吊装、拆除整体大模板（gang form）时，必须设置能从结构物内部安全进出大模板作业平台的通道。
      questions:
        - 去大模板平台要设通道吗
        - 大模板 出入口
        - 进外墙大模都是翻窗户
        - 怎么过到gang form的笼子里
        - 从屋里没有路通到大钢模上
        - 能从大模板外面爬上去吗
    en:
      topic: Access to gang forms
      summary: When a gang form is assembled, moved, lifted or dismantled, a passage must be installed for getting safely between the inside of the structure and the gang form's work platform.
      questions:
        - must there be a passage to the gang form platform
        - gang form access
        - we climb through a window to get on the gangform
        - how do I cross over into the gang form cage
        - no way out to the gang form from inside the unit
        - can I climb up the outside of the gang form
  - cite: 제331조의3제2항제3호
    answer: 지지 또는 고정철물의 이상 유무를 수시점검
    asked: sometimes
    ko:
      topic: 갱폼 고정철물 점검
      summary: 갱 폼의 지지·고정철물은 수시로 점검하고 이상이 있으면 교체해야 합니다.
      questions:
        - 갱폼 앵커볼트는 언제 점검하나요?
        - 갱폼 볼트 나사산 뭉개졌는데 써도 돼?
        - 갱폼 고정철물 점검 주기
        - 깽폼 앙카 휘었어요
        - 갱폼 전단볼트 교체
        - 갱폼 지지 브라켓 금 갔는데
        - 갱폼 체결 상태 매번 봐야 하나
    zh:
      topic: 大模板固定件的检查
      summary: 整体大模板（gang form）的支撑、固定铁件必须随时检查，有异常就必须更换。
      questions:
        - 大模板的锚固螺栓什么时候检查
        - 大模板 固定件 检查
        - 大钢模螺丝滑丝了还能用吗
        - gang form的锚栓弯了
        - 外墙大模的支撑托架裂了要换吗
        - 大模板螺栓紧固情况要经常看吗
    en:
      topic: Checking gang form fixings
      summary: A gang form's supporting and fixing hardware must be checked frequently and replaced if anything is wrong.
      questions:
        - when to check gang form anchor bolts
        - gang form fixings inspection
        - gangform bolt thread is stripped, can I use it
        - the gang form anchor is bent
        - gang form support bracket is cracked, replace it?
        - how often to look at gang form shear bolts
  - cite: 제331조의3제2항제4호
    answer: 인양장비에 매달기 전에 지지 또는 고정철물을 미리 해체하지 않도록 할 것
    asked: often
    ko:
      topic: 갱폼 볼트 미리 풀기 금지
      summary: 갱 폼은 인양장비에 매단 뒤에 조립·해체해야 하며, 매달기 전에 지지·고정철물을 미리 풀면 안 됩니다.
      questions:
        - 갱폼 고정볼트는 언제 풀어야 하나요?
        - 타워 오기 전에 갱폼 볼트 미리 빼놔도 돼?
        - 갱폼 해체 순서
        - 갱폼 앙카 선해체
        - 반장이 시간 없다고 깽폼 볼트 먼저 풀래요
        - 갱폼 크레인에 걸고 나서 풀어야 합니까
        - 내일 인양인데 갱폼 볼트 두 개만 남기고 빼도 되나
        - 갱폼 올릴 때 폼 떨어지는 사고 막으려면
        - 갱폼 줄걸이 먼저야 볼트 먼저야
        - 갱폼 탈형할 때 장비에 매달아야 하나요
    zh:
      topic: 禁止提前松开大模板螺栓
      summary: 整体大模板（gang form）必须先挂在起吊设备上再组装、拆除，挂好之前不得提前松开支撑、固定铁件。
      questions:
        - 大模板的固定螺栓什么时候才能松
        - 大模板 拆除顺序
        - 塔吊来之前能先拆大模螺丝吗
        - 班长赶时间让先卸gang form的螺栓
        - 大钢模要挂上吊钩再松锚栓吗
        - 明天吊大模今天只留两颗螺丝行不行
        - 大模板咋拆
        - 大模螺丝啥时拆
        - 大模先松螺丝行吗
        - 大模要先挂钩吗
        - 大模没挂能拆吗
    en:
      topic: No early loosening of gang form bolts
      summary: A gang form must be assembled or dismantled only after it is hung from the lifting equipment, and its supporting and fixing hardware must not be loosened before it is hung.
      questions:
        - when can gang form bolts be loosened
        - gang form stripping order
        - can I pull the gangform bolts before the tower crane comes
        - foreman is rushing and says undo the gang form anchors first
        - must the gang form be on the hook before unbolting
        - lift is tomorrow, can I leave just two bolts in the gang form
        - gang form how remove
        - gang form bolt when open
        - gang form crane first?
        - gang form no crane unbolt ok?
        - gang form bolt out early
  - cite: 제331조의3제2항제5호
    answer: 근로자가 탑승한 상태에서 갱 폼의 인양작업을 하지 않을 것
    asked: sometimes
    ko:
      topic: 갱폼 탑승 인양 금지
      summary: 작업발판용 케이지에 사람이 탄 채로 갱 폼을 인양하면 안 됩니다.
      questions:
        - 갱폼에 탄 채로 인양해도 되나요?
        - 갱폼 타고 같이 올라가래요
        - 갱폼 케이지 탑승 양중
        - 안전벨트 걸면 깽폼 뜰 때 타고 있어도 돼?
        - 갱폼 올릴 때 사람 내려야 하나
        - 타워로 갱폼 드는데 발판에 작업자 있음
        - 갱폼 인양 중 안에서 잡아줘도 됩니까
    zh:
      topic: 禁止载人起吊大模板
      summary: 不得在作业平台的护笼里有人的状态下起吊整体大模板（gang form）。
      questions:
        - 人站在大模板上能起吊吗
        - 大模板 载人 起吊
        - 让我跟着大钢模一起吊上去
        - 挂了安全带提gang form时能待在上面吗
        - 提升外墙大模时人要下来吗
        - 塔吊吊大模时笼子里还有人
    en:
      topic: No riding a gang form during lifting
      summary: A gang form must not be lifted with a person in its work platform cage.
      questions:
        - can I stay on a gang form while it is lifted
        - riding gang form
        - told to go up together with the gangform
        - if I wear a harness can I be in the cage during the lift
        - must everyone get off before raising the gang form
        - tower crane is lifting the gang form with a worker on it
  - cite: 제331조의3제3항제3호
    answer: 설계도서에서 정한 콘크리트의 양생기간을 준수하거나 콘크리트면에 견고하게 지지
    asked: rarely
    ko:
      topic: 클라이밍폼·슬립폼 지지
      summary: 슬립 폼, 클라이밍 폼 등이 콘크리트면에서 갑자기 이탈·낙하할 우려가 있으면 설계도서의 양생기간을 지키거나 콘크리트면에 견고하게 지지하는 등의 조치를 해야 합니다.
      questions:
        - 클라이밍 폼은 콘크리트가 얼마나 굳어야 올리나요?
        - ACS 폼 덜 굳었는데 상승해도 돼?
        - RCS 앵커 빠질까 걱정돼요
        - 슬립폼 이탈 방지
        - 클라이밍폼 바람에 떨어질 위험
        - 자동상승 거푸집 양생 기준
        - 어제 친 벽에 클라이밍폼 걸어도 되나
    zh:
      topic: 爬模和滑模的支承
      summary: 滑模、爬模等有从混凝土面突然脱离、坠落的风险时，必须采取遵守设计文件规定的养护期或牢固支承在混凝土面上等措施。
      questions:
        - 混凝土要多硬才能提升爬模
        - 滑模 防脱落
        - 还没凝固好ACS模板能爬升吗
        - 担心RCS的锚固件被拔出来
        - 自动爬升模板养护期按什么来
        - 昨天浇的墙能挂爬模吗
    en:
      topic: Supporting climbing and slip forms
      summary: If a slip form, climbing form or the like could suddenly come off the concrete face or fall, measures must be taken such as keeping to the curing period in the design documents or supporting it firmly on the concrete face.
      questions:
        - how hard must concrete be before raising a climbing form
        - slip form detachment
        - can the ACS climb if the concrete isn't set yet
        - worried the RCS anchors will pull out
        - curing rule for self-climbing formwork
        - can we hang the climbing form on a wall poured yesterday
  - cite: 제332조제1호
    answer: 동바리의 침하를 방지하기 위한 조치를 할 것
    asked: sometimes
    ko:
      topic: 동바리 침하 방지
      summary: 동바리는 받침목·깔판 사용, 콘크리트 타설, 말뚝박기 등으로 가라앉지 않게 해야 합니다.
      questions:
        - 동바리 침하는 어떻게 막나요?
        - 맨땅에 삿보도 바로 세워도 돼?
        - 서포트 밑에 깔판 깔아야 하나
        - 되메운 흙 위에 동바리 설치
        - 써포트가 땅에 박혀 들어가요
        - 동바리 바닥 버림 쳐야 합니까
        - 동바리 하부 받침목
    zh:
      topic: 防止模板支撑下沉
      summary: 必须通过使用垫木或垫板、浇筑混凝土、打桩等方法，防止模板支撑下沉。
      questions:
        - 模板支撑下沉怎么防
        - 支撑 底部 垫板
        - 顶撑能直接立在泥地上吗
        - 回填土上搭支模架要怎么处理
        - 钢支撑往土里陷
        - 支撑底下要打混凝土垫层吗
    en:
      topic: Keeping shoring from sinking
      summary: Shoring must be kept from sinking by using timber blocks or sole boards, placing concrete, driving piles or the like.
      questions:
        - how do we stop shoring from sinking
        - prop sole board
        - can I stand props straight on bare soil
        - setting falsework on backfill
        - the supports are pushing into the ground
        - need to pour blinding concrete under the shoring?
  - cite: 제332조제2호
    answer: 동바리의 상하 고정 및 미끄러짐 방지 조치를 할 것
    asked: sometimes
    ko:
      topic: 동바리 위아래 고정
      summary: 동바리는 위아래를 고정하고 미끄러지지 않게 해야 합니다.
      questions:
        - 동바리 위아래를 고정해야 하나요?
        - 삿보도 못 안 박고 세워만 놔도 돼?
        - 서포트 미끄럼 방지
        - 경사 램프에 동바리가 밀려요
        - 써포트 발로 차면 움직이는데
        - 동바리 상하부 못 고정
        - 계단 밑 삿보도 안 미끄러지게
    zh:
      topic: 模板支撑的上下固定
      summary: 模板支撑必须上下固定，并防止滑动。
      questions:
        - 模板支撑上下都要固定吗
        - 钢支撑 防滑
        - 顶撑不钉钉子光立着行吗
        - 坡道上的支撑往下滑
        - 顶杆用脚一踢就动
        - 楼梯底下的顶撑要防止打滑吗
    en:
      topic: Fixing shoring at top and bottom
      summary: Shoring must be fixed at the top and bottom and kept from slipping.
      questions:
        - must shoring be fixed at top and bottom
        - prop slipping
        - can I just stand the props without nailing them
        - shores are sliding on the ramp
        - the support moves when I kick it
        - do props under stairs need securing against slip
  - cite: 제332조제3호
    answer: 상부ㆍ하부의 동바리가 동일 수직선상에 위치하도록
    asked: rarely
    ko:
      topic: 위아래 동바리 일직선
      summary: 위아래 동바리는 같은 수직선 위에 오도록 해서 깔판·받침목에 고정해야 합니다.
      questions:
        - 상부와 하부 동바리 위치를 맞춰야 하나요?
        - 위층 아래층 삿보도 어긋나도 돼?
        - 동바리 수직선 일치
        - 2단으로 세운 서포트 중심이 안 맞아요
        - 윗단 아랫단 써포트 엇갈림
        - 동바리 일직선으로 받쳐야 합니까
        - 상하 동바리 축 맞추기
    zh:
      topic: 上下支撑对齐
      summary: 上下的模板支撑必须位于同一条垂直线上，并固定在垫板、垫木上。
      questions:
        - 上下的模板支撑位置要对齐吗
        - 上下支撑 同一垂线
        - 楼上楼下的顶撑错开行吗
        - 立了两层的钢支撑中心对不上
        - 上层下层立杆错位了
        - 上下顶杆必须成一条直线吗
    en:
      topic: Upper and lower shoring in line
      summary: Upper and lower shoring must be placed on the same vertical line and fixed to the sole boards or timber blocks.
      questions:
        - must upper and lower shoring line up
        - prop vertical alignment
        - can props be offset from the ones on the floor below
        - two tiers of supports and the centers don't match
        - top and bottom shores are staggered
        - do stacked props have to be in one straight line
  - cite: 제332조제4호
    answer: 상부하중을 견딜 수 있는 견고한 받침대를 설치할 것
    asked: rarely
    ko:
      topic: 개구부 위 동바리
      summary: 개구부 위에 동바리를 세울 때는 위의 하중을 견디는 견고한 받침대를 설치해야 합니다.
      questions:
        - 개구부 위에 동바리를 세워도 되나요?
        - 구멍 덮은 합판 위에 삿보도 세우래요
        - 오픈구간 서포트 받침
        - 엘리베이터 피트 위 동바리 어떻게 받쳐
        - 자재 반입구 위 써포트
        - 바닥 뚫린 데 동바리 자리 걸림
        - 개구부 상부 동바리 받침대
    zh:
      topic: 洞口上方的模板支撑
      summary: 在洞口上方立模板支撑时，必须设置能承受上部荷载的牢固托座。
      questions:
        - 洞口上面能立模板支撑吗
        - 洞口 支撑 托座
        - 让我在盖洞的胶合板上立顶撑
        - 电梯井上方的支撑怎么托
        - 上料口上面要打钢支撑
        - 顶杆的位置正好在楼板预留洞上
    en:
      topic: Shoring over openings
      summary: When shoring is set over an opening, a strong base that withstands the load from above must be installed.
      questions:
        - can I set shoring over an opening
        - prop over hole
        - told to stand a prop on the plywood covering a hole
        - how to support shores above the elevator pit
        - need supports over the material hatch
        - prop position lands on a gap in the floor
  - cite: 제332조제5호
    answer: 해당 상단에 U헤드 등의 단판을 설치하고, 멍에 등이 전도되거나 이탈되지 않도록 고정시킬 것
    asked: sometimes
    ko:
      topic: U헤드와 멍에 고정
      summary: 단판이 없는 동바리 위에 멍에를 올릴 때는 U헤드 등 단판을 달고, 멍에가 넘어지거나 빠지지 않게 고정해야 합니다.
      questions:
        - 동바리 위에 멍에는 어떻게 고정하나요?
        - 유헤드 없이 오비끼 올려도 돼?
        - U헤드 설치 기준
        - 멍에가 유헤드 안에서 놀아요
        - 산승각 파이프 끝에 그냥 얹음
        - 유헤드에 쐐기 박아야 하나
        - 멍에재 이탈 방지
    zh:
      topic: U形顶托与主楞的固定
      summary: 在没有端板的模板支撑上放主楞时，必须装上U形顶托等端板，并固定主楞，防止其翻倒或脱出。
      questions:
        - 支撑上的主楞怎么固定
        - U托 主楞
        - 没有顶托能直接放大方木吗
        - 主龙骨在U形托里晃
        - 木方就这么搁在钢管头上
        - 顶托里的方木要打楔子固定吗
    en:
      topic: U-heads and fixing bearers
      summary: When a bearer is placed on shoring that has no end plate, an end plate such as a U-head must be fitted, and the bearer must be fixed so it does not tip over or come out.
      questions:
        - how do I fix bearers on top of shoring
        - U-head bearer
        - can the timber go on with no U-head
        - stringer is loose inside the fork head
        - beam just resting on the bare pipe end
        - do I need to wedge the timber in the U-jack
  - cite: 제332조제6호
    answer: 동바리의 이음은 같은 품질의 재료를 사용할 것
    asked: sometimes
    ko:
      topic: 동바리 이음 재료
      summary: 동바리를 이을 때는 같은 품질의 재료를 써야 합니다.
      questions:
        - 서로 다른 재료로 동바리를 이어도 되나요?
        - 삿보도 짧아서 각목 덧대 이어도 돼?
        - 동바리 이질재 연결
        - 서포트에 단관파이프 꽂아서 연장
        - 써포트랑 다루끼 이어 쓰래요
        - 동바리 이음 자재 같아야 하나
        - 종류 다른 동바리 섞어 잇기
    zh:
      topic: 模板支撑接长的材料
      summary: 模板支撑接长时，必须使用相同质量的材料。
      questions:
        - 能用不同材料接长模板支撑吗
        - 支撑 接长 材质
        - 顶撑短了接根木方行吗
        - 钢支撑里插根钢管加长
        - 让我把顶杆和小木条接起来用
        - 不同种类的支撑能混着接吗
    en:
      topic: Material for splicing shoring
      summary: When shoring is spliced, material of the same quality must be used.
      questions:
        - can I splice shoring with a different material
        - shoring splice material
        - prop is short, can I add a piece of timber
        - extending a support by sticking a scaffold tube in it
        - told to join a steel prop to a wood batten
        - ok to join different kinds of shores?
  - cite: 제332조제7호
    answer: 볼트ㆍ클램프 등 전용철물을 사용하여 단단히 연결할 것
    asked: sometimes
    ko:
      topic: 동바리 연결은 전용철물
      summary: 동바리 강재의 접속부와 교차부는 볼트, 클램프 등 전용철물로 단단히 연결해야 합니다.
      questions:
        - 동바리 교차부는 무엇으로 연결하나요?
        - 삿보도 수평재 반생으로 묶어도 돼?
        - 동바리 전용 클램프
        - 서포트에 후리도메 철사로 감았는데
        - 동바리 접속부 결속선 사용
        - 써포트 연결에 철근 토막 써도 되나
        - 동바리 파이프 만나는 데 크램프 채워야 합니까
    zh:
      topic: 支撑连接要用专用配件
      summary: 模板支撑钢材的连接处和交叉处，必须用螺栓、扣件等专用铁件牢固连接。
      questions:
        - 模板支撑交叉的地方用什么连接
        - 支撑 专用扣件
        - 顶撑的横杆能用铁丝绑吗
        - 支模架连接处用扎丝行不行
        - 钢支撑连接能用钢筋头吗
        - 支撑钢管相交处必须上卡扣吗
    en:
      topic: Proper fittings for shoring connections
      summary: The joints and crossings of steel shoring members must be firmly connected with dedicated hardware such as bolts or clamps.
      questions:
        - what do I connect shoring crossings with
        - shoring clamps
        - can I tie the prop's horizontal pipe with wire
        - tie wire used at falsework joints
        - ok to use a rebar offcut to connect supports?
        - must there be a coupler where shoring pipes meet
  - cite: 제332조제8호
    answer: 깔판이나 받침목은 2단 이상 끼우지 않도록 할 것
    asked: sometimes
    ko:
      topic: 동바리 받침목 겹치기
      summary: 동바리 깔판이나 받침목은 2단 이상 끼우면 안 됩니다. 거푸집 형상 때문에 부득이한 경우만 예외입니다.
      questions:
        - 동바리 받침목은 몇 단까지 쓸 수 있나요?
        - 삿보도 짧아서 밑에 각재 세 개 고였어요
        - 깔목 2단
        - 서포트 밑에 나무 겹쳐 괴도 돼?
        - 동바리 고임목 여러 겹
        - 깔판 포개서 높이 맞춰도 됩니까
        - 써포트 아래 오비끼 쌓기
    zh:
      topic: 支撑垫木的叠放
      summary: 模板支撑的垫板或垫木不得垫2层以上（含2层）。只有因模板形状而不得已时例外。
      questions:
        - 支撑的垫木最多能垫几层
        - 垫木 叠放
        - 顶撑短了下面垫了三块木方
        - 钢支撑底下能摞木头吗
        - 垫板叠起来找高度行不行
        - 顶杆下面垫两层可以吗
    en:
      topic: Stacking blocks under shoring
      summary: Sole boards or timber blocks for shoring must not be inserted in 2 or more layers. The only exception is when it is unavoidable because of the shape of the formwork.
      questions:
        - how many layers of blocks can go under shoring
        - stacked prop packing
        - prop was short so I put three timbers under it
        - can I pile up wood below a support
        - ok to stack sole boards to get the height?
        - is double packing under a shore allowed
  - cite: 제332조의2제1호가목
    answer: 파이프 서포트를 3개 이상 이어서 사용하지 않도록 할 것
    asked: often
    ko:
      topic: 파이프 서포트 잇는 개수
      summary: 동바리용 파이프 서포트는 3개 이상 이어 쓰면 안 됩니다.
      questions:
        - 파이프 서포트는 몇 개까지 이어 쓸 수 있나요?
        - 삿보도 3개 이어도 돼?
        - 서포트 이음 개수 제한
        - 층고 높아서 써포트 세 본 연결하래요
        - 동바리 두 개 이어 쓰는 건 괜찮나
        - 파이프써포트 3단 연결
        - 사포도 몇 본까지 연결
        - 서포트 길이 모자라면 이어서 써도 됩니까
        - 강관 동바리 최대 몇 개 잇나
        - 삿보도 위에 삿보도 올리기
    zh:
      topic: 钢管支柱接长的根数
      summary: 用作模板支撑的钢管支柱，不得将3根以上（含3根）接起来使用。
      questions:
        - 钢管支柱最多能接几根
        - 钢支撑 接长 根数
        - 顶撑接3根行吗
        - 层高太高让我把三根顶杆连起来
        - 两根钢支撑接着用可以吗
        - 支撑不够长能再接一根吗
        - 顶撑能接几根
        - 支撑能接长吗
        - 顶撑不够长
        - 三根顶杆能接吗
        - 顶撑摞顶撑行吗
    en:
      topic: How many pipe supports can be joined
      summary: Pipe supports used as shoring must not be used with 3 or more joined together.
      questions:
        - how many pipe supports can be joined together
        - prop joining limit
        - can I connect 3 props end to end
        - high ceiling, told to stack three jack posts
        - is joining two shores ok
        - support is too short, can I add another on top
        - support join how many
        - three support connect ok?
        - pipe support too short
        - two prop join ok?
        - support on top support ok?
  - cite: 제332조의2제1호나목
    answer: 4개 이상의 볼트 또는 전용철물을 사용하여 이을 것
    asked: sometimes
    ko:
      topic: 서포트 이음 볼트 수
      summary: 파이프 서포트를 이을 때는 4개 이상의 볼트 또는 전용철물을 써야 합니다.
      questions:
        - 파이프 서포트 이음부 볼트는 몇 개 필요한가요?
        - 삿보도 이을 때 볼트 2개만 채워도 돼?
        - 서포트 이음 볼트 개수
        - 써포트끼리 못으로 이어놨어요
        - 서포트 두 개 뭘로 연결해
        - 동바리 맞댄 판에 볼트 네 개 다 조여야 하나
        - 파이프서포트 연결 방법
    zh:
      topic: 钢管支柱接头的螺栓数
      summary: 钢管支柱接长时，必须使用4个以上（含）螺栓或专用铁件。
      questions:
        - 钢管支柱接头要几个螺栓
        - 钢支撑 接头 螺栓
        - 接顶撑只上2颗螺丝行吗
        - 两根顶杆是用钉子接的
        - 两根钢支撑用什么对接
        - 支撑对接的板上四个螺丝都要拧吗
    en:
      topic: Bolts for pipe support joints
      summary: When joining pipe supports, 4 or more bolts or dedicated hardware must be used.
      questions:
        - how many bolts for a pipe support joint
        - prop splice bolts
        - only 2 bolts when joining props, ok?
        - the supports were joined with nails
        - what do I use to join two jack posts end to end
        - must all four bolts go in where the prop plates meet
  - cite: 제332조의2제1호다목
    answer: 높이가 3.5미터를 초과하는 경우에는 높이 2미터 이내마다 수평연결재를 2개 방향으로
    asked: often
    ko:
      topic: 서포트 수평연결재
      summary: 파이프 서포트 높이가 3.5미터를 넘으면 높이 2미터 이내마다 수평연결재를 2개 방향으로 설치하고 움직이지 않게 해야 합니다.
      questions:
        - 동바리 수평연결재는 높이 몇 미터부터 설치하나요?
        - 삿보도 4미터인데 후리도메 해야 돼?
        - 서포트 수평연결재 간격
        - 층고 3.8m 써포트 가로 파이프 매야 하나
        - 동바리 수평재 한 방향만 해도 됩니까
        - 파이프 서포트 3.5m 초과
        - V5 서포트 중간에 횡대 몇 미터마다
        - 층고 3미터면 수평 연결 안 해도 되죠
        - 높은 삿보도 흔들림 잡는 파이프 기준
        - 동바리 좌굴 방지 수평띠
    zh:
      topic: 钢管支柱的水平拉杆
      summary: 钢管支柱高度超过3.5米时，必须每隔不超过2米的高度沿2个方向设置水平拉杆，并使其不会移动。
      questions:
        - 模板支撑多高开始要加水平拉杆
        - 钢支撑 水平杆 间距
        - 顶撑4米高要拉横杆吗
        - 支撑的水平杆只拉一个方向行吗
        - V5顶杆中间隔几米加一道横管
        - 层高3米不用加水平连接吧
        - 顶撑要拉杆吗
        - 支撑多高加横杆
        - 顶撑横杆隔几米
        - 顶撑没拉横杆
        - 水平拉杆咋加
    en:
      topic: Horizontal ties for pipe supports
      summary: If pipe supports are more than 3.5 meters high, horizontal ties must be installed in 2 directions at height intervals of 2 meters or less, and kept from moving.
      questions:
        - from what height do props need horizontal ties
        - prop lacing spacing
        - supports are 4 meters, do I need horizontal pipes
        - is lacing the shores in one direction enough
        - how often do V5 props need a cross pipe
        - floor height is 3 meters, no horizontal ties needed right?
        - support need side pipe?
        - high support need tie?
        - prop cross pipe how many meter
        - 4 meter support no tie
        - support tie two way?
  - cite: 제332조의2제2호
    answer: 강관틀과 강관틀 사이에 교차가새를 설치할 것
    asked: rarely
    ko:
      topic: 강관틀 동바리
      summary: 강관틀 동바리는 틀 사이에 교차가새를 설치하고, 최상단과 5단 이내마다 수평연결재(5개 이내마다)와 띠장틀(양단 및 5개틀 이내마다)을 설치해야 합니다.
      questions:
        - 강관틀을 동바리로 쓸 때 기준은 무엇인가요?
        - 틀동바리 엑스반도 빼도 돼?
        - BT틀로 슬라브 받칠 때 가새
        - 강관틀 동바리 수평연결재 몇 단마다
        - 틀형 동바리 띠장틀
        - 프레임 서포트 교차가새
        - 틀 동바리 6단 쌓는데 보강은
    zh:
      topic: 钢管门架式模板支撑
      summary: 钢管门架式模板支撑，必须在门架之间设置交叉斜撑，并在最顶层及每隔不超过5层设置水平拉杆（每隔不超过5榀）和横向连系框（两端及每隔不超过5榀门架）。
      questions:
        - 用门式架做模板支撑有什么标准
        - 门架支撑 交叉斜撑
        - 门架支模的剪刀撑能拆吗
        - 用BT架顶楼板要加斜撑吗
        - 门式支撑架每几层加水平拉杆
        - 门架支撑搭6层怎么加固
    en:
      topic: Steel tube frame shoring
      summary: Steel tube frame shoring must have cross braces between the frames and, at the top level and at intervals of 5 levels or fewer, horizontal ties (at intervals of 5 frames or fewer) and ledger frames (at both ends and at intervals of 5 frames or fewer).
      questions:
        - rules for using steel tube frames as shoring
        - frame shoring bracing
        - can I remove the X brace from frame shoring
        - bracing when BT frames hold up a slab
        - how many levels between horizontal ties on frame supports
        - stacking shoring frames 6 high, what reinforcement
  - cite: 제332조의2제3호
    answer: 높이 4미터 이내마다 수평연결재를 2개 방향으로 설치
    asked: rarely
    ko:
      topic: 조립강주 수평연결재
      summary: 조립강주 동바리는 높이가 4미터를 넘으면 4미터 이내마다 수평연결재를 2개 방향으로 설치하고 움직이지 않게 해야 합니다.
      questions:
        - 조립강주 수평연결재 간격은 얼마인가요?
        - 조립강주 6미터인데 가로재 대야 돼?
        - 조립강주 동바리 기준
        - 조립식 강주 몇 미터마다 연결
        - 강주 4m 넘으면
        - 조립강주 횡방향 보강
        - 조립 강주 수평재 양방향인가
    zh:
      topic: 组合钢柱的水平拉杆
      summary: 组合钢柱式模板支撑高度超过4米时，必须每隔不超过4米沿2个方向设置水平拉杆，并使其不会移动。
      questions:
        - 组合钢柱的水平拉杆间距是多少
        - 组合钢柱 支撑
        - 组合钢柱6米高要加横杆吗
        - 拼装式钢柱支撑隔几米连一道
        - 格构钢柱支撑超过4米怎么办
        - 组装钢柱的水平杆要两个方向吗
    en:
      topic: Ties for built-up steel column shoring
      summary: If built-up steel column shoring is more than 4 meters high, horizontal ties must be installed in 2 directions at intervals of 4 meters or less, and kept from moving.
      questions:
        - horizontal tie spacing for built-up steel column shoring
        - built-up column shoring
        - built-up steel post is 6 meters, need horizontal members?
        - how often to tie assembled steel shoring columns
        - what if a built-up steel column is over 4 m
        - do built-up columns need ties in both directions
  - cite: 제332조의2제4호
    answer: 수평재는 수직재와 직각으로 설치해야 하며, 흔들리지 않도록 견고하게 설치할 것
    asked: sometimes
    ko:
      topic: 시스템 동바리 설치
      summary: 시스템 동바리는 수평재를 수직재와 직각으로 견고하게 설치하고, 수직재는 연결철물로 빠지거나 꺾이지 않게 잇고, 조립도대로 가새재를 설치해야 합니다.
      questions:
        - 시스템 동바리 설치 기준은 무엇인가요?
        - 시스템 서포트 조립 주의사항
        - 시스템 동바리 수평재 비뚤어도 돼?
        - 시스템동바리 수직재 연결핀 안 꽂았어요
        - 시스템 삿보도 수평재가 덜렁거림
        - 시스템 동바리 기둥 이음
        - 시스템 써포트 어떻게 세워야 맞나
    zh:
      topic: 系统支撑架的搭设
      summary: 系统支撑架的水平杆必须与立杆成直角并牢固安装，立杆必须用连接件连接，使其不会脱出或折弯，并且必须按组装图设置斜撑。
      questions:
        - 系统支撑架的搭设标准是什么
        - 盘扣支模架 搭设
        - 系统支撑的横杆歪了行吗
        - 盘扣支撑立杆的连接销没插
        - 系统支架的水平杆松松垮垮
        - 系统支撑的立杆怎么接才对
    en:
      topic: Setting up system shoring
      summary: In system shoring, horizontal members must be fitted firmly at right angles to the vertical members, vertical members must be joined with connecting hardware so they do not come apart or buckle, and braces must be installed as in the assembly drawing.
      questions:
        - what are the rules for setting up system shoring
        - system support assembly
        - can system shoring ledgers be crooked
        - joint pins are not in the system shoring posts
        - horizontal bars on the ringlock falsework are loose
        - how to join system support uprights properly
  - cite: 제332조의2제4호다목
    answer: 조립도에 따라 수직재 및 수평재에는 가새재를 견고하게 설치할 것
    asked: sometimes
    ko:
      topic: 시스템 동바리 가새
      summary: 시스템 동바리는 조립도에 따라 수직재와 수평재에 가새재를 견고하게 설치해야 합니다.
      questions:
        - 시스템 동바리에 가새를 꼭 설치해야 하나요?
        - 시스템 서포트 대각재 빼도 돼?
        - 시스템동바리 브레싱
        - 다니기 불편하다고 동바리 가새 뺐어요
        - 동바리 경사재 어디에 넣나
        - 자재 모자라 시스템 삿보도 가새 생략
        - 시스템 동바리 사재 기준
    zh:
      topic: 系统支撑架的斜撑
      summary: 系统支撑架必须按照组装图，在立杆和水平杆上牢固地设置斜撑。
      questions:
        - 系统支撑架必须装斜撑吗
        - 盘扣支撑 斜杆
        - 系统支撑的斜拉杆能不装吗
        - 嫌走路碍事把支模架斜撑拆了
        - 系统支架的斜杆装在哪里
        - 材料不够盘扣支模架省掉剪刀撑行吗
    en:
      topic: System shoring braces
      summary: In system shoring, braces must be fitted firmly to the vertical and horizontal members according to the assembly drawing.
      questions:
        - does system shoring have to have braces
        - system support diagonals
        - can I leave out the diagonal bars on ringlock falsework
        - we removed shoring braces because they block the way
        - where do the diagonals go in system shoring
        - short of material, skip the system support bracing?
  - cite: 제332조의2제4호라목
    answer: 겹침길이는 받침철물 전체길이의 3분의 1 이상
    asked: sometimes
    ko:
      topic: 시스템 동바리 잭 겹침길이
      summary: 시스템 동바리의 수직재와 받침철물은 전체 받침철물 길이의 3분의 1 이상 겹치게 하고, 최상단·최하단에서 서로 밀착시켜야 합니다.
      questions:
        - 시스템 동바리 받침철물 겹침길이는 얼마인가요?
        - 동바리 자키베이스 얼마나 뽑아도 돼?
        - 유헤드 잭 삽입 길이
        - 시스템 서포트 쟈키 끝까지 빼서 세웠어요
        - 동바리 잭 3분의 1
        - 동바리 밑 자키가 떠 있는데
        - U헤드 나사 얼마나 물려야 하나
    zh:
      topic: 系统支撑架可调托座的搭接长度
      summary: 系统支撑架的立杆与可调托座的搭接长度，必须达到托座全长的1/3以上（含），并且在最顶端和最底端必须相互贴紧。
      questions:
        - 系统支撑架的可调托座要插进去多长
        - 顶托 插入长度
        - 支模架的底座丝杠能调出多少
        - 盘扣支撑的丝杆拧到头了还立着用
        - 支撑架下面的可调底座悬空了
        - U托的螺杆要留多少在立杆里
    en:
      topic: System shoring jack overlap
      summary: In system shoring, the vertical member and the jack must overlap by 1/3 or more of the jack's full length, and they must be in tight contact with each other at the very top and very bottom.
      questions:
        - how much jack overlap is needed in system shoring
        - U-head jack insertion
        - how far can I wind out the shoring jack base
        - system support set up with screw jacks fully extended
        - base jack under the shoring is floating
        - how much U-head thread must stay inside the post
  - cite: 제332조의2제5호가목
    answer: 충분한 걸침 길이를 확보하고 못, 용접 등으로 양끝을 지지물에 고정
    asked: sometimes
    ko:
      topic: 데크플레이트 양끝 고정
      summary: 데크플레이트 같은 보 형식 동바리는 걸침 길이를 충분히 확보하고 못, 용접 등으로 양끝을 지지물에 고정해야 합니다.
      questions:
        - 데크플레이트는 어떻게 고정해야 하나요?
        - 데크 깔아만 놓고 용접 나중에 해도 돼?
        - 데크 걸침길이
        - 데크판 끝이 보에 살짝만 걸쳐 있어요
        - 호리빔 양쪽 못 박아야 하나
        - 데크 판개 후 탈락 방지
        - 철재 트러스 보 동바리 끝 고정
    zh:
      topic: 楼承板两端的固定
      summary: 楼承板等梁式模板支撑，必须确保足够的搭接长度，并用钉子、焊接等把两端固定在支承物上。
      questions:
        - 楼承板要怎么固定
        - 楼承板 搭接长度
        - 钢承板先铺着以后再焊行吗
        - deck板的头只搭在梁上一点点
        - 伸缩支撑梁两头要钉钉子吗
        - 压型钢板铺开后怎么防止掉下去
    en:
      topic: Fixing both ends of deck plates
      summary: Beam-type shoring such as deck plates must have enough bearing length, and both ends must be fixed to the supports by nails, welding or the like.
      questions:
        - how must deck plates be fixed
        - deck bearing length
        - can we lay the metal deck now and weld later
        - end of the deck sheet barely sits on the beam
        - do I nail both ends of a hory beam
        - how to stop decking from dropping after it is spread
  - cite: 제332조의2제5호나목
    answer: 수평연결재를 설치하거나 동바리를 추가로 설치
    asked: rarely
    ko:
      topic: 데크 받치는 보 거푸집
      summary: 데크 등 보 형식 동바리 양끝의 보 거푸집이 옆으로 넘어지지 않도록, 이를 받치는 동바리 사이에 수평연결재를 설치하거나 동바리를 추가하는 등 견고하게 해야 합니다.
      questions:
        - 데크를 받치는 보 거푸집 전도는 어떻게 막나요?
        - 데크 얹은 하리 가다가 옆으로 기울어요
        - 보 밑 삿보도 한 줄만 세우고 데크 올려도 돼?
        - 보 거푸집 넘어짐 방지
        - 데크 공법 보 하부 동바리 추가
        - 하리 밑 서포트끼리 묶어야 하나
        - 데크 슬래브 보 폼 보강
    zh:
      topic: 支承楼承板的梁模板
      summary: 为防止楼承板等梁式模板支撑两端的梁模板侧向倾倒，必须在支承梁模板的支撑之间设置水平拉杆或增设支撑等，使其牢固。
      questions:
        - 托楼承板的梁模怎么防倒
        - 梁模板 防侧翻
        - 放了deck板的梁模往一边歪
        - 梁底只立一排顶撑能上楼承板吗
        - 用钢承板时梁下要增加支撑吗
        - 梁底的钢支撑要互相拉起来吗
    en:
      topic: Beam forms that carry deck plates
      summary: So that the beam forms at both ends of beam-type shoring such as decking do not tip sideways, they must be made firm, such as by installing horizontal ties between the shores that support them or by adding shores.
      questions:
        - how to stop beam forms under decking from tipping
        - beam form overturning
        - beam box is leaning sideways with the deck on it
        - one row of props under the beam, can we load the deck
        - add more shores under beams for a deck slab?
        - must the supports under the beam form be tied together
  - cite: 제333조제1항제1호
    answer: 관계 근로자가 아닌 사람의 출입을 금지할 것
    asked: sometimes
    ko:
      topic: 거푸집 작업 구역 통제
      summary: 거푸집·동바리를 조립하거나 해체하는 구역에는 관계 근로자가 아닌 사람의 출입을 금지해야 합니다.
      questions:
        - 거푸집 해체 구역에 다른 사람이 들어가도 되나요?
        - 바라시 하는 밑에서 전기팀이 일해요
        - 폼 해체장 출입 통제
        - 삿보도 터는 데 지나가도 돼?
        - 형틀 조립 구간 타 공종 출입
        - 탈형 중인 층 막아야 하나
        - 동바리 해체 접근금지 띠
    zh:
      topic: 模板作业区域管控
      summary: 组装或拆除模板、模板支撑的区域，必须禁止相关劳动者以外的人进入。
      questions:
        - 别人能进拆模区域吗
        - 拆模 禁止入内
        - 上面拆模板电工在下面干活
        - 拆顶撑的地方能路过吗
        - 支模的区域别的工种能进吗
        - 正在脱模的楼层要拉警戒线吗
    en:
      topic: Formwork work zone control
      summary: In areas where formwork or shoring is being assembled or dismantled, entry must be banned for anyone but the workers involved.
      questions:
        - can other people enter the form stripping area
        - formwork keep out
        - electricians are working under where we strip forms
        - can I walk through while they knock out props
        - other trades coming into the formwork assembly zone
        - must we tape off the floor during shutter removal
  - cite: 제333조제1항제2호
    answer: 날씨가 몹시 나쁜 경우에는 그 작업을 중지할 것
    asked: sometimes
    ko:
      topic: 악천후 거푸집 작업
      summary: 비, 눈 등으로 날씨가 몹시 나쁘면 거푸집·동바리 조립·해체 작업을 중지해야 합니다.
      questions:
        - 비 올 때 거푸집 작업을 해도 되나요?
        - 폭우인데 형틀 목수 일 시켜요
        - 눈 오는 날 폼 바라시
        - 강풍에 가다 작업 중지하나
        - 우천 시 동바리 조립
        - 태풍 오는데 유로폼 붙여도 돼?
        - 날씨 나쁘면 거푸집 해체 쉬어야 합니까
    zh:
      topic: 恶劣天气下的模板作业
      summary: 因雨、雪等天气非常恶劣时，必须停止模板和模板支撑的组装、拆除作业。
      questions:
        - 下雨能干模板活吗
        - 恶劣天气 支模
        - 下暴雨还让木工支模
        - 下雪天能拆模吗
        - 刮大风模板作业要停吗
        - 台风来了还能搭支撑合模板吗
    en:
      topic: Formwork in bad weather
      summary: When the weather is very bad because of rain, snow or the like, assembling and dismantling formwork and shoring must be stopped.
      questions:
        - can we do formwork in the rain
        - formwork bad weather
        - heavy rain and they make the form carpenters work
        - stripping forms on a snowy day
        - do we stop shuttering in strong wind
        - typhoon coming, ok to put up props and euroform?
  - cite: 제333조제1항제3호
    answer: 달줄ㆍ달포대 등을 사용하도록 할 것
    asked: sometimes
    ko:
      topic: 거푸집 자재 올리고 내리기
      summary: 거푸집·동바리 조립·해체 때 재료나 공구를 올리고 내리려면 달줄, 달포대 등을 써야 합니다.
      questions:
        - 해체한 거푸집 자재는 어떻게 내리나요?
        - 뜯은 유로폼 밑으로 던져도 돼?
        - 형틀 공구 올릴 때 달줄
        - 바라시한 핀 타이 아래로 던지래요
        - 폼 부속 달포대에 담아 올려야 하나
        - 삿보도 위층으로 올리는 방법
        - 가다 자재 던져서 받기
    zh:
      topic: 模板材料的上下传递
      summary: 组装、拆除模板和模板支撑时，上下传递材料或工具必须使用吊绳、吊袋等。
      questions:
        - 拆下来的模板材料怎么往下运
        - 模板 吊绳 吊袋
        - 拆的钢框模板能往下扔吗
        - 让我把拆下的销子拉片丢下去
        - 支模的工具配件要装袋吊上去吗
        - 顶撑怎么传到楼上
    en:
      topic: Raising and lowering formwork material
      summary: When assembling or dismantling formwork and shoring, hand lines, lifting bags or the like must be used to raise or lower materials or tools.
      questions:
        - how do we lower stripped formwork material
        - formwork hand line
        - can I throw removed euroform panels down
        - told to toss the pins and ties below
        - must form tools and parts go up in a lifting bag
        - how to pass props to the upper floor
  - cite: 제333조제1항제4호
    answer: 버팀목을 설치하고 거푸집 및 동바리를 인양장비에 매단 후에 작업
    asked: sometimes
    ko:
      topic: 거푸집 해체 낙하 방지
      summary: 거푸집·동바리 조립·해체 때는 낙하·충격 사고를 막도록 버팀목을 설치하고 인양장비에 매단 뒤 작업하는 등의 조치를 해야 합니다.
      questions:
        - 거푸집을 해체할 때 떨어짐은 어떻게 막나요?
        - 슬라브 폼 한꺼번에 떨어뜨려 털어도 돼?
        - 바라시 안전수칙
        - 큰 벽체 폼 크레인에 걸고 뜯어야 하나
        - 탈형할 때 버팀목
        - 빠루로 제끼면 폼이 쏟아져요
        - 보 거푸집 뜯는 안전한 방법
    zh:
      topic: 拆模时防止掉落
      summary: 组装、拆除模板和模板支撑时，为防止掉落、冲击事故，必须采取设置撑木并先挂在起吊设备上再作业等措施。
      questions:
        - 拆模时怎么防止模板掉下来
        - 拆模 安全 撑木
        - 楼板模能一下子全撬落下来吗
        - 大块墙模要先挂吊车再拆吗
        - 撬棍一撬模板就哗啦往下掉
        - 梁模怎么拆才安全
    en:
      topic: Stopping forms falling when stripping
      summary: When assembling or dismantling formwork and shoring, measures must be taken to prevent accidents from falling objects and impact, such as installing timber props and hanging the forms from lifting equipment before working.
      questions:
        - how to keep forms from falling during stripping
        - form stripping safety
        - can we drop all the slab forms at once
        - must big wall forms be on the crane before removal
        - panels come crashing down when I pry with a crowbar
        - safe way to take off beam shutters
  - cite: 제333조제2항제1호
    answer: 두 군데 이상 묶어서 수평으로 운반할 것
    asked: often
    ko:
      topic: 철근 인양은 두 군데 묶기
      summary: 양중기로 철근을 나를 때는 두 군데 이상 묶어 수평으로 운반해야 합니다.
      questions:
        - 크레인으로 철근을 옮길 때 몇 군데 묶어야 하나요?
        - 철근 다발 한 줄로 떠도 돼?
        - 철근 양중 2줄걸이
        - 타워로 철근 외줄걸이 하래요
        - 철근 세워서 올려도 됩니까
        - 데끼 다발 가운데만 묶어 인양
        - 장철근 줄걸이 방법
        - 철근 뜰 때 기울어져 올라가는데
        - 철근 하차 슬링 두 개 걸어야 하나
        - 철근 묶음 수평 인양
    zh:
      topic: 吊钢筋要绑两处
      summary: 用起重机械吊运钢筋时，必须捆绑两处以上（含两处），并保持水平吊运。
      questions:
        - 吊车吊钢筋要绑几处
        - 钢筋 两点吊
        - 一捆钢筋用一根绳吊行吗
        - 让我用塔吊单点吊钢筋
        - 钢筋能竖着吊上去吗
        - 钢筋只捆中间吊起来是斜的
        - 钢筋咋吊
        - 吊钢筋绑几道
        - 单绳吊钢筋行吗
        - 钢筋能竖吊吗
        - 钢筋吊歪了
    en:
      topic: Sling rebar at two points
      summary: When rebar is carried by a hoisting machine, it must be tied at two or more points and carried level.
      questions:
        - at how many points must rebar be slung for the crane
        - rebar lifting slings
        - can I lift a rebar bundle with one sling
        - told to use a single choke on rebar with the tower crane
        - ok to hoist steel bars standing upright?
        - bundle of bars tied only in the middle goes up tilted
        - rebar how lift crane
        - rebar one rope ok?
        - lift rebar how many sling
        - rebar lift two point?
        - crane rebar not level
  - cite: 제333조제2항제2호
    answer: 높이가 2미터 이상일 경우에는 작업발판을 설치하거나 안전대를 착용
    asked: sometimes
    ko:
      topic: 철근 조립 추락 방지
      summary: 철근 조립 위치가 2미터 이상 높이면 작업발판을 설치하거나 안전대를 착용하게 하는 등의 조치를 해야 합니다.
      questions:
        - 철근 조립은 몇 미터부터 발판이 필요한가요?
        - 벽 철근 타고 올라가서 결속해도 돼?
        - 기둥 배근 3미터 안전벨트
        - 철근공 고소작업 기준
        - 옹벽 철근 밟고 매달려 묶으래요
        - 배근할 때 발판 없어요
        - 높은 데 철근 엮을 때 안전대 해야 하나
    zh:
      topic: 绑扎钢筋时防坠落
      summary: 钢筋绑扎位置的高度在2米以上（含）时，必须采取设置作业平台或让劳动者佩戴安全带等措施。
      questions:
        - 绑钢筋多高开始要搭跳板
        - 钢筋工 高处作业
        - 能爬在墙筋上绑扎吗
        - 3米高绑柱筋要系安全带吗
        - 让我踩着挡墙钢筋吊在上面扎
        - 高处扎钢筋没有操作平台
    en:
      topic: Fall protection for rebar fixing
      summary: If rebar is assembled at a height of 2 meters or more, measures must be taken such as installing a work platform or having workers wear safety harnesses.
      questions:
        - from what height does rebar work need a platform
        - rebar fall protection
        - can I climb the wall rebar to tie it
        - tying column bars at 3 meters, need a harness?
        - told to hang on the retaining wall steel and tie
        - no planks to stand on for steel fixing up high
  - cite: 제334조제1호
    answer: 당일의 작업을 시작하기 전에 해당 작업에 관한 거푸집 및 동바리의 변형ㆍ변위 및 지반의 침하 유무 등을 점검
    asked: often
    ko:
      topic: 타설 전 점검
      summary: 콘크리트 타설 당일 작업 시작 전에 거푸집·동바리의 변형·변위와 지반 침하 등을 점검하고, 이상이 있으면 보수해야 합니다.
      questions:
        - 콘크리트 타설 전에 무엇을 점검해야 하나요?
        - 공구리 치기 전 체크할 것
        - 타설 전 동바리 점검
        - 어제 봤는데 타설 날 아침에 또 봐야 돼?
        - 레미콘 오기 전에 삿보도 확인
        - 슬라브 붓기 전 거푸집 검사 의무인가
        - 콘크리트 타설 안전수칙
        - 타설 당일 점검 항목
        - 공구리 날인데 서포트가 기울어 있어요
        - 콘크리트 붓기 전에 바닥 꺼진 데 봐야 하나
    zh:
      topic: 浇筑前检查
      summary: 浇筑混凝土当天开始作业前，必须检查模板和模板支撑的变形、位移以及地基下沉等情况，有异常就必须修补。
      questions:
        - 浇混凝土之前要检查什么
        - 浇筑前 支撑 检查
        - 打灰前要看哪些地方
        - 昨天查过了浇筑当天早上还要查吗
        - 罐车来之前要确认顶撑吗
        - 打楼板前必须验模板吗
        - 打灰前查啥
        - 浇筑前要检查吗
        - 打混凝土前看啥
        - 打灰前要验模吗
        - 今天打灰先查啥
    en:
      topic: Checks before pouring concrete
      summary: On the day of a concrete pour, before work starts, formwork and shoring must be checked for deformation and displacement, ground sinking and the like, and repaired if anything is wrong.
      questions:
        - what must be checked before pouring concrete
        - pre-pour checklist
        - we checked yesterday, again on the morning of the pour?
        - look over the props before the mixer truck comes?
        - is a formwork inspection required before casting the slab
        - shoring check items on concreting day
        - before concrete check what
        - concrete today need check?
        - before pour check support?
        - pour day morning check
        - no check before concrete ok?
  - cite: 제334조제2호
    answer: 감시자를 배치하는 등의 방법으로 거푸집 및 동바리의 변형ㆍ변위 및 침하 유무 등을 확인
    asked: often
    ko:
      topic: 타설 중 감시와 대피
      summary: 타설 중에는 감시자를 두는 등의 방법으로 거푸집·동바리의 변형·변위·침하를 확인하고, 이상이 있으면 작업을 멈추고 근로자를 대피시켜야 합니다.
      questions:
        - 타설 중에 감시자를 배치해야 하나요?
        - 공구리 칠 때 폼 보는 사람 있어야 돼?
        - 타설 감시인
        - 붓는 중에 삿보도가 휘어요
        - 타설하다 거푸집 배불러 오면 어떡해
        - 슬라브 처지는데 계속 치래요
        - 콘크리트 치는 동안 동바리 확인
        - 타설 도중 뚝뚝 소리 나면 대피하나
        - 가다 터지려는데 타설 멈춰야 합니까
        - 타설 때 목수 대기 의무인가
    zh:
      topic: 浇筑中的监视与撤离
      summary: 浇筑过程中，必须通过安排监视人等方法确认模板和模板支撑的变形、位移、下沉，有异常就必须停止作业并让劳动者撤离。
      questions:
        - 浇筑时要安排监视人吗
        - 浇筑 看模
        - 打灰的时候要有人盯着模板吗
        - 浇着浇着顶撑弯了
        - 打混凝土时胀模了怎么办
        - 楼板往下沉还咔咔响要撤人吗
        - 打灰要看模吗
        - 胀模了咋办
        - 打灰时支撑弯了
        - 打灰没人看模
        - 要爆模了停吗
    en:
      topic: Watching and evacuating during a pour
      summary: During a pour, formwork and shoring must be checked for deformation, displacement and sinking, such as by posting a watcher. If anything is wrong, work must be stopped and workers evacuated.
      questions:
        - do we need a watcher during the concrete pour
        - pour form watcher
        - props are bending while we pour
        - what to do if the form bulges during concreting
        - slab is sagging but they say keep pouring
        - cracking sounds in the middle of the pour, do we get out
        - pouring need watch man?
        - concrete pour support bend
        - form moving when pour
        - pouring slab go down stop?
        - nobody watch concrete pour
  - cite: 제334조제3호
    answer: 거푸집 붕괴의 위험이 발생할 우려가 있으면 충분한 보강조치를 할 것
    asked: sometimes
    ko:
      topic: 타설 시 거푸집 보강
      summary: 콘크리트 타설 때 거푸집이 무너질 우려가 있으면 충분히 보강해야 합니다.
      questions:
        - 거푸집이 무너질 것 같으면 보강해야 하나요?
        - 폼이 약해 보이는데 그냥 공구리 쳐도 돼?
        - 타설 거푸집 붕괴 예방
        - 두꺼운 슬라브 타설 보강
        - 측압 못 버틸 것 같아요
        - 가다 터질까 봐 걱정인데 덧대야 하나
        - 콘크리트 무게 때문에 서포트 더 받쳐야 합니까
    zh:
      topic: 浇筑时加固模板
      summary: 浇筑混凝土时，模板有坍塌风险的，必须充分加固。
      questions:
        - 模板看着要塌需要加固吗
        - 浇筑 模板 加固
        - 模板看着不结实能直接打灰吗
        - 浇厚楼板怕塌要补强吗
        - 怕侧压力太大爆模
        - 混凝土太重要多加顶撑吗
    en:
      topic: Reinforcing formwork for a pour
      summary: If formwork could collapse when concrete is poured, it must be sufficiently reinforced.
      questions:
        - must we reinforce formwork that looks like it may collapse
        - formwork collapse reinforcement
        - forms look weak, can we pour anyway
        - strengthen the forms for a thick slab?
        - afraid the shutter will blow out from side pressure
        - need extra props for the weight of the concrete?
  - cite: 제334조제4호
    answer: 설계도서상의 콘크리트 양생기간을 준수하여 거푸집 및 동바리를 해체할 것
    asked: often
    ko:
      topic: 거푸집·동바리 해체 시기
      summary: 거푸집과 동바리는 설계도서에 정해진 콘크리트 양생기간을 지킨 뒤 해체해야 합니다.
      questions:
        - 거푸집은 타설 후 언제 해체할 수 있나요?
        - 공구리 치고 며칠 뒤에 바라시해?
        - 동바리 존치기간
        - 어제 타설했는데 오늘 삿보도 빼래요
        - 폼 탈형 시기
        - 공기 급하다고 서포트 일찍 털어도 돼?
        - 양생 덜 됐는데 가다 뜯어도 되나
        - 슬라브 동바리 며칠 둬야 합니까
        - 콘크리트 양생기간 안 지키고 해체
        - 겨울에 거푸집 언제 떼요
        - 거푸집 해체
        - 폼 언제 뜯어요
    zh:
      topic: 模板和支撑的拆除时间
      summary: 模板和模板支撑，必须在满足设计文件规定的混凝土养护期后再拆除。
      questions:
        - 浇筑后什么时候能拆模
        - 拆模 时间
        - 打完灰几天能拆板
        - 昨天浇的今天就让拆顶撑
        - 赶工期能提前拆支撑吗
        - 养护没到期能脱模吗
        - 几天能拆模
        - 啥时候拆模
        - 能提前拆模吗
        - 顶撑啥时能拆
        - 没干能拆模吗
    en:
      topic: When to remove formwork and shoring
      summary: Formwork and shoring must be removed only after the concrete curing period set in the design documents has been kept.
      questions:
        - when can formwork be removed after the pour
        - form stripping time
        - how many days must slab props stay in
        - poured yesterday and told to pull the supports today
        - schedule is tight, can we take out shoring early
        - can I strike the shutters before curing is done
        - when remove form
        - form remove early ok?
        - support take out when
        - concrete not dry remove form?
        - next day remove form ok?
  - cite: 제334조제5호
    answer: 편심이 발생하지 않도록 골고루 분산하여 타설할 것
    asked: sometimes
    ko:
      topic: 골고루 나눠 타설
      summary: 콘크리트는 한쪽으로 쏠리지 않도록 골고루 분산해서 타설해야 합니다.
      questions:
        - 콘크리트를 한곳에 몰아서 부어도 되나요?
        - 공구리 한쪽에 쌓아놓고 펴도 돼?
        - 집중 타설 금지
        - 편심 타설
        - 데크 가운데 레미콘 산처럼 부어요
        - 슬라브 타설 나눠 쳐야 하나
        - 한쪽 벽만 끝까지 채워도 됩니까
    zh:
      topic: 均匀分散浇筑
      summary: 混凝土必须均匀分散浇筑，不得偏向一侧。
      questions:
        - 混凝土能集中倒在一个地方吗
        - 集中浇筑 偏载
        - 把灰堆在一边再摊开行吗
        - 楼承板中间混凝土堆得像小山
        - 打楼板要分散着浇吗
        - 先把一侧的墙灌满可以吗
    en:
      topic: Pouring concrete evenly
      summary: Concrete must be poured evenly and spread out so that the load is not concentrated on one side.
      questions:
        - can I pour all the concrete in one spot
        - uneven concrete pour
        - ok to heap concrete on one side then spread it?
        - they dump a mountain of concrete in the middle of the deck
        - must the slab pour be distributed
        - can we fill just one wall to the top first
  - cite: 제335조제1호
    answer: 작업을 시작하기 전에 콘크리트타설장비를 점검하고 이상을 발견하였으면 즉시 보수할 것
    asked: sometimes
    ko:
      topic: 펌프카 작업 전 점검
      summary: 펌프카, 플레이싱 붐, 분배기 등 타설장비는 작업 시작 전에 점검하고 이상이 있으면 즉시 보수해야 합니다.
      questions:
        - 펌프카는 작업 전에 점검해야 하나요?
        - 펌프카 붐에 금 갔는데 타설해도 돼?
        - CPB 사용 전 점검
        - 콘크리트 분배기 고장 난 채로 써요
        - 펌프카 배관 클램프 헐거움
        - 압송 장비 언제 검사하나
        - 뽐뿌카 들어오면 확인부터 해야 합니까
    zh:
      topic: 泵车作业前检查
      summary: 泵车、布料杆、布料机等浇筑设备，必须在作业开始前检查，有异常就必须立即修理。
      questions:
        - 泵车作业前要检查吗
        - 布料机 用前检查
        - 泵车大臂有裂纹还能打灰吗
        - CPB布料杆坏了还在用
        - 泵管卡箍松了要先修吗
        - 混凝土泵送设备什么时候检查
    en:
      topic: Concrete pump pre-work check
      summary: Concrete placing equipment such as pump trucks, placing booms and distributors must be checked before work starts, and repaired at once if anything is wrong.
      questions:
        - must the concrete pump truck be checked before work
        - placing boom inspection
        - pump car boom has a crack, can we pour
        - they use the concrete distributor while it is broken
        - pump pipe clamp is loose, fix it first?
        - when do we inspect the CPB and pumping equipment
  - cite: 제335조제2호
    answer: 호스의 요동ㆍ선회로 인하여 추락하는 위험을 방지하기 위하여 안전난간 설치
    asked: sometimes
    ko:
      topic: 타설 호스 요동 추락
      summary: 건물 난간 등에서 일하는 사람이 타설 호스가 흔들리거나 돌아서 추락하지 않도록 안전난간 설치 등의 조치를 해야 합니다.
      questions:
        - 타설 호스 때문에 추락할 위험은 어떻게 막나요?
        - 자바라 잡다가 튕겨 떨어질 뻔했어요
        - 펌프카 호스 요동
        - 슬라브 끝에서 호스 잡는데 난간 없음
        - 엔드호스 휘둘림 대책
        - 단부에서 공구리 호스 잡아도 돼?
        - 타설공 호스에 밀려 추락
    zh:
      topic: 浇筑软管摆动导致坠落
      summary: 必须采取设置安全护栏等措施，防止在建筑物栏杆等处作业的人因浇筑软管摆动或回转而坠落。
      questions:
        - 怎么防止被浇筑软管甩下去
        - 泵管 甩动 坠落
        - 扶软管差点被弹下楼
        - 在楼板边上扶泵管没有护栏
        - 临边能抱着软管打灰吗
        - 泵车末端胶管乱摆会把人推下去
    en:
      topic: Falls caused by a swinging concrete hose
      summary: Measures such as installing guardrails must be taken so that people working at a building's railing or similar places do not fall because the concrete hose swings or turns.
      questions:
        - how to prevent falls caused by the concrete hose
        - pump hose whip
        - the hose kicked and I nearly fell off
        - holding the hose at the slab edge with no guardrail
        - can I handle the end hose near an open edge
        - concrete worker could be pushed off by the swinging hose
  - cite: 제335조제3호
    answer: 주변의 전선 등에 의한 위험을 예방하기 위한 적절한 조치를 할 것
    asked: sometimes
    ko:
      topic: 펌프카 붐과 전선
      summary: 펌프카 등 타설장비의 붐을 움직일 때는 주변 전선 등에 의한 위험을 막는 조치를 해야 합니다.
      questions:
        - 펌프카 붐 근처에 전선이 있으면 어떻게 하나요?
        - 전깃줄 옆에서 펌프카 붐 펴도 돼?
        - 펌프카 감전 예방
        - 골목 타설인데 붐이 전봇대 선에 닿겠어요
        - 타설 붐 돌릴 때 주변 확인
        - CPB 선회 전선 간섭
        - 뽐뿌카 붐대 전선 조치
    zh:
      topic: 泵车臂架与电线
      summary: 移动泵车等浇筑设备的臂架时，必须采取措施防止周围电线等造成的危险。
      questions:
        - 泵车臂架附近有电线怎么办
        - 泵车 防触电
        - 电线旁边能展开泵车大臂吗
        - 巷子里打灰天泵快碰到电线杆的线了
        - 转布料杆时要注意周围电缆吗
        - CPB回转会挂到电线
    en:
      topic: Concrete pump booms and power lines
      summary: When moving the boom of concrete placing equipment such as a pump truck, measures must be taken to prevent danger from nearby power lines and the like.
      questions:
        - what if there are power lines near the pump truck boom
        - concrete pump electrocution
        - can we unfold the pump car boom next to electric wires
        - pouring in an alley and the boom may touch the pole lines
        - check for cables when swinging the placing boom?
        - wires are in the way when the CPB turns
  - cite: 제335조제4호
    answer: 콘크리트타설장비가 넘어질 우려가 있는 경우에는 이를 방지하기 위한 적절한 조치를 할 것
    asked: sometimes
    ko:
      topic: 펌프카 전도 방지
      summary: 지반 침하나 아웃트리거 손상 등으로 펌프카 등 타설장비가 넘어질 우려가 있으면 이를 막는 조치를 해야 합니다.
      questions:
        - 펌프카가 넘어지지 않게 무엇을 해야 하나요?
        - 펌프카 아웃트리거 밑 땅이 꺼져요
        - 펌프카 전도 예방
        - 무른 땅에 펌프카 다리 펴도 돼?
        - 펌프카 아우트리거 받침판 깔아야 하나
        - 좁아서 뽐뿌카 발 반만 뺐는데
        - 타설 중 펌프차 기울어짐
    zh:
      topic: 防止泵车倾翻
      summary: 泵车等浇筑设备有因地基下沉、支腿损坏等而倾翻的风险时，必须采取防止措施。
      questions:
        - 怎么防止泵车翻倒
        - 泵车 防倾覆
        - 泵车支腿下面的地在往下陷
        - 软地上能支天泵吗
        - 泵车的腿要垫板吗
        - 地方窄泵车支腿只伸了一半
    en:
      topic: Preventing pump truck tip-over
      summary: If concrete placing equipment such as a pump truck could tip over because of ground sinking, outrigger damage or the like, measures must be taken to prevent it.
      questions:
        - how to keep a concrete pump truck from tipping over
        - pump truck overturn
        - ground is sinking under the pump car outrigger
        - can the concrete pump set its legs on soft soil
        - need pads under the pump truck outriggers?
        - tight space so the pump legs are only half out
