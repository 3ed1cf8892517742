law: 29 CFR
entries:
  - cite: '1926.1202#confined-space'
    answer: Has limited or restricted means for entry and exit
    asked: often
    en:
      topic: What a confined space is
      summary: A confined space is big enough to enter bodily, has limited or restricted ways in and out, and is not designed for continuous occupancy.
      questions:
        - What counts as a confined space?
        - is a crawl space a confined space
        - is an attic considered confined
        - confined space definition
        - three criteria for confined space
        - tight room with only a hatch and ladder does it count
        - how small does it have to be to be confined
        - basement with stairs a confined space?
        - how do I tell if this is a confined space
    es:
      topic: Qué es un espacio confinado
      summary: Es un espacio donde cabe una persona, con entrada y salida limitadas o restringidas, y que no está diseñado para ocuparse continuamente.
      questions:
        - ¿Qué es un espacio confinado?
        - el atico cuenta como espacio confinado?
        - debajo de la casa es espacio confinado
        - como se si un lugar es confinado
        - tres condiciones de espacio cerrado
        - cuarto chico con una sola escotilla cuenta?
  - cite: '1926.1202#permit-required-confined'
    answer: a confined space that has one or more of the following characteristics
    asked: often
    en:
      topic: When a space needs a permit
      summary: A confined space is permit-required if it has or could have a hazardous atmosphere, holds material that could engulf someone, has converging walls or a tapering floor that could trap, or has any other recognized serious hazard.
      questions:
        - What makes a confined space permit-required?
        - permit vs non permit space
        - do all confined spaces need a permit
        - PRCS definition
        - do I need a permit to go in a live sewer manhole
        - crawlspace with a gas leak permit space?
        - difference between confined space and permit space
        - when is an entry permit needed
        - tank that held fuel permit required?
        - confined space rules
        - basic confined space requirements
    es:
      topic: Cuándo el espacio pide permiso
      summary: Un espacio confinado requiere permiso si tiene o puede tener atmósfera peligrosa, material que pueda sepultar, paredes o piso que se estrechan y atrapan, o cualquier otro peligro grave reconocido.
      questions:
        - ¿Cuándo un espacio confinado requiere permiso?
        - diferencia entre espacio con permiso y sin permiso
        - todos los espacios confinados piden permiso?
        - ocupo permiso para bajar a un manhole de drenaje
        - que es un permit space
        - tanque que tuvo gasolina lleva permiso?
        - reglas de espacios confinados
  - cite: '1926.1201(a)#note-to-paragraph'
    answer: Examples of locations where confined spaces may occur include
    asked: sometimes
    en:
      topic: Examples of confined spaces
      summary: Confined spaces may occur in manholes, sewers, storm drains, tanks, boilers, bins, elevator and valve pits, transformer vaults, HVAC ducts, water mains, drilled shafts, lift stations, silos and similar places.
      questions:
        - What are examples of confined spaces in construction?
        - is an elevator pit a confined space
        - new precast manhole count as confined?
        - inside big ductwork confined space
        - list of typical confined spaces
        - lift station or vault confined
    es:
      topic: Ejemplos de espacios confinados
      summary: Puede haber espacios confinados en pozos de visita, drenajes, tanques, calderas, tolvas, fosos de elevador o válvulas, bóvedas de transformador, ductos de aire, tuberías de agua, perforaciones, estaciones de bombeo, silos y similares.
      questions:
        - ¿Cuáles son ejemplos de espacios confinados en la obra?
        - el foso del elevador es espacio confinado?
        - un manhole nuevo cuenta como confinado
        - lista de lugares confinados
  - cite: 1926.1201(b)
    answer: Construction work regulated by subpart P of this part (Excavations)
    asked: sometimes
    en:
      topic: Trenches and the confined space rule
      summary: The confined space standard does not apply to work regulated by the excavation, underground construction or diving standards; those have their own rules.
      questions:
        - Is a trench a confined space?
        - need an entry permit for a deep excavation?
        - does the confined space standard cover tunnels
        - confined space exceptions
        - ditch over 4 ft confined space rules?
        - diving under subpart AA
    es:
      topic: Zanjas y espacios confinados
      summary: La norma de espacios confinados no aplica al trabajo regulado por las normas de excavaciones, construcción subterránea o buceo; esas tienen sus propias reglas.
      questions:
        - ¿Una zanja es un espacio confinado?
        - ocupo permiso de entrada para una excavacion honda?
        - los tuneles entran en la norma de confinados
        - excepciones a espacios confinados
  - cite: '1926.1202#hazardous-atmosphere(3)'
    answer: Atmospheric oxygen concentration below 19.5 percent or above 23.5 percent
    asked: often
    en:
      topic: Safe oxygen range
      summary: Oxygen below 19.5 percent or above 23.5 percent makes a confined space atmosphere hazardous.
      questions:
        - What oxygen level is safe in a confined space?
        - meter reads 19% O2 can I go in
        - minimum oxygen to enter a manhole
        - oxygen range for entry
        - 24 percent oxygen in the tank
        - what is oxygen deficient
        - max O2 enriched atmosphere
        - low oxygen alarm number
        - sniffer shows 20.1 oxygen good?
    es:
      topic: Rango seguro de oxígeno
      summary: El oxígeno por debajo de 19.5 por ciento o por encima de 23.5 por ciento hace peligrosa la atmósfera de un espacio confinado.
      questions:
        - ¿Qué nivel de oxígeno es seguro en un espacio confinado?
        - el medidor marca 19 de oxigeno puedo entrar?
        - oxigeno minimo para bajar al pozo
        - 24% de oxigeno en el tanque
        - que es atmosfera deficiente de oxigeno
        - cuanto debe marcar el O2
  - cite: '1926.1202#hazardous-atmosphere(1)'
    answer: in excess of 10 percent of its lower flammable limit (LFL)
    asked: often
    en:
      topic: Flammable gas limit (LEL)
      summary: Flammable gas, vapor or mist above 10 percent of its lower flammable limit (LFL or LEL) makes a confined space atmosphere hazardous.
      questions:
        - What LEL is allowed in a confined space?
        - monitor shows 15% LEL in the manhole
        - max flammable reading for entry
        - LFL limit
        - methane in the vault how much is too much
        - explosive gas percent to enter tank
        - 5 LEL ok to go in?
        - combustible gas alarm level confined space
        - solvent vapors in the tank lower explosive limit
    es:
      topic: Límite de gas inflamable (LEL)
      summary: El gas, vapor o niebla inflamable por encima del 10 por ciento de su límite inferior de inflamabilidad (LFL o LEL) hace peligrosa la atmósfera del espacio confinado.
      questions:
        - ¿Cuánto LEL se permite en un espacio confinado?
        - marca 15% de LEL en el registro
        - limite de gas explosivo para entrar
        - hay metano en el pozo cuanto es mucho
        - con 5 de lel puedo bajar?
        - porcentaje de vapores inflamables en tanque
  - cite: '1926.1202#note-to-paragraph'
    answer: obscures vision at a distance of 5 feet (1.52 meters) or less
    asked: rarely
    en:
      topic: Combustible dust in a space
      summary: As a rough guide, combustible dust in a confined space is at a hazardous level when it obscures vision at 5 feet or less.
      questions:
        - How much combustible dust is hazardous in a confined space?
        - so dusty in the silo I can't see
        - dust visibility rule of thumb
        - grain dust cloud in the bin
        - explosive dust level for entry
        - 5 foot dust test
    es:
      topic: Polvo combustible en el espacio
      summary: Como guía aproximada, el polvo combustible en un espacio confinado es peligroso cuando no deja ver a 5 pies o menos.
      questions:
        - ¿Cuánto polvo combustible es peligroso en un espacio confinado?
        - no se ve nada por el polvo en el silo
        - nube de polvo explosivo en la tolva
        - regla de visibilidad del polvo
  - cite: '1926.1202#entry'
    answer: as soon as any part of the entrant's body breaks the plane of an opening into the space
    asked: sometimes
    en:
      topic: What counts as entry
      summary: Entry into a permit space happens as soon as any part of the body breaks the plane of the opening, intended or not, and whether or not work is done.
      questions:
        - Does sticking my head in count as confined space entry?
        - just reaching an arm in the tank
        - breaking the plane
        - quick peek inside the manhole need a permit?
        - only going in for a second
        - definition of entry
    es:
      topic: Qué cuenta como entrar
      summary: Hay entrada a un espacio con permiso en cuanto cualquier parte del cuerpo cruza el plano de la abertura, a propósito o no, se trabaje o no.
      questions:
        - ¿Meter la cabeza cuenta como entrar al espacio confinado?
        - solo voy a meter el brazo al tanque
        - asomarme al manhole pide permiso?
        - es nomas un segundo cuenta como entrada?
  - cite: '1926.1202#immediately-dangerous-to'
    answer: any condition that would interfere with an individual's ability to escape unaided from a permit space
    asked: rarely
    en:
      topic: What IDLH means in a space
      summary: In a permit space, IDLH (immediately dangerous to life or health) is any condition that would hinder escaping unaided and that threatens life or would cause irreversible health effects.
      questions:
        - What does IDLH mean for a confined space?
        - permit says IDLH what's that
        - immediately dangerous to life or health definition
        - when is a tank IDLH
        - idlh permit space meaning
        - what makes a manhole immediately dangerous
    es:
      topic: Qué es IDLH en un espacio
      summary: En un espacio con permiso, IDLH (peligro inmediato para la vida o la salud) es toda condición que impediría salir sin ayuda y que amenaza la vida o causaría daños irreversibles.
      questions:
        - ¿Qué significa IDLH en un espacio confinado?
        - el permiso dice idlh que es
        - peligro inmediato para la vida definicion
        - cuando un tanque es IDLH
  - cite: '1926.1202#engulfment'
    answer: the surrounding and effective capture of a person by a liquid or finely divided (flowable) solid substance
    asked: rarely
    en:
      topic: What engulfment means
      summary: Engulfment is being surrounded and trapped by a liquid or flowable solid that can kill by being inhaled or by squeezing, crushing or suffocating.
      questions:
        - What is engulfment?
        - engulfment hazard meaning
        - sand in a hopper could bury me is that engulfment
        - does water count as engulfment
        - sinking into material in a bin
        - define engulf confined space
    es:
      topic: Qué es el sepultamiento
      summary: Es quedar rodeado y atrapado por un líquido o un sólido suelto que puede matar al aspirarse o al apretar, aplastar o asfixiar.
      questions:
        - ¿Qué es el peligro de sepultamiento o engulfment?
        - que significa engullimiento
        - hundirse en la arena de una tolva
        - el agua cuenta como engulfment?
  - cite: 1926.1203(a)
    answer: a competent person identifies all confined spaces
    asked: often
    en:
      topic: Who identifies confined spaces
      summary: Before work begins, each employer must have a competent person identify all confined spaces its workers may work in and which are permit spaces, testing as needed.
      questions:
        - Who decides whether a space is a permit confined space?
        - who identifies confined spaces on site
        - competent person for confined space
        - nobody evaluated the vault before we started
        - do subs have to do their own confined space survey
        - confined space assessment before the job
        - can I classify the space myself
        - when must spaces be evaluated
        - first step on a job with manholes and pits
    es:
      topic: Quién identifica los espacios
      summary: Antes de empezar, cada patrón debe hacer que una persona competente identifique todos los espacios confinados donde pueda trabajar su gente y cuáles requieren permiso, con pruebas si hace falta.
      questions:
        - ¿Quién decide si un espacio es confinado con permiso?
        - quien identifica los espacios confinados en la obra
        - nadie evaluo la boveda antes de empezar
        - persona competente espacios confinados
        - el sub tiene que revisar los espacios tambien?
        - yo puedo clasificar el espacio?
  - cite: 1926.1203(b)(1)
    answer: Inform exposed employees by posting danger signs or by any other equally effective means
    asked: sometimes
    en:
      topic: Permit space danger signs
      summary: Exposed workers must be told of each permit space, where it is and its danger, by danger signs or an equally effective means.
      questions:
        - Do confined spaces need warning signs?
        - no sign on the tank opening
        - danger do not enter sign wording permit space
        - label every manhole?
        - posting permit spaces
        - can we tell the crew instead of putting up confined space signs
    es:
      topic: Letreros en espacios con permiso
      summary: Se debe informar a los trabajadores expuestos de cada espacio con permiso, su ubicación y su peligro, con letreros de peligro u otro medio igual de eficaz.
      questions:
        - ¿Los espacios confinados necesitan letrero?
        - el tanque no tiene aviso de peligro
        - rotulo de no entrar espacio confinado
        - hay que señalar cada manhole?
  - cite: 1926.1203(c)
    answer: must take effective measures to prevent those employees from entering that permit space
    asked: rarely
    en:
      topic: Keeping non-entry crews out
      summary: An employer that knows of a permit space and has not authorized its workers to work in it must take effective measures to keep them out.
      questions:
        - What if my crew won't be entering the permit space?
        - we only work near the vault any duties
        - keep my guys out of another sub's confined space
        - non entry employer obligations
        - painters wandering into the tank
        - block off a permit space we don't use
    es:
      topic: Mantener fuera a quien no entra
      summary: El patrón que sabe de un espacio con permiso y no autorizó a su gente a trabajar en él debe tomar medidas eficaces para que no entren.
      questions:
        - ¿Qué hago si mi cuadrilla no va a entrar al espacio con permiso?
        - solo trabajamos cerca del tanque que nos toca
        - evitar que mi gente se meta a la boveda
        - obligacion del patron que no entra
  - cite: 1926.1203(d)
    answer: must have a written permit space program
    asked: sometimes
    en:
      topic: Written confined space program
      summary: An employer whose workers will enter a permit space must have a written permit space program in effect at the site, available to workers and their representatives before and during entry.
      questions:
        - Do we need a written confined space program?
        - small company one manhole job need a written plan?
        - can I see the confined space program
        - permit space program on site
        - confined space policy in writing
        - only have permits no program
    es:
      topic: Programa escrito de confinados
      summary: El patrón cuya gente entrará a un espacio con permiso debe tener un programa escrito aplicado en la obra, disponible para los trabajadores y sus representantes antes y durante la entrada.
      questions:
        - ¿Necesitamos un programa escrito de espacios confinados?
        - compañia chica ocupa plan escrito para un manhole?
        - puedo ver el programa de confinados
        - tenemos permisos pero no programa
  - cite: 1926.1203(e)(1)
    answer: continuous forced air ventilation alone is sufficient to maintain that permit space safe for entry
    asked: sometimes
    en:
      topic: Alternate entry with a blower
      summary: A permit space may be entered under alternate procedures, with no permit, attendant or rescue service, only if physical hazards are eliminated or isolated, continuous forced air alone keeps it safe, entrants can get out if it stops, and documented data shows this.
      questions:
        - When can alternate entry procedures be used?
        - skip the permit if we run a blower?
        - ventilation only entry
        - only hazard is bad air do we need the full permit
        - alternate procedure confined space conditions
        - c5 entry in construction
    es:
      topic: Entrada alterna con ventilador
      summary: Se puede entrar con procedimiento alterno, sin permiso, vigía ni servicio de rescate, solo si los peligros físicos están eliminados o aislados, el aire forzado continuo basta, se puede salir si este falla, y hay datos documentados que lo prueben.
      questions:
        - ¿Cuándo se puede usar el procedimiento alterno de entrada?
        - con el soplador ya no ocupo permiso?
        - entrada solo con ventilacion
        - el unico peligro es el aire hace falta todo el permiso?
  - cite: 1926.1203(e)(2)(ii)
    answer: the opening must be immediately guarded by a railing, temporary cover, or other temporary barrier
    asked: sometimes
    en:
      topic: Guarding an open manhole
      summary: In an alternate-procedure entry, once the cover is off, the opening must at once be guarded by a railing, temporary cover or barrier that stops falls and keeps objects from dropping on those inside.
      questions:
        - Does an open manhole need a guard during entry?
        - popped the lid do we need the ring rail
        - stuff falling on me in the manhole
        - barrier around confined space opening
        - cover off the vault and nothing around it
        - manhole guard required
    es:
      topic: Proteger el registro abierto
      summary: En la entrada con procedimiento alterno, al quitar la tapa la abertura se protege de inmediato con baranda, tapa temporal o barrera que evite caídas y que caigan objetos a los de adentro.
      questions:
        - ¿Hay que proteger el manhole abierto durante la entrada?
        - quitamos la tapa ponemos barandal?
        - me caen cosas dentro del registro
        - barrera en la boca del espacio confinado
  - cite: 1926.1203(e)(2)(iii)
    answer: tested, with a calibrated direct-reading instrument
    asked: sometimes
    en:
      topic: Calibrated gas meter
      summary: Before an alternate-procedure entry, the air must be tested with a calibrated direct-reading instrument for oxygen, then flammables, then toxics. Entrants may watch the test.
      questions:
        - What instrument is needed to test confined space air?
        - does the 4 gas have to be calibrated
        - sniffer is out of cal
        - smell test or lighter instead of a meter
        - direct reading monitor
        - gas detector for manhole entry
    es:
      topic: Medidor de gases calibrado
      summary: "Antes de una entrada con procedimiento alterno, el aire se prueba con un instrumento calibrado de lectura directa: oxígeno, luego inflamables, luego tóxicos. Quien entra puede ver la prueba."
      questions:
        - ¿Con qué aparato se mide el aire del espacio confinado?
        - el detector de gases debe estar calibrado?
        - medidor de 4 gases vencido
        - basta oler el pozo en vez de usar medidor
  - cite: 1926.1203(e)(2)(v)
    answer: Continuous forced air ventilation must be used
    asked: often
    en:
      topic: Ventilating a confined space
      summary: In an alternate-procedure entry, forced air must clear any hazardous atmosphere before anyone enters, be aimed where people work, come from a clean source, and keep running until all are out.
      questions:
        - Does the blower have to run the whole time in a confined space?
        - can we shut the fan off once readings are good
        - how long to ventilate a manhole before entry
        - blower intake next to the truck exhaust
        - confined space ventilation requirement
        - forced air in tank
        - where to point the duct in the vault
        - is airing it out with the lid off enough
        - fan is loud can I kill it while I'm inside
    es:
      topic: Ventilar el espacio confinado
      summary: En la entrada con procedimiento alterno, el aire forzado debe eliminar la atmósfera peligrosa antes de entrar, dirigirse a donde se trabaja, venir de fuente limpia y seguir hasta que todos salgan.
      questions:
        - ¿El ventilador debe seguir prendido mientras estoy en el espacio confinado?
        - podemos apagar el soplador si ya marca bien
        - cuanto hay que ventilar el manhole
        - el blower jala humo de la troca
        - ventilacion forzada en tanque
        - basta destapar el pozo para que se oree?
  - cite: 1926.1203(e)(2)(viii)
    answer: it must be designed and manufactured for personnel hoisting
    asked: rarely
    en:
      topic: Hoists for getting in and out
      summary: An alternate-procedure entry needs a safe way in and out. Any hoist must be made for lifting people; a job-made one needs a registered professional engineer's written approval before use.
      questions:
        - Can a homemade hoist lower someone into a confined space?
        - lower a guy in the manhole with the truck winch
        - man rated winch required?
        - job built tripod
        - material hoist for tank entry
        - rope and pulley to drop a worker in the vault
    es:
      topic: Malacate para entrar y salir
      summary: La entrada con procedimiento alterno requiere un medio seguro de entrar y salir. El malacate debe estar hecho para personas; uno hechizo necesita antes aprobación escrita de un ingeniero profesional registrado.
      questions:
        - ¿Se puede bajar a alguien al espacio confinado con un malacate casero?
        - bajar al compañero con el winche de la troca
        - tripie hechizo para el pozo
        - el winche debe ser para personas?
  - cite: 1926.1203(e)(2)(ix)
    answer: a written certification that contains the date, the location of the space, and the signature
    asked: rarely
    en:
      topic: Alternate entry certificate
      summary: Before an alternate-procedure entry, the employer must certify in writing that the space is safe, with the date, location and signature, and make it available to each entrant.
      questions:
        - What paperwork does an alternate entry need?
        - ventilation only entry form
        - no permit but do we sign something
        - written certification confined space
        - what goes on the alternate procedure cert
        - blower entry documentation
    es:
      topic: Certificado de entrada alterna
      summary: Antes de una entrada con procedimiento alterno, el patrón certifica por escrito que el espacio es seguro, con fecha, ubicación y firma, y lo pone a disposición de cada entrante.
      questions:
        - ¿Qué papel se necesita para la entrada alterna?
        - sin permiso igual hay que firmar algo?
        - hoja de entrada solo con ventilacion
        - certificacion escrita espacio confinado
  - cite: 1926.1203(f)
    answer: must have a competent person reevaluate that space
    asked: rarely
    en:
      topic: Re-checking a non-permit space
      summary: A competent person must reevaluate a non-permit space, and reclassify it if needed, when a change in its use or layout might increase hazards or the first evaluation seems inadequate.
      questions:
        - When must a non-permit space be reevaluated?
        - going to spray epoxy in a non permit vault
        - starting to weld in a space that was cleared
        - conditions changed in the crawlspace
        - can a non permit space become permit required
        - new pipe tied in to the dry manhole
    es:
      topic: Reevaluar un espacio sin permiso
      summary: Una persona competente reevalúa el espacio sin permiso, y lo reclasifica si hace falta, cuando un cambio de uso o forma pueda aumentar el peligro o la primera evaluación parezca insuficiente.
      questions:
        - ¿Cuándo se reevalúa un espacio sin permiso?
        - vamos a echar epoxico en una boveda que no pedia permiso
        - cambiaron las condiciones del espacio
        - un espacio sin permiso puede volverse con permiso?
  - cite: 1926.1203(g)
    answer: may only be reclassified as a non-permit confined space when a competent person determines
    asked: sometimes
    excerpt: ["(g) A space classified by an employer ... have been met:", "(1) If the permit space poses no actual ... remain eliminated or isolated;"]
    en:
      topic: Downgrading a permit space
      summary: A competent person may reclassify a permit space as non-permit only if it has no actual or potential atmospheric hazard and all hazards are eliminated or isolated, shown in a signed, dated certification. Forced air does not count as eliminating a hazard.
      questions:
        - Can a permit space be reclassified as non-permit?
        - declassify a confined space
        - locked out the mixer can we drop the permit
        - who can downgrade a permit space
        - does ventilation make it non permit
        - reclassification certificate
    es:
      topic: Reclasificar a sin permiso
      summary: Una persona competente puede reclasificar un espacio como sin permiso solo si no hay peligro atmosférico real ni posible y todo peligro está eliminado o aislado, con certificación firmada y fechada. El aire forzado no cuenta como eliminar el peligro.
      questions:
        - ¿Se puede reclasificar un espacio como sin permiso?
        - ya bloqueamos el equipo le quitamos el permiso al espacio?
        - quien puede bajar de categoria un espacio confinado
        - con ventilar ya es non permit?
  - cite: 1926.1203(h)(1)
    answer: the host employer must provide the following information, if it has it, to the controlling contractor
    asked: rarely
    en:
      topic: What the owner must share
      summary: Before entry, the host employer must give the controlling contractor what it knows of each permit space's location, hazards and earlier precautions.
      questions:
        - What must the property owner tell us about confined spaces?
        - host employer duties
        - plant never said what was in the tank
        - owner info on permit spaces
        - facility to GC confined space handoff
        - does the client have to list their permit spaces
    es:
      topic: Lo que informa el dueño
      summary: Antes de la entrada, el patrón anfitrión da al contratista que controla la obra lo que sepa de la ubicación, los peligros y las precauciones previas de cada espacio con permiso.
      questions:
        - ¿Qué debe informar el dueño sobre los espacios confinados?
        - la planta no dijo que tenia el tanque
        - obligaciones del host employer
        - el cliente debe decir donde hay espacios con permiso?
  - cite: 1926.1203(h)(2)
    answer: Before entry operations begin, the controlling contractor must
    asked: sometimes
    en:
      topic: GC's confined space duties
      summary: Before entry, the controlling contractor must get the host's permit space information and pass it, with its own knowledge and the precautions taken, to everyone who will enter or whose work could create a hazard in the space.
      questions:
        - What are the general contractor's confined space duties?
        - GC isn't entering is he still responsible
        - controlling contractor permit space
        - who tells subs about the manhole hazards
        - general never passed on the tank info
        - confined space communication between contractors
    es:
      topic: Deberes del contratista general
      summary: Antes de la entrada, el contratista que controla la obra obtiene del anfitrión la información de los espacios con permiso y la pasa, con lo que él sepa y las precauciones tomadas, a quienes entrarán o puedan crear un peligro adentro.
      questions:
        - ¿Qué le toca al contratista general en espacios confinados?
        - quien avisa a los subs de los peligros del pozo
        - el general no entra igual responde?
        - el GC no nos paso la informacion del tanque
  - cite: 1926.1203(h)(4)
    answer: The controlling contractor and entry employer(s) must coordinate entry operations
    asked: rarely
    en:
      topic: Several crews and one space
      summary: The controlling contractor and entry employers must coordinate when more than one company enters at once, or other work at the same time could create a hazard in the permit space.
      questions:
        - Who coordinates when two contractors enter the same confined space?
        - welders and painters in one tank
        - another sub running a generator by our manhole
        - simultaneous entry
        - multi employer permit space
        - other trade's work affects our entry
    es:
      topic: Varias cuadrillas, un espacio
      summary: El contratista que controla la obra y los patrones que entran deben coordinarse si entra más de una compañía a la vez, o si otro trabajo simultáneo puede crear un peligro en el espacio.
      questions:
        - ¿Quién coordina si dos compañías entran al mismo espacio confinado?
        - soldadores y pintores en el mismo tanque
        - otro sub prendio un generador junto a nuestro pozo
        - entrada simultanea de contratistas
  - cite: 1926.1204(c)(3)
    answer: Isolating the permit space and physical hazard(s) within the space
    asked: sometimes
    en:
      topic: Isolating a permit space
      summary: The employer must have and use procedures to isolate a permit space and the physical hazards inside it for entry.
      questions:
        - Do we have to lock out before a confined space entry?
        - lines still connected to the tank
        - agitator not locked out and they want me inside
        - blank the pipes before entry?
        - isolate permit space
        - pump could kick on while I'm in the wet well
    es:
      topic: Aislar el espacio con permiso
      summary: El patrón debe tener y aplicar procedimientos para aislar el espacio con permiso y los peligros físicos que haya dentro.
      questions:
        - ¿Hay que bloquear el equipo antes de entrar al espacio confinado?
        - las tuberias siguen conectadas al tanque
        - el agitador no tiene candado y quieren que entre
        - aislar lineas antes de la entrada
  - cite: 1926.1204(c)(7)
    answer: not allowed to enter into, or remain in, a permit space with a hazardous atmosphere unless
    asked: sometimes
    en:
      topic: Entering with bad air
      summary: Nobody may enter or stay in a permit space with a hazardous atmosphere, unless the employer shows that PPE will effectively protect each person and provides it.
      questions:
        - Can we enter a confined space that has a hazardous atmosphere?
        - readings are bad boss says hold your breath
        - go in the tank on supplied air?
        - can't get the H2S down can we still enter
        - respirator instead of clearing the air in the manhole
        - failed gas test enter anyway
    es:
      topic: Entrar con aire peligroso
      summary: Nadie puede entrar ni quedarse en un espacio con permiso con atmósfera peligrosa, salvo que el patrón demuestre que el equipo de protección protege eficazmente a cada uno y lo proporcione.
      questions:
        - ¿Se puede entrar a un espacio confinado con atmósfera peligrosa?
        - salio mal la lectura y dicen que aguante la respiracion
        - entrar al tanque con aire suministrado
        - no baja el gas del pozo entramos con respirador?
  - cite: 1926.1204(d)
    answer: at no cost to each employee, maintain that equipment properly
    asked: sometimes
    excerpt: ["(d) Provide the following equipment ... uses that equipment properly:"]
    en:
      topic: Confined space equipment
      summary: For permit space entry the employer must provide and maintain, free of charge, the needed gas monitors, ventilation, communications, PPE, lighting, barriers, ladders and rescue gear.
      questions:
        - What equipment is needed for a permit space entry?
        - who pays for the gas monitor
        - confined space gear list
        - boss says buy my own sniffer
        - company has no blower or radios for the manhole
        - employer supplies entry equipment?
    es:
      topic: Equipo para espacios confinados
      summary: Para entrar a un espacio con permiso el patrón da y mantiene, sin costo, los medidores, ventilación, comunicación, equipo de protección, luces, barreras, escaleras y equipo de rescate necesarios.
      questions:
        - ¿Qué equipo se necesita para entrar a un espacio con permiso?
        - quien paga el detector de gases
        - lista de equipo para espacio confinado
        - me piden comprar mi propio medidor
  - cite: 1926.1204(d)(5)
    answer: approved for the ignitable or combustible properties of the specific gas, vapor, dust, or fiber
    asked: rarely
    en:
      topic: Lighting in a permit space
      summary: Lights in a permit space must meet the minimum illumination rules, be approved for any ignitable gas, vapor, dust or fiber present, and be bright enough to work safely and get out fast.
      questions:
        - What lighting is required in a confined space?
        - explosion proof light in the tank?
        - regular drop light in a sewer manhole
        - phone flashlight enough in the vault
        - intrinsically safe lamp entry
        - too dark inside the vessel
    es:
      topic: Luz en el espacio con permiso
      summary: La luz en un espacio con permiso debe cumplir la iluminación mínima, estar aprobada para el gas, vapor, polvo o fibra inflamable presente, y bastar para trabajar seguro y salir rápido.
      questions:
        - ¿Qué iluminación se requiere en un espacio confinado?
        - lampara antiexplosion en el tanque
        - foco normal dentro del drenaje
        - alumbrarme con el celular en el pozo
  - cite: 1926.1204(e)(1)
    answer: before changes to the space's natural ventilation are made, and before entry is authorized to begin
    asked: often
    en:
      topic: Test the air before entry
      summary: Test a permit space before changing its natural ventilation and before entry is authorized. Where it cannot be isolated, as in a sewer, test as far as feasible and monitor continuously where people work.
      questions:
        - Do we have to test the air before entering a confined space?
        - sniff the manhole first?
        - test before or after turning on the blower
        - boss says it was fine yesterday just go down
        - pre entry atmospheric testing
        - no gas meter today can we enter the tank
        - when to take the first reading
        - air check before going in the sewer
        - going in the vault without gas test
    es:
      topic: Medir el aire antes de entrar
      summary: El espacio con permiso se prueba antes de cambiar su ventilación natural y antes de autorizar la entrada. Si no se puede aislar, como un drenaje, se prueba lo que sea viable y se monitorea continuamente donde se trabaja.
      questions:
        - ¿Hay que medir el aire antes de entrar a un espacio confinado?
        - bajar al manhole sin checar gases
        - se mide antes o despues de poner el ventilador
        - dicen que ayer estaba bien el pozo que me meta
        - no hay medidor hoy podemos entrar al tanque?
        - prueba de atmosfera previa
  - cite: 1926.1204(e)(2)
    answer: Continuously monitor atmospheric hazards unless the employer can demonstrate
    asked: often
    en:
      topic: Continuous air monitoring
      summary: Air in a permit space must be monitored continuously, unless the employer shows that continuous equipment is not commercially available or that periodic checks are frequent enough to keep the hazard controlled.
      questions:
        - How often must the air be tested in a confined space?
        - is continuous monitoring required
        - one reading in the morning enough for the manhole?
        - do I wear the 4 gas the whole time
        - retest every hour or constant
        - they took the meter to another hole while I'm inside
        - periodic vs continuous gas monitoring
        - leave the sniffer running in the tank
        - air monitoring during entry
    es:
      topic: Monitoreo continuo del aire
      summary: El aire del espacio con permiso se monitorea continuamente, salvo que el patrón demuestre que no hay equipo continuo en el mercado o que las mediciones periódicas bastan para controlar el peligro.
      questions:
        - ¿Cada cuánto se mide el aire en un espacio confinado?
        - basta una medicion en la mañana?
        - tengo que traer el detector todo el tiempo
        - se llevaron el medidor y sigo adentro
        - monitoreo continuo o cada hora
        - dejar prendido el monitor en el tanque
  - cite: 1926.1204(e)(3)
    answer: test first for oxygen, then for combustible gases and vapors, and then for toxic gases and vapors
    asked: often
    en:
      topic: Order of gas tests
      summary: Test a permit space for oxygen first, then combustible gases and vapors, then toxic gases and vapors.
      questions:
        - In what order do you test a confined space atmosphere?
        - what gas do I check first
        - O2 LEL toxics sequence
        - which gases to test in a manhole
        - oxygen or flammables first
        - H2S before oxygen?
        - air testing order
        - what three things do you sniff for
        - what comes after the oxygen reading
    es:
      topic: Orden de las pruebas de gases
      summary: En un espacio con permiso se mide primero el oxígeno, luego los gases y vapores combustibles y después los tóxicos.
      questions:
        - ¿En qué orden se miden los gases en un espacio confinado?
        - que gas se checa primero
        - primero oxigeno o explosivos
        - cuales gases se miden en el manhole
        - secuencia de prueba de atmosfera
        - que sigue despues del oxigeno
  - cite: 1926.1204(e)(4)
    answer: an opportunity to observe the pre-entry and any subsequent testing or monitoring
    asked: rarely
    en:
      topic: Right to watch the air test
      summary: Each entrant, or his representative, must get the chance to watch pre-entry and later testing or monitoring of the permit space.
      questions:
        - Can I watch the air test before I go in?
        - foreman says it's good but won't show the meter
        - right to see gas readings
        - entrant observe testing
        - I want to see him sniff the hole
        - can my steward witness the confined space test
    es:
      topic: Derecho a ver la medición
      summary: Cada entrante, o su representante, debe poder observar las pruebas previas y posteriores o el monitoreo del espacio con permiso.
      questions:
        - ¿Puedo ver la prueba del aire antes de entrar?
        - el mayordomo no me enseña el medidor
        - derecho a ver las lecturas de gas
        - quiero estar cuando midan el pozo
  - cite: 1926.1204(e)(1)(iii)
    answer: Provide an early-warning system that continuously monitors for non-isolated engulfment hazards
    asked: rarely
    en:
      topic: Flood warning in sewers
      summary: In a large or continuous permit space that cannot be isolated, such as a sewer, an early-warning system must continuously watch for engulfment and alert entrants and attendants in time to get out.
      questions:
        - What warning is needed for flooding in a live sewer?
        - upstream lookout for storm drain work
        - rain coming while we're in the pipe
        - early warning system confined space
        - flow could surge while I'm in the sewer
        - water level alarm upstream
    es:
      topic: Aviso de inundación en drenajes
      summary: En un espacio con permiso grande o continuo que no se puede aislar, como un drenaje, un sistema de alerta temprana debe vigilar continuamente el riesgo de inundación o sepultamiento y avisar a tiempo para salir.
      questions:
        - ¿Qué aviso se necesita por si se inunda el drenaje?
        - vigia aguas arriba en el alcantarillado
        - va a llover y estamos dentro del tubo
        - sistema de alerta temprana
  - cite: 1926.1204(f)
    answer: Provide at least one attendant outside the permit space
    asked: often
    en:
      topic: Attendant (hole watch) required
      summary: At least one attendant must be outside a permit space for the whole entry.
      questions:
        - Is an attendant required for confined space entry?
        - do I need a hole watch
        - can I go in the manhole alone
        - top man required?
        - working in a tank with nobody outside
        - how many people for a permit entry
        - spotter at the opening confined space
        - boss sent me in the vault by myself
        - standby man for manhole
    es:
      topic: Vigía obligatorio afuera
      summary: Debe haber al menos un vigía afuera del espacio con permiso durante toda la entrada.
      questions:
        - ¿Se necesita un vigía para entrar a un espacio confinado?
        - puedo bajar solo al manhole
        - nadie se queda afuera del tanque
        - se ocupa hole watch?
        - me mandaron solo a la boveda
        - cuantos se necesitan para una entrada con permiso
  - cite: 1926.1204(f)(1)
    answer: Attendants may be assigned to more than one permit space
    asked: sometimes
    en:
      topic: One attendant, several spaces
      summary: One attendant may cover more than one permit space, provided he can effectively perform all attendant duties for each.
      questions:
        - Can one attendant watch more than one confined space?
        - hole watch covering two manholes
        - one top man for three tanks
        - multiple spaces single attendant
        - does each opening need its own watch
        - how many holes per attendant
    es:
      topic: Un vigía, varios espacios
      summary: Un vigía puede atender más de un espacio con permiso, siempre que pueda cumplir eficazmente todos sus deberes en cada uno.
      questions:
        - ¿Puede un vigía cuidar más de un espacio confinado?
        - un hole watch para dos pozos
        - me pusieron a cuidar tres tanques
        - cada entrada ocupa su propio vigia?
  - cite: 1926.1204(n)
    answer: within 1 year after each entry
    asked: rarely
    en:
      topic: Yearly program review
      summary: Review the permit space program, using the canceled permits, within 1 year after each entry, and revise it as needed.
      questions:
        - How often must the confined space program be reviewed?
        - annual permit program review
        - audit old entry permits when
        - update confined space plan yearly?
        - deadline to review program after an entry
        - what do we do with a year of canceled permits
    es:
      topic: Revisión anual del programa
      summary: El programa de espacios con permiso se revisa, con los permisos cancelados, dentro de 1 año después de cada entrada, y se corrige si hace falta.
      questions:
        - ¿Cada cuánto se revisa el programa de espacios confinados?
        - revision anual del plan de confinados
        - cuando auditar los permisos viejos
        - plazo para revisar el programa tras una entrada
  - cite: 1926.1205(b)
    answer: the entry supervisor identified on the permit must sign the entry permit
    asked: sometimes
    en:
      topic: Who signs the entry permit
      summary: The entry supervisor named on the permit must sign it before entry begins.
      questions:
        - Who signs a confined space permit?
        - permit isn't signed can we go in
        - who authorizes the entry
        - sign the permit after we come out?
        - can the hole watch sign off the permit
        - entry permit signature
    es:
      topic: Quién firma el permiso
      summary: El supervisor de entrada nombrado en el permiso debe firmarlo antes de que empiece la entrada.
      questions:
        - ¿Quién firma el permiso de espacio confinado?
        - el permiso no esta firmado entramos?
        - quien autoriza bajar al pozo
        - se puede firmar el permiso al salir
  - cite: 1926.1205(c)
    answer: by posting it at the entry portal or by any other equally effective means
    asked: sometimes
    en:
      topic: Posting the entry permit
      summary: The completed permit must be available to all entrants at the time of entry, posted at the opening or by an equally effective means.
      questions:
        - Where must the confined space permit be posted?
        - permit is in the foreman's truck
        - can I read the permit before going in
        - hang permit at the manhole
        - entry permit on a tablet ok
        - does the permit stay at the hole
    es:
      topic: Dónde se pone el permiso
      summary: El permiso completo debe estar disponible para todos los entrantes al entrar, puesto en la abertura o por otro medio igual de eficaz.
      questions:
        - ¿Dónde se coloca el permiso de entrada?
        - el permiso esta en la troca del mayordomo
        - puedo leer el permiso antes de bajar
        - colgar el permiso en la boca del tanque
  - cite: 1926.1205(d)
    answer: may not exceed the time required to complete the assigned task or job identified on the permit
    asked: sometimes
    en:
      topic: How long a permit lasts
      summary: An entry permit may last no longer than the time needed to finish the task or job named on it.
      questions:
        - How long is a confined space permit good for?
        - use yesterday's entry permit?
        - one permit for the whole month
        - new permit every shift?
        - entry permit duration
        - blanket permit for confined space
    es:
      topic: Cuánto dura el permiso
      summary: El permiso de entrada no puede durar más que el tiempo necesario para terminar la tarea indicada en él.
      questions:
        - ¿Cuánto dura un permiso de espacio confinado?
        - sirve el permiso de ayer?
        - un solo permiso para todo el mes
        - vigencia del permiso de entrada
  - cite: 1926.1205(e)
    answer: The entry supervisor must terminate entry
    asked: rarely
    en:
      topic: Canceling or suspending a permit
      summary: The entry supervisor must end the entry and cancel the permit when the work is done or a condition it does not allow arises. If that condition is temporary and changes nothing in the space, he may suspend it and fully reassess before re-entry.
      questions:
        - When must an entry permit be canceled?
        - suspend vs cancel permit
        - blower quit for a minute need a new permit?
        - re-enter on the same permit after an evacuation
        - close out confined space permit
        - who ends the entry
    es:
      topic: Cancelar o suspender el permiso
      summary: El supervisor termina la entrada y cancela el permiso al acabar el trabajo o si surge una condición no permitida. Si es temporal y no cambia nada en el espacio, puede suspenderlo y reevaluar todo antes de volver a entrar.
      questions:
        - ¿Cuándo se cancela el permiso de entrada?
        - suspender o cancelar el permiso
        - nos sacaron podemos volver con el mismo permiso?
        - cerrar el permiso del espacio confinado
  - cite: 1926.1205(f)
    answer: retain each canceled entry permit for at least 1 year
    asked: sometimes
    en:
      topic: Keeping old entry permits
      summary: Keep each canceled entry permit at least 1 year, with any problems during the entry noted on it.
      questions:
        - How long do we keep confined space permits?
        - toss the permit when the job's done?
        - canceled permit retention
        - old entry permits file
        - how far back for manhole permits
        - entry permit recordkeeping
    es:
      topic: Guardar permisos cancelados
      summary: Cada permiso de entrada cancelado se guarda al menos 1 año, con los problemas de la entrada anotados.
      questions:
        - ¿Cuánto tiempo se guardan los permisos de espacio confinado?
        - tiro el permiso al terminar?
        - archivo de permisos cancelados
        - conservar permisos de entrada viejos
  - cite: '1926.1206#the-entry-permit'
    answer: The entry permit that documents compliance with this section and authorizes entry to a permit space must identify
    asked: sometimes
    en:
      topic: What the entry permit lists
      summary: An entry permit must show the space, purpose, date and duration, entrants, attendants and supervisor, hazards and controls, acceptable conditions, test results, how to detect bad air if ventilation stops, rescue contacts, communications, equipment and other permits.
      questions:
        - What has to be on a confined space entry permit?
        - how to fill out the entry permit
        - confined space permit form contents
        - do gas readings go on the permit
        - list names of entrants on permit?
        - entry permit template requirements
    es:
      topic: Qué lleva el permiso de entrada
      summary: El permiso indica espacio, propósito, fecha y duración, entrantes, vigías y supervisor, peligros y controles, condiciones aceptables, resultados de pruebas, cómo detectar aire malo si falla la ventilación, contactos de rescate, comunicación, equipo y otros permisos.
      questions:
        - ¿Qué debe llevar el permiso de espacio confinado?
        - como se llena el permiso de entrada
        - las lecturas de gas van en el permiso?
        - datos del formato de entrada
  - cite: 1926.1207(a)
    answer: provide training to each employee whose work is regulated by this standard, at no cost to the employee
    asked: often
    en:
      topic: Confined space training
      summary: The employer must train, free of charge, every worker whose job falls under the confined space standard, on the hazards, how they are controlled, and the danger of attempting a rescue without authorization.
      questions:
        - Do I need training to work in a confined space?
        - confined space certification required?
        - never had a class and they want me in the tank
        - who pays for confined space training
        - does the hole watch need training
        - what does confined space training cover
        - need a card to go in manholes
        - untrained helper in the vault
        - entrant training requirement
    es:
      topic: Capacitación en espacios confinados
      summary: "El patrón debe capacitar gratis a todo trabajador cuyo trabajo entre en la norma de espacios confinados: los peligros, cómo se controlan y el riesgo de intentar un rescate sin autorización."
      questions:
        - ¿Necesito capacitación para trabajar en espacios confinados?
        - me quieren meter al tanque sin curso
        - quien paga la clase de espacios confinados
        - el vigia ocupa entrenamiento?
        - piden tarjeta para bajar a manholes
        - que enseñan en el curso de confinados
  - cite: 1926.1207(b)
    answer: Before the employee is first assigned duties under this standard
    asked: sometimes
    en:
      topic: When to train or retrain
      summary: Confined space training is due before first assignment, before duties change, when a new hazard arises, and when procedures are not followed or knowledge falls short, in a language the worker understands. No yearly interval is set here.
      questions:
        - How often is confined space retraining required?
        - does confined space training expire
        - annual refresher for entrants?
        - switching from entrant to attendant retrain
        - confined space class only in English
        - when to retrain for permit spaces
    es:
      topic: Cuándo capacitar de nuevo
      summary: La capacitación de espacios confinados se da antes de la primera asignación, antes de cambiar de tareas, ante un peligro nuevo y cuando no se siguen o no se dominan los procedimientos, en un idioma que se entienda. Aquí no se fija plazo anual.
      questions:
        - ¿Cada cuánto se repite la capacitación de espacios confinados?
        - se vence el curso de confinados?
        - la clase de confinados fue en ingles y no entendi
        - paso de entrante a vigia me reentrenan?
  - cite: 1926.1207(d)
    answer: each employee's name, the name of the trainers, and the dates of training
    asked: rarely
    en:
      topic: Confined space training records
      summary: Confined space training records must show each worker's name, the trainers' names and the dates, and be available for as long as the worker is employed there.
      questions:
        - What confined space training records must be kept?
        - how long keep entrant training certs
        - proof of confined space class
        - can I see my permit space training record
        - sign in sheet for confined space training
        - trainer name on the record?
    es:
      topic: Registros de capacitación
      summary: El registro de capacitación en espacios confinados lleva el nombre del trabajador, el de los instructores y las fechas, y debe estar disponible mientras siga empleado ahí.
      questions:
        - ¿Qué registro se guarda de la capacitación de espacios confinados?
        - cuanto tiempo guardan mi constancia de confinados
        - comprobante del curso de entrada
        - que datos lleva la lista del entrenamiento de confinados
  - cite: 1926.1208(e)
    answer: Exit from the permit space as quickly as possible whenever
    asked: often
    en:
      topic: When to get out of the space
      summary: Leave a permit space as fast as possible when the attendant or supervisor orders it, there is any warning sign or symptom of exposure, you detect a prohibited condition, or the evacuation alarm sounds.
      questions:
        - When must I exit a confined space?
        - gas monitor is alarming can I finish up
        - feeling dizzy in the tank
        - hole watch says get out but I'm almost done
        - meter beeping in the manhole what do I do
        - headache and lightheaded inside the vault
        - evacuate permit space
        - smell rotten eggs down in the sewer
        - entrant duty to leave
    es:
      topic: Cuándo salir del espacio
      summary: Salga del espacio con permiso lo más rápido posible si lo ordena el vigía o el supervisor, hay cualquier señal o síntoma de exposición, detecta una condición prohibida o suena la alarma de evacuación.
      questions:
        - ¿Cuándo debo salir de un espacio confinado?
        - esta pitando el detector termino primero?
        - me siento mareado dentro del tanque
        - el vigia dice que salga y ya casi acabo
        - huele a huevo podrido en el pozo
        - sono la alarma de gas que hago
  - cite: 1926.1209(d)
    answer: Remains outside the permit space during entry operations until relieved by another attendant
    asked: often
    en:
      topic: Attendant stays at the post
      summary: The attendant must stay outside the permit space throughout the entry until another attendant relieves him.
      questions:
        - Can the confined space attendant leave?
        - hole watch needs a bathroom break
        - top man went to the truck for parts
        - attendant walked off while I'm inside
        - can the hole watch climb in to help with the work
        - step away for 2 minutes from the manhole
        - who relieves the attendant at lunch
        - swap hole watches mid entry
        - attendant must remain outside
    es:
      topic: El vigía no deja su puesto
      summary: El vigía debe permanecer afuera del espacio con permiso durante toda la entrada, hasta que lo releve otro vigía.
      questions:
        - ¿Puede irse el vigía del espacio confinado?
        - soy hole watch y quiero ir al baño
        - el de arriba se fue por herramienta
        - me dejaron solo adentro del pozo
        - el vigia puede meterse a ayudar con el trabajo?
        - quien releva al vigia en el lonche
  - cite: '1926.1209(d)#note-to-paragraph'
    answer: Once an attendant has been relieved by another attendant, the relieved attendant may enter a permit space
    asked: often
    en:
      topic: Attendant going in to rescue
      summary: An attendant may enter to attempt a rescue only after another attendant relieves him, and only if the employer's program allows it and he is trained and equipped for rescue.
      questions:
        - Can the attendant go in to rescue someone?
        - buddy passed out in the manhole do I go down
        - man down in the tank can I jump in
        - hole watch entry rescue
        - coworker not answering in the vault go get him?
        - hold my breath and pull him out
        - attendant rescue allowed when
        - guy collapsed in confined space
        - top man climbing in to save entrant
    es:
      topic: El vigía y el rescate
      summary: El vigía solo puede entrar a rescatar después de que otro vigía lo releve, y solo si el programa del patrón lo permite y está capacitado y equipado para rescate.
      questions:
        - ¿Puede el vigía entrar a rescatar a alguien?
        - mi compañero se desmayo en el pozo me bajo?
        - no contesta el que esta en el tanque entro por el?
        - meterme a sacarlo aguantando el aire
        - se cayo inconsciente en el espacio confinado
        - cuando puede el hole watch hacer rescate adentro
  - cite: 1926.1209(j)
    answer: Performs no duties that might interfere with the attendant's primary duty
    asked: sometimes
    en:
      topic: Attendant doing other work
      summary: An attendant may do no task that could interfere with his main duty of watching over and protecting the entrants.
      questions:
        - Can the hole watch do other work?
        - attendant also flagging traffic
        - top man cutting pipe while I'm down
        - can the attendant pass tools
        - hole watch on his phone
        - attendant double as fire watch
    es:
      topic: El vigía y otras tareas
      summary: El vigía no puede hacer ninguna tarea que estorbe su deber principal de vigilar y proteger a los entrantes.
      questions:
        - ¿Puede el vigía del espacio confinado hacer otro trabajo?
        - el hole watch tambien anda de banderero
        - el de arriba esta cortando tubo
        - el vigia puede pasar herramienta?
  - cite: 1926.1209(f)
    answer: orders the authorized entrants to evacuate the permit space immediately
    asked: sometimes
    en:
      topic: When the attendant orders out
      summary: The attendant must watch conditions inside and out, and order evacuation at once for a prohibited condition, signs of exposure in an entrant, a danger outside, or if he cannot do all his duties.
      questions:
        - When must the attendant order an evacuation?
        - what does a hole watch look for
        - entrant is slurring and acting drunk
        - can the attendant pull everyone out
        - fuel spill near the manhole while guys are in
        - attendant duties confined space
    es:
      topic: Cuándo ordena salir el vigía
      summary: El vigía observa las condiciones dentro y fuera, y ordena evacuar de inmediato ante una condición prohibida, señales de exposición en un entrante, un peligro afuera, o si no puede cumplir todos sus deberes.
      questions:
        - ¿Cuándo debe el vigía ordenar la evacuación?
        - que hace el hole watch
        - el de adentro habla raro como borracho
        - el vigia puede sacar a todos?
  - cite: 1926.1209(e)
    answer: Communicates with authorized entrants as necessary to assess entrant status
    asked: rarely
    en:
      topic: Talking with entrants
      summary: The attendant must communicate with entrants as needed to know how they are and to alert them to evacuate.
      questions:
        - Does the attendant need constant contact with entrants?
        - can't see my guy down the pipe
        - radios for confined space
        - how often to check on the entrant
        - hole watch communication
        - yelling down the manhole enough?
    es:
      topic: Comunicación con los entrantes
      summary: El vigía debe comunicarse con los entrantes lo necesario para saber cómo están y avisarles que evacuen.
      questions:
        - ¿El vigía debe estar en contacto con los de adentro?
        - no veo a mi compañero dentro del tubo
        - radios para espacio confinado
        - cada cuanto le hablo al que esta en el pozo
  - cite: 1926.1210(b)
    answer: all tests specified by the permit have been conducted
    asked: sometimes
    en:
      topic: Entry supervisor's checks
      summary: Before endorsing the permit and allowing entry, the entry supervisor must verify that all its tests were done and all its procedures and equipment are in place.
      questions:
        - What does the entry supervisor have to verify?
        - entry supervisor duties
        - I'm signing as supervisor what do I check
        - pencil whipping the entry permit
        - supervisor responsibilities before confined space entry
        - foreman role in a permit entry
    es:
      topic: Qué verifica el supervisor
      summary: Antes de firmar el permiso y dejar entrar, el supervisor de entrada verifica que se hicieron todas las pruebas y que están listos todos los procedimientos y el equipo del permiso.
      questions:
        - ¿Qué debe verificar el supervisor de entrada?
        - deberes del supervisor de espacio confinado
        - voy a firmar como supervisor que reviso
        - firmo el permiso sin checar nada
  - cite: '1926.1202#note-to-the-3'
    answer: An entry supervisor also may serve as an attendant or as an authorized entrant
    asked: rarely
    en:
      topic: Supervisor in a second role
      summary: An entry supervisor may also be the attendant or an entrant, if trained and equipped for each role.
      questions:
        - Can the entry supervisor also be the attendant?
        - foreman is supervisor and hole watch
        - two man crew confined space roles
        - supervisor going in the hole himself
        - one person two roles permit entry
        - hand off entry supervisor duty
    es:
      topic: Supervisor con doble función
      summary: El supervisor de entrada también puede ser vigía o entrante, si está capacitado y equipado para cada función.
      questions:
        - ¿El supervisor de entrada puede ser también el vigía?
        - el mayordomo es supervisor y hole watch
        - somos dos como repartimos los roles del espacio confinado
        - el supervisor puede meterse al pozo?
  - cite: 1926.1211(a)
    answer: Evaluate a prospective rescuer's ability to respond to a rescue summons in a timely manner
    asked: often
    en:
      topic: Choosing a rescue service
      summary: The employer must evaluate and pick a rescue service that can reach a victim in time for the space's hazards, is equipped and proficient, and agrees to say at once if it becomes unavailable.
      questions:
        - Can we just call 911 for confined space rescue?
        - is the fire department our rescue plan
        - rescue response time permit space
        - standby rescue required?
        - confined space rescue plan
        - nearest fire station is 30 minutes away
        - how to vet a rescue service
        - do I have to call the fire dept before entry
        - do we need a rescue team for a tank entry
    es:
      topic: Elegir el servicio de rescate
      summary: El patrón debe evaluar y elegir un servicio de rescate que llegue a tiempo según los peligros del espacio, tenga equipo y destreza, y acepte avisar de inmediato si deja de estar disponible.
      questions:
        - ¿Basta llamar al 911 para un rescate en espacio confinado?
        - los bomberos son nuestro plan de rescate
        - en cuanto tiempo debe llegar el rescate
        - plan de rescate espacio confinado
        - los bomberos quedan a media hora
        - ocupamos equipo de rescate para entrar al tanque?
  - cite: 1926.1211(b)(4)
    answer: at least once every 12 months, by means of simulated rescue operations
    asked: rarely
    en:
      topic: Rescue practice
      summary: An in-house rescue team must practice permit space rescue before a real one and at least every 12 months, in the actual or a similar space, unless it properly did a real rescue in such a space in that time.
      questions:
        - How often must a confined space rescue team practice?
        - rescue drill frequency
        - dummy pull yearly?
        - our rescue crew never drilled
        - mock rescue requirement
        - does a real rescue count as the drill
    es:
      topic: Práctica de rescate
      summary: El equipo de rescate propio practica antes de un rescate real y al menos cada 12 meses, en el espacio real o uno similar, salvo que en ese tiempo haya hecho bien un rescate real en un espacio así.
      questions:
        - ¿Cada cuánto practica el equipo de rescate?
        - simulacro de rescate espacio confinado
        - sacar el maniqui cada año?
        - nuestra brigada nunca ha practicado
  - cite: 1926.1211(b)(3)
    answer: at least one member of the rescue team or service holding a current certification in basic first aid and CPR
    asked: rarely
    en:
      topic: CPR for the rescue team
      summary: In-house permit space rescuers must all be trained in basic first aid and CPR, and at least one with a current certification must be available.
      questions:
        - Does the confined space rescue team need CPR?
        - how many rescuers must be first aid certified
        - CPR card expired on rescue crew
        - first aid for permit space rescuers
        - everyone on the rescue team certified?
        - entry rescue medical training
    es:
      topic: RCP del equipo de rescate
      summary: Todos los rescatistas propios deben capacitarse en primeros auxilios básicos y RCP, y debe estar disponible al menos uno con certificación vigente.
      questions:
        - ¿El equipo de rescate de espacios confinados necesita RCP?
        - cuantos rescatistas con tarjeta de CPR
        - se vencio el rcp de la brigada de rescate
        - primeros auxilios para rescatistas
  - cite: 1926.1211(c)
    answer: Non-entry rescue is required unless the retrieval equipment would increase the overall risk of entry
    asked: sometimes
    excerpt: ["(c) Non-entry rescue is required ... non-entry rescue fails."]
    en:
      topic: Non-entry rescue comes first
      summary: A retrieval system for non-entry rescue is required in permit spaces unless it would increase the risk or would not help. In that case an entry rescue service must be designated.
      questions:
        - Is non-entry rescue required?
        - can I unhook the retrieval line inside
        - lifeline will snag on the pipes
        - when can we skip the retrieval system
        - entry vs non entry rescue
        - retrieval won't work around corners
    es:
      topic: Primero el rescate sin entrar
      summary: En espacios con permiso se exige sistema de recuperación para rescatar sin entrar, salvo que aumente el riesgo o no ayude. En ese caso se designa un servicio de rescate con entrada.
      questions:
        - ¿Es obligatorio el rescate sin entrada?
        - puedo soltarme la linea de rescate adentro
        - la cuerda se atora en los tubos
        - cuando no se usa sistema de recuperacion
  - cite: 1926.1211(c)(1)
    answer: a chest or full body harness, with a retrieval line attached at the center of the entrant's back
    asked: sometimes
    en:
      topic: Harness and retrieval line
      summary: For non-entry rescue each entrant wears a chest or full body harness, with the retrieval line at the center of the back near the shoulders, above the head, or another point that allows removal. Wristlets or anklets are only for when a harness is infeasible or more hazardous.
      questions:
        - Do I need a harness in a confined space?
        - where does the retrieval line attach
        - wristlets instead of harness
        - rope around my waist in the manhole
        - lifeline for tank entry
        - back D ring for retrieval
    es:
      topic: Arnés y línea de rescate
      summary: Para el rescate sin entrada cada entrante usa arnés de pecho o completo, con la línea al centro de la espalda a la altura de los hombros, sobre la cabeza u otro punto que permita sacarlo. Muñequeras o tobilleras solo si el arnés no es viable o es más peligroso.
      questions:
        - ¿Necesito arnés en un espacio confinado?
        - donde se engancha la linea de rescate
        - bajar al pozo con un lazo en la cintura
        - muñequeras en vez de arnes
  - cite: 1926.1211(c)(2)
    answer: vertical type permit spaces more than 5 feet (1.52 meters) deep
    asked: often
    en:
      topic: Tripod and winch depth
      summary: A mechanical retrieval device must be available for vertical permit spaces more than 5 feet deep. The retrieval line must be attached to such a device or a fixed point outside.
      questions:
        - When is a tripod and winch required?
        - how deep before we need a retrieval device
        - 8 ft manhole no tripod
        - can the top man just hold the rope
        - davit arm requirement
        - mechanical retrieval depth
        - 4 foot vault need a winch?
        - where to tie the other end of the retrieval line
        - tripod for vertical entry
    es:
      topic: Trípode y malacate
      summary: Debe haber un dispositivo mecánico de rescate para espacios con permiso verticales de más de 5 pies de hondo. La línea de rescate se sujeta a ese dispositivo o a un punto fijo afuera.
      questions:
        - ¿Cuándo se necesita trípode con malacate?
        - a que profundidad piden tripie
        - pozo de 10 pies sin winche
        - el de arriba puede solo agarrar la soga?
        - equipo mecanico para sacar a alguien del manhole
        - donde se amarra la otra punta de la linea de rescate
