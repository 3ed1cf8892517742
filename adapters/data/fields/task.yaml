# Words for each task (`work_process`). A hint is often a thing that is usually handled in that way.
nothing:
  sure: >-
    pouring (rain|down|out), rain pour*, tie (off|offs), tied off, tying off, (fire|evacuation|safety) drill, finish by,
    finish date, short cut, cut (finger|hand), (heavy|live|dead|snow|wind) load, loads of, check in, pay check, set to,
    all set, moving (on|along), cold snap, picking up, pick up, pickup, breaking ground,
    (lunch|coffee|water|shade) break, sand blast*, lunch truck, (food|taco|coffee) truck, (form|forms) of, torch down,
    jack and bore pit, bore pit, 안전 교육, 설계 안전, 준공, 이동식, 정비 (공사|사업), 설비팀,
    tbm (후|실시|진행|미팅|때|에서|시), 재정비, 하천 정비, 정비 공사, 准备好, 检查井, 청소년, arranca* con, loading (dock|bay|zone)
installing:
  sure: install*, reinstall*, instal(ar|ando|amos|acion|an), 설치, 취부, 安装, 搭设, 安设
  likely: >-
    hang, hanging, put* (up|in|on|down), erect*, mount*, fitting, going (up|in), (build*|rais*|set* up) scaffold*,
    run* (duct|ductwork|conduit|pipe), lay* (tile|sod|floor*|carpet|shingle|track|rail|deck*),
    (sett*|set) (tile|window|glass|door|manhole), mont(ar|ando|amos|aje), coloc*, pon(er|iendo|emos), colg(ar|ando),
    lay* (paver|riprap|plank|decking|turf|membrane|felt),
    (plac*|set*) (riprap|rip rap|barrier|storefront|cabinet|fixture|pole|post), sheeting, (goes|go) (in|up|on),
    getting (installed|hung|set), putting, lining, spread* (deck|decking|bundle|joist), 시공, 부착, 붙이, 붙임, 달기,
    매기, 식재, 얹, 깔기, 깔고, 깝니다, 세우, 끼우, 심기, 搭, 铺贴, 贴, 挂, 铺装, 铺, racking
  hint: setting, placing, planting, shingling, decking, nailing, going on, 装
dismantling:
  sure: >-
    dismantl*, disassembl*, demo, demoing, demol(ish|ishing|er|iendo|emos), strip, stripping,
    (tear*|tore) (off|down|out), tearoff, teardown, (tak*|knock*|break*|bring*|pull*) down, rip* (out|off|up), wreck*,
    gut, gutting, raz(e|ing), (pull*|drop*|strik*) (form|shore|shoring|reshore|scaffold*), desmont*, desarm*,
    desmantel*, descimbr*, desencofr*, derrib*, tumb(ar|ando|amos), arranc(ar|ando), pull* (out|) (old|existing), 해체,
    철거, 탈형, 바라시, 뜯, 拆, 破除, 砸墙,
    (take|taking|tear*|pull*|drop*) (scaffold*|form|shoring|wall|fence|crane|tower crane|building) down
  likely: >-
    demolition, demolicion, remov*, tak* out, coming (down|off|out), abatement, jackhammer*, (break*|bust*) (up|out),
    quit(ar|ando|amos), retir(ar|ando), romp(er|iendo), chipping, hammering, 제거, 파쇄, 할석, 허물, 부수, 깨기, 걷어,
    凿除
loading:
  sure: >-
    unload*, offload*, off load*, loading, load (out|up|truck), descarg*, carg(ar|ando|amos), 하역, 상차, 하차, 양하,
    卸(货|车|料), 装(车|卸)
  likely: 반입, 卸
  hint: deliver*, flatbed, entrega, 进场
carrying:
  sure: carry*, lugging, humping, wheelbarrow*, acarre*, 운반, 곰방, 나르, 옮기, 搬运, 转运, 倒运
  likely: >-
    haul*, (mov*|shuttl*) (material|pallet|lumber|block|sheet|pipe|supplies), stocking, transport(ing|ar|ando),
    (mov*|subi*|llev*) material, 자재 이동, 运输, 搬
  hint: forklift, telehandler, montacargas, 지게차, 叉车
moving_about:
  likely: (mov*|relocat*|walk*) (crane|rig|equipment|excavator), 장비 이동, 转场
  hint: 이동
