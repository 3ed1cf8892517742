roofing:
  label: Roofing / Techado / 지붕 작업 / 屋面作业
  hazards: fall_roof fall_through heat
  place: true
  en: roofing|roofer|reroof|re-roof|new-roof, install|replace|work roof, ~roof|rooftop + pitch square eave ridge valley harness anchor
  es: roofing|rufin|rufero|techador, hacer|haciendo|trabajar techo, ~techo|tejado|azotea|rufo, poner|cambiar|instalar techo, rufear|rufeando, arriba-del-techo|sobre-el-techo, techar|techando|techamos + pendiente orilla arnes
  ko: 지붕, ~옥상, 지붕 올라|잇기|덮 + 처마 용마루 경사
  zh: 屋面|屋顶

tear_off:
  label: Tearing off a roof / Retiro del techo viejo / 지붕 철거 / 拆除旧屋面
  hazards: fall_roof fall_through
  like: roofing shingles
  en: tear-off|tearoff|tore-off, remove|removal|strip|tear|rip|pull|peel shingle|roofing|old-roof|roof-tile|shake|roof-membrane|existing-roof|roof-panel, strip|tear roof, peel|rip|strip|tear layer|layers, tear|rip-off old roof, rip|ripping|tear|strip 3-tab|three-tab|comp|shake, roof come-off|comes-off|coming-off, strip|rip|tear slope|side roof|re-roof|papered|dumpster + layer shovel dumpster trailer square old tarp decking pitch
  es: $quitar teja|shingle|techo|tejado, destechar|destejar, levantar|tirar|botar techo viejo + capa viejo pala traila
  ko: 지붕|기와 $해체 + 슬레이트 노후 걷어
  zh: $拆 屋面|屋顶|瓦

shingles:
  label: Laying shingles / Colocación de tejas asfálticas / 싱글 시공 / 铺沥青瓦
  hazards: fall_roof nail_gun
  like: roofing
  en: $put shingle, three-tab|3-tab|timberline|architecturals|ridge-cap|ridge-vent, ~shingle|shake, nail|lay|run|bang squares|comp + square bundle pitch starter ridge valley coil cap comp laminate
  es: shingle|shingles|chingle|tejamanil|teja-asfaltica, $poner teja, chingles|shingos + paquete pendiente cumbrera clavar techo
  ko: 아스팔트싱글|슁글, 지붕 싱글 + 지붕 방수시트
  zh: 沥青瓦|油毡瓦

underlayment:
  label: Drying in a roof / Colocación de fieltro / 지붕 방수시트 깔기 / 铺屋面垫层
  hazards: fall_roof
  like: roofing shingles
  en: felt-paper|roofing-felt|tar-paper|tarpaper|roofing-paper|ice-and-water|dry-in|dried-in, underlayment|felt|paper|synthetic roof, lay|roll|install felt, ~underlayment + cap-nail synthetic roll pitch
  es: fieltro|felpa|papel-negro, papel techo, poner|poniendo|clavar papel + rollo techo grapa
  ko: 지붕 방수시트|방수포|루핑 + 지붕 시트
  zh: 屋面 垫层|油毡

tile_roof:
  label: Tile and slate roofing / Techo de teja / 기와 시공 / 挂瓦
  hazards: fall_roof
  like: roofing
  en: tile|slate roof|roofing, clay-tile|barrel-tile + batten mortar ridge hip
  es: teja barro|concreto|arcilla|espanola + mortero techo
  ko: 기와 + 한옥 지붕
  zh: 挂瓦|瓦屋面|琉璃瓦

metal_roof:
  label: Metal roofing / Techo de lámina / 지붕 패널 시공 / 金属屋面安装
  hazards: fall_roof fall_through
  like: roofing metal_building
  en: metal-roof|metal-roofing|standing-seam|roof-panel|roofing-panel|tin-roof|steel-roof, r-panel|sheet-metal|metal-sheet|metal-panel|corrugated roof, screw|seam|lay|run|hang|install|sheet panel|tin|metal roof, swap|replace|screw|hang|lay tin, roof-steel|roof-sheet|roof-tin + panel seam clip screw purlin seamer rib eave sheet
  es: lamina|metal|metalico|chapa techo, techar|techando panel|lamina + tornillo panel hoja techo
  ko: 지붕 판넬|패널|강판|칼라강판|징크 + 판넬 피스 용마루 샌드위치
  zh: 彩钢瓦|金属屋面, 屋面 彩钢板

