law: 29 CFR
entries:
  - cite: 1926.150(c)(1)(i)
    answer: for each 3,000 square feet of the protected building area
    asked: often
    en:
      topic: How many extinguishers
      summary: Provide one fire extinguisher rated at least 2A for each 3,000 square feet of building area, or major fraction of it.
      questions:
        - How many fire extinguishers does a construction site need?
        - extinguishers per square foot
        - 9000 sq ft building how many
        - what size extinguisher for the jobsite
        - do we need a fire extinguisher on site
        - minimum extinguisher rating
        - is one extinguisher enough for the whole job
        - 2A extinguisher coverage
        - no extinguishers anywhere on this house build
        - fire extinguisher rules
        - extinguisher requirements
    es:
      topic: Cuántos extintores
      summary: Se necesita un extintor de al menos 2A por cada 3,000 pies cuadrados del edificio, o fracción mayor.
      questions:
        - ¿Cuántos extintores se necesitan en la obra?
        - extinguidores por pies cuadrados
        - de que tamaño debe ser el extintor
        - es obligatorio tener extinguidor en el trabajo
        - con uno alcanza para todo el edificio?
        - no hay ningun extintor en la construccion
        - reglas de extintores
  - cite: 1926.150(c)(1)(i)
    answer: shall not exceed 100 feet
    asked: often
    en:
      topic: Distance to an extinguisher
      summary: The walk from any point in the protected building area to the nearest fire extinguisher may not exceed 100 feet.
      questions:
        - How far away can the nearest fire extinguisher be?
        - max travel distance to extinguisher
        - closest extinguisher is 150 ft away
        - extinguisher spacing in the building
        - how many feet between fire extinguishers
        - have to walk across the whole site for an extinguisher
        - is it 75 or 100 feet to an extinguisher
        - how close do extinguishers need to be
        - fire extinguisher distance
    es:
      topic: Distancia al extintor
      summary: El recorrido desde cualquier punto del área protegida hasta el extintor más cercano no puede pasar de 100 pies.
      questions:
        - ¿A qué distancia debe estar el extintor más cercano?
        - cada cuantos pies va un extinguidor
        - el extintor queda a 200 pies
        - que tan lejos puede estar el extinguidor
        - recorrido maximo al extintor
        - hay que cruzar todo el edificio por un extintor
  - cite: 1926.150(c)(1)(iv)
    answer: shall be provided on each floor
    asked: sometimes
    en:
      topic: Extinguishers on each floor
      summary: Each floor needs at least one fire extinguisher rated 2A or more. In multistory buildings, at least one must be next to the stairway.
      questions:
        - Is a fire extinguisher required on every floor?
        - 3 story job only one extinguisher downstairs
        - extinguisher by the stairs
        - where do extinguishers go in a multistory building
        - each level needs its own?
        - stair landing fire extinguisher
    es:
      topic: Extintor en cada piso
      summary: Cada piso necesita al menos un extintor de 2A o más. En edificios de varios pisos, al menos uno va junto a la escalera.
      questions:
        - ¿Debe haber un extintor en cada piso?
        - tres niveles y solo hay extinguidor abajo
        - extintor junto a las escaleras
        - donde van los extintores en edificio de varios pisos
  - cite: 1926.150(c)(1)(vi)
    answer: within 50 feet of wherever more than 5 gallons of flammable or combustible liquids or 5 pounds of flammable gas
    asked: often
    en:
      topic: Extinguisher near fuel in use
      summary: An extinguisher rated at least 10B must be within 50 feet of wherever more than 5 gallons of flammable or combustible liquid or 5 pounds of flammable gas is being used. Motor vehicles' own fuel tanks do not count.
      questions:
        - How close must an extinguisher be to fuel being used?
        - extinguisher near gas cans
        - propane heater need a fire extinguisher?
        - generator with 10 gallons of gas extinguisher
        - 10B extinguisher rule
        - how much gasoline before I need an extinguisher
        - 20 lb propane torch on the roof extinguisher distance
        - using solvent what extinguisher nearby
        - does the truck's fuel tank count for the extinguisher rule
    es:
      topic: Extintor junto al combustible
      summary: Debe haber un extintor de al menos 10B a no más de 50 pies de donde se usen más de 5 galones de líquido inflamable o combustible o 5 libras de gas inflamable. No cuentan los tanques propios de los vehículos.
      questions:
        - ¿A qué distancia va el extintor del combustible en uso?
        - extinguidor cerca de los galones de gasolina
        - el calenton de propano ocupa extintor?
        - desde cuantos galones necesito extintor
        - extintor junto a la planta de luz
        - usamos tanque de gas en el techo que extinguidor
  - cite: 1926.150(c)(1)(viii)
    answer: inspected periodically and maintained
    asked: sometimes
    en:
      topic: Extinguisher inspections
      summary: Portable fire extinguishers must be inspected periodically and maintained as the NFPA extinguisher maintenance standard directs.
      questions:
        - How often must fire extinguishers be inspected?
        - monthly extinguisher check required?
        - extinguisher tag expired
        - annual service on jobsite extinguishers
        - nobody signs the extinguisher tags
        - extinguisher maintenance
    es:
      topic: Inspección de extintores
      summary: Los extintores portátiles se inspeccionan periódicamente y se mantienen según la norma de mantenimiento de la NFPA.
      questions:
        - ¿Cada cuánto se inspeccionan los extintores?
        - extinguidor con la tarjeta vencida
        - revision mensual del extintor
        - mantenimiento anual de extinguidores
  - cite: 1926.150(a)(4)
    answer: Defective equipment shall be immediately replaced
    asked: sometimes
    en:
      topic: Empty or broken fire equipment
      summary: Defective firefighting equipment must be replaced immediately. All of it must be periodically inspected and kept in operating condition.
      questions:
        - What if a fire extinguisher is discharged?
        - extinguisher gauge in the red
        - used it a little can we hang it back
        - broken hose on the extinguisher
        - how soon to replace a dead extinguisher
        - firefighting gear doesn't work
    es:
      topic: Equipo contra incendio dañado
      summary: El equipo contra incendios defectuoso se reemplaza de inmediato. Todo debe inspeccionarse periódicamente y mantenerse funcionando.
      questions:
        - ¿Qué pasa si el extintor está descargado?
        - la aguja del extinguidor esta en rojo
        - extintor vacio cuando lo cambian
        - ya lo usamos poquito lo dejo ahi?
  - cite: 1926.150(a)(2)
    answer: shall be maintained at all times
    asked: sometimes
    en:
      topic: Don't block fire equipment
      summary: Access to all firefighting equipment must be kept open at all times.
      questions:
        - Can material be stacked in front of a fire extinguisher?
        - extinguisher buried behind drywall
        - blocked fire hose
        - extinguisher locked in the gang box
        - can't get to the fire equipment
        - parked the lift in front of the extinguisher
    es:
      topic: No bloquear los extintores
      summary: El acceso a todo el equipo contra incendios debe mantenerse libre en todo momento.
      questions:
        - ¿Se puede poner material frente al extintor?
        - extinguidor tapado con tablaroca
        - el extintor esta bajo llave
        - no se puede llegar a la manguera de incendio
  - cite: 1926.150(a)(3)
    answer: shall be conspicuously located
    asked: rarely
    en:
      topic: Fire equipment easy to see
      summary: Firefighting equipment the employer provides must be placed where it is easy to see.
      questions:
        - Do extinguishers have to be in plain sight?
        - nobody knows where the extinguisher is
        - extinguisher hidden in a closet
        - where to mount a fire extinguisher
        - can it just sit on the floor in a corner
        - fire equipment visibility
    es:
      topic: Extintores a la vista
      summary: El equipo contra incendios que da el patrón debe estar en un lugar bien visible.
      questions:
        - ¿Los extintores deben estar a la vista?
        - nadie sabe donde esta el extinguidor
        - extintor escondido en un closet
        - donde se coloca el extintor
  - cite: 1926.150(a)(1)
    answer: The employer shall be responsible for the development of a fire protection program
    asked: sometimes
    en:
      topic: Fire protection program
      summary: The employer must develop a fire protection program for all phases of construction and demolition and provide the firefighting equipment, without delay as hazards arise.
      questions:
        - Is a fire protection plan required on a construction job?
        - who supplies the extinguishers
        - fire safety program for small contractor
        - do I have to buy my own extinguisher
        - fire plan for demo
        - who is responsible for fire protection on site
    es:
      topic: Programa contra incendios
      summary: El patrón debe elaborar un programa contra incendios para todas las fases de construcción y demolición y dar el equipo, sin demora cuando surjan peligros.
      questions:
        - ¿Se necesita un plan contra incendios en la obra?
        - quien pone los extinguidores
        - tengo que comprar yo el extintor?
        - responsable de la proteccion contra fuego
  - cite: 1926.150(c)(1)(ii)
    answer: One 55-gallon open drum of water with two fire pails
    asked: rarely
    en:
      topic: Water drum as extinguisher
      summary: One 55-gallon open drum of water with two fire pails may replace a 2A fire extinguisher.
      questions:
        - Can a barrel of water replace an extinguisher?
        - water drum and buckets for fire
        - is a 5 gallon bucket enough instead of an extinguisher
        - fire barrel size
        - how many fire pails
        - 55 gallon drum substitute
    es:
      topic: Tambo de agua como extintor
      summary: Un tambo abierto de 55 galones de agua con dos cubetas puede sustituir un extintor 2A.
      questions:
        - ¿Un tambo de agua sustituye al extintor?
        - barril con cubetas para incendio
        - basta un bote de agua en vez de extinguidor
        - de cuantos galones el tambo contra fuego
  - cite: 1926.150(c)(1)(iii)
    answer: not to exceed 100 feet in length and equipped with a nozzle
    asked: rarely
    en:
      topic: Garden hose as extinguisher
      summary: A 1/2-inch garden hose up to 100 feet long with a nozzle may replace a 2A extinguisher if it gives at least 5 gallons per minute and a 30-foot stream, is on a rack or reel, and a stream reaches every point.
      questions:
        - Can a garden hose count as a fire extinguisher?
        - water hose instead of extinguisher
        - max length of hose for fire protection
        - gpm for a garden fire hose
        - we have a spigot and hose is that enough
        - hose reel substitute for 2A
    es:
      topic: Manguera como extintor
      summary: Una manguera de jardín de 1/2 pulgada y hasta 100 pies, con boquilla, sustituye un extintor 2A si da al menos 5 galones por minuto y un chorro de 30 pies, está en soporte o carrete y el agua llega a todo punto.
      questions:
        - ¿Una manguera de jardín cuenta como extintor?
        - manguera de agua en vez de extinguidor
        - largo maximo de manguera contra fuego
        - tenemos llave de agua y manguera basta?
  - cite: 1926.150(c)(1)(v)
    answer: shall be protected from freezing
    asked: rarely
    en:
      topic: Extinguishers in freezing weather
      summary: Extinguishers and water drums that could freeze must be protected from freezing.
      questions:
        - Do extinguishers need protection from freezing?
        - water can extinguisher outside in winter
        - fire barrel iced over
        - cold weather extinguisher care
        - frozen extinguisher
        - below zero and the water extinguishers are in the open
    es:
      topic: Extintores y heladas
      summary: Los extintores y tambos de agua que puedan congelarse deben protegerse del congelamiento.
      questions:
        - ¿Hay que proteger los extintores del frío?
        - extinguidor de agua congelado
        - el tambo contra incendio se hizo hielo
        - extintores afuera en invierno
  - cite: 1926.150(c)(1)(ix)
    answer: listed or approved by a nationally recognized testing laboratory
    asked: rarely
    en:
      topic: Approved extinguishers
      summary: Fire extinguishers must be listed or approved by a nationally recognized testing laboratory.
      questions:
        - Do extinguishers have to be UL listed?
        - aerosol fire spray count as an extinguisher?
        - no name extinguisher from online
        - approved extinguisher label
        - fm approved required
        - uncertified extinguisher on site
    es:
      topic: Extintores aprobados
      summary: Los extintores deben estar listados o aprobados por un laboratorio de pruebas reconocido a nivel nacional.
      questions:
        - ¿El extintor debe tener sello UL?
        - sirve un spray apagafuego
        - extinguidor sin certificacion
        - extintor barato de internet
  - cite: 1926.150(c)(2)(iii)
    answer: charged hose lines, supplied by hydrants, water tank trucks with pumps, or equivalent
    asked: rarely
    en:
      topic: Fire hoses during demolition
      summary: Demolition involving combustible materials requires charged hose lines, supplied by hydrants, water tank trucks with pumps or the equivalent.
      questions:
        - Do we need a charged hose for demolition?
        - tearing down a wood house water on site
        - water truck for fire during demo
        - hydrant hookup for wrecking
        - are extinguishers enough for demo of combustibles
        - demo fire hose
    es:
      topic: Mangueras en demolición
      summary: La demolición con materiales combustibles requiere mangueras con presión, alimentadas por hidrantes, camiones cisterna con bomba o equivalente.
      questions:
        - ¿Se necesita manguera con presión para demoler?
        - tumbar casa de madera ocupa agua contra fuego
        - pipa de agua en la demolicion
        - hidrante para demoler
  - cite: 1926.150(b)(1)
    answer: as soon as combustible materials accumulate
    asked: rarely
    en:
      topic: Water for firefighting
      summary: A temporary or permanent water supply able to run the firefighting equipment must be available as soon as combustible materials accumulate.
      questions:
        - When must fire water be available on site?
        - lumber delivered and no hydrants live yet
        - temporary water supply for firefighting
        - framing with no water on the job
        - fire flow before combustibles
        - need water service for fire protection?
    es:
      topic: Agua contra incendios
      summary: En cuanto se acumulen materiales combustibles debe haber agua, temporal o permanente, suficiente para el equipo contra incendios.
      questions:
        - ¿Cuándo debe haber agua contra incendios en la obra?
        - llego la madera y no sirven los hidrantes
        - suministro temporal de agua para fuego
        - estamos en el framing sin agua
  - cite: 1926.150(d)(1)(ii)
    answer: retained in service as long as reasonable
    asked: rarely
    en:
      topic: Sprinklers during remodel
      summary: In demolition or alterations, keep existing sprinklers in service as long as reasonable. Only authorized persons may operate the control valves, which must be checked daily at close of work.
      questions:
        - Can we shut off the sprinklers during a remodel?
        - who can close the sprinkler valve
        - sprinkler system down overnight
        - daily check of fire sprinkler valves
        - draining sprinklers for demo
        - tenant improvement sprinkler shutdown
    es:
      topic: Rociadores en remodelación
      summary: En demolición o remodelación, los rociadores existentes se mantienen en servicio mientras sea razonable. Solo personas autorizadas operan las válvulas, que se revisan a diario al terminar el trabajo.
      questions:
        - ¿Podemos apagar los rociadores en una remodelación?
        - quien puede cerrar la valvula de los sprinklers
        - sprinklers cerrados toda la noche
        - revisar valvulas de rociadores diario
  - cite: 1926.150(d)(2)
    answer: at least one standard hose outlet at each floor
    asked: rarely
    en:
      topic: Standpipes during construction
      summary: Required standpipes must go up as soon as the law permits and stay ready for use as work progresses, with a marked Siamese connection outside at street level and at least one hose outlet on each floor.
      questions:
        - Do standpipes have to go up with the building?
        - temporary standpipe high rise
        - fire department connection during construction
        - hose valve on every floor
        - standpipe is 4 floors behind
        - siamese connection marked
    es:
      topic: Tuberías verticales contra fuego
      summary: Las columnas contra incendio exigidas se suben tan pronto lo permita la ley y se mantienen listas, con toma siamesa marcada afuera a nivel de calle y al menos una salida de manguera por piso.
      questions:
        - ¿El standpipe debe subir junto con el edificio?
        - toma de bomberos durante la obra
        - salida de manguera en cada piso
        - columna contra incendio atrasada
  - cite: 1926.150(e)(1)
    answer: An alarm system, e.g., telephone system, siren, etc.
    asked: sometimes
    en:
      topic: Fire alarm on site
      summary: The employer must set up an alarm system, such as a telephone system or siren, to alert workers on site and the local fire department in an emergency.
      questions:
        - Does a construction site need a fire alarm?
        - air horn for fire warning
        - how do we alert everybody if there's a fire
        - are phones enough as the alarm
        - no way to call the fire department
        - temporary fire alarm system
    es:
      topic: Alarma de incendio
      summary: El patrón debe establecer un sistema de alarma, como teléfono o sirena, para avisar a los trabajadores y a los bomberos en una emergencia.
      questions:
        - ¿La obra necesita alarma de incendio?
        - corneta para avisar de fuego
        - como avisamos a todos si hay incendio
        - no hay forma de llamar a los bomberos
  - cite: 1926.150(e)(2)
    answer: conspicuously posted at phones and at employee entrances
    asked: rarely
    en:
      topic: Posting the fire alarm code
      summary: The alarm code and reporting instructions must be conspicuously posted at phones and employee entrances.
      questions:
        - Where must fire alarm instructions be posted?
        - sign explaining the horn blasts
        - post how to report a fire
        - alarm code at the gate
        - fire reporting notice location
        - nobody knows what the alarm signals mean
    es:
      topic: Publicar el código de alarma
      summary: El código de alarma y las instrucciones para reportar deben estar a la vista junto a los teléfonos y en las entradas de empleados.
      questions:
        - ¿Dónde se ponen las instrucciones de alarma de incendio?
        - letrero de como reportar un fuego
        - codigo de alarma en la entrada
        - nadie sabe que significan los pitidos
  - cite: 1926.151(a)(3)
    answer: Smoking shall be prohibited at or in the vicinity of operations which constitute a fire hazard
    asked: sometimes
    en:
      topic: Smoking near fire hazards
      summary: Smoking is prohibited at or near operations that are a fire hazard, and "No Smoking or Open Flame" must be conspicuously posted.
      questions:
        - Can I smoke on a construction site?
        - guys smoking by the contact cement
        - no smoking signs required?
        - where is smoking banned on the job
        - cigarette near the lacquer work
        - what must the no smoking sign say
    es:
      topic: Fumar cerca de riesgo de fuego
      summary: Está prohibido fumar en o cerca de trabajos con peligro de incendio, y debe haber un letrero visible de "No Smoking or Open Flame" (no fumar ni llama abierta).
      questions:
        - ¿Se puede fumar en la obra?
        - fuman junto al pegamento
        - letrero de no fumar obligatorio?
        - donde esta prohibido el cigarro
  - cite: 1926.151(a)(2)
    answer: a clearance of at least 6 inches
    asked: rarely
    en:
      topic: Engine exhaust and combustibles
      summary: Keep engine exhausts well away from combustible materials. Exhaust piped out of the building needs at least 6 inches of clearance from combustibles.
      questions:
        - How far must an engine exhaust be from combustibles?
        - generator muffler against the plywood
        - piping exhaust out through a wood wall
        - compressor exhaust blowing on a tarp
        - exhaust pipe clearance
        - hot muffler by the trash pile
    es:
      topic: Escape de motor y combustibles
      summary: El escape de los motores debe quedar bien lejos de materiales combustibles. Si se entuba hacia afuera del edificio, el tubo va a 6 pulgadas o más de ellos.
      questions:
        - ¿A qué distancia va el escape de lo combustible?
        - mofle de la planta pegado al triplay
        - sacar el tubo de escape por pared de madera
        - el escape le pega a la lona
  - cite: 1926.151(a)(4)
    answer: of the type approved for the hazardous locations
    asked: rarely
    en:
      topic: Flashlights near flammables
      summary: Portable battery lights used in storing, handling or using flammable gases or liquids must be approved for hazardous locations.
      questions:
        - Can I use a regular flashlight around flammable liquids?
        - headlamp while handling solvent
        - phone light to look in the fuel tank
        - cordless work light near gas vapors
        - explosion proof flashlight required?
        - battery lamp in flammable storage
    es:
      topic: Linternas cerca de inflamables
      summary: Las lámparas portátiles de pilas que se usen al almacenar, manejar o usar gases o líquidos inflamables deben estar aprobadas para lugares peligrosos.
      questions:
        - ¿Puedo usar una linterna normal cerca de inflamables?
        - alumbrar el tanque de gasolina con el celular
        - lampara de bateria con solventes
        - linterna antiexplosion
  - cite: 1926.151(b)(3)
    answer: not less than 10 feet from another building or structure
    asked: rarely
    en:
      topic: Job trailer distance
      summary: An outdoor temporary building not used for flammables, explosives or similar hazards must be at least 10 feet from other buildings. A group totaling up to 2,000 square feet counts as one.
      questions:
        - How far must a job trailer be from the building?
        - office trailer 5 ft from the structure
        - spacing between temporary buildings
        - tool shed against the new house
        - can site trailers be parked side by side
        - shanty setback for fire
    es:
      topic: Distancia de la caseta
      summary: Una construcción temporal exterior que no se use para inflamables, explosivos o peligros similares va a 10 pies o más de otros edificios. Un grupo de hasta 2,000 pies cuadrados cuenta como una sola.
      questions:
        - ¿A qué distancia del edificio va la caseta de obra?
        - la traila de oficina pegada a la construccion
        - separacion entre casetas
        - bodega temporal junto a la casa
  - cite: 1926.151(b)(2)
    answer: a fire resistance of not less than 1 hour
    asked: rarely
    en:
      topic: Shanties inside a building
      summary: A temporary building inside another building must be noncombustible or have a fire resistance of at least 1 hour.
      questions:
        - Can we build a plywood shanty inside the building?
        - temp office inside fire rating
        - tool crib made of wood on the 3rd floor
        - indoor break shack material
        - field office within the structure
        - does an inside shanty need drywall
    es:
      topic: Casetas dentro del edificio
      summary: Una construcción temporal dentro de otro edificio debe ser incombustible o resistir el fuego al menos 1 hora.
      questions:
        - ¿Podemos hacer una caseta de triplay dentro del edificio?
        - oficina temporal adentro resistencia al fuego
        - cuarto de herramienta de madera en interior
        - de que material la caseta de adentro
  - cite: 1926.151(c)(1)
    answer: in no case higher than 20 feet
    asked: rarely
    en:
      topic: Combustible pile height
      summary: In open yard storage, combustible materials must be piled stably and never higher than 20 feet.
      questions:
        - How high can combustibles be piled in the yard?
        - pallet stack outside 25 ft tall
        - max height of foam insulation in laydown
        - outdoor combustible storage height
        - stacking crates in the storage yard
        - yard pile limit for fire
    es:
      topic: Altura de pilas combustibles
      summary: En patios, los materiales combustibles se apilan de forma estable y nunca a más de 20 pies.
      questions:
        - ¿Qué tan alto se apila material combustible en el patio?
        - torre de tarimas afuera
        - altura maxima de aislante en la yarda
        - pilas de cajas al aire libre
  - cite: 1926.151(c)(2)
    answer: at least 15 feet wide
    asked: rarely
    en:
      topic: Lanes in the storage yard
      summary: Driveways between and around outdoor piles of combustibles must be at least 15 feet wide and clear, spaced to make a grid no larger than 50 by 150 feet.
      questions:
        - How wide must lanes be in a laydown yard?
        - fire lane between lumber piles
        - 10 ft driveway between combustible stacks
        - storage yard grid size
        - equipment parked in the yard aisle
        - access road width around material piles
    es:
      topic: Carriles en el patio
      summary: Los caminos entre y alrededor de pilas combustibles al aire libre miden al menos 15 pies de ancho, van despejados y forman bloques de no más de 50 por 150 pies.
      questions:
        - ¿Qué ancho llevan los carriles del patio de materiales?
        - espacio entre pilas de madera para bomberos
        - camino de 10 pies en la yarda
        - pasillos del almacen exterior
  - cite: 1926.151(c)(5)
    answer: No combustible material shall be stored outdoors within 10 feet of a building or structure
    asked: sometimes
    en:
      topic: Combustibles next to a building
      summary: Combustible material stored outdoors must be at least 10 feet from any building or structure.
      questions:
        - How far from the building must combustible material be stored?
        - lumber drop right against the house
        - pallets stacked by the outside wall
        - plywood 5 ft from the structure
        - outdoor storage setback
        - foam board piled next to the building
    es:
      topic: Combustibles junto al edificio
      summary: El material combustible almacenado afuera debe quedar a 10 pies o más de cualquier edificio o estructura.
      questions:
        - ¿A qué distancia del edificio se guarda material combustible?
        - la madera esta pegada a la casa
        - tarimas junto a la pared de afuera
        - triplay a 5 pies de la construccion
  - cite: 1926.151(c)(6)
    answer: maximum travel distance to the nearest unit shall not exceed 100 feet
    asked: rarely
    en:
      topic: Extinguishers in the yard
      summary: Open storage yards need suitable, easy-to-reach extinguishers rated at least 2A, no more than 100 feet of travel away.
      questions:
        - Does the laydown yard need fire extinguishers?
        - extinguisher spacing in outdoor storage
        - lumber yard extinguisher distance
        - none out by the material piles
        - rating for yard extinguishers
        - open storage fire equipment
    es:
      topic: Extintores en el patio
      summary: Los patios de almacenamiento necesitan extintores adecuados y accesibles, de al menos 2A, a no más de 100 pies de recorrido.
      questions:
        - ¿El patio de materiales necesita extintores?
        - extinguidor en la yarda cada cuanto
        - no hay extintor por las pilas de madera
        - extintores en almacen al aire libre
  - cite: 1926.151(d)(1)
    answer: Storage shall not obstruct, or adversely affect, means of exit
    asked: sometimes
    en:
      topic: Storage blocking exits
      summary: Materials stored indoors may not block or interfere with exits.
      questions:
        - Can material be stored in front of an exit?
        - pallets blocking the way out
        - boxes piled at the exit door
        - drywall staged in the egress path
        - only door is blocked by a delivery
        - storage in the fire exit
    es:
      topic: Material tapando salidas
      summary: El material almacenado adentro no puede obstruir ni afectar las salidas.
      questions:
        - ¿Se puede guardar material frente a una salida?
        - tarimas tapando la puerta de emergencia
        - cajas en la ruta de salida
        - no podemos salir por tanto material
  - cite: 1926.151(d)(5)
    answer: at least 36 inches
    asked: sometimes
    en:
      topic: Clearance below sprinklers
      summary: Keep at least 36 inches between the top of stored material and sprinkler deflectors.
      questions:
        - How far below sprinkler heads must material be stacked?
        - boxes up to the sprinklers
        - is it 18 or 36 inches under sprinklers
        - sprinkler clearance construction storage
        - stack is 2 ft from the heads
        - storage height under fire sprinklers
    es:
      topic: Espacio bajo rociadores
      summary: Deje al menos 36 pulgadas entre lo más alto del material almacenado y los deflectores de los rociadores.
      questions:
        - ¿Cuánto espacio se deja debajo de los rociadores?
        - cajas hasta los sprinklers
        - son 18 o 36 pulgadas del rociador
        - material apilado cerca de las regaderas contra fuego
  - cite: 1926.151(d)(7)
    answer: Material shall not be stored within 36 inches of a fire door opening
    asked: rarely
    en:
      topic: Storage near fire doors
      summary: Do not store material within 36 inches of a fire door opening. Keep 24 inches clear around the door's path of travel unless there is a barricade.
      questions:
        - How close to a fire door can material be stored?
        - stuff stacked beside the fire door
        - fire door swing clearance
        - pallet 2 ft from rated door
        - keep clear distance rolling fire door
        - boxes in the path of a fire door
    es:
      topic: Material junto a puertas cortafuego
      summary: No guarde material a menos de 36 pulgadas del vano de una puerta cortafuego. Deje 24 pulgadas libres alrededor de su recorrido, salvo que haya barricada.
      questions:
        - ¿A qué distancia de una puerta cortafuego va el material?
        - cosas junto a la puerta contra incendio
        - espacio para que cierre la puerta de fuego
        - tarima a 2 pies de la fire door
  - cite: 1926.151(d)(3)
    answer: a barrier having a fire resistance of at least 1 hour
    asked: rarely
    en:
      topic: Incompatible materials indoors
      summary: Indoors, incompatible materials that may create a fire hazard must be separated by a barrier with at least 1 hour of fire resistance.
      questions:
        - What barrier is needed between incompatible materials?
        - oxidizer stored with solvents inside
        - fire wall between reactive products
        - rating of partition for chemical storage
        - products that ignite if mixed in one room
        - indoor segregation for fire
    es:
      topic: Incompatibles bajo techo
      summary: Bajo techo, los materiales incompatibles que puedan causar un incendio se separan con una barrera que resista el fuego al menos 1 hora.
      questions:
        - ¿Qué barrera va entre materiales incompatibles?
        - oxidantes junto a solventes adentro
        - pared contra fuego entre quimicos
        - productos que prenden si se mezclan en el mismo cuarto
