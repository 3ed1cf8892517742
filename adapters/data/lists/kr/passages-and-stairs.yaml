law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제21조
    answer: 통로에 75럭스 이상의 채광 또는 조명시설을 하여야 한다
    asked: sometimes
    ko:
      topic: 통로 조명
      summary: 통로에는 75럭스 이상의 채광이나 조명시설을 해야 합니다. 갱도나 평소 다니지 않는 지하실 등에서 휴대용 조명기구를 쓰게 한 경우는 예외입니다.
      questions:
        - 통로 조명은 몇 럭스 이상이어야 하나요?
        - 통행로 조도 기준
        - 지하 내려가는 길이 깜깜해서 폰 후레쉬 켜고 다녀
        - 복도에 가설등 안 달아도 돼요?
        - 잘 안 다니는 지하실은 손전등만 줘도 되나
        - 계단실이 어두워서 발이 안 보입니다
        - 다니는 길 밝기 얼마나 돼야 해
    zh:
      topic: 通道照明
      summary: 通道必须有75勒克斯以上的采光或照明设施。在坑道或平时不通行的地下室等处让工人使用便携式照明器具的除外。
      questions:
        - 通道照明要多少勒克斯
        - 通道 照度
        - 去地下的路黑得只能开手机灯走
        - 走廊不装临时灯行吗
        - 很少去的地下室只给手电可以吗
        - 楼梯间太暗看不见脚下
    en:
      topic: Passage lighting
      summary: Passages must have daylight or lighting of 75 lux or more. There is an exception where workers are made to use portable lights in tunnels, basements not normally walked through, or the like.
      questions:
        - how many lux for a walkway
        - passage lighting
        - way to the basement is so dark I use my phone light
        - no temporary lamps in the corridor is that ok
        - is a flashlight enough in a basement we rarely enter
        - stairwell too dark to see my feet
  - cite: 제22조제1항
    answer: 안전한 통로를 설치하고 항상 사용할 수 있는 상태로 유지하여야 한다
    asked: sometimes
    ko:
      topic: 안전통로 확보
      summary: 작업장으로 가는 곳과 작업장 안에는 안전한 통로를 설치하고 항상 쓸 수 있게 유지해야 합니다.
      questions:
        - 현장에 안전통로를 꼭 만들어야 하나요?
        - 작업자 이동 통로 확보
        - 길이 없어서 자재 더미를 밟고 넘어 다녀요
        - 통로에 자재 쌓아놔도 돼?
        - 작업 장소까지 가는 길이 막혀 있어
        - 철근 위로 그냥 걸어 다니라는데 통로 깔아줘야 하는 거 아닌가요
        - 보행로 설치 의무입니까
        - 통로 기준
    zh:
      topic: 确保安全通道
      summary: 通往作业场所的地方和作业场所内，必须设置安全的通道，并保持随时可以使用。
      questions:
        - 工地必须设安全通道吗
        - 安全通道 要求
        - 没有路只能踩着材料堆过
        - 通道上能堆材料吗
        - 去干活地方的路被堵住了
        - 叫我们直接在钢筋上走不给铺走道
    en:
      topic: Providing safe passages
      summary: Safe passages must be installed on the way to the workplace and inside it, and kept usable at all times.
      questions:
        - must the site have a safe walkway
        - safe passage rule
        - no path so we climb over piles of material
        - can we stack stuff in the walkway
        - the way to my work spot is blocked
        - they tell us to just walk on the rebar with no walkway
  - cite: 제22조제2항
    answer: 통로의 주요 부분에 통로표시를 하고
    asked: rarely
    ko:
      topic: 통로 표시
      summary: 통로의 주요 부분에는 통로표시를 하여 근로자가 안전하게 다닐 수 있게 해야 합니다.
      questions:
        - 통로에 표시를 해야 하나요?
        - 안전통로 표지 의무
        - 어디가 다니는 길인지 표시가 하나도 없어
        - 보행로 라인 안 그어도 돼요?
        - 통로 안내판은 어디에 붙이나
        - 이동 동선 표시 규정
        - 통로라고 써 붙여야 합니까
    zh:
      topic: 通道标识
      summary: 通道的主要部分必须设置通道标识，使工人能够安全通行。
      questions:
        - 通道要做标识吗
        - 通道 标志
        - 哪里是走的路一点标记都没有
        - 人行道不画线行吗
        - 通道指示牌要贴在哪
    en:
      topic: Marking passages
      summary: The main parts of a passage must be marked as a passage so workers can walk safely.
      questions:
        - do walkways have to be marked
        - walkway signs
        - nothing shows where we should walk
        - ok to have no lines on the foot path
        - where do the passage signs go
  - cite: 제22조제3항
    answer: 통로면으로부터 높이 2미터 이내에는 장애물이 없도록 하여야 한다
    asked: sometimes
    ko:
      topic: 통로 머리 위 장애물
      summary: 통로 바닥에서 높이 2미터 이내에는 장애물이 없어야 합니다. 부득이하다고 고용노동부장관이 인정하는 경우에는 부상을 막는 안전 조치를 해야 합니다.
      questions:
        - 통로 높이는 얼마나 확보해야 하나요?
        - 통로 상부 장애물 기준
        - 지나가는 길에 파이프가 튀어나와서 머리를 박아
        - 통로를 허리 숙이고 다녀야 하는데 괜찮아요?
        - 통행로 위 몇 미터까지 비워야 돼
        - 보행로 얼굴 높이에 배관이 가로질러도 됩니까
        - 통로 유효 높이
    zh:
      topic: 通道头顶的障碍物
      summary: 距通道地面高度2米以内不得有障碍物。雇佣劳动部长官认定属不得已的，必须采取防止受伤的安全措施。
      questions:
        - 通道要留多高
        - 通道 净高
        - 过道里伸出根钢管老撞头
        - 走通道得弯着腰行吗
        - 人行道上齐脸高横着管子可以吗
    en:
      topic: Overhead obstacles in passages
      summary: There must be no obstacles within a height of 2 meters from the passage floor. Where the Minister of Employment and Labor accepts that it is unavoidable, safety measures to prevent injury must be taken.
      questions:
        - how much clear height does a walkway need
        - passage headroom
        - pipe sticks out over the path and I hit my head
        - we have to bend down to go through the passage
        - can a duct cross the walkway at face level
  - cite: 제23조
    answer: 경사는 30도 이하로 할 것
    asked: sometimes
    ko:
      topic: 가설통로 설치 기준
      summary: 가설통로는 견고한 구조로, 경사는 원칙적으로 30도 이하로 하고, 15도를 넘으면 미끄러지지 않게 하며, 추락 위험이 있는 곳에는 안전난간을 설치해야 합니다.
      questions:
        - 가설통로 설치 기준을 알려주세요
        - 가설통로 구조
        - 임시 통로 놓으려는데 뭘 지켜야 돼?
        - 가설통로 만들 때 준수사항이 뭐예요
        - 현장 가설 보행로 요건 정리
        - 임시로 만든 통행로가 규정에 맞는지 보려면
        - 가설통로 점검 나오면 뭐 봅니까
    zh:
      topic: 临时通道设置标准
      summary: 临时通道必须结构坚固，坡度原则上在30度以下（含），超过15度时必须防滑，有坠落危险的地方必须安装安全护栏。
      questions:
        - 临时通道的设置标准是什么
        - 临时通道 要求
        - 搭临时走道要守哪些规定
        - 怎么看现场的马道合不合格
        - 检查临时通道都查什么
    en:
      topic: Temporary passage rules
      summary: A temporary passage must be solidly built, its slope must as a rule be 30 degrees or less, it must be made non-slip if the slope is more than 15 degrees, and guardrails must be installed where there is a risk of falling.
      questions:
        - what are the rules for a temporary passage
        - temporary walkway requirements
        - building a temp gangway what must we follow
        - how do I know our temporary path meets the rules
        - what do inspectors check on a temporary walkway
  - cite: 제23조제2호
    answer: 경사는 30도 이하로 할 것
    asked: often
    ko:
      topic: 가설통로 경사
      summary: 가설통로의 경사는 30도 이하여야 합니다. 계단을 설치하거나, 높이 2미터 미만인 통로에 튼튼한 손잡이를 설치한 경우는 예외입니다.
      questions:
        - 가설통로 경사는 몇 도까지 되나요?
        - 가설 경사로 최대 각도
        - 발판 걸쳐 놓은 오르막이 너무 가팔라
        - 경사로 35도면 위반이에요?
        - 임시 램프 기울기 기준
        - 통로가 30도 넘으면 계단으로 해야 하나
        - 슬로프 구배 얼마까지 허용돼
        - 손잡이 달면 경사로 더 세워도 됩니까
        - 비계다리 경사 제한
        - 사람 다니는 비탈 통로 각도 얼마로 잡아요
    zh:
      topic: 临时通道的坡度
      summary: 临时通道的坡度必须在30度以下（含）。设置了楼梯，或在高度不足2米的通道上装了牢固扶手的除外。
      questions:
        - 临时通道坡度最大多少度
        - 坡道 角度
        - 跳板搭的上坡太陡了
        - 斜道35度违规吗
        - 通道超过30度要改成楼梯吗
        - 装了扶手坡道能再陡点吗
        - 坡道最多几度
        - 坡道太陡
        - 斜道多陡合格
        - 通道坡度多少
        - 马道坡度多大
    en:
      topic: Slope of a temporary passage
      summary: The slope of a temporary passage must be 30 degrees or less. There is an exception where stairs are installed, or where a sturdy handrail is installed on a passage less than 2 meters high.
      questions:
        - how steep can a temporary ramp be
        - ramp maximum angle
        - the plank we walk up is too steep
        - is a 35 degree ramp a violation
        - walkway is over 30 degrees do we need stairs
        - can the slope be steeper if we add a handrail
        - ramp how many degree
        - ramp too steep
        - walk slope max angle
        - ramp 30 degree ok?
        - walkway slope how much
  - cite: 제23조제3호
    answer: 경사가 15도를 초과하는 경우에는 미끄러지지 아니하는 구조로 할 것
    asked: sometimes
    ko:
      topic: 경사로 미끄럼 방지
      summary: 가설통로의 경사가 15도를 넘으면 미끄러지지 않는 구조로 해야 합니다.
      questions:
        - 경사로 미끄럼 방지는 몇 도부터 해야 하나요?
        - 가설통로 미끄럼막이 기준
        - 합판 깐 오르막이 비 오면 쭉쭉 미끄러져
        - 경사 20도 통로에 논슬립 안 해도 돼요?
        - 램프에 각목 덧대야 하는 각도
        - 비탈진 발판에 미끄럼 방지 의무입니까
        - 슬로프가 미끄러운데 규정 있나
    zh:
      topic: 坡道防滑
      summary: 临时通道的坡度超过15度时，必须采用防滑结构。
      questions:
        - 坡道多少度起要做防滑
        - 斜道 防滑条
        - 铺模板的上坡一下雨就打滑
        - 20度的通道不做防滑行吗
        - 马道多陡要钉木条
    en:
      topic: Non-slip ramps
      summary: If the slope of a temporary passage is more than 15 degrees, it must be built so it is not slippery.
      questions:
        - from what angle does a ramp need anti-slip
        - ramp cleats
        - plywood slope gets slippery in the rain
        - 20 degree walkway with no non-slip ok?
        - when do we nail battens on a sloped plank
  - cite: 제23조제4호
    answer: 추락할 위험이 있는 장소에는 안전난간을 설치할 것
    asked: sometimes
    ko:
      topic: 가설통로 난간
      summary: 가설통로에서 추락 위험이 있는 곳에는 안전난간을 설치해야 합니다. 작업상 부득이하면 필요한 부분만 임시로 해체할 수 있습니다.
      questions:
        - 가설통로에도 난간을 달아야 하나요?
        - 경사로 안전난간 설치
        - 건너가는 임시 다리에 잡을 게 없어
        - 자재 넣느라 가설통로 난간 일부 떼도 돼요?
        - 가설 통로 옆이 낭떠러지인데 뻥 뚫려 있습니다
        - 임시 램프 양옆 핸드레일 필수야?
        - 발판만 걸쳐 놓은 통로 난간 없어도 되나
    zh:
      topic: 临时通道的护栏
      summary: 临时通道上有坠落危险的地方必须安装安全护栏。因作业不得已时，可以只临时拆除必要的部分。
      questions:
        - 临时通道也要装护栏吗
        - 坡道 栏杆
        - 过人的便桥没东西可扶
        - 为了进料能拆一段临时通道的栏杆吗
        - 临时走道旁边悬空一点遮挡都没有
    en:
      topic: Guardrails on temporary passages
      summary: Guardrails must be installed where there is a risk of falling on a temporary passage. If the work makes it unavoidable, only the part needed may be removed temporarily.
      questions:
        - does a temporary walkway need guardrails
        - ramp handrail
        - nothing to hold on the temporary bridge
        - can we take off part of the gangway rail to bring in material
        - open drop beside the temp passage
  - cite: 제23조제5호
    answer: 길이가 15미터 이상인 경우에는 10미터 이내마다 계단참을 설치할 것
    asked: rarely
    ko:
      topic: 수직갱 통로 계단참
      summary: 수직갱에 가설된 통로가 15미터 이상이면 10미터 이내마다 계단참을 설치해야 합니다.
      questions:
        - 수직갱 가설통로 계단참은 몇 미터마다 두나요?
        - 수직구 통로 계단참 간격
        - 수직구 20미터를 쉬는 데 없이 내려가
        - 수직갱 통로가 얼마나 길면 참을 만들어야 돼요
        - 샤프트 내려가는 가설통로 중간 참 기준
        - 수직갱에 계단참 없어도 됩니까
        - 작업구 수직 통로 쉼터 간격
    zh:
      topic: 竖井通道的休息平台
      summary: 竖井内架设的通道在15米以上时，必须每隔10米以内设置休息平台。
      questions:
        - 竖井临时通道每隔几米设休息平台
        - 竖井 平台 间距
        - 下20米的竖井中间没地方歇
        - 竖井通道多长就得做平台
        - 工作井里的通道没有休息台行吗
    en:
      topic: Landings in a vertical shaft
      summary: If a passage built in a vertical shaft is 15 meters or more, a landing must be installed at intervals of 10 meters or less.
      questions:
        - how often does a shaft passage need a landing
        - shaft landing spacing
        - we go down a 20 m shaft with no place to rest
        - how long before a vertical shaft walkway needs a platform
        - is a shaft access with no landings ok
  - cite: 제23조제6호
    answer: 높이 8미터 이상인 비계다리에는 7미터 이내마다 계단참을 설치할 것
    asked: sometimes
    ko:
      topic: 비계다리 계단참
      summary: 건설공사에 쓰는 높이 8미터 이상의 비계다리에는 7미터 이내마다 계단참을 설치해야 합니다.
      questions:
        - 비계다리 계단참은 몇 미터마다 설치하나요?
        - 비계 경사로 참 간격
        - 아시바 오름길이 10미터인데 중간에 참이 없어
        - 비계다리 높이 얼마부터 계단참 필요해요
        - 비계 타고 오르는 경사 통로 쉬는 곳 기준
        - 높이 9미터 비계다리 참 없이 써도 돼?
        - 비계다리 되돌음 참 설치 규정
    zh:
      topic: 脚手架斜道的休息平台
      summary: 建筑工程中使用的高度8米以上的脚手架斜道，必须每隔7米以内设置休息平台。
      questions:
        - 脚手架斜道每隔几米设休息平台
        - 架子 马道 平台
        - 外架的上人坡道10米高中间没平台
        - 脚手架斜道多高起要休息平台
        - 9米高的架子马道没转角平台能用吗
    en:
      topic: Landings on scaffold ramps
      summary: A scaffold ramp 8 meters or more high used in construction work must have a landing at intervals of 7 meters or less.
      questions:
        - how often does a scaffold ramp need a landing
        - scaffold ramp landing
        - sloped way up the scaffold is 10 m with no rest platform
        - from what height does a scaffold gangway need landings
        - can we use a 9 m scaffold ramp with no landing
  - cite: 제26조제1항
    answer: 매제곱미터당 500킬로그램 이상의 하중에 견딜 수 있는 강도
    asked: sometimes
    ko:
      topic: 계단 강도
      summary: 계단과 계단참은 제곱미터당 500킬로그램 이상의 하중을 견뎌야 하고, 안전율은 4 이상이어야 합니다.
      questions:
        - 계단은 하중을 얼마나 견뎌야 하나요?
        - 가설계단 강도 안전율
        - 임시 계단이 밟으면 휘청거려
        - 계단참 몇 킬로 버텨야 돼?
        - 나무로 짠 계단도 하중 기준이 있어요?
        - 계단 설계하중 제곱미터당
        - 워킹타워 계단은 얼마나 튼튼해야 합니까
    zh:
      topic: 楼梯的强度
      summary: 楼梯和楼梯平台必须能承受每平方米500千克以上的荷载，安全系数必须在4以上。
      questions:
        - 楼梯要能承受多大重量
        - 楼梯 承重 安全系数
        - 临时楼梯一踩就颤
        - 楼梯平台得扛住多少公斤
        - 木头钉的楼梯也有荷载标准吗
    en:
      topic: Strength of stairs
      summary: Stairs and landings must bear a load of 500 kilograms or more per square meter, and the safety factor must be 4 or more.
      questions:
        - how much load must stairs hold
        - stair safety factor
        - temporary stairs bend when I step on them
        - how many kg must a landing take
        - is there a strength rule for wooden steps or a stair tower
  - cite: 제26조제2항
    answer: 렌치나 그 밖의 공구 등이 낙하할 위험이 없는 구조로 하여야 한다
    asked: rarely
    ko:
      topic: 구멍 뚫린 계단 바닥
      summary: 계단과 승강구 바닥을 구멍 있는 재료로 만들 때는 렌치 등 공구가 빠져 떨어지지 않는 구조로 해야 합니다.
      questions:
        - 계단 발판을 구멍 뚫린 재료로 해도 되나요?
        - 그레이팅 계단 공구 낙하
        - 계단 구멍으로 스패너가 빠져
        - 타공판 계단 구멍 커도 돼요?
        - 철망 계단 밑으로 연장이 떨어집니다
        - 승강구 바닥 유공 발판 기준
        - 메쉬 디딤판 쓸 때 조건이 뭐야
    zh:
      topic: 带孔的楼梯踏面
      summary: 楼梯和上下出入口的地面用带孔材料制作时，必须采用扳手等工具不会漏下去的结构。
      questions:
        - 楼梯踏板能用带孔的材料吗
        - 格栅楼梯 掉工具
        - 扳手从楼梯的孔里漏下去了
        - 冲孔板楼梯的眼很大行吗
        - 用钢网做踏步有什么条件
    en:
      topic: Stair floors with holes
      summary: When the floors of stairs and access openings are made of material with holes, they must be built so that wrenches and other tools cannot fall through.
      questions:
        - can stair treads be made of material with holes
        - grating stairs tools
        - my spanner fell through a hole in the steps
        - are big holes in perforated stairs ok
        - what is the condition for mesh treads
  - cite: 제27조제1항
    answer: 폭을 1미터 이상으로 하여야 한다
    asked: often
    ko:
      topic: 계단 폭
      summary: 계단 폭은 1미터 이상이어야 합니다. 급유용·보수용·비상용 계단, 나선형 계단, 높이 1미터 미만의 이동식 계단은 예외입니다.
      questions:
        - 계단 폭은 얼마 이상이어야 하나요?
        - 가설계단 너비
        - 계단이 좁아서 한 명 겨우 지나가
        - 폭 70센티 계단 써도 돼요?
        - 임시 계단 최소 폭 몇이야
        - 비상용 계단도 1미터 나와야 하나
        - 가이당 넓이 기준
        - 터파기 내려가는 계단 얼마나 넓게 만들어요
        - 나선형 계단 폭 제한 있습니까
        - 현장 계단 가로 치수 규정
        - 계단 기준
    zh:
      topic: 楼梯宽度
      summary: 楼梯宽度必须在1米以上。加油用、维修用、应急用楼梯，螺旋楼梯，以及高度不足1米的移动式楼梯除外。
      questions:
        - 楼梯最少要多宽
        - 临时楼梯 宽度
        - 楼梯窄得只能勉强过一个人
        - 70公分宽的楼梯能用吗
        - 应急楼梯也要1米宽吗
        - 下基坑的楼梯做多宽
        - 楼梯要多宽
        - 楼梯太窄
        - 楼梯宽几米
        - 台阶最窄多少
        - 楼梯一米宽够吗
    en:
      topic: Stair width
      summary: Stairs must be 1 meter or more wide. Stairs for refueling, maintenance or emergencies, spiral stairs, and movable stairs less than 1 meter high are excepted.
      questions:
        - how wide must stairs be
        - temporary stair width
        - steps so narrow one person barely passes
        - can we use 70 cm wide stairs
        - do emergency stairs also need 1 m
        - how wide to build the steps down into the excavation
        - stair how wide
        - stair too narrow
        - stair wide 1 meter ok?
        - stair width how many cm
        - small narrow stair ok?
  - cite: 제27조제2항
    answer: 손잡이 외의 다른 물건 등을 설치하거나 쌓아 두어서는 아니 된다
    asked: sometimes
    ko:
      topic: 계단에 물건 적치 금지
      summary: 계단에는 손잡이 외의 물건을 설치하거나 쌓아 두면 안 됩니다.
      questions:
        - 계단에 자재를 쌓아 둬도 되나요?
        - 계단 적치물 금지
        - 계단에 시멘트 포대랑 타일 박스가 잔뜩이야
        - 공구통 잠깐 계단에 놔둬도 돼?
        - 계단 한쪽을 창고처럼 씁니다
        - 층계에 짐 놓으면 위반인가요
        - 계단에 손잡이 말고 다른 거 달아도 되나
    zh:
      topic: 楼梯上禁止堆物
      summary: 楼梯上不得安装或堆放扶手以外的物品。
      questions:
        - 楼梯上能堆材料吗
        - 楼梯 堆物
        - 楼梯上全是水泥袋和瓷砖箱
        - 工具箱在台阶上放一会儿行吗
        - 楼梯上除了扶手能装别的吗
    en:
      topic: No storing things on stairs
      summary: Nothing other than handrails may be installed or piled on stairs.
      questions:
        - can we stack material on the stairs
        - stuff on stairs
        - steps are full of cement bags and tile boxes
        - can I leave my toolbox on the staircase for a moment
        - can we mount anything besides a handrail on stairs
  - cite: 제28조
    answer: 높이 3미터 이내마다 진행방향으로 길이 1.2미터 이상의 계단참을 설치해야 한다
    asked: sometimes
    ko:
      topic: 계단참 간격과 길이
      summary: 높이 3미터를 넘는 계단에는 높이 3미터 이내마다 진행방향 길이 1.2미터 이상의 계단참을 설치해야 합니다.
      questions:
        - 계단참은 몇 미터마다 설치해야 하나요?
        - 가설계단 참 길이
        - 계단이 5미터를 한 번에 올라가는데 괜찮아?
        - 오도리바 크기 얼마로 해야 돼
        - 계단 중간 쉬는 곳 꼭 있어야 해요?
        - 계단 높이 얼마 넘으면 참을 넣습니까
        - 계단참 1미터면 부족한가요
    zh:
      topic: 楼梯平台的间距和长度
      summary: 高度超过3米的楼梯，必须每隔3米以内的高度设置沿行进方向长度1.2米以上的休息平台。
      questions:
        - 楼梯每隔几米要设休息平台
        - 楼梯平台 长度
        - 楼梯一跑直上5米行吗
        - 楼梯缓步台要做多大
        - 楼梯中间的平台1米够不够
    en:
      topic: Stair landing spacing and length
      summary: Stairs more than 3 meters high must have a landing at least every 3 meters of height, 1.2 meters or more long in the direction of travel.
      questions:
        - how often do stairs need a landing
        - stair landing length
        - stairs go up 5 m in one flight is it ok
        - must there be a rest spot partway up the steps
        - is a 1 m landing too short
  - cite: 제29조
    answer: 바닥면으로부터 높이 2미터 이내의 공간에 장애물이 없도록 하여야 한다
    asked: rarely
    ko:
      topic: 계단 머리 위 공간
      summary: 계단은 바닥면에서 높이 2미터 이내에 장애물이 없어야 합니다. 급유용·보수용·비상용 계단과 나선형 계단은 예외입니다.
      questions:
        - 계단 천장 높이는 얼마나 돼야 하나요?
        - 계단 헤드룸 기준
        - 계단 오르다 버팀보에 머리를 찧어
        - 계단 위로 파이프가 낮게 지나가도 돼요?
        - 가설계단 상부 공간 몇 미터 비워야 해
        - 고개 숙여야 올라가는 계단 괜찮습니까
        - 층계 위 장애물 높이 제한
    zh:
      topic: 楼梯的头顶空间
      summary: 楼梯距踏面高度2米以内不得有障碍物。加油用、维修用、应急用楼梯和螺旋楼梯除外。
      questions:
        - 楼梯上方要留多高
        - 楼梯 净空
        - 上楼梯时头撞到支撑梁
        - 楼梯上面管子很低行吗
        - 得低着头才能上的楼梯合规吗
    en:
      topic: Headroom on stairs
      summary: Stairs must have no obstacles within a height of 2 meters from the floor surface. Stairs for refueling, maintenance or emergencies and spiral stairs are excepted.
      questions:
        - how much clear height above stairs
        - stair headroom
        - I hit my head on a strut going up the steps
        - can a pipe run low over the staircase
        - have to duck to climb the stairs is that ok
  - cite: 제30조
    answer: 높이 1미터 이상인 계단의 개방된 측면에 안전난간을 설치하여야 한다
    asked: often
    ko:
      topic: 계단 난간 설치 대상
      summary: 높이 1미터 이상인 계단은 트여 있는 옆면에 안전난간을 설치해야 합니다.
      questions:
        - 계단 난간은 높이 몇 미터부터 설치하나요?
        - 계단 측면 안전난간 의무
        - 골조 계단 옆이 뻥 뚫렸는데 난간이 없어
        - 서너 단짜리 계단도 난간 달아야 돼?
        - 계단실에 가설 핸드레일 꼭 해야 하나요
        - 벽 쪽에도 계단 난간이 필요합니까
        - 계단 양쪽 다 난간 세워야 해요?
        - 본 난간 달기 전까지 계단 그냥 써도 되나
        - 가설계단 손잡이 없는 거 위반이야?
        - 컨테이너 2층 올라가는 계단에 난간 있어야 하죠
    zh:
      topic: 哪些楼梯要装护栏
      summary: 高度1米以上的楼梯，必须在敞开的侧面安装安全护栏。
      questions:
        - 楼梯多高起要装护栏
        - 楼梯 临边 栏杆
        - 主体楼梯旁边是空的没栏杆
        - 三四级的台阶也要装护栏吗
        - 楼梯靠墙那边也要栏杆吗
        - 正式扶手装之前楼梯就这么用行吗
        - 楼梯没扶手
        - 楼梯要护栏吗
        - 楼梯边是空的
        - 台阶要栏杆吗
        - 楼梯没栏杆行吗
    en:
      topic: Which stairs need guardrails
      summary: Stairs 1 meter or more high must have guardrails on their open sides.
      questions:
        - from what height do stairs need a guardrail
        - stair side railing
        - concrete stairs are open on the side with no rail
        - do just three or four steps need a railing
        - is a rail needed on the wall side of stairs too
        - can we use the stairs bare until the final handrail goes in
        - stair no rail
        - stair need handrail?
        - stair side open ok?
        - low stair need rail?
        - steps no fence danger
