# How a post is put together: days, denials and asides. Regular expressions over lower-case text without accents, in
# which numbers are digits. `{name}` stands for one of `words`; `<<` and `>>` are the edges of a Latin word.
words:
  weekday: (?:mon|tues|wednes|thurs|fri|satur|sun)day|lunes|martes|miercoles|jueves|viernes|sabado|domingo
  past: yesterday|yday|yest|last (?:night|week|month|shift|{weekday})
  coming: tomorrow|tmrw|tmr|tomoro|2morrow|next (?:week|month|{weekday})
  past_ko: 어제|어젯밤|전일|전날|작일|그제|그저께|엊그제|지난 ?(?:주|달|밤)|저번 ?주|간밤|밤새|밤사이
  coming_ko: 내일|명일|익일|모레|다음 ?(?:주|달)|담주|차주
  past_zh: 昨[天日晚夜儿]|前天|前[几2]天|上个?(?:周|星期|礼拜|月)
  coming_zh: 明[天日早晚儿]|后天|下个?(?:周|星期|礼拜|月)|过[几2]天
patterns:
  clause_break: |
    (?<!humid)(?<!muggy)[,、]|,(?! \d{1,3}%)|\s[-/]+\s|—|\((?!\d{1,3}(?: ?(?:명|人|guys|men|workers|personas))?\)|[월화수목금토일]\))|[)\[\]]|(?<=[a-z가-힣一-鿿%])(?<! w)/(?=[ 가-힣一-鿿])|
    <<(?:but(?! \d+$)|(?<!or )so(?! far)|then|because|cuz|while|though|although|pero|asi que|porque|entonces|luego|mientras|aunque)>>|
    <<(?:and|y) (?=(?:today|now|tomorrow|hoy|ahora|manana|we|it)>>)|
    (?<=[했났쳤었았였됐왔없있하되]고)(?<![나저]하고) |(?<=[는인은]데) |(?<=지만) |(?<=[으이]니) |(?<=[해어아와돼라]서) |但是?|所以|不过|然后
  # `owner` dates only the words that it matches; `other` dates its clause.
  day: |
    (?P<owner><<(?:{past}|{coming}|{weekday})'?s(?: [a-z]+)?(?: (?:rain|snow|storm|pour|wind)s?)?>>|
    <<(?:after|from|despues de|tras) (?:the |all the |that |la |el |las )?(?:rain|snow|storm|lluvia|nevada|tormenta)s?>>
    (?: de (?:ayer|anoche))?|
    <<[a-z]{1,20} (?:de|del|from) (?:ayer|anoche|{past})>>|
    <<(?:for|before|ahead of|para|antes del?) (?:[a-z]{1,12} ){0,3}?(?:{coming}|{weekday}|(?<!la )manana)>>(?!')|
    <<(?:that |which )?we [a-z]{2,12} {past}>>(?<!^we)|<<que [a-z]{3,15} ayer>>|
    (?:{past_ko}|{coming_ko})(?: (?!오늘|금일)[가-힣]{1,6}){0,2}? [가-힣]{0,6}(?:[한된친온린던할올]|때문에|[비눈]로|대비|위해|위한|앞두고)(?= |$)|
    {coming_ko} [가-힣]{1,6}(?= 준비)|
    (?:{past_zh}|{coming_zh})(?:(?!今)[一-鿿]){0,6}?的|为{coming_zh}[一-鿿]{2}|[雨雪]后)|
    (?P<today><<(?:today|tonight|this (?:morning|afternoon|am|pm|evening)|right now|now|actually|instead|make that|
    correction|hoy|ahora|ahorita|esta (?:manana|tarde|noche)|en realidad)>>|오늘|금일|지금|현재|정정|今[天日早晚儿]|现在|目前|其实)|
    (?P<other><<(?:{past}|{coming}|(?:later|earlier) (?:this|in the) week|\d\d? (?:days|weeks) ago|over the weekend|
    ayer|anoche|antier|anteayer|(?<!la )(?<!esta )manana(?! (?:fria|soleada|nublada|lluviosa|de ))|
    semana (?:pasada|que (?:viene|entra))|proxima semana|
    (?:until|till?|for|on|to|(?<!today )is|was|starts?|comes?|coming|due|expected|el|hasta el) {weekday}(?! (?:the )?\d|'?s))>>|
    {past_ko}|{coming_ko}|[월화수목금토일]요일(?:에|로|부터|까지| 예정)|{past_zh}|{coming_zh})
  coming_day: '<<(?:{coming}|(?<!la )(?<!esta )manana)>>|(?:{coming_ko})[은는]?|{coming_zh}'
  # Said of work in the same clause.
  finished: |
    <<(?:finished|wrapped(?: up)?|completed|(?<!% )(?<!way )(?<!half )done|(?:is|are|all) complete|already|topped out|
    terminamos|acabamos|terminad[oa]s?|ya (?:quedo|esta|se))>>|(?<!% )(?<!%)완료|끝났|끝내|끝나|마쳤|마치고|끝$|
    已经?(?:完[成工]|结束)|完了|完毕|结束了
  called_off: |
    <<(?:cancell?ed|postponed|called off|pushed|scrubbed|on hold|delayed|suspended|rained out|shut down|(?:is|are) (?:down|off)|(?<=s )off today|parked|sent home|went home|
    grounded|stood down|cancelad[oa]|suspendid[oa]|pospuest[oa]|se (?:cancel|suspend|pospus)[a-z]*)>>|
    취소|연기|밀[렸림려]|미[뤄뤘룸]|중지|중단|보류|순연|금지|取消|暂停|推迟|停止|停工|延期|禁止
  aside: |
    <<(?:watch (?:out|for|your)|be careful|careful|remember|don'?t forget|stay (?:clear|away|out|off)|keep (?:clear|out)|
    wear|bring|cuidado|ojo con|no olviden|recuerden|usen)>>|주의|조심|유의|착용|철저|注意|小心|戴好|系好
  not_for_heads: |
    <<(?:no|not|never|without|sin|ni|near|next to|behind|across from|cerca|junto|plan|review)>>|n't|<<(?:who|any(?:one|body)|quien|alguien)>>|없|누[가구]|아시는|[세나까]요|谁|吗|않|안 |아니|계획|검토|옆|인근|[没不无]|计划|附近
  perhaps: |
    <<(?:chance|might|maybe|possible|possibly|could|forecast|expected|later|supposed to|calling for|said|if|in case|posible|puede|
    probabilidad|si llueve)>>|예보|확률|예상|소식|수도|[오불]면|可能|预报|预计|如果
  # Looked for just before a cue, or just after it.
  denied_before: |
    (?:<<(?:no(?! \d)|not|never|without|zero|isn'?t|aren'?t|won'?t|can'?t|cannot|don'?t|didn'?t|ain'?t|nor|instead of|
    rather than|sin|ni|nada de|en vez de|en lugar de|dejo de|paro de|stopped|quit)
    (?: (?:a|an|any|the|more|much|be|do|doing|going to|gonna|even|really|too|very|that|sign of|hay|va a|vamos a|esta|
    estamos|se|habra|hace|mas|es|un|una|[a-z]+ (?:or|ni))){0,3} |(?:没有?|不是?|无|未|不会|不再|不用|不搞|不做|没在)[下刮起]?)$
  denied_after: |
    (?: (?:is|at|only|around|about|speed|de))*[ :]{0,2}(?:\d-)?(?:\d|1[0-2]) ?(?:mph|km/?h|kts|knots)|[은이 ]{0,2}[0-5](?:\.\d)? ?m/s|[1-3]级|
    (?: (?:has |have |is |finally |just )?(?:stopped|quit|let up|died down|cleared|lifted|moved out|passed|gone|over|
    burned off|melted|held off|paro|se quito)(?: now| up| off| already| finally| today| this morning)?$)|
    [가-힣]{0,2} ?(?:소식[은이]? ?|예보[는가]? ?|작업[은이]? ?|공사[는가]? ?)?(?:없|안 ?[오와옴온옵올내불붐붑하해합함]|않|아니|아님|아닙|말고|그[치쳤침친]|멈|걷[히혔]|갰|개고|못)|
    已?经?(?:停了|散了|已停|停$|不大)
  # A place that is named only to say where the site is, and words that show a place to be the job itself.
  landmark_before: |
    (?:<<(?:near|next to|behind|beside|across from|close to|in front of|adjacent to|down the (?:street|road) from|cerca|junto|detras|
    frente|al lado)(?: (?:the|a|an|old|existing|de|del|al|la|el)){0,2} |(?:靠近|紧邻|临近|送到?|去))$
  landmark_after: ' ?(?:옆|인근|근처|주변|앞(?!두)|뒤편|맞은편|旁|边|附近|对面|门口)'
  street_name: ' (?:blvd|boulevard|ave|avenue|st|street|dr|drive|ln|lane|rd|road|way|creek|hills?|heights)>>'
  the_job_before: |
    (?:<<(?:new|at|building an?|story|storey|unit|bed|room|job is|it'?s an?|this is an?|nuev[oa]|obra|construccion|proyecto|en)
    (?: (?:the|a|an|de|del|la|el|un|una)){0,2} |新建|某)$
  the_job_after: |
    (?: (?:job|jobsite|project|site|build|contract|addition|expansion|extension|remodel|reno|renovation|rehab|retrofit|
    upgrade|replacement|widening|construction|nuev[oa])>>)| ?(?:현장|공사|신축|증축|건립|건설|조성|리모델링|项目|工程|工地|改造|扩建)
  # The two duties, and whether one applies.
  safety_plan: |
    <<(?:safety(?: management| and health| mgmt)? plans?|s?ssp|smp|hasp|plan de (?:gestion de (?:la )?)?seguridad)>>|
    안전 ?관리 ?계획서?|안전 ?계획서?|안관계|安全(?:生产)?管理(?:计划|方案)|安全(?:专项)?(?:施工)?(?:计划|方案)|专项施工方案
  design_for_safety: |
    <<(?:design[ -]for[ -]safety|dfs|design[ -](?:stage )?safety|safety[ -](?:in|by)[ -]design|prevention through design|ptd|
    safe design|safety design review|design review|revision de(?: seguridad del?| seguridad en el|l)? diseno|diseno (?:para la seguridad|seguro)|
    seguridad (?:en el|del?) diseno)>>|설안검|설계 ?안[전정]성? ?(?:검토)?|设计安全性?(?:审查|评审|评估|评价)?|安全设计(?:审查|评审)?
  shares_denial: ' (?:or|nor|ni|o|and no|/) (?:an? |the )?'
  duty: |
    (?P<not_required><<(?:no|not|non|neither|nor|without|exempt|waived|n/a|none|(?:do|does|did|is|are|was|wo|ai)n'?t|unnecessary|
    sin|ni|tampoco|exent[oa])>>|
    비 ?대상|미 ?대상|(?:대상|해당|필요)(?: ?(?:현장|사항))?[은는이가도]? ?(?:아[님니닙닌녜]|없|안|x|제외|외)|미해당|면제|제외|불필요|없|안 ?[해함했하받내냅냄냈합]|
    不需要?|无需|不用|不要求|不适用|免|没有|不属于|不必)|
    (?P<required><<(?:requir[a-z]*|req'?d|needs?|needed|mandatory|mandated|appl(?:y|ies)|applicable|subject to|must|yes|(?:is|was)(?=$| too| as well)|approved|
    filed|on file|submitted|in place|in effect|done|completed?|have|has|had|under|covered|got|went through|signed off|requier[a-z]*|requerid[oa]s?|
    obligatori[oa]s?|exig[a-z]*|necesita[a-z]*|aprobad[oa]s?|aplica|con|si|lleva)>>|
    대상|해당|수립|승인|제출|필요|완료|받[았은음]|적용|需要?|必?须|要求|已|适用|属于|通过)
