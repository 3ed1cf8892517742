framing:
  label: Wood framing / Armado de estructura de madera / 목구조 골조 / 木结构施工
  hazards: fall_framing nail_gun collapse
  en: framing|framer|stick-frame|rough-carpentry, frame house|wall|floor|garage|addition|roof, top-plate, ~carpenter|carpentry, ~blocking
  es: framing|freimear|freming|enmarcar|entramado|estructura-de-madera, ~carpinteria|carpintero
  ko: 목구조|경량목|목조|목공사, ~목수|목공
  zh: 木结构|木框架, ~木工

trusses:
  label: Setting trusses / Montaje de cerchas / 트러스 설치 / 屋架安装
  hazards: fall_framing collapse load
  like: framing rafters
  en: $put|brace|bracing|roll|stand|lift|space truss, ~truss
  es: cercha|truss|trusses|trusa|troza|tijeral|cabriada|armadura-de-techo|armaduras-del-techo, $poner armadura
  ko: 트러스
  zh: 屋架|桁架

rafters:
  label: Framing rafters / Colocación de cabios / 서까래 설치 / 椽条安装
  hazards: fall_framing fall_roof
  like: trusses framing
  en: $put|cut|frame|framing|stack rafter, ridge-beam|ridge-board, ~rafter, stack|stick-frame|hand-cut roof
  es: cabio|rafter|alfarda|cumbrera
  ko: 서까래|용마루|대들보
  zh: 椽子|椽条|屋脊梁

floor_joists:
  label: Setting floor joists / Colocación de viguetas / 장선 설치 / 楼板搁栅安装
  hazards: fall_framing fall_opening
  like: framing
  en: $put|roll|sister|framing floor-joist|ceiling-joist|wood-joist|wooden-joist|i-joist|floor-truss|rim-joist, tji|tjis|i-joist|rim-board, ~joist
  es: vigueta|joist|joists
  ko: 장선|멍에
  zh: 搁栅|木龙骨

subfloor:
  label: Laying subfloor / Colocación de contrapiso / 바닥 합판 깔기 / 铺设楼面板
  hazards: fall_framing fall_opening nail_gun
  like: floor_joists
  en: subfloor|sub-floor|subflooring|advantech|floor-sheathing|floor-sheeting, $put|glue|sheet plywood|osb|decking floor|joist
  es: subpiso|contrapiso|subfloor, plywood|triplay|osb piso
  ko: 바닥 합판
  zh: 楼面板|毛地板

roof_sheathing:
  label: Sheathing a roof / Entablado del techo / 지붕 합판 덮기 / 铺设屋面板
  hazards: fall_roof fall_framing
  like: roofing framing
  en: sheath|sheathe|sheeting|plywood|osb|redeck|re-deck roof|truss|rafter, sheet|decking the-roof, ~sheathing
  es: plywood|triplay|osb|playwood|entablar|madera|tablero techo
  ko: 지붕 합판
  zh: 屋面 木板|望板|胶合板

wall_raising:
  label: Raising framed walls / Levantado de muros de madera / 벽체 세우기 / 立木墙架
  hazards: collapse fall_framing
  like: framing
  en: raise|stand|stood|lift|tip-up|tilt framed-wall|wood-wall|wooden-wall|wall-frame|wall-section|exterior-wall|gable|stud-wall|balloon, raise|stand|standing-up wall, wall-jack, put-up|putting-up wall
  es: levantar|parar pared|muro madera|framing, parar pared
  ko: 목조 벽체 세우
  zh: 立 木墙

wall_sheathing:
  label: Sheathing and wrapping walls / Forrado de muros / 외벽 합판과 방습지 / 外墙覆板
  hazards: fall_ladder nail_gun
  like: framing siding
  en: sheath|sheathe|sheeting|shear-panel|osb wall|exterior|gable, tyvek|housewrap|house-wrap|densglass|dens-glass|zip-board|zip-wall|weather-barrier
  es: forrar pared|muro|casa, tyvek
  ko: 투습방수지|방습지|타이벡
  zh: 防水透气膜|外墙覆板

wood_beams:
  label: Setting timber beams / Colocación de vigas de madera / 목재 보 설치 / 木梁安装
  hazards: load fall_framing
  like: framing
  en: glulam|glu-lam|glue-lam|laminated-beam|lvl|lvls|parallam|clt|mass-timber|wood-beam|wooden-beam|timber-frame, $put header
  es: viga madera|laminada
  ko: 집성목|목재보|글루램
  zh: 木梁|胶合木

siding:
  label: Hanging siding / Instalación de revestimiento / 사이딩 시공 / 外墙挂板
  hazards: fall_scaffold fall_ladder power_line
  like: cladding
  en: siding|hardie|hardiplank|clapboard|board-and-batten|fiber-cement
  es: siding|saidin|hardie, revestimiento vinil|exterior|casa
  ko: 사이딩
  zh: 挂板

fascia:
  label: Fascia and soffit / Fascia y sofito / 처마 마감 / 檐口板安装
  hazards: fall_ladder fall_roof
  like: siding gutters
  en: fascia|facia|soffit|exterior-trim|barge-rafter|cornice
  es: fascia|sofito|soffit|alero
  ko: 처마
  zh: 檐口|封檐板

