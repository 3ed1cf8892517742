paving:
  label: Paving / Pavimentación / 도로 포장 / 路面摊铺
  hazards: vehicle traffic burn
  en: pave|paving|repave|asphalt-paver|hot-mix|blacktop|resurface|overlay|shuttle-buggy, lay|place|rake|spread asphalt|binder, ~asphalt|paver, ~highway|roadway|road-work|interstate, lay|laying|put-down mix|top|base-course|binder|surface, laydown-machine + ton mat screed lute roller truck tack lift surface-course
  es: pavimentar|pavimentacion|asfaltar|asfalto|carpeta-asfaltica, ~carretera|calle, palear|rastrillar|echar|tirar|tender asfalto, tonelada mezcla-caliente|asfalto, mezcla-asfaltica|chapopote-caliente + rodillo carpeta mezcla-caliente capa estacionamiento
  ko: 아스콘|포장공사|도로포장|포장작업|포설|아스팔트, ~포장, ~도로 + 피니셔 롤러 덤프 유제 표층 기층
  zh: 摊铺|沥青|铺路|路面施工

milling:
  label: Milling pavement / Fresado / 노면 절삭 / 路面铣刨
  hazards: vehicle traffic machine
  like: paving
  en: milling|cold-planer|reclaimer|mill-and-fill|mill-and-overlay, mill|grind asphalt|pavement|road|lane, grind|grinding route|highway|interstate|northbound|southbound|eastbound|westbound|street + mill truck sweeper drum lane
  es: fresado|fresadora|fresar + carril
  ko: 노면파쇄|절삭|평삭, 노면|아스팔트 깎|파쇄|걷어 + 파쇄기 노면
  zh: 铣刨

road_patching:
  label: Patching and sealing roads / Bacheo y sellado / 도로 보수 / 路面修补
  hazards: traffic burn
  like: paving
  en: crack-seal|sealcoat|seal-coat|chip-seal|slurry-seal|tack-coat|cold-patch, patch|fill|repair pothole|asphalt|pavement|road|highway, seal-coating|sealcoating + tar wand pothole melter
  es: bacheo|bache, sellar grieta, parchar|reparar pavimento|asfalto|calle + chapopote
  ko: 포트홀|도로보수|소파보수|택코팅 + 아스콘
  zh: 坑槽|灌缝|路面修补|道路养护

flagging:
  label: Flagging traffic / Control de tráfico con bandera / 교통 신호수 / 交通指挥
  hazards: traffic vehicle
  like: lane_closure
  en: flagger|flagman|flagging|flag-person|flagmen|stop-slow|pilot-car, direct|flag|control traffic + paddle lane radio traffic
  es: banderero|abanderado|bandereo|banderear, dirigir|controlar trafico|transito, paleta alto|despacio|trafico|carro + paleta bandera trafico carril
  ko: 신호수|교통통제|차량통제|교통정리|차량유도|유도원 + 경광봉 차로 교통
  zh: 交通指挥|交通疏导|指挥交通

lane_closure:
  label: Setting lane closures / Cierre de carriles / 차로 차단 / 占道封闭
  hazards: traffic
  like: flagging
  en: lane-closure|arrow-board|attenuator|crash-truck|mot|tma|traffic-switch|traffic-control, set|place|pick-up|put-out|remove|retrieve|drop|pull cone|barrel|taper|barricade|drum, close|closing|take lane, ~road-shoulder|live-traffic|work-zone + cone barrel sign lane taper night traffic shoulder interstate
  es: cerrar|cierre carril, poner|poniendo|colocar|recoger|quitar cono|barril|trafitambo + cono carril senal trafico
  ko: 라바콘|차선통제|차로통제|차선차단|차로차단|싸인카|사인카|교통안전시설, 차선|차로|도로 막|통제|차단 + 차로 차선 야간 고속도로
  zh: 封道|占道|锥桶|交通导改|封闭车道

