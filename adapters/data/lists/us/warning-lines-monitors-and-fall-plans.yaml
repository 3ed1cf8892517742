law: 29 CFR
entries:
  - cite: 1926.502(f)(1)(i)
    answer: not less than 6 feet (1.8 m) from the roof edge
    asked: often
    en:
      topic: Warning line distance from edge
      summary: For roofing work on a low-slope roof without mechanical equipment, the warning line must be at least 6 feet from the roof edge.
      questions:
        - How far from the roof edge must a warning line be?
        - flag line setback
        - where do we set the flags on a flat roof
        - stanchions 4 ft from the edge ok?
        - bump line distance
        - how far back do roofers put the pennants
        - warning line 6 feet
        - minimum distance perimeter flags
        - hand work only how close can the flag stands be
    es:
      topic: Distancia de la línea de advertencia
      summary: Al techar un techo de poca pendiente sin equipo mecánico, la línea de advertencia va al menos a 6 pies de la orilla.
      questions:
        - ¿A qué distancia de la orilla va la línea de advertencia?
        - a cuantos pies se ponen las banderitas en el techo
        - banderas a 4 pies del borde esta bien?
        - distancia del warning line
        - que tan adentro van los postes con banderines
        - linea de aviso en techo plano
  - cite: 1926.502(f)(1)(ii)
    answer: not less than 10 feet (3.1 m) from the roof edge which is perpendicular to the direction of mechanical equipment
    asked: sometimes
    en:
      topic: Warning line with roof machines
      summary: With mechanical equipment in use, the warning line must be at least 10 feet from the roof edge perpendicular to the direction of travel and at least 6 feet from the edge parallel to it.
      questions:
        - How far back is the warning line when mechanical equipment is used?
        - running a roof cutter flag distance
        - 10 ft warning line rule
        - power buggy on the roof where do flags go
        - felt layer heading toward the edge
        - tear off machine setback line
    es:
      topic: Línea de advertencia con máquinas
      summary: Con equipo mecánico, la línea va al menos a 10 pies de la orilla perpendicular a la dirección de avance y al menos a 6 pies de la orilla paralela.
      questions:
        - ¿A qué distancia va la línea de advertencia si se usa equipo mecánico?
        - banderas cuando usamos la cortadora de techo
        - regla de 10 pies con maquina en el techo
        - carrito de motor en la azotea donde va la linea
  - cite: 1926.502(f)(1)
    answer: around all sides of the roof work area
    asked: rarely
    en:
      topic: Warning line on all sides
      summary: The warning line must go around all sides of the roof work area.
      questions:
        - Does the warning line have to go all the way around?
        - flags on only one side of the roof
        - enclose the whole roof work area?
        - partial flag line
        - can we flag just the edge we're near
        - how many sides get warning line
    es:
      topic: Línea de advertencia en todo lado
      summary: La línea de advertencia debe rodear todos los lados del área de trabajo del techo.
      questions:
        - ¿La línea de advertencia debe rodear toda el área?
        - banderas solo de un lado del techo
        - hay que cerrar todo con banderines?
        - cuantos lados llevan linea de aviso
  - cite: 1926.502(f)(1)(iii)
    answer: an access path formed by two warning lines
    asked: rarely
    en:
      topic: Flagged access path on a roof
      summary: Access points and material handling, storage and hoisting areas must be connected to the roof work area by a path formed by two warning lines.
      questions:
        - How do we mark the path from the ladder to the roof work area?
        - flagged walkway to the hoist
        - warning line access path
        - chute of flags from roof hatch
        - route to material storage on a flagged roof
        - two lines from the ladder landing
    es:
      topic: Pasillo con banderas en el techo
      summary: Los accesos y las áreas de manejo, almacén e izaje de material se unen al área de trabajo del techo con un pasillo formado por dos líneas de advertencia.
      questions:
        - ¿Cómo se marca el paso de la escalera al área de trabajo del techo?
        - pasillo de banderitas hasta el winche
        - camino de acceso con linea de advertencia
        - ruta con banderas al material
  - cite: 1926.502(f)(2)(i)
    answer: flagged at not more than 6-foot (1.8 m) intervals with high-visibility material
    asked: sometimes
    en:
      topic: Warning line flag spacing
      summary: A warning line must be flagged with high-visibility material at least every 6 feet.
      questions:
        - How far apart are the flags on a warning line?
        - pennant spacing on roof line
        - plain rope with no flags as warning line
        - flags every 10 ft on the bump line ok?
        - hi vis on warning line
        - how many flags does the roof line need
    es:
      topic: Banderines de la línea de advertencia
      summary: La línea de advertencia lleva banderines de alta visibilidad al menos cada 6 pies.
      questions:
        - ¿Cada cuánto van los banderines de la línea de advertencia?
        - separacion entre banderitas del techo
        - soga sin banderas sirve de linea de aviso?
        - banderines cada 10 pies en el techo
  - cite: 1926.502(f)(2)(ii)
    answer: no less than 34 inches (.9 m) from the walking/working surface and its highest point is no more than 39 inches (1.0 m)
    asked: sometimes
    en:
      topic: Warning line height
      summary: A warning line must be between 34 inches (lowest point, including sag) and 39 inches above the surface.
      questions:
        - How high must a warning line be?
        - flag line height on roof
        - roof flags sagging to my knees
        - 34 to 39 inches
        - how much can the warning line droop
        - pennant line lying low between stands
    es:
      topic: Altura de la línea de advertencia
      summary: La línea de advertencia debe quedar entre 34 pulgadas (punto más bajo, con la comba) y 39 pulgadas sobre la superficie.
      questions:
        - ¿A qué altura va la línea de advertencia?
        - que tan altas las banderitas del techo
        - la linea de banderas esta colgada hasta la rodilla
        - altura del warning line
  - cite: 1926.502(f)(2)(iii)
    answer: without tipping over, a force of at least 16 pounds (71 N)
    asked: rarely
    en:
      topic: Warning line stanchions
      summary: Warning line stanchions must resist at least 16 pounds, applied horizontally toward the edge at 30 inches high, without tipping over.
      questions:
        - How much force must a warning line stanchion resist?
        - flag stands keep tipping over
        - 16 lb tip test
        - can cones hold up the roof warning line
        - stanchion base weight
        - how sturdy do roof flag posts need to be
    es:
      topic: Postes de la línea de advertencia
      summary: Los postes deben resistir sin volcarse al menos 16 libras aplicadas horizontalmente hacia la orilla a 30 pulgadas de altura.
      questions:
        - ¿Cuánta fuerza deben resistir los postes de la línea de advertencia?
        - las bases de las banderas se caen solas
        - conos para sostener la linea del techo
        - prueba de 16 libras
  - cite: 1926.502(f)(2)(iv)
    answer: minimum tensile strength of 500 pounds (2.22 kN)
    asked: sometimes
    en:
      topic: Warning line strength
      summary: The rope, wire or chain of a warning line must have a tensile strength of at least 500 pounds.
      questions:
        - How strong must a warning line be?
        - can caution tape be a roof warning line
        - flag rope breaking strength
        - string line with ribbons ok on the roof?
        - 500 lb line
        - car lot pennants as warning line
    es:
      topic: Resistencia de la línea de advertencia
      summary: La soga, alambre o cadena de la línea de advertencia debe resistir al menos 500 libras de tensión.
      questions:
        - ¿Cuánto debe resistir la línea de advertencia?
        - cinta de precaucion sirve de warning line en el techo?
        - libras de la cuerda de banderines
        - hilo con listones como linea de aviso
  - cite: 1926.502(f)(3)
    answer: unless the employee is performing roofing work in that area
    asked: sometimes
    en:
      topic: Going outside the warning line
      summary: Nobody may be between the warning line and the roof edge unless doing roofing work in that area.
      questions:
        - Who can go past the warning line?
        - stepping outside the flags
        - hvac guy between the flag line and the edge
        - taking a break on the edge side of the line
        - can I cross the bump line to look over
        - doing edge metal beyond the flags
    es:
      topic: Pasar la línea de advertencia
      summary: Nadie puede estar entre la línea de advertencia y la orilla del techo, salvo que haga trabajo de techado en esa área.
      questions:
        - ¿Quién puede pasar la línea de advertencia?
        - salirse de las banderitas
        - el del aire acondicionado cruzo la linea hacia la orilla
        - puedo estar entre las banderas y el borde?
  - cite: 1926.502(f)(4)
    answer: only in areas where employees are protected by a warning line system, guardrail system, or personal fall arrest system
    asked: rarely
    en:
      topic: Where roof machines may be used
      summary: Mechanical equipment on a roof may be used or stored only where workers are protected by a warning line, guardrails or personal fall arrest.
      questions:
        - Where can mechanical equipment be used on a roof?
        - parking the roof cart outside the flags
        - storing the tear off machine near the edge
        - roof cutter with no lines or rails up
        - wheeled roofing equipment location
        - gravel buggy allowed area
    es:
      topic: Dónde usar máquinas en el techo
      summary: El equipo mecánico en un techo solo se usa o guarda donde los trabajadores estén protegidos por línea de advertencia, barandales o detención de caídas.
      questions:
        - ¿Dónde se puede usar equipo mecánico en el techo?
        - dejar la maquina afuera de las banderas
        - cortadora de techo sin linea ni baranda
        - donde se guarda el carrito en la azotea
  - cite: 1926.502(h)(1)
    answer: designate a competent person to monitor the safety of other employees
    asked: sometimes
    en:
      topic: Who can be a safety monitor
      summary: The safety monitor must be a competent person designated by the employer, able to recognize fall hazards, who warns workers who seem unaware of a hazard or act unsafely.
      questions:
        - Who can be the safety monitor on a roof?
        - can the new kid be our roof spotter
        - safety monitor qualifications
        - what does a safety monitor do
        - roof watch duties
        - does the monitor need to be a competent person
    es:
      topic: Quién puede ser monitor de seguridad
      summary: El monitor debe ser una persona competente designada por el patrón, capaz de reconocer peligros de caída, que avise a quien no note un peligro o actúe de forma insegura.
      questions:
        - ¿Quién puede ser monitor de seguridad en el techo?
        - el nuevo puede ser el vigilante del techo?
        - que hace el monitor
        - requisitos del safety monitor
  - cite: 1926.502(h)(1)(v)
    answer: shall not have other responsibilities which could take the monitor's attention from the monitoring function
    asked: often
    en:
      topic: Monitor doing other work
      summary: The safety monitor must have no other duties that could take attention away from monitoring.
      questions:
        - Can the safety monitor do other work?
        - our roof spotter is also laying membrane
        - monitor is on his phone
        - can the foreman watch the edge and work too
        - working monitor allowed?
        - safety monitor other duties
        - roof watch carrying material
        - does the monitor only watch
        - spotter busy running the hoist
    es:
      topic: Monitor con otras tareas
      summary: El monitor de seguridad no debe tener otras tareas que puedan distraerlo de vigilar.
      questions:
        - ¿El monitor de seguridad puede hacer otro trabajo?
        - el vigilante del techo tambien anda pegando rollo
        - el monitor se la pasa en el telefono
        - el mayordomo puede cuidar la orilla y trabajar?
        - monitor cargando material
        - el que vigila solo debe mirar?
  - cite: 1926.502(h)(1)(iii)
    answer: on the same walking/working surface and within visual sighting distance
    asked: sometimes
    en:
      topic: Where the monitor must stand
      summary: The safety monitor must be on the same surface as the workers being monitored and within sight of them.
      questions:
        - Where does the safety monitor have to be?
        - can the monitor watch from the ground
        - spotter is on a different roof level
        - monitor can't see us behind the penthouse
        - line of sight roof monitor
        - watching the roofers from the truck
    es:
      topic: Dónde debe estar el monitor
      summary: El monitor debe estar en la misma superficie que los trabajadores que vigila y a una distancia en que los vea.
      questions:
        - ¿Dónde debe estar el monitor de seguridad?
        - puede vigilar desde el suelo?
        - el monitor esta en otro techo
        - el vigilante no nos ve detras de la unidad
  - cite: 1926.502(h)(1)(iv)
    answer: close enough to communicate orally with the employee
    asked: rarely
    en:
      topic: Monitor within earshot
      summary: The safety monitor must be close enough to talk with the worker by voice.
      questions:
        - How close must the safety monitor be?
        - can the roof monitor use a radio
        - can't hear the spotter over the blower
        - monitor voice distance
        - too far away to yell a warning
        - earshot of safety monitor
    es:
      topic: Monitor al alcance de la voz
      summary: El monitor debe estar lo bastante cerca para comunicarse de voz con el trabajador.
      questions:
        - ¿Qué tan cerca debe estar el monitor?
        - el vigilante puede avisar por radio?
        - no oimos al monitor por el ruido
        - distancia para que se escuche al monitor
  - cite: 1926.502(h)(2)
    answer: Mechanical equipment shall not be used or stored in areas where safety monitoring systems are being used
    asked: rarely
    en:
      topic: No machines in a monitored area
      summary: Mechanical equipment must not be used or stored where a safety monitor is being used for roofing on a low-slope roof.
      questions:
        - Can we run mechanical equipment under a safety monitor?
        - roof cutter with only a spotter
        - power cart in the monitored zone
        - machines and monitor system
        - monitor only roof with a tear off machine
        - store the buggy where the monitor is covering
    es:
      topic: Sin máquinas en área con monitor
      summary: No se usa ni se guarda equipo mecánico donde se usa un monitor de seguridad para techar un techo de poca pendiente.
      questions:
        - ¿Se puede usar equipo mecánico donde solo hay monitor?
        - cortadora de techo con puro vigilante
        - maquinas en la zona del monitor
        - guardar el carrito donde vigila el monitor
  - cite: 1926.502(h)(3)
    answer: No employee, other than an employee engaged in roofing work
    asked: rarely
    en:
      topic: Who may be in a monitored area
      summary: Only workers doing low-slope roofing work, or covered by a fall protection plan, may be in an area protected by a safety monitor.
      questions:
        - Can other trades rely on a safety monitor?
        - electricians using the roofers' spotter
        - solar crew with a monitor instead of harness
        - who is allowed in the monitored area
        - hvac install with just a safety monitor
        - is monitor system only for roofers
    es:
      topic: Quién puede estar en área con monitor
      summary: Solo quienes techan un techo de poca pendiente, o están cubiertos por un plan de protección contra caídas, pueden estar en un área protegida por monitor.
      questions:
        - ¿Otros oficios pueden usar un monitor de seguridad?
        - electricistas con el vigilante de los ruferos
        - paneles solares con puro monitor
        - el monitor es solo para techadores?
  - cite: '1926.500(b)#controlled-access-zone'
    answer: may take place without the use of guardrail systems, personal fall arrest systems, or safety net systems
    asked: sometimes
    en:
      topic: What a controlled access zone is
      summary: A controlled access zone is an area with restricted entry where certain work, such as overhand bricklaying, may be done without guardrails, personal fall arrest or nets.
      questions:
        - What is a controlled access zone?
        - CAZ meaning
        - what's the roped off area where masons work untied
        - define controlled access zone
        - do you need a harness inside a CAZ
        - purpose of a control zone
    es:
      topic: Qué es una zona de acceso controlado
      summary: Es un área de entrada restringida donde ciertos trabajos, como pegar ladrillo por encima del muro, pueden hacerse sin barandales, detención de caídas ni redes.
      questions:
        - ¿Qué es una zona de acceso controlado?
        - que significa CAZ
        - area acordonada donde trabajan sin arnes
        - para que sirve la zona controlada
  - cite: 1926.502(g)(1)(i)
    answer: not less than 6 feet (1.8 m) nor more than 25 feet (7.7 m) from the unprotected or leading edge
    asked: sometimes
    en:
      topic: Control line distance
      summary: A controlled access zone line must be 6 to 25 feet from the unprotected or leading edge. Precast erection and overhand bricklaying have their own distances.
      questions:
        - How far from the leading edge must a control line be?
        - CAZ line setback
        - control line 30 ft back from the deck edge ok?
        - controlled access zone size
        - min and max distance control line
        - where to rope off behind the decking crew
    es:
      topic: Distancia de la línea de control
      summary: La línea de la zona de acceso controlado va de 6 a 25 pies del borde sin proteger o de avance. El prefabricado y el ladrillo tienen sus propias distancias.
      questions:
        - ¿A qué distancia del borde de avance va la línea de control?
        - medida de la zona de acceso controlado
        - linea de control a 30 pies de la orilla
        - donde acordonar atras de los del deck
  - cite: 1926.502(g)(1)(ii)
    answer: not less than 6 feet (1.8 m) nor more than 60 feet (18 m) or half the length of the member being erected
    asked: rarely
    en:
      topic: Control line for precast
      summary: In precast erection, the control line must be at least 6 feet from the leading edge and no more than 60 feet or half the member's length, whichever is less.
      questions:
        - Where does the control line go for precast erection?
        - CAZ for double tees
        - 60 ft control line
        - hollow core control zone distance
        - half the member length rule
        - precast leading edge rope setback
    es:
      topic: Línea de control en prefabricado
      summary: Al montar prefabricado, la línea va al menos a 6 pies del borde de avance y a no más de 60 pies o la mitad del largo de la pieza, lo que sea menor.
      questions:
        - ¿Dónde va la línea de control al montar prefabricado?
        - zona controlada para doble T
        - linea a 60 pies precast
        - mitad del largo de la pieza linea de control
  - cite: 1926.502(g)(2)(i)
    answer: not less than 10 feet (3.1 m) nor more than 15 feet (4.5 m) from the working edge
    asked: rarely
    en:
      topic: Control line for bricklaying
      summary: For overhand bricklaying, the control line must be 10 to 15 feet from the working edge.
      questions:
        - How far back is the control line for overhand bricklaying?
        - mason CAZ distance
        - 10 to 15 ft line
        - rope off behind the bricklayers on the slab
        - overhand block control zone size
        - control line 6 ft behind masons ok?
    es:
      topic: Línea de control al pegar ladrillo
      summary: Al pegar ladrillo por encima del muro, la línea de control va de 10 a 15 pies de la orilla de trabajo.
      questions:
        - ¿A qué distancia va la línea de control de los albañiles?
        - zona controlada para pegar bloque medida
        - linea de 10 a 15 pies
        - acordonar atras de los ladrilleros en la losa
  - cite: 1926.502(g)(2)(iv)
    answer: Only employees engaged in overhand bricklaying or related work
    asked: rarely
    en:
      topic: Who may enter the masons' zone
      summary: Only workers doing overhand bricklaying or related work may be in its controlled access zone.
      questions:
        - Who may enter a bricklaying controlled access zone?
        - can a plumber cut through the masons' CAZ
        - other trades inside the control line
        - is the tender allowed in the CAZ
        - painter in the overhand brick zone
        - CAZ entry masonry
    es:
      topic: Quién entra a la zona de albañiles
      summary: Solo quienes pegan ladrillo por encima del muro o hacen trabajo relacionado pueden estar en su zona de acceso controlado.
      questions:
        - ¿Quién puede entrar a la zona controlada de los albañiles?
        - el plomero puede cruzar la linea de control?
        - el ayudante entra a la zona del ladrillo?
        - otros oficios dentro del CAZ
  - cite: 1926.502(g)(3)(ii)
    answer: not less than 39 inches (1 m) from the walking/working surface and its highest point is not more than 45 inches
    asked: rarely
    en:
      topic: Control line height
      summary: A control line must be between 39 inches (including sag) and 45 inches high, or up to 50 inches for overhand bricklaying.
      questions:
        - How high must a control line be?
        - CAZ rope height
        - control line sag
        - 39 to 45 inches line
        - height of masons' control line
        - controlled access tape at knee level
    es:
      topic: Altura de la línea de control
      summary: La línea de control debe quedar entre 39 pulgadas (con la comba) y 45 pulgadas de alto, o hasta 50 pulgadas al pegar ladrillo por encima del muro.
      questions:
        - ¿A qué altura va la línea de control?
        - altura de la soga del CAZ
        - linea de zona controlada colgada
        - que tan alta la cinta de acceso controlado
  - cite: 1926.502(g)(3)(iii)
    answer: minimum breaking strength of 200 pounds (.88 kN)
    asked: rarely
    en:
      topic: Control line strength
      summary: A controlled access zone line must have a breaking strength of at least 200 pounds.
      questions:
        - How strong must a control line be?
        - danger tape for a CAZ
        - control line breaking strength
        - string as controlled access line
        - 200 lb tape
        - what rope rating for control zone
    es:
      topic: Resistencia de la línea de control
      summary: La línea de una zona de acceso controlado debe tener una resistencia a la rotura de al menos 200 libras.
      questions:
        - ¿Cuánto debe resistir la línea de control?
        - cinta roja sirve para el CAZ?
        - libras de la soga de zona controlada
        - hilo como linea de control
  - cite: 1926.502(g)(5)
    answer: only that portion of the guardrail necessary to accomplish that day's work shall be removed
    asked: rarely
    en:
      topic: Removing rails for edge work
      summary: When guardrails must come down for overhand bricklaying or leading edge work, only the part needed for that day's work may be removed.
      questions:
        - How much guardrail can be removed for bricklaying or leading edge work?
        - masons took down the whole floor's rails
        - pull perimeter cable for the week's work?
        - remove rails one day at a time
        - taking out railing to lay block
        - strip guardrail ahead of the deck crew
    es:
      topic: Quitar barandal para trabajar la orilla
      summary: Si hay que quitar barandal para pegar ladrillo o trabajar el borde de avance, solo se quita el tramo necesario para el trabajo de ese día.
      questions:
        - ¿Cuánto barandal se puede quitar para pegar ladrillo?
        - los albañiles quitaron toda la baranda del piso
        - quitar el cable para toda la semana
        - retirar baranda solo lo del dia
  - cite: 1926.502(k)
    answer: available only to employees engaged in leading edge work, precast concrete erection work, or residential construction
    asked: often
    en:
      topic: When a fall protection plan is allowed
      summary: A fall protection plan can replace conventional protection only in leading edge, precast concrete erection or residential construction work, and only where conventional equipment is shown to be infeasible or a greater hazard.
      questions:
        - When can a fall protection plan be used instead of tying off?
        - do I need a written fall protection plan
        - alternative fall protection plan who qualifies
        - boss says we have a plan so no harnesses
        - can a commercial roofer use a fall plan instead of gear
        - site specific fall plan
        - greater hazard exception
        - paper plan in place of guardrails
        - which jobs can use the fall plan option
    es:
      topic: Cuándo vale un plan contra caídas
      summary: Un plan de protección contra caídas solo sustituye la protección convencional en borde de avance, montaje de prefabricado o construcción residencial, y solo si se demuestra que el equipo convencional es inviable o más peligroso.
      questions:
        - ¿Cuándo se puede usar un plan de protección en vez de amarrarse?
        - necesito un plan escrito contra caidas?
        - el patron dice que con el plan no ocupamos arnes
        - que trabajos pueden usar plan alternativo
        - plan de caidas en lugar de barandas
        - excepcion por mayor peligro
  - cite: 1926.502(k)(1)
    answer: prepared by a qualified person and developed specifically for the site
    asked: sometimes
    en:
      topic: Who writes the fall protection plan
      summary: A qualified person must prepare the fall protection plan specifically for the site, and it must be kept up to date.
      questions:
        - Who has to write the fall protection plan?
        - can I use a template fall plan for every house
        - generic fall plan off the internet
        - does an engineer need to prepare the fall plan
        - fall protection plan author
        - same plan on multiple sites
    es:
      topic: Quién hace el plan contra caídas
      summary: Una persona calificada debe preparar el plan de protección contra caídas específicamente para esa obra, y debe mantenerse al día.
      questions:
        - ¿Quién debe preparar el plan de protección contra caídas?
        - sirve el mismo plan para todas las casas?
        - plan de caidas bajado de internet
        - lo tiene que hacer un ingeniero el plan de caidas?
  - cite: 1926.502(k)(3)
    answer: shall be maintained at the job site
    asked: rarely
    en:
      topic: Fall plan kept on site
      summary: A copy of the fall protection plan, with all approved changes, must be kept at the job site.
      questions:
        - Where must the fall protection plan be kept?
        - fall plan is back at the office
        - copy of fall plan on site
        - inspector asked to see our fall plan
        - does the fall plan need to be in the trailer
        - keep revisions with the fall plan
    es:
      topic: Plan contra caídas en la obra
      summary: Debe haber en la obra una copia del plan de protección contra caídas con todos los cambios aprobados.
      questions:
        - ¿Dónde se guarda el plan de protección contra caídas?
        - el plan de caidas esta en la oficina
        - copia del plan de caidas en la obra
        - el inspector pidio ver el plan de caidas
  - cite: 1926.502(k)(5)
    answer: shall document the reasons why
    asked: rarely
    en:
      topic: Reasons stated in the fall plan
      summary: The fall protection plan must document why guardrails, personal fall arrest or nets are infeasible or would create a greater hazard.
      questions:
        - What must a fall protection plan explain?
        - do we have to write why harnesses won't work
        - fall plan justification
        - contents of a fall protection plan
        - document infeasibility
        - our plan gives no reasons
    es:
      topic: Razones escritas en el plan
      summary: El plan debe documentar por qué los barandales, la detención de caídas o las redes son inviables o crearían un peligro mayor.
      questions:
        - ¿Qué debe explicar el plan de protección contra caídas?
        - hay que escribir por que no se puede usar arnes?
        - contenido del plan de caidas
        - justificacion en el plan de caidas
  - cite: 1926.502(k)(10)
    answer: the employer shall investigate the circumstances of the fall or other incident
    asked: rarely
    en:
      topic: Fall plan review after an incident
      summary: Under a fall protection plan, after a fall or a serious related incident such as a near miss, the employer must investigate and make any changes the plan needs.
      questions:
        - Must the fall protection plan be reviewed after a fall?
        - near miss under our fall plan
        - investigate after a guy slipped off the edge
        - update plan after fall incident
        - nobody hurt but almost fell, look into it?
        - post fall investigation
    es:
      topic: Revisar el plan tras un incidente
      summary: Con un plan de protección contra caídas, tras una caída o un incidente serio, como un casi accidente, el patrón debe investigar y hacer los cambios que el plan necesite.
      questions:
        - ¿Hay que revisar el plan después de una caída?
        - casi se cae uno, se investiga?
        - cambiar el plan de caidas tras accidente
        - investigacion despues de una caida
  - cite: 1926.502(f)(1)(iv)
    answer: shall be placed across the path
    asked: rarely
    en:
      topic: Closing the warning line access path
      summary: When a roof access path is not in use, close it at the warning line with a rope, wire, chain or barricade as strong and high as the line, or offset it so that nobody can walk straight in.
      questions:
        - Must the access path through a warning line be closed?
        - gap in the roof flags at the ladder path
        - chain across the flagged walkway
        - warning line opening not in use
        - offset entry in flag line
        - leave the flag path open
    es:
      topic: Cerrar el paso en la línea de aviso
      summary: Cuando no se usa, el paso de acceso en el techo se cierra con cuerda, cable, cadena o barrera igual de fuerte y alta que la línea de advertencia, o se desvía para que nadie entre directo.
      questions:
        - ¿Hay que cerrar el paso en la línea de advertencia?
        - hueco en los banderines por la entrada
        - cadena en el pasillo de banderitas
        - dejar abierto el paso de banderines
  - cite: 1926.502(j)(6)(ii)
    answer: kept clear from the work area by removal at regular intervals
    asked: rarely
    en:
      topic: Debris in overhand bricklaying
      summary: In overhand bricklaying, excess mortar, broken units and other debris must be cleared from the work area at regular intervals.
      questions:
        - Must mortar droppings be cleared in overhand bricklaying?
        - broken brick by the edge laying overhand
        - mason debris at the slab edge
        - clean up brick bats overhand work
        - excess mortar removal
        - scattered block where masons lay overhand
    es:
      topic: Escombro al pegar ladrillo
      summary: Al pegar ladrillo desde adentro, el mortero sobrante, las piezas rotas y el escombro se retiran del área a intervalos regulares.
      questions:
        - ¿Hay que retirar el mortero sobrante al pegar ladrillo en la orilla?
        - pedazos de ladrillo junto al borde
        - mezcla tirada donde pegan block en la orilla
        - limpieza en ladrillo overhand
  - cite: 1926.502(k)(2)
    answer: Any changes to the fall protection plan shall be approved by a qualified person
    asked: rarely
    en:
      topic: Changing a fall protection plan
      summary: A qualified person must approve any change to a fall protection plan.
      questions:
        - Who approves changes to a fall protection plan?
        - revise the fall plan
        - foreman edited the fall protection plan
        - fall plan amendment sign off
        - can I change the written fall plan
        - fall plan revision approval
    es:
      topic: Cambiar el plan contra caídas
      summary: Una persona calificada debe aprobar todo cambio al plan de protección contra caídas.
      questions:
        - ¿Quién aprueba cambios al plan contra caídas?
        - modificar el plan de caidas
        - el mayordomo cambio el plan de caidas
        - firma para corregir el plan de caidas
  - cite: 1926.502(k)(9)
    answer: No other employees may enter controlled access zones
    asked: rarely
    en:
      topic: Names in a fall protection plan
      summary: A fall protection plan must name or identify each worker designated for its controlled access zones. Nobody else may enter them.
      questions:
        - Must the fall protection plan list workers by name?
        - my name isn't on the fall plan
        - caz roster
        - list of designated workers in the plan
        - add new hire to the fall plan
        - names for controlled access zone
    es:
      topic: Nombres en el plan contra caídas
      summary: El plan contra caídas debe identificar a cada trabajador designado para las zonas de acceso controlado. Nadie más puede entrar.
      questions:
        - ¿El plan contra caídas debe llevar los nombres?
        - no estoy en la lista del plan de caidas
        - lista para zona de acceso controlado
        - anotar al nuevo en el plan de caidas
