drywall:
  label: Hanging drywall / Instalación de tablaroca / 석고보드 시공 / 石膏板安装
  hazards: fall_scaffold fall_ladder material
  en: drywall|dry-wall|sheetrock|sheet-rock|gypsum-board|wallboard|gyp|gypboard|drywaller|rockers, hang|hung|screw rock|board|lid, hang|hanging sheet ceiling|wall, rocking, shaftwall|shaft-wall|liner-panel|coreboard + sheet board lid screw hanger ceiling rock screwgun hangers vaulted
  es: tablaroca|drywall|sheetrock|chirrok|shirok|chirok|durlock|pladur|panel-de-yeso|tablayeso|placa-de-yeso, ~yeso, chirroc|chiroc|shirroc|chiro|sheetrok|tabla-roca|yeso colgar|hoja, forrar|forramos|colgar panel|hoja pasillo|pared|cielo + hoja tornillo cielo colgar colgador yeso
  ko: 석고보드|석고|수장공사|수장작업 + 피스 보드 천장 경량
  zh: 石膏板

drywall_finishing:
  label: Taping and finishing drywall / Encintado y acabado / 퍼티 작업 / 批腻子
  hazards: fall_scaffold fall_ladder
  like: drywall
  en: taping|drywall-finisher|skim-coat|joint-compound|spackle|tape-and-mud|tape-and-float|tape-and-bed|mud-and-tape, tape|mud|sand|texture|finishing drywall|sheetrock|joint|seam|ceiling, tapers|mudding + mud tape bead coat bazooka stilt sand taper box
  es: encintar|masilla|empastar|tapeo|teipear, pasta|lijar|textura tablaroca|drywall|junta, finishear|finisheo|mud|teip + pasta cinta zanco lija
  ko: 퍼티|빠데 + 샌딩 조인트
  zh: 腻子|刮白

drywall_stocking:
  label: Stocking drywall / Acarreo de tablaroca / 석고보드 운반 / 石膏板搬运
  hazards: material fall
  like: drywall
  en: stock|stocking|unload|deliver|delivery|carry|stack|boom|cart|move drywall|sheetrock|wallboard|gypsum-board + sheet board boom cart stock stocking lean dolly
  es: $descargar|acarrear|cargar tablaroca|drywall|sheetrock + hoja carrito
  ko: 석고보드 운반|양중|하역|곰방 + 보드 자재
  zh: 石膏板 搬|卸

metal_studs:
  label: Metal stud framing / Bastidores metálicos / 경량 벽체 / 轻钢龙骨
  hazards: fall_scaffold fall_ladder blade
  like: drywall
  en: metal-stud|steel-stud|light-gauge|metal-framing|top-track|cold-formed, frame|framing|build partition|soffit, stand|shoot|set track|stud + gauge track stud screw laser partition deflection framer
  es: poste|stud|perfil|bastidor metalico|metal + canal calibre tornillo
  ko: 경량벽체|스터드|칸막이|경량공사 + 런너 경량
  zh: 轻钢龙骨|隔墙

ceilings:
  label: Suspended ceilings / Plafones / 천장 공사 / 吊顶
  hazards: fall_scaffold fall_ladder
  like: drywall
  en: ceiling-grid|ceiling-tile|drop-ceiling|suspended-ceiling|acoustical|acoustic-ceiling|t-bar|hanger-wire|act-grid, hang|install grid|ceiling, ~ceiling + grid tile wire main tee wall-angle laser
  es: plafon|cielo-raso|cielorraso|cielo-falso|falso-techo + reticula alambre
  ko: 텍스|천장틀|천정틀, 천장공사|천정공사|천장설치|천정설치|천장재|천정재, 천장|천정 마감|패널|판넬 + 엠바 달대 경량
  zh: 吊顶|天花

