# Sentences for the site-field heads, model-labelled, separated by semicolons. They say things in words that the
# lexicons lack; the lexicons' own phrases are added in training. `nothing` states no field at all.
nothing:
  nothing: >-
    good morning everyone; morning all; thanks guys; nice job yesterday; see you at seven; who has the key; call me when you get here; running late; on my way;
    stuck in traffic; coffee is in the trailer; lunch is on me; pizza at noon; donuts by the gang box; payroll closes today; turn in your timesheets; anyone lose a phone;
    happy friday; congrats on the baby; go team; did you watch the game; sounds good; ok will do; copy that; got it; no problem; let me check; stay safe out there;
    wear your hard hats; drink plenty of water; gloves and glasses on; take breaks in the shade; toolbox talk at the gate; meeting moved to two; sign the sheet;
    the porta john is locked; move your truck; parking is tight; the boss is visiting; new hire starts soon; badge in at the gate; what time do we start; where is the first aid kit;
    how high can a ladder go; do I need a harness; is the inspector coming; same as usual; nothing new to report; no work today; site is closed for the holiday; we are off;
    start at seven; back after lunch; short day; long day ahead; let's get after it; on the north side; second floor; east wing; level three; out back; grid line C; phase two;
    about half done; ahead of schedule; behind schedule; big job; small crew; full crew today; twelve guys; ten workers on site; budget is tight; two year contract; it's hot; freezing cold;
    brutal heat; muggy; chilly this morning; eighty degrees; humidity is high; hot and sticky; safety plan required; no design review; bid ratio; heads up; fyi; update; daily report; today's plan;
    sorry my mistake; make that; actually; scratch that; tie off at all times; watch your step; keep your head on a swivel; radios on channel four; my truck broke down; weekend plans; lol;
    buenos días a todos; gracias muchachos; nos vemos mañana; quién trae el almuerzo; voy en camino; llego tarde; usen casco; tomen agua; junta a las siete; feliz cumpleaños; está bien;
    hace calor; hace frío; somos diez; en el segundo piso; lado norte; cuídense; hoy no se trabaja; ya llegó el cheque; dónde están las llaves; vamos bien; ánimo; con cuidado;
    안녕하세요; 좋은 아침입니다; 수고하셨습니다; 감사합니다; 네 알겠습니다; 점심 뭐 드실래요; 회식은 금요일입니다; 차 좀 빼주세요; 조금 늦습니다; 안전모 꼭 쓰세요; 물 많이 드세요; 아침 조회 일곱 시;
    오늘 휴무입니다; 날이 덥네요; 많이 춥습니다; 인원 열 명; 삼층 동쪽; 열쇠 누가 가지고 있나요; 월급 들어왔나요; 생일 축하합니다; 안전 작업 하세요; 금일 작업 보고; 화이팅; 공정률 절반; 공사비; 특이사항 없음; 회의 있습니다; 커피 드세요; 확인 바랍니다;
    大家早上好; 辛苦了; 收到; 好的; 中午吃什么; 晚上聚餐; 我晚点到; 戴好安全帽; 多喝水; 七点开会; 今天放假; 天气很热; 太冷了; 十个人; 三楼东侧; 钥匙在谁那里; 工资发了吗; 生日快乐; 注意安全; 无线网密码是多少; 食堂今天有饺子; 快递到门卫了; 宿舍停水了; 班车几点; 手机没电了; 身份证交一下; 过年放几天;
    와이파이 연결이 안 돼요; 김치찌개 먹으러 갑시다; 식당은 길 건너편입니다; 택배 왔습니다; 숙소 비밀번호; 통근 버스 시간; 휴대폰 충전기; 신분증 제출; 명절 잘 보내세요; 족구 한 판; 간식 왔어요; 담배는 흡연장에서;
    the wifi password changed; burgers at the diner after work; food truck is here; raffle tickets in the trailer; bring your ID; parking passes are ready; fantasy league dues; fishing this weekend;
    my kid is sick; dentist appointment at three; gas is expensive; ice is in the cooler; respirators on; fire watch posted; permits are signed; spotter required; barricade the area; life jackets on;
    ya llegaron los tacos; la contraseña del wifi; el partido de anoche; traigan su identificación; aquí trabajando duro; 今日工作汇报; 加油; 进度过半; 谢谢
weather:
  rain: it's coming down hard out there; we're getting soaked; cats and dogs; wet and miserable; sky opened up; steady soaker all day; está cayendo un diluvio; nos estamos mojando; 하늘에 구멍 난 듯 쏟아집니다; 옷이 다 젖네요; 下得很大都淋湿了
  snow: white stuff coming down; three inches of powder on the ground; big flakes falling; están cayendo copos; 하얗게 쌓이고 있어요; 外面一片白
  wind: it's really blowing out here; blowing a hoolie; tarps are flying everywhere; sopla muy fuerte; 천막이 날아갈 정도로 붑니다; 刮得人站不稳
  fog: can't see fifty feet; thick soup this morning; no se ve nada por la bruma; 앞이 안 보일 만큼 뿌옇네요; 能见度很低
  cloudy: gray all day; no sun at all; dull skies; solid gray overhead; día gris; 하늘이 잔뜩 찌푸렸네요; 天灰蒙蒙的
  clear: bright and dry; not a cloud; perfect skies; glorious morning out; el sol pega fuerte; 하늘이 파랗네요; 해가 쨍합니다; 阳光很好