formwork_and_carpentry:
  sure: >-
    forming, framing, (set|setting|build*|clos*|button* up) (wall|column|footing|gang|deck|) (form|formwork), form* up,
    carpentry, cimbr(ar|ando|amos|ado), encofr(ar|ando|amos), carpinteria, enmarc*, 목공, 支模
  likely: formwork, form work, shuttering, sheathing, cimbra, encofrado, formaleta, 형틀, 거푸집, 模板, 木工
  hint: forms, 갱폼, 알폼, 유로폼
pouring:
  implies: {work_type_2: reinforced_concrete}
  sure: >-
    pour, pouring, poured, (plac*|pump*) (concrete|mud), concret(e placement|ing), col(ar|ando|amos|ado|aremos|ada),
    vaci(ar|ando|ado|amos), hormigon(ar|ando|ado), fund(ir|iendo|icion),
    (echar|echando|tirar|tirando) (concreto|cemento), 타설, 공구리, (콘크리트|방통) (치|칩|침), 浇(筑|注|捣), 打灰,
    (浇|打)(混凝土|砼), 灌注混凝土, (shoot*|spray*) (concrete|gunite|shotcrete), plac* 0 (yard|yds|cy),
    plac* (mat|slab|footing|deck|mat foundation)
  likely: >-
    shotcret*, gunite, pump truck, boom pump, screed*, slab on grade, 0 yds, first truck, 숏크리트, 펌프카, 레미콘,
    泵车, 振捣, 喷浆, 喷射混凝土, 浇
  hint: grouting, mixer, 0 yards, 0 cy, 0 루베
preparing:
  likely: >-
    prep, prepping, prepar*, mobiliz*, getting ready, site setup, alist*, 준비 작업, 작업 준비, 타설 준비, 准备工作,
    施工准备
  hint: set* up, setup, 준비
excavating:
  implies: {work_type_2: earthwork}
  sure: >-
    excavat(e|ing|ion), dig, digging, trenching, potholing, (open*|cut*) trench, (mass|over) ex, hydrovac*,
    excav(ar|ando|amos|acion), escarb*, cav(ar|ando|amos), (abr*|hac*) zanja, zanje*, 굴착, 굴삭, 터파기, 굴진, 땅 파,
    흙파기, 开挖, 挖(土|沟|槽|基坑|方), 掘进, strip* topsoil, abri* zanja
  likely: dredg*, tunneling, tunnelling, mining, 준설, 疏浚, 清淤
  hint: trench, excavator, backhoe, trackhoe, tbm, zanja, excavadora, 굴착기, 굴삭기, 포크레인, 백호, 挖, 挖掘机
hoisting:
  sure: >-
    hoisting, (crane|critical|tandem) (pick|lift), craning, flying, fly (in|up), iz(ar|ando|aje|amos|ado), 양중,
    吊(装|运)
  likely: >-
    rigging, picks, picking, swinging, (subi*|levant*) con grua,
    (swing*|fly*|pick*|boom*|land*) (truss|steel|iron|panel|beam|joist|bundle|load|unit), craned,
    (lower*|lift*) (in|into) (place|hole), lowering, during pick, being (flown|lifted), flown, 올리기, 올립니다
  hint: crane, hoist, grua, 크레인, 塔吊, 吊车, 汽车吊, 吊
assembling:
  sure: >-
    assembl*, (tie|tying|tied) (rebar|steel|bar|rod|mat|cage|iron|wall|column|footing|deck|slab), rod bust*, amarr*,
    ensambl*, 조립, 배근, 결속, 엮, 绑扎, 绑(钢|)筋, 扎(钢|)筋, 组装, 拼装
  likely: tying, rebar, bolt* up, bolting, arm(ar|ando|amos|ado), 볼팅
  hint: varilla, 철근, 钢筋
finishing:
  sure: >-
    plastering, stucco*, (scratch|brown|skim) coat*, mudding, taping, trowel*, (finish*) (concrete|slab|drywall|floor),
    enjarr*, repell*, revoc*, aplanado, estuc(ar|ando), 마감, 미장, 견출, 도배, 抹灰, 收(面|光), 抹面
  likely: >-
    finishing, sanding, polish*, caulk*, grinding, acabado, pul(ir|iendo|ido), lij(ar|ando), 코킹, 면갈이, 그라인딩,
    打磨, 腻子
  hint: punch (list|work), grout*, 줄눈
tidying:
  sure: housekeeping, tidy*, (자재|현장) 정리, 정리 (정돈|작업), 整理
  likely: organiz(ing|ar|ando), sorting, orden(ar|ando), recog(er|iendo), 정리, 정돈, 归堆
