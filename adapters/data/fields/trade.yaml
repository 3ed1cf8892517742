# Words for each trade (`work_type_2`), in English, Spanish, Korean and Chinese; core/fields/lexicon.py explains the
# notation. Mostly the things worked on: task.yaml has what is done to them.
nothing:
  sure: >-
    steel toe*, roof anchor, window of, weather window, (hand|guard) tool, pipe wrench, tie (off|offs), tied off,
    tying off, (permit|sign in|paper|tax) form, fill out form, pile of, (spoil|dirt|scrap|trash|debris) pile,
    stock pile, track (hoe|loader|record), on track, fast track, (city|whole) block, block (off|road), brush up,
    power (tool|wash*), power is, rain pour*, pouring (rain|down|out), (fire|evacuation|safety) drill, time frame,
    (form|forms) of, (w 0|i 0|tax|insurance|hr) form, blocking (gate|road|door|driveway|lane|access|my|me),
    (first aid|jha|jsa|incident) form, 공사비, 공정, 유리한, 유리하, 안전벨트, 안전모, 안전관리, 방수복, 방수포, 전기차,
    상반기, 하반기, tbm (후|실시|진행|미팅|때|에서|시), 设计安全, 防水服
temporary_works:
  implies: {work_process: installing}
  sure: >-
    scaffold*, scaff, (pipe|tube|frame|system) staging, tube and (clamp|coupler), (stair|shoring) tower, mast climber,
    sidewalk shed, (safety|debris) net*,
    (temp|temporary|site|construction|perimeter) (fence|fencing|guardrail|rail|railing|stair|works|wall|barrier|platform),
    hoarding, edge protection, (erect*|dismantl*|jump*|climb*|assembl*|take down|taking down|tear* down) tower crane,
    tower crane (erection|jump|dismantl*|assembly|coming down), (buck|personnel|material|construction) hoist, andami*,
    (red|redes|malla) seguridad, (cerca|cerco|barandal|barandilla) (temporal|provisional), tapial,
    (trench|excavation) (shoring|support), (waler|strut|lagging) (install*|remov*),
    (set*|install*|build*) (temp|temporary) (road|office|bridge|ramp|lighting), 비계, 아시바, 가설공사, 가시설,
    가설 (울타리|펜스|휀스|계단|통로|사무실|구조물), 낙하물 방지망, 추락 방(지|호)망, 안전망, 안전 난간, 방호 선반,
    타워 (크레인|) (설치|해체|인상|상승), 텔레스코핑, 코핑 작업, 건설용 리프트, 호이스트 (설치|해체), 작업 발판, 버팀대,
    가설 (공|작업), 脚手架, 外架, 爬架, 架子工, (搭|拆)架子, 围挡, 临边防护, 防护棚,
    塔(吊|机) (安装|拆除|拆卸|顶升|加节), (装|拆)塔吊, 施工电梯, 安全网, 落地架, 悬挑架, 盘扣, 卸料平台
  likely: >-
    shoring, reshor*, falsework, cofferdam, apuntala*, puntales, (install*|put* up) guardrail, 동바리, 서포트, 써포트,
    흙막이, 버팀보, 띠장, 스트러트, 복공판, 토류판, 가설, 支撑架, 满堂架, 基坑支护, 围堰, 钢支撑
  hint: staging
demolition:
  implies: {work_process: dismantling}
  sure: >-
    demo, demoing, demoed, demol*, wrecking (ball|crew), gut, gutting, raz(e|ing), knock* down, abatement, asbestos,
    strip out, soft strip, tear* down (old|existing|building|wall|house|structure), teardown,
    break* (up|out) (old|existing|concrete|slab|floor), derrib*, tumb(ar|ando|amos), demuel*, asbesto, 철거, 석면, 압쇄,
    (건물|건축물|구조물|교량) 해체, 해체 공사, 拆迁, 破拆, 拆(旧|墙|楼|房|老), 拆除 (旧|老|原有|墙|隔墙),
    (旧楼|旧房|墙体|老楼|厂房) 拆除, 砸墙, 石棉
  likely: >-
    tear* (down|out), rip* out, jackhammer*, jack hammer*, hoe ram, bust* (up|out), romp(er|iendo|emos), rotomartillo,
    wrecking, high reach, 할석, 하스리, 뿌레카, 브레이커, 파쇄, 破除, 凿除, (taking|bringing) down 0 story
  hint: debris, rubble, escombro, 폐기물, 잔재물, 拆除, 建筑垃圾
