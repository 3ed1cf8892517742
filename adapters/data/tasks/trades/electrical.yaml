wiring:
  label: Electrical wiring / Cableado eléctrico / 전기 배선 / 电气布线
  hazards: shock fall_ladder
  en: romex|mc-cable|branch-circuit|junction-box|j-box|home-run|rewire|electrical-work|electrical-rough, rough-in|roughing electrical|electric|wire, install|splice|connect|terminate|strip|land wire|wiring, ~electrician|electrical|wiring|sparky, ~wire|cable, sparkies, rough|roughing|make-up|making-up box|boxes, trace|refeed|re-feed|feed|extend|relocate circuit + box wire circuit rough staple
  es: cableado|alambrado|instalacion-electrica, ~electricista|electrico, ~cable, conectar|empalmar|alambrar cable|caja|circuito + caja circuito
  ko: 배선|전기공사|전기작업|결선|전기설비, ~전기|전선|케이블, 케이블|전선 물리|물립|연결|접속 + 전공 박스 정전
  zh: 布线|接线|电气安装, ~电工, ~电缆|电线

wire_pulling:
  label: Pulling wire / Jalado de cable / 입선과 포설 / 穿线放缆
  hazards: shock fall_ladder
  like: wiring conduit
  en: pull|fish|feed|run wire|cable|feeder|conductor, fish-tape|wire-pull|cable-pull, pull 500|350|250|600|750|thhn + tugger reel rope lube feeder mcm
  es: jalar|tirar|pasar|meter cable|alambre + carrete guia
  ko: 입선|풀링, 케이블|전선 포설 + 드럼 케이블
  zh: 穿线|放电缆|电缆敷设|敷设电缆

conduit:
  label: Conduit and cable tray / Tubería eléctrica y charolas / 전선관과 트레이 / 线管与桥架
  hazards: fall_ladder fall_lift shock
  like: wiring
  en: $run|bend conduit|emt|raceway, cable-tray|busway|bus-duct|unistrut, ~conduit, $run|rack|bend rigid|imc|grc + bender strut rack strap pipe inch
  es: conduit|charola|canalizacion|tuberia-electrica + tubo doblar
  ko: 전선관|트레이|전기배관|레이스웨이|부스덕트 + 행거 전공
  zh: 桥架|线管|母线槽

duct_bank:
  label: Underground electrical / Ductos eléctricos subterráneos / 지중 전선로 / 地下电缆施工
  hazards: cave_in shock
  like: trenching conduit
  en: duct-bank|ductbank|underground-conduit|underground-cable|underground-electrical|urd, conduit trench + pvc spacer vault trench
  es: banco-de-ductos, cable|conduit subterraneo + zanja
  ko: 지중화|지중선|전력구|지중케이블 + 관로
  zh: 电缆沟|电缆井

light_fixtures:
  label: Light fixtures / Luminarias / 조명 설치 / 灯具安装
  hazards: shock fall_ladder
  like: wiring
  en: light-fixture|lighting-fixture|ballast|troffer|high-bay|can-light|recessed-light|relamp|luminaire|led-retrofit|lighting-retrofit|ceiling-fan|fluorescent, $put|$fix|wire light|lighting|lamp|bulb, ~fixture, ~lighting, led strip|panel|fixture|tube|lamp + led 277 lamp driver whip ceiling
  es: luminaria|lampara|balastro|foco, $poner luces, balastra + luz techo led
  ko: 조명|등기구|전등|형광등 + 천장 led
  zh: 灯具|照明|装灯, 换灯|灯管|吊灯|筒灯

panels:
  label: Panels and breakers / Tableros e interruptores / 분전반 작업 / 配电箱作业
  hazards: shock
  place: true
  like: wiring switchgear
  en: electrical-panel|breaker-panel|panelboard|panel-board|circuit-breaker|service-panel|load-center|subpanel|sub-panel|distribution-panel|meter-base|meter-socket|service-upgrade|main-panel|fuse-box, panel breaker|energized|live|hot|volt|amp|terminate|feeder|circuit, ~breaker|disconnect-switch, mdp|ct-can, land|terminate|make-up feeder|breaker|circuit|panel, hot-panel|live-panel|dead-front, amp upgrade|service + energized hot live 480 208 amp volt dead-front lug shutdown meter poco tap
  es: tablero|breaker|interruptor|centro-de-carga|panel-electrico|medidor, caja-de-breakers|caja-de-fusibles|pastilla + voltio corriente energizado
  ko: 분전반|분전함|차단기|전기판넬|계량기 + 전압 단자 결선
  zh: 配电箱|电箱|断路器|电表

