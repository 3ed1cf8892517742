concrete_pour:
  label: Pouring concrete / Colado de concreto / 콘크리트 타설 / 混凝土浇筑
  hazards: formwork_collapse pressure vehicle
  en: $pour concrete|slab|footing|mud|yard|grade-beam|foundation, concrete-pour, ~pour, ~concrete, placing-crew|mud-day|pour-day, tailgating + yard truck slump vibrator chute mud rake screed cylinder finisher mix psi-mix placement
  es: colar|colado|colada|vaciado|vaciar|fundir|fundicion|hormigonar|hormigonado, echar|tirar|verter concreto|cemento|hormigon|losa, ~concreto|hormigon, tirar|echar|poner piso-de-concreto|firme, colamos|cuela|colando, funde|fundimos|vaciamos + yarda camion vibrador trompo mezcla metro placa plancha olla
  ko: 타설|공구리|콘크리트치, ~콘크리트, 콘크리트 치|칩|붓|부어, 매트|기초|슬라브|슬래브|버림 칩니|친다|치는, 레미콘 받 + 레미콘 루베 바이브 진동기 타설공
  zh: 浇筑|浇灌|浇捣|打灰|打混凝土|打砼, ~混凝土

deck_pour:
  label: Pouring an elevated slab / Colado de losa elevada / 슬래브 타설 / 楼板浇筑
  hazards: formwork_collapse fall
  like: concrete_pour shoring
  en: pour|cast deck|elevated-slab|podium|second-floor|third-floor|roof-slab|suspended-slab|topping + pump deck level shore elevated hose
  es: colar|colado|vaciar|vaciado losa nivel|elevada|entrepiso|piso + bomba nivel puntal losa
  ko: 슬래브|슬라브|데크 타설 + 슬라브 슬래브 펌프카 동바리
  zh: 楼板|顶板|梁板 浇筑

wall_pour:
  label: Pouring walls and columns / Colado de muros y columnas / 벽체와 기둥 타설 / 墙柱浇筑
  hazards: fall_formwork formwork_collapse
  like: concrete_pour
  en: pour wall|column|pier|core, wall|column get-poured|gets-poured|getting-poured|being-poured + lift vibrate form tie blowout bracket
  es: colar|colado|vaciar|vaciado muro|columna|pared + vibrador cimbra
  ko: 벽체|기둥|옹벽 타설 + 벽체 거푸집
  zh: 墙|柱 浇筑

concrete_pump:
  label: Pumping concrete / Bombeo de concreto / 펌프카 타설 / 混凝土泵送
  hazards: pressure crane_power_line
  like: concrete_pour
  en: pump-truck|pumper|boom-pump|line-pump|concrete-pump|placing-boom|tip-hose|end-hose, pump concrete|pour|slab|yard|mud, pump deck|wall|footing|set-up, putz|putzmeister|schwing + boom hose prime meter outrigger reducer slick-line clamp plug yard
  es: bomba|bombear|bombeo concreto|pluma|colado|colar|hormigon|cemento, bomba-pluma|camion-bomba, colado|colar|vaciado|losa bomba + manguera pluma bomba
  ko: 펌프카|콘크리트펌프|압송|cpb|붐카 + 붐대 자바라 호스 레미콘
  zh: 泵车|泵送|地泵|布料机|天泵

concrete_bucket:
  label: Placing concrete by bucket / Colado con bacha / 호퍼 타설 / 料斗浇筑
  hazards: load
  like: concrete_pour crane_lifts
  en: concrete-bucket|crane-and-bucket, bucket|hopper pour concrete|crane + crane bucket yard
  es: bacha|balde|cubeta grua concreto + grua
  ko: 호퍼|버킷 타설 + 크레인 타워
  zh: 料斗|吊斗

ready_mix:
  label: Ready-mix trucks / Camiones revolvedores / 레미콘 차량 / 混凝土罐车
  hazards: vehicle
  like: concrete_pour
  en: ready-mix|redi-mix|mixer-truck|concrete-truck|cement-truck|transit-mix, tailgate pour, ~washout + backing chute driver spotter
  es: revolvedora|olla|trompo|hormigonera camion, camion concreto|cemento + canal reversa
  ko: 레미콘|믹서트럭 + 후진 유도
  zh: 罐车|搅拌车

concrete_finishing:
  label: Finishing concrete / Acabado de concreto / 콘크리트 마감 / 混凝土收面
  hazards: exhaust shock fall
  like: concrete_pour
  en: power-trowel|trowel-machine|bull-float|bullfloat|whirlybird|screed|flatwork|concrete-finisher|cement-finisher, finishing|trowel|float concrete|slab, ~trowel, smooth concrete|cement, walk-behind-trowel|riding-trowel|ride-on-trowel + broom edge edger float burn rider kneeboard slab finisher
  es: allanadora|helicoptero|flotear|planear-concreto, pulir|acabado|alisar concreto|losa, maquina|alisadora pulir|allanar, alisadora, finishero concreto|piso + llana escoba losa helicoptero
  ko: 피니셔|휘니샤|기계미장|방통|제물마감 + 미장 바닥 쇠흙손
  zh: 收面|收光|抹光机|磨光机

