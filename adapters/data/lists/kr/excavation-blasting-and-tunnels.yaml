law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 별표 11
    answer: "그 밖의 흙 | 1 : 1.2"
    asked: often
    ko:
      topic: 굴착면 기울기 기준
      summary: "굴착면 기울기(높이 : 수평거리)는 일반 흙 1 : 1.2, 모래 1 : 1.8, 연암·풍화암 1 : 1.0, 경암 1 : 0.5입니다."
      questions:
        - 굴착면 기울기 기준은 얼마인가요?
        - 터파기 구배 얼마 줘야 돼?
        - 보통 흙 법면 경사
        - 토사 굴착 노리 몇 대 몇
        - 흙 3미터 파는데 얼마나 눕혀야 하나
        - 지반 종류별 굴착 기울기 표
        - 오픈컷 사면 각도
        - 점토 땅 팔 때 비탈 기울기
        - 일반 토사 1:1로 까도 됩니까
        - 관로 터파기 경사 기준
        - 굴착 기울기
    zh:
      topic: 开挖面坡度标准
      summary: "开挖面坡度（高度 : 水平距离）为：普通土 1 : 1.2，砂土 1 : 1.8，软岩、风化岩 1 : 1.0，硬岩 1 : 0.5。"
      questions:
        - 开挖边坡的坡度标准是多少
        - 基坑 放坡
        - 普通土挖槽放坡几比几
        - 挖3米深的土要放多大坡
        - 各种土质的放坡系数表
        - 黏土地挖坑边坡要多斜
        - 放坡多少
        - 挖土坡度多少
        - 边坡几比几
        - 挖沟咋放坡
        - 基坑坡度多大
    en:
      topic: Excavation slope standards
      summary: "The slope of an excavation face (height : horizontal distance) is 1 : 1.2 for ordinary soil, 1 : 1.8 for sand, 1 : 1.0 for soft rock and weathered rock, and 1 : 0.5 for hard rock."
      questions:
        - what is the standard slope for excavation
        - excavation slope ratio
        - how much batter for normal soil
        - digging 3 metres in dirt how far to slope back
        - slope table by ground type
        - open cut in clay how steep can the side be
        - dig slope how much
        - soil slope what angle
        - digging slope number
        - dig hole side how steep
        - dirt slope rule
  - cite: 별표 11
    answer: "모래 | 1 : 1.8"
    asked: sometimes
    ko:
      topic: 모래 지반 기울기
      summary: "모래 지반의 굴착면 기울기(높이 : 수평거리)는 1 : 1.8입니다."
      questions:
        - 모래 지반 굴착 기울기는 얼마인가요?
        - 모래땅 터파기 구배
        - 사질토 법면 얼마나 눕혀
        - 모래인데 1:1로 파도 돼?
        - 강변 모래층 굴착 경사
        - 모래 사면 노리
        - 바닷가 모래밭 팔 때 비탈 각도
    zh:
      topic: 砂土地基的坡度
      summary: "砂土地基的开挖面坡度（高度 : 水平距离）为 1 : 1.8。"
      questions:
        - 砂土开挖坡度是多少
        - 沙地 放坡
        - 全是沙子按1:1挖行吗
        - 河边砂层挖基坑要放多大坡
        - 沙质土边坡几比几
        - 海边沙滩挖沟要多斜
    en:
      topic: Excavation slope in sand
      summary: "The slope of an excavation face in sand (height : horizontal distance) is 1 : 1.8."
      questions:
        - what slope for digging in sand
        - sand slope ratio
        - ground is sandy can we dig 1:1
        - batter for a pit in river sand
        - how far to lay back sandy soil
        - trench on the beach how steep
  - cite: 별표 11
    answer: "연암 및 풍화암 | 1 : 1.0"
    asked: sometimes
    ko:
      topic: 연암·풍화암 기울기
      summary: "연암과 풍화암의 굴착면 기울기(높이 : 수평거리)는 1 : 1.0입니다."
      questions:
        - 풍화암 굴착 기울기는 얼마인가요?
        - 연암 터파기 구배
        - 풍화암 1:0.5로 까도 돼?
        - 푸석한 암반 법면 경사
        - 연암 절취 사면 각도
        - 리핑암 노리 얼마
        - 무른 바위 팔 때 얼마나 눕히나
    zh:
      topic: 软岩、风化岩的坡度
      summary: "软岩和风化岩的开挖面坡度（高度 : 水平距离）为 1 : 1.0。"
      questions:
        - 风化岩开挖坡度是多少
        - 软岩 放坡
        - 风化石按1:0.5挖可以吗
        - 一碰就碎的岩层边坡几比几
        - 软石头挖基坑要多斜
        - 软岩切坡留多大坡
    en:
      topic: Slope in soft or weathered rock
      summary: "The slope of an excavation face in soft rock and weathered rock (height : horizontal distance) is 1 : 1.0."
      questions:
        - what slope for digging weathered rock
        - soft rock slope
        - can we cut weathered rock at 1:0.5
        - batter for crumbly rock
        - how steep can a soft rock face be
        - rippable rock cut ratio
  - cite: 별표 11
    answer: "경암 | 1 : 0.5"
    asked: sometimes
    ko:
      topic: 경암 기울기
      summary: "경암의 굴착면 기울기(높이 : 수평거리)는 1 : 0.5입니다."
      questions:
        - 경암 굴착 기울기는 얼마인가요?
        - 단단한 암반 터파기 구배
        - 경암은 수직으로 까도 돼?
        - 경암 법면 경사
        - 발파암 사면 각도
        - 통바위 절취 노리
        - 경암 1:0.3 괜찮습니까
    zh:
      topic: 硬岩的坡度
      summary: "硬岩的开挖面坡度（高度 : 水平距离）为 1 : 0.5。"
      questions:
        - 硬岩开挖坡度是多少
        - 硬岩 放坡
        - 坚硬岩石能直上直下挖吗
        - 整块硬石头的边坡几比几
        - 硬岩按1:0.3行不行
        - 要放炮的硬岩层留多大坡
    en:
      topic: Excavation slope in hard rock
      summary: "The slope of an excavation face in hard rock (height : horizontal distance) is 1 : 0.5."
      questions:
        - what slope for digging hard rock
        - hard rock slope
        - can solid rock be cut straight down
        - batter for hard bedrock pit
        - is 1:0.3 ok in hard rock
        - blasted hard rock face how steep
  - cite: 별표 11
    answer: 굴착면의 높이에 대한 수평거리의 비율
    asked: rarely
    ko:
      topic: 기울기 읽는 법
      summary: 굴착면의 기울기는 굴착면 높이에 대한 수평거리의 비율입니다. 앞 숫자가 높이, 뒤 숫자가 수평거리입니다.
      questions:
        - 굴착 기울기 비율은 어떻게 읽나요?
        - 구배 앞 숫자가 높이야 거리야
        - 1:1.2가 무슨 뜻
        - 법면 기울기 계산법
        - 터파기 구배 수직 수평 어느 쪽
        - 굴착면 기울기 정의
        - 노리 몇 대 몇 의미
    zh:
      topic: 坡度比的读法
      summary: 开挖面坡度是水平距离相对于开挖面高度的比率。前面的数字是高度，后面的数字是水平距离。
      questions:
        - 放坡比例怎么看
        - 坡比 含义
        - 1:1.2是什么意思
        - 坡度前面那个数是高还是宽
        - 边坡坡比怎么算
        - 几比几哪个是垂直哪个是水平
    en:
      topic: How to read a slope ratio
      summary: The slope of an excavation face is the ratio of horizontal distance to the height of the face. The first number is the height and the second number is the horizontal distance.
      questions:
        - how do I read the excavation slope ratio
        - slope ratio meaning
        - what does 1:1.2 mean
        - is the first number height or distance
        - how to calculate batter
        - which side is vertical and which is horizontal in the ratio
  - cite: 제339조제1항
    answer: 설계도서상의 굴착면의 기울기를 준수하거나 흙막이 등 기울기면의 붕괴 방지를 위하여 적절한 조치를 한 경우
    asked: often
    ko:
      topic: 수직 굴착과 기울기 예외
      summary: 굴착면은 지반별 기울기 기준에 맞춰야 합니다. 건설기준에 맞게 작성한 설계도서의 기울기를 지키거나 흙막이 등 붕괴 방지 조치를 한 경우만 예외입니다.
      questions:
        - 굴착면을 수직으로 파도 되나요?
        - 자리 없어서 구배 못 주면 어떡해
        - 직각 터파기
        - 흙막이 하면 기울기 안 지켜도 돼?
        - 관로 2미터 직벽으로 파고 들어가래요
        - 설계도면 구배가 법 기준보다 급한데
        - 굴착 기울기 예외
        - 도랑 똑바로 파고 배관해도 됩니까
        - 노리 없이 땅 파기
        - 간이 흙막이 넣으면 직굴착 가능한가
    zh:
      topic: 垂直开挖与坡度例外
      summary: 开挖面必须符合各类地基的坡度标准。只有遵守按建设标准编制的设计文件中的坡度，或者采取了挡土支护等防坍塌措施的情况才例外。
      questions:
        - 基坑能不放坡垂直挖吗
        - 不放坡 例外
        - 地方太窄放不了坡怎么办
        - 做了支护还用按坡度挖吗
        - 管沟直上直下挖2米就让人下去
        - 图纸上的坡比法定标准陡可以吗
        - 不放坡行吗
        - 能直着挖吗
        - 必须放坡吗
        - 挖沟没放坡
        - 有支护还放坡吗
    en:
      topic: Vertical digging and slope exceptions
      summary: An excavation face must meet the slope standard for its ground type. The only exceptions are when the slope in design documents prepared to the construction standards is followed, or when collapse prevention measures such as shoring have been taken.
      questions:
        - can we dig the wall vertical
        - excavation slope exception
        - no room to slope the sides what do we do
        - if we have shoring can we skip the slope
        - pipe trench 2 metres straight down and told to go in
        - drawing slope is steeper than the legal standard
        - dig straight down ok?
        - dig no slope ok?
        - digging must have slope?
        - trench wall straight ok?
        - no space for dig slope
  - cite: 제339조제2항
    answer: 측구(側溝)를 설치하거나 굴착경사면에 비닐을 덮는 등
    asked: sometimes
    ko:
      topic: 굴착면 빗물 대비
      summary: 비에 대비해 측구를 설치하거나 굴착 경사면에 비닐을 덮는 등 빗물 침투로 인한 붕괴를 막아야 합니다.
      questions:
        - 비 오기 전 굴착면에 어떤 조치를 하나요?
        - 법면에 천막 덮어야 돼?
        - 장마철 터파기 대비
        - 내일 비 온다는데 파놓은 사면 그냥 둬도 되나
        - 굴착부 배수로 측구
        - 절개지 갑바 씌우기
        - 빗물이 터파기 비탈로 흘러들어요
    zh:
      topic: 开挖面防雨水
      summary: 为防备下雨，必须采取设置边沟或在开挖坡面覆盖塑料布等措施，防止雨水渗入造成坍塌。
      questions:
        - 下雨前挖开的边坡要做什么
        - 基坑 防雨
        - 坡面要盖彩条布吗
        - 雨季挖土方怎么防塌
        - 明天有雨挖好的坡不管行吗
        - 雨水往基坑坡上流要不要挖排水沟
    en:
      topic: Protecting excavations from rain
      summary: To prepare for rain, collapse from rainwater soaking in must be prevented, for example by installing side ditches or covering the excavated slope with plastic sheet.
      questions:
        - what to do to the excavation before rain
        - tarp on slope
        - rainy season preparation for the pit
        - rain tomorrow can we leave the cut slope open
        - do we need a drain ditch beside the dig
        - rainwater is running onto the excavated bank
  - cite: 제338조
    answer: 토사등의 붕괴 또는 낙하에 의한 위험을 미리 방지하기 위하여 다음 각 호의 사항을 점검해야 한다
    asked: sometimes
    ko:
      topic: 굴착 작업 점검
      summary: 굴착작업 때는 작업장소와 주변의 뜬 돌·균열, 물 머금음·솟는 물·동결 상태와 그 변화를 점검해야 합니다.
      questions:
        - 굴착작업 때 무엇을 점검해야 하나요?
        - 터파기 들어가기 전에 볼 것
        - 법면 균열 부석 확인
        - 해빙기 굴착면 점검
        - 파놓은 데서 물이 배어 나오는데 확인해야 돼?
        - 비 온 다음 날 터파기 체크
        - 땅 얼었다 녹았는데 사면 살펴야 하나
    zh:
      topic: 开挖作业检查
      summary: 开挖作业时，必须检查作业场所及周边的浮石、裂缝，以及含水、涌水、冻结状态及其变化。
      questions:
        - 挖土作业要检查哪些东西
        - 边坡 裂缝 浮石
        - 下基坑之前要看什么
        - 挖开的地方往外渗水要查吗
        - 雨后第二天基坑查什么
        - 开春化冻了坡面用不用检查
    en:
      topic: Checks for excavation work
      summary: For excavation work, the work area and its surroundings must be checked for loose rock and cracks, and for the state of water content, spring water and freezing, and changes in them.
      questions:
        - what must be checked for excavation work
        - slope cracks check
        - what to look at before going in the pit
        - water seeping from the dig should we inspect
        - trench inspection the day after rain
        - ground froze and thawed do we check the bank
  - cite: 제340조
    answer: 미리 흙막이 지보공의 설치, 방호망의 설치 및 근로자의 출입 금지
    asked: often
    ko:
      topic: 굴착 붕괴 방지·흙막이
      summary: 굴착 중 흙이 무너지거나 떨어져 위험할 우려가 있으면 미리 흙막이 지보공·방호망 설치, 출입 금지 등의 조치를 해야 합니다.
      questions:
        - 흙막이는 언제 설치해야 하나요?
        - 터파기 벽 무너질 것 같은데 들어가래요
        - 굴착 매몰 사고 예방
        - 흙막이 없이 관 묻어도 돼?
        - 가시설 꼭 해야 합니까
        - 트렌치 토사 붕괴 대책
        - 파낸 벽에서 흙이 줄줄 떨어져요
        - 하수관 공사 도랑에 토류판 필요해?
        - 몇 미터 파면 흙막이 하나
        - 굴착면 낙석 방호망
    zh:
      topic: 开挖防坍塌与挡土支护
      summary: 开挖中有土体坍塌或掉落而造成危险的可能时，必须事先采取设置挡土支护、防护网，禁止进入等措施。
      questions:
        - 什么时候必须做基坑支护
        - 沟槽 塌方 预防
        - 坑壁看着要塌还让我们下去
        - 不打支撑能下沟埋管吗
        - 挖出来的土壁一直在掉土
        - 挖下水道的沟要不要挡土板
        - 沟要塌了咋办
        - 挖沟要支护吗
        - 咋防塌方
        - 基坑没支护
        - 坑边往下掉土
    en:
      topic: Cave-in prevention and shoring
      summary: If there is a risk of danger from soil collapsing or falling during excavation, measures such as installing shoring or protective nets and prohibiting entry must be taken in advance.
      questions:
        - when do we need shoring
        - trench cave-in prevention
        - pit wall looks like it will collapse and they tell me go in
        - can we lay pipe with no trench support
        - soil keeps falling from the side we dug
        - does a sewer trench need shoring boards
        - soil falling in trench
        - trench need support?
        - dig hole no wall support
        - dirt wall maybe fall
        - how stop soil collapse
  - cite: 제341조제1항
    answer: 해당 건설물을 보강하거나 이설하는 등
    asked: sometimes
    ko:
      topic: 담장·옹벽 옆 굴착
      summary: 매설물, 조적벽, 콘크리트벽, 옹벽 가까이 굴착하다 파손으로 위험해질 우려가 있으면 보강하거나 옮기는 등의 조치를 해야 합니다.
      questions:
        - 옹벽 바로 옆을 굴착해도 되나요?
        - 옆집 담장 밑 파는데 넘어올 것 같아
        - 인접 구조물 근접 굴착
        - 블록담 붙어서 터파기
        - 담벼락 보강하고 파야 돼?
        - 축대 아래 땅파기 조치
        - 벽돌벽 기초 드러나게 파래요
    zh:
      topic: 在围墙、挡土墙旁开挖
      summary: 在埋设物、砌体墙、混凝土墙、挡土墙附近开挖，可能因其损坏而造成危险时，必须采取加固或迁移等措施。
      questions:
        - 能紧挨着挡土墙挖吗
        - 墙边 开挖 加固
        - 在邻居围墙根下挖感觉墙要倒
        - 贴着砖墙挖沟要先撑住吗
        - 让我们挖到墙基础都露出来
        - 石头护坡墙下面挖土要做什么
    en:
      topic: Digging beside walls
      summary: When digging near buried objects, masonry walls, concrete walls or retaining walls, if their damage could cause danger, measures such as reinforcing or moving them must be taken.
      questions:
        - can we dig right next to a retaining wall
        - excavation beside wall
        - digging under neighbour's wall it looks like it will fall
        - do we brace the block wall before trenching
        - told to dig until the brick wall footing shows
        - what to do when the pit is close to a concrete wall
  - cite: 제341조제2항
    answer: 해당 매설물 등에 대한 방호조치를 하거나 이설
    asked: sometimes
    ko:
      topic: 드러난 매설물 보호
      summary: 굴착으로 드러난 매설물이 파손돼 위험해질 우려가 있으면 방호조치를 하거나 옮기는 등의 조치를 해야 합니다.
      questions:
        - 굴착 중 노출된 배관은 어떻게 하나요?
        - 파다가 상수도관 나왔어요
        - 지장물 매달기 방호
        - 드러난 가스관 공중에 떠 있는데 놔둬도 돼?
        - 노출 케이블 보호
        - 터파기에 통신관 걸리면 이설해야 하나
        - 땅속 관 나오면 보양
    zh:
      topic: 保护挖出的地下管线
      summary: 因开挖而露出的埋设物可能损坏而造成危险时，必须采取防护或迁移等措施。
      questions:
        - 挖出来的管道该怎么处理
        - 露出 管线 保护
        - 挖着挖着露出自来水管了
        - 燃气管挖出来悬在半空不管行吗
        - 沟里露出的电缆要吊起来保护吗
        - 基坑里挖到通信管要不要移走
    en:
      topic: Protecting exposed buried services
      summary: If buried objects exposed by excavation could be damaged and cause danger, measures such as protecting or moving them must be taken.
      questions:
        - what do we do with a pipe exposed while digging
        - exposed utility protection
        - we dug up a water main
        - uncovered gas pipe is hanging in the air can we leave it
        - should the cable showing in the trench be supported
        - telecom duct in the pit do we relocate it
  - cite: 제341조제3항
    answer: 관리감독자에게 해당 작업을 지휘하도록
    asked: rarely
    ko:
      topic: 매설물 방호 지휘자
      summary: 굴착으로 드러난 매설물의 방호작업은 관리감독자가 지휘해야 합니다.
      questions:
        - 매설물 방호작업은 누가 지휘하나요?
        - 가스관 매달기 우리끼리 해도 돼?
        - 지장물 보호 작업 책임자
        - 노출 배관 보강할 때 감독자 있어야 하나
        - 매설관 방호 지휘
        - 반장 없이 관 받치기 작업
        - 지하 매설물 보양 누가 봐야 합니까
    zh:
      topic: 埋设物防护作业的指挥
      summary: 对因开挖而露出的埋设物进行防护作业，必须由管理监督者指挥。
      questions:
        - 地下管线防护作业由谁指挥
        - 管线保护 负责人
        - 悬吊燃气管我们自己干行吗
        - 加固露出的管道要有管理人员在吗
        - 班长不在能给挖出的管子做支撑吗
        - 保护地下埋的东西得谁带着干
    en:
      topic: Who directs buried service protection
      summary: Work to protect buried objects exposed by excavation must be directed by the supervisor.
      questions:
        - who directs protection work on buried pipes
        - utility protection supervisor
        - can we hang up the gas pipe by ourselves
        - need a supervisor when supporting exposed pipe?
        - propping a dug-up pipe with no foreman there
        - who is in charge of guarding underground services
  - cite: 제342조제1호
    answer: 그 기계를 사용한 굴착작업을 중지할 것
    asked: often
    ko:
      topic: 가스관·지중선 근처 기계 굴착
      summary: 굴착기계 때문에 가스관, 지중전선 등 지하 공작물이 파손돼 근로자가 위험해질 우려가 있으면 기계 굴착을 중지해야 합니다.
      questions:
        - 가스관 근처를 굴착기로 파도 되나요?
        - 도시가스 묻힌 데 포크레인으로 파래요
        - 지중 케이블 주변 장비 굴착
        - 매설물 가까이는 손으로 파야 돼?
        - 포클레인 바가지가 관 찍을 것 같아요
        - 땅속 고압선 있는데 백호 작업
        - 파다가 가스 경고 테이프 나왔는데 계속해?
        - 지하 매설물 기계 굴착 금지
        - 전기선 묻힌 곳 공투로 긁어도 됩니까
        - 배관 근처 인력 굴착
    zh:
      topic: 燃气管、地下电缆旁的机械开挖
      summary: 挖掘机械可能损坏燃气管、地下电缆等地下设施而使工人遇到危险时，必须停止机械开挖。
      questions:
        - 燃气管附近能用挖机挖吗
        - 地下管线 机械开挖
        - 底下埋着煤气管还让钩机挖
        - 地下有高压电缆挖掘机能干吗
        - 挖斗快碰到管子了要停吗
        - 挖出燃气警示带了还能继续用机器挖吗
        - 挖到煤气管了
        - 挖到电缆咋办
        - 有管线能挖吗
        - 燃气管旁能挖吗
        - 地下有电缆咋挖
    en:
      topic: Machine digging near gas or cables
      summary: If excavating machines could damage underground structures such as gas pipes or buried power cables and put workers in danger, machine digging must be stopped.
      questions:
        - can we use an excavator near a gas pipe
        - digger buried cable
        - told to dig with backhoe where city gas is buried
        - underground high voltage line here can the machine keep going
        - the bucket is about to hit a pipe should we stop
        - found gas warning tape do we continue machine digging
        - dig near gas pipe ok?
        - digging find cable
        - gas pipe under ground dig?
        - excavator touch pipe stop?
        - electric cable underground machine dig ok?
  - cite: 제342조제2호
    answer: 운행경로 및 토석(土石) 적재장소의 출입방법을 정하여 관계 근로자에게 주지시킬 것
    asked: rarely
    ko:
      topic: 굴착 장비 운행경로
      summary: 굴착기계의 운행경로와 토석 적재장소 출입방법을 정해 관계 근로자에게 알려야 합니다.
      questions:
        - 굴착 장비 동선을 근로자에게 알려야 하나요?
        - 토공 장비 다니는 길 정해야 돼?
        - 사토장 출입 방법
        - 터파기 현장 덤프 동선 공지
        - 흙 쌓는 곳 드나드는 길
        - 굴착기계 운행경로 주지
        - 토사 반출 차량이 아무 데로나 다녀요
    zh:
      topic: 挖掘机械的行驶路线
      summary: 必须确定挖掘机械的行驶路线和土石装卸场所的出入方法，并告知相关工人。
      questions:
        - 挖土机械走哪条路要告诉工人吗
        - 土方 车辆 路线
        - 土方设备的行车道要先定好吗
        - 堆土场怎么进出要规定吗
        - 拉土的车在工地到处乱开
        - 基坑现场没人通知渣土车从哪走
    en:
      topic: Routes for excavating machines
      summary: The travel routes of excavating machines and the way to enter and leave soil and rock loading areas must be decided and made known to the workers concerned.
      questions:
        - must workers be told where digging machines drive
        - earthwork machine route
        - do we have to fix a path for earthmoving equipment
        - how trucks go in and out of the spoil area
        - soil trucks drive anywhere they like
        - nobody told us the haul road at the dig
  - cite: 제344조제1항
    answer: 유도자를 배치하여 굴착기계등을 유도하도록 해야 한다
    asked: sometimes
    ko:
      topic: 굴착 장비 후진 유도
      summary: 굴착작업 중 장비가 근로자 쪽으로 후진해 오거나 굴러떨어질 우려가 있으면 유도자를 배치해야 합니다.
      questions:
        - 터파기 현장에서 장비가 후진할 때 유도자가 필요한가요?
        - 흙 실으러 덤프가 빠꾸로 들어오는데 신호수 없음
        - 굴착작업 유도원
        - 토공 장비 뒤로 올 때 봐주는 사람
        - 터파기 끝선으로 덤프 후진
        - 굴착장 후진 신호수 세워야 돼?
        - 상차하러 오는 차 유도자 배치
    zh:
      topic: 开挖机械倒车引导
      summary: 开挖作业中，机械有可能向工人倒车靠近或翻落时，必须安排引导员。
      questions:
        - 挖土现场机械倒车要有人指挥吗
        - 土方 倒车 引导员
        - 渣土车倒进来装土没有信号工
        - 翻斗车往基坑边上倒要人看着吗
        - 挖方设备朝我们这边后退没人管
        - 来装土的车倒车要不要安排指挥
    en:
      topic: Guiding reversing machines at a dig
      summary: During excavation work, if a machine could reverse toward workers or roll off, a guide must be assigned.
      questions:
        - do we need a spotter when machines reverse at the excavation
        - earthwork reversing guide
        - dump truck backs in for soil with no signalman
        - truck reversing to the edge of the pit needs a banksman?
        - digging machine backs toward us and nobody watches
        - who guides trucks backing up to load dirt
  - cite: 제345조
    answer: 변형ㆍ부식되거나 심하게 손상된 것을 사용해서는 아니 된다
    asked: rarely
    ko:
      topic: 흙막이 자재 상태
      summary: 변형·부식되거나 심하게 손상된 재료는 흙막이 지보공에 쓰면 안 됩니다.
      questions:
        - 휜 H빔을 흙막이에 써도 되나요?
        - 썩은 토류판 끼우래요
        - 가시설 중고 강재 녹 심한데
        - 흙막이 불량 자재
        - 찌그러진 버팀보 재사용
        - 금 간 흙막이판 써도 돼?
        - 띠장 자재 부식
    zh:
      topic: 挡土支护材料的状态
      summary: 变形、腐蚀或严重损伤的材料，不得用于挡土支护。
      questions:
        - 弯了的H型钢能做基坑支护吗
        - 支护 材料 损坏
        - 让我们装烂掉的挡土板
        - 支护用的旧钢材锈得很厉害
        - 压瘪的钢支撑还能再用吗
        - 围檩锈蚀变形了能不能装
    en:
      topic: Condition of shoring materials
      summary: Deformed, corroded or badly damaged materials must not be used for excavation shoring.
      questions:
        - can we use a bent H-beam for shoring
        - damaged shoring material
        - told to put in rotten lagging boards
        - second hand steel for earth retaining is very rusty
        - ok to reuse a dented strut
        - corroded waler can we install it
  - cite: 제346조제1항
    answer: 미리 그 구조를 검토한 후 조립도를 작성하여 그 조립도에 따라 조립
    asked: sometimes
    ko:
      topic: 흙막이 조립도
      summary: 흙막이 지보공은 미리 구조를 검토해 조립도를 작성하고 그대로 조립해야 합니다.
      questions:
        - 흙막이도 조립도가 필요한가요?
        - 가시설 도면 없이 설치해도 돼?
        - 흙막이 구조검토
        - 스트러트 한 단 빼고 파래요
        - 버팀보 위치 현장에서 바꿔도 되나
        - 토류벽 도면대로 안 했어요
        - 흙막이 구조계산 의무입니까
    zh:
      topic: 挡土支护组装图
      summary: 挡土支护必须事先进行结构审查并绘制组装图，再按图组装。
      questions:
        - 基坑支护也要有组装图吗
        - 支护 结构验算
        - 没图纸能装挡土支撑吗
        - 让少装一道钢支撑就往下挖
        - 基坑横撑位置现场能随便改吗
        - 挡土板没按图施工
    en:
      topic: Shoring assembly drawing
      summary: For excavation shoring, the structure must be reviewed and an assembly drawing prepared in advance, and it must be assembled as drawn.
      questions:
        - does shoring need an assembly drawing
        - shoring structural review
        - can we install earth retaining with no plan
        - told to skip one level of struts and keep digging
        - can strut position be changed on site
        - lagging wall was not built like the drawing
  - cite: 제346조제2항
    answer: 부재의 배치ㆍ치수ㆍ재질 및 설치방법과 순서
    asked: rarely
    ko:
      topic: 흙막이 조립도 내용
      summary: 흙막이 조립도에는 흙막이판, 말뚝, 버팀대, 띠장 등의 배치·치수·재질과 설치방법·순서를 적어야 합니다.
      questions:
        - 흙막이 조립도에는 무엇이 들어가나요?
        - 가시설 도면 기재사항
        - 버팀대 띠장 치수 어디 나와
        - 엄지말뚝 간격 뭐 보고 해요
        - 흙막이 설치 순서도 도면에 넣나
        - 토류판 두께 어디에 명시
        - 흙막이 도면 필수 항목
    zh:
      topic: 挡土支护组装图的内容
      summary: 挡土支护组装图上必须写明挡土板、桩、支撑、围檩等的布置、尺寸、材质以及安装方法和顺序。
      questions:
        - 基坑支护组装图要写哪些内容
        - 支护图纸 内容
        - 钢支撑和围檩的尺寸在哪看
        - 支护桩间距照着什么做
        - 支护安装顺序也要画在图上吗
        - 挡土板厚度写在哪里
    en:
      topic: What a shoring drawing must show
      summary: The shoring assembly drawing must state the layout, dimensions and material of lagging boards, piles, struts, walers and the like, and the method and order of installation.
      questions:
        - what goes in a shoring assembly drawing
        - shoring drawing contents
        - where do I find strut and waler sizes
        - what shows the soldier pile spacing
        - must the install order be on the earth retaining plan
        - where is lagging thickness written
  - cite: 제347조제1항
    answer: 정기적으로 다음 각 호의 사항을 점검하고 이상을 발견하면 즉시 보수
    asked: sometimes
    ko:
      topic: 흙막이 정기 점검
      summary: 흙막이 지보공은 부재의 손상·변형·부식·변위·탈락, 버팀대가 조여진 정도, 접속부·부착부·교차부, 침하를 정기적으로 점검하고 이상이 있으면 즉시 보수해야 합니다.
      questions:
        - 흙막이 지보공은 무엇을 점검하나요?
        - 가시설 점검 항목
        - 토류판이 배불러 나왔어요
        - 스트러트 잭 헐거운데 놔둬도 돼?
        - 흙막이 점검 주기
        - 띠장 볼트 빠진 거 발견
        - 버팀보 휘었으면 바로 고쳐야 하나
    zh:
      topic: 挡土支护定期检查
      summary: 对挡土支护，必须定期检查构件的损伤、变形、腐蚀、位移、脱落，支撑的顶紧程度，连接部、附着部、交叉部以及沉降，有异常必须立即修补。
      questions:
        - 基坑支护要检查哪些地方
        - 支护 定期检查
        - 挡土板鼓出来了
        - 钢支撑的千斤顶松了不管行吗
        - 发现围檩螺栓掉了
        - 基坑横撑弯了要马上修吗
    en:
      topic: Regular checks of shoring
      summary: Excavation shoring must be checked regularly for damage, deformation, corrosion, displacement and falling off of members, tightness of struts, connections, attachments and crossings, and settlement, and must be repaired immediately if anything is wrong.
      questions:
        - what do we check on excavation shoring
        - shoring inspection items
        - lagging boards are bulging out
        - strut jack is loose can we leave it
        - found a bolt missing on the waler
        - bent strut in the pit must it be fixed now
  - cite: 제347조제2항
    answer: 토압의 증가 등 이상한 점을 발견한 경우에는 즉시 보강조치
    asked: sometimes
    ko:
      topic: 흙막이 계측
      summary: 흙막이는 설계도서에 따라 계측하고, 토압 증가 등 이상이 나오면 즉시 보강해야 합니다.
      questions:
        - 흙막이 계측을 꼭 해야 하나요?
        - 경사계 수치 튀는데 계속 파도 돼?
        - 가시설 계측 관리
        - 토압 늘었다는데 어떻게 해
        - 하중계 기준치 초과
        - 흙막이 변위 측정 결과 이상
        - 어스앵커 계측값 올라가면 보강하나
    zh:
      topic: 挡土支护监测
      summary: 挡土支护必须按设计文件进行监测，出现土压力增加等异常时必须立即加固。
      questions:
        - 基坑支护一定要做监测吗
        - 基坑监测 异常
        - 测斜仪数据突然变大还能挖吗
        - 说土压力增大了该怎么办
        - 支撑轴力计超标了
        - 锚索监测值往上涨要加固吗
    en:
      topic: Monitoring of shoring
      summary: Excavation shoring must be monitored with instruments according to the design documents, and must be reinforced immediately if anything abnormal appears, such as increased earth pressure.
      questions:
        - is monitoring required for shoring
        - shoring instrument readings
        - inclinometer number jumped can we keep digging
        - they say earth pressure went up what now
        - strut load cell is over the limit
        - ground anchor reading rising do we reinforce
  - cite: 제20조제11호
    answer: 토사등의 굴착작업 또는 채석작업을 하는 장소 및 그 아래 장소
    asked: rarely
    ko:
      topic: 굴착면 아래 출입금지
      summary: 흙·암석이 무너지거나 떨어질 위험이 있는 굴착 장소와 그 아래에는 울타리 등으로 관계 근로자가 아닌 사람의 출입을 금지해야 합니다.
      questions:
        - 터파기 주변에 출입을 막아야 하나요?
        - 위에서 땅 깎는데 밑으로 지나가도 돼?
        - 굴착 구간 휀스
        - 절토면 하부 통행
        - 파놓은 데 외부인 접근 차단
        - 깎는 비탈 아래 사람 다녀요
        - 굴착장 출입 통제
    zh:
      topic: 开挖处及下方禁止进入
      summary: 有土、岩石坍塌或掉落危险的开挖场所及其下方，必须用围栏等禁止相关工人以外的人进入。
      questions:
        - 基坑周围要拦起来不让人进吗
        - 开挖区 围挡
        - 上面在削坡能从下面走吗
        - 挖开的地方外人能靠近吗
        - 正在挖的坡底下老有人过
        - 土方区域闲人禁入是规定吗
    en:
      topic: Keeping people out of excavations
      summary: At an excavation where soil or rock could collapse or fall, and below it, entry by anyone other than the workers concerned must be prohibited with fences or the like.
      questions:
        - must we block entry around the excavation
        - excavation area fence
        - they are cutting the slope above can I walk below
        - keep outsiders away from the dig?
        - people pass under the bank being dug
        - who is allowed inside the digging zone
  - cite: 제296조제1호
    answer: 가스의 농도를 측정하는 사람을 지명
    asked: sometimes
    ko:
      topic: 지하·가스관 굴착 가스 측정
      summary: 인화성 가스 우려가 있는 지하작업장이나 가스관에서 가스가 샐 위험이 있는 굴착은 측정자를 지명해 매일 작업 전, 누출 의심 때, 가스가 생기거나 고일 위험이 있을 때, 장시간 작업이면 4시간마다 측정해야 합니다.
      questions:
        - 가스관 주변 굴착 때 가스 농도는 언제 재나요?
        - 터파기하는데 가스 냄새 나요
        - 지하작업장 인화성 가스 측정 주기
        - 가스관 옆 하루 종일 파면 몇 시간마다 측정
        - 도시가스 누출 의심 검지
        - 지하 현장 메탄 체크 누가 해
        - 굴착 현장 가스 검지기 매일 찍어야 돼?
    zh:
      topic: 地下作业、燃气管开挖的气体检测
      summary: 在可能有易燃气体的地下作业场所，或进行有燃气管漏气危险的开挖时，必须指定检测人员，在每天作业前、怀疑泄漏时、有产生或积聚气体的危险时检测，长时间作业则每4小时检测。
      questions:
        - 燃气管旁边开挖什么时候测气体浓度
        - 地下 可燃气体 检测
        - 挖沟闻到煤气味要测吗
        - 在燃气管边上挖一整天几小时测一次
        - 地下工地的甲烷由谁来测
        - 开挖现场每天都要拿检测仪测燃气吗
    en:
      topic: Gas tests underground or near gas pipes
      summary: In underground workplaces where flammable gas may be present, or excavation where gas could leak from a gas pipe, a tester must be named and must measure before work each day, when a leak is suspected, when there is a risk of gas forming or collecting, and every 4 hours during long work.
      questions:
        - when do we test gas when digging near a gas pipe
        - underground flammable gas test
        - I smell gas in the trench should we measure
        - digging all day by a gas line test every how many hours
        - who checks methane on an underground site
        - must we use the gas detector daily at the dig
  - cite: 제296조제2호
    answer: 인화하한계 값의 25퍼센트 이상
    asked: sometimes
    ko:
      topic: 인화성 가스 대피 농도
      summary: 지하작업장이나 가스관 주변 굴착에서 가스 농도가 인화하한계의 25퍼센트 이상이면 즉시 대피시키고, 화기 등 점화원 사용을 멈추고 환기해야 합니다.
      questions:
        - 인화성 가스 농도가 얼마면 대피하나요?
        - LEL 몇 프로에 작업 중지
        - 지하에서 LEL 30 나왔어요
        - 폭발하한 25%
        - 가연성 가스 수치 높은데 계속해도 돼?
        - 굴착 중 가스 검지기 울리면
        - 지하작업장 폭발 위험 농도 기준
    zh:
      topic: 易燃气体的撤离浓度
      summary: 在地下作业场所或燃气管周边开挖时，气体浓度达到燃烧下限的25%以上，必须立即让人员撤离，停止使用明火等点火源，并进行通风。
      questions:
        - 可燃气体浓度到多少要撤人
        - LEL 撤离
        - 地下测出LEL 30怎么办
        - 到了爆炸下限的25%要做什么
        - 地下可燃气数值很高还能接着干吗
        - 挖燃气管旁边时检测仪报警了
    en:
      topic: Flammable gas level for evacuation
      summary: In underground workplaces or excavation around gas pipes, if the gas concentration is 25 percent or more of the lower flammable limit, workers must be evacuated immediately, use of ignition sources such as flames must be stopped, and the area must be ventilated.
      questions:
        - at what flammable gas level do we evacuate
        - LEL stop work
        - we got LEL 30 underground
        - what to do at 25% of lower explosive limit
        - combustible gas reading is high in the basement can we continue
        - gas detector alarm while digging near gas line
  - cite: 제348조제1호
    answer: 위험한 방법으로 융해되지 않도록 할 것
    asked: rarely
    ko:
      topic: 언 다이너마이트
      summary: 얼어붙은 다이너마이트는 불에 가까이 대거나 뜨거운 물체에 직접 닿게 하는 등 위험한 방법으로 녹이면 안 됩니다.
      questions:
        - 언 다이너마이트를 불로 녹여도 되나요?
        - 화약 얼었는데 난로 옆에 둬도 돼?
        - 동결 폭약 해동
        - 겨울에 다이나마이트 녹이기
        - 폭약 토치로 데우래요
        - 얼어붙은 화약 취급
        - 엔진 위에 폭약 올려 녹임
    zh:
      topic: 冻结的硝化甘油炸药
      summary: 冻结的硝化甘油炸药（达纳炸药），不得用靠近火或直接接触高温物体等危险方法解冻。
      questions:
        - 冻住的炸药能用火烤化吗
        - 炸药 解冻
        - 炸药冻了放炉子边上行吗
        - 让我拿喷枪给炸药加热
        - 冬天药卷冻硬了能放发动机上暖吗
        - 硝化甘油炸药结冰了不能怎么化
    en:
      topic: Frozen dynamite
      summary: Frozen dynamite must not be thawed by dangerous methods such as putting it near fire or in direct contact with a hot object.
      questions:
        - can I thaw frozen dynamite with fire
        - thawing explosives
        - explosives froze ok to put by the heater
        - told to warm dynamite with a torch
        - can I put frozen sticks on the engine
        - how not to defrost dynamite in winter
  - cite: 제348조제2호
    answer: 그 부근에서 화기를 사용하거나 흡연을 하지 않도록 할 것
    asked: sometimes
    ko:
      topic: 장약 중 화기·흡연 금지
      summary: 화약이나 폭약을 장전할 때는 근처에서 불을 쓰거나 담배를 피우면 안 됩니다.
      questions:
        - 화약 장전 중에 담배를 피워도 되나요?
        - 장약하는 옆에서 용접해요
        - 발파 현장 흡연
        - 폭약 넣는데 모닥불 피워도 돼?
        - 장약 구역 화기 금지
        - 남포 약 넣을 때 라이터
        - 화약 작업 근처 산소절단
    zh:
      topic: 装药时禁止用火、吸烟
      summary: 装填火药或炸药时，不得在附近用火或吸烟。
      questions:
        - 装炸药的时候能抽烟吗
        - 装药 禁火
        - 有人在装药的旁边烧电焊
        - 往炮眼里放药时能生火取暖吗
        - 放炮装药附近用打火机行不行
        - 爆破装药区边上可以气割吗
    en:
      topic: No fire or smoking while charging
      summary: When loading gunpowder or explosives, you must not use fire or smoke nearby.
      questions:
        - can I smoke while explosives are being loaded
        - blast charging smoking
        - someone is welding next to the charging work
        - ok to have a campfire while they load the holes
        - using a lighter near explosive loading
        - gas cutting close to the blasting crew charging
  - cite: 제348조제3호
    answer: 마찰ㆍ충격ㆍ정전기 등에 의한 폭발의 위험이 없는 안전한 것을 사용할 것
    asked: rarely
    ko:
      topic: 장전구(다짐봉)
      summary: 화약 장전구는 마찰·충격·정전기 등으로 폭발할 위험이 없는 것을 써야 합니다.
      questions:
        - 화약 장전구는 어떤 것을 써야 하나요?
        - 철근으로 폭약 밀어 넣어도 돼?
        - 장약봉 재질
        - 발파 다짐봉 기준
        - 쇠막대로 화약 다지래요
        - 장전봉 정전기
        - 구멍에 약 넣는 막대 뭐 써
    zh:
      topic: 装药工具（炮棍）
      summary: 装药工具必须使用不会因摩擦、冲击、静电等引起爆炸的产品。
      questions:
        - 装炸药要用什么工具
        - 炮棍 材质
        - 能拿钢筋把炸药捅进去吗
        - 让我用铁棍捣药
        - 装药杆起静电的能用吗
        - 往炮眼里送药用啥杆子
    en:
      topic: Charging tools (tamping rods)
      summary: Tools for loading explosives must be ones with no risk of causing an explosion through friction, impact, static electricity or the like.
      questions:
        - what tool should I use to load explosives
        - tamping rod material
        - can I push the charge in with rebar
        - told to ram explosives with a steel bar
        - loading pole static electricity
        - what stick for putting powder in the blast hole
  - cite: 제348조제4호
    answer: 점토ㆍ모래 등 발화성 또는 인화성의 위험이 없는 재료
    asked: rarely
    ko:
      topic: 발파공 메움 재료
      summary: 발파공은 점토, 모래처럼 불붙을 위험이 없는 재료로 메워야 합니다.
      questions:
        - 발파공은 무엇으로 메우나요?
        - 전색 재료
        - 장약하고 구멍 종이로 막아도 돼?
        - 발파 구멍 충진재
        - 메지 모래로 해야 하나
        - 천공 구멍 비닐로 틀어막기
        - 탬핑 재료 기준
    zh:
      topic: 炮孔填塞材料
      summary: 炮孔必须用黏土、砂子等没有着火危险的材料填塞。
      questions:
        - 炮孔用什么堵
        - 炮泥 材料
        - 装完药拿纸塞住炮眼行吗
        - 爆破孔一定要用沙子填吗
        - 用塑料袋堵炮眼可以不
        - 封孔填塞料有什么要求
    en:
      topic: Stemming for blast holes
      summary: Blast holes must be filled with material that has no risk of catching fire, such as clay or sand.
      questions:
        - what do we fill blast holes with
        - stemming material
        - can I plug the hole with paper after charging
        - does it have to be sand to close the shot hole
        - stuffing charged drill holes with plastic ok?
        - is clay good for packing a blast hole
  - cite: 제348조제5호가목
    answer: 5분 이상 경과한 후
    asked: sometimes
    ko:
      topic: 전기뇌관 불발 대기
      summary: 전기뇌관이 불발되거나 폭발 여부를 알기 어려우면, 발파모선을 점화기에서 떼어 끝을 단락시키는 등 재점화를 막고 그때부터 5분 이상 지난 뒤에 접근해야 합니다.
      questions:
        - 전기뇌관 불발 시 몇 분 뒤에 접근하나요?
        - 발파기 눌렀는데 안 터졌어요
        - 전기 발파 불발 대기시간
        - 모선 떼고 바로 가봐도 돼?
        - 전기식 뇌관 미폭발 조치
        - 불발 나면 발파모선 단락
        - 전기뇌관 터졌는지 모르겠는데 언제 들어가
    zh:
      topic: 电雷管哑炮的等待时间
      summary: 电雷管未爆或难以判断是否已爆时，必须采取把爆破母线从起爆器上拆下并将端头短接等措施防止再次点火，从那时起经过5分钟以上才能靠近。
      questions:
        - 电雷管哑炮要等几分钟才能过去
        - 电雷管 盲炮
        - 按了起爆器没响怎么办
        - 拆下母线能马上去看吗
        - 电起爆拒爆后母线要短接吗
        - 不知道电雷管炸没炸什么时候能进
    en:
      topic: Waiting after electric cap misfire
      summary: If an electric detonator misfires or it is hard to tell whether it exploded, re-ignition must be prevented, for example by disconnecting the firing cable from the blasting machine and shorting its ends, and you must wait 5 minutes or more from then before approaching.
      questions:
        - how many minutes to wait after electric detonator misfire
        - electric blast misfire
        - pressed the exploder and nothing went off
        - can I go look right after removing the firing cable
        - do I short the lead wires when the shot fails
        - not sure the electric cap fired when can we go in
  - cite: 제348조제5호나목
    answer: 점화한 때부터 15분 이상 경과한 후
    asked: sometimes
    ko:
      topic: 비전기뇌관 불발 대기
      summary: 전기뇌관이 아닌 방식이 불발되거나 폭발 여부를 알기 어려우면 점화한 때부터 15분 이상 지난 뒤에 접근해야 합니다.
      questions:
        - 비전기뇌관 불발 시 얼마나 기다리나요?
        - 도화선 발파 안 터지면 몇 분
        - 노넬 불발 대기
        - 비전기식인데 5분 뒤 가도 돼?
        - 심지 불 붙였는데 소식 없어요
        - 전기뇌관 아닌 거 불발공 접근
        - 쇼크튜브 미폭발 시간
    zh:
      topic: 非电雷管哑炮的等待时间
      summary: 采用电雷管以外的方式而未爆或难以判断是否已爆时，必须从点火时起经过15分钟以上才能靠近。
      questions:
        - 非电雷管哑炮要等多久
        - 导爆管 盲炮
        - 导火索点了没响等几分钟
        - 不是电起爆的过5分钟能去看吗
        - 引线点着了半天没动静
        - 非电起爆拒爆多长时间才能靠近
    en:
      topic: Waiting after non-electric misfire
      summary: If a method other than electric detonators misfires or it is hard to tell whether it exploded, you must wait 15 minutes or more from the time of ignition before approaching.
      questions:
        - how long to wait after non-electric detonator misfire
        - nonel misfire
        - fuse blast did not go off how many minutes
        - it is non electric can I go after 5 minutes
        - lit the fuse and nothing happened
        - shock tube failed when can I approach
  - cite: 제348조제6호
    answer: 30미터 이상 떨어진 안전한 장소
    asked: sometimes
    ko:
      topic: 도통시험 거리
      summary: 전기뇌관 발파는 점화 전에 장전 장소에서 30미터 이상 떨어진 안전한 곳에서 저항측정과 도통시험을 해야 합니다.
      questions:
        - 도통시험은 몇 미터 떨어져서 하나요?
        - 발파 저항 측정 거리
        - 장약한 바로 옆에서 테스터 찍어도 돼?
        - 결선 확인 어디서 해
        - 전기뇌관 회로 시험 위치
        - 막장 10m 앞에서 도통 체크
        - 발파 전 저항 재야 합니까
    zh:
      topic: 导通试验的距离
      summary: 用电雷管爆破时，必须在点火前，在距装药地点30米以上的安全地方进行电阻测定和导通试验。
      questions:
        - 导通试验要离多少米做
        - 爆破 测电阻 距离
        - 就在装药的旁边拿表测行吗
        - 电雷管网路在哪里检测
        - 离掌子面10米测导通可以吗
        - 放炮前必须量电阻吗
    en:
      topic: Distance for blast continuity test
      summary: For blasting with electric detonators, the resistance measurement and continuity test must be done before firing, in a safe place 30 metres or more from where the charges are loaded.
      questions:
        - how many metres away for the continuity test
        - blast circuit test distance
        - can I use the tester right beside the charged holes
        - where do we check electric detonator wiring
        - continuity check 10 m from the face ok?
        - must we measure resistance before firing
  - cite: 제349조제1항
    answer: 화약 또는 폭약의 장전 작업을 중지하고 근로자들을 안전한 장소로 대피
    asked: sometimes
    ko:
      topic: 낙뢰 시 장약 중지
      summary: 벼락이 칠 우려가 있으면 화약·폭약 장전을 중지하고 안전한 곳으로 대피시켜야 합니다.
      questions:
        - 천둥이 칠 때 장약을 계속해도 되나요?
        - 번개 치는데 화약 마저 넣으래요
        - 낙뢰 발파 중지
        - 뇌우 예보 폭약 장전
        - 벼락 칠 것 같으면 발파팀 대피?
        - 장약 중 우르릉 소리 나요
        - 소나기 번개에 발파 준비
    zh:
      topic: 有雷电时停止装药
      summary: 有可能发生雷击时，必须停止装填火药、炸药，并让人员撤到安全的地方。
      questions:
        - 打雷了还能继续装药吗
        - 雷电 爆破
        - 都闪电了还让把炸药装完
        - 预报有雷雨能往炮眼里放药吗
        - 眼看要打雷爆破班要撤吗
        - 装药装到一半听到雷声
    en:
      topic: Stop charging if lightning threatens
      summary: If there is a risk of lightning, loading of gunpowder and explosives must be stopped and workers evacuated to a safe place.
      questions:
        - can we keep loading explosives in thunder
        - lightning blasting
        - told to finish charging while lightning flashes
        - thunderstorm forecast can we charge the holes
        - should the blast crew evacuate when a storm is coming
        - heard thunder in the middle of charging
  - cite: 제349조제2항
    answer: 앞면과 상부를 견고하게 방호한 피난장소를 설치
    asked: rarely
    ko:
      topic: 발파 피난장소
      summary: 발파 때 안전한 거리까지 피할 수 없으면 앞면과 위를 견고하게 막은 피난장소를 설치해야 합니다.
      questions:
        - 발파 때 멀리 피할 수 없으면 어떻게 하나요?
        - 발파 대피소 기준
        - 좁아서 남포 터뜨릴 때 숨을 데가 없어요
        - 비석 막는 대피호 만들어야 돼?
        - 발파 안전거리 안 나옴
        - 발파 피난처 지붕 있어야 하나
        - 점화자 대피 공간
    zh:
      topic: 爆破避炮场所
      summary: 爆破时如果无法躲避到安全距离，必须设置前面和上方都有坚固防护的避难场所。
      questions:
        - 爆破时躲不远怎么办
        - 避炮棚 要求
        - 地方太小放炮没处躲
        - 要不要搭挡飞石的掩体
        - 躲炮的地方必须有顶吗
        - 起爆的人退不到安全距离躲哪
    en:
      topic: Blasting shelter
      summary: If workers cannot get to a safe distance during blasting, a shelter with its front and top solidly protected must be installed.
      questions:
        - what if we cannot get far away from the blast
        - blast shelter
        - site is small nowhere to hide when they fire
        - do we have to build cover against flyrock
        - must the blasting refuge have a roof
        - shot firer has no safe distance where does he go
  - cite: 제350조제1항
    answer: 인화성 가스의 농도를 측정할 담당자를 지명하고, 그 작업을 시작하기 전에
    asked: sometimes
    ko:
      topic: 터널 가스 측정
      summary: 터널공사에서 인화성 가스가 나올 위험이 있으면 측정 담당자를 지명하고 작업 시작 전에 농도를 측정해야 합니다.
      questions:
        - 터널에서 인화성 가스는 언제 측정하나요?
        - 막장 메탄 재야 돼?
        - 터널 가스 측정 담당자
        - 굴 들어가기 전 가스 체크
        - 터널 폭발성 가스 검사 누가 해
        - 갱내 가연성 가스 농도 확인
        - 터널 현장 가스 안 재고 들어가요
    zh:
      topic: 隧道气体检测
      summary: 隧道施工中有产生易燃气体的危险时，必须指定检测负责人，并在作业开始前测定浓度。
      questions:
        - 隧道里什么时候测可燃气体
        - 隧道 瓦斯 检测
        - 掌子面要测甲烷吗
        - 进洞前要不要先测瓦斯
        - 洞里的易爆气体由谁来测
        - 我们隧道不测气就让人进去
    en:
      topic: Gas testing in tunnels
      summary: In tunnel work, if there is a risk of flammable gas being released, a person responsible for measuring must be named and the concentration measured before work starts.
      questions:
        - when is flammable gas measured in a tunnel
        - tunnel gas test
        - do we check methane at the face
        - who tests for explosive gas in the tunnel
        - gas check needed before entering the heading?
        - we go into the tunnel with no gas reading
  - cite: 제350조제2항
    answer: 그 장소에 자동경보장치를 설치하여야 한다
    asked: rarely
    ko:
      topic: 터널 가스 자동경보장치
      summary: 터널공사에서 측정 결과 인화성 가스로 폭발·화재 위험이 있으면 그 장소에 자동경보장치를 설치해야 합니다.
      questions:
        - 터널에 가스 경보기를 설치해야 하나요?
        - 막장에서 메탄 검출됐는데 뭐 달아야 돼
        - 터널 자동경보장치 대상
        - 갱내 고정식 가스 감지기
        - 굴 안에 가스 알람 없어요
        - 터널 가스 나오면 휴대용만으로 되나
        - 터널 가스 농도 상승 경보
    zh:
      topic: 隧道气体自动报警装置
      summary: 隧道施工中，检测结果表明有易燃气体引起爆炸、火灾的危险时，必须在该场所安装自动报警装置。
      questions:
        - 隧道里必须装瓦斯报警器吗
        - 隧道 自动报警装置
        - 掌子面测出甲烷了要装什么
        - 洞里没有燃气警报
        - 隧道出瓦斯只用手持检测仪够吗
        - 什么情况下洞内要装固定式气体探头
    en:
      topic: Automatic gas alarm in tunnels
      summary: In tunnel work, if measurement shows a risk of explosion or fire from flammable gas, an automatic alarm device must be installed at that place.
      questions:
        - must a tunnel have a gas alarm
        - tunnel automatic alarm
        - methane found at the face what do we install
        - there is no gas warning system in our tunnel
        - is a handheld detector enough when the tunnel has gas
        - when is a fixed gas sensor needed in the heading
  - cite: 제350조제4항
    answer: 당일 작업 시작 전
    asked: rarely
    ko:
      topic: 터널 가스경보기 점검
      summary: 터널 가스 자동경보장치는 당일 작업 시작 전에 계기, 검지부, 경보 작동상태를 점검하고 이상이 있으면 즉시 보수해야 합니다.
      questions:
        - 터널 자동경보장치는 언제 점검하나요?
        - 갱내 가스 경보기 매일 확인해야 돼?
        - 자동경보장치 점검 항목
        - 막장 가스 알람 고장
        - 터널 감지기 검지부 체크
        - 지하철 공사 가스 경보기 테스트
        - 터널 경보기 작동시험 주기
    zh:
      topic: 隧道气体报警器检查
      summary: 隧道气体自动报警装置，必须在当天作业开始前检查仪表、检测部和报警的工作状态，有异常必须立即修理。
      questions:
        - 隧道自动报警装置什么时候检查
        - 瓦斯报警器 检查
        - 洞里的气体报警器要每天试吗
        - 掌子面的瓦斯警报坏了
        - 隧道气体探头要查哪些项目
        - 地铁隧道燃气报警器多久测试一次
    en:
      topic: Checking tunnel gas alarms
      summary: A tunnel's automatic gas alarm must have its gauges, sensor and alarm operation checked before that day's work starts, and must be repaired immediately if anything is wrong.
      questions:
        - when do we check the tunnel automatic alarm
        - tunnel gas alarm inspection
        - must the gas alarm in the tunnel be tested daily
        - gas alarm at the face is broken
        - what parts of the tunnel gas sensor to check
        - how often to test gas alarm on subway tunnel job
  - cite: 제351조
    answer: 터널 지보공 및 록볼트의 설치, 부석(浮石)의 제거
    asked: sometimes
    ko:
      topic: 터널 낙반 방지
      summary: 터널공사에서 낙반 위험이 있으면 터널 지보공과 록볼트 설치, 뜬 돌 제거 등의 조치를 해야 합니다.
      questions:
        - 터널 낙반은 어떻게 막나요?
        - 막장 천장에서 돌 떨어져요
        - 부석 정리 안 하고 들어가도 돼?
        - 락볼트 꼭 박아야 하나
        - 터널 뜬돌 제거
        - 굴 천단 붕락 대책
        - 발파 후 스케일링 의무
    zh:
      topic: 防止隧道冒顶
      summary: 隧道施工中有冒顶落石的危险时，必须采取设置隧道支护和锚杆、清除浮石等措施。
      questions:
        - 隧道冒顶怎么预防
        - 隧道 浮石 清除
        - 掌子面顶上往下掉石头
        - 没排险能进洞干活吗
        - 洞里一定要打锚杆吗
        - 放完炮要不要找顶撬危石
    en:
      topic: Preventing rock falls in tunnels
      summary: In tunnel work, if there is a risk of rock falling from the roof, measures such as installing tunnel supports and rock bolts and removing loose rock must be taken.
      questions:
        - how to prevent roof fall in a tunnel
        - tunnel loose rock
        - stones dropping from the ceiling at the face
        - can we go in before scaling
        - are rock bolts required
        - must loose stone on the crown be knocked down after blasting
  - cite: 제352조
    answer: 흙막이 지보공이나 방호망을 설치
    asked: rarely
    ko:
      topic: 터널 입구 붕괴 방지
      summary: 터널 출입구 부근에 지반 붕괴나 토사 낙하 위험이 있으면 흙막이 지보공이나 방호망을 설치하는 등의 조치를 해야 합니다.
      questions:
        - 터널 입구 낙석은 어떻게 막나요?
        - 갱구부 사면 보호
        - 굴 입구 위에서 흙 흘러내려요
        - 갱구 낙석망 쳐야 돼?
        - 터널 출입구 붕괴 대책
        - 갱문 위 비탈 무너질 듯
        - 터널 들머리 방호망
    zh:
      topic: 防止隧道洞口坍塌
      summary: 隧道出入口附近有地基坍塌或土石掉落的危险时，必须采取设置挡土支护或防护网等措施。
      questions:
        - 隧道洞口落石怎么防
        - 洞口 边坡 防护
        - 洞口上面往下溜土
        - 隧道进口要挂防护网吗
        - 洞门上方的坡快塌了
        - 隧道出入口要不要做挡土支护
    en:
      topic: Preventing collapse at tunnel portals
      summary: If there is a risk of ground collapse or falling soil and rock near a tunnel entrance, measures such as installing shoring or protective nets must be taken.
      questions:
        - how to stop rocks falling at the tunnel entrance
        - portal slope protection
        - soil is sliding down above the tunnel mouth
        - do we need a rockfall net at the portal
        - bank over the tunnel opening looks like it will collapse
        - shoring needed at tunnel entry?
  - cite: 제353조
    answer: 환기를 하거나 물을 뿌리는 등 시계를 유지
    asked: sometimes
    ko:
      topic: 터널 안 시야 확보
      summary: 터널 안이 배기가스나 분진으로 잘 안 보이면 환기하거나 물을 뿌리는 등으로 시야를 유지해야 합니다.
      questions:
        - 터널 안이 먼지로 안 보이면 어떻게 하나요?
        - 굴 속 매연 때문에 앞이 뿌예요
        - 터널 시계 유지
        - 숏크리트 치면 한 치 앞도 안 보임
        - 갱내 살수 환기해야 돼?
        - 버력 실을 때 연기 자욱
        - 터널 시야 불량 조치
    zh:
      topic: 保持隧道内视线
      summary: 隧道内因废气或粉尘而看不清时，必须通过通风或洒水等保持视线。
      questions:
        - 隧道里灰大看不见怎么办
        - 隧道 能见度
        - 洞里全是尾气前面白茫茫的
        - 一喷浆洞里就啥也看不清
        - 洞内看不清要洒水通风吗
        - 出渣的时候烟太大看不到路
    en:
      topic: Keeping visibility in tunnels
      summary: If it is hard to see inside a tunnel because of exhaust gas or dust, visibility must be maintained by ventilating, spraying water or the like.
      questions:
        - can't see in the tunnel because of dust what to do
        - tunnel visibility
        - exhaust smoke makes the tunnel all foggy
        - I see nothing in the heading when they spray shotcrete
        - must we spray water or ventilate when tunnel is hazy
        - thick smoke during mucking can't see ahead
  - cite: 제356조
    answer: 터널 등의 내부에서 금속의 용접ㆍ용단 또는 가열작업을 하는 경우
    asked: rarely
    ko:
      topic: 터널 안 용접
      summary: 터널 안에서 용접·용단·가열할 때는 주변 가연물을 치우거나 불연 덮개·격벽을 하고, 소화설비 위치와 사용법을 알리고, 끝난 뒤 불티로 불이 날 위험을 확인해야 합니다.
      questions:
        - 터널 안에서 용접할 때 무엇을 해야 하나요?
        - 갱내 산소절단 화재 예방
        - 굴 안에서 강지보 용접 불티
        - 터널 화기작업 수칙
        - 터널 방수시트 옆 토치 작업
        - 막장 용접 끝나고 잔불 확인
        - 터널 내부 용단 조치
    zh:
      topic: 隧道内焊接
      summary: 在隧道内焊接、热切割、加热时，必须清走周围的可燃物或设置不燃的覆盖物、隔板，告知灭火设备的位置和用法，并在结束后确认有无火星引起火灾的危险。
      questions:
        - 隧道里烧电焊要做哪些事
        - 隧道 动火
        - 洞内气割怎么防火
        - 在洞里焊钢拱架火星乱飞
        - 隧道防水板旁边能用喷枪吗
        - 掌子面焊完要查余火吗
    en:
      topic: Welding inside tunnels
      summary: When welding, flame cutting or heating inside a tunnel, nearby combustibles must be removed or non-combustible covers or partitions put up, workers must be told where the fire extinguishing equipment is and how to use it, and afterwards the risk of fire from sparks must be checked.
      questions:
        - what must we do when welding in a tunnel
        - tunnel hot work
        - fire prevention for gas cutting inside the tunnel
        - sparks fly when we weld steel ribs in the heading
        - using a torch next to tunnel waterproof sheet
        - check for embers after welding at the face?
  - cite: 제357조
    answer: 화기, 성냥, 라이터, 그 밖에 발화위험이 있는 물건을 휴대하는 것을 금지
    asked: sometimes
    ko:
      topic: 터널 라이터 반입 금지
      summary: 작업상 부득이한 경우가 아니면 터널 안에 화기, 성냥, 라이터 등을 가지고 들어갈 수 없고, 이를 출입구 근처에 게시해야 합니다.
      questions:
        - 터널에 라이터를 가지고 들어가도 되나요?
        - 굴 안에 담배 라이터 소지
        - 갱내 성냥 반입
        - 터널 들어갈 때 불붙는 거 맡겨야 돼?
        - 터널 점화물질 휴대
        - 막장에 버너 가져가도 됩니까
        - 터널 입구 화기 반입금지 표지
    zh:
      topic: 禁止带打火机进隧道
      summary: 除作业上不得已的情况外，不得把火种、火柴、打火机等带进隧道，并且必须在出入口附近张贴告示。
      questions:
        - 能带打火机进隧道吗
        - 隧道 火种 禁带
        - 进洞兜里装着火柴行不行
        - 进隧道前点火的东西要交出来吗
        - 可以把小燃气炉带到掌子面吗
        - 洞口要贴禁带火种的牌子吗
    en:
      topic: No lighters in tunnels
      summary: Unless it is unavoidable for the work, fire sources, matches, lighters and the like must not be taken into a tunnel, and this must be posted near the entrance.
      questions:
        - can I take a lighter into the tunnel
        - tunnel matches ban
        - cigarette lighter in my pocket inside the heading ok?
        - do I hand in things that make fire before entering tunnel
        - can we bring a gas burner to the face
        - need a no fire sources sign at the portal?
  - cite: 제359조
    answer: 배전반, 변압기, 차단기 등을 설치하는 장소에 소화설비를 설치
    asked: rarely
    ko:
      topic: 터널 소화설비 위치
      summary: 터널 안에서 화기·아크를 쓰는 곳과 배전반, 변압기, 차단기 등을 두는 곳에는 소화설비를 설치해야 합니다.
      questions:
        - 터널 안 어디에 소화기를 둬야 하나요?
        - 갱내 분전반 옆 소화기
        - 터널 공사 소화설비
        - 굴 속 변압기에 소화기 있어야 돼?
        - 터널에 소화기가 하나도 없어요
        - 막장 용접 자리 소화기 비치
        - 터널 배전반 화재 대비
    zh:
      topic: 隧道灭火设备的位置
      summary: 隧道内使用明火、电弧的地方，以及放置配电盘、变压器、断路器等的地方，必须设置灭火设备。
      questions:
        - 隧道里哪些地方要放灭火器
        - 隧道 灭火设备
        - 洞内配电箱旁边要配灭火器吗
        - 洞里的变压器要不要消防器材
        - 我们隧道一个灭火器都没有
        - 掌子面电焊的位置得放灭火的吗
    en:
      topic: Where tunnels need extinguishers
      summary: Inside a tunnel, fire extinguishing equipment must be installed where flames or arcs are used and where switchboards, transformers, circuit breakers and the like are placed.
      questions:
        - where in a tunnel must extinguishers be
        - tunnel fire extinguisher
        - need one next to the electric panel in the tunnel?
        - does the transformer in the heading need fire fighting equipment
        - not a single extinguisher in our tunnel
        - extinguisher at the welding spot at the tunnel face
  - cite: 제360조제1항
    answer: 즉시 작업을 중지하고 근로자를 안전한 장소로 대피시켜야 한다
    asked: sometimes
    ko:
      topic: 터널 낙반·출수 대피
      summary: 터널공사 중 낙반이나 물 터짐 등 급박한 위험이 있으면 즉시 작업을 중지하고 안전한 곳으로 대피시켜야 합니다.
      questions:
        - 터널에서 물이 터지면 어떻게 하나요?
        - 막장에서 지하수 쏟아지는데 계속하래요
        - 터널 붕괴 조짐 대피
        - 굴 무너질 것 같으면 나가도 돼?
        - 갱내 출수 작업중지
        - 숏크리트 쩍쩍 갈라지고 소리 나요
        - 터널 긴급 철수
    zh:
      topic: 隧道冒顶、涌水时撤离
      summary: 隧道施工中有冒顶、突水等紧迫危险时，必须立即停止作业，并让人员撤到安全的地方。
      questions:
        - 隧道里突然涌水怎么办
        - 隧道 紧急撤离
        - 掌子面地下水猛往外冒还让接着干
        - 洞子像要塌了能往外跑吗
        - 喷的混凝土在开裂还咔咔响
        - 隧道有塌方迹象要停工吗
    en:
      topic: Evacuating for tunnel fall or flood
      summary: During tunnel work, if there is imminent danger such as a roof fall or water bursting in, work must be stopped immediately and workers evacuated to a safe place.
      questions:
        - water burst into the tunnel what do we do
        - tunnel emergency evacuation
        - groundwater pouring from the face and told to continue
        - tunnel looks like it will cave in can I get out
        - shotcrete is cracking and making noise
        - stop work at signs of tunnel collapse?
  - cite: 제360조제2항
    answer: 비상벨 등 통신설비 등을 설치
    asked: rarely
    ko:
      topic: 터널 비상벨
      summary: 터널공사에는 낙반·출수 위험을 빨리 알릴 비상벨 등 통신설비를 설치하고 그 위치를 근로자에게 알려야 합니다.
      questions:
        - 터널에 비상벨을 설치해야 하나요?
        - 굴 안에 전화 안 터지는데 연락 수단
        - 갱내 비상 통신
        - 막장 인터폰 있어야 돼?
        - 터널 대피 사이렌
        - 터널 비상벨 위치 안 알려줘요
        - 터널 위급 상황 알리는 설비
    zh:
      topic: 隧道紧急警铃
      summary: 隧道施工必须设置能迅速通报冒顶、涌水危险的紧急警铃等通信设备，并把其位置告知工人。
      questions:
        - 隧道里必须装紧急警铃吗
        - 隧道 应急通信
        - 洞里手机没信号出事怎么通知
        - 掌子面要有对讲电话吗
        - 没人告诉我们洞里警铃在哪
        - 隧道塌方涌水靠什么设备报警
    en:
      topic: Emergency bells in tunnels
      summary: In tunnel work, communication equipment such as emergency bells must be installed to give quick warning of roof fall or water inflow danger, and workers must be told where it is.
      questions:
        - must a tunnel have an emergency bell
        - tunnel emergency communication
        - no phone signal in the tunnel how do we get warned
        - do we need an intercom at the face
        - nobody told us where the tunnel alarm bell is
        - evacuation siren for tunnel collapse or flood
  - cite: 제366조
    answer: 수시로 점검하여야 하며, 이상을 발견한 경우에는 즉시 보강하거나 보수
    asked: rarely
    ko:
      topic: 터널 지보공 점검
      summary: 터널 지보공은 부재의 손상·변형·부식·변위·탈락, 조여진 정도, 접속부·교차부, 기둥 침하를 수시로 점검하고 이상이 있으면 즉시 보강·보수해야 합니다.
      questions:
        - 터널 지보공은 무엇을 점검하나요?
        - 강지보 휘었어요
        - 터널 지보 점검 주기
        - 격자지보 볼트 풀린 거 놔둬도 돼?
        - 갱내 동발 침하
        - 스틸리브 변형 확인
        - 터널 지보재 수시 점검 항목
    zh:
      topic: 隧道支护检查
      summary: 对隧道支护，必须随时检查构件的损伤、变形、腐蚀、位移、脱落，顶紧程度，连接部、交叉部以及立柱沉降，有异常必须立即加固、修补。
      questions:
        - 隧道支护要检查什么
        - 钢拱架 检查
        - 洞里的钢架压弯了
        - 格栅拱架螺栓松了不管行吗
        - 隧道支撑立柱往下沉
        - 隧道初支多久查一次
    en:
      topic: Checking tunnel supports
      summary: Tunnel supports must be checked frequently for damage, deformation, corrosion, displacement and falling off of members, tightness, connections and crossings, and settlement of posts, and must be reinforced or repaired immediately if anything is wrong.
      questions:
        - what do we check on tunnel supports
        - steel rib inspection
        - the steel arch in the tunnel is bent
        - lattice girder bolts are loose can we leave it
        - tunnel props are sinking
        - how often to inspect tunnel support
  - cite: 제377조제2항
    answer: 산소 결핍이 인정되거나 굴착 깊이가 20미터를 초과하는 경우
    asked: rarely
    ko:
      topic: 수직갱·우물통 송기
      summary: 잠함, 우물통, 수직갱 안을 굴착할 때 산소 결핍이 확인되거나 깊이가 20미터를 넘으면 송기설비로 필요한 공기를 공급해야 합니다.
      questions:
        - 수직갱은 몇 미터부터 송기설비가 필요한가요?
        - 수직구 25미터 파는데 공기 넣어줘야 돼?
        - 우물통 굴착 급기
        - 케이슨 내부 산소 부족
        - 깊은 수직구 송풍 기준
        - 잠함 송기 깊이
        - 심초 굴착 바닥에서 숨차요
    zh:
      topic: 竖井、沉井送风
      summary: 在沉箱、沉井、竖井内开挖时，如果确认缺氧或深度超过20米，必须用送风设备供给所需的空气。
      questions:
        - 竖井多深就要送风设备
        - 沉井 送风
        - 竖井挖到25米要往下打风吗
        - 沉箱里面缺氧怎么办
        - 挖孔桩井底喘不上气
        - 深井开挖供气有什么标准
    en:
      topic: Air supply in shafts and caissons
      summary: When digging inside a caisson, well or vertical shaft, if oxygen deficiency is confirmed or the depth is more than 20 metres, the necessary air must be supplied with air supply equipment.
      questions:
        - from what depth does a shaft need air supply
        - caisson air supply
        - digging a 25 metre shaft must we blow air in
        - low oxygen inside the caisson
        - hard to breathe at the bottom of the well we are digging
        - blower rule for deep vertical shaft
  - cite: 제377조제1항
    answer: 근로자가 안전하게 오르내리기 위한 설비를 설치할 것
    asked: rarely
    ko:
      topic: 수직갱 승강·통신설비
      summary: 잠함, 우물통, 수직갱 안을 굴착할 때는 안전하게 오르내릴 설비를 두고, 산소 결핍 우려가 있으면 측정하며, 깊이가 20미터를 넘으면 외부와 연락할 통신설비를 설치해야 합니다.
      questions:
        - 수직갱 안 굴착에 필요한 설비는 무엇인가요?
        - 수직구 내려가는 계단 없어요
        - 우물통 통신설비 깊이
        - 케이슨 내부 작업 수칙
        - 수직구 바닥이랑 연락 수단 있어야 돼?
        - 잠함 승강설비
        - 수직갱 몇 미터부터 인터폰
    zh:
      topic: 竖井的上下与通信设备
      summary: 在沉箱、沉井、竖井内开挖时，必须设置能安全上下的设备，有缺氧可能时必须测定，深度超过20米时必须安装与外部联络的通信设备。
      questions:
        - 竖井里开挖需要哪些设备
        - 竖井 通信 爬梯
        - 下竖井连个梯子都没有
        - 沉井多深要装对讲电话
        - 井底和地面之间必须能联络吗
        - 在沉箱里面挖土要守什么规定
    en:
      topic: Shaft access and communication
      summary: When digging inside a caisson, well or vertical shaft, equipment for going up and down safely must be provided, oxygen must be measured if there is a risk of deficiency, and if the depth is more than 20 metres, equipment for communicating with the outside must be installed.
      questions:
        - what equipment is needed for digging inside a shaft
        - shaft access intercom
        - no stairs to get down the vertical shaft
        - from what depth does a well need a phone
        - must the shaft bottom have contact with the top
        - rules for working inside a caisson
