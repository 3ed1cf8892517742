law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제54조제1항
    answer: 변형ㆍ부식 또는 심하게 손상된 것을 사용해서는 아니 된다
    asked: sometimes
    ko:
      topic: 불량 비계 자재
      summary: 변형되거나 부식되거나 심하게 손상된 것은 비계 재료로 쓰면 안 됩니다.
      questions:
        - 휘어진 파이프로 비계를 매도 되나요?
        - 비계 자재 불량 기준
        - 임대 온 아시바가 녹이 잔뜩 슬었어
        - 찌그러진 발판 그냥 써도 돼?
        - 삭은 클램프랑 단관 재사용해도 됩니까
        - 구부러진 비계 파이프 상태가 안 좋은데 쓰래요
        - 금 간 가설재로 비계 조립 가능한가
    zh:
      topic: 不合格的脚手架材料
      summary: 变形、腐蚀或严重损坏的材料，不得用作脚手架材料。
      questions:
        - 弯了的钢管还能搭架子吗
        - 脚手架 材料 不合格
        - 租来的架子管锈得厉害
        - 踏板压瘪变形了还能用吗
        - 锈烂的扣件可以再用吗
        - 有裂缝的材料能不能搭脚手架
    en:
      topic: Damaged scaffold material
      summary: Material that is deformed, corroded or badly damaged must not be used for scaffolding.
      questions:
        - can we build scaffold with bent pipes
        - damaged scaffold parts
        - rented scaffold came very rusty
        - ok to use a dented scaffold board
        - can I reuse rusted out clamps and tubes
        - they tell us to use cracked parts for the scaffold
  - cite: 제54조제2항
    answer: 한국산업표준에서 정하는 기준 이상의 것을 사용해야 한다
    asked: rarely
    ko:
      topic: 비계 강관 KS 기준
      summary: 강관비계 재료는 한국산업표준 기준 이상의 것을 써야 합니다.
      questions:
        - 비계 파이프는 KS 규격이어야 하나요?
        - 강관비계 재료 규격
        - 하우스 파이프로 아시바 매도 돼?
        - 배관용 파이프를 비계에 써도 되나요
        - 비규격 얇은 단관 괜찮습니까
        - 비계용 강관은 어떤 걸 사야 해
        - 비계 자재 품질 표준 있어요?
    zh:
      topic: 脚手架钢管的韩国产业标准
      summary: 钢管脚手架的材料必须达到或高于韩国产业标准。
      questions:
        - 架子管必须是KS标准的吗
        - 脚手架钢管 规格
        - 大棚管能拿来搭架子吗
        - 水管当脚手架管用行不行
        - 非标的薄壁管可以搭外架吗
        - 买脚手架钢管要符合什么标准
    en:
      topic: KS standard for scaffold pipe
      summary: Material for steel pipe scaffolds must meet or exceed the Korean Industrial Standards.
      questions:
        - must scaffold pipe be KS standard
        - scaffold tube spec
        - can we make scaffold from greenhouse pipe
        - ok to use plumbing pipe for scaffolding
        - is thin non-standard tube allowed for scaffold
        - what quality of steel pipe to buy for scaffold
  - cite: 제55조
    answer: 작업발판의 최대적재하중을 정하고, 이를 초과하여 실어서는 안 된다
    asked: sometimes
    ko:
      topic: 발판 최대적재하중 지정
      summary: 사업주는 비계의 구조와 재료에 따라 작업발판의 최대적재하중을 정해야 하고, 이를 넘겨 실으면 안 됩니다.
      questions:
        - 작업발판 최대적재하중은 누가 정하나요?
        - 비계 발판 과적 금지
        - 정해진 무게보다 발판에 더 올리래
        - 발판 적재하중을 꼭 정해놔야 돼?
        - 발판이 휠 만큼 자재를 실어도 되나요
        - 비계 허용 무게 잠깐 초과해도 됩니까
        - 발판 하중 한도는 뭘 보고 정해
    zh:
      topic: 规定作业平台的最大荷载
      summary: 雇主必须根据脚手架的结构和材料规定作业平台的最大荷载，不得超过该荷载堆放。
      questions:
        - 作业平台的最大荷载由谁定
        - 跳板 超载
        - 让我往跳板上放超过规定重量的料
        - 脚手板一定要定限重吗
        - 架子稍微超重一会儿行不行
        - 平台限重是根据什么定的
    en:
      topic: Setting the platform's maximum load
      summary: The employer must set the maximum load of the work platform according to the scaffold's structure and materials, and it must not be loaded beyond that.
      questions:
        - who sets the max load of a work platform
        - scaffold platform overload
        - they tell me to put more than the set weight on the boards
        - does a platform load limit have to be set
        - can we go over the allowed scaffold weight for a short time
        - what is the platform weight limit based on
  - cite: 제56조
    answer: 높이가 2미터 이상인 작업장소에 다음 각 호의 기준에 맞는 작업발판을 설치하여야 한다
    asked: sometimes
    ko:
      topic: 비계 작업발판 설치 기준
      summary: 비계 높이가 2미터 이상인 작업장소에는 견고하고 폭 40센티미터 이상, 틈 3센티미터 이하인 작업발판을 고정해 설치해야 합니다. 달비계, 달대비계, 말비계는 제외됩니다.
      questions:
        - 비계 높이 몇 미터부터 작업발판을 깔아야 하나요?
        - 작업발판 구조 설치 기준
        - 아시바에 발판 없이 파이프만 있어
        - 비계에 발판 안 깔고 일해도 돼?
        - 비계 발판 규정 전체 알려주세요
        - 낮은 비계도 안전발판 의무입니까
        - 작업하는 단에 발판이 빠져 있어요
    zh:
      topic: 脚手架作业平台设置标准
      summary: 脚手架高度在2米以上（含）的作业场所，必须设置并固定坚固的作业平台，宽度不小于40厘米，缝隙不大于3厘米。吊式脚手架（달비계）、悬挂式脚手架（달대비계）和马凳脚手架除外。
      questions:
        - 架子多高就必须铺跳板
        - 作业平台 设置标准
        - 架子上只有钢管没有踏板
        - 不铺脚手板能在架子上干活吗
        - 脚手架铺板都有哪些要求
        - 矮架子也要铺板吗
    en:
      topic: Scaffold work platform requirements
      summary: Where the scaffold is 2 meters or more high, the work place must have a strong, fixed work platform 40 centimeters or more wide, with gaps of 3 centimeters or less. Suspended scaffolds, hanging scaffolds and trestle scaffolds are excluded.
      questions:
        - from what height does a scaffold need a platform
        - work platform requirements
        - scaffold has only pipes and no boards
        - can I work on scaffold without planks
        - tell me all the rules for scaffold boards
        - does a low scaffold need decking too
  - cite: 제56조제1호
    answer: 작업할 때의 하중을 견딜 수 있도록 견고한 것으로 할 것
    asked: sometimes
    ko:
      topic: 발판 재료 강도
      summary: 비계 작업발판의 재료는 작업할 때의 하중을 견딜 수 있게 견고해야 합니다.
      questions:
        - 합판을 비계 발판으로 써도 되나요?
        - 작업발판 재질 강도
        - 발판이 밟으면 낭창낭창 휘어
        - 유로폼을 발판 대신 깔아도 돼?
        - 나무 판자 발판 괜찮습니까
        - 오비끼 걸쳐서 발판으로 쓰는데 기준 있어요?
        - 비계 발판은 어떤 재료여야 해
    zh:
      topic: 作业平台材料强度
      summary: 脚手架作业平台的材料必须坚固，能承受作业时的荷载。
      questions:
        - 胶合板能当架子跳板用吗
        - 脚手板 材质 强度
        - 跳板一踩就软得往下弯
        - 拿模板代替踏板铺行不行
        - 木板木方做跳板可以吗
        - 脚手架平台要用什么样的材料
    en:
      topic: Strength of platform material
      summary: The material of a scaffold work platform must be strong enough to bear the load during work.
      questions:
        - can I use plywood as a scaffold board
        - platform material strength
        - the plank bends a lot when I step on it
        - ok to lay euroform panels instead of planks
        - are wooden boards allowed as a scaffold deck
        - what must scaffold boards be made of
  - cite: 제56조제2호
    answer: 작업발판의 폭은 40센티미터 이상
    asked: often
    ko:
      topic: 작업발판 폭
      summary: 높이 2미터 이상 비계의 작업발판은 폭이 40센티미터 이상이어야 합니다. 외줄비계는 고용노동부장관이 따로 정하는 기준을 따릅니다.
      questions:
        - 작업발판 폭은 얼마 이상이어야 하나요?
        - 비계 발판 너비
        - 아시바 발판이 좁아서 게걸음으로 다녀
        - 25센티 발판 한 장만 깔아도 돼?
        - 안전발판 최소 폭 몇 cm
        - 400 발판이면 기준 맞아요?
        - 유공발판 넓이 규정
        - 아나방 한 장 폭으로 충분합니까
        - 비계에서 밟고 일하는 판은 얼마나 넓어야 해
        - 발판 30센티면 지적받나요
    zh:
      topic: 作业平台宽度
      summary: 高度在2米以上（含）的脚手架，作业平台宽度必须不小于40厘米。单排脚手架按雇佣劳动部长官另行规定的标准执行。
      questions:
        - 作业平台至少要多宽
        - 跳板 宽度
        - 架子上的板太窄只能侧着走
        - 只铺一块25公分的板行吗
        - 脚手板最窄几厘米
        - 400宽的踏板合格吗
        - 跳板要多宽
        - 踏板太窄
        - 脚手板多宽
        - 一块跳板够吗
        - 架板宽几公分
    en:
      topic: Work platform width
      summary: On a scaffold 2 meters or more high, the work platform must be 40 centimeters or more wide. Single-row scaffolds follow a separate standard set by the Minister of Employment and Labor.
      questions:
        - how wide must a work platform be
        - scaffold board width
        - planks so narrow I walk sideways
        - is one 25 cm board enough
        - minimum cm for a scaffold deck
        - does a 400 mm plank meet the rule
        - scaffold board how wide
        - plank too narrow
        - one board only ok?
        - platform wide how many cm
        - foot board 40 cm ok?
  - cite: 제56조제2호
    answer: 발판재료 간의 틈은 3센티미터 이하로 할 것
    asked: often
    ko:
      topic: 발판 사이 틈
      summary: 비계 작업발판 재료 사이의 틈은 3센티미터 이하여야 합니다. 외줄비계는 고용노동부장관이 따로 정하는 기준을 따릅니다.
      questions:
        - 작업발판 사이 틈은 몇 센티까지 되나요?
        - 비계 발판 틈새 기준
        - 발판끼리 벌어져서 발이 빠지겠어
        - 발판 간격 5센티면 위반이에요?
        - 아시바 발판 사이로 공구가 빠져요
        - 안전발판 두 장 사이 얼마나 띄워도 돼
        - 발판 이음 부분 벌어짐 허용치
        - 발판을 띄엄띄엄 깔아도 됩니까
        - 발판과 발판 사이 유격
        - 발판 스키마 몇 cm 이하야
    zh:
      topic: 脚手板之间的缝隙
      summary: 脚手架作业平台材料之间的缝隙必须不大于3厘米。单排脚手架按雇佣劳动部长官另行规定的标准执行。
      questions:
        - 跳板之间的缝最大几公分
        - 脚手板 缝隙
        - 两块板分得太开脚都能掉进去
        - 踏板间隙5厘米算违规吗
        - 工具从架子板缝里往下掉
        - 跳板隔一块铺一块行不行
        - 跳板缝多大
        - 板缝太大了
        - 踏板能留缝吗
        - 架板缝几公分
        - 跳板没铺严
    en:
      topic: Gaps between platform boards
      summary: The gap between the boards of a scaffold work platform must be 3 centimeters or less. Single-row scaffolds follow a separate standard set by the Minister of Employment and Labor.
      questions:
        - how big can the gap between scaffold boards be
        - plank gap limit
        - boards are so far apart my foot can go in
        - is a 5 cm space between planks a violation
        - tools drop between the scaffold boards
        - can we lay the deck with spaces in between
        - board gap how much
        - plank gap too big
        - scaffold floor have gap
        - board space 3 cm ok?
        - foot go between boards
  - cite: 제56조제4호
    answer: 추락의 위험이 있는 장소에는 안전난간을 설치할 것
    asked: often
    ko:
      topic: 비계 발판 난간
      summary: 비계 작업발판에서 추락 위험이 있는 곳에는 안전난간을 설치해야 합니다. 설치가 곤란하거나 임시로 해체할 때는 추락방호망이나 안전대 등 추락 방지 조치를 한 경우에만 예외입니다.
      questions:
        - 비계에 안전난간을 꼭 설치해야 하나요?
        - 비계 작업발판 난간 의무
        - 아시바에 난간대가 하나도 없어
        - 비계 안쪽 벽 쪽에도 난간 해야 돼?
        - 돌 붙이느라 비계 난간 잠깐 풀어도 되나요
        - 비계 끝 마구리가 뚫려 있습니다
        - 안전벨트 하면 비계 난간 없어도 돼요?
        - 외부 비계 내측 난간 생략 가능한가
        - 비계 핸드레일 떼고 작업할 때 조건
        - 발판만 있고 잡을 게 없는 비계 괜찮아?
    zh:
      topic: 脚手架作业平台的护栏
      summary: 脚手架作业平台上有坠落危险的地方，必须设置安全护栏。难以设置或临时拆除时，只有采取了防坠网或安全带等防坠落措施才可例外。
      questions:
        - 脚手架一定要装护栏吗
        - 架子 栏杆
        - 外架靠墙的内侧也要栏杆吗
        - 贴石材能临时拆一下架子护栏吗
        - 架子端头敞着没有拦
        - 挂了安全带脚手架就可以不装护栏吗
        - 架子没护栏
        - 外架要栏杆吗
        - 架子护栏能拆吗
        - 脚手架没扶手
        - 架子里侧要拦吗
    en:
      topic: Guardrails on scaffold platforms
      summary: Guardrails must be installed wherever there is a risk of falling from a scaffold work platform. When they are hard to install or are taken off temporarily, there is an exception only if fall protection such as a safety net or safety harness is in place.
      questions:
        - does a scaffold have to have guardrails
        - scaffold handrail missing
        - need a rail on the wall side of the scaffold too?
        - can I take off the scaffold rail for a moment to fix stone
        - end of the scaffold deck is open
        - if I wear a harness can the scaffold have no rails
        - scaffold no rail ok?
        - scaffold need rail?
        - remove scaffold rail ok?
        - scaffold side open
        - scaffold inside need fence?
  - cite: 제56조제5호
    answer: 하중에 의하여 파괴될 우려가 없는 것을 사용할 것
    asked: rarely
    ko:
      topic: 발판 지지물
      summary: 작업발판을 받치는 지지물은 하중 때문에 부서질 우려가 없는 것을 써야 합니다.
      questions:
        - 작업발판 받침은 어떤 걸 써야 하나요?
        - 발판 지지물 강도
        - 비계 발판을 가는 각목으로 받쳐놨어
        - 발판 밑 장선이 약해 보이는데 괜찮아요?
        - PVC 파이프에 발판 걸쳐도 돼?
        - 발판 받치는 부재 기준
        - 발판 받침대가 부러질 것 같습니다
    zh:
      topic: 作业平台的支撑物
      summary: 支撑作业平台的支撑物，必须使用不会因荷载而有损坏风险的。
      questions:
        - 跳板下面要用什么托
        - 脚手板 支撑物 强度
        - 架子踏板就用细木条撑着
        - 板下的小横杆看着不结实行吗
        - 跳板能搭在PVC管上吗
        - 托平台的杆子好像要断了
    en:
      topic: Supports under the platform
      summary: The supports that hold up a work platform must be ones with no risk of breaking under the load.
      questions:
        - what should hold up a work platform
        - platform support strength
        - scaffold boards rest on thin sticks of wood
        - the bearer under the plank looks weak, is it ok
        - can I put the board on PVC pipe
        - support under the deck is about to snap
  - cite: 제56조제6호
    answer: 둘 이상의 지지물에 연결하거나 고정시킬 것
    asked: often
    ko:
      topic: 작업발판 고정
      summary: 비계 작업발판은 뒤집히거나 떨어지지 않도록 둘 이상의 지지물에 연결하거나 고정해야 합니다.
      questions:
        - 작업발판은 몇 군데 고정해야 하나요?
        - 비계 발판 결속 기준
        - 발판 끝을 밟으니까 반대쪽이 들려
        - 발판을 파이프에 그냥 얹어만 놔도 돼?
        - 발판 반생이로 한쪽만 묶어도 되나요
        - 아시바 발판이 덜컹덜컹 놀아요
        - 발판 뒤집힘 방지
        - 안전발판 고리 한쪽이 안 걸렸는데 괜찮습니까
        - 발판 지지점 몇 개 이상
        - 비계 발판 안 묶으면 위반이야?
    zh:
      topic: 作业平台的固定
      summary: 脚手架作业平台必须连接或固定在两个或更多支撑物上，以免翻转或掉落。
      questions:
        - 跳板要固定几处
        - 脚手板 绑扎
        - 踩板子一头另一头就翘起来
        - 跳板直接搁在钢管上不绑行吗
        - 用铁丝只绑一头可以吗
        - 踏板挂钩有一边没挂上 走着直晃
        - 跳板要绑吗
        - 跳板没固定
        - 踏板晃得很
        - 跳板绑几处
        - 架板翘头了
    en:
      topic: Fixing the work platform
      summary: A scaffold work platform must be connected or fixed to two or more supports so that it cannot flip over or fall.
      questions:
        - at how many points must a scaffold board be fixed
        - plank tie down
        - I step on one end and the other end lifts
        - can boards just sit loose on the pipes
        - ok to wire the plank on one side only
        - deck rattles, hook on one end is not on
        - scaffold board moving
        - plank need tie?
        - board not fix ok?
        - plank tie how many place
        - scaffold board loose
  - cite: 제56조제7호
    answer: 작업에 따라 이동시킬 경우에는 위험 방지에 필요한 조치를 할 것
    asked: rarely
    ko:
      topic: 발판 옮길 때
      summary: 작업에 따라 비계 작업발판을 옮길 때는 위험을 막는 데 필요한 조치를 해야 합니다.
      questions:
        - 작업발판을 옮겨 가며 써도 되나요?
        - 발판 이설 시 조치
        - 발판이 모자라서 뜯어다 옆 칸에 깔면서 일해
        - 아래 단 발판 빼서 위로 올려 써도 돼?
        - 발판 돌려 깔기 규정 있어요?
        - 비계 발판 위치 바꿀 때 지킬 것
        - 작업 따라 발판 이동할 때 안전조치 필요합니까
    zh:
      topic: 挪动作业平台时
      summary: 随作业需要挪动脚手架作业平台时，必须采取防止危险所需的措施。
      questions:
        - 跳板可以边干边挪吗
        - 脚手板 移位
        - 板不够 拆了铺到旁边一跨接着干
        - 把下层的踏板翻到上层用行不行
        - 倒板的时候要做安全措施吗
    en:
      topic: Moving platform boards
      summary: When a scaffold work platform is moved as the work requires, the steps needed to prevent danger must be taken.
      questions:
        - can we move the boards as we work
        - relocating scaffold planks
        - not enough boards so we shift them to the next bay
        - ok to take planks from the lower level and use them above
        - are safety steps needed when changing the platform position
  - cite: 제57조제1항
    answer: 달비계 또는 높이 5미터 이상의 비계를 조립ㆍ해체하거나 변경하는 작업
    asked: often
    ko:
      topic: 비계 조립·해체 수칙
      summary: 달비계나 높이 5미터 이상 비계를 조립·해체·변경할 때는 관리감독자 지휘, 절차 알림, 출입금지, 악천후 시 중지, 폭 20센티미터 이상 발판과 안전대, 달줄·달포대 사용을 지켜야 합니다.
      questions:
        - 비계를 조립하거나 해체할 때 지켜야 할 사항은 무엇인가요?
        - 비계 설치 해체 안전수칙
        - 내일 아시바 바라시 하는데 뭐 챙겨야 돼?
        - 비계 조립 준수사항은 높이 몇 미터부터 적용돼요
        - 아시바 맬 때 규정 알려줘
        - 비계 철거 작업 주의사항
        - 비계 일부 변경할 때도 지킬 게 있습니까
        - 외부 비계 터는 날 안전조치
        - 비계공 작업 수칙
        - 5미터 넘는 비계 세울 때 필요한 조치
        - 비계 기준
        - 비계 안전 수칙
    zh:
      topic: 脚手架搭拆守则
      summary: 搭设、拆除、改动吊式脚手架或高度在5米以上（含）的脚手架时，必须做到：由管理监督者指挥、告知作业程序、禁止出入、恶劣天气时停工、使用宽度不小于20厘米的踏板和安全带、使用吊绳或吊袋。
      questions:
        - 搭拆脚手架要遵守哪些规定
        - 搭架 拆架 守则
        - 明天拆架子要注意什么
        - 搭架子的规定从几米高开始适用
        - 架子局部改一下也有要求吗
        - 拆外架要做哪些安全措施
        - 搭架子注意啥
        - 拆架子啥规定
        - 架子咋拆
        - 脚手架啥要求
        - 搭架要准备啥
    en:
      topic: Rules for erecting and removing scaffold
      summary: "When erecting, dismantling or altering a suspended scaffold or a scaffold 5 meters or more high, these must be followed: direction by the supervisor, telling workers the procedure, no entry, stopping in bad weather, boards 20 centimeters or more wide and a safety harness, and use of hoisting ropes or bags."
      questions:
        - what are the rules for putting up or taking down scaffold
        - scaffold erection safety
        - we strip the scaffold tomorrow, what do we need
        - from what height do scaffold assembly rules apply
        - any rules when changing part of a scaffold
        - precautions for dismantling outside scaffolding
        - scaffold rule
        - make scaffold need what
        - remove scaffold how safe
        - build scaffold rule what
        - scaffold take down rule
  - cite: 제57조제1항제1호
    answer: 관리감독자의 지휘에 따라 작업하도록 할 것
    asked: sometimes
    ko:
      topic: 비계 조립 지휘자
      summary: 달비계나 높이 5미터 이상 비계의 조립·해체·변경은 관리감독자의 지휘에 따라 해야 합니다.
      questions:
        - 비계 조립은 누구 지휘로 해야 하나요?
        - 비계 해체 관리감독자 입회
        - 반장 없이 우리끼리 아시바 뜯어도 돼?
        - 비계 맬 때 감독자 있어야 해요?
        - 작업자가 마음대로 비계 고쳐 매도 됩니까
        - 비계 변경 작업 책임자
        - 팀장 자리 비웠는데 비계 계속 올려도 되나
    zh:
      topic: 脚手架搭拆的指挥人
      summary: 吊式脚手架或高度在5米以上（含）的脚手架的搭设、拆除、改动，必须在管理监督者的指挥下进行。
      questions:
        - 搭脚手架要听谁指挥
        - 拆架 监督者 在场
        - 班长不在我们自己拆架子行吗
        - 工人能自己随便改架子吗
        - 带班的走开了还能继续往上搭吗
    en:
      topic: Who directs scaffold erection
      summary: Erecting, dismantling or altering a suspended scaffold or a scaffold 5 meters or more high must be done under the supervisor's direction.
      questions:
        - who must direct scaffold assembly
        - scaffold dismantling supervisor
        - can we take down the scaffold without the foreman
        - may workers change the scaffold on their own
        - team leader left, can we keep building the scaffold
  - cite: 제57조제1항제2호
    answer: 시기ㆍ범위 및 절차를 그 작업에 종사하는 근로자에게 주지시킬 것
    asked: rarely
    ko:
      topic: 비계 작업 절차 알리기
      summary: 달비계나 높이 5미터 이상 비계를 조립·해체·변경할 때는 그 시기, 범위, 절차를 작업자에게 알려야 합니다.
      questions:
        - 비계 해체 전에 작업자에게 뭘 알려줘야 하나요?
        - 비계 조립 절차 주지
        - 순서 설명도 없이 아시바부터 뜯으래
        - 비계 작업 범위 미리 말해줘야 돼?
        - 비계 바라시 전 TBM에서 전달할 내용
        - 어디까지 해체하는지 안 알려주고 비계 일 시켜요
        - 비계 변경 일정 공지 의무입니까
    zh:
      topic: 告知脚手架作业程序
      summary: 搭设、拆除、改动吊式脚手架或高度在5米以上（含）的脚手架时，必须把时间、范围和程序告知作业人员。
      questions:
        - 拆架子前要告诉工人什么
        - 搭架 交底
        - 顺序都没讲就让拆架子
        - 脚手架拆到哪里要提前说吗
        - 拆架前班前会要讲哪些内容
        - 改架子的时间必须通知吗
    en:
      topic: Telling workers the scaffold procedure
      summary: When erecting, dismantling or altering a suspended scaffold or a scaffold 5 meters or more high, the workers must be told the timing, scope and procedure.
      questions:
        - what must workers be told before scaffold removal
        - scaffold work briefing
        - told to strip the scaffold with no explanation of the order
        - should they say in advance how much scaffold comes down
        - what to cover in TBM before dismantling scaffold
        - must they tell us when the scaffold will be changed
  - cite: 제57조제1항제3호
    answer: 해당 작업에 종사하는 근로자가 아닌 사람의 출입을 금지하고 그 내용을 보기 쉬운 장소에 게시할 것
    asked: sometimes
    ko:
      topic: 비계 작업구역 출입금지
      summary: 달비계나 높이 5미터 이상 비계의 조립·해체·변경 구역에는 그 작업자 외의 출입을 금지하고 잘 보이는 곳에 게시해야 합니다.
      questions:
        - 비계 해체 중에 밑으로 지나가도 되나요?
        - 비계 조립 구역 출입통제
        - 아시바 뜯는 바로 아래서 다른 팀이 일해
        - 비계 설치할 때 출입금지 표지 붙여야 돼?
        - 비계 바라시 하부 통제 의무입니까
        - 비계 매는 데 타 공종이 들어와요
        - 비계 철거 구간 접근 막아야 하나
    zh:
      topic: 脚手架作业区禁止出入
      summary: 吊式脚手架或高度在5米以上（含）的脚手架的搭设、拆除、改动区域，必须禁止该作业人员以外的人出入，并在醒目处张贴告示。
      questions:
        - 拆架子的时候能从下面过吗
        - 搭架 警戒区
        - 别的班组就在拆架的正下方干活
        - 搭脚手架要挂禁止入内的牌子吗
        - 其他工种跑进搭架子的地方
        - 拆外架那一段要不要封起来
    en:
      topic: No entry to the scaffold work area
      summary: In the area where a suspended scaffold or a scaffold 5 meters or more high is being erected, dismantled or altered, entry must be banned for anyone but the workers on that job, and this must be posted where it is easy to see.
      questions:
        - can I walk under a scaffold being taken down
        - scaffold erection exclusion zone
        - another team works right below while we strip scaffold
        - need a keep out sign when building scaffold?
        - other trades come in where we put up scaffolding
        - must the scaffold removal area be closed off
  - cite: 제57조제1항제4호
    answer: 날씨가 몹시 나쁜 경우에는 그 작업을 중지시킬 것
    asked: sometimes
    ko:
      topic: 악천후 비계 작업 중지
      summary: 비, 눈 등으로 날씨가 몹시 나쁘면 달비계나 높이 5미터 이상 비계의 조립·해체·변경 작업을 중지해야 합니다.
      questions:
        - 비 오는 날 비계 조립을 해도 되나요?
        - 우천 시 비계 해체
        - 눈 쏟아지는데 아시바 매래
        - 바람 심한 날 비계 뜯어도 돼?
        - 비계 설치 작업 날씨 중단 기준
        - 폭우에 비계 바라시 강행합니다
        - 궂은 날 비계공 작업 멈춰야 하나
    zh:
      topic: 恶劣天气停止搭拆脚手架
      summary: 因雨、雪等天气十分恶劣时，必须停止吊式脚手架或高度在5米以上（含）的脚手架的搭设、拆除、改动作业。
      questions:
        - 下雨天能搭架子吗
        - 雨天 拆架
        - 下大雪还让搭脚手架
        - 风很大的时候可以拆外架吗
        - 暴雨还硬要拆架子
        - 天气不好架子工要停工吗
    en:
      topic: Stopping scaffold work in bad weather
      summary: When the weather is very bad because of rain, snow or the like, erecting, dismantling or altering a suspended scaffold or a scaffold 5 meters or more high must be stopped.
      questions:
        - can we build scaffold on a rainy day
        - scaffold dismantling rain
        - heavy snow and they tell us to put up scaffolding
        - ok to take down scaffold in strong wind
        - boss pushes scaffold removal in a downpour
        - must scaffolders stop in bad weather
  - cite: 제57조제1항제5호
    answer: 폭 20센티미터 이상의 발판을 설치하고 근로자로 하여금 안전대를 사용하도록 하는 등
    asked: sometimes
    ko:
      topic: 비계 조립 중 추락 방지
      summary: 달비계나 높이 5미터 이상 비계의 재료를 연결·해체할 때는 폭 20센티미터 이상의 발판을 설치하고 안전대를 쓰게 하는 등 추락 방지 조치를 해야 합니다.
      questions:
        - 비계를 조립하는 동안 딛는 발판 폭은 얼마인가요?
        - 비계 연결 해체 작업 발판 안전대
        - 아시바 맬 때 파이프만 밟고 해도 돼?
        - 비계공도 안전고리 걸어야 하나요
        - 비계 뜯을 때 벨트 안 걸고 합니다
        - 비계 설치 중 임시 발판 몇 센티
        - 비계 해체하는 사람 추락 방지 어떻게 해
    zh:
      topic: 搭拆脚手架时防坠落
      summary: 连接或拆除吊式脚手架或高度在5米以上（含）的脚手架的材料时，必须采取防坠落措施，如设置宽度不小于20厘米的踏板并让工人使用安全带等。
      questions:
        - 搭架子时脚下踩的板要多宽
        - 架子工 安全带
        - 搭架时只踩着钢管干行吗
        - 拆架子不挂安全钩可以吗
        - 搭设过程中的临时跳板几公分
        - 拆脚手架的人怎么防坠落
    en:
      topic: Fall protection while erecting scaffold
      summary: When joining or removing parts of a suspended scaffold or a scaffold 5 meters or more high, fall protection steps must be taken, such as installing boards 20 centimeters or more wide and having workers use a safety harness.
      questions:
        - how wide is the board to stand on while building scaffold
        - scaffolder harness
        - can I stand only on the pipes when erecting scaffold
        - we strip scaffold without hooking on
        - temporary plank during scaffold assembly how many cm
        - how to stop falls for people dismantling scaffolding
  - cite: 제57조제1항제6호
    answer: 달줄 또는 달포대 등을 사용하게 할 것
    asked: sometimes
    ko:
      topic: 비계 자재 올리고 내리기
      summary: 달비계나 높이 5미터 이상 비계를 조립·해체·변경하면서 재료나 공구를 올리고 내릴 때는 달줄이나 달포대 등을 써야 합니다.
      questions:
        - 비계 해체한 파이프를 아래로 던져도 되나요?
        - 비계 자재 달줄 달포대
        - 아시바 바라시 하면서 클램프를 그냥 떨궈
        - 비계 맬 때 공구는 어떻게 올려야 돼?
        - 비계 부속을 던져서 주고받아도 됩니까
        - 뜯은 비계 발판 내리는 방법
        - 비계 자재 로프로 달아 내려야 해요?
    zh:
      topic: 脚手架材料的上下传递
      summary: 搭设、拆除、改动吊式脚手架或高度在5米以上（含）的脚手架，上下运送材料或工具时，必须使用吊绳或吊袋等。
      questions:
        - 拆下来的架子管能往下扔吗
        - 脚手架 吊绳 吊袋
        - 拆架时扣件直接往地上丢
        - 搭架子时工具怎么弄上去
        - 架子配件抛着传行不行
        - 拆下的跳板要用绳子放下去吗
    en:
      topic: Raising and lowering scaffold parts
      summary: When raising or lowering materials or tools while erecting, dismantling or altering a suspended scaffold or a scaffold 5 meters or more high, a hoisting rope, hoisting bag or the like must be used.
      questions:
        - can I throw scaffold pipes down when dismantling
        - scaffold rope and bag
        - they just drop the clamps when stripping scaffold
        - how do I get tools up when building scaffold
        - ok to toss scaffold fittings to each other
        - must removed planks be lowered by rope
  - cite: 제57조제2항
    answer: 쌍줄로 하여야 한다. 다만, 별도의 작업발판을 설치할 수 있는 시설을 갖춘 경우에는 외줄로 할 수 있다
    asked: sometimes
    ko:
      topic: 쌍줄비계 원칙
      summary: 강관비계나 통나무비계는 쌍줄로 조립해야 합니다. 별도의 작업발판을 설치할 수 있는 시설을 갖춘 경우에만 외줄로 할 수 있습니다.
      questions:
        - 외줄비계를 설치해도 되나요?
        - 쌍줄비계 의무
        - 옆집이랑 좁아서 아시바 한 줄로만 맨대
        - 비계는 꼭 두 줄로 매야 돼?
        - 외줄 아시바 불법인가요
        - 외줄로 할 수 있는 조건
        - 돈 아낀다고 홑줄 비계 세워도 됩니까
    zh:
      topic: 双排脚手架原则
      summary: 钢管脚手架或原木脚手架必须搭成双排。只有具备能另行设置作业平台的设施时，才可以搭单排。
      questions:
        - 可以搭单排架吗
        - 双排架 必须
        - 跟隔壁太近只搭一排架子
        - 单排脚手架违法吗
        - 什么条件下才能用单排
        - 为了省钱不搭双排行不行
    en:
      topic: Double-row scaffold as the rule
      summary: Steel pipe scaffolds and log scaffolds must be built in double rows. A single row may be used only where there are facilities for installing a separate work platform.
      questions:
        - can we put up a single row scaffold
        - double row scaffold required
        - next building is close so they build only one row
        - is single pole scaffolding illegal
        - when is one row of scaffold allowed
        - ok to skip the second row to save money
  - cite: 제58조
    answer: 기상상태의 악화로 작업을 중지시킨 후 또는 비계를 조립ㆍ해체하거나 변경한 후에 그 비계에서 작업을 하는 경우에는 해당 작업을 시작하기 전에
    asked: often
    ko:
      topic: 비계 점검 시기와 항목
      summary: 악천후로 작업을 멈춘 뒤나 비계를 조립·해체·변경한 뒤에는 작업 전에 발판, 연결부 풀림, 철물 손상·부식, 손잡이, 기둥 침하·흔들림, 로프 상태를 점검하고 이상은 즉시 보수해야 합니다.
      questions:
        - 비계는 언제 점검해야 하나요?
        - 비계 점검 항목
        - 태풍 지나갔는데 아시바 바로 올라가도 돼?
        - 비 그치고 비계 작업 재개 전에 뭘 봐야 해요
        - 비계 새로 맨 뒤 검사해야 합니까
        - 비계 체크리스트
        - 눈 온 다음 날 비계 확인할 것
        - 비계 고쳐 매고 점검 없이 써도 되나
        - 점검하다 클램프 풀린 걸 찾으면 언제까지 보수해
        - 강풍 뒤 비계 기둥 흔들림 확인 의무
    zh:
      topic: 脚手架检查时机和项目
      summary: 因恶劣天气停工后，或搭设、拆除、改动脚手架后，必须在作业前检查踏板、连接部位松动、金属件损伤和腐蚀、扶手、立杆下沉和晃动、绳索状态，有异常必须立即修补。
      questions:
        - 脚手架什么时候要检查
        - 架子 检查项目
        - 台风刚过能直接上架子吗
        - 雨停复工前外架要看哪些地方
        - 新搭好的架子要先查一遍吗
        - 架子改过没检查就用行不行
        - 架子啥时检查
        - 架子查什么
        - 雨后能上架吗
        - 架子要检查吗
        - 大风后要查架吗
    en:
      topic: When and what to check on a scaffold
      summary: "After work was stopped for bad weather, or after a scaffold is erected, dismantled or altered, these must be checked before work: boards, loose connections, damage and corrosion of metal fittings, handrails, sinking and shaking of posts, and the state of ropes. Any fault must be repaired immediately."
      questions:
        - when must a scaffold be inspected
        - scaffold checklist
        - typhoon just passed, can we go straight up the scaffold
        - what to look at on the scaffold after rain before restarting
        - does a newly built scaffold need a check
        - can we use an altered scaffold without inspection
        - scaffold check when
        - scaffold check what
        - after rain scaffold ok?
        - new scaffold need check?
        - after big wind check scaffold?
  - cite: 제59조제1호
    answer: 밑받침철물을 사용하거나 깔판ㆍ받침목 등을 사용하여 밑둥잡이를 설치하는 등의 조치를 할 것
    asked: often
    ko:
      topic: 비계기둥 침하 방지
      summary: 강관비계 기둥은 미끄러지거나 가라앉지 않도록 밑받침철물을 쓰거나 깔판·받침목 등을 써서 밑둥잡이를 설치하는 등 조치해야 합니다.
      questions:
        - 비계 기둥 밑에는 무엇을 받쳐야 하나요?
        - 비계 밑둥잡이 깔판
        - 아시바 파이프를 맨땅에 그냥 꽂아놨어
        - 비계 베이스 철물 꼭 써야 돼?
        - 비계 다리가 흙에 푹푹 들어가요
        - 강관비계 하부 침하 방지
        - 비계 밑에 벽돌 고여도 됩니까
        - 되메운 땅에 비계 세울 때 바닥 처리
        - 밑둥잡이 생략해도 되나
        - 단관 기둥이 미끄러지지 않게 하려면
    zh:
      topic: 防止脚手架立杆下沉
      summary: 为防止钢管脚手架立杆滑动或下沉，必须采取措施，如使用底座，或使用垫板、垫木等设置扫地杆等。
      questions:
        - 架子立杆下面要垫什么
        - 扫地杆 垫板
        - 钢管直接插在泥地上搭架
        - 脚手架一定要用底座吗
        - 架子腿往土里陷
        - 回填土上搭外架底下怎么处理
        - 立杆要垫板吗
        - 架子下沉了
        - 架子底下垫啥
        - 要扫地杆吗
        - 架子没底座
    en:
      topic: Stopping scaffold posts from sinking
      summary: To keep steel pipe scaffold posts from slipping or sinking, steps must be taken such as using base plates, or using sole boards, wood blocks or the like to install base ties.
      questions:
        - what goes under scaffold posts
        - scaffold sole board
        - scaffold pipes stand straight on bare soil
        - do we have to use base plates on pipe scaffold
        - scaffold legs are sinking in the mud
        - how to set scaffold feet on backfilled ground
        - scaffold bottom put what
        - scaffold leg sinking
        - scaffold on soil ok?
        - scaffold no base plate
        - scaffold foot need wood?
  - cite: 제59조제2호
    answer: 적합한 부속철물을 사용하여 접속하거나 단단히 묶을 것
    asked: sometimes
    ko:
      topic: 강관 접속부 연결
      summary: 강관비계의 접속부와 교차부는 적합한 부속철물로 접속하거나 단단히 묶어야 합니다.
      questions:
        - 비계 파이프끼리는 무엇으로 연결해야 하나요?
        - 강관 교차부 클램프 체결
        - 아시바를 반생이로 묶어도 돼?
        - 비계 이음에 연결핀 안 쓰고 철근 꽂았어요
        - 단관 접속부 전용 철물 써야 합니까
        - 크램프가 헐겁게 물려 있는데 괜찮나
        - 비계 파이프 잇는 방법
    zh:
      topic: 钢管接头的连接
      summary: 钢管脚手架的接头和交叉部位，必须用合适的配件连接或牢固绑扎。
      questions:
        - 架子管之间要用什么连接
        - 钢管交叉 扣件
        - 架子用铁丝绑行不行
        - 接管不用连接销 插了根钢筋
        - 钢管接头要用专用配件吗
        - 卡扣没拧紧有问题吗
    en:
      topic: Joining scaffold pipes
      summary: Joints and crossings of a steel pipe scaffold must be connected with suitable fittings or tied firmly.
      questions:
        - what do I join scaffold pipes with
        - scaffold crossing clamp
        - can we tie scaffold tubes with wire
        - they put rebar in the pipe joint instead of a joint pin
        - do tube joints need proper couplers
        - clamp is loose on the pipe, is that ok
  - cite: 제59조제3호
    answer: 교차 가새로 보강할 것
    asked: sometimes
    ko:
      topic: 강관비계 가새
      summary: 강관비계는 교차 가새로 보강해야 합니다.
      questions:
        - 강관비계에 가새를 꼭 설치해야 하나요?
        - 비계 교차가새 보강
        - 아시바에 대각 파이프가 하나도 없어
        - 단관비계 X자 브레싱 안 해도 돼?
        - 비계가 좌우로 출렁이는데 사선 보강 필요해요?
        - 비계 스지까이 의무입니까
        - 가새 빼고 비계 매도 되나
    zh:
      topic: 钢管脚手架的剪刀撑
      summary: 钢管脚手架必须用交叉斜撑（剪刀撑）加固。
      questions:
        - 钢管架一定要打剪刀撑吗
        - 脚手架 交叉斜撑
        - 外架上一根斜杆都没有
        - 架子左右晃要不要加斜拉杆
        - 搭架子不做十字撑行吗
    en:
      topic: Bracing on steel pipe scaffold
      summary: A steel pipe scaffold must be reinforced with cross bracing.
      questions:
        - does a pipe scaffold need bracing
        - scaffold cross brace
        - no diagonal pipes at all on our scaffold
        - can we skip the X bracing on tube scaffold
        - scaffold sways side to side, need diagonals?
  - cite: 제59조제4호
    answer: 벽이음 및 버팀을 설치할 것
    asked: sometimes
    ko:
      topic: 벽이음 설치와 임시 제거
      summary: 외줄·쌍줄·돌출비계에는 벽이음과 버팀을 설치해야 합니다. 창틀 부착이나 벽면 마감 등으로 부득이 제거할 때는 기둥이나 띠장에 사재를 대는 등 비계가 넘어지지 않게 조치해야 합니다.
      questions:
        - 마감 작업 때문에 벽이음을 떼어도 되나요?
        - 비계 벽이음 임시 해체
        - 외벽 단열재 붙인다고 벽 연결 다 풀어버렸어
        - 아시바를 건물에 안 잡아매도 돼?
        - 월타이 제거하면 뭘로 보강해요
        - 벽이음 없는 쌍줄비계 괜찮습니까
        - 창틀 넣는데 비계 고정 파이프가 걸려서 빼야 해
    zh:
      topic: 连墙件的设置和临时拆除
      summary: 单排、双排、悬挑脚手架必须设置连墙件和支撑。因安装窗框或墙面装修等不得已拆除时，必须采取在立杆或大横杆上加斜杆等措施，防止脚手架倾倒。
      questions:
        - 做外墙装修能拆连墙件吗
        - 连墙件 临时拆除
        - 贴保温板把拉墙的全松了
        - 架子不跟楼拉结行不行
        - 拆了连墙杆用什么加固
        - 装窗框时固定架子的管碍事要拿掉
    en:
      topic: Wall ties and removing them for a time
      summary: Single-row, double-row and cantilever scaffolds must have wall ties and supports. When they have to be removed unavoidably, such as for fitting window frames or finishing the wall, steps such as adding diagonal members to the posts or ledgers must be taken so that the scaffold does not fall over.
      questions:
        - can we remove wall ties for finishing work
        - wall tie removal
        - they undid all the ties to put on insulation
        - does the scaffold have to be tied to the building
        - how to reinforce after taking a wall tie out
        - scaffold tie pipe is in the way of the window frame
  - cite: 별표 5
    answer: 단관비계 | 5 | 5
    asked: often
    ko:
      topic: 단관비계 벽이음 간격
      summary: 단관비계의 벽이음 조립간격은 수직방향 5미터, 수평방향 5미터입니다.
      questions:
        - 비계 벽이음은 몇 미터마다 해야 하나요?
        - 단관비계 벽이음 간격
        - 아시바 벽에 잡는 거 얼마마다 박아?
        - 강관비계 월타이 수직 수평 거리
        - 쌍줄비계 벽 연결 7미터 간격이면 위반이에요?
        - 벽이음 철물 설치 기준
        - 비계를 건물에 고정하는 앙카 간격
        - 가베쓰나기 몇 미터마다 합니까
        - 파이프 비계 벽 고정 가로 세로 몇 m
        - 강관비계 조립간격 표
    zh:
      topic: 单管脚手架连墙件间距
      summary: 单管脚手架连墙件的设置间距为垂直方向5米、水平方向5米。
      questions:
        - 连墙件几米设一个
        - 单管架 连墙件 间距
        - 架子隔多远跟墙拉一道
        - 钢管架拉结点竖向横向各多少米
        - 双排架7米一个连墙杆违规吗
        - 把外架固定到楼上的锚栓隔多远打
        - 连墙件隔几米
        - 连墙件多远一个
        - 架子几米拉墙
        - 拉结点间距多少
        - 连墙杆太少了
    en:
      topic: Wall tie spacing on tube scaffold
      summary: The wall tie spacing for a single-tube (tube and clamp) scaffold is 5 meters vertically and 5 meters horizontally.
      questions:
        - every how many meters do we put scaffold wall ties
        - wall tie spacing
        - how often to fix pipe scaffold to the wall
        - vertical and horizontal distance of ties on tube and clamp scaffold
        - are ties 7 m apart a violation on double row scaffold
        - distance between anchors holding scaffold to the building
        - wall tie how many meter
        - scaffold fix wall how far
        - wall tie 5 meter ok?
        - scaffold wall anchor distance
        - wall tie too few
  - cite: 제59조제4호다목
    answer: 인장재와 압축재의 간격을 1미터 이내로 할 것
    asked: rarely
    ko:
      topic: 벽이음 인장재·압축재 간격
      summary: 벽이음이 인장재와 압축재로 구성된 경우 둘 사이 간격은 1미터 이내여야 합니다.
      questions:
        - 벽이음 인장재와 압축재 간격은 얼마인가요?
        - 인장재 압축재 거리
        - 비계 당기는 줄이랑 미는 파이프 얼마나 붙여야 돼?
        - 벽이음 당김재와 버팀재가 2미터 떨어져도 되나요
        - 반생이로 당기고 파이프로 버티는 벽이음 간격
        - 인장 압축 따로 하는 벽 연결 기준
        - 비계 압축재는 인장재에서 몇 미터 안에 둡니까
    zh:
      topic: 连墙件拉杆与压杆的间距
      summary: 连墙件由受拉件和受压件组成时，两者的间距必须在1米以内。
      questions:
        - 连墙件的拉杆和压杆间距是多少
        - 受拉件 受压件 距离
        - 架子拉的铁丝和顶墙的管要靠多近
        - 拉筋和顶撑隔2米行吗
        - 一拉一顶的连墙做法两个最多离多远
    en:
      topic: Gap between tie's pull and push members
      summary: When a wall tie is made of a tension member and a compression member, the distance between the two must be within 1 meter.
      questions:
        - how far apart can wall tie tension and compression members be
        - tension compression distance
        - how close must the pulling wire and pushing pipe be on scaffold
        - can the pull tie and the strut be 2 m apart
        - spacing for a wall tie made of wire plus a prop pipe
  - cite: 제59조제5호
    answer: 가공전로를 이설(移設)하거나 가공전로에 절연용 방호구를 장착하는 등
    asked: sometimes
    ko:
      topic: 전선 옆 강관비계
      summary: 가공전로 가까이에 강관비계를 설치할 때는 전선을 옮기거나 절연용 방호구를 씌우는 등 접촉을 막는 조치를 해야 합니다.
      questions:
        - 전선 가까이에 비계를 설치하려면 어떻게 해야 하나요?
        - 비계 고압선 방호관
        - 아시바 바로 옆으로 전봇대 선이 지나가
        - 비계 파이프가 전깃줄에 닿을 것 같아요
        - 비계 매기 전에 전선에 절연 커버 씌워야 돼?
        - 가공전로 근접 강관비계 조치
        - 비계 때문에 전선 이설해야 합니까
    zh:
      topic: 电线旁的钢管脚手架
      summary: 在架空电线附近搭设钢管脚手架时，必须采取移走电线或套上绝缘防护具等防止接触的措施。
      questions:
        - 电线旁边搭架子要怎么做
        - 脚手架 高压线 护套
        - 电线杆的线就从外架边上过
        - 架子管快碰到电线了
        - 搭架前要给电线套绝缘管吗
        - 为了搭钢管架要把线路迁走吗
    en:
      topic: Pipe scaffold near power lines
      summary: When a steel pipe scaffold is put up near overhead power lines, steps to prevent contact must be taken, such as moving the lines or covering them with insulating guards.
      questions:
        - how to put up scaffold near power lines
        - scaffold overhead line
        - wires from the pole run right beside our scaffold
        - scaffold pipe may touch the electric cable
        - must the lines get insulating covers before we build scaffold
        - do power lines have to be moved for pipe scaffolding
  - cite: 제60조제1호
    answer: 띠장 방향에서는 1.85미터 이하, 장선(長線) 방향에서는 1.5미터 이하
    asked: often
    ko:
      topic: 비계기둥 간격
      summary: 강관비계 기둥 간격은 띠장 방향 1.85미터 이하, 장선 방향 1.5미터 이하여야 합니다. 지키기 곤란한 작업은 구조검토와 조립도 작성을 하면 각각 2.7미터 이하로 할 수 있습니다.
      questions:
        - 강관비계 기둥 간격은 얼마인가요?
        - 비계기둥 띠장 방향 장선 방향 간격
        - 아시바 기둥 몇 미터마다 세워?
        - 비계 기둥을 2미터 간격으로 세워도 되나요
        - 단관비계 스팬 기준
        - 쌍줄비계 안쪽 바깥쪽 기둥 사이 폭
        - 비계 세로 파이프 사이 거리
        - 다데 파이프 간격 얼마로 잡습니까
        - 기둥 1.8미터 간격이면 맞아요?
        - 비계 기둥이 너무 듬성듬성한데 규정이 뭐야
        - 비계 기둥 간격
        - 비계 기둥 몇 미터마다
    zh:
      topic: 脚手架立杆间距
      summary: 钢管脚手架的立杆间距，沿大横杆方向（纵向）必须不大于1.85米，沿小横杆方向（横向）必须不大于1.5米。难以做到的作业，进行结构验算并绘制组装图后，可以各放宽到不大于2.7米。
      questions:
        - 钢管架立杆间距是多少
        - 立杆 纵距 横距
        - 搭架子几米立一根杆
        - 立杆隔2米一根可以吗
        - 双排架里外两根立杆之间多宽
        - 脚手架竖管之间最大多远
        - 立杆隔多远
        - 立杆间距多少
        - 立杆几米一根
        - 立杆太稀了
        - 架子一跨多宽
    en:
      topic: Scaffold post spacing
      summary: Steel pipe scaffold posts must be 1.85 meters or less apart in the ledger direction and 1.5 meters or less in the transom direction. For work where this is hard to meet, each may be 2.7 meters or less if a structural review is done and an assembly drawing is made.
      questions:
        - how far apart are pipe scaffold posts
        - scaffold standard spacing
        - every how many meters do I stand an upright
        - can scaffold poles be 2 m apart
        - width between inner and outer posts on double row scaffold
        - max bay length for tube scaffold
        - scaffold post how far
        - scaffold pole distance
        - standing pipe how many meter
        - scaffold post 2 meter ok?
        - scaffold pole too far apart
  - cite: 제60조제1호
    answer: 구조검토를 실시하고 조립도를 작성하면 띠장 방향 및 장선 방향으로 각각 2.7미터 이하로 할 수 있다
    asked: rarely
    ko:
      topic: 기둥 간격을 넓힐 때
      summary: 장비 반입·반출 공간 등으로 비계기둥 간격 기준을 지키기 곤란하면, 구조검토를 하고 조립도를 작성해 띠장·장선 방향 각각 2.7미터 이하로 할 수 있습니다.
      questions:
        - 장비 출입구 때문에 비계 기둥 간격을 넓힐 수 있나요?
        - 비계기둥 간격 완화 구조검토
        - 차 들어가게 아시바 기둥 하나 빼도 돼?
        - 자재 반입구는 기둥을 최대 몇 미터까지 벌려요
        - 비계 기둥 2.5미터로 하려면 뭐가 필요합니까
        - 조립도 있으면 비계 스팬 늘려도 되나
        - 비계 기둥 간격 예외
    zh:
      topic: 加大立杆间距时
      summary: 因设备进出场空间等而难以遵守脚手架立杆间距标准时，进行结构验算并绘制组装图后，大横杆方向和小横杆方向可以各放宽到不大于2.7米。
      questions:
        - 留设备出入口能把立杆间距放大吗
        - 立杆间距 放宽 验算
        - 为了让车进去抽掉一根立杆行吗
        - 进料口的立杆最多能拉开几米
        - 立杆想做到2.5米需要什么
        - 有组装图就能加大架子跨距吗
    en:
      topic: Widening the scaffold post spacing
      summary: If the scaffold post spacing rule is hard to meet, for example because of space for moving equipment in and out, the spacing may be 2.7 meters or less in each of the ledger and transom directions, provided a structural review is done and an assembly drawing is made.
      questions:
        - can we widen scaffold posts for an equipment entrance
        - post spacing exception
        - ok to take out one upright so a truck can get in
        - max distance between poles at the material opening
        - what is needed to set scaffold posts at 2.5 m
        - can the bay be longer if we have an assembly drawing
  - cite: 제60조제2호
    answer: 띠장 간격은 2.0미터 이하로 할 것
    asked: often
    ko:
      topic: 비계 띠장 간격
      summary: 강관비계의 띠장 간격은 2.0미터 이하여야 합니다. 지키기 곤란해 쌍기둥틀 등으로 그 부분을 보강한 경우는 예외입니다.
      questions:
        - 비계 띠장 간격은 얼마인가요?
        - 강관비계 한 단 높이
        - 아시바 가로 파이프 몇 미터마다 대?
        - 띠장을 2.3미터로 올려도 되나요
        - 비계 수평 파이프 위아래 간격
        - 요꼬 파이프 간격 기준
        - 비계 첫 단 띠장 높이 얼마까지
        - 단관비계 층 간격 규정 알려주세요
        - 보강하면 띠장 간격 더 벌려도 됩니까
        - 비계 단 높이 1.9미터 괜찮아?
    zh:
      topic: 脚手架大横杆间距
      summary: 钢管脚手架的大横杆间距必须不大于2.0米。因难以做到而用双立杆框架等对该部分加固的除外。
      questions:
        - 脚手架大横杆间距是多少
        - 架子 步距
        - 横管几米搭一道
        - 一步架搭到2.3米行吗
        - 钢管架上下水平杆隔多高
        - 外架一层最高能搭多高
        - 步距多少
        - 大横杆隔多高
        - 一步架多高
        - 架子横杆几米一道
        - 步距两米行吗
    en:
      topic: Scaffold ledger spacing
      summary: Ledgers on a steel pipe scaffold must be 2.0 meters or less apart. The exception is when this is hard to meet and that part is reinforced with a double-post frame or the like.
      questions:
        - what is the ledger spacing on a scaffold
        - scaffold lift height
        - every how many meters do horizontal pipes go
        - can we set ledgers at 2.3 m
        - up and down distance between horizontal tubes
        - how tall can one level of pipe scaffold be
        - ledger how many meter
        - scaffold one level how high
        - scaffold side pipe distance
        - ledger 2 meter ok?
        - scaffold horizontal pipe gap
  - cite: 제60조제3호
    answer: 제일 윗부분으로부터 31미터되는 지점 밑부분의 비계기둥은 2개의 강관으로 묶어 세울 것
    asked: sometimes
    ko:
      topic: 높은 비계 겹기둥
      summary: 비계기둥 맨 위에서 31미터 되는 지점 아래의 기둥은 강관 2개를 묶어 세워야 합니다. 브라켓 등으로 그 이상의 강도를 낸 경우는 예외입니다.
      questions:
        - 비계가 몇 미터를 넘으면 기둥을 두 개로 묶어야 하나요?
        - 강관비계 31미터 겹기둥
        - 40미터 아시바인데 밑에도 파이프 한 본이야
        - 고층 비계 하부 기둥 보강 기준
        - 까치발로 보강하면 기둥 2본 안 해도 돼?
        - 비계 쌍기둥은 어느 구간에 합니까
        - 높은 단관비계 아래쪽 더블 파이프 필요해요?
    zh:
      topic: 高脚手架的双立杆
      summary: 从脚手架立杆最顶端往下31米处以下的立杆，必须用2根钢管绑在一起搭设。用托架等达到同等或更高强度的除外。
      questions:
        - 架子超过多高要用双立杆
        - 31米 双立杆
        - 40米的外架底下还是单根管
        - 高层脚手架下部立杆怎么加固
        - 用三角托架加固了还要双管吗
        - 双立杆要做在哪一段
    en:
      topic: Double posts on tall scaffolds
      summary: Posts below the point 31 meters down from the top of the scaffold posts must be made of 2 steel pipes tied together. The exception is when brackets or the like give that strength or more.
      questions:
        - above what height does scaffold need double posts
        - 31 m double standards
        - our scaffold is 40 m and has single pipes at the bottom
        - how to strengthen lower uprights of a high rise scaffold
        - if we add brackets can we skip the doubled poles
        - which part of the scaffold gets twin tubes
  - cite: 제60조제4호
    answer: 비계기둥 간의 적재하중은 400킬로그램을 초과하지 않도록 할 것
    asked: often
    ko:
      topic: 강관비계 적재하중
      summary: 강관비계의 기둥과 기둥 사이에 싣는 하중은 400킬로그램을 넘으면 안 됩니다.
      questions:
        - 비계에 자재를 몇 킬로까지 올릴 수 있나요?
        - 비계기둥 간 적재하중
        - 아시바 위에 벽돌 잔뜩 쌓아도 돼?
        - 비계 한 칸에 실을 수 있는 무게
        - 석재 500킬로를 비계에 올리래요
        - 강관비계 하중 제한 몇 kg
        - 쌍줄비계에 시멘트 포대 얼마나 얹어도 됩니까
        - 비계 한 스팬 최대 중량
        - 외부 비계 무게 얼마까지 버텨
        - 단관비계 적재 400킬로 맞나요
        - 비계 하중
        - 비계에 몇 키로까지
    zh:
      topic: 钢管脚手架的堆载限制
      summary: 钢管脚手架立杆与立杆之间堆放的荷载不得超过400公斤。
      questions:
        - 架子上最多能放多少公斤材料
        - 脚手架 限重
        - 外架上能堆满砖吗
        - 钢管架一跨能承多重
        - 让我把500公斤石材放到架子上
        - 双排架上水泥能放多重
        - 架子能放多重
        - 脚手架承重多少
        - 架子能堆料吗
        - 架上放砖行吗
        - 外架限几公斤
    en:
      topic: Load limit on steel pipe scaffold
      summary: The load placed between posts of a steel pipe scaffold must not exceed 400 kilograms.
      questions:
        - how many kg of material can go on a scaffold
        - scaffold weight limit
        - can we pile lots of bricks on the scaffolding
        - max load for one bay of pipe scaffold
        - they want 500 kg of stone on the scaffold
        - how much cement can I put between the uprights
        - scaffold how many kg
        - scaffold too heavy
        - brick on scaffold ok?
        - scaffold max load
        - put material on scaffold ok?
  - cite: 제61조
    answer: 강관에 색 또는 기호를 표시하는 등 강관의 강도를 알아볼 수 있는 조치를 하여야 한다
    asked: rarely
    ko:
      topic: 강도 다른 강관 구분
      summary: 지름과 두께가 비슷하지만 강도가 다른 강관을 한 사업장에서 쓸 때는 색이나 기호 등으로 강도를 구분할 수 있게 해야 합니다.
      questions:
        - 강도가 다른 파이프를 같이 쓸 때 표시해야 하나요?
        - 강관 강도 식별 색 표시
        - 똑같이 생긴 고장력 파이프랑 일반 파이프가 섞였어
        - 비계 파이프에 페인트로 구분해야 돼?
        - 굵기 같은데 재질 다른 단관 혼용
        - 강관 종류 구별 표시 의무입니까
        - 약한 파이프랑 센 파이프 헷갈리는데 어떻게 해요
    zh:
      topic: 区分强度不同的钢管
      summary: 在同一工作场所使用直径和壁厚相近但强度不同的钢管时，必须用颜色或符号等使强度能够区分。
      questions:
        - 强度不一样的管子一起用要做标记吗
        - 钢管强度 颜色标识
        - 高强管和普通管长得一样混在一块了
        - 架子管要刷漆区分吗
        - 粗细一样材质不同的钢管能混用吗
    en:
      topic: Marking pipes of different strength
      summary: When steel pipes of similar diameter and thickness but different strength are used at one workplace, their strength must be made distinguishable by color, symbol or the like.
      questions:
        - must we mark pipes of different strength used together
        - pipe strength color code
        - high tensile and normal tubes look the same and are mixed
        - should scaffold pipes be painted to tell them apart
        - cannot tell weak pipes from strong ones, what to do
  - cite: 제62조제1호
    answer: 고저차(高低差)가 있는 경우에는 조절형 밑받침철물을 사용하여
    asked: rarely
    ko:
      topic: 틀비계 밑받침
      summary: 강관틀비계 기둥 밑에는 밑받침 철물을 쓰고, 높낮이 차가 있으면 조절형 밑받침철물로 항상 수평과 수직을 유지해야 합니다.
      questions:
        - 틀비계 바닥 높이가 다르면 어떻게 맞추나요?
        - 강관틀비계 밑받침 철물
        - 틀비계 다리 밑에 나무 조각 끼워 수평 잡아도 돼?
        - 틀비계에 잭베이스 꼭 써야 해요?
        - 단차 있는 곳 틀비계 설치
        - 틀비계가 기우뚱하게 서 있습니다
        - 프레임 비계 하부에 뭘 끼워
    zh:
      topic: 门式脚手架的底座
      summary: 门式钢管脚手架的立杆下必须使用底座；有高低差时，必须用可调底座始终保持水平和垂直。
      questions:
        - 门式架地面高低不平怎么调
        - 门架 底座
        - 门架腿下塞木块找平行吗
        - 门式脚手架一定要用可调底托吗
        - 有台阶的地方怎么立门字架
        - 门式架立歪了
    en:
      topic: Base plates under frame scaffold
      summary: Base plates must be used under the posts of a steel frame scaffold. Where the ground levels differ, adjustable base plates must be used to keep it level and plumb at all times.
      questions:
        - how to level frame scaffold on uneven floor
        - frame scaffold base
        - can I put wood scraps under the frame legs to level it
        - does frame scaffold need jack bases
        - setting up H frames where there is a step
        - our frame scaffold is leaning
  - cite: 제62조제2호
    answer: 높이가 20미터를 초과하거나 중량물의 적재를 수반하는 작업을 할 경우에는 주틀 간의 간격을 1.8미터 이하로 할 것
    asked: rarely
    ko:
      topic: 틀비계 주틀 간격
      summary: 강관틀비계가 높이 20미터를 넘거나 중량물을 싣는 작업이면 주틀 간격을 1.8미터 이하로 해야 합니다.
      questions:
        - 강관틀비계 주틀 간격은 얼마인가요?
        - 틀비계 20미터 초과 프레임 간격
        - 틀비계에 무거운 거 올릴 건데 틀 사이 얼마로 해?
        - 높은 틀비계 주틀 2미터 간격 돼요?
        - 중량물 싣는 틀비계 기준
        - 틀과 틀 사이 거리 제한 있습니까
        - 틀비계 25미터 올릴 때 스팬
    zh:
      topic: 门式脚手架主框架间距
      summary: 门式钢管脚手架高度超过20米，或作业中要堆放重物时，主框架间距必须不大于1.8米。
      questions:
        - 门式架两榀之间间距是多少
        - 门架 跨距
        - 门式架上要放重东西 架片隔多远
        - 很高的门式脚手架主框架隔2米行吗
        - 门字架搭到25米间距有限制吗
    en:
      topic: Main frame spacing on frame scaffold
      summary: If a steel frame scaffold is more than 20 meters high, or the work involves loading heavy items on it, the main frames must be 1.8 meters or less apart.
      questions:
        - how far apart are the main frames of a frame scaffold
        - main frame spacing
        - heavy stuff going on frame scaffold, what distance between frames
        - can frames be 2 m apart on a tall frame scaffold
        - span for H frame scaffold 25 m high
  - cite: 제62조제3호
    answer: 교차 가새를 설치하고 최상층 및 5층 이내마다 수평재를 설치할 것
    asked: sometimes
    ko:
      topic: 틀비계 가새와 수평재
      summary: 강관틀비계는 주틀 사이에 교차 가새를 설치하고, 최상층과 5층 이내마다 수평재를 설치해야 합니다.
      questions:
        - 틀비계 수평재는 몇 단마다 설치하나요?
        - 강관틀비계 교차가새 수평재
        - 틀비계 엑스바 한쪽 빼고 써도 돼?
        - 틀비계 맨 위에도 수평재 넣어야 해요?
        - 주틀 사이 가새 의무입니까
        - 프레임 비계 X 브레이스가 없어
        - 틀비계 띠틀 설치 간격
    zh:
      topic: 门式脚手架的斜撑和水平杆
      summary: 门式钢管脚手架必须在主框架之间设置交叉斜撑，并在最顶层以及每隔不超过5层设置水平杆。
      questions:
        - 门式架水平杆几层设一道
        - 门架 交叉拉杆
        - 门式架拆掉一边的剪刀撑能用吗
        - 门字架最顶上也要装水平杆吗
        - 两榀门架之间没有十字撑
    en:
      topic: Frame scaffold braces and horizontals
      summary: A steel frame scaffold must have cross braces between the main frames, and horizontal members at the top level and at least every 5 levels.
      questions:
        - every how many levels does frame scaffold need horizontal members
        - frame scaffold cross brace
        - can we use H frames with the X bar off on one side
        - need a horizontal at the very top of frame scaffold?
        - no X braces between the main frames
  - cite: 제62조제4호
    answer: 수직방향으로 6미터, 수평방향으로 8미터 이내마다 벽이음을 할 것
    asked: sometimes
    ko:
      topic: 틀비계 벽이음 간격
      summary: 강관틀비계는 수직 6미터, 수평 8미터 이내마다 벽이음을 해야 합니다.
      questions:
        - 강관틀비계 벽이음 간격은 얼마인가요?
        - 틀비계 벽 연결 수직 수평
        - 틀비계는 벽에 몇 미터마다 잡아?
        - 프레임 비계 월타이 기준
        - 틀비계 벽 고정 10미터 간격도 돼요?
        - 틀비계 조립간격 알려주세요
        - 틀 아시바 건물에 묶는 거리
    zh:
      topic: 门式脚手架连墙件间距
      summary: 门式钢管脚手架必须在垂直方向每6米以内、水平方向每8米以内设置连墙件。
      questions:
        - 门式架连墙件间距是多少
        - 门架 连墙件
        - 门字架隔几米跟墙拉一道
        - 门式脚手架10米固定一处行吗
        - 门架跟楼拉结竖向横向各多远
    en:
      topic: Wall tie spacing on frame scaffold
      summary: A steel frame scaffold must have wall ties at least every 6 meters vertically and every 8 meters horizontally.
      questions:
        - what is the wall tie spacing for frame scaffold
        - frame scaffold ties
        - every how many meters do we fix H frames to the wall
        - is 10 m between wall anchors ok on frame scaffolding
        - vertical and horizontal distance for tying frame scaffold to the building
  - cite: 제62조제5호
    answer: 4미터 이하이고 높이가 10미터를 초과하는 경우에는 10미터 이내마다 띠장 방향으로 버팀기둥을 설치할 것
    asked: rarely
    ko:
      topic: 좁고 높은 틀비계 버팀기둥
      summary: 띠장 방향 길이가 4미터 이하이고 높이가 10미터를 넘는 강관틀비계는 10미터 이내마다 띠장 방향으로 버팀기둥을 설치해야 합니다.
      questions:
        - 틀비계 버팀기둥은 언제 설치하나요?
        - 강관틀비계 버팀기둥 간격
        - 틀비계를 탑처럼 좁고 높게 쌓는데 보강 뭐 해?
        - 길이 3미터에 높이 12미터 틀비계 그냥 세워도 돼요?
        - 폭 좁은 틀비계 전도 방지 버팀
        - 틀비계 몇 미터 넘으면 버팀대 댑니까
        - 띠장 방향 버팀기둥 기준
    zh:
      topic: 窄而高的门式架的支撑柱
      summary: 沿大横杆方向长度不大于4米且高度超过10米的门式钢管脚手架，必须每10米以内沿大横杆方向设置支撑柱。
      questions:
        - 门式架什么时候要加支撑柱
        - 门架 抛撑 间距
        - 门式架搭得像塔一样又窄又高怎么加固
        - 长3米高12米的门字架直接立着行吗
        - 窄门架超过几米要打撑防倒
    en:
      topic: Buttresses on tall narrow frame scaffold
      summary: A steel frame scaffold that is 4 meters or less long in the ledger direction and more than 10 meters high must have buttress posts in the ledger direction at least every 10 meters.
      questions:
        - when does a frame scaffold need buttress posts
        - frame scaffold buttress
        - frames stacked narrow and tall like a tower, what support is needed
        - can a frame scaffold 3 m long and 12 m high stand on its own
        - above what height does narrow H frame scaffold need rakers
  - cite: 제69조
    answer: 수직재ㆍ수평재ㆍ가새재를 견고하게 연결하는 구조가 되도록 할 것
    asked: sometimes
    ko:
      topic: 시스템비계 구조
      summary: 시스템 비계는 수직재·수평재·가새재를 견고하게 연결하고, 받침철물 겹침길이를 전체의 3분의 1 이상으로 하며, 벽 연결재는 제조사 기준대로 설치해야 합니다.
      questions:
        - 시스템비계 설치 기준이 어떻게 되나요?
        - 시스템 비계 구조 요건
        - 시스템 아시바에 가새 안 넣어도 돼?
        - 시스템비계 대각재 빼먹었는데 괜찮아요?
        - 시스템 비계는 어떤 부재를 연결해야 합니까
        - 시스템비계 제대로 맨 건지 보는 법
        - 시스템 비계 규정 정리해줘
    zh:
      topic: 系统脚手架的结构
      summary: 系统脚手架必须把立杆、水平杆、斜杆连接牢固，底座的搭接长度不小于全长的3分之1，连墙件按制造商的标准设置。
      questions:
        - 系统脚手架的搭设标准是什么
        - 盘扣架 结构要求
        - 盘扣架不装斜杆行吗
        - 系统架要连接哪些杆件
        - 怎么看盘扣脚手架搭得合不合格
    en:
      topic: System scaffold structure
      summary: On a system scaffold, the vertical, horizontal and brace members must be firmly connected, the overlap with the base jack must be 1/3 or more of its full length, and wall ties must be installed to the manufacturer's standard.
      questions:
        - what are the rules for installing system scaffold
        - system scaffold requirements
        - can we leave the diagonals out of system scaffolding
        - which members must be connected on ringlock scaffold
        - how do I know the system scaffold is built right
  - cite: 제69조제2호
    answer: 겹침길이는 받침철물 전체길이의 3분의 1 이상
    asked: sometimes
    ko:
      topic: 시스템비계 받침철물 겹침
      summary: 시스템 비계 밑단의 수직재와 받침철물은 밀착시키고, 겹침길이는 받침철물 전체 길이의 3분의 1 이상이어야 합니다.
      questions:
        - 시스템비계 수직재와 받침철물은 얼마나 겹쳐야 하나요?
        - 잭베이스 겹침길이
        - 시스템 비계 자키를 끝까지 뽑아 써도 돼?
        - 시스템비계 하부 잭이 조금만 물려 있어요
        - 받침철물 삽입 깊이 기준
        - 시스템 수직재가 베이스에서 떠 있는데 괜찮습니까
        - 시스템비계 밑 조절나사 얼마나 들어가야 해
    zh:
      topic: 系统脚手架底座搭接长度
      summary: 系统脚手架最下端的立杆与底座必须贴紧，搭接长度必须不小于底座全长的3分之1。
      questions:
        - 系统架立杆和底座要搭接多少
        - 底托 插入长度
        - 盘扣架丝杠能拧到头用吗
        - 盘扣架底下的可调底座只插进去一点
        - 系统脚手架立杆没坐实在底座上悬着
    en:
      topic: Base jack overlap on system scaffold
      summary: At the bottom of a system scaffold, the vertical member and the base jack must fit tightly together, and the overlap must be 1/3 or more of the base jack's full length.
      questions:
        - how much must the system scaffold post overlap the base jack
        - jack base overlap
        - can we wind the jack all the way out on system scaffold
        - only a little of the screw jack is inside the ringlock post
        - system scaffold upright is floating above its base, ok?
  - cite: 제69조제3호
    answer: 수직재와 직각으로 설치하여야 하며, 체결 후 흔들림이 없도록 견고하게 설치할 것
    asked: rarely
    ko:
      topic: 시스템비계 수평재
      summary: 시스템 비계의 수평재는 수직재와 직각으로, 체결 후 흔들림이 없게 설치해야 합니다.
      questions:
        - 시스템비계 수평재는 어떻게 설치해야 하나요?
        - 시스템 수평재 직각 체결
        - 시스템 비계 쐐기 안 박아서 가로대가 덜렁거려
        - 수평재 걸쳐만 놓고 망치질 안 해도 돼?
        - 시스템비계 수평재가 비뚤게 물렸어요
        - 수평재와 수직재 각도
        - 시스템 가로재 흔들려도 됩니까
    zh:
      topic: 系统脚手架的水平杆
      summary: 系统脚手架的水平杆必须与立杆成直角安装，紧固后不得晃动。
      questions:
        - 系统脚手架的横杆要怎么装
        - 盘扣 横杆 直角
        - 盘扣架插销没敲 横杆直晃
        - 水平杆只挂上不用锤子打紧行吗
        - 系统架横杆装斜了有问题吗
    en:
      topic: Horizontal members on system scaffold
      summary: Horizontal members of a system scaffold must be installed at right angles to the vertical members and must not wobble after fastening.
      questions:
        - how should system scaffold horizontals be fitted
        - ringlock ledger angle
        - wedge not hit in so the system scaffold bar rattles
        - can I just hang the ledger without hammering it
        - horizontal on the system scaffold is crooked
  - cite: 제69조제4호
    answer: 연결철물은 이탈되지 않도록 견고한 구조로 할 것
    asked: rarely
    ko:
      topic: 시스템비계 수직재 연결
      summary: 시스템 비계의 수직재끼리 잇는 연결철물은 빠지지 않는 견고한 구조여야 합니다.
      questions:
        - 시스템비계 수직재 연결핀을 꼭 꽂아야 하나요?
        - 수직재 이음 이탈 방지
        - 시스템 기둥을 핀 없이 끼워만 놨어
        - 시스템 비계 수직재가 쑥 빠지는데 괜찮아요?
        - 수직재 조인트 고정 기준
        - 시스템비계 기둥 이음철물 헐거워도 돼?
        - 수직재끼리 어떻게 연결합니까
    zh:
      topic: 系统脚手架立杆的连接
      summary: 系统脚手架立杆之间的连接件，必须是不会脱出的坚固结构。
      questions:
        - 系统架立杆的连接销一定要插吗
        - 盘扣 立杆接头 防脱
        - 盘扣立杆只套上没插销
        - 系统脚手架的竖杆一拔就出来行吗
        - 系统架立杆之间的连接件松了可以吗
    en:
      topic: Joining system scaffold verticals
      summary: The connectors that join the vertical members of a system scaffold must be strongly built so that they do not come out.
      questions:
        - must I put the pin in system scaffold post joints
        - ringlock standard joint
        - system scaffold posts are just slotted in with no pin
        - the upright pulls right out of the system scaffold, is it ok
        - can the connector between verticals be loose
  - cite: 제69조제5호
    answer: 제조사가 정한 기준에 따라 설치할 것
    asked: sometimes
    ko:
      topic: 시스템비계 벽 연결 간격
      summary: 시스템 비계의 벽 연결재 간격은 제조사가 정한 기준을 따라야 합니다.
      questions:
        - 시스템비계 벽이음 간격은 얼마인가요?
        - 시스템 비계 벽 연결재 설치간격
        - 시스템 아시바는 벽에 몇 미터마다 잡아?
        - 시스템비계 월타이도 5미터마다 하나요
        - 시스템 비계 벽 고정 기준 어디서 봐요
        - 시스템비계 앙카 간격 업체 도면대로 하면 돼?
        - 시스템 벽연결 간격은 누가 정합니까
    zh:
      topic: 系统脚手架连墙件间距
      summary: 系统脚手架连墙件的间距必须遵循制造商规定的标准。
      questions:
        - 系统脚手架连墙件间距是多少
        - 盘扣架 连墙件
        - 盘扣架隔几米跟墙拉一道
        - 系统架拉结也是5米一个吗
        - 盘扣架的锚固点按厂家图纸做就行吗
        - 系统架的连墙距离由谁定
    en:
      topic: Wall tie spacing on system scaffold
      summary: The spacing of wall ties on a system scaffold must follow the standard set by the manufacturer.
      questions:
        - what is the wall tie spacing for system scaffold
        - ringlock wall ties
        - is it every 5 m for system scaffold ties too
        - where do I find how often to fix system scaffolding to the wall
        - can we follow the maker's drawing for system scaffold anchors
  - cite: 제70조제1호
    answer: 밑받침에 고저차가 있는 경우에는 조절형 밑받침 철물을 사용하여 시스템 비계가 항상 수평 및 수직을 유지하도록 할 것
    asked: rarely
    ko:
      topic: 시스템비계 밑받침
      summary: 시스템 비계 기둥 밑에는 밑받침 철물을 쓰고, 높낮이 차가 있으면 조절형 밑받침 철물로 항상 수평과 수직을 유지해야 합니다.
      questions:
        - 시스템비계 바닥에 단차가 있으면 어떻게 하나요?
        - 시스템 비계 조절형 밑받침
        - 시스템 기둥을 자키 없이 바닥에 바로 세워도 돼?
        - 시스템비계 레벨 맞추는 방법
        - 시스템 비계 밑에 베이스 철물 필수예요?
        - 높낮이 다른 바닥에 시스템 아시바 세우기
        - 시스템비계 수직이 안 맞는데 괜찮습니까
    zh:
      topic: 系统脚手架的底座
      summary: 系统脚手架的立杆下必须使用底座；有高低差时，必须用可调底座始终保持水平和垂直。
      questions:
        - 系统脚手架地面有高低差怎么办
        - 盘扣架 可调底座
        - 盘扣立杆不用底托直接立地上行吗
        - 系统架怎么调平
        - 盘扣架立得不垂直有问题吗
    en:
      topic: Base plates under system scaffold
      summary: Base plates must be used under the posts of a system scaffold. Where the ground levels differ, adjustable base plates must be used to keep it level and plumb at all times.
      questions:
        - what if the floor has steps under a system scaffold
        - system scaffold adjustable base
        - can ringlock posts stand on the floor with no jack
        - how to level system scaffolding
        - our system scaffold is not plumb, is it ok
  - cite: 제70조제2호
    answer: 피벗형 받침 철물 또는 쐐기 등을 사용하여 밑받침 철물의 바닥면이 수평을 유지하도록 할 것
    asked: rarely
    ko:
      topic: 경사 바닥 시스템비계
      summary: 경사진 바닥에 시스템 비계를 세울 때는 피벗형 받침 철물이나 쐐기 등으로 밑받침 바닥면을 수평으로 유지해야 합니다.
      questions:
        - 경사진 바닥에 시스템비계를 세울 때 어떻게 하나요?
        - 피벗형 받침 철물
        - 주차장 램프에 시스템 비계 매야 하는데 밑에 뭐 대?
        - 비탈에서 시스템 잭베이스가 한쪽만 닿아요
        - 시스템비계 밑에 쐐기 고여도 돼?
        - 구배 있는 바닥 시스템 비계 받침
        - 기울어진 땅에 시스템 아시바 설치 가능합니까
    zh:
      topic: 斜坡上的系统脚手架
      summary: 在倾斜地面上搭设系统脚手架时，必须用可转动式底座或楔块等，使底座的底面保持水平。
      questions:
        - 斜坡上怎么搭系统脚手架
        - 盘扣架 万向底座
        - 车库坡道上搭盘扣架下面垫什么
        - 坡上系统架的底托只有一边着地
        - 盘扣架底下可以塞楔子吗
    en:
      topic: System scaffold on sloping ground
      summary: When a system scaffold is put up on sloping ground, pivot-type base plates, wedges or the like must be used to keep the bottom of the base level.
      questions:
        - how to put up system scaffold on a slope
        - swivel base plate
        - system scaffold on a parking ramp, what goes underneath
        - ringlock jack base touches on one side only on the incline
        - can I use wedges under system scaffolding
  - cite: 제70조제3호
    answer: 가공전로를 이설하거나 가공전로에 절연용 방호구를 설치하는 등
    asked: rarely
    ko:
      topic: 전선 옆 시스템비계
      summary: 가공전로 가까이에 시스템 비계를 설치할 때는 전선을 옮기거나 절연용 방호구를 설치하는 등 접촉을 막아야 합니다.
      questions:
        - 시스템비계 옆에 전선이 지나가면 어떻게 하나요?
        - 시스템 비계 가공전로 방호
        - 시스템 수직재 올리다 고압선 닿겠어
        - 시스템비계 매기 전 방호관 씌워야 돼?
        - 전봇대 옆 시스템 아시바 조립
        - 시스템 비계 근처 전깃줄 이설해야 합니까
        - 시스템비계가 전선이랑 붙어 있어요
    zh:
      topic: 电线旁的系统脚手架
      summary: 在架空电线附近搭设系统脚手架时，必须通过移走电线或安装绝缘防护具等防止接触。
      questions:
        - 系统脚手架旁边有电线怎么办
        - 盘扣架 架空线 防护
        - 往上接盘扣立杆快碰到高压线了
        - 搭系统架前电线要套绝缘管吗
        - 盘扣架紧挨着电线 要把线迁走吗
    en:
      topic: System scaffold near power lines
      summary: When a system scaffold is put up near overhead power lines, contact must be prevented, such as by moving the lines or fitting insulating guards.
      questions:
        - what if power lines run next to the system scaffold
        - ringlock overhead line
        - system scaffold post may hit the high voltage wire when we lift it
        - must cables be covered before building system scaffolding
        - do wires near a system scaffold have to be moved
  - cite: 제70조제4호
    answer: 반드시 지정된 통로를 이용하도록 주지시킬 것
    asked: sometimes
    ko:
      topic: 시스템비계 안에서 이동
      summary: 시스템 비계 조립 작업 중 비계 안에서 위아래나 좌우로 이동할 때는 반드시 지정된 통로를 쓰도록 알려야 합니다.
      questions:
        - 시스템비계 바깥을 타고 오르내려도 되나요?
        - 시스템 비계 지정 통로 이용
        - 계단이 멀어서 시스템 수평재 밟고 올라가
        - 시스템비계에서 층 옮길 때 어디로 다녀야 돼?
        - 시스템 아시바 기둥 타고 내려와도 됩니까
        - 시스템 비계 내부 이동 방법
        - 시스템비계 난간 넘어서 질러가도 돼요?
    zh:
      topic: 在系统脚手架内移动
      summary: 搭设系统脚手架的作业中，必须告知工人在脚手架内上下或左右移动时务必使用指定通道。
      questions:
        - 搭系统脚手架时能从外侧爬上爬下吗
        - 盘扣架 指定通道
        - 楼梯太远 踩着盘扣横杆往上爬
        - 在系统架里换层要走哪里
        - 顺着盘扣立杆溜下来行不行
        - 翻系统架的栏杆抄近路可以吗
    en:
      topic: Moving inside a system scaffold
      summary: During system scaffold assembly work, workers must be told to always use the designated passage when moving up, down or sideways inside the scaffold.
      questions:
        - can I climb the outside of a system scaffold we are building
        - system scaffold access route
        - stairs are far so I climb the ringlock ledgers
        - which way do I go to change level in system scaffolding
        - ok to slide down a system scaffold post
        - can I take a shortcut over the system scaffold rail
  - cite: 제70조제5호
    answer: 같은 수직면상의 위와 아래 동시 작업을 금지할 것
    asked: sometimes
    ko:
      topic: 비계 상하 동시작업 금지
      summary: 시스템 비계 조립 작업에서는 같은 수직면의 위와 아래에서 동시에 작업하면 안 됩니다.
      questions:
        - 시스템비계 위아래에서 동시에 작업해도 되나요?
        - 비계 상하 동시작업
        - 시스템 비계 매는데 내 머리 바로 위에서 딴 사람이 일해
        - 비계 같은 라인 윗단 아랫단 같이 작업 가능해?
        - 시스템 아시바 상하 작업 금지 맞습니까
        - 비계 같은 수직면 작업 규정
        - 시스템비계 위에서 조립 중인데 바로 밑 칸에서 하래요
    zh:
      topic: 禁止脚手架上下同时作业
      summary: 搭设系统脚手架的作业中，不得在同一垂直面的上方和下方同时作业。
      questions:
        - 系统脚手架上下能同时干活吗
        - 架子 上下交叉作业
        - 搭盘扣架时有人就在我头顶上干
        - 同一竖线上的上层下层可以一起搭吗
        - 上面正在搭系统架 让我在正下方那层干
    en:
      topic: No work above and below on a scaffold
      summary: In system scaffold assembly work, people must not work above and below each other in the same vertical plane at the same time.
      questions:
        - can we work above and below at the same time on system scaffold
        - scaffold stacked work
        - someone works right over my head while we build ringlock
        - can upper and lower levels in the same line be erected together
        - they are assembling system scaffold above and tell me to work just below
  - cite: 제70조제6호
    answer: 제조사가 정한 최대적재하중을 초과하여 적재해서는 아니 되며, 최대적재하중이 표기된 표지판을 부착
    asked: sometimes
    ko:
      topic: 시스템비계 적재하중 표지
      summary: 시스템 비계 작업발판에는 제조사가 정한 최대적재하중을 넘겨 실으면 안 되고, 그 하중을 적은 표지판을 붙여 근로자에게 알려야 합니다.
      questions:
        - 시스템비계에는 몇 킬로까지 실을 수 있나요?
        - 시스템 비계 최대적재하중 표지판
        - 시스템 발판에 자재 얼마나 올려도 돼?
        - 비계에 하중 표지 붙여야 하나요
        - 시스템 아시바 무게 제한 어디서 확인해
        - 시스템비계도 400킬로 기준입니까
        - 시스템 비계에 적재하중 안내판이 없어요
    zh:
      topic: 系统脚手架的荷载标志牌
      summary: 系统脚手架的作业平台上不得堆放超过制造商规定的最大荷载，并且必须挂上写明该荷载的标志牌告知工人。
      questions:
        - 系统脚手架能放多少公斤
        - 盘扣架 限载牌
        - 盘扣架踏板上能堆多少料
        - 架子上要挂荷载标志吗
        - 系统架的限重在哪里看
        - 盘扣架也是按400公斤算吗
    en:
      topic: Load sign on system scaffold
      summary: The work platform of a system scaffold must not be loaded beyond the maximum load set by the manufacturer, and a sign showing that load must be posted to inform workers.
      questions:
        - how many kg can go on a system scaffold
        - scaffold load sign
        - how much material can I put on a ringlock deck
        - where do I check the weight limit of system scaffolding
        - is it 400 kg for system scaffold too
        - no max load board on our system scaffold
