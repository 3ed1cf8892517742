law: 29 CFR
entries:
  - cite: 1926.951(b)(1)
    answer: at least two trained persons shall be available
    asked: sometimes
    en:
      topic: First aid on line crews
      summary: For power line field work by two or more employees on or associated with exposed lines or equipment at 50 volts or more, at least two people trained in first aid must be available.
      questions:
        - How many on a line crew need first aid training?
        - CPR for linemen
        - only the foreman has first aid on our line crew
        - does the groundman need first aid
        - two man bucket crew first aid
        - utility field crew trained persons
    es:
      topic: Primeros auxilios de linieros
      summary: En trabajo de campo con dos o más empleados en líneas o equipo expuestos de 50 voltios o más, debe haber al menos dos personas capacitadas en primeros auxilios.
      questions:
        - ¿Cuántos de la cuadrilla de linieros deben saber primeros auxilios?
        - RCP para linieros
        - solo el mayordomo de lineas sabe primeros auxilios
        - el ayudante de liniero ocupa first aid?
  - cite: 1926.951(b)(2)
    answer: reached within 4 minutes by a trained person
    asked: rarely
    en:
      topic: First aid at substations
      summary: At fixed locations such as substations, a first-aid-trained person must be able to reach each worker exposed to shock within 4 minutes. If there are too few workers for that, all must be trained.
      questions:
        - How fast must first aid reach a worker in a substation?
        - 4 minute rule shock
        - remote substation first aid
        - how many CPR trained at the switchyard
        - substation crew responder time
        - fixed location electrical first aid
    es:
      topic: Primeros auxilios en subestación
      summary: En lugares fijos como subestaciones, una persona con primeros auxilios debe poder llegar en 4 minutos a cada trabajador expuesto a descarga. Si no hay gente suficiente, todos deben estar capacitados.
      questions:
        - ¿En cuánto tiempo deben llegar los primeros auxilios en una subestación?
        - regla de 4 minutos descarga
        - subestacion remota quien sabe rcp
        - cuantos capacitados en la subestacion
  - cite: 1926.952(c)
    answer: at least one job briefing shall be conducted before the start of the first job of each day or shift
    asked: sometimes
    en:
      topic: How often line crews brief
      summary: In power line work that is repetitive and similar, hold at least one job briefing before the first job of each day or shift, and another whenever a significant change could affect safety.
      questions:
        - How often is a job briefing required for line work?
        - tailboard every pole or once a day
        - scope changed do we redo the tailboard
        - lineman daily briefing
        - skip the tailboard on routine work?
        - second job brief utility crew
    es:
      topic: Cada cuánto la junta de linieros
      summary: En trabajo de líneas repetitivo y similar se hace al menos una junta antes del primer trabajo de cada día o turno, y otra cuando un cambio importante pueda afectar la seguridad.
      questions:
        - ¿Cada cuánto se hace la junta de trabajo de linieros?
        - tailboard en cada poste o una vez al dia
        - cambio el trabajo en la linea repetimos platica?
        - charla diaria cuadrilla de lineas
  - cite: 1926.952(b)
    answer: Hazards associated with the job, work procedures involved, special precautions, energy-source controls
    asked: rarely
    en:
      topic: What a line job briefing covers
      summary: A power line job briefing must cover the job's hazards, work procedures, special precautions, energy-source controls and PPE.
      questions:
        - What must a lineman's job briefing cover?
        - five tailboard topics
        - what goes on the tailboard form
        - substation job brief subjects
        - leading my first line crew briefing what do I say
        - utility pre job brief contents
    es:
      topic: Temas de la junta de linieros
      summary: La junta de trabajo en líneas cubre los peligros, los procedimientos, las precauciones especiales, el control de fuentes de energía y el equipo de protección.
      questions:
        - ¿Qué debe cubrir la junta de trabajo de linieros?
        - cinco temas del tailboard
        - que digo en la platica antes de subir a la linea
        - puntos de la charla en subestacion
  - cite: 1926.954(b)(3)(iii)(B)
    answer: more than 1.2 meters (4 feet) above the ground on poles, towers, or similar structures
    asked: sometimes
    en:
      topic: Fall protection on poles
      summary: In power line work, anyone more than 4 feet up on a pole, tower or similar structure must use fall arrest, work-positioning or restraint equipment, unless other compliant fall protection is provided.
      questions:
        - At what height do linemen need fall protection on a pole?
        - 4 foot rule poles
        - belt off on a transmission tower
        - is it 4 or 6 ft for utility structures
        - working off hooks without a strap
        - lineman tie off height
    es:
      topic: Caídas en postes y torres
      summary: En trabajo de líneas, quien esté a más de 4 pies en un poste, torre o estructura similar usa equipo anticaídas, de posicionamiento o de restricción, salvo que haya otra protección que cumpla.
      questions:
        - ¿Desde qué altura se amarra un liniero en el poste?
        - regla de 4 pies en postes
        - trabajar en torre de transmision sin bandola
        - altura para arnes liniero
  - cite: 1926.954(b)(3)(iii)(C)
    answer: must use fall protection equipment unless the employer can demonstrate
    asked: sometimes
    en:
      topic: No free climbing poles
      summary: Qualified line workers must use fall protection while climbing or changing position on poles, towers or similar structures, unless the employer shows it is infeasible or more hazardous.
      questions:
        - Can a lineman free climb?
        - bucksqueeze required going up the pole?
        - journeyman climbing tower unattached
        - 100 percent fall protection while climbing poles
        - unbelt to pass a crossarm
        - free climbing still legal
    es:
      topic: No subir postes suelto
      summary: Los linieros calificados deben usar protección contra caídas al subir o cambiar de posición en postes, torres o estructuras similares, salvo que el patrón demuestre que no es viable o es más peligroso.
      questions:
        - ¿Puede un liniero subir el poste sin amarrarse?
        - escalar la torre suelto
        - bucksqueeze obligatorio al subir?
        - soltarme para pasar la cruceta
  - cite: 1926.954(b)(3)(iv)
    answer: free fall no more than 0.6 meters (2 feet)
    asked: rarely
    en:
      topic: Pole strap free fall limit
      summary: In power line work, work-positioning systems must be rigged so the worker can free fall no more than 2 feet.
      questions:
        - How far can a lineman fall on a positioning strap?
        - pole strap slack limit
        - cut out distance on a wood pole
        - line belt free fall
        - how to rig pole positioning
        - max drop on lineman's safety
    es:
      topic: Caída libre con bandola
      summary: En trabajo de líneas, el sistema de posicionamiento se arma para que la caída libre no pase de 2 pies.
      questions:
        - ¿Cuánto puede caer un liniero con la bandola?
        - que tan floja puede ir la banda del poste
        - caida libre cinturon de liniero
        - si se me zafan las espuelas cuanto puedo bajar
  - cite: 1926.957(b)(1)
    answer: wiped clean and visually inspected for defects before use each day
    asked: sometimes
    en:
      topic: Daily hot stick check
      summary: Each live-line tool must be wiped clean and looked over for defects before use each day.
      questions:
        - How often must hot sticks be inspected?
        - wipe down the shotgun stick daily?
        - live line tool pre use check
        - dirty hotstick
        - extendo check before switching
        - cleaning fiberglass sticks
    es:
      topic: Revisión diaria de pértigas
      summary: Cada herramienta para línea viva se limpia y se revisa a la vista por defectos antes de usarla cada día.
      questions:
        - ¿Cada cuánto se revisa la pértiga?
        - limpiar el hot stick diario
        - pertiga sucia se puede usar?
        - inspeccion de herramienta de linea viva
  - cite: 1926.957(b)(3)
    answer: removed from service every 2 years
    asked: rarely
    en:
      topic: Hot stick testing interval
      summary: Live-line tools used for primary protection must be taken out of service every 2 years, and whenever a defect is found, for examination, cleaning, repair and testing as required.
      questions:
        - How often do hot sticks need dielectric testing?
        - hotstick test sticker 3 years old
        - live line tool retest interval
        - send sticks to the lab when
        - biennial hot stick
        - is stick testing annual
    es:
      topic: Prueba periódica de pértigas
      summary: Las herramientas de línea viva usadas como protección principal se retiran cada 2 años, y cuando tengan un defecto, para examen, limpieza, reparación y prueba según corresponda.
      questions:
        - ¿Cada cuánto se prueban las pértigas?
        - hot stick con prueba de hace 3 años
        - prueba dielectrica de pertiga
        - cuando mandar las varas al laboratorio
  - cite: 1926.960(b)(1)
    answer: Only qualified employees may work on or with exposed energized lines or parts of equipment
    asked: sometimes
    en:
      topic: Only qualified near live lines
      summary: In power transmission and distribution work, only qualified employees may work on exposed energized lines or parts, or in areas with unguarded, uninsulated live parts at 50 volts or more.
      questions:
        - Who may work on energized power lines?
        - groundman told to work the hot secondary
        - laborer inside a live substation
        - qualified employee line work
        - can a helper go up near the primary
        - non lineman working on utility lines
    es:
      topic: Solo calificados en línea viva
      summary: En transmisión y distribución, solo empleados calificados trabajan en líneas o partes energizadas expuestas, o en áreas con partes vivas sin guarda ni aislamiento de 50 voltios o más.
      questions:
        - ¿Quién puede trabajar en líneas de distribución energizadas?
        - mandaron al ayudante a la linea viva
        - peon dentro de subestacion energizada
        - hay que ser liniero calificado?
  - cite: 1926.960(b)(3)
    answer: at least two employees shall be present
    asked: sometimes
    en:
      topic: Two-person rule for line work
      summary: At least two employees must be present to install, remove or repair lines or equipment with exposure to more than 600 volts. Exceptions are safe routine switching, live-line tool work out of reach of live parts, and emergency repairs to protect the public.
      questions:
        - Can a lineman work alone on energized lines?
        - two man rule over 600 volts
        - troubleman changing a transformer solo
        - refuse a cutout by myself
        - second man required on primary?
        - one man crew hot work utility
    es:
      topic: Regla de dos en líneas
      summary: Debe haber al menos dos empleados al instalar, quitar o reparar líneas o equipo con exposición a más de 600 voltios. Se exceptúan maniobras rutinarias seguras, trabajo con pértiga fuera del alcance de partes vivas y reparaciones de emergencia para proteger al público.
      questions:
        - ¿Puede un liniero trabajar solo en línea viva?
        - regla de dos personas mas de 600 voltios
        - cambiar transformador yo solo
        - se ocupa compañero en la primaria?
  - cite: 1926.960(c)(1)(iii)
    answer: closer to exposed energized parts than the employer's established minimum approach distance
    asked: sometimes
    en:
      topic: Inside minimum approach distance
      summary: A line worker may not go, or take a conductive object, inside the employer's minimum approach distance unless he is insulated from the live part (as with rubber gloves), the part is insulated, or he is doing proper barehand work.
      questions:
        - When can a lineman go inside the minimum approach distance?
        - what is MAD in line work
        - reach in near the primary without rubber
        - cover up before entering MAD
        - conductive tool inside approach distance
        - leather gloves close to a hot phase
    es:
      topic: Dentro de la distancia mínima
      summary: El liniero no puede entrar, ni meter un objeto conductor, en la distancia mínima de aproximación del patrón, salvo que esté aislado de la parte viva (como con guantes de hule), la parte esté aislada, o haga trabajo a mano desnuda conforme a la norma.
      questions:
        - ¿Cuándo puede un liniero entrar en la distancia mínima de aproximación?
        - que es el MAD en lineas
        - acercarme a la primaria sin guantes de hule
        - herramienta de metal cerca de la fase viva
  - cite: '1926.960(k)(2)#table-v-5'
    answer: 5.1 to 15.0 0.65 2.14 0.68 2.24
    asked: sometimes
    en:
      topic: Lineman approach distances
      summary: For qualified line workers at 5.1 to 15.0 kV, the minimum approach distance is 2.14 feet phase-to-ground and 2.24 feet phase-to-phase; at 15.1 to 36.0 kV, 2.53 and 2.92 feet. These apply at elevations of 3,000 feet or less.
      questions:
        - What is a lineman's minimum approach distance at 13.8 kV?
        - MAD table distribution
        - 12470 MAD phase to ground
        - MAD for 34.5kv
        - qualified lineman distance from 25 kv primary
        - table V-5
    es:
      topic: Distancias para linieros
      summary: Para linieros calificados con 5.1 a 15.0 kV, la distancia mínima es 2.14 pies de fase a tierra y 2.24 pies entre fases; con 15.1 a 36.0 kV, 2.53 y 2.92 pies. Valen a altitudes de 3,000 pies o menos.
      questions:
        - ¿Cuál es la distancia mínima de un liniero con 13.8 kV?
        - tabla MAD de distribucion
        - liniero calificado distancia a 34.5 kv
        - aproximacion fase a tierra media tension
  - cite: 1926.960(c)(2)(i)
    answer: the employee also uses rubber insulating sleeves
    asked: rarely
    en:
      topic: Rubber sleeves with gloves
      summary: A line worker using rubber gloves as insulation must also wear rubber sleeves, unless the other exposed live parts are covered and the cover is installed without exposing his upper arm.
      questions:
        - When do linemen need rubber sleeves?
        - gloving primary without sleeves
        - gloves only if everything's covered?
        - sleeves required to install cover up
        - insulating sleeves exception
        - too hot for rubber sleeves
    es:
      topic: Mangas de hule con guantes
      summary: El liniero que usa guantes de hule como aislamiento debe usar también mangas de hule, salvo que las demás partes vivas estén cubiertas y las cubra sin exponer la parte alta del brazo.
      questions:
        - ¿Cuándo necesita mangas de hule un liniero?
        - trabajar la primaria solo con guantes
        - mangas dielectricas obligatorias?
        - si todo esta cubierto puedo ir sin mangas
  - cite: 1926.960(f)
    answer: removes or renders nonconductive all exposed conductive articles
    asked: rarely
    en:
      topic: Jewelry in line work
      summary: Within reach of exposed live parts, line workers must remove or make nonconductive exposed rings, watches, chains and similar items, unless they add no hazard.
      questions:
        - Can a lineman wear a wedding ring?
        - watch on while working hot in the bucket
        - jewelry in a substation
        - chain necklace near primary
        - keys hanging off belt line work
        - tape over ring for utility work
    es:
      topic: Joyas en trabajo de líneas
      summary: Al alcance de partes vivas expuestas, el liniero se quita o aísla anillos, relojes, cadenas y objetos conductores expuestos, salvo que no aumenten el peligro.
      questions:
        - ¿Puede un liniero usar anillo?
        - reloj puesto en linea viva
        - cadena al cuello en la subestacion
        - llaves colgando cerca de la primaria
  - cite: 1926.960(g)(3)
    answer: clothing that could melt onto his or her skin or that could ignite and continue to burn
    asked: rarely
    en:
      topic: No meltable clothing
      summary: Line workers exposed to flames or arcs may not wear clothing that could melt onto the skin or ignite and keep burning.
      questions:
        - Can linemen wear polyester?
        - under armour beneath my FR
        - nylon jacket in the bucket
        - synthetic clothing arc exposure
        - what fabrics are banned for line work
        - fleece hoodie in the substation
    es:
      topic: Ropa que se derrite
      summary: Los linieros expuestos a llamas o arcos no pueden usar ropa que se derrita sobre la piel o que se prenda y siga ardiendo.
      questions:
        - ¿Puede un liniero usar poliéster?
        - camiseta sintetica debajo de la FR
        - chamarra de nylon en la canasta de linea viva
        - que telas se prohiben con arco electrico
  - cite: 1926.960(g)(4)
    answer: is flame resistant under any of the following conditions
    asked: sometimes
    en:
      topic: When line crews need FR
      summary: A line worker's outer layer must be flame resistant when exposed to contact with parts over 600 volts, when an arc or molten metal could ignite clothing, or when estimated incident energy exceeds 2.0 cal/cm2.
      questions:
        - When is FR clothing required for line work?
        - do linemen have to wear FR
        - cotton shirt ok in a live substation?
        - non FR rain jacket over my FR
        - flame resistant outer layer
        - FR vest near primary
    es:
      topic: Cuándo usar ropa FR
      summary: La capa exterior del liniero debe ser resistente a la flama si se expone a contacto con más de 600 voltios, si un arco o metal fundido puede prender la ropa, o si la energía estimada pasa de 2.0 cal/cm2.
      questions:
        - ¿Cuándo necesita ropa FR un liniero?
        - camisa de algodon en subestacion viva
        - impermeable normal encima de la FR
        - ropa ignifuga para lineas
  - cite: 1926.960(g)(5)
    answer: an arc rating greater than or equal to the heat energy estimated
    asked: rarely
    excerpt: ["(5) Arc rating. ... except as follows:"]
    en:
      topic: Arc rating for line work
      summary: When estimated incident energy exceeds 2.0 cal/cm2, line workers need clothing and gear with an arc rating at least equal to the estimate, covering the whole body, with some exceptions for hands, feet and head.
      questions:
        - What arc rating do linemen need?
        - 8 cal shirt for a 12 cal exposure
        - arc flash gear utility work
        - calorie threshold for arc rated clothing
        - ATPV for line crew
        - arc rated pants too?
    es:
      topic: Clasificación de arco en líneas
      summary: Si la energía incidente estimada pasa de 2.0 cal/cm2, el liniero usa ropa y equipo con clasificación de arco al menos igual a lo estimado, en todo el cuerpo, con algunas excepciones para manos, pies y cabeza.
      questions:
        - ¿De cuántas calorías debe ser la ropa del liniero?
        - camisa de 8 cal para 12 cal
        - traje de arco en subestacion
        - desde cuantas calorias piden ropa contra arco
  - cite: 1926.962(b)
    answer: shall ensure proper grounding of the lines or equipment
    asked: sometimes
    en:
      topic: Not dead until grounded
      summary: To be worked as dead, transmission and distribution lines must be deenergized and properly grounded. Grounds may be skipped only if impracticable or more hazardous, with no possible contact with another source and no induced voltage.
      questions:
        - Must a line be grounded before working it as dead?
        - switch is open can we skip grounds
        - not grounded not dead
        - work a deenergized primary without grounding
        - when can linemen omit protective grounds
        - tested dead but no grounds hung
    es:
      topic: Sin tierras no está muerta
      summary: Para trabajarlas como muertas, las líneas de transmisión y distribución deben estar desenergizadas y bien aterrizadas. Solo se omiten las tierras si es impráctico o más peligroso, sin posible contacto con otra fuente ni voltaje inducido.
      questions:
        - ¿Hay que aterrizar la línea para trabajarla como muerta?
        - ya abrieron las cuchillas ocupo tierras?
        - linea con libranza sin aterrizar
        - cuando se puede trabajar sin tierras temporales
  - cite: 1926.962(f)
    answer: attaches the ground-end connection first and then attaches the other end by means of a live-line tool
    asked: sometimes
    en:
      topic: Order for hanging grounds
      summary: Attach the ground end first, then the line end with a live-line tool. To remove, take the line end off first with the live-line tool. At 600 volts or less, other insulating equipment is allowed under conditions.
      questions:
        - Which end of a protective ground goes on first?
        - order to remove grounds from a line
        - hang grounds by hand with rubber gloves?
        - ground end first or phase first
        - grounding sequence lineman
        - hot stick to install grounds
    es:
      topic: Orden para poner tierras
      summary: Conecte primero el extremo de tierra y luego el de la línea con pértiga. Para quitarlas, retire primero el de la línea con pértiga. Con 600 voltios o menos se permite otro equipo aislante bajo condiciones.
      questions:
        - ¿Qué extremo de la tierra temporal se conecta primero?
        - orden para quitar las tierras de la linea
        - poner tierras a mano con guantes
        - primero a tierra o a la fase
  - cite: 1926.964(a)(2)
    answer: ascertain that the structures are capable of sustaining the additional or unbalanced stresses
    asked: sometimes
    en:
      topic: Check the pole before climbing
      summary: Before anyone climbs a pole or tower or adds or removes equipment, the employer must confirm it can take the stress. If it cannot, it must be braced or supported.
      questions:
        - Must a pole be tested before climbing?
        - pole looks rotten at the butt
        - hammer test before going up
        - cutting wire off an old pole will it hold
        - brace a bad pole
        - leaning utility pole safe to climb
    es:
      topic: Revisar el poste antes de subir
      summary: Antes de subir a un poste o torre, o de poner o quitar equipo, el patrón debe comprobar que aguanta el esfuerzo. Si no, hay que apuntalarlo o sostenerlo.
      questions:
        - ¿Hay que probar el poste antes de subir?
        - el poste se ve podrido de la base
        - golpear el poste con martillo antes de trepar
        - apuntalar poste malo
  - cite: 1926.965(d)(1)
    answer: an employee with first-aid training shall be available on the surface
    asked: rarely
    en:
      topic: Top man at electrical manholes
      summary: While work goes on in a utility manhole or vault with energized equipment, a first-aid-trained employee must be on the surface right by the entrance to give emergency help.
      questions:
        - Is an attendant needed at an energized electrical manhole?
        - splicing in a live vault alone
        - does the top man for cable splicers need first aid
        - underground network manhole attendant
        - surface helper for utility vault
        - hot cables in the manhole who stays up top
    es:
      topic: Ayudante en registros eléctricos
      summary: Mientras se trabaja en un registro o bóveda con equipo eléctrico energizado, debe haber en la superficie, junto a la entrada, un empleado con primeros auxilios para ayudar en una emergencia.
      questions:
        - ¿Se necesita alguien arriba en un registro eléctrico energizado?
        - empalmar solo en boveda con cables vivos
        - el ayudante del empalmador debe saber primeros auxilios?
        - quien se queda afuera del manhole electrico
  - cite: 1926.950(b)(3)
    answer: inspections conducted on at least an annual basis
    asked: rarely
    en:
      topic: Yearly check of line workers
      summary: In power line work, the employer must check by regular supervision and at least yearly inspections that each employee follows the safe work practices.
      questions:
        - How often are linemen's work practices audited?
        - annual lineman field audit
        - line crew observation
        - yearly check on line workers
        - utility crew compliance inspection
        - supervisor audit of linemen
    es:
      topic: Revisión anual de linieros
      summary: En líneas eléctricas, el patrón comprueba con supervisión regular e inspecciones al menos anuales que cada empleado sigue las prácticas seguras.
      questions:
        - ¿Cada cuánto evalúan las prácticas de los linieros?
        - auditoria anual de linieros
        - supervision de la cuadrilla de lineas
        - revision de campo a linieros
  - cite: 1926.950(b)(4)
    answer: additional training (or retraining) under any of the following conditions
    asked: rarely
    en:
      topic: Retraining line workers
      summary: A power line worker needs retraining if found not following safe practices, if new technology, equipment or procedures change them, or before using practices outside their regular duties.
      questions:
        - When does a lineman need retraining?
        - line worker refresher
        - new equipment on the line crew training
        - lineman hasn't done this task in over a year
        - retrain groundman
        - lineman failed the audit
    es:
      topic: Reentrenar a linieros
      summary: Un liniero se reentrena si no sigue las prácticas seguras, si cambian por nueva tecnología, equipo o procedimientos, o si debe usar prácticas que no son habituales.
      questions:
        - ¿Cuándo se reentrena a un liniero?
        - repaso para linieros
        - equipo nuevo en la cuadrilla de lineas
        - liniero hace tarea que casi nunca hace
  - cite: 1926.950(b)(7)
    answer: has demonstrated proficiency in the work practices involved
    asked: rarely
    en:
      topic: Line workers must show proficiency
      summary: A power line worker's training is complete only once they have demonstrated proficiency in the work practices.
      questions:
        - When is a lineman considered trained?
        - lineman skills demonstration
        - is line school alone enough
        - apprentice lineman sign off
        - proficiency for line work
        - hands on test for linemen
    es:
      topic: El liniero debe demostrar destreza
      summary: La capacitación de un liniero se completa solo cuando demuestra dominio de las prácticas de trabajo.
      questions:
        - ¿Cuándo se considera capacitado un liniero?
        - prueba practica de liniero
        - basta la escuela de linieros
        - aprendiz de liniero demostrar destreza
  - cite: 1926.950(c)(1)
    answer: Before work begins, the host employer shall inform contract employers
    asked: rarely
    en:
      topic: What the utility tells a contractor
      summary: Before power line work begins, the host employer must tell contractors the installation's safety-related characteristics, known conditions, and the design and operating information that they need.
      questions:
        - What must the utility tell a line contractor?
        - host employer information transfer
        - utility won't give us system info
        - line contractor briefing from the host
        - does the utility tell us about bad poles
        - host duties substation contract
    es:
      topic: Qué informa la eléctrica al contratista
      summary: Antes de trabajar en líneas, el patrón anfitrión informa al contratista las características de seguridad de la instalación, las condiciones conocidas y los datos de diseño y operación que necesite.
      questions:
        - ¿Qué debe informar la eléctrica al contratista de líneas?
        - la compania de luz no nos da datos del sistema
        - deberes del anfitrion en subestacion
        - nos deben avisar de postes malos
  - cite: 1926.950(c)(2)(iii)
    answer: within 2 working days after discovering the hazardous condition
    asked: rarely
    en:
      topic: Telling the utility of a new hazard
      summary: A line contractor must tell the host employer within 2 working days of finding an unanticipated hazard that the host did not mention.
      questions:
        - How soon must a line contractor tell the utility about a hazard?
        - found a hazard the utility didn't mention
        - notify host employer deadline line work
        - rotten pole tell the utility when
        - contractor notice to the host utility
        - surprise condition in the substation
    es:
      topic: Avisar a la eléctrica de un peligro
      summary: El contratista de líneas avisa al anfitrión en 2 días hábiles de todo peligro imprevisto que este no mencionó.
      questions:
        - ¿En cuánto tiempo avisa el contratista de líneas de un peligro?
        - hallamos un peligro que la electrica no dijo
        - plazo para avisar al anfitrion
        - poste podrido avisar a la compania de luz
  - cite: 1926.959(a)(2)
    answer: a thorough visual inspection before use on each shift
    asked: rarely
    en:
      topic: Line truck check each shift
      summary: In power line work, the critical safety parts of elevating and rotating equipment need a thorough visual inspection before use on each shift.
      questions:
        - How often is a line truck's boom inspected?
        - digger derrick pre use check
        - line crew boom inspection
        - critical components on utility truck
        - line truck daily walkaround
        - inspect the digger before shift
    es:
      topic: Revisar el camión de líneas
      summary: En líneas eléctricas, las piezas críticas del equipo que eleva y gira se inspeccionan a la vista antes de usarlo en cada turno.
      questions:
        - ¿Cada cuánto se revisa la pluma del camión de líneas?
        - revision del digger derrick
        - camion de linieros chequeo diario
        - piezas criticas del camion de lineas
  - cite: 1926.959(b)(1)
    answer: operated with the outriggers extended and firmly set
    asked: rarely
    en:
      topic: Outriggers on line trucks
      summary: In power line work, outriggers must be extended and firmly set. If the area or terrain prevents it, stay within the maker's ratings without outriggers.
      questions:
        - Must a line truck's outriggers be down?
        - digger derrick outriggers
        - no room for outriggers setting a pole
        - utility truck stabilizers
        - line truck in an alley without outriggers
        - line crew skipping outriggers
    es:
      topic: Estabilizadores del camión de líneas
      summary: En líneas eléctricas, los estabilizadores van extendidos y firmes. Si el terreno lo impide, se respeta la capacidad del fabricante sin estabilizadores.
      questions:
        - ¿El camión de líneas debe bajar los estabilizadores?
        - patas del digger derrick
        - no caben las patas al parar el poste
        - camion de linieros sin patas
  - cite: 1926.959(d)(2)
    answer: A designated employee other than the equipment operator shall observe the approach distance
    asked: rarely
    en:
      topic: Observer for line trucks
      summary: In power line work, someone other than the operator must watch the approach distance to exposed lines and warn in time, unless the employer shows that the operator can judge it accurately.
      questions:
        - Does a line truck need an observer near energized lines?
        - digger derrick spotter
        - setting a pole in hot primary who watches
        - line crew observer
        - lineman operator watch own clearance
        - observer for minimum approach distance
    es:
      topic: Observador del camión de líneas
      summary: En líneas eléctricas, alguien distinto del operador vigila la distancia y avisa a tiempo, salvo que el patrón demuestre que el operador puede medirla con precisión.
      questions:
        - ¿El camión de linieros necesita observador?
        - spotter del digger derrick
        - parar poste entre primarias quien vigila
        - observador en cuadrilla de lineas
  - cite: 1926.961(c)(2)
    answer: render such means inoperable, unless its design does not so permit
    asked: rarely
    en:
      topic: Opening and tagging line switches
      summary: To deenergize a power line, every switch, jumper or tap that could feed it must be opened, made inoperable where its design allows, and tagged.
      questions:
        - How is a distribution line isolated for a clearance?
        - open and tag cutouts
        - lineman hold tag on switches
        - switching and tagging
        - lift jumpers for a line clearance
        - lock the gang switch
    es:
      topic: Abrir y etiquetar cuchillas
      summary: Para desenergizar una línea se abre todo interruptor, puente o derivación que pueda alimentarla, se inutiliza si su diseño lo permite y se etiqueta.
      questions:
        - ¿Cómo se aísla una línea de distribución?
        - abrir y etiquetar cuchillas
        - libranza de linea
        - quitar puentes para librar la linea
  - cite: 1926.961(c)(6)
    answer: testing the lines and equipment to be worked with a device designed to detect voltage
    asked: rarely
    en:
      topic: Testing a cleared line for voltage
      summary: After a clearance is given, power lines and equipment must be tested with a voltage detector to make sure that they are deenergized.
      questions:
        - Must linemen test the line after getting a clearance?
        - dispatcher says the primary is dead
        - test dead distribution line
        - voltage detector after switching
        - is fuzzing the line ok
        - verify clearance with a tester
    es:
      topic: Probar la línea librada
      summary: Tras recibir la libranza, las líneas y equipos se prueban con un detector de voltaje para confirmar que están desenergizados.
      questions:
        - ¿El liniero debe probar la línea tras la libranza?
        - el despachador dice que la primaria esta muerta
        - detector de voltaje en linea de distribucion
        - verificar libranza
  - cite: 1926.961(c)(11)
    answer: Only the employee in charge who requested the clearance may release the clearance
    asked: rarely
    en:
      topic: Who releases a line clearance
      summary: Only the employee in charge who asked for a power line clearance may release it, unless responsibility was transferred to someone else.
      questions:
        - Who can release a line clearance?
        - clearance holder went home
        - another lineman give back my clearance
        - release clearance to dispatch
        - foreman releasing someone else's clearance
        - turn in the line clearance
    es:
      topic: Quién entrega la libranza
      summary: Solo el encargado que pidió la libranza de la línea puede liberarla, salvo que se haya transferido la responsabilidad.
      questions:
        - ¿Quién puede liberar la libranza?
        - se fue el que pidio la libranza
        - otro liniero entrega mi libranza
        - devolver libranza al despachador
  - cite: 1926.961(c)(13)
    answer: until all protective grounds have been removed
    asked: rarely
    en:
      topic: Reenergizing a power line
      summary: A power line may be reenergized only after all grounds are removed, all crews have released their clearances, everyone is clear and the tags are off.
      questions:
        - When can a distribution line be reenergized?
        - heat the line back up
        - steps before closing in the primary
        - other line crew still holds a clearance
        - restore power after line work
        - close the cutouts with grounds on
    es:
      topic: Reenergizar una línea
      summary: Una línea se reenergiza solo tras retirar las tierras, liberar todas las libranzas, despejar a todos y quitar las etiquetas.
      questions:
        - ¿Cuándo se puede reenergizar la línea de distribución?
        - volver a meter la primaria
        - cerrar cuchillas con tierras puestas
        - otra cuadrilla sigue con libranza
