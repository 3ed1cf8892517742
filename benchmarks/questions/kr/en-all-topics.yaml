# Model-labelled: the Korean questions as an English speaker on a Korean site would ask them.
- text: how much wind for tower crane to stop
  gold:
    - ["제37조제2항", "초당 15미터를 초과하는 경우"]
- text: gust showing 12, can we go ahead dismantle the tower crane
  gold:
    - ["제37조제2항", "초당 10미터를 초과하는 경우"]
- text: wind speed 16 and they keep tower crane lifting
  gold:
    - ["제37조제2항", "초당 15미터를 초과하는 경우"]
- text: 2 tower cranes only one signalman for both, ok?
  gold:
    - ["제146조제3항", "타워크레인마다 근로자와 조종 작업"]
- text: can we swing the load over peoples head
  gold:
    - ["제146조제1항제4호", "작업자의 머리 위로 통과하지 않도록"]
- text: ok to drag material sideways with the crane?
  gold:
    - ["제146조제1항제1호", "바닥에서 끌어당기거나 밀어내는 작업"]
- text: can i tie oxygen tank with sling and send up by crane
  gold:
    - ["제146조제1항제2호", "보관함(또는 보관고)에 담아"]
- text: pile stuck in the ground can crane pull it out
  gold:
    - ["제146조제1항제3호", "고정된 물체를 직접 분리ㆍ제거"]
- text: operator say he cant see the load, can he lift by guessing?
  gold:
    - ["제146조제1항제5호", "하물이 보이지 아니하는 경우"]
- text: hook safety latch broken can still use
  gold:
    - ["제137조", "해지장치를 사용하여야"]
    - ["제149조", "해지장치를 사용하여야"]
- text: can we put basket on boom truck and lift a man
  gold:
    - ["제86조제2항", "이동식 크레인을 사용하여 근로자를 운반"]
- text: not allowed to ride up on tower crane hook right?
  gold:
    - ["제86조제1항", "근로자를 달아 올린 상태에서 작업"]
- text: little heavier than rated load, cant we lift just one time
  gold:
    - ["제135조", "적재하중을 초과하는 하중을 걸어서"]
- text: do we need to write on the crane how many ton it is
  gold:
    - ["제133조", "정격하중, 운전속도, 경고표시 등을 부착"]
- text: operator left the load hanging and went for lunch
  gold:
    - ["제41조제1항", "운전위치를 이탈하게 해서는"]
    - ["제41조제2항", "운전 중에 운전위치를 이탈해서는"]
- text: how many percent broken wires to throw away wire rope
  gold:
    - ["제63조제1항제1호나목", "10퍼센트 이상(비자전로프"]
    - ["제166조", "제63조제1항제1호를 준용"]
- text: wire rope worn thin, discard limit
  gold:
    - ["제63조제1항제1호다목", "공칭지름의 7퍼센트를 초과"]
    - ["제166조", "제63조제1항제1호를 준용"]
- text: kinked wire rope can i straighten and use
  gold:
    - ["제63조제1항제1호라목", "라. 꼬인 것"]
    - ["제166조", "제63조제1항제1호를 준용"]
- text: wire sling safety factor
  gold:
    - ["제163조제1항제2호", "달기체인의 경우: 5 이상"]
- text: man cage wire what safety factor
  gold:
    - ["제163조제1항제1호", "달기체인의 경우: 10 이상"]
- text: what is safety factor for shackle
  gold:
    - ["제163조제1항제3호", "리프팅 빔의 경우: 3 이상"]
- text: can i cut wire rope with gas torch?
  gold:
    - ["제165조제1항", "기계적인 방법으로 절단"]
- text: wire rope got hit by welding sparks can we keep using
  gold:
    - ["제165조제2항", "열영향을 받은 와이어로프를 사용해서는"]
- text: shackle bit bent ok for lifting
  gold:
    - ["제168조제1항", "변형되어 있는 것 또는 균열이 있는 것"]
- text: web sling torn on the side can use?
  gold:
    - ["제169조", "제63조제2항제9호를 준용"]
    - ["제63조제2항제9호나목", "심하게 손상되거나 부식된 것"]
- text: sling belt tag came off dont know how many ton
  gold:
    - ["제163조제2항", "최대허용하중 등의 표식"]
    - ["제133조", "달기구는 정격하중만 표시"]
- text: can we use lifting jig welded here on site
  gold:
    - ["제168조제3항", "비파괴시험을 하여야"]
- text: how many tucks for wire rope eye splice
  gold:
    - ["제170조제2항", "모든 꼬임을 3회 이상 끼워"]
- text: can lift rebar bundle with one sling only
  gold:
    - ["제333조제2항제1호", "두 군데 이상 묶어서 수평으로"]
- text: can i put pipe on lever hoist handle to pull harder
  gold:
    - ["제96조제2항제3호", "레버에 파이프 등을 끼워서 사용하지 말 것"]
- text: chain block hook opened up when to scrap
  gold:
    - ["제96조제2항제5호", "10퍼센트 이상 벌어진 것은 폐기"]
- text: can 1 ton chain block lift 1.5 ton
  gold:
    - ["제96조제2항제1호", "정격하중을 초과하여 사용하지 말 것"]
- text: they turn off crane overload alarm because too noisy
  gold:
    - ["제134조제1항", "정상적으로 작동될 수 있도록 미리 조정"]
    - ["제93조제1항", "방호장치를 해체하거나 사용을 정지"]
- text: anti two block clearance
  gold:
    - ["제134조제2항", "0.25미터 이상"]
- text: after typhoon ok to run tower crane with no checking?
  gold:
    - ["제143조", "기계 각 부위에 이상이 있는지를 점검"]
- text: tower crane guy wires what angle and how many points
  gold:
    - ["제142조제3항제3호", "60도 이내로 하되, 지지점은 4개소 이상"]
- text: tower crane over free standing height need wall ties?
  gold:
    - ["제142조제1항", "건축물 등의 벽체에 지지하도록"]
- text: need written plan to put up tower crane
  gold:
    - ["제38조제1항제1호", "타워크레인을 설치ㆍ조립ㆍ해체하는 작업"]
- text: pouring rain and they still pushing to assemble the crane
  gold:
    - ["제141조제3호", "날씨가 몹시 나쁜 경우에는 그 작업을 중지"]
    - ["제37조제1항", "위험해질 우려가 있는 경우 작업을 중지"]
- text: what to check on mobile crane in the morning
  gold:
    - ["별표 3#5-이동식-크레인을", "권과방지장치나 그 밖의 경보장치의 기능"]
- text: must we agree hand signals before lifting
  gold:
    - ["제40조제1항", "일정한 신호방법을 정하여"]
- text: can people ride the material hoist? no buttons inside
  gold:
    - ["제86조제3항", "리프트의 운반구에 근로자를 탑승시켜서는"]
- text: site hoist typhoon prep what wind speed
  gold:
    - ["제154조제2항", "초당 35미터를 초과하는 바람"]
- text: must construction lift be locked so not anybody can operate
  gold:
    - ["제152조제2항", "조작반(盤)에 잠금장치를 설치"]
- text: want to go under the hoist to clean the floor what to do
  gold:
    - ["제153조제1호", "승강로에 각재 또는 원목 등을 걸칠 것"]
- text: can i ride up on the house moving ladder truck
  gold:
    - ["제86조제10항", "이삿짐운반용 리프트 운반구에 근로자를 탑승"]
- text: can i drive scissor lift while its up?
  gold:
    - ["제186조제3항제1호", "작업대를 가장 낮게 내릴 것"]
    - ["제186조제3항제2호", "작업자를 태우고 이동하지 말 것"]
- text: ok to use scissor lift with the anti crush bars removed?
  gold:
    - ["제186조제1항제6호", "가드 또는 과상승방지장치를 설치"]
    - ["제93조제1항", "방호장치를 해체하거나 사용을 정지"]
- text: need harness in the cherry picker
  gold:
    - ["제186조제4항제1호", "안전모ㆍ안전대 등의 보호구를 착용"]
- text: can i climb from boom lift basket onto the roof
  gold:
    - ["제186조제4항제8호", "탑승자는 작업대를 벗어나지 말 것"]
- text: we hold the scissor lift switch with cable tie, its fine right
  gold:
    - ["제186조제4항제6호", "다른 물체를 이용하여 고정하지 말 것"]
- text: road is narrow can bucket truck go up without legs out
  gold:
    - ["제186조제2항제2호", "아웃트리거 또는 브레이크 등을 확실히 사용"]
- text: 3 guys plus pipes on the manlift, ok if over weight
  gold:
    - ["제186조제4항제7호", "정격하중을 초과하여 물건을 싣거나 탑승"]
- text: scissor lift pre use checks
  gold:
    - ["별표 3#11-고소작업대를-사용하여", "비상정지장치 및 비상하강 방지장치"]
