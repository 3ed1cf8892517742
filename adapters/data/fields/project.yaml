# Words for what is being built: a class of `construction_type_3`, or of `_2` where the words say no more.
# A hint counts only where the words around it show it to be the job, as in `the park project`.
nothing:
  sure: >-
    in house, house (wrap|keeping), (main|home|site|field|front|head|corporate|job) office,
    office (trailer|called|says|said|wants|sent|needs|is|will|closes|hours|staff|manager),
    (call|from|to|by|ask|see|tell) office, shop drawing, old school, school (zone|bus|district),
    (taken|transported|went|rushed|go|going|sent|ran|admitted|ride) to hospital, (nearby|nearest) hospital,
    (haul|access|down) road, road (plate|cone|closure), down street, across street, factory (rep|finish|made),
    lock (out|up|box), wind tunnel, carpal tunnel, (bridge|gantry) crane, ice dam, (batch|asphalt|concrete) plant,
    (wash|eyewash|aid|total|cooling|water|work) station, parking (is|brake), park (truck|your|car|in|on|behind),
    store (material|tool), (roof|floor) drain, al hospital, dog house, on house, road (trip|rage), (hit|on) road home,
    (go|going|went|head*|sent|get|stay|at|from) home, hardware store run, (run|went|go|going) to store,
    store (run|them|it), voy a casa, mi casa, (ir|voy|vamos) tienda, (daughter|son|kid|kids|wife) s school,
    (after|before|from) school, hotel (room|booking|reservation|key), at hotel tonight, (see you|meet) at church,
    office supplies, 현장 사무(실|소), 가설 (사무실|도로), 병원 (이송|후송|으로), 자재 창고, 공장 제작, 진입 도로,
    하도록, 되도록, 있도록, 없도록, 않도록, 안전 교육, 교대 근무, 정원 초과, 사항만, 고속 절단기, 회의실, 送医院,
    项目部办公室, 桥架, 架桥机, 线路, 电路, 思路, 路灯, 管路, 厂家, 出厂, planta (baja|alta), 地下室, piso 0
apartments:
  sure: >-
    apartment, apt, apts, condo, condominium, multifamily, multi family, townhome, townhouse, town home,
    (residential|housing) (tower|high rise|highrise|complex|building|block|mid rise),
    (student|affordable|public) housing, dorm, dormitory, residence hall, flats, 0 plex, fourplex, apartamento,
    departamentos, depas, condominio, multifamiliar, (edificio|torre|conjunto) (residencial|habitacional|viviendas),
    (story|storey|floor|unit) residential, 0 unit (building|complex|project|job), 0 over 0, lofts, tenement,
    row (house|home), rowhouse, brownstone, (senior|workforce|low income) apartment, vivienda social,
    edificio (apartamentos|departamentos), 아파트, 공동 주택, 주상 복합, 다세대, 연립, 빌라, 기숙사, (행복|임대) 주택,
    도시형 생활 주택, 래미안, 힐스테이트, 푸르지오, 0 세대, 住宅, 公寓, 安置房, 保障房, 商品房, 楼盘, 宿舍楼, 居民楼,
    棚改, 住房, 回迁房, 公租房, 高层住宅
  likely: housing, high rise residential, 재건축, 재개발, 小区, 0 units, podium
house:
  sure: >-
    single family, (custom|spec|tract|model|private|family|lake|ranch|beach|new) (home|house), duplex, bungalow,
    cottage, cabin, (home|house|kitchen|bathroom) (addition|remodel*|build|renovation), sfr, adu, farmhouse,
    unifamiliar, casa habitacion, chalet, mansion, villa, model home,
    (0 story|0 bedroom|ranch|colonial|split level) (home|house),
    residential (roof|reroof|re roof|remodel*|addition|home|house|job), casita, cabana,
    (단독|전원|다가구|목조|농가) 주택, 다가구, 한옥, 농막, 别墅, 自建房, 民房, 农房, 独栋, 自建楼, remodel* (cocina|bano|casa)
  likely: >-
    house, homes, residence, casa, vivienda, residencia, 주택, homeowner
  hint: home