insulation:
  label: Insulating / Aislamiento / 단열재 시공 / 保温施工
  hazards: fall_through fall_ladder heat
  en: insulation|insulate|batt|batts|blown-in|rockwool|mineral-wool, blow cellulose|fiberglass, blow|blowing|stuff|hang r-13|r-19|r-21|r-30|r-38|r-49|r-60|attic, batting wall|ceiling|attic + fiberglass wall staple r-19 r-30 blow
  es: aislamiento|aislante|insulacion|fibra-de-vidrio, insular|insulando|aislar + rollo fibra
  ko: 단열재|단열|보온재|글라스울|그라스울 + 아이소핑크 압출
  zh: 保温|岩棉

spray_foam:
  label: Spray foam / Espuma en aerosol / 우레탄 뿜칠 / 喷涂聚氨酯
  hazards: vapour air
  like: insulation
  en: spray-foam|closed-cell|open-cell|polyurethane-foam, spray foam + rig hose gun respirator
  es: espuma|poliuretano + manguera
  ko: 우레탄폼, 우레탄 뿜칠|발포 + 뿜칠
  zh: 发泡|聚氨酯

fireproofing:
  label: Fireproofing / Protección ignífuga / 내화 뿜칠 / 防火涂料
  hazards: fall_scaffold fall_opening
  like: insulation
  en: fireproofing|fire-proofing|monokote|intumescent|firestop|fire-stop|fire-caulk + spray beam deck hose
  es: ignifugo|retardante|contrafuego + viga
  ko: 내화뿜칠|내화피복|내화도료|뿜칠|내화충전 + 철골
  zh: 防火涂料|防火封堵

painting:
  label: Painting / Pintura / 도장 / 涂装
  hazards: fall_ladder fall_scaffold vapour
  en: paint|painter|repaint, ~prime|primer|stain, scrape|sand prime|priming, back-roll|backroll, roll|brush finish-coat|second-coat|first-coat, two-coats|second-coat|finish-coat wall|ceiling|foyer|room|hall + roll roller brush coat wall ceiling gallon cut-in latex
  es: pintar|pintura|pintor, dar|damos mano pintura|color|primer, dar|darle color + rodillo brocha mano pared
  ko: 도장|페인트|도색|뺑끼, 칠하|칠작업|색칠, 칠합|칠해|칠할, 칠 작업 + 롤러 퍼티 수성
  zh: 油漆|刷漆|涂装|涂料|乳胶漆, 刷 墙|白, 刮涂|滚涂|面漆|底漆

exterior_painting:
  label: Painting outside / Pintura exterior / 외벽 도장 / 外墙涂装
  hazards: fall_ladder power_line fall_suspended
  like: painting
  en: paint|painter|repaint exterior|outside|eave|trim|siding|fascia|facade|house|gable|stucco, scrape|prime|paint dormer|eave|soffit|shutter + extension ladder scrape caulk two-story
  es: pintar|pintura exterior|fachada|afuera|casa + escalera fuera
  ko: 재도장, 외벽|외부 도장|페인트|도색 + 외벽 로프 뿜칠
  zh: 外墙 涂|漆

spray_painting:
  label: Spraying paint and lacquer / Pintura con pistola / 스프레이 도장 / 喷漆
  hazards: vapour air
  like: painting
  en: airless|lacquer|spray-gun|spray-paint|paint-sprayer|dryfall|dry-fall, spray paint|primer|coating|varnish|enamel, spray black|white|ceiling|wall painter|paint + mask respirator tip thinner cabinet booth
  es: laca|airless, rociar|pistola|esprayar pintura|pintar, laquear|barnizar gabinete|puerta|mueble + mascarilla thinner
  ko: 에어리스|스프레이|락카|래커|후끼 + 시너 마스크
  zh: 喷漆|喷涂

