# How foremen speak of each task, in any language, parted by ` | `.
wiring: sparkies roughing in, boxing and roping the units | making up boxes and splicing circuits above the ceiling | alambrando la casa y conectando cajas | 전공 배선 결선 작업 | tracing and refeeding circuits, some of it stays on | 电工接线布线
wire_pulling: tugger and reels set up, pulling 500s to the electric room | pulling feeders and branch wire | jalando cable por la tubería | 간선 케이블 풀링 포설
conduit: electricians bending and racking pipe overhead | running EMT and tray down the corridor | los electricistas poniendo tubería | 전선관 트레이 달기
duct_bank: laying PVC and spacers in the trench for the primary | metiendo ductos eléctricos en la zanja | 지중 전선관 묻기
light_fixtures: swapping troffers and ballasts for LED on 277 | hanging high bays | cambiando lámparas y balastras | 천장 등기구 달기 | retrofit, new LED strips, exit signs and emergency lights | 换灯装灯具
panels: adding circuits and breakers in a hot panel | changing out the service and meter can | conectando el tablero con corriente | 분전반 차단기 결선 | 200 amp upgrade, pulling the meter | 配电箱接线
switchgear: landing feeders in the 480 gear, no shutdown, arc suits on | racking breakers and torquing bus in the lineup | conectando el tablero principal de 480 | 수배전반 큐비클 작업
transformers: setting the padmount and making up elbows | conectando el transformador | 변압기 교체
substations: changing a 69kV breaker in the sub, next bay energized | hanging bus and switches in the yard | trabajando en la subestación | 변전소 작업
devices: trimming out plugs and switches | poniendo contactos y apagadores | 콘센트 스위치 달기
troubleshooting: chasing a fault with the meter, power on | buscando un corto con el multímetro | 누전 점검 시운전
temporary_power: stringing temp lights and setting spider boxes | poniendo la luz provisional | 가설 전기 투광등 설치
line_work: line crew gloving the three phase, transferring conductors to the new arms | pulling in and sagging new wire | linieros cambiando crucetas con la línea viva | 활선차 타고 전선 교체
utility_poles: changing out broken poles with the digger truck | parando postes de luz | 전주 세우기
cell_towers: climbers swapping antennas and radios at 200 feet | subiendo a la torre a cambiar antenas | 기지국 안테나 교체 | carrier mod on a self support, top hands decom old lines and hang hybrid
aerial_cable: hanging strand and lashing fiber pole to pole | colgando fibra en los postes | 전주에 통신선 걸기
low_voltage: fishing cat6 and data drops above the lay-in ceiling | mounting cameras and fire alarm devices | pasando cable de red por el plafón | 감지기 CCTV 통신선 달기
drywall: hangers rocking lids and walls with 5/8 | topping out board in the corridors | colgando hojas de chirrok | 석고보드 치기 | hangers putting up twelve foot sheets on the high ceiling | forrando los pasillos con panel de 5/8 | 封石膏板
drywall_finishing: tapers running boxes, second coat and sanding on stilts | dando pasta y lijando las juntas | 퍼티 바르고 샌딩 | finishers coating ceilings and corner bead | 刮腻子打磨
drywall_stocking: boom truck is loading board through the windows and we cart it | metiendo las hojas de tablaroca al edificio | 석고보드 들어와서 각층 옮기기
metal_studs: shooting track and standing studs for the partitions | parando postes de metal para las divisiones | 경량 스터드 칸막이 세우기
ceilings: shooting wires, hanging grid and dropping pads | poniendo el cielo falso | 천장 경량틀 텍스 작업
insulation: stuffing batts and blowing the lids | metiendo la fibra en las paredes | 단열재 붙이기 | batting exterior walls and ceilings, air sealing | 贴保温板
spray_foam: foam rig shooting closed cell | echando espuma con la manguera | 우레탄폼 쏘기
fireproofing: spraying the beams and deck with monokote | rociando el retardante en las vigas | 철골 내화 뿜칠
painting: painters cutting and rolling finish coat | dando la segunda mano de pintura | 내부 페인트 칠하기 | getting two coats on the foyer and stairwell | dándole color a las paredes | 刷墙漆
exterior_painting: scraping and repainting the outside of the house, trim and eaves off ladders | pintando la casa por fuera | 아파트 외벽 칠하기
spray_painting: masked off and shooting lacquer on the cabinets | spraying dryfall with the airless | esprayando pintura con la máquina | 에어리스 뿜칠
tank_painting: blasting and coating the water tank | pintando el tanque | 탱크 내부 도장 | spraying epoxy inside the standpipe with the dehumidifier running
sandblasting: in the hood blasting steel, one on the pot | sandblasteando el acero | 블라스팅 작업
pressure_washing: washing down the deck and walls with the gas machines | lavando con la máquina de presión | 고압 물청소
waterproofing: priming and rolling membrane on the balconies | impermeabilizando con membrana | 프라이머 바르고 우레탄 방수
caulking: cutting out and resealing joints and window perimeters | sellando juntas con silicón | 창틀 실리콘 쏘기
facade: patching spalls and washing glass on the outside of the tower | reparando la fachada | 외벽 크랙 보수 청소
cladding: hanging metal panels on the outside from the boom | poniendo paneles en la fachada | 외벽 판넬 붙이기
windows: setting and flashing windows upstairs | poniendo las ventanas | 샷시 창틀 달기
glazing: glaziers cupping big lites out of the crates into the frames | instalando los vidrios grandes | 커튼월 유리 끼우기
tiling: setters laying and grouting the showers and floors | pegando azulejo en los baños | 욕실 타일 붙이기 | setters doing hotel baths, wet saws in the corridor | 贴瓷砖
flooring: spreading glue and laying vinyl and carpet | poniendo piso y alfombra | 마루 장판 깔기
floor_coating: sanding the hardwood and putting down finish | squeegeeing epoxy on the floor | barnizando el piso | 주차장 바닥 에폭시 | first coat of oil based sealer on the gym floor
plumbing: plumbers topping out waste, vent and water | roughing underground drains | los plomeros metiendo la tubería de los baños | 세대 급수 오배수 배관
pipefitting: fitters hanging chilled water mains and spools in the rack | montando tubería en los soportes | 입상 배관 올리고 연결
soldering: sweating copper with the torch | brazing line sets | soldando cobre con soplete | 동관 용접
line_breaking: unbolting flanges to change a valve on the steam header | cambiando la válvula de la línea | 밸브 플랜지 풀고 교체
pressure_testing: pumping the line up to 200 pounds and holding, stay off the caps | probando la línea con presión | 배관 수압 걸기
sprinklers: fitters hanging mains, branch lines and heads | instalando la tubería contra incendio | 소방 배관 헤드 달기 | system drained, relocating heads to suit the new grid | 装消防喷淋管
ductwork: tinners hanging trunk and spiral with the duct jack | colgando los ductos del aire | 덕트 달기
hvac: changing out the air handler and condenser | cambiando el equipo del aire | 에어컨 실외기 설치 | replacing a furnace and coil, brazing the line set | 装空调外机
rooftop_units: crane is swapping package units on the roof curbs | subiendo las unidades de aire al techo | 옥상 공조기 올리기
boilers: retubing the boiler, rigging out the old chiller | cambiando la caldera | 보일러 냉각탑 교체
pipe_insulation: insulators covering pipe and wrapping duct | forrando la tubería | 배관 보온재 감기
elevators: constructors stacking rails in the hatch off the running platform | roping the car and working in the pit | instalando el elevador en el cubo | 승강로 레일 카 설치 | setting the car sling and platform in the hoistway | poniendo las guías en el hueco del ascensor | 井道里装导轨
conveyors: millwrights splicing belt and changing idlers | arreglando la banda | 컨베이어 벨트 교체
manhole_entry: going down the MH on the tripod to pull a plug and fix the invert, a man topside | bajando al pozo del drenaje | 맨홀 안에 들어가 작업 | going in the wet well at the lift station with harness and four gas monitor | entrando a la alcantarilla con el medidor de gases | 下井清淤，先通风检测
tank_entry: going inside the vessel on permit with a hole watch | metiéndonos al tanque a limpiar | 저수조 탱크 안에 들어가 청소
crawl_space: on our bellies under the house | trabajando debajo de la casa
attic: up in the attic walking the joists | trabajando en el ático
