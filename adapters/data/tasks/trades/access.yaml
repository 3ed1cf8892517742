scaffold:
  label: Work from a scaffold / Trabajo en andamio / 비계 위 작업 / 脚手架上作业
  hazards: fall_scaffold
  means: true
  en: scaffold|scaffolding|on-the-staging + plank deck tag bracket frame
  es: andamio|andamiaje + tablon plataforma
  ko: 비계|아시바|작업발판 + 발판
  zh: 脚手架|外架

scaffold_erection:
  label: Erecting scaffold / Armado de andamio / 비계 설치 / 搭设脚手架
  hazards: fall_scaffold power_line
  like: scaffold
  en: erect|erection|build|built|set-up|setting-up|assemble|put-up|install|raise|going-up|goes-up|stack|throw-up|add scaffold|scaffolding|staging, scaffold-erector|scaffold-builder, stack|build|set|erect|go-up frames, base-out|basing-out|deck-out|plank-out + frame plank brace tie base-plate mudsill screw-jack high lift bay buck builder stack erector ledger standard tier
  es: armar|montar|montaje|instalar|levantar|poner|poniendo andamio|andamiaje, parar|subir|arma|arman andamio, levantar|subir|parar marcos + marco cruceta tablon cuerpo nivel crucetas marcos
  ko: 비계|아시바 설치|조립|매기|매고|올리|쌓, 비계|아시바 맵|맨다|매는|맴, 쌍줄|외줄비계 올리|올립|매|맵, 비계 올립|세웁|세우|쌓|답니 + 비계공 파이프 클램프 발판 쌍줄 벽이음
  zh: 搭设|搭|安装 脚手架|外架|架子, 架子工|搭架

scaffold_dismantling:
  label: Dismantling scaffold / Desarmado de andamio / 비계 해체 / 拆除脚手架
  hazards: fall_scaffold
  like: scaffold scaffold_erection
  en: $take|teardown|strike scaffold|scaffolding|staging, take|break|bring scaffold|scaffolding down, take|took|break|drop|strip frames down, wreck|wrecking|drop|strip|tear frames|bucks + frame plank brace tie pass-down lower rack
  es: $quitar andamio|andamiaje, desarma|desarman|tirar andamio, bajamos|bajando andamio + marco cruceta tablon
  ko: 비계|아시바 $해체|털, 비계|아시바 풀|풉|뜯|텁|내리|내립|걷, 비계|아시바|가설발판 걷어|털어|빼 + 비계공 파이프 클램프 발판
  zh: $拆 脚手架|外架|架子, 拆架

rolling_scaffold:
  label: Rolling scaffolds / Andamio rodante / 이동식 비계 작업 / 移动脚手架作业
  hazards: fall_scaffold
  like: scaffold
  means: true
  en: rolling-scaffold|mobile-scaffold|baker|bakers|perry-scaffold|rolling-tower|rolling-scaffolding + caster wheel rolling tower
  es: andamio rodante|movil|ruedas + rueda
  ko: 이동식비계|bt비계|비티|틀비계|pt비계|bt아시바 + 바퀴
  zh: 移动脚手架|门式架|移动架|移动操作平台

swing_stage:
  label: Suspended scaffolds / Andamio colgante / 곤돌라 작업 / 吊篮作业
  hazards: fall_suspended
  place: true
  like: scaffold rope_access
  en: swing-stage|swingstage|suspended-scaffold|suspension-scaffold|two-point|swing-scaffold|spider-basket|hanging-scaffold|swinging-scaffold, hang-the-stage|rig-the-stage|spider-stage + drop rig outrigger counterweight lifeline motor tieback davit stage rope-grab
  es: andamio colgante|suspendido, hamaca|gondola|guindola, canastilla-colgante|plataforma-colgante|plataforma-suspendida + cable contrapeso fachada
  ko: 곤돌라|곤도라 + 와이어 외벽
  zh: 吊篮

rope_access:
  label: Rope access / Trabajo con cuerdas / 달비계 작업 / 吊绳作业
  hazards: fall_suspended
  place: true
  like: swing_stage
  en: rope-access|bosun|boatswain|bosuns|boatswains|rappel|rope-descent|controlled-descent + rope chair anchor descender drop
  es: rapel|silleta|trabajo-vertical|trabajos-verticales + cuerda silla
  ko: 달비계|로프작업|밧줄|외줄|줄타|로프공|로프타 + 로프 옥상 구명줄 젠다이
  zh: 吊绳|座板|蜘蛛人

mast_climber:
  label: Mast climbers / Plataforma de mástil / 마스트 작업대 / 爬架作业
  hazards: fall_scaffold
  place: true
  like: scaffold
  en: mast-climber|mast-climbing|hydro-mobile|hydromobile|fraco|crank-up|morgen + mast tie platform
  es: plataforma mastil|cremallera + mastil
  ko: 워킹플랫폼|마스트작업대 + 마스트
  zh: 爬架|附着式升降

pump_jacks:
  label: Pump jacks and brackets / Andamio de palometas / 브래킷 비계 작업 / 挂架作业
  hazards: fall_scaffold power_line
  like: scaffold
  means: true
  en: pump-jack|pumpjack|ladder-jack|carpenter-bracket|wall-bracket|roof-jack|roof-bracket
  es: palometa|pump-jack
  ko: 브라켓비계|브래킷비계
  zh: 挂架|悬挑架

