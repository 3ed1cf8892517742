# The telling words of a post. Each key lists what reports call one thing; its value lists what else foremen call it:
# first in English, Korean and Chinese, and after the slash in Spanish. docs/development.md explains the file.

acts:
  install installation set erect erection place hang mount attach lay 설치 조립 거치 시공: fly flying hung putting-in putting-up put-up put-in going-in going-up stand swing laid 세우 세웁 답니 달고 달기 붙이 붙입 취부 매기 맵니 깝니 깔기 安装 搭设 铺设 架设 吊装 / instalar instalacion poner ponemos poniendo colocar colocacion montar montaje armar parar colgar pegar meter tender
  remove removal strip tear dismantle disassemble 해체 철거 제거 탈형: pull-the-old unscrew rip wreck tearoff take-down taking-down pull-down take-out coming-down comes-down coming-out coming-off break-down breaking-down peel pull-out pulling-out yank 뜯 털어 텁니 털기 바라시 걷어 걷습 拆除 拆卸 拆 / quitar retirar retiro desmontar desmontaje desarmar arrancar descimbrar desencofrar desmantelar remover destechar
  demolish demolition raze 철거 해체: demo knock-down knocking-down knock-out tear-down gut gutting 까기 깝니 부수 허물 砸 拆除 拆墙 破拆 / demoler demolicion tumbar derribar derrumbar
  repair fix patch 보수 수리 정비: rebuild mend 고치 维修 修补 检修 抢修 / reparar reparacion arreglar parchar componer resanar bacheo
  replace replacement change retrofit 교체: swap changeout change-out 갈아 更换 / cambiar cambio reemplazar
  unload offload 하역 하차 상차: off-load unstrap 내립 내리기 싣 卸车 卸货 装卸 卸料 / descargar descarga
  cut saw 절단 용단: sawcut rip 자르 자릅 컷팅 커팅 재단 切割 锯 / cortar corte cortadora
  weld welder 용접: burning-rod stick-weld tig mig burning-in 알곤 焊接 电焊 烧焊 焊 / soldar soldadura soldador suelda
  torch acetylene 용단 산소절단 토치: oxy burn-off burning-off burning-out 가스절단 气割 氧割 乙炔 喷灯 / soplete oxicorte acetileno antorcha
  solder braze: sweat sweating 钎焊 /
  grind grinder 그라인더 연마 견출: flap-disc 그라인딩 면갈이 打磨 角磨机 / esmeril esmerilar pulidora amoladora desbastar
  drill 천공 드릴: coring core-drill rotohammer hammer-drill 코어 타공 钻孔 开孔 / perforar perforacion taladrar taladro rotomartillo
  jackhammer chip break 할석 파쇄 브레이커 깨기: bust busting hoe-ram 90-pounder 뿌레카 하스리 破除 凿除 风镐 / romper picar quebrar rompedora demoledor martillo-neumatico
  pour 타설: placing-concrete 공구리 칩니 浇筑 浇灌 打灰 / colar colado colada vaciado vaciar fundir cuela
  tie 배근 결속: tied rodbuster 绑扎 / amarrar amarre
  paint painter 도장 페인트 도색: repaint backroll dryfall 칠합 칠하 칠해 뺑끼 油漆 刷漆 涂料 涂装 喷漆 / pintar pintura pintor
  spray 뿜칠 스프레이: airless 에어리스 喷涂 喷漆 / rociar esprayar airless
  sandblast blast abrasive 블라스팅 샌딩: near-white 喷砂 / sandblast sandblasteo arenado chorro-de-arena
  blast explosive dynamite 발파 장약: anfo shot-rock 화약 爆破 装药 / voladura dinamita explosivo
  excavate excavation dig trench 굴착 터파기: dug 굴토 开挖 挖土 基坑 / excavar excavacion escarbar cavar rascar
  backfill 되메우기 뒷채움: back-fill 되메움 回填 / rellenar relleno tapar
  grading grade grader 정지 성토: blade-work subgrade 평탄 나라시 平整 / nivelar-el-terreno emparejar motoniveladora motoconformadora
  roller 롤러: / rodillo
  compact compacting compactor 다짐 롤러 로울러: finish-roller steamroller smooth-drum sheepsfoot padfoot jumping-jack wacker 로라 碾压 压路机 夯实 / compactar compactacion compactadora aplanadora bailarina rodillo
  pave paving paver asphalt 포장 아스콘: overlay hot-mix blacktop surface-mix binder-course repave 포설 아스팔트 摊铺 沥青 / pavimentar asfaltar asfalto carpeta
  milling 절삭 노면파쇄: cold-planer 铣刨 / fresado fresadora fresar
  stripe striping 차선도색 차선: thermo thermoplastic crosswalk restripe long-line pavement-marking 标线 划线 / raya rayado
  flagger flagman flagging flag 신호수 유도: paddle stop-slow flagmen 교통통제 交通指挥 / banderero bandera abanderado banderear
  clearing brush stump 벌목 벌개: grub grubbing 제근 清表 / desmonte desbroce maleza
  prune limb tree-trim 전지 가지치기: trimming-trees 修枝 / podar poda rama
  caulk sealant 코킹 실리콘: recaulk backer-rod 打胶 / calafatear silicon sellador
  waterproof waterproofing 방수: dampproof damp-proof dampproofing 防水 / impermeabilizar impermeabilizacion impermeabilizante
  taping tape finishing sand mud 퍼티: mudding skim-coat bazooka 빠데 腻子 / encintar masilla pasta empastar teipear lijar finishear
  plaster plasterer stucco 미장: brown-coat scratch-coat color-coat lath eifs 抹灰 粉刷 / yesero estuco enjarre enjarrar repello repellar revoque estucar
  trowel float finisher screed 피니셔 미장: whirlybird bull-float 收面 抹光 / allanadora helicoptero flotear alisadora
  grout 그라우팅 사춤: 灌浆 注浆 / lechada grout
  framing frame framer 목조 골조: stick-frame 木结构 / framing fremear freimear fremero freimero enmarcar
  sheath sheathing plywood osb sheeting 합판: zip-board 胶合板 / plywood triplay osb playwood entablar
  insulation insulate 단열 보온: batt r-13 r-19 r-30 r-38 r-49 cellulose rockwool 保温 岩棉 / insulacion aislamiento aislante insular aislar
  pull 포설 입선: tugger 풀링 穿线 敷设 / jalar
  splice terminate connect 결선 접속 연결: tie-in tying-in hook-up landing-feeders 接线 / conectar empalmar conexion
  test 시험 테스트 시운전: hydro hydrotest megger 试压 打压 测试 / prueba probar
  troubleshoot voltmeter multimeter 점검: chasing-a-short / falla
  wash clean 청소 세척: powerwash 清洗 清理 / lavar lavado limpiar limpieza hidrolavadora
  bolt 볼트 볼팅: torque 본조임 螺栓 / perno torquear
  brace bracing 브레싱: / arriostrar
  hoist rig rigging sling 인양 양중: choker 떠서 吊运 起吊 / izar izamos izaje maniobra
  carry 운반: hump lug 곰방 나르 나릅 옮기 옮깁 搬运 / acarrear acarreo
  raise stand 인상 상승: tip-up jump jumping 텔레스코핑 顶升 / levantar parar
  drive driver hammer 항타: pounding banging 打桩 / hincar hincado
  locate hand-dig 줄파기 매설물: pothole potholing daylighting hydrovac 探挖 / localizar descubrir
  bore boring directional 추진 압입: hdd pullback 顶管 定向钻 / direccional
  tension stress 긴장 인장: post-tension 张拉 / tensar postensado
  cure curing 양생 보양: 养护 / curado
  survey surveying surveyor 측량 먹매김: staking total-station 먹줄 测量 放线 / topografo topografia
  mow mower 예초 제초: bush-hog 割草 / podadora
  dive diver 잠수: 潜水员 / buzo buceo
  reverse backup 후진: backing-in backing-up 倒车 / reversa