switchgear:
  label: Switchgear / Equipo de distribución / 수배전반 작업 / 配电柜作业
  hazards: shock
  place: true
  like: panels
  en: switchgear|switch-gear|switchboard|mcc|motor-control-center|bus-bar|busbar|transfer-switch|arc-flash, rack breaker, ~gear-room|electrical-room, 480|4160|main|hot|live gear + 480 kv cubicle outage bus gear torque
  es: switchgear|celda-de-media|barra-energizada + voltio libranza
  ko: 배전반|수변전|수전|전기실|큐비클|특고압 + 정전 모선
  zh: 配电柜|开关柜|配电室|高压柜

transformers:
  label: Transformers / Transformadores / 변압기 작업 / 变压器作业
  hazards: shock load
  like: switchgear
  en: transformer|padmount|pad-mount|xfmr, pot-bank|transformer-bank + kva primary secondary elbow pad
  es: transformador + voltio
  ko: 변압기 + 고압
  zh: 变压器|箱变

substations:
  label: Substation work / Subestaciones / 변전소 공사 / 变电站施工
  hazards: line_work
  place: true
  like: switchgear
  en: substation|switchyard|sub-station, kv sub|yard + bus kv breaker yard ground
  es: subestacion + voltio
  ko: 변전소|개폐소 + 고압
  zh: 变电站|变电所

devices:
  label: Outlets and switches / Contactos y apagadores / 콘센트와 스위치 / 插座开关安装
  hazards: shock
  like: wiring
  en: receptacle|light-switch|electrical-outlet|ev-charger, install|replace|wire|trim outlet|switch|device
  es: tomacorriente|enchufe|apagador
  ko: 콘센트|스위치|충전기
  zh: 插座|开关面板|充电桩

troubleshooting:
  label: Testing live circuits / Pruebas en circuitos energizados / 활선 점검과 시운전 / 带电检测
  hazards: shock
  like: panels
  en: troubleshoot|megger|multimeter|voltmeter|hipot|hi-pot|energize circuit|panel|electrical|motor|feeder|service|power, working-hot|work-it-hot|live-work|energized-work, ~lockout|loto + meter trip fault voltage
  es: energizar|multimetro, trabajar en-vivo|con-corriente + falla voltaje
  ko: 활선|통전|절연저항|정전작업 + 테스터 누전
  zh: 带电作业|送电|停电检修

temporary_power:
  label: Temporary power / Energía provisional / 가설 전기 / 临时用电
  hazards: faulty_tool shock
  like: wiring
  en: temp-power|temporary-power|spider-box|temp-lighting|temporary-lighting|temp-light|temporary-wiring|temp-pole, ~extension-cord
  es: luz|energia|corriente provisional|temporal
  ko: 가설전기|임시전력|가설등|임시전기|투광등
  zh: 临时用电|临电

line_work:
  label: Power line work / Trabajo en líneas eléctricas / 배전 선로 공사 / 电力线路施工
  hazards: line_work fall_lift fall_pole
  en: lineman|linemen|line-crew|reconductor|crossarm|cross-arm|hot-stick|hotstick|cutout|storm-restoration|distribution-line|rubber-glove, string|sag|transfer|dead-end|deadend|splice conductor|primary|phase|neutral|power-line, change|replace insulator, gloving, hang|change pot|tub|cutout|arrester|recloser, single-phase|three-phase transfer|pole|line|string|hot + kv primary bucket cover-up pole phase ground glove hooks pot kva co-op
  es: liniero|cruceta|media-tension, tender linea-electrica|conductor, linea-viva|linea-energizada|lineas-energizadas + poste canasta voltio transformador
  ko: 배전공사|배전선|가선|애자|완금|전선교체, 활선차|활선작업차 + 전주 활선차 고압
  zh: 架线|配电线路|线路施工

