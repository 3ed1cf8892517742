law: 29 CFR
entries:
  - cite: 1926.552(b)(1)(ii)
    answer: No person shall be allowed to ride on material hoists except for the purposes of inspection and maintenance
    asked: often
    en:
      topic: No riding material hoists
      summary: Nobody may ride a material hoist, except for inspection and maintenance.
      questions:
        - Can workers ride a material hoist?
        - ride up with the block on the hoist
        - hop on the freight lift instead of stairs
        - no riders allowed hoist
        - going up on the shingle hoist
        - just one floor on the material lift
        - can the mechanic ride the material hoist
        - ride along to steady the wheelbarrow
        - people on a materials only elevator
    es:
      topic: No subirse al elevador de material
      summary: Nadie puede viajar en un elevador de materiales, salvo para inspección y mantenimiento.
      questions:
        - ¿Se puede subir gente en el elevador de materiales?
        - subirme con el block en el malacate
        - irme en el elevador de carga en vez de la escalera
        - es solo un piso en el winche de material
        - el mecanico puede ir en el elevador de material?
        - subir con la carretilla en el malacate
  - cite: 1926.552(a)(2)
    answer: shall be posted on cars and platforms
    asked: sometimes
    en:
      topic: Capacity posted on hoists
      summary: Rated load, recommended speeds and special hazard warnings or instructions must be posted on hoist and elevator cars and platforms.
      questions:
        - Does a construction hoist need its capacity posted?
        - no weight limit sign in the buck hoist
        - how do I know what the material lift can take
        - load rating on hoist platform
        - signs required in the hoist car
        - hoist capacity placard
    es:
      topic: Capacidad a la vista en elevadores
      summary: La carga nominal, las velocidades recomendadas y los avisos o instrucciones de peligro deben estar puestos en las cabinas y plataformas de los elevadores.
      questions:
        - ¿El elevador de obra debe mostrar su capacidad?
        - el malacate no dice cuanto peso aguanta
        - letrero de carga en el buck hoist
        - avisos en la plataforma del elevador
  - cite: 1926.552(a)(3)
    answer: six randomly distributed broken wires in one rope lay or three broken wires in one strand in one rope lay
    asked: sometimes
    en:
      topic: Retiring hoist wire rope
      summary: Take a material or personnel hoist rope out of service for six random broken wires in one lay or three in one strand, outer wires worn more than one-third, torch or electrical damage, or too much loss of diameter.
      questions:
        - When must the wire rope on a material hoist be replaced?
        - broken wires on buck hoist cable
        - construction elevator rope worn flat
        - torch hit the hoist tower cable
        - personnel hoist rope removal criteria
        - frayed cable on the material lift
    es:
      topic: Retiro del cable del elevador
      summary: El cable de un elevador de material o personal se retira con seis alambres rotos dispersos en un paso o tres en un torón, desgaste de más de un tercio en los alambres exteriores, daño por soplete o electricidad, o demasiada pérdida de diámetro.
      questions:
        - ¿Cuándo se cambia el cable del elevador de obra?
        - hilos rotos en el cable del malacate
        - le pego el soplete al cable del elevador
        - cable del buck hoist gastado
  - cite: 1926.552(a)(6)
    answer: The use of endless belt-type manlifts on construction shall be prohibited
    asked: rarely
    en:
      topic: Belt manlifts are banned
      summary: Endless belt-type manlifts are prohibited on construction.
      questions:
        - Are belt manlifts allowed in construction?
        - ride the mill's endless belt lift
        - humphrey manlift on our job
        - step on conveyor type man lift
        - grain elevator belt lift for contractors
        - continuous belt personnel lift
    es:
      topic: Elevadores de banda prohibidos
      summary: Los elevadores de personal de banda sin fin están prohibidos en construcción.
      questions:
        - ¿Se permiten elevadores de banda sin fin en construcción?
        - subir en la banda de personal del molino
        - manlift de correa continua
        - elevador de banda con estribos
  - cite: 1926.552(b)(1)(i)
    answer: Operating rules shall be established and posted at the operator's station of the hoist
    asked: rarely
    en:
      topic: Material hoist rules and signs
      summary: Post a material hoist's operating rules, with the signal system and allowed line speeds, at the operator's station, and post notices including “No Riders Allowed” on the car frame or crosshead.
      questions:
        - What must be posted at a material hoist?
        - no riders sign required?
        - hoist signal rules posting
        - line speed chart at the hoist controls
        - material lift operating rules
        - where does the no riders sign go
    es:
      topic: Reglas del elevador de material
      summary: Las reglas del elevador de materiales, con señales y velocidades permitidas, se ponen en el puesto del operador, y en el marco de la cabina van avisos que incluyan “No Riders Allowed” (prohibido subirse).
      questions:
        - ¿Qué letreros lleva un elevador de materiales?
        - aviso de prohibido subirse en el malacate
        - reglas de operacion del elevador de carga
        - donde va el codigo de señales del malacate
  - cite: 1926.552(b)(2)
    answer: protected by substantial gates or bars which shall guard the full width of the landing entrance
    asked: sometimes
    en:
      topic: Material hoist landing gates
      summary: Every material hoistway entrance needs a substantial, latching gate or bar across its full width, painted in diagonal contrasting colors such as black and yellow.
      questions:
        - Do material hoist landings need gates?
        - open hoistway on the 4th floor
        - what color are hoist gates
        - chain across the material hoist opening
        - landing gate has no latch
        - guarding hoist entrances
    es:
      topic: Puertas del elevador de material
      summary: Cada entrada al hueco del elevador de materiales necesita puerta o barra resistente con pasador, a todo lo ancho, pintada con franjas diagonales contrastantes como negro y amarillo.
      questions:
        - ¿Los descansos del elevador de materiales necesitan puerta?
        - hueco del malacate abierto en el piso
        - de que color van las barras del elevador
        - la reja del elevador de carga no tiene pasador
  - cite: 1926.552(b)(2)(i)
    answer: not less than 36 inches nor more than 42 inches above the floor
    asked: rarely
    en:
      topic: Hoistway bar size and height
      summary: Material hoistway bars must be at least 2- by 4-inch wood or equivalent, 2 feet from the hoistway line, and 36 to 42 inches above the floor.
      questions:
        - How high should the bar at a material hoist landing be?
        - 2x4 across hoist opening ok?
        - hoistway bar setback
        - bar at 30 inches on the hoist landing
        - size of hoist entrance bar
        - how far back from the hoist shaft does the bar go
    es:
      topic: Barra del hueco del elevador
      summary: Las barras del hueco del elevador de materiales son de madera de al menos 2 por 4 pulgadas o equivalente, a 2 pies del hueco y de 36 a 42 pulgadas sobre el piso.
      questions:
        - ¿A qué altura va la barra en la entrada del elevador de materiales?
        - un 2x4 en la boca del malacate sirve?
        - a cuanto del hueco va la tranca del elevador
        - medida de la barra del descanso
  - cite: 1926.552(b)(3)
    answer: 2-inch planking, 3/4 -inch plywood, or other solid material of equivalent strength
    asked: rarely
    en:
      topic: Roof on a material hoist
      summary: Every material hoist cage or platform needs an overhead cover of 2-inch planking, 3/4-inch plywood or equally strong solid material.
      questions:
        - Does a material hoist platform need a roof?
        - cover on top of hoist cage
        - half inch ply over the material lift
        - hoist car overhead protection thickness
        - open top material hoist
        - what to deck the hoist cage top with
    es:
      topic: Techo del elevador de material
      summary: Toda jaula o plataforma de elevador de materiales lleva techo de tablón de 2 pulgadas, triplay de 3/4 o material sólido igual de resistente.
      questions:
        - ¿La plataforma del elevador de materiales necesita techo?
        - triplay de media sobre la jaula del malacate
        - grosor del techo del elevador de carga
        - malacate sin cubierta arriba
  - cite: 1926.552(b)(4)
    answer: overhead protection equivalent to tight planking not less than 2 inches thick
    asked: rarely
    en:
      topic: Cover over the hoist operator
      summary: A hoist operator's station needs overhead protection equal to tight planking at least 2 inches thick, on supports of equal strength.
      questions:
        - Does the hoist operator need overhead protection?
        - running the hoist under falling debris
        - tarp over the winch operator enough?
        - hoist shack roof thickness
        - canopy at hoist controls
        - planks over hoist engineer
    es:
      topic: Techo para el operador del malacate
      summary: El puesto del operador del elevador necesita un techo equivalente a tablones juntos de al menos 2 pulgadas de grueso, con soportes igual de fuertes.
      questions:
        - ¿El operador del malacate necesita techo?
        - me cae escombro operando el winche
        - una lona sobre el malacatero basta?
        - grosor del techo de la caseta del elevador
  - cite: 1926.552(b)(5)
    answer: Hoist towers may be used with or without an enclosure on all sides
    asked: rarely
    en:
      topic: Enclosing a material hoist
      summary: Either screen a material hoist tower on all sides for its full height with 1/2-inch mesh, or fully cage the car in 1/2-inch mesh and put a 6-foot enclosure on the tower's unused sides at ground level.
      questions:
        - Does a material hoist tower have to be enclosed?
        - mesh size for material hoist
        - open tower with caged car
        - fence at the base of the material hoist
        - screening hoist tower
        - material lift platform with open sides
    es:
      topic: Cerrar el elevador de material
      summary: La torre del elevador de materiales se cierra por todos lados y a toda su altura con malla de 1/2 pulgada, o se enjaula la cabina con malla de 1/2 pulgada y se pone un cerco de 6 pies abajo en los lados sin uso.
      questions:
        - ¿Hay que cerrar la torre del elevador de materiales?
        - que malla lleva la torre del malacate
        - cerco en la base del elevador de carga
        - plataforma del malacate con lados abiertos
  - cite: 1926.552(b)(7)
    answer: designed by a licensed professional engineer
    asked: rarely
    en:
      topic: Who designs a hoist tower
      summary: All material hoist towers must be designed by a licensed professional engineer.
      questions:
        - Can we build our own material hoist tower?
        - hoist tower made from scaffold frames
        - engineer needed for material hoist?
        - job built lift tower
        - PE stamp hoist tower
        - who designs the material hoist
    es:
      topic: Quién diseña la torre
      summary: Toda torre de elevador de materiales debe diseñarla un ingeniero profesional con licencia.
      questions:
        - ¿Podemos armar nuestra propia torre de elevador de materiales?
        - torre de malacate hecha con marcos de andamio
        - se ocupa ingeniero para el elevador de carga?
        - torre hechiza para subir material
  - cite: 1926.552(c)(3)
    answer: anchored to the structure at intervals not exceeding 25 feet
    asked: sometimes
    en:
      topic: Personnel hoist tie-ins
      summary: Personnel hoist towers must be anchored to the structure at least every 25 feet, and also guyed. Where tie-ins are not practical, use wire rope guys at least one-half inch in diameter.
      questions:
        - How often must a personnel hoist be tied in?
        - buck hoist tie back spacing
        - mast ties every 30 ft ok?
        - construction elevator anchors to building
        - guy wire size for man hoist tower
        - alimak tie in interval
    es:
      topic: Anclaje del elevador de personal
      summary: La torre del elevador de personal se ancla a la estructura al menos cada 25 pies y además lleva tirantes. Si no es práctico anclarla, se usan tirantes de cable de al menos media pulgada.
      questions:
        - ¿Cada cuánto se ancla el elevador de personal?
        - amarres del buck hoist cada 30 pies
        - separacion de anclajes del mastil del elevador
        - grosor de los vientos de la torre de personal
  - cite: 1926.552(c)(4)
    answer: not less than 6 feet 6 inches high
    asked: rarely
    en:
      topic: Personnel hoist landing doors
      summary: Personnel hoistway doors or gates must be at least 6 feet 6 inches high, with mechanical locks that can be worked only from the car, not from the landing.
      questions:
        - How tall must personnel hoist landing gates be?
        - buck hoist door opens from the floor side
        - can I unlatch the landing gate to look for the car
        - man hoist gate height
        - lock on construction elevator landing door
        - 4 ft gate at the passenger hoist
    es:
      topic: Puertas del elevador de personal
      summary: Las puertas de piso del elevador de personal miden al menos 6 pies 6 pulgadas de alto y llevan cerradura mecánica que solo se opera desde la cabina, no desde el piso.
      questions:
        - ¿Qué altura deben tener las puertas del elevador de personal?
        - la reja del buck hoist se abre desde el piso
        - puedo abrir la puerta para ver si viene el elevador
        - cerradura en puerta de descanso
  - cite: 1926.552(c)(8)
    answer: electric contacts which do not allow movement of the hoist when door or gate is open
    asked: sometimes
    en:
      topic: Hoist door interlocks
      summary: Personnel hoist doors or gates must have electric contacts that keep the hoist from moving while one is open.
      questions:
        - Can a personnel hoist run with the gate open?
        - buck hoist door switch bypassed
        - long pipe sticking out so we leave the door up
        - interlock taped down on construction elevator
        - hoist moves with door open
        - gate contact required man hoist
    es:
      topic: Interruptores de puerta
      summary: Las puertas del elevador de personal deben tener contactos eléctricos que impidan que se mueva con alguna abierta.
      questions:
        - ¿Puede andar el elevador de personal con la puerta abierta?
        - puentearon el switch de la puerta del buck hoist
        - no cabe el tubo y subimos con la reja abierta
        - el elevador se mueve sin cerrar
  - cite: 1926.552(c)(1)
    answer: enclosed to a height of at least 10 feet
    asked: rarely
    en:
      topic: Enclosing a personnel hoist
      summary: An outside personnel hoist tower must be enclosed full height on the sides used to enter the building. Other sides need 10 feet of enclosure at the lowest landing and above any adjacent floor or scaffold.
      questions:
        - How high is the enclosure around a personnel hoist?
        - fence at the base of the buck hoist
        - scaffold right next to the man hoist tower
        - 6 ft fence around construction elevator enough?
        - exterior hoist tower enclosure
        - screen the building side of the passenger hoist
    es:
      topic: Cerrar el elevador de personal
      summary: La torre exterior del elevador de personal se cierra a toda su altura en los lados de acceso al edificio. Los demás lados llevan 10 pies de cerramiento en el descanso más bajo y sobre pisos o andamios contiguos.
      questions:
        - ¿De qué altura es el cerco del elevador de personal?
        - malla en la base del buck hoist
        - andamio pegado a la torre del elevador
        - cerco de 6 pies en el elevador de gente basta?
  - cite: 1926.552(c)(13)
    answer: An emergency stop switch shall be provided in the car and marked “Stop.”
    asked: rarely
    en:
      topic: Hoist car emergency stop
      summary: A personnel hoist car must have an emergency stop switch marked “Stop.”
      questions:
        - Does a personnel hoist need an emergency stop?
        - no e-stop in the buck hoist
        - stop button label in hoist car
        - kill switch construction elevator
        - man hoist emergency switch missing
        - where is the hoist e stop required
    es:
      topic: Paro de emergencia del elevador
      summary: La cabina del elevador de personal debe tener un interruptor de paro de emergencia marcado “Stop”.
      questions:
        - ¿El elevador de personal necesita paro de emergencia?
        - el buck hoist no tiene boton de stop
        - rotulo del boton de paro del elevador
        - switch de emergencia en la cabina del elevador
  - cite: 1926.552(c)(15)
    answer: inspected and tested at not more than 3-month intervals
    asked: sometimes
    en:
      topic: Personnel hoist inspections
      summary: Personnel hoists must be inspected and tested at least every 3 months, and under a competent person after erection or major alteration. Keep the latest signed, dated record on file.
      questions:
        - How often must a personnel hoist be inspected?
        - buck hoist quarterly test
        - construction elevator last tested 5 months ago
        - drop test interval man hoist
        - inspect the hoist after erecting it?
        - hoist inspection record
    es:
      topic: Inspección del elevador de personal
      summary: El elevador de personal se inspecciona y prueba al menos cada 3 meses, y bajo una persona competente tras montarlo o hacerle un cambio mayor. Se guarda el último registro firmado y fechado.
      questions:
        - ¿Cada cuánto se inspecciona el elevador de personal?
        - el buck hoist lleva 5 meses sin prueba
        - probar el elevador recien montado
        - registro de inspeccion del elevador de obra
  - cite: 1926.553(a)(1)
    answer: which constitute a hazard, shall be guarded
    asked: rarely
    en:
      topic: Guards on drum hoists
      summary: Hazardous exposed moving parts of a base-mounted drum hoist, such as gears, setscrews, chains, cables and sprockets, must be guarded.
      questions:
        - Does a tugger need guards?
        - open gears on the base mounted winch
        - drum hoist chain guard missing
        - air tugger exposed sprocket
        - guarding a deck winch
        - moving parts on drum hoist
    es:
      topic: Guardas del malacate de tambor
      summary: Las partes móviles expuestas y peligrosas de un malacate de tambor fijo, como engranes, tornillos, cadenas, cables y catarinas, deben tener guarda.
      questions:
        - ¿El malacate de tambor necesita guardas?
        - engranes del winche al descubierto
        - falta la tolva de la cadena del malacate
        - partes moviles del tugger
  - cite: 1926.554(a)(1)
    answer: shall be indicated on the hoist, and this safe working load shall not be exceeded
    asked: sometimes
    en:
      topic: Chain hoist capacity
      summary: An overhead hoist must show the manufacturer's safe working load, and that load may not be exceeded.
      questions:
        - Does a chain fall need its capacity marked?
        - 1 ton chainfall lifting 2500 lbs
        - tag worn off the electric chain hoist
        - overhead hoist load limit
        - can I overload a chain hoist a bit
        - SWL on hoist
    es:
      topic: Capacidad del polipasto
      summary: El polipasto debe mostrar la carga segura de trabajo que fija el fabricante, y no se puede exceder.
      questions:
        - ¿El polipasto debe tener marcada su capacidad?
        - tecle de una tonelada con 2500 libras
        - no se lee la placa de la garrucha
        - sobrecargar el diferencial de cadena
  - cite: 1926.554(a)(2)
    answer: shall have a safe working load equal to that of the hoist
    asked: sometimes
    en:
      topic: What a hoist hangs from
      summary: The structure an overhead hoist is attached to must have a safe working load equal to the hoist's.
      questions:
        - How strong must the support for a chain hoist be?
        - hang a chainfall from a bar joist
        - 2 ton hoist on a 1 ton beam
        - rigging the chain fall off sprinkler pipe
        - overhead hoist anchor capacity
        - gantry rated lower than the hoist
    es:
      topic: De dónde cuelga el polipasto
      summary: La estructura donde se sujeta el polipasto debe tener una carga segura de trabajo igual a la del polipasto.
      questions:
        - ¿Cuánto debe aguantar el soporte del polipasto?
        - colgar el tecle de un joist
        - garrucha de 2 toneladas en viga de 1
        - amarrar el diferencial a un tubo
  - cite: 1926.554(a)(4)
    answer: permit the operator to stand clear of the load at all times
    asked: rarely
    en:
      topic: Standing clear of a chain hoist
      summary: An overhead hoist may be installed only where the operator can stand clear of the load at all times.
      questions:
        - Can I stand under the load to work a chain fall?
        - hand chain hangs right beneath the pipe
        - where to locate an overhead hoist
        - no room to get clear of the chainfall load
        - hoist pendant too short to step away
        - operator position chain hoist
    es:
      topic: Operar el polipasto fuera de la carga
      summary: El polipasto solo se instala donde el operador pueda quedar siempre apartado de la carga.
      questions:
        - ¿Puedo pararme bajo la carga al jalar el tecle?
        - la cadena de mano queda debajo de la pieza
        - donde instalar el polipasto
        - no hay espacio para apartarme de la garrucha
  - cite: 1926.555(a)(1)
    answer: an audible warning signal to be sounded immediately before starting up the conveyor
    asked: sometimes
    en:
      topic: Conveyor start warning and stop
      summary: A conveyor needs an audible warning sounded right before start-up, and a way to stop the motor at the operator's station.
      questions:
        - Does a conveyor need a start-up alarm?
        - belt starts with no warning
        - horn before running the conveyor
        - stop control at conveyor operator station
        - muck belt startup siren
        - conveyor shutoff required
    es:
      topic: Aviso y paro de la banda
      summary: La banda transportadora necesita una señal sonora justo antes de arrancar y un medio de parar el motor en el puesto del operador.
      questions:
        - ¿La banda transportadora necesita alarma de arranque?
        - prenden la banda sin avisar
        - pitar antes de arrancar el conveyor
        - boton de paro en el puesto de la banda
  - cite: 1926.555(a)(3)
    answer: cannot be started again until the actuating stop switch has been reset
    asked: rarely
    en:
      topic: Conveyor emergency stop reset
      summary: After an emergency stop, a conveyor must not be able to restart until the switch that stopped it is reset to running or on.
      questions:
        - Can a conveyor restart after an e-stop without a reset?
        - pulled the cord and the belt came back on
        - conveyor emergency stop wiring
        - restart belt from the panel while stop is tripped
        - e stop reset conveyor
        - pull cord must latch?
    es:
      topic: Rearme del paro de la banda
      summary: Tras un paro de emergencia, la banda no debe poder arrancar hasta que se restablezca el interruptor que la detuvo.
      questions:
        - ¿Puede arrancar la banda sin restablecer el paro de emergencia?
        - jale el cordon y la banda volvio a andar
        - resetear el paro del conveyor
        - arrancar desde el tablero con el paro puesto
  - cite: 1926.555(a)(4)
    answer: Screw conveyors shall be guarded to prevent employee contact with turning flights
    asked: rarely
    en:
      topic: Screw conveyor guards
      summary: Screw conveyors must be guarded so workers cannot touch the turning flights.
      questions:
        - Does a screw conveyor need a guard?
        - open auger trough
        - cover off the cement screw
        - auger conveyor grate missing
        - exposed flights turning
        - run the feed screw with the lid open
    es:
      topic: Guarda del tornillo sinfín
      summary: Los transportadores de tornillo deben tener guarda para que nadie toque las aspas en giro.
      questions:
        - ¿El transportador de tornillo necesita guarda?
        - sinfin destapado
        - gusano del cemento sin rejilla
        - trabajar con la tapa del sinfin abierta
  - cite: 1926.555(a)(5)
    answer: suitable guards shall be provided to protect employees required to work below the conveyors
    asked: rarely
    en:
      topic: Working under a conveyor
      summary: Where a conveyor passes over work areas, aisles or thoroughfares, guards must protect those working below.
      questions:
        - What protection is needed under a conveyor?
        - rocks falling off the belt on us
        - conveyor crosses the walkway overhead
        - catch pan or net below belt
        - working beneath the shingle conveyor
        - spill guard overhead conveyor
    es:
      topic: Trabajar bajo una banda
      summary: Donde una banda pasa sobre áreas de trabajo, pasillos o vías de paso, debe haber guardas que protejan a quienes trabajan debajo.
      questions:
        - ¿Qué protección se necesita debajo de una banda transportadora?
        - nos caen piedras de la banda
        - el conveyor pasa sobre el pasillo
        - malla bajo la banda
  - cite: 1926.555(a)(7)
    answer: locked out or otherwise rendered inoperable, and tagged out with a “Do Not Operate” tag
    asked: sometimes
    en:
      topic: Locking out a conveyor
      summary: During repairs, and when running it would endanger maintenance workers, a conveyor must be locked out or otherwise made inoperable, and tagged “Do Not Operate.”
      questions:
        - Must a conveyor be locked out for repairs?
        - clearing a jam on the belt with power on
        - changing rollers just hit stop?
        - conveyor lockout tagout
        - is a tag alone enough on the conveyor
        - fixing the belt while it runs
    es:
      topic: Bloquear la banda
      summary: Durante reparaciones, y cuando su marcha ponga en peligro al personal de mantenimiento, la banda se bloquea o se deja inoperable y se etiqueta con “No operar”.
      questions:
        - ¿Hay que bloquear la banda transportadora para repararla?
        - destrabar la banda prendida
        - cambiar rodillos del conveyor sin candado
        - basta la tarjeta en la banda?
  - cite: 1926.551(b)
    answer: Prior to each day's operation a briefing shall be conducted
    asked: rarely
    en:
      topic: Helicopter lift briefing
      summary: A briefing on the plan for the pilot and ground crew is required before each day's helicopter operation.
      questions:
        - Is a briefing required before a helicopter lift?
        - chopper pick safety meeting
        - second day of flying units need another meeting?
        - who attends the heli lift brief
        - pre flight talk with ground crew
        - how often brief for skycrane work
    es:
      topic: Junta antes del helicóptero
      summary: Antes de la operación de cada día con helicóptero se hace una junta con el plan para el piloto y el personal de tierra.
      questions:
        - ¿Hay que hacer junta antes de izar con helicóptero?
        - platica con el piloto antes de subir las unidades
        - segundo dia de helicoptero otra junta?
        - reunion del personal de tierra
  - cite: 1926.551(e)
    answer: complete eye protection and hard hats secured by chinstraps
    asked: sometimes
    en:
      topic: PPE for helicopter lifts
      summary: Workers receiving a helicopter load need complete eye protection and hard hats with chinstraps, and may not wear loose clothing that could flap and snag.
      questions:
        - What PPE is needed for a helicopter lift?
        - chin strap required for chopper picks?
        - goggles for rotor wash
        - loose vest while landing RTUs by helicopter
        - what to wear receiving a heli load
        - hard hat blows off under the helicopter
    es:
      topic: Protección para izar con helicóptero
      summary: Quienes reciben la carga del helicóptero usan protección completa de ojos y casco con barbiquejo, y no llevan ropa suelta que se agite y se enganche.
      questions:
        - ¿Qué equipo de protección se usa al recibir carga de helicóptero?
        - casco con barbiquejo para el helicoptero
        - goggles por el aire del rotor
        - chaleco suelto bajo el helicoptero
  - cite: 1926.551(f)
    answer: All loose gear within 100 feet of the place of lifting the load
    asked: rarely
    en:
      topic: Loose gear near a helicopter
      summary: Secure or remove all loose gear within 100 feet of where a helicopter lifts or sets a load, and anywhere else the downwash reaches.
      questions:
        - How far must loose material be cleared for a helicopter lift?
        - plywood on the roof before the chopper comes
        - rotor wash debris radius
        - tie down stuff for heli pick
        - insulation 50 ft from the drop point
        - downwash clear zone
    es:
      topic: Objetos sueltos y helicóptero
      summary: Asegure o retire todo lo suelto a 100 pies o menos de donde el helicóptero levanta o deja la carga, y en cualquier otra zona que alcance el aire del rotor.
      questions:
        - ¿Hasta dónde se retira el material suelto para el helicóptero?
        - hay triplay suelto en el techo y viene el helicoptero
        - radio de limpieza por el viento del rotor
        - amarrar cosas antes del izaje aereo
  - cite: 1926.551(j)
    answer: dissipated with a grounding device before ground personnel touch the suspended load
    asked: rarely
    en:
      topic: Static on a helicopter load
      summary: Discharge static from a helicopter load with a grounding device before touching it, or have everyone who touches it wear protective rubber gloves.
      questions:
        - How do we handle static on a helicopter load?
        - got zapped grabbing the chopper line
        - grounding stick for heli picks
        - rubber gloves helicopter load
        - touch the unit barehanded while it hangs from the helicopter
        - static shock long line
    es:
      topic: Estática en carga de helicóptero
      summary: La estática de la carga del helicóptero se descarga con un dispositivo de tierra antes de tocarla, o todos los que la toquen usan guantes protectores de hule.
      questions:
        - ¿Cómo se descarga la estática de la carga del helicóptero?
        - me dio toques el cable del helicoptero
        - guantes de hule para recibir carga aerea
        - aterrizar la carga antes de agarrarla
  - cite: 1926.551(o)
    answer: within 50 feet of the helicopter when the rotor blades are turning
    asked: rarely
    en:
      topic: Distance from a helicopter
      summary: No unauthorized person may come within 50 feet of a helicopter while its rotor blades are turning.
      questions:
        - How far must people stay from a running helicopter?
        - bystanders near the chopper
        - helicopter exclusion zone
        - other trades watching 30 ft from the rotors
        - keep back distance blades turning
        - who can be close to the heli
    es:
      topic: Distancia al helicóptero
      summary: Ninguna persona no autorizada puede acercarse a menos de 50 pies del helicóptero con las aspas girando.
      questions:
        - ¿A qué distancia hay que estar de un helicóptero encendido?
        - mirones cerca del helicoptero
        - zona de exclusion con aspas girando
        - a 30 pies del helicoptero se puede?
  - cite: 1926.551(p)
    answer: remain in full view of the pilot and keep in a crouched position
    asked: rarely
    en:
      topic: Approaching a helicopter
      summary: When approaching or leaving a helicopter with blades turning, stay crouched and in the pilot's full view. Keep out of the area from the cockpit or cabin rearward unless the operator authorizes it.
      questions:
        - How do I approach a helicopter safely?
        - walk behind the chopper
        - duck under the rotors
        - which side to come up to a running heli
        - tail rotor area
        - leaving the helicopter with blades spinning
    es:
      topic: Acercarse al helicóptero
      summary: Al acercarse o alejarse de un helicóptero con las aspas girando, vaya agachado y a plena vista del piloto. No pase de la cabina hacia atrás salvo que el operador lo autorice.
      questions:
        - ¿Cómo me acerco a un helicóptero?
        - pasar por la cola del helicoptero
        - hay que agacharse bajo las aspas?
        - por que lado llego al helicoptero prendido