membrane_roof:
  label: Membrane roofing / Techo de membrana / 옥상 시트 방수 / 屋面卷材施工
  hazards: fall_roof fall_through
  like: roofing
  en: tpo|epdm|single-ply|rubber-roof|rubber-roofing|pvc-roof|cover-board|iso-board|polyiso, membrane|insulation|iso roof|roofing, ~flat-roof|low-slope, roll-out|kick-out|weld|glue membrane|rubber|seam + seam weld roll adhesive bonding parapet plate fastener iso ballast flat warning-line terminate termination-bar sheet field
  es: tpo|epdm, membrana techo|azotea, ~techo-plano + rollo pegamento pretil
  ko: 옥상 방수 + 시트 우레탄 옥상
  zh: 屋面 卷材|防水

hot_roof:
  label: Hot asphalt roofing / Techado con asfalto caliente / 아스팔트 방수 / 热沥青屋面
  hazards: burn fall_roof
  like: roofing
  en: kettle|hot-mop|hot-tar|built-up-roof|built-up-roofing|tar-pot, hot|molten asphalt|bitumen roof|mop|bucket, mop tar|asphalt|hot + mop asphalt tar ply felt lugger gravel keg hot bur
  es: brea|chapopote|alquitran|caldera-de-asfalto, asfalto-caliente techo + caliente trapeador asfalto olla
  ko: 아스팔트방수 + 용융
  zh: 热沥青|熬沥青

torch_roof:
  label: Torch-down roofing / Techado con soplete / 토치 방수 / 热熔卷材施工
  hazards: hot_work fall_roof
  like: membrane_roof hot_roof
  en: torch-down|torch-on|mod-bit|modbit|modified-bitumen|cap-sheet, torch roof|roofing, heat-weld|burn cap|mod-bit + propane granulated roll base-sheet parapet flashing torch
  es: soplete techo|membrana|impermeabilizante, manto-asfaltico|prefabricado-asfaltico + soplete rollo propano granulado azotea pretil membrana
  ko: 토치 방수|시트 + 토치 시트 옥상 가스
  zh: 热熔|喷灯 卷材|防水

roof_repair:
  label: Roof repair / Reparación de techo / 지붕 보수 / 屋面维修
  hazards: fall_roof fall_through
  like: roofing
  en: repair|fix|patch|leak|tarp|inspect|measure roof, chase|find|chasing leak + leak boot patch storm hail rusty warehouse
  es: gotera, $reparar|lona techo|tejado + fuga parche
  ko: 지붕 $보수|누수 + 누수 보수
  zh: 屋面|屋顶 $修|漏水

roof_coating:
  label: Coating a roof / Recubrimiento de techo / 지붕 도장 / 屋面涂刷
  hazards: fall_roof fall_through
  like: roofing
  en: coat|coating|elastomeric|silicone|paint|seal|sealant|foam roof + roller sprayer white drum acrylic
  es: impermeabilizar|sellar|pintar|recubrir techo|azotea + rodillo cubeta azotea
  ko: 지붕 도장|도색|페인트|코팅 + 방수 페인트
  zh: 屋面|屋顶 涂|刷漆

skylights:
  label: Skylight work / Trabajo en tragaluces / 채광창 작업 / 采光顶作业
  hazards: fall_through
  like: roofing
  en: $put|$fix|remove|flash|flashing|seal|caulk skylight|sky-light, skylight|sky-light|smoke-vent, light-panel|translucent-panel|fiberglass-panel|daylight-panel, velux|solatube|sun-tunnel + curb dome lens panel fiberglass roof
  es: tragaluz|tragaluces|claraboya|domo|skylight + techo acrilico
  ko: 채광창|선라이트|썬라이트|천창|채광판 + 지붕 공장
  zh: 采光顶|采光板|天窗|采光带

roof_deck_repair:
  label: Replacing roof deck / Cambio de cubierta dañada / 지붕 바탕 교체 / 更换屋面基层
  hazards: fall_through fall_opening
  like: tear_off roofing
  en: rotten|rotted|rusted|deteriorated|bad|soft|replace decking|roof-deck, tectum|gypsum-deck
  es: podrida|podrido madera|techo|triplay|plywood
  ko: 노후|부식 지붕
  zh: 屋面 腐烂|锈蚀

