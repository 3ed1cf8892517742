# How the seven numbers and the month are said; grammar.yaml explains the notation. Within a clause the match that
# starts first claims its words, then the one listed first. `nothing` claims numbers that are no field. A `guess` is
# used only where no `sure` pattern gave the field. A `loose` pattern takes a number that is still unexplained by its
# shape alone, as a last resort, and never in chatter.
# The groups: `n` the number, `to` the end of a range, `unit`; `left` what remains to be done; `total` a count of
# everybody, `part` of one trade, `more` of people on top of the rest, `me` the speaker too, `times` how many crews,
# `posted` people on one task, who add up with those on another; `aside` a number to use if there is no other.
words:
  num: '(?<![\d.])\d{1,15}(?:\.\d{1,4})?(?!\.?\d)'
  n: '(?P<n>{num})'
  range: '{n}(?: ?(?:-|~|to|or|a|到|至) ?(?P<to>{num}))?'
  about: |
    about|around|approx\.?|approximately|roughly|like|maybe|nearly|almost|over|under|just|only|already|now|pushing|near|
    close to|up to|down to|up|down|back|somewhere|some|getting|set|planned|estimated|expected|at|is|are|was|of|be|will|gonna|going to|to|sitting|running|currently|today|today's|here|it's|we're|
    hitting|hit|reach|reaching|still|right|a|an|the|in|total|value|overall|should|stands|came|
    fisico|general|llegara|llega|subira|los|alrededor|aproximadamente|aprox|sera|anda|de|del|es|esta|estamos|en|al|el|un|unos|unas|como|casi|va|vamos|ya|hoy|por|cerca|son|obra|la
  gap: |
    (?:'s)?(?:[ :=~@]{1,3}(?:{about})>>){0,4}[ :=~@(]{0,3}(?:[은는이가도을를]|이? ?[약총]|현재|오늘|금일|지금|정정|한|딱|거의|총|이미|낮|아침|대략|벌써|이제|모두|전체|무려|[ :]|
    大约|大概|约|为|是|有|达到?|到|已经?|在|才|共|总共|高达|将近|近|了|超过|只有|目前|今天|[1一]共|共计|差不多|大致|定|整体){0,5}
  measure: |
    (?:ft|foot|feet|in\.|inch|inches|yds?|yards?|cy|sf|sq|square|lf|lbs?|pounds?|tons?|psi|mph|km|kv|v|volts?|amps?|gal|gallons?|
    mgd|mw|m|mm|cm|meters?|metres?|metros?|pies|pulgadas|yardas|toneladas|stor(?:y|ey|ies)|floors?|pisos?|units?|loads?|trucks?|
    hours?|hrs?|horas?|min|minutes?|am|pm|a\.m|p\.m|st|nd|rd|th|acres?|miles?|beds?|rooms?|bricks?|blocks?|sheets?|man[ -]?hours|btu)>>|
    ["'%]|/(?! ?(?:습도|湿度|\d+ ?%|rh|hum))|:\d|층|톤|평|루베|헤베|미터|(?<!0000)대(?![로요])|세대|시|개(?!월)|본|호|장|层|楼|吨|平|方|立方|米|台|车|户|点|栋|根|块砖|千瓦|级
  no_unit: '(?! ?-?(?:{measure}|{span}|{people}|명|人))'
  people: |
    (?:guys|men|man(?![ -]?(?:hours|days|hrs))|workers?|people|ppl|persons?|hands|heads|bodies|folks|souls|employees|staff|personnel|crew ?members|dudes|
    fellas|boys|lads|contractors|subcontractors|volunteers|operatives|blokes|pax|tradesmen|trades(?= on)|trades ?people|craft|trabajador(?:es|as)?|obreros|personas|hombres|muchachos|chavos|companeros|
    senor[ae]s|mujeres|chavas|women|ladies|gals|compas|gentes?|empleados|operarios|chicos|vatos|cabrones|cuates|paisanos|elementos)>>
  tradespeople: |
    (?:(?:iron|steel|metal) ?workers?|carpenters?|labou?rers?|roofers?|framers?|masons?|electricians?|sparkies|plumbers?|painters?|
    (?:pipe ?|steam ?)?fitters?|welders?|finishers?|operators?|helpers?|apprentices?|journeym[ae]n|flaggers?|riggers?|rod ?busters?|glaziers?|
    brick ?layers?|brickies|tenders?|hangers|tapers|drywallers?|plasterers?|installers?|techs?|technicians?|linem[ae]n|millwrights?|
    boilermakers?|(?:pipe ?)?layers|setters?|tilers?|scaffolders?|erectors?|drillers?|divers?|miners?|spotters?|insulators?|landscapers?|
    surveyors?|drivers?|subs|temps|tinners?|connectors|mechanics?|sandhogs?|pile ?bucks?|carps|chippies|detailers?|climbers?|rockers?|deckers?|ground ?(?:guys?|hands?|m[ae]n)|
    (?:fire|hole) ?watch(?:es)?|supers?|supervisors?|engineers?|signal ?m[ae]n|blockmasons?|stone ?masons?|pipeliners?|rodm[ae]n|
    strippers|sheet ?rockers?|pavers(?= and| on)|gardeners?|arborists?|loggers?|sandblasters?|stucco guys|greenhorns?|geologists?|inspectors?|tin ?knockers|
    forem[ae]n|rakers?|lute ?men|splicers?|blasters?|sprayers?|caulkers?|waterproofers?|fabricators?|oilers?|teamsters?|hod carriers?|wire ?men|
    
    albanil(?:es)?|ayudantes?|peon(?:es)?|carpinteros?|electricistas?|plomeros?|pintor(?:es)?|soldador(?:es)?|fierreros?|techadores|
    techeros|ruferos|operador(?:es)?|oficiales|chalan(?:es)?|yeseros|herreros|montadores|instaladores|tecnicos|
    capataz|mayordomo|cabos?|supervisor(?:es)?|ingenieros?|[a-z]{4,9}(?<!comp)(?:istas|eros)(?<!letreros)(?<!tableros)(?<!largueros)(?<!agujeros)|
    topografos?|pulidores|colocadores|acabadores|perforadores|mecanicos?|jardineros?|tuberos|fontaneros|vidrieros|obreras|maestros|choferes|mineros|banderilleros|cimbreros|tablaroqueros|azulejeros|armadores)>>
  company: 'gc|drywall|electrical|plumbing|concrete|steel|iron|hvac|mechanical|masonry|roofing|framing|paint|sprinkler|labor|rebar|tile|glass|glazing|sitework|demo|scaffold|flooring|painting|carpentry|insulation|elevator|civil|supervision|others?'
  everybody_ko: '[가-힣]{0,4}(?:나옴|안옴|빠짐|조퇴|결근|빠져서|와서|인원|인력|출역|출력|작업|근로자|현장|오늘|금일|전체|모두|포함|투입|대략|인부|사람|어제|오전|오후|[은는이가에고요다])[가-힣]? '
  trade_ko: '[a-z가-힣]{1,6}(?:공|팀|반)|[가-힣]{0,4}(?:목수|기사|기능사|용접사|기술자)|[가-힣]{1,4}인부|외국인|내국인|신호수|인부|잡부|반장|보조|유도원|감시자|운전원|형틀|철근|전기|설비|비계|용접|미장|조적|직영|용역|관리자'
  trade_zh: '[一-鿿]{1,2}(?<![完开停施竣复动收])工(?![人期程地作])|师傅|司机|信号员|安全员|管理人员'
  linking: |
    and|with|for|on|plus|by|actual|actually|got|have|has|had|there'?s|using|all|call it|say|says|reads|shows|make it|makes|put|putting|sent|brought|
    y|con|para|mas|hay|solo|nomas|apenas|tengo|traigo|tenemos|estamos|somos|llevamos|quedamos|kept|keeping|los|las
  # Said after a number, these make it a count of people.
  posted: |
    (?<!%) (?:{doing}|(?:here|underground|inside|present|topside|up(?= and| top|$)|down (?:in|the)|(?:on|in) (?:the|my|our)(?! (?:morning|afternoon|shade|sun|dot|nose))|
    on (?:days|nights)|from (?:the|my|our)|aqui|arriba|adentro|en (?:el|la)(?! (?:manana|tarde|sombra)))>>)
  things: |
    (?:[a-z]{1,12}(?<!ou)(?<!thi)(?<!a)(?<!i)(?<!s)s)>>
  doing: |
    (?!(?:ceil|build|retain|load|exist|remain|open|foot|land|pil|park|morn|draw|cross|rail|bear|fitt|cas|wir|cool)ing)[a-z]{2,12}(?:ing|ando|iendo)>>
  clock: '(?:at|by|until|till?|from|to|before|after|since|las?|start(?:s|ing)?)'
  machines: |
    (?:[a-z]{0,8}(?:truck|crane|pump|hoe|lift|loader|dozer|roller|rig|machine|excavator|mixer|generator|compressor|heater|fan|saw|grader|
    scraper|paver|dump|steer|trailer|barge|train|car|drill|boom|tandem|semi|load|crew|team|shift|gang|day|week|month|year|hour|time)s)>>
  person: '(?:my |mi )?(?!{doing}|(?:the|a|an|my|i|we|it|los|el|la|mis?|un|and|y|he|she|they|all|some|boys|crew)>>)[a-z]{2,12}'
  and_me: '(?P<me> (?:and|y|plus|\+) (?:me|myself|yo|i(?= (?:are|were|will)))>>)?'
  me_ko: '(?:저|나|본인|반장|소장)(?:까지| ?포함(?:해서|하여|해)?)'
  degrees: '(?:° ?|deg(?:ree)?s?>>\.? ?|grados?>> ?|도(?![로장면색])|度)'
  scale: '(?P<unit>(?:f|c|fahrenheit|celsius|centigrade|centigrados)>>|摄氏度?|华氏度?)'
  sign: '(?P<minus>(?<![\da-z가-힣一-鿿])-|(?<=[온도温度])-|minus |negative |menos |마이너스 ?|영하 ?|零下)?(?:영상 ?)?'
  below: '(?P<below> ?(?:below(?: zero| 0)?(?! (?:grade|ground|the))|bajo (?:cero|0)))?'
  sky: |
    (?:gorgeous|lovely|perfect|pleasant|comfortable|mild|crisp|frigid|bitter|brutal|sweltering|blistering|steamy|
    gr[ae]y|wet|damp|raw|sticky|hazy|nice|beautiful|calm|climbing|rising|dropping|despejado|lloviendo|nevando|sunny|clear|cloudy|overcast|rain(?:ing|y)?|snow(?:ing|y)?|windy|foggy|humid|muggy|balmy|brisk|toasty|frosty|hot|cold|dry|chilly|freezing|warm|cool|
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
    (?:ya |already |is )?(?:done|comp|complete|completed|mark|finished|built|through|thru|along|there|in(?= *$)|progress|completion|of the way|(?:into|of) (?:the|this) (?:job|project)|
    (?:de |del )?(?:avance|progreso)|(?:avanzad|terminad|completad|hech|ejecutad|construid|list)[oa]s?|de (?:la )?obra)>>|(?:정도 |쯤 |가량 )?(?:진행|완료|공정|진척|했|왔|끝|됐|되었|수준|넘|완성)
context:
  heat: '<<(?:calor|caluroso|hot>>(?! (?:work|mix|mop|tar|water))|scorch)'
  share: '(?:{about} |약 ?){0,2}{n} ?%{end}'
  humidity: '<<(?:humid|muggy|sticky|humed)|습[도하해]|湿'
  crew: '<<(?:crew|cuadrilla)$|인원$'
  bare: '(?:(?:{about}|solo|nomas)>> ){0,4}{sign}{n}(?:ish)?{below}(?:{end}|(?= (?:today|hoy|with|con|thank|thankfully|now|right now|already|by|this|so far|tops|max)>>))'
  weather: '{of_weather}'
  stray: |
    (?:^|(?<=[^a-z\d] )|(?<!\d:)(?<=[가-힣一-鿿:=~☀-➿🌀-🫿])|<<(?!(?<=\d )(?:and|y|or|o|a) |(?:on|in|en) \d+(?:$| (?:and|y|to|&) \d))(?!{clock} (?:1[0-2]|\d)(?![\d%]| {doing}))(?:{about}|{linking}|{sky}|an? [a-z]{3,10}(?= \d+$)|but|home) )
    {sign}{n}(?P<percent> ?%)?
    (?={end}|{posted}|/[a-z]|
    (?<=%)(?:[가-힣了]| (?:overall|tops|max|or so|as|mas o menos)>>| (?:of|del?) (?!(?:[a-z]{2,5} )?(?:{people}|crew|cuadrilla|personal)))|
    [ -](?:{linking}|{sky}|{doing}|today|now|here|out|in|is|are|at|to(?= [a-z])|this|so|total|already|again|actually|even|flat|exactly|el calor|across|counting|including|hoy|en|al?|de (?:temp|hum|av))>>|
    [个位](?![一-鿿])|左右|上下|多(?![一-鿿])|了| ?분?(?:까지|정도|쯤|[이에을를]|입니다|이[고요네]|[예네]요)?(?: (?![a-z]|{measure})|$))
  posted: '{posted}'
  number_alone: '(?:(?:{about}|{linking}|[a-z]{2,9}(?:ed|ing)|fell|went|baj[oa]|subi[oa]|a) |[就才只有一共大概约]|약 |한 |딱 ){0,4}{sign}{num} ?[%个]?(?: (?:{about}|actually|even|again|max|tops|plus|so far|or so|already|overnight|this morning))?'
  may_hold_a_number: '[\d반半월折]|freezing|<<(?:plus|my|mi) |half|third|quarter|mitad|medi[oa]|myself|혼자|<<(?:(?:me|yo|and|y) |{any_month})'
sure:
  nothing:
    - '<<(?:level|lvl|floor|phase|building|bldg|unit|lot|pier|bent|span|zone|area|gate|grid|tower|block|section|station|sta|bay|line|wing|no\.|nivel|piso|fase|edificio|torre|route|hwy|highway|not|no)[ #]{1,2}{num}(?![%°])(?! (?:guys|workers|men|people|trabajadores|degrees))'
    - '<<(?:not|instead of|down from|up from|no) {num}(?:%| {people}| degrees)'
    - '{num} ?[명도%人度]?[이가]? ?(?:아니|말고)|不是{num}'
    - '{num} ?(?:인|명|人) ?1 ?(?:조|组)(?! \d\d? ?개? ?조)'
    - '{num}[ -](?:{people}|{tradespeople}) (?:are |is |were |got )?(?:out(?! (?:here|there|on|today|at|in))|off(?! (?:load|at|the))|sick|short|absent|called (?:in|out|off)|quit|missing|no[ -]show|hurt|injured|killed|died|sent home|lifts?|rule|carry|baskets?|faltaron|enfermos?)>>'
    - '<<(?:short|down|missing|lost|faltan|faltaron|need|necesito) {num} (?:more )?(?:{people}|{tradespeople})'
    - '(?:{trade_ko}[은는이가]? ?)?{num} ?명[은는이가]? ?(?:안 ?나[옴왔와]|안 ?[옴왔]|빠[짐졌]|조퇴|결근)'
    - '{num} ?(?:명|人)[은는이가]? ?(?:포함|예약|결근|결원|병가|휴무|불참|부상|사망|请假|缺勤|受伤|没来)|(?:그 ?중|이 ?중|其中)[^\d]{0,8}{num}'
    - '{num} ?-?{degrees}(?:의|的)? ?(?:slope|angle|pitch|bend|elbow|cut|batter|turn|skew|incline|fitting|de (?:inclinacion|pendiente)|경사|각도|기울|엘보|坡|角|弯头|斜)'
    - '(?:<<(?:slope[ds]?(?: it| them)?(?: back)?|angle[ds]?|pitch(?:ed)?|la(?:y|id)(?: it)? back|pendiente|angulo|inclinacion|(?:mix|asphalt|concrete|water|mat|kettle) (?:temp|at|above|below|over|is at))>>|경사도?|각도|기울기|구배|坡度|角度|放坡|入模温度){gap}{num}'
    - '{num} ?% ?(?:chance|probab|slope|grade|compaction|proctor|density|tie[ -]?off|tied|off|over|under(?! (?:the )?(?:[a-z'']{1,12} )?(?:estimate|budget|number))|sure|de probab|de pendiente|확률|경사)'
    - '(?:<<(?:fined?|fines|penalty|citation|change order|co|bonus|gift card|rental|rent|invoice|damage|deductible|multa|bono)>>|과태료|벌금|일당|임대료|수리비|자재비|포상금?|罚款?|工资|奖金?|租金){gap}{symbol}? ?{num}'
    - '<<(?:fined|cited|owes?|stole|stolen|multaron)>>[a-z ]{0,40}{symbol}? ?{num}'
    - '{symbol}? ?{num}(?: dollars?|원|元)?(?: ?/ ?(?:h|hr|hour|day|yd|ton)>>| (?:an?|per|por|la) (?:hour|hr|day|yard|ton|week|hora|dia)>>| (?:fine|penalty|change order|bonus|gift|rental|in damage|crane>>|machine|excavator|de multa|worth of)| ?(?:과태료|벌금|罚款))'
    - '{num}[ -]?(?:{span})(?:간|이나|정도| ){0,2}(?:behind|ahead|ago|late|early|left|to go|remaining|in>>(?! (?:total|all|duration))|into|out>>|from now|old|cure|break|straight|running|since|without|with no|accident|incident|injury|(?:of )?(?:experience|rain)|warranty|look[ -]?ahead|delay|storm|flood|de (?:retraso|atraso|experiencia)|sin|atras|째|차|남|전(?!체)|후|지연|지났|경과|무재해|무사고|경력|양생|연속|동안 무|前|后|没|无事故)'
    - '(?:무재해|무사고|양생|경력|남은 ?(?:공기|기간)|잔여 ?공기|养护|还剩|还有|剩余工期|滞后|延误|提前|<<(?:hace|faltan|quedan|llevamos|another|cure for|last|past|next|been here))[ :]?{num}[ -]?(?:{span})'
    - '<<(?:by|until|till?|thru|through|since|due|due in|from|next|last|back in|hasta|desde|para|(?:start|began|begin|finish|done|end|open|complet|deliver|wrap|broke ground|turnover|handover|deadline|termin|entreg|empez|inici)[a-z]*(?: (?:up|in|on|is|date|en|el|of this|early|late|mid))*)[ :-]{1,2}(?:\d\d? de )?{any_month}(?! \d{4} ?(?:-|to|thr|until|a|hasta))'
    - '{num} ?[월月](?: ?\d\d? ?[일日号])?[ 말초중순底初份에]{0,4}(?:까지|부터|준공|착공|완공|입주|개통|竣工|完工|开工|交付|交房|通车|前)|(?:준공|착공|완공|竣工|预计|내년|작년|明年|去年)[은는일 :예정]{0,5}(?:\d{4} ?[년年] ?)?{num} ?[월月]'
    - '<<(?:hot|cold|wet|long|good|big|small|little|nice|this|that|another|easy|quick|short|rough|tough|warm|chilly|windy|no|last|next|which) 1(?![\d.]|[ -]?(?:{span}|{people}|{tradespeople}))'
    - '(?:계획|목표|计划|目标) ?(?:공정[률율]?|进度)?[ :]?{num} ?%|<<(?:planned|target|programado)(?: is| was|:)? {num} ?%'
    - '24/7'
    - '(?:<<(?:feels? like|heat index|wind ?chill|real ?feel|dew ?point|sensacion(?: termica)?)>>|체감 ?(?:온도)?|体感(?:温度)?){gap}(?:영하 ?|零下|-)?{num}(?!''?s)'
  humidity_pct:
    - '(?:<<(?:humidity|rh|hum|humedad)>>(?: relativa)?|습도|湿度){gap}{range}(?: ?%|(?!''?s>>){no_unit})'
    - '{range}(?: ?% ?(?:relative |rel\.? |de )?| de )(?:humidity|humid|hum|rh|humedad|습도|的?湿度)>>'
    - '<<humidity (?:is )?in the (?P<decade>[1-9]0)''?s'
  bid_ratio_pct:
    - '(?P<under>下浮[率了]?){n} ?%(?:中标)?'
    - '(?:<<(?:(?:bid|award|tender)(?:[ -](?:ratio|rate|price|to[ -]estimate))?|awarded|won|took|low bid|adjudica[a-z]+|licita[a-z]+|oferta|ganamos)>>(?: (?:it|job|the job|this|this one|contract|the bid|came in|con))?|낙찰가?[률율]?|투찰[률율]?|(?:예가|예정 ?(?:가격?|금액)|설계 ?(?:가격?|금액)|기초 ?금액|추정 ?가격?) ?(?:대비|의)|中标[率价]?(?:比例?)?|中标价?[为是占](?:控制价|预算|概算)的){gap}{n} ?%'
    - '(?:<<(?:bid|award)[ -](?:ratio|rate|to[ -]estimate)|[낙투]찰[률율]|(?:예가|예정 ?가격?) ?대비|中标率){gap}{n}{no_unit}'
    - '{n} ?%(?:에|로|으로)? ?(?:낙찰|수주|땄|따냈|투찰|中标|bid|award|of (?:the )?(?:[a-z'']{1,12} )?(?:estimate|budget|number)|of what|del? (?:la |lo )?(?:presupuest|estima|precio|valor|monto|base))'
    - '{n} (?:cents on the dollar|(?:bid|award) (?:ratio|rate))'
    - '{n} ?% (?P<under>under|below) (?:the )?(?:[a-z'']{1,12} )?(?:estimate|budget|number)'
    - '{n} ?% (?:por )?(?P<under>abajo|debajo|menos) del? (?:presupuesto|estimado|precio)'
    - '{n}(?P<tenths>折)'
    - '(?:控制价|预算价?|概算|限价|标底)的{n} ?%'
    - '(?:比|低于)(?:控制价|预算价?|概算|限价|标底)(?P<under>低了?|下浮了?|降了?|){n} ?%'
  progress_pct:
    - '{n} ?%(?: ?정도|쯤|만|밖에 안)? ?(?P<left>left|to go|remain|남|por (?:hacer|terminar))'
    - '(?P<left><<(?:faltan?|quedan?|final|last|ultimo)|还?剩[下余]?|还差|잔여 ?공정[률율]?){gap}{n} ?%'
    - '(?:<<(?:progress|completion|avance|avanzamos|progreso|% complete)>>|공정[률율]?|진행[률율도]|진척[률율도]?|진도율?|기성[률율]?|실적|实际|거의 끝|进度|完成[率度]?|完工率?|干了){gap}{range} ?%'
    - '(?:<<progress|% complete|공정[률율]?|진[행척][률율]){gap}{n}{no_unit}'
    - '{range} ?% ?{done}'
    - '(?:<<half|(?P<fraction>[1-9]/(?:[2-58]|10)))(?:[ -]?way)? (?:done|complete|finished|built|of the way|there|along|(?:through|thru|into)(?= *$| (?:the |this |an? |our )?(?:[\d a-z$.-]{1,30} )?{job}))'
    - '<<(?P<share>half)[ -]?way(?: point| mark|$)|<<(?:(?:a|por) la mitad$|mitad de(?:l| la)? {job}|a medi[oa] (?:camino|{job}))|(?:공정[률율]?|공사|进度|工程){gap}(?P<share_ko>절반|반 정도|반쯤|반 ?(?:넘|[은을] )|过半|[1一]半)'
    - '(?P<share>절반|반쯤|반 정도|(?<=이제 )반|(?<=[딱의써] )반)(?: ?정도|쯤|이나|[은을]| 이상| 가까이)? ?(?:진행|왔|끝|완료|지났|했|넘|됐)|(?:完成|干)了?(?P<share_zh>过半|[1一]半)'
    - '(?:공정[률율]?|진행[률율]?|공사|进度|完成|<<(?:progress|avance|llevamos)){gap}(?P<fraction>[1-4]/[2-5])(?!\d)'
    - '(?P<fraction>[1-4]/[2-5]) ?(?:정도|쯤|가량)? ?(?:진행|완료|왔|끝|de (?:la obra|avance))'
  temperature_c:
    - '(?:(?:기온|온도|气温|温度){gap})?(?:(?<![\da-z])-|영하 ?|零下)(?P<from>\d\d?) ?(?:{degrees}c?)? ?(?:~|到|至|to) ?{sign}{n} ?{degrees}{scale}?'
    - '(?P<aside><<(?:overnight )?low?>>|최저 ?(?:기온)?|最低(?:气?温度?)?){gap}{sign}{n}(?!''?s>>){no_unit} ?{degrees}?{scale}?'
    - '(?P<unit>섭씨|화씨|摄氏|华氏) ?{sign}{range}'
    - '{sign}{range}(?:ish)? ?-?{degrees}{scale}?{below}'
    - '(?<![a-z#-]){sign}{range} ?{scale}{below}(?!-| ?(?:에서|작업|슬래|바닥|[가-힣]{1,4} ?(?:타설|설치)))'
    - '(?:<<(?:temps?|temperatures?|temperatura|highs?|hi|maxima|mercury|termometro(?: marca)?|(?:warm|heat|cool)(?:ing|s)? (?:up|down|off)|thermometer(?: says| reads| shows)?)>>\.?|기온|온도|최고|气温|温度|最高|🌡){gap}{sign}{range}(?!''?s>>){no_unit} ?{degrees}?{scale}?{below}'
    - '<<(?:(?P<part>low|lower|mid|upper|high)[ -]?|in the )(?P<decade>[1-9]0|100)''?s>>'
    - '(?<![\dx.])(?P<decade>[1-9]0|100)''?s(?= (?:and |& |with )?(?:{sky}|today|out>>)|$)'
  period_days:
    - '(?P<first>{date}) ?(?:~|-|to|through|thru|until|al?|hasta|부터|에서|至|到|착공|开工)[ ~:]{0,3}(?P<last>{date})'
    - '<<(?:month|week|day|year|mes|semana|dia) \d{1,4} (?:of|de) (?:an? )?{length}'
    - '<<(?P<unit>month|week|day|year|mes|semana|dia) \d{1,4} (?:of|de) {n}'
    - '(?:<<(?:{job}|scheduled|(?:should|will|gonna) take|runs?|lasts?|lasting|dura|durara|planned|contracted|slated)(?: (?:for|length|time|runs|lasts|takes|de ejecucion))?|공사 ?기간|공기|기간|工期|建设期|周期|计划干?|预计干|要?干(?!了)){gap}{length}'
    - '{length}(?: long)?(?: (?!of|on|for|in|to|at)[a-z$\d.]{1,14}){0,3}? (?:de )?{job}'
    - '{length}(?:간|의|的)? ?(?:짜리|공사|공기|예정|일정|계약|프로젝트|工期|total|long|start to finish|de trabajo|of work|in all|en total)'
    - '(?:총|전체)? ?{length} 중 \d'
    - '<<(?:start to finish|all done|de principio a fin) (?:in|en) {length}'
  cost:
    - '{symbol} ?{n}(?: ?{money})?'
    - '{n}[ -]?(?:de )?{money}'
    - '(?P<n>[1-9]\d{1,12}000) ?(?:{job}|짜리|규모|공사|的)'
    - '(?:<<(?:budget|contract|cost|worth|value[ds]?|price|presupuesto|contrato|costo|coste|monto|valor)>>|공사비|공사 ?금액|도급액?|도급 ?금액|사업비|계약 ?금액|예산|造价|投资额?|合同[额价]|金额|预算){gap}{n}{no_unit}'
  workers:
    - '{n} ?(?:인|명) ?1 ?조 (?P<times>\d\d?) ?개? ?조'
    - '(?<!인원 )(?<!인원)(?P<part>\(){n} ?(?:{people}|명|人)'
    - '(?:(?P<part>{tradespeople}|{company}) \(|(?P<more>{tradespeople}) (?:has|brought|trae) ){n}{end}'
    - '<<(?:vinimos|trabajan|trabajando|andan|laboran) {n}{no_unit}'
    - '(?P<more>관리자|管理人员){gap}{n} ?[명人名]'
    - '(?P<part>[가-힣]{1,4}인부) ?{n}{no_unit}'
    - '(?P<part>(?:우리|저희) ?[팀쪽]|협력 ?[업사]체?|하청|외주)[은는이가 ]{0,2}{n} ?명'
    - '{n} ?명[이을]? ?(?P<more>추가|더 (?:투입|왔|붙|합류)|합류)'
    - '(?P<part>[가-힣]{2,6}) ?{n} ?명(?=에 |하고|이랑|과 )'
    - '(?:총원 ?)?{num} ?명? ?중에?서? (?P<total>출[근역] ?)?{n}(?: ?명|{no_unit})'
    - '(?:[1一总]共|共计|总计)有?{n}[个位](?![一-鿿])'
    - '<<(?P<me>me|myself|yo) & (?P<names>{person}(?: & {person}){0,4} (?:and|y) ){n} (?:{people}|{tradespeople}|others|more|mas)'
    - '{n} ?[명人]?씩 (?P<times>\d\d?) ?개? ?[조팀반]'
    - '(?P<times>\d\d?) ?(?:개 ?[조팀반]|팀|个?(?:班[组倒]?|组|队))[ 이가에]{0,2}(?:각각?|各|每[班组队]{1,2}) ?{n} ?[명个人]'
    - '(?P<times>\d\d?) ?(?:개 ?[조팀반]|팀) {n} ?명씩'
    - '(?P<total>{me_ko}|[连算加含]上?我|包括我(?:在内)?){gap}{n}{no_unit}'
    - '(?P<total>[连算加含]上?我|包括我(?:在内)?){gap}{n}个'
    - '(?P<me>(?<![가-힣])(?:저|나)(?:랑|하고|와) |我(?:[和带跟]着?了?|加上?)(?:另外|其他)?)(?:[가-힣]{2,4} )?{n} ?(?:[명个名人]|이서|이(?![가-힣])|(?= |$))'
    - '<<(?P<me>(?:me|myself|yo)(?: and| plus| \+| &| y| mas| con)) (?:otros|another|my|mis|the other) {n}'
    - '(?P<total><<(?:total(?: of| de)?|en total)[ :]{1,2}){n}(?: {people}|{no_unit}$)'
    - '(?P<total>총 ?(?:인원|원)?|합계|전체 ?(?:인원)?|모두|[1一总]?共计?有?|合计|总人数){gap}{n} ?(?:명|인|[个名位号]?工?人|名)'
    - '{n} ?(?:{people} |명 )?(?P<total>total|in all|all told|altogether|en total)>>'
    - '(?P<times>\d\d?) (?:crews|teams|gangs|shifts|cuadrillas|equipos|grupos|turnos) (?:of|with|de a|de|con) {n}'
    - '(?P<times>\d\d?) (?=\d{1,3}[ -]man crews){n}'
    - '(?P<me><<(?:me|myself|yo|foreman|estoy|ando|i''?m(?: here| out here)?(?= with))(?: with| and| plus| \+| &| y| mas| con)) {n}(?: (?:other |more )?(?:{people}|{tradespeople}|others|more|mas)|{no_unit})'
    - '(?P<me>(?:저|나|반장|소장) ?(?:외|랑|하고|빼고)|我[和带加]) ?{n} ?[명个名人]'
    - '(?P<more><<(?:plus|mas|and|y) |[+&] ?|외 |加上?|另有|还有){n} ?(?:more |other )?(?:(?!{measure})[a-z]{3,10} )??(?:{people}|from (?:the|my|our)|{tradespeople}|명|[个名]?人|[个名]{trade_zh})'
    - '{n} (?P<part>{company}|(?:sheet metal|fire alarm|low voltage)) {people}{and_me}'
    - '{range}(?:\+|ish| or so| plus| y tantos)?[ -]?(?:de )?(?:(?!(?:of|and|y|for|with|con|to|the|degrees|grados|today|out|now|hoy|so|already|outside)>>|{measure}|{span})[a-z]{2,12} |of (?:my|our|the) )??(?:{people}|(?P<part>{tradespeople})){and_me}(?P<posted>(?= (?:on|en) (?!site|the (?:site|job|project)|hand|today|(?:la )?obra)| {doing}))?'
    - '{n} (?:of us|de nosotros|strong|on (?:the |my |our )?(?:site|crew|job|payroll|roster|books|clock|hand|sign[ -]in)|on-?site|in (?:the|my|our) (?:crew|gang)|signed in|showed(?: up)?|show ups|on today|(?:including|counting|with) me|topside|(?:clocked|badged|checked|punched) in|through the gate|on deck|(?:per|a|on|each|this) shift|por turno|(?:here|out here|working) today|en (?:la )?(?:obra|cuadrilla))>>'
    - '(?:<<(?:crew(?: size| count)?|team|gang|heads|hc|manning|roster|sign[ -]in(?: sheet)?(?: shows| says| has)?|andamos|vinieron|llegaron|head ?count|man ?power|man ?count|workforce|workers|personnel|staff|cuadrilla|equipo|personal|trabajadores|somos|seremos)>>|👷 ?x?|construction worker +x|인원수?|인력|출역|출력|총원|투입|인부|사람|작업자 ?수?|근로자 ?수?|人数|工人|出勤){gap}{range}(?! ?(?:(?!个)(?:{measure}|{span})|{degrees}|(?:is|are|will|has|goes)>>))'
    - '(?P<part>{trade_ko}|{trade_zh})[은는이가 :]{0,2}{n} ?(?:명|인(?![치양근])|[个名]?人|[名个位](?:(?![一-鿿])|(?={trade_zh} ?\d)))'
    - '(?:^|: )(?P<part>{tradespeople}|{company})[ :=x(-]{1,3}{n}{end}'
    - '(?P<part>{trade_ko})[은는이가]? ?{n}(?= |$)(?! ?(?:{measure}|동|공구)(?![가-힣]{2}))'
    - '(?<![가-힣])(?!{everybody_ko})(?P<part>[a-z가-힣]{2,6}) {n} ?명(?!씩| ?1 ?조)'
    - '{n} ?[个名位](?P<part>{trade_zh})'
    - '{range} ?(?:명|인(?![치양근승용실])|사람|분이|이서|个工(?![作地程])|[个名位号]?(?:工人|人(?![行防工才民])|弟兄|兄弟|工友|员工|作业人员|施工人员)|名|👷)(?P<posted>(?=(?![左上进出到参次以的了呢啊吧])[一-鿿]|[은는] ))?'
    - '<<(?P<more>and ){n} of (?:theirs|his|the subs?)'
    - '(?P<more><<(?:and|y|plus|mas) |[+&] )(?:an?|una?|the|su|el) {tradespeople}(?<!s)(?! (?:is|will|has|brought|says|said|wants|va|esta|trae)>>)'
    - '^(?P<part>an?|un) {tradespeople}(?= (?:and|y|con|with) (?:\d|an? |un |me|yo)){and_me}'
    - '(?<![a-z] )(?P<part>){n}(?= (?:\+|plus) \d{1,3} (?:{people}|{tradespeople}))'
    - '(?P<part>{trade_ko}) ?{n}(?=(?:에|하고|이랑|이고|입니다|이요|이)(?![가-힣]))'
    - '(?:到了|来了|到岗|到场|上了|在岗){n}[个名位](?![一-鿿])'
    - '{n} ?분(?= (?:오|나오|투입|작업|출근))'
    - '(?P<part>아주머니|아줌마|[가-힣]{1,4}님) {n} ?분'
    - '{n} (?P<part>on the (?:wall|roof|deck|ground|pour))>>'
    - '(?P<part>{trade_zh}) ?{n}个?(?=$| )'
    - '(?:留|派|上|叫|安排)了?{n}个(?!{span}|[月小钟星礼多半])(?=$|[看去在干做])'
    - '(?P<part>{trade_ko}) ?{n} ?분'
    - '<<(?P<more>y otra|and another(?: crew)?) (?:de|of) {n}{no_unit}'
    - '<<(?:got|have|tengo|tenemos) {n}(?= (?:and|y) (?:the|el) {tradespeople})'
  month:
    - '(?<![\d.])20\d\d ?[-./] ?(?P<n>\d\d?) ?[-./] ?\d\d?'
    - '(?<![\d/.-])(?P<n>1[0-2]|0?\d)[/-]\d\d?[/-](?:20)?[23]\d(?!\d)'
    - '(?:^|<<(?:today(?: is)?|date|mon|tues?|wed|thu|thurs?|fri|sat|sun|[a-z]{3,6}day|for|report|log|update|reporte|fecha|hoy(?: es)?)[ :.]{1,2}|(?:오늘|금일)은? ?)(?P<n>\d\d?)/(?P<day>\d\d?)(?![\d/])(?! ?-?(?:{measure}|in>>|ply|rebar|pipe|rock|board|drywall|bolt|of>>|done|pitch|roof|conduit|emt|pvc|copper|osb|stone|gravel|complete))'
    - '{n} ?[월月]'
    - '<<(?!may>>|mar>>|dec>>|jan>>|sep>>|julio|jun>>){month_name}(?! (?:st|street|ave|avenue|rd|road|blvd|said|says|is(?! here)|will|has|them|over|on over)>>)'
    - '<<{month_name}\.? \d\d?(?:st|nd|rd|th)?(?!\d)'
    - '(?:<<(?:in|of|early|mid|late|it''?s|month(?: is|:)?|de|en|mes:?|es|estamos a|pleno)|\d(?:st|nd|rd|th)?)[ -]{month_name}'
    - '^{month_name}(?: (?:morning|day|heat|weather)|$)'
    - '(?<![가-힣])(?P<name>유월|시월|[일이삼사오칠팔구]월)(?=[ 인이입,]|$)'
    - '(?<![\d.])[23]\d\.(?P<n>\d\d)\.\d\d(?!\d)'
    - '(?<![\d.])(?P<n>\d\d?)[./]\d\d?\.? ?\([월화수목금토일]'
guess:
  month:
    - '^(?P<n>1[0-2]|0?[1-9])\.(?P<day>[0-3]\d)(?= [가-힣一-鿿])(?! ?(?:{measure}|{span}|[亿万억도度]))'
  temperature_c:
    - '(?:<<(?:it''?s|its|still(?= \d+ (?:plus|out))|(?:yesterday|it) (?:was|hit)|it''?ll|(?:will|should|could|to) (?:hit|reach|top)|already|hitting|pushing|gonna (?:be|hit)|going to (?:be|hit)|supposed to (?:be|hit|get)|top(?:ping|s)? out|headed for|get (?:above|over|up to)|{sky}(?: as [a-z]+)?(?: and| &)?|estamos a|hace|haciendo)>>){gap}{sign}(?!1>>(?!\d)){n}{no_unit}{below}(?={end}| (?:and|out|now|today|by|this|with|already|again|still|even|here|so|for|when|outside|inside|at|in the|in here|right|plus|y|hoy)>>)'
    - '{sign}{n}(?= (?:and |& |with |w/ ?|y )(?:[a-z]{1,9} )?{sky}| (?:with|and|w/|con) \d{1,3} ?% (?:de )?(?:hum|rh)| by (?:noon|lunch|\d+ ?[ap]m)$| (?:out|outside|in the shade|a la sombra|afuera|de temperatura)(?: |$)| {sky})'
    - '{n}(?P<below> below| bajo 0)(?: zero| 0)?(?={end}| (?:and|out|this|today|with))'
    - '(?:(?P<minus>영하|零下)|영상|零上) ?{n}{no_unit}'
    - '{of_weather}[ /]{0,2}{sign}(?!1>>(?!\d)){n}{end}'
    - '^(?P<minus>minus |negative |menos |-){n}(?={end}| this| today| out)'
    - '^{n}\+ today'
    - '<<(?:at|around|near|about) (?P<freezing>freezing)'
    - '{sign}{n}(?= ?/ ?(?:hum|rh|\d+ ?%))'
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
    - '<<(?:got|have|running|tengo|traigo|tenemos|(?P<aside>had|eramos)) {n}(?= (?:today|hoy|yesterday|ayer|on|out here|with me)>>|$)'
    - '<<(?P<me>me|yo|(?:the|el|1) {tradespeople}) (?:and|plus|y) (?:my|an?|his|her|mi|su|un) (?:{tradespeople}|guy|buddy|partner|brother|son|kid|nephew|cousin|companero|hermano|hijo|primo|compadre)'
    - '<<(?:mi|my) [a-z]{3,12} (?P<me>y yo|and (?:i|me))>>'
    - '<<(?P<me>me|myself|yo)(?: and| y| &) (?P<names>{person}(?:(?: and| y| &) {person}){0,6})(?={end}| (?:today|hoy|on|are|here|{doing}))'
    - '<<(?:(?:just|only) me(?:{end}| today| out| here| on)|by myself|yo solo)|혼자'
    - '^we''?re {n} today'
    - '<<(?:entre|hoy (?:nomas|solo)) {n}(?: de nosotros)?{end}'
loose:
  workers:
    - '(?<![\d.$#])(?P<part>)(?P<n>\d{1,3}) (?!{measure}|{span})(?:[a-z]{3,12} )?(?!{machines}|{measure}){things} (?:are |out here |inside )?(?!(?:com|go|arriv|runn|miss|leak|sitt|need|wait|show|ly|stand)ing){doing}'
  nothing:
    - '<<{clock} (?:{about} )?(?:1[0-2]|\d)(?![\d.%]|[ -]?{span})'
    - '(?:<<(?:in|within|after|every|en|cada)|앞으로|再[过有]) ?{num}[ -]?{span}'
    - '{num}[ -]?{span} ?(?:안에|내에?|뒤|만에|마다|以?内)'
  period_days:
    - '(?=(?:[2-9]\d|\d{3,4})[ -]?(?:days?|dias|天)|(?:[4-9]\d|\d{3,4}) ?일|(?:[3-9]|\d\d)[ -]?(?:w[ek]|sem|주|周)|[\d.]{1,4}[ -]?(?:y|ano|년|年|달)){length}(?! ?(?:\d|olds?>>|도|생|식))'
  progress_pct:
    - '<<(?:a|por|en|pasamos|llevamos|vamos|mas de|casi) la mitad(?! de(?:l| l[ao]s?) (?!{job}|trabajo|camino|chamba))'
    - '<<half[ -]?way(?! (?:up|down|across|over|between|through|thru|into|out|in)>>)'
    - '(?:공정|진[행척도]|공사)[가-힣 ]{0,8}(?:절반| 반(?![가-힣])| 반[이은을쯤])|(?:进度|工程|项目|活儿?|完工|完成|[干做建修][到了完])[一-鿿]{0,5}(?:过半|[1一]半)'
    - '<<vamos (?:a|por) la mitad'
  cost:
    - '(?<![\d.#-])(?P<n>[2-9]\d000)(?!\d| {things}){no_unit}'
# A `stray` number goes to the field, still open, whose topic is named nearest to it. A percentage with no topic is
# the progress.
topics:
  temperature_c: |
    {of_weather}|<<(?:temp[a-z]*|therm[a-z]*|termom[a-z]*|highs?|digits|mercury|degrees|outside|shade|noon|sunrise|(?<=\d )already|(?:stay|hover|climb|drop|dip|peak)[a-z]*(?= [a-z]+ \d)|sunup|dawn|actual|feels|chill|forecast|frigid|bitter|sweltering|blazing|
    baking|roasting|mild|crisp|nippy|fresc[oa]|fresquito|helad[a-z]*|caliente|amanec[a-z]*|afuera|mediodia|estamos(?= (?:como )?a \d))>>|
    기온|온도|날씨|한파|폭염|한낮|[덥춥]|더[위워]|추[위워]|쌀쌀|맑|흐[림리]|气温|温度|天气|高温|[热冷晴阴]|多云
  humidity_pct: '<<(?:humid[a-z]*|hum|rh|muggy|sticky|humed[a-z]*)>>|습[도하해]|湿|💧'
  bid_ratio_pct: |
    <<(?:bids?|bidding|estimated?|awarded|award|won|tender|licit[a-z]*|ofert[a-z]*|adjudic[a-z]*|gan(?:amos|ad[oa]|o)|propuesta|concurso|proposal|quoted?|priced|presupuesto)>>|
    낙찰|투찰|수주|예가|예정 ?가|설계가|中标|控制价|投标|报价|拿下|땄|따냈|계약
  progress_pct: |
    <<(?:progress|percent|complete|completion|(?:nearly|almost) (?:done|finished)|avance|avanz[a-z]*|progreso|llevamos|casi (?:list|termin)[a-z]*)>>|
    공정|진[행척도]|进度|完成|完工
  workers: |
    <<(?:{people}|{tradespeople}|crews?|gang|labou?r|count|head ?count|manpower|manning|attendance|turnout|showed|shift|cuadrilla|personal|
    handful|between us|short[ -]?handed|(?:only|just|solo|nomas)(?= \d+ (?:today|hoy))|(?:with|con)(?= \d\d?$)|plantilla|asistencia|contamos|estamos(?= \d)|somos|quedamos|hay(?= \d+$)|kept|everybody|turno)>>|인원|인력|출[역근력]|투입|나[왔옴오]|사람|[주야]간조?|[到在]岗|出勤|人(?![行防民])|班|到场|工人|[我咱]们|的有|👷