neighbourhood_commercial:
  sure: >-
    strip (mall|center), restaurant, (coffee|barber) shop, cafe, diner, convenience store, fast food, drive thru,
    bank branch, (small|neighborhood) commercial, (dental|dentist) office, pharmacy, laundromat, salon, restaurante,
    local comercial, locales comerciales, cafeteria, starbucks, mcdonald*, chick fil, taco bell, wendy*, dunkin,
    walgreens, cvs, dollar general, credit union, bakery, (small|corner) (shop|store), retail strip, pizzeria, taqueria,
    panaderia, farmacia, 근린 생활, 근생, 상가, 식당 (신축|건물), 카페, 편의점, 음식점, 꼬마 빌딩, 商铺, 沿街商业, 餐厅,
    门面房, 底商, 临街商铺, 饭店
  likely: mixed use
factory:
  sure: >-
    factory,
    (manufacturing|assembly|battery|auto|bottling|processing|chip|semiconductor|packing|ev|food) (plant|facility|building),
    fab, gigafactory, brewery, (paper|saw|feed) mill, industrial building, fabrica, maquila*, nave industrial,
    planta (manufactura|ensamble|armadora|industrial),
    (meat|poultry|tire|plastics|pharma*|textile|furniture|paper|glass|car|truck|parts|production|stamping|dairy) (plant|mill),
    machine shop, distillery, winery, cannery, manufacturing, planta (produccion|automotriz|procesadora), 공장,
    지식 산업 센터, 생산동, 제조 시설, 반도체 (현장|팹), 厂房, 工厂, 车间, 产业园, 生产基地, 厂区
  hint: plant, planta, 厂
warehouse:
  sure: >-
    warehouse, (distribution|fulfillment|logistics) (center|centre|hub|facility|building), (cold|self|mini) storage,
    storage (facility|building), bodega, almacen, centro (distribucion|logistico), amazon, (sort|sortation) center,
    cross dock, distro, tilt up box, (freezer|storage) (warehouse|units), cedis, 창고, 물류 (센터|단지|창고),
    저온 저장고, 仓库, 物流(园|中心|仓), 库房, 冷库, 仓储, 配送中心, 分拣中心, 粮库
school_or_lab:
  sure: >-
    school, elementary, (junior|senior) high, classroom, laboratory,
    (research|science|lab) (building|center|lab|facility|wing), lecture hall, library, academy, escuela, colegio,
    primaria, secundaria, preparatoria, laboratorio, biblioteca, aulas, community college, charter school,
    (engineering|chemistry|biology|academic|stem|science) (building|hall|bldg), student (center|union), research park,
    instituto, 학교, 초교, 연구(소|동|원|센터|시설), 강의동, 교사동, 도서관, 교육관, 교실, 공학관, 실험동, 연수원, 초등,
    고교, 学校, 小学, 中学, 教学楼, 实验(楼|室), 图书馆, 科研楼, 校区, 实训楼, 校舍, 校园, 研发中心
  likely: university, college, campus, lab, universidad, 대학, 캠퍼스, 大学, 学院
office:
  sure: >-
    office (building|tower|bldg|complex|park|block|high rise|space|ti|fit out|buildout|build out), headquarters, hq,
    (city|town) hall, courthouse, (fire|police) station, post office, oficinas, ayuntamiento, juzgado, firehouse,
    (municipal|administration|admin|government|bank) building, corporate (campus|tower|center), torre corporativa,
    corporativo, estacion (bomberos|policia), 업무 시설, 오피스, 사옥, 청사, 사무(동|소 건물), 업무용, 주민 센터,
    행정 복지 센터, 소방서, 경찰서, 본사 신축, 우체국, 办公(楼|大楼), 写字楼, 总部, 商务楼, 写字间, 综合楼, 政务中心
  likely: office, tenant improvement, 빌딩, 大厦
  hint: oficina, 사무실
sports:
  sure: >-
    stadium, (on|at|new|sports|hockey|basketball) arena, gym, gymnasium,
    (sports|athletic|rec|recreation|aquatic|fitness) (center|complex|facility|field), natatorium, ballpark,
    (ice|skating) rink, (tennis|pickleball) court, golf course, field house, fieldhouse, estadio, gimnasio,
    polideportivo, cancha, ymca, bleachers, (soccer|football|baseball|softball|ball) (field|complex), clubhouse,
    velodrome, (unidad|centro|complejo) deportiv*, 체육(관|센터|시설), 경기장, 운동 시설, 수영장, 골프(장|연습장),
    야구장, 축구장, 스포츠 센터, 운동장, 테니스장, 풋살장, 파크 골프, 体育(馆|场|中心), 游泳馆, 球场, 健身中心, 运动场,
    操场
  likely: swimming pool, alberca, piscina
  hint: arena, pool