cleaning:
  sure: >-
    clean* up, cleanup, cleaning, sweeping, (power|pressure) wash*, final clean, limpi(ar|ando|amos|eza),
    barr(er|iendo), 청소, 세척, 清扫, 打扫, 保洁, 清洗
  likely: shovel* snow, clearing snow, snow removal, washing, 제설, 清理
hauling_out:
  sure: >-
    haul* (off|out|away), truck* (out|off), (haul*|export*) (spoil|debris|dirt), (sac*|retir*) (escombro|tierra), 반출,
    外运, 清运, 出(渣|土)
  likely: mucking, 버력 처리, 사토
connecting:
  sure: tie in, tying in, tie ins, splic*, conect*, empalm*, 연결, 접합, 이음, 접속, 융착, 连接, 对接, 熔接
  likely: connect, connecting, hook* up, fusing, jointing, 체결, 接管
stacking_materials:
  sure: stockpiling, apil*, estib(ar|ando), 적재, 야적, 적치, 堆放, 码放
  likely: stacking
services_fitting:
  implies: {work_type_2: mechanical_work}
  likely: rough* in, plumbing, plomeria, 설비 작업, 배관 작업
lifting:
  sure: 인양, 起吊, 提升
  likely: lifting, jacking, levant(ar|ando), 인상, 顶升
painting:
  implies: {work_type_2: painting}
  sure: >-
    paint, painting, repaint*, priming, staining, striping, pint(ar|ando|amos|ura|an|ado), 도장, 도색, 페인트, 뿜칠,
    칠하, 刷漆, 喷漆, 油漆, 涂装, 喷涂, 涂刷
  likely: coating, primer, 도포, 涂料, 粉刷, 乳胶漆
  hint: spraying, rolling, coat
cutting:
  sure: >-
    cutting, saw cut*, sawcut*, sawing, (torch|plasma) cut*, cort(ar|ando|amos), oxicorte, 절단, 커팅, 컷팅, 切割, 气割
  likely: milling, corte, 절삭, 자르, 铣刨
  hint: cut, saw, torch
servicing:
  sure: servicing, (equipment|crane|machine) maintenance, greasing, 장비 (정비|수리), 保养
  likely: maintenance, mantenimiento, overhaul*, 정비 작업, 정비$, 오버홀, 检修, 维保, 大修
work_at_height:
  likely: work* at height, trabaj* en altura, 고소 작업, 高(处|空)作业
  hint: >-
    (boom|scissor|man|aerial) lift, swing stage, bucket truck, rope access, 고소 작업(대|차), 스카이, 달비계, 곤돌라,
    吊篮
electrical:
  implies: {work_type_2: electrical_work}
  sure: >-
    (pull*|run*) (wire|feeder), wiring, rewir*, terminat(ing|ions), energizing, electrical (work|rough*), cablead*,
    cablear, cableando, (jal*|tir*|pas*|met*) cable, 전기 작업, 배선, 입선, 결선, 활선, 穿线, 布线, 接线, 电气作业
  likely: pull* cable, 케이블 포설, 电缆敷设, 敷设电缆, 放电缆
laying_units:
  implies: {work_type_2: masonry}
  sure: >-
    (lay*|laid) (up|) (brick|block|cmu|stone|paver), bricklay*,
    (peg*|pon*|levant*|coloc*|asent*) (muro|) (block|bloque|ladrillo|tabique), 쌓기, 쌓는, 쌓습, 쌓고, 조적, 砌,
    levant* (muro|barda|pared)
  hint: block wall, brick*, 쌓
curing:
  implies: {work_type_2: reinforced_concrete}
  sure: curing, wet cur*, cur(ado|ar|ando), 양생, 养护, tenting, heating (slab|concrete), ground heater
  likely: cure, blankets, 보양, 갈탄, 열풍기
repairing:
  sure: repair*, patching, repar*, 보수, 교체, 수리, 维修, 更换, 修(补|复|缮), 抢修
  likely: >-
    replace, replacing, fixing, swap*, chang* out, patch, tuckpoint*, repoint*, reemplaz*, cambi(ar|ando), arregl*,
    bache(o|ando), chang* (ties|bearing|valve|pump), restoring, rehabbing, 보강, 교환, 복구, 加固, 换
  hint: rebuild*, replacement, restoration, (교체|보수) 공사, 维修工程
burying:
  implies: {work_type_2: pipeline}
  sure: >-
    bury*, (lay*|laid) (0 inch|0|) (pipe|sewer|main|water|storm|rcp|ductile|pvc|gas|culvert), pipe lay*, enterr*,
    tend* (tuberia|tubo), 매설, (관|관로|흄관) 부설, 埋(设|管), 下管, 铺管, 管道(铺设|敷设), (铺设|敷设)管
  likely: backfill*, back fill*, rellen*, 되메우기, 되메움, 回填