- text: can i park scissor lift on a slope and go up
  gold:
    - ["제186조제2항제1호", "가능하면 수평을 유지하도록"]
- text: all writing on scissor lift controls is rubbed off
  gold:
    - ["제186조제1항제7호", "명칭 및 방향표시를 유지"]
- text: putting signboard near power line with cherry picker, need a spotter?
  gold:
    - ["제186조제4항제4호", "작업감시자를 배치하는 등"]
    - ["제322조제3항", "울타리를 설치하거나 감시인 배치"]
- text: how many meters crane boom must stay from high voltage line
  gold:
    - ["제322조제1항", "300센티미터 이상 이격"]
- text: distance when passing under power line with boom folded
  gold:
    - ["제322조제1항", "이격거리를 120센티미터 이상"]
- text: pile driver wire safety factor how much
  gold:
    - ["제211조", "안전계수가 5 이상"]
- text: setting piling rig on soft mud need steel plates
  gold:
    - ["제209조제1호", "깔판ㆍ받침목 등을 사용할 것"]
- text: must we find out if there is gas pipe before piling
  gold:
    - ["제221조", "가스배관ㆍ지중전선로 등이 있는지를 조사"]
- text: do we have to give tower crane operator monthly tip money
- text: how many hours training for signalman
- text: 25 ton crane rent per day
- text: tell me sling belt tons by colour
- text: 16mm wire how many clips to put
- text: tower crane more than 20 years old cannot use?
- text: how to get small tower crane license
- text: crane outrigger pad minimum size
- text: how many hours to charge scissor lift battery
- text: which radio channel signalman should use
- text: tag line must be how many meters long
- text: how much is fee for crane periodic inspection
- text: 50 ton crane at 20 meter radius lifts how many ton
- text: from what height tower crane needs aircraft warning light
- text: what is error code 18 on scissor lift
- text: is the 3 3 3 lifting rule a law?
- text: bucket truck has no insurance who pays if accident
- text: lifting with two cranes together max what percent of rated load
- text: how high is guardrail
  gold:
    - ["제13조제2호", "90센티미터 이상 지점에 설치"]
- text: we put handrail 80cm at slab edge will inspector complain
  gold:
    - ["제13조제2호", "90센티미터 이상 지점에 설치"]
- text: if top rail is at 1500 how many mid rails need?
  gold:
    - ["제13조제2호", "중간 난간대를 2단 이상으로"]
- text: max gap between the horizontal rails of guardrail
  gold:
    - ["제13조제2호", "상하 간격은 60센티미터 이하"]
- text: if vertical bars are close together can skip middle bar
  gold:
    - ["제13조제2호", "간격이 25센티미터 이하인 경우"]
- text: toe board height
  gold:
    - ["제13조제3호", "10센티미터 이상의 높이를 유지"]
- text: railing pipe minimum how many mm thick
  gold:
    - ["제13조제6호", "지름 2.7센티미터 이상"]
- text: railing shakes when i lean, how many kg it should hold
  gold:
    - ["제13조제7호", "100킬로그램 이상의 하중"]
- text: what parts a guardrail needs to be complete?
  gold:
    - ["제13조제1호", "상부 난간대, 중간 난간대, 발끝막이판"]
- text: is pp rope accepted instead of railing
  gold:
    - ["제13조제6호", "금속제 파이프나 그 이상의 강도"]
- text: from how many meters must wear safety belt
  gold:
    - ["제32조제1항제2호", "높이 또는 깊이 2미터 이상의 추락할 위험"]
    - ["제42조제4항제6호", "2미터 이상인 경우에는 안전모와 안전대"]
- text: working 3 meters high and they dont give harness, they must give right
  gold:
    - ["제32조제1항제2호", "높이 또는 깊이 2미터 이상의 추락할 위험"]
- text: i have harness on but nowhere to hook
  gold:
    - ["제44조제1항", "안전하게 걸어 사용할 수 있는 설비"]
- text: lifeline is sagging a lot ok to use like that?
  gold:
    - ["제44조제1항", "처지거나 풀리는 것을 방지"]
- text: when should harness condition be checked
  gold:
    - ["제44조제2항", "작업을 시작하기 전에 점검"]
- text: hole in floor only loose plywood on top is it ok
  gold:
    - ["제43조제1항", "뒤집히거나 떨어지지 않도록 설치"]
- text: need to write something on the opening cover?
  gold:
    - ["제43조제1항", "개구부임을 표시해야"]
- text: elevator shaft entrance wide open what to block it with
  gold:
    - ["제43조제1항", "안전난간, 울타리, 수직형 추락방망 또는 덮개"]
- text: taking railing off for a while to receive material what must we do
  gold:
    - ["제43조제2항", "임시로 난간등을 해체하여야 하는 경우"]
    - ["제56조제4호", "임시로 안전난간을 해체할 때에"]
- text: open edge protection
  gold:
    - ["제43조제1항", "작업발판 및 통로의 끝이나 개구부"]
- text: how many meters below the work can the fall net be
  gold:
    - ["제42조제2항제1호", "수직거리는 10미터를 초과하지 아니할 것"]
- text: safety net should be pulled tight or sag little
  gold:
    - ["제42조제2항제2호", "짧은 변 길이의 12퍼센트 이상"]
- text: net for catching people how far must stick out from the wall
  gold:
    - ["제42조제2항제3호", "벽면으로부터 3미터 이상"]
- text: if fall net is up, when we dont need separate debris net
  gold:
    - ["제42조제2항제3호", "그물코가 20밀리미터 이하"]
- text: really no space to put a platform, how do we work
  gold:
    - ["제42조제2항", "작업발판을 설치하기 곤란한 경우"]
- text: debris net every how many meters?
  gold:
    - ["제14조제3항제1호", "높이 10미터 이내마다 설치"]
- text: can debris net be angled up 45 degrees
  gold:
    - ["제14조제3항제2호", "20도 이상 30도 이하"]
- text: protection canopy 1.5m out from wall enough
  gold:
    - ["제14조제3항제1호", "벽면으로부터 2미터 이상"]
- text: bolts keep dropping from upper floor what must company do
  gold:
    - ["제14조제2항", "낙하물 방지망, 수직보호망 또는 방호선반"]
- text: can i just throw scrap down from 3rd floor?
  gold:
    - ["제15조", "투하설비를 설치하거나 감시인을 배치"]
- text: A ladder up to how many meters can work
  gold:
    - ["제42조제4항제4호", "높이 3.5미터 이하의 장소에서만"]
- text: can i stand on very top of stepladder to fix a light
  gold:
    - ["제42조제4항제5호", "최상부 발판 및 그 하단 디딤대"]
- text: second step from top of ladder is ok to stand right?
  gold:
    - ["제42조제4항제5호", "최상부 발판 및 그 하단 디딤대"]
- text: does somebody always have to hold the ladder
  gold:
    - ["제42조제4항제2호다목", "다른 근로자가 지지하여 넘어지지 않도록"]
    - ["제42조제4항제2호", "다음 각 목의 어느 하나 이상에 해당하는 조치"]
- text: working on ladder at 2.5m need harness too?
  gold:
    - ["제42조제4항제6호", "안전모와 안전대를 함께 착용"]
- text: can i lean straight ladder on wall and work from it
  gold:
    - ["제42조제4항", "3개 이상의 버팀대를 가지고"]
- text: bumpy dirt ground can i open A ladder there
  gold:
    - ["제42조제4항제1호", "평탄하고 견고하며 미끄럽지 않은 바닥"]
- text: how much must ladder stick out above the landing
  gold:
    - ["제24조제1항제7호", "60센티미터 이상 올라가도록"]
- text: ladder angle
  gold:
    - ["제24조제1항제9호", "기울기는 75도 이하로"]
- text: vertical ladder cage from how many meters
  gold:
    - ["제24조제1항제9호가목", "높이가 2.5미터 되는 지점부터"]
    - ["제24조제1항제9호", "그 높이가 7미터 이상인 경우"]
- text: access ladder is 12 meters need rest place in the middle
  gold:
    - ["제24조제1항제8호", "5미터 이내마다 계단참"]
- text: 25cm wide ladder ok to use for access?
  gold:
    - ["제24조제1항제5호", "폭은 30센티미터 이상"]
- text: fixed ladder how much gap from wall
  gold:
    - ["제24조제1항제4호", "15센티미터 이상의 간격"]
- text: ladder rusty and bent and they say just use it
  gold:
    - ["제24조제1항제2호", "심한 손상ㆍ부식 등이 없는 재료"]
    - ["제42조제4항제7호", "사용 전 변형 및 이상 유무 등을 점검"]
- text: going on slate roof what size board must lay
  gold:
    - ["제45조제1항제3호", "폭 30센티미터 이상의 발판"]
- text: repairing factory roof what to do about skylight sheets
  gold:
    - ["제45조제1항제2호", "견고한 구조의 덮개를 설치"]
    - ["제45조제1항제3호", "강도가 약한 재료로 덮은 지붕"]
