law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제35조제1항
    answer: 건설업의 경우 직장ㆍ조장 및 반장의 지위에서 그 작업을 직접 지휘ㆍ감독하는 관리감독자
    asked: sometimes
    ko:
      topic: 건설현장 관리감독자
      summary: 건설업에서 이 규칙의 관리감독자는 직장·조장·반장의 지위에서 작업을 직접 지휘·감독하는 사람입니다. 사업주는 이들이 유해·위험 방지 업무를 하게 해야 합니다.
      questions:
        - 건설현장에서 관리감독자는 누구인가요?
        - 관리감독자 범위 직장 조장 반장
        - 반장도 관리감독자야?
        - 팀장인데 나한테도 안전 업무가 있나요
        - 오야지가 관리감독자에 해당됩니까
        - 작업 직접 지휘하는 십장의 안전 역할
        - 관리감독자가 뭐 하는 사람이에요
    zh:
      topic: 建筑工地的管理监督者
      summary: 在建筑业，本规则所说的管理监督者是指以工长、组长、班长的身份直接指挥、监督作业的人。雇主必须让他们履行防止危害和危险的职责。
      questions:
        - 工地上的管理监督者是谁
        - 管理监督者 范围
        - 班长也算管理监督者吗
        - 我是带班的 也有安全职责吗
        - 直接指挥干活的工头算不算监督者
        - 管理监督者是干什么的
    en:
      topic: Who is a supervisor on a site
      summary: In construction, a supervisor under these rules is a person who directly leads and oversees the work as a section chief, crew leader or foreman. The employer must have them carry out duties to prevent harm and danger.
      questions:
        - who is the supervisor on a construction site
        - supervisor definition
        - does a foreman count as a supervisor
        - I am a team leader, do I have safety duties
        - is the crew boss who directs our work a legal supervisor
        - what is a site supervisor for
  - cite: 제35조제2항
    answer: 작업을 시작하기 전에 관리감독자로 하여금 필요한 사항을 점검하도록 하여야 한다
    asked: sometimes
    ko:
      topic: 작업 전 점검 담당자
      summary: 사업주는 크레인, 지게차, 고소작업대 등 별표 3에 정한 작업을 시작하기 전에 관리감독자가 필요한 사항을 점검하게 해야 합니다.
      questions:
        - 작업 시작 전 점검은 누가 해야 하나요?
        - 작업 전 안전점검 담당
        - 아침 장비 점검 반장이 하는 거야?
        - 일 시작 전에 점검 안 하고 바로 들어가도 돼요?
        - 시업 전 점검이 법적 의무입니까
        - 장비 일일점검 책임자
        - 관리감독자가 작업 전에 확인해야 하나
    zh:
      topic: 作业前检查由谁负责
      summary: 起重机、叉车、高空作业平台等附表3规定的作业开始之前，雇主必须让管理监督者检查必要事项。
      questions:
        - 开工前的检查该由谁做
        - 班前检查 负责人
        - 早上查设备是班长的事吗
        - 不检查就直接开工行吗
        - 作业前点检是法律规定的吗
        - 设备每天用之前归谁查
    en:
      topic: Who does the pre-work check
      summary: Before work listed in Annex 3 starts, such as work with cranes, forklifts or aerial work platforms, the employer must have the supervisor check the necessary items.
      questions:
        - who must do the check before work starts
        - pre-work inspection responsibility
        - is the morning equipment check the foreman's job
        - can we start without any check
        - is a pre-start inspection required by law
        - who is in charge of daily machine checks
  - cite: 제35조제3항
    answer: 이상이 발견되면 즉시 수리하거나 그 밖에 필요한 조치를 하여야 한다
    asked: rarely
    ko:
      topic: 점검에서 이상 발견 시
      summary: 작업 전 점검에서 이상이 발견되면 사업주는 즉시 수리하거나 필요한 조치를 해야 합니다.
      questions:
        - 작업 전 점검에서 이상이 나오면 어떻게 하나요?
        - 점검 결과 이상 조치 기한
        - 아침 점검 때 문제 찾았는데 다음 주에 고친대
        - 점검표에 불량 체크하고 그냥 일해도 돼?
        - 사전 점검 지적사항 바로 고쳐야 합니까
        - 점검하다 나온 결함 언제까지 수리해요
        - 시작 전 점검 불합격이면 뭐 해야 해
    zh:
      topic: 检查发现异常时
      summary: 作业前检查发现异常时，雇主必须立即修理或采取必要措施。
      questions:
        - 开工前检查出问题怎么办
        - 检查异常 整改期限
        - 早上查出毛病 说下周再修
        - 检查表上打了不合格还照样干行吗
        - 班前点检发现的缺陷要马上修吗
    en:
      topic: When a check finds a problem
      summary: If a problem is found in the pre-work check, the employer must immediately repair it or take the necessary action.
      questions:
        - what if the pre-work check finds a problem
        - failed inspection action
        - found a fault this morning and they say fix it next week
        - can we tick bad on the checklist and just work
        - how soon must defects from the pre-start check be fixed
  - cite: '별표 2#3-크레인을-사용하는'
    answer: 작업방법과 근로자 배치를 결정하고 그 작업을 지휘하는 일
    asked: rarely
    ko:
      topic: 크레인 작업 감독자 직무
      summary: 크레인 작업의 관리감독자는 작업방법과 근로자 배치를 정해 지휘하고, 재료·기구·공구를 점검해 불량품을 없애며, 안전대와 안전모 착용을 감시해야 합니다.
      questions:
        - 크레인 작업 때 관리감독자는 무엇을 해야 하나요?
        - 크레인 작업 관리감독자 직무
        - 양중할 때 반장 역할이 뭐야
        - 크레인 작업 인원 배치는 누가 정해요
        - 기중기 쓰는 날 팀장이 챙길 일
        - 크레인 작업 지휘는 누가 합니까
        - 인양 작업 감독자 임무
    zh:
      topic: 起重机作业监督者的职责
      summary: 起重机作业的管理监督者必须确定作业方法和工人配置并进行指挥，检查材料、器具、工具并清除不合格品，监督安全带和安全帽的佩戴。
      questions:
        - 吊车作业时管理监督者要做什么
        - 起重 监督者 职责
        - 吊装的时候班长管什么
        - 起重机作业的人员由谁安排
        - 用吊车那天带班的要盯哪些事
    en:
      topic: Supervisor's duties in crane work
      summary: The supervisor of crane work must decide the work method and worker placement and direct the work, check materials, equipment and tools and remove defective ones, and monitor the wearing of safety harnesses and hard hats.
      questions:
        - what must the supervisor do in crane work
        - crane supervisor duties
        - what is the foreman's role during lifting
        - who decides where workers go in a crane job
        - things the team leader handles on a crane day
  - cite: '별표 2#8-거푸집-및'
    answer: 안전한 작업방법을 결정하고 작업을 지휘하는 일
    asked: sometimes
    ko:
      topic: 거푸집·굴착·철거 감독자 직무
      summary: 거푸집·동바리, 노천굴착, 흙막이 지보공, 터널 굴착, 해체 작업의 관리감독자는 안전한 작업방법을 정해 지휘하고, 재료·기구를 점검해 불량품을 없애며, 보호구 착용을 감시해야 합니다.
      questions:
        - 거푸집 동바리 작업에서 관리감독자 업무는 무엇인가요?
        - 굴착작업 관리감독자 직무
        - 형틀 반장이 안전 쪽으로 해야 할 일 뭐야
        - 흙막이 설치할 때 감독자는 뭘 봐요
        - 철거 작업 반장 임무
        - 폼 해체할 때 보호구 착용 감시는 누가 합니까
        - 터널 굴착 조장 역할
    zh:
      topic: 模板、开挖、拆除监督者的职责
      summary: 模板及模板支撑、露天开挖、挡土支护、隧道开挖、拆除作业的管理监督者，必须确定安全的作业方法并进行指挥，检查材料、器具并清除不合格品，监督防护用品的佩戴。
      questions:
        - 支模作业的管理监督者要做什么
        - 开挖 监督者 职责
        - 木工班长在安全上要管哪些事
        - 做基坑支护时监督的人看什么
        - 拆除作业带班的有什么任务
        - 挖隧道的组长负责什么
    en:
      topic: "Supervisor: formwork, digs, demolition"
      summary: The supervisor of formwork and shoring, open excavation, earth retaining supports, tunnel excavation or demolition work must decide a safe work method and direct the work, check materials and equipment and remove defective ones, and monitor the wearing of protective gear.
      questions:
        - what does the supervisor do in formwork and shoring
        - excavation supervisor duties
        - safety jobs of the form carpenter foreman
        - what does the supervisor check when earth retaining is installed
        - role of the demolition foreman
        - what is a tunnel digging crew leader responsible for
  - cite: '별표 2#9-높이-5미터'
    answer: 작업방법 및 근로자 배치를 결정하고 작업 진행 상태를 감시하는 일
    asked: rarely
    ko:
      topic: 비계 작업 감독자 직무
      summary: 높이 5미터 이상 비계의 조립·해체·변경 때 관리감독자는 재료(해체 때는 제외)와 공구·보호구를 점검하고, 작업방법과 배치를 정해 진행을 감시하며, 안전대·안전모 착용을 감시해야 합니다.
      questions:
        - 비계 조립 때 관리감독자 직무는 무엇인가요?
        - 비계 해체 관리감독자 업무 내용
        - 아시바 반장이 해야 하는 안전 업무
        - 비계 자재 불량품은 누가 골라내?
        - 비계공 안전대 착용 감시는 누구 일이에요
        - 비계팀 팀장 법적 임무
        - 비계 작업 감독자는 뭘 확인합니까
    zh:
      topic: 脚手架作业监督者的职责
      summary: 搭设、拆除、改动高度在5米以上（含）的脚手架时，管理监督者必须检查材料（拆除时除外）以及工具、防护用品，确定作业方法和人员配置并监督进展，监督安全带、安全帽的佩戴。
      questions:
        - 搭脚手架时管理监督者的职责是什么
        - 拆架 监督者 职责
        - 架子班班长要做哪些安全工作
        - 搭架子的材料由谁检查
        - 架子工戴没戴安全带归谁盯
    en:
      topic: Supervisor's duties in scaffold work
      summary: When a scaffold 5 meters or more high is erected, dismantled or altered, the supervisor must check the materials (except when dismantling), tools and protective gear, decide the work method and placement and monitor progress, and monitor the wearing of safety harnesses and hard hats.
      questions:
        - what are the supervisor's duties when scaffold is erected
        - scaffold foreman duties
        - who checks scaffold material for bad parts
        - whose job is it to watch that scaffolders wear harnesses
        - what must the scaffold team leader check by law
  - cite: '별표 2#10-달비계-작업'
    answer: 근로자가 작업대에 탑승하기 전 안전모 및 안전대를 착용하고 안전대를 구명줄에 체결했는지 확인하는 일
    asked: rarely
    ko:
      topic: 달비계 감독자 직무
      summary: 달비계 작업의 관리감독자는 로프·고정점·작업대·안전대의 결손과 매듭을 확인하고, 탑승 전 안전모·안전대 착용과 구명줄 체결을 확인하며, 작업방법과 배치를 정해 감시해야 합니다.
      questions:
        - 달비계 작업에서 관리감독자는 무엇을 확인하나요?
        - 로프 작업 관리감독자 직무
        - 줄 타기 전 매듭은 누가 확인해?
        - 외벽 도장 반장이 챙길 안전 업무
        - 로프공 구명줄 걸었는지 봐주는 사람 있어야 해요?
        - 젠다이 작업 감독자 임무
        - 달비계 탑승 전 확인 책임자가 누굽니까
    zh:
      topic: 吊式脚手架监督者的职责
      summary: 吊式脚手架作业的管理监督者必须确认绳索、固定点、作业台、安全带有无缺损以及绳结情况，在工人上去之前确认安全帽、安全带的佩戴和救生绳的连接，并确定作业方法和人员配置、进行监督。
      questions:
        - 吊板作业的管理监督者要确认什么
        - 吊绳作业 监督者 职责
        - 下绳之前绳结由谁检查
        - 外墙吊绳刷漆的班长要管哪些安全事项
        - 蜘蛛人挂没挂救生绳要有人查吗
    en:
      topic: Supervisor on suspended scaffold work
      summary: The supervisor of suspended scaffold work must check the ropes, anchor points, work seat or platform and safety harness for defects and check the knots, confirm before workers get on that hard hats and harnesses are worn and lifelines are attached, and decide the work method and placement and monitor the work.
      questions:
        - what does the supervisor check in suspended scaffold work
        - rope work supervisor
        - who checks the knots before I go down the rope
        - safety jobs of the foreman for outside wall rope painting
        - must someone confirm the lifeline is on before I get in the bosun chair
  - cite: '별표 2#11-발파작업-제2편제4장제2절제2관'
    answer: 점화 전에 위험구역 내에서 근로자가 대피한 것을 확인하는 일
    asked: rarely
    ko:
      topic: 발파 감독자 직무
      summary: 발파작업의 관리감독자는 대피를 지시·확인하고, 점화할 사람과 순서를 정해 신호하며, 발파 후 불발 장약과 낙하 위험 등을 점검해야 합니다.
      questions:
        - 발파작업에서 관리감독자 업무는 무엇인가요?
        - 발파 관리감독자 직무
        - 발파 전 대피 확인은 누가 해?
        - 점화 신호는 누가 합니까
        - 남포 터뜨릴 때 반장 역할
        - 발파 점화할 사람은 누가 정해요
        - 화약 작업 감독자 임무
    zh:
      topic: 爆破监督者的职责
      summary: 爆破作业的管理监督者必须指示并确认人员撤离，确定点火人员和顺序并发出信号，爆破后检查未爆的装药和落物危险等。
      questions:
        - 爆破作业的管理监督者要做什么
        - 爆破 监督者 职责
        - 放炮前谁来确认人都撤了
        - 点火信号由谁发
        - 谁来定点炮的人
        - 放完炮哑炮归谁检查
    en:
      topic: Supervisor's duties in blasting
      summary: The supervisor of blasting work must order and confirm evacuation, decide who fires and in what order and give the signal, and after the blast check for misfired charges, falling hazards and the like.
      questions:
        - what does the supervisor do in blasting work
        - blasting foreman duties
        - who confirms everyone is out before the blast
        - who gives the firing signal
        - who picks the person to set off the explosives
        - who looks for misfires after a shot
  - cite: '별표 2#20-밀폐공간-작업'
    answer: 작업을 하는 장소의 공기가 적절한지를 작업 시작 전에 측정하는 업무
    asked: rarely
    ko:
      topic: 밀폐공간 감독자 직무
      summary: 밀폐공간 작업의 관리감독자는 작업 전에 작업을 지휘하고 공기를 측정하며, 측정장비·환기장치·호흡보호구를 점검하고 착용을 지도·점검해야 합니다.
      questions:
        - 밀폐공간 작업에서 관리감독자는 무엇을 하나요?
        - 밀폐공간 관리감독자 직무
        - 맨홀 들어갈 때 반장이 할 일
        - 탱크 작업 전 환기팬이랑 측정기는 누가 점검해?
        - 송기마스크 착용 지도는 누구 업무예요
        - 질식 위험 작업 감독자 임무
        - 정화조 작업 팀장 안전 역할
    zh:
      topic: 密闭空间监督者的职责
      summary: 密闭空间作业的管理监督者必须在作业前指挥作业并检测空气，检查检测仪器、通风装置、呼吸防护用品，并指导、检查佩戴情况。
      questions:
        - 密闭空间作业的管理监督者要做什么
        - 有限空间 监督者 职责
        - 下井的时候班长该干什么
        - 进罐前风机和检测仪由谁检查
        - 谁负责教我们戴送风面罩
        - 化粪池作业带班的有什么安全责任
    en:
      topic: Supervisor's duties in confined spaces
      summary: The supervisor of confined space work must, before work, direct the work and test the air, check the measuring equipment, ventilation equipment and breathing protection, and guide and check its wearing.
      questions:
        - what does the supervisor do for confined space work
        - confined space foreman duties
        - foreman's job when we enter a manhole
        - who checks the fan and gas meter before tank work
        - whose job is it to show us how to wear the air-line mask
        - team leader's safety role in septic tank work
  - cite: '별표 3#3-공기압축기를-가동할'
    answer: 드레인밸브(drain valve)의 조작 및 배수 다. 압력방출장치의 기능
    asked: rarely
    ko:
      topic: 공기압축기 가동 전 점검
      summary: 공기압축기를 돌리기 전에 압력용기 외관, 드레인밸브와 배수, 압력방출장치, 언로드밸브, 윤활유, 회전부 덮개, 연결 부위를 점검해야 합니다.
      questions:
        - 공기압축기 가동 전에 무엇을 점검하나요?
        - 콤프레샤 점검 항목
        - 콤프 돌리기 전에 뭐 봐야 돼?
        - 에어 컴프레서 물 빼는 것도 점검 사항이에요?
        - 타카용 콤푸 일일 체크리스트
        - 압축기 안전밸브 시작 전에 확인합니까
        - 에어탱크 사용 전 확인할 것
    zh:
      topic: 空压机开机前检查
      summary: 开动空气压缩机之前，必须检查压力容器外观、排水阀及排水、泄压装置、卸荷阀、润滑油、转动部位防护罩和连接部位。
      questions:
        - 空压机开机前要检查什么
        - 空压机 点检
        - 气泵用之前看哪些地方
        - 空气压缩机放水也是检查项目吗
        - 打钉枪用的气泵每天查什么
        - 储气罐的安全阀开机前要确认吗
    en:
      topic: Checks before running an air compressor
      summary: "Before an air compressor is run, these must be checked: the outside of the pressure vessel, the drain valve and draining, the pressure relief device, the unloader valve, lubricating oil, covers on rotating parts, and connections."
      questions:
        - what to check before starting an air compressor
        - compressor checklist
        - is draining water from the compressor part of the check
        - daily check for the nail gun compressor
        - do I look at the air tank safety valve before use
  - cite: '별표 3#14의2-용접ㆍ용단-작업'
    answer: 화기작업에 따른 인근 가연성물질에 대한 방호조치 및 소화기구 비치 여부
    asked: sometimes
    ko:
      topic: 화기작업 전 점검
      summary: 용접·용단 등 화재위험작업 전에는 작업 절차, 가연물 방호와 소화기구 비치, 불티 비산 방지, 인화성 증기·가스 환기, 화재예방·피난교육 여부를 점검해야 합니다.
      questions:
        - 용접 작업 시작 전 점검사항은 무엇인가요?
        - 화기작업 사전 체크리스트
        - 산소 절단 들어가기 전에 반장이 뭐 확인해?
        - 화재위험작업 전 점검 항목
        - 불 쓰는 작업 전 점검표에 뭐 넣어요
        - 용단 전에 관리감독자가 볼 것
        - 불꽃 작업 시작 전 확인 목록 알려주십시오
    zh:
      topic: 动火作业前检查
      summary: 焊接、热切割等有火灾危险的作业之前，必须检查作业程序、可燃物防护及灭火器具配备、防止火星飞溅、易燃蒸气和气体的通风，以及是否进行了防火和疏散教育。
      questions:
        - 电焊开始前要检查哪些项目
        - 动火前 检查表
        - 气割之前班长要确认什么
        - 有火灾危险的作业开工前查什么
        - 明火作业的事前清单上写哪些内容
    en:
      topic: Checks before hot work
      summary: "Before fire-risk work such as welding or flame cutting, these must be checked: the work procedure, protection of things that can burn and provision of fire extinguishing equipment, prevention of flying sparks, ventilation of flammable vapor and gas, and whether fire prevention and evacuation training was given."
      questions:
        - what must be checked before welding starts
        - hot work checklist
        - what does the foreman confirm before oxy cutting
        - inspection items before fire risk work
        - what goes on the check sheet before a job with flames
  - cite: 제37조제1항
    answer: 비ㆍ눈ㆍ바람 또는 그 밖의 기상상태의 불안정으로 인하여 근로자가 위험해질 우려가 있는 경우 작업을 중지하여야 한다
    asked: often
    ko:
      topic: 악천후 작업 중지
      summary: 비, 눈, 바람 등 날씨 때문에 근로자가 위험해질 우려가 있으면 사업주는 작업을 중지해야 합니다. 태풍 등으로 긴급 복구작업이 필요한 경우는 예외입니다.
      questions:
        - 비가 많이 오는데 작업을 계속해도 되나요?
        - 악천후 작업중지 기준
        - 태풍 온다는데 나와서 일하래
        - 눈 오는 날 현장 멈춰야 돼?
        - 바람이 너무 세서 몸이 휘청이는데 계속 시켜요
        - 천둥 번개 칠 때 옥외 작업 해도 됩니까
        - 우천 시 공사 중단 의무
        - 날씨 나쁘면 데마 내야 하는 규정 있나
        - 폭우 속 긴급 복구 작업은 해도 되나요
        - 장마철 위험한데 소장이 강행합니다
        - 바람 불면 작업 중지
        - 비 오면 작업 해요
        - 날씨 나쁘면 일 멈추나요
    zh:
      topic: 恶劣天气停工
      summary: 因雨、雪、风等天气可能使工人遇到危险时，雇主必须停止作业。因台风等需要进行紧急抢修作业的除外。
      questions:
        - 雨下得很大还能继续干吗
        - 恶劣天气 停工
        - 台风要来了还让出工
        - 下雪天工地要停吗
        - 风大得人都站不稳还让干
        - 打雷闪电能在室外干活吗
        - 下雨能干吗
        - 下雪要停工吗
        - 风大要停工吗
        - 台风还上班吗
        - 打雷能干活吗
    en:
      topic: Stopping work in bad weather
      summary: If rain, snow, wind or other weather could put workers in danger, the employer must stop the work. The exception is when emergency recovery work is needed because of a typhoon or the like.
      questions:
        - can we keep working in heavy rain
        - bad weather stop
        - typhoon is coming and they tell us to come to work
        - must the site stop on a snowy day
        - wind is so strong I cannot stand but they keep us working
        - ok to work outside in thunder and lightning
        - rain work ok?
        - big rain stop work?
        - snow day work?
        - strong wind stop work?
        - typhoon still work?
  - cite: 제38조제1항
    answer: 작업계획서를 작성하고 그 계획에 따라 작업을 하도록 해야 한다
    asked: often
    ko:
      topic: 작업계획서 작성 대상
      summary: 타워크레인 설치·해체, 차량계 하역운반기계·건설기계 사용, 2미터 이상 굴착, 터널, 일정 규모 교량, 구축물 해체, 중량물 취급, 일정 전기작업 등은 사전조사를 하고 작업계획서를 작성해 그대로 작업해야 합니다.
      questions:
        - 작업계획서를 써야 하는 작업은 무엇인가요?
        - 사전조사 작업계획서 대상
        - 장비 하루만 쓰는데도 작업계획서 필요해?
        - 작업계획서는 누가 작성해야 합니까
        - 소규모 현장도 작업계획서 의무예요?
        - 계획서랑 다르게 작업해도 되나
        - 작업계획서 없이 일 시작하래요
        - 법정 작업계획서 종류
        - 사전조사 결과 기록 남겨야 하나요
        - 원청에서 작업계획서 내라는데 근거가 뭐야
    zh:
      topic: 须编制作业计划书的作业
      summary: 塔吊安装和拆卸、使用车辆类装卸搬运机械或建筑机械、2米以上（含）的开挖、隧道、一定规模的桥梁、构筑物拆除、重物搬运处理、特定电气作业等，必须进行事先调查，编制作业计划书，并按计划书作业。
      questions:
        - 哪些作业要写作业计划书
        - 作业计划书 范围
        - 机械只用一天也要做方案吗
        - 小工地也必须有作业计划书吗
        - 不按计划书干可以吗
        - 没有施工方案就让开工
        - 要写计划书吗
        - 啥活要方案
        - 没方案能干吗
        - 计划书谁写
        - 不按方案行吗
    en:
      topic: Work that needs a work plan
      summary: For tower crane installation and dismantling, use of vehicle-type material handling or construction machines, excavation of 2 meters or more, tunnels, bridges of a certain size, demolition of structures, handling heavy loads, certain electrical work and the like, a prior survey must be done, a work plan must be written, and the work must follow it.
      questions:
        - which jobs need a written work plan
        - work plan required
        - need a work plan if we use the machine for just one day?
        - does a small site need work plans too
        - can we work differently from the plan
        - they tell us to start with no work plan
        - need work plan?
        - no work plan ok?
        - work plan what job
        - who write work plan
        - not follow plan ok?
  - cite: 제38조제1항제6호
    answer: 굴착면의 높이가 2미터 이상이 되는 지반의 굴착작업
    asked: sometimes
    ko:
      topic: 굴착 작업계획서 대상 깊이
      summary: 굴착면 높이가 2미터 이상인 지반 굴착작업은 사전조사를 하고 작업계획서를 작성해야 합니다.
      questions:
        - 굴착 깊이 몇 미터부터 작업계획서를 써야 하나요?
        - 터파기 작업계획서 대상
        - 1.5미터 파는데도 굴착 계획서 필요해?
        - 관로 3미터 팔 건데 서류 있어야 돼요?
        - 땅 얼마나 깊이 파면 사전조사 합니까
        - 굴착작업 계획서 작성 기준 높이
        - 호리가다 할 때 계획서 의무인가
    zh:
      topic: 须编制作业计划书的开挖深度
      summary: 开挖面高度在2米以上（含）的地基开挖作业，必须进行事先调查并编制作业计划书。
      questions:
        - 挖多深就要写作业计划书
        - 开挖深度 计划书
        - 只挖1.5米也要做开挖方案吗
        - 管沟要挖3米 需要书面材料吗
        - 基坑深到几米要事先调查
    en:
      topic: Digging depth that needs a work plan
      summary: For ground excavation where the excavation face is 2 meters or more high, a prior survey must be done and a work plan must be written.
      questions:
        - from what depth does digging need a work plan
        - excavation plan depth
        - need a plan for digging only 1.5 m?
        - we will dig a 3 m pipe trench, is paperwork needed
        - how deep before a ground survey is required
  - cite: 제38조제1항제8호
    answer: 높이가 5미터 이상이거나 교량의 최대 지간 길이가 30미터 이상인 교량
    asked: rarely
    ko:
      topic: 교량 작업계획서 대상
      summary: 상부구조가 금속이나 콘크리트이고 높이 5미터 이상 또는 최대 지간 30미터 이상인 교량의 설치·해체·변경 작업은 작업계획서를 작성해야 합니다.
      questions:
        - 어떤 교량 공사에 작업계획서가 필요한가요?
        - 교량 작업계획서 높이 지간 기준
        - 작은 다리 놓는데도 계획서 써야 돼?
        - 경간 몇 미터부터 교량 계획서 대상이에요
        - 다리 철거 작업계획서 대상 규모
        - 거더 가설 계획서 의무입니까
        - 높이 6미터 교량 변경 공사 서류
    zh:
      topic: 须编制作业计划书的桥梁
      summary: 上部结构为金属或混凝土，且高度在5米以上（含）或最大跨径在30米以上（含）的桥梁，其架设、拆除、改动作业必须编制作业计划书。
      questions:
        - 什么样的桥梁工程要作业计划书
        - 桥梁 计划书 跨径
        - 修座小桥也要做方案吗
        - 跨度多少米起要写架桥计划
        - 拆多大的桥需要作业计划书
        - 6米高的桥改造要书面方案吗
    en:
      topic: Bridges that need a work plan
      summary: A work plan must be written for installing, dismantling or altering a bridge whose superstructure is metal or concrete and which is 5 meters or more high or has a longest span of 30 meters or more.
      questions:
        - which bridge jobs need a work plan
        - bridge plan span
        - do we need a plan for building a small bridge
        - from how many meters of span is a girder erection plan required
        - what size of bridge demolition needs a written plan
        - paperwork for altering a bridge 6 m high
  - cite: 제38조제2항
    answer: 작업계획서의 내용을 해당 근로자에게 알려야 한다
    asked: sometimes
    ko:
      topic: 작업계획서 내용 알리기
      summary: 사업주는 작성한 작업계획서의 내용을 그 작업을 하는 근로자에게 알려야 합니다.
      questions:
        - 작업계획서 내용을 작업자에게 알려줘야 하나요?
        - 작업계획서 근로자 주지
        - 계획서는 사무실에만 있고 우린 본 적도 없어
        - 내용도 모르고 작업계획서에 사인만 하래요
        - 장비 기사한테 계획서 설명해야 돼?
        - 작업계획서 만들어 놓기만 하면 됩니까
        - 작업계획 공유 교육 의무
    zh:
      topic: 告知作业计划书的内容
      summary: 雇主必须把编制好的作业计划书的内容告知从事该作业的工人。
      questions:
        - 作业计划书的内容要告诉工人吗
        - 方案 交底
        - 计划书只放在办公室 我们从没见过
        - 内容都不知道就让在作业计划书上签字
        - 要给机械司机讲作业方案吗
        - 计划书写好放着就行了吗
    en:
      topic: Telling workers the work plan
      summary: The employer must tell the workers who do the job what is in the written work plan.
      questions:
        - must workers be told what is in the work plan
        - work plan briefing
        - the plan stays in the office and we never saw it
        - they tell me just sign the work plan without knowing it
        - should the plan be explained to the machine operator
        - is it enough to only write the work plan
  - cite: '별표 4#1-타워크레인을-설치ㆍ조립ㆍ해체하는'
    answer: 타워크레인의 종류 및 형식 나. 설치ㆍ조립 및 해체순서
    asked: rarely
    ko:
      topic: 타워크레인 설치 계획서
      summary: 타워크레인 설치·조립·해체 작업계획서에는 종류와 형식, 작업 순서, 도구·장비·가설·방호설비, 인원 구성과 역할, 지지 방법을 적어야 합니다.
      questions:
        - 타워크레인 설치 작업계획서에는 무엇이 들어가나요?
        - 타워 해체 계획서 항목
        - 타워 세울 때 계획서에 뭐 써야 돼?
        - T/C 조립 작업계획서 내용
        - 타워크레인 계획서에 인원 역할도 적습니까
        - 타워 설치 서류에 지지 방법 넣어야 해요?
        - 타워크레인 설해체 계획서 작성법
    zh:
      topic: 塔吊安装作业计划书
      summary: 塔吊安装、组装、拆卸的作业计划书中，必须写明种类和型式、作业顺序、工具、装备、临时设施和防护设施、人员组成和分工、支撑方法。
      questions:
        - 塔吊安装的作业计划书要写什么
        - 塔吊 安拆方案
        - 立塔的方案里有哪些项目
        - 拆塔吊的计划书要写人员分工吗
        - 塔机安装资料里要有附着支撑方法吗
    en:
      topic: Tower crane installation plan
      summary: A work plan for installing, assembling or dismantling a tower crane must state the kind and model, the work sequence, the tools, equipment, temporary facilities and protective facilities, the crew and their roles, and the support method.
      questions:
        - what goes in a tower crane installation plan
        - tower crane dismantling plan
        - what to write in the plan when we erect the tower
        - does the T/C work plan list crew roles
        - must the tower crane assembly paper include the support method
  - cite: '별표 4#2-차량계-하역운반기계등을'
    answer: 추락ㆍ낙하ㆍ전도ㆍ협착 및 붕괴 등의 위험 예방대책 나. 차량계 하역운반기계등의 운행경로 및 작업방법
    asked: sometimes
    ko:
      topic: 지게차·고소작업대 계획서
      summary: 차량계 하역운반기계등의 작업계획서에는 추락·낙하·전도·협착·붕괴 예방대책과 운행경로, 작업방법을 적어야 합니다.
      questions:
        - 지게차 작업계획서에는 무엇을 써야 하나요?
        - 차량계 하역운반기계 작업계획서 내용
        - 스카이 부르는데 계획서에 뭐 들어가?
        - 렌탈 고소작업대 작업계획서 항목
        - 지게차 계획서에 운행경로 그려야 돼요?
        - 화물차 하역 작업계획서 작성법
        - 지게차 쓸 때 내는 계획서 양식 내용이 뭡니까
    zh:
      topic: 叉车和高空作业平台的计划书
      summary: 车辆类装卸搬运机械等的作业计划书中，必须写明防止人员坠落、物体掉落、倾翻、夹挤、坍塌的措施，以及行驶路线和作业方法。
      questions:
        - 叉车的作业计划书要写什么
        - 装卸搬运机械 计划书
        - 叫高空车来 方案里要有哪些内容
        - 租的升降车作业计划有哪些项目
        - 叉车方案要画行驶路线吗
        - 货车装卸的计划书怎么写
    en:
      topic: Work plan for forklifts and aerial lifts
      summary: A work plan for vehicle-type material handling machines and the like must state measures to prevent falls, falling objects, tipping over, crushing and collapse, the travel route and the work method.
      questions:
        - what must be in a forklift work plan
        - aerial lift plan
        - we are calling a sky truck, what goes in the plan
        - items in the work plan for a rental scissor lift
        - do I draw the travel route in the forklift plan
        - how to write a truck unloading work plan
  - cite: '별표 4#3-차량계-건설기계를'
    answer: 사용하는 차량계 건설기계의 종류 및 성능 나. 차량계 건설기계의 운행경로 다. 차량계 건설기계에 의한 작업방법
    asked: often
    ko:
      topic: 건설기계 작업계획서
      summary: 차량계 건설기계 작업은 작업장소의 지형과 지반상태를 미리 조사하고, 작업계획서에 기계의 종류와 성능, 운행경로, 작업방법을 적어야 합니다.
      questions:
        - 차량계 건설기계 작업계획서에는 무엇이 들어가나요?
        - 굴착기 작업계획서 내용
        - 포크레인 부르는데 계획서에 뭐 써?
        - 펌프카 작업계획서 항목
        - 중장비 계획서에 이동 경로 넣어야 돼요?
        - 덤프 작업계획서 작성법
        - 장비 들어오기 전에 지반 조사해야 합니까
        - 백호 장비 계획서 필수 사항
        - 롤러 도저 쓸 때 계획서 내용
        - 건설장비 사전조사는 뭘 보는 거야
    zh:
      topic: 建筑机械作业计划书
      summary: 车辆类建筑机械作业，必须事先调查作业场所的地形和地基状况，并在作业计划书中写明机械的种类和性能、行驶路线、作业方法。
      questions:
        - 车辆类建筑机械的作业计划书要写什么
        - 挖机 作业计划书
        - 叫钩机来干活方案里写啥
        - 泵车的作业计划有哪些项目
        - 重型机械的方案要有行走路线吗
        - 机械进场前要先调查地基吗
        - 挖机方案写啥
        - 机械计划书咋写
        - 泵车方案写啥
        - 挖机进场先查啥
        - 机械方案要路线吗
    en:
      topic: Work plan for construction machines
      summary: For work with vehicle-type construction machines, the terrain and ground condition of the work place must be surveyed in advance, and the work plan must state the kind and capability of the machine, the travel route and the work method.
      questions:
        - what goes in a construction machine work plan
        - excavator work plan
        - we are hiring a backhoe, what do I write in the plan
        - items for a concrete pump truck plan
        - must the heavy equipment plan show the travel route
        - do we survey the ground before the machine comes in
        - excavator plan write what
        - machine work plan how write
        - pump car plan what inside
        - excavator plan need route?
        - before excavator check ground?
  - cite: '별표 4#5-제318조에-따른'
    answer: 전기작업의 목적 및 내용 나. 전기작업 근로자의 자격 및 적정인원
    asked: rarely
    ko:
      topic: 전기 작업계획서
      summary: 전기작업 계획서에는 목적과 내용, 작업자 자격과 인원, 작업 범위와 책임자, 전로 차단과 재투입 절차, 절연용 보호구, 교대 인계, 출입금지, 교육, 도면 등을 담아야 합니다.
      questions:
        - 전기작업 계획서에는 무엇을 적나요?
        - 전기안전작업계획서 항목
        - 정전 작업 계획서에 뭐 써야 돼?
        - 활선 작업계획서 내용
        - 전기 공사 계획서에 작업자 자격도 넣어요?
        - 분전반 작업 계획서 작성법
        - 전기 계획서에 재투입 절차가 들어갑니까
    zh:
      topic: 电气作业计划书
      summary: 电气作业计划书中必须包括目的和内容、作业人员资格和人数、作业范围和负责人、断电和重新送电程序、绝缘防护用品、换班交接、禁止出入、教育、图纸等。
      questions:
        - 电气作业计划书要写什么
        - 电工 作业方案
        - 停电作业的方案里有哪些项目
        - 带电作业计划要写人员资格吗
        - 配电箱施工的计划书怎么写
        - 电气方案里要有恢复送电的步骤吗
    en:
      topic: Electrical work plan
      summary: An electrical work plan must include the purpose and content, the workers' qualifications and number, the scope of work and person in charge, procedures for cutting and restoring power, insulating protective gear, shift handover, no-entry measures, training, drawings and the like.
      questions:
        - what do I write in an electrical work plan
        - electrical plan items
        - what goes in the plan for a power shutdown job
        - does a live line work plan list worker qualifications
        - how to write a plan for panel board work
        - must the electric plan have steps for turning power back on
  - cite: '별표 4#6-굴착작업-가'
    answer: 굴착방법 및 순서, 토사등 반출 방법 나. 필요한 인원 및 장비 사용계획 다. 매설물 등에 대한 이설ㆍ보호대책
    asked: sometimes
    ko:
      topic: 굴착 작업계획서 내용
      summary: 굴착 작업계획서에는 굴착방법과 순서, 토사 반출, 인원과 장비, 매설물 이설·보호, 연락·신호방법, 흙막이 설치와 계측계획, 작업지휘자 배치 등을 적어야 합니다.
      questions:
        - 굴착 작업계획서에는 무엇이 들어가나요?
        - 터파기 계획서 항목
        - 땅 파는 계획서에 뭐 써야 돼?
        - 굴착 계획서에 흙막이 계측도 넣어요?
        - 관로 굴착 작업계획서 작성법
        - 토사 반출 방법도 계획서에 적습니까
        - 토공사 작업계획서 필수 내용
    zh:
      topic: 开挖作业计划书的内容
      summary: 开挖作业计划书中必须写明开挖方法和顺序、土方外运、人员和设备、地下埋设物的迁移和保护、联络和信号方法、挡土支护的设置和监测计划、作业指挥人的配置等。
      questions:
        - 开挖作业计划书要写什么
        - 土方方案 内容
        - 挖基坑的方案里有哪些项目
        - 开挖计划里要写支护监测吗
        - 挖管沟的计划书怎么写
        - 渣土外运的方法也要写进方案吗
    en:
      topic: Contents of an excavation work plan
      summary: An excavation work plan must state the digging method and sequence, soil removal, workers and equipment, moving and protecting buried utilities, communication and signal methods, the earth retaining installation and monitoring plan, placement of a work director and the like.
      questions:
        - what goes in an excavation work plan
        - digging plan items
        - does the excavation plan include shoring monitoring
        - how to write a work plan for a pipe trench
        - must the earthwork plan say how soil is hauled out
  - cite: '별표 4#6-굴착작업-가'
    answer: 형상ㆍ지질 및 지층의 상태 나. 균열ㆍ함수(含水)ㆍ용수 및 동결의 유무 또는 상태 다. 매설물 등의 유무 또는 상태 라. 지반의 지하수위 상태
    asked: sometimes
    ko:
      topic: 굴착 사전조사 항목
      summary: 굴착 전에는 형상·지질·지층, 균열·함수·용수·동결, 매설물, 지하수위 상태를 조사해야 합니다.
      questions:
        - 굴착 전에 무엇을 사전조사해야 하나요?
        - 터파기 지반 사전조사 항목
        - 땅 파기 전에 지하수위도 알아봐야 돼?
        - 굴착 계획 세우기 전 지질 조사 필요해요?
        - 굴착 사전조사에 매설물 포함됩니까
        - 토공 들어가기 전 땅 상태 뭐 조사해
        - 굴착 사전조사서 내용
    zh:
      topic: 开挖前的调查项目
      summary: 开挖前必须调查形状、地质、地层，裂缝、含水、涌水、冻结，地下埋设物，以及地下水位的状况。
      questions:
        - 开挖前要事先调查什么
        - 基坑 事先调查 项目
        - 挖土前还要了解地下水位吗
        - 做开挖方案前需要查地质吗
        - 开挖的事先调查包括地下管线吗
    en:
      topic: What to survey before excavation
      summary: "Before excavation, the state of these must be surveyed: shape, geology and strata; cracks, water content, water seepage and freezing; buried utilities; and the groundwater level."
      questions:
        - what must be surveyed before excavation
        - pre-dig survey items
        - do we need to know the groundwater level before digging
        - is a geology check needed before planning the dig
        - does the excavation survey cover buried pipes
        - what ground conditions to look into before earthwork
  - cite: '별표 4#7-터널굴착작업-보링'
    answer: 굴착의 방법 나. 터널지보공 및 복공(覆工)의 시공 방법과 용수(湧水)의 처리방법
    asked: rarely
    ko:
      topic: 터널 작업계획서
      summary: 터널굴착은 보링 등으로 지형·지질·지층을 미리 조사하고, 작업계획서에 굴착 방법, 지보공·복공 시공과 용수 처리방법, 환기·조명시설 방법을 적어야 합니다.
      questions:
        - 터널 굴착 작업계획서에는 무엇이 들어가나요?
        - 터널 사전조사 보링
        - 터널 뚫기 전에 계획서에 뭐 써?
        - 터널 계획서에 환기 조명도 넣어요?
        - 터널공사 작업계획서 항목
        - 터널 용수 처리방법도 계획에 적습니까
        - 굴진 전 지질 조사와 계획서 내용
    zh:
      topic: 隧道作业计划书
      summary: 隧道开挖必须通过钻探等事先调查地形、地质、地层，并在作业计划书中写明开挖方法、支护和衬砌的施工及涌水处理方法、通风和照明设施的设置方法。
      questions:
        - 隧道开挖的作业计划书要写什么
        - 隧道 钻探 调查
        - 打洞之前方案里要有哪些项目
        - 隧道方案要写通风照明吗
        - 隧道涌水怎么处理也要写进计划吗
    en:
      topic: Tunnel work plan
      summary: For tunnel excavation, the terrain, geology and strata must be surveyed in advance by boring or the like, and the work plan must state the excavation method, the methods for building supports and lining and for handling water inflow, and the methods for ventilation and lighting facilities.
      questions:
        - what goes in a tunnel excavation work plan
        - tunnel boring survey
        - what to write in the plan before we drive a tunnel
        - does the tunnel plan include ventilation and lighting
        - must the tunnelling plan say how water inflow is handled
  - cite: '별표 4#10-구축물등의-해체작업'
    answer: 해체의 방법 및 해체 순서도면
    asked: sometimes
    ko:
      topic: 철거 작업계획서
      summary: 해체작업은 건물 구조와 주변 상황을 미리 조사하고, 작업계획서에 해체 방법과 순서도면, 가설·방호·환기·살수·방화설비, 연락방법, 해체물 처분, 기계와 화약류 사용계획 등을 적어야 합니다.
      questions:
        - 건물 해체 작업계획서에는 무엇을 써야 하나요?
        - 철거 작업계획서 항목
        - 건물 뜯기 전에 뭘 조사해야 돼?
        - 철거 계획서에 순서 도면 들어가요?
        - 구축물 해체 사전조사 내용
        - 철거 폐기물 처분계획도 적습니까
        - 집 부수는 공사 계획서 작성법
    zh:
      topic: 拆除作业计划书
      summary: 拆除作业必须事先调查建筑物结构和周边情况，并在作业计划书中写明拆除方法和顺序图纸，临时、防护、通风、洒水、防火设施，联络方法，拆除物的处置，机械和火药类的使用计划等。
      questions:
        - 拆楼的作业计划书要写什么
        - 拆除方案 内容
        - 拆房子之前要调查什么
        - 拆除计划里要有顺序图吗
        - 拆下来的垃圾怎么处理也要写进方案吗
    en:
      topic: Demolition work plan
      summary: For demolition, the building's structure and surroundings must be surveyed in advance, and the work plan must state the demolition method and sequence drawings; temporary, protective, ventilation, water spray and fire protection facilities; communication methods; disposal of demolished material; plans for using machines and explosives; and the like.
      questions:
        - what must be in a building demolition work plan
        - demolition plan items
        - what do we survey before tearing down a building
        - does the demolition plan need sequence drawings
        - must the plan for knocking down a house cover waste disposal
  - cite: '별표 4#11-중량물의-취급'
    answer: 추락위험을 예방할 수 있는 안전대책 나.낙하위험을 예방할 수 있는 안전대책 다. 전도위험을 예방할 수 있는 안전대책
    asked: sometimes
    ko:
      topic: 중량물 작업계획서
      summary: 중량물 취급 작업계획서에는 추락, 낙하, 전도, 협착, 붕괴 위험을 예방할 안전대책을 적어야 합니다.
      questions:
        - 중량물 취급 작업계획서에는 무엇이 들어가나요?
        - 중량물 계획서 항목
        - 무거운 자재 옮길 때 계획서에 뭐 써?
        - 양중 작업계획서 안전대책 내용
        - 철근 다발 인양하는데 중량물 계획서 어떻게 써요
        - 중량물 취급 5대 위험 대책
        - 장비 반입 중량물 계획서 필수 사항이 뭡니까
    zh:
      topic: 重物作业计划书
      summary: 重物搬运处理的作业计划书中，必须写明预防人员坠落、物体掉落、倾翻、夹挤、坍塌危险的安全措施。
      questions:
        - 重物搬运的作业计划书要写什么
        - 重物 计划书
        - 搬沉的材料方案里写啥
        - 吊装方案要有哪些安全措施
        - 吊成捆钢筋的重物作业计划怎么写
    en:
      topic: Heavy load work plan
      summary: A work plan for handling heavy loads must state safety measures to prevent the dangers of falls, falling objects, tipping over, crushing and collapse.
      questions:
        - what goes in a heavy load handling plan
        - heavy object plan
        - what do I write in the plan for moving heavy material
        - safety measures needed in a lifting work plan
        - how to write the heavy load plan for hoisting rebar bundles
  - cite: 제39조제1항
    answer: 작업지휘자를 지정하여 작업계획서에 따라 작업을 지휘하도록 해야 한다
    asked: often
    ko:
      topic: 작업지휘자 지정
      summary: 차량계 하역운반기계, 굴착, 교량, 해체, 중량물 취급 작업의 작업계획서를 작성하면 작업지휘자를 지정해 계획대로 지휘하게 해야 합니다. 하역운반기계 작업에서 주위에 근로자가 없어 충돌 위험이 없는 경우 등은 예외입니다.
      questions:
        - 작업지휘자는 어떤 작업에 지정해야 하나요?
        - 작업지휘자 배치 대상
        - 지게차 쓸 때 작업지휘자 꼭 있어야 돼?
        - 중량물 작업에 지휘자 세워야 해요?
        - 철거 작업 지휘자 지정 의무
        - 작업지휘자가 하는 일이 뭐야
        - 터파기 할 때 작업지휘자 필요합니까
        - 주변에 사람 없이 지게차 한 대만 쓰면 지휘자 없어도 되나
        - 고소작업대 작업에도 지휘자 둬요?
        - 계획서만 쓰고 지휘하는 사람은 안 정해도 되나요
    zh:
      topic: 指定作业指挥人
      summary: 编制了车辆类装卸搬运机械、开挖、桥梁、拆除、重物搬运处理作业的作业计划书后，必须指定作业指挥人，让其按计划指挥。装卸搬运机械作业中周围没有工人、没有碰撞危险等情况除外。
      questions:
        - 哪些作业要指定作业指挥人
        - 作业指挥人 配置
        - 用叉车一定要有作业指挥吗
        - 搬重物和拆除要安排指挥的人吗
        - 挖基坑需要作业指挥人吗
        - 周围没人只开一台叉车可以不设指挥吗
        - 要作业指挥人吗
        - 啥活要指挥人
        - 没作业指挥行吗
        - 拆除要指挥人吗
        - 作业指挥干啥的
    en:
      topic: Appointing a work director
      summary: When a work plan is written for vehicle-type material handling machines, excavation, bridge work, demolition or handling heavy loads, a work director must be appointed to direct the work according to the plan. Exceptions include material handling machine work where no workers are nearby and there is no risk of collision.
      questions:
        - which jobs need a work director
        - work director required
        - must there be a work director when using a forklift
        - do heavy load and demolition jobs need someone appointed to direct
        - is a work leader needed for digging
        - one forklift and nobody around, can we skip the director
        - need work director?
        - work leader when need
        - no work director ok?
        - work director do what
        - demolition need work leader?
  - cite: 제40조제1항
    answer: 일정한 신호방법을 정하여 신호하도록 하여야 하며, 운전자는 그 신호에 따라야 한다
    asked: sometimes
    ko:
      topic: 신호방법 정하기
      summary: 양중기 작업, 유도자를 두는 장비 작업, 항타기·항발기 운전, 2명 이상의 중량물 취급 등에서는 일정한 신호방법을 정해 신호해야 하고 운전자는 그 신호를 따라야 합니다.
      questions:
        - 신호방법을 정해야 하는 작업은 무엇인가요?
        - 양중 수신호 통일
        - 사람마다 손짓이 달라서 기사가 헷갈려 해
        - 크레인 작업 전에 무전 신호 정해야 돼?
        - 둘이서 무거운 거 들 때도 신호를 정합니까
        - 크레인 기사가 신호를 안 따라요
        - 신호 없이 눈치로 인양해도 되나
    zh:
      topic: 规定信号方法
      summary: 在起重机械作业、配备引导员的设备作业、打桩机和拔桩机运转、2人以上（含）搬运处理重物等作业中，必须规定统一的信号方法并按其发信号，驾驶员必须遵从该信号。
      questions:
        - 哪些作业要事先定好信号
        - 吊装 手势 统一
        - 每个人比划的不一样 司机都搞糊涂了
        - 吊车作业前要约好对讲机口令吗
        - 两个人抬重东西也要定信号吗
        - 吊车司机不听信号
    en:
      topic: Agreeing on signals
      summary: In work such as with lifting machines, with equipment that has a guide, operating pile drivers or pile extractors, or handling heavy loads with 2 or more people, a set signal method must be decided and used, and the operator must follow the signals.
      questions:
        - which jobs need agreed signals
        - lifting hand signals
        - everyone uses different gestures and the operator is confused
        - must we agree radio signals before crane work
        - do two people carrying something heavy need signals
        - crane driver does not follow the signals