utility_poles:
  label: Setting utility poles / Colocación de postes / 전주 공사 / 立杆
  hazards: power_line fall_pole load
  like: line_work
  en: set|replace|change|pull|install|remove|frame|climb|erect utility-pole|power-pole|telephone-pole|pole, digger-derrick, ~utility-pole + auger butt guy anchor hook
  es: $poner|$quitar poste + barrena retenida
  ko: 전주|전신주|건주|전봇대 + 오가 근가
  zh: 电杆|立杆|电线杆

transmission:
  label: Transmission towers / Torres de transmisión / 송전 철탑 / 输电铁塔
  hazards: fall_pole line_work
  like: line_work
  en: transmission-line|transmission-tower|lattice-tower|transmission-structure
  es: torre|linea transmision
  ko: 송전|철탑
  zh: 输电|铁塔|组塔

near_power_lines:
  label: Work near power lines / Trabajo cerca de líneas eléctricas / 고압선 근접 작업 / 高压线附近作业
  hazards: power_line crane_power_line
  means: true
  en: power-line|powerline|overhead-line|overhead-wire|overhead-power|high-voltage-line|service-drop|the-primary, close|near|next|under wires|lines, utility-line|high-line|hot-line|live-line|energized-line, low-wire, kv run|overhead|along|above|across|over, power comes-in|runs|is-close, near|under|by the-lines + overhead clearance spotter wire line pole aluminum
  es: linea|cable alta-tension|electrica|aerea, cables-de-la-luz|cables-de-luz|lineas-de-luz|cable-de-alta, linea-de-alta|lineas-de-alta|cables-de-corriente|tendido-electrico|cables-electricos|linea-de-luz, cables-de-electricidad|cables-de-energia, acometida + aluminio poste cable
  ko: 고압선|가공전선|가공선로, 특고압선|전깃줄|한전선로 + 전선 이격 방호관
  zh: 高压线|架空线

cell_towers:
  label: Communication towers / Torres de comunicación / 통신탑 작업 / 通信塔作业
  hazards: fall_pole
  place: true
  like: transmission
  en: cell-tower|communication-tower|monopole|antenna|radio-tower|guyed-tower|gin-pole|cell-site|telecommunication-tower|cellular-tower|broadcast-tower, climb tower, tower-crew|tower-hand|tower-climber|rru|rrh|microwave-dish, self-support|top-hand|tower-top + rad sector mount coax carrier climb ft t-mobile verizon hybrid decom
  es: antena, torre celular|comunicacion + subir
  ko: 통신탑|안테나|기지국|중계기 + 철탑
  zh: 通信塔|基站|天线

aerial_cable:
  label: Aerial telecom cable / Cable aéreo de telecomunicaciones / 통신 선로 / 通信线路
  hazards: fall_pole power_line traffic
  like: low_voltage
  en: fiber-optic|catv|cable-tv|cable-television|telephone-cable|telephone-line|aerial-fiber|coax, lash|hang|splice|string|pull fiber|strand + strand pole lasher drop bucket
  es: fibra-optica + poste
  ko: 광케이블|통신선|통신케이블 + 전주
  zh: 光缆|光纤

low_voltage:
  label: Low-voltage cabling / Cableado de bajo voltaje / 통신과 약전 설비 / 弱电施工
  hazards: fall_ladder shock
  like: wiring
  en: low-voltage|low-volt|data-cable|cat-6|cat-5|fire-alarm|security-camera|cctv|access-control|smoke-detector|network-cable|alarm-system|speaker + cable drop j-hook ceiling device cat6 data
  es: bajo-voltaje|camara|alarma|cable-de-datos + cable
  ko: 통신설비|통신공사|cctv|감지기|약전|랜선 + 케이블 천장
  zh: 弱电|监控|网线|烟感

wind_turbines:
  label: Wind turbines / Aerogeneradores / 풍력 발전기 / 风机安装
  hazards: fall_pole load
  place: true
  like: crane_lifts
  en: wind-turbine|nacelle|wind-farm|windmill
  es: aerogenerador|eolico|eolica
  ko: 풍력
  zh: 风电|风力发电
