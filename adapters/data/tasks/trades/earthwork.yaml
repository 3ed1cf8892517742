excavation:
  label: Excavating / Excavación / 터파기와 굴착 / 土方开挖
  hazards: cave_in vehicle
  like: trenching
  en: excavate|excavation|mass-ex|overex|over-ex, dig|dug basement|foundation|pit|pond|hole, ~dig|dug + spoil cut yard bench slope hoe deep soil dirt
  es: excavar|excavacion|escarbar|cavar, ~hoyo, rascar, abrir|abriendo cimiento|zapata|sotano + tierra profundidad maquina hondo
  ko: 터파기|굴착작업|굴착공사|토공|굴토, ~굴착, 땅 파, 흙 파|퍼내, 터 파기|팝니 + 백호 토사 덤프 깊이 굴삭기
  zh: 开挖|挖土|土方|基坑, 挖坑|挖槽, ~挖

trenching:
  label: Trench work / Trabajo en zanja / 도랑 굴착 / 沟槽作业
  hazards: cave_in
  place: true
  like: excavation pipe_laying
  en: trench|open-cut, dig|dug ditch, ~ditch, in-the-hole|in-the-ditch|in-the-cut|open-up-the-ditch + deep box spoil shore bench ladder hoe dig ft-down
  es: zanja|trinchera|cepa|zanjear, abrir|escarbar|excavar zanja + profundidad hondo pies caja
  ko: 트렌치|도랑, 관로|관 터파기|굴착 + 깊이 백호 흙막이
  zh: 沟槽|挖沟|管沟

trench_shoring:
  label: Trench boxes and shores / Cajas y puntales de zanja / 간이 흙막이 설치 / 沟槽支护
  hazards: cave_in load
  like: trenching
  en: $put|$take|move|drag|lift|lower|stack trench-box|trench-shield|shield|speed-shore|hydraulic-shore|trench-jack|slide-rail|shoring-box, install|remove|set|pull shoring trench|excavation, ~trench-box|trench-shield + spreader pin shield box plate sheet
  es: caja zanja|trinchera, ademe|entibado|entibacion + puntal placa
  ko: 간이흙막이|sk판넬|조립식흙막이|ts판넬 + 버팀 판넬
  zh: 沟槽支护|挡土板

pipe_laying:
  label: Laying pipe / Tendido de tubería / 관 부설 / 管道敷设
  hazards: cave_in load
  like: trenching
  en: lay|laid|set|bed|install|stab|home pipe trench|excavation|ditch, lay|laid pipe, pipelayer|pipe-layer|underground-pipe|underground-utilities|pipe-crew, lay|laying|install|put|drop|set sticks|joints trench|pipe|ditch|hole, swing|lower|set joint|joints|stick concrete|rcp|ductile|pvc + bedding laser stick joint bell gasket deep box grade invert
  es: $tender tubo|tuberia zanja, tender|tendido tuberia, $poner|meter tubo|tuberia zanja|excavacion, bajar|tirar|acomodar tubo|tuberia zanja + cama grava hondo junta
  ko: 관부설|관로|관매설|흄관|관공사, 관|배관 매설|부설, 관 묻, pe관|흄관|이중벽관|주철관 잇|묻|놓|연결|접합 + 터파기 모래 접합 백호
  zh: 管道 敷设|铺设|埋设, 下管|埋管, 沟 下 管

sewer:
  label: Sewer lines / Líneas de drenaje / 하수관 공사 / 污水管施工
  hazards: cave_in confined_space
  place: true
  like: pipe_laying
  en: sewer|sanitary|sewage-line|sdr, ~lateral + manhole invert laser pvc deep tap cleanout
  es: alcantarillado|drenaje|cloaca|linea-sanitaria, colector|aguas-negras|linea-de-drenaje + pvc pozo hondo
  ko: 하수관|오수관|하수도|오수받이|오폐수관 + 맨홀 터파기 관로
  zh: 污水管|排污管|下水道