- text: roof panel work need railing at the edge
  gold:
    - ["제45조제1항제1호", "지붕의 가장자리에 제13조에 따른 안전난간"]
- text: if the roof cant take a railing what instead
  gold:
    - ["제45조제2항", "추락방호망을 설치해야 한다"]
- text: temporary ramp max how many degrees
  gold:
    - ["제23조제2호", "경사는 30도 이하"]
- text: ramp is about 20 degrees need to nail anti slip cleats
  gold:
    - ["제23조제3호", "경사가 15도를 초과하는 경우"]
- text: temporary stairs 80cm wide ok?
  gold:
    - ["제27조제1항", "폭을 1미터 이상"]
- text: stair landing every how many meters
  gold:
    - ["제28조", "높이 3미터 이내마다"]
- text: only 5 or 6 steps still need handrail? height 1.2m
  gold:
    - ["제30조", "높이 1미터 이상인 계단의 개방된 측면"]
- text: can we stack some material in the stairwell
  gold:
    - ["제27조제2항", "쌓아 두어서는 아니 된다"]
- text: stairs must hold how much load per square meter
  gold:
    - ["제26조제1항", "매제곱미터당 500킬로그램 이상"]
- text: basement walkway too dark, any rule for brightness?
  gold:
    - ["제21조", "통로에 75럭스 이상"]
- text: pipe sticking out at head level in the walkway i keep hitting it
  gold:
    - ["제22조제3항", "높이 2미터 이내에는 장애물이 없도록"]
- text: 3 meter deep pit ok with nothing to climb down
  gold:
    - ["제46조", "높이 또는 깊이가 2미터를 초과하는 장소"]
- text: bridge pier work over water must have life jackets there
  gold:
    - ["제47조", "구명장구(救命裝具)의 비치"]
- text: working up high at night and they dont even put lights
  gold:
    - ["제49조", "안전하게 하는 데에 필요한 조명을 유지"]
- text: folding ladder ok without the spreader lock?
  gold:
    - ["제24조제1항제10호", "접혀지거나 펼쳐지지 않도록"]
- text: my weight plus material how much can go on a ladder
  gold:
    - ["제42조제4항제3호", "최대사용하중을 초과하지 않는 범위"]
- text: harness lanyard max how many meters long
- text: after how many years throw away harness
- text: is double hook lanyard compulsory
- text: lifeline rope how many mm must use
- text: anchor for harness must hold how many ton
- text: plywood for hole cover minimum how thick
- text: about how much is a retractable fall arrester
- text: fall net drop test every how many months?
- text: roof pitch over how many degrees is work banned
- text: temporary stairs one step how many cm high
- text: what color must ladder be painted
- text: how much fine if caught with no harness
- text: i heard over 65 cant work at height is it true
- text: any rule how many minutes to rescue a man hanging in harness
- text: apartment balcony finished railing height building code
- text: where to buy 7 step LS ladder cheap
- text: im scared of heights how to get over it
- text: i fell and broke my leg how much workers comp i get
- text: when do we need fire watch for welding
  gold:
    - ["제241조의2제1항제1호", "작업반경 11미터 이내에 건물구조"]
    - ["제241조의2제1항", "화재감시자를 지정하여"]
- text: styrofoam 8 meters away need fire watch?
  gold:
    - ["제241조의2제1항제1호", "작업반경 11미터 이내에 건물구조"]
- text: what gear must be given to fire watcher
  gold:
    - ["제241조의2제3항", "확성기, 휴대용 조명기구"]
- text: what does a fire watch guy do
  gold:
    - ["제241조의2제2항제1호", "가연성물질이 있는지 여부의 확인"]
    - ["제241조의2제2항제3호", "근로자의 대피 유도"]
- text: insulation on other side of the panel, need a watcher if i weld
  gold:
    - ["제241조의2제1항제3호", "반대쪽 면에 인접해 있어"]
- text: must have extinguisher next to welding
  gold:
    - ["제241조제2항제3호", "소화기구 비치"]
- text: can i use normal tarp to block sparks?
  gold:
    - ["제241조제2항제4호", "성능인증을 받은 것을 사용"]
- text: lot of sparks falling to floor below what to do
  gold:
    - ["제241조제2항제4호", "불꽃, 불티 등 비산방지조치"]
- text: stuffy inside tank can i open oxygen to get some air
  gold:
    - ["제241조제1항", "환기를 위하여 산소를 사용해서는 아니"]
- text: do we have to post hot work details at the site?
  gold:
    - ["제241조제4항", "해당 작업장소에 서면으로 게시"]
- text: can i torch cut empty oil drum
  gold:
    - ["제240조", "배관ㆍ탱크 또는 드럼 등의 용기"]
- text: ok to grind next to someone using thinner?
  gold:
    - ["제239조", "불꽃이나 아크를 발생하거나"]
    - ["제236조제2항", "화재위험이 없는 장소에 별도로 보관"]
- text: they tell me weld where urethane foam is stacked
  gold:
    - ["제236조제2항", "화재위험이 없는 장소에 별도로 보관"]
    - ["제241조제2항제3호", "인근 가연성물질에 대한 방호조치"]
- text: can gas cylinder stay in hot sun, up to what temperature
  gold:
    - ["제234조제2호", "섭씨 40도 이하로 유지"]
- text: can i use acetylene tank lying down
  gold:
    - ["제234조제9호", "용해아세틸렌의 용기는 세워 둘 것"]
- text: need cap on when moving oxygen cylinder?
  gold:
    - ["제234조제5호", "운반하는 경우에는 캡을 씌울 것"]
- text: ok to leave gas bottles standing not tied
  gold:
    - ["제234조제3호", "전도의 위험이 없도록"]
- text: can empty and full cylinders be mixed together?
  gold:
    - ["제234조제8호", "명확히 구별하여 보관"]
- text: can we keep LPG cutting bottle in fully closed container
  gold:
    - ["제234조제1호가목", "통풍이나 환기가 불충분한 장소"]
- text: there is oil on oxygen tank valve
  gold:
    - ["제234조제6호", "유류 및 먼지를 제거"]
- text: can i fix cutting torch hose with tie wire
  gold:
    - ["제233조제2호", "호스밴드, 호스클립 등 조임기구"]
- text: oxygen hose cracked think its leaking, ok to tape and use
  gold:
    - ["제233조제1호", "누출할 우려가 없는 것을 사용"]
- text: must close gas valve when going for lunch
  gold:
    - ["제233조제6호", "밸브나 콕을 잠글 것"]
- text: acetylene torch need flashback arrestor?
  gold:
    - ["제289조제1항", "취관마다 안전기를 설치"]
- text: acetylene max pressure
  gold:
    - ["제285조", "127킬로파스칼을 초과"]
- text: where to throw oily rags
  gold:
    - ["제238조", "뚜껑이 있는 불연성 용기"]
- text: can we bring all the big thinner cans to the work area
  gold:
    - ["제16조", "작업에 필요한 양만 두어야"]
- text: using heater stove on site what must we have
  gold:
    - ["제245조제1항", "화재예방에 필요한 설비"]
- text: some guy warms up with fire in a can and just walks away
  gold:
    - ["제245조제2항", "불티가 남지 않도록 뒤처리"]
- text: can use electric when spraying oil paint in closed room?
  gold:
    - ["제231조제2항", "스프레이 건을 사용하여"]
    - ["제231조제1항", "환기가 충분하지 않은 상태에서 전기기계"]
- text: when does welding machine need anti shock voltage reducer
  gold:
    - ["제306조제2항", "교류아크용접기에 자동전격방지기를 설치"]
- text: arc welding soaked in sweat and getting small shocks, need some device
  gold:
    - ["제306조제2항제3호", "물ㆍ땀 등으로 인하여 도전성이 높은"]
- text: welding holder cracked can use
  gold:
    - ["제306조제1항", "절연내력 및 내열성을 갖춘 것"]
- text: does company have to give welding mask?
  gold:
    - ["제32조제1항제5호", "위험이 있는 작업: 보안면"]
- text: leakage breaker how many milliamp
  gold:
    - ["제304조제5항제1호", "정격감도전류가 30밀리암페어 이하"]
- text: using 220 power tools ok with no RCD
  gold:
    - ["제304조제1항제1호", "대지전압이 150볼트를 초과하는 이동형"]
    - ["제304조제1항제4호", "임시배선의 전로가 설치되는 장소"]
- text: running pump in flooded basement what breaker i need
  gold:
    - ["제304조제1항제2호", "습윤장소에서 사용하는 저압"]
- text: when should i press test button on earth leakage breaker
  gold:
    - ["제304조제4항", "사용하기 전에 해당 누전차단기의 작동상태"]
- text: double insulated tool also need grounding?
  gold:
    - ["제302조제2항제1호", "이중절연 또는 이와 같은 수준"]
