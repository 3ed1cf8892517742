# How foremen speak of each task, in any language, parted by ` | `.
excavation: digging out the basement and benching the banks | hoe is cutting the hole to grade, spoil going to the pile | escarbando el hoyo para el sótano | 백호로 터파기 흙 파내기 | trackhoe is loading trucks out of the hole | la máquina abriendo para los cimientos | 挖基坑出土
trenching: opening up ditch, ten foot cut, two men in the box | abriendo zanja honda, dos abajo | 관로 터파고 아래 들어가 작업 | twelve feet down in the ditch, ladder and box in, wet clay | 下沟槽作业
trench_shoring: stacking boxes and dragging the shield ahead | pumping up speed shores | metiendo la caja en la zanja | 간이 흙막이 판넬 박기
pipe_laying: mainline crew bedding and stabbing joints off the laser | getting 300 feet of pipe in the ground | acomodando tubo en la zanja | 터파고 관 묻기 | swinging joints down to the pipelayers with the hoe and a sling | nivelando el tubo abajo en la excavación | 沟里下管
sewer: laying 8 inch SDR sanitary between manholes | digging up the house lateral to replace it | metiendo la línea del drenaje | 오수관 하수관 묻기
water_main: main let go, digging it up to put a repair band on the leak | laying ductile, setting valves and hydrants, tapping services | cambiando la línea de agua de la calle | 노후 수도관 교체 누수 복구
storm_drain: laying RCP between inlets and catch basins | replacing the cross pipe under the road | bajando tubos de concreto del pluvial | 우수 흄관 박스 암거 놓기 | twin corrugated culverts under the road with the creek diverted
manhole_setting: dropping in the base, barrels and cone for the SMH | setting precast structures and risers with the hoe | bajando los anillos del pozo de visita | 맨홀 하부 상부 앉히기
septic: setting the tank and running leach lines | poniendo la fosa séptica | 정화조 묻기
underground_tanks: pulling the old fuel tanks at the gas station, purging and cutting them up | sacando los tanques de la gasolinera
potholing: hand digging to find the gas and fiber at the marks | vac truck daylighting the crossings | escarbando a pala para hallar la línea de gas y los cables | 인력 줄파기로 매설물 확인
gas_main: gas crew tying services over to new plastic, old main is live | squeezing off, tapping and purging | conectando la línea de gas | 도시가스 배관 연결
pipeline: side booms lowering in, welders on tie-ins in the bell hole | bajando el ducto en el derecho de vía | 열수송관 용접 부설
pipe_lining: shooting liner from manhole to manhole with bypass pumping | jetting and televising the sewer | desazolvando el drenaje | 하수관 준설 비굴착 보수
boring: shooting a bore under the road and pulling back conduit | jacking casing from the pit | perforando por debajo de la calle | 강관 압입 추진
backfill: filling the ditch back in and tamping in lifts | pushing dirt back against the foundation | tapando la zanja con tierra | 되메우기 하고 다짐
compaction: rolling the fill with the smooth drum along the edge | running the sheepsfoot for density | pasando el rodillo a la base | 롤러로 성토 다지기
grading: blade is cutting the pad to blue tops | spreading and trimming base rock | emparejando el terreno | 부지 고르기 정지 | motor grader laying out windrows and cutting crown on the gravel road | 平整场地
dozer: D6 pushing dirt and pioneering a road on the hillside | empujando tierra con el bulldozer | 도자로 흙 밀기
scrapers: pans and a push cat moving dirt from cut to fill | moviendo tierra con las escrepas
hauling: trucks backing in and dumping import all day | loading out spoil, twenty tandems on the haul | sacando viajes de tierra con los dompes | 덤프로 사토 반출
earth_support: setting lagging and drilling tiebacks as the dig goes down | welding walers and struts | poniendo anclas en el muro de la excavación | 토류판 끼우고 띠장 버팀보 걸기
sheet_piles: vibing sheets for the cofferdam | hincando tablestacas | 시트파일 박고 뽑기
pile_driving: pilebucks lofting pile into the leads and hammering to refusal | hincando pilotes con el martinete | 항타기로 파일 박기
drilled_shafts: drilling piers, setting casing and dropping cages | perforando las pilas con la barrena | 오거로 천공하고 케이싱 근입
well_drilling: driller and helper adding rod on the water well | geotech rig taking borings | perforando un pozo de agua | 지열 관정 뚫기
underpinning: digging pits under the old footing for piers | escarbando debajo del cimiento | 기초 밑 보강
foundation_waterproofing: down in the overdig tarring the basement wall and laying drain tile | sellando el muro del sótano por fuera | 지하 외벽 방수
dewatering: pumping the hole down after the rain | sacando el agua con la bomba | 양수기로 물 푸기
slopes: scaling rock and hanging mesh on the cut face | placing riprap on the bank | trabajando en el talud | 절개지 비탈면 낙석망 녹생토
blasting: loading holes and shooting ledge | cargando barrenos para tronar la roca | 암 발파 장약
tunnelling: mining the heading, mucking and bolting | building rings behind the machine underground | avanzando el frente del túnel | 막장 굴진 버력 처리
crane_lifts: making picks with the hydro all day, one signalman | subiendo material con la grúa | 크레인으로 자재 떠서 올리기
crane_assembly: knocking pins out of the lattice boom and loading out the crawler | building the crane, counterweights and jib | desarmando la pluma de la grúa | 크롤러 크레인 붐 조립 해체 | crawler came in on twelve trucks and we assemble it with 200 feet of main
tower_crane_jump: climbing the tower crane, adding mast sections | tower crane comes down, jib and counter jib first | subiendo tramos a la grúa torre | 타워 마스트 올리기 텔레스코핑
hoists: jumping the buck hoist, adding mast sections and tie-ins | subiendo el elevador de obra | 건설용 리프트 호이스트 마스트 연장
unloading: flatbeds showing up, pulling straps and taking it off with the forks | bajando el material del tráiler | 자재 차 들어와서 지게차로 내립니다 | deliveries all morning, getting bundles off the trucks | 材料进场卸车
pipe_unloading: loads of pipe coming in on flatbeds, taking it off with the loader | bajando los tubos del tráiler | 흄관 강관 차에서 내리기
steel_unloading: taking iron off the trucks and shaking out | bajando la varilla del camión | 철근 빔 들어와서 하차
equipment_hauling: walking the machine up the ramps onto the lowboy and chaining down | subiendo la máquina a la traila | 장비 트레일러에 싣기
carrying: humping material up the stairs by hand | acarreando material a mano | 자재 곰방 옮기기 | carrying doors and appliances up the stairs | 人工搬材料
landing_loads: landing packs on the upper floors with the rail down | recibiendo las tarimas en el tercer piso | 상층에서 자재 받기
machinery_setting: riggers skating the new machine onto its pad | metiendo la máquina con patines | 장비 반입해서 기초에 앉히기
paving: laying 1500 tons of mix, trucks backing to the paver, rollers behind | putting down binder and top | tirando y rastrillando asfalto | 아스콘 깔고 롤러 다짐 | dump man backing trucks to the hopper, rakers and screed | la capa final de mezcla caliente, 500 toneladas | 摊铺沥青，压路机跟着
milling: grinding two inches off the highway, trucks under the belt, sweeper following | raspando el asfalto viejo con la fresadora | 노면 깎아내기
road_patching: throwing patch in potholes and sealing cracks in traffic | tapando baches en la calle | 도로 소파 보수
flagging: two on the paddles holding traffic, one lane open | parando el tráfico con la bandera | 도로에서 수신호로 차량 통제 | providing traffic control, one at each end with radio and sign | con las paletas de alto y despacio
lane_closure: putting out the taper, drums and signs, picking up in the morning | poniendo conos para cerrar el carril | 라바콘 깔고 차로 막기
striping: long line, thermo arrows and crosswalks, moving operation | pintando las rayas de la calle | 차선 긋기 도색
road_barriers: pounding posts and hanging rail on the shoulder | setting temporary concrete barrier with the clamp | poniendo barrera en la carretera | 가드레일 지주 박기
signals: hanging heads on the mast arms at the intersection | instalando semáforos | 교차로 신호등 달기
light_poles: standing parking lot poles on their bases | changing cobra heads from the bucket | parando postes de alumbrado | 가로등 세우기
signs: hanging letters on the storefront and servicing the pylon | changing the vinyl on a billboard | instalando el letrero | 간판 달기 | overhead sign panels over the interstate
bridges: working on the pier caps and deck over the river | trabajando en el puente | 교량 상판 교각 작업
girders: two crane pick, setting beams on the bents | montando las trabes del puente | 교각 위 거더 올리기
bridge_forms: hanging overhang jacks and deck pans on the girders | cimbrando el puente | 교각 코핑 폼 설치 해체
bridge_painting: blasting and priming girders in the containment under the span | pintando el puente | 교량 강재 재도장
bridge_demolition: hammering the old overpass deck down during the closure | demoliendo el puente viejo | 구교량 깨서 철거
railway: changing ties and rail, main track live beside us, railroad flagman | surfacing and tamping track between trains | cambiando durmientes en la vía | 선로 침목 레일 교체
marine: working off the barge on the dock and fender piles | trabajando en el muelle desde la barcaza | 바지선에서 사석 투하
diving: diver in the water at the intake with a tender | el buzo baja a revisar | 잠수부 수중 작업
tree_felling: dropping and bucking trees with saws | climber limbing and topping the oaks | tumbando árboles con la motosierra | 엔진톱으로 나무 베기 | storm put pines across the road, cutting them up | sawyers dropping hardwoods | quitando encinos y desramando | 砍树
land_clearing: pushing over brush and popping stumps, piling and chipping | limpiando el monte del terreno | 잡목 뿌리 제거
landscaping: planting trees, laying sod and irrigation | sembrando plantas y pasto | 나무 심고 잔디 깔기
fencing: setting posts and stretching fabric | parando postes para la cerca | 휀스 기둥 세우기
surveying: party chief and rodman shooting centerline and staking | trazando y poniendo estacas | 측량하고 먹 놓기
cleanup: laborers picking up scrap and sweeping the floors | recogiendo basura y barriendo | 각층 쓰레기 치우고 정리
debris_chutes: pitching trash off the third floor into the box | aventando el escombro al contenedor | 폐기물 마대 내리기
temporary_heat: building is wrapped in poly with salamanders running | calentadores de propano prendidos adentro | 열풍기 난로 틀고 작업
equipment_repair: mechanic is under the machine changing a blown hose | el mecánico arregla la máquina | 장비 유압 호스 수리
loader: feeding the screen and loading trucks from the stockpile
water_truck: 4000 gallon keeping the dust down on the haul roads
crane_setup: all terrain arrives and sets outriggers on mats by the wall | acomodando la grúa sobre sus patas | 吊车支腿
mowing: tractor and batwing on the levee slopes
paint_stripping: scraping and needle gunning lead coatings in respirators
generators: no power yet so the gas generator runs inside for lights and saws | el generador prendido adentro
heat: over 100 with no shade, new hires, start early and drink water | va a estar a más de 100, sin sombra
