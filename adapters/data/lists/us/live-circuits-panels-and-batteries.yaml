law: 29 CFR
entries:
  - cite: 1926.416(a)(1)
    answer: deenergizing the circuit and grounding it or by guarding it effectively by insulation or other means
    asked: often
    en:
      topic: Working near live circuits
      summary: No one may work close enough to contact a power circuit unless it is de-energized and grounded, or effectively guarded by insulation or other means.
      questions:
        - Can I work on or near live electrical circuits?
        - boss wants me to work it hot
        - do we have to kill the power first
        - painting right next to the service drop
        - energized wires where we're working
        - changing outlets with the breaker on
        - demo around live wiring
        - is hot electrical work allowed
        - could touch a live line from where I stand
        - can I work on a live panel
        - can I work it hot
    es:
      topic: Trabajar cerca de corriente
      summary: Nadie puede trabajar tan cerca de un circuito que pueda tocarlo, salvo que esté desenergizado y puesto a tierra, o bien protegido con aislamiento u otro medio.
      questions:
        - ¿Puedo trabajar cerca de cables con corriente?
        - el patron quiere que trabaje en vivo
        - hay que cortar la luz primero?
        - pintando pegado a los cables de la acometida
        - cambiar contactos con corriente
        - hay alambres vivos donde trabajo
        - puedo trabajar con corriente
  - cite: 1926.416(a)(2)
    answer: shall be provided with insulated protective gloves
    asked: sometimes
    en:
      topic: Jackhammering near buried power
      summary: Where the exact location of underground power lines is unknown, workers using jackhammers, bars or other hand tools that may hit a line must be given insulated protective gloves.
      questions:
        - Do I need insulated gloves to jackhammer?
        - breaking slab and don't know where the conduit is
        - digging bar near buried electric
        - rubber gloves for hand digging around power
        - ppe for unknown underground lines
        - chipping concrete might hit a live feed
    es:
      topic: Romper cerca de cables enterrados
      summary: Si no se sabe dónde están exactamente las líneas eléctricas subterráneas, quienes usen martillo neumático, barras u otras herramientas de mano que puedan tocarlas deben recibir guantes aislantes.
      questions:
        - ¿Necesito guantes aislantes para el martillo neumático?
        - rompiendo piso y no sabemos donde pasa la luz
        - escarbar con barra cerca de cable enterrado
        - guantes dielectricos para el yackhammer
  - cite: 1926.416(a)(3)
    answer: Before work is begun the employer shall ascertain by inquiry or direct observation, or by instruments
    asked: sometimes
    en:
      topic: Find live circuits first
      summary: Before work starts, the employer must find out by asking, looking or using instruments whether any person, tool or machine could contact a live circuit, exposed or hidden.
      questions:
        - Who has to check for live wires before we start?
        - cutting into a wall with hidden wiring
        - scan the slab for conduit before coring?
        - nobody verified if the power is on
        - locate concealed circuits before demo
        - drilling blind into a ceiling with electric
    es:
      topic: Buscar circuitos vivos antes
      summary: Antes de empezar, el patrón debe averiguar, preguntando, observando o con instrumentos, si alguna persona, herramienta o máquina podría tocar un circuito vivo, visible u oculto.
      questions:
        - ¿Quién revisa si hay cables vivos antes de empezar?
        - vamos a cortar pared y puede haber cables
        - escanear la losa antes de perforar
        - nadie checo si hay corriente escondida
  - cite: 1926.416(a)(3)
    answer: The employer shall post and maintain proper warning signs where such a circuit exists
    asked: rarely
    en:
      topic: Warning about live lines
      summary: Where work could contact a live circuit, the employer must post warning signs and tell workers where the lines are, the hazards and the protective measures.
      questions:
        - Must the employer warn us about energized lines?
        - nobody told us that wire was hot
        - signs for live circuits in the work area
        - should the crew be briefed on where power runs
        - marking energized conduit during remodel
        - no warning posted by the live line
    es:
      topic: Avisar de líneas vivas
      summary: Donde el trabajo pueda tocar un circuito vivo, el patrón debe poner letreros y decir a los trabajadores dónde están las líneas, sus peligros y cómo protegerse.
      questions:
        - ¿El patrón debe avisar dónde hay líneas con corriente?
        - nadie nos dijo que ese cable estaba vivo
        - letreros de circuito energizado
        - no hay aviso de la linea electrica
  - cite: 1926.416(b)(1)
    answer: Barriers or other means of guarding shall be provided
    asked: rarely
    en:
      topic: Barriers at open live gear
      summary: While live parts are exposed, barriers or other guarding must keep the electrical workspace from being used as a passageway.
      questions:
        - Do I need to barricade an open live panel?
        - trades walking past while I have the cover off
        - hot panel open in a hallway
        - block off the area for troubleshooting
        - people cutting through the electrician's workspace
        - barrier around exposed gear
    es:
      topic: Barreras ante equipo abierto
      summary: Mientras haya partes vivas expuestas, se ponen barreras u otro resguardo para que nadie use esa área como paso.
      questions:
        - ¿Hay que acordonar un panel abierto con corriente?
        - la gente pasa junto al tablero destapado
        - panel vivo abierto en el pasillo
        - cerrar el paso mientras trabaja el electricista
  - cite: 1926.416(c)
    answer: no changes in circuit protection shall be made to increase the load in excess of the load rating of the circuit wiring
    asked: rarely
    en:
      topic: No oversizing breakers
      summary: In existing installations, circuit protection may not be changed to allow more load than the wiring is rated for.
      questions:
        - Can I put in a bigger breaker to stop it tripping?
        - swap the 20 amp for a 30
        - oversized fuse on small wire
        - compressor keeps popping the breaker, upsize it?
        - jumper across the fuse
        - overfusing a circuit
    es:
      topic: No poner breaker más grande
      summary: En instalaciones existentes no se puede cambiar la protección del circuito para darle más carga de la que aguanta el cableado.
      questions:
        - ¿Puedo poner un breaker más grande para que no se bote?
        - cambiar la pastilla de 20 por una de 30
        - puentear el fusible
        - subirle amperaje al breque
  - cite: 1926.416(d)
    answer: special tools insulated for the voltage shall be used
    asked: rarely
    en:
      topic: Changing live fuses
      summary: To install or remove a fuse with one or both terminals energized, use special tools insulated for the voltage.
      questions:
        - How do I pull a fuse that is still energized?
        - fuse puller required?
        - yanking fuses with pliers
        - change a cartridge fuse by hand
        - line side is hot swapping fuses
        - insulated tool for fuses
    es:
      topic: Cambiar fusibles con corriente
      summary: Para poner o quitar fusibles con una o ambas terminales energizadas se usan herramientas especiales aisladas para ese voltaje.
      questions:
        - ¿Con qué se quita un fusible energizado?
        - sacar fusibles con pinzas
        - cambiar fusible con la mano
        - ocupo sacafusibles?
  - cite: 1926.417(b)
    answer: shall be rendered inoperative and shall have tags attached at all points
    asked: often
    en:
      topic: Lockout and tagging
      summary: De-energized equipment or circuits must be made inoperative and tagged at every point where they could be energized.
      questions:
        - What are the lockout tagout rules in construction?
        - loto required?
        - is tape over the breaker enough
        - do I need a lock or just a tag
        - keep someone from flipping the power back on
        - just turned off the breaker to work on it
        - circuit fed from two panels tag both?
        - locking out a circuit
        - lock out tag out electrical
    es:
      topic: Bloqueo y etiquetado
      summary: Los equipos o circuitos desenergizados deben quedar inoperantes y con etiquetas en todos los puntos donde se puedan energizar.
      questions:
        - ¿Cómo se hace el bloqueo y etiquetado en la obra?
        - ponerle candado al breaker
        - basta con teip en la pastilla?
        - que nadie suba la luz mientras trabajo
        - lockout tagout electrico
        - solo baje el breque es suficiente?
  - cite: 1926.417(a)
    answer: Controls that are to be deactivated during the course of work
    asked: rarely
    en:
      topic: Tagging controls
      summary: Controls that are to be deactivated during work on energized or de-energized equipment or circuits must be tagged.
      questions:
        - Do switches we turn off for the work need a tag?
        - do not operate tag on the start button
        - tagging controls
        - disabled the control switch, label it?
        - hang a tag on the motor controller
        - tag controls even if the equipment stays live
    es:
      topic: Etiquetar los controles
      summary: Los controles que se van a desactivar durante el trabajo en equipos o circuitos, con o sin corriente, deben llevar etiqueta.
      questions:
        - ¿Hay que etiquetar los controles que se desactivan?
        - tarjeta de no operar en el boton
        - ponerle tag al switch
        - apague el control le pongo aviso?
  - cite: 1926.417(c)
    answer: identify plainly the equipment or circuits being worked on
    asked: rarely
    en:
      topic: What lockout tags show
      summary: Tags must be placed to plainly identify the equipment or circuits being worked on.
      questions:
        - What does a lockout tag have to show?
        - blank tag on the breaker
        - what to write on a loto tag
        - tag doesn't say which circuit
        - identify equipment on the tag
        - can't tell what the tagout is for
    es:
      topic: Qué indica la etiqueta
      summary: Las etiquetas deben identificar claramente el equipo o circuito en el que se trabaja.
      questions:
        - ¿Qué debe decir la etiqueta de bloqueo?
        - tarjeta en blanco en el breaker
        - que le escribo al tag
        - la etiqueta no dice cual circuito
  - cite: 1926.403(i)(2)(i)
    answer: live parts of electric equipment operating at 50 volts or more shall be guarded against accidental contact
    asked: often
    en:
      topic: Exposed live parts
      summary: Live parts at 50 volts or more must be guarded against accidental contact by cabinets or enclosures, or kept where only qualified persons can reach them, such as a restricted room or 8 feet or more up.
      questions:
        - Do exposed live parts have to be covered?
        - panel cover left off and it's hot
        - at what voltage is guarding required
        - cardboard over a live panel
        - open breaker box anyone can touch
        - exposed bus bars on site
        - bare energized terminals
        - electrician left the gear open overnight
        - 50 volt rule
    es:
      topic: Partes vivas expuestas
      summary: Las partes vivas de 50 voltios o más deben protegerse del contacto accidental con gabinetes o cajas, o quedar al alcance solo de personas calificadas, como en un cuarto restringido o a 8 pies o más de altura.
      questions:
        - ¿Deben estar tapadas las partes con corriente?
        - dejaron el panel sin tapa y tiene luz
        - desde que voltaje hay que cubrir
        - carton tapando el tablero
        - caja de breakers abierta
        - terminales vivas al descubierto
  - cite: '1926.403(i)(1)(i)#table-k-1'
    answer: 0-150 3 3 3
    asked: often
    en:
      topic: Clearance in front of panels
      summary: Keep at least 3 feet clear in front of equipment up to 150 volts to ground that may be serviced live. At 151-600 volts it is 3 to 4 feet, depending on whether grounded or live parts are on the other side.
      questions:
        - How much clearance is needed in front of an electrical panel?
        - panel working space depth
        - how many feet clear at the breaker box
        - only 2 ft between the panel and the wall
        - 480 volt gear clearance
        - 36 inch rule for panels
        - room required in front of temp panel
        - distance to keep clear of a disconnect
        - working clearance 120/208
    es:
      topic: Espacio frente al panel
      summary: Deje al menos 3 pies libres frente a equipo de hasta 150 voltios a tierra que pueda atenderse con corriente. De 151-600 voltios son de 3 a 4 pies, según haya partes a tierra o vivas al otro lado.
      questions:
        - ¿Cuánto espacio libre va frente a un panel eléctrico?
        - cuantos pies enfrente de la caja de breakers
        - solo hay 2 pies entre el tablero y la pared
        - distancia libre panel de 480
        - espacio de trabajo del centro de carga
        - que tan despejado debe estar el panel
  - cite: 1926.403(i)(1)(i)
    answer: shall not be less than 30 inches (762 mm) wide
    asked: rarely
    en:
      topic: Width of panel workspace
      summary: The workspace in front of electrical equipment of 600 volts or less that may be serviced live must be at least 30 inches wide.
      questions:
        - How wide must the workspace at a panel be?
        - side to side clearance for breaker box
        - panel in a 24 inch nook
        - minimum width in front of electrical gear
        - 30 inch rule
        - narrow closet for the load center
    es:
      topic: Ancho del espacio del panel
      summary: El espacio frente a equipo eléctrico de 600 voltios o menos que pueda atenderse con corriente debe medir al menos 30 pulgadas de ancho.
      questions:
        - ¿Qué ancho debe tener el espacio frente al panel?
        - tablero en un hueco de 24 pulgadas
        - espacio a los lados de la caja de breakers
        - ancho minimo para trabajar en el panel
  - cite: 1926.403(i)(1)(ii)
    answer: shall not be used for storage
    asked: sometimes
    en:
      topic: No storage at panels
      summary: The required working space around electrical equipment may not be used for storage.
      questions:
        - Can we store material in front of an electrical panel?
        - drywall stacked against the breaker box
        - gang box blocking the panel
        - using the electrical room for storage
        - ladders leaning on the switchgear
        - just for today pallets at the disconnect
    es:
      topic: No almacenar frente al panel
      summary: El espacio de trabajo exigido alrededor del equipo eléctrico no se puede usar para almacenar.
      questions:
        - ¿Se puede guardar material frente al panel?
        - tablaroca tapando la caja de breakers
        - usan el cuarto electrico de bodega
        - cosas recargadas en el tablero
  - cite: 1926.403(i)(1)(v)
    answer: 6 feet 3 inches (1.91 m)
    asked: rarely
    en:
      topic: Headroom at panels
      summary: Working spaces at service equipment, switchboards, panelboards and motor control centers of 600 volts or less need at least 6 feet 3 inches of headroom.
      questions:
        - How much headroom is required at a panel?
        - breaker box under the stairs low ceiling
        - height of electrical working space
        - panel in a 5 ft crawl
        - overhead clearance at switchboard
        - have to crouch at the temp panel
    es:
      topic: Altura libre en el panel
      summary: El espacio de trabajo de equipo de acometida, tableros y centros de control de motores de 600 voltios o menos necesita al menos 6 pies 3 pulgadas de altura.
      questions:
        - ¿Qué altura libre se necesita en un panel?
        - tablero debajo de la escalera techo bajo
        - altura del espacio de trabajo electrico
        - hay que agacharse para llegar a los breakers
  - cite: 1926.403(i)(2)(iii)
    answer: conspicuous warning signs forbidding unqualified persons to enter
    asked: sometimes
    en:
      topic: Signs on electrical rooms
      summary: Entrances to rooms and other guarded places with exposed live parts must have conspicuous warning signs forbidding unqualified persons to enter.
      questions:
        - Does an electrical room need a warning sign?
        - keep out sign on the switchgear room
        - can laborers go in the live electrical room
        - door sign for exposed energized parts
        - authorized personnel only electric closet
        - room is energized and nothing posted
    es:
      topic: Letreros en cuartos eléctricos
      summary: Las entradas a cuartos y lugares resguardados con partes vivas expuestas llevan letreros visibles que prohíban el paso a personas no calificadas.
      questions:
        - ¿El cuarto eléctrico necesita letrero?
        - puede entrar un ayudante al cuarto con corriente
        - aviso de no pasar en cuarto de tableros
        - puerta del cuarto electrico sin rotulo
  - cite: 1926.403(h)
    answer: shall be legibly marked to indicate its purpose
    asked: sometimes
    en:
      topic: Labeling breakers
      summary: Each service, feeder and branch circuit must be legibly and durably marked at its breaker or disconnect to show its purpose, unless the purpose is evident. So must motor and appliance disconnects.
      questions:
        - Do breakers have to be labeled?
        - temp panel has no directory
        - can't tell which breaker feeds what
        - panel schedule required during construction
        - unmarked disconnect
        - circuit labels faded off
    es:
      topic: Rotular los breakers
      summary: Cada acometida, alimentador y circuito debe estar rotulado de forma legible y duradera en su breaker o desconectador, salvo que su uso sea evidente. También los desconectadores de motores y aparatos.
      questions:
        - ¿Los breakers deben estar rotulados?
        - el panel temporal no dice que es cada pastilla
        - no se sabe cual breque apaga que
        - marcar los circuitos del tablero
  - cite: 1926.403(e)
    answer: All splices and joints and the free ends of conductors shall be covered with an insulation
    asked: sometimes
    en:
      topic: Wire splices and bare ends
      summary: Splices, joints and free wire ends must be covered with insulation equal to the conductor's or an insulating device made for it. Join wires with proper splicing devices, or by brazing, welding or soldering.
      questions:
        - Do loose wire ends have to be capped?
        - bare wires sticking out of the wall
        - just twisted the conductors together
        - wire nuts required on temp splices
        - uninsulated splice
        - how must building wires be joined
    es:
      topic: Empalmes y puntas de cable
      summary: Los empalmes, uniones y puntas libres deben cubrirse con aislamiento igual al del conductor o con un aislador hecho para eso. Se unen con conectores adecuados o con soldadura.
      questions:
        - ¿Hay que aislar las puntas de los cables?
        - alambres pelones saliendo de la pared
        - solo torcieron los cables sin capuchon
        - empalme sin aislar
  - cite: 1926.403(a)
    answer: All electrical conductors and equipment shall be approved
    asked: rarely
    en:
      topic: Approved electrical equipment
      summary: All electrical conductors and equipment must be approved.
      questions:
        - Does electrical equipment have to be approved?
        - no UL mark on this gear
        - off brand charger from online on site
        - unlisted temp power equipment
        - shop built distribution panel
        - uncertified electrical stuff allowed
    es:
      topic: Equipo eléctrico aprobado
      summary: Todos los conductores y equipos eléctricos deben estar aprobados.
      questions:
        - ¿El equipo eléctrico debe estar aprobado?
        - no trae sello UL
        - tablero hechizo se puede usar
        - aparato electrico sin certificacion
  - cite: 1926.403(j)(2)
    answer: shall be kept locked or shall be under the observation of a qualified person at all times
    asked: rarely
    en:
      topic: High-voltage rooms locked
      summary: Entrances to rooms or enclosures with exposed live parts over 600 volts must be kept locked or watched by a qualified person at all times.
      questions:
        - Does a high voltage room have to be locked?
        - vault door propped open
        - medium voltage enclosure left unattended
        - who can access the 4160 gear
        - substation gate unlocked
        - over 600 volts access control
    es:
      topic: Alto voltaje bajo llave
      summary: Las entradas a cuartos o recintos con partes vivas expuestas de más de 600 voltios deben estar con llave o vigiladas siempre por una persona calificada.
      questions:
        - ¿El cuarto de alto voltaje debe estar con llave?
        - dejaron abierta la subestacion
        - puerta de la boveda electrica sin candado
        - acceso a equipo de mas de 600 voltios
  - cite: 1926.403(j)(2)
    answer: less than 8 feet (2.44 m) in height is not considered adequate
    asked: rarely
    en:
      topic: Fence around high voltage
      summary: A wall, screen or fence around installations over 600 volts must be at least 8 feet high, unless other features isolate them equally well.
      questions:
        - How tall must the fence around high voltage equipment be?
        - 6 ft chain link around the temp substation
        - transformer yard fence height
        - snow fence enough for high voltage?
        - enclosure height over 600 volts
        - screen wall for medium voltage gear
    es:
      topic: Cerca de alto voltaje
      summary: La pared, malla o cerca de instalaciones de más de 600 voltios debe medir al menos 8 pies, salvo que otras características aíslen igual.
      questions:
        - ¿Qué altura lleva la cerca de alto voltaje?
        - malla de 6 pies en la subestacion
        - cerco del transformador cuanto mide
        - barda para equipo de alta tension
  - cite: 1926.405(b)(1)
    answer: Unused openings in cabinets, boxes, and fittings shall also be effectively closed
    asked: sometimes
    en:
      topic: Open knockouts
      summary: Unused openings in electrical cabinets, boxes and fittings must be effectively closed. Openings where wires enter must be closed too, with the wires protected from abrasion.
      questions:
        - Do open knockouts have to be plugged?
        - missing breaker blanks in the panel
        - holes in the side of the electrical box
        - tape over empty breaker slots
        - wire through a knockout with no connector
        - ko seals required
    es:
      topic: Huecos en cajas y paneles
      summary: Los huecos sin usar en gabinetes, cajas y accesorios eléctricos deben cerrarse bien. También donde entran los cables, que deben ir protegidos del roce.
      questions:
        - ¿Hay que tapar los huecos de las cajas eléctricas?
        - al panel le faltan tapitas de breaker
        - knockout abierto
        - cable entra a la caja sin conector
  - cite: 1926.405(b)(2)
    answer: In energized installations each outlet box shall have a cover, faceplate, or fixture canopy
    asked: sometimes
    en:
      topic: Covers on electrical boxes
      summary: Once energized, every outlet box needs a cover, faceplate or fixture canopy. All pull boxes, junction boxes and fittings need covers, and metal covers must be grounded.
      questions:
        - Do live outlets need cover plates during construction?
        - painters took the faceplates off with power on
        - open junction box
        - j box no lid
        - switches hot with no plates
        - using receptacles before trim out covers
    es:
      topic: Tapas en cajas eléctricas
      summary: Con corriente, cada caja de salida necesita tapa, placa o base de lámpara. Todas las cajas de paso y de empalme llevan tapa, y las metálicas van a tierra.
      questions:
        - ¿Los contactos con corriente necesitan tapa?
        - quitamos las placas para pintar y hay luz
        - caja de conexiones destapada
        - apagadores sin cubierta
  - cite: 1926.405(d)
    answer: shall be dead front
    asked: rarely
    en:
      topic: Dead-front panels
      summary: Panelboards must be in enclosures designed for them and be dead front, unless only qualified persons have access. Switchboards with exposed live parts must be in permanently dry places open only to qualified persons.
      questions:
        - Does a panel need its dead front?
        - inner cover missing on the temp panel
        - breakers mounted on plywood with no cabinet
        - is the door enough without the deadfront
        - open switchboard location
        - panelboard enclosure requirement
    es:
      topic: Paneles de frente muerto
      summary: Los paneles van en gabinetes hechos para eso y deben ser de frente muerto, salvo que solo accedan personas calificadas. Los tableros con partes vivas expuestas van en lugares siempre secos y restringidos a ellas.
      questions:
        - ¿El panel debe tener su tapa interior?
        - falta el dead front
        - breakers montados en triplay sin gabinete
        - basta con la puerta del tablero?
  - cite: 1926.405(e)(1)
    answer: In wet locations the enclosures shall be weatherproof
    asked: sometimes
    en:
      topic: Panels and boxes in the weather
      summary: In wet locations, panel enclosures, cabinets and boxes must be weatherproof. In damp or wet places they must be installed so water cannot get in and collect.
      questions:
        - Does an outdoor temp panel have to be weatherproof?
        - rain getting in the breaker box
        - indoor panel mounted outside
        - trash bag over the panel
        - water in the junction box
        - raintight enclosure needed
    es:
      topic: Paneles a la intemperie
      summary: En lugares mojados, los paneles, gabinetes y cajas deben ser para intemperie. En lugares húmedos o mojados se instalan de modo que no entre ni se junte agua.
      questions:
        - ¿El panel de afuera debe ser para intemperie?
        - le entra lluvia a la caja de breakers
        - tablero tapado con plastico
        - agua dentro de la caja electrica
  - cite: 1926.404(e)(1)(iv)
    answer: Overcurrent devices shall be readily accessible
    asked: rarely
    en:
      topic: Breakers within reach
      summary: Breakers and fuses must be readily accessible, and not placed where damage or nearby easily ignited material would make them a hazard.
      questions:
        - Do breakers have to be easy to get to?
        - need a ladder to reach the breaker
        - fuse box next to a pile of sawdust
        - where can the temp panel go
        - can't get to the breakers in an emergency
        - overcurrent device location
    es:
      topic: Breakers al alcance
      summary: Los breakers y fusibles deben ser de fácil acceso y no estar donde un golpe o material que prenda fácil los vuelva un peligro.
      questions:
        - ¿Los breakers deben estar a la mano?
        - ocupo escalera para alcanzar la pastilla
        - fusibles junto al aserrin
        - donde se coloca el panel temporal
  - cite: 1926.404(c)(1)(ii)
    answer: Open conductors shall conform to the following minimum clearances
    asked: sometimes
    en:
      topic: Height of outdoor wiring
      summary: Outdoor open conductors of 600 volts or less must clear 10 feet over grade, sidewalks and platforms, 12 feet over non-truck traffic, 15 feet over truck traffic, and 18 feet over public streets, alleys, roads and driveways.
      questions:
        - How high must overhead temporary wires be strung?
        - temp feeder height over the haul road
        - power drop to the trailer sagging at 8 ft
        - wire clearance above a driveway
        - overhead conductors over a sidewalk
        - how high to run temp power where trucks pass
    es:
      topic: Altura de cables exteriores
      summary: Los conductores abiertos exteriores de 600 voltios o menos van a 10 pies sobre suelo, aceras y plataformas, 12 sobre tráfico sin camiones, 15 donde pasan camiones y 18 sobre calles, callejones, caminos y entradas públicos.
      questions:
        - ¿A qué altura se tienden los cables temporales aéreos?
        - cable de la traila cuelga muy bajo
        - altura del cable donde pasan camiones
        - linea provisional cruzando la calle
  - cite: 1926.404(c)(1)(iii)
    answer: at least 3 feet (914 mm) from windows, doors, fire escapes
    asked: rarely
    en:
      topic: Wires near windows and doors
      summary: Outdoor open conductors of 600 volts or less must be at least 3 feet from windows, doors, fire escapes and the like, unless run above the top of the window.
      questions:
        - How far must outside wires be from a window?
        - temp feed running by the door
        - conductor clearance to fire escape
        - wire above the window ok?
        - can reach the overhead wire from the opening
        - open conductors near building openings
    es:
      topic: Cables junto a ventanas
      summary: Los conductores abiertos exteriores de 600 voltios o menos van a 3 pies o más de ventanas, puertas y escapes de incendio, salvo que pasen por arriba de la ventana.
      questions:
        - ¿A qué distancia de una ventana van los cables exteriores?
        - linea temporal pegada a la puerta
        - cable por arriba de la ventana
        - se alcanza el cable desde el escape
  - cite: 1926.404(c)(1)(iv)
    answer: not less than 8 feet (2.44 m) vertical clearance for insulated conductors
    asked: rarely
    en:
      topic: Wires above roofs
      summary: Over a roof workers can walk on, outdoor open conductors of 600 volts or less must clear 8 feet if insulated, 10 feet if covered and 15 feet if bare. Exceptions cover vehicle access, roofs not normally walked on, steep roofs and overhangs.
      questions:
        - How high must wires be above a roof?
        - temp feeder crossing a flat roof
        - conductor clearance over rooftop
        - cable strung 4 ft above the roof deck
        - bare wire over a walkable roof
        - running overhead power across the roof
    es:
      topic: Cables sobre techos
      summary: Sobre un techo transitable, los conductores abiertos de 600 voltios o menos van a 8 pies si son aislados, 10 si son cubiertos y 15 si son desnudos. Hay excepciones para techos con vehículos, no transitados, inclinados y aleros.
      questions:
        - ¿A qué altura van los cables sobre un techo?
        - linea temporal cruzando la azotea
        - cable a 4 pies del roof
        - conductor desnudo arriba del techo
  - cite: 1926.407(b)
    answer: approved as intrinsically safe or approved for the hazardous (classified) location
    asked: rarely
    en:
      topic: Electrical in explosive areas
      summary: Equipment and wiring in hazardous (classified) locations must be approved as intrinsically safe, approved for that location, or safe for it.
      questions:
        - When do I need explosion proof equipment?
        - regular fan where there's flammable vapor
        - intrinsically safe tools required?
        - class 1 div 1 temp lighting
        - electrical gear around combustible dust
        - wiring in a classified area
    es:
      topic: Electricidad en áreas explosivas
      summary: El equipo y cableado en lugares peligrosos (clasificados) debe estar aprobado como intrínsecamente seguro, aprobado para ese lugar o ser seguro para él.
      questions:
        - ¿Cuándo se necesita equipo a prueba de explosión?
        - abanico normal donde hay vapores inflamables
        - herramienta intrinsecamente segura
        - luces en area clasificada
  - cite: '1926.449#ground-fault-circuit'
    answer: A device for the protection of personnel that functions to deenergize a circuit
    asked: sometimes
    en:
      topic: What a GFCI is
      summary: A GFCI protects people by cutting power when current leaking to ground passes a set value, lower than what would trip the circuit's breaker or fuse.
      questions:
        - What is a GFCI?
        - what does gfi stand for
        - difference between a gfci and a breaker
        - how does a ground fault interrupter work
        - what's the test reset outlet do
        - gfci meaning
    es:
      topic: Qué es un GFCI
      summary: Un GFCI protege a las personas cortando la corriente cuando la fuga a tierra pasa de un valor fijado, menor al que botaría el breaker o fusible.
      questions:
        - ¿Qué es un GFCI?
        - para que sirve el enchufe con botoncitos
        - diferencia entre gfci y breaker
        - que significa gfi
  - cite: '1926.449#qualified-person-one'
    answer: One familiar with the construction and operation of the equipment and the hazards involved
    asked: rarely
    en:
      topic: Qualified for electrical work
      summary: Under the electrical rules, a qualified person is one familiar with the construction and operation of the equipment and the hazards involved.
      questions:
        - Who is a qualified person for electrical work?
        - does electrically qualified mean licensed
        - is an apprentice qualified to be in the panel
        - qualified person electrical definition
        - who counts as unqualified around live gear
        - am I qualified for the electrical room
    es:
      topic: Persona calificada en electricidad
      summary: En las reglas eléctricas, persona calificada es quien conoce cómo está hecho y cómo funciona el equipo, y sus peligros.
      questions:
        - ¿Quién es persona calificada en electricidad?
        - calificado quiere decir electricista con licencia?
        - un aprendiz cuenta como calificado para el panel
        - definicion de calificado electrico
  - cite: 1926.441(a)(6)
    answer: within 25 feet (7.62 m) of battery handling areas
    asked: sometimes
    en:
      topic: Eyewash near batteries
      summary: Facilities for quickly drenching the eyes and body must be within 25 feet of battery handling areas.
      questions:
        - How close must an eyewash be to a battery area?
        - eye wash at the battery charging station
        - shower for battery acid splash
        - rinse station 50 ft from the batteries
        - drench distance battery handling
        - filling lift batteries with no eyewash around
    es:
      topic: Lavaojos junto a baterías
      summary: Debe haber medios para enjuagar rápido ojos y cuerpo a no más de 25 pies de donde se manejan baterías.
      questions:
        - ¿A qué distancia va el lavaojos del área de baterías?
        - regadera por si salpica acido de bateria
        - no hay lavaojos donde cargan las pilas
        - enjuague cerca de los acumuladores
  - cite: 1926.441(a)(5)
    answer: Face shields, aprons, and rubber gloves
    asked: sometimes
    en:
      topic: PPE for batteries
      summary: Face shields, aprons and rubber gloves must be provided to workers handling acids or batteries.
      questions:
        - What PPE do I need to handle batteries?
        - topping off scissor lift batteries gear
        - gloves for battery acid
        - face shield to service a battery?
        - apron for electrolyte
        - are safety glasses enough for lead acid batteries
    es:
      topic: Protección para baterías
      summary: A quienes manejan ácidos o baterías se les debe dar careta, mandil y guantes de hule.
      questions:
        - ¿Qué protección necesito para manejar baterías?
        - echarle agua a las baterias del lift
        - guantes para acido de bateria
        - careta y mandil para acumuladores
  - cite: 1926.441(a)(1)
    answer: in enclosures with outside vents or in well ventilated rooms
    asked: rarely
    en:
      topic: Battery room ventilation
      summary: Unsealed batteries must be in enclosures vented outside or in well-ventilated rooms, arranged so fumes, gases or spray do not escape to other areas.
      questions:
        - Do batteries need a ventilated room?
        - lead acid batteries in a closed conex
        - hydrogen buildup from batteries
        - rotten egg smell in the battery room
        - wet cell battery storage venting
        - unsealed batteries in a closet
    es:
      topic: Ventilación de baterías
      summary: Las baterías no selladas van en recintos con ventilación al exterior o en cuartos bien ventilados, sin que gases o salpicaduras pasen a otras áreas.
      questions:
        - ¿Las baterías necesitan un cuarto ventilado?
        - baterias de acido en contenedor cerrado
        - huele feo donde estan los acumuladores
        - gases de bateria encerrados
  - cite: 1926.441(b)(1)
    answer: located in areas designated for that purpose
    asked: rarely
    en:
      topic: Where to charge batteries
      summary: Battery charging installations must be in areas designated for that purpose.
      questions:
        - Where can batteries be charged on site?
        - designated charging area required?
        - set up the forklift charger anywhere
        - battery charging station location
        - charging lift batteries in the corridor
        - do we need a special spot for chargers
    es:
      topic: Dónde cargar baterías
      summary: Las instalaciones de carga de baterías deben estar en áreas designadas para eso.
      questions:
        - ¿Dónde se pueden cargar las baterías?
        - area designada para cargadores
        - cargar el montacargas en cualquier lado
        - estacion de carga en el pasillo
  - cite: 1926.441(b)(3)
    answer: the vent caps shall be kept in place
    asked: rarely
    en:
      topic: Battery caps while charging
      summary: Keep vent caps in place and working while batteries charge, to avoid electrolyte spray.
      questions:
        - Do vent caps stay on while charging a battery?
        - pop the caps before charging?
        - battery missing a cell cap
        - acid spitting during charge
        - caps on or off on the charger
        - clogged battery vent cap
    es:
      topic: Tapones al cargar baterías
      summary: Al cargar baterías, los tapones de ventilación se dejan puestos y en buen estado para que no salpique el electrolito.
      questions:
        - ¿Se quitan los tapones para cargar la batería?
        - le falta un tapon al acumulador
        - salpica acido al cargar
        - cargar la pila destapada
