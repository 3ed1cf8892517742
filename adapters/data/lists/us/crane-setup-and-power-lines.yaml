law: 29 CFR
entries:
  - cite: 1926.1408(a)(2)
    answer: closer than 20 feet to a power line
    asked: often
    en:
      topic: Crane distance from power lines
      summary: If any part of a crane, its load line or load could get closer than 20 feet to a power line, the employer must have the line deenergized and grounded, keep 20 feet away with added precautions, or learn the voltage and keep the Table A distance. Very high voltage lines need more room.
      questions:
        - How far must a crane stay from overhead power lines?
        - crane power line clearance
        - how close can the boom get to the wires
        - setting trusses with a boom truck 15 ft from the lines, ok?
        - don't know the voltage, how far back do we keep the crane
        - is it 10 or 20 feet for cranes near electric lines
        - crane 20 foot rule
        - load will swing near the overheads what are our options
        - can we set up the picker next to a live line
    es:
      topic: Grúa y líneas eléctricas
      summary: Si alguna parte de la grúa, su cable o la carga puede quedar a menos de 20 pies de una línea eléctrica, el patrón debe hacer que la desenergicen y aterricen, mantener 20 pies con precauciones adicionales, o averiguar el voltaje y guardar la distancia de la Tabla A. Las líneas de muy alto voltaje piden más.
      questions:
        - ¿A qué distancia de los cables de luz debe trabajar una grúa?
        - que tan cerca puede llegar la pluma a los cables
        - la grua queda a 12 pies de la linea, se puede?
        - no sabemos el voltaje cuanto retiramos la grua
        - distancia grua cables electricos
        - vamos a subir trusses con el boom truck junto a los alambres de corriente
  - cite: '1926.1408(h)#table-a'
    answer: up to 50 10
    asked: often
    excerpt: ["Table A—Minimum Clearance Distances ... over 750 to 1,000 45"]
    en:
      topic: Crane clearance up to 50 kV
      summary: "A working crane, its load line and load must stay at least 10 feet from a line known to be up to 50 kV, with the encroachment precautions in place. The distance grows with voltage: 15 feet over 50 to 200 kV, 20 feet over 200 to 350 kV."
      questions:
        - What is the minimum crane clearance from a line of 50 kV or less?
        - crane table A distances
        - utility says its 13.8kv how close can the crane get
        - boom 8 feet from a 7200 volt line ok?
        - crane clearance by voltage chart
        - 12kv distribution line crane distance
        - when can a crane use the 10 ft rule
        - 34.5 kV next to our pick
        - minimum approach distance for a crane once voltage is known
    es:
      topic: "Grúa: distancia hasta 50 kV"
      summary: "La grúa en operación, su cable y la carga deben quedar al menos a 10 pies de una línea que se sabe es de hasta 50 kV, con las precauciones contra acercamiento. La distancia sube con el voltaje: 15 pies de más de 50 a 200 kV, 20 pies de más de 200 a 350 kV."
      questions:
        - ¿Cuál es la distancia mínima de la grúa a una línea de hasta 50 kV?
        - tabla A de gruas por voltaje
        - la linea es de 13 kv cuanto separo la pluma
        - grua a 8 pies de un cable de 7200 voltios
        - cuando valen los 10 pies con la grua
        - ya nos dieron el voltaje, 25kv, hasta donde arrimo la grua
  - cite: '1926.1408(h)#table-a'
    answer: over 50 to 200 15
    asked: sometimes
    excerpt: ["Table A—Minimum Clearance Distances ... over 750 to 1,000 45"]
    en:
      topic: Crane clearance, 50 to 200 kV
      summary: A working crane, its load line and load must stay at least 15 feet from a line over 50 up to and including 200 kV.
      questions:
        - How far must a crane stay from a 115 kV line?
        - 69kv crane clearance
        - boom is 12 ft off a 138 kv transmission line
        - crane distance 161kV
        - is 10 feet enough for a crane at 100,000 volts
        - picking next to a 200 kv line
    es:
      topic: "Grúa: de 50 a 200 kV"
      summary: La grúa en operación, su cable y la carga deben quedar al menos a 15 pies de una línea de más de 50 y hasta 200 kV.
      questions:
        - ¿A cuánto debe quedar la grúa de una línea de 115 kV?
        - pluma a 12 pies de linea de 138 kv
        - distancia grua 69kv
        - con 161 mil voltios alcanzan 10 pies para la grua?
  - cite: '1926.1408(h)#table-a'
    answer: over 200 to 350 20
    asked: sometimes
    excerpt: ["Table A—Minimum Clearance Distances ... over 750 to 1,000 45"]
    en:
      topic: Crane clearance, 200 to 350 kV
      summary: A working crane, its load line and load must stay at least 20 feet from a line over 200 up to and including 350 kV.
      questions:
        - How far must a crane stay from a 230 kV line?
        - 345kv crane clearance
        - lifting 15 ft from 230,000 volts
        - boom distance 287 kv transmission
        - table A for 300 kV
        - crawler working beside 345 kv towers how much room
    es:
      topic: "Grúa: de 200 a 350 kV"
      summary: La grúa en operación, su cable y la carga deben quedar al menos a 20 pies de una línea de más de 200 y hasta 350 kV.
      questions:
        - ¿Qué distancia guarda la grúa con una línea de 230 kV?
        - grua junto a torres de 345 kv
        - pluma a 15 pies de 230 mil voltios
        - separacion de la carga con 300kv
  - cite: '1926.1408(h)#table-a'
    answer: over 350 to 500 25 over 500 to 750 35 over 750 to 1,000 45
    asked: rarely
    excerpt: ["Table A—Minimum Clearance Distances ... over 750 to 1,000 45"]
    en:
      topic: Crane clearance above 350 kV
      summary: With the voltage known, a working crane must stay 25 feet from a line over 350 to 500 kV, 35 feet over 500 to 750 kV, and 45 feet over 750 to 1,000 kV.
      questions:
        - What is the Table A crane clearance for a 500 kV line?
        - 765kv crane distance
        - boom 20 ft from a 500,000 volt line
        - extra high voltage crane clearance table
        - how far at 750 kv with a crane
        - 400 kv line next to the lift
    es:
      topic: "Grúa: más de 350 kV"
      summary: Conociendo el voltaje, la grúa en operación debe quedar a 25 pies de una línea de más de 350 a 500 kV, a 35 pies de más de 500 a 750 kV y a 45 pies de más de 750 a 1,000 kV.
      questions:
        - ¿Qué distancia da la Tabla A para una grúa con 500 kV?
        - grua cerca de linea de 765 kv
        - pluma a 20 pies de 500 mil voltios
        - tabla grua extra alta tension
  - cite: 1926.1409(a)
    answer: the distance “50 feet” must be substituted
    asked: rarely
    en:
      topic: 50-foot trigger above 350 kV
      summary: For cranes near the extra-high-voltage lines this section covers, up to 1000 kV, the usual 20-foot trigger and default clearance become 50 feet.
      questions:
        - Does the crane 20-foot rule change for lines over 350 kV?
        - crane 50 foot rule
        - line is over 350kv, exact voltage unknown, how far back
        - when does 20 ft become 50 ft
        - default crane buffer big transmission towers
        - trigger distance above 350 kV
    es:
      topic: 50 pies con más de 350 kV
      summary: Para grúas cerca de las líneas de extra alta tensión que cubre esta sección, hasta 1000 kV, la distancia normal de 20 pies pasa a ser de 50 pies.
      questions:
        - ¿Cambia la regla de 20 pies de la grúa con más de 350 kV?
        - regla de 50 pies grua
        - linea de mas de 350kv sin saber el voltaje exacto
        - cuando son 50 pies en vez de 20
  - cite: 1926.1408(b)(1)
    answer: Conduct a planning meeting with the operator and the other workers
    asked: rarely
    en:
      topic: Power line planning meeting
      summary: When a crane could get inside the clearance of a live line, hold a planning meeting with the operator and the workers in the area to review where the lines are and how contact will be prevented.
      questions:
        - Is a meeting required before crane work near power lines?
        - pre lift talk about overhead wires
        - who attends the crane power line meeting
        - nobody told the riggers where the lines are
        - encroachment planning meeting
        - do we huddle before picking near the wires
    es:
      topic: Junta por líneas eléctricas
      summary: Si la grúa puede invadir la distancia a una línea viva, se hace una junta con el operador y los trabajadores del área para repasar dónde están las líneas y cómo evitar el contacto.
      questions:
        - ¿Hay que hacer junta antes de usar la grúa cerca de cables?
        - platica antes de izar junto a la linea de luz
        - quien va al mitin de la grua por los cables
        - nadie nos explico donde pasan las lineas antes del izaje
  - cite: 1926.1408(b)(2)
    answer: If tag lines are used, they must be non-conductive
    asked: sometimes
    en:
      topic: Tag lines near power lines
      summary: Tag lines must be non-conductive when a crane works where it could encroach on a power line.
      questions:
        - What kind of tag line is needed near power lines?
        - nonconductive tagline
        - can I use wire for a tag line by the overheads
        - wet rope guiding a load near live wires
        - does the tag rope need to be dielectric
        - steel cable tagline next to electric line
    es:
      topic: Soga guía cerca de cables
      summary: Las sogas guía deben ser no conductoras cuando la grúa trabaja donde podría acercarse de más a una línea eléctrica.
      questions:
        - ¿Qué soga guía se usa cerca de líneas eléctricas?
        - tag line de alambre junto a los cables se puede?
        - lazo no conductor para guiar la carga
        - mecate mojado para la carga cerca de la corriente
  - cite: 1926.1408(b)(3)
    answer: Erect and maintain an elevated warning line, barricade, or line of signs, in view of the operator
    asked: sometimes
    en:
      topic: Flagged line at power line limit
      summary: Put up an elevated, flagged warning line, barricade or line of signs in the crane operator's view, at 20 feet from the power line or at the Table A distance. If he cannot see it, a dedicated spotter plus another listed measure is required.
      questions:
        - How do we mark the power line boundary for a crane?
        - flag line for crane near wires
        - are cones on the ground enough to mark the overhead line limit
        - elevated warning line crane
        - operator can't see the flags by the power line
        - where do the goal posts go for the crane
    es:
      topic: Banderines ante la línea eléctrica
      summary: Se pone una línea de aviso elevada, barricada o fila de letreros con banderines a la vista del operador, a 20 pies de la línea eléctrica o a la distancia de la Tabla A. Si no la ve, se requiere un vigía dedicado y otra medida más.
      questions:
        - ¿Cómo se marca el límite con los cables para la grúa?
        - banderines elevados grua linea electrica
        - bastan conos para marcar hasta donde llega la pluma por los cables?
        - el operador no ve las banderas de los cables
  - cite: 1926.1408(b)(4)
    answer: Implement at least one of the following measures
    asked: sometimes
    en:
      topic: Crane spotter for power lines
      summary: "A crane that could encroach on a live line needs at least one of these besides the warning line: a dedicated spotter, proximity alarm, range warning device, range limiter or insulating link."
      questions:
        - Does a crane need a spotter near power lines?
        - wire watcher for the crane required?
        - proximity alarm instead of a spotter
        - we have a range limiter do we still need a guy watching the lines
        - insulating link or spotter
        - extra measures to keep the boom out of the wires
    es:
      topic: Vigía de grúa por los cables
      summary: "Una grúa que pueda acercarse de más a una línea viva necesita, además de la línea de aviso, al menos una medida: vigía dedicado, alarma de proximidad, aviso de rango, limitador de rango o eslabón aislante."
      questions:
        - ¿La grúa necesita vigía cerca de líneas eléctricas?
        - ocupamos spotter por los cables con la grua?
        - alarma de proximidad en vez de vigia
        - con limitador igual hay que poner alguien viendo la linea
  - cite: '1926.1401#dedicated-spotter-power'
    answer: his/her sole responsibility is to watch the separation between the power line and the equipment
    asked: rarely
    en:
      topic: What a dedicated spotter is
      summary: A dedicated power line spotter must be qualified as a signal person, and his only job is to watch the gap between the line and the crane, load line and load and keep the operator informed.
      questions:
        - What is a dedicated spotter?
        - can the power line spotter also rig
        - any laborer ok to watch the wires for the crane?
        - dedicated spotter qualifications
        - boss has me spotting lines and holding a tag line
        - does the line spotter need a signal card
    es:
      topic: Qué es un vigía dedicado
      summary: El vigía dedicado de líneas eléctricas debe estar calificado como señalero, y su única tarea es vigilar la separación entre la línea y la grúa, el cable y la carga, y avisar al operador.
      questions:
        - ¿Qué es un vigía dedicado?
        - el spotter de los cables puede hacer otra cosa?
        - cualquier chalan puede cuidar la linea para la grua
        - requisitos del vigia de lineas electricas
  - cite: 1926.1408(c)
    answer: within two working days of the employer's request
    asked: rarely
    en:
      topic: Utility must give the voltage
      summary: The utility must give the line's voltage within two working days of the employer's request, when the crane will use the Table A clearances.
      questions:
        - How long does the utility have to tell us the voltage?
        - power company won't say the kv for our crane job
        - who gives the line voltage for a lift
        - voltage request deadline
        - asked the utility a week ago about line voltage
        - how do I find out voltage for table A
    es:
      topic: La compañía da el voltaje
      summary: La compañía eléctrica debe dar el voltaje dentro de dos días hábiles desde que lo pide el patrón, cuando la grúa usará las distancias de la Tabla A.
      questions:
        - ¿Cuánto tiempo tiene la compañía de luz para dar el voltaje?
        - la electrica no nos dice los kv para la grua
        - a quien le pido el voltaje de la linea
        - plazo para informar voltaje
  - cite: 1926.1408(d)(1)
    answer: No part of the equipment, load line, or load (including rigging and lifting accessories) is allowed below a power line
    asked: sometimes
    en:
      topic: Crane working under a power line
      summary: No part of a crane, load line or load may be below a power line unless the utility has deenergized and visibly grounded it. Narrow exceptions exist, such as a boom that fully raised and extended still stays beyond the clearance.
      questions:
        - Can a crane work underneath a power line?
        - picking material stored under the wires
        - boom truck set up directly below live lines
        - ok to lift under overheads if we keep the boom low
        - swing the load beneath a power line
        - crane operations below energized lines
    es:
      topic: Grúa debajo de una línea
      summary: Ninguna parte de la grúa, el cable o la carga puede estar debajo de una línea eléctrica, salvo que la compañía la haya desenergizado y aterrizado a la vista. Hay pocas excepciones, como una pluma que toda levantada y extendida aún guarda la distancia.
      questions:
        - ¿Puede trabajar una grúa debajo de los cables?
        - levantar material que esta abajo de la linea de luz
        - con la pluma baja podemos izar bajo los alambres?
        - pasar la carga por debajo de cables vivos
  - cite: 1926.1408(e)
    answer: The employer must assume that all power lines are energized
    asked: sometimes
    en:
      topic: Treat lines as live (cranes)
      summary: For crane work every power line counts as energized unless the utility confirms it is, and stays, deenergized and visibly grounded at the worksite.
      questions:
        - When can a crane crew treat a power line as dead?
        - foreman says the line is off so swing the crane over
        - old wires look abandoned can the boom go near
        - assume lines are hot crane
        - who confirms the line is dead before the lift
        - line is shut off but no grounds visible, crane ok?
    es:
      topic: La línea se considera viva (grúas)
      summary: Para trabajar con grúa toda línea se considera energizada, salvo que la compañía confirme que está y sigue desenergizada y aterrizada a la vista en la obra.
      questions:
        - ¿Cuándo se puede dar por muerta una línea para usar la grúa?
        - el mayordomo dice que el cable no tiene corriente y meta la pluma
        - cables viejos parecen sin luz, arrimo la grua?
        - quien confirma que cortaron la linea para el izaje
  - cite: 1926.1408(g)(1)(i)
    answer: remaining inside the cab except where there is an imminent danger of fire, explosion, or other emergency
    asked: sometimes
    en:
      topic: If the crane touches a line
      summary: "Operators and crew must be trained for power line contact: the operator stays in the cab unless fire, explosion or another emergency forces him out, and never touches crane and ground together. The crew keeps away from the crane and load."
      questions:
        - What do I do if the crane hits a power line?
        - boom touched the wires stay in cab or jump
        - crane is energized can I go help the operator
        - power line contact training crane crew
        - step potential around a hot crane
        - load line hit a live wire now what
    es:
      topic: Si la grúa toca un cable
      summary: "Operador y cuadrilla deben estar capacitados para un contacto eléctrico: el operador se queda en la cabina salvo incendio, explosión u otra emergencia, y nunca toca grúa y suelo a la vez. Los demás no se acercan a la grúa ni a la carga."
      questions:
        - ¿Qué hago si la grúa toca una línea eléctrica?
        - la pluma pego en los cables me bajo o me quedo
        - la grua tiene corriente puedo acercarme a ayudar
        - entrenamiento por contacto de grua con cables
  - cite: '1926.1410#equipment-operations-in'
    answer: closer than the minimum approach distance under Table A of § 1926.1408 to an energized power line is prohibited
    asked: sometimes
    en:
      topic: Crane inside the minimum distance
      summary: Working a crane closer to a live line than the Table A distance is prohibited, unless the employer shows there is no feasible alternative, the line cannot be deenergized or moved, and a full set of precautions planned with the utility or an engineer is followed.
      questions:
        - Can a crane ever work closer than the Table A distance?
        - no way to make the pick without getting inside 10 ft of the line
        - utility can't shut off the line and crane has to be closer
        - lines are sleeved so can the boom go within 5 feet
        - crane inside minimum approach distance
        - exception to crane power line clearance
    es:
      topic: Grúa dentro de la distancia mínima
      summary: Está prohibido operar la grúa más cerca de una línea viva que la distancia de la Tabla A, salvo que el patrón demuestre que no hay alternativa viable, que no se puede desenergizar ni mover la línea, y cumpla todas las precauciones planeadas con la compañía o un ingeniero.
      questions:
        - ¿Puede la grúa trabajar más cerca que la Tabla A?
        - no hay forma de izar sin meternos a menos de 10 pies del cable
        - no pueden cortar la luz y la grua queda pegada
        - forraron los cables, ya puedo arrimar la pluma a 5 pies?
  - cite: '1926.1411(b)(5)(ii)#table-t'
    answer: up to 0.75 4 over .75 to 50 6 over 50 to 345 10
    asked: sometimes
    excerpt: ["Table T—Minimum Clearance Distances ... Over 750 to 1,000 20"]
    en:
      topic: Crane traveling under lines
      summary: A crane traveling on site with no load and the boom lowered must clear power lines by 4 feet up to 0.75 kV, 6 feet to 50 kV, 10 feet to 345 kV, 16 feet to 750 kV and 20 feet to 1,000 kV.
      questions:
        - What clearance does a crane need when driving under power lines with no load?
        - table T
        - walking the crawler under a 13kv line boom down
        - moving empty crane below wires with 5 ft to spare
        - crane in transit overhead line clearance
        - tram the RT under the service drop
    es:
      topic: Grúa en tránsito bajo cables
      summary: Una grúa que circula en la obra sin carga y con la pluma baja debe librar las líneas por 4 pies hasta 0.75 kV, 6 pies hasta 50 kV, 10 pies hasta 345 kV, 16 pies hasta 750 kV y 20 pies hasta 1,000 kV.
      questions:
        - ¿Cuánto debe librar una grúa sin carga al pasar bajo los cables?
        - mover la grua vacia por debajo de la linea
        - tabla T grua en transito
        - pasamos con la pluma abajo a 5 pies del cable
  - cite: 1926.1411(b)(4)
    answer: closer than 20 feet to the power line, the employer must ensure that a dedicated spotter
    asked: rarely
    en:
      topic: Spotter when traveling near lines
      summary: A dedicated spotter in continuous contact with the driver is required if a crane traveling with no load will get closer than 20 feet to a power line.
      questions:
        - Do I need a spotter to drive a crane past power lines?
        - moving the crane 15 ft from wires alone
        - spotter for crane travel under lines
        - relocating empty crane near overheads who watches
        - at what distance does a traveling crane need a line watcher
        - walk the rig by the poles without a ground guy
    es:
      topic: Vigía al pasar junto a cables
      summary: Se requiere un vigía dedicado en contacto continuo con el conductor si la grúa que circula sin carga pasará a menos de 20 pies de una línea eléctrica.
      questions:
        - ¿Necesito vigía para mover la grúa junto a los cables?
        - manejar la grua solo a 15 pies de la linea
        - spotter para trasladar grua vacia bajo alambres
        - a que distancia del cable ocupa guia la grua en transito
  - cite: 1926.1407(c)
    answer: whether partially or fully assembled, is allowed below a power line unless
    asked: rarely
    en:
      topic: Assembling a crane under lines
      summary: A crane may not be assembled or taken apart below a power line unless the utility has deenergized the line and visibly grounded it at the worksite.
      questions:
        - Can we assemble a crane under power lines?
        - building boom below the wires
        - tearing down the crawler under a live line
        - crane assembly overhead lines
        - only laydown for the lattice is beneath the overheads
        - pin on the jib under electric wires
    es:
      topic: Armar la grúa bajo cables
      summary: No se puede armar ni desarmar una grúa debajo de una línea eléctrica, salvo que la compañía la haya desenergizado y aterrizado a la vista en la obra.
      questions:
        - ¿Se puede armar una grúa debajo de líneas eléctricas?
        - desarmar la pluma abajo de los cables
        - montaje de grua bajo linea viva
        - poner el jib debajo de los alambres de luz
  - cite: 1926.1407(g)
    answer: at least one electrocution hazard warning conspicuously posted in the cab
    asked: rarely
    en:
      topic: Electrocution decals on cranes
      summary: A crane needs at least one electrocution warning in the cab in the operator's view, and at least two on the outside. Overhead gantry and tower cranes do not need the outside ones.
      questions:
        - How many electrocution warnings must be on a crane?
        - power line stickers on crane
        - danger high voltage decal missing from cab
        - where do shock warning labels go on a boom truck
        - outside electrocution signs tower crane
        - is one electrical hazard placard enough on the crane
    es:
      topic: Avisos de electrocución en grúa
      summary: La grúa lleva al menos un aviso de electrocución en la cabina a la vista del operador y al menos dos por fuera. Las de pórtico y de torre no necesitan los de afuera.
      questions:
        - ¿Cuántos avisos de electrocución lleva una grúa?
        - calcomanias de alto voltaje en la grua
        - falta el sticker de peligro electrico en la cabina
        - donde van los letreros de descarga en el boom truck
  - cite: 1926.1402(b)
    answer: ground conditions are firm, drained, and graded
    asked: often
    en:
      topic: Ground under a crane
      summary: A crane may be assembled or used only on ground that is firm, drained and graded enough, with mats or cribbing if needed, to meet the maker's support and level specifications. Marshes and wetlands need not be drained.
      questions:
        - What ground conditions does a crane need?
        - setting up crane in mud
        - do outriggers need mats or cribbing
        - crane on fresh backfill ok?
        - soft soil under the outrigger pads
        - are crane mats required
        - boss wants the boom truck set up on a slope
        - outrigger sinking in the dirt
        - dunnage under crane on wet ground
    es:
      topic: Terreno bajo la grúa
      summary: La grúa solo se arma o se usa en terreno firme, drenado y nivelado, con tarimas o calzas si hacen falta, que cumpla el apoyo y nivel que pide el fabricante. En pantanos no se exige drenar.
      questions:
        - ¿Cómo debe estar el terreno para una grúa?
        - parar la grua en el lodo
        - hay que poner tablones bajo las patas de la grua?
        - grua sobre relleno suelto
        - se hunde el outrigger en la tierra
        - suelo blando y de bajada para el boom truck
  - cite: 1926.1402(c)
    answer: Ensure that ground preparations necessary to meet the requirements in paragraph (b) of this section are provided
    asked: sometimes
    en:
      topic: Who prepares the crane pad
      summary: The controlling entity must see that the ground is prepared for the crane, and tell the user and operator about voids, tanks or utilities under the set-up area that it knows of or has in its documents.
      questions:
        - Who is responsible for ground conditions for a crane?
        - GC or crane company builds the pad
        - general never told us about the vault under the outrigger
        - controlling entity crane duties
        - who warns the operator about buried tanks
        - is crane pad prep on the sub
    es:
      topic: Quién prepara el terreno de la grúa
      summary: La entidad que controla la obra debe ver que se prepare el terreno para la grúa y avisar al usuario y al operador de huecos, tanques o servicios bajo el área que conozca o tenga en sus documentos.
      questions:
        - ¿Quién responde por el terreno donde va la grúa?
        - le toca al contratista general preparar el piso de la grua?
        - nadie aviso que habia un tanque enterrado bajo la pata
        - quien informa al gruero de tuberias y huecos
  - cite: 1926.1404(a)(1)
    answer: directed by a person who meets the criteria for both a competent person and a qualified person
    asked: sometimes
    en:
      topic: Who directs crane assembly
      summary: Crane assembly and disassembly must be directed by someone who is both competent and qualified, or by a competent person assisted by one or more qualified persons (the A/D director).
      questions:
        - Who must supervise crane assembly and disassembly?
        - what's an A/D director
        - can the oiler run the teardown
        - putting the crawler together with nobody in charge
        - crane erection supervisor requirement
        - who oversees swinging the jib on
    es:
      topic: Quién dirige el armado de la grúa
      summary: El armado y desarmado de una grúa lo dirige alguien que sea persona competente y calificada, o una persona competente ayudada por una o más calificadas (director A/D).
      questions:
        - ¿Quién debe dirigir el armado de una grúa?
        - que es el director A/D
        - desarmar la grua sin encargado
        - supervisor para montar la pluma
  - cite: 1926.1404(f)(1)
    answer: employees must not be under the boom, jib, or other components
    asked: sometimes
    en:
      topic: Under the boom while pulling pins
      summary: Nobody may be under a crane boom, jib or other component while pins are being removed, unless the employer shows the site leaves no choice and the A/D director sets procedures to minimize the risk.
      questions:
        - Can I be under the boom while removing pins?
        - knocking out lattice pins from underneath
        - where to stand when unpinning boom sections
        - boom pin removal rule
        - foreman told me crawl under the jib and drive the pins
        - breaking down boom from inside
    es:
      topic: Bajo la pluma al sacar pernos
      summary: Nadie debe estar bajo la pluma, el jib u otra pieza mientras se sacan los pasadores, salvo que el patrón demuestre que el sitio no deja opción y el director A/D fije medidas para reducir el riesgo.
      questions:
        - ¿Puedo estar debajo de la pluma al quitar los pasadores?
        - sacar los pines del boom desde abajo
        - donde me paro al despernar la pluma
        - me mandan abajo del jib a botar pernos
  - cite: 1926.1404(q)(1)
    answer: either fully extended or, if manufacturer procedures permit, deployed as specified in the load chart
    asked: often
    en:
      topic: Outrigger extension
      summary: Crane outriggers or stabilizers must be fully extended, or, if the manufacturer's procedures allow, set as the load chart specifies.
      questions:
        - Do crane outriggers have to be fully extended?
        - short rigging a crane
        - can we run outriggers half way
        - no room to get one leg all the way out
        - mid span outriggers allowed?
        - short jacking the boom truck
        - partial stabilizer extension
        - tight alley, pick with beams retracted
        - how far out do the outriggers go
    es:
      topic: Extensión de estabilizadores
      summary: Los estabilizadores de la grúa van totalmente extendidos o, si el fabricante lo permite, como indique la tabla de carga.
      questions:
        - ¿Hay que extender por completo los estabilizadores de la grúa?
        - sacar las patas a la mitad se puede?
        - no cabe un outrigger completo
        - gatos de la grua medio abiertos
        - cuanto se abren las patas del boom truck
        - izar con una pata recogida
  - cite: 1926.1404(q)(2)
    answer: The outriggers must be set to remove the equipment weight from the wheels
    asked: sometimes
    en:
      topic: Weight off the crane's tires
      summary: Crane outriggers must be set so they take the machine's weight off the wheels. This does not apply to stabilizers or locomotive cranes.
      questions:
        - Do the tires need to be off the ground on outriggers?
        - crane wheels still carrying weight with jacks down
        - rubber touching while on outriggers
        - how high to jack the crane
        - weight off wheels rule
        - RT crane half on tires half on floats
    es:
      topic: Peso fuera de las llantas
      summary: Los outriggers deben quitar el peso de la grúa de las ruedas. No aplica a estabilizadores (stabilizers) ni a grúas ferroviarias.
      questions:
        - ¿Las llantas de la grúa deben quedar sin peso con los outriggers?
        - las ruedas siguen apoyadas con las patas puestas
        - cuanto levanto la grua con los gatos
        - llantas en el aire grua
  - cite: 1926.1404(q)(5)(ii)
    answer: Be placed only under the outrigger or stabilizer float/pad of the jack
    asked: rarely
    en:
      topic: Where outrigger blocking goes
      summary: Blocking goes only under the float or pad of the outrigger jack, or, on a design with no jack, under the outer bearing surface of the extended beam.
      questions:
        - Where should cribbing be placed on an outrigger?
        - blocks under the outrigger beam instead of the foot
        - outrigger blocking position
        - can I crib mid beam
        - timber under float or arm
        - stabilizer cribbing placement
    es:
      topic: Dónde van las calzas
      summary: Las calzas van solo bajo el plato del gato del estabilizador o, si no tiene gato, bajo la superficie de apoyo exterior de la viga extendida.
      questions:
        - ¿Dónde se ponen las calzas del estabilizador?
        - polines bajo la viga o bajo el plato
        - calzar el outrigger a medio brazo
        - posicion de los bloques en la pata de la grua
  - cite: 1926.1404(r)(1)
    answer: The rigging work is done by a qualified rigger
    asked: rarely
    en:
      topic: Rigger for crane assembly
      summary: Rigging for crane assembly or disassembly must be done by a qualified rigger.
      questions:
        - Who may rig during crane assembly?
        - helper slinging counterweights at teardown
        - qualified rigger to build the crane?
        - rigging boom sections off the truck who
        - disassembly rigger requirement
        - can the truck driver hook up crane parts for erection
    es:
      topic: Aparejador al armar la grúa
      summary: El aparejo para armar o desarmar una grúa lo debe hacer un aparejador calificado.
      questions:
        - ¿Quién puede aparejar al armar la grúa?
        - el ayudante amarra los contrapesos al desarmar
        - rigger calificado para montar la grua
        - quien eslinga las secciones de pluma
  - cite: 1926.1400(c)(2)
    answer: This machinery is also excluded when used with chains, slings or other rigging to lift suspended loads
    asked: sometimes
    en:
      topic: Excavators are not cranes
      summary: Excavators, backhoes, power shovels and loaders are outside the crane standard, even when they lift suspended loads with chains or slings.
      questions:
        - Does the crane standard apply to an excavator lifting a load?
        - need a crane cert to set pipe with a trackhoe?
        - backhoe with a chain count as a crane
        - loader slinging a manhole subpart CC
        - swinging trench box with the hoe under crane rules?
        - mini ex used as crane
    es:
      topic: La excavadora no es grúa
      summary: Excavadoras, retroexcavadoras, palas y cargadores quedan fuera de la norma de grúas, aunque levanten cargas con cadenas o eslingas.
      questions:
        - ¿Aplica la norma de grúas a una excavadora que levanta carga?
        - ocupo licencia de grua para bajar tubo con la retro?
        - mano de chango con cadena cuenta como grua
        - cargador con eslingas reglas de grua
  - cite: 1926.1400(c)(8)
    answer: except when configured to hoist and lower (by means of a winch or hook) and horizontally move a suspended load
    asked: sometimes
    en:
      topic: When a forklift counts as a crane
      summary: Forklifts are outside the crane standard, except when set up to hoist and lower a suspended load by a winch or hook and move it horizontally.
      questions:
        - Is a forklift ever covered by the crane rules?
        - telehandler with winch attachment crane cert?
        - lull with a jib and hook counts as crane?
        - truss boom on the skytrak subpart CC
        - rotating telehandler crane standard
        - do crane rules apply to a reach fork
    es:
      topic: Cuándo el montacargas es grúa
      summary: Los montacargas quedan fuera de la norma de grúas, salvo cuando se configuran para subir y bajar una carga suspendida con winche o gancho y moverla horizontalmente.
      questions:
        - ¿Un montacargas entra en las reglas de grúas?
        - telehandler con winche pide licencia de grua?
        - el lull con pluma y gancho cuenta como grua
        - forklift con aditamento para izar norma de gruas
  - cite: 1926.1400(c)(17)
    answer: Articulating/knuckle-boom truck cranes that deliver material to a construction site
    asked: rarely
    en:
      topic: Knuckle-boom deliveries
      summary: A knuckle-boom truck is outside the crane standard when it only unloads to the ground, or forks sheet or packaged goods onto a structure with a working overload prevention device. It is covered when it holds material in place or handles trusses, precast or structural steel.
      questions:
        - Do crane rules cover a knuckle boom delivering material?
        - drywall boom truck driver need crane cert?
        - shingle delivery to the roof exempt
        - lumber yard truck setting trusses
        - material delivery exemption
        - articulating crane just unloading
    es:
      topic: Entregas con grúa articulada
      summary: El camión con grúa articulada queda fuera de la norma de grúas si solo descarga al suelo, o sube con horquilla láminas o paquetes a la estructura con protección automática de sobrecarga. Sí entra si sostiene el material en su lugar o maneja cerchas, prefabricados o acero estructural.
      questions:
        - ¿Aplica la norma de grúas al camión articulado que entrega material?
        - el del sheetrock ocupa certificado de grua?
        - subir shingles al techo con el camion de entrega
        - knuckle boom solo descargando
  - cite: 1926.1434(a)
    answer: Modifications or additions which affect the capacity or safe operation of the equipment are prohibited except
    asked: rarely
    en:
      topic: Modifying a crane
      summary: Crane changes that affect capacity or safe operation need the manufacturer's written approval or, in listed cases such as an unavailable manufacturer, a registered professional engineer's approval.
      questions:
        - Can we modify a crane?
        - homemade jib extension on the boom truck
        - welding an add-on to the crane boom
        - crane modification approval
        - maker is out of business who signs off crane changes
        - shop built crane attachment
    es:
      topic: Modificar una grúa
      summary: Los cambios a una grúa que afecten su capacidad u operación segura requieren aprobación escrita del fabricante o, en ciertos casos como un fabricante no disponible, de un ingeniero profesional registrado.
      questions:
        - ¿Se puede modificar una grúa?
        - extension hechiza en la pluma
        - soldarle una pieza al boom de la grua
        - quien aprueba cambios a la grua
  - cite: 1926.1435(b)(5)
    answer: at least 1:500 (approximately 1 inch in 40 feet)
    asked: rarely
    en:
      topic: Tower crane plumb
      summary: A tower crane must be plumb to the manufacturer's tolerance, verified by a qualified person. If none is given, the tolerance is 1:500, about 1 inch in 40 feet.
      questions:
        - How plumb must a tower crane be?
        - tower crane mast leaning
        - plumb tolerance hammerhead
        - mast is 3 inches out in 40 ft
        - who verifies the crane tower is vertical
        - tower crane out of plumb limit
    es:
      topic: Plomo de la grúa torre
      summary: La grúa torre debe quedar a plomo según la tolerancia del fabricante, verificada por una persona calificada. Si no la da, es 1:500, cerca de 1 pulgada en 40 pies.
      questions:
        - ¿Qué tan a plomo debe quedar una grúa torre?
        - el mastil de la grua esta ladeado
        - tolerancia de desplome grua torre
        - quien verifica la vertical de la torre grua
  - cite: 1926.1435(f)(3)(i)
    answer: must be conducted after each erection
    asked: rarely
    en:
      topic: Tower crane load test
      summary: A tower crane must be load tested after each erection, with certified weights or weights checked on a certified, calibrated scale.
      questions:
        - When does a tower crane need a load test?
        - test weights for tower crane
        - just put up the hammerhead can we start picking without a test
        - post erection load test
        - tower crane tested on the last job, again?
        - do test blocks have to be certified
    es:
      topic: Prueba de carga de grúa torre
      summary: La grúa torre se prueba con carga después de cada montaje, con pesas certificadas o pesadas en báscula certificada y calibrada.
      questions:
        - ¿Cuándo se hace la prueba de carga a la grúa torre?
        - acaban de montar la torre grua hay que probarla?
        - pesas certificadas grua torre
        - ya se probo la grua torre en la otra obra, otra vez?
  - cite: 1926.1403#when-assembling-or
    answer: must comply with all applicable manufacturer prohibitions
    asked: rarely
    en:
      topic: Procedures for crane assembly
      summary: A crane must be assembled and taken apart by the manufacturer's procedures, or by employer procedures that meet the rule. The manufacturer's prohibitions always apply.
      questions:
        - Must we follow the manufacturer's procedure to assemble a crane?
        - our own way of building the crane
        - company procedure for crane teardown
        - crane assembly manual required
        - put the boom together without the book
        - employer vs manufacturer assembly procedures
    es:
      topic: Procedimiento para armar la grúa
      summary: La grúa se arma y desarma con el procedimiento del fabricante o uno del patrón que cumpla la norma. Las prohibiciones del fabricante siempre aplican.
      questions:
        - ¿Hay que seguir el manual para armar la grúa?
        - armamos la grua a nuestro modo
        - procedimiento propio para desarmar grua
        - montar la pluma sin el manual
