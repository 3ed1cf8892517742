law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 별표 6
    answer: 차량계 건설기계(제196조 관련)
    asked: sometimes
    ko:
      topic: 차량계 건설기계 종류
      summary: 차량계 건설기계는 불도저, 그레이더, 로더, 스크레이퍼, 굴착기, 항타기·항발기, 천공기, 롤러, 콘크리트 펌프카, 덤프트럭, 믹서 트럭, 도로포장 기계 등입니다.
      questions:
        - 차량계 건설기계에는 무엇이 있나요?
        - 펌프카도 차량계 건설기계야?
        - 차량계 건설기계 목록
        - 덤프트럭 분류
        - 레미콘 차가 건설기계에 들어가나
        - 롤러 로더 해당 여부
        - 차량계 건설기계가 뭐예요
    zh:
      topic: 车辆系建设机械的种类
      summary: 车辆系建设机械是指推土机、平地机、装载机、铲运机、挖掘机、打桩机和拔桩机、钻孔机、压路机、混凝土泵车、自卸车、搅拌车、道路铺装机械等。
      questions:
        - 车辆系建设机械有哪些
        - 工程机械 种类
        - 泵车也算车辆系建设机械吗
        - 渣土车属于哪一类
        - 混凝土罐车算不算工程机械
        - 压路机和铲车在不在里面
    en:
      topic: Types of construction vehicles
      summary: Vehicle-type construction machines are bulldozers, graders, loaders, scrapers, excavators, pile drivers and pile extractors, drilling machines, rollers, concrete pump trucks, dump trucks, mixer trucks, road paving machines and the like.
      questions:
        - what are vehicle-type construction machines
        - construction machine list
        - is a pump truck a construction machine
        - what category is a dump truck
        - does a ready-mix truck count as construction machinery
        - are rollers and loaders included
  - cite: 제197조
    answer: 차량계 건설기계에 전조등을 갖추어야 한다
    asked: rarely
    ko:
      topic: 건설기계 전조등
      summary: 차량계 건설기계에는 전조등이 있어야 합니다. 안전한 작업에 필요한 조명이 있는 곳에서는 예외입니다.
      questions:
        - 굴착기에 전조등이 있어야 하나요?
        - 포크레인 라이트 나갔는데 야간작업
        - 건설기계 전조등 의무
        - 롤러에 등 없어도 돼?
        - 투광등 있으면 장비 라이트 없어도 되나
        - 중장비 헤드라이트 고장
        - 밤에 불 없는 로더
    zh:
      topic: 建设机械的前照灯
      summary: 车辆系建设机械必须有前照灯。在具备安全作业所需照明的地方除外。
      questions:
        - 挖机必须有大灯吗
        - 工程机械 前照灯
        - 钩机灯坏了还上夜班
        - 压路机没有车灯行吗
        - 现场有投光灯机械就可以没灯吗
        - 铲车晚上黑着灯干活
    en:
      topic: Headlights on construction machines
      summary: Vehicle-type construction machines must have headlights. The exception is in places that have the lighting needed for safe work.
      questions:
        - must an excavator have headlights
        - heavy equipment headlights
        - digger lights are dead and we work at night
        - roller has no lamp is that ok
        - if site has floodlights can the machine have no lights
        - loader running in the dark with no light
  - cite: 제198조
    answer: 견고한 낙하물 보호구조를 갖춰야 한다
    asked: sometimes
    ko:
      topic: 건설기계 낙하물 보호구조
      summary: 토사 등이 떨어질 위험이 있는 곳에서 쓰는 굴착기, 불도저, 로더, 덤프트럭, 롤러, 천공기, 항타기 등에는 견고한 낙하물 보호구조가 있어야 합니다.
      questions:
        - 굴착기에 낙하물 보호구조가 필요한가요?
        - 돌 떨어지는 데서 캡 없는 미니 포크레인
        - 건설기계 헤드가드
        - 운전석 지붕 보호망 달아야 돼?
        - FOPS 의무 장비
        - 절벽 밑 작업 백호 캐빈 가드
        - 뚜껑 없는 장비로 낙석 구간 작업
    zh:
      topic: 建设机械的落物防护结构
      summary: 在有土石等掉落危险的地方使用的挖掘机、推土机、装载机、自卸车、压路机、钻孔机、打桩机等，必须有坚固的落物防护结构。
      questions:
        - 挖机需要防落物保护结构吗
        - 驾驶室 防砸 顶棚
        - 掉石头的地方开没驾驶室的小挖机
        - 驾驶座顶上要加防护网吗
        - 哪些机械必须有FOPS
        - 在悬崖下干活钩机要装护顶吗
    en:
      topic: Falling object guards on machines
      summary: Excavators, bulldozers, loaders, dump trucks, rollers, drilling machines, pile drivers and the like used where soil, rock or the like could fall must have a solid falling object protective structure.
      questions:
        - does an excavator need falling object protection
        - FOPS required
        - mini digger with no cab where rocks fall
        - must we fit a guard over the driver seat
        - backhoe working under a cliff cabin guard
        - open top machine in a rockfall area ok?
  - cite: 제199조
    answer: 유도하는 사람을 배치하고 지반의 부동침하 방지, 갓길의 붕괴 방지 및 도로 폭의 유지
    asked: often
    ko:
      topic: 건설기계 전도 방지
      summary: 건설기계가 넘어지거나 굴러떨어질 우려가 있으면 유도자를 배치하고 지반 침하·갓길 붕괴 방지, 도로 폭 유지 등의 조치를 해야 합니다.
      questions:
        - 굴착기가 넘어지지 않게 무엇을 해야 하나요?
        - 포크레인 비탈에서 뒤집힐 것 같아요
        - 건설기계 전도 방지
        - 덤프가 갓길 끝으로 다녀요
        - 롤러 성토 끝에서 굴러떨어질 위험
        - 연약지반 중장비 빠짐
        - 좁은 둑길 장비 이동 유도자
        - 백호 경사지 작업 조치
        - 장비 길 어깨가 무너져요
        - 중장비 전복 예방
    zh:
      topic: 防止建设机械倾翻
      summary: 建设机械有倾翻或滚落的危险时，必须安排引导员，并采取防止地基沉降和路肩坍塌、保持道路宽度等措施。
      questions:
        - 怎么防止挖机翻车
        - 工程机械 防倾翻
        - 钩机在斜坡上感觉要翻
        - 渣土车贴着路肩边上开
        - 压路机在填土边缘容易滚下去
        - 地太软重型设备往下陷要做什么
        - 挖机要翻了
        - 挖机咋防翻
        - 挖机能上斜坡吗
        - 地软挖机陷了
        - 挖机靠边行吗
    en:
      topic: Stopping machines from overturning
      summary: If a construction machine could tip over or roll off, a guide must be assigned and measures taken such as preventing ground settlement and road shoulder collapse and keeping the road width.
      questions:
        - what to do so the excavator does not tip over
        - heavy equipment rollover
        - digger feels like it will flip on the slope
        - dump trucks drive on the very edge of the shoulder
        - roller could fall off the embankment
        - machine sinking in soft ground on narrow bank road
        - excavator maybe fall over
        - excavator on slope ok?
        - excavator soft ground
        - dump truck near edge danger
        - how stop digger roll over
  - cite: 제200조제1항
    answer: 유도자를 배치하고 해당 차량계 건설기계를 유도하는 경우
    asked: often
    ko:
      topic: 건설기계 접근·유도자
      summary: 운전 중인 건설기계에 부딪힐 위험이 있는 곳에는 근로자를 들이면 안 됩니다. 유도자를 배치해 기계를 유도할 때만 예외입니다.
      questions:
        - 굴착기 작업에 신호수가 꼭 필요한가요?
        - 포크레인 옆에서 삽질해도 돼?
        - 중장비 유도자 배치 기준
        - 신호수 없이 장비랑 같이 일하래요
        - 덤프 유도원 의무
        - 롤러 바로 뒤에서 작업
        - 장비 신호수 언제 세우나
        - 백호 붙어서 관 잡아주는데 유도자 없음
        - 건설기계 충돌 협착 방지
        - 레미콘 차 들어올 때 신호수 있어야 합니까
        - 굴착기 수칙
        - 포크레인 안전 기준
        - 신호수 배치
        - 신호수 언제 필요해요
    zh:
      topic: 靠近建设机械与引导员
      summary: 不得让工人进入有被运转中的建设机械碰撞危险的地方。只有安排引导员引导机械时才例外。
      questions:
        - 挖机干活一定要有信号工吗
        - 机械 指挥员 配备
        - 能在钩机旁边拿铁锹干活吗
        - 没人指挥就让我们跟着机械一起干
        - 紧跟在压路机后面作业行不行
        - 贴着挖掘机扶管子没有引导员
        - 挖机旁能站吗
        - 挖机要指挥吗
        - 挖机没人指挥
        - 能靠近挖机吗
        - 挖机后能干活吗
    en:
      topic: Working near machines and guides
      summary: Workers must not be let into places where they could be hit by a construction machine in operation. The only exception is when a guide is assigned to direct the machine.
      questions:
        - does excavator work always need a signalman
        - heavy equipment spotter
        - can I shovel next to the digger
        - told to work beside the machine with no banksman
        - working right behind the roller ok?
        - holding pipe close to the backhoe and there is no guide
        - stand near excavator ok?
        - excavator need signal man?
        - excavator no guide man
        - work behind excavator ok?
        - excavator too close to me
  - cite: 제200조제2항
    answer: 유도자가 유도하는 대로 따라야 한다
    asked: rarely
    ko:
      topic: 기사는 유도에 따르기
      summary: 건설기계 운전자는 유도자가 유도하는 대로 따라야 합니다.
      questions:
        - 장비 기사가 유도자 신호를 따라야 하나요?
        - 포크레인 기사가 신호 무시해요
        - 덤프 기사 정지 신호 안 들음
        - 유도자 지시 의무
        - 기사 마음대로 움직여도 돼?
        - 신호수 말 안 듣는 중장비
        - 건설기계 운전자 유도 준수
    zh:
      topic: 司机必须服从引导
      summary: 建设机械的驾驶员必须按照引导员的引导行动。
      questions:
        - 机械司机必须听引导员的信号吗
        - 司机 服从指挥
        - 挖机师傅不理我的手势
        - 渣土车司机叫停也不停
        - 司机不看指挥想怎么开就怎么开行吗
        - 开工程机械的不听信号工的话
    en:
      topic: Operators must follow the guide
      summary: The operator of a construction machine must follow the guide's directions.
      questions:
        - must the machine operator follow the spotter
        - operator obey signals
        - excavator driver ignores my hand signals
        - dump driver does not stop when I signal
        - can the driver move however he likes with a guide there
        - heavy equipment guy won't listen to the signalman
  - cite: 제20조제18호
    answer: 굴착기 붐ㆍ암ㆍ버킷 등의 선회(旋回)에 의하여 근로자에게 위험을 미칠 우려가 있는 장소
    asked: sometimes
    ko:
      topic: 굴착기 선회 반경 출입금지
      summary: 굴착기 붐·암·버킷이 돌면서 위험한 곳은 울타리 등으로 관계 근로자가 아닌 사람의 출입을 금지해야 합니다.
      questions:
        - 굴착기 회전 반경에 들어가도 되나요?
        - 포크레인 스윙하는 데로 지나가도 돼?
        - 굴삭기 선회 반경 통제
        - 백호 주변 휀스 쳐야 하나
        - 바가지 도는 범위 접근금지
        - 포클레인 작업 반경 몇 미터 막아
        - 굴착기 돌 때 행인 차단
    zh:
      topic: 挖掘机回转半径禁止进入
      summary: 因挖掘机的动臂、斗杆、铲斗回转而有危险的地方，必须用围栏等禁止相关工人以外的人进入。
      questions:
        - 能进挖机的回转半径吗
        - 挖机 旋转范围 禁入
        - 钩机甩臂的地方可以走过去吗
        - 挖掘机周围要拉围挡吗
        - 挖斗转到的范围要不要封起来
        - 挖机转动时路人要拦住吗
    en:
      topic: Keep out of excavator swing area
      summary: Where the swinging boom, arm or bucket of an excavator creates danger, entry by anyone other than the workers concerned must be prohibited with fences or the like.
      questions:
        - can I go inside the excavator swing radius
        - digger swing area
        - ok to walk through where the backhoe turns
        - must we put a fence around the excavator
        - do we block off where the bucket swings
        - keeping passers-by away from slewing digger
  - cite: 제201조
    answer: 싣거나 내리는 작업은 평탄하고 견고한 장소에서 할 것
    asked: sometimes
    ko:
      topic: 건설기계 상하차
      summary: 건설기계를 발판·성토로 트럭에 싣고 내릴 때는 평탄하고 견고한 곳에서, 길이·폭·강도가 충분한 발판을 적당한 경사로 견고하게 설치해야 합니다.
      questions:
        - 굴착기를 트럭에 실을 때 무엇을 지키나요?
        - 미니 포크레인 각목 대고 상차해도 돼?
        - 장비 상하차 발판
        - 경사길에서 백호 내리기
        - 추레라에 중장비 올릴 때
        - 롤러 하차 사다리 기준
        - 흙 쌓아서 장비 싣기
    zh:
      topic: 建设机械装车卸车
      summary: 用跳板或填土把建设机械装上、卸下卡车时，必须在平坦坚固的地方进行，并把长度、宽度、强度足够的跳板以适当的坡度牢固架设。
      questions:
        - 挖机上板车要注意什么
        - 机械 装卸 跳板
        - 垫两根木方让小挖机上车行吗
        - 能在坡道上把钩机卸下来吗
        - 压路机下拖车的爬梯有啥要求
        - 堆个土台把设备开上卡车可以吗
    en:
      topic: Loading machines onto trucks
      summary: When loading or unloading a construction machine on a truck using ramps or an earth mound, it must be done on flat, firm ground, and ramps of sufficient length, width and strength must be set firmly at a suitable slope.
      questions:
        - rules for loading an excavator on a truck
        - machine loading ramps
        - can a mini digger go up on timber pieces
        - unloading a backhoe on a sloping road
        - what ramp to get the roller off the trailer
        - ok to pile soil to drive equipment onto the lowbed
  - cite: 제202조
    answer: 승차석이 아닌 위치에 근로자를 탑승시켜서는 아니 된다
    asked: often
    ko:
      topic: 버킷 등에 탑승 금지
      summary: 굴착기 등 차량계 건설기계는 승차석이 아닌 곳에 사람을 태우면 안 됩니다.
      questions:
        - 굴착기 버킷에 사람이 타도 되나요?
        - 포크레인 바가지 타고 내려가래요
        - 건설기계 탑승 금지
        - 백호 바가지에 올라서 작업
        - 로더 삽에 타고 이동해도 돼?
        - 굴삭기 문 옆에 매달려 가기
        - 롤러 발판에 같이 타도 됩니까
        - 포클레인으로 사람 올려주기
        - 중장비 운전석 말고 다른 데 타기
        - 잠깐 바가지 타고 나무 자르기
    zh:
      topic: 禁止在铲斗等处载人
      summary: 挖掘机等车辆系建设机械，不得在乘坐席以外的位置载人。
      questions:
        - 挖机斗里能坐人吗
        - 挖斗 载人
        - 让我站在钩机斗里下沟
        - 坐铲车的铲斗过去行不行
        - 扒在挖掘机门边上搭一段可以吗
        - 用挖机把人举上去干活
        - 挖斗能站人吗
        - 挖机能带人吗
        - 能坐铲斗吗
        - 铲车能载人吗
        - 坐挖斗下去行吗
    en:
      topic: No riding in buckets
      summary: Vehicle-type construction machines such as excavators must not carry people anywhere other than in a seat meant for riding.
      questions:
        - can a person ride in the excavator bucket
        - riding on machine
        - told to go down the trench in the digger bucket
        - can I get a ride in the loader shovel
        - hanging on the side by the cab door ok?
        - lifting a man up with the backhoe to work
        - ride excavator bucket ok?
        - man in digger bucket
        - excavator carry people?
        - sit in loader bucket ok?
        - two people one excavator ok?
  - cite: 제203조
    answer: 그 기계의 구조 및 사용상 안전도 및 최대사용하중을 준수하여야 한다
    asked: rarely
    ko:
      topic: 건설기계 최대사용하중
      summary: 건설기계는 넘어지거나 붐·암이 부서지지 않도록 구조·사용상 안전도와 최대사용하중을 지켜야 합니다.
      questions:
        - 건설기계 최대사용하중을 넘겨도 되나요?
        - 장비 능력보다 무리하게 시켜요
        - 로더에 너무 많이 퍼도 돼?
        - 건설기계 안전도 준수
        - 작은 포크레인에 큰 바가지 달기
        - 붐 부러질 만큼 과부하
        - 중장비 제원 초과 사용
    zh:
      topic: 建设机械的最大使用荷载
      summary: 为防止建设机械倾翻或动臂、斗杆损坏，必须遵守其结构上和使用上的安全度以及最大使用荷载。
      questions:
        - 工程机械能超过最大使用荷载吗
        - 工程机械 超负荷
        - 让机器干超过它能力的活
        - 铲车一斗装太多行不行
        - 小挖机换个大斗可以吗
        - 重得大臂都快断了还让干
    en:
      topic: Maximum working load of machines
      summary: The structural and operating safety limits and the maximum working load of a construction machine must be observed so that it does not tip over and its boom or arm does not break.
      questions:
        - can a construction machine go over its max working load
        - heavy equipment overload
        - they push the machine beyond its capacity
        - ok to scoop too much with the loader
        - big bucket on a small digger
        - load so heavy the boom may break
  - cite: 제204조
    answer: 그 기계의 주된 용도에만 사용하여야 한다
    asked: sometimes
    ko:
      topic: 건설기계 용도 외 사용
      summary: 차량계 건설기계는 주된 용도로만 써야 합니다. 근로자가 위험해질 우려가 없을 때만 예외입니다.
      questions:
        - 건설기계를 다른 용도로 써도 되나요?
        - 바가지로 말뚝 때려 박아도 돼?
        - 중장비 주용도 외 사용
        - 펌프카 붐으로 자재 올리기
        - 로더로 트럭 견인
        - 포크레인으로 차 끌어내래요
        - 천공기로 짐 들기
    zh:
      topic: 建设机械用于其他用途
      summary: 车辆系建设机械必须只用于其主要用途。只有在不会使工人遇到危险时才例外。
      questions:
        - 工程机械能拿来干别的用途吗
        - 机械 改作他用
        - 用挖斗把桩砸下去行吗
        - 拿泵车大臂吊材料可以不
        - 让铲车去拖卡车
        - 能用钻机提重物吗
    en:
      topic: Using machines for other purposes
      summary: Vehicle-type construction machines must be used only for their main purpose. The only exception is when there is no risk of danger to workers.
      questions:
        - can we use a construction machine for another purpose
        - machine misuse
        - ok to hammer in a pile with the bucket
        - lifting material with the concrete pump boom
        - towing a truck with the loader
        - told to pull a car out with the digger
  - cite: 제205조
    answer: 안전지지대 또는 안전블록 등을 사용하도록 하여야 한다
    asked: sometimes
    ko:
      topic: 붐 밑 정비 안전블록
      summary: 건설기계의 붐·암 등을 올리고 그 밑에서 수리·점검할 때는 안전지지대나 안전블록을 써야 합니다.
      questions:
        - 붐을 올려놓고 밑에서 정비해도 되나요?
        - 덤프 적재함 들고 밑에 들어가도 돼?
        - 장비 수리 안전블록
        - 포크레인 암 아래서 호스 교체
        - 유압만 믿고 밑에서 점검
        - 로더 삽 올리고 구리스
        - 붐 내려앉음 방지 받침대
    zh:
      topic: 在动臂下维修用安全垫块
      summary: 升起建设机械的动臂、斗杆等并在其下方维修、检查时，必须使用安全支柱或安全垫块。
      questions:
        - 大臂抬着能在下面修车吗
        - 维修 安全支撑 垫块
        - 翻斗车货厢顶起来能钻进去吗
        - 在挖机小臂底下换油管
        - 光靠液压撑着在下面检查行不行
        - 铲车举着斗在底下打黄油
    en:
      topic: Safety blocks under raised booms
      summary: When repairing or inspecting under the raised boom, arm or the like of a construction machine, safety props or safety blocks must be used.
      questions:
        - can I do repairs under a raised boom
        - safety prop block
        - ok to go under the lifted dump truck bed
        - changing a hose below the excavator arm
        - only hydraulics holding it while I check underneath
        - greasing under the loader bucket when it is up
  - cite: 제206조
    answer: 그 작업을 지휘하는 사람을 지정
    asked: rarely
    ko:
      topic: 건설기계 수리 지휘자
      summary: 건설기계를 수리하거나 부속장치를 달고 뗄 때는 지휘자를 지정해 작업순서를 정해 지휘하고 안전지지대·안전블록 사용을 점검하게 해야 합니다.
      questions:
        - 건설기계 수리에 지휘자가 필요한가요?
        - 기사 혼자 장비 고쳐도 돼?
        - 어태치먼트 탈부착 작업지휘자
        - 중장비 정비 책임자 지정
        - 현장에서 포크레인 수리할 때 감독
        - 부속장치 장착 지휘
        - 장비 분해 순서 누가 정해
    zh:
      topic: 建设机械维修的指挥人
      summary: 维修建设机械或装拆附属装置时，必须指定指挥人，由其确定作业顺序并指挥，并检查安全支柱、安全垫块的使用情况。
      questions:
        - 修工程机械要有指挥人吗
        - 机械维修 指挥人
        - 司机一个人修设备行吗
        - 装拆属具要指定负责人吗
        - 在工地修挖机得有人监督吗
        - 拆机器的先后顺序谁来定
    en:
      topic: Leader for machine repairs
      summary: When repairing a construction machine or fitting or removing attachments, a work leader must be appointed to decide the work order, direct the work and check the use of safety props and safety blocks.
      questions:
        - do machine repairs need a work leader
        - equipment repair leader
        - can the operator fix the machine alone
        - must someone direct fitting and removing attachments
        - who supervises when we repair the digger on site
        - who decides the order for taking the machine apart
  - cite: "별표 3#14-차량계-건설기계를"
    answer: 브레이크 및 클러치 등의 기능
    asked: sometimes
    ko:
      topic: 건설기계 작업 전 점검
      summary: 차량계 건설기계는 작업 시작 전에 브레이크와 클러치 등의 기능을 점검합니다.
      questions:
        - 건설기계는 작업 전에 무엇을 점검하나요?
        - 중장비 일일점검
        - 덤프 브레이크 매일 확인해야 돼?
        - 포크레인 시작 전 점검 항목
        - 롤러 운행 전 체크
        - 장비 아침 점검표
        - 로더 쓰기 전에 볼 것
    zh:
      topic: 建设机械作业前检查
      summary: 车辆系建设机械在作业开始前要检查制动器、离合器等的功能。
      questions:
        - 工程机械开工前要检查什么
        - 机械 班前检查
        - 渣土车刹车要每天试吗
        - 挖机早上干活前查哪些
        - 压路机开动之前看什么
        - 用铲车前要试离合吗
    en:
      topic: Pre-work check of machines
      summary: For vehicle-type construction machines, the functions of the brakes, clutch and the like are checked before work starts.
      questions:
        - what to check on a construction machine before work
        - heavy equipment daily check
        - must dump truck brakes be tested every day
        - digger pre-start items
        - morning check before driving the roller
        - do I try the clutch before using the loader
  - cite: 제221조의2제1항
    answer: 후사경과 후방영상표시장치 등
    asked: often
    ko:
      topic: 굴착기 후방카메라
      summary: 굴착기에는 후사경과 후방영상표시장치 등 운전자가 좌우와 뒤를 확인할 수 있는 장치가 있어야 합니다.
      questions:
        - 굴착기에 후방카메라가 의무인가요?
        - 포크레인 뒷카메라 없어도 돼?
        - 굴삭기 백미러 기준
        - 미니 굴착기도 후방 모니터 달아야 하나
        - 백호 사이드미러 깨졌어요
        - 굴착기 후방 확인 장치
        - 카메라 없는 공투 반입 가능?
        - 포클레인 거울만 있으면 됩니까
        - 굴착기 충돌 방지 장치
        - 공육 뒤 안 보이는데 뭐 달아야 해
    zh:
      topic: 挖掘机后视摄像头
      summary: 挖掘机必须装有后视镜和后方影像显示装置等能让驾驶员确认左右和后方的装置。
      questions:
        - 挖机必须装倒车影像吗
        - 挖掘机 后视镜 摄像头
        - 钩机没有后摄像头行不行
        - 小挖也要装后视屏幕吗
        - 挖机只有反光镜可以吗
        - 没装摄像头的挖掘机能进场干活吗
        - 挖机要摄像头吗
        - 挖机没后视镜
        - 挖机看不到后面
        - 挖机影像坏了
        - 挖机要装镜子吗
    en:
      topic: Excavator rear camera
      summary: An excavator must have devices that let the operator check the left, right and rear, such as rear-view mirrors and a rear video display.
      questions:
        - is a rear camera required on an excavator
        - excavator mirrors camera
        - digger has no backup camera is it ok
        - does a mini excavator need a rear monitor too
        - are mirrors alone enough on a backhoe
        - excavator side mirror is broken off
        - excavator need camera?
        - excavator no mirror
        - excavator back camera broken
        - excavator cannot see back
        - digger no camera ok?
  - cite: 제221조의2제2항
    answer: 작업을 하기 전에 후사경과 후방영상표시장치 등의 부착상태와 작동 여부를 확인
    asked: rarely
    ko:
      topic: 굴착기 카메라 작동 확인
      summary: 굴착기 작업 전에 후사경과 후방영상표시장치 등이 잘 붙어 있고 작동하는지 확인해야 합니다.
      questions:
        - 굴착기 후방카메라는 언제 점검하나요?
        - 포크레인 모니터 켜지는지 매일 봐야 돼?
        - 굴삭기 미러 작업 전 확인
        - 후방 화면 먹통인데 시작해도 되나
        - 백호 카메라 흙 묻어 안 보임
        - 굴착기 후사경 부착 상태 체크
        - 작업 전 후방영상 작동 테스트
    zh:
      topic: 确认挖掘机摄像头正常
      summary: 挖掘机作业前，必须确认后视镜和后方影像显示装置等是否安装完好、能否正常工作。
      questions:
        - 挖机的倒车影像什么时候检查
        - 后视摄像头 作业前 检查
        - 钩机的屏幕亮不亮要每天看吗
        - 后方画面黑屏了能开工吗
        - 挖机摄像头糊了泥看不见
        - 干活前要确认挖掘机后视镜装牢没有吗
    en:
      topic: Checking the excavator camera works
      summary: Before excavator work, it must be checked that the rear-view mirrors, rear video display and the like are properly attached and working.
      questions:
        - when do I check the excavator rear camera
        - digger camera pre-check
        - must I see if the monitor turns on every day
        - rear screen is dead can I start digging
        - mud on the backhoe camera can't see
        - check excavator mirrors are fixed before starting?
  - cite: 제221조의3제1항
    answer: 좌석안전띠를 착용하도록 해야 한다
    asked: sometimes
    ko:
      topic: 굴착기 안전띠
      summary: 굴착기를 운전할 때는 좌석안전띠를 매야 합니다.
      questions:
        - 굴착기 운전할 때 안전띠를 매야 하나요?
        - 포크레인 벨트 안 매도 돼?
        - 굴삭기 안전벨트 의무
        - 제자리 작업인데 백호 벨트
        - 미니 포클레인 좌석벨트
        - 굴착기 기사 안전띠 미착용
        - 공투 탈 때 시트벨트
    zh:
      topic: 挖掘机座椅安全带
      summary: 驾驶挖掘机时必须系座椅安全带。
      questions:
        - 开挖机要系安全带吗
        - 挖掘机 座椅安全带
        - 钩机原地干活也得系带子吗
        - 开小挖不系安全带行不行
        - 挖机司机没系安全带
        - 坐在挖掘机驾驶室操作必须扣上吗
    en:
      topic: Excavator seat belt
      summary: You must wear the seat belt when operating an excavator.
      questions:
        - do I have to wear a seat belt in the excavator
        - digger seatbelt
        - backhoe stays in one spot still need the belt?
        - can I drive a mini digger with no belt
        - excavator operator is not buckled up
        - is seat belt a must in the excavator cab
  - cite: 제221조의4
    answer: 안전핀 등 잠금장치를 체결하고 이를 확인해야 한다
    asked: often
    ko:
      topic: 퀵커플러 안전핀
      summary: 굴착기 퀵커플러에 버킷, 브레이커 등을 달거나 바꿀 때는 안전핀 등 잠금장치를 체결하고 확인해야 합니다.
      questions:
        - 굴착기 버킷 안전핀을 꼭 꽂아야 하나요?
        - 바가지 갈고 핀 안 꽂아도 돼?
        - 퀵커플러 안전핀
        - 뿌레카 교체할 때 잠금 확인
        - 포크레인 바가지 떨어질까 겁나요
        - 자주 바꾼다고 링크 핀 빼고 써요
        - 버킷 탈락 방지
        - 굴삭기 집게 달 때 안전핀
        - 자동 커플러도 잠금장치 확인합니까
        - 백호 어태치 교환 후 체결
    zh:
      topic: 快换接头安全销
      summary: 在挖掘机快换接头上安装或更换铲斗、破碎锤等时，必须装好安全销等锁定装置并加以确认。
      questions:
        - 挖斗的安全销一定要插吗
        - 快换 安全销
        - 换完斗不插销子行不行
        - 换炮头的时候要确认锁住了吗
        - 嫌老换麻烦把快接的保险销拔了用
        - 怕挖机的斗掉下来要怎么防
        - 挖斗要插销吗
        - 挖斗没插销
        - 换斗注意啥
        - 快接要锁吗
        - 挖斗会掉吗
    en:
      topic: Quick coupler safety pin
      summary: When fitting or changing a bucket, breaker or the like on an excavator's quick coupler, a locking device such as a safety pin must be fastened and checked.
      questions:
        - must the excavator bucket safety pin be in
        - quick hitch pin
        - changed the bucket can I skip the pin
        - check the lock when swapping to the breaker?
        - they leave the coupler pin out because they change often
        - afraid the digger bucket will drop off
        - bucket need pin?
        - bucket no pin ok?
        - change bucket check what
        - excavator bucket not lock
        - bucket pin forget
  - cite: 제221조의5제1항
    answer: 다음 각 호의 사항을 모두 갖춘 굴착기의 경우에는 굴착기를 사용하여 화물 인양작업을 할 수 있다
    asked: often
    ko:
      topic: 굴착기 인양 조건
      summary: 굴착기 인양은 훅 등 달기구가 달려 인양이 가능하게 제작됐고, 제조사 정격하중이 확인되고, 해지장치 등으로 낙하 우려가 없는 굴착기로만 할 수 있습니다.
      questions:
        - 굴착기로 자재를 인양해도 되나요?
        - 포크레인으로 흄관 달아 내려도 돼?
        - 굴삭기 양중 가능 조건
        - 바가지 이빨에 슬링 걸어서 들래요
        - 백호 인양 불법인가
        - 버킷에 고리 용접해서 쓰는데
        - 크레인 대신 포클레인으로 들기
        - 굴착기 훅에 해지장치 있어야 하나
        - 공육으로 맨홀 매달아 옮기기
        - 정격하중표 없는 굴착기로 톤백 뜨기
    zh:
      topic: 用挖掘机起吊的条件
      summary: 只有装有吊钩等吊具、制造时即可用于起吊，能确认制造商的额定荷载，并且因有防脱装置等而没有掉落危险的挖掘机，才可以用于起吊。
      questions:
        - 能用挖机吊材料吗
        - 挖掘机 吊装 条件
        - 用钩机往沟里吊水泥管行不行
        - 让把吊带挂在斗齿上吊
        - 挖斗上自己焊个钩子吊东西可以吗
        - 挖机的吊钩必须有防脱扣吗
        - 挖机能吊东西吗
        - 挖机吊管行吗
        - 挖斗能挂绳吊吗
        - 挖机当吊车行吗
        - 钩机能吊料吗
    en:
      topic: When an excavator may lift loads
      summary: Lifting may be done only with an excavator that was built for lifting with a hook or other lifting attachment, whose manufacturer's rated load is confirmed, and that has no risk of dropping the load thanks to a safety latch or the like.
      questions:
        - can we lift material with an excavator
        - excavator lifting allowed
        - ok to lower concrete pipe with the digger instead of a crane
        - told to hang a sling on the bucket teeth
        - we welded our own hook on the bucket
        - does the excavator hook need a safety latch
        - excavator lift things ok?
        - excavator same crane use ok?
        - digger lift pipe ok?
        - rope on bucket lift ok?
        - excavator hang load
  - cite: 제221조의5제2항
    answer: 굴착기 제조사에서 정한 작업설명서에 따라 인양할 것
    asked: sometimes
    ko:
      topic: 굴착기 인양 수칙
      summary: 굴착기 인양은 제조사 설명서대로, 신호할 사람을 정하고, 인양물에 닿을 곳의 출입을 막고, 침하 우려 없는 평평한 곳에서, 정격하중 이내로 해야 합니다.
      questions:
        - 굴착기로 인양할 때 지킬 사항은 무엇인가요?
        - 포크레인 양중 신호수 있어야 돼?
        - 굴삭기 인양 안전수칙
        - 경사진 데서 백호로 관 들기
        - 굴착기로 몇 톤까지 매달아
        - 포클레인에 매단 짐 옆에 있어도 되나
        - 굴착기 인양 중 출입 통제
    zh:
      topic: 挖掘机起吊守则
      summary: 用挖掘机起吊时，必须按照制造商的说明书，指定信号人员，禁止进入可能碰到吊物的地方，在没有沉降危险的平坦地点，在额定荷载以内进行。
      questions:
        - 用挖机吊东西时要遵守什么
        - 挖机吊装 安全守则
        - 钩机起吊要有信号工吗
        - 在斜坡上用挖掘机吊管子行吗
        - 挖机最多能吊多重
        - 能站在挖机吊着的东西旁边吗
    en:
      topic: Rules for lifting with an excavator
      summary: Lifting with an excavator must be done according to the manufacturer's manual, with a person appointed to signal, with entry blocked where the load could touch people, on flat ground with no risk of sinking, and within the rated load.
      questions:
        - what rules to follow while lifting with an excavator
        - excavator lifting procedure
        - need a signalman when the digger lifts?
        - lifting pipe with backhoe on a slope
        - how heavy can the excavator hoist
        - can I stand beside a load hanging from the digger
  - cite: 제39조제2항
    answer: 작업지휘자를 지정하여 지휘ㆍ감독하도록 하여야 한다
    asked: rarely
    ko:
      topic: 항타기 작업지휘자
      summary: 항타기·항발기를 조립·해체·변경하거나 이동해 작업할 때는 작업지휘자를 지정해 지휘·감독하게 해야 합니다.
      questions:
        - 항타기 이동에 작업지휘자가 필요한가요?
        - 파일 장비 조립 지휘자
        - 항타기 기사 혼자 옮겨도 돼?
        - 항발기 해체 감독
        - 리더 세울 때 책임자 있어야 하나
        - 말뚝 장비 자리 이동 지휘
        - 항타 작업지휘자 지정
    zh:
      topic: 打桩机作业指挥人
      summary: 组装、拆卸、变更或移动打桩机、拔桩机进行作业时，必须指定作业指挥人进行指挥、监督。
      questions:
        - 打桩机移位要有作业指挥人吗
        - 桩机 指挥人
        - 桩机司机自己挪机行不行
        - 拆拔桩机要有人监督吗
        - 立桩架的时候负责人必须在吗
        - 组装桩机得指定谁来指挥吗
    en:
      topic: Work leader for pile drivers
      summary: When a pile driver or pile extractor is assembled, dismantled, altered or moved for work, a work leader must be appointed to direct and supervise.
      questions:
        - do we need a work leader to move the pile driver
        - piling rig supervisor
        - can the operator relocate the piling rig alone
        - who supervises dismantling a pile extractor
        - must someone be in charge when raising the mast
        - appoint a director for pile rig assembly?
  - cite: 제207조제1항
    answer: 권상기에 쐐기장치 또는 역회전방지용 브레이크를 부착할 것
    asked: rarely
    ko:
      topic: 항타기 조립·해체 수칙
      summary: 항타기·항발기 조립·해체 때는 권상기에 쐐기장치나 역회전방지 브레이크를 달고, 권상기가 들리거나 미끄러지거나 흔들리지 않게 하며, 제조사 설명서를 따라야 합니다.
      questions:
        - 항타기를 조립할 때 무엇을 지켜야 하나요?
        - 항타기 윈치 역회전 방지
        - 파일 장비 해체 매뉴얼대로 해야 돼?
        - 항발기 권상기 고정
        - 항타기 조립 안전수칙
        - 권상기 쐐기장치 없어요
        - 말뚝 기계 윈치가 들썩거림
    zh:
      topic: 打桩机组装、拆卸守则
      summary: 组装、拆卸打桩机、拔桩机时，必须在卷扬机上安装楔止装置或防逆转制动器，防止卷扬机翘起、滑动或晃动，并遵照制造商的说明书。
      questions:
        - 组装打桩机要遵守什么
        - 桩机 卷扬机 防倒转
        - 拆桩机必须照说明书来吗
        - 拔桩机的卷扬机要固定吗
        - 桩机卷扬没有止动楔
        - 打桩机的绞车一直翘起来晃
    en:
      topic: Pile driver assembly rules
      summary: When assembling or dismantling a pile driver or pile extractor, the winch must be fitted with a wedge device or anti-reverse brake, the winch must be kept from lifting, sliding or shaking, and the manufacturer's manual must be followed.
      questions:
        - what rules for assembling a pile driver
        - piling winch anti-reverse
        - must we follow the manual to take down the piling rig
        - does the pile extractor winch have to be fixed down
        - no wedge device on the pile rig hoist
        - piling machine winch jumps and shakes
  - cite: 제207조제2항
    answer: 항타기 또는 항발기를 조립하거나 해체하는 경우 다음 각 호의 사항을 점검해야 한다
    asked: sometimes
    ko:
      topic: 항타기 조립 점검
      summary: 항타기·항발기 조립·해체 때는 본체 연결부, 와이어로프·드럼·도르래, 브레이크·쐐기장치, 권상기 설치상태, 리더 고정상태, 부품의 강도와 손상·마모·변형·부식을 점검해야 합니다.
      questions:
        - 항타기 조립 시 점검사항은 무엇인가요?
        - 항타기 체크리스트
        - 파일 장비 세우고 뭐 확인해
        - 리더 고정 상태 점검
        - 항발기 해체 전 검사
        - 항타기 연결 볼트 풀림 봐야 돼?
        - 오거 항타 장비 반입 점검
    zh:
      topic: 打桩机组装检查
      summary: 组装、拆卸打桩机、拔桩机时，必须检查机体连接部，钢丝绳、卷筒、滑轮，制动器、楔止装置，卷扬机的安装状态，导架的固定状态，以及部件的强度和损伤、磨损、变形、腐蚀。
      questions:
        - 组装打桩机时要检查哪些项目
        - 桩机 检查表
        - 桩机立起来以后查什么
        - 桩架导杆固定好没有要查吗
        - 拆拔桩机之前看哪些地方
        - 打桩机连接螺栓松没松要看吗
    en:
      topic: Pile driver assembly checks
      summary: "When assembling or dismantling a pile driver or pile extractor, these must be checked: body connections; wire ropes, drums and pulleys; brakes and wedge devices; how the winch is installed; how the leader is fixed; and the strength, damage, wear, deformation and corrosion of parts."
      questions:
        - what to inspect when assembling a pile driver
        - piling rig checklist
        - what do we check after setting up the pile rig
        - is the leader mast fixing inspected
        - inspection when dismantling a pile extractor
        - must we look for loose joint bolts on the piling machine
  - cite: 제209조제1호
    answer: 깔판ㆍ받침목 등을 사용할 것
    asked: sometimes
    ko:
      topic: 항타기 연약지반 깔판
      summary: 항타기·항발기를 연약한 지반에 세울 때는 아웃트리거·받침이 가라앉지 않게 깔판, 받침목 등을 써야 합니다.
      questions:
        - 연약지반에 항타기를 세울 때 어떻게 하나요?
        - 항타기 밑에 철판 깔아야 돼?
        - 항타기 전도 방지
        - 뻘밭에서 파일 박는데 장비가 기울어요
        - 항타기 복공판
        - 비 온 뒤 파일 장비 침하
        - 항발기 받침목
    zh:
      topic: 软地基上打桩机的垫板
      summary: 在软弱地基上架设打桩机、拔桩机时，必须使用垫板、垫木等，防止支腿、支座下沉。
      questions:
        - 软地上立打桩机要怎么做
        - 桩机 垫钢板
        - 桩机底下必须铺路基板吗
        - 在烂泥地打桩机器歪了
        - 下过雨桩机往下陷怎么防止翻倒
        - 拔桩机支腿下要垫枕木吗
    en:
      topic: Pads under pile drivers on soft ground
      summary: When a pile driver or pile extractor is set up on soft ground, base plates, timber blocks or the like must be used so that the outriggers and supports do not sink.
      questions:
        - how to set a pile driver on soft ground
        - piling rig mats
        - do we need steel plates under the pile rig
        - piling in mud and the machine is leaning
        - pile driver sinking after rain how to stop it tipping
        - timber under pile extractor outriggers?
  - cite: 제211조
    answer: 안전계수가 5 이상
    asked: rarely
    ko:
      topic: 항타기 와이어 안전계수
      summary: 항타기·항발기의 권상용 와이어로프는 안전계수가 5 이상이어야 합니다.
      questions:
        - 항타기 와이어 안전계수는 얼마인가요?
        - 항타기 권상 와이어 안전율
        - 해머 매다는 줄 몇 배
        - 항발기 와이어 강도
        - 파일 장비 와이어 안전율 4 돼?
        - 말뚝기계 권상로프 기준
        - 항타 와이어 파단 여유
    zh:
      topic: 打桩机钢丝绳安全系数
      summary: 打桩机、拔桩机的起升用钢丝绳，安全系数必须在5以上。
      questions:
        - 打桩机钢丝绳安全系数是多少
        - 桩机 钢丝绳 系数
        - 吊桩锤的绳要有几倍强度
        - 拔桩机的钢绳得多结实
        - 桩机钢丝绳安全系数4够吗
        - 打桩卷扬绳破断力要留多少余量
    en:
      topic: Pile driver wire rope safety factor
      summary: The hoisting wire rope of a pile driver or pile extractor must have a safety factor of 5 or more.
      questions:
        - what is the safety factor for pile driver wire rope
        - piling rope factor
        - how many times stronger must the hammer cable be
        - how strong for pile extractor wire
        - is factor 4 ok on a piling rig rope
        - breaking margin for pile hoist line
  - cite: 제212조제1호
    answer: 드럼에 적어도 2회 감기고 남을 수 있는 충분한 길이
    asked: rarely
    ko:
      topic: 항타기 와이어 여유 감김
      summary: 항타기·항발기 권상용 와이어로프는 해머가 가장 낮을 때나 널말뚝을 빼기 시작할 때 드럼에 적어도 2회 감기고 남는 길이여야 합니다.
      questions:
        - 항타기 와이어는 드럼에 몇 바퀴 남아야 하나요?
        - 해머 다 내리면 드럼이 비어요
        - 권상 와이어 여유 길이
        - 항발기 드럼 최소 감김
        - 윈치에 한 바퀴만 남아도 돼?
        - 항타기 와이어 짧음
        - 드럼 여권 수
    zh:
      topic: 打桩机钢丝绳的余留圈数
      summary: 打桩机、拔桩机的起升用钢丝绳，必须有足够长度，在桩锤处于最低位置或开始拔板桩时，在卷筒上至少缠绕2圈后仍有富余。
      questions:
        - 打桩机钢丝绳在卷筒上要留几圈
        - 桩机 卷筒 余绳
        - 桩锤放到底卷筒就空了
        - 桩机卷扬上只剩一圈行吗
        - 拔桩机滚筒最少绕几道
        - 打桩机的钢绳太短了
    en:
      topic: Spare wraps on a pile driver drum
      summary: The hoisting wire rope of a pile driver or pile extractor must be long enough to wind at least 2 turns on the drum, with some to spare, when the hammer is at its lowest or when pulling of a sheet pile begins.
      questions:
        - how many turns must stay on the pile driver drum
        - piling drum wraps
        - drum is empty when the hammer is all the way down
        - only one wrap left on the pile rig winch ok?
        - minimum dead turns for a pile extractor
        - pile driver wire is too short
  - cite: 제216조제2항
    answer: 권상장치 드럼폭의 15배 이상
    asked: rarely
    ko:
      topic: 항타기 드럼·도르래 거리
      summary: 항타기·항발기 드럼축과 첫 번째 도르래 축 사이는 드럼폭의 15배 이상이어야 합니다. 구조상 와이어가 꼬일 우려가 없으면 예외입니다.
      questions:
        - 항타기 드럼과 첫 도르래 거리는 얼마인가요?
        - 드럼폭 15배
        - 항발기 시브 위치
        - 윈치에서 첫 활차까지 간격
        - 항타기 도르래 너무 가까운데
        - 권상장치 도르래 이격
        - 항타기 플리트 거리
    zh:
      topic: 打桩机卷筒与滑轮的距离
      summary: 打桩机、拔桩机的卷筒轴与第一个滑轮轴之间的距离，必须为卷筒宽度的15倍以上。结构上钢丝绳没有缠乱危险的除外。
      questions:
        - 打桩机卷筒到第一个滑轮要多远
        - 卷筒宽度 15倍
        - 拔桩机的导向轮该装在哪
        - 桩机卷扬机和头一个滑轮隔多少
        - 打桩机滑轮离滚筒太近了
        - 桩机卷筒滑轮间距有例外吗
    en:
      topic: Pile driver drum to pulley distance
      summary: On a pile driver or pile extractor, the distance between the drum shaft and the shaft of the first pulley must be 15 times the drum width or more. The exception is when, by design, there is no risk of the wire rope tangling.
      questions:
        - how far from pile driver drum to the first pulley
        - drum width 15 times
        - where should the sheave be on a pile extractor
        - gap between piling winch and first block
        - pulley is too close to the drum on the pile rig
        - piling rig fleet distance
  - cite: 제217조제2항
    answer: 와이어로프에 하중을 걸어서는 아니 된다
    asked: rarely
    ko:
      topic: 항타기 드럼 와이어 꼬임
      summary: 항타기·항발기 드럼에 권상용 와이어로프가 꼬였으면 하중을 걸면 안 됩니다.
      questions:
        - 드럼에 와이어가 꼬인 채 항타해도 되나요?
        - 항타기 윈치 줄 엉켰어요
        - 드럼 난권 상태 인양
        - 와이어 씹힌 채 해머 올려도 돼?
        - 항발기 와이어 겹쳐 감김
        - 엉킨 거 당겨서 풀래요 항타기
        - 파일 장비 드럼 꼬임
    zh:
      topic: 打桩机卷筒乱绳
      summary: 打桩机、拔桩机卷筒上的起升用钢丝绳缠乱时，不得施加荷载。
      questions:
        - 卷筒上钢丝绳乱了还能打桩吗
        - 桩机 乱绳
        - 打桩机卷扬的绳绞在一起了
        - 钢绳咬住了能提桩锤吗
        - 拔桩机的绳在滚筒上叠着缠
        - 让挂上重物把桩机缠住的绳拉开
    en:
      topic: Tangled rope on a pile driver drum
      summary: If the hoisting wire rope is tangled on the drum of a pile driver or pile extractor, no load may be put on it.
      questions:
        - can we drive piles with the rope tangled on the drum
        - piling drum tangle
        - pile rig winch cable is all twisted
        - ok to raise the hammer with the wire pinched
        - pile extractor rope is cross wound
        - told to pull a load to free the snarled piling wire
  - cite: 제217조제3항
    answer: 쐐기장치 또는 역회전방지용 브레이크를 사용하여 제동
    asked: rarely
    ko:
      topic: 항타기 하중 건 채 정지
      summary: 항타기·항발기에 하중을 건 채 세워 둘 때는 쐐기장치나 역회전방지 브레이크 등으로 확실히 정지시켜야 합니다.
      questions:
        - 해머를 매단 채 멈출 때 어떻게 하나요?
        - 파일 들고 대기할 때 브레이크
        - 항타기 하중 걸고 정지
        - 해머가 슬슬 내려와요
        - 항발기 멈춤 쐐기 걸어야 돼?
        - 말뚝 매단 상태 제동
        - 항타기 권상 잠금
    zh:
      topic: 打桩机带载停机
      summary: 打桩机、拔桩机带着荷载停放时，必须用楔止装置或防逆转制动器等可靠地使其停住。
      questions:
        - 吊着桩锤停机要怎么做
        - 桩机 带载 制动
        - 桩机吊着桩等的时候要刹住吗
        - 桩锤停着慢慢往下溜
        - 拔桩机带着负荷停下要上止动楔吗
        - 打桩机挂着重物卷扬要锁死吗
    en:
      topic: Stopping a pile driver under load
      summary: When a pile driver or pile extractor is left stopped with a load on, it must be securely held with a wedge device, anti-reverse brake or the like.
      questions:
        - what to do when stopping with the pile hammer hanging
        - piling load brake
        - rig is waiting with a pile in the air need brake on?
        - the hammer slowly creeps down
        - must I set the wedge when the pile extractor stops loaded
        - lock the piling winch with load suspended
  - cite: 제218조제1항
    answer: 훅 부분이 드럼 또는 도르래의 바로 아래에 위치하도록
    asked: rarely
    ko:
      topic: 말뚝 끌어올리기
      summary: 항타기로 말뚝·널말뚝을 끌어올릴 때는 훅이 드럼이나 도르래 바로 아래 오게 해야 합니다.
      questions:
        - 항타기로 말뚝을 끌어올릴 때 훅 위치는?
        - 멀리 있는 파일 항타기로 끌어와도 돼?
        - PHC 파일 세우기 방법
        - 시트파일 비스듬히 당겨 올림
        - 항타기 말뚝 인양
        - 파일 옆에서 땡기기
        - 널말뚝 들 때 도르래 아래
    zh:
      topic: 吊起桩体
      summary: 用打桩机吊起桩、板桩时，必须使吊钩位于卷筒或滑轮的正下方。
      questions:
        - 用打桩机提桩时吊钩该在什么位置
        - 桩机 吊桩
        - 远处的桩能用桩机拖过来吗
        - 钢板桩斜着拉起来行不行
        - 桩机怎么把管桩立起来
        - 从侧面拽桩可以吗
    en:
      topic: Hoisting piles with a pile driver
      summary: When hoisting piles or sheet piles with a pile driver, the hook must be directly below the drum or pulley.
      questions:
        - where should the hook be when the pile driver lifts a pile
        - pile hoisting hook
        - can the rig drag a pile from far away
        - pulling up a sheet pile at an angle
        - how to pitch a PHC pile with the rig
        - ok to side pull a pile
  - cite: 제221조
    answer: 미리 작업장소에 가스배관ㆍ지중전선로 등이 있는지를 조사
    asked: sometimes
    ko:
      topic: 항타 전 매설물 조사
      summary: 항타로 가스배관·지중전선 등이 손상될 위험이 있으면 미리 있는지 조사해 옮기거나 매달아 보호하는 등의 조치를 해야 합니다.
      questions:
        - 말뚝을 박기 전에 매설물을 조사해야 하나요?
        - 파일 자리 밑에 가스관 있을지 몰라요
        - 항타 지장물 확인
        - H파일 박기 전 줄파기
        - 땅속 전선 모르고 항타해도 돼?
        - 시트파일 근처 배관 이설
        - 항타기 지중선 손상 방지
    zh:
      topic: 打桩前调查地下管线
      summary: 打桩有损坏燃气管道、地下电缆等的危险时，必须事先调查其是否存在，并采取迁移或悬吊保护等措施。
      questions:
        - 打桩前要查地下管线吗
        - 打桩 管线 调查
        - 桩位底下可能有燃气管
        - 不知道地下有没有电缆就打桩行吗
        - 打H型钢桩之前要先探一下吗
        - 钢板桩附近的管道要不要移走
    en:
      topic: Checking buried services before piling
      summary: If pile driving could damage gas pipes, buried power cables or the like, it must be checked in advance whether they are there, and measures taken such as moving them or protecting them by hanging.
      questions:
        - must we survey buried services before driving piles
        - piling utility check
        - there may be a gas pipe under the pile spot
        - can we drive piles without knowing about underground cables
        - look for pipes before H-pile goes in?
        - relocate the pipe near the sheet piles?
