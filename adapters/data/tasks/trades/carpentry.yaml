framing:
  label: Wood framing / Armado de estructura de madera / 목구조 골조 / 木结构施工
  hazards: fall_framing nail_gun collapse
  en: framing|framer|stick-frame|rough-carpentry, frame house|wall|floor|garage|addition|roof, top-plate, ~carpenter|carpentry, ~blocking + stud plate lumber header nailing layout wall backframe shear carpenter
  es: framing|freimear|freming|enmarcar|entramado|estructura-de-madera, ~carpinteria|carpintero, fremear|freimeando|fremeando|frameando, framer|framers|freimero + barrote madera pared clavo carpintero
  ko: 목구조|경량목|목조|목공사, ~목수|목공 + 각재 합판 스터드 투바이
  zh: 木结构|木框架, ~木工

trusses:
  label: Setting trusses / Montaje de cerchas / 트러스 설치 / 屋架安装
  hazards: fall_framing frame_collapse load
  like: framing rafters
  en: $put|brace|bracing|roll|stand|lift|space truss, ~truss + gable brace bracing crane toenail hurricane-clip girder span set lateral heel hip-set piggyback purlin-brace spreader
  es: cercha|truss|trusses|trusa|troza|tijeral|cabriada|armadura-de-techo|armaduras-del-techo, $poner armadura, ~armadura + grua techo arriostrar brace
  ko: 트러스 + 지붕 크레인
  zh: 屋架|桁架

rafters:
  label: Framing rafters / Colocación de cabios / 서까래 설치 / 椽条安装
  hazards: fall_framing fall_roof
  like: trusses framing
  en: $put|cut|frame|framing|stack rafter, ridge-beam|ridge-board, ~rafter, stack|stick-frame|hand-cut roof + hip valley ridge birdsmouth collar-tie dormer pitch stick
  es: cabio|rafter|alfarda|cumbrera + techo madera limatesa
  ko: 서까래|용마루|대들보 + 지붕 목조
  zh: 椽子|椽条|屋脊梁

floor_joists:
  label: Setting floor joists / Colocación de viguetas / 장선 설치 / 楼板搁栅安装
  hazards: fall_framing fall_opening
  like: framing
  en: $put|roll|sister|framing floor-joist|ceiling-joist|wood-joist|wooden-joist|i-joist|floor-truss|rim-joist, tji|tjis|i-joist|rim-board, ~joist + rim blocking hanger rolling second-floor beam sill lvl squash-block web-stiffener bci
  es: vigueta|joist|joists + piso entrepiso madera
  ko: 장선|멍에 + 바닥 목조
  zh: 搁栅|木龙骨

subfloor:
  label: Laying subfloor / Colocación de contrapiso / 바닥 합판 깔기 / 铺设楼面板
  hazards: fall_framing fall_opening nail_gun
  like: floor_joists
  en: subfloor|sub-floor|subflooring|advantech|floor-sheathing|floor-sheeting, $put|glue|sheet plywood|osb|decking floor|joist, floor-decking, plywood-floor|plywood-subfloor, t-g|tongue-and-groove floor|joist|glue|screw + glue screw tongue plywood osb sheet joist sheathing stair-hole
  es: subpiso|contrapiso|subfloor, plywood|triplay|osb piso + hoja pegamento tornillo
  ko: 바닥 합판 + 합판 바닥
  zh: 楼面板|毛地板

roof_sheathing:
  label: Sheathing a roof / Entablado del techo / 지붕 합판 덮기 / 铺设屋面板
  hazards: fall_roof fall_framing
  like: roofing framing
  en: sheath|sheathe|sheeting|plywood|osb|redeck|re-deck roof|truss|rafter, sheet|decking the-roof, ~sheathing, sheeting|sheathing the-roof, roof-decking plywood|osb|wood + osb plywood h-clip cleat toe-board sheet pitch truss zip
  es: plywood|triplay|osb|playwood|entablar|madera|tablero techo, poner|clavar|subir hoja|tabla techo, plywood|triplay|osb trusa|cercha + hoja techo clip clavar
  ko: 지붕 합판 + 합판 지붕
  zh: 屋面 木板|望板|胶合板