tank_painting:
  label: Painting tanks and steel / Pintura de tanques y acero / 탱크와 철골 도장 / 储罐与钢结构防腐
  hazards: confined_space fall_suspended
  like: painting tank_entry
  en: paint|painter|coat|recoat|blast|sandblast tank|water-tower|structural-steel|tower|silo + standpipe interior dehumidifier
  es: pintar|pintura tanque|torre|estructura
  ko: 탱크|철골 도장
  zh: 防腐

sandblasting:
  label: Abrasive blasting / Limpieza con chorro de arena / 블라스팅 / 喷砂
  hazards: air pressure fall_scaffold
  like: painting
  en: sandblast|sand-blast|abrasive-blast|media-blast|blast-pot|grit-blast|sandblaster|blast-hood + pot hood nozzle grit compressor
  es: sandblast|sandblasteo|chorro-de-arena|arenado|granallado, limpiar|limpiamos con-arena + arena tolva
  ko: 블라스팅|샌딩|쇼트 + 노즐
  zh: 喷砂|除锈

paint_stripping:
  label: Stripping paint / Retiro de pintura / 도막 제거 / 脱漆
  hazards: air vapour
  like: painting
  en: paint-stripper|paint-remover|methylene|lead-paint|lead-abatement|reglaze, scrape|strip|remove|sand paint, refinish bathtub|tub, needle-gun, positive lead + scraping coating lead
  es: raspar|quitar|lijar pintura, removedor
  ko: 도막|페인트 제거
  zh: 脱漆|铲漆

pressure_washing:
  label: Pressure washing / Lavado a presión / 고압 세척 / 高压清洗
  hazards: fall_roof exhaust shock
  like: facade
  en: pressure-wash|power-wash|powerwash|pressure-washer|power-washer|hydroblast|water-blast|waterblast|soft-wash, wash|washing-down deck|garage|wall|building|siding|driveway + psi wand nozzle
  es: hidrolavadora|hidrolavado, lavar|lavado presion, maquina-de-presion|agua-a-presion|karcher + manguera
  ko: 고압세척|물청소|워터젯 + 세척
  zh: 高压清洗|高压水枪|冲洗

waterproofing:
  label: Waterproofing / Impermeabilización / 방수 / 防水施工
  hazards: vapour fall confined_space
  en: waterproof|waterproofer|water-proofing|air-barrier|traffic-coating|deck-coating + membrane primer roller liquid
  es: impermeabilizar|impermeabilizacion|impermeabilizante + membrana
  ko: 방수, 도막|프라이머 + 프라이머 우레탄 도막
  zh: 防水

caulking:
  label: Caulking / Sellado de juntas / 코킹 / 打胶
  hazards: fall_lift fall_suspended fall_ladder
  like: facade
  en: caulk|caulker|recaulk|backer-rod, seal|sealant joint|window + sealant gun joint
  es: calafatear|calafateo|silicon, sellar junta|ventana, sellando|sellar juntas + junta
  ko: 코킹|실리콘|실란트 + 창틀
  zh: 打胶|密封胶

facade:
  label: Facade repair and cleaning / Reparación y limpieza de fachadas / 외벽 보수와 청소 / 外墙维修清洗
  hazards: fall_suspended fall_lift
  like: cladding
  en: window-washing|window-washer|window-cleaning, repair|restoration|restore|clean|wash facade|building-exterior, wash|clean window, ~facade + spall patch drop stage
  es: $reparar|limpiar|lavar fachada, lavar|limpiar ventana|vidrio + grieta
  ko: 외벽 보수|청소|균열|크랙|세척 + 로프 크랙
  zh: 外墙 清洗|维修|修补

cladding:
  label: Wall panels and cladding / Paneles de fachada / 외벽 패널 / 外墙板安装
  hazards: fall_lift fall_scaffold
  like: siding
  en: cladding|acm|rainscreen|rain-screen|metal-wall-panel|insulated-metal-panel|metal-siding|imp-panel|cooler-panel|freezer-panel, install|hang wall-panel|metal-panel + panel clip girt z-furring
  es: panel fachada|pared|muro, revestimiento + panel
  ko: 샌드위치, 외벽|외장|벽체 판넬|패널, 판넬|패널 설치|시공|작업, 외장재|복합판넬, 판넬|패널 붙|취부 + 판넬 스카이
  zh: 铝板|外墙板|夹芯板|墙板

