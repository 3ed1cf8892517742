law: 29 CFR
entries:
  - cite: 1926.1417(c)(1)
    answer: must be readily available in the cab at all times for use by the operator
    asked: often
    en:
      topic: Load chart and manual in the cab
      summary: The crane's load charts, operator's manual, recommended speeds and hazard warnings must be readily available in the cab at all times.
      questions:
        - Does the load chart have to be in the crane cab?
        - no load chart in the crane
        - manual is back at the shop can we lift
        - what paperwork stays in the crane
        - capacity chart missing from boom truck
        - operator's manual required on the crane?
        - can the chart be kept in the job trailer
        - crane cab documents
        - running the crane from memory without the book
    es:
      topic: Tabla de carga en la cabina
      summary: Las tablas de carga, el manual del operador, las velocidades recomendadas y los avisos de peligro deben estar siempre a la mano en la cabina de la grúa.
      questions:
        - ¿La tabla de carga debe estar en la cabina de la grúa?
        - la grua no trae load chart
        - el manual de la grua esta en la oficina
        - que papeles van en la cabina de la grua
        - izar sin tabla de capacidades
        - el boom truck no tiene el libro del operador
  - cite: 1926.1417(c)(2)
    answer: the operator must immediately cease operations or follow safe shut-down procedures
    asked: rarely
    en:
      topic: Electronic load chart fails
      summary: If the only load chart in the cab is electronic and it fails, the crane operator must stop at once or shut down safely until the capacities are available again.
      questions:
        - What if the electronic load chart goes out?
        - screen died and there's no paper chart
        - tablet with crane capacities is dead
        - digital only load chart failure
        - finish the pick with a blank chart display?
        - can't pull up rated capacities in the cab
    es:
      topic: Falla la tabla electrónica
      summary: Si la única tabla de carga de la cabina es electrónica y falla, el operador debe parar de inmediato o apagar de forma segura hasta tener de nuevo las capacidades.
      questions:
        - ¿Qué pasa si falla la tabla de carga electrónica?
        - se apago la pantalla y no hay tabla de papel
        - tablet de capacidades sin pila
        - sigo izando sin ver la tabla digital?
  - cite: 1926.1417(d)
    answer: such as the use of cellular phones (other than when used for signal communications)
    asked: sometimes
    en:
      topic: No phones while running a crane
      summary: A crane operator may not use a cell phone or do anything else distracting while operating. A phone used for signals is allowed.
      questions:
        - Can a crane operator use a cell phone?
        - operator texting during picks
        - watching videos in the crane cab
        - distracted crane operator rule
        - take a call while swinging a load
        - earbuds and music running the crane
    es:
      topic: Sin celular al operar la grúa
      summary: El operador de grúa no puede usar el celular ni hacer nada que lo distraiga mientras opera. Se permite el teléfono para recibir señales.
      questions:
        - ¿Puede el operador de grúa usar el celular?
        - el gruero va texteando con la carga
        - contestar llamadas operando la grua
        - operador de grua distraido viendo videos
  - cite: 1926.1417(e)(1)
    answer: The operator must not leave the controls while the load is suspended
    asked: often
    en:
      topic: Leaving a load hanging
      summary: A crane operator may not leave the controls with a load suspended. The exception is a long hold where he stays next to the crane with no other duties, a competent person finds it safe and restrains the crane, and the fall zone is barricaded and empty.
      questions:
        - Can a crane operator leave the cab with a load suspended?
        - load left hanging over lunch
        - operator got out with a beam in the air
        - unattended suspended load
        - bathroom break with load on the hook
        - can I step off the controls to help rig
        - hold the pick in the air while operator walks away
        - leave bundle hanging from the crane overnight
        - nobody in the seat and load is up
    es:
      topic: Dejar la carga colgando
      summary: El operador no puede dejar los controles con la carga suspendida. La excepción es una espera larga en que él queda junto a la grúa sin otra tarea, una persona competente lo juzga seguro y asegura la grúa, y la zona de caída queda cercada y vacía.
      questions:
        - ¿Puede bajarse el operador con la carga suspendida?
        - dejaron la carga colgada en el lonche
        - el gruero se fue al baño con la viga en el aire
        - carga suspendida sin operador
        - dejar el bulto colgando toda la noche
        - soltar los controles de la grua con peso arriba
  - cite: 1926.1417(e)(2)
    answer: do not apply to working gear (such as slings, spreader bars, ladders, and welding machines)
    asked: rarely
    en:
      topic: Hanging a welder from the hook
      summary: Working gear such as slings, spreader bars, ladders or welding machines may hang from an unattended crane if its weight is negligible for the crane as positioned and it is not over an entrance or exit.
      questions:
        - Can we hang the welder from the crane overnight?
        - gang box on the hook for the weekend so it isn't stolen
        - leave spreader bar hanging
        - ladders up in the air after shift
        - slings left on the hook unattended
        - fly the welding machine to stop theft
    es:
      topic: Colgar la soldadora del gancho
      summary: Equipo de trabajo como eslingas, balancines, escaleras o soldadoras puede quedar colgado sin operador si su peso es insignificante para la grúa en esa posición y no está sobre una entrada o salida.
      questions:
        - ¿Se puede dejar la soldadora colgada de la grúa en la noche?
        - colgar la maquina de soldar para que no la roben
        - dejar las eslingas en el gancho
        - balancin colgado el fin de semana
  - cite: 1926.1417(f)(2)(i)
    answer: the operator must not activate the switch or start the equipment until the sign has been removed
    asked: rarely
    en:
      topic: Do-not-operate tag on a crane
      summary: A crane with a do-not-operate tag may not be started until an authorized person removes the tag, or the operator verifies that nobody is working on it or in danger and that it has been repaired and works properly.
      questions:
        - Can I start a crane that is tagged out?
        - red tag on the crane key
        - who can pull the out of service tag off the crane
        - do not operate sign in crane cab
        - foreman says ignore the tag and fire up the crane
        - crane tagout rule
    es:
      topic: Grúa con etiqueta de no operar
      summary: Una grúa con etiqueta de no operar no se arranca hasta que la quite una persona autorizada, o el operador verifique que nadie trabaja en ella ni corre peligro y que ya está reparada y funciona bien.
      questions:
        - ¿Puedo arrancar una grúa etiquetada?
        - tarjeta roja en la llave de la grua
        - quien quita el tag de la grua
        - me dicen que prenda la grua con letrero de no operar
  - cite: 1926.1417(n)
    answer: The competent person must adjust the equipment and/or operations to address the effect of wind, ice, and snow
    asked: often
    en:
      topic: Cranes in wind, ice and snow
      summary: The competent person must adjust the crane or the work for the effect of wind, ice and snow on stability and capacity. This paragraph sets no single wind speed.
      questions:
        - What is the maximum wind speed for crane operation?
        - too windy to fly loads?
        - crane wind limit
        - gusting 30 mph do we shut the crane down
        - who calls off picks for wind
        - ice on the boom
        - flying panels on a windy day
        - derate the crane for snow
        - at what mph is the crane winded off
    es:
      topic: Grúa con viento, hielo o nieve
      summary: La persona competente debe ajustar la grúa o el trabajo por el efecto del viento, hielo y nieve en la estabilidad y la capacidad. Este párrafo no fija una velocidad de viento.
      questions:
        - ¿Con cuánto viento se para la grúa?
        - hace mucho aire podemos izar?
        - rafagas de 30 millas con la grua
        - quien decide parar la grua por viento
        - pluma con hielo o nieve
        - limite de viento para levantar carga
  - cite: 1926.1417(h)
    answer: the competent person must determine whether it is necessary to implement manufacturer recommendations
    asked: sometimes
    en:
      topic: Crane in a storm warning
      summary: When a local storm warning is issued, the competent person must decide whether to secure the crane as the manufacturer recommends.
      questions:
        - What do we do with the crane when a storm warning is issued?
        - thunderstorm coming boom down?
        - hurricane prep for crane
        - lightning warning and crane is up
        - who decides to lay the boom down for weather
        - secure crane tornado warning
    es:
      topic: Grúa con aviso de tormenta
      summary: Cuando hay aviso local de tormenta, la persona competente decide si hay que asegurar la grúa como recomienda el fabricante.
      questions:
        - ¿Qué se hace con la grúa si hay aviso de tormenta?
        - viene tormenta con rayos bajamos la pluma?
        - asegurar la grua por huracan
        - quien decide guardar la grua por mal tiempo
  - cite: 1926.1417(o)(1)
    answer: The equipment must not be operated in excess of its rated capacity
    asked: often
    en:
      topic: Never overload a crane
      summary: A crane may never be operated above its rated capacity.
      questions:
        - Can a crane lift more than its rated capacity?
        - just a little over the chart
        - boss wants a pick at 105 percent
        - crane overload rule
        - load is 500 lbs over what the chart says
        - override the computer to make a heavy lift
        - is there a fudge factor on crane capacity
        - out of chart at that radius
        - how much of the load chart can we use
    es:
      topic: No sobrecargar la grúa
      summary: Una grúa nunca se opera por encima de su capacidad nominal.
      questions:
        - ¿Puede la grúa levantar más de su capacidad?
        - nos pasamos poquito de la tabla
        - el patron quiere izar 500 libras de mas
        - sobrecarga de grua
        - brincar la computadora para levantar mas peso
        - hasta cuanto de la tabla se puede cargar
  - cite: 1926.1417(o)(3)
    answer: The operator must verify that the load is within the rated capacity of the equipment
    asked: sometimes
    en:
      topic: Knowing the load's weight
      summary: The crane operator must verify the load is within capacity, from a recognized source or calculation, or by starting the lift with a load indicator.
      questions:
        - Who has to verify the weight of a crane load?
        - nobody knows what this unit weighs
        - can we guess the weight of the pick
        - ways to determine load weight
        - operator asking for the weight before lifting
        - unknown weight on the hook
    es:
      topic: Saber el peso de la carga
      summary: El operador de grúa debe verificar que la carga esté dentro de la capacidad, con una fuente o cálculo reconocido, o empezando a izar con un indicador de carga.
      questions:
        - ¿Quién verifica el peso de la carga de la grúa?
        - nadie sabe cuanto pesa la pieza
        - calcular el peso al tanteo para izar
        - como se saca el peso antes de levantar
  - cite: 1926.1417(o)(3)(ii)
    answer: exceeds 75 percent of the maximum rated capacity at the longest radius
    asked: sometimes
    en:
      topic: The 75 percent check
      summary: When the crane's load indicator is used to find the weight and shows over 75 percent of capacity at the lift's longest radius, the operator must not go on until the weight is verified from a recognized source or calculation.
      questions:
        - What happens when a pick exceeds 75 percent of the chart?
        - LMI shows 85% as I come up on it
        - crane 75 percent rule
        - weighing the load with the crane computer limit
        - at what percent must I stop and confirm the weight
        - is over 75% a critical lift
    es:
      topic: La regla del 75 por ciento
      summary: Si se usa el indicador de la grúa para saber el peso y marca más del 75 por ciento de la capacidad al radio más largo del izaje, el operador no sigue hasta verificar el peso con una fuente o cálculo reconocido.
      questions:
        - ¿Qué pasa si la carga supera el 75 por ciento de la tabla?
        - la computadora marca 85% al levantar
        - regla del 75 en gruas
        - a que porcentaje paro para confirmar el peso
  - cite: 1926.1417(q)
    answer: must not be used to drag or pull loads sideways
    asked: sometimes
    en:
      topic: No side pulling with a crane
      summary: A crane may not be used to drag or pull loads sideways.
      questions:
        - Can a crane drag a load?
        - side loading the boom
        - pull a stuck truck out with the crane
        - swing to drag the bundle over
        - load isn't under the hook can we yank it sideways
        - crane side pull
    es:
      topic: No arrastrar con la grúa
      summary: La grúa no se usa para arrastrar ni jalar cargas de lado.
      questions:
        - ¿Se puede arrastrar una carga con la grúa?
        - jalar de lado con la pluma
        - sacar una troca atascada con la grua
        - carga lateral en el boom
  - cite: 1926.1417(r)
    answer: no loads must be lifted over the front area, except as permitted by the manufacturer
    asked: rarely
    en:
      topic: Lifting over the front
      summary: A wheel-mounted crane may not lift over the front area unless the manufacturer permits it.
      questions:
        - Can a truck crane lift over the front?
        - picking over the cab of the boom truck
        - front quadrant lift
        - swing load across the hood
        - over the front no chart
        - wheel mounted crane front area
    es:
      topic: Izar por el frente
      summary: Una grúa sobre ruedas no puede izar sobre el área delantera, salvo que el fabricante lo permita.
      questions:
        - ¿Puede un camión grúa izar por el frente?
        - levantar sobre la cabina del boom truck
        - pasar la carga por el cofre
        - cuadrante delantero de la grua
  - cite: 1926.1417(s)
    answer: each time a load that is 90% or more of the maximum line pull is handled
    asked: rarely
    en:
      topic: Brake test on heavy picks
      summary: The crane operator must test the brakes, by lifting a few inches and applying them, whenever a load is 90% or more of maximum line pull. In repetitive lifts only the first needs it.
      questions:
        - When must a crane operator test the hoist brakes?
        - near max line pull brake check
        - lift a few inches and hold
        - 90 percent line pull
        - brake test every bucket on duty cycle?
        - heavy pick hold test
    es:
      topic: Prueba de frenos con carga pesada
      summary: El operador prueba los frenos, subiendo la carga unas pulgadas y frenando, siempre que sea del 90% o más del tiro máximo del cable. En izajes repetidos basta el primero.
      questions:
        - ¿Cuándo se prueban los frenos de la grúa con carga?
        - subir unas pulgadas y frenar
        - carga al 90% del tiro de linea
        - probar freno en cada izaje repetido?
  - cite: 1926.1417(t)
    answer: less than two full wraps of rope remain on their respective drums
    asked: sometimes
    en:
      topic: Wraps left on the crane drum
      summary: At least two full wraps of rope must stay on the drum when a crane's load or boom is lowered.
      questions:
        - How many wraps must stay on a crane drum?
        - dead wraps minimum
        - running out of cable lowering into the hole
        - one wrap left on the winch
        - how far can I spool off the hoist
        - two wraps or three on the drum
    es:
      topic: Vueltas de cable en el tambor
      summary: Deben quedar al menos dos vueltas completas de cable en el tambor al bajar la carga o la pluma de la grúa.
      questions:
        - ¿Cuántas vueltas deben quedar en el tambor de la grúa?
        - vueltas muertas del winche
        - se acaba el cable al bajar al hoyo
        - queda una vuelta en el carrete
  - cite: 1926.1417(u)
    answer: A competent person supervises the operation
    asked: sometimes
    en:
      topic: Traveling with a load
      summary: A crane may travel with a load only if the manufacturer does not prohibit it. A competent person must supervise and decide on capacity reduction, load and boom position, ground, route and speed, and tire pressure must be as specified.
      questions:
        - Can a crane travel with a suspended load?
        - pick and carry rules
        - walk the crawler with a beam hanging
        - driving the carry deck loaded
        - who supervises moving crane with load
        - RT crane carrying on rubber
    es:
      topic: Mover la grúa con carga
      summary: La grúa puede desplazarse con carga solo si el fabricante no lo prohíbe. Una persona competente supervisa y decide reducción de capacidad, posición de carga y pluma, terreno, ruta y velocidad; las llantas van a la presión indicada.
      questions:
        - ¿Puede avanzar la grúa con la carga colgada?
        - caminar la grua con la viga
        - pick and carry reglas
        - quien supervisa el traslado con carga
  - cite: 1926.1417(w)
    answer: A tag or restraint line must be used if necessary to prevent rotation of the load that would be hazardous
    asked: often
    en:
      topic: When tag lines are required
      summary: A tag or restraint line must be used on a crane load when needed to prevent hazardous rotation.
      questions:
        - Are tag lines required on crane loads?
        - do we need a tagline on every pick
        - load keeps spinning in the air
        - guide rope for suspended load
        - flying trusses without a rope on them
        - when to use tag lines
        - can I steady it by hand instead of a tag line
        - osha tagline rule crane
        - control a twirling bundle
    es:
      topic: Cuándo usar soga guía
      summary: Se usa soga guía o de retención en la carga de la grúa cuando haga falta para evitar un giro peligroso.
      questions:
        - ¿Es obligatoria la soga guía en las cargas de grúa?
        - tag line en cada izaje?
        - la carga da vueltas en el aire
        - lazo para guiar la carga
        - subir trusses sin mecate
        - cuando se ponen vientos a la carga
  - cite: 1926.1417(aa)(1)
    answer: The maximum counterweight or ballast specified by the manufacturer for the equipment must not be exceeded
    asked: rarely
    en:
      topic: Crane counterweight
      summary: A crane other than a tower crane must have the counterweight the manufacturer specifies in place, and the specified maximum may not be exceeded.
      questions:
        - Can we add extra counterweight to a crane?
        - hang a block on the back to pick more
        - running without all the counterweights
        - crane ballast limit
        - chain the dozer on as counterweight
        - left a slab of counterweight at the yard
    es:
      topic: Contrapeso de la grúa
      summary: Una grúa que no sea de torre debe llevar el contrapeso que indica el fabricante, sin pasar del máximo especificado.
      questions:
        - ¿Se le puede poner más contrapeso a la grúa?
        - colgar un bloque atras para levantar mas
        - trabajar sin todos los contrapesos
        - limite de lastre de grua
  - cite: 1926.1417(j)(1)
    answer: The operator must, in writing, promptly inform the person designated by the employer
    asked: rarely
    en:
      topic: Reporting needed crane repairs
      summary: When a crane needs adjustment or repair, the operator must promptly report it in writing to the employer's designated person and to the next shift's operator.
      questions:
        - How does an operator report crane problems?
        - is telling the foreman about the crane enough
        - write up crane repairs
        - pass down crane issues to night shift
        - who do I notify that the crane needs adjusting
        - crane defect report in writing
    es:
      topic: Reportar reparaciones de la grúa
      summary: Si la grúa necesita ajuste o reparación, el operador lo informa pronto y por escrito a la persona designada por el patrón y al operador del siguiente turno.
      questions:
        - ¿Cómo reporta el operador una falla de la grúa?
        - basta avisar de palabra que la grua falla?
        - avisar al otro turno del problema de la grua
        - reporte escrito de reparacion de grua
  - cite: '1926.1418#whenever-there-is'
    answer: the operator must have the authority to stop and refuse to handle loads
    asked: often
    en:
      topic: Operator may refuse a lift
      summary: Whenever there is a safety concern, the crane operator has the authority to stop and refuse to handle loads until a qualified person determines it is safe.
      questions:
        - Can a crane operator refuse a lift?
        - super is pushing me to make a sketchy pick
        - operator stop work authority
        - who has final say on a lift
        - I don't feel safe flying this load
        - can the GC overrule the crane operator
        - right to say no to a pick
        - operator shut the crane down and boss is mad
        - who clears it after the operator refuses
    es:
      topic: El operador puede negarse a izar
      summary: Ante cualquier duda de seguridad, el operador de grúa tiene autoridad para parar y negarse a mover cargas hasta que una persona calificada determine que es seguro.
      questions:
        - ¿Puede el operador de grúa negarse a un izaje?
        - me presionan a levantar algo inseguro con la grua
        - quien tiene la ultima palabra en el izaje
        - el gruero no quiere hacer la maniobra
        - autoridad del operador para parar
        - el mayordomo puede obligar al de la grua?
  - cite: 1926.1424(a)(2)(ii)
    answer: Erect and maintain control lines, warning lines, railings or similar barriers to mark the boundaries
    asked: often
    en:
      topic: Barricading the swing radius
      summary: Mark off the area where a crane's rotating superstructure could strike or crush someone with control lines, warning lines, railings or similar barriers. Only if barriers are infeasible may warning signs plus high-visibility markings and training replace them.
      questions:
        - Does a crane's swing radius have to be barricaded?
        - tail swing protection
        - caution tape around the counterweight enough?
        - guys walking behind the crane while it rotates
        - flag off the back of the crane
        - no room for barricades around the house
        - crane pinch point between counterweight and wall
        - swing radius barrier
        - rope off the crawler
    es:
      topic: Cercar el radio de giro
      summary: El área donde la parte giratoria de la grúa puede golpear o aplastar se delimita con líneas de control o de aviso, barandas o barreras similares. Solo si no es viable se usan letreros más marcas de alta visibilidad y capacitación.
      questions:
        - ¿Hay que cercar el radio de giro de la grúa?
        - cinta alrededor del contrapeso
        - la gente pasa atras de la grua cuando gira
        - acordonar la cola de la grua
        - barricada zona de giro
        - no hay espacio para cercar la grua
  - cite: 1926.1424(a)(3)
    answer: must ensure that the operator is informed that he/she is going to that location
    asked: sometimes
    en:
      topic: Entering the crane's blind area
      summary: Before going into the swing hazard area out of the operator's view, make sure he is told. He must not rotate until informed, by a pre-arranged system, that you are in a safe position.
      questions:
        - Must I tell the operator before going behind the crane?
        - need to grab rigging inside the swing barricade
        - oiler in the blind spot can I swing
        - ducking under the counterweight for a second
        - all clear before rotating crane
        - worker out of sight by the tracks
    es:
      topic: Entrar al punto ciego de la grúa
      summary: Antes de entrar a la zona de giro fuera de la vista del operador, asegúrese de que él lo sepa. No debe girar hasta que le avisen, por un sistema acordado, que usted está a salvo.
      questions:
        - ¿Debo avisar al operador antes de pasar detrás de la grúa?
        - meterme al area de giro por una eslinga
        - hay alguien en el punto ciego puedo girar?
        - entrar bajo el contrapeso un momento
  - cite: 1926.1424(b)
    answer: the controlling entity must institute a system to coordinate operations
    asked: rarely
    en:
      topic: Cranes with overlapping reach
      summary: Where one crane is within another's working radius, the controlling entity must set up a system to coordinate them. With no controlling entity, the employers must.
      questions:
        - Who coordinates two cranes with overlapping swing?
        - booms could hit each other
        - mobile crane inside the tower crane's radius
        - crane overlap plan
        - two subs' cranes in the same airspace
        - anti collision coordination
    es:
      topic: Grúas con radios que se cruzan
      summary: Si una grúa queda dentro del radio de trabajo de otra, la entidad que controla la obra debe establecer un sistema de coordinación. Si no la hay, lo hacen los patrones.
      questions:
        - ¿Quién coordina dos grúas cuyos radios se cruzan?
        - las plumas pueden chocar
        - grua movil dentro del radio de la torre
        - dos gruas trabajando juntitas de distintas compañias
  - cite: 1926.1425(a)
    answer: hoisting routes that minimize the exposure of employees to hoisted loads must be used
    asked: sometimes
    en:
      topic: Swinging loads over workers
      summary: Where available, crane loads must take the route that least exposes workers, as far as is consistent with public safety.
      questions:
        - Can a crane swing a load over workers?
        - they keep flying bundles over our heads
        - load path over the crew
        - route picks around people
        - crane passing material above other trades
        - hoisting route planning
    es:
      topic: Pasar cargas sobre la gente
      summary: Cuando las haya, se deben usar las rutas de izaje que menos expongan a los trabajadores, sin afectar la seguridad del público.
      questions:
        - ¿Puede la grúa pasar la carga sobre los trabajadores?
        - nos pasan los bultos por encima de la cabeza
        - ruta de la carga sobre la cuadrilla
        - por donde debe volar el material la grua
  - cite: 1926.1425(b)
    answer: no employee must be within the fall zone
    asked: often
    en:
      topic: Standing under a suspended load
      summary: Nobody may be in the fall zone of a crane load held suspended, except workers hooking, unhooking or guiding it, making its initial attachment, or operating a concrete hopper or bucket.
      questions:
        - Can I stand under a suspended load?
        - working beneath a load hanging from the crane
        - who is allowed in the fall zone
        - walk under the hook with a load on it
        - crane is holding a unit and boss wants me below it
        - can the concrete bucket guy be in the drop zone
        - never under a load rule
        - keep clear of crane load
        - exceptions for being near a hanging load
    es:
      topic: Estar bajo una carga suspendida
      summary: Nadie puede estar en la zona de caída de una carga de grúa suspendida y detenida, salvo quienes la enganchan, desenganchan o guían, hacen su fijación inicial u operan la tolva o el bote de concreto.
      questions:
        - ¿Puedo pararme debajo de una carga suspendida?
        - trabajar abajo de lo que tiene colgado la grua
        - quien puede estar en la zona de caida
        - pasar debajo del gancho con carga
        - me mandan abajo de la pieza colgada
        - el del bote de concreto puede estar junto a la carga?
  - cite: 1926.1425(c)(3)
    answer: The materials must be rigged by a qualified rigger
    asked: often
    en:
      topic: When a qualified rigger is needed
      summary: A qualified rigger must rig a crane load whenever workers are in the fall zone hooking, unhooking or guiding it, or making its initial connection.
      questions:
        - When is a qualified rigger required?
        - who can rig loads for the crane
        - can any laborer hook up a pick
        - new guy slinging loads we have to land
        - do I need to be qualified to rig
        - rigger requirement for crane lifts
        - no rigger on site can we fly it
        - carpenters strapping trusses for the crane
        - who's allowed to choke the bundles
    es:
      topic: Cuándo se exige aparejador
      summary: Un aparejador calificado debe aparejar la carga de la grúa siempre que haya trabajadores en la zona de caída enganchando, desenganchando, guiando o haciendo la conexión inicial.
      questions:
        - ¿Cuándo se necesita un aparejador calificado?
        - quien puede amarrar las cargas de la grua
        - cualquier ayudante puede eslingar?
        - no hay rigger podemos izar?
        - me pusieron a estrobar sin saber
        - se ocupa maniobrista para la grua
  - cite: '1926.1401#qualified-rigger-is'
    answer: a rigger who meets the criteria for a qualified person
    asked: sometimes
    en:
      topic: What a qualified rigger is
      summary: A qualified rigger is a rigger who meets the criteria for a qualified person. The definition names no card or certificate.
      questions:
        - What is a qualified rigger?
        - does a rigger need a certification card
        - qualified vs certified rigger
        - rigger definition
        - 20 years rigging no card am I qualified
        - is NCCCO rigger cert mandatory
    es:
      topic: Qué es un aparejador calificado
      summary: Es un aparejador que cumple los criterios de persona calificada. La definición no menciona tarjeta ni certificado.
      questions:
        - ¿Qué es un aparejador calificado?
        - el rigger necesita tarjeta?
        - rigger calificado o certificado
        - tengo experiencia eslingando pero no licencia
  - cite: 1926.1425(c)(2)
    answer: “J” hooks are permitted to be used for setting wooden trusses
    asked: rarely
    en:
      topic: J hooks for wood trusses
      summary: J hooks are allowed for setting wooden trusses. Otherwise, hooks with self-closing latches or their equivalent are required when workers hook, guide or connect a crane load in the fall zone.
      questions:
        - Are J hooks allowed for setting trusses?
        - open truss hook on the crane
        - j hook on steel while we guide it
        - self closing hooks in the fall zone
        - framers using latchless hook for roof trusses
        - wood truss hook exception
    es:
      topic: Ganchos J para cerchas
      summary: Se permiten ganchos J para colocar cerchas de madera. En lo demás se usan ganchos con seguro de cierre automático o equivalente cuando se engancha, guía o conecta la carga dentro de la zona de caída.
      questions:
        - ¿Se permiten ganchos J para poner cerchas?
        - gancho abierto para las trusses
        - gancho jota con vigas de fierro
        - armaduras de madera con gancho sin seguro
  - cite: 1926.1425(d)
    answer: Only employees needed to receive a load are permitted to be within the fall zone
    asked: sometimes
    en:
      topic: Who may be there at landing
      summary: Only the workers needed to receive a crane load may be in the fall zone while it is landed.
      questions:
        - Who can be in the area when a load is being landed?
        - extra guys standing around the landing spot
        - receiving a pick on the roof
        - clear the landing zone?
        - can I keep working where the crane sets the pallet
        - how many people to catch a load
    es:
      topic: Quién recibe la carga
      summary: Solo los trabajadores necesarios para recibir la carga de la grúa pueden estar en la zona de caída mientras se asienta.
      questions:
        - ¿Quién puede estar cuando se baja la carga?
        - mirones donde aterriza la carga
        - recibir el pallet de la grua en el techo
        - sigo trabajando donde van a asentar el material?
  - cite: 1926.1425(e)
    answer: No employee must be directly under the load
    asked: sometimes
    en:
      topic: Tilt-up lifts
      summary: During a tilt-up or tilt-down nobody may be directly under the load. Only essential workers who must guide, monitor, attach, brace or detach it, and cannot do so from outside, may be in the fall zone.
      questions:
        - Who may be near a tilt-up panel while it is raised?
        - under the panel as the crane stands it up
        - brace crew in fall zone tilt wall
        - tilt up crane exclusion
        - standing a wall with the crane where can I be
        - tilt down operation workers
    es:
      topic: Izaje de paneles tilt-up
      summary: Al levantar o abatir un tilt-up nadie puede estar directamente bajo la carga. En la zona de caída solo quedan los indispensables para guiar, vigilar, fijar, apuntalar o soltar, si no pueden hacerlo desde fuera.
      questions:
        - ¿Quién puede estar cerca al parar un panel tilt-up?
        - debajo del muro mientras lo levanta la grua
        - los de los braces en la zona de caida
        - parando paredes de concreto donde me pongo
  - cite: '1926.1401#fall-zone'
    answer: reasonably foreseeable that partially or completely suspended materials could fall in the event of an accident
    asked: rarely
    en:
      topic: What the fall zone is
      summary: A crane's fall zone is the area where suspended material could foreseeably fall in an accident. It includes, but is not limited to, the area directly under the load.
      questions:
        - What is the fall zone of a crane load?
        - is the drop zone only straight below
        - how big is the fall zone
        - fall zone definition
        - how many feet from a hanging load counts
        - off to the side of the load am I in the zone
    es:
      topic: Qué es la zona de caída
      summary: Es el área donde es previsible que caiga el material suspendido en un accidente. Incluye lo que queda justo debajo de la carga, pero no se limita a eso.
      questions:
        - ¿Qué es la zona de caída de una carga?
        - la zona de caida es solo abajito?
        - que tan grande es el area de caida de la grua
        - definicion de fall zone
  - cite: 1926.1426(d)
    answer: controlled load lowering is required and free fall of the load line hoist is prohibited
    asked: rarely
    en:
      topic: Free-falling the load line
      summary: Load line free fall is prohibited when a worker is directly under the load or being hoisted, or the load is over a shaft, over or near a power line, or over a cofferdam with workers in the fall zone.
      questions:
        - When is free fall of a crane load prohibited?
        - free spool the bucket down a shaft
        - power down or ride the brake
        - controlled load lowering required
        - friction rig dropping the line with men below
        - freefall hoist rule
    es:
      topic: Caída libre del cable de carga
      summary: Se prohíbe bajar en caída libre si hay alguien justo bajo la carga o siendo izado, o si la carga está sobre un pozo, sobre o junto a una línea eléctrica, o sobre una ataguía con gente en la zona de caída.
      questions:
        - ¿Cuándo se prohíbe bajar la carga en caída libre?
        - soltar el bote a puro freno en el pozo
        - descenso controlado obligatorio
        - grua de friccion con gente abajo
  - cite: 1926.1432(a)
    answer: the operation must be planned
    asked: sometimes
    en:
      topic: Two-crane lifts
      summary: A lift where more than one crane supports the load must be planned beforehand by a qualified person, with engineering help if he finds it is needed.
      questions:
        - Does a tandem crane lift need a plan?
        - two crane pick requirements
        - who writes the dual lift plan
        - tailing crane and main crane on one vessel
        - multi crane lift engineer needed?
        - wing a double pick without planning
    es:
      topic: Izaje con dos grúas
      summary: Un izaje en que más de una grúa sostiene la carga debe planearlo antes una persona calificada, con apoyo de ingeniería si lo considera necesario.
      questions:
        - ¿Se necesita plan para izar con dos grúas?
        - maniobra en tandem requisitos
        - quien hace el plan de izaje doble
        - levantar una viga entre dos gruas
  - cite: 1926.1432(b)
    answer: The lift director must review the plan in a meeting with all workers who will be involved
    asked: rarely
    en:
      topic: Directing a multi-crane lift
      summary: A multi-crane lift needs a lift director who is competent and qualified, or competent and helped by qualified persons. He must review the plan in a meeting with everyone involved.
      questions:
        - Who directs a multiple-crane lift?
        - lift director requirement
        - meeting before a tandem pick
        - who runs the show on a dual lift
        - crew wasn't briefed on the two crane pick
        - lift director qualifications
    es:
      topic: Director de izaje con varias grúas
      summary: El izaje con varias grúas necesita un director que sea competente y calificado, o competente con ayuda de personas calificadas. Debe repasar el plan en una junta con todos los participantes.
      questions:
        - ¿Quién dirige un izaje con varias grúas?
        - junta antes de la maniobra en tandem
        - que es el lift director
        - no nos explicaron el plan de las dos gruas
