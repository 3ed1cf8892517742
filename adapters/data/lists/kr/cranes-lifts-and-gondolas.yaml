law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제37조제2항
    answer: 순간풍속이 초당 15미터를 초과하는 경우에는 타워크레인의 운전작업을 중지
    asked: often
    ko:
      topic: 타워크레인 운전 중지 풍속
      summary: 순간풍속이 초당 15미터를 넘으면 타워크레인 운전작업을 중지해야 합니다.
      questions:
        - 타워크레인은 풍속 얼마에서 운전을 멈추나요?
        - 바람 몇이면 타워 안 돌려?
        - 타워크레인 작업중지 풍속
        - 순간풍속 17인데 양중하래요
        - 강풍에 타워로 자재 떠도 돼?
        - T/C 운행 바람 기준
        - 초속 12미터면 타워 작업 가능합니까
        - 타워 기사가 바람 세다고 못 한대요
        - 타워 풍속계 얼마면 스톱
        - 돌풍 불 때 타워크레인 인양
        - 크레인 풍속
        - 크레인 바람 몇 미터면 중지
    zh:
      topic: 塔吊停止运行的风速
      summary: 瞬时风速超过每秒15米时，必须停止塔式起重机的运行作业。
      questions:
        - 风多大塔吊要停
        - 塔吊 停工风速
        - 阵风17米还让吊料
        - 刮大风塔机能吊东西吗
        - 每秒12米的风塔吊能干不
        - 塔司说风太大不给吊
        - 几级风停塔吊
        - 风大能吊吗
        - 刮风塔吊停吗
        - 吊车多大风停
        - 大风还让吊
    en:
      topic: Wind speed to stop a tower crane
      summary: Tower crane operation must be stopped when the instantaneous wind speed is more than 15 meters per second.
      questions:
        - at what wind speed does the tower crane stop
        - tower crane wind limit
        - gusts 17 and they still want to lift
        - can T/C fly material in strong wind
        - is 12 m/s ok for tower lifting
        - tower driver says too windy to work
        - big wind crane stop?
        - crane wind how much stop
        - windy crane ok?
        - tower crane wind number
        - strong wind crane still work
  - cite: 제37조제2항
    answer: 순간풍속이 초당 10미터를 초과하는 경우 타워크레인의 설치ㆍ수리ㆍ점검 또는 해체 작업을 중지
    asked: sometimes
    ko:
      topic: 타워 설치·해체 중지 풍속
      summary: 순간풍속이 초당 10미터를 넘으면 타워크레인 설치·수리·점검·해체 작업을 중지해야 합니다.
      questions:
        - 타워크레인 설치·해체는 풍속 얼마에서 중지하나요?
        - 바람 12인데 타워 해체해도 돼?
        - 타워 텔레스코핑 풍속
        - 타워 수리 점검 바람 기준
        - 강풍에 타워 마스트 올리기
        - 타워크레인 조립 풍속 제한
        - 타워 코핑하는 날 바람 세요
    zh:
      topic: 塔吊安拆停止的风速
      summary: 瞬时风速超过每秒10米时，必须停止塔式起重机的安装、修理、检查、拆卸作业。
      questions:
        - 塔吊安装拆卸风多大要停
        - 风速12能拆塔吗
        - 塔吊顶升 风速
        - 大风天塔机加标准节行不行
        - 塔吊维修检查的风力限制
    en:
      topic: Wind limit for tower crane erection
      summary: Installing, repairing, inspecting or dismantling a tower crane must be stopped when the instantaneous wind speed is more than 10 meters per second.
      questions:
        - what wind stops tower crane erection or dismantling
        - wind is 12 can we take the tower crane down
        - tower jacking wind
        - adding mast sections on a gusty day ok?
        - wind limit for tower crane repair and inspection
  - cite: 제86조제1항
    answer: 크레인을 사용하여 근로자를 운반하거나 근로자를 달아 올린 상태에서 작업에 종사시켜서는 아니 된다
    asked: often
    ko:
      topic: 크레인에 사람 태우기
      summary: 크레인으로 사람을 나르거나 매단 채 일을 시키면 안 됩니다. 전용 탑승설비를 달고 뒤집힘·낙하 방지, 안전대나 구명줄, 안전난간(가능한 구조일 때), 동력하강 조치를 한 경우만 예외이며, 이동식 크레인은 기준이 따로 있습니다.
      questions:
        - 타워크레인으로 사람을 올려도 되나요?
        - 타워 훅 타고 올라가도 돼?
        - 크레인 탑승 금지
        - 인양함에 사람 태워 타워로 뜨래요
        - 자재 위에 올라타고 같이 양중
        - 타워에 맨바스켓 달아 작업
        - 호이스트 갈고리에 매달려 이동
        - 크레인 전용 탑승설비 조건
        - 항공마대 타고 내려와도 됩니까
        - 타워로 사람 매달고 작업
    zh:
      topic: 用起重机载人
      summary: 不得用起重机运送人员或把人吊着作业。只有装上专用载人设备，并采取了防止翻转和坠落、安全带或救生绳、安全栏杆（结构上可行时）、动力下降措施的情形除外；移动式起重机另有标准。
      questions:
        - 塔吊能吊人吗
        - 抓着塔吊钩子上去行不行
        - 起重机 载人
        - 叫人站料斗里用塔吊吊上去
        - 人站在材料上一起吊可以吗
        - 塔吊挂专用载人笼要什么条件
        - 人能坐塔吊吗
        - 能吊人吗
        - 吊钩能带人吗
        - 塔吊带人行吗
        - 能跟料一起吊吗
    en:
      topic: Carrying people by crane
      summary: A crane must not be used to carry people or have them work while suspended. The only exception is when a dedicated man-riding unit is fitted, with measures against tipping and falling, a safety harness or lifeline, guardrails (if the structure allows) and powered lowering; mobile cranes have a separate rule.
      questions:
        - can the tower crane lift a person
        - riding the crane hook up ok?
        - crane man riding
        - boss wants a guy in the material box lifted by tower
        - standing on the load while it is hoisted
        - conditions for man basket on a tower crane
        - crane carry people ok?
        - ride crane ok?
        - man on crane hook
        - tower crane take me up?
        - sit on crane load ok?
  - cite: 제86조제2항
    answer: 이동식 크레인을 사용하여 근로자를 운반하거나 근로자를 달아 올린 상태에서 작업에 종사시켜서는 안 된다
    asked: often
    ko:
      topic: 이동식 크레인 탑승
      summary: 이동식 크레인으로 사람을 나르거나 매단 채 일을 시키면 안 됩니다. 장소의 구조·지형 등으로 고소작업대를 쓰기 곤란해 기중기를 한국산업표준 안전기준에 따라 쓰는 경우만 예외입니다.
      questions:
        - 이동식 크레인에 바스켓을 달고 사람이 타도 되나요?
        - 카고크레인 바가지 타고 작업해도 돼?
        - 카고 크레인 버킷 탑승 불법인가
        - 하이드로 크레인으로 사람 올리기
        - 스카이 대신 카고에 작업대 달아 쓰래요
        - 기중기 탑승 예외
        - 맹꽁이 크레인 맨케이지
        - 스카이 안 닿는 곳 기중기로 태워도 됩니까
        - 크레인차 붐 끝에 탑승함 부착
        - 유압 크레인에 매달려 간판 작업
    zh:
      topic: 移动式起重机载人
      summary: 不得用移动式起重机运送人员或把人吊着作业。只有因场所的结构、地形等难以使用高空作业平台，而按照韩国产业标准的安全标准使用起重机的情形除外。
      questions:
        - 汽车吊挂个筐能上人吗
        - 随车吊装斗子站人干活违法吗
        - 吊车 吊人
        - 不叫登高车让用随车吊加平台
        - 高空车够不着能用汽车吊送人吗
        - 移动式起重机载人有没有例外
        - 吊车能吊人吗
        - 汽车吊能上人吗
        - 吊车挂筐行吗
        - 随车吊能载人吗
        - 吊车筐里能站吗
    en:
      topic: Riding on a mobile crane
      summary: A mobile crane must not be used to carry people or have them work while suspended. The only exception is when the structure, terrain or the like of the place makes an aerial work platform hard to use and the crane is used under the safety standards of the Korean Industrial Standards.
      questions:
        - can a person ride a basket on a mobile crane
        - working from a bucket on the cargo crane legal?
        - truck crane man cage
        - boss says use boom truck with a platform instead of sky lift
        - cherry picker cant reach can the hydro crane lift us
        - any exception for lifting people by mobile crane
        - truck crane carry man ok?
        - mobile crane people ok?
        - cargo crane basket ok?
        - man in truck crane box
        - crane car lift person?
  - cite: 제132조제1항
    answer: 양중기란 다음 각 호의 기계를 말한다
    asked: rarely
    ko:
      topic: 양중기 종류
      summary: 양중기는 크레인(호이스트 포함), 이동식 크레인, 리프트(이삿짐운반용은 적재하중 0.1톤 이상), 곤돌라, 승강기입니다.
      questions:
        - 양중기에는 어떤 기계가 있나요?
        - 양중기 정의
        - 호이스트도 양중기야?
        - 곤돌라 양중기 해당 여부
        - 양중 장비 종류
        - 사다리차도 양중기에 들어가나
        - 양중기가 뭐예요
    zh:
      topic: 起重机械的种类
      summary: 起重机械是指起重机（含起重葫芦）、移动式起重机、升降机（搬家用的为载重量0.1吨以上（含））、吊篮和电梯。
      questions:
        - 起重机械包括哪些
        - 起重设备 定义
        - 电动葫芦算起重机械吗
        - 吊篮属不属于起重设备
        - 搬家云梯车也算起重机械？
    en:
      topic: Types of lifting machines
      summary: Lifting machines are cranes (including hoists), mobile cranes, lifts (for house-moving lifts, those with a load capacity of 0.1 ton or more), gondolas and elevators.
      questions:
        - which machines count as lifting machines
        - lifting machine definition
        - is a hoist classed as lifting equipment
        - does a gondola fall under lifting machinery
        - is a ladder truck one of the lifting machines
  - cite: 제133조
    answer: 정격하중, 운전속도, 경고표시 등을 부착하여야 한다
    asked: sometimes
    ko:
      topic: 양중기 정격하중 표시
      summary: 양중기(승강기 제외)에는 운전자나 작업자가 보기 쉬운 곳에 정격하중, 운전속도, 경고표시 등을 붙여야 합니다. 달기구는 정격하중만 표시합니다.
      questions:
        - 크레인에 정격하중을 표시해야 하나요?
        - 호이스트 몇 톤짜리인지 안 적혀 있어요
        - 양중기 하중 표지판
        - 리프트 적재하중 스티커 붙여야 돼?
        - 곤돌라 경고표시 부착
        - 크레인 톤수 표기 의무
        - 윈치 용량 표시 지워짐
    zh:
      topic: 起重机械标示额定荷载
      summary: 起重机械（电梯除外）必须在操作员或作业人员容易看到的地方标示额定荷载、运行速度、警告标识等。吊具只标示额定荷载。
      questions:
        - 吊车上要标额定起重量吗
        - 电动葫芦没写能吊几吨
        - 限载 标牌
        - 升降机要贴载重标识吗
        - 卷扬机吨位牌磨没了
        - 吊篮上要不要贴警告标识
    en:
      topic: Marking rated load on lifting machines
      summary: Lifting machines (except elevators) must show the rated load, operating speed, warning signs and so on where the operator or workers can easily see them. Lifting attachments show only the rated load.
      questions:
        - must a crane show its rated load
        - hoist doesnt say how many tons
        - SWL plate
        - does the lift need a capacity sticker
        - winch load marking is worn off
        - warning label required on gondola?
  - cite: 제134조제1항
    answer: 과부하방지장치, 권과방지장치(捲過防止裝置), 비상정지장치 및 제동장치
    asked: often
    ko:
      topic: 양중기 방호장치
      summary: 크레인, 이동식 크레인, 리프트, 곤돌라, 승강기는 과부하방지장치, 권과방지장치, 비상정지장치, 제동장치 등이 정상 작동하도록 미리 조정해 두어야 합니다.
      questions:
        - 크레인에 필요한 방호장치는 무엇인가요?
        - 양중기 안전장치 종류
        - 과부하 경보 끄고 들어도 돼?
        - 크레인 리미트 고장인데 작업하래요
        - 권과방지장치 꼭 있어야 하나
        - 곤돌라 비상정지 안 먹어요
        - 기사가 오버로드 센서 풀어놨어요
        - 카고크레인 과권 스위치 떼어냄
        - 타워 안전장치 작동 의무
        - 크레인 브레이크 과부하 방지기 조정
    zh:
      topic: 起重机械的安全装置
      summary: 起重机、移动式起重机、升降机、吊篮、电梯必须事先调整好，使超载限制器、防过卷装置、紧急停止装置、制动装置等正常工作。
      questions:
        - 起重机要有哪些安全装置
        - 关掉超载报警再吊行吗
        - 吊车 限位器
        - 塔吊限位坏了还让干
        - 吊篮急停按了没反应
        - 司机把随车吊的防冲顶开关拆了
        - 限位坏了能吊吗
        - 吊车报警能关吗
        - 限位器能拆吗
        - 吊车刹车坏了
        - 塔吊要啥保护装置
    en:
      topic: Safety devices on lifting machines
      summary: Cranes, mobile cranes, lifts, gondolas and elevators must be adjusted in advance so that the overload protection, over-hoist protection, emergency stop, brakes and so on work properly.
      questions:
        - what safety devices does a crane need
        - can we lift with the overload alarm off
        - crane limit switch
        - limiter is broken but they say keep lifting
        - gondola emergency stop not working
        - driver removed the anti two block on the boom truck
        - crane alarm off ok?
        - crane sensor broken
        - crane brake no work
        - crane safety device what
        - crane stop button broken
  - cite: 제134조제2항
    answer: 그 간격이 0.25미터 이상
    asked: rarely
    ko:
      topic: 권과방지장치 간격
      summary: 크레인·이동식 크레인의 권과방지장치는 훅 등 달기구 윗면과 드럼·상부 도르래 등의 간격이 0.25미터 이상(직동식은 0.05미터 이상) 되게 조정해야 합니다.
      questions:
        - 권과방지장치 간격은 얼마로 맞추나요?
        - 훅 상한 리미트 거리
        - 후크가 붐 끝에 얼마나 남기고 서야 돼
        - 과권방지 세팅값
        - 직동식 권과방지 간격
        - 훅블록 시브 사이 여유
        - 크레인 감아올림 정지 위치
    zh:
      topic: 防过卷装置的间距
      summary: 起重机、移动式起重机的防过卷装置，必须调整到吊钩等吊具的顶面与卷筒、上部滑轮等的间距在0.25米以上（含），直动式为0.05米以上（含）。
      questions:
        - 防过卷装置间距调多少
        - 吊钩 高度限位 距离
        - 钩子离臂头还剩多远必须停
        - 直动式过卷限位留多大间隙
        - 钩头和上面滑轮之间要留多少
    en:
      topic: Over-hoist limit gap
      summary: The over-hoist protection on cranes and mobile cranes must be adjusted so the gap between the top of the hook or other lifting attachment and the drum, upper sheave or the like is 0.25 meters or more (0.05 meters or more for the direct-acting type).
      questions:
        - what gap to set on the over hoist limit
        - anti two block distance
        - how far below the boom tip must the hook stop
        - direct acting upper limit clearance
        - space between hook block and sheave
  - cite: 제135조
    answer: 적재하중을 초과하는 하중을 걸어서 사용하도록 해서는 아니 된다
    asked: often
    ko:
      topic: 양중기 과부하 금지
      summary: 크레인, 리프트, 곤돌라 등 양중기에 적재하중을 넘는 짐을 걸어 쓰면 안 됩니다.
      questions:
        - 크레인 정격하중을 조금 넘겨도 되나요?
        - 2.9톤 타워로 3.2톤 들래요
        - 양중기 과적
        - 호이스트에 자재 무게 초과해서 실어도 돼?
        - 크레인 용량 오버
        - 리프트 적재하중 넘게 싣기
        - 곤돌라에 돌 잔뜩 실어도 됩니까
        - 한 번에 뜨자고 두 다발 걸었는데 중량 초과
        - 크레인 몇 프로까지 더 들 수 있어
        - 인양 하중 제한
    zh:
      topic: 起重机械禁止超载
      summary: 不得在起重机、升降机、吊篮等起重机械上加挂超过其载重量的荷载使用。
      questions:
        - 吊车稍微超一点重行吗
        - 2.9吨的塔吊让吊3.2吨
        - 起重 超载
        - 施工电梯装料超过限重可以吗
        - 吊篮里堆满石材超重了
        - 图省事两捆一起吊超了吨位
        - 超重能吊吗
        - 吊车能超载吗
        - 塔吊超重了
        - 多吊一点行吗
        - 货梯超载行吗
    en:
      topic: No overloading lifting machines
      summary: Cranes, lifts, gondolas and other lifting machines must not be used with a load over their load capacity.
      questions:
        - can we go a little over the crane capacity
        - told to lift 3.2 ton with a 2.9 ton tower
        - crane overload
        - putting more weight in the hoist than its limit
        - gondola piled with stone too heavy ok?
        - two bundles in one pick is over the rating
        - crane too heavy ok?
        - crane over weight
        - crane lift little more ok?
        - hoist too much weight
        - load heavy more than crane limit
  - cite: 제137조
    answer: 그 크레인을 사용하여 짐을 운반하는 경우에는 해지장치를 사용하여야 한다
    asked: often
    ko:
      topic: 훅 해지장치
      summary: 크레인은 와이어로프 등이 훅에서 벗겨지지 않게 하는 해지장치를 갖춘 것을 쓰고, 짐을 나를 때 그 해지장치를 사용해야 합니다.
      questions:
        - 크레인 훅에 해지장치가 꼭 있어야 하나요?
        - 후크 안전고리 빠졌는데 써도 돼?
        - 훅 해지장치
        - 타워 갈고리 혓바닥 스프링 나갔어요
        - 걸기 불편하다고 훅 래치 테이프로 감음
        - 해지장치가 뭐예요
        - 훅에서 슬링 안 빠지게 하는 거
        - 호이스트 고리 걸쇠 없음
        - 후크 이탈방지 핀 의무입니까
        - 훅 입 벌어진 채 안 닫히는데 양중
    zh:
      topic: 吊钩防脱装置
      summary: 必须使用带有防止钢丝绳等从吊钩脱出的防脱装置的起重机，吊运货物时必须使用该防脱装置。
      questions:
        - 吊钩必须有防脱扣吗
        - 钩子保险卡掉了还能用吗
        - 吊钩 防脱装置
        - 塔吊钩的舌头弹簧坏了
        - 嫌挂钩麻烦把保险片用胶带缠上
        - 电动葫芦钩子没有挡片
        - 吊钩没保险
        - 吊钩卡子坏了
        - 吊钩要防脱吗
        - 吊钩合不上
        - 吊钩没扣能吊吗
    en:
      topic: Hook safety latch
      summary: A crane that has a latch to stop wire ropes and the like slipping off the hook must be used, and that latch must be used when carrying loads.
      questions:
        - must a crane hook have a safety latch
        - hook catch is missing can we use it
        - hook latch
        - spring on the tower hook tongue is broken
        - they taped the hook keeper open to rig faster
        - hoist hook has nothing to keep the sling in
        - crane hook no lock
        - crane hook clip broken
        - crane hook open ok?
        - crane hook need lock?
        - crane hook not close
  - cite: 제149조
    answer: 이동식 크레인을 사용하여 하물을 운반하는 경우에는 해지장치를 사용하여야 한다
    asked: sometimes
    ko:
      topic: 이동식 크레인 해지장치
      summary: 이동식 크레인으로 짐을 나를 때는 훅 해지장치를 사용해야 합니다.
      questions:
        - 이동식 크레인도 해지장치를 써야 하나요?
        - 카고크레인 훅 안전핀 없어요
        - 하이드로 후크 래치 고장
        - 카고 갈고리 걸쇠 없이 하차해도 돼?
        - 기중기 보조훅 해지장치
        - 크레인차 훅 덮개 떨어짐
        - 맹꽁이 훅 안전고리
    zh:
      topic: 移动式起重机吊钩防脱
      summary: 用移动式起重机吊运货物时，必须使用吊钩防脱装置。
      questions:
        - 汽车吊也要用防脱扣吗
        - 随车吊钩子没保险能卸货吗
        - 汽车吊 吊钩保险
        - 吊车副钩的防脱卡坏了
        - 移动式起重机钩口挡片掉了
    en:
      topic: Mobile crane hook latch
      summary: The hook safety latch must be used when carrying loads with a mobile crane.
      questions:
        - does a mobile crane need the hook latch too
        - unloading with cargo crane hook that has no catch
        - truck crane latch
        - hydro crane hook keeper is broken
        - safety clip on mobile crane auxiliary hook fell off
  - cite: 제141조
    answer: 크레인의 설치ㆍ조립ㆍ수리ㆍ점검 또는 해체 작업을 하는 경우
    asked: sometimes
    ko:
      topic: 크레인 설치·해체 수칙
      summary: 크레인 설치·조립·수리·점검·해체는 정한 순서대로 하고, 구역 출입을 금지·표시하며, 날씨가 몹시 나쁘면 중지해야 합니다. 충분한 공간, 자재 균형, 침하 없는 기초, 규격 볼트의 대칭 체결도 지켜야 합니다.
      questions:
        - 크레인 설치·해체 때 지킬 사항은 무엇인가요?
        - 타워 해체하는 밑에서 일해도 돼?
        - 타워크레인 조립 안전수칙
        - 타워 마스트 볼트 아무거나 써도 되나
        - 크레인 기초 침하
        - 타워 세우는 날 출입 통제
        - 크레인 분해 순서 지켜야 하나
    zh:
      topic: 起重机安装拆卸守则
      summary: 起重机的安装、组装、修理、检查、拆卸必须按规定顺序进行，禁止进入该区域并加以标示，天气非常恶劣时必须停止。还必须做到留足空间、保持材料平衡、基础不下沉、使用规格螺栓并对称紧固。
      questions:
        - 起重机安拆要遵守什么
        - 正在拆塔吊下面能干活吗
        - 塔吊安装 安全要求
        - 标准节螺栓随便用一种行不行
        - 立塔那天要封场吗
        - 装塔机时基础下沉了
    en:
      topic: Crane erection and dismantling rules
      summary: Installing, assembling, repairing, inspecting or dismantling a crane must follow the set order, entry to the area must be banned and marked, and work must stop in very bad weather. There must also be enough space, balanced materials, a foundation that does not sink, and standard bolts tightened symmetrically.
      questions:
        - what rules apply when erecting or dismantling a crane
        - can I work below while they take the tower crane down
        - crane assembly safety
        - any bolts ok for the tower mast?
        - block off the area on tower erection day?
        - base is sinking while we set up the crane
  - cite: 제142조제1항
    answer: 자립고(自立高) 이상의 높이로 설치하는 경우 건축물 등의 벽체에 지지
    asked: sometimes
    ko:
      topic: 타워크레인 벽체 지지
      summary: 타워크레인을 자립고 이상으로 세우면 건물 벽체에 지지해야 합니다. 지지할 벽체가 없는 등 부득이할 때만 와이어로프로 지지할 수 있습니다.
      questions:
        - 타워크레인은 언제 벽체에 지지해야 하나요?
        - 타워 월브레싱 의무
        - 자립고 넘었는데 그냥 올려도 돼?
        - 타워 월타이 대신 와이어로 잡아도 되나
        - 타워크레인 지지 방식
        - 타워 건물에 고정해야 합니까
        - 프리스탠딩 높이 초과
    zh:
      topic: 塔吊附墙支撑
      summary: 塔式起重机安装到独立高度以上（含）时，必须支撑在建筑物墙体上。只有在没有可支撑的墙体等不得已的情况下，才可以用钢丝绳支撑。
      questions:
        - 塔吊什么时候要附墙
        - 塔吊 附着
        - 超过独立高度不做扶墙接着升行吗
        - 能用缆风绳代替附墙吗
        - 塔机必须固定在楼上吗
    en:
      topic: Tying a tower crane to the wall
      summary: A tower crane erected to its free-standing height or higher must be supported on the building wall. It may be supported by wire ropes only when unavoidable, such as when there is no wall to support it.
      questions:
        - when must a tower crane be tied to the building
        - tower wall bracing
        - past freestanding height can we keep climbing with no ties
        - can guy wires replace the wall tie
        - how should a tall tower crane be supported
  - cite: 제142조제3항제3호
    answer: 수평면에서 60도 이내로 하되, 지지점은 4개소 이상
    asked: rarely
    ko:
      topic: 타워 와이어 지지 각도
      summary: 타워크레인을 와이어로프로 지지할 때는 수평면에서 60도 이내, 지지점 4개소 이상, 같은 각도로 설치해야 합니다.
      questions:
        - 타워크레인 지지 와이어 각도는 얼마인가요?
        - 타워 와이어 가잉 몇 군데
        - 타워 당김줄 세 방향만 해도 돼?
        - 와이어 지지 60도
        - 타워 버팀 와이어 지지점 수
        - 가이로프 설치 기준
        - 타워 고정 와이어 너무 가파른데
    zh:
      topic: 塔吊缆风绳的角度
      summary: 用钢丝绳支撑塔式起重机时，必须与水平面成60度以内，支撑点在4处以上（含），并按相同角度设置。
      questions:
        - 塔吊缆风绳角度是多少
        - 塔机拉线要拉几处
        - 塔吊 缆风绳 点数
        - 塔吊钢丝绳只拉三个方向行吗
        - 固定塔身的钢丝绳太陡了
    en:
      topic: Tower crane guy wire angle
      summary: When a tower crane is supported by wire ropes, they must be set within 60 degrees of horizontal, with 4 or more support points, at equal angles.
      questions:
        - what angle for tower crane guy wires
        - how many anchor points for tower guying
        - tower guy ropes
        - only three stay wires on the tower ok?
        - tower support cables look too steep
  - cite: 제143조
    answer: 순간풍속이 초당 30미터를 초과하는 바람이 불거나 중진(中震) 이상 진도의 지진이 있은 후
    asked: sometimes
    ko:
      topic: 폭풍·지진 후 양중기 점검
      summary: 순간풍속 초당 30미터를 넘는 바람이나 중진 이상 지진 뒤에는 옥외 양중기를 쓰기 전에 각 부위의 이상을 점검해야 합니다.
      questions:
        - 태풍이 지나간 뒤 크레인을 점검해야 하나요?
        - 지진 나고 타워 바로 돌려도 돼?
        - 폭풍 후 양중기 점검 풍속
        - 태풍 다음 날 호이스트 가동
        - 강풍 지나고 재가동 전 확인
        - 밤새 돌풍 불었는데 타워 검사
        - 지진 후 리프트 이상 유무
    zh:
      topic: 暴风地震后检查起重机械
      summary: 刮过瞬时风速超过每秒30米的风，或发生中震及更强的地震后，使用室外起重机械前必须检查各部位有无异常。
      questions:
        - 台风过后塔吊要检查吗
        - 地震完塔机能直接开吗
        - 暴风后 起重机检查
        - 台风第二天施工电梯可以马上用吗
        - 刮过多大的风复工前要查吊车
    en:
      topic: Checking cranes after storm or quake
      summary: After wind with an instantaneous speed of more than 30 meters per second, or an earthquake of moderate strength or more, each part of an outdoor lifting machine must be checked for faults before use.
      questions:
        - must we inspect the crane after a typhoon
        - can the tower run straight after an earthquake
        - post storm crane check
        - using the hoist the day after typhoon
        - big gusts all night inspect before restart?
  - cite: 제140조
    answer: 순간풍속이 초당 30미터를 초과하는 바람이 불어올 우려가 있는 경우
    asked: rarely
    ko:
      topic: 주행 크레인 폭풍 대비
      summary: 순간풍속 초당 30미터를 넘는 바람이 예상되면 옥외 주행 크레인은 이탈방지장치를 작동시키는 등의 조치를 해야 합니다.
      questions:
        - 주행 크레인 이탈방지는 풍속 얼마부터 하나요?
        - 태풍 오는데 갠트리 묶어야 돼?
        - 문형 크레인 레일 클램프 풍속
        - 골리앗 바람에 밀림 방지
        - 옥외 주행크레인 폭풍 조치
        - 겐트리 태풍 대비
        - 레일 크레인 고정 바람 기준
    zh:
      topic: 行走式起重机防暴风
      summary: 预计会有瞬时风速超过每秒30米的风时，必须对室外行走式起重机采取启动防脱轨装置等措施。
      questions:
        - 风多大行走式起重机要锁轨
        - 台风要来龙门吊要固定吗
        - 门吊 夹轨器 风速
        - 怎么防止轨道吊被风吹跑
        - 室外门式起重机暴风前做什么
    en:
      topic: Securing travelling cranes for storms
      summary: When wind with an instantaneous speed of more than 30 meters per second is expected, measures such as engaging the anti-runaway device must be taken for outdoor travelling cranes.
      questions:
        - at what wind must a travelling crane be locked down
        - typhoon coming do we tie down the gantry
        - rail clamp wind
        - stop goliath crane being blown along the track
        - outdoor rail crane storm preparation
  - cite: 제144조제1항
    answer: 그 폭을 0.6미터 이상으로 하여야 한다
    asked: rarely
    ko:
      topic: 크레인 옆 통로 폭
      summary: 주행·선회 크레인과 건물·설비 사이 통로는 폭 0.6미터 이상이어야 합니다. 기둥에 닿는 부분은 0.4미터 이상으로 할 수 있습니다.
      questions:
        - 크레인과 건물 사이 통로 폭은 얼마인가요?
        - 선회 크레인 옆 지나가는 길 너비
        - 주행 크레인 벽 사이 간격
        - 크레인 옆 통로 50센티 괜찮아?
        - 기둥 있는 데 크레인 통로
        - 크레인 설비 사이 끼임 공간
        - 갠트리 옆 보행로 폭
    zh:
      topic: 起重机旁通道的宽度
      summary: 行走式或回转式起重机与建筑物、设备之间的通道，宽度必须在0.6米以上（含）。与柱子相接的部分可以为0.4米以上（含）。
      questions:
        - 起重机和建筑物之间通道要多宽
        - 龙门吊旁 过道宽度
        - 吊车旁边只留50公分走人够吗
        - 有柱子的地方起重机通道可以窄点吗
        - 回转起重机跟设备之间留多宽的路
    en:
      topic: Walkway width beside a crane
      summary: A walkway between a travelling or slewing crane and a building or equipment must be 0.6 meters or more wide. Where it meets a column, it may be 0.4 meters or more.
      questions:
        - how wide must the path between crane and building be
        - gantry walkway width
        - is 50 cm enough to pass beside the crane
        - can the crane passage be narrower at a column
        - room to walk between slewing crane and equipment
  - cite: 제146조제1항제1호
    answer: 바닥에서 끌어당기거나 밀어내는 작업을 하지 아니할 것
    asked: sometimes
    ko:
      topic: 크레인으로 끌기 금지
      summary: 크레인으로 짐을 바닥에서 끌어당기거나 밀어내면 안 됩니다.
      questions:
        - 크레인으로 자재를 끌어도 되나요?
        - 타워로 옆에 있는 거 질질 당기래요
        - 크레인 사선 인양
        - 훅 안 닿는 자재 끌어오기
        - 비스듬히 걸어서 땡겨도 돼?
        - 크레인 횡인장 금지
        - 크레인으로 짐 밀어 넣기
    zh:
      topic: 禁止用起重机拖拉
      summary: 不得用起重机在地面上拖拉或推动货物。
      questions:
        - 能用吊车拖材料吗
        - 让塔吊把旁边的料拽过来
        - 歪拉斜吊
        - 钩子够不着斜着挂上拖过来行不行
        - 用起重机把货顶进去可以吗
    en:
      topic: No dragging loads with a crane
      summary: A crane must not be used to drag or push a load along the ground.
      questions:
        - can we drag material with the crane
        - told to pull the bundle across the floor by tower
        - crane side pull
        - hook doesnt reach can we sling at an angle and tug it over
        - using crane to shove a load into place
  - cite: 제146조제1항제2호
    answer: 보관함(또는 보관고)에 담아 안전하게 매달아 운반할 것
    asked: sometimes
    ko:
      topic: 가스통 크레인 인양
      summary: 유류드럼, 가스통 같은 위험물 용기는 보관함에 담아 안전하게 매달아 크레인으로 날라야 합니다.
      questions:
        - 가스통을 크레인으로 올릴 때 어떻게 하나요?
        - 산소통 슬링바로 묶어 떠도 돼?
        - LPG통 타워 양중
        - 기름 드럼 인양 방법
        - 가스 용기 전용 인양함
        - 알곤통 목에 줄 걸어 올리래요
        - 경유 말통 크레인으로 올리기
    zh:
      topic: 用起重机吊气瓶
      summary: 油桶、气瓶等危险物容器，必须装入存放箱内，安全地吊挂后再用起重机搬运。
      questions:
        - 气瓶用塔吊怎么吊
        - 氧气瓶拿吊带捆着吊行吗
        - 煤气罐 吊笼
        - 让绳子套着氩气瓶脖子往上吊
        - 柴油桶吊上楼要装箱吗
    en:
      topic: Lifting gas cylinders by crane
      summary: Containers of dangerous goods, such as oil drums and gas cylinders, must be put in a holding box and hung securely to be carried by crane.
      questions:
        - how to lift gas cylinders with a crane
        - can I choke an oxygen bottle with a web sling
        - LPG lifting cage
        - told to hoist argon bottle by its neck
        - sending a diesel drum up by tower crane
  - cite: 제146조제1항제3호
    answer: 고정된 물체를 직접 분리ㆍ제거하는 작업을 하지 아니할 것
    asked: sometimes
    ko:
      topic: 크레인으로 뽑기 금지
      summary: 크레인으로 고정된 물체를 직접 떼어내거나 뽑으면 안 됩니다.
      questions:
        - 크레인으로 박힌 것을 뽑아도 되나요?
        - 붙은 폼 타워로 잡아 뜯으래요
        - 땅에 박힌 빔 크레인으로 빼기
        - 얼어붙은 자재 크레인으로 떼도 돼?
        - 고정물 강제 인양
        - 앙카 안 푼 채 크레인으로 당김
        - 크레인으로 나무 뿌리 뽑기
    zh:
      topic: 禁止用起重机硬拔
      summary: 不得用起重机直接拆离或拔出固定着的物体。
      questions:
        - 能用吊车拔埋着的东西吗
        - 模板粘住了让塔吊硬扯下来
        - 吊车 硬拔
        - 材料冻在地上用起重机拽开行吗
        - 地脚螺栓没松就起吊
        - 用吊车拔树根拔钢桩可以不
    en:
      topic: No pulling out fixed objects by crane
      summary: A crane must not be used to directly tear off or pull out a fixed object.
      questions:
        - can a crane pull out something stuck in the ground
        - told to rip the stuck form off with the tower
        - crane yank fixed
        - material frozen to the ground break it free by crane?
        - lifting while anchor bolts are still in
        - pulling tree stump or buried beam with crane
  - cite: 제146조제1항제4호
    answer: 인양 중인 하물이 작업자의 머리 위로 통과하지 않도록 할 것
    asked: often
    ko:
      topic: 인양물 아래 출입 통제
      summary: 크레인 작업 때는 미리 출입을 통제해 인양 중인 짐이 작업자 머리 위로 지나가지 않게 해야 합니다.
      questions:
        - 매달린 짐 아래에서 일해도 되나요?
        - 타워가 머리 위로 철근 넘겨요
        - 인양물 하부 통제
        - 크레인 짐 밑으로 지나가도 돼?
        - 양중 중 아래 작업
        - 자재 떠 있는데 밑에 들어가 받치래요
        - 크레인 작업 반경 출입
        - 안전모 쓰면 인양물 밑에 있어도 됩니까
        - 사람 위로 짐 스윙
        - 양중 경로에 작업자 비켜야 하나
    zh:
      topic: 吊物下方禁止进入
      summary: 起重机作业时，必须事先管制人员出入，不让吊起的货物从作业人员头顶上方经过。
      questions:
        - 吊着的东西下面能干活吗
        - 塔吊吊着钢筋从我们头上过
        - 吊物下 站人
        - 起吊时从底下穿过去行不行
        - 料还悬着就让我钻下面垫木方
        - 戴了安全帽就能待在吊物下吗
        - 吊物下能站吗
        - 吊车下能走吗
        - 吊料从头上过
        - 塔吊下能干活吗
        - 起吊要躲开吗
    en:
      topic: Keeping people from under the load
      summary: During crane work, entry must be controlled in advance so that a lifted load does not pass over workers' heads.
      questions:
        - can I work under a hanging load
        - tower swings rebar right over our heads
        - under suspended load
        - ok to walk below while crane is lifting
        - told to go beneath the load to set blocks
        - with a hard hat can I stay under the lift
        - stand under crane ok?
        - crane load over my head
        - walk under load ok?
        - work under crane load?
        - crane lifting people below
  - cite: 제146조제1항제5호
    answer: 인양할 하물이 보이지 아니하는 경우에는 어떠한 동작도 하지 아니할 것
    asked: sometimes
    ko:
      topic: 짐이 안 보일 때 조작 금지
      summary: 인양할 짐이 보이지 않으면 크레인을 움직이면 안 됩니다. 신호하는 사람에 따라 작업하는 경우는 예외입니다.
      questions:
        - 기사에게 짐이 안 보일 때 인양해도 되나요?
        - 건물 뒤 사각지대 양중
        - 안 보이는데 감으로 감아도 돼?
        - 크레인 블라인드 작업
        - 지하로 내리는데 기사가 못 봐요
        - 무전 신호 받으면 안 보여도 되나
        - 크레인 시야 가림 조작
    zh:
      topic: 看不见吊物时禁止操作
      summary: 看不见要起吊的货物时，不得开动起重机。按照信号人员的指挥作业的情形除外。
      questions:
        - 司机看不见货能起吊吗
        - 塔吊 盲吊
        - 楼后面是死角凭感觉起钩行吗
        - 往地下室放料司机看不到
        - 有对讲机指挥看不见也能吊吗
    en:
      topic: No crane moves when load is unseen
      summary: The crane must not be moved if the load to be lifted cannot be seen. Working under the direction of a signaller is an exception.
      questions:
        - can the operator lift when he cant see the load
        - blind lift
        - load is hidden behind the building hoist by feel?
        - lowering into basement and driver has no view
        - ok if out of sight but guided by radio signals
  - cite: 제146조제2항
    answer: 무선원격제어기 또는 펜던트 스위치를 취급하는 근로자에게는 작동요령 등 안전조작에 관한 사항을 충분히 주지시킬 것
    asked: rarely
    ko:
      topic: 리모컨 크레인
      summary: 조종석 없는 크레인은 고시 기준에 맞는 무선 리모컨이나 펜던트 스위치를 쓰고, 다루는 사람에게 안전한 조작법을 충분히 알려야 합니다.
      questions:
        - 리모컨 크레인을 조작하려면 교육이 필요한가요?
        - 무인타워 리모컨 설명도 없이 주네요
        - 펜던트 스위치 기준
        - 사제 리모콘 크레인에 달아도 돼?
        - 조종석 없는 크레인 조치
        - 소형 타워 무선 조종기
        - 호이스트 버튼 조작법 알려줘야 하나
    zh:
      topic: 遥控起重机
      summary: 没有驾驶室的起重机，必须使用符合告示标准的无线遥控器或悬挂式按钮开关，并向操作的人充分告知安全操作方法。
      questions:
        - 开遥控吊机要先教怎么用吗
        - 无人塔吊遥控器没讲就塞给我
        - 起重机 遥控器 标准
        - 自己配的杂牌遥控能装吊机上吗
        - 电动葫芦手柄按钮有什么要求
    en:
      topic: Remote-controlled cranes
      summary: A crane with no cab must use a wireless remote or pendant switch that meets the officially notified standards, and the person handling it must be fully told how to operate it safely.
      questions:
        - do I need instruction to run a remote control crane
        - handed the cabless tower remote with no explanation
        - pendant switch standard
        - can we fit an aftermarket remote on the crane
        - rules for a crane with no cab
  - cite: 제146조제3항
    answer: 타워크레인마다 근로자와 조종 작업을 하는 사람 간에 신호업무를 담당하는 사람을 각각 두어야 한다
    asked: often
    ko:
      topic: 타워크레인 신호수
      summary: 타워크레인 작업에는 타워크레인마다 신호 담당자를 각각 두어야 합니다.
      questions:
        - 타워크레인에 신호수를 꼭 둬야 하나요?
        - 타워 두 대에 신호수 한 명 돼?
        - 타워 신호수 배치 기준
        - 신호수 없이 타워 양중하래요
        - 타워 한 대당 신호수 몇 명
        - 무인타워도 신호수 필요합니까
        - T/C 무전 잡는 사람 의무
        - 신호수 밥 먹으러 갔는데 타워 돌려도 되나
        - 타워 여러 대 신호 겸임
        - 타워 기사랑 신호할 사람 지정
    zh:
      topic: 塔吊信号工
      summary: 塔式起重机作业时，每台塔式起重机都必须分别配备负责信号的人员。
      questions:
        - 塔吊必须配信号工吗
        - 两台塔吊一个指挥行不行
        - 塔吊 信号工
        - 没人指挥就让塔机吊料
        - 遥控塔吊也要信号员吗
        - 指挥吃饭去了塔吊还能转吗
        - 塔吊要指挥吗
        - 塔吊没信号工
        - 塔吊配几个指挥
        - 塔吊谁指挥
        - 没指挥能开塔吊吗
    en:
      topic: Tower crane signaller
      summary: For tower crane work, each tower crane must have its own person in charge of signals.
      questions:
        - does a tower crane always need a signalman
        - one signaller for two towers ok?
        - tower crane banksman
        - told to lift with the tower and nobody signalling
        - remote tower crane need a signal person too?
        - signal guy went to lunch can T/C keep going
        - tower crane need signal man?
        - tower crane no signal man
        - tower crane how many signal man
        - two tower one signal man
        - who signal tower crane
  - cite: 제147조
    answer: 설계기준(제조자가 제공하는 사용설명서)을 준수하여야 한다
    asked: sometimes
    ko:
      topic: 이동식 크레인 전도 방지
      summary: 이동식 크레인은 넘어지거나 구조 부분이 변형·파손되지 않도록 제조자의 사용설명서(설계기준)를 지켜 써야 합니다.
      questions:
        - 이동식 크레인이 넘어지지 않으려면 무엇을 지켜야 하나요?
        - 카고크레인 아웃트리거 반만 빼도 돼?
        - 하이드로 제원표 무시하고 작업
        - 기중기 전도 예방
        - 크레인 다리 안 펴고 들래요
        - 이동식 크레인 매뉴얼 준수
        - 크레인 양중표 반경 넘어서 인양
    zh:
      topic: 移动式起重机防倾翻
      summary: 移动式起重机必须遵守制造商的使用说明书（设计标准）使用，以免倾翻或结构部分变形、损坏。
      questions:
        - 汽车吊怎么防止翻车
        - 随车吊支腿只伸一半行吗
        - 吊车 倾翻
        - 不打支腿就让吊车起吊
        - 不按性能表超幅度吊可以吗
        - 移动式起重机必须照说明书用吗
    en:
      topic: Keeping a mobile crane from tipping
      summary: A mobile crane must be used according to the manufacturer's manual (design standards) so that it does not tip over and its structural parts are not deformed or damaged.
      questions:
        - what to follow so a mobile crane doesnt tip over
        - cargo crane outriggers only half out ok?
        - crane overturn prevention
        - told to lift without putting the crane legs down
        - hydro crane working past the load chart radius
        - must we follow the mobile crane manual
  - cite: 제150조
    answer: 이동식 크레인 명세서에 적혀 있는 지브의 경사각
    asked: rarely
    ko:
      topic: 이동식 크레인 붐 각도
      summary: 이동식 크레인은 명세서에 적힌 지브 경사각 범위에서 써야 합니다. 인양하중 3톤 미만은 제조자가 지정한 경사각을 따릅니다.
      questions:
        - 이동식 크레인 붐 각도 제한이 있나요?
        - 카고 붐 얼마나 눕혀도 돼?
        - 지브 경사각 범위
        - 안 닿는다고 붐대 더 숙이래요
        - 하이드로 붐 최소 각도
        - 기중기 붐 각 기준
        - 크레인 명세서 각도 벗어남
    zh:
      topic: 移动式起重机吊臂角度
      summary: 移动式起重机必须在规格书所载的吊臂倾角范围内使用。起重量不足3吨的，按照制造商指定的倾角。
      questions:
        - 汽车吊大臂角度有限制吗
        - 随车吊趴杆能趴多低
        - 吊臂 仰角范围
        - 够不着就让再往下趴臂
        - 吊车臂角超出规格书了
    en:
      topic: Mobile crane boom angle
      summary: A mobile crane must be used within the jib angle range written in its specification sheet. One with a lifting capacity of less than 3 tons follows the angle set by the manufacturer.
      questions:
        - is there a boom angle limit on a mobile crane
        - how low can the cargo crane boom go
        - jib angle range
        - cant reach so they say boom down more
        - truck crane boom is outside the spec sheet angle
  - cite: 제41조제1항
    answer: 운전자가 운전위치를 이탈하게 해서는 아니 된다
    asked: sometimes
    ko:
      topic: 크레인 운전 중 자리 비움
      summary: 양중기를 운전하는 중이거나 항타기·항발기 권상장치에 하중을 건 상태에서는 운전자가 운전위치를 떠나면 안 됩니다.
      questions:
        - 짐을 매단 채 크레인 기사가 자리를 비워도 되나요?
        - 자재 달아놓고 기사 밥 먹으러 갔어요
        - 양중기 운전위치 이탈
        - 크레인 기사가 내려와서 줄 걸어도 돼?
        - 해머 든 채 항타기 기사 하차
        - 인양 도중 운전석 비움
        - 크레인 운전하다 화장실
    zh:
      topic: 起重机运行中离开岗位
      summary: 正在操作起重机械时，或打桩机、拔桩机的卷扬装置挂着荷载时，操作员不得离开操作位置。
      questions:
        - 吊着东西司机能离开吗
        - 料挂在半空司机吃饭去了
        - 吊车司机 离岗
        - 吊到一半司机下来自己挂绳行吗
        - 桩锤提着打桩机司机就下车了
    en:
      topic: Leaving the controls of a crane
      summary: The operator must not leave the operating position while running a lifting machine, or while a load is on the hoisting gear of a pile driver or pile extractor.
      questions:
        - can crane operator leave with a load hanging
        - driver went to eat with material still in the air
        - crane controls unattended
        - operator climbs out mid lift to fix the slings
        - pile rig driver got off with the hammer raised
  - cite: "별표 3#4-크레인을-사용하여"
    answer: 권과방지장치ㆍ브레이크ㆍ클러치 및 운전장치의 기능
    asked: sometimes
    ko:
      topic: 크레인 작업 전 점검
      summary: 크레인은 작업 시작 전에 권과방지장치·브레이크·클러치·운전장치 기능, 주행로와 트롤리 레일 상태, 와이어로프가 지나는 곳의 상태를 점검합니다.
      questions:
        - 크레인은 작업 전에 무엇을 점검하나요?
        - 타워 일일점검 항목
        - 타워크레인 아침 체크리스트
        - 호이스트 크레인 시작 전 확인
        - 타워 돌리기 전에 볼 것
        - 크레인 트롤리 레일 점검해야 돼?
        - 천장크레인 사용 전 점검
    zh:
      topic: 起重机作业前检查
      summary: 起重机在开始作业前，要检查防过卷装置、制动器、离合器和操作装置的功能，行走轨道和小车轨道的状态，以及钢丝绳经过部位的状态。
      questions:
        - 起重机开工前检查什么
        - 塔吊 日检项目
        - 塔机早上开之前要看哪些地方
        - 小车轨道每天都要查吗
        - 行车使用前点检内容
    en:
      topic: Crane pre-work check
      summary: Before work starts, a crane is checked for the function of the over-hoist protection, brakes, clutch and controls, the condition of the runway and trolley rails, and the condition of the places the wire rope passes through.
      questions:
        - what to check on a crane before work
        - tower crane daily checklist
        - what to look at before starting the tower in the morning
        - do we inspect trolley rails first
        - overhead crane pre use inspection
  - cite: "별표 3#5-이동식-크레인을"
    answer: 권과방지장치나 그 밖의 경보장치의 기능
    asked: sometimes
    ko:
      topic: 이동식 크레인 작업 전 점검
      summary: 이동식 크레인은 작업 시작 전에 권과방지장치 등 경보장치, 브레이크·클러치·조정장치, 와이어로프가 지나는 곳과 작업장소 지반 상태를 점검합니다.
      questions:
        - 이동식 크레인은 작업 전에 무엇을 점검하나요?
        - 카고크레인 점검 항목
        - 하이드로 들어오면 뭐 확인해
        - 기중기 일일 체크리스트
        - 크레인 앉힐 자리 지반 봐야 돼?
        - 크레인차 시작 전 점검
        - 크롤러 크레인 아침 점검
    zh:
      topic: 移动式起重机作业前检查
      summary: 移动式起重机在开始作业前，要检查防过卷装置等报警装置，制动器、离合器和控制装置，以及钢丝绳经过部位和作业场所地基的状态。
      questions:
        - 汽车吊干活前检查什么
        - 随车吊 点检
        - 吊车进场要确认哪些
        - 支吊车的地面要先看吗
        - 履带吊每天早上的检查项目
    en:
      topic: Mobile crane pre-work check
      summary: Before work starts, a mobile crane is checked for its over-hoist protection and other warning devices, brakes, clutch and controls, and the condition of the places the wire rope passes through and of the ground at the work place.
      questions:
        - what to check on a mobile crane before work
        - truck crane checklist
        - hydro crane just arrived what do we inspect
        - must we look at the ground where the crane sets up
        - crawler crane morning inspection items
  - cite: 제86조제3항
    answer: 탑승조작장치가 설치되어 있지 아니한 리프트의 운반구에 근로자를 탑승시켜서는 아니 된다
    asked: sometimes
    ko:
      topic: 화물용 리프트 탑승
      summary: 안에 비상정지장치·조작스위치 등 탑승조작장치가 없는 리프트에는 사람을 태우면 안 됩니다. 추락 방지 조치를 한 수리·조정·점검 작업만 예외입니다.
      questions:
        - 화물용 리프트에 사람이 타도 되나요?
        - 자재용 호이스트 타고 올라가도 돼?
        - 안에 버튼 없는 리프트 탑승
        - 짐 올리는 리프트에 같이 타래요
        - 리프트 사람 탑승 조건
        - 비상정지 없는 운반구
        - 간이 화물 승강기 타기
    zh:
      topic: 乘坐货用升降机
      summary: 内部没有紧急停止装置、操作开关等乘用操作装置的升降机，不得载人。只有采取了防坠落措施的修理、调整、检查作业除外。
      questions:
        - 货梯能坐人吗
        - 坐物料提升机上楼行不行
        - 井架 载人
        - 里面没按钮的升降机可以上人吗
        - 叫我跟着材料一起坐运料吊笼
    en:
      topic: Riding a goods lift
      summary: People must not ride a lift that has no rider controls inside, such as an emergency stop and operating switches. The only exception is repair, adjustment or inspection work with fall prevention measures in place.
      questions:
        - can people ride a goods lift
        - ok to go up in the material hoist?
        - cargo lift riding
        - lift has no buttons inside can I get on
        - told to ride with the load in a cage with no emergency stop
  - cite: 제86조제10항
    answer: 이삿짐운반용 리프트 운반구에 근로자를 탑승시켜서는 아니 된다
    asked: sometimes
    ko:
      topic: 사다리차 탑승 금지
      summary: 사다리차(이삿짐운반용 리프트) 운반구에 사람을 태우면 안 됩니다. 추락 방지 조치를 한 수리·조정·점검 작업만 예외입니다.
      questions:
        - 사다리차 운반구에 사람이 타도 되나요?
        - 사다리차 타고 올라가래요
        - 이삿짐 리프트 탑승
        - 샷시 잡고 사다리차 같이 타도 돼?
        - 사다리차 짐판 위에서 작업
        - 사다리차로 사람 내리기
        - 자재 사다리차 카에 올라타기
    zh:
      topic: 云梯车禁止载人
      summary: 云梯车（搬家用升降机）的载物台不得载人。只有采取了防坠落措施的修理、调整、检查作业除外。
      questions:
        - 云梯车的斗能坐人吗
        - 让我坐搬家云梯上楼
        - 云梯车 载人
        - 扶着窗框跟云梯车一起上去行吗
        - 站在上料云梯车托板上干活可以不
    en:
      topic: No riding a ladder truck
      summary: People must not ride the carrier of a ladder truck (house-moving lift). The only exception is repair, adjustment or inspection work with fall prevention measures in place.
      questions:
        - can a person ride the ladder truck platform
        - boss says go up on the moving lift
        - ladder truck riding
        - ride up the furniture lift holding the window frame ok?
        - working while standing on ladder truck tray
  - cite: 제86조제5항
    answer: 곤돌라의 운반구에 근로자를 탑승시켜서는 아니 된다
    asked: sometimes
    ko:
      topic: 곤돌라 탑승 조건
      summary: 곤돌라에는 운반구가 뒤집히거나 떨어지지 않게 하고, 안전대나 구명줄과 안전난간(설치 가능한 구조일 때)을 설치한 경우에만 사람을 태울 수 있습니다.
      questions:
        - 곤돌라에 사람이 타려면 무엇이 필요한가요?
        - 곤도라 구명줄 없이 타도 돼?
        - 곤돌라 탑승 기준
        - 외벽 곤돌라 난간 없어요
        - 곤돌라 탈 때 안전벨트
        - 곤도라 타고 작업 합법인가
        - 곤돌라 케이지 뒤집힘 방지
    zh:
      topic: 吊篮载人的条件
      summary: 只有在使吊篮的篮体不会翻转或坠落，并设置了安全带或救生绳以及安全栏杆（结构上可以设置时）的情况下，吊篮才可以载人。
      questions:
        - 吊篮上人要具备什么条件
        - 没有生命绳能上吊篮吗
        - 吊篮 安全带
        - 外墙吊篮没护栏
        - 坐电动吊篮干活合法吗
    en:
      topic: Conditions for riding a gondola
      summary: People may ride a gondola only if its carrier is kept from overturning or falling, and a safety harness or lifeline and guardrails (if the structure allows them) are installed.
      questions:
        - what is needed before people ride a gondola
        - can I get in the cradle with no lifeline
        - gondola harness
        - facade gondola has no guardrail
        - is working from a suspended platform legal
  - cite: 제151조
    answer: 권과방지장치, 과부하방지장치, 비상정지장치 등을 설치
    asked: sometimes
    ko:
      topic: 리프트 안전장치
      summary: 리프트에는 운반구 이탈 등을 막도록 권과방지장치, 과부하방지장치, 비상정지장치 등을 설치해야 합니다.
      questions:
        - 건설용 리프트에 필요한 안전장치는 무엇인가요?
        - 호이스트카 방호장치
        - 리프트 상부 리미트 없어도 돼?
        - 공사용 엘리베이터 비상정지 버튼
        - 리프트 과부하 센서 의무
        - 리프트 카가 레일 넘어갈까 봐
        - 현장 호이스트 안전장치 종류
    zh:
      topic: 升降机的安全装置
      summary: 升降机必须安装防过卷装置、超载限制器、紧急停止装置等，以防止吊笼脱轨等。
      questions:
        - 施工电梯要有哪些安全装置
        - 人货梯没有上限位行吗
        - 施工升降机 急停
        - 外用电梯必须装超载传感器吗
        - 怕吊笼冲出轨道要装什么
    en:
      topic: Safety devices on a lift
      summary: A lift must be fitted with over-hoist protection, overload protection, an emergency stop and so on, to prevent dangers such as the carrier running off.
      questions:
        - what safety devices must a construction lift have
        - hoist car has no top limit switch ok?
        - lift emergency stop
        - overload sensor required on site elevator?
        - what stops the lift cage running off the mast
  - cite: 제152조제1항
    answer: 사람이 탑승하지 아니한 상태로 작동하게 해서는 아니 된다
    asked: rarely
    ko:
      topic: 리프트 무인 작동
      summary: 조작장치가 운반구 안에만 있는 리프트는 사람이 타지 않은 상태로 작동시키면 안 됩니다.
      questions:
        - 리프트를 사람 없이 올려 보내도 되나요?
        - 호이스트 레버 묶어놓고 짐만 보내도 돼?
        - 리프트 무인 운전
        - 빈 카 버튼 눌러놓고 내리기
        - 안에만 스위치 있는 리프트 자재만 올림
        - 호이스트 밖에서 손 넣어 작동
        - 리프트 무인작동 제한
    zh:
      topic: 升降机无人运行
      summary: 操作装置只设在吊笼内部的升降机，不得在无人乘坐的状态下开动。
      questions:
        - 施工电梯能不坐人空着送上去吗
        - 把操作杆绑住只送材料行不行
        - 升降机 无人运行
        - 从笼子外面伸手进去开电梯
        - 开关只在里面的人货梯能光走货吗
    en:
      topic: Running a lift with no one in it
      summary: A lift whose controls are only inside the carrier must not be run with no one on board.
      questions:
        - can we send the lift up with nobody in it
        - tie the hoist lever and send only material?
        - unmanned lift run
        - reaching in from outside to start the hoist car
        - switch is only inside the cage can it travel empty
  - cite: 제152조제2항
    answer: 리프트 조작반(盤)에 잠금장치를 설치
    asked: rarely
    ko:
      topic: 리프트 임의 조작 방지
      summary: 리프트 조작반에 잠금장치를 하는 등 관계 근로자가 아닌 사람이 마음대로 조작하지 못하게 해야 합니다.
      questions:
        - 리프트를 아무나 조작해도 되나요?
        - 호이스트 조작반 잠가야 돼?
        - 리프트 키 관리
        - 운전원 없을 때 내가 호이스트 몰아도 되나
        - 리프트 판넬 시건
        - 외부인이 리프트 만져요
        - 리프트 임의 조작
    zh:
      topic: 防止擅自操作升降机
      summary: 必须采取给升降机操作盘上锁等措施，使相关工人以外的人不能擅自操作。
      questions:
        - 施工电梯谁都能开吗
        - 人货梯操作箱要上锁吗
        - 升降机 钥匙管理
        - 司机不在我自己开外用电梯行不行
        - 外人乱按升降机怎么防
    en:
      topic: Stopping unauthorized lift use
      summary: Steps such as locking the lift's control panel must be taken so that no one but the workers concerned can operate it at will.
      questions:
        - can anyone operate the construction lift
        - must the hoist control panel be locked
        - lift key control
        - operator is away can I drive the hoist car myself
        - outsiders keep touching the lift controls
  - cite: 제153조
    answer: 승강로에 각재 또는 원목 등을 걸칠 것
    asked: rarely
    ko:
      topic: 리프트 피트 청소
      summary: 리프트 피트 바닥을 청소할 때는 승강로에 각재나 원목을 걸쳐 그 위에 운반구를 놓고, 역회전방지 브레이크로 모터나 윈치를 확실히 제동해야 합니다.
      questions:
        - 리프트 밑을 청소할 때 어떻게 하나요?
        - 호이스트 올려놓고 밑에 쓰레기 치우래요
        - 리프트 피트 청소 조치
        - 카 아래 들어갈 때 각재 받쳐야 돼?
        - 리프트 바닥 청소 중 낙하
        - 호이스트 하부 정리
        - 운반구 밑 청소 브레이크
    zh:
      topic: 清扫升降机底坑
      summary: 清扫升降机底坑的地面时，必须在升降通道上横架方木或原木，把吊笼搁在上面，并用防逆转制动器把电机或卷扬机可靠制动。
      questions:
        - 清理施工电梯底下要怎么做
        - 笼子升上去就叫我进下面捡垃圾
        - 升降机 底坑清扫
        - 钻到吊笼下面要垫方木吗
        - 打扫人货梯基坑怎么防笼子掉下来
    en:
      topic: Cleaning a lift pit
      summary: When cleaning the floor of a lift pit, squared timber or logs must be laid across the shaft with the carrier resting on them, and the motor or winch must be firmly held with an anti-reverse brake.
      questions:
        - how to clean under the construction lift
        - they raised the hoist car and told me clear rubbish below
        - lift pit cleaning
        - need timber under the cage before I go beneath?
        - stop the car dropping while sweeping hoist base
  - cite: 제154조제2항
    answer: 순간풍속이 초당 35미터를 초과하는 바람이 불어올 우려가 있는 경우
    asked: rarely
    ko:
      topic: 건설용 리프트 폭풍 대비
      summary: 순간풍속 초당 35미터를 넘는 바람이 예상되면 건설용 리프트(지하 설치 제외)는 받침 수를 늘리는 등 붕괴 방지 조치를 해야 합니다.
      questions:
        - 건설용 리프트는 풍속 얼마부터 보강하나요?
        - 태풍 오는데 호이스트 보강해야 돼?
        - 리프트 붕괴 방지 풍속
        - 호이스트 마스트 월타이 추가
        - 리프트 강풍 대비
        - 초속 35미터 리프트
        - 공사용 승강기 태풍 준비
    zh:
      topic: 施工升降机防暴风
      summary: 预计会有瞬时风速超过每秒35米的风时，必须对施工升降机（设在地下的除外）采取增加支撑数量等防止倒塌的措施。
      questions:
        - 风多大施工电梯要加固
        - 台风要来人货梯要加附墙吗
        - 升降机 防倒塌 风速
        - 外用电梯暴风前要做什么准备
        - 预报35米的风升降机怎么办
    en:
      topic: Construction lift storm preparation
      summary: When wind with an instantaneous speed of more than 35 meters per second is expected, measures against collapse, such as adding more supports, must be taken for construction lifts (except those installed underground).
      questions:
        - at what wind must a construction lift be reinforced
        - typhoon coming do we add ties to the hoist mast
        - lift collapse wind
        - getting the site elevator ready for a storm
        - forecast 35 m/s what about the hoist
  - cite: 제155조
    answer: 리프트 운반구를 주행로 위에 달아 올린 상태로 정지시켜 두어서는 아니 된다
    asked: rarely
    ko:
      topic: 리프트 세워두는 위치
      summary: 리프트 운반구를 주행로 위에 달아 올린 채 세워 두면 안 됩니다.
      questions:
        - 리프트를 공중에 세워둬도 되나요?
        - 퇴근할 때 호이스트 중간층에 놔둬도 돼?
        - 리프트 운반구 정지 위치
        - 점심 때 카 올려놓고 감
        - 호이스트 끝나면 내려놔야 하나
        - 리프트 매달아 둔 채 방치
        - 작업 종료 후 리프트 주차
    zh:
      topic: 升降机的停放位置
      summary: 不得把升降机的吊笼悬停在运行轨道上停放。
      questions:
        - 施工电梯能停在半空吗
        - 下班把笼子留在中间楼层行不行
        - 升降机 停放位置
        - 午休时吊笼挂在上面人走了
        - 人货梯用完要降到底吗
    en:
      topic: Where to park a lift
      summary: A lift carrier must not be left stopped while raised on its travel path.
      questions:
        - can the lift be left up in the air
        - leave hoist car at a middle floor overnight?
        - lift parking position
        - cage left hanging up high during lunch
        - must we bring the hoist down when finished
  - cite: 제156조제1항
    answer: 작업을 지휘하는 사람을 선임하여 그 사람의 지휘하에 작업을 실시할 것
    asked: rarely
    ko:
      topic: 리프트 설치·해체
      summary: 리프트 설치·조립·수리·점검·해체는 지휘자를 선임해 그 지휘로 하고, 구역 출입을 금지·표시하며, 날씨가 몹시 나쁘면 중지해야 합니다.
      questions:
        - 리프트 설치·해체에 지휘자가 필요한가요?
        - 호이스트 해체 안전수칙
        - 비바람에 리프트 마스트 연장해도 돼?
        - 리프트 수리할 때 밑에 통제
        - 건설용 리프트 조립 조치
        - 호이스트 인상 작업 책임자
        - 리프트 뜯는 날 지킬 것
    zh:
      topic: 升降机的安装拆卸
      summary: 升降机的安装、组装、修理、检查、拆卸，必须选任指挥人员并在其指挥下进行，禁止进入该区域并加以标示，天气非常恶劣时必须停止。
      questions:
        - 施工电梯安拆要有指挥吗
        - 拆人货梯 安全要求
        - 刮风下雨能给升降机加节吗
        - 修外用电梯时下面要封起来吗
        - 装物料提升机要指定负责人不
    en:
      topic: Installing or dismantling a lift
      summary: For installing, assembling, repairing, inspecting or dismantling a lift, a work leader must be appointed and direct the work, entry to the area must be banned and marked, and work must stop in very bad weather.
      questions:
        - need a work leader to erect a construction lift?
        - hoist dismantling rules
        - extend the lift mast in wind and rain ok?
        - block off below while hoist car is repaired?
        - who is in charge when we jump the hoist
  - cite: 제158조
    answer: 아웃트리거가 정해진 작동위치 또는 최대전개위치에 있지 않는 경우
    asked: sometimes
    ko:
      topic: 사다리차 전도 방지
      summary: 사다리차는 아웃트리거가 정해진 위치나 최대로 펴지지 않았거나 발이 닿지 않으면 붐을 펴고 짐을 나르면 안 됩니다. 붐을 편 채 이동해서도 안 되고 지반 침하도 막아야 합니다.
      questions:
        - 사다리차 아웃트리거를 다 펴야 하나요?
        - 골목 좁아서 사다리차 다리 덜 폈어요
        - 사다리 편 채로 차 옮겨도 돼?
        - 이삿짐 리프트 넘어짐 방지
        - 사다리차 발 하나 떠 있음
        - 자재 사다리차 설치 기준
        - 사다리차 무른 땅 받침
    zh:
      topic: 云梯车防倾翻
      summary: 云梯车的支腿未伸到规定位置或最大位置，或支脚未着地时，不得伸出梯臂搬运货物。也不得在梯臂伸出的状态下移动，并且必须防止地基下沉。
      questions:
        - 云梯车支腿必须全伸开吗
        - 胡同太窄云梯车腿没打满
        - 梯子不收就挪车行不行
        - 云梯车 防翻
        - 搬家升降车有一只脚悬空
        - 软地上支云梯车要垫吗
    en:
      topic: Keeping a ladder truck from tipping
      summary: A ladder truck must not extend its boom and carry loads if the outriggers are not out to the set position or fully out, or if their feet do not touch the ground. It must not move with the boom extended, and the ground must be kept from sinking.
      questions:
        - must ladder truck outriggers be fully out
        - narrow alley so the ladder truck legs are only part way
        - can we move the truck with ladder still up
        - ladder truck tipping
        - one foot of the moving lift is off the ground
        - setting furniture lift truck on soft soil
  - cite: 제160조
    answer: 곤돌라의 운전방법 또는 고장이 났을 때의 처치방법
    asked: rarely
    ko:
      topic: 곤돌라 조작법 알리기
      summary: 곤돌라를 쓰는 근로자에게 운전방법이나 고장 났을 때 처치방법을 알려줘야 합니다.
      questions:
        - 곤돌라 사용 전에 조작법을 알려줘야 하나요?
        - 곤도라 처음인데 설명 없이 타래요
        - 곤돌라 운전 교육
        - 곤돌라 멈추면 어떻게 하는지 안 가르쳐줌
        - 곤도라 고장 대처 교육 의무
        - 곤돌라 사용법 주지
        - 곤돌라 초보 바로 태워도 돼?
    zh:
      topic: 告知吊篮操作方法
      summary: 必须向使用吊篮的工人告知操作方法或发生故障时的处置方法。
      questions:
        - 用吊篮前要教怎么操作吗
        - 头一回上吊篮没人给讲
        - 吊篮 操作培训
        - 吊篮半路卡住怎么办没人教过
        - 新手不教就能开吊篮吗
    en:
      topic: Teaching gondola operation
      summary: Workers who use a gondola must be told how to operate it or what to do when it breaks down.
      questions:
        - must they show me how to run the gondola first
        - first time in the cradle and no one explained
        - gondola training
        - nobody taught us what to do if gondola gets stuck
        - can a beginner use the suspended platform with no instruction
  - cite: 제162조제1항
    answer: 작업을 지휘하는 사람을 선임하여 그 사람의 지휘하에 작업을 실시할 것
    asked: rarely
    ko:
      topic: 승강기 설치·해체
      summary: 승강기 설치·조립·수리·점검·해체는 지휘자를 선임해 그 지휘로 하고, 구역 출입을 금지·표시하며, 날씨가 몹시 나쁘면 중지해야 합니다.
      questions:
        - 엘리베이터 설치 작업에 지휘자가 필요한가요?
        - 승강기 설치 안전수칙
        - 엘베 교체 공사 출입 통제
        - 승강기 수리 작업지휘자
        - 엘리베이터 조립 책임자 없이 해도 돼?
        - 승강기 해체 조치
        - EV 설치 구역 표지
    zh:
      topic: 电梯的安装拆卸
      summary: 电梯的安装、组装、修理、检查、拆卸，必须选任指挥人员并在其指挥下进行，禁止进入该区域并加以标示，天气非常恶劣时必须停止。
      questions:
        - 装楼里的电梯要有作业指挥吗
        - 电梯安装 安全要求
        - 换客梯施工要禁止别人进吗
        - 没有负责人能修直梯吗
        - 拆旧电梯的区域要挂牌吗
    en:
      topic: Installing or dismantling an elevator
      summary: For installing, assembling, repairing, inspecting or dismantling an elevator, a work leader must be appointed and direct the work, entry to the area must be banned and marked, and work must stop in very bad weather.
      questions:
        - does elevator installation need a work leader
        - elevator install safety
        - keep people out during passenger elevator replacement?
        - can we repair the elevator with nobody in charge
        - signs around the area when removing an old elevator
  - cite: "별표 3#6-리프트-자동차정비용"
    answer: 방호장치ㆍ브레이크 및 클러치의 기능
    asked: rarely
    ko:
      topic: 리프트 작업 전 점검
      summary: 리프트는 작업 시작 전에 방호장치·브레이크·클러치의 기능과 와이어로프가 지나는 곳의 상태를 점검합니다.
      questions:
        - 리프트는 작업 전에 무엇을 점검하나요?
        - 호이스트카 일일점검
        - 건설용 리프트 체크리스트
        - 리프트 첫 운행 전 확인
        - 현장 호이스트 아침에 볼 것
        - 리프트 브레이크 매일 봐야 돼?
        - 리프트 시작 전 점검 항목
    zh:
      topic: 升降机作业前检查
      summary: 升降机在开始作业前，要检查防护装置、制动器、离合器的功能，以及钢丝绳经过部位的状态。
      questions:
        - 施工电梯开工前检查什么
        - 人货梯 日检
        - 升降机第一趟之前要看哪里
        - 外用电梯刹车每天要试吗
        - 物料提升机班前点检项目
    en:
      topic: Lift pre-work check
      summary: Before work starts, a lift is checked for the function of its safety devices, brakes and clutch, and the condition of the places the wire rope passes through.
      questions:
        - what to check on a construction lift before work
        - hoist car checklist
        - what to look at before the lift's first run
        - test the lift brakes every morning?
        - site hoist daily inspection items
  - cite: "별표 3#7-곤돌라를-사용하여"
    answer: 방호장치ㆍ브레이크의 기능
    asked: rarely
    ko:
      topic: 곤돌라 작업 전 점검
      summary: 곤돌라는 작업 시작 전에 방호장치·브레이크의 기능과 와이어로프·슬링와이어 등의 상태를 점검합니다.
      questions:
        - 곤돌라는 작업 전에 무엇을 점검하나요?
        - 곤도라 일일점검
        - 곤돌라 타기 전 체크
        - 곤돌라 와이어 매일 봐야 돼?
        - 외벽 곤돌라 점검표 항목
        - 곤도라 브레이크 확인
        - 곤돌라 사용 전 검사
    zh:
      topic: 吊篮作业前检查
      summary: 吊篮在开始作业前，要检查防护装置、制动器的功能，以及钢丝绳、吊索钢丝绳等的状态。
      questions:
        - 上吊篮之前检查什么
        - 吊篮 日检
        - 吊篮钢丝绳每天都要看吗
        - 外墙吊篮点检表有哪些项
        - 电动吊篮用前要试刹车吗
    en:
      topic: Gondola pre-work check
      summary: Before work starts, a gondola is checked for the function of its safety devices and brakes, and the condition of the wire ropes, sling wires and so on.
      questions:
        - what to check on a gondola before work
        - gondola daily checklist
        - look at the cradle wires every day?
        - test brakes before getting on the suspended platform?
        - facade gondola pre use inspection items
