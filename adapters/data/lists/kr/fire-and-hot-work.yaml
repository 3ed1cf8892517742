law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제241조의2제1항
    answer: 작업반경 11미터 이내에 건물구조 자체나 내부(개구부 등으로 개방된 부분을 포함한다)에 가연성물질이 있는 장소
    asked: often
    ko:
      topic: 화재감시자 배치 기준
      summary: 용접·용단 작업반경 11미터 이내에 가연성물질이 있거나, 바닥 아래나 금속 벽 반대쪽의 가연성물질에 불이 붙을 우려가 있으면 화재감시자를 배치해야 합니다. 같은 장소에서 상시·반복 작업하면서 경보용 설비·기구, 소화설비 또는 소화기를 갖춘 경우는 예외입니다.
      questions:
        - 화재감시자는 어떤 경우에 배치해야 하나요?
        - 화재감시자 배치 기준 거리
        - 용접할 때 불 봐주는 사람 꼭 있어야 돼?
        - 가연물이 몇 미터 안에 있으면 화기감시자 세워요?
        - 옆에 스티로폼 쌓여 있는데 반장이 감시자 없이 혼자 용접하래요
        - 산소 절단 잠깐 하는데도 불티 감시원 붙여야 하나
        - 화감 필요한 작업 반경
        - 용접 자리에서 8미터쯤에 단열재가 있는데 화재감시인 둬야 합니까
        - 불똥이 아래층 자재로 떨어질 것 같은데 감시자 배치 대상인가요
        - 불감시 없이 용단하면 위반이야?
        - 화재감시자
        - 화재감시자 언제 필요해요
    zh:
      topic: 火灾监视人的配备标准
      summary: 焊接、热切割的作业半径11米以内有可燃物，或者地面下方或金属墙另一侧的可燃物有着火危险时，必须安排火灾监视人。在同一场所经常、反复作业，并配有报警设备和器具、灭火设备或灭火器的情况除外。
      questions:
        - 什么情况下必须安排火灾监视人
        - 看火人 配备 距离
        - 烧电焊一定要有人看火吗
        - 几米内有可燃物就要设监火人
        - 旁边堆着泡沫板班长让我一个人焊
        - 就气割一小会儿也要动火监护人吗
        - 电焊要看火吗
        - 啥时要看火人
        - 没人看火能焊吗
        - 动火要监护吗
        - 几米内要看火
    en:
      topic: When a fire watch is required
      summary: A fire watch must be assigned if there are combustibles within an 11 metre radius of welding or flame cutting, or if combustibles below the floor or on the other side of a metal wall could catch fire. The exception is regular, repeated work in the same place where alarm equipment and devices, fire extinguishing equipment or extinguishers are provided.
      questions:
        - when do we need a fire watch
        - fire watch distance
        - must someone watch for fire when I weld
        - combustibles within how many metres need a fire watcher
        - styrofoam stacked nearby and foreman says weld alone
        - need a spark watcher for just a quick gas cut?
        - welding need fire man?
        - fire watch when need
        - no fire watch weld ok?
        - weld alone ok?
        - fire watch how many meter
  - cite: 제241조의2제1항
    answer: 같은 장소에서 상시ㆍ반복적으로 용접ㆍ용단작업을 할 때 경보용 설비ㆍ기구, 소화설비 또는 소화기가 갖추어진 경우
    asked: sometimes
    ko:
      topic: 화재감시자 생략 조건
      summary: 같은 장소에서 상시·반복적으로 용접·용단을 하고 경보용 설비·기구, 소화설비 또는 소화기가 갖추어진 경우에는 화재감시자를 두지 않을 수 있습니다.
      questions:
        - 화재감시자를 안 둬도 되는 예외가 있나요?
        - 화재감시자 면제 조건
        - 매일 같은 자리 용접장에서 때우는데 거기도 감시자 세워야 돼?
        - 소화기만 갖다 놓으면 화기감시자 빼도 되나요
        - 고정 샵장에서 반복 용접할 때 화감 생략 가능?
        - 경보기랑 소화설비 있는 가공장은 불티 감시원 없어도 됩니까
        - 상시 용단 장소 화재감시인 제외되나
    zh:
      topic: 可不设火灾监视人的条件
      summary: 在同一场所经常、反复进行焊接、热切割，并配有报警设备和器具、灭火设备或灭火器时，可以不安排火灾监视人。
      questions:
        - 有没有可以不设火灾监视人的例外
        - 看火人 免除 条件
        - 每天在同一个焊接点干也要人看火吗
        - 只要放了灭火器就能不要监火人吗
        - 固定加工棚反复焊接能省掉看火的吗
        - 有报警器和灭火设备的加工场还用动火监护吗
    en:
      topic: When a fire watch may be left out
      summary: A fire watch may be left out when welding or flame cutting is done regularly and repeatedly in the same place and alarm equipment and devices, fire extinguishing equipment or extinguishers are provided.
      questions:
        - is there an exception to having a fire watch
        - fire watch exemption
        - I weld at the same spot every day do I still need a watcher
        - can we skip the fire watcher if we just have an extinguisher
        - fixed welding shop with repeat work no fire watch ok?
        - fab yard has alarm and fire equipment still need spark watcher?
  - cite: 제241조의2제1항제3호
    answer: 가연성물질이 금속으로 된 칸막이ㆍ벽ㆍ천장 또는 지붕의 반대쪽 면에 인접해 있어 열전도나 열복사에 의해 발화될 우려가 있는 장소
    asked: sometimes
    ko:
      topic: 철판 뒤 가연물과 감시자
      summary: 금속 칸막이·벽·천장·지붕의 반대쪽에 가연성물질이 붙어 있어 열로 불이 날 우려가 있는 곳에서 용접·용단하면 화재감시자를 배치해야 합니다. 같은 장소의 상시·반복 작업으로 경보용 설비·기구, 소화설비 또는 소화기를 갖춘 경우는 예외입니다.
      questions:
        - 철판 벽 반대편에 가연물이 있어도 화재감시자가 필요한가요?
        - 샌드위치 판넬 용접 화재감시자
        - 철판 뒤에 우레탄 쏴 놨는데 앞에서 용접하면 감시자 둬야 돼?
        - 금속 지붕 밑에 단열재 붙어 있는데 위에서 용단합니다 화감 세우나요
        - 열전도로 불날 수 있는 곳 감시자 배치
        - 컨테이너 외벽 용접하는데 안쪽이 스티로폼이면 불 볼 사람 있어야 하나
        - 칸막이 너머라 불티는 안 가는데 열만 전해져도 화기감시자 대상입니까
    zh:
      topic: 铁板背后的可燃物与监视人
      summary: 在金属隔板、墙、天花板、屋顶的另一侧贴有可燃物、可能因热而起火的地方焊接、热切割时，必须安排火灾监视人。属于同一场所的经常、反复作业，并配有报警设备和器具、灭火设备或灭火器的情况除外。
      questions:
        - 铁板墙另一面有可燃物也要看火人吗
        - 夹芯板 焊接 看火
        - 铁板背面喷了聚氨酯在正面焊要监火人吗
        - 金属屋顶下贴着保温棉在上面切割要人看着吗
        - 焊集装箱外壁里面是泡沫要不要设监护
        - 火星过不去隔板只是传热也要火灾监视人吗
    en:
      topic: Fire watch for fuel behind metal
      summary: A fire watch must be assigned for welding or flame cutting where combustibles are against the other side of a metal partition, wall, ceiling or roof and heat could start a fire. The exception is regular, repeated work in the same place where alarm equipment and devices, fire extinguishing equipment or extinguishers are provided.
      questions:
        - need a fire watch if combustibles are behind a steel wall?
        - sandwich panel fire watch
        - urethane foam sprayed behind the plate I am welding need a watcher?
        - cutting on a metal roof with insulation underneath who watches
        - welding outside a container with styrofoam inside
        - sparks can't pass the partition only heat is fire watcher still required
  - cite: 제241조의2제2항
    answer: 화재감시자는 다음 각 호의 업무를 수행한다
    asked: often
    ko:
      topic: 화재감시자가 하는 일
      summary: 화재감시자는 작업 장소에 가연성물질이 있는지, 가스 검지·경보 장치가 작동하는지 확인하고, 불이 나면 근로자의 대피를 유도합니다.
      questions:
        - 화재감시자는 무슨 일을 하나요?
        - 화재감시자 업무 내용
        - 오늘 처음 화감 서는데 뭐 보면 돼?
        - 화기감시자 임무가 법에 어떻게 돼 있어요
        - 불나면 화재감시자가 사람들 대피시켜야 하나요
        - 가스 경보기 작동 확인도 화재감시자 일이야?
        - 불티 감시원 역할 알려줘
        - 용접 옆에서 불 보는 사람이 체크할 것
        - 화재감시인 직무 세 가지
        - 반장이 화재감시 하라는데 주변 가연물 확인도 제 담당입니까
    zh:
      topic: 火灾监视人的职责
      summary: 火灾监视人确认作业场所有无可燃物、气体检测和报警装置是否工作，发生火灾时引导工人疏散。
      questions:
        - 火灾监视人是干什么的
        - 看火人 职责
        - 今天头一回看火要盯哪些东西
        - 着火了监火人要带大家疏散吗
        - 确认燃气报警器好不好使也是看火的活吗
        - 在电焊旁边做动火监护要检查什么
        - 看火干什么
        - 看火人管啥
        - 看火咋看
        - 监火人干啥的
        - 看火要查啥
    en:
      topic: What a fire watch does
      summary: The fire watch checks whether there are combustibles at the work place and whether gas detection and alarm devices are working, and guides workers' evacuation if a fire starts.
      questions:
        - what does a fire watch do
        - fire watcher duties
        - first day as fire watch what do I look for
        - does the fire watch lead people out if there is a fire
        - is checking the gas alarm the fire watcher's job
        - role of the person watching sparks beside the welder
        - fire watch do what
        - fire watch job what
        - me fire watch check what
        - how do fire watch
        - fire watch man work what
  - cite: 제241조의2제3항
    answer: 확성기, 휴대용 조명기구 및 화재 대피용 마스크
    asked: sometimes
    ko:
      topic: 화재감시자 지급 장비
      summary: 사업주는 화재감시자에게 확성기, 휴대용 조명기구, 화재 대피용 마스크 등 대피용 방연장비를 지급해야 합니다. 마스크는 한국산업표준 제품이거나 한국소방산업기술원 기준을 충족해야 합니다.
      questions:
        - 화재감시자에게 어떤 장비를 줘야 하나요?
        - 화재감시자 가방 구성품
        - 화감인데 조끼만 주고 아무것도 안 줘요
        - 화기감시자한테 메가폰이랑 랜턴 꼭 줘야 돼?
        - 화재감시자 방연마스크 KS 제품이어야 합니까
        - 불티 감시원 준비물 뭐 사야 하지
        - 화재감시인 확성기 지급 의무인가요
    zh:
      topic: 发给火灾监视人的装备
      summary: 雇主必须向火灾监视人发放扩音器、便携式照明器具、火灾逃生面罩等疏散用防烟装备。面罩必须是韩国产业标准产品，或符合韩国消防产业技术院的标准。
      questions:
        - 要给火灾监视人发哪些装备
        - 看火人 装备包
        - 我是看火的只给了件马甲别的啥也没有
        - 监火人一定要配喇叭和手电吗
        - 看火人的防烟面罩必须是KS产品吗
        - 给动火监护人要买什么东西
    en:
      topic: Equipment for the fire watch
      summary: The employer must give the fire watch smoke protection equipment for evacuation, such as a loudspeaker, a portable light and a fire escape mask. The mask must be a Korean Industrial Standards product or meet the standards of the Korea Fire Institute.
      questions:
        - what equipment must a fire watch be given
        - fire watch kit
        - I am fire watch and only got a vest
        - must the fire watcher have a megaphone and flashlight
        - does the fire watch smoke mask have to be KS
        - what to buy for the spark watcher's bag
  - cite: 제241조제2항
    answer: 가연성물질이 있는 장소에서 화재위험작업을 하는 경우에는 화재예방에 필요한 다음 각 호의 사항을 준수하여야 한다
    asked: often
    ko:
      topic: 화기작업 준수사항
      summary: 가연성물질이 있는 곳에서 화기작업을 할 때는 작업 절차 수립, 위험물 현황 파악, 가연물 방호와 소화기구 비치, 불티 비산방지, 인화성 증기·가스 환기, 화재예방·피난교육을 해야 합니다.
      questions:
        - 화기작업 전에 어떤 안전조치를 해야 하나요?
        - 화재위험작업 준수사항
        - 용접 들어가기 전에 불 안 나게 뭐 챙겨야 돼?
        - 단열재 있는 데서 용단해야 하는데 지킬 것 알려주세요
        - 불꽃 작업 체크리스트
        - 합판 쌓인 옆에서 고속절단기 쓰려면 뭘 준비하죠
        - 용접 화재 예방 수칙
        - 화기작업자한테 피난교육도 시켜야 합니까
        - 토치 작업할 때 화재 대비 뭐뭐 해야 하나
        - 가연물 근처 그라인더질 안전수칙
        - 용접할 때 주의사항
        - 용접 안전 수칙
        - 용접 규정
    zh:
      topic: 动火作业须遵守的事项
      summary: 在有可燃物的地方动火作业时，必须制定作业程序，掌握危险物的现状，防护可燃物并配备灭火器具，防止火星飞溅，通风排除易燃蒸气和气体，并进行防火和疏散教育。
      questions:
        - 动火作业前要做哪些安全措施
        - 动火 注意事项
        - 烧焊之前为了防火要准备什么
        - 要在有保温材料的地方气割得守哪些规定
        - 在一堆模板旁边用切割机要先做啥
        - 动火的人也要接受疏散培训吗
        - 电焊注意啥
        - 动火要准备啥
        - 焊前要做啥
        - 电焊咋防火
        - 动火有啥规定
    en:
      topic: Rules for hot work
      summary: "For hot work where there are combustibles, these must be done: set up a work procedure, find out what dangerous substances are present, protect combustibles and provide fire extinguishing equipment, stop sparks from spreading, ventilate flammable vapour and gas, and give fire prevention and evacuation training."
      questions:
        - what safety steps are needed before hot work
        - hot work checklist
        - what to prepare so welding does not start a fire
        - rules for gas cutting where there is insulation
        - using a chop saw next to stacked plywood what do I need
        - must hot work crew get evacuation training
        - welding rule
        - before welding do what
        - welding safety what need
        - fire work rule
        - gas cutting before check what
  - cite: 제241조제2항제3호
    answer: 화기작업에 따른 인근 가연성물질에 대한 방호조치 및 소화기구 비치
    asked: often
    ko:
      topic: 화기작업 소화기 비치
      summary: 가연성물질이 있는 곳에서 용접 등 화기작업을 할 때는 근처 가연성물질을 방호하고 소화기구를 비치해야 합니다.
      questions:
        - 용접할 때 소화기를 옆에 둬야 하나요?
        - 화기작업 소화기 비치
        - 소화기 없이 용접하라는데 해도 돼?
        - 그라인더로 불꽃 튀기는데 소화기 갖다 놔야 합니까
        - 잠깐 산소질 하는데도 소화기 챙겨야 하나
        - 토치 쓰는 자리에 불 끌 거 없어도 괜찮아요?
        - 용단 작업장 소화기구 의무
        - 옆에 있는 목재를 못 치우면 덮어 놓고 소화기 두면 되나요
        - 절단기 불똥 튀는 데 소화기 없다고 지적받았는데 근거가 뭐죠
        - 용접사 소화기 필수야?
    zh:
      topic: 动火作业配备灭火器
      summary: 在有可燃物的地方进行焊接等动火作业时，必须对附近的可燃物加以防护，并配备灭火器具。
      questions:
        - 烧电焊旁边要放灭火器吗
        - 动火 灭火器
        - 没有灭火器就让我焊可以吗
        - 角磨机打出火花也得备灭火器吗
        - 就气割一下也要拿灭火的过来吗
        - 旁边木料搬不走盖起来再放个灭火器行不行
        - 电焊要灭火器吗
        - 没灭火器能焊吗
        - 气割要灭火器吗
        - 动火没灭火器
        - 打磨要灭火器吗
    en:
      topic: Extinguishers for hot work
      summary: For hot work such as welding where there are combustibles, nearby combustibles must be protected and fire extinguishing equipment must be provided.
      questions:
        - do I need an extinguisher next to me when welding
        - hot work extinguisher
        - told to weld with no fire extinguisher can I
        - grinder throws sparks must I bring an extinguisher
        - nothing to put out fire where I use the torch is it ok
        - can't move the timber can I cover it and keep an extinguisher
        - welding need extinguisher?
        - no extinguisher weld ok?
        - cutting need fire extinguisher?
        - grinder need extinguisher?
        - welding place no extinguisher
  - cite: 제241조제2항제4호
    answer: 용접불티 비산방지덮개, 용접방화포 등 불꽃, 불티 등 비산방지조치
    asked: often
    ko:
      topic: 불티 비산 방지
      summary: 가연성물질이 있는 곳에서 화기작업을 할 때는 비산방지덮개나 성능인증을 받은 용접방화포 등으로 불꽃과 불티가 튀지 않게 해야 합니다.
      questions:
        - 용접할 때 불티방지포를 꼭 쳐야 하나요?
        - 불티 비산방지 조치
        - 불똥이 밑에 자재로 막 떨어지는데 뭘로 막아야 돼
        - 불받이포 안 깔고 용단해도 됩니까
        - 그라인더 불꽃 튀는 것도 가림막 해야 해요?
        - 용접포 설치 의무
        - 고속절단기에 불티 커버 달아야 하나
        - 스파크가 단열재 쪽으로 날리는데 그냥 하래요
        - 용접 우산이나 불티받이 없이 작업 가능?
        - 방화포는 어떤 작업에서 깔아요
    zh:
      topic: 防止火花飞溅
      summary: 在有可燃物的地方动火作业时，必须用防飞溅罩或通过性能认证的焊接防火布等，防止火花和火星飞溅。
      questions:
        - 电焊一定要铺防火布吗
        - 火星掉到下面材料上用什么挡
        - 动火 防火花飞溅
        - 角磨机打出的火花也要遮挡吗
        - 不放接火盆接火毯能气割吗
        - 焊渣往保温板上溅还让我接着干
        - 火花要挡吗
        - 火星乱飞咋办
        - 要铺防火毯吗
        - 焊渣往下掉
        - 没防火布能焊吗
    en:
      topic: Stopping sparks from spreading
      summary: For hot work where there are combustible materials, sparks and spatter must be kept from flying, with spatter covers, performance-certified welding blankets or the like.
      questions:
        - do I need a fire blanket when welding
        - sparks falling on material below, what to block them with
        - welding spark containment
        - need a screen for grinder sparks too?
        - can I torch cut with no spark catcher
        - hot slag flying at the insulation and boss says keep going
        - spark fly what do
        - need fire blanket?
        - welding spark fall down
        - spark need cover?
        - no fire blanket ok?
  - cite: 제241조제2항제4호
    answer: 용접방화포는 「소방시설 설치 및 관리에 관한 법률」 제40조제1항에 따라 성능인증을 받은 것을 사용해야 한다
    asked: sometimes
    ko:
      topic: 용접방화포 성능인증
      summary: 용접방화포는 소방시설 설치 및 관리에 관한 법률에 따라 성능인증을 받은 제품을 써야 합니다.
      questions:
        - 용접방화포는 인증받은 제품만 써야 하나요?
        - 방화포 성능인증
        - 불티방지포 아무거나 싼 거 사도 돼?
        - 용접포 대신 일반 천막 깔아도 되나요
        - 불받이포 KFI 인증 없다고 반입 안 된대요
        - 예전에 사 둔 미인증 방염포 계속 써도 됩니까
        - 불티포 살 때 무슨 인증 확인해야 하지
    zh:
      topic: 焊接防火布的性能认证
      summary: 焊接防火布必须使用依照《消防设施设置及管理法》通过性能认证的产品。
      questions:
        - 焊接防火布必须用有认证的吗
        - 防火毯 性能认证
        - 随便买便宜的接火布行不行
        - 能用普通篷布代替防火布吗
        - 防火毯没有KFI认证不让进场
        - 以前买的没认证的阻燃布还能用吗
    en:
      topic: Welding blanket certification
      summary: Welding blankets must be products with performance certification under the Act on Installation and Management of Firefighting Systems.
      questions:
        - does a welding blanket have to be certified
        - fire blanket certification
        - can I buy any cheap spark sheet
        - normal tarp instead of welding blanket ok?
        - site refused our fire blanket, no KFI mark
        - can we keep using old uncertified fire cloth
  - cite: 제241조제4항
    answer: 작업내용, 작업일시, 안전점검 및 조치에 관한 사항 등을 해당 작업장소에 서면으로 게시해야 한다
    asked: sometimes
    ko:
      topic: 화기작업 내용 게시
      summary: 화재위험작업은 시작부터 끝날 때까지 작업내용, 작업일시, 안전점검과 조치 사항을 작업장소에 서면으로 게시해야 합니다. 같은 장소에서 상시·반복적으로 하는 경우에는 생략할 수 있습니다.
      questions:
        - 화기작업 허가서를 작업 장소에 붙여 놔야 하나요?
        - 화재위험작업 서면 게시
        - 용접하는 데 걸어 두는 종이에 뭐 적어야 돼?
        - 화기 퍼밋 사무실에만 보관해도 됩니까
        - 용접 작업 안내문은 언제까지 붙여 두나요
        - 매일 같은 자리에서 용접해도 게시물 붙여야 하나
        - 불꽃 작업 현황판 의무예요?
    zh:
      topic: 张贴动火作业内容
      summary: 火灾危险作业从开始到结束，必须在作业场所书面张贴作业内容、作业日期和时间、安全检查及措施事项。在同一场所经常、反复进行的，可以省略。
      questions:
        - 动火证要贴在干活的地方吗
        - 动火作业 书面公示
        - 电焊现场挂的那张纸要写什么
        - 动火票只放办公室行不行
        - 焊接作业告示要贴到什么时候
        - 每天在同一个地方烧焊也要贴告示吗
    en:
      topic: Posting a hot work notice
      summary: From the start to the end of fire-risk work, the work details, the date and time, and the safety checks and measures must be posted in writing at the work location. This may be skipped if the work is done regularly and repeatedly in the same place.
      questions:
        - must the hot work permit be posted where we work
        - hot work notice
        - what to write on the paper hung at the welding spot
        - can the fire permit just stay in the office
        - how long must the welding sign stay up
        - we weld same place every day, still need to post it?
  - cite: 제241조제3항
    answer: 작업시작 전에 제2항 각 호의 사항을 확인하고 불꽃ㆍ불티 등의 비산을 방지하기 위한 조치 등 안전조치를 이행한 후
    asked: rarely
    ko:
      topic: 화기작업 시작 전 확인
      summary: 사업주는 작업 시작 전에 화재예방 사항을 확인하고 불티 비산방지 등 안전조치를 마친 뒤에 화재위험작업을 시켜야 합니다.
      questions:
        - 화기작업 안전조치는 누가 언제 확인해야 하나요?
        - 화기작업 사전 확인 책임
        - 일단 용접부터 하고 방화포는 나중에 치자는데 돼?
        - 화재 예방조치 확인 안 끝났는데 불 붙여도 됩니까
        - 용접 시작 전 확인은 회사 책임인가요
        - 급하다고 사전 점검 건너뛰고 용단하래
        - 안전조치랑 화기작업 동시에 진행해도 되나
    zh:
      topic: 动火作业开始前的确认
      summary: 雇主必须在作业开始前确认防火事项，并做完防止火星飞溅等安全措施后，才能安排火灾危险作业。
      questions:
        - 动火安全措施由谁在什么时候确认
        - 动火前 确认 责任
        - 先焊着防火布等会再铺行吗
        - 防火措施还没查完能点火吗
        - 开焊前的确认是公司的责任吗
        - 老板赶工让跳过检查直接气割
    en:
      topic: Checks before hot work starts
      summary: The employer must check the fire prevention items before work starts, and must finish safety measures such as spark containment before having anyone do fire-risk work.
      questions:
        - who checks hot work safety and when
        - hot work precheck responsibility
        - weld first and put the blanket later, ok?
        - can I light up before the fire check is finished
        - is the check before welding the company's job
        - boss in a hurry says skip the check and start cutting
  - cite: 제241조제1항
    answer: 통풍 또는 환기를 위하여 산소를 사용해서는 아니 된다
    asked: sometimes
    ko:
      topic: 산소로 환기 금지
      summary: 통풍이나 환기가 부족한 곳에서 용접 등 화재위험작업을 할 때 산소로 환기해서는 안 됩니다.
      questions:
        - 용접하는 곳이 답답한데 산소를 틀어서 환기해도 되나요?
        - 화기작업 산소 환기
        - 탱크 안에서 숨차다고 절단기 산소 밸브 열어 놓으래
        - 송풍기 대신 산소통 써도 돼?
        - 용접 연기를 산소 호스로 불어내도 됩니까
        - 피트에서 용단할 때 순산소 넣어 주면 안 되나
        - 산소 불어넣으면서 그라인더 작업 괜찮아요?
    zh:
      topic: 禁止用氧气通风
      summary: 在通风或换气不足的地方进行焊接等火灾危险作业时，不得用氧气换气。
      questions:
        - 焊接的地方太闷能放氧气通风吗
        - 动火 氧气换气
        - 罐里喘不上气让我把割枪氧气打开
        - 能用氧气瓶代替鼓风机吗
        - 用氧气管吹焊烟行不行
        - 地坑里气割能往里送纯氧吗
    en:
      topic: No ventilating with oxygen
      summary: When doing fire-risk work such as welding in a place with poor airflow or ventilation, oxygen must not be used for ventilation.
      questions:
        - stuffy where I weld, can I turn on oxygen for air
        - oxygen ventilation welding
        - hard to breathe in tank, told to leave torch oxygen open
        - oxygen bottle instead of a blower ok?
        - can I blow welding smoke away with the oxygen hose
        - feed pure oxygen into a pit while cutting?
  - cite: 제236조제2항
    answer: 화재위험이 없는 장소에 별도로 보관ㆍ저장해야 하며, 작업장 내부에는 해당 작업에 필요한 양만 두어야 한다
    asked: sometimes
    ko:
      topic: 화기작업장 가연물 보관
      summary: 용접 등 불꽃이 나는 작업을 할 때 합성수지, 톱밥, 종이, 인화성 액체 등은 화재위험이 없는 곳에 따로 보관하고 작업장에는 필요한 양만 두어야 합니다.
      questions:
        - 용접하는 층에 단열재를 쌓아 둬도 되나요?
        - 화기작업장 가연성 자재 별도 보관
        - 신나랑 페인트 말통을 용접 구역에 다 갖다 놨는데 괜찮아?
        - 불꽃 작업하는 데 인화물질은 얼마나 둘 수 있어요
        - 스티로폼 아이소핑크는 용단할 때 어디 보관합니까
        - 그라인더 치는 옆에 종이박스 톱밥 치워야 하나
        - 용접장 안에 일주일치 본드 들여놔도 돼요?
    zh:
      topic: 动火场所可燃物的存放
      summary: 进行焊接等产生火花的作业时，合成树脂、锯末、纸张、易燃液体等必须另外存放在没有火灾危险的地方，作业场所只能放所需的量。
      questions:
        - 烧电焊的楼层能堆保温板吗
        - 动火区 可燃材料 存放
        - 稀料和油漆桶全放在焊接区行吗
        - 动火的地方能放多少易燃品
        - 气割时泡沫板挤塑板该放哪
        - 打磨的旁边纸箱锯末要搬走吗
    en:
      topic: Storing combustibles during hot work
      summary: During work that makes sparks, such as welding, synthetic resin, sawdust, paper, flammable liquids and the like must be stored separately in a place with no fire risk, and only the amount needed may be kept in the work area.
      questions:
        - can we stack insulation on the floor where they weld
        - hot work combustible storage
        - all the thinner and paint cans are in the welding area, ok?
        - how much flammable stuff can stay in a hot work area
        - where to keep styrofoam during torch cutting
        - must I move cardboard and sawdust away from grinding
  - cite: 제236조제2항
    answer: 용접ㆍ용단 및 금속의 가열 등 화기를 사용하는 작업이나 연삭숫돌에 의한 건식연마작업 등 그 밖에 불꽃이 발생될 우려가 있는 작업
    asked: sometimes
    ko:
      topic: 화재위험작업의 범위
      summary: 화재위험작업은 용접·용단, 금속 가열처럼 화기를 쓰는 작업과 연삭숫돌 건식연마처럼 불꽃이 생길 우려가 있는 작업입니다.
      questions:
        - 화재위험작업에는 어떤 작업이 들어가나요?
        - 화기작업 정의 종류
        - 그라인더도 화기작업이야?
        - 고속절단기로 철근 자르는 것도 화재위험작업에 해당합니까
        - 토치로 동관 달구는 건 화기작업으로 보나요
        - 용접 아니고 불꽃만 조금 튀는데 화기작업이래요
        - 핫워크 범위가 어디까지임
    zh:
      topic: 火灾危险作业的范围
      summary: 火灾危险作业是指焊接、热切割、金属加热等使用明火的作业，以及用砂轮干磨等可能产生火花的作业。
      questions:
        - 哪些活算动火作业
        - 火灾危险作业 定义
        - 用角磨机也算动火吗
        - 切割机切钢筋属于动火吗
        - 用喷枪烤铜管算不算明火作业
        - 不是电焊只冒点火星也说是动火
    en:
      topic: What counts as fire-risk work
      summary: Fire-risk work is work that uses fire, such as welding, thermal cutting and heating metal, and work that may make sparks, such as dry grinding with a grinding wheel.
      questions:
        - what jobs count as hot work
        - hot work definition
        - is using a grinder hot work
        - is cutting rebar with a chop saw fire-risk work
        - does heating copper pipe with a torch count
        - not welding, only a few sparks, why they call it hot work
  - cite: 제239조
    answer: 불꽃이나 아크를 발생하거나 고온으로 될 우려가 있는 화기ㆍ기계ㆍ기구 및 공구 등을 사용해서는 아니 된다
    asked: sometimes
    ko:
      topic: 위험물 근처 화기 금지
      summary: 위험물이 있어 폭발이나 화재 우려가 있는 장소와 그 위쪽에서는 불꽃·아크가 나거나 뜨거워지는 화기, 기계, 공구를 쓸 수 없습니다.
      questions:
        - 위험물 저장소 근처에서 용접해도 되나요?
        - 위험물 상부 화기 사용
        - 밑에서 신나 쓰고 있는데 위에서 용접하래
        - 휘발유통 옆에서 그라인더 돌려도 돼?
        - 유증기 차 있는 도장 구역에서 용단 동시에 해도 됩니까
        - 유류 창고 지붕 위에서 절단 작업 가능한가요
        - 기름 보관소에서 열풍기 같은 뜨거운 공구 써도 되나
    zh:
      topic: 危险物附近禁止动火
      summary: 在因有危险物而可能发生爆炸或火灾的场所及其上方，不得使用会产生火花、电弧或会变得高温的火源、机械和工具。
      questions:
        - 危险品仓库附近能电焊吗
        - 危险物 上方 动火
        - 下面在用稀料让我在上面烧焊
        - 汽油桶旁边能开角磨机吗
        - 油库屋顶上能切割吗
        - 存油的地方能用热风枪这种发热工具吗
    en:
      topic: No hot work near dangerous substances
      summary: In and above places where dangerous substances could cause an explosion or fire, you must not use fire, machines or tools that make sparks or arcs or get hot.
      questions:
        - can I weld near the hazardous material store
        - hot work above flammables
        - they use thinner below and tell me to weld above
        - grinder next to gasoline cans ok?
        - can we cut on the roof of the fuel shed
        - can I use a hot tool like a heat gun in the oil store
  - cite: 제240조
    answer: 폭발이나 화재의 예방을 위한 조치를 한 후가 아니면 화재위험작업을 시켜서는 아니 된다
    asked: sometimes
    ko:
      topic: 기름통·배관 용접 절단
      summary: 기름이나 위험물이 남아 있을 수 있는 배관·탱크·드럼은 내용물을 미리 제거하는 등 폭발·화재 예방조치를 한 뒤에만 용접·절단할 수 있습니다.
      questions:
        - 빈 드럼통을 산소로 잘라도 되나요?
        - 폐드럼 절단 폭발 예방
        - 도라무통 뚜껑 그라인더로 따서 난로 만들라는데 괜찮아?
        - 기름 지나가던 배관 용접하기 전에 뭐 해야 합니까
        - 경유 탱크 잔유 남은 채로 때워도 돼요?
        - 박리제 들었던 통 용단
        - 유류탱크 철거하는데 안 씻고 바로 불 대도 되나
    zh:
      topic: 油桶和管道的焊接切割
      summary: 可能残留油类或危险物的管道、罐、桶，只有在采取事先清除内容物等防爆防火措施后，才可以焊接或切割。
      questions:
        - 空油桶能用气割割开吗
        - 废油桶 切割 防爆
        - 让我用角磨机切开油桶做炉子
        - 走过油的管子焊之前要做什么
        - 柴油箱里还有油能补焊吗
        - 拆油罐不清洗直接动火行不行
    en:
      topic: Welding or cutting oil drums and pipes
      summary: Pipes, tanks and drums that may still hold oil or dangerous substances may be welded or cut only after explosion and fire prevention measures, such as removing the contents beforehand.
      questions:
        - can I torch cut an empty drum
        - cutting used drums
        - told to grind the lid off an oil barrel to make a stove
        - what to do before welding a pipe that carried oil
        - patch weld a diesel tank with some fuel left?
        - can we cut up a fuel tank without cleaning it
  - cite: 제242조
    answer: 화재 위험이 있는 물질을 취급하는 경우에는 화기의 사용을 금지해야 한다
    asked: sometimes
    ko:
      topic: 화기엄금 장소
      summary: 화재나 폭발 위험이 있는 장소에서 화재 위험이 있는 물질을 취급할 때는 화기 사용을 금지해야 합니다.
      questions:
        - 어떤 곳에서 화기 사용을 금지해야 하나요?
        - 화기엄금 구역 기준
        - 우레탄폼 쏘는 중에 옆에서 토치 써도 돼?
        - 스티로폼 단열재 시공하는 방에서 버너 켜도 됩니까
        - 톱밥 잔뜩 있는 목공장에서 불 피워도 되나
        - 인화성 본드 바르는 데서 라이터 켜는 사람 있어요
        - 가연성 자재 취급 중 불 사용 금지 근거
    zh:
      topic: 严禁烟火的场所
      summary: 在有火灾或爆炸危险的场所处理有火灾危险的物质时，必须禁止用火。
      questions:
        - 什么地方必须禁止用火
        - 严禁烟火 区域
        - 正在打发泡胶旁边能用喷枪吗
        - 贴泡沫保温板的房间能点炉子吗
        - 满是锯末的木工棚能生火吗
        - 刷易燃胶水的地方有人点打火机
    en:
      topic: Places where fire is banned
      summary: When handling substances with a fire risk in a place with a risk of fire or explosion, the use of fire must be banned.
      questions:
        - where must open flames be banned
        - no flame zone
        - can I use a torch while they spray urethane foam
        - light a burner in a room where we fit styrofoam?
        - can we make a fire in a wood shop full of sawdust
        - someone uses a lighter where we spread flammable glue
  - cite: 제243조제1항
    answer: 소화설비를 설치하여야 한다
    asked: sometimes
    ko:
      topic: 소화설비 설치 장소
      summary: 건축물이 있는 장소와 인화성 유류처럼 폭발·화재의 원인이 될 수 있는 물질을 취급하는 장소에는 소화설비를 설치해야 합니다.
      questions:
        - 소화설비는 어디에 설치해야 하나요?
        - 유류 취급 장소 소화설비
        - 기름 창고에 소화기 하나 없는데 괜찮아?
        - 현장 건물에 불 끄는 설비 갖춰야 합니까
        - 페인트 보관소에도 소화 장비 놔야 해요?
        - 경유 주유하는 곳 소화기 의무
        - 현장에 소화설비가 전혀 없어요 위반인가요
    zh:
      topic: 须设灭火设备的场所
      summary: 有建筑物的场所，以及处理易燃油类等可能引起爆炸、火灾的物质的场所，必须设置灭火设备。
      questions:
        - 哪些地方要设灭火设备
        - 用油场所 消防器材
        - 油料仓库一个灭火器都没有行吗
        - 工地的房子里要配灭火的东西吗
        - 油漆库房也得放灭火器吗
        - 现场完全没有灭火设备违规吗
    en:
      topic: Where fire extinguishing gear is needed
      summary: Fire extinguishing equipment must be installed at places with buildings and at places that handle substances that can cause an explosion or fire, such as flammable oils.
      questions:
        - where must firefighting equipment be installed
        - fuel area extinguisher
        - oil store has no extinguisher, is that ok
        - do site buildings need something to put out fires
        - does the paint storage need fire equipment too
        - no firefighting gear at all on our site, is it illegal
  - cite: 제245조제1항
    answer: 흡연장소 및 난로 등 화기를 사용하는 장소에 화재예방에 필요한 설비를 하여야 한다
    asked: sometimes
    ko:
      topic: 흡연장·난로 화재예방
      summary: 흡연장소와 난로 등 불을 쓰는 장소에는 사업주가 화재예방에 필요한 설비를 해야 합니다.
      questions:
        - 현장에서 난로를 피우려면 뭘 갖춰야 하나요?
        - 흡연장 화재예방 설비
        - 겨울에 깡통불 쬐는 자리에 소화기 둬야 돼?
        - 담배 피우는 곳에 방화사나 소화기 필요합니까
        - 컨테이너에 석유난로 놓는데 화재 대비 해야 하나
        - 흡연구역 만들 때 불 안 나게 하는 규정 있어요?
        - 화목난로 주변 방화 설비
    zh:
      topic: 吸烟处和取暖炉的防火
      summary: 在吸烟处以及使用取暖炉等用火的场所，雇主必须配备防火所需的设备。
      questions:
        - 工地生炉子取暖要配什么
        - 吸烟区 防火设备
        - 冬天铁桶烤火的地方要放灭火器吗
        - 抽烟的地方需要消防沙吗
        - 集装箱里放煤油炉要做防火吗
        - 柴火炉周围的防火设施谁来配
    en:
      topic: Fire safety at smoking areas and stoves
      summary: At smoking areas and places where fire is used, such as stoves, the employer must provide the equipment needed to prevent fires.
      questions:
        - what do we need to run a stove on site
        - smoking area fire equipment
        - need an extinguisher by the winter fire barrel?
        - does the cigarette spot need fire sand
        - kerosene heater in the container, any fire precautions needed
        - who provides fire gear around a wood stove
  - cite: 제245조제2항
    answer: 화기를 사용한 사람은 불티가 남지 않도록 뒤처리를 확실하게 하여야 한다
    asked: sometimes
    ko:
      topic: 불씨 뒤처리
      summary: 불을 사용한 사람은 불티가 남지 않도록 뒤처리를 확실히 해야 합니다.
      questions:
        - 불 쓰고 난 뒤 불씨 정리는 누가 해야 하나요?
        - 잔불 확인 책임
        - 용접 끝나고 불티 안 보고 그냥 퇴근해도 돼?
        - 모닥불 피운 사람이 끄고 가야 합니까
        - 화기작업 마친 후 뒤처리
        - 난로에 불씨 남았는데 놔두고 가도 되나
        - 토치 작업 후 남은 불똥 확인해야 해요?
    zh:
      topic: 用火后清理余火
      summary: 用火的人必须彻底做好善后处理，不留火星。
      questions:
        - 用完火谁负责清理火种
        - 余火 检查 责任
        - 焊完不看火星直接下班行吗
        - 谁生的火堆谁来灭吗
        - 炉子里还有火炭能不管就走吗
        - 动火结束后要确认没有残火吗
    en:
      topic: Putting out leftover embers
      summary: A person who has used fire must clean up thoroughly so that no embers are left.
      questions:
        - who must put out embers after using fire
        - leftover embers check
        - can I go home after welding without looking for sparks
        - must the person who lit the bonfire put it out
        - stove still glowing, can I just leave
        - need to check for smoldering bits after torch work?
  - cite: 제244조
    answer: 방화에 필요한 안전거리를 유지하거나 불연성 물체를 차열(遮熱)재료로 하여 방호하여야 한다
    asked: rarely
    ko:
      topic: 가열장치 방화조치
      summary: 화로·가열장치·철제굴뚝처럼 불을 낼 위험이 있는 설비와 인화성 액체 사이에는 안전거리를 두거나 불연성 재료로 열을 막아야 합니다.
      questions:
        - 열풍기 옆에 등유통을 둬도 되나요?
        - 가열장치 인화성 액체 안전거리
        - 화로 바로 옆에 기름 말통 놨는데 치워야 돼?
        - 히터랑 연료통 사이를 못 띄우면 뭘로 막습니까
        - 난로 연통 가까이 신나 있어요
        - 차열판 방화조치 기준
        - 양생용 버너하고 기름통 떨어뜨려 놔야 하나
    zh:
      topic: 加热装置的防火措施
      summary: 火炉、加热装置、铁制烟囱等有起火危险的设备与易燃液体之间，必须保持安全距离，或用不燃材料隔热。
      questions:
        - 热风机旁边能放煤油桶吗
        - 加热装置 易燃液体 安全距离
        - 火炉边上的油桶要挪走吗
        - 暖风机和燃料桶隔不开用什么挡
        - 炉子烟囱附近放着稀料
        - 养护用的燃烧器要和油桶分开放吗
    en:
      topic: Heaters near flammable liquids
      summary: Between flammable liquids and equipment that could start a fire, such as furnaces, heating devices and steel chimneys, there must be a safe distance, or the heat must be blocked with non-combustible material.
      questions:
        - can a kerosene can stay next to the hot air heater
        - heater fuel distance
        - oil can right beside the furnace, must I move it
        - no room between heater and fuel, what to shield with
        - thinner is sitting close to the stove pipe
        - keep the curing burner apart from fuel cans?
  - cite: 제238조
    answer: 뚜껑이 있는 불연성 용기에 담아 두는 등 화재예방을 위한 조치를 하여야 한다
    asked: rarely
    ko:
      topic: 기름걸레 처리
      summary: 기름 묻은 천조각이나 휴지는 뚜껑 있는 불연성 용기에 담아 두는 등 화재예방 조치를 해야 합니다.
      questions:
        - 기름 묻은 걸레는 어디에 버려야 하나요?
        - 기름걸레 보관 용기
        - 오일 닦은 보루 마대에 모아 놔도 돼?
        - 기름 밴 휴지 플라스틱 통에 넣어도 됩니까
        - 오일스테인 닦은 헝겊 구석에 쌓아 뒀는데
        - 폐유 묻은 웨스 통에 뚜껑 있어야 하나
        - 기름 먹은 면장갑 불 안 나게 처리하는 법
    zh:
      topic: 油抹布的处理
      summary: 沾油的布片或纸巾，必须采取放入带盖的不燃容器等防火措施。
      questions:
        - 沾油的抹布扔哪里
        - 油抹布 存放容器
        - 擦过机油的破布能装编织袋吗
        - 带油的纸巾放塑料桶行不行
        - 装废油棉纱的桶要有盖吗
        - 浸了油的线手套怎么处理才不着火
    en:
      topic: Handling oily rags
      summary: For oily rags or paper, fire prevention measures must be taken, such as keeping them in a non-combustible container with a lid.
      questions:
        - where do I throw oily rags
        - oily rag container
        - can I collect oil wiping cloths in a sack
        - oil soaked tissue in a plastic bin ok?
        - does the greasy rag bin need a lid
        - how to keep oily cotton gloves from catching fire
  - cite: 제232조제1항
    answer: 환풍기, 배풍기(排風機) 등 환기장치를 적절하게 설치해야 한다
    asked: sometimes
    ko:
      topic: 유증기 폭발 방지 환기
      summary: 인화성 증기·가스·고체가 있어 폭발이나 화재 우려가 있는 장소에는 환풍기, 배풍기 등 환기장치를 설치해야 합니다.
      questions:
        - 유증기가 차는 곳은 폭발을 막으려면 어떻게 해야 하나요?
        - 인화성 증기 배풍기 설치
        - 지하에서 프라이머 바르는데 터질까 겁나요 팬 놔야 하죠?
        - 우레탄 뿜칠 가스 불 안 나게 환풍기 돌려야 돼?
        - LPG 고일 수 있는 곳 환기장치 의무
        - 시너 증기 화재 예방하려면 창문만 열면 됩니까
        - 폭발 우려 장소에 배기팬 없이 작업해도 되나
    zh:
      topic: 防止易燃蒸气爆炸的通风
      summary: 因有易燃蒸气、气体或固体而可能发生爆炸或火灾的场所，必须设置换气扇、排风机等通风装置。
      questions:
        - 油气积聚的地方怎么防爆炸
        - 易燃蒸气 排风机
        - 地下室刷底涂怕炸要放风机吧
        - 喷聚氨酯为了防火要开换气扇吗
        - 可能积液化气的地方必须装通风设备吗
        - 防稀料挥发起火只开窗够不够
    en:
      topic: Ventilation against vapor explosions
      summary: Places where flammable vapor, gas or solids could cause an explosion or fire must have ventilation equipment such as ventilating fans or exhaust fans.
      questions:
        - how to prevent explosion where fuel vapor builds up
        - flammable vapor fan
        - applying primer in basement, afraid it blows up, need a fan?
        - run a blower so urethane spray gas won't ignite?
        - is ventilation required where LPG can collect
        - is an open window enough against thinner fume fire
  - cite: 제232조제2항
    answer: 가스 검지 및 경보 장치를 설치해야 한다
    asked: rarely
    ko:
      topic: 인화성 가스 경보기
      summary: 인화성 증기나 가스로 폭발·화재 우려가 있는 곳에는 가스 검지 및 경보 장치를 설치해야 합니다. 0종 또는 1종 폭발위험장소에 방폭구조 전기기계·기구를 설치한 경우는 예외입니다.
      questions:
        - 인화성 가스가 있는 작업장에 가스 경보기를 달아야 하나요?
        - 가스누설경보기 설치 의무
        - 유증기 나는 방수 작업에 감지기 필요해?
        - 폭발 위험 미리 알려주는 검지기 없어도 됩니까
        - 방폭 설비 했으면 가스감지기 빼도 되나
        - LPG 쓰는 실내에 누출 알람 놔야 해요?
        - 가연성 가스 검지 장치는 어디에 설치
    zh:
      topic: 易燃气体报警器
      summary: 可能因易燃蒸气或气体发生爆炸、火灾的地方，必须设置气体检测及报警装置。在0区或1区爆炸危险场所安装了防爆型电气机械、器具的除外。
      questions:
        - 有易燃气体的地方要装报警器吗
        - 可燃气体 检测报警
        - 做防水有油气挥发需要探测器吗
        - 装了防爆电器可以不装气体报警器吗
        - 室内用液化气要放漏气报警器吗
        - 有爆炸危险却没有气体检测仪行吗
    en:
      topic: Flammable gas alarms
      summary: Places where flammable vapor or gas could cause an explosion or fire must have gas detection and alarm devices. The exception is where explosion-proof electrical machines and devices are installed in a Zone 0 or Zone 1 explosion hazard area.
      questions:
        - do we need an alarm where there is flammable gas
        - gas leak alarm
        - need a detector for solvent vapor in waterproofing work?
        - can we skip the gas sensor if equipment is explosion-proof
        - using LPG indoors, must we have a leak alarm
        - where to install combustible gas detectors
  - cite: 제231조제1항
    answer: 환기가 충분하지 않은 상태에서 전기기계ㆍ기구를 작동시켜서는 아니 된다
    asked: rarely
    ko:
      topic: 유증기 속 전동공구
      summary: 인화성 액체나 가스를 수시로 취급하는 곳에서는 환기가 충분하지 않은 상태로 전기기계·기구를 작동하면 안 됩니다.
      questions:
        - 시너 냄새가 가득한 곳에서 전동공구를 써도 되나요?
        - 인화성 액체 취급 장소 전기기구 작동
        - 환기 안 된 페인트 창고에서 믹서 드릴 돌려도 돼?
        - 유증기 안 빠졌는데 일반 작업등 켜도 됩니까
        - 본드 작업하는 방 문 닫고 전기히터 틀래요
        - 신나 쓰는 데서 환기 전에 스위치 올려도 되나
        - 가스 냄새 나는데 전기 기계 가동
    zh:
      topic: 易燃蒸气中使用电动工具
      summary: 在经常处理易燃液体或气体的地方，不得在通风不充分的状态下开动电气机械、器具。
      questions:
        - 满屋稀料味能用电动工具吗
        - 易燃液体 不通风 用电
        - 没通风的油漆库里能开搅拌电钻吗
        - 油气还没散能开工作灯吗
        - 刷胶的房间关着门让开电暖器
        - 用天那水的地方通风前能合闸吗
    en:
      topic: Power tools in flammable vapor
      summary: Where flammable liquids or gases are handled frequently, electrical machines and devices must not be run while ventilation is insufficient.
      questions:
        - can I use power tools in a room full of thinner smell
        - solvent fumes electric tools
        - run a mixer drill in an unventilated paint store?
        - fuel vapor not cleared yet, can I turn on the work light
        - told to run an electric heater in the closed glue room
        - can I switch on machines before airing out the gas
  - cite: 제231조제2항
    answer: 공기 중 농도가 인화하한계값의 25퍼센트를 넘지 않도록 충분히 환기를 유지할 것
    asked: rarely
    ko:
      topic: 밀폐된 곳 스프레이 도장
      summary: 밀폐된 공간에서 수시로 스프레이 건으로 인화성 액체를 뿌릴 때는 농도가 인화하한계값의 25퍼센트를 넘지 않게 환기해야 합니다. 조명은 밀봉하고, 가열성 기기는 건과 동시에 작동되지 않게 하며, 방폭이 아닌 스위치·콘센트는 밖에 둡니다.
      questions:
        - 밀폐된 곳에서 스프레이 도장할 때 폭발 방지 조치는 뭔가요?
        - 도장 인화하한 LEL 몇 퍼센트
        - 막힌 방에서 유성 후끼 칠하는데 콘센트 안에 둬도 돼?
        - 에어리스 뿜칠 공간 조명은 밀봉해야 합니까
        - 스프레이건 세척할 때 가스 농도 어디까지 허용돼요
        - 락카 뿌리면서 건조 히터 같이 켜도 되나
        - 밀폐 도장 작업 전기 스위치 위치
    zh:
      topic: 密闭处喷涂
      summary: 在密闭空间内经常用喷枪喷易燃液体时，必须通风，使浓度不超过燃烧下限值的25%。照明要密封，发热设备不得与喷枪同时运行，非防爆的开关和插座要放在外面。
      questions:
        - 密闭的地方喷漆怎么防爆
        - 喷涂 爆炸下限 百分比
        - 封闭房间喷油性漆插座能放里面吗
        - 无气喷涂的密闭空间灯要密封吗
        - 密闭处洗喷枪气体浓度最多多少
        - 一边喷漆一边开烘干加热器行吗
    en:
      topic: Spray painting in enclosed spaces
      summary: When flammable liquid is frequently sprayed with a spray gun in an enclosed space, it must be ventilated so the concentration does not exceed 25 percent of the lower flammable limit. Lights must be sealed, heat-producing equipment must not run at the same time as the gun, and switches and sockets that are not explosion-proof must be kept outside.
      questions:
        - how to prevent explosion when spray painting in an enclosed space
        - spray painting LEL percent
        - spraying oil paint in a closed room, can the socket be inside
        - must lights be sealed in an airless spray space
        - what vapor level is allowed when cleaning a spray gun inside
        - can the drying heater run while I spray lacquer
  - cite: 제225조제4호
    answer: 인화성 액체를 화기나 그 밖에 점화원이 될 우려가 있는 것에 접근시키거나 주입 또는 가열하거나 증발시키는 행위
    asked: rarely
    ko:
      topic: 인화성 액체 취급 금지행위
      summary: 인화성 액체는 적절한 방호조치 없이 불이나 점화원에 가까이 하거나 주입·가열·증발시켜서는 안 됩니다.
      questions:
        - 불이 켜진 난로에 기름을 넣어도 되나요?
        - 인화성 액체 가열 금지
        - 불 잘 안 붙는다고 휘발유 부어도 돼?
        - 굳은 유성 페인트를 토치로 데워도 됩니까
        - 신나 통 들고 불 옆에 가도 되나
        - 프라이머 추워서 버너에 올려 녹이래요
        - 휘발유 다룰 때 하면 안 되는 행동
    zh:
      topic: 易燃液体的禁止行为
      summary: 没有适当的防护措施，不得将易燃液体靠近火或点火源，也不得灌注、加热或使其蒸发。
      questions:
        - 炉子烧着能加油吗
        - 易燃液体 禁止加热
        - 火点不着能浇汽油吗
        - 油漆硬了能用喷枪烤吗
        - 能提着稀料桶到火边去吗
        - 天冷让我把底涂放炉子上化开
    en:
      topic: What not to do with flammable liquids
      summary: Without proper protective measures, flammable liquids must not be brought near fire or ignition sources, or be poured in, heated or evaporated.
      questions:
        - can I refuel a stove while it is burning
        - heating flammable liquid
        - fire won't start, can I pour gasoline on it
        - warm up hard oil paint with a torch?
        - can I carry a thinner can close to a fire
        - told to melt cold primer on a burner
  - cite: 제228조
    answer: 미리 그 내부를 깨끗하게 씻어내고 가솔린의 증기를 불활성 가스로 바꾸는 등 안전한 상태로 되어 있는지를 확인한 후
    asked: rarely
    ko:
      topic: 휘발유 드럼에 경유 주입
      summary: 가솔린이 남은 드럼 등에 등유나 경유를 넣으려면 먼저 내부를 씻고 증기를 불활성 가스로 바꾸는 등 안전한지 확인해야 합니다. 접속선·접지선을 연결하고 주입관 끝이 잠길 때까지 초당 1미터 이하로 넣는 경우는 예외입니다.
      questions:
        - 휘발유 담았던 드럼에 경유를 넣어도 되나요?
        - 가솔린 잔류 용기 등유 주입
        - 휘발유 조금 남은 도라무에 석유 받아 오래
        - 기름 종류 바꿔 담을 때 드럼 씻어야 돼?
        - 가솔린 있던 탱크로리에 디젤 채우는 절차
        - 휘발유 드럼에 등유 넣을 때 접지하면 세척 안 해도 됩니까
        - 가솔린 남은 통 경유 주입속도
    zh:
      topic: 往汽油桶里灌柴油
      summary: 要往残留汽油的桶等容器里灌煤油或柴油，必须先清洗内部、用惰性气体置换蒸气等，确认安全。接好跨接线、接地线，并在注入管末端被淹没前以每秒1米以下（含）的速度灌注的除外。
      questions:
        - 装过汽油的桶能装柴油吗
        - 残留汽油 灌煤油
        - 让我拿还剩点汽油的桶去打煤油
        - 汽油桶改装别的油要先洗吗
        - 汽油桶接了地灌柴油可以不清洗吗
        - 往有汽油底子的罐里加柴油流速多少
    en:
      topic: Filling a gasoline drum with diesel
      summary: Before putting kerosene or diesel into a drum or the like with gasoline left in it, you must confirm it is safe, such as by washing the inside and replacing the vapor with inert gas. The exception is when bonding and grounding wires are connected and it is filled at 1 meter per second or less until the end of the fill pipe is submerged.
      questions:
        - can I put diesel in a drum that held gasoline
        - gasoline residue kerosene
        - told to get kerosene in a barrel with some petrol left
        - must I wash a petrol drum before changing fuel type
        - if the gasoline drum is grounded can I skip cleaning
        - how fast to fill diesel into a tank with leftover gasoline
  - cite: 제311조제1항
    answer: 적합한 방폭성능을 가진 방폭구조 전기 기계ㆍ기구를 선정하여 사용하여야 한다
    asked: rarely
    ko:
      topic: 방폭 전기기구 사용
      summary: 가스폭발 또는 분진폭발 위험장소에서는 그 증기·가스·분진에 맞는 방폭구조 전기기계·기구를 써야 합니다.
      questions:
        - 방폭등은 어떤 곳에서 써야 하나요?
        - 방폭형 전기기구 사용 장소
        - 폭발위험구역에 일반 투광기 들고 가도 돼?
        - 가스 폭발 위험 있는 데 송풍기도 방폭이어야 합니까
        - 플랜트 방폭 지역에서 보통 충전드릴 써도 되나
        - 분진폭발 장소 전동공구 선정
        - 방폭 제품 가져오라는데 법에 있어요?
    zh:
      topic: 使用防爆电器
      summary: 在气体爆炸或粉尘爆炸危险场所，必须使用与该蒸气、气体或粉尘相适应的防爆型电气机械、器具。
      questions:
        - 什么地方要用防爆灯
        - 防爆电器 使用场所
        - 普通投光灯能带进爆炸危险区吗
        - 有燃气爆炸危险的地方风机也要防爆的吗
        - 厂区防爆区域能用普通充电钻吗
        - 粉尘爆炸场所用什么电动工具
    en:
      topic: Using explosion-proof equipment
      summary: In gas explosion or dust explosion hazard areas, you must use explosion-proof electrical machines and devices suited to that vapor, gas or dust.
      questions:
        - where are explosion-proof lights required
        - explosion-proof equipment
        - can I take a normal floodlight into an explosion hazard zone
        - must the blower be ex-proof in a gas hazard area
        - regular cordless drill in the plant Ex zone ok?
        - what power tools for a dust explosion area
  - cite: 제234조제2호
    answer: 용기의 온도를 섭씨 40도 이하로 유지할 것
    asked: often
    ko:
      topic: 가스통 온도
      summary: 용접·용단·가열에 쓰는 가스 용기는 온도를 섭씨 40도 이하로 유지해야 합니다.
      questions:
        - 가스 용기는 몇 도 이하로 보관해야 하나요?
        - 산소통 보관 온도
        - 한여름 땡볕에 LPG통 놔둬도 돼?
        - 가스통이 햇빛 받아서 뜨거운데 괜찮습니까
        - 봄베 온도 기준
        - 아세틸렌 통 직사광선 맞으면 그늘막 쳐야 하나
        - 겨울에 절단용 가스통 뜨겁게 데워 써도 되나요
        - 고압가스 실린더 최고 몇 도까지
        - 알곤통 50도 넘는 데 세워 놨어요
        - 용접 가스통 40도 규정 맞아?
    zh:
      topic: 气瓶温度
      summary: 用于焊接、热切割、加热的气瓶，温度必须保持在40摄氏度以下（含）。
      questions:
        - 气瓶要在多少度以下存放
        - 氧气瓶 温度
        - 大夏天煤气罐能放太阳底下暴晒吗
        - 钢瓶晒得烫手有没有事
        - 乙炔瓶被太阳直射要遮阳吗
        - 冬天能把气割用的气罐烤热了用吗
        - 气瓶能晒吗
        - 气瓶最高几度
        - 氧气瓶晒烫了
        - 气瓶能加热吗
        - 气罐太热咋办
    en:
      topic: Gas cylinder temperature
      summary: Gas cylinders used for welding, thermal cutting or heating must be kept at 40 degrees Celsius or below.
      questions:
        - how hot can a gas cylinder get
        - oxygen bottle temperature
        - can the LPG tank sit in the summer sun
        - gas bottle is hot to touch, is it ok
        - does acetylene in direct sunlight need shade
        - can I heat up the cutting gas tank in winter
        - gas bottle in sun ok?
        - gas tank very hot
        - gas bottle how many degree
        - oxygen tank sun ok?
        - make gas bottle warm ok?
  - cite: 제234조제3호
    answer: 전도의 위험이 없도록 할 것
    asked: often
    ko:
      topic: 가스통 넘어짐 방지
      summary: 용접·용단·가열에 쓰는 가스 용기는 넘어질 위험이 없도록 해야 합니다.
      questions:
        - 가스통은 넘어지지 않게 고정해야 하나요?
        - 산소통 전도방지
        - 산소병 그냥 바닥에 세워만 놔도 돼?
        - LPG통 체인으로 묶어야 합니까
        - 봄베 거치대 없이 써도 되나
        - 알곤 가스통이 흔들흔들 쓰러질 것 같아요
        - 고압가스 용기 결속 의무
        - 가스통 구루마에 안 묶었다고 지적받았어
        - 절단기 가스통 벽에 기대 놓기만 해도 괜찮아요?
        - 용접 실린더 자빠지지 않게 하라는 규정
    zh:
      topic: 防止气瓶倾倒
      summary: 用于焊接、热切割、加热的气瓶，必须确保没有倾倒的危险。
      questions:
        - 气瓶要固定住防止倒吗
        - 氧气瓶 防倾倒
        - 氧气罐就这么立在地上行吗
        - 煤气罐要用链子拴住吗
        - 氩气瓶晃来晃去快倒了
        - 钢瓶在小推车上没绑被说了
        - 气瓶要绑吗
        - 气瓶没固定
        - 氧气瓶要倒了
        - 气瓶咋防倒
        - 气罐要拴链吗
    en:
      topic: Keeping gas cylinders from falling
      summary: Gas cylinders used for welding, thermal cutting or heating must be kept so there is no risk of them falling over.
      questions:
        - must gas cylinders be secured so they don't fall
        - cylinder tipping over
        - can the oxygen bottle just stand loose on the floor
        - do I have to chain the LPG tank
        - argon bottle is wobbling, about to fall
        - got warned for gas bottles not strapped to the cart
        - gas bottle need tie?
        - gas tank no chain
        - oxygen bottle fall over
        - gas bottle not fix ok?
        - gas tank stand alone ok?
  - cite: 제234조제1호
    answer: 다음 각 목의 어느 하나에 해당하는 장소에서 사용하거나 해당 장소에 설치ㆍ저장 또는 방치하지 않도록 할 것
    asked: often
    ko:
      topic: 가스통 두면 안 되는 곳
      summary: 용접·용단용 가스 용기는 환기가 부족한 곳, 화기를 쓰는 곳과 그 부근, 위험물이나 인화성 액체를 취급하는 곳과 그 부근에서 쓰거나 보관하면 안 됩니다.
      questions:
        - 가스통은 어디에 보관하면 안 되나요?
        - 산소 LPG 용기 보관 장소
        - 가스통을 문 닫힌 컨테이너에 넣어 놔도 돼?
        - 산소통을 용접 불꽃 바로 옆에 두고 써도 됩니까
        - 절단용 가스통 들고 환기 안 되는 피트에 내려가래요
        - 신나 쓰는 데 가스 봄베 같이 둬도 되나
        - 고압가스 용기 저장 금지 장소
        - 난로 근처에 아세틸렌 통 있어요
        - 퇴근할 때 용접 가스통 지하에 두고 가도 괜찮아요?
        - 가스 실린더 놓을 자리 기준
    zh:
      topic: 不能放气瓶的地方
      summary: 焊接、热切割用的气瓶，不得在通风不足的地方、用火的地方及其附近、处理危险物或易燃液体的地方及其附近使用或存放。
      questions:
        - 气瓶不能放在哪些地方
        - 氧气瓶 煤气罐 存放地点
        - 气罐能锁在关着门的集装箱里吗
        - 氧气瓶能放在电焊火花旁边用吗
        - 让我把气割的瓶子带下不通风的地坑
        - 用稀料的地方能放乙炔瓶吗
        - 气瓶放哪里
        - 气瓶能放屋里吗
        - 气瓶挨着火行吗
        - 氧气瓶咋存放
        - 气罐放地下行吗
    en:
      topic: Where gas cylinders must not be
      summary: Gas cylinders for welding or thermal cutting must not be used or stored in poorly ventilated places, in or near places where fire is used, or in or near places where dangerous substances or flammable liquids are handled.
      questions:
        - where can't I store gas cylinders
        - cylinder storage location
        - can gas bottles stay in a closed container
        - oxygen tank right next to welding sparks ok?
        - told to take cutting gas down a pit with no air flow
        - acetylene bottle is near the stove and thinner
        - gas bottle keep where
        - gas tank near fire ok?
        - gas bottle in closed room
        - where put oxygen tank
        - gas tank in basement ok?
  - cite: 제234조제5호
    answer: 운반하는 경우에는 캡을 씌울 것
    asked: sometimes
    ko:
      topic: 가스통 운반 시 캡
      summary: 용접·용단용 가스 용기를 운반할 때는 캡을 씌워야 합니다.
      questions:
        - 가스통을 옮길 때 캡을 씌워야 하나요?
        - 산소통 운반 보호캡
        - 게이지 달린 채로 산소병 날라도 돼?
        - 뚜껑 없는 알곤통 차에 싣고 가도 됩니까
        - 봄베 이동할 때 밸브 덮개 필수?
        - 가까운 데 옮기는데도 가스통 모자 씌우나
        - 고압가스 용기 운반 방법
    zh:
      topic: 搬运气瓶要戴瓶帽
      summary: 搬运焊接、热切割用的气瓶时，必须戴上瓶帽。
      questions:
        - 搬气瓶要戴瓶帽吗
        - 氧气瓶 搬运 保护帽
        - 带着压力表能搬氧气罐吗
        - 没盖子的氩气瓶能装车拉走吗
        - 挪钢瓶必须罩上阀门罩吗
        - 就搬几步路气罐也要拧上帽子吗
    en:
      topic: Cap on when moving gas cylinders
      summary: When gas cylinders for welding or thermal cutting are transported, the cap must be on.
      questions:
        - do I need the cap on to move a gas cylinder
        - cylinder transport cap
        - can I carry an oxygen bottle with the gauge still on
        - argon tank has no cover, can it go on the truck
        - is a valve guard required when moving bottles
        - only moving the gas tank a few steps, still cap it?
  - cite: 제234조제9호
    answer: 용해아세틸렌의 용기는 세워 둘 것
    asked: sometimes
    ko:
      topic: 아세틸렌 통 세워 두기
      summary: 용해아세틸렌 용기는 세워 두어야 합니다.
      questions:
        - 아세틸렌 통을 눕혀서 써도 되나요?
        - 아세틸렌 용기 세워서 보관
        - 용접 가스통 눕혀 놔도 돼?
        - 넘어질까 봐 아세틸렌 봄베를 뉘어 놨는데 괜찮습니까
        - 꼭 세워 둬야 하는 가스 용기가 뭐야
        - 아세틸렌병 가로로 쌓아 둬도 되나
        - 용해아세틸렌 보관 자세
    zh:
      topic: 乙炔瓶要立放
      summary: 溶解乙炔气瓶必须立着放。
      questions:
        - 乙炔瓶能放倒用吗
        - 乙炔瓶 直立
        - 焊接用的气瓶能躺着放吗
        - 怕倒就把乙炔罐放平了行不行
        - 哪种气瓶必须竖着放
        - 乙炔钢瓶能横着摞起来吗
    en:
      topic: Keeping acetylene cylinders upright
      summary: Dissolved acetylene cylinders must be kept upright.
      questions:
        - can I use an acetylene cylinder lying down
        - acetylene upright
        - ok to lay a welding gas bottle on its side?
        - I laid the acetylene flat so it won't fall, is that fine
        - which gas tank must always stand up
        - can acetylene bottles be stacked horizontally
  - cite: 제234조제4호
    answer: 충격을 가하지 않도록 할 것
    asked: rarely
    ko:
      topic: 가스통 충격 금지
      summary: 용접·용단용 가스 용기에는 충격을 주면 안 됩니다.
      questions:
        - 가스통을 트럭에서 던져 내려도 되나요?
        - 가스 용기 충격
        - 산소통 발로 차서 굴려도 돼?
        - 밸브 안 열린다고 봄베를 망치로 쳐도 됩니까
        - LPG통 계단에서 쿵쿵 끌고 내려가요
        - 가스병끼리 부딪치게 막 다뤄도 되나
        - 알곤통 떨어뜨리면서 하차
    zh:
      topic: 禁止撞击气瓶
      summary: 不得使焊接、热切割用的气瓶受到撞击。
      questions:
        - 气瓶能从车上扔下来吗
        - 气瓶 撞击
        - 氧气瓶能用脚踢着滚吗
        - 阀门打不开能用锤子敲钢瓶吗
        - 煤气罐在楼梯上磕磕碰碰往下拖
        - 卸氩气瓶时摔摔撞撞行不行
    en:
      topic: No impacts on gas cylinders
      summary: Gas cylinders for welding or thermal cutting must not be subjected to impact.
      questions:
        - can we throw gas cylinders off the truck
        - gas cylinder impact
        - ok to kick the oxygen bottle along?
        - valve stuck, can I hit the cylinder with a hammer
        - they bump the LPG tank down the stairs
        - argon bottles dropped and banging together when unloading
  - cite: 제234조제6호
    answer: 용기의 마개에 부착되어 있는 유류 및 먼지를 제거할 것
    asked: rarely
    ko:
      topic: 가스통 마개 기름 제거
      summary: 가스 용기를 쓸 때는 마개에 묻은 기름과 먼지를 제거해야 합니다.
      questions:
        - 산소통 밸브에 기름이 묻었는데 그냥 써도 되나요?
        - 가스 용기 마개 유류 먼지
        - 산소 밸브 뻑뻑한데 구리스 발라도 돼?
        - 게이지 끼우기 전에 통 입구 닦아야 합니까
        - 봄베 꼭지에 흙먼지 잔뜩인데
        - 산소병 마개에 윤활유 뿌려도 되나
        - 가스통 연결구 청소 의무
    zh:
      topic: 清除气瓶口的油污
      summary: 使用气瓶时，必须清除瓶口塞盖上沾的油和灰尘。
      questions:
        - 氧气瓶阀门沾了油还能用吗
        - 气瓶口 油污 灰尘
        - 氧气阀太紧能抹黄油吗
        - 装压力表前要擦瓶口吗
        - 钢瓶嘴上全是泥灰
        - 氧气罐瓶嘴能喷润滑油吗
    en:
      topic: Cleaning oil off cylinder plugs
      summary: When using a gas cylinder, oil and dust on its plug must be removed.
      questions:
        - oil on the oxygen cylinder valve, can I still use it
        - cylinder oil dust
        - oxygen valve is stiff, can I grease it
        - wipe the bottle outlet before fitting the gauge?
        - gas tank nozzle is covered in dirt
        - can I spray lubricant on the oxygen bottle plug
  - cite: 제234조제7호
    answer: 밸브의 개폐는 서서히 할 것
    asked: rarely
    ko:
      topic: 가스통 밸브 여닫기
      summary: 가스 용기의 밸브는 서서히 열고 닫아야 합니다.
      questions:
        - 가스통 밸브는 어떻게 열어야 하나요?
        - 용기 밸브 개폐 속도
        - 산소통 한 번에 확 열어도 돼?
        - 봄베 꼭지 천천히 돌려야 합니까
        - 아세틸렌 통 밸브 급하게 틀면 안 되나
        - 알곤통 여는 요령
        - 가스병 여닫을 때 주의할 점 있어요?
    zh:
      topic: 气瓶阀门的开关
      summary: 气瓶的阀门必须缓慢开启和关闭。
      questions:
        - 气瓶阀门应该怎么开
        - 瓶阀 开关速度
        - 氧气瓶能一下子猛开吗
        - 钢瓶开关要慢慢拧吗
        - 乙炔瓶阀门开太快不行吗
        - 开关氩气罐要注意什么
    en:
      topic: Opening and closing cylinder valves
      summary: Gas cylinder valves must be opened and closed slowly.
      questions:
        - how should I open a gas cylinder valve
        - cylinder valve speed
        - can I crank the oxygen bottle open all at once
        - do I have to turn the tank knob slowly
        - is it bad to open acetylene fast
        - right way to open and shut an argon bottle
  - cite: 제234조제8호
    answer: 사용 전 또는 사용 중인 용기와 그 밖의 용기를 명확히 구별하여 보관할 것
    asked: sometimes
    ko:
      topic: 빈 가스통 구분 보관
      summary: 사용 전이거나 사용 중인 가스 용기는 빈 용기 등 그 밖의 용기와 명확히 구별해 보관해야 합니다.
      questions:
        - 빈 가스통과 새 가스통을 같이 보관해도 되나요?
        - 공병 실병 구분
        - 다 쓴 산소통 찬 거랑 섞어 놔도 돼?
        - 충전 용기하고 빈 용기 따로 둬야 합니까
        - 가스 저장소에 공병 표시해야 하나
        - 어느 게 빈 봄베인지 모르게 쌓여 있어요
        - 사용한 LPG통 분리 보관
    zh:
      topic: 空气瓶分开存放
      summary: 使用前或使用中的气瓶，必须与空瓶等其他气瓶明确区分存放。
      questions:
        - 空瓶和新气瓶能放一起吗
        - 空瓶 满瓶 区分
        - 用完的氧气瓶能和有气的混放吗
        - 实瓶和空罐要分开摆吗
        - 一堆钢瓶分不清哪个是空的
        - 用过的煤气罐要单独放吗
    en:
      topic: Storing empty cylinders separately
      summary: Gas cylinders that are not yet used or are in use must be stored clearly apart from other cylinders, such as empty ones.
      questions:
        - can empty and new gas cylinders be stored together
        - full empty cylinders
        - ok to mix used up oxygen bottles with filled ones?
        - do we need to mark the empties in the gas store
        - can't tell which tanks in the pile are empty
        - keep finished LPG bottles separate?
  - cite: 제234조제10호
    answer: 용기의 부식ㆍ마모 또는 변형상태를 점검한 후 사용할 것
    asked: rarely
    ko:
      topic: 가스통 사용 전 점검
      summary: 가스 용기는 부식, 마모, 변형 상태를 점검한 뒤에 사용해야 합니다.
      questions:
        - 가스통은 쓰기 전에 뭘 점검하나요?
        - 가스 용기 부식 변형 점검
        - 녹슨 산소통 확인 안 하고 써도 돼?
        - 찌그러진 LPG통이 들어왔어요
        - 봄베 외관 검사해야 합니까
        - 가스병 바닥이 삭았는데 점검 대상인가
        - 절단용 가스통 상태 체크 항목
    zh:
      topic: 气瓶使用前检查
      summary: 气瓶必须在检查腐蚀、磨损、变形情况后再使用。
      questions:
        - 气瓶用之前要检查什么
        - 气瓶 腐蚀 变形
        - 生锈的氧气瓶不检查能用吗
        - 送来的煤气罐瘪了一块
        - 钢瓶要做外观检查吗
        - 气罐底都锈烂了要不要查
    en:
      topic: Checking gas cylinders before use
      summary: Gas cylinders must be checked for corrosion, wear and deformation before they are used.
      questions:
        - what to check on a gas cylinder before use
        - cylinder corrosion check
        - can I use a rusty oxygen bottle without checking it
        - we got a dented LPG tank
        - do gas bottles need a visual inspection
        - bottom of the cutting gas tank is rotten, need to check?
  - cite: 제233조제1호
    answer: 손상ㆍ마모 등에 의하여 가스등이 누출할 우려가 없는 것을 사용할 것
    asked: sometimes
    ko:
      topic: 가스 호스·토치 손상
      summary: 가스 용접·절단에 쓰는 호스와 토치는 손상이나 마모로 가스가 샐 우려가 없는 것을 써야 합니다.
      questions:
        - 갈라진 산소 호스를 계속 써도 되나요?
        - 가스 호스 균열 누출
        - 절단기 호스 새는 데 테이프 감고 쓰래
        - 토치에서 가스가 새는데 작업해도 돼?
        - 불똥 맞아 녹은 LPG 호스 바꿔야 합니까
        - 낡은 취관 사용 기준
        - 산소줄 닳아서 실밥 보이는데 괜찮나
    zh:
      topic: 气管和焊割炬损坏
      summary: 气焊、气割用的软管和焊割炬，必须使用不会因损坏或磨损而有漏气风险的。
      questions:
        - 裂了的氧气管还能用吗
        - 气管 开裂 漏气
        - 割枪皮管漏气让我缠胶带接着用
        - 焊枪漏气还能干活吗
        - 被火星烫化的煤气管要换吗
        - 氧气带磨得露线了有事吗
    en:
      topic: Damaged gas hoses and torches
      summary: Hoses and torches used for gas welding or cutting must be ones with no risk of leaking gas from damage or wear.
      questions:
        - can I keep using a cracked oxygen hose
        - gas hose leak
        - cutting hose leaks and they say just tape it
        - torch is leaking gas, can I work
        - must I replace an LPG hose melted by sparks
        - oxy line is worn and threads are showing
  - cite: 제233조제2호
    answer: 호스밴드, 호스클립 등 조임기구를 사용하여 가스등이 누출되지 않도록 할 것
    asked: sometimes
    ko:
      topic: 가스 호스 연결부 조임
      summary: 토치와 가스 호스의 연결 부분은 호스밴드, 호스클립 같은 조임기구로 조여 가스가 새지 않게 해야 합니다.
      questions:
        - 가스 호스 연결부는 무엇으로 조여야 하나요?
        - 산소 호스 밴드 체결
        - 절단기 호스를 반생이로 묶어도 돼?
        - 토치에 호스 그냥 끼우기만 해도 됩니까
        - 호스 반도 없어서 케이블타이로 했는데
        - LPG 호스 이음매 철사로 감아도 되나
        - 취관 호스 클립 의무예요?
    zh:
      topic: 气管接头的紧固
      summary: 焊割炬与气体软管的连接处，必须用管箍、管夹等紧固件夹紧，防止漏气。
      questions:
        - 气管接头要用什么紧固
        - 氧气管 喉箍
        - 割枪皮管能用铁丝绑吗
        - 软管直接插在焊枪上行不行
        - 没有卡箍用扎带扎气管可以吗
        - 煤气管接割炬的地方必须上卡子吗
    en:
      topic: Clamping gas hose connections
      summary: Connections between the torch and gas hoses must be tightened with fasteners such as hose bands or hose clips so that gas does not leak.
      questions:
        - what should gas hose connections be tightened with
        - oxygen hose clamp
        - can I tie the cutting torch hose with wire
        - is just pushing the hose onto the torch enough
        - no hose band so I used a cable tie
        - are clips required on the LPG hose joint
  - cite: 제233조제6호
    answer: 작업을 중단하거나 마치고 작업장소를 떠날 경우에는 가스등의 공급구의 밸브나 콕을 잠글 것
    asked: sometimes
    ko:
      topic: 자리 뜰 때 가스 잠그기
      summary: 가스 용접·절단을 멈추거나 마치고 자리를 떠날 때는 가스 공급구의 밸브나 콕을 잠가야 합니다.
      questions:
        - 점심 먹으러 갈 때도 가스 밸브를 잠가야 하나요?
        - 작업 중단 시 가스 차단
        - 토치만 잠그고 산소통은 열어 놔도 돼?
        - 참 시간에 잠깐 비우는데 LPG 꼭지 닫아야 합니까
        - 산소 절단 끝나고 퇴근 전에 할 일
        - 절단기 가스 틀어 놓고 자리 비웠어요
        - 용단 쉬는 동안 메인 콕 잠그나
    zh:
      topic: 离开时关闭气源
      summary: 暂停或结束气焊、气割而离开作业位置时，必须关闭供气口的阀门或旋塞。
      questions:
        - 去吃午饭也要关气阀吗
        - 停工 关气
        - 只关割枪不关氧气瓶行吗
        - 歇一会儿走开也要拧上煤气罐吗
        - 气割干完下班前要做什么
        - 割枪的气开着人就走了
    en:
      topic: Shutting off gas when leaving
      summary: When you stop or finish gas welding or cutting and leave the spot, you must close the valve or cock at the gas supply outlet.
      questions:
        - must I close the gas valve when I go to lunch
        - gas shutoff break
        - can I shut only the torch and leave the oxygen bottle open
        - stepping away for a minute, turn off the LPG?
        - what to do after oxy cutting before going home
        - he walked off with the cutting gas still on
  - cite: 제233조제4호
    answer: 호스를 사용하는 사람의 이름표를 붙이는 등 가스등의 공급에 대한 오조작을 방지하기 위한 표시를 할 것
    asked: rarely
    ko:
      topic: 가스 밸브 이름표
      summary: 사용 중인 가스 공급구의 밸브나 콕에는 호스 사용자의 이름표를 붙이는 등 오조작을 막는 표시를 해야 합니다.
      questions:
        - 가스 밸브에 사용자 이름표를 달아야 하나요?
        - 가스 호스 실명제
        - 남이 내 산소 밸브 잘못 만지는데 표시해야 돼?
        - 여러 명이 가스 뽑아 쓸 때 누구 건지 써 붙입니까
        - 공급구 콕 오조작 방지 표시
        - 절단기 가스 꼭지에 명찰 달라는데 규정이야?
        - 매니폴드 밸브 네임택
    zh:
      topic: 气阀挂名牌
      summary: 使用中的供气口阀门或旋塞上，必须做防止误操作的标识，例如挂上软管使用者的名牌。
      questions:
        - 气阀上要挂使用人的名字吗
        - 供气阀 名牌
        - 别人老乱动我的氧气阀要做标记吗
        - 几个人一起接气要写明是谁的吗
        - 供气口旋塞要有防误操作标识吗
        - 让在割枪的气源开关上挂姓名牌是规定吗
    en:
      topic: Name tags on gas valves
      summary: Valves or cocks at gas supply outlets in use must be marked to prevent wrong operation, such as with a name tag of the hose user.
      questions:
        - do gas valves need the user's name on them
        - valve name tag
        - others touch my oxygen valve by mistake, should I mark it
        - several people share the gas supply, label whose is whose?
        - marking so nobody turns the wrong gas cock
        - is tagging my manifold outlet really a rule
  - cite: 제233조제7호
    answer: 가스등의 분기관은 전용 접속기구를 사용하여 불량체결을 방지하여야 하며
    asked: rarely
    ko:
      topic: 가스 분기관과 호스 구분
      summary: 가스 분기관은 전용 접속기구를 쓰고, 서로 이어지지 않는 접속기구, 색이 다른 호스, 꼬리표 등으로 다른 가스배관과 잘못 연결되지 않게 해야 합니다.
      questions:
        - 산소 호스와 가스 호스는 색을 다르게 써야 하나요?
        - 가스 분기관 전용 접속기구
        - 산소랑 LPG 같은 색 호스로 써도 돼?
        - 가스 라인 따서 나눌 때 아무 니플이나 써도 됩니까
        - 에어 호스하고 산소 호스 바꿔 끼울까 봐 걱정이에요
        - 가스 배관 오접속 방지 꼬리표
        - 절단기 두 대 물리려고 T자 만들어 써도 되나
    zh:
      topic: 气体支管和软管的区分
      summary: 气体支管必须使用专用接头，并用互不相配的接头、不同颜色的软管、标签等，防止与其他气体管道接错。
      questions:
        - 氧气管和燃气管颜色要不一样吗
        - 气体支管 专用接头
        - 氧气和煤气用同色皮管行吗
        - 分一路气出来随便用个接头行不行
        - 怕把空压管和氧气管接反怎么办
        - 自己做个三通带两把割枪可以吗
    en:
      topic: Gas branch lines and telling hoses apart
      summary: Gas branch pipes must use dedicated connectors, and must be kept from being wrongly connected to other gas lines by connectors that do not fit each other, hoses of different colors, tags or the like.
      questions:
        - must oxygen and fuel hoses be different colors
        - gas branch connector
        - same color hose for oxygen and LPG ok?
        - can I use any nipple to split a gas line
        - how to avoid mixing up the air hose and oxygen hose
        - can I make my own T piece to run two torches
  - cite: 제233조제5호
    answer: 근로자가 조절밸브를 서서히 조작하도록 주지시킬 것
    asked: rarely
    ko:
      topic: 절단 산소 조절
      summary: 용단작업에서는 토치에서 산소가 과하게 나와 화상을 입지 않도록, 조절밸브를 서서히 조작하라고 근로자에게 알려야 합니다.
      questions:
        - 산소 절단할 때 화상을 막으려면 토치 밸브를 어떻게 다루나요?
        - 산소 과잉방출 화상 예방
        - 절단 토치 고압 산소 확 틀어도 돼?
        - 용단 초보한테 조절밸브 뭐라고 가르칩니까
        - 취관 산소 밸브 조작 요령
        - 절단기에서 산소가 한꺼번에 뿜어져 델 뻔했어요
        - 토치 조절 손잡이 살살 돌려야 하나
    zh:
      topic: 切割氧气的调节
      summary: 热切割作业中，为防止割炬放出过量氧气造成烧伤，必须告知劳动者缓慢操作调节阀。
      questions:
        - 气割时割枪阀门怎么开才不会烧伤
        - 割炬 氧气过量 烧伤
        - 割枪的高压氧能猛地打开吗
        - 调节阀该怎么教气割新手
        - 割枪一下喷出好多氧气差点烫着
        - 割炬旋钮要慢慢拧吗
    en:
      topic: Adjusting cutting oxygen
      summary: In thermal cutting, workers must be told to operate the control valve slowly, so they are not burned by too much oxygen coming out of the torch.
      questions:
        - how to handle the torch valve to avoid burns in oxy cutting
        - torch excess oxygen
        - can I open the cutting oxygen on the torch suddenly
        - what to teach a new cutter about the control valve
        - oxygen blasted out of the torch and nearly burned me
        - should I turn the torch knob gently
  - cite: 제289조제1항
    answer: 아세틸렌 용접장치의 취관마다 안전기를 설치하여야 한다
    asked: sometimes
    ko:
      topic: 아세틸렌 역화방지기
      summary: 아세틸렌 용접장치에는 토치(취관)마다 안전기를 설치해야 합니다. 주관과 토치에 가장 가까운 분기관마다 안전기를 단 경우는 예외입니다.
      questions:
        - 아세틸렌 용접기에 역화방지기를 달아야 하나요?
        - 역화방지기 설치 위치
        - 토치마다 안전기 하나씩 있어야 돼?
        - 역화방지기 없는 아세틸렌 절단기 써도 됩니까
        - 분기관에 안전기 있으면 취관에는 빼도 되나
        - 불이 호스로 거꾸로 타 들어가는 거 막는 장치 의무예요?
        - 가스 용접 플래시백 어레스터
    zh:
      topic: 乙炔回火防止器
      summary: 乙炔焊接装置的每把焊割炬都必须安装安全器（回火防止器）。在主管和最靠近焊割炬的每根支管上都装了安全器的除外。
      questions:
        - 乙炔焊要装回火防止器吗
        - 回火器 安装位置
        - 每把割枪都要有阻火器吗
        - 没有防回火阀的乙炔割枪能用吗
        - 支管上有安全器焊枪上可以不装吗
        - 防止火倒烧进皮管的装置是必须的吗
    en:
      topic: Acetylene flashback arrestors
      summary: Acetylene welding equipment must have a safety device (flashback arrestor) for each torch. The exception is when safety devices are fitted on the main pipe and on each branch pipe nearest the torch.
      questions:
        - does an acetylene set need a flashback arrestor
        - flashback arrestor location
        - one arrestor for every torch?
        - can I use an acetylene cutter with no backfire valve
        - branch pipe has an arrestor, can I skip it on the torch
        - is the thing that stops flame going back up the hose required
  - cite: 제293조제2호
    answer: 하나의 취관에 2개 이상의 안전기를 설치하여야 한다
    asked: rarely
    ko:
      topic: 가스집합장치 안전기 수
      summary: 가스집합용접장치는 주관과 분기관에 안전기를 설치하고, 토치 하나에 안전기가 2개 이상이 되게 해야 합니다.
      questions:
        - 가스집합용접장치에는 안전기를 몇 개 달아야 하나요?
        - 집합장치 역화방지기 개수
        - 가스통 여러 개 묶은 매니폴드는 주관에만 안전기 달면 돼?
        - 이동식 가스집합장치도 분기관마다 안전기 필요합니까
        - 집합 배관 토치 하나에 역화방지기 두 개 맞나
        - 가스 집합대 안전기 위치
        - 집합용접장치에 안전기 하나뿐인데 괜찮아요?
    zh:
      topic: 气体汇流装置的安全器数量
      summary: 气体汇流焊接装置必须在主管和支管上安装安全器（回火防止器），使每把焊割炬有2个以上（含）安全器。
      questions:
        - 汇流排焊接装置要装几个安全器
        - 汇流排 回火器 数量
        - 多个气瓶并联只在主管装阻火器行吗
        - 移动式汇流排的支管也要装回火器吗
        - 集中供气每把割枪要两个回火防止器吗
        - 气瓶组只有一个安全器可以吗
    en:
      topic: Number of arrestors on a gas manifold
      summary: Gas manifold welding equipment must have safety devices (flashback arrestors) on the main pipe and branch pipes, so that each torch has 2 or more safety devices.
      questions:
        - how many arrestors does a gas manifold welding system need
        - manifold arrestor count
        - several cylinders linked, arrestor on main pipe only ok?
        - does a mobile manifold need safety devices on the branches
        - is it two arrestors per torch on a manifold
        - our cylinder bank has just one arrestor
  - cite: 제285조
    answer: 게이지 압력이 127킬로파스칼을 초과하는 압력의 아세틸렌을 발생시켜 사용해서는 아니 된다
    asked: rarely
    ko:
      topic: 아세틸렌 압력 한도
      summary: 아세틸렌 용접장치로 작업할 때 게이지 압력 127킬로파스칼을 넘는 아세틸렌을 발생시켜 쓰면 안 됩니다.
      questions:
        - 아세틸렌 압력은 최대 얼마까지 쓸 수 있나요?
        - 아세틸렌 게이지 압력 제한
        - 잘 안 잘린다고 아세틸렌 압 더 올려도 돼?
        - 아세틸렌 몇 kPa 넘으면 안 됩니까
        - 아세틸렌 용접장치 사용 압력 기준
        - 아세틸렌 150킬로파스칼로 써도 되나
        - 가스 용접 아세틸렌 압력 상한 알려줘
    zh:
      topic: 乙炔压力上限
      summary: 用乙炔焊接装置作业时，不得产生并使用表压超过127千帕的乙炔。
      questions:
        - 乙炔压力最大能用到多少
        - 乙炔 表压 上限
        - 割不动能把乙炔压力再调高吗
        - 乙炔不能超过多少kPa
        - 乙炔开到150千帕行不行
        - 气焊的乙炔表打到多少算超标
    en:
      topic: Acetylene pressure limit
      summary: When working with acetylene welding equipment, acetylene must not be generated and used at a gauge pressure of more than 127 kilopascals.
      questions:
        - what is the max acetylene pressure
        - acetylene gauge limit
        - not cutting well, can I turn the acetylene higher
        - how many kPa is too much for acetylene
        - can I run acetylene at 150 kilopascals
        - highest acetylene setting allowed for gas welding
  - cite: 제290조제3호
    answer: 발생기에서 5미터 이내 또는 발생기실에서 3미터 이내의 장소에서는 흡연, 화기의 사용 또는 불꽃이 발생할 위험한 행위를 금지시킬 것
    asked: rarely
    ko:
      topic: 아세틸렌 발생기 화기 거리
      summary: 아세틸렌 발생기에서 5미터 이내, 발생기실에서 3미터 이내에서는 흡연, 화기 사용, 불꽃이 날 수 있는 행위가 금지됩니다.
      questions:
        - 아세틸렌 발생기에서 몇 미터 안은 금연인가요?
        - 발생기실 화기 금지 거리
        - 카바이드 발생기 옆에서 담배 피워도 돼?
        - 아세틸렌 발생기 근처 그라인더 작업 얼마나 떨어져야 합니까
        - 발생기실 문 앞에서 불 써도 되나
        - 아세틸렌 용접장치 발생기 불꽃 이격
        - 발생기 4미터 옆에서 용접한대요
    zh:
      topic: 乙炔发生器的禁火距离
      summary: 距乙炔发生器5米以内、距发生器室3米以内，禁止吸烟、用火以及可能产生火花的行为。
      questions:
        - 乙炔发生器几米内不能抽烟
        - 发生器室 禁火距离
        - 电石发生器旁边能吸烟吗
        - 用角磨机要离乙炔发生器多远
        - 发生器房门口能用火吗
        - 要在离发生器4米的地方电焊
    en:
      topic: Fire distance from acetylene generators
      summary: Smoking, using fire and any act that can make sparks are banned within 5 meters of an acetylene generator and within 3 meters of the generator room.
      questions:
        - no smoking within how many meters of an acetylene generator
        - acetylene generator distance
        - can I have a cigarette next to the carbide generator
        - how far must grinding be from the acetylene generator
        - use a flame at the acetylene generator room door?
        - they want to weld 4 meters from the carbide unit
  - cite: 제295조제5호
    answer: 가스집합장치로부터 5미터 이내의 장소에서는 흡연, 화기의 사용 또는 불꽃을 발생할 우려가 있는 행위를 금지할 것
    asked: rarely
    ko:
      topic: 가스집합장치 화기 거리
      summary: 가스집합장치에서 5미터 이내에서는 흡연, 화기 사용, 불꽃이 날 수 있는 행위가 금지됩니다.
      questions:
        - 가스집합장치에서 화기는 몇 미터 떨어져야 하나요?
        - 가스집합장치 금연 거리
        - 가스통 여러 개 연결해 둔 데 옆에서 담배 펴도 돼?
        - 매니폴드 근처에서 그라인더 써도 됩니까
        - 집합 용기 3미터 옆에서 용접하래요
        - 가스 집합대 불꽃 이격거리
        - 집합용접장치 주변 흡연 금지 범위
    zh:
      topic: 气体汇流装置的禁火距离
      summary: 距气体汇流装置5米以内，禁止吸烟、用火以及可能产生火花的行为。
      questions:
        - 明火要离气体汇流排几米
        - 汇流排 禁烟距离
        - 好几个气瓶连在一起的地方旁边能抽烟吗
        - 集中供气装置附近能用角磨机吗
        - 让我在离气瓶组3米的地方烧焊
        - 汇流装置周围多大范围不能有火花
    en:
      topic: Fire distance from gas manifolds
      summary: Smoking, using fire and any act that can make sparks are banned within 5 meters of a gas manifold.
      questions:
        - how far must flames be from a gas manifold
        - manifold smoking distance
        - can I smoke beside several cylinders linked together
        - ok to use a grinder near the manifold?
        - told to weld 3 meters from the cylinder bank
        - how big is the no spark area around a gas manifold rack