concrete_buggy:
  label: Power buggy work / Trabajo con carretilla motorizada / 동력 운반차 작업 / 机动翻斗车作业
  hazards: vehicle fall
  like: concrete_pour
  en: buggy|georgia-buggy, ~wheelbarrow
  es: buggy, ~carretilla
  ko: 동력운반차, ~리어카|손수레|외발수레
  zh: 翻斗车|手推车

curing_heat:
  label: Cold-weather curing / Curado en frío / 보온 양생 / 冬季保温养护
  hazards: exhaust burn
  like: temporary_heat
  en: cure|curing blanket|heater|concrete|slab|compound, ground-thaw + blanket tent heater freeze propane
  es: curado|curar concreto|losa + cobija calentador lona
  ko: 양생|갈탄|숯탄 + 보양 천막 열풍기 난로 동절기
  zh: 养护

formwork:
  label: Setting forms / Cimbrado / 거푸집 조립 / 支模
  hazards: fall_formwork formwork_collapse
  en: $put|close|button|oil|stand form|formwork|forming, formwork|form-work|symons|snap-tie|waler|whaler|forming|form-carpenter|concrete-form, form wall|footing|column|pier|beam, ~forms + panel tie brace stake bulkhead kicker plywood oil wedge
  es: cimbra|cimbrar|encofrar|encofrado|formaleta, $poner formas|molde + panel triplay estaca madera
  ko: 거푸집|형틀|유로폼|알폼|폼작업|폼조립|폼설치|가다와꾸, 가다 짜|짭|대, 형틀목수, 폼 붙|세우|세웁|짜|짭|대기 + 목수 합판 오비끼 다루끼 하리 가다 야기리 반생 눈썹
  zh: 支模|模板|铝模|合模|封模, 木工 模, 支 模

form_stripping:
  label: Stripping forms / Descimbrado / 거푸집 해체 / 拆模
  hazards: fall_formwork formwork_collapse
  like: formwork
  en: $take form|formwork|concrete-form|wall-form|shoring|reshore, strip wall|column|deck|footing, drop|dropping|wreck deck reshore|shore|plywood|beam + panel tie pry clean stack cured strength reshore
  es: descimbrar|descimbrado|descimbre|desencofrar|desencofrado|desmoldar, $quitar cimbra|formaleta|encofrado|formas|molde, $quitar madera|puntal|triplay losa|muro|columna|zapata + panel barreta clavo
  ko: 탈형|바라시, 거푸집|형틀|유로폼|알폼|폼 $해체, 폼|거푸집 뗍|뜯|텁|털, 서포트|동바리 빼|뺍|해체, 동바리|서포트|받침대 빼|털|뜯|제거 + 빠루 해체공 합판
  zh: 拆模, 拆 模板|铝模 + 木工

gang_forms:
  label: Gang and climbing forms / Cimbra trepante / 갱폼 작업 / 大模板与爬模
  hazards: fall_formwork load
  like: formwork
  en: gang-form|gangform|jump-form|climbing-form|slip-form|slipform|flying-form|table-form|self-climber|doka|peri|efco, fly|jump|lift|hoist|crane form|gang|formwork + crane panel tie core jump bolt bracket
  es: cimbra|encofrado|formaleta trepante|deslizante|grua + grua panel
  ko: 갱폼|rcs|acs|클라이밍폼|슬립폼|대형거푸집, 대형폼|외벽폼 + 타워 인양 볼트 앙카
  zh: 爬模|大模板|滑模|飞模

shoring:
  label: Shoring and deck forms / Apuntalamiento de losas / 동바리 설치 / 模板支撑搭设
  hazards: formwork_collapse fall_formwork
  like: formwork
  en: falsework|false-work|reshore|re-shore|reshoring|post-shore|shoring-tower|shore-post|deck-form, shoring|forming|decking slab|deck|stringer, shore-tower|shore-frame|aluma|ellis-shore|scaffold-shoring + frame stringer joist aluma plywood screw-jack u-head deck
  es: puntal|apuntalar|apuntalamiento|obra-falsa + viga triplay marco
  ko: 동바리|서포트|써포트|삿보도|잭서포트, 슬래브|슬라브 거푸집|합판, 시스템 깔|깝|세우|조립|설치 + 멍에 장선 수평재 시스템
  zh: 支模架|满堂架|高支模|模板支撑|支撑架

