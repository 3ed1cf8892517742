law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제13조제1호
    answer: 상부 난간대, 중간 난간대, 발끝막이판 및 난간기둥으로 구성할 것
    asked: sometimes
    ko:
      topic: 안전난간의 구성
      summary: 안전난간은 상부 난간대, 중간 난간대, 발끝막이판, 난간기둥으로 구성해야 합니다. 중간 난간대, 발끝막이판, 난간기둥은 비슷한 구조와 성능의 것으로 대체할 수 있습니다.
      questions:
        - 안전난간은 무엇으로 구성해야 하나요?
        - 안전난간 구성요소
        - 난간에 파이프 한 줄만 걸어 놨는데 이래도 돼?
        - 핸드레일에 꼭 들어가야 하는 부재가 뭐예요
        - 중간대 대신 비슷한 다른 걸로 막아도 되나
        - 가설 난간 구조 어떻게 만들어야 합니까
        - 윗대만 있으면 안전난간으로 인정돼요?
    zh:
      topic: 安全护栏的组成
      summary: 安全护栏必须由上横杆、中横杆、挡脚板和立柱组成。中横杆、挡脚板和立柱可以用结构和性能相近的东西代替。
      questions:
        - 安全护栏要由哪些部分组成
        - 防护栏杆 构成
        - 栏杆只架了一根管子行吗
        - 临时护栏必须有哪些杆件
        - 中间横杆能用类似的东西代替吗
        - 只有上面一道杆算安全护栏吗
    en:
      topic: Parts of a guardrail
      summary: A guardrail must be made up of a top rail, a mid rail, a toe board and posts. The mid rail, toe board and posts may be replaced by things of similar structure and performance.
      questions:
        - what parts must a guardrail have
        - guardrail components
        - railing is just one pipe, is that ok
        - how should a temporary handrail be built
        - can something similar replace the mid rail
        - does a top bar alone count as a safety rail
  - cite: 제13조제2호
    answer: 90센티미터 이상 지점에 설치
    asked: often
    ko:
      topic: 안전난간 높이
      summary: 상부 난간대는 바닥면, 발판 또는 경사로 표면에서 90센티미터 이상 높이에 설치해야 합니다.
      questions:
        - 안전난간 높이는 얼마 이상이어야 하나요?
        - 상부 난간대 높이
        - 난간이 허벅지밖에 안 오는데 너무 낮은 거 아냐?
        - 난간 80센티면 걸리나요
        - 핸드레일 몇 cm에 달아야 돼
        - 데스리 높이 기준 알려줘
        - 단부에 난간 치려는데 윗대를 바닥에서 얼마나 띄워요
        - 가드레일 최소 높이
        - 비계 난간대 높이 몇이에요
        - 난간 1미터로 하면 규정에 맞습니까
    zh:
      topic: 安全护栏的高度
      summary: 上横杆必须设在距地面、踏板或坡道表面90厘米以上（含）的高度。
      questions:
        - 安全护栏至少要多高
        - 栏杆 高度
        - 护栏才到大腿是不是太矮了
        - 栏杆80厘米合格吗
        - 扶手要装在多少公分
        - 临边防护最上面那根杆离地多高
        - 护栏要多高
        - 栏杆多高合格
        - 护栏太矮了
        - 扶手多高
        - 护栏最低几公分
    en:
      topic: Guardrail height
      summary: The top rail must be installed 90 centimeters or more above the surface of the floor, platform or ramp.
      questions:
        - how high must a guardrail be
        - top rail height
        - railing only comes to my thigh, too low?
        - is an 80 cm rail a violation
        - at how many cm do I fit the handrail
        - minimum height for edge protection railing
        - guardrail how high
        - rail too low
        - handrail how many cm
        - safety fence height
        - rail 90 cm ok?
  - cite: 제13조제2호
    answer: 120센티미터 이상 지점에 설치하는 경우에는 중간 난간대를 2단 이상으로 균등하게 설치하고 난간의 상하 간격은 60센티미터 이하
    asked: often
    ko:
      topic: 중간 난간대 위치와 간격
      summary: 상부 난간대가 120센티미터 이하이면 중간 난간대는 바닥과의 중간에 설치합니다. 120센티미터 이상이면 2단 이상 균등하게 설치하고 상하 간격을 60센티미터 이하로 해야 합니다.
      questions:
        - 중간 난간대는 어느 높이에 설치하나요?
        - 난간 상하 간격 기준
        - 난간이 1미터 50인데 중간대 한 줄이면 돼?
        - 중간대를 두 줄 넣어야 하는 경우가 언제예요
        - 난간 파이프 위아래 사이 몇 센티까지
        - 미드레일 위치
        - 난간 가로대 사이가 너무 벌어져서 사람이 빠지겠어요
        - 난간 높이 120 넘으면 어떻게 해야 돼
        - 중간 난간 2단 설치 기준
        - 난간 가운데 바는 어디에 걸어야 합니까
    zh:
      topic: 中横杆的位置和间距
      summary: 上横杆高度在120厘米以下（含）时，中横杆设在上横杆与地面的中间。在120厘米以上（含）时，必须均匀设置2道以上（含）中横杆，且上下间距在60厘米以下（含）。
      questions:
        - 护栏中横杆装在多高
        - 栏杆 横杆 上下间距
        - 护栏1米5高中间一道杆够吗
        - 什么时候要装两道中间栏杆
        - 护栏横管之间空太大人都能掉下去
        - 栏杆高度超过120厘米怎么办
        - 中间栏杆多高
        - 护栏要几道杆
        - 护栏横杆隔多少
        - 护栏没中间杆
        - 护栏空太大
    en:
      topic: Mid rail position and spacing
      summary: If the top rail is at 120 centimeters or less, the mid rail goes midway between it and the floor. If it is at 120 centimeters or more, 2 or more mid rails must be installed evenly, with vertical gaps of 60 centimeters or less.
      questions:
        - at what height does the mid rail go
        - midrail spacing
        - railing is 1.5 m tall, is one middle bar enough
        - when do I need two mid rails
        - gap between the horizontal rails is so big a person could fall through
        - what to do if the guardrail is over 120 cm
        - middle rail how high
        - guardrail how many bar
        - no middle rail ok?
        - rail gap too big
        - middle bar where put
  - cite: 제13조제2호
    answer: 난간기둥 간의 간격이 25센티미터 이하인 경우에는 중간 난간대를 설치하지 않을 수 있다
    asked: rarely
    ko:
      topic: 중간 난간대 생략 조건
      summary: 난간기둥 사이 간격이 25센티미터 이하이면 중간 난간대를 설치하지 않아도 됩니다.
      questions:
        - 중간 난간대를 생략할 수 있는 경우가 있나요?
        - 세로살 난간 중간대 면제
        - 난간 살이 촘촘한데도 중간대 달아야 돼?
        - 기둥 간격 몇 센티면 중간 난간 없어도 되나요
        - 난간 세로 기둥이 20센티 간격인데 가로대 또 필요해요?
        - 중간대 빼도 되는 조건
        - 창살형 난간은 미드레일 안 해도 됩니까
    zh:
      topic: 可不设中横杆的条件
      summary: 护栏立柱之间的间距在25厘米以下（含）时，可以不设中横杆。
      questions:
        - 什么情况下可以不装中横杆
        - 竖杆护栏 免中横杆
        - 栏杆竖条很密还要装中间那道杆吗
        - 立柱间距多少厘米可以不要中栏杆
        - 护栏立杆隔20公分还需要加横杆吗
        - 栅栏式护栏不装腰杆行吗
    en:
      topic: When the mid rail can be left out
      summary: If the gap between guardrail posts is 25 centimeters or less, the mid rail may be left out.
      questions:
        - when can the mid rail be left out
        - midrail exemption
        - vertical bars are close together, still need a middle rail?
        - at what post gap is no mid rail needed
        - uprights are 20 cm apart, do I add a middle bar
        - can a picket style railing skip the midrail
  - cite: 제13조제3호
    answer: 바닥면등으로부터 10센티미터 이상의 높이를 유지할 것
    asked: often
    ko:
      topic: 발끝막이판 높이
      summary: 발끝막이판은 바닥면에서 10센티미터 이상 높이여야 합니다. 물체가 떨어지거나 날아올 위험이 없거나 망 설치 등 예방 조치를 한 곳은 제외됩니다.
      questions:
        - 발끝막이판 높이는 얼마인가요?
        - 토보드 규격
        - 난간 밑에 폭목 꼭 대야 돼?
        - 망을 쳤는데도 발끝막이판 해야 하나요
        - 발막이판 몇 센티
        - 난간 아래로 볼트가 굴러 떨어지는데 막는 판 기준 있어요?
        - 토우보드 생략해도 되는 경우
        - 비계 발판 끝 걸레받이 높이
        - 발끝막이 5센티짜리 써도 됩니까
        - 난간 하부 막음판은 얼마나 높아야 해
    zh:
      topic: 挡脚板的高度
      summary: 挡脚板的高度必须距地面10厘米以上（含）。没有物体掉落或飞来危险的地方，或已采取设置防护网等预防措施的地方除外。
      questions:
        - 挡脚板要多高
        - 踢脚板 尺寸
        - 护栏下面必须装挡板吗
        - 挂了网还要装挡脚板吗
        - 螺栓从栏杆底下滚下去挡的板有标准吗
        - 架子跳板边的踢脚板什么时候可以不装
        - 挡脚板多高
        - 要装踢脚板吗
        - 没挡脚板行吗
        - 踢脚板几公分
        - 有网还要挡脚板吗
    en:
      topic: Toe board height
      summary: A toe board must be 10 centimeters or more high from the floor. Places with no risk of falling or flying objects, or where preventive measures such as installing a net have been taken, are excluded.
      questions:
        - how high must a toe board be
        - toeboard size
        - must there be a kick board under the railing
        - we put up a net, still need toe boards?
        - bolts roll off under the rail, any rule for a board to stop them
        - when can I skip the kick plate on a scaffold deck
        - toe board how high
        - need toe board?
        - no toe board ok?
        - foot board under rail cm
        - rail bottom board size
  - cite: 제13조제4호
    answer: 견고하게 떠받칠 수 있도록 적정한 간격을 유지할 것
    asked: sometimes
    ko:
      topic: 난간기둥 간격
      summary: 난간기둥은 상부 난간대와 중간 난간대를 견고하게 떠받칠 수 있는 적정한 간격으로 세워야 합니다.
      questions:
        - 안전난간 기둥 간격은 얼마로 해야 하나요?
        - 난간 포스트 간격
        - 난간 지주를 너무 띄엄띄엄 박아서 가운데가 처져
        - 난간 기둥은 몇 미터마다 세워?
        - 난간대 받치는 기둥 거리 정해져 있어요?
        - 난간 지주 3미터 간격도 괜찮습니까
        - 단부 난간 동자 간격 기준
    zh:
      topic: 护栏立柱的间距
      summary: 护栏立柱必须按能牢固支承上横杆和中横杆的适当间距设置。
      questions:
        - 安全护栏立柱间距要多少
        - 栏杆 立杆 间距
        - 护栏柱子太稀中间都塌下来了
        - 栏杆隔几米立一根柱
        - 护栏立杆3米一根行吗
        - 临边防护的立柱距离有规定吗
    en:
      topic: Guardrail post spacing
      summary: Guardrail posts must be set at a suitable spacing that can firmly support the top rail and the mid rail.
      questions:
        - how far apart should guardrail posts be
        - railing post spacing
        - posts are so far apart the rail sags in the middle
        - a handrail upright every how many meters
        - is 3 meters between stanchions ok
        - is there a set distance for edge rail posts
  - cite: 제13조제5호
    answer: 난간 길이 전체에 걸쳐 바닥면등과 평행을 유지할 것
    asked: rarely
    ko:
      topic: 난간대 평행 유지
      summary: 상부 난간대와 중간 난간대는 난간 전체 길이에 걸쳐 바닥면과 평행해야 합니다.
      questions:
        - 난간대는 바닥과 평행해야 하나요?
        - 난간대 수평 평행 기준
        - 난간 파이프가 한쪽으로 기울어져 있는데 괜찮아?
        - 난간대를 비스듬히 걸어도 돼요?
        - 경사로 난간은 경사 따라 나란히 가야 하나
        - 중간대가 삐딱하게 달렸어요
        - 난간을 사선으로 대각 설치해도 됩니까
    zh:
      topic: 护栏横杆保持平行
      summary: 上横杆和中横杆必须在护栏全长范围内与地面平行。
      questions:
        - 护栏横杆要和地面平行吗
        - 栏杆 横杆 平行
        - 护栏管子一头高一头低行吗
        - 栏杆能斜着架吗
        - 坡道的扶手要顺着坡度走吗
        - 中间那道横杆装歪了
    en:
      topic: Keeping rails parallel
      summary: The top rail and the mid rail must be parallel to the floor along the whole length of the guardrail.
      questions:
        - must guardrails be parallel to the floor
        - rail parallel
        - railing pipe slopes down to one side, ok?
        - can I fit the rails diagonally
        - should a ramp handrail follow the slope
        - the mid rail was put on crooked
  - cite: 제13조제6호
    answer: 지름 2.7센티미터 이상의 금속제 파이프나 그 이상의 강도가 있는 재료일 것
    asked: sometimes
    ko:
      topic: 난간대 재료와 굵기
      summary: 난간대는 지름 2.7센티미터 이상의 금속 파이프나 그 이상의 강도가 있는 재료여야 합니다.
      questions:
        - 난간대 파이프 지름은 얼마 이상이어야 하나요?
        - 안전난간 재질 굵기
        - 난간을 로프로 쳐도 돼?
        - 각목이나 다루끼로 난간 만들어도 되나요
        - 안전띠 테이프만 둘러놓고 난간이라는데 맞아요?
        - 난간 파이프 몇 파이 써야 돼
        - 철근으로 난간대 해도 됩니까
    zh:
      topic: 护栏横杆的材料和粗细
      summary: 护栏横杆必须是直径2.7厘米以上（含）的金属管，或强度不低于它的材料。
      questions:
        - 护栏钢管直径至少多少
        - 栏杆 材质 粗细
        - 能拉绳子当护栏吗
        - 用木方做栏杆行不行
        - 只围了警戒带就说是护栏
        - 钢筋能当栏杆横杆吗
    en:
      topic: Rail material and thickness
      summary: Rails must be metal pipe 2.7 centimeters or more in diameter, or a material at least as strong.
      questions:
        - what is the minimum guardrail pipe diameter
        - guardrail material
        - can I use rope as a railing
        - ok to make a handrail from timber battens?
        - they only put warning tape and call it a guardrail
        - can rebar be used for the rails
  - cite: 제13조제7호
    answer: 100킬로그램 이상의 하중에 견딜 수 있는 튼튼한 구조일 것
    asked: sometimes
    ko:
      topic: 안전난간 강도
      summary: 안전난간은 가장 약한 지점에서 가장 약한 방향으로 작용하는 100킬로그램 이상의 하중을 견뎌야 합니다.
      questions:
        - 안전난간은 몇 킬로를 견뎌야 하나요?
        - 난간 하중 강도 기준
        - 난간이 기대기만 해도 흔들거려
        - 핸드레일 몇 kg 버텨야 돼?
        - 손으로 밀면 넘어가는 난간도 괜찮아요?
        - 난간이 얼마나 튼튼해야 합니까
        - 사람이 부딪혀도 버티는 난간 기준
    zh:
      topic: 安全护栏的强度
      summary: 安全护栏必须能承受在最薄弱的位置、沿最薄弱的方向作用的100公斤以上（含）的荷载。
      questions:
        - 安全护栏要能承受多少公斤
        - 栏杆 强度
        - 护栏一靠就晃
        - 扶手得扛住多大的力
        - 手一推就倒的栏杆行吗
        - 临边护栏要多结实
    en:
      topic: Guardrail strength
      summary: A guardrail must withstand a load of 100 kilograms or more acting at its weakest point in its weakest direction.
      questions:
        - how many kg must a guardrail hold
        - guardrail load strength
        - railing wobbles when I just lean on it
        - how much force should a handrail take
        - rail falls over if I push it by hand, ok?
        - how sturdy does edge railing have to be
  - cite: 제14조제2항
    answer: 낙하물 방지망, 수직보호망 또는 방호선반의 설치, 출입금지구역의 설정, 보호구의 착용 등
    asked: often
    ko:
      topic: 낙하물 위험 방지 조치
      summary: 작업 중 물체가 떨어지거나 날아올 위험이 있으면 낙하물 방지망, 수직보호망 또는 방호선반 설치, 출입금지구역 설정, 보호구 착용 등의 조치를 해야 합니다.
      questions:
        - 위에서 물건이 떨어질 위험이 있으면 어떤 조치를 해야 하나요?
        - 낙하 비래 방지 대책
        - 윗층에서 자꾸 자재가 떨어지는데 밑에서 일하래
        - 수직보호망 꼭 쳐야 돼?
        - 방호선반은 언제 설치해요
        - 머리 위로 볼트랑 공구가 날아와요
        - 낙하물 방지망 설치가 의무입니까
        - 상부 작업할 때 아래 구역 통제해야 하나
        - 공구리 부스러기가 아래로 쏟아지는데 뭘 해야 돼
        - 떨어지는 물건에 맞는 사고 예방 규정
    zh:
      topic: 防止落物危险的措施
      summary: 作业中有物体掉落或飞来的危险时，必须采取设置落物防护网、垂直防护网或防护棚，划定禁止进入区域，佩戴防护用品等措施。
      questions:
        - 上面可能掉东西要采取什么措施
        - 高空坠物 防护
        - 楼上老掉材料还让我在下面干
        - 必须挂垂直密目网吗
        - 什么时候要搭防护棚
        - 上面施工时下面要封起来吗
        - 上面掉东西
        - 楼上掉料咋办
        - 咋防落物
        - 要搭防砸棚吗
        - 怕被东西砸到
    en:
      topic: Protection from falling objects
      summary: If there is a risk of falling or flying objects during work, measures must be taken such as installing debris nets, vertical protective nets or protective canopies, setting no-entry zones, and wearing protective gear.
      questions:
        - what must be done if things could fall from above
        - falling object protection
        - material keeps dropping from upstairs and I'm told to work below
        - is vertical netting required
        - when do we need a debris net or protective canopy
        - must the area below be closed during overhead work
        - things fall from up
        - stuff falling on us
        - falling things need net?
        - people work above me danger
        - tool drop from top what do
  - cite: 제14조제2항
    answer: 성능기준에 적합한 것을 사용하여야 한다
    asked: rarely
    ko:
      topic: 낙하물 방지망 KS 기준
      summary: 낙하물 방지망과 수직보호망은 한국산업표준의 성능기준에 맞는 것을 써야 합니다.
      questions:
        - 낙하물 방지망은 KS 제품이어야 하나요?
        - 수직보호망 성능기준
        - 농사용 차광막을 수직망으로 써도 돼?
        - 낙방망 아무 그물이나 사도 되나요
        - 수직보호망 살 때 어떤 규격을 봐야 해
        - 낙하물망 싸구려 비규격품 괜찮습니까
        - 낙하물 막는 망 품질 기준 있어요?
    zh:
      topic: 落物防护网的KS标准
      summary: 落物防护网和垂直防护网，必须使用符合韩国产业标准性能要求的产品。
      questions:
        - 落物防护网必须是KS产品吗
        - 垂直防护网 性能标准
        - 农用遮阳网能当立网用吗
        - 防坠物网随便买一种行不行
        - 买密目网要看什么规格
        - 便宜的非标挡物网能用吗
    en:
      topic: KS standard for debris nets
      summary: Debris nets and vertical protective nets must be ones that meet the performance criteria of the Korean Industrial Standards.
      questions:
        - must debris nets be KS products
        - vertical net standard
        - can farm shade cloth be used as vertical netting
        - can I buy any mesh for catching falling objects
        - what spec to look for when buying protective netting
        - is a cheap non-standard debris net ok
  - cite: 제14조제1항
    answer: 보호망을 설치하는 등 필요한 조치를 하여야 한다
    asked: rarely
    ko:
      topic: 통로 위 낙하물 보호망
      summary: 작업장 바닥, 도로, 통로에서 낙하물이 근로자에게 위험할 우려가 있으면 보호망을 설치하는 등 조치를 해야 합니다.
      questions:
        - 통로 위로 낙하물이 떨어질 수 있으면 보호망을 쳐야 하나요?
        - 통행로 상부 보호망
        - 다니는 길 위에서 돌이 떨어지는데 아무것도 없어
        - 현장 도로 위에 낙하물 대비 안 해도 돼요?
        - 지나다니는 길목 머리 위 가림 조치
        - 보행로에 물건 떨어지면 회사가 막아야 하나
        - 작업자 통로 낙하물 조치 의무입니까
    zh:
      topic: 通道上方的落物防护网
      summary: 在作业场所的地面、道路、通道上，落物可能危及劳动者时，必须采取设置防护网等措施。
      questions:
        - 通道上方可能掉东西要挂防护网吗
        - 通道 上方 防护网
        - 走的路上面掉石头却什么防护都没有
        - 工地道路上方不防坠物行吗
        - 过道头顶要不要遮挡
        - 人行通道掉东西公司得管吗
    en:
      topic: Falling object nets over walkways
      summary: If falling objects could endanger workers on workplace floors, roads or walkways, measures such as installing protective nets must be taken.
      questions:
        - need a net if things can fall onto the walkway?
        - walkway overhead net
        - stones fall on the path we use and there is nothing there
        - is no falling object cover over the site road ok
        - overhead protection where people pass
        - must the company stop things dropping on the footpath
  - cite: 제14조제3항제1호
    answer: 높이 10미터 이내마다 설치
    asked: often
    ko:
      topic: 낙하물 방지망 설치 간격
      summary: 낙하물 방지망이나 방호선반은 높이 10미터 이내마다 설치하고, 벽면에서 2미터 이상 내밀어야 합니다.
      questions:
        - 낙하물 방지망은 몇 미터마다 설치하나요?
        - 낙방망 설치 간격
        - 15층 건물에 낙하물망이 한 단뿐인데 괜찮아?
        - 플라잉넷 몇 층마다 쳐야 돼
        - 방호선반 설치 높이 기준
        - 낙하물 방지망 첫 단은 어느 높이에 달아요
        - 낙하망 단 사이가 12미터면 위반인가요
        - 건물 올라가면 낙방 언제 추가해야 합니까
        - 낙하물방지망 수직 간격
        - 외벽에 날개망 얼마 간격으로 다나
        - 낙하물방지망 기준
    zh:
      topic: 落物防护网的设置间隔
      summary: 落物防护网或防护棚，必须每隔不超过10米的高度设置一道，并从墙面伸出2米以上（含）。
      questions:
        - 落物防护网每隔几米设一道
        - 防坠物网 间隔
        - 15层的楼只有一道挑网行吗
        - 外挑网隔几层挂一道
        - 第一道防护棚装在多高
        - 两道挡物网之间12米违规吗
        - 挑网几米一道
        - 挑网伸出多少
        - 防砸棚装多高
        - 落物网隔多远
        - 挑网几层一道
    en:
      topic: Debris net intervals
      summary: Debris nets or protective canopies must be installed at height intervals of 10 meters or less, and must stick out 2 meters or more from the wall.
      questions:
        - a debris net every how many meters
        - debris net interval
        - 15 floor building has only one catch fan, ok?
        - how many floors between flying nets
        - at what height does the first protective canopy go
        - is 12 meters between falling object nets a violation
        - debris net how many meter
        - debris net how wide
        - falling things net every floor?
        - wall net stick out how much
        - canopy how high put
  - cite: 제14조제3항제1호
    answer: 내민 길이는 벽면으로부터 2미터 이상으로 할 것
    asked: sometimes
    ko:
      topic: 낙하물 방지망 내민 길이
      summary: 낙하물 방지망이나 방호선반은 벽면에서 2미터 이상 내밀어 설치해야 합니다.
      questions:
        - 낙하물 방지망은 벽에서 얼마나 내밀어야 하나요?
        - 방호선반 돌출 길이
        - 낙방망이 1미터밖에 안 나와 있는데 돼?
        - 플라잉넷 폭 몇 미터 빼야 해요
        - 낙하물망 내민 길이 기준
        - 방호선반 밖으로 얼마나 튀어나와야 합니까
        - 낙하물 받는 망 너비 최소 얼마야
    zh:
      topic: 落物防护网的伸出长度
      summary: 落物防护网或防护棚，必须从墙面伸出2米以上（含）设置。
      questions:
        - 落物防护网要从墙伸出多少
        - 防护棚 挑出长度
        - 挑网只伸出来1米行吗
        - 外挑网要挑几米宽
        - 防护棚得往外探多远
        - 接落物的网最窄多宽
    en:
      topic: How far debris nets stick out
      summary: Debris nets or protective canopies must be installed so they stick out 2 meters or more from the wall.
      questions:
        - how far must a debris net stick out from the wall
        - canopy projection length
        - catch fan only comes out 1 meter, ok?
        - how many meters wide should the flying net be
        - how far out must the protective canopy reach
        - minimum width of a net for falling objects
  - cite: 제14조제3항제2호
    answer: 20도 이상 30도 이하를 유지할 것
    asked: sometimes
    ko:
      topic: 낙하물 방지망 각도
      summary: 낙하물 방지망이나 방호선반은 수평면과 20도 이상 30도 이하의 각도를 유지해야 합니다.
      questions:
        - 낙하물 방지망 설치 각도는 몇 도인가요?
        - 방호선반 기울기
        - 낙방망을 평평하게 쳐도 돼?
        - 플라잉넷 얼마나 세워야 해요
        - 낙하물망 45도로 달았는데 괜찮나
        - 낙하물방지망 경사 기준
        - 날개망 끝을 몇 도 들어 올립니까
    zh:
      topic: 落物防护网的角度
      summary: 落物防护网或防护棚，必须与水平面保持20度以上、30度以下（均含本数）的角度。
      questions:
        - 落物防护网的角度是多少度
        - 防护棚 倾斜度
        - 挑网能平着挂吗
        - 外挑网要翘多高
        - 防坠物网装成45度行吗
        - 挡物网外沿要抬起几度
    en:
      topic: Debris net angle
      summary: Debris nets or protective canopies must be kept at an angle of 20 degrees or more and 30 degrees or less to the horizontal.
      questions:
        - what angle should a debris net be
        - protective canopy slope
        - can the catch fan be hung flat
        - how much do I tilt the flying net up
        - falling object net is at 45 degrees, ok?
        - how many degrees to raise the outer edge of the net
  - cite: 제15조
    answer: 높이가 3미터 이상인 장소로부터 물체를 투하하는 경우 적당한 투하설비를 설치하거나 감시인을 배치
    asked: often
    ko:
      topic: 높은 곳에서 물건 던지기
      summary: 높이 3미터 이상에서 물체를 떨어뜨려 내릴 때는 투하설비를 설치하거나 감시인을 배치하는 등 위험 방지 조치를 해야 합니다.
      questions:
        - 위층에서 폐자재를 아래로 던져도 되나요?
        - 투하설비 설치 높이
        - 반장이 3층에서 마대를 그냥 던지래
        - 쓰레기 슈트는 몇 미터부터 필요해?
        - 자재 떨굴 때 밑에 감시인 세워야 하나요
        - 옥상에서 왈가닥 내던져도 됩니까
        - 창문 밖으로 폐기물 투척
        - 뜯어낸 합판을 바닥으로 떨어뜨려서 내려도 돼요?
        - 물건 투하할 때 안전조치
        - 2층에서 밑으로 자재 집어던지는 거 불법이야?
        - 자재 던져도 돼요
        - 위에서 밑으로 던지기
    zh:
      topic: 从高处往下扔东西
      summary: 从3米以上（含）的高度往下投放物体时，必须采取设置投放设施或安排监视人等防止危险的措施。
      questions:
        - 能从楼上往下扔废料吗
        - 高处 抛物
        - 班长让从3楼直接扔垃圾袋
        - 多高开始要用垃圾溜槽
        - 往下丢材料时下面要有人看着吗
        - 拆下的胶合板能从窗户甩下去吗
        - 能往下扔吗
        - 垃圾能扔下楼吗
        - 往下扔料行吗
        - 扔料要人看吗
        - 多高不能扔东西
    en:
      topic: Dropping things from a height
      summary: When objects are dropped down from a height of 3 meters or more, measures must be taken to prevent danger, such as installing a chute or posting a watcher.
      questions:
        - can I throw scrap down from an upper floor
        - rubbish chute height
        - foreman says just toss the sacks from the 3rd floor
        - need a lookout below when dropping material?
        - ok to chuck rubble off the roof?
        - throwing waste plywood out of the window
        - throw down ok?
        - throw trash from building ok?
        - drop material down ok?
        - boss say throw down
        - need trash chute?