steel_frame:
  implies: {work_process: installing}
  instead: {bridge: bridge_work, civil: steel_structures}
  sure: >-
    (structural|red) (steel|iron),
    steel (erect*|beam|column|frame|framing|joist|deck|decking|truss|girder|member|structure|building|connection|crew),
    (erect*|hang*|set|setting|fly*|swing*|rais*|connect*|shak* out) (steel|iron), ironwork*, iron worker, bar joist,
    (metal|q|pan|b) deck*, bolt* up, moment (connection|frame), raising gang, i beam, h beam, purlin, shear stud,
    (pre engineered|metal) building, estructura (metalica|acero), estructuras metalicas,
    (viga|columna) (acero|metalica), acero estructural, mont* acero, losacero, (shoot*|weld*) (stud|deck),
    connecting (beam|column|steel|iron), (hang*|set*|erect*|fly*|weld*|bolt*) (beam|joist girder), steelwork,
    steel work, (torqu*|rattl*) bolt, base plate, plumb* (column|steel), perfil acero, decking crew,
    (deck|decking) bundle, spread* (deck|decking|bundle|joist), 철골, (h|에이치) (빔|형강), 데크 플레이트, 데크 판개,
    고장력 볼트, 고력 볼트, 강재, 세우기, 钢结构, 钢(梁|柱|构|屋架|桁架|网架), 楼承板, 高强螺栓, 檩条, 钢架, 钢平台
  likely: steel, iron, beam, girder, acero, viga, 빔, 볼팅, 트러스, 型钢, mont* estructura
  hint: column, decking, weld*, sold(ar|ando|amos|adura), 용접, 데크, 焊
metalwork:
  implies: {work_process: installing}
  sure: >-
    handrail, hand rail, railing, (stair|balcony) rail, (misc|miscellaneous|ornamental) (metal|steel|iron),
    (metal|steel) (stair|ladder|grating|gate), metal (panel|siding|cladding|wall panel), acm panel, metalwork, barandal,
    barandilla, pasamanos, herreria, escalera metalica, reja, 금속, 잡철, 난간, 핸드레일, 철제 계단, 栏杆, 扶手, 护栏,
    金属, 铁艺, 钢梯, stairs and rails, stair (pan|tread)
  likely: sheet metal, (insulated|) metal panel, grating, louver, cladding, 판넬, 패널, 铝板
painting:
  implies: {work_process: painting}
  sure: >-
    paint*, repaint*, primer, priming, (second|first|final|top|finish|prime) coat, topcoat, staining, lacquer, varnish*,
    airless, intumescent, epoxy (floor|coat*), pint(ar|ando|amos|ura|or|an|ado), repint*, barniz*, 도장, 도색, 페인트,
    뺑끼, 뿜칠, 에폭시, 칠 작업, 칠하, 油漆, 刷漆, 喷漆, 涂料, 涂装, 乳胶漆, 喷涂, 真石漆, 地坪漆, 面漆, 底漆, 刷(外墙|内墙|墙)
  likely: >-
    coating, sandblast*, sand blast*, epoxy, fireproofing, spray* (wall|ceiling|door|trim|steel|exterior), back roll*,
    cut* in (wall|ceiling), (sealer|urethane|enamel|latex), brocha, rodillo pintura, 퍼티, 빠데, 라인 마킹, 腻子, 粉刷,
    防腐, 防火涂料, 刮大白
reinforced_concrete:
  implies: {work_process: pouring}
  sure: >-
    rebar, re bar, reinforc*, rod bust*, rodbust*, (tie|tying|tied) (steel|bar|rod|mat|iron), formwork, form work,
    (gang|wall|column|deck|footing|slab|table|jump|concrete) form, forms, forming, shuttering, pour*,
    (plac*|pump*|finish*) (concrete|mud), concreting, post tension*, pt (cable|deck|slab|tendon),
    stress* (cable|tendon), col(ar|ando|amos|ado|aremos|ada), vaci(ar|ando|ado|amos), hormigon*, cimbr*, descimbr*,
    encofr*, desencofr*, varilla, formaleta, (acero|malla) refuerzo, fierro,
    (echar|echando|tirar|tirando) (concreto|cemento), fund(ir|iendo|icion), 철근, 배근, 거푸집, 형틀, 갱폼, 알폼,
    유로폼, 타설, 공구리, 철콘, 골조, 탈형, 폼 (해체|설치|조립|인양), 钢筋, 模板, 支模, 拆模, 浇筑, 浇注, 浇捣, 打灰,
    铝模, 绑筋, 扎筋, (浇|打)(混凝土|砼), fierrero, 버림 (타설|콘크리트)
  likely: >-
    concrete, slab, footing, footer, grade beam, shear wall, stem wall, foundation wall, flatwork, screed*, bull float*,
    (power trowel|troweling), pump truck, boom pump, ready mix, dowel, wire mesh, concreto, losa, zapata, cemento,
    castillo, sog, mat slab, tremie, walers, snap tie, (tie|tying|chair*) (cage|wall|column|footing|deck),
    (strip*|wreck*) (wall|column|deck|footing), 0 yards, 0 cy, revolvedora, 콘크리트, 레미콘, 펌프카, 슬래브, 슬라브,
    양생, 바이브레이터, 옹벽 타설, 합벽, 기초 매트, 매트 기초, 0 루베, 混凝土, 砼, 泵车, 振捣, 楼板, 剪力墙, 筏板, 承台,
    主体结构, 底板, 圈梁, 构造柱, 现浇
  hint: form, deck, curing, mixer, 养护