striping:
  label: Striping / Pintado de líneas / 차선 도색 / 道路标线
  hazards: traffic
  like: lane_closure
  en: stripe|restripe|pavement-marking|thermoplastic|pavement-marker|raised-marker|road-marking, paint crosswalk|lane-line|centerline + bead stencil line lane crosswalk
  es: pintar raya|linea-de-carril|lineas-de-la-carretera, senalizacion-horizontal + raya carril
  ko: 차선도색|노면표시|차선작업 + 차선 도색
  zh: 标线|划线

road_barriers:
  label: Guardrail and barrier / Barreras viales / 가드레일과 방호벽 / 道路护栏
  hazards: traffic load
  like: lane_closure
  en: jersey-barrier|k-rail|concrete-barrier|barrier-wall|median-barrier|cable-barrier|guiderail|w-beam|jersey-wall, guardrail|guard-rail highway|interstate|road|post|shoulder|median + post rail pounder median shoulder
  es: barrera concreto|jersey|carretera, guardarrail|defensa-metalica + poste carretera
  ko: 가드레일|방호벽|중앙분리대|방호울타리 + 지주 도로
  zh: 波形护栏|防撞墙|隔离墩

sound_walls:
  label: Sound walls / Muros acústicos / 방음벽 설치 / 声屏障安装
  hazards: load fall
  like: precast
  en: sound-wall|soundwall|noise-wall|noise-barrier|sound-barrier
  es: muro|barrera acustico|ruido|sonido
  ko: 방음벽|방음터널|방음판
  zh: 声屏障|隔音墙

signals:
  label: Traffic signals / Semáforos / 신호등 공사 / 信号灯安装
  hazards: fall_lift traffic shock
  like: light_poles
  en: traffic-signal|traffic-light|signal-head|mast-arm|signal-pole|loop-detector + intersection head cabinet bucket
  es: semaforo + crucero interseccion
  ko: 신호등|교통신호기 + 교차로
  zh: 信号灯|红绿灯

light_poles:
  label: Street lights / Alumbrado público / 가로등 공사 / 路灯安装
  hazards: power_line load fall_lift
  like: utility_poles
  en: street-light|streetlight|light-pole|light-standard|parking-lot-light|high-mast|street-lighting, parking-lot|site-light|street pole + pole base head cobra bucket
  es: alumbrado|farola|poste-de-luz + poste
  ko: 가로등|보안등|조명탑 + 등주
  zh: 路灯|灯杆

signs:
  label: Signs and billboards / Letreros / 간판과 표지판 / 标牌与广告牌
  hazards: fall_lift shock fall_ladder
  en: billboard|signage|channel-letter|neon|pylon-sign, install|hang|mount|repair|replace|service sign|banner, ~signs, overhead-sign|sign-panel|sign-structure|highway-sign|road-sign + letter face cabinet pole bulletin copy catwalk
  es: letrero|rotulo|anuncio|espectacular + letra
  ko: 간판|표지판|현수막|광고판|사인물 + 스카이
  zh: 广告牌|标志牌|招牌|标牌

bridges:
  label: Bridge work / Trabajo en puentes / 교량 공사 / 桥梁施工
  hazards: fall water load
  place: true
  en: bridge-deck|abutment|pier-cap|bent-cap|bridge-pier|bridge-bearing|expansion-joint, ~bridge|overpass|viaduct, bidwell|bid-well, span deck + span pier bent deck river
  es: ~puente|viaducto, estribo puente + claro rio
  ko: 교각|교대공|교량공사|코핑부|교좌|상판, ~교량, 횡단교|육교|고가교|교대 + 교대 경간
  zh: 桥墩|盖梁|桥面|墩柱|挂篮, ~桥梁

