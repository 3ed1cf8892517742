law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제67조제1호
    answer: 미끄럼 방지장치를 하고, 근로자가 양측 끝부분에 올라서서 작업하지 않도록 할 것
    asked: sometimes
    ko:
      topic: 말비계 끝단과 미끄럼 방지
      summary: 말비계는 다리 밑에 미끄럼 방지장치를 하고, 양쪽 끝부분에 올라서서 작업하지 않아야 합니다.
      questions:
        - 말비계 끝에 서서 작업해도 되나요?
        - 우마 미끄럼 방지 고무
        - 우마 끄트머리 밟고 손 뻗어서 일해
        - 도배 우마 다리 고무가 빠졌는데 써도 돼?
        - 말비계 양 끝단 작업 금지 맞아요?
        - 우마가 바닥에서 자꾸 밀립니다
        - 우마사다리 가장자리 올라서면 위반인가
    zh:
      topic: 马凳两端与防滑
      summary: 马凳脚手架的腿下必须装防滑装置，并且不得站在两端作业。
      questions:
        - 能站在马凳头上干活吗
        - 马凳 防滑垫
        - 踩着马凳最边上伸手干活
        - 马凳腿的胶皮掉了还能用吗
        - 马凳在地上老是打滑
    en:
      topic: Trestle ends and anti-slip feet
      summary: A trestle scaffold must have anti-slip devices under its legs, and you must not work standing on either end.
      questions:
        - can I stand on the end of a trestle
        - trestle rubber feet
        - I step on the very edge of the uma to reach
        - rubber came off the horse scaffold leg can I use it
        - hop-up bench keeps sliding on the floor
  - cite: 제67조제2호
    answer: 기울기를 75도 이하로 하고, 지주부재와 지주부재 사이를 고정시키는 보조부재를 설치할 것
    asked: sometimes
    ko:
      topic: 말비계 다리 각도
      summary: 말비계 다리는 수평면과 75도 이하로 하고, 다리 사이를 고정하는 보조부재를 설치해야 합니다.
      questions:
        - 말비계 다리 기울기는 몇 도인가요?
        - 우마 지주부재 각도
        - 우마 다리 벌어지지 않게 잡는 게 없어
        - 말비계 보조부재 꼭 있어야 돼?
        - 각목으로 우마 짤 때 다리 경사 얼마로 해요
        - 우마 다리가 거의 수직인데 괜찮습니까
        - 말비계 벌어짐 방지대
    zh:
      topic: 马凳腿的角度
      summary: 马凳脚手架的腿与水平面的夹角必须在75度以下（含），并且必须安装固定腿与腿之间的辅助构件。
      questions:
        - 马凳腿要斜多少度
        - 马凳 腿 角度
        - 马凳腿中间没有防劈开的拉杆
        - 用木方钉马凳腿的斜度做多少
        - 马凳腿几乎是直的行吗
    en:
      topic: Trestle leg angle
      summary: The legs of a trestle scaffold must be at 75 degrees or less to the horizontal, and a brace that fixes the legs to each other must be installed.
      questions:
        - what angle for trestle legs
        - trestle leg brace
        - nothing stops the uma legs from spreading
        - building a wooden horse scaffold, how much should the legs slope
        - trestle legs are almost vertical is it ok
  - cite: 제67조제3호
    answer: 높이가 2미터를 초과하는 경우에는 작업발판의 폭을 40센티미터 이상으로 할 것
    asked: sometimes
    ko:
      topic: 말비계 발판 폭
      summary: 말비계 높이가 2미터를 넘으면 작업발판 폭을 40센티미터 이상으로 해야 합니다.
      questions:
        - 말비계 발판 폭은 얼마여야 하나요?
        - 우마 상판 너비 기준
        - 2미터 넘는 우마 써도 돼?
        - 높은 말비계인데 발판이 30센티예요
        - 우마 높이 얼마부터 넓은 발판 써야 해
        - 말비계 높이 기준 있습니까
        - 키 큰 우마 쓸 때 조건
    zh:
      topic: 马凳踏板宽度
      summary: 马凳脚手架高度超过2米时，作业踏板宽度必须在40厘米以上。
      questions:
        - 马凳的板要多宽
        - 马凳 台面 宽度
        - 超过2米的马凳能用吗
        - 高马凳的跳板只有30公分
        - 马凳多高就得用宽板
    en:
      topic: Trestle platform width
      summary: If a trestle scaffold is more than 2 meters high, its work platform must be 40 centimeters or more wide.
      questions:
        - how wide must a trestle platform be
        - trestle deck width
        - can I use an uma taller than 2 m
        - tall horse scaffold has only a 30 cm board
        - from what height does a trestle need a wider plank
  - cite: 제67조
    answer: 미끄럼 방지장치를 하고, 근로자가 양측 끝부분에 올라서서 작업하지 않도록 할 것
    asked: often
    ko:
      topic: 말비계(우마) 사용 기준
      summary: 말비계는 미끄럼 방지장치와 보조부재를 갖추고 다리 기울기를 75도 이하로 하며, 양 끝에 올라서면 안 됩니다. 높이 2미터를 넘으면 발판 폭이 40센티미터 이상이어야 합니다.
      questions:
        - 말비계 사용 기준이 어떻게 되나요?
        - 우마 안전수칙
        - 우마 놓고 천장 작업하려는데 지킬 게 뭐야
        - 현장에서 우마 써도 돼요?
        - 말비계 설치 규정
        - 도배 발판 안전 기준 알려줘
        - 우마사다리 쓸 때 주의사항
        - 직접 만든 우마는 뭘 갖춰야 합니까
        - 말비계 점검 나오면 뭐 봐요
        - 접이식 작업대 우마 법규
    zh:
      topic: 马凳使用标准
      summary: 马凳脚手架必须有防滑装置和辅助构件，腿的倾斜度在75度以下（含），不得站在两端。高度超过2米时，踏板宽度必须在40厘米以上。
      questions:
        - 用马凳有什么规定
        - 马凳 安全要求
        - 踩马凳做吊顶要注意什么
        - 工地上让不让用马凳
        - 自己做的马凳要符合哪些条件
        - 马凳能用吗
        - 马凳啥要求
        - 马凳要多宽
        - 马凳两头能站吗
        - 用马凳注意啥
    en:
      topic: Trestle scaffold (uma) rules
      summary: A trestle scaffold must have anti-slip devices and braces, its legs must slope at 75 degrees or less, and you must not stand on either end. If it is more than 2 meters high, the platform must be 40 centimeters or more wide.
      questions:
        - what are the rules for a trestle scaffold
        - uma safety rules
        - doing ceiling work from a hop-up bench what must I follow
        - are horse scaffolds allowed on site
        - what does a homemade trestle need to have
        - uma use ok?
        - horse scaffold rule
        - trestle how wide
        - stand on uma end ok?
        - work bench stand rule
  - cite: 제68조
    answer: 브레이크ㆍ쐐기 등으로 바퀴를 고정시킨 다음 비계의 일부를 견고한 시설물에 고정하거나 아웃트리거를 설치
    asked: often
    ko:
      topic: 이동식비계 사용 기준
      summary: 이동식비계는 바퀴를 고정하고 시설물 고정이나 아웃트리거로 넘어짐을 막으며, 견고한 승강 사다리와 최상부 안전난간을 갖춰야 합니다. 발판은 수평을 유지하고 250킬로그램을 넘겨 싣지 않습니다.
      questions:
        - 이동식비계 안전 기준을 알려주세요
        - BT비계 설치 기준
        - 비티 아시바 쓸 때 지켜야 할 거 뭐야
        - 바퀴 달린 비계 규정
        - 롤링타워 안전수칙
        - PT 아시바 조립할 때 뭘 갖춰야 해요
        - 이동식 틀비계 준수사항
        - 비티 2단 쌓아서 일하려는데 필요한 조치
        - 이동식 비계 점검 나오면 뭘 봅니까
        - 밀고 다니는 비계 사용 조건
    zh:
      topic: 移动脚手架使用标准
      summary: 移动式脚手架必须固定轮子，通过固定在设施上或安装外伸支腿防止倾倒，并且必须有牢固的上下梯和顶层安全护栏。踏板要保持水平，载重不得超过250千克。
      questions:
        - 移动脚手架有哪些安全规定
        - 活动架 搭设 要求
        - 带轮子的架子用的时候要注意什么
        - BT架组装要配齐哪些东西
        - 移动门架搭两层干活要做什么措施
        - 移动架咋用
        - 活动架啥要求
        - 移动架注意啥
        - 带轮架子能用吗
        - 活动架咋搭
    en:
      topic: Mobile scaffold rules
      summary: A mobile scaffold must have its wheels locked, be kept from tipping by fixing it to a structure or by outriggers, and have a sturdy access ladder and guardrails at the top. Keep the platform level and do not load it with more than 250 kilograms.
      questions:
        - what are the safety rules for a mobile scaffold
        - rolling tower rules
        - what must I follow when using a scaffold on wheels
        - what does a BT scaffold need when we set it up
        - working on a two-level PT tower what is required
        - wheel scaffold rule
        - moving scaffold how use
        - BT scaffold need what
        - wheel scaffold use ok?
        - rolling scaffold how safe
  - cite: 제68조제1호
    answer: 브레이크ㆍ쐐기 등으로 바퀴를 고정시킨 다음 비계의 일부를 견고한 시설물에 고정하거나 아웃트리거를 설치
    asked: often
    ko:
      topic: 이동식비계 바퀴·아웃트리거
      summary: 이동식비계로 작업할 때는 브레이크나 쐐기로 바퀴를 고정한 다음, 견고한 시설물에 고정하거나 아웃트리거를 설치하는 등 조치해야 합니다.
      questions:
        - 이동식비계에 아웃트리거를 꼭 달아야 하나요?
        - BT비계 바퀴 고정
        - 비티 바퀴 안 잠그고 올라가도 돼?
        - 롤링타워 브레이크가 고장 났어요
        - 이동식 비계 전도방지대
        - 바퀴만 잠그면 보조 다리 없어도 됩니까
        - PT 아시바가 일하는 중에 굴러가
        - 이동식비계를 벽에 묶으면 아웃트리거 안 해도 되나
        - 바퀴 달린 아시바 안 넘어지게 하는 법
        - 비티 스토퍼 풀어놓고 작업해도 되나요
    zh:
      topic: 移动脚手架的轮子与支腿
      summary: 用移动式脚手架作业时，必须先用刹车或楔块固定轮子，再采取固定在坚固设施上或安装外伸支腿等措施。
      questions:
        - 移动脚手架一定要装支腿吗
        - 活动架 轮子 刹车
        - 轮子不锁就上架子行吗
        - 只锁轮子不装斜撑脚可以吗
        - 干活时移动架自己滑走了
        - 活动架绑在墙上还用装支腿吗
        - 架子轮要锁吗
        - 移动架要支腿吗
        - 活动架没刹车
        - 移动架老滑
        - 移动架咋固定
    en:
      topic: Mobile scaffold wheels and outriggers
      summary: When working on a mobile scaffold, the wheels must be locked with brakes or wedges, and then measures such as fixing it to a solid structure or fitting outriggers must be taken.
      questions:
        - does a mobile scaffold need outriggers
        - scaffold wheel lock
        - can I climb the BT without locking the casters
        - rolling tower brake is broken
        - wheels are locked, can we skip the stabilizer legs
        - mobile tower is tied to the wall, still need outriggers?
        - scaffold wheel need lock?
        - scaffold wheel no brake
        - wheel scaffold need leg?
        - wheel scaffold move by itself
        - BT no outrigger ok?
  - cite: 제68조제2호
    answer: 승강용사다리는 견고하게 설치할 것
    asked: sometimes
    ko:
      topic: 이동식비계 승강 사다리
      summary: 이동식비계의 승강용 사다리는 견고하게 설치해야 합니다.
      questions:
        - 이동식비계에 오르내리는 사다리 기준이 있나요?
        - BT비계 승강사다리
        - 비티에 걸친 사다리가 덜렁거려
        - 롤링타워 올라가는 사다리 고정해야 돼?
        - 이동식 비계는 뭘 타고 올라가요
        - PT 아시바 승강 계단 헐거운데 괜찮습니까
        - 바퀴 비계에 오름 사다리 설치 방법
    zh:
      topic: 移动脚手架的上下梯
      summary: 移动式脚手架的上下用梯子必须安装牢固。
      questions:
        - 移动脚手架的爬梯有什么要求
        - 活动架 爬梯
        - 挂在移动架上的梯子晃晃荡荡
        - 上带轮架子的梯子要固定吗
        - BT架的上下梯松了有没有事
    en:
      topic: Mobile scaffold access ladder
      summary: The ladder for going up and down a mobile scaffold must be firmly installed.
      questions:
        - any rule for the ladder to climb a mobile scaffold
        - rolling tower access ladder
        - ladder hooked on the BT is dangling
        - must the climbing ladder on a wheeled scaffold be fixed
        - steps up the PT tower are loose
  - cite: 제68조제3호
    answer: 최상부에서 작업을 하는 경우에는 안전난간을 설치할 것
    asked: often
    ko:
      topic: 이동식비계 상부 난간
      summary: 이동식비계 맨 위에서 작업할 때는 안전난간을 설치해야 합니다.
      questions:
        - 이동식비계 위에 난간을 꼭 설치해야 하나요?
        - BT비계 상부 안전난간
        - 비티 1단인데도 난간 달아야 돼?
        - 롤링타워 꼭대기에 잡을 게 없어요
        - 천장에 걸린다고 비티 난간 빼고 일하래
        - PT 아시바 난간틀 없이 써도 됩니까
        - 바퀴 달린 비계 맨 위 핸드레일
        - 이동식 비계 최상부 작업 추락 방지
        - 비티에 발판만 얹고 작업해도 되나
        - 이동식 틀비계 난간 의무인가요
    zh:
      topic: 移动脚手架顶层护栏
      summary: 在移动式脚手架最上层作业时，必须安装安全护栏。
      questions:
        - 移动脚手架上面必须装护栏吗
        - 活动架 护栏
        - 只有一层的移动架也要栏杆吗
        - 带轮架子顶上没东西可扶
        - 说碰天花板叫我拆了BT架栏杆干
        - 移动架要护栏吗
        - 活动架没栏杆
        - 移动架护栏能拆吗
        - 带轮架要扶手吗
        - 活动架顶没围栏
    en:
      topic: Guardrail on top of a mobile scaffold
      summary: When working on the top of a mobile scaffold, guardrails must be installed.
      questions:
        - must a mobile scaffold have a guardrail on top
        - rolling tower handrail
        - BT is only one level, still need rails?
        - nothing to hold at the top of the wheeled scaffold
        - they say take the tower rail off because it hits the ceiling
        - wheel scaffold need rail?
        - BT no rail ok?
        - moving scaffold top no fence
        - rolling scaffold remove rail ok?
        - small wheel scaffold no handrail
  - cite: 제68조제4호
    answer: 안전난간을 딛고 작업을 하거나 받침대 또는 사다리를 사용하여 작업하지 않도록 할 것
    asked: sometimes
    ko:
      topic: 이동식비계 위 사다리 금지
      summary: 이동식비계 발판은 항상 수평이어야 하고, 그 위에서 안전난간을 딛거나 받침대·사다리를 놓고 작업하면 안 됩니다.
      questions:
        - 이동식비계 위에 사다리를 놓고 작업해도 되나요?
        - BT비계 위 우마 사용
        - 높이가 모자라서 비티 난간 밟고 일해
        - 롤링타워 위에 페인트 통 놓고 올라서도 돼?
        - 이동식 비계 발판이 기울어져 있어요
        - PT 아시바 위에 받침대 올려도 됩니까
        - 바퀴 비계에서 손 안 닿을 때 난간에 올라가도 되나
    zh:
      topic: 移动脚手架上禁放梯子
      summary: 移动式脚手架的踏板必须始终保持水平，不得在上面踩着安全护栏或放置垫台、梯子作业。
      questions:
        - 移动脚手架上能再架梯子吗
        - 活动架 上面 放马凳
        - 高度不够踩着移动架栏杆干活
        - 带轮架子上垫个油漆桶站上去行吗
        - 移动架的踏板是歪的
    en:
      topic: No ladder on a mobile scaffold
      summary: The platform of a mobile scaffold must always be level, and on it you must not work standing on the guardrail or using a stand or ladder.
      questions:
        - can I put a ladder on top of a mobile scaffold
        - trestle on rolling tower
        - not high enough so I stand on the BT handrail
        - can I stand on a paint bucket on the wheeled scaffold
        - mobile tower deck is tilted
  - cite: 제68조제5호
    answer: 최대적재하중은 250킬로그램을 초과하지 않도록 할 것
    asked: often
    ko:
      topic: 이동식비계 적재하중
      summary: 이동식비계 작업발판의 최대적재하중은 250킬로그램을 넘으면 안 됩니다.
      questions:
        - 이동식비계에는 몇 킬로까지 실을 수 있나요?
        - BT비계 최대적재하중
        - 비티 위에 셋이 올라가고 자재도 실어도 돼?
        - 롤링타워 무게 제한
        - PT 아시바 몇 kg까지 버텨요
        - 바퀴 달린 비계에 300킬로 올려도 됩니까
        - 이동식 비계 허용 중량
        - 비티에 석고보드 얼마나 올릴 수 있어
        - 이동식비계 하중 표지에 몇 킬로라고 써요
        - 이동식 틀비계 발판 하중 한도
    zh:
      topic: 移动脚手架的载重
      summary: 移动式脚手架作业踏板的最大载重不得超过250千克。
      questions:
        - 移动脚手架能放多少公斤
        - 活动架 承重
        - 移动架上站三个人再放材料行吗
        - 带轮的架子放300公斤可以吗
        - BT架上能堆多少石膏板
        - 移动架承重多少
        - 活动架能放多重
        - 移动架限几公斤
        - 活动架超重行吗
        - 带轮架能载多少
    en:
      topic: Mobile scaffold load limit
      summary: The maximum load on the work platform of a mobile scaffold must not be more than 250 kilograms.
      questions:
        - how many kg can go on a mobile scaffold
        - rolling tower weight limit
        - three men plus material on the BT ok?
        - can I put 300 kg on a scaffold with wheels
        - how much drywall can we load on the mobile tower
        - wheel scaffold how many kg
        - BT max weight
        - moving scaffold too heavy
        - rolling scaffold 250 kg ok?
        - wheel scaffold load how much
  - cite: 제63조제1항제5호
    answer: 다른 쪽 끝을 내민 보, 앵커볼트 또는 건축물의 보 등에 각각 풀리지 않도록 설치할 것
    asked: rarely
    ko:
      topic: 곤돌라형 달비계 매달기
      summary: 곤돌라형 달비계의 와이어로프나 체인 등은 한쪽을 비계의 보 등에, 다른 쪽을 내민 보, 앵커볼트 또는 건축물의 보 등에 풀리지 않게 설치해야 합니다.
      questions:
        - 곤돌라형 달비계 와이어는 어디에 고정하나요?
        - 달기 와이어로프 고정 위치
        - 곤돌라 달비계 줄을 옥상 배관에 걸어놨어
        - 달비계 체인 앵커볼트에 매도 돼?
        - 매다는 발판 와이어 양 끝 결속 방법
        - 곤돌라형 달비계 상부 지지 기준
        - 달기 강선은 어디에 묶어야 합니까
    zh:
      topic: 吊篮式悬吊架的悬挂
      summary: 吊篮式悬吊脚手架的钢丝绳或链条等，必须一端装在脚手架的梁等上，另一端装在挑梁、锚栓或建筑物的梁等上，并使其不会松脱。
      questions:
        - 吊篮的钢丝绳要固定在哪里
        - 吊篮 钢丝绳 挂点
        - 吊篮绳子挂在楼顶管道上
        - 悬吊架的链条能拴在锚栓上吗
        - 悬挂平台的钢丝两头怎么固定
    en:
      topic: Hanging a gondola-type scaffold
      summary: The wire ropes, chains or the like of a gondola-type hanging scaffold must be fixed so they do not come loose, with one end on the scaffold's beam or the like and the other on a projecting beam, an anchor bolt, a beam of the building or the like.
      questions:
        - where do I fix the wires of a gondola scaffold
        - gondola wire anchoring
        - gondola cable is hooked on a roof pipe
        - can the hanging scaffold chain go on an anchor bolt
        - how to attach both ends of the suspended platform wire
  - cite: 제63조제1항제6호
    answer: 폭을 40센티미터 이상으로 하고 틈새가 없도록 할 것
    asked: sometimes
    ko:
      topic: 곤돌라형 달비계 발판
      summary: 곤돌라형 달비계의 작업발판은 폭 40센티미터 이상이고 틈새가 없어야 합니다.
      questions:
        - 달비계 작업발판 폭은 얼마인가요?
        - 곤돌라형 달비계 발판 틈새
        - 매달린 발판 바닥 사이가 벌어져 있어
        - 달비계도 틈 3센티까지 괜찮아요?
        - 곤돌라 달비계 바닥 너비 최소
        - 와이어로 매단 발판 30센티짜리 써도 돼?
        - 달비계 발판 규격 알려주십시오
    zh:
      topic: 吊篮式悬吊架的踏板
      summary: 吊篮式悬吊脚手架的作业踏板宽度必须在40厘米以上，并且不得有缝隙。
      questions:
        - 吊篮的踏板要多宽
        - 吊篮 底板 缝隙
        - 悬挂平台的板子之间裂着缝
        - 悬吊架也能留3公分的缝吗
        - 钢丝绳吊的跳板30公分宽能用吗
    en:
      topic: Gondola-type scaffold platform
      summary: The work platform of a gondola-type hanging scaffold must be 40 centimeters or more wide and have no gaps.
      questions:
        - how wide must a hanging scaffold platform be
        - gondola floor gap
        - boards of the suspended platform have spaces between them
        - is a 3 cm gap ok on a gondola scaffold too
        - can we use a 30 cm plank hung on wires
  - cite: 제63조제1항제8호
    answer: 비계의 보ㆍ작업발판 등에 버팀을 설치하는 등 필요한 조치를 할 것
    asked: rarely
    ko:
      topic: 달비계 흔들림 방지
      summary: 곤돌라형 달비계는 흔들리거나 뒤집히지 않도록 보와 작업발판 등에 버팀을 설치하는 등 조치해야 합니다.
      questions:
        - 곤돌라형 달비계가 흔들리면 어떻게 해야 하나요?
        - 달비계 동요 방지 버팀
        - 매단 발판이 그네처럼 왔다 갔다 해
        - 곤돌라 달비계 뒤집히지 않게 뭘 대야 돼?
        - 달비계 요동 막는 조치 의무예요?
        - 와이어 달비계가 출렁거립니다
        - 달비계에 버팀 없이 써도 되나
    zh:
      topic: 防止悬吊架晃动
      summary: 吊篮式悬吊脚手架必须采取在梁和作业踏板等处设置支撑等措施，防止晃动或翻转。
      questions:
        - 吊篮晃得厉害怎么办
        - 吊篮 防晃 支撑
        - 悬挂平台像荡秋千一样来回摆
        - 防止吊篮翻过来要加什么
        - 悬吊架不加撑杆能用吗
    en:
      topic: Stopping a hanging scaffold swaying
      summary: For a gondola-type hanging scaffold, measures such as fitting braces to the beams, work platform and the like must be taken so it does not sway or overturn.
      questions:
        - what to do if the gondola scaffold sways
        - hanging scaffold sway brace
        - suspended platform moves like a swing
        - what stops the gondola from flipping over
        - can we use a wire-hung scaffold with no bracing
  - cite: 제63조제1항제10호
    answer: 안전대를 착용하도록 하고 근로자가 착용한 안전줄을 달비계의 구명줄에 체결(締結)하도록 할 것
    asked: sometimes
    ko:
      topic: 곤돌라형 달비계 추락 방지
      summary: 곤돌라형 달비계에는 구명줄을 설치하고 근로자가 안전대를 그 줄에 걸게 해야 하며, 구조상 가능하면 안전난간도 설치해야 합니다.
      questions:
        - 곤돌라형 달비계에서도 구명줄이 필요한가요?
        - 곤돌라 달비계 안전대 체결
        - 곤돌라형 달비계에 난간 있으면 생명줄 없어도 돼?
        - 매달린 발판 탈 때 고리는 어디에 걸어요
        - 달비계에 안전난간 달아야 합니까
        - 와이어 달비계 추락 방지 조치
        - 곤돌라식 달비계 수직 생명줄 안 내렸어
    zh:
      topic: 吊篮式悬吊架防坠落
      summary: 吊篮式悬吊脚手架必须设置救生绳，并让工人把安全带挂在该绳上；结构上可行时，还必须安装安全护栏。
      questions:
        - 坐吊篮也要救生绳吗
        - 吊篮 生命绳
        - 吊篮有栏杆就不用安全绳了吧
        - 上悬挂平台安全带钩子挂哪儿
        - 悬吊架要不要装护栏
    en:
      topic: Fall protection on a gondola scaffold
      summary: A gondola-type hanging scaffold must have a lifeline and workers must be made to hook their safety harness to it; if the structure allows, guardrails must also be installed.
      questions:
        - do I need a lifeline on a gondola scaffold
        - gondola harness lifeline
        - gondola has rails so can we skip the safety rope
        - where do I clip my hook on a suspended platform
        - does a hanging scaffold need a guardrail
  - cite: 제63조제2항
    answer: 2개 이상의 견고한 고정점에 풀리지 않도록 결속(結束)할 것
    asked: sometimes
    ko:
      topic: 로프 작업(달비계) 기준
      summary: 작업의자형 달비계는 작업용 로프를 2개 이상의 견고한 고정점에 묶고, 구명줄은 다른 고정점에 설치해 안전대를 걸며, 모서리 보호와 경고표지를 하고 손상된 로프는 쓰지 않아야 합니다.
      questions:
        - 작업의자형 달비계 안전 기준을 알려주세요
        - 외벽 로프 작업 안전수칙
        - 줄 타고 아파트 도색할 때 지킬 거 뭐야
        - 젠다이 작업 규정
        - 로프공 코킹 작업 준수사항
        - 밧줄 타는 외벽 청소 법 기준 있어요?
        - 달비계 설치할 때 뭘 갖춰야 합니까
    zh:
      topic: 吊绳作业（座板式）标准
      summary: 座板式悬吊脚手架必须把作业绳系在2个以上坚固的固定点上，救生绳设在另外的固定点并挂上安全带，做好棱角处的保护和警告标志，不得使用损坏的绳子。
      questions:
        - 座板式吊绳作业有哪些安全规定
        - 蜘蛛人 安全要求
        - 吊绳子刷公寓外墙要守什么规矩
        - 坐吊板打胶要注意什么
        - 下绳洗外墙法律上有什么标准
    en:
      topic: Rope work (bosun's chair) rules
      summary: For a chair-type hanging scaffold, the work rope must be tied to 2 or more solid anchor points, the lifeline must be set on a different anchor point with the safety harness hooked to it, edge protection and warning signs must be provided, and damaged ropes must not be used.
      questions:
        - what are the safety rules for a bosun's chair
        - rope access rules
        - painting an apartment wall on ropes what must I follow
        - what is required for caulking from a rope seat
        - any law for cleaning outside walls hanging on a rope
  - cite: 제63조제2항제1호
    answer: 나무 등 근로자의 하중을 견딜 수 있는 강도의 재료를 사용하여 견고한 구조로 제작할 것
    asked: rarely
    ko:
      topic: 달비계 의자 재료
      summary: 작업의자형 달비계의 작업대는 나무 등 근로자의 무게를 견디는 재료로 견고하게 만들어야 합니다.
      questions:
        - 달비계 의자는 무엇으로 만들어야 하나요?
        - 로프 작업 안장 재질
        - 젠다이 판을 합판으로 직접 만들어도 돼?
        - 줄 탈 때 앉는 나무판에 금이 갔어요
        - 작업의자 강도 기준
        - 나무 의자 달비계 써도 됩니까
        - 로프 의자 판때기 얼마나 튼튼해야 해
    zh:
      topic: 吊板座板的材料
      summary: 座板式悬吊脚手架的座板必须用木材等能承受工人体重的材料牢固制作。
      questions:
        - 吊绳的座板要用什么做
        - 吊板 材质
        - 自己拿胶合板做坐板行吗
        - 下绳坐的木板裂了
        - 蜘蛛人的座板要多结实
    en:
      topic: Rope chair seat material
      summary: The seat of a chair-type hanging scaffold must be sturdily made of a material that can bear the worker's weight, such as wood.
      questions:
        - what must a bosun's chair be made of
        - rope seat material
        - can I make my own rope seat from plywood
        - wooden board I sit on for rope work is cracked
        - how strong must the hanging chair plank be
  - cite: 제63조제2항제2호
    answer: 작업대의 4개 모서리에 로프를 매달아 작업대가 뒤집히거나 떨어지지 않도록 연결할 것
    asked: rarely
    ko:
      topic: 달비계 의자 줄 연결
      summary: 작업의자형 달비계는 작업대의 4개 모서리에 로프를 매달아 뒤집히거나 떨어지지 않게 연결해야 합니다.
      questions:
        - 달비계 의자는 몇 군데를 매달아야 하나요?
        - 작업의자 네 모서리 로프
        - 젠다이 양쪽 두 군데만 묶어도 돼?
        - 로프 의자가 앉으면 뒤집히려고 해요
        - 안장판에 줄 연결하는 방법
        - 달비계 작업대 4점 지지 맞습니까
        - 앉는 판 귀퉁이마다 줄 걸어야 하나
    zh:
      topic: 吊板座板的系绳
      summary: 座板式悬吊脚手架必须在座板的4个角上系绳连接，使其不会翻转或掉落。
      questions:
        - 吊板的座板要吊几个点
        - 座板 四角 系绳
        - 坐板只绑两边行吗
        - 一坐上去吊板就要翻
        - 绳子怎么连到座板上
    en:
      topic: Attaching ropes to the chair seat
      summary: On a chair-type hanging scaffold, ropes must be attached to the 4 corners of the seat so it does not flip or fall.
      questions:
        - at how many points must the rope seat hang
        - bosun chair four corners
        - can I tie the seat board on just two sides
        - rope chair tries to flip when I sit
        - how do I connect the rope to the seat plank
  - cite: 제63조제2항제3호
    answer: 2개 이상의 견고한 고정점에 풀리지 않도록 결속(結束)할 것
    asked: often
    ko:
      topic: 달비계 로프 고정점
      summary: 작업용 섬유로프는 콘크리트에 매립된 고리, 건물의 콘크리트나 철재 구조물 등 2개 이상의 견고한 고정점에 풀리지 않게 묶어야 합니다.
      questions:
        - 달비계 로프는 몇 군데에 묶어야 하나요?
        - 작업 로프 고정점 개수
        - 옥상 고리 하나에만 줄 묶고 타도 돼?
        - 줄 탈 때 밧줄 어디에 매야 해요
        - 로프를 옥상 환기구에 묶어도 됩니까
        - 외벽 도장 메인 로프 2점 고정
        - 젠다이 줄 결속 기준
        - 로프공 앵커 포인트 몇 개
        - 물통에 줄 묶고 내려가래요
        - 외벽 코킹 줄 묶을 곳 조건
        - 달비계 로프
        - 달비계 수칙
    zh:
      topic: 吊绳的固定点
      summary: 作业用纤维绳必须系在埋入混凝土的吊环、建筑物的混凝土或钢结构等2个以上坚固的固定点上，并使其不会松开。
      questions:
        - 吊绳作业的主绳要绑几个点
        - 作业绳 固定点
        - 只绑楼顶一个环就下绳行吗
        - 蜘蛛人的大绳该拴在哪里
        - 绳子能绑在屋顶通风口上吗
        - 刷外墙主绳要几个锚点
        - 大绳绑哪里
        - 主绳绑几处
        - 吊绳绑一处行吗
        - 下吊咋拴绳
        - 主绳绑水管行吗
    en:
      topic: Work rope anchor points
      summary: The fiber work rope must be tied so it does not come loose to 2 or more solid anchor points, such as rings embedded in concrete or the building's concrete or steel structure.
      questions:
        - how many anchor points for the work rope
        - rope access anchors
        - can I go down with the rope tied to only one roof ring
        - where do I tie the main rope for a bosun's chair
        - is it ok to tie my rope to a roof vent
        - work rope tie where
        - rope tie how many place
        - rope one point ok?
        - roof rope how tie
        - hanging rope tie pipe ok?
  - cite: 제63조제2항제4호
    answer: 작업용 섬유로프와 구명줄은 다른 고정점에 결속되도록 할 것
    asked: sometimes
    ko:
      topic: 작업줄과 구명줄 따로 묶기
      summary: 작업의자형 달비계의 작업용 로프와 구명줄은 서로 다른 고정점에 묶어야 합니다.
      questions:
        - 작업 로프와 구명줄을 같은 곳에 묶어도 되나요?
        - 메인줄 보조줄 고정점 분리
        - 고리 하나에 타는 줄이랑 생명줄 같이 맸어
        - 달비계 구명줄은 따로 묶어야 돼?
        - 보조 로프 앵커 별도로 잡습니까
        - 줄 두 개를 한 기둥에 결속해도 괜찮아요?
        - 로프 작업 백업줄 묶는 위치
    zh:
      topic: 作业绳与救生绳分开系
      summary: 座板式悬吊脚手架的作业绳和救生绳必须系在不同的固定点上。
      questions:
        - 作业绳和救生绳能绑在同一处吗
        - 主绳 副绳 分开
        - 大绳和生命绳拴在一个环上了
        - 吊板的安全绳要单独找锚点吗
        - 两根绳都绑一根柱子行不行
    en:
      topic: Separate anchors for rope and lifeline
      summary: The work rope and the lifeline of a chair-type hanging scaffold must be tied to different anchor points.
      questions:
        - can the work rope and lifeline be tied to the same spot
        - separate lifeline anchor
        - main line and safety line are on one ring
        - does the backup rope need its own anchor
        - both ropes tied to one column is it ok
  - cite: 제63조제2항제5호
    answer: 근로자의 하중을 견딜 수 있을 정도의 강도를 가진 작업용 섬유로프, 구명줄 및 고정점을 사용할 것
    asked: rarely
    ko:
      topic: 달비계 로프 강도
      summary: 작업의자형 달비계의 작업용 로프, 구명줄, 고정점은 작업자의 하중을 견딜 수 있는 강도여야 합니다.
      questions:
        - 달비계 로프는 얼마나 튼튼해야 하나요?
        - 작업용 섬유로프 강도 기준
        - 타는 줄이 너무 가늘어 보이는데 괜찮아?
        - 외벽 작업 밧줄 굵기 정해져 있어요?
        - 로프공 구명줄은 어떤 걸 써야 합니까
        - 줄 묶는 고정점이 사람 무게 버텨야 하죠
        - 짐 묶는 끈으로 줄 타도 되나
    zh:
      topic: 吊绳的强度
      summary: 座板式悬吊脚手架的作业绳、救生绳和固定点，必须具有能承受作业人员荷载的强度。
      questions:
        - 吊板的绳子要多结实
        - 作业绳 强度
        - 下绳用的绳看着太细了有没有事
        - 拴绳的固定点得撑得住人的重量吧
        - 用捆货的绳子吊人刷外墙行吗
    en:
      topic: Strength of rope chair ropes
      summary: The work rope, lifeline and anchor points of a chair-type hanging scaffold must be strong enough to bear the worker's load.
      questions:
        - how strong must a bosun's chair rope be
        - work rope strength
        - the rope I hang on looks too thin
        - must the rope anchor hold a person's weight
        - can I do rope work on cargo tie cord
  - cite: 제63조제2항제6호
    answer: 근로자의 조종 없이는 작업대가 하강하지 않도록 할 것
    asked: rarely
    ko:
      topic: 달비계 저절로 하강 방지
      summary: 로프에 작업대를 연결해 내려가며 작업할 때는 근로자가 조종하지 않으면 작업대가 내려가지 않게 해야 합니다.
      questions:
        - 손을 놓으면 달비계가 내려가는데 괜찮나요?
        - 로프 하강기 자동 멈춤
        - 젠다이가 가만있어도 줄줄 미끄러져
        - 샤클에 감은 줄이 저절로 풀려 내려가요
        - 달비계 하강 장치 조건
        - 줄 탈 때 의자가 혼자 내려가면 안 되죠?
        - 로프 의자 제동 기준 있습니까
    zh:
      topic: 防止吊板自行下滑
      summary: 把座板连在绳上边下降边作业时，必须使座板在工人不操作时不会下降。
      questions:
        - 一松手吊板就往下走行吗
        - 下降器 自锁
        - 坐着不动座板也一直往下溜
        - 绕在卸扣上的绳子自己往下滑
        - 吊绳的下降装置有什么要求
    en:
      topic: Rope chair must not slide by itself
      summary: When working while going down on a seat connected to a rope, the seat must be kept from going down unless the worker operates it.
      questions:
        - rope chair goes down when I let go is it ok
        - descender auto stop
        - seat keeps creeping down while I sit still
        - rope wrapped on the shackle slips by itself
        - what must the lowering device on a bosun's chair do
  - cite: 제63조제2항제7호
    answer: 다른 사람이 풀지 못하게 하고 작업 중임을 알리는 경고표지를 부착할 것
    asked: sometimes
    ko:
      topic: 로프 고정점 경고표지
      summary: 달비계 로프나 구명줄을 묶은 고정점은 다른 사람이 풀지 못하게 하고 작업 중이라는 경고표지를 붙여야 합니다.
      questions:
        - 로프 묶은 곳에 경고표지를 붙여야 하나요?
        - 달비계 고정점 작업중 표시
        - 줄 타는 동안 누가 옥상에서 풀까 봐 무서워
        - 주민이 로프 못 건드리게 해야 돼?
        - 옥상 밧줄에 안내문 없어도 됩니까
        - 로프 임의 해체 방지 조치
        - 외벽 작업 중 매듭 손대지 말라고 써놔야 해요?
    zh:
      topic: 绳索固定点的警告标志
      summary: 系悬吊脚手架绳索或救生绳的固定点，必须防止他人解开，并贴上正在作业的警告标志。
      questions:
        - 绑绳子的地方要贴警告牌吗
        - 吊绳 固定点 警示
        - 下绳时怕有人在楼顶把绳解了
        - 要不要防着住户动绳子
        - 屋顶的绳结旁边没有告示行吗
    en:
      topic: Warning sign at rope anchors
      summary: At anchor points where a hanging scaffold's rope or lifeline is tied, other people must be kept from untying it, and a warning sign saying work is in progress must be posted.
      questions:
        - do we need a warning sign where the rope is tied
        - rope anchor sign
        - scared someone on the roof will untie my rope
        - must we stop residents touching the ropes
        - no do-not-touch notice on the rooftop knots
  - cite: 제63조제2항제8호
    answer: 로프에 이를 방지할 수 있는 보호 덮개를 씌우는 등의 조치를 할 것
    asked: sometimes
    ko:
      topic: 로프 모서리 보호
      summary: 달비계 로프나 구명줄이 건물 끝이나 날카로운 물체에 잘리거나 닳을 우려가 있으면 보호 덮개를 씌우는 등 조치해야 합니다.
      questions:
        - 로프가 건물 모서리에 닿으면 보호대를 대야 하나요?
        - 달비계 로프 마모 방지 덮개
        - 옥상 파라펫에 줄이 쓸려
        - 후레싱 날에 밧줄 끊어질까 걱정돼요
        - 로프 프로텍터 필수야?
        - 줄 꺾이는 데 아무것도 안 대고 타도 됩니까
        - 외벽 로프 각진 곳 보양
    zh:
      topic: 绳索的棱角保护
      summary: 悬吊脚手架的绳索或救生绳有可能被建筑物边缘或锋利物体割断或磨损时，必须采取套上保护套等措施。
      questions:
        - 绳子碰到楼的棱角要垫东西吗
        - 吊绳 护绳套
        - 绳子在女儿墙上来回磨
        - 怕铁皮收边把大绳割断
        - 绳子拐弯的地方啥也不垫就下绳行吗
    en:
      topic: Protecting ropes at edges
      summary: If a hanging scaffold's rope or lifeline could be cut or worn by a building edge or a sharp object, measures such as putting on a protective cover must be taken.
      questions:
        - need a guard where the rope touches the building corner?
        - rope edge protector
        - my line is rubbing on the parapet
        - worried the metal flashing will cut my rope
        - can I go down with no padding where the rope bends over the roof
  - cite: 제63조제2항제9호
    answer: 2개 이상의 작업용 섬유로프 또는 섬유벨트를 연결한 것
    asked: sometimes
    ko:
      topic: 못 쓰는 달비계 로프
      summary: 꼬임이 끊어진 것, 심하게 손상·부식된 것, 2개 이상을 이은 것, 작업높이보다 짧은 섬유로프나 안전대 섬유벨트는 달비계에 쓰면 안 됩니다.
      questions:
        - 달비계 로프 두 개를 이어서 써도 되나요?
        - 작업용 섬유로프 폐기 기준
        - 타는 줄이 바닥까지 안 닿는데 내려가래
        - 가닥이 끊어진 밧줄로 줄 타도 돼?
        - 외벽 로프가 삭고 보풀이 심해요
        - 로프공 줄은 어떤 상태면 버려야 합니까
        - 짧은 로프 매듭지어 연장해도 되나
    zh:
      topic: 不能用的吊绳
      summary: 断股的、严重损伤或腐蚀的、由2根以上接起来的、比作业高度短的纤维绳或安全带的纤维带，不得用于悬吊脚手架。
      questions:
        - 吊板的绳子两根接起来能用吗
        - 作业绳 报废
        - 绳子够不到地面还叫我下
        - 断了股的大绳还能吊人吗
        - 外墙吊绳糟了起毛很厉害
        - 短绳打个结加长下绳行吗
    en:
      topic: Ropes banned on hanging scaffolds
      summary: Fiber ropes or fiber harness belts that have a broken strand, are badly damaged or corroded, are 2 or more joined together, or are shorter than the work height must not be used on a hanging scaffold.
      questions:
        - can I join two ropes for a bosun's chair
        - discard work rope
        - rope does not reach the ground but they say go down
        - can I hang on a rope with a broken strand
        - my facade rope is rotten and badly frayed
        - knot a short rope to make it longer for rope work?
  - cite: 제63조제2항제10호
    answer: 안전대를 착용하도록 하고 근로자가 착용한 안전줄을 달비계의 구명줄에 체결(締結)하도록 할 것
    asked: often
    ko:
      topic: 로프 작업 구명줄
      summary: 작업의자형 달비계에는 구명줄을 설치하고, 근로자는 안전대를 착용해 그 구명줄에 걸어야 합니다.
      questions:
        - 로프 작업할 때 구명줄을 따로 설치해야 하나요?
        - 달비계 수직구명줄 의무
        - 줄 하나만 타고 외벽 칠해도 돼?
        - 보조 로프 없이 외줄로 내려가래요
        - 젠다이 탈 때 안전벨트 차야 합니까
        - 로프공 코브라 어디에 걸어
        - 외벽 청소 생명줄 꼭 내려야 하나
        - 줄 탈 때 두 줄 써야 하는 거 맞아요?
        - 작업의자 앉으면 안전대 안 해도 되나
        - 외벽 실리콘 로프 작업 추락방지대 체결
    zh:
      topic: 吊绳作业的救生绳
      summary: 座板式悬吊脚手架必须设置救生绳，工人必须系上安全带并挂在该救生绳上。
      questions:
        - 吊绳作业要另外放救生绳吗
        - 蜘蛛人 副绳
        - 只用一根绳刷外墙行吗
        - 没有安全绳就叫我单绳下去
        - 坐吊板要系安全带吗
        - 下绳时自锁器挂在哪根绳上
        - 一根绳能下吗
        - 要副绳吗
        - 下吊要几根绳
        - 吊板没保险绳
        - 下绳要安全带吗
    en:
      topic: Lifeline for rope work
      summary: A chair-type hanging scaffold must have a lifeline, and the worker must wear a safety harness and hook it to that lifeline.
      questions:
        - do I need a separate lifeline for rope work
        - bosun chair lifeline
        - can I paint the outside wall on just one rope
        - they tell me to go down with no backup line
        - must I wear a harness on the rope seat
        - where does my rope grab go when I hang in the chair
        - only one rope ok?
        - rope work need two rope?
        - rope chair no lifeline
        - rope work need belt?
        - hanging chair no second rope
  - cite: 제64조
    answer: 작업을 시작하기 전에 그 달비계에 대하여 제58조 각 호의 사항을 점검하고 이상을 발견하면 즉시 보수하여야 한다
    asked: rarely
    ko:
      topic: 달비계 작업 전 점검
      summary: 달비계는 작업을 시작하기 전에 점검하고, 이상을 발견하면 즉시 보수해야 합니다.
      questions:
        - 달비계는 언제 점검해야 하나요?
        - 달비계 점검 시기
        - 줄 타기 전에 매번 확인해야 돼?
        - 어제 걸어둔 로프 의자 그대로 타도 되나요
        - 달비계 점검에서 이상 나오면 어떻게 합니까
        - 매달린 비계 사전 점검 의무
        - 젠다이 작업 전 검사 안 해도 되나
    zh:
      topic: 悬吊架作业前检查
      summary: 悬吊脚手架必须在开始作业前检查，发现异常必须立即修理。
      questions:
        - 悬吊脚手架什么时候检查
        - 吊板 班前 检查
        - 每次下绳前都要查吗
        - 昨天挂好的座板今天直接上行吗
        - 悬吊架查出毛病怎么办
    en:
      topic: Checking a hanging scaffold before work
      summary: A hanging scaffold must be checked before work starts, and any fault found must be repaired at once.
      questions:
        - when must a hanging scaffold be checked
        - rope chair inspection
        - do I check every time before going on the ropes
        - can I just get on the rope seat we left up yesterday
        - found a fault on the suspended scaffold what now
  - cite: 제65조
    answer: 하중에 충분히 견딜 수 있도록 조치하여야 한다
    asked: rarely
    ko:
      topic: 달대비계 강도
      summary: 달대비계를 조립해 쓸 때는 하중을 충분히 견딜 수 있게 조치해야 합니다.
      questions:
        - 달대비계 설치 기준이 있나요?
        - 달대비계 하중
        - 철골 보에 매단 작업대 얼마나 튼튼해야 돼?
        - 빔에 거는 달대 발판이 약해 보여요
        - 철골 용접용 달대비계 조건
        - 달대비계 조립할 때 뭘 지킵니까
        - 철골에 걸어 쓰는 바구니 비계 강도
    zh:
      topic: 钢梁挂架的强度
      summary: 组装使用吊挂式脚手架（挂架）时，必须采取措施使其足以承受荷载。
      questions:
        - 钢结构挂架有什么要求
        - 挂架 承重
        - 挂在钢梁上的操作台要多结实
        - 工字钢上挂的焊接挂篮看着不牢
        - 组装钢梁吊挂架要注意什么
    en:
      topic: Strength of a beam-hung scaffold
      summary: When a beam-hung scaffold is assembled and used, measures must be taken so it can fully bear the load.
      questions:
        - any rule for a scaffold hung from steel beams
        - beam-hung scaffold load
        - how strong must a platform hooked on a girder be
        - welding basket hanging on the H-beam looks weak
        - what to follow when assembling a hung staging on steelwork
  - cite: 제66조
    answer: 높은 디딤판, 사다리 등을 사용하여 근로자에게 작업을 시켜서는 아니 된다
    asked: rarely
    ko:
      topic: 달비계 위 사다리 금지
      summary: 달비계나 달대비계 위에서 높은 디딤판이나 사다리를 놓고 작업하게 하면 안 됩니다.
      questions:
        - 달비계 위에 사다리를 놓아도 되나요?
        - 달대비계 디딤판 사용 금지
        - 매달린 발판에서 손이 안 닿아 우마 올리래
        - 달비계에서 통 밟고 올라서도 돼?
        - 곤돌라형 달비계 안에 받침대 놓고 작업
        - 달대비계 위 높은 발판 써도 됩니까
        - 매단 비계에서 사다리 타면 위반인가요
    zh:
      topic: 悬吊架上禁放梯子
      summary: 不得让工人在悬吊脚手架或吊挂式脚手架（挂架）上放置高踏台或梯子作业。
      questions:
        - 吊篮里能架梯子吗
        - 挂架 垫脚台
        - 悬挂平台上够不着叫我放马凳
        - 在悬吊架上踩个桶行吗
        - 吊篮里垫高了干活算违规吗
    en:
      topic: No ladder on a hanging scaffold
      summary: Workers must not be made to work from a high step or ladder placed on a hanging scaffold or a beam-hung scaffold.
      questions:
        - can I put a ladder on a hanging scaffold
        - step stool in gondola
        - cannot reach from the suspended platform, they say use a trestle
        - can I stand on a bucket in the gondola scaffold
        - is a high step on a beam-hung platform allowed