water_main:
  label: Water mains / Tubería de agua / 상수관 공사 / 给水管施工
  hazards: cave_in pressure
  place: true
  like: pipe_laying
  en: water-main|watermain|water-line|waterline|water-service|ductile|c-900|hydrant|wet-tap|water-pipe|thrust-block, tap|connect|repair main, existing-main|new-main|the-main-at|main-break, main broke|break|burst|leak|let-go + main valve clamp leak tap megalug corp saddle tie-in tying-in deep dig
  es: tuberia|linea|tubo agua, hidrante + valvula fuga abrazadera
  ko: 상수관|상수도|수도관|송수관|제수변 + 밸브 누수 단수 주철관
  zh: 给水管|供水管|自来水管

storm_drain:
  label: Storm drains and culverts / Drenaje pluvial y alcantarillas / 우수관과 암거 / 雨水管与涵洞
  hazards: cave_in load
  like: pipe_laying
  en: storm-drain|storm-sewer|storm-pipe|storm-line|culvert|rcp|catch-basin|drainage-pipe|french-drain|drain-tile|headwall, cmp|corrugated-metal-pipe|box-culvert|cross-drain|underdrain + inlet pipe structure box bedding
  es: pluvial|alcantarilla + tubo concreto
  ko: 우수관|암거|배수관|배수로|집수정|수로관|플륨관 + 흄관 박스 터파기
  zh: 涵洞|涵管|箱涵|排水沟|排水管

manhole_setting:
  label: Setting manholes and vaults / Colocación de pozos de visita / 맨홀 설치 / 检查井安装
  hazards: load cave_in
  like: pipe_laying
  en: set|install|place|lower|stack|build manhole|vault|catch-basin|wet-well|grease-trap|interceptor, set|drop|stack base|barrel|cone|riser mh|smh|manhole|structure + barrel cone riser base ring structure
  es: instalar|colocar|poner|construir|asentar pozo-de-visita|registro|manhole|boveda + anillo cono
  ko: 맨홀 설치|거치|시공 + 뚜껑 백호
  zh: 检查井 安装|砌

septic:
  label: Septic systems / Fosas sépticas / 정화조 공사 / 化粪池施工
  hazards: cave_in confined_space
  like: excavation
  en: septic|leach-field|drain-field|drainfield|cesspool|leach-line + tank field perc
  es: septico|septica + fosa tanque
  ko: 정화조 + 탱크
  zh: 化粪池

underground_tanks:
  label: Underground tanks / Tanques subterráneos / 지하 탱크 공사 / 地下储罐施工
  hazards: hot_work cave_in
  like: excavation
  en: ust|usts|underground-storage-tank|underground-tank|fuel-tank-removal, pull|remove|cut fuel-tank|gasoline-tank|oil-tank|gas-tank + purge inert station dry-ice
  es: tanque subterraneo|enterrado|gasolina + gasolinera
  ko: 지하탱크|유류탱크|저장탱크 + 주유소
  zh: 地下储罐|油罐

potholing:
  label: Digging near buried utilities / Excavación junto a servicios enterrados / 매설물 확인 굴착 / 地下管线探挖
  hazards: gas_line shock
  like: excavation
  en: pothole-utilities|potholing|daylighting|hydrovac|hydro-vac|vac-truck|hand-dig|hydro-excavation|underground-utility, dig|expose|locate|excavate gas-line|gas-main|buried|underground-cable|underground-electric|utility, ~locates, cross|crossing gas|fiber|duct-bank|utility + locate mark 811 paint ticket crossing fiber gas vac
  es: localizar|descubrir linea|tuberia|servicio|cable, escarbar|excavar a-mano, rascar|escarbar|excavar linea-de-gas|cable|fibra + marca gas fibra
  ko: 줄파기|매설물|지장물|시험굴착|시굴 + 가스관 인력
  zh: 探挖|地下管线|探沟

gas_main:
  label: Gas lines / Líneas de gas / 가스관 공사 / 燃气管施工
  hazards: gas_line cave_in
  like: pipe_laying
  en: gas-main|gas-line|gas-service|gas-pipe|gas-piping|gas-meter|natural-gas, gas-crew + squeeze purge poly tap tie-in live
  es: linea|tuberia|tubo gas + fuga purga
  ko: 가스관|가스배관|도시가스 + 퍼지 융착
  zh: 燃气管|天然气|煤气管