roof_openings:
  label: Cutting roof openings / Apertura de huecos en el techo / 지붕 개구부 작업 / 屋面开洞
  hazards: fall_opening fall_through
  like: roofing
  en: cut|cover|frame|framing roof-opening|roof-hole|penetration, roof-curb|roof-hatch, cut hole|opening roof
  es: abrir|cortar hueco|abertura techo
  ko: 지붕 개구부|타공
  zh: 屋面 开洞|洞口

roof_loading:
  label: Loading a roof / Subida de material al techo / 지붕 자재 양중 / 屋面上料
  hazards: fall_roof load power_line
  like: roofing
  en: load|stock|stocking|unload|hoist|boom|carry|deliver roof bundle|material|shingle|roll|tile, load|stock|stocking the-roof, laddervator|ladder-hoist|roof-hoist, fly|boom|lift|lull|raise|send pallet|bundle roof|ridge|shingle + conveyor bundle pallet boom ridge supplier
  es: subir|cargar material|paquete|bulto|rollo techo + paquete banda techo
  ko: 지붕 자재 $양중|운반 + 지붕 크레인
  zh: 屋面 上料|吊料

flashing:
  label: Flashing and coping / Tapajuntas y remates / 후레싱 시공 / 泛水和压顶
  hazards: fall_roof fall_ladder
  like: roofing
  en: coping|drip-edge|edge-metal|counterflashing|parapet-cap, $put|$fix flashing, ~parapet + brake cleat counter edge metal wall
  es: tapajuntas|flashing|botaguas, ~pretil|parapeto + lamina orilla
  ko: 후레싱|두겁, ~파라펫 + 옥상 절곡
  zh: 泛水|压顶, ~女儿墙

gutters:
  label: Gutter work / Trabajo en canaletas / 홈통 작업 / 檐沟作业
  hazards: fall_ladder power_line fall_roof
  en: $put|$fix|clean|seamless gutter|downspout, rain-gutter|downspout, ~gutter, k-style|half-round + hanger eave elbow run aluminum leaf
  es: canaleta|canalon|bajante|gutter, canales techo|lluvia|casa + aluminio alero
  ko: 홈통|물받이|선홈통 + 처마 우수
  zh: 檐沟|天沟|落水管|雨水管

solar:
  label: Solar panels / Paneles solares / 태양광 설치 / 光伏安装
  hazards: fall_roof fall_through shock
  like: roofing
  en: solar|photovoltaic|pv, module racking|array, kw array|system|roof + rail inverter module panel array stanchion string
  es: solar|solares|fotovoltaico, paneles inversor, kw panel|sistema + panel riel inversor
  ko: 태양광|솔라, 모듈 깔|지붕|올리|올립|설치 + 모듈 인버터 구조물
  zh: 光伏|太阳能

chimney:
  label: Chimney work / Trabajo en chimeneas / 굴뚝 작업 / 烟囱作业
  hazards: fall_roof fall_scaffold
  like: brick
  en: chimney|smokestack|smoke-stack|flue + cap liner crown brick
  es: chimenea + ladrillo
  ko: 굴뚝|연돌 + 벽돌
  zh: 烟囱

snow_removal:
  label: Clearing snow and ice / Retiro de nieve y hielo / 제설 작업 / 除雪除冰
  hazards: fall_roof trip
  like: roofing
  en: shovel|clear|remove|removal|plow|sweep|chip snow|ice, shovel|shoveling-off roof|deck + salt drift shovel
  es: quitar|palear|limpiar nieve|hielo + sal pala
  ko: 제설|눈치우 + 염화 결빙
  zh: 除雪|扫雪|除冰

awnings:
  label: Canopies and awnings / Marquesinas y toldos / 캐노피 설치 / 雨棚安装
  hazards: fall_ladder fall_through
  like: signs
  en: awning|carport, $put|$fix|$take canopy|tent
  es: toldo|marquesina|carpa
  ko: 캐노피|차양|어닝|천막
  zh: 雨棚|雨篷|遮阳棚