wall_raising:
  label: Raising framed walls / Levantado de muros de madera / 벽체 세우기 / 立木墙架
  hazards: collapse fall_framing
  like: framing
  en: raise|stand|stood|lift|tip-up|tilt framed-wall|wood-wall|wooden-wall|wall-frame|wall-section|exterior-wall|gable|stud-wall|balloon, raise|stand|standing-up wall, wall-jack, put-up|putting-up wall, stand|standing|raising|tipping walls + plumb brace rake tall gable stand framer sheathed
  es: levantar|parar pared|muro madera|framing, parar pared, levantar paredes|panel framing|framers|barrote + pared madera brace
  ko: 목조 벽체 세우 + 목조 벽체
  zh: 立 木墙

wall_sheathing:
  label: Sheathing and wrapping walls / Forrado de muros / 외벽 합판과 방습지 / 外墙覆板
  hazards: fall_ladder nail_gun
  like: framing siding
  en: sheath|sheathe|sheeting|shear-panel|osb wall|exterior|gable, tyvek|housewrap|house-wrap|densglass|dens-glass|zip-board|zip-wall|weather-barrier + wrap staple sheet tape exterior
  es: forrar pared|muro|casa, tyvek + forro grapa hoja
  ko: 투습방수지|방습지|타이벡 + 외벽 합판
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
  en: siding|hardie|hardiplank|clapboard|board-and-batten|fiber-cement, lp-smartside|smartside|t-1-11|lap-board, lap|shake|cedar gable|side|wall + lap vinyl plank gable j-channel trim brake corner pump-jack cedar shake
  es: siding|saidin|hardie, revestimiento vinil|exterior|casa, poner|clavar vinil|tabla pared|casa|exterior + vinil tabla forro
  ko: 사이딩 + 외벽 마감
  zh: 挂板

fascia:
  label: Fascia and soffit / Fascia y sofito / 처마 마감 / 檐口板安装
  hazards: fall_ladder fall_roof
  like: siding gutters
  en: fascia|facia|soffit|exterior-trim|barge-rafter|cornice-work + eave rake overhang trim frieze wrap
  es: fascia|sofito|soffit|alero + orilla moldura
  ko: 처마 + 지붕 물받이
  zh: 檐口|封檐板

decks:
  label: Building decks and porches / Construcción de terrazas / 데크 시공 / 木平台施工
  hazards: fall collapse
  like: framing
  en: trex|deck-board|ledger-board|wood-deck|wooden-deck|redwood-deck|pergola|patio-cover, build|built|rebuild|framing|frame deck|porch|balcony + ledger post railing joist composite backyard
  es: $poner terraza|porche|pergola|balcon, tabla|madera balcon|terraza|porche + poste tabla patio
  ko: 목재데크|합성목|파고라|데크목 + 방부목 데크
  zh: 木平台|廊架|露台

stairs:
  label: Building stairs / Construcción de escaleras / 계단 설치 / 楼梯安装
  hazards: fall_opening fall
  like: framing
  en: install|build|built|set|erect|construct|frame|framing|hang stair|staircase|stairway, stair stringer|tread|pan, put|putting|cut stairs + stringer tread riser landing
  es: construir|instalar|hacer|armar escalon|gradas|escalera-de-madera|escalera-metalica, hacer|hacemos|construir|armar|instalar escaleras madera|unidad|metal|concreto + huella peldano descanso
  ko: 계단 설치|시공|조립 + 디딤판 계단참
  zh: 楼梯 安装|施工

trim:
  label: Finish carpentry / Carpintería de acabado / 내장 목공 / 装修木工
  hazards: blade nail_gun fall_ladder
  like: sawing_wood
  en: baseboard|crown-molding|molding|moulding|casing-door|finish-carpentry|trim-carpenter|wainscot|millwork, run|install|interior trim + base crown casing cope brad shoe
  es: moldura|zoclo|rodapie + marco acabado
  ko: 몰딩|걸레받이|내장목|인테리어목 + 문선 목수
  zh: 踢脚线|装饰线条|木饰面

cabinets:
  label: Setting cabinets and counters / Instalación de gabinetes / 가구와 상판 설치 / 橱柜台面安装
  hazards: material fall_ladder
  like: trim
  en: casework|countertop|counter-top|vanity|kitchen-cabinet, hang|set|install cabinet|uppers + upper kitchen shim vanity island
  es: $poner gabinete, encimera|cubierta-de-granito, ~gabinete + cocina bano
  ko: 붙박이|싱크대|주방가구, 가구 설치 + 상부장 하부장
  zh: 橱柜|台面

