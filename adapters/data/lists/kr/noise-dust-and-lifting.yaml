law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제512조제1호
    answer: 1일 8시간 작업을 기준으로 85데시벨 이상
    asked: often
    ko:
      topic: 소음작업 기준
      summary: 소음작업은 하루 8시간 기준 85데시벨 이상의 소음이 나는 작업입니다.
      questions:
        - 소음작업은 몇 데시벨부터인가요?
        - 작업장 소음 기준
        - 85dB 넘으면 소음작업이야?
        - 소음작업 정의
        - 80데시벨도 해당되나
        - 귀마개 필요한 소음 수치
        - 현장 소리 얼마부터 시끄러운 작업
        - 8시간 소음 몇 db
        - 근로자 소음 노출 기준
        - 소음 측정 88 나왔어요
    zh:
      topic: 噪声作业的标准
      summary: 噪声作业是指按每天8小时计，产生85分贝以上噪声的作业。
      questions:
        - 多少分贝算噪声作业
        - 噪音 标准
        - 超过85dB就算噪声作业吗
        - 80分贝算不算
        - 工地声音多大才算吵的活
        - 噪音标准多少
        - 多少分贝算吵
        - 啥叫噪声作业
        - 85分贝算吗
        - 噪音几分贝起算
    en:
      topic: What counts as noisy work
      summary: Noisy work is work that makes noise of 85 decibels or more, based on 8 hours a day.
      questions:
        - how many decibels counts as noisy work
        - site noise standard
        - is over 85 dB noise work
        - does 80 decibels count
        - how loud for 8 hours before the rule applies
        - noise how many db
        - how loud is noisy
        - 85 db noisy work?
        - noise work what number
        - what is noise work
  - cite: 제512조제2호
    answer: 90데시벨 이상의 소음이 1일 8시간 이상 발생하는 작업
    asked: sometimes
    ko:
      topic: 강렬한 소음작업
      summary: 강렬한 소음작업은 하루에 90데시벨 8시간, 95데시벨 4시간, 100데시벨 2시간, 105데시벨 1시간, 110데시벨 30분, 115데시벨 15분 이상 소음이 나는 작업입니다.
      questions:
        - 강렬한 소음작업 기준은 무엇인가요?
        - 100데시벨은 하루 몇 시간
        - 소음 크기별 노출 시간
        - 95dB 4시간이면 해당돼?
        - 뿌레카 110데시벨 몇 분부터
        - 데시벨 시간 표
        - 115dB 작업 시간
    zh:
      topic: 强噪声作业
      summary: 强噪声作业是指一天内90分贝的噪声达8小时以上、95分贝达4小时以上、100分贝达2小时以上、105分贝达1小时以上、110分贝达30分钟以上或115分贝达15分钟以上的作业。
      questions:
        - 强噪声作业的标准是什么
        - 分贝 时间 对照
        - 100分贝一天几个小时算
        - 95dB干4小时算强噪声吗
        - 电镐110分贝几分钟起算
    en:
      topic: Intense noise work
      summary: Intense noise work is work where, in a day, noise of 90 decibels lasts 8 hours or more, 95 decibels 4 hours or more, 100 decibels 2 hours or more, 105 decibels 1 hour or more, 110 decibels 30 minutes or more, or 115 decibels 15 minutes or more.
      questions:
        - what is intense noise work
        - decibel time table
        - 100 decibels for how many hours a day
        - does 95 dB for 4 hours count
        - breaker at 110 dB from how many minutes
  - cite: 제512조제3호
    answer: 소음이 1초 이상의 간격으로 발생하는 작업
    asked: rarely
    ko:
      topic: 충격소음작업
      summary: 충격소음작업은 1초 이상 간격의 소음이 하루에 120데시벨 초과 1만회, 130데시벨 초과 1천회, 140데시벨 초과 1백회 이상 나는 작업입니다.
      questions:
        - 충격소음작업 기준은 무엇인가요?
        - 항타 소리 충격소음이야?
        - 140데시벨 하루 몇 번
        - 쾅쾅 치는 소음 횟수 기준
        - 타정총 소음 분류
        - 충격음 정의
        - 120dB 넘는 타격음
    zh:
      topic: 冲击噪声作业
      summary: 冲击噪声作业是指间隔1秒以上的噪声，一天内超过120分贝的达1万次以上、超过130分贝的达1千次以上或超过140分贝的达1百次以上的作业。
      questions:
        - 什么算冲击噪声作业
        - 冲击噪声 次数
        - 打桩的声音算冲击噪声吗
        - 140分贝一天多少次算
        - 射钉枪砰砰响属于哪种噪声
    en:
      topic: Impact noise work
      summary: Impact noise work is work where noise at intervals of 1 second or more occurs, in a day, ten thousand times or more at over 120 decibels, 1 thousand times or more at over 130 decibels, or 1 hundred times or more at over 140 decibels.
      questions:
        - what is impact noise work
        - impact noise count
        - is pile driving sound impact noise
        - 140 decibels how many times a day
        - what noise class is nail gun banging
  - cite: 제513조
    answer: 기계ㆍ기구 등의 대체, 시설의 밀폐ㆍ흡음(吸音) 또는 격리 등
    asked: rarely
    ko:
      topic: 소음 줄이는 조치
      summary: 강렬한 소음작업이나 충격소음작업 장소는 기계 대체, 밀폐·흡음·격리 등으로 소음을 줄여야 합니다. 현저히 곤란하다는 전문가 의견이 있으면 예외입니다.
      questions:
        - 소음 자체를 줄이는 조치도 해야 하나요?
        - 귀마개만 주면 끝이야?
        - 소음 저감 대책
        - 발전기 너무 시끄러운데 격리
        - 저소음 장비로 바꿔야 하나
        - 콤프 방음 박스
        - 작업장 흡음 조치 의무
    zh:
      topic: 降低噪声的措施
      summary: 强噪声作业或冲击噪声作业场所，必须通过更换机械、密闭、吸声、隔离等降低噪声。有专家意见认为明显困难的除外。
      questions:
        - 噪声本身也得想办法降吗
        - 降噪 措施
        - 光发耳塞就完事了吗
        - 发电机太吵要不要隔开
        - 要换低噪音设备吗
        - 空压机需要加隔音罩吗
    en:
      topic: Reducing noise
      summary: At places with intense noise work or impact noise work, noise must be reduced by replacing machines, enclosing, absorbing sound, isolating or the like. There is an exception if an expert's opinion says this is extremely difficult.
      questions:
        - must the company reduce the noise itself
        - noise reduction measures
        - is just giving earplugs enough
        - generator is too loud should it be isolated
        - do they have to change to quieter machines
        - soundproof box for the compressor
  - cite: 제514조
    answer: 해당 작업장소의 소음 수준
    asked: rarely
    ko:
      topic: 소음 수준 알리기
      summary: 소음작업 근로자에게 그곳의 소음 수준, 몸에 미치는 영향과 증상, 보호구 선정·착용법을 알려야 합니다.
      questions:
        - 소음 수준을 근로자에게 알려야 하나요?
        - 여기 몇 데시벨인지 안 알려줘요
        - 소음 유해성 교육
        - 귀마개 끼는 법 가르쳐줘야 돼?
        - 소음 영향 안내 의무
        - 시끄러운 작업 사전 고지
        - 소음 수치 알 권리
    zh:
      topic: 告知噪声水平
      summary: 必须把该场所的噪声水平、对身体的影响和症状、防护用品的选择和佩戴方法告知从事噪声作业的工人。
      questions:
        - 噪声多大要告诉工人吗
        - 噪音 危害 告知
        - 没人告诉我这里多少分贝
        - 公司要教怎么戴耳塞吗
        - 干吵的活要不要讲对身体的影响
    en:
      topic: Telling workers the noise level
      summary: Workers in noisy work must be told the noise level there, its effects on the body and symptoms, and how to choose and wear protective gear.
      questions:
        - must they tell workers the noise level
        - noise hazard training
        - nobody tells us how many decibels it is here
        - should they teach us how to put in earplugs
        - do I have a right to know what loud work does to my body
  - cite: 제515조
    answer: 소음성 난청 등의 건강장해가 발생하였거나 발생할 우려가 있는 경우
    asked: sometimes
    ko:
      topic: 난청이 생겼을 때
      summary: 소음성 난청이 생겼거나 우려되면 원인 조사, 재발 방지 대책과 이행 확인, 작업전환 등 의사 소견에 따른 조치를 해야 합니다.
      questions:
        - 소음성 난청이 생기면 회사는 무엇을 해야 하나요?
        - 할석 오래 했더니 귀가 안 들려요
        - 난청 작업 전환
        - 청력검사 이상 나왔는데 같은 일 시켜요
        - 귀에서 삐 소리 계속 나는데
        - 청력 손실 사후 조치
        - 귀 먹먹한 작업자 조치
    zh:
      topic: 出现听力下降时
      summary: 已发生或可能发生噪声性听力损失时，必须调查原因，制定防止再发的对策并确认落实情况，并按医生意见采取调换工作等措施。
      questions:
        - 得了噪声性耳聋公司要做什么
        - 听力下降 调岗
        - 打凿干久了耳朵听不清
        - 听力检查不正常还让我干原来的活
        - 干完活一直耳鸣公司该怎么处理
    en:
      topic: When hearing loss occurs
      summary: If noise-induced hearing loss has occurred or is feared, the cause must be investigated, measures against recurrence must be made and checked for being carried out, and steps such as a job change must be taken according to a doctor's opinion.
      questions:
        - what must the company do if I get hearing loss from noise
        - hearing loss transfer
        - going deaf after years of chipping concrete
        - failed my hearing test but they keep me on the same job
        - my ears keep ringing from work
  - cite: 제516조제1항
    answer: 청력보호구를 지급하고 착용하도록 하여야 한다
    asked: often
    ko:
      topic: 귀마개 지급
      summary: 소음작업, 강렬한 소음작업, 충격소음작업을 하는 근로자에게는 귀마개 등 청력보호구를 지급하고 착용하게 해야 합니다.
      questions:
        - 귀마개를 회사가 지급해야 하나요?
        - 뿌레카 치는데 귀마개 안 줘요
        - 청력보호구 의무
        - 하스리 할 때 귀덮개 껴야 돼?
        - 시끄러운 작업 이어플러그
        - 귀마개 내 돈으로 사래요
        - 절단기 소리 귀 아픈데 보호구
        - 함마드릴 작업 귀 보호
        - 휴지로 귀 막고 일해도 됩니까
        - 소음 심한 현장 귀마개 착용
        - 귀마개 언제
        - 귀마개 착용 기준
    zh:
      topic: 发放耳塞
      summary: 对从事噪声作业、强噪声作业、冲击噪声作业的工人，必须发放耳塞等听力防护用品并让其佩戴。
      questions:
        - 耳塞该由公司发吗
        - 耳塞 发放
        - 打电镐不给耳塞
        - 剔凿的时候要戴耳罩吗
        - 叫我自己掏钱买耳塞
        - 切割机震得耳朵疼有没有护具
        - 太吵了咋办
        - 要戴耳塞吗
        - 不给耳塞
        - 耳塞谁买
        - 吵得耳朵疼
    en:
      topic: Providing earplugs
      summary: Workers doing noisy work, intense noise work or impact noise work must be given hearing protection such as earplugs and be made to wear it.
      questions:
        - must the company give earplugs
        - hearing protection required
        - I run the jackhammer and get no ear plugs
        - do I need earmuffs for chipping
        - boss says buy earplugs with my own money
        - cutter hurts my ears what protection do I get
        - too loud what do
        - need ear plug?
        - no ear plug
        - boss give ear plug?
        - very noisy ear pain
  - cite: 제516조제2항
    answer: 근로자 개인 전용의 것으로 지급하여야 한다
    asked: rarely
    ko:
      topic: 귀마개는 개인 전용
      summary: 청력보호구는 근로자 개인 전용으로 지급해야 합니다.
      questions:
        - 귀덮개를 여럿이 같이 써도 되나요?
        - 남이 쓰던 귀마개 주네요
        - 청력보호구 공용
        - 귀덮개 돌려 써도 돼?
        - 귀마개 1인 1개
        - 헤드셋형 귀마개 팀에 하나뿐
        - 귀마개 개인 지급
    zh:
      topic: 耳塞须个人专用
      summary: 听力防护用品必须发给工人个人专用。
      questions:
        - 耳罩能几个人共用吗
        - 耳塞 个人专用
        - 给我的是别人用过的耳塞
        - 全班组只有一副耳罩轮着戴
        - 护耳器是不是每人一副
    en:
      topic: Earplugs are for one person only
      summary: Hearing protection must be given to each worker for their own use only.
      questions:
        - can several people share earmuffs
        - shared hearing protection
        - they gave me earplugs someone else used
        - whole team has only one pair of ear defenders
        - should each worker get his own earplugs
  - cite: 제517조
    answer: 청력보존 프로그램을 수립하여 시행해야 한다
    asked: rarely
    ko:
      topic: 청력보존 프로그램
      summary: 소음작업·강렬한 소음작업·충격소음작업이 있거나 소음으로 건강장해가 생긴 사업장은 청력보존 프로그램을 세워 시행해야 합니다.
      questions:
        - 청력보존 프로그램은 언제 시행하나요?
        - 청력보존 프로그램 대상
        - 소음작업 있으면 프로그램 만들어야 돼?
        - 난청 예방 계획 의무
        - 건설현장도 청력보존 하나
        - 소음 관리 프로그램 서류
        - 난청자 나온 현장 프로그램
    zh:
      topic: 听力保护计划
      summary: 有噪声作业、强噪声作业、冲击噪声作业，或因噪声发生健康损害的工作场所，必须制定并实施听力保护计划。
      questions:
        - 什么时候要实施听力保护计划
        - 听力保护 计划
        - 有噪声作业就得做方案吗
        - 建筑工地也要搞听力保护项目吗
        - 现场有人被噪音震聋了要定计划吗
    en:
      topic: Hearing conservation program
      summary: A workplace that has noisy work, intense noise work or impact noise work, or where noise has caused health damage, must set up and run a hearing conservation program.
      questions:
        - when is a hearing conservation program needed
        - hearing conservation program
        - we have noisy work do we need a program
        - do building sites need a plan to prevent hearing loss
        - a worker went deaf from noise must the site start a program
  - cite: 제512조제4호
    answer: "\"진동작업\"이란 다음 각 목의 어느 하나에 해당하는 기계ㆍ기구를 사용하는 작업"
    asked: rarely
    ko:
      topic: 진동작업의 뜻
      summary: 진동작업은 착암기, 동력 해머, 체인톱, 엔진 커터, 동력 연삭기, 임팩트 렌치 등 진동으로 건강장해를 줄 수 있는 기계를 쓰는 작업입니다.
      questions:
        - 진동작업에는 무엇이 해당하나요?
        - 임팩도 진동 공구야?
        - 진동작업 종류
        - 그라인더 진동작업 해당?
        - 착암기 엔진톱 분류
        - 진동 기계 목록
        - 함마드릴 진동작업인가
    zh:
      topic: 振动作业的含义
      summary: 振动作业是指使用凿岩机、动力锤、链锯、发动机切割机、动力磨削机、冲击扳手等可能因振动损害健康的机械的作业。
      questions:
        - 哪些活算振动作业
        - 振动工具 种类
        - 电动冲击扳手算振动工具吗
        - 用角磨机属于振动作业吗
        - 风钻和油锯算不算振动机械
    en:
      topic: What vibration work means
      summary: Vibration work is work using machines that can harm health through vibration, such as rock drills, power hammers, chainsaws, engine cutters, power grinders and impact wrenches.
      questions:
        - what counts as vibration work
        - vibrating tools list
        - is an impact wrench a vibration tool
        - does using a grinder count as vibration work
        - are rock drills and chainsaws classed as vibrating machines
  - cite: 제518조제1항
    answer: 방진장갑 등 진동보호구를 지급하여 착용하도록 하여야 한다
    asked: sometimes
    ko:
      topic: 방진장갑 지급
      summary: 진동작업 근로자에게는 방진장갑 등 진동보호구를 지급해 착용하게 해야 합니다.
      questions:
        - 진동 공구를 쓸 때 방진장갑을 줘야 하나요?
        - 뿌레카 하루 종일 치니 손 저려요
        - 진동 보호구
        - 착암기 목장갑만 끼고 해도 돼?
        - 하스리 진동 장갑
        - 람마 다짐 손 떨림 보호
        - 브레이커 작업 장갑 지급
    zh:
      topic: 发放防振手套
      summary: 对从事振动作业的工人，必须发放防振手套等防振用品并让其佩戴。
      questions:
        - 用振动工具要发防振手套吗
        - 防震手套
        - 打一天电镐手都麻了
        - 打风钻只戴线手套行吗
        - 打夯震手公司该给什么护具
    en:
      topic: Providing anti-vibration gloves
      summary: Workers doing vibration work must be given vibration protection such as anti-vibration gloves and be made to wear it.
      questions:
        - must they give special gloves for vibrating tools
        - anti-vibration gloves
        - hands go numb after the jackhammer all day
        - can I run a rock drill with only cotton gloves
        - rammer shakes my hands what protection do I get
  - cite: 제617조제1항
    answer: 적절한 호흡용 보호구를 지급하여 착용하도록 하여야 한다
    asked: often
    ko:
      topic: 분진작업 마스크
      summary: 분진작업에는 적절한 호흡용 보호구를 지급해 착용하게 해야 합니다. 발생원 밀폐설비, 국소배기장치, 습기 유지 설비를 가동하는 등의 조치를 했으면 예외입니다.
      questions:
        - 분진작업에 호흡용 보호구를 지급해야 하나요?
        - 콘크리트 갈아내는데 마스크 안 줘요
        - 분진 호흡보호구
        - 견출 면갈이 먼지 마스크
        - 물 뿌리면서 자르면 마스크 안 써도 돼?
        - 돌가루 날리는데 면마스크로 버티래요
        - 할석 먼지 심한데 보호구
        - 시멘트 가루 마시면서 일해요
        - 집진기 있으면 마스크 면제되나
        - 타일 커팅 분진 마스크 의무
        - 방진마스크 언제
        - 방진마스크 착용 기준
    zh:
      topic: 粉尘作业的口罩
      summary: 粉尘作业必须发放合适的呼吸防护用品并让工人佩戴。已采取运行尘源密闭设备、局部排风装置、保持湿润的设备等措施的除外。
      questions:
        - 灰大的活公司要发口罩吗
        - 防尘口罩 发放
        - 磨混凝土不给口罩
        - 边浇水边切割可以不戴口罩吗
        - 石粉乱飞只叫我戴棉口罩
        - 天天吸着水泥灰干活
        - 灰太大咋办
        - 不发口罩
        - 要戴口罩吗
        - 灰大戴啥
        - 口罩谁买
    en:
      topic: Masks for dusty work
      summary: For dusty work, suitable breathing protection must be provided and workers must be made to wear it. There is an exception if measures have been taken such as running equipment that encloses the source, local exhaust ventilation, or equipment that keeps it wet.
      questions:
        - must they give a respirator for dusty work
        - dust mask required
        - grinding concrete and they give no mask
        - if I cut with water can I skip the mask
        - stone dust everywhere and only a cloth mask
        - I breathe cement powder all day
        - too much dust
        - dust need mask?
        - boss no give mask
        - cut concrete need mask?
        - many dust no mask
  - cite: 제617조제2항
    answer: 근로자 개인전용 보호구를 지급하고, 보관함을 설치
    asked: rarely
    ko:
      topic: 방진마스크 보관함
      summary: 분진작업용 호흡보호구는 개인전용으로 지급하고, 보관함을 두는 등 오염을 막아야 합니다.
      questions:
        - 방진마스크 보관함이 필요한가요?
        - 분진 마스크 돌려 써도 돼?
        - 마스크 먼지 구덩이에 걸어놔요
        - 방진마스크 개인 전용
        - 호흡보호구 보관 방법
        - 남이 쓰던 방진마스크
        - 마스크 넣어둘 데가 없음
    zh:
      topic: 防尘口罩保管箱
      summary: 粉尘作业用的呼吸防护用品必须发给个人专用，并且必须通过设置保管箱等防止污染。
      questions:
        - 防尘口罩要有保管箱吗
        - 防尘口罩 存放
        - 防尘面罩能轮着戴吗
        - 口罩就挂在灰堆里
        - 给我别人戴过的防尘口罩
    en:
      topic: Storage box for dust masks
      summary: Breathing protection for dusty work must be given to each person for their own use only, and must be kept from contamination, for example by providing a storage box.
      questions:
        - do we need a storage box for dust masks
        - respirator storage
        - can we take turns with one dust mask
        - masks are left hanging in the dust
        - nowhere clean to keep my respirator
  - cite: "별표 16#26-기상법-시행령"
    answer: 미세먼지(PM-10, PM-2.5) 경보 발령지역에서의 옥외 작업
    asked: sometimes
    ko:
      topic: 미세먼지·황사 경보 옥외작업
      summary: 황사 경보나 미세먼지 경보가 내린 지역의 옥외 작업은 분진작업에 해당합니다.
      questions:
        - 미세먼지 경보 때 야외 작업도 분진작업인가요?
        - 황사 심한 날 마스크 줘야 돼?
        - 미세먼지 옥외 근로자
        - 초미세먼지 경보인데 밖에서 일해요
        - 미세먼지 주의보도 해당되나
        - 황사 경보 현장 조치
        - 공기 나쁜 날 바깥 작업
    zh:
      topic: 雾霾沙尘警报时的户外作业
      summary: 在发布了沙尘（黄沙）警报或可吸入颗粒物（雾霾）警报的地区进行的户外作业，属于粉尘作业。
      questions:
        - 雾霾警报时在外面干活算粉尘作业吗
        - 雾霾 户外作业
        - 沙尘暴警报的日子露天干活怎么算
        - 发了PM2.5警报还在室外干
        - 空气很差那天的室外活算不算粉尘作业
    en:
      topic: Outdoor work in a dust warning
      summary: Outdoor work in an area under a yellow dust warning or a fine dust warning counts as dusty work.
      questions:
        - is outdoor work dusty work during a fine dust warning
        - yellow dust outdoors
        - smog warning today and we work outside
        - does a hwangsa warning day count as dust work
        - bad air alert, how is outside work classed
  - cite: "별표 16#6-연마재의-분사에"
    answer: 연마재 또는 동력을 사용하여 암석·광물 또는 금속을 연마·주물 또는 재단하는 장소에서의 작업
    asked: rarely
    ko:
      topic: 연마·절단은 분진작업
      summary: 연마재를 분사해 연마하거나, 연마재나 동력으로 암석·광물·금속을 연마·재단하는 곳의 작업은 분진작업입니다. 화염을 쓰는 작업은 제외됩니다.
      questions:
        - 그라인더 작업도 분진작업인가요?
        - 샌딩 블라스트 분진작업 해당?
        - 석재 절단 분류
        - 돌 가는 일 분진작업이야?
        - 쇠 연마 분진작업 여부
        - 고속절단기 작업 분진 대상
        - 도끼다시 분진작업인가
    zh:
      topic: 打磨切割属粉尘作业
      summary: 在喷射磨料进行打磨，或用磨料或动力打磨、切割岩石、矿物、金属的场所进行的作业，属于粉尘作业。使用火焰的作业除外。
      questions:
        - 用角磨机算粉尘作业吗
        - 喷砂 粉尘作业
        - 切石材属于哪类作业
        - 磨铁算不算粉尘作业
        - 砂轮切割机的活也归粉尘作业吗
    en:
      topic: Grinding and cutting are dusty work
      summary: Work in a place where polishing is done by blasting abrasives, or where rock, minerals or metal are ground or cut with abrasives or by power, is dusty work. Work that uses a flame is excluded.
      questions:
        - is grinder work dusty work
        - sandblasting dust work
        - how is stone cutting classed
        - does polishing steel count as dust work
        - is chop saw cutting under the dust rules
  - cite: "별표 16#19-실내-갱내"
    answer: 내부에서 금속을 용접하거나 용단하는 작업
    asked: rarely
    ko:
      topic: 실내 용접은 분진작업
      summary: 실내, 갱내, 탱크, 선박, 관, 차량 등의 안에서 금속을 용접·용단하는 작업은 분진작업입니다.
      questions:
        - 실내 용접도 분진작업인가요?
        - 용접 흄 분진에 해당돼?
        - 용접 연기 분진작업 여부
        - 지하에서 용접하면 분진작업이야?
        - 실내 산소절단 분류
        - 용접공도 분진 대상인가
        - 배관 안 용접 매연
    zh:
      topic: 室内焊接属粉尘作业
      summary: 在室内、坑道、罐体、船舶、管道、车辆等内部焊接或熔割金属的作业，属于粉尘作业。
      questions:
        - 室内电焊算粉尘作业吗
        - 焊烟 粉尘
        - 在地下室烧焊属于粉尘作业吗
        - 屋里气割归哪类作业
        - 管道里面焊接烟很大算粉尘吗
    en:
      topic: Indoor welding is dusty work
      summary: Welding or torch-cutting metal indoors or inside a tunnel, tank, ship, pipe, vehicle or the like is dusty work.
      questions:
        - is indoor welding dusty work
        - welding fume dust
        - does welding in the basement count as dust work
        - how is oxy cutting inside a building classed
        - smoke from welding inside a pipe, do dust rules apply
  - cite: "별표 16#25-유리섬유-또는"
    answer: 유리섬유 또는 암면(巖綿)을 재단·분쇄·연마하는 장소에서의 작업
    asked: rarely
    ko:
      topic: 유리섬유·암면 재단
      summary: 유리섬유나 암면을 재단·분쇄·연마하는 곳의 작업은 분진작업입니다.
      questions:
        - 유리섬유 재단도 분진작업인가요?
        - 글라스울 자를 때 가루 날려요
        - 암면 보온재 분진
        - 미네랄울 절단 분진작업이야?
        - 유리솜 단열재 작업 분류
        - 그라스울 판넬 커팅
        - 락울 재단 먼지
    zh:
      topic: 玻璃纤维、岩棉裁切
      summary: 在裁切、粉碎、打磨玻璃纤维或岩棉的场所进行的作业，属于粉尘作业。
      questions:
        - 裁玻璃纤维算粉尘作业吗
        - 岩棉 粉尘
        - 切玻璃棉的时候碎末乱飞
        - 割矿棉保温材料属于哪类作业
        - 切岩棉夹芯板算不算粉尘作业
    en:
      topic: Cutting glass fiber or rock wool
      summary: Work in a place where glass fiber or rock wool is cut, crushed or ground is dusty work.
      questions:
        - is cutting fiberglass dusty work
        - rock wool dust
        - bits fly when I cut glass wool
        - how is cutting mineral wool insulation classed
        - does sawing glass wool panels count as dust work
  - cite: 제613조제1항
    answer: 매일 작업을 시작하기 전에 청소를 하여야 한다
    asked: rarely
    ko:
      topic: 분진 작업장 매일 청소
      summary: 분진작업을 하는 실내작업장은 매일 작업 시작 전에 청소해야 합니다.
      questions:
        - 분진 작업장은 언제 청소하나요?
        - 먼지 나는 실내 매일 치워야 돼?
        - 분진 작업 전 청소
        - 어제 간 가루 그대로 두고 시작
        - 실내 분진 일일 청소 의무
        - 면갈이 구역 아침 청소
        - 돌가루 작업장 청소 시기
    zh:
      topic: 粉尘作业场每天清扫
      summary: 进行粉尘作业的室内作业场所，必须每天在开始作业前清扫。
      questions:
        - 粉尘作业的地方什么时候打扫
        - 粉尘 每天 清扫
        - 起灰的室内天天都得扫吗
        - 昨天磨的灰不清就开工
        - 打磨区早上开工前要不要清理
    en:
      topic: Daily cleaning of dusty workplaces
      summary: An indoor workplace where dusty work is done must be cleaned every day before work starts.
      questions:
        - when must a dusty work area be cleaned
        - daily dust cleaning
        - do we clean a dusty room every day
        - we start with yesterday's grinding dust still there
        - morning cleanup before indoor sanding required?
  - cite: 제613조제2항
    answer: 매월 1회 이상 정기적으로 진공청소기나 물을 이용하여
    asked: rarely
    ko:
      topic: 쌓인 분진 청소
      summary: 분진작업 실내작업장의 바닥·벽·설비 등에 쌓인 분진은 매월 1회 이상 진공청소기나 물로 날리지 않게 청소해야 합니다. 그것이 곤란해 호흡용 보호구를 착용하게 한 경우는 예외입니다.
      questions:
        - 쌓인 분진은 어떻게 청소하나요?
        - 먼지 빗자루로 쓸어도 돼?
        - 분진 대청소 주기
        - 시멘트 가루 송풍기로 불어내기
        - 분진 물청소 진공청소
        - 벽에 앉은 먼지 한 달에 한 번
        - 마른 비질 먼지 날림
    zh:
      topic: 清扫积尘
      summary: 粉尘作业室内作业场所的地面、墙壁、设备等处的积尘，必须每月1次以上用吸尘器或水以不扬尘的方式清扫。难以这样做而让工人佩戴了呼吸防护用品的除外。
      questions:
        - 积的灰该怎么清
        - 积尘 吸尘器 水洗
        - 灰尘能用扫把干扫吗
        - 拿吹风机吹水泥灰行不行
        - 墙上设备上的灰多久大扫除一次
    en:
      topic: Cleaning built-up dust
      summary: Dust built up on floors, walls, equipment and the like in an indoor workplace with dusty work must be cleaned 1 or more times a month with a vacuum cleaner or water so it does not fly. There is an exception if that is difficult and workers are made to wear breathing protection.
      questions:
        - how should built-up dust be cleaned
        - vacuum settled dust
        - can I dry sweep dust with a broom
        - is it ok to blow cement powder away with a blower
        - how often to deep clean dust off walls and equipment
  - cite: 제614조
    answer: 분진의 유해성과 노출경로
    asked: rarely
    ko:
      topic: 분진 유해성 알리기
      summary: 상시 분진작업을 하는 근로자에게 분진의 유해성과 노출경로, 발산 방지·환기 방법, 위생 관리, 호흡용 보호구 사용법, 질병 예방법을 알려야 합니다.
      questions:
        - 분진의 유해성을 알려줘야 하나요?
        - 진폐 예방 교육
        - 돌가루 몸에 나쁜지 설명 안 해줘요
        - 분진 교육 내용
        - 방진마스크 쓰는 법 가르쳐야 돼?
        - 먼지 작업자 안내 의무
        - 규폐증 위험 고지
    zh:
      topic: 告知粉尘的危害
      summary: 必须把粉尘的危害和接触途径、防止扩散和通风的方法、卫生管理、呼吸防护用品的用法、疾病预防方法告知经常从事粉尘作业的工人。
      questions:
        - 粉尘的危害要告诉工人吗
        - 尘肺 预防 教育
        - 没人讲石粉对身体有什么害处
        - 公司要教防尘口罩怎么用吗
        - 粉尘培训要讲哪些内容
    en:
      topic: Telling workers about dust hazards
      summary: Workers who regularly do dusty work must be told the harm of dust and how exposure happens, how to stop it spreading and ventilate, hygiene, how to use breathing protection, and how to prevent disease.
      questions:
        - must they tell us how dust harms us
        - dust hazard training
        - nobody explained if stone dust is bad for the lungs
        - should they teach us how to use a dust mask
        - do they have to warn us about silicosis
  - cite: 제615조
    answer: 목욕시설 등 필요한 세척시설을 설치하여야 한다
    asked: rarely
    ko:
      topic: 분진작업 세척시설
      summary: 분진작업에는 목욕시설 등 필요한 세척시설을 설치해야 합니다. 황사·미세먼지 경보 지역의 옥외 작업은 제외됩니다.
      questions:
        - 분진작업 현장에 샤워시설이 필요한가요?
        - 먼지 뒤집어썼는데 씻을 데가 없어요
        - 분진 세척시설
        - 견출공 샤워장
        - 돌가루 묻은 채 퇴근
        - 분진작업 목욕시설 의무
        - 할석하고 씻을 곳 줘야 돼?
    zh:
      topic: 粉尘作业的清洗设施
      summary: 粉尘作业必须设置洗浴设施等必要的清洗设施。沙尘（黄沙）或可吸入颗粒物（雾霾）警报地区的户外作业除外。
      questions:
        - 粉尘作业的工地要有淋浴吗
        - 粉尘 洗澡间
        - 一身灰没地方洗
        - 打磨工只能带着石粉下班
        - 剔凿完公司要给冲洗的地方吗
    en:
      topic: Washing facilities for dusty work
      summary: For dusty work, the necessary washing facilities, such as bathing facilities, must be installed. Outdoor work in an area under a yellow dust or fine dust warning is excluded.
      questions:
        - does a site with dusty work need showers
        - dust work shower
        - covered in dust and nowhere to wash
        - we go home with stone powder all over us
        - must they give a place to clean up after chipping
  - cite: 제663조
    answer: 과도한 무게로 인하여 근로자의 목ㆍ허리 등 근골격계에 무리한 부담을 주지 않도록 최대한 노력해야 한다
    asked: often
    ko:
      topic: 사람이 드는 무게
      summary: 사람이 중량물을 들 때 과도한 무게로 목·허리에 무리가 가지 않도록 사업주가 최대한 노력해야 합니다. 이 조항에 무게 상한 수치는 없습니다.
      questions:
        - 한 사람이 몇 킬로그램까지 들 수 있나요?
        - 시멘트 40kg 혼자 들어도 돼?
        - 인력 운반 무게 제한
        - 25킬로 넘으면 불법인가
        - 곰방 두 포씩 지래요
        - 손으로 드는 최대 중량
        - 허리 나갈 것 같은데 무거운 거 계속 시켜요
        - 몇 kg부터 둘이 들어야 합니까
        - 여자 작업자 드는 무게 한도
        - 등짐 무게 법 기준
        - 중량물 몇 키로
        - 혼자 들 수 있는 무게
        - 몇 키로까지 들어요
    zh:
      topic: 人工搬抬的重量
      summary: 人工抬举重物时，雇主必须尽最大努力，避免因重量过大给颈部、腰部造成过度负担。本条款没有规定重量上限的数值。
      questions:
        - 一个人最多能搬多少公斤
        - 人工搬运 限重
        - 40公斤的水泥一个人扛行吗
        - 搬超过25公斤违法吗
        - 腰都快断了还一直叫我背重的
        - 多重就得两个人抬
        - 最多搬多重
        - 太重搬不动
        - 一人扛几公斤
        - 搬东西限重吗
        - 扛50公斤行吗
    en:
      topic: Weight a person lifts
      summary: When people lift heavy objects, the employer must make every effort so that excessive weight does not strain the neck or back. This article gives no figure for a maximum weight.
      questions:
        - how many kg can one person lift
        - manual lifting limit
        - can I carry a 40 kg cement bag alone
        - is lifting over 25 kg illegal
        - my back is breaking and they keep giving me heavy loads
        - from what weight do we need two people to lift
        - carry how many kg
        - too heavy for me
        - one man 40 kg ok?
        - hand carry max kg
        - heavy carry back pain
  - cite: 제664조
    answer: 작업시간과 휴식시간 등을 적정하게 배분해야 한다
    asked: sometimes
    ko:
      topic: 인력 운반 휴식 배분
      summary: 사람이 중량물을 들거나 나를 때는 무게, 빈도, 거리, 속도 등에 따라 작업시간과 휴식시간을 적정하게 배분해야 합니다.
      questions:
        - 무거운 것을 나를 때 휴식을 줘야 하나요?
        - 곰방 쉬지도 않고 시켜요
        - 중량물 운반 휴식시간
        - 하루 종일 벽돌 나르는데 쉬는 시간
        - 양중 인력 작업 시간 배분
        - 계단으로 자재 올리는데 쉬어도 돼?
        - 받아치기 연속 작업 휴식
    zh:
      topic: 人工搬运的休息安排
      summary: 人工抬举或搬运重物时，必须根据重量、频率、距离、速度等合理分配作业时间和休息时间。
      questions:
        - 搬重东西要给休息时间吗
        - 搬运 休息
        - 扛料一直不让歇
        - 搬一整天砖有没有休息
        - 走楼梯往上背材料能歇会儿吗
    en:
      topic: Rest when carrying by hand
      summary: When people lift or carry heavy objects, work time and rest time must be properly divided according to weight, frequency, distance, speed and the like.
      questions:
        - must we get breaks when carrying heavy things
        - manual handling rest
        - they make us haul material nonstop
        - moving bricks all day any break time
        - can I rest while carrying loads up the stairs
  - cite: 제665조제1호
    answer: 물품의 중량과 무게중심에 대하여 작업장 주변에 안내표시를 할 것
    asked: sometimes
    ko:
      topic: 중량 안내표시
      summary: 5킬로그램 이상을 사람이 드는 작업은 주로 다루는 물품의 중량과 무게중심을 작업장 주변에 표시해야 합니다.
      questions:
        - 중량 표시는 몇 킬로그램부터 하나요?
        - 5kg 이상 중량물 안내
        - 자재 무게 써 붙여야 돼?
        - 무게중심 표시 의무
        - 중량물 취급 표지
        - 드는 물건 몇 kg인지 안 알려줘요
        - 인력 작업 중량 안내판
    zh:
      topic: 重量标示
      summary: 人工抬举5千克以上物品的作业，必须在作业场所周围标示主要搬运物品的重量和重心。
      questions:
        - 多少公斤起要标出重量
        - 重物 重心 标示
        - 材料多重要写出来贴上吗
        - 没人告诉我搬的东西几公斤
        - 手搬5公斤以上要挂告示牌吗
    en:
      topic: Posting the weight of loads
      summary: For work where people lift 5 kilograms or more, the weight and center of gravity of the items mainly handled must be posted around the workplace.
      questions:
        - from how many kg must the weight be posted
        - lifting weight sign
        - do they have to put up how heavy the material is
        - nobody tells us the kg of what we lift by hand
        - must the center of gravity be shown for manual lifting
  - cite: 제665조제2호
    answer: 손잡이를 붙이거나 갈고리, 진공빨판 등 적절한 보조도구를 활용할 것
    asked: rarely
    ko:
      topic: 들기 보조도구
      summary: 5킬로그램 이상이면서 다루기 곤란한 물품은 손잡이를 붙이거나 갈고리, 진공빨판 등 보조도구를 써야 합니다.
      questions:
        - 잡기 힘든 자재는 보조도구를 줘야 하나요?
        - 유리 들 때 압착기 없어요
        - 석고보드 운반 손잡이
        - 잡을 데 없는 짐 들기
        - 대형 타일 흡착기 줘야 돼?
        - 중량물 갈고리 집게
        - 맨손으로 경계석 잡기 힘듦
    zh:
      topic: 搬抬辅助工具
      summary: 5千克以上且难以搬拿的物品，必须装上把手或使用钩子、真空吸盘等辅助工具。
      questions:
        - 不好抓的材料要给辅助工具吗
        - 搬运 吸盘 把手
        - 抬玻璃没有吸盘
        - 搬石膏板有没有提手
        - 路缘石空手抓不住
        - 搬大瓷砖没处下手怎么办
    en:
      topic: Lifting aids
      summary: For items that are 5 kilograms or more and hard to handle, handles must be attached or aids such as hooks or vacuum suction cups must be used.
      questions:
        - must they give tools for loads that are hard to grip
        - lifting aids handles
        - no suction cups for carrying glass
        - carry handle for drywall sheets
        - cannot grip curb stones with bare hands
  - cite: 제666조
    answer: 무게중심을 낮추거나 대상물에 몸을 밀착하도록 하는 등
    asked: sometimes
    ko:
      topic: 드는 자세
      summary: 중량물을 드는 근로자에게 무게중심을 낮추고 물건에 몸을 붙이는 등 부담을 줄이는 자세를 알려야 합니다.
      questions:
        - 무거운 것은 어떤 자세로 들어야 하나요?
        - 허리 안 다치게 드는 법
        - 중량물 들기 자세 교육
        - 포대 들 때 요령
        - 요통 예방 자세
        - 드는 방법 알려줘야 돼?
        - 짐 들 때 몸에 붙여서?
    zh:
      topic: 搬抬姿势
      summary: 必须把放低重心、身体贴近物品等减轻负担的姿势告知抬举重物的工人。
      questions:
        - 搬重物该用什么姿势
        - 搬抬 姿势
        - 怎么搬才不伤腰
        - 抬水泥袋有什么窍门
        - 公司要教搬东西的方法吗
    en:
      topic: Lifting posture
      summary: Workers who lift heavy objects must be told postures that reduce strain, such as lowering the center of gravity and keeping the body close to the object.
      questions:
        - what posture should I use to lift heavy things
        - lifting technique
        - how to lift without hurting my back
        - best way to pick up a cement sack
        - must they teach us how to lift
  - cite: 제657조제1항
    answer: 3년마다
    asked: rarely
    ko:
      topic: 근골격계 유해요인 조사
      summary: 근골격계부담작업이 있으면 3년마다 유해요인조사를 해야 하고, 신설 사업장은 신설일부터 1년 이내에 첫 조사를 해야 합니다.
      questions:
        - 근골격계 유해요인조사 주기는 얼마인가요?
        - 근골 조사 몇 년마다
        - 새 현장 유해요인조사 언제까지
        - 근골격계 정기조사
        - 반복 작업 조사 의무야?
        - 부담작업 최초 조사 시기
        - 근골격계 조사 매년 해야 하나
    zh:
      topic: 肌肉骨骼危害因素调查
      summary: 有肌肉骨骼负担作业的，必须每3年进行危害因素调查；新设的工作场所必须自设立之日起1年以内进行首次调查。
      questions:
        - 肌肉骨骼危害因素调查几年做一次
        - 肌肉骨骼 调查 周期
        - 新工地首次危害因素调查最晚什么时候
        - 重复劳损的活必须做调查吗
        - 肌肉骨骼调查每年都要做吗
    en:
      topic: Musculoskeletal risk survey
      summary: Where there is work that strains muscles and bones, a risk factor survey must be done every 3 years, and a new workplace must do its first survey within 1 year from the day it is set up.
      questions:
        - how often is the musculoskeletal risk survey
        - ergonomic survey interval
        - deadline for the first strain survey on a new site
        - is a survey required for repetitive strain work
        - must the muscle and joint survey be done every year
  - cite: 제660조제2항
    answer: 의학적 조치를 하고 필요한 경우에는 제659조에 따른 작업환경 개선 등 적절한 조치
    asked: sometimes
    ko:
      topic: 근골격계 증상 조치
      summary: 근골격계부담작업으로 움직임이 줄거나 쥐는 힘이 떨어지는 등의 징후가 나타난 근로자에게는 의학적 조치를 하고, 필요하면 작업환경을 개선해야 합니다.
      questions:
        - 반복 작업으로 몸이 아프면 회사가 조치해야 하나요?
        - 어깨가 안 올라가는데 참고 하래요
        - 근골격계 증상 사후조치
        - 결속 오래 해서 손에 힘이 없어요
        - 허리 아프다고 말하면 병원 보내줘야 돼?
        - 쪼그려 일해 무릎 안 굽혀짐
        - 손목 통증 회사에 알리면
    zh:
      topic: 肌肉骨骼症状的处理
      summary: 对因肌肉骨骼负担作业出现活动范围缩小、握力下降等征兆的工人，必须采取医学措施，必要时还必须改善作业环境。
      questions:
        - 重复干活累出伤公司要管吗
        - 劳损 症状 处理
        - 肩膀抬不起来还叫我忍着干
        - 绑钢筋久了手没劲
        - 老蹲着干活膝盖弯不了
        - 干活干得腰疼公司要安排看病吗
    en:
      topic: Action on musculoskeletal symptoms
      summary: For a worker who shows signs such as reduced movement or weaker grip from work that strains muscles and bones, medical measures must be taken and, if needed, the work environment must be improved.
      questions:
        - must the company act if repetitive work hurts my body
        - strain injury symptoms
        - cannot raise my shoulder and they say keep going
        - no grip in my hand after tying rebar so long
        - knees will not bend from squatting at work
        - if I report back pain must they get me medical care
  - cite: 제603조
    answer: 긴 소매의 옷과 긴 바지의 작업복을 착용하도록 할 것
    asked: rarely
    ko:
      topic: 진드기 등 감염 예방
      summary: 곤충·동물매개 감염병 고위험작업에는 긴 소매·긴 바지를 입히고, 오염원과 떨어진 식사·휴식 장소를 주고, 작업 후 목욕과 물린 곳 확인, 증상이 있으면 진료를 받게 해야 합니다.
      questions:
        - 풀숲 작업 때 진드기는 어떻게 예방하나요?
        - 쯔쯔가무시 예방 조치
        - 제초 작업 반팔 입어도 돼?
        - 풀밭에서 밥 먹으래요
        - 진드기 물리고 열나요
        - 들쥐 많은 현장 감염병
        - 수풀 작업 복장
    zh:
      topic: 预防蜱虫等感染
      summary: 从事昆虫、动物传播传染病的高风险作业时，必须让工人穿长袖长裤，提供远离污染源的用餐和休息场所，作业后让其洗澡并检查有无被咬，有症状时让其就诊。
      questions:
        - 草丛里干活怎么防蜱虫
        - 恙虫病 预防
        - 除草能穿短袖吗
        - 叫我们在草地上吃饭
        - 被草爬子咬了发烧
        - 工地野鼠多怕传染病
    en:
      topic: Preventing tick and similar infections
      summary: In work with a high risk of diseases carried by insects or animals, workers must be made to wear long sleeves and long pants, be given a place to eat and rest away from sources of contamination, bathe and check for bites after work, and see a doctor if they have symptoms.
      questions:
        - how to prevent tick bites working in bushes
        - scrub typhus prevention
        - can I wear short sleeves for weeding
        - they tell us to eat lunch on the grass
        - got a fever after a tick bite
        - lots of field rats on site worried about disease