- text: ok if welding machine body has no earth
  gold:
    - ["제302조제1항제1호", "금속제 외함, 금속제 외피 및 철대"]
- text: grounding when putting submersible pump in steel water tank
  gold:
    - ["제302조제1항제5호", "탱크를 수중펌프의 접지선과 접속"]
- text: extension reel cable peeled i can see copper
  gold:
    - ["제313조제1항", "절연피복이 손상되거나 노화됨"]
- text: can i twist wires together and just tape it?
  gold:
    - ["제313조제2항", "충분히 피복하거나 적합한 접속기구"]
- text: can power cords lie on the walkway floor
  gold:
    - ["제315조", "통로바닥에 전선 또는 이동전선등을 설치"]
- text: extension cord is sitting in a puddle
  gold:
    - ["제314조", "충분한 절연효과가 있는 것을 사용"]
- text: rain coming in ok to use normal power strip?
  gold:
    - ["제316조제2호", "방수형 등 그 장소에 적합한 것"]
- text: can i plug in with wet hands
  gold:
    - ["제317조제1항제3호", "젖은 손으로 전기기계ㆍ기구의 플러그"]
    - ["제316조제3호", "젖은 손으로 취급하지 않도록"]
- text: work light bulb ok without wire cage
  gold:
    - ["제309조제1항", "보호망을 부착하여야"]
- text: breaker keeps tripping can i just switch back on?
  gold:
    - ["제317조제1항제5호", "과전류 차단장치를 재투입하지 않도록"]
- text: power is live can i use aluminum ladder beside it
  gold:
    - ["제317조제1항제2호", "도전성 재질의 사다리를 사용하지 않도록"]
- text: i have no license and they tell me wire the distribution board
  gold:
    - ["제318조", "자격ㆍ면허ㆍ경험 또는 기능을 갖춘 사람"]
- text: terminals all exposed in temporary power box
  gold:
    - ["제301조제1항제1호", "폐쇄형 외함(外函)이 있는 구조"]
    - ["제301조제1항제2호", "방호망이나 절연덮개를 설치"]
- text: can we work without turning power off?
  gold:
    - ["제319조제1항", "작업에 들어가기 전에 해당 전로를 차단"]
- text: after breaker off must put lock and tag?
  gold:
    - ["제319조제2항제3호", "잠금장치 및 꼬리표를 부착"]
- text: can i remove somebody elses LOTO
  gold:
    - ["제319조제3항제3호", "설치한 근로자가 직접 철거"]
- text: what do i use to check power is dead
  gold:
    - ["제319조제2항제5호", "검전기를 이용하여"]
- text: distance for ordinary laborer handling pipes up high near high voltage line
  gold:
    - ["제321조제1항제7호", "300센티미터 이내로"]
- text: how much space needed in front when checking electric panel
  gold:
    - ["제310조제1항", "폭 70센티미터 이상의 작업공간"]
- text: insulated gloves have a hole and they wont change
  gold:
    - ["제323조제3항", "정비 또는 교환을 요구하는 경우에는 즉시"]
- text: need flame resistant clothes for live high voltage work
  gold:
    - ["제310조제2항", "방염처리된 작업복"]
- text: electrical work plan from how many volts
  gold:
    - ["제38조제1항제5호", "전압이 50볼트를 넘거나"]
- text: argon welding inside a tank what must i do
  gold:
    - ["제629조제1항제1호", "가스농도를 측정"]
- text: after welding how many minutes must watch for fire
- text: extinguisher what kg and how many to put
- text: extinguisher expires in 10 years correct
- text: store oxygen and LPG cylinders how many meters apart
- text: what shade number welding glass to use
- text: 3.2 rod how many amps to set
- text: got arc eye how to heal fast
- text: ground resistance how many ohm to pass
- text: extension reel max how many meters can connect
- text: cost to apply KEPCO temporary power
- text: 5kw heater what sq mm cable
- text: how much is daily pay for fire watch
- text: does fire watch vest have to be red?
- text: any rule saying battery can stay on charger all night
- text: distribution box mounting height how many cm from floor
- text: electrician certificate written exam pass mark
- text: oxygen cylinder pressure test every how many years
- text: temporary fire facilities, floor area rule for simple extinguishing system
- text: how many props can be joined together
  gold:
    - ["제332조의2제1호가목", "3개 이상 이어서 사용하지 않도록"]
- text: how many bolts when joining supports
  gold:
    - ["제332조의2제1호나목", "4개 이상의 볼트 또는 전용철물"]
- text: floor height 4.2 meters do props need lacing
  gold:
    - ["제332조의2제1호다목", "높이 2미터 이내마다 수평연결재"]
- text: pipe support horizontal bracing rule
  gold:
    - ["제332조의2제1호다목", "높이가 3.5미터를 초과하는 경우"]
- text: ok to put 3 layers of wood blocks under shoring?
  gold:
    - ["제332조제8호", "2단 이상 끼우지 않도록"]
- text: can i stand props straight on soil
  gold:
    - ["제332조제1호", "동바리의 침하를 방지하기 위한 조치"]
- text: ok if shoring on upper and lower floor dont line up
  gold:
    - ["제332조제3호", "동일 수직선상에 위치하도록"]
- text: need to put a prop over hole in slab how to do
  gold:
    - ["제332조제4호", "견고한 받침대를 설치할 것"]
- text: can bearer just sit loose on the u head
  gold:
    - ["제332조제5호", "전도되거나 이탈되지 않도록 고정"]
- text: prop too short can i extend with piece of timber?
  gold:
    - ["제332조제6호", "같은 품질의 재료를 사용"]
- text: can shoring braces be tied with tie wire
  gold:
    - ["제332조제7호", "볼트ㆍ클램프 등 전용철물"]
- text: system shoring jack base overlap length
  gold:
    - ["제332조의2제4호라목", "전체길이의 3분의 1 이상"]
- text: is it ok to leave out diagonals on system support
  gold:
    - ["제332조의2제4호다목", "가새재를 견고하게 설치할 것"]
- text: deck plates just laid there not fixed
  gold:
    - ["제332조의2제5호가목", "못, 용접 등으로 양끝을 지지물에 고정"]
- text: must have assembly drawing for formwork?
  gold:
    - ["제331조제1항", "조립도를 작성하고, 그 조립도에 따라"]
- text: what must be written on shoring drawing
  gold:
    - ["제331조제2항", "재질ㆍ단면규격ㆍ설치간격 및 이음방법"]
- text: by the rules what to do so forms dont blow out
  gold:
    - ["제331조의2제1호", "버팀대 또는 지지대를 설치"]
    - ["제334조제3호", "충분한 보강조치를 할 것"]
- text: can i loosen gang form bolts before hooking it to tower crane?
  gold:
    - ["제331조의3제2항제4호", "고정철물을 미리 해체하지 않도록"]
- text: ok for man to stay on gang form while lifting it
  gold:
    - ["제331조의3제2항제5호", "근로자가 탑승한 상태에서 갱 폼의 인양"]
- text: need a walkway to get out to gang form platform
  gold:
    - ["제331조의3제2항제2호", "출입할 수 있는 이동통로를 설치"]
- text: gang form anchor bolt check
  gold:
    - ["제331조의3제2항제3호", "고정철물의 이상 유무를 수시점검"]
- text: electricians coming in the area where we stripping forms
  gold:
    - ["제333조제1항제1호", "관계 근로자가 아닌 사람의 출입을 금지"]
- text: heavy rain do we have to continue formwork
  gold:
    - ["제333조제1항제2호", "날씨가 몹시 나쁜 경우에는 그 작업을 중지"]
    - ["제37조제1항", "위험해질 우려가 있는 경우 작업을 중지"]
- text: schedule is tight so they say strip forms but concrete not cured yet
  gold:
    - ["제334조제4호", "콘크리트 양생기간을 준수하여"]
- text: need someone below watching the props when pouring?
  gold:
    - ["제334조제2호", "감시자를 배치하는 등의 방법"]
- text: can we dump all the concrete on one side
  gold:
    - ["제334조제5호", "골고루 분산하여 타설"]
- text: form is bulging during pour keep pouring?
  gold:
    - ["제334조제2호", "작업을 중지하고 근로자를 대피"]
- text: things to check morning of the pour
  gold:
    - ["제334조제1호", "당일의 작업을 시작하기 전에"]
- text: im holding concrete pump hose and big drop right beside me
  gold:
    - ["제335조제2호", "호스의 요동ㆍ선회로 인하여 추락"]
- text: pump truck leg sinking in the ground is it ok
  gold:
    - ["제335조제4호", "넘어질 우려가 있는 경우에는 이를 방지"]
- text: opening pump truck boom and there is power line
  gold:
    - ["제335조제3호", "주변의 전선 등에 의한 위험을 예방"]
    - ["제322조제1항", "300센티미터 이상 이격"]
- text: can i stand on wall rebar 3 meters up to do tying
  gold:
    - ["제333조제2항제2호", "작업발판을 설치하거나 안전대를 착용"]
