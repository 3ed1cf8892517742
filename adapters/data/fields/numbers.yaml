# How the seven numbers and the month are said; grammar.yaml explains the notation. Within a clause the match that
# starts first claims its words, then the one listed first. `nothing` claims numbers that are no field. A `guess` is
# used only where no `sure` pattern gave the field. The groups: `n` the number, `to` the end of a range, `unit`.
words:
  num: '(?<![\d.])\d{1,15}(?:\.\d{1,4})?(?!\.?\d)'
  n: '(?P<n>{num})'
  range: '{n}(?: ?(?:-|~|to|or|a|到|至) ?(?P<to>{num}))?'
  about: |
    about|around|approx\.?|approximately|roughly|like|maybe|nearly|almost|over|under|just|only|already|now|pushing|near|
    close to|up to|down to|at|is|are|was|of|be|will|gonna|going to|to|sitting|running|currently|today|today's|here|it's|we're|
    hitting|hit|reach|reaching|still|right|a|an|the|in|total|value|overall|should|stands|came|
    de|del|es|esta|estamos|en|al|el|un|unos|unas|como|casi|va|vamos|ya|hoy|por|cerca|son|obra|la
  gap: |
    (?:'s)?(?:[ :=~@]{1,3}(?:{about})>>){0,4}[ :=~@]{0,3}(?:[은는이가도을를]|이? ?[약총]|현재|오늘|금일|지금|정정|대략|벌써|이제|모두|전체|무려|[ :]|
    大约|大概|约|为|是|有|达到?|到|已经?|在|才|共|总共|高达|将近|近|了|超过|只有|目前|今天){0,5}
  measure: |
    (?:ft|foot|feet|in\.|inch|inches|yds?|yards?|cy|sf|sq|square|lf|lbs?|pounds?|tons?|psi|mph|km|kv|v|volts?|amps?|gal|gallons?|
    mgd|mw|m|mm|cm|meters?|metres?|metros?|pies|pulgadas|yardas|toneladas|stor(?:y|ey|ies)|floors?|pisos?|units?|loads?|trucks?|
    hours?|hrs?|horas?|min|minutes?|am|pm|a\.m|p\.m|st|nd|rd|th|acres?|miles?|beds?|rooms?|bricks?|blocks?|sheets?|man[ -]?hours|btu)>>|
    ["'/%]|:\d|층|톤|평|루베|헤베|미터|대(?![로요])|세대|시|개(?!월)|본|호|장|层|楼|吨|平|方|立方|米|台|车|户|点|栋|根|块砖|千瓦|级
  no_unit: '(?! ?-?(?:{measure}|{span}|{people}|명|人))'
  people: |
    (?:guys|men|man(?![ -]?(?:hours|days|hrs))|workers?|people|ppl|persons?|hands|heads|bodies|folks|souls|employees|staff|personnel|crew ?members|dudes|
    fellas|boys|lads|pax|tradesmen|trades(?= on)|trades ?people|craft|trabajador(?:es|as)?|obreros|personas|hombres|muchachos|chavos|companeros|
    compas|gentes?|empleados|operarios|chicos|vatos|cabrones|cuates|paisanos|elementos)>>
  tradespeople: |
    (?:(?:iron|steel|metal) ?workers?|carpenters?|labou?rers?|roofers?|framers?|masons?|electricians?|sparkies|plumbers?|painters?|
    (?:pipe ?|steam ?)?fitters?|welders?|finishers?|operators?|helpers?|apprentices?|journeym[ae]n|flaggers?|riggers?|rod ?busters?|glaziers?|
    brick ?layers?|brickies|tenders?|hangers|tapers|drywallers?|plasterers?|installers?|techs?|technicians?|linem[ae]n|millwrights?|
    boilermakers?|(?:pipe ?)?layers|setters?|tilers?|scaffolders?|erectors?|drillers?|divers?|miners?|spotters?|insulators?|landscapers?|
    surveyors?|drivers?|subs|temps|tinners?|connectors|mechanics?|sandhogs?|pile ?bucks?|carps|chippies|detailers?|climbers?|rockers?|deckers?|ground ?(?:guys?|hands?|m[ae]n)|
    forem[ae]n|rakers?|lute ?men|splicers?|blasters?|sprayers?|caulkers?|waterproofers?|fabricators?|oilers?|teamsters?|hod carriers?|wire ?men|
    
    albanil(?:es)?|ayudantes?|peon(?:es)?|carpinteros?|electricistas?|plomeros?|pintor(?:es)?|soldador(?:es)?|fierreros?|techadores|
    techeros|ruferos|operador(?:es)?|oficiales|chalan(?:es)?|yeseros|herreros|montadores|instaladores|tecnicos|
    mecanicos?|jardineros?|tuberos|fontaneros|vidrieros|obreras|maestros|choferes|mineros|banderilleros|cimbreros|tablaroqueros|azulejeros|armadores)>>
  company: 'gc|drywall|electrical|plumbing|concrete|steel|iron|hvac|mechanical|masonry|roofing|framing|paint|sprinkler|labor|rebar|tile|glass|glazing|sitework|demo|scaffold|supervision|others?'
  everybody_ko: '[가-힣]{0,4}(?:인원|인력|출역|출력|작업|근로자|현장|오늘|금일|전체|모두|포함|투입|대략|인부|사람|어제|오전|오후|[은는이가에고요다])[가-힣]? '
  trade_ko: '[a-z가-힣]{1,6}(?:공|팀|반)|목수|신호수|인부|잡부|기사|반장|보조|유도원|감시자|운전원|형틀|철근|전기|설비|비계|용접|미장|조적|직영|용역|관리자'
  trade_zh: '[一-鿿]{1,2}工(?!人)|师傅|司机|信号员|安全员|管理人员'
  degrees: '(?:° ?|deg(?:ree)?s?>>\.? ?|grados?>> ?|도(?![로장면색])|度)'
  scale: '(?P<unit>(?:f|c|fahrenheit|celsius|centigrade|centigrados)>>|摄氏度?|华氏度?)'
  sign: '(?P<minus>(?<![\da-z가-힣一-鿿])-|(?<=[온도温度])-|minus |negative |menos |마이너스 ?|영하 ?|零下)?(?:영상 ?)?'
  below: '(?P<below> ?(?:below(?: zero| 0)?(?! (?:grade|ground|the))|bajo (?:cero|0)))?'
  sky: |
    (?:sunny|clear|cloudy|overcast|rain(?:ing|y)?|snow(?:ing|y)?|windy|foggy|humid|muggy|balmy|brisk|toasty|frosty|hot|cold|dry|chilly|freezing|warm|cool|
    drizzl[a-z]+|breezy|gusty|skies|sun|clouds|fog|scorcher|soleado|nublado|calor(?:on|cito)?|frio|friazo)>>
  of_weather: '<<(?:{sky}|(?:cloud|sky|flurries|sleet|showers|storms?|mist|lloviendo|nevando|niebla|viento|sol|sunshine|frost|wind|heat|lluvia|despejado|weather|clima)>>)|[☀-☔⛅⛈❄🌞🌤-🌬🥵🥶]'
  end: '(?=[^\w%/:-]*$)'
  money: '(?P<unit>(?:dollars?|bucks|usd|dolares|won|krw|yuan|rmb|cny|pesos|euros?)>>|원|달러|불|위안|元|块|美元|人民币)'
  symbol: '(?P<symbol>[$₩¥€£]|usd|krw|rmb|cny)'
  span: '(?:(?:calendar |working |work )?days?|cd|weeks?|wks?|months?|mos?|mths?|years?|yrs?|dias?|semanas?|mes(?:es)?|anos?)>>|일|주|개월|달|년|个?日历天|天|周|个月|年'
  length: '{n}[ -]?(?P<unit>{span})(?:(?: and| y|零)? ?(?P<more>\d\d?) ?(?:months?|mos?|meses|개월|个月))?'
  job: |
    (?:job|project|contract|schedule|build|duration|timeline|program(?:me)?|term|construction|period|gig|obra|proyecto|contrato|plazo|
    duracion)>>
  month_name: |
    (?P<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|
    dec(?:ember)?|enero|febrero|marzo|abril|mayo|junio|julio|agosto|sep?tiembre|octubre|noviembre|diciembre)>>
  any_month: '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember|ro|rero|zo|o|io|sto|tiembre|ubre|iembre)?>>'
  date: |
    \d{4} ?[-./년年] ?\d\d?(?: ?[-./월月] ?\d\d?(?!\d)[일日]?|[월月])?\.?|\d\d?/(?:\d\d?/)?\d{4}|\d\d?/\d\d?/\d\d|\d\d년 ?\d\d?월|
    <<{any_month}\.? (?:\d\d?(?:st|nd|rd|th)? )?(?:de |of )?\d{4}
  done: |
    (?:done|comp|complete|completed|mark|finished|built|through|thru|along|there|in(?= *$)|progress|completion|of the way|into the (?:job|project)|
    (?:de |del )?(?:avance|progreso)|avanzad[oa]|terminad[oa]|completad[oa]|hech[oa]|de (?:la )?obra)>>|(?:정도 |쯤 |가량 )?(?:진행|완료|공정|진척|했|왔|끝|됐|되었|수준|넘|완성)
context:
  heat: '<<(?:calor|caluroso|hot>>(?! (?:work|mix|mop|tar|water))|scorch)'
  share: '(?:{about} |약 ?){0,2}{n} ?%{end}'
  humidity: '<<(?:humid|muggy|sticky|humed)|습[도하해]|湿'
  crew: '<<(?:crew|cuadrilla)$|인원$'
  bare: '(?:(?:{about}|solo|nomas)>> ){0,4}{sign}{n}(?:ish)?{below}(?:{end}|(?= (?:today|hoy|with|con|thank|thankfully|now|right now|already|by|this|so far|tops|max)>>))'
  weather: '{of_weather}'
  may_hold_a_number: '[\d반半월]|half|third|quarter|mitad|camino|myself|혼자|<<(?:(?:me|yo|and|y) |{any_month})'
sure:
  nothing:
    - '<<(?:level|lvl|floor|phase|building|bldg|unit|lot|pier|bent|span|zone|area|gate|grid|tower|block|section|station|sta|bay|line|wing|no\.|nivel|piso|fase|edificio|torre|route|hwy|highway|not|no)[ #]{1,2}{num}(?![%°])(?! (?:guys|workers|men|people|trabajadores|degrees))'
    - '<<(?:not|instead of|down from|up from|no) {num}(?:%| {people}| degrees)'
    - '{num} ?[명도%人度]?[이가]? ?(?:아니|말고)|不是{num}'
    - '{num} ?(?:인|명|人) ?1 ?(?:조|组)'
    - '{num}[ -](?:{people}|{tradespeople}) (?:are |is |were |got )?(?:out(?! (?:here|there|on|today|at|in))|off(?! load)|sick|short|absent|called (?:in|out|off)|quit|missing|no[ -]show|hurt|injured|killed|died|sent home|lifts?|rule|carry|baskets?|faltaron|enfermos?)>>'
    - '<<(?:short|down|missing|lost|faltan|faltaron|need|necesito) {num} (?:more )?(?:{people}|{tradespeople})'
    - '{num} ?(?:명|人)[은는이가]? ?(?:포함|예약|결근|결원|병가|휴무|불참|부상|사망|请假|缺勤|受伤|没来)|(?:그 ?중|이 ?중|其中)[^\d]{0,8}{num}'
    - '{num} ?-?{degrees}(?:의|的)? ?(?:slope|angle|pitch|bend|elbow|cut|batter|turn|skew|incline|fitting|de (?:inclinacion|pendiente)|경사|각도|기울|엘보|坡|角|弯头|斜)'
    - '(?:<<(?:slope[ds]?(?: it| them)?(?: back)?|angle[ds]?|pitch(?:ed)?|la(?:y|id)(?: it)? back|pendiente|angulo|inclinacion|(?:mix|asphalt|concrete|water|mat|kettle) (?:temp|at|above|below|over|is at))>>|경사도?|각도|기울기|구배|坡度|角度|放坡|入模温度){gap}{num}'
    - '{num} ?% ?(?:chance|probab|slope|grade|compaction|proctor|density|tie[ -]?off|tied|off|over|under(?! (?:the )?(?:[a-z'']{1,12} )?estimate)|sure|de probab|de pendiente|확률|경사)'
    - '(?:<<(?:fined?|fines|penalty|citation|change order|co|bonus|gift card|rental|rent|invoice|damage|deductible|multa|bono)>>|과태료|벌금|일당|임대료|수리비|자재비|포상금?|罚款?|工资|奖金?|租金){gap}{symbol}? ?{num}'
    - '<<(?:fined|cited|owes?|stole|stolen|multaron)>>[a-z ]{0,40}{symbol}? ?{num}'
    - '{symbol}? ?{num}(?: dollars?|원|元)?(?: ?/ ?(?:h|day|yd|ton)| (?:an?|per|por|la) (?:hour|hr|day|yard|ton|week|hora|dia)>>| (?:fine|penalty|change order|bonus|gift|rental|in damage|crane>>|machine|excavator|de multa|worth of)| ?(?:과태료|벌금|罚款))'
    - '{num}[ -]?(?:{span})(?:간|이나|정도| ){0,2}(?:behind|ahead|ago|late|early|left|to go|remaining|in>>(?! (?:total|all|duration))|into|out>>|from now|old|cure|break|straight|running|since|without|with no|accident|incident|injury|(?:of )?(?:experience|rain)|warranty|look[ -]?ahead|delay|storm|flood|de (?:retraso|atraso|experiencia)|sin|atras|째|차|남|전(?!체)|후|지연|지났|경과|무재해|무사고|경력|양생|연속|동안 무|前|后|没|无事故)'
    - '(?:무재해|무사고|양생|경력|남은 ?(?:공기|기간)|잔여 ?공기|养护|还剩|还有|剩余工期|滞后|延误|提前|<<(?:hace|faltan|quedan|llevamos|another|cure for|last|past|next|been here))[ :]?{num}[ -]?(?:{span})'
    - '<<(?:by|until|till?|thru|through|since|due|due in|from|next|last|back in|hasta|desde|para|(?:start|began|begin|finish|done|end|open|complet|deliver|wrap|broke ground|turnover|handover|deadline|termin|entreg|empez|inici)[a-z]*(?: (?:up|in|on|is|date|en|el|of this|early|late|mid))*)[ :-]{1,2}(?:\d\d? de )?{any_month}(?! \d{4} ?(?:-|to|thr|until|a|hasta))'
    - '{num} ?[월月](?: ?\d\d? ?[일日号])?[ 말초중순底初份에]{0,4}(?:까지|부터|준공|착공|완공|입주|개통|竣工|完工|开工|交付|交房|通车|前)|(?:준공|착공|완공|竣工|预计|내년|작년|明年|去年)[은는일 :예정]{0,5}(?:\d{4} ?[년年] ?)?{num} ?[월月]'
  humidity_pct:
    - '(?:<<(?:humidity|rh|hum|humedad)>>(?: relativa)?|습도|湿度){gap}{range}(?: ?%|(?!''?s>>){no_unit})'
    - '{range} ?% ?(?:relative |rel\.? |de )?(?:humidity|humid|hum|rh|humedad|습도|的?湿度)>>'
    - '<<humidity (?:is )?in the (?P<decade>[1-9]0)''?s'
  bid_ratio_pct:
    - '(?P<under>下浮率?){n} ?%(?:中标)?'
    - '(?:<<(?:(?:bid|award|tender)(?:[ -](?:ratio|rate|price|to[ -]estimate))?|awarded|won|took|low bid|adjudica[a-z]+|licita[a-z]+|oferta|ganamos)>>(?: (?:it|job|the job|this|this one|contract|the bid|came in|con))?|낙찰가?[률율]?|투찰[률율]?|(?:예가|예정 ?가격?|설계가) ?대비|中标[率价]?(?:比例?)?|中标价?[为是占](?:控制价|预算|概算)的){gap}{n} ?%'
    - '(?:<<(?:bid|award)[ -](?:ratio|rate|to[ -]estimate)|낙찰[률율]|中标率){gap}{n}{no_unit}'
    - '{n} ?%(?:에|로|으로)? ?(?:낙찰|수주|中标|bid|award|of (?:the )?(?:[a-z'']{1,12} )?(?:estimate|budget|number)|del (?:presupuesto|estimado|precio))'
    - '{n} cents on the dollar'
    - '{n} ?% (?P<under>under|below) (?:the )?(?:[a-z'']{1,12} )?estimate'
  progress_pct:
    - '(?:<<(?:progress|completion|avance|avanzamos|progreso|% complete)>>|공정[률율]?|진행[률율도]|진척[률율도]?|진도율?|기성[률율]?|거의 끝|进度|完成[率度]?|完工率?|干了){gap}{range} ?%'
    - '(?:<<progress|% complete|공정[률율]?|진[행척][률율]){gap}{n}{no_unit}'
    - '{range} ?% ?{done}'
    - '<<(?P<share>half|(?:1|a) third|2[ -]thirds|(?:1|a) quarter|3[ -]quarters|[123]/[34])(?:[ -]?way)? (?:done|complete|finished|built|of the way|there|along|(?:through|thru|into)(?= *$| (?:the |this )?(?:[\d a-z-]{1,12} )?{job}))'
    - '<<(?P<share>half)[ -]?way(?: point| mark|$)|<<(?:(?:a|por) la mitad$|mitad de(?:l| la) {job}|a medio camino)|(?:공정[률율]?|공사|进度|工程){gap}(?P<share_ko>절반|반 정도|반쯤|过半|[1一]半)'
    - '(?P<share>절반|반쯤|반 정도)(?: ?정도|쯤)? ?(?:진행|왔|끝|완료|지났|했|넘|됐)|(?:完成|干)了?(?P<share_zh>过半|[1一]半)'
  temperature_c:
    - '<<(?:feels? like|heat index|wind ?chill|real ?feel|sensacion(?: termica)?|(?:overnight )?low?)>>{gap}-?{num}(?!''?s)|(?:체감 ?(?:온도)?|최저 ?(?:기온)?|体感(?:温度)?|最低(?:气?温度?)?){gap}(?:영하 ?|零下|-)?{num}'
    - '(?P<unit>섭씨|화씨|摄氏|华氏) ?{sign}{range}'
    - '{sign}{range}(?:ish)? ?-?{degrees}{scale}?{below}'
    - '(?<![a-z#-]){sign}{range} ?{scale}{below}(?!-| ?(?:에서|작업|슬래|바닥|[가-힣]{1,4} ?(?:타설|설치)))'
    - '(?:<<(?:temps?|temperatures?|temperatura|highs?|hi|maxima|mercury|(?:warm|heat|cool)(?:ing|s)? (?:up|down|off)|thermometer(?: says| reads| shows)?)>>\.?|기온|온도|气温|温度|🌡){gap}{sign}{range}(?!''?s>>){no_unit} ?{degrees}?{scale}?{below}'
    - '<<(?:(?P<part>low|lower|mid|upper|high)[ -]?|in the )(?P<decade>[1-9]0|100)''?s>>'
    - '(?<![\d.])(?P<decade>[1-9]0|100)''?s(?= (?:and |& |with )?(?:{sky}|today|out>>)|$)'
  period_days:
    - '(?P<first>{date}) ?(?:~|-|to|through|thru|until|al?|hasta|부터|에서|至|到|착공|开工)[ ~]{0,3}(?P<last>{date})'
    - '<<(?:month|week|day|year|mes|semana|dia) \d{1,4} (?:of|de) (?:an? )?{length}'
    - '<<(?P<unit>month|week|day|year|mes|semana|dia) \d{1,4} (?:of|de) {n}'
    - '(?:<<(?:{job}|scheduled|(?:should|will|gonna) take|runs?|lasts?|lasting|dura|durara|planned|contracted|slated)(?: (?:for|length|time|runs|lasts|takes|de ejecucion))?|공사 ?기간|공기|기간|工期|建设期|周期|计划干?|预计干|要?干(?!了)){gap}{length}'
    - '{length}(?: long)?(?: (?!of|on|for|in|to|at)[a-z$\d.]{1,14}){0,3}? (?:de )?{job}'
    - '{length}(?:간|의|的)? ?(?:짜리|공사|공기|예정|일정|계약|프로젝트|工期|total|long|start to finish|de trabajo|of work|in all|en total)'
    - '(?:총|전체)? ?{length} 중 \d'
  cost:
    - '{symbol} ?{n}(?: ?{money})?'
    - '{n}[ -]?(?:de )?{money}'
    - '(?P<n>[1-9]\d{1,12}000) ?(?:{job}|짜리|규모|공사|的)'
    - '(?:<<(?:budget|contract|cost|worth|value[ds]?|price|presupuesto|contrato|costo|coste|monto|valor)>>|공사비|공사 ?금액|도급액?|도급 ?금액|사업비|계약 ?금액|예산|造价|投资额?|合同[额价]|金额|预算){gap}{n}{no_unit}'
  workers:
    - '(?P<total><<(?:total(?: of| de)?|en total)[ :]{1,2}){n}(?: {people}|{no_unit}$)'
    - '(?P<total>총 ?(?:인원|원)?|합계|전체 ?(?:인원)?|모두|[1一总]?共计?有?|合计|总人数){gap}{n} ?(?:명|인|[个名位号]?工?人|名)'
    - '{n} ?(?:{people} |명 )?(?P<total>total|in all|all told|altogether|en total)>>'
    - '(?P<times>\d\d?) (?:crews|teams|gangs|cuadrillas) (?:of|de) {n}'
    - '(?P<times>\d\d?) (?=\d{1,3}[ -]man crews){n}'
    - '(?P<me><<(?:me|myself|yo|foreman)(?: and| plus| \+| &| y| mas| con)) {n}(?: (?:other |more )?(?:{people}|{tradespeople}|others|more|mas)|{no_unit})'
    - '(?P<me>(?:저|나|반장|소장) ?(?:외|랑|하고|빼고)|我[和带加]) ?{n} ?[명个名人]'
    - '(?P<part><<(?:plus|mas|and|y) |외 |加上?){n} ?(?:more )?(?:{people}|{tradespeople}|명|[个名]?人)'
    - '{range}(?:\+|ish| or so)?[ -]?(?:de )?(?:(?!(?:of|and|y|for|with|con|to|the|degrees|grados)>>|{measure}|{span})[a-z]{2,12} |of (?:my|our|the) )??(?:{people}|(?P<part>{tradespeople}))'
    - '{n} (?:of us|de nosotros|strong|on (?:the |my |our )?(?:site|crew|job|payroll|roster|books|clock|hand|sign[ -]in)|on-?site|in (?:the|my|our) (?:crew|gang)|signed in|showed(?: up)?|show ups|on today|(?:including|counting|with) me|topside|(?:clocked|badged|checked|punched) in|through the gate|on deck|(?:per|a|on|each|this) shift|por turno|on the (?:wall|roof|deck|ground|pour)|(?:here|out here|working) today|en (?:la )?(?:obra|cuadrilla))>>'
    - '(?:<<(?:crew(?: size| count)?|team|gang|heads|hc|manning|roster|sign[ -]in(?: sheet)?(?: shows| says| has)?|andamos|vinieron|llegaron|head ?count|man ?power|man ?count|workforce|workers|personnel|staff|cuadrilla|equipo|personal|trabajadores|somos|seremos)>>|👷 ?x?|construction worker +x|인원수?|인력|출역|출력|총원|투입|인부|사람|작업자 ?수?|근로자 ?수?|人数|工人|出勤){gap}{range}(?! ?(?:(?!个)(?:{measure}|{span})|{degrees}|(?:is|are|will|has|goes)>>))'
    - '(?P<part>{trade_ko}|{trade_zh})[은는이가 :]{0,2}{n} ?(?:명|인(?![치양근])|[个名]?人|[名个位](?![一-鿿]))'
    - '(?:^|: )(?P<part>{tradespeople}|{company})[ :=x(-]{1,3}{n}{end}'
    - '(?P<part>{trade_ko}) ?{n}(?= |$)(?! ?(?:{measure}|동|공구))'
    - '(?<![가-힣])(?!{everybody_ko})(?P<part>[a-z가-힣]{2,6}) {n} ?명'
    - '{n} ?[个名位](?P<part>{trade_zh})'
    - '{range} ?(?:명|인(?![치양근승용실])|사람|분이|이서|个工(?![作地程])|[个名位号]?(?:工人|人(?![行防工才民])|弟兄|兄弟|工友|员工|作业人员|施工人员)|名|👷)'
    - '<<(?P<part>and ){n} of (?:theirs|his|the subs?)'
    - '<<(?P<part>and |y |plus )(?:an?|una?) {tradespeople}'
    - '^(?P<part>an?|un) {tradespeople}(?= (?:and|y) \d)'
    - '(?<![a-z] )(?P<part>){n}(?= (?:\+|plus) \d{1,3} (?:{people}|{tradespeople}))'
  month:
    - '(?<![\d.])20\d\d ?[-./] ?(?P<n>\d\d?) ?[-./] ?\d\d?'
    - '(?<![\d/.-])(?P<n>1[0-2]|0?\d)[/-]\d\d?[/-](?:20)?[23]\d(?!\d)'
    - '(?:^|<<(?:today(?: is)?|date|mon|tues?|wed|thu|thurs?|fri|sat|sun|[a-z]{3,6}day|for|report|log|update)[ :.]{1,2}|(?:오늘|금일)은? ?)(?P<n>\d\d?)/(?P<day>\d\d?)(?![\d/])(?! ?-?(?:{measure}|in>>|ply|rebar|pipe|rock|board|drywall|bolt|of>>|done|pitch|roof|conduit|emt|pvc|copper|osb|stone|gravel|complete))'
    - '{n} ?[월月]'
    - '<<(?!may>>|mar>>|dec>>|jan>>|sep>>|julio|jun>>){month_name}(?! (?:st|street|ave|avenue|rd|road|blvd|said|says|is(?! here)|will|has|them|over|on over)>>)'
    - '<<{month_name}\.? \d\d?(?:st|nd|rd|th)?(?!\d)'
    - '(?:<<(?:in|of|early|mid|late|it''?s|month(?: is|:)?|de|en|mes:?)|\d(?:st|nd|rd|th)?)[ -]{month_name}'
    - '^{month_name}(?: (?:morning|day|heat|weather)|$)'
    - '(?<![가-힣])(?P<name>유월|시월|[일이삼사오칠팔구]월)(?=[ 인이입,]|$)'
    - '(?<![\d.])[23]\d\.(?P<n>\d\d)\.\d\d(?!\d)'
    - '(?<![\d.])(?P<n>\d\d?)[./]\d\d?\.? ?\([월화수목금토일]'
guess:
  temperature_c:
    - '(?:<<(?:feels? like|heat index|real ?feel|low)>>|체감 ?(?:온도)?|최저 ?(?:기온)?|体感(?:温度)?|最低(?:气?温度?)?){gap}{sign}{n}{no_unit} ?{degrees}?{scale}?'
    - '(?:<<(?:it''?s|its|(?:yesterday|it) (?:was|hit)|already|hitting|pushing|gonna (?:be|hit)|going to (?:be|hit)|supposed to (?:be|hit|get)|top(?:ping|s)? out|headed for|get (?:above|over|up to)|{sky}(?: as [a-z]+)?(?: and| &)?|estamos a|hace|haciendo)>>){gap}{sign}(?!1>>(?!\d)){n}{no_unit}{below}(?={end}| (?:and|out|now|today|by|this|with|already|outside|at|in the|right|y|hoy)>>)'
    - '{sign}{n}(?= (?:and |& |with |w/ ?|y )(?:[a-z]{1,9} )?{sky}| (?:with|and|w/|con) \d{1,3} ?% (?:de )?(?:hum|rh)| by (?:noon|lunch|\d+ ?[ap]m)$| (?:out|outside|in the shade)(?: |$)| {sky})'
    - '{n}(?P<below> below| bajo 0)(?: zero| 0)?(?={end}| (?:and|out|this|today|with))'
    - '(?P<minus>영하|零下) ?{n}'
    - '{of_weather}[ /]{0,2}{sign}(?!1>>(?!\d)){n}{end}'
    - '^(?P<minus>minus |-){n}(?={end}| this| today| out)'
    - '^{n}\+ today'
  humidity_pct:
    - '<<(?:humid|muggy|sticky|humedo)>>,?{gap}{n} ?%(?! {done})'
    - '(?<=[fc°]/){n} ?%'
    - '💧 ?{n} ?%'
    - '<<humidity>>[a-z ]{1,30}{n} ?%'
  progress_pct:
    - '(?:<<(?:closing in on|we''?re|we are|job''?s?|project''?s?|overall|vamos|llevamos|obra|va)>>|공사|工程|项目){gap}{n} ?%'
  period_days:
    - '(?=[\d.]{1,6}[ -]?(?:mo|mes|개월|个月|(?:y[a-z]+|anos?|년|年)(?: and| y)? ?\d)){length}'
    - '<<(?:over|for|a|de) {n}[ -](?P<unit>years?|anos?)>>'
    - '{n} ?(?P<unit>(?:calendar|contract|working) days|个?日历天)'
    - '^(?:총 ?|共|son |it''?s |we have |got )?(?=[3-9]\d|\d{3}){n} ?(?P<unit>days|dias|일|天)(?=$| and | y )'
    - '{n}-(?P<unit>year|yr|week)>>'
    - '^{length}$(?<!days)(?<!day)(?<!dias)(?<!일)(?<!天)(?<!주)'
  cost:
    - '(?<![\d.#-])(?P<n>[1-9]\d{2,12}000)(?!\d| (?:things|times|questions|reasons|[a-z]{2,9} (?:hours|gallons|feet|tons|yards))){no_unit}'
  workers:
    - '<<(?:got|have|had|running|tengo|traigo|tenemos|eramos) {n}(?= (?:today|hoy|yesterday|ayer|on|out here|with me)>>|$)'
    - '<<(?P<me>me|yo|(?:the|el|1) {tradespeople}) (?:and|plus|y) (?:my|an?|his|her|mi|su|un) (?:{tradespeople}|guy|buddy|partner|companero)'
    - '<<(?:just me{end}|by myself|yo solo)|혼자'
    - '^we''?re {n} today'
    - '<<(?:entre|hoy (?:nomas|solo)) {n}(?: de nosotros)?{end}'