pipeline:
  label: Pipelines / Ductos / 송유관과 열수송관 / 长输管道
  hazards: load cave_in pressure
  place: true
  like: pipe_laying
  en: pipeline|sideboom|side-boom|lowering-in|pigging|bell-hole + right-of-way joint coating skid string tie-in
  es: gasoducto|oleoducto + derecho-de-via
  ko: 송유관|열수송관|열배관|지역난방 + 용접 강관
  zh: 长输管道|输油管|热力管

pipe_fusing:
  label: Fusing plastic pipe / Termofusión / PE관 융착 / 管道热熔
  hazards: machine load
  like: pipe_laying
  en: fuse|fusing|fusion hdpe|poly|pipe, hdpe
  es: termofusion|hdpe
  ko: 융착|pe관
  zh: pe管|热熔对接

pipe_lining:
  label: Relining pipe / Rehabilitación de tuberías / 관 갱생 / 管道修复
  hazards: confined_space water
  like: manhole_entry
  en: cipp|reline|relining|slipline|slip-line|pipe-burst|cured-in-place, sewer jet|clean|camera|lining
  es: rehabilitar|desazolve|desazolvar tuberia|drenaje
  ko: 비굴착|관갱생, 하수관|관로 준설|보수
  zh: 清淤|非开挖修复

boring:
  label: Directional drilling and boring / Perforación direccional / 추진과 압입 / 顶管与定向钻
  hazards: machine gas_line
  like: pipe_laying
  en: hdd|directional-drill|directional-bore|directional-boring|jack-and-bore|auger-bore|boring-machine|bore-pit|pipe-jacking|microtunnel|horizontal-boring|horizontal-drill, bore|boring under|road|conduit + rod bore pit casing reamer pullback locator mud
  es: perforacion direccional|horizontal|dirigida + barra lodo
  ko: 압입|추진공|강관추진|세미쉴드 + 추진 작업구
  zh: 顶管|定向钻|拉管

trencher:
  label: Trencher work / Trabajo con zanjadora / 트렌처 작업 / 开沟机作业
  hazards: machine
  like: trenching
  en: trencher|ditch-witch|trenching-machine|rock-saw|cable-plow + vermeer ride-on chain
  es: zanjadora
  ko: 트렌처
  zh: 开沟机

backfill:
  label: Backfilling / Relleno / 되메우기 / 回填
  hazards: cave_in vehicle rollover
  like: compaction trenching
  en: backfill|back-fill + lift compact fill trench sand
  es: rellenar|relleno, tapar zanja + tierra compactar zanja
  ko: 되메우기|되메움|뒷채움|뒤채움|복토 + 다짐 토사
  zh: 回填

compaction:
  label: Rolling and compacting / Compactación / 다짐 / 碾压夯实
  hazards: rollover vehicle
  like: grading
  en: compactor|compaction|compacting|sheepsfoot|sheeps-foot|padfoot|jumping-jack|wacker|tamper|steamroller|smooth-drum|proof-roll, roller operate|asphalt|vibratory|drum|dirt|soil|drive, ~roller, plate-compactor|plate-tamper|trench-roller|rammax|breakdown-roller|finish-roller, rolling fill|base|subgrade|shoulder|mat + lift density plate pass drum
  es: compactar|compactacion|compactadora|aplanadora|bailarina|apisonar, ~rodillo, rodillo compactador|vibratorio|asfalto, plancha compactadora|vibratoria + capa placa
  ko: 다짐|롤러|로울러|로라|콤팩터|람마, 다지기|다집니, 전압 로라|롤러 + 전압 진동
  zh: 碾压|压路机|夯实|打夯