rebar:
  label: Tying rebar / Amarre de varilla / 철근 배근 / 钢筋绑扎
  hazards: trip formwork_collapse fall_formwork
  en: tie|tying|tied|$put rebar|re-bar|reinforcing|reinforcement, tie|tying steel|bar|mat|iron, rodbuster|rod-buster|wire-mesh, ~rebar|dowel, punk|punking|pack|tie rod|rods, rodmen|rod-crew, iron-crew|ironworker tie|tying, place|placing|tie|tying epoxy-bar|black-bar|bar deck|mat|footing|wall + mat chair bar tie-wire lap stirrup ton cap top-mat bottom-mat vertical horizontal
  es: varilla|rebar|fierrero|acero-de-refuerzo|cabilla|ferralla, amarrar|armar fierro|acero|parrilla|hierro, amarre|habilitado|armado acero|fierro|parrilla + alambre estribo parrilla silleta amarrar
  ko: 철근|배근|결속, 데낑|뎃낑, 철근 깔|깝|묶|엮 + 철근공 갈고리 스페이서 결속선 하부근 상부근 늑근
  zh: 钢筋|绑筋|扎筋

rebar_cages:
  label: Rebar cages and walls / Armado de columnas de varilla / 기둥과 벽체 철근 / 钢筋笼与墙柱钢筋
  hazards: formwork_collapse load
  like: rebar
  en: rebar|reinforcing|steel cage|curtain, rebar|reinforcing column|wall, column-cage, $put|stand|trip cage, tie|tying cage, tie|tying wall|column|face|curtain + vertical column splice guy climb hoop
  es: jaula|castillo|canasta varilla|acero|armar|parar, varilla|acero columna|muro, armar|amarrar columna + columna estribo
  ko: 철근망, 철근|배근 기둥|벽체|교각|옹벽 + 수직근 띠철근 기둥
  zh: 钢筋笼, 钢筋 墙|柱

rebar_cutting:
  label: Cutting and bending rebar / Corte y doblado de varilla / 철근 가공 / 钢筋加工
  hazards: machine blade
  like: rebar
  en: cut|bend|bender|shear rebar
  es: cortar|doblar varilla|fierro
  ko: 철근 가공|절단|절곡
  zh: 钢筋 加工|切断|弯曲|调直

post_tensioning:
  label: Post-tensioning / Postensado / 긴장 작업 / 预应力张拉
  hazards: pressure fall
  like: rebar
  en: post-tension|posttension|prestress|pre-stress|tendon-stressing|pt-cable, stress|tension tendon|cable|strand|pt + tendon jack ram wedge strand elongation anchor tail
  es: postensado|pretensado, tensar cable|toron + gato toron
  ko: 강선|강연선|긴장작업|포스트텐션|인장작업 + 정착 유압
  zh: 张拉|预应力

precast:
  label: Erecting precast / Montaje de prefabricados / PC 부재 설치 / 预制构件吊装
  hazards: load collapse fall
  like: crane_lifts
  en: precast|pre-cast|double-tee|double-t|hollow-core|hollowcore|spandrel|concrete-plank, $put concrete-panel|concrete-beam, spancrete|flexicore|double-tees|tees-and-spandrels + plank panel tee grout crane brace erector garage
  es: prefabricado|precolado|precast|doble-t + grua panel losa
  ko: 프리캐스트|pc부재|pc기둥|pc보|pc슬래브|pc슬라브|pc판|pc설치|pc조립|pc공사 + 크레인 부재 조립
  zh: 预制构件|装配式|叠合板|预制板|pc构件

tilt_up:
  label: Tilt-up panels / Paneles tilt-up / 틸트업 패널 / 立墙板
  hazards: collapse load
  like: precast
  en: tilt-up|tiltup|tilt-wall|tilt-panel, tilt|stand|brace panel + brace crane panel strongback insert slab
  es: tilt-up|tilt, parar|levantar panel concreto + grua puntal
  ko: 틸트업 + 크레인
  zh: 立墙板

concrete_sawing:
  label: Sawing concrete / Corte de concreto / 콘크리트 절단 / 混凝土切割
  hazards: blade exhaust
  like: concrete_breaking
  en: $cut concrete|slab|pavement|asphalt|sidewalk|control-joint, concrete-saw|sawcut|saw-cut|wall-saw|wire-saw|slab-saw|road-saw|floor-saw|soff-cut, cut door-opening|opening wall|slab|concrete, ring-saw|green-saw|early-entry, full-depth|perimeter|relief cut + blade walk-behind slurry diamond wet cutter joint panel apron pavement
  es: cortar|corte|cortadora concreto|losa|pavimento|asfalto|banqueta + disco agua junta
  ko: 와이어쏘|월쏘|컷팅|커팅, 콘크리트|슬래브|슬라브|아스팔트 절단 + 커터 절단 다이아
  zh: 绳锯|切缝, 混凝土|路面 切割

