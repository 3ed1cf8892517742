law: 29 CFR
entries:
  - cite: 1926.652(a)(1)
    answer: less than 5 feet (1.52m) in depth and examination of the ground by a competent person
    asked: often
    en:
      topic: Trench depth for cave-in protection
      summary: At 5 feet deep or more, workers in a trench or excavation need cave-in protection, unless it is entirely in stable rock. Under 5 feet it can be skipped only if a competent person examines the ground and finds no sign of a potential cave-in.
      questions:
        - At what depth does a trench need a protective system?
        - how deep can we dig before we need a trench box
        - boss wants me down in a 7 ft ditch with straight walls and no shoring
        - do I need shoring in a 4 foot trench
        - trench box depth requirement
        - when do you have to slope, bench or shore
        - only in the hole a few minutes to glue a pipe, 6 ft deep, still need a box?
        - how deep can an unshored excavation be
        - cave in protection rule for a sewer line dig
        - trench rules
        - basic excavation safety requirements
        - trench box
        - when do I need a trench box
        - excavation rules
    es:
      topic: Profundidad para proteger la zanja
      summary: Desde 5 pies de profundidad, quien trabaja en una zanja o excavación necesita protección contra derrumbes, salvo que sea toda en roca estable. Con menos de 5 pies solo se omite si una persona competente revisa el terreno y no ve señales de posible derrumbe.
      questions:
        - ¿A qué profundidad necesita una zanja protección contra derrumbes?
        - a cuantos pies se ocupa la caja en la trinchera
        - el patron quiere que me meta a una zanja de 8 pies sin nada
        - zanja de 4 pies lleva ademe?
        - cuando hay que apuntalar o entibar una excavacion
        - que tan hondo puedo escarbar sin trench box
        - reglas de zanjas
        - normas basicas de excavacion
        - cuando se ocupa caja
  - cite: 1926.652(a)(1)(i)
    answer: Excavations are made entirely in stable rock
    asked: sometimes
    en:
      topic: Digging in stable rock
      summary: An excavation made entirely in stable rock needs no cave-in protective system.
      questions:
        - Does a trench in solid rock need shoring?
        - digging in bedrock, do we still need a box
        - 10 ft cut all in granite with vertical walls ok?
        - stable rock exemption
        - half rock half dirt, can we skip the trench box
        - trench in ledge cave in protection
    es:
      topic: Excavación en roca estable
      summary: Una excavación hecha por completo en roca estable no necesita sistema de protección contra derrumbes.
      questions:
        - ¿Una zanja en roca sólida necesita apuntalamiento?
        - es pura piedra, igual ponemos caja?
        - mitad roca y mitad tierra se salva del ademe?
        - excepcion de roca estable
  - cite: 1926.651(c)(2)
    answer: 4 feet (1.22 m) or more in depth
    asked: often
    en:
      topic: Trench depth that needs a ladder
      summary: A trench 4 feet or more deep needs a ladder, stairway, ramp or other safe way out, within 25 feet of lateral travel for the workers.
      questions:
        - How deep can a trench be before it needs a ladder?
        - do we need a ladder in a 3 ft ditch
        - 5 foot trench and no way out but climbing the bank
        - trench egress depth
        - when is a ladder required in an excavation
        - can we just climb out on the spreaders instead of having a ladder
        - does a dirt ramp count as a way out of the trench
        - at what depth do I need steps or a ramp to get out of the hole
        - getting in and out of a trench
    es:
      topic: Profundidad que exige escalera
      summary: Una zanja de 4 pies o más de profundidad necesita escalera, rampa u otra salida segura, a no más de 25 pies de recorrido lateral de los trabajadores.
      questions:
        - ¿A partir de qué profundidad necesita escalera una zanja?
        - zanja de 5 pies y no hay por donde salir
        - se ocupa escalera en una trinchera de 3 pies?
        - cuando poner escalera o rampa en la excavacion
        - nos salimos del hoyo trepando por la tierra, esta bien?
        - entrada y salida de la zanja
  - cite: 1926.651(c)(2)
    answer: no more than 25 feet (7.62 m) of lateral travel
    asked: often
    en:
      topic: Distance to a trench ladder
      summary: Workers must not have to travel more than 25 feet sideways to reach a ladder, stairway, ramp or other safe exit in a trench 4 feet or more deep.
      questions:
        - How far can a worker be from the ladder in a trench?
        - ladder spacing in a trench
        - ladder is 40 ft down the ditch from us is that ok
        - how many ladders for a 100 foot trench
        - max lateral travel to egress
        - how close does the way out have to be when laying pipe
        - do we have to move the ladder along as we go down the trench
        - is one ladder enough for a long excavation
        - how far apart do trench exits go
    es:
      topic: Distancia a la escalera en zanja
      summary: Nadie debe recorrer más de 25 pies de lado para llegar a una escalera, rampa u otra salida segura en una zanja de 4 pies o más de profundidad.
      questions:
        - ¿A qué distancia máxima debe estar la escalera dentro de una zanja?
        - cada cuantos pies va una escalera en la trinchera
        - la salida nos queda a 50 pies en la zanja
        - cuantas escaleras para una zanja larga
        - que tan cerca debo tener la escalera poniendo tuberia
        - recorrido lateral maximo para salir de la excavacion
  - cite: 1926.651(j)(2)
    answer: at least 2 feet (.61 m) from the edge of excavations
    asked: often
    en:
      topic: Spoil pile setback
      summary: Keep spoil, materials and equipment that could fall or roll in at least 2 feet from the edge of the excavation, or hold them back with retaining devices, or both if necessary.
      questions:
        - How far from the edge of a trench must the spoil pile be?
        - how far back does the dirt pile go
        - operator is dumping dirt right on the lip of the ditch
        - spoils setback distance
        - can we stack pipe 1 ft from the trench edge
        - how close can equipment sit to an excavation
        - no room to keep the dug out soil back from the hole, what can we do
        - is 18 inches enough between the spoil and the cut
        - tools and material on the edge of the trench
    es:
      topic: Tierra lejos del borde
      summary: La tierra excavada, los materiales y el equipo que puedan caer o rodar deben quedar al menos a 2 pies del borde de la excavación, o detenerse con dispositivos de retención, o ambas cosas si hace falta.
      questions:
        - ¿A qué distancia del borde de la zanja va la tierra excavada?
        - que tan lejos pongo el monton de tierra
        - estan echando la tierra en la mera orilla de la trinchera
        - puedo dejar los tubos a un pie del hoyo?
        - distancia del material y la maquina a la orilla de la excavacion
        - no hay espacio para retirar la tierra que sacamos
  - cite: 1926.652(b)(1)(i)
    answer: not steeper than one and one-half horizontal to one vertical (34 degrees measured from the horizontal)
    asked: often
    en:
      topic: How steep a trench slope can be
      summary: 'Slope an excavation no steeper than one and one-half horizontal to one vertical (34 degrees), unless the employer uses another option: the soil-type appendices, tabulated data or an engineer''s design.'
      questions:
        - What is the maximum slope for the sides of an excavation?
        - how far do we have to lay back the trench walls
        - slope ratio if we haven't tested the soil
        - is 45 degrees ok without classifying the dirt
        - trench sloping angle
        - how wide do I open cut an 8 ft deep ditch with no box
        - can we slope 1 to 1
        - default cutback for excavation banks
        - what's the 1.5:1 rule
    es:
      topic: Inclinación del talud
      summary: 'El talud de una excavación no debe ser más empinado que uno y medio horizontal por uno vertical (34 grados), salvo que el patrón use otra opción: los apéndices por tipo de suelo, datos tabulados o el diseño de un ingeniero.'
      questions:
        - ¿Cuál es la pendiente máxima de las paredes de una excavación?
        - cuanto slope le doy a la zanja
        - a cuantos grados va el talud si no sabemos que tierra es
        - se puede a 45 grados sin probar el suelo?
        - cuanto hay que abrir la trinchera si no usamos caja
        - angulo de inclinacion de la zanja
  - cite: 1926.652(b)(1)(ii)
    answer: in accordance with the slopes shown for Type C soil in appendix B
    asked: sometimes
    en:
      topic: Default slope follows Type C soil
      summary: Under the default sloping option, the excavation must be shaped to the slopes shown for Type C soil in appendix B.
      questions:
        - Which soil type do we assume if we don't classify it?
        - can I just treat everything as type C
        - type C soil slope configuration
        - no soil test done, which appendix B drawing do we follow
        - default option trench shape
        - does the default slope match class C dirt
    es:
      topic: Talud por defecto como suelo tipo C
      summary: Con la opción básica de talud, la excavación debe tener la forma de los taludes indicados para suelo tipo C en el apéndice B.
      questions:
        - ¿Qué tipo de suelo se supone si no se clasifica?
        - puedo tratar todo como tipo C?
        - forma del talud en suelo tipo C
        - sin prueba de tierra que dibujo del apendice sigo
  - cite: 1926.652(b)(2)
    answer: in accordance with the conditions and requirements set forth in appendices A and B
    asked: sometimes
    en:
      topic: Slopes and benches by soil type
      summary: When sloping or benching by soil type, the maximum slopes and allowed shapes must be taken from appendices A and B of the excavation rules.
      questions:
        - Where do I find the allowable slope for each soil type?
        - slope for type A or type B soil
        - how do I classify soil for a trench
        - can you bench in this kind of dirt
        - how tall can each bench be
        - can we go steeper in hard clay
    es:
      topic: Taludes según el tipo de suelo
      summary: Al hacer taludes o escalones según el tipo de suelo, las pendientes máximas y las formas permitidas se toman de los apéndices A y B de las reglas de excavación.
      questions:
        - ¿Dónde viene la pendiente permitida para cada tipo de suelo?
        - talud para tierra tipo A o tipo B
        - como se clasifica el suelo de la zanja
        - de que alto van los escalones del banqueo
  - cite: 1926.652(b)(4)(i)
    answer: shall be approved by a registered professional engineer
    asked: sometimes
    en:
      topic: Engineer for custom slopes
      summary: A sloping or benching system that does not follow the default slope, the appendices or tabulated data must be approved by a registered professional engineer.
      questions:
        - When does an engineer have to approve an excavation slope?
        - want to cut steeper than the charts allow
        - PE stamp for benching design
        - deep dig is off the slope tables, who signs off
        - can the foreman come up with his own layback
        - engineered excavation slope
        - when does a trench slope need an engineer
    es:
      topic: Ingeniero para taludes especiales
      summary: Un sistema de talud o escalones que no siga la pendiente básica, los apéndices ni datos tabulados debe aprobarlo un ingeniero profesional registrado.
      questions:
        - ¿Cuándo debe un ingeniero aprobar el talud de una excavación?
        - queremos cortar mas parado que la tabla
        - excavacion muy honda fuera de tablas quien firma el talud
        - el mayordomo puede inventar el banqueo?
        - cuando ocupa ingeniero el talud
  - cite: 1926.652(c)(4)(i)
    answer: shall be approved by a registered professional engineer
    asked: sometimes
    en:
      topic: Engineer for homemade shoring
      summary: Shoring, shields and other protective systems not designed from the appendices, the manufacturer's data or other tabulated data must be approved by a registered professional engineer.
      questions:
        - Can we build our own trench box?
        - homemade shoring out of plywood and 2x4s
        - shop welded shield, does it need a PE stamp
        - using road plates as shoring with no tab data
        - who approves a custom shoring design
        - job built trench support engineer
    es:
      topic: Ingeniero para ademe casero
      summary: El apuntalamiento, las cajas y otros sistemas que no se diseñen con los apéndices, los datos del fabricante u otros datos tabulados debe aprobarlos un ingeniero profesional registrado.
      questions:
        - ¿Podemos fabricar nuestra propia caja de zanja?
        - ademe hechizo con plywood y barrotes
        - caja soldada en el taller ocupa firma de ingeniero?
        - quien aprueba un shoring especial
  - cite: 1926.652(c)(2)(iii)
    answer: in written form at the jobsite during construction of the protective system
    asked: sometimes
    en:
      topic: Tab data on site
      summary: The manufacturer's specifications and limits for a shield or shoring must be at the jobsite in writing while the system is being built. Afterwards they may be stored off site but must be available to OSHA on request.
      questions:
        - Do we need the trench box's tabulated data on site?
        - tab data sheet is back at the office
        - inspector asked for the paperwork on our rental box
        - speed shore manufacturer charts on the job
        - how long do shoring specs have to stay at the site
        - trench shield depth rating papers
    es:
      topic: Datos del fabricante en la obra
      summary: Las especificaciones y límites del fabricante de la caja o el apuntalamiento deben estar por escrito en la obra mientras se arma el sistema. Después pueden guardarse fuera, disponibles para OSHA si los pide.
      questions:
        - ¿Hay que tener en la obra los datos tabulados de la caja?
        - los papeles del trench box estan en la oficina
        - el inspector pidio la hoja de la caja rentada
        - tablas del fabricante del shoring en el trabajo
  - cite: 1926.652(c)(2)(ii)
    answer: only be allowed after the manufacturer issues specific written approval
    asked: rarely
    en:
      topic: Going outside the box maker's limits
      summary: Departing from the manufacturer's specifications or limits for a shield or shoring is allowed only after the manufacturer gives specific written approval.
      questions:
        - Can we use a trench box differently than the manufacturer says?
        - swap in longer spreaders than the tab data shows
        - rental guy said on the phone it's fine to go past the spec
        - modify a trench shield
        - space hydraulic shores wider than the chart
        - written approval to deviate from shoring specs
    es:
      topic: Salirse de los límites del fabricante
      summary: Solo se permite apartarse de las especificaciones o límites del fabricante de la caja o el apuntalamiento con su aprobación específica por escrito.
      questions:
        - ¿Se puede usar la caja distinto a lo que dice el fabricante?
        - ponerle separadores mas largos a la caja
        - modificar el trench box
        - separar los gatos mas de lo que dice la tabla
  - cite: 1926.652(c)(1)
    answer: Designs for timber shoring in trenches shall be determined in accordance with the conditions and requirements
    asked: rarely
    en:
      topic: Timber and hydraulic shoring design
      summary: Under this design option, timber shoring in trenches follows appendices A and C. Aluminum hydraulic shoring follows the manufacturer's tabulated data, or appendix D if that data cannot be used.
      questions:
        - How do I size timber shoring for a trench?
        - wood shoring lumber size and spacing
        - where are the tables for wales and cross braces
        - how far apart do speed shores go
        - aluminum hydraulic shoring with no manufacturer chart
        - can we shore a ditch with timbers
    es:
      topic: Diseño de ademe de madera o hidráulico
      summary: Con esta opción, el ademe de madera en zanjas sigue los apéndices A y C. El hidráulico de aluminio sigue los datos del fabricante, o el apéndice D si no se pueden usar.
      questions:
        - ¿Cómo se calcula el ademe de madera de una zanja?
        - medida de la madera para entibar
        - cada cuanto van los gatos hidraulicos
        - tablas de puntales y largueros para zanja
  - cite: 1926.652(d)(3)
    answer: a competent person shall examine the material or equipment and evaluate its suitability for continued use
    asked: sometimes
    en:
      topic: Damaged trench box or shoring
      summary: A competent person must examine damaged shoring or shields. If they cannot assure it is safe, it comes out of service until a registered professional engineer evaluates and approves it.
      questions:
        - Can a damaged trench box still be used?
        - spreader bar is bent
        - cracked weld on the shield
        - hydraulic shore is leaking, keep using it?
        - excavator smashed the box wall, who checks it
        - putting repaired shoring back in service
    es:
      topic: Caja o ademe dañado
      summary: Una persona competente debe revisar el ademe o la caja dañados. Si no puede asegurar que son seguros, se retiran hasta que un ingeniero profesional registrado los evalúe y apruebe.
      questions:
        - ¿Se puede seguir usando una caja de zanja dañada?
        - el tubo de la caja esta doblado
        - el gato del shoring tira aceite
        - quien revisa el trench box golpeado
  - cite: 1926.652(e)(1)(v)
    answer: Removal shall begin at, and progress from, the bottom of the excavation
    asked: sometimes
    en:
      topic: Order for removing shoring
      summary: Remove shoring starting at the bottom of the excavation and working up, releasing members slowly to watch for signs of failure or cave-in.
      questions:
        - In what order is trench shoring removed?
        - pull shores top down or bottom up
        - taking the jacks out of the ditch
        - can we yank all the trench braces at once
        - which strut comes out first
        - shoring removal sequence
    es:
      topic: Orden para quitar el ademe
      summary: El ademe se quita empezando por el fondo de la excavación y hacia arriba, soltando las piezas despacio para notar señales de falla o derrumbe.
      questions:
        - ¿En qué orden se retira el apuntalamiento de una zanja?
        - los gatos se quitan de arriba o de abajo?
        - como sacar el shoring
        - puedo soltar todos los puntales de la zanja de golpe
  - cite: 1926.652(e)(1)(vi)
    answer: Backfilling shall progress together with the removal of support systems
    asked: rarely
    en:
      topic: Backfill as shoring comes out
      summary: Backfilling must keep pace with the removal of support systems from the excavation.
      questions:
        - When do we backfill while removing shoring?
        - pull the shores today and fill tomorrow ok?
        - backfill timing
        - can the trench sit open after the bracing is out
        - fill as you pull sheeting
        - do we need to put dirt back as supports come out
    es:
      topic: Rellenar al quitar el ademe
      summary: El relleno debe avanzar a la par que se retiran los soportes de la excavación.
      questions:
        - ¿Cuándo se rellena al quitar el apuntalamiento?
        - sacamos el ademe hoy y tapamos mañana?
        - backfill al ir sacando los gatos
        - puede quedar la zanja sin rellenar ya sin soportes
  - cite: 1926.652(e)(2)(i)
    answer: no greater than 2 feet (.61 m) below the bottom of the members of a support system
    asked: rarely
    en:
      topic: Digging below the shoring
      summary: You may dig no more than 2 feet below the bottom of trench shoring, and only if it is designed for the full trench depth and there is no sign of soil loss behind or below it.
      questions:
        - How far can we dig below the bottom of the shoring?
        - sheeting stops 3 ft short of the trench floor
        - do speed shores have to reach the bottom
        - gap under the uprights
        - overdig beneath trench supports
        - shoring rails are too short for the ditch
    es:
      topic: Excavar debajo del ademe
      summary: Se puede excavar hasta 2 pies por debajo del ademe de la zanja, solo si está diseñado para toda la profundidad y no hay señales de pérdida de tierra detrás o debajo.
      questions:
        - ¿Cuánto se puede excavar por debajo del apuntalamiento?
        - el ademe queda 3 pies arriba del fondo
        - los rieles del shoring tienen que llegar hasta abajo?
        - hueco debajo del entibado
  - cite: 1926.652(g)(2)
    answer: not greater than 2 feet (.61 m) below the bottom of a shield
    asked: often
    en:
      topic: Gap under a trench box
      summary: You may dig no more than 2 feet below the bottom of a trench box, and only if it is designed for the full trench depth and there is no sign of soil loss behind or below it.
      questions:
        - How far can a trench box be off the bottom of the trench?
        - box is hanging 3 ft above the floor of the ditch
        - can we dig under the shield to bed pipe
        - max gap below trench box
        - does the box have to sit on the bottom
        - 8 ft box in a 10 ft trench, can we hold it up high
        - how much can you undercut below a coffin
        - raise the trench shield to clear the pipe
        - exposed dirt beneath the box how much allowed
    es:
      topic: Espacio debajo de la caja
      summary: Se puede excavar hasta 2 pies por debajo de la caja de zanja, solo si está diseñada para toda la profundidad y no hay señales de pérdida de tierra detrás o debajo.
      questions:
        - ¿A qué altura del fondo puede quedar la caja de zanja?
        - la caja esta volando 3 pies del piso
        - cuanto puedo escarbar abajo del trench box
        - la caja tiene que tocar el fondo?
        - levantar la caja para pasar el tubo
        - espacio maximo debajo del escudo
  - cite: 1926.652(g)(1)(iv)
    answer: shall not be allowed in shields when shields are being installed, removed, or moved vertically
    asked: often
    en:
      topic: Staying in a box while it moves
      summary: Workers may not be inside a trench box while it is being installed, removed or moved vertically.
      questions:
        - Can I stay in the trench box while it is being moved?
        - operator lifts the box with us in it
        - riding in the shield
        - do we have to climb out when they drag the box forward
        - in the box while the hoe pounds it down
        - guys inside while setting the trench shield
        - pulling the box out with the pipe layer still in there
        - moving trench box with workers inside
        - is it ok to stand in it when they raise it a little
    es:
      topic: Dentro de la caja al moverla
      summary: Nadie puede estar dentro de la caja de zanja mientras se instala, se retira o se mueve verticalmente.
      questions:
        - ¿Puedo quedarme dentro de la caja mientras la mueven?
        - el operador levanta la caja con nosotros adentro
        - hay que salirse cuando jalan el trench box?
        - adentro de la caja mientras la bajan
        - sacan el escudo con el tubero ahi
        - mover la caja de la zanja con gente
  - cite: 1926.652(g)(1)(iii)
    answer: protected from the hazard of cave-ins when entering or exiting the areas protected by shields
    asked: sometimes
    en:
      topic: Entering and leaving a trench box
      summary: Workers must be protected from cave-ins while entering or leaving the area that a trench box protects.
      questions:
        - Does the ladder have to be inside the trench box?
        - walking through the unshored part to get to the box
        - ladder is set outside the shield
        - can I step out of the box to reach the exit ramp
        - safe entry into trench shield
        - crossing open ditch between two boxes to get out
    es:
      topic: Entrar y salir de la caja
      summary: Los trabajadores deben estar protegidos contra derrumbes al entrar o salir del área que protege la caja de zanja.
      questions:
        - ¿La escalera debe ir dentro de la caja de zanja?
        - caminamos por la parte sin proteger para llegar a la caja
        - la escalera quedo afuera del trench box
        - como entrar seguro al escudo
  - cite: 1926.652(g)(1)(ii)
    answer: installed in a manner to restrict lateral or other hazardous movement of the shield
    asked: sometimes
    en:
      topic: Trench box must not shift
      summary: A trench box must be installed so that it cannot shift sideways or move dangerously if it is hit by a sudden side load.
      questions:
        - How much gap can there be between a trench box and the trench wall?
        - box is loose in a wide ditch
        - do we backfill around the outside of the shield
        - trench box could slide sideways in a cave in
        - void behind the box panels
        - shield lateral movement
    es:
      topic: La caja no debe desplazarse
      summary: La caja de zanja debe instalarse de modo que no se desplace de lado ni se mueva peligrosamente ante una carga lateral repentina.
      questions:
        - ¿Puede quedar espacio entre la caja y la pared de la zanja?
        - la caja queda floja en la trinchera
        - hay que rellenar a los lados del trench box?
        - el escudo se mueve de lado
  - cite: 1926.652(g)(1)(i)
    answer: shall not be subjected to loads exceeding those which the system was designed to withstand
    asked: rarely
    en:
      topic: Trench box load rating
      summary: A trench box must not be put under loads greater than it was designed to withstand.
      questions:
        - Can a trench box go deeper than its rating?
        - box rated for 12 ft and we're at 16
        - overloading a shield
        - light aluminum box in heavy wet soil
        - trench box capacity
        - can the shield take the extra weight of a crane next to it
    es:
      topic: Capacidad de la caja
      summary: La caja de zanja no debe someterse a cargas mayores que aquellas para las que fue diseñada.
      questions:
        - ¿Se puede usar la caja más hondo de lo que aguanta?
        - caja para 12 pies y vamos a 16
        - capacidad del trench box
        - sobrecargar el escudo de la zanja
  - cite: 1926.652(f)
    answer: shall not be permitted to work on the faces of sloped or benched excavations at levels above other employees
    asked: rarely
    en:
      topic: Working on a slope above others
      summary: No one may work on a sloped or benched face above other workers unless those below are protected from falling, rolling or sliding material and equipment.
      questions:
        - Can someone work on the bench above me in an excavation?
        - guy shoveling on the slope over our heads
        - two crews at different levels of the cut
        - working upslope of the pipe layer
        - laborer on the bank kicking dirt down on us
        - stacked work on excavation faces
    es:
      topic: Trabajar en el talud arriba de otros
      summary: Nadie puede trabajar en un talud o escalón por encima de otros, salvo que los de abajo estén protegidos de material o equipo que caiga, ruede o se deslice.
      questions:
        - ¿Puede alguien trabajar en el talud arriba de mí?
        - un compañero palea en el escalon de arriba
        - dos cuadrillas a distinto nivel de la excavacion
        - nos tiran tierra los que trabajan en la pendiente
  - cite: 1926.651(k)(1)
    answer: prior to the start of work and as needed throughout the shift
    asked: often
    en:
      topic: Daily trench inspections
      summary: A competent person must inspect the excavation, nearby areas and protective systems daily, before work starts and as needed during the shift, and after every rainstorm or other event that raises the hazard. This applies when workers can be expected to be exposed.
      questions:
        - How often must a trench be inspected?
        - who has to check the excavation before we go in
        - nobody looked at the ditch this morning
        - is a weekly trench check enough
        - excavation inspection frequency
        - do we need a competent person for the trench
        - does the hole need inspecting if nobody is going in
        - daily dig check required?
        - can any laborer do the trench box inspection
    es:
      topic: Inspección diaria de la zanja
      summary: Una persona competente debe inspeccionar a diario la excavación, sus alrededores y la protección, antes de empezar y según haga falta en el turno, y tras cada tormenta u otro suceso que aumente el peligro. Aplica cuando se prevé que haya trabajadores expuestos.
      questions:
        - ¿Cada cuánto se inspecciona una excavación?
        - quien revisa la zanja antes de meternos
        - nadie checo la trinchera hoy
        - basta revisar la zanja una vez por semana?
        - se ocupa persona competente en la excavacion
        - inspeccion diaria del hoyo
  - cite: 1926.651(k)(1)
    answer: Inspections shall also be made after every rainstorm or other hazard increasing occurrence
    asked: sometimes
    en:
      topic: Trench inspection after rain
      summary: A competent person must inspect the excavation after every rainstorm or other event that increases the hazard, when workers can be expected to be exposed.
      questions:
        - Does a trench have to be reinspected after it rains?
        - poured last night, can we go right back in the ditch
        - storm came through at lunch, recheck the excavation?
        - trench check after thaw or blasting
        - post rain inspection
        - it rained on our dig, what before we start
    es:
      topic: Revisar la zanja tras la lluvia
      summary: Una persona competente debe inspeccionar la excavación después de cada tormenta u otro suceso que aumente el peligro, cuando se prevé que haya trabajadores expuestos.
      questions:
        - ¿Hay que revisar la zanja después de llover?
        - llovio anoche, nos podemos meter luego luego?
        - cayo un aguacero, se checa otra vez la excavacion?
        - inspeccion de trinchera tras tormenta
  - cite: 1926.651(k)(2)
    answer: exposed employees shall be removed from the hazardous area until the necessary precautions have been taken
    asked: sometimes
    en:
      topic: Get out at signs of a cave-in
      summary: When the competent person finds signs of a possible cave-in, failing protection, bad air or another hazard, exposed workers must be taken out until the necessary precautions are in place.
      questions:
        - What must happen if a trench shows signs of caving in?
        - cracks opening along the top of the ditch
        - wall is sloughing and boss says finish the joint
        - shoring is bowing, do we get out
        - when to evacuate an excavation
        - when can we go back in after the bank started moving
    es:
      topic: Salir ante señales de derrumbe
      summary: Si la persona competente ve señales de posible derrumbe, falla de la protección, aire peligroso u otro riesgo, hay que sacar a los trabajadores expuestos hasta tomar las precauciones necesarias.
      questions:
        - ¿Qué se hace si la zanja da señales de derrumbe?
        - hay grietas en la orilla de la zanja
        - se esta desmoronando la pared y quieren que siga
        - cuando hay que sacar a la gente de la excavacion
  - cite: 1926.651(b)(1)
    answer: shall be determined prior to opening an excavation
    asked: often
    en:
      topic: Locate utilities before digging
      summary: Before opening an excavation, the estimated location of sewer, phone, fuel, electric, water and other underground lines that may be met must be determined.
      questions:
        - Do underground utilities have to be located before digging?
        - boss wants to start digging with no locates
        - no paint or flags on the ground, can we dig
        - what do I do before breaking ground
        - buried lines check before excavation
        - just a shallow trench, need to know where the gas line is?
        - utility mark out required
        - do we need to find underground cables first
        - digging blind with the mini ex
    es:
      topic: Ubicar servicios antes de excavar
      summary: Antes de abrir una excavación hay que determinar la ubicación estimada de drenaje, teléfono, combustible, luz, agua y otras líneas subterráneas que puedan encontrarse.
      questions:
        - ¿Hay que localizar las líneas subterráneas antes de excavar?
        - quieren escarbar sin marcar las utilidades
        - no hay banderitas ni pintura, podemos excavar?
        - que se hace antes de abrir una zanja
        - buscar cables y tubos enterrados primero
        - zanja bajita igual hay que saber donde va el gas?
  - cite: 1926.651(b)(2)
    answer: asked to establish the location of the utility underground installations prior to the start of actual excavation
    asked: sometimes
    en:
      topic: Call the utilities before you dig
      summary: Utility companies or owners must be contacted before digging starts, within established or customary local response times, told of the work and asked to locate their lines.
      questions:
        - Who do I have to call before digging?
        - is calling 811 required
        - how far ahead do I put in a dig ticket
        - one call notice before excavation
        - do we have to tell the gas company we're trenching
        - call before you dig rule
    es:
      topic: Avisar a las compañías de servicios
      summary: Antes de excavar hay que contactar a las compañías o dueños de los servicios, dentro de los plazos locales de respuesta, avisarles del trabajo y pedirles que ubiquen sus líneas.
      questions:
        - ¿A quién hay que llamar antes de excavar?
        - es obligatorio hablar al 811?
        - con cuanto tiempo pido el ticket para escarbar
        - avisar a la compañia de gas de la zanja
  - cite: 1926.651(b)(2)
    answer: within 24 hours (unless a longer period is required by state or local law)
    asked: sometimes
    en:
      topic: If the locator doesn't come
      summary: If the utility cannot respond within 24 hours (or longer where state or local law requires) or cannot give an exact location, the employer may proceed with caution, using detection equipment or other acceptable means to find the lines.
      questions:
        - How long must we wait for a utility locate?
        - locator never showed up, can we dig
        - called in the ticket yesterday and no marks yet
        - utility can't find their own line
        - no response to locate request
        - can we use our own wand if the power company doesn't come
    es:
      topic: Si no vienen a marcar
      summary: Si la compañía no puede responder en 24 horas (o más si lo exige la ley estatal o local) o no da la ubicación exacta, el patrón puede proceder con cuidado, usando equipo de detección u otro medio aceptable para hallar las líneas.
      questions:
        - ¿Cuánto hay que esperar a que marquen las líneas?
        - no vinieron a marcar, podemos escarbar?
        - la compañia no encuentra su tuberia
        - llamamos ayer y no han contestado del locate
  - cite: 1926.651(b)(3)
    answer: the exact location of the installations shall be determined by safe and acceptable means
    asked: sometimes
    en:
      topic: Digging close to a marked line
      summary: As digging approaches the estimated location of an underground line, its exact location must be found by safe and acceptable means.
      questions:
        - Do we have to hand dig near marked utilities?
        - potholing required?
        - bucket is getting close to the gas marks
        - daylighting a buried cable with hydrovac
        - can I run the backhoe right up to the paint
        - verify exact position of underground pipe
    es:
      topic: Excavar cerca de una línea marcada
      summary: Al acercarse a la ubicación estimada de una línea subterránea, hay que determinar su ubicación exacta por medios seguros y aceptables.
      questions:
        - ¿Hay que excavar a mano cerca de las líneas marcadas?
        - ya vamos llegando a la marca del gas con la retro
        - hacer pothole para hallar el cable
        - a pala o con maquina junto a la tuberia enterrada
  - cite: 1926.651(b)(4)
    answer: underground installations shall be protected, supported or removed as necessary
    asked: rarely
    en:
      topic: Exposed pipes in an open trench
      summary: While the excavation is open, underground lines must be protected, supported or removed as necessary to keep workers safe.
      questions:
        - Do exposed utilities in a trench need support?
        - gas main hanging across our ditch
        - duct bank spanning the hole with nothing under it
        - strap up a crossing water line
        - uncovered conduit in excavation
        - working under an unsupported pipe we dug out
    es:
      topic: Tuberías expuestas en la zanja
      summary: Mientras la excavación esté abierta, las líneas subterráneas deben protegerse, sostenerse o retirarse según haga falta para cuidar a los trabajadores.
      questions:
        - ¿Hay que sostener las tuberías que quedan expuestas?
        - el tubo de gas quedo colgando en la zanja
        - ducto destapado sin soporte
        - amarrar la linea de agua que cruza la excavacion
  - cite: 1926.651(h)(1)
    answer: shall not work in excavations in which there is accumulated water
    asked: often
    en:
      topic: Water in a trench
      summary: No one may work in an excavation with standing or rising water unless adequate precautions are taken, such as special support or shields, pumping, or a harness and lifeline.
      questions:
        - Can we work in a trench that has water in it?
        - ditch is filling up and boss wants us in there
        - knee deep water in the hole
        - groundwater seeping into the excavation
        - standing water trench rule
        - flooded footing dig, just wear rubber boots?
        - do we have to pump it out before going in
        - main break repair in a wet muddy hole
        - precautions for water accumulation
    es:
      topic: Agua en la zanja
      summary: Nadie puede trabajar en una excavación con agua acumulada o que se está acumulando, salvo con precauciones adecuadas, como soportes o cajas especiales, bombeo, o arnés y línea de vida.
      questions:
        - ¿Se puede trabajar en una zanja con agua?
        - la trinchera se esta llenando de agua
        - nos mandan al hoyo con el agua a la rodilla
        - hay que sacar el agua antes de meterse?
        - excavacion inundada
        - esta brotando agua en el fondo de la zanja
  - cite: 1926.651(h)(2)
    answer: shall be monitored by a competent person
    asked: rarely
    en:
      topic: Watching dewatering pumps
      summary: Where pumps or other equipment keep water out of an excavation, a competent person must monitor the equipment and its operation.
      questions:
        - Who has to monitor dewatering pumps?
        - trash pump running with nobody watching
        - well point monitoring
        - can we leave the sump pump unattended while we're in the trench
        - dewatering supervision
        - does someone need to keep an eye on the pump
    es:
      topic: Vigilar las bombas de achique
      summary: Si se controla el agua de la excavación con bombas u otro equipo, una persona competente debe vigilar el equipo y su operación.
      questions:
        - ¿Quién debe vigilar la bomba que saca el agua?
        - la pompa de la zanja trabaja sola sin nadie
        - supervision del achique
        - alguien tiene que cuidar la bomba mientras estamos abajo?
  - cite: 1926.651(h)(3)
    answer: diversion ditches, dikes, or other suitable means shall be used to prevent surface water from entering
    asked: rarely
    en:
      topic: Keeping runoff out of a dig
      summary: If an excavation interrupts natural surface drainage, diversion ditches, dikes or other suitable means must keep the water out and drain the area next to it.
      questions:
        - How do we keep surface water out of an excavation?
        - our trench cuts across a creek
        - runoff flows straight into the cut
        - do we need a berm to divert water
        - digging through a drainage swale
        - diversion ditch requirement
    es:
      topic: Desviar el agua superficial
      summary: Si la excavación interrumpe el drenaje natural, hay que usar canales de desvío, diques u otro medio adecuado para que no entre el agua y drenar el área vecina.
      questions:
        - ¿Cómo se evita que el agua superficial entre a la excavación?
        - la zanja cruza un arroyo
        - hacer un bordo para desviar el agua
        - la corriente de la calle cae a la excavacion
  - cite: 1926.651(g)(1)(i)
    answer: shall be tested before employees enter excavations greater than 4 feet (1.22 m) in depth
    asked: often
    en:
      topic: Air testing in a trench
      summary: Test the air before anyone enters an excavation more than 4 feet deep where low oxygen (under 19.5 percent) or a hazardous atmosphere exists or could reasonably be expected, such as near landfills or stored hazardous substances.
      questions:
        - When must the air in an excavation be tested?
        - do we need a gas monitor in the trench
        - at what depth do you sniff the hole
        - digging 6 ft down next to an old landfill
        - ditch smells like gas or rotten eggs
        - trench atmospheric testing
        - does every trench need a 4 gas meter
        - excavating by fuel tanks, check the air first?
        - air check before entering a dig near a live sewer
    es:
      topic: Medir el aire en la zanja
      summary: Hay que medir el aire antes de entrar a una excavación de más de 4 pies donde haya o pueda esperarse falta de oxígeno (menos de 19.5 por ciento) o una atmósfera peligrosa, como cerca de basureros o sustancias peligrosas almacenadas.
      questions:
        - ¿Cuándo hay que medir el aire de una excavación?
        - se ocupa detector de gas en la zanja?
        - huele a gas en la trinchera
        - a que profundidad se checa el aire del hoyo
        - escarbando junto a un basurero
        - prueba de gases antes de bajar a la zanja
  - cite: 1926.651(g)(1)(ii)
    answer: atmospheres containing less than 19.5 percent oxygen
    asked: sometimes
    en:
      topic: Minimum oxygen in a trench
      summary: Workers in an excavation must be kept from air with less than 19.5 percent oxygen and other hazardous atmospheres, by precautions such as ventilation or proper respirators.
      questions:
        - What is the minimum oxygen level in an excavation?
        - meter reads 18% O2 in the trench
        - low oxygen in the hole what do we do
        - do we need a blower for bad air in the ditch
        - oxygen deficient trench
        - is 19 percent ok to work in a dig
    es:
      topic: Oxígeno mínimo en la zanja
      summary: En una excavación hay que evitar la exposición a aire con menos de 19.5 por ciento de oxígeno y otras atmósferas peligrosas, con medidas como ventilación o respiradores adecuados.
      questions:
        - ¿Cuál es el oxígeno mínimo en una excavación?
        - el medidor marca 18 de oxigeno en la zanja
        - falta el aire en el hoyo que hacemos
        - meter ventilador a la trinchera por poco oxigeno
  - cite: 1926.651(g)(1)(iii)
    answer: in excess of 20 percent of the lower flammable limit
    asked: rarely
    en:
      topic: Flammable gas in a trench
      summary: Precautions such as ventilation must keep workers in an excavation from flammable gas above 20 percent of its lower flammable limit.
      questions:
        - What is the flammable gas limit in an excavation?
        - LEL limit for a trench
        - meter shows 25% LEL in the ditch
        - methane in the hole how much is too much
        - when to ventilate a dig for explosive gas
        - LFL percent excavation
    es:
      topic: Gas inflamable en la zanja
      summary: Con medidas como la ventilación hay que evitar que en la excavación haya exposición a gas inflamable por encima del 20 por ciento de su límite inferior de inflamabilidad.
      questions:
        - ¿Cuál es el límite de gas inflamable en una excavación?
        - marca 25 de LEL en la zanja
        - cuanto metano es demasiado en el hoyo
        - ventilar la trinchera por gas explosivo
  - cite: 1926.651(g)(2)(i)
    answer: breathing apparatus, a safety harness and line, or a basket stretcher, shall be readily available
    asked: rarely
    en:
      topic: Rescue gear at an excavation
      summary: Rescue equipment such as breathing apparatus, a harness and line, or a basket stretcher must be readily available where an excavation has or may develop a hazardous atmosphere, and be attended when in use.
      questions:
        - What rescue equipment is needed at an excavation?
        - do we need a stokes basket at the trench
        - SCBA on hand for a gassy dig
        - trench emergency gear
        - is rescue kit required for every ditch
        - retrieval line ready in case of bad air in the trench
    es:
      topic: Equipo de rescate en excavaciones
      summary: Donde una excavación tenga o pueda desarrollar una atmósfera peligrosa debe haber a la mano equipo de rescate, como aparato de respiración, arnés con cuerda o camilla de canasta, atendido cuando se use.
      questions:
        - ¿Qué equipo de rescate se necesita en una excavación?
        - hay que tener camilla junto a la zanja?
        - equipo de emergencia por gases en la trinchera
        - tanque de aire para rescate en el hoyo
  - cite: 1926.651(g)(2)(ii)
    answer: shall wear a harness with a life-line securely attached to it
    asked: rarely
    en:
      topic: Entering a pier hole
      summary: Anyone entering a bell-bottom pier hole or similar deep, confined footing excavation must wear a harness with a lifeline that is separate from material lines and individually attended at all times.
      questions:
        - What is required to go down a bell-bottom pier hole?
        - cleaning out a drilled shaft by hand
        - harness for going down a caisson hole
        - can my lifeline be the same rope as the bucket
        - top man for a deep footing hole
        - belled pier entry
    es:
      topic: Bajar a un pozo de pilote
      summary: Quien entre a un pozo de pilote acampanado o una excavación de cimiento honda y estrecha debe usar arnés con línea de vida, aparte de la de materiales y atendida individualmente en todo momento.
      questions:
        - ¿Qué se exige para bajar a un pozo de pilote?
        - me bajan a limpiar el hoyo del pier
        - la misma soga del bote sirve de linea de vida?
        - arnes para entrar a pila acampanada
  - cite: 1926.651(e)
    answer: No employee shall be permitted underneath loads handled by lifting or digging equipment
    asked: often
    en:
      topic: Under the excavator bucket
      summary: No one may be underneath loads handled by lifting or digging equipment in excavation work.
      questions:
        - Can I be under the excavator's bucket or load?
        - trackhoe swings pipe over us in the trench
        - standing below a manhole section being lowered by the backhoe
        - operator passes full buckets over my head
        - working beneath digging equipment loads
        - is it ok to guide pipe from underneath in the ditch
        - bucket of stone dumped in over the crew
        - falling load rule for excavations
        - do we have to move when the hoe brings a load across the hole
    es:
      topic: Debajo del bote de la excavadora
      summary: En trabajos de excavación nadie puede estar debajo de cargas que maneje el equipo de izaje o de excavación.
      questions:
        - ¿Puedo estar debajo de la carga de la excavadora?
        - la retro pasa el bote lleno encima de nosotros
        - bajan el tubo y yo estoy abajo en la zanja
        - pararse debajo del cucharon
        - la mano de chango mueve carga sobre la gente
        - hay que quitarse cuando bajan el manhole con la maquina?
  - cite: 1926.651(e)
    answer: Operators may remain in the cabs of vehicles being loaded or unloaded when the vehicles are equipped
    asked: sometimes
    en:
      topic: Staying in a truck being loaded
      summary: At an excavation, drivers may stay in the cab during loading or unloading only if the vehicle is equipped to protect them. Other workers must stand away from spillage and falling material.
      questions:
        - Can the driver stay in the dump truck while the excavator loads it?
        - sit in the cab while getting loaded with dirt
        - standing next to a truck being filled by the hoe
        - spillage off the haul truck near laborers
        - do I have to get out of my truck at the dig
        - where to stand during spoil loadout
    es:
      topic: En el camión mientras lo cargan
      summary: En una excavación, el chofer puede quedarse en la cabina durante la carga o descarga solo si el vehículo está equipado para protegerlo. Los demás deben alejarse del material que pueda caer.
      questions:
        - ¿Puede el chofer quedarse en el camión mientras lo carga la excavadora?
        - me bajo del dompe cuando le echan tierra?
        - parado junto a la troca que estan cargando
        - cae tierra del camion al cargarlo
  - cite: 1926.651(d)
    answer: shall wear, warning vests or other suitable garments marked with or made of reflectorized or high-visibility material
    asked: sometimes
    en:
      topic: Vests when digging near traffic
      summary: Excavation workers exposed to public traffic must be given, and must wear, warning vests or other reflective or high-visibility garments.
      questions:
        - Are high-visibility vests required when digging near traffic?
        - trenching in the street do I need hi vis
        - does a bright orange shirt count for roadside utility work
        - reflective vest rule
        - cars going by our ditch and nobody has vests
        - who provides safety vests for a road dig
    es:
      topic: Chaleco al excavar junto al tráfico
      summary: A quienes excavan expuestos al tráfico público se les deben dar chalecos de advertencia u otra ropa reflectante o de alta visibilidad, y deben usarlos.
      questions:
        - ¿Es obligatorio el chaleco al excavar junto al tráfico?
        - zanja en la calle ocupo chaleco reflejante?
        - sirve una camisa fosforescente junto a la carretera
        - pasan carros y no nos dieron chalecos
  - cite: 1926.651(f)
    answer: a warning system shall be utilized such as barricades, hand or mechanical signals, or stop logs
    asked: sometimes
    en:
      topic: Equipment near the trench edge
      summary: When mobile equipment works next to an excavation and the operator lacks a clear, direct view of the edge, use a warning system such as barricades, hand or mechanical signals, or stop logs.
      questions:
        - What is required when equipment approaches the edge of an excavation?
        - backing a mixer up to the trench
        - operator can't see the edge of the hole
        - stop logs
        - need a spotter for the loader by the ditch?
        - keep trucks from rolling into the excavation
    es:
      topic: Maquinaria cerca del borde
      summary: Si el equipo móvil trabaja junto a una excavación y el operador no ve el borde clara y directamente, hay que usar un sistema de aviso como barricadas, señales de mano o mecánicas, o topes.
      questions:
        - ¿Qué se exige cuando una máquina se acerca al borde de la excavación?
        - el dompe va de reversa hacia la zanja
        - el operador no ve la orilla del hoyo
        - topes o señalero junto a la trinchera
  - cite: 1926.651(l)
    answer: Walkways shall be provided where employees or equipment are required or permitted to cross over excavations
    asked: sometimes
    en:
      topic: Crossing over a trench
      summary: Walkways must be provided where workers or equipment cross over an excavation, with guardrails where the walkway is 6 feet or more above lower levels.
      questions:
        - Do we need a walkway to cross a trench?
        - can I just jump over the ditch
        - everybody hops the trench to get to the house
        - trench bridge required
        - walking across on the box spreaders
        - getting a wheelbarrow over an open excavation
    es:
      topic: Cruzar sobre una zanja
      summary: Debe haber pasarelas donde los trabajadores o el equipo crucen sobre una excavación, con barandales si la pasarela está a 6 pies o más del nivel inferior.
      questions:
        - ¿Se necesita pasarela para cruzar una zanja?
        - puedo brincar la zanja?
        - puente para pasar la trinchera
        - cruzamos el hoyo por los tubos de la caja
  - cite: 1926.651(l)
    answer: where walkways are 6 feet (1.8 m) or more above lower levels
    asked: sometimes
    en:
      topic: Rails on a trench walkway
      summary: A walkway over an excavation needs guardrails where it is 6 feet or more above lower levels.
      questions:
        - When does a walkway over a trench need guardrails?
        - plank across an 8 ft deep ditch with no rails
        - trench bridge handrail height trigger
        - 4 ft trench crossing need railings?
        - gangway over excavation guardrail
        - how deep before the crossover gets rails
    es:
      topic: Barandales en pasarela de zanja
      summary: Una pasarela sobre una excavación necesita barandales si está a 6 pies o más del nivel inferior.
      questions:
        - ¿Cuándo lleva barandales la pasarela sobre una zanja?
        - tablon sobre zanja de 8 pies sin baranda
        - el puente de la trinchera ocupa pasamanos?
        - a que hondura se ponen rieles al cruce de la excavacion
  - cite: 1926.651(i)(1)
    answer: support systems such as shoring, bracing, or underpinning shall be provided
    asked: sometimes
    en:
      topic: Digging next to a building
      summary: Where digging endangers the stability of adjoining buildings, walls or other structures, shoring, bracing, underpinning or similar support must be provided.
      questions:
        - What is required when excavating next to a building?
        - trench runs right along the neighbor's block wall
        - garage might settle from our dig
        - when is underpinning needed
        - adjacent structure stability
        - do we brace the house beside the excavation
    es:
      topic: Excavar junto a un edificio
      summary: Si la excavación pone en peligro la estabilidad de edificios, muros u otras estructuras vecinas, hay que poner soporte como apuntalamiento, arriostre o recalce.
      questions:
        - ¿Qué se exige al excavar junto a un edificio?
        - la zanja va pegada a la barda del vecino
        - hay que apuntalar la casa de al lado?
        - se puede caer el muro por la excavacion
  - cite: 1926.651(i)(2)
    answer: Excavation below the level of the base or footing of any foundation or retaining wall
    asked: sometimes
    en:
      topic: Digging below a footing
      summary: Digging below a foundation or retaining wall footing where it could endanger workers is not allowed, unless there is support such as underpinning, it is in stable rock, or a registered professional engineer has approved it as safe.
      questions:
        - Can we dig below the bottom of a footing?
        - going 3 ft deeper than the foundation for a sewer tie in
        - digging out under a retaining wall
        - basement dig out lower than the footer
        - need an engineer to excavate beneath a foundation?
        - tunneling under the grade beam
    es:
      topic: Excavar debajo de un cimiento
      summary: No se permite excavar por debajo de la base de un cimiento o muro de contención si puede haber peligro, salvo con soporte como recalce, en roca estable, o si un ingeniero profesional registrado lo aprobó como seguro.
      questions:
        - ¿Se puede excavar por debajo de una zapata?
        - escarbar mas abajo del footing
        - sacar tierra debajo del muro de contencion
        - ocupo ingeniero para excavar bajo la fundacion?
  - cite: 1926.651(i)(3)
    answer: shall not be undermined unless a support system or another method of protection is provided
    asked: rarely
    en:
      topic: Undermining sidewalk or pavement
      summary: Sidewalks, pavement and attached structures may not be undermined unless a support system or other method protects workers from their collapse.
      questions:
        - Can we dig underneath a sidewalk?
        - asphalt is overhanging the trench
        - tunneling under the driveway by hand
        - undermined pavement
        - curb hanging over the ditch with no dirt under it
        - support for a slab we dug beneath
    es:
      topic: Socavar banqueta o pavimento
      summary: No se pueden socavar banquetas, pavimentos ni estructuras anexas sin un soporte u otro método que proteja a los trabajadores de su colapso.
      questions:
        - ¿Se puede excavar por debajo de una acera?
        - el asfalto quedo volando sobre la zanja
        - hacer tunel bajo la banqueta
        - pavimento socavado sin soporte
  - cite: 1926.651(j)(1)
    answer: scaling to remove loose material; installation of protective barricades
    asked: rarely
    en:
      topic: Loose rock on the trench wall
      summary: Workers must be protected from loose rock or soil that could fall or roll from an excavation face, by scaling it off, barricades on the face, or equivalent means.
      questions:
        - What must be done about loose rock in an excavation wall?
        - boulder sticking out of the side of the ditch
        - clods keep dropping off the face
        - scaling the bank
        - stones rolling down the cut at us
        - loose material on trench sides
    es:
      topic: Piedras sueltas en la pared
      summary: Hay que proteger a los trabajadores de piedra o tierra suelta que pueda caer o rodar de la pared de la excavación, quitándola, con barreras o con medios equivalentes.
      questions:
        - ¿Qué se hace con las piedras sueltas en la pared de la excavación?
        - hay una roca salida en el lado de la zanja
        - caen terrones de la pared
        - tumbar el material flojo del corte
  - cite: 1926.651(a)
    answer: shall be removed or supported, as necessary, to safeguard employees
    asked: rarely
    en:
      topic: Trees and poles beside a dig
      summary: Surface objects located so as to endanger excavation workers must be removed or supported as necessary.
      questions:
        - What about trees or poles next to an excavation?
        - light pole right at the edge of our trench
        - surface encumbrances
        - big tree could tip into the ditch
        - do we have to hold the utility pole while digging
        - fence and sign in the way of the dig
    es:
      topic: Árboles y postes junto a la zanja
      summary: Los objetos en la superficie que por su ubicación pongan en peligro a quienes excavan deben retirarse o sostenerse según haga falta.
      questions:
        - ¿Qué se hace con árboles o postes junto a la excavación?
        - hay un poste en la orilla de la zanja
        - el arbol se puede venir al hoyo
        - obstaculos en la superficie al excavar
  - cite: 1926.651(c)(1)(i)
    answer: shall be designed by a competent person
    asked: rarely
    en:
      topic: Who designs an excavation ramp
      summary: A structural ramp used only by workers to enter or leave an excavation must be designed by a competent person. One for equipment needs a competent person qualified in structural design.
      questions:
        - Who has to design a ramp into an excavation?
        - building a wood ramp down into the hole
        - steel ramp for the skid steer into the basement dig
        - structural ramp design
        - need an engineer for a trench access ramp?
        - can anybody knock together a ramp for the pit
    es:
      topic: Quién diseña la rampa
      summary: Una rampa estructural solo para que los trabajadores entren o salgan de la excavación la diseña una persona competente. Si es para equipo, una persona competente calificada en diseño estructural.
      questions:
        - ¿Quién debe diseñar la rampa de una excavación?
        - hacer rampa de madera para bajar al hoyo
        - rampa de acero para meter el bobcat
        - diseño de rampa estructural
  - cite: 1926.651(c)(1)(v)
    answer: provided with cleats or other surface treatments on the top surface to prevent slipping
    asked: rarely
    en:
      topic: Cleats on an excavation ramp
      summary: Structural ramps used instead of steps in an excavation need cleats or another anti-slip treatment on top.
      questions:
        - Does a ramp into an excavation need cleats?
        - plywood ramp into the pit is slick with mud
        - anti slip on trench ramp
        - using a plank instead of steps to get down in the dig
        - traction strips for excavation ramp
        - guys sliding on the ramp into the hole
    es:
      topic: Listones en la rampa
      summary: Las rampas estructurales que sustituyen escalones en una excavación necesitan listones u otro tratamiento antiderrapante encima.
      questions:
        - ¿La rampa de la excavación necesita listones?
        - la rampa del hoyo esta resbalosa
        - tablon en vez de escalones para bajar a la zanja
        - antiderrapante en rampa de excavacion
  - cite: 1926.650(b)#trench-trench-excavation
    answer: the width of a trench (measured at the bottom) is not greater than 15 feet (4.6 m)
    asked: sometimes
    en:
      topic: What counts as a trench
      summary: A trench is a narrow excavation, generally deeper than it is wide, and no more than 15 feet wide at the bottom. A gap of 15 feet or less between forms or a structure and the excavation side also counts.
      questions:
        - What is the difference between a trench and an excavation?
        - how wide can a trench be
        - trench definition
        - is a 20 ft wide hole a trench
        - does the space between the foundation wall and the bank count as a trench
        - when is a ditch legally a trench
    es:
      topic: Qué cuenta como zanja
      summary: Una zanja es una excavación angosta, por lo general más honda que ancha, de no más de 15 pies de ancho en el fondo. También cuenta un espacio de 15 pies o menos entre formas o una estructura y la pared de la excavación.
      questions:
        - ¿Qué diferencia hay entre zanja y excavación?
        - hasta que ancho es trinchera
        - definicion de zanja
        - el espacio entre la forma y la tierra cuenta como zanja?
  - cite: 1926.650(b)#excavation
    answer: any man-made cut, cavity, trench, or depression in an earth surface, formed by earth removal
    asked: rarely
    en:
      topic: What counts as an excavation
      summary: An excavation is any man-made cut, cavity, trench or depression in the earth's surface, formed by removing earth.
      questions:
        - What is an excavation?
        - does a pool dig count as an excavation
        - excavation definition
        - is a small hand dug hole an excavation
        - is a basement cut covered as an excavation
        - is there a minimum size to be called an excavation
    es:
      topic: Qué cuenta como excavación
      summary: Una excavación es cualquier corte, cavidad, zanja o depresión hecha por el hombre en el terreno al quitar tierra.
      questions:
        - ¿Qué se considera una excavación?
        - un hoyo a pala cuenta como excavacion?
        - definicion de excavacion
        - el hoyo de una alberca es excavacion?
  - cite: 1926.650(b)#competent-person
    answer: who has authorization to take prompt corrective measures to eliminate them
    asked: sometimes
    en:
      topic: Excavation competent person
      summary: For excavations, a competent person is someone able to identify existing and predictable hazards and authorized to take prompt action to eliminate them.
      questions:
        - Who qualifies as the competent person for trenching?
        - can the excavator operator be our competent person
        - does the trench competent person need a card
        - excavation competent person definition
        - he knows soil but can't stop the dig, does he count
        - what makes you competent for trench work
    es:
      topic: Persona competente en excavaciones
      summary: En excavaciones, la persona competente es quien puede identificar peligros existentes y previsibles y tiene autoridad para corregirlos de inmediato.
      questions:
        - ¿Quién puede ser la persona competente en una zanja?
        - el operador de la retro cuenta como persona competente?
        - ocupa tarjeta el competente de excavacion
        - que es persona competente para trincheras
  - cite: 1926.650(b)#protective-system
    answer: Protective systems include support systems, sloping and benching systems, shield systems
    asked: sometimes
    en:
      topic: Kinds of cave-in protection
      summary: Protective systems for excavations include support systems, sloping and benching, shields, and other systems that give the necessary protection from cave-ins, falling material or collapse of nearby structures.
      questions:
        - What are the types of trench protective systems?
        - options besides a trench box
        - ways to keep a ditch from caving
        - slope it shore it shield it
        - what does protective system mean
        - methods of excavation protection
    es:
      topic: Tipos de protección contra derrumbes
      summary: Los sistemas de protección en excavaciones incluyen soportes, taludes y escalones, cajas, y otros que protejan lo necesario contra derrumbes, caída de material o colapso de estructuras vecinas.
      questions:
        - ¿Qué tipos de protección hay para una zanja?
        - que otra opcion hay aparte de la caja
        - formas de evitar que se derrumbe la trinchera
        - que es un sistema de proteccion en excavacion
  - cite: 1926.650(b)#shield-shield-system
    answer: a structure that is able to withstand the forces imposed on it by a cave-in
    asked: rarely
    en:
      topic: What a trench shield is
      summary: A shield, or trench box, is a structure that can withstand a cave-in and so protect the workers inside it. It can be permanent or portable, premanufactured or job-built to the design rules.
      questions:
        - What is a trench shield?
        - trench box meaning
        - is a shield the same as a trench box
        - does a box prevent a cave in or just protect you
        - shielding definition
        - what's that steel box in the ditch for
    es:
      topic: Qué es una caja de zanja
      summary: Un escudo o caja de zanja es una estructura que resiste un derrumbe y así protege a quienes están dentro. Puede ser fija o portátil, de fábrica o hecha en obra según las reglas de diseño.
      questions:
        - ¿Qué es una caja de zanja?
        - que significa trench box
        - escudo y caja es lo mismo?
        - para que sirve el cajon de fierro de la trinchera
  - cite: 1926.650(b)#benching-benching-system
    answer: excavating the sides of an excavation to form one or a series of horizontal levels or steps
    asked: rarely
    en:
      topic: What benching is
      summary: Benching protects workers from cave-ins by cutting the excavation sides into one or more horizontal steps, usually with vertical or near-vertical faces between them.
      questions:
        - What is benching?
        - stair stepping the sides of a trench is called what
        - benching definition
        - what does bench the ditch mean
        - is benching different from sloping
        - stepped excavation walls
    es:
      topic: Qué es el banqueo
      summary: El banqueo protege contra derrumbes cortando los lados de la excavación en uno o varios escalones horizontales, por lo general con caras verticales o casi verticales.
      questions:
        - ¿Qué es el banqueo de una excavación?
        - que significa benching
        - hacer la zanja en escalones como se llama
        - definicion de escalonado en trinchera
  - cite: 1926.650(b)#shoring-shoring-system
    answer: supports the sides of an excavation and which is designed to prevent cave-ins
    asked: rarely
    en:
      topic: What trench shoring is
      summary: Shoring is a hydraulic, mechanical or timber structure that supports the sides of an excavation and is designed to prevent cave-ins.
      questions:
        - What is trench shoring?
        - shoring vs shielding
        - excavation shoring definition
        - what does shore the ditch mean
        - are hydraulic jacks considered shoring
        - what does shoring do in a trench
    es:
      topic: Qué es el ademe
      summary: El ademe o apuntalamiento es una estructura hidráulica, mecánica o de madera que sostiene los lados de la excavación y está diseñada para evitar derrumbes.
      questions:
        - ¿Qué es el apuntalamiento de una zanja?
        - que significa shoring
        - definicion de entibado
        - para que sirve el ademe
  - cite: 1926.651(c)(1)(ii)
    answer: connected together to prevent displacement
    asked: rarely
    en:
      topic: Plank ramps into an excavation
      summary: An excavation ramp or runway made of two or more members must have them connected together so that they cannot shift.
      questions:
        - Must planks of an excavation ramp be fastened together?
        - loose boards as a ramp into the dig
        - two planks side by side down into the pit
        - excavation runway boards shifting
        - join ramp timbers in excavation
        - plank ramp into the hole spreads
    es:
      topic: Rampa de tablones a la excavación
      summary: Si la rampa de una excavación tiene dos o más piezas, deben ir unidas para que no se muevan.
      questions:
        - ¿Hay que unir los tablones de la rampa de la excavación?
        - tablas sueltas para bajar a la excavacion
        - se abren los tablones de la rampa del hoyo
        - dos tablones de rampa en la zanja
  - cite: 1926.651(g)(1)(iv)
    answer: testing shall be conducted as often as necessary to ensure that the atmosphere remains safe
    asked: rarely
    en:
      topic: Retesting air in an excavation
      summary: When controls such as ventilation keep an excavation's air acceptable, it must be tested as often as needed to be sure that it stays safe.
      questions:
        - How often do we retest trench air while ventilating?
        - blower running in the trench keep testing?
        - one gas reading enough for the excavation
        - recheck air in the dig
        - continuous monitoring with fan in trench
        - retest excavation atmosphere
    es:
      topic: Volver a medir el aire de la zanja
      summary: Si se usan controles como ventilación en una excavación, el aire se mide tan seguido como haga falta para asegurar que siga seguro.
      questions:
        - ¿Cada cuánto se vuelve a medir el aire de la zanja ventilada?
        - con el ventilador en la zanja seguimos midiendo
        - basta una lectura de gas en la excavacion
        - repetir prueba de aire en zanja
