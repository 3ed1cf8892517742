demolition:
  label: Demolition / Demolición / 철거 / 拆除
  hazards: demolition fall
  place: true
  en: demolish|demolition|raze|wrecking|demo, tear-down|knock-down|take-down|dismantle building|house|structure|garage|barn, wreck|knock|take-down|bring-down|tear old-building|old-house|building|motel|school|warehouse, teardown|tear-down|high-reach, take|taking|bring|knock building|house|motel|store|school|barn down, knock|knocking|push|pushing over house|building|garage|barn + excavator shear processor debris hose rubble building
  es: demoler|demolicion|derribar, tumbar casa|edificio, tirar|derrumbar|deshacer casa|edificio|bodega, echar-abajo|echamos-abajo|echando-abajo|tirar-abajo + maquina escombro edificio
  ko: 철거, 건물|건축물|구조물 해체, ~해체, 압쇄, 건물|구옥|주택 까|뜯|부수|허물, 주택|건물|상가 뜯|철거|내립 + 압쇄 크라샤 살수 까기 잔재
  zh: 拆除|拆迁|拆房, 破拆|拆楼, 拆 旧房|旧楼|房子|厂房

interior_demolition:
  label: Interior demolition / Demolición interior / 내부 철거 / 室内拆除
  hazards: demolition shock fall_ladder
  like: demolition
  en: gut|gutting|soft-demo|interior-demo|interior-demolition|strip-out|selective-demo, demo|demolish|demolition|tear|rip|remove ceiling|drywall|sheetrock|partition|kitchen|bathroom|plaster, knock|tear|rip|pull|take|strip old-plaster|lath|old-drywall|old-ceiling|paneling, pull|take|tear|rip old ceiling-tile|grid|ceiling + sawzall dumpster tenant wall ceiling debris
  es: demoler|demolicion|tumbar|quitar interior|plafon|tablaroca|cocina|bano, sacar|quitar|arrancar todo adentro + escombro pared
  ko: 내부|천장|천정|인테리어|내장재 철거 + 폐기물
  zh: 室内|吊顶 拆

wall_demolition:
  label: Taking down walls / Demolición de muros / 벽체 철거 / 拆墙
  hazards: demolition collapse
  like: demolition
  en: demo|demolish|demolition|knock|tear|take-down|take-out|remove|break|sledge block-wall|brick-wall|masonry-wall|concrete-wall|cmu|cinder-block|bearing-wall|chimney, demo|demolish|demolition|knock-down|tear-down wall, knock-out|take-out|open-up wall, knock|knocking|bust|sledge partition|wall down|out, push|pushing|knock|pull over wall + sledge shore lintel opening
  es: demoler|demolicion|tumbar|derribar|tirar|romper muro|pared|barda + marro mazo
  ko: 벽체|조적|담장|벽 철거|해체, 조적벽|벽|담 까기|깝니|깨기|허물|부수 + 함마
  zh: 拆墙, 拆 墙体|围墙, 砸|敲|凿|打掉 墙

slab_demolition:
  label: Taking out floors / Demolición de losas / 슬래브 철거 / 楼板拆除
  hazards: demolition fall_opening
  like: demolition concrete_breaking
  en: demo|demolish|demolition|remove|take-out concrete-floor|slab|parking-deck|parking-garage|mezzanine|balcony
  es: demoler|demolicion losa|entrepiso
  ko: 슬래브|슬라브|바닥 철거
  zh: 楼板 拆

steel_demolition:
  label: Dismantling steel and plant / Desmantelamiento de acero y equipo / 철골과 설비 철거 / 钢结构与设备拆除
  hazards: demolition hot_work fall_steel
  like: demolition torch_cutting
  en: demo|demolish|demolition|dismantle|scrap|cut-up|cut-down|cut-out|salvage steel|beam|tank|piping|pipe|boiler|conveyor|tower|metal-building, pull|take|remove old|existing boiler|chiller|tank|piping|ductwork, burner|burners steel|beam|rail|framing|drop + torch scrap piece cut
  es: desmantelar|desmontar|demoler acero|estructura|tanque|tuberia + soplete chatarra
  ko: 철골|배관|설비|탱크|덕트 철거|해체 + 산소 고철
  zh: 钢结构|设备|管道 拆

electrical_demolition:
  label: Removing old wiring / Retiro de cableado viejo / 전기 철거 / 旧线路拆除
  hazards: shock
  like: wiring interior_demolition
  en: demo|demolish|remove|cut|pull-out|rip-out|abandoned|old conduit|wiring|electrical|light-fixture, safe-off|make-safe
  es: quitar|retirar cableado|conduit
  ko: 전선|케이블|전기 철거
  zh: 电线|电缆|线路 拆

asbestos:
  label: Asbestos removal / Retiro de asbesto / 석면 해체 / 石棉拆除
  hazards: air fall_through
  place: true
  like: interior_demolition
  en: asbestos|abatement|transite|glove-bag|glovebag, acm pipe|lagging|tile|strip|remove|bag + containment negative-air suit decon bag
  es: asbesto|amianto + traje
  ko: 석면|슬레이트 + 음압 보양 방진복
  zh: 石棉

restoration:
  label: Fire, flood and mold cleanup / Limpieza tras incendio o inundación / 재해 복구 / 灾后清理
  hazards: fall_through air shock
  like: interior_demolition
  en: fire-damage|water-damage|flood-damage|storm-damage|mold-remediation|hurricane-damage|burned-out|board-up
  es: moho, dano incendio|agua|huracan
  ko: 수해복구|화재복구|재해복구
  zh: 灾后|水毁