trestles:
  label: Trestles and stilts / Caballetes y zancos / 말비계 작업 / 马凳作业
  hazards: fall_ladder
  like: ladder
  means: true
  en: stilt|sawhorse|saw-horse|trestle
  es: zanco|caballete
  ko: 말비계|우마
  zh: 马凳|高凳

ladder:
  label: Work from a ladder / Trabajo en escalera / 사다리 작업 / 梯子作业
  hazards: fall_ladder
  means: true
  en: ladder|stepladder|extension-ladder, a-frame|32-footer|28-footer|24-footer|6-footer|8-footer|10-footer|12-footer|step-ladder, little-giant|the-24|the-28|the-32|extension-ladders + rung footer a-frame
  es: escalera, escalera-de-tijera|escalera-de-extension, la-de-28|la-de-32|la-de-24|la-de-40 + peldano
  ko: 사다리, a형|우마사다리 + a형
  zh: 梯子|人字梯

boom_lift:
  label: Work from a boom lift / Trabajo en canastilla / 고소작업차 작업 / 高空作业车作业
  hazards: fall_lift lift_crush power_line
  like: scissor_lift
  means: true
  en: boom-lift|boomlift|aerial-lift|manlift|man-lift|jlg|genie|cherry-picker|snorkel|articulating-boom|knuckle-lift|bucket-truck|aerial-platform|mewp, ~the-boom|the-lift, 60-footer|80-footer|135-footer|stick-boom|knuckle-boom|z-boom + basket reach articulating footer
  es: canastilla|canasta|boom-lift|manlift|brazo-articulado|plataforma-elevadora, ~lift, el-boom|la-jirafa|el-genie|el-jlg + brazo
  ko: 스카이|고소작업차|고소차|바가지차|굴절 + 바스켓
  zh: 高空车|高空作业车|曲臂车|登高车, 直臂车|云梯车

scissor_lift:
  label: Work from a scissor lift / Trabajo en plataforma de tijera / 고소작업대 작업 / 升降平台作业
  hazards: fall_lift lift_crush
  like: boom_lift
  means: true
  en: scissor|scissorlift|scissor-lift|skyjack, slab-lift|19-footer|26-footer|1930|2632
  es: scissor|plataforma-de-tijera|elevador-de-tijera|la-tijera|las-tijeras, tijeras|sisor|lift-de-tijera
  ko: 고소작업대|렌탈|시저|테이블리프트
  zh: 剪叉|升降平台|升降车

man_basket:
  label: Work from a lifted basket / Trabajo en canasta izada / 탑승 바스켓 작업 / 吊笼作业
  hazards: fall_vehicle load
  like: boom_lift
  means: true
  en: man-basket|manbasket|personnel-basket|personnel-platform|work-basket, basket|box|platform forklift|forks|lull|telehandler, work-platform|man-cage forklift|forks|lull|telehandler|skytrak
  es: canasta montacargas|grua
  ko: 탑승함|탑승설비|바스켓
  zh: 吊笼|载人吊

edge_protection:
  label: Guardrails and lifelines / Barandales y líneas de vida / 안전난간 설치 / 临边防护搭设
  hazards: fall fall_opening
  en: install|put-up|build|remove|string|run|set|take-down|erect guardrail|guard-rail|safety-rail|perimeter-cable|safety-cable|lifeline|static-line|roof-anchor|warning-line|edge-protection + post cable stanchion perimeter toe-board
  es: $poner|$quitar barandal|baranda|linea-de-vida, $poner anclaje|proteccion orilla|borde + poste cable orilla
  ko: 안전난간|난간대|안전시설|생명줄 $설치|$해체, 안전난간|난간대 세웁|세우|답니|칩니|보수 + 단부 난간
  zh: 临边防护|防护栏杆|生命线

nets:
  label: Safety and debris nets / Redes de seguridad / 방지망 설치 / 安全网搭设
  hazards: fall fall_scaffold
  like: edge_protection
  en: $put|$take safety-net|debris-net|netting|shrink-wrap|scaffold-wrap + net mesh
  es: $poner|$quitar red-de-seguridad|redes-de-seguridad|malla-de-seguridad + red malla
  ko: 낙하물방지망|낙하물방지|추락방지망|추락방호망|안전망|수직보호망|방호선반|분진망|낙방|플라잉넷 + 그물
  zh: 安全网|防护棚|密目网|挑网

openings:
  label: Floor openings / Huecos en el piso / 개구부 작업 / 洞口作业
  hazards: fall_opening
  place: true
  en: floor-opening|floor-hole|hole-cover|stairwell-opening|stair-opening, cover|uncover|infill hole|opening + cover plywood shaft hole
  es: hueco|abertura|agujero piso|losa|tapar + tapa hueco
  ko: 개구부|자재인양구|장비반입구, 구멍|슬리브 덮개|막 + 덮개
  zh: 洞口|预留洞

hoarding:
  label: Site fences and hoarding / Cercado de obra / 가설 울타리 / 围挡施工
  hazards: struck vehicle
  like: fencing
  en: temp-fence|temporary-fence|hoarding|sidewalk-shed|sidewalk-bridge|construction-fence
  es: tapial|cerco-provisional|cerca-temporal
  ko: 가설울타리|가설휀스|가설펜스|egi|rpp|가림막|가설방음벽
  zh: 围挡