client:
  public: the agency owns it; funded by a bond measure; the council is paying; tax dollars; lo paga la alcaldía; 구청에서 맡긴 공사; 区里出钱的项目
  private: investor owned; the owner is a corporation; family is paying for it; a tech company is the client; lo paga una empresa; 기업에서 맡긴 공사; 公司自己投资的
project:
  apartments: 200 unit rental building; five over one; garden style units; loft conversion; torre de viviendas; 천 세대 단지; 回迁楼
  house: three bedroom two bath; the Smith place; a two story colonial; a mansion in the hills; una casita de dos pisos; 시골집 신축; 农村盖房
  neighbourhood_commercial: a burger joint; a taco place; a Starbucks; corner shops; una taquería; 편의점 건물; 小饭馆
  factory: a plant that makes tires; meat packing building; a cannery; planta de autopartes; 반도체 팹; 电池生产基地
  warehouse: Amazon sort center; tilt wall spec box; cross dock building; nave de almacenaje; 택배 허브; 分拣中心
  school_or_lab: K through 8 building; chemistry building on campus; the tech institute; el instituto; 여고 증축; 职校实训楼
  office: corporate campus; law firm floors; class A tower; torre corporativa; 본사 신축; 企业办公中心
  sports: football bleachers; the YMCA; soccer complex; unidad deportiva; 실내 배드민턴장; 篮球馆
  hospital: ICU wing; emergency department expansion; oncology building; sala de urgencias; 응급실 증축; 急诊楼
  hotel: Holiday Inn; Hampton Suites; guest room tower; posada; 생활형 숙소; 客房楼
  retail: Home Depot; a Target; Kroger; outlet shops; tienda departamental; 대형 할인점; 大卖场
  road: lane widening on the bypass; the on ramp; four lane divided; el libramiento; 우회로 확장; 环城线拓宽
  road_bridge: the river crossing; a three span over the creek; 한강 횡단교; 跨河通道
  power_plant: peaker unit; turbine hall; battery storage and switchyard; planta de ciclo combinado; 복합화력; 热电联产
  berth: cruise ship dock; shipping pier; atracadero; 여객선 접안장; 集装箱港
trade:
  reinforced_concrete: mud is coming at six; ten trucks of 4000 psi; setting wall ties and walers; chairing up the mat; vibrating the columns; llegan las ollas de concreto; 기둥 폼 짜기; 浇柱子
  steel_frame: connectors are up on the iron; torquing bolts on the frame; plumbing up columns; detailing and decking; atornillando la estructura; 기둥 세우고 보 걸기; 钢架拼装
  roofing: laying squares of architectural; heat welding seams on the roof; ice and water shield; poniendo shingles; 지붕 판넬 덮기; 换瓦
  carpentry: nailing off shear walls; cutting stair stringers; rolling joists; building the porch deck; clavando barrotes; 각재로 벽체 짜기; 钉木板
  interior_finishing: screwing off board; second coat on the joints; dropping tiles in the grid; gluing down planks; pasteando juntas; 벽지 바르기; 封板
  masonry: laying eight inch; running the veneer up; striking joints; levantando barda; 담 쌓기; 垒墙
  painting: cutting in and rolling walls; back rolling the ceilings; dando segunda mano; 롤러로 벽 칠; 刷墙
  electrical_work: bending pipe and making up boxes; landing wires in the gear; trimming out switches and plugs; poniendo contactos y apagadores; 콘센트 스위치 달기; 装开关插座
  mechanical_work: sweating copper; setting sinks and lavs; hanging spiral and diffusers; running gas to the furnace; poniendo lavabos; 변기 세면대 달기; 装马桶
  pipeline: stabbing joints in the ditch; putting in eight inch main; tapping the main; metiendo tubo en la zanja; 관 묻기; 埋水管
  earthwork: cutting the pad to grade; benching the cut; loading out spoils; stripping topsoil; sacando tierra con la máquina; 흙 퍼내기; 挖地基
  road_and_paving: laying mat behind the shuttle buggy; rolling the top lift; grinding the old surface; tendiendo carpeta; 길 깔기; 铺油
  demolition: taking the old building down; knocking out walls; munching concrete with the shear; tirando paredes viejas; 헌 집 허물기; 扒房子
  temporary_works: building the frames and planking; adding a lift of bucks; setting post shores; subiendo cuerpos de andamio; 발판 깔고 파이프 매기; 搭钢管架
  windows_and_glazing: setting lites with the suction cups; hanging unitized panels; poniendo los vidrios; 창 끼우기; 装幕墙单元
  landscaping: putting in plants and bark; laying rolls of grass; poniendo plantas; 꽃 심기; 栽花
  piling: pounding H beams into the ground; augering holes for the piers; clavando pilas; 기초 파일 심기; 打管桩
  waterproofing: rolling membrane on the below grade walls; sealing the foundation; sellando la losa; 누수 막는 도막 작업; 做防渗