- text: how much wind to stop steel erection
  gold:
    - ["제383조제1호", "풍속이 초당 10미터 이상"]
- text: small rain can i go on the beams
  gold:
    - ["제383조제2호", "시간당 1밀리미터 이상"]
- text: snow limit for stopping steel work
  gold:
    - ["제383조제3호", "시간당 1센티미터 이상"]
- text: can i release the sling before beam is bolted?
  gold:
    - ["제380조", "걸이로프 등으로부터 분리해서는 아니"]
- text: steel column ladder rung spacing
  gold:
    - ["제381조", "간격이 30센티미터 이내"]
- text: moving on steel frame can we just walk the beams with no walkway
  gold:
    - ["제382조", "고정된 가설통로를 설치"]
- text: can i use grinder with cover off?
  gold:
    - ["제122조제1항", "그 부위에 덮개를 설치"]
    - ["제93조제1항", "방호장치를 해체하거나 사용을 정지"]
- text: after changing grinder disc run free how many minutes
  gold:
    - ["제122조제2항", "교체한 후에는 3분 이상"]
- text: can i grind with side of cutting disc
  gold:
    - ["제122조제5항", "측면을 사용하도록 해서는 아니"]
- text: ok to put disc on machine faster than rpm written on it?
  gold:
    - ["제122조제4항", "최고 사용회전속도를 초과"]
- text: need to test run grinder in the morning
  gold:
    - ["제122조제2항", "시작하기 전에는 1분 이상"]
- text: tied back the guard on skill saw will i get in trouble?
  gold:
    - ["제106조", "톱날접촉예방장치를 설치하여야"]
    - ["제93조제1항", "방호장치를 해체하거나 사용을 정지"]
- text: table saw need anti kickback device
  gold:
    - ["제105조", "분할날 등 반발예방장치"]
- text: can i wear cotton gloves when drilling
  gold:
    - ["제95조", "손이 말려 들어갈 위험이 없는 장갑"]
- text: can i put hand in to clean while mixer is turning
  gold:
    - ["제92조제1항", "해당 기계의 운전을 정지하여야"]
- text: compressor belt has no cover
  gold:
    - ["제87조제11항", "압력용기 및 공기압축기 등"]
    - ["제87조제1항", "덮개ㆍ울ㆍ슬리브 및 건널다리"]
- text: checks before starting compressor
  gold:
    - ["별표 3#3-공기압축기를-가동할", "공기저장 압력용기의 외관 상태"]
- text: can i modify a tool and use for other job its not made for
  gold:
    - ["제96조제1항", "제조 당시의 목적 외의 용도"]
- text: my shirt might get caught in machine, any rule on clothes?
  gold:
    - ["제94조", "알맞은 작업모 또는 작업복"]
- text: can we stack lot of gypsum board against partition wall
  gold:
    - ["제393조제2호", "칸막이나 벽에 기대어 적재하지 않도록"]
- text: plywood standing up looks like going to fall over
  gold:
    - ["제3조제2항", "넘어지지 않도록 붙들어 지탱"]
- text: precautions for stacking material
  gold:
    - ["제393조제1호", "침하 우려가 없는 튼튼한 기반"]
    - ["제393조제3호", "불안정할 정도로 높이 쌓아 올리지 말 것"]
- text: floor full of water and oil very slippery
  gold:
    - ["제3조제1항", "넘어지거나 미끄러지는 등의 위험이 없도록"]
- text: can throw site rubbish anywhere
  gold:
    - ["제4조", "폐기물은 정해진 장소에만"]
- text: how many lux lighting for normal work
  gold:
    - ["제8조제3호", "보통작업: 150럭스 이상"]
- text: rule about signals when two men carry heavy thing together
  gold:
    - ["제40조제1항제5호", "중량물을 2명 이상의 근로자가 취급"]
- text: bringing in a machine does it need heavy load work plan
  gold:
    - ["제38조제1항제11호", "중량물의 취급작업"]
- text: can we use tools or ppe with no certification?
  gold:
    - ["제36조", "적합하지 않은 기계ㆍ기구ㆍ설비"]
- text: is foreman also counted as supervisor?
  gold:
    - ["제35조제1항", "직장ㆍ조장 및 반장의 지위"]
- text: typhoon coming and they tell us work outside
  gold:
    - ["제37조제1항", "위험해질 우려가 있는 경우 작업을 중지"]
- text: after how many days strip slab formwork exact days
- text: rebar lap length d13
- text: ready mix slump 150 is it ok
- text: euroform 600 1200 weight
- text: what color caps must go on rebar ends
- text: need a permit to have powder nail gun
- text: grinder makita or bosch which better
- text: column rebar cover how thick
- text: high tension bolt torque value
- text: ready mix must be poured within how many minutes after leaving plant
- text: formwork crew boss takes a cut from our pay thats illegal right
- text: how many seconds to keep vibrator in each spot
- text: v4 prop allowable load how many kg
- text: how many courses of brick can lay in one day
- text: what air pressure to set for nailer
- text: laser level up to what class can use
- text: winter concrete antifreeze ratio
- text: grinder disc expires in how many years
- text: they tell me buy safety shoes with my own money is that right?
  gold:
    - ["제32조제1항", "근로자 수 이상으로 지급하고 착용"]
    - ["제32조제1항제3호", "위험이 있는 작업: 안전화"]
- text: when must wear hard hat
  gold:
    - ["제32조제1항제1호", "추락할 위험이 있는 작업: 안전모"]
- text: not enough helmets for everybody so we share
  gold:
    - ["제32조제1항", "근로자 수 이상으로 지급"]
- text: if i take off helmet because hot am i also breaking the rule
  gold:
    - ["제32조제2항", "그 보호구를 착용하여야 한다"]
- text: chips flying when chipping concrete must they give goggles
  gold:
    - ["제32조제1항제4호", "흩날릴 위험이 있는 작업: 보안경"]
- text: my ppe is damaged and they dont replace
  gold:
    - ["제33조제1항", "수리하거나 다른 것으로 교환"]
- text: i ask for mask filter they say dont have
  gold:
    - ["제33조제2항", "필터 등을 언제나 교환할 수 있도록"]
- text: grinding concrete no dust mask given
  gold:
    - ["제617조제1항", "적절한 호흡용 보호구를 지급"]
- text: they give me dust mask somebody already used is it ok
  gold:
    - ["제617조제2항", "근로자 개인전용 보호구를 지급"]
- text: too much dust on site shouldnt they spray water?
  gold:
    - ["제4조의2", "물을 뿌리는 등 분진이 흩날리는 것을 방지"]
- text: from how many decibel is noise work
  gold:
    - ["제512조제1호", "85데시벨 이상의 소음"]
- text: working all day beside the breaker must they give ear plugs?
  gold:
    - ["제516조제1항", "청력보호구를 지급하고 착용"]
- text: at 100 decibel how many hours counts as intense noise
  gold:
    - ["제512조제2호다목", "100데시벨 이상의 소음이 1일 2시간"]
- text: hands go numb holding hammer drill all day do they give gloves
  gold:
    - ["제518조제1항", "방진장갑 등 진동보호구를 지급"]
- text: feels like over 33 degrees how much rest we get
  gold:
    - ["제560조제3항", "매 2시간 이내에 20분 이상의 휴식"]
- text: heat wave warning and they make us work 4 hours no break
  gold:
    - ["제560조제3항", "매 2시간 이내에 20분 이상의 휴식"]
- text: heat wave work starts at what temperature
  gold:
    - ["제559조제4항", "31도 이상이 되는 작업장소"]
- text: feels like 32 degrees what must company do for us
  gold:
    - ["제560조제2항제2호", "작업시간대의 조정 등 폭염 노출"]
    - ["제560조제2항", "근로자가 폭염작업을 하는 경우에는"]
- text: they say if they give ice vest no need to give break, true?
  gold:
    - ["제560조제3항", "개인용 보냉장구를 지급ㆍ착용"]
- text: burning sun and no shade to rest
  gold:
    - ["제567조제2항", "그늘진 장소를 제공"]
- text: must they give water and salt tablets in summer?
  gold:
    - ["제571조", "소금과 깨끗한 음료수"]
- text: does site need a thermometer
  gold:
    - ["제562조제2항제1호", "온ㆍ습도계 등 온도ㆍ습도를 측정하는 기기"]
- text: keep feels like temperature records until when
  gold:
    - ["제562조제2항제3호", "해당 연도 12월 31일까지 보관"]
- text: coworker collapsed from heat should i call 119
  gold:
    - ["제562조제3항", "119구급대를 포함한다)에 직접 신고"]
- text: at what height to measure feels like temperature
  gold:
    - ["별표 13의2", "약 1.2미터부터 1.5미터까지"]
- text: working in very cold place are they required to give winter clothes
  gold:
    - ["제572조제1항제2호", "방한모, 방한화, 방한장갑 및 방한복"]
