law: 산업안전보건기준에 관한 규칙
entries:
  - cite: 제42조제1항
    answer: 비계(飛階)를 조립하는 등의 방법으로 작업발판을 설치하여야 한다
    asked: often
    ko:
      topic: 추락 위험 시 작업발판
      summary: 추락하거나 넘어질 위험이 있는 곳에서 작업할 때는 비계를 조립하는 등의 방법으로 작업발판을 설치해야 합니다.
      questions:
        - 떨어질 위험이 있는 곳에서 일할 때 회사는 뭘 해줘야 하나요?
        - 추락방지 기본 조치
        - 발 디딜 데도 없는 높은 곳에 올라가서 하래
        - 작업발판 꼭 설치해야 돼?
        - 파이프만 밟고 매달려서 일해도 되나요
        - 고소작업 안전조치 첫 번째가 뭐야
        - 아시바도 안 매고 외벽 작업 시킵니다
        - 높은 데서 일하는데 발판 놔달라고 할 수 있어요?
        - 비계는 어떤 경우에 설치해야 하나
        - 추락 사고 예방하려면 뭐부터 설치해
        - 추락 방지 기준
        - 추락 예방 수칙
    zh:
      topic: 有坠落危险时设作业平台
      summary: 在有坠落或跌倒危险的地方作业时，必须用搭设脚手架等方法设置作业平台。
      questions:
        - 在可能掉下去的地方干活公司要做什么
        - 高处作业 防坠落
        - 高处连落脚的地方都没有就让上去干
        - 一定要铺跳板搭平台吗
        - 只踩着钢管干活行不行
        - 架子都不搭就叫我们做外墙
        - 高处干活注意啥
        - 咋防坠落
        - 高处没地方站
        - 没架子能干吗
        - 高空作业啥规定
    en:
      topic: Work platform where you could fall
      summary: For work where there is a risk of falling or tripping over, a work platform must be installed, for example by erecting scaffolding.
      questions:
        - what must the company do where I could fall
        - basic fall protection
        - told to work up high with nowhere to stand
        - is a work platform required
        - can I work standing only on pipes
        - they make us do the outside wall with no scaffold
        - high work rule
        - high place no stand
        - work high no scaffold ok?
        - how stop fall down
        - high work need what
  - cite: 제42조제2항
    answer: 추락방호망을 설치해야 한다. 다만, 추락방호망을 설치하기 곤란한 경우에는 근로자에게 안전대를 착용하도록 하는 등
    asked: sometimes
    ko:
      topic: 발판을 못 놓을 때
      summary: 작업발판을 설치하기 곤란하면 추락방호망을 설치해야 하고, 그것도 곤란하면 안전대를 착용하게 하는 등 추락 방지 조치를 해야 합니다.
      questions:
        - 작업발판 설치가 어려우면 어떻게 해야 하나요?
        - 추락방호망 설치 대상
        - 발판도 망도 없이 안전벨트만 차고 하래
        - 안전망은 언제 쳐야 돼?
        - 추락망 대신 안전대만 써도 되나요
        - 발판 망 안전대 순서가 어떻게 됩니까
        - 비계 맬 자리가 안 나오는 곳 추락 대책
    zh:
      topic: 无法设作业平台时
      summary: 难以设置作业平台时，必须设置防坠落安全网；这也有困难时，必须采取让工人系安全带等防坠落措施。
      questions:
        - 搭不了作业平台该怎么办
        - 平台 安全网 安全带 顺序
        - 没跳板也没网只让系安全带干
        - 什么时候必须挂防坠网
        - 能不挂安全网只用安全带吗
        - 没地方搭架子怎么防止掉下去
    en:
      topic: When a platform cannot be installed
      summary: If it is difficult to install a work platform, a fall safety net must be installed; if that is also difficult, fall prevention measures such as having workers wear a safety harness must be taken.
      questions:
        - what if a work platform is hard to install
        - platform net harness order
        - no deck no net they say just wear a harness
        - when must a safety net be put up
        - can we use only harness instead of a fall net
        - no room for scaffold how to stop falls
  - cite: 제42조제2항제1호
    answer: 작업면으로부터 망의 설치지점까지의 수직거리는 10미터를 초과하지 아니할 것
    asked: often
    ko:
      topic: 추락방호망 설치 높이
      summary: 추락방호망은 가능한 한 작업면 가까이 설치하고, 작업면에서 망까지의 수직거리는 10미터를 넘으면 안 됩니다.
      questions:
        - 추락방호망은 작업면에서 몇 미터 아래까지 설치할 수 있나요?
        - 추락방지망 설치 위치
        - 안전망이 저 아래 15미터 밑에 있는데 괜찮아?
        - 추락망 수직거리 기준
        - 사람 받는 그물은 얼마나 가까이 쳐야 돼요
        - 철골 밑 안전네트 몇 미터 이내
        - 작업층 올라가면 추락망도 올려 달아야 합니까
        - 일하는 데서 방망까지 최대 거리
        - 추락 방망 높이 10미터 맞나요
        - 안전망 어느 높이에 쳐
    zh:
      topic: 防坠落安全网的设置高度
      summary: 防坠落安全网必须尽可能靠近作业面设置，从作业面到网的垂直距离不得超过10米。
      questions:
        - 防坠网最多能挂在作业面下面几米
        - 安全平网 垂直距离
        - 安全网在下面15米的地方行吗
        - 接人的网要挂多近
        - 钢结构下面的兜网几米以内
        - 作业层升高了防坠网也要往上移吗
        - 安全网挂多高
        - 安全网离多远
        - 防坠网几米
        - 兜网太低了
        - 平网挂哪里
    en:
      topic: Height of fall safety nets
      summary: A fall safety net must be installed as close to the work surface as possible, and the vertical distance from the work surface to the net must not be more than 10 metres.
      questions:
        - how many metres below the work can the safety net be
        - fall net distance
        - the net is 15 metres below us is that ok
        - how close must the net that catches people be
        - max drop to the net under steel erection
        - do we move the fall net up when we go up a floor
        - safety net how far
        - safety net how many meter
        - fall net too low
        - where put fall net
        - net 10 meter below ok?
  - cite: 제42조제2항제2호
    answer: 수평으로 설치하고, 망의 처짐은 짧은 변 길이의 12퍼센트 이상이 되도록 할 것
    asked: sometimes
    ko:
      topic: 추락방호망 처짐
      summary: 추락방호망은 수평으로 설치하고, 처짐은 짧은 변 길이의 12퍼센트 이상이 되게 해야 합니다.
      questions:
        - 추락방호망 처짐은 얼마로 해야 하나요?
        - 안전망 처짐률
        - 추락망을 팽팽하게 당겨 쳐도 돼?
        - 방망이 축 늘어져 있는데 정상이에요?
        - 추락방지망은 수평으로 쳐야 하나
        - 안전네트 몇 프로 늘어뜨립니까
        - 추락망 가운데 여유 얼마나 줘
    zh:
      topic: 防坠落安全网的下垂量
      summary: 防坠落安全网必须水平设置，下垂量必须为短边长度的12%以上。
      questions:
        - 防坠网要下垂多少
        - 安全网 下垂度
        - 安全平网能绷得紧紧的吗
        - 兜网松松地垂着正常吗
        - 防坠落网必须水平挂吗
        - 接人的网中间要留百分之几的松量
    en:
      topic: Sag of fall safety nets
      summary: A fall safety net must be installed horizontally, with a sag of 12 percent or more of the length of its short side.
      questions:
        - how much should a safety net sag
        - fall net sag
        - can I pull the fall net tight
        - the net hangs loose is that normal
        - must the safety net be level
        - what percent slack in the middle of the net
  - cite: 제42조제2항제3호
    answer: 내민 길이는 벽면으로부터 3미터 이상 되도록 할 것
    asked: sometimes
    ko:
      topic: 추락방호망 내민 길이
      summary: 건축물 바깥쪽에 설치하는 추락방호망은 벽면에서 3미터 이상 내밀어야 합니다.
      questions:
        - 추락방호망은 벽에서 몇 미터 내밀어야 하나요?
        - 추락방지망 돌출 길이
        - 건물 밖 추락망이 2미터만 나와 있는데 돼?
        - 외부 안전망 폭 기준
        - 사람 떨어지는 거 받는 망은 밖으로 얼마나 빼요
        - 외벽 추락 방망 내민 길이
        - 바깥쪽 추락망 너비 최소 얼마입니까
    zh:
      topic: 防坠落安全网的外伸长度
      summary: 设在建筑物外侧的防坠落安全网，必须从墙面伸出3米以上。
      questions:
        - 防坠网要从墙面伸出几米
        - 防坠网 外挑 长度
        - 楼外的防坠落网只挑出2米行吗
        - 外墙接人的网要往外伸多少
        - 外侧安全平网最少多宽
        - 建筑外面防人坠落的挑网宽度标准
    en:
      topic: How far a fall net must stick out
      summary: A fall safety net installed on the outside of a building must extend 3 metres or more from the wall.
      questions:
        - how far must the fall net stick out from the wall
        - fall net projection
        - safety net outside the building is only 2 metres out ok?
        - minimum width of outside safety net
        - how far out for the net that catches a falling person
        - exterior fall net overhang length
  - cite: 제42조제2항제3호
    answer: 그물코가 20밀리미터 이하인 추락방호망을 사용한 경우에는 제14조제3항에 따른 낙하물 방지망을 설치한 것으로 본다
    asked: rarely
    ko:
      topic: 추락망의 낙하물망 겸용
      summary: 그물코가 20밀리미터 이하인 추락방호망을 쓰면 낙하물 방지망을 설치한 것으로 봅니다.
      questions:
        - 추락방호망으로 낙하물 방지망을 대신할 수 있나요?
        - 추락망 낙하물망 겸용 그물코
        - 추락망 쳤는데 낙방망 또 쳐야 돼?
        - 그물코 몇 밀리면 낙하물망으로 인정돼요
        - 망 하나로 추락이랑 낙하물 둘 다 되나
        - 2센티 그물 안전망은 낙방으로 봐줍니까
        - 겸용 방망 구멍 크기
    zh:
      topic: 防坠网兼作防落物网
      summary: 使用网眼20毫米以下（含）的防坠落安全网的，视为已设置防落物网。
      questions:
        - 防坠网能代替防落物网吗
        - 安全网 兼用 网眼
        - 挂了防坠网还要再挂接落物的网吗
        - 网眼几毫米才算防落物网
        - 一张网能又接人又挡掉下来的东西吗
        - 2公分网孔的安全网算不算防砸网
    en:
      topic: Fall net doubling as debris net
      summary: If a fall safety net with a mesh of 20 millimetres or less is used, a falling object net is considered to be installed.
      questions:
        - can a fall net replace the debris net
        - dual use net mesh
        - we have a safety net do we also need a falling object net
        - what mesh size counts as debris net too
        - one net for both people and dropped things?
        - does a 2 cm mesh fall net count for falling objects
  - cite: 제42조제3항
    answer: 한국산업표준에서 정하는 성능기준에 적합한 추락방호망을 사용하여야 한다
    asked: rarely
    ko:
      topic: 추락방호망 KS 기준
      summary: 추락방호망은 한국산업표준의 성능기준에 맞는 것을 써야 합니다.
      questions:
        - 추락방호망은 KS 기준에 맞아야 하나요?
        - 추락방지망 제품 성능기준
        - 골프장 그물을 추락망으로 써도 돼?
        - 안전망 아무거나 사서 쳐도 되나요
        - 추락 방망 구매할 때 볼 규격
        - 분진망을 추락방지용으로 깔았는데 괜찮습니까
        - 사람 받는 망은 어떤 제품이어야 해
    zh:
      topic: 防坠落安全网的KS标准
      summary: 防坠落安全网必须使用符合韩国产业标准性能要求的产品。
      questions:
        - 防坠网必须符合KS标准吗
        - 安全网 产品标准
        - 高尔夫球场的网能当防坠网用吗
        - 随便买张网挂上接人行不行
        - 买防坠落网要看什么规格
        - 拿防尘网当防坠网铺可以吗
    en:
      topic: KS standard for fall nets
      summary: Fall safety nets must be ones that meet the performance criteria of the Korean Industrial Standards.
      questions:
        - must a fall net meet the KS standard
        - safety net standard
        - can golf range netting be used as a fall net
        - can we buy any net and hang it to catch people
        - what spec to look for when buying a safety net
        - they put dust mesh as fall protection is it ok
  - cite: 제43조제1항
    answer: 안전난간, 울타리, 수직형 추락방망 또는 덮개 등
    asked: often
    ko:
      topic: 개구부·단부 방호
      summary: 추락 위험이 있는 개구부와 작업발판·통로의 끝에는 안전난간, 울타리, 수직형 추락방망 또는 덮개 등을 충분한 강도로 튼튼하게 설치해야 합니다.
      questions:
        - 개구부에는 어떤 안전조치를 해야 하나요?
        - 슬라브 단부 추락 방호
        - 바닥에 구멍이 뚫려 있는데 아무것도 안 막아놨어
        - 엘리베이터 피트 입구 막아야 돼?
        - 발코니 끝에 난간이 없어요
        - 오픈구 안전시설 기준
        - 자재 인양구 열어놔도 됩니까
        - 창호 달기 전 뚫린 벽은 뭘로 막나
        - 바닥 끝 낭떠러지에 라바콘만 세워도 돼요?
        - 안전난간은 어디에 설치해야 하나요
    zh:
      topic: 洞口与临边防护
      summary: 有坠落危险的洞口以及作业平台、通道的边缘，必须以足够的强度牢固设置安全栏杆、围栏、垂直型防坠网或盖板等。
      questions:
        - 洞口要做什么安全措施
        - 临边 洞口 防护
        - 楼板上有个洞什么都没挡
        - 电梯井口要封起来吗
        - 阳台边上没有护栏
        - 吊料口一直敞着行不行
        - 洞口没防护
        - 楼边没护栏
        - 地上有洞咋办
        - 电梯井没挡
        - 哪里要装护栏
    en:
      topic: Guarding openings and edges
      summary: At openings and at the edges of work platforms and passageways where there is a risk of falling, guardrails, fences, vertical fall nets, covers or the like must be firmly installed with sufficient strength.
      questions:
        - what protection does an opening need
        - slab edge protection
        - hole in the floor and nothing is blocking it
        - must the elevator shaft entrance be closed off
        - no handrail at the balcony edge
        - can the material hoisting hole stay open
        - floor hole open
        - edge no rail
        - hole in floor what do
        - elevator hole no fence
        - where need guardrail
  - cite: 제43조제1항
    answer: 덮개를 설치하는 경우에는 뒤집히거나 떨어지지 않도록 설치하여야 한다
    asked: often
    ko:
      topic: 개구부 덮개 고정
      summary: 개구부 덮개는 충분한 강도로, 뒤집히거나 떨어지지 않게 설치하고 어두운 곳에서도 알아볼 수 있게 개구부임을 표시해야 합니다.
      questions:
        - 개구부 덮개는 고정해야 하나요?
        - 개구부 덮개 설치 기준
        - 구멍 위에 합판만 얹어 놨는데 괜찮아?
        - 뚜껑이 밟으면 밀리고 들려요
        - 바닥 구멍을 얇은 베니어로 덮어도 돼?
        - 덮개에 스토퍼 달아야 합니까
        - 슬리브 구멍 덮을 때 못 박아야 하나
        - 오픈구 커버가 덜렁거려
        - 개구부를 천막이나 스티로폼으로 덮어놨어요
        - 구멍 덮는 판은 어떻게 설치해
        - 개구부 덮개
        - 개구부 덮개 기준
    zh:
      topic: 洞口盖板的固定
      summary: 洞口盖板必须有足够的强度，安装得不会翻转或掉落，并标明是洞口，使人在暗处也能识别。
      questions:
        - 洞口盖板必须固定吗
        - 洞口 盖板 要求
        - 洞上只搁了一块模板行吗
        - 盖子一踩就滑还翘起来
        - 楼板的洞用薄胶合板盖可以吗
        - 盖预留洞要不要钉钉子
        - 洞口咋盖
        - 盖板要固定吗
        - 洞口盖板松了
        - 木板盖洞行吗
        - 盖板要写字吗
    en:
      topic: Securing covers over openings
      summary: A cover over an opening must be strong enough, installed so that it cannot flip over or fall, and marked as an opening so that it can be recognised even in the dark.
      questions:
        - must a hole cover be fixed down
        - opening cover rule
        - just a plywood sheet lying on the hole is it ok
        - the lid slides and lifts when I step on it
        - can I cover a floor hole with thin board
        - do I nail down the cover on a sleeve hole
        - hole cover moving
        - how cover floor hole
        - plywood on hole ok?
        - hole cover need fix?
        - hole cover need sign?
  - cite: 제43조제1항
    answer: 어두운 장소에서도 알아볼 수 있도록 개구부임을 표시해야 하며
    asked: sometimes
    ko:
      topic: 개구부 표시
      summary: 개구부는 어두운 곳에서도 알아볼 수 있게 개구부임을 표시해야 합니다.
      questions:
        - 개구부 덮개에 표시를 해야 하나요?
        - 개구부 주의 표지
        - 덮어 놓은 게 구멍인지 그냥 합판인지 모르겠어
        - 구멍 뚜껑에 락카로 써놔야 돼?
        - 어두운 지하 개구부 야광 표시 필요해요?
        - 오픈구 경고 스티커 의무입니까
        - 바닥 구멍 위험 표시 안 하면 위반인가
    zh:
      topic: 洞口标识
      summary: 洞口必须标明是洞口，使人在暗处也能识别。
      questions:
        - 洞口盖板上要做标记吗
        - 洞口 警示标志
        - 看不出是盖着洞还是普通的板子
        - 洞盖上要喷漆写字吗
        - 地下室很黑洞口要贴夜光标识吗
        - 楼板洞不标危险算违规吗
    en:
      topic: Marking openings
      summary: An opening must be marked as an opening so that it can be recognised even in the dark.
      questions:
        - do hole covers need marking
        - opening warning sign
        - can't tell if it is a covered hole or just plywood
        - must I spray paint a warning on the lid
        - need glow marking for openings in a dark basement?
        - is it a violation if a floor hole has no danger label
  - cite: 제43조제2항
    answer: 추락방호망을 설치하여야 한다. 다만, 추락방호망을 설치하기 곤란한 경우에는 근로자에게 안전대를 착용하도록 하는 등
    asked: sometimes
    ko:
      topic: 난간·덮개 임시 해체
      summary: 난간이나 덮개를 설치하기 매우 곤란하거나 작업상 임시로 해체할 때는 추락방호망을 설치해야 합니다. 그것도 곤란하면 안전대를 착용하게 하는 등 조치해야 합니다.
      questions:
        - 작업 때문에 안전난간을 잠깐 해체해도 되나요?
        - 난간 임시 해체 시 조치
        - 자재 받으려고 단부 난간 풀었는데 뭐 해야 돼?
        - 개구부 뚜껑 열고 작업할 때 안전조치
        - 난간 뜯고 창호 넣을 때 벨트만 하면 되나요
        - 단부에 난간을 도저히 못 세우는 경우
        - 양중하느라 덮개 치워야 하는데 어떻게 합니까
    zh:
      topic: 临时拆除栏杆、盖板
      summary: 设置栏杆或盖板非常困难，或因作业需要临时拆除时，必须设置防坠落安全网。这也有困难时，必须采取让工人系安全带等措施。
      questions:
        - 为了干活能暂时拆掉护栏吗
        - 临时 拆护栏 措施
        - 为接材料把临边栏杆拆了要做什么
        - 掀开洞口盖板干活怎么防护
        - 拆了栏杆装窗户只系安全带行吗
        - 临边实在装不了护栏怎么办
    en:
      topic: Temporarily removing rails or covers
      summary: If installing guardrails or covers is very difficult, or they are temporarily removed for the work, a fall safety net must be installed. If that is also difficult, measures such as having workers wear a safety harness must be taken.
      questions:
        - can I take the guardrail off for a short job
        - temporary guardrail removal
        - we removed the edge rail to receive material what now
        - what protection when working with the hole cover open
        - rail is off to fit windows is harness alone ok
        - impossible to put a handrail on this edge
  - cite: 제44조제1항
    answer: 높이 2미터 이상의 장소에서 근로자에게 안전대를 착용시킨 경우 안전대를 안전하게 걸어 사용할 수 있는 설비 등을 설치하여야 한다
    asked: often
    ko:
      topic: 안전대 걸이 설비
      summary: 추락 위험이 있는 높이 2미터 이상에서 안전대를 착용시키면 사업주는 안전대를 안전하게 걸 수 있는 설비를 설치해야 합니다.
      questions:
        - 안전대를 걸 곳은 회사가 만들어 줘야 하나요?
        - 안전대 부착설비 설치 기준
        - 벨트는 찼는데 고리 걸 데가 없어
        - 생명줄 꼭 쳐야 돼?
        - 안전고리 걸 앵커가 하나도 없습니다
        - 라이프라인 설치 의무 높이
        - 안전벨트만 주고 걸이시설은 안 해줘도 되나요
        - 죔줄 어디에 걸라는 건지 걸 곳이 없어요
        - 안전대 걸이줄은 누가 설치해
        - 하네스 체결할 구명줄 없이 올라가도 되나
    zh:
      topic: 安全带挂点设施
      summary: 在有坠落危险的2米以上高处让工人系安全带时，雇主必须设置能安全挂安全带的设施。
      questions:
        - 挂安全带的地方要公司来装吗
        - 安全带 挂点
        - 系了安全带却没地方挂钩
        - 一定要拉生命线吗
        - 多高就必须装挂安全绳的锚点
        - 光发安全带不给做挂的地方行吗
        - 安全带挂哪
        - 没地方挂安全带
        - 没有生命线
        - 挂点谁来装
        - 要拉安全绳吗
    en:
      topic: Anchor points for harnesses
      summary: When workers are made to wear a safety harness at a height of 2 metres or more with a risk of falling, the employer must install equipment to which the harness can be safely attached.
      questions:
        - must the company provide a place to hook my harness
        - harness anchor point
        - I wear the belt but nowhere to clip on
        - do they have to put up a lifeline
        - from what height are tie-off points required
        - they give a harness but nothing to attach the lanyard to
        - where hook harness
        - no place hook belt
        - no lifeline here
        - safety belt hook where
        - who make hook point
  - cite: 제44조제1항
    answer: 지지로프 등을 설치하는 경우에는 처지거나 풀리는 것을 방지하기 위하여 필요한 조치를 하여야 한다
    asked: sometimes
    ko:
      topic: 지지로프 처짐·풀림
      summary: 안전대를 거는 지지로프는 처지거나 풀리지 않게 조치해야 합니다.
      questions:
        - 안전대 거는 로프가 처져 있어도 되나요?
        - 지지로프 풀림 방지
        - 생명줄이 바닥까지 축 늘어졌어
        - 수평 구명줄 팽팽하게 당겨야 돼?
        - 고리 거는 줄 매듭이 헐렁해요
        - 라이프라인 긴장 상태 기준
        - 안전줄을 대충 감아만 놨는데 괜찮습니까
    zh:
      topic: 安全带挂绳防下垂、松脱
      summary: 对挂安全带的支承绳，必须采取措施防止其下垂或松脱。
      questions:
        - 挂安全带的绳子松垮垮的可以吗
        - 生命线 下垂 松脱
        - 生命绳都耷拉到地上了
        - 水平安全绳要拉紧吗
        - 挂钩子的那根绳结打得很松
        - 救生绳只随便缠了几下没事吗
    en:
      topic: Slack or loose lifelines
      summary: Measures must be taken so that the support rope a safety harness is attached to does not sag or come loose.
      questions:
        - is it ok if the rope for my harness sags
        - slack lifeline
        - the lifeline droops to the floor
        - must a horizontal safety line be tight
        - knot on the rope we clip to is loose
        - safety rope is only wrapped around not tied well
  - cite: 제44조제2항
    answer: 안전대 및 부속설비의 이상 유무를 작업을 시작하기 전에 점검하여야 한다
    asked: sometimes
    ko:
      topic: 안전대 작업 전 점검
      summary: 사업주는 작업을 시작하기 전에 안전대와 부속설비에 이상이 없는지 점검해야 합니다.
      questions:
        - 안전대는 언제 점검해야 하나요?
        - 안전벨트 점검 주기
        - 생명줄 작업 전마다 확인해야 돼?
        - 하네스 검사는 누가 해요
        - 어제 쓴 안전대 오늘 또 점검합니까
        - 안전블록이랑 죔줄 확인 안 하고 올라가도 되나
        - 안전대 걸이 설비 사전 점검 의무
    zh:
      topic: 安全带作业前检查
      summary: 雇主必须在作业开始前检查安全带及其附属设施有无异常。
      questions:
        - 安全带什么时候检查
        - 安全带 班前检查
        - 生命线每次干活前都要查吗
        - 全身式安全带由谁来检查
        - 昨天用过的安全带今天还要再查吗
        - 防坠器和挂绳不检查就上去行不行
    en:
      topic: Checking harnesses before work
      summary: Before work starts, the employer must check that safety harnesses and their accessory equipment have nothing wrong with them.
      questions:
        - when must a harness be inspected
        - safety belt check
        - do we check the lifeline before every job
        - who inspects the harness
        - used it yesterday must the harness be checked again today
        - can I go up without checking lanyard and fall block
  - cite: 제45조제1항
    answer: 지붕의 가장자리에 제13조에 따른 안전난간을 설치할 것
    asked: often
    ko:
      topic: 지붕 작업 추락 방지
      summary: 추락 위험이 있는 지붕 작업에서는 가장자리에 안전난간, 채광창에 견고한 덮개, 슬레이트 등 약한 지붕에 폭 30센티미터 이상의 발판을 설치해야 합니다.
      questions:
        - 지붕 위에서 작업할 때 어떤 안전조치가 필요한가요?
        - 지붕공사 추락 예방
        - 공장 지붕 판넬 덮는데 아무 시설이 없어
        - 지붕 끝에 난간 세워야 돼?
        - 축사 지붕 수리 올라갈 때 뭐 해야 하나요
        - 지붕 태양광 설치 안전 기준
        - 기와 작업도 처마에 난간 필요합니까
        - 칼라강판 덧씌우기 할 때 안전시설
        - 경사 지붕에서 그냥 일해도 되나
        - 지붕 가장자리 방호 규정 알려줘
        - 지붕 작업
        - 지붕 작업 수칙
    zh:
      topic: 屋顶作业防坠落
      summary: 在有坠落危险的屋顶作业时，必须在边缘设置安全栏杆，在采光窗上设置坚固的盖板，在石棉瓦等不结实的屋顶上设置宽30厘米以上的踏板。
      questions:
        - 上屋顶干活需要哪些安全措施
        - 屋面作业 防坠落
        - 给厂房铺屋面板什么防护都没有
        - 房顶边上要装护栏吗
        - 上去修牛棚顶要先做什么
        - 屋顶装光伏换彩钢瓦有啥安全要求
        - 上屋顶注意啥
        - 屋顶要护栏吗
        - 房顶没防护
        - 屋顶干活啥规定
        - 屋顶太薄咋走
    en:
      topic: Fall prevention for roof work
      summary: For roof work with a risk of falling, guardrails must be installed at the edges, solid covers on skylights, and boards 30 centimetres or more wide on weak roofs such as slate.
      questions:
        - what safety measures for working on a roof
        - roof fall protection
        - laying factory roof panels with no protection at all
        - do we need a rail at the roof edge
        - going up to repair a barn roof what is needed
        - safety rules for rooftop solar install
        - roof work rule
        - roof no rail ok?
        - go on roof need what
        - weak roof how walk
        - roof work how safe
  - cite: 제45조제1항제2호
    answer: 채광창(skylight)에는 견고한 구조의 덮개를 설치할 것
    asked: sometimes
    ko:
      topic: 지붕 채광창 덮개
      summary: 추락 위험이 있는 지붕 작업 때 채광창에는 견고한 덮개를 설치해야 합니다.
      questions:
        - 지붕 채광창에는 덮개를 해야 하나요?
        - 선라이트 추락 방지
        - 지붕에 투명 판이 있는데 밟으면 깨질 것 같아
        - 썬라이트 그냥 피해 다니라는데 괜찮아요?
        - 천창 주변 작업 시 조치
        - 스카이라이트 덮어야 돼?
        - 축사 지붕 채광판은 어떻게 막습니까
    zh:
      topic: 屋顶采光窗盖板
      summary: 进行有坠落危险的屋顶作业时，必须在采光窗上设置坚固的盖板。
      questions:
        - 屋顶采光窗要盖起来吗
        - 采光板 防坠落
        - 房顶有透明板感觉一踩就碎
        - 只叫我们绕开采光带走行吗
        - 在天窗旁边干活要做什么防护
        - 牛棚顶的亮瓦怎么挡
    en:
      topic: Covers on roof skylights
      summary: For roof work with a risk of falling, solid covers must be installed on skylights.
      questions:
        - do skylights need a cover
        - skylight fall protection
        - clear panel on the roof looks like it will break if I step
        - they say just walk around the rooflights is that ok
        - what to do when working near a roof window
        - how to guard the see-through sheets on a barn roof
  - cite: 제45조제1항제3호
    answer: 폭 30센티미터 이상의 발판을 설치할 것
    asked: sometimes
    ko:
      topic: 슬레이트 지붕 발판
      summary: 슬레이트처럼 약한 재료로 덮은 지붕에서 작업할 때는 폭 30센티미터 이상의 발판을 설치해야 합니다.
      questions:
        - 슬레이트 지붕 발판 폭은 얼마인가요?
        - 약한 지붕 작업 발판 너비
        - 스레트 지붕을 그냥 밟고 다니래
        - 낡아서 꺼질 것 같은 지붕에 뭘 깔아야 돼?
        - 삭은 지붕 위에 발판 몇 센티짜리 놔요
        - 슬레이트 위 발판 없이 올라가도 됩니까
        - 지붕재 깨져서 빠지는 거 막는 기준
    zh:
      topic: 石棉瓦屋顶的踏板
      summary: 在用石棉瓦等不结实材料铺盖的屋顶上作业时，必须设置宽30厘米以上的踏板。
      questions:
        - 石棉瓦屋顶上的踏板要多宽
        - 石棉瓦 跳板 宽度
        - 让我们直接踩着石棉瓦走
        - 房顶旧得像要踩塌该铺什么
        - 朽了的屋面上要垫几公分宽的板
        - 不铺板能上不结实的屋顶吗
    en:
      topic: Boards on slate or fragile roofs
      summary: When working on a roof covered with weak material such as slate, boards 30 centimetres or more wide must be installed.
      questions:
        - how wide must boards be on a slate roof
        - fragile roof boards
        - told to walk straight on the slate sheets
        - old roof feels like it will give way what do we lay on it
        - how many cm plank for a rotten roof
        - can I go on a weak roof with no crawl board
  - cite: 제45조제2항
    answer: 추락방호망을 설치하기 곤란한 경우에는 근로자에게 안전대를 착용하도록 하는 등
    asked: sometimes
    ko:
      topic: 지붕 난간을 못 세울 때
      summary: 지붕 가장자리에 안전난간을 설치하기 곤란하면 추락방호망을 설치해야 하고, 그것도 곤란하면 안전대를 착용하게 하는 등 조치해야 합니다.
      questions:
        - 지붕에 난간을 설치할 수 없으면 어떻게 하나요?
        - 지붕 난간 대체 조치
        - 지붕에서 안전벨트만 매고 일해도 돼?
        - 처마에 난간 물릴 데가 없어요
        - 지붕 작업 난간 대신 안전망 쳐도 되나
        - 지붕에 망도 난간도 못 하는 경우
        - 지붕 작업은 생명줄만으로 충분합니까
    zh:
      topic: 屋顶无法设栏杆时
      summary: 难以在屋顶边缘设置安全栏杆时，必须设置防坠落安全网；这也有困难时，必须采取让工人系安全带等措施。
      questions:
        - 屋顶装不了护栏怎么办
        - 屋顶 护栏 替代
        - 在房顶只系安全带干活行吗
        - 屋檐上没地方固定栏杆
        - 屋面作业能用安全网代替护栏吗
        - 屋顶网和栏杆都做不了光拉生命线够不够
    en:
      topic: When a roof rail cannot be installed
      summary: If it is difficult to install guardrails at the roof edge, a fall safety net must be installed; if that is also difficult, measures such as having workers wear a safety harness must be taken.
      questions:
        - what if we cannot put a guardrail on the roof
        - roof rail alternative
        - can I work on the roof with only a harness
        - nowhere to clamp a rail on the eaves
        - safety net instead of handrail for roof job?
        - no net or rail possible on the roof is lifeline enough
  - cite: 제46조
    answer: 높이 또는 깊이가 2미터를 초과하는 장소에서 작업하는 경우
    asked: sometimes
    ko:
      topic: 오르내리는 설비
      summary: 높이나 깊이가 2미터를 넘는 곳에서 작업할 때는 안전하게 오르내릴 건설용 리프트 등의 설비를 설치해야 합니다. 작업 성질상 곤란한 경우는 예외입니다.
      questions:
        - 승강설비는 몇 미터부터 설치해야 하나요?
        - 승강설비 설치 기준 높이 깊이
        - 올라가는 길이 없어서 파이프 타고 기어올라가
        - 3미터 구덩이에 내려갈 시설이 없어요
        - 거푸집 타고 오르내려도 돼?
        - 높은 작업 장소에 올라갈 수단을 회사가 놔줘야 합니까
        - 터파기 바닥까지 오르내리는 설비 필요해?
    zh:
      topic: 上下用的设备
      summary: 在高度或深度超过2米的地方作业时，必须设置能安全上下的施工升降机等设备。因作业性质而难以设置的情况除外。
      questions:
        - 超过几米就要装上下的设备
        - 上下通道 高度 深度
        - 没有上去的路只能爬钢管
        - 3米深的坑没东西可以下去
        - 能扒着模板爬上爬下吗
        - 去高处干活公司得给弄上去的设施吗
    en:
      topic: Safe way up and down
      summary: For work at a height or depth of more than 2 metres, equipment for going up and down safely, such as a construction lift, must be installed. The exception is when the nature of the work makes this difficult.
      questions:
        - from how many metres is access equipment required
        - access height depth
        - no way up so we climb the pipes
        - nothing to get down into a 3 metre pit
        - can I climb up and down the formwork
        - must the company give a safe way to reach a high work spot
  - cite: 제47조
    answer: 구명을 위한 배 또는 구명장구(救命裝具)의 비치 등
    asked: rarely
    ko:
      topic: 물 위 작업 구명장구
      summary: 수상 작업에서 물에 빠질 위험이 있으면 작업 장소에 구명용 배나 구명장구를 비치하는 등 조치를 해야 합니다.
      questions:
        - 물 위에서 작업할 때 구명장비가 있어야 하나요?
        - 수상작업 구명조끼 구명환
        - 바지선에서 일하는데 튜브 하나 없어
        - 강 위 교량 공사에 구조 보트 필요해요?
        - 물에 빠질 위험 있는 현장 조치
        - 해상 공사 구명정 비치 의무입니까
        - 저수지 위 작업 익사 대비 뭐 해야 돼
    zh:
      topic: 水上作业的救生器具
      summary: 水上作业有落水危险时，必须采取在作业场所配备救生船或救生器具等措施。
      questions:
        - 在水上干活要有救生设备吗
        - 水上作业 救生衣
        - 在驳船上干活连个救生圈都没有
        - 河上修桥需要救生船吗
        - 海上施工必须配救生艇吗
        - 水库上作业怕掉水里要准备什么
    en:
      topic: Lifesaving gear for work over water
      summary: If there is a risk of falling into the water during work on or over water, measures such as keeping a rescue boat or lifesaving gear at the work site must be taken.
      questions:
        - do we need lifesaving gear when working over water
        - life jacket lifebuoy
        - working on a barge and not one life ring
        - is a rescue boat needed for bridge work over a river
        - must offshore jobs keep a lifeboat
        - what to prepare against drowning on a reservoir job
  - cite: 제48조
    answer: 높이 90센티미터 이상의 울타리를 설치하여야 한다
    asked: rarely
    ko:
      topic: 호퍼·피트 울타리
      summary: 굴러떨어지면 화상이나 질식 위험이 있는 케틀, 호퍼, 피트 등에는 높이 90센티미터 이상의 울타리를 설치해야 합니다.
      questions:
        - 호퍼 주변 울타리 높이는 얼마인가요?
        - 케틀 호퍼 피트 방책
        - 빠지면 질식할 구덩이 둘레에 아무것도 없어
        - 골재 호퍼에 펜스 쳐야 돼?
        - 끓이는 가마 옆에 울타리 필요해요?
        - 화상 위험 있는 피트 울타리 몇 센티
        - 호퍼에 굴러 떨어지지 않게 뭘 설치합니까
    zh:
      topic: 料斗、坑槽的围栏
      summary: 跌落进去会有烫伤或窒息危险的加热釜、料斗、坑槽等，必须设置高90厘米以上的围栏。
      questions:
        - 料斗周围的围栏要多高
        - 料斗 坑槽 围栏
        - 掉进去会窒息的坑四周什么都没有
        - 砂石料仓要装护栏吗
        - 熬料的大锅旁边需要围起来吗
        - 会烫伤人的池子围挡要几公分高
    en:
      topic: Fences at hoppers and pits
      summary: Kettles, hoppers, pits and the like where falling in could cause burns or suffocation must have a fence 90 centimetres or more high.
      questions:
        - how high must the fence around a hopper be
        - hopper pit fence
        - nothing around a pit where you could suffocate if you fall in
        - does the aggregate bin need a barrier
        - need a rail next to the boiling kettle?
        - how many cm fence for a pit with burn risk
  - cite: 제49조
    answer: 높이 2미터 이상에서 작업을 하는 경우 그 작업을 안전하게 하는 데에 필요한 조명을 유지하여야 한다
    asked: rarely
    ko:
      topic: 고소작업 조명
      summary: 높이 2미터 이상에서 작업할 때는 안전하게 일하는 데 필요한 조명을 유지해야 합니다.
      questions:
        - 높은 곳에서 작업할 때 조명을 해줘야 하나요?
        - 야간 고소작업 조명
        - 해 졌는데 불도 없이 비계 위에서 일하래
        - 어두운데 높은 데 올라가도 돼?
        - 새벽에 발판이 안 보이는 상태로 고소작업 합니다
        - 2미터 넘는 작업 장소 등 설치 의무
        - 천장 속 높은 곳이 깜깜한데 등 달아달라고 해도 되나
    zh:
      topic: 高处作业照明
      summary: 在2米以上的高处作业时，必须保持安全作业所需的照明。
      questions:
        - 高处作业必须给照明吗
        - 夜间 高空 照明
        - 天黑了没灯还让在架子上干
        - 黑乎乎的能上高处吗
        - 凌晨登高干活连跳板都看不清
        - 吊顶里面又高又黑能要求装灯吗
    en:
      topic: Lighting for work at height
      summary: When working at a height of 2 metres or more, the lighting needed to work safely must be maintained.
      questions:
        - must they give light for work at height
        - night height lighting
        - sun is down and told to work on the scaffold with no lamp
        - can I go up high when it is dark
        - working high before dawn and can't see the planks
        - it is pitch black up in the ceiling can I ask for a light
  - cite: 제50조
    answer: 지반은 안전한 경사로 하고 낙하의 위험이 있는 토석을 제거하거나 옹벽, 흙막이 지보공 등을 설치할 것
    asked: sometimes
    ko:
      topic: 토사 붕괴·낙석 방지
      summary: 토사나 구축물이 무너지거나 떨어질 위험이 있으면 지반을 안전한 경사로 하고, 위험한 토석을 제거하거나 옹벽·흙막이 지보공 등을 설치하고, 빗물과 지하수를 빼내야 합니다.
      questions:
        - 비탈면이 무너질 것 같으면 어떤 조치를 해야 하나요?
        - 토사 붕괴 낙석 예방
        - 법면에서 돌이 굴러 내려오는데 밑에서 일해
        - 사면에 걸린 바위 치워야 돼?
        - 산 밑 현장 흙이 흘러내려요
        - 노리면 붕괴 위험 대책
        - 절개지 아래서 작업하려면 뭘 해야 합니까
    zh:
      topic: 防止土石坍塌、落石
      summary: 土石或构筑物有坍塌或掉落的危险时，必须把地基做成安全的坡度，清除危险的土石或设置挡土墙、挡土支护等，并排除雨水和地下水。
      questions:
        - 山坡像要塌了该采取什么措施
        - 滑坡 落石 预防
        - 坡上往下滚石头我们还在下面干活
        - 挂在坡上的大石头要清掉吗
        - 山脚的工地土一直往下溜
        - 在切坡下面作业要先做什么
    en:
      topic: Preventing landslides and rockfall
      summary: If soil, rock or a structure could collapse or fall, the ground must be given a safe slope, dangerous soil and rock must be removed or retaining walls, shoring or the like installed, and rainwater and groundwater must be drained.
      questions:
        - what must be done if the hillside may collapse
        - landslide rockfall prevention
        - stones roll down the slope and we work below
        - must the boulder stuck on the bank be removed
        - soil is sliding at our site under the mountain
        - what is needed before working below a cut slope
  - cite: 제50조제2호
    answer: 붕괴 또는 낙하 원인이 되는 빗물이나 지하수 등을 배제할 것
    asked: rarely
    ko:
      topic: 붕괴 원인 물 빼기
      summary: 토사가 무너지거나 떨어질 위험이 있으면 그 원인이 되는 빗물이나 지하수를 빼내야 합니다.
      questions:
        - 비탈면에서 지하수가 나오면 빼내야 하나요?
        - 사면 배수 붕괴 방지
        - 법면에서 물이 줄줄 새는데 그냥 둬도 돼?
        - 옹벽 뒤에 물이 차서 무너질까 걱정돼요
        - 흙이 물 먹어서 밀리는데 양수해야 하나
        - 용수 배제 의무
        - 절개지 위에 고인 빗물 처리해야 합니까
    zh:
      topic: 排除引起坍塌的水
      summary: 土石有坍塌或掉落的危险时，必须排除成为其原因的雨水或地下水。
      questions:
        - 坡面冒地下水要排掉吗
        - 边坡 排水 防塌
        - 坡上一直淌水不管行吗
        - 挡土墙后面积水怕会塌
        - 土泡了水往外挤要不要抽水
        - 坡顶积的雨水必须处理吗
    en:
      topic: Draining water that causes collapse
      summary: If soil or rock could collapse or fall, the rainwater or groundwater that causes this must be drained.
      questions:
        - must groundwater coming from a slope be drained
        - slope drainage
        - water keeps leaking from the bank can we leave it
        - water building up behind the retaining wall I fear collapse
        - soil is soaked and pushing out should we pump
        - rainwater pooled on top of the cut do we remove it
  - cite: 제51조
    answer: 설계도서를 준수하여 필요한 조치를 해야 한다
    asked: rarely
    ko:
      topic: 설계도서 준수
      summary: 구축물이 하중, 눈, 바람, 진동 등으로 넘어지거나 무너지지 않도록 설계도면, 시방서, 구조설계도서, 해체계획서 등 설계도서를 지켜 조치해야 합니다.
      questions:
        - 도면과 다르게 시공해도 안전 규정 위반인가요?
        - 구조물 붕괴 예방 설계도서 준수
        - 시방서 무시하고 빨리 올리래
        - 해체계획서 순서 안 지켜도 돼?
        - 설계 하중보다 슬라브에 자재를 더 올려도 되나요
        - 구조도면대로 안 해서 무너질까 겁납니다
        - 공사 중 건물 안 무너지게 하려면 뭘 따라야 해
    zh:
      topic: 遵守设计文件
      summary: 必须遵守设计图纸、施工规范书、结构设计文件、拆除计划书等设计文件并采取措施，防止构筑物因荷载、积雪、风、振动等而倾倒或坍塌。
      questions:
        - 不按图纸施工算违反安全规定吗
        - 按图施工 防倒塌
        - 让我们别管施工规范赶紧往上盖
        - 不照拆除方案的顺序拆行吗
        - 楼板上堆料能超过设计荷载吗
        - 没按结构图做我怕楼会塌
    en:
      topic: Following the design documents
      summary: Measures must be taken in line with design documents such as design drawings, specifications, structural design documents and the demolition plan, so that a structure does not overturn or collapse from loads, snow, wind, vibration or the like.
      questions:
        - is building different from the drawings a safety violation
        - follow design documents
        - told to ignore the specs and build fast
        - can we skip the order in the demolition plan
        - can we stack more on the slab than the design load
        - not built to the structural drawing I am afraid it will collapse
  - cite: 제52조
    answer: 구조검토, 안전진단 등의 안전성 평가를 하여 근로자에게 미칠 위험성을 미리 제거해야 한다
    asked: sometimes
    ko:
      topic: 구조물 안전성 평가
      summary: 인근 굴착·항타로 침하나 균열이 생겨 붕괴가 예상될 때, 화재로 내력이 크게 떨어졌을 때, 주요구조부의 설계·시공 방법을 바꿀 때 등에는 구조검토나 안전진단으로 위험을 미리 없애야 합니다.
      questions:
        - 구조물 안전진단은 언제 해야 하나요?
        - 구축물 안전성 평가 대상
        - 터파기 하다가 옆 건물에 금이 갔어
        - 불났던 건물에서 바로 공사해도 돼요?
        - 오래 비어 있던 건물 다시 쓸 때 구조검토 필요해?
        - 기둥이나 보 공법 바꾸면 안전성 검토해야 합니까
        - 건물이 침하되고 크랙이 가는데 계속 일해도 되나
    zh:
      topic: 结构物安全性评估
      summary: 在因附近开挖、打桩产生沉降或裂缝而预计会坍塌时，因火灾导致承载力大幅下降时，变更主要结构部位的设计、施工方法时等情况下，必须通过结构审查或安全诊断事先消除危险。
      questions:
        - 什么时候必须做结构安全鉴定
        - 建筑 安全性评估
        - 挖基坑把旁边的楼挖裂了
        - 着过火的楼能直接施工吗
        - 梁柱改了做法要重新验算吗
        - 楼在下沉开裂还能接着干吗
    en:
      topic: Safety assessment of structures
      summary: In cases such as when collapse is expected because nearby excavation or pile driving has caused settlement or cracks, when fire has greatly reduced load-bearing strength, or when the design or construction method of main structural parts is changed, the danger must be removed in advance through a structural review or safety diagnosis.
      questions:
        - when is a structural safety diagnosis needed
        - structure safety assessment
        - the building next door cracked while we were digging
        - can we start work right away in a building that had a fire
        - need a review if the method for columns or beams changes?
        - building is sinking and cracking can we keep working
  - cite: 제53조
    answer: 계측장치를 설치하여 계측결과를 확인하고 그 결과를 통하여 안전성을 검토
    asked: rarely
    ko:
      topic: 계측장치 설치 대상
      summary: 유해위험방지계획서 심사에서 계측시공을 지시받았거나, 정해진 건설공사에서 붕괴 위험이 있거나, 설계도서에 정해진 경우에는 계측장치를 설치하고 결과로 안전성을 검토해야 합니다.
      questions:
        - 계측장치는 어떤 경우에 설치해야 하나요?
        - 계측관리 의무 대상
        - 도면에 계측기 있는데 안 달아도 돼?
        - 경사계 침하계 꼭 설치해야 해요?
        - 계측기 달아만 놓고 결과는 안 봅니다
        - 심사 때 계측시공 지시받으면 뭘 해야 하나
        - 붕괴 감시 센서 설치 규정
    zh:
      topic: 须安装监测装置的情况
      summary: 在有害危险防止计划书审查中被指示进行监测施工，或在规定的建设工程中有坍塌危险，或设计文件有规定时，必须安装监测装置，并根据其结果审查安全性。
      questions:
        - 什么情况下必须装监测装置
        - 监测仪器 安装 义务
        - 图纸上有监测点不装行吗
        - 测斜仪沉降计一定要装吗
        - 仪器装了可是没人看数据
        - 审查时被要求做监测施工该干什么
    en:
      topic: When monitoring devices are required
      summary: Monitoring devices must be installed and safety reviewed from their results when monitored construction was ordered in the review of the hazard and risk prevention plan, when there is a risk of collapse in specified construction works, or when the design documents require it.
      questions:
        - in what cases must monitoring devices be installed
        - collapse monitoring sensors
        - drawing shows instruments can we leave them out
        - are tilt meters and settlement gauges a must
        - gauges are installed but nobody reads the results
        - plan review ordered monitoring what do we have to do