grading:
  label: Grading / Nivelación de terreno / 부지 정지 / 场地平整
  hazards: vehicle rollover
  like: dozer
  en: grading|grader|fine-grade|finish-grade|rough-grade|subgrade|grade-checker|blue-top|cut-and-fill|road-base|earthwork|dirt-work, spread|level|blade|move dirt|gravel|base|fill|topsoil, motor-grader|motorgrader|the-140|the-blade + blade stake grade gps pad stone base spread laser windrow crown
  es: motoniveladora|motoconformadora|terraceria|movimiento-de-tierra, nivelar|emparejar terreno|tierra|grava, rastrear|conformar|extender grava|base|tierra + estaca nivel grava
  ko: 정지작업|평탄|성토|그레이더|부지정리|나라시|보조기층|노반, 땅|바닥|부지 고르|고릅 + 도자 골재 고르기
  zh: 平整|平地机|路基|填筑

dozer:
  label: Bulldozer work / Trabajo con bulldózer / 불도저 작업 / 推土机作业
  hazards: rollover vehicle
  like: grading
  means: true
  en: dozer|bulldozer|bull-dozer, d3|d4|d5|d6|d7|d8|d9 + push slope rip stockpile
  es: bulldozer|buldocer|dozer|topadora + empujar
  ko: 불도저|도저|도자 + 밀기
  zh: 推土机

scrapers:
  label: Scraper work / Trabajo con motoescrepa / 스크레이퍼 작업 / 铲运机作业
  hazards: vehicle rollover
  like: grading
  en: earthmover|earth-mover|belly-scraper|paddle-wheel, scraper operate|dirt|haul|cut|fill|run|caterpillar, scrapers|push-cat + push-cat haul cut fill yard pan 627 631 637 mass-ex
  es: motoescrepa|escrepa|mototrailla + acarreo corte
  ko: 스크레이퍼 + 운반
  zh: 铲运机

excavator:
  label: Work around an excavator / Trabajo junto a la excavadora / 굴착기 작업 / 挖掘机作业
  hazards: vehicle rollover
  like: excavation
  means: true
  en: excavator|trackhoe|track-hoe|backhoe|back-hoe|mini-ex|the-hoe, track-machine|mini-excavator|rubber-tire-hoe|rubber-tired-backhoe, the-320|the-330|the-336|the-349|the-350|the-308|the-210|the-300|the-mini|the-komatsu|the-kubota|the-410|the-580 + bucket swing thumb
  es: excavadora|retroexcavadora|retro|mano-de-chango, la-maquina excavar|escarbar|abrir|zanja + bote cucharon
  ko: 굴착기|굴삭기|백호|포크레인|포클레인|공투|공육|공텐, 공삼|공팔, 06w|03w|02w|6w|공둘|미니포크 + 버킷 바가지
  zh: 挖掘机|挖机|钩机

loader:
  label: Loader work / Trabajo con cargador / 로더 작업 / 装载机作业
  hazards: vehicle rollover
  like: skid_steer
  means: true
  en: front-end-loader|wheel-loader|payloader|loader, the-950|the-966|the-980|the-938|the-544|the-624|966|980 + stockpile bucket
  es: cargador-frontal|cargadora|payloader + bote
  ko: 로더|로우더|페이로다 + 골재
  zh: 装载机|铲车

skid_steer:
  label: Skid steer work / Trabajo con minicargador / 스키드로더 작업 / 滑移装载机作业
  hazards: vehicle rollover
  like: loader
  means: true
  en: skid-steer|skidsteer|bobcat|skid-loader|track-loader|skid-steer-loader, the-skid|skiddy|ctl + bucket backdrag forks spread
  es: minicargador|bobcat, bobcat|bobcad + bote
  ko: 스키드|바브캣|밥캣 + 버킷
  zh: 滑移装载机|山猫

hauling:
  label: Hauling by dump truck / Acarreo en camión de volteo / 덤프 운반 / 渣土运输
  hazards: vehicle rollover power_line
  en: dump-truck|end-dump|belly-dump|haul-truck|rock-truck|tri-axle|triaxle|haul-off|haul-road|articulated-truck, haul|export|import|truck dirt|spoil|soil|fill|gravel, trucking|load-out|loading-out, load|loading dumps|tandems|quads + load truck backing spotter dump ticket stockpile
  es: volteo|volquete|volqueta|dompe, sacar|acarrear tierra, camion|camiones tierra|viaje + camion viaje reversa
  ko: 덤프|사토|잔토, 토사 반출|운반|상차|반입, 앞사바리, 흙|토사 받|나갑|내보|실어 + 상차 세륜 후진 토사 25톤
  zh: 渣土|自卸车|出土|运土

