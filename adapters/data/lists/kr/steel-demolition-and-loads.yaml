law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제380조
    answer: 견고한 구조가 되기 전에는 들어 올린 철골을 걸이로프 등으로부터 분리해서는 아니 된다
    asked: often
    ko:
      topic: 철골 줄걸이 푸는 시점
      summary: 철골 접합부가 충분히 지지되게 볼트를 체결하거나 그 이상으로 견고해지기 전에는 들어 올린 철골의 걸이로프를 풀면 안 됩니다.
      questions:
        - 철골을 세운 뒤 와이어는 언제 풀 수 있나요?
        - 빔에 볼트 하나만 꽂고 샤클 풀어도 돼?
        - 철골 가조립 줄걸이 해체
        - 크레인 바쁘다고 볼트 전에 훅 빼래요
        - H빔 가볼트 몇 개 채워야 줄 풀어
        - 철골 기둥 앙카 안 조이고 로프 분리
        - 철골 조립 안전수칙
        - 거더 얹어만 놓고 슬링 빼도 됩니까
        - 철골 볼팅 전 크레인 놓기
        - 보 접합부 체결 전 와이어 풀기
    zh:
      topic: 钢构件何时可以解吊索
      summary: 在拧紧螺栓使钢结构连接部位得到充分支撑，或达到同等或更牢固的程度之前，不得解开吊起的钢构件的吊索。
      questions:
        - 钢构件立好后什么时候能松钢丝绳
        - 钢梁只穿一颗螺栓能解卸扣吗
        - 钢结构 摘钩
        - 吊车赶时间 螺栓没上就让摘钩
        - 钢柱地脚螺栓没紧就解绳行吗
        - 大梁刚搁上去可以撤吊带吗
        - 钢梁啥时摘钩
        - 没上螺栓能松绳吗
        - 钢柱啥时松绳
        - 一颗螺栓能摘钩吗
        - 钢梁先摘钩行吗
    en:
      topic: When to unhook lifted steel
      summary: The sling on a lifted steel member must not be released until the joint is bolted so that it is well supported, or is made at least as secure as that.
      questions:
        - when can I release the wire after setting steel
        - can I undo the shackle with only one bolt in the beam
        - steel erection unhooking
        - crane is busy so they say take off the hook before bolting
        - removing the rope before column anchor bolts are tight
        - H beam is just resting there, ok to pull the sling
        - beam when remove sling
        - no bolt unhook beam ok?
        - steel one bolt release ok?
        - beam bolt first or unhook
        - steel column wire off when
  - cite: 제381조
    answer: 답단(踏段) 간격이 30센티미터 이내인 고정된 승강로
    asked: sometimes
    ko:
      topic: 철골 기둥 승강 트랩
      summary: 근로자가 수직으로 오르내리는 철골부재에는 발 디딤 간격 30센티미터 이내의 고정된 승강로를 설치해야 합니다.
      questions:
        - 철골 승강로 답단 간격은 얼마인가요?
        - 철골 기둥 트랩 간격
        - H빔 기둥 맨몸으로 타고 올라가래요
        - 기둥 승강용 발디딤 40센티 괜찮아?
        - 철골 오르내리는 사다리 달아야 하나
        - 스터드 밟고 기둥 올라가도 돼?
        - 철골 수직 이동 설비
    zh:
      topic: 钢柱的爬梯
      summary: 工人要垂直上下的钢构件上，必须设置踏步间距在30厘米以内的固定爬梯。
      questions:
        - 钢结构爬梯踏步间距是多少
        - 钢柱 爬梯
        - 让我徒手爬H型钢柱子
        - 柱子上的脚蹬隔40公分行吗
        - 上下钢柱要装梯子吗
        - 踩着栓钉爬柱子可以吗
    en:
      topic: Climbing steps on steel columns
      summary: Steel members that workers climb vertically must have a fixed climbing ladder with steps no more than 30 centimeters apart.
      questions:
        - what is the rung spacing on a steel column ladder
        - steel column ladder
        - they tell me to climb the H column with nothing
        - are steps 40 cm apart ok on a column
        - do we need a fixed ladder to go up the steel frame
        - can I climb the column on the studs
  - cite: 제381조
    answer: 연결작업을 위하여 작업발판 등을 설치하여야 한다
    asked: sometimes
    ko:
      topic: 철골 접합부 발판
      summary: 수평 철골과 수직 철골이 만나는 부분에는 연결작업용 작업발판 등을 설치해야 합니다.
      questions:
        - 철골 접합부에 작업발판이 필요한가요?
        - 빔에 걸터앉아 볼트 조여도 돼?
        - 기둥 보 연결부 발판
        - 철골 볼팅할 때 디딜 데가 없어요
        - 철골 조인트 용접 작업대
        - 보 붙이는 자리에 발판 달아야 하나
        - 철골 이음부 작업 공간
    zh:
      topic: 钢结构连接处的作业平台
      summary: 水平钢构件与垂直钢构件相接的部位，必须设置用于连接作业的作业平台等。
      questions:
        - 钢结构节点处需要操作平台吗
        - 骑在钢梁上拧螺栓行吗
        - 梁柱节点 平台
        - 钢构打螺栓没地方落脚
        - 焊钢柱钢梁接头要搭站人的台子吗
    en:
      topic: Platforms at steel connections
      summary: Where horizontal and vertical steel members meet, a work platform or the like must be installed for the connection work.
      questions:
        - is a platform needed at steel joints
        - can I sit on the beam to tighten bolts
        - beam column platform
        - nowhere to stand when bolting steel
        - do we need a stage for welding the steel connection
  - cite: 제382조
    answer: 근로자의 주요 이동통로에 고정된 가설통로를 설치
    asked: sometimes
    ko:
      topic: 철골 위 이동통로
      summary: 철골작업의 주요 이동통로에는 고정된 가설통로를 설치해야 합니다. 안전대 부착설비 등을 갖춘 경우는 예외입니다.
      questions:
        - 철골 보 위를 그냥 걸어 다녀도 되나요?
        - 빔 타고 이동하는데 생명줄도 없어요
        - 철골 가설통로
        - 구명줄 있으면 철골에 통로 안 깔아도 돼?
        - H빔 위 수평 이동
        - 철골공 다니는 길 발판
        - 거더 위로 건너다니래요
    zh:
      topic: 钢结构上的通道
      summary: 钢结构作业的主要通行路线上必须设置固定的临时通道。已配备安全带挂点设施等的除外。
      questions:
        - 可以直接在钢梁上走吗
        - 走钢梁连生命线都没有
        - 钢结构 临时通道
        - 拉了安全绳钢构上就不用铺走道吗
        - 让我们从H型钢上来回过
        - 钢构工人走的路要铺板吗
    en:
      topic: Walkways on steel frames
      summary: The main routes used in steel erection work must have a fixed temporary walkway. The exception is when safety harness anchorage or the like is provided.
      questions:
        - can I just walk along the steel beams
        - we cross the beams and there is no lifeline
        - steel erection walkway
        - with a lifeline can we skip the walkway on the steel
        - they tell us to go across on top of the girders
  - cite: 제383조제1호
    answer: 풍속이 초당 10미터 이상인 경우
    asked: often
    ko:
      topic: 철골작업 중지 풍속
      summary: 풍속이 초당 10미터 이상이면 철골작업을 중지해야 합니다.
      questions:
        - 철골작업은 풍속 얼마부터 중지하나요?
        - 바람 센데 빔 세워도 돼?
        - 철골 강풍 기준
        - 초속 12미터인데 철골 올리래요
        - H빔 조립 바람 몇이면 스톱
        - 철골 세우기 풍속 제한
        - 풍속 8이면 철골 해도 되죠
        - 돌풍 부는 날 철골 볼팅
        - 철골공 바람 불면 쉬나요
        - 강구조 설치 중단 바람 세기
    zh:
      topic: 钢结构作业停工风速
      summary: 风速达到每秒10米以上（含）时，必须停止钢结构作业。
      questions:
        - 风速多大钢结构要停工
        - 风很大还能装钢梁吗
        - 钢构 大风
        - 每秒12米的风还让吊装钢结构
        - 风速8米可以干钢构吗
        - 刮阵风的天能上去拧钢梁螺栓吗
        - 风大能装钢梁吗
        - 钢构几级风停
        - 刮风钢构停吗
        - 大风能上钢梁吗
        - 钢结构风速多少
    en:
      topic: Wind speed that stops steel erection
      summary: Steel erection work must be stopped when the wind speed is 10 meters per second or more.
      questions:
        - at what wind speed does steel erection stop
        - very windy, can we still set beams
        - steel wind limit
        - wind is 12 m/s and they tell us to put up steel
        - is steel frame work ok at wind speed 8
        - bolting H beams on a gusty day
        - windy steel work ok?
        - steel work wind how much
        - big wind beam work stop?
        - steel frame wind 10 stop?
        - strong wind on steel beam
  - cite: 제383조제2호
    answer: 강우량이 시간당 1밀리미터 이상인 경우
    asked: often
    ko:
      topic: 철골작업 중지 강우량
      summary: 비가 시간당 1밀리미터 이상 오면 철골작업을 중지해야 합니다.
      questions:
        - 철골작업은 비가 얼마나 오면 중지하나요?
        - 비 오는데 빔 타래요
        - 철골 우천 작업 기준
        - 이슬비에도 철골 멈춰야 돼?
        - 시간당 3mm 비에 H빔 조립
        - 철골 강수량 제한
        - 가랑비 올 때 철골 볼트 작업
        - 빗속에 철골 세워도 됩니까
        - 철골공 비 몇 미리면 데마
        - 장마에 철골 설치 가능한가
    zh:
      topic: 钢结构作业停工雨量
      summary: 降雨量达到每小时1毫米以上（含）时，必须停止钢结构作业。
      questions:
        - 雨下多大钢结构要停工
        - 下着雨还让上钢梁
        - 钢构 降雨量
        - 毛毛雨钢结构也得停吗
        - 每小时3毫米的雨能装H型钢吗
        - 冒雨立钢柱行不行
        - 下雨能装钢梁吗
        - 钢构多大雨停
        - 小雨钢构停吗
        - 雨天能干钢构吗
        - 钢结构雨量多少
    en:
      topic: Rainfall that stops steel erection
      summary: Steel erection work must be stopped when rain is 1 millimeter or more per hour.
      questions:
        - how much rain stops steel erection
        - it is raining and they send me up on the beams
        - steel rain limit
        - must steel work stop even in drizzle
        - assembling H beams in 3 mm per hour rain
        - can we bolt the steel frame in light rain
        - rain steel work ok?
        - steel work rain how much
        - small rain beam work ok?
        - raining steel frame stop?
        - steel rain how many mm
  - cite: 제383조제3호
    answer: 강설량이 시간당 1센티미터 이상인 경우
    asked: sometimes
    ko:
      topic: 철골작업 중지 강설량
      summary: 눈이 시간당 1센티미터 이상 오면 철골작업을 중지해야 합니다.
      questions:
        - 철골작업은 눈이 얼마나 오면 중지하나요?
        - 눈 오는데 빔 올라가도 돼?
        - 철골 강설 기준
        - 함박눈에 H빔 조립하래요
        - 철골 눈 몇 센티면 스톱
        - 겨울 철골 세우기 적설
        - 눈발 날리는 날 철골 작업
    zh:
      topic: 钢结构作业停工雪量
      summary: 降雪量达到每小时1厘米以上（含）时，必须停止钢结构作业。
      questions:
        - 雪下多大钢结构要停工
        - 下雪能上钢梁吗
        - 钢构 降雪量
        - 鹅毛大雪还让装H型钢
        - 飘点小雪可以立钢柱吗
    en:
      topic: Snowfall that stops steel erection
      summary: Steel erection work must be stopped when snow is 1 centimeter or more per hour.
      questions:
        - how much snow stops steel erection
        - can I go up on the beams when it snows
        - steel snow limit
        - heavy snow and they tell us to fit H beams
        - how many cm of snow before steel frame work stops
  - cite: 제383조
    answer: 철골작업을 중지하여야 한다
    asked: sometimes
    ko:
      topic: 철골작업 중지 날씨
      summary: 철골작업은 풍속 초당 10미터 이상, 비 시간당 1밀리미터 이상, 눈 시간당 1센티미터 이상 중 하나라도 해당하면 중지해야 합니다.
      questions:
        - 철골작업을 중지해야 하는 기상 조건은 무엇인가요?
        - 철골 작업중지 기준
        - 철골 악천후 세 가지
        - 날씨 어떨 때 빔 작업 못 해
        - 철골 비 눈 바람 기준 다 알려줘
        - 철골 공사 기상 제한
        - 궂은 날 철골 해도 돼?
    zh:
      topic: 钢结构作业停工的天气
      summary: 风速每秒10米以上（含）、降雨每小时1毫米以上（含）、降雪每小时1厘米以上（含），只要符合其中任何一项，就必须停止钢结构作业。
      questions:
        - 什么天气钢结构必须停工
        - 钢构 停工标准
        - 钢结构风雨雪的标准都是多少
        - 天气不好能装钢梁吗
        - 钢结构施工有哪些气象限制
    en:
      topic: Weather that stops steel erection
      summary: "Steel erection work must be stopped if any one of these applies: wind of 10 meters per second or more, rain of 1 millimeter or more per hour, or snow of 1 centimeter or more per hour."
      questions:
        - in what weather must steel erection stop
        - steel weather limits
        - tell me all the wind rain and snow limits for steel work
        - can we set beams in bad weather
        - stop work conditions for steel frame construction
  - cite: 제384조제1항
    answer: 해당 작업 반경 내에 사람이 없는지 미리 확인한 후 작업을 실시
    asked: often
    ko:
      topic: 철거 전도 전 인원 확인
      summary: 구조물을 무너뜨리기 전에 넘어지는 위치와 파편이 튀는 거리를 고려해 작업 반경 안에 사람이 없는지 확인하고, 무너뜨리는 동안 관계 근로자 외 출입을 금지해야 합니다.
      questions:
        - 건물을 무너뜨리기 전에 무엇을 확인해야 하나요?
        - 벽 넘기는데 뒤에 사람 있는지 봐야 돼?
        - 철거 작업 안전수칙
        - 압쇄기로 부수는 옆에서 고철 줍래요
        - 해체 파편 비산 반경
        - 담장 쓰러뜨릴 때 대피
        - 전도 공법 철거 주의사항
        - 건물 허물 때 얼마나 떨어져 있어야 해
        - 굴뚝 넘어뜨리기 전 인원 확인
        - 뿌레카로 벽체 자빠뜨릴 때 통제
    zh:
      topic: 拆除推倒前确认无人
      summary: 推倒构筑物之前，必须考虑倒下的位置和碎片飞溅的距离，确认作业半径内没有人；推倒期间必须禁止相关工人以外的人出入。
      questions:
        - 把楼推倒之前要确认什么
        - 放倒墙要先看后面有没有人吗
        - 拆除 碎片 范围
        - 液压钳在拆楼 让我在旁边捡废铁
        - 推围墙时人要不要撤开
        - 扒房子的时候别人能靠近吗
        - 拆楼注意啥
        - 推墙前看啥
        - 拆房能靠近吗
        - 推墙要清人吗
        - 拆楼旁能站吗
    en:
      topic: Clearing people before a knock-down
      summary: Before knocking down a structure, it must be confirmed that no one is within the work radius, considering where it will fall and how far debris will fly. While it is being knocked down, entry must be banned for anyone but the workers involved.
      questions:
        - what to check before knocking down a building
        - must we look for people behind the wall before pushing it over
        - demolition debris radius
        - told to pick up scrap next to the crusher breaking the building
        - should everyone move away when a wall is toppled
        - can others come near while we pull down a house
        - break building check what
        - push wall people near ok?
        - stand near demolition ok?
        - demolition rule
        - before wall down people out?
  - cite: 제384조제2항
    answer: 구조보강계획을 작성해야 한다
    asked: sometimes
    ko:
      topic: 철거 구조보강계획
      summary: 해체공법과 구조 안전성을 검토한 결과 해체계획서대로 되지 않고 건물이 붕괴할 우려가 있으면 구조보강계획을 작성해야 합니다.
      questions:
        - 해체공사 구조보강계획은 언제 작성하나요?
        - 철거 중 건물 주저앉을 것 같은데 보강해야 돼?
        - 해체 잭서포트 보강 계획
        - 슬라브에 장비 올려 철거하는데 못 버틸 듯
        - 철거 붕괴 우려 서류
        - 해체계획서대로 안 될 것 같아요
        - 노후 건물 철거 구조 검토 결과 위험
    zh:
      topic: 拆除的结构加固计划
      summary: 经审查拆除工法和结构安全性，如果建筑物可能无法按拆除计划书拆除而发生坍塌，必须编制结构加固计划。
      questions:
        - 拆除工程什么时候要做结构加固计划
        - 拆到一半楼好像要塌 需要加固方案吗
        - 拆除 加固方案
        - 挖机上楼板拆除 怕撑不住
        - 感觉没法按拆除方案拆 可能会垮
        - 老楼拆除结构审查结果有危险怎么办
    en:
      topic: Reinforcement plan for demolition
      summary: If a review of the demolition method and structural safety shows that the building may not come down as in the demolition plan and may collapse, a structural reinforcement plan must be written.
      questions:
        - when is a structural reinforcement plan needed for demolition
        - building looks like it will cave in during demolition, need a shoring plan?
        - demolition reinforcement plan
        - slab may not hold the excavator we put on it to demolish
        - it may collapse and not go as the demolition plan says
        - review says the old building is risky to tear down, what paper is needed
  - cite: 제369조제3호
    answer: 인양용 로프는 부재에 두 군데 이상 결속하여 인양
    asked: sometimes
    ko:
      topic: 교량 부재 인양
      summary: 작업계획서 대상 교량공사에서 무거운 부재는 인양고리를 견고히 달고 로프를 두 군데 이상 묶어 올리며, 안전하게 거치되기 전에는 걸이로프를 풀면 안 됩니다.
      questions:
        - 교량 거더는 어떻게 인양해야 하나요?
        - PSC 빔 거치 전에 와이어 풀어도 돼?
        - 교량 부재 줄걸이 몇 군데
        - 다리 상판 올릴 때 인양고리
        - 거더 가설 한 점 걸이
        - 교각에 빔 얹자마자 로프 빼래요
        - 강교 박스 양중 수칙
    zh:
      topic: 桥梁构件的吊装
      summary: 在须编制作业计划书的桥梁工程中，重型构件必须牢固安装吊环，用绳索绑住两处或更多处起吊；在安全就位之前不得解开吊索。
      questions:
        - 桥梁的大梁要怎么吊
        - 预制梁还没放稳能松钢丝绳吗
        - 桥梁构件 吊点
        - 吊桥面板要装吊环吗
        - 架桥时单点起吊行不行
        - 梁刚搁到桥墩上就让解绳
    en:
      topic: Lifting bridge members
      summary: In bridge work that requires a work plan, heavy members must have lifting eyes firmly attached and be lifted with ropes tied at two or more points, and the slings must not be released until the member is safely seated.
      questions:
        - how must a bridge girder be lifted
        - can we release the wire before the PSC beam is seated
        - bridge lifting points
        - do bridge deck panels need lifting eyes
        - is a single point lift ok for a bridge girder
        - told to take off the ropes as soon as the beam lands on the pier
  - cite: 제369조제4호
    answer: 출입금지구역의 설정, 자재 또는 가설시설의 좌굴(挫屈) 또는 변형 방지를 위한 보강재 부착
    asked: rarely
    ko:
      topic: 교량 부재 전도·붕괴 방지
      summary: 작업계획서 대상 교량공사에서 자재·부재가 떨어지거나 넘어지거나 무너질 우려가 있으면 출입금지구역을 정하고 좌굴·변형 방지 보강재를 붙이는 등의 조치를 해야 합니다.
      questions:
        - 교량 거더 전도는 어떻게 막나요?
        - 올려놓은 빔이 넘어갈 것 같아요
        - 교량 가설 벤트 보강
        - 다리 공사 밑 통제해야 돼?
        - 거더 전도방지재
        - 교량 가시설 좌굴
        - 교량 상부 작업 중 하부 출입
    zh:
      topic: 防止桥梁构件倾倒和坍塌
      summary: 在须编制作业计划书的桥梁工程中，材料、构件可能掉落、倾倒或坍塌时，必须采取划定禁止出入区域、加装防止屈曲和变形的加固件等措施。
      questions:
        - 怎么防止桥梁的大梁倾倒
        - 架上桥墩的梁好像要翻
        - 桥梁 临时支架 加固
        - 修桥时下面要封闭吗
        - 桥上施工时人能进桥底下吗
        - 桥梁临时设施怕压弯失稳怎么办
    en:
      topic: Stopping bridge members from toppling
      summary: In bridge work that requires a work plan, if materials or members could fall, tip over or collapse, steps must be taken such as setting a no-entry zone and attaching reinforcement against buckling and deformation.
      questions:
        - how to stop a bridge girder tipping over
        - the beam we set on the pier looks like it will roll
        - bridge falsework buckling
        - must the area under bridge work be closed
        - can people go below while we work on the bridge deck
        - do temporary bridge supports need stiffeners
  - cite: 제379조
    answer: 공사용 가설도로를 설치하는 경우
    asked: sometimes
    ko:
      topic: 공사용 가설도로
      summary: 공사용 가설도로는 장비·차량이 안전하게 다니도록 견고하게 만들고, 작업장과 맞닿으면 울타리 등을 치고, 배수 경사나 배수시설과 속도제한 표지를 갖춰야 합니다.
      questions:
        - 가설도로 설치 기준은 무엇인가요?
        - 현장 진입로 물 고여 질퍽해요
        - 공사용 도로 속도 표지판 달아야 돼?
        - 덤프 길이랑 작업장 사이 휀스
        - 임시 도로 배수
        - 현장 내 차량 길 만들 때 지킬 것
        - 가도 울타리 의무
    zh:
      topic: 施工临时道路
      summary: 施工用临时道路必须修得坚固，使设备和车辆能安全通行；与作业场地相接时必须设置围栏等；还必须有排水坡度或排水设施，以及限速标志。
      questions:
        - 施工便道有什么要求
        - 工地进场的路积水全是泥
        - 临时道路 排水
        - 便道要立限速牌吗
        - 渣土车走的路和作业区之间要围挡吗
        - 在工地里修车道要注意什么
    en:
      topic: Temporary site roads
      summary: A temporary construction road must be built strongly so that equipment and vehicles can travel safely, must have a fence or the like where it borders a work area, and must have a drainage slope or drainage facilities, and speed limit signs.
      questions:
        - what are the rules for a temporary site road
        - site access road is full of water and mud
        - haul road drainage
        - does a construction road need speed signs
        - need a fence between the dump truck route and the work area?
  - cite: 제385조
    answer: 하역운반기계ㆍ운반용구(이하 "하역운반기계등"이라 한다)를 사용하여야 한다
    asked: sometimes
    ko:
      topic: 중량물은 장비로 운반
      summary: 중량물은 하역운반기계나 운반용구로 날라야 합니다. 작업 성질상 쓰기 곤란한 경우만 예외입니다.
      questions:
        - 중량물은 장비로 옮겨야 하나요?
        - 지게차 있는데 손으로 나르래요
        - 무거운 자재 구루마 줘야 돼?
        - 중량물 운반 원칙
        - 경계석 목도로 옮겨도 되나
        - 장비비 아낀다고 곰방 시켜요
        - 무거운 거 대차 사용 의무
    zh:
      topic: 重物要用设备搬运
      summary: 重物必须用装卸搬运机械或搬运工具搬运。只有因作业性质难以使用时例外。
      questions:
        - 重东西必须用机械搬吗
        - 有叉车还让我们用手抬
        - 重物 搬运 原则
        - 搬沉的材料该给小推车吗
        - 路缘石靠人抬行不行
        - 为了省机械费让人往上扛
    en:
      topic: Moving heavy loads with equipment
      summary: Heavy loads must be moved with material handling machines or carrying equipment. The only exception is when the nature of the work makes them hard to use.
      questions:
        - must heavy things be moved by machine
        - there is a forklift but they make us carry by hand
        - heavy load transport
        - should they give us a cart for heavy material
        - can we move curb stones just by manpower
        - boss makes us haul it on our backs to save equipment cost
  - cite: 제386조제1호
    answer: 구름멈춤대, 쐐기 등을 이용하여 중량물의 동요나 이동을 조절할 것
    asked: sometimes
    ko:
      topic: 구르는 자재 고임
      summary: 드럼통처럼 구를 수 있는 중량물은 구름멈춤대, 쐐기 등으로 움직이지 않게 조절해야 합니다.
      questions:
        - 구를 수 있는 자재는 어떻게 보관하나요?
        - 흄관 쐐기 안 괴고 놔둬도 돼?
        - 파일 야적 구름 방지
        - 드럼통 눕혀 둘 때 고임목
        - 강관 쌓아둔 게 굴러요
        - 케이블 드럼 스토퍼
        - 원형 자재 굄목
    zh:
      topic: 会滚动的材料要垫稳
      summary: 油桶等可能滚动的重物，必须用止滚挡块、楔块等加以控制，使其不能移动。
      questions:
        - 会滚的材料怎么存放
        - 水泥管不塞楔子放着行吗
        - 管桩 防滚
        - 油桶横着放要垫三角木吗
        - 堆着的钢管老是滚
        - 电缆盘要不要掩住
    en:
      topic: Chocking materials that can roll
      summary: Heavy items that can roll, such as drums, must be kept from moving with chocks, wedges or the like.
      questions:
        - how to store material that can roll
        - can we leave concrete pipes with no wedges
        - pipe chocks
        - do drums on their side need blocks
        - the stacked steel pipes keep rolling
        - does a cable drum need a stopper
  - cite: 제386조제2호
    answer: 경사면 아래로는 근로자의 출입을 제한해야 한다
    asked: rarely
    ko:
      topic: 구르는 방향 출입 제한
      summary: 중량물이 굴러갈 방향 앞 일정 거리에는 출입을 제한하고, 경사면이면 그 아래쪽 출입을 제한해야 합니다.
      questions:
        - 경사면에 둔 중량물 아래에서 일해도 되나요?
        - 비탈에서 관 굴리는데 밑에 사람 있어요
        - 드럼 굴러가는 쪽에 서도 돼?
        - 경사로 중량물 하부 통제
        - 흄관 앞에서 받치래요
        - 구름 위험 방향 접근
        - 내리막에 전선 드럼 놓고 아래서 작업
    zh:
      topic: 限制进入重物滚动方向
      summary: 重物滚动方向前方的一定距离内必须限制出入；在斜面上时，必须限制进入其下方。
      questions:
        - 能在斜坡上放的重物下方干活吗
        - 坡上滚管子 下面还有人
        - 滚动方向 禁入
        - 可以站在油桶滚过去的那一边吗
        - 让我在水泥管前面顶着
        - 电缆盘放在下坡处 人在底下作业
    en:
      topic: Keeping out of a load's rolling path
      summary: Entry must be restricted for a certain distance ahead in the direction a heavy load would roll, and on a slope, entry must be restricted on the downhill side of it.
      questions:
        - can I work below a heavy load left on a slope
        - rolling a pipe down the bank with people below
        - rolling path entry
        - can I stand on the side the drum rolls to
        - they tell me to hold the concrete pipe from the front
        - cable drum on a ramp and we work downhill of it
  - cite: 제387조
    answer: 섬유로프 등을 화물운반용 또는 고정용으로 사용해서는 아니 된다
    asked: rarely
    ko:
      topic: 화물 묶는 로프 폐기
      summary: 꼬임이 끊어지거나 심하게 손상·부식된 섬유로프는 화물 운반이나 고정에 쓰면 안 됩니다.
      questions:
        - 낡은 밧줄로 자재를 묶어도 되나요?
        - 삭은 PP로프로 짐 고정
        - 화물 고정용 로프 폐기 기준
        - 가닥 끊어진 마닐라 로프
        - 자재 묶는 줄이 해졌어요
        - 운반용 밧줄 손상
        - 야적 자재 결속 끈 낡았는데 써도 돼?
    zh:
      topic: 捆货绳索的报废
      summary: 绳股断裂或严重损伤、腐蚀的纤维绳，不得用于搬运或固定货物。
      questions:
        - 旧绳子还能捆材料吗
        - 用糟了的尼龙绳固定货物
        - 捆货绳 报废
        - 麻绳断了一股还能用吗
        - 绑料的绳子磨烂了
        - 堆场捆材料的绳老化了要换吗
    en:
      topic: Discarding ropes that tie loads
      summary: Fiber rope with a broken strand, or that is badly damaged or rotted, must not be used to carry or secure loads.
      questions:
        - can I tie materials with an old rope
        - securing goods with rotten PP rope
        - cargo rope discard
        - manila rope has a broken strand, still ok?
        - the rope for bundling stock in the yard is worn out
  - cite: 제391조
    answer: 10센티미터 이상
    asked: rarely
    ko:
      topic: 포대 더미 간격
      summary: 포대·가마니 화물을 2미터 이상 쌓은 더미는 옆 더미와 밑부분 기준 10센티미터 이상 띄워야 합니다.
      questions:
        - 하적단 사이 간격은 얼마인가요?
        - 시멘트 포대 더미끼리 붙여 쌓아도 돼?
        - 포대 적재 이격
        - 레미탈 2미터 넘게 쌓을 때 간격
        - 마대 더미 사이 몇 센티
        - 하적단 10cm
        - 가마니 쌓은 줄 사이 띄우기
    zh:
      topic: 袋装货垛的间距
      summary: 用袋子、草袋装的货物堆到2米以上（含）的货垛，与相邻货垛之间按底部计算必须相隔不小于10厘米。
      questions:
        - 袋装货垛之间要留多宽
        - 水泥垛可以紧挨着码吗
        - 袋装 堆垛 间距
        - 砂浆袋堆过2米要隔开多少
        - 麻袋堆之间留几公分
    en:
      topic: Gap between stacks of sacks
      summary: A stack of goods in sacks or straw bags piled 2 meters or more high must be 10 centimeters or more from the next stack, measured at the bottom.
      questions:
        - how much space between stacks of bags
        - can cement bag piles touch each other
        - sack stack gap
        - distance when mortar bags are piled over 2 m
        - how many cm between rows of sacks
  - cite: 제392조제1항
    answer: 하적단을 로프로 묶거나 망을 치는 등
    asked: sometimes
    ko:
      topic: 쌓은 자재 붕괴 방지
      summary: 쌓은 화물이 무너지거나 떨어질 위험이 있으면 로프로 묶거나 망을 치는 등의 조치를 해야 합니다.
      questions:
        - 쌓아둔 자재가 무너질 것 같으면 어떻게 하나요?
        - 벽돌 더미 기울었어요
        - 야적 자재 묶어놔야 돼?
        - 적재물 망 씌우기
        - 하적단 붕괴 방지
        - 단열재 쌓은 거 쓰러질 듯
        - 폼 더미 결속 의무
    zh:
      topic: 防止料堆倒塌
      summary: 堆放的货物有倒塌或掉落危险时，必须采取用绳索捆绑或张网等措施。
      questions:
        - 堆的材料快倒了怎么办
        - 砖垛歪了
        - 料堆 防倒塌
        - 堆场的材料要捆起来吗
        - 保温板摞得要塌 要不要罩网
        - 模板垛必须绑住吗
    en:
      topic: Stopping stacks from collapsing
      summary: If stacked goods could collapse or fall, steps such as tying them with rope or putting up a net must be taken.
      questions:
        - what to do if stacked material may fall down
        - the brick pile is leaning
        - stack collapse prevention
        - do materials in the yard have to be tied
        - insulation pile about to topple, need a net?
        - must a pile of form panels be strapped
  - cite: 제392조제3항
    answer: 위에서부터 순차적으로 층계를 만들면서 헐어내어야 하며, 중간에서 헐어내어서는 아니 된다
    asked: sometimes
    ko:
      topic: 자재 더미 허는 순서
      summary: 쌓은 화물은 위에서부터 차례로 층계를 만들며 헐어야 하고, 중간에서 빼내면 안 됩니다.
      questions:
        - 쌓인 자재는 어디서부터 꺼내야 하나요?
        - 시멘트 더미 밑에서 빼도 돼?
        - 하적단 해체 순서
        - 야적 합판 중간 거 뽑으래요
        - 포대 계단식으로 헐기
        - 벽돌 더미 아래부터 빼 쓰기
        - 자재 무더기 가운데서 꺼내도 됩니까
    zh:
      topic: 拆料堆的顺序
      summary: 堆放的货物必须从上往下依次呈阶梯状拆取，不得从中间抽取。
      questions:
        - 堆着的材料应该从哪里开始拿
        - 水泥垛能从底下抽吗
        - 拆垛 顺序
        - 让我把中间那张胶合板抽出来
        - 袋装料要按台阶形往下取吗
        - 砖堆先掏下面的用行不行
    en:
      topic: Order for taking down a stack
      summary: Stacked goods must be taken down in order from the top, forming steps, and must not be pulled out from the middle.
      questions:
        - where do I start taking material from a pile
        - can I pull cement bags from the bottom
        - unstacking order
        - told to pull a plywood sheet from the middle of the stack
        - should sacks be taken down in steps
        - ok to use the lower bricks of the pile first
  - cite: 제393조
    answer: 침하 우려가 없는 튼튼한 기반 위에 적재할 것
    asked: often
    ko:
      topic: 자재 쌓는 방법
      summary: 화물은 꺼지지 않는 튼튼한 바닥에, 한쪽으로 치우치지 않게, 불안정할 만큼 높지 않게 쌓아야 합니다. 압력을 못 견디는 칸막이나 벽에 기대 쌓으면 안 됩니다.
      questions:
        - 자재를 쌓을 때 지켜야 할 것은 무엇인가요?
        - 자재 적재 기준
        - 진흙 바닥에 철근 야적해도 돼?
        - 현장 자재 쌓는 법
        - 야적장 바닥이 꺼져요
        - 파레트 한쪽으로 쏠리게 쌓았는데
        - 무른 땅에 벽돌 받아도 되나
        - 자재 적치 안전수칙
        - 유로폼 쌓아둘 자리 조건
        - 화물 야적 주의사항
    zh:
      topic: 材料的堆放方法
      summary: 货物必须堆放在不会下陷的坚实地面上，不偏向一侧，也不高到不稳的程度。不得靠着承受不住压力的隔断或墙堆放。
      questions:
        - 堆材料要遵守什么
        - 材料 堆放 要求
        - 钢筋能堆在烂泥地上吗
        - 堆场地面往下陷
        - 托盘上的货码偏了行吗
        - 松软的地上可以卸砖码垛吗
        - 材料咋堆
        - 材料堆太高
        - 料堆歪了
        - 材料能靠墙堆吗
        - 软地能堆料吗
    en:
      topic: How to stack materials
      summary: Goods must be stacked on firm ground that will not sink, not lopsided, and not so high that they are unstable. They must not be stacked against a partition or wall that cannot take the pressure.
      questions:
        - what are the rules for stacking materials
        - material storage safety
        - can we store rebar on muddy ground
        - the ground in the laydown yard is sinking
        - pallet is stacked heavy to one side
        - ok to pile bricks on soft soil
        - how stack material
        - material pile too high
        - stack leaning ok?
        - material against wall ok?
        - soft ground put material ok?
  - cite: 제393조제3호
    answer: 불안정할 정도로 높이 쌓아 올리지 말 것
    asked: sometimes
    ko:
      topic: 자재 적재 높이
      summary: 화물은 불안정할 정도로 높이 쌓으면 안 됩니다. 이 조항에 높이 수치는 정해져 있지 않습니다.
      questions:
        - 자재는 몇 미터까지 쌓을 수 있나요?
        - 적재 높이 제한
        - 벽돌 파레트 3단 올려도 돼?
        - 유로폼 몇 단까지 쌓나
        - 시멘트 키보다 높게 쌓으래요
        - 야적 최대 높이
        - 톤백 높이 포개도 됩니까
    zh:
      topic: 材料的堆放高度
      summary: 货物不得堆到不稳的高度。本条款没有规定具体的高度数值。
      questions:
        - 材料最高能堆几米
        - 堆放 限高
        - 砖托盘摞3层行吗
        - 模板可以码多少层
        - 让我把水泥堆得比人还高
        - 吨袋能往高了叠吗
    en:
      topic: Height of material stacks
      summary: Goods must not be stacked so high that they are unstable. This provision sets no figure for the height.
      questions:
        - how many meters high can we stack material
        - stacking height limit
        - can brick pallets go 3 high
        - how many layers of euroform can I pile
        - told to stack cement higher than my head
        - ok to put ton bags high on top of each other
  - cite: 제393조제2호
    answer: 칸막이나 벽에 기대어 적재하지 않도록 할 것
    asked: sometimes
    ko:
      topic: 벽에 기대 쌓기
      summary: 칸막이나 벽이 화물의 압력을 견딜 만큼 튼튼하지 않으면 기대어 쌓으면 안 됩니다.
      questions:
        - 자재를 벽에 기대어 쌓아도 되나요?
        - 석고보드 경량벽에 세워놔도 돼?
        - 칸막이에 합판 기대기
        - 갓 쌓은 조적벽에 자재 기댐
        - 가벽 옆 적재
        - 담장에 모래 붙여 쌓기
        - 판넬 벽에 파이프 기대놨어요
    zh:
      topic: 靠墙堆放
      summary: 隔断或墙不够坚固、承受不住货物压力时，不得靠着堆放。
      questions:
        - 材料可以靠着墙堆吗
        - 石膏板能靠在轻质隔墙上吗
        - 隔断 靠放
        - 材料靠在刚砌好的砖墙上
        - 沙子贴着围墙堆行不行
        - 钢管靠在板房墙上了
    en:
      topic: Stacking against a wall
      summary: Goods must not be stacked against a partition or wall unless it is strong enough to take their pressure.
      questions:
        - can I stack material against a wall
        - ok to lean gypsum board on a light stud wall
        - plywood against partition
        - materials resting on a freshly laid brick wall
        - piling sand up against the boundary wall
        - pipes are leaning on a panel wall
  - cite: 제20조제14호
    answer: 쌓아놓은 화물이 무너지거나 화물이 떨어져 근로자에게 위험을 미칠 우려가 있는 장소
    asked: rarely
    ko:
      topic: 하역 장소 출입금지
      summary: 하역작업 중 쌓인 화물이 무너지거나 떨어질 위험이 있는 곳은 관계 근로자가 아닌 사람의 출입을 금지해야 합니다.
      questions:
        - 자재 하역 장소를 통제해야 하나요?
        - 짐 내리는 옆으로 사람 다녀요
        - 하차장 출입금지
        - 자재 받는 데 라바콘 쳐야 돼?
        - 하역 구역 구획
        - 상하차 중 행인 통제
        - 자재 내릴 때 다른 팀 접근
    zh:
      topic: 装卸场所禁止出入
      summary: 装卸作业中，堆放的货物有倒塌或掉落危险的地方，必须禁止相关工人以外的人出入。
      questions:
        - 卸材料的地方要封起来吗
        - 卸货时旁边有人走来走去
        - 装卸区 禁入
        - 接料的地方要摆路锥拦人吗
        - 装车卸车时别的班组能靠近吗
    en:
      topic: No entry to loading areas
      summary: During loading and unloading, places where stacked goods could collapse or fall must be closed to anyone but the workers involved.
      questions:
        - must the unloading area be closed off
        - people walk by while we unload
        - loading zone entry
        - need cones to keep people out where materials are delivered?
        - can another team come close while goods are being offloaded
  - cite: 제405조제1항제3호
    answer: 해당 나무 높이의 2배에 해당하는 직선거리 안에서 다른 작업을 하지 않을 것
    asked: rarely
    ko:
      topic: 벌목 안전거리
      summary: 벌목 중에는 그 나무 높이의 2배 거리 안에서 다른 작업을 하면 안 됩니다. 유압식 벌목기를 쓸 때는 예외입니다.
      questions:
        - 벌목할 때 얼마나 떨어져야 하나요?
        - 나무 베는 옆에서 일해도 돼?
        - 벌목 작업 반경
        - 부지 정리 나무 넘길 때 거리
        - 엔진톱 벌도 이격
        - 10미터 나무 자르는데 대피 거리
        - 벌개제근 동시 작업
    zh:
      topic: 伐木安全距离
      summary: 伐木时，不得在该树高度2倍的距离内进行其他作业。使用液压式伐木机时除外。
      questions:
        - 伐树时要离多远
        - 能在砍树的旁边干活吗
        - 伐木 作业半径
        - 清场地用油锯放树 别人要隔多远
        - 锯10米高的树 多大范围内不能干别的活
    en:
      topic: Safe distance in tree felling
      summary: While a tree is being felled, no other work may be done within a distance of 2 times that tree's height. The exception is when a hydraulic felling machine is used.
      questions:
        - how far away must I be when a tree is felled
        - can I work next to someone cutting trees
        - tree felling radius
        - distance from chainsaw felling during site clearing
        - cutting a 10 m tree, how far must other work stay
  - cite: 제407조제1항
    answer: 열차운행감시인을 배치하여야 한다
    asked: rarely
    ko:
      topic: 선로 작업 열차감시인
      summary: 열차와 충돌할 우려가 있는 궤도를 보수·점검할 때는 열차운행감시인을 배치해야 합니다. 선로순회 같은 이동 단순점검은 예외입니다.
      questions:
        - 선로 보수 때 열차감시인이 필요한가요?
        - 철길 작업 망보는 사람 없어요
        - 열차 감시원 배치
        - 기차 다니는 데서 궤도 보수
        - 레일 교체할 때 감시자 세워야 돼?
        - 운행선 작업 감시인
        - 선로 순회도 열차감시원 있어야 하나
    zh:
      topic: 轨道作业的列车监视员
      summary: 维修、检查有与列车相撞风险的轨道时，必须配备列车运行监视员。巡线之类边移动边进行的简单检查除外。
      questions:
        - 修铁路要有人看火车吗
        - 在铁道上干活没人望风
        - 列车 监视员
        - 换钢轨时要安排防护员吗
        - 通车线路上维修需要瞭望的人吗
        - 巡道也得有列车监视员吗
    en:
      topic: Train lookout for track work
      summary: When repairing or inspecting track where there is a risk of being hit by a train, a train lookout must be posted. Simple inspections done on the move, such as track patrols, are an exception.
      questions:
        - is a train lookout needed for track repair
        - nobody watches for trains while we work on the railway
        - train watchman
        - must we post a spotter when changing rails on a live line
        - does a track patrol need a lookout too
  - cite: 제187조
    answer: 바닥으로부터 짐 윗면까지의 높이가 2미터 이상인 화물자동차
    asked: sometimes
    ko:
      topic: 트럭 짐 위 오르내리기
      summary: 바닥에서 짐 윗면까지 2미터 이상인 화물차에 짐을 싣고 내릴 때는 안전하게 오르내릴 설비를 설치해야 합니다.
      questions:
        - 화물차 짐 위에 올라갈 때 사다리가 필요한가요?
        - 트럭 바퀴 밟고 올라가도 돼?
        - 적재함 승강설비 높이
        - 철근 차 위에서 뛰어내려요
        - 트레일러 짐 높이 3미터 올라가는 법
        - 상하차 사다리 의무
        - 화물차 위 줄 걸러 기어올라감
    zh:
      topic: 上下货车货物顶部
      summary: 在从地面到货物顶面高度为2米以上（含）的货车上装卸货物时，必须设置能安全上下的设备。
      questions:
        - 上货车的货顶要用梯子吗
        - 踩着轮胎爬上车行吗
        - 货车 上下设备
        - 从拉钢筋的车上直接往下跳
        - 挂车上货高3米怎么上去
        - 装卸车挂绳要徒手爬到货上
    en:
      topic: Climbing onto a truck's load
      summary: When loading or unloading a truck where the top of the load is 2 meters or more above the ground, equipment for getting up and down safely must be provided.
      questions:
        - do I need a ladder to get on top of a truck load
        - can I climb up on the truck wheel
        - truck load access
        - we jump down from the rebar truck
        - how to get up on a trailer load 3 m high
        - I crawl up the cargo on the lorry to hook the slings
  - cite: 제188조
    answer: 화물자동차의 짐걸이로 사용해서는 아니 된다
    asked: rarely
    ko:
      topic: 트럭 짐 묶는 줄
      summary: 꼬임이 끊어지거나 심하게 손상·부식된 섬유로프 등은 화물차 짐을 묶는 데 쓰면 안 됩니다.
      questions:
        - 해진 로프로 트럭 짐을 묶어도 되나요?
        - 화물차 깔깔이 바 찢어졌어요
        - 짐바 폐기 기준
        - 트럭 결박 끈 낡음
        - 포터 짐줄 가닥 끊어짐
        - 화물차 짐걸이 로프
        - 삭은 자동바 써도 돼?
    zh:
      topic: 货车捆货的绳子
      summary: 绳股断裂或严重损伤、腐蚀的纤维绳等，不得用于捆绑货车上的货物。
      questions:
        - 磨烂的绳子能绑车上的货吗
        - 货车的紧绳器带子撕开了
        - 封车绳 报废
        - 小货车的捆货绳断股了
        - 老化的绑带还能封车吗
    en:
      topic: Ropes for tying truck loads
      summary: Fiber rope or the like with a broken strand, or that is badly damaged or rotted, must not be used to tie down a truck's load.
      questions:
        - can I tie a truck load with frayed rope
        - ratchet strap on the truck is torn
        - truck strap discard
        - pickup cargo rope has a broken strand
        - ok to use a rotten tie-down on the lorry
  - cite: 제190조
    answer: 쌓여있는 화물의 중간에서 화물을 빼내도록 해서는 아니 된다
    asked: sometimes
    ko:
      topic: 트럭 짐 중간 빼기 금지
      summary: 화물차에서 짐을 내릴 때 쌓인 화물의 중간에서 빼내면 안 됩니다.
      questions:
        - 트럭에서 짐을 중간부터 빼도 되나요?
        - 차에 실린 파이프 밑에 거 먼저 뽑으래요
        - 화물차 하차 순서
        - 적재함 가운데 자재 빼기
        - 급한 자재가 트럭 아래 깔려 있는데 당겨도 돼?
        - 짐 내릴 때 위에서부터?
        - 트럭 화물 중간 인출
    zh:
      topic: 禁止从车上货物中间抽取
      summary: 从货车上卸货时，不得从堆放的货物中间抽取。
      questions:
        - 卸车能从中间开始抽吗
        - 让我先抽车上压在下面的钢管
        - 货车 卸货 顺序
        - 急用的料压在车厢底下 能拽出来吗
        - 卸车是不是得从上面拿
    en:
      topic: No pulling from the middle of truck load
      summary: When unloading a truck, goods must not be pulled out from the middle of the stack.
      questions:
        - can I pull cargo from the middle of the truck
        - told to take the bottom pipes off the truck first
        - truck unloading order
        - urgent material is buried in the truck bed, can I drag it out
        - do we unload a lorry from the top
  - cite: 제173조제1항
    answer: 하중이 한쪽으로 치우치지 않도록 적재할 것
    asked: sometimes
    ko:
      topic: 차량·지게차 짐 싣기
      summary: 지게차·화물차 등에는 하중이 한쪽으로 치우치지 않고 운전자 시야를 가리지 않게 실어야 하며, 화물차·구내운반차는 로프를 거는 등 짐이 무너지거나 떨어지지 않게 해야 합니다.
      questions:
        - 차량에 화물을 실을 때 지킬 것은 무엇인가요?
        - 트럭에 한쪽으로 몰아 실어도 돼?
        - 지게차 편하중
        - 화물 상차 수칙
        - 지게발 한쪽에만 걸어 들기
        - 짐 실은 차가 기울어요
        - 화물차 적재 방법
    zh:
      topic: 车辆和叉车的装货
      summary: 叉车、货车等装货时，必须使荷载不偏向一侧、不遮挡驾驶员视线；货车、场内搬运车必须用绳索捆绑等方式，防止货物倒塌或掉落。
      questions:
        - 往车上装货要遵守什么
        - 货全堆在卡车一边行吗
        - 叉车 偏载
        - 只用一根叉齿挑货可以吗
        - 车装完货往一边歪
        - 货车该怎么装车
    en:
      topic: Loading trucks and forklifts
      summary: Forklifts, trucks and the like must be loaded so that the weight is not on one side and the driver's view is not blocked. On trucks and in-plant carriers, the load must be kept from collapsing or falling, such as by roping it.
      questions:
        - what are the rules for loading a vehicle
        - can we put all the load on one side of the truck
        - forklift uneven load
        - ok to lift with only one fork
        - the loaded truck is leaning
        - right way to load a lorry
  - cite: 제173조제1항제2호
    answer: 화물에 로프를 거는 등 필요한 조치를 할 것
    asked: sometimes
    ko:
      topic: 트럭 화물 결박
      summary: 화물차나 구내운반차에 실은 짐은 로프를 거는 등 무너지거나 떨어지지 않게 해야 합니다.
      questions:
        - 트럭에 실은 자재를 꼭 묶어야 하나요?
        - 현장 안에서만 가는데 바 안 쳐도 돼?
        - 화물 결박 의무
        - 포터에 파이프 그냥 얹고 이동
        - 적재물 낙하 방지 로프
        - 가까운 거리 깔깔이 생략
        - 화물차 짐 고정
    zh:
      topic: 货车货物的捆绑
      summary: 装在货车或场内搬运车上的货物，必须用绳索捆绑等方式，防止倒塌或掉落。
      questions:
        - 车上拉的材料一定要绑吗
        - 只在工地里跑不封车行吗
        - 货车 捆绑
        - 钢管往小货车上一放就开走
        - 路很近可以不打紧绳器吗
        - 怎么防止车上的货掉下来
    en:
      topic: Tying down truck cargo
      summary: A load on a truck or in-plant carrier must be kept from collapsing or falling, such as by roping it.
      questions:
        - must I tie down material on the truck
        - only driving inside the site, can we skip the straps
        - cargo tie down
        - pipes just lie loose on the pickup while we drive
        - no ratchet strap for a short trip, ok?
        - how to keep the load from falling off the lorry
  - cite: 제173조제1항제3호
    answer: 운전자의 시야를 가리지 않도록 화물을 적재할 것
    asked: sometimes
    ko:
      topic: 시야 가리는 적재 금지
      summary: 지게차 등 차량계 하역운반기계에는 운전자의 시야를 가리지 않게 짐을 실어야 합니다.
      questions:
        - 지게차 짐이 앞을 가려도 되나요?
        - 단열재 높이 떠서 앞이 안 보여요
        - 지게차 시야 확보
        - 파레트 2단 들고 고개 내밀고 운전
        - 전방 안 보이게 실어도 돼?
        - 지게차 적재 높이 눈높이
        - 짐 때문에 기사가 앞을 못 봄
    zh:
      topic: 装货不得遮挡视线
      summary: 叉车等车辆类装卸搬运机械装货时，必须不遮挡驾驶员的视线。
      questions:
        - 叉车的货挡住前面可以吗
        - 保温板叉得太高看不见路
        - 叉车 视线
        - 叉两层托盘探着头开行不行
        - 货太高司机看不到前方
    en:
      topic: No loads that block the driver's view
      summary: Vehicle-type material handling machines such as forklifts must be loaded so that the driver's view is not blocked.
      questions:
        - can a forklift load block the view ahead
        - insulation is so high on the forks I cannot see
        - forklift visibility
        - driving with two pallets high and my head out the side
        - driver cannot see in front because of the load
  - cite: 제178조제2항
    answer: 최대적재량을 초과해서는 아니 된다
    asked: sometimes
    ko:
      topic: 화물차 과적 금지
      summary: 화물자동차와 구내운반차는 최대적재량을 넘겨 실으면 안 됩니다.
      questions:
        - 화물차에 적재량보다 더 실어도 되나요?
        - 1톤 트럭에 2톤 실으래요
        - 현장 내 과적
        - 포터 적재 중량 초과
        - 한 번에 가자고 트럭에 더 실어도 돼?
        - 구내운반차 최대적재량
        - 화물차 짐 무게 한도
    zh:
      topic: 禁止货车超载
      summary: 货车和场内搬运车装货不得超过最大载重量。
      questions:
        - 货车能装得比载重量多吗
        - 1吨的车让装2吨
        - 工地内 超载
        - 想一趟拉完 车上多装点行吗
        - 场内搬运车可以超过最大载重吗
    en:
      topic: No overloading trucks
      summary: Trucks and in-plant carriers must not be loaded beyond their maximum load capacity.
      questions:
        - can a truck carry more than its capacity
        - they say put 2 tons on a 1 ton truck
        - truck overloading
        - ok to load the pickup extra to make just one trip
        - can a site carrier go over its max payload
  - cite: 제177조
    answer: 단위화물의 무게가 100킬로그램 이상인 화물
    asked: sometimes
    ko:
      topic: 무거운 짐 상하차 지휘
      summary: 한 개 무게가 100킬로그램 이상인 화물을 차량에 싣고 내릴 때는 작업지휘자가 순서·방법을 정해 지휘하고, 기구 점검과 출입 통제를 해야 합니다.
      questions:
        - 상하차 지휘자는 몇 킬로그램부터 필요한가요?
        - 200kg 자재 하차 지휘자 있어야 돼?
        - 100킬로 이상 화물 싣기
        - 무거운 짐 내릴 때 지휘자 할 일
        - 철근 다발 하차 작업 지휘
        - 단위화물 무게 기준
        - 중량 자재 상차 수칙
    zh:
      topic: 重货装卸的指挥
      summary: 往车辆上装卸单件重量在100公斤以上（含）的货物时，作业指挥人必须确定顺序和方法并进行指挥，还要检查器具、管制出入。
      questions:
        - 装卸车多少公斤起要有人指挥
        - 卸200公斤的材料需要指挥人吗
        - 100公斤 装卸
        - 卸重货时指挥的人要做什么
        - 成捆钢筋卸车由谁指挥
        - 重型材料装车有什么规矩
    en:
      topic: Directing heavy loading and unloading
      summary: When cargo weighing 100 kilograms or more per piece is loaded on or unloaded from a vehicle, the work director must decide the order and method and direct the work, check the equipment and control entry.
      questions:
        - from how many kg does loading need a work director
        - need someone in charge to unload a 200 kg item?
        - 100 kg loading
        - what does the director do when heavy cargo is unloaded
        - who leads unloading rebar bundles from the truck
  - cite: 제177조제4호
    answer: 적재함의 화물이 떨어질 위험이 없음을 확인한 후에 하도록 할 것
    asked: rarely
    ko:
      topic: 짐 로프 풀기 전 확인
      summary: 한 개 100킬로그램 이상 화물은 적재함에서 떨어질 위험이 없는지 확인한 뒤에 로프를 풀거나 덮개를 벗겨야 합니다.
      questions:
        - 화물차 로프는 언제 풀어야 하나요?
        - 바 풀자마자 파이프 쏟아질까 겁나요
        - 결박 해제 전 확인
        - 트럭 갑바 벗기기 전에
        - 짐 쏠려 왔는데 깔깔이 풀어도 돼?
        - 적재함 줄 풀 때 낙하
        - 파일 실은 차 체인 풀기
    zh:
      topic: 解开捆货绳前的确认
      summary: 单件100公斤以上（含）的货物，必须先确认没有从车厢掉落的危险，再解开绳索或揭开篷布。
      questions:
        - 货车的绳子什么时候才能解
        - 怕一松绑带钢管就滚下来
        - 解绳前 确认
        - 掀车上篷布之前要看什么
        - 货在路上偏了还能松紧绳器吗
        - 拉管桩的车解链条前要注意啥
    en:
      topic: Checking before untying a load
      summary: For cargo of 100 kilograms or more per piece, ropes must be untied or covers removed only after confirming there is no risk of it falling from the cargo bed.
      questions:
        - when can I untie the ropes on a truck
        - afraid the pipes will spill when I release the strap
        - check before unstrapping
        - what to look at before pulling the tarp off the truck
        - load shifted on the way, can I undo the ratchet
        - taking the chains off a truck carrying piles
  - cite: 제86조제8항
    answer: 화물자동차 적재함에 근로자를 탑승시켜서는 아니 된다
    asked: sometimes
    ko:
      topic: 트럭 적재함 탑승
      summary: 화물차 적재함에 사람을 태우면 안 됩니다. 울 등을 설치해 추락 방지 조치를 한 경우만 예외입니다.
      questions:
        - 트럭 짐칸에 타고 이동해도 되나요?
        - 포터 뒤에 타고 가래요
        - 적재함 탑승 금지
        - 현장 안에서 화물칸에 인부 태워도 돼?
        - 짐 잡아주려고 트럭 뒤에 올라탐
        - 1톤차 뒤에 사람 싣기
        - 라바콘 놓으면서 적재함 타고 이동
    zh:
      topic: 货车车厢载人
      summary: 货车车厢不得载人。只有设置围栏等采取了防坠落措施时例外。
      questions:
        - 可以坐在货车后斗里走吗
        - 让我们坐小货车后面过去
        - 车厢 载人
        - 只在工地里用货厢拉工人行吗
        - 为了扶货站在车斗上跟车
        - 站在车厢里边走边放路锥可以吗
    en:
      topic: Riding in a truck's cargo bed
      summary: People must not be carried in a truck's cargo bed. The only exception is when fall protection has been provided, such as by fitting an enclosure.
      questions:
        - can I ride in the back of a truck
        - they tell us to sit on the back of the pickup
        - cargo bed passengers
        - ok to carry workers on the flatbed inside the site
        - I ride on the truck to hold the load
        - riding on the truck bed while putting out cones
  - cite: "별표 3#12-화물자동차를-사용하는"
    answer: 제동장치 및 조종장치의 기능
    asked: rarely
    ko:
      topic: 화물차 작업 전 점검
      summary: 화물자동차는 작업 시작 전에 제동·조종장치, 하역·유압장치의 기능과 바퀴 이상 유무를 점검합니다.
      questions:
        - 화물차는 작업 전에 무엇을 점검하나요?
        - 트럭 일일점검 항목
        - 현장 포터 운행 전 체크
        - 화물차 브레이크 타이어 확인해야 돼?
        - 화물자동차 시작 전 점검표
        - 자재 차량 아침 점검
        - 트럭 쓰기 전에 볼 것
    zh:
      topic: 货车作业前检查
      summary: 货车在开始作业前，要检查制动和操纵装置、装卸和液压装置的功能，以及车轮有无异常。
      questions:
        - 货车干活前要检查什么
        - 卡车 日检 项目
        - 工地小货车出车前看哪些地方
        - 货车的刹车和轮胎要先查吗
        - 拉料的车早上怎么点检
    en:
      topic: Truck checks before work
      summary: Before work starts, a truck is to be checked for the working of its brakes and controls and its loading and hydraulic devices, and for any fault in the wheels.
      questions:
        - what to check on a truck before work
        - truck daily inspection
        - things to look at before driving the site pickup
        - must I check lorry brakes and tires first
        - morning checklist for the material truck