things:
  truss 트러스: 屋架 桁架 / cercha trusa troza tijeral armadura cabriada truss trusses
  rafter 서까래: 椽 / cabio alfarda rafter
  joist 장선: tji 搁栅 / vigueta joist
  purlin girt 중도리: 퍼린 檩条 / polin larguero monten
  beam girder 거더 빔: glulam lvl 钢梁 箱梁 架梁 / viga trabe
  column 기둥: 钢柱 柱 / columna castillo
  steel iron 철골: red-iron moment-connection 钢结构 钢梁 钢柱 / acero estructura-metalica
  deck decking 데크: q-deck b-deck 楼承板 / losacero deck decking
  metal tin corrugated 강판 판넬: standing-seam r-panel pemb 彩钢 / lamina metalico metal chapa
  panel sheet 판넬 패널: 墙板 / panel lamina
  wall partition 벽체 옹벽 외벽 조적벽 담장: 墙 / pared muro barda
  floor subfloor 바닥: advantech 地面 / subpiso contrapiso
  slab 슬래브 슬라브: 楼板 / losa firme
  footing footer foundation 기초: grade-beam pile-cap 基础 承台 / zapata cimiento cimentacion
  ceiling 천장 천정: lid 吊顶 天花 / plafon cielo
  grid suspended-ceiling drop-ceiling ceiling-tile 텍스: acoustical t-bar 吊顶 / plafon cielo-raso
  stair stairway staircase stairwell 계단: 楼梯 / escalon
  railing handrail guardrail 난간: guard-rail 栏杆 / barandal baranda pasamanos
  guardrail guard-rail 가드레일: w-beam guiderail 波形护栏 / guardarrail defensa-metalica
  barrier k-rail jersey 방호벽 분리대: 防撞墙 隔离墩 / barrera
  cone barrel barricade closure 라바콘: drums taper arrow-board 锥桶 封道 / cono barril trafitambo
  concrete cement 콘크리트 레미콘: 공구리 混凝土 砼 / concreto cemento hormigon
  pump pumper 펌프: putz putzmeister schwing 泵车 泵送 / bomba bombear bombeo
  form formwork forming 거푸집 형틀 유로폼 알폼: symons 폼 模板 支模 拆模 / cimbra cimbrar descimbrar encofrado desencofrar formaleta formas molde
  gang-form 갱폼: jump-form 爬模 /
  shoring shore falsework 동바리 서포트: reshore 삿보도 써포트 支模架 满堂架 / puntal apuntalar
  rebar reinforcing 철근: rodbuster rod-buster epoxy-bar 배근 钢筋 / varilla fierro fierrero cabilla rebar
  cage 철근망: 钢筋笼 / jaula
  precast pre-cast 프리캐스트: double-tee hollow-core hollowcore 预制 / prefabricado precolado
  tilt: tiltup / tilt
  block cmu masonry cinder 블록 블럭 조적: split-face 砌块 砌墙 / bloque block blok
  brick bricklayer masonry 벽돌 조적: 쓰미 砌砖 砖墙 / ladrillo tabique ladrillero
  stone granite marble limestone 석재 석공: 대리석 石材 / piedra cantera marmol granito
  mortar 몰탈 모르타르: tuckpoint repoint 砂浆 / mortero mezcla
  tile 타일: 瓷砖 地砖 / azulejo loseta
  drywall sheetrock gypsum wallboard 석고: gyp hanging-rock hanging-board 石膏板 / tablaroca chirrok shirok chirok drywall sheetrock yeso
  stud 스터드 경량: 龙骨 / barrote
  shingle 싱글: 3-tab three-tab timberline architecturals comp 沥青瓦 / teja shingle chingle
  felt tar-paper underlayment 방수시트: dry-in drying-in ice-and-water synthetic / fieltro felpa papel
  membrane rubber tpo epdm 시트: single-ply 卷材 / membrana
  kettle tar hot-asphalt bitumen: hot-mop built-up 热沥青 / brea chapopote alquitran
  flashing coping 후레싱: drip-edge edge-metal 泛水 / tapajuntas flashing
  gutter downspout 홈통 물받이: 檐沟 天沟 落水管 / canaleta canalon canales bajante
  siding 사이딩: hardie hardiplank clapboard 挂板 / hardie siding saidin
  fascia soffit eave 처마: facia 檐口 / fascia sofito alero
  window 창호 창틀 창문 샷시: 새시 샤시 窗 / ventana
  glass glazier curtain-wall 유리 커튼월: glazing storefront curtainwall lite 玻璃 幕墙 / vidrio cristal
  door 문틀 셔터: 卷帘门 / puerta porton
  cabinet countertop 가구: casework uppers 橱柜 / gabinete
  trim molding baseboard 몰딩: crown moulding 踢脚线 / moldura zoclo
  carpet flooring 바닥재 마루: lvt vct 地毯 地板 / alfombra
  glue adhesive 접착제 본드: mastic contact-cement 胶水 / pegamento adhesivo
  lacquer solvent thinner sealer varnish 에폭시 시너: 环氧 / laca solvente barniz epoxico thinner
  chimney 굴뚝: 烟囱 / chimenea
  solar photovoltaic 태양광: pv array 光伏 太阳能 / solar solares fotovoltaico
  sign billboard 간판 표지판: channel-letter pylon signage 广告牌 招牌 / letrero rotulo anuncio
  awning canopy 캐노피: 雨棚 / toldo marquesina
  fence 울타리 휀스 펜스: chain-link 围栏 围挡 / cerco la-valla reja malla-ciclonica
  post 지주: bollard / 
  tree 벌목 나무 수목: oak pine fir spruce elm timber cottonwood maple 树 伐木 / arbol pino palma
  pipe piping pipeline 배관 관로 흄관 강관 파이프: rcp ductile hdpe c-900 spool 管道 管 / tubo tuberia caneria
  sewer sanitary sewage 하수 오수: 污水 排污 / drenaje alcantarillado sanitario cloaca
  water-main water-line waterline water-pipe 상수: watermain c-900 hydrant water-service 给水 供水 / linea-de-agua tuberia-de-agua tubo-de-agua hidrante
  storm-drain storm-sewer storm-line storm-pipe culvert drainage 우수 암거 배수: rcp cmp catch-basin 雨水 涵洞 排水 / pluvial alcantarilla
  gas 가스: 燃气 天然气 / gas
  steam 스팀 증기: 蒸汽 / vapor
  valve flange 밸브 플랜지: 阀门 法兰 / valvula brida
  pressure pressurize 압력 수압 기밀: psi 试压 打压 / presion psi
  sprinkler 스프링클러 소방: 喷淋 消防 / rociador sprinkler
  plumbing plumber 설비: pex dwv repipe 水暖 / plomeria plomero fontanero
  duct ductwork 덕트: spiral tin-knocker trunk-line 닥트 风管 / ducto ducteria
  hvac air-conditioning air-conditioner 에어컨 실외기 공조: rtu rtus ahu condenser air-handler mini-split package-unit heat-pump a-c 空调 / equipo-de-aire aire-acondicionado minisplit
  boiler 보일러: 锅炉 / caldera
  chiller cooling-tower 냉각탑 냉동기: 冷却塔 / chiller
  water-heater: / calentador-de-agua boiler
  septic 정화조: leach-field drainfield 化粪池 / septico septica
  conduit 전선관 트레이: emt raceway 线管 桥架 / conduit
  wire wiring cable conductor 전선 케이블 배선: feeder romex mcm kcmil 电缆 电线 / cable cableado alambrado
  electrician electrical electric 전기: sparky sparkies 电工 电气 / electricista electrico
  fixture lighting ballast lamp 조명 전등 등기구: troffer high-bays luminaire relamp led 灯具 照明 / lampara luminaria foco balastro luces
  breaker panelboard electrical-panel 분전반 차단기: subpanel mdp load-center 配电箱 / tablero breaker centro-de-carga panel-electrico
  switchgear switchboard 배전반 수전: gear mcc 配电柜 开关柜 / switchgear
  transformer 변압기: pot-bank padmount xfmr 变压器 / transformador
  substation 변전소: switchyard 变电站 / subestacion
  receptacle outlet switch 콘센트: 插座 / enchufe tomacorriente apagador
  pole 전주 전신주: 전봇대 电杆 灯杆 / poste
  antenna 안테나: rru radios 天线 / antena
  fiber telephone telecommunication 통신: catv coax 光缆 / fibra
  traffic-signal traffic-light 신호등: signal-head mast-arm 信号灯 / semaforo
  street-light streetlight light-pole 가로등: 路灯 / alumbrado
  elevator hoistway 엘리베이터 승강기 승강로: 엘레베이터 电梯 / elevador ascensor
  rail 레일: 导轨 / riel
  conveyor 컨베이어: 输送机 / banda-transportadora
  rack shelving: racking 货架 / estanteria rack
  generator 발전기: genset genny 发电机 / generador planta-de-luz
  heater propane 열풍기 갈탄 난로: salamander 取暖 / calentador calefactor calenton
  pile piling 파일 말뚝: h-pile 항타 桩 / pilote tablestaca
  caisson shaft pier auger 천공 오거: cidh 灌注桩 旋挖 / pila barrena
  strut waler lagging soldier 흙막이 버팀보 띠장 토류판: 가시설 스트러트 支护 内支撑 /
  trench-box shield shoring 흙막이: speed-shore 支护 / ademe
  retaining 옹벽 보강토: mse 석축 挡土墙 / contencion
  curb sidewalk 경계석 보도: 路缘石 人行道 / banqueta acera guarnicion bordillo
  asbestos 석면 슬레이트: abatement transite 石棉 / asbesto amianto
  debris trash 폐기물: rubble dumpster 垃圾 / escombro basura
  lumber wood wooden 목재 각재: 木料 / madera
  gravel dirt soil 토사 골재: base-rock spoil topsoil 사토 잔토 渣土 / tierra grava
  ice shovel 제설: 除雪 / hielo
  crane 크레인: crawler 하이드로 기중기 起重机 吊车 汽车吊 履带吊 / grua
  tower-crane 타워크레인: 塔吊 塔机 / grua-torre
  boom jib 붐대: lattice 臂架 / pluma
  excavator backhoe trackhoe 굴착기 굴삭기 백호: hoe mini-ex the-320 the-336 the-349 the-mini 공텐 공육 포크레인 挖掘机 挖机 / excavadora retroexcavadora retro
  bulldozer dozer 불도저: d5 d6 d7 d8 d9 도자 推土机 / bulldozer buldocer
  loader 로더: payloader 装载机 铲车 / cargador cargadora
  skid-steer bobcat 스키드: skidsteer 바브캣 / minicargador bobcat
  scraper: pans 铲运机 / motoescrepa escrepa
  forklift telehandler 지게차: lull reach-lift skytrak gradall pettibone reach-fork 叉车 / montacargas telehandler
  dump-truck 덤프: end-dump belly-dump tri-axle triaxle tandems 渣土车 自卸车 / volteo dompe volquete
  truck trailer flatbed 트럭 화물차 트레일러: semi lowboy 추레라 卡车 货车 / camion trailer traila troca
  nail-gun nailer nailgun 타정기: paslode 타카 钉枪 / pistola-de-clavos clavadora
  table-saw 테이블톱: tablesaw 台锯 / sierra-de-mesa
  circular-saw skilsaw 둥근톱: wormdrive worm-drive skil-saw skill-saw 圆锯 / sierra-circular
  miter chop-saw: / ingletadora
  saw: / sierra serrucho
  chainsaw chain-saw 기계톱 엔진톱: 油锯 / motosierra
  mixer 믹서: 搅拌机 / mezcladora revolvedora