- text: no place to rest we lie on cardboard on the floor
  gold:
    - ["제79조제1항", "이용할 수 있는 휴게시설을 갖추어야"]
- text: what must be inside first aid box
  gold:
    - ["제82조제1항제1호", "붕대재료ㆍ탈지면ㆍ핀셋 및 반창고"]
    - ["제82조제1항", "다음 각 호의 구급용구를 갖추어"]
- text: need to keep a stretcher also
  gold:
    - ["제82조제1항제3호", "지혈대ㆍ부목 및 들것"]
- text: clothes get soaked in this job and nowhere to wash or dry
  gold:
    - ["제570조", "작업복을 말릴 수 있는 시설"]
- text: manhole oxygen what percent before going in
  gold:
    - ["제618조제3호", "18퍼센트 이상 23.5퍼센트 미만"]
- text: oxygen reads 17.5 can go in?
  gold:
    - ["제618조제4호", "산소농도가 18퍼센트 미만인 상태"]
    - ["제618조제3호", "18퍼센트 이상 23.5퍼센트 미만"]
- text: h2s limit
  gold:
    - ["제618조제3호", "황화수소의 농도가 10피피엠 미만"]
- text: carbon monoxide showing 50ppm is that ok
  gold:
    - ["제618조제3호", "일산화탄소의 농도가 30피피엠 미만"]
- text: going back in septic tank after lunch need gas test again?
  gold:
    - ["제619조의2제1항", "일시 중단하였다가 다시 시작하는 경우"]
- text: can anybody do confined space gas test
  gold:
    - ["제619조의2제1항", "지식과 실무경험이 있는 자를 지정"]
- text: they tell me go in manhole alone nobody outside
  gold:
    - ["제623조제1항", "감시인을 지정하여 밀폐공간 외부에 배치"]
- text: only need to run blower before going in water tank right?
  gold:
    - ["제620조제1항", "작업을 시작하기 전과 작업 중에"]
- text: man collapsed inside manhole can i go in right away to save him
  gold:
    - ["제643조제1항", "공기호흡기 또는 송기마스크를 지급하여 착용"]
- text: curing area with coal burning is also confined space?
  gold:
    - ["별표 18#15-갈탄-목탄", "연탄난로를 사용하는 콘크리트 양생장소"]
- text: confined space rescue drill how often
  gold:
    - ["제640조", "6개월에 1회 이상"]
- text: need head count going in and out of pit?
  gold:
    - ["제621조", "입장시킬 때와 퇴장시킬 때마다 인원을 점검"]
- text: rescue gear to keep at entrance for confined work
  gold:
    - ["제625조", "사다리 및 섬유로프 등 비상시에"]
- text: he breathed gas and feels dizzy is rest enough
  gold:
    - ["제642조", "즉시 의사의 진찰이나 처치"]
- text: what mask for painting inside a tank
  gold:
    - ["제450조제1항", "송기마스크를 지급하여 착용하도록"]
- text: chemical can splash in eyes must there be place to wash
  gold:
    - ["제451조제3항", "즉시 물로 씻어낼 수 있도록"]
- text: what grade mask for removing asbestos ceiling tiles
  gold:
    - ["제491조제1항제1호", "방진마스크(특등급만 해당한다)"]
- text: can we throw asbestos sheets down from the roof?
  gold:
    - ["제495조제3호가목", "직접 땅으로 떨어뜨리거나 던지지 말 것"]
- text: can i clean asbestos dust by blowing with air
  gold:
    - ["제497조제2항", "압축공기를 분사하는 방법으로 청소해서는"]
- text: ok to just put asbestos waste in sacks
  gold:
    - ["제496조제2항", "포대에 담아 밀봉한 후"]
- text: must check for asbestos before demolishing old building
  gold:
    - ["제488조제1항", "석면함유 여부를 맨눈, 설계도서"]
- text: shower room compulsory at asbestos removal site?
  gold:
    - ["제494조제1항", "평상복 탈의실, 샤워실 및 작업복 탈의실"]
- text: ok to eat snack inside asbestos work area?
  gold:
    - ["제493조제1항", "담배를 피우거나 음식물을 먹지 않도록"]
- text: from how many kg must weight be marked
  gold:
    - ["제665조", "5킬로그램 이상의 중량물"]
- text: they make me carry material upstairs all day shouldnt they arrange break time
  gold:
    - ["제664조", "작업시간과 휴식시간 등을 적정하게 배분"]
- text: must company teach how to lift heavy things
  gold:
    - ["제666조", "부담을 줄일 수 있는 자세에 대하여 알려야"]
- text: musculoskeletal survey every how many years
  gold:
    - ["제657조제1항", "3년마다 다음 각 호의 사항"]
- text: no strength in my hand from repeating same work, what will company do if i tell them
  gold:
    - ["제660조제2항", "의학적 조치를 하고"]
- text: working in tall grass any rule for tick prevention
  gold:
    - ["제603조제1호", "긴 소매의 옷과 긴 바지"]
- text: working overnight must they give place to sleep?
  gold:
    - ["제81조제1항", "수면을 취할 수 있는 장소를 남녀"]
- text: can we share ear plugs
  gold:
    - ["제516조제2항", "근로자 개인 전용의 것으로 지급"]
- text: asbestos 1 percent or less can just demolish
  gold:
    - ["제497조의2", "석면의 함유율이 1퍼센트 이하인 경우"]
- text: hard hat is good for how many years
- text: i heard they must give new safety boots every 6 months
- text: against the law if no ankle gaiters?
- text: white helmet only for managers?
- text: minus how many degrees work stops
- text: blood pressure over 150 cant enter site?
- text: basic safety training card reissue
- text: one toilet for how many workers
- text: rest room for breaks minimum how many pyeong
- text: drank last night what breath test number gets me sent off site
- text: no work because of rain do we still get day pay?
- text: how many days needed to get retirement mutual aid money
- text: can i change site with E9 visa
- text: who pays for medical check before starting job
- text: serious accidents punishment act applies under 5 workers too?
- text: from what project cost must appoint safety manager
- text: hows the weather in seoul today
- text: can they deduct canteen meals from daily pay
- text: can i shovel inside excavator swing area?
  gold:
    - ["제20조제18호", "굴착기 붐ㆍ암ㆍ버킷 등의 선회"]
    - ["제200조제1항", "부딪칠 위험이 있는 장소에 근로자를 출입"]
- text: is rear camera mandatory on excavator
  gold:
    - ["제221조의2제1항", "후사경과 후방영상표시장치 등 굴착기를"]
- text: mini digger operator also need seat belt?
  gold:
    - ["제221조의3제2항", "좌석안전띠를 착용해야 한다"]
    - ["제221조의3제1항", "좌석안전띠를 착용하도록"]
- text: changed the bucket ok to not put safety pin
  gold:
    - ["제221조의4", "안전핀 등 잠금장치를 체결"]
- text: can we lower concrete pipe with the backhoe
  gold:
    - ["제221조의5제1항", "굴착기를 사용하여 화물 인양작업을 할 수 있다"]
- text: can i hook sling on bucket teeth to lift?
  gold:
    - ["제221조의5제1항제1호", "인양작업이 가능하도록 제작된 기계"]
- text: need signalman when lifting with excavator
  gold:
    - ["제221조의5제2항제2호", "사람을 지정하여 인양작업을 신호"]
- text: ok for a man to go up in excavator bucket
  gold:
    - ["제202조", "승차석이 아닌 위치에 근로자를 탑승"]
- text: can i leave key in the machine and go for lunch
  gold:
    - ["제99조제1항제3호", "시동키를 운전대에서 분리"]
- text: parking excavator and getting off can bucket stay up
  gold:
    - ["제99조제1항제1호", "가장 낮은 위치 또는 지면에 내려 둘 것"]
- text: going to change hydraulic hose under the raised boom
  gold:
    - ["제205조", "안전지지대 또는 안전블록 등을 사용"]
- text: need someone watching when dump truck reverses
  gold:
    - ["제344조제1항", "유도자를 배치하여 굴착기계등을 유도"]
    - ["제200조제1항", "유도자를 배치하고 해당 차량계 건설기계"]
- text: running roller at edge of slope scared it will tip over
  gold:
    - ["제199조", "갓길의 붕괴 방지 및 도로 폭의 유지"]
- text: rules for loading machine on trailer
  gold:
    - ["제201조제1호", "평탄하고 견고한 장소에서"]
    - ["제201조제2호", "충분한 길이ㆍ폭 및 강도를 가진 것"]
- text: excavator hired only one day still need work plan?
  gold:
    - ["제38조제1항제3호", "차량계 건설기계를 사용하는 작업"]
- text: who decides machine speed limit inside site
  gold:
    - ["제98조제1항", "지반 상태 등에 적합한 제한속도를 정하고"]
- text: rocks falling area does excavator cab need guard
  gold:
    - ["제198조", "낙하물 보호구조"]
