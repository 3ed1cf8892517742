law: 29 CFR
entries:
  - cite: 1926.300(a)
    answer: whether furnished by the employer or the employee, shall be maintained in a safe condition
    asked: sometimes
    en:
      topic: Tools kept in safe condition
      summary: All hand and power tools must be kept in safe condition, whether the employer or the worker supplies them.
      questions:
        - Do OSHA rules apply to my own personal tools?
        - it's my saw so my problem right
        - company drill is falling apart
        - cracked housing on a power tool
        - who's responsible for tools workers bring
        - power tool maintenance requirement
    es:
      topic: Herramientas en buen estado
      summary: Toda herramienta de mano o de motor debe mantenerse segura, sea del patrón o del trabajador.
      questions:
        - ¿Las reglas aplican a mi propia herramienta?
        - el taladro de la compañia esta todo roto
        - traigo mi sierra y esta fallando
        - mantenimiento de herramienta electrica
  - cite: 1926.300(b)(1)
    answer: they shall be equipped with such guards when in use
    asked: often
    en:
      topic: Guards stay on power tools
      summary: A power tool designed to take a guard must have that guard on when in use.
      questions:
        - Can I take the guard off a power tool?
        - guard gets in the way can I remove it
        - boss pulled the guards off the tools
        - chop saw missing its guard
        - tool came with a shield do I have to use it
        - quickie saw with no guard
        - running equipment unguarded for one cut
        - lost the guard for the tile saw
        - power tool guards required
    es:
      topic: Guardas puestas
      summary: La herramienta de motor diseñada para llevar guarda debe tenerla puesta al usarse.
      questions:
        - ¿Puedo quitarle la guarda a una herramienta?
        - el protector me estorba
        - el patron les quito las guardas
        - cortadora sin protector
        - se perdio la cubierta de la maquina
        - es obligatorio usar la guarda
  - cite: 1926.300(b)(2)
    answer: shall be guarded if such parts are exposed to contact by employees or otherwise create a hazard
    asked: sometimes
    en:
      topic: Belts, gears and moving parts
      summary: Belts, gears, shafts, pulleys, sprockets, flywheels, chains and other moving parts must be guarded if workers can contact them or they otherwise create a hazard.
      questions:
        - Do belts and pulleys need guards?
        - compressor belt cover missing
        - mortar mixer gears exposed
        - open drive chain on the conveyor
        - spinning shaft could grab my shirt
        - plate compactor no belt guard
    es:
      topic: Bandas, engranes y poleas
      summary: Bandas, engranes, ejes, poleas, volantes, cadenas y demás partes móviles deben tener guarda si los trabajadores pueden tocarlas o si crean otro peligro.
      questions:
        - ¿Las bandas y poleas necesitan guarda?
        - el compresor no tiene tapa de la banda
        - engranes de la revolvedora al aire
        - cadena de la maquina descubierta
  - cite: 1926.300(b)(4)(ii)
    answer: The point of operation of machines whose operation exposes an employee to injury, shall be guarded
    asked: rarely
    en:
      topic: Point of operation guard
      summary: A machine's point of operation must be guarded if it can injure a worker, so that no part of the operator's body can be in the danger zone during the cycle.
      questions:
        - Does the cutting point of a machine need a guard?
        - fingers can reach the shear blade
        - rebar cutter pinch point unguarded
        - point of operation guarding
        - ironworker punch has no shield
        - hands near the die on the bender
    es:
      topic: Guarda en el punto de operación
      summary: El punto de operación de una máquina debe tener guarda si puede lesionar, para que ninguna parte del cuerpo quede en la zona de peligro durante el ciclo.
      questions:
        - ¿El punto de corte de una máquina lleva guarda?
        - caben los dedos en la cizalla
        - cortadora de varilla sin proteccion
        - dobladora puede agarrar la mano
  - cite: 1926.300(b)(5)
    answer: less than 7 feet (2.128 m) above the floor or working level, the blades shall be guarded
    asked: rarely
    en:
      topic: Fan guards
      summary: Fan blades less than 7 feet above the floor or working level must be guarded, with openings no larger than 1/2 inch.
      questions:
        - When does a fan need a guard?
        - barrel fan missing its grille
        - max opening in a fan cage
        - fingers fit through the fan cover
        - how high can an unguarded fan be
        - drum fan blades exposed
    es:
      topic: Guardas de ventiladores
      summary: Las aspas de un ventilador a menos de 7 pies del piso o nivel de trabajo llevan guarda, con aberturas de no más de 1/2 pulgada.
      questions:
        - ¿Cuándo necesita rejilla un ventilador?
        - abanico sin protector
        - caben los dedos en la reja del fan
        - aspas descubiertas a que altura
  - cite: 1926.300(b)(6)
    answer: securely anchored to prevent walking or moving
    asked: rarely
    en:
      topic: Anchoring fixed machines
      summary: Machines designed for a fixed location must be securely anchored so they do not walk or move.
      questions:
        - Does a drill press have to be bolted down?
        - bench grinder not secured
        - machine walks when it runs
        - anchor stationary equipment
        - pedestal grinder tipping
        - shop machine loose on the floor
    es:
      topic: Anclar máquinas fijas
      summary: Las máquinas hechas para un lugar fijo deben anclarse bien para que no caminen ni se muevan.
      questions:
        - ¿Hay que atornillar el taladro de banco?
        - esmeril de banco suelto
        - la maquina camina cuando prende
        - anclar equipo estacionario
  - cite: 1926.300(b)(7)
    answer: shall never exceed 1/4 inch (0.635 cm)
    asked: sometimes
    en:
      topic: Grinder tongue guard gap
      summary: On bench, floor-stand and cylindrical grinders, the gap between the wheel and the adjustable tongue or top end of the guard may never exceed 1/4 inch.
      questions:
        - What is the maximum tongue guard gap on a bench grinder?
        - spark arrestor distance to wheel
        - top guard clearance pedestal grinder
        - half inch gap above the stone
        - adjust tongue as wheel wears
        - upper gap on grinder
    es:
      topic: Lengüeta del esmeril
      summary: En esmeriles de banco, de pedestal y cilíndricos, el espacio entre la piedra y la lengüeta o el borde superior de la guarda nunca debe pasar de 1/4 de pulgada.
      questions:
        - ¿Qué separación lleva la lengüeta del esmeril de banco?
        - espacio de arriba entre piedra y guarda
        - ajustar el matachispas
        - se gasto la piedra y quedo hueco arriba
  - cite: 1926.300(c)
    answer: shall be provided with the particular personal protective equipment necessary to protect them from the hazard
    asked: sometimes
    en:
      topic: PPE with tools
      summary: Workers using hand or power tools who are exposed to falling, flying, abrasive or splashing objects, or to harmful dust, fumes, mists, vapors or gases, must be given the protective equipment that hazard needs.
      questions:
        - What PPE is required when using power tools?
        - gear for running a chipping hammer
        - chips flying from the tool and I was given nothing
        - protection for hand tool use
        - does the company supply ppe for saw work
        - what to wear when drilling
    es:
      topic: Protección al usar herramientas
      summary: A quien use herramientas y se exponga a objetos que caen, vuelan, raspan o salpican, o a polvos, humos, vapores o gases dañinos, se le debe dar el equipo de protección necesario.
      questions:
        - ¿Qué protección necesito para usar herramientas eléctricas?
        - brincan pedazos y no me dieron nada
        - equipo para usar el rotomartillo
        - que me pongo para taladrar
  - cite: 1926.300(d)(2)
    answer: may have a lock-on control provided that turnoff can be accomplished by a single motion
    asked: sometimes
    en:
      topic: Trigger locks on drills, grinders
      summary: Hand-held drills, fastener drivers, grinders with wheels over 2 inches, disc and belt sanders and reciprocating saws need a momentary on-off control. A lock-on is allowed if one motion of the same finger turns it off.
      questions:
        - Is a trigger lock allowed on an angle grinder?
        - lock on button on my drill
        - does a grinder need a dead man switch
        - sawzall trigger lock
        - paddle vs slide switch grinder
        - belt sander locked on
    es:
      topic: Traba de gatillo en pulidoras
      summary: Taladros, atornilladores, pulidoras con disco de más de 2 pulgadas, lijadoras de disco o banda y sierras sable llevan control de contacto momentáneo. Pueden tener traba si se apagan con un solo movimiento del mismo dedo.
      questions:
        - ¿Se permite la traba del gatillo en la pulidora?
        - boton para dejar prendido el taladro
        - grinder con switch fijo
        - seguro del gatillo del sawzall
  - cite: 1926.300(d)(3)
    answer: constant pressure switch that will shut off the power when the pressure is released
    asked: sometimes
    en:
      topic: Saw must stop when released
      summary: Hand-held circular saws, chain saws and percussion tools without positive accessory holders need a constant-pressure switch that cuts power when released.
      questions:
        - Can a circular saw have a lock-on trigger?
        - zip tied the chainsaw throttle
        - skilsaw keeps running when I let go
        - taping the saw trigger down
        - constant pressure switch tools
        - sticky trigger on the worm drive
    es:
      topic: La sierra para al soltarla
      summary: Las sierras circulares de mano, motosierras y herramientas de percusión sin retén de accesorio llevan interruptor de presión constante que corte la energía al soltarlo.
      questions:
        - ¿Puedo trabar el gatillo de la sierra circular?
        - amarrar el acelerador de la motosierra
        - el serrucho electrico sigue prendido al soltarlo
        - gatillo de la sierra con teip
  - cite: 1926.300(d)(1)
    answer: may be equipped with only a positive “on-off” control
    asked: rarely
    en:
      topic: Tools with plain on-off switch
      summary: A plain on-off switch is allowed on hand-held platen sanders, grinders with wheels of 2 inches or less, routers, planers, laminate trimmers, nibblers, shears, scroll saws and narrow-shank jigsaws.
      questions:
        - Which tools can have a plain on-off switch?
        - router with a toggle switch ok?
        - palm sander stays on by itself
        - die grinder switch rule
        - jigsaw needs a deadman?
        - laminate trimmer slide switch
    es:
      topic: Interruptor simple permitido
      summary: Pueden tener solo interruptor de encendido y apagado las lijadoras de base plana, esmeriles con piedra de 2 pulgadas o menos, routers, cepillos, recortadoras, cizallas y caladoras de vástago angosto.
      questions:
        - ¿Qué herramientas pueden tener interruptor fijo?
        - router con switch de prender y apagar
        - la lijadora de mano se queda prendida
        - caladora sin gatillo de presion
  - cite: 1926.301(a)
    answer: shall not issue or permit the use of unsafe hand tools
    asked: sometimes
    en:
      topic: Unsafe hand tools
      summary: Employers may not hand out unsafe hand tools or allow them to be used.
      questions:
        - Can the boss make us use broken hand tools?
        - bent screwdriver and busted pliers
        - homemade hand tool allowed?
        - defective hand tools rule
        - foreman gave me a cracked pry bar
        - worn out hand tools on the truck
    es:
      topic: Herramienta de mano insegura
      summary: El patrón no puede entregar ni permitir el uso de herramientas de mano inseguras.
      questions:
        - ¿Me pueden dar herramienta de mano rota?
        - pinzas y desarmadores dañados
        - herramienta manual hechiza
        - el mayordomo me dio una barra rajada
  - cite: 1926.301(b)
    answer: shall not be used when jaws are sprung to the point that slippage occurs
    asked: rarely
    en:
      topic: Slipping wrenches
      summary: Adjustable, pipe, end and socket wrenches may not be used when their jaws are sprung enough to slip.
      questions:
        - When is a wrench too worn to use?
        - crescent wrench keeps slipping
        - sprung jaws on pipe wrench
        - socket slips off the nut
        - spud wrench spread open
        - worn wrench rule
    es:
      topic: Llaves que se barren
      summary: No se usan llaves ajustables, de tubo, españolas ni de dado con las quijadas tan abiertas que resbalen.
      questions:
        - ¿Cuándo ya no sirve una llave?
        - la perica se resbala
        - stilson con la quijada vencida
        - el dado se barre
  - cite: 1926.301(c)
    answer: kept free of mushroomed heads
    asked: sometimes
    en:
      topic: Mushroomed chisels
      summary: Impact tools such as drift pins, wedges and chisels must be kept free of mushroomed heads.
      questions:
        - Can I use a chisel with a mushroomed head?
        - bull pin top is flared out
        - end of the punch is curled over
        - dress the head of a cold chisel
        - splitting wedge beat flat and chipping
        - mushroom head tools
    es:
      topic: Cinceles con cabeza floreada
      summary: Las herramientas de golpe, como punzones, cuñas y cinceles, no deben tener la cabeza floreada.
      questions:
        - ¿Puedo usar un cincel con la cabeza floreada?
        - punzon aplastado como hongo
        - la cuña suelta rebabas al pegarle
        - cincel con la cabeza abierta
  - cite: 1926.301(d)
    answer: free of splinters or cracks and shall be kept tight in the tool
    asked: sometimes
    en:
      topic: Wooden tool handles
      summary: Wooden tool handles must be free of splinters and cracks and be tight in the tool.
      questions:
        - Can I use a hammer with a cracked handle?
        - sledge head is loose
        - taped up shovel handle
        - splinters on the pick handle
        - axe head wobbling
        - split wood handle
    es:
      topic: Mangos de madera
      summary: Los mangos de madera deben estar sin astillas ni rajaduras y bien apretados en la herramienta.
      questions:
        - ¿Puedo usar un martillo con el mango rajado?
        - el marro tiene la cabeza floja
        - cabo de la pala con teip
        - mango del pico astillado
  - cite: 1926.302(a)(1)
    answer: approved double-insulated type or grounded
    asked: sometimes
    en:
      topic: Grounded or double insulated
      summary: Electric power tools must be either an approved double-insulated type or grounded.
      questions:
        - Do power tools have to be grounded?
        - old metal body drill with no ground
        - corded tool shock protection
        - does every tool need a three prong plug
        - grounded or double insulated
        - getting a tingle from my saw
    es:
      topic: Con tierra o doble aislamiento
      summary: Las herramientas eléctricas deben ser de doble aislamiento aprobado o estar conectadas a tierra.
      questions:
        - ¿Las herramientas eléctricas deben ir a tierra?
        - taladro viejo de metal sin tierra
        - la sierra me da toques
        - toda herramienta ocupa clavija de tres patas?
  - cite: 1926.302(a)(2)
    answer: The use of electric cords for hoisting or lowering tools shall not be permitted
    asked: sometimes
    en:
      topic: No lifting tools by the cord
      summary: Electric cords may not be used to hoist or lower tools.
      questions:
        - Can I lower a tool by its cord?
        - pulling the saw up to the roof by the cord
        - haul a drill up with the extension cord
        - drop cord as a hand line
        - hoisting tools by power cable
        - letting the grinder down by the wire
    es:
      topic: No subir herramienta del cable
      summary: No se permite usar los cables eléctricos para subir o bajar herramientas.
      questions:
        - ¿Puedo bajar una herramienta por el cable?
        - jalar la sierra al techo del cordon
        - subir el taladro con la extension
        - usar el cable como lazo
  - cite: 1926.302(b)(1)
    answer: secured to the hose or whip by some positive means
    asked: often
    en:
      topic: Securing air tools to the hose
      summary: Air tools must be secured to the hose or whip by some positive means so they cannot disconnect by accident.
      questions:
        - Does an air tool have to be secured to the hose?
        - whip checks required?
        - pins in chicago fittings
        - jackhammer hose keeps popping off
        - safety clip on the air hose coupling
        - crows foot connection no wire
        - is a quick connect enough on my air tool
        - air line came loose and whipped
        - pneumatic hose connection rule
    es:
      topic: Asegurar la manguera de aire
      summary: Las herramientas neumáticas deben asegurarse a la manguera con un medio firme para que no se desconecten por accidente.
      questions:
        - ¿Hay que asegurar la herramienta a la manguera de aire?
        - cable antilatigo obligatorio?
        - seguro en la conexion chicago
        - se zafa la manguera del martillo
        - la manguera se solto y chicoteo
        - pasador en el cople de aire
  - cite: 1926.302(b)(2)
    answer: Safety clips or retainers shall be securely installed and maintained
    asked: rarely
    en:
      topic: Retainers on air hammers
      summary: Pneumatic impact tools need safety clips or retainers, securely installed and maintained, so attachments cannot shoot out.
      questions:
        - Does a chipping hammer need a bit retainer?
        - chisel flies out of the air hammer
        - retainer spring missing
        - rivet buster with no keeper
        - jackhammer latch broken bit falls out
        - safety clip for pneumatic impact tool
    es:
      topic: Retén en martillos de aire
      summary: Las herramientas neumáticas de impacto llevan seguros o retenes bien puestos y mantenidos para que la punta no salga disparada.
      questions:
        - ¿El martillo neumático necesita retén?
        - se sale el cincel de la pistola
        - le falta el resorte a la rompedora
        - seguro de la punta quebrado
  - cite: 1926.302(b)(3)
    answer: shall have a safety device on the muzzle
    asked: often
    en:
      topic: Nail gun safety tip
      summary: Air nailers and staplers with automatic feed that run at more than 100 p.s.i. at the tool need a muzzle safety that stops them firing unless pressed against the work.
      questions:
        - Does a nail gun need a safety tip?
        - can I tie back the safety on my nailer
        - pulled the spring out of the framing gun
        - nail gun fires without touching wood
        - nose safety stuck on the roofing gun
        - osha nail gun rules
        - pneumatic stapler contact trip
        - at what psi does a nailer need a muzzle safety
        - guys disable the nailer safety to go faster
    es:
      topic: Seguro de la pistola de clavos
      summary: Las clavadoras y engrapadoras neumáticas de carga automática que trabajan a más de 100 p.s.i. llevan un seguro en la punta que impida disparar si no toca la superficie.
      questions:
        - ¿La pistola de clavos debe tener seguro?
        - amarrar el seguro de la clavadora
        - le quitaron el resorte a la pistola
        - dispara clavos sin tocar la madera
        - reglas para la nail gun
        - engrapadora de aire con la punta trabada
  - cite: 1926.302(b)(4)
    answer: reduced to less than 30 p.s.i.
    asked: often
    en:
      topic: Cleaning with compressed air
      summary: Compressed air for cleaning must be reduced to less than 30 p.s.i. and used with chip guarding and protective equipment. The 30 p.s.i. limit does not apply to cleaning concrete forms, mill scale and the like.
      questions:
        - What is the maximum air pressure for cleaning?
        - can I blow myself off with the air hose
        - blow gun psi limit
        - blowing out forms with full compressor pressure
        - using 90 psi to clean the floor
        - compressed air to dust off
        - air wand for deck cleanup before the pour
        - 30 psi rule
        - blow down tools with shop air
    es:
      topic: Limpiar con aire comprimido
      summary: El aire para limpiar debe bajarse a menos de 30 p.s.i. y usarse con protección contra partículas y equipo personal. El límite de 30 p.s.i. no aplica a limpiar cimbras, cascarilla de acero y similares.
      questions:
        - ¿Cuál es la presión máxima de aire para limpiar?
        - me puedo sopletear la ropa con el compresor
        - sopletear las formas antes del colado
        - cuantas libras para la pistola de aire
        - limpiar el piso con aire a 90 psi
        - sacudir polvo con la manguera de aire
  - cite: 1926.302(b)(5)
    answer: The manufacturer's safe operating pressure for hoses, pipes, valves, filters, and other fittings shall not be exceeded
    asked: rarely
    en:
      topic: Air hose pressure rating
      summary: Do not exceed the manufacturer's safe operating pressure for air hoses, pipes, valves, filters and fittings.
      questions:
        - How much pressure can I run through an air hose?
        - compressor cranked above the hose rating
        - 150 psi on fittings rated for less
        - air line working pressure
        - turning up the air past the max
        - overpressure pneumatic fittings
    es:
      topic: Presión de la manguera de aire
      summary: No se debe pasar la presión segura del fabricante en mangueras, tubos, válvulas, filtros y conexiones de aire.
      questions:
        - ¿Cuánta presión aguanta la manguera de aire?
        - subirle al compresor mas de lo que marca la manguera
        - presion maxima de conexiones neumaticas
        - pasarse de libras en la linea de aire
  - cite: 1926.302(b)(6)
    answer: The use of hoses for hoisting or lowering tools shall not be permitted
    asked: rarely
    en:
      topic: No lifting tools by the hose
      summary: Hoses may not be used to hoist or lower tools.
      questions:
        - Can I pull my nail gun up by the hose?
        - lowering the nailer off the roof by the air line
        - air hose as a rope
        - hoisting a jackhammer by its hose
        - hauling air tools up the ladder by the whip
        - let the stapler down on the hose
    es:
      topic: No subir herramienta con manguera
      summary: No se permite usar las mangueras para subir o bajar herramientas.
      questions:
        - ¿Puedo subir la pistola de clavos jalando la manguera?
        - bajar la clavadora del techo con la manguera
        - manguera de aire como soga
        - colgar el martillo de la manguera para bajarlo
  - cite: 1926.302(b)(7)
    answer: All hoses exceeding 1/2 -inch inside diameter shall have a safety device at the source of supply or branch line
    asked: sometimes
    en:
      topic: Safety valve on large air hoses
      summary: Air hoses over 1/2 inch inside diameter need a safety device at the supply or branch line that reduces pressure if the hose fails.
      questions:
        - Which air hoses need an excess flow valve?
        - osha valve on the tow behind compressor
        - 3/4 jackhammer hose safety device
        - air fuse required on 3/8 hose?
        - shutoff if the bull hose bursts
        - velocity check valve hose size
    es:
      topic: Válvula en mangueras grandes
      summary: Las mangueras de aire de más de 1/2 pulgada de diámetro interior llevan un dispositivo en la fuente o el ramal que baje la presión si la manguera falla.
      questions:
        - ¿Qué mangueras de aire necesitan válvula de seguridad?
        - manguera de 3/4 en el compresor
        - valvula por si revienta la manguera
        - check de exceso de flujo de aire
  - cite: 1926.302(b)(8)
    answer: automatic or visible manual safety devices which will prevent pulling of the trigger
    asked: sometimes
    en:
      topic: Airless spray gun safety
      summary: Airless spray guns running at 1,000 pounds per square inch or more need an automatic or visible manual safety that keeps the trigger from being pulled until released, unless they have a diffuser nut and tip guard or equivalent.
      questions:
        - Does an airless paint gun need a trigger lock?
        - sprayer safety latch broken
        - paint injection protection
        - graco gun with no trigger safety
        - high pressure spray gun rule
        - 3000 psi airless requirements
    es:
      topic: Seguro de la pistola airless
      summary: Las pistolas airless de 1,000 libras por pulgada cuadrada o más llevan seguro automático o manual visible que trabe el gatillo, salvo que tengan tuerca difusora y guarda de boquilla o algo equivalente.
      questions:
        - ¿La pistola airless necesita seguro en el gatillo?
        - la pistola de pintar no traba
        - seguro de la maquina de esprayar roto
        - pintura a alta presion regla de la pistola
  - cite: 1926.302(b)(9)
    answer: a nozzle tip guard which will prevent the tip from coming into contact with the operator
    asked: rarely
    en:
      topic: Airless tip guard
      summary: In place of a trigger safety, an airless spray gun may have a diffuser nut plus a tip guard that keeps the tip from touching the operator, or equivalent protection.
      questions:
        - Is a tip guard required on an airless sprayer?
        - spraying with the duckbill off
        - diffuser nut purpose
        - cut the ears off the spray tip guard
        - alternative to trigger lock on paint gun
        - bare tip on the airless
    es:
      topic: Guarda de boquilla airless
      summary: En lugar del seguro de gatillo, la pistola airless puede llevar tuerca difusora y una guarda que impida que la boquilla toque al operador, o protección equivalente.
      questions:
        - ¿La boquilla de la airless lleva guarda?
        - esprayar sin el protector del tip
        - para que es la tuerca difusora
        - le corte las orejas al portaboquilla
  - cite: 1926.302(b)(10)
    answer: an operating valve which must be held open manually
    asked: sometimes
    en:
      topic: Blast nozzle deadman
      summary: Abrasive blasting nozzles need a valve that must be held open by hand, and a support to mount the nozzle on when not in use.
      questions:
        - Does a sandblaster need a deadman?
        - taped down the blast handle
        - wire the deadman open
        - blast nozzle control valve
        - sandblasting hose runs without holding anything
        - where to set the blast nozzle between uses
    es:
      topic: Válvula de la boquilla de arena
      summary: Las boquillas de chorro abrasivo llevan una válvula que deba mantenerse abierta con la mano, y un soporte para ponerlas cuando no se usan.
      questions:
        - ¿El sandblast necesita válvula de hombre muerto?
        - amarrar la palanca de la boquilla
        - sigue saliendo arena al soltar
        - control de la manguera de sanblasteo
  - cite: 1926.302(c)(1)
    answer: stopped while being refueled, serviced, or maintained
    asked: sometimes
    en:
      topic: Refueling gas tools
      summary: Fuel-powered tools must be stopped while being refueled, serviced or maintained.
      questions:
        - Can I refuel a saw while it's running?
        - gassing up the chainsaw idling
        - fill the cut off saw without shutting down
        - adjusting a gas tool with the engine on
        - topping off the jumping jack running
        - turn off the power trowel to add fuel
    es:
      topic: Cargar gasolina a herramientas
      summary: Las herramientas de combustible deben estar apagadas al cargarles combustible o darles servicio o mantenimiento.
      questions:
        - ¿Puedo echarle gasolina a la cortadora prendida?
        - llenar la motosierra andando
        - apagar la bailarina para ponerle gas
        - arreglar la herramienta con el motor encendido
  - cite: 1926.302(c)(2)
    answer: the applicable requirements for concentrations of toxic gases and use of personal protective equipment
    asked: sometimes
    en:
      topic: Gas tools in enclosed spaces
      summary: When fuel-powered tools are used in enclosed spaces, the limits on toxic gas concentrations and the protective equipment rules apply.
      questions:
        - Can I run a gas saw indoors?
        - quickie saw in the basement fumes
        - carbon monoxide from the power trowel inside
        - gas powered tools in a closed building
        - headache from engine exhaust while cutting inside
        - gas pressure washer in a garage
    es:
      topic: Herramienta de gasolina adentro
      summary: Al usar herramientas de combustible en espacios cerrados aplican los límites de gases tóxicos y las reglas de equipo de protección.
      questions:
        - ¿Puedo usar una cortadora de gasolina adentro?
        - humo de la sierra en el sotano
        - monoxido del helicoptero en lugar cerrado
        - me duele la cabeza por el escape de la maquina
  - cite: 1926.302(e)(1)
    answer: Only employees who have been trained in the operation of the particular tool in use
    asked: often
    en:
      topic: Powder-actuated tool training
      summary: Only workers trained on the particular tool in use may operate a powder-actuated tool.
      questions:
        - Who can use a powder-actuated tool?
        - do I need a card to shoot a hilti
        - ramset certification required?
        - never trained and told to shoot track
        - does hilti training cover a ramset
        - license for the 22 cal nail gun
        - can a helper use the shot gun for pins
        - powder gun training
        - PAT operator qualification
    es:
      topic: Entrenamiento para pistola de pólvora
      summary: Solo pueden usar una herramienta de pólvora los trabajadores entrenados en esa herramienta en particular.
      questions:
        - ¿Quién puede usar la pistola de pólvora?
        - ocupo tarjeta para la hilti
        - certificacion para la ramset
        - me mandaron a disparar clavos al concreto sin entrenamiento
        - pistola de fulminantes necesita curso?
        - puede un ayudante usar la pistola de balazos
  - cite: 1926.302(e)(2)
    answer: tested each day before loading
    asked: sometimes
    en:
      topic: Daily powder tool test
      summary: Test a powder-actuated tool each day before loading, the way the manufacturer recommends, to see that its safety devices work.
      questions:
        - How often must a powder-actuated tool be tested?
        - daily check on the hilti gun
        - ramset function test
        - test before loading the strip?
        - powder gun inspection
        - checking safeties on the pin gun
    es:
      topic: Prueba diaria de la pistola
      summary: La herramienta de pólvora se prueba cada día antes de cargarla, como indica el fabricante, para ver que sirvan los seguros.
      questions:
        - ¿Cada cuánto se prueba la pistola de pólvora?
        - checar la hilti diario
        - revisar la ramset antes de cargar
        - prueba de seguros pistola de fulminantes
  - cite: 1926.302(e)(3)
    answer: immediately removed from service and not used until properly repaired
    asked: rarely
    en:
      topic: Defective powder tool
      summary: A powder-actuated tool that is not working properly or develops a defect must be taken out of service immediately and not used until properly repaired.
      questions:
        - What if the powder-actuated tool is malfunctioning?
        - hilti keeps jamming finish the day?
        - ramset acting up
        - cracked piston on the powder gun
        - pin gun broke mid job
        - faulty powder tool still shoots
    es:
      topic: Pistola de pólvora defectuosa
      summary: La herramienta de pólvora que no funcione bien o falle se saca de servicio de inmediato y no se usa hasta repararla bien.
      questions:
        - ¿Qué hago si falla la pistola de pólvora?
        - la hilti se traba a cada rato
        - ramset dañada la sigo usando?
        - pistola de fulminantes descompuesta
  - cite: 1926.302(e)(5)
    answer: shall not be loaded until just prior to the intended firing time
    asked: sometimes
    en:
      topic: When to load a powder tool
      summary: Do not load a powder-actuated tool until just before firing. Never point it at anyone, loaded or empty, and keep hands clear of the barrel end.
      questions:
        - When can I load a powder-actuated tool?
        - walking around with the hilti loaded
        - preload the ramset before climbing up
        - guy pointed the empty powder gun at me
        - hand over the muzzle of the pin gun
        - loading shots ahead of time
    es:
      topic: Cuándo cargar la pistola
      summary: La herramienta de pólvora se carga justo antes de disparar. No se apunta a nadie, cargada o vacía, y las manos van lejos de la boca del cañón.
      questions:
        - ¿Cuándo se carga la pistola de pólvora?
        - andar con la hilti cargada
        - me apunto con la ramset vacia
        - poner la mano en la punta de la pistola de fulminantes
  - cite: 1926.302(e)(6)
    answer: Loaded tools shall not be left unattended
    asked: sometimes
    en:
      topic: Loaded powder tool unattended
      summary: A loaded powder-actuated tool may not be left unattended.
      questions:
        - Can I leave a loaded powder-actuated tool?
        - hilti on the floor with the strip in at lunch
        - unload the ramset for break?
        - found a loaded pin gun laying around
        - storing powder gun with shots in it
        - walk away from a loaded tool
    es:
      topic: Pistola cargada sin vigilancia
      summary: No se puede dejar sola una herramienta de pólvora cargada.
      questions:
        - ¿Puedo dejar cargada la pistola de pólvora?
        - deje la hilti con tiros en el lonche
        - ramset cargada tirada en el piso
        - descargar la pistola para el break
  - cite: 1926.302(e)(7)
    answer: cast iron, glazed tile, surface-hardened steel, glass block, live rock, face brick, or hollow tile
    asked: sometimes
    en:
      topic: What not to shoot pins into
      summary: Do not drive powder-actuated fasteners into very hard or brittle material, such as cast iron, glazed tile, surface-hardened steel, glass block, live rock, face brick or hollow tile.
      questions:
        - What materials can't I shoot a powder-actuated fastener into?
        - ramset into brick
        - hilti pins in cast iron
        - shooting through tile
        - powder nails into natural stone
        - hardened steel with the pin gun
    es:
      topic: Dónde no disparar clavos
      summary: No dispare clavos de pólvora en material muy duro o quebradizo, como hierro fundido, azulejo, acero endurecido, bloque de vidrio, roca, ladrillo de fachada o bloque hueco de barro.
      questions:
        - ¿En qué materiales no se dispara con pistola de pólvora?
        - usar la hilti en ladrillo
        - disparar clavos en azulejo
        - ramset en piedra o fierro colado
  - cite: 1926.302(e)(8)
    answer: unless such materials are backed by a substance that will prevent the pin or fastener from passing completely through
    asked: rarely
    en:
      topic: Shooting into soft material
      summary: Avoid driving powder-actuated fasteners into easily penetrated material unless it is backed by something that stops the pin from passing through.
      questions:
        - Can I shoot powder fasteners into thin material?
        - ramset through drywall
        - pin went clean through the wall
        - hilti into plywood with nothing behind
        - people on the other side while shooting pins
        - backing for soft material powder gun
    es:
      topic: Disparar en material blando
      summary: Evite disparar clavos de pólvora en material fácil de atravesar, salvo que tenga atrás algo que impida que el clavo lo traspase.
      questions:
        - ¿Puedo disparar con pólvora en material delgado?
        - hilti en tablaroca
        - el clavo atraveso la pared
        - ramset en triplay sin nada atras
  - cite: 1926.302(e)(9)
    answer: No fastener shall be driven into a spalled area
    asked: rarely
    en:
      topic: No reshooting a spalled spot
      summary: Do not drive a powder-actuated fastener into a spalled area left by a failed fastening.
      questions:
        - Can I reshoot where a pin failed?
        - concrete blew out, shoot the same hole?
        - ramset into a spalled spot
        - pin didn't hold try again there
        - chipped crater from the last shot
        - second shot same place hilti
    es:
      topic: No disparar donde se despostilló
      summary: No se dispara un clavo de pólvora en una zona despostillada por un disparo fallido.
      questions:
        - ¿Puedo volver a disparar donde falló el clavo?
        - se boto el concreto tiro en el mismo hoyo?
        - no agarro el clavo de la hilti
        - disparar en parte despostillada
  - cite: 1926.302(e)(10)
    answer: shall not be used in an explosive or flammable atmosphere
    asked: rarely
    en:
      topic: Powder tools near vapors
      summary: Powder-actuated tools may not be used in an explosive or flammable atmosphere.
      questions:
        - Can I use a powder-actuated tool around flammable vapors?
        - shooting pins while they spray lacquer
        - hilti near a gas leak
        - ramset in a room full of glue fumes
        - powder gun explosive atmosphere
        - solvent smell and we're shooting track
    es:
      topic: Pistola de pólvora y vapores
      summary: Las herramientas de pólvora no se usan en atmósferas explosivas o inflamables.
      questions:
        - ¿Puedo usar la pistola de pólvora con vapores inflamables?
        - disparar la hilti donde huele a gas
        - ramset mientras echan laca
        - fulminantes cerca de solventes
  - cite: 1926.302(e)(11)
    answer: the correct shield, guard, or attachment recommended by the manufacturer
    asked: rarely
    en:
      topic: Powder tool shield
      summary: Powder-actuated tools must be used with the correct shield, guard or attachment that the manufacturer recommends.
      questions:
        - Does a powder-actuated tool need its spall shield?
        - ramset without the splash guard
        - took the stabilizer off the hilti
        - homemade pole attachment for the pin gun
        - powder gun muzzle guard
        - wrong nose piece on the shot tool
    es:
      topic: Protector de pistola de pólvora
      summary: Las herramientas de pólvora se usan con el protector, guarda o accesorio correcto que recomienda el fabricante.
      questions:
        - ¿La pistola de pólvora necesita su protector?
        - hilti sin la campana
        - extension hechiza para la ramset
        - quitarle la guarda a la pistola de fulminantes
  - cite: 1926.303(c)(3)
    answer: All other portable abrasive wheels used for external grinding, shall be provided with safety guards
    asked: often
    en:
      topic: Guard on a hand grinder
      summary: 'Portable grinding wheels used for external grinding need a safety guard. The exceptions: wheels 2 inches or less securely mounted on a steel mandrel, or a wheel with safety flanges where the location makes a guard impossible.'
      questions:
        - Does an angle grinder need a guard?
        - can I take the guard off my grinder
        - 4 1/2 grinder no guard
        - grinder won't fit in the corner with the shield on
        - cutoff wheel without a guard
        - do small die grinder stones need guards
        - side grinder hood removed to fit a bigger disc
        - when is grinding unguarded allowed
        - cup wheel guard
        - grinder guard
        - grinder rules
    es:
      topic: Guarda de la pulidora
      summary: Los discos portátiles para esmerilado exterior llevan guarda. Se exceptúan los de 2 pulgadas o menos bien montados en mandril de acero, o un disco con bridas de seguridad si el lugar hace imposible la guarda.
      questions:
        - ¿La pulidora debe tener guarda?
        - puedo quitarle el protector al grinder
        - esmeriladora sin guarda
        - no entra la amoladora con la guarda
        - disco de corte sin proteccion
        - le quitaron la concha a la pulidora
        - reglas de la pulidora
  - cite: 1926.303(c)(5)
    answer: shall not exceed 180°
    asked: rarely
    en:
      topic: How much wheel may be exposed
      summary: A portable grinder's guard may leave no more than 180° of the wheel exposed. It must stay aligned with the wheel and be strong enough to hold the fragments if the wheel breaks.
      questions:
        - How much of the disc must an angle grinder guard cover?
        - trimmed the grinder guard down
        - max wheel exposure hand grinder
        - guard covers less than half the disc
        - loose bent guard on the side grinder
        - 180 degree guard
    es:
      topic: Cuánto disco puede quedar expuesto
      summary: La guarda de una pulidora portátil no puede dejar expuestos más de 180° del disco. Debe quedar alineada y aguantar los pedazos si el disco se rompe.
      questions:
        - ¿Cuánto del disco debe cubrir la guarda de la pulidora?
        - recortaron la guarda del grinder
        - el protector tapa menos de la mitad
        - guarda floja y chueca en la esmeriladora
  - cite: 1926.303(c)(1)
    answer: not more than 90°
    asked: rarely
    en:
      topic: Bench grinder hood
      summary: Bench and floor-stand grinders need guards that expose no more than 90° of the wheel, or 125° when the work must touch below the spindle. Guards must withstand a bursting wheel.
      questions:
        - Does a bench grinder need wheel guards?
        - pedestal grinder hood opening angle
        - side covers off the bench grinder
        - how much of the stone can show
        - stand grinder wheel exposure
        - shop grinder with bare wheels
    es:
      topic: Guarda del esmeril de banco
      summary: Los esmeriles de banco y pedestal llevan guardas que expongan no más de 90° de la piedra, o 125° si se trabaja debajo del eje. Deben aguantar que la piedra reviente.
      questions:
        - ¿El esmeril de banco necesita guardas?
        - piedra del esmeril de pedestal descubierta
        - cuanto de la piedra puede quedar a la vista
        - le quitaron las tapas al esmeril de mesa
  - cite: 1926.303(c)(2)
    answer: not to exceed one-eighth inch from the surface of the wheel
    asked: sometimes
    en:
      topic: Grinder work rest gap
      summary: Bench and floor grinders need rigid, adjustable work rests kept no more than one-eighth inch from the wheel.
      questions:
        - What is the maximum gap for a bench grinder tool rest?
        - work rest distance from wheel
        - tool rest is 1/4 inch off the stone
        - pedestal grinder missing the rest
        - 1/8 inch grinder rule
        - how close to set the grinder table
    es:
      topic: Apoyo del esmeril de banco
      summary: Los esmeriles de banco y de piso llevan un apoyo rígido y ajustable a no más de un octavo de pulgada de la piedra.
      questions:
        - ¿A qué distancia va el apoyo del esmeril de banco?
        - separacion entre la mesita y la piedra
        - esmeril sin soporte de pieza
        - el descanso quedo muy retirado de la rueda
  - cite: 1926.303(c)(7)
    answer: closely inspected and ring-tested before mounting
    asked: sometimes
    en:
      topic: Ring test for wheels
      summary: Abrasive wheels must be closely inspected and ring-tested before mounting to make sure they have no cracks or defects.
      questions:
        - Do grinding wheels need a ring test?
        - check a disc before putting it on
        - cracked cutoff wheel
        - dropped the grinding stone still good?
        - chipped grinder disc
        - tap test new wheel
    es:
      topic: Prueba de sonido del disco
      summary: Los discos y piedras abrasivas se revisan bien y se les hace la prueba de sonido antes de montarlos, para ver que no tengan grietas ni defectos.
      questions:
        - ¿Hay que revisar el disco antes de montarlo?
        - disco de la pulidora estrellado
        - prueba de sonido a la piedra
        - se cayo el disco y esta despostillado
  - cite: 1926.303(c)(8)
    answer: shall fit freely on the spindle and shall not be forced on
    asked: rarely
    en:
      topic: Mounting a grinding wheel
      summary: Grinding wheels must fit freely on the spindle, never forced. Tighten the nut only enough to hold the wheel in place.
      questions:
        - How tight should a grinding wheel nut be?
        - disc hole too small for the arbor
        - hammer the wheel onto the spindle
        - cranking down the grinder nut
        - wheel doesn't fit the shaft
        - installing a grinding disc
    es:
      topic: Montar el disco
      summary: El disco debe entrar libre en el eje, sin forzarlo. La tuerca se aprieta solo lo necesario para sostenerlo.
      questions:
        - ¿Qué tanto se aprieta la tuerca del disco?
        - el disco no entra en el eje
        - meter la piedra a golpes
        - como montar el disco de la pulidora
  - cite: 1926.303(c)(9)
    answer: All employees using abrasive wheels shall be protected by eye protection equipment
    asked: sometimes
    en:
      topic: Eye protection for grinding
      summary: Everyone using abrasive wheels needs eye protection, unless eye shields permanently attached to the bench or floor stand protect them adequately.
      questions:
        - Do I need eye protection to use a grinder?
        - grinding without safety glasses
        - goggles for the cutoff wheel
        - bench grinder has a shield still need glasses?
        - face shield when grinding
        - sparks in my eyes from the grinder
    es:
      topic: Protección de ojos al esmerilar
      summary: Quien use discos abrasivos necesita protección para los ojos, salvo que lo protejan bien las micas fijas del esmeril de banco o pedestal.
      questions:
        - ¿Necesito lentes para usar la pulidora?
        - esmerilar sin gafas
        - careta para el grinder
        - el esmeril de banco ya trae mica ocupo lentes?
  - cite: 1926.304(d)
    answer: equipped with guards above and below the base plate or shoe
    asked: often
    en:
      topic: Circular saw guards
      summary: Portable circular saws need guards above and below the shoe, covering the blade to the depth of the teeth. The lower guard must snap back automatically and instantly when the saw leaves the work.
      questions:
        - Does a circular saw need its guard?
        - can I pin back the guard on my skilsaw
        - wedge the worm drive guard up
        - lower guard sticks open
        - framers wire the saw guard back
        - spring broke on the blade guard
        - sidewinder with no bottom guard
        - hold guard up with a nail for cutting rafters
        - skill saw guard rule
        - saw rules
    es:
      topic: Guardas de la sierra circular
      summary: La sierra circular portátil lleva guardas arriba y abajo de la base, que cubran los dientes. La de abajo debe regresar sola y al instante al sacar la sierra del corte.
      questions:
        - ¿La sierra circular debe tener guarda?
        - amarrar la guarda de la skilsaw
        - trabar el protector del serrucho con un clavo
        - la guarda de abajo no regresa
        - se rompio el resorte de la sierra
        - sierra de mano con el disco descubierto
        - reglas de la sierra
  - cite: 1926.304(i)(1)
    answer: guarded by a hood which shall completely enclose that portion of the saw above the table
    asked: often
    en:
      topic: Table saw guard for ripping
      summary: A hand-fed ripsaw needs a hood that completely encloses the blade above the table and above the material, adjusts itself to the material's thickness and stays in contact with it.
      questions:
        - Does a table saw need a blade guard?
        - ripping plywood with the guard off
        - jobsite table saw bare blade
        - nobody uses the plastic hood on the table saw
        - is a push stick enough without the guard
        - rip saw hood requirement
        - can't see my line with the table saw cover
        - table saw osha rules
        - rip cuts on flooring no guard
    es:
      topic: Guarda de la sierra de mesa
      summary: La sierra de mesa para cortes al hilo lleva una cubierta que encierre el disco sobre la mesa y el material, se ajuste sola al grosor y quede en contacto con él.
      questions:
        - ¿La sierra de mesa necesita guarda?
        - cortar triplay en la table saw sin protector
        - sierra de banco con el disco al aire
        - le quitaron el plastico a la sierra de mesa
        - basta con empujador sin guarda?
        - ripear madera sin cubierta
  - cite: 1926.304(h)(1)
    answer: Each circular crosscut table saw shall be guarded by a hood
    asked: rarely
    en:
      topic: Table saw guard for crosscuts
      summary: A hand-fed crosscut table saw must have a hood that meets the same requirements as a ripsaw's hood.
      questions:
        - Is a hood needed for crosscuts on a table saw?
        - guard off for the miter gauge
        - crosscut sled no blade cover
        - cutting across the grain on table saw unguarded
        - crosscut table saw guarding
        - is the table saw hood only for ripping
    es:
      topic: Guarda en cortes transversales
      summary: La sierra de mesa para cortes transversales lleva una cubierta con los mismos requisitos que la de cortes al hilo.
      questions:
        - ¿Se necesita guarda para cortes transversales en sierra de mesa?
        - trozar tablas en la table saw sin cubierta
        - corte atravesado sin protector
        - la guarda es solo para cortar a lo largo?
  - cite: 1926.304(g)(1)
    answer: The upper hood shall completely enclose the upper portion of the blade
    asked: rarely
    en:
      topic: Radial saw guards
      summary: A radial saw's upper hood must fully enclose the top of the blade down to the arbor end. The lower sides need a self-adjusting guard covering the blade's full diameter.
      questions:
        - What guards does a radial arm saw need?
        - radial saw lower blade guard missing
        - old dewalt arm saw bare blade
        - upper hood on radial saw
        - side guards for the pull saw
        - radial saw guarding rule
    es:
      topic: Guardas de la sierra radial
      summary: La cubierta superior de la sierra radial debe encerrar el disco hasta el eje. Los lados de abajo llevan una guarda que se ajuste sola y cubra todo el diámetro.
      questions:
        - ¿Qué guardas lleva la sierra radial?
        - sierra de brazo sin guarda de abajo
        - cubierta de la radial
        - disco de la sierra de brazo descubierto
  - cite: 1926.304(a)
    answer: a disconnect switch that can either be locked or tagged in the off position
    asked: rarely
    en:
      topic: Disconnect on fixed wood tools
      summary: Fixed power woodworking tools need a disconnect switch that can be locked or tagged in the off position.
      questions:
        - Does a stationary saw need a lockable disconnect?
        - lock off the shop planer
        - fixed woodworking machine switch
        - no way to tag out the cabinet saw
        - jointer disconnect
        - hardwired saw shutoff for blade changes
    es:
      topic: Desconectador en máquinas de madera
      summary: Las máquinas fijas para madera llevan un desconectador que se pueda bloquear o etiquetar en apagado.
      questions:
        - ¿La sierra fija necesita desconectador con candado?
        - bloquear el cepillo del taller
        - switch de maquina de carpinteria
        - no se puede etiquetar la canteadora apagada
  - cite: 1926.305(a)(1)
    answer: rated capacity shall be legibly marked on all jacks and shall not be exceeded
    asked: sometimes
    en:
      topic: Jack capacity
      summary: Every jack must have the manufacturer's rated capacity legibly marked on it, and that capacity may not be exceeded.
      questions:
        - Does a jack need its capacity marked?
        - label worn off the bottle jack
        - lifting 15 tons with a 12 ton jack
        - overloading a screw jack
        - jack load rating
        - don't know what this house jack holds
    es:
      topic: Capacidad del gato
      summary: Todo gato debe tener marcada y legible la capacidad del fabricante, y no se debe exceder.
      questions:
        - ¿El gato debe tener marcada su capacidad?
        - se borro la etiqueta del gato hidraulico
        - levantar mas toneladas de las que aguanta el yaque
        - sobrecargar un gato
  - cite: 1926.305(c)
    answer: the base of the jack shall be blocked or cribbed
    asked: rarely
    en:
      topic: Footing for a jack
      summary: Block or crib a jack's base when needed for a firm foundation. If the metal cap could slip, put a wood block between the cap and the load.
      questions:
        - What goes under a jack on soft ground?
        - bottle jack sinking in dirt
        - jack head slipping on the steel beam
        - wood block on top of the jack
        - metal to metal jacking
        - jack base support
    es:
      topic: Base del gato
      summary: Calce la base del gato cuando haga falta para que quede firme. Si la cabeza metálica puede resbalar, ponga un bloque de madera entre ella y la carga.
      questions:
        - ¿Qué se pone debajo del gato en suelo blando?
        - el gato se hunde en la tierra
        - se resbala el gato en la viga
        - taco de madera arriba del gato
  - cite: 1926.305(d)(1)(i)
    answer: it shall be cribbed, blocked, or otherwise secured at once
    asked: sometimes
    en:
      topic: Crib a jacked load
      summary: Once a load is raised on a jack, it must be cribbed, blocked or otherwise secured at once.
      questions:
        - Can a load stay up on just the jack?
        - working under something held by a bottle jack
        - cribbing after jacking
        - leave the beam on jacks overnight
        - do I need blocks once it's lifted
        - raised the porch with a jack now what
    es:
      topic: Calzar la carga levantada
      summary: En cuanto se levanta una carga con gato, hay que calzarla, bloquearla o asegurarla de otro modo.
      questions:
        - ¿Puede quedarse la carga solo sobre el gato?
        - meterme abajo con puro gato
        - poner bloques despues de levantar
        - dejar la viga en el gato toda la noche
  - cite: 1926.305(d)(1)(iv)
    answer: once every 6 months
    asked: rarely
    en:
      topic: Jack inspection
      summary: Inspect jacks at least every 6 months when used at one place, when sent out for special work and on return, and right before and after any abnormal load or shock.
      questions:
        - How often must jacks be inspected?
        - hydraulic jack inspection interval
        - jack took a shock load check it?
        - yearly enough for bottle jacks
        - inspect jack when it comes back to the shop
        - screw jack check schedule
    es:
      topic: Inspección de gatos
      summary: Los gatos se inspeccionan al menos cada 6 meses si se usan en un mismo lugar, al salir y volver de un trabajo especial, y justo antes y después de una carga anormal o golpe.
      questions:
        - ¿Cada cuánto se inspeccionan los gatos?
        - revision del gato hidraulico
        - el gato recibio un golpe hay que checarlo
        - una vez al año basta para los gatos?
  - cite: 1926.305(d)(1)(vi)
    answer: shall be tagged accordingly, and shall not be used until repairs are made
    asked: rarely
    en:
      topic: Broken jacks
      summary: A jack that is out of order must be tagged and not used until repaired.
      questions:
        - What do I do with a broken jack?
        - bottle jack leaking oil
        - jack bleeds down under load
        - tag out a bad jack
        - ratchet jack slipping keep using?
        - defective jack
    es:
      topic: Gatos descompuestos
      summary: Un gato descompuesto se etiqueta y no se usa hasta repararlo.
      questions:
        - ¿Qué hago con un gato descompuesto?
        - el gato tira aceite
        - el yaque se baja solo
        - etiquetar gato que falla
  - cite: 1926.306(b)(3)(i)
    answer: an indicating pressure gage (so located as to be readily visible) and with one or more spring-loaded safety valves
    asked: rarely
    en:
      topic: Air tank gauge and safety valve
      summary: Every air receiver needs a readily visible pressure gauge and one or more spring-loaded safety valves that keep pressure from going more than 10 percent over its maximum working pressure.
      questions:
        - Does an air compressor tank need a relief valve?
        - compressor gauge broken
        - plugged the pop off valve
        - air receiver safety valve
        - no pressure gauge on the air tank
        - pancake compressor blow off missing
    es:
      topic: Manómetro y válvula del compresor
      summary: Todo tanque de aire lleva un manómetro visible y una o más válvulas de seguridad de resorte que no dejen subir la presión más de 10 por ciento sobre la máxima de trabajo.
      questions:
        - ¿El tanque del compresor necesita válvula de alivio?
        - reloj del compresor roto
        - taparon la valvula de seguridad del compresor
        - tanque de aire sin manometro
  - cite: 1926.306(b)(2)
    answer: completely drained frequently
    asked: rarely
    en:
      topic: Draining the air tank
      summary: An air receiver needs a drain valve at its lowest point and must be completely drained often enough that excess liquid does not build up.
      questions:
        - How often should a compressor tank be drained?
        - water in the air tank
        - never opened the drain cock
        - air receiver draining
        - oil and condensation in compressor
        - drain valve required on air tank
    es:
      topic: Drenar el tanque de aire
      summary: El tanque de aire lleva válvula de drenaje en su punto más bajo y se vacía por completo con la frecuencia necesaria para que no se junte demasiado líquido.
      questions:
        - ¿Cada cuánto se drena el compresor?
        - el tanque de aire tiene agua
        - purgar el compresor
        - nunca le abren la valvula de abajo
  - cite: 1926.300(b)(4)(iii)
    answer: Such tools shall not be in lieu of other guarding required by this section
    asked: rarely
    en:
      topic: Push tools do not replace guards
      summary: Hand tools for placing and removing material at a machine must keep hands out of the danger zone. They only supplement the required guards and cannot replace them.
      questions:
        - Can a push stick replace the guard?
        - push stick instead of guard
        - feeding tool at the point of operation
        - tongs to place stock no guard
        - is a push block enough
        - hand feed tools on machines
    es:
      topic: El empujador no sustituye la guarda
      summary: Las herramientas para meter y sacar material de una máquina deben dejar las manos fuera del peligro. Complementan las guardas, no las sustituyen.
      questions:
        - ¿El empujador sustituye a la guarda?
        - palo para empujar en vez de guarda
        - basta el push stick
        - pinzas para meter material sin guarda
  - cite: 1926.302(d)(2)
    answer: safe operating pressures for hoses, valves, pipes, filters, and other fittings shall not be exceeded
    asked: rarely
    en:
      topic: Hydraulic tool pressure
      summary: With hydraulic tools, the maker's safe operating pressure for hoses, valves, pipes, filters and fittings must not be exceeded.
      questions:
        - How much pressure can a hydraulic tool run at?
        - turn up the hydraulic power pack
        - hydraulic hose rating on a breaker
        - porta power over pressure
        - hydraulic tool fittings psi
        - max pressure hydraulic crimper
    es:
      topic: Presión en herramienta hidráulica
      summary: En herramientas hidráulicas no se debe pasar la presión segura del fabricante para mangueras, válvulas, tubos, filtros y conexiones.
      questions:
        - ¿A qué presión puede trabajar una herramienta hidráulica?
        - subirle a la bomba hidraulica
        - psi de manguera hidraulica
        - presion maxima del rompedor hidraulico
  - cite: 1926.302(d)(1)
    answer: shall be fire-resistant fluids
    asked: rarely
    en:
      topic: Fluid for hydraulic tools
      summary: Hydraulic powered tools must use approved fire-resistant fluid that keeps working at the most extreme temperatures that it will meet.
      questions:
        - What fluid goes in hydraulic tools?
        - regular oil in a hydraulic tool
        - fire resistant hydraulic fluid
        - motor oil in the power pack
        - hydraulic saw oil type
        - flammable fluid in hydraulic breaker
    es:
      topic: Fluido de herramienta hidráulica
      summary: Las herramientas hidráulicas usan fluido aprobado resistente al fuego, que funcione a las temperaturas más extremas a que se exponga.
      questions:
        - ¿Qué fluido llevan las herramientas hidráulicas?
        - aceite normal en herramienta hidraulica
        - fluido hidraulico resistente al fuego
        - aceite de motor en la bomba hidraulica