building_earthwork:
  implies: {work_process: excavating}
  sure: >-
    (basement|foundation|footing|cellar) (excavation|dig),
    (dig*|excavat*) (out|for|) (basement|foundation|footing|footer|cellar|elevator pit), building pad,
    (excav*|escarb*|cav(ar|ando)) (para|) (cimientos|cimentacion|zapata|sotano), 건축 토공
landscaping:
  implies: {work_process: installing}
  sure: >-
    landscap*, planting, plant (tree|shrub), sod, sodding, mulch*, hydroseed*, shrub, irrigation (line|system|head),
    hardscap*, topsoil, turf, flower bed, jardiner*, paisaj*, plant(ar|ando|amos), sembr*, cesped, pasto, arbusto, 조경,
    식재, 잔디, 수목, 나무 심, 전지 작업, 가지치기, 绿化, 种树, 栽树, 植树, 苗木, 草坪, 草皮, 栽植, 种植, 乔木
  likely: >-
    tree, prun*, seeding, pavers, arbol, (lay*|roll*) grass, (set*|plac*|install*) (boulder|plant|bench), garden bed,
    retaining bed, trail, play equipment, riego, zacate, grama, 나무, 제초, 예초, 관목, 교목, 소나무, 화단, 산책로,
    이식, 탐방로, 데크 로드, 파고라, 정자 설치, 树, 园林, 景观, 灌木, 花坛
plastering:
  implies: {work_process: finishing}
  sure: >-
    plaster, plastering, plasterer, stucco*, eifs, (scratch|brown|skim) coat*, lath, lathing, render, rendering,
    parg(e|ing), estuc*, enjarr*, repell*, revoc*, revoque, aplanado, enluc*, enyes*, 미장, 방통, 견출, 몰탈 바름,
    드라이비트, 스타코, 외단열, 사춤, 抹灰, 抹墙, 批灰, 抹面, 找平层, 抹砂浆, 外墙保温
  likely: >-
    self level*, yeso, 몰탈, 모르타르, 砂浆, yesero
interior_finishing:
  implies: {work_process: installing}
  sure: >-
    drywall*, dry wall, sheetrock*, sheet rock, gypsum, gyp board, wallboard, plasterboard,
    (hang|hanging|hung) (rock|board|lid), (tape|taping) and (mud*|float*|bed*|finish*), mudding,
    ceiling (grid|tile|panel), (drop|acoustic*|suspended) ceiling, flooring, carpet*, lvt, lvp, vct,
    (vinyl|laminate|hardwood|wood) (floor|plank), wallpaper*, wall covering, (metal|steel) stud,
    interior (finish*|fit out), fit out, batts, tablaroca, tabla roca, tablayeso, panel yeso, pladur, chirroc*, plafon,
    cielo (raso|falso), alfombra, piso (laminado|vinil*|madera), rocking, (button*|clos*) up (lid|ceiling|wall),
    hard lid, corner bead, joint compound, acoustical, (raised|access) floor*, t bar, texturing, frp, pastear,
    pasteando, 수장, 석고, 도배, 장판, 마루, 천장 (마감|텍스|틀|공사|작업), 텍스, 경량 (철골|벽체|칸막이|천장), 내장,
    인테리어, 바닥재, 걸레받이, 필름 시공, 吊顶, 石膏板, 轻钢龙骨, 内装, 精装, 室内装, 墙纸, 壁纸, 木地板, 铺地板, 地毯,
    天花, 铝扣板, 隔断, chiro(k|c|ck), shiro(k|c|ck), chirrok, durock, 경량 (천장|천정|벽체|철골)
  likely: >-
    insulat*, taping, partition, spray foam, aisla(miento|nte), insulacion, lid, stilts, zancos, 단열, 칸막이, 装修,
    保温, 隔墙
  hint: ceiling, stilts, 천장, 천정
