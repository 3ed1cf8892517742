law: 29 CFR
entries:
  - cite: 1926.1412(d)(1)
    answer: A competent person must begin a visual inspection prior to each shift the equipment will be used
    asked: often
    en:
      topic: Crane shift inspection
      summary: A competent person must begin a visual inspection of the crane before each shift it is used, and finish it before or during that shift. It covers controls, hydraulics, hooks, wire rope, tires, ground, level and safety devices.
      questions:
        - How often must a crane be inspected?
        - daily crane inspection
        - who does the crane walkaround
        - what's on the pre shift crane checklist
        - night shift need to check the crane again?
        - do I have to boom down for the morning check
        - nobody looked the crane over today
        - boom truck pre use check
        - can the operator inspect his own crane before work
        - crane inspection
    es:
      topic: Inspección de grúa por turno
      summary: Una persona competente debe empezar una inspección visual de la grúa antes de cada turno de uso y terminarla antes o durante ese turno. Cubre controles, hidráulica, ganchos, cable, llantas, terreno, nivel y dispositivos de seguridad.
      questions:
        - ¿Cada cuánto se inspecciona una grúa?
        - revision diaria de la grua
        - quien checa la grua antes de trabajar
        - que se le revisa a la grua en la mañana
        - el segundo turno tiene que revisar la grua otra vez?
        - checklist del boom truck
  - cite: 1926.1412(d)(2)
    answer: the equipment must be taken out of service until it has been corrected
    asked: sometimes
    en:
      topic: Defect found on a crane
      summary: When the shift inspection finds a crane defect, the competent person must decide at once whether it is a safety hazard. If it is, the crane is out of service until corrected.
      questions:
        - Can we keep using a crane after finding a defect?
        - crane has a hydraulic leak run it or park it
        - cracked hook found on morning crane check
        - who decides to red tag the crane
        - crane failed the walkaround
        - boss says finish the picks then fix it
    es:
      topic: Falla hallada en la grúa
      summary: Si la inspección del turno halla una falla en la grúa, la persona competente decide de inmediato si es un peligro. Si lo es, la grúa queda fuera de servicio hasta corregirla.
      questions:
        - ¿Se puede seguir usando una grúa con una falla?
        - la grua tira aceite hidraulico le seguimos?
        - quien decide parar la grua por un defecto
        - salio rajado el gancho de la grua en la revision
  - cite: 1926.1412(d)(1)(xi)
    answer: level position within the tolerances specified by the equipment manufacturer's recommendations
    asked: sometimes
    en:
      topic: Checking the crane is level
      summary: A crane must be checked for level, within the manufacturer's tolerance, before each shift and after each move and setup.
      questions:
        - How level does a crane have to be?
        - recheck level after moving the crane?
        - bubble is off on the boom truck
        - crane out of level tolerance
        - when do we level the rig
        - picking with the crane leaning a bit
    es:
      topic: Nivel de la grúa
      summary: Se revisa que la grúa esté a nivel, dentro de la tolerancia del fabricante, antes de cada turno y después de cada movimiento e instalación.
      questions:
        - ¿Qué tan nivelada debe estar la grúa?
        - movimos la grua hay que nivelar otra vez?
        - grua chueca burbuja fuera
        - cuando se checa el nivel de la grua
  - cite: 1926.1412(e)
    answer: Each month the equipment is in service it must be inspected
    asked: sometimes
    en:
      topic: Monthly crane inspection
      summary: A crane must be inspected each month it is in service, on the same items as the shift inspection. The record must show the items checked, results, date, and the inspector's name and signature.
      questions:
        - Is a monthly crane inspection required?
        - what goes on the crane monthly form
        - we do dailies do we also need a 30 day crane check
        - does the monthly have to be in writing
        - who signs the crane monthly
        - periodic documented crane inspection
    es:
      topic: Inspección mensual de grúa
      summary: La grúa se inspecciona cada mes que esté en servicio, en los mismos puntos del turno. El registro lleva lo revisado, resultados, fecha y nombre y firma de quien inspeccionó.
      questions:
        - ¿La grúa necesita inspección mensual?
        - que lleva el reporte mensual de la grua
        - ya revisamos la grua diario, tambien cada mes?
        - la mensual de la grua va por escrito?
  - cite: 1926.1412(e)(3)(ii)
    answer: retained for a minimum of three months
    asked: sometimes
    en:
      topic: Keeping monthly crane records
      summary: Monthly crane inspection records must be kept at least three months.
      questions:
        - How long do we keep monthly crane inspection records?
        - can I toss last month's crane sheet
        - crane monthlies retention
        - inspector wants old monthly crane forms how far back
        - is 30 days long enough to hold the monthly report
        - filing monthly crane checklists how long
    es:
      topic: Guardar la mensual de la grúa
      summary: El registro de la inspección mensual de la grúa se guarda al menos tres meses.
      questions:
        - ¿Cuánto tiempo se guarda la inspección mensual de la grúa?
        - puedo tirar la hoja de la grua del mes pasado
        - archivo de reportes mensuales grua
        - cuantas mensuales de la grua debo tener
  - cite: 1926.1412(f)(1)
    answer: At least every 12 months the equipment must be inspected by a qualified person
    asked: often
    en:
      topic: Annual crane inspection
      summary: A qualified person must give a crane a comprehensive inspection at least every 12 months.
      questions:
        - Does a crane need an annual inspection?
        - who can do the crane annual
        - crane sticker expired 2 months ago
        - yearly boom truck certification
        - does the annual have to be third party
        - how long is a crane annual good for
        - comprehensive crane inspection interval
        - rental crane last inspected 14 months back
        - can our own mechanic do the yearly on the crane
    es:
      topic: Inspección anual de grúa
      summary: Una persona calificada debe hacer una inspección completa de la grúa al menos cada 12 meses.
      questions:
        - ¿La grúa necesita inspección anual?
        - quien puede hacer la anual de la grua
        - el sticker de la grua esta vencido
        - cuanto dura la inspeccion completa de una grua
        - la grua lleva 15 meses sin certificar
        - la revision del año del boom truck la hace nuestro mecanico?
  - cite: 1926.1412(f)(7)
    answer: retained for a minimum of 12 months
    asked: rarely
    en:
      topic: Keeping annual crane records
      summary: The annual crane inspection record, with items checked, results, date and the inspector's name and signature, must be kept at least 12 months.
      questions:
        - How long must the annual crane inspection report be kept?
        - crane annual paperwork retention
        - what must the yearly crane report show
        - lost the annual crane cert papers
        - who holds the comprehensive inspection record
        - is a decal enough proof of the annual
    es:
      topic: Guardar la anual de la grúa
      summary: El registro de la inspección anual, con lo revisado, resultados, fecha y nombre y firma del inspector, se guarda al menos 12 meses.
      questions:
        - ¿Cuánto tiempo se guarda el reporte anual de la grúa?
        - papeles de la anual de la grua
        - que debe decir el informe anual de grua
        - perdimos la hoja de la inspeccion anual
  - cite: 1926.1412(c)(1)
    answer: Upon completion of assembly, the equipment must be inspected by a qualified person
    asked: sometimes
    en:
      topic: Inspection after crane assembly
      summary: After a crane is assembled, a qualified person must inspect it to confirm it is configured to the manufacturer's criteria.
      questions:
        - Does a crane need inspecting after assembly?
        - just built the crawler can we start lifting
        - post assembly inspection who
        - crane put together on site sign off
        - added boom sections need a check?
        - inspection once the crane is erected
    es:
      topic: Inspección tras armar la grúa
      summary: Al terminar de armar la grúa, una persona calificada debe inspeccionar que quedó configurada según el fabricante.
      questions:
        - ¿Se inspecciona la grúa después de armarla?
        - recien armamos la grua ya podemos izar?
        - quien da el visto bueno al montaje de la grua
        - revision post ensamble
  - cite: 1926.1412(b)(1)
    answer: must be inspected by a qualified person after such a repair or adjustment has been completed, prior to initial use
    asked: rarely
    en:
      topic: Inspection after crane repair
      summary: After a repair or adjustment that relates to safe operation, a qualified person must inspect and function-test the crane before it is used.
      questions:
        - Must a crane be inspected after a repair?
        - mechanic fixed the hoist brake can we go right back
        - crane return to service
        - who signs off a crane repair
        - replaced the hook need a test?
        - function test after adjusting crane
    es:
      topic: Inspección tras reparar la grúa
      summary: Tras una reparación o ajuste que afecte la operación segura, una persona calificada debe inspeccionar y probar la grúa antes de usarla.
      questions:
        - ¿Hay que inspeccionar la grúa después de repararla?
        - arreglaron el freno de la grua ya se puede usar?
        - quien libera la grua reparada
        - prueba despues de cambiar el gancho
  - cite: 1926.1412(g)
    answer: the employer must stop using the equipment
    asked: rarely
    en:
      topic: After overload or shock load
      summary: If damage is reasonably probable, such as after a possible overload, shock load beyond capacity or long corrosive exposure, stop using the crane and have a qualified person inspect it for structural damage.
      questions:
        - What must happen after a crane is shock loaded?
        - we overloaded the crane keep going?
        - load dropped and jerked the boom
        - severe service inspection
        - crane got light and slammed back down
        - check crane after going over chart
    es:
      topic: Tras sobrecarga o tirón
      summary: Si es razonablemente probable un daño, como tras una posible sobrecarga, un tirón sobre la capacidad o larga exposición corrosiva, se deja de usar la grúa y una persona calificada revisa si hay daño estructural.
      questions:
        - ¿Qué se hace después de sobrecargar una grúa?
        - la carga dio un jalon fuerte a la pluma
        - nos pasamos de peso seguimos usando la grua?
        - inspeccion por servicio severo
  - cite: 1926.1412(h)
    answer: idle for 3 months or more must be inspected by a qualified person
    asked: rarely
    en:
      topic: Crane that has sat idle
      summary: A crane idle for 3 months or more must get the monthly inspection from a qualified person before it is used.
      questions:
        - Does a crane that has been sitting need an inspection?
        - boom truck parked all winter
        - crane idle 4 months
        - pulling the old crane out of the yard
        - how long unused before a crane needs a recheck
        - stored crane back to work
    es:
      topic: Grúa que estuvo parada
      summary: Una grúa parada 3 meses o más debe pasar la inspección mensual, hecha por una persona calificada, antes de usarse.
      questions:
        - ¿Se inspecciona una grúa que estuvo sin uso?
        - la grua lleva 5 meses parada
        - sacar la grua guardada de la yarda
        - cuanto tiempo inactiva antes de revisarla
  - cite: 1926.1413(a)(1)
    answer: A competent person must begin a visual inspection prior to each shift the equipment is used
    asked: sometimes
    en:
      topic: Crane rope check each shift
      summary: A competent person must begin a visual check of the crane's running and standing wire ropes likely to be used before each shift, and finish it before or during the shift. Opening the rope or booming down is not required.
      questions:
        - How often is crane wire rope inspected?
        - daily hoist cable check on crane
        - who looks over the load line
        - do I need to untwist the rope to inspect
        - pendant lines checked every shift?
        - crane cable inspection frequency
    es:
      topic: Revisión del cable por turno
      summary: Una persona competente empieza antes de cada turno la revisión visual de los cables móviles y fijos de la grúa que se vayan a usar, y la termina antes o durante el turno. No hay que abrir el cable ni bajar la pluma.
      questions:
        - ¿Cada cuánto se revisa el cable de la grúa?
        - quien checa la guaya de la grua
        - revision diaria del cable de izaje
        - hay que destorcer el cable para revisarlo?
  - cite: 1926.1413(a)(2)(ii)(A)(1)
    answer: Six randomly distributed broken wires in one rope lay or three broken wires in one strand in one rope lay
    asked: often
    en:
      topic: Broken wires, crane running rope
      summary: Six randomly distributed broken wires in one lay, or three in one strand in one lay, stop the use of a crane's running rope until it is replaced, the bad part is cut off, or the rope maker's own removal criterion is met.
      questions:
        - How many broken wires take a crane's running rope out of service?
        - crane cable broken wires limit
        - found 4 broken wires in one strand on the load line
        - 6 and 3 rule crane rope
        - fish hooks on the crane hoist line
        - when to replace crane cable
        - frayed winch line on boom truck
        - couple of snapped wires on the whip line still ok?
        - running rope removal criteria
    es:
      topic: Alambres rotos en cable de grúa
      summary: Seis alambres rotos dispersos en un paso, o tres en un torón en un paso, impiden usar el cable móvil de la grúa hasta cambiarlo, cortar la parte dañada o cumplir el criterio de retiro del fabricante del cable.
      questions:
        - ¿Con cuántos alambres rotos se retira el cable de la grúa?
        - el cable de la grua tiene hilos reventados
        - 4 alambres rotos en un toron del cable de carga
        - cuando se cambia la guaya de la grua
        - cable del boom truck deshilachado
        - limite de hilos rotos cable movil
  - cite: 1926.1413(a)(2)(ii)(A)(2)
    answer: Two randomly distributed broken wires in six rope diameters or four randomly distributed broken wires in 30
    asked: rarely
    en:
      topic: Broken wires, non-rotating rope
      summary: A crane's rotation resistant rope is deficient with two randomly distributed broken wires in six rope diameters, or four in 30 rope diameters.
      questions:
        - How many broken wires are allowed in rotation resistant rope?
        - 19x7 broken wire limit
        - non spin cable has 2 breaks close together
        - non rotating rope removal
        - rotation resistant crane line criteria
        - anti twist hoist rope snapped wires
    es:
      topic: Hilos rotos, cable antigiratorio
      summary: El cable antigiratorio de la grúa es deficiente con dos alambres rotos dispersos en seis diámetros, o cuatro en 30 diámetros.
      questions:
        - ¿Cuántos alambres rotos se permiten en cable antigiratorio?
        - cable 19x7 con hilos rotos
        - guaya que no gira tiene dos alambres reventados
        - retiro de cable resistente a rotacion
  - cite: 1926.1413(a)(2)(ii)(A)(3)
    answer: More than two broken wires in one rope lay located in rope beyond end connections
    asked: rarely
    en:
      topic: Broken wires in pendants
      summary: A crane pendant or standing rope is deficient with more than two broken wires in one lay away from the end connections, or more than one in a lay at an end connection.
      questions:
        - How many broken wires are allowed in a boom pendant?
        - standing rope broken wires crane
        - 2 breaks right at the pendant socket
        - pendant line removal criteria
        - jib stay cable wires popped
        - broken wires at end fitting of crane guy
    es:
      topic: Hilos rotos en tirantes
      summary: Un tirante o cable fijo de grúa es deficiente con más de dos alambres rotos en un paso lejos de los terminales, o más de uno en un paso en el terminal.
      questions:
        - ¿Cuántos alambres rotos se permiten en un tirante de pluma?
        - cable fijo de la grua con hilos rotos
        - dos alambres rotos junto al terminal del pendant
        - cuando se cambian los tirantes
  - cite: 1926.1413(a)(2)(ii)(B)
    answer: A diameter reduction of more than 5% from nominal diameter
    asked: rarely
    en:
      topic: Crane rope worn thin
      summary: A crane wire rope is deficient when its diameter is reduced more than 5% from nominal.
      questions:
        - How much diameter loss is allowed on crane rope?
        - hoist line necked down on crane
        - calipered the crane cable and it's undersize
        - crane rope wear percent
        - load line 8% under nominal
        - crane cable getting skinny
    es:
      topic: Cable de grúa adelgazado
      summary: El cable de la grúa es deficiente si su diámetro se redujo más del 5% del nominal.
      questions:
        - ¿Cuánto diámetro puede perder el cable de la grúa?
        - la guaya de la grua esta mas delgada
        - porcentaje de desgaste cable de grua
        - medi el cable de carga y da menos
  - cite: 1926.1413(a)(4)(i)
    answer: an immediate determination must be made by the competent person as to whether the deficiency constitutes a safety hazard
    asked: sometimes
    en:
      topic: Kinked or birdcaged crane rope
      summary: For significant kinking, crushing, birdcaging, corrosion or heat damage in a crane rope, the competent person must decide at once if it is a safety hazard. If so, it cannot be used until replaced or the damaged part is cut off.
      questions:
        - Can a crane run with a kinked wire rope?
        - birdcage in the load line
        - crane cable crushed on the drum
        - rusty crane hoist rope
        - dog leg in the whip line
        - torch burn on crane cable
    es:
      topic: Cable de grúa con cocas
      summary: Ante cocas, aplastamiento, jaula de pájaro, corrosión importantes o daño por calor en el cable de la grúa, la persona competente decide de inmediato si es un peligro. Si lo es, no se usa hasta cambiarlo o cortar la parte dañada.
      questions:
        - ¿Puede trabajar la grúa con el cable torcido o aplastado?
        - jaula de pajaro en el cable de la grua
        - guaya de la grua oxidada
        - el cable de carga tiene una coca
  - cite: 1926.1413(a)(4)(i)(B)
    answer: Joining lengths of wire rope by splicing is prohibited
    asked: rarely
    en:
      topic: No splicing crane rope
      summary: Lengths of crane wire rope may not be spliced together. A localized bad spot can be cut off and the good part used, if two wraps still stay on the drum at the lowest position.
      questions:
        - Can crane wire rope be spliced?
        - cut out the bad section and join the load line
        - shorten the crane cable instead of replacing
        - splice two hoist lines on a crane
        - trim damaged end of crane rope
        - piece the crane cable back together
    es:
      topic: No empalmar el cable de grúa
      summary: Está prohibido empalmar tramos de cable de grúa. Un daño localizado se puede cortar y usar la parte buena, si quedan dos vueltas en el tambor en la posición más baja.
      questions:
        - ¿Se puede empalmar el cable de una grúa?
        - añadir dos pedazos de guaya en la grua
        - cortar lo malo del cable de carga y seguir
        - acortar el cable de la grua
  - cite: 1926.1413(a)(4)(iii)(B)
    answer: Repair of wire rope that contacted an energized power line is also prohibited
    asked: rarely
    en:
      topic: Rope that touched a power line
      summary: Crane wire rope that touched an energized power line may not be repaired; it has to be replaced.
      questions:
        - Can we reuse crane rope that hit a power line?
        - load line arced on the wires but looks fine
        - cut off the burnt part after line contact
        - replace cable after electrical contact
        - hoist rope brushed a live line
        - repair crane cable zapped by overheads
    es:
      topic: Cable que tocó una línea viva
      summary: El cable de grúa que tocó una línea energizada no se puede reparar; hay que cambiarlo.
      questions:
        - ¿Se puede usar el cable de grúa que tocó una línea eléctrica?
        - la guaya chispeo con la luz pero se ve bien
        - cortar lo quemado del cable tras el contacto
        - cambiar cable de grua por descarga
  - cite: 1926.1415(b)
    answer: the equipment must be taken out of service and operations must not resume until the device is again working properly
    asked: sometimes
    en:
      topic: Broken crane safety device
      summary: A crane is out of service when a required safety device, such as the horn, level indicator, boom or jib stop or outrigger check valve, is not working. No alternative measures are allowed.
      questions:
        - Can a crane operate with a broken safety device?
        - crane horn is dead can we keep lifting
        - level bubble broken on the crane
        - boom stop damaged work around?
        - outrigger check valve failed
        - foot brake lock not holding on crane
    es:
      topic: Dispositivo de seguridad dañado
      summary: La grúa queda fuera de servicio si no funciona un dispositivo de seguridad obligatorio, como bocina, indicador de nivel, tope de pluma o jib, o válvula de retención del estabilizador. No se permiten medidas alternas.
      questions:
        - ¿Puede trabajar la grúa con un dispositivo de seguridad dañado?
        - no sirve el pito de la grua seguimos?
        - el nivel de la grua esta roto
        - tope de pluma quebrado
  - cite: 1926.1415(a)
    answer: The following safety devices are required on all equipment covered by this subpart
    asked: rarely
    en:
      topic: Required crane safety devices
      summary: Cranes need a level indicator, a horn, boom and jib stops, locks on foot pedal brakes, check valves on hydraulic outrigger jacks, and rail clamps and stops if on rails. Some crane types are excepted from particular items.
      questions:
        - What safety devices must a crane have?
        - is a horn required on a crane
        - does the boom truck need a level indicator
        - crane mandatory safety equipment list
        - boom stops required?
        - will a handheld air horn do for the crane
    es:
      topic: Dispositivos que lleva la grúa
      summary: La grúa necesita indicador de nivel, bocina, topes de pluma y jib, seguros en frenos de pedal, válvulas de retención en gatos hidráulicos, y mordazas y topes si va en rieles. Algunos tipos están exentos de ciertos puntos.
      questions:
        - ¿Qué dispositivos de seguridad debe tener una grúa?
        - la grua tiene que traer claxon?
        - es obligatorio el indicador de nivel en la grua
        - lista de equipo de seguridad de grua
  - cite: 1926.1416(d)(3)(i)
    answer: Telescopic boom cranes manufactured after February 28, 1992, must be equipped with a device
    asked: sometimes
    en:
      topic: Anti two-block required
      summary: Telescopic boom cranes made after February 28, 1992 need a device that automatically prevents two-blocking damage at every point where it could occur.
      questions:
        - Does a crane need an anti two-block device?
        - A2B required on a hydraulic crane?
        - 1995 boom truck has no anti two block
        - ATB on the jib line too?
        - old telescopic crane grandfathered two block
        - what year did anti two block become mandatory
    es:
      topic: Anti two-block obligatorio
      summary: Las grúas de pluma telescópica fabricadas después del 28 de febrero de 1992 necesitan un dispositivo que evite automáticamente el daño por choque del gancho con la punta, en todo punto donde pueda ocurrir.
      questions:
        - ¿La grúa debe tener anti two-block?
        - el boom truck no trae limitador de gancho
        - desde que año piden el A2B
        - grua hidraulica sin final de carrera del gancho
  - cite: '1926.1416(d)(3)(i)#temporary-alternative-measures'
    answer: to prevent two-blocking, and use a spotter when extending the boom
    asked: sometimes
    en:
      topic: Anti two-block not working
      summary: While a telescopic crane's anti two-block awaits repair, clearly mark the cable where the operator can stop in time, and use a spotter when extending the boom.
      questions:
        - Can we run while the anti two-block is broken?
        - A2B switch quit what's the workaround
        - tape on the cable instead of two block
        - ATB weight fell off keep lifting?
        - temporary measure two block device
        - flag the load line until the switch comes in
    es:
      topic: Anti two-block descompuesto
      summary: Mientras se repara el anti two-block de una grúa telescópica, se marca claramente el cable donde el operador alcance a parar y se usa un vigía al extender la pluma.
      questions:
        - ¿Se puede trabajar con el anti two-block dañado?
        - no sirve el limitador del gancho que hacemos
        - marcar el cable con cinta en lugar del A2B
        - medida temporal sin two block
  - cite: 1926.1416(d)
    answer: repaired no later than 7 calendar days after the deficiency occurs
    asked: rarely
    en:
      topic: Deadline to fix anti two-block
      summary: A broken anti two-block, boom hoist limiter or luffing jib limiter must be repaired within 7 calendar days, or within 7 days of getting parts if they were ordered, with documentation, within 7 days. Temporary measures apply meanwhile.
      questions:
        - How long do we have to repair an anti two-block?
        - category I operational aid deadline
        - A2B been out two weeks
        - boom kickout broken days to fix
        - parts on order for the two block switch
        - luffing limiter repair time
    es:
      topic: Plazo para reparar el two-block
      summary: El anti two-block o el limitador de pluma o de jib abatible se repara en 7 días calendario, o a los 7 días de recibir las piezas si consta que se pidieron dentro de 7 días. Mientras, se usan medidas temporales.
      questions:
        - ¿Cuánto tiempo hay para reparar el anti two-block?
        - el limitador de pluma lleva dos semanas malo
        - plazo ayuda operativa categoria I
        - ya pedimos la pieza del A2B cuantos dias tenemos
  - cite: 1926.1416(e)
    answer: repaired no later than 30 calendar days after the deficiency occurs
    asked: sometimes
    en:
      topic: Deadline to fix LMI or indicators
      summary: A broken crane load indicator, boom angle or length indicator or similar aid must be repaired within 30 calendar days, using the temporary measures meanwhile. If parts were ordered, with documentation, within 7 days but come too late, repair within 7 days of receipt.
      questions:
        - How long can a crane run with a broken LMI?
        - crane computer is down can we still pick
        - boom angle indicator out for 6 weeks
        - category II operational aid deadline
        - load scale not reading days to fix
        - boom length readout dead
    es:
      topic: Plazo para reparar el LMI
      summary: El indicador de carga, de ángulo o de largo de pluma u otra ayuda similar se repara en 30 días calendario, con medidas temporales mientras. Si consta que las piezas se pidieron en 7 días y llegan tarde, se repara a los 7 días de recibirlas.
      questions:
        - ¿Cuánto puede trabajar la grúa con el LMI dañado?
        - no sirve la computadora de la grua
        - indicador de angulo roto cuantos dias
        - plazo ayuda operativa categoria II
  - cite: 1926.1416(e)(4)(i)
    answer: manufactured after March 29, 2003 with a rated capacity over 6,000 pounds
    asked: rarely
    en:
      topic: Which cranes need an LMI
      summary: Cranes made after March 29, 2003 and rated over 6,000 pounds need a load weighing device, load moment indicator or limiter. Derricks and articulating cranes are outside this paragraph.
      questions:
        - Is a load moment indicator required on a crane?
        - does an older crane need a computer
        - LMI requirement by capacity
        - 2010 boom truck with no load scale
        - rated capacity limiter mandatory?
        - what size crane needs a load indicator
    es:
      topic: Qué grúas necesitan LMI
      summary: Las grúas fabricadas después del 29 de marzo de 2003 y de más de 6,000 libras necesitan báscula, indicador o limitador de momento de carga. Este párrafo no cubre derricks ni grúas articuladas.
      questions:
        - ¿Es obligatorio el indicador de carga en la grúa?
        - grua vieja sin computadora es legal?
        - que capacidad de grua pide LMI
        - el boom truck no tiene bascula
  - cite: 1926.1433(d)(4)
    answer: Hooks must be equipped with latches
    asked: often
    en:
      topic: Crane hook latches
      summary: Crane hooks must have latches that close the throat. A hook may go without only if a qualified person finds that safer and load routes are planned so that nobody but those hooking or unhooking works in the fall zone.
      questions:
        - Does a crane hook need a safety latch?
        - latch missing on the crane hook
        - can we tape the hook gate open
        - headache ball keeper is sprung
        - tie back the latch for faster picks
        - open hook on a crane allowed?
        - safety catch doesn't close on the block
        - crane hook clip broken
        - when can the hook latch be removed
    es:
      topic: Seguro del gancho de la grúa
      summary: El gancho de la grúa debe tener un seguro que cierre la garganta. Solo puede ir sin él si una persona calificada lo juzga más seguro y las rutas se planean para que nadie trabaje en la zona de caída, salvo quien engancha o desengancha.
      questions:
        - ¿El gancho de la grúa necesita seguro?
        - al gancho le falta la lengueta
        - podemos amarrar abierto el pestillo del gancho
        - no cierra el seguro de la bola
        - gancho de grua sin traba
        - se quebro el latch del gancho
  - cite: '1926.1401#two-blocking'
    answer: comes in contact with the boom tip, fixed upper block or similar component
    asked: rarely
    en:
      topic: What two-blocking means
      summary: Two-blocking is when the hook block, overhaul ball or similar part runs into the boom tip or upper block. More power can then break the hoist rope or another part.
      questions:
        - What is two-blocking?
        - two block meaning
        - ball ran up into the boom tip what's that called
        - why is double blocking dangerous
        - define two blocked crane
        - block hit the sheaves at the head
    es:
      topic: Qué es el two-blocking
      summary: Es cuando el bloque del gancho, la bola o pieza similar choca con la punta de la pluma o el bloque superior. Seguir jalando puede romper el cable u otra pieza.
      questions:
        - ¿Qué es two-blocking?
        - que significa doble bloqueo en grua
        - la bola pego en la punta de la pluma
        - por que es peligroso topar el gancho arriba
  - cite: 1926.1423(e)
    answer: unprotected side or edge more than 6 feet above a lower level
    asked: sometimes
    en:
      topic: Tie-off when working on a crane
      summary: Outside assembly or disassembly, fall protection is needed on a crane above 6 feet, at work stations and when moving along booms; for moving along a horizontal lattice boom it is 15 feet or more. The cab, deck and running draw-works are excepted. Tower cranes have their own rule.
      questions:
        - When do I need fall protection on a crane?
        - walking the boom to grease it tie off?
        - harness on top of the crane 8 ft up
        - need to clip in on the crane deck?
        - crane maintenance fall height
        - climbing out on a hydraulic boom
    es:
      topic: Amarrarse al trabajar sobre la grúa
      summary: Fuera del armado o desarmado, se usa protección contra caídas sobre la grúa a más de 6 pies, en puestos de trabajo y al moverse por la pluma; al moverse por celosía horizontal, desde 15 pies. Se exceptúan cabina, cubierta y malacate en marcha. La grúa torre tiene su regla.
      questions:
        - ¿Cuándo necesito arnés arriba de una grúa?
        - caminar la pluma para engrasar sin amarrarme
        - a que altura me amarro dando mantenimiento a la grua
        - en la cubierta de la grua ocupo arnes?
  - cite: 1926.1423(f)
    answer: more than 15 feet above a lower level
    asked: rarely
    en:
      topic: Tie-off during crane assembly
      summary: During crane assembly or disassembly, fall protection is needed more than 15 feet above a lower level, except in the cab, on the deck or at running draw-works.
      questions:
        - At what height is fall protection required while assembling a crane?
        - pinning lattice 10 ft up harness?
        - crane teardown tie off height
        - building boom fall protection
        - 15 foot rule crane assembly
        - stacking counterweights need to clip in?
    es:
      topic: Amarrarse al armar la grúa
      summary: Al armar o desarmar una grúa se usa protección contra caídas a más de 15 pies, salvo en la cabina, la cubierta o junto al malacate en marcha.
      questions:
        - ¿A qué altura me amarro al armar una grúa?
        - desarmando la pluma a 10 pies ocupo arnes?
        - proteccion de caidas montaje de grua
        - poniendo contrapesos sin amarrarse
  - cite: 1926.1423(h)
    answer: more than 6 feet above a lower level
    asked: rarely
    en:
      topic: Tower crane fall protection
      summary: On a tower crane, fall protection is needed above 6 feet, except in the cab, on the deck or at running draw-works. For erecting, climbing (jumping) and dismantling the height is 15 feet.
      questions:
        - When is fall protection required on a tower crane?
        - walking the jib of the hammerhead tie off
        - jumping the tower crane harness height
        - greasing trolley on tower crane
        - tower crane erectors fall trigger
        - counter jib work clip in?
    es:
      topic: Caídas en grúa torre
      summary: En grúa torre se usa protección contra caídas a más de 6 pies, salvo en cabina, cubierta o malacate en marcha. Al montar, telescopar o desmontar, la altura es 15 pies.
      questions:
        - ¿Cuándo se usa arnés en una grúa torre?
        - caminar la flecha de la torre grua
        - altura para amarrarse al montar grua torre
        - engrasar el carrito de la grua torre sin linea
  - cite: 1926.1423(j)
    answer: permitted to be anchored to the crane/derrick's hook (or other part of the load line)
    asked: sometimes
    en:
      topic: Tying off to the crane hook
      summary: Fall arrest may be anchored to a crane's hook or load line only if a qualified person finds the set-up strong enough, the operator is on site and told, and no load hangs from the line.
      questions:
        - Can I tie off to a crane hook?
        - yo-yo on the headache ball
        - crane as an anchor point
        - clip to the hook while it holds a beam
        - using the load line for fall arrest
        - operator went home can I stay tied to the hook
    es:
      topic: Amarrarse al gancho de la grúa
      summary: El sistema anticaídas puede anclarse al gancho o cable de la grúa solo si una persona calificada determina que resiste, el operador está en la obra y avisado, y no cuelga ninguna carga.
      questions:
        - ¿Puedo amarrarme al gancho de la grúa?
        - colgar la yoyo de la bola de la grua
        - grua como punto de anclaje
        - engancharme al cable mientras tiene carga
  - cite: 1926.1414(a)
    answer: recommendations of the wire rope manufacturer, the equipment manufacturer, or a qualified person
    asked: rarely
    en:
      topic: Choosing replacement crane rope
      summary: Replacement crane wire rope must be chosen as the rope maker, the crane maker or a qualified person recommends.
      questions:
        - Who chooses replacement wire rope for a crane?
        - can we put any cable on the crane
        - new hoist line selection
        - different brand of rope on the drum
        - re-roping the crane what rope
        - crane replacement cable spec
    es:
      topic: Elegir cable de repuesto de grúa
      summary: El cable de repuesto de la grúa se elige según el fabricante del cable, el de la grúa o una persona calificada.
      questions:
        - ¿Quién elige el cable de repuesto de la grúa?
        - le podemos poner cualquier cable a la grua
        - que cable nuevo lleva la grua
        - otra marca de cable en el tambor
  - cite: 1926.1414(d)(1)
    answer: Fiber core ropes must not be used for boom hoist reeving, except for derricks
    asked: rarely
    en:
      topic: Fiber core rope on a boom hoist
      summary: Fiber core rope must not be used for boom hoist reeving, except on derricks.
      questions:
        - Can fiber core rope be used on a boom hoist?
        - hemp core cable for the boom
        - fc or iwrc boom hoist
        - boom reeving rope core
        - fiber core on a derrick
        - soft core boom line
    es:
      topic: Cable de alma de fibra en la pluma
      summary: No se permite cable con alma de fibra para izar la pluma, salvo en derricks.
      questions:
        - ¿Se puede usar cable de alma de fibra en la pluma?
        - alma de fibra o de acero para el boom
        - cable de pluma con centro de fibra
        - alma de fibra en derrick
  - cite: 1926.1414(f)
    answer: attached to the unloaded dead end of the rope only
    asked: rarely
    en:
      topic: Clips on a wedge socket
      summary: At a crane's wedge socket, clips go on the unloaded dead end only, unless the device is designed for dead-ending rope in a wedge socket.
      questions:
        - Where does the clip go on a wedge socket?
        - becket clip on live line
        - clamp dead end to live end at the becket
        - wedge socket tail clip
        - terminator wedge clip ok
        - becket installation clamp
    es:
      topic: Grapas en el terminal de cuña
      summary: En el terminal de cuña de una grúa, las grapas van solo en la punta muerta, salvo dispositivos diseñados para ese fin.
      questions:
        - ¿Dónde va la grapa en el terminal de cuña?
        - perro en la linea viva del becket
        - grapa en el socket de cuna
        - punta muerta del becket
  - cite: 1926.1414(h)
    answer: seizings must be placed on each side of the point to be cut
    asked: rarely
    en:
      topic: Seizing rope before cutting
      summary: Before crane wire rope is cut, seizings must be put on each side of the cut, as the rope maker instructs.
      questions:
        - What must be done before cutting crane wire rope?
        - seize the cable before cutting
        - wrap wire rope so it won't unlay
        - how many seizings
        - cutting the hoist line shorter
        - seizing both sides
    es:
      topic: Ligar el cable antes de cortarlo
      summary: Antes de cortar el cable de una grúa se ponen ligaduras a cada lado del corte, según el fabricante del cable.
      questions:
        - ¿Qué se hace antes de cortar el cable de la grúa?
        - ligar el cable para cortarlo
        - que no se destuerza el cable al cortar
        - cuantas ligaduras lleva el cable
