law: 29 CFR
entries:
  - cite: 1926.501(b)(1)
    answer: 6 feet (1.8 m) or more above a lower level
    asked: often
    en:
      topic: Height that needs fall protection
      summary: At 6 feet or more above a lower level, anyone on a surface with an unprotected side or edge must be protected by guardrails, safety nets or personal fall arrest. Scaffolds, ladders and steel erection have their own rules.
      questions:
        - At what height is fall protection required in construction?
        - how high before I have to tie off
        - when do I need to wear a harness
        - osha 6 foot rule
        - working 8 ft up by an open edge with nothing, is that legal
        - do I need to be tied off at 5 feet
        - max height without fall protection
        - second floor deck has no railing and boss says keep working
        - is the trigger height 4 ft or 6 ft
        - fall protection rules
        - when do I need a harness
        - tie off
        - when do I have to tie off
        - what is the fall limit height
        - harness rules
        - is a harness required
        - how many feet for fall protection
        - what is the fall limit
    es:
      topic: Altura que exige protección de caídas
      summary: A 6 pies o más sobre un nivel inferior, quien esté en una superficie con orilla sin proteger debe tener barandales, redes o sistema personal de detención de caídas. Andamios, escaleras y montaje de acero tienen sus propias reglas.
      questions:
        - ¿A partir de qué altura se necesita protección contra caídas?
        - a cuantos pies me tengo que amarrar
        - cuando es obligatorio el arnes
        - estamos en la orilla del segundo piso sin baranda ni nada
        - hasta que altura puedo trabajar sin harness
        - regla de los 6 pies
        - proteccion contra caidas
        - a que altura me amarro
        - cuando uso arnes
        - reglas del arnes
        - desde que altura hay que amarrarse
  - cite: 1926.501(b)(1)
    answer: guardrail systems, safety net systems, or personal fall arrest systems
    asked: often
    en:
      topic: Accepted kinds of fall protection
      summary: Guardrails, safety nets or personal fall arrest are the accepted systems at an unprotected side or edge 6 feet or more above a lower level. Any one of them meets the rule.
      questions:
        - What types of fall protection are allowed at an open edge?
        - do I still need a harness if there's a guardrail
        - three kinds of conventional fall protection
        - rails are up on the slab, do we have to tie off too
        - can we use caution tape at the slab edge instead of rails
        - options besides a harness for an unprotected edge
        - are cones enough along an open floor edge
        - nets or rails or tie off, who picks
        - what counts as fall protection
    es:
      topic: Tipos de protección contra caídas
      summary: Barandales, redes de seguridad o sistema personal de detención de caídas son los sistemas aceptados en una orilla sin proteger a 6 pies o más de altura. Basta con uno de ellos.
      questions:
        - ¿Qué sistemas contra caídas se aceptan en un borde abierto?
        - si ya hay baranda igual tengo que usar arnes?
        - sirve poner cinta amarilla en la orilla de la losa?
        - que otra opcion hay aparte de amarrarse
        - tipos de proteccion anticaidas
        - con puros conos en el borde del piso alcanza?
  - cite: 1926.501(a)(2)
    answer: only when the surfaces have the requisite strength and structural integrity
    asked: sometimes
    en:
      topic: Surface must hold the workers
      summary: The employer must determine that a walking or working surface is strong and sound enough to hold workers safely, and may let them work on it only if it is.
      questions:
        - Who has to check that a roof or floor can hold our weight?
        - roof decking is rotten and soft, do we have to go on it
        - structural integrity of walking surface
        - boss sent us on a rusted out metal deck without checking it
        - floor feels spongy like it could give way
        - can we walk on old sheathing before anybody looks at it
    es:
      topic: La superficie debe aguantar
      summary: El patrón debe determinar que la superficie donde se camina o trabaja es lo bastante fuerte y firme, y solo entonces puede dejar que se trabaje en ella.
      questions:
        - ¿Quién revisa que el techo o el piso aguante nuestro peso?
        - el plywood del techo esta podrido y nos mandan a subir
        - el piso se siente flojo como que se va a hundir
        - resistencia de la superficie de trabajo
  - cite: 1926.500(a)(1)
    answer: prior to the actual start of construction work or after all construction work has been completed
    asked: sometimes
    en:
      topic: Inspections before or after the job
      summary: The construction fall protection rules do not apply to an inspection, investigation or assessment made before construction work actually starts or after all of it is finished. During the work they apply.
      questions:
        - Do I need fall protection just to inspect a roof before the job?
        - going up to measure for a bid, need a harness?
        - estimator tie off exemption
        - final walkthrough on the roof after all work is done
        - does the inspection exception apply while the crew is working
        - just looking at the roof to give a quote
    es:
      topic: Inspección antes o después de la obra
      summary: Las reglas de caídas en construcción no aplican a una inspección, investigación o evaluación hecha antes de empezar la obra o después de terminarla toda. Durante la obra sí aplican.
      questions:
        - ¿Necesito arnés solo para inspeccionar un techo antes de la obra?
        - voy a subir a medir para el estimado, me amarro?
        - revision final del techo ya terminado el trabajo
        - excepcion de inspeccion sin proteccion de caidas
  - cite: 1926.501(b)(2)(i)
    answer: constructing a leading edge 6 feet (1.8 m) or more above lower levels
    asked: often
    en:
      topic: Leading edge work
      summary: At 6 feet or more, workers building a leading edge need guardrails, nets or personal fall arrest. Only if the employer shows these are infeasible or more hazardous may a fall protection plan be used instead.
      questions:
        - What fall protection is required for leading edge work?
        - laying floor sheathing out toward the open side, tie off?
        - leading edge height rule
        - decking formwork 12 ft up and the edge keeps moving
        - do leading edge guys get a pass on harnesses
        - nothing to hook to while we build out the deck
        - sheeting the subfloor over open joists
        - leading edge exception infeasible
        - setting plywood deck forms at the advancing edge
    es:
      topic: Trabajo en borde de avance
      summary: A 6 pies o más, quien construye un borde de avance necesita barandales, redes o detención de caídas. Solo si el patrón demuestra que es imposible o más peligroso puede usar un plan de protección contra caídas.
      questions:
        - ¿Qué protección se exige al trabajar en el borde de avance?
        - poniendo plywood del piso hacia la orilla abierta me amarro?
        - leading edge a que altura
        - armando la cimbra de la losa y la orilla va avanzando
        - los que van tirando el deck pueden andar sueltos?
        - no hay donde engancharse en el borde delantero
  - cite: 1926.501(b)(2)(ii)
    answer: who is not engaged in the leading edge work, shall be protected from falling
    asked: rarely
    en:
      topic: Other trades near a leading edge
      summary: Workers 6 feet or more up on a level where a leading edge is being built, but not doing that work, need guardrails, nets or personal fall arrest. An existing controlled access zone line may replace the guardrail parallel to the leading edge.
      questions:
        - What protects other trades on a floor with a leading edge?
        - I'm a plumber on the deck while they're still sheeting it
        - can the control line act as the guardrail for the rest of us
        - not on the leading edge crew but same level
        - electricians behind the decking crew fall protection
        - bystander workers leading edge
    es:
      topic: Otros oficios junto al borde de avance
      summary: Quien está a 6 pies o más en un nivel con borde de avance, sin hacer ese trabajo, necesita barandales, redes o detención de caídas. La línea de una zona de acceso controlado ya puesta puede sustituir el barandal paralelo al borde.
      questions:
        - ¿Cómo se protege a otros oficios en un piso con borde de avance?
        - soy plomero y todavia estan poniendo el deck en mi piso
        - la linea de control sirve de baranda para los demas?
        - no soy de la cuadrilla del leading edge pero estoy ahi
  - cite: 1926.501(b)(3)
    answer: that employee shall be protected from fall hazards by a personal fall arrest system
    asked: sometimes
    en:
      topic: Landing materials at a hoist area
      summary: Personal fall arrest is required when the rail, chain or gate at a hoist area is removed and a worker must lean through or over the edge. Hoist areas with a fall of 6 feet or more need guardrails or personal fall arrest.
      questions:
        - Do I have to tie off when the rail is removed to land material?
        - lull is loading drywall on the third floor and I pull it in
        - hoist area fall protection
        - leaning out the loading bay to grab the load
        - took the guardrail down for the forklift delivery
        - receiving pallets at the edge with the gate open
    es:
      topic: Recibir material en zona de izaje
      summary: Se exige detención personal de caídas cuando se quita el barandal, cadena o puerta de la zona de izaje y hay que asomarse por la orilla. Con caída de 6 pies o más, la zona necesita barandales o detención de caídas.
      questions:
        - ¿Debo amarrarme al quitar el barandal para recibir material?
        - el lull sube sheetrock al tercer piso y yo lo jalo
        - me asomo a la orilla para agarrar la carga
        - proteccion en area de izaje
  - cite: 1926.501(b)(4)(i)
    answer: more than 6 feet (1.8 m) above lower levels, by personal fall arrest systems, covers, or guardrail systems
    asked: often
    en:
      topic: Falling through floor holes
      summary: Covers, guardrails around the hole, or personal fall arrest must protect workers from falling through any hole, including a skylight, more than 6 feet above a lower level.
      questions:
        - How must a floor hole be protected?
        - open stairwell hole on the second floor with nothing around it
        - elevator shaft opening in the slab left open
        - floor opening cover or guardrail
        - cut a hole in the roof for the hvac curb, what do we need
        - is tape around a floor opening enough
        - 12 ft drop through a hole in the deck
        - do we have to barricade an open chase
        - unguarded hole somebody could fall through
        - do I need to cover holes
        - floor opening
        - floor hole rules
        - do holes need to be covered
    es:
      topic: Caídas por huecos en el piso
      summary: Tapas, barandales alrededor o detención personal de caídas deben proteger contra caer por cualquier hueco, incluso un tragaluz, a más de 6 pies sobre un nivel inferior.
      questions:
        - ¿Cómo se debe proteger un hueco en el piso?
        - dejaron abierto el hoyo de la escalera en el segundo piso
        - hueco del elevador en la losa sin nada
        - con cinta alrededor del agujero es suficiente?
        - abertura en el piso tapa o baranda
        - cortamos un hoyo en el techo para el aire, que ponemos
        - hay que tapar los hoyos
        - hoyo en el piso
        - se deben tapar los huecos
  - cite: 1926.501(b)(4)(i)
    answer: protected from falling through holes (including skylights) more than 6 feet (1.8 m) above lower levels
    asked: often
    en:
      topic: Skylights
      summary: "Skylights count as holes: when more than 6 feet above a lower level, workers must be protected from falling through by covers, guardrails around them, or personal fall arrest."
      questions:
        - Do skylights need fall protection?
        - roofing around plastic dome skylights
        - is a skylight considered a hole
        - skylight screens or cages required?
        - middle of the roof far from the edge but next to skylights
        - fiberglass light panels on a warehouse roof
        - do we have to cover sky lights
        - tie off near a skylight
        - guy could step through the skylight
    es:
      topic: Tragaluces
      summary: "Los tragaluces cuentan como huecos: a más de 6 pies sobre un nivel inferior hay que protegerse de caer por ellos con tapas, barandales alrededor o detención personal de caídas."
      questions:
        - ¿Hay que proteger los tragaluces del techo?
        - trabajando junto a los skylights me amarro?
        - la claraboya cuenta como hueco?
        - domos de plastico en el techo sin tapar
        - laminas transparentes en el techo de la bodega
        - tragaluz necesita baranda?
  - cite: 1926.501(b)(4)(ii)
    answer: protected from tripping in or stepping into or through holes (including skylights) by covers
    asked: sometimes
    en:
      topic: Holes you could step or trip in
      summary: Covers must protect workers from tripping in or stepping into or through holes, including skylights. The rule sets no minimum drop.
      questions:
        - Do shallow holes need to be covered?
        - twisted my ankle in an open floor drain
        - small pipe penetrations in the slab trip hazard
        - hole is only 2 ft deep does it need a cover
        - open core drill holes my foot could go in
        - floor register cutouts left open
    es:
      topic: Huecos donde se puede tropezar
      summary: Hay que tapar los huecos, incluso tragaluces, para que nadie tropiece ni meta el pie. La regla no fija una profundidad mínima.
      questions:
        - ¿Hay que tapar los huecos poco profundos?
        - meti el pie en un hoyo de la tuberia
        - hoyitos en la losa donde uno se tropieza
        - el agujero no es hondo, igual lleva tapa?
  - cite: 1926.501(b)(4)(iii)
    answer: protected from objects falling through holes (including skylights) by covers
    asked: rarely
    en:
      topic: Objects falling through holes
      summary: Covers must protect workers from objects falling through holes, including skylights.
      questions:
        - What stops objects from falling through a hole overhead?
        - bolts keep dropping through the sleeves above us
        - debris coming down through floor penetrations
        - cover holes to protect people underneath
        - working below an open hole and tools fall through
        - is a rail enough if stuff can roll into the hole
    es:
      topic: Objetos que caen por huecos
      summary: Hay que poner tapas para proteger a los trabajadores de objetos que caen por huecos, incluso tragaluces.
      questions:
        - ¿Qué evita que caigan objetos por un hueco de arriba?
        - nos caen tornillos por los hoyos del piso de arriba
        - tapar agujeros para proteger a los de abajo
        - cae escombro por la abertura sobre nosotros
  - cite: 1926.501(b)(5)
    answer: 6 feet (1.8 m) or more to lower levels by personal fall arrest systems, safety net systems, or positioning device
    asked: sometimes
    en:
      topic: On wall forms and rebar
      summary: At 6 feet or more on the face of formwork or rebar, workers need personal fall arrest, safety nets or a positioning device.
      questions:
        - When do I need fall protection climbing wall forms?
        - tying rebar on a column cage 10 ft up
        - rodbuster tie off height
        - is a wall hook and chain enough on gang forms
        - hanging on the face of formwork
        - stripping forms up the wall without a harness
    es:
      topic: En cimbra y varilla
      summary: A 6 pies o más sobre la cara de la cimbra o del armado de varilla se necesita detención personal de caídas, redes o un dispositivo de posicionamiento.
      questions:
        - ¿Desde qué altura me amarro al subir por la cimbra?
        - amarrando varilla en una columna a 10 pies
        - fierreros colgados del muro que proteccion
        - trepado en las formas de la pared sin arnes
  - cite: 1926.501(b)(6)
    answer: 6 feet (1.8 m) or more to lower levels by guardrail systems
    asked: sometimes
    en:
      topic: Ramps and walkways
      summary: Guardrails are required on ramps, runways and other walkways where a worker could fall 6 feet or more.
      questions:
        - When does a ramp need guardrails?
        - wheelbarrow runway 7 ft off the ground with no rails
        - plank walkway into the house over the basement dig
        - catwalk railing height trigger
        - does a 4 ft high ramp need rails
        - temporary gangway fall protection
    es:
      topic: Rampas y pasarelas
      summary: Se exigen barandales en rampas, pasarelas y otros pasos donde se pueda caer 6 pies o más.
      questions:
        - ¿Cuándo necesita barandal una rampa?
        - rampa para la carretilla a 7 pies sin baranda
        - pasarela de tablones alta para entrar a la casa
        - una rampa bajita lleva barandas?
  - cite: 1926.501(b)(7)(i)
    answer: guardrail systems, fences, or barricades when the excavations are not readily seen
    asked: sometimes
    en:
      topic: Edge of a hidden excavation
      summary: Guardrails, fences or barricades are required at the edge of an excavation 6 feet or more deep when it is not readily seen because of plant growth or another visual barrier.
      questions:
        - Do I need fall protection at the edge of an excavation?
        - trench is hidden by tall weeds
        - does an 8 ft deep trench need a fence around it
        - tie off standing at the top of a trench?
        - barricade a ditch you can't see
        - guardrails around open excavation
    es:
      topic: Orilla de excavación poco visible
      summary: Se exigen barandales, cercas o barricadas en la orilla de una excavación de 6 pies o más de hondo cuando no se ve fácilmente por la vegetación u otro obstáculo visual.
      questions:
        - ¿Se necesita protección contra caídas en la orilla de una excavación?
        - la zanja no se ve por el monte
        - hay que cercar una zanja de 8 pies?
        - me amarro si estoy parado arriba de la zanja?
  - cite: 1926.501(b)(7)(ii)
    answer: 6 feet (1.8 m) or more in depth shall be protected from falling by guardrail systems, fences, barricades, or covers
    asked: sometimes
    en:
      topic: Edge of a well, pit or shaft
      summary: Guardrails, fences, barricades or covers must protect workers at the edge of a well, pit, shaft or similar excavation 6 feet or more deep.
      questions:
        - How must a deep pit or shaft in the ground be guarded?
        - drilled pier holes 20 ft deep left open
        - caisson hole fall protection
        - open well on the site
        - working next to a 7 foot pit
        - do we cover or fence a bore pit
    es:
      topic: Orilla de pozo, fosa o tiro
      summary: Barandales, cercas, barricadas o tapas deben proteger a quien esté en la orilla de un pozo, fosa, tiro o excavación parecida de 6 pies o más de hondo.
      questions:
        - ¿Cómo se protege un pozo o una fosa profunda?
        - dejaron abiertos los hoyos de los pilotes
        - trabajo junto a una fosa de 7 pies
        - pozo destapado en la obra
  - cite: 1926.501(b)(8)(i)
    answer: less than 6 feet (1.8 m) above dangerous equipment
    asked: sometimes
    en:
      topic: Low work above dangerous equipment
      summary: Even less than 6 feet above dangerous equipment, workers must be protected from falling into or onto it by guardrails or equipment guards.
      questions:
        - Is fall protection ever required below 6 feet?
        - working 3 ft above a running conveyor
        - low platform over an acid tank
        - could fall into machinery but I'm only 4 feet up
        - dangerous equipment any height rule
        - standing just over an open vat
    es:
      topic: Poca altura sobre equipo peligroso
      summary: Aun a menos de 6 pies sobre equipo peligroso, hay que proteger al trabajador de caer en él con barandales o guardas del equipo.
      questions:
        - ¿Se exige protección a menos de 6 pies sobre equipo peligroso?
        - estoy a 3 pies arriba de una maquina prendida
        - plataforma bajita sobre un tanque de quimicos
        - puedo caer en la banda transportadora aunque no esta alto
  - cite: 1926.501(b)(8)(ii)
    answer: guardrail systems, personal fall arrest systems, or safety net systems
    asked: rarely
    en:
      topic: High work above dangerous equipment
      summary: At 6 feet or more above dangerous equipment, workers need guardrails, personal fall arrest or safety nets.
      questions:
        - What protection is needed high above dangerous equipment?
        - 15 ft over a galvanizing tank
        - working up above running machinery
        - are machine guards enough when I'm 10 feet over it
        - net over hazardous equipment
        - tie off high over a degreasing vat
    es:
      topic: Altura sobre equipo peligroso
      summary: A 6 pies o más sobre equipo peligroso se necesitan barandales, detención personal de caídas o redes.
      questions:
        - ¿Qué protección se necesita muy arriba de equipo peligroso?
        - a 15 pies sobre un tanque de acido
        - trabajo alto encima de maquinaria andando
        - basta la guarda de la maquina si estoy a 10 pies arriba?
  - cite: 1926.501(b)(9)(i)
    answer: guardrail systems, safety net systems, personal fall arrest systems, or shall work in a controlled access zone
    asked: sometimes
    en:
      topic: Overhand bricklaying
      summary: At 6 feet or more, overhand bricklayers need guardrails, nets or personal fall arrest, or must work in a controlled access zone. Bricklaying from a scaffold falls under the scaffold rules.
      questions:
        - What fall protection do masons need for overhand bricklaying?
        - laying block from the floor leaning over the wall
        - can bricklayers use a CAZ instead of harnesses
        - mason tender at the slab edge
        - overhand brick work on third floor
        - do block layers working from inside have to tie off
    es:
      topic: Pegar ladrillo por encima del muro
      summary: A 6 pies o más, quien pega ladrillo inclinándose sobre el muro necesita barandales, redes o detención de caídas, o trabajar en una zona de acceso controlado. En andamio rigen las reglas de andamios.
      questions:
        - ¿Qué protección necesita el albañil que pega ladrillo por encima del muro?
        - pegando bloque desde adentro en la orilla de la losa
        - los bloqueros pueden usar zona controlada en vez de arnes?
        - ayudante de albañil en el borde del piso
  - cite: 1926.501(b)(9)(ii)
    answer: more than 10 inches (25 cm) below the level of the walking/working surface
    asked: rarely
    en:
      topic: Mason reaching below floor level
      summary: In overhand bricklaying, a worker reaching more than 10 inches below the working surface needs a guardrail, safety net or personal fall arrest.
      questions:
        - How far below the floor can a mason reach without fall protection?
        - striking joints a foot below the slab edge
        - 10 inch reach rule bricklaying
        - is a controlled access zone enough when reaching down over the edge
        - bending below deck level to lay brick
        - overhand reach limit
    es:
      topic: Albañil que alcanza bajo el piso
      summary: Al pegar ladrillo por encima del muro, quien alcanza más de 10 pulgadas por debajo de la superficie de trabajo necesita barandal, red o detención personal de caídas.
      questions:
        - ¿Cuánto puede estirarse un albañil por debajo del piso sin protección?
        - rayando juntas un pie abajo de la losa
        - regla de 10 pulgadas ladrillo
        - me agacho por fuera de la orilla para pegar bloque
  - cite: 1926.501(b)(10)
    answer: roofing activities on low-slope roofs, with unprotected sides and edges 6 feet (1.8 m) or more above lower levels
    asked: often
    en:
      topic: Roofing on flat or low-slope roofs
      summary: At 6 feet or more, roofers on a low-slope roof need guardrails, nets or personal fall arrest, or a warning line combined with one of those or with a safety monitor. On roofs 50 feet wide or less a monitor alone is allowed.
      questions:
        - What fall protection is required for roofing on a flat roof?
        - do I need to tie off on a flat roof
        - low slope roof options
        - installing TPO with flags and a monitor, is that ok
        - is a warning line by itself enough
        - 3/12 pitch reroof need harness?
        - commercial torch down job 20 ft up no parapet
        - hot mop crew fall protection
        - can roofers use a flag line plus spotter instead of harnesses
        - roofing rules
        - roof work safety requirements
    es:
      topic: Techado en techo plano o bajo
      summary: A 6 pies o más, en techo de poca pendiente los techadores necesitan barandales, redes o detención de caídas, o línea de advertencia junto con uno de ellos o con un monitor. En techos de 50 pies de ancho o menos basta el monitor.
      questions:
        - ¿Qué protección se exige para techar un techo plano?
        - en techo plano me tengo que amarrar?
        - poniendo TPO con banderitas y un vigilante esta bien?
        - con la pura linea de banderas alcanza?
        - rufeando en azotea comercial sin pretil
        - techo de poca pendiente 3/12 arnes
        - trabajo en techo
        - reglas para techar
  - cite: 1926.501(b)(10)
    answer: on roofs 50-feet (15.25 m) or less in width
    asked: sometimes
    en:
      topic: Safety monitor alone on a roof
      summary: A safety monitor alone, without a warning line, is allowed for roofing work on a low-slope roof 50 feet or less in width.
      questions:
        - When can roofers use only a safety monitor?
        - roof is 40 ft wide can we skip the flags
        - 50 foot roof width rule
        - spotter only no warning line
        - monitor alone on an 80 ft wide flat roof
        - small flat roof with just a watch man
    es:
      topic: Solo un monitor en el techo
      summary: Se permite solo un monitor de seguridad, sin línea de advertencia, para techar un techo de poca pendiente de 50 pies de ancho o menos.
      questions:
        - ¿Cuándo basta con un monitor de seguridad en el techo?
        - techo plano de 40 pies de ancho sin banderas
        - puro vigilante sin linea de advertencia
        - regla de 50 pies de ancho
  - cite: 1926.501(b)(11)
    answer: guardrail systems with toeboards, safety net systems, or personal fall arrest systems
    asked: often
    en:
      topic: Steep roofs
      summary: On a steep roof with unprotected edges 6 feet or more above a lower level, workers need guardrails with toeboards, safety nets or personal fall arrest.
      questions:
        - What fall protection is required on a steep roof?
        - shingling an 8/12 pitch do I need a harness
        - can we use a safety monitor on a 6/12
        - are roof jacks and toe boards enough on a steep pitch
        - pitched roof tie off
        - warning line on a steep slope roof allowed?
        - tear off on a 10/12 with no ropes
        - tile roof high pitch fall protection
        - slide guards only on a steep roof
        - do shingle roofers need harnesses
    es:
      topic: Techos empinados
      summary: En un techo empinado con orillas sin proteger a 6 pies o más se necesitan barandales con rodapié, redes o detención personal de caídas.
      questions:
        - ¿Qué protección se exige en un techo empinado?
        - poniendo shingles en un 8/12 ocupo arnes?
        - techo muy inclinado se puede con puro monitor?
        - techo de dos aguas bien parado sin soga
        - con las tablas de freno en el techo empinado basta?
        - rufing con mucho pitch amarrarse
        - los que ponen teja ocupan arnes
  - cite: 1926.501(b)(12)
    answer: 6 feet (1.8 m) or more above lower levels
    asked: rarely
    en:
      topic: Precast concrete erection
      summary: At 6 feet or more, workers erecting or grouting precast members need guardrails, nets or personal fall arrest, unless another listed measure applies. A fall protection plan may replace them only if the employer shows they are infeasible or more hazardous.
      questions:
        - When do precast erectors need fall protection?
        - setting double tees on a parking garage
        - grouting hollow core plank near the edge
        - precast wall panel crew tie off height
        - do precast guys get the ironworker height
        - landing concrete beams without a harness
    es:
      topic: Montaje de concreto prefabricado
      summary: A 6 pies o más, quien monta o rellena piezas prefabricadas necesita barandales, redes o detención de caídas, salvo otra medida prevista. Un plan de protección solo los sustituye si el patrón demuestra que son imposibles o más peligrosos.
      questions:
        - ¿Cuándo se amarran los que montan concreto prefabricado?
        - poniendo doble T en un estacionamiento
        - echando grout a las losas precast en la orilla
        - altura para arnes en paneles prefabricados
  - cite: 1926.501(b)(13)
    answer: residential construction activities 6 feet (1.8 m) or more above lower levels
    asked: often
    en:
      topic: Residential construction
      summary: At 6 feet or more, residential construction workers need guardrails, nets or personal fall arrest, unless another listed measure applies. A fall protection plan may replace them only if the employer shows they are infeasible or more hazardous.
      questions:
        - Is fall protection required when building houses?
        - boss says residential is exempt from tie off
        - setting trusses on a two story home
        - framers walking the top plate
        - do I need a harness on a one story house roof
        - home builder fall protection height
        - sheathing a house roof with no harness
        - residential roofing tie off rule
        - small remodel on a house, do the fall rules apply
        - fall protection for framing
        - do framers have to tie off
    es:
      topic: Construcción residencial
      summary: A 6 pies o más, en construcción residencial se necesitan barandales, redes o detención de caídas, salvo otra medida prevista. Un plan de protección solo los sustituye si el patrón demuestra que son imposibles o más peligrosos.
      questions:
        - ¿Se exige protección contra caídas al construir casas?
        - el patron dice que en residencial no hay que amarrarse
        - poniendo trusses en casa de dos pisos
        - fremeros caminando arriba de la pared
        - techo de casa de un piso ocupo arnes?
        - altura para amarrarse en viviendas
        - proteccion de caidas en el framing
  - cite: 1926.501(b)(14)
    answer: the inside bottom edge of the wall opening is less than 39 inches (1.0 m) above the walking/working surface
    asked: often
    en:
      topic: Window and wall openings
      summary: A wall opening needs a guardrail, net or personal fall arrest when its inside bottom edge is less than 39 inches above the floor and its outside bottom edge is 6 feet or more above a lower level. This includes openings with chutes.
      questions:
        - When does a window opening need a guardrail?
        - rough openings on second floor with a 24 inch sill
        - patio door opening upstairs with no balcony yet
        - wall opening fall protection
        - do we need a 2x4 across the windows
        - sill is 42 inches high still need a rail?
        - dumping trash at the chute opening in the wall
        - installing windows from inside on the 3rd floor
        - how low can a sill be before it has to be guarded
    es:
      topic: Aberturas de ventanas y muros
      summary: Una abertura en el muro necesita barandal, red o detención de caídas si su borde inferior queda a menos de 39 pulgadas del piso por dentro y a 6 pies o más de altura por fuera. Incluye aberturas con ducto.
      questions:
        - ¿Cuándo necesita barandal el hueco de una ventana?
        - ventanas sin poner en el segundo piso
        - hay que cruzar un barrote en la ventana?
        - puerta del balcon abierta al vacio
        - abertura en la pared a 24 pulgadas del piso
        - tirando basura por el hueco de la pared
  - cite: 1926.501(b)(15)
    answer: each employee on a walking/working surface 6 feet (1.8 m) or more above lower levels
    asked: rarely
    en:
      topic: Surfaces with no special rule
      summary: At 6 feet or more, any walking or working surface not covered by a more specific rule needs guardrails, a safety net or personal fall arrest.
      questions:
        - What applies to a raised surface that no other fall rule names?
        - standing on top of a big air handler
        - catch all fall protection rule
        - working on top of a storage container
        - on top of a walk in cooler 9 ft up
        - odd surface not listed in the standard
    es:
      topic: Superficies sin regla especial
      summary: A 6 pies o más, toda superficie de trabajo que no tenga una regla más específica necesita barandales, red o detención personal de caídas.
      questions:
        - ¿Qué aplica a una superficie alta que ninguna otra regla menciona?
        - parado arriba de un contenedor
        - trabajando encima de un cuarto frio
        - subido en una unidad de aire grande
  - cite: 1926.501(c)
    answer: the employer shall have each employee wear a hard hat and shall implement one of the following measures
    asked: often
    en:
      topic: Protection from falling objects
      summary: "Workers exposed to falling objects must wear hard hats, and the employer must also use one of these: toeboards, screens or guardrails; a canopy; or a barricaded no-entry area. With a canopy or barricade, objects must be kept back from the edge."
      questions:
        - What is required when objects can fall on workers below?
        - crew above us keeps dropping stuff
        - is a hard hat enough with overhead work
        - dropped object protection
        - working underneath another trade
        - when are toeboards required on a floor edge
        - tools falling from the upper floor
        - do they need to protect us from things falling off the building
        - struck by falling material prevention options
    es:
      topic: Protección contra objetos que caen
      summary: Quien esté expuesto a objetos que caen debe usar casco, y el patrón debe además poner rodapiés, mallas o barandales; un techo protector; o un área cerrada al paso. Con techo o barricada, los objetos se alejan de la orilla.
      questions:
        - ¿Qué se exige cuando pueden caer objetos sobre los de abajo?
        - los de arriba nos estan tirando cosas
        - con el casco basta si trabajan encima de nosotros?
        - caen herramientas del piso de arriba
        - proteccion contra caida de objetos
        - trabajando debajo de otra cuadrilla
  - cite: 1926.501(c)(3)
    answer: Barricade the area to which objects could fall, prohibit employees from entering the barricaded area
    asked: sometimes
    en:
      topic: Barricading a drop zone
      summary: When a barricade is the falling object protection, it must close off the area where objects could land, workers must be kept out, and objects must be kept back from the edge above.
      questions:
        - Can workers enter a barricaded drop zone?
        - rope off the ground under overhead work
        - drop zone barricade
        - guys cut through the red tape below the roofers
        - can we just block off the area below instead of toeboards
        - exclusion zone for falling debris
    es:
      topic: Acordonar la zona de caída
      summary: Si la protección contra objetos es una barricada, debe cerrar el área donde puedan caer, nadie debe entrar y los objetos de arriba se mantienen lejos de la orilla.
      questions:
        - ¿Se puede entrar al área acordonada donde caen objetos?
        - cerrar el paso abajo de donde trabajan
        - se meten por la cinta roja debajo de los ruferos
        - barricada en zona de caida de material
  - cite: 1926.502(a)(2)
    answer: Employers shall provide and install all fall protection systems
    asked: often
    en:
      topic: Employer provides fall protection
      summary: The employer must provide and install all required fall protection before the worker begins the work that needs it.
      questions:
        - Who has to provide fall protection?
        - boss won't give us harnesses
        - do I have to bring my own harness and lanyard
        - foreman says start now and the rails go up tomorrow
        - who installs the anchors and guardrails
        - company has no fall gear for us
        - must fall protection be in place before work starts
        - employer duty to supply tie off equipment
        - only two harnesses for a crew of five
    es:
      topic: El patrón pone la protección de caídas
      summary: El patrón debe proporcionar e instalar toda la protección contra caídas exigida antes de que el trabajador empiece el trabajo que la requiere.
      questions:
        - ¿Quién debe proporcionar la protección contra caídas?
        - el patron no nos da arnes
        - tengo que traer mi propio arnes?
        - dice que empecemos y mañana ponen las barandas
        - a quien le toca instalar las anclas
        - no alcanzan los arneses para todos
  - cite: '1926.500(b)#hole'
    answer: 2 inches (5.1 cm) or more in its least dimension
    asked: sometimes
    en:
      topic: What counts as a hole
      summary: A hole is a gap 2 inches or more in its smallest dimension in a floor, roof or other walking or working surface.
      questions:
        - How big does a gap have to be to count as a hole?
        - is a 3 inch core hole a hole to osha
        - minimum hole size that needs a cover
        - definition of floor hole
        - 1 inch gap in the deck count?
        - smallest floor penetration that matters
    es:
      topic: Qué cuenta como hueco
      summary: Un hueco es un espacio de 2 pulgadas o más en su medida menor en un piso, techo u otra superficie donde se camina o trabaja.
      questions:
        - ¿De qué tamaño se considera un hueco en el piso?
        - un hoyo de 3 pulgadas cuenta?
        - tamaño minimo de agujero para taparlo
        - definicion de hueco
  - cite: '1926.500(b)#opening'
    answer: 30 inches (76 cm) or more high and 18 inches (48 cm) or more wide
    asked: rarely
    en:
      topic: What counts as a wall opening
      summary: An opening is a gap in a wall or partition 30 inches or more high and 18 inches or more wide through which a worker could fall to a lower level.
      questions:
        - What size gap in a wall counts as an opening?
        - studs 16 on center, is that a wall opening
        - definition of opening
        - 24 oc open stud wall wide enough to count?
        - wall opening dimensions
        - does a tiny bathroom window count as an opening
    es:
      topic: Qué cuenta como abertura en muro
      summary: Una abertura es un espacio en un muro o división de 30 pulgadas o más de alto y 18 pulgadas o más de ancho por donde alguien puede caer a un nivel inferior.
      questions:
        - ¿De qué tamaño se considera una abertura en la pared?
        - el espacio entre los studs cuenta como abertura?
        - medidas de abertura en muro
        - una ventanita de baño cuenta?
  - cite: '1926.500(b)#low-slope-roof'
    answer: less than or equal to 4 in 12 (vertical to horizontal)
    asked: often
    en:
      topic: What is a low-slope roof
      summary: A low-slope roof has a slope of 4 in 12 or less (vertical to horizontal).
      questions:
        - What pitch counts as a low-slope roof?
        - is a 4/12 low slope
        - low slope definition
        - max pitch to be considered flat
        - 3:12 roof which category
        - what does osha call a flat roof
        - cutoff for low pitch
        - up to what slope is low slope
        - is 2 in 12 a low sloped roof
    es:
      topic: Qué es un techo de poca pendiente
      summary: Un techo de poca pendiente tiene una inclinación de 4 en 12 o menos (vertical a horizontal).
      questions:
        - ¿Qué inclinación se considera techo de poca pendiente?
        - un 4/12 es low slope?
        - hasta que pitch cuenta como plano
        - definicion de techo de baja pendiente
        - techo 3/12 en que categoria cae
        - que es low slope
  - cite: '1926.500(b)#steep-roof'
    answer: greater than 4 in 12 (vertical to horizontal)
    asked: sometimes
    en:
      topic: What is a steep roof
      summary: A steep roof has a slope greater than 4 in 12 (vertical to horizontal).
      questions:
        - What pitch is considered a steep roof?
        - is 5/12 steep
        - steep slope definition
        - at what slope does a roof become steep
        - 6:12 counts as steep or not
        - steep pitch cutoff
    es:
      topic: Qué es un techo empinado
      summary: Un techo empinado tiene una inclinación mayor de 4 en 12 (vertical a horizontal).
      questions:
        - ¿Desde qué pendiente se considera empinado un techo?
        - un 5/12 ya es empinado?
        - definicion de techo inclinado
        - que pitch es steep
  - cite: '1926.500(b)#unprotected-sides-and'
    answer: no wall or guardrail system at least 39 inches (1.0 m) high
    asked: often
    en:
      topic: Parapet height; unprotected edge
      summary: An edge counts as unprotected unless it has a wall or guardrail at least 39 inches high. Entrances to points of access are excepted.
      questions:
        - How tall must a parapet be to count as fall protection?
        - parapet is 30 inches do we need to tie off
        - what is an unprotected edge
        - 36 inch knee wall enough at the roof edge?
        - minimum parapet wall height
        - roof has a 42 in wall all around, harness needed?
        - can a low wall replace a guardrail
        - unprotected sides and edges meaning
        - short parapet on the roof
    es:
      topic: Altura del pretil; orilla sin proteger
      summary: Una orilla cuenta como sin proteger si no tiene un muro o barandal de al menos 39 pulgadas de alto. Se exceptúan las entradas a los puntos de acceso.
      questions:
        - ¿Qué altura debe tener el pretil para servir de protección?
        - el parapeto mide 30 pulgadas, me amarro?
        - que es un borde desprotegido
        - la bardita del techo cuenta como baranda?
        - altura minima del parapet
        - azotea con muro de 42 pulgadas alrededor
  - cite: '1926.500(b)#leading-edge'
    answer: changes location as additional floor, roof, decking, or formwork sections are placed, formed, or constructed
    asked: sometimes
    en:
      topic: What is a leading edge
      summary: A leading edge is the edge of a floor, roof, deck or formwork that moves as more sections are added. When it is not actively and continuously under construction it counts as an unprotected side and edge.
      questions:
        - What is a leading edge?
        - leading edge vs unprotected edge
        - is every roof edge a leading edge
        - define leading edge
        - decking stopped last week is it still called a leading edge
        - what do they mean by leading edge
    es:
      topic: Qué es un borde de avance
      summary: Es la orilla de un piso, techo, cubierta o cimbra que cambia de lugar al añadir secciones. Cuando no se está construyendo de forma activa y continua cuenta como orilla sin proteger.
      questions:
        - ¿Qué es un borde de avance?
        - que significa leading edge
        - cualquier orilla es borde delantero?
        - diferencia entre borde de avance y borde sin proteger
  - cite: '1926.500(b)#roofing-work'
    answer: hoisting, storage, application, and removal of roofing materials and equipment
    asked: rarely
    en:
      topic: What counts as roofing work
      summary: Roofing work is hoisting, storing, applying and removing roofing materials and equipment, including related insulation, sheet metal and vapor barrier work. Building the roof deck is not included.
      questions:
        - What counts as roofing work?
        - is installing the roof deck roofing work
        - does hvac on a roof count as roofing
        - is tear off considered roofing
        - roofing work definition
        - flashing and insulation part of roofing work?
    es:
      topic: Qué cuenta como trabajo de techado
      summary: Techado es subir, almacenar, poner y quitar materiales y equipo de techo, incluidos aislamiento, lámina y barrera de vapor relacionados. No incluye construir la cubierta del techo.
      questions:
        - ¿Qué se considera trabajo de techado?
        - poner el deck cuenta como roofing?
        - arrancar el techo viejo es techado?
        - instalar aires en el techo cuenta como rufing?
  - cite: '1926.500(b)#walking-working-surface'
    answer: not including ladders, vehicles, or trailers
    asked: rarely
    en:
      topic: What is a walking/working surface
      summary: A walking/working surface is any horizontal or vertical surface a worker walks or works on, such as floors, roofs, ramps, bridges, formwork and rebar. It does not include ladders, vehicles or trailers that workers must be on to do their job.
      questions:
        - Is a truck or trailer a walking/working surface?
        - does the 6 foot rule apply on a flatbed
        - unloading on top of a trailer tie off?
        - walking working surface definition
        - does a portable ladder count under the 6 ft tie off rule
        - standing on a truck bed fall protection
    es:
      topic: Qué es una superficie de trabajo
      summary: Es toda superficie horizontal o vertical donde se camina o trabaja, como pisos, techos, rampas, puentes, cimbra y varilla. No incluye escaleras de mano, vehículos ni remolques donde haya que estar para hacer el trabajo.
      questions:
        - ¿Un camión o remolque cuenta como superficie de trabajo?
        - descargando arriba de la traila aplica lo de 6 pies?
        - definicion de superficie para caminar y trabajar
        - la regla de amarrarse a 6 pies cuenta en escalera portatil?
  - cite: '1926.500(b)#infeasible'
    answer: impossible to perform the construction work using a conventional fall protection system
    asked: rarely
    en:
      topic: What infeasible means
      summary: Infeasible means the work is impossible to do using guardrails, safety nets or personal fall arrest, or it is technologically impossible to use any one of them.
      questions:
        - What does infeasible mean for fall protection?
        - boss says harnesses slow us down so it's infeasible
        - is too expensive the same as infeasible
        - infeasibility definition
        - when is tie off considered impossible
        - does inconvenient count as not feasible
    es:
      topic: Qué significa inviable
      summary: Inviable significa que es imposible hacer el trabajo con barandales, redes o detención personal de caídas, o que es técnicamente imposible usar cualquiera de ellos.
      questions:
        - ¿Qué significa que la protección contra caídas sea inviable?
        - dice el patron que el arnes nos atrasa y por eso no se puede
        - que sea caro cuenta como no factible?
        - cuando se considera imposible amarrarse
  - cite: 1926.503(a)(1)
    answer: provide a training program for each employee who might be exposed to fall hazards
    asked: often
    en:
      topic: Fall protection training
      summary: The employer must train every worker who might be exposed to fall hazards to recognize them and to follow the procedures that minimize them.
      questions:
        - Is fall protection training required?
        - handed me a harness and never showed me how to use it
        - who needs fall training
        - new guy going on the roof first day with no class
        - do I need a course to work at heights
        - harness training requirement
        - does the company have to teach us about falls
        - working at heights training for helpers
        - never been trained on tie off
    es:
      topic: Capacitación contra caídas
      summary: El patrón debe capacitar a todo trabajador que pueda estar expuesto a caídas para reconocer los peligros y seguir los procedimientos que los reducen.
      questions:
        - ¿Es obligatoria la capacitación de protección contra caídas?
        - me dieron el arnes y nadie me enseño a usarlo
        - necesito curso para trabajar en alturas?
        - el nuevo sube al techo sin entrenamiento
        - quien debe recibir training de caidas
        - la compañia tiene que darnos clase de arnes?
  - cite: 1926.503(a)(2)
    answer: trained, as necessary, by a competent person
    asked: sometimes
    en:
      topic: Who gives fall training
      summary: A competent person must give fall training, and be qualified in the site's fall hazards, setting up, inspecting and using the systems, workers' roles, and the fall protection standards.
      questions:
        - Who can teach fall protection training?
        - can our foreman do the harness class
        - fall protection trainer qualifications
        - what topics must fall training cover
        - does it need to be an outside instructor for fall training
        - is a video enough for fall protection training
    es:
      topic: Quién da la capacitación de caídas
      summary: La debe dar una persona competente que domine los peligros de caída de la obra, el montaje, inspección y uso de los sistemas, el papel de cada trabajador y las normas.
      questions:
        - ¿Quién puede dar la capacitación contra caídas?
        - el mayordomo puede dar la clase de arnes?
        - que temas lleva el curso de caidas
        - requisitos del instructor de alturas
  - cite: 1926.503(b)(1)
    answer: preparing a written certification record
    asked: sometimes
    en:
      topic: Fall training record
      summary: A written record of fall training is required, with the worker's name, the training dates and the trainer's or employer's signature. For training by another employer, it shows the date the employer found that training adequate.
      questions:
        - Does fall protection training have to be documented?
        - what goes on a fall training certificate
        - sign in sheet for harness class
        - does fall training from my last company count
        - proof of fall protection training
        - need a fall protection card?
    es:
      topic: Constancia de capacitación de caídas
      summary: Se exige constancia escrita con el nombre del trabajador, las fechas y la firma del instructor o del patrón. Si lo capacitó otro patrón, lleva la fecha en que se determinó que esa capacitación era adecuada.
      questions:
        - ¿Debe quedar por escrito la capacitación contra caídas?
        - que lleva el certificado del curso de caidas
        - me vale el training de arnes de mi otra compañia?
        - comprobante de entrenamiento de alturas
  - cite: 1926.503(b)(2)
    answer: The latest training certification shall be maintained
    asked: rarely
    en:
      topic: Keeping fall training records
      summary: The latest fall protection training certification must be kept.
      questions:
        - How long do we keep fall protection training records?
        - can I toss old fall training certs
        - fall training record retention
        - keep every harness class roster or just the newest
        - which fall certificate stays on file
        - years to hold fall training paperwork
    es:
      topic: Guardar constancias de caídas
      summary: Hay que conservar la constancia más reciente de capacitación contra caídas.
      questions:
        - ¿Cuánto tiempo se guardan las constancias de capacitación de caídas?
        - puedo tirar los certificados viejos de arnes?
        - cual constancia de caidas se archiva
        - guardar papeles del curso de alturas
  - cite: 1926.503(c)
    answer: does not have the understanding and skill required
    asked: sometimes
    en:
      topic: Fall protection retraining
      summary: Retraining is required when there is reason to believe a worker lacks the needed understanding or skill, including after workplace or equipment changes make earlier training obsolete. The rule sets no fixed interval.
      questions:
        - How often is fall protection retraining required?
        - does fall training expire
        - annual fall protection refresher?
        - switched to new retractables do we need another class
        - guy keeps wearing his harness wrong, retrain?
        - my fall cert is 3 years old
    es:
      topic: Volver a capacitar sobre caídas
      summary: Hay que volver a capacitar cuando haya motivo para creer que al trabajador le falta conocimiento o habilidad, incluso si cambios en la obra o el equipo dejan obsoleto lo aprendido. No hay un plazo fijo.
      questions:
        - ¿Cada cuánto se repite la capacitación contra caídas?
        - se vence el curso de arnes?
        - el training de caidas es cada año?
        - cambiaron el equipo anticaidas, nos dan otra clase?
