# Events are tried in this order, on a report's title and then on its story.
events:
  illness: heart attack|cardiac(?!.*(shock|electr))|natural causes|aneurysm|(?<!heat )(?<!heat-)\bstroke|seizure|overdose|covid|suicide|coronary|(unknown|unspecified|undetermined|natural) cause|heart (disease|failure|condition|problem)|myocardial|embolism|atheroscl|medical (event|emergency|condition)|infarto|질병|심근경색|뇌출혈
  heat: heat[- ]?(stroke|exhaust|stress|related|illness|cramp|syncope|exposure)|hyperthermia|dehydrat|열사병|온열|일사병
  lightning: lightning|낙뢰
  shock: electrocut|electric(al)? (shock|burn|arc|fault|flash|explosion)|high.voltage electricity|descarga el[eé]ctrica|触电|\bshock(ed)?\b(?! absorb|-absorb)|arc[- ]?(flash|blast)|contact\w* .{0,30}(power ?line|energized|live wire)|감전
  drowning: drown|익사|급류|휩쓸|(물|바다|하천|해상|수중)(에|로|으로) ?(빠|추락|전도|침몰)|溺水
  cave_in: cave[- ]?in|caved|caves in|(trench|excavation|ditch|embankment|soil|dirt)( \w+){0,2} (collaps|gave way|slough)|collaps\w+ (of )?(\w+ )?(trench|excavation)|buried (in|by|under|alive|when)|매몰|(토사|사면|굴착면|법면).{0,10}(붕괴|무너)
  fire: \bburn(s|ed|t)?\b(?<!chemical burn)(?<!chemical burns)|explosion|explodes?\b|quemadura|烧伤|火灾|(?<!bump )(?<!contact )(?<!double )(?<!rapid )(?<!dry )(?<!to )\bfire\b(?! (trigger|mode|(a|the) nail|dep|sprink|escape|protec|alarm|hydrant|rescue))|ignit|scald|화재|화상|폭발
  poisoning: carbon monoxide|poison(ed|ing)|overcome|inhal|fumes|toxic|oxygen[- ]defici|hydrogen sulfide|chemical|overexpos|asphyxia\w* (in|by|from|due to) (\w+ )?(manhole|tank|confined|gas|argon|nitrogen|sewer|vault)|hypoxia|methane|exposed to .{0,30}(gas|dust|vapor|acid)|tank entry|중독|中毒|산소 ?결핍|일산화|(가스|맨홀|양생|탄).{0,40}질식
  fall: ^(?!.*(struck|crushed|pinned|hit) by)(?!.*\b(falls?|fell) on(to)? (him|them|his|employee|worker)).*\b(in|from|after|during|by) (an? )?(\S+ ){0,2}fall\b|\b(employees?|workers?|#\d|he|she|they|and|\w+er|\w+man|electrician|apprentice|owner) (\w+ly |then )?(falls?|fell)\b(?! on (him|them|employee|worker))|\b(after|from) falling (from|off|through|down|into|\d)|\bfalls? (from|off|through)\b(?!.*(strik|struck|crush))|(thrown|ejected) from (\w+ ){0,2}(lift|basket|bucket)|when fell|\btrips? (on|over)|\b(in|after) (a )?slip\b|\bslip(s|ped) (on|and)|\bcay[oó] de|ca[ií]da|坠落|떨어짐|넘어짐|추락
  struck: struck|strikes?|\bhit\b|crush|pinned|caught|amputat|lacerat|\bcuts?\b|sever(s|ed)\b|r[ua]ns? over|backed over|overturn|roll(s|ed)? ?over|collaps|punctur|impale|\b(by|with|from) (a )?nail|\bnail( ?gun)? (in|into|through|discharg|fire|went|enter|ricochet|injur|accident)|\bfall(s|ing)\b|tips? over|\bsh(ot|oots)\b|kick\w* ?back|golpe|atrap|aplast|打击|砸|挤压|낙하|깔[려린]|끼[여어인]|맞[아은]|전복|깔림|맞음|끼임|부딪힘|찔림|베임|교통사고|협착|충돌

# Weather that had a part in the accident. It counts on a day with the same.
weather:
  wind: \bgust|\bwindy|(high|strong|the|of) winds?\b|강풍|돌풍
  rain: \brain(s|ed|ing|y|fall)?\b(?! gutter)|\bmuddy|\bwet (roof|surface|ground|soil|deck)|우천|강우|빗물|호우
  snow: \b(ice|icy|snow|frost|frozen)\b|결빙|빙판|적설
  heat: \bheat[- ]?(stroke|exhaust|stress|related|illness|index)|hyperthermia|열사병|온열|폭염

# Duties that hold for any work. One is offered only to make up two rules.
general: [1926.20(b)(2), 1926.20(b)(4), 1926.21(b)(2), 제35조제1항]
# A narrow rule is offered only where it was cited, or where the report names its subject.
only_if:
  1926.105(a): tower
  1926.302(b)(1): \bair (hose|tool|line)|pneumatic tool|jackhammer
  1926.302(b)(3): nail|stapl
  1926.304(d): circular|skil|worm
  1926.452(w)(2): rolling|mobile|caster|wheel|baker
  1926.453(b)(2)(iv): aerial|boom|bucket|basket
  1926.501(b)(10): \bflat\b|low.slope|membrane|commercial|warehouse|built-up|parapet
  1926.501(b)(11): steep|pitch|shingle|slid|\d:12
  1926.501(b)(13): resid|\bhouse|townho|\bhome\b(?! depot)|apartment|dwelling|condo
  1926.601(b)(4): truck|vehicle
  1926.601(b)(8): truck|vehicle
  1926.602(a)(9)(ii): loader|dozer|scraper|grader|roller|backhoe|excavator|trackhoe|tractor|skid|bobcat|compact|machine
  1926.604(a)(2)(i): dozer|clearing
  1926.701(b): rebar|reinforc
  1926.703(d)(1): rebar|reinforc
  1926.703(e)(1): strip|remov|dismantl
  1926.704(a): precast|pre-cast|tilt|concrete (wall )?panel
  1926.706(b): (?s)^(?!.*\btruss).*(masonry|block|brick|cmu).{0,20}wall
  1926.100(a): \bhead\b|skull|hard ?hat|falling|\bfell on
  1926.154(a)(1): heater|salamander
  1926.250(b)(9): \b(pipes?|poles?|steel|beams?|rebar)\b
  1926.302(b)(7): air hose|compressor|compressed air
  1926.352(i): \b(tank|drum|container|barrel)
  1926.451(f)(6): scaffold
  1926.451(g)(4)(i): scissor
  1926.453(b)(2)(v): (?s)^(?!.*scissor)
  1926.600(a)(6): excavator|backhoe|dump truck|forklift|drill rig|pump truck
  1926.602(c)(1)(vii): forklift|telehandler
  1926.602(d): forklift|telehandler
  1926.651(e): in (an?|the) (\S+ ){0,3}(trench|excavation)
  1926.701(c)(1): tendon|tensioning
  1926.702(e)(2): concrete.{0,30}(pump|hose)
  1926.702(j)(1): mixer|concrete pump
  1926.754(a): steel (erect|beam|column|frame|truss|structure|building)|iron ?worker|structural steel
  1926.755(a)(1): steel column|anchor (bolt|rod)
  1926.757(c)(1): (steel|bar) joist
  1926.1053(b)(12): ladder
  1926.754(e)(5)(i): deck
  1926.756(a)(1): connect|bolt
  1926.854(b): wall
  1926.964(a)(2): \bpole
  1926.1053(b)(13): step ?ladder|a-frame
  1926.1053(b)(1): extension|roof|landing
  1926.1053(b)(16): broke|defect|damaged
  1926.1053(b)(22): carr
  1926.1404(f)(1): \bpins?\b|assembl|dismantl
  1926.1425(b): crane
  1926.1425(c): crane
  제141조: 조립|해체|assembl|dismantl
  제171조: 지게차|트럭|화물|고소|forklift|truck
  제172조제1항: 지게차|트럭|화물|고소|forklift|truck
  제334조: 타설|pour
  제106조: 톱|saw
  제122조제1항: 그라인더|연삭|grind

# A Korean rule is put first when the register's cause or prevention text names its safeguard.
safeguards:
  제32조제1항: 보호구|안전모|안전대 ?미?착용|안전벨트
  제38조제1항: 작업 ?계획
  제40조제1항: 신호
  제42조제1항: 작업 ?발판
  제42조제2항: 방망|방지망|방호망|안전망
  제43조제1항: 난간|덮개|개구부
  제44조제1항: 안전대|안전 ?고리|생명줄|구명줄|부착 ?설비
  제20조: 출입 ?(금지|통제)|접근 ?(금지|통제)
  제99조제1항: 브레이크|고임목|운전 ?위치|시동
  제163조제1항: 와이어|슬링|줄걸이
  제200조제1항: 유도[자원]|신호수|작업 ?반경
  제620조제1항: 환기

# Within an event, the first hazard whose signs are found is taken. Rules stand in order of relevance.
hazards:
  other:
    event: other
    lesson:
      en: Walk through the task together before you start, and stop when anything changes.
      es: Repasen juntos la tarea antes de empezar y deténganse si algo cambia.
      ko: 시작 전에 작업 순서와 위험을 함께 확인하고, 상황이 바뀌면 작업을 멈추세요.
      zh: 开工前一起过一遍作业步骤和风险，情况有变就停工。
    rules:
      us: [1926.21(b)(2), 1926.20(b)(2)]
      kr: [제35조제1항, 제32조제1항]
      cn: [第二十七条, 第三十三条]
  illness:
    event: illness
    lesson:
      en: Speak up at once if you feel unwell, and never leave a sick coworker alone. Know who gives first aid and how to call for help.
      es: Avisen de inmediato si se sienten mal y nunca dejen solo a un compañero enfermo. Sepan quién da primeros auxilios y cómo pedir ayuda.
      ko: 몸이 이상하면 바로 알리고, 아픈 동료를 혼자 두지 마세요. 응급처치 담당자와 신고 방법을 알아 두세요.
      zh: 身体不适马上报告，不要让不舒服的工友独处。要知道谁会急救、怎样呼救。
    rules:
      us: [1926.50(b), 1926.50(c)]
      kr: [제82조제1항, 제79조제1항]
      cn: [第二十九条第一款, 第三十二条第三款]
  heat:
    event: heat
    lesson:
      en: "Drink water often, rest in the shade and ease new people in. Confusion or fainting in the heat is an emergency: cool the person and call for help at once."
      es: "Tomen agua seguido, descansen a la sombra y dejen que los nuevos se aclimaten. La confusión o el desmayo por calor es una emergencia: enfríen a la persona y pidan ayuda ya."
      ko: 물을 자주 마시고 그늘에서 쉬며, 신규 작업자는 더위에 서서히 적응시키세요. 의식이 흐려지면 즉시 몸을 식히고 구조를 요청하세요.
      zh: 勤喝水，在阴凉处休息，新工人要逐步适应高温。出现神志不清或晕倒，立即降温并呼救。
    rules:
      us: [1926.51(a)(1), 1926.21(b)(2), 1926.50(c)]
      kr: [제560조제2항, 제566조, 제571조]
      cn: [第二十八条第二款, 第二十九条第一款]
  water:
    event: drowning
    lesson:
      en: Wear a life jacket over or near water, and keep a ring buoy and a boat ready. Get out of pipes and low ground before the water rises.
      es: Usen chaleco salvavidas sobre el agua o cerca de ella, y tengan listos un aro y una lancha. Salgan de tuberías y zonas bajas antes de que suba el agua.
      ko: 물 위나 물가에서는 구명조끼를 입고 구명장구를 준비하세요. 물이 불기 전에 관로와 낮은 곳에서 나오세요.
      zh: 水上或临水作业要穿救生衣，备好救生圈和救生艇。涨水前撤出管道和低洼处。
    rules:
      us: [1926.106(a), 1926.106(c), 1926.106(d)]
      kr: [제47조, 제37조제1항]
      cn: [第三十二条第一款, 第二十八条第二款]
  weather:
    event: lightning
    lesson:
      en: When you hear thunder, come down and go indoors or into a closed vehicle. Wait 30 minutes after the last of it.
      es: Al oír truenos, bajen y refúgiense en un edificio o un vehículo cerrado. Esperen 30 minutos después del último.
      ko: 천둥이 들리면 내려와 건물이나 차 안으로 대피하고, 마지막 천둥 뒤 30분을 기다리세요.
      zh: 听到雷声就下来，进入室内或封闭车辆；最后一声雷过后再等30分钟。
    rules:
      us: [1926.21(b)(2), 1926.20(b)(2)]
      kr: [제37조제1항, 제35조제1항]
      cn: [第二十八条第二款, 第三十二条第三款]
  shock:
    event: shock
    lesson:
      en: Treat every wire as live until it is shut off, locked out and tested.
      es: Traten todo cable como energizado hasta que esté desconectado, bloqueado y comprobado.
      ko: 전원을 차단하고 잠근 뒤 검전하기 전까지는 모든 전선을 활선으로 여기세요.
      zh: 断电、上锁、验电之前，所有电线都按带电对待。
    rules:
      us: [1926.416(a)(1), 1926.416(a)(3), 1926.417(b)]
      kr: [제319조제1항, 제319조제2항, 제301조제1항, 제323조제1항]
      cn: [第二十五条, 中华人民共和国安全生产法 第四十五条, 第二十八条第一款]
  line_work:
    event: shock
    signs: 'line ?(man|men|worker)|journeyman line|배전|활선'
    lesson:
      en: Until a line is tested and grounded, it is live. Keep your approach distance, and cover up and glove up before you reach.
      es: Una línea está energizada hasta que se comprueba y se aterriza. Respeten la distancia de acercamiento y usen cubiertas y guantes aislantes.
      ko: 검전과 접지 전의 선로는 활선입니다. 접근 한계거리를 지키고 방호구와 절연장갑을 먼저 갖추세요.
      zh: 线路未验电接地就是带电的。保持安全距离，先做好绝缘遮蔽、戴好绝缘手套。
    rules:
      us: [1926.960(c)(1)(iii), 1926.962(b), 1926.416(a)(1)]
      kr: [제321조제1항, 제323조제1항, 제319조제2항]
      cn: [第二十五条, 中华人民共和国安全生产法 第四十五条]
  crane_power_line:
    event: shock
    signs: '(crane|boom truck|load line).{0,80}(power|overhead|volt|energized)\b.{0,12}(line|conductor)|(크레인|펌프카|붐).{0,40}(고압|전선)'
    lesson:
      en: Find every overhead line before the boom goes up. Keep boom, line and load well clear, with a spotter who does nothing else.
      es: Ubiquen todas las líneas aéreas antes de subir la pluma. Mantengan lejos la pluma, el cable y la carga, con un observador dedicado.
      ko: 붐을 올리기 전에 가공전선을 모두 확인하세요. 전담 감시자를 두고 붐과 줄, 화물을 충분히 떨어뜨리세요.
      zh: 起臂前查清所有架空线。臂架、吊索和吊物都要保持安全距离，并设专人监护。
    rules:
      us: [1926.1408(a)(2), 1926.1408(b)(1), 1926.416(a)(1)]
      kr: [제322조제1항, 제322조제3항]
      cn: [第三十条第一款, 中华人民共和国安全生产法 第四十三条]
  power_line:
    event: shock
    signs: 'overhead.{0,20}(line|wire|conductor)|power ?lines?|고압선|가공 ?전선'
    lesson:
      en: Look up before you raise a ladder, a pole or a machine. Stay well clear of power lines, or have the utility shut them off.
      es: Miren arriba antes de levantar una escalera, un tubo o una máquina. Aléjense de las líneas eléctricas o pidan que las desconecten.
      ko: 사다리나 긴 자재, 장비를 올리기 전에 위를 보세요. 전선에서 충분히 떨어지거나 단전을 요청하세요.
      zh: 竖梯子、举长料、升机械之前先抬头看。远离电力线，或请供电单位停电。
    rules:
      us: [1926.416(a)(1), 1926.1053(b)(12), 1926.451(f)(6), 1926.600(a)(6), 1926.416(a)(3)]
      kr: [제321조제1항, 제322조제1항]
      cn: [第三十条第一款, 第二十八条第一款]
  faulty_tool:
    event: shock
    signs: 'extension cord|power cord|ground[- ]fault|gfci|ungrounded|grounding (pin|prong)|누전'
    lesson:
      en: Check cords and tools before use, and plug in only through a ground-fault interrupter. Take damaged ones out of service.
      es: Revisen cables y herramientas antes de usarlos y conéctenlos solo con interruptor de falla a tierra. Retiren los dañados.
      ko: 사용 전에 전선과 공구를 점검하고 누전차단기를 거쳐 연결하세요. 손상된 것은 쓰지 마세요.
      zh: 使用前检查电线和工具，必须经漏电保护器接电。有破损的立即停用。
    rules:
      us: [1926.404(b)(1)(ii), 1926.404(f)(6), 1926.416(e)(1)]
      kr: [제304조제1항, 제302조제1항, 제313조제1항]
      cn: [第三十四条第二款, 第二十六条第一款]
  air:
    event: poisoning
    lesson:
      en: Know what you are breathing or handling. Ventilate, wear the right protection, and get out at the first dizziness or burning.
      es: Sepan qué respiran o manejan. Ventilen, usen la protección adecuada y salgan al primer mareo o ardor.
      ko: 다루는 물질이 무엇인지 확인하세요. 환기하고 맞는 보호구를 쓰며, 어지럽거나 따가우면 바로 나오세요.
      zh: 弄清接触的是什么物质。保持通风，戴对防护用品，一有头晕或灼痛马上撤离。
    rules:
      us: [1926.55(a), 1926.57(a), 1926.95(a)]
      kr: [제450조제1항, 제32조제1항]
      cn: [第三十二条第一款, 中华人民共和国安全生产法 第四十五条]
  exhaust:
    event: poisoning
    signs: 'carbon monoxide|\bco poison|일산화탄소|갈탄|숯탄'
    lesson:
      en: Engines and heaters in a closed space make carbon monoxide, which you cannot smell. Keep them outside or ventilate and monitor, and leave at the first headache.
      es: Los motores y calentadores en un lugar cerrado producen monóxido de carbono, que no huele. Déjenlos afuera o ventilen y midan el aire, y salgan al primer dolor de cabeza.
      ko: 막힌 곳의 엔진과 난로는 냄새 없는 일산화탄소를 냅니다. 환기하고 농도를 측정한 뒤 들어가고, 머리가 아프면 바로 나오세요.
      zh: 封闭空间里的发动机和火炉会产生无味的一氧化碳。先通风检测再进入，一头痛就撤离。
    rules:
      us: [1926.55(a), 1926.57(a), 1926.154(a)(1)]
      kr: [제619조의2제1항, 제620조제1항, 제623조제1항]
      cn: [第三十二条第一款, 第二十八条第二款]
  confined_space:
    event: poisoning
    signs: 'confined|manhole|\b(tank|vault|sewer|vessel|wet well)|oxygen|hydrogen sulfide|맨홀|밀폐|탱크|황화수소|산소'
    lesson:
      en: "Test the air and ventilate before anyone goes in, and keep an attendant outside. Never go in after someone who has collapsed: call for rescue."
      es: "Midan el aire y ventilen antes de entrar, con un vigía afuera. Nunca entren por alguien que se desmayó: llamen al rescate."
      ko: 들어가기 전에 공기를 측정하고 환기하며, 밖에 감시인을 두세요. 쓰러진 사람을 따라 들어가지 말고 구조를 요청하세요.
      zh: 先通风、再检测、后作业，外面要有人监护。有人晕倒时不要盲目进入，立即呼叫救援。
    rules:
      us: [1926.1203(a), 1926.1204(e)(1), 1926.1209(e)]
      kr: [제619조의2제1항, 제620조제1항, 제623조제1항]
      cn: [第三十二条第一款, 第二十七条]
  burn:
    event: fire
    lesson:
      en: Know what is hot or can burn, keep the two apart, and cover your skin and eyes. Have an extinguisher and clean water close by.
      es: Sepan qué está caliente y qué puede arder, manténganlos separados y cúbranse la piel y los ojos. Tengan cerca un extintor y agua limpia.
      ko: 뜨거운 것과 탈 수 있는 것을 떼어 놓고 피부와 눈을 가리세요. 소화기와 깨끗한 물을 가까이 두세요.
      zh: 把热源和可燃物分开，遮护好皮肤和眼睛。灭火器和清水放在手边。
    rules:
      us: [1926.95(a), 1926.150(a)(1), 1926.21(b)(2)]
      kr: [제239조, 제32조제1항]
      cn: [第三十一条, 第三十二条第一款]
  gas_line:
    event: fire
    signs: 'gas (line|main|pipe|leak|service)|natural gas|가스 ?(관|배관|누출)'
    lesson:
      en: Have gas lines located and shut off before you dig or cut. If you smell gas, make no spark, get everyone away and call the utility.
      es: Ubiquen y cierren las líneas de gas antes de excavar o cortar. Si huele a gas, no hagan chispas, alejen a todos y llamen a la compañía.
      ko: 굴착이나 절단 전에 가스관 위치를 확인하고 차단하세요. 가스 냄새가 나면 불꽃을 내지 말고 대피한 뒤 신고하세요.
      zh: 开挖或切割前查明并关断燃气管线。闻到燃气味，严禁火花，撤离人员并报告燃气公司。
    rules:
      us: [1926.651(b)(1), 1926.651(b)(3), 1926.651(b)(2)]
      kr: [제341조제1항, 제232조제1항]
      cn: [第三十条第一款, 第六条第一款]
  hot_work:
    event: fire
    signs: 'weld|torch|brazing|용접|용단|절단기|토치'
    lesson:
      en: Clear or cover whatever can burn, and never heat a tank or pipe that has not been cleaned and tested. Keep a fire watch with an extinguisher.
      es: Retiren o cubran lo que pueda arder y nunca calienten un tanque o tubo sin limpiarlo y medirlo. Pongan un vigía con extintor.
      ko: 가연물을 치우거나 덮고, 세척과 측정을 하지 않은 탱크나 배관에는 불을 대지 마세요. 소화기를 갖춘 화재감시자를 두세요.
      zh: 清走或遮盖可燃物，未清洗检测的罐体和管道严禁动火。安排看火人并备好灭火器。
    rules:
      us: [1926.352(a), 1926.352(d), 1926.352(e), 1926.352(i)]
      kr: [제241조제2항, 제241조의2제1항, 제240조]
      cn: [第三十一条, 中华人民共和国安全生产法 第四十三条]
  vapour:
    event: fire
    signs: 'vapou?r|fumes|gasoline|solvent|thinner|lacquer|flammable|유증기|시너|신너|인화'
    lesson:
      en: Vapour from fuel, glue and coatings travels to the nearest spark. Ventilate, and shut off flames, pilots and motors before you open the can.
      es: Los vapores de combustible, pegamento y pintura llegan hasta la chispa más cercana. Ventilen y apaguen llamas, pilotos y motores antes de abrir el envase.
      ko: 연료와 접착제, 도료의 증기는 불씨를 찾아 퍼집니다. 용기를 열기 전에 환기하고 점화원을 없애세요.
      zh: 燃油、胶水和涂料的蒸气遇火花就着。开桶前先通风，熄灭一切火源。
    rules:
      us: [1926.152(f)(3), 1926.152(a)(1), 1926.57(a)]
      kr: [제232조제1항, 제239조]
      cn: [第三十一条, 第二十八条第一款]
  cave_in:
    event: cave_in
    lesson: &cave_in_lesson
      en: Nobody goes into a cut until it is sloped, shored or shielded and has been inspected today. Keep spoil and machines back from the edge, and a way out close by.
      es: Nadie entra a una excavación sin talud, apuntalamiento o caja, ni sin la inspección de hoy. Mantengan la tierra y las máquinas lejos del borde, y una salida cerca.
      ko: 기울기나 흙막이를 갖추고 오늘 점검을 마치기 전에는 굴착부에 들어가지 마세요. 토사와 장비는 가장자리에서 떼어 놓으세요.
      zh: 没有放坡或支护、当天没有检查，任何人不得下沟槽。堆土和机械远离坑边，留好逃生通道。
    rules: &cave_in_rules
      us: [1926.652(a)(1), 1926.651(k)(1), 1926.651(j)(2), 1926.651(c)(2)]
      kr: [제339조제1항, 제340조, 제338조, 제50조]
      cn: [第二十六条第一款, 第二十八条第一款]
  fall:
    event: fall
    lesson:
      en: Before anyone works near an edge, put up guardrails or tie off to a sound anchor. Stay tied off while you move.
      es: Antes de trabajar cerca de un borde, pongan barandales o amárrense a un anclaje firme. Sigan amarrados al moverse.
      ko: 높은 곳에서는 작업발판과 안전난간을 먼저 갖추고 안전대를 튼튼한 곳에 거세요. 이동할 때도 풀지 마세요.
      zh: 高处作业先设好作业平台和防护栏杆，安全带挂在牢固处，移动时也不要解开。
    rules:
      us: [1926.501(b)(1), 1926.503(a)(1), 1926.502(d)(15)]
      kr: [제42조제1항, 제43조제1항, 제44조제1항, 제32조제1항]
      cn: [第三十二条第一款, 第三十三条, 第二十八条第一款]
  fall_through:
    event: fall
    signs: 'skylight|(falls?|fell|falling|broke) .{0,20}through .{0,25}(roof|ceiling|panel|deck)(?!\w* (opening|hole|hatch))|선라이트|썬라이트|채광창|슬레이트|천정 ?패널'
    lesson:
      en: Skylights, old roofing and ceilings will not hold you. Cover or guard them, lay walk boards, and tie off.
      es: Los tragaluces, techos viejos y plafones no aguantan su peso. Cúbranlos o protéjanlos, pongan tablones y amárrense.
      ko: 채광창과 낡은 지붕재, 천장재는 몸무게를 버티지 못합니다. 덮개와 발판을 설치하고 안전대를 거세요.
      zh: 采光板、旧屋面和吊顶承受不了人的重量。加盖或围挡，铺好走道板，系挂安全带。
    rules:
      us: [1926.501(b)(4)(i), 1926.501(a)(2), 1926.503(a)(1)]
      kr: [제45조제1항, 제42조제1항, 제44조제1항]
      cn: [第二十八条第一款, 第三十二条第一款, 第三十三条]
  fall_with_structure:
    event: fall
    signs: '\b(wall|trusses|building|structure)( \w+)? (collaps|toppl|blew)|collapsing (wall|truss)'
    lesson:
      en: Do not trust a wall or frame with your weight, or work beside it, until it is braced. Brace as you go, and stop in strong wind.
      es: No se suban a un muro o una estructura, ni trabajen a su lado, hasta arriostrarlos. Arriostren conforme avanzan y paren con viento fuerte.
      ko: 버팀대로 고정하기 전의 벽체나 골조에는 올라가거나 다가가지 마세요. 세우는 대로 고정하고 강풍에는 멈추세요.
      zh: 墙体或构架没有撑牢之前，不要上去，也不要在旁边作业。边装边撑，大风停工。
    rules:
      us: [1926.706(b), 1926.754(a), 1926.501(a)(2), 1926.501(b)(13), 1926.501(b)(1)]
      kr: [제51조, 제42조제1항, 제44조제1항]
      cn: [第二十七条, 第三十二条第一款]
  fall_suspended:
    event: fall
    signs: 'swing ?stage|suspen\w+ scaffold|(boatswain|bosun)|two-point|달비계|곤돌라|(로프|밧줄).{0,12}(작업|풀|끊|파단)'
    lesson:
      en: Hang your lifeline from its own anchor, never from the rig. Check ropes, knots and tiebacks before every drop.
      es: Sujeten la línea de vida a su propio anclaje, nunca al andamio. Revisen cuerdas, nudos y amarres antes de cada bajada.
      ko: 구명줄은 작업줄과 따로 고정하세요. 내려가기 전마다 로프와 매듭, 고정점을 확인하세요.
      zh: 安全绳要单独锚固，不能挂在吊篮上。每次下放前检查绳索、绳结和锚点。
    rules:
      us: [1926.451(g)(1)(ii), 1926.451(d)(10), 1926.451(d)(1)]
      kr: [제63조제2항, 제44조제1항, 제64조]
      cn: [第三十四条第二款, 第二十五条, 第三十三条]
  fall_ladder:
    event: fall
    signs: '(from|off|off of|on|descending|climbing)( \S+){0,4} (step ?)?ladder|ladder,? (\w+ )?(fall|slip|slid|tip|kick|collaps|broke|shift|fell)|사다리(?!차)'
    lesson:
      en: Set the ladder on firm, level footing and secure it. Keep three points of contact, stay off the top, and climb down rather than reach.
      es: Apoyen la escalera en piso firme y nivelado, y asegúrenla. Mantengan tres puntos de contacto, no pisen la punta y bájense en vez de estirarse.
      ko: 사다리는 평평하고 단단한 바닥에 세워 고정하세요. 3점 지지를 지키고 맨 윗단에는 올라서지 마세요.
      zh: 梯子要放在平整坚实处并固定。保持三点接触，不站最顶端，够不着就下来挪梯子。
    rules:
      us: [1926.1053(b)(6), 1926.1053(b)(1), 1926.1060(a), 1926.1053(b)(13), 1926.1053(b)(4), 1926.1053(b)(16), 1926.1053(b)(22)]
      kr: [제42조제4항, 제24조제1항, 제32조제1항]
      cn: [第三十三条, 第三十四条第二款]
  fall_lift:
    event: fall
    signs: '(aerial|boom|scissors?|man) ?lift|bucket truck|cherry picker|aerial (platform|bucket|basket|device)|고소 ?작업[대차]|스카이|렌탈'
    lesson:
      en: Keep both feet on the platform floor, the gate shut and your lanyard clipped in. Check the ground and look overhead before you move.
      es: Mantengan los pies en el piso de la canastilla, la puerta cerrada y la línea enganchada. Revisen el suelo y miren arriba antes de moverse.
      ko: 작업대 바닥에 서서 문을 닫고 안전대를 거세요. 움직이기 전에 바닥과 머리 위를 확인하세요.
      zh: 双脚站在平台上，关好门，挂好安全带。移动前看清地面和头顶。
    rules:
      us: [1926.453(b)(2)(v), 1926.451(g)(4)(i), 1926.453(b)(2)(iv), 1926.454(a)]
      kr: [제186조제4항, 제186조제2항, 제186조제3항]
      cn: [第三十三条, 第三十四条第二款, 第二十五条]
  fall_scaffold:
    event: fall
    signs: '(from|off|on|of|erecting|dismantling)( \S+){0,4} scaffold|scaffold\w* (\w+ )?(fall|collaps|tip|broke|fail|plank|gave|over)|비계'
    lesson:
      en: Use a scaffold only when it is fully planked, braced, railed and inspected today. Tie off while you build it or take it down.
      es: Usen el andamio solo con plataforma completa, crucetas, barandales e inspección de hoy. Amárrense al armarlo o desarmarlo.
      ko: 발판과 가새, 난간을 모두 갖추고 점검한 비계만 쓰세요. 조립하거나 해체할 때는 안전대를 거세요.
      zh: 脚手架要满铺脚手板、装好撑杆和栏杆，检查合格再用。搭拆时必须系挂安全带。
    rules:
      us: [1926.451(g)(1), 1926.451(f)(3), 1926.451(b)(1), 1926.451(f)(7), 1926.451(e)(1), 1926.454(a), 1926.452(w)(2)]
      kr: [제56조, 제57조제1항, 제44조제1항, 제42조제1항]
      cn: [第三十五条第一款, 第二十五条, 第三十三条]
  fall_opening:
    event: fall
    signs: '(through|into|down)( \S+){0,4} (opening|hole|shaft|hatch|stairwell|hoistway)|(floor|roof|stairwell) (opening|hole)|개구부|승강로|[피핏]트'
    lesson:
      en: Cover every hole with something strong, fixed down and marked, or put a rail round it. Tie off before you lift a cover.
      es: Tapen cada hueco con algo resistente, fijo y marcado, o pónganle barandal. Amárrense antes de levantar una tapa.
      ko: 개구부는 튼튼한 덮개로 고정해 표시하거나 난간을 두르세요. 덮개를 열기 전에 안전대를 거세요.
      zh: 洞口要用结实的盖板固定并标识，或者加设栏杆。掀盖板前先挂好安全带。
    rules:
      us: [1926.501(b)(4)(i), 1926.502(i)(3), 1926.502(i)(4)]
      kr: [제43조제1항, 제43조제2항, 제44조제1항]
      cn: [第二十八条第一款, 第三十三条]
  fall_steel:
    event: fall
    signs: 'iron ?worker|steel (beam|erect|joist|column|truss|structure)|structural steel|bar joist|(metal|steel) deck|철골|데크 ?플레이트'
    lesson:
      en: On steel, be tied off before you step out and while you move. Fasten each piece and each sheet before you trust it with your weight.
      es: En la estructura, amárrense antes de salir y al moverse. Fijen cada pieza y cada lámina antes de pisarla.
      ko: 철골 위에서는 나가기 전부터 이동 중에도 안전대를 거세요. 부재와 데크는 고정한 뒤에 밟으세요.
      zh: 上钢结构前和移动中都要挂好安全带。构件和压型板固定后才能踩踏。
    rules:
      us: [1926.760(a)(1), 1926.761(b), 1926.754(e)(5)(i), 1926.756(a)(1)]
      kr: [제42조제2항, 제44조제1항, 제380조, 제382조]
      cn: [第三十二条第一款, 第二十五条, 第三十三条]
  fall_framing:
    event: fall
    signs: 'truss|rafter|joist|top plate'
    lesson:
      en: Brace framing as you set it, and do not walk on what is still loose. Work from a platform, or tie off to something that is braced.
      es: Arriostren la estructura al colocarla y no caminen sobre lo que sigue suelto. Trabajen desde una plataforma o amárrense a algo ya arriostrado.
      ko: 골조는 세우는 대로 가새로 고정하고, 고정되지 않은 부재는 밟지 마세요. 작업발판을 쓰거나 안전대를 거세요.
      zh: 构架边安装边加支撑，未固定的不要踩。站在平台上作业，或把安全带挂在已固定处。
    rules:
      us: [1926.501(b)(13), 1926.501(b)(1), 1926.501(a)(2), 1926.503(a)(1)]
      kr: [제42조제1항, 제44조제1항, 제51조]
      cn: [第三十二条第一款, 第二十七条, 第三十三条]
  fall_roof:
    event: fall
    signs: '(from|off|on|of)( \S+){0,4} roof|roof (fall|edge)|roofer|지붕'
    lesson:
      en: Set anchors or guardrails before roof work starts, and stay tied off all the way to the ladder. Never work backwards toward an edge.
      es: Pongan anclajes o barandales antes de trabajar en el techo y sigan amarrados hasta la escalera. Nunca trabajen de espaldas al borde.
      ko: 지붕 작업 전에 난간이나 안전대 걸이를 설치하고, 내려올 때까지 안전대를 풀지 마세요. 가장자리 쪽으로 뒷걸음치지 마세요.
      zh: 上屋面前先设好栏杆或挂点，全程系挂安全带。不要朝着屋檐倒退作业。
    rules:
      us: [1926.501(b)(13), 1926.501(b)(10), 1926.501(b)(11), 1926.501(b)(1), 1926.503(a)(1)]
      kr: [제45조제1항, 제44조제1항, 제42조제2항]
      cn: [第三十二条第一款, 第三十三条, 第二十八条第一款]
  fall_formwork:
    event: fall
    signs: 'formwork|(wall|concrete|gang|column) form|거푸집|갱폼|동바리'
    lesson:
      en: Tie off to something other than the panel that you are moving. Never loosen a form until it is held by the crane or by braces.
      es: Amárrense a algo que no sea el panel que mueven. Nunca suelten una cimbra hasta que la sostengan la grúa o los puntales.
      ko: 안전대는 옮기는 거푸집이 아닌 곳에 거세요. 크레인이나 버팀대로 지지하기 전에는 고정 볼트를 풀지 마세요.
      zh: 安全带不要挂在正在移动的模板上。模板没有吊稳或撑牢之前，不得松开螺栓。
    rules:
      us: [1926.501(b)(5), 1926.703(a)(1), 1926.501(b)(1)]
      kr: [제42조제1항, 제333조제1항, 제44조제1항]
      cn: [第二十六条第一款, 第三十三条]
  fall_pole:
    event: fall
    signs: '(from|off|climbing)( \S+){0,4} (pole|(?<!water )(?<!cooling )tower)\b(?! crane)|철탑|전주|전신주'
    lesson:
      en: Check the pole or tower before you climb, and stay attached the whole way up and down.
      es: Revisen el poste o la torre antes de subir y manténganse enganchados al subir y al bajar.
      ko: 오르기 전에 전주나 철탑의 상태를 확인하고, 오르내리는 내내 안전대를 걸어 두세요.
      zh: 登杆登塔前先检查，上下全程不得失去保护。
    rules:
      us: [1926.105(a), 1926.964(a)(2), 1926.502(d)(21), 1926.21(b)(2)]
      kr: [제44조제1항, 제42조제2항, 제32조제1항]
      cn: [第二十五条, 第三十三条]
  fall_vehicle:
    event: fall
    signs: '(from|off|out of)( \S+){0,4} (truck|trailer|flatbed|forklift|loader|backhoe|excavator|bulldozer)|적재함|화물차'
    lesson:
      en: Ride only in a seat, and lift people only in a proper platform. Climb on and off facing the machine, with three points of contact.
      es: Viajen solo en un asiento y eleven personas solo en una plataforma adecuada. Suban y bajen de frente, con tres puntos de contacto.
      ko: 좌석이 아닌 곳에 타지 말고, 사람은 전용 작업대로만 올리세요. 적재함은 승강설비로 오르내리세요.
      zh: 只能坐在座位上，载人只能用专用平台。上下车时面向车辆，保持三点接触。
    rules:
      us: [1926.602(c)(1)(vii), 1926.601(b)(8), 1926.501(b)(1), 1926.21(b)(2)]
      kr: [제187조, 제86조제7항, 제32조제1항]
      cn: [第三十三条, 第三十二条第一款]
  trip:
    event: fall
    signs: '\btrip(s|ped)?\b|same level|넘어짐'
    lesson:
      en: Keep walkways clear, lit and dry, cap rebar, and carry loads so that you can see your feet.
      es: Mantengan los pasillos despejados, iluminados y secos, tapen las varillas y carguen de modo que vean dónde pisan.
      ko: 통로를 정리하고 밝고 마른 상태로 유지하며, 철근 끝에는 캡을 씌우세요. 발밑이 보이게 운반하세요.
      zh: 通道保持整洁、明亮、干燥，钢筋头加帽。搬东西时要看得见脚下。
    rules:
      us: [1926.25(a), 1926.56(a), 1926.701(b)]
      kr: [제3조제1항, 제22조제1항]
      cn: [第三十三条, 第二十八条第一款]
  struck:
    event: struck
    lesson:
      en: Ask what could fall, shift or swing, and stand where it cannot reach you. Secure it before you loosen or cut anything.
      es: Pregúntense qué puede caer, moverse o girar, y colóquense donde no los alcance. Asegúrenlo antes de aflojar o cortar algo.
      ko: 떨어지거나 넘어지거나 튈 수 있는 것을 살피고 그 범위 밖에 서세요. 풀거나 자르기 전에 먼저 고정하세요.
      zh: 先想清楚什么会掉、会倒、会甩，站到它碰不到的地方。松开或切割之前先固定。
    rules:
      us: [1926.100(a), 1926.21(b)(2), 1926.20(b)(2)]
      kr: [제14조제2항, 제20조, 제38조제1항]
      cn: [第二十七条, 第三十三条]
  buried:
    event: struck
    signs: '매몰|(굴착|절토|성토|암)사면.*(깔림|붕괴)|(토사|사면|굴착면|법면).{0,10}(붕괴|무너)'
    lesson: *cave_in_lesson
    rules: *cave_in_rules
  nail_gun:
    event: struck
    signs: 'nail ?gun|nailer|staple gun|powder.actuated|타정기|타카'
    lesson:
      en: Keep your finger off the trigger until the nose is on the work, and keep hands and people out of the line of fire. Disconnect it before you clear a jam.
      es: No toquen el gatillo hasta apoyar la punta, y mantengan manos y personas fuera de la línea de tiro. Desconéctenla antes de destrabarla.
      ko: 총구를 자재에 댄 뒤에만 방아쇠를 당기고, 발사 방향에 손과 사람을 두지 마세요. 걸린 못은 동력을 끊고 빼세요.
      zh: 枪口顶住工件再扣扳机，手和人避开射钉方向。排除卡钉前先断开动力。
    rules:
      us: [1926.302(b)(3), 1926.102(a)(1), 1926.21(b)(2)]
      kr: [제32조제1항, 제96조제1항]
      cn: [第三十三条, 第三十四条第二款]
  blade:
    event: struck
    signs: '\b(chain|table|skil)?saws?\b|grinder|\bblade\b(?<!dozer blade)|router|jointer|둥근 ?톱|그라인더|절단, 베임'
    lesson:
      en: Keep the guard on, support the work so that it cannot bind, and keep your hands and body out of the line of the blade.
      es: No quiten la guarda, apoyen la pieza para que no se trabe y mantengan manos y cuerpo fuera de la línea del disco.
      ko: 덮개를 떼지 말고 날이 끼지 않게 자재를 받치세요. 손과 몸은 날의 진행 방향에서 비키세요.
      zh: 不要拆防护罩，垫稳工件防止夹锯，手和身体避开锯片方向。
    rules:
      us: [1926.300(b)(1), 1926.304(d), 1926.102(a)(1)]
      kr: [제106조, 제122조제1항, 제32조제1항, 제96조제1항]
      cn: [第三十四条第二款, 第三十三条]
  tree:
    event: struck
    signs: '\btrees?\b|\blimb\b|벌목|벌도'
    lesson:
      en: Plan where the tree will fall and clear your escape path. Everyone else stays two tree lengths away.
      es: Planeen hacia dónde caerá el árbol y despejen su ruta de escape. Los demás, a dos veces la altura del árbol.
      ko: 나무가 넘어갈 방향과 대피로를 먼저 정하세요. 다른 사람은 나무 높이의 두 배 밖으로 물러나세요.
      zh: 先定好树倒方向，清出退路。其他人退到两倍树高以外。
    rules:
      us: [1926.604(a)(2)(i), 1926.100(a), 1926.21(b)(2), 1926.20(b)(2)]
      kr: [제405조제1항, 제406조제1항, 제406조제2항]
      cn: [第二十七条, 第三十三条]
  traffic:
    event: struck
    signs: 'motorist|drunk|intoxicated driver|passing (car|vehicle|truck)|(by|when) (an? )?(\w+ )?(car|automobile|auto|motor vehicle|suv|van)\b|work zone|flagg?(er|man)|oncoming|교통사고|승용차|음주'
    lesson:
      en: Set signs and barriers before work starts, wear high-visibility clothing and face the traffic. Always know where you would jump.
      es: Coloquen señales y barreras antes de empezar, usen ropa de alta visibilidad y den la cara al tráfico. Tengan siempre una ruta de escape.
      ko: 작업 전에 표지와 방호시설을 설치하고, 반사조끼를 입고 차량을 마주 보세요. 피할 곳을 늘 정해 두세요.
      zh: 开工前设好标志和隔离设施，穿反光衣，面向来车，随时留好退路。
    rules:
      us: [1926.200(g)(1), 1926.200(g)(2), 1926.201(a)]
      kr: [제40조제1항, 제200조제1항, 제20조]
      cn: [第二十八条第一款, 中华人民共和国安全生产法 第三十五条]
  crane_collapse:
    event: struck
    signs: '(crane|boom|jib)( \w+){0,2} (collaps|tip|overturn|toppl|buckl)|(dismantl|disassembl|assembl)\w+( \S+){0,4} (crane|boom|jib)|(크레인|붐대?).{0,12}(전도|붕괴|꺾|파단|부러)'
    lesson:
      en: Set up on firm ground, stay within the load chart and follow the maker's sequence. Nobody stands under a boom, least of all while pins come out.
      es: Instalen en suelo firme, respeten la tabla de cargas y sigan la secuencia del fabricante. Nadie bajo la pluma, y menos al sacar pernos.
      ko: 단단한 지반에 설치하고 정격하중과 제조사의 순서를 지키세요. 붐 아래에는 누구도 들어가지 마세요.
      zh: 支在坚实地面上，不超载，按厂家顺序安拆。臂架下严禁站人。
    rules:
      us: [1926.1417(o)(1), 1926.1402(b), 1926.1404(f)(1)]
      kr: [제135조, 제141조, 제38조제1항]
      cn: [第十七条第二款, 第三十五条第一款, 第二十五条]
  rollover:
    event: struck
    signs: 'overturn|roll(s|ed)? ?over (?!him|his|her|employee|the employee)|rollover|(forklift|roller|truck|loader|dozer|excavator|backhoe|tractor|compactor|lift)( \w+)? (tip|flip|roll(s|ed) (down|off))|전복|(굴[착삭]기|롤러|로울러|지게차|덤프|트럭|장비|차량).{0,15}(전도|전락|넘어)'
    lesson:
      en: Wear the seat belt and stay in the cab if it tips. Keep back from soft edges and steep slopes, and carry loads low.
      es: Usen el cinturón y quédense en la cabina si se vuelca. Aléjense de orillas blandas y pendientes fuertes, y lleven la carga baja.
      ko: 안전띠를 매고, 넘어질 때는 뛰어내리지 마세요. 무른 갓길과 급경사를 피하고 짐은 낮게 드세요.
      zh: 系好安全带，翻车时不要跳车。远离松软路肩和陡坡，载荷放低行驶。
    rules:
      us: [1926.602(a)(2)(i), 1926.602(d), 1926.602(a)(3)(i)]
      kr: [제199조, 제171조, 제38조제1항]
      cn: [第三十三条, 第二十七条]
  load:
    event: struck
    signs: 'sling|rigging|choker|suspended load|(being|was) (hoisted|lifted)|crane|falling load|인양|양중|슬링|줄걸이|크레인|와이어'
    lesson:
      en: Inspect the rigging, lift a little and check, and guide the load with a tag line. Nobody stands under it or between it and anything solid.
      es: Revisen el aparejo, levanten un poco para comprobar y guíen la carga con una cuerda. Nadie debajo de ella ni entre ella y algo fijo.
      ko: 줄걸이를 점검하고 조금 들어 확인한 뒤 유도줄로 잡으세요. 화물 아래나 화물과 구조물 사이에 서지 마세요.
      zh: 检查吊索具，先试吊，用溜绳控制吊物。吊物下方和吊物与固定物之间严禁站人。
    rules:
      us: [1926.251(a)(1), 1926.651(e), 1926.1425(b), 1926.1425(c), 1926.251(a)(6)]
      kr: [제146조제1항, 제163조제1항, 제20조, 제38조제1항]
      cn: [中华人民共和国安全生产法 第四十三条, 第二十五条, 第二十六条第一款]
  lift_crush:
    event: struck
    signs: '(aerial|boom|scissors?|man) ?lift|고소 ?작업[대차]|렌탈'
    lesson:
      en: Look up and behind before every move of the lift, and creep when you are near a beam or ceiling. Keep someone below who can lower it.
      es: Miren arriba y atrás antes de cada movimiento y avancen despacio cerca de vigas o techos. Que alguien abajo sepa bajar la plataforma.
      ko: 작업대를 움직이기 전에 위와 뒤를 보고, 보나 천장 가까이에서는 천천히 조작하세요. 과상승 방지장치를 떼지 마세요.
      zh: 每次动作前看清上方和后方，靠近梁和顶板时要慢。地面留人负责应急下降。
    rules:
      us: [1926.453(b)(2)(ii), 1926.454(a), 1926.21(b)(2)]
      kr: [제186조제1항, 제186조제4항, 제186조제3항]
      cn: [第十五条, 第三十三条]
  machine:
    event: struck
    signs: 'auger|conveyor|\bmixer|rotating|pulley|\bgears?\b|drive shaft|drill (rig|stem|rod)|crusher|컨베이어|오거|스크류|회전체|믹서기|쇄석기'
    lesson:
      en: Shut it down and lock it out before you reach in, clean or clear a jam. Keep guards on and loose clothing away.
      es: Apaguen y bloqueen la máquina antes de meter la mano, limpiar o destrabar. No quiten las guardas ni acerquen ropa suelta.
      ko: 손을 넣거나 청소, 정비하기 전에 기계를 세우고 잠그세요. 덮개를 떼지 말고 옷자락을 조심하세요.
      zh: 伸手、清理或排堵之前先停机上锁。不拆防护罩，衣物远离转动部位。
    rules:
      us: [1926.300(b)(2), 1926.702(j)(1), 1926.20(b)(4)]
      kr: [제92조제1항, 제87조제1항, 제92조제2항]
      cn: [第三十四条第二款, 第三十三条]
  vehicle:
    event: struck
    signs: '(run|ran|runs|backed|backs) over|backing (up )?(\w+ )?(truck|vehicle|into|over)|earth compactor|(by|between|under|when)( \S+){0,3} (truck|vehicle|loader|(bull)?dozer|excavator|backhoe|trackhoe|grader|scraper|roller|forklift|skid.steer|bobcat|tractor)|후진|굴[착삭]기|덤프|지게차|롤러|차량|로더'
    lesson:
      en: Keep people on foot apart from machines, and back up only with a spotter. Make eye contact before you approach, and set the brake before you step off.
      es: Separen a los peatones de las máquinas y retrocedan solo con un guía. Hagan contacto visual antes de acercarse y pongan el freno antes de bajar.
      ko: 사람과 장비의 동선을 나누고 후진은 유도자와 함께 하세요. 다가가기 전에 운전자와 눈을 맞추고, 내릴 때는 제동을 거세요.
      zh: 人机分流，倒车必须有人指挥。靠近前先让司机看到你，下车前拉好制动。
    rules:
      us: [1926.602(a)(9)(ii), 1926.601(b)(4), 1926.600(a)(3)(ii), 1926.21(b)(2)]
      kr: [제200조제1항, 제172조제1항, 제40조제1항, 제99조제1항]
      cn: [第三十三条, 第二十八条第一款]
  pressure:
    event: struck
    signs: 'pressuri[sz]|pressure|\bhose\b|air test|압력|수압|호스|압송'
    lesson:
      en: Treat every line as under pressure until it is bled down. Restrain hoses and joints, and stand clear of caps, plugs and open ends.
      es: Traten toda línea como presurizada hasta purgarla. Sujeten mangueras y uniones, y no se pongan frente a tapas, tapones ni extremos.
      ko: 압력을 빼기 전에는 모든 관에 압력이 있다고 여기세요. 호스와 이음부를 고정하고 마개와 관 끝 앞에 서지 마세요.
      zh: 泄压之前，所有管路都按带压对待。固定好软管和接头，不要正对堵头和管口。
    rules:
      us: [1926.701(c)(1), 1926.702(e)(2), 1926.302(b)(7), 1926.302(b)(1), 1926.21(b)(2), 1926.20(b)(2)]
      kr: [제20조, 제32조제1항]
      cn: [第二十七条, 第三十三条]
  demolition:
    event: struck
    signs: 'demoli|tearing down|razing|철거'
    lesson:
      en: Know what holds the structure up before you take anything out, and work from the top down. Keep everyone out of where it could fall.
      es: Sepan qué sostiene la estructura antes de quitar algo y trabajen de arriba hacia abajo. Mantengan a todos fuera de la zona de caída.
      ko: 무엇이 구조물을 지탱하는지 확인한 뒤 위에서부터 해체하세요. 무너질 수 있는 범위에는 아무도 들이지 마세요.
      zh: 拆除前弄清受力关系，自上而下进行。可能倒塌的范围内不得有人。
    rules:
      us: [1926.850(a), 1926.859(g), 1926.854(b)]
      kr: [제38조제1항, 제384조제1항, 제52조]
      cn: [第二十六条第一款, 中华人民共和国安全生产法 第四十三条]
  formwork_collapse:
    event: struck
    signs: 'formwork|falsework|shoring|(wall|concrete|gang|column) forms?|rebar (cage|column|wall)|거푸집|동바리|갱폼'
    lesson:
      en: Build forms, shores and braces to the drawing, and check them before and during the pour. Take nothing out until the work can stand without it.
      es: Armen cimbras, puntales y riostras según el plano, y revísenlos antes y durante el colado. No quiten nada hasta que la obra se sostenga sola.
      ko: 거푸집과 동바리는 조립도대로 세우고 타설 전과 타설 중에 점검하세요. 강도가 나오기 전에는 해체하지 마세요.
      zh: 模板和支撑按方案搭设，浇筑前和浇筑中都要检查。强度不够不得拆除。
    rules:
      us: [1926.703(a)(1), 1926.703(b)(1), 1926.703(e)(1), 1926.703(d)(1)]
      kr: [제331조제1항, 제332조, 제333조제1항, 제334조]
      cn: [第二十六条第一款, 第二十七条]
  frame_collapse:
    event: struck
    signs: '^(?!.*(steel|metal)).*(truss\w*( \w+){0,3} (collaps|toppl|fell over|blew)|(collaps\w+|falling)( of)? (\w+ )?truss)'
    lesson: &brace_it
      en: Nothing stands by itself until it is braced or fully connected. Brace as you go, stop in strong wind, and stay out of where it would fall.
      es: Nada se sostiene solo hasta estar arriostrado o bien conectado. Arriostren conforme avanzan, paren con viento fuerte y no estén donde caería.
      ko: 버팀대나 접합이 끝나기 전의 구조물은 넘어질 수 있습니다. 세우는 대로 고정하고, 강풍에는 멈추며, 넘어질 범위에서 벗어나세요.
      zh: 没有支撑或连接牢固的结构随时会倒。边装边撑，大风停工，不要站在倾倒范围内。
    rules:
      us: [1926.501(a)(2), 1926.501(b)(13), 1926.20(b)(2)]
      kr: [제51조, 제20조]
      cn: [第二十七条, 第二十六条第一款]
  collapse:
    event: struck
    signs: '(wall|truss\w*|structure|building|frame|framing|joists?|panel|column|roof)( \w+){0,3} (collaps|toppl|fell over|blew|falls|fell on)|(collaps\w+|falling) (\w+ )?(wall|truss)|붕괴|무너'
    lesson: *brace_it
    rules:
      us: [1926.706(b), 1926.704(a), 1926.754(a), 1926.757(c)(1), 1926.755(a)(1), 1926.20(b)(2), 1926.21(b)(2)]
      kr: [제51조, 제20조, 제38조제1항]
      cn: [第二十七条, 第二十六条第一款]
  material:
    event: struck
    signs: 'unload|offload|stack|bundle|pallet|하역|하차|상차|적재'
    lesson:
      en: Check that the load is stable before you cut a band or release a strap. Stand clear of the side where it would roll or tip.
      es: Comprueben que la carga esté estable antes de cortar un fleje o soltar una correa. No se paren del lado hacia donde rodaría o caería.
      ko: 밴드를 자르거나 줄을 풀기 전에 짐이 안정됐는지 확인하세요. 구르거나 넘어질 쪽에 서지 마세요.
      zh: 剪带、松绳之前确认货物稳固。不要站在可能滚落或倾倒的一侧。
    rules:
      us: [1926.250(a)(1), 1926.250(b)(9), 1926.100(a), 1926.21(b)(2)]
      kr: [제177조, 제173조제1항, 제385조]
      cn: [第三十三条, 第二十七条]
  falling_object:
    event: struck
    signs: 'falling (?!from)|dropped|낙하'
    lesson:
      en: Secure whatever is overhead or standing on edge, and keep people out from under work. Wear your hard hat.
      es: Aseguren todo lo que esté arriba o parado de canto, y que nadie pase debajo del trabajo. Usen el casco.
      ko: 위에 있거나 세워 둔 자재는 고정하고, 작업 구간 아래에는 사람을 들이지 마세요. 안전모를 쓰세요.
      zh: 高处和竖放的物料要固定好，作业下方不得有人。戴好安全帽。
    rules:
      us: [1926.501(c), 1926.100(a), 1926.21(b)(2)]
      kr: [제14조제2항, 제20조, 제32조제1항]
      cn: [第三十三条, 第二十八条第一款]