coring:
  label: Core drilling / Perforación de núcleos / 코어 천공 / 水钻开孔
  hazards: shock machine
  like: concrete_sawing
  en: core-drill|core-drilling|hammer-drill|rotohammer|roto-hammer, drill|coring concrete|slab|anchor|dowel, core hole|penetration + bit anchor epoxy sleeve scan rig
  es: rotomartillo|sacanucleos, perforar|taladrar concreto|losa|muro + broca ancla
  ko: 코어작업|코어천공|코아|함마드릴|해머드릴, 앙카|앵커 천공 + 비트 앙카 타공
  zh: 水钻|开孔|植筋|电锤

concrete_breaking:
  label: Breaking concrete / Rotura de concreto / 할석과 깨기 / 混凝土破除
  hazards: shock struck
  like: demolition
  en: jackhammer|jack-hammer|chipping-hammer|chipping-gun|hoe-ram|pavement-breaker|rivet-buster, break|chip|bust|hammer|demo concrete|slab|pavement|sidewalk|driveway, 90-pounder|60-pounder|90-lb-hammer|breaker-attachment|hydraulic-hammer|hydraulic-breaker, bust|hammer|break|chip dock|footing|foundation|pad|curb|pile-cap|rock, chip|break|cut pile-head|pile-top + pounder compressor hammer breaker bust chip rubble point
  es: martillo-neumatico|rompedora|martillo-demoledor, romper|picar|quebrar concreto|losa|piso|banqueta, jackhammer|yakjamer|demoledor, pistola-de-aire|rotomartillo romper|picar|quebrar + compresor martillo escombro
  ko: 할석|하스리|뿌레카|브레이커|브레카|깨기|파쇄|치핑|두부정리, 뿌레카|뿌레까|쁘레카 + 콤프 함마
  zh: 破除|凿除|剔凿|风镐|破碎锤|破桩头

concrete_grinding:
  label: Grinding concrete / Desbaste de concreto / 견출과 면갈이 / 混凝土打磨
  hazards: blade air
  like: grinding
  en: grind|polish|scarify|shot-blast|rub|sack|patch concrete|slab + vacuum dust diamond cup
  es: desbastar|esmerilar|resanar concreto|losa|piso + polvo disco
  ko: 견출|면갈이|면처리|바닥연마 + 그라인더 분진
  zh: 混凝土|地面 打磨

shotcrete:
  label: Shotcrete / Concreto lanzado / 숏크리트 / 喷射混凝土
  hazards: pressure cave_in
  like: concrete_pump
  en: shotcrete|gunite, nozzleman, shoot pool|shell + nozzle nozzleman rebound hose
  es: concreto-lanzado|gunita|shotcrete + boquilla manguera
  ko: 숏크리트|쇼크리트|숏크리 + 노즐 뿜어
  zh: 喷射混凝土|喷浆|喷锚

footings:
  label: Footings and foundations / Zapatas y cimientos / 기초 공사 / 基础施工
  hazards: cave_in trip
  like: concrete_pour excavation
  en: dig|form|forming|excavate|prep|$put footing|footer|grade-beam|pile-cap|stem-wall, ~footing|footer|foundation + rebar form pier spread step
  es: zapata, ~cimiento|cimentacion + varilla cimbra
  ko: 기초공사|버림|매트기초, ~기초 + 철근 터파기
  zh: 承台|垫层, ~基础

curbs:
  label: Curbs and sidewalks / Bordillos y banquetas / 경계석과 보도 / 路缘石与人行道
  hazards: traffic vehicle
  like: paving
  en: curb-and-gutter|curb-machine|ada-ramp, pour|form|forming|install|replace|set|finishing curb|sidewalk|driveway + stringline driveway apron flatwork sidewalk curb
  es: bordillo|guarnicion|cordon, colar|hacer|cimbrar banqueta|acera, echar|vaciar|tirar banqueta|acera|entrada + banqueta acera
  ko: 경계석|보도블|측구|연석 + 보도 도로
  zh: 路缘石|路沿石|人行道

mixing:
  label: Mixing mortar and concrete / Preparación de mezcla / 몰탈 배합 / 砂浆搅拌
  hazards: machine air
  like: concrete_pour
  en: mortar-mixer|concrete-mixer|cement-mixer|batch-plant|plaster-mixer|pug-mill, mix|mixer mortar|grout|mud + bag sand cement paddle silo
  es: mezcladora|revolvedora, preparar|hacer|batir mezcla|mortero + arena cemento saco bulto
  ko: 믹서기|배합|배처플랜트|뱃칭 + 레미탈 시멘트 사모래 비빔
  zh: 搅拌机|搅拌站|拌砂浆