water_truck:
  label: Water trucks and sweepers / Pipas y barredoras / 살수와 노면 청소 / 洒水清扫
  hazards: vehicle rollover
  like: hauling
  en: water-truck|sweeper|broom-tractor|power-broom|dust-control, water-wagon|water-pull|water-buffalo, gallon haul-road|dust, brooming
  es: pipa|barredora|camion-de-agua
  ko: 살수|물뿌리|노면청소
  zh: 洒水车|清扫车|洒水降尘

earth_support:
  label: Excavation support / Contención de excavaciones / 흙막이 가시설 / 基坑支护
  hazards: cave_in load fall_steel
  like: excavation
  en: soldier-pile|soldier-beam|lagging|tieback|tie-back|soil-nail|secant|slurry-wall|support-of-excavation|raker + pile waler strut beam anchor lift
  es: muro-milan|muro-pantalla|anclaje-de-tierra + ancla viga
  ko: 흙막이|토류판|띠장|버팀보|스트러트|어스앵커|가시설|cip|소일네일|복공, 가시설 설치|해체, 스트럿|버팀대|엄지말뚝|h파일|사보강|어스앙카 + 파일 엄지말뚝 앵커 버팀
  zh: 支护|锚杆|锚索|土钉|地连墙|内支撑|冠梁

sheet_piles:
  label: Sheet piling / Tablestacado / 시트파일 / 钢板桩
  hazards: load collapse
  like: pile_driving earth_support
  en: sheet-pile|sheet-piling|sheetpile|cofferdam|vibratory-hammer|vibro, drive sheets + sheet hammer template interlock
  es: tablestaca|ataguia + martillo
  ko: 시트파일|쉬트파일|널말뚝|가물막이 + 바이브로
  zh: 钢板桩|围堰|拉森

pile_driving:
  label: Driving piles / Hincado de pilotes / 항타 / 打桩
  hazards: load crane_collapse
  like: drilled_shafts
  en: pile-driver|piledriver|pile-driving|pile-hammer|h-pile|pipe-pile|diesel-hammer|pile-buck, drive|drove|set|loft|splice pile|piling, ~piling, test-pile|production-pile|pilebuck + hammer lead blow refusal cushion template
  es: pilote|hincar|hincado|piloteadora + martillo martinete
  ko: 항타|항발|파일공사|파일시공|파일작업|말뚝|phc, 파일 박|심 + 파일 해머 리더
  zh: 打桩|桩基|管桩|压桩|桩机

drilled_shafts:
  label: Drilled shafts / Pilas perforadas / 천공과 현장타설 말뚝 / 钻孔灌注桩
  hazards: machine fall_opening
  like: pile_driving
  en: caisson|drilled-shaft|drilled-pier|auger-cast|augercast|micropile|helical|cidh|drill-rig|drilling-rig|geopier, drill pier|shaft|pile + auger casing cage slurry kelly hole pier tremie spoil
  es: perforadora, perforar pila|pilote + barrena ademe jaula
  ko: 천공|오거|rcd|prd|현장타설말뚝 + 케이싱 철근망 파일
  zh: 灌注桩|旋挖|钻孔桩|挖孔桩|钻机

well_drilling:
  label: Well drilling and test borings / Perforación de pozos / 시추와 관정 / 钻井与勘探
  hazards: machine power_line
  like: drilled_shafts
  en: water-well|well-drilling|geothermal|soil-boring|test-boring|well-pump|well-casing, drill a-well|the-well|wells + rod mast casing sample
  es: perforar|perforacion pozo, sondeo + barra
  ko: 시추|관정|지반조사|지열 + 로드
  zh: 钻井|打井|勘探

