law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제63조제1항제1호
    answer: 다음 각 목의 어느 하나에 해당하는 와이어로프를 달비계에 사용해서는 아니 된다
    asked: often
    ko:
      topic: 와이어로프 폐기 기준
      summary: 이음매가 있거나, 한 꼬임의 소선이 10퍼센트 이상 끊어졌거나(비자전로프는 별도 기준), 지름이 7퍼센트 넘게 줄었거나, 꼬였거나, 심하게 변형·부식됐거나, 열·전기충격으로 손상된 와이어로프는 쓰면 안 됩니다. 달비계 기준이며 양중기에도 준용됩니다.
      questions:
        - 와이어로프 폐기 기준은 무엇인가요?
        - 와이어 언제 갈아야 돼?
        - 못 쓰는 와이어로프
        - 크레인 와이어 교체 기준
        - 줄걸이 와이어 녹 심한데 써도 되나
        - 와이야 상태 불량 판단
        - 곤돌라 와이어 사용금지 조건
        - 와이어 찌그러지고 납작해졌어요
        - 인양 와이어 버리는 기준
        - 쇠줄 낡았는데 계속 쓰래요
    zh:
      topic: 钢丝绳报废标准
      summary: 有接头、一股中钢丝断了10%以上（不旋转钢丝绳另有标准）、直径减小超过7%、扭结、严重变形或腐蚀、因热或电击而损伤的钢丝绳，不得使用。这是悬吊脚手架的标准，也适用于起重机械。
      questions:
        - 钢丝绳的报废标准是什么
        - 钢丝绳 报废
        - 吊车的钢丝绳什么时候该换
        - 吊东西的油丝绳锈得厉害还能用吗
        - 钢丝绳被压扁变形了
        - 吊篮钢丝绳什么情况不能用
        - 钢丝绳啥时换
        - 钢丝绳断丝了
        - 钢丝绳生锈了
        - 钢丝绳打结了
        - 旧钢丝绳能用吗
    en:
      topic: When to discard wire rope
      summary: Wire rope must not be used if it has a joint, has 10 percent or more of the wires in one strand broken (non-rotating rope has a separate standard), has lost more than 7 percent of its diameter, is kinked, is badly deformed or corroded, or is damaged by heat or electric shock. This is the standard for hanging scaffolds and also applies to lifting machines.
      questions:
        - when must wire rope be thrown away
        - wire rope discard
        - when do we change the crane cable
        - wire sling is very rusty can I use it
        - cable is crushed flat
        - what makes a gondola wire unusable
        - wire rope when change
        - wire rope broken use ok?
        - crane wire rust
        - steel rope twist ok?
        - old wire rope ok?
  - cite: 제63조제1항제1호나목
    answer: 10퍼센트 이상
    asked: sometimes
    ko:
      topic: 와이어 소선 끊어짐
      summary: 한 꼬임에서 소선이 10퍼센트 이상 끊어진 와이어로프는 달비계·양중기에 쓸 수 없습니다. 비자전로프는 호칭지름 6배 길이 안에 4개 이상 또는 30배 길이 안에 8개 이상 끊어지면 못 씁니다.
      questions:
        - 와이어로프 소선이 몇 퍼센트 끊어지면 폐기하나요?
        - 와이어 가시 일어났는데 써도 돼?
        - 소선 단선 기준
        - 와이어 몇 가닥 터지면 교체
        - 비자전로프 단선 개수
        - 와이야 실밥 터져 손 찔려요
        - 스트랜드 철선 끊김 한도
    zh:
      topic: 钢丝绳断丝
      summary: 一股中钢丝断了10%以上的钢丝绳，不得用于悬吊脚手架和起重机械。不旋转钢丝绳在公称直径6倍的长度内断4根以上，或在30倍的长度内断8根以上时，不得使用。
      questions:
        - 钢丝绳断丝百分之几要报废
        - 钢丝绳 断丝
        - 油丝绳起毛刺扎手还能用吗
        - 钢丝断几根就得换
        - 不旋转钢丝绳允许断多少丝
    en:
      topic: Broken wires in wire rope
      summary: Wire rope with 10 percent or more of the wires in one strand broken cannot be used on hanging scaffolds or lifting machines. Non-rotating rope cannot be used if 4 or more wires are broken within a length of 6 times its nominal diameter, or 8 or more within a length of 30 times.
      questions:
        - what percent of broken wires means scrapping the rope
        - broken wires limit
        - cable has spikes that prick my hand can I use it
        - how many snapped wires in a strand before we change it
        - broken wire count for non-rotating rope
  - cite: 제63조제1항제1호다목
    answer: 지름의 감소가 공칭지름의 7퍼센트를 초과하는 것
    asked: sometimes
    ko:
      topic: 와이어 지름 감소
      summary: 지름이 공칭지름보다 7퍼센트 넘게 줄어든 와이어로프는 달비계·양중기에 쓸 수 없습니다.
      questions:
        - 와이어로프 지름이 얼마나 줄면 폐기하나요?
        - 와이어 가늘어졌는데 써도 돼?
        - 와이어 마모 한도
        - 20mm 와이어가 18mm 나와요
        - 공칭지름 감소 몇 프로
        - 노기스로 잰 와이어 굵기 기준
        - 와이어 닳아서 직경 줄음
    zh:
      topic: 钢丝绳直径减小
      summary: 直径比公称直径减小超过7%的钢丝绳，不得用于悬吊脚手架和起重机械。
      questions:
        - 钢丝绳直径细了多少要报废
        - 钢丝绳 磨损 直径
        - 油丝绳磨细了还能用吗
        - 20毫米的钢丝绳量出来只有18
        - 卡尺量钢丝绳比公称直径小百分之几不行
    en:
      topic: Wire rope diameter loss
      summary: Wire rope whose diameter is reduced by more than 7 percent from its nominal diameter cannot be used on hanging scaffolds or lifting machines.
      questions:
        - how much diameter loss before wire rope is scrapped
        - wire rope wear
        - cable has got thinner can I still use it
        - 20 mm wire now measures 18 mm
        - caliper shows the rope under nominal size what is the limit
  - cite: 제63조제1항제1호라목
    answer: 꼬인 것
    asked: sometimes
    ko:
      topic: 꼬인 와이어(킹크)
      summary: 꼬인 와이어로프는 달비계·양중기에 쓸 수 없습니다.
      questions:
        - 꼬인 와이어로프를 써도 되나요?
        - 킹크 난 와이어 펴서 쓰면 돼?
        - 와이어 킹크
        - 와이어가 돼지꼬리처럼 말렸어요
        - 꺾여 꼬인 와이야 재사용
        - 와이어 비틀려 고리 생김
        - 꼬임 먹은 줄걸이 와이어
    zh:
      topic: 扭结的钢丝绳
      summary: 扭结的钢丝绳不得用于悬吊脚手架和起重机械。
      questions:
        - 扭结的钢丝绳能用吗
        - 钢丝绳 扭结
        - 打了死弯的钢丝绳掰直再用行吗
        - 油丝绳卷得像猪尾巴
        - 吊索钢丝绳拧成麻花了
    en:
      topic: Kinked wire rope
      summary: Kinked wire rope cannot be used on hanging scaffolds or lifting machines.
      questions:
        - can I use a kinked wire rope
        - wire rope kink
        - ok to straighten a kinked cable and reuse it
        - wire is curled like a pig tail
        - wire sling is twisted into a loop
  - cite: 제63조제1항제1호가목
    answer: 이음매가 있는 것
    asked: rarely
    ko:
      topic: 이은 와이어 금지
      summary: 이음매가 있는 와이어로프는 달비계·양중기에 쓸 수 없습니다.
      questions:
        - 와이어로프를 이어서 써도 되나요?
        - 와이어 짧아서 클립으로 연결해도 돼?
        - 이음매 있는 와이어
        - 끊어진 와이야 이어 쓰기
        - 윈치 와이어 중간에 이은 자리 있어요
        - 와이어 두 개 엮어서 연장
        - 곤돌라 와이어 이음
    zh:
      topic: 禁用有接头的钢丝绳
      summary: 有接头的钢丝绳不得用于悬吊脚手架和起重机械。
      questions:
        - 钢丝绳能接起来用吗
        - 钢丝绳 接头
        - 钢丝绳太短用绳卡接长行吗
        - 断了的油丝绳接上再吊
        - 卷扬机钢丝绳中间有接过的地方
    en:
      topic: No joined wire rope
      summary: Wire rope with a joint cannot be used on hanging scaffolds or lifting machines.
      questions:
        - can I join wire ropes together
        - joined wire rope
        - cable is too short can I extend it with clips
        - reconnect a snapped wire and keep lifting
        - winch cable has a joint in the middle
  - cite: 제63조제1항제2호
    answer: 달기 체인의 길이가 달기 체인이 제조된 때의 길이의 5퍼센트를 초과한 것
    asked: sometimes
    ko:
      topic: 달기 체인 폐기 기준
      summary: 제조 때보다 길이가 5퍼센트 넘게 늘었거나, 링 단면지름이 10퍼센트 넘게 줄었거나, 균열·심한 변형이 있는 달기 체인은 달비계·양중기에 쓸 수 없습니다.
      questions:
        - 달기 체인 폐기 기준은 무엇인가요?
        - 체인슬링 늘어났는데 써도 돼?
        - 인양 체인 몇 프로 늘면 교체
        - 줄걸이 쇠사슬 고리 닳음
        - 양중 체인 링 마모
        - 체인 슬링에 금 갔어요
        - 크레인 체인 사용금지
    zh:
      topic: 吊链报废标准
      summary: 长度比制造时伸长超过5%、链环截面直径减小超过10%，或有裂纹、严重变形的吊链，不得用于悬吊脚手架和起重机械。
      questions:
        - 起重吊链的报废标准是什么
        - 链条吊索 报废
        - 吊装链条拉长了还能用吗
        - 吊链伸长百分之几要换
        - 吊车用的铁链环磨细了
        - 链条索具有裂纹
    en:
      topic: When to discard lifting chain
      summary: A lifting chain that has stretched more than 5 percent from its length when made, has lost more than 10 percent of its link cross-section diameter, or has cracks or severe deformation cannot be used on hanging scaffolds or lifting machines.
      questions:
        - when must a lifting chain be scrapped
        - chain sling discard
        - chain sling is stretched can I use it
        - what percent stretch before changing a rigging chain
        - links on the crane chain are worn
        - crack in the chain sling
  - cite: 제169조
    answer: 섬유로프 사용에 관하여는 제63조제2항제9호를 준용한다
    asked: often
    ko:
      topic: 슬링벨트·섬유로프 폐기
      summary: 양중기에 쓰는 섬유로프에는 달비계 섬유로프의 사용금지 기준이 그대로 적용됩니다. 꼬임이 끊어진 것, 심하게 손상·부식된 것, 이어 붙인 것 등은 쓰면 안 됩니다.
      questions:
        - 슬링벨트 폐기 기준은 무엇인가요?
        - 실링바 찢어졌는데 써도 돼?
        - 슬링바 교체 기준
        - 벨트슬링 옆이 터졌어요
        - 양중용 섬유로프 사용금지
        - 끊어진 슬링 묶어서 인양
        - 웹슬링 해지고 보풀 심함
        - 크레인 바 낡았는데 그냥 걸래요
        - 라운드슬링 속심 보여요
        - 밧줄 삭은 걸로 자재 떠도 됩니까
    zh:
      topic: 吊带、纤维绳报废
      summary: 用于起重机械的纤维绳，同样适用悬吊脚手架纤维绳的禁用标准。断股的、严重损伤或腐蚀的、接起来的等，不得使用。
      questions:
        - 吊带的报废标准是什么
        - 吊装带 更换
        - 吊带撕开口子了还能用吗
        - 扁吊带边上崩开了
        - 断了的吊带打个结再吊行吗
        - 吊车的布带磨烂了还叫我挂
        - 吊带破了
        - 吊带啥时换
        - 旧吊带能用吗
        - 两根吊带能接吗
        - 吊带起毛了
    en:
      topic: When to discard slings and fiber rope
      summary: Fiber rope used on lifting machines falls under the same bans as fiber rope for hanging scaffolds. Rope that has a broken strand, is badly damaged or corroded, is joined together, or the like must not be used.
      questions:
        - when must a sling belt be thrown away
        - web sling discard
        - lifting strap is torn can I use it
        - side of the belt sling has split
        - can we knot a snapped sling and lift
        - crane strap is badly frayed but they say hook it up
        - sling belt torn
        - sling belt when change
        - old sling use ok?
        - crane belt little cut ok?
        - tie two sling belt ok?
  - cite: 제163조제1항
    answer: 달기구 절단하중의 값을 그 달기구에 걸리는 하중의 최대값으로 나눈 값
    asked: sometimes
    ko:
      topic: 달기구 안전계수
      summary: 안전계수는 절단하중을 최대 하중으로 나눈 값입니다. 사람이 타는 운반구용 와이어·체인은 10, 화물을 직접 지지하는 와이어·체인은 5, 훅·샤클·클램프·리프팅 빔은 3, 그 밖은 4 이상이어야 합니다.
      questions:
        - 달기구 안전계수는 어떻게 계산하나요?
        - 안전계수 뜻
        - 줄걸이 용구 안전율 표
        - 절단하중 나누기 사용하중
        - 양중 도구별 안전율 알려줘
        - 파단하중이랑 안전율 관계
        - 그 밖의 달기구 안전계수
    zh:
      topic: 吊具的安全系数
      summary: 安全系数是破断荷载除以最大荷载所得的值。载人运载装置用的钢丝绳和链条必须在10以上，直接承受货物的钢丝绳和链条在5以上，吊钩、卸扣、夹具、吊梁在3以上，其他在4以上。
      questions:
        - 吊具的安全系数怎么算
        - 安全系数 含义
        - 各种吊索具的安全系数一览
        - 破断拉力和安全系数是什么关系
        - 其他吊具的安全系数是多少
    en:
      topic: Safety factors for lifting gear
      summary: The safety factor is the breaking load divided by the maximum load. It must be 10 or more for wires and chains for carriers that people ride in, 5 or more for wires and chains that directly support cargo, 3 or more for hooks, shackles, clamps and lifting beams, and 4 or more for others.
      questions:
        - how do I calculate the safety factor of lifting gear
        - safety factor meaning
        - table of safety factors for each rigging item
        - breaking load divided by working load
        - safety factor for other lifting gear
  - cite: 제163조제1항제1호
    answer: 10 이상
    asked: sometimes
    ko:
      topic: 사람 타는 와이어 안전계수
      summary: 사람이 타는 운반구를 지지하는 달기와이어로프나 달기체인은 안전계수가 10 이상이어야 합니다.
      questions:
        - 사람이 타는 운반구 와이어의 안전계수는 얼마인가요?
        - 탑승용 와이어 안전율
        - 곤돌라 와이어 몇 배 견뎌야 돼
        - 맨바스켓 줄 안전계수
        - 사람 태우는 건데 안전율 5면 되나
        - 인원 탑승 케이지 체인 강도
        - 근로자 탑승 달기와이어
    zh:
      topic: 载人钢丝绳的安全系数
      summary: 支承载人运载装置的起吊钢丝绳或吊链，安全系数必须在10以上。
      questions:
        - 载人吊笼的钢丝绳安全系数是多少
        - 载人 钢丝绳 系数
        - 坐人的吊篮钢丝绳要扛几倍
        - 吊人用安全系数5够吗
        - 上人的吊筐链条要多大强度
    en:
      topic: Safety factor for wires carrying people
      summary: A lifting wire rope or lifting chain that supports a carrier that people ride in must have a safety factor of 10 or more.
      questions:
        - safety factor for wire that carries people
        - man basket wire
        - how many times the load must a gondola cable hold with workers in it
        - is factor 5 enough for lifting people
        - chain strength for a personnel cage
  - cite: 제163조제1항제2호
    answer: 5 이상
    asked: often
    ko:
      topic: 화물용 와이어 안전계수
      summary: 화물 하중을 직접 지지하는 달기와이어로프나 달기체인은 안전계수가 5 이상이어야 합니다.
      questions:
        - 화물용 와이어로프 안전계수는 얼마인가요?
        - 와이어 안전율
        - 줄걸이 와이어 몇 배 버텨야 돼?
        - 2톤 들려면 와이어 파단하중 얼마
        - 인양 체인 안전계수
        - 크레인 와이어 안전율 4면 되나
        - 자재 뜨는 와이야 강도 기준
        - 양중 와이어 안전율 5 맞아요?
        - 짐 매다는 와이어 여유 배수
        - 와이어슬링 안전계수
    zh:
      topic: 吊货钢丝绳的安全系数
      summary: 直接承受货物荷载的起吊钢丝绳或吊链，安全系数必须在5以上。
      questions:
        - 吊货的钢丝绳安全系数是多少
        - 钢丝绳 安全系数
        - 吊材料的油丝绳要扛几倍
        - 吊2吨钢丝绳破断拉力得多大
        - 起吊链条的安全系数要多少
        - 吊车钢丝绳系数4行不行
        - 钢丝绳系数多少
        - 吊索要几倍
        - 吊链系数多少
        - 钢丝绳5倍够吗
        - 钢丝绳要多结实
    en:
      topic: Safety factor for cargo wires
      summary: A lifting wire rope or lifting chain that directly supports the load of cargo must have a safety factor of 5 or more.
      questions:
        - what safety factor for wire rope lifting cargo
        - wire rope safety factor
        - how many times the load must a wire sling hold
        - what breaking load do I need to lift 2 tons
        - safety factor of a chain for hoisting material
        - is factor 4 ok for crane wire
        - wire safety factor how much
        - lifting wire how strong
        - wire rope how many times
        - chain safety number
        - wire factor 5 ok?
  - cite: 제163조제1항제3호
    answer: "훅, 샤클, 클램프, 리프팅 빔의 경우: 3 이상"
    asked: sometimes
    ko:
      topic: 훅·샤클 안전계수
      summary: 훅, 샤클, 클램프, 리프팅 빔은 안전계수가 3 이상이어야 합니다.
      questions:
        - 샤클 안전계수는 얼마인가요?
        - 후크 안전율
        - 인양 클램프 몇 배 견뎌야 돼
        - 리프팅빔 안전계수
        - 샤클 강도 기준
        - 스프레더 바 안전율
        - 하카 안전율 얼마
    zh:
      topic: 吊钩、卸扣的安全系数
      summary: 吊钩、卸扣、夹具、吊梁的安全系数必须在3以上。
      questions:
        - 卸扣的安全系数是多少
        - 吊钩 安全系数
        - 起吊夹钳要扛几倍
        - 平衡梁的安全系数要多大
        - 卡环的强度有什么标准
    en:
      topic: Safety factor for hooks and shackles
      summary: Hooks, shackles, clamps and lifting beams must have a safety factor of 3 or more.
      questions:
        - what is the safety factor for a shackle
        - hook safety factor
        - how many times the load must a lifting clamp hold
        - spreader bar safety margin
        - how strong must a lifting beam be
  - cite: 제163조제2항
    answer: 최대허용하중 등의 표식이 견고하게 붙어 있는 것을 사용
    asked: sometimes
    ko:
      topic: 달기구 하중 표식
      summary: 달기구는 최대허용하중 등의 표식이 견고하게 붙어 있는 것을 써야 합니다.
      questions:
        - 라벨이 떨어진 슬링벨트를 써도 되나요?
        - 실링바 택 없는데 괜찮아?
        - 달기구 허용하중 표시
        - 샤클에 톤수 각인 안 보여요
        - 슬링 꼬리표 지워짐
        - WLL 표시 없는 줄걸이
        - 몇 톤짜리인지 모르는 와이어 써도 돼?
    zh:
      topic: 吊具的荷载标识
      summary: 必须使用牢固附有最大允许荷载等标识的吊具。
      questions:
        - 标签掉了的吊带能用吗
        - 吊具 载荷 标牌
        - 卸扣上的吨位钢印看不清
        - 吊装带的标磨没了有没有事
        - 不知道几吨的钢丝绳能拿来吊吗
    en:
      topic: Load tags on lifting gear
      summary: You must use lifting gear that has a marking, such as the maximum allowed load, firmly attached.
      questions:
        - can I use a sling belt with the label gone
        - sling WLL tag
        - cannot read the tonnage stamp on the shackle
        - tag on the lifting strap is rubbed off
        - ok to use a wire sling if nobody knows its rating
  - cite: 제165조제1항
    answer: 반드시 기계적인 방법으로 절단하여야 하며
    asked: sometimes
    ko:
      topic: 와이어 절단 방법
      summary: 양중용구를 만들 와이어로프는 반드시 기계적인 방법으로 잘라야 하고, 가스용단처럼 열로 자르면 안 됩니다.
      questions:
        - 와이어로프를 산소로 잘라도 되나요?
        - 줄걸이 와이어 뭘로 잘라
        - 와이어 가스 절단 금지
        - 용접기로 와이야 끊어서 슬링 만들기
        - 와이어 커터 써야 돼?
        - 토치로 자른 와이어
        - 양중용 와이어 재단 방법
    zh:
      topic: 钢丝绳的切断方法
      summary: 用来制作起重用具的钢丝绳必须用机械方法切断，不得像气割那样用热切断。
      questions:
        - 钢丝绳能用氧气割吗
        - 钢丝绳 切断 方法
        - 做吊索的油丝绳用什么截
        - 拿电焊把钢丝绳烧断做索具行吗
        - 截钢丝绳必须用断绳钳吗
    en:
      topic: How to cut wire rope
      summary: Wire rope for making lifting gear must always be cut by a mechanical method, and must not be cut with heat such as gas cutting.
      questions:
        - can I cut wire rope with an oxy torch
        - cutting wire rope
        - what do I cut sling cable with
        - burn through the wire with a welder to make a sling
        - do I have to use a cable cutter
  - cite: 제165조제2항
    answer: 열영향을 받은 와이어로프를 사용해서는 아니 된다
    asked: rarely
    ko:
      topic: 열 받은 와이어
      summary: 아크, 불꽃, 뜨거운 부분에 닿아 열 영향을 받은 와이어로프는 쓰면 안 됩니다.
      questions:
        - 용접 아크가 튄 와이어를 써도 되나요?
        - 와이어에 스파크 자국 있어요
        - 불에 그을린 와이어로프
        - 와이어로 어스 먹었는데 괜찮아?
        - 열 먹어 변색된 와이야
        - 절단 불꽃 맞은 줄걸이
        - 와이어 열손상
    zh:
      topic: 受过热的钢丝绳
      summary: 接触电弧、火焰或高温部位而受到热影响的钢丝绳，不得使用。
      questions:
        - 被电焊弧打过的钢丝绳能用吗
        - 钢丝绳 烧伤
        - 钢丝绳上有打火的痕迹
        - 被火烤变色的油丝绳
        - 钢丝绳当了焊机地线打了火还行吗
    en:
      topic: Heat-affected wire rope
      summary: Wire rope that has been affected by heat from touching an arc, a flame or a hot part must not be used.
      questions:
        - can I use a wire rope hit by a welding arc
        - wire rope heat damage
        - there are spark marks on the cable
        - wire sling is scorched and discolored
        - welding earth arced through the wire is it ok
  - cite: 제168조제1항
    answer: 변형되어 있는 것 또는 균열이 있는 것
    asked: sometimes
    ko:
      topic: 변형된 훅·샤클
      summary: 변형되거나 균열이 있는 훅, 샤클, 클램프, 링은 크레인 줄걸이 용구로 쓰면 안 됩니다.
      questions:
        - 휘어진 샤클을 써도 되나요?
        - 샤클 핀 굽었는데 괜찮아?
        - 훅 샤클 폐기 기준
        - 인양 클램프에 금 갔어요
        - 벌어진 줄걸이 고리
        - 마스터링 늘어나 찌그러짐
        - 샥클 크랙 있는데 쓰래요
    zh:
      topic: 变形的吊钩、卸扣
      summary: 变形或有裂纹的吊钩、卸扣、夹具、吊环，不得用作起重机的吊挂用具。
      questions:
        - 弯了的卸扣能用吗
        - 吊钩 卸扣 报废
        - 卡环的销子弯了有没有事
        - 起吊夹钳裂了
        - 吊环拉变形了还叫我用
    en:
      topic: Deformed hooks and shackles
      summary: Hooks, shackles, clamps and rings that are deformed or cracked must not be used as crane rigging gear.
      questions:
        - can I use a bent shackle
        - cracked hook shackle
        - shackle pin is bent is it ok
        - lifting clamp has a crack
        - master link is pulled out of shape but they say use it
  - cite: 제168조제3항
    answer: 자체 제작한 중량물 취급용구에 대하여 비파괴시험을 하여야 한다
    asked: sometimes
    ko:
      topic: 자체 제작 인양용구
      summary: 중량물 취급용구는 안전성 시험을 거쳐 안전율 3 이상인 것을 사서 쓰거나, 직접 만들었다면 비파괴시험을 해야 합니다.
      questions:
        - 현장에서 만든 인양고리를 써도 되나요?
        - 철근 구부려 만든 후크로 양중
        - 자작 인양 지그 비파괴검사
        - 용접해서 만든 인양함 써도 돼?
        - 사제 리프팅 러그
        - 직접 제작한 달기구 시험
        - 공장에서 짠 양중 박스 검사 받아야 하나
    zh:
      topic: 自制吊具
      summary: 重物搬运用具必须购买使用经过安全性试验、安全系数在3以上的产品；如果是自己制作的，必须进行无损检测。
      questions:
        - 现场自己做的吊环能用吗
        - 自制吊具 探伤
        - 用钢筋弯的钩子吊东西
        - 自己焊的吊料斗能用吗
        - 自制吊耳要不要做检测
    en:
      topic: Homemade lifting gear
      summary: Gear for handling heavy objects must be bought with a safety factor of 3 or more shown by safety testing, or, if you made it yourself, it must have a non-destructive test.
      questions:
        - can we use a lifting eye made on site
        - homemade lifting gear
        - hoisting with a hook bent from rebar
        - can I use a lifting box we welded ourselves
        - does a self-made lug or jig need NDT
  - cite: 제170조제1항
    answer: 그 양단에 훅ㆍ샤클ㆍ링 또는 고리를 구비한 것
    asked: rarely
    ko:
      topic: 줄걸이 양끝 고리
      summary: 엔드리스가 아닌 와이어로프나 달기 체인은 양끝에 훅, 샤클, 링 또는 고리가 있어야 크레인 줄걸이로 쓸 수 있습니다.
      questions:
        - 끝에 고리가 없는 와이어로 줄걸이해도 되나요?
        - 생와이어 그냥 묶어서 떠도 돼?
        - 줄걸이 와이어 양단 처리
        - 체인 매듭지어 인양
        - 와이어 한쪽만 아이 있음
        - 고리 없는 쇠사슬 크레인에 걸기
        - 슬링 끝단 링 필요해?
    zh:
      topic: 吊索两端的环扣
      summary: 不是闭合环形的钢丝绳或吊链，两端必须有吊钩、卸扣、吊环或环眼，才可以用作起重机吊索。
      questions:
        - 头上没有环的钢丝绳能当吊索吗
        - 吊索 两端 环眼
        - 光钢丝绳直接捆上就吊行吗
        - 链条打个结挂吊车
        - 钢丝绳只有一头有绳扣
    en:
      topic: Eyes at both ends of a sling
      summary: A wire rope or lifting chain that is not endless may be used as a crane sling only if it has a hook, shackle, ring or eye at both ends.
      questions:
        - can I sling with a wire that has no loop at the end
        - sling end fittings
        - just tie plain cable around the load and lift?
        - knotting a chain to hang it on the crane
        - wire has an eye on only one end
  - cite: 제170조제2항
    answer: 모든 꼬임을 3회 이상 끼워 짠 후
    asked: rarely
    ko:
      topic: 와이어 고리 만드는 법
      summary: 와이어 고리는 꼬아넣기, 압축멈춤 또는 그 이상 힘을 내는 방법으로 만듭니다. 꼬아넣기는 모든 꼬임을 3회 이상 끼워 짠 뒤 소선 절반을 잘라내고 2회 이상(4회 이상 짰으면 1회 이상) 더 짜야 합니다.
      questions:
        - 아이 스플라이스는 몇 번 끼워야 하나요?
        - 와이어 사쓰마 몇 번 넣어
        - 와이어 고리 가공 기준
        - 꼬아넣기 횟수
        - 와이어 눈 직접 엮어도 돼?
        - 압착 슬리브 고리 괜찮나
        - 와이어 아이 만들기
    zh:
      topic: 钢丝绳环眼的做法
      summary: 钢丝绳环眼要用插编、压接或强度不低于这些的方法制作。插编时，必须把所有绳股穿插3次以上，然后剪去一半钢丝，再穿插2次以上（已穿插4次以上的，再穿插1次以上）。
      questions:
        - 钢丝绳绳扣要插几道
        - 钢丝绳 插编 次数
        - 油丝绳的扣能自己编吗
        - 铝套压制的绳环可以吗
        - 钢丝绳环眼怎么做才合格
    en:
      topic: Making an eye in wire rope
      summary: A wire rope eye is made by splicing, by compression fastening, or by a method at least as strong. For splicing, all strands must be tucked 3 or more times, then half of the wires are cut off and it must be tucked 2 or more times more (1 or more times if it was already tucked 4 or more times).
      questions:
        - how many tucks for an eye splice
        - wire rope splice
        - can I braid the loop on a cable myself
        - is a pressed sleeve eye ok
        - right way to make a loop at the end of a wire sling
  - cite: "별표 3#8-양중기의-와이어로프ㆍ달기체인ㆍ섬유로프ㆍ섬유벨트"
    answer: 와이어로프등의 이상 유무
    asked: sometimes
    ko:
      topic: 줄걸이 용구 작업 전 점검
      summary: 줄걸이 작업을 시작하기 전에 와이어로프, 달기체인, 섬유로프·벨트, 훅·샤클·링의 이상 유무를 점검해야 합니다.
      questions:
        - 줄걸이 용구는 언제 점검하나요?
        - 슬링바 매일 확인해야 돼?
        - 줄걸이 작업 전 점검
        - 양중 전에 샤클 와이어 체크
        - 슬링벨트 점검 시기
        - 다마가케 도구 검사
        - 인양 시작 전 줄 상태 보기
    zh:
      topic: 吊索具作业前检查
      summary: 开始吊挂作业前，必须检查钢丝绳、吊链、纤维绳和纤维吊带、吊钩、卸扣、吊环有无异常。
      questions:
        - 吊索具什么时候检查
        - 索具 吊前 检查
        - 吊带每天都要看吗
        - 起吊前要查卸扣和钢丝绳吗
        - 司索工开工前要检查哪些工具
    en:
      topic: Checking rigging gear before work
      summary: Before slinging work starts, wire ropes, lifting chains, fiber ropes and belts, hooks, shackles and rings must be checked for faults.
      questions:
        - when do we inspect rigging gear
        - sling pre-use check
        - must I look at the lifting straps every day
        - check shackles and wires before the lift?
        - what does a rigger check before starting
  - cite: 제96조제2항제1호
    answer: 정격하중을 초과하여 사용하지 말 것
    asked: sometimes
    ko:
      topic: 체인블록 정격하중
      summary: 체인블록과 레버풀러는 정격하중을 넘겨 쓰면 안 됩니다.
      questions:
        - 체인블록 용량을 넘겨 써도 되나요?
        - 1톤 체인블럭으로 1.5톤 들어도 돼?
        - 레버블록 과부하
        - 짐부로꾸 톤수 초과
        - 레바블럭 정격하중
        - 체인블록으로 무거운 배관 억지로 올리기
        - 수동 호이스트 하중 한도
    zh:
      topic: 手拉葫芦的额定荷载
      summary: 手拉葫芦和手扳葫芦不得超过额定荷载使用。
      questions:
        - 手拉葫芦能超载用吗
        - 倒链 超载
        - 1吨的倒链吊1.5吨行吗
        - 手扳葫芦超过吨位了
        - 拿葫芦硬拉太重的管子
    en:
      topic: Chain block rated load
      summary: Chain blocks and lever pullers must not be used above their rated load.
      questions:
        - can I go over the capacity of a chain block
        - lever block overload
        - lift 1.5 tons with a 1 ton chain hoist?
        - forcing a too heavy pipe up with the chain fall
        - load limit on a manual hoist
  - cite: 제96조제2항제3호
    answer: 레버풀러의 레버에 파이프 등을 끼워서 사용하지 말 것
    asked: sometimes
    ko:
      topic: 레버풀러에 파이프 금지
      summary: 레버풀러 손잡이에 파이프 등을 끼워 쓰면 안 됩니다.
      questions:
        - 레버풀러에 파이프를 끼워 당겨도 되나요?
        - 레바블럭 안 당겨져서 단관 꽂았어요
        - 레버블록 손잡이 연장
        - 깔깔이 블록에 파이프 끼워도 돼?
        - 레버 호이스트 지렛대 덧대기
        - 레버풀러 힘 모자랄 때 연장대
        - 레바 자루에 쇠파이프
    zh:
      topic: 手扳葫芦禁止套管加力
      summary: 不得在手扳葫芦的手柄上套钢管等使用。
      questions:
        - 手扳葫芦能套钢管扳吗
        - 手扳葫芦 加力杆
        - 紧链器扳不动插了根架子管
        - 手扳葫芦的把手加长行吗
        - 劲不够在葫芦手柄上套铁管
    en:
      topic: No pipe on a lever puller
      summary: You must not put a pipe or the like on the handle of a lever puller.
      questions:
        - can I put a pipe on the lever puller to pull
        - lever hoist cheater bar
        - lever block would not move so I stuck a scaffold tube on
        - is extending the come-along handle ok
        - steel pipe on the ratchet hoist lever for more force
  - cite: 제96조제2항제2호
    answer: 훅을 대상물에 직접 걸지 말고 피벗클램프(pivot clamp)나 러그(lug)를 연결하여 사용할 것
    asked: rarely
    ko:
      topic: 레버풀러 훅 거는 법
      summary: 레버풀러 훅이 빠져 튕길 우려가 있으면 대상물에 직접 걸지 말고 피벗클램프나 러그를 연결해 써야 합니다.
      questions:
        - 레버풀러 훅을 철판에 바로 걸어도 되나요?
        - 레바블럭 고리 빔 날개에 걸고 당김
        - 레버블록 훅 튕김 방지
        - 레버풀러 러그 달아야 돼?
        - 피벗클램프 언제 써
        - 레버 훅이 자꾸 빠져요
        - 레바블록 갈고리 끝만 걸침
    zh:
      topic: 手扳葫芦吊钩的挂法
      summary: 手扳葫芦的吊钩有可能脱出弹起时，不得直接挂在对象物上，必须连接枢轴夹具或吊耳使用。
      questions:
        - 手扳葫芦的钩能直接挂钢板上吗
        - 手扳葫芦 脱钩
        - 钩子挂在钢梁翼缘上就拉
        - 用手扳葫芦要加吊耳吗
        - 什么时候要用枢轴夹具
        - 手扳葫芦只搭着钩尖老是崩出来
    en:
      topic: Hooking up a lever puller
      summary: If a lever puller's hook could slip off and spring back, it must not be hooked directly on the object; a pivot clamp or lug must be connected and used.
      questions:
        - can I hook a lever puller straight on a steel plate
        - lever hook slipping
        - pulling with the lever block hook on the beam flange
        - do I need a lug for the come-along
        - when to use a pivot clamp
  - cite: 제96조제2항제4호
    answer: 인양하중에 충분히 견디는 강도를 갖고, 정확히 지탱될 수 있는 곳에 걸어서 사용할 것
    asked: rarely
    ko:
      topic: 체인블록 거는 곳
      summary: 체인블록 상부 훅은 인양하중을 충분히 견디고 정확히 지탱되는 곳에 걸어야 합니다.
      questions:
        - 체인블록은 어디에 걸어야 하나요?
        - 체인블럭 배관에 매달아도 돼?
        - 체인블록 고정점
        - 전산볼트에 체인블럭 걸래요
        - 상부 훅 거는 위치
        - 반생으로 묶어 체인블록 달기
        - 체인블록 매다는 데가 약해 보여요
    zh:
      topic: 手拉葫芦的挂点
      summary: 手拉葫芦的上吊钩必须挂在足以承受起吊荷载、并能准确支承的地方。
      questions:
        - 手拉葫芦要挂在哪里
        - 倒链 挂点
        - 倒链能吊在管道上吗
        - 叫我把葫芦挂在丝杆上
        - 用铁丝绑着挂倒链行吗
        - 葫芦上钩挂的地方看着不结实
    en:
      topic: Where to hang a chain block
      summary: The top hook of a chain block must be hung where it can fully bear the lifting load and is properly supported.
      questions:
        - where should I hang a chain block
        - chain hoist anchor
        - can I hang the chain fall from a pipe
        - they say hook the chain block on a threaded rod
        - hanging the hoist with tie wire
        - spot for the top hook looks weak
  - cite: 제96조제2항제5호
    answer: 10퍼센트 이상 벌어진 것은 폐기할 것
    asked: sometimes
    ko:
      topic: 체인블록 훅 벌어짐
      summary: 체인블록·레버풀러 훅 입구가 제품사양서보다 10퍼센트 이상 벌어지면 폐기해야 합니다.
      questions:
        - 체인블록 훅이 얼마나 벌어지면 폐기하나요?
        - 레바블럭 갈고리 입 벌어졌어요
        - 훅 입구 벌어짐 한도
        - 체인블럭 후크 펴졌는데 써도 돼?
        - 훅 개구부 몇 프로
        - 레버풀러 훅 교체 기준
        - 벌어진 체인블록 고리 두드려 쓰기
    zh:
      topic: 手拉葫芦吊钩开口变大
      summary: 手拉葫芦、手扳葫芦的吊钩开口比产品规格书张开10%以上时，必须报废。
      questions:
        - 手拉葫芦的钩张开多少要报废
        - 倒链 钩口 张开
        - 手扳葫芦的钩子口变大了
        - 倒链钩拉直了还能用吗
        - 张口的葫芦钩敲回去再用行吗
    en:
      topic: Chain block hook opened up
      summary: If the hook opening of a chain block or lever puller has spread by 10 percent or more compared with the product specification, it must be discarded.
      questions:
        - how far can a chain block hook open before scrapping
        - hook throat opening
        - mouth of the lever block hook has spread
        - chain hoist hook is straightened can I use it
        - can I hammer an opened chain fall hook back
  - cite: 제96조제2항제8호
    answer: 체인의 길이가 체인이 제조된 때의 길이의 5퍼센트를 초과한 것
    asked: rarely
    ko:
      topic: 체인블록 체인 폐기
      summary: 체인블록·레버풀러의 체인은 변형·파손·부식·마모·균열이 있거나, 길이가 5퍼센트 넘게 늘었거나, 링 단면지름이 10퍼센트 넘게 줄었으면 쓰면 안 됩니다.
      questions:
        - 체인블록 체인은 언제 교체하나요?
        - 레바블럭 체인 녹슬었어요
        - 체인블럭 로드체인 늘어남
        - 레버풀러 사슬 마모 기준
        - 체인블록 줄 닳았는데 써도 돼?
        - 레버블록 체인 폐기
        - 체인블록 링 가늘어짐
    zh:
      topic: 手拉葫芦链条报废
      summary: 手拉葫芦、手扳葫芦的链条如有变形、破损、腐蚀、磨损、裂纹，或长度伸长超过5%，或链环截面直径减小超过10%，不得使用。
      questions:
        - 手拉葫芦的链条什么时候换
        - 倒链 链条 报废
        - 手扳葫芦链子生锈了
        - 倒链的起重链拉长了
        - 葫芦链环磨细了还能用吗
    en:
      topic: When to discard a chain block's chain
      summary: The chain of a chain block or lever puller must not be used if it is deformed, broken, corroded, worn or cracked, has stretched more than 5 percent in length, or has lost more than 10 percent of its link cross-section diameter.
      questions:
        - when do I replace the chain on a chain block
        - hoist load chain wear
        - lever block chain is rusty
        - load chain on the chain fall has stretched
        - come-along links are worn thin can I use it
  - cite: 제96조제1항
    answer: 제조 당시의 목적 외의 용도로 사용하도록 해서는 아니 된다
    asked: sometimes
    ko:
      topic: 공구 용도 외 사용 금지
      summary: 기계, 기구, 설비, 수공구는 만들어진 목적 외의 용도로 쓰면 안 됩니다.
      questions:
        - 공구를 원래 용도와 다르게 써도 되나요?
        - 그라인더에 목공 톱날 끼워 써도 돼?
        - 수공구 목적 외 사용
        - 스패너를 망치 대신
        - 드라이버로 정질하기
        - 핸드그라인더 뒤집어 고정해 톱으로 쓰래요
        - 연장 개조해서 딴 데 쓰기
    zh:
      topic: 禁止工具挪作他用
      summary: 机械、器具、设备、手工具不得用于其制造目的以外的用途。
      questions:
        - 工具能不按原来的用途用吗
        - 工具 挪作他用
        - 角磨机装木工锯片行吗
        - 拿扳手当锤子使
        - 用螺丝刀当凿子
        - 叫我把磨光机反过来固定当台锯
    en:
      topic: Use tools only for their purpose
      summary: Machines, implements, equipment and hand tools must not be used for anything other than the purpose they were made for.
      questions:
        - can I use a tool for something it was not made for
        - tool misuse
        - can I put a wood saw blade on a grinder
        - using a spanner as a hammer
        - screwdriver as a chisel ok?
        - they say clamp the grinder upside down and use it as a saw
  - cite: 제122조제1항
    answer: 지름이 5센티미터 이상인 것으로 한정한다
    asked: often
    ko:
      topic: 그라인더 덮개
      summary: 지름 5센티미터 이상의 회전하는 연삭숫돌이 위험을 줄 우려가 있으면 덮개를 설치해야 합니다.
      questions:
        - 그라인더에 덮개를 꼭 달아야 하나요?
        - 그라인다 커버 빼고 써도 돼?
        - 연삭기 덮개 기준
        - 4인치 핸드그라인더 카바 없음
        - 구석 갈려고 그라인더 보호덮개 뗐어요
        - 숫돌 지름 몇 센티부터 덮개
        - 고속절단기 숫돌 커버
        - 7인치 그라인더 안전커버 의무입니까
        - 구라인다 날 가리개
        - 커버 없는 그라인더 주면서 일하래요
    zh:
      topic: 角磨机防护罩
      summary: 直径5厘米以上的旋转砂轮有可能造成危险时，必须安装防护罩。
      questions:
        - 角磨机一定要装护罩吗
        - 砂轮 防护罩
        - 磨光机拆了罩子用行吗
        - 4寸手磨机没有罩
        - 为了磨墙角把角磨机的罩卸了
        - 砂轮直径几厘米起要装罩
        - 角磨机没罩
        - 角磨机罩能拆吗
        - 磨光机要罩吗
        - 砂轮没护罩
        - 手磨机不装罩行吗
    en:
      topic: Grinder guard
      summary: If a rotating grinding wheel 5 centimeters or more in diameter could cause danger, a guard must be installed.
      questions:
        - must a grinder have a guard
        - grinder cover
        - can I use the angle grinder with the cover off
        - 4 inch grinder has no guard
        - took the shield off the grinder to reach a corner
        - from what wheel size is a guard needed
        - grinder no cover ok?
        - grinder need cover?
        - remove grinder cover ok?
        - grinder cover broken
        - small grinder no guard
  - cite: 제122조제2항
    answer: 작업을 시작하기 전에는 1분 이상
    asked: sometimes
    ko:
      topic: 그라인더 작업 전 시운전
      summary: 연삭숫돌은 작업 시작 전에 1분 이상 시험운전해 이상이 없는지 확인해야 합니다.
      questions:
        - 그라인더는 작업 전에 몇 분 시운전하나요?
        - 그라인다 켜자마자 갈아도 돼?
        - 연삭기 시작 전 공회전
        - 아침에 그라인더 헛돌리기 시간
        - 숫돌 시험운전 1분
        - 그라인더 쓰기 전 점검
        - 연삭 작업 전 공운전 의무
    zh:
      topic: 角磨机作业前试运转
      summary: 砂轮必须在开始作业前试运转1分钟以上，确认没有异常。
      questions:
        - 角磨机干活前要试转几分钟
        - 砂轮机 开工 空转
        - 磨光机一开就磨行吗
        - 早上角磨机要先空转多久
        - 打磨前必须试机吗
    en:
      topic: Grinder test run before work
      summary: A grinding wheel must be test run for 1 minute or more before work starts to check that nothing is wrong.
      questions:
        - how many minutes to test run a grinder before work
        - grinder test run
        - can I grind right after switching it on
        - how long to spin the grinder free in the morning
        - must I idle the wheel before starting the job
  - cite: 제122조제2항
    answer: 연삭숫돌을 교체한 후에는 3분 이상 시험운전
    asked: sometimes
    ko:
      topic: 숫돌 교체 후 시운전
      summary: 연삭숫돌을 바꾼 뒤에는 3분 이상 시험운전해 이상이 없는지 확인해야 합니다.
      questions:
        - 숫돌 교체 후 몇 분 시운전하나요?
        - 그라인더 날 갈고 바로 써도 돼?
        - 새 날 끼우고 공회전 시간
        - 절단석 교환 후 시험운전
        - 그라인다 돌 바꾸면 3분?
        - 연삭날 교체 뒤 확인
        - 디스크 갈아 끼운 다음 헛돌리기
    zh:
      topic: 换砂轮后试运转
      summary: 更换砂轮后，必须试运转3分钟以上，确认没有异常。
      questions:
        - 换砂轮后要试转几分钟
        - 换片 空转
        - 角磨机换完片马上用行吗
        - 装上新切割片要空转多久
        - 磨光机换了磨片得转3分钟吗
    en:
      topic: Test run after changing the wheel
      summary: After a grinding wheel is changed, it must be test run for 3 minutes or more to check that nothing is wrong.
      questions:
        - how many minutes to test run after changing the wheel
        - new disc test run
        - can I use the grinder right after swapping the blade
        - how long to spin a new cutting disc with no load
        - is it 3 minutes after replacing the stone
  - cite: 제122조제3항
    answer: 작업시작 전에 결함이 있는지를 확인한 후 사용
    asked: sometimes
    ko:
      topic: 숫돌 결함 확인
      summary: 연삭숫돌은 작업 시작 전에 결함이 있는지 확인한 뒤 시험운전에 써야 합니다.
      questions:
        - 금 간 숫돌을 써도 되나요?
        - 그라인더 날 이 빠졌는데
        - 절단석 균열 확인
        - 떨어뜨린 그라인다 날 그냥 써도 돼?
        - 숫돌 깨짐 검사
        - 연삭 디스크 불량 체크
        - 날 끼우기 전에 살펴봐야 하나
    zh:
      topic: 检查砂轮缺陷
      summary: 砂轮必须在开始作业前先确认有无缺陷，然后再用于试运转。
      questions:
        - 有裂纹的砂轮能用吗
        - 砂轮片 裂纹 检查
        - 角磨机片缺了个口
        - 摔过的切割片直接用行吗
        - 装磨片之前要先看看吗
    en:
      topic: Checking the wheel for defects
      summary: A grinding wheel must be checked for defects before work starts, and only then used for the test run.
      questions:
        - can I use a cracked grinding wheel
        - disc crack check
        - grinder blade has a chip missing
        - dropped the cutting disc can I just use it
        - must I look over the wheel before fitting it
  - cite: 제122조제4항
    answer: 최고 사용회전속도를 초과하여 사용하도록 해서는 아니 된다
    asked: rarely
    ko:
      topic: 숫돌 최고 회전속도
      summary: 연삭숫돌은 최고 사용회전속도를 넘겨 쓰면 안 됩니다.
      questions:
        - 숫돌 표시 속도보다 빠른 그라인더에 써도 되나요?
        - 그라인더 날 RPM 안 맞아요
        - 숫돌 최고 회전수
        - 닳은 큰 날 4인치 그라인더에 끼워도 돼?
        - 절단석 허용 속도 초과
        - 저속용 숫돌 고속 기계에
        - 연삭날 회전속도 제한
    zh:
      topic: 砂轮最高转速
      summary: 砂轮不得超过最高使用转速使用。
      questions:
        - 砂轮能装在比标示转速快的角磨机上吗
        - 砂轮 最高转速
        - 磨片和机器的转速对不上
        - 磨小了的大片装到4寸角磨机上行吗
        - 低速砂轮装高速机器
    en:
      topic: Maximum wheel speed
      summary: A grinding wheel must not be used above its maximum operating speed.
      questions:
        - can I use a wheel on a grinder faster than its marked speed
        - disc max RPM
        - blade rpm does not match the grinder
        - can a worn big disc go on a 4 inch grinder
        - slow rated stone on a high speed machine
  - cite: 제122조제5항
    answer: 측면을 사용하도록 해서는 아니 된다
    asked: sometimes
    ko:
      topic: 숫돌 측면 사용 금지
      summary: 측면용이 아닌 연삭숫돌은 옆면을 쓰면 안 됩니다.
      questions:
        - 절단날 옆면으로 갈아도 되나요?
        - 컷팅날 눕혀서 사상해도 돼?
        - 숫돌 측면 사용
        - 고속절단기 날 옆에 대고 바리 제거
        - 절단석으로 면갈이
        - 그라인더 자르는 날로 연마
        - 커팅 디스크 옆구리 쓰기
    zh:
      topic: 禁止使用砂轮侧面
      summary: 不是供侧面使用的砂轮，不得使用其侧面。
      questions:
        - 能用切割片的侧面打磨吗
        - 砂轮 侧面
        - 切片放平了磨行不行
        - 靠着切割机片的侧边去毛刺
        - 拿切割片当磨片用
    en:
      topic: No using the side of the wheel
      summary: You must not use the side of a grinding wheel that is not made for side use.
      questions:
        - can I grind with the side of a cutting disc
        - wheel side grinding
        - ok to lay the cut-off blade flat to smooth a weld
        - deburring on the side of the chop saw wheel
        - using a cutting disc as a grinding disc
  - cite: 제106조
    answer: 톱날접촉예방장치를 설치하여야 한다
    asked: often
    ko:
      topic: 목공 둥근톱 덮개
      summary: 목재가공용 둥근톱(휴대용 포함)에는 톱날접촉예방장치(덮개)를 설치해야 합니다. 원목제재용과 자동이송장치가 달린 것은 제외됩니다.
      questions:
        - 둥근톱에 덮개가 꼭 있어야 하나요?
        - 스킬 안전커버 묶어놓고 써도 돼?
        - 목공 톱날 덮개
        - 테이블쏘 커버 없이 합판 켜요
        - 마루노꼬 카바 고정
        - 휴대용 원형톱 보호덮개 의무
        - 톱다이에 날이 그대로 나와 있어요
        - 스킬쏘 뒤집어 박아 쓰는데 덮개 없음
        - 각도절단기 목재용 날 가드
        - 목수 톱 접촉 방지 장치
    zh:
      topic: 木工圆锯防护罩
      summary: 木材加工用圆锯（包括手提式）必须安装防止接触锯片的装置（防护罩）。原木制材用的和带自动送料装置的除外。
      questions:
        - 圆锯一定要有护罩吗
        - 木工锯 防护罩
        - 手提电锯的罩子绑起来用行吗
        - 台锯没有罩就开模板
        - 锯台上锯片直接露在外面
        - 手提锯倒装在板上用没护罩
        - 电锯没罩
        - 圆锯罩能拆吗
        - 台锯要护罩吗
        - 锯片露着行吗
        - 木工锯没罩能用吗
    en:
      topic: Wood circular saw guard
      summary: A circular saw for woodworking (including portable ones) must have a device that prevents contact with the blade (a guard). Saws for milling logs and saws with an automatic feed are excluded.
      questions:
        - must a circular saw have a guard
        - wood saw blade cover
        - can I tie back the guard on the skill saw
        - ripping plywood on a table saw with no cover
        - blade is bare on the saw bench
        - hand saw mounted upside down with no guard
        - saw no cover ok?
        - wood saw need cover?
        - remove saw cover ok?
        - table saw blade open
        - round saw no guard
  - cite: 제105조
    answer: 분할날 등 반발예방장치를 설치하여야 한다
    asked: sometimes
    ko:
      topic: 둥근톱 반발예방장치
      summary: 목재가공용 둥근톱에는 분할날 등 반발예방장치를 설치해야 합니다. 가로 절단용과 반발 위험이 없는 것은 제외됩니다.
      questions:
        - 둥근톱에 분할날이 필요한가요?
        - 테이블쏘 킥백 방지
        - 켜다가 나무가 튀어나와요
        - 라이빙 나이프 떼도 돼?
        - 목재 반발 예방장치
        - 톱다이 각재 되튐
        - 둥근톱 쪼갬날 의무
    zh:
      topic: 圆锯防反弹装置
      summary: 木材加工用圆锯必须安装分料刀等防反弹装置。横切用的和没有反弹危险的除外。
      questions:
        - 圆锯需要分料刀吗
        - 台锯 防反弹
        - 顺着锯的时候木头弹出来
        - 劈刀能拆掉吗
        - 锯台上木方往回打
    en:
      topic: Circular saw anti-kickback device
      summary: A circular saw for woodworking must have an anti-kickback device such as a riving knife. Saws for cross-cutting and saws with no risk of kickback are excluded.
      questions:
        - does a circular saw need a riving knife
        - table saw kickback
        - wood shoots back when I rip it
        - can I take the splitter off
        - timber kicks out of the saw bench
  - cite: 제101조
    answer: 원형톱기계(목재가공용 둥근톱기계는 제외한다)에는 톱날접촉예방장치를 설치
    asked: rarely
    ko:
      topic: 금속용 원형톱 덮개
      summary: 목재용이 아닌 원형톱기계에도 톱날접촉예방장치를 설치해야 합니다.
      questions:
        - 금속 절단용 원형톱에도 덮개가 필요한가요?
        - 알루미늄 절단 톱 커버 없어요
        - 철재 원형톱 방호장치
        - 메탈쏘 가드 떼도 돼?
        - 샷시 자르는 톱날 덮개
        - 파이프 커팅 원형톱 보호대
        - 금속용 팁쏘 카바
    zh:
      topic: 金属用圆锯防护罩
      summary: 非木材用的圆锯机也必须安装防止接触锯片的装置。
      questions:
        - 切金属的圆锯也要护罩吗
        - 金属圆锯 防护罩
        - 切铝机没有罩子
        - 冷切锯的护罩能拆吗
        - 切门窗型材和管子的圆锯片要挡住吗
    en:
      topic: Metal-cutting circular saw guard
      summary: Circular saw machines that are not for wood must also have a device that prevents contact with the blade.
      questions:
        - does a metal cutting circular saw need a guard too
        - metal saw guard
        - aluminum cutting saw has no cover
        - can I remove the guard on the cold saw
        - blade cover for the saw that cuts window frames or pipe
  - cite: 제109조
    answer: 동력식 수동대패기계에 날접촉예방장치를 설치
    asked: rarely
    ko:
      topic: 대패기계 날 덮개
      summary: 재료를 손으로 밀어 넣는 동력식 수동대패기계에는 날접촉예방장치를 설치해야 합니다.
      questions:
        - 대패기계에 날 덮개가 필요한가요?
        - 수압대패 커버 없이 써도 돼?
        - 대패 방호장치
        - 기계대패 날이 드러나 있어요
        - 손밀이 대패 가드
        - 동력 대패 손 다침 방지
        - 목공 대패 안전덮개
    zh:
      topic: 刨床的刀具防护罩
      summary: 用手推送材料的动力式手动进料刨床，必须安装防止接触刨刀的装置。
      questions:
        - 刨床需要护刀罩吗
        - 平刨 防护装置
        - 手推的电刨床没罩能用吗
        - 木工刨床的刀露在外面
        - 平刨机怎么防止伤手
    en:
      topic: Planer blade guard
      summary: A powered planer where material is pushed in by hand must have a device that prevents contact with the blade.
      questions:
        - does a planer machine need a blade guard
        - jointer guard
        - can I use the hand-fed planer with no cover
        - knives on the planing machine are exposed
        - what keeps hands off the power jointer blade
  - cite: 제95조
    answer: 손에 밀착이 잘되는 가죽 장갑 등과 같이 손이 말려 들어갈 위험이 없는 장갑
    asked: often
    ko:
      topic: 회전 기계와 장갑
      summary: 날·공작물·축이 회전하는 기계를 다룰 때는 손에 잘 밀착되는 가죽 장갑처럼 말려 들어갈 위험이 없는 장갑을 써야 합니다.
      questions:
        - 회전하는 기계를 쓸 때 면장갑을 껴도 되나요?
        - 드릴 작업 목장갑 괜찮아?
        - 회전체 장갑 금지
        - 둥근톱 쓸 때 무슨 장갑
        - 반코팅 장갑 끼고 코아 뚫어도 돼?
        - 나사 절삭기에 장갑 말림
        - 그라인더에 목장갑 껴도 됩니까
        - 믹서 드릴 돌릴 때 장갑
        - 장갑이 기계에 감길까 봐
        - 오스터 작업 가죽장갑
    zh:
      topic: 旋转机械与手套
      summary: 操作刀具、工件或轴会旋转的机械时，必须使用没有卷入危险的手套，例如紧贴手部的皮手套。
      questions:
        - 用旋转的机器能戴棉手套吗
        - 旋转机械 手套
        - 打电钻戴线手套行吗
        - 用圆锯该戴什么手套
        - 戴挂胶手套打水钻可以吗
        - 套丝机会不会把手套卷进去
        - 电钻能戴手套吗
        - 电锯戴啥手套
        - 线手套能用吗
        - 角磨机戴啥手套
        - 手套会卷进去吗
    en:
      topic: Gloves and rotating machines
      summary: When handling a machine whose blade, workpiece or shaft rotates, you must use gloves with no risk of being pulled in, such as leather gloves that fit the hand closely.
      questions:
        - can I wear cotton gloves with a rotating machine
        - rotating tool gloves
        - are knit work gloves ok for drilling
        - which gloves for a circular saw or grinder
        - core drilling in half-coated gloves ok?
        - glove could get caught in the pipe threader
        - drill with glove ok?
        - grinder which glove
        - cotton glove machine ok?
        - saw wear glove ok?
        - turning machine what glove
  - cite: 제94조
    answer: 작업에 알맞은 작업모 또는 작업복을 착용
    asked: rarely
    ko:
      topic: 머리카락·옷 말림 방지
      summary: 동력 기계에 머리카락이나 옷이 말려 들어갈 우려가 있으면 알맞은 작업모나 작업복을 착용해야 합니다.
      questions:
        - 헐렁한 옷을 입고 기계를 다뤄도 되나요?
        - 긴 머리 드릴에 감길까 봐
        - 소매 말림 방지 복장
        - 목에 수건 걸고 회전 기계 써도 돼?
        - 기계 작업 옷차림
        - 후드 끈 늘어진 채 절삭기
        - 머리 묶고 모자 써야 하나
    zh:
      topic: 防止头发、衣服卷入
      summary: 头发或衣服有可能被卷入动力机械时，必须穿戴合适的工作帽或工作服。
      questions:
        - 穿宽松的衣服能操作机器吗
        - 衣袖 卷入 着装
        - 怕长头发被电钻绞进去
        - 脖子上搭着毛巾开旋转机器行吗
        - 卫衣帽绳垂着用套丝机
        - 开机器要扎头发戴帽子吗
    en:
      topic: Keeping hair and clothes out of machines
      summary: If hair or clothes could get pulled into a powered machine, you must wear a suitable work cap or work clothes.
      questions:
        - can I run a machine in loose clothes
        - sleeve caught machine
        - worried my long hair will wrap in the drill
        - towel around my neck while using a rotating machine ok?
        - hoodie strings hanging near the cutter
        - must I wear a cap over my hair at the machine
  - cite: 제87조제1항
    answer: 덮개ㆍ울ㆍ슬리브 및 건널다리 등을 설치하여야 한다
    asked: sometimes
    ko:
      topic: 벨트·회전축 덮개
      summary: 기계의 원동기, 회전축, 기어, 풀리, 벨트, 체인 등 위험한 부위에는 덮개, 울, 슬리브 등을 설치해야 합니다.
      questions:
        - 기계 벨트에 덮개를 씌워야 하나요?
        - 콤프레샤 벨트 커버 없어요
        - 회전부 방호덮개
        - 철근 절곡기 기어 노출
        - 양수기 축이 그대로 돌아가는데
        - V벨트 풀리 카바 의무
        - 체인 구동부 끼임 방지
    zh:
      topic: 皮带和转轴的防护罩
      summary: 机械的原动机、转轴、齿轮、皮带轮、皮带、链条等危险部位，必须安装防护罩、围栏、套筒等。
      questions:
        - 机器皮带一定要装罩子吗
        - 空压机皮带轮没有护罩
        - 转动部位 防护罩
        - 弯曲机齿轮露在外面行不行
        - 水泵的轴光着转没东西挡
        - 传动链条怕夹手要不要包起来
    en:
      topic: Covers on belts and turning shafts
      summary: Dangerous parts of a machine, such as the motor, turning shafts, gears, pulleys, belts and chains, must have a cover, fence, sleeve or the like.
      questions:
        - does a machine belt need a cover
        - compressor pulley has no guard
        - rotating parts guard
        - gears are open on the rebar bender, is it ok
        - water pump shaft spinning with nothing over it
        - must a drive chain be covered
  - cite: 제87조제8항
    answer: 해당 부위에 덮개를 설치하는 등 필요한 조치
    asked: rarely
    ko:
      topic: 믹서·파쇄기 덮개
      summary: 혼합기·파쇄기 등이 위험하면 덮개 등을 설치해야 하고, 가동 중 덮개를 열어야 하면 먼저 정지하거나 연동장치 또는 감응형 방호장치로 자동으로 멈추게 해야 합니다.
      questions:
        - 믹서가 도는 중에 뚜껑을 열어도 되나요?
        - 몰탈 믹서기 덮개 없이 돌려요
        - 혼합기 인터록
        - 그라우트 교반기 뚜껑 열고 작업
        - 파쇄기 커버 의무
        - 사모래 믹서 돌 때 열어봐도 돼?
        - 분쇄기 덮개 연동장치
    zh:
      topic: 搅拌机和破碎机的盖子
      summary: 搅拌机、破碎机等有危险时，必须安装盖子等；运转中需要开盖的，必须先停机，或者用联锁装置或感应式防护装置使其自动停止。
      questions:
        - 搅拌机转着的时候能开盖吗
        - 砂浆机没盖子就在用
        - 搅拌机 联锁
        - 灌浆搅拌桶敞着盖干活行不行
        - 破碎机必须有罩吗
        - 粉碎机一开盖要自动停吗
    en:
      topic: Lids on mixers and crushers
      summary: If a mixer, crusher or similar machine is dangerous, it must have a cover or the like. If the cover has to be opened while it runs, the machine must be stopped first, or made to stop automatically by an interlock or a sensor-type guard.
      questions:
        - can I open the lid while the mixer is turning
        - mortar mixer running with no cover
        - mixer interlock
        - we use the grout mixer with the top open, ok?
        - does a crusher need a cover
        - should the crusher stop by itself when the lid opens
  - cite: 제88조제2항
    answer: 근로자가 작업위치를 이동하지 아니하고 조작할 수 있는 위치
    asked: rarely
    ko:
      topic: 절단·절곡기 정지 스위치
      summary: 절단·굽힘 등의 가공을 하는 기계의 동력차단장치는 작업위치에서 움직이지 않고 조작할 수 있는 곳에 설치해야 합니다.
      questions:
        - 철근 절곡기 정지 스위치는 어디에 있어야 하나요?
        - 절단기 끄려면 분전함까지 가야 돼요
        - 동력차단장치 위치
        - 밴딩기 비상 스위치 손 안 닿음
        - 철근 가공기 전원 차단 버튼
        - 기계 멈춤 스위치 멀어도 돼?
        - 절곡기 비상정지
    zh:
      topic: 切断机和弯曲机的停机开关
      summary: 进行切断、弯曲等加工的机械，其动力切断装置必须装在不用离开作业位置就能操作的地方。
      questions:
        - 钢筋弯曲机的停止开关应该装在哪
        - 关切断机还得跑到配电箱
        - 动力切断装置 位置
        - 弯箍机急停按钮手够不着
        - 钢筋加工机的断电开关离得远行吗
    en:
      topic: Stop switch on cutters and benders
      summary: On machines that cut, bend or do similar processing, the power cut-off device must be placed where it can be used without moving from the working position.
      questions:
        - where should the stop switch be on a rebar bender
        - I have to walk to the panel to turn off the cutter
        - power cut-off location
        - cannot reach the emergency button on the bending machine
        - is it ok if the rebar cutter off switch is far away
  - cite: 제91조제1항
    answer: 반드시 정비한 후에 근로자가 사용하도록 하여야 한다
    asked: sometimes
    ko:
      topic: 고장 난 기계 사용 금지
      summary: 기계나 방호장치에서 결함이 발견되면 반드시 정비한 뒤에 써야 합니다.
      questions:
        - 고장 난 기계를 계속 써도 되나요?
        - 스위치 맛 간 절단기 오늘만 쓰래요
        - 결함 장비 사용
        - 기계에서 이상한 소리 나는데 그냥 돌려?
        - 안전장치 고장인 공구
        - 수리 전까지 임시로 써도 됩니까
        - 망가진 전동공구 정비
    zh:
      topic: 禁止使用有故障的机械
      summary: 发现机械或防护装置有缺陷时，必须检修后才能使用。
      questions:
        - 机器坏了还能接着用吗
        - 切割机开关失灵 老板让今天先凑合用
        - 设备 带病运行
        - 安全装置坏了的工具能不能使
        - 修好之前临时用一下可以吗
        - 电动工具有毛病要先修吗
    en:
      topic: No using faulty machines
      summary: If a defect is found in a machine or its safety device, it must be repaired before it is used.
      questions:
        - can I keep using a broken machine
        - cutter switch is bad, boss says use it just today
        - faulty equipment use
        - safety device on my tool does not work, can I use it
        - ok to use it a little until the repair
        - must a damaged power tool be fixed first
  - cite: 제92조제1항
    answer: 해당 기계의 운전을 정지하여야 한다
    asked: often
    ko:
      topic: 정비·청소 때 기계 정지
      summary: 동력 기계를 정비·청소·급유·검사·수리·교체·조정할 때 위험할 우려가 있으면 운전을 정지해야 합니다. 덮개 등으로 구조상 위험이 없으면 예외입니다.
      questions:
        - 기계를 청소할 때 꼭 멈춰야 하나요?
        - 믹서 돌아가는 채로 긁어내도 돼?
        - 정비 시 운전정지
        - 기계에 낀 거 가동 중에 빼래요
        - 돌리면서 구리스 쳐도 되나
        - 날 교체할 때 전원 꺼야 합니까
        - 컨베이어 안 세우고 청소
        - 호퍼 막힌 거 켜놓고 뚫기
        - 기계 켜둔 채 손 넣어 수리
        - 장비 손볼 때 끼임 예방
    zh:
      topic: 检修和清扫时停机
      summary: 对动力机械进行保养、清扫、加油、检查、修理、更换、调整时，如可能发生危险，必须停止运转。因有防护罩等而在结构上没有危险的除外。
      questions:
        - 清理机器一定要停机吗
        - 搅拌机转着能不能铲里面的料
        - 检修 停机
        - 机器卡东西了 让我不关机就掏
        - 边转边打黄油行吗
        - 换锯片要先关机吗
        - 修机器要停吗
        - 开着能清理吗
        - 机器卡了咋办
        - 换刀片要关机吗
        - 不停机能修吗
    en:
      topic: Stop machines to service or clean
      summary: When servicing, cleaning, oiling, inspecting, repairing, replacing or adjusting a powered machine could be dangerous, the machine must be stopped. The exception is when its structure, such as a cover, leaves no danger.
      questions:
        - do I have to stop the machine to clean it
        - can I scrape the mixer while it turns
        - maintenance machine stop
        - they tell me to clear a jam with the machine running
        - ok to grease it while it is moving
        - must I switch off to change the blade
        - clean machine running ok?
        - fix machine off first?
        - machine stuck hand in ok?
        - change blade machine on?
        - mixer turning clean ok?
  - cite: 제92조제2항
    answer: 기동장치에 잠금장치를 하고 그 열쇠를 별도 관리하거나 표지판을 설치
    asked: sometimes
    ko:
      topic: 정비 중 잠금·표지
      summary: 정비 등으로 기계를 세웠으면 남이 켜지 못하게 기동장치를 잠그고 열쇠를 따로 관리하거나 표지판을 설치하는 등의 조치를 해야 합니다.
      questions:
        - 정비 중 다른 사람이 기계를 켜지 못하게 하려면?
        - 기계 LOTO
        - 수리 중 조작금지 팻말 걸어야 돼?
        - 락아웃 태그아웃 기계 정비
        - 고치는데 누가 스위치 올릴까 겁나요
        - 기동 스위치 자물쇠 열쇠 관리
        - 점검 중 꼬리표 의무
    zh:
      topic: 检修时上锁挂牌
      summary: 因检修等停机后，必须采取措施防止他人开机，如锁住启动装置并另行保管钥匙，或设置标志牌等。
      questions:
        - 修机器时怎么防止别人开机
        - 机械 上锁挂牌
        - 维修时要挂禁止操作的牌子吗
        - 我在修设备 怕有人按启动
        - 启动开关要上锁 钥匙单独保管吗
    en:
      topic: Lock or sign during machine repair
      summary: When a machine is stopped for servicing or the like, steps must be taken so that others cannot start it, such as locking the starter and keeping the key separately, or putting up a sign.
      questions:
        - how to stop others starting the machine during repair
        - machine lockout tagout
        - do we need a do not operate sign while fixing it
        - afraid someone will press start while I fix the machine
        - should I padlock the start switch and keep the key
  - cite: 제92조제4항
    answer: 압축된 기체 또는 액체 등을 미리 방출시키는 등
    asked: rarely
    ko:
      topic: 정비 전 잔압 제거
      summary: 기계·설비 안의 압축된 기체나 액체가 뿜어져 위험할 우려가 있으면 정비 전에 미리 빼내는 등의 조치를 해야 합니다.
      questions:
        - 정비 전에 압력을 빼야 하나요?
        - 유압 호스 압 찬 채로 풀어도 돼?
        - 잔압 제거
        - 막힌 압송관 열기 전에
        - 콤프 에어 안 빼고 분해
        - 에어리스 노즐 뜯을 때 압력
        - 배관 안 압력 남은 채 수리
    zh:
      topic: 检修前泄掉余压
      summary: 机械、设备内的压缩气体或液体可能喷出造成危险时，必须在检修前采取预先排放等措施。
      questions:
        - 检修前要先泄压吗
        - 液压管带着压能拆吗
        - 余压 排放
        - 泵管堵了 打开前要放压吗
        - 空压机没放气就拆行不行
        - 拆无气喷涂机枪嘴 里面还有压力
    en:
      topic: Releasing pressure before repair
      summary: If compressed gas or liquid inside a machine or equipment could burst out and cause danger, steps such as releasing it in advance must be taken before servicing.
      questions:
        - must I let the pressure out before repair
        - can I undo a hydraulic hose that still has pressure
        - residual pressure release
        - what to do before opening a blocked pump pipe
        - taking the compressor apart with air still inside
        - removing airless sprayer nozzle under pressure
  - cite: 제93조제1항
    answer: 방호장치를 해체하거나 사용을 정지해서는 아니 된다
    asked: sometimes
    ko:
      topic: 방호장치 해체 금지
      summary: 기계·기구·설비의 방호장치는 떼거나 꺼 두면 안 됩니다. 방호장치를 수리·조정·교체할 때만 예외입니다.
      questions:
        - 안전장치를 떼고 작업해도 되나요?
        - 불편하다고 센서 꺼놓으래요
        - 방호장치 임의 해체
        - 인터록 점프 시켜도 돼?
        - 타카 안전장치 묶어놓기
        - 리미트 스위치 테이프로 무력화
        - 작업 빨리 하려고 가드 제거
    zh:
      topic: 禁止拆除防护装置
      summary: 机械、器具、设备的防护装置不得拆除或关闭。只有修理、调整、更换防护装置时例外。
      questions:
        - 安全装置拆了干活可以吗
        - 嫌碍事让我把感应器关掉
        - 私拆 防护装置
        - 联锁能不能短接
        - 把钉枪的保险绑住行吗
        - 为了赶工用胶带粘住限位开关
    en:
      topic: No removing safety devices
      summary: Safety devices on machines, tools and equipment must not be removed or switched off. The only exception is when the safety device is being repaired, adjusted or replaced.
      questions:
        - can I take the safety device off to work
        - boss says turn off the sensor because it is annoying
        - guard removal
        - is it ok to bypass the interlock
        - tying back the safety on a nail gun
        - limit switch taped down to work faster
  - cite: 제90조
    answer: 덮개 또는 울 등을 설치하여야 한다
    asked: rarely
    ko:
      topic: 파편 튀는 기계
      summary: 잘린 가공물이나 절삭편이 날아올 위험이 있는 기계에는 덮개나 울을 설치해야 합니다. 설치가 매우 곤란해 보호구를 쓰게 한 경우는 예외입니다.
      questions:
        - 파편이 튀는 기계에 가림막이 필요한가요?
        - 철근 자를 때 토막이 날아와요
        - 절삭칩 비산 방지
        - 절단기 쇳조각 튐 덮개
        - 보안경만 쓰면 칩 커버 없어도 돼?
        - 가공물 날아옴 방호
        - 기계에서 조각 튀어 옆 사람 맞음
    zh:
      topic: 会飞出碎片的机械
      summary: 切断的工件或切屑有飞来危险的机械，必须安装防护罩或围栏。因安装非常困难而让工人使用防护用品的除外。
      questions:
        - 会崩碎片的机器要装挡板吗
        - 切钢筋时料头往外飞
        - 切屑飞溅 防护
        - 切断机崩铁渣要不要加罩
        - 戴了护目镜就不用挡屑罩了吗
        - 机器飞出的碎块打到旁边的人
    en:
      topic: Machines that throw fragments
      summary: A machine that could throw cut workpieces or chips must have a cover or fence. The exception is when fitting one is very difficult and workers are made to use protective gear.
      questions:
        - does a machine that throws bits need a shield
        - rebar ends fly at me when cutting
        - flying chips guard
        - cutter shoots metal pieces, need a cover?
        - is wearing goggles enough without a chip cover
        - pieces from the machine hit the man next to me
