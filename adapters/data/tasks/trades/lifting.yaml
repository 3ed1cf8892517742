crane_lifts:
  label: Crane lifts / Izaje con grúa / 크레인 양중 / 起重吊装
  hazards: load crane_collapse crane_power_line
  means: true
  en: crane|boom-truck|critical-lift|crawler, ~hoist|picks, ton-hydro|ton-at|ton-rt|carry-deck|all-terrain-crane + ton pick signal radius chart outrigger operator rigger
  es: grua|izaje|izar + tonelada maniobra
  ko: 크레인|양중|인양|기중기|크롤러|하이드로|카고, 크레인 떠|뜹|달아 + 신호수 맞들기
  zh: 吊装|起重|吊车|汽车吊|履带吊|吊运

rigging:
  label: Rigging loads / Aparejo de cargas / 줄걸이 / 司索绑扎
  hazards: load
  like: crane_lifts
  en: rigger|choker|sling|shackle|spreader-bar|tag-line|tagline, rig load|pick, ~rigging + hook load basket strap
  es: eslinga|estrobo|aparejo|grillete|maniobrista + gancho carga
  ko: 줄걸이|슬링|샤클|와이어로프 + 후크 벨트
  zh: 司索|吊索|吊带|钢丝绳

crane_assembly:
  label: Assembling or dismantling a crane / Armado o desarmado de grúa / 크레인 조립과 해체 / 起重机安拆
  hazards: crane_collapse
  like: crane_lifts
  en: assemble|assembly|disassemble|disassembly|dismantle|build|break-down|tear-down|teardown|demob|demobilize|put-together|take-apart crane|crawler|boom|jib|lattice, boom-section|boom-pin, install|remove|pin|swing|stow|add jib|counterweight, assist-crane, pin|pinning|unpin|lay-down boom, boom|crane take-apart|take-it-apart|lay-down + pin counterweight section track reeve assist lattice manitowoc link-belt
  es: armar|desarmar|desmontar|montar grua|pluma + perno contrapeso
  ko: 크레인|붐대|붐 조립|해체 + 웨이트
  zh: 履带吊|吊车|起重机|臂架 组装|拆卸|安拆

tower_crane:
  label: Tower crane lifts / Izaje con grúa torre / 타워크레인 양중 / 塔吊吊运
  hazards: load crane_collapse
  like: crane_lifts
  means: true
  en: tower-crane|luffer|hammerhead
  es: grua-torre
  ko: 타워크레인|타워양중|t-c
  zh: 塔吊|塔机|塔式起重机

tower_crane_jump:
  label: Erecting or climbing a tower crane / Montaje de grúa torre / 타워크레인 설치와 해체 / 塔吊安拆与顶升
  hazards: crane_collapse fall_steel
  like: tower_crane crane_assembly
  en: jump|climb|erect|erection|dismantle|disassemble|assemble|coming-down|take-down|raise tower-crane, jump the-crane, mast-section + section collar climbing-frame jib tie-in
  es: montar|montaje|desmontar|telescopar|trepar grua-torre, $poner|$quitar grua-torre + seccion
  ko: 텔레스코핑, 타워 코핑, 타워크레인|타워 설치|해체|인상|상승|조립|연장, 타워 마스트, 마스트 연장|인상|올리|올립 + 마스트 브레싱 지브
  zh: 塔吊顶升, 塔吊|塔机 顶升|安装|拆|加节

crane_setup:
  label: Setting up or moving a crane / Posicionamiento de grúa / 크레인 설치와 이동 / 起重机就位
  hazards: crane_collapse crane_power_line
  like: crane_lifts
  en: set-up|move|walk|travel|reposition crane, crane-mat|crane-pad, ~outrigger, ton-at|ton-rt|ton-hydro|ton-crane set-up|mat
  es: estabilizador, mover|posicionar grua
  ko: 아웃트리거|아우트리거
  zh: 支腿

hoists:
  label: Construction hoists / Montacargas de obra / 건설용 리프트 / 施工升降机
  hazards: fall_opening machine
  like: elevators
  en: buck-hoist|buckhoist|material-hoist|personnel-hoist|man-hoist|construction-elevator|construction-hoist|alimak|hoist-tower + car mast landing gate
  es: malacate|elevador-de-obra + cabina
  ko: 호이스트|건설용리프트|건설리프트, 리프트 설치|해체|연장 + 마스트 운반구
  zh: 施工电梯|施工升降机|物料提升机|人货梯

winches:
  label: Winches and chain falls / Polipastos y winches / 윈치와 체인블록 / 卷扬机与倒链
  hazards: load
  like: rigging
  en: chain-fall|chainfall|chain-hoist|come-along|winch|tugger|gin-wheel|well-wheel|gantry
  es: polipasto|winche|tecle|garrucha|polea
  ko: 윈치|체인블|도르래|레버블
  zh: 卷扬机|倒链|手拉葫芦|电动葫芦

forklift:
  label: Forklift work / Trabajo con montacargas / 지게차 작업 / 叉车作业
  hazards: rollover vehicle material
  like: telehandler
  means: true
  en: forklift|fork-lift|lift-truck|fork-truck|industrial-truck, piggyback|moffett|tow-motor + fork pallet
  es: montacargas|forklift|carretilla-elevadora + tarima paleta una
  ko: 지게차, 지게발 + 파렛트 팔레트
  zh: 叉车