# Where, from what, beside what, and by which trade. These count wherever the post names them.
circumstances:
  power-line powerline overhead-line 고압선 가공전선: service-drop the-primary overhead-wire overhead-power utility-line low-wire kv near-the-lines high-line the-wires hot-wires 高压线 架空线 / cables-de-la-luz cables-de-luz alta-tension linea-de-alta linea-electrica lineas-electricas lineas-de-luz cables-electricos cables-de-electricidad acometida
  energize live 활선 감전: working-hot gear-hot panel-hot it-hot stays-hot is-hot still-hot 带电 / energizado en-vivo con-corriente
  ladder stepladder 사다리: a-frame 24-footer 28-footer 32-footer little-giant 8-footer 10-footer 12-footer 梯子 人字梯 / escalera
  scaffold scaffolding 비계: staging baker bakers rolling-tower 아시바 脚手架 外架 / andamio andamiaje
  rolling-scaffold mobile-scaffold baker 이동식비계 틀비계: bakers perry rolling-tower 移动脚手架 / andamio-rodante andamio-movil
  pump-jack ladder-jack: pumpjack / pump-jack
  swing-stage suspended-scaffold suspension-scaffold two-point 곤돌라: swingstage 吊篮 / andamio-colgante hamaca gondola
  boatswain bosun 달비계 로프: rope-access rappel 줄타 밧줄 吊绳 / silleta rapel
  stilt 말비계 우마: / zanco
  scissor 고소작업대 렌탈: skyjack scissorlift slab-lift 시저 테이블리프트 剪叉 升降平台 升降车 / tijera scissor
  aerial boom-lift manlift bucket-truck 고소작업차 스카이: jlg genie cherry-picker man-lift snorkel from-the-bucket out-of-the-bucket 高空车 登高车 曲臂车 / canastilla canasta manlift el-boom
  roof roofing roofer 지붕 옥상: rooftop reroof rtu rtus 屋面 屋顶 / techo tejado azotea rufo rofero rufero
  skylight 채광창 선라이트 썬라이트: sky-light velux light-panel 采光 天窗 / tragaluz tragaluces domo claraboya
  opening floor-hole 개구부: stair-hole hole-cover 洞口 / hueco abertura
  attic 다락: 阁楼 / atico
  crawl crawlspace: under-the-house under-a-house / debajo-de-la-casa
  basement 지하: 地下室 / sotano
  balcony 발코니: 阳台 / balcon
  exterior facade 외벽 외부: 外墙 / fachada exterior afuera
  house home residence residential 주택: resi colonial victorian ranch townhome duplex bungalow / casa residencia
  trench ditch 터파기 관로: 沟槽 / zanja cepa trinchera
  manhole 맨홀: mh smh 检查井 下井 井下 / pozo-de-visita manhole registro
  vault wet-well lift-station: / boveda carcamo
  tank vessel 탱크 저수조: ust usts digester 罐 水箱 / tanque cisterna
  silo bin 사일로: 筒仓 / silo
  confined 밀폐: permit-space 有限空间 受限空间 / confinado
  tunnel 터널: tbm 막장 隧道 / tunel
  shaft pit 피트: 竖井 / foso
  tower 철탑: monopole guyed-tower 铁塔 / torre
  bridge overpass 교량 교각: abutment span viaduct 桥 / puente
  highway road roadway interstate freeway traffic 도로: lane hwy turnpike avenue 국도 公路 道路 高速 / carretera calle avenida autopista carril trafico
  railroad train 철도 선로 궤도: railway 铁路 / ferrocarril tren
  barge 바지선: 부선 驳船 / barcaza
  river creek lake pond dock 하천 해상: wharf over-water 水上 河道 / rio muelle
  slope embankment hill 사면 경사 법면: hillside steep-drop 절개지 비탈 边坡 / talud ladera
  night dark 야간: tonight nighttime light-plant 夜间 夜班 / noche nocturno
  painter 도장공: 油漆工 / pintor
  electrician electrical 전기: sparky sparkies 전공 电工 / electricista
  plumber plumbing: / plomero
  ironworker iron-worker: / montador
  mason bricklayer masonry: 瓦工 / albanil ladrillero
  lineman linemen: / liniero