care_home_or_nursery:
  sure: >-
    (nursing|care|retirement) (home|facility|community), assisted living, senior (living|center|housing), memory care,
    daycare, day care, child care, childcare, preschool, kindergarten, asilo, guarderia, residencia ancianos,
    요양(원|시설), 어린이집, 유치원, 노유자, 경로당, 복지관, 실버 타운, 养老(院|中心), 敬老院, 幼儿园, 托儿所, 福利院
religious:
  sure: >-
    church, chapel, mosque, synagogue, temple, cathedral, sanctuary, parish, iglesia, templo, capilla, parroquia, 교회,
    성당, 사찰, 법당, 종교 시설, 예배당, 寺(庙|院), 教堂, 清真寺
hotel:
  sure: >-
    hotel, motel, resort, inn, lodge, hostel, marriott, hilton, hyatt, holiday inn, hampton inn, sheraton, westin,
    guest room, posada, 호텔, 모텔, 리조트, 숙박, 펜션, 콘도, 숙소, 호스텔, 酒店, 宾馆, 民宿, 度假村, 旅馆
youth_centre:
  sure: >-
    youth (center|centre|camp|hostel), summer camp, centro juvenil, 수련(원|관|시설), 청소년 (센터|회관), 유스호스텔,
    青少年(活动中心|宫), 少年宫
culture_or_assembly:
  sure: >-
    museum, theater, theatre, auditorium, (concert|exhibition|banquet|wedding) hall,
    (convention|community|civic|cultural|arts|conference|event) (center|centre), cinema, gallery, aquarium, museo,
    teatro, auditorio, cine, centro (cultural|convenciones|comunitario), amphitheat*, opera house, performing arts, zoo,
    planetarium, salon eventos, 박물관, 미술관, 공연장, 문화 (센터|회관|시설), 전시(관|장), 컨벤션, 예식장, 극장,
    예술 회관, 기념관, 과학관, 문화원, 마을 회관, 아트 센터, 웨딩홀, 영화관, 博物馆, 剧院, 会展中心, 文化(中心|馆),
    美术馆, 展览馆, 影院, 科技馆, 纪念馆, 礼堂, 艺术中心
prison_or_military:
  sure: >-
    prison, jail, correctional, detention center, barracks, (military|army|navy|naval|air force) base, armory, carcel,
    prision, cuartel, base militar, 교도소, 구치소, 군부대, 병영, 막사, 군사 시설, 监狱, 看守所, 营房, 军营
parking_or_auto:
  sure: >-
    parking (garage|structure|deck|ramp), car (wash|park), dealership, (auto|body|tire) shop, edificio estacionamiento,
    (level|story|storey|deck|precast|stall) garage, (auto|car|truck) (service|repair) (center|shop), bus garage,
    parkade, 주차 (타워|빌딩|건물), 공영 주차장, 세차장, 정비소, 차고지, 주차동, 주차 전용, 자동차 (전시장|정비),
    停车楼, 立体车库, 4 s 店, estacionamiento (0 niveles|0 pisos|vertical|subterraneo)
  hint: garage, parking lot, estacionamiento, 주차장, 停车场
  likely: >-
    at garage, (private|detached|new|car) garage
hospital:
  sure: >-
    hospital, clinic, (medical|surgery|surgical|cancer|health) (center|centre|building|campus|office*), urgent care,
    patient tower, clinica, centro (medico|salud), (dialysis|imaging|trauma|rehab|rehabilitation|birthing) center, icu,
    (emergency|oncology|surgical|patient|maternity) (wing|department|floor), medical (facility|bldg), infirmary, 병원,
    의료(원|시설), 병동, 보건소, 응급 센터, 医院, 门诊楼, 住院(楼|部), 卫生院, 医疗中心, 医技楼
