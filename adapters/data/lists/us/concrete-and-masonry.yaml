law: 29 CFR
entries:
  - cite: 1926.701(b)
    answer: shall be guarded to eliminate the hazard of impalement
    asked: often
    en:
      topic: Guarding protruding rebar
      summary: All protruding rebar that workers could fall onto or into must be guarded to eliminate the hazard of impalement.
      questions:
        - Does exposed rebar have to be capped?
        - dowels sticking up out of the footing with nothing on them
        - rebar caps required?
        - are plastic mushroom caps enough
        - impalement protection
        - do horizontal bars need covers
        - working over uncapped verticals
        - can we bend the bar over or use a 2x4 trough instead of caps
        - how tall does rebar have to be before it needs guarding
        - rebar caps
        - do we need rebar caps
    es:
      topic: Proteger varillas salientes
      summary: Toda varilla saliente sobre o contra la que alguien pueda caer debe protegerse para eliminar el peligro de empalamiento.
      questions:
        - ¿Hay que tapar las varillas expuestas?
        - varillas paradas sin capuchones
        - son obligatorios los tapones del rebar?
        - sirven los honguitos de plastico
        - me puedo ensartar en los fierros de la zapata
        - proteccion para puntas de varilla
        - capuchones de varilla
  - cite: 1926.701(a)
    answer: based on information received from a person who is qualified in structural design
    asked: sometimes
    en:
      topic: Loading a concrete structure
      summary: No construction loads may go on a concrete structure until the employer determines, on information from a person qualified in structural design, that it can support them.
      questions:
        - When can we put loads on a new concrete deck?
        - stocking block on a slab poured 3 days ago
        - drive a forklift on the elevated slab?
        - who says green concrete can take the weight
        - landing rebar bundles on the fresh floor
        - construction loads on concrete
    es:
      topic: Cargar una estructura de concreto
      summary: No se ponen cargas de construcción sobre una estructura de concreto hasta que el patrón determine, con información de una persona calificada en diseño estructural, que las soporta.
      questions:
        - ¿Cuándo se puede cargar una losa nueva?
        - subir paletas de bloque a la losa recien colada
        - puedo meter el forklift al segundo piso de concreto?
        - quien dice si la losa ya aguanta material
  - cite: 1926.701(c)(1)
    answer: shall be permitted to be behind the jack during tensioning operations
    asked: sometimes
    en:
      topic: Behind the stressing jack
      summary: No one may be behind the jack during post-tensioning, except workers essential to the operation.
      questions:
        - Can I stand behind the jack while tendons are stressed?
        - working in line with the ram during PT
        - where to stand when pulling cables
        - post tension blowout zone
        - laborer behind the stressing jack
        - who can be back there while tensioning
    es:
      topic: Detrás del gato de postensado
      summary: Nadie puede estar detrás del gato durante el postensado, salvo los trabajadores esenciales para la operación.
      questions:
        - ¿Puedo estar detrás del gato al tensar los cables?
        - donde me paro cuando jalan los cables del postensado
        - gente atras del jack de tension
        - quien puede estar ahi al estirar tendones
  - cite: 1926.701(c)(2)
    answer: Signs and barriers shall be erected to limit employee access to the post-tensioning area
    asked: rarely
    en:
      topic: Barricading post-tensioning
      summary: Signs and barriers must be put up to limit access to the post-tensioning area during tensioning.
      questions:
        - Do we need barricades during post-tensioning?
        - tape off for stressing?
        - other trades walking by while we pull PT cables
        - post tension warning signs
        - stressing area access
        - keep people away from tendon stressing
    es:
      topic: Barreras en el postensado
      summary: Durante el tensado hay que poner letreros y barreras para limitar el acceso al área de postensado.
      questions:
        - ¿Hay que acordonar durante el postensado?
        - letreros al tensar cables
        - pasa gente mientras estiramos tendones
        - cerrar el area de tensado
  - cite: 1926.701(d)
    answer: No employee shall be permitted to ride concrete buckets
    asked: sometimes
    en:
      topic: No riding concrete buckets
      summary: No one may ride a concrete bucket.
      questions:
        - Can a worker ride the concrete bucket?
        - catch a lift on the mud bucket
        - riding the crane bucket up to the pour if tied off
        - standing on the hopper to work the gate while it's flown
        - hitch a ride on the concrete skip
        - man on the pour bucket
    es:
      topic: No subirse al bote de concreto
      summary: Nadie puede viajar en el bote de concreto.
      questions:
        - ¿Se puede subir alguien al bote de concreto?
        - subirme en la bacha con la grua
        - ir amarrado en el balde del colado
        - montarse en la tolva de concreto
  - cite: 1926.701(e)(1)
    answer: work under concrete buckets while buckets are being elevated or lowered into position
    asked: sometimes
    en:
      topic: Under a concrete bucket
      summary: No one may work under a concrete bucket while it is being raised or lowered into position.
      questions:
        - Can we work under a concrete bucket?
        - mud bucket coming down right over the finishers
        - standing below the pour bucket as the crane lifts it
        - vibrator guy under the bucket
        - do we clear out when the concrete bucket lands
        - beneath the concrete hopper
    es:
      topic: Debajo del bote de concreto
      summary: Nadie puede trabajar debajo del bote de concreto mientras se sube o se baja a su posición.
      questions:
        - ¿Se puede trabajar debajo del bote de concreto?
        - la bacha baja encima de nosotros
        - parado abajo del balde del colado
        - hay que quitarse cuando sube el bote de mezcla?
  - cite: 1926.701(e)(2)
    answer: routed so that no employee, or the fewest number of employees, are exposed
    asked: rarely
    en:
      topic: Routing concrete buckets
      summary: As far as practical, elevated concrete buckets must be routed so that no workers, or as few as possible, are exposed to a falling bucket.
      questions:
        - What path should a concrete bucket take?
        - crane swings the mud bucket across the rodbusters
        - flying concrete over other crews
        - bucket swing route
        - plan the pour bucket path
        - is it ok to fly buckets over the carpenters
    es:
      topic: Ruta del bote de concreto
      summary: En lo posible, los botes de concreto elevados deben seguir una ruta que no exponga a nadie, o al menor número, a su caída.
      questions:
        - ¿Por dónde debe pasar el bote de concreto?
        - la grua pasa la bacha sobre los fierreros
        - ruta del balde en el colado
        - volar concreto sobre otra cuadrilla
  - cite: 1926.701(f)
    answer: unless the employee is wearing protective head and face equipment
    asked: sometimes
    en:
      topic: PPE for shotcrete
      summary: Anyone applying a cement, sand and water mix through a pneumatic hose must wear head and face protection.
      questions:
        - What PPE is required for shotcrete?
        - gunite nozzleman face shield
        - spraying a pool shell with just sunglasses
        - hard hat for shooting concrete
        - air placed mortar protection
        - blowing stucco through an air hose gear
    es:
      topic: Protección para concreto lanzado
      summary: Quien aplica mezcla de cemento, arena y agua con manguera neumática debe usar protección de cabeza y cara.
      questions:
        - ¿Qué protección se exige para el concreto lanzado?
        - careta para tirar gunite
        - lanzando shotcrete en alberca sin casco
        - equipo para aventar mezcla con manguera de aire
  - cite: 1926.702(a)(2)
    answer: unless the ejection system has been shut down, locked out, and tagged
    asked: rarely
    en:
      topic: Entering a cement silo
      summary: No one may enter bulk cement storage unless the ejection system is shut down, locked out and tagged.
      questions:
        - What is required before entering a cement silo?
        - climbing in the cement bin to break a clog
        - lock out the silo auger
        - going inside bulk cement storage
        - cleaning out the pig with the system on
        - cement hopper entry
    es:
      topic: Entrar a un silo de cemento
      summary: Nadie puede entrar a un depósito de cemento a granel sin que el sistema de descarga esté apagado, bloqueado y etiquetado.
      questions:
        - ¿Qué se exige para entrar a un silo de cemento?
        - meterme a destapar la tolva de cemento
        - poner candado al silo
        - limpiar el silo por dentro
  - cite: 1926.702(b)
    answer: one cubic yard (.8 m 3 ) or larger loading skips
    asked: rarely
    en:
      topic: Mixer loading skips
      summary: Concrete mixers with loading skips of one cubic yard or larger need a mechanical device to clear the skip and guardrails on each side of it.
      questions:
        - What does a mixer's loading skip need?
        - guardrails on the mixer skip
        - 1 yard mixer requirements
        - clearing the skip by hand
        - skip clearing device
        - big concrete mixer loader guards
    es:
      topic: Cargador de la revolvedora
      summary: Las revolvedoras con cargador de una yarda cúbica o más necesitan un dispositivo mecánico para vaciarlo y barandales a cada lado.
      questions:
        - ¿Qué necesita el cargador de una revolvedora?
        - barandales en el cucharon de la mezcladora
        - revolvedora de una yarda requisitos
        - limpiar a mano el cargador del trompo
  - cite: 1926.702(c)
    answer: automatically shut off the power whenever the hands of the operator are removed from the equipment handles
    asked: sometimes
    en:
      topic: Power trowel shut-off
      summary: A manually guided power trowel must have a switch that automatically shuts off the power when the operator's hands leave the handles.
      questions:
        - Does a power trowel need a dead man switch?
        - whirlybird keeps spinning when I let go
        - kill switch taped down on the helicopter
        - walk behind trowel safety lever broken
        - troweling machine auto shutoff
        - finisher zip tied the trowel switch
    es:
      topic: Apagado de la allanadora
      summary: La allanadora motorizada guiada a mano debe tener un interruptor que la apague automáticamente al soltar las manijas.
      questions:
        - ¿La allanadora necesita interruptor de hombre muerto?
        - el helicoptero sigue girando si lo suelto
        - amarraron el switch de la maquina de pulir concreto
        - apagado automatico de la alisadora
  - cite: 1926.702(d)
    answer: shall not extend beyond the wheels on either side of the buggy
    asked: rarely
    en:
      topic: Concrete buggy handles
      summary: Concrete buggy handles must not stick out past the wheels on either side.
      questions:
        - How wide can concrete buggy handles be?
        - georgia buggy handles past the wheels
        - smashing knuckles pushing the mud buggy
        - buggy handle rule
        - welded wider handles on the concrete cart
        - concrete cart grips stick out
    es:
      topic: Manijas del buggy de concreto
      summary: Las manijas del carrito de concreto no deben sobresalir de las ruedas por ningún lado.
      questions:
        - ¿Qué tan anchas pueden ser las manijas del buggy?
        - los manubrios del carrito de concreto salen de las llantas
        - me machuco con el buggy
        - regla de agarraderas del bogue
  - cite: 1926.702(e)(1)
    answer: pipe supports designed for 100 percent overload
    asked: rarely
    en:
      topic: Concrete pump pipe supports
      summary: Concrete pump discharge pipes need supports designed for 100 percent overload.
      questions:
        - How strong must concrete pump line supports be?
        - slickline propped on scrap blocks
        - standpipe bracket rating for the pump
        - pump pipe overload design
        - supporting the line pump pipe
        - discharge pipe hangers
    es:
      topic: Soportes de tubería de bombeo
      summary: La tubería de descarga de la bomba de concreto necesita soportes diseñados para 100 por ciento de sobrecarga.
      questions:
        - ¿Cuánto deben aguantar los soportes de la tubería de bombeo?
        - tubo de la pompa de concreto sobre bloques
        - soportes para la linea de la bomba
        - sobrecarga de tuberia de concreto
  - cite: 1926.702(e)(2)
    answer: positive fail-safe joint connectors to prevent separation of sections when pressurized
    asked: rarely
    en:
      topic: Air hoses on concrete pumps
      summary: Compressed air hoses on a concrete pumping system need positive fail-safe connectors so sections cannot separate under pressure.
      questions:
        - What connectors do air hoses on a concrete pump need?
        - blowout hose came apart cleaning the pump line
        - safety pins on pump air couplings
        - fail safe joints concrete pumping
        - air line for blowing out slickline
        - pump air hose separation
    es:
      topic: Mangueras de aire de la bomba
      summary: Las mangueras de aire comprimido del sistema de bombeo de concreto necesitan conectores a prueba de fallas para que no se separen con presión.
      questions:
        - ¿Qué conectores llevan las mangueras de aire de la bomba de concreto?
        - se zafo la manguera de aire de la pompa
        - seguros en acoples al soplar la linea de concreto
        - conexiones de aire en bombeo
  - cite: 1926.702(f)(1)
    answer: positive safety latches or similar safety devices
    asked: rarely
    en:
      topic: Concrete bucket gate latches
      summary: Concrete buckets with hydraulic or pneumatic gates need positive safety latches or similar devices to prevent early or accidental dumping.
      questions:
        - Does a concrete bucket need a safety latch?
        - air gate bucket dumped by itself
        - mud bucket gate lock
        - hydraulic concrete bucket latch missing
        - accidental bucket discharge
        - pour bucket opens mid air
    es:
      topic: Seguro de la compuerta del bote
      summary: Los botes de concreto con compuerta hidráulica o neumática necesitan pestillos de seguridad o similares para evitar una descarga prematura o accidental.
      questions:
        - ¿El bote de concreto necesita seguro?
        - la bacha se abrio sola en el aire
        - pestillo de la compuerta del balde
        - bote neumatico sin traba
  - cite: 1926.702(g)
    answer: secured with wire rope (or equivalent materials) in addition to the regular couplings or connections
    asked: rarely
    en:
      topic: Securing tremie sections
      summary: Sections of tremies and similar concrete conveyances must be secured with wire rope or equivalent, in addition to their regular couplings.
      questions:
        - How must tremie sections be secured?
        - elephant trunk held only by its hooks
        - safety cable on the tremie pipe
        - drop chute sections falling off
        - are couplings enough on a tremie
        - backup tie for concrete drop tube
    es:
      topic: Asegurar tramos del tremie
      summary: Los tramos del tubo tremie y conductos similares se aseguran con cable de acero o equivalente, además de sus acoples normales.
      questions:
        - ¿Cómo se aseguran los tramos del tubo tremie?
        - trompa de elefante solo con sus ganchos
        - cable de seguridad en el tremie
        - se caen las secciones del tubo de colado
  - cite: 1926.702(h)
    answer: shall be constructed of nonconductive material or insulated with a nonconductive sheath
    asked: sometimes
    en:
      topic: Bull float handles near wires
      summary: Bull float handles used where they might touch energized conductors must be nonconductive, or have an equally protective nonconductive sheath.
      questions:
        - Can I use an aluminum bull float handle near power lines?
        - float poles could hit the service drop
        - fiberglass handles for finishing required?
        - magnesium bullfloat pole by live wires
        - nonconductive float handle
        - finishing a driveway under overhead wires
    es:
      topic: Mango del bull float cerca de cables
      summary: Los mangos del bull float que puedan tocar conductores energizados deben ser no conductores o llevar una funda aislante equivalente.
      questions:
        - ¿Puedo usar mango de aluminio en el bull float cerca de cables?
        - los tubos del avion pueden pegar en la luz
        - mango de fibra para la flota
        - floteando debajo de cables electricos
  - cite: 1926.702(i)
    answer: guarded with a semicircular enclosure over the blade
    asked: sometimes
    en:
      topic: Masonry saw guard
      summary: Masonry saws need a semicircular guard over the blade, designed to retain blade fragments.
      questions:
        - What guard does a masonry saw need?
        - block saw with the hood off
        - brick saw blade cover missing
        - can we remove the guard on the masonry saw to fit big stone
        - masonry saw guarding
        - half moon cover on the paver saw
    es:
      topic: Guarda de la sierra de mampostería
      summary: Las sierras de mampostería necesitan una guarda semicircular sobre el disco, diseñada para retener fragmentos.
      questions:
        - ¿Qué guarda necesita la sierra de mampostería?
        - cortadora de bloque sin la tapa del disco
        - le quitaron la guarda a la sierra de ladrillo
        - protector de media luna en la cortadora
  - cite: 1926.702(j)(1)
    answer: unless all potentially hazardous energy sources have been locked out and tagged
    asked: sometimes
    en:
      topic: Lock out mixers and pumps
      summary: Before maintaining or repairing concrete or masonry equipment such as mixers, pumps, compressors or screens that could start and injure someone, lock out and tag all hazardous energy sources.
      questions:
        - Do I have to lock out a mixer before working on it?
        - reaching in the mortar mixer to fix the paddles
        - LOTO for a concrete pump
        - chipping out the drum with the key in
        - clearing a jam in the pump hopper
        - is switching off enough to repair the grout pump
    es:
      topic: Bloquear revolvedoras y bombas
      summary: Antes de dar mantenimiento o reparar equipo de concreto o mampostería, como revolvedoras, bombas, compresores o cribas, que pueda arrancar y lesionar, bloquee y etiquete toda fuente de energía peligrosa.
      questions:
        - ¿Hay que bloquear la revolvedora antes de repararla?
        - meter la mano a la mezcladora para arreglarla
        - candado a la bomba de concreto
        - picar el trompo por dentro con la llave puesta
  - cite: 1926.702(j)(2)
    answer: Tags shall read Do Not Start or similar language
    asked: rarely
    en:
      topic: Tag wording on concrete equipment
      summary: Lockout tags on concrete and masonry equipment must read Do Not Start or similar.
      questions:
        - What must the tag on a locked-out mixer say?
        - do not start tag
        - wording for concrete pump lockout tag
        - is do not operate ok on the mixer tag
        - blank tag on the mortar mixer
        - masonry equipment tagout text
    es:
      topic: Texto de la etiqueta de bloqueo
      summary: Las etiquetas de bloqueo del equipo de concreto y mampostería deben decir Do Not Start (no arrancar) o algo similar.
      questions:
        - ¿Qué debe decir la etiqueta de la revolvedora bloqueada?
        - tarjeta de no arrancar
        - letrero para la bomba en reparacion
        - texto del tag en la mezcladora
  - cite: 1926.703(a)(1)
    answer: capable of supporting without failure all vertical and lateral loads that may reasonably be anticipated
    asked: sometimes
    en:
      topic: Formwork strength
      summary: Formwork must be designed, built, supported, braced and maintained to carry without failure all vertical and lateral loads that can reasonably be expected.
      questions:
        - How strong does formwork have to be?
        - wall forms look like they'll blow out
        - not enough kickers on the forms
        - form bracing requirement
        - deck forms sagging before the pour
        - concrete form load capacity
    es:
      topic: Resistencia de la cimbra
      summary: La cimbra debe diseñarse, armarse, apoyarse, arriostrarse y mantenerse para soportar sin fallar todas las cargas verticales y laterales previsibles.
      questions:
        - ¿Qué tanto debe aguantar la cimbra?
        - las formas se van a reventar
        - faltan puntales en el encofrado del muro
        - resistencia de la formaleta
  - cite: 1926.703(a)(2)
    answer: shall be available at the jobsite
    asked: sometimes
    en:
      topic: Formwork drawings on site
      summary: Drawings or plans, with all revisions, for the jack layout, formwork, shoring, working decks and scaffolds must be available at the jobsite.
      questions:
        - Do formwork drawings have to be on site?
        - shoring plan is back at the office
        - building deck forms with no drawings
        - inspector wants our form plans
        - jack layout print
        - revised shoring drawings on the job
    es:
      topic: Planos de cimbra en la obra
      summary: Los planos, con todas sus revisiones, de gatos, cimbra, apuntalamiento, plataformas de trabajo y andamios deben estar disponibles en la obra.
      questions:
        - ¿Los planos de la cimbra deben estar en la obra?
        - armamos formas sin planos
        - el plano de puntales esta en la oficina
        - piden los dibujos del encofrado
  - cite: 1926.703(b)(1)
    answer: shall be inspected prior to erection
    asked: rarely
    en:
      topic: Check shores before setting them
      summary: All concrete shoring and reshoring equipment must be inspected before erection to confirm it matches the formwork drawings.
      questions:
        - Must concrete shoring be inspected before it is set up?
        - rental post shores just arrived, check them?
        - shoring frames don't match the drawings
        - pre erection shore inspection
        - look over reshores before use
        - verify shore type against the form plan
    es:
      topic: Revisar puntales antes de armar
      summary: Todo el equipo de apuntalamiento y reapuntalamiento se inspecciona antes de armarlo, para confirmar que cumple los planos de cimbra.
      questions:
        - ¿Hay que revisar los puntales antes de colocarlos?
        - llegaron los gatos rentados se checan?
        - los puntales no son los del plano
        - inspeccion previa del shoring de losa
  - cite: 1926.703(b)(3)
    answer: immediately prior to, during, and immediately after concrete placement
    asked: sometimes
    en:
      topic: Inspecting shoring at a pour
      summary: Erected shoring must be inspected immediately before, during and immediately after concrete placement.
      questions:
        - When must shoring be inspected for a concrete pour?
        - need a form watcher during the deck pour?
        - checked the shores yesterday is that enough
        - post pour shoring check
        - nobody is watching the shores while we place
        - pre pour falsework inspection
    es:
      topic: Revisar puntales en el colado
      summary: El apuntalamiento ya armado se inspecciona justo antes, durante y justo después de colar el concreto.
      questions:
        - ¿Cuándo se inspeccionan los puntales en un colado?
        - alguien debe vigilar la cimbra mientras colamos?
        - revisamos los gatos ayer basta
        - checar puntales despues de vaciar
  - cite: 1926.703(b)(2)
    answer: shall not be used for shoring
    asked: rarely
    en:
      topic: Damaged concrete shores
      summary: Shoring equipment damaged so that it is weaker than required must not be used.
      questions:
        - Can a bent post shore be used?
        - rusted out shoring frames
        - split 4x4 shore under the deck
        - dented screw jack for slab shoring
        - damaged shores ok to set?
        - cracked weld on shoring tower
    es:
      topic: Puntales dañados
      summary: No se debe usar equipo de apuntalamiento tan dañado que tenga menos resistencia de la exigida.
      questions:
        - ¿Se puede usar un puntal doblado?
        - gatos de losa oxidados
        - polin rajado para la cimbra
        - marcos de apuntalar golpeados
  - cite: 1926.703(b)(5)
    answer: sound, rigid, and capable of carrying the maximum intended load
    asked: rarely
    en:
      topic: Sills under concrete shores
      summary: Sills for shoring must be sound, rigid and able to carry the maximum intended load.
      questions:
        - What must go under concrete shores?
        - post shores on scrap plywood in the mud
        - mudsills for deck shoring
        - shore sill is cracked
        - falsework sill requirements
        - shores sinking into their pads
    es:
      topic: Durmientes bajo los puntales
      summary: Los durmientes del apuntalamiento deben ser sólidos, rígidos y capaces de soportar la carga máxima prevista.
      questions:
        - ¿Qué va debajo de los puntales de la losa?
        - puntales sobre pedazos de triplay en el lodo
        - arrastres para la cimbra
        - la tabla bajo el gato esta quebrada
  - cite: 1926.703(b)(8)
    answer: the erected shoring shall be inspected by an engineer qualified in structural design
    asked: rarely
    en:
      topic: Stacking single post shores
      summary: Tiered single post shores need a qualified designer and inspection by an engineer qualified in structural design. They must be vertically aligned, spliced, and braced in two directions.
      questions:
        - Can single post shores be stacked?
        - shores too short so we put one on top of another
        - tiered shoring needs an engineer?
        - double stacking post jacks for a high deck
        - bracing at shore splices
        - two level post shores
    es:
      topic: Puntales uno sobre otro
      summary: Los puntales sencillos en varios niveles necesitan un diseñador calificado y la inspección de un ingeniero calificado en diseño estructural. Deben ir alineados, empalmados y arriostrados en dos direcciones.
      questions:
        - ¿Se pueden poner puntales uno encima de otro?
        - no alcanzan los gatos y los encimamos
        - puntales en dos niveles ocupan ingeniero?
        - empalmar puntales para losa alta
  - cite: 1926.703(b)(9)
    answer: shall not be made after the placement of concrete
    asked: rarely
    en:
      topic: No raising shores after the pour
      summary: Single post shores may not be adjusted to raise formwork after the concrete has been placed.
      questions:
        - Can we jack up the forms after concrete is placed?
        - deck sagged, crank the shores up?
        - adjusting post shores under wet concrete
        - fix a low spot by raising the jacks
        - screw up the shore after the pour
        - re-level formwork with mud on it
    es:
      topic: No subir puntales ya colado
      summary: No se pueden ajustar los puntales sencillos para levantar la cimbra después de colar el concreto.
      questions:
        - ¿Se puede levantar la cimbra después de colar?
        - se colgo la losa le subo a los gatos?
        - ajustar puntales con el concreto fresco
        - nivelar la forma ya con mezcla
  - cite: 1926.703(b)(10)
    answer: whenever the concrete is required to support loads in excess of its capacity
    asked: rarely
    en:
      topic: When reshoring is required
      summary: Reshoring must go in as the original forms and shores come out, whenever the concrete has to carry more load than it is able to.
      questions:
        - When is reshoring required?
        - strip the whole bay then reshore later?
        - do we need reshores to pour the next floor
        - backshoring timing
        - reshore as you strip
        - young slab carrying the deck above
    es:
      topic: Cuándo reapuntalar
      summary: Hay que reapuntalar conforme se quitan la cimbra y los puntales originales, siempre que el concreto deba soportar cargas mayores a su capacidad.
      questions:
        - ¿Cuándo se exige reapuntalar?
        - descimbrar todo y reapuntalar despues?
        - ocupo reshore para colar el piso de arriba
        - poner puntales al ir quitando formas
  - cite: 1926.703(d)(1)
    answer: adequately supported to prevent overturning and to prevent collapse
    asked: sometimes
    en:
      topic: Bracing rebar cages
      summary: Reinforcing steel for walls, piers, columns and similar vertical structures must be adequately supported so it cannot overturn or collapse.
      questions:
        - Do rebar columns need to be braced?
        - tall column cage swaying
        - guy wires on a wall mat
        - pier cage standing on its own
        - rebar wall could tip over
        - support for vertical reinforcing
    es:
      topic: Sostener armados de varilla
      summary: El acero de refuerzo de muros, pilas, columnas y estructuras verticales similares debe sostenerse bien para que no se voltee ni colapse.
      questions:
        - ¿Hay que arriostrar el armado de las columnas?
        - la jaula de varilla se menea
        - poner vientos al castillo alto
        - la parrilla del muro se puede caer
  - cite: 1926.703(d)(2)
    answer: securing each end of the roll or turning over the roll
    asked: rarely
    en:
      topic: Wire mesh recoil
      summary: Unrolled wire mesh must be kept from recoiling, for example by securing each end or turning the roll over.
      questions:
        - How do we keep wire mesh from springing back?
        - remesh roll whipped back at me
        - unrolling WWF for a slab
        - stake down the ends of the wire
        - flip the mesh roll over
        - concrete wire curling up
    es:
      topic: Que no se enrolle la malla
      summary: Hay que evitar que la malla desenrollada se regrese, por ejemplo asegurando cada extremo o volteando el rollo.
      questions:
        - ¿Cómo se evita que la malla se vuelva a enrollar?
        - me chicoteo el rollo de malla
        - desenrollar malla electrosoldada
        - fijar las puntas de la malla del piso
  - cite: 1926.703(e)(1)
    answer: until the employer determines that the concrete has gained sufficient strength
    asked: often
    en:
      topic: When forms can be stripped
      summary: Forms and shores (except for slabs on grade and slip forms) stay until the employer determines the concrete can carry its weight and loads, either by following the plans and specifications or by ASTM strength tests.
      questions:
        - When can concrete forms be removed?
        - how many days before we strip the deck
        - boss wants to wreck forms the morning after the pour
        - need cylinder breaks before stripping?
        - pulling shores from a green slab
        - form removal strength
        - who decides when to strip
        - can we strip wall forms early
        - no test results yet ok to drop the formwork
    es:
      topic: Cuándo descimbrar
      summary: La cimbra y los puntales (salvo en losas sobre terreno y cimbra deslizante) se quedan hasta que el patrón determine que el concreto soporta su peso y sus cargas, según los planos y especificaciones o pruebas ASTM.
      questions:
        - ¿Cuándo se puede quitar la cimbra?
        - a los cuantos dias se descimbra la losa
        - quieren quitar las formas al otro dia
        - hay que tronar cilindros antes de desencofrar?
        - sacar puntales con el concreto tierno
        - quien decide cuando estripear
  - cite: 1926.703(e)(2)
    answer: until the concrete being supported has attained adequate strength to support its weight and all loads
    asked: rarely
    en:
      topic: When reshores can come out
      summary: Reshoring stays until the concrete it supports is strong enough to carry its own weight and all loads on it.
      questions:
        - When can reshores be removed?
        - drywall crew wants the reshores out of their way
        - knock out a reshore to get a lift through
        - how long do reshores stay
        - pulling backshores early
        - reshoring removal
    es:
      topic: Cuándo quitar el reapuntalado
      summary: El reapuntalamiento se queda hasta que el concreto tenga resistencia para soportar su peso y todas las cargas que tiene encima.
      questions:
        - ¿Cuándo se puede quitar el reapuntalamiento?
        - nos estorban los reshores los quito?
        - cuanto tiempo se quedan los repuntales
        - sacar un repuntal para pasar la tijera
  - cite: 1926.704(a)
    answer: until permanent connections are completed
    asked: sometimes
    en:
      topic: Bracing tilt-up and precast
      summary: Precast wall units, structural framing and tilt-up panels must be adequately supported against overturning and collapse until the permanent connections are completed.
      questions:
        - How long must tilt-up panels stay braced?
        - pull the pipe braces before the roof is tied in?
        - precast wall temporary bracing
        - brace is in the way can we take it off the panel
        - panel standing with welds unfinished
        - tilt wall brace removal
    es:
      topic: Arriostrar tilt-up y prefabricados
      summary: Los muros y marcos prefabricados y los paneles tilt-up deben sostenerse contra volteo y colapso hasta terminar las conexiones permanentes.
      questions:
        - ¿Hasta cuándo deben quedar arriostrados los paneles tilt-up?
        - quitar los braces antes de soldar el techo
        - puntales temporales del muro prefabricado
        - estorba el brace del panel lo quito?
  - cite: 1926.704(b)
    answer: at least two times the maximum intended load
    asked: rarely
    en:
      topic: Tilt-up lifting inserts
      summary: Lifting inserts in tilt-up panels must support at least two times the maximum intended load.
      questions:
        - How strong must tilt-up lifting inserts be?
        - tilt panel insert safety factor
        - pick points in a tilt wall rating
        - embed capacity for tilting panels
        - 2 to 1 inserts
        - tilt up lift anchor strength
    es:
      topic: Insertos de izaje en tilt-up
      summary: Los insertos de izaje de paneles tilt-up deben soportar al menos dos veces la carga máxima prevista.
      questions:
        - ¿Cuánto deben aguantar los insertos de un panel tilt-up?
        - factor de seguridad de anclas del tilt up
        - puntos de izaje del muro tilt
        - capacidad de insertos para parar paneles
  - cite: 1926.704(c)
    answer: at least four times the maximum intended load
    asked: rarely
    en:
      topic: Precast lifting inserts
      summary: Lifting inserts in precast members other than tilt-up must support at least four times the maximum intended load.
      questions:
        - How strong must precast lifting inserts be?
        - lifting loops on a double tee safety factor
        - precast beam embed rating
        - pick eyes in precast plank
        - 4 to 1 inserts
        - cast in lift anchors not tilt up
    es:
      topic: Insertos de izaje en prefabricados
      summary: Los insertos de izaje de prefabricados que no sean tilt-up deben soportar al menos cuatro veces la carga máxima prevista.
      questions:
        - ¿Cuánto deben aguantar los insertos de un prefabricado?
        - orejas de izaje de la viga precolada
        - factor de seguridad de anclas en precast
        - ganchos ahogados en losa prefabricada
  - cite: 1926.704(d)
    answer: at least five times the maximum intended load
    asked: rarely
    en:
      topic: Precast lifting hardware
      summary: Lifting hardware for precast concrete must support at least five times the maximum intended load.
      questions:
        - What safety factor does precast lifting hardware need?
        - ring clutch rating for panels
        - hardware for picking precast
        - 5 to 1 lifting gear concrete panels
        - swivel lift plate capacity
        - shackles for tilt panel lift strength
    es:
      topic: Herrajes para izar prefabricados
      summary: Los herrajes de izaje para concreto prefabricado deben soportar al menos cinco veces la carga máxima prevista.
      questions:
        - ¿Qué factor de seguridad llevan los herrajes para izar prefabricados?
        - capacidad de los ganchos para paneles
        - grilletes para levantar precast
        - cuanto debe aguantar el clutch del panel
  - cite: 1926.704(e)
    answer: except those employees required for the erection of those members
    asked: sometimes
    en:
      topic: Under precast being lifted
      summary: No one may be under precast members being lifted or tilted into position, except the workers required to erect them.
      questions:
        - Who can be under a precast panel being lifted?
        - walking beneath a tilt wall going up
        - plumbers working below while they set plank
        - brace crew under the panel ok?
        - stay clear of precast pick
        - standing under double tees being flown
    es:
      topic: Debajo de prefabricados izados
      summary: Nadie puede estar debajo de piezas prefabricadas mientras se izan o se paran, salvo los trabajadores necesarios para montarlas.
      questions:
        - ¿Quién puede estar debajo de un panel prefabricado al izarlo?
        - pasar por abajo cuando paran el tilt up
        - trabajamos debajo mientras ponen losas precoladas
        - gente bajo el panel en el aire
  - cite: 1926.705(k)(2)
    answer: Under no circumstances, shall any employee who is not essential to the jacking operation
    asked: rarely
    en:
      topic: Under a lift slab
      summary: Workers who are not essential to the jacking operation may never be directly beneath a slab while it is being lifted.
      questions:
        - Can anyone be under a lift slab during jacking?
        - other trades below while the floor is jacked up
        - lift slab who may stay underneath
        - walking under a slab being raised on jacks
        - lift slab construction clear out
        - non essential workers jacking operation
    es:
      topic: Debajo de una losa izada con gatos
      summary: Quien no sea esencial para la operación de gateo nunca puede estar justo debajo de una losa mientras se levanta.
      questions:
        - ¿Puede haber alguien bajo la losa mientras se sube con gatos?
        - otros oficios debajo del lift slab
        - pasar bajo la losa que estan gateando
        - quien se queda al levantar la losa
  - cite: 1926.706(a)
    answer: A limited access zone shall be established whenever a masonry wall is being constructed
    asked: sometimes
    en:
      topic: Limited access zone for masonry
      summary: A limited access zone is required whenever a masonry wall is being built. It is set up before construction starts, on the side that will have no scaffold.
      questions:
        - When is a limited access zone required?
        - do we have to tape off a block wall we're laying
        - which side of the wall does the LAZ go
        - set up the masonry zone before or after we start
        - short CMU wall still need a restricted zone?
        - what is a limited access zone
    es:
      topic: Zona de acceso limitado
      summary: Siempre que se construya un muro de mampostería se exige una zona de acceso limitado. Se pone antes de empezar, del lado que no tendrá andamio.
      questions:
        - ¿Cuándo se exige una zona de acceso limitado?
        - hay que acordonar la pared de bloque que levantamos?
        - de que lado del muro va la zona
        - que es la zona de acceso limitado
  - cite: 1926.706(a)(2)
    answer: equal to the height of the wall to be constructed plus four feet
    asked: often
    en:
      topic: Size of the limited access zone
      summary: The limited access zone must equal the height of the masonry wall to be built plus four feet, and run the wall's entire length.
      questions:
        - How wide must the limited access zone be?
        - how far back do we tape off a 12 ft block wall
        - LAZ distance
        - masonry wall fall zone size
        - wall height plus what
        - is 10 feet of caution tape enough for a 16 ft CMU wall
        - does the zone run the whole length of the wall
        - how far to stay from a block wall going up
        - brick wall keep out distance
    es:
      topic: Tamaño de la zona de acceso limitado
      summary: La zona de acceso limitado debe medir la altura del muro por construir más cuatro pies, a todo lo largo del muro.
      questions:
        - ¿Cuánto debe medir la zona de acceso limitado?
        - a que distancia acordono un muro de bloque de 12 pies
        - altura de la pared mas cuanto
        - que tan lejos va la cinta de la barda
        - ancho de la zona del muro de mamposteria
        - la zona va a todo lo largo de la pared?
  - cite: 1926.706(a)(4)
    answer: restricted to entry by employees actively engaged in constructing the wall
    asked: sometimes
    en:
      topic: Who may enter the masonry zone
      summary: Only workers actively building the masonry wall may enter its limited access zone.
      questions:
        - Who is allowed in a limited access zone?
        - plumber wants to work next to the fresh block wall
        - can I cut through the masons' taped area
        - hod carrier in the LAZ ok?
        - other trades inside the masonry zone
        - eating lunch in the shade of the new wall
    es:
      topic: Quién entra a la zona del muro
      summary: Solo quienes están construyendo activamente el muro de mampostería pueden entrar a su zona de acceso limitado.
      questions:
        - ¿Quién puede entrar a la zona de acceso limitado?
        - el plomero quiere trabajar junto al muro recien pegado
        - puedo cruzar por la cinta de los albañiles?
        - otros oficios en la zona de la barda
  - cite: 1926.706(a)(5)
    answer: remain in place until the wall is adequately supported to prevent overturning and to prevent collapse
    asked: rarely
    en:
      topic: When the masonry zone can come down
      summary: The limited access zone stays until the wall is adequately supported against overturning and collapse. For a wall over eight feet, it stays until the bracing rule for such walls is met.
      questions:
        - How long does the limited access zone stay up?
        - wall is topped out can we pull the tape
        - when to remove the LAZ
        - grouted yesterday, open the area?
        - masonry zone duration
        - take down barricades along the block wall
    es:
      topic: Cuándo quitar la zona del muro
      summary: La zona de acceso limitado se queda hasta que el muro esté bien sostenido contra volteo y colapso. Si mide más de ocho pies, hasta cumplir la regla de arriostre de esos muros.
      questions:
        - ¿Hasta cuándo se deja la zona de acceso limitado?
        - ya terminamos la pared quito la cinta?
        - cuando se abre el paso junto al muro de bloque
        - cuanto dura acordonada la barda
  - cite: 1926.706(b)
    answer: All masonry walls over eight feet in height shall be adequately braced
    asked: often
    en:
      topic: Bracing masonry walls
      summary: Masonry walls over eight feet high must be braced against overturning and collapse, unless otherwise adequately supported. The bracing stays until the structure's permanent supports are in place.
      questions:
        - At what height must a masonry wall be braced?
        - 12 ft block wall standing with no bracing
        - CMU wall bracing height
        - when can we take the braces off the block wall
        - does a 6 foot brick wall need bracing
        - wind coming tonight and the new wall isn't braced
        - how high can we lay block before bracing
        - leave wall braces until the roof is on?
        - freestanding masonry temporary support
    es:
      topic: Arriostrar muros de mampostería
      summary: Los muros de mampostería de más de ocho pies deben arriostrarse contra volteo y colapso, salvo que ya estén bien sostenidos. El arriostre se queda hasta que estén los soportes permanentes de la estructura.
      questions:
        - ¿A qué altura hay que arriostrar un muro de bloque?
        - pared de block de 12 pies sin puntales
        - cuando se quitan los braces de la pared de bloque
        - barda de 6 pies ocupa apuntalarse?
        - hasta que alto pego bloque sin reforzar con puntales
        - viene viento y el muro nuevo esta suelto