building_ancillary:
  implies: {work_process: installing}
  sure: 부대 (공사|토목), 附属工程
  likely: >-
    fence, fencing, signage, awning, canopy, bollard, flagpole, cerco, chain link, (install*|set*|hang*) gate,
    malla ciclonica, 울타리, 담장, 휀스, 펜스, 간판, 방음 판, 대문, 围墙, 雨棚
masonry:
  implies: {work_process: laying_units}
  sure: >-
    mason, masonry, brick*, cmu, (cinder|concrete|cement) block, block (wall|work|crew), blockwork,
    (lay*|laid|run*|stack*|set*|grout*) block, tuckpoint*, tuck point*, repoint*, mamposter*, albanileria, ladrillo,
    tabique, (peg*|pon*|levant*|coloc*|asent*|muro|pared|barda) (block|bloque), 조적, 벽돌, 블(록|럭) (쌓|벽), 쓰미,
    砌(墙|砖|筑|体|块), 加气块, 砖墙, 二次结构
  likely: >-
    block, mortar, bloque, chimney, (sling*|lay*|run*) 0 inch block, split face, bond beam, veneer, lintel, mud board,
    hod, grout* (wall|cell), (stone|rock) wall, albanil, 블록, 블럭, 치장 쌓기, 메지, 砌, 瓦工, 泥瓦
tile_and_stone:
  implies: {work_process: installing}
  sure: >-
    tile, tiling, tiler, thinset, terrazzo, backsplash, marble, granite,
    stone (veneer|cladding|panel|facade|work|facing), stonework, (limestone|porcelain), countertop, flagstone, azulej*,
    loseta, baldosa, ceramica, porcelanato, marmol, granito, cantera, 타일, 석재, 석공, 대리석, 화강(석|암),
    돌 (붙|공사), 瓷砖, 贴砖, 地砖, 墙砖, 石材, 大理石, 花岗岩, 干挂
  hint: grout*, stone, piedra, 줄눈
windows_and_glazing:
  implies: {work_process: installing}
  sure: >-
    glaz*, curtain wall, curtainwall, storefront, window, glass, mullion, ventan*, vidri*, cristal, muro cortina,
    canceleria, 창호, 유리, 샷시, 새시, 샤시, 커튼월, 창틀, 창문, 幕墙, 玻璃, 门窗, 窗户, 窗框, 装窗
  likely: skylight, door frame, overhead door, 문틀, 방화문
carpentry:
  implies: {work_process: formwork_and_carpentry}
  sure: >-
    framing, carpentry, truss, rafter, (wood|timber|stick) fram*, sheathing, subfloor*, (floor|ceiling|wood|i) joist,
    (roof|wood) truss, stud wall, (stand*|rais*|frame) wall, cabinet*, millwork, (crown|base) molding, baseboard,
    (hang*|hung) door, (trim|finish) (work|carpent*), top plate, mass timber, clt, glulam, siding,
    (sheet*|sheath*) roof, roof (framing|sheathing), carpinteria, enmarc*, fremi*, freim*, cercha, trusa,
    armadura techo, estructura madera, gabinete, 목공, 목조, 목구조, 목재, 서까래, 몰딩, 木结构, 木作, 木门, 木龙骨,
    橱柜, 木屋架
  likely: >-
    framer, joist, lumber, plywood, osb, trim, nail gun, stud, fascia, soffit, madera, triplay,
    (build*|fram*) (deck|porch|stair|wall|floor), stair stringer, (wood|cedar|composite) (deck|decking|fence), blocking,
    (set*|hang*) (casing|trim|prehung), tji, lvl beam, hardie*, (par(ar|ando|amos)|levant*) pared, barrote, duela,
    데크 목재, 방부목, 가구 설치, 싱크대, 木工, 木方, 木饰面
  hint: carpenter, door, carpintero, puerta, 목수, 합판
roofing:
  implies: {work_process: installing}
  sure: >-
    roofing, reroof*, re roof*, shingl*, tear off, tearoff, tearing off, tpo, epdm, mod bit, torch down, built up roof,
    standing seam, underlayment, (dry|drying|dried) in, gutter, downspout, (metal|tile|flat|new|old|slate) roof,
    roof (panel|membrane|tile|repair|replacement|insulation|sheet), (replac*|repair*|patch*|strip*) roof, ridge cap,
    hot mop*, drip edge, techad*, techar, techando, retech*, teja, tejado, canaleta, canalon, rufin*,
    lamina (en|para|) techo, coping, parapet cap, (iso|cover) board, ice and water,
    roof (edge|deck repair|coating|work|job|hatch|curb), (lay*|nail*|roll*) (felt|paper),
    (quit*|cambi*|pon*|repar*) techo, 지붕, 홈통, 기와, 슁글, 싱글 (시공|작업), 징크, 옥상 지붕, 屋面(板|瓦|工程|施工),
    彩钢(瓦|板), 铺瓦, 盖瓦, 挂瓦, 天沟, 落水管, 换瓦, 彩钢
  likely: >-
    roofer, flashing, felt paper, techo, cubierta, reflash*, (metal|steel) sheet on roof,
    (sheet|panel|lamina) (on|en) (roof|techo), 슬레이트, 屋面, 屋顶, 屋顶盖板
  hint: roof, kettle, membrane, lamina
