law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제618조제1호
    answer: 산소결핍, 유해가스로 인한 질식ㆍ화재ㆍ폭발 등의 위험이 있는 장소
    asked: sometimes
    ko:
      topic: 밀폐공간의 뜻
      summary: 밀폐공간은 산소결핍이나 유해가스로 질식·화재·폭발 위험이 있는 장소로서 별표 18에 정해진 곳입니다.
      questions:
        - 밀폐공간이란 무엇인가요?
        - 밀폐공간 정의
        - 어떤 데가 밀폐공간이야
        - 사방이 막혀야 밀폐공간인가
        - 질식 위험 장소 기준
        - 밀폐구역 판단
        - 밀폐공간 해당 여부 어떻게 알아요
    zh:
      topic: 密闭空间的含义
      summary: 密闭空间是指因缺氧或有害气体而有窒息、火灾、爆炸危险，并且列在附表18中的场所。
      questions:
        - 什么叫密闭空间
        - 有限空间 定义
        - 四面都封死才算受限空间吗
        - 怎么判断一个地方是不是密闭空间
        - 啥样的地方算有窒息危险的场所
    en:
      topic: What a confined space is
      summary: A confined space is a place listed in Annex 18 where lack of oxygen or harmful gas creates a risk of suffocation, fire or explosion.
      questions:
        - what is a confined space
        - confined space definition
        - must it be closed on all sides to count as confined
        - how do I know if a place is a confined space
        - what does enclosed space mean in the rules
  - cite: 제618조제3호
    answer: 산소농도의 범위가 18퍼센트 이상 23.5퍼센트 미만
    asked: often
    ko:
      topic: 적정공기·산소 농도
      summary: 적정공기는 산소 18퍼센트 이상 23.5퍼센트 미만, 이산화탄소 1.5퍼센트 미만, 일산화탄소 30피피엠 미만, 황화수소 10피피엠 미만입니다.
      questions:
        - 밀폐공간 산소 농도는 얼마여야 하나요?
        - 적정공기 기준
        - 산소 몇 프로면 들어가도 돼?
        - 맨홀 산소 19% 나왔는데 괜찮나
        - 가스 측정기 정상 수치
        - 탱크 안 O2 범위
        - 산소 24퍼센트면 높은 건가
        - 밀폐공간 가스 농도 기준치
        - 복합가스 측정값 합격 기준
        - 피트 들어갈 수 있는 공기 상태
    zh:
      topic: 适宜空气和氧气浓度
      summary: 适宜空气是指氧气在18%以上（含）且低于23.5%，二氧化碳低于1.5%，一氧化碳低于30ppm，硫化氢低于10ppm。
      questions:
        - 密闭空间氧气浓度要多少
        - 含氧量多少才能下井
        - 适宜空气 标准
        - 井里测出氧气19%能进吗
        - 气体检测仪正常数值是多少
        - 罐里氧气24%是不是太高
        - 氧气多少正常
        - 氧气最低多少
        - 氧气多少能进
        - 氧含量标准
        - 氧气18够吗
    en:
      topic: Acceptable air and oxygen level
      summary: Acceptable air has oxygen of 18 percent or more and less than 23.5 percent, carbon dioxide less than 1.5 percent, carbon monoxide less than 30 ppm, and hydrogen sulfide less than 10 ppm.
      questions:
        - what oxygen level is needed in a confined space
        - safe O2 range
        - manhole shows 19% oxygen can I go in
        - what are normal readings on the gas detector
        - is 24 percent oxygen too high in a tank
        - acceptable air limits for entry
        - oxygen how much ok
        - oxygen how many percent
        - oxygen 18 ok?
        - oxygen minimum number
        - good air what number
  - cite: 제618조제3호
    answer: 일산화탄소의 농도가 30피피엠 미만
    asked: sometimes
    ko:
      topic: 일산화탄소 기준
      summary: 밀폐공간 적정공기의 일산화탄소 기준은 30피피엠 미만입니다.
      questions:
        - 밀폐공간 일산화탄소 기준은 얼마인가요?
        - CO 몇 ppm까지 괜찮아
        - 일산화탄소 50 나왔는데 들어가도 돼?
        - 양생 천막 안 CO 수치
        - 연탄가스 농도 한도
        - 엔진 양수기 돌린 피트 일산화탄소 허용치
        - CO 경보 기준값
    zh:
      topic: 一氧化碳标准
      summary: 密闭空间适宜空气的一氧化碳标准是低于30ppm。
      questions:
        - 密闭空间一氧化碳不能超过多少
        - CO 多少ppm
        - 一氧化碳测出50能进去吗
        - 养护棚里煤烟CO数值多少算合格
        - 坑里开汽油水泵一氧化碳限值
    en:
      topic: Carbon monoxide limit
      summary: For acceptable air in a confined space, carbon monoxide is less than 30 ppm.
      questions:
        - what is the carbon monoxide limit in a confined space
        - CO ppm
        - meter reads CO 50 can I enter
        - how much CO is ok inside the curing tent
        - engine pump ran in the pit what monoxide level is allowed
  - cite: 제618조제3호
    answer: 황화수소의 농도가 10피피엠 미만
    asked: sometimes
    ko:
      topic: 황화수소 기준
      summary: 밀폐공간 적정공기의 황화수소 기준은 10피피엠 미만입니다.
      questions:
        - 황화수소 기준은 얼마인가요?
        - H2S 몇 ppm까지
        - 하수 맨홀 황화수소 15 나왔어요
        - 계란 썩는 냄새 가스 허용치
        - 정화조 황화수소 수치
        - H2S 5면 들어가도 돼?
        - 오수관 유독가스 농도 한도
    zh:
      topic: 硫化氢标准
      summary: 密闭空间适宜空气的硫化氢标准是低于10ppm。
      questions:
        - 硫化氢标准是多少
        - H2S 限值
        - 污水井硫化氢测出15能下吗
        - 臭鸡蛋味的气体允许多少ppm
        - 化粪池H2S是5算合格吗
    en:
      topic: Hydrogen sulfide limit
      summary: For acceptable air in a confined space, hydrogen sulfide is less than 10 ppm.
      questions:
        - what is the hydrogen sulfide limit
        - H2S ppm
        - sewer manhole shows H2S 15
        - how much rotten egg gas is allowed
        - septic tank hydrogen sulphide is 5 is that ok
  - cite: 제618조제3호
    answer: 이산화탄소의 농도가 1.5퍼센트 미만
    asked: rarely
    ko:
      topic: 이산화탄소 기준
      summary: 밀폐공간 적정공기의 이산화탄소 기준은 1.5퍼센트 미만입니다.
      questions:
        - 밀폐공간 이산화탄소 기준은 얼마인가요?
        - CO2 몇 프로까지
        - 탄산가스 농도 한도
        - 이산화탄소 2% 나왔는데 괜찮아?
        - 탱크 안 CO2 허용치
        - 씨오투 수치 기준
        - 피트 탄산가스 적정 범위
    zh:
      topic: 二氧化碳标准
      summary: 密闭空间适宜空气的二氧化碳标准是低于1.5%。
      questions:
        - 密闭空间二氧化碳标准是多少
        - CO2 限值
        - 二氧化碳测出2%有问题吗
        - 罐里CO2允许百分之几
        - 地坑二氧化碳浓度多少算合格
    en:
      topic: Carbon dioxide limit
      summary: For acceptable air in a confined space, carbon dioxide is less than 1.5 percent.
      questions:
        - what is the carbon dioxide limit in a confined space
        - CO2 percent
        - reading is 2% carbon dioxide is it ok
        - how much CO2 allowed inside a tank
        - max CO2 level for a pit
  - cite: 제618조제4호
    answer: 공기 중의 산소농도가 18퍼센트 미만인 상태
    asked: sometimes
    ko:
      topic: 산소결핍의 뜻
      summary: 산소결핍은 공기 중 산소농도가 18퍼센트 미만인 상태입니다.
      questions:
        - 산소결핍은 몇 퍼센트부터인가요?
        - 산소결핍 정의
        - 산소 17%면 부족한 거야?
        - 산소 부족 기준
        - 저산소 상태 수치
        - 산소 얼마 밑으로 떨어지면 위험
        - 산결 기준
    zh:
      topic: 缺氧的含义
      summary: 缺氧是指空气中氧气浓度低于18%的状态。
      questions:
        - 氧气低于多少算缺氧
        - 缺氧 定义
        - 氧气17%算不算不够
        - 含氧量掉到几就是缺氧状态
        - 氧气不足的界线是多少
    en:
      topic: What oxygen deficiency means
      summary: Oxygen deficiency means the oxygen concentration in the air is less than 18 percent.
      questions:
        - below what percent is oxygen deficiency
        - oxygen deficient meaning
        - is 17% oxygen too low
        - when does air count as low oxygen
        - lack of oxygen starts at what number
  - cite: "별표 18#15-갈탄-목탄"
    answer: 갈탄·목탄·연탄난로를 사용하는 콘크리트 양생장소(養生場所) 및 가설숙소 내부
    asked: often
    ko:
      topic: 갈탄 양생 장소는 밀폐공간
      summary: 갈탄·목탄·연탄난로를 쓰는 콘크리트 양생장소와 가설숙소 안은 밀폐공간에 해당합니다.
      questions:
        - 갈탄 양생 장소도 밀폐공간인가요?
        - 갈탄 갈러 천막 안에 그냥 들어가도 돼?
        - 겨울 보온양생 질식
        - 숯탄 피운 양생층
        - 공구리 치고 불 피운 데 들어가래요
        - 연탄난로 쓰는 현장 숙소
        - 동절기 콘크리트 양생 밀폐공간 여부
        - 야자탄 양생 일산화탄소 위험 장소
        - 보양 천막에 목탄 난로
        - 갈탄 불 보러 혼자 들어가도 됩니까
    zh:
      topic: 烧褐煤的养护场所是密闭空间
      summary: 使用褐煤、木炭、蜂窝煤炉的混凝土养护场所和临时宿舍内部，属于密闭空间。
      questions:
        - 烧煤养护混凝土的地方算密闭空间吗
        - 进保温棚添褐煤能直接进吗
        - 冬季养护 窒息
        - 打完灰生了炭火还叫我进棚
        - 工地宿舍烧蜂窝煤炉算有限空间吗
        - 烧木炭保温的楼层是不是危险场所
        - 烧炭的棚能进吗
        - 养护烧煤危险吗
        - 保温棚算密闭吗
        - 宿舍烧煤危险吗
        - 炭火棚算密闭吗
    en:
      topic: Coal-heated curing areas are confined
      summary: The inside of concrete curing areas and temporary lodgings where lignite, charcoal or coal briquette stoves are used counts as a confined space.
      questions:
        - is a concrete curing tent with coal fire a confined space
        - can I just walk in the tent to change the lignite
        - winter curing suffocation
        - charcoal burning after the pour and they tell me go inside
        - site dorm with briquette stove is it confined space
        - brown coal heater under the tarp does it count
        - coal fire tent danger?
        - charcoal tent go inside ok?
        - concrete coal heating danger?
        - coal stove sleep room danger?
        - coal tent is confined space?
  - cite: "별표 18#3-케이블-가스관"
    answer: 지하에 부설한 암거·맨홀 또는 피트의 내부
    asked: sometimes
    ko:
      topic: 맨홀·공동구는 밀폐공간
      summary: 케이블, 가스관 등 지하 매설물을 넣으려고 지하에 만든 암거·맨홀·피트 안은 밀폐공간입니다.
      questions:
        - 통신 맨홀도 밀폐공간인가요?
        - 전력구 밀폐공간 해당?
        - 공동구 질식 위험 장소야?
        - 전기 맨홀 밀폐 여부
        - 지하 배관 피트 분류
        - 밸브실 맨홀도 밀폐공간 맞나
        - 케이블 암거 내부
    zh:
      topic: 人孔和管廊是密闭空间
      summary: 为容纳电缆、燃气管等地下埋设物而在地下修建的暗渠、人孔、地坑内部，是密闭空间。
      questions:
        - 通信井也算密闭空间吗
        - 电缆沟 有限空间
        - 地下综合管廊属于窒息危险场所吗
        - 电力井算不算受限空间
        - 燃气管阀门井是密闭空间不
    en:
      topic: Utility manholes are confined spaces
      summary: The inside of culverts, manholes and pits built underground to hold buried items such as cables and gas pipes is a confined space.
      questions:
        - is a telecom manhole a confined space
        - cable tunnel confined
        - does an underground utility duct count as confined space
        - electric manhole is it classed as confined
        - gas valve pit underground what category
  - cite: "별표 18#4-빗물-하천의"
    answer: 빗물·하천의 유수 또는 용수가 있거나 있었던 통·암거·맨홀 또는 피트의 내부
    asked: sometimes
    ko:
      topic: 물 고였던 피트는 밀폐공간
      summary: 빗물, 하천물, 솟는 물이 있거나 있었던 통·암거·맨홀·피트 안은 밀폐공간입니다.
      questions:
        - 빗물이 고였던 피트도 밀폐공간인가요?
        - 우수 맨홀 밀폐공간이야?
        - 집수정 밀폐 해당 여부
        - 물 뺀 엘리베이터 피트
        - 우수박스 안 작업 분류
        - 지하수 찼던 피트도 질식 장소인가
        - 빗물 저류조 내부
    zh:
      topic: 积过水的地坑是密闭空间
      summary: 现有或曾有雨水、河水、涌水的桶槽、暗渠、人孔、地坑内部，是密闭空间。
      questions:
        - 积过雨水的坑算密闭空间吗
        - 雨水井 有限空间
        - 抽完水的电梯基坑算不算受限空间
        - 进过地下水的集水坑属于密闭空间吗
        - 雨水箱涵里面算哪类场所
    en:
      topic: Pits that held water are confined
      summary: The inside of vats, culverts, manholes and pits that hold or once held rainwater, river water or spring water is a confined space.
      questions:
        - is a pit that had rainwater a confined space
        - storm drain confined
        - elevator pit pumped dry does it still count as confined
        - sump that filled with groundwater is it confined space
        - inside a rainwater box culvert what category
  - cite: "별표 18#11-분뇨-오염된"
    answer: 정화조·침전조·집수조·탱크·암거·맨홀·관 또는 피트의 내부
    asked: sometimes
    ko:
      topic: 정화조·하수관은 밀폐공간
      summary: 분뇨, 오염된 흙, 썩은 물, 폐수, 오수 등이 든 정화조·침전조·집수조·탱크·암거·맨홀·관·피트 안은 밀폐공간입니다.
      questions:
        - 정화조는 밀폐공간인가요?
        - 하수관 안도 밀폐공간이야?
        - 오수 맨홀 해당 여부
        - 폐수조 내부 분류
        - 똥통 들어가는 작업 밀폐인가
        - 하수도 준설 질식 장소
        - 썩은 물 찬 집수조
    zh:
      topic: 化粪池和污水管是密闭空间
      summary: 装有粪尿、受污染的土、腐臭的水、废水、污水等的化粪池、沉淀池、集水池、罐、暗渠、人孔、管道、地坑内部，是密闭空间。
      questions:
        - 化粪池是密闭空间吗
        - 下水道 有限空间
        - 污水井算不算受限空间
        - 废水池里面属于哪类场所
        - 进臭水沟管道清淤算密闭空间作业吗
    en:
      topic: Septic tanks and sewers are confined
      summary: The inside of septic tanks, settling tanks, collection tanks, other tanks, culverts, manholes, pipes and pits holding human waste, contaminated soil, putrid water, wastewater, sewage or the like is a confined space.
      questions:
        - is a septic tank a confined space
        - sewer confined space
        - does a sewage manhole count as confined
        - wastewater tank inside what category
        - digging sludge in a foul drain pipe is it confined work
  - cite: "별표 18#8-천장-바닥"
    answer: 그 페인트가 건조되기 전에 밀폐된 지하실·창고 또는 탱크 등 통풍이 불충분한 시설의 내부
    asked: rarely
    ko:
      topic: 도장한 지하실은 밀폐공간
      summary: 건성유가 든 페인트를 칠하고 마르기 전에 닫아 둔 지하실·창고·탱크 등 통풍이 부족한 곳은 밀폐공간입니다.
      questions:
        - 페인트칠한 지하실도 밀폐공간인가요?
        - 칠하고 문 닫아둔 창고
        - 도장 후 탱크 밀폐공간 해당?
        - 유성 뺑끼 안 마른 방 질식
        - 지하 도장 구역 밀폐 여부
        - 건성유 페인트 밀폐공간
        - 페인트 덜 마른 물탱크실 분류
    zh:
      topic: 刷过漆的地下室是密闭空间
      summary: 刷了含干性油的油漆、未干就封闭起来的地下室、仓库、罐等通风不足的场所，是密闭空间。
      questions:
        - 刷完漆的地下室算密闭空间吗
        - 仓库刷了漆关着门算有限空间吗
        - 干性油漆 密闭空间
        - 油漆没干就封上的罐算不算
        - 油性漆未干又不通风的房间属于窒息场所吗
    en:
      topic: Freshly painted basements are confined
      summary: A poorly ventilated place such as a basement, storeroom or tank that was painted with paint containing drying oil and closed up before it dried is a confined space.
      questions:
        - is a painted basement a confined space
        - storeroom painted and door shut does it count as confined
        - drying oil paint confined
        - tank closed before the paint dried what category
        - oil paint still wet in a closed room suffocation place?
  - cite: 제619조제1항
    answer: 밀폐공간 작업 프로그램을 수립하여 시행하여야 한다
    asked: sometimes
    ko:
      topic: 밀폐공간 작업 프로그램
      summary: 밀폐공간 작업을 시키려면 위치 파악·관리, 질식·중독 위험요인 관리, 사전 확인 절차, 교육·훈련 등을 담은 밀폐공간 작업 프로그램을 세워 시행해야 합니다.
      questions:
        - 밀폐공간 작업 프로그램에는 무엇이 들어가나요?
        - 밀폐공간 프로그램 의무
        - 맨홀 한 번 들어가도 계획 세워야 돼?
        - 질식 예방 계획서
        - 작은 업체도 밀폐 프로그램 필요한가
        - 밀폐공간 관리 서류
        - 밀폐작업 프로그램 수립 내용
    zh:
      topic: 密闭空间作业方案
      summary: 安排密闭空间作业，必须制定并实施密闭空间作业方案，内容包括位置的掌握和管理、窒息和中毒危险因素的管理、事前确认程序、教育和训练等。
      questions:
        - 密闭空间作业方案要写什么
        - 有限空间 管理方案
        - 只下一次井也要做计划吗
        - 小公司也得有防窒息的方案吗
        - 受限空间管理制度是不是必须的
    en:
      topic: Confined space work program
      summary: To have workers do confined space work, a confined space work program must be set up and carried out, covering finding and managing the locations, managing suffocation and poisoning hazards, pre-work check procedures, education and training, and so on.
      questions:
        - what goes in a confined space program
        - confined space plan
        - only one manhole entry do we still need a program
        - does a small company need a suffocation prevention plan
        - is a written confined space management program mandatory
  - cite: 제619조제2항
    answer: 밀폐공간에서 작업을 시작하기 전에 다음 각 호의 사항을 확인
    asked: often
    ko:
      topic: 밀폐공간 작업 전 확인
      summary: 밀폐공간 작업 전에 작업 정보, 작업자 정보, 산소·유해가스 측정결과와 후속조치, 가스 누출·유입·발생 가능성, 보호구 종류, 비상연락체계를 확인해야 합니다.
      questions:
        - 밀폐공간에 들어가기 전에 무엇을 확인하나요?
        - 밀폐공간 작업허가서 내용
        - 맨홀 들어가기 전 절차
        - 탱크 작업 전 체크리스트
        - 밀폐 퍼밋에 뭐 적어
        - 밀폐공간 안전수칙
        - 정화조 들어가려면 뭐부터 해야 돼
        - 저수조 작업 사전 확인 사항
        - 질식 위험 작업 준비
        - 피트 진입 전 확인 항목
    zh:
      topic: 密闭空间作业前的确认
      summary: 密闭空间作业前，必须确认作业信息、作业人员信息、氧气和有害气体的测定结果及后续措施、气体泄漏、流入或产生的可能性、防护用品种类、紧急联络体系。
      questions:
        - 进密闭空间之前要确认什么
        - 有限空间 作业票
        - 下井前要走什么手续
        - 受限空间许可证上填哪些内容
        - 进罐前的检查清单
        - 要下化粪池先得做啥
        - 下井前查什么
        - 进罐前做啥
        - 下井注意啥
        - 密闭空间咋进
        - 有限空间注意啥
    en:
      topic: Checks before confined space work
      summary: "Before confined space work, these must be checked: work details, worker details, oxygen and harmful gas readings and follow-up steps, the chance of gas leaking, flowing in or forming, the types of protective gear, and the emergency contact system."
      questions:
        - what to check before entering a confined space
        - confined space permit
        - steps before going down a manhole
        - tank entry checklist
        - what do I write on the entry permit
        - going into septic tank what comes first
        - before manhole check what
        - go inside tank what first
        - confined space rule
        - manhole work what check
        - closed space before go check what
  - cite: 제619조제3항
    answer: 작업이 종료될 때까지 제2항 각 호의 내용을 해당 작업장 출입구에 게시
    asked: rarely
    ko:
      topic: 밀폐공간 확인내용 게시
      summary: 밀폐공간 작업 전 확인한 내용은 작업이 끝날 때까지 출입구에 게시해야 합니다.
      questions:
        - 밀폐공간 허가서는 어디에 붙이나요?
        - 맨홀 입구에 작업 내용 게시해야 돼?
        - 밀폐작업 현황판
        - 측정 결과 입구에 붙이기
        - 밀폐 허가서 사무실에 둬도 되나
        - 밀폐공간 게시물 언제까지
        - 탱크 입구 작업자 명단 부착
    zh:
      topic: 张贴密闭空间确认内容
      summary: 密闭空间作业前确认的内容，必须张贴在出入口，直到作业结束。
      questions:
        - 有限空间作业票贴在哪里
        - 井口要挂作业内容吗
        - 密闭空间许可证 张贴
        - 受限空间许可证放办公室行吗
        - 罐口贴的检测结果和名单要贴到什么时候
    en:
      topic: Posting the confined space checks
      summary: What was checked before confined space work must be posted at the entrance until the work ends.
      questions:
        - where to post the confined space permit
        - must job details be shown at the manhole opening
        - entry permit display
        - can the tank permit stay in the office
        - how long do gas results and names stay up at the entrance
  - cite: 제619조의2제1항
    answer: 작업을 시작(작업을 일시 중단하였다가 다시 시작하는 경우를 포함한다. 이하 이 조에서 같다)하기 전에
    asked: often
    ko:
      topic: 밀폐공간 가스 측정 시기
      summary: 밀폐공간은 작업 시작 전과 잠시 멈췄다 다시 시작하기 전마다 산소와 유해가스 농도를 측정해 적정공기인지 평가해야 합니다.
      questions:
        - 밀폐공간 산소 농도는 언제 측정하나요?
        - 점심 먹고 다시 들어갈 때 또 재야 돼?
        - 맨홀 가스 측정 의무
        - 측정기 없이 탱크 들어가래요
        - 밀폐공간 재진입 측정
        - 아침에 한 번만 재면 되나
        - 잠깐 들어가는데도 산소 체크합니까
        - 어제 괜찮았으면 오늘 가스 안 재도 돼?
        - 쉬고 나서 농도 재측정
        - 피트 들어가기 전 가스 찍기
    zh:
      topic: 密闭空间何时测气体
      summary: 密闭空间在开始作业前，以及每次暂停后重新开始前，都必须测定氧气和有害气体浓度，评估是否为适宜空气。
      questions:
        - 密闭空间什么时候测氧气
        - 吃完午饭再下井还要重测吗
        - 下井 测气体
        - 没有检测仪就叫我进罐
        - 早上测一次管一天行不行
        - 只进去一会儿也得测气吗
        - 下井要测气吗
        - 啥时候测氧
        - 不测气能下吗
        - 进罐要测氧吗
        - 再下井还测吗
    en:
      topic: When to test confined space air
      summary: In a confined space, oxygen and harmful gas levels must be measured to judge whether the air is acceptable before work starts and each time before restarting after a pause.
      questions:
        - when do we test oxygen in a confined space
        - test again after lunch before going back in?
        - manhole gas test
        - told to enter the tank with no gas meter
        - is one reading in the morning enough
        - air was fine yesterday can we skip the check today
        - oxygen check when
        - manhole need gas check?
        - no gas check go in?
        - after break check oxygen again?
        - tank air test need?
  - cite: 제619조의2제1항
    answer: 측정 및 평가에 관한 지식과 실무경험이 있는 자를 지정
    asked: sometimes
    ko:
      topic: 밀폐공간 가스 측정자
      summary: 밀폐공간의 산소·유해가스는 측정과 평가에 관한 지식과 실무경험이 있는 사람을 지정해 측정하게 해야 합니다.
      questions:
        - 밀폐공간 가스 측정은 누가 하나요?
        - 산소 측정 자격증 있어야 돼?
        - 농도 측정자 요건
        - 신입한테 가스 재라고 해도 되나
        - 반장이 맨홀 측정해도 됩니까
        - 밀폐 측정 담당 지정
        - 안전관리자만 산소 잴 수 있나
    zh:
      topic: 密闭空间由谁测气体
      summary: 密闭空间的氧气和有害气体，必须指定具备测定和评估方面知识及实际经验的人来测定。
      questions:
        - 有限空间气体由谁来测
        - 测氧气要有证吗
        - 气体检测人 条件
        - 让新来的测井里的气行吗
        - 班长能测气还是只能安全员测
    en:
      topic: Who tests confined space air
      summary: A person with knowledge and practical experience of measuring and evaluating must be designated to measure oxygen and harmful gas in a confined space.
      questions:
        - who does the gas test for a confined space
        - do I need a certificate to measure oxygen
        - gas tester qualification
        - can the new guy take the manhole readings
        - can foreman check the air or only safety manager
  - cite: 제619조의2제3항
    answer: 작업장을 환기시키거나, 근로자에게 공기호흡기 또는 송기마스크를 지급하여 착용
    asked: sometimes
    ko:
      topic: 측정값이 나쁠 때
      summary: 측정 결과 적정공기가 아니면 환기하거나 공기호흡기 또는 송기마스크를 지급해 착용하게 하는 등의 조치를 해야 합니다.
      questions:
        - 측정 결과가 기준을 벗어나면 어떻게 하나요?
        - 산소 낮게 나왔는데 방독면 쓰고 들어가도 돼?
        - 적정공기 아닐 때 조치
        - 맨홀 가스 수치 높으면
        - 산소 부족한 데 방진마스크로 되나
        - 밀폐공간 무슨 마스크 써
        - 가스 기준 초과인데 작업해야 해요
    zh:
      topic: 气体测定不合格时
      summary: 测定结果不是适宜空气时，必须采取通风，或发放空气呼吸器或送风式面罩并让工人佩戴等措施。
      questions:
        - 气体测出来不合格怎么办
        - 氧气低戴防毒面具能下去吗
        - 气体超标 措施
        - 缺氧的地方戴防尘口罩管用吗
        - 井里数值高还得干活要戴什么
        - 密闭空间空气不好用哪种呼吸器
    en:
      topic: When the air reading is bad
      summary: If the measurement shows the air is not acceptable, steps must be taken such as ventilating, or giving workers self-contained breathing apparatus or supplied-air masks and making them wear it.
      questions:
        - gas test failed what do we do
        - oxygen is low can I go in with a cartridge gas mask
        - bad air reading
        - is a dust mask any good where oxygen is short
        - manhole gas over the limit but we have to work
        - which mask for confined space with bad air
  - cite: 제620조제1항
    answer: 작업을 시작하기 전과 작업 중에 해당 작업장을 적정공기 상태가 유지되도록 환기
    asked: often
    ko:
      topic: 밀폐공간 환기
      summary: 밀폐공간은 작업 전과 작업 중에 적정공기가 유지되도록 환기해야 합니다. 폭발·산화 위험 등으로 환기할 수 없거나 매우 곤란하면 공기호흡기나 송기마스크를 착용하게 해야 합니다.
      questions:
        - 밀폐공간은 언제 환기해야 하나요?
        - 맨홀 작업 중에도 송풍기 틀어야 돼?
        - 밀폐공간 환기 기준
        - 뚜껑만 열어두면 환기 되나
        - 시끄럽다고 배풍기 끄래요
        - 탱크 안 팬 계속 돌려야 합니까
        - 환기 못 하는 밀폐공간은 어떡해
        - 들어가기 전에만 바람 넣으면 돼?
        - 지하 피트 방수 급기팬
        - 저수조 작업 환풍기 의무
    zh:
      topic: 密闭空间通风
      summary: 密闭空间在作业前和作业中必须通风，以保持适宜空气。因爆炸、氧化危险等无法通风或通风非常困难时，必须让工人佩戴空气呼吸器或送风式面罩。
      questions:
        - 密闭空间什么时候要通风
        - 井下干活时鼓风机要一直开吗
        - 有限空间 通风
        - 光打开井盖算通风吗
        - 嫌吵让把罐里的风机关了
        - 没法通风的受限空间怎么办
        - 下井要通风吗
        - 罐里要风机吗
        - 井下没风机
        - 井下风机能关吗
        - 不通风能下井吗
    en:
      topic: Confined space ventilation
      summary: A confined space must be ventilated before and during work to keep the air acceptable. If ventilation is impossible or very difficult because of a risk of explosion, oxidation or the like, workers must be made to wear self-contained breathing apparatus or supplied-air masks.
      questions:
        - when must a confined space be ventilated
        - keep the blower running while we work in the manhole?
        - confined space fan
        - is just opening the cover enough airing
        - they want the tank fan off because of noise
        - what if the confined space cannot be ventilated
        - manhole need fan?
        - tank no fan ok?
        - manhole fan off ok?
        - tank fan always on?
        - inside tank need air blow?
  - cite: 제621조
    answer: 입장시킬 때와 퇴장시킬 때마다 인원을 점검
    asked: sometimes
    ko:
      topic: 밀폐공간 인원 점검
      summary: 밀폐공간에 들어갈 때와 나올 때마다 인원을 점검해야 합니다.
      questions:
        - 밀폐공간 출입 인원을 확인해야 하나요?
        - 맨홀 들어간 사람 수 세야 돼?
        - 밀폐공간 출입 명부
        - 탱크에서 다 나왔는지 체크
        - 입출입 인원 파악
        - 밀폐작업 인원 점검 시기
        - 피트 드나들 때마다 머릿수 확인
    zh:
      topic: 密闭空间清点人数
      summary: 每次进入和离开密闭空间时，都必须清点人数。
      questions:
        - 进出密闭空间要点人数吗
        - 有限空间 清点人员
        - 下井几个人上来几个人要数吗
        - 怎么确认罐里的人都出来了
        - 每回进出地坑都得点名？
    en:
      topic: Confined space headcount
      summary: People must be counted every time they enter and leave a confined space.
      questions:
        - must we count people going in a confined space
        - manhole headcount
        - check that everyone came out of the tank?
        - roll call each time in and out of the pit
        - when to count the confined space crew
  - cite: 제622조제1항
    answer: 출입금지 표지를 밀폐공간 근처의 보기 쉬운 장소에 게시
    asked: sometimes
    ko:
      topic: 밀폐공간 출입금지 표지
      summary: 밀폐공간은 미리 파악해 관계 근로자 외 출입을 금지하고, 근처 잘 보이는 곳에 출입금지 표지를 붙여야 합니다.
      questions:
        - 밀폐공간에 경고 표지를 붙여야 하나요?
        - 질식위험 표지판
        - 맨홀에 아무나 들어가도 돼?
        - 밀폐공간 출입 통제
        - 작업 안 하는 피트도 출입금지 붙이나
        - 저수조 입구 경고문
        - 밀폐구역 관계자 외 출입
    zh:
      topic: 密闭空间禁止入内标志
      summary: 必须事先查明密闭空间，禁止相关工人以外的人进入，并在附近显眼处张贴禁止入内标志。
      questions:
        - 密闭空间要挂警示牌吗
        - 窒息危险 标志牌
        - 检查井是不是谁都能下
        - 没在施工的地坑也要贴禁止入内吗
        - 蓄水池入口要写闲人免进吗
    en:
      topic: Confined space no-entry sign
      summary: Confined spaces must be identified in advance, entry by anyone but the workers concerned must be banned, and a no-entry sign must be posted nearby where it is easy to see.
      questions:
        - does a confined space need a warning sign
        - suffocation danger sign
        - can just anybody go down the manhole
        - keep out notice on a pit nobody is working in?
        - authorized people only sign at water tank hatch
  - cite: 제623조제1항
    answer: 감시인을 지정하여 밀폐공간 외부에 배치하여야 한다
    asked: often
    ko:
      topic: 밀폐공간 감시인
      summary: 밀폐공간 작업 동안에는 작업상황을 지켜볼 감시인을 지정해 바깥에 배치해야 합니다.
      questions:
        - 밀폐공간 작업에 감시인이 필요한가요?
        - 맨홀에 혼자 들어가도 돼?
        - 밀폐공간 감시자 배치
        - 밖에 지키는 사람 없이 탱크 작업
        - 감시인도 같이 들어가서 일하래요
        - 밀폐작업 2인 1조인가
        - 감시인 잠깐 자리 비워도 됩니까
        - 정화조 위에서 봐주는 사람
        - 피트 단독 작업
        - 밀폐 감시원 어디 서 있어야 해
    zh:
      topic: 密闭空间监护人
      summary: 密闭空间作业期间，必须指定监视作业情况的监护人，并安排在外面。
      questions:
        - 密闭空间作业要有监护人吗
        - 一个人下井行不行
        - 有限空间 监护人
        - 进罐干活外面没人看着
        - 叫看井口的人也一起下去干
        - 监护人能离开一会儿吗
        - 能自己下井吗
        - 井口要留人吗
        - 下井没人看着
        - 一个人能进罐吗
        - 下井要人守吗
    en:
      topic: Confined space attendant
      summary: During confined space work, an attendant must be designated to watch the work and be stationed outside.
      questions:
        - do we need a watcher for confined space work
        - can I go down the manhole alone
        - hole watch
        - working in tank with nobody outside
        - boss tells the standby man to come in and work too
        - can the top man leave for a few minutes
        - manhole alone ok?
        - tank one person ok?
        - manhole need man outside?
        - nobody watch outside tank
        - who watch manhole work
  - cite: 제623조제2항
    answer: 구조요청 등 필요한 조치를 한 후 이를 즉시 관리감독자에게 알려야 한다
    asked: sometimes
    ko:
      topic: 감시인이 할 일
      summary: 밀폐공간 안 작업자에게 이상이 생기면 감시인은 구조요청 등 필요한 조치를 한 뒤 즉시 관리감독자에게 알려야 합니다.
      questions:
        - 밀폐공간 감시인은 이상이 생기면 무엇을 하나요?
        - 맨홀 안 사람이 대답이 없어요
        - 밀폐 감시인 임무
        - 감시 중 사고 나면 누구한테 보고
        - 감시자 역할이 뭐야
        - 탱크 안 작업자 이상할 때 연락 순서
        - 감시인 구조 요청
    zh:
      topic: 监护人要做的事
      summary: 密闭空间内的作业人员出现异常时，监护人必须采取请求救援等必要措施，然后立即报告管理监督人员。
      questions:
        - 里面的人出状况监护人该做什么
        - 井下的人喊了不答应
        - 有限空间监护人 职责
        - 我在罐口看着出事了先找谁
        - 看井口的发现不对劲要向谁报告
    en:
      topic: What the attendant must do
      summary: If something goes wrong with a worker inside a confined space, the attendant must take the needed steps, such as calling for rescue, and then tell the supervisor at once.
      questions:
        - what does the confined space attendant do if something goes wrong
        - man in the manhole is not answering
        - hole watch duties
        - I am the watcher who do I report an accident to
        - worker in tank acting strange who to call first
  - cite: 제623조제3항
    answer: 항상 연락을 취할 수 있는 설비를 설치
    asked: rarely
    ko:
      topic: 밀폐공간 연락 설비
      summary: 밀폐공간 작업 동안 안과 바깥 감시인이 항상 연락할 수 있는 설비를 설치해야 합니다.
      questions:
        - 밀폐공간 안팎 연락 수단이 필요한가요?
        - 맨홀 작업 무전기 줘야 돼?
        - 밀폐공간 통신 장비
        - 탱크 안에서 폰 안 터져요
        - 감시인이랑 소리 안 들림
        - 밀폐작업 인터폰
        - 관로 안 작업자와 교신
    zh:
      topic: 密闭空间联络设备
      summary: 密闭空间作业期间，必须设置能让里面的人与外面的监护人随时联络的设备。
      questions:
        - 密闭空间里外要有联络工具吗
        - 下井要配对讲机吗
        - 有限空间 通讯设备
        - 罐里手机没信号联系不上外面
        - 在管道里听不见监护人说话
    en:
      topic: Confined space communication
      summary: During confined space work, equipment must be installed so that those inside and the attendant outside can contact each other at all times.
      questions:
        - do we need a way to talk between inside and outside a confined space
        - should they give walkie talkie for manhole job
        - confined space radio
        - no phone signal inside the tank
        - cant hear the top man from in the pipe
  - cite: 제624조제1항
    answer: 안전대나 구명밧줄, 공기호흡기 또는 송기마스크를 지급하여 착용
    asked: sometimes
    ko:
      topic: 밀폐공간 구명밧줄
      summary: 밀폐공간에서 산소결핍이나 유해가스로 추락할 우려가 있으면 안전대나 구명밧줄, 공기호흡기 또는 송기마스크를 지급해 착용하게 해야 합니다.
      questions:
        - 맨홀에 내려갈 때 구명줄을 매야 하나요?
        - 탱크 사다리에서 가스 마시고 떨어질까 봐
        - 밀폐공간 안전대
        - 정화조 들어갈 때 몸에 로프 묶어야 돼?
        - 밀폐작업 하네스 착용
        - 질식 추락 방지
        - 깊은 피트 생명줄
    zh:
      topic: 密闭空间救生绳
      summary: 在密闭空间有因缺氧或有害气体而坠落的危险时，必须发放安全带或救生绳，以及空气呼吸器或送风式面罩，并让工人佩戴。
      questions:
        - 下井要系救生绳吗
        - 密闭空间 安全带
        - 怕爬罐里梯子时被气熏晕掉下去
        - 下化粪池腰上要拴绳子吗
        - 深坑缺氧可能摔下去要发什么
    en:
      topic: Confined space lifeline
      summary: If there is a risk of falling in a confined space because of lack of oxygen or harmful gas, workers must be given a safety harness or lifeline, and self-contained breathing apparatus or a supplied-air mask, and made to wear them.
      questions:
        - need a lifeline to climb down a manhole?
        - confined space harness
        - afraid gas knocks me off the ladder in the tank
        - tie a rope on me to enter septic tank?
        - deep pit with low oxygen what stops me falling
  - cite: 제625조
    answer: 공기호흡기 또는 송기마스크, 사다리 및 섬유로프 등
    asked: sometimes
    ko:
      topic: 밀폐공간 구조 장비
      summary: 밀폐공간 작업에는 공기호흡기나 송기마스크, 사다리, 섬유로프 등 비상시 대피·구출 기구를 갖춰 두어야 합니다.
      questions:
        - 밀폐공간 작업에 어떤 구조 장비를 둬야 하나요?
        - 맨홀 삼각대 있어야 돼?
        - 밀폐공간 비상 장비 목록
        - 공기호흡기 현장에 비치 의무
        - 탱크 작업 구출용 로프
        - 대피용 기구
        - 질식 사고 대비 준비물
    zh:
      topic: 密闭空间救援器材
      summary: 密闭空间作业时，必须备好空气呼吸器或送风式面罩、梯子、纤维绳等紧急时撤离、救人用的器具。
      questions:
        - 密闭空间作业要备哪些救援器材
        - 井口要架三脚架吗
        - 有限空间 应急装备
        - 现场必须放着空气呼吸器备用吗
        - 进罐干活要准备救人的绳子梯子吗
    en:
      topic: Confined space rescue equipment
      summary: For confined space work, emergency escape and rescue equipment must be kept ready, such as self-contained breathing apparatus or supplied-air masks, ladders and fibre ropes.
      questions:
        - what rescue gear must be ready for confined space work
        - need a tripod at the manhole?
        - confined space emergency kit
        - must SCBA be kept on standby at site
        - rope and ladder to get people out of the tank required?
  - cite: 제629조제1항
    answer: 통풍이 충분하지 않은 장소에서 용접ㆍ용단 작업을 하는 경우
    asked: sometimes
    ko:
      topic: 탱크 안 용접 질식 예방
      summary: 탱크 안 등 통풍이 부족한 곳에서 용접·용단할 때는 가스농도(아르곤 등을 쓰면 산소농도)를 측정하고 환기해 적정공기를 유지해야 하며, 어려우면 공기호흡기나 송기마스크를 써야 합니다.
      questions:
        - 탱크 안에서 용접할 때 질식은 어떻게 막나요?
        - 배관 속 알곤 용접 산소 재야 돼?
        - 아르곤 퍼지 질식
        - 환기 안 되는 데서 티그 용접
        - 밀폐공간 용접 송기마스크
        - 보일러 내부 용단 공기
        - 좁은 피트 CO2 용접 숨 막혀요
    zh:
      topic: 罐内焊接防窒息
      summary: 在罐内等通风不足的场所焊接、熔割时，必须测定气体浓度（使用氩气等时测氧气浓度）并通风，保持适宜空气；难以做到时，必须使用空气呼吸器或送风式面罩。
      questions:
        - 罐里烧焊怎么防窒息
        - 管道里氩弧焊要测氧气吗
        - 充氩 缺氧
        - 不通风的地方电焊要戴送风面罩吗
        - 小坑里打二保焊憋得慌
        - 锅炉里面气割空气有什么要求
    en:
      topic: Suffocation when welding in tanks
      summary: When welding or flame cutting in a poorly ventilated place such as inside a tank, the gas level (the oxygen level if argon or the like is used) must be measured and the place ventilated to keep the air acceptable; if that is difficult, self-contained breathing apparatus or a supplied-air mask must be used.
      questions:
        - how to avoid suffocating when welding inside a tank
        - TIG inside a pipe do we check oxygen
        - argon purge suffocation
        - welding where there is no airflow need airline mask?
        - hard to breathe doing CO2 welding in a small pit
        - air rules for torch cutting inside a boiler
  - cite: 제634조제1항
    answer: 해당 가스가 들어오지 않도록 차단할 것
    asked: rarely
    ko:
      topic: 지하 가스배관 공사
      summary: 지하실·맨홀 등 통풍이 부족한 곳에서 가스배관을 떼거나 붙일 때는 가스를 차단하고, 환기하거나 공기호흡기·송기마스크를 착용하게 해야 합니다.
      questions:
        - 지하실에서 가스관을 해체할 때 어떻게 하나요?
        - 맨홀 안 가스배관 연결
        - 가스 안 잠그고 관 교체해도 돼?
        - 지하 도시가스 배관 공사 환기
        - 가스관 철거 질식 예방
        - 통풍 안 되는 곳 가스관 부착
        - 밸브실 가스 차단 후 작업
    zh:
      topic: 地下燃气管道施工
      summary: 在地下室、人孔等通风不足的场所拆卸或安装燃气管道时，必须切断燃气，并且进行通风或让工人佩戴空气呼吸器或送风式面罩。
      questions:
        - 地下室拆煤气管要怎么做
        - 井里 接燃气管
        - 不关气就换管子行吗
        - 地下改天然气管道要通风吗
        - 不透风的阀门井里装燃气管怎么防窒息
    en:
      topic: Gas pipe work underground
      summary: When removing or fitting gas pipes in a poorly ventilated place such as a basement or manhole, the gas must be shut off, and either the place must be ventilated or workers made to wear self-contained breathing apparatus or supplied-air masks.
      questions:
        - how to take out a gas pipe in a basement
        - manhole gas piping
        - can we swap the pipe without shutting the gas
        - ventilation for city gas line work underground
        - connecting gas line in a valve room with no airflow
  - cite: 제639조제1항
    answer: 즉시 작업을 중단시키고 해당 근로자를 대피하도록 하여야 한다
    asked: sometimes
    ko:
      topic: 밀폐공간 대피
      summary: 밀폐공간에서 질식·화재·폭발 우려가 있으면 즉시 작업을 중단하고 대피시켜야 합니다.
      questions:
        - 밀폐공간 작업 중 경보가 울리면 어떻게 하나요?
        - 맨홀 안에서 어지러운데 나가도 돼?
        - 밀폐공간 작업중지
        - 탱크 안 가스 냄새 나는데 마저 하래요
        - 측정기 삑삑거리면 대피?
        - 피트에서 숨이 답답해요
        - 질식 위험 시 철수
    zh:
      topic: 从密闭空间撤离
      summary: 密闭空间有窒息、火灾、爆炸危险时，必须立即中止作业并让工人撤离。
      questions:
        - 密闭空间干活时报警器响了怎么办
        - 在井里头晕能上去吗
        - 有限空间 停工撤离
        - 罐里有煤气味还让干完再走
        - 坑里喘不上气要不要马上出来
    en:
      topic: Getting out of a confined space
      summary: If there is a risk of suffocation, fire or explosion in a confined space, work must be stopped at once and workers evacuated.
      questions:
        - gas alarm goes off in confined space what do I do
        - dizzy in the manhole can I get out
        - confined space evacuation
        - smell gas in the tank but boss says finish first
        - detector keeps beeping in the pit should we leave
  - cite: 제639조제2항
    answer: 적정공기 상태임이 확인될 때까지
    asked: rarely
    ko:
      topic: 대피 후 재출입
      summary: 밀폐공간에서 대피한 뒤에는 적정공기가 확인될 때까지 관계자 외 출입을 금지하고 이를 게시해야 합니다.
      questions:
        - 대피한 밀폐공간에 언제 다시 들어가나요?
        - 알람 울려 나왔는데 공구 가지러 가도 돼?
        - 대피 후 재진입 조건
        - 가스 찼던 맨홀 출입 막기
        - 냄새 빠지면 다시 들어가도 되나
        - 질식 위험 후 출입금지 해제
        - 철수한 탱크 작업 재개
    zh:
      topic: 撤离后再次进入
      summary: 从密闭空间撤离后，在确认空气适宜之前，必须禁止相关人员以外的人进入，并张贴告示说明。
      questions:
        - 撤出来以后什么时候能再进密闭空间
        - 报警跑出来了能回井里拿工具吗
        - 撤离后 再进入
        - 味散了就可以再下去吗
        - 人撤走的罐要封到啥时候
    en:
      topic: Going back in after evacuation
      summary: After evacuating a confined space, entry by anyone but the people concerned must be banned until the air is confirmed acceptable, and a notice saying so must be posted.
      questions:
        - when can we go back into a confined space after evacuating
        - came out for the alarm can I fetch my tools
        - re-entry after evacuation
        - smell is gone ok to go down again?
        - how long must the gassed manhole stay blocked off
  - cite: 제640조
    answer: 6개월에 1회 이상
    asked: sometimes
    ko:
      topic: 밀폐공간 구조훈련
      summary: 밀폐공간 작업자에게 비상연락, 구조장비 사용, 호흡보호구 착용, 응급처치 훈련을 6개월에 1회 이상 하고 기록을 보존해야 합니다.
      questions:
        - 밀폐공간 구조훈련은 얼마나 자주 하나요?
        - 긴급 구조훈련 주기
        - 질식 대응 훈련 1년에 한 번 돼?
        - 밀폐공간 비상 훈련 기록
        - 맨홀 구출 연습 의무
        - 반기마다 밀폐 훈련?
        - 공기호흡기 착용 훈련 횟수
    zh:
      topic: 密闭空间救援演练
      summary: 必须对密闭空间作业人员每6个月进行1次以上（含）紧急联络、救援器材使用、呼吸防护具佩戴和急救的训练，并保存记录。
      questions:
        - 密闭空间救援演练多久一次
        - 有限空间 演练周期
        - 窒息应急演习一年一回够吗
        - 井下救人训练要留记录吗
        - 戴空气呼吸器的训练是半年一次吗
    en:
      topic: Confined space rescue drills
      summary: Confined space workers must be trained in emergency contact, using rescue equipment, wearing respirators and first aid 1 or more times every 6 months, and records must be kept.
      questions:
        - how often are confined space rescue drills
        - rescue drill frequency
        - is suffocation emergency training once a year enough
        - keep records of manhole rescue practice?
        - SCBA wearing drill every half year?
  - cite: 제641조
    answer: 작업을 시작할 때마다 사전에
    asked: sometimes
    ko:
      topic: 밀폐공간 작업 전 교육
      summary: 밀폐공간 작업을 시작할 때마다 작업자와 감시인에게 농도 측정, 환기 등 안전한 작업방법, 보호구 사용법, 응급조치, 비상연락처와 구출 방법을 알려야 합니다.
      questions:
        - 밀폐공간 작업 전에 무엇을 알려줘야 하나요?
        - 맨홀 들어갈 때마다 교육해야 돼?
        - 밀폐작업 TBM 내용
        - 아무 설명 없이 탱크 들어가래요
        - 감시인도 사전 교육 받나
        - 질식 예방 작업방법 주지
        - 밀폐공간 비상연락처 안내
    zh:
      topic: 密闭空间作业前交底
      summary: 每次开始密闭空间作业时，都必须向作业人员和监护人告知浓度测定、通风等安全作业方法、防护用品用法、急救措施、紧急联系方式和救人方法。
      questions:
        - 密闭空间开工前要跟工人讲什么
        - 每次下井都要交底吗
        - 有限空间 班前教育
        - 啥也不讲就让我进罐
        - 监护人也要听安全交底吗
    en:
      topic: Briefing before confined space work
      summary: Each time confined space work starts, workers and the attendant must be told about measuring gas levels, safe work methods such as ventilation, how to use protective gear, first aid, emergency contacts and how to rescue.
      questions:
        - what must they tell us before confined space work
        - briefing every time we go in the manhole?
        - confined space TBM
        - sent into the tank with no explanation
        - does the watcher get the toolbox talk too
  - cite: 제642조
    answer: 즉시 의사의 진찰이나 처치를 받도록 하여야 한다
    asked: rarely
    ko:
      topic: 질식·가스중독 진료
      summary: 산소결핍증이 있거나 유해가스에 중독되면 즉시 의사의 진찰이나 처치를 받게 해야 합니다.
      questions:
        - 가스를 마신 근로자는 병원에 보내야 하나요?
        - 맨홀에서 나와 토하는데 쉬면 된대요
        - 가스 중독 진료
        - 갈탄 가스 마시고 머리 아파요
        - 기절했다 깼는데 병원 안 가도 돼?
        - 산소결핍증 처치
        - 질식 증상 후 의사 진찰
    zh:
      topic: 缺氧或气体中毒就医
      summary: 出现缺氧症或有害气体中毒时，必须立即让其接受医生的诊察或处置。
      questions:
        - 吸了毒气的工人要送医院吗
        - 从井里上来就吐老板说歇歇就好
        - 气体中毒 就医
        - 被养护的煤烟熏得头疼要看医生吗
        - 缺氧晕倒又醒了不去医院行吗
    en:
      topic: Doctor after gas poisoning or low oxygen
      summary: A worker who has oxygen deficiency illness or is poisoned by harmful gas must be examined or treated by a doctor at once.
      questions:
        - must a worker who breathed gas go to hospital
        - vomiting after the manhole boss says just rest
        - gas poisoning doctor
        - headache from coal fumes should I get checked
        - passed out from low oxygen and woke up can he skip the clinic
  - cite: 제643조제1항
    answer: 구출작업에 종사하는 근로자에게 공기호흡기 또는 송기마스크를 지급하여 착용
    asked: often
    ko:
      topic: 밀폐공간 구조 시 호흡기
      summary: 밀폐공간에서 쓰러진 사람을 구하러 들어가는 사람은 공기호흡기나 송기마스크를 착용해야 합니다.
      questions:
        - 밀폐공간에서 쓰러진 동료를 구하러 들어가도 되나요?
        - 맨홀에 사람 쓰러졌어요
        - 숨 참고 들어가서 꺼내도 돼?
        - 질식자 구조 보호구
        - 구하러 갈 때 방독면이면 되나
        - 탱크 안 동료 의식 없음 구출
        - 정화조에 빠진 사람 구조
        - 밀폐공간 구출 송기마스크
        - 구조하다 같이 질식 안 하려면
        - 맨몸으로 구조 들어가기
    zh:
      topic: 进密闭空间救人须戴呼吸器
      summary: 进入密闭空间救助倒下者的人，必须佩戴空气呼吸器或送风式面罩。
      questions:
        - 工友倒在密闭空间里能进去救吗
        - 有人晕倒在井下了
        - 憋口气下去把人拉上来行不行
        - 窒息救人 呼吸器
        - 进罐救人戴防毒面具可以吗
        - 人掉化粪池里昏了怎么救
        - 井下有人晕了
        - 能下井救人吗
        - 下井救人戴啥
        - 罐里人倒了咋救
        - 人闷在井里了
    en:
      topic: Breathing gear for rescuers
      summary: Anyone who enters a confined space to rescue a collapsed person must wear self-contained breathing apparatus or a supplied-air mask.
      questions:
        - coworker collapsed in confined space can I go in for him
        - man down in manhole
        - can I hold my breath and pull him out
        - is a gas mask enough to go in and rescue
        - friend unconscious inside tank what must I wear to save him
        - someone passed out in the septic tank
        - friend no wake in manhole
        - go in tank help him?
        - manhole rescue wear what
        - man sleep inside tank no move
        - how save man in manhole
  - cite: 제559조제4항
    answer: 31도 이상이 되는 작업장소에서의 장시간 작업
    asked: often
    ko:
      topic: 폭염작업 기준 온도
      summary: 폭염작업은 폭염으로 체감온도가 31도 이상 되는 곳에서 장시간 하는 작업입니다.
      questions:
        - 폭염작업은 몇 도부터인가요?
        - 폭염작업 정의
        - 체감온도 31도 기준
        - 30도면 폭염 작업이야?
        - 더위 규정 몇 도부터 적용
        - 실내도 폭염작업에 들어가나
        - 폭염 기준이 기온이야 체감온도야
        - 혹서기 작업 온도 기준
        - 얼마나 더워야 법 적용돼요
        - 온열질환 조치 시작 온도
    zh:
      topic: 酷暑作业的温度标准
      summary: 酷暑作业是指在因酷暑而体感温度达到31度以上（含）的场所长时间进行的作业。
      questions:
        - 多少度算高温天作业
        - 酷暑作业 定义
        - 30度算不算酷暑作业
        - 防暑规定从几度开始
        - 看的是气温还是体感温度
        - 室内很热也算酷暑作业吗
        - 几度算高温
        - 啥叫高温作业
        - 31度算高温吗
        - 高温标准几度
        - 多热算酷暑
    en:
      topic: Temperature for heat-wave work
      summary: Heat-wave work is work done for a long time in a place where a heat wave brings the feels-like temperature to 31 degrees or more.
      questions:
        - from what temperature is it heat wave work
        - heat wave work definition
        - does 30 degrees count as hot weather work
        - when do the summer heat rules start
        - is it air temperature or feels like that counts
        - can indoor work be heatwave work
        - how many degree is hot
        - heat wave what degree
        - 31 degree heat work?
        - what is heat work
        - hot rule start what degree
  - cite: 제560조제3항
    answer: 매 2시간 이내에 20분 이상의 휴식을 주어야 한다
    asked: often
    ko:
      topic: 체감 33도 휴식 시간
      summary: 체감온도 33도 이상에서 폭염작업을 하면 2시간 이내마다 20분 이상 쉬게 해야 합니다. 작업 성질상 휴식이 매우 곤란해 개인용 냉방·통풍장치나 보냉장구 등으로 체온 상승을 줄인 경우만 예외입니다.
      questions:
        - 폭염 때 휴식시간은 얼마나 줘야 하나요?
        - 33도 넘으면 몇 분 쉬어?
        - 폭염 의무 휴식
        - 체감 35도인데 안 쉬고 일 시켜요
        - 2시간마다 20분 맞아요?
        - 더운 날 쉬는 시간 법
        - 타설 중이라 못 쉬는데 얼음조끼 주면 돼?
        - 폭염경보에 계속 일해도 됩니까
        - 한여름 땡볕 몇 시간마다 휴식
        - 무더위 휴식시간제
    zh:
      topic: 体感33度时的休息时间
      summary: 在体感温度33度以上（含）进行酷暑作业时，必须每2小时以内让工人休息20分钟以上（含）。只有因作业性质很难休息，并用个人降温、通风装置或保冷用具等减少了体温上升的情形除外。
      questions:
        - 高温天要给多长休息时间
        - 超过33度歇几分钟
        - 高温 强制休息
        - 体感35度还不让歇
        - 天热每2小时休20分钟是真的吗
        - 打混凝土停不下来发冰背心就可以不休息吗
        - 天热能歇吗
        - 高温歇多久
        - 太热不让休息
        - 35度能休息吗
        - 天热多久歇一次
    en:
      topic: Rest breaks at feels-like 33 degrees
      summary: For heat-wave work at a feels-like temperature of 33 degrees or more, workers must be given 20 minutes or more of rest at least every 2 hours. The only exception is when the nature of the work makes rest very difficult and the rise in body temperature is reduced with personal cooling or ventilation devices, cooling gear or the like.
      questions:
        - how much break time in a heat wave
        - over 33 degrees how many minutes rest
        - mandatory heat break
        - feels like 35 and they dont let us stop
        - is it 20 min every 2 hours when hot
        - cant stop the concrete pour is an ice vest ok instead of rest
        - very hot can rest?
        - hot day rest how long
        - too hot no break
        - 35 degree rest time
        - hot rest how many minute
  - cite: 제560조제2항
    answer: 근로자가 폭염작업을 하는 경우에는 다음 각 호의 어느 하나 이상에 해당하는 조치를 해야 한다
    asked: often
    ko:
      topic: 폭염작업 조치
      summary: 폭염작업에는 냉방·통풍장치 가동, 작업시간대 조정, 적절한 휴식 중 하나 이상을 해야 합니다. 냉방이나 시간 조정을 하고도 폭염작업에 해당하면 휴식을 줘야 합니다.
      questions:
        - 폭염 때 사업주는 어떤 조치를 해야 하나요?
        - 체감 31도 넘으면 뭐 해줘야 돼
        - 폭염 대책 의무
        - 찜통인데 선풍기도 없어요
        - 더우면 작업 시간 바꿔야 하나
        - 32도인데 쉬게 해줘야 합니까
        - 여름 현장 냉풍기 설치
        - 조기 출근으로 폭염 피하기
        - 선풍기 틀어도 더우면 휴식 줘야 돼?
        - 지하층 너무 더운데 회사가 할 일
    zh:
      topic: 酷暑作业的措施
      summary: 酷暑作业时，必须采取开动降温或通风装置、调整作业时间段、适当休息中的至少一项。降温或调整时间后仍属于酷暑作业的，必须给予休息。
      questions:
        - 高温天老板要采取什么措施
        - 体感过了31度公司得做什么
        - 防暑降温 措施
        - 热得像蒸笼连个风扇都没有
        - 天太热要不要改成早上工
        - 32度要让我们歇吗
        - 太热了怎么办
        - 天热老板管吗
        - 太热没风扇
        - 天热能改时间吗
        - 高温有啥措施
    en:
      topic: Measures for heat-wave work
      summary: "For heat-wave work, one or more of these must be done: running cooling or ventilation equipment, adjusting working hours, or giving suitable rest. If it is still heat-wave work after cooling or changing the hours, rest must be given."
      questions:
        - what must the employer do in a heat wave
        - feels like over 31 what should company provide
        - hot weather measures
        - like an oven here and not even a fan
        - should they shift our hours earlier when its hot
        - 32 degrees do we get rest
        - too hot what do
        - very hot no fan
        - hot day boss do what
        - hot day change work time?
        - hot weather rule
  - cite: 제562조제2항제1호
    answer: 온ㆍ습도계 등 온도ㆍ습도를 측정하는 기기를 상시 갖추어 둘 것
    asked: sometimes
    ko:
      topic: 폭염 온습도계 비치
      summary: 폭염작업이 예상되는 장소에는 온·습도계 등 측정기기를 항상 갖춰 두어야 합니다.
      questions:
        - 현장에 온습도계를 둬야 하나요?
        - 여름에 온도계 없는 현장
        - 체감온도계 비치 의무
        - 폭염 측정기 사야 돼?
        - 작업장 습도계 설치
        - 더위 재는 기계 어디 두나
        - 혹서기 온도계 상시 비치
    zh:
      topic: 酷暑时配备温湿度计
      summary: 预计会有酷暑作业的场所，必须常备温湿度计等测量仪器。
      questions:
        - 工地要放温湿度计吗
        - 夏天现场连个温度计都没有
        - 温湿度计 配备
        - 测体感温度的仪器必须买吗
        - 高温季节温度表要一直放在作业点吗
    en:
      topic: Thermometer and hygrometer on site
      summary: Measuring devices such as a thermometer and hygrometer must always be kept where heat-wave work is expected.
      questions:
        - must the site have a temperature and humidity meter
        - no thermometer on our site in summer
        - heat meter required
        - do we have to buy a hygrometer for hot season
        - should a heat gauge always stay at the work spot
  - cite: 제562조제2항제2호
    answer: 건강장해의 증상 및 예방조치, 응급조치 요령 등에 관한 사항을 폭염작업 전에 미리 알릴 것
    asked: rarely
    ko:
      topic: 온열질환 사전 안내
      summary: 폭염작업 전에 온열질환의 증상, 예방조치, 응급조치 요령을 근로자에게 미리 알려야 합니다.
      questions:
        - 폭염작업 전에 교육을 해야 하나요?
        - 온열질환 예방 교육
        - 열사병 증상 미리 알려줘야 돼?
        - 여름 조회 때 더위 안내 의무
        - 혹서기 TBM 내용
        - 폭염 응급조치 요령 주지
        - 더위 교육 한 번도 안 받았어요
    zh:
      topic: 事先告知中暑知识
      summary: 酷暑作业前，必须事先告知工人热相关疾病的症状、预防措施和急救要领。
      questions:
        - 高温作业前要培训吗
        - 防中暑 教育
        - 中暑有什么症状公司要提前讲吗
        - 夏天早会必须说防暑和急救吗
        - 从来没人给我们讲过怎么防暑
    en:
      topic: Telling workers about heat illness
      summary: Before heat-wave work, workers must be told in advance the symptoms of heat illness, how to prevent it and first-aid steps.
      questions:
        - is training needed before working in a heat wave
        - heat illness training
        - must they tell us heatstroke signs beforehand
        - what should summer TBM say about heat
        - never got any talk about hot weather
  - cite: 제562조제2항제3호
    answer: 해당 연도 12월 31일까지 보관할 것
    asked: sometimes
    ko:
      topic: 체감온도 기록 보관
      summary: 폭염작업을 한 날마다 측정한 체감온도와 조치사항을 기록해 그해 12월 31일까지 보관해야 합니다.
      questions:
        - 체감온도 기록은 언제까지 보관하나요?
        - 폭염 일지 써야 돼?
        - 온도 기록부 보존기간
        - 더운 날 조치사항 매일 적나
        - 폭염 휴식 대장
        - 체감온도 측정 기록 의무
        - 여름 끝나면 온도 일지 버려도 되나
    zh:
      topic: 保存体感温度记录
      summary: 进行酷暑作业的每一天，都必须记录测得的体感温度和所采取的措施，并保存到当年12月31日。
      questions:
        - 体感温度记录要保存到什么时候
        - 高温 台账
        - 天热采取的措施每天都要记吗
        - 夏天过了温度记录表能扔吗
        - 酷暑日志必须写吗
    en:
      topic: Keeping heat records
      summary: For each day of heat-wave work, the measured feels-like temperature and the steps taken must be recorded and kept until December 31 (12/31) of that year.
      questions:
        - how long to keep feels like temperature records
        - heat log
        - write down what we did every hot day?
        - can I throw out the temperature sheets after summer
        - is a daily heat wave record required
  - cite: 제562조제3항
    answer: 지체 없이 사업장 소재지를 관할하는 소방관서
    asked: often
    ko:
      topic: 열사병 의심 시 신고
      summary: 폭염·고열작업으로 열사병 등이 생겼거나 의심되면 지체 없이 119 등 소방관서에 신고하는 등 필요한 조치를 해야 합니다.
      questions:
        - 열사병이 의심되면 어떻게 해야 하나요?
        - 더위 먹고 쓰러졌어요
        - 온열질환 119 신고 의무
        - 땡볕에서 동료가 헛소리해요
        - 반장이 구급차 부르지 말고 그늘에서 쉬래요
        - 일사병 환자 발생 조치
        - 더워서 어지럽고 토하는데 신고해야 돼?
        - 열탈진 의심만 돼도 119 부르나
        - 폭염에 의식 잃은 작업자
        - 더위로 경련 났을 때
    zh:
      topic: 疑似热射病时报警求救
      summary: 因酷暑、高温作业发生或疑似发生热射病等时，必须毫不迟延地采取向119等消防机关报告等必要措施。
      questions:
        - 怀疑中暑了该怎么办
        - 工友热晕倒了
        - 中暑 119
        - 大太阳底下同事开始说胡话
        - 班长说别叫救护车去阴凉处躺会儿
        - 热得头晕呕吐要打急救电话吗
        - 中暑了咋办
        - 有人中暑了
        - 热晕了咋办
        - 中暑打119吗
        - 热得想吐咋办
    en:
      topic: Calling for help for heatstroke
      summary: If heatstroke or a similar illness occurs or is suspected from heat-wave or high-heat work, the needed steps, such as reporting to the fire service on 119, must be taken without delay.
      questions:
        - what to do if I suspect heatstroke
        - coworker collapsed from the heat
        - heat stroke 119
        - guy talking nonsense after hours in the sun
        - foreman says no ambulance just lie in shade
        - dizzy and throwing up from heat should we call emergency
        - heat sick what do
        - friend faint very hot
        - hot and dizzy help
        - heat sick call 119?
        - sun make me sick vomit
  - cite: 별표 13의2
    answer: 바닥 면으로부터 약 1.2미터부터 1.5미터까지의 높이
    asked: sometimes
    ko:
      topic: 체감온도 재는 법
      summary: 체감온도는 작업장소 바닥에서 약 1.2미터부터 1.5미터 높이에서 잽니다. 옥외 이동작업 등으로 측정이 곤란하면 기상청 발표 체감온도를 쓸 수 있습니다.
      questions:
        - 체감온도는 어디서 측정하나요?
        - 온도계 다는 높이
        - 기상청 체감온도 써도 돼?
        - 사무실에서 잰 온도로 해도 되나
        - 폭염 온도 측정 방법
        - 날씨 앱 체감온도로 판단
        - 옮겨 다니는 작업 체감온도
    zh:
      topic: 体感温度的测法
      summary: 体感温度在距作业场所地面约1.2米至1.5米的高度测量。因室外流动作业等难以测量时，可以使用气象厅发布的体感温度。
      questions:
        - 体感温度在哪里测
        - 温度计 挂多高
        - 能用气象厅报的体感温度吗
        - 在办公室量的温度算数吗
        - 到处跑的室外活看天气预报的体感行不行
    en:
      topic: How to measure feels-like temperature
      summary: The feels-like temperature is measured about 1.2 meters to 1.5 meters above the floor of the work place. If measuring is difficult, as in outdoor work on the move, the feels-like temperature announced by the Korea Meteorological Administration may be used.
      questions:
        - where do we measure the feels like temperature
        - thermometer height
        - can we use the weather service heat index
        - is a reading taken in the office ok
        - we move around outside all day can we go by the weather app
  - cite: 제567조제2항
    answer: 휴식시간에 이용할 수 있는 그늘진 장소를 제공하여야 한다
    asked: often
    ko:
      topic: 옥외 작업 그늘
      summary: 폭염에 직접 노출되는 옥외 작업에는 휴식시간에 쓸 그늘진 장소를 제공해야 합니다.
      questions:
        - 야외 작업에 그늘막을 설치해야 하나요?
        - 땡볕인데 쉴 그늘이 없어요
        - 그늘막 의무
        - 슬라브 위에 천막 쳐줘야 돼?
        - 여름 옥외 쉼터
        - 도로 공사 파라솔 제공
        - 햇빛 피할 데 안 만들어줘요
        - 폭염 그늘 제공 기준
        - 뙤약볕에 앉아서 쉬래요
        - 옥상 작업 차광막 휴식처
    zh:
      topic: 室外作业的遮阴处
      summary: 直接暴露在酷暑下的室外作业，必须提供休息时可用的阴凉场所。
      questions:
        - 露天干活要搭遮阳棚吗
        - 太阳暴晒没有阴凉地方歇
        - 遮阳棚 规定
        - 楼板上要不要给支个休息的棚子
        - 夏天修路要提供遮阳伞吗
        - 没地方乘凉
        - 要搭凉棚吗
        - 太晒没阴凉
        - 要给遮阳棚吗
        - 只能晒着休息
    en:
      topic: Shade for outdoor work
      summary: For outdoor work directly exposed to a heat wave, a shaded place to use during breaks must be provided.
      questions:
        - must they put up shade for outdoor work
        - burning sun and nowhere shady to rest
        - shade tent rule
        - should there be a canopy on the slab for breaks
        - road work in summer do we get a parasol
        - no shade here
        - need shade?
        - sun strong no tent
        - rest in sun only
        - boss must give shade?
  - cite: 제571조
    answer: 소금과 깨끗한 음료수 등을 충분히 섭취할 수 있도록 갖추어 두어야 한다
    asked: often
    ko:
      topic: 물과 소금 비치
      summary: 땀을 많이 흘리는 작업 장소에는 소금과 깨끗한 음료수 등을 충분히 먹을 수 있게 갖춰 두어야 합니다.
      questions:
        - 현장에서 마실 물을 제공해야 하나요?
        - 물을 각자 사 오래요
        - 식염 포도당 비치
        - 여름에 생수 안 줘도 돼?
        - 소금 알약 의무인가
        - 땀 많이 나는 작업 식수
        - 정수기 없는 현장
        - 얼음물 이온음료 줘야 합니까
        - 작업 층에 마실 게 없어요
        - 음료수 소금 제공 규정
    zh:
      topic: 备好水和盐
      summary: 大量出汗的作业场所，必须备好盐和干净的饮用水等，让工人能充分取用。
      questions:
        - 工地要提供喝的水吗
        - 老板让我们自己买水
        - 盐片 饮用水
        - 夏天不发矿泉水可以吗
        - 出汗多的活必须给盐吗
        - 现场没有饮水机渴得不行
        - 没水喝咋办
        - 工地给水吗
        - 老板不给水喝
        - 喝水要自己买吗
        - 要发盐吗
    en:
      topic: Water and salt on site
      summary: Where workers sweat a lot, salt, clean drinking water and the like must be kept so they can take enough.
      questions:
        - does the site have to give drinking water
        - boss says buy your own water
        - salt tablets
        - no bottled water in summer is that allowed
        - sweating all day and nothing to drink here
        - must company supply salt for sweaty work
        - no drink water
        - boss give water?
        - drink water free?
        - thirsty no water
        - company give salt?
  - cite: 제572조제1항제2호
    answer: 방한모, 방한화, 방한장갑 및 방한복
    asked: sometimes
    ko:
      topic: 방한 보호구
      summary: 다량의 저온물체를 다루거나 현저히 추운 곳에서 일하면 방한모, 방한화, 방한장갑, 방한복을 지급해 착용하게 해야 합니다.
      questions:
        - 추운 곳에서 일하면 방한복을 줘야 하나요?
        - 한파에 방한장갑 회사가 주나
        - 방한용품 지급 의무
        - 영하 15도인데 방한화 안 줘요
        - 겨울 귀마개 방한모 지급
        - 냉동창고 공사 방한 장구
        - 혹한기 작업복 내 돈으로 사야 돼?
    zh:
      topic: 防寒用品
      summary: 处理大量低温物体或在极其寒冷的场所作业时，必须发放防寒帽、防寒鞋、防寒手套和防寒服，并让工人穿戴。
      questions:
        - 在很冷的地方干活要发棉衣吗
        - 防寒用品 发放
        - 零下15度不给棉鞋
        - 寒潮天棉手套棉帽是公司给吗
        - 冷库施工的防寒服要自己掏钱买吗
    en:
      topic: Cold-weather gear
      summary: When handling large amounts of cold objects or working in a very cold place, workers must be given cold-weather hats, boots, gloves and clothing and made to wear them.
      questions:
        - must they give warm clothes for work in the cold
        - winter gear
        - minus 15 and no insulated boots from company
        - who provides thermal gloves and hat in a cold snap
        - do I buy my own jacket for cold storage job
  - cite: 제563조
    answer: 근로자가 한랭작업을 하는 경우에 동상 등의 건강장해를 예방
    asked: rarely
    ko:
      topic: 한랭작업 동상 예방
      summary: 냉동고 안 작업 같은 한랭작업에는 운동·영양 지도를 하고, 더운물을 준비하고, 젖은 작업복은 즉시 갈아입게 해야 합니다.
      questions:
        - 한랭작업 때 어떤 조치를 해야 하나요?
        - 동상 예방 조치
        - 냉동고 안 작업 따뜻한 물 줘야 돼?
        - 한랭질환 대책
        - 저온창고에서 옷 젖은 채 일해요
        - 추운 작업장 온수 비치
        - 저체온 예방 사업주 의무
    zh:
      topic: 寒冷作业防冻伤
      summary: 像冷冻库内作业这样的寒冷作业，必须进行运动和营养指导，准备热水，并让工人立即换下湿的工作服。
      questions:
        - 寒冷作业要采取哪些措施
        - 冻伤 预防
        - 冷冻库里干活要给热水吗
        - 在冷库衣服湿了还接着干
        - 防止低温作业冻出病老板该做什么
    en:
      topic: Preventing frostbite in cold work
      summary: For cold work such as work inside a freezer, guidance on exercise and nutrition must be given, warm water prepared, and workers made to change wet work clothes at once.
      questions:
        - what measures are needed for cold work
        - frostbite prevention
        - should we get hot water when working in a freezer
        - working in cold room with wet clothes
        - what must employer do against hypothermia
  - cite: 제570조
    answer: 탈의시설, 목욕시설, 세탁시설 및 작업복을 말릴 수 있는 시설
    asked: rarely
    ko:
      topic: 옷 젖는 작업 시설
      summary: 작업복이 심하게 젖는 작업장에는 탈의·목욕·세탁시설과 작업복을 말릴 시설을 설치해야 합니다.
      questions:
        - 옷이 젖는 작업에는 건조시설이 필요한가요?
        - 물일 하는데 옷 말릴 데가 없어요
        - 젖은 작업복 건조기
        - 흠뻑 젖는 현장 갈아입을 곳
        - 물청소 작업 세탁시설
        - 작업복 다 젖는데 씻을 데 줘야 돼?
        - 습식 작업 옷 건조장
    zh:
      topic: 衣服会湿透的作业的设施
      summary: 工作服会严重浸湿的作业场所，必须设置更衣、洗浴、洗衣设施和晾干工作服的设施。
      questions:
        - 衣服会湿透的活要有烘干的地方吗
        - 干水活没地方晾衣服
        - 湿工作服 烘干
        - 浑身湿透要给换衣服洗澡的地方吗
        - 冲洗作业要不要配洗衣设施
    en:
      topic: Facilities when work clothes get wet
      summary: A workplace where work clothes get very wet must have changing, bathing and laundry facilities and a facility for drying work clothes.
      questions:
        - need a drying room if the job soaks our clothes?
        - wet work and nowhere to dry my gear
        - work clothes dryer
        - drenched every day should there be a place to change and wash
        - laundry facility for water washing job
