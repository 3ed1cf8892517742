law: 29 CFR
entries:
  - cite: 1926.600(a)(1)
    answer: shall have appropriate lights or reflectors, or barricades equipped with appropriate lights or reflectors
    asked: sometimes
    en:
      topic: Equipment parked overnight
      summary: Equipment left unattended at night next to a highway in use, or next to active construction areas, needs lights or reflectors, or barricades that have them.
      questions:
        - Does equipment parked by the road overnight need lights?
        - leaving the excavator on the shoulder tonight
        - reflectors on parked machines
        - barrels around the paver after dark
        - unattended equipment at night
        - dozer next to traffic over the weekend
    es:
      topic: Equipo estacionado de noche
      summary: El equipo que queda solo de noche junto a una carretera en uso o a zonas con obra activa necesita luces o reflejantes, o barricadas que los tengan.
      questions:
        - ¿La maquinaria que se queda de noche junto al camino necesita luces?
        - dejar la retro en la orilla de la carretera
        - reflejantes en maquina estacionada
        - barriles alrededor del equipo en la noche
  - cite: 1926.600(a)(2)
    answer: A safety tire rack, cage, or equivalent protection shall be provided and used
    asked: rarely
    en:
      topic: Split rim tires
      summary: Use a safety tire rack, cage or equivalent protection when inflating, mounting or dismounting tires on split rims or rims with locking rings.
      questions:
        - Is a tire cage required for split rims?
        - airing up a loader tire with a lock ring
        - changing multi piece rim in the field
        - split rim safety
        - no cage can I inflate it anyway
        - widow maker wheel
    es:
      topic: Llantas de rin partido
      summary: Use jaula, rejilla o protección equivalente al inflar, montar o desmontar llantas en rines partidos o con aro de seguro.
      questions:
        - ¿Se necesita jaula para inflar llantas de rin partido?
        - echar aire a llanta con aro de seguro
        - cambiar llanta de rin de dos piezas
        - inflar la del cargador sin jaula
  - cite: 1926.600(a)(3)(i)
    answer: shall be substantially blocked or cribbed to prevent falling or shifting
    asked: sometimes
    en:
      topic: Working under raised equipment
      summary: Heavy equipment or parts held up by slings, hoists or jacks must be solidly blocked or cribbed before anyone works under or between them.
      questions:
        - Can I work under a machine held up by a jack?
        - crawling under the dozer on a bottle jack
        - crib equipment before repair
        - track frame hanging from a chain while I wrench
        - blocking raised machinery
        - mechanic under lifted loader
    es:
      topic: Trabajar bajo equipo levantado
      summary: La maquinaria o piezas sostenidas con eslingas, polipastos o gatos se deben calzar firmemente antes de que alguien trabaje debajo o entre ellas.
      questions:
        - ¿Puedo meterme bajo una máquina sostenida con gato?
        - reparar abajo del dozer solo con el jack
        - calzar la maquina antes de arreglarla
        - pieza colgada de cadena y el mecanico debajo
  - cite: 1926.600(a)(3)(i)
    answer: shall be either fully lowered or blocked when being repaired or when not in use
    asked: often
    en:
      topic: Lower buckets and blades
      summary: Dozer and scraper blades, loader buckets, dump bodies and the like must be fully lowered or blocked when not in use or under repair. Controls go in neutral, with motor stopped and brakes set, unless the work requires otherwise.
      questions:
        - Does the bucket have to be on the ground when parked?
        - left the loader bucket up at lunch
        - blade in the air overnight
        - hop off the skid steer with arms raised
        - how to shut down heavy equipment
        - can I leave the excavator running when I walk away
        - ground your attachments
        - greasing with the bucket raised
        - backhoe idling with nobody in it
    es:
      topic: Bajar cucharones y cuchillas
      summary: Cuchillas, cucharones, cajas de volteo y similares se bajan por completo o se calzan cuando no se usan o se reparan. Los controles van en neutral, con motor apagado y frenos puestos, salvo que el trabajo exija otra cosa.
      questions:
        - ¿Hay que bajar el cucharón al dejar la máquina?
        - dejaron el bote del cargador arriba
        - bajarme del bobcat con los brazos levantados
        - puedo dejar la retro prendida y sola
        - cuchilla en el aire toda la noche
        - como dejar la maquina al irme a comer
  - cite: 1926.600(a)(3)(ii)
    answer: Equipment parked on inclines shall have the wheels chocked and the parking brake set
    asked: often
    en:
      topic: Parking brake and wheel chocks
      summary: Set the parking brake whenever equipment is parked. On an incline, chock the wheels as well.
      questions:
        - When are wheel chocks required?
        - parking equipment on a hill
        - is the parking brake enough on a slope
        - chock the water truck?
        - do I have to set the brake on flat ground
        - loader parked on a ramp
        - block the tires on a grade
        - truck rolled away what's the parking rule
        - chocks for telehandler on incline
    es:
      topic: Freno y calzas al estacionar
      summary: Ponga el freno de estacionamiento siempre que estacione el equipo. En pendiente, además calce las ruedas.
      questions:
        - ¿Cuándo hay que calzar las ruedas?
        - estacionar la maquina en bajada
        - basta el freno de mano en la subida?
        - cuñas en las llantas de la troca
        - parquear el equipo en una rampa
        - en plano tambien pongo el freno?
  - cite: 1926.600(a)(5)
    answer: All cab glass shall be safety glass, or equivalent, that introduces no visible distortion
    asked: sometimes
    en:
      topic: Equipment cab glass
      summary: Cab glass on machines must be safety glass or equivalent, with no visible distortion that affects safe operation.
      questions:
        - What kind of glass is required in an equipment cab?
        - excavator window is spiderwebbed
        - plexiglass in the skid steer door
        - loader glass scratched can't see
        - replace cab window with regular glass
        - safety glass heavy equipment
    es:
      topic: Vidrios de la cabina
      summary: Los vidrios de cabina de las máquinas deben ser de seguridad o equivalentes, sin distorsión visible que afecte la operación segura.
      questions:
        - ¿Qué vidrio debe llevar la cabina de una máquina?
        - la ventana de la excavadora esta estrellada
        - poner acrilico en la puerta del bobcat
        - vidrio del cargador rayado no se ve
  - cite: 1926.600(a)(6)(i)
    answer: For lines rated 50 kV or below, minimum clearance between the lines and any part of the crane or load shall be 10 feet
    asked: often
    en:
      topic: Equipment near power lines
      summary: Excavators, trucks, forklifts and similar equipment, and their loads, must stay at least 10 feet from lines of 50 kV or below, unless the lines are deenergized and visibly grounded or separate insulating barriers are up.
      questions:
        - How far must an excavator stay from overhead power lines?
        - raising the dump bed near wires
        - telehandler boom 6 ft from the line
        - backhoe under overhead lines clearance
        - heavy equipment power line distance
        - forklift near electric wires
        - 10 foot rule for machines
        - trackhoe stick close to the overheads
        - concrete pump truck by power lines
        - power line rules
    es:
      topic: Maquinaria cerca de cables
      summary: Excavadoras, camiones, montacargas y equipo similar, y sus cargas, deben quedar al menos a 10 pies de líneas de 50 kV o menos, salvo que estén desenergizadas y aterrizadas a la vista o haya barreras aislantes independientes.
      questions:
        - ¿A qué distancia de los cables aéreos trabaja una excavadora?
        - levantar la caja del dompe cerca de los cables
        - el brazo de la retro queda a 6 pies de la linea
        - telehandler junto a cables de luz
        - distancia maquinaria pesada lineas electricas
        - montacargas debajo de los alambres
        - que tan lejos de los cables
        - distancia a los cables de luz
  - cite: 1926.600(a)(6)(ii)
    answer: 10 feet plus 0.4 inch for each 1 kV over 50 kV
    asked: rarely
    en:
      topic: Equipment near lines over 50 kV
      summary: For lines over 50 kV, excavators, trucks and similar equipment must keep 10 feet plus 0.4 inch for each 1 kV over 50 kV, or twice the insulator's length, and never less than 10 feet.
      questions:
        - What clearance does an excavator need from a line over 50 kV?
        - digging under 138kv transmission how far for the boom
        - loader near high tension lines
        - 0.4 inch per kV
        - dump truck below 230 kv
        - extra distance for earthmoving equipment at high voltage
    es:
      topic: Maquinaria y más de 50 kV
      summary: Con líneas de más de 50 kV, excavadoras, camiones y equipo similar guardan 10 pies más 0.4 pulgada por cada 1 kV sobre 50 kV, o el doble del largo del aislador, nunca menos de 10 pies.
      questions:
        - ¿Qué distancia guarda una excavadora con más de 50 kV?
        - retro bajo linea de 138 kv
        - dompe cerca de torres de alta tension
        - cuanto se suma por kv para maquinaria
  - cite: 1926.600(a)(6)(iii)
    answer: a minimum of 4 feet for voltages less than 50 kV
    asked: rarely
    en:
      topic: Moving equipment under lines
      summary: Equipment in transit with no load and boom lowered must clear lines by 4 feet under 50 kV, 10 feet over 50 kV up to 345 kV, and 16 feet up to 750 kV.
      questions:
        - How much clearance to drive an excavator under a power line?
        - tracking the hoe under wires boom down
        - telehandler passing below a line empty
        - equipment in transit overhead clearance
        - haul road crosses under power lines
        - 3 ft between the cab and the wire driving through
    es:
      topic: Pasar maquinaria bajo cables
      summary: El equipo en tránsito, sin carga y con el brazo abajo, debe librar 4 pies con menos de 50 kV, 10 pies con más de 50 kV hasta 345 kV, y 16 pies hasta 750 kV.
      questions:
        - ¿Cuánto debe librar la excavadora al pasar bajo un cable?
        - cruzar con la retro con el brazo abajo por la linea
        - maquina en transito bajo alambres
        - el camino de los camiones pasa debajo de cables
  - cite: 1926.600(a)(6)(iv)
    answer: A person shall be designated to observe clearance of the equipment and give timely warning
    asked: sometimes
    en:
      topic: Spotter for machines near lines
      summary: When it is hard for an equipment operator to judge power line clearance by eye, a person must be designated to watch it and give timely warning.
      questions:
        - Does an excavator need a spotter near overhead lines?
        - can't judge the wires from the cab
        - line watcher for dump trucks
        - telehandler spotter by power lines
        - who watches the backhoe boom near wires
        - sun in my eyes can't see the overheads from the loader
    es:
      topic: Vigía para máquinas junto a cables
      summary: Si al operador le cuesta calcular a ojo la distancia a la línea eléctrica, se designa a una persona que la vigile y avise a tiempo.
      questions:
        - ¿La excavadora necesita vigía cerca de cables aéreos?
        - desde la cabina de la retro no veo los alambres
        - spotter para el dompe por la linea de luz
        - quien cuida el brazo del telehandler junto a cables
  - cite: 1926.601(b)(4)
    answer: reverse signal alarm audible above the surrounding noise level
    asked: often
    en:
      topic: Backup alarms on trucks
      summary: A jobsite vehicle with an obstructed rear view needs a backup alarm audible above the surrounding noise, or may back up only when an observer signals it is safe.
      questions:
        - Do trucks on a jobsite need a backup alarm?
        - dump truck beeper is broken
        - spotter required for backing a truck?
        - does my pickup need a reverse alarm
        - mixer backing in with no alarm
        - can't hear the truck's backup alarm over the noise
        - work van no rear window backing up
        - backup alarm or spotter or both
        - is a backup camera enough on a box truck
    es:
      topic: Alarma de reversa en camiones
      summary: Un vehículo de obra sin buena vista hacia atrás necesita alarma de reversa que se oiga sobre el ruido, o solo retrocede cuando un observador indica que es seguro.
      questions:
        - ¿Los camiones en la obra necesitan alarma de reversa?
        - al dompe no le suena el pito de reversa
        - se ocupa spotter para echar la troca para atras?
        - mi pickup necesita alarma de retroceso
        - la revolvedora entra de reversa sin nadie que la guie
        - no se oye la chicharra del camion
  - cite: 1926.601(b)(1)
    answer: a service brake system, an emergency brake system, and a parking brake system
    asked: sometimes
    en:
      topic: Brakes on jobsite vehicles
      summary: Every jobsite vehicle needs working service, emergency and parking brakes. The systems may share components.
      questions:
        - What brakes must a jobsite truck have?
        - parking brake doesn't work on the water truck
        - site truck has bad brakes
        - e brake broken but it never leaves the job
        - vehicle brake requirements
        - boss says drive the flatbed with no emergency brake
    es:
      topic: Frenos de vehículos de obra
      summary: Todo vehículo de obra necesita frenos de servicio, de emergencia y de estacionamiento que funcionen. Pueden compartir componentes.
      questions:
        - ¿Qué frenos debe tener un camión de obra?
        - la pipa no tiene freno de mano
        - la troca del trabajo casi no frena
        - freno de emergencia malo pero no sale de la obra
  - cite: 1926.601(b)(2)
    answer: at least two headlights and two taillights in operable condition
    asked: sometimes
    en:
      topic: Vehicle lights
      summary: Jobsite vehicles need at least two working headlights and two taillights whenever visibility calls for more light. Brake lights must work in any light.
      questions:
        - What lights does a jobsite vehicle need?
        - truck has one headlight out on night shift
        - brake lights required off road?
        - taillights busted on the site truck
        - daytime only do lights have to work
        - how many headlights on a haul truck
    es:
      topic: Luces de los vehículos
      summary: Los vehículos de obra necesitan al menos dos faros y dos luces traseras funcionando cuando la visibilidad pide más luz. Las luces de freno deben servir siempre.
      questions:
        - ¿Qué luces necesita un vehículo de obra?
        - la troca trae un foco fundido de noche
        - no sirven las luces de freno del camion
        - calaveras rotas y solo trabajamos de dia
  - cite: 1926.601(b)(3)
    answer: an adequate audible warning device at the operator's station
    asked: rarely
    en:
      topic: Horn on jobsite vehicles
      summary: Every jobsite vehicle needs a working horn or other adequate audible warning device at the driver's station.
      questions:
        - Does a jobsite truck need a working horn?
        - horn is out on the dump truck
        - site pickup no horn
        - audible warning device vehicle
        - can I drive the flatbed with a dead horn
        - truck horn required off highway
    es:
      topic: Claxon en vehículos de obra
      summary: Todo vehículo de obra necesita claxon u otra alarma sonora adecuada que funcione, en el puesto del conductor.
      questions:
        - ¿El camión de la obra necesita claxon?
        - no pita la troca
        - bocina descompuesta en el dompe
        - manejar la camioneta de la obra sin pito
  - cite: 1926.601(b)(5)
    answer: Cracked and broken glass shall be replaced
    asked: sometimes
    en:
      topic: Windshields and wipers
      summary: Jobsite vehicles with cabs need windshields and powered wipers, and cracked or broken glass must be replaced. Where windshields fog or frost, a working defogger or defroster is required.
      questions:
        - Can a work truck be used with a cracked windshield?
        - wipers don't work on the dump truck
        - no defroster in the site truck
        - truck windshield missing
        - broken side glass on company pickup
        - windshield fogs up can't see
    es:
      topic: Parabrisas y limpiadores
      summary: Los vehículos de obra con cabina llevan parabrisas y limpiadores motorizados, y el vidrio rajado o roto se cambia. Donde se empaña o escarcha, se requiere desempañador que funcione.
      questions:
        - ¿Se puede usar un camión con el parabrisas estrellado?
        - no sirven los wipers de la troca
        - dompe sin desempañador
        - vidrio quebrado en la camioneta del trabajo
  - cite: 1926.601(b)(6)
    answer: shall have a cab shield and/or canopy adequate to protect the operator from shifting or falling materials
    asked: sometimes
    en:
      topic: Cab shield on haul trucks
      summary: Haul vehicles loaded by cranes, shovels, loaders or similar equipment need a cab shield or canopy that protects the driver from shifting or falling material.
      questions:
        - Does a dump truck need a cab shield?
        - headache rack required when loaded by excavator
        - no canopy over the truck cab
        - rocks falling on the cab at loading
        - cab guard haul truck
        - loader filling a truck with no cab protector
    es:
      topic: Protector de cabina del camión
      summary: Los vehículos de acarreo cargados con grúa, pala, cargador o similar necesitan visera o techo que proteja al chofer del material que se mueva o caiga.
      questions:
        - ¿El camión de volteo necesita protector de cabina?
        - dompe sin visera
        - caen piedras en la cabina al cargar
        - techo de proteccion camion de acarreo
  - cite: 1926.601(b)(7)
    answer: Tools and material shall be secured to prevent movement
    asked: sometimes
    en:
      topic: Loose tools riding with workers
      summary: Tools and material carried in the same compartment as workers must be secured against movement.
      questions:
        - Can tools ride loose in the van with the crew?
        - saws sliding around in the crew cab
        - material in the same compartment as passengers
        - secure gear when hauling guys
        - riding next to unsecured pipe
        - loose toolbox in the back seat
    es:
      topic: Herramienta suelta con pasajeros
      summary: Las herramientas y materiales que van en el mismo compartimiento que los trabajadores deben ir asegurados para que no se muevan.
      questions:
        - ¿Puede ir la herramienta suelta con la cuadrilla en la van?
        - vamos sentados entre material suelto
        - amarrar herramientas en la cabina
        - cajas rodando junto a los pasajeros
  - cite: 1926.601(b)(8)
    answer: seats firmly secured and adequate for the number of employees to be carried
    asked: often
    en:
      topic: A seat for every rider
      summary: Vehicles that carry workers on a jobsite must have firmly secured seats, enough for everyone carried.
      questions:
        - Can workers ride in the bed of a pickup on site?
        - riding on the tailgate
        - 6 guys in a truck with 3 seats
        - sitting on buckets in the van
        - hauling the crew on a flatbed
        - standing in the back of the truck across the job
        - ride in the back of the gator
        - seats required to transport employees
        - catch a lift on the trailer
    es:
      topic: Un asiento por pasajero
      summary: Los vehículos que llevan trabajadores en la obra deben tener asientos bien fijos y suficientes para todos.
      questions:
        - ¿Podemos ir en la caja de la pickup dentro de la obra?
        - nos llevan atras de la troca
        - sentados en cubetas en la van
        - somos 7 y hay 4 asientos
        - ir en la compuerta de la camioneta
        - transportar gente en la traila
  - cite: 1926.601(b)(9)
    answer: shall be installed in all motor vehicles
    asked: sometimes
    en:
      topic: Seat belts in jobsite vehicles
      summary: All jobsite motor vehicles must have seat belts and anchorages that meet federal motor vehicle standards.
      questions:
        - Are seat belts required in jobsite trucks?
        - belt is cut out of the water truck
        - company pickup has no seatbelts
        - off road only truck need belts?
        - passenger seat belt missing in work van
        - dump truck seatbelt rule
    es:
      topic: Cinturones en vehículos de obra
      summary: Todos los vehículos de motor de la obra deben tener cinturones y anclajes que cumplan las normas federales de vehículos.
      questions:
        - ¿Los camiones de obra deben tener cinturón de seguridad?
        - la troca no trae cinturones
        - cinto cortado en el dompe
        - camioneta que no sale de la obra ocupa cinturon?
  - cite: 1926.601(b)(10)
    answer: positive means of support, permanently attached, and capable of being locked in position
    asked: sometimes
    en:
      topic: Propping a raised dump body
      summary: Dump trucks need a permanently attached, lockable support to keep the body from coming down during maintenance or inspection.
      questions:
        - What must hold a dump bed up during maintenance?
        - prop the dump box with a 4x4?
        - working under raised dump body
        - dump truck body prop required
        - trust the hydraulics while I grease under the bed
        - safety stand for dump bed
    es:
      topic: Soporte de la caja de volteo
      summary: Los camiones de volteo necesitan un soporte fijo al camión, que se pueda trabar, para que la caja no baje durante el mantenimiento o la inspección.
      questions:
        - ¿Con qué se sostiene la caja de volteo al darle servicio?
        - atrancar la caja del dompe con un barrote
        - meterme bajo la gondola levantada
        - seguro de la caja del volquete
  - cite: 1926.601(b)(12)
    answer: in dumping, the operator will be in the clear
    asked: rarely
    en:
      topic: Dump tailgate trip handle
      summary: A dump truck's tailgate trip handle must be placed so the operator is in the clear when dumping.
      questions:
        - Where must the tailgate release be on a dump truck?
        - have to stand behind the truck to trip the gate
        - tailgate trip handle location
        - load comes at me when I unlatch
        - dump gate lever safety
        - popping the gate by hand at the rear
    es:
      topic: Palanca de la compuerta
      summary: La palanca de la compuerta del camión de volteo debe quedar de modo que el operador esté fuera de peligro al descargar.
      questions:
        - ¿Dónde debe ir la palanca de la compuerta del volteo?
        - tengo que pararme atras para abrir la tapa del dompe
        - se me viene la carga al destrabar
        - manija de compuerta volquete
  - cite: 1926.601(b)(14)
    answer: All vehicles in use shall be checked at the beginning of each shift
    asked: often
    en:
      topic: Vehicle check each shift
      summary: "Check every jobsite vehicle at the start of each shift: brakes, tires, horn, steering, couplings, seat belts, controls and safety devices, plus lights, wipers and extinguishers where needed. Fix all defects before it is used."
      questions:
        - How often must jobsite vehicles be inspected?
        - daily truck inspection
        - what's on the vehicle pre trip
        - do I need a walkaround on the dump truck every morning
        - found a bad tire on the pre use check can I still drive
        - second shift recheck the trucks?
        - work truck checklist
        - vehicle inspection before shift
        - trailer brakes and hitch check
    es:
      topic: Revisión del vehículo por turno
      summary: "Revise cada vehículo de obra al empezar cada turno: frenos, llantas, claxon, dirección, enganches, cinturones, controles y dispositivos de seguridad, más luces, limpiadores y extintor donde hagan falta. Corrija toda falla antes de usarlo."
      questions:
        - ¿Cada cuánto se revisan los vehículos de la obra?
        - inspeccion diaria de la troca
        - que le checo al dompe antes de arrancar
        - salio una falla en la revision puedo manejarlo?
        - checklist del camion
        - revisar la camioneta cada mañana
  - cite: 1926.602(a)(2)(i)
    answer: Seat belts shall be provided on all equipment covered by this section
    asked: often
    en:
      topic: Seat belts on heavy equipment
      summary: Seat belts must be provided on earthmoving equipment such as loaders, dozers, scrapers, graders and tractors, except stand-up machines and those with no rollover structure or adequate canopy.
      questions:
        - Are seat belts required on heavy equipment?
        - dozer seatbelt rule
        - loader belt is broken
        - do I need a seat belt in the backhoe
        - grader has no lap belt
        - buckle up in the scraper?
        - earthmoving equipment seat belts
        - belt won't latch on the machine
        - off road haul truck seatbelt
    es:
      topic: Cinturón en maquinaria pesada
      summary: La maquinaria de movimiento de tierra, como cargadores, bulldozers, traíllas, niveladoras y tractores, debe tener cinturón, salvo la de operar de pie o la que no tiene estructura antivuelco ni techo adecuado.
      questions:
        - ¿La maquinaria pesada debe tener cinturón?
        - el cargador no trae cinto
        - cinturon en la retroexcavadora
        - no abrocha el cinturon del dozer
        - es obligatorio el cinturon en la motoconformadora
        - operar la maquina sin cinturon de seguridad
  - cite: 1926.602(a)(2)(iii)
    answer: Seat belts need not be provided for equipment which does not have roll-over protective structure (ROPS)
    asked: rarely
    en:
      topic: No ROPS, no seat belt needed
      summary: Seat belts are not required on equipment that has no rollover protective structure or adequate canopy.
      questions:
        - Is a seat belt required on a machine without ROPS?
        - old tractor no roll bar need a belt?
        - open station with no canopy seatbelt
        - seat belt exception no rollover protection
        - belted in without a cage
        - no rops no belt
    es:
      topic: Sin ROPS no se exige cinturón
      summary: No se exige cinturón en equipo que no tiene estructura antivuelco (ROPS) ni techo adecuado.
      questions:
        - ¿Se exige cinturón en una máquina sin ROPS?
        - tractor viejo sin barra antivuelco ocupa cinto?
        - maquina sin techo lleva cinturon?
        - excepcion de cinturon sin jaula
  - cite: 1926.602(a)(2)(ii)
    answer: designed only for standup operation
    asked: rarely
    en:
      topic: Stand-up machines and belts
      summary: Seat belts are not required on equipment designed only for stand-up operation.
      questions:
        - Does stand-up equipment need a seat belt?
        - stand on mini skid seatbelt
        - dingo no belt ok?
        - standing platform machine restraint
        - seat belt exception standup
        - ride on standing loader belt
    es:
      topic: Máquinas de operar de pie
      summary: No se exige cinturón en equipo diseñado solo para operarse de pie.
      questions:
        - ¿El equipo que se opera de pie necesita cinturón?
        - mini cargador de ir parado sin cinto
        - el dingo lleva cinturon?
        - maquina sin asiento cinturon
  - cite: 1926.602(a)(3)(i)
    answer: constructed and maintained to accommodate safely the movement of the equipment and vehicles involved
    asked: sometimes
    en:
      topic: Haul roads and grades
      summary: Equipment and vehicles may only be moved on access roads and grades that are built and maintained to carry them safely.
      questions:
        - What is required of a jobsite haul road?
        - ramp is too narrow for the trucks
        - access road edge is washing out
        - steep muddy grade for the scrapers
        - haul road maintenance
        - driving equipment on a crumbling ramp
    es:
      topic: Caminos de acceso y rampas
      summary: El equipo y los vehículos solo se mueven por caminos de acceso y pendientes construidos y mantenidos para soportarlos con seguridad.
      questions:
        - ¿Cómo debe estar el camino de acarreo en la obra?
        - la rampa esta muy angosta para los dompes
        - se esta deslavando el camino de las maquinas
        - bajada empinada y lodosa para el equipo
  - cite: 1926.602(a)(4)
    answer: a service braking system capable of stopping and holding the equipment fully loaded
    asked: sometimes
    en:
      topic: Brakes on earthmovers
      summary: Earthmoving equipment needs service brakes able to stop and hold it fully loaded.
      questions:
        - What brakes does earthmoving equipment need?
        - loader won't hold on the hill with a full bucket
        - backhoe has no brakes just drop the bucket
        - scraper brakes weak
        - heavy equipment brake standard
        - run the grader with bad brakes
    es:
      topic: Frenos de la maquinaria
      summary: La maquinaria de movimiento de tierra necesita frenos de servicio capaces de detenerla y sostenerla con carga completa.
      questions:
        - ¿Qué frenos necesita la maquinaria de tierra?
        - el cargador no frena con el bote lleno
        - la retro no tiene frenos
        - la maquina se va en la bajada aunque pise el freno
  - cite: 1926.602(a)(9)(i)
    answer: shall be equipped with a horn, distinguishable from the surrounding noise level
    asked: sometimes
    en:
      topic: Horn on loaders and rollers
      summary: Machines that work in both directions, such as rollers, compactors, loaders and dozers, need a working horn that stands out from the surrounding noise, sounded as needed when moving either way.
      questions:
        - Does heavy equipment need a horn?
        - loader horn doesn't work
        - roller has a backup alarm but no horn
        - bidirectional machine horn
        - when to honk on the dozer
        - compactor horn too quiet
    es:
      topic: Claxon en cargadores y rodillos
      summary: Las máquinas que trabajan en ambos sentidos, como rodillos, compactadoras, cargadores y bulldozers, necesitan un claxon que funcione y se distinga del ruido, y se toca cuando haga falta en cualquier sentido.
      questions:
        - ¿La maquinaria pesada necesita claxon?
        - el cargador no pita
        - rodillo sin bocina
        - cuando tocar el pito del dozer
  - cite: 1926.602(a)(9)(ii)
    answer: has in operation a reverse signal alarm distinguishable from the surrounding noise level or an employee signals
    asked: often
    en:
      topic: Backup alarms on heavy equipment
      summary: Earthmoving or compacting equipment with an obstructed rear view may reverse only with a working backup alarm that stands out from the noise, or with a worker signaling that it is safe.
      questions:
        - Does heavy equipment need a backup alarm?
        - loader beeper quit can we keep running
        - dozer reversing with no alarm
        - operator unplugged the backup alarm
        - spotter instead of reverse alarm on the roller
        - backhoe back up alarm required
        - skid steer doesn't beep in reverse
        - grader backing blind
        - reverse signal earthmoving
    es:
      topic: Alarma de reversa en maquinaria
      summary: El equipo de movimiento de tierra o compactación sin buena vista atrás solo retrocede con una alarma de reversa que se distinga del ruido, o con un trabajador que indique que es seguro.
      questions:
        - ¿La maquinaria pesada necesita alarma de reversa?
        - al cargador no le suena la reversa
        - desconectaron la chicharra de la retro
        - rodillo para atras sin alarma
        - un spotter en vez de alarma para el dozer
        - el bobcat no pita al retroceder
  - cite: 1926.602(a)(10)
    answer: Scissor points on all front-end loaders
    asked: rarely
    en:
      topic: Loader scissor points
      summary: Scissor points on front-end loaders that endanger the operator in normal operation must be guarded.
      questions:
        - Do loader arm pinch points need guards?
        - side screens removed from the loader
        - lift arms pass right by my elbow
        - scissor point guard
        - front end loader shear point
        - reach out between the loader arms
    es:
      topic: Puntos de tijera del cargador
      summary: Los puntos de tijera de los cargadores frontales que pongan en peligro al operador en uso normal deben tener guarda.
      questions:
        - ¿Los brazos del cargador necesitan guarda?
        - quitaron las rejillas laterales del cargador
        - los brazos me pasan junto al codo
        - punto de atrapamiento cargador frontal
  - cite: 1926.602(c)(1)(i)
    answer: shall have the rated capacity clearly posted on the vehicle so as to be clearly visible to the operator
    asked: often
    en:
      topic: Forklift capacity
      summary: A forklift's rated capacity must be posted on it where the operator can clearly see it, and may not be exceeded.
      questions:
        - Does a forklift need its capacity posted?
        - data plate missing on the forklift
        - can I overload the lull a little
        - telehandler load chart worn off
        - back wheels lifting with this pallet
        - how much can I pick with the forklift
        - capacity sticker unreadable on skytrak
        - 6000 lb fork and 7000 lb load
        - forklift rated load
    es:
      topic: Capacidad del montacargas
      summary: La capacidad nominal del montacargas debe estar puesta en él, bien visible para el operador, y no se puede exceder.
      questions:
        - ¿El montacargas debe traer su capacidad a la vista?
        - al forklift le falta la placa
        - puedo cargar de mas el lull
        - se levantan las llantas de atras con la tarima
        - no se lee la tabla del telehandler
        - cuanto peso puedo alzar con el montacargas
  - cite: 1926.602(c)(1)(ii)
    answer: without the manufacturer's written approval
    asked: sometimes
    en:
      topic: Forklift changes and attachments
      summary: Forklift modifications or additions that affect capacity or safe operation need the manufacturer's written approval, and the plates and decals must be updated.
      questions:
        - Can we modify a forklift or add an attachment?
        - drill a hole in the forks
        - homemade jib on the lull
        - fork extensions need approval?
        - weld a hook on the telehandler
        - add counterweight to forklift
    es:
      topic: Modificar el montacargas
      summary: Los cambios o aditamentos al montacargas que afecten la capacidad o la operación segura requieren aprobación escrita del fabricante, y hay que actualizar placas y calcomanías.
      questions:
        - ¿Se puede modificar un montacargas?
        - hacerle un hoyo a las uñas
        - extensiones hechizas en el forklift
        - soldar un gancho al telehandler
  - cite: 1926.602(c)(1)(iii)
    answer: the proportion of the total load carried by any one truck shall not exceed its capacity
    asked: rarely
    en:
      topic: Lifting with two forklifts
      summary: When two or more forklifts lift one load together, no truck's share may exceed its capacity.
      questions:
        - Can two forklifts lift one load?
        - tandem lull pick
        - unloading a long beam with a fork on each end
        - dual forklift lift capacity
        - two telehandlers sharing a load
        - add both forklifts' ratings together?
    es:
      topic: Levantar con dos montacargas
      summary: Si dos o más montacargas levantan juntos una carga, la parte que lleva cada uno no debe pasar de su capacidad.
      questions:
        - ¿Pueden dos montacargas levantar la misma carga?
        - bajar una viga entre dos forklifts
        - dos lulls en tandem
        - se suman las capacidades de los montacargas?
  - cite: 1926.602(c)(1)(iv)
    answer: Steering or spinner knobs shall not be attached to the steering wheel unless
    asked: rarely
    en:
      topic: Spinner knobs on forklifts
      summary: A forklift may have a spinner knob only if its steering keeps road shocks from spinning the wheel, and the knob is mounted within the wheel's rim.
      questions:
        - Are spinner knobs allowed on forklifts?
        - suicide knob on the lull
        - brody knob lift truck
        - add a steering ball
        - knob sticks out past the wheel
        - steering knob rule
    es:
      topic: Perilla en el volante
      summary: El montacargas solo puede llevar perilla si su dirección impide que los golpes del camino hagan girar el volante, y va montada dentro del aro.
      questions:
        - ¿Se permite perilla en el volante del montacargas?
        - ponerle bola al volante del forklift
        - pomo de direccion
        - la perilla sobresale del volante
  - cite: 1926.602(c)(1)(v)
    answer: All high lift rider industrial trucks shall be equipped with overhead guards
    asked: sometimes
    en:
      topic: Forklift overhead guard
      summary: High-lift rider forklifts must have an overhead guard.
      questions:
        - Does a forklift need an overhead guard?
        - take the cage off to fit in the garage
        - forklift with no roof
        - headache guard removed from lift truck
        - falling object protection forklift driver
        - cut the canopy off the fork
    es:
      topic: Techo protector del montacargas
      summary: Los montacargas de gran elevación con operador a bordo deben tener techo protector.
      questions:
        - ¿El montacargas necesita techo protector?
        - quitarle la jaula al forklift para que entre
        - montacargas sin techo
        - proteccion de arriba para el que maneja el montacargas
  - cite: 1926.602(c)(1)(vii)
    answer: Unauthorized personnel shall not be permitted to ride on powered industrial trucks
    asked: often
    en:
      topic: Riders on forklifts
      summary: Unauthorized people may not ride on a forklift. Where riding is authorized, a safe place to ride must be provided.
      questions:
        - Can someone ride along on a forklift?
        - hitching a ride on the lull
        - passenger on the telehandler step
        - riding on the forks across the site
        - two guys on one forklift
        - stand on the back as counterweight
        - hang on the side of the skytrak
        - no riders forklift
        - sit on the load to hold it while he drives
    es:
      topic: Pasajeros en el montacargas
      summary: Nadie sin autorización puede ir en un montacargas. Si se autoriza llevar a alguien, debe haber un lugar seguro para ello.
      questions:
        - ¿Puede ir un pasajero en el montacargas?
        - pedir raite en el lull
        - ir parado en las uñas
        - dos personas en un forklift
        - colgarse del estribo del telehandler
        - subirse atras de contrapeso
  - cite: 1926.602(c)(1)(viii)
    answer: Use of a safety platform firmly secured to the lifting carriage and/or forks
    asked: often
    en:
      topic: Lifting people with a forklift
      summary: On a forklift with controls that rise with the carriage for lifting people, use a safety platform firmly secured to the carriage or forks, a way for those on it to shut off the truck's power, and falling-object protection as needed.
      questions:
        - Can I lift a worker with a forklift?
        - standing on a pallet on the forks to reach
        - man basket on the lull
        - does the forklift basket have to be pinned on
        - telehandler work platform rules
        - raise a guy in a trash box on the skytrak
        - forklift as a manlift
        - kill switch in the fork basket
        - boss lifts us on bare forks
    es:
      topic: Subir personas con montacargas
      summary: En un montacargas con controles que suben con el carro para elevar personas, se usa una plataforma de seguridad bien sujeta al carro o a las uñas, un medio para apagarlo desde ella y protección contra objetos que caigan si hace falta.
      questions:
        - ¿Se puede subir a un trabajador con el montacargas?
        - me suben en una tarima con el forklift
        - canasta en el lull
        - la canastilla va amarrada a las uñas?
        - trabajar arriba en el cajon del telehandler
        - usar el montacargas de elevador de gente
  - cite: '1926.602(d)#note'
    answer: identical to those set forth at § 1910.178(l) of this chapter
    asked: often
    en:
      topic: Forklift operator training
      summary: Forklift operators in construction must be trained under the same requirements as in general industry's powered industrial truck standard.
      questions:
        - Do I need training to drive a forklift on a construction site?
        - forklift certification required?
        - license to run a lull
        - telehandler operator card
        - boss put me on the skytrak with no class
        - how often is forklift recert
        - who can operate the reach fork
        - powered industrial truck training construction
        - can anyone hop on the gradall forklift
        - forklift rules
        - forklift requirements
    es:
      topic: Capacitación para montacargas
      summary: Los operadores de montacargas en construcción deben capacitarse con los mismos requisitos que la norma de montacargas de la industria general.
      questions:
        - ¿Necesito capacitación para manejar montacargas en la obra?
        - ocupo licencia de forklift
        - certificacion para el telehandler
        - me subieron al lull sin curso
        - quien puede manejar el montacargas
        - cada cuanto se renueva la tarjeta de montacargas
        - reglas del montacargas
  - cite: 1926.1000(a)
    answer: All rubber-tired, self-propelled scrapers, rubber-tired front-end loaders, rubber-tired dozers
    asked: often
    en:
      topic: Which machines need ROPS
      summary: Rollover protection rules cover rubber-tired scrapers, loaders and dozers, wheel and crawler tractors, crawler loaders and motor graders, plus compactors and rubber-tired skid-steers made after July 15, 2019. Sideboom pipelayers are excluded.
      questions:
        - What equipment must have rollover protection?
        - ROPS required?
        - does a roller need a roll bar
        - skid steer roll cage rule
        - old dozer with no ROPS
        - farm tractor on a construction job roll bar
        - grader without rollover structure
        - is an excavator on the ROPS list
        - sideboom need rops
    es:
      topic: Qué máquinas llevan ROPS
      summary: La protección antivuelco aplica a traíllas, cargadores y dozers de llantas, tractores de ruedas y orugas, cargadores de orugas y niveladoras, y a compactadoras y minicargadores de llantas fabricados después del 15 de julio de 2019. Se excluyen los tiendetubos.
      questions:
        - ¿Qué maquinaria debe tener protección antivuelco?
        - es obligatorio el ROPS
        - el rodillo necesita barra antivuelco?
        - tractor sin jaula en la obra
        - bobcat estructura contra volcaduras
        - dozer viejo sin arco de proteccion
  - cite: 1926.1000(d)
    answer: remounted with equal quality, or better, bolts or welding as required for the original mounting
    asked: rarely
    en:
      topic: Putting ROPS back on
      summary: A rollover structure removed for any reason must be remounted with bolts or welding as good as or better than the original mounting required.
      questions:
        - How must ROPS be reinstalled?
        - took the roll cage off for hauling
        - hardware store bolts on the rops
        - remount rollover structure
        - reweld the roll bar mount
        - lost the original ROPS bolts
    es:
      topic: Volver a montar el ROPS
      summary: La estructura antivuelco que se quite por cualquier motivo se vuelve a montar con pernos o soldadura de calidad igual o mejor que la original.
      questions:
        - ¿Cómo se reinstala el ROPS?
        - quitamos la jaula antivuelco para transportar
        - tornillos corrientes en la barra antivuelco
        - volver a soldar el arco
  - cite: 1926.1000(e)
    answer: Each ROPS shall have the following information permanently affixed to the structure
    asked: rarely
    en:
      topic: ROPS label
      summary: Each rollover structure must permanently show its maker's name and address, its model number if any, and the machine make, model or series it fits.
      questions:
        - What label must a ROPS have?
        - rops tag missing
        - roll cage data plate
        - shop built roll bar no marking
        - ID plate on rollover structure
        - rops sticker painted over
    es:
      topic: Etiqueta del ROPS
      summary: Cada estructura antivuelco debe mostrar de forma permanente nombre y dirección del fabricante, su modelo si lo tiene, y la marca, modelo o serie de máquina para la que se diseñó.
      questions:
        - ¿Qué etiqueta lleva el ROPS?
        - la jaula antivuelco no tiene placa
        - datos en la barra antivuelco
        - pintaron la etiqueta del rops
  - cite: 1926.604(a)(1)
    answer: protected from hazards of irritant and toxic plants
    asked: sometimes
    en:
      topic: Poison ivy in site clearing
      summary: Workers clearing a site must be protected from irritant and toxic plants and told about the first aid available.
      questions:
        - What must the employer do about poison ivy?
        - clearing brush full of poison oak
        - toxic plants on the job
        - got a rash grubbing the lot
        - sumac protection land clearing
        - training on poisonous plants
    es:
      topic: Hiedra venenosa al desmontar
      summary: Quienes limpian el terreno deben estar protegidos de plantas irritantes y tóxicas, e instruidos sobre los primeros auxilios disponibles.
      questions:
        - ¿Qué debe hacer el patrón con la hiedra venenosa?
        - limpiando monte con poison ivy
        - me salieron ronchas por las plantas del terreno
        - plantas toxicas en el desmonte
  - cite: 1926.604(a)(2)
    answer: shall be equipped with rollover guards
    asked: rarely
    en:
      topic: Guards on land-clearing machines
      summary: Site clearing equipment needs rollover guards. Ridden machines also need an overhead canopy of at least 1/8-inch steel plate or 1/4-inch woven mesh with openings up to 1 inch, or equivalent, and a mesh rear guard.
      questions:
        - What guards does a dozer need for land clearing?
        - pushing trees with an open cab
        - rear screen for clearing
        - canopy thickness site clearing
        - brush cage mesh size
        - limb guards on grubbing equipment
    es:
      topic: Guardas para desmonte
      summary: El equipo de desmonte necesita protección antivuelco. El de operador a bordo lleva además techo de placa de acero de al menos 1/8 de pulgada o malla de 1/4 con aberturas de hasta 1 pulgada, o equivalente, y malla trasera.
      questions:
        - ¿Qué protección necesita un dozer para desmontar?
        - tumbar arboles con maquina sin techo
        - malla trasera para limpiar terreno
        - grosor del techo equipo de desmonte