waterproofing:
  implies: {work_process: finishing}
  sure: >-
    waterproof*, water proof*, damp proof*, dampproof*, (air|vapor|moisture) barrier, bituthene, peel and stick,
    traffic coating, impermeabili*, (below grade|fluid applied|liquid applied|foundation|self adhered) membrane,
    drain* (board|mat), 방수, (옥상|지붕|우레탄|시트|도막) 방수, 누수, 도막, 防水, (屋面|屋顶)防水, 卷材, 堵漏, 防渗
  likely: caulk*, sealant, sella(r|ndo|dor), 코킹, 우레탄, 打胶
foundation:
  implies: {work_process: installing}
  sure: underpin*, helical (pier|pile), 지정 공사, 버림, 잡석, 垫层
  likely: cimentacion, cimientos, 기초 공사, 地基
  hint: foundation, 기초, 基础
ground_survey:
  implies: {work_process: drilling}
  sure: >-
    geotech*, (soil|test) (boring|bore|test*|sampl*|pit|investigation), borehole, (ground|site) investigation, borings,
    (estudio|mecanica|muestra) suelo, sondeo, 지반 조사, 지질 조사, 시추, 보링, 표준 관입, 地勘, 勘察, 勘探, 钻探,
    (boring|drilling) test (hole|boring)
special_structures:
  implies: {work_process: installing}
  sure: tensile (roof|structure), membrane structure, 막구조, 특수 건축, 膜结构
pipeline:
  implies: {work_process: burying}
  sure: >-
    pipeline, pipe lay*, pipelay*, (lay*|laid|bury*|fus*|string*|bedding) (0 inch|0|) pipe,
    (water|sewer|gas|storm|force|sanitary) (main|line|pipe|lateral|service), watermain, waterline, storm (drain|sewer),
    ductile, rcp, hdpe, c 0 pipe, pipe (jack*|burst*|crew), directional (drill*|bor*), hdd, culvert,
    underground (pipe|utilit*), (tuberia|tubo|linea) (agua|drenaje|gas|alcantarillado), (tend*|enterr*) (tuberia|tubo),
    관로, 관 (부설|매설|접합|교체), (상수|하수|오수|우수|수도|가스|송수)(도|)관, 흄관, 주철관, 관거, 배관 매설, 관공사,
    管网, 管线, 顶管, 下管, 埋管, 敷管, 铺管, 管道(铺设|敷设|埋设), (铺设|敷设)管道, (污水|雨水|给水|供水|燃气|排水)管, drenaje (pluvial|sanitario), (rcp|hdpe|pvc) storm
  likely: >-
    sewer, drenaje, alcantarillado, (tap|tapping|tie in|tying in|tying into|replac*|install*|lay*) main, lateral, cipp,
    slip lin*, (pvc|sdr 0|dip|steel) main, utilities, service line, toma agua, 하수도, 상수도, 관 (묻|연결), 상수관로,
    가스 배관 매설, 涵管, 波纹管, 球墨
  hint: main, trench box
earthwork:
  implies: {work_process: excavating}
  instead: {building: building_earthwork}
  sure: >-
    earthwork, earthmoving, earth moving, excavating, excavation, excavate, dig, digging, trenching, backfill*,
    back fill*, grading, (mass|over) ex, cut and fill, (mov*|haul*|push*) (dirt|earth|soil|spoil), dirt work, grubbing,
    (land|site|lot) clearing, clearing (trees|brush|land|lot), excav(ar|ando|amos|acion), escarb*, cav(ar|ando|amos),
    terraceria, movimiento tierra, rellen*, (cut*|drop*|remov*|clear*|fell*) (down|out|) tree, tree (removal|clearing),
    (fine|rough|finish) grad*, (strip*) topsoil, (dig*|cut*) (pond|basin|swale|pad), detention pond, erosion control,
    silt fence, borrow pit, embankment, nivel* terreno, desmonte, despalme, (tumb*|cort*|tal*) arbol, (limpi*) terreno,
    scaling (loose|) rock, rock scaling, 토공, 터파기, 굴착, 되메우기, 되메움, 성토, 절토, 흙파기, 땅파기, 정지 작업,
    사토, 땅 (파|고르), 표토, 암 (파쇄|발파), 토목 공사, 뒷채움, 낙석 방지, 土(石|)方, 开挖, 挖(土|沟|槽|基坑|方), 回填,
    填方, 平整场地, 场地平整, 挖掘作业
  likely: >-
    trench, ditch, dirt, subgrade, spoil, compact(ing|ion), zanja, tierra, 토사, 법면, 사면, 절취, 벌목, 벌개, 基坑,
    沟槽, 渣土, 边坡, 清表
  hint: >-
    excavator, backhoe, trackhoe, dozer, bulldozer, scraper, grader, soil, excavadora, retro*, 굴착기, 굴삭기, 포크레인,
    백호, 挖机, 挖掘机, 推土机
