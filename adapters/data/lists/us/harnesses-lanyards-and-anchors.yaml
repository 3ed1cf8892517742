law: 29 CFR
entries:
  - cite: 1926.502(d)(15)
    answer: at least 5,000 pounds (22.2 kN) per employee attached
    asked: often
    en:
      topic: Anchor point strength
      summary: A fall arrest anchor must hold at least 5,000 pounds per worker attached, or be part of a complete system with a safety factor of at least two under a qualified person's supervision. It must be independent of any anchor holding a platform.
      questions:
        - How much weight must an anchor point hold?
        - tie off point rating
        - what can I tie off to
        - roof anchor how many pounds
        - can I hook my lanyard to a pipe or conduit
        - 5000 lb rule
        - is a 2x4 truss strong enough to clip to
        - anchorage requirement for fall arrest
        - how strong does the thing I hook my harness to need to be
        - anchor point strength
        - how strong must an anchor be
    es:
      topic: Resistencia del punto de anclaje
      summary: El anclaje debe aguantar al menos 5,000 libras por trabajador conectado, o ser parte de un sistema completo con factor de seguridad de al menos dos bajo supervisión de una persona calificada. Debe ser independiente del anclaje de plataformas.
      questions:
        - ¿Cuánto debe aguantar un punto de anclaje?
        - de donde me puedo amarrar
        - cuantas libras soporta el ancla del techo
        - me puedo enganchar de un tubo?
        - resistencia del anclaje para el arnes
        - que tan fuerte debe ser donde engancho la linea
        - resistencia del anclaje
  - cite: 1926.502(d)(15)
    answer: 5,000 pounds (22.2 kN) per employee attached
    asked: sometimes
    en:
      topic: Sharing one anchor
      summary: An anchor must hold at least 5,000 pounds for each worker attached, unless it is designed, installed and used under a qualified person's supervision in a complete system with a safety factor of at least two.
      questions:
        - Can two workers tie off to the same anchor?
        - how many guys per anchor point
        - three of us on one ridge anchor
        - anchor rating for 2 people
        - sharing a beam strap with my partner
        - does the anchor load double with a second man
    es:
      topic: Compartir un anclaje
      summary: El anclaje debe aguantar al menos 5,000 libras por cada trabajador conectado, salvo que se diseñe, instale y use bajo supervisión de una persona calificada en un sistema completo con factor de seguridad de al menos dos.
      questions:
        - ¿Pueden dos trabajadores amarrarse al mismo anclaje?
        - cuantas personas por ancla
        - somos tres en la misma ancla del caballete
        - anclaje para dos cuantas libras
  - cite: 1926.502(d)
    answer: body belts are not acceptable as part of a personal fall arrest system
    asked: often
    en:
      topic: Body belts not for fall arrest
      summary: Body belts are not allowed for fall arrest. They may still be used in a positioning device system.
      questions:
        - Can I use a body belt instead of a harness?
        - are safety belts still legal
        - waist belt for fall arrest
        - do I need a full body harness
        - boss gave me an old belt with a d ring to tie off
        - when were body belts banned
        - belt vs harness
        - tying a rope around my waist on the roof
        - is a lineman style belt ok to catch a fall
    es:
      topic: Cinturón no sirve para detener caídas
      summary: El cinturón de cuerpo no se permite para detener caídas. Sí puede usarse en un sistema de posicionamiento.
      questions:
        - ¿Puedo usar cinturón en lugar de arnés?
        - todavia es legal el cinto de seguridad?
        - tiene que ser arnes de cuerpo completo?
        - me amarro la soga a la cintura en el techo
        - me dieron una faja con argolla para amarrarme
        - cinturon para detener caidas
  - cite: 1926.502(d)(16)(iii)
    answer: neither free fall more than 6 feet (1.8 m), nor contact any lower level
    asked: often
    en:
      topic: Maximum free fall
      summary: A personal fall arrest system must be rigged so that the worker cannot free fall more than 6 feet or hit any lower level.
      questions:
        - What is the maximum free fall distance in a harness?
        - how far can I drop before the lanyard catches
        - how long can my lanyard be
        - tying off at my feet with a 6 ft lanyard
        - too much slack in my rope
        - would hit the ground before my lanyard stops me
        - fall clearance needed
        - free fall limit
        - can I hook two lanyards together for more reach
        - max free fall
    es:
      topic: Caída libre máxima
      summary: El sistema de detención debe armarse para que el trabajador no caiga libremente más de 6 pies ni toque un nivel inferior.
      questions:
        - ¿Cuál es la caída libre máxima con arnés?
        - cuanto puedo caer antes de que agarre la linea
        - que tan larga puede ser la cola del arnes
        - me engancho a la altura de los pies esta bien?
        - traigo mucha soga floja
        - pegaria en el suelo antes de que me detenga
        - caida libre maxima
  - cite: 1926.502(d)(16)(iv)
    answer: limit maximum deceleration distance an employee travels to 3.5 feet (1.07 m)
    asked: sometimes
    en:
      topic: Deceleration distance
      summary: A personal fall arrest system must bring the worker to a complete stop within a deceleration distance of 3.5 feet.
      questions:
        - What is the maximum deceleration distance?
        - how far can the shock pack stretch
        - shock absorber tear out length
        - 3.5 ft rule
        - stopping distance after the lanyard starts to catch
        - how much to add for the energy absorber opening
    es:
      topic: Distancia de desaceleración
      summary: El sistema de detención debe parar por completo al trabajador en una distancia de desaceleración de 3.5 pies como máximo.
      questions:
        - ¿Cuál es la distancia máxima de desaceleración?
        - cuanto se puede estirar el amortiguador
        - distancia de frenado del arnes
        - cuanto se abre el paquete de la linea al caer
  - cite: 1926.502(d)(16)(ii)
    answer: 1,800 pounds (8 kN) when used with a body harness
    asked: sometimes
    en:
      topic: Maximum arresting force
      summary: A personal fall arrest system must limit the force on a worker in a body harness to 1,800 pounds.
      questions:
        - What is the maximum arresting force with a harness?
        - how much force can my body take when the fall stops
        - 1800 lb limit
        - do I need a shock absorber on my lanyard
        - max impact on worker in fall arrest
        - jolt limit for a harness
    es:
      topic: Fuerza máxima de detención
      summary: El sistema de detención debe limitar a 1,800 libras la fuerza sobre un trabajador con arnés.
      questions:
        - ¿Cuál es la fuerza máxima de detención con arnés?
        - cuantas libras de jalon puede recibir el cuerpo
        - la linea necesita amortiguador?
        - limite de impacto al frenar la caida
  - cite: '1926.502(d)(16)(v)#note'
    answer: combined person and tool weight of less than 310 pounds (140 kg)
    asked: often
    en:
      topic: Harness weight limit
      summary: A standard tested fall arrest system is deemed compliant for a worker under 310 pounds including tools. At 310 pounds or more the employer must modify the criteria to protect the heavier weight.
      questions:
        - What is the weight limit for a fall arrest harness?
        - I weigh 330 can I use a regular harness
        - 310 lb capacity
        - does harness capacity include my tools
        - big guy on the crew fall protection
        - too heavy to tie off?
        - max body weight for lanyard
        - 290 plus tool belt
        - fall gear for heavy workers
    es:
      topic: Límite de peso del arnés
      summary: Un sistema de detención con pruebas estándar se considera válido para un trabajador de menos de 310 libras con herramienta. Con 310 libras o más, el patrón debe modificar los criterios para proteger ese peso.
      questions:
        - ¿Cuál es el límite de peso para usar un arnés?
        - peso 330 libras me sirve el arnes normal?
        - el peso del arnes cuenta la herramienta?
        - compañero muy pesado para amarrarse
        - capacidad de 310 libras
        - hasta cuanto puede pesar uno con arnes
  - cite: 1926.502(d)(21)
    answer: inspected prior to each use for wear, damage and other deterioration
    asked: often
    en:
      topic: Inspecting harness and lanyard
      summary: Personal fall arrest gear must be inspected before each use for wear, damage and deterioration, and defective parts taken out of service.
      questions:
        - How often do I have to inspect my harness?
        - harness check before use
        - my lanyard is frayed can I still use it
        - webbing has cuts and burn marks
        - is a yearly harness inspection enough
        - when is a harness too worn out
        - yo-yo doesn't lock when I tug it
        - daily fall gear inspection
        - lanyard inspection
    es:
      topic: Revisar arnés y línea
      summary: El equipo de detención de caídas se revisa antes de cada uso por desgaste, daño y deterioro, y las piezas defectuosas se retiran de servicio.
      questions:
        - ¿Cada cuánto debo revisar mi arnés?
        - mi arnes esta deshilachado lo puedo usar?
        - checar el arnes antes de usarlo
        - la linea tiene cortadas y quemadas
        - el yoyo no traba cuando lo jalo
        - revision del arnes
  - cite: 1926.502(d)(19)
    answer: immediately removed from service
    asked: often
    en:
      topic: Gear after a fall
      summary: Fall arrest gear that has taken an impact must be removed from service at once, and not be reused until a competent person inspects it and finds it undamaged and suitable.
      questions:
        - Can a harness be reused after a fall?
        - guy fell and the lanyard caught him, keep using it?
        - shock pack is deployed
        - retractable took a hit
        - what to do with gear after it stops a fall
        - impact loaded harness
        - fall indicator popped on my yo-yo
        - who clears equipment that arrested a fall
        - boss put the harness from the accident back in the gang box
    es:
      topic: Equipo después de una caída
      summary: El equipo que recibió un impacto se retira de servicio de inmediato y no se vuelve a usar hasta que una persona competente lo revise y lo declare sin daño y apto.
      questions:
        - ¿Se puede volver a usar un arnés después de una caída?
        - un compañero se cayo y quedo colgado, sirve su arnes?
        - el amortiguador ya se abrio
        - que se hace con el equipo que detuvo una caida
        - el yoyo ya aguanto un golpe
        - quien autoriza reusar la linea tras la caida
  - cite: 1926.502(d)(20)
    answer: prompt rescue of employees in the event of a fall
    asked: often
    en:
      topic: Rescue after a fall
      summary: The employer must provide for prompt rescue after a fall, or make sure workers can rescue themselves.
      questions:
        - Is a fall rescue plan required?
        - how fast do they have to get me down if I'm hanging
        - suspension trauma rescue
        - who gets me down after my harness catches me
        - no way to reach a guy dangling from his lanyard
        - is calling 911 our rescue plan
        - self rescue requirement
        - how long can someone be left hanging in a harness
        - prompt rescue
        - do I need a rescue plan
    es:
      topic: Rescate tras una caída
      summary: El patrón debe prever un rescate rápido en caso de caída, o asegurar que los trabajadores puedan rescatarse solos.
      questions:
        - ¿Se exige un plan de rescate por caídas?
        - si quedo colgado del arnes quien me baja
        - cuanto tiempo pueden dejar a alguien colgando
        - no hay como bajar a uno que se caiga
        - rescate en alturas obligacion
        - trauma por suspension rescate
        - se necesita plan de rescate
  - cite: 1926.502(d)(23)
    answer: shall not be attached to guardrail systems
    asked: often
    en:
      topic: No tying off to guardrails
      summary: Personal fall arrest must not be attached to guardrails, nor to hoists except where other construction rules specify it.
      questions:
        - Can I tie off to a guardrail?
        - hooking my lanyard on the handrail
        - clip to the perimeter railing ok?
        - railing as anchor point
        - foreman says hook to the top rail
        - can I attach my harness to a hoist
        - tie off to the guardrail cable
        - only thing nearby is the safety rail
        - yo-yo on guardrail post
    es:
      topic: No amarrarse al barandal
      summary: El sistema de detención de caídas no debe conectarse a barandales, ni a malacates o equipos de izaje salvo donde otras reglas de construcción lo indiquen.
      questions:
        - ¿Me puedo amarrar al barandal?
        - enganchar el arnes en la baranda
        - el mayordomo dice que me enganche del pasamanos
        - la barandilla sirve de anclaje?
        - amarrarse al winche o malacate
        - colgar el yoyo del poste de la baranda
  - cite: 1926.502(d)(17)
    answer: center of the wearer's back near shoulder level, or above the wearer's head
    asked: often
    en:
      topic: Where to attach on the harness
      summary: For fall arrest, the harness attachment point must be in the center of the back near shoulder level, or above the head.
      questions:
        - Where should the D-ring sit on my harness?
        - which d ring do I clip the lanyard to
        - can I hook to the side rings for fall arrest
        - front chest ring tie off ok?
        - dorsal d-ring position
        - back ring is down by my waist
        - d ring between shoulder blades
        - where does the yo-yo attach on my body
        - harness attachment point
    es:
      topic: Dónde se conecta el arnés
      summary: Para detener caídas, el punto de conexión del arnés va en el centro de la espalda cerca de los hombros, o arriba de la cabeza.
      questions:
        - ¿Dónde debe quedar la argolla del arnés?
        - en cual argolla engancho la linea
        - me puedo enganchar de los anillos de los lados?
        - gancho por enfrente del pecho se vale?
        - posicion del anillo D de la espalda
        - la argolla me queda en la cintura
  - cite: 1926.502(d)(9)
    answer: minimum breaking strength of 5,000 pounds (22.2 kN)
    asked: often
    en:
      topic: Lanyard and lifeline strength
      summary: Lanyards and vertical lifelines must have a breaking strength of at least 5,000 pounds.
      questions:
        - How strong must a lanyard be?
        - lifeline rope rating
        - can I use hardware store rope as a lifeline
        - breaking strength of safety rope
        - vertical lifeline pounds
        - is 3000 lb rope good enough to tie off
        - what rope for a rope grab on the roof
        - lanyard minimum strength
        - how much does my safety line have to hold
    es:
      topic: Resistencia de línea y eslinga
      summary: Las eslingas y líneas de vida verticales deben tener una resistencia a la rotura de al menos 5,000 libras.
      questions:
        - ¿Cuánto debe resistir una línea de vida?
        - cuantas libras aguanta la soga del arnes
        - sirve un lazo de la ferreteria para amarrarme?
        - resistencia del lanyard
        - cuerda de 3000 libras para el techo pasa?
        - capacidad de la cola del arnes
  - cite: 1926.502(d)(10)(i)
    answer: each employee shall be attached to a separate lifeline
    asked: often
    en:
      topic: One worker per vertical lifeline
      summary: Each worker must have a separate vertical lifeline. The only exception is two workers on a false car in elevator shaft construction.
      questions:
        - Can two workers share a vertical lifeline?
        - two guys on one rope
        - how many people per lifeline
        - two rope grabs on the same line
        - only one roof rope for both of us
        - does everybody need their own safety line
        - sharing a drop line
        - separate lifeline each man
        - can my helper clip onto my rope
    es:
      topic: Una línea de vida por trabajador
      summary: Cada trabajador debe tener su propia línea de vida vertical. La única excepción son dos trabajadores en una cabina provisional al construir el cubo de un elevador.
      questions:
        - ¿Pueden dos trabajadores compartir una línea de vida vertical?
        - dos en la misma soga
        - cuantas personas por cuerda
        - solo hay un lazo para los dos en el techo
        - cada quien necesita su linea?
        - mi ayudante se puede enganchar a mi cuerda?
  - cite: 1926.502(d)(10)(ii)
    answer: two employees may be attached to the same lifeline in the hoistway
    asked: rarely
    en:
      topic: Shared lifeline in elevator shafts
      summary: In elevator shaft construction, two workers may share a lifeline if both are on a false car with guardrails, the lifeline is rated 10,000 pounds, and all other lifeline criteria are met.
      questions:
        - Can two elevator constructors use one lifeline?
        - false car lifeline
        - hoistway shared rope exception
        - 10000 lb lifeline elevator
        - two mechanics on a running platform in the shaft
        - elevator shaft lifeline strength for two
    es:
      topic: Línea compartida en cubo de elevador
      summary: Al construir un cubo de elevador, dos trabajadores pueden compartir línea si ambos están en una cabina provisional con barandales, la línea resiste 10,000 libras y cumple todo lo demás.
      questions:
        - ¿Pueden dos instaladores de elevador usar una sola línea?
        - linea de vida en el cubo del ascensor
        - dos en el false car con una cuerda
        - cuerda de 10000 libras elevador
  - cite: 1926.502(d)(8)
    answer: under the supervision of a qualified person
    asked: often
    en:
      topic: Horizontal lifelines
      summary: Horizontal lifelines must be designed, installed and used under a qualified person's supervision, as part of a complete fall arrest system with a safety factor of at least two.
      questions:
        - Who can design or install a horizontal lifeline?
        - can we rig our own rat line
        - cable strung between two columns to tie off
        - static line requirements
        - does a horizontal lifeline need an engineer
        - HLL safety factor
        - how many guys on a horizontal lifeline
        - homemade lifeline along the ridge
        - catenary safety line rules
    es:
      topic: Líneas de vida horizontales
      summary: Las líneas de vida horizontales se diseñan, instalan y usan bajo supervisión de una persona calificada, como parte de un sistema completo con factor de seguridad de al menos dos.
      questions:
        - ¿Quién puede instalar una línea de vida horizontal?
        - podemos tirar nosotros un cable de lado a lado para amarrarnos?
        - linea horizontal necesita ingeniero?
        - cable entre dos columnas para engancharse
        - cuantos pueden ir en la linea horizontal
        - factor de seguridad linea de vida horizontal
  - cite: 1926.502(d)(5)
    answer: only locking type snaphooks shall be used
    asked: sometimes
    en:
      topic: Locking snaphooks only
      summary: Only locking type snaphooks may be used in a personal fall arrest system.
      questions:
        - Do snaphooks have to be self-locking?
        - non locking hook on my lanyard
        - double action clip required?
        - gate on the hook opens with one push
        - can I use a regular spring clip to tie off
        - snap hook rollout
    es:
      topic: Solo ganchos con seguro
      summary: En un sistema de detención de caídas solo se pueden usar ganchos con seguro.
      questions:
        - ¿Los ganchos del arnés deben tener seguro?
        - mi gancho se abre con solo empujarlo
        - gancho de doble seguro obligatorio?
        - sirve un mosqueton sin traba?
  - cite: 1926.502(d)(3)
    answer: minimum tensile strength of 5,000 pounds (22.2 kN)
    asked: sometimes
    en:
      topic: D-ring and snaphook strength
      summary: D-rings and snaphooks must have a tensile strength of at least 5,000 pounds.
      questions:
        - How strong must D-rings and snaphooks be?
        - pelican hook rating
        - carabiner strength for tie off
        - d ring pounds
        - is a 2000 lb clip ok on my lanyard
        - snap hook tensile strength
    es:
      topic: Resistencia de argollas y ganchos
      summary: Las argollas D y los ganchos deben tener una resistencia a la tensión de al menos 5,000 libras.
      questions:
        - ¿Cuánto deben resistir las argollas y los ganchos?
        - libras del gancho del arnes
        - resistencia del mosqueton
        - capacidad del anillo D
  - cite: 1926.502(d)(4)
    answer: proof-tested to a minimum tensile load of 3,600 pounds (16 kN)
    asked: rarely
    en:
      topic: Proof test of hooks and rings
      summary: D-rings and snaphooks must be proof-tested to at least 3,600 pounds without cracking, breaking or permanently deforming.
      questions:
        - What proof test do snaphooks need?
        - 3600 lb proof load
        - d ring proof testing
        - do hooks get load tested
        - proof tested hardware for harness
        - test load without bending for lanyard hooks
    es:
      topic: Prueba de carga de ganchos y argollas
      summary: Las argollas D y los ganchos deben probarse con al menos 3,600 libras sin agrietarse, romperse ni deformarse de forma permanente.
      questions:
        - ¿Qué prueba de carga llevan los ganchos?
        - prueba de 3600 libras
        - las argollas vienen probadas?
        - carga de ensayo del gancho del arnes
  - cite: 1926.502(d)(6)(i)
    answer: directly to webbing, rope or wire rope
    asked: sometimes
    en:
      topic: Hooking back onto the lanyard
      summary: A snaphook must not be hooked directly to webbing, rope or wire rope unless it is a locking type designed for that connection.
      questions:
        - Can I wrap my lanyard around a beam and hook it to itself?
        - choking a lanyard back on itself
        - tie back lanyard
        - snap hook straight onto the webbing
        - clip onto the rope with no grab
        - loop the yo-yo cable around steel and clip it
    es:
      topic: Enganchar la eslinga a sí misma
      summary: El gancho no debe conectarse directo a cinta, soga o cable, salvo que sea con seguro y esté diseñado para esa conexión.
      questions:
        - ¿Puedo rodear una viga con la eslinga y engancharla a sí misma?
        - ahorcar la linea en la viga
        - gancho directo a la cinta
        - le doy vuelta al cable del yoyo y lo engancho
  - cite: 1926.502(d)(6)(ii)
    answer: to each other
    asked: sometimes
    en:
      topic: Hook to hook
      summary: Snaphooks must not be hooked to each other unless they are a locking type designed for that connection.
      questions:
        - Can two snaphooks be connected together?
        - hook to hook
        - clipping one lanyard hook into another
        - daisy chain snap hooks
        - retractable hook onto my lanyard hook
        - joining clips end to end
    es:
      topic: Gancho con gancho
      summary: Los ganchos no deben conectarse entre sí, salvo que sean con seguro y estén diseñados para esa conexión.
      questions:
        - ¿Se pueden conectar dos ganchos entre sí?
        - gancho con gancho
        - unir el gancho del yoyo al de mi cola
        - empalmar dos lineas por los ganchos
  - cite: 1926.502(d)(6)(iii)
    answer: to a Dee-ring to which another snaphook or other connector is attached
    asked: sometimes
    en:
      topic: Two hooks in one D-ring
      summary: A snaphook must not be hooked to a D-ring that already has another connector on it, unless it is a locking type designed for that connection.
      questions:
        - Can two hooks go in one D-ring?
        - two lanyards on my back ring
        - double hooking a d ring
        - second snap hook on the same ring
        - lanyard and retractable both on dorsal ring
        - one ring two clips
    es:
      topic: Dos ganchos en una argolla
      summary: No se debe poner un gancho en una argolla D que ya tiene otro conector, salvo que sea con seguro y esté diseñado para esa conexión.
      questions:
        - ¿Se pueden poner dos ganchos en una argolla?
        - dos colas en el anillo de la espalda
        - yoyo y lanyard en la misma argolla
        - doble gancho en un anillo D
  - cite: 1926.502(d)(6)(iv)
    answer: to a horizontal lifeline
    asked: rarely
    en:
      topic: Hooking to a horizontal lifeline
      summary: A snaphook must not be hooked to a horizontal lifeline unless it is a locking type designed for that connection.
      questions:
        - Can I clip my snaphook straight to a horizontal lifeline?
        - hook directly on the rat line
        - need an o ring on the static line?
        - what hook for horizontal cable
        - sliding my lanyard clip along the lifeline
        - snaphook on HLL
    es:
      topic: Gancho en línea horizontal
      summary: El gancho no debe conectarse a una línea de vida horizontal, salvo que sea con seguro y esté diseñado para esa conexión.
      questions:
        - ¿Puedo poner el gancho directo en la línea horizontal?
        - que gancho va en el cable horizontal
        - correr mi gancho por la linea de vida
        - ocupo argolla en la linea horizontal?
  - cite: 1926.502(d)(6)(v)
    answer: incompatibly shaped or dimensioned in relation to the snaphook
    asked: rarely
    en:
      topic: Incompatible connections
      summary: A snaphook must not be hooked to anything whose shape or size could press the keeper open and release it, unless it is a locking type designed for that connection.
      questions:
        - What is an incompatible snaphook connection?
        - big rebar hook in a small eye bolt
        - hooking on the lip of a beam flange
        - object presses against the hook gate
        - hook doesn't fit the anchor right
        - side loading the gate
    es:
      topic: Conexiones incompatibles
      summary: El gancho no debe conectarse a nada cuya forma o tamaño pueda empujar el seguro y soltarlo, salvo que sea con seguro y esté diseñado para esa conexión.
      questions:
        - ¿Qué es una conexión incompatible del gancho?
        - gancho grande en una armella chiquita
        - engancharse del filo de la viga
        - el gancho no embona bien en el ancla
  - cite: 1926.502(d)(11)
    answer: Lifelines shall be protected against being cut or abraded
    asked: sometimes
    en:
      topic: Lifelines over sharp edges
      summary: Lifelines must be protected against being cut or abraded.
      questions:
        - Does a lifeline need protection at sharp edges?
        - my rope rubs on the metal roof edge
        - softener for lifeline over concrete
        - retractable cable dragging across decking
        - safety line chafing on parapet
        - edge pad for rope
    es:
      topic: Línea de vida sobre filos
      summary: Las líneas de vida deben protegerse contra cortes y rozaduras.
      questions:
        - ¿Hay que proteger la línea de vida en los filos?
        - la soga roza con la lamina
        - la cuerda se talla en la orilla del concreto
        - protector de borde para la linea
  - cite: 1926.502(d)(12)
    answer: minimum tensile load of 3,000 pounds (13.3 kN)
    asked: sometimes
    en:
      topic: Retractable lifeline strength
      summary: A self-retracting lifeline that limits free fall to 2 feet or less must hold at least 3,000 pounds when fully extended.
      questions:
        - How strong must a self-retracting lifeline be?
        - yo-yo rating
        - SRL that locks within 2 ft pounds
        - retractable minimum tensile load
        - is a 3000 lb retractable legal
        - fall limiter strength
    es:
      topic: Resistencia de la línea retráctil
      summary: Una línea retráctil que limita la caída libre a 2 pies o menos debe aguantar al menos 3,000 libras totalmente extendida.
      questions:
        - ¿Cuánto debe resistir una línea retráctil?
        - cuantas libras aguanta el yoyo
        - retractil que frena en 2 pies capacidad
        - yoyo de 3000 libras es legal?
  - cite: 1926.502(d)(13)
    answer: minimum tensile load of 5,000 pounds (22.2 kN)
    asked: rarely
    en:
      topic: Ripstitch lanyard strength
      summary: Ripstitch, tearing and deforming lanyards, and retractables that do not limit free fall to 2 feet or less, must hold at least 5,000 pounds when fully extended.
      questions:
        - How strong must a ripstitch lanyard be?
        - tear away lanyard rating fully extended
        - SRL that allows more than 2 ft free fall
        - shock absorbing lanyard tensile load
        - deforming lanyard pounds
        - when does a retractable need 5000 lbs
    es:
      topic: Resistencia de eslinga de desgarre
      summary: Las eslingas de desgarre o deformables, y las retráctiles que no limitan la caída libre a 2 pies o menos, deben aguantar al menos 5,000 libras totalmente extendidas.
      questions:
        - ¿Cuánto debe resistir una eslinga de desgarre?
        - linea con amortiguador ya estirada cuantas libras
        - yoyo que deja caer mas de 2 pies
        - cuando el retractil debe ser de 5000
  - cite: 1926.502(d)(14)
    answer: shall be made from synthetic fibers
    asked: rarely
    en:
      topic: Rope and webbing material
      summary: Ropes and webbing in lanyards, lifelines and the load-bearing parts of belts and harnesses must be synthetic fiber.
      questions:
        - What material must fall arrest rope be made of?
        - manila rope for a lifeline ok?
        - natural fiber lanyard
        - nylon or polyester webbing required
        - cotton or hemp rope to tie off
        - leather harness straps allowed?
    es:
      topic: Material de sogas y cintas
      summary: Las sogas y cintas de eslingas, líneas de vida y partes de carga de cinturones y arneses deben ser de fibra sintética.
      questions:
        - ¿De qué material debe ser la cuerda contra caídas?
        - mecate de henequen para amarrarse
        - la soga tiene que ser de nylon?
        - linea de vida de fibra natural
  - cite: 1926.502(d)(18)
    answer: not to hoist materials
    asked: sometimes
    en:
      topic: No hoisting with fall gear
      summary: Harnesses, belts and their components may be used only to protect workers, never to hoist materials.
      questions:
        - Can I use my lanyard to lift materials?
        - pulling up buckets with the lifeline
        - safety rope to haul plywood to the roof
        - old harness as a sling
        - using fall gear for rigging
        - hoisting tools with a yo-yo
    es:
      topic: No subir material con el equipo
      summary: Arneses, cinturones y sus componentes son solo para proteger al trabajador, nunca para izar material.
      questions:
        - ¿Puedo subir material con mi línea de vida?
        - jalar cubetas con la soga del arnes
        - usar el lanyard de eslinga de carga
        - subir plywood con la cuerda de seguridad
  - cite: 1926.502(d)(24)
    answer: only as far as the edge of the walking/working surface
    asked: rarely
    en:
      topic: Tie-off reach at hoist areas
      summary: At a hoist area, personal fall arrest must be rigged so the worker can move only as far as the edge.
      questions:
        - How far may my lanyard let me go at a hoist area?
        - line length at the loading bay
        - rigging tie off for landing loads
        - can my rope reach past the edge when receiving material
        - restrict movement hoist opening
        - harness setup at roof hoist
    es:
      topic: Alcance de la línea en zona de izaje
      summary: En una zona de izaje, el sistema de detención debe armarse para que el trabajador solo llegue hasta la orilla.
      questions:
        - ¿Hasta dónde debe dejarme llegar la línea en la zona de izaje?
        - largo de la soga al recibir material
        - mi linea pasa de la orilla donde suben la carga
        - ajustar el arnes junto al winche
  - cite: 1926.502(d)(1)
    answer: drop forged, pressed or formed steel, or made of equivalent materials
    asked: rarely
    en:
      topic: Connector material
      summary: Fall arrest connectors must be drop forged, pressed or formed steel, or an equivalent material.
      questions:
        - What must fall arrest connectors be made of?
        - aluminum carabiner allowed?
        - plastic clips on a lanyard
        - forged steel hooks required
        - homemade connector for tie off
        - cast metal ring on harness
    es:
      topic: Material de los conectores
      summary: Los conectores deben ser de acero forjado, prensado o formado, o de un material equivalente.
      questions:
        - ¿De qué material deben ser los conectores del arnés?
        - mosqueton de aluminio se permite?
        - ganchos de acero forjado
        - conector hechizo para amarrarse
  - cite: 1926.502(d)(7)
    answer: capable of locking in both directions on the lifeline
    asked: rarely
    en:
      topic: Two-way grabs on hanging platforms
      summary: On suspended scaffolds with a horizontal lifeline that could become vertical, the connecting device must lock in both directions on the line.
      questions:
        - What rope grab is needed on a swing stage's horizontal lifeline?
        - bidirectional rope grab
        - dog line goes vertical if one end drops
        - grab that locks both ways
        - trolley line device on suspended platform
        - one way grab on stage horizontal line ok?
    es:
      topic: Freno de doble sentido en colgantes
      summary: En andamios colgantes con línea horizontal que pueda quedar vertical, el dispositivo de conexión debe trabar en ambos sentidos.
      questions:
        - ¿Qué freno se usa en la línea horizontal de un andamio colgante?
        - freno que trabe para los dos lados
        - si cae un lado de la hamaca la linea queda vertical
        - rope grab bidireccional
  - cite: 1926.502(e)(1)
    answer: cannot free fall more than 2 feet (.6 m)
    asked: sometimes
    en:
      topic: Positioning device free fall
      summary: A positioning device must be rigged so the worker cannot free fall more than 2 feet.
      questions:
        - How far can I fall on a positioning device?
        - rebar chain slack
        - wall hook max drop
        - positioning lanyard free fall limit
        - belly chain 3 ft too long?
        - work positioning 2 foot rule
    es:
      topic: Caída con equipo de posicionamiento
      summary: El equipo de posicionamiento debe armarse para que el trabajador no caiga libremente más de 2 pies.
      questions:
        - ¿Cuánto puedo caer con un equipo de posicionamiento?
        - cadena de fierrero que tan floja
        - caida maxima con gancho de posicionamiento
        - regla de 2 pies posicionador
  - cite: 1926.502(e)(2)
    answer: at least twice the potential impact load of an employee's fall or 3,000 pounds (13.3 kN), whichever is greater
    asked: sometimes
    en:
      topic: Positioning anchor strength
      summary: A positioning device anchor must hold at least 3,000 pounds or twice the potential impact load of a fall, whichever is greater.
      questions:
        - How strong must a positioning anchor be?
        - 3000 lb anchorage
        - what must the rebar hold when I hang on my chain
        - work positioning tie point rating
        - form hook anchor strength
        - is positioning anchor less than fall arrest anchor
    es:
      topic: Anclaje de posicionamiento
      summary: El anclaje de posicionamiento debe aguantar al menos 3,000 libras o el doble de la carga de impacto posible de una caída, lo que sea mayor.
      questions:
        - ¿Cuánto debe aguantar un anclaje de posicionamiento?
        - anclaje de 3000 libras
        - que aguante la varilla donde cuelgo la cadena
        - resistencia del punto para el posicionador
  - cite: 1926.502(e)(9)
    answer: inspected prior to each use
    asked: rarely
    en:
      topic: Inspecting positioning gear
      summary: Positioning device systems must be inspected before each use for wear, damage and deterioration, and defective parts removed from service.
      questions:
        - How often is positioning equipment inspected?
        - check rebar chain assembly
        - worn wall belt
        - positioning strap inspection
        - bent link on my belly chain
        - form climbing belt damaged
    es:
      topic: Revisar equipo de posicionamiento
      summary: El equipo de posicionamiento se revisa antes de cada uso por desgaste, daño y deterioro, y las piezas defectuosas se retiran.
      questions:
        - ¿Cada cuánto se revisa el equipo de posicionamiento?
        - mi cadena de fierrero esta gastada
        - checar el cinturon posicionador
        - eslabon doblado en la cadena de posicion
  - cite: '1926.500(b)#personal-fall-arrest'
    answer: It consists of an anchorage, connectors, a body belt or body harness
    asked: sometimes
    en:
      topic: What a fall arrest system is
      summary: A personal fall arrest system stops a worker in a fall. It consists of an anchorage, connectors and a body harness, and may include a lanyard, deceleration device or lifeline; body belts are prohibited for fall arrest.
      questions:
        - What is a personal fall arrest system?
        - PFAS meaning
        - parts of a fall arrest system
        - ABC of fall protection
        - is a harness alone a complete system
        - what gear makes up a tie off setup
    es:
      topic: Qué es un sistema de detención
      summary: Es el sistema que detiene a un trabajador al caer. Consta de anclaje, conectores y arnés, y puede incluir eslinga, desacelerador o línea de vida; el cinturón está prohibido para detener caídas.
      questions:
        - ¿Qué es un sistema personal de detención de caídas?
        - partes del equipo anticaidas
        - que significa PFAS
        - con el puro arnes ya esta completo el equipo?
  - cite: '1926.500(b)#positioning-device-system'
    answer: supported on an elevated vertical surface, such as a wall, and work with both hands free while leaning
    asked: rarely
    en:
      topic: What a positioning device is
      summary: A positioning device is a belt or harness system rigged to hold a worker on a raised vertical surface, such as a wall, so he can lean and work with both hands free.
      questions:
        - What is a positioning device system?
        - positioning vs fall arrest
        - define work positioning
        - what do you call the rig that lets you lean back hands free
        - is a rebar chain a positioning device
        - positioning belt meaning
    es:
      topic: Qué es un equipo de posicionamiento
      summary: Es un cinturón o arnés armado para sostener al trabajador en una superficie vertical elevada, como un muro, y dejarlo trabajar inclinado con las dos manos libres.
      questions:
        - ¿Qué es un sistema de posicionamiento?
        - diferencia entre posicionamiento y detencion
        - equipo para recargarse con manos libres
        - que es un posicionador
  - cite: '1926.500(b)#self-retracting-lifeline'
    answer: automatically locks the drum and arrests the fall
    asked: rarely
    en:
      topic: What a retractable is
      summary: A self-retracting lifeline is a drum-wound line that pays out and retracts as the worker moves, and locks automatically to arrest a fall.
      questions:
        - What is a self-retracting lifeline?
        - SRL meaning
        - what's a yo-yo
        - how does a retractable work
        - define retractable lanyard
        - seatbelt type lanyard name
    es:
      topic: Qué es una línea retráctil
      summary: Es una línea enrollada en un tambor que sale y se recoge al moverse el trabajador, y se traba sola para detener una caída.
      questions:
        - ¿Qué es una línea de vida autorretráctil?
        - que es el yoyo
        - como funciona el retractil
        - que significa SRL
  - cite: 1926.104(b)
    answer: minimum dead weight of 5,400 pounds
    asked: rarely
    en:
      topic: Lifeline anchor on tanks and towers
      summary: In tank and communication tower erection, lifelines must be secured above the work to an anchorage or structural member that can hold at least 5,400 pounds of dead weight.
      questions:
        - What must a lifeline anchor hold in tank or tower erection?
        - 5400 lb anchorage
        - cell tower lifeline anchor
        - where does the 5,400 pound number come from
        - tank erection lifeline secured above the work?
        - broadcast tower tie off point strength
    es:
      topic: Anclaje en tanques y torres
      summary: Al montar tanques y torres de comunicación, la línea de vida se fija arriba del trabajo a un anclaje o miembro estructural que aguante al menos 5,400 libras de peso muerto.
      questions:
        - ¿Cuánto aguanta el anclaje al montar tanques o torres?
        - anclaje de 5400 libras
        - linea de vida en torre de celular
        - donde se fija la linea al armar un tanque
  - cite: 1926.104(d)
    answer: a minimum of 1/2 -inch nylon, or equivalent, with a maximum length to provide for a fall of no greater than 6 feet
    asked: rarely
    en:
      topic: Lanyards on tanks and towers
      summary: In tank and communication tower erection, a safety belt lanyard must be at least 1/2-inch nylon or equivalent, allow a fall of no more than 6 feet, and have a nominal breaking strength of 5,400 pounds.
      questions:
        - What lanyard is required for tower or tank erection?
        - half inch nylon lanyard
        - tower hand lanyard length
        - rope lanyard diameter for tank builders
        - safety belt lanyard size
        - 5400 lb lanyard
    es:
      topic: Eslingas en tanques y torres
      summary: Al montar tanques y torres de comunicación, la eslinga debe ser de nailon de al menos 1/2 pulgada o equivalente, permitir una caída de no más de 6 pies y tener resistencia nominal de 5,400 libras.
      questions:
        - ¿Qué eslinga se exige al montar torres o tanques?
        - cuerda de nylon de media pulgada
        - largo de la linea para torreros
        - grosor de la eslinga del cinturon
  - cite: 1926.104(c)
    answer: a minimum of 7/8 -inch wire core manila rope
    asked: rarely
    en:
      topic: Lifelines for rock scaling
      summary: Lifelines used in rock scaling, or where they may be cut or abraded, must be at least 7/8-inch wire core manila rope under this section, which sets the criteria for tank and tower erection.
      questions:
        - What lifeline is required for rock scaling?
        - wire core rope size
        - 7/8 manila lifeline
        - scaler's rope on a cliff face
        - steel core lifeline diameter
        - high scaling rope requirement
    es:
      topic: Línea de vida para desprender roca
      summary: Las líneas para desprender roca, o donde puedan cortarse o rozarse, deben ser de manila con alma de acero de al menos 7/8 de pulgada según esta sección, que rige el montaje de tanques y torres.
      questions:
        - ¿Qué línea de vida se usa para desprender roca?
        - soga con alma de acero medida
        - cuerda de 7/8
        - linea para amacizar un talud de piedra
