plumbing:
  label: Plumbing / Plomería / 위생 배관 / 给排水安装
  hazards: fall_ladder cave_in burn
  en: plumbing|plumber|pex|dwv|waste-and-vent|drain-line|toilet|cast-iron|vent-pipe, faucet|sink-drain|drain-cleaning, unclog|snake|clog drain|line + rough drain vent copper stack fixture sink water
  es: plomeria|plomero|fontaneria|fontanero|inodoro, destapar cano|drenaje, fuga agua, $tender|$reparar desague|caneria|cano + tubo cobre drenaje bano
  ko: 위생배관|설비배관|급수배관|오배수|위생기구|양변기 + 배관 설비
  zh: 给排水|水暖|卫生洁具, 水管|水电

pipefitting:
  label: Fitting pipe / Montaje de tubería / 배관 설치 / 管道安装
  hazards: fall_lift pressure hot_work
  like: plumbing
  en: pipefitter|pipe-fitter|steamfitter|pipe-rack|pipe-hanger|process-pipe|process-piping|chilled-water|victaulic|spool, hang|install|fit|run|weld pipe|piping, ~pipe|piping, condenser-water|hot-water|steam|chilled pipe|piping|line|tie-in + fitter hanger weld groove flange inch chain-fall
  es: instalar|colgar|montar|soldar tuberia|tubo, tubero, ~tubo|tuberia + soporte brida
  ko: 배관|입상관|파이프설치 + 배관공 행거 용접
  zh: 管道安装|配管|管道焊接, ~管道

soldering:
  label: Soldering and brazing / Soldadura de cobre / 동관 용접 / 铜管钎焊
  hazards: hot_work
  like: plumbing welding
  en: solder|braze|brazing, sweat copper|pipe|joint|fitting + torch copper flux mapp
  es: soldar cobre + soplete cobre
  ko: 동관|브레이징|납땜 + 토치
  zh: 钎焊|铜管

line_breaking:
  label: Opening lines and valves / Apertura de líneas y válvulas / 밸브와 플랜지 작업 / 阀门法兰拆装
  hazards: pressure air burn
  like: pipefitting
  en: line-break|hot-tap|steam-line|steam-pipe, $fix|remove|open|unbolt|break|install valve|flange|gasket|blind + drain bleed isolate lockout steam
  es: valvula|brida|linea-de-vapor + purgar vapor
  ko: 밸브|플랜지|스팀배관|증기배관 + 드레인 차단
  zh: 阀门|法兰|蒸汽管

pressure_testing:
  label: Pressure testing / Pruebas de presión / 압력 시험 / 管道试压
  hazards: pressure
  like: pipefitting
  en: pressure-test|hydrotest|hydro-test|hydrostatic|air-test|leak-test|test-plug|test-ball|pneumatic-test, pressurize|hydro line|pipe|main, psi line|pipe|main|test|hold + psi gauge hold bleed cap blind plug witness pump test
  es: prueba presion|hidrostatica + psi manometro tapon
  ko: 수압시험|기밀시험|압력시험|내압시험|수압테스트|기밀테스트 + 압력 게이지 가압 맹판
  zh: 试压|打压|闭水试验|气密

sprinklers:
  label: Fire sprinklers / Rociadores contra incendio / 소방 배관 / 消防喷淋安装
  hazards: fall_ladder fall_lift pressure
  like: pipefitting
  en: sprinkler|fire-suppression|fire-sprinkler, branch-line, relocate|add|drop|swap heads grid|ceiling|system|fitter + fitter head branch main drop hanger groove fire-marshal threader riser
  es: rociador|sprinkler|contra-incendio + cabeza tubo
  ko: 스프링클러|스프링쿨러|소방배관|소방설비|소방공사 + 헤드 가지관 배관
  zh: 喷淋|消防管

ductwork:
  label: Hanging duct / Instalación de ductos / 덕트 설치 / 风管安装
  hazards: fall_ladder fall_lift
  like: hvac
  en: ductwork|duct-work|vav|diffuser|tin-knocker|trunk-line, $put|run duct|spiral, ~duct|sheet-metal + trunk duct-jack hanger section flex tinner
  es: ducto|ducteria|conducto, $poner ducto|ducteria + lamina soporte
  ko: 덕트|닥트 + 행거 함석
  zh: 风管|通风管

hvac:
  label: Heating and cooling equipment / Equipos de aire acondicionado / 냉난방 설비 / 暖通空调安装
  hazards: shock fall_ladder fall_roof
  en: hvac|air-conditioner|air-conditioning|air-handler|ahu|furnace|heat-pump|mini-split|condenser|condensing-unit|ac-unit|a-c-unit|exhaust-fan|refrigerant|refrigeration|line-set, change-out|changeout|swap unit|compressor|coil|system, charge|recover freon|system + unit coil compressor thermostat charge freon ductless condensate
  es: aire-acondicionado|hvac|minisplit|calefaccion|condensador|refrigeracion, unidad aire + unidad compresor
  ko: 에어컨|실외기|공조|냉난방|환기설비|기계설비 + 냉매 배관
  zh: 空调|暖通|新风|外机