- text: operator ignoring the flagman signal is violation right
  gold:
    - ["제200조제2항", "유도자가 유도하는 대로 따라야"]
    - ["제344조제2항", "유도자의 유도에 따라야"]
    - ["제40조제1항", "운전자는 그 신호에 따라야"]
- text: can we lift a man on pallet with forklift
  gold:
    - ["제86조제7항", "승차석이 아닌 위치에 근로자를 탑승"]
- text: forklift seatbelt a must?
  gold:
    - ["제183조제2항", "좌석 안전띠를 착용하여야"]
    - ["제183조제1항", "좌석 안전띠를 착용하도록"]
- text: forklift no beep when reversing can we use
  gold:
    - ["제179조제2항", "후진경보기와 경광등을 설치"]
- text: ok to drive forklift with load so high cant see front
  gold:
    - ["제173조제1항제3호", "운전자의 시야를 가리지 않도록"]
- text: can 3 ton forklift pick 3.5 ton
  gold:
    - ["제178조제1항", "초과하여 사용해서는 아니 되며"]
- text: forklift lights not working can use at night?
  gold:
    - ["제179조제1항", "전조등과 후미등을 갖추지 아니한 지게차"]
- text: forklift daily check what to look at
  gold:
    - ["별표 3#9-지게차를-사용하여", "전조등ㆍ후미등ㆍ방향지시기 및 경보장치"]
- text: can i walk under raised forks
  gold:
    - ["제20조제7호", "화물의 밑에 있는 장소"]
- text: can we use forklift with no roof
  gold:
    - ["제180조", "갖추지 아니한 지게차를 사용해서는"]
- text: can workers ride in back of pickup truck around the site
  gold:
    - ["제86조제8항", "화물자동차 적재함에 근로자를 탑승"]
- text: climbing on top of truck load to unload its over 2 meters need ladder?
  gold:
    - ["제187조", "안전하게 오르내리기 위한 설비"]
- text: material loaded on truck ok not to strap it
  gold:
    - ["제173조제1항제2호", "화물에 로프를 거는 등"]
- text: how much slope for excavation
  gold:
    - ["별표 11", "그 밖의 흙 | 1 : 1.2"]
    - ["제339조제1항", "기울기를 별표 11의 기준에 맞도록"]
- text: digging slope in sand
  gold:
    - ["별표 11", "모래 | 1 : 1.8"]
- text: weathered rock can we cut at 1 to 0.5
  gold:
    - ["별표 11", "연암 및 풍화암 | 1 : 1.0"]
- text: hard rock cut slope
  gold:
    - ["별표 11", "경암 | 1 : 0.5"]
- text: with shoring can we dig straight down?
  gold:
    - ["제339조제1항", "흙막이 등 기울기면의 붕괴 방지"]
- text: rain tomorrow what must we do to the excavation slope
  gold:
    - ["제339조제2항", "굴착경사면에 비닐을 덮는 등"]
- text: dig how many meters before a plan is needed
  gold:
    - ["제38조제1항제6호", "굴착면의 높이가 2미터 이상"]
- text: digging pipe trench and soil keeps sliding from the side
  gold:
    - ["제340조", "흙막이 지보공의 설치, 방호망의 설치"]
    - ["제50조제1호", "옹벽, 흙막이 지보공 등을 설치"]
- text: what to check before digging
  gold:
    - ["제338조제1호", "부석ㆍ균열의 유무"]
- text: found gas pipe while digging ok to continue with machine?
  gold:
    - ["제342조제1호", "그 기계를 사용한 굴착작업을 중지"]
    - ["제341조제2항", "매설물 등에 대한 방호조치"]
- text: we have to dig right under neighbors wall
  gold:
    - ["제341조제1항", "해당 건설물을 보강하거나 이설"]
- text: lagging and struts what to inspect
  gold:
    - ["제347조제1항제1호", "부재의 손상ㆍ변형ㆍ부식ㆍ변위"]
    - ["제347조제1항", "정기적으로 다음 각 호의 사항을 점검"]
- text: can we build trench shoring by guess with no drawing
  gold:
    - ["제346조제1항", "조립도를 작성하여 그 조립도에 따라"]
- text: retaining wall monitoring readings jumped what to do
  gold:
    - ["제347조제2항", "즉시 보강조치를 하여야"]
- text: bent H beam can reuse for earth shoring?
  gold:
    - ["제345조", "변형ㆍ부식되거나 심하게 손상된 것"]
- text: digging over 2 meters need separate person in charge
  gold:
    - ["제39조제1항", "작업지휘자를 지정하여 작업계획서에 따라"]
- text: electric detonator misfire wait how many minutes
  gold:
    - ["제348조제5호가목", "그 때부터 5분 이상 경과"]
- text: waiting time when fuse blast didnt go off
  gold:
    - ["제348조제5호나목", "15분 이상 경과한 후"]
- text: can i smoke near where they loading explosives
  gold:
    - ["제348조제2호", "화기를 사용하거나 흡연을 하지 않도록"]
- text: can i bring lighter into tunnel?
  gold:
    - ["제357조", "화기, 성냥, 라이터"]
- text: cant see at tunnel face because of dust and fumes
  gold:
    - ["제353조", "환기를 하거나 물을 뿌리는 등"]
- text: when to test gas in tunnel
  gold:
    - ["제350조제1항", "그 작업을 시작하기 전에 가스가 발생할"]
- text: digging 25 meter shaft need to supply air
  gold:
    - ["제377조제2항", "송기(送氣)를 위한 설비를 설치"]
- text: rules for making temporary site road
  gold:
    - ["제379조제1호", "안전하게 운행할 수 있도록 견고하게"]
- text: how much area to clear when cutting down tree
  gold:
    - ["제405조제1항제3호", "나무 높이의 2배"]
- text: demolition what to check before pushing wall over
  gold:
    - ["제384조제1항", "작업 반경 내에 사람이 없는지 미리 확인"]
- text: demolition job also needs work plan
  gold:
    - ["제38조제1항제10호", "(이하 \"구축물등\"이라 한다)의 해체작업"]
- text: concrete pipes left on a slope worried they will roll
  gold:
    - ["제386조제1호", "구름멈춤대, 쐐기 등을 이용"]
- text: scared someone starts the engine while im fixing machine, whats the rule?
  gold:
    - ["제92조제2항", "기동장치에 잠금장치를 하고"]
- text: work plan is only in the office we never saw it
  gold:
    - ["제38조제2항", "작업계획서의 내용을 해당 근로자에게 알려야"]
- text: unloading material over 100kg from truck what must the leader do
  gold:
    - ["제177조제1호", "작업순서 및 그 순서마다의 작업방법"]
- text: basic checks before starting machine in the morning, excavator i mean
  gold:
    - ["별표 3#14-차량계-건설기계를", "브레이크 및 클러치 등의 기능"]
    - ["제221조의2제2항", "부착상태와 작동 여부를 확인"]
- text: dug soil must be piled how many meters from the hole
- text: ladder in trench every how many meters
- text: under 3 ton forklift license course fee
- text: 06 excavator how much per day
- text: how many meters deep is gas pipe buried
- text: compact backfill every how many cm
- text: how much fine for overloaded dump truck
- text: excavator engine oil change interval
- text: if we dig up ancient relics where to report
- text: road work cones how many meters apart
- text: blasting vibration complaint limit how many kine
- text: forklift can climb ramp up to how many degrees
- text: not paid for my machine two months now what to do
- text: procedure to report hauling soil to dump site
- text: can wheel excavator go on expressway
- text: shoring monitoring how many times a week
- text: what size site needs wheel washer
- text: how many cm thick lagging board to use
- text: scaffold plank how wide
  gold:
    - ["제56조제2호", "작업발판의 폭은 40센티미터 이상"]
- text: gap between scaffold boards about 5cm is it ok
  gold:
    - ["제56조제2호", "틈은 3센티미터 이하"]
- text: they say work on just one 250 plank is that allowed?
  gold:
    - ["제56조제2호", "작업발판의 폭은 40센티미터 이상"]
- text: plank must be tied at how many points
  gold:
    - ["제56조제6호", "둘 이상의 지지물에 연결하거나 고정"]
- text: steel plank lifts when i step on it, ok not to fix it
  gold:
    - ["제56조제6호", "뒤집히거나 떨어지지 않도록 둘 이상의"]
- text: from how many meters scaffold needs platform
  gold:
    - ["제56조", "높이가 2미터 이상인 작업장소"]
- text: outside scaffold has no railing at all
  gold:
    - ["제56조제4호", "추락의 위험이 있는 장소에는 안전난간"]
- text: pipe scaffold post spacing
  gold:
    - ["제60조제1호", "띠장 방향에서는 1.85미터 이하"]
- text: can we put scaffold poles 2 meters apart
  gold:
    - ["제60조제1호", "띠장 방향에서는 1.85미터 이하"]