broadcast_or_data_centre:
  sure: >-
    data (center|centre|hall), datacenter, server farm, (tv|radio|broadcast) (station|studio), centro datos, idc,
    데이터 센터, 방송(국|센터), 전산 센터, 数据中心, 电视台, 广电中心
transport_terminal:
  sure: >-
    airport, (bus|ferry|passenger|airport) (terminal|station|depot), concourse, transit center, hangar, aeropuerto,
    (terminal|central) autobuses, 공항, 터미널, 환승 센터, 机场, 航站楼, 客运站, 交通枢纽
  likely: terminal, train station, runway, taxiway, 역사 (신축|증축), 활주로, 火车站, 跑道
retail:
  sure: >-
    retail, mall, shopping (center|centre|plaza), supermarket, grocery, big box, (department|box) store, walmart,
    costco, outlet (mall|center), centro comercial, plaza comercial, supermercado, kroger, publix, aldi, safeway,
    home depot, lowe s, lowes, whole foods, trader joe*, sam s club, ikea, (new|at) target,
    (furniture|hardware|home improvement) store, showroom, 쇼핑(몰|센터), 백화점, 마트$, 판매 시설, 아울렛, 할인점,
    전통 시장, 도매 시장, 商场, 购物中心, 商业(综合体|广场|中心), 超市, 农贸市场, 商城, 商业楼
  likely: >-
    store, tienda, (onto|at|for|on|new) target
barn_or_greenhouse:
  sure: >-
    barn, greenhouse, (poultry|chicken|hog) house, stables, dairy, granero, establo, invernadero, 축사, 우사$, 돈사,
    계사$, 온실, 비닐 하우스, 스마트 팜, 양계장, 大棚, 温室, 养殖场, (猪|牛|鸡)舍
hazardous_storage:
  sure: >-
    (gas|fuel|filling|service) station, tank farm, fuel (depot|terminal|storage),
    (lng|propane|chemical|hazmat) (storage|terminal), gasolinera, 주유소, 충전소, 위험물, 저유소, 加(油|气)站, 油库,
    危(化|险)品(仓|)库
cemetery:
  sure: cemetery, mausoleum, columbarium, cementerio, panteon, 묘지, 봉안당, 납골당, 추모 공원, 公墓, 陵园, 墓园
tourism:
  sure: >-
    rest (area|stop), visitor center, (theme|amusement|water) park, observation (tower|deck), campground, mirador,
    휴게소, 전망대, 테마 파크, 관광 (시설|단지), 캠핑장, 놀이 공원, 服务区, 游客中心, 景区, 游乐园
entertainment:
  sure: >-
    casino, nightclub, night club, bowling alley, discoteca, 카지노, 위락 시설, 유흥, 나이트 클럽, 娱乐(城|中心),
    夜总会
funeral:
  sure: funeral (home|parlor|hall), mortuary, crematorium, funeraria, 장례(식장|시설), 殡仪馆
buildings:
  likely: >-
    high rise, highrise, mid rise, skyscraper, rascacielos, bldg, building (0|b|c|d|e), commercial building, 건축 현장,
    고층 건물, 지하 주차장, 0 동$, 高层建筑, 房建, 号楼, 地下车库, 地下室
  hint: edificio, 건물
power_plant:
  implies: {work_type_2: industrial_work}
  sure: >-
    power (plant|station|house), powerplant, (solar|wind) (farm|park|plant|field),
    (gas|coal|nuclear|hydro) (fired|) plant, combined cycle, substation, generating station,
    (planta|central) (electrica|energia|solar|hidroelectrica), parque (solar|eolico), termoelectrica, subestacion,
    peaker, switchyard, wind turbine, solar (job|project|site), (power|generation) facility, cogen*, battery storage,
    ciclo combinado, (planta|granja) (eolica|fotovoltaica), 발전(소|시설|단지), 변전소, 풍력, 열병합, 원전, 화력,
    태양광 (현장|발전), 연료 전지, 电厂, 电站, 风电, 光伏(项目|电站), 核电, 热电, 发电
industrial_plant:
  implies: {work_type_2: industrial_work}
  sure: cement plant, smelter, cementera, 시멘트 공장, 제련소, 水泥厂, 冶炼厂
  likely: industrial plant, 플랜트