girders:
  label: Setting bridge girders / Montaje de trabes / 거더 거치 / 架梁
  hazards: load collapse fall_steel
  like: bridges steel_erection
  en: $put|launch girder|bridge-beam|box-beam|bulb-tee|bridge-segment, ~girder + span bent pier crane tandem diaphragm bearing
  es: trabe, viga puente + grua puente
  ko: 거더|런처|런칭, 교량|교각 빔, 빔거치, psc|pc빔|ipc|강박스 + 교각 크레인 맞들기 거치 경간 교대 본
  zh: 架梁|架桥机|箱梁|t梁

bridge_forms:
  label: Bridge deck forms / Cimbra de puentes / 교량 거푸집 / 桥面模板
  hazards: fall_formwork water
  like: bridges formwork
  en: overhang-bracket|overhang-jack|overhang-form|stay-in-place|sip-form|sip-pan|deck-pan, form|forming|formwork|falsework|strip bridge|overhang + bracket overhang girder span
  es: cimbra|encofrado puente + puente
  ko: 교량|교각|캔틸레버 거푸집|동바리 + 교량
  zh: 桥 模板|支架

bridge_painting:
  label: Painting bridges / Pintura de puentes / 교량 도장 / 桥梁涂装
  hazards: fall_suspended water air
  like: bridges painting
  en: paint|painter|blast|sandblast|containment|recoat bridge|overpass + tarp lead platform
  es: pintar|pintura puente + lona
  ko: 교량 도장|도색 + 교량
  zh: 桥 涂装|刷漆|防腐

bridge_demolition:
  label: Demolishing bridges / Demolición de puentes / 교량 철거 / 桥梁拆除
  hazards: demolition water
  like: bridges demolition
  en: demo|demolish|demolition|dismantle|remove|wreck bridge|overpass|bridge-deck|span + stringer span
  es: demoler|demolicion puente
  ko: 교량 철거|해체
  zh: 桥 拆除

railway:
  label: Track work / Trabajo en vías / 궤도 공사 / 轨道施工
  hazards: vehicle shock
  place: true
  en: railroad|railway|rail-line|light-rail|track-work|trackwork|hi-rail|crosstie|catenary|third-rail, ballast track|rail|tamp, main-track|mainline-track, change|replace ties track|rail|siding + tie rail ballast flagman train
  es: ferrocarril|via-ferrea|durmiente|vias-del-tren + riel tren
  ko: 궤도|선로|철도|침목|전차선 + 레일 자갈 열차
  zh: 铁路|轨道|铺轨|接触网

marine:
  label: Work on or over water / Trabajo sobre el agua / 수상과 항만 공사 / 水上作业
  hazards: water load
  place: true
  en: barge|seawall|sea-wall|bulkhead|wharf|marina|jetty|breakwater|over-water|over-the-water|boat-dock|tugboat|work-boat|skiff, ~dock|boat, jon-boat|john-boat|turbidity-curtain|pontoon|flexifloat + pile tide pfd life-jacket river float pier
  es: barcaza|muelle|malecon|sobre-el-agua + chaleco marea lancha
  ko: 바지선|부선|항만|방파제|해상|부두|안벽|케이슨|테트라|선착장 + 바지 물때 파고 사석 예인선
  zh: 水上|码头|驳船|防波堤|海上

river_works:
  label: River works and dredging / Obras en ríos y dragado / 하천 공사와 준설 / 河道施工与疏浚
  hazards: water rollover
  like: marine
  en: dredge|levee|spillway, ~dam|canal|creek|river
  es: dragado|dragar|dique, ~presa|rio
  ko: 하천|제방|호안|준설|저수지|수문
  zh: 河道|疏浚|堤防|大坝

diving:
  label: Diving / Buceo / 잠수 작업 / 潜水作业
  hazards: water
  like: marine
  en: diver|diving|underwater|dive + tender umbilical wetsuit
  es: buzo|buceo + aire
  ko: 잠수|수중작업, 머구리 + 텐더 수중 물속
  zh: 潜水员|潜水作业|水下
