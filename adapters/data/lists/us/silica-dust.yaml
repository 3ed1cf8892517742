law: 29 CFR
entries:
  - cite: 1926.1153(d)(1)
    answer: in excess of 50 µg/m 3 , calculated as an 8-hour TWA
    asked: often
    en:
      topic: Silica exposure limit
      summary: The silica limit is 50 micrograms per cubic meter of air, as an 8-hour average. It applies to tasks not in Table 1, or where Table 1 is not fully followed.
      questions:
        - What is the permissible exposure limit for silica?
        - silica PEL
        - how much concrete dust can I legally breathe
        - air sample came back 80 micrograms silica
        - max respirable quartz over a shift
        - silica dust limit in construction
        - is 60 ug/m3 over for silica
        - what number do we have to stay under if we skip table 1
        - crystalline silica 8 hour TWA
        - silica rules
    es:
      topic: Límite de exposición a sílice
      summary: El límite de sílice es de 50 microgramos por metro cúbico de aire, como promedio de 8 horas. Aplica a tareas fuera de la Tabla 1, o si no se sigue la Tabla 1 por completo.
      questions:
        - ¿Cuál es el límite de exposición a la sílice?
        - cuanto polvo de concreto se puede respirar
        - PEL de silica
        - la muestra salio en 80 microgramos de silice
        - maximo de silice en 8 horas
        - limite legal del polvo de silica
        - reglas de silice
  - cite: 1926.1153(b)#action-level
    answer: 25 µg/m 3 , calculated as an 8-hour TWA
    asked: sometimes
    en:
      topic: Silica action level
      summary: The silica action level is 25 micrograms per cubic meter of air, as an 8-hour average.
      questions:
        - What is the action level for silica?
        - silica AL number
        - is 30 micrograms above the silica action level
        - action level vs PEL for concrete dust
        - silica trigger level
        - respirable quartz action limit
    es:
      topic: Nivel de acción de sílice
      summary: El nivel de acción de sílice es de 25 microgramos por metro cúbico de aire, como promedio de 8 horas.
      questions:
        - ¿Cuál es el nivel de acción de la sílice?
        - action level de silica
        - 30 microgramos pasa el nivel de accion de silice?
        - nivel de alerta del polvo de concreto
  - cite: 1926.1153(a)
    answer: except where employee exposure will remain below 25 micrograms per cubic meter of air
    asked: sometimes
    en:
      topic: When the silica rule applies
      summary: The silica rule covers all construction exposure to respirable crystalline silica, except where it will stay below 25 micrograms per cubic meter as an 8-hour average under any foreseeable conditions.
      questions:
        - When does the silica standard apply?
        - only drill a couple holes a day, are we covered by the silica rule
        - small contractor exempt from silica?
        - does silica apply to residential work
        - low dust task exemption
        - who falls under the silica regs
    es:
      topic: Cuándo aplica la regla de sílice
      summary: La regla cubre toda exposición a sílice cristalina respirable en construcción, salvo que se mantenga bajo 25 microgramos por metro cúbico como promedio de 8 horas en cualquier condición previsible.
      questions:
        - ¿Cuándo aplica la norma de sílice?
        - solo hago unos hoyos al dia me aplica lo de silica?
        - contratista chico esta exento de silice
        - la regla de silice vale en casas?
  - cite: 1926.1153(c)(1)
    answer: fully and properly implement the engineering controls, work practices, and respiratory protection specified
    asked: often
    en:
      topic: Silica Table 1 or measure
      summary: For a task in Table 1, the employer must fully use the dust controls, work practices and respirators listed for it, unless it instead assesses workers' silica exposure and keeps it within the limit.
      questions:
        - What is silica Table 1?
        - do we need air monitoring if we follow table 1
        - what does the boss have to do about concrete dust
        - is table 1 mandatory
        - how do I comply with the silica rule
        - clouds of masonry dust and no controls at all
        - can we do just part of table 1
        - silica dust control requirements
        - options for silica compliance
    es:
      topic: Tabla 1 de sílice o medir
      summary: En una tarea de la Tabla 1, el patrón debe aplicar por completo los controles de polvo, prácticas y respiradores indicados, salvo que en su lugar evalúe la exposición a sílice y la mantenga dentro del límite.
      questions:
        - ¿Qué es la Tabla 1 de sílice?
        - que debe hacer el patron con el polvo de concreto
        - si seguimos la tabla 1 hay que medir el aire?
        - como cumplir con la regla de silica
        - mucho polvo de cemento y ningun control
        - es obligatoria la tabla 1
  - cite: 1926.1153(c)(1)#table-1
    answer: Stationary masonry saws Use saw equipped with integrated water delivery system
    asked: sometimes
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (i) Stationary masonry saws ... minimize dust emissions
    en:
      topic: 'Silica: stationary masonry saw'
      summary: Under silica Table 1, a stationary masonry saw needs a built-in water system that continuously feeds the blade, run and maintained per the maker's instructions. No respirator is then required.
      questions:
        - What dust control does a stationary masonry saw need?
        - mask needed on the brick table saw with water?
        - running the block saw dry
        - tub saw silica rule
        - wet tile saw on a stand respirator
        - mason's bench saw table 1
    es:
      topic: 'Sílice: sierra fija de mampostería'
      summary: Según la Tabla 1 de sílice, la sierra fija de mampostería necesita agua integrada continua al disco, y usarse y mantenerse según el fabricante. Así no se exige respirador.
      questions:
        - ¿Qué control de polvo necesita una sierra de mesa para mampostería?
        - cortadora de bloque de mesa sin agua
        - ocupo mascarilla en la sierra fija con agua?
        - sierra de banco para ladrillo silice
  - cite: 1926.1153(c)(1)#table-1
    answer: Use saw equipped with integrated water delivery system that continuously feeds water to the blade
    asked: often
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (ii) Handheld power saws ... enclosed area APF 10 APF 10.
    en:
      topic: 'Silica: water on a handheld saw'
      summary: Under silica Table 1, a handheld power saw needs a built-in water system that continuously feeds the blade. An APF 10 respirator is also required indoors or in enclosed areas, and outdoors for more than 4 hours a shift.
      questions:
        - Can I dry cut concrete with a handheld saw?
        - does the quickie saw need water
        - boss has us cutting block dry with the demo saw
        - cut off saw dust control
        - wet cutting pavers required?
        - buddy squirting a bottle on the blade, does that count
        - partner saw with no hose hooked up
        - chop saw on curb silica table 1
        - do we have to wet cut with the Stihl
    es:
      topic: 'Sílice: agua en la cortadora de mano'
      summary: Según la Tabla 1 de sílice, la sierra de mano necesita agua integrada continua al disco. Además se exige respirador APF 10 en interiores o áreas cerradas, y al aire libre por más de 4 horas por turno.
      questions:
        - ¿Puedo cortar concreto en seco con sierra de mano?
        - la cortadora tiene que llevar agua?
        - nos ponen a cortar bloque en seco
        - echarle agua con una botella al disco cuenta?
        - cortar adoquin con la quickie sin manguera
        - control de polvo de la sierra de gasolina
  - cite: 1926.1153(c)(1)#table-1
    answer: When used outdoors None APF 10. —When used indoors or in an enclosed area APF 10 APF 10
    asked: often
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (ii) Handheld power saws ... enclosed area APF 10 APF 10.
    en:
      topic: 'Silica: respirator with a handheld saw'
      summary: With a water-fed handheld saw under silica Table 1, no respirator is required outdoors for 4 hours or less a shift. An APF 10 respirator is required outdoors beyond 4 hours, and always indoors or in an enclosed area.
      questions:
        - Do I need a respirator when wet cutting concrete with a handheld saw?
        - mask required on the quickie saw outside?
        - cutting slab in a basement with a wet demo saw, respirator?
        - 6 hours on the cut off saw with water
        - how long can I wet saw without a mask
        - what APF for handheld concrete saw
        - N95 for cutting block with a gas saw
        - indoor hand saw cutting concrete mask
        - 4 hour rule for chop saw
    es:
      topic: 'Sílice: respirador con cortadora'
      summary: Con sierra de mano con agua, la Tabla 1 de sílice no exige respirador al aire libre por 4 horas o menos por turno. Exige APF 10 al aire libre por más de 4 horas, y siempre en interiores o áreas cerradas.
      questions:
        - ¿Necesito respirador al cortar concreto con sierra de mano y agua?
        - ocupo mascarilla con la cortadora afuera?
        - cortando piso en un sotano con agua, lleva mascara?
        - 6 horas con la cortadora de concreto
        - cuanto tiempo puedo cortar sin respirador
        - que mascarilla para cortar bloque
  - cite: 1926.1153(c)(1)#table-1
    answer: 'For tasks performed outdoors only: Use saw equipped with commercially available dust collection system'
    asked: sometimes
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (iii) Handheld power saws ... 99% or greater efficiency
    en:
      topic: 'Silica: cutting fiber-cement board'
      summary: Under silica Table 1, cut fiber-cement board outdoors only, with a blade of 8 inches or less and a commercial dust collector with the recommended airflow and a filter at least 99% efficient. No respirator is then required.
      questions:
        - What dust control is needed to cut fiber-cement siding?
        - cutting hardie board with a circular saw
        - need a mask for hardiplank?
        - can we saw cement siding in the garage
        - vacuum on the siding saw
        - blade size for fiber cement table 1
    es:
      topic: 'Sílice: cortar fibrocemento'
      summary: Según la Tabla 1 de sílice, el fibrocemento se corta solo al aire libre, con disco de 8 pulgadas o menos y colector comercial con el flujo recomendado y filtro de al menos 99% de eficiencia. Así no se exige respirador.
      questions:
        - ¿Qué control de polvo se necesita para cortar fibrocemento?
        - cortando hardie con la sierra circular
        - ocupo mascarilla para el siding de cemento?
        - aspiradora en la sierra del hardie
  - cite: 1926.1153(c)(1)#table-1
    answer: When used outdoors None None. —When used indoors or in an enclosed area APF 10 APF 10
    asked: sometimes
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (iv) Walk-behind saws ... enclosed area APF 10 APF 10.
    en:
      topic: 'Silica: walk-behind saw'
      summary: Under silica Table 1, a walk-behind saw needs built-in continuous water to the blade. No respirator is required outdoors; an APF 10 respirator is required indoors or in an enclosed area.
      questions:
        - What does silica Table 1 require for a walk-behind saw?
        - slab saw inside a warehouse need a mask?
        - street saw without water
        - cutting control joints with a push saw dust
        - floor saw respirator
        - walk behind outside all day
    es:
      topic: 'Sílice: cortadora de piso'
      summary: Según la Tabla 1 de sílice, la cortadora de empuje necesita agua integrada continua al disco. Al aire libre no se exige respirador; en interiores o áreas cerradas, uno APF 10.
      questions:
        - ¿Qué exige la Tabla 1 para una cortadora de piso de empuje?
        - cortadora de carrito adentro ocupa mascarilla?
        - cortar juntas con la walk behind sin agua
        - polvo de la cortadora de pavimento
  - cite: 1926.1153(c)(1)#table-1
    answer: 'Drivable saws For tasks performed outdoors only: Use saw equipped with integrated water delivery system'
    asked: rarely
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (v) Drivable saws ... minimize dust emissions
    en:
      topic: 'Silica: drivable saw'
      summary: Under silica Table 1, a drivable saw is used outdoors only, with built-in continuous water to the blade. No respirator is then required.
      questions:
        - What does Table 1 require for a drivable saw?
        - ride on concrete saw dust control
        - mask on a riding road saw?
        - rider saw indoors silica
        - highway joint saw you sit on water
        - drivable saw respirator
    es:
      topic: 'Sílice: cortadora autopropulsada'
      summary: Según la Tabla 1 de sílice, la cortadora que se conduce se usa solo al aire libre, con agua integrada continua al disco. Así no se exige respirador.
      questions:
        - ¿Qué exige la Tabla 1 para una cortadora que se conduce?
        - cortadora de montar polvo
        - mascarilla en la sierra de carretera con asiento
        - sierra autopropulsada con agua
  - cite: 1926.1153(c)(1)#table-1
    answer: Use tool equipped with integrated water delivery system that supplies water to cutting surface
    asked: sometimes
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (vi) Rig-mounted core saws ... minimize dust emissions
    en:
      topic: 'Silica: core drilling'
      summary: Under silica Table 1, a rig-mounted core saw or drill needs built-in water to the cutting surface, run and maintained per the maker's instructions. No respirator is then required.
      questions:
        - What dust control does core drilling need?
        - do I need a mask on the core rig
        - coring a slab dry
        - wet core drill silica
        - core bore machine on a stand respirator
        - water required for coring concrete?
    es:
      topic: 'Sílice: sacanúcleos'
      summary: Según la Tabla 1 de sílice, el sacanúcleos montado en base necesita agua integrada a la superficie de corte, y usarse y mantenerse según el fabricante. Así no se exige respirador.
      questions:
        - ¿Qué control de polvo necesita un sacanúcleos?
        - hacer core drill en seco
        - ocupo mascarilla con la corera con agua?
        - perforar losa con broca de corona silice
  - cite: 1926.1153(c)(1)#table-1
    answer: Use drill equipped with commercially available shroud or cowling with dust collection system
    asked: often
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (vii) Handheld and stand-mounted ... when cleaning holes
    en:
      topic: 'Silica: hammer drills'
      summary: Under silica Table 1, handheld and stand-mounted drills need a commercial shroud and dust collector with the recommended airflow, a filter at least 99% efficient and a filter-cleaning mechanism. No respirator is then required.
      questions:
        - What dust control is needed for drilling concrete?
        - does my rotohammer need a vacuum
        - drilling anchors overhead with no dust shroud
        - mask required with hammer drill and vac?
        - SDS drill silica rule
        - hilti dust attachment mandatory
        - can I hold a shop vac next to the bit
        - drilling tapcons into block dust
        - rotary hammer table 1
    es:
      topic: 'Sílice: rotomartillos'
      summary: Según la Tabla 1 de sílice, los taladros de mano o en base necesitan cubierta comercial y colector con el flujo recomendado, filtro de al menos 99% de eficiencia y mecanismo limpiafiltro. Así no se exige respirador.
      questions:
        - ¿Qué control de polvo se necesita para taladrar concreto?
        - el rotomartillo tiene que llevar aspiradora?
        - haciendo hoyos para anclas sin vacuum
        - ocupo mascarilla con el hammer drill
        - taladrar bloque polvo de silice
        - accesorio de polvo para la hilti
  - cite: 1926.1153(c)(1)#table-1
    answer: Use a HEPA-filtered vacuum when cleaning holes
    asked: sometimes
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (vii) Handheld and stand-mounted ... when cleaning holes
    en:
      topic: 'Silica: cleaning drilled holes'
      summary: Under silica Table 1, use a HEPA-filtered vacuum when cleaning drilled holes.
      questions:
        - How should drilled holes in concrete be cleaned?
        - blowing out epoxy anchor holes
        - hepa vac for dowel holes
        - can I use a blow bulb on anchor holes
        - regular shop vac to clean out holes
        - dust from clearing drill holes
    es:
      topic: 'Sílice: limpiar perforaciones'
      summary: Según la Tabla 1 de sílice, los agujeros taladrados se limpian con aspiradora con filtro HEPA.
      questions:
        - ¿Cómo se limpian los agujeros taladrados en concreto?
        - soplar los hoyos para el epoxi
        - aspiradora HEPA para hoyos de anclas
        - sirve una aspiradora normal para las perforaciones?
  - cite: 1926.1153(c)(1)#table-1
    answer: filter-cleaning mechanism APF 10 APF 10
    asked: rarely
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (viii) Dowel drilling rigs ... when cleaning holes
    en:
      topic: 'Silica: dowel drilling rigs'
      summary: Under silica Table 1, dowel drilling rigs are used outdoors only, with a shroud and a dust collector with a filter at least 99% efficient and a filter-cleaning mechanism. An APF 10 respirator is required for any length of time.
      questions:
        - What does Table 1 require for dowel drilling rigs?
        - gang drill on highway patch need a mask?
        - dowel rig dust collector
        - pavement dowel drilling respirator
        - E-Z drill silica
        - multi drill rig for tie bars dust
    es:
      topic: 'Sílice: perforadora de pasadores'
      summary: Según la Tabla 1 de sílice, la perforadora de pasadores se usa solo al aire libre, con cubierta y colector con filtro de al menos 99% de eficiencia y limpiafiltro. Se exige respirador APF 10 por cualquier tiempo.
      questions:
        - ¿Qué exige la Tabla 1 para perforadoras de pasadores?
        - maquina de dowels ocupa mascarilla?
        - taladro multiple en pavimento polvo
        - perforar para pasajuntas silice
  - cite: 1926.1153(c)(1)#table-1
    answer: Use dust collection system with close capture hood or shroud around drill bit with a low-flow water spray
    asked: rarely
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (ix) Vehicle-mounted drilling rigs ... on drill bit None None.
    en:
      topic: 'Silica: vehicle-mounted drill rigs'
      summary: Under silica Table 1, vehicle-mounted rock and concrete drills need a dust collector with a hood or shroud plus a water spray at its discharge, or an enclosed cab plus water on the bit. No respirator is then required.
      questions:
        - What dust control does a rock drilling rig need?
        - track drill silica
        - blast hole drill throwing dust
        - truck mounted drill table 1
        - mask for the rock drill operator
        - enclosed cab on the drill rig enough?
    es:
      topic: 'Sílice: perforadora sobre vehículo'
      summary: Según la Tabla 1 de sílice, la perforadora de roca o concreto sobre vehículo necesita colector con campana o cubierta y rocío de agua en la descarga, o cabina cerrada y agua en la broca. Así no se exige respirador.
      questions:
        - ¿Qué control de polvo necesita una perforadora de roca?
        - track drill echando polvo
        - barrenadora en camion silice
        - basta la cabina cerrada en la perforadora?
  - cite: 1926.1153(c)(1)#table-1
    answer: Use tool with water delivery system that supplies a continuous stream or spray of water at the point of impact
    asked: often
    excerpt:
      - Equipment/task ... >4 hours/shift
      - '(x) Jackhammers ... filter-cleaning mechanism: —When used outdoors None APF 10. —When used indoors or in an enclosed area APF 10 APF 10.'
    en:
      topic: 'Silica: jackhammer dust control'
      summary: Under silica Table 1, jackhammers and chipping tools need continuous water at the point of impact, or a commercial shroud and dust collector. An APF 10 respirator is also required indoors or in enclosed areas, and outdoors beyond 4 hours a shift.
      questions:
        - What dust control is required for jackhammering?
        - do we have to spray water while breaking concrete
        - chipping gun with no water or vac
        - jack hammering dry
        - vacuum shroud on the demo hammer
        - wet the slab once before busting it, enough?
        - 90 pounder silica table 1
        - chipping hammer dust rule
        - hose on the breaker required
    es:
      topic: 'Sílice: polvo del martillo'
      summary: Según la Tabla 1 de sílice, los martillos rompedores y cinceladores necesitan agua continua en el punto de impacto, o cubierta comercial con colector. Además se exige respirador APF 10 en interiores o áreas cerradas, y al aire libre por más de 4 horas por turno.
      questions:
        - ¿Qué control de polvo se exige con el martillo neumático?
        - hay que echar agua al romper concreto?
        - yakama en seco
        - chipeando sin agua ni aspiradora
        - basta mojar el piso antes de romper
        - polvo del jackhammer
  - cite: 1926.1153(c)(1)#table-1
    answer: When used outdoors None APF 10. —When used indoors or in an enclosed area APF 10 APF 10
    asked: sometimes
    excerpt:
      - Equipment/task ... >4 hours/shift
      - '(x) Jackhammers ... filter-cleaning mechanism: —When used outdoors None APF 10. —When used indoors or in an enclosed area APF 10 APF 10.'
    en:
      topic: 'Silica: respirator for jackhammering'
      summary: With water or dust collection on a jackhammer or chipping tool, silica Table 1 requires no respirator outdoors for 4 hours or less a shift. An APF 10 respirator is required outdoors beyond 4 hours, and always indoors or in an enclosed area.
      questions:
        - Do I need a respirator to run a jackhammer?
        - mask for chipping concrete indoors
        - breaking sidewalk 5 hours with water, respirator?
        - what APF for chipping gun
        - how long can I jackhammer outside without a mask
        - N95 for busting up a basement floor
    es:
      topic: 'Sílice: respirador con martillo'
      summary: Con agua o colector en el martillo rompedor o cincelador, la Tabla 1 de sílice no exige respirador al aire libre por 4 horas o menos por turno. Exige APF 10 al aire libre por más de 4 horas, y siempre en interiores o áreas cerradas.
      questions:
        - ¿Necesito respirador para usar el martillo rompedor?
        - mascarilla para chipear adentro
        - 5 horas rompiendo banqueta con agua ocupo mascara?
        - que respirador para el jackhammer
  - cite: 1926.1153(c)(1)#table-1
    answer: Use grinder equipped with commercially available shroud and dust collection system APF 10 APF 25
    asked: sometimes
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (xi) Handheld grinders for mortar ... pre-separator or filter-cleaning mechanism
    en:
      topic: 'Silica: tuckpointing'
      summary: Under silica Table 1, grinding out mortar needs a commercial shroud and dust collector, plus an APF 10 respirator for 4 hours or less a shift and APF 25 for more than 4 hours.
      questions:
        - What respirator is required for tuckpointing?
        - grinding mortar joints all day in a half mask
        - repointing brick dust control
        - APF 25 when
        - cutting out joints with an angle grinder no shroud
        - mortar removal silica
    es:
      topic: 'Sílice: sacar mortero de juntas'
      summary: Según la Tabla 1 de sílice, sacar mortero con esmeril exige cubierta comercial y colector, más respirador APF 10 por 4 horas o menos por turno y APF 25 por más de 4 horas.
      questions:
        - ¿Qué respirador se exige para sacar mortero de las juntas?
        - tuckpointing todo el dia con media cara
        - rayar juntas de ladrillo con la pulidora
        - polvo al quitar la mezcla entre ladrillos
  - cite: 1926.1153(c)(1)#table-1
    answer: 25 cubic feet per minute (cfm) or greater of airflow per inch of wheel diameter
    asked: rarely
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (xi) Handheld grinders for mortar ... pre-separator or filter-cleaning mechanism
    en:
      topic: 'Silica: vacuum size for grinders'
      summary: Under silica Table 1, a handheld grinder's dust collector must pull at least 25 cfm per inch of wheel diameter, with a filter at least 99% efficient and a cyclonic pre-separator or filter-cleaning mechanism.
      questions:
        - How many CFM does the vacuum need for a grinder?
        - what size vac for a 5 inch tuckpoint grinder
        - cfm per inch of wheel
        - is a 100 cfm extractor enough for a 7 inch wheel
        - grinder dust extractor specs
        - need a cyclone on the grinder vac?
    es:
      topic: 'Sílice: aspiradora para esmeril'
      summary: Según la Tabla 1 de sílice, el colector del esmeril de mano debe dar al menos 25 cfm por pulgada de diámetro del disco, con filtro de al menos 99% de eficiencia y preseparador ciclónico o limpiafiltro.
      questions:
        - ¿Cuántos CFM necesita la aspiradora del esmeril?
        - que aspiradora para pulidora de 5 pulgadas
        - cfm por pulgada de disco
        - capacidad del vacuum para el grinder
  - cite: 1926.1153(c)(1)#table-1
    answer: When used outdoors None None. —When used indoors or in an enclosed area None APF 10
    asked: often
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (xii) Handheld grinders for uses ... enclosed area None APF 10.
    en:
      topic: 'Silica: handheld grinding'
      summary: Under silica Table 1, handheld grinding other than mortar removal needs built-in water (outdoors only) or a commercial shroud and dust collector. An APF 10 respirator is then required only indoors or in an enclosed area for more than 4 hours a shift.
      questions:
        - What is required when grinding concrete with a handheld grinder?
        - cup wheel with no shroud
        - need a mask grinding walls inside with a vac?
        - angle grinder on concrete dust control
        - dry grinding form seams
        - wet grinding stone outside respirator
        - 6 hours edge grinding indoors
        - hand grinder silica table 1
        - smoothing a concrete ceiling with a grinder
    es:
      topic: 'Sílice: esmeril de mano'
      summary: Según la Tabla 1 de sílice, esmerilar a mano (salvo sacar mortero) exige agua integrada (solo al aire libre) o cubierta comercial con colector. Así solo se exige respirador APF 10 en interiores o áreas cerradas por más de 4 horas por turno.
      questions:
        - ¿Qué se exige al esmerilar concreto a mano?
        - pulidora con copa sin guarda de polvo
        - ocupo mascarilla grindeando adentro con aspiradora?
        - desbastar concreto en seco
        - 6 horas puliendo orillas en interior
        - polvo del grinder en paredes de concreto
  - cite: 1926.1153(c)(1)#table-1
    answer: Use machine equipped with dust collection system recommended by the manufacturer None None
    asked: sometimes
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (xiii) Walk-behind milling ... in between passes
    en:
      topic: 'Silica: floor grinders'
      summary: Under silica Table 1, walk-behind floor grinders and milling machines need built-in water or the maker's recommended dust collector, and no respirator. With a collector indoors or in an enclosed area, HEPA-vacuum loose dust between passes.
      questions:
        - What dust control does a walk-behind floor grinder need?
        - polishing concrete floors need a mask?
        - scarifier silica
        - vacuum between passes
        - floor prep grinder with no vac
        - planetary grinder table 1
    es:
      topic: 'Sílice: pulidora de pisos'
      summary: Según la Tabla 1 de sílice, las pulidoras y fresadoras de empuje necesitan agua integrada o el colector que recomienda el fabricante, sin respirador. Con colector en interiores o áreas cerradas, aspire con HEPA el polvo suelto entre pasadas.
      questions:
        - ¿Qué control de polvo necesita una pulidora de pisos?
        - pulir piso de concreto con maquina ocupa mascarilla?
        - escarificadora sin aspiradora
        - aspirar entre pasadas
  - cite: 1926.1153(c)(1)#table-1
    answer: supplemental water sprays designed to suppress dust. Water must be combined with a surfactant
    asked: rarely
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (xiv) Small drivable milling ... minimize dust emissions
    en:
      topic: 'Silica: small milling machines'
      summary: Under silica Table 1, a drivable milling machine of less than half a lane needs supplemental water sprays with a surfactant. No respirator is then required.
      questions:
        - What does Table 1 require for a small drivable milling machine?
        - narrow cold planer dust
        - soap in the mill spray water
        - surfactant requirement
        - mask on a 2 foot mill?
        - less than half lane milling silica
    es:
      topic: 'Sílice: fresadora pequeña'
      summary: Según la Tabla 1 de sílice, la fresadora conducible de menos de medio carril necesita rociadores de agua adicionales con surfactante. Así no se exige respirador.
      questions:
        - ¿Qué exige la Tabla 1 para una fresadora pequeña?
        - miladora chica polvo
        - jabon en el agua de la fresadora
        - fresadora de menos de medio carril mascarilla
  - cite: 1926.1153(c)(1)#table-1
    answer: exhaust ventilation on drum enclosure and supplemental water sprays designed to suppress dust
    asked: rarely
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (xv) Large drivable milling ... surfactant None None.
    en:
      topic: 'Silica: large milling machines'
      summary: Under silica Table 1, half-lane and larger milling machines need drum exhaust ventilation plus water sprays, for asphalt at any depth or any substrate up to four inches. Up to four inches, water spray with a surfactant is an alternative. No respirator is then required.
      questions:
        - What does Table 1 require for large milling machines?
        - full lane asphalt mill dust control
        - drum vacuum on the cold planer
        - milling crew need respirators?
        - milling concrete 3 inches deep silica
        - half lane mill water only ok?
    es:
      topic: 'Sílice: fresadora grande'
      summary: Según la Tabla 1 de sílice, las fresadoras de medio carril o más necesitan extracción en el tambor y rociadores, en asfalto a cualquier profundidad o cualquier material hasta cuatro pulgadas. Hasta cuatro pulgadas sirve también agua con surfactante. Así no se exige respirador.
      questions:
        - ¿Qué exige la Tabla 1 para fresadoras grandes?
        - polvo al fresar asfalto carril completo
        - la cuadrilla del milling ocupa mascarilla?
        - extraccion en el tambor de la fresadora
  - cite: 1926.1153(c)(1)#table-1
    answer: Use equipment designed to deliver water spray or mist for dust suppression at crusher
    asked: rarely
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (xvi) Crushing machines ... remote control station
    en:
      topic: 'Silica: crushers'
      summary: Under silica Table 1, crushers need water spray or mist at the crusher and other dust points, and a ventilated, climate-controlled booth or remote control station for the operator. No respirator is then required.
      questions:
        - What dust control does a concrete crusher need?
        - portable rock crusher silica
        - crusher operator booth
        - misting the hopper and conveyors
        - recycling concrete on site dust
        - mask for running the crusher?
    es:
      topic: 'Sílice: trituradoras'
      summary: Según la Tabla 1 de sílice, la trituradora necesita rocío de agua en ella y en otros puntos de polvo, y cabina ventilada y climatizada o control remoto para el operador. Así no se exige respirador.
      questions:
        - ¿Qué control de polvo necesita una trituradora?
        - quebradora de concreto silice
        - cabina para el operador del crusher
        - rociar agua en la tolva y las bandas
  - cite: 1926.1153(c)(1)#table-1
    answer: Operate equipment from within an enclosed cab
    asked: sometimes
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (xvii) Heavy equipment ... None None None. None.
    en:
      topic: 'Silica: hoe-rams and demolition rigs'
      summary: Under silica Table 1, heavy equipment that breaks or demolishes silica-containing material is run from an enclosed cab. If workers outside the cab are in the task, also apply water or dust suppressants as needed. No respirator is then required.
      questions:
        - What does Table 1 require for hoe-ramming?
        - open cab skid steer with a breaker
        - excavator hammering concrete dust
        - water on the building during machine demo
        - rock ripping silica
        - laborers next to the hydraulic hammer in the dust
    es:
      topic: 'Sílice: martillo hidráulico'
      summary: Según la Tabla 1 de sílice, el equipo pesado que rompe o demuele material con sílice se opera desde cabina cerrada. Si participan trabajadores fuera de la cabina, se aplica además agua o supresor según haga falta. Así no se exige respirador.
      questions:
        - ¿Qué exige la Tabla 1 para el martillo hidráulico?
        - bobcat sin cabina rompiendo concreto
        - excavadora demoliendo y mucho polvo
        - echar agua al tumbar con maquina
  - cite: 1926.1153(c)(1)#table-1
    answer: Apply water and/or dust suppressants as necessary to minimize dust emissions
    asked: sometimes
    excerpt:
      - Equipment/task ... >4 hours/shift
      - (xviii) Heavy equipment ... enclosed cab None None.
    en:
      topic: 'Silica: grading and excavating'
      summary: Under silica Table 1, grading and excavating with heavy equipment needs water or dust suppressants as necessary. If the operator is the only worker in the task, an enclosed cab may be used instead. No respirator is then required.
      questions:
        - What dust control is required for grading?
        - do we need a water truck for dirt work
        - dozer kicking up dust on the grade checker
        - earthmoving silica
        - alone in a closed cab do I still need to water
        - site work dust table 1
    es:
      topic: 'Sílice: nivelar y excavar'
      summary: Según la Tabla 1 de sílice, nivelar y excavar con equipo pesado exige agua o supresor de polvo según haga falta. Si el operador es el único en la tarea, puede usarse cabina cerrada en su lugar. Así no se exige respirador.
      questions:
        - ¿Qué control de polvo se exige al nivelar terreno?
        - se ocupa pipa de agua al mover tierra?
        - el dozer levanta mucha polvareda
        - solo yo en cabina cerrada hay que regar?
  - cite: 1926.1153(c)(2)(i)
    answer: provide a means of exhaust as needed to minimize the accumulation of visible airborne dust
    asked: rarely
    en:
      topic: 'Silica: exhaust for indoor work'
      summary: For Table 1 silica tasks indoors or in enclosed areas, the employer must provide exhaust as needed to minimize the build-up of visible airborne dust.
      questions:
        - Is ventilation needed for indoor silica work?
        - room is hazy from cutting concrete
        - fans when chipping inside
        - dust hanging in the plastic tent
        - enclosed area exhaust table 1
        - air mover for basement saw cutting
    es:
      topic: 'Sílice: extracción en interiores'
      summary: En tareas de sílice de la Tabla 1 en interiores o áreas cerradas, el patrón debe poner la extracción necesaria para reducir al mínimo el polvo visible acumulado en el aire.
      questions:
        - ¿Se necesita ventilación al hacer polvo de sílice adentro?
        - el cuarto se llena de polvo al cortar concreto
        - extractor al chipear en interior
        - nube de polvo dentro del plastico
  - cite: 1926.1153(c)(2)(ii)
    answer: apply water at flow rates sufficient to minimize release of visible dust
    asked: sometimes
    en:
      topic: 'Silica: how much water'
      summary: For wet methods under silica Table 1, water must flow fast enough to minimize the release of visible dust.
      questions:
        - How much water is enough for wet cutting?
        - saw has a trickle but still throws dust
        - minimum flow rate for silica
        - gallons per minute for dust suppression
        - still see dust with the water on
        - wet method water amount
    es:
      topic: 'Sílice: cuánta agua'
      summary: En los métodos húmedos de la Tabla 1 de sílice, el flujo de agua debe bastar para reducir al mínimo el polvo visible.
      questions:
        - ¿Cuánta agua basta para cortar en húmedo?
        - sale un chorrito y sigue el polvo
        - flujo minimo de agua para silice
        - con el agua abierta todavia se ve polvo
  - cite: 1926.1153(c)(2)(iii)
    answer: Is under positive pressure maintained through continuous delivery of fresh air
    asked: rarely
    en:
      topic: 'Silica: what an enclosed cab needs'
      summary: A cab used as a silica control must be kept as free of dust as practicable, with working door seals and gaskets, positive-pressure fresh air, a 95% efficient intake filter such as MERV-16, and heating and cooling.
      questions:
        - What counts as an enclosed cab for silica?
        - AC is broke so I run with the door open in the dust
        - cab filter rating MERV
        - dust leaking in past the door seals
        - pressurized cab requirement
        - excavator cab full of concrete dust
    es:
      topic: 'Sílice: requisitos de la cabina'
      summary: La cabina usada contra la sílice debe estar lo más libre de polvo posible, con sellos y empaques en buen estado, aire fresco a presión positiva, filtro de 95% de eficiencia como MERV-16, y calefacción y enfriamiento.
      questions:
        - ¿Qué cuenta como cabina cerrada para la sílice?
        - no sirve el aire y abro la puerta con el polvo
        - que filtro lleva la cabina
        - se mete el polvo por los empaques de la maquina
  - cite: 1926.1153(c)(3)
    answer: the total duration of all tasks combined is more than four hours
    asked: sometimes
    en:
      topic: 'Silica: adding up task hours'
      summary: Time on all Table 1 silica tasks in a shift is added together. If the total is more than four hours, each task needs the respirator listed for more than four hours.
      questions:
        - How are the four hours counted for multiple silica tasks?
        - 3 hours sawing and 2 chipping, mask or not
        - does the clock reset when I switch tools
        - combined table 1 task time
        - is the 4 hours per task or per shift
        - different dusty jobs in one day
    es:
      topic: 'Sílice: sumar las horas'
      summary: Se suma el tiempo de todas las tareas de sílice de la Tabla 1 en el turno. Si el total pasa de cuatro horas, cada tarea lleva el respirador indicado para más de cuatro horas.
      questions:
        - ¿Cómo se cuentan las cuatro horas con varias tareas de sílice?
        - 3 horas cortando y 2 chipeando ocupo mascara?
        - las 4 horas son por herramienta o por turno
        - se suman los trabajos con polvo del dia
  - cite: 1926.1153(d)(2)(i)
    answer: shall assess the exposure of each employee who is or may reasonably be expected to be exposed
    asked: sometimes
    en:
      topic: When to assess silica exposure
      summary: For tasks not in Table 1, or when it is not fully followed, the employer must assess each worker who may be exposed at or above the silica action level, using objective data or air monitoring.
      questions:
        - When is silica air monitoring required?
        - our task isn't on table 1
        - mixing mortar bags, do we need air sampling
        - can't use water so we cut dry, need testing?
        - silica exposure assessment
        - can we use objective data instead of pumps
    es:
      topic: Cuándo evaluar la sílice
      summary: En tareas fuera de la Tabla 1, o si no se sigue por completo, el patrón debe evaluar a cada trabajador que pueda estar expuesto al nivel de acción de sílice o más, con datos objetivos o muestreo del aire.
      questions:
        - ¿Cuándo hay que medir la sílice en el aire?
        - mi tarea no viene en la tabla 1
        - cortamos en seco, hay que hacer muestreo?
        - evaluacion de exposicion a silica
  - cite: 1926.1153(d)(2)(iii)(C)
    answer: repeat such monitoring within six months
    asked: rarely
    en:
      topic: Silica retest at the action level
      summary: Under scheduled monitoring, silica results at or above the action level but not over the limit must be repeated within six months.
      questions:
        - How often is silica monitoring repeated between the action level and the PEL?
        - silica came back 35, when to resample
        - under the PEL but over action level retest
        - six month silica sampling
        - silica monitoring frequency
        - next air test after a middling silica result
    es:
      topic: Repetir muestreo en nivel de acción
      summary: Con el muestreo programado, si la sílice sale en el nivel de acción o más pero sin pasar el límite, se repite dentro de seis meses.
      questions:
        - ¿Cada cuánto se repite el muestreo de sílice en el nivel de acción?
        - salio 35 de silice cuando se vuelve a medir
        - frecuencia del monitoreo de silica
        - debajo del limite pero arriba del nivel de accion
  - cite: 1926.1153(d)(2)(iii)(D)
    answer: repeat such monitoring within three months
    asked: rarely
    en:
      topic: Silica retest above the limit
      summary: Under scheduled monitoring, silica results above the permissible limit must be repeated within three months.
      questions:
        - How soon must silica monitoring be repeated when over the PEL?
        - failed silica air test when to redo
        - result was 90 micrograms next sample due
        - quarterly silica sampling
        - overexposed to silica retest deadline
        - above limit resample
    es:
      topic: Repetir muestreo sobre el límite
      summary: Con el muestreo programado, si la sílice sale por encima del límite permitido, se repite dentro de tres meses.
      questions:
        - ¿Cuándo se repite el muestreo de sílice si pasó el límite?
        - reprobamos la prueba de silice cuando toca otra
        - salio 90 microgramos proxima medicion
        - muestreo trimestral de silica
  - cite: 1926.1153(d)(2)(vi)(A)
    answer: Within five working days after completing an exposure assessment
    asked: rarely
    en:
      topic: Getting silica air results
      summary: The employer must give affected workers their silica assessment results in writing, or post them, within five working days of completing the assessment.
      questions:
        - When do I get my silica air test results?
        - wore a dust pump and never heard back
        - do they have to post silica results
        - deadline to notify workers of silica sampling
        - can I see my silica numbers
        - boss hiding the concrete dust test
    es:
      topic: Resultados del muestreo de sílice
      summary: El patrón debe dar por escrito o publicar los resultados de la evaluación de sílice dentro de cinco días hábiles de terminarla.
      questions:
        - ¿Cuándo me dan los resultados de la prueba de sílice?
        - me pusieron la bombita de polvo y no me dijeron nada
        - deben publicar los resultados de silica?
        - plazo para avisar del muestreo de silice
  - cite: 1926.1153(d)(3)(i)
    answer: shall use engineering and work practice controls to reduce and maintain employee exposure
    asked: sometimes
    en:
      topic: 'Silica: a mask alone is not enough'
      summary: Outside Table 1, the employer must use feasible engineering and work practice controls to keep silica within the limit. Respirators are added when those controls are not enough.
      questions:
        - Can we dry cut concrete if we just wear respirators?
        - mask instead of water or vac
        - boss says N95 is all we need for silica
        - are dust controls needed if everybody's masked
        - respirator only for concrete dust
        - silica engineering controls first
    es:
      topic: 'Sílice: la mascarilla sola no basta'
      summary: Fuera de la Tabla 1, el patrón debe usar los controles de ingeniería y prácticas factibles para mantener la sílice dentro del límite. Los respiradores se añaden cuando no bastan.
      questions:
        - ¿Podemos cortar en seco si usamos respirador?
        - mascarilla en vez de agua o aspiradora
        - dicen que con la N95 basta para la silice
        - solo respirador para polvo de concreto
  - cite: 1926.1153(e)(1)
    answer: the employer must provide each employee an appropriate respirator
    asked: sometimes
    en:
      topic: When silica needs a respirator
      summary: The employer must provide a respirator where silica Table 1 calls for one. Outside Table 1, it is required when exposure is over the limit while controls are being installed, are not feasible or are not enough.
      questions:
        - When is a respirator required for silica?
        - do they have to give me a mask for concrete dust
        - breathing cement dust with only a bandana
        - silica respiratory protection
        - who provides respirators for masonry dust
        - over the silica limit even with water
    es:
      topic: Cuándo usar respirador por sílice
      summary: El patrón debe dar respirador cuando la Tabla 1 de sílice lo pide. Fuera de ella, se exige si la exposición pasa el límite mientras se instalan los controles, o si no son factibles o no bastan.
      questions:
        - ¿Cuándo se exige respirador por la sílice?
        - me tienen que dar mascarilla para el polvo de concreto?
        - respiro polvo de cemento solo con un paliacate
        - proteccion respiratoria para silica
  - cite: 1926.1153(f)(1)
    answer: shall not allow dry sweeping or dry brushing
    asked: often
    en:
      topic: Dry sweeping silica dust
      summary: Dry sweeping or brushing is not allowed where it could add to silica exposure, unless wet sweeping, HEPA vacuuming or other low-dust methods are not feasible.
      questions:
        - Can I dry sweep concrete dust?
        - boss handed me a push broom for the grinding dust
        - how to clean up silica dust
        - do we have to wet the floor before sweeping
        - hepa vac required for cleanup?
        - brooming mortar dust
        - silica housekeeping
        - is sweeping allowed after saw cutting
        - brushing off block dust by hand
    es:
      topic: Barrer en seco polvo de sílice
      summary: No se permite barrer ni cepillar en seco si puede aumentar la exposición a sílice, salvo que barrer en húmedo, aspirar con HEPA u otros métodos de poco polvo no sean factibles.
      questions:
        - ¿Puedo barrer en seco el polvo de concreto?
        - me dieron una escoba para el polvo del corte
        - como se limpia el polvo de silice
        - hay que mojar antes de barrer?
        - ocupo aspiradora HEPA para limpiar
        - barriendo polvo de mezcla
  - cite: 1926.1153(f)(2)
    answer: shall not allow compressed air to be used to clean clothing or surfaces
    asked: sometimes
    en:
      topic: Blowing off silica dust
      summary: Compressed air may not be used to clean clothes or surfaces where it could add to silica exposure, unless ventilation captures the dust cloud or no other method is feasible.
      questions:
        - Can I blow concrete dust off with compressed air?
        - air hose to dust off my clothes after grinding
        - blowing out saw cuts with the compressor
        - air wand on the deck full of silica
        - blow down masonry dust
        - compressed air silica cleanup
    es:
      topic: Sopletear polvo de sílice
      summary: No se permite limpiar ropa o superficies con aire comprimido si puede aumentar la exposición a sílice, salvo que una ventilación capte la nube o no haya otro método factible.
      questions:
        - ¿Puedo quitar el polvo de concreto con aire comprimido?
        - sopletearme la ropa despues de cortar bloque
        - soplar la losa con el compresor
        - manguera de aire para polvo de silice
  - cite: 1926.1153(g)(1)
    answer: shall establish and implement a written exposure control plan
    asked: often
    en:
      topic: Written silica plan
      summary: The employer must have and follow a written silica exposure control plan covering the dusty tasks, the controls and respirators for each, housekeeping, and how access to work areas is restricted.
      questions:
        - Do I need a written silica exposure control plan?
        - what goes in a silica plan
        - GC is asking for our silica program
        - we follow table 1, still need it in writing?
        - silica ECP
        - three man masonry crew need a dust plan
        - silica paperwork required
        - exposure control plan contents
        - does the plan have to cover keeping other trades out of our dust
    es:
      topic: Plan escrito de sílice
      summary: El patrón debe tener y aplicar un plan escrito de control de sílice con las tareas con polvo, los controles y respiradores de cada una, la limpieza y cómo se restringe el acceso a las áreas.
      questions:
        - ¿Necesito un plan escrito de control de sílice?
        - que lleva el plan de silica
        - el contratista general pide nuestro programa de silice
        - si seguimos la tabla 1 igual va por escrito?
        - somos tres albañiles ocupamos plan de polvo
        - papeles que piden por la silice
  - cite: 1926.1153(g)(2)
    answer: at least annually
    asked: rarely
    en:
      topic: Reviewing the silica plan
      summary: The written silica plan must be reviewed and evaluated at least annually and updated as necessary.
      questions:
        - How often must the silica plan be reviewed?
        - our silica program is 3 years old
        - update exposure control plan yearly?
        - silica plan review frequency
        - does the dust control plan expire
        - annual silica plan evaluation
    es:
      topic: Revisar el plan de sílice
      summary: El plan escrito de sílice debe revisarse y evaluarse al menos una vez al año y actualizarse según haga falta.
      questions:
        - ¿Cada cuánto se revisa el plan de sílice?
        - nuestro plan de silica tiene 3 años
        - actualizar el plan de control de polvo
        - vence el programa de silice?
  - cite: 1926.1153(g)(4)
    answer: designate a competent person to make frequent and regular inspections
    asked: sometimes
    en:
      topic: Silica competent person
      summary: The employer must designate a competent person to inspect job sites, materials and equipment frequently and regularly to carry out the written silica plan.
      questions:
        - Is a competent person required for silica?
        - who checks the dust controls on site
        - silica competent person duties
        - nobody is in charge of silica here
        - can the foreman be the silica guy
        - how often are silica inspections
    es:
      topic: Persona competente para sílice
      summary: El patrón debe designar a una persona competente que inspeccione con frecuencia y regularidad las obras, materiales y equipo para aplicar el plan escrito de sílice.
      questions:
        - ¿Se exige una persona competente para la sílice?
        - quien revisa los controles de polvo
        - nadie esta encargado de la silica
        - que hace el competente de silice
  - cite: 1926.1153(h)(1)(i)
    answer: required under this section to use a respirator for 30 or more days per year
    asked: often
    en:
      topic: Who gets silica medical exams
      summary: The employer must offer free medical exams to each worker whom the silica rule requires to use a respirator 30 or more days a year.
      questions:
        - Who must be offered silica medical exams?
        - do I get a free lung check for concrete dust
        - 30 day respirator rule
        - wear a mask cutting block most days, physical required?
        - silica medical surveillance trigger
        - who pays for the silica chest x ray
        - only masked up 10 days this year need an exam?
        - silicosis screening from my employer
        - when do I send my masons to the doctor for dust
    es:
      topic: Quién recibe exámenes por sílice
      summary: El patrón debe ofrecer exámenes médicos gratis a cada trabajador al que la regla de sílice le exija usar respirador 30 días o más al año.
      questions:
        - ¿A quién se le deben ofrecer exámenes médicos por sílice?
        - me toca chequeo de pulmones gratis por el polvo?
        - regla de 30 dias con respirador
        - quien paga la radiografia por silica
        - uso mascarilla casi diario cortando concreto, me toca doctor?
        - examen de silicosis en el trabajo
  - cite: 1926.1153(h)(2)
    answer: within 30 days after initial assignment
    asked: rarely
    en:
      topic: First silica exam
      summary: The baseline silica exam must be offered within 30 days of first assignment, unless the worker had a qualifying one in the last three years. It includes a history, physical, chest X-ray, lung function test and TB test.
      questions:
        - When is the first silica medical exam due?
        - what's in the silica physical
        - baseline exam for a new concrete cutter
        - had a silica exam at my last company
        - why a TB test for silica
        - initial spirometry and x ray deadline
    es:
      topic: Primer examen por sílice
      summary: El examen inicial de sílice se ofrece dentro de 30 días de la asignación, salvo que haya uno válido de los últimos tres años. Incluye historial, examen físico, radiografía de tórax, prueba pulmonar y de tuberculosis.
      questions:
        - ¿Cuándo toca el primer examen médico por sílice?
        - que te hacen en el examen de silica
        - ya me lo hice en la otra compañia
        - examen inicial de pulmones para cortador nuevo
  - cite: 1926.1153(h)(3)
    answer: at least every three years
    asked: sometimes
    en:
      topic: How often silica exams repeat
      summary: Silica medical exams must be offered at least every three years, or more often if the health care provider recommends it.
      questions:
        - How often are silica medical exams?
        - is the silica physical yearly
        - last dust x ray was 4 years ago
        - periodic silica exam interval
        - when's my next silica lung test
        - repeat silicosis screening
    es:
      topic: Frecuencia de exámenes por sílice
      summary: Los exámenes médicos por sílice se ofrecen al menos cada tres años, o más seguido si lo recomienda el profesional de salud.
      questions:
        - ¿Cada cuánto son los exámenes médicos por sílice?
        - el examen de silica es cada año?
        - mi ultima radiografia por polvo fue hace 4 años
        - cuando repito la prueba de pulmones por silice
  - cite: 1926.1153(h)(6)(i)
    answer: The written opinion shall contain only the following
    asked: rarely
    en:
      topic: What the boss sees from a silica exam
      summary: Without your written authorization, the employer gets only the date of the silica exam, a statement that it met the rule, and any limits on your respirator use.
      questions:
        - Will my employer see my silica exam results?
        - afraid the boss finds out about my lungs
        - silica medical privacy
        - what does the doctor tell the company after the dust physical
        - can they get my chest x ray findings
        - silica written opinion contents
    es:
      topic: Qué ve el patrón del examen de sílice
      summary: Sin su autorización escrita, el patrón solo recibe la fecha del examen de sílice, la constancia de que cumplió la regla y cualquier límite para usar respirador.
      questions:
        - ¿Mi patrón verá los resultados del examen de sílice?
        - me da miedo que sepan como tengo los pulmones
        - el examen de silica es confidencial?
        - que le dice el doctor a la compañia del examen de polvo
  - cite: 1926.1153(i)(2)(i)
    answer: can demonstrate knowledge and understanding
    asked: sometimes
    en:
      topic: Silica training
      summary: Each covered worker must be able to show they understand silica's health hazards, the tasks that expose them, the employer's controls, the rule, who the competent person is, and the medical program.
      questions:
        - What silica training is required?
        - never got told anything about concrete dust
        - silica awareness class topics
        - do laborers need silica training
        - what do my guys need to know about silica
        - is there a silica card
    es:
      topic: Capacitación sobre sílice
      summary: Cada trabajador cubierto debe poder demostrar que entiende los daños de la sílice, las tareas que lo exponen, los controles del patrón, la regla, quién es la persona competente y el programa médico.
      questions:
        - ¿Qué capacitación sobre sílice se exige?
        - nunca nos explicaron lo del polvo de concreto
        - curso de silica obligatorio?
        - que deben saber mis trabajadores de la silice
  - cite: 1926.1153(i)(1)
    answer: Cancer, lung effects, immune system effects, and kidney effects
    asked: sometimes
    en:
      topic: Silica health hazards
      summary: Hazard communication on silica must cover cancer and effects on the lungs, immune system and kidneys. Workers must have access to labels and safety data sheets.
      questions:
        - What health hazards of silica must workers be told about?
        - is concrete dust bad for you
        - does silica cause cancer
        - what does breathing masonry dust do
        - silica in our hazcom program
        - why is silica dangerous
    es:
      topic: Daños de la sílice a la salud
      summary: La comunicación de peligros sobre sílice debe cubrir cáncer y efectos en pulmones, sistema inmune y riñones. Los trabajadores deben tener acceso a etiquetas y hojas de seguridad.
      questions:
        - ¿De qué daños de la sílice deben informarnos?
        - hace daño el polvo de concreto?
        - la silica da cancer
        - por que es peligrosa la silice