tunnelling:
  implies: {work_process: excavating}
  sure: >-
    tunneling, tunnelling, tbm, mucking, roadheader, tunnel (face|heading|lining|liner|boring|excavation|segment),
    lining segment, tuneladora, frente tunel, 막장, 굴진, 버력, 강지보, 라이닝, 터널 (굴착|발파|공사), 쉴드, 실드, 갱내,
    盾构, 掌子面, 掘进, 二衬, 衬砌, 管片, 初支, 仰拱, 隧道(开挖|爆破), cross passage, 피난 연결 통로, 横通道
  hint: heading, shotcret*, rock bolt*, 숏크리트, 록볼트, 락볼트
  likely: (drill and blast|drill and shoot), heading, 터널 (천공|숏크리트), 갱구, 洞内, 洞口
bridge_work:
  implies: {work_process: installing}
  sure: >-
    bridge (deck|girder|beam|pier|bearing|work|barrier|rail|joint), (pier|bent) cap, overhang bracket, box girder,
    form traveler, stay cable, trabe, (viga|losa|tablero) puente, estribo puente, 거더, 교각, 교대 (설치|시공|콘), 상판,
    교좌, 주탑, 架梁, 箱梁, t 梁, 桥墩, 墩柱, 盖梁, 桥面, 挂篮, 架桥机, 墩身, 桥台
  likely: >-
    (set*|launch*|erect*|fly*) (bridge|bulb tee|aashto) (girder|beam), bearing pad, expansion joint, approach slab,
    bidwell, parapet, abutment, 신축 이음, 교면, 코핑 (타설|철근), 가설 벤트, 支座, 预制梁, 梁板
river_work:
  implies: {work_process: installing}
  sure: >-
    (bank|stream|streambank|riverbank) (stabiliz*|restor*|protection|armor*), channel lining, 호안 (블록|블럭|공),
    하천 (정비|준설), 돌망태, 하상, 河道(清淤|整治|治理|疏浚)
  likely: riprap, rip rap, gabion, gavion, enrocado, 호안, 护岸, 清淤
piling:
  implies: {work_process: pile_driving}
  sure: >-
    piling, piles, pile (driv*|rig|hammer),
    (driv*|sheet|h|pipe|auger cast|cfa|secant|soldier|steel|concrete|timber|test|bored) pile, micropile,
    drilled (shaft|pier), drill* (shaft|pier|caisson), caisson, vibratory hammer, pilot(e|aje), tablestaca,
    (auger cast|augercast), (cast in|driven) (place pile|pile), slurry wall, diaphragm wall, pila cimentacion, 말뚝,
    항타, 항발, (phc|강관|시트|기초|h) 파일, 파일 (공사|작업|시공|천공|박|근입), cip 공, 현장 타설 말뚝,
    파일 (박기|두부), 두부 정리, 打桩, 桩基, 灌注桩, 管桩, 钢板桩, 压桩, 旋挖, 沉桩, 挖孔桩, 桩机, 地连墙, 地下连续墙,
    钻孔桩
  likely: pile, 桩
  hint: 파일
