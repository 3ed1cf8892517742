law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제304조제1항
    answer: 대지전압이 150볼트를 초과하는 이동형 또는 휴대형 전기기계ㆍ기구
    asked: often
    ko:
      topic: 누전차단기 설치 대상
      summary: 대지전압 150볼트를 넘는 이동형·휴대형 전기기구, 물기 있는 곳의 저압 기구, 철판·철골 위나 임시배선 장소에서 쓰는 이동형·휴대형 기구에는 감전방지용 누전차단기를 설치해야 합니다.
      questions:
        - 누전차단기는 어떤 경우에 설치해야 하나요?
        - 누전차단기 설치 대상
        - 220V 전동공구 쓰는데 누전차단기 꼭 있어야 돼?
        - 릴선에 차단기 없는 거 써도 됩니까
        - 가설 전기에 ELB 의무인가요
        - 자꾸 떨어진다고 누전차단기 빼고 직결하래요
        - 철골 위에서 드릴 쓸 때 누전 차단 필요해?
        - 물 고인 데서 양수기 돌리는데 누전차단기 달아야 하나
        - 임시배선에 일반 배선용 차단기만 달아도 되나요
        - 몇 볼트 넘으면 감전방지 차단기 달아요
        - 누전차단기
        - 누전차단기 달아야 돼요
    zh:
      topic: 哪里要装漏电保护器
      summary: 对地电压超过150伏的移动式、手持式电气器具，潮湿有水场所的低压器具，以及在铁板、钢结构上或临时布线场所使用的移动式、手持式器具，必须安装防触电用漏电保护器。
      questions:
        - 什么情况必须装漏电保护器
        - 220V电动工具一定要接漏保吗
        - 临时用电 漏保
        - 线盘不带漏保能用不
        - 老跳闸就让拆了漏保直接接
        - 在积水处开水泵或钢梁上用电钻要漏电开关吗
        - 要装漏保吗
        - 没漏保能用吗
        - 漏保能拆吗
        - 哪里要装漏保
        - 电钻要漏保吗
    en:
      topic: Where leakage breakers are required
      summary: An earth leakage breaker for shock protection must be installed for movable or hand-held electrical equipment over 150 volts to ground, low-voltage equipment in wet places, and movable or hand-held equipment used on steel plates or steel frames or where there is temporary wiring.
      questions:
        - when is an earth leakage breaker required
        - do 220V power tools need an RCD
        - temporary power GFCI
        - cable reel has no ELB can I use it
        - keeps tripping so boss says bypass the leakage breaker
        - pump in standing water or drill on steel beam need ELCB?
        - need leak breaker?
        - no leak breaker ok?
        - leak breaker where need
        - drill need safety breaker?
        - remove leak breaker ok?
  - cite: 제304조제5항제1호
    answer: 정격감도전류가 30밀리암페어 이하이고 작동시간은 0.03초 이내일 것
    asked: often
    ko:
      topic: 누전차단기 감도·시간
      summary: 누전차단기는 정격감도전류 30밀리암페어 이하, 작동시간 0.03초 이내여야 합니다. 정격전부하전류 50암페어 이상인 기계에는 200밀리암페어 이하, 0.1초 이내로 할 수 있습니다.
      questions:
        - 누전차단기 정격감도전류는 얼마여야 하나요?
        - 누전차단기 mA 동작시간 기준
        - 누전차단기 몇 밀리암페어짜리 사야 돼?
        - ELB 몇 초 안에 떨어져야 합니까
        - 전동공구에 100mA 차단기 달아도 되나
        - 감전방지용 차단기 규격
        - 30mA 0.03초 맞아요?
        - 인체보호용 누전차단기 사양 알려줘
        - 가설 분전함 누전차단기 감도 얼마로 맞추죠
        - ELCB 트립 전류 한도
    zh:
      topic: 漏保的动作电流和时间
      summary: 漏电保护器的额定动作电流必须在30毫安以下（含），动作时间必须在0.03秒以内。额定满载电流在50安以上（含）的机械，可以为200毫安以下（含）、0.1秒以内。
      questions:
        - 漏电保护器动作电流要多少
        - 漏保买多少毫安的
        - 漏保 动作时间
        - 电动工具配100mA的漏电开关行吗
        - 30毫安0.03秒对不对
        - 防触电的漏保几秒内要跳
        - 漏保多少毫安
        - 漏保几秒跳
        - 漏保用多大的
        - 漏保啥规格
        - 30毫安行吗
    en:
      topic: Leakage breaker trip current and time
      summary: An earth leakage breaker must have a rated trip current of 30 milliamperes or less and operate within 0.03 seconds. For machines with a rated full-load current of 50 amperes or more, it may be 200 milliamperes or less and within 0.1 seconds.
      questions:
        - what trip current must a leakage breaker have
        - how many mA RCD should I buy
        - ELB trip time
        - is a 100mA breaker ok for power tools
        - 30mA 0.03 sec is that right
        - GFCI spec for protecting people
        - breaker how many mA
        - leak breaker what size
        - leak breaker how fast
        - 30mA ok?
        - which leak breaker buy
  - cite: 제304조제5항제1호
    answer: 정격감도전류는 200밀리암페어 이하로, 작동시간은 0.1초 이내로 할 수 있다
    asked: rarely
    ko:
      topic: 대용량 기계 누전차단기
      summary: 정격전부하전류가 50암페어 이상인 기계의 누전차단기는 오작동을 막기 위해 정격감도전류 200밀리암페어 이하, 작동시간 0.1초 이내로 할 수 있습니다.
      questions:
        - 50암페어 이상 장비는 누전차단기 감도를 얼마까지 올릴 수 있나요?
        - 대용량 부하 누전차단기 예외
        - 큰 장비라 30mA가 자꾸 오작동하는데 높여도 돼?
        - 200mA 누전차단기는 어디에 쓸 수 있습니까
        - 전부하전류 75A 기계 ELB 규격
        - 0.1초짜리 차단기 허용 조건
        - 전류 많이 먹는 대형 용접기 감도전류 완화되나
    zh:
      topic: 大容量机械的漏保
      summary: 额定满载电流在50安以上（含）的机械，为防止误动作，其漏电保护器可以为额定动作电流200毫安以下（含）、动作时间0.1秒以内。
      questions:
        - 50安以上的设备漏保能放宽到多少
        - 大功率设备 漏保
        - 大机器用30mA老误跳能换大的吗
        - 200mA的漏电开关能用在哪
        - 满载75A的机械配什么漏保
        - 什么条件下可以用0.1秒的漏保
    en:
      topic: Leakage breakers for large machines
      summary: For a machine with a rated full-load current of 50 amperes or more, to prevent false tripping the earth leakage breaker may have a rated trip current of 200 milliamperes or less and operate within 0.1 seconds.
      questions:
        - how high can the RCD setting go for machines of 50 amps or more
        - heavy load ELB
        - big machine keeps false tripping 30mA can we go higher
        - where is a 200mA leakage breaker allowed
        - which ELCB for 75A full load equipment
        - when is a 0.1 second breaker ok
  - cite: 제304조제4항
    answer: 사용하기 전에 해당 누전차단기의 작동상태를 점검하고 이상이 발견되면 즉시 보수하거나 교환하여야 한다
    asked: sometimes
    ko:
      topic: 누전차단기 점검
      summary: 전기기계·기구를 쓰기 전에 누전차단기가 작동하는지 점검하고, 이상이 있으면 즉시 고치거나 바꿔야 합니다.
      questions:
        - 누전차단기는 언제 점검해야 하나요?
        - 누전차단기 테스트 버튼 주기
        - 시험 버튼 눌러도 안 떨어지는데 그냥 써도 돼?
        - 공구 쓰기 전마다 ELB 눌러 봐야 합니까
        - 고장 난 누전차단기 다음 주에 갈아 준대요
        - 릴선 차단기 작동 확인 의무
        - 누전차단기 불량이면 바로 교체해야 하나
    zh:
      topic: 检查漏电保护器
      summary: 使用电气机械、器具前，必须检查漏电保护器是否动作，有异常必须立即修理或更换。
      questions:
        - 漏保什么时候要检查
        - 漏保 试验按钮
        - 按测试键不跳还能接着用吗
        - 每次用工具前都要试漏电开关吗
        - 漏电保护器坏了说下周再换
    en:
      topic: Testing the leakage breaker
      summary: Before electrical machines or equipment are used, the earth leakage breaker must be checked to see that it works, and if it is faulty it must be repaired or replaced at once.
      questions:
        - when should the leakage breaker be tested
        - RCD test button
        - pressed test and it doesnt trip can I still use it
        - check the ELB every time before using tools?
        - GFCI is broken they say replace next week
  - cite: 제304조제5항제2호
    answer: 분기회로 또는 전기기계ㆍ기구마다 누전차단기를 접속할 것
    asked: rarely
    ko:
      topic: 회로마다 누전차단기
      summary: 누전차단기는 분기회로나 전기기계·기구마다 접속해야 합니다. 평소 누설전류가 매우 적은 소용량 부하는 분기회로에 일괄 접속할 수 있습니다.
      questions:
        - 누전차단기는 회로마다 따로 달아야 하나요?
        - 분기회로별 누전차단기
        - 메인에만 누전차단기 하나 달면 안 돼?
        - 기계 한 대에 ELB 하나씩입니까
        - 분전함 가지 회로는 전부 일반 차단기인데 괜찮나
        - 소용량 부하 누전차단기 일괄 접속
        - 여러 회로를 누전차단기 하나로 묶어도 돼요?
    zh:
      topic: 每个回路都装漏保
      summary: 漏电保护器必须按每个分支回路或每台电气机械、器具分别连接。平时泄漏电流很小的小容量负载，可以在分支回路上统一连接。
      questions:
        - 每个回路都要单独装漏保吗
        - 一机一漏
        - 只在总闸装一个漏电保护器行不行
        - 配电箱分路全是普通空开可以吗
        - 几个小功率电器能共用一个漏保吗
    en:
      topic: A leakage breaker for each circuit
      summary: An earth leakage breaker must be connected for each branch circuit or each electrical machine or device. Small loads whose normal leakage current is very low may be connected together on a branch circuit.
      questions:
        - does each circuit need its own leakage breaker
        - RCD per branch
        - just one ELB on the main enough?
        - all branch breakers in the panel are plain type ok?
        - can several small loads share one GFCI
  - cite: 제304조제3항
    answer: 이중절연 또는 이와 같은 수준 이상으로 보호되는 구조로 된 전기기계ㆍ기구
    asked: rarely
    ko:
      topic: 누전차단기 예외
      summary: 이중절연 구조의 기구, 절연대 위처럼 감전위험이 없는 곳에서 쓰는 기구, 비접지방식 전로에는 누전차단기 설치 규정을 적용하지 않습니다.
      questions:
        - 누전차단기를 안 달아도 되는 경우가 있나요?
        - 누전차단기 설치 제외
        - 이중절연 공구도 누전차단기 필요해?
        - 절연대 위에서 쓰면 ELB 면제됩니까
        - 비접지 전로 누전차단기 생략
        - 네모 두 겹 표시 있는 드릴은 차단기 없어도 되나
        - 누전차단기 의무 예외 조건 알려줘요
    zh:
      topic: 可不装漏保的情形
      summary: 双重绝缘结构的器具、在绝缘台上等没有触电危险的场所使用的器具，以及不接地方式的电路，不适用安装漏电保护器的规定。
      questions:
        - 什么情况可以不装漏保
        - 漏保 例外
        - 双重绝缘的工具也要漏电保护器吗
        - 在绝缘台上用能免漏电开关吗
        - 带回字标志的电钻不接漏保行吗
        - 不接地系统可以省掉漏保吗
    en:
      topic: Leakage breaker exceptions
      summary: The rule on installing earth leakage breakers does not apply to double-insulated equipment, equipment used where there is no risk of shock, such as on an insulating stand, or ungrounded-system circuits.
      questions:
        - when can we skip the leakage breaker
        - RCD exemption
        - do double insulated tools still need a GFCI
        - on an insulating platform is ELB not required
        - drill has the double square mark ok without RCD?
        - ungrounded circuit need a leakage breaker?
  - cite: 제304조제2항
    answer: 작업시작 전에 접지선의 연결 및 접속부 상태 등이 적합한지 확실하게 점검하여야 한다
    asked: rarely
    ko:
      topic: 누전차단기 설치 곤란 시
      summary: 누전차단기를 설치하기 어려우면 작업 시작 전에 접지선 연결과 접속부 상태가 적합한지 확실히 점검해야 합니다.
      questions:
        - 누전차단기를 설치하기 어려우면 어떻게 하나요?
        - 누전차단기 설치 곤란 대체 조치
        - ELB 달 수 없는 장비는 뭘 확인해야 돼?
        - 차단기 못 다는 자리면 접지선 점검으로 됩니까
        - 구조상 누전차단기가 안 들어가요
        - 누전차단기 못 쓸 때 작업 전 점검
        - 감전방지 차단기 부착이 힘든 경우 대안 있나
    zh:
      topic: 难以安装漏保时
      summary: 难以安装漏电保护器时，必须在开始作业前切实检查接地线的连接和接头状态是否合适。
      questions:
        - 漏保装不了怎么办
        - 装不上漏保 替代措施
        - 没法接漏电开关的设备要确认什么
        - 加不了漏保查一下地线就行吗
        - 结构上放不下漏电保护器开工前查啥
    en:
      topic: When a leakage breaker is hard to fit
      summary: If it is difficult to install an earth leakage breaker, the ground wire connection and the state of its joints must be thoroughly checked as suitable before work starts.
      questions:
        - what if we cant install a leakage breaker
        - RCD not possible
        - machine cannot take an ELB what do we check
        - no way to fit GFCI is checking the earth wire enough
        - alternative when leakage breaker is hard to add
  - cite: 제302조제1항
    answer: 전기 기계ㆍ기구의 금속제 외함, 금속제 외피 및 철대
    asked: often
    ko:
      topic: 접지해야 하는 곳
      summary: 누전 감전을 막기 위해 전기기계·기구의 금속제 외함·외피·철대를 접지해야 합니다. 전동식 양중기의 프레임과 궤도, 플러그를 꽂아 쓰는 전동기구의 노출 금속체 등도 대상입니다.
      questions:
        - 접지는 어디에 해야 하나요?
        - 전기기계 외함 접지 대상
        - 철제 분전함 접지 안 해도 돼?
        - 용접기 케이스에 어스 물려야 합니까
        - 철근 절곡기 접지선 없이 돌리는데 괜찮나
        - 발전기 외함 접지 의무
        - 기계 몸통 만지면 찌릿한데 접지가 안 돼 있어요
        - 가설 전기 판넬 아스 잡아야 하나요
        - 전동 호이스트 프레임도 접지해?
        - 현장에서 접지 꼭 해야 되는 장비
    zh:
      topic: 哪些地方必须接地
      summary: 为防止漏电触电，电气机械、器具的金属外壳、外皮和铁架必须接地。电动起重机械的框架和轨道、插插头使用的电动器具的外露金属体等也在此列。
      questions:
        - 哪些东西要接地
        - 设备外壳 接地
        - 铁配电箱不接地线行吗
        - 电焊机壳子要不要接地
        - 钢筋弯曲机没地线摸着麻手
        - 发电机外壳必须打地线吗
        - 要接地吗
        - 没地线行吗
        - 啥要接地线
        - 电箱要接地吗
        - 机器没接地
    en:
      topic: What must be grounded
      summary: To prevent shock from leakage, the metal cases, coverings and frames of electrical machines and equipment must be grounded. This also covers the frames and rails of electric lifting machines, exposed metal parts of plug-in power equipment, and so on.
      questions:
        - what has to be grounded
        - machine casing earthing
        - metal distribution box with no earth ok?
        - does the welder case need a ground wire
        - rebar bender tingles when I touch it and has no ground
        - must generator frame be earthed
        - need ground wire?
        - no earth wire ok?
        - machine need earth?
        - ground wire where
        - electric box no ground
  - cite: 제302조제1항제4호
    answer: 고정형ㆍ이동형 또는 휴대형 전동기계ㆍ기구
    asked: sometimes
    ko:
      topic: 전동공구 접지
      summary: 코드와 플러그로 쓰는 고정형·이동형·휴대형 전동기계·기구는 노출된 비충전 금속체를 접지해야 합니다. 대지전압 150볼트를 넘는 것, 물기 있는 곳에서 쓰는 것, 휴대형 손전등도 같습니다.
      questions:
        - 플러그 꽂아 쓰는 전동공구도 접지해야 하나요?
        - 휴대용 공구 접지형 플러그
        - 접지 없는 2선 작업선에 쇠 몸통 드릴 꽂아도 돼?
        - 플러그 접지극 떨어진 고속절단기 써도 됩니까
        - 비접지 멀티탭에 믹서기 물려 쓰는데
        - 이동식 전동기구 어스선 필요하나
        - 코드 달린 손전등 접지 대상이에요?
    zh:
      topic: 电动工具接地
      summary: 用电线和插头连接的固定式、移动式、手持式电动机械、器具，其外露的不带电金属体必须接地。对地电压超过150伏的、在潮湿有水场所使用的，以及手提灯也一样。
      questions:
        - 插电的电动工具也要接地吗
        - 手持工具 接地插头
        - 铁壳电钻插两芯线行不行
        - 切割机插头的接地片掉了还能用吗
        - 搅拌器插在没地线的插排上
        - 带线的手提灯要接地吗
    en:
      topic: Grounding power tools
      summary: On fixed, movable or hand-held power machines and tools used with a cord and plug, exposed non-live metal parts must be grounded. The same goes for those over 150 volts to ground, those used in wet places, and portable hand lamps.
      questions:
        - do plug in power tools need grounding
        - hand tool earth plug
        - metal body drill on a two wire extension cord ok?
        - chop saw plug lost its ground pin
        - mixer plugged in a power strip with no earth
        - does a corded hand lamp need earthing
  - cite: 제302조제2항
    answer: 이중절연 또는 이와 같은 수준 이상으로 보호되는 구조로 된 전기기계ㆍ기구
    asked: sometimes
    ko:
      topic: 접지 예외
      summary: 이중절연 구조의 기구, 절연대 위처럼 감전 위험이 없는 곳에서 쓰는 기구, 요건을 갖춘 비접지방식 전로에 연결한 기구는 접지하지 않을 수 있습니다.
      questions:
        - 이중절연 공구는 접지를 안 해도 되나요?
        - 접지 생략 가능 조건
        - 그라인더 플러그에 원래 접지가 없는데 이중절연 마크 있으면 돼?
        - 절연변압기 물려 쓰면 접지 면제됩니까
        - 어스 안 잡아도 되는 기계는 뭐야
        - 보쉬 드릴 겹네모 표시 있는데 접지하래요
        - 절연대 위 기구 접지 제외
    zh:
      topic: 可不接地的情形
      summary: 双重绝缘结构的器具、在绝缘台上等没有触电危险的场所使用的器具，以及接在符合条件的不接地方式电路上的器具，可以不接地。
      questions:
        - 双重绝缘的工具可以不接地吗
        - 免接地 条件
        - 角磨机插头本来没地线有回字标就行吗
        - 接了隔离变压器还要接地不
        - 哪些机器不用接地线
        - 放绝缘台上用的设备能不接地吗
    en:
      topic: Grounding exceptions
      summary: Double-insulated equipment, equipment used where there is no risk of shock, such as on an insulating stand, and equipment connected to an ungrounded-system circuit that meets the requirements may be left ungrounded.
      questions:
        - can double insulated tools go without grounding
        - earthing exemption
        - grinder plug has no earth but has double square mark ok?
        - with an isolation transformer do we still ground
        - which machines dont need an earth wire
        - tool on insulating stand skip the ground?
  - cite: 제302조제1항제5호
    answer: 탱크를 수중펌프의 접지선과 접속하여야 한다
    asked: rarely
    ko:
      topic: 수중펌프 물탱크 접지
      summary: 수중펌프를 금속제 물탱크 안에 넣어 쓸 때는 탱크를 수중펌프의 접지선과 연결해 접지해야 합니다.
      questions:
        - 철제 물탱크에 수중펌프를 넣으면 탱크도 접지하나요?
        - 수중펌프 탱크 접지
        - 쇠 물통에 수중모터 담가 쓰는데 어스 어떻게 해?
        - 펌프만 접지하고 스텐 탱크는 안 해도 됩니까
        - 드럼통에 양수기 넣고 쓸 때 접지선 연결
        - 금속 수조 펌프 접지선은 어디 물리나
        - 철판 침전조 안 수중펌프 감전 방지 접지
    zh:
      topic: 潜水泵水箱接地
      summary: 把潜水泵放在金属水箱内使用时，必须把水箱与潜水泵的接地线连接起来接地。
      questions:
        - 铁水箱里放潜水泵水箱也要接地吗
        - 潜水泵 水箱 接地
        - 只给泵接地不锈钢水罐不接行吗
        - 铁桶里放水泵地线怎么接
        - 钢板沉淀池里的潜水泵地线连哪
    en:
      topic: Grounding a submersible pump's tank
      summary: When a submersible pump is used inside a metal water tank, the tank must be grounded by connecting it to the pump's ground wire.
      questions:
        - submersible pump in a steel tank do we ground the tank too
        - pump tank earthing
        - only the pump is earthed not the stainless tank ok?
        - sump pump in a metal drum how to connect ground
        - where does the earth wire go for pump in metal water tub
  - cite: 제302조제4항
    answer: 항상 적정상태가 유지되는지를 점검하고 이상이 발견되면 즉시 보수하거나 재설치하여야 한다
    asked: rarely
    ko:
      topic: 접지설비 점검
      summary: 접지설비는 항상 적정한 상태인지 점검하고, 이상이 있으면 즉시 보수하거나 다시 설치해야 합니다.
      questions:
        - 접지선이 끊어졌는데 언제까지 고쳐야 하나요?
        - 접지설비 점검 보수
        - 접지봉 뽑혀 있는데 놔둬도 돼?
        - 한 번 접지해 두면 점검 안 해도 됩니까
        - 어스선 단자 풀려서 덜렁거려요
        - 접지 상태 유지관리 의무
        - 접지 불량 나오면 재설치해야 하나
    zh:
      topic: 检查接地设备
      summary: 必须检查接地设备是否始终处于适当状态，有异常必须立即修复或重新安装。
      questions:
        - 地线断了多久要修好
        - 接地 检查维修
        - 接地棒被拔出来了不管行吗
        - 接地做过一次以后就不用查了吧
        - 地线端子松了在那晃
    en:
      topic: Checking grounding equipment
      summary: Grounding equipment must be checked to see that it is always in proper condition, and if it is faulty it must be repaired or reinstalled at once.
      questions:
        - earth wire is cut how soon must it be fixed
        - grounding maintenance
        - ground rod got pulled out can we leave it
        - once earthed do we never need to inspect it
        - earth terminal is loose and dangling
  - cite: 제301조제1항
    answer: 충전부가 노출되지 않도록 폐쇄형 외함(外函)이 있는 구조로 할 것
    asked: often
    ko:
      topic: 충전부 노출 방호
      summary: 감전 위험이 있는 충전부는 폐쇄형 외함, 방호망·절연덮개, 절연물로 감싸기, 출입금지 장소나 격리된 장소에 설치하기 중 하나 이상의 방법으로 방호해야 합니다.
      questions:
        - 전기 충전부가 노출돼 있으면 어떻게 해야 하나요?
        - 충전부 방호 방법
        - 분전반 부스바가 다 드러나 있는데 괜찮아?
        - 용접기 단자에 절연 커버 씌워야 합니까
        - 차단기를 함 없이 합판에 박아 놓고 써요
        - 분전함 안에 아크릴 보호판 없어도 되나
        - 전기 흐르는 단자 덮개 의무
        - 두꺼비집 뚜껑 없이 써도 돼요?
        - 배전반 터미널 손 닿을 것 같은데 뭘로 막지
        - 가설 판넬 직접 접촉 감전 방지
    zh:
      topic: 外露带电部分的防护
      summary: 有触电危险的带电部分，必须用以下至少一种方法防护：封闭式外壳，防护网或绝缘盖，用绝缘物包裹，安装在禁止入内的场所或隔离的场所。
      questions:
        - 带电部分露在外面怎么办
        - 配电箱铜排全露着没事吗
        - 带电体 防护
        - 焊机接线柱要加绝缘罩吗
        - 空开不装箱直接钉木板上用
        - 电闸没盖子能用不
        - 电箱没盖
        - 电闸露着行吗
        - 接线柱露着
        - 带电的要盖吗
        - 电箱没门行吗
    en:
      topic: Guarding exposed live parts
      summary: "Live parts that pose a shock risk must be guarded by one or more of these methods: a closed enclosure, a guard mesh or insulating cover, wrapping in insulation, or installing them in a no-entry or isolated place."
      questions:
        - live parts are exposed what must be done
        - busbars in the panel are all bare is that ok
        - live terminal cover
        - do welder terminals need insulating caps
        - breaker screwed on plywood with no box
        - can we use a fuse box with no lid
        - electric box no cover
        - electric box open ok?
        - live part need cover?
        - power panel no door
        - electric metal part open danger
  - cite: 제301조제3항
    answer: 개폐되는 문, 경첩이 있는 패널 등(분전반 또는 제어반 문)을 견고하게 고정시켜야 한다
    asked: sometimes
    ko:
      topic: 분전반 문 고정
      summary: 감전 위험을 막기 위해 분전반이나 제어반의 문, 경첩 달린 패널은 견고하게 고정해야 합니다.
      questions:
        - 분전반 문이 덜렁거리는데 고정해야 하나요?
        - 분전함 문짝 고정
        - 전기 판넬 문이 바람에 열렸다 닫혔다 해
        - 제어반 경첩 빠진 채로 써도 됩니까
        - 가설 분전함 문 안 닫히는데 괜찮나
        - 배전함 도어 흔들림 감전 규정
        - 판넬 문 열고 작업할 때 안 움직이게 잡아 놔야 돼요?
    zh:
      topic: 固定配电箱的门
      summary: 为防止触电危险，配电箱或控制柜的门、带铰链的面板必须牢固固定。
      questions:
        - 配电箱门晃来晃去要固定吗
        - 电箱门 固定
        - 电柜门被风吹得一开一关
        - 控制柜合页掉了还能用吗
        - 开着箱门干活要把门固定住吗
    en:
      topic: Securing electrical panel doors
      summary: To prevent the risk of shock, the doors of distribution boards or control panels, and hinged panels, must be firmly secured.
      questions:
        - distribution board door is loose must it be fixed
        - panel door secure
        - electric box door flaps in the wind
        - control cabinet hinge is off can we keep using it
        - hold the panel door still while working with it open?
  - cite: 제301조제2항
    answer: 덮개, 울타리 또는 절연 칸막이 등을 설치하여야 한다
    asked: rarely
    ko:
      topic: 맨홀·지하실 노출 충전부
      summary: 노출 충전부가 있는 맨홀이나 지하실 등 밀폐공간에서 작업할 때는 덮개, 울타리, 절연 칸막이 등을 설치해야 합니다.
      questions:
        - 전기가 살아 있는 맨홀 안에서 작업할 때 뭘 설치하나요?
        - 밀폐공간 노출 충전부 방호
        - 전력구 맨홀에 단자 드러나 있는데 그냥 들어가래
        - 좁은 지하실 활선 옆에 절연 칸막이 필요합니까
        - 맨홀 속 감전 방지 덮개
        - 지하 피트에 충전부 노출돼 몸이 닿을 것 같아요
        - 전기 맨홀 작업 접촉 방지 울타리 쳐야 돼?
    zh:
      topic: 人孔、地下室的外露带电体
      summary: 在有外露带电部分的人孔、地下室等密闭空间作业时，必须设置盖板、围栏、绝缘隔板等。
      questions:
        - 在有电的井里干活要装什么
        - 电缆井里端子露着就叫我下去
        - 密闭空间 带电体
        - 窄地下室带电线旁要加绝缘隔板吗
        - 地坑里裸露带电部位快碰到身上了
    en:
      topic: Live parts in manholes and basements
      summary: When working in a confined space such as a manhole or basement that has exposed live parts, covers, fences, insulating partitions or the like must be installed.
      questions:
        - what to install when working in a manhole with live power
        - bare terminals in the cable manhole and they say just go in
        - confined space live parts
        - need insulating barrier beside live wires in a tight basement?
        - might brush against exposed conductors in the pit
  - cite: 제303조제2항
    answer: 국내외의 공인된 인증기관의 인증을 받은 제품을 사용하되
    asked: rarely
    ko:
      topic: 인증받은 전기기구
      summary: 전기기계·기구는 국내외 공인 인증기관의 인증을 받은 제품을 쓰고, 제조자의 설명서 조건대로 설치·사용해야 합니다.
      questions:
        - 인증 없는 전동공구를 현장에서 써도 되나요?
        - 전기기구 KC 인증 의무
        - 알리에서 직구한 무인증 그라인더 써도 돼?
        - CE 인증만 있는 전기 장비 사용 가능합니까
        - 직접 만든 전기 히터 쓰는 사람이 있어요
        - 전기 제품 설명서랑 다르게 설치해도 되나
        - 해외 인증 전기기계 반입 기준
    zh:
      topic: 经过认证的电气器具
      summary: 电气机械、器具必须使用经韩国国内或国外公认认证机构认证的产品，并按照制造商说明书的条件安装、使用。
      questions:
        - 没认证的电动工具能在工地用吗
        - 电器 KC认证
        - 淘宝买的三无角磨机可以用不
        - 只有CE认证的电气设备行吗
        - 有人用自己做的电暖器
        - 电器不按说明书装可以吗
    en:
      topic: Certified electrical equipment
      summary: Electrical machines and equipment must be products certified by a recognized certification body in Korea or abroad, and must be installed and used under the conditions in the manufacturer's manual.
      questions:
        - can I use uncertified power tools on site
        - KC mark electrical
        - no name grinder from AliExpress allowed?
        - equipment has only CE certificate is it ok
        - someone is using a homemade electric heater
        - can we install an appliance different from its manual
  - cite: 제305조
    answer: 과전류차단장치는 반드시 접지선이 아닌 전로에 직렬로 연결하여 과전류 발생 시 전로를 자동으로 차단하도록 설치할 것
    asked: rarely
    ko:
      topic: 과전류 차단장치
      summary: 차단기·퓨즈 같은 과전류차단장치는 접지선이 아닌 전로에 직렬로 연결해 자동 차단되게 하고, 최대 과전류를 충분히 끊을 성능이 있어야 합니다.
      questions:
        - 과전류 차단기는 어떻게 설치해야 하나요?
        - 배선용 차단기 퓨즈 설치 기준
        - 퓨즈 대신 구리선 감아 써도 돼?
        - 접지선에 차단기 달아도 됩니까
        - 합선 나도 안 떨어지게 NFB 건너뛰고 물렸어요
        - 과부하 차단장치 차단 용량
        - 쇼트 대비 차단기는 직렬로 다나
    zh:
      topic: 过电流保护装置
      summary: 断路器、保险丝等过电流保护装置，必须串联在接地线以外的电路上，使其自动切断，并且必须具有足以切断最大过电流的性能。
      questions:
        - 过流断路器要怎么装
        - 用铜丝代替保险丝行吗
        - 空开 保险丝 安装
        - 地线上能装断路器吗
        - 怕短路跳闸就绕过空开接线
        - 断路器分断能力有什么要求
    en:
      topic: Overcurrent protection
      summary: Overcurrent devices such as breakers and fuses must be connected in series in the circuit, not in the ground wire, so that they cut off automatically, and must be able to fully interrupt the maximum overcurrent.
      questions:
        - how must an overcurrent breaker be installed
        - can I use copper wire instead of a fuse
        - MCCB fuse rules
        - ok to put a breaker on the earth wire
        - they wired around the NFB so it wont trip on a short
        - what breaking capacity does the circuit breaker need
  - cite: 제306조제2항
    answer: 교류아크용접기에 자동전격방지기를 설치하여야 한다
    asked: often
    ko:
      topic: 용접기 자동전격방지기
      summary: 도전체에 둘러싸인 곳, 추락 위험이 있는 높이 2미터 이상에서 철골 등에 닿을 수 있는 곳, 물·땀으로 젖은 상태로 일하는 곳에서는 교류아크용접기에 자동전격방지기를 달아야 합니다. 자동 용접기는 제외됩니다.
      questions:
        - 자동전격방지기는 어떤 곳에서 설치해야 하나요?
        - 교류아크용접기 전격방지기
        - 철골 위에서 용접하는데 전격방지기 없어도 돼?
        - 땀에 젖어서 전기용접 하는데 감전 방지 장치 필요합니까
        - 아크 잘 안 붙는다고 전격방지기 떼고 쓰래요
        - 탱크 안 아크 용접 감전 방호장치
        - 높이 몇 미터부터 용접기에 전방기 달아야 하나
        - 물기 있는 바닥에서 교류 용접기 쓸 때 뭐 달아요
        - 용접기 반입하는데 전격방지기 달렸냐고 묻네 의무야?
        - AC 용접기 감전 막는 장치
    zh:
      topic: 电焊机自动防电击装置
      summary: 在被导电体包围的场所、有坠落危险的2米以上（含）高处且可能接触钢结构等的场所、因水或汗而在潮湿状态下作业的场所，交流弧焊机必须安装自动防电击装置。自动焊机除外。
      questions:
        - 哪些地方焊机要装防电击装置
        - 交流焊机 二次降压保护器
        - 钢梁上烧电焊没有防触电保护器行吗
        - 一身汗焊接焊机要加什么保护
        - 嫌不好起弧让把防电击器拆了
        - 罐里或湿地上用交流电焊机要装啥
        - 焊机要防电击吗
        - 焊机咋防触电
        - 焊机没防电击器
        - 身上湿能焊吗
        - 防电击器哪里要
    en:
      topic: Welder voltage reducing device
      summary: An AC arc welder must have an automatic voltage reducing device in places surrounded by conductors, in places 2 meters or more high with a risk of falling where the worker may touch steel frames or the like, and in places where work is done wet with water or sweat. Automatic welders are excluded.
      questions:
        - where does a welder need a voltage reducing device
        - AC welder VRD
        - stick welding up on steel beams with no anti shock unit ok?
        - soaked in sweat while arc welding what device is needed
        - hard to strike arc so they say remove the VRD
        - what to fit on AC welder inside a tank or on wet floor
        - welder need shock device?
        - welding machine shock protect
        - wet body welding ok?
        - welder no shock stopper
        - VRD where need
  - cite: 제306조제1항
    answer: 한국산업표준에 적합하거나 그 이상의 절연내력 및 내열성을 갖춘 것을 사용하여야 한다
    asked: sometimes
    ko:
      topic: 용접봉 홀더 절연
      summary: 아크용접(자동용접 제외)의 용접봉 홀더는 한국산업표준에 맞거나 그 이상의 절연내력과 내열성을 갖춘 것을 써야 합니다.
      questions:
        - 절연 커버가 깨진 용접 홀더를 써도 되나요?
        - 용접봉 홀더 절연 기준
        - 용접 집게 쇠가 드러났는데 계속 써도 돼?
        - 홀다는 KS 제품이어야 합니까
        - 용접 홀더 머리 타서 녹았어요
        - 절연형 안전홀더 의무인가
        - 전기용접 손잡이 어떤 걸 사야 하지
    zh:
      topic: 焊钳的绝缘
      summary: 电弧焊（自动焊接除外）的焊钳，必须使用符合韩国产业标准或具有同等及更高绝缘强度和耐热性的产品。
      questions:
        - 焊把绝缘壳破了还能用吗
        - 焊钳 绝缘标准
        - 电焊夹子铁都露出来了
        - 焊把钳必须是KS的吗
        - 焊把头烧化了该买什么样的
    en:
      topic: Electrode holder insulation
      summary: For arc welding (except automatic welding), the electrode holder used must have insulation strength and heat resistance that meet or exceed the Korean Industrial Standards.
      questions:
        - can I use a welding holder with cracked insulation
        - electrode holder standard
        - bare metal showing on my stinger
        - must the rod holder be a KS product
        - welding clamp head is burnt and melted what kind to buy
  - cite: 제309조제1항
    answer: 감전 및 전구의 파손에 의한 위험을 방지하기 위하여 보호망을 부착하여야 한다
    asked: sometimes
    ko:
      topic: 임시 전등 보호망
      summary: 이동전선이나 가설 배선에 연결해 임시로 쓰는 전등에는 감전과 전구 파손을 막는 보호망을 달아야 합니다.
      questions:
        - 임시 작업등에 보호망을 씌워야 하나요?
        - 가설 전등 보호망
        - 알전구 그냥 매달아 놓고 써도 돼?
        - 투광기 철망 떨어졌는데 괜찮습니까
        - 지하에 줄줄이 단 전구에 커버 필요해요?
        - 들고 다니는 작업등 망 의무
        - 다마 깨질까 봐 불안한데 가드 달아야 하나
    zh:
      topic: 临时灯的防护网
      summary: 接在移动电线或临时布线上临时使用的电灯，必须装上防止触电和灯泡破损的防护网。
      questions:
        - 临时照明灯要加护罩吗
        - 光灯泡直接吊着用行不行
        - 工作灯 防护网
        - 投光灯的铁丝网掉了没事吧
        - 地下室拉的一串灯泡要装罩子吗
        - 手提行灯必须带网罩吗
    en:
      topic: Guards on temporary lights
      summary: Lights used temporarily on portable cords or temporary wiring must have a guard to prevent shock and bulb breakage.
      questions:
        - do temporary work lights need a guard
        - can we just hang a bare bulb
        - lamp cage
        - wire mesh fell off the floodlight is it ok
        - string lights in the basement need covers?
        - must a hand held lamp have a bulb guard
  - cite: 제313조제1항
    answer: 절연피복이 손상되거나 노화됨으로 인한 감전의 위험을 방지하기 위하여 필요한 조치를 하여야 한다
    asked: often
    ko:
      topic: 전선 피복 손상
      summary: 작업하거나 지나다니다 닿을 수 있는 배선과 이동전선은 피복이 손상되거나 낡아 감전되지 않도록 사업주가 조치해야 합니다.
      questions:
        - 피복이 벗겨진 전선을 써도 되나요?
        - 전선 피복 손상 조치
        - 작업선 까져서 구리 보이는데 그냥 쓰래
        - 릴선이 낡아서 갈라졌어요
        - 용접 케이블 껍데기 찢어진 거 괜찮아?
        - 그라인더 코드 씹혀서 속선 나왔습니다
        - 노후 배선 감전 방지 의무
        - 연장선 피복 터졌는데 회사가 고쳐 줘야 하나
        - 전깃줄 벗겨진 게 손 닿는 데 있어요
        - 리드선 상처 난 채 사용 가능?
    zh:
      topic: 电线绝缘皮破损
      summary: 对作业或通行时可能碰到的配线和移动电线，雇主必须采取措施，防止因绝缘皮破损或老化而触电。
      questions:
        - 电线破皮了还能用吗
        - 电缆 破损 老化
        - 拖线露出铜丝了老板还让接着用
        - 焊把线外皮裂开了有没有事
        - 角磨机的线压烂了里面线芯都露出来了
        - 线盘的线又旧又裂公司该不该处理
        - 电线破了咋办
        - 电线露铜了
        - 破线能用吗
        - 电缆皮烂了
        - 电线老化了
    en:
      topic: Damaged cable insulation
      summary: For wiring and portable cables that workers could touch while working or passing by, the employer must take measures to prevent electric shock from damaged or worn-out insulation.
      questions:
        - can I use a cable with broken cover
        - damaged cord insulation
        - copper showing on extension lead and boss says keep using
        - welding cable skin is torn is it ok
        - grinder cord cut I can see the inside wire
        - old cracked power cord does company have to fix it
        - electric wire broken ok?
        - cable skin open
        - old cable use ok?
        - cable cut see copper
        - bad power cord what do
  - cite: 제313조제2항
    answer: 해당 전선의 절연성능 이상으로 절연될 수 있는 것으로 충분히 피복하거나 적합한 접속기구를 사용하여야 한다
    asked: sometimes
    ko:
      topic: 전선 잇기
      summary: 전선을 서로 이을 때는 그 전선의 절연성능 이상으로 충분히 피복하거나 적합한 접속기구를 써야 합니다.
      questions:
        - 전선을 서로 이을 때는 어떻게 해야 하나요?
        - 전선 접속부 절연
        - 끊어진 선 꼬아서 청테이프 감아도 돼?
        - 작업선 중간에 이어 써도 됩니까
        - 케이블 조인할 때 커넥터 꼭 써야 하나
        - 전선 연결 부위 절연테이프만 감으면 되나요
        - 결선한 데를 비닐로 싸 놨어요
    zh:
      topic: 电线接头
      summary: 电线相互连接时，必须充分包覆，使绝缘性能达到或超过该电线本身，或者使用合适的连接器具。
      questions:
        - 两根电线要怎么接才合规
        - 电线接头 绝缘
        - 线断了拧一起缠点布胶带行不行
        - 拖线中间能不能接一段
        - 电缆对接一定要用接线端子吗
        - 接头只拿塑料袋包着可以吗
    en:
      topic: Joining electric wires
      summary: When wires are joined, the joint must be fully covered with insulation equal to or better than that of the wire, or a suitable connector must be used.
      questions:
        - how should I join two wires
        - cable splice insulation
        - can I twist a cut cord together and put duct tape
        - do I need a connector to joint cables
        - is electrical tape enough on a wire joint
        - wire connection is only wrapped in plastic bag
  - cite: 제314조
    answer: 충분한 절연효과가 있는 것을 사용하여야 한다
    asked: sometimes
    ko:
      topic: 물기 있는 곳의 전선
      summary: 물기 있는 곳에서 근로자가 닿을 수 있는 이동전선과 접속기구는 절연효과가 충분한 것을 써야 합니다.
      questions:
        - 물이 고인 곳에서는 어떤 전선을 써야 하나요?
        - 습윤 장소 이동전선
        - 작업선이 물웅덩이에 잠겨 있는데 괜찮아?
        - 비 와서 젖은 바닥에 일반 연장선 끌고 다녀도 됩니까
        - 지하 물 찬 데 릴선 깔 때 기준
        - 축축한 데 쓰는 케이블 절연 성능
        - 물청소하는 곳에 얇은 비닐 전선 써도 되나
    zh:
      topic: 潮湿场所的电线
      summary: 在潮湿有水的地方，工人可能碰到的移动电线和连接器具，必须使用绝缘效果充分的产品。
      questions:
        - 有积水的地方要用什么电线
        - 潮湿 电缆 绝缘
        - 拖线泡在水坑里没事吗
        - 下雨地上湿的能拉普通延长线吗
        - 地下室有水拉线盘有啥要求
        - 冲水的地方用细塑料线行不行
    en:
      topic: Cables in wet places
      summary: In wet places, portable cables and connectors that workers could touch must be ones with sufficient insulation.
      questions:
        - what cable do I use where there is water
        - wet area cable
        - extension cord lying in a puddle is it ok
        - can I pull a normal lead over wet floor after rain
        - cable reel in flooded basement rule
        - thin plastic wire where we wash with water allowed?
  - cite: 제315조
    answer: 통로바닥에 전선 또는 이동전선등을 설치하여 사용해서는 아니 된다
    asked: often
    ko:
      topic: 통로 바닥 전선
      summary: 통로 바닥에는 전선을 깔아 쓰면 안 됩니다. 차량이나 물체가 지나가도 피복이 손상될 우려가 없거나 손상되지 않게 조치한 경우는 예외입니다.
      questions:
        - 통로 바닥에 전선을 깔아도 되나요?
        - 바닥 전선 금지
        - 작업선 꼭 공중에 띄워야 돼?
        - 덤프가 케이블 밟고 지나다녀요
        - 전선 거치대 안 쓰고 복도에 늘어놔도 됩니까
        - 보호 덮개 씌우면 길 위로 전선 지나가도 되나
        - 릴선 바닥에 끌린다고 지적받았는데 근거가 뭐야
        - 가설 전선 통로 횡단
        - 사람 다니는 길에 전깃줄 널려 있는데 위반인가요
        - 리어카 다니는 데 연장선 깔아 놔도 괜찮아?
    zh:
      topic: 通道地面上的电线
      summary: 不得把电线铺在通道地面上使用。即使车辆或物体经过也没有损伤绝缘皮的危险，或者已采取措施使其不受损伤的，属于例外。
      questions:
        - 电线能直接铺在通道地上吗
        - 电线 拖地
        - 临时线一定要架空挂起来吗
        - 渣土车天天从电缆上压过去
        - 盖上护线槽电缆能不能过路
        - 线盘的线扔在走廊地上被安全员说了有规定吗
        - 电线能放地上吗
        - 电线要架空吗
        - 地上全是电线
        - 车压电线行吗
        - 电缆能过路吗
    en:
      topic: Cables on walkway floors
      summary: Cables must not be laid and used on the floor of a passageway. The exception is when there is no risk of damage to the insulation even if vehicles or objects pass over, or measures have been taken so that it is not damaged.
      questions:
        - can I run a cable on the walkway floor
        - cords on ground
        - do extension leads have to hang in the air
        - dump trucks drive over the power cable
        - can cable cross the road with a protector cover
        - no cable stands, wires lying along the corridor is that allowed
        - cable on floor ok?
        - electric wire on walkway
        - cable must hang up?
        - truck go over cable
        - many cable on ground
  - cite: 제316조제2호
    answer: 습윤한 장소에 사용되는 꽂음 접속기는 방수형 등 그 장소에 적합한 것을 사용할 것
    asked: sometimes
    ko:
      topic: 방수형 콘센트
      summary: 물기 있는 곳에서 쓰는 콘센트와 플러그는 방수형 등 그 장소에 맞는 것이어야 합니다.
      questions:
        - 습한 곳에서는 방수 콘센트를 써야 하나요?
        - 방우형 콘센트 의무
        - 비 맞는 데서 가정용 멀티탭 써도 돼?
        - 물 튀는 화장실 공사에 일반 플러그 괜찮습니까
        - 콘센트에 비닐봉지 씌워 쓰는데 방수형으로 바꾸래요
        - 습윤 장소 꽂음접속기
        - 물기 많은 지하에 덮개 없는 콘센트 놔도 되나
    zh:
      topic: 防水插座
      summary: 在潮湿有水的地方使用的插座和插头，必须是防水型等适合该场所的产品。
      questions:
        - 潮湿的地方必须用防水插座吗
        - 防水 插头 插座
        - 淋雨的地方能用家用插排吗
        - 卫生间施工溅水用普通插头行不行
        - 插板套个塑料袋算不算防水
        - 地下室很湿放没盖的插座可以吗
    en:
      topic: Waterproof sockets and plugs
      summary: Sockets and plugs used in wet places must be suitable for that place, such as a waterproof type.
      questions:
        - do I need waterproof socket in a wet place
        - rainproof outlet
        - can I use a home power strip in the rain
        - normal plug ok for bathroom job with water splashing
        - is plastic bag over the socket enough
        - outlet with no cover in damp basement
  - cite: 제316조제1호
    answer: 서로 다른 전압의 꽂음 접속기는 서로 접속되지 아니한 구조의 것을 사용할 것
    asked: rarely
    ko:
      topic: 전압별 플러그 구분
      summary: 전압이 다른 콘센트와 플러그는 서로 꽂히지 않는 구조의 것을 써야 합니다.
      questions:
        - 220V와 380V에 같은 모양 콘센트를 써도 되나요?
        - 전압 다른 플러그 구조
        - 380 전기를 일반 콘센트로 빼 놨는데 괜찮아?
        - 110이랑 220 잘못 꽂을 수 있게 돼 있어요
        - 전압만 써 붙이면 같은 소켓 써도 됩니까
        - 이종 전압 꽂음접속기
        - 동력용하고 전등용 콘센트 모양 달라야 하나
    zh:
      topic: 不同电压的插头要区分
      summary: 电压不同的插座和插头，必须使用相互插不进去的结构。
      questions:
        - 220V和380V能用一样的插座吗
        - 不同电压 插头
        - 380的电接到普通插座上了行吗
        - 110和220的插口一样容易插错
        - 贴个电压标签就能用同款插座吗
        - 动力电和照明电插座形状要不一样吗
    en:
      topic: Different plugs for different voltages
      summary: Sockets and plugs for different voltages must be of a design that cannot be plugged into each other.
      questions:
        - can 220V and 380V use the same shape socket
        - different voltage plugs
        - they wired 380 to a normal outlet is it ok
        - easy to plug 110 tool into 220 by mistake here
        - is a voltage sticker enough if sockets look the same
        - must power and lighting outlets have different shape
  - cite: 제317조제1항제3호
    answer: 젖은 손으로 전기기계ㆍ기구의 플러그를 꽂거나 제거하지 않도록 할 것
    asked: sometimes
    ko:
      topic: 젖은 손으로 플러그 금지
      summary: 젖은 손으로 전기기계·기구의 플러그를 꽂거나 빼면 안 됩니다.
      questions:
        - 젖은 손으로 플러그를 꽂아도 되나요?
        - 젖은 손 콘센트
        - 손에 땀 범벅인데 코드 뽑아도 돼?
        - 물 묻은 손으로 양수기 전원 꽂으래요
        - 비 맞아 손 젖은 채 릴선 연결해도 됩니까
        - 미장하다 물 묻은 손으로 믹서 코드 만져도 되나
        - 플러그 뺄 때 손 말려야 하는 규정
    zh:
      topic: 禁止湿手插拔插头
      summary: 不得用湿手插拔电气机械、器具的插头。
      questions:
        - 手是湿的能插插头吗
        - 湿手 插座
        - 满手是汗可以拔电源吗
        - 手上有水让我去插水泵
        - 淋了雨手没擦干能插线盘不
        - 抹灰手湿着拔搅拌机插头行吗
    en:
      topic: No plugging in with wet hands
      summary: You must not plug in or unplug electrical machines or tools with wet hands.
      questions:
        - can I plug in with wet hands
        - wet hand socket
        - my hands are sweaty ok to pull the plug
        - told to plug in the water pump with water on my hands
        - must I dry hands before unplugging
        - hands soaked from rain can I connect the extension reel
  - cite: 제317조제1항제2호
    answer: 노출 충전부가 있는 곳에서 사용하는 경우에는 도전성 재질의 사다리를 사용하지 않도록 할 것
    asked: sometimes
    ko:
      topic: 전기 근처 금속 사다리
      summary: 노출 충전부가 있는 곳에서는 전기가 통하는 재질의 사다리를 쓰면 안 됩니다.
      questions:
        - 전기 작업에 알루미늄 사다리를 써도 되나요?
        - 절연 사다리 의무
        - 활선 옆에서 쇠사다리 타도 돼?
        - 전기실에서는 FRP 사다리만 써야 합니까
        - 살아 있는 전등선 만지는데 금속 A형 사다리뿐이에요
        - 충전부 근처 도전성 사다리
        - 전공은 어떤 재질 사다리 써야 하나
    zh:
      topic: 带电部位附近的金属梯
      summary: 在有裸露带电部位的地方，不得使用导电材质的梯子。
      questions:
        - 电工干活能用铝合金梯子吗
        - 绝缘梯 带电
        - 带电的裸线旁边能爬铁梯吗
        - 配电室里只能用玻璃钢梯子吗
        - 灯线有电可是只有金属人字梯
        - 靠近裸露端子该用什么材质的梯子
    en:
      topic: Metal ladders near live parts
      summary: Ladders made of material that conducts electricity must not be used where there are exposed live parts.
      questions:
        - can I use aluminium ladder for electrical work
        - insulated ladder
        - steel ladder next to bare live wire ok?
        - do I need fiberglass ladder in the electric room
        - light wires are live and we only have a metal stepladder
        - what ladder material near exposed terminals
  - cite: 제317조제1항제5호
    answer: 안전하다는 것이 증명되기 전까지는 과전류 차단장치를 재투입하지 않도록 할 것
    asked: sometimes
    ko:
      topic: 떨어진 차단기 다시 올리기
      summary: 차단기가 자동으로 떨어진 뒤에는 회로나 기계가 안전하다고 증명되기 전까지 다시 올리면 안 됩니다.
      questions:
        - 차단기가 떨어졌는데 바로 다시 올려도 되나요?
        - 트립 후 재투입
        - 두꺼비집 자꾸 내려가는데 계속 올리면서 쓰래
        - 원인 모르고 차단기 복구해도 됩니까
        - 과부하로 전기 나갔을 때 언제 다시 켜
        - 브레이커 떨어지면 점검부터 해야 하나
        - 공구 돌리다 퍽 하고 차단됐는데 그냥 올려요?
    zh:
      topic: 跳闸后重新合闸
      summary: 断路器自动跳闸后，在证明电路或机械安全之前，不得重新合闸。
      questions:
        - 跳闸了能马上推上去吗
        - 跳闸 合闸
        - 空开老跳还让我们推上去接着干
        - 没查出原因可以重新送电吗
        - 过载断电以后什么时候能再开
        - 工具砰一声闸掉了要先检查吗
    en:
      topic: Resetting a tripped breaker
      summary: After a breaker trips automatically, it must not be switched back on until the circuit or machine is proven safe.
      questions:
        - breaker tripped can I turn it back on right away
        - reset after trip
        - breaker keeps going down and boss says just push it up
        - ok to reset if we don't know why it tripped
        - power cut from overload when can I switch on again
        - tool went bang and power tripped do I check first
  - cite: 제318조
    answer: 자격ㆍ면허ㆍ경험 또는 기능을 갖춘 사람(이하 "유자격자"라 한다)이 작업을 수행하도록 해야 한다
    asked: often
    ko:
      topic: 전기작업 자격
      summary: 감전위험이 있는 전기기계·기구나 전로의 설치·해체·정비·점검은 취업 제한 규칙이 정한 자격·면허·경험 또는 기능을 갖춘 사람이 해야 합니다.
      questions:
        - 전기 작업은 자격이 있어야 할 수 있나요?
        - 전기작업 유자격자
        - 잡부한테 분전반 결선하라는데 해도 돼?
        - 목수가 가설 전기 따서 연결해도 됩니까
        - 차단기 교체 아무나 해도 되나
        - 전기 배운 적 없는데 배선 철거 시켜요
        - 무자격자 전기 공사 가능?
        - 판넬 점검은 누가 해야 하죠
        - 전공 안 불러도 우리가 동력선 물려도 되나요
        - 전기 설비 수리하려면 면허나 경력 필요해?
    zh:
      topic: 电气作业资格
      summary: 有触电危险的电气机械、器具或电路的安装、拆除、维修、检查，必须由具备就业限制规则所规定的资格、执照、经验或技能的人进行。
      questions:
        - 干电活必须有电工证吗
        - 电工 资格
        - 让小工去接配电箱可以吗
        - 木工能自己接临时电吗
        - 换空开是不是谁都能换
        - 我没学过电却叫我去拆线路
        - 没证能接电吗
        - 接电要证吗
        - 谁能接电
        - 我能自己接线吗
        - 不是电工能修吗
    en:
      topic: Who may do electrical work
      summary: Installing, removing, maintaining or inspecting electrical machines, equipment or circuits with a risk of electric shock must be done by a person with the qualification, licence, experience or skill set by the rules on employment restrictions.
      questions:
        - do I need a licence for electrical work
        - qualified electrician required
        - I am a labourer and they tell me to wire the panel
        - can a carpenter hook up temporary power
        - can anybody change a breaker
        - never learned electric but told to remove wiring
        - electric work need license?
        - who can do electric
        - me not electrician connect ok?
        - no license fix electric ok?
        - I fix electric myself?
  - cite: 제319조제1항
    answer: 작업에 들어가기 전에 해당 전로를 차단하여야 한다
    asked: often
    ko:
      topic: 작업 전 전원 차단
      summary: 노출된 충전부나 그 부근에서 감전 우려가 있는 작업은 시작 전에 전로를 차단해야 합니다. 차단하면 사고 위험이 커지거나, 기기 특성상 차단이 불가능하거나, 위험이 없다고 확인된 경우만 예외입니다.
      questions:
        - 전기 작업을 할 때 전원을 꼭 내려야 하나요?
        - 정전 작업 원칙
        - 전기 살려 놓고 콘센트 교체하래요
        - 차단기 안 내리고 결선해도 돼?
        - 다른 팀 일 못 한다고 활선으로 하라는데 맞습니까
        - 전로 차단 안 해도 되는 예외
        - 전등 달 때 전기 죽이고 해야 하나
        - 살아 있는 단자 바로 옆 작업인데 단전 필요해요?
        - 생전기 상태로 작업 가능한 경우
        - 잠깐 손보는 건데 두꺼비집 내려야 돼?
    zh:
      topic: 作业前切断电源
      summary: 在裸露带电部位或其附近进行有触电危险的作业，必须在开始前切断电路。只有切断后事故危险会增大、因设备特性无法切断，或已确认没有危险的情况才例外。
      questions:
        - 干电活一定要先断电吗
        - 停电作业 例外
        - 让我带电换插座
        - 不拉闸直接接线行不行
        - 说别的班组要用电不给停电让带电干对吗
        - 就在带电端子旁边干活要不要关电
        - 能带电干吗
        - 要先断电吗
        - 接线要拉闸吗
        - 不停电行吗
        - 带电接线行吗
    en:
      topic: Cutting power before work
      summary: For work on or near exposed live parts with a risk of electric shock, the circuit must be cut off before starting. The only exceptions are when cutting it off increases the risk of an accident, when the nature of the equipment makes it impossible, or when it is confirmed that there is no danger.
      questions:
        - must I turn off power before electrical work
        - power off exceptions
        - told to change a socket with the power on
        - can I do wiring without switching off the breaker
        - boss says work live because other team needs power
        - working right beside live terminals do we need shutdown
        - power on work ok?
        - electric off first?
        - live wire work ok?
        - connect wire no power off
        - fix light power on ok?
  - cite: 제319조제2항
    answer: 전로 차단은 다음 각 호의 절차에 따라 시행하여야 한다
    asked: sometimes
    ko:
      topic: 전로 차단 순서
      summary: 도면으로 모든 전원 확인, 전원 차단과 단로기 개방, 잠금장치와 꼬리표 부착, 잔류전하 방전, 검전기 확인 순으로 하고, 전압이 생길 우려가 있으면 단락 접지합니다.
      questions:
        - 정전 작업은 어떤 순서로 하나요?
        - 전로 차단 절차
        - 전기 죽일 때 차단기 내린 다음 뭐 해야 돼?
        - 단전 단계 알려주세요
        - 잔류전하 방전은 검전 전에 합니까
        - 발전기 역송전 우려 있으면 단락접지 해야 하나
        - 수배전반 정전 잡는 방법
    zh:
      topic: 切断电路的顺序
      summary: 顺序是：按图纸确认所有电源，切断电源并断开隔离开关，加装锁具和挂牌，释放残余电荷，用验电器确认；有可能产生电压时，进行短路接地。
      questions:
        - 停电作业按什么顺序来
        - 断电 步骤
        - 拉完闸下一步干什么
        - 先放电还是先验电
        - 发电机可能倒送电要挂接地线吗
        - 配电柜停电的流程是啥
    en:
      topic: Steps for isolating a circuit
      summary: "The order is: check all power sources on the drawings, cut the power and open the disconnectors, attach locks and tags, discharge residual charge, and check with a voltage detector. If voltage could arise, apply short-circuit grounding."
      questions:
        - what is the order for a power shutdown job
        - isolation steps
        - what comes next after I switch off the breaker
        - discharge first or voltage test first
        - generator may backfeed do we need short circuit earthing
        - procedure to de-energize a switchboard
  - cite: 제319조제2항제3호
    answer: 차단장치나 단로기 등에 잠금장치 및 꼬리표를 부착할 것
    asked: sometimes
    ko:
      topic: 차단기 잠금·꼬리표
      summary: 전기작업을 위해 전로를 차단하면 차단장치나 단로기에 잠금장치와 꼬리표를 붙여야 합니다.
      questions:
        - 차단기를 내린 뒤 자물쇠를 채워야 하나요?
        - 전기 LOTO 잠금 표지
        - 작업 중에 누가 차단기 올릴까 봐 겁나
        - 조작금지 태그만 걸고 시건은 안 해도 됩니까
        - 스위치에 테이프만 붙여 놔도 돼?
        - 정전 작업 락아웃 태그아웃 의무
        - 분전반 내려놓고 꼬리표 달아야 하나
    zh:
      topic: 断路器上锁挂牌
      summary: 为电气作业而切断电路后，必须在断路装置或隔离开关上加装锁具和挂牌。
      questions:
        - 拉闸以后要上锁吗
        - 上锁 挂牌
        - 怕干活时有人把闸合上怎么办
        - 只挂禁止合闸的牌子不锁行吗
        - 开关上贴个胶带就可以了吗
        - 配电箱停电检修要不要挂警示牌
    en:
      topic: Locking and tagging breakers
      summary: When a circuit is cut off for electrical work, a lock and a tag must be attached to the cut-off device or disconnector.
      questions:
        - do I have to padlock the breaker after turning it off
        - electrical lockout tagout
        - scared somebody switches power on while I work
        - is a do not operate tag enough with no lock
        - can I just put tape over the switch
        - panel is off do I need to hang a tag
  - cite: 제319조제2항제5호
    answer: 검전기를 이용하여 작업 대상 기기가 충전되었는지를 확인할 것
    asked: sometimes
    ko:
      topic: 검전기로 확인
      summary: 전로를 차단한 뒤에는 검전기로 작업할 기기에 전기가 살아 있는지 확인해야 합니다.
      questions:
        - 전기가 죽었는지 무엇으로 확인하나요?
        - 검전 의무
        - 차단기 내렸으면 검전기 안 대 봐도 돼?
        - 반장이 전기 껐다는데 말만 믿고 만져도 됩니까
        - 사선인지 활선인지 확인하는 법
        - 손등으로 대 보고 전기 확인해도 되나
        - 선 자르기 전에 찍어 봐야 해요?
    zh:
      topic: 用验电器确认
      summary: 切断电路后，必须用验电器确认要作业的设备是否带电。
      questions:
        - 怎么确认线上没电了
        - 验电 电笔
        - 闸已经拉了还用拿电笔测吗
        - 班长说电关了能直接上手摸吗
        - 用手背碰一下试有没有电行不行
        - 剪线之前要不要先验一下
    en:
      topic: Checking with a voltage detector
      summary: After the circuit is cut off, you must use a voltage detector to check whether the equipment to be worked on is live.
      questions:
        - how do I know the wire is dead
        - voltage tester check
        - breaker is off do I still need the test pen
        - foreman says power is off can I just touch it
        - can I check for power with the back of my hand
        - must I test before cutting a cable
  - cite: 제319조제3항제3호
    answer: 잠금장치와 꼬리표는 설치한 근로자가 직접 철거할 것
    asked: rarely
    ko:
      topic: 잠금장치 푸는 사람
      summary: 정전작업의 잠금장치와 꼬리표는 설치한 근로자가 직접 철거해야 합니다.
      questions:
        - 차단기 잠금장치는 누가 풀어야 하나요?
        - LOTO 해제 권한
        - 남이 걸어 둔 꼬리표 내가 떼도 돼?
        - 자물쇠 채운 전공이 퇴근했는데 반장이 잘라도 됩니까
        - 조작금지 태그 대신 제거
        - 분전반 시건 본인만 풀 수 있나
        - 다른 팀이 잠근 차단기 열고 전기 써도 돼요?
    zh:
      topic: 停电锁具由谁拆除
      summary: 停电作业的锁具和挂牌，必须由安装它的工人亲自拆除。
      questions:
        - 电闸上的锁该谁来开
        - 摘牌 解锁 本人
        - 别人挂的禁止合闸牌我能摘吗
        - 上锁的电工下班了班长能把锁剪掉吗
        - 配电箱的停电锁只能自己拆吗
        - 别的班组锁的闸可以打开用电吗
    en:
      topic: Who removes a lockout lock
      summary: Locks and tags for power-off work must be removed personally by the worker who put them on.
      questions:
        - who can take the lock off the breaker
        - LOTO removal
        - can I take off a tag somebody else hung
        - electrician went home can foreman cut his padlock
        - can only the same person unlock the panel
        - other team locked the breaker can we open it to use power
  - cite: 제319조제3항
    answer: 모든 작업자가 작업이 완료된 전기기기등에서 떨어져 있는지를 확인할 것
    asked: rarely
    ko:
      topic: 전원 다시 넣기 전 확인
      summary: 전원을 다시 넣기 전에 공구와 단락 접지기구를 치우고, 모든 작업자가 떨어져 있는지 확인해야 합니다. 잠금장치와 꼬리표는 설치한 사람이 떼고, 이상 유무를 모두 확인한 뒤 투입합니다.
      questions:
        - 정전 작업이 끝나고 전원을 넣기 전에 뭘 확인하나요?
        - 복전 절차
        - 작업 다 했는데 전기 바로 살려도 돼?
        - 사람 다 빠졌는지 안 보고 통전해도 됩니까
        - 전기 공사 마치고 송전 순서
        - 단락접지 걸어 둔 건 전원 투입 전에 떼나
        - 수리 끝내고 전기 올릴 때 주의사항
    zh:
      topic: 恢复送电前的确认
      summary: 重新送电前，必须撤走工具和短路接地器具，并确认所有作业人员都已离开。锁具和挂牌由安装的人拆除，全部确认有无异常后再送电。
      questions:
        - 停电作业完了送电前要检查什么
        - 恢复送电 步骤
        - 活干完了能马上通电吗
        - 没看人撤完没有就送电行不行
        - 接地线是不是合闸前要拆掉
        - 修好以后重新上电要注意啥
    en:
      topic: Checks before restoring power
      summary: Before power is restored, tools and short-circuit grounding devices must be removed, and it must be checked that all workers are clear. Locks and tags are removed by the person who put them on, and power is switched on after everything has been checked for faults.
      questions:
        - what to check before turning power back on after shutdown work
        - re-energize steps
        - job is finished can I power up straight away
        - ok to energize without checking everyone is out
        - do I take off the earthing leads before power on
        - repair done how to bring electricity back safely
  - cite: 제321조제1항제3호
    answer: 충전전로를 취급하는 근로자에게 그 작업에 적합한 절연용 보호구를 착용시킬 것
    asked: sometimes
    ko:
      topic: 활선작업 절연 보호구
      summary: 전기가 살아 있는 전로를 다루는 근로자에게는 그 작업에 맞는 절연용 보호구를 착용시켜야 합니다.
      questions:
        - 활선 작업을 할 때 어떤 보호구를 써야 하나요?
        - 충전전로 절연장갑 착용
        - 반코팅 장갑 끼고 살아 있는 선 만져도 돼?
        - 저압 활선도 절연 보호구 필요합니까
        - 전기 못 죽이고 작업하는데 절연장갑을 안 줘요
        - 맨손으로 생선 결선해도 되나 전기 살아 있는데
        - 통전 중인 전선 취급 보호 장비
    zh:
      topic: 带电作业的绝缘防护用品
      summary: 必须让操作带电电路的工人穿戴适合该作业的绝缘防护用品。
      questions:
        - 带电作业要戴什么防护用品
        - 带电 绝缘手套
        - 戴普通挂胶手套能摸有电的线吗
        - 低压带电干活也要绝缘护具吗
        - 电停不了公司又不发绝缘手套
        - 光着手带电接线行不行
    en:
      topic: Insulating gear for live work
      summary: Workers who handle live circuits must be made to wear insulating protective gear suitable for the work.
      questions:
        - what PPE do I need for live work
        - insulated gloves live wire
        - can I touch a hot wire with normal coated gloves
        - need insulating gear for low voltage live job too?
        - power can't be cut and they give no rubber gloves
        - bare hands to connect live cable ok?
  - cite: 제321조제1항제4호
    answer: 충전전로에 근접한 장소에서 전기작업을 하는 경우에는 해당 전압에 적합한 절연용 방호구를 설치할 것
    asked: rarely
    ko:
      topic: 활선 근접 절연 방호구
      summary: 충전전로 가까이에서 전기작업을 할 때는 전압에 맞는 절연용 방호구를 설치해야 합니다. 저압이고 절연용 보호구를 착용했으며 접촉 우려가 없으면 생략할 수 있습니다.
      questions:
        - 활선 가까이에서 전기작업을 하면 방호관을 씌워야 하나요?
        - 활선 근접작업 절연용 방호구
        - 옆 선로는 살아 있는데 절연 시트 안 덮어도 돼?
        - 저압이면 방호구 생략 가능합니까
        - 전주에서 배선 작업할 때 인접 전선 절연 커버
        - 절연장갑 꼈으면 옆 활선에 고무판 안 대도 되나
        - 충전된 부스바 옆 결선 작업 방호
    zh:
      topic: 邻近带电作业的绝缘遮蔽
      summary: 在带电电路附近进行电气作业时，必须安装适合其电压的绝缘遮蔽用具。属于低压、已穿戴绝缘防护用品且没有接触危险的，可以不装。
      questions:
        - 在带电线旁边做电工活要套绝缘护管吗
        - 邻近带电 绝缘遮蔽
        - 旁边那路还有电不盖绝缘毯行吗
        - 低压的话绝缘罩可以不装吗
        - 戴了绝缘手套旁边的带电线还用垫胶皮吗
        - 带电母排边上接线要怎么挡
    en:
      topic: Insulating covers near live circuits
      summary: For electrical work near a live circuit, insulating covers suitable for the voltage must be installed. They may be left out if it is low voltage, insulating protective gear is worn, and there is no risk of contact.
      questions:
        - do I need to cover live lines next to my electrical job
        - insulating blanket nearby live
        - the next circuit is still on can I skip the rubber sheet
        - can line covers be skipped for low voltage
        - I wear insulated gloves do I still cover the live wire beside me
        - wiring next to a live busbar what shielding
  - cite: 제321조제1항제5호
    answer: 고압 및 특별고압의 전로에서 전기작업을 하는 근로자에게 활선작업용 기구 및 장치를 사용하도록 할 것
    asked: rarely
    ko:
      topic: 고압 활선작업 기구
      summary: 전기가 살아 있는 고압·특별고압 전로에서 작업할 때는 활선작업용 기구와 장치를 써야 합니다.
      questions:
        - 고압 활선 작업에는 어떤 기구를 써야 하나요?
        - 특고압 활선작업용 장치
        - 22.9kV 선로를 장갑만 끼고 만져도 돼?
        - 핫스틱 없이 고압 작업해도 됩니까
        - 고압 전로에 일반 공구 쓰래요
        - 배전 활선에 절연 스틱 의무인가
        - 특별고압 살아 있는 상태 작업 장비
    zh:
      topic: 高压带电作业器具
      summary: 在带电的高压、特高压电路上作业时，必须使用带电作业用的器具和装置。
      questions:
        - 高压带电作业要用什么工具
        - 高压 绝缘杆
        - 22.9kV线路只戴手套就能碰吗
        - 没有令克棒能干高压带电的活吗
        - 让我拿普通工具弄有电的高压线
        - 特高压不停电作业必须用专用装置吗
    en:
      topic: Tools for high-voltage live work
      summary: For work on live high-voltage or extra-high-voltage circuits, live-line tools and devices must be used.
      questions:
        - what tools for live high voltage work
        - hot stick required
        - can I touch 22.9kV line with only gloves
        - told to use normal tools on live HV circuit
        - ok to work on high voltage with no insulated pole
        - equipment for extra high voltage job with power on
  - cite: 제321조제1항제7호
    answer: 대지전압이 50킬로볼트 이하인 경우에는 300센티미터 이내로
    asked: often
    ko:
      topic: 전선과 사람 사이 거리
      summary: 유자격자가 아닌 근로자가 높은 곳에서 일할 때 몸이나 긴 도전성 물체는 방호되지 않은 충전전로에서 300센티미터 이내로 접근하면 안 됩니다. 대지전압이 50킬로볼트를 넘으면 10킬로볼트당 10센티미터씩 더합니다.
      questions:
        - 고압선 근처에서 일할 때 사람은 얼마나 떨어져야 하나요?
        - 일반 작업자 전선 접근 금지 거리
        - 아시바 매는데 바로 옆에 전깃줄 지나가 몇 미터 띄워야 돼?
        - 지붕에서 긴 파이프 들 때 고압선과 간격
        - 전봇대 선에서 1미터 옆 외벽 도장해도 됩니까
        - 옥상에서 철근 세우는데 특고압선이 가까워요
        - 전기 자격 없는 사람은 활선에 어디까지 갈 수 있나
        - 간판 달다가 전선에 몸이 닿을 것 같은데 안전거리는?
        - 비계 위 작업자 가공전선 이격
        - 방호관 없는 전선 옆에서 높은 데 작업 거리 기준
    zh:
      topic: 人与电线的距离
      summary: 无资格的工人在高处作业时，身体或长的导电物体不得接近到距未加防护的带电电路300厘米以内。对地电压超过50千伏时，每10千伏增加10厘米。
      questions:
        - 在高压线附近干活人要离多远
        - 人 高压线 安全距离
        - 搭架子旁边就有电线要隔几米
        - 屋顶上拿长钢管离高压线多远才行
        - 离电线杆上的线1米刷外墙可以吗
        - 不是电工的人在高处最近能靠带电线多近
        - 离高压线多远
        - 人离电线几米
        - 旁边有高压线
        - 高压线旁能干吗
        - 架子挨着电线
    en:
      topic: Distance of people from power lines
      summary: When a worker who is not a qualified person works at height, the body or any long conductive object must not come within 300 centimetres of an unguarded live circuit. If the voltage to ground is more than 50 kilovolts, add 10 centimetres for every 10 kilovolts.
      questions:
        - how far must a person stay from power lines
        - worker power line distance
        - building scaffold right beside electric wires how many metres away
        - carrying long pipe on the roof near high voltage line
        - can I paint the wall 1 metre from the pole wires
        - I am not electrician how close can I get to overhead live line
        - power line how far
        - high voltage how many meter
        - work near power line ok?
        - electric line near my body
        - scaffold near electric line
  - cite: 제321조제1항제8호
    answer: 15 초과 37 이하 | 90
    asked: sometimes
    ko:
      topic: 접근한계거리 22.9kV
      summary: 선간전압 15킬로볼트 초과 37킬로볼트 이하 충전전로에서 유자격자의 접근한계거리는 90센티미터입니다. 전압에 맞는 절연장갑을 끼는 등 절연된 경우는 예외입니다.
      questions:
        - 22.9kV 접근한계거리는 얼마인가요?
        - 22900V 유자격자 접근한계
        - 배전 전공은 특고압 활선에 몇 센티까지 붙어도 돼?
        - 전기 자격자가 22.9 수전설비 충전부에 다가갈 수 있는 거리
        - 15kV 초과 37kV 이하 한계거리
        - 이만이천구백 볼트 접근한계거리 알려줘
        - 유자격자인데 22.9킬로볼트에서 60센티면 위반입니까
    zh:
      topic: 22.9kV接近极限距离
      summary: 在线电压超过15千伏且不超过37千伏的带电电路上，有资格人员的接近极限距离为90厘米。戴上适合该电压的绝缘手套等已绝缘的情况除外。
      questions:
        - 22.9kV的接近极限距离是多少
        - 22900伏 电工 距离
        - 有证电工离22.9千伏带电部位最近几厘米
        - 15kV到37kV之间限制靠多近
        - 两万两千九的线持证的人能靠到哪
        - 有资格的人离22.9kV只有60公分算违规吗
    en:
      topic: Approach limit at 22.9kV
      summary: On a live circuit with a line-to-line voltage of more than 15 kilovolts and up to 37 kilovolts, the approach limit distance for a qualified person is 90 centimetres. The exception is when insulated, such as by wearing insulating gloves suitable for the voltage.
      questions:
        - what is the approach limit for 22.9kV
        - 22900V approach distance
        - how many cm can a licensed lineman get to 22.9 kV live parts
        - limit distance over 15kV up to 37kV
        - I am qualified is 60 cm from 22.9kV a violation
        - electrician clearance at 22.9 kilovolt substation
  - cite: 제321조제1항제8호
    answer: 0.3 초과 0.75 이하 | 30
    asked: rarely
    ko:
      topic: 접근한계거리 저압
      summary: 유자격자의 접근한계거리는 선간전압 0.3킬로볼트 초과 0.75킬로볼트 이하에서 30센티미터이고, 0.3킬로볼트 이하는 접촉금지입니다. 전압에 맞는 절연장갑을 끼는 등 절연된 경우는 예외입니다.
      questions:
        - 380V 접근한계거리는 얼마인가요?
        - 440V 충전부 접근한계
        - 전공이 380 동력 판넬 활선에 몇 센티까지 가도 돼?
        - 저압 충전전로 유자격자 한계거리
        - 480볼트 부스바 접근한계거리 알려주세요
        - 0.75kV 이하 접근 한계
        - 삼상 380 노출 단자와 유자격자 거리 기준이 있습니까
    zh:
      topic: 低压接近极限距离
      summary: 有资格人员的接近极限距离，在线电压超过0.3千伏且不超过0.75千伏时为30厘米，不超过0.3千伏时为禁止接触。戴上适合该电压的绝缘手套等已绝缘的情况除外。
      questions:
        - 380V的接近极限距离是多少
        - 低压 接近距离
        - 电工离380动力柜带电部位最近几公分
        - 440伏母排持证的人能靠多近
        - 220V有距离要求还是不碰就行
        - 0.75kV以下有资格人员要隔多远
    en:
      topic: Approach limit at low voltage
      summary: The approach limit distance for a qualified person is 30 centimetres at a line-to-line voltage of more than 0.3 kilovolts and up to 0.75 kilovolts; at 0.3 kilovolts or less, contact is prohibited. The exception is when insulated, such as by wearing insulating gloves suitable for the voltage.
      questions:
        - what is the approach limit for 380V
        - low voltage approach distance
        - how many cm can an electrician get to live 380 panel
        - 440V busbar how close for qualified person
        - is there a distance for 220V or just no touching
        - limit distance at 0.75kV or less
  - cite: 제321조제1항제8호
    answer: 다음 표에 제시된 접근한계거리 이내로 접근하거나 절연 손잡이가 없는 도전체에 접근할 수 없도록 할 것
    asked: rarely
    ko:
      topic: 전압별 접근한계거리 표
      summary: 유자격자도 절연된 경우가 아니면 접근한계거리 안으로 들어갈 수 없습니다. 선간전압 2 초과 15킬로볼트 이하는 60센티미터, 145 초과 169 이하는 170센티미터, 242 초과 362 이하는 380센티미터입니다.
      questions:
        - 충전전로 전압별 접근한계거리를 알려주세요
        - 접근한계거리 표
        - 154kV 접근한계거리 얼마야
        - 345kV 송전선 유자격자 한계거리
        - 6600V 고압반 접근한계는 몇 센티입니까
        - 3.3kV 활선 접근 한계
        - 전기 자격자도 지켜야 하는 접근 한계가 있나
    zh:
      topic: 各电压的接近极限距离
      summary: 有资格人员除非已绝缘，也不得进入接近极限距离以内。线电压超过2且不超过15千伏为60厘米，超过145且不超过169为170厘米，超过242且不超过362为380厘米。
      questions:
        - 不同电压的接近极限距离各是多少
        - 接近极限距离 表
        - 154kV电工最近能靠多近
        - 345kV输电线持证人员要隔多远
        - 6600伏高压柜限制距离几厘米
        - 有电工证的也要守接近距离吗
    en:
      topic: Approach limits by voltage
      summary: Even a qualified person must not go inside the approach limit distance unless insulated. For a line-to-line voltage of more than 2 and up to 15 kilovolts it is 60 centimetres; more than 145 and up to 169, 170 centimetres; more than 242 and up to 362, 380 centimetres.
      questions:
        - approach limit distance for each voltage
        - approach limit table
        - how close can an electrician go to 154kV
        - 345kV transmission line limit for qualified worker
        - 6600V switchgear how many cm
        - do licensed electricians also have an approach limit
  - cite: 제321조제2항
    answer: 울타리를 설치하고 근로자가 쉽게 알아볼 수 있도록 하여야 한다
    asked: rarely
    ko:
      topic: 충전부 접근 방지 울타리
      summary: 절연되지 않은 충전부에 접근을 막아야 할 때는 알아보기 쉽게 울타리를 설치해야 합니다. 전기와 접촉할 위험이 있으면 금속제 울타리를 쓰거나 접근 한계거리 안에 설치하면 안 됩니다.
      questions:
        - 활선 구역에 사람이 못 들어오게 하려면 뭘 설치하나요?
        - 충전부 접근 방지 울타리
        - 전기 닿을 수 있는 데 쇠 휀스 쳐도 돼?
        - 노출된 고압 단자 주변 방책 필요합니까
        - 활선 구획 울타리 재질
        - 충전부 바로 앞에 바짝 펜스 세워도 되나
        - 절연 안 된 변압기 단자 근처로 사람들이 다녀요
    zh:
      topic: 防止接近带电部位的围栏
      summary: 需要防止人员接近未绝缘的带电部位时，必须设置容易识别的围栏。有与电接触的危险时，不得使用金属围栏，也不得把围栏设在接近极限距离以内。
      questions:
        - 不让人进带电区域要装什么
        - 带电部位 围栏
        - 可能碰到电的地方能用铁围挡吗
        - 裸露的高压端子周围要围起来吗
        - 护栏紧贴着带电部位立行不行
        - 变压器接线头没绝缘旁边老有人走
    en:
      topic: Fences around live parts
      summary: When people need to be kept away from uninsulated live parts, an easily noticed fence must be installed. If there is a risk of contact with electricity, the fence must not be metal and must not be placed inside the approach limit distance.
      questions:
        - what to put up to keep people out of a live area
        - live parts barrier
        - can I use a steel fence where it may touch electricity
        - do bare high voltage terminals need fencing
        - can the barricade stand right against the live part
        - people walk past uninsulated transformer terminals
  - cite: 제322조제1항
    answer: 충전전로의 충전부로부터 300센티미터 이상 이격시켜 유지시키되
    asked: often
    ko:
      topic: 전선과 장비 사이 거리
      summary: 충전전로 근처에서 작업하는 차량·기계는 충전부에서 300센티미터 이상 떨어져야 합니다. 대지전압이 50킬로볼트를 넘으면 10킬로볼트마다 10센티미터씩 늘립니다.
      questions:
        - 크레인은 고압선에서 얼마나 떨어져야 하나요?
        - 장비 전선 이격거리
        - 스카이 붐이 전깃줄에 가까운데 몇 미터 띄워야 돼?
        - 펌프카 붐대와 특고압선 안전거리
        - 전봇대 옆에서 카고크레인 작업 거리 기준이 뭡니까
        - 포크레인이 전선 2미터 밑에서 작업해도 되나
        - 송전선 밑 항타기 이격 얼마나
        - 50kV 넘는 선로는 중장비 거리 얼마나 더 늘려요
        - 사다리차 22.9kV 전선 간격
        - 덤프 적재함 올릴 때 가공선로랑 얼마나 떨어져야 함
    zh:
      topic: 机械与电线的距离
      summary: 在带电电路附近作业的车辆、机械，必须与带电部位保持300厘米以上的距离。对地电压超过50千伏时，每10千伏增加10厘米。
      questions:
        - 吊车要离高压线多远
        - 机械 高压线 距离
        - 泵车大臂和电线的安全距离是几米
        - 挖机在电线下面2米干活行吗
        - 登高车的臂快挨着电线了要隔多少
        - 超过50kV的线路重型设备要再远多少
        - 吊车离电线几米
        - 挖机离电线多远
        - 泵车挨着电线
        - 电线下能吊吗
        - 大臂离电线多远
    en:
      topic: Distance of machines from power lines
      summary: Vehicles and machines working near a live circuit must stay 300 centimetres or more from the live parts. If the voltage to ground is more than 50 kilovolts, increase this by 10 centimetres for every 10 kilovolts.
      questions:
        - how far must a crane be from power lines
        - machine power line clearance
        - concrete pump boom safe distance to high voltage wire
        - can excavator work 2 metres under electric line
        - sky lift boom is close to the wires how many metres
        - how much extra distance for equipment over 50kV
        - crane near power line ok?
        - crane electric line how far
        - excavator under power line
        - boom near electric line
        - pump car power line distance
  - cite: 제322조제1항
    answer: 차량등의 높이를 낮춘 상태에서 이동하는 경우에는 이격거리를 120센티미터 이상
    asked: sometimes
    ko:
      topic: 전선 밑 장비 이동 거리
      summary: 차량·기계의 높이를 낮춘 상태로 이동할 때는 충전부와의 거리를 120센티미터 이상으로 할 수 있습니다. 대지전압이 50킬로볼트를 넘으면 10킬로볼트마다 10센티미터씩 늘립니다.
      questions:
        - 붐을 접고 전선 밑을 지나갈 때는 얼마나 떨어져야 하나요?
        - 장비 이동 시 전선 이격거리
        - 크레인 붐 내리고 고압선 아래 통과만 하는데도 3미터야?
        - 굴착기 낮춰서 전깃줄 밑 주행 간격
        - 작업 안 하고 지나가기만 할 때 전선과 여유는 얼마입니까
        - 렌탈 다 내리고 활선 아래로 이동해도 되는 거리
        - 차량 높이 낮춘 상태 충전전로 통과 기준
    zh:
      topic: 机械在电线下移动的距离
      summary: 车辆、机械在降低高度的状态下移动时，与带电部位的距离可以为120厘米以上。对地电压超过50千伏时，每10千伏增加10厘米。
      questions:
        - 收了臂从电线下面过要隔多远
        - 收臂 通过 电线
        - 吊车落下大臂只是路过高压线也要3米吗
        - 挖机放低了从电线底下开过去留多少
        - 不干活光是经过电线下方要多大间距
        - 升降车降到底在带电线下移动的距离
    en:
      topic: Moving lowered machines under lines
      summary: When a vehicle or machine moves with its height lowered, the distance from the live parts may be 120 centimetres or more. If the voltage to ground is more than 50 kilovolts, increase this by 10 centimetres for every 10 kilovolts.
      questions:
        - how much gap to pass under wires with boom folded
        - boom down travel clearance
        - crane only passing under power line with boom lowered still 3 metres?
        - driving a lowered excavator below electric wires
        - not working just driving through under the line what distance
        - moving scissor lift fully down under live line
  - cite: 제322조제2항
    answer: 절연용 방호구 등을 설치한 경우에는 이격거리를 절연용 방호구 앞면까지로 할 수 있으며
    asked: rarely
    ko:
      topic: 방호관 씌운 전선과 장비
      summary: 전압에 맞는 절연용 방호구를 설치하면 장비의 이격거리를 방호구 앞면까지로 할 수 있습니다. 절연된 버킷으로 유자격자가 작업하면 붐의 비절연 부분은 접근 한계거리까지 가능합니다.
      questions:
        - 전선에 방호관을 씌우면 장비가 더 가까이 가도 되나요?
        - 절연 방호구 설치 시 이격거리 완화
        - 노란 절연관 끼웠는데도 크레인 3미터 띄워야 돼?
        - 고압선과 장비 거리가 안 나오면 방호관으로 됩니까
        - 절연 바가지차는 활선에 어디까지 접근해요
        - 활선차 붐대 이격거리
        - 한전에서 커버 씌워 줬으면 펌프카 붙어도 되나
    zh:
      topic: 套了绝缘护管的电线与机械
      summary: 安装了适合电压的绝缘遮蔽用具时，机械的间隔距离可以缩短到遮蔽用具的前表面。有资格人员使用绝缘斗作业时，臂架的非绝缘部分可以靠近到接近极限距离。
      questions:
        - 电线套了绝缘护管机械能靠近点吗
        - 绝缘护管 机械 距离
        - 已经包了黄色绝缘管吊车还要隔3米吗
        - 设备离高压线距离不够加护套行不行
        - 绝缘斗臂车能靠带电线多近
        - 韩电给线加了套泵车可以贴近吗
    en:
      topic: Machines near covered power lines
      summary: If insulating covers suitable for the voltage are installed, the machine's clearance may be reduced to the front face of the covers. If a qualified person works from an insulated bucket, the uninsulated part of the boom may come as close as the approach limit distance.
      questions:
        - can machines go closer if the line has insulating covers
        - line cover clearance
        - yellow sleeves are on the wires does crane still need 3 metres
        - not enough room from the power line can we use protective tubes
        - how close can an insulated bucket truck go
        - KEPCO covered the wires can the pump truck come near
  - cite: 제322조제3항
    answer: 근로자가 차량등의 그 어느 부분과도 접촉하지 않도록 울타리를 설치하거나 감시인 배치 등의 조치를 하여야 한다
    asked: rarely
    ko:
      topic: 전선 근처 장비 접촉 방지
      summary: 충전전로 근처에서 작업하는 차량·기계에는 근로자가 닿지 않도록 울타리나 감시인을 두어야 합니다. 절연용 보호구를 쓰거나 비절연 부분이 접근 한계거리 안에 들지 않게 한 경우는 예외입니다.
      questions:
        - 고압선 옆에서 작업 중인 크레인 차체를 만져도 되나요?
        - 충전전로 인근 장비 감시인 울타리
        - 전깃줄 밑 펌프카에 기대 서 있어도 돼?
        - 전선 근처 장비 작업에 감시자 세워야 합니까
        - 활선 옆 스카이 주변에 펜스 쳐야 하나
        - 붐이 전선에 닿으면 밑에 사람 감전될까 봐요 조치는?
        - 고압선 인근 차량 지상 작업자 접촉 금지
    zh:
      topic: 防止触碰电线附近的机械
      summary: 对在带电电路附近作业的车辆、机械，必须设置围栏或安排监护人，防止工人碰到。使用绝缘防护用品，或者使非绝缘部分不进入接近极限距离以内的情况除外。
      questions:
        - 吊车在高压线旁干活时能摸车身吗
        - 高压线 机械 监护人
        - 泵车在电线下面我靠着车站行吗
        - 设备在电线附近作业要派人看着吗
        - 带电线边上的登高车周围要不要围起来
        - 怕大臂碰线把地面的人电到该怎么防
    en:
      topic: No touching machines near power lines
      summary: A fence or a watcher must be provided so that workers do not touch vehicles or machines working near a live circuit. The exceptions are when insulating protective gear is used, or when uninsulated parts are kept from coming inside the approach limit distance.
      questions:
        - can I touch a crane that is working beside power lines
        - power line machine watcher
        - ok to lean on the pump truck under electric wires
        - do we need a lookout for equipment near live line
        - must we fence around the sky lift next to live wires
        - how to protect ground workers from shock if boom hits the line
  - cite: 제323조제3항
    answer: 정비 또는 교환을 요구하는 경우에는 즉시 조치하여야 한다
    asked: rarely
    ko:
      topic: 손상된 절연 보호구 교환
      summary: 근로자가 절연용 보호구 등에서 흠·균열·파손을 발견해 정비나 교환을 요구하면 사업주는 즉시 조치해야 합니다.
      questions:
        - 절연장갑에 구멍이 났는데 바꿔 달라고 할 수 있나요?
        - 절연 보호구 파손 교환
        - 갈라진 절연화 교체 요청했는데 그냥 신으래
        - 핫스틱 금 갔다고 하면 회사가 바로 바꿔 줘야 합니까
        - 찢어진 절연 소매 정비 요구
        - 방호관 깨진 거 말했는데 조치를 안 해요
        - 전기용 고무장갑 흠집 있으면 새로 받나
    zh:
      topic: 更换损坏的绝缘防护用品
      summary: 工人发现绝缘防护用品等有损伤、裂纹或破损而要求维修或更换时，雇主必须立即处理。
      questions:
        - 绝缘手套破了洞能要求换吗
        - 绝缘用品 破损 更换
        - 绝缘鞋裂了申请换新的却让我接着穿
        - 绝缘杆有裂纹公司得马上换吗
        - 绝缘护管碎了说了也没人管
        - 电工胶皮手套划伤了能领新的不
    en:
      topic: Replacing damaged insulating gear
      summary: If a worker finds a flaw, crack or breakage in insulating protective gear or the like and asks for repair or replacement, the employer must act immediately.
      questions:
        - my insulated gloves have a hole can I ask for new ones
        - damaged insulating gear
        - asked to change cracked electrical boots but told to keep wearing
        - hot stick is cracked must company replace it now
        - reported a broken line cover and nobody did anything
        - torn rubber insulating sleeve repair request
  - cite: 제310조제1항
    answer: 전기 기계ㆍ기구로부터 폭 70센티미터 이상의 작업공간을 확보하여야 한다
    asked: rarely
    ko:
      topic: 전기기구 앞 작업공간
      summary: 전기기계·기구의 조작부분을 점검·보수할 때는 폭 70센티미터 이상의 작업공간을 확보해야 합니다. 확보가 곤란해 절연용 보호구를 착용시킨 경우는 예외입니다.
      questions:
        - 분전반 앞 작업공간은 얼마나 필요한가요?
        - 전기 판넬 점검 공간 폭
        - 배전반 앞에 자재 쌓여서 비집고 고쳐야 하는데 괜찮아?
        - 제어반 보수할 때 몇 센티 비워야 합니까
        - 전기함 앞이 좁으면 절연장갑 끼고 해도 되나
        - 조작반 앞 여유 거리
        - 판넬과 벽 사이 50센티인데 점검 가능해요?
    zh:
      topic: 电气设备前的作业空间
      summary: 检查、维修电气机械、器具的操作部分时，必须确保宽度70厘米以上的作业空间。难以确保而让工人穿戴了绝缘防护用品的情况除外。
      questions:
        - 配电箱前面要留多大作业空间
        - 电柜 检修 宽度
        - 配电柜前堆满材料只能挤进去修行吗
        - 修控制柜要空出几公分
        - 电箱前面太窄戴绝缘手套干可以吗
        - 电柜和墙只隔50厘米能检修吗
    en:
      topic: Work space at electrical equipment
      summary: When inspecting or repairing the operating parts of electrical machines or equipment, a work space 70 centimetres or more wide must be secured. The exception is when this is difficult and the worker is made to wear insulating protective gear.
      questions:
        - how much space is needed in front of an electric panel
        - panel working space
        - material piled at the switchboard I have to squeeze in to fix it
        - how many cm clear to repair control box
        - too narrow at the panel can I work with insulated gloves
        - only 50 cm between panel and wall can I inspect
  - cite: 제310조제2항
    answer: 방염처리된 작업복 또는 난연(難燃)성능을 가진 작업복을 착용시켜야 한다
    asked: rarely
    ko:
      topic: 고압 작업 방염복
      summary: 불꽃이나 아크로 화상 우려가 있는 고압 이상 충전전로 작업에는 방염 또는 난연 작업복을 입혀야 합니다.
      questions:
        - 고압 전기 작업에 방염복을 입어야 하나요?
        - 아크 화상 난연 작업복
        - 특고압반 작업을 쿨티 입고 해도 돼?
        - 활선 전공 작업복 기준이 있습니까
        - 아크 플래시 대비 옷
        - 수전실 고압 충전부 작업인데 일반 작업복만 줘요
        - 전기 불꽃에 안 타는 옷 의무인가
    zh:
      topic: 高压作业的阻燃服
      summary: 在高压及以上的带电电路上作业，有被火花或电弧烧伤的危险时，必须让工人穿防火或阻燃工作服。
      questions:
        - 干高压电的活要穿阻燃服吗
        - 电弧 防护服
        - 穿速干T恤能在特高压柜上干活吗
        - 高压带电电工的工作服有什么要求
        - 配电室高压带电作业只发普通工服
        - 防电火花烧伤的衣服是必须的吗
    en:
      topic: Flame-resistant clothes for HV work
      summary: For work on live circuits of high voltage or above with a risk of burns from sparks or arcs, workers must be made to wear flame-resistant or flame-retardant work clothes.
      questions:
        - do I need flame resistant clothes for high voltage work
        - arc flash clothing
        - can I work on live HV switchgear in a t-shirt
        - what work wear for live high voltage lineman
        - they give only normal uniform for live substation job
        - is FR suit required against electric spark burns
  - cite: 제324조
    answer: 대지전압이 30볼트 이하인 전기기계ㆍ기구ㆍ배선 또는 이동전선에 대해서는 적용하지 아니한다
    asked: rarely
    ko:
      topic: 감전 규정 제외 전압
      summary: 대지전압 30볼트 이하의 전기기계·기구, 배선, 이동전선에는 접지·누전차단기 등 감전 방지 규정을 적용하지 않습니다.
      questions:
        - 몇 볼트 이하면 감전 방지 규정이 적용되지 않나요?
        - 안전전압 기준
        - 24V 작업등도 접지랑 누전차단기 해야 돼?
        - 18볼트 충전 공구도 감전 규정 대상입니까
        - 12V 배선 전기 안전규칙 제외
        - 약전 저전압은 적용 안 받나
        - 30볼트 이하 예외 맞아요?
    zh:
      topic: 不适用防触电规定的电压
      summary: 对地电压30伏以下（含）的电气机械、器具、配线和移动电线，不适用接地、漏电断路器等防触电规定。
      questions:
        - 多少伏以下不适用防触电规定
        - 安全电压 几伏
        - 24V工作灯也要接地装漏保吗
        - 18伏充电工具算在触电规定里吗
        - 12V弱电线路是不是不用管
        - 30伏以下是例外对不对
    en:
      topic: Voltage exempt from shock rules
      summary: Electric shock prevention rules, such as grounding and earth leakage breakers, do not apply to electrical machines, equipment, wiring and portable cables with a voltage to ground of 30 volts or less.
      questions:
        - under how many volts do shock rules not apply
        - safe voltage limit
        - does a 24V work light need earthing and RCD
        - are 18 volt battery tools under the shock rules
        - is 12V wiring exempt
        - 30 volts or less is an exception right?