decks:
  label: Building decks and porches / Construcción de terrazas / 데크 시공 / 木平台施工
  hazards: fall collapse
  like: framing
  en: trex|deck-board|ledger-board|wood-deck|wooden-deck|redwood-deck|pergola|patio-cover, build|built|rebuild|framing|frame deck|porch|balcony
  es: $poner terraza|porche|pergola|balcon
  ko: 목재데크|합성목|파고라|데크목
  zh: 木平台|廊架|露台

stairs:
  label: Building stairs / Construcción de escaleras / 계단 설치 / 楼梯安装
  hazards: fall_opening fall
  like: framing
  en: install|build|built|set|erect|construct|frame|framing|hang stair|staircase|stairway, stair stringer|tread|pan
  es: construir|instalar|hacer|armar escalon|gradas|escalera-de-madera|escalera-metalica
  ko: 계단 설치|시공|조립
  zh: 楼梯 安装|施工

trim:
  label: Finish carpentry / Carpintería de acabado / 내장 목공 / 装修木工
  hazards: blade nail_gun fall_ladder
  like: sawing_wood
  en: baseboard|crown-molding|molding|moulding|casing-door|finish-carpentry|trim-carpenter|wainscot|millwork, run|install|interior trim
  es: moldura|zoclo|rodapie
  ko: 몰딩|걸레받이|내장목|인테리어목
  zh: 踢脚线|装饰线条|木饰面

cabinets:
  label: Setting cabinets and counters / Instalación de gabinetes / 가구와 상판 설치 / 橱柜台面安装
  hazards: material fall_ladder
  like: trim
  en: casework|countertop|counter-top|vanity|kitchen-cabinet, hang|set|install cabinet|uppers
  es: gabinete|encimera|cubierta-de-granito
  ko: 붙박이|싱크대|주방가구, 가구 설치
  zh: 橱柜|台面

doors:
  label: Hanging doors / Instalación de puertas / 문 설치 / 门安装
  hazards: material fall_ladder
  like: trim
  en: hang|hung|install|set|replace door, door-frame|hollow-metal|prehung
  es: instalar|colgar|poner|colocar puerta
  ko: 문틀|방화문|문짝
  zh: 门框|防火门|装门

overhead_doors:
  label: Overhead doors / Puertas de garaje / 셔터 설치 / 卷帘门安装
  hazards: fall_ladder fall_lift struck
  like: doors
  en: overhead-door|garage-door|roll-up-door|rollup-door|coiling-door|dock-door|torsion-spring|hangar-door
  es: puerta garaje|enrollable|cochera, cortina-metalica|porton
  ko: 셔터|오버헤드도어
  zh: 卷帘门|车库门

sawing_wood:
  label: Sawing lumber / Corte de madera / 목재 절단 / 锯木料
  hazards: blade
  en: circular-saw|skilsaw|skill-saw|skil-saw|worm-drive|sidewinder|radial-arm, $cut lumber|plywood|wood|board|stud
  es: sierra-circular|serrucho, cortar madera|tabla|triplay|barrote
  ko: 둥근톱|원형톱|스킬, 목재|합판|각재 절단|재단
  zh: 圆锯|电锯|锯木

table_saw:
  label: Table saw work / Trabajo con sierra de mesa / 테이블톱 작업 / 台锯作业
  hazards: blade
  like: sawing_wood
  en: table-saw|tablesaw, ripping board|plywood|stock|lumber|strip|filler
  es: sierra-de-mesa|sierra-de-banco
  ko: 테이블톱|테이블쏘
  zh: 台锯

miter_saw:
  label: Miter saw work / Trabajo con ingletadora / 각도절단기 작업 / 斜切锯作业
  hazards: blade
  like: sawing_wood
  en: miter-saw|mitre-saw|chop-saw|miter-box
  es: ingletadora|inglete
  ko: 각도절단기|고속절단기
  zh: 斜切锯|型材切割机

nail_gun:
  label: Nail gun work / Trabajo con pistola de clavos / 타정기 작업 / 射钉枪作业
  hazards: nail_gun
  like: framing
  means: true
  en: nail-gun|nailgun|nailer|staple-gun|nailing-off|nail-off|paslode, shoot nail
  es: pistola clavo, clavadora
  ko: 타정기|타카|네일건
  zh: 气钉枪|钉枪

pole_barn:
  label: Post-frame building / Construcción de galpones / 축사와 창고 골조 / 棚舍施工
  hazards: fall_framing collapse
  like: trusses
  en: pole-barn|post-frame|pole-building, ~barn|chicken-house|poultry-house
  es: galpon|granero|establo
  ko: ~축사|우사|돈사
  zh: 棚舍|大棚

modular:
  label: Setting modular units / Colocación de módulos / 모듈러 설치 / 模块化房屋安装
  hazards: load struck
  like: crane_lifts
  en: modular|mobile-home|manufactured-home|double-wide, $put|move job-trailer|office-trailer|conex|connex
  es: modular|casa-movil|casa-prefabricada
  ko: 모듈러, 컨테이너 설치|이동|양중|인양
  zh: 活动板房|模块化|集装箱

house_raising:
  label: Jacking a structure / Levantado con gatos / 구조물 인상 / 顶升作业
  hazards: collapse
  like: underpinning
  en: jack|raise|level|lift the-house|a-house, house-jack|house-moving|house-raising, ~cribbing
  es: levantar|nivelar casa gato
  ko: 유압잭|잭업
  zh: 千斤顶|房屋顶升