steel_mill:
  implies: {work_type_2: industrial_work}
  sure: >-
    steel (mill|plant|works), steelworks, blast furnace, foundry, aceria, siderurgica, 제철(소|공장), 제강, 钢(铁|)厂,
    炼钢, 高炉
petrochemical:
  implies: {work_type_2: industrial_work}
  sure: >-
    refinery, petrochem*, (chemical|ethylene|lng|ethanol|polymer) plant, refineria, petroquimic*, planta quimica,
    석유 화학, 석유 화학 (공장|플랜트), 정유 (공장|소|플랜트), 화학 (공장|플랜트), 石化, 炼油厂, 化工(厂|园|装置)
pollution_control:
  sure: >-
    scrubber, desulfuriz*, (emission|pollution) control, baghouse, 탈황, 탈질, 집진 (시설|설비), 오염 방지, 脱硫, 脱硝,
    除尘
sewage_treatment:
  sure: >-
    (sewage|sewer|wastewater|waste water) (treatment|plant|works), wwtp,
    planta (tratamiento|tratadora|) aguas (negras|residuales), ptar, depuradora, 하수 (종말|) 처리, 물재생 센터,
    污水(处理|厂)
wastewater_treatment:
  sure: (industrial wastewater|effluent) (treatment|plant), 폐수 (종말|) 처리, 废水处理
incinerator:
  sure: incinerat*, waste to energy, incinerador*, 소각(장|로|시설), 자원 회수 시설, 焚烧(厂|发电厂|炉)
water_treatment:
  sure: >-
    water (treatment|plant|filtration|purification), wtp, desal*, potabilizadora, 정수장, 수처리, 담수화, 自来水厂,
    净水厂, 水厂
  likely: treatment plant, planta (tratamiento|tratadora)
water_reuse:
  sure: water (reuse|recycling|reclamation), (recycled|reclaimed) water, 중수도, 재이용 시설, 再生水, 中水回用
park:
  implies: {work_type_2: landscaping}
  sure: >-
    (city|county|state|public|neighborhood|community|dog|skate|riverfront|municipal) park, playground,
    parque (publico|municipal), 공원, 놀이터, 公园
  likely: park, parque
ecological_park:
  implies: {work_type_2: landscaping}
  sure: >-
    (eco|ecological|nature|wetland) (park|preserve), wetland restoration, parque ecologico, (생태|습지) 공원,
    (生态|湿地)公园
arboretum:
  implies: {work_type_2: landscaping}
  sure: arboretum, botanic* garden, jardin botanico, 수목원, 식물원, 植物园
forest:
  implies: {work_type_2: landscaping}
  sure: reforest*, urban forest, 도시 숲, 숲 (조성|가꾸기), 휴양림, 造林
  hint: forest, bosque, 숲, 森林
garden:
  implies: {work_type_2: landscaping}
  likely: garden, jardin, 정원, 花园, 庭院
utility_tunnel:
  implies: {work_type_2: tunnelling}
  sure: utility (tunnel|corridor), utilidor, galeria servicios, 공동구, 전력구, 管廊
road_bridge:
  implies: {work_type_2: bridge_work}
  instead: {railway: rail_bridge}
  sure: >-
    bridge, overpass, viaduct, flyover, puente, viaducto, paso (elevado|superior), footbridge, 교량, 대교,
    고가 (도로|차도|교), 도로 교량, 육교, 인도교, 보도교, 大桥, 桥梁, 高架, 立交, 公路桥, 天桥, 特大桥, 跨线桥, 교각 (코핑|기초|철근|타설)
  likely: abutment, pier cap, 교각, 다리 (공사|현장), 桥
rail_bridge:
  implies: {work_type_2: bridge_work}
  sure: >-
    (rail|railroad|railway|train) (bridge|viaduct|overpass), trestle, puente (ferroviario|tren|ferrocarril), 철도 교량,
    철교, 철도교, (铁路|高铁)(大|特大|)桥
covered_structure:
  sure: covered (channel|stream), 복개, 盖板涵
site_development:
  implies: {construction_type_1: civil, work_type_2: earthwork}
  sure: >-
    (site|land) development, urbanizacion, (mass grading|site prep*) for subdivision, (부지|택지|단지|산단) 조성,
    택지 개발, 부지 정지, 단지 토목, 도시 개발, 场平工程, 土地(开发|整理)
  likely: subdivision, industrial park, business park, fraccionamiento, 산업 단지
