law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제31조제1항
    answer: 보호구를 사용하지 아니하더라도 근로자가 유해ㆍ위험작업으로부터 보호를 받을 수 있도록 설비개선 등 필요한 조치를 하여야 한다
    asked: rarely
    ko:
      topic: 보호구보다 설비개선 먼저
      summary: 사업주는 보호구 없이도 근로자가 보호받을 수 있도록 설비개선 등 필요한 조치를 해야 합니다.
      questions:
        - 보호구만 주면 회사 책임은 끝인가요?
        - 설비개선 보호구 우선순위
        - 시설은 안 고치고 보호구만 잘 쓰래
        - 안전시설 대신 보호구로 때워도 돼?
        - 보호구는 최후 수단이라는 게 맞나요
        - 개인보호구 지급 전에 먼저 해야 할 조치
        - 장비만 채워 주고 위험은 그대로 둬도 됩니까
    zh:
      topic: 先改善设备再靠防护用品
      summary: 雇主必须采取改善设备等必要措施，使工人即使不用防护用品也能得到保护。
      questions:
        - 公司发了防护用品就没责任了吗
        - 改善设备 劳保 优先
        - 设施不修只叫我们戴好劳保
        - 能用护具代替安全设施吗
        - 个人防护用品是最后手段吗
    en:
      topic: Fix the equipment before PPE
      summary: The employer must take the necessary measures, such as improving equipment, so that workers are protected even without protective gear.
      questions:
        - is giving PPE all the company has to do
        - PPE last resort
        - they do not fix anything, just say wear your gear
        - can protective gear replace safety installations
        - what must be done first before relying on PPE
  - cite: 제32조제1항
    answer: 그 작업조건에 맞는 보호구를 작업하는 근로자 수 이상으로 지급하고 착용하도록 하여야 한다
    asked: often
    ko:
      topic: 보호구 지급 의무
      summary: 사업주는 안전모, 안전대, 안전화, 보안경 등 작업조건에 맞는 보호구를 작업하는 근로자 수 이상으로 지급하고 착용하게 해야 합니다.
      questions:
        - 보호구는 회사에서 줘야 하나요?
        - 개인보호구 지급 의무
        - 안전장비를 내 돈으로 사오래
        - 안전화나 안전모를 자비로 사야 하나요
        - 일용직도 보호구 받을 수 있어요?
        - 안전모가 사람 수보다 모자랍니다
        - 안전용품은 누가 사야 돼
        - 인력사무소 통해 왔는데 안전장구 각자 챙기라네요
        - 작업별로 지급해야 하는 보호구 종류
        - 하루 일하는 사람한테도 안전보호구 줘야 하나
        - 사장이 보호장비를 안 줘요
    zh:
      topic: 发放防护用品的义务
      summary: 雇主必须按不少于作业工人人数的数量，发放安全帽、安全带、安全鞋、护目镜等适合作业条件的防护用品，并让工人佩戴。
      questions:
        - 防护用品该公司发吗
        - 劳保用品 发放
        - 叫我自己花钱买安全装备
        - 日工也能领劳保吗
        - 安全帽比人数少不够分
        - 通过劳务所来的说护具自己带
        - 劳保谁买
        - 老板不发劳保
        - 劳保要自己买吗
        - 公司发啥劳保
        - 护具要钱吗
    en:
      topic: Duty to provide protective gear
      summary: The employer must provide protective gear suited to the work conditions, such as hard hats, safety harnesses, safety shoes and safety glasses, in at least the number of workers doing the work, and make them wear it.
      questions:
        - must the company give me protective gear
        - who provides PPE
        - boss says buy safety equipment with my own money
        - do day laborers get PPE too
        - fewer hard hats than workers
        - came through a labor agency and they say bring your own gear
        - who buy safety gear
        - boss no give PPE
        - safety things I pay?
        - safety gear free?
        - company give what gear
  - cite: 제32조제1항제1호
    answer: '물체가 떨어지거나 날아올 위험 또는 근로자가 추락할 위험이 있는 작업: 안전모'
    asked: often
    ko:
      topic: 안전모가 필요한 작업
      summary: 물체가 떨어지거나 날아올 위험, 또는 추락 위험이 있는 작업에서는 사업주가 안전모를 지급하고 착용하게 해야 합니다.
      questions:
        - 안전모는 언제 써야 하나요?
        - 안전모 착용 대상 작업
        - 실내 인테리어 공사도 하이바 써야 돼?
        - 회사에서 안전모를 안 줘요
        - 헬멧 꼭 써야 하는 일이 뭐야
        - 화이바 지급 기준
        - 위에서 떨어질 게 있는 곳에서 모자만 쓰고 일해도 됩니까
        - 안전모도 사업주가 사줘야 하나요
        - 머리 보호구는 어떤 경우에 의무예요
        - 작은 현장이라 안전모 없이 일시키는데 괜찮나
        - 안전모 언제 써요
        - 안전모 착용 기준
    zh:
      topic: 需要安全帽的作业
      summary: 在有物体掉落或飞来的危险，或有坠落危险的作业中，雇主必须发放安全帽并让工人佩戴。
      questions:
        - 什么时候必须戴安全帽
        - 安全帽 规定
        - 室内装修也要戴安全帽吗
        - 公司不给发头盔
        - 上面会掉东西只戴布帽子行吗
        - 安全帽是老板买吗
        - 要戴安全帽吗
        - 没有安全帽
        - 安全帽谁发
        - 屋里要戴头盔吗
        - 安全帽啥时戴
    en:
      topic: Work that needs a hard hat
      summary: In work with a risk of falling or flying objects, or a risk of falling, the employer must provide hard hats and make workers wear them.
      questions:
        - when do I have to wear a hard hat
        - hard hat rule
        - need a helmet for indoor fit-out too?
        - company does not give me a helmet
        - things can drop from above, is a cap enough
        - must the boss buy the safety helmet
        - need helmet?
        - no helmet ok?
        - helmet when wear
        - who give helmet
        - inside building need helmet?
  - cite: 제32조제1항제2호
    answer: '높이 또는 깊이 2미터 이상의 추락할 위험이 있는 장소에서 하는 작업: 안전대'
    asked: often
    ko:
      topic: 안전대가 필요한 높이
      summary: 높이 또는 깊이 2미터 이상의 추락 위험이 있는 곳에서 일할 때는 사업주가 안전대를 지급하고 착용하게 해야 합니다.
      questions:
        - 안전대는 몇 미터부터 착용해야 하나요?
        - 안전벨트 착용 높이 기준
        - 3미터에서 일하는데 벨트를 안 줘
        - 고소작업 하네스 의무 높이
        - 1.5미터 높이에서도 안전대 매야 돼?
        - 그네식 벨트는 회사가 지급하나요
        - 깊은 구덩이 옆에서 일할 때도 안전대 필요합니까
        - 높은 데서 일할 때 안전띠 언제 차요
        - 고소작업은 몇 m부터 벨트 해야 해
        - 2층 높이인데 안전대 없이 일해도 되나
        - 안전대 언제 매요
        - 안전대 착용 기준
        - 안전벨트 언제 해야 돼
    zh:
      topic: 需要安全带的高度
      summary: 在高度或深度2米以上有坠落危险的地方作业时，雇主必须发放安全带并让工人佩戴。
      questions:
        - 几米以上要系安全带
        - 安全带 高度
        - 在3米高干活不给保险带
        - 1.5米高也要系安全带吗
        - 五点式安全带是公司发吗
        - 深坑边上干活也要安全带吗
        - 多高系安全带
        - 要系安全带吗
        - 不给安全带
        - 两米要安全带吗
        - 安全带啥时系
    en:
      topic: Height that needs a harness
      summary: For work in a place with a risk of falling from a height or depth of 2 meters or more, the employer must provide safety harnesses and make workers wear them.
      questions:
        - from what height must I wear a harness
        - safety belt height
        - working at 3 m and they give no harness
        - do I need a harness at 1.5 m
        - does the company supply the full body harness
        - need a safety belt next to a deep pit?
        - harness how many meter
        - need safety belt?
        - boss no give harness
        - 2 meter need belt?
        - harness when wear
  - cite: 제32조제1항제3호
    answer: '물체의 낙하ㆍ충격, 물체에의 끼임, 감전 또는 정전기의 대전(帶電)에 의한 위험이 있는 작업: 안전화'
    asked: often
    ko:
      topic: 안전화 지급
      summary: 물체의 낙하·충격, 끼임, 감전, 정전기 위험이 있는 작업에서는 사업주가 안전화를 지급하고 착용하게 해야 합니다.
      questions:
        - 안전화는 회사에서 지급해야 하나요?
        - 안전화 착용 대상 작업
        - 안전화 내가 사 신으라는데 맞아?
        - 운동화 신고 자재 날라도 돼요?
        - 일당직인데 안전화 안 줍니다
        - 작업화 꼭 신어야 하는 경우
        - 며칠 일해야 안전화 준다는데 그래도 되나
        - 발등에 뭐 떨어질 수 있는 일은 무슨 신발 신어야 해
        - 슬리퍼나 크록스 신고 현장 일 해도 됩니까
        - 안전화 지급 기준 알려주세요
    zh:
      topic: 发放安全鞋
      summary: 在有物体掉落或撞击、夹伤、触电、静电危险的作业中，雇主必须发放安全鞋并让工人穿着。
      questions:
        - 安全鞋该公司发吗
        - 劳保鞋 发放
        - 叫我自己买安全鞋对吗
        - 穿运动鞋搬材料行吗
        - 做日工不给劳保鞋
        - 说干满几天才发防砸鞋可以吗
        - 安全鞋谁买
        - 不发劳保鞋
        - 要穿安全鞋吗
        - 穿拖鞋行吗
        - 能穿运动鞋吗
    en:
      topic: Providing safety shoes
      summary: In work with a risk of falling objects or impact, getting caught, electric shock or static electricity, the employer must provide safety shoes and make workers wear them.
      questions:
        - must the company give safety shoes
        - safety boots required
        - they say buy my own steel toe boots
        - can I carry material in sneakers
        - I am a day worker and get no safety shoes
        - they only give work boots after a few days is that ok
        - who buy safety shoes
        - need safety shoes?
        - boss no give shoes
        - normal shoes ok?
        - slipper at work ok?
  - cite: 제32조제1항제4호
    answer: '물체가 흩날릴 위험이 있는 작업: 보안경'
    asked: sometimes
    ko:
      topic: 보안경 지급
      summary: 물체가 흩날릴 위험이 있는 작업에서는 사업주가 보안경을 지급하고 착용하게 해야 합니다.
      questions:
        - 보안경은 어떤 작업에서 써야 하나요?
        - 눈 보호구 고글 지급
        - 하스리 하는데 파편이 눈에 튀어
        - 그라인더 작업할 때 보호안경 써야 돼?
        - 뿌레카 칠 때 고글 회사가 주나요
        - 천장 드릴질하면 가루가 눈에 들어갑니다
        - 절단 작업에 보안경 의무인가
        - 보안경 언제
        - 보안경 착용 기준
    zh:
      topic: 发放护目镜
      summary: 在有物体飞散危险的作业中，雇主必须发放护目镜并让工人佩戴。
      questions:
        - 哪些活要戴护目镜
        - 护目镜 发放
        - 剔凿时碎渣崩到眼睛
        - 用角磨机要戴防护眼镜吗
        - 打电镐的风镜公司给不给
        - 往天花板钻孔灰掉进眼里
    en:
      topic: Providing safety glasses
      summary: In work with a risk of flying bits, the employer must provide safety glasses and make workers wear them.
      questions:
        - which jobs need safety glasses
        - eye protection goggles
        - chips hit my eyes when breaking concrete
        - must I wear goggles with a grinder
        - does the company give goggles for jackhammer work
        - dust gets in my eyes drilling the ceiling
  - cite: 제32조제1항제5호
    answer: '용접 시 불꽃이나 물체가 흩날릴 위험이 있는 작업: 보안면'
    asked: sometimes
    ko:
      topic: 용접 보안면
      summary: 용접할 때 불꽃이나 물체가 흩날릴 위험이 있으면 사업주가 보안면을 지급하고 착용하게 해야 합니다.
      questions:
        - 용접할 때 보안면을 꼭 써야 하나요?
        - 용접면 지급 의무
        - 가접만 할 건데 면 안 쓰고 해도 돼?
        - 용접 바가지 회사에서 줘야 하나
        - 용접 불똥이 얼굴에 튀는데 보호구가 없어요
        - 용접공 얼굴 보호구 뭐 써야 합니까
        - 선글라스만 끼고 용접해도 되나요
    zh:
      topic: 焊接面罩
      summary: 焊接时有火花或物体飞散危险的，雇主必须发放防护面罩并让工人佩戴。
      questions:
        - 电焊一定要戴面罩吗
        - 焊帽 发放
        - 就点焊几下不戴面罩行吗
        - 电焊面罩该公司给吗
        - 焊渣溅到脸上没有护具
        - 只戴墨镜烧焊可以吗
    en:
      topic: Welding face shield
      summary: If there is a risk of flying sparks or bits during welding, the employer must provide face shields and make workers wear them.
      questions:
        - must I wear a face shield when welding
        - welding mask required
        - only tack welding can I skip the hood
        - should the company give the welding helmet
        - sparks hit my face and I have no protection
        - can I weld with just sunglasses
  - cite: 제32조제1항제6호
    answer: '감전의 위험이 있는 작업: 절연용 보호구'
    asked: sometimes
    ko:
      topic: 감전 위험 작업 보호구
      summary: 감전 위험이 있는 작업에서는 사업주가 절연용 보호구를 지급하고 착용하게 해야 합니다.
      questions:
        - 감전 위험이 있는 작업에는 어떤 보호구를 줘야 하나요?
        - 절연장갑 지급
        - 전기 만지는데 목장갑만 줘
        - 절연 보호구 내 돈으로 사야 돼?
        - 전기 오를 수 있는 일에 코팅장갑 껴도 되나요
        - 전공한테 절연장구 지급 의무입니까
        - 감전 방지 개인보호구 뭐 받아야 해
    zh:
      topic: 触电危险作业的防护用品
      summary: 在有触电危险的作业中，雇主必须发放绝缘防护用品并让工人佩戴。
      questions:
        - 有触电危险的活要发什么护具
        - 绝缘手套 发放
        - 碰电的活只给线手套
        - 绝缘用品要自己掏钱买吗
        - 可能被电到的活戴挂胶手套行吗
    en:
      topic: Gear for work with shock risk
      summary: In work with a risk of electric shock, the employer must provide insulating protective gear and make workers wear it.
      questions:
        - what gear must they give for work with a shock risk
        - insulated gloves provided
        - I handle electrics and only get cotton gloves
        - do I pay for insulating gear myself
        - are coated gloves ok where I could get zapped
  - cite: 제32조제1항제7호
    answer: '고열에 의한 화상 등의 위험이 있는 작업: 방열복'
    asked: rarely
    ko:
      topic: 화상 위험 작업 방열복
      summary: 고열로 화상을 입을 위험이 있는 작업에서는 사업주가 방열복을 지급하고 착용하게 해야 합니다.
      questions:
        - 방열복은 언제 지급해야 하나요?
        - 고열 화상 보호복
        - 뜨거운 설비 옆에서 데일 것 같은데 작업복만 입고 해
        - 화상 위험 있는 일에 무슨 옷 입어야 돼요
        - 방열복 회사가 사주는 거야?
        - 열에 델 수 있는 작업 보호구
        - 내열복 없이 고열물 다뤄도 됩니까
    zh:
      topic: 烫伤危险作业的隔热服
      summary: 在有因高温而烧烫伤危险的作业中，雇主必须发放隔热服并让工人穿着。
      questions:
        - 什么时候要发隔热服
        - 高温 防烫服
        - 在很烫的设备旁只穿工作服干
        - 会被烫伤的活要穿什么衣服
        - 耐高温服是公司买吗
    en:
      topic: Heat suit for work with burn risk
      summary: In work with a risk of burns from high heat, the employer must provide heat-protective clothing and make workers wear it.
      questions:
        - when must they give a heat protective suit
        - heat resistant clothing
        - next to very hot equipment in normal work clothes
        - what do I wear where high heat could burn me
        - does the company buy the heatproof suit
  - cite: 제32조제2항
    answer: 보호구를 받거나 착용지시를 받은 근로자는 그 보호구를 착용하여야 한다
    asked: often
    ko:
      topic: 근로자의 보호구 착용 의무
      summary: 사업주에게서 보호구를 받거나 착용 지시를 받은 근로자는 그 보호구를 착용해야 합니다.
      questions:
        - 근로자도 보호구를 착용할 의무가 있나요?
        - 보호구 미착용 근로자 책임
        - 더워서 안전모 벗고 일하면 안 돼?
        - 받은 안전벨트가 불편한데 안 차도 되나요
        - 인부가 하이바를 줘도 안 써요
        - 안전장비 쓰라는 지시 거부해도 됩니까
        - 내가 괜찮다는데 보호구 꼭 해야 해?
        - 지급받은 안전화 안 신으면 내가 위반인가
        - 경력 많은 기공은 보호구 안 해도 되나
        - 작업자 본인의 보호구 착용 의무 조항
    zh:
      topic: 工人佩戴防护用品的义务
      summary: 从雇主处领到防护用品或接到佩戴指示的工人，必须佩戴该防护用品。
      questions:
        - 工人也有义务戴防护用品吗
        - 不戴劳保 工人 责任
        - 太热了摘掉安全帽干活不行吗
        - 发的安全带不舒服能不系吗
        - 给了头盔工人就是不戴
        - 叫我戴护具我能拒绝吗
        - 不戴劳保行吗
        - 安全帽能摘吗
        - 不想系安全带
        - 发了必须戴吗
        - 工友不戴劳保
    en:
      topic: Worker's duty to wear protective gear
      summary: A worker who is given protective gear by the employer, or told to wear it, must wear that gear.
      questions:
        - do workers have a duty to wear PPE
        - refusing PPE
        - it is hot can I take my hard hat off
        - harness they gave me is uncomfortable can I skip it
        - my laborer got a helmet but will not wear it
        - am I breaking the rule if I do not wear the issued boots
        - I no want wear helmet
        - must I wear gear?
        - take off helmet ok?
        - worker not wear PPE
        - boss say wear, must wear?
  - cite: 제33조제1항
    answer: 상시 점검하여 이상이 있는 것은 수리하거나 다른 것으로 교환해 주는 등 늘 사용할 수 있도록 관리하여야 하며
    asked: often
    ko:
      topic: 망가진 보호구 교환
      summary: 사업주는 지급한 보호구를 상시 점검해 이상이 있으면 수리하거나 교환해 주고 깨끗하게 관리해야 합니다. 근로자가 청결을 유지하는 안전화, 안전모, 보안경에는 예외가 있습니다.
      questions:
        - 보호구가 망가지면 회사가 바꿔 줘야 하나요?
        - 보호구 점검 교체 의무
        - 안전벨트가 다 해졌는데 계속 쓰래
        - 고장 난 보호구 새 걸로 달라고 해도 돼?
        - 안전대 고리가 안 잠기는데 교환해 주나요
        - 보호장비 관리는 누가 합니까
        - 낡은 안전장구 언제 갈아줘야 해
        - 지급받은 보호구가 불량이에요
        - 찢어진 보호구 수리는 회사 몫인가
        - 보호구가 너무 더러운데 세척은 누가 해요
    zh:
      topic: 更换损坏的防护用品
      summary: 雇主必须经常检查所发的防护用品，有异常时修理或更换，并保持清洁。由工人保持清洁的安全鞋、安全帽、护目镜有例外。
      questions:
        - 防护用品坏了公司要给换吗
        - 劳保 损坏 更换
        - 安全带都磨烂了还叫我接着用
        - 安全带钩子锁不上能换吗
        - 护具由谁检查保养
        - 发的劳保是次品能要新的吗
        - 安全帽坏了
        - 安全带破了
        - 劳保坏了谁换
        - 安全鞋烂了给换吗
        - 护具能换新吗
    en:
      topic: Replacing damaged protective gear
      summary: The employer must constantly check the protective gear provided, repair or replace it if anything is wrong, and keep it clean. There is an exception for safety shoes, hard hats and safety glasses that the worker keeps clean.
      questions:
        - must the company replace broken PPE
        - damaged PPE replacement
        - my harness is worn out and they say keep using it
        - harness hook does not lock can I get a new one
        - who checks and maintains protective gear
        - the safety gear I was given is faulty
        - helmet broken
        - harness broken change?
        - safety shoes broken new one?
        - old gear who change
        - safety gear broken who pay
  - cite: 제33조제2항
    answer: 방진마스크의 필터 등을 언제나 교환할 수 있도록 충분한 양을 갖추어 두어야 한다
    asked: sometimes
    ko:
      topic: 방진마스크 필터 비치
      summary: 사업주는 방진마스크 필터 등을 언제든 교환할 수 있게 충분히 갖춰 두어야 합니다.
      questions:
        - 방진마스크 필터는 회사가 준비해야 하나요?
        - 마스크 필터 여분 비치
        - 필터가 새까만데 갈아 낄 게 없대
        - 필터 하나로 한 달 버티라는데 맞아요?
        - 방진 필터 내 돈으로 사야 돼?
        - 마스크 필터 교환 요구할 수 있습니까
        - 숨이 안 쉬어질 만큼 막힌 필터 안 바꿔줘요
    zh:
      topic: 备足防尘口罩滤芯
      summary: 雇主必须备足防尘口罩的滤芯等，以便随时更换。
      questions:
        - 防尘口罩的滤芯该公司准备吗
        - 滤棉 备用
        - 滤芯都黑了说没得换
        - 一片滤棉叫我用一个月对吗
        - 口罩滤盒要自己买吗
    en:
      topic: Stocking dust mask filters
      summary: The employer must keep enough dust mask filters and the like so they can be changed at any time.
      questions:
        - must the company stock dust mask filters
        - spare mask filters
        - my filter is black and there is no new one
        - they say make one filter last a month
        - do I buy respirator cartridges myself
  - cite: 제34조
    answer: 질병이 감염될 우려가 있는 경우 개인 전용 보호구를 지급
    asked: rarely
    ko:
      topic: 보호구 돌려쓰기
      summary: 보호구를 함께 써서 질병이 옮을 우려가 있으면 개인 전용 보호구를 지급하고 감염 예방 조치를 해야 합니다.
      questions:
        - 보호구를 여러 명이 돌려 써도 되나요?
        - 개인 전용 보호구 지급
        - 남이 쓰던 마스크를 쓰래
        - 공용 안전화 신다가 무좀 옮을까 걱정돼요
        - 땀에 전 공용 안전모 말고 내 것 달라고 해도 돼?
        - 보호구 공동사용 감염
        - 귀마개 같이 쓰는 거 괜찮습니까
    zh:
      topic: 共用防护用品
      summary: 共用防护用品有可能传染疾病时，必须发放个人专用的防护用品，并采取预防感染的措施。
      questions:
        - 防护用品能几个人轮着用吗
        - 劳保 共用 传染
        - 叫我用别人用过的护具
        - 穿公用安全鞋怕染上脚气
        - 公用安全帽全是汗能要个自己的吗
    en:
      topic: Sharing protective gear
      summary: If sharing protective gear could spread disease, each person must be given gear for their own use only and measures to prevent infection must be taken.
      questions:
        - can several people share PPE
        - shared PPE infection
        - they tell me to wear gear someone else used
        - afraid of foot fungus from shared safety boots
        - can I ask for my own helmet instead of the sweaty shared one
  - cite: 제36조
    answer: 적합하지 않은 기계ㆍ기구ㆍ설비 및 방호장치ㆍ보호구 등을 사용해서는 아니 된다
    asked: sometimes
    ko:
      topic: 인증 기준 미달품 사용 금지
      summary: 법에 따른 방호조치를 하지 않았거나 안전인증기준, 자율안전기준, 안전검사기준에 맞지 않는 기계·기구·설비, 방호장치, 보호구는 쓰면 안 됩니다.
      questions:
        - 안전인증 기준에 안 맞는 보호구를 써도 되나요?
        - KCs 미인증 제품 사용
        - 직구한 인증 없는 안전벨트 써도 돼?
        - 안전검사 불합격한 기계를 계속 돌립니다
        - 인증 안 된 안전모를 나눠줬어요
        - 기준 미달 장비 사용 금지 규정
        - 자율안전기준 안 맞는 공구 써도 되나
    zh:
      topic: 禁用不符合认证标准的产品
      summary: 未依法采取防护措施，或不符合安全认证标准、自律安全标准、安全检查标准的机械、器具、设备、防护装置和防护用品，不得使用。
      questions:
        - 不符合安全认证的防护用品能用吗
        - KCs 无认证
        - 海淘的没认证的安全带能用吗
        - 安全检查不合格的机器还在开
        - 发的安全帽没有认证
        - 不达标的工具可以用吗
    en:
      topic: No gear that fails safety standards
      summary: Machines, tools, equipment, guards and protective gear must not be used if they lack the protective measures required by law or do not meet the safety certification standards, self-regulatory safety standards or safety inspection standards.
      questions:
        - can we use PPE that fails safety certification
        - no KCs mark
        - can I use an uncertified harness bought online from abroad
        - machine failed safety inspection but they keep running it
        - they handed out helmets with no certification
