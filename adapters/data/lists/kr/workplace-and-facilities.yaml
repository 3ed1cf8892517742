law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제3조제1항
    answer: 작업장 바닥 등을 안전하고 청결한 상태로 유지하여야 한다
    asked: sometimes
    ko:
      topic: 미끄러운 작업장 바닥
      summary: 사업주는 근로자가 넘어지거나 미끄러지지 않도록 작업장 바닥을 안전하고 깨끗하게 유지해야 합니다.
      questions:
        - 작업장 바닥이 미끄러우면 회사가 조치해야 하나요?
        - 넘어짐 미끄러짐 방지 바닥 관리
        - 바닥에 물 고이고 얼어서 자꾸 미끄러지는데 그냥 둬도 돼?
        - 반생이랑 폐자재가 널려 있어서 발에 걸려 넘어질 것 같아요
        - 현장 바닥에 기름 흘린 거 안 닦으면 위반인가
        - 걸려 자빠지는 사고 막는 규정 있나요
        - 슬라브 바닥이 빙판인데 누가 치워야 됩니까
    zh:
      topic: 作业场所地面湿滑
      summary: 雇主必须保持作业场所地面安全、清洁，防止工人绊倒或滑倒。
      questions:
        - 地面太滑公司要处理吗
        - 地面 防滑 防绊
        - 地上积水结冰老是打滑 没人管
        - 铁丝废料扔一地差点绊倒
        - 地上洒了油不擦算违规吗
        - 楼板上全是冰该谁清
    en:
      topic: Slippery workplace floors
      summary: The employer must keep workplace floors safe and clean so that workers do not trip or slip.
      questions:
        - must the company fix a slippery floor
        - slips and trips
        - water froze on the floor and I keep slipping
        - tie wire and scrap everywhere, I almost tripped
        - is it a violation to leave spilled oil on the ground
        - slab is covered in ice, who has to clear it
  - cite: 제3조제2항
    answer: 넘어지지 않도록 붙들어 지탱하게 하는 등 안전 조치를 하여야 한다
    asked: sometimes
    ko:
      topic: 세워 둔 자재 넘어짐 방지
      summary: 자재나 부재는 넘어지지 않게 붙들어 지탱하는 등 안전 조치를 해야 합니다. 근로자가 접근하지 못하게 한 경우는 예외입니다.
      questions:
        - 자재를 벽에 세워 둘 때 고정해야 하나요?
        - 세워둔 자재 전도방지
        - 유로폼을 그냥 기대 놨는데 쓰러질 것 같아
        - 석고보드 합판 세워서 보관해도 돼요?
        - 유리랑 문짝 세워놓은 거 안 묶어도 되나
        - 파이프 다발이 자빠질까 봐 겁나는데 규정 있어요?
        - 부재 넘어지지 않게 받쳐 놓는 게 의무인가요
    zh:
      topic: 防止立放的材料倾倒
      summary: 材料或构件必须采取加以支撑固定等安全措施，防止倾倒。已使工人无法靠近的除外。
      questions:
        - 材料立着放要固定吗
        - 立放材料 防倒
        - 模板就那么斜靠着 感觉要倒
        - 石膏板胶合板可以竖着存放吗
        - 立着的玻璃和门扇不绑行吗
        - 构件必须撑住不让它倒吗
    en:
      topic: Keeping standing materials upright
      summary: Safety steps, such as holding and supporting them, must be taken so that materials or members do not fall over. The exception is when workers are kept from getting near them.
      questions:
        - must materials stood upright be secured
        - material tipping over
        - form panels are just leaning there and may fall
        - can we store plywood and gypsum board on edge
        - ok to leave glass and doors standing untied
        - do members have to be propped so they do not topple
  - cite: 제4조
    answer: 항상 청결하게 유지ㆍ관리하여야 하며, 폐기물은 정해진 장소에만 버려야 한다
    asked: sometimes
    ko:
      topic: 현장 청소와 폐기물
      summary: 사업주는 작업 장소를 항상 깨끗하게 관리해야 하고, 폐기물은 정해진 장소에만 버려야 합니다.
      questions:
        - 현장 정리정돈도 법에 정해져 있나요?
        - 작업장 청소 의무
        - 폐기물 아무 데나 버려도 돼?
        - 왈가닥이랑 쓰레기가 층마다 쌓여 있는데 안 치웁니다
        - 일하고 나온 쓰레기는 어디에 버려야 해요
        - 현장이 너무 지저분한데 누구 책임이야
        - 폐자재 버리는 곳을 따로 정해야 하나요
    zh:
      topic: 现场清扫和废弃物
      summary: 雇主必须始终保持作业场所清洁，废弃物只能扔在指定地点。
      questions:
        - 工地打扫整理也有法律规定吗
        - 现场 清扫 义务
        - 废料可以随便扔吗
        - 每层都堆着建筑垃圾没人清
        - 干完活的垃圾该倒在哪
        - 工地太脏是谁的责任
    en:
      topic: Site cleaning and waste
      summary: The employer must keep the work place clean at all times, and waste must be thrown away only in the designated place.
      questions:
        - is site housekeeping required by law
        - site cleaning duty
        - can I dump waste anywhere
        - rubble and trash pile up on every floor and nobody clears it
        - where do I throw the rubbish from my work
        - site is very dirty, whose responsibility is it
  - cite: 제4조의2
    answer: 물을 뿌리는 등 분진이 흩날리는 것을 방지하기 위하여 필요한 조치를 하여야 한다
    asked: sometimes
    ko:
      topic: 먼지 날릴 때 살수
      summary: 분진이 심하게 날리는 작업장에서는 물을 뿌리는 등 먼지가 날리지 않게 조치해야 합니다.
      questions:
        - 먼지가 심하게 날리면 물을 뿌려야 하나요?
        - 비산먼지 살수 의무
        - 흙먼지 때문에 앞이 안 보이는데 회사가 아무것도 안 해
        - 청소할 때 먼지 풀풀 나는데 물 안 뿌려도 돼요?
        - 현장 분진 흩날림 방지 조치
        - 시멘트 가루 날리는 거 막아달라고 할 수 있나
        - 먼지 많은 현장은 살수차라도 돌려야 되는 거 아닌가요
    zh:
      topic: 扬尘时洒水
      summary: 粉尘飞扬严重的作业场所，必须采取洒水等措施防止扬尘。
      questions:
        - 灰尘很大要洒水吗
        - 扬尘 洒水
        - 尘土大得看不见路 公司什么都不做
        - 扫地灰到处飞 不浇水行吗
        - 水泥灰乱飘能要求公司处理吗
        - 灰大的工地是不是该开洒水车
    en:
      topic: Spraying water on flying dust
      summary: In a workplace where dust flies heavily, steps such as spraying water must be taken to keep the dust down.
      questions:
        - must they spray water when it is very dusty
        - dust suppression
        - so much dirt in the air I cannot see and the company does nothing
        - ok to sweep without water when dust flies everywhere
        - can I ask them to stop cement powder blowing around
        - should a dusty site run a water truck
  - cite: 제7조
    answer: 명암의 차이가 심하지 않고 눈이 부시지 않은 방법으로 하여야 한다
    asked: rarely
    ko:
      topic: 눈부신 조명
      summary: 작업 장소의 채광과 조명은 명암 차이가 심하지 않고 눈이 부시지 않게 해야 합니다.
      questions:
        - 작업등이 너무 눈부신데 규정이 있나요?
        - 조명 눈부심 명암 기준
        - 투광기를 얼굴 쪽으로 쏴서 앞이 안 보여
        - 한쪽만 밝고 한쪽은 그늘져도 괜찮아요?
        - 서치라이트 때문에 눈이 아픈데 바꿔달라고 해도 되나
        - 작업장 조명은 어떤 방식으로 달아야 합니까
        - 불빛이 눈에 바로 들어오게 설치하면 안 되죠?
    zh:
      topic: 刺眼的照明
      summary: 作业场所的采光和照明，必须做到明暗差别不过大、不刺眼。
      questions:
        - 工作灯太刺眼有规定吗
        - 照明 眩光
        - 投光灯正对着脸照得看不见
        - 一边很亮一边全是阴影可以吗
        - 探照灯晃得眼睛疼能要求调一下吗
    en:
      topic: Glaring lights
      summary: Daylight and lighting at the work place must be arranged so that there is no strong contrast between light and dark and no glare.
      questions:
        - work lights are too glaring, is there a rule
        - lighting glare
        - floodlight points at my face and I cannot see
        - is it ok if one side is bright and the other in shadow
        - searchlight hurts my eyes, can I ask to change it
  - cite: 제8조
    answer: '보통작업: 150럭스 이상'
    asked: sometimes
    ko:
      topic: 작업장 밝기 기준
      summary: 상시 작업하는 곳의 작업면 조도는 보통작업 150럭스, 정밀작업 300럭스, 초정밀작업 750럭스, 그 밖의 작업 75럭스 이상이어야 합니다. 갱내와 감광재료 취급 작업장은 예외입니다.
      questions:
        - 작업장 조도는 몇 럭스 이상이어야 하나요?
        - 보통작업 조도 기준
        - 지하에서 일하는데 너무 어두워, 밝기 기준 있어?
        - 작업하는 자리가 컴컴한데 이래도 되나요
        - 작업면 lux 얼마 나와야 돼
        - 실내 마감 작업 등은 얼마나 밝아야 합니까
        - 정밀작업이랑 일반 작업 조명 기준 알려줘
        - 조도 기준
        - 작업장 몇 럭스
    zh:
      topic: 作业场所亮度标准
      summary: 经常作业场所的作业面照度，普通作业必须不低于150勒克斯，精密作业不低于300勒克斯，超精密作业不低于750勒克斯，其他作业不低于75勒克斯。坑道内和处理感光材料的作业场所除外。
      questions:
        - 作业场所照度要多少勒克斯
        - 照度 标准
        - 在地下室干活太暗了 亮度有规定吗
        - 干活的地方黑乎乎的行吗
        - 室内装修的灯要多亮
        - 精密作业和普通作业各要多少lux
    en:
      topic: Workplace brightness levels
      summary: Where people work regularly, light on the work surface must be at least 150 lux for ordinary work, 300 lux for precision work, 750 lux for ultra-precision work and 75 lux for other work. Underground mine or tunnel workings and workplaces handling light-sensitive materials are exceptions.
      questions:
        - how many lux must a workplace have
        - lighting level
        - too dark working in the basement, is there a brightness rule
        - my work spot is very dim, is that allowed
        - how bright must lamps be for indoor finishing
        - light needed for precision work and normal work
  - cite: 제11조제3호
    answer: 인접하여 보행자용 출입구를 따로 설치할 것
    asked: rarely
    ko:
      topic: 보행자 출입구 분리
      summary: 주로 하역운반기계가 드나드는 출입구에는 바로 옆에 보행자용 출입구를 따로 설치해야 합니다.
      questions:
        - 차량 출입구와 사람 출입구를 따로 만들어야 하나요?
        - 보행자 전용 출입문 설치 기준
        - 화물차 들어오는 게이트로 사람도 같이 다녀요
        - 지게차 다니는 문으로 걸어 들어가게 해도 돼?
        - 게이트 옆에 쪽문 꼭 있어야 하나
        - 자재 차량 입구 보차 분리 의무인가요
        - 트럭이랑 작업자가 입구 하나만 쓰는데 괜찮습니까
    zh:
      topic: 行人出入口分开设置
      summary: 主要供装卸搬运机械进出的出入口，必须在紧邻处另设行人出入口。
      questions:
        - 车和人的出入口要分开吗
        - 大门 人车分流
        - 人和货车都走同一个大门
        - 让工人从叉车走的门进去行吗
        - 大门旁边一定要有走人的小门吗
    en:
      topic: Separate entrance for people on foot
      summary: An entrance used mainly by material handling machines must have a separate entrance for people on foot right next to it.
      questions:
        - must vehicles and people have separate entrances
        - pedestrian gate
        - we walk through the same gate as the trucks
        - ok to send workers in by the forklift door
        - does the main gate need a small side door for people
  - cite: 제16조
    answer: 작업장 외의 별도의 장소에 보관하여야 하며, 작업장 내부에는 작업에 필요한 양만 두어야 한다
    asked: sometimes
    ko:
      topic: 위험물 보관 장소
      summary: 위험물질은 작업장 밖의 별도 장소에 보관하고, 작업장 안에는 작업에 필요한 양만 두어야 합니다.
      questions:
        - 신나나 휘발유를 작업장 안에 보관해도 되나요?
        - 위험물 저장소 별도 보관
        - 시너 말통을 일하는 층에 잔뜩 쌓아놨어
        - 인화성 물질은 작업하는 데 얼마나 갖다 놔도 돼
        - 기름통은 어디에 둬야 합니까
        - 위험물 보관소를 따로 만들어야 하나요
        - 일주일 쓸 등유를 작업 장소에 미리 놔둬도 되나
    zh:
      topic: 危险物品的存放地点
      summary: 危险物质必须存放在作业场所以外的单独地点，作业场所内只能放作业所需的量。
      questions:
        - 稀料汽油能放在干活的地方吗
        - 危险品 单独存放
        - 干活的楼层堆了好多桶香蕉水
        - 易燃品在作业点能放多少
        - 油桶应该放哪里
        - 一个星期用的煤油可以先搬到作业区吗
    en:
      topic: Where to store dangerous substances
      summary: Dangerous substances must be stored in a separate place outside the work area, and only the amount needed for the work may be kept inside the work area.
      questions:
        - can we keep thinner or gasoline in the work area
        - dangerous goods storage
        - lots of thinner cans are piled on the floor where we work
        - how much flammable stuff can I have at my work spot
        - where should fuel cans be kept
        - ok to bring a week of kerosene to the work area
  - cite: 제17조제1항
    answer: 비상구의 너비는 0.75미터 이상으로 하고, 높이는 1.5미터 이상으로 할 것
    asked: rarely
    ko:
      topic: 위험물 작업장 비상구
      summary: 위험물질을 제조·취급하는 작업장에는 출입구 외에 너비 0.75미터, 높이 1.5미터 이상의 비상구를 1개 이상, 출입구와 다른 방향으로 3미터 이상 떨어뜨려 설치해야 합니다. 바닥 가로·세로가 각 3미터 미만이면 예외입니다.
      questions:
        - 위험물 취급 작업장 비상구 크기는 얼마여야 하나요?
        - 비상구 너비 높이 규격
        - 인화성 물질 쓰는 방에 문이 하나뿐인데 괜찮아?
        - 비상구는 출입구에서 몇 미터 떨어져야 돼요
        - 위험물 다루는 곳은 비상문을 꼭 내야 하나
        - 비상구 설치 기준 알려주세요
        - 비상 탈출구 폭 최소 얼마
    zh:
      topic: 危险物作业场所的紧急出口
      summary: 制造、处理危险物质的作业场所，除出入口外，必须设置至少1个宽度不小于0.75米、高度不小于1.5米的紧急出口，与出入口不在同一方向，且相距不小于3米。地面长和宽均小于3米的除外。
      questions:
        - 危险品作业场所的紧急出口要多大
        - 紧急出口 宽度 高度
        - 用易燃品的房间只有一个门行吗
        - 安全出口要离出入口几米
        - 处理危险物的地方一定要开逃生门吗
    en:
      topic: Emergency exit at hazardous workplaces
      summary: A workplace that makes or handles dangerous substances must have, besides the entrance, 1 or more emergency exits at least 0.75 meters wide and at least 1.5 meters high, in a different direction from the entrance and 3 meters or more away from it. The exception is when the floor's length and width are each less than 3 meters.
      questions:
        - how big must the emergency exit be where dangerous substances are handled
        - emergency exit size
        - room where we use flammables has only one door, ok?
        - how far from the entrance must the fire exit be
        - does a place handling hazardous materials need an escape door
  - cite: 제18조
    answer: 비상구ㆍ비상통로 또는 비상용 기구를 쉽게 이용할 수 있도록 유지하여야 한다
    asked: sometimes
    ko:
      topic: 비상통로 막지 않기
      summary: 비상구, 비상통로, 비상용 기구는 쉽게 이용할 수 있게 유지해야 합니다.
      questions:
        - 비상구 앞에 자재를 쌓아도 되나요?
        - 비상통로 적치 금지
        - 대피로가 물건으로 막혀 있어
        - 비상문을 잠가 놨는데 위반 아닌가요
        - 피난 통로에 잠깐 짐 놔둬도 돼?
        - 비상용 기구가 자재 뒤에 가려서 못 꺼내요
        - 탈출로는 항상 비워 둬야 합니까
    zh:
      topic: 不得堵塞紧急通道
      summary: 紧急出口、紧急通道和应急器具必须保持便于使用的状态。
      questions:
        - 紧急出口前面能堆材料吗
        - 逃生通道 堵塞
        - 疏散的路被东西挡住了
        - 安全门锁着不违规吗
        - 消防通道临时放点货行不行
        - 应急器具挡在材料后面拿不出来
    en:
      topic: Keeping escape routes clear
      summary: Emergency exits, emergency passages and emergency equipment must be kept easy to use.
      questions:
        - can we stack material in front of the emergency exit
        - escape route blocked
        - the fire door is locked, is that a violation
        - ok to leave stuff in the evacuation passage for a moment
        - emergency equipment is behind materials and I cannot get it
        - must the way out always stay clear
  - cite: 제19조
    answer: 연면적이 400제곱미터 이상이거나 상시 50명 이상의 근로자가 작업하는 옥내작업장
    asked: rarely
    ko:
      topic: 비상 경보설비 대상
      summary: 연면적 400제곱미터 이상이거나 상시 50명 이상이 일하는 옥내작업장에는 비상 경보용 설비나 기구를 설치해야 합니다.
      questions:
        - 비상경보 설비는 어느 규모부터 설치해야 하나요?
        - 옥내작업장 비상벨 설치 대상
        - 실내에서 60명 일하는데 사이렌이 없어
        - 건물 안 작업장에 경보기 없어도 돼요?
        - 비상시 알리는 장치 면적 기준
        - 몇 명 이상 일하면 비상벨 달아야 하나
        - 대피하라고 알릴 경보 기구가 의무입니까
    zh:
      topic: 须设紧急警报设备的场所
      summary: 总建筑面积在400平方米以上（含）或经常有50人以上（含）工作的室内作业场所，必须设置紧急警报设备或器具。
      questions:
        - 多大规模要装紧急警报设备
        - 室内 警铃 设置
        - 室内60个人干活却没有警报器
        - 楼里的作业场所不装报警器行吗
        - 面积多大必须有应急报警装置
        - 多少人以上要装警铃
    en:
      topic: Where emergency alarms are required
      summary: An indoor workplace with a total floor area of 400 square meters or more, or where 50 or more people regularly work, must have emergency alarm equipment or devices.
      questions:
        - from what size does a workplace need an emergency alarm
        - indoor alarm bell
        - 60 people work inside and there is no siren
        - can a work area inside a building have no alarm
        - floor area that needs an evacuation warning device
        - how many workers before an alarm bell is required
  - cite: 제20조
    answer: 울타리를 설치하는 등 관계 근로자가 아닌 사람의 출입을 금지해야 한다
    asked: sometimes
    ko:
      topic: 출입금지 장소
      summary: 추락 위험 장소, 화재·폭발 위험 장소, 붕괴 우려가 있는 굴착 장소, 해체작업 장소 등에는 울타리를 설치하는 등 관계 근로자가 아닌 사람의 출입을 금지해야 합니다.
      questions:
        - 관계자 외 출입금지를 해야 하는 장소는 어디인가요?
        - 위험구역 출입통제 대상
        - 위험한 데 아무나 들어가는데 막아야 되는 거 아냐?
        - 휀스 쳐서 통제해야 하는 구역 알려줘
        - 출입금지 구역에 울타리를 꼭 세워야 하나요
        - 다른 공종 사람이 위험 구간에 들어와도 됩니까
        - 접근금지 구역 설정 기준
    zh:
      topic: 禁止出入的场所
      summary: 有坠落危险的场所、有火灾或爆炸危险的场所、可能坍塌的开挖场所、拆除作业场所等，必须采取设置围栏等办法，禁止相关工人以外的人出入。
      questions:
        - 哪些地方必须禁止无关人员进入
        - 危险区域 出入管制
        - 危险的地方谁都能进 不该拦起来吗
        - 哪些区域要用围挡封住
        - 禁入区一定要立围栏吗
        - 别的工种能进危险区吗
    en:
      topic: Places where entry must be banned
      summary: At places such as those with a risk of falling, those with a risk of fire or explosion, excavations that could collapse and demolition areas, entry must be banned for anyone but the workers involved, such as by putting up a fence.
      questions:
        - which places must be authorized persons only
        - danger zone access
        - anyone walks into the dangerous spots, should they be blocked
        - what areas have to be fenced off
        - does a no entry zone need a fence
        - can other trades come into a hazard area
  - cite: 제20조제13호
    answer: 해체작업을 하는 장소
    asked: rarely
    ko:
      topic: 철거 장소 출입금지
      summary: 해체작업을 하는 장소에는 울타리를 설치하는 등 관계 근로자가 아닌 사람의 출입을 금지해야 합니다.
      questions:
        - 철거 현장에 다른 사람이 들어와도 되나요?
        - 해체작업 장소 출입통제
        - 건물 뜯는 중인데 고물 주우러 사람이 들어와
        - 철거 구역에 펜스 안 쳐도 돼?
        - 철거하는 곳으로 타 공정 인부가 지나다녀요
        - 건물 부수는 데 외부인 막아야 합니까
        - 집주인이 철거 중에 안에 들어와서 본다는데 괜찮나
    zh:
      topic: 拆除场所禁止出入
      summary: 进行拆除作业的场所，必须采取设置围栏等办法，禁止相关工人以外的人出入。
      questions:
        - 拆除现场别人能进来吗
        - 拆除区 封闭
        - 正在拆楼有人进来捡废品
        - 拆房子的地方不围起来行吗
        - 其他班组的人从拆除区穿过
        - 房东想在拆的时候进来看看可以吗
    en:
      topic: No entry to demolition areas
      summary: Where demolition work is done, entry must be banned for anyone but the workers involved, such as by putting up a fence.
      questions:
        - can other people enter a demolition site
        - demolition area access
        - people come in for scrap while we tear down the building
        - ok to have no fence around the demolition zone
        - workers from other trades pass through where we demolish
        - house owner wants to come inside during demolition
  - cite: 제79조제1항
    answer: 휴식시간에 이용할 수 있는 휴게시설을 갖추어야 한다
    asked: often
    ko:
      topic: 휴게시설 설치
      summary: 사업주는 근로자가 휴식시간에 이용할 수 있는 휴게시설을 갖추어야 합니다.
      questions:
        - 현장에 휴게실이 꼭 있어야 하나요?
        - 휴게시설 설치 의무
        - 쉴 데가 없어서 바닥에 박스 깔고 쉽니다
        - 쉬는 시간에 있을 곳 회사가 마련해 줘야 돼?
        - 근로자 쉼터 없으면 위반인가요
        - 점심 먹고 쉴 컨테이너 하나 없는데 이게 맞나
        - 노가다 현장도 휴게 공간 줘야 하나
        - 참 시간에 쉴 장소를 요구할 수 있나요
        - 사장이 휴게실 필요 없다는데 진짜야?
        - 인부들 쉬는 곳은 누가 만들어야 합니까
        - 휴게실
        - 쉴 곳 있어야 돼요
    zh:
      topic: 设置休息设施
      summary: 雇主必须配备供工人在休息时间使用的休息设施。
      questions:
        - 工地必须有休息室吗
        - 休息设施 义务
        - 没地方歇 只能在地上铺纸箱
        - 公司要给安排休息的地方吗
        - 吃完午饭连个歇脚的集装箱都没有
        - 没有工人休息棚算违法吗
        - 没有休息室
        - 没地方休息
        - 在哪休息
        - 要有休息室吗
        - 休息室谁提供
    en:
      topic: Providing a rest area
      summary: The employer must provide rest facilities that workers can use during breaks.
      questions:
        - must a site have a break room
        - rest area required
        - nowhere to rest so we lie on cardboard on the floor
        - does the company have to give us a place for breaks
        - not even a container to sit in after lunch, is that right
        - is having no worker shelter a violation
        - no rest place
        - where we rest
        - need break room?
        - boss give rest place?
        - no place sit break time
  - cite: 제79조제2항
    answer: 분진등을 발산하는 장소나 유해물질을 취급하는 장소와 격리된 곳에 설치하여야 한다
    asked: sometimes
    ko:
      topic: 휴게시설 위치
      summary: 휴게시설은 해로운 분진 등이 나오거나 유해물질을 다루는 장소와 격리된 곳에 설치해야 합니다. 갱내처럼 여건상 격리할 수 없는 곳은 예외입니다.
      questions:
        - 휴게실은 어디에 설치해야 하나요?
        - 휴게시설 위치 유해물질 격리
        - 쉬는 곳 바로 옆에서 그라인딩해서 먼지가 다 들어와
        - 페인트 창고를 휴게실로 같이 써도 돼요?
        - 쉼터에 신나 냄새가 진동하는데 괜찮나
        - 먼지 나는 작업장 안에 휴게 공간 둬도 됩니까
        - 휴게소를 분진 나는 데서 떨어뜨려야 해?
    zh:
      topic: 休息设施的位置
      summary: 休息设施必须设在与产生有害粉尘等或处理有害物质的场所隔离的地方。坑道内等受条件限制无法隔离的地方除外。
      questions:
        - 休息室应该设在哪里
        - 休息室 有害物质 隔离
        - 歇的地方旁边在打磨 灰全飘进来
        - 油漆仓库能兼做休息室吗
        - 休息棚里全是稀料味
        - 休息区可以设在有粉尘的作业区里吗
    en:
      topic: Location of the rest area
      summary: Rest facilities must be located apart from places that give off harmful dust or the like or where harmful substances are handled. Places where conditions make separation impossible, such as inside a mine or tunnel, are an exception.
      questions:
        - where must the break room be located
        - rest area separation
        - grinding right next to where we rest and the dust comes in
        - can the paint store be our rest room too
        - our shelter smells strongly of thinner
        - ok to have the break space inside a dusty work area
  - cite: 제79조의2
    answer: 세면ㆍ목욕시설, 탈의 및 세탁시설을 설치하고 필요한 용품과 용구를 갖추어 두어야 한다
    asked: rarely
    ko:
      topic: 오물·폐기물 업무 세척시설
      summary: 환경미화, 오물 수거·처리, 폐기물·재활용품 선별·처리, 그 밖에 미생물 오염 우려가 있는 업무를 상시 시키면 세면·목욕, 탈의, 세탁시설을 설치해야 합니다.
      questions:
        - 폐기물 선별 작업자에게 샤워실을 줘야 하나요?
        - 세면 목욕 세탁시설 설치 대상 업무
        - 매일 분뇨 치우는 일 하는데 씻을 데가 없어
        - 청소 담당한테 탈의실 마련해 줘야 돼?
        - 쓰레기 분리 일 하면 작업복 빨 곳 있어야 하나요
        - 오물 만지는 작업 세척시설 의무인가
        - 어떤 일을 할 때 목욕시설이 의무입니까
    zh:
      topic: 污物和废弃物工作的清洗设施
      summary: 经常安排工人从事环卫保洁、污物收集和处理、废弃物和可回收物分拣和处理，以及其他可能受微生物污染的工作时，必须设置洗脸和洗浴、更衣、洗衣设施。
      questions:
        - 分拣垃圾的工人要给淋浴间吗
        - 洗浴设施 适用工种
        - 天天掏粪却没地方洗
        - 要给保洁员准备更衣室吗
        - 干废品分类得有洗工作服的地方吗
        - 哪些工作必须配洗澡的地方
    en:
      topic: Washing facilities for waste work
      summary: If workers are regularly assigned to sanitation cleaning, collecting or treating sewage and filth, sorting or treating waste and recyclables, or other work with a risk of contamination by microbes, facilities for washing and bathing, changing and laundry must be installed.
      questions:
        - must waste sorters be given a shower room
        - washing facilities jobs
        - I clean up sewage every day and have nowhere to wash
        - do cleaners have to get a changing room
        - should trash sorting workers have a place to wash work clothes
        - for which work are bathing facilities required
  - cite: 제80조
    answer: 해당 근로자가 이용할 수 있도록 의자를 갖추어 두어야 한다
    asked: rarely
    ko:
      topic: 서서 일할 때 의자
      summary: 계속 서서 일하는 근로자가 작업 중 때때로 앉을 기회가 있으면 사업주는 의자를 갖추어 두어야 합니다.
      questions:
        - 하루 종일 서서 일하면 의자를 줘야 하나요?
        - 의자 비치 의무
        - 게이트 신호수인데 차 없을 때도 앉을 데가 없어
        - 잠깐씩 앉을 의자 달라고 해도 돼요?
        - 계속 서 있는 근무자 앉을 권리
        - 반장이 의자를 다 치워버렸는데 괜찮은 건가
        - 서서 하는 일에 걸상 놔주는 규정 있습니까
    zh:
      topic: 站立作业时的椅子
      summary: 持续站着工作的工人在作业中不时有机会坐下的，雇主必须备好椅子。
      questions:
        - 整天站着干活要给椅子吗
        - 配椅子 义务
        - 我在大门口指挥车 没车时也没地方坐
        - 能要个凳子偶尔坐一下吗
        - 班长把椅子全收走了可以吗
    en:
      topic: Chairs for standing work
      summary: If workers who stand continuously have chances to sit from time to time during work, the employer must provide chairs.
      questions:
        - must they give me a chair if I stand all day
        - chairs for workers
        - I am the gate flagman and have nowhere to sit even with no trucks
        - can I ask for a stool to sit on now and then
        - foreman took all the chairs away, is that ok
  - cite: 제81조제1항
    answer: 적당한 수면을 취할 수 있는 장소를 남녀 각각 구분하여 설치하여야 한다
    asked: rarely
    ko:
      topic: 야간작업 수면장소
      summary: 야간작업자가 잠을 자야 할 필요가 있으면 수면 장소를 남녀 구분하여 설치해야 합니다.
      questions:
        - 야간작업할 때 잘 곳을 마련해 줘야 하나요?
        - 수면실 설치 기준
        - 철야하는데 눈 붙일 데가 없어
        - 야간조 수면실 남녀 같이 써도 돼요?
        - 밤샘 작업 중간에 차에서 자라는데 맞나
        - 야리끼리로 밤새울 때 잠자리 규정
        - 밤 근무자 취침 장소 의무입니까
    zh:
      topic: 夜间作业的睡眠场所
      summary: 夜间作业人员需要睡觉时，必须按男女分开设置睡眠场所。
      questions:
        - 上夜班要给安排睡觉的地方吗
        - 夜班 睡眠室
        - 干通宵连个眯一会儿的地方都没有
        - 夜班睡觉的屋男女共用行吗
        - 熬夜干活中间让我们在车里睡
    en:
      topic: Sleeping place for night work
      summary: If night workers need to sleep, sleeping places must be provided, separate for men and women.
      questions:
        - must they give us a place to sleep on night work
        - night shift sleeping room
        - working all night and nowhere to nap
        - can men and women on night shift share one sleeping room
        - they tell us to sleep in the car during overnight work
  - cite: 제82조제1항
    answer: 구급용구를 갖추어 두고, 그 장소와 사용방법을 근로자에게 알려야 한다
    asked: often
    ko:
      topic: 구급함 비치
      summary: 사업주는 붕대재료·탈지면·핀셋·반창고, 외상용 소독약, 지혈대·부목·들것(화상 우려가 있으면 화상약도)을 갖추고 그 장소와 사용방법을 알려야 합니다.
      questions:
        - 현장에 구급함을 꼭 둬야 하나요?
        - 구급상자 필수 품목
        - 손을 베였는데 현장에 밴드도 소독약도 없어
        - 들것도 있어야 돼?
        - 응급처치 키트에 뭐 넣어야 합니까
        - 약통이 어디 있는지 아무도 안 알려줘요
        - 작은 현장도 구급약품 갖춰야 하나
        - 화상약은 의무로 비치해야 하나요
        - 부목 지혈대 비치 기준
        - 다쳤을 때 쓸 응급 용품은 회사가 준비하는 거죠?
        - 구급함
        - 구급상자 있어야 돼요
    zh:
      topic: 配备急救箱
      summary: 雇主必须配备绷带材料、脱脂棉、镊子、胶布，外伤用消毒药，止血带、夹板、担架（有烧烫伤风险时还要有烧烫伤药），并告知其存放位置和使用方法。
      questions:
        - 工地一定要有急救箱吗
        - 急救箱 必备物品
        - 手割破了 现场连创可贴和消毒水都没有
        - 担架也必须有吗
        - 没人告诉我们药箱在哪
        - 烫伤药是必须备的吗
        - 没有急救箱
        - 工地要备药吗
        - 药箱里放啥
        - 没创可贴
        - 要有担架吗
    en:
      topic: Providing a first aid kit
      summary: The employer must provide bandage materials, cotton wool, tweezers and adhesive plasters, antiseptic for wounds, and a tourniquet, splints and a stretcher (and burn medicine if there is a risk of burns), and must tell workers where they are and how to use them.
      questions:
        - must a site have a first aid kit
        - first aid contents
        - cut my hand and there is no band-aid or disinfectant on site
        - do we need a stretcher too
        - nobody told us where the medicine box is
        - is burn cream required
        - no first aid box
        - site need medicine box?
        - first aid box what inside
        - no bandage here
        - need stretcher?
  - cite: 제82조제2항
    answer: 구급용구를 관리하는 사람을 지정하여 언제든지 사용할 수 있도록 청결하게 유지하여야 한다
    asked: rarely
    ko:
      topic: 구급함 관리자
      summary: 구급용구는 관리하는 사람을 지정해 언제든 쓸 수 있게 깨끗이 유지해야 합니다.
      questions:
        - 구급함 관리자를 지정해야 하나요?
        - 구급용구 관리 담당자
        - 구급상자가 먼지투성이고 텅 비었는데 누가 챙겨?
        - 약통 담당 안 정해도 돼요?
        - 구급함은 어떻게 관리해야 합니까
        - 응급함이 잠겨 있어서 바로 못 쓰는데 괜찮나
        - 구급약 채워 놓는 건 누구 일이에요
    zh:
      topic: 急救箱的管理人
      summary: 急救用具必须指定管理人，保持清洁，以便随时可以使用。
      questions:
        - 急救箱要指定专人管吗
        - 急救用品 管理人
        - 药箱全是灰还是空的 谁来管
        - 急救箱该怎么保管
        - 急救柜锁着不能马上用行吗
        - 补急救药品是谁的活
    en:
      topic: Person in charge of the first aid kit
      summary: A person must be appointed to manage first aid supplies, and they must be kept clean and ready to use at any time.
      questions:
        - must someone be put in charge of the first aid kit
        - first aid keeper
        - medicine box is dusty and empty, who looks after it
        - how should first aid supplies be maintained
        - the emergency box is locked so we cannot use it right away
        - whose job is it to refill the first aid box