doors:
  label: Hanging doors / Instalación de puertas / 문 설치 / 门安装
  hazards: material fall_ladder
  like: trim
  en: hang|hung|install|set|replace door, hollow-metal|prehung + jamb hinge closer hardware slab
  es: instalar|colgar|poner|colocar puerta + bisagra marco chapa
  ko: 문틀|방화문|문짝 + 도어 경첩
  zh: 门框|防火门|装门

overhead_doors:
  label: Overhead doors / Puertas de garaje / 셔터 설치 / 卷帘门安装
  hazards: fall_ladder fall_lift struck
  like: doors
  en: overhead-door|garage-door|roll-up-door|rollup-door|coiling-door|dock-door|torsion-spring|hangar-door + spring track opener winding panel
  es: puerta garaje|enrollable|cochera, cortina-metalica|porton + resorte riel
  ko: 셔터|오버헤드도어 + 스프링 레일
  zh: 卷帘门|车库门

sawing_wood:
  label: Sawing lumber / Corte de madera / 목재 절단 / 锯木料
  hazards: blade
  en: circular-saw|skilsaw|skill-saw|skil-saw|worm-drive|sidewinder|radial-arm, $cut lumber|plywood|wood|board|stud, wormdrive|skilly|cut-man|cut-station + horse sawhorse blade cut-man cut-list crosscut lumber chop cutting tail
  es: sierra-circular|serrucho, cortar madera|tabla|triplay|barrote, skilsaw|sierra + sierra corte tabla disco
  ko: 둥근톱|원형톱|스킬, 목재|합판|각재 절단|재단 + 재단 합판
  zh: 圆锯|电锯|锯木

table_saw:
  label: Table saw work / Trabajo con sierra de mesa / 테이블톱 작업 / 台锯作业
  hazards: blade
  like: sawing_wood
  en: table-saw|tablesaw, ripping board|plywood|stock|lumber|strip|filler + rip fence dado push-stick blade shelf
  es: sierra-de-mesa|sierra-de-banco + sierra tira corte
  ko: 테이블톱|테이블쏘 + 재단 켜기
  zh: 台锯

miter_saw:
  label: Miter saw work / Trabajo con ingletadora / 각도절단기 작업 / 斜切锯作业
  hazards: blade
  like: sawing_wood
  en: miter-saw|mitre-saw|chop-saw|miter-box + trim base crown blade cope
  es: ingletadora|inglete + moldura corte
  ko: 각도절단기|고속절단기 + 몰딩 재단
  zh: 斜切锯|型材切割机

nail_gun:
  label: Nail gun work / Trabajo con pistola de clavos / 타정기 작업 / 射钉枪作业
  hazards: nail_gun
  like: framing
  means: true
  en: nail-gun|nailgun|nailer|staple-gun|nailing-off|nail-off|paslode, shoot nail + compressor hose coil shooting sheathing shear bump nailing
  es: pistola clavo, clavadora, clavar pistola + compresor manguera clavar
  ko: 타정기|타카|네일건 + 콤프
  zh: 气钉枪|钉枪

pole_barn:
  label: Post-frame building / Construcción de galpones / 축사와 창고 골조 / 棚舍施工
  hazards: fall_framing collapse
  like: trusses
  en: pole-barn|post-frame|pole-building, ~barn|chicken-house|poultry-house + purlin girt post truss tin
  es: galpon|granero|establo + poste lamina
  ko: ~축사|우사|돈사 + 지붕 철골
  zh: 棚舍|大棚

modular:
  label: Setting modular units / Colocación de módulos / 모듈러 설치 / 模块化房屋安装
  hazards: load struck
  like: crane_lifts
  en: modular|mobile-home|manufactured-home|double-wide, $put|move job-trailer|office-trailer|conex|connex, classroom-trailer|portable-classroom|portables + box module marriage crane set
  es: modular|casa-movil|casa-prefabricada + grua modulo
  ko: 모듈러, 컨테이너 설치|이동|양중|인양 + 크레인 유닛
  zh: 活动板房|模块化|集装箱

house_raising:
  label: Jacking a structure / Levantado con gatos / 구조물 인상 / 顶升作业
  hazards: collapse
  like: underpinning
  en: jack|raise|level|lift the-house|a-house, house-jack|house-moving|house-raising, ~cribbing + crib jack beam sill pier
  es: levantar|nivelar casa gato + gato viga
  ko: 유압잭|잭업 + 인상 받침
  zh: 千斤顶|房屋顶升