reclamation:
  implies: {construction_type_1: civil, work_type_2: earthwork}
  sure: land reclamation, 간척, 매립 (공사|현장), 공유 수면, 填海, 围垦, 吹填
dam:
  implies: {work_type_2: dam_and_levee}
  sure: dam, presa, represa, 댐, 大坝, 水库, 水坝
  likely: reservoir, spillway, vertedero, 저수지, 여수로, 溢洪道
water_supply_dam:
  implies: {work_type_2: dam_and_levee}
  sure: (water supply|drinking water) (dam|reservoir), 용수 (전용|) 댐, 供水水库
multipurpose_dam:
  implies: {work_type_2: dam_and_levee}
  sure: (multipurpose|multi purpose|hydroelectric|hydro) dam, 다목적 댐, 水利枢纽
flood_dam:
  implies: {work_type_2: dam_and_levee}
  sure: flood (control|) dam, 홍수 (전용|조절|조절용) 댐, 防洪(坝|水库)
road:
  implies: {work_type_2: road_and_paving}
  likely: >-
    highway, hwy, freeway, interstate, expressway, turnpike, tollway, parkway, roadway, roadwork, road work,
    interchange, roundabout, (county|state) (road|route), (route|rt|rte|sr|i|us|fm) 0,
    (road|street) (widening|resurfacing|reconstruction|paving|improvement*|repair),
    (pav*|repav*|resurfac*|widen*|mill*) (main|) (road|street), carretera, autopista, autovia, interestatal,
    bypass, (on|off|exit) ramp, (main|county|state|city) (street|road) (job|project), two lane, 0 lane,
    beltway, libramiento, (north|south|east|west)bound, mile marker, milepost, 도로, 국도, 지방도, 국지도, 고속 도로,
    확포장, 나들목, 우회로, 농로, 상행선, 하행선, 公路, 高速, 道路, 国道, 省道, 快速路, 市政路, 修路, 县道, 乡道, 村道,
    环路, 大道, 主干道, (for|new|build*) access road, (city|county) street, this road
  hint: road, street, avenue, boulevard, intersection, lane, calle, avenida, camino, 路
sewer:
  implies: {work_type_2: pipeline}
  likely: >-
    sewer, sanitary (line|main), storm drain, stormwater, force main, alcantarillado, drenaje, colector, septic,
    interceptor, trunk sewer, sanitary, aguas negras, 하수(도|관), (오수|우수)관, 오수 관로, 차집 관로, 하수 박스,
    (污水|雨水|排水)管, 雨污, 下水道, 截污, 排污管, (rcp|hdpe|pvc) storm, storm (line|pipe|sewer), drenaje pluvial
water_main:
  implies: {work_type_2: pipeline}
  likely: >-
    water (main|line), watermain, waterline, aqueduct, (linea|red|tuberia) agua, agua potable, acueducto,
    (water|transmission|distribution) (transmission|distribution|supply) (main|line|pipe*), 상수(도|관), (송수|수도)관,
    상수 관로, 배수지, 급수관, (供水|给水|自来水|输水)管
water_and_sewer:
  implies: {work_type_2: pipeline}
  sure: water and sewer, 상하수도, 给排水工程
retaining_wall:
  implies: {work_type_2: earthwork}
  likely: retaining wall, mse wall, muro contencion, 옹벽, 보강토, 석축, 挡(土|)墙
cut_slope:
  implies: {work_type_2: earthwork}
  likely: >-
    cut slope, slope (stabiliz*|repair|protection), landslide, rockfall, estabiliz* talud, 절토 사면, 절개지, 급경사지,
    사면 (보강|정비|안정), 边坡(治理|支护|防护|工程)
  hint: talud, 사면, 비탈면, 边坡
  sure: (rock|soil nail) slope, 비탈면 (보강|보호), 사면 (공사|현장), (高|挖方|路堑)边坡
subway:
  implies: {work_type_2: tunnelling}
  sure: >-
    subway, metro (line|station|extension|tunnel), light rail, (linea|estacion) metro, transit (tunnel|line), 지하철,
    도시 철도, 경전철, 0 호선, 역사 굴착, 전철역, 地铁, 轨道交通, 轻轨, 地铁站
  hint: metro
  likely: >-
    (para|en|obra) metro
