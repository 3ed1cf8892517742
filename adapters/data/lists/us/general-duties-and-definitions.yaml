law: 29 CFR
entries:
  - cite: 1926.16(c)
    answer: the prime contractor and any subcontractor or subcontractors shall be deemed to have joint responsibility
    asked: often
    en:
      topic: GC and sub responsibility
      summary: The prime contractor is responsible for safety compliance on the entire contract, and a subcontractor of any tier for its own portion. For subcontracted work they are jointly responsible.
      questions:
        - Who is responsible for safety, the GC or the sub?
        - prime vs subcontractor safety responsibility
        - I'm just a sub, isn't OSHA compliance the general's problem
        - is the general contractor responsible for a sub's violations
        - second tier sub safety duties
        - we subbed out the roof, are we still on the hook for their safety
        - joint responsibility on a multi employer site
        - does a subcontractor have to follow the standards on its own part of the job
        - whose job is it to keep the trades in compliance
    es:
      topic: Responsabilidad del general y el sub
      summary: El contratista principal responde por la seguridad de todo el contrato y cada subcontratista por su parte. En el trabajo subcontratado la responsabilidad es conjunta.
      questions:
        - ¿Quién responde por la seguridad, el contratista general o el sub?
        - soy subcontratista, lo de OSHA no le toca al general?
        - subcontrate el rufo, sigo siendo responsable
        - responsabilidad compartida entre contratistas
        - el contratista principal responde por las faltas del sub?
        - a quien le toca cumplir las normas cuando hay varias compañias
  - cite: 1926.16(a)
    answer: In no case shall the prime contractor be relieved of overall responsibility for compliance
    asked: sometimes
    en:
      topic: Splitting duties by contract
      summary: Contractors may agree that one of them provides shared things such as toilets or first aid, but that does not remove anyone's legal responsibility. The prime contractor always keeps overall responsibility.
      questions:
        - Can a GC contract away its safety responsibility?
        - can subs share the general's toilets and first aid
        - contract says the sub handles all safety, does that clear the prime
        - agreement on who supplies jobsite facilities
        - GC promised to provide the porta johns and didn't, am I still liable
        - does a subcontract clause shift OSHA duties
    es:
      topic: Repartir deberes por contrato
      summary: Los contratistas pueden acordar que uno ponga cosas comunes como baños o primeros auxilios, pero eso no quita la responsabilidad legal. El principal siempre conserva la responsabilidad general.
      questions:
        - ¿El general puede pasarle toda la responsabilidad al sub por contrato?
        - podemos compartir los baños y el botiquin del contratista principal
        - el general quedo de poner los baños y no lo hizo, respondo yo?
        - acuerdo entre contratistas sobre quien pone que
  - cite: 1926.16(d)
    answer: both the prime contractor and his subcontractor or subcontractors, regardless of tier
    asked: sometimes
    en:
      topic: Who can be cited
      summary: Where responsibility is joint, both the prime contractor and its subcontractors of any tier are subject to enforcement.
      questions:
        - Can both the GC and the sub get cited?
        - who gets the fine when a sub breaks a rule
        - enforcement against prime and subcontractor
        - can OSHA write up two companies for the same hazard
        - I'm a sub of a sub, can they ticket me
        - will the general be penalized too for my crew
    es:
      topic: A quién pueden sancionar
      summary: Cuando la responsabilidad es conjunta, tanto el contratista principal como los subcontratistas de cualquier nivel están sujetos a sanción.
      questions:
        - ¿Pueden multar al general y al sub a la vez?
        - a quien le cae el ticket si el subcontratista falla
        - soy sub de otro sub, me pueden sancionar?
        - OSHA puede citar a dos compañias por lo mismo
  - cite: 1926.20(a)(1)
    answer: to work in surroundings or under working conditions which are unsanitary, hazardous, or dangerous
    asked: sometimes
    en:
      topic: Made to work in danger
      summary: On contracts covered by section 107 of the Act, no contractor or subcontractor may require a laborer or mechanic to work in unsanitary, hazardous or dangerous conditions.
      questions:
        - Can my boss make me work in unsafe conditions?
        - foreman is ordering us to do something dangerous
        - forced to work in hazardous surroundings
        - is a contractor allowed to require work in filthy unhealthy conditions
        - do I have a right to a safe jobsite
        - told to get it done no matter how risky, legal?
        - can I refuse unsafe work
    es:
      topic: Obligado a trabajar en peligro
      summary: En los contratos cubiertos por la sección 107 de la ley, ningún contratista o subcontratista puede exigir trabajar en condiciones insalubres o peligrosas.
      questions:
        - ¿El patrón me puede obligar a trabajar en condiciones peligrosas?
        - el mayordomo nos manda a hacer algo inseguro
        - tengo derecho a una obra segura?
        - nos forzan a chambear en un lugar insalubre
        - me puedo negar a un trabajo peligroso
  - cite: 1926.20(b)(1)
    answer: the responsibility of the employer to initiate and maintain such programs as may be necessary to comply
    asked: sometimes
    en:
      topic: Safety program
      summary: The employer must start and maintain whatever accident prevention programs are needed to comply with the construction standards.
      questions:
        - Does a contractor need a safety program?
        - accident prevention program requirement
        - small company, do we have to have a safety plan
        - whose job is it to set up the safety program
        - my employer has no safety program at all
        - starting a construction business, is a safety program mandatory
    es:
      topic: Programa de seguridad
      summary: El patrón debe iniciar y mantener los programas de prevención de accidentes necesarios para cumplir las normas de construcción.
      questions:
        - ¿Un contratista necesita programa de seguridad?
        - mi compañia no tiene ningun plan de safety
        - a quien le toca hacer el programa de prevencion de accidentes
        - voy a abrir mi negocio de construccion, es obligatorio un plan de seguridad
  - cite: 1926.20(b)(2)
    answer: frequent and regular inspections of the job sites, materials, and equipment to be made by competent persons
    asked: often
    en:
      topic: Jobsite inspections
      summary: Competent persons named by the employer must make frequent and regular inspections of the job site, materials and equipment.
      questions:
        - How often does a jobsite have to be inspected?
        - who does the site safety inspections
        - safety walkthrough frequency
        - are daily site walks required
        - nobody ever checks our job for hazards, is that a violation
        - does the contractor have to audit its own site
        - can any laborer do the jobsite safety check
        - do I need a competent person to look over the job regularly
        - general inspection rule for materials and equipment
    es:
      topic: Inspecciones de la obra
      summary: Personas competentes nombradas por el patrón deben inspeccionar con frecuencia y regularidad la obra, los materiales y el equipo.
      questions:
        - ¿Cada cuánto se debe inspeccionar la obra?
        - quien hace las revisiones de seguridad del sitio
        - nadie viene a checar los peligros del trabajo
        - es obligatorio el recorrido de seguridad diario?
        - cualquier trabajador puede inspeccionar la construccion
        - el contratista tiene que revisar su propia obra?
  - cite: 1926.20(b)(3)
    answer: identified as unsafe by tagging or locking the controls to render them inoperable or shall be physically removed
    asked: sometimes
    en:
      topic: Unsafe tools and equipment
      summary: Machinery, tools, material or equipment that does not meet the standards must not be used. Tag it or lock its controls so it cannot run, or remove it from where it is used.
      questions:
        - What do we do with broken equipment on site?
        - red tag defective gear
        - boss says keep using the machine that isn't up to code
        - does unsafe equipment have to be taken out of service
        - can noncompliant stuff stay on the job if it's tagged
        - how to mark a bad machine so nobody runs it
        - do I need to inspect tools
    es:
      topic: Equipo inseguro
      summary: No se puede usar maquinaria, herramienta, material o equipo que no cumpla las normas. Se etiqueta o se bloquean sus controles para que no funcione, o se retira del lugar.
      questions:
        - ¿Qué se hace con el equipo descompuesto en la obra?
        - etiqueta roja para maquina defectuosa
        - el patron quiere seguir usando un aparato que no cumple
        - hay que sacar de servicio el equipo inseguro?
        - herramienta en mal estado
  - cite: 1926.20(b)(4)
    answer: only those employees qualified by training or experience to operate equipment and machinery
    asked: often
    en:
      topic: Who may run equipment
      summary: The employer may let only employees who are qualified by training or experience operate equipment and machinery.
      questions:
        - Who is allowed to operate equipment on a jobsite?
        - do I need training to run a skid steer
        - boss put the new kid on the excavator with no experience
        - is experience enough to run a backhoe
        - machine operator qualifications
        - can anybody hop on the Bobcat
        - does OSHA require a card to drive a dozer or loader
        - never ran this machine and they told me to figure it out
        - can an untrained laborer use heavy machinery
    es:
      topic: Quién puede operar equipo
      summary: El patrón solo puede dejar operar equipo y maquinaria a empleados calificados por capacitación o experiencia.
      questions:
        - ¿Quién puede operar maquinaria en la obra?
        - necesito entrenamiento para manejar el bobcat?
        - subieron al nuevo a la excavadora sin saberle
        - con pura experiencia puedo operar la retro
        - requisitos para operador de maquina
        - cualquiera puede agarrar la mano de chango?
  - cite: 1926.20(f)(1)
    answer: each failure to provide PPE to an employee may be considered a separate violation
    asked: rarely
    en:
      topic: PPE violation per worker
      summary: The duty to provide required protective equipment is owed to each employee, and each employee left without it may count as a separate violation.
      questions:
        - Can OSHA cite me per employee for missing PPE?
        - five guys with no respirators, one violation or five
        - per worker PPE citation
        - is each unequipped person a separate offense
        - do violations multiply if the whole crew lacks gear
        - instance by instance protective equipment
    es:
      topic: Infracción de EPP por persona
      summary: El deber de dar el equipo de protección es con cada empleado, y cada uno que quede sin él puede contar como infracción aparte.
      questions:
        - ¿OSHA puede citar por cada trabajador sin equipo?
        - cinco sin respirador es una falta o cinco
        - infraccion por persona por no dar EPP
        - se multiplican las violaciones si toda la cuadrilla anda sin proteccion?
  - cite: 1926.20(f)(2)
    answer: each failure to train an employee may be considered a separate violation
    asked: rarely
    en:
      topic: Training violation per worker
      summary: The employer must train each affected employee as the standard requires, and each untrained employee may count as a separate violation.
      questions:
        - Is each untrained worker a separate violation?
        - can I train just the foreman and not the whole crew
        - per employee training citation
        - ten guys never got the required class, how many violations
        - does every affected person need the training individually
        - one man missed the required session, can we be cited for him
    es:
      topic: Infracción por cada no capacitado
      summary: El patrón debe capacitar a cada empleado afectado como pide la norma, y cada uno sin capacitar puede contar como infracción aparte.
      questions:
        - ¿Cada trabajador sin entrenar es una infracción aparte?
        - puedo capacitar solo al mayordomo y no a todos
        - diez sin el curso cuantas faltas son
        - citacion por empleado por falta de entrenamiento
  - cite: 1926.21(b)(2)
    answer: The employer shall instruct each employee in the recognition and avoidance of unsafe conditions
    asked: often
    en:
      topic: Basic safety training
      summary: The employer must teach each employee to recognize and avoid unsafe conditions, and the regulations that apply to their work.
      questions:
        - Does my employer have to give me safety training?
        - what training is required for construction workers
        - started today and nobody showed me anything about hazards
        - new hire safety orientation required?
        - who is responsible for training the crew
        - general duty to instruct employees
        - do day laborers and helpers need safety instruction too
        - what do I have to teach my guys before they start
        - is hazard awareness training mandatory
        - is training required
        - training rules
        - do they have to train me
    es:
      topic: Capacitación básica
      summary: El patrón debe enseñar a cada empleado a reconocer y evitar condiciones inseguras, y las normas que aplican a su trabajo.
      questions:
        - ¿El patrón tiene que darme entrenamiento de seguridad?
        - que capacitacion necesita un trabajador de construccion
        - empece hoy y nadie me explico los peligros
        - es obligatoria la orientacion para los nuevos?
        - a quien le toca entrenar a la cuadrilla
        - los chalanes tambien deben recibir instruccion de safety
        - me tienen que entrenar
        - es obligatoria la capacitacion
  - cite: 1926.21(b)(3)
    answer: shall be instructed regarding the safe handling and use, and be made aware of the potential hazards
    asked: sometimes
    en:
      topic: Training on harmful substances
      summary: Employees who handle poisons, caustics or other harmful substances must be taught safe handling and use, the hazards, personal hygiene and the protection required.
      questions:
        - Do I need training before handling caustic chemicals?
        - handed muriatic acid to wash brick with no instructions
        - poison handling instruction
        - should they tell us the dangers of the stripper we use
        - what must workers be taught about harmful substances
        - nobody warned me lime could burn my skin
    es:
      topic: Capacitación en sustancias dañinas
      summary: A quien maneja venenos, cáusticos u otras sustancias dañinas se le debe enseñar su uso seguro, los peligros, la higiene y la protección necesaria.
      questions:
        - ¿Me deben entrenar antes de usar químicos cáusticos?
        - me dieron acido muriatico sin explicarme nada
        - instruccion para manejar venenos
        - nadie me dijo que la cal quema la piel
  - cite: 1926.21(b)(4)
    answer: shall be instructed regarding the potential hazards, and how to avoid injury, and the first aid procedures
    asked: rarely
    en:
      topic: Harmful plants and animals
      summary: Where harmful plants or animals are present, exposed employees must be taught the hazards, how to avoid injury and the first aid to use.
      questions:
        - Is there a rule about snakes on the jobsite?
        - clearing brush full of poison ivy, do they have to train us
        - wasps spiders ticks training
        - what must the employer do about dangerous wildlife
        - scorpions all over the site and no one said what to do if stung
        - poison oak instruction required?
    es:
      topic: Plantas y animales dañinos
      summary: Donde hay plantas o animales dañinos, se debe enseñar a los expuestos los peligros, cómo evitarlos y los primeros auxilios.
      questions:
        - ¿Hay regla sobre víboras en la obra?
        - limpiamos monte con hiedra venenosa, nos deben capacitar?
        - hay alacranes y avispas y nadie dice que hacer
        - entrenamiento por culebras y arañas
  - cite: 1926.21(b)(5)
    answer: shall be instructed in the safe handling and use of these materials
    asked: rarely
    en:
      topic: Training on flammables
      summary: Employees who handle flammable liquids, gases or toxic materials must be taught to handle and use them safely and told the specific requirements that apply.
      questions:
        - Is training required to handle flammable liquids?
        - new guy is in charge of the gasoline with no instruction
        - fuel gas handling training
        - do workers using solvents need to be taught the fire rules
        - must I instruct the crew before they use propane
        - who needs a lesson on flammables and toxic materials
    es:
      topic: Capacitación en inflamables
      summary: A quien maneja líquidos inflamables, gases o materiales tóxicos se le debe enseñar a usarlos con seguridad y los requisitos que aplican.
      questions:
        - ¿Se necesita entrenamiento para manejar inflamables?
        - pusieron al nuevo con la gasolina sin enseñarle
        - capacitacion para usar propano
        - nos deben instruir antes de usar thinner?
  - cite: '1926.24#the-employer-shall'
    answer: The employer shall be responsible for the development and maintenance of an effective fire protection and prevention
    asked: rarely
    en:
      topic: Who answers for fire safety
      summary: The employer must develop and maintain an effective fire protection and prevention program through all phases of the work, and make sure the required firefighting equipment is available.
      questions:
        - Who is responsible for fire prevention on a construction site?
        - is fire safety on the employer or the workers
        - fire prevention responsibility
        - does the fire prevention duty cover repair and demo phases too
        - boss says preventing fires isn't his problem
        - whose job is it to keep up fire prevention on a remodel
        - fire safety rules
    es:
      topic: Quién responde por incendios
      summary: El patrón debe crear y mantener un programa eficaz de protección y prevención de incendios en todas las fases de la obra y asegurar que haya el equipo requerido.
      questions:
        - ¿Quién es responsable de prevenir incendios en la obra?
        - el patron dice que los incendios no son su problema
        - responsabilidad de prevencion de fuego
        - en remodelacion tambien le toca al patron prevenir incendios?
        - reglas contra incendios
  - cite: 1926.25(a)
    answer: all other debris, shall be kept cleared from work areas, passageways, and stairs
    asked: often
    en:
      topic: Keeping the site clear
      summary: Scrap lumber with protruding nails and all other debris must be kept cleared from work areas, passageways and stairs, in and around the structure.
      questions:
        - What are the housekeeping rules on a construction site?
        - trash and scrap all over the floor where we work
        - is a messy jobsite an OSHA violation
        - debris in walkways
        - drywall cutoffs piled on the stairs, is that allowed
        - do we have to clean as we go
        - tripping over junk in the hallway
        - does the work area have to be picked up
        - rubble around the outside of the building, must it be cleared
        - housekeeping rules
        - site cleanup requirements
    es:
      topic: Mantener la obra despejada
      summary: La madera con clavos salidos y todo otro escombro deben mantenerse fuera de áreas de trabajo, pasillos y escaleras, dentro y alrededor de la estructura.
      questions:
        - ¿Cuáles son las reglas de orden y limpieza en la obra?
        - hay un tiradero donde trabajamos, es violacion?
        - escombro en los pasillos
        - pedazos de chirroc amontonados en las gradas
        - hay que ir limpiando mientras se trabaja?
        - nos tropezamos con el ripio y la basura
        - reglas de orden y limpieza
  - cite: 1926.25(a)
    answer: form and scrap lumber with protruding nails, and all other debris, shall be kept cleared from work areas
    asked: sometimes
    en:
      topic: Boards with nails
      summary: Form and scrap lumber with nails sticking out must be kept cleared from work areas, passageways and stairs.
      questions:
        - Can boards with nails sticking out be left lying around?
        - stripped forms full of nails all over the ground
        - protruding nails scrap lumber
        - almost stepped on a nail in a 2x4 in the walkway
        - what's the rule on nail boards after demo
        - do we have to pick up wood with spikes in it
    es:
      topic: Tablas con clavos
      summary: La madera de cimbra o desecho con clavos salidos debe mantenerse fuera de áreas de trabajo, pasillos y escaleras.
      questions:
        - ¿Se pueden dejar tablas con clavos tiradas?
        - la cimbra quedo en el suelo llena de clavos
        - casi piso un barrote con puntas salidas
        - madera con clavos en el paso
  - cite: 1926.25(b)
    answer: Combustible scrap and debris shall be removed at regular intervals
    asked: sometimes
    en:
      topic: Removing combustible scrap
      summary: Scrap and debris that can burn must be removed at regular intervals during construction, by safe means.
      questions:
        - How often does combustible scrap have to be removed?
        - cardboard and wood scraps piling up for weeks
        - burnable debris haul off
        - can we leave the sawdust and packaging until the end of the job
        - is a big heap of lumber cutoffs a violation
        - when do we have to haul out trash that could catch fire
    es:
      topic: Sacar desechos combustibles
      summary: Los desechos que pueden arder se sacan a intervalos regulares durante la obra, por medios seguros.
      questions:
        - ¿Cada cuánto se sacan los desechos combustibles?
        - carton y madera amontonados por semanas
        - podemos dejar el aserrin hasta el final de la obra?
        - retiro de basura que se puede prender
  - cite: 1926.25(c)
    answer: Containers shall be provided for the collection and separation of waste, trash, oily and used rags
    asked: sometimes
    en:
      topic: Trash containers
      summary: Containers must be provided to collect and separate waste, trash and used rags, and the waste must be disposed of at frequent, regular intervals.
      questions:
        - Does a jobsite need trash cans?
        - no dumpster or barrel anywhere to throw garbage
        - waste container requirement
        - how often must the garbage be emptied
        - do we have to separate refuse on site
        - bins overflowing with lunch trash
    es:
      topic: Botes de basura
      summary: Debe haber recipientes para juntar y separar desechos, basura y trapos usados, y se deben vaciar con frecuencia y regularidad.
      questions:
        - ¿Tiene que haber botes de basura en la obra?
        - no hay dompe ni tambo donde tirar nada
        - cada cuanto se vacia la basura
        - hay que separar los desperdicios?
  - cite: 1926.25(c)
    answer: shall be equipped with covers
    asked: sometimes
    en:
      topic: Lids for oily waste
      summary: Containers for garbage and for oily, flammable or hazardous waste such as caustics, acids and harmful dusts must have covers.
      questions:
        - Do waste containers need lids?
        - where do oily rags go
        - stain soaked rags in an open bucket, ok?
        - covered can for flammable waste
        - does the food garbage barrel have to be closed
        - acid waste drum with no top
    es:
      topic: Tapa para desechos aceitosos
      summary: Los recipientes de basura y de desechos aceitosos, inflamables o peligrosos, como cáusticos, ácidos y polvos dañinos, deben tener tapa.
      questions:
        - ¿Los botes de desechos necesitan tapa?
        - donde se tiran los trapos con aceite
        - garras con tinta en una cubeta abierta, se puede?
        - tambo de residuos peligrosos destapado
  - cite: 1926.32(f)
    answer: capable of identifying existing and predictable hazards
    asked: often
    en:
      topic: Competent person
      summary: A competent person can identify existing and predictable hazards in the surroundings or working conditions and has authority to correct them promptly.
      questions:
        - What is a competent person?
        - competent person definition
        - can my foreman be the competent person
        - does taking a class make me a competent person
        - who counts as competent under OSHA
        - does the competent person need authority to fix hazards
        - GC is asking who our competent person is, what does that mean
        - requirements to be named the CP
        - is a certificate needed to be a competent person
    es:
      topic: Persona competente
      summary: Persona competente es quien sabe identificar los peligros existentes y previsibles del entorno o del trabajo y tiene autoridad para corregirlos de inmediato.
      questions:
        - ¿Qué es una persona competente?
        - el mayordomo puede ser la persona competente?
        - definicion de competent person
        - con un curso ya soy persona competente
        - que se necesita para ser el competente de la obra
        - la persona competente debe tener autoridad para corregir?
  - cite: 1926.32(m)
    answer: has successfully demonstrated his ability to solve or resolve problems relating to the subject matter
    asked: sometimes
    en:
      topic: Qualified person
      summary: A qualified person has shown the ability to solve problems in the subject, work or project, through a recognized degree, certificate or professional standing, or through extensive knowledge, training and experience.
      questions:
        - What is a qualified person?
        - does a qualified person have to be an engineer
        - OSHA definition of qualified
        - can 20 years in the trade make me qualified without a degree
        - how is a qualified person different from competent
        - spec calls for a qualified person, who can that be
    es:
      topic: Persona calificada
      summary: Persona calificada es quien ha demostrado que puede resolver problemas del tema o la obra, por título, certificado o prestigio profesional, o por amplio conocimiento, capacitación y experiencia.
      questions:
        - ¿Qué es una persona calificada?
        - el calificado tiene que ser ingeniero?
        - con años de experiencia y sin titulo soy persona calificada
        - que significa qualified person
  - cite: 1926.32(d)
    answer: a person approved or assigned by the employer to perform a specific type of duty
    asked: sometimes
    en:
      topic: Authorized person
      summary: An authorized person is someone the employer has approved or assigned to do a specific duty or to be at a specific place on the jobsite.
      questions:
        - What is an authorized person?
        - who counts as authorized personnel
        - authorized person definition
        - who gets to authorize a worker for a task
        - sign says authorized only, does that include me
        - what does designated person mean
    es:
      topic: Persona autorizada
      summary: Persona autorizada es quien el patrón aprobó o asignó para una tarea específica o para estar en un lugar específico de la obra.
      questions:
        - ¿Qué es una persona autorizada?
        - quien cuenta como personal autorizado
        - quien autoriza a un trabajador para una tarea
        - que quiere decir persona designada
  - cite: 1926.32(g)
    answer: work for construction, alteration, and/or repair, including painting and decorating
    asked: sometimes
    en:
      topic: What is construction work
      summary: Construction work means construction, alteration or repair, including painting and decorating.
      questions:
        - What counts as construction work under OSHA?
        - is painting considered construction
        - does remodeling fall under 1926
        - construction definition
        - we only do repairs, do the construction rules apply
        - is wallpaper and decorating covered as construction
    es:
      topic: Qué es trabajo de construcción
      summary: Trabajo de construcción es construir, modificar o reparar, incluida la pintura y la decoración.
      questions:
        - ¿Qué cuenta como construcción para OSHA?
        - pintar se considera construccion?
        - solo hacemos reparaciones, nos aplican las normas de construccion
        - la remodelacion entra en la 1926
  - cite: 1926.32(j)
    answer: every laborer or mechanic under the Act regardless of the contractual relationship which may be alleged to exist
    asked: rarely
    en:
      topic: Who is an employee
      summary: Employee means every laborer or mechanic under the Act, whatever contractual relationship is claimed between the worker and the contractor who hired them.
      questions:
        - Who counts as an employee under the construction standards?
        - boss calls me a 1099 contractor, am I an employee for safety rules
        - employee definition
        - signed a paper saying I'm independent but I'm just a laborer
        - does the label in my contract decide if I'm an employee
        - what do laborer and mechanic mean
    es:
      topic: Quién es empleado
      summary: Empleado es todo obrero o trabajador de oficio bajo la ley, sin importar la relación contractual que se alegue con el contratista que lo contrató.
      questions:
        - ¿Quién cuenta como empleado en las normas de construcción?
        - me pagan con 1099, soy empleado para las reglas de seguridad?
        - firme que soy independiente pero soy peon
        - definicion de empleado
  - cite: 1926.32(n)
    answer: the ratio of the ultimate breaking strength of a member or piece of material or equipment to the actual working stress
    asked: rarely
    en:
      topic: Safety factor
      summary: Safety factor is the ratio of an item's ultimate breaking strength to the actual working stress or safe load in use.
      questions:
        - What does safety factor mean?
        - factor of safety definition
        - how is a safety factor calculated
        - breaking strength vs safe load ratio
        - what do they mean by a safety factor of four
        - is safety factor based on breaking strength
    es:
      topic: Factor de seguridad
      summary: El factor de seguridad es la relación entre la resistencia a la rotura de una pieza y el esfuerzo real de trabajo o carga segura.
      questions:
        - ¿Qué significa factor de seguridad?
        - como se calcula el factor de seguridad
        - relacion entre carga de rotura y carga segura
        - que quiere decir safety factor
  - cite: 1926.32(r)
    answer: Should means recommended
    asked: rarely
    en:
      topic: Meaning of should
      summary: In the construction standards, "should" means recommended.
      questions:
        - Is "should" mandatory in OSHA rules?
        - should vs shall
        - the standard says should, do I have to
        - meaning of should in 1926
        - is a should just a recommendation
        - which word marks advice in the regs
    es:
      topic: Qué significa should
      summary: En las normas de construcción, "should" significa recomendado.
      questions:
        - ¿"Should" es obligatorio en las reglas de OSHA?
        - diferencia entre should y shall
        - la norma dice deberia, lo tengo que hacer?
        - should es solo una recomendacion
  - cite: '1926.33#note'
    answer: identical to those set forth at § 1910.1020
    asked: rarely
    en:
      topic: Exposure and medical records
      summary: Access to employee exposure and medical records in construction follows the same rule as general industry, 1910.1020.
      questions:
        - Which rule covers access to my exposure and medical records?
        - want my air sampling and work physical files, what standard applies
        - employee medical records access
        - does 1910.1020 apply to construction
        - where are the rules on company held health records
        - exposure record access regulation
    es:
      topic: Expedientes médicos y de exposición
      summary: El acceso a los expedientes médicos y de exposición en construcción sigue la misma norma de la industria general, la 1910.1020.
      questions:
        - ¿Qué norma cubre el acceso a mi expediente médico del trabajo?
        - quiero mis registros de exposicion, que regla aplica
        - la 1910.1020 aplica en construccion?
        - acceso a archivos medicos de la compañia
  - cite: 1926.34(a)
    answer: No lock or fastening to prevent free escape from the inside of any building shall be installed
    asked: sometimes
    en:
      topic: Locked exits
      summary: An occupied building must have free, unobstructed exits from all parts at all times. No lock or fastening may prevent escape from inside, except in certain supervised mental, penal or corrective institutions.
      questions:
        - Can exit doors be locked while we're working inside?
        - super chained the doors to stop theft with us in the building
        - padlocked exit
        - is it legal to lock workers in
        - doors screwed shut on the remodel, no way out from our side
        - must we be able to get out from inside without a key
    es:
      topic: Salidas con candado
      summary: Un edificio ocupado debe tener salidas libres desde todas sus partes en todo momento. Ningún cerrojo puede impedir escapar desde adentro, salvo en ciertas instituciones mentales o penales vigiladas.
      questions:
        - ¿Pueden cerrar con llave las salidas mientras trabajamos adentro?
        - pusieron cadena a las puertas con nosotros dentro
        - salida con candado
        - es legal dejar encerrados a los trabajadores
  - cite: 1926.34(b)
    answer: Exits shall be marked by a readily visible sign
    asked: sometimes
    en:
      topic: Marking exits
      summary: Exits must be marked with a readily visible sign, and so must the way to them wherever the exit or route is not immediately visible.
      questions:
        - Do we need exit signs in a building under construction?
        - can't tell how to get out of this floor, nothing is marked
        - temporary exit marking
        - are arrows to the exit required
        - does the escape route have to be signed
        - must the way out be labeled during a build out
    es:
      topic: Señalar las salidas
      summary: Las salidas se marcan con un letrero bien visible, y también el camino hacia ellas cuando no se ve de inmediato.
      questions:
        - ¿Se necesitan letreros de salida en un edificio en obra?
        - no se sabe por donde salir, nada esta marcado
        - hay que poner flechas hacia la salida?
        - rotulo de exit temporal
  - cite: 1926.34(c)
    answer: continually maintained free of all obstructions or impediments to full instant use
    asked: sometimes
    en:
      topic: Blocked exits
      summary: Ways out must be kept free of all obstructions at all times, ready for instant use in a fire or other emergency.
      questions:
        - Can we stack material in front of an exit?
        - pallets blocking the way out
        - blocked egress
        - gang box parked in the exit door just for today, ok?
        - does the escape route have to stay clear
        - lift is sitting in the emergency exit corridor
    es:
      topic: Salidas bloqueadas
      summary: Las vías de salida deben estar siempre libres de obstáculos, listas para usarse al instante en un incendio u otra emergencia.
      questions:
        - ¿Podemos poner material frente a la salida?
        - paletas tapando la puerta de emergencia
        - ruta de escape obstruida
        - dejaron el liftin en el pasillo de salida
  - cite: 1926.35(a)
    answer: The emergency action plan shall be in writing
    asked: sometimes
    en:
      topic: Emergency action plan
      summary: Where an OSHA standard requires an emergency action plan, it must be in writing, with an exception for small employers, and cover what employer and employees do to stay safe in fires and other emergencies.
      questions:
        - Do we need a written emergency action plan?
        - when is an EAP required
        - what is an emergency action plan
        - does the evacuation plan have to be on paper
        - GC wants our emergency plan, is that an OSHA thing
        - jobsite emergency plan rule
    es:
      topic: Plan de emergencia
      summary: Cuando una norma de OSHA exige un plan de emergencia, debe estar por escrito, salvo en empresas pequeñas, y cubrir qué hacen patrón y empleados ante incendios y otras emergencias.
      questions:
        - ¿Necesitamos un plan de emergencia por escrito?
        - cuando se exige un plan de accion de emergencia
        - que es el EAP
        - el plan de evacuacion tiene que estar en papel?
  - cite: 1926.35(b)
    answer: Emergency escape procedures and emergency escape route assignments
    asked: sometimes
    en:
      topic: What the emergency plan covers
      summary: The plan must cover escape procedures and routes, critical operations before evacuating, accounting for everyone afterward, rescue and medical duties, how to report emergencies, and whom to ask about the plan.
      questions:
        - What has to be in an emergency action plan?
        - EAP required elements
        - do we need a head count after an evacuation
        - writing our evacuation plan, what do I include
        - must escape routes be in the plan
        - muster and roll call procedure required?
    es:
      topic: Contenido del plan de emergencia
      summary: El plan debe incluir procedimientos y rutas de escape, operaciones críticas antes de evacuar, conteo del personal, tareas de rescate y médicas, cómo avisar emergencias y a quién consultar.
      questions:
        - ¿Qué debe llevar el plan de emergencia?
        - hay que pasar lista despues de evacuar?
        - estoy haciendo el plan de evacuacion, que le pongo
        - las rutas de escape van en el plan
  - cite: 1926.35(e)(2)
    answer: Initially when the plan is developed
    asked: rarely
    en:
      topic: Reviewing the emergency plan
      summary: The employer must go over the emergency plan with each covered employee when it is developed, when the employee's duties under it change, and whenever the plan changes.
      questions:
        - When do workers have to be trained on the emergency plan?
        - how often to review the EAP with the crew
        - evacuation route changed, do we retrain
        - nobody ever went over the emergency plan with us
        - emergency plan refresher timing
        - got a new role in the evacuation, should they brief me
    es:
      topic: Repasar el plan de emergencia
      summary: El patrón repasa el plan con cada empleado cubierto al crearlo, cuando cambian sus tareas en el plan y cada vez que el plan cambia.
      questions:
        - ¿Cuándo nos deben explicar el plan de emergencia?
        - cambio la ruta de evacuacion, hay que reentrenar
        - cada cuanto se repasa el plan con la cuadrilla
        - nunca nos enseñaron el plan de evacuacion
  - cite: 1926.35(e)(3)
    answer: with 10 or fewer employees the plan may be communicated orally
    asked: rarely
    en:
      topic: Spoken plan for small crews
      summary: An employer with 10 or fewer employees may give the emergency plan orally and need not keep a written one. Otherwise the written plan stays at the workplace for employees to review.
      questions:
        - Can a small company just tell workers the emergency plan?
        - 5 employees, does our EAP have to be written down
        - verbal evacuation plan allowed
        - how many employees before the emergency plan must be written
        - is talking through the escape plan enough for a little crew
        - small employer exception emergency action plan
    es:
      topic: Plan verbal en empresa chica
      summary: Con 10 empleados o menos, el plan de emergencia puede darse de palabra y no hace falta tenerlo escrito. Si no, el plan escrito se guarda en el trabajo para que los empleados lo vean.
      questions:
        - ¿Una compañía chica puede dar el plan de emergencia de palabra?
        - somos 5, el plan de evacuacion debe estar escrito?
        - con cuantos empleados se exige el plan por escrito
        - plan de emergencia verbal