ground_improvement:
  label: Ground improvement / Mejoramiento de suelo / 지반 개량 / 地基处理
  hazards: machine pressure
  like: drilled_shafts
  en: jet-grout|soil-mixing|stone-column|wick-drain|soil-stabilization|lime-stabilization|pressure-grout|soil-cement
  es: inyeccion|estabilizacion suelo
  ko: 지반개량|그라우팅|지반보강|dcm|약액주입
  zh: 注浆|强夯|搅拌桩|旋喷|地基处理

underpinning:
  label: Underpinning and foundation repair / Recimentación / 기초 보강 / 基础托换
  hazards: cave_in collapse
  like: excavation
  en: underpin|underpinning|foundation-repair|push-pier, dig|excavate|tunnel under|beneath foundation|footing|house|slab + pit pier jack bracket
  es: recimentacion|recalce, $reparar cimiento|cimentacion + pozo gato
  ko: 언더피닝|기초보강 + 보강
  zh: 托换|基础加固

foundation_waterproofing:
  label: Waterproofing foundations / Impermeabilización de cimientos / 지하 외벽 방수 / 地下室外墙防水
  hazards: cave_in vapour
  like: waterproofing excavation
  en: waterproof|dampproof|damp-proof|tar|seal foundation|basement, dampproofing|drain-board|dimple-board + wall membrane board drain overdig basement footing backfill
  es: impermeabilizar cimiento|sotano|cimentacion + sotano muro dren frances membrana
  ko: 지하 방수 + 외벽 시트 되메우기
  zh: 地下室 防水

dewatering:
  label: Dewatering / Bombeo de agua / 양수 작업 / 降排水
  hazards: shock water cave_in
  like: excavation
  en: dewater|wellpoint|well-point|sump-pump|trash-pump|submersible, pump-out|pumping-water|pump-water + pump hose sump flooded water
  es: achique|achicar, bombear|sacar agua + bomba manguera inundado
  ko: 양수|수중펌프|물푸기|배수작업 + 펌프 침수 호스
  zh: 降水|抽水|潜水泵

slopes:
  label: Slope work / Trabajo en taludes / 사면 공사 / 边坡施工
  hazards: cave_in rollover fall
  place: true
  like: excavation
  en: rock-scaling|rockfall|slope-stabilization|riprap|rip-rap|landslide|slide-repair, cut|dress|grade|work slope|embankment|hillside + steep bank rock mesh hill
  es: talud|ladera|enrocado + pendiente roca malla
  ko: 사면|법면|비탈면|절토|낙석|절취, 비탈|급경사 + 비탈 경사 임도 녹생토 산비탈
  zh: 边坡|削坡

blasting:
  label: Blasting / Voladura / 발파 / 爆破
  hazards: burn struck
  like: excavation
  en: dynamite|explosives|blasting-cap|detonator|anfo|blaster|drill-and-shoot|drill-and-blast|blast-hole|flyrock, blast|shoot rock|ledge, load shot + shot hole mat load powder seismograph pattern ledge driller
  es: voladura|dinamita|explosivo|tronar + barreno carga
  ko: 발파|장약|화약|뇌관 + 천공 암반
  zh: 爆破|炸药|装药

tunnelling:
  label: Tunnelling / Excavación de túneles / 터널 공사 / 隧道施工
  hazards: cave_in vehicle
  place: true
  like: excavation
  en: tunnel|tbm|mucking|rock-bolt|roadheader + heading face portal invert muck segment
  es: tunel + frente portal
  ko: 터널|막장|갱내|락볼트|록볼트|강지보|버력|라이닝|수직구|쉴드, 갱구|부석|굴진|지보 + 굴진 숏크리트 천단
  zh: 隧道|掌子面|盾构|二衬|暗挖|竖井, 洞内|初支

crushing:
  label: Crushing and screening / Trituración y cribado / 쇄석 작업 / 碎石筛分
  hazards: machine
  like: conveyors
  en: crusher|screening-plant|screen-plant|asphalt-plant
  es: trituradora|quebradora|cribadora
  ko: 쇄석기|크러셔
  zh: 碎石机|破碎机