- text: how much between posts in transom direction
  gold:
    - ["제60조제1호", "방향에서는 1.5미터 이하"]
- text: ledger max height for one lift
  gold:
    - ["제60조제2호", "띠장 간격은 2.0미터 이하"]
- text: truck entrance so scaffold posts need to be wider, whats the max
  gold:
    - ["제60조제1호", "각각 2.7미터 이하"]
- text: how many kg bricks can put in one scaffold bay
  gold:
    - ["제60조제4호", "400킬로그램을 초과하지 않도록"]
- text: scaffold going up 40 meters need double pipes at the bottom
  gold:
    - ["제60조제3호", "2개의 강관으로 묶어 세울 것"]
- text: tube scaffold wall ties how many meters apart
  gold:
    - ["별표 5", "단관비계 | 5 | 5"]
- text: tell me wall tie spacing for frame scaffold
  gold:
    - ["제62조제4호", "수직방향으로 6미터, 수평방향으로 8미터"]
    - ["별표 5", "제외한다) | 6 | 8"]
- text: window guys ask to undo the wall tie can i take it out?
  gold:
    - ["제59조제4호", "창틀의 부착 또는 벽면의 완성"]
- text: can scaffold pipes stand straight in bare ground
  gold:
    - ["제59조제1호", "밑받침철물을 사용하거나 깔판"]
- text: does pipe scaffold really need cross bracing
  gold:
    - ["제59조제3호", "교차 가새로 보강할 것"]
- text: we have to put scaffold right next to power line
  gold:
    - ["제59조제5호", "가공전로에 절연용 방호구를 장착"]
    - ["제70조제3호", "가공전로에 절연용 방호구를 설치"]
- text: can we build single row scaffold
  gold:
    - ["제57조제2항", "쌍줄로 하여야 한다"]
- text: pipes came bent and rusty ok to build scaffold?
  gold:
    - ["제54조제1항", "변형ㆍ부식 또는 심하게 손상된 것"]
- text: plank to stand on when stripping scaffold minimum width
  gold:
    - ["제57조제1항제5호", "폭 20센티미터 이상의 발판"]
- text: can i throw clamps down when dismantling scaffold
  gold:
    - ["제57조제1항제6호", "달줄 또는 달포대 등을 사용"]
- text: snowing heavy and they say keep putting up scaffold
  gold:
    - ["제57조제1항제4호", "날씨가 몹시 나쁜 경우에는 그 작업을 중지"]
    - ["제37조제1항", "위험해질 우려가 있는 경우 작업을 중지"]
- text: other crew walking under while we take down scaffold
  gold:
    - ["제57조제1항제3호", "근로자가 아닌 사람의 출입을 금지"]
- text: building 6 meter scaffold can we do by ourselves without foreman?
  gold:
    - ["제57조제1항제1호", "관리감독자의 지휘에 따라 작업"]
- text: can we go up scaffold right after typhoon
  gold:
    - ["제58조", "해당 작업을 시작하기 전에 다음 각 호"]
- text: scaffold inspection items
  gold:
    - ["제58조제1호", "발판 재료의 손상 여부"]
    - ["제58조", "다음 각 호의 사항을 점검"]
- text: can use rolling scaffold without locking wheels?
  gold:
    - ["제68조제1호", "브레이크ㆍ쐐기 등으로 바퀴를 고정"]
- text: mobile scaffold max how many kg
  gold:
    - ["제68조제5호", "250킬로그램을 초과하지 않도록"]
- text: can i put hop up bench on rolling tower for ceiling work
  gold:
    - ["제68조제4호", "받침대 또는 사다리를 사용하여 작업하지 않도록"]
- text: frame scaffold on wheels need railing on top?
  gold:
    - ["제68조제3호", "최상부에서 작업을 하는 경우에는 안전난간"]
- text: are outriggers a must on mobile scaffold?
  gold:
    - ["제68조제1호", "고정하거나 아웃트리거를 설치"]
- text: i can reach if i stand on the mobile tower rail, not allowed
  gold:
    - ["제68조제4호", "안전난간을 딛고 작업을 하거나"]
- text: can i work standing at the end of trestle
  gold:
    - ["제67조제1호", "양측 끝부분에 올라서서 작업하지 않도록"]
- text: trestle scaffold over 2 meters how wide is platform
  gold:
    - ["제67조제3호", "폭을 40센티미터 이상"]
- text: trestle leg spread angle rule
  gold:
    - ["제67조제2호", "기울기를 75도 이하"]
- text: wallpaper work bench lost all rubber feet can still use
  gold:
    - ["제67조제1호", "하단에는 미끄럼 방지장치"]
- text: system scaffold jack how much must be inside
  gold:
    - ["제69조제2호", "전체길이의 3분의 1 이상"]
- text: system scaffold wall tie spacing follow which standard
  gold:
    - ["제69조제5호", "제조사가 정한 기준에 따라"]
- text: ground is sloping how to support system scaffold
  gold:
    - ["제70조제2호", "피벗형 받침 철물 또는 쐐기"]
- text: ok to work upper and lower level same time on system scaffold?
  gold:
    - ["제70조제5호", "위와 아래 동시 작업을 금지"]
- text: need load sign on system scaffold
  gold:
    - ["제70조제6호", "최대적재하중이 표기된 표지판"]
- text: stairs are far can i climb down outside of system scaffold?
  gold:
    - ["제70조제4호", "반드시 지정된 통로를 이용"]
- text: frame spacing when frame scaffold over 20 meters
  gold:
    - ["제62조제2호", "주틀 간의 간격을 1.8미터 이하"]
- text: frame scaffold horizontal member every how many levels
  gold:
    - ["제62조제3호", "최상층 및 5층 이내마다 수평재"]
- text: rope work on outside wall tie rope at how many points
  gold:
    - ["제63조제2항제3호", "2개 이상의 견고한 고정점"]
- text: can main rope and backup rope go on same anchor
  gold:
    - ["제63조제2항제4호", "다른 고정점에 결속되도록"]
- text: rope is short want to join two and go down
  gold:
    - ["제63조제2항제9호다목", "2개 이상의 작업용 섬유로프 또는 섬유벨트"]
    - ["제63조제2항제9호라목", "작업높이보다 길이가 짧은 것"]
- text: rope rubbing on roof parapet edge what to put
  gold:
    - ["제63조제2항제8호", "보호 덮개를 씌우는 등의 조치"]
- text: on bosun chair can i use one rope no backup line?
  gold:
    - ["제63조제2항제10호가목", "달비계에 구명줄을 설치할 것"]
- text: scared somebody unties my rope on the roof, any rule about signs
  gold:
    - ["제63조제2항제7호", "작업 중임을 알리는 경고표지를 부착"]
- text: hanging chair seat rope attached at how many points
  gold:
    - ["제63조제2항제2호", "작업대의 4개 모서리에 로프"]
- text: can i use ladder inside gondola
  gold:
    - ["제66조", "높은 디딤판, 사다리 등을 사용"]
- text: gondola type hanging scaffold can floor have gaps
  gold:
    - ["제63조제1항제6호", "틈새가 없도록 할 것"]
- text: where to hook safety line when riding gondola
  gold:
    - ["제63조제1항제10호나목", "안전줄을 달비계의 구명줄에 체결"]
    - ["제86조제5항제2호", "안전대나 구명줄을 설치하고"]
- text: must check suspended scaffold every day before riding?
  gold:
    - ["제64조", "작업을 시작하기 전에 그 달비계에 대하여"]
- text: scaffold ramp is 9 meters need a landing
  gold:
    - ["제23조제6호", "7미터 이내마다 계단참"]
- text: they pile mountain of material on the platform is there no limit
  gold:
    - ["제55조", "최대적재하중을 정하고"]
    - ["제60조제4호", "400킬로그램을 초과하지 않도록"]
- text: where scaffold pipes cross can just leave them resting loose
  gold:
    - ["제59조제2호", "적합한 부속철물을 사용하여 접속"]
- text: hanging scaffold chain stretched up to what percent can use
  gold:
    - ["제63조제1항제2호가목", "길이의 5퍼센트를 초과한 것"]
- text: max how many cm gap between scaffold and building wall
- text: clamp tightening torque how much
- text: scaffolding price per pyeong these days
- text: whats in the scaffolder certificate practical test
- text: mobile scaffold can go how many times its base width
- text: scaffold tube minimum wall thickness
- text: what angle to put scaffold braces
- text: rule for green and red inspection tags on scaffold
- text: how many mm rope is legal for outside wall work
- text: how to apply government subsidy for system scaffold
- text: scaffold goes onto sidewalk need district office permit?
- text: how to calculate scaffold quantity
- text: trestle bench max how many meters long
- text: how much rope access worker gets per day
- text: from how many meters scaffold needs structural engineer stamp
- text: bamboo scaffold node spacing rule
- text: scaffold rental period is over who pays extra
- text: scaffold sole board how many cm thick
