law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제488조제1항
    answer: 석면함유 여부를 맨눈, 설계도서, 자재이력
    asked: often
    ko:
      topic: 철거 전 석면조사
      summary: 일반석면조사 대상 건축물·설비를 철거하려는 소유주나 임차인 등은 맨눈, 설계도서, 자재이력 등으로 석면이 들었는지 조사해야 합니다.
      questions:
        - 철거 전에 석면조사를 해야 하나요?
        - 옛날 건물 천장 그냥 뜯어도 돼?
        - 일반석면조사 방법
        - 석면 조사 누가 하나
        - 인테리어 철거도 석면 확인합니까
        - 작은 가게 뜯는데 석면 검사
        - 건물주가 석면조사 안 하고 철거하래요
        - 세입자도 석면조사 의무 있어?
        - 리모델링 전 석면 여부
        - 도면만 보고 석면 확인해도 되나
        - 석면 철거
        - 석면 기준
    zh:
      topic: 拆除前的石棉调查
      summary: 要拆除属于一般石棉调查对象的建筑物或设备的业主、承租人等，必须通过肉眼、设计图纸、材料履历等调查是否含有石棉。
      questions:
        - 拆房子之前要先查石棉吗
        - 老楼吊顶没查过能直接拆吗
        - 石棉调查 谁负责
        - 小店装修拆旧也得查有没有石棉？
        - 房东没做石棉调查就叫我们拆
        - 一般石棉调查怎么做
        - 石棉要检查吗
        - 拆前要查石棉吗
        - 有没有石棉咋看
        - 谁来查石棉
        - 老房子有石棉吗
    en:
      topic: Asbestos survey before demolition
      summary: An owner, tenant or the like who plans to demolish a building or equipment subject to a general asbestos survey must check whether it contains asbestos, by eye, design documents, material history and so on.
      questions:
        - do we need to check for asbestos before demolition
        - old building ceiling, can we just rip it out with no check
        - asbestos survey who
        - owner says tear it down but nobody surveyed for asbestos
        - does a tenant have to do the asbestos check
        - how is a general asbestos survey done
        - asbestos check need?
        - who check asbestos
        - how know have asbestos
        - old building have asbestos?
        - before break building check asbestos?
  - cite: 제488조제2항
    answer: 석면의 함유 여부를 성분분석하여 조사하여야 한다
    asked: sometimes
    ko:
      topic: 석면인지 모를 때
      summary: 조사해도 석면이 들었는지 분명하지 않으면 성분분석으로 조사해야 합니다.
      questions:
        - 석면인지 확실하지 않으면 어떻게 하나요?
        - 텍스가 석면인지 모르겠어요
        - 석면 성분분석
        - 봐서는 모르는 보온재 시료 검사
        - 석면 의심 자재 나옴
        - 밤라이트 애매한데 분석 맡겨야 돼?
        - 자재 이력 없는 천장재 석면 판별
    zh:
      topic: 不确定是不是石棉时
      summary: 调查后仍不能明确是否含有石棉的，必须通过成分分析进行调查。
      questions:
        - 不确定是不是石棉怎么办
        - 天花板看不出来有没有石棉
        - 石棉 成分分析
        - 保温棉怀疑是石棉要送去化验吗
        - 查了资料还是搞不清板子含不含石棉
    en:
      topic: When unsure if it is asbestos
      summary: If it is still not clear after the survey whether asbestos is present, it must be checked by analysing the material's composition.
      questions:
        - not sure if this is asbestos what to do
        - cant tell by looking if the ceiling board has asbestos
        - asbestos lab test
        - suspicious insulation, must we send a sample
        - survey was unclear about asbestos, what next
  - cite: 제489조제1항
    answer: 석면해체ㆍ제거작업 계획을 수립하고, 이에 따라 작업을 수행
    asked: sometimes
    ko:
      topic: 석면 해체 작업계획
      summary: 석면 해체·제거 전에 석면조사 결과를 확인하고 절차·방법, 흩날림 방지·폐기방법, 근로자 보호조치를 담은 계획을 세워 그대로 작업해야 합니다.
      questions:
        - 석면 해체 계획에는 무엇이 들어가나요?
        - 석면 철거 계획서 필요해?
        - 석면 제거 전 준비 서류
        - 계획 없이 텍스 뜯으래요
        - 석면 작업계획 의무
        - 슬레이트 철거 계획 세워야 하나
        - 석면 해체 절차서
    zh:
      topic: 石棉拆除作业计划
      summary: 拆除、清除石棉前，必须确认石棉调查结果，制定包含程序和方法、防止飞散和废弃的方法、工人保护措施的计划，并按计划作业。
      questions:
        - 拆石棉的方案里要写什么
        - 石棉 作业计划
        - 没有方案就让我们拆石棉板
        - 拆石棉瓦也要先做计划书吗
        - 清除石棉前要准备什么文件
    en:
      topic: Asbestos removal work plan
      summary: Before dismantling or removing asbestos, the asbestos survey results must be checked, a plan must be made covering procedures and methods, how to stop scattering and dispose of waste, and worker protection, and the work must follow that plan.
      questions:
        - what goes in an asbestos removal plan
        - asbestos work plan
        - boss says strip the asbestos tiles with no plan
        - do we need a written procedure to take off asbestos slate
        - what paperwork before asbestos abatement starts
  - cite: 제489조제2항
    answer: 석면조사 결과의 요지를 해당 근로자가 보기 쉬운 장소에 게시
    asked: rarely
    ko:
      topic: 석면조사 결과 게시
      summary: 석면 해체 계획은 근로자에게 알리고, 석면조사 방법·종료일자·결과 요지를 보기 쉬운 곳에 게시해야 합니다.
      questions:
        - 석면조사 결과를 근로자가 볼 수 있나요?
        - 석면 있는지 안 알려줘요
        - 석면조사 결과 게시
        - 석면 계획 작업자한테 공지해야 돼?
        - 석면 결과 현장에 붙이나
        - 어디가 석면인지 알 권리
        - 석면 조사 내용 공개
    zh:
      topic: 张贴石棉调查结果
      summary: 石棉拆除计划必须告知工人，并且必须把石棉调查的方法、结束日期和结果要点张贴在容易看到的地方。
      questions:
        - 工人能看石棉调查结果吗
        - 老板不告诉我们哪里有石棉
        - 石棉结果 公示
        - 石棉检测报告要贴在工地上吗
        - 拆石棉的计划要不要通知干活的人
    en:
      topic: Posting asbestos survey results
      summary: Workers must be told the asbestos removal plan, and the survey method, its end date and a summary of the results must be posted where they are easy to see.
      questions:
        - can workers see the asbestos survey result
        - they wont tell us if there is asbestos here
        - asbestos results posted
        - must the asbestos report be put up on site
        - does the company have to tell us the asbestos plan
  - cite: 제490조
    answer: 표지를 출입구에 게시하여야 한다
    asked: rarely
    ko:
      topic: 석면 경고표지
      summary: 석면 해체·제거 장소에는 출입구에 경고표지를 붙여야 합니다. 실외이거나 출입구가 없으면 보기 쉬운 곳에 붙입니다.
      questions:
        - 석면 작업장에 경고표지를 붙여야 하나요?
        - 석면 철거 중 표지판
        - 슬레이트 야외 작업 경고판 어디에
        - 석면 경고문 위치
        - 텍스 철거 입구 안내판
        - 석면 표시 없이 작업해도 돼?
        - 석면 취급 해체 중 간판
    zh:
      topic: 石棉警告标志
      summary: 拆除、清除石棉的场所，必须在出入口张贴警告标志。在室外或没有出入口的，贴在容易看到的地方。
      questions:
        - 拆石棉的地方要挂警示牌吗
        - 石棉 警告标志
        - 室外拆石棉瓦牌子放哪里
        - 门口没贴石棉警告能干吗
        - 石棉施工告示牌位置
    en:
      topic: Asbestos warning sign
      summary: A warning sign must be posted at the entrance of a place where asbestos is dismantled or removed. If it is outdoors or has no entrance, the sign goes where it is easy to see.
      questions:
        - does asbestos removal need a warning sign
        - asbestos sign
        - outdoor asbestos roof job where to put the warning board
        - no asbestos notice on the door is that ok
        - where should the asbestos danger sign go
  - cite: 제491조제1항제1호
    answer: 방진마스크(특등급만 해당한다)나 송기마스크
    asked: often
    ko:
      topic: 석면 작업 마스크
      summary: 석면 해체·제거에는 특등급 방진마스크, 송기마스크 또는 전동식 호흡보호구를 써야 합니다. 분무된 석면이나 석면 보온재·내화피복재 작업은 송기마스크나 전동식만 됩니다.
      questions:
        - 석면 철거에는 어떤 마스크를 써야 하나요?
        - 석면 작업 1급 마스크 돼?
        - 석면 방진마스크 등급
        - KF94 쓰고 텍스 뜯으래요
        - 슬레이트 걷을 때 마스크
        - 석면 특급 필터
        - 석면 뿜칠 제거 전동식 마스크
        - 일회용 마스크로 석면 작업 괜찮나
        - 석면 보온재 뜯을 때 호흡보호구
        - 석면 가루 안 마시려면 뭐 써
    zh:
      topic: 石棉作业的口罩
      summary: 拆除、清除石棉时，必须使用特级防尘口罩、送风式面罩或电动送风呼吸防护具。喷涂石棉或石棉保温材料、防火包覆材料的作业，只能用送风式面罩或电动式。
      questions:
        - 拆石棉要戴什么口罩
        - 石棉 口罩等级
        - 让我们戴KF94拆石棉天花板行吗
        - 揭石棉瓦戴1级防尘口罩够不够
        - 铲喷涂石棉必须用电动面罩吗
        - 一次性口罩能防石棉不
        - 石棉戴啥口罩
        - 石棉用几级口罩
        - 普通口罩防石棉吗
        - 拆石棉要口罩吗
        - 石棉面罩用哪种
    en:
      topic: Masks for asbestos work
      summary: For asbestos dismantling or removal, a special-grade dust mask, supplied-air mask or powered respirator must be used. For work on sprayed asbestos or asbestos insulation or fireproofing, only a supplied-air mask or powered respirator is allowed.
      questions:
        - what mask for asbestos removal
        - asbestos respirator grade
        - they gave KF94 to pull asbestos ceiling is it ok
        - is class 1 dust mask enough for asbestos slate
        - need a powered respirator for sprayed asbestos?
        - disposable paper mask ok with asbestos
        - asbestos which mask
        - asbestos need mask?
        - normal mask asbestos ok?
        - asbestos work no mask
        - asbestos dust what mask use
  - cite: 제491조제1항
    answer: 신체를 감싸는 보호복, 보호장갑 및 보호신발
    asked: sometimes
    ko:
      topic: 석면 작업 보호구
      summary: 석면 해체·제거에는 특등급 방진마스크 등 호흡보호구, 몸을 감싸는 보호복, 보호장갑, 보호신발을 지급해야 하고, 눈이 노출되면 고글형 보호안경도 줘야 합니다.
      questions:
        - 석면 해체에 필요한 보호구는 무엇인가요?
        - 석면 방진복 입어야 돼?
        - 평소 작업복으로 슬레이트 철거
        - 석면 작업 복장
        - 석면 고글 지급
        - 텍스 철거 보호복 안 줘요
        - 석면 장갑 덧신
    zh:
      topic: 石棉作业的防护用品
      summary: 拆除、清除石棉时，必须发放特级防尘口罩等呼吸防护具、包住全身的防护服、防护手套和防护鞋；眼睛外露时，还必须发放眼罩式护目镜。
      questions:
        - 拆石棉要发哪些劳保用品
        - 石棉 防护服
        - 穿平时的工作服拆石棉瓦可以吗
        - 拆石棉板老板不给连体服和手套
        - 干石棉活要不要给护目镜和防护鞋
    en:
      topic: Protective gear for asbestos work
      summary: For asbestos dismantling or removal, workers must be given respiratory protection such as a special-grade dust mask, protective clothing that covers the body, protective gloves and protective footwear, and also goggles if the eyes are exposed.
      questions:
        - what PPE do I need for asbestos removal
        - asbestos coveralls
        - can I strip asbestos roof in normal work clothes
        - boss gives no suit or gloves for asbestos job
        - must they provide goggles and boots for asbestos
  - cite: 제492조제1항
    answer: 개인보호구를 착용한 사람 외에는
    asked: rarely
    ko:
      topic: 석면 작업장 출입
      summary: 석면 해체·제거 작업장에는 작업계획을 숙지하고 정해진 보호구를 착용한 사람만 들어갈 수 있습니다.
      questions:
        - 석면 작업장에 잠깐 들어가도 되나요?
        - 텍스 뜯는 방에 전기공 들어가도 돼?
        - 석면 구역 출입 제한
        - 보호복 없이 석면 현장 구경
        - 감독이 맨몸으로 석면 보양 안에 들어옴
        - 석면 철거 중 다른 공종 작업
        - 석면 현장 누가 출입 가능
    zh:
      topic: 进入石棉作业场所
      summary: 只有熟知作业计划并穿戴规定防护用品的人，才可以进入拆除、清除石棉的作业场所。
      questions:
        - 拆石棉的房间能进去一下吗
        - 石棉区 谁能进
        - 电工可以进正在拆石棉的屋里干活吗
        - 监理不穿防护服就进石棉封闭区
        - 别的工种进石棉现场有什么条件
    en:
      topic: Entering an asbestos work area
      summary: Only people who know the work plan well and wear the required protective gear may enter an asbestos dismantling or removal area.
      questions:
        - can I go in the asbestos area just for a minute
        - asbestos zone entry
        - electrician wants to work in the room where they strip asbestos
        - supervisor walks into asbestos enclosure with no suit
        - who is allowed inside during asbestos removal
  - cite: 제493조제1항
    answer: 담배를 피우거나 음식물을 먹지 않도록
    asked: rarely
    ko:
      topic: 석면 작업장 흡연·취식
      summary: 석면 해체·제거 작업장에서는 담배를 피우거나 음식을 먹으면 안 되고, 이를 게시해야 합니다.
      questions:
        - 석면 작업장에서 음식을 먹어도 되나요?
        - 석면 현장 담배
        - 텍스 뜯다가 안에서 참 먹어도 돼?
        - 석면 구역 흡연 금지
        - 보양 안에서 커피
        - 슬레이트 철거 자리에서 식사
        - 석면 작업 중 마스크 벗고 간식
    zh:
      topic: 石棉作业场所禁止吸烟饮食
      summary: 在拆除、清除石棉的作业场所不得吸烟或进食，并且必须张贴告示说明。
      questions:
        - 拆石棉的地方能吃东西吗
        - 石棉 抽烟
        - 在石棉封闭区里喝咖啡吃点心行不行
        - 拆完石棉瓦就地吃午饭可以吗
        - 石棉现场要贴禁烟禁食吗
    en:
      topic: No smoking or eating in asbestos areas
      summary: No one may smoke or eat in an asbestos dismantling or removal area, and a notice saying so must be posted.
      questions:
        - can I eat in the asbestos work area
        - asbestos smoking
        - snack and coffee inside the asbestos enclosure ok?
        - we have lunch where we remove asbestos slate
        - quick cigarette while stripping asbestos allowed?
  - cite: 제494조제1항
    answer: 평상복 탈의실, 샤워실 및 작업복 탈의실 등의 위생설비
    asked: sometimes
    ko:
      topic: 석면 위생설비
      summary: 석면 해체·제거 작업장과 연결되거나 가까운 곳에 평상복 탈의실, 샤워실, 작업복 탈의실 등을 설치해야 합니다.
      questions:
        - 석면 현장에 샤워실이 필요한가요?
        - 석면 위생설비 구성
        - 석면 끝나고 씻을 데 없어요
        - 석면 탈의실 따로 있어야 돼?
        - 슬레이트 철거도 샤워부스 설치하나
        - 석면 제염실
        - 석면 작업 옷 갈아입는 곳
    zh:
      topic: 石棉作业的卫生设施
      summary: 必须在与拆除、清除石棉的作业场所相连或邻近的地方，设置便服更衣室、淋浴室、工作服更衣室等。
      questions:
        - 石棉工地必须有淋浴间吗
        - 石棉 更衣室
        - 拆完石棉没地方洗澡
        - 石棉卫生设施包括哪几间
        - 干石棉活便服和工作服要分开地方换吗
    en:
      topic: Asbestos showers and changing rooms
      summary: A changing room for street clothes, a shower room, a changing room for work clothes and so on must be set up connected to or near the asbestos dismantling or removal area.
      questions:
        - does an asbestos job need a shower
        - asbestos decon unit
        - nowhere to wash after asbestos removal
        - separate changing rooms required for asbestos crew?
        - what hygiene facilities for asbestos work
  - cite: 제494조제2항
    answer: 작업복 탈의실에서 벗어 밀폐용기에 보관
    asked: rarely
    ko:
      topic: 석면 보호구 벗기
      summary: 석면 작업에 쓴 보호구는 작업복 탈의실에서 벗어 밀폐용기에 보관해야 합니다.
      questions:
        - 석면 작업에 쓴 보호복은 어디에 두나요?
        - 석면 묻은 옷 집에 가져가도 돼?
        - 석면 방진복 벗는 곳
        - 쓴 석면 마스크 보관
        - 석면 보호구 밀폐용기
        - 석면 작업복 입고 퇴근
        - 석면 방진복 차에 실어둠
    zh:
      topic: 脱下石棉防护用品
      summary: 石棉作业用过的防护用品，必须在工作服更衣室脱下，并存放在密闭容器中。
      questions:
        - 拆石棉穿过的防护服放哪里
        - 沾了石棉的衣服能带回宿舍吗
        - 石棉防护服 在哪脱
        - 用过的石棉口罩怎么存放
        - 穿着石棉工作服直接下班行吗
    en:
      topic: Taking off used asbestos gear
      summary: Protective gear used in asbestos work must be taken off in the work-clothes changing room and kept in a sealed container.
      questions:
        - where do I put my used asbestos suit
        - can I take asbestos clothes home
        - used asbestos mask storage
        - where to take off coveralls after asbestos shift
        - dirty asbestos overalls left in the van ok?
  - cite: 제494조제3항
    answer: 개인보호구에 부착된 석면분진을 제거한 후 나가도록
    asked: rarely
    ko:
      topic: 석면 작업 중 외출
      summary: 석면 작업 도중 잠시 밖으로 나갈 때는 고성능 필터 진공청소기 등으로 보호구에 붙은 석면분진을 없앤 뒤 나가야 합니다.
      questions:
        - 석면 작업 중 잠깐 나갈 때 어떻게 하나요?
        - 석면 방진복 입은 채 화장실 가도 돼?
        - 석면 구역 나올 때 먼지 제거
        - 손으로 털고 나가면 되나 석면
        - 석면 작업 중 휴식 퇴장 절차
        - 보호복 헤파 청소기로 빨기
        - 텍스 뜯다 밥 먹으러 나갈 때
    zh:
      topic: 石棉作业中途外出
      summary: 石棉作业中途暂时外出时，必须先用高效过滤吸尘器等清除防护用品上附着的石棉粉尘，然后再出去。
      questions:
        - 拆石棉中途出去一下要怎么做
        - 穿着石棉防护服去上厕所行吗
        - 石棉 中途外出 除尘
        - 出石棉区用手拍拍灰就行了吧
        - 出去休息前要用吸尘器吸身上的石棉吗
    en:
      topic: Stepping out during asbestos work
      summary: When going outside for a short time during asbestos work, the asbestos dust on protective gear must be removed first with a high-efficiency filter vacuum cleaner or the like.
      questions:
        - what to do before leaving asbestos area for a short break
        - can I go toilet in my asbestos suit
        - asbestos suit vacuum
        - is patting dust off by hand enough when I step out of asbestos zone
        - going out for lunch in the middle of asbestos job
  - cite: 제495조제1호
    answer: 분무(噴霧)된 석면이나 석면이 함유된 보온재 또는 내화피복재(耐火被覆材)의 해체ㆍ제거작업
    asked: sometimes
    ko:
      topic: 석면 뿜칠·보온재 제거
      summary: 분무 석면, 석면 보온재·내화피복재는 습식으로 제거합니다. 실내는 비닐 등으로 밀폐해 음압을 유지·기록하고 위생설비를 연결하며, 실외는 고성능 필터 포집장치 가동 등의 조치를 해야 합니다.
      questions:
        - 석면 보온재는 어떻게 제거하나요?
        - 석면 뿜칠 철거 방법
        - 배관 석면 보온 뜯을 때 음압
        - 내화피복 석면 제거 기준
        - 분무 석면 밀폐해야 돼?
        - 옥외 배관 석면 포집장치
        - 보일러실 석면 단열재 해체
    zh:
      topic: 清除喷涂石棉和石棉保温层
      summary: 喷涂石棉、石棉保温材料和防火包覆材料要用湿法清除。室内必须用塑料膜等密封，保持并记录负压，并连接卫生设施；室外必须采取开动高效过滤集尘装置等措施。
      questions:
        - 石棉保温层怎么拆
        - 喷涂石棉 清除
        - 拆管道上的石棉保温要做负压吗
        - 钢梁石棉防火层铲掉要不要封闭
        - 室外管道拆石棉保温要开集尘器吗
        - 锅炉房石棉隔热层拆除要求
    en:
      topic: Removing sprayed asbestos or insulation
      summary: Sprayed asbestos and asbestos insulation or fireproofing are removed wet. Indoors, the area must be sealed with plastic sheet or the like, negative pressure kept and recorded, and hygiene facilities connected; outdoors, measures such as running a dust collector with a high-efficiency filter must be taken.
      questions:
        - how to remove asbestos insulation
        - sprayed asbestos removal
        - negative pressure needed for asbestos pipe lagging?
        - must we seal the room to scrape asbestos fireproofing
        - outdoor pipe asbestos lagging need dust collector?
        - stripping asbestos wrap in boiler room rules
  - cite: 제495조제2호
    answer: 석면이 함유된 벽체, 바닥타일 및 천장재의 해체ㆍ제거작업
    asked: often
    ko:
      topic: 석면 텍스·벽체 제거
      summary: 석면 벽체·바닥타일·천장재는 창문·벽·바닥을 비닐 등으로 밀폐하고 습식으로 제거하며, 깨거나 기계로 자르면 음압도 유지·기록해야 합니다. 구멍 뚫기처럼 적게 날리는 작업은 습식만 하면 됩니다.
      questions:
        - 석면 천장재는 어떻게 철거해야 하나요?
        - 텍스 비닐 보양 없이 뜯어도 돼?
        - 석면 텍스 제거 방법
        - 밤라이트 칸막이 철거
        - 석면 텍스 깨서 뜯을 때 음압기
        - 석면 천장에 구멍만 뚫는데
        - 석면 바닥타일 걷어내기
        - 텍스 물 안 뿌리고 마른 채 철거
        - 석면 벽 절단 밀폐 기준
        - 학교 천장 석면 습식 작업
    zh:
      topic: 拆除石棉天花板和墙体
      summary: 石棉墙体、地砖、天花板材料，必须用塑料膜等密封窗户、墙面和地面并用湿法清除；敲碎或用机械切割时，还必须保持并记录负压。像钻孔这样飞散少的作业，只需湿法作业即可。
      questions:
        - 石棉吊顶板该怎么拆
        - 不封塑料布能拆石棉天花板吗
        - 石棉隔墙 拆除
        - 砸碎石棉板要开负压机吗
        - 只在石棉顶棚上打个眼也要封闭吗
        - 石棉地砖不洒水干撬行不行
        - 石棉天花板咋拆
        - 石棉墙怎么拆
        - 石棉板能干拆吗
        - 石棉地砖咋撬
        - 石棉吊顶要浇水吗
    en:
      topic: Removing asbestos ceilings and walls
      summary: For asbestos walls, floor tiles and ceiling materials, windows, walls and floors must be sealed with plastic sheet or the like and the material removed wet; if it is broken or cut by machine, negative pressure must also be kept and recorded. Work that scatters little, such as drilling holes, only needs to be done wet.
      questions:
        - how to take down asbestos ceiling tiles
        - can we pull asbestos ceiling without plastic sheeting
        - asbestos partition removal
        - breaking asbestos wall boards need negative air machine?
        - only drilling a hole in asbestos ceiling what is needed
        - scraping asbestos floor tile dry ok?
        - asbestos ceiling how remove
        - asbestos wall how break
        - asbestos ceiling need water?
        - asbestos floor how take out
        - asbestos room need plastic cover?
  - cite: 제495조제3호
    answer: 해체된 지붕재는 직접 땅으로 떨어뜨리거나 던지지 말 것
    asked: often
    ko:
      topic: 석면 슬레이트 지붕 철거
      summary: 석면 지붕재는 땅으로 떨어뜨리거나 던지면 안 되고 습식으로 작업해야 합니다(습식이 안전상 위험하면 제외). 지붕 근처 통풍구는 밀폐하고 환기설비를 멈춰야 합니다.
      questions:
        - 슬레이트 지붕은 어떻게 철거하나요?
        - 스레트 밑으로 던져도 돼?
        - 석면 지붕 해체 방법
        - 슬레이트 물 뿌리고 뜯어야 하나
        - 축사 쓰레트 걷어내기
        - 미끄러운데 슬레이트 습식 해야 합니까
        - 슬레이트 철거 때 환기구 막기
        - 석면 골판 지붕 내리는 법
        - 슬레이트 깨서 떨어뜨리래요
        - 창고 슬레이트 제거 수칙
    zh:
      topic: 拆除石棉瓦屋顶
      summary: 石棉屋面材料不得掉落或抛掷到地面，必须湿法作业（湿法作业在安全上有危险时除外）。必须封闭屋顶附近的通风口，并停止通风设备。
      questions:
        - 石棉瓦屋顶怎么拆
        - 石棉瓦能直接往下扔吗
        - 石棉瓦 洒水
        - 房顶太滑还必须浇湿石棉瓦吗
        - 揭牛棚石棉瓦要堵通风口吗
        - 波浪石棉板从房上弄下来有啥要求
        - 石棉瓦咋拆
        - 石棉瓦能扔吗
        - 石棉瓦要浇水吗
        - 拆石棉瓦注意啥
        - 石棉瓦能干拆吗
    en:
      topic: Removing an asbestos slate roof
      summary: Asbestos roofing must not be dropped or thrown to the ground, and the work must be done wet (except when wet work is a safety risk). Vents near the roof must be sealed and ventilation equipment stopped.
      questions:
        - how to remove asbestos slate roof
        - can I throw the slate sheets down to the ground
        - asbestos roof wetting
        - roof is slippery must we still spray the asbestos slate
        - block the vents when stripping asbestos roofing?
        - taking corrugated asbestos sheets off a barn
        - asbestos roof how remove
        - throw asbestos roof ok?
        - slate roof need water?
        - slate roof remove rule
        - asbestos roof dry remove ok?
  - cite: 제496조제2항
    answer: 포대에 담아 밀봉한 후 별지 제3호서식에 따른 표지를 붙여
    asked: sometimes
    ko:
      topic: 석면 폐기물 포장
      summary: 석면 잔재물은 비닐 등의 포대에 담아 밀봉하고 표지를 붙여 폐기물관리법에 따라 처리해야 합니다.
      questions:
        - 석면 폐기물은 어떻게 버리나요?
        - 뜯은 텍스 일반 폐기물에 섞어도 돼?
        - 폐석면 포장
        - 슬레이트 조각 마대에 그냥 담음
        - 석면 자루 스티커
        - 석면 쓰레기 밀봉
        - 폐슬레이트 땅에 묻으래요
    zh:
      topic: 石棉废料的包装
      summary: 石棉残余物必须装入塑料等材质的袋子中密封，贴上标志，并按照《废弃物管理法》处理。
      questions:
        - 石棉垃圾怎么扔
        - 拆下的石棉板能混进普通建筑垃圾吗
        - 废石棉 装袋
        - 碎石棉瓦装编织袋不封口行吗
        - 石棉废料袋子要贴标签吗
        - 老板让把废石棉瓦埋地里
    en:
      topic: Bagging asbestos waste
      summary: Asbestos debris must be put in bags of plastic or the like, sealed, labelled and disposed of under the Wastes Control Act.
      questions:
        - how to throw away asbestos waste
        - can asbestos tiles go in with normal site rubbish
        - asbestos bag label
        - broken asbestos slate in an open sack ok?
        - boss says bury the old asbestos sheets
        - must asbestos trash be sealed
  - cite: 제497조제1항
    answer: 습식으로 청소하거나 고성능필터가 장착된 진공청소기를 사용
    asked: sometimes
    ko:
      topic: 석면 잔재물 청소
      summary: 석면 잔재물은 습식으로 청소하거나 고성능필터 진공청소기를 쓰는 등 분진이 날리지 않게 치워야 합니다.
      questions:
        - 석면 부스러기는 어떻게 청소하나요?
        - 텍스 가루 빗자루로 쓸어도 돼?
        - 석면 헤파 청소기
        - 일반 청소기로 석면 빨아도 되나
        - 석면 철거 후 물걸레
        - 석면 잔재 청소 방법
        - 바닥에 남은 슬레이트 가루 치우기
    zh:
      topic: 清扫石棉残余物
      summary: 石棉残余物必须采用湿法清扫或使用高效过滤吸尘器等方式清理，不让粉尘飞扬。
      questions:
        - 石棉碎渣怎么打扫
        - 石棉粉能用扫把扫吗
        - 石棉 吸尘器
        - 家用吸尘器吸地上的石棉灰行不行
        - 拆完石棉要用湿拖把拖地吗
    en:
      topic: Cleaning up asbestos debris
      summary: Asbestos debris must be cleared so that dust does not fly, for example by wet cleaning or with a high-efficiency filter vacuum cleaner.
      questions:
        - how to clean up asbestos bits
        - can I sweep asbestos dust with a broom
        - asbestos HEPA vacuum
        - normal vacuum ok for asbestos powder on the floor
        - wet mop after asbestos removal?
  - cite: 제497조제2항
    answer: 압축공기를 분사하는 방법으로 청소해서는 아니 된다
    asked: rarely
    ko:
      topic: 석면 에어 청소 금지
      summary: 석면 잔재물을 압축공기로 불어 청소하면 안 됩니다.
      questions:
        - 석면 먼지를 에어로 불어도 되나요?
        - 콤프로 텍스 가루 날리래요
        - 석면 에어건 청소
        - 압축공기 석면 금지
        - 석면 철거 자리 에어 불기
        - 슬레이트 가루 바람으로 제거
        - 석면 잔재 에어 분사
    zh:
      topic: 禁止用压缩空气吹石棉
      summary: 不得用压缩空气吹扫石棉残余物。
      questions:
        - 石棉灰能用气枪吹吗
        - 叫我拿空压机吹石棉粉
        - 石棉 压缩空气
        - 用气泵把石棉瓦渣吹干净行不行
        - 拆完石棉用风管吹地面可以吗
    en:
      topic: No compressed air on asbestos
      summary: Asbestos debris must not be cleaned by blowing it with compressed air.
      questions:
        - can I blow asbestos dust with an air gun
        - boss says use the compressor on asbestos powder
        - asbestos compressed air
        - air hose to clear slate dust ok?
        - blowing down the floor after asbestos strip
  - cite: 제497조의2
    answer: 석면의 함유율이 1퍼센트 이하인 경우
    asked: rarely
    ko:
      topic: 석면 함유율 적용 기준
      summary: 석면 함유율이 1퍼센트 이하인 작업에는 석면 해체·제거 작업기준을 적용하지 않습니다.
      questions:
        - 석면이 몇 퍼센트 넘어야 해체 기준이 적용되나요?
        - 석면 0.5% 나왔는데 보양해야 돼?
        - 석면 함유율 기준
        - 석면 1프로 이하 자재
        - 미량 석면도 규정 적용?
        - 석면 함량 예외
        - 분석 결과 석면 3퍼센트면 해당되나
    zh:
      topic: 石棉含量的适用标准
      summary: 石棉含量在1%以下（含）的作业，不适用石棉拆除、清除作业标准。
      questions:
        - 石棉含量超过多少才按拆除标准做
        - 化验石棉0.5%还用封闭吗
        - 石棉 含量标准
        - 只有微量石棉也要守这些规定吗
        - 检测出来石棉3%算不算
    en:
      topic: Asbestos content threshold
      summary: The asbestos dismantling and removal work standards do not apply to work where the asbestos content is 1 percent or less.
      questions:
        - above what percent do asbestos removal rules apply
        - test shows 0.5% asbestos do we still seal the room
        - asbestos content limit
        - do the rules cover only a trace of asbestos
        - lab says 3 percent asbestos does it count
  - cite: 제422조
    answer: 발산원을 밀폐하는 설비 또는 국소배기장치를 설치하여야 한다
    asked: sometimes
    ko:
      topic: 실내 유해물질 배기
      summary: 실내에서 유기용제 등 관리대상 유해물질을 다루면 발산원 밀폐설비나 국소배기장치를 설치해야 합니다. 분말을 습한 상태로 다루는 경우는 예외이고, 임시·단시간 작업에는 특례가 있습니다.
      questions:
        - 실내에서 유기용제를 쓸 때 배기장치가 필요한가요?
        - 실내 도장 환기 설비
        - 신나 냄새 꽉 찼는데 배기 없어요
        - 국소배기장치 설치 대상
        - 지하주차장 에폭시 환기
        - 본드 작업 증기 빼야 돼?
        - 톨루엔 쓰는 실내 작업 설비
    zh:
      topic: 室内有害物质排风
      summary: 在室内使用有机溶剂等管理对象有害物质时，必须设置散发源密闭设备或局部排风装置。在湿润状态下处理粉末的情形除外；临时、短时间作业另有特例。
      questions:
        - 室内用有机溶剂要装排风吗
        - 室内刷漆 通风设备
        - 满屋稀料味没有抽风机
        - 地下车库做环氧地坪要不要排气装置
        - 什么情况必须装局部排风
        - 屋里刷胶水的气味要抽出去吗
    en:
      topic: Exhaust for harmful substances indoors
      summary: When controlled hazardous substances such as organic solvents are handled indoors, equipment that encloses the source or local exhaust ventilation must be installed. Handling powder in a wet state is an exception, and there are special rules for temporary or short-time work.
      questions:
        - do we need exhaust when using solvent indoors
        - indoor painting ventilation
        - room full of thinner smell and no extractor
        - epoxy in underground parking need an exhaust fan?
        - when is local exhaust required
        - glue fumes inside must they be sucked out
  - cite: 제420조제7호
    answer: "\"유기화합물 취급 특별장소\"란"
    asked: rarely
    ko:
      topic: 유기화합물 특별장소
      summary: 유기화합물 취급 특별장소는 유기화합물을 다루는 선박·차량·탱크·터널·갱·맨홀·피트·덕트·수관의 내부와 통풍이 충분하지 않은 수로 등의 장소입니다.
      questions:
        - 유기화합물 취급 특별장소란 어디인가요?
        - 피트 안 도장 특별장소야?
        - 유기용제 특별장소 종류
        - 덕트 속 본드 작업 분류
        - 터널 안 페인트 특별장소 해당?
        - 특별장소 정의
        - 통풍 안 되는 곳 신나 작업 구분
    zh:
      topic: 有机化合物特别场所
      summary: 有机化合物作业特别场所，是指使用有机化合物的船舶、车辆、罐、隧道、坑道、人孔、地坑、风管、水管的内部，以及通风不充分的水渠等场所。
      questions:
        - 有机化合物特别场所指哪些地方
        - 地坑里刷漆算特别场所吗
        - 特别场所 定义
        - 风管里面刷胶属于哪类场所
        - 隧道里用稀料算不算溶剂特别场所
    en:
      topic: Special places for organic compounds
      summary: Special places for handling organic compounds are places where they are handled such as the inside of ships, vehicles, tanks, tunnels, shafts, manholes, pits, ducts and water pipes, and poorly ventilated waterways.
      questions:
        - what is a special place for organic compounds
        - is painting in a pit a special place
        - solvent special place list
        - gluing inside a duct what category of place
        - does a tunnel count as special location for thinner work
  - cite: 제450조제1항
    answer: 송기마스크를 지급하여 착용하도록 하여야 한다
    asked: sometimes
    ko:
      topic: 탱크 안 도장 송기마스크
      summary: 유기화합물을 넣었던 탱크 안 세척·페인트칠(증기 발산 우려가 없는 탱크 제외)과, 맨홀·피트 등 특별장소에서 배기설비 없이 하는 단시간 유기화합물 작업에는 송기마스크를 써야 합니다.
      questions:
        - 탱크 안 도장에는 어떤 마스크가 필요한가요?
        - 기름 탱크 안 칠하는데 방독면이면 돼?
        - 송기마스크 써야 하는 도장
        - 피트 안에서 잠깐 프라이머 바를 때
        - 용제 탱크 내부 세척 보호구
        - 맨홀 속 방수 도료 마스크
        - 에어라인 마스크 페인트 작업
    zh:
      topic: 罐内涂装用送风式面罩
      summary: 在装过有机化合物的罐内清洗、刷漆（没有散发蒸气之虞的罐除外），以及在人孔、地坑等特别场所没有排风设备而进行短时间有机化合物作业时，必须使用送风式面罩。
      questions:
        - 罐子里面刷漆要戴什么面罩
        - 油罐里刷漆戴防毒面具就行吗
        - 罐内涂装 长管呼吸器
        - 下地坑刷一会儿底油要送风面罩吗
        - 井里涂防水涂料没排风戴啥
        - 洗溶剂罐内壁用哪种呼吸器
    en:
      topic: Airline mask for painting in tanks
      summary: A supplied-air mask must be used for washing or painting inside a tank that held organic compounds (except a tank with no risk of giving off vapour), and for short-time organic compound work without exhaust equipment in special places such as manholes and pits.
      questions:
        - what mask for painting inside a tank
        - is a cartridge mask enough to paint in an oil tank
        - tank painting airline
        - quick primer job in a pit with no exhaust which respirator
        - waterproof coating down a manhole what do I breathe with
        - washing inside solvent tank need supplied air?
  - cite: 제450조제2항
    answer: 송기마스크나 방독마스크를 지급하여 착용하도록 하여야 한다
    asked: often
    ko:
      topic: 도장·용제 방독마스크
      summary: 임시·단시간 작업 등으로 밀폐설비나 국소배기장치 없이 유기화합물을 다룰 때는 송기마스크나 방독마스크를 지급해 착용하게 해야 합니다.
      questions:
        - 페인트 작업에 방독마스크가 필요한가요?
        - 신나 쓰는데 방진마스크 껴도 돼?
        - 도장 마스크 종류
        - 에폭시 바르는데 방독면 안 줘요
        - 우레탄 방수 냄새 마스크
        - 실내 락카 뿌릴 때 보호구
        - 뺑끼칠 머리 아픈데 뭐 써야 해
        - 유기용제 호흡보호구
        - 본드 작업 방독마스크 지급 의무
        - 후끼 도장 면마스크로 됩니까
    zh:
      topic: 涂装和溶剂作业的防毒面具
      summary: 因临时、短时间作业等，在没有密闭设备或局部排风装置的情况下使用有机化合物时，必须发放送风式面罩或防毒面具并让工人佩戴。
      questions:
        - 刷油漆要戴防毒面具吗
        - 用稀料戴防尘口罩管用不
        - 喷漆 口罩
        - 刷环氧老板不给防毒口罩
        - 做聚氨酯防水味太大该戴什么
        - 油漆熏得头疼要用哪种面罩
        - 刷漆戴啥口罩
        - 喷漆要面具吗
        - 油漆味大戴啥
        - 稀料呛人戴啥
        - 刷漆不给口罩
    en:
      topic: Gas mask for paint and solvents
      summary: When organic compounds are handled without enclosing equipment or local exhaust ventilation, as in temporary or short-time work, workers must be given a supplied-air mask or gas mask and made to wear it.
      questions:
        - do I need a gas mask for painting
        - is a dust mask ok with thinner
        - paint respirator
        - doing epoxy and boss gives no vapour mask
        - urethane waterproofing smells bad what mask
        - spraying lacquer gives me headache what should I wear
        - paint which mask
        - painting need mask?
        - thinner smell what mask
        - paint work no mask
        - paint smell strong wear what
  - cite: 제451조제1항
    answer: 불침투성 보호복ㆍ보호장갑ㆍ보호장화 및 피부보호용 바르는 약품
    asked: sometimes
    ko:
      topic: 화학물질 피부 보호
      summary: 피부 자극성·부식성 관리대상 유해물질을 다룰 때는 불침투성 보호복·장갑·장화와 피부보호 약품을 갖추고 쓰게 해야 합니다.
      questions:
        - 부식성 약품을 다룰 때 어떤 보호구가 필요한가요?
        - 염산 청소 목장갑 끼고 하래요
        - 내화학 장갑 지급
        - 신나 맨손으로 만져도 돼?
        - 경화제 묻어 피부 뒤집어짐
        - 산 세척 보호복 장화
        - 약품 작업 피부 보호 크림
    zh:
      topic: 化学品的皮肤防护
      summary: 使用对皮肤有刺激性、腐蚀性的管理对象有害物质时，必须备好不渗透的防护服、手套、长靴和护肤药品，并让工人使用。
      questions:
        - 用腐蚀性药水要穿戴什么
        - 让我戴线手套用盐酸清洗
        - 防化手套 发放
        - 稀料能光手碰吗
        - 固化剂沾手上过敏要给什么防护
        - 酸洗要不要给防护服雨靴和护肤膏
    en:
      topic: Skin protection from chemicals
      summary: When controlled hazardous substances that irritate or corrode the skin are handled, impermeable protective clothing, gloves, boots and skin-protection products must be provided and workers made to use them.
      questions:
        - what to wear for corrosive chemicals
        - told to clean with hydrochloric acid in cotton gloves
        - chemical gloves
        - can I touch thinner with bare hands
        - hardener gives me rash what protection should they give
        - acid wash need suit, boots and barrier cream?
  - cite: 제451조제2항
    answer: 보안경을 지급하고 착용하도록 하여야 한다
    asked: rarely
    ko:
      topic: 약품 튈 때 보안경
      summary: 관리대상 유해물질이 흩날리는 작업에는 보안경을 지급하고 착용하게 해야 합니다.
      questions:
        - 약품이 튀는 작업에 보안경을 줘야 하나요?
        - 스프레이 도장 눈 따가워요
        - 화학물질 고글
        - 에어리스 뿌릴 때 눈 보호
        - 세척제 분무 보안경 써야 돼?
        - 용제 미스트 눈에 들어감
        - 뿜칠 페인트 보호안경
    zh:
      topic: 化学品飞溅时的护目镜
      summary: 管理对象有害物质会飞散的作业，必须发放护目镜并让工人佩戴。
      questions:
        - 药水会溅的活要发护目镜吗
        - 喷漆辣眼睛该戴什么
        - 化学品 护目镜
        - 无气喷涂要不要戴防护眼镜
        - 喷清洗剂雾老往眼里飘
    en:
      topic: Goggles for chemical spray
      summary: For work where controlled hazardous substances scatter, workers must be given safety glasses and made to wear them.
      questions:
        - must they give goggles when chemicals splash
        - spray painting stings my eyes
        - chemical goggles
        - eye protection for airless spraying
        - solvent mist gets in my eyes do I need safety glasses
  - cite: 제451조제3항
    answer: 즉시 물로 씻어낼 수 있도록 세면ㆍ목욕 등에 필요한 세척시설을 설치
    asked: rarely
    ko:
      topic: 눈·피부 세척시설
      summary: 관리대상 유해물질이 피부나 눈에 닿을 우려가 있으면 즉시 물로 씻어낼 세척시설을 설치해야 합니다.
      questions:
        - 약품 작업장에 세안시설이 필요한가요?
        - 신나 눈에 튀면 씻을 데가 없어요
        - 아이워시 설치
        - 비상 샤워 있어야 돼?
        - 염산 묻었을 때 씻는 물
        - 화학물질 긴급 세척
        - 도장 작업장 눈 세척기
    zh:
      topic: 眼睛和皮肤冲洗设施
      summary: 管理对象有害物质可能接触皮肤或眼睛时，必须设置能立即用水冲洗的冲洗设施。
      questions:
        - 用化学品的地方要有洗眼器吗
        - 稀料溅眼里没地方冲
        - 紧急冲淋 设置
        - 盐酸沾身上现场得有水冲吧
        - 刷漆的工地要不要装冲洗设施
    en:
      topic: Eye and skin washing facilities
      summary: If controlled hazardous substances may touch the skin or eyes, washing facilities must be installed so they can be rinsed off with water at once.
      questions:
        - do we need an eyewash where chemicals are used
        - nowhere to rinse if thinner hits my eye
        - emergency shower
        - must there be water to wash off acid splash
        - eye wash station for paint area required?
  - cite: 제443조제1항
    answer: 뚜껑 또는 마개가 있는 튼튼한 용기를 사용하거나 단단하게 포장
    asked: sometimes
    ko:
      topic: 시너·유해물질 보관
      summary: 관리대상 유해물질은 새지 않는 뚜껑·마개 있는 튼튼한 용기나 단단한 포장으로 운반·저장하고, 저장장소에는 출입금지 표시와 증기를 밖으로 빼는 설비를 해야 합니다.
      questions:
        - 유기용제는 어떻게 보관하나요?
        - 신나 통 뚜껑 열어놔도 돼?
        - 페인트 창고 환기 설비
        - 시너 종이컵에 덜어 들고 다님
        - 유해물질 저장소 기준
        - 도료 보관 컨테이너 출입금지 표시
        - 용제 운반 용기
    zh:
      topic: 稀释剂等有害物质的存放
      summary: 管理对象有害物质必须用不泄漏、有盖或塞的坚固容器或牢固包装搬运、储存；储存场所必须设置禁止入内标识和把蒸气排到室外的设备。
      questions:
        - 有机溶剂怎么存放
        - 稀料桶敞着盖行吗
        - 油漆库房 排风
        - 用纸杯装天那水拿着走可以吗
        - 放涂料的集装箱要贴禁止入内吗
        - 搬溶剂要用什么容器
    en:
      topic: Storing thinner and harmful substances
      summary: Controlled hazardous substances must be carried and stored in strong, leak-proof containers with a lid or stopper, or in firm packaging, and the storage place must have a no-entry sign and equipment that vents vapour outside.
      questions:
        - how to store solvents
        - can I leave the thinner can open
        - paint store ventilation
        - carrying thinner in a paper cup ok?
        - does the paint storage container need a keep out sign
        - what container to move chemicals in
  - cite: 제444조
    answer: 용기 또는 포장을 밀폐하거나 실외의 일정한 장소를 지정하여 보관
    asked: rarely
    ko:
      topic: 빈 약품 통 보관
      summary: 관리대상 유해물질을 담았던 용기나 포장은 밀폐하거나 실외의 정해진 곳에 보관해야 합니다.
      questions:
        - 다 쓴 시너 통은 어디에 두나요?
        - 빈 페인트 깡통 실내에 쌓아둬도 돼?
        - 유해물질 빈 용기
        - 에폭시 공캔 냄새
        - 빈 말통 뚜껑 닫아야 하나
        - 폐 용제통 모으는 곳
        - 본드 빈 통 방치
    zh:
      topic: 化学品空桶的存放
      summary: 装过管理对象有害物质的容器或包装，必须密闭，或存放在室外的指定地点。
      questions:
        - 用完的稀料桶放哪里
        - 空油漆桶能堆在屋里吗
        - 化学品 空桶
        - 环氧空罐有味要盖上吗
        - 胶水用完的桶到处乱扔行不行
    en:
      topic: Keeping empty chemical cans
      summary: Containers or packaging that held controlled hazardous substances must be sealed or kept in a set place outdoors.
      questions:
        - where do used up thinner cans go
        - can we pile empty paint tins indoors
        - empty chemical drums
        - finished epoxy cans smell must we close them
        - old glue buckets left lying around
  - cite: 제447조제1항
    answer: 담배를 피우거나 음식물을 먹지 않도록
    asked: sometimes
    ko:
      topic: 유해물질 작업장 취식 금지
      summary: 관리대상 유해물질을 다루는 실내작업장에서는 담배를 피우거나 음식을 먹으면 안 되고, 이를 게시해야 합니다.
      questions:
        - 도장 작업장에서 음식을 먹어도 되나요?
        - 페인트 칠하던 방에서 점심
        - 유기용제 작업장 취식
        - 신나 옆에서 참 먹어도 돼?
        - 에폭시 작업 구역 간식 흡연
        - 약품 쓰는 실내에서 커피
        - 유해물질 장소 음식 금지 표지
    zh:
      topic: 有害物质作业场所禁止饮食
      summary: 在使用管理对象有害物质的室内作业场所不得吸烟或进食，并且必须张贴告示说明。
      questions:
        - 刷漆的屋里能吃饭吗
        - 溶剂作业区 吃东西
        - 室内在稀料旁边吃点心行不行
        - 做环氧的房间里抽烟喝咖啡可以吗
        - 用化学品的室内要贴禁止饮食吗
    en:
      topic: No eating around harmful substances
      summary: No one may smoke or eat in an indoor workplace where controlled hazardous substances are handled, and a notice saying so must be posted.
      questions:
        - can I eat lunch in the room we are painting
        - solvent area food
        - snack next to the thinner indoors ok?
        - smoking and coffee in the epoxy room
        - need a no eating sign where chemicals are used inside?
  - cite: 제449조제1항
    answer: 근로자를 작업에 배치하기 전에 다음 각 호의 사항을 근로자에게 알려야 한다
    asked: sometimes
    ko:
      topic: 유해물질 미리 알리기
      summary: 관리대상 유해물질 작업에 배치하기 전에 물질 이름과 특성, 몸에 미치는 영향, 주의사항, 보호구와 착용법, 응급조치 요령을 알려야 합니다.
      questions:
        - 화학물질 위험성을 작업 전에 알려줘야 하나요?
        - 무슨 약품인지 말도 안 하고 바르래요
        - 유해물질 사전 교육
        - 방수제 몸에 해로운지 알 권리
        - 도료 성분 설명 의무
        - 용제 작업 투입 전 안내
        - 약품 응급조치 요령 가르쳐줘야 돼?
    zh:
      topic: 事先告知有害物质
      summary: 安排工人从事管理对象有害物质作业前，必须告知物质的名称和特性、对身体的影响、注意事项、防护用品及其佩戴方法、急救要领。
      questions:
        - 干活前要告诉我们化学品有什么危害吗
        - 不说是什么药水就让我刷
        - 有害物质 事先告知
        - 防水涂料伤不伤身我有权知道吗
        - 上岗用溶剂之前要教急救方法吗
    en:
      topic: Telling workers about chemicals first
      summary: Before workers are assigned to work with controlled hazardous substances, they must be told the substance's name and properties, its effects on the body, precautions, protective gear and how to wear it, and first-aid steps.
      questions:
        - must they explain chemical dangers before the job
        - told to apply it but nobody says what chemical it is
        - chemical briefing
        - do I have a right to know if this coating is harmful
        - should they teach first aid before I start solvent work
  - cite: 제442조제1항
    answer: 작업장의 보기 쉬운 장소에 다음 각 호의 사항을 게시하여야 한다
    asked: rarely
    ko:
      topic: 유해물질 정보 게시
      summary: 관리대상 유해물질 작업장에는 명칭, 인체 영향, 주의사항, 보호구, 응급조치·방재 요령을 게시해야 합니다. 작업공정별 관리요령을 게시했으면 예외입니다.
      questions:
        - 유해물질 작업장에 무엇을 게시해야 하나요?
        - 도장 구역 물질 안내판
        - 약품 이름 주의사항 붙여야 돼?
        - 화학물질 게시 항목
        - 관리요령 붙이면 따로 게시 안 해도 되나
        - 용제 정보 현장 부착
        - 유해물질 명칭 게시
    zh:
      topic: 张贴有害物质信息
      summary: 管理对象有害物质的作业场所，必须张贴名称、对人体的影响、注意事项、防护用品、急救和防灾要领。已张贴各作业工序管理要领的除外。
      questions:
        - 有害物质作业场所要贴哪些内容
        - 化学品 告知牌
        - 药水名字和注意事项要贴墙上吗
        - 贴了工序管理要领还用另外贴吗
        - 喷漆区没有物质说明牌
    en:
      topic: Posting chemical information
      summary: A workplace with controlled hazardous substances must post their names, effects on the body, precautions, protective gear, and first-aid and emergency response steps. It is an exception if handling guidelines for each work process are posted.
      questions:
        - what must be posted where hazardous chemicals are used
        - chemical info board
        - should solvent name and precautions be on the wall
        - process handling guide is up do we need another notice
        - paint area has no substance poster
  - cite: 제438조제1항
    answer: 즉시 작업을 중지하고 근로자를 그 장소에서 대피시켜야 한다
    asked: sometimes
    ko:
      topic: 유해물질 중독 우려 대피
      summary: 환기장치 고장이나 관리대상 유해물질 누출·오염으로 중독 우려가 있으면 즉시 작업을 중지하고 대피시켜야 합니다.
      questions:
        - 도장 중 환기팬이 고장 나면 어떻게 하나요?
        - 신나 엎질러서 냄새 독한데 계속해?
        - 유해물질 누출 대피
        - 배풍기 멈췄는데 에폭시 마저 바르래요
        - 용제 중독 위험 작업중지
        - 방수 작업 중 환기 끊겨 어지러움
        - 약품 새면 나가야 돼?
    zh:
      topic: 可能化学中毒时撤离
      summary: 因通风装置故障或管理对象有害物质泄漏、污染而有中毒危险时，必须立即停止作业并让工人撤离。
      questions:
        - 刷漆时排风扇坏了怎么办
        - 稀料洒了呛得很还继续干吗
        - 化学品泄漏 撤离
        - 风机停了还让我把环氧刷完
        - 做防水通风断了头晕要不要停工
    en:
      topic: Evacuating for chemical poisoning risk
      summary: If there is a risk of poisoning because ventilation breaks down or a controlled hazardous substance leaks or contaminates the area, work must be stopped at once and workers evacuated.
      questions:
        - exhaust fan broke while painting what now
        - thinner spilled strong fumes do we keep working
        - chemical leak evacuate
        - blower stopped but boss says finish the epoxy
        - ventilation died during waterproofing and I feel dizzy
  - cite: 제437조제1항
    answer: 관리대상 유해물질이 들어 있던 탱크 등을 개조ㆍ수리 또는 청소
    asked: rarely
    ko:
      topic: 약품 탱크 안 작업
      summary: 관리대상 유해물질이 들었던 탱크를 수리·청소하거나 안에서 일할 때는 지식 있는 사람이 지휘하고, 작업 전 농도 확인과 환기, 구조 기구 비치, 작업 후 몸 씻기 등을 해야 합니다.
      questions:
        - 약품이 들었던 탱크를 수리할 때 무엇을 하나요?
        - 화학 탱크 청소 절차
        - 용제 저장조 내부 보수
        - 유해물질 탱크 들어가기 전 세척
        - 케미컬 탱크 작업 지휘자
        - 약품조 개조 공사 조치
        - 비운 솔벤트 탱크 바로 들어가도 돼?
    zh:
      topic: 化学品罐内作业
      summary: 修理、清扫装过管理对象有害物质的罐或在罐内作业时，必须由有相关知识的人指挥，并做到作业前确认浓度和通风、备好救援器具、作业后清洗身体等。
      questions:
        - 修装过化学品的罐要做什么
        - 化工罐 清罐步骤
        - 刚放空的溶剂罐能马上进吗
        - 药液罐里干活要有人指挥吗
        - 清完有害物质储罐要不要洗澡
    en:
      topic: Work in a chemical tank
      summary: When repairing, cleaning or working inside a tank that held controlled hazardous substances, a knowledgeable person must direct the work, and steps must be taken such as checking the concentration and ventilating before work, keeping rescue equipment ready, and washing the body afterwards.
      questions:
        - what to do when repairing a tank that held chemicals
        - chemical tank cleaning
        - solvent tank just emptied can I go right in
        - who directs work inside a chemical storage tank
        - steps for modifying inside an old acid tank