telehandler:
  label: Telehandler work / Trabajo con manipulador telescópico / 텔레핸들러 작업 / 伸缩臂叉车作业
  hazards: rollover material vehicle
  like: forklift
  means: true
  en: telehandler|lull|skytrak|sky-trak|gradall|pettibone|reach-fork|reach-forklift|zoom-boom|rough-terrain-forklift|telescopic-forklift|telescoping-forklift|all-terrain-forklift, reach-lift|shooting-boom|the-reach + fork pallet boom
  es: telehandler|manipulador|telescopico|lull, pettibone|skytrak|gradall|lul + tarima
  ko: 텔레핸들러 + 파렛트
  zh: 伸缩臂叉车

unloading:
  label: Loading and unloading trucks / Carga y descarga de camiones / 자재 상하차 / 装卸车
  hazards: material load fall_vehicle
  en: unload|offload|off-load|unstrap, load|delivery truck|flatbed|trailer, ~flatbed|delivery, cut|cutting bands|straps, get|getting|take off-the-trailer|off-the-truck|off-the-trailers|off-the-trucks + strap binder dunnage laydown load truck driver semi bundle yard trailer
  es: descargar|descarga, cargar camion|traila|trailer|plataforma, bajar|descargar material|tarima|paquete camion|trailer|traila + camion correa traila chofer
  ko: 하역|하차|상차|상하차, 자재 반입|반출, 자재|화물 내리|내립|들어오|들어옵|입고 + 추레라 트레일러 화물차 깔깔이 야적장 입고 들어오 들어옵 내립 톤차
  zh: 卸车|装车|卸货|装卸|卸料, 材料 进场|卸

pipe_unloading:
  label: Unloading pipe / Descarga de tubería / 관 하역 / 管材卸车
  hazards: material load
  like: unloading
  en: $unload|string|stack pipe|rcp|culvert|pole|piling + pipe stick strap flatbed chock bundle offload unload laydown
  es: descargar|descarga tubo|tuberia, bajar tubo|tuberia camion|trailer + tubo camion correa
  ko: 파이프|강관|흄관|배관|파일 하역|하차|상차 + 강관 흄관 추레라 야적장 내립
  zh: 管材|钢管|管道 卸

steel_unloading:
  label: Unloading steel / Descarga de acero / 철근과 철골 하역 / 钢材卸车
  hazards: material load
  like: unloading
  en: $unload steel|rebar|beam|iron|joist, shake-out|shakeout + beam bundle flatbed dunnage offload unload
  es: $descargar acero|varilla|viga + viga camion
  ko: 철근|철골|빔|강재 하역|하차|상차|반입 + 추레라 트레일러 야적장 내립
  zh: 钢筋|钢材|钢梁 卸

equipment_hauling:
  label: Loading machines on trailers / Carga de maquinaria en remolques / 장비 상하차 / 设备上下板车
  hazards: rollover vehicle
  like: unloading
  en: lowboy|low-boy|lowbed|low-bed|equipment-trailer, load|unload|chain-down|haul excavator|dozer|bulldozer|roller|backhoe|paver|skid-steer|machine trailer|ramp + ramp chain binder trailer mobilize demob
  es: cama-baja|lowboy, cargar|subir|bajar maquina|excavadora remolque|traila + rampa cadena
  ko: 로베드|로우베드|트레일러|셀프로더, 장비|굴착기|굴삭기|롤러 상차|하차 + 발판 운반차
  zh: 平板车|拖板车

carrying:
  label: Moving materials / Acarreo de materiales / 자재 운반 / 材料搬运
  hazards: material trip fall
  en: carry|move|haul|stock|stocking|stack|stage|restack material|lumber|supplies|plywood|pallet, material-handling|pallet-jack, ~cart|dolly + hand stairs bundle sheet carry lug haul
  es: acarrear|acarreo, mover|cargar|subir material, cargar|subir|acarrear bulto|saco|costal|cubeta + cargar bulto mano saco
  ko: 소운반|곰방|자재운반|자재이동|운반작업, 자재 운반|옮|나르|적재, ~운반, 등짐, 자재|시멘트|벽돌 나르|나릅|옮기|옮깁|올리|올립, 받아치기 + 등짐 인력 용역 포대 나르 옮기 옮길
  zh: 搬运|倒运|转运|码放

landing_loads:
  label: Landing loads on upper floors / Recepción de cargas en pisos altos / 상층 자재 받기 / 卸料平台作业
  hazards: fall load
  like: crane_lifts telehandler
  en: landing-platform|loading-platform|outrigger-platform|loading-bay|trash-box, land|receive|boom load|material|pallet floor|balcony|window + rail gate forks pallet opening
  es: recibir material piso|balcon + barandal tarima
  ko: 인양대|자재반입대|사다리차 + 난간 자재
  zh: 卸料平台

machinery_setting:
  label: Setting heavy equipment / Colocación de equipo pesado / 중량 설비 설치 / 设备就位
  hazards: load material
  like: rigging
  en: millwright|machinery-moving|machine-skate, set|rig|skate|move|install generator|genset|machinery|compressor|turbine|vessel + skate roller jack pad rigger
  es: $poner generador|maquinaria|turbina + patin gato
  ko: 중량물, 기계|설비|발전기 반입|거치 + 롤러 기초
  zh: 设备就位|设备安装|设备吊装
