law: 29 CFR
entries:
  - cite: 1926.760(a)(1)
    answer: more than 15 feet (4.6 m) above a lower level
    asked: often
    en:
      topic: Fall protection in steel erection
      summary: In steel erection, fall protection is required at an unprotected side or edge more than 15 feet above a lower level. Connectors and controlled decking zones have their own rules.
      questions:
        - At what height do ironworkers need fall protection?
        - tie off height for steel erection
        - bolting up at 20 ft with no harness
        - is it 6 or 15 feet for iron work
        - walking beams at 12 feet need to be tied off?
        - subpart R fall trigger
        - welder on structural steel when to clip in
        - metal building erection tie off height
        - detail gang fall protection on the iron
    es:
      topic: Protección de caídas en acero
      summary: En el montaje de acero se exige protección contra caídas en un lado o borde sin protección a más de 15 pies del nivel inferior. Los conectores y las zonas controladas de lámina tienen sus propias reglas.
      questions:
        - ¿A qué altura necesitan protección los montadores de acero?
        - a cuantos pies me amarro en la estructura de fierro
        - atornillando vigas a 20 pies sin arnes
        - son 6 o 15 pies para ironworkers?
        - caminar vigas de acero a 12 pies sin amarrarse
        - altura para arnes armando nave metalica
  - cite: 1926.760(b)(1)
    answer: more than two stories or 30 feet (9.1 m) above a lower level, whichever is less
    asked: often
    en:
      topic: When connectors must tie off
      summary: Steel connectors must be protected from falls of more than two stories or 30 feet, whichever is less.
      questions:
        - At what height must a connector tie off?
        - connecting iron at 35 ft unhooked
        - connector 30 foot rule
        - how high can the raising gang connect without being tied
        - two story rule for connectors
        - do connectors have to be 100% tied off
        - hanging iron on the third floor connector fall protection
        - max height to connect free
        - connector exemption limit
    es:
      topic: Cuándo se amarra el conector
      summary: Los conectores de acero deben estar protegidos contra caídas de más de dos pisos o 30 pies, lo que sea menor.
      questions:
        - ¿A qué altura debe amarrarse un conector?
        - conectando vigas a 35 pies suelto
        - regla de 30 pies para conectores
        - hasta que altura puedo conectar sin engancharme
        - los conectores van amarrados siempre?
        - conector en el tercer piso sin linea
  - cite: 1926.760(b)(3)
    answer: at heights over 15 and up to 30 feet above a lower level
    asked: sometimes
    en:
      topic: Connectors from 15 to 30 feet
      summary: Over 15 and up to 30 feet, connectors must be given a fall arrest, positioning or restraint system and wear the gear needed to tie off, or be given other fall protection.
      questions:
        - Must a connector wear a harness between 15 and 30 feet?
        - connecting at 22 ft can I leave the harness in the truck
        - connector wears gear but not tied off ok?
        - nothing to hook to while connecting at 25 feet
        - connector's choice to tie off
        - does the boss have to provide tie off for connectors under 30
    es:
      topic: Conectores de 15 a 30 pies
      summary: A más de 15 y hasta 30 pies, al conector se le debe dar un sistema de detención, posicionamiento o restricción y debe llevar puesto el equipo para poder amarrarse, o darle otra protección contra caídas.
      questions:
        - ¿El conector debe traer arnés entre 15 y 30 pies?
        - conectando a 22 pies puedo andar sin arnes?
        - conector con arnes pero sin engancharse
        - no hay de donde amarrarse conectando a 25 pies
  - cite: 1926.751#connector
    answer: working with hoisting equipment, is placing and connecting structural members and/or components
    asked: rarely
    en:
      topic: Who counts as a connector
      summary: A connector is a worker who, working with hoisting equipment, places and connects structural members or components.
      questions:
        - Who is a connector in steel erection?
        - does bolting up count as connecting
        - connector definition
        - am I a connector if there's no crane
        - is a welder on the iron a connector
        - what does connector mean for ironworkers
    es:
      topic: Quién es conector
      summary: Conector es el trabajador que, trabajando con equipo de izaje, coloca y conecta miembros o componentes estructurales.
      questions:
        - ¿Quién cuenta como conector en el montaje de acero?
        - el que solo atornilla es conector?
        - definicion de conector
        - sin grua sigo siendo conector
  - cite: 1926.760(a)(2)
    answer: as soon as the metal decking has been installed
    asked: sometimes
    en:
      topic: Perimeter safety cables
      summary: On multi-story steel structures, perimeter safety cables must go up at the final interior and exterior floor perimeters as soon as the metal decking is installed.
      questions:
        - When must perimeter cable be installed?
        - floor is decked and there's no cable at the edge
        - safety cable around shaft openings on steel
        - can perimeter wire wait until the pour
        - edge cable timing multi story
        - string cable after decking
    es:
      topic: Cables perimetrales
      summary: En estructuras de acero de varios pisos, los cables de seguridad se ponen en los perímetros finales interiores y exteriores en cuanto se instala la lámina.
      questions:
        - ¿Cuándo se instala el cable perimetral?
        - ya esta la lamina y no hay cable en la orilla
        - el cable del perimetro puede esperar al colado?
        - cable de seguridad en edificio de acero
  - cite: 1926.760(d)(3)
    answer: Perimeter safety cables shall meet the criteria for guardrail systems
    asked: rarely
    en:
      topic: Perimeter cable must be a guardrail
      summary: Perimeter safety cables on steel must meet the same criteria as guardrail systems.
      questions:
        - What standard must perimeter safety cable meet?
        - is one strand of perimeter cable enough
        - sloppy loose edge cable on the steel
        - does perimeter wire count as guardrail
        - ironworker cable specs
        - perimeter cable criteria
    es:
      topic: El cable perimetral es barandal
      summary: Los cables perimetrales de seguridad en acero deben cumplir los mismos criterios que los barandales.
      questions:
        - ¿Qué requisitos debe cumplir el cable perimetral?
        - basta un solo cable en la orilla del acero?
        - el cable del perimetro esta flojo
        - el cable cuenta como barandal
  - cite: 1926.760(c)
    answer: over 15 and up to 30 feet above a lower level where metal decking is initially being installed
    asked: sometimes
    en:
      topic: Controlled decking zone
      summary: A controlled decking zone may be set up over 15 and up to 30 feet above a lower level, where metal decking is first being installed and forms the leading edge.
      questions:
        - When can a controlled decking zone be used?
        - what is a CDZ
        - spreading deck at 25 ft without tying off
        - can we use a decking zone at 40 feet
        - CDZ height range
        - laying metal deck leading edge rule
    es:
      topic: Zona controlada de lámina (CDZ)
      summary: Se puede establecer una zona controlada de lámina a más de 15 y hasta 30 pies del nivel inferior, donde la lámina se instala por primera vez y forma el borde de avance.
      questions:
        - ¿Cuándo se puede usar una zona controlada de lámina?
        - que es CDZ
        - tirando deck a 25 pies sin amarrarse
        - se puede zona de decking a 40 pies?
  - cite: 1926.760(c)(1)
    answer: more than two stories or 30 feet (9.1 m), whichever is less
    asked: sometimes
    en:
      topic: When deckers must tie off
      summary: Workers at the leading edge in a controlled decking zone must be protected from falls of more than two stories or 30 feet, whichever is less.
      questions:
        - At what height must deckers tie off in a CDZ?
        - decking crew at 34 ft with no lanyards
        - leading edge metal deck fall limit
        - three stories up throwing sheets
        - decker 30 foot rule
        - max fall distance in a decking zone
    es:
      topic: Cuándo se amarran los lamineros
      summary: Quien trabaja en el borde de avance de una zona controlada de lámina debe estar protegido contra caídas de más de dos pisos o 30 pies, lo que sea menor.
      questions:
        - ¿A qué altura se amarran los que ponen lámina en la CDZ?
        - poniendo deck a 34 pies sin linea
        - limite de caida en zona de decking
        - tres pisos arriba tendiendo losacero
  - cite: 1926.760(c)(2)
    answer: limited to only those employees engaged in leading edge work
    asked: rarely
    en:
      topic: Who may enter a decking zone
      summary: Only workers doing the leading edge work may enter a controlled decking zone.
      questions:
        - Who is allowed in a CDZ?
        - electrician wants to lay out in the decking zone
        - can the super walk past the deck control line
        - other trades in the controlled decking zone
        - CDZ access
        - cut through where they're spreading deck
    es:
      topic: Quién entra a la zona de lámina
      summary: Solo quienes hacen el trabajo del borde de avance pueden entrar a la zona controlada de lámina.
      questions:
        - ¿Quién puede entrar a la CDZ?
        - el electricista quiere pasar a la zona de decking
        - otros oficios donde tienden lamina
        - acceso a la zona controlada de deck
  - cite: 1926.760(c)(3)
    answer: not be more than 90 feet (27.4 m) wide and 90 (27.4 m) feet deep from any leading edge
    asked: sometimes
    en:
      topic: Size of a decking zone
      summary: A controlled decking zone may be no more than 90 feet wide and 90 feet deep from any leading edge, and must be clearly marked with control lines or the equivalent.
      questions:
        - How big can a controlled decking zone be?
        - CDZ max dimensions
        - 120 ft wide decking zone ok?
        - how do we mark the CDZ
        - control line distance from the deck leading edge
        - 90 by 90 rule
    es:
      topic: Tamaño de la zona de lámina
      summary: La zona controlada de lámina no puede medir más de 90 pies de ancho y 90 de fondo desde cualquier borde de avance, y se marca claramente con líneas de control o equivalente.
      questions:
        - ¿De qué tamaño puede ser la CDZ?
        - medidas maximas de la zona de decking
        - como se marca la zona controlada de lamina
        - zona de deck de 120 pies se vale?
  - cite: 1926.760(c)(5)
    answer: shall not exceed 3,000 square feet
    asked: sometimes
    en:
      topic: Unsecured deck in a CDZ
      summary: No more than 3,000 square feet of decking may be unsecured in a controlled decking zone.
      questions:
        - How much loose decking is allowed in a CDZ?
        - how many squares can we spread before tacking
        - 5000 sq ft of deck laid and not fastened
        - unsecured deck limit
        - max untacked sheets area
        - shake out the whole floor before screwing down?
    es:
      topic: Lámina suelta en la CDZ
      summary: En una zona controlada de lámina no puede haber más de 3,000 pies cuadrados de lámina sin asegurar.
      questions:
        - ¿Cuánta lámina suelta se permite en la CDZ?
        - cuanto deck podemos tender sin puntear
        - 5000 pies cuadrados de lamina sin fijar
        - limite de losacero suelta
  - cite: 1926.760(c)(6)
    answer: at least two attachments for each metal decking panel
    asked: rarely
    en:
      topic: Tacking deck in a CDZ
      summary: In a controlled decking zone, each deck panel needs at least two safety attachments, made from the leading edge back to the control line.
      questions:
        - How many safety attachments does each deck panel need?
        - one tack per sheet enough?
        - safety deck attachment
        - screws per sheet in the CDZ
        - which direction do we tack deck
        - temporary fastening for metal deck
    es:
      topic: Puntear lámina en la CDZ
      summary: En la zona controlada, cada lámina necesita al menos dos fijaciones de seguridad, hechas desde el borde de avance hacia la línea de control.
      questions:
        - ¿Cuántas fijaciones de seguridad lleva cada lámina?
        - basta un punto por hoja de deck?
        - tornillos por lamina en la CDZ
        - fijacion temporal del decking
  - cite: 1926.760(c)(7)
    answer: Final deck attachments and installation of shear connectors shall not be performed in the CDZ
    asked: rarely
    en:
      topic: No final welding in a CDZ
      summary: Final deck attachment and shear connector installation may not be done inside a controlled decking zone.
      questions:
        - Can we weld off deck inside the CDZ?
        - shooting studs in the decking zone
        - final screw off in the controlled decking zone
        - puddle welds before moving the control line
        - what work is banned in a CDZ
        - button punching in the CDZ
    es:
      topic: Sin fijación final en la CDZ
      summary: La fijación final de la lámina y la instalación de conectores de cortante no se pueden hacer dentro de la zona controlada.
      questions:
        - ¿Se puede soldar la lámina en definitiva dentro de la CDZ?
        - poner pernos nelson en la zona de decking
        - atornillado final en la zona controlada
        - que no se puede hacer en la CDZ
  - cite: 1926.760(e)
    answer: only if the controlling contractor or its authorized representative
    asked: sometimes
    en:
      topic: Erector's cable left for others
      summary: The erector's fall protection may stay for other trades only if the controlling contractor directed it to be left, and inspected and accepted responsibility for it before letting them work there.
      questions:
        - Who is responsible for perimeter cable after the erector leaves?
        - ironworkers are gone who maintains their cable
        - GC wants us to leave our safety cable
        - custody of fall protection
        - floor turnover to other trades
        - can concrete crew rely on the erector's cable
    es:
      topic: Cable del montador para otros
      summary: La protección contra caídas del montador solo se queda para otros oficios si el contratista a cargo pidió dejarla, y la inspeccionó y aceptó la responsabilidad antes de dejarlos trabajar ahí.
      questions:
        - ¿Quién responde por el cable perimetral cuando se va el montador?
        - se fueron los del acero quien mantiene el cable
        - el GC quiere que dejemos nuestro cable
        - entrega del piso a otros oficios
  - cite: 1926.752(b)
    answer: either 75 percent of the intended minimum compressive design strength or sufficient strength
    asked: often
    en:
      topic: Concrete strength before steel
      summary: Steel may not be erected until the erector has written notice that the concrete or mortar has reached 75 percent of its design strength, or enough strength for the erection loads, by ASTM tests of field-cured samples.
      questions:
        - How strong must concrete be before steel erection starts?
        - footings poured 2 days ago can we set columns
        - need a letter from the GC before hanging iron?
        - 75 percent cure rule
        - written notice to begin steel erection
        - super gave a verbal ok to start erecting
        - cylinder breaks before setting steel
        - mortar strength before setting joists on block walls
        - notice to proceed for erector
    es:
      topic: Concreto listo para montar acero
      summary: No se monta acero hasta que el montador tenga aviso escrito de que el concreto o mortero alcanzó 75 por ciento de su resistencia de diseño, o la suficiente para las cargas del montaje, según pruebas ASTM de muestras curadas en obra.
      questions:
        - ¿Qué resistencia debe tener el concreto antes de montar acero?
        - colaron las zapatas antier ya paramos columnas?
        - ocupo carta del contratista para empezar a montar
        - regla del 75 por ciento
        - nos dieron el ok de palabra para subir fierro
        - aviso por escrito antes del montaje
  - cite: 1926.752(c)
    answer: A firm, properly graded, drained area
    asked: rarely
    en:
      topic: Site conditions for the erector
      summary: The controlling contractor must provide and maintain adequate access roads on the site and a firm, graded, drained area with room to store steel and run the erector's equipment safely.
      questions:
        - Who must provide access and laydown for steel erection?
        - site is a mud pit and GC won't stone it for the erector
        - no room to shake out iron
        - access road for steel trucks
        - GC duties for erector site layout
        - laydown area requirement steel
    es:
      topic: Terreno para el montador
      summary: El contratista a cargo debe dar y mantener caminos de acceso adecuados en la obra y un área firme, nivelada y drenada con espacio para almacenar el acero y operar el equipo con seguridad.
      questions:
        - ¿Quién debe dar acceso y patio para el montaje de acero?
        - puro lodo y el GC no arregla para los del fierro
        - no hay donde descargar las vigas
        - camino para los camiones de acero
  - cite: 1926.752(e)
    answer: a site-specific erection plan shall be developed by a qualified person and be available at the work site
    asked: rarely
    en:
      topic: Site-specific erection plan
      summary: A site-specific erection plan, made by a qualified person and kept on site, is required when the employer chooses alternate methods for hook latches, long joists at columns or landing deck bundles.
      questions:
        - When is a site-specific erection plan required?
        - does every steel job need an erection plan
        - who writes the erection plan
        - GC is asking for our steel erection plan
        - alternate erection methods paperwork
        - keep the erection plan on site?
    es:
      topic: Plan de montaje específico
      summary: Se exige un plan de montaje específico, hecho por una persona calificada y disponible en la obra, si el patrón elige métodos alternos para seguros de ganchos, joists largos en columnas o paquetes de lámina.
      questions:
        - ¿Cuándo se exige un plan de montaje específico?
        - toda obra de acero ocupa plan de ereccion?
        - quien hace el plan de montaje
        - piden el erection plan
  - cite: 1926.753(c)(1)(i)
    answer: visually inspected prior to each shift by a competent person
    asked: rarely
    en:
      topic: Crane check for steel erection
      summary: Cranes used in steel erection must be visually inspected by a competent person before each shift.
      questions:
        - How often is the crane inspected on a steel erection job?
        - pre shift crane check before hanging iron
        - who looks over the raising gang's rig
        - steel erection crane inspection
        - erector's crane daily walkaround
        - second shift setting steel recheck the crane?
    es:
      topic: Revisar la grúa en montaje de acero
      summary: Las grúas usadas en el montaje de acero deben ser inspeccionadas visualmente por una persona competente antes de cada turno.
      questions:
        - ¿Cada cuánto se revisa la grúa en el montaje de acero?
        - checar la grua antes de subir vigas
        - quien inspecciona la grua de los montadores
        - revision por turno de grua para estructura
  - cite: 1926.753(c)(2)
    answer: shall inspect the rigging prior to each shift
    asked: rarely
    en:
      topic: Rigging check for steel erection
      summary: In steel erection, a qualified rigger must inspect the rigging before each shift.
      questions:
        - Who inspects rigging in steel erection?
        - check chokers before hanging iron
        - can an apprentice inspect the raising gang's slings
        - qualified rigger steel pre shift
        - how often to look at ironworker rigging
        - erection rigging inspection
    es:
      topic: Revisar aparejos en montaje de acero
      summary: En el montaje de acero, un aparejador calificado debe inspeccionar los aparejos antes de cada turno.
      questions:
        - ¿Quién revisa los aparejos en el montaje de acero?
        - checar estrobos antes de subir vigas
        - rigger calificado para estructura cada turno
        - el ayudante puede revisar los chokers del acero?
  - cite: 1926.753(c)(3)
    answer: The headache ball, hook or load shall not be used to transport personnel
    asked: sometimes
    en:
      topic: No riding the ball or load
      summary: In steel erection no one may ride the headache ball, hook or load. Workers may be hoisted by crane only on a personnel platform that meets the rules.
      questions:
        - Can an ironworker ride the headache ball?
        - riding the beam up
        - catch the hook down at lunch
        - ride the ball if I'm tied off
        - standing on the iron while it's flown
        - connector riding the load
    es:
      topic: No subirse a la bola ni a la carga
      summary: En el montaje de acero nadie puede viajar en la bola, el gancho o la carga. Solo se puede izar gente con grúa en una plataforma de personal que cumpla las reglas.
      questions:
        - ¿Puede un montador subirse a la bola de la grúa?
        - subir montado en la viga
        - bajarme colgado del gancho
        - viajar en la carga amarrado se vale?
  - cite: 1926.753(c)(5)
    answer: Safety latches on hooks shall not be deactivated or made inoperable
    asked: sometimes
    en:
      topic: Hook latches in steel erection
      summary: In steel erection, hook safety latches may not be disabled, unless a qualified rigger finds it safer for placing purlins and single joists, or a site-specific erection plan gives equivalent protection.
      questions:
        - Can we tie back the hook latch when setting steel?
        - open hooks for bar joists
        - taped latch for purlins
        - shakeout hooks without latches for erection
        - who can approve pinning the latch open
        - disable safety latch ironwork
    es:
      topic: Seguros de ganchos en acero
      summary: En el montaje de acero no se puede anular el seguro del gancho, salvo que un aparejador calificado determine que es más seguro para largueros y joists sueltos, o un plan de montaje específico dé protección equivalente.
      questions:
        - ¿Se puede amarrar el seguro del gancho al montar acero?
        - gancho abierto para subir joists
        - encintar el pestillo para los polines
        - quien autoriza quitar el seguro del gancho
  - cite: 1926.753(d)(1)
    answer: no employee is required to work directly below a suspended load
    asked: sometimes
    en:
      topic: Under suspended steel
      summary: Steel loads must be routed so no one has to work directly below them, except workers making the initial connection or hooking or unhooking the load.
      questions:
        - Who can be under a suspended load in steel erection?
        - swinging beams over the bolt up crew
        - are connectors allowed below the piece
        - iron flying over our heads
        - plan the path for steel picks
        - hooker on under the load
    es:
      topic: Debajo del acero suspendido
      summary: La ruta de las cargas de acero se planea para que nadie trabaje justo debajo, salvo quienes hacen la conexión inicial o enganchan o desenganchan la carga.
      questions:
        - ¿Quién puede estar bajo una carga en el montaje de acero?
        - pasan las vigas sobre nosotros
        - el conector puede estar debajo de la pieza?
        - ruta de izaje del fierro
  - cite: 1926.753(e)(1)(ii)
    answer: A maximum of five members are hoisted per lift
    asked: often
    en:
      topic: Pieces in a multiple lift
      summary: A multiple lift in steel erection may carry no more than five members.
      questions:
        - How many beams can be hoisted in one multiple lift?
        - christmas treeing limit
        - can we tree 6 pieces
        - max pieces on a christmas tree
        - multi lift rigging number of members
        - how many sticks of iron per pick
        - boss wants seven beams on one hook
        - is treeing 4 beams ok
        - stringing steel how many at once
    es:
      topic: Piezas en un izaje múltiple
      summary: Un izaje múltiple en el montaje de acero puede llevar como máximo cinco piezas.
      questions:
        - ¿Cuántas vigas se pueden subir en un izaje múltiple?
        - cuantas piezas en el arbolito
        - podemos colgar 6 vigas a la vez?
        - maximo de piezas en christmas tree
        - quieren siete vigas en un gancho
        - limite de vigas por levantada
  - cite: 1926.753(e)(1)
    answer: Only beams and similar structural members are lifted
    asked: sometimes
    en:
      topic: When multiple lifts are allowed
      summary: A multiple lift is allowed only with a multiple lift rigging assembly, at most five members, only beams and similar members, a trained crew, and a crane whose manufacturer's limits allow it.
      questions:
        - Is christmas treeing steel allowed?
        - can we tree bundles of deck
        - multi lift with regular chokers
        - conditions for multiple lift rigging
        - what can be lifted on a tree
        - crew isn't trained for multi lifts
    es:
      topic: Cuándo se permite el izaje múltiple
      summary: El izaje múltiple solo se permite con un aparejo de izaje múltiple, máximo cinco piezas, solo vigas y miembros similares, personal capacitado y una grúa cuyo fabricante no lo impida.
      questions:
        - ¿Se permite subir vigas en arbolito?
        - se pueden subir paquetes de lamina en izaje multiple?
        - arbolito con estrobos normales
        - requisitos del izaje multiple
  - cite: 1926.753(e)(4)
    answer: Rigged at least 7 feet (2.1 m) apart
    asked: sometimes
    en:
      topic: Spacing in a multiple lift
      summary: Members in a multiple lift must be rigged at least 7 feet apart, from the top down, attached at their center of gravity and kept reasonably level.
      questions:
        - How far apart must beams be in a multiple lift?
        - christmas tree spacing
        - 5 ft between pieces on the tree ok?
        - which piece do we rig first on a multi lift
        - distance between treed beams
        - how to rig a christmas tree of iron
    es:
      topic: Separación en el izaje múltiple
      summary: En un izaje múltiple las piezas van al menos a 7 pies una de otra, aparejadas de arriba hacia abajo, sujetas por su centro de gravedad y razonablemente niveladas.
      questions:
        - ¿Qué separación llevan las vigas en un izaje múltiple?
        - distancia entre piezas del arbolito
        - 5 pies entre vigas colgadas esta bien?
        - cual viga se engancha primero en el arbolito
  - cite: 1926.753(e)(2)
    answer: a 5 to 1 safety factor for all components
    asked: rarely
    en:
      topic: Multiple lift rigging capacity
      summary: A multiple lift rigging assembly needs a 5 to 1 safety factor for all components, with its capacity certified by the manufacturer or a qualified rigger.
      questions:
        - What safety factor does multiple lift rigging need?
        - who certifies a christmas tree rig
        - shop made multi lift assembly
        - tree rigging capacity
        - rating for each drop on the tree
        - multi lift sling design factor
    es:
      topic: Capacidad del aparejo múltiple
      summary: El aparejo de izaje múltiple necesita factor de seguridad de 5 a 1 en todos sus componentes, con capacidad certificada por el fabricante o un aparejador calificado.
      questions:
        - ¿Qué factor de seguridad lleva el aparejo de izaje múltiple?
        - quien certifica el aparejo del arbolito
        - capacidad de las eslingas del izaje multiple
        - aparejo multiple hecho en el taller
  - cite: 1926.754(b)(1)
    answer: not more than eight stories between the erection floor and the upper-most permanent floor
    asked: rarely
    en:
      topic: Stories above the permanent floor
      summary: There may be no more than eight stories between the erection floor and the highest permanent floor, unless the design maintains structural integrity.
      questions:
        - How far can steel erection get ahead of the permanent floors?
        - iron is 10 floors above the last pour
        - eight story rule
        - concrete lagging behind the raising gang
        - max stories above poured deck
        - high rise erection floor lead
    es:
      topic: Pisos sobre el piso permanente
      summary: No puede haber más de ocho pisos entre el piso de montaje y el piso permanente más alto, salvo que el diseño mantenga la integridad estructural.
      questions:
        - ¿Cuánto puede adelantarse el acero a los pisos permanentes?
        - el fierro va 10 pisos arriba del colado
        - regla de ocho pisos
        - maximo de niveles sin losa
  - cite: 1926.754(b)(2)
    answer: more than four floors or 48 feet (14.6 m), whichever is less, of unfinished bolting or welding
    asked: sometimes
    en:
      topic: Limit on unfinished bolting
      summary: There may never be more than four floors or 48 feet, whichever is less, of unfinished bolting or welding above the foundation or highest permanently secured floor, unless the design maintains structural integrity.
      questions:
        - How many floors of steel can be left unbolted?
        - bolt up crew is 5 floors behind
        - 48 foot rule steel
        - how far can we raise before welding catches up
        - loose iron height limit
        - unfinished connections max floors
    es:
      topic: Límite de atornillado pendiente
      summary: Nunca puede haber más de cuatro pisos o 48 pies, lo que sea menor, sin terminar de atornillar o soldar sobre la cimentación o el último piso asegurado, salvo que el diseño mantenga la integridad estructural.
      questions:
        - ¿Cuántos pisos de acero pueden quedar sin atornillar?
        - los tornilleros van 5 pisos atras
        - regla de 48 pies
        - cuanto subir sin terminar de soldar
  - cite: 1926.754(b)(3)
    answer: within two stories or 30 feet (9.1 m), whichever is less, directly under any erection work
    asked: sometimes
    en:
      topic: Deck or nets below erection
      summary: In multi-story steel erection, a fully planked or decked floor or nets must be kept within two stories or 30 feet, whichever is less, directly under the work.
      questions:
        - How far below erection work must there be a decked floor?
        - open iron four floors down under us
        - nets or deck beneath the raising gang
        - how many stories can we hang before decking
        - temporary floor distance steel
        - planked floor below connectors
    es:
      topic: Piso o redes bajo el montaje
      summary: En el montaje de varios pisos debe haber un piso completo de tablones o lámina, o redes, a no más de dos pisos o 30 pies, lo que sea menor, justo debajo del trabajo.
      questions:
        - ¿A qué distancia debe haber piso debajo del montaje?
        - cuatro pisos de puro fierro abierto abajo
        - redes o lamina bajo los montadores
        - cuantos niveles subir antes de poner deck
  - cite: 1926.754(c)(1)
    answer: until after the metal decking, or other walking/working surface, has been installed
    asked: sometimes
    en:
      topic: Shear studs on top flanges
      summary: Shear studs, rebar, deformed anchors and threaded studs may not stick up from or across the top flange of beams or joists until the decking or other walking surface is installed.
      questions:
        - Can beams be erected with shear studs already on?
        - shop welded nelson studs on the top flange
        - tripping on studs walking the iron
        - when can studs be shot
        - studs before or after deck
        - rebar welded across the beam top
    es:
      topic: Pernos en el patín superior
      summary: No pueden sobresalir pernos de cortante, varillas, anclas ni birlos del patín superior de vigas o joists hasta que esté instalada la lámina u otra superficie para caminar.
      questions:
        - ¿Se pueden montar vigas con los pernos ya soldados?
        - me tropiezo con los studs en la viga
        - los pernos nelson van antes o despues de la lamina?
        - vigas con conectores de fabrica
  - cite: 1926.754(d)(3)
    answer: removed only with the approval of a competent person
    asked: rarely
    en:
      topic: Removing plumb-up cables
      summary: Plumbing-up equipment may be removed only with a competent person's approval.
      questions:
        - Who can approve removing plumb cables?
        - guy wires are in our way can we drop them
        - mason took down the erector's X cables
        - when to pull turnbuckles off the steel
        - plumbing up guys removal
        - loosen temporary steel cables
    es:
      topic: Quitar cables de plomeo
      summary: El equipo de plomeo solo se puede quitar con la aprobación de una persona competente.
      questions:
        - ¿Quién autoriza quitar los cables de plomeo?
        - nos estorban los tensores de la estructura
        - quitaron los vientos del acero
        - cuando se sueltan los cables temporales
  - cite: 1926.754(e)(1)(i)
    answer: shall not be used for hoisting unless specifically designed for that purpose
    asked: sometimes
    en:
      topic: Lifting deck by its bands
      summary: The packaging and strapping on metal deck bundles may not be used for hoisting unless designed for it.
      questions:
        - Can deck bundles be lifted by the banding?
        - hooking the steel straps on a bundle of deck
        - pick decking by the shipping bands
        - hoisting metal deck without slings
        - bundle strapping as rigging
        - fly deck by the ties
    es:
      topic: Izar lámina por los flejes
      summary: El empaque y los flejes de los paquetes de lámina no se pueden usar para izar, salvo que estén diseñados para eso.
      questions:
        - ¿Se puede izar el paquete de lámina por los flejes?
        - enganchar el deck de los cinchos
        - subir losacero sin eslingas
        - levantar el bulto por las bandas
  - cite: 1926.754(e)(1)(v)
    answer: At the end of the shift or when environmental or jobsite conditions require
    asked: sometimes
    en:
      topic: Securing deck at end of shift
      summary: Metal decking must be secured against displacement at the end of the shift, or when weather or jobsite conditions require.
      questions:
        - Can loose metal deck be left overnight?
        - wind picking up with open bundles of deck
        - tie down sheets before going home
        - broken bundle on the roof over the weekend
        - end of day decking
        - deck sheets blowing off
    es:
      topic: Asegurar lámina al fin del turno
      summary: La lámina debe asegurarse para que no se mueva al final del turno, o cuando el clima o las condiciones de la obra lo exijan.
      questions:
        - ¿Se puede dejar lámina suelta de un día para otro?
        - hace viento y el paquete de deck esta abierto
        - amarrar las hojas antes de irnos
        - se vuelan las laminas del piso de acero
  - cite: 1926.754(e)(2)(iii)
    answer: shall not be cut until immediately prior to being permanently filled
    asked: rarely
    en:
      topic: Cutting holes in metal deck
      summary: Holes and openings in metal decking may not be cut until just before they are permanently filled, or else must be covered immediately.
      questions:
        - When can openings be cut in metal deck?
        - cut the RTU holes now and curbs come next week
        - precutting deck penetrations
        - leave a cut deck opening uncovered
        - cutting out for ducts ahead of time
        - deck over then cut later
    es:
      topic: Cortar huecos en la lámina
      summary: Los huecos en la lámina no se cortan hasta justo antes de llenarlos de forma permanente, o se tapan de inmediato.
      questions:
        - ¿Cuándo se pueden cortar huecos en la lámina?
        - cortar hoy los hoyos del aire y el equipo llega luego
        - dejar abierto un corte en el deck
        - adelantar aberturas en la losacero
  - cite: 1926.754(e)(3)
    answer: twice the weight of the employees, equipment and materials
    asked: sometimes
    en:
      topic: Hole covers in steel erection
      summary: In steel erection, roof and floor opening covers must hold twice the weight that may be put on them, be secured, and be painted high-visibility or marked HOLE or COVER.
      questions:
        - What is required for covers over openings in steel erection?
        - loose plywood over a hole in the metal deck
        - deck opening cover strength
        - can we just paint the cover orange on the steel job
        - marking covers on decking
        - does a smoke dome count as a cover on deck
    es:
      topic: Tapas de huecos en acero
      summary: En el montaje de acero, las tapas de aberturas de techo y piso deben aguantar el doble del peso que puedan recibir, estar fijas y pintarse de alta visibilidad o marcarse HOLE o COVER.
      questions:
        - ¿Qué se exige a las tapas de huecos en el montaje de acero?
        - triplay suelto sobre un hoyo del deck
        - cuanto debe aguantar la tapa en la lamina
        - marcar tapas en la losacero
  - cite: 1926.754(e)(4)
    answer: Wire mesh, exterior plywood, or equivalent, shall be installed around columns
    asked: rarely
    en:
      topic: Deck gaps around columns
      summary: Where decking or planks do not fit tightly around columns, install wire mesh, exterior plywood or equivalent, strong enough to stop people and objects falling through.
      questions:
        - What must be done about deck gaps at columns?
        - bolts dropping through the hole around the column
        - deck doesn't fit tight to the column
        - column closure
        - open space where deck is notched
        - mesh around columns
    es:
      topic: Huecos junto a las columnas
      summary: Donde la lámina o los tablones no ajusten a las columnas, se pone malla, triplay de exterior o equivalente, con resistencia para que no caigan personas ni objetos.
      questions:
        - ¿Qué se hace con los huecos de la lámina junto a las columnas?
        - se caen tornillos por el hueco de la columna
        - el deck no cierra en la columna
        - malla alrededor de columnas
  - cite: 1926.755(a)(1)
    answer: a minimum of 4 anchor rods (anchor bolts)
    asked: often
    en:
      topic: Anchor bolts per column
      summary: Every steel column must be anchored by at least 4 anchor rods (anchor bolts).
      questions:
        - How many anchor bolts does a steel column need?
        - base plate only has 2 holes
        - minimum anchor rods per column
        - can we set a column on three bolts
        - four bolt rule
        - column anchorage requirement
        - drawings show two anchors per column is that legal
        - how many J bolts for a column base
        - do all columns need 4 anchors
    es:
      topic: Anclas por columna
      summary: Toda columna de acero debe sujetarse con al menos 4 anclas (pernos de anclaje).
      questions:
        - ¿Cuántas anclas necesita una columna de acero?
        - la placa base solo trae 2 hoyos
        - minimo de pernos de anclaje por columna
        - puedo parar la columna con tres anclas?
        - regla de cuatro anclas
        - cuantos tornillos van en la base de la columna
  - cite: 1926.755(a)(3)
    answer: level finished floors, pre-grouted leveling plates, leveling nuts, or shim packs
    asked: rarely
    en:
      topic: What columns are set on
      summary: Columns must be set on level finished floors, pre-grouted leveling plates, leveling nuts or shim packs adequate to transfer the construction loads.
      questions:
        - What can a steel column be set on?
        - wood wedges under the base plate
        - are leveling nuts ok
        - shim packs under columns
        - setting a column on rough concrete
        - column base leveling methods
    es:
      topic: Sobre qué se asientan las columnas
      summary: Las columnas se asientan sobre pisos terminados a nivel, placas niveladoras con grout, tuercas niveladoras o paquetes de lainas capaces de transmitir las cargas de construcción.
      questions:
        - ¿Sobre qué se puede asentar una columna de acero?
        - cuñas de madera bajo la placa base
        - sirven tuercas niveladoras?
        - lainas debajo de la columna
  - cite: 1926.755(a)(4)
    answer: evaluated by a competent person to determine whether guying or bracing is needed
    asked: rarely
    en:
      topic: Guying columns
      summary: A competent person must evaluate every column to decide whether it needs guying or bracing, and it must be installed if so.
      questions:
        - Do steel columns need guy wires?
        - tall column standing alone overnight
        - who decides on column bracing
        - freestanding column wobbling
        - temporary guys for columns
        - cut a column loose without bracing
    es:
      topic: Vientos en las columnas
      summary: Una persona competente debe evaluar cada columna para decidir si necesita vientos o arriostre, y si los necesita hay que ponerlos.
      questions:
        - ¿Las columnas de acero necesitan vientos?
        - columna alta sola toda la noche
        - quien decide si se arriostra la columna
        - la columna de acero se tambalea
  - cite: 1926.755(b)(1)
    answer: without the approval of the project structural engineer of record
    asked: sometimes
    en:
      topic: Fixing anchor bolts
      summary: Anchor rods may not be repaired, replaced or field-modified without approval from the project's structural engineer of record.
      questions:
        - Can we repair a bent anchor bolt in the field?
        - heat and straighten the anchor rod
        - anchor bolts too short weld on an extension
        - drill and epoxy a new column anchor
        - who approves anchor bolt fixes
        - anchors are off so we beat them over
    es:
      topic: Reparar anclas
      summary: Las anclas no se pueden reparar, reemplazar ni modificar en obra sin la aprobación del ingeniero estructural responsable del proyecto.
      questions:
        - ¿Podemos reparar un ancla doblada en la obra?
        - calentar y enderezar el perno de anclaje
        - soldarle un pedazo al ancla corta
        - poner ancla nueva con epoxi quien aprueba
  - cite: 1926.755(b)(2)
    answer: the controlling contractor shall provide written notification to the steel erector
    asked: rarely
    en:
      topic: Notice of anchor bolt repairs
      summary: Before a column is erected, the controlling contractor must tell the erector in writing of any repair, replacement or modification of its anchor rods.
      questions:
        - Must the erector be told about anchor bolt repairs?
        - GC fixed the anchors and didn't tell us
        - anchor rod repair letter
        - written notice of modified anchor bolts
        - found epoxy anchors nobody mentioned
        - who notifies ironworkers of replaced anchors
    es:
      topic: Aviso de anclas reparadas
      summary: Antes de montar una columna, el contratista a cargo debe avisar por escrito al montador de cualquier reparación, reemplazo o modificación de sus anclas.
      questions:
        - ¿Deben avisar al montador si repararon las anclas?
        - el GC arreglo las anclas y no dijo
        - carta de anclas modificadas
        - aviso escrito de pernos cambiados
  - cite: 1926.756(a)(1)
    answer: at least two bolts per connection
    asked: often
    en:
      topic: Bolts before cutting a beam loose
      summary: A solid web member such as a beam may not be released from the hoist line until each connection has at least two bolts, of the size and strength on the drawings, wrench-tight, or the engineer of record's equivalent. Diagonal bracing has its own rule.
      questions:
        - How many bolts before a beam is released from the crane?
        - can we cut loose on one bolt
        - two bolt rule
        - is finger tight ok before unhooking the beam
        - one bolt and a spud wrench
        - minimum bolts per connection when hanging iron
        - when can the connector unhook the piece
        - can we use smaller temporary bolts to hang a beam
        - bolts each end before slacking off
    es:
      topic: Tornillos antes de soltar la viga
      summary: Una pieza de alma llena, como una viga, no se suelta del cable hasta que cada conexión tenga al menos dos tornillos, del tamaño y resistencia de los planos, apretados con llave, o el equivalente del ingeniero responsable. Los contravientos tienen su regla.
      questions:
        - ¿Cuántos tornillos se ponen antes de soltar la viga de la grúa?
        - podemos soltar con un solo tornillo?
        - regla de dos tornillos
        - apretado con la mano basta para desenganchar la viga
        - minimo de pernos por conexion
        - cuando puede el conector soltar la pieza
  - cite: 1926.756(b)
    answer: at least one bolt per connection drawn up wrench-tight
    asked: rarely
    en:
      topic: Bolts in diagonal bracing
      summary: Solid web members used as diagonal bracing need at least one wrench-tight bolt per connection, or the equivalent specified by the engineer of record.
      questions:
        - How many bolts does a diagonal brace need during erection?
        - one bolt on X bracing ok?
        - cut loose a wind brace
        - diagonal steel brace minimum bolts
        - does the two bolt rule apply to braces
        - hanging angle bracing
    es:
      topic: Tornillos en contravientos
      summary: Las piezas de alma llena usadas como contraviento diagonal necesitan al menos un tornillo por conexión apretado con llave, o el equivalente que indique el ingeniero responsable.
      questions:
        - ¿Cuántos tornillos lleva un contraviento al montarlo?
        - basta un tornillo en la diagonal?
        - soltar el brace en X
        - minimo de pernos en riostra de acero
  - cite: 1926.756(c)(1)
    answer: at least one bolt with its wrench-tight nut shall remain connected to the first member
    asked: sometimes
    en:
      topic: Double connections
      summary: In a double connection sharing holes at a column web or over a column, at least one wrench-tight bolt must stay in the first member, unless a seat or equivalent device secures it.
      questions:
        - What is the rule for double connections?
        - backing out the bolts to hang the second beam
        - two beams share holes through the column web
        - need a seat lug for a double?
        - hold the first beam on a spud while we stab the other
        - clipped connection requirement
    es:
      topic: Conexiones dobles
      summary: En una conexión doble con agujeros compartidos en el alma de una columna o sobre ella, debe quedar al menos un tornillo apretado con llave en la primera pieza, salvo que un asiento o dispositivo equivalente la sostenga.
      questions:
        - ¿Cuál es la regla para las conexiones dobles?
        - sacar los tornillos para meter la segunda viga
        - dos vigas comparten agujeros en la columna
        - se ocupa asiento en conexion doble?
  - cite: 1926.756(e)
    answer: extend a minimum of 48 inches (1.2 m) above the finished floor
    asked: rarely
    en:
      topic: Perimeter columns for cable
      summary: Perimeter columns must extend at least 48 inches above the finished floor and have holes or devices for safety cables at 42-45 inches and at the midpoint, except where constructibility does not allow.
      questions:
        - How far must perimeter columns extend above the floor?
        - column splice height for safety cable
        - cable hole height in perimeter columns
        - fabricator left no holes for perimeter cable
        - column stub only 30 inches above deck
        - where do the cable lugs go
    es:
      topic: Columnas perimetrales para cable
      summary: Las columnas perimetrales deben sobresalir al menos 48 pulgadas del piso terminado y tener agujeros o dispositivos para cable a 42-45 pulgadas y a media altura, salvo que la construcción no lo permita.
      questions:
        - ¿Cuánto deben sobresalir del piso las columnas perimetrales?
        - altura de los agujeros para el cable en la columna
        - las columnas no traen hoyos para el cable
        - altura del empalme de columna de orilla
  - cite: 1926.757(a)(4)
    answer: span more than 60 feet (18.3 m), the joists shall be set in tandem with all bridging installed
    asked: rarely
    en:
      topic: Long joists at columns
      summary: Joists at or near columns spanning more than 60 feet must be set in tandem with all bridging installed, unless a qualified person designs an equally stable method in the site-specific erection plan.
      questions:
        - How must joists over 60 feet be set at columns?
        - setting a 70 ft tie joist by itself
        - tandem joist rule
        - column line long span joists
        - do we pair up long joists
        - single long joist at the column ok?
    es:
      topic: Joists largos en columnas
      summary: Los joists en o cerca de columnas con claro de más de 60 pies se colocan en pareja con todo el bridging, salvo que una persona calificada diseñe un método igual de estable en el plan de montaje específico.
      questions:
        - ¿Cómo se colocan joists de más de 60 pies en las columnas?
        - subir solo un joist de 70 pies en la columna
        - joists en pareja
        - regla de tandem para viguetas largas
  - cite: 1926.757(a)(7)
    answer: without the approval of the project structural engineer of record
    asked: sometimes
    en:
      topic: Modifying steel joists
      summary: No change that affects the strength of a steel joist or joist girder may be made without approval from the project's structural engineer of record.
      questions:
        - Can we cut or modify a bar joist?
        - cut a web out to get the duct through
        - drilling holes in a joist chord
        - joist too long torch the end?
        - who approves steel joist changes
        - field alter a joist girder
    es:
      topic: Modificar joists de acero
      summary: No se puede hacer ningún cambio que afecte la resistencia de un joist o viga joist sin aprobación del ingeniero estructural responsable del proyecto.
      questions:
        - ¿Se puede cortar o modificar un joist de acero?
        - cortar una diagonal del joist para pasar el ducto
        - perforar la cuerda de la vigueta
        - el joist quedo largo lo corto?
  - cite: 1926.757(a)(8)
    answer: in bays of 40 feet (12.2 m) or more
    asked: rarely
    en:
      topic: Field-bolting joists
      summary: In bays of 40 feet or more, individual joists must be made for field bolting and be field-bolted unless constructibility does not allow. Pre-assembled panels are excepted.
      questions:
        - When must steel joists be field-bolted?
        - 45 ft joists with no bolt holes
        - 40 foot joist bolting rule
        - weld or bolt long joists
        - joist seats slotted for erection bolts
        - bay size for bolted joists
    es:
      topic: Atornillar joists en obra
      summary: En claros de 40 pies o más, los joists individuales deben venir preparados y atornillarse en obra, salvo que la construcción no lo permita. Se exceptúan los paneles prearmados.
      questions:
        - ¿Cuándo hay que atornillar los joists en obra?
        - joists de 45 pies sin agujeros
        - regla de 40 pies para viguetas
        - soldar o atornillar joists largos
  - cite: 1926.757(a)(9)
    answer: unless written approval to do so is obtained from a qualified person
    asked: sometimes
    en:
      topic: Tying off to steel joists
      summary: Steel joists and joist girders may not be used as fall arrest anchors without written approval from a qualified person.
      questions:
        - Can I tie off to a bar joist?
        - choker around the joist for my yo-yo
        - open web joist as anchor point
        - clip my lanyard to the joist girder
        - who approves joists for fall arrest
        - beam strap on a steel joist
    es:
      topic: Amarrarse a un joist
      summary: Los joists y vigas joist de acero no se pueden usar como anclaje contra caídas sin aprobación escrita de una persona calificada.
      questions:
        - ¿Puedo amarrarme a un joist de acero?
        - poner la yoyo en la vigueta
        - el bar joist sirve de anclaje?
        - quien aprueba engancharse al joist
  - cite: 1926.757(b)(1)
    answer: two 1/8 -inch (3 mm) fillet welds 1 inch (25 mm) long or with two 1/2 -inch (13 mm) bolts
    asked: rarely
    en:
      topic: Attaching K series joists
      summary: Each end of a K series joist needs at least two 1/8-inch fillet welds 1 inch long, or two 1/2-inch bolts, or the equivalent.
      questions:
        - How must K series joists be attached?
        - K joist seat weld size
        - bolt size for K joists
        - how long a weld on a bar joist shoe
        - minimum K series end attachment
        - one weld per seat enough on a 22K?
    es:
      topic: Fijar joists serie K
      summary: Cada extremo de un joist serie K necesita al menos dos soldaduras de filete de 1/8 de pulgada por 1 pulgada de largo, o dos tornillos de 1/2 pulgada, o equivalente.
      questions:
        - ¿Cómo se fijan los joists serie K?
        - tamaño de soldadura en el asiento del joist K
        - que tornillo lleva el joist K
        - largo del cordon en vigueta K
  - cite: 1926.757(b)(2)
    answer: two 1/4 -inch (6 mm) fillet welds 2 inches (51 mm) long, or with two 3/4 -inch (19 mm) bolts
    asked: rarely
    en:
      topic: Attaching LH joists and girders
      summary: Each end of an LH or DLH joist or a joist girder needs at least two 1/4-inch fillet welds 2 inches long, or two 3/4-inch bolts, or the equivalent.
      questions:
        - How must LH joists be attached?
        - joist girder seat weld size
        - bolt size for DLH joists
        - long span joist end weld
        - minimum girder attachment
        - half inch bolts on an LH ok?
    es:
      topic: Fijar joists LH y vigas joist
      summary: Cada extremo de un joist LH o DLH o de una viga joist necesita al menos dos soldaduras de filete de 1/4 de pulgada por 2 pulgadas de largo, o dos tornillos de 3/4, o equivalente.
      questions:
        - ¿Cómo se fijan los joists LH?
        - soldadura del joist girder
        - tornillos para joist DLH
        - cordon en vigueta de claro largo
  - cite: 1926.757(b)(3)
    answer: at least at one end on both sides of the seat, immediately upon placement
    asked: rarely
    en:
      topic: Attach each joist as it is set
      summary: Each steel joist must be attached at least at one end, on both sides of the seat, as soon as it is in final position and before more joists are placed. Pre-assembled panels have their own rule.
      questions:
        - When must a steel joist be attached after placing?
        - spread all the joists then come back and weld?
        - tack one side of the joist seat enough
        - joists sitting loose on their marks
        - weld as you go bar joists
        - set the next joist before fastening
    es:
      topic: Fijar cada joist al colocarlo
      summary: Cada joist se fija al menos en un extremo, por ambos lados del asiento, en cuanto queda en su posición final y antes de colocar más. Los paneles prearmados tienen su regla.
      questions:
        - ¿Cuándo se fija un joist después de colocarlo?
        - repartir todos los joists y soldar despues
        - basta puntear un lado del asiento?
        - viguetas sueltas en su marca
  - cite: 1926.757(c)(3)
    answer: only one employee shall be allowed on the joist until all bridging is installed and anchored
    asked: sometimes
    en:
      topic: Workers on unbridged joists
      summary: On steel joists that do not need erection bridging, only one worker may be on the joist until all bridging is installed and anchored.
      questions:
        - How many workers can be on a joist before bridging?
        - two guys on an unbridged bar joist
        - walking joists with no bridging
        - one man per joist rule
        - can my partner come out on the same joist
        - people limit on short span joists
    es:
      topic: Gente sobre joists sin bridging
      summary: En joists que no requieren bridging de montaje, solo puede haber un trabajador sobre el joist hasta que todo el bridging esté instalado y anclado.
      questions:
        - ¿Cuántos pueden estar sobre un joist sin bridging?
        - dos personas en la misma vigueta sin arriostrar
        - caminar joists sin bridging
        - un hombre por joist
  - cite: 1926.757(d)(1)
    answer: A row of bolted diagonal erection bridging shall be installed near the midspan
    asked: rarely
    en:
      topic: Erection bridging at midspan
      summary: Joists at or over the span in Tables A and B need a row of bolted diagonal erection bridging near midspan, anchored before the hoist cables are released. Only one worker may be on them until all other bridging is anchored.
      questions:
        - When does a joist need erection bridging before release?
        - bolted X bridging at midspan
        - cut the joist loose before the cross bridging is in?
        - joist tagged for erection bridging
        - table A span exceeded what now
        - where does the first row of bridging go
    es:
      topic: Bridging de montaje al centro
      summary: Los joists con claro igual o mayor al de las Tablas A y B necesitan una fila de bridging diagonal atornillado cerca del centro, anclada antes de soltar los cables. Solo puede haber un trabajador encima hasta anclar el resto.
      questions:
        - ¿Cuándo necesita un joist bridging antes de soltarlo?
        - cruceta atornillada a medio claro
        - soltar el joist sin el bridging en X
        - donde va la primera fila de bridging
  - cite: 1926.757(d)(2)
    answer: Two rows of bolted diagonal erection bridging shall be installed near the third points
    asked: rarely
    en:
      topic: Bridging joists of 60 to 100 feet
      summary: Joists over 60 through 100 feet need two rows of bolted diagonal erection bridging near the third points, anchored before the hoist cables are released. No more than two workers may be on them until all other bridging is anchored.
      questions:
        - What bridging do joists over 60 feet need?
        - 80 ft joist when can the crane let go
        - third point bridging
        - how many men on a 70 foot joist
        - horizontal bridging on long span joists ok?
        - rows of X bridging for long joists
    es:
      topic: Bridging en joists de 60 a 100 pies
      summary: Los joists de más de 60 y hasta 100 pies necesitan dos filas de bridging diagonal atornillado cerca de los tercios, ancladas antes de soltar los cables. No más de dos trabajadores encima hasta anclar el resto.
      questions:
        - ¿Qué bridging necesitan los joists de más de 60 pies?
        - joist de 80 pies cuando suelta la grua
        - crucetas a los tercios
        - cuantos hombres en un joist de 70 pies
  - cite: 1926.757(e)(2)
    answer: until all bridging is installed and anchored and all joist-bearing ends are attached
    asked: sometimes
    en:
      topic: Loading steel joists
      summary: No construction loads may go on steel joists until all bridging is installed and anchored and all bearing ends are attached, apart from a narrow exception for deck bundles.
      questions:
        - When can material be landed on steel joists?
        - set the welder on joists before bridging is done
        - loading unbridged bar joists
        - roofer wants to stock on joists not welded yet
        - construction loads on joists
        - bridging half in can we land stuff
    es:
      topic: Cargar los joists
      summary: No se ponen cargas de construcción sobre joists hasta que todo el bridging esté instalado y anclado y todos los extremos fijos, salvo una excepción limitada para paquetes de lámina.
      questions:
        - ¿Cuándo se puede poner material sobre los joists?
        - subir la soldadora a joists sin bridging
        - cargar viguetas sin soldar
        - falta bridging podemos descargar encima?
  - cite: 1926.757(e)(3)
    answer: shall not exceed a total of 1,000 pounds (454 kg)
    asked: rarely
    en:
      topic: Bundles of joist bridging
      summary: A bundle of joist bridging may weigh no more than 1,000 pounds. It must rest on at least three joists secured at one end, with its edge within 1 foot of the secured end.
      questions:
        - How heavy can a bundle of bridging be?
        - where to land the bridging bundle
        - 1500 lb of bridging angle on the joists
        - how many joists under a bridging bundle
        - bridging bundle weight limit
        - landing bridging mid span
    es:
      topic: Paquetes de bridging
      summary: Un paquete de bridging no puede pesar más de 1,000 libras. Va sobre al menos tres joists fijos en un extremo, con su orilla a no más de 1 pie del extremo fijo.
      questions:
        - ¿Cuánto puede pesar un paquete de bridging?
        - donde se baja el atado de bridging
        - sobre cuantos joists va el bridging
        - 1500 libras de angulo sobre las viguetas
  - cite: 1926.757(e)(4)
    answer: The total weight of the bundle of decking does not exceed 4,000 pounds (1816 kg)
    asked: sometimes
    en:
      topic: Deck bundles on unfinished joists
      summary: Before joists are fully bridged and attached, a deck bundle may be landed only if a qualified person's approval is in the erection plan, it weighs at most 4,000 pounds, sits on at least three joists attached at both ends near their bearing, and one row of bridging is anchored.
      questions:
        - Can deck bundles be landed before all the bridging is in?
        - max weight of a deck bundle on joists
        - 5000 lb bundle on partly bridged joists
        - how many joists under a bundle of deck
        - one row of bridging enough to land deck?
        - landing decking early
    es:
      topic: Lámina sobre joists sin terminar
      summary: Sin todo el bridging y los extremos fijos, solo se baja un paquete de lámina si el plan de montaje lo documenta con una persona calificada, pesa máximo 4,000 libras, va junto al apoyo sobre al menos tres joists fijos en ambos extremos y hay una fila de bridging anclada.
      questions:
        - ¿Se puede bajar lámina antes de terminar el bridging?
        - peso maximo del paquete de deck sobre joists
        - sobre cuantos joists va el bulto de lamina
        - con una fila de bridging ya puedo cargar deck?
  - cite: 1926.757(e)(5)
    answer: within 1 foot (.30 m) of the bearing surface of the joist end
    asked: rarely
    en:
      topic: Where to land loads on joists
      summary: The edge of a construction load on steel joists must be within 1 foot of the bearing surface of the joist end.
      questions:
        - Where on the joists should a load be placed?
        - deck bundle in the middle of the span ok?
        - how close to the beam do we land bundles
        - load distance from joist bearing
        - landing 4 ft off the girder
        - joist load placement
    es:
      topic: Dónde poner cargas en los joists
      summary: La orilla de una carga sobre joists debe quedar a no más de 1 pie de la superficie de apoyo del extremo del joist.
      questions:
        - ¿En qué parte de los joists se pone la carga?
        - paquete de lamina a medio claro se vale?
        - que tan cerca de la viga bajo el bulto
        - distancia de la carga al apoyo del joist
  - cite: 1926.758(c)
    answer: 50 percent of their bolts or the number of bolts specified by the manufacturer (whichever is greater)
    asked: sometimes
    en:
      topic: Bolts in metal building frames
      summary: In a systems-engineered metal building, rigid frames need 50 percent of their bolts, or the manufacturer's number if greater, installed and tightened on both sides of the web next to each flange before the hoist is released.
      questions:
        - How many bolts before releasing a metal building rigid frame?
        - PEMB rafter bolts before unhooking
        - red iron haunch with just two bolts
        - half the bolts rule
        - pre engineered frame when can the forklift let go
        - moment plate bolts during erection
    es:
      topic: Tornillos en marcos de nave metálica
      summary: En edificios metálicos prediseñados, los marcos rígidos necesitan el 50 por ciento de sus tornillos, o los que pida el fabricante si son más, puestos y apretados a ambos lados del alma junto a cada patín antes de soltar el izaje.
      questions:
        - ¿Cuántos tornillos lleva el marco de una nave antes de soltarlo?
        - soltar el rafter con dos tornillos
        - la mitad de los tornillos en edificio metalico
        - cuando suelta el forklift el marco rigido
  - cite: 1926.758(g)
    answer: unless written approval is obtained from a qualified person
    asked: sometimes
    en:
      topic: Tying off to purlins
      summary: In a metal building, purlins and girts may not be used as fall arrest anchors without written approval from a qualified person.
      questions:
        - Can I tie off to a purlin?
        - lanyard around a Z purlin
        - girt as anchor point
        - hook my retractable to the purlins while sheeting
        - who approves purlins for fall arrest
        - metal building tie off to light gauge
    es:
      topic: Amarrarse a los largueros
      summary: En un edificio metálico, los largueros de techo y de muro no se pueden usar como anclaje contra caídas sin aprobación escrita de una persona calificada.
      questions:
        - ¿Puedo amarrarme a un purlin?
        - enganchar la linea al polin Z
        - el larguero sirve de anclaje?
        - poner la yoyo en los purlins de la nave
  - cite: 1926.758(h)
    answer: only be used as a walking/working surface when installing safety systems
    asked: sometimes
    en:
      topic: Walking on purlins
      summary: Purlins may be walked or worked on only when installing safety systems, after all permanent bridging is in and with fall protection.
      questions:
        - Can I walk on purlins?
        - walking the Z's to roll out insulation
        - standing on purlins before bridging
        - purlins as a work surface
        - cooning purlins on a metal building
        - when is it ok to be out on the purlins
    es:
      topic: Caminar sobre los largueros
      summary: Solo se puede caminar o trabajar sobre los largueros al instalar sistemas de seguridad, con todo el arriostre permanente puesto y con protección contra caídas.
      questions:
        - ¿Puedo caminar sobre los purlins?
        - andar en los polines para tender insulacion
        - pararse en largueros sin arriostrar
        - cuando se puede pisar el purlin
  - cite: 1926.758(i)
    answer: within 8 feet (2.5 m) of the center-line of the primary support member
    asked: rarely
    en:
      topic: Loads on a metal building roof
      summary: On a systems-engineered metal building, construction loads may be placed only within 8 feet of the center-line of the primary support member.
      questions:
        - Where can bundles be landed on a metal building?
        - roof panel bundles mid bay on the purlins
        - how far from the rafter can we stack sheets
        - PEMB loading zone
        - stocking insulation and panels on red iron
        - 8 foot rule metal building
    es:
      topic: Cargas en techo de nave metálica
      summary: En un edificio metálico prediseñado, las cargas de construcción solo se ponen a no más de 8 pies del eje del miembro de soporte principal.
      questions:
        - ¿Dónde se ponen los paquetes en una nave metálica?
        - bultos de panel a media crujia sobre los polines
        - a que distancia del marco apilo laminas
        - zona de carga en edificio metalico
  - cite: 1926.759(a)
    answer: shall be secured against accidental displacement
    asked: sometimes
    en:
      topic: Loose items on the steel
      summary: In steel erection, all materials, equipment and tools that are not in use while aloft must be secured against accidental displacement.
      questions:
        - Must tools be secured up on the steel?
        - bolt buckets sitting loose on the beam
        - left a beater on the iron
        - spud wrench lying on the flange
        - loose items aloft
        - tie down kegs of bolts
    es:
      topic: Objetos sueltos en la estructura
      summary: En el montaje de acero, todo material, equipo y herramienta que no se esté usando en altura debe asegurarse para que no se mueva por accidente.
      questions:
        - ¿Hay que asegurar la herramienta arriba de la estructura?
        - botes de tornillos sueltos sobre la viga
        - deje el marro arriba del fierro
        - cosas sueltas en las vigas
  - cite: 1926.759(b)
    answer: shall bar other construction processes below steel erection unless overhead protection
    asked: sometimes
    en:
      topic: Other trades under steel erection
      summary: The controlling contractor must bar other construction work below steel erection unless overhead protection is provided for the workers below.
      questions:
        - Can other trades work below steel erection?
        - ironworkers bolting right above us plumbers
        - GC has us pouring under the raising gang
        - bolts raining down on our crew
        - who keeps people out from under the steel crew
        - overhead protection below erectors
    es:
      topic: Otros oficios bajo el montaje
      summary: El contratista a cargo debe prohibir otros trabajos debajo del montaje de acero, salvo que haya protección superior para los de abajo.
      questions:
        - ¿Pueden trabajar otros oficios debajo del montaje de acero?
        - los del fierro estan arriba de nosotros
        - nos caen tornillos de la estructura
        - el GC nos puso abajo de los montadores
  - cite: 1926.761(b)
    answer: shall train each employee exposed to a fall hazard
    asked: sometimes
    en:
      topic: Fall training for ironworkers
      summary: Steel erection workers exposed to falls must be trained in recognizing fall hazards, using, setting up and inspecting the protection systems, preventing falls through holes, and the steel erection fall rules.
      questions:
        - What fall training do ironworkers need?
        - green hand sent up on the steel with no training
        - subpart R training topics
        - steel erection safety class
        - do apprentices need training before walking iron
        - erector fall hazard training
    es:
      topic: Capacitación de caídas en acero
      summary: Los montadores de acero expuestos a caídas deben capacitarse en reconocer los peligros, usar, instalar e inspeccionar los sistemas de protección, evitar caídas por huecos y las reglas de caídas del montaje.
      questions:
        - ¿Qué capacitación de caídas necesitan los montadores de acero?
        - me subieron a la estructura sin entrenamiento
        - curso para ironworkers
        - temas de seguridad en montaje de acero
  - cite: 1926.761(c)
    answer: the employer shall provide special training to employees engaged in the following activities
    asked: sometimes
    en:
      topic: Special steel erection training
      summary: Special training on hazards and procedures is required for workers who do multiple lift rigging, for connectors, and for those who work in controlled decking zones.
      questions:
        - Do connectors need special training?
        - CDZ training required?
        - training for christmas treeing
        - can anybody connect iron
        - new decker needs what class
        - extra training in steel erection
    es:
      topic: Capacitación especial en acero
      summary: Se exige capacitación especial sobre peligros y procedimientos para quienes hacen izaje múltiple, para los conectores y para quienes trabajan en zonas controladas de lámina.
      questions:
        - ¿Los conectores necesitan capacitación especial?
        - curso para trabajar en la CDZ
        - entrenamiento para izaje multiple
        - cualquiera puede conectar vigas?