road_and_paving:
  implies: {work_process: spreading_and_compacting}
  sure: >-
    paving, pave, repav*, asphalt, blacktop, hot mix, hma, milling, mill and (fill|overlay), resurfac*, chip seal*,
    seal coat*, tack coat, (road|aggregate) base, (base|binder|surface|wearing) course, striping, curb and gutter,
    pothole, (highway|road) guardrail, paviment*, asfalt*, bache*, fresado, carpeta asfaltica, guarnicion,
    (jersey|concrete|median|k) (barrier|rail), crack seal*, slurry seal, rumble strip, lane (line|marking|shift),
    pavement marking, slipform* (curb|paving), (rcc|concrete) paving, adoquin, chapopote, 포장, 아스콘, 아스팔트,
    차선 도색, 보조 기층, 경계석, 보도 블(록|럭), 노면, 가드레일, 중앙 분리대, 방음벽, 측구, 덧씌우기, 沥青, 摊铺, 路面,
    水稳, 铺路, 铣刨, 标线, 路缘石, 铺油, 路肩
  likely: >-
    paver, pavement, curb, sidewalk, overlay, lane closure, flagging, banqueta, acera, shift* traffic, shoulder, median,
    driveway, 노반, 차선, 보도, 路基, 人行道, subbase, sub base
  hint: roller, traffic control, guardrail, 롤러, 로라, 压路机
harbour_work:
  implies: {work_process: installing}
  sure: >-
    armor (stone|rock|unit), tetrapod, fender, marine (work|construction), 테트라포드, 케이슨, 피복석, 소파 블(록|럭),
    사석, 수중 (공사|작업), 沉箱, 扭王字块, 抛石
  likely: dredg*, drag(ado|ar|ando), armoring, (armor|jetty) stone, 준설, 疏浚
  hint: barge, diver, 바지선, 잠수
pipeline_ancillary:
  implies: {work_process: installing}
  likely: >-
    manhole, catch basin, valve (vault|box), hydrant, pozo visita, boca tormenta, 맨홀, 집수정, 밸브실, 제수변,
    빗물받이, 检查井, 阀门井, 雨水口, 窨井, 污水井
steel_structures:
  implies: {work_process: installing}
  sure: sign (gantry|bridge), (transmission|lattice) tower, 강구조물, 철탑, 铁塔
rail_and_track:
  implies: {work_process: installing}
  sure: >-
    track (work|laying|panel|bed|renewal), trackwork, (lay*|laid|replac*|weld*|chang*|new) (track|rail), ballast,
    (railroad|rail|cross) tie, (replac*|chang*) ties, crosstie, sleeper, turnout, thermite, riel, durmiente, balasto,
    (tamp*|lin(e|ing)|surfac*) track, tamper, catenary, 궤도, 레일, 침목, 도상, 분기기, 전차선, 铺轨, 钢轨, 轨枕, 道砟,
    道岔, 道床, 轨排, 接触网, tamp* ballast
  likely: 선로, 轨道
  hint: track, rail, tamp*
ground_improvement:
  implies: {work_process: drilling}
  sure: >-
    (ground|soil) (improvement|stabiliz*|mixing), (jet|compaction|pressure) grout*, stone column, wick drain,
    dynamic compaction, (aggregate pier|geopier), lime stabiliz*, (mejora*|estabiliz*) (suelo|terreno),
    지반 (개량|보강), 연약 지반, 그라우팅, 약액 주입, 地基(处理|加固), 强夯, 搅拌桩, 旋喷, 软基
  likely: soil nail*, tieback, 어스 앵커, 소일 네일, 注浆, 锚杆, 锚索
  hint: grouting
dam_and_levee:
  implies: {work_process: spreading_and_compacting}
  sure: >-
    spillway, (levee|dam|dike) (fill|embankment|raise|core|crest), vertedero, 여수로, 축제, 제체,
    제방 (축조|성토|보강|쌓), 坝体, 溢洪道, 筑堤
precast_concrete:
  implies: {work_process: setting_in_place}
  sure: >-
    precast, pre cast, tilt (up|wall|panel), tilting panel, double tee, hollow core, prefabricad*, precolad*,
    프리캐스트, pc (부재|패널|판넬|기둥|보|슬래브|박스|암거|설치|조립), 预制(板|构件|楼梯|墙|柱), 叠合板, 装配式