felling:
  implies: {work_type_2: earthwork}
  sure: >-
    felling, (cut*|drop*|remov*|clear*|tak*) (down|out|) tree, tree (removal|clearing|cutting|trimming), logging,
    grubbing, tal(a|ar|ando|amos), (cort*|tumb*) arbol, 벌목, 벌채, 벌개, 간벌, 나무 베, 伐(木|树), 砍(树|伐)
  likely: chainsaw, chain saw, land clearing, clearing brush, prun*, motosierra, 기계톱, 엔진톱, 가지치기
drilling:
  sure: >-
    drilling, coring, core drill*, augering, boring, perfor*, barren(ar|ando|acion), taladr*, 천공, 시추,
    코어 (작업|뚫), 타공, 보링, 钻(孔|探|进), 打孔, 成孔, 旋挖
  likely: drill, auger, bore, 钻
pile_driving:
  implies: {work_type_2: piling}
  sure: >-
    pile driv*, (driv*|pound*|vibrat*|hammer*) (0|) (steel|concrete|sheet|h|pipe|timber|test|) (pile|piling),
    driv* sheets, hinc*, 항타, 항발, (파일|말뚝) 박, 打桩, 压桩, 沉桩, 拔桩
inspecting:
  sure: inspecting, inspeccion(ar|ando), 검측, 점검 작업, 巡检, (rigging|crane|scaffold|equipment) inspection
  likely: >-
    inspect, inspection, (pressure|hydro|load|leak) test*, testing, commissioning, walk through, walkthrough,
    inspeccion, revis(ar|ando), 점검, 검사, 시운전, 수압 시험, 检查, 验收, 检测, 调试, 试压
  hint: checking, prueba, 확인
spreading_and_compacting:
  implies: {work_type_2: earthwork}
  sure: >-
    paving, pave, repav*, compact(ing|ion|ar|ando|acion|amos),
    (lay*|roll*|plac*|put* down) (asphalt|base|blacktop|hot mix|gravel), spreading, paviment(ar|ando|acion|amos),
    asfalt(ar|ando|ado), (tend*|tir*|ech*|pon*) asfalto, 다짐, 포설, 포장, 摊铺, 碾压, 压实, 夯实, 铺(沥青|油|路)
  likely: >-
    grading, tamping, leveling, nivel(ar|ando|acion), (fine|rough|finish) grade, proof roll*, roll* (pad|subgrade|lift),
    부설, 성토, 평탄, 정지 작업, 고르기, 铺设, 平整, 填筑, 强夯, 整平
  hint: roller, compactor, paver, rodillo, 롤러, 压路机
welding:
  implies: {work_type_2: steel_frame}
  sure: weld, welding, welded, braz*, solder*, sold(ar|ando|amos|adura), 용접, 焊
  likely: >-
    hot work, shoot* stud, sweat* (copper|pipe|joint), burning rod, 화기 작업, 땜, 动火, soldador, welder
setting_in_place:
  sure: 거치, 架(梁|设), 就位
  likely: >-
    (set|setting|land*|plac*|launch*|stand*) (0|) (steel|precast|concrete|bridge|roof|wall|tilt up|) (girder|beam|truss|panel|precast|steel|column|joist|caisson|rtu|unit|vault|tee|segment),
    (coloc*|mont*) (trabe|viga), 안착
watering:
  sure: water* down, dust (control|suppression), reg(ar|ando), 살수, 물 뿌리, 洒水
  likely: watering, water truck, 관수, 浇水
surveying:
  sure: surveying, staking, total station, shoot* (grade|elevation), topograf*, replante*, 측량, 测量, 放(线|样)
  likely: survey, layout, laying out, traz(o|ar|ando), 먹매김, 먹줄
cutting_ground:
  implies: {work_type_2: earthwork}
  sure: cut* (back|) (slope|bank|hillside), slope cut*, rock cut*, cort* talud, 절취, 절토, (사면|법면) 깎, 削坡, 刷坡
  likely: benching, 면고르기
blasting:
  implies: {work_type_2: earthwork}
  sure: >-
    blasting, blast, explosive, dynamit*, load* (hole|shot), shoot* rock, voladura, dinamit*, explosivo,
    drill and (blast|shoot), shot (at|is|goes), 발파, 장약, 화약, 爆破, 装药, 放炮
pulling_out:
  sure: (pull*|extract*) (out|) (sheet|h|) (pile|piling), pull* sheets, 인발, 拔(除|出)
