# How foremen speak of each task, in any language, parted by ` | `.
scaffold_erection: building five lifts of frame and planking it out | scaffold crew is basing out the west wall and going up | adding another tier of cuplock with ties and toe boards | subimos más cuerpos de andamio con crucetas y tablones | 외부 쌍줄 시스템비계 한 단 더 올리고 발판 깝니다 | putting up tube and clamp around the building for the masons | llegó el andamio y hoy lo paramos | 搭外架，立杆横杆铺脚手板
scaffold_dismantling: wrecking the staging and passing frames down | masons are done so the scaffold comes down from the top | stripping planks and braces and racking them | bajamos el andamio y apilamos los marcos | 외부 비계 털고 파이프 발판 내립니다 | taking the system scaffold apart and loading it out | 拆外架，往下传钢管
swing_stage: rigging outriggers and counterweights for the next drop | riding the stage down the face of the high rise | bajamos en la hamaca por la fachada del edificio | 곤돌라 타고 외벽 작업 | window and facade work from the suspended platform, lifelines to the roof | 坐吊篮做外墙
rope_access: over the side on ropes in the chair | colgados con cuerdas en la silleta | 옥상에서 줄 타고 내려오며 외벽 작업
edge_protection: stringing perimeter cable and putting up rails at the slab edge | building temporary guardrails round the stair openings | poniendo barandales de seguridad en la orilla de la losa | 슬래브 단부에 안전난간대 세우고 생명줄 칩니다
nets: hanging debris netting off the slab edge | colgando la red de seguridad | 낙하물 방지망 치고 걷습니다
openings: pulling the covers off the floor penetrations | framing and covering holes in the deck | tapando los huecos del piso | 바닥 구멍 덮개 열고 작업, 개구부 막기
framing: snapping lines, plating and banging walls together | framers on the second story, headers, top plates and blocking | plumb and line then backframing the house | fremeando las paredes de madera de la casa | 목조주택 벽체 골조 짜기 | house is going up, crew is walking the plates and nailing studs | armando el esqueleto de la casa con 2x4
trusses: swinging trusses onto the plates with the boom truck | rolling the roof package, gable first, then commons, bracing as we go | subiendo y parando las trusas del techo | 지붕 트러스 올려 세우기 | lumber yard dropped the roof package and the crane is here to set it, temporary bracing as we go | montando las armaduras con la grúa
rafters: cutting in the roof, ridge, hips and jacks | stacking a hand cut roof with 2x10s | poniendo los cabios y la cumbrera | 한옥 서까래 걸기
floor_joists: rolling I-joists and nailing off the rim | laying out the floor system over the basement, hangers and blocking | poniendo las vigas de madera del entrepiso
subfloor: glue and screw tongue and groove on the joists | decking the second floor with 3/4 T&G plywood | pegando y clavando el triplay del piso
roof_sheathing: nailing OSB on the trusses with H clips | decking the roof, plywood going up by lift | clavando las hojas de plywood en el techo | 지붕에 합판 덮기 | getting plywood on the rafters, steep pitch, toe boards | entablando el techo
wall_raising: standing the long exterior walls and bracing them | lifting the tall gable wall with wall jacks | levantando entre todos las paredes de madera
wall_sheathing: nailing off shear panel on the outside walls | hanging yellow board and wrapping the building | clavando el OSB en las paredes y poniendo tyvek
wood_beams: setting the big glulam over the garage | muscling the LVL header into its pockets | subiendo la viga grande de madera
siding: running lap board up the gables off the planks | hanging vinyl and J channel on the back of the house | clavando el siding de la casa | 외벽 사이딩 붙이기 | fiber cement and cedar shakes on the second story | forrando la casa por fuera con vinil
fascia: bending aluminum and wrapping the rakes and eaves | running sub fascia and vented soffit | poniendo la fascia en el alero
decks: building a backyard deck, posts, ledger and joists | tearing into the porch and rebuilding it with composite boards | haciendo una terraza de madera en el patio | 방부목 데크 깔기
stairs: cutting stringers and setting treads and risers | setting steel pan stairs and landings in the stair tower | armando los escalones de la escalera | 철제 계단 설치
trim: finish carpenters running base, case and crown | trimming out the units, casing doors | poniendo molduras y zoclo | 내장 목수 몰딩 문선 작업
cabinets: hanging uppers and setting bases in the kitchens | carrying in the granite tops | instalando los gabinetes de la cocina | 세대 주방 가구 설치
doors: swinging doors and putting on hardware | colgando puertas y chapas | 방화문 문틀 달기
overhead_doors: putting up track and winding springs on the dock doors | instalando la puerta del garaje | 방화 셔터 달기
sawing_wood: cut man on the horses with the skilsaw all day | cutting blocks and rafter tails | cortando barrotes y tablas con la skill | 둥근톱으로 합판 각재 자르기
table_saw: ripping stock and shelves on the jobsite saw | sacando tiras en la sierra de mesa
pole_barn: setting posts and nailing girts on the machine shed | armando un galpón de postes
modular: crane sets the boxes on the foundation and we marry them | blocking and leveling the double wide | nivelando la casa móvil | 컨테이너 사무실 옮겨 놓기
house_raising: jacking the house up on cribbing to replace the sill | levantando la casa con gatos
concrete_pour: mud at six, 120 yards on the ground, trucks ten minutes apart | placing the slab on grade, raking and screeding | echando el concreto, llegan los trompos temprano | 레미콘 받아서 콘크리트 붓습니다 | 200 yard placement, first truck at five, finishers follow | fundimos la placa, vienen diez camiones | 打混凝土，振捣
deck_pour: placing the elevated deck on level four, watching the shores underneath | pouring lightweight on the metal deck | colando la losa del segundo nivel | 3층 바닥 슬라브 콘크리트 붓기, 층고 높음
wall_pour: filling the wall forms in four foot lifts and vibrating | pouring columns off the form brackets | vaciando los muros y columnas | 옹벽 기둥 콘크리트 치기
concrete_pump: 47 meter boom pump, one man on the tip hose | dragging slick line and hose for the trailer pump | colado con la bomba, uno en la manguera | 펌프카 붐 펴고 자바라 잡고 타설 | pump sets up in the street and booms over to the deck | 泵车打灰，扶软管
concrete_finishing: finishers on the riders burning in the floor | bull floating, edging and brooming | puliendo el piso con los helicópteros | 바닥 기계미장 휘니샤 돌리기
curing_heat: tenting and heating the slab overnight | tapando el concreto con cobijas y calentadores | 천막 치고 갈탄 열풍기 피워 보양
formwork: carpenters setting panels, ties and walers and buttoning up the wall | forming columns and bulkheads | poniendo la cimbra de los muros | 형틀 목수 유로폼 붙이고 기둥 보 짜기 | building and bracing foundation wall forms | armando las formaletas | 木工支模板，加固
form_stripping: breaking ties and prying the panels off | wrecking forms, pulling nails, cleaning and stacking | quitando las formas del muro que colamos | 폼 뜯고 자재 정리, 거푸집 바라시 | concrete made strength so we drop the deck forms and pull the shores | desmoldando la losa y sacando puntales | 拆模板，清理木方
gang_forms: jumping the core wall forms with the crane | flying tables out to the next floor | subiendo los paneles grandes de cimbra con la grúa | 갱폼 볼트 풀고 타워로 인양
shoring: standing shore towers, stringers and aluma beams for the next deck | decking out the slab form with plywood on post shores | parando puntales y marcos para la losa | 시스템 동바리 세우고 멍에 장선 깔기
rebar: rodbusters punking and tying the bottom mat | placing bar and chairs in the footings | amarrando la parrilla de varilla | 슬라브 하부근 깔고 결속 | iron crew is tying number 8s for the mat | la cuadrilla del acero amarrando fierro | 钢筋工绑扎底板钢筋
rebar_cages: standing and guying column steel | tying wall curtains off the hooks | armando y parando los castillos de varilla | 벽체 기둥 수직근 세우기 | ironworkers hanging off the wall tying verticals and horizontals | 绑墙柱钢筋
post_tensioning: stressing cables with the ram and marking elongations | pulling the PT now that the breaks are good | tensando los cables de la losa | 강연선 인장
precast: hanging tees and spandrels on the parking structure | setting hollow core plank | montando piezas prefabricadas de concreto | PC 기둥 보 슬래브 조립
tilt_up: lifting wall panels off the casting slab and pinning the braces | parando los paneles de concreto con la grúa
concrete_sawing: cutting joints with the walk behind | wall sawing a new door opening | cortando el concreto con la cortadora | 바닥 컷팅 와이어쏘 | full depth cuts in the pavement panels for removal | aserrando las juntas del piso
coring: punching holes through the slab with the core rig | drilling and epoxying dowels | perforando el concreto para las anclas | 슬라브 코아 뚫기
concrete_breaking: busting up the old slab with hammers and the compressor | chipping out bad concrete | rompiendo el piso con el martillo | 뿌레카로 콘크리트 깨기 할석
concrete_grinding: grinding and polishing the floor with the vac | rub and patch on the walls | desbastando el concreto | 벽면 견출 면갈이
shotcrete: nozzleman shooting the pool shell | shooting the wall with the gunite rig | lanzando concreto con la manguera | 숏크리트 뿜기
footings: digging and forming footers and pads | haciendo las zapatas de la casa | 기초 버림 작업
curbs: stringline and slipforming curb | forming city walk and ramps | haciendo banquetas y cordón | 경계석 놓고 보도블럭 깔기
mixing: tender keeps the mixer going, cleaning the paddles after | batiendo mezcla en la mezcladora | 믹서기로 몰탈 비비기
demolition: taking the old building down with the excavator and thumb, a man on the hose | wrecking the house and loading out the rubble | munching the structure with the shear | tumbando la casa vieja con la máquina | 압쇄기로 구건물 부수고 살수 | teardown of the old mill, high reach and loaders | echando abajo el edificio viejo | 挖机拆旧楼
interior_demolition: gutting the suite to the studs, ceilings, walls and flooring all come out | tearing out the old kitchen and bath | sacando todo lo de adentro del local, cielo, paredes y piso | 상가 내부 천장 칸막이 뜯어내기
wall_demolition: knocking down a block partition with sledges | taking the old brick wall down by hand | tumbando la pared de bloque con marro | 조적벽 담장 까기, 벽 허물기
slab_demolition: cutting and dropping sections of the elevated floor | demoliendo la losa del entrepiso | 슬라브 깨서 철거
steel_demolition: burning down the old steel and cutting it up for scrap | cutting out abandoned pipe and equipment in the plant | cortando la estructura vieja para chatarra | 기존 철골 배관 산소로 잘라 철거
electrical_demolition: cutting out old circuits and dead conduit above the ceiling | quitando el cableado viejo | 기존 전선 걷어내기
asbestos: in containment in suits, wetting and bagging ACM lagging and floor tile | abatement crew scraping popcorn under negative air | sacando asbesto con trajes | 석면 텍스 슬레이트 걷어내기
steel_erection: raising gang hanging iron, two connectors up top | swinging beams on the next sequence | montando las vigas de acero con la grúa | 철골 보 걸고 가조립 | about fifty pieces in this sequence, connectors and a hook-on man | levantando la estructura metálica | 吊钢梁，高空对接
steel_columns: standing columns on the anchor bolts and plumbing up | parando las columnas de acero | 철골 기둥 세우기
bolting_up: detail crew stuffing and rattling bolts | torquing the connections behind the raising gang | apretando los tornillos de las vigas | 철골 볼트 본조임
bar_joists: landing joist bundles, spreading them and running bridging | poniendo los joists de acero y soldándolos
metal_deck: shaking out sheets and tacking them down at the leading edge | throwing deck and shooting studs | tendiendo la lámina del entrepiso | 데크 판개하고 용접 | deck gang covering the joists with 22 gauge B deck | 铺楼承板
metal_building: standing mainframes and hanging purlins and girts | red iron on the pre-engineered shop | armando la nave metálica, polines y marcos | 창고 경량 철골 중도리 걸기
railings: welding handrail in the stairs and on balconies | instalando los barandales del balcón | 계단 핸드레일 달기
grating: laying and clipping bar grating on the platform | poniendo rejilla en la plataforma | 점검로 그레이팅 깔기
welding: certified hands burning rod on the moment connections, fire watch below | welding clips and embeds | soldando las placas con la máquina | 용접 작업 불티 방지포 화재감시자 | fitting and welding out, stick and wire feed | punteando y rematando las conexiones | 焊工动火焊接
torch_cutting: burning off bolts and plate with the torch | cortando fierro con el soplete | 산소로 빔 자르기 | burners cutting up beams with oxygen and propane | 气割钢板
grinding: dressing welds with the angle grinder | puliendo con el esmeril | 그라인더 사상
cutoff_saw: cutting ductile in the ditch with the gas saw | cortando el tubo con la cortadora | 엔진 커터로 관 자르기
tank_erection: hanging shell rings on the new storage tank | jacking up the grain bin | armando el tanque de placas | 탱크 철판 조립
racking: standing uprights and hanging beams for pallet rack | armando los racks de la bodega | 물류창고 랙 조립
block: masons laying eights and twelves, topping out the wall | running block off the scaffold, tenders stocking | pegando block, levantando la barda | 블럭 쌓기 | laying CMU on the gym walls, hod carriers mixing | asentando bloques | 瓦工砌墙
brick: bricklayers running veneer on the front | pegando ladrillo en la fachada | 벽돌 쌓기 조적공 | masons on the line laying face brick up the elevation | asentando tabique | 砌红砖
wall_grouting: pumping cells and bond beam, bracing the wall | rellenando las celdas del bloque
tuckpointing: grinding out joints and repointing old brick | rejuntando el ladrillo viejo | 외벽 줄눈 넣기
stone: setters hanging limestone and granite panels | sticking cultured stone on the front | pegando piedra en la fachada | 외벽 화강석 돌 붙이기
stucco: papering, wiring and scratching the outside | brown and color coat on the exterior | dando la capa de estuco por fuera | 외벽 단열재 붙이고 드라이비트
plaster: plasterers on hawk and trowel | enjarrando las paredes | 계단실 벽 몰탈 바르기 미장
retaining_wall: stacking wall block with grid and drain rock against the cut | haciendo el muro de contención | 보강토 블럭 쌓고 그리드 깔기
pavers: screeding sand and laying the patio | poniendo adoquín en el patio
refractory: tearing out and rebricking the kiln lining | 소성로 내화벽돌 교체
roofing: roofers up top all day, ropes and anchors | andamos arriba en el techo rufeando | 지붕 위에 올라가 작업
tear_off: ripping two layers of old shingles down to the deck, into the dump trailer | spudding and tearing off the old built up | arrancando la teja vieja del techo | 낡은 지붕 걷어내기 | re-roof, strip the back slope to the boards and paper it | quitando las capas del techo viejo | 拆旧屋面
shingles: nailing on 30 squares of Timberline, steep 10/12 pitch | laying Duration architecturals, starter, field and cap | echando el shingle nuevo, está empinado | 지붕 슁글 붙이기 | hail job, felted yesterday and roofing it today with coil guns | clavando tejas nuevas
underlayment: drying in with synthetic and ice and water | papering the roof before the rain | empapelando el techo para secarlo | 지붕 방수 시트 깔기
tile_roof: battens and laying concrete S tile | slating the steep side | acomodando teja de barro | 기와 잇기
metal_roof: rolling out insulation and screwing down roof sheets on the purlins | running standing seam and the seamer | atornillando las láminas del techo | 지붕 판넬 강판 덮기 | sheeting the roof of the steel building | techando con panel metálico | 上屋面铺彩钢板
membrane_roof: laying iso and rolling out TPO, welding seams | gluing down rubber on the flat roof | pegando la membrana en el techo plano | 옥상 시트 방수 깔기 | working the perimeter of the flat roof, running sheet up the parapet | 屋面铺卷材
hot_roof: kettle is fired, mopping plies and carrying hot | trapeando brea caliente en el techo
torch_roof: burning down granulated cap with propane torches | pegando el rollo con soplete en la azotea | 토치로 방수 시트 붙이기
roof_repair: service call chasing a leak on an old warehouse roof | patching storm damage and tarping | tapando goteras en el techo | 공장 지붕 누수 보수
roof_coating: rolling white silicone on the old metal roof | sellando el techo con elastomérico | 지붕 방수 페인트 칠하기
skylights: swapping domes and flashing the curbs | cambiando los tragaluces | 지붕 채광판 교체 | working round the old fiberglass roof lights and domes | 换采光板
roof_deck_repair: cutting out rusted deck and rotten sheathing, lots of soft spots | cambiando la madera podrida del techo
roof_openings: cutting in curbs and holes for the new units | abriendo huecos en el techo
roof_loading: supplier is booming bundles to the ridge and we spread them | subiendo los paquetes al techo | 지붕에 자재 올리기
flashing: sheet metal guys setting coping cap and edge metal on the parapet | poniendo el flashing en el pretil | 파라펫 두겁 후레싱
gutters: running out seamless and hanging it with downspouts | instalando canales de aluminio para la lluvia | 처마 물받이 달기
solar: rails and modules on the roof, 10 kW array | racking and glass on the solar farm | montando paneles en el techo, sistema de 10 kW | 지붕 위 모듈 깔기 태양광 구조물
chimney: rebuilding the stack above the roof line and relining the flue | reparando la chimenea | 굴뚝 보수
snow_removal: a foot fell overnight, shoveling off the roof and deck | paleando la nieve del techo | 눈 치우기
awnings: hanging the entry canopy | instalando el toldo | 캐노피 달기