windows:
  label: Installing windows / Instalación de ventanas / 창호 설치 / 门窗安装
  hazards: fall_ladder fall material
  like: glazing
  en: install|installation|set|replace|replacement|hang|put|remove|swap|flash window, ~window, put|set|install slider|sash|window-unit, replacement-window + flange shim opening sash second-story
  es: $poner|$quitar ventana, ~ventana + marco
  ko: 창호|샷시|새시|샤시|창틀|창문, 창 달|끼우|끼웁, 이중창|하이샤시|발코니창|시스템창 + 프레임
  zh: 门窗|窗户|窗框

glazing:
  label: Glass and curtain wall / Vidrio y muro cortina / 유리와 커튼월 / 玻璃幕墙
  hazards: material fall_lift fall
  like: windows
  en: curtain-wall|curtainwall|glazier|glazing|storefront|unitized|glass-crate|mullion, $put|$unload|move|carry glass|lite|pane + lite cup frame crate mullion pane
  es: vidrio|cristal|muro-cortina|canceleria + ventosa marco
  ko: 커튼월|유리 + 흡착 프레임
  zh: 幕墙|玻璃

tiling:
  label: Setting tile / Colocación de azulejo / 타일 시공 / 贴砖
  hazards: blade trip fall_ladder
  like: flooring
  en: thinset|thin-set|tile-setter|backsplash|ceramic|terrazzo|porcelain, set|lay|install|grout tile, ~tile + grout mortar spacer shower setter bath
  es: azulejo|loseta|baldosa|ceramica|porcelanato|tile + boquilla pegazulejo
  ko: 타일 + 압착 본드 줄눈
  zh: 瓷砖|贴砖|地砖|墙砖

flooring:
  label: Laying floors / Instalación de pisos / 바닥재 시공 / 地板铺装
  hazards: vapour blade trip
  en: ~carpet, $put|glue|gluing|stretch|$take carpet, carpet-tile, lvt|lvp|vct|linoleum|vinyl-plank|sheet-vinyl|laminate-floor|hardwood-floor|hardwood-flooring, install|lay|glue|remove flooring, ~flooring + glue adhesive solvent vinyl mastic plank contact-cement seam pad
  es: alfombra|duela|piso-laminado|piso-de-madera|piso-vinilico, instalar piso, piso vinil|vinilo|laminado + pegamento solvente vinil piso adhesivo
  ko: 마루|장판|바닥재|카펫|데코타일 + 본드 접착제
  zh: 地板|地毯

floor_coating:
  label: Coating and refinishing floors / Recubrimiento de pisos / 바닥 코팅 / 地坪施工
  hazards: vapour air
  like: flooring
  en: epoxy|polyaspartic|urethane floor|slab|garage|coating, sand|refinish|seal|stain|varnish|lacquer floor|hardwood, floor-sander|floor-finish, ~epoxy|mastic|adhesive, sand|poly|finishing oak-floor|wood-floor|maple-floor + solvent sealer roller fume squeegee poly oil-based coat gym
  es: epoxi|epoxico, lijar|barnizar|sellar piso + solvente barniz
  ko: 에폭시|하드너|바닥도장|바닥코팅 + 프라이머 라이닝
  zh: 地坪|环氧|自流平

wallcovering:
  label: Wallcovering / Papel tapiz / 도배 / 贴墙纸
  hazards: fall_ladder
  like: painting
  en: wallpaper|wallcovering|wall-covering
  es: papel-tapiz|empapelar
  ko: 도배|벽지
  zh: 墙纸|壁纸|墙布
