law: 29 CFR
entries:
  - cite: 1926.152(a)(1)
    answer: Approved safety cans or Department of Transportation approved containers
    asked: often
    en:
      topic: Gas cans
      summary: Flammable liquids in amounts of 5 gallons or less must be handled in approved safety cans or DOT-approved containers. One gallon or less, or very thick liquids, may stay in the original container.
      questions:
        - What kind of gas can is allowed on a jobsite?
        - are plastic gas cans ok
        - do I need a metal safety can
        - red jug from the hardware store for fuel
        - gasoline in a milk jug
        - osha approved fuel container
        - got written up for my gas can
        - thinner in its original gallon can
        - what can I carry diesel or mix gas in
        - how to store gasoline
        - gasoline rules
    es:
      topic: Botes de gasolina
      summary: Los líquidos inflamables en cantidades de 5 galones o menos van en botes de seguridad aprobados o envases aprobados por el DOT. Un galón o menos, o los muy espesos, pueden quedar en su envase original.
      questions:
        - ¿Qué bote de gasolina se permite en la obra?
        - se puede usar galon de plastico para la gasolina
        - tiene que ser de metal el bidon?
        - gasolina en botella de refresco
        - garrafa roja de la tienda sirve?
        - en que cargo el diesel
        - como guardar gasolina
  - cite: 1926.155(l)
    answer: not more than 5 gallons capacity, having a flash-arresting screen, spring-closing lid and spout cover
    asked: sometimes
    en:
      topic: What a safety can is
      summary: A safety can is an approved closed container of no more than 5 gallons with a flash-arresting screen, a spring-closing lid and spout cover, and safe pressure relief in a fire.
      questions:
        - What makes a gas can a safety can?
        - flame arrestor screen missing from the can
        - spring loaded lid required?
        - max size of a safety can
        - pulled the mesh out so it pours faster
        - safety can definition
    es:
      topic: Qué es un bote de seguridad
      summary: Es un envase cerrado aprobado de no más de 5 galones, con malla arrestaflamas, tapa y cubierta de pico con resorte, y alivio seguro de presión en un incendio.
      questions:
        - ¿Qué es un bote de seguridad para gasolina?
        - al bote le falta el cedazo
        - tapa con resorte en el bidon
        - de cuantos galones maximo es el safety can
  - cite: 1926.155(h)
    answer: having a flashpoint at or below 199.4 °F (93 °C)
    asked: rarely
    en:
      topic: What counts as flammable liquid
      summary: A flammable liquid has a flashpoint at or below 199.4 °F and a vapor pressure of no more than 40 pounds per square inch (absolute) at 100 °F. There are four categories.
      questions:
        - What counts as a flammable liquid?
        - is diesel considered flammable
        - flash point cutoff
        - flammable liquid categories
        - does form oil fall under the flammable rules
        - category 1 2 3 4 liquids meaning
    es:
      topic: Qué es un líquido inflamable
      summary: Es el que tiene punto de inflamación de 199.4 °F o menos y presión de vapor de no más de 40 libras por pulgada cuadrada (absoluta) a 100 °F. Hay cuatro categorías.
      questions:
        - ¿Qué se considera líquido inflamable?
        - el diesel cuenta como inflamable?
        - punto de inflamacion limite
        - categorias de liquidos inflamables
  - cite: 1926.152(a)(2)
    answer: shall not be stored in areas used for exits, stairways
    asked: sometimes
    en:
      topic: No fuel in exits or stairs
      summary: Flammable liquids may not be stored in exits, on stairways or where people normally pass.
      questions:
        - Can gas cans be stored in a stairwell?
        - thinner sitting in the hallway
        - fuel by the exit door
        - solvent buckets on the landing
        - flammables in the walkway overnight
        - where not to keep gasoline
    es:
      topic: Sin combustible en salidas
      summary: No se guardan líquidos inflamables en salidas, escaleras ni lugares por donde pasa la gente.
      questions:
        - ¿Se puede guardar gasolina en la escalera?
        - thinner en el pasillo
        - botes de combustible junto a la salida
        - solventes en el paso de la gente
  - cite: 1926.152(b)(1)
    answer: No more than 25 gallons
    asked: often
    en:
      topic: Flammables kept indoors
      summary: No more than 25 gallons of flammable liquids may be stored in a room outside an approved storage cabinet.
      questions:
        - How much flammable liquid can be stored indoors without a cabinet?
        - how many gallons of gas can we keep inside
        - when do I need a flammable cabinet
        - eight 5 gallon cans in one room
        - gasoline in the conex limit
        - storing paint thinner in the building
        - fire cabinet required?
        - can fuel cans stay inside overnight
        - max solvent per room
    es:
      topic: Inflamables bajo techo
      summary: En un cuarto no se pueden guardar más de 25 galones de líquidos inflamables fuera de un gabinete aprobado.
      questions:
        - ¿Cuántos galones de inflamables se guardan adentro sin gabinete?
        - cuanta gasolina puedo tener dentro del edificio
        - cuando ocupo gabinete para inflamables
        - 40 galones de thinner en un cuarto
        - guardar gasolina en el contenedor
        - limite de solvente por cuarto
  - cite: 1926.152(b)(3)
    answer: Not more than 60 gallons of Category 1, 2 and/or 3 flammable liquids or 120 gallons of Category 4
    asked: sometimes
    en:
      topic: Flammable cabinet limits
      summary: One cabinet may hold up to 60 gallons of Category 1, 2 or 3 flammable liquids, or 120 gallons of Category 4. No more than three cabinets may be in one storage area.
      questions:
        - How many gallons can go in a flammable cabinet?
        - yellow cabinet capacity
        - how many fire cabinets in one area
        - 90 gallons of gas in one locker
        - four flammable cabinets side by side
        - flam locker limit
    es:
      topic: Límite del gabinete de inflamables
      summary: Un gabinete puede tener hasta 60 galones de inflamables de categoría 1, 2 o 3, o 120 de categoría 4. No puede haber más de tres gabinetes en una misma área.
      questions:
        - ¿Cuántos galones caben en un gabinete de inflamables?
        - capacidad del gabinete amarillo
        - cuantos gabinetes por area
        - 90 galones de gasolina en un locker
  - cite: 1926.152(b)(2)(iii)
    answer: Flammable-Keep Away from Open Flames
    asked: rarely
    en:
      topic: Flammable cabinet label
      summary: Flammable liquid cabinets must be conspicuously labeled "Flammable-Keep Away from Open Flames."
      questions:
        - What label goes on a flammable cabinet?
        - wording for the fuel locker sign
        - fire cabinet has no markings
        - flammable storage sticker
        - does the gas cabinet need a warning
        - stencil for solvent cabinet
    es:
      topic: Letrero del gabinete
      summary: Los gabinetes de inflamables llevan en letras visibles "Flammable-Keep Away from Open Flames" (inflamable, lejos de llamas).
      questions:
        - ¿Qué letrero lleva el gabinete de inflamables?
        - el locker de gasolina no dice nada
        - etiqueta del gabinete de solventes
        - que le escribo al gabinete de combustible
  - cite: 1926.152(b)(2)(i)
    answer: exterior grade of plywood at least 1 inch in thickness
    asked: rarely
    en:
      topic: Wooden flammable cabinets
      summary: A wooden flammable cabinet is acceptable if built of exterior plywood at least 1 inch thick, with rabbeted, screwed joints, steel hinges that hold in a fire, and fire-retardant paint inside and out.
      questions:
        - Can I build a flammable cabinet out of wood?
        - plywood thickness for a fuel locker
        - job built fire cabinet
        - does the flammable cabinet have to be metal
        - 3/4 ply box for gas cans
        - paint for wooden solvent cabinet
    es:
      topic: Gabinete de madera
      summary: Se acepta un gabinete de madera para inflamables si es de triplay exterior de al menos 1 pulgada, con juntas rebajadas y atornilladas, bisagras de acero que aguanten el fuego y pintura retardante por dentro y fuera.
      questions:
        - ¿Puedo hacer de madera el gabinete de inflamables?
        - grosor del triplay para caja de gasolina
        - tiene que ser de metal el gabinete?
        - gabinete hechizo para solventes
  - cite: 1926.152(b)(5)
    answer: should ordinarily not exceed a supply for 1 day or one shift
    asked: rarely
    en:
      topic: Flammables near spraying
      summary: Keep only the minimum flammable liquid needed near spraying work, ordinarily no more than a supply for 1 day or one shift.
      questions:
        - How much lacquer can be kept near spraying?
        - week's worth of paint by the spray area
        - solvent supply at the sprayer
        - flammables next to spray operation limit
        - stock thinner where we spray
        - one day supply rule
    es:
      topic: Inflamables junto al rociado
      summary: Cerca de donde se rocía se tiene solo el mínimo de líquido inflamable necesario, normalmente no más que para 1 día o un turno.
      questions:
        - ¿Cuánta laca se puede tener donde se rocía?
        - pintura de toda la semana junto al spray
        - cuanto thinner en el area de esprayar
        - limite de solvente junto a la pistola de pintar
  - cite: 1926.152(c)(1)
    answer: shall not be nearer than 20 feet to a building
    asked: sometimes
    en:
      topic: Fuel drums outdoors
      summary: Outdoor piles or groups of flammable liquid containers (up to 60 gallons each) must be at least 20 feet from a building and 5 feet apart, with no more than 1,100 gallons in one pile or area.
      questions:
        - How far from a building must fuel drums be stored?
        - gas cans stored outside against the wall
        - max gallons in one outdoor pile
        - 55 gallon drums 10 ft from the house
        - spacing between groups of fuel barrels
        - outside flammable storage distance
    es:
      topic: Tambos de combustible afuera
      summary: Los grupos de envases de inflamables (de hasta 60 galones) al aire libre van a 20 pies o más de un edificio y a 5 pies entre sí, con no más de 1,100 galones por pila o área.
      questions:
        - ¿A qué distancia del edificio van los tambos de combustible?
        - botes de gasolina afuera pegados a la pared
        - cuantos galones por grupo al aire libre
        - separacion entre barriles de diesel
  - cite: 1926.152(c)(4)(i)
    answer: Portable tanks shall not be nearer than 20 feet from any building
    asked: sometimes
    en:
      topic: Portable fuel tank distance
      summary: Outdoor portable tanks of flammable liquid must be at least 20 feet from any building. Tanks over 1,100 gallons, or groups over 2,200 gallons, need 5 feet clear between them.
      questions:
        - How far must a portable fuel tank be from a building?
        - 500 gallon diesel tank next to the trailer
        - where to set the fuel cube
        - skid tank setback
        - space between two big fuel tanks
        - site diesel tank placement
    es:
      topic: Distancia del tanque portátil
      summary: Los tanques portátiles de inflamables al aire libre van a 20 pies o más de cualquier edificio. Los de más de 1,100 galones, o grupos de más de 2,200, llevan 5 pies libres entre sí.
      questions:
        - ¿A qué distancia del edificio va el tanque de diésel?
        - tanque de 500 galones junto a la traila
        - donde poner el tanque de combustible
        - espacio entre dos tanques portatiles
  - cite: 1926.152(c)(3)
    answer: a curb or earth dike at least 12 inches high
    asked: sometimes
    en:
      topic: Berm around fuel storage
      summary: An outdoor flammable liquid storage area must be graded to send spills away from buildings, or be surrounded by a curb or earth dike at least 12 inches high with safe drainage.
      questions:
        - Does outdoor fuel storage need containment?
        - berm height around diesel tank
        - dike for fuel drums
        - 6 inch curb enough for spill control
        - fuel area slopes toward the building
        - secondary containment on site
    es:
      topic: Bordo alrededor del combustible
      summary: El área exterior de inflamables debe tener pendiente que aleje los derrames de los edificios, o un bordillo o dique de tierra de al menos 12 pulgadas con drenaje seguro.
      questions:
        - ¿El almacén de combustible necesita contención?
        - altura del bordo del tanque de diesel
        - dique para los tambos
        - si se derrama corre hacia el edificio
  - cite: 1926.152(d)(1)
    answer: not more than 10 feet from, the door opening
    asked: rarely
    en:
      topic: Extinguisher at flammables room
      summary: A room storing more than 60 gallons of flammable liquids needs an extinguisher rated at least 20-B outside it, within 10 feet of the door.
      questions:
        - Where does the extinguisher go for a flammable storage room?
        - extinguisher inside or outside the paint room
        - 100 gallons of solvent in a room what extinguisher
        - distance from fuel room door
        - 20B at storage room
        - paint locker room fire extinguisher
    es:
      topic: Extintor del cuarto de inflamables
      summary: Un cuarto con más de 60 galones de inflamables necesita un extintor de al menos 20-B afuera, a no más de 10 pies de la puerta.
      questions:
        - ¿Dónde va el extintor del cuarto de inflamables?
        - extinguidor adentro o afuera de la bodega de pintura
        - a cuantos pies de la puerta el extintor
        - cuarto con 100 galones de solvente que extintor
  - cite: 1926.152(d)(2)
    answer: not less than 25 feet, nor more than 75 feet
    asked: sometimes
    en:
      topic: Extinguisher at outdoor fuel
      summary: An outdoor flammable liquid storage area needs an extinguisher rated at least 20-B, between 25 and 75 feet away.
      questions:
        - How far should the extinguisher be from outdoor fuel storage?
        - extinguisher hanging right on the diesel tank
        - can an extinguisher be too close to the fuel
        - size extinguisher for outside gas storage
        - fuel drum area extinguisher distance
        - 25 to 75 feet rule
    es:
      topic: Extintor del combustible exterior
      summary: El almacén exterior de inflamables necesita un extintor de al menos 20-B, a entre 25 y 75 pies de distancia.
      questions:
        - ¿A qué distancia va el extintor del combustible almacenado afuera?
        - extinguidor colgado en el mismo tanque de diesel
        - puede estar muy cerca el extintor de los tambos?
        - que extintor para el almacen exterior de gasolina
  - cite: 1926.152(d)(4)
    answer: not less than 20-B:C units
    asked: rarely
    en:
      topic: Extinguisher on fuel trucks
      summary: Tank trucks and other vehicles that transport or dispense flammable liquids need at least one extinguisher rated 20-B:C or more.
      questions:
        - What extinguisher does a fuel truck need?
        - pickup with a transfer tank extinguisher
        - lube truck fire extinguisher rating
        - hauling fuel with no extinguisher
        - slip tank in the bed
        - extinguisher size for vehicle dispensing diesel
    es:
      topic: Extintor en camión de combustible
      summary: Los camiones cisterna y otros vehículos que transportan o despachan inflamables llevan al menos un extintor de 20-B:C o más.
      questions:
        - ¿Qué extintor lleva el camión de combustible?
        - troca con tanque de diesel ocupa extinguidor
        - pipa de gasolina sin extintor
        - extintor para vehiculo que surte combustible
  - cite: 1926.152(e)(1)
    answer: separated from other operations by 25-feet distance
    asked: rarely
    en:
      topic: Area for transferring fuel
      summary: Transferring more than 5 gallons of flammable liquid at a time must be done 25 feet from other operations or behind 1-hour fire-resistant construction, with spill control and ventilation.
      questions:
        - How far from other work must fuel be transferred?
        - pumping a drum into a tank next to the crew
        - decanting 20 gallons of solvent
        - separation for flammable transfer area
        - dispensing from drums indoors
        - bulk pouring distance
    es:
      topic: Área para trasvasar
      summary: Trasvasar más de 5 galones de inflamable a la vez se hace a 25 pies de otros trabajos o tras una construcción que resista el fuego 1 hora, con control de derrames y ventilación.
      questions:
        - ¿A qué distancia de otros trabajos se trasvasa combustible?
        - pasar diesel del tambo junto a la cuadrilla
        - vaciar 20 galones de solvente
        - area para traspasar gasolina
  - cite: 1926.152(e)(2)
    answer: only when containers are electrically interconnected (bonded)
    asked: sometimes
    en:
      topic: Bonding when pouring fuel
      summary: Category 1, 2 or 3 flammable liquids may be transferred between containers only when the containers are electrically bonded together.
      questions:
        - Do containers need bonding when transferring gasoline?
        - static wire between drum and can
        - ground clamp for pouring solvent
        - bonding strap fuel transfer
        - static spark filling a can from a barrel
        - pouring thinner drum to pail
    es:
      topic: Unir envases al trasvasar
      summary: Los inflamables de categoría 1, 2 o 3 solo se pasan de un envase a otro si los envases están unidos eléctricamente.
      questions:
        - ¿Hay que conectar los envases al pasar gasolina?
        - cable para la estatica entre tambo y bote
        - aterrizar al vaciar solvente
        - chispa estatica al trasvasar
  - cite: 1926.152(e)(3)
    answer: Transferring by means of air pressure on the container or portable tanks is prohibited
    asked: rarely
    en:
      topic: No air pressure to move fuel
      summary: Flammable liquids may not be transferred by putting air pressure on the container or tank. Use closed piping, safety cans, a top-drawing device, or gravity or a pump through an approved self-closing valve.
      questions:
        - Can I pressurize a drum to push fuel out?
        - air hose in the barrel to transfer diesel
        - how to get gas out of a drum
        - self closing valve on solvent drum
        - compressor to empty a fuel tank
        - allowed ways to dispense flammables
    es:
      topic: No sacar combustible con aire
      summary: Está prohibido trasvasar inflamables metiendo aire a presión al envase o tanque. Use tubería cerrada, botes de seguridad, un extractor por arriba, o gravedad o bomba con válvula de cierre automático aprobada.
      questions:
        - ¿Puedo meterle aire al tambo para sacar el combustible?
        - sacar diesel con el compresor
        - como se saca gasolina del barril
        - llave de cierre automatico en el tambo
  - cite: 1926.152(f)(1)
    answer: kept in closed containers when not actually in use
    asked: sometimes
    en:
      topic: Keep flammables closed
      summary: Category 1, 2 or 3 flammable liquids must be kept in closed containers when not actually in use.
      questions:
        - Do solvent containers have to stay closed?
        - open bucket of thinner
        - gas can with no cap
        - brushes soaking in an open can of mineral spirits
        - lid off the acetone all day
        - leave flammables uncovered
    es:
      topic: Inflamables tapados
      summary: Los inflamables de categoría 1, 2 o 3 se mantienen en envases cerrados cuando no se están usando.
      questions:
        - ¿Los envases de solvente deben estar tapados?
        - cubeta de thinner abierta
        - bote de gasolina sin tapon
        - brochas remojando en solvente destapado
  - cite: 1926.152(f)(2)
    answer: disposed of promptly and safely
    asked: rarely
    en:
      topic: Fuel spills
      summary: Leaks and spills of flammable liquids must be disposed of promptly and safely.
      questions:
        - What do we do about a gasoline spill?
        - spilled fuel on the slab let it dry?
        - leaking diesel can
        - how fast to clean up solvent
        - puddle of thinner on the floor
        - flammable spill cleanup
    es:
      topic: Derrames de combustible
      summary: Las fugas y derrames de líquidos inflamables se eliminan pronto y de forma segura.
      questions:
        - ¿Qué se hace con un derrame de gasolina?
        - se tiro el diesel en el piso
        - charco de thinner lo dejo secar?
        - el bote esta goteando combustible
  - cite: 1926.152(f)(3)
    answer: no open flames or other sources of ignition within 50 feet
    asked: sometimes
    en:
      topic: Flammables and ignition sources
      summary: Category 1, 2 or 3 flammable liquids may be used only with no open flames or other ignition sources within 50 feet, or farther if conditions call for it.
      questions:
        - How far must flames be from flammable liquids in use?
        - using solvent 20 ft from a heater
        - contact cement near a pilot light
        - distance from gasoline to sparks
        - lacquer and ignition sources
        - how many feet between thinner and a torch
    es:
      topic: Inflamables y fuentes de ignición
      summary: Los inflamables de categoría 1, 2 o 3 solo se usan si no hay llamas ni otras fuentes de ignición a menos de 50 pies, o más si las condiciones lo piden.
      questions:
        - ¿A qué distancia de una llama se puede usar un inflamable?
        - usar thinner cerca del calenton
        - pegamento de contacto junto al piloto
        - cuantos pies entre gasolina y chispas
  - cite: 1926.152(g)(4)
    answer: automatic-closing type without a latch-open device
    asked: rarely
    en:
      topic: Fuel nozzles
      summary: Fuel dispensing nozzles must be an approved automatic-closing type with no latch-open device.
      questions:
        - Can the fuel nozzle have a hold-open latch?
        - jam the gas cap in the handle while fueling
        - lock the diesel nozzle on and walk off
        - auto shutoff nozzle required
        - nozzle type for site fuel tank
        - trigger clip on the pump
    es:
      topic: Pistola de combustible
      summary: La pistola de despacho debe ser de cierre automático aprobado y sin traba para dejarla abierta.
      questions:
        - ¿La pistola de combustible puede tener traba?
        - atorar la manguera del diesel para que llene sola
        - boquilla de cierre automatico
        - dejar cargando y me voy
  - cite: 1926.152(g)(8)
    answer: no smoking or open flames in the areas used for fueling
    asked: sometimes
    en:
      topic: No smoking while fueling
      summary: No smoking or open flames are allowed in areas used for fueling, servicing engine fuel systems, or receiving or dispensing flammable liquids.
      questions:
        - Can I smoke while fueling equipment?
        - cigarette by the diesel tank
        - operator smokes at the fuel pump
        - open flame in the refueling area
        - lighting up while changing a fuel filter
        - smoking at fuel delivery
    es:
      topic: No fumar al cargar combustible
      summary: No se permite fumar ni tener llamas donde se carga combustible, se reparan sistemas de combustible o se reciben o despachan inflamables.
      questions:
        - ¿Puedo fumar mientras cargo combustible?
        - cigarro junto al tanque de diesel
        - el operador fuma en la bomba
        - lumbre en el area de carga de gasolina
  - cite: 1926.152(g)(10)
    answer: shall be shut off during the fueling operation
    asked: sometimes
    en:
      topic: Engine off while fueling
      summary: The motors of all equipment being fueled must be shut off during fueling.
      questions:
        - Does equipment have to be shut off to refuel?
        - fueling the excavator while it idles
        - fill the generator while running
        - hot fueling allowed?
        - it's diesel can I leave it on
        - engine running at the fuel tank
    es:
      topic: Motor apagado al cargar
      summary: El motor de todo equipo debe estar apagado mientras se le carga combustible.
      questions:
        - ¿Hay que apagar la máquina para cargar combustible?
        - echarle diesel a la excavadora prendida
        - llenar la planta de luz andando
        - cargar gasolina con el motor encendido
  - cite: 1926.152(g)(11)
    answer: within 75 feet of each pump, dispenser
    asked: rarely
    en:
      topic: Extinguisher at fueling area
      summary: Each service or fueling area needs an extinguisher rated at least 20-B:C within 75 feet of each pump, dispenser, underground fill opening and service area.
      questions:
        - What extinguisher is needed at a fueling station?
        - extinguisher distance from the fuel pump
        - refueling area fire extinguisher rating
        - equipment service area extinguisher
        - 100 ft from dispenser ok?
        - 20BC at the pump
    es:
      topic: Extintor en área de carga
      summary: Cada área de servicio o carga de combustible necesita un extintor de al menos 20-B:C a no más de 75 pies de cada bomba, surtidor, boca de llenado subterránea y área de servicio.
      questions:
        - ¿Qué extintor va en el área de carga de combustible?
        - distancia del extinguidor a la bomba
        - extintor donde surten diesel
        - extintor en area de servicio de maquinas
  - cite: 1926.153(j)
    answer: Storage of LPG within buildings is prohibited
    asked: often
    en:
      topic: No propane stored indoors
      summary: Storing propane (LP-gas) inside buildings is prohibited.
      questions:
        - Can propane tanks be stored inside?
        - spare propane bottles in the building overnight
        - keep forklift cylinders in the garage
        - lp gas indoor storage
        - bring the extra tanks in so they don't get stolen
        - grill tanks in the basement on the job
        - unhooked 100 pounders sitting inside
        - where do we store propane
        - extra heater tanks in the house we're building
    es:
      topic: No guardar propano adentro
      summary: Está prohibido almacenar propano (gas LP) dentro de edificios.
      questions:
        - ¿Se pueden guardar tanques de propano adentro?
        - tanques de gas de repuesto dentro del edificio
        - meter el propano en la noche para que no se lo roben
        - cilindros de gas lp en el garaje
        - donde guardo los tanques del calenton
        - propano desconectado en el sotano
  - cite: 1926.153(h)(1)
    answer: their location outside of buildings or structures is impracticable
    asked: sometimes
    en:
      topic: Using propane indoors
      summary: Propane containers may be used inside only when the work requires portable use and keeping them outside is impracticable, and the indoor-use rules are followed.
      questions:
        - Can a propane tank be used inside a building?
        - heater tank indoors or run the hose out
        - hooked up lp bottle in the house
        - propane cylinder inside for temp heat
        - does the tank have to stay outside while running
        - indoor propane use conditions
        - propane rules
    es:
      topic: Usar propano adentro
      summary: Los tanques de propano solo se usan adentro si el trabajo exige que sean portátiles, no es practicable dejarlos afuera y se siguen las reglas de uso interior.
      questions:
        - ¿Se puede usar un tanque de propano dentro del edificio?
        - el tanque del calenton va adentro o afuera
        - cilindro de gas conectado dentro de la casa
        - usar gas lp en interior
        - reglas del propano
  - cite: 1926.153(h)(13)
    answer: at least 6 feet from any LP-Gas container
    asked: often
    en:
      topic: Heater to propane tank distance
      summary: A temporary heater must be at least 6 feet from any propane container, except integral units and heaters designed to attach to the container without heating it.
      questions:
        - How far must a heater be from the propane tank?
        - salamander right next to the bottle
        - distance between torpedo heater and lp cylinder
        - tank 3 ft from the heater ok?
        - are tank top heaters allowed
        - propane heater spacing from cylinder
        - how close can the tank sit to the burner
        - sunflower heater mounted on the bottle
        - 6 foot rule propane
    es:
      topic: Del calentador al tanque
      summary: Un calentador temporal va a 6 pies o más de cualquier tanque de propano, salvo unidades integrales y los diseñados para montarse en el tanque sin calentarlo.
      questions:
        - ¿A qué distancia va el calentador del tanque de propano?
        - calenton pegado al tanque de gas
        - cuantos pies entre el heater y el cilindro
        - se permite el calentador que va encima del tanque
        - salamandra a 3 pies del propano
        - que tan cerca pongo el tanque del quemador
  - cite: 1926.153(h)(13)
    answer: shall not be directed toward any LP-Gas container within 20 feet
    asked: sometimes
    en:
      topic: Heater aimed at a propane tank
      summary: Blower and radiant heaters may not be aimed at any propane container within 20 feet.
      questions:
        - Can I point a heater at a propane tank?
        - thaw a frosted bottle with the torpedo
        - heater blowing toward the cylinders
        - warm the tank to get pressure up
        - radiant heater facing lp tank distance
        - salamander aimed at spare propane
    es:
      topic: Calentador apuntando al tanque
      summary: Los calentadores de aire forzado o radiantes no se apuntan hacia un tanque de propano que esté a 20 pies o menos.
      questions:
        - ¿Puedo apuntar el calentador al tanque de propano?
        - descongelar el tanque con el calenton
        - el heater sopla hacia los cilindros
        - calentar el tanque para que suba la presion
  - cite: 1926.153(h)(12)
    answer: 245 pounds (nominal 100 pounds LP-Gas capacity)
    asked: rarely
    en:
      topic: Largest propane tank indoors
      summary: A propane container used indoors may hold at most a nominal 100 pounds of LP-gas (245 pounds water capacity).
      questions:
        - What is the biggest propane cylinder allowed inside?
        - 100 pounder indoors ok?
        - 420 lb pig inside the building
        - max lp container size for indoor heat
        - size limit propane bottle in structure
        - 200 lb tank on the floor we're heating
    es:
      topic: Tanque más grande adentro
      summary: Un tanque de propano usado adentro puede ser de máximo 100 libras nominales de gas LP (245 libras de capacidad de agua).
      questions:
        - ¿Cuál es el tanque de propano más grande permitido adentro?
        - cilindro de 100 libras dentro del edificio
        - tamaño maximo de tanque de gas en interior
        - meter tanque de 200 libras
  - cite: 1926.153(h)(15)
    answer: 735 pounds (nominal 300 pounds LP-Gas capacity)
    asked: rarely
    en:
      topic: Manifolded propane indoors
      summary: Propane containers manifolded to heaters in one unpartitioned floor area may total at most a nominal 300 pounds of LP-gas (735 pounds water capacity). Manifolds must be at least 20 feet apart.
      questions:
        - How many propane tanks can be manifolded indoors?
        - four 100 lb cylinders tied together
        - ganging bottles for a big heater
        - max propane on one manifold
        - distance between lp manifolds
        - linking tanks inside for temp heat
    es:
      topic: Tanques unidos adentro
      summary: Los tanques de propano unidos para calentadores en un área sin divisiones del mismo piso suman máximo 300 libras nominales de gas (735 de capacidad de agua). Los múltiples van a 20 pies o más entre sí.
      questions:
        - ¿Cuántos tanques de propano se pueden unir adentro?
        - cuatro cilindros de 100 libras conectados juntos
        - maximo de gas en un manifold
        - distancia entre grupos de tanques
  - cite: 1926.153(h)(14)
    answer: by at least 20 feet
    asked: rarely
    en:
      topic: Spacing between heater units
      summary: With two or more heater-and-tank units in an unpartitioned area on the same floor, each unit's propane containers must be at least 20 feet from the others'.
      questions:
        - How far apart must two propane heater setups be?
        - several heaters each with a tank in one room
        - spacing between tank top units
        - two salamanders bottles side by side
        - multiple lp heaters same floor
        - distance from one heater's tank to another's
    es:
      topic: Separación entre calentadores
      summary: Con dos o más equipos de calentador y tanque en un área sin divisiones del mismo piso, los tanques de cada uno van a 20 pies o más de los otros.
      questions:
        - ¿Qué separación llevan dos calentadores con su tanque?
        - varios calentones en el mismo cuarto
        - tanques de dos heaters juntos
        - distancia entre equipos de propano en un piso
  - cite: 1926.153(h)(11)
    answer: shall stand on a firm and substantially level surface
    asked: sometimes
    en:
      topic: Propane tank upright in use
      summary: Indoors, a connected propane container larger than the nominal 1 pound size must stand on a firm, level surface and be secured upright when necessary.
      questions:
        - Does a propane tank in use have to be upright?
        - laying the heater bottle on its side
        - tie off the 100 lb propane cylinder?
        - lp tank wobbling on scrap
        - secure propane while hooked up
        - propane bottle sitting on a slope inside
    es:
      topic: Tanque de propano parado
      summary: Adentro, un tanque de propano conectado de más de 1 libra nominal debe estar parado sobre superficie firme y nivelada y, si hace falta, asegurado en vertical.
      questions:
        - ¿El tanque de propano en uso debe estar parado?
        - acostar el tanque del calenton
        - amarrar el cilindro de gas conectado
        - tanque de propano en piso disparejo
  - cite: 1926.153(h)(8)
    answer: an approved automatic device to shut off the flow of gas
    asked: sometimes
    en:
      topic: Propane heater flame shutoff
      summary: Portable propane heaters, including salamanders, need an approved automatic device that shuts off the gas if the flame fails. Those above 50,000 B.t.u. per hour also need a proved pilot or electric ignition.
      questions:
        - Does a propane heater need an automatic shutoff?
        - taped down the button on the salamander
        - bypass the thermocouple
        - gas keeps flowing when the flame blows out
        - flame failure device lp heater
        - pilot required on big btu heater
    es:
      topic: Corte de gas del calentador
      summary: Los calentadores portátiles de propano, incluidas las salamandras, llevan un dispositivo automático aprobado que corte el gas si se apaga la llama. Los de más de 50,000 B.t.u. por hora llevan además piloto comprobado o encendido eléctrico.
      questions:
        - ¿El calentador de propano necesita apagado automático?
        - amarrar el boton del calenton
        - puentear el termopar
        - se apaga la flama y sigue saliendo gas
  - cite: 1926.153(h)(7)
    answer: a working pressure of at least 250 p.s.i.g.
    asked: rarely
    en:
      topic: Propane hose
      summary: Propane hose used indoors must be listed, designed for at least 250 p.s.i.g. and as short as practicable, yet long enough to keep the required spacing without kinks, strain or heat damage.
      questions:
        - What hose is required for a propane heater?
        - air hose for propane
        - lp hose pressure rating
        - how long can the heater hose be
        - kinked propane line
        - garden hose to extend the gas heater
    es:
      topic: Manguera de propano
      summary: La manguera de propano usada adentro debe estar certificada, ser para al menos 250 p.s.i.g. y lo más corta posible, pero con largo para guardar las distancias sin doblarse, estirarse ni dañarse por calor.
      questions:
        - ¿Qué manguera lleva un calentador de propano?
        - usar manguera de aire para el gas
        - que tan larga la manguera del calenton
        - presion de manguera de gas lp
  - cite: 1926.153(i)(2)
    answer: an approved regulator in the supply line between the fuel cylinder and the heater unit
    asked: rarely
    en:
      topic: Regulator on propane heaters
      summary: Propane heaters need an approved regulator between the cylinder and the heater, and cylinder connectors need an excess flow valve in case the line ruptures.
      questions:
        - Does a propane heater need a regulator?
        - heater hooked straight to the tank
        - excess flow valve on lp connector
        - took the regulator off the salamander for more heat
        - what stops the propane if the hose is cut
        - heater supply line parts
    es:
      topic: Regulador del calentador
      summary: Los calentadores de propano llevan un regulador aprobado entre el cilindro y el calentador, y el conector lleva válvula de exceso de flujo por si se rompe la línea.
      questions:
        - ¿El calentador de propano necesita regulador?
        - calenton conectado directo al tanque
        - valvula de exceso de flujo del gas
        - le quitaron el regulador al heater
  - cite: '1926.153(k)(1)#table-f-3'
    answer: 500 lbs. or less 0 501 to 6,000 lbs 10
    asked: sometimes
    en:
      topic: Propane storage distance
      summary: Propane stored outside needs no set distance from buildings at 500 lbs or less, 10 feet for 501 to 6,000 lbs, 20 feet for 6,001 to 10,000 lbs and 25 feet over that.
      questions:
        - How far from a building must propane be stored?
        - propane cage against the outside wall
        - ten 100 lb cylinders stored outdoors distance
        - lp storage setback
        - spare bottles outside by the house ok?
        - pounds of propane vs feet from building
    es:
      topic: Distancia del propano guardado
      summary: El propano guardado afuera no necesita distancia del edificio con 500 libras o menos; lleva 10 pies de 501 a 6,000 libras, 20 pies de 6,001 a 10,000 y 25 pies si es más.
      questions:
        - ¿A qué distancia del edificio se guarda el propano?
        - jaula de tanques pegada a la pared de afuera
        - diez cilindros de 100 libras afuera a cuantos pies
        - tanques de gas de repuesto junto a la casa
  - cite: 1926.153(k)(2)
    answer: in a suitable ventilated enclosure or otherwise protected against tampering
    asked: rarely
    en:
      topic: Propane cage
      summary: Propane containers stored outside must be in a suitable ventilated enclosure or otherwise protected against tampering.
      questions:
        - Do propane tanks need a cage?
        - lock up lp cylinders outside
        - spare bottles loose in the yard
        - propane enclosure ventilated
        - kids could mess with the stored tanks
        - securing propane after hours
    es:
      topic: Jaula para propano
      summary: Los tanques de propano guardados afuera van en un recinto ventilado adecuado o protegidos de otra forma para que nadie los manipule.
      questions:
        - ¿Los tanques de propano necesitan jaula?
        - poner candado a los cilindros de gas
        - tanques de propano sueltos en la yarda
        - encerrar el gas lp afuera
  - cite: 1926.153(l)
    answer: a rating of not less than 20-B:C
    asked: rarely
    en:
      topic: Extinguisher at propane storage
      summary: Propane storage locations need at least one approved portable extinguisher rated 20-B:C or more.
      questions:
        - What extinguisher is needed at propane storage?
        - extinguisher by the lp cage
        - rating for propane area extinguisher
        - no extinguisher at the spare tanks
        - lpg storage fire protection
        - is a 10BC enough for the propane rack
    es:
      topic: Extintor del almacén de propano
      summary: Donde se almacena propano debe haber al menos un extintor portátil aprobado de 20-B:C o más.
      questions:
        - ¿Qué extintor va donde se guarda el propano?
        - extinguidor en la jaula de gas
        - no hay extintor junto a los tanques guardados
        - capacidad del extintor para gas lp
  - cite: 1926.153(e)(2)
    answer: not less than 50 feet from the nearest building
    asked: rarely
    en:
      topic: Filling propane cylinders
      summary: Portable or skid-mounted propane containers must be filled from storage containers at least 50 feet from the nearest building.
      questions:
        - How far from a building can propane cylinders be refilled?
        - filling bottles off the bulk tank by the house
        - lp refill distance
        - topping up 100 pounders on site
        - propane fill station location
        - refill skid tank 30 ft from structure
    es:
      topic: Llenar cilindros de propano
      summary: Los tanques de propano portátiles o sobre patines se llenan desde el depósito a 50 pies o más del edificio más cercano.
      questions:
        - ¿A qué distancia del edificio se llenan los cilindros de propano?
        - rellenar tanques junto a la casa
        - cargar gas lp en la obra
        - llenado desde el tanque grande
  - cite: 1926.153(o)
    answer: precautions against such damage shall be taken
    asked: rarely
    en:
      topic: Propane and vehicle traffic
      summary: Where vehicles could damage a propane system, precautions must be taken against that damage.
      questions:
        - Does a propane tank need barriers from traffic?
        - bollards around the lp tank
        - trucks backing near the propane
        - jersey barrier for the heater tank
        - forklift could hit the gas cylinders
        - vehicle protection lpg
    es:
      topic: Propano y tráfico
      summary: Donde un vehículo pueda dañar un sistema de propano, hay que tomar precauciones contra ese daño.
      questions:
        - ¿El tanque de propano necesita barreras contra vehículos?
        - postes alrededor del tanque de gas
        - los camiones pasan pegados al propano
        - el montacargas puede pegarle al gas lp
  - cite: 1926.154(a)(1)
    answer: Fresh air shall be supplied in sufficient quantities
    asked: sometimes
    en:
      topic: Fresh air with heaters
      summary: Temporary heaters require enough fresh air to keep workers healthy and safe. If natural airflow is not enough, mechanical ventilation must be provided.
      questions:
        - Is ventilation required with temporary heaters?
        - propane heater in a sealed up house
        - headache from the torpedo heater
        - carbon monoxide from salamander
        - do we need to crack a window with the heater on
        - kerosene heater fumes in plastic enclosure
    es:
      topic: Aire fresco con calentadores
      summary: Con calentadores temporales debe entrar aire fresco suficiente para la salud y seguridad de los trabajadores. Si el natural no basta, se pone ventilación mecánica.
      questions:
        - ¿Se necesita ventilación con calentadores temporales?
        - calenton prendido con todo cerrado
        - me mareo con el heater
        - monoxido del calentador de gas
  - cite: 1926.154(b)(4)
    answer: at least 10 feet from the coverings
    asked: sometimes
    en:
      topic: Heaters near tarps
      summary: Heaters must be at least 10 feet from combustible tarps, canvas or similar coverings, which must be fastened so wind cannot blow them into the heater or tip it.
      questions:
        - How far must a heater be from tarps?
        - salamander next to the poly
        - heater inside plastic tenting
        - visqueen flapping near the burner
        - torpedo 4 ft from concrete blankets
        - winter enclosure heater clearance
    es:
      topic: Calentadores cerca de lonas
      summary: Los calentadores van a 10 pies o más de lonas o cubiertas combustibles, que deben estar bien sujetas para que el viento no las prenda ni voltee el calentador.
      questions:
        - ¿A qué distancia va el calentador de las lonas?
        - calenton junto al plastico
        - heater dentro de la carpa
        - la lona se vuela hacia el quemador
  - cite: '1926.154(b)(2)#table-f-4'
    answer: Room heater, circulating type 12 12 18 Room heater, radiant type 36 36 18
    asked: sometimes
    en:
      topic: Heater clearance to combustibles
      summary: Keep combustibles 12 inches from the sides and rear of a circulating room heater, 36 inches from a radiant one, and 18 inches from the chimney connector, unless the heater is listed for less.
      questions:
        - How much clearance does a temporary heater need?
        - space heater distance from wood framing
        - radiant heater next to cardboard
        - heater flue clearance
        - how close to the wall can the heater go
        - inches around a circulating heater
    es:
      topic: Espacio libre del calentador
      summary: Deje los combustibles a 12 pulgadas de los lados y atrás de un calentador de circulación, a 36 de uno radiante y a 18 del tubo de chimenea, salvo que esté certificado para menos.
      questions:
        - ¿Cuánto espacio libre necesita un calentador temporal?
        - calenton cerca de los barrotes
        - calentador radiante junto al carton
        - que tan pegado a la pared va el heater
  - cite: 1926.154(b)(3)
    answer: suitable heat insulating material or at least 1-inch concrete
    asked: sometimes
    en:
      topic: Heaters on wood floors
      summary: A heater not suitable for wood floors must sit on heat-insulating material or at least 1-inch concrete or equivalent, extending 2 feet or more beyond it on all sides.
      questions:
        - Can a heater sit on a wood floor?
        - salamander on the plywood subfloor
        - what to put under a temp heater
        - pad size beneath the heater
        - pot heater on osb
        - cement board under propane heater
    es:
      topic: Calentador en piso de madera
      summary: Un calentador no apto para pisos de madera va sobre material aislante del calor o concreto de al menos 1 pulgada o equivalente, que sobresalga 2 pies o más por todos lados.
      questions:
        - ¿Se puede poner un calentador sobre piso de madera?
        - calenton encima del triplay
        - que le pongo abajo al heater
        - tamaño de la base del calentador
  - cite: 1926.154(c)
    answer: shall be set horizontally level
    asked: rarely
    en:
      topic: Heaters set level
      summary: Heaters in use must be set level, unless the manufacturer's markings allow otherwise.
      questions:
        - Does a heater have to sit level?
        - prop the torpedo up at an angle
        - tilting the heater to dry the ceiling
        - heater on uneven ground
        - aim salamander upward on a block
        - heater on a ramp
    es:
      topic: Calentador nivelado
      summary: Los calentadores en uso deben estar nivelados, salvo que las marcas del fabricante permitan otra cosa.
      questions:
        - ¿El calentador debe estar nivelado?
        - inclinar el calenton para secar el techo
        - heater en piso chueco
        - calzar el calentador hacia arriba
  - cite: 1926.154(d)
    answer: Solid fuel salamanders are prohibited in buildings and on scaffolds
    asked: sometimes
    en:
      topic: No solid fuel salamanders
      summary: Solid fuel salamanders, such as wood, coal or coke burners, are prohibited in buildings and on scaffolds.
      questions:
        - Can we burn wood in a barrel inside for heat?
        - coke salamander on the scaffold
        - charcoal heater in the building
        - burn barrel indoors to warm up
        - solid fuel heater rule
        - fire in a bucket on the staging
    es:
      topic: Sin salamandras de leña o carbón
      summary: Las salamandras de combustible sólido, como leña o carbón, están prohibidas dentro de edificios y en andamios.
      questions:
        - ¿Podemos quemar leña en un tambo adentro para calentarnos?
        - anafre con carbon en el edificio
        - lumbre en un bote arriba del andamio
        - calentador de leña en la obra
  - cite: 1926.154(e)(1)
    answer: a primary safety control to stop the flow of fuel in the event of flame failure
    asked: rarely
    en:
      topic: Oil heater flame shutoff
      summary: Heaters fired by flammable liquid need a primary safety control that stops the fuel if the flame fails. Barometric or gravity oil feed does not count as one.
      questions:
        - Does a kerosene heater need a flame safety control?
        - diesel heater keeps spraying fuel after flameout
        - jumped the photo eye on the oil heater
        - drip feed heater allowed
        - oil fired heater shutoff
        - cad cell bypassed on torpedo
    es:
      topic: Corte del calentador de petróleo
      summary: Los calentadores de líquido inflamable llevan un control primario que corte el combustible si se apaga la llama. La alimentación barométrica o por gravedad no cuenta como tal.
      questions:
        - ¿El calentador de keroseno necesita corte automático?
        - el calenton de diesel sigue tirando combustible apagado
        - puentearon el sensor de flama
        - calentador de goteo