rooftop_units:
  label: Rooftop units / Unidades de azotea / 옥상 설비 설치 / 屋顶机组安装
  hazards: load fall_through fall_roof
  like: hvac crane_lifts
  en: rtu|rtus|rooftop-unit|roof-top-unit|package-unit, hvac|air-conditioning|air-conditioner|air-handler|unit|condenser roof|rooftop + curb crane ton unit roof
  es: unidad|aire-acondicionado|equipo techo|azotea, izar|subir equipo-de-aire|equipos-de-aire + grua techo
  ko: 옥상 실외기|공조기 + 크레인 옥상
  zh: 屋顶|屋面 机组|空调

boilers:
  label: Boilers, chillers and heaters / Calderas y enfriadores / 보일러와 냉동기 / 锅炉与冷机
  hazards: burn confined_space pressure
  like: pipefitting
  en: boiler|chiller|cooling-tower|water-heater|heat-exchanger|boilermaker + tube burner steam
  es: caldera|chiller|boiler|torre-de-enfriamiento|calentador-de-agua + vapor
  ko: 보일러|냉동기|냉각탑|열교환기 + 튜브
  zh: 锅炉|冷却塔|冷水机|换热器

pipe_insulation:
  label: Insulating pipe and duct / Aislamiento de tubería / 배관 보온 / 管道保温
  hazards: fall_ladder fall_scaffold
  like: insulation
  en: insulate|insulation|wrap|lagging pipe|duct|piping
  es: aislar|aislamiento|forrar tubo|tuberia|ducto
  ko: 배관|덕트 보온
  zh: 管道|风管 保温

elevators:
  label: Elevator work / Trabajo en elevadores / 승강기 설치 / 电梯安装
  hazards: fall_opening machine shock
  en: elevator|hoistway|escalator|false-car|elevator-shaft + rail car pit cab counterweight sling
  es: elevador|ascensor + riel cabina foso guia hueco cubo
  ko: 엘리베이터|엘레베이터|승강기|승강로|에스컬레이터|ev피트|e-v + 레일 피트
  zh: 电梯|扶梯, 井道|导轨|轿厢

conveyors:
  label: Conveyors / Bandas transportadoras / 컨베이어 작업 / 输送机作业
  hazards: machine fall
  like: machinery_setting
  en: conveyor + belt pulley idler roller
  es: banda-transportadora|transportador|cinta-transportadora + banda rodillo
  ko: 컨베이어|콘베어|컨베어 + 벨트 롤러
  zh: 输送机|皮带机|传送带

plant_shutdown:
  label: Plant shutdown work / Paro de planta / 플랜트 정비 / 装置检修
  hazards: air pressure hot_work
  like: line_breaking
  en: turnaround, plant|mill|unit shutdown|outage, ~refinery|chemical-plant|paper-mill|steel-mill|power-plant
  es: paro-de-planta, ~refineria
  ko: 대정비|셧다운|산업설비, ~플랜트|발전소
  zh: 大修|装置检修

manhole_entry:
  label: Entering manholes and vaults / Entrada a pozos y bóvedas / 맨홀 내부 작업 / 井下作业
  hazards: confined_space water
  place: true
  like: tank_entry
  en: manhole|wet-well|lift-station|valve-vault|meter-vault, enter|inside|entry vault|sewer|pipe, go-down|going-down|down-in|climb-in vault|pit|structure, mh|smh down|enter|inside|plug + tripod monitor blower sniff attendant gas-meter entry
  es: pozo-de-visita|manhole|carcamo, entrar|dentro registro|alcantarilla|boveda, meterse|bajar|limpiar registro|pozo, entrar|bajar|meterse alcantarilla|drenaje + tripie detector gas
  ko: 맨홀, 집수정|펌프장|정화조|오수조|피트 내려가|들어가|내부|슬러지, 밸브실|공동구|집수조|변실 + 산소 환기 송풍기 가스측정 들어가
  zh: 下井|井下|检查井|污水井

tank_entry:
  label: Confined space work / Espacio confinado / 밀폐공간 작업 / 有限空间作业
  hazards: confined_space vapour
  place: true
  like: manhole_entry
  en: confined-space|permit-space|hole-watch, inside|enter|entry|clean|coat|recoat|lining|interior tank, inside|interior water-tank|storage-tank|vessel|digester|clarifier|cistern, ~tank, going-in|go-in|get-in|work tank|vessel|silo|bin + tripod monitor blower attendant permit entry manway tank
  es: espacio-confinado, dentro|entrar|limpiar tanque|cisterna, meterse|adentro tanque|cisterna|silo + detector ventilador tanque
  ko: 밀폐공간|저수조|물탱크, 탱크 내부|청소 + 산소 환기 송풍기
  zh: 有限空间|受限空间|密闭空间|罐内|水箱

crawl_space:
  label: Work in a crawl space / Trabajo bajo la casa / 바닥 밑 작업 / 架空层作业
  hazards: shock confined_space
  place: true
  like: plumbing
  en: crawlspace|crawl-space|under-the-house|under-a-house|underneath-a-house
  es: debajo-de-la-casa|crawlspace
  ko: 피트층|pit층
  zh: 架空层

attic:
  label: Work in an attic / Trabajo en el ático / 천장 속 작업 / 阁楼作业
  hazards: fall_through heat shock
  place: true
  like: insulation
  en: attic + joist insulation blown ceiling hatch
  es: atico|desvan|entretecho + viga calor
  ko: 다락|천장속|천장내부|천정내부 + 천장
  zh: 阁楼|吊顶内
