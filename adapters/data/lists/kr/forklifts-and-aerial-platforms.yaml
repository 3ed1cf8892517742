law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제86조제7항
    answer: 승차석이 아닌 위치에 근로자를 탑승시켜서는 아니 된다
    asked: often
    ko:
      topic: 지게차에 사람 태우기
      summary: 지게차 등 차량계 하역운반기계는 승차석이 아닌 곳에 사람을 태우면 안 됩니다. 추락 등 위험 방지 조치를 한 경우만 예외입니다.
      questions:
        - 지게차 포크에 사람이 타도 되나요?
        - 지게발에 파레트 끼우고 올라가래요
        - 지게차 탑승 금지
        - 지게차 옆에 매달려 가도 돼?
        - 지게차로 사람 올려서 전등 교체
        - 포크 위에서 고소작업
        - 지게차 뒤에 무게추로 사람 태우기
        - 지게차 두 명 타도 됩니까
        - 지게차에 작업대 달아 탑승
        - 짐 잡으려고 지게발에 올라탐
    zh:
      topic: 叉车载人
      summary: 叉车等车辆式装卸搬运机械，不得在乘坐席以外的位置载人。只有采取了防止坠落等危险的措施时例外。
      questions:
        - 叉车的货叉上能站人吗
        - 叉车 载人
        - 让我站托盘上用叉车举上去
        - 能扒在叉车边上跟着走吗
        - 用叉车把人升上去换灯行不行
        - 叉车后面站人压重可以吗
        - 叉车能带人吗
        - 叉车能站人吗
        - 叉车举人行吗
        - 叉车能坐俩人吗
        - 站叉子上行吗
    en:
      topic: Carrying people on a forklift
      summary: Forklifts and other vehicle-type cargo handling machines must not carry people anywhere other than a riding seat. The only exception is when measures have been taken to prevent dangers such as falls.
      questions:
        - can a person ride on the forklift forks
        - forklift passenger
        - told to go up standing on a pallet on the forks
        - can I hang on the side of the forklift for a ride
        - lift a man with a forklift to change a light?
        - people standing on back of the forklift as counterweight
        - ride forklift ok?
        - forklift lift man ok?
        - stand on fork ok?
        - forklift two people ok?
        - forklift take me up?
  - cite: 제171조
    answer: 유도하는 사람(이하 "유도자"라 한다)을 배치하고 지반의 부동침하 및 갓길 붕괴를 방지
    asked: sometimes
    ko:
      topic: 지게차·고소작업대 전도 방지
      summary: 지게차, 고소작업대, 화물차 등이 넘어지거나 굴러떨어질 우려가 있으면 유도자를 배치하고 지반 침하와 갓길 붕괴를 막아야 합니다.
      questions:
        - 지게차가 넘어질 위험이 있으면 어떻게 하나요?
        - 비탈길에서 지게차 뒤집힐 것 같아요
        - 지게차 전도 방지
        - 스카이 세울 땅이 물러요
        - 갓길에 지게차 붙여도 돼?
        - 하역 차량 굴러떨어짐 대책
        - 되메운 땅에서 지게차 작업
    zh:
      topic: 防止叉车和高空作业平台倾翻
      summary: 叉车、高空作业平台、货车等有倾翻或滚落的风险时，必须安排引导员，并防止地基下沉和路肩坍塌。
      questions:
        - 叉车有翻车危险该怎么办
        - 叉车 防侧翻
        - 坡道上叉车感觉要翻
        - 停高空车的地面太软
        - 叉车能贴着路肩走吗
        - 回填土上开叉车要做什么措施
    en:
      topic: Forklift and aerial lift tip-over
      summary: If a forklift, aerial work platform, truck or the like could tip over or roll off, a guide must be posted, and ground sinking and road shoulder collapse must be prevented.
      questions:
        - what to do if a forklift might tip over
        - forklift overturn prevention
        - forklift feels like it will flip on the slope
        - ground is soft where the sky lift truck will park
        - can the forklift go right on the road shoulder
        - running a forklift on backfilled soil
  - cite: 제172조제1항
    answer: 작업지휘자 또는 유도자를 배치하고 그 차량계 하역운반기계등을 유도하는 경우
    asked: often
    ko:
      topic: 지게차 주변 출입·유도자
      summary: 지게차·화물차 등이나 그 화물에 부딪힐 위험이 있는 곳에는 근로자를 들이면 안 됩니다. 작업지휘자나 유도자를 배치해 유도할 때만 예외입니다.
      questions:
        - 지게차 작업에 유도자가 필요한가요?
        - 지게차 신호수 꼭 있어야 돼?
        - 지게차 작업 반경 출입
        - 지게차 다니는 데서 같이 일하래요
        - 지게차 보행자 충돌 방지
        - 자재 트럭 들어올 때 유도원
        - 지게차 하차하는데 옆에 서 있어도 되나
        - 지게차 유도원 배치 기준
        - 지게차에 치일 뻔했어요
        - 사람이랑 지게차 동선 겹침
        - 지게차 수칙
        - 지게차 안전 기준
        - 지게차 규정
    zh:
      topic: 叉车周围的进入限制与引导员
      summary: 不得让劳动者进入有被叉车、货车等或其货物撞到危险的地方。只有安排作业指挥人或引导员进行引导时例外。
      questions:
        - 叉车作业需要引导员吗
        - 叉车 作业范围 进入
        - 叉车必须有信号工指挥吗
        - 让我在叉车来回跑的地方干活
        - 材料车进场要有人引导防撞人吗
        - 叉车卸货时能站旁边吗
        - 叉车要指挥吗
        - 叉车旁能站吗
        - 叉车没人引导
        - 叉车差点撞我
        - 能靠近叉车吗
    en:
      topic: Keeping clear of forklifts, and guides
      summary: Workers must not be let into places where they risk being hit by a forklift, truck or the like, or by its load. The only exception is when a work director or guide is posted and guides it.
      questions:
        - does forklift work need a spotter
        - forklift pedestrian collision
        - must there be a signalman for the forklift
        - told to work where forklifts are driving around
        - need a guide when the material truck comes in?
        - can I stand beside a forklift while it unloads
        - forklift need guide man?
        - stand near forklift ok?
        - forklift almost hit me
        - forklift no signal man
        - walk near forklift ok?
  - cite: 제20조제7호
    answer: 포크ㆍ버킷(bucket)ㆍ암 또는 이들에 의하여 지탱되어 있는 화물의 밑에 있는 장소
    asked: sometimes
    ko:
      topic: 포크·화물 밑 출입금지
      summary: 지게차·고소작업대 등의 포크, 버킷, 암과 그것이 든 화물 밑은 관계 근로자 외 출입을 금지해야 합니다. 급하강 방지장치가 있거나, 수리·점검 때 안전지지대·안전블록을 쓰는 경우는 예외입니다.
      questions:
        - 올린 지게차 포크 밑에 들어가도 되나요?
        - 지게발 아래로 지나가도 돼?
        - 지게차가 든 짐 밑에서 작업
        - 포크 하부 출입
        - 파레트 들어놓고 밑에 고임목 넣기
        - 지게발 올려놓고 밑에서 수리
        - 지게차 화물 아래 통행
    zh:
      topic: 禁止进入货叉和货物下方
      summary: 叉车、高空作业平台等的货叉、铲斗、臂以及其举起的货物下方，必须禁止相关劳动者以外的人进入。有防骤降装置，或修理、检查时使用安全支柱、安全垫块的除外。
      questions:
        - 能进到升起的货叉下面吗
        - 货叉下方 禁入
        - 从叉车叉子底下钻过去行吗
        - 在叉车举着的货下面干活
        - 托盘叉起来后能到下面垫木方吗
        - 叉子升着在下面修车可以吗
    en:
      topic: Keep out from under forks and loads
      summary: Entry under the forks, bucket or arm of a forklift, aerial work platform or the like, and under the load they hold, must be banned for anyone but the workers involved. The exceptions are when there is a device to prevent sudden lowering, or when safety props or safety blocks are used during repair or inspection.
      questions:
        - can I go under raised forklift forks
        - under forks
        - ok to walk below the load a forklift is holding?
        - working beneath a lifted forklift load
        - putting timber under a pallet while it is held up
        - can I do repairs underneath with the forks up
  - cite: 제174조
    answer: 싣거나 내리는 작업은 평탄하고 견고한 장소에서 할 것
    asked: rarely
    ko:
      topic: 지게차·렌탈 상하차
      summary: 지게차·고소작업대 등을 발판으로 트럭에 싣고 내릴 때는 평탄하고 견고한 곳에서, 길이·폭·강도가 충분한 발판을 적당한 경사로 설치하고, 지정운전자만 운전해야 합니다.
      questions:
        - 지게차를 트럭에 실을 때 무엇을 지키나요?
        - 렌탈 하차 발판 기준
        - 시저리프트 차에서 내릴 때
        - 경사진 데서 지게차 상차해도 돼?
        - 고소작업대 운반차에 올리기
        - 렌탈 내릴 때 아무나 운전해도 되나
        - 지게차 이송 램프
    zh:
      topic: 叉车和升降车的装车卸车
      summary: 用跳板将叉车、高空作业平台等装上或卸下卡车时，必须在平坦坚实的地方进行，以适当的坡度架设长度、宽度和强度足够的跳板，并且只能由指定驾驶员驾驶。
      questions:
        - 叉车开上货车要遵守什么
        - 升降车 卸车 跳板
        - 剪刀车从板车上怎么开下来
        - 斜坡上能把叉车装上拖车吗
        - 升降车下板车谁都能开吗
        - 运叉车用的爬梯坡道有什么要求
    en:
      topic: Loading forklifts and lifts onto trucks
      summary: When a forklift, aerial work platform or the like is loaded onto or off a truck by ramps, it must be done on flat, firm ground, with ramps of enough length, width and strength set at a suitable slope, and only the designated driver may drive.
      questions:
        - rules for driving a forklift onto a truck
        - lift unloading ramp
        - how to get a scissor lift off the delivery truck
        - can we put the forklift on a trailer on sloped ground
        - can anyone drive the rental lift down from the truck
        - what ramps are needed to transport a forklift
  - cite: 제175조
    answer: 화물의 적재ㆍ하역 등 주된 용도에만 사용하여야 한다
    asked: sometimes
    ko:
      topic: 지게차 용도 외 사용
      summary: 지게차 등 차량계 하역운반기계는 화물 적재·하역 등 주된 용도로만 써야 합니다. 근로자가 위험해질 우려가 없을 때만 예외입니다.
      questions:
        - 지게차를 다른 용도로 써도 되나요?
        - 지게발에 슬링 걸어 매달아도 돼?
        - 지게차로 차 밀기
        - 지게차 주용도 외 사용
        - 포크에 톤백 걸어 크레인처럼
        - 렌탈로 배관 들어 올려도 되나
        - 지게차로 말뚝 뽑으래요
    zh:
      topic: 叉车用于其他用途
      summary: 叉车等车辆式装卸搬运机械，只能用于装载、装卸货物等主要用途。只有不会给劳动者带来危险时例外。
      questions:
        - 叉车能拿来干别的吗
        - 叉车 用途以外
        - 叉子上挂吊带吊东西行吗
        - 用叉车推汽车可以吗
        - 货叉挂吨袋当吊车用
        - 能用升降车把管子顶上去吗
    en:
      topic: Using a forklift for other purposes
      summary: Forklifts and other vehicle-type cargo handling machines must be used only for their main purpose, such as loading and unloading cargo. The only exception is when there is no risk of endangering workers.
      questions:
        - can a forklift be used for other jobs
        - forklift improper use
        - can I hang a load from the forks with a sling
        - pushing a car with a forklift ok?
        - ton bag hooked on the forks like a crane
        - can we jack up pipes with the scissor lift
  - cite: 제178조제1항
    answer: 지게차의 허용하중
    asked: sometimes
    ko:
      topic: 지게차 허용하중
      summary: 지게차는 허용하중(화물 중심위치에 따라 실을 수 있는 최대하중)을 넘겨 쓰면 안 되고, 제조사 제품설명서의 기준을 지켜야 합니다.
      questions:
        - 지게차 허용하중을 넘겨도 되나요?
        - 3톤 지게차로 4톤 들래요
        - 지게차 과적
        - 뒷바퀴 들리는데 계속 떠도 돼?
        - 지게차 최대 몇 톤까지
        - 지게차 뒤에 추 달아 더 들기
        - 지게차 용량 초과
    zh:
      topic: 叉车的允许载荷
      summary: 叉车不得超过允许载荷（根据货物重心位置可装载的最大载荷）使用，并且必须遵守制造商产品说明书的标准。
      questions:
        - 叉车能超过允许载荷吗
        - 叉车 超载
        - 让我用3吨叉车叉4吨的货
        - 叉车后轮都翘起来了还能叉吗
        - 叉车最多能叉多重
        - 叉车屁股加配重多叉点行不行
    en:
      topic: Forklift allowable load
      summary: A forklift must not be used above its allowable load (the maximum load it can carry for the position of the load's center), and the standards in the manufacturer's product manual must be followed.
      questions:
        - can a forklift go over its allowable load
        - forklift overload
        - told to lift 4 tons with a 3 ton forklift
        - forklift rear wheels come off the ground, keep lifting?
        - how much weight can a forklift take
        - adding weight on the back so the forklift lifts more
  - cite: 제179조제1항
    answer: 전조등과 후미등을 갖추지 아니한 지게차를 사용해서는 아니 된다
    asked: rarely
    ko:
      topic: 지게차 전조등·후미등
      summary: 지게차에는 전조등과 후미등이 있어야 합니다. 안전한 작업에 필요한 조명이 확보된 곳에서는 예외입니다.
      questions:
        - 지게차에 전조등이 꼭 있어야 하나요?
        - 지게차 라이트 나갔는데 써도 돼?
        - 지게차 후미등
        - 야간에 등 없는 지게차
        - 밝은 데서는 지게차 헤드라이트 없어도 되나
        - 지하에서 지게차 불 안 들어옴
        - 지게차 등화 기준
    zh:
      topic: 叉车的前照灯和尾灯
      summary: 叉车必须有前照灯和尾灯。在已具备安全作业所需照明的地方例外。
      questions:
        - 叉车必须有大灯吗
        - 叉车 尾灯
        - 叉车灯坏了还能开吗
        - 晚上开没有灯的叉车行不行
        - 亮的地方叉车没前照灯可以吗
        - 地下室里叉车车灯不亮
    en:
      topic: Forklift headlights and tail lights
      summary: A forklift must have headlights and tail lights. The exception is in places that have the lighting needed for safe work.
      questions:
        - must a forklift have headlights
        - forklift tail light
        - forklift lamp is out, can I still use it
        - driving a forklift with no lights at night
        - is no headlight ok on a forklift in a bright area
        - forklift lights don't come on in the basement
  - cite: 제179조제2항
    answer: 후진경보기와 경광등을 설치하거나 후방감지기를 설치
    asked: often
    ko:
      topic: 지게차 후진 경보
      summary: 근로자와 충돌할 위험이 있으면 지게차에 후진경보기와 경광등을 달거나 후방감지기를 다는 등 뒤를 확인할 조치를 해야 합니다.
      questions:
        - 지게차에 후진경보기가 의무인가요?
        - 지게차 빽부저 고장인데 써도 돼?
        - 지게차 경광등
        - 지게차 후방카메라 달아야 하나
        - 시끄럽다고 지게차 후진음 껐어요
        - 지게차 후방감지기 기준
        - 지게차 빠꾸할 때 소리 안 남
        - 후방 센서만 있으면 지게차 경광등 없어도 되나
        - 지게차 뒤 확인 장치
        - 지게차 삐삐 소리 필수입니까
    zh:
      topic: 叉车倒车警报
      summary: 有与劳动者相撞的危险时，必须采取能确认后方的措施，例如在叉车上安装倒车报警器和警示灯，或安装后方探测器。
      questions:
        - 叉车必须装倒车报警器吗
        - 叉车 警示灯
        - 叉车倒车蜂鸣器坏了还能用吗
        - 叉车要装倒车影像吗
        - 嫌吵把叉车倒车喇叭关了
        - 叉车有倒车雷达可以不装爆闪灯吗
        - 叉车倒车不响
        - 叉车要警示灯吗
        - 叉车没报警器
        - 叉车警灯坏了
        - 叉车要雷达吗
    en:
      topic: Forklift reversing alarm
      summary: If there is a risk of hitting workers, measures must be taken to check behind the forklift, such as fitting a reversing alarm and a warning beacon, or fitting a rear detector.
      questions:
        - is a reverse alarm required on a forklift
        - forklift warning beacon
        - forklift backup beeper is broken, can I use it
        - does a forklift need a rear camera
        - they turned off the forklift reversing sound, too noisy
        - with a rear sensor can the forklift skip the flashing light
        - forklift back no sound
        - forklift need alarm?
        - forklift warning light broken
        - forklift need back sensor?
        - forklift beep off ok?
  - cite: 제180조
    answer: 적합한 헤드가드(head guard)를 갖추지 아니한 지게차를 사용해서는 안 된다
    asked: sometimes
    ko:
      topic: 지게차 헤드가드
      summary: 지게차에는 최대하중의 2배(4톤을 넘으면 4톤)를 견디고 상부틀 틈이 16센티미터 미만인 헤드가드가 있어야 합니다. 화물 낙하 위험이 없으면 예외입니다.
      questions:
        - 지게차 헤드가드 기준은 무엇인가요?
        - 지게차 지붕 떼고 써도 돼?
        - 헤드가드 강도
        - 천장 낮아서 지게차 뚜껑 잘랐어요
        - 헤드가드 틈 간격 몇 센티
        - 지게차 운전석 머리 보호대
        - 지게차 상부 가드 의무
    zh:
      topic: 叉车护顶架
      summary: 叉车必须有护顶架，能承受最大载荷的2倍（该值超过4吨时按4吨），且顶部框架的空隙小于16厘米。没有货物掉落危险时例外。
      questions:
        - 叉车护顶架有什么标准
        - 护顶架 强度
        - 叉车顶棚拆了能用吗
        - 层高太低把叉车的顶割掉了
        - 护顶架的缝隙要小于几厘米
        - 叉车驾驶位头顶必须有防护架吗
    en:
      topic: Forklift overhead guard
      summary: A forklift must have an overhead guard that withstands 2 times the maximum load (4 tons if that comes to more than 4 tons) and whose top frame gaps are less than 16 centimeters. The exception is when there is no risk of falling cargo.
      questions:
        - what is the standard for a forklift overhead guard
        - head guard strength
        - can I use a forklift with the roof taken off
        - ceiling is low so we cut off the forklift top
        - how many cm can the overhead guard gaps be
        - must the forklift have a cage over the driver's head
  - cite: 제181조
    answer: 백레스트(backrest)를 갖추지 아니한 지게차를 사용해서는 아니 된다
    asked: rarely
    ko:
      topic: 지게차 백레스트
      summary: 지게차에는 백레스트가 있어야 합니다. 마스트 뒤로 화물이 떨어져 위험할 우려가 없으면 예외입니다.
      questions:
        - 지게차 백레스트가 꼭 필요한가요?
        - 지게발 뒤 짐받이 떼도 돼?
        - 백레스트 의무
        - 짐이 운전석 쪽으로 넘어와요
        - 포크 뒤 철망 없는 지게차
        - 지게차 짐받이틀
        - 빽레스트 없이 작업
    zh:
      topic: 叉车挡货架
      summary: 叉车必须有挡货架。没有货物掉到门架后方造成危险的风险时例外。
      questions:
        - 叉车必须有挡货架吗
        - 叉车 挡货架
        - 货叉后面的靠背架能拆吗
        - 货往叉车驾驶座这边倒
        - 叉子后面没有铁栅栏的叉车能用吗
        - 什么情况下可以不装挡货架
    en:
      topic: Forklift load backrest
      summary: A forklift must have a load backrest. The exception is when there is no risk of danger from cargo falling behind the mast.
      questions:
        - does a forklift need a backrest
        - load backrest
        - can I take off the rack behind the forks
        - load tips back toward the forklift driver
        - forklift has no grid behind the forks
        - when can we work without a load backrest
  - cite: 제182조
    answer: 적재하는 화물의 중량에 따른 충분한 강도를 가질 것
    asked: rarely
    ko:
      topic: 팔레트 상태
      summary: 지게차용 팔레트나 스키드는 화물 무게를 견딜 만큼 튼튼하고 심한 손상·변형·부식이 없어야 합니다.
      questions:
        - 깨진 팔레트를 써도 되나요?
        - 썩은 빠레트에 벽돌 떠도 돼?
        - 파레트 사용 기준
        - 금 간 플라스틱 파렛트
        - 팔레트가 무게 못 이기고 휘어요
        - 부서진 깔판 지게차 운반
        - 스키드 강도
    zh:
      topic: 托盘的状态
      summary: 叉车用的托盘或垫货架，必须结实到能承受货物的重量，并且没有严重的损坏、变形或腐蚀。
      questions:
        - 破了的托盘还能用吗
        - 托盘 强度
        - 烂木托盘能叉砖吗
        - 塑料卡板裂了行不行
        - 栈板被货压弯了
        - 叉车用的垫货架有什么要求
    en:
      topic: Pallet condition
      summary: Pallets or skids for forklifts must be strong enough for the weight of the load and have no serious damage, deformation or corrosion.
      questions:
        - can I use a broken pallet
        - skid strength
        - ok to lift bricks on a rotten pallet?
        - plastic pallet has a crack
        - pallet is bending under the weight
        - what condition must forklift pallets be in
  - cite: 제183조제1항
    answer: 좌석 안전띠를 착용하도록 하여야 한다
    asked: sometimes
    ko:
      topic: 지게차 안전띠
      summary: 앉아서 조작하는 지게차를 운전할 때는 좌석 안전띠를 매야 합니다.
      questions:
        - 지게차 운전할 때 안전띠를 매야 하나요?
        - 지게차 벨트 안 매도 돼?
        - 지게차 안전벨트 의무
        - 잠깐 모는데 지게차 벨트 귀찮아요
        - 입식 지게차도 안전띠 하나
        - 지게차 기사 좌석벨트 미착용
        - 좌식 지게차 시트벨트
    zh:
      topic: 叉车座椅安全带
      summary: 驾驶坐着操作的叉车时，必须系座椅安全带。
      questions:
        - 开叉车要系安全带吗
        - 叉车 安全带
        - 叉车就开一小会儿不系带子行吗
        - 站驾式叉车也要系安全带吗
        - 叉车司机没扣座椅安全带
        - 坐着开的叉车必须绑保险带吗
    en:
      topic: Forklift seat belt
      summary: When driving a forklift that is operated sitting down, you must wear the seat belt.
      questions:
        - do I have to wear a seat belt on a forklift
        - forklift seatbelt
        - only a short forklift drive, can I skip the belt
        - does a stand-up forklift need a belt too
        - forklift operator is not buckled up
        - is the lap belt required on a sit-down forklift
  - cite: "별표 3#9-지게차를-사용하여"
    answer: 제동장치 및 조종장치 기능의 이상 유무
    asked: sometimes
    ko:
      topic: 지게차 작업 전 점검
      summary: 지게차는 작업 시작 전에 제동·조종장치, 하역·유압장치, 바퀴, 전조등·후미등·방향지시기·경보장치를 점검합니다.
      questions:
        - 지게차는 작업 전에 무엇을 점검하나요?
        - 지게차 일일점검 항목
        - 지게차 시동 걸기 전 체크
        - 지게차 점검표
        - 지게차 브레이크 유압 매일 봐야 돼?
        - 포크리프트 사용 전 확인
        - 아침에 지게차 볼 것
    zh:
      topic: 叉车作业前检查
      summary: 叉车在作业开始前，要检查制动和操纵装置、装卸和液压装置、车轮，以及前照灯、尾灯、转向灯和警报装置。
      questions:
        - 叉车作业前要检查什么
        - 叉车 点检表
        - 叉车打火前看哪些地方
        - 叉车刹车液压每天都要查吗
        - 叉车日常检查有哪些项目
        - 早上用叉车之前要确认啥
    en:
      topic: Forklift pre-work check
      summary: Before work starts, a forklift's braking and control systems, load handling and hydraulic systems, wheels, headlights, tail lights, turn signals and alarm are to be checked.
      questions:
        - what to check on a forklift before work
        - forklift checklist
        - things to look at before starting the forklift
        - check forklift brakes and hydraulics every day?
        - daily forklift inspection items
        - morning pre-use check for a fork truck
  - cite: 제98조제1항
    answer: 미리 작업장소의 지형 및 지반 상태 등에 적합한 제한속도를 정하고
    asked: often
    ko:
      topic: 현장 장비 제한속도
      summary: 지게차·화물차·건설기계의 제한속도는 사업주가 현장 지형과 지반에 맞게 미리 정해 지키게 해야 합니다. 최대제한속도가 시속 10킬로미터 이하인 기계는 제외됩니다.
      questions:
        - 현장 안 차량 제한속도는 얼마인가요?
        - 지게차 몇 키로로 달려야 돼?
        - 장비 속도 제한
        - 덤프가 현장에서 과속해요
        - 구내 제한속도 누가 정하나
        - 현장 10km 법으로 정해진 거야?
        - 건설기계 주행 속도 기준
        - 레미콘 차 현장 내 서행
        - 지게차 제한속도 지정 의무
        - 공사장 안 속도 규정
    zh:
      topic: 工地机械限速
      summary: 叉车、货车、建筑机械的限速，必须由雇主根据现场地形和地基事先规定，并要求遵守。最高限速为每小时10公里以下（含）的机械除外。
      questions:
        - 工地里车辆限速多少
        - 机械 限速
        - 叉车能开多快
        - 渣土车在工地里超速
        - 场内限速由谁来定
        - 工地限速10公里是法律规定的吗
        - 工地限速多少
        - 叉车限速吗
        - 车开太快了
        - 工地能开多快
        - 限速谁定
    en:
      topic: Site speed limits for machines
      summary: The employer must set speed limits for forklifts, trucks and construction machines in advance to suit the site's terrain and ground, and must have them obeyed. Machines with a maximum speed limit of 10 kilometers per hour or less are excluded.
      questions:
        - what is the vehicle speed limit on site
        - equipment speed limit
        - how fast can I drive the forklift
        - dump trucks are speeding inside the site
        - who decides the site speed limit
        - is 10 km/h on site set by law
        - site speed how much
        - forklift how fast ok
        - truck too fast
        - site car speed rule
        - who make speed limit
  - cite: 제99조제1항제1호
    answer: 포크, 버킷, 디퍼 등의 장치를 가장 낮은 위치 또는 지면에 내려 둘 것
    asked: sometimes
    ko:
      topic: 자리 뜰 때 버킷·포크 내리기
      summary: 지게차나 건설기계 운전자가 자리를 뜰 때는 포크, 버킷 등을 가장 낮은 위치나 땅에 내려 두어야 합니다.
      questions:
        - 운전석을 떠날 때 버킷을 내려야 하나요?
        - 포크레인 바가지 들어놓고 내려도 돼?
        - 지게발 올린 채 주차
        - 장비 세울 때 작업장치 위치
        - 짐 든 채로 지게차 기사 자리 비움
        - 로더 삽 띄워놓고 점심
        - 굴착기 주차 자세
    zh:
      topic: 离开时放下铲斗和货叉
      summary: 叉车或建筑机械的驾驶员离开岗位时，必须把货叉、铲斗等降到最低位置或放到地面。
      questions:
        - 离开驾驶室要把铲斗放下吗
        - 停车 铲斗 落地
        - 挖机斗子举着人能下车吗
        - 叉车叉子升着停车行不行
        - 叉车举着货司机就走了
        - 铲车大铲悬着去吃午饭
    en:
      topic: Lowering bucket or forks when leaving
      summary: When the driver of a forklift or construction machine leaves the seat, the forks, bucket and the like must be lowered to the lowest position or to the ground.
      questions:
        - must I lower the bucket when I leave the cab
        - parking bucket position
        - can I get off the excavator with the bucket up
        - forklift parked with forks raised
        - driver walked away with the load still lifted
        - loader shovel left in the air over lunch
  - cite: 제99조제1항제2호
    answer: 원동기를 정지시키고 브레이크를 확실히 거는 등
    asked: sometimes
    ko:
      topic: 자리 뜰 때 시동·브레이크
      summary: 지게차·화물차·건설기계 운전자가 자리를 뜰 때는 엔진을 끄고 브레이크를 확실히 거는 등 갑자기 움직이지 않게 해야 합니다.
      questions:
        - 장비 시동을 켠 채 내려도 되나요?
        - 덤프 시동 걸어놓고 기사 없어요
        - 경사로 장비 주차 밀림 방지
        - 지게차 사이드 안 채우고 하차
        - 잠깐 내릴 때도 엔진 꺼야 돼?
        - 비탈에 레미콘 세울 때 고임목
        - 운전석 이탈 시 조치
    zh:
      topic: 离开时熄火和刹车
      summary: 叉车、货车、建筑机械的驾驶员离开岗位时，必须采取熄火并刹牢制动器等措施，防止车辆突然移动。
      questions:
        - 机械不熄火能下车吗
        - 离车 熄火 手刹
        - 渣土车着着火司机不在
        - 坡上停机械怎么防溜车
        - 叉车没拉手刹就下来了
        - 就下去一会儿也要关发动机吗
    en:
      topic: Engine off and brake on when leaving
      summary: When the driver of a forklift, truck or construction machine leaves the seat, it must be kept from moving suddenly, such as by turning off the engine and setting the brake firmly.
      questions:
        - can I get off the machine with the engine running
        - unattended engine running
        - dump truck is idling with no driver
        - how to stop parked equipment rolling on a slope
        - got off the forklift without the handbrake
        - must I shut off the engine even for a minute
  - cite: 제99조제1항제3호
    answer: 시동키를 운전대에서 분리시킬 것
    asked: sometimes
    ko:
      topic: 장비 시동키 빼기
      summary: 지게차·건설기계 등의 운전석을 떠날 때는 시동키를 빼야 합니다. 운전석을 잠그는 등 남이 운전하지 못하게 했으면 예외입니다.
      questions:
        - 장비에 키를 꽂아둬도 되나요?
        - 지게차 열쇠 꽂아놓고 퇴근
        - 시동키 분리
        - 포크레인 문 잠그면 키 안 빼도 돼?
        - 중장비 키 관리
        - 렌탈 키 꽂힌 채 방치
        - 기사 없을 때 차키 뽑아야 하나
    zh:
      topic: 拔下机械的启动钥匙
      summary: 离开叉车、建筑机械等的驾驶座时，必须拔下启动钥匙。已采取锁上驾驶室等措施使他人无法驾驶的除外。
      questions:
        - 钥匙能插在机械上不拔吗
        - 拔 启动钥匙
        - 叉车钥匙没拔就下班了
        - 挖机锁了门可以不拔钥匙吗
        - 升降车插着钥匙没人管
        - 司机不在要把车钥匙拿走吗
    en:
      topic: Removing the ignition key
      summary: When leaving the driver's seat of a forklift, construction machine or the like, you must remove the ignition key. The exception is when others have been prevented from driving it, such as by locking the cab.
      questions:
        - can I leave the key in the machine
        - remove ignition key
        - went home with the key in the forklift
        - if I lock the excavator door can the key stay in
        - scissor lift left with its key inserted
        - must the operator take the key when away
  - cite: 제186조제4항제1호
    answer: 작업자가 안전모ㆍ안전대 등의 보호구를 착용하도록 할 것
    asked: often
    ko:
      topic: 고소작업대 안전대
      summary: 고소작업대를 쓸 때는 안전모, 안전대 등 보호구를 착용해야 합니다.
      questions:
        - 고소작업대에서 안전대를 착용해야 하나요?
        - 스카이 탈 때 안전벨트 해야 돼?
        - 렌탈 난간 있는데 벨트 매나
        - 시저리프트 보호구
        - 바가지차 안전고리 의무
        - 테이블리프트 하이바 써야 합니까
        - 스카이차 그네식 안 차고 타래요
        - 렌탈 낮게 올려도 안전대 필요해?
        - 고소차 탑승 복장
        - 붐리프트 하네스
        - 고소작업대 수칙
        - 렌탈 안전 기준
    zh:
      topic: 高空作业平台上的安全带
      summary: 使用高空作业平台时，必须佩戴安全帽、安全带等防护用品。
      questions:
        - 上高空作业平台要系安全带吗
        - 剪刀车 防护用品
        - 坐高空车必须挂安全钩吗
        - 升降车有护栏还要戴安全带吗
        - 登高车上要戴安全帽吗
        - 升降机升得不高也要穿安全带吗
        - 升降车要安全带吗
        - 登高车上戴啥
        - 高空车要挂钩吗
        - 剪刀车要头盔吗
        - 上升降车穿戴啥
    en:
      topic: Harness on aerial work platforms
      summary: When using an aerial work platform, you must wear protective gear such as a hard hat and a safety harness.
      questions:
        - do I need a harness on an aerial work platform
        - scissor lift PPE
        - must I clip on in the cherry picker
        - lift has guardrails, still wear a safety belt?
        - is a hard hat required on a boom lift
        - told to ride the sky lift without a harness because it's low
        - scissor lift need belt?
        - sky car need harness?
        - on sky lift wear what
        - boom lift no belt ok?
        - scissor lift need helmet?
  - cite: 제186조제3항제2호
    answer: 작업자를 태우고 이동하지 말 것
    asked: often
    ko:
      topic: 고소작업대 탄 채 이동
      summary: 고소작업대는 사람을 태우고 이동하면 안 됩니다. 유도자를 두고 짧은 구간을 작업대를 가장 낮게 내린 상태로 갈 때만 예외입니다.
      questions:
        - 고소작업대에 탄 채로 이동해도 되나요?
        - 렌탈 타고 주행해도 돼?
        - 시저리프트 탑승 이동
        - 렌탈 몰고 갈 때 유도자 있어야 하나
        - 스카이 바스켓에 사람 태운 채 차 옮김
        - 렌탈 타고 옆 칸까지만 가는데
        - 고소작업대 이동 예외 조건
        - 테이블리프트 타고 다니기
        - 렌탈 내려서 끌고 가야 합니까
        - 고소차 사람 탄 상태 운행
    zh:
      topic: 高空作业平台载人移动
      summary: 高空作业平台不得载人移动。只有安排了引导员，并在平台降到最低的状态下短距离移动时例外。
      questions:
        - 人在高空作业平台上能移动吗
        - 剪刀车 载人行走
        - 站在升降车上开着走行吗
        - 坐着升降车走要有引导员吗
        - 高空车篮子里有人就挪车
        - 人不下来只把登高车开到隔壁可以吗
        - 升降车能带人走吗
        - 站升降车上能开吗
        - 高空车有人能挪吗
        - 挪升降车要下人吗
        - 坐剪刀车走行吗
    en:
      topic: Riding an aerial platform as it moves
      summary: An aerial work platform must not be moved with people on it. The only exception is travel over a short distance with a guide posted and the platform fully lowered.
      questions:
        - can I stay on the aerial platform while it travels
        - riding scissor lift
        - ok to drive the rental lift around while standing in it?
        - need a spotter when I ride the lift to another spot?
        - they move the bucket truck with a man in the basket
        - just riding the lift to the next bay, allowed?
        - move lift man inside ok?
        - ride scissor lift drive ok?
        - sky car move with people
        - get off before move lift?
        - lift moving me on it
  - cite: 제186조제3항제1호
    answer: 작업대를 가장 낮게 내릴 것
    asked: often
    ko:
      topic: 고소작업대 올린 채 이동
      summary: 고소작업대를 이동할 때는 작업대를 가장 낮게 내려야 합니다.
      questions:
        - 작업대를 올린 채 고소작업대를 움직여도 되나요?
        - 렌탈 올린 상태로 주행
        - 시저 안 내리고 조금만 가도 돼?
        - 스카이 붐 편 채 이동
        - 고소작업대 상승 주행 금지
        - 렌탈 옮길 때 끝까지 내려야 하나
        - 배관 따라 올린 채로 전진하래요
        - 테이블리프트 이동 시 높이
        - 반만 내리고 렌탈 운전
        - 리프트 띄운 채 자리 이동
    zh:
      topic: 高空作业平台升着移动
      summary: 移动高空作业平台时，必须把平台降到最低。
      questions:
        - 平台升着能移动高空作业车吗
        - 升降车 升起 行走
        - 剪刀车不降下来挪一点行吗
        - 高空车伸着臂就开走
        - 挪升降车必须降到底吗
        - 让我升在上面顺着管道往前开
        - 升着能开吗
        - 平台不降能走吗
        - 挪车要降平台吗
        - 升降车升着挪行吗
        - 平台降一半能走吗
    en:
      topic: Moving an aerial platform while raised
      summary: When moving an aerial work platform, the platform must be lowered to its lowest position.
      questions:
        - can I move the aerial lift with the platform raised
        - driving lift elevated
        - move the scissor a little without coming down?
        - sky truck moving with the boom extended
        - must I lower the lift all the way before moving it
        - told to drive along the pipe while up high
        - lift up drive ok?
        - scissor lift high move ok?
        - lift down first then move?
        - platform half down drive ok?
        - boom up move truck ok?
  - cite: 제186조제3항제3호
    answer: 이동통로의 요철상태 또는 장애물의 유무 등을 확인할 것
    asked: rarely
    ko:
      topic: 고소작업대 이동로 확인
      summary: 고소작업대를 이동할 때는 통로가 울퉁불퉁한지, 장애물이 있는지 확인해야 합니다.
      questions:
        - 고소작업대 이동 전에 바닥을 확인해야 하나요?
        - 렌탈 가는 길에 턱이 있어요
        - 시저리프트 주행로 요철
        - 렌탈 바퀴 구멍에 빠질까 봐
        - 고소작업대 통로 장애물
        - 자재 널린 데로 렌탈 몰아도 돼?
        - 렌탈 동선 단차 확인
    zh:
      topic: 确认高空作业平台的移动路线
      summary: 移动高空作业平台时，必须确认通道是否凹凸不平、有没有障碍物。
      questions:
        - 挪高空作业平台前要看地面吗
        - 升降车 通道 障碍物
        - 升降车要走的路上有个坎
        - 剪刀车过的路坑坑洼洼
        - 怕登高车轮子掉进洞里
        - 满地材料能把升降车开过去吗
    en:
      topic: Checking an aerial platform's route
      summary: When moving an aerial work platform, you must check whether the path is uneven and whether there are obstacles.
      questions:
        - must I check the floor before moving an aerial platform
        - lift path obstacles
        - there is a step on the scissor lift route
        - bumpy ground where the lift has to travel
        - worried the lift wheel will drop in a hole
        - can I drive the lift through scattered materials
  - cite: 제186조제1항제6호
    answer: 가드 또는 과상승방지장치를 설치할 것
    asked: often
    ko:
      topic: 고소작업대 과상승방지
      summary: 고소작업대에는 끼임·충돌을 막는 가드 또는 과상승방지장치를 설치해야 합니다.
      questions:
        - 고소작업대에 과상승방지장치가 꼭 필요한가요?
        - 렌탈 안테나 빼고 써도 돼?
        - 과상승 방지봉
        - 시저리프트 천장 끼임 방지
        - 렌탈 리미트봉 걸리적거려서 접었어요
        - 고소작업대 협착 방지대
        - 렌탈 더듬이 몇 개 달아야 하나
        - 상승 방지 센서 없는 렌탈
        - 렌탈 올리다 보에 낄 뻔
        - 테이블리프트 상부 가드 의무
    zh:
      topic: 高空作业平台防冲顶
      summary: 高空作业平台必须安装防止夹伤、碰撞的护挡或防过度上升装置。
      questions:
        - 高空作业平台必须有防冲顶装置吗
        - 升降车 限位杆
        - 升降车上像天线的杆子能拆吗
        - 剪刀车怎么防止人被挤到天花板
        - 防撞杆碍事我给折下来了
        - 登高车没有上升限位感应器能用吗
        - 升降车要限位吗
        - 防撞杆能拆吗
        - 升降车没限位杆
        - 升降车咋防夹
        - 防冲顶杆坏了
    en:
      topic: Aerial platform over-rise protection
      summary: An aerial work platform must have a guard or an over-rise prevention device to prevent crushing and collisions.
      questions:
        - does an aerial platform need an over-rise prevention device
        - lift anti-crush bar
        - can I remove the antenna rods on the rental lift
        - how to avoid getting crushed against the ceiling on a scissor lift
        - limit poles were in the way so I folded them
        - our lift has no overhead limit sensor
        - scissor lift no top sensor
        - lift top bar remove ok?
        - scissor lift hit ceiling
        - scissor lift need limit bar?
        - lift antenna broken
  - cite: 제186조제1항제5호
    answer: 작업대에 정격하중(안전율 5 이상)을 표시할 것
    asked: rarely
    ko:
      topic: 고소작업대 하중 표시
      summary: 고소작업대의 작업대에는 정격하중(안전율 5 이상)을 표시해야 합니다.
      questions:
        - 고소작업대에 정격하중을 표시해야 하나요?
        - 렌탈에 몇 kg인지 안 적혀 있어요
        - 스카이 바스켓 하중 스티커
        - 작업대 정격하중 안전율
        - 시저리프트 적재량 표지
        - 고소차 하중 표시 지워짐
        - 렌탈 허용 무게 어디서 봐
    zh:
      topic: 高空作业平台的载荷标示
      summary: 高空作业平台的平台上必须标明额定载荷（安全系数为5以上，含本数）。
      questions:
        - 高空作业平台要标额定载荷吗
        - 升降车 载重标牌
        - 剪刀车上没写能载多少公斤
        - 高空车篮子的限重贴纸磨没了
        - 平台额定载荷的安全系数是多少
        - 登高车的允许重量在哪里看
    en:
      topic: Load marking on aerial platforms
      summary: The platform of an aerial work platform must be marked with its rated load (safety factor of 5 or more).
      questions:
        - must the rated load be shown on an aerial platform
        - lift capacity label
        - scissor lift doesn't say how many kg
        - load sticker on the basket is worn off
        - safety factor for the platform's rated load
        - where do I find the lift's allowed weight
  - cite: 제186조제1항제1호
    answer: 와이어로프 또는 체인의 안전율은 5 이상일 것
    asked: rarely
    ko:
      topic: 고소작업대 와이어 안전율
      summary: 와이어로프나 체인으로 오르내리는 고소작업대는 그 안전율이 5 이상이고, 끊어져 작업대가 떨어지지 않는 구조여야 합니다.
      questions:
        - 고소작업대 와이어 안전율은 얼마인가요?
        - 스카이 붐 체인 강도
        - 고소차 인출 와이어 기준
        - 체인식 작업대 안전계수
        - 스카이 와이어 끊어지면 떨어지는 구조 괜찮아?
        - 고소작업대 체인 몇 배
        - 작업대 승강 로프 안전율
    zh:
      topic: 高空作业平台钢丝绳安全系数
      summary: 用钢丝绳或链条升降的高空作业平台，钢丝绳或链条的安全系数必须在5以上（含），并且结构上必须保证平台不会因其断裂而坠落。
      questions:
        - 高空作业平台钢丝绳安全系数是多少
        - 高空车 链条 强度
        - 登高车伸缩臂的钢索有什么标准
        - 链条式升降平台要几倍安全系数
        - 高空车钢丝绳一断平台就掉这种结构行吗
        - 平台升降用的绳子要多结实
    en:
      topic: Aerial platform rope safety factor
      summary: On an aerial work platform raised and lowered by wire rope or chain, the rope or chain must have a safety factor of 5 or more, and the structure must keep the platform from falling because of a break.
      questions:
        - what safety factor for aerial platform wire rope
        - lift chain strength
        - standard for the boom cable on a sky truck
        - how many times the load must a chain type lift hold
        - is it ok if the basket drops when the cable snaps
        - how strong must the platform's hoisting rope be
  - cite: 제186조제1항제4호
    answer: 붐의 최대 지면경사각을 초과 운전하여 전도되지 않도록 할 것
    asked: rarely
    ko:
      topic: 고소작업대 붐 각도
      summary: 고소작업대는 붐의 최대 지면경사각을 넘겨 운전하다 넘어지는 일이 없도록 해야 합니다.
      questions:
        - 스카이 붐 각도에 제한이 있나요?
        - 고소차 붐 한계 넘겨 뽑아도 돼?
        - 고소작업대 붐 경사각
        - 안 닿는다고 스카이 각도 제한 풀래요
        - 붐리프트 각도 초과 전도
        - 스카이 붐 무리하게 눕히기
        - 바가지차 붐 허용 각
    zh:
      topic: 高空作业平台的臂架角度
      summary: 必须确保高空作业平台不会因超过臂架的最大对地倾斜角操作而倾翻。
      questions:
        - 高空车大臂角度有限制吗
        - 臂架 倾斜角
        - 登高车的臂能超过极限角度吗
        - 够不着就让我解除高空车角度限制
        - 曲臂车角度超了会翻吗
        - 直臂车大臂硬往下趴行不行
    en:
      topic: Aerial platform boom angle
      summary: An aerial work platform must be kept from tipping over through being operated beyond the boom's maximum angle to the ground.
      questions:
        - is there a limit on the sky lift boom angle
        - boom tilt angle
        - can I take the bucket truck boom past its angle limit
        - can't reach so they want to override the angle limiter
        - boom lift tipping from too much angle
        - forcing the cherry picker arm down too flat
  - cite: 제186조제1항제7호
    answer: 명칭 및 방향표시를 유지할 것
    asked: rarely
    ko:
      topic: 고소작업대 조작반 표시
      summary: 고소작업대 조작반 스위치는 눈으로 확인할 수 있게 명칭과 방향표시를 유지해야 합니다.
      questions:
        - 고소작업대 조작반 글씨가 지워져도 되나요?
        - 렌탈 조이스틱 방향 표시 없음
        - 페인트 묻어 렌탈 버튼 안 보여요
        - 조작 스위치 명칭 표기
        - 시저 컨트롤러 스티커 떨어짐
        - 상승 주행 구분 안 되는 렌탈
        - 스카이 리모컨 표시 닳음
    zh:
      topic: 高空作业平台操作盘标识
      summary: 高空作业平台操作盘的开关，必须保持名称和方向标识，使人能用眼睛确认。
      questions:
        - 高空作业平台操作盘的字磨没了行吗
        - 操作开关 名称 标识
        - 升降车摇杆没有方向标记
        - 剪刀车按钮被油漆糊住看不清
        - 升降车手柄上的贴纸掉了
        - 登高车分不清哪个是升哪个是走
    en:
      topic: Aerial platform control markings
      summary: The switches on an aerial work platform's control panel must keep their names and direction markings so they can be checked by eye.
      questions:
        - is it ok if the aerial platform control labels are worn off
        - lift switch labels
        - no direction marks on the lift joystick
        - can't read the scissor lift buttons, covered in paint
        - sticker came off the lift controller
        - can't tell which switch is up and which is drive
  - cite: 제186조제2항제1호
    answer: 바닥과 고소작업대는 가능하면 수평을 유지하도록 할 것
    asked: sometimes
    ko:
      topic: 고소작업대 수평
      summary: 고소작업대는 가능하면 바닥과 수평을 유지하도록 설치해야 합니다.
      questions:
        - 경사진 곳에 고소작업대를 세워도 되나요?
        - 주차장 램프에서 렌탈 올려도 돼?
        - 스카이 수평 맞추기
        - 시저리프트 기울어진 바닥
        - 비탈길 고소차 설치
        - 렌탈 삐딱하게 서 있어요
        - 고소작업대 설치 바닥 조건
    zh:
      topic: 高空作业平台保持水平
      summary: 架设高空作业平台时，必须尽可能使其与地面保持水平。
      questions:
        - 斜坡上能支高空作业平台吗
        - 高空车 调平
        - 车库坡道上能升剪刀车吗
        - 升降车停得歪歪斜斜的
        - 地面不平登高车能升吗
        - 架升降平台一定要放水平吗
    en:
      topic: Keeping aerial platforms level
      summary: An aerial work platform must be set up so that it stays level with the floor as far as possible.
      questions:
        - can I set up an aerial platform on a slope
        - leveling boom lift
        - ok to raise the scissor lift on a parking ramp?
        - the rental lift is standing crooked
        - bucket truck set up on a hill road
        - does the lift have to be level
  - cite: 제186조제2항제2호
    answer: 아웃트리거 또는 브레이크 등을 확실히 사용할 것
    asked: sometimes
    ko:
      topic: 고소작업대 아웃트리거
      summary: 고소작업대는 갑자기 움직이지 않도록 아웃트리거나 브레이크 등을 확실히 사용해야 합니다.
      questions:
        - 스카이 아웃트리거를 꼭 펴야 하나요?
        - 고소차 다리 안 빼고 올려도 돼?
        - 고소작업대 아우트리거
        - 스카이 발 한쪽만 폈어요
        - 렌탈 브레이크 풀린 채 작업
        - 바가지차 밀림 방지
        - 잠깐인데 스카이 잭 안 내려도 되나
    zh:
      topic: 高空作业平台的支腿
      summary: 高空作业平台必须切实使用支腿或制动器等，防止突然移动。
      questions:
        - 高空车必须打支腿吗
        - 高空作业平台 支腿
        - 登高车不伸腿能升吗
        - 高空车的脚只撑了一边
        - 升降车刹车松着就干活
        - 就干一会儿吊篮车不放撑脚行吗
    en:
      topic: Aerial platform outriggers
      summary: An aerial work platform must have its outriggers, brakes or the like used securely so that it does not move suddenly.
      questions:
        - must the sky lift outriggers be put out
        - aerial platform outriggers
        - can I go up without extending the bucket truck legs
        - cherry picker stabilizers are out on one side only
        - working on the scissor lift with the brake released
        - quick job, can we skip the lift's jacks
  - cite: 제186조제4항제2호
    answer: 관계자가 아닌 사람이 작업구역에 들어오는 것을 방지
    asked: sometimes
    ko:
      topic: 고소작업대 구역 통제
      summary: 고소작업대 작업구역에는 관계자가 아닌 사람이 들어오지 못하게 조치해야 합니다.
      questions:
        - 고소작업대 주변을 통제해야 하나요?
        - 스카이 밑으로 행인 지나다녀요
        - 렌탈 주위 라바콘 쳐야 돼?
        - 고소차 하부 출입금지
        - 시저리프트 작업 구획
        - 인도에서 스카이 작업 통행 차단
        - 렌탈 아래 다른 팀 들어옴
    zh:
      topic: 高空作业平台作业区管控
      summary: 必须采取措施，不让无关人员进入高空作业平台的作业区域。
      questions:
        - 高空作业平台周围要围起来吗
        - 高空车 下方 禁入
        - 登高车底下有行人走来走去
        - 升降车周围要摆路锥吗
        - 人行道上用高空车要拦住路人吗
        - 别的班组跑到剪刀车下面来了
    en:
      topic: Aerial platform work zone control
      summary: Measures must be taken to keep people who are not involved out of an aerial work platform's work area.
      questions:
        - must we block off the area around an aerial platform
        - lift exclusion zone
        - pedestrians walk under the sky lift
        - do I need cones around the scissor lift
        - close the sidewalk for bucket truck work?
        - another crew came in below our lift
  - cite: 제186조제4항제4호
    answer: 작업감시자를 배치하는 등 감전사고를 방지하기 위하여 필요한 조치
    asked: sometimes
    ko:
      topic: 전선 근처 고소작업대
      summary: 고소작업대로 전선 가까이에서 일할 때는 작업감시자를 배치하는 등 감전 방지 조치를 해야 합니다.
      questions:
        - 전선 근처에서 고소작업대를 쓸 때 감시자가 필요한가요?
        - 스카이 바스켓 옆에 전깃줄 있어요
        - 고소차 감전 예방
        - 간판 다는데 스카이가 전선에 가까움
        - 렌탈 위에 살아있는 전로
        - 전봇대 옆 바가지차 봐주는 사람
        - 고소작업대 전로 근접
    zh:
      topic: 电线附近的高空作业平台
      summary: 用高空作业平台在电线附近作业时，必须采取安排作业监护人等防触电措施。
      questions:
        - 电线附近用高空作业平台要有监护人吗
        - 高空车 防触电
        - 登高车篮子旁边就是电线
        - 装招牌时高空车离电线很近
        - 升降车上方有带电线路
        - 电线杆旁用吊篮车要人看着吗
    en:
      topic: Aerial platforms near power lines
      summary: When working near power lines from an aerial work platform, measures must be taken to prevent electric shock, such as posting a work watcher.
      questions:
        - need a watcher when using an aerial platform near power lines?
        - boom lift electrocution
        - electric wires right beside the basket
        - sky lift is close to cables while we hang a sign
        - live line above the scissor lift
        - does someone have to watch the bucket truck by a power pole
  - cite: 제186조제4항제6호
    answer: 전환스위치는 다른 물체를 이용하여 고정하지 말 것
    asked: sometimes
    ko:
      topic: 고소작업대 스위치 고정 금지
      summary: 고소작업대 전환스위치는 다른 물체로 고정하면 안 됩니다.
      questions:
        - 고소작업대 스위치를 묶어놔도 되나요?
        - 렌탈 스위치 케이블타이로 고정
        - 시저 전환 스위치에 테이프 감음
        - 렌탈 풋스위치에 벽돌 올려도 돼?
        - 조작 레버 끼워놓고 작업
        - 스카이 스위치 눌린 채 고정
        - 렌탈 버튼 철사로 묶기
    zh:
      topic: 禁止固定高空作业平台开关
      summary: 不得用其他物体固定高空作业平台的转换开关。
      questions:
        - 高空作业平台的开关能绑住吗
        - 升降车 开关 固定
        - 用扎带把升降车开关扎死
        - 剪刀车转换开关缠了胶带
        - 登高车脚踏开关能压块砖吗
        - 拿东西卡住高空车操作杆干活行吗
    en:
      topic: No jamming aerial platform switches
      summary: The selector switch of an aerial work platform must not be held in place with another object.
      questions:
        - can I tie down the aerial platform switch
        - jamming lift switch
        - rental lift switch fixed with a cable tie
        - tape wrapped on the scissor lift selector
        - can I put a brick on the lift foot switch
        - wedging the boom lift lever so it stays on
  - cite: 제186조제4항제7호
    answer: 정격하중을 초과하여 물건을 싣거나 탑승하지 말 것
    asked: often
    ko:
      topic: 고소작업대 과적 금지
      summary: 고소작업대에는 정격하중을 넘겨 물건을 싣거나 사람이 타면 안 됩니다.
      questions:
        - 고소작업대에 몇 명까지 탈 수 있나요?
        - 스카이에 세 명 타도 돼?
        - 렌탈 적재 중량 초과
        - 바스켓에 유리 싣고 둘이 타래요
        - 시저리프트 탑승 인원
        - 렌탈에 석고보드 잔뜩 실어도 되나
        - 고소차 과적
        - 스카이 몇 킬로까지 실어
        - 230kg 렌탈에 300kg
        - 작업대 무게 제한 넘김
    zh:
      topic: 高空作业平台禁止超载
      summary: 高空作业平台不得超过额定载荷装载物品或载人。
      questions:
        - 高空作业平台最多能上几个人
        - 升降车 超载
        - 高空车上三个人行吗
        - 篮子里装着玻璃还让两个人上
        - 剪刀车能装满石膏板吗
        - 登高车能载多少公斤
        - 升降车能上几人
        - 升降车载多重
        - 高空车超重行吗
        - 剪刀车限几人
        - 登高车能拉多少
    en:
      topic: No overloading aerial platforms
      summary: An aerial work platform must not carry goods or people beyond its rated load.
      questions:
        - how many people can go on an aerial platform
        - scissor lift overload
        - can three of us ride the sky lift
        - told to go up with two men and glass in the basket
        - ok to pile drywall on the rental lift?
        - how much weight can a cherry picker carry
        - scissor lift how many people
        - sky car how many kg
        - scissor lift too heavy ok?
        - three man in lift basket
        - boom lift max weight
  - cite: 제186조제4항제8호
    answer: 붐대를 상승시킨 상태에서 탑승자는 작업대를 벗어나지 말 것
    asked: often
    ko:
      topic: 고소작업대 벗어나기 금지
      summary: 붐대를 올린 상태에서는 작업대를 벗어나면 안 됩니다. 작업대에 안전대 부착설비를 설치하고 안전대를 연결했을 때만 예외입니다.
      questions:
        - 올라간 고소작업대에서 밖으로 나가도 되나요?
        - 스카이에서 지붕으로 건너가도 돼?
        - 바스켓 이탈
        - 렌탈 난간 밟고 올라서서 작업
        - 고소차에서 철골로 넘어가래요
        - 스카이 타고 창문으로 들어가기
        - 안전고리 걸면 작업대 밖으로 나가도 됩니까
        - 렌탈에서 덕트 위로 옮겨 타기
        - 바가지에서 옥상에 내리기
        - 공중에서 작업대 하차
    zh:
      topic: 禁止离开高空作业平台
      summary: 臂架升起的状态下，不得离开平台。只有在平台上设置了安全带挂点设施并连接好安全带时例外。
      questions:
        - 高空作业平台升上去后能出去吗
        - 离开 作业篮
        - 能从高空车跨到屋顶上吗
        - 踩着升降车护栏干活行不行
        - 让我从登高车爬到钢梁上
        - 挂了安全钩可以出平台吗
        - 能爬出升降车吗
        - 高空能出篮子吗
        - 升降车能跨出去吗
        - 从高空车上房行吗
        - 升着能下平台吗
    en:
      topic: No leaving a raised aerial platform
      summary: You must not leave the platform while the boom is raised. The only exception is when a harness anchorage is installed on the platform and your safety harness is connected.
      questions:
        - can I get out of an aerial platform while it is up
        - leaving lift basket
        - ok to step from the sky lift onto the roof?
        - standing on the lift rails to work
        - told to climb from the cherry picker to the steel beam
        - if I'm hooked on can I go outside the basket
        - go out lift basket ok?
        - sky car to roof ok?
        - climb out scissor lift
        - boom up get out ok?
        - step from lift to beam
  - cite: 제186조제4항제5호
    answer: 작업대를 정기적으로 점검하고 붐ㆍ작업대 등 각 부위의 이상 유무를 확인할 것
    asked: rarely
    ko:
      topic: 고소작업대 정기 점검
      summary: 고소작업대는 정기적으로 점검해 붐, 작업대 등 각 부위의 이상을 확인해야 합니다.
      questions:
        - 고소작업대는 정기 점검을 해야 하나요?
        - 스카이 붐 균열 검사
        - 렌탈 몇 달째 점검 안 했어요
        - 고소차 정기점검 의무
        - 바스켓 연결부 주기적으로 봐야 돼?
        - 장기 임대 렌탈 관리
        - 고소작업대 붐 이상 확인
    zh:
      topic: 高空作业平台定期检查
      summary: 高空作业平台必须定期检查，确认臂架、平台等各部位有无异常。
      questions:
        - 高空作业平台要定期检查吗
        - 高空车 定期检查
        - 登高车大臂有没有裂纹要查吗
        - 升降车好几个月没检查了
        - 篮子连接处要隔段时间看一次吗
        - 长期租的剪刀车也得定检吗
    en:
      topic: Periodic aerial platform inspection
      summary: An aerial work platform must be inspected regularly to check each part, such as the boom and platform, for faults.
      questions:
        - do aerial platforms need regular inspection
        - lift periodic inspection
        - should the sky lift boom be checked for cracks
        - our rental lift hasn't been inspected for months
        - must the basket joints be looked at from time to time
        - routine checks on a long term hired scissor lift
  - cite: "별표 3#11-고소작업대를-사용하여"
    answer: 비상정지장치 및 비상하강 방지장치 기능
    asked: sometimes
    ko:
      topic: 고소작업대 작업 전 점검
      summary: 고소작업대는 작업 전에 비상정지·비상하강 방지장치, 과부하 방지장치(와이어·체인식), 아웃트리거나 바퀴, 작업면 기울기·요철을 점검하고, 활선작업용이면 손상 여부도 봅니다.
      questions:
        - 고소작업대는 작업 전에 무엇을 점검하나요?
        - 렌탈 타기 전 체크리스트
        - 스카이 일일점검
        - 시저리프트 점검 항목
        - 렌탈 비상정지 매일 눌러봐야 돼?
        - 고소차 사용 전 확인
        - 테이블리프트 아침 점검표
    zh:
      topic: 高空作业平台作业前检查
      summary: 高空作业平台在作业前，要检查紧急停止和防紧急下降装置、防超载装置（钢丝绳式、链条式）、支腿或车轮、作业面的倾斜和凹凸；用于带电作业的，还要查看有无损伤。
      questions:
        - 高空作业平台作业前检查什么
        - 剪刀车 点检表
        - 上升降车之前要看哪些地方
        - 高空车每日检查项目
        - 升降车的急停每天都要按一下试吗
        - 早上用登高车前要确认啥
    en:
      topic: Aerial platform pre-work check
      summary: Before work, an aerial work platform's emergency stop and emergency descent prevention devices, overload prevention device (wire or chain types), outriggers or wheels, and the slope and unevenness of the work surface are to be checked. If it is for live-line work, it is also checked for damage.
      questions:
        - what to check on an aerial platform before work
        - scissor lift checklist
        - things to look at before getting on the rental lift
        - daily sky lift inspection items
        - must I test the lift's emergency stop every day
        - morning pre-use check for a boom lift
