law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제24조제1항
    answer: 사다리의 상단은 걸쳐놓은 지점으로부터 60센티미터 이상 올라가도록 할 것
    asked: sometimes
    ko:
      topic: 사다리식 통로 설치 기준
      summary: 사다리식 통로는 견고하고 손상이 없어야 하며, 폭 30센티미터 이상, 상단은 걸친 곳보다 60센티미터 이상 높게, 기울기는 75도 이하(고정식은 90도 이하)로 하고 넘어지거나 미끄러지지 않게 해야 합니다.
      questions:
        - 사다리식 통로 설치 기준이 어떻게 되나요?
        - 승강용 사다리 구조 요건
        - 오르내리는 사다리 놓을 때 지킬 거 다 알려줘
        - 사다리를 통로로 쓰려면 뭘 갖춰야 해요
        - 통로용 사다리 규정 정리
        - 일자 사다리 설치 방법
        - 사다리 통로 점검 때 뭘 봅니까
    zh:
      topic: 梯式通道的设置标准
      summary: 梯式通道必须坚固、无损坏，宽度在30厘米以上（含），顶端比搭靠处高出60厘米以上（含），倾斜度在75度以下（含；固定式为90度以下，含），并且必须防止翻倒或滑动。
      questions:
        - 梯式通道的设置标准是什么
        - 爬梯 要求
        - 架上下用的梯子要遵守哪些规定
        - 梯子当通道用要满足什么条件
        - 直梯应该怎么架
        - 检查上下通道的梯子要看什么
    en:
      topic: Rules for access ladders
      summary: An access ladder must be sturdy and undamaged, 30 centimeters or more wide, with its top 60 centimeters or more above the point it rests on, at a slope of 75 degrees or less (90 degrees or less for fixed ladders), and must be kept from falling over or slipping.
      questions:
        - what are the rules for installing an access ladder
        - access ladder requirements
        - tell me everything to follow for a ladder to go up and down
        - what does a ladder need to be used as a passage
        - how to set up a straight ladder
        - what to look at when inspecting a ladderway
  - cite: 제24조제1항제2호
    answer: 심한 손상ㆍ부식 등이 없는 재료를 사용할 것
    asked: sometimes
    ko:
      topic: 손상된 사다리
      summary: 사다리식 통로에는 심한 손상이나 부식이 없는 재료를 써야 합니다.
      questions:
        - 녹슬고 금 간 사다리로 오르내려도 되나요?
        - 파손 부식 사다리 사용
        - 올라가는 사다리 발판 하나가 부러져 있어
        - 썩은 나무 사다리를 통로로 써도 돼?
        - 부러진 사다리 반생이로 묶어서 씁니다
        - 승강 사다리가 삭았는데 바꿔야 하나
        - 사다리 재료 상태 기준 있어요?
    zh:
      topic: 损坏的梯子
      summary: 梯式通道必须使用没有严重损坏或腐蚀的材料。
      questions:
        - 生锈开裂的梯子能上下吗
        - 梯子 破损 腐蚀
        - 上去的爬梯断了一根横档
        - 烂木梯能当通道用吗
        - 断了的梯子用铁丝绑着用
        - 上下用的梯子锈烂了要换吗
    en:
      topic: Damaged ladders
      summary: Access ladders must be made of material with no serious damage or corrosion.
      questions:
        - can I climb a rusty cracked ladder
        - damaged ladder
        - one rung on the access ladder is broken
        - ok to use a rotten wooden ladder to get up?
        - we use a snapped ladder tied with wire
        - climbing ladder is corroded, must we replace it
  - cite: 제24조제1항제3호
    answer: 발판의 간격은 일정하게 할 것
    asked: rarely
    ko:
      topic: 사다리 발판 간격
      summary: 사다리식 통로의 발판 간격은 일정해야 합니다.
      questions:
        - 사다리 발판 간격 기준이 있나요?
        - 사다리 디딤대 간격
        - 현장에서 짠 사다리 칸이 들쭉날쭉해
        - 사다리 가로대 사이가 제각각이어도 돼요?
        - 사다리 만들 때 살 간격 어떻게 잡아
        - 답단 간격이 똑같아야 합니까
        - 사다리 한 칸만 유난히 넓은데 괜찮나
    zh:
      topic: 梯子踏棍的间距
      summary: 梯式通道的踏棍间距必须均匀一致。
      questions:
        - 梯子踏棍间距有标准吗
        - 梯子 横档 间距
        - 工地自己钉的梯子一格宽一格窄
        - 爬梯的踏步间隔不一样行吗
        - 做梯子时横撑间距怎么留
        - 梯子有一格特别宽有没有事
    en:
      topic: Ladder rung spacing
      summary: The rungs of an access ladder must be evenly spaced.
      questions:
        - is there a rule for ladder rung spacing
        - rung spacing
        - site-made ladder has uneven steps
        - can the gaps between ladder bars be all different
        - how to space the steps when building a ladder
        - one gap on the ladder is much wider, ok?
  - cite: 제24조제1항제4호
    answer: 발판과 벽과의 사이는 15센티미터 이상의 간격을 유지할 것
    asked: rarely
    ko:
      topic: 사다리와 벽 사이 간격
      summary: 사다리식 통로의 발판과 벽 사이는 15센티미터 이상 띄워야 합니다.
      questions:
        - 사다리 발판은 벽에서 얼마나 띄워야 하나요?
        - 수직사다리 벽 이격거리
        - 사다리가 벽에 딱 붙어서 발끝만 걸려
        - 벽하고 사다리 사이 10센티면 돼요?
        - 사다리 뒤 발 들어갈 공간 기준
        - 벽부 사다리 브라켓 얼마나 빼야 해
        - 사다리를 벽에 밀착해서 달아도 됩니까
    zh:
      topic: 梯子与墙的间距
      summary: 梯式通道的踏板与墙之间必须留出15厘米以上的间距。
      questions:
        - 梯子踏板要离墙多远
        - 爬梯 离墙 距离
        - 直梯紧贴着墙只能踩到脚尖
        - 梯子和墙之间留10公分行不行
        - 爬梯后面放脚的空隙要多大
    en:
      topic: Gap between ladder and wall
      summary: On a ladder used as a passage, there must be a gap of 15 centimeters or more between the rungs and the wall.
      questions:
        - how far from the wall must ladder rungs be
        - ladder wall gap
        - vertical ladder is tight to the wall, only my toes fit
        - is 10 cm between ladder and wall ok
        - how much foot space behind the rungs
  - cite: 제24조제1항제5호
    answer: 폭은 30센티미터 이상으로 할 것
    asked: sometimes
    ko:
      topic: 사다리 폭
      summary: 사다리식 통로의 폭은 30센티미터 이상이어야 합니다.
      questions:
        - 사다리 폭은 얼마 이상이어야 하나요?
        - 사다리 너비 규격
        - 사다리가 좁아서 두 발이 안 올라가
        - 폭 25센티 사다리 써도 돼요?
        - 사다리 제작할 때 기둥 사이 몇 cm
        - 승강 사다리 최소 넓이
        - 사다리 가로 치수 정해져 있습니까
    zh:
      topic: 梯子宽度
      summary: 梯式通道的宽度必须在30厘米以上。
      questions:
        - 梯子最少要多宽
        - 爬梯 宽度
        - 梯子太窄两只脚都放不下
        - 25公分宽的梯子能用吗
        - 自己做上下用的爬梯宽要留几厘米
    en:
      topic: Ladder width
      summary: A ladder used as a passage must be 30 centimeters or more wide.
      questions:
        - how wide must a ladder be
        - ladder minimum width
        - ladder is so narrow both feet do not fit
        - can we use a 25 cm wide ladder
        - making an access ladder, how many cm across
  - cite: 제24조제1항제6호
    answer: 사다리가 넘어지거나 미끄러지는 것을 방지하기 위한 조치를 할 것
    asked: sometimes
    ko:
      topic: 통로 사다리 고정
      summary: 오르내리는 통로로 쓰는 사다리는 넘어지거나 미끄러지지 않게 조치해야 합니다.
      questions:
        - 걸쳐 놓은 사다리는 고정해야 하나요?
        - 일자 사다리 미끄럼 방지
        - 올라가는 사다리를 벽에 그냥 기대만 놨어
        - 승강용 사다리 위쪽을 묶어야 돼?
        - 기대 놓은 사다리 밑이 자꾸 밀려요
        - 통로 사다리 상하부 결속 의무입니까
        - 오르내리는 사다리 고무발 빠졌는데 써도 되나
    zh:
      topic: 上下通行用梯子的固定
      summary: 用作上下通道的梯子，必须采取措施防止其倾倒或滑动。
      questions:
        - 靠着放的梯子要固定吗
        - 直梯 防滑 固定
        - 上下用的梯子就往墙上一靠没绑
        - 上人的梯子上头要不要绑住
        - 搭着爬的梯子底下老是打滑
    en:
      topic: Securing an access ladder
      summary: For a ladder used as a way up and down, measures must be taken so it does not fall over or slip.
      questions:
        - does a leaning ladder have to be tied
        - secure access ladder
        - the ladder we climb is just leaned on the wall
        - bottom of the straight ladder keeps sliding
        - rubber feet missing on the ladder we go up and down
  - cite: 제24조제1항제7호
    answer: 걸쳐놓은 지점으로부터 60센티미터 이상 올라가도록 할 것
    asked: often
    ko:
      topic: 사다리 상단 내민 길이
      summary: 사다리 상단은 걸쳐 놓은 지점보다 60센티미터 이상 올라가야 합니다.
      questions:
        - 사다리 끝은 걸친 곳보다 얼마나 더 올라와야 하나요?
        - 사다리 상단 여장 길이
        - 사다리가 슬라브 끝에 딱 맞게 닿는데 괜찮아?
        - 지붕에 사다리 걸칠 때 위로 몇 센티 나와야 돼
        - 사다리 윗부분 돌출 기준
        - 다 올라가면 잡을 데가 없는 짧은 사다리 써도 돼요?
        - 사다리 머리 얼마나 빼놔야 합니까
        - 사다리 위로 30센티만 튀어나와도 되나
        - 올라설 바닥보다 사다리가 얼마나 길어야 해요
        - 사다리 내민 길이 60이야 1미터야
    zh:
      topic: 梯子顶端伸出长度
      summary: 梯子顶端必须比搭靠点高出60厘米以上。
      questions:
        - 梯子要比搭的地方高出多少
        - 梯子 顶端 伸出
        - 梯子刚好够到楼板边行吗
        - 搭梯子上屋顶上面要露出几公分
        - 梯子头只冒出30公分可以吗
        - 梯子太短爬到顶没地方抓
        - 梯子要高出多少
        - 梯子头露多少
        - 梯子不够长
        - 梯子要冒头吗
        - 梯子伸出几公分
    en:
      topic: Ladder top above the landing
      summary: The top of a ladder must reach 60 centimeters or more above the point it rests on.
      questions:
        - how far must a ladder stick up above the landing
        - ladder top extension
        - ladder ends right at the slab edge is that ok
        - ladder to the roof how many cm past the edge
        - ladder sticks out only 30 cm at the top
        - short ladder, nothing to hold when I step off
        - ladder top how much more
        - ladder too short
        - ladder over roof how much
        - ladder same level floor ok?
        - ladder stick out how many cm
  - cite: 제24조제1항제8호
    answer: 길이가 10미터 이상인 경우에는 5미터 이내마다 계단참을 설치할 것
    asked: sometimes
    ko:
      topic: 긴 사다리 계단참
      summary: 사다리식 통로의 길이가 10미터 이상이면 5미터 이내마다 계단참을 설치해야 합니다.
      questions:
        - 사다리가 길면 계단참을 몇 미터마다 둬야 하나요?
        - 사다리식 통로 참 간격
        - 수직 사다리 12미터를 쉬지도 못하고 올라가
        - 사다리 길이 얼마부터 중간 참이 필요해요
        - 긴 사다리 중간 쉼터 기준
        - 15미터 사다리 한 번에 이어 달아도 돼?
        - 사다리 중간에 쉬는 발판 의무입니까
    zh:
      topic: 长梯的休息平台
      summary: 梯式通道长度在10米以上时，必须每隔5米以内设置休息平台。
      questions:
        - 长爬梯每隔几米要设休息平台
        - 爬梯 休息平台 间距
        - 12米的直梯一口气爬上去没地方歇
        - 梯子多长就得加中间平台
        - 15米的爬梯一通到顶行吗
    en:
      topic: Landings on long ladders
      summary: If a ladder used as a passage is 10 meters or more long, a landing must be installed at intervals of 5 meters or less.
      questions:
        - how often does a long ladder need a landing
        - ladder rest platform
        - we climb a 12 m vertical ladder with no place to rest
        - from what length does a ladder need a middle platform
        - can a 15 m ladder go up in one run
  - cite: 제24조제1항제9호
    answer: 기울기는 75도 이하로 할 것. 다만, 고정식 사다리식 통로의 기울기는 90도 이하
    asked: often
    ko:
      topic: 사다리 기울기
      summary: 사다리식 통로의 기울기는 75도 이하여야 합니다. 고정식 사다리는 90도 이하로 할 수 있습니다.
      questions:
        - 사다리는 몇 도로 세워야 하나요?
        - 사다리 설치 각도
        - 사다리를 거의 수직으로 세워놨는데 괜찮아?
        - 일자 사다리 기댈 때 경사 얼마까지
        - 고정 사다리는 직각으로 달아도 돼요?
        - 사다리 80도면 위반인가
        - 벽에 걸치는 사다리 얼마나 눕혀야 합니까
        - 사다리식 통로 기울기 기준
        - 사다리가 너무 가파른데 규정 있어요?
        - 연장 사다리 적정 각도 알려줘
    zh:
      topic: 梯子的倾斜角度
      summary: 梯式通道的倾斜度必须在75度以下（含）。固定式梯子可以在90度以下（含）。
      questions:
        - 梯子要架成多少度
        - 梯子 角度
        - 梯子几乎竖直立着行不行
        - 固定爬梯能装成直角吗
        - 靠墙的直梯80度算违规吗
        - 搭梯子要放多斜
        - 梯子放几度
        - 梯子要多斜
        - 梯子太陡了
        - 梯子能竖直吗
        - 梯子斜度多少
    en:
      topic: Ladder angle
      summary: A ladder used as a passage must slope at 75 degrees or less. A fixed ladder may be at 90 degrees or less.
      questions:
        - what angle should I set a ladder at
        - ladder angle
        - ladder is standing almost straight up is it ok
        - can a fixed ladder be fully vertical
        - is 80 degrees too steep for a leaning ladder
        - how much should a straight ladder lean
        - ladder how many degree
        - ladder too steep
        - ladder straight up ok?
        - ladder lean how much
        - ladder 75 degree ok?
  - cite: 제24조제1항제9호
    answer: 바닥으로부터 높이가 2.5미터 되는 지점부터 등받이울을 설치할 것
    asked: sometimes
    ko:
      topic: 고정 사다리 등받이울
      summary: 높이 7미터 이상의 고정식 사다리에는 바닥에서 2.5미터 지점부터 등받이울을 설치해야 합니다. 등받이울 때문에 이동이 곤란하면 개인용 추락 방지 시스템과 전신안전대를 써야 합니다.
      questions:
        - 고정식 사다리 등받이울은 언제 설치해야 하나요?
        - 수직사다리 방호울 시작 높이
        - 8미터 수직 사다리에 등받이가 없어
        - 사다리 케이지는 바닥에서 몇 미터부터 달아?
        - 5미터 고정 사다리도 등받이울 필요해요?
        - 몽키 사다리 안전 울타리 기준
        - 사다리 뒤 둥근 보호틀 의무입니까
    zh:
      topic: 固定爬梯的护笼
      summary: 高度7米以上的固定式梯子，必须从距地面2.5米处起设置护笼。因护笼而难以移动时，必须使用个人防坠落系统和全身式安全带。
      questions:
        - 固定爬梯多高要装护笼
        - 爬梯 护笼
        - 8米的直爬梯没有护圈
        - 护笼从离地几米开始装
        - 5米的固定梯也要背笼吗
    en:
      topic: Cage on a fixed ladder
      summary: A fixed ladder 7 meters or more high must have a cage starting 2.5 meters from the floor. If the cage makes it hard to move, a personal fall arrest system and a full body harness must be used.
      questions:
        - when does a fixed ladder need a cage
        - ladder cage height
        - 8 m vertical ladder has no back guard
        - how far from the floor do the safety hoops start
        - does a 5 m monkey ladder need a cage
  - cite: 제24조제1항제9호나목
    answer: 개인용 추락 방지 시스템을 설치하고 근로자로 하여금 한국산업표준에서 정하는 기준에 적합한 전신안전대를 사용하도록 할 것
    asked: rarely
    ko:
      topic: 등받이울 대신 추락방지대
      summary: 높이 7미터 이상 고정식 사다리에서 등받이울이 있으면 이동이 곤란한 경우, 한국산업표준에 맞는 개인용 추락 방지 시스템을 설치하고 전신안전대를 쓰게 해야 합니다.
      questions:
        - 등받이울을 달 수 없는 고정 사다리는 어떻게 하나요?
        - 수직사다리 개인용 추락방지 시스템
        - 좁아서 사다리 케이지가 안 들어가
        - 등받이울 대신 수직 레일이랑 안전대로 해도 돼요?
        - 방호울 없는 수직 사다리에서 전신안전대 써야 하나
        - 등받이울 대체 방법
        - 등받이 있으면 못 지나가는 사다리는 뭘 답니까
    zh:
      topic: 用防坠系统代替护笼
      summary: 高度7米以上的固定式梯子，如果有护笼会难以移动，必须安装符合韩国产业标准的个人防坠落系统，并让工人使用全身式安全带。
      questions:
        - 固定爬梯装不了护笼怎么办
        - 护笼 替代 防坠器
        - 地方太窄爬梯护圈放不进去
        - 能用垂直导轨加安全带代替护笼吗
        - 有背笼人就过不去的直梯该装什么
    en:
      topic: Fall arrest instead of a ladder cage
      summary: On a fixed ladder 7 meters or more high, if a cage would make it hard to move, a personal fall arrest system that meets Korean Industrial Standards must be installed and workers must be made to use a full body harness.
      questions:
        - what if we cannot fit a cage on a fixed ladder
        - ladder cage alternative
        - too tight for hoops on the vertical ladder
        - can we use a rail and harness instead of a cage
        - cage blocks the way on the ladder, what do we install instead
  - cite: 제24조제1항제10호
    answer: 접혀지거나 펼쳐지지 않도록 철물 등을 사용하여 견고하게 조치할 것
    asked: sometimes
    ko:
      topic: 접이식 사다리 잠금
      summary: 접이식 사다리 기둥은 쓰는 동안 접히거나 펼쳐지지 않도록 철물 등으로 견고하게 고정해야 합니다.
      questions:
        - 접이식 사다리는 벌어지지 않게 고정해야 하나요?
        - 사다리 벌어짐 방지 철물
        - A형 사다리 걸쇠가 고장 나서 다리가 쫙 벌어져
        - 접는 사다리 잠금장치 안 걸고 써도 돼?
        - 사다리 양다리를 노끈으로만 묶어놨어요
        - 관절 사다리가 쓰다가 접힙니다
        - 접사다리 힌지 락 필수인가
    zh:
      topic: 折叠梯的锁定
      summary: 折叠梯的梯柱必须用五金件等牢固固定，使其在使用中不会合拢或张开。
      questions:
        - 折叠梯要不要锁住防止劈叉
        - 折叠梯 锁扣
        - 人字梯卡扣坏了两腿往外劈
        - 人字梯两条腿只用细绳拴着行吗
        - 关节梯用着用着自己折起来了
    en:
      topic: Locking a folding ladder
      summary: The legs of a folding ladder must be firmly fixed with metal fittings or the like so they do not fold or spread during use.
      questions:
        - must a folding ladder be locked open
        - stepladder spreader lock
        - latch on the A-frame is broken and the legs slide apart
        - ladder legs are held only with string
        - hinge ladder folds up while I use it
  - cite: 제42조제4항
    answer: 작업발판 및 추락방호망을 설치하기 곤란한 경우에는 근로자로 하여금 3개 이상의 버팀대를 가지고 지면으로부터 안정적으로 세울 수 있는 구조를 갖춘 이동식 사다리
    asked: often
    ko:
      topic: 사다리 위 작업 허용 조건
      summary: 작업발판과 추락방호망을 설치하기 곤란한 경우에만, 버팀대가 3개 이상이고 안정적으로 세울 수 있는 이동식 사다리에서 작업할 수 있습니다. 높이 3.5미터 이하, 넘어짐 방지 등 준수사항을 지켜야 합니다.
      questions:
        - 사다리 위에서 작업해도 되나요?
        - 이동식 사다리 작업 기준
        - A형 사다리 사용 금지라던데 진짜야?
        - 일자 사다리에 올라가서 작업해도 돼요?
        - 반장이 발판 없이 사다리 타고 일하래
        - 어떤 사다리라야 작업용으로 쓸 수 있습니까
        - 사다리에서 전등 달고 페인트칠 해도 되나
        - 사다리 작업 안전수칙 알려줘
        - A자 사다리 일자로 펴서 작업하는 거 괜찮아요?
        - 사다리를 작업발판 대신 쓸 수 있는 경우
        - 사다리 기준
        - 사다리 작업 수칙
        - 에이형 사다리 써도 돼요
    zh:
      topic: 允许在梯子上作业的条件
      summary: 只有在难以设置作业平台和防坠网时，才可以在有3个以上支脚且能稳定立住的移动式梯子上作业。必须遵守高度3.5米以下（含）、防止倾倒等规定。
      questions:
        - 可以站在梯子上干活吗
        - 梯子 作业 规定
        - 听说人字梯不让用是真的吗
        - 能站在直梯上干活吗
        - 班长不搭平台叫我踩梯子刷漆装灯
        - 什么样的梯子才能用来作业
        - 梯子能用吗
        - 人字梯能用吗
        - 踩梯子干活行吗
        - 用梯子注意啥
        - 直梯能干活吗
    en:
      topic: When work on a ladder is allowed
      summary: Only when it is hard to install a work platform and a fall safety net may you work on a portable ladder that has 3 or more legs and can stand stably. Rules such as a height of 3.5 meters or less and preventing tipping must be followed.
      questions:
        - can I work on a ladder
        - ladder work rules
        - is it true A-frame ladders are banned
        - can I work standing on a straight ladder
        - foreman says paint from the ladder with no platform
        - what kind of ladder is allowed for working
        - ladder work ok?
        - can use ladder?
        - A ladder ok?
        - ladder rule what
        - which ladder can use
  - cite: 제42조제4항제1호
    answer: 평탄하고 견고하며 미끄럽지 않은 바닥에 이동식 사다리를 설치할 것
    asked: sometimes
    ko:
      topic: 사다리 놓는 바닥
      summary: 작업용 이동식 사다리는 평탄하고 견고하며 미끄럽지 않은 바닥에 설치해야 합니다.
      questions:
        - 이동식 사다리는 어떤 바닥에 놓아야 하나요?
        - 사다리 설치 바닥 조건
        - 경사진 데 A형 사다리 세우고 일해도 돼?
        - 사다리 한쪽 다리에 벽돌 고여서 써요
        - 물렁한 흙 위에 사다리 펴도 되나
        - 계단에 사다리 놓고 작업해도 됩니까
        - 젖은 타일 바닥에서 사다리 작업 괜찮아요?
    zh:
      topic: 放梯子的地面
      summary: 作业用移动式梯子必须放在平坦、坚固且不滑的地面上。
      questions:
        - 干活的梯子要放在什么样的地面上
        - 梯子 地面 不平
        - 斜坡上支人字梯行吗
        - 梯子一条腿下面垫砖头能用吗
        - 软土上能架梯子吗
        - 湿瓷砖地上放梯子干活可以吗
    en:
      topic: Ground under a ladder
      summary: A portable ladder used for work must be set on a flat, firm floor that is not slippery.
      questions:
        - what kind of ground can I put a stepladder on
        - ladder uneven ground
        - can I set an A-frame on a slope
        - one ladder leg is propped on a brick
        - is a ladder on soft soil ok
        - working from a ladder on wet tile floor
  - cite: 제42조제4항제2호
    answer: 다음 각 목의 어느 하나 이상에 해당하는 조치를 할 것
    asked: often
    ko:
      topic: 사다리 넘어짐 방지
      summary: 이동식 사다리 작업 때는 견고한 시설물에 고정하기, 아웃트리거 설치하기, 다른 근로자가 잡아 주기 중 하나 이상을 해야 합니다.
      questions:
        - 사다리 작업은 2인 1조로 해야 하나요?
        - 이동식 사다리 전도방지 조치
        - A형 사다리에 아웃트리거 꼭 달아야 돼?
        - 혼자 사다리 타고 일해도 되나요
        - 밑에서 사다리 잡아주는 사람 있어야 해요?
        - 사다리 보조 다리 없으면 못 쓰나
        - 작업 사다리 안 넘어가게 하려면 뭘 해야 합니까
        - 아웃트리거 있으면 잡아주는 사람 없어도 돼?
        - 사다리 전도방지대 의무
        - 사다리를 기둥에 묶으면 혼자 작업 가능한가요
    zh:
      topic: 防止作业梯倾倒
      summary: 用移动式梯子作业时，必须至少做到以下一项：固定在坚固的设施上、安装外伸支腿、由其他工人扶住。
      questions:
        - 梯子作业必须两人一组吗
        - 梯子 防倒 支腿
        - 人字梯一定要装外撑脚吗
        - 一个人上梯子干活行不行
        - 下面要不要有人扶梯子
        - 有支腿还需要人扶着吗
        - 梯子要人扶吗
        - 没人扶梯子
        - 梯子要支腿吗
        - 梯子晃咋办
        - 梯子要两个人吗
    en:
      topic: Stopping a work ladder from tipping
      summary: "When working on a portable ladder, at least one of these must be done: fix it to a solid structure, fit outriggers, or have another worker hold it."
      questions:
        - does ladder work need two people
        - stepladder outriggers
        - can I work alone on a ladder
        - must someone hold the ladder for me
        - how do I stop the A-frame tipping over
        - if the ladder has stabilizer legs do I still need a holder
        - ladder alone ok?
        - ladder need two man?
        - nobody hold ladder
        - ladder shaking what do
        - ladder need extra leg?
  - cite: 제42조제4항제3호
    answer: 최대사용하중을 초과하지 않는 범위 내에서만 사용할 것
    asked: rarely
    ko:
      topic: 사다리 최대사용하중
      summary: 이동식 사다리는 제조사가 표시한 최대사용하중을 넘지 않는 범위에서만 써야 합니다.
      questions:
        - 사다리는 몇 킬로까지 올라갈 수 있나요?
        - 이동식 사다리 허용 하중
        - 무거운 자재 메고 A형 사다리 올라가도 돼?
        - 사다리에 적힌 무게 넘겨도 되나요
        - 몸무게가 많이 나가는데 사다리 제한 있어요?
        - 사다리 중량 제한 어디서 봐
        - 둘이 올라가면 사다리 표시 하중 넘는데 괜찮습니까
    zh:
      topic: 梯子最大使用荷载
      summary: 移动式梯子只能在不超过制造商标示的最大使用荷载的范围内使用。
      questions:
        - 梯子能承受多少公斤
        - 梯子 承重
        - 扛着重料上人字梯行吗
        - 超过梯子上标的重量可以吗
        - 我比较胖上梯子有没有限重
    en:
      topic: Ladder maximum load
      summary: A portable ladder must be used only within the maximum working load marked by the maker.
      questions:
        - how many kg can a ladder take
        - ladder weight limit
        - can I carry heavy material up the stepladder
        - is it ok to go over the load on the ladder label
        - two of us on the A-frame is more than its rating
  - cite: 제42조제4항제4호
    answer: 높이 3.5미터 이하의 장소에서만 작업할 것
    asked: often
    ko:
      topic: 사다리 작업 최대 높이
      summary: 이동식 사다리 작업은 사다리를 놓은 바닥에서 높이 3.5미터 이하인 곳에서만 할 수 있습니다.
      questions:
        - 사다리 작업은 몇 미터까지 가능한가요?
        - A형 사다리 높이 제한
        - 4미터 높이를 사다리로 작업하라는데 돼?
        - 이동식 사다리 최대 작업 높이
        - 층고 5미터 천장 배관을 사다리에서 해도 되나요
        - 사다리로 얼마나 높이 올라가서 일할 수 있어
        - 3미터에서 사다리 작업 괜찮습니까
        - 사다리 못 쓰는 높이가 어디부터예요
        - 키 큰 LS 사다리 작업 높이 한도
        - 간판 다는데 사다리 높이 규정 있나
    zh:
      topic: 梯子作业的最大高度
      summary: 移动式梯子作业只能在距放梯子的地面高度3.5米以下（含）的地方进行。
      questions:
        - 梯子上干活最高能到几米
        - 人字梯 限高
        - 叫我踩梯子干4米高的活行吗
        - 5米高的天花板配管能用梯子做吗
        - 在3米高用梯子作业可以吗
        - 多高就不能用梯子干了
        - 梯子能上多高
        - 梯子最高几米
        - 梯子限高多少
        - 4米能用梯子吗
        - 梯子太高行吗
    en:
      topic: Maximum height for ladder work
      summary: Work on a portable ladder may be done only at a height of 3.5 meters or less from the floor the ladder stands on.
      questions:
        - how high can I work on a ladder
        - stepladder height limit
        - they want me to work at 4 m from a ladder
        - can I do pipes on a 5 m ceiling from an A-frame
        - is ladder work at 3 meters ok
        - what height is too high for using a ladder
        - ladder how high ok
        - ladder how many meter
        - ladder 4 meter ok?
        - ladder max high
        - ladder work too high
  - cite: 제42조제4항제5호
    answer: 최상부 발판 및 그 하단 디딤대에 올라서서 작업하지 않을 것
    asked: often
    ko:
      topic: 사다리 맨 위 작업 금지
      summary: 이동식 사다리의 맨 위 발판과 그 바로 아래 디딤대에 올라서서 작업하면 안 됩니다. 높이 1미터 이하 사다리는 제외됩니다.
      questions:
        - 사다리 맨 위에 올라서서 작업해도 되나요?
        - 사다리 최상부 발판 금지
        - 손이 안 닿아서 A형 사다리 꼭대기 밟고 일해
        - 위에서 두 번째 칸은 밟아도 돼?
        - 사다리 몇 번째 칸까지 올라갈 수 있어요
        - 사다리 탑에 서도 됩니까
        - 1미터 안 되는 낮은 사다리도 맨 위 못 밟나
        - 사다리 상단 두 칸 사용 금지 맞아요?
        - 사다리 제일 윗단 딛고 천장 작업
        - 접사다리 끝까지 올라가서 서면 위반이야?
    zh:
      topic: 禁止站在梯子顶部作业
      summary: 不得站在移动式梯子最上面的踏板及紧挨其下的一级踏步上作业。高度1米以下（含）的梯子除外。
      questions:
        - 能站在梯子最顶上干活吗
        - 梯子 顶部 站人
        - 够不着就踩着人字梯顶干
        - 从上往下第二档能踩吗
        - 梯子最多能上到第几格
        - 不到1米的矮梯也不能踩顶吗
        - 梯子顶能站吗
        - 能踩梯子顶吗
        - 梯子能站第几格
        - 最上一格能踩吗
        - 站梯顶行不
    en:
      topic: No standing on the top of a ladder
      summary: You must not work standing on the top step of a portable ladder or the step just below it. Ladders 1 meter high or less are excepted.
      questions:
        - can I stand on the very top of a ladder
        - ladder top step
        - cannot reach so I stand on top of the A-frame
        - is the second rung from the top ok
        - which step is the highest I can stand on
        - top of a small ladder under 1 m also not allowed?
        - stand ladder top ok?
        - ladder last step ok?
        - ladder which step stand
        - ladder top two step no?
        - work on top of ladder
  - cite: 제42조제4항제6호
    answer: 안전모를 착용하되, 작업 높이가 2미터 이상인 경우에는 안전모와 안전대를 함께 착용할 것
    asked: often
    ko:
      topic: 사다리 작업 보호구
      summary: 이동식 사다리 작업 때는 안전모를 써야 하고, 작업 높이가 2미터 이상이면 안전대도 함께 착용해야 합니다.
      questions:
        - 사다리 작업할 때 안전대를 매야 하나요?
        - 사다리 작업 보호구
        - 낮은 사다리에서도 안전모 써야 돼?
        - A형 사다리 몇 미터부터 안전벨트 해요
        - 실내에서 사다리 잠깐 타는데 하이바 필요해?
        - 사다리 위에서 그네식 벨트 차야 합니까
        - 사다리 2미터 넘게 올라가면 뭐 착용해
        - 이동식 사다리 안전모 안전대 기준
        - 사다리에서 헬멧만 쓰면 되나요
        - 사다리 타고 일할 때 하네스 의무인가
    zh:
      topic: 梯子作业的防护用品
      summary: 用移动式梯子作业时必须戴安全帽，作业高度在2米以上时还必须同时系安全带。
      questions:
        - 梯子上干活要系安全带吗
        - 梯子 安全帽 安全带
        - 矮梯子上也得戴安全帽吗
        - 人字梯几米起要系保险带
        - 室内上一会儿梯子要戴头盔吗
        - 上梯子超过2米要穿戴什么
        - 梯子要安全带吗
        - 上梯子戴啥
        - 上梯子要头盔吗
        - 梯子几米系带
        - 上梯不戴帽行吗
    en:
      topic: Protective gear for ladder work
      summary: When working on a portable ladder you must wear a hard hat, and if the work height is 2 meters or more you must also wear a safety harness.
      questions:
        - do I need a harness on a ladder
        - ladder work PPE
        - hard hat even on a low stepladder?
        - from what height do I wear a safety belt on an A-frame
        - just a minute on a ladder indoors, need a helmet?
        - what do I wear above 2 m on a ladder
        - ladder need belt?
        - ladder need helmet?
        - on ladder wear what
        - ladder no harness ok?
        - ladder 2 meter need harness?
  - cite: 제42조제4항제7호
    answer: 사용 전 변형 및 이상 유무 등을 점검하여 이상이 발견되면 즉시 수리하거나 그 밖에 필요한 조치를 할 것
    asked: sometimes
    ko:
      topic: 사다리 사용 전 점검
      summary: 이동식 사다리는 쓰기 전에 변형과 이상 유무를 점검하고, 이상이 있으면 즉시 수리하는 등 조치해야 합니다.
      questions:
        - 사다리는 쓰기 전에 점검해야 하나요?
        - 이동식 사다리 점검 시기
        - A형 사다리 다리가 휘었는데 그냥 쓰래
        - 찌그러진 알루미늄 사다리로 작업해도 돼?
        - 사다리 검사 매번 해야 합니까
        - 작업 사다리가 덜컹거리면 어떻게 해요
        - 사다리 쓰기 전 뭘 확인하나
    zh:
      topic: 梯子使用前检查
      summary: 移动式梯子使用前必须检查有无变形和异常，有异常时必须立即采取修理等措施。
      questions:
        - 梯子用之前要检查吗
        - 梯子 检查
        - 人字梯腿弯了还叫我接着用
        - 压瘪的铝合金梯还能上吗
        - 干活的梯子咣当响怎么办
    en:
      topic: Checking a ladder before use
      summary: A portable ladder must be checked for deformation and faults before use, and if anything is wrong, action such as repair must be taken at once.
      questions:
        - must I check a ladder before using it
        - ladder inspection
        - A-frame leg is bent and they say use it anyway
        - can I work on a dented aluminum ladder
        - stepladder rattles what should we do