mechanical_work:
  instead: {industrial_plant: industrial_work}
  implies: {work_process: installing}
  sure: >-
    hvac, ductwork, duct work, duct, ducting, plumbing, (fire|) sprinkler, chiller, boiler, air handl*, ahu, rtu,
    rooftop unit, vav, condenser, cooling tower, water heater, mini split, (ac|a c) unit, air condition*, exhaust fan,
    mechanical (work|room|piping|rough*), pipefitt*, pipe fitt*, (chilled|hot|domestic) water (line|pipe|piping),
    copper (pipe|line), pex, braz*, refrigerant, (install*|set*) (elevator|escalator|toilet),
    elevator (install*|rail|car|work|mechanic), plomeria, fontaneria, ducto, aire acondicionado, climatiz*, caldera,
    rociador, ascensor, sweat* (copper|pipe|joint), (set*|install*) (sink|fixture|carrier|tub|pump),
    (replac*|swap*|chang*) pump,
    (drain|waste|vent|dwv|condensate|steam|hydronic|medical gas|med gas) (pipe|piping|stack), furnace, heat pump,
    fan coil, diffuser, standpipe, fire (pump|suppression|protection), (top|topping) out plumbing, lavabo, inodoro,
    minisplit, calentador, 기계 설비, 설비 (배관|공사|작업), 덕트, 닥트, 공조, 소방 (배관|설비), 스프링클러, 보일러,
    냉동기, 냉각탑, 에어컨, 실외기, 위생 (배관|기구), 승강기, 엘리베이터 (설치|레일), 펌프 (교체|설치), 급수, 난방 배관,
    냉난방, 소화 배관, 환기 설비, 暖通, 风管, 空调, 消防管, 喷淋, 锅炉, 机电, 水暖, 电梯安装, 安装电梯, 冷却塔, 冷水机,
    入户管, 水泵, 地暖, 给排水安装, 水电安装, 卫生洁具, insulat* (pipe|piping|duct*)
  likely: >-
    piping, plumber, mechanical, plomero, (fuel|storage|underground|septic|expansion) tank,
    (install*|set*) (valve|tank), bomba, valvula, 배관, 설비, 기계실, 권양기, 밸브, 펌프$, 通风, 阀门, 启闭机
  hint: pipe, elevator, tuberia, tubo, 엘리베이터, 管道, 电梯
electrical_work:
  implies: {work_process: electrical}
  sure: >-
    electrical, conduit, emt, romex, switchgear, switchboard, transformer, panelboard,
    (breaker|main|distribution|service|sub) panel, (pull*|run*|ran) (wire|feeder|power), wiring, rewir*, cable tray,
    bus (duct|way|bar), duct bank, light fixture, lighting, (hang*|install*) light, street light, light pole,
    receptacle, terminations, terminating, solar (panel|module|array|install*), pv (module|panel),
    (temp|temporary) power, (string*|restring*) (conductor|line|wire), junction box, ev charg*, electric(o|a|idad),
    cablead*, cablear, cableando, alambr(ado|ando|ar), (jal*|tir*|pas*|met*) cable, transformador, luminaria,
    panel solar, paneles solares, 전기, 배선, 전선, 입선, 결선, 분전(반|함), 배전, 수전, 변압기, 케이블 (포설|트레이),
    등기구, 조명, 가로등, 태양광 (패널|모듈), 활선, 电气, 电缆, 配电, 穿线, 布线, 接线, 桥架, 变压器, 强电, 灯具, 电线,
    光伏(板|组件), 路灯
  likely: >-
    electrician, sparky, sparkies, wire, feeder, breaker, energiz*, outlet, electricista, tablero, solar, module,
    racking, inverter, lineman, linemen, (power|distribution|transmission|overhead) line work,
    (set*|replac*|chang*) (utility|power|) pole, fire alarm, mc cable, grounding, ground grid, mcc, vfd, (bend*) pipe,
    megger*, switches, (traffic) signal, apagador, contactos, tomacorriente, centro carga, 트레이, 전주, 접지, 콘센트,
    전기실, 电工, 开关, 插座, 电箱, 接地, 架线
  hint: cable, panel, generator, 케이블
industrial_work:
  implies: {work_process: installing}
  sure: >-
    process (pip*|equipment|line|skid), conveyor, (pressure|reactor) vessel, heat exchanger, millwright, turbine,
    nacelle, (production|assembly) line, industrial (equipment|machine*), reactor, kiln, refractory,
    banda transportadora, turbina, equipo industrial, 산업 설비, 플랜트 (배관|설비), 생산 (설비|라인), 컨베이어, 반응기,
    열교환기, 터빈, 압력 용기, 工艺管, 生产线, 反应(釜|器), 换热器, 汽轮机, 输送(机|带)
  likely: turnaround, machinery, 设备安装
  hint: tank, vessel, compressor, tanque, 탱크, 储罐
telecom_work:
  implies: {work_process: installing}
  sure: >-
    telecom*, fiber, fibre, (data|network|coax|ethernet|comm|cat 0|low voltage) (cabl*|drop|line|wir*|rack), cat 0,
    low voltage, antenna, (cell|radio) (tower|site), small cell, cctv, structured cabling, fibra optica, antena,
    cable (red|datos), monopole, 0 g (antenna|radio|site), broadband, (server|data) rack, access point, wifi,
    security camera, 통신, 광케이블, 안테나, 기지국, 중계기, 랜선, 광 (접속|선로), 인터넷 (선|회선), 光缆, 光纤, 通信,
    弱电, 基站, 天线, 网线, 综合布线, 监控, (통신|광) 케이블 포설