main_line_rail:
  implies: {work_type_2: rail_and_track}
  sure: >-
    railroad, railway, (high speed|freight|commuter|mainline|main line) rail, rail (line|corridor|yard), amtrak,
    ferrocarril, via (ferrea|tren), ktx, gtx, (union pacific|bnsf|csx|norfolk southern), rail (spur|siding|job|project),
    (railroad|freight|main|mainline) track, commuter line, (passenger|freight) line, 철도, 복선 전철, 코레일, 경부선,
    호남선, 중앙선 복선, 铁路, 高铁, 动车, 城际铁
  hint: rail, tren
  likely: >-
    선로, 침목, (ballast|track|rail|tie) on main line
tunnel:
  implies: {work_type_2: tunnelling}
  instead: {road: road_tunnel, railway: rail_tunnel}
  sure: tunnel, tunel, 터널, 隧道, 隧洞
rail_tunnel:
  implies: {work_type_2: tunnelling}
  sure: (rail|railroad|railway|train) tunnel, tunel (ferroviario|tren), 철도 터널, (铁路|高铁)隧道
road_tunnel:
  implies: {work_type_2: tunnelling}
  sure: (road|highway|freeway|vehicle) tunnel, tunel (carretero|vehicular), 도로 터널, (公路|高速)隧道
underpass:
  sure: underpass, paso (inferior|desnivel), 지하 차도, 下穿, 地下通道
river:
  implies: {work_type_2: river_work}
  likely: >-
    (river|creek|stream|channel) (restoration|improvement*|bank|work|widening), riverbank, flood control,
    (stream|creek|river) (job|project|channel), 하천, 소하천, 수해 복구, 河道, 河流治理, 河床, 治河
  hint: river, creek, rio, arroyo
levee:
  implies: {work_type_2: river_work}
  sure: levee, dike, dyke, floodwall, flood wall, dique, bordo, 제방, 堤防, 河堤, 防洪堤, 大堤
weir:
  implies: {work_type_2: river_work}
  sure: weir, azud, 가동보, 취수보, 수중보, 拦河(坝|堰), 溢流堰
sluice:
  implies: {work_type_2: river_work}
  sure: sluice, floodgate, (flood|tide) gate, compuerta, ^수문, 배수문, 통문, 水闸, 涵闸
irrigation_channel:
  implies: {work_type_2: river_work}
  sure: irrigation (canal|channel|ditch), canal riego, acequia, 관개, (농|용|용배)수로, 灌渠, 灌溉渠, 灌区, 水渠
  likely: canal, 수로, 渠道
pump_station:
  sure: (pump|pumping|lift) station, (estacion|carcamo) bombeo, 펌프장, 泵站
harbour:
  implies: {work_type_2: harbour_work}
  likely: harbor, harbour, port, marina, puerto, 항만, 어항, 신항, 港口, 港区
berth:
  implies: {work_type_2: harbour_work}
  sure: >-
    berth, wharf, quay, container terminal, (ferry|boat|ship|fishing) (dock|pier), muelle,
    (cargo|cruise|shipping|container|navy|marine|fuel) (pier|dock|berth),
    (pier|dock) (replacement|rehab|repair|extension), boat ramp, atracadero, 부두, 안벽, 선착장, 접안, 물양장,
    계류 시설, 잔교, 码头, 泊位, 浮码头
  hint: dock, pier
  likely: >-
    (for|new) dock
revetment:
  implies: {work_type_2: harbour_work}
  instead: {river: levee}
  likely: revetment, seawall, sea wall, malecon, 호안, 护岸, 海堤
breakwater:
  implies: {work_type_2: harbour_work}
  sure: breakwater, jetty, rompeolas, escollera, 방파제, 防波堤
lock:
  implies: {work_type_2: harbour_work}
  sure: (navigation|canal|ship) lock, lock (chamber|gate), esclusa, lock 0, miter gate, lock and dam, 갑문, 船闸
  likely: >-
    at lock
wave_barrier:
  implies: {work_type_2: harbour_work}
  sure: wave (barrier|screen|attenuator), 파제제, 挡浪
