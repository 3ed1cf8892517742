law: 29 CFR
entries:
  - cite: 1926.1419(a)
    answer: A signal person must be provided in each of the following situations
    asked: often
    en:
      topic: When a signal person is needed
      summary: A crane needs a signal person when the load's path or landing area is not in the operator's full view, when his view is blocked while traveling, or when he or the load handler decides site safety calls for one.
      questions:
        - When is a signal person required for a crane?
        - blind pick need a signalman?
        - operator can't see the landing spot
        - do we need a bellman on every lift
        - crane flagger required
        - setting units on the roof out of the operator's sight
        - backing the crane with blocked view
        - can we lift without anyone signaling
        - operator wants a signal guy and boss says no
    es:
      topic: Cuándo se necesita señalero
      summary: La grúa necesita señalero si el recorrido o el lugar de la carga no está a plena vista del operador, si no ve al desplazarse, o si él o quien maneja la carga lo cree necesario por seguridad.
      questions:
        - ¿Cuándo se necesita un señalero para la grúa?
        - el operador no ve donde cae la carga
        - izaje a ciegas sin quien de señas
        - siempre hay que tener señalero?
        - se ocupa banderero para la grua
        - subir material al techo sin que el gruero vea
  - cite: 1926.1419(c)(1)
    answer: When using hand signals, the Standard Method must be used
    asked: sometimes
    en:
      topic: Standard crane hand signals
      summary: Crane hand signals must follow the Standard Method. Non-standard signals are allowed only where it is infeasible or does not cover the operation, and must be agreed beforehand.
      questions:
        - Which hand signals must be used with a crane?
        - can we make up our own crane signals
        - standard method hand signals
        - non standard signals ok?
        - every guy waves the crane differently
        - no signal exists for this attachment
    es:
      topic: Señales de mano estándar
      summary: Las señales de mano a la grúa siguen el Método Estándar. Solo se usan otras si este no es viable o no cubre la operación, y se acuerdan antes.
      questions:
        - ¿Qué señales de mano se usan con la grúa?
        - podemos inventar nuestras señas
        - cada quien le hace señas distintas al gruero
        - señales no estandar
  - cite: 1926.1419(f)
    answer: the operator must safely stop operations requiring signals until it is reestablished
    asked: sometimes
    en:
      topic: Lost contact with signal person
      summary: If signals are interrupted, the crane operator must safely stop until contact is restored and a proper signal is given and understood.
      questions:
        - What if the operator loses contact with the signal person?
        - radio died in the middle of a pick
        - lost sight of my signalman
        - keep coming down if the walkie cuts out?
        - signal interrupted crane
        - bellman went quiet
    es:
      topic: Se pierde contacto con el señalero
      summary: Si se interrumpen las señales, el operador debe parar de forma segura hasta recuperar el contacto y recibir y entender una señal correcta.
      questions:
        - ¿Qué pasa si el operador pierde contacto con el señalero?
        - se corto el radio a medio izaje
        - ya no veo al que da señas sigo?
        - se acabo la pila del walkie con la carga arriba
  - cite: 1926.1419(h)
    answer: Only one person may give signals to a crane/derrick at a time
    asked: often
    en:
      topic: One signal person at a time
      summary: Only one person may signal a crane at a time, except that anyone who sees a safety problem must give the stop signal.
      questions:
        - How many people can signal a crane at once?
        - two guys giving the operator signals
        - everybody's waving at the crane
        - one signalman rule
        - can the foreman signal along with the bellman
        - conflicting crane signals
        - one on the roof and one on the ground both signaling
        - multiple signal persons same time
        - three people on the radio directing the pick
    es:
      topic: Un solo señalero a la vez
      summary: Solo una persona da señales a la grúa a la vez, salvo que cualquiera que vea un peligro debe dar la señal de alto.
      questions:
        - ¿Cuántas personas pueden dar señales a la grúa a la vez?
        - dos le estan haciendo señas al operador
        - todos le gritan al gruero
        - un solo señalero
        - uno arriba y otro abajo dando señas al mismo tiempo
        - el mayordomo tambien se mete a dirigir la grua
  - cite: 1926.1417(y)
    answer: The operator must obey a stop (or emergency stop) signal, irrespective of who gives it
    asked: often
    en:
      topic: Anyone can signal stop
      summary: A crane operator must obey a stop or emergency stop signal no matter who gives it.
      questions:
        - Who can give a crane the stop signal?
        - I'm not the signalman can I stop the lift
        - operator ignored my stop
        - emergency stop signal from a laborer
        - does the operator have to stop for anybody
        - saw the load snag can I wave it off
        - crane stop signal anyone
        - need a card to signal all stop?
        - another trade yelled stop at the crane
    es:
      topic: Cualquiera puede señalar alto
      summary: El operador de grúa debe obedecer la señal de alto o de paro de emergencia, la dé quien la dé.
      questions:
        - ¿Quién puede darle la señal de alto a la grúa?
        - no soy señalero puedo parar el izaje?
        - el gruero no hizo caso a mi alto
        - paro de emergencia lo da cualquiera?
        - un ayudante le marco stop a la grua
        - vi peligro con la carga puedo hacer seña de parar
  - cite: 1926.1419(k)
    answer: must be given from the operator's direction perspective
    asked: rarely
    en:
      topic: Whose left and right
      summary: The signal person gives all directions from the crane operator's point of view.
      questions:
        - Is swing left my left or the operator's?
        - crane directions perspective
        - facing the crane which way is right
        - calling swings on the radio whose side
        - signal from operator's view?
        - left right mix up with the crane
    es:
      topic: Izquierda y derecha de quién
      summary: El señalero da todas las direcciones desde el punto de vista del operador de la grúa.
      questions:
        - ¿La izquierda es la mía o la del operador?
        - giro a la derecha de quien en la grua
        - direcciones desde la vista del gruero
        - estoy de frente a la grua como le digo el lado
  - cite: 1926.1420(a)
    answer: must be tested on site before beginning operations
    asked: rarely
    en:
      topic: Test crane radios first
      summary: Radios or phones used for crane signals must be tested on site before work starts, to be sure they are clear and reliable.
      questions:
        - Do crane radios have to be tested?
        - radio check before lifting
        - walkie test with operator
        - radios worked at the shop good enough?
        - when to check signal devices
        - comms check crane
    es:
      topic: Probar los radios de la grúa
      summary: Los radios o teléfonos para señales de grúa se prueban en la obra antes de empezar, para confirmar que son claros y confiables.
      questions:
        - ¿Hay que probar los radios antes de izar?
        - prueba de walkie con el gruero
        - los radios servian en la bodega basta?
        - checar comunicacion con la grua
  - cite: 1926.1420(b)
    answer: Signal transmission must be through a dedicated channel
    asked: sometimes
    en:
      topic: Dedicated crane radio channel
      summary: Radio signals to a crane must go over a dedicated channel. Several cranes may share one to coordinate, and there is an exception for coordinating work on or next to railroad tracks.
      questions:
        - Does the crane need its own radio channel?
        - whole site is on the crane's frequency
        - chatter on the channel during picks
        - two cranes share a channel?
        - dedicated channel rule
        - signal crane on the general jobsite channel
    es:
      topic: Canal exclusivo para la grúa
      summary: Las señales por radio a la grúa van por un canal exclusivo. Varias grúas pueden compartirlo para coordinarse, y hay excepción para coordinar trabajo en o junto a vías de tren.
      questions:
        - ¿La grúa necesita su propio canal de radio?
        - toda la obra habla en el canal de la grua
        - dos gruas en la misma frecuencia
        - canal dedicado para señales
  - cite: 1926.1420(c)
    answer: The operator's reception of signals must be by a hands-free system
    asked: rarely
    en:
      topic: Hands-free radio for operator
      summary: The crane operator must receive radio or phone signals hands-free.
      questions:
        - Does the crane operator's radio have to be hands-free?
        - operator holding a walkie while running levers
        - headset required in crane?
        - phone to his ear for signals
        - speaker in the cab for signals
        - handheld radio crane operator
    es:
      topic: Radio manos libres
      summary: El operador de la grúa debe recibir las señales de radio o teléfono con un sistema de manos libres.
      questions:
        - ¿El radio del operador debe ser manos libres?
        - el gruero agarra el walkie con una mano
        - diadema obligatoria en la grua?
        - señales con el telefono en la oreja
  - cite: 1926.1421(b)
    answer: function (such as hoist, boom, etc. ), direction; distance and/or speed; function, stop command
    asked: rarely
    en:
      topic: Order of crane voice signals
      summary: "Each crane voice signal has three parts in order: function and direction; distance and/or speed; then function and stop command."
      questions:
        - How do you give voice signals to a crane?
        - three elements of a voice signal
        - what to say on the radio to the operator
        - radio command order crane
        - swing right 20 feet swing stop format
        - proper verbal crane calls
    es:
      topic: Orden de las señales de voz
      summary: "Cada señal de voz a la grúa lleva tres partes en orden: función y dirección; distancia y/o velocidad; y función con orden de alto."
      questions:
        - ¿Cómo se dan las señales de voz a la grúa?
        - que le digo al operador por radio
        - tres partes de la señal verbal
        - orden de los comandos por walkie
  - cite: 1926.1421(c)
    answer: must be able to effectively communicate in the language used
    asked: sometimes
    en:
      topic: Language for crane signals
      summary: The operator, signal person and lift director must all be able to communicate effectively in the language used for voice signals.
      questions:
        - Do crane voice signals have to be in English?
        - signalman only speaks Spanish and operator doesn't
        - language barrier with crane operator
        - can we call the crane in Spanish
        - operator can't understand the bellman
        - same language crane crew
    es:
      topic: Idioma de las señales
      summary: El operador, el señalero y el director de izaje deben poder comunicarse bien en el idioma de las señales de voz.
      questions:
        - ¿Las señales de voz a la grúa tienen que ser en inglés?
        - el operador no habla español y yo doy señas
        - puedo dirigir la grua en español
        - no nos entendemos con el gruero por radio
  - cite: '1926.1422#hand-signal-charts'
    answer: either posted on the equipment or conspicuously posted in the vicinity of the hoisting operations
    asked: sometimes
    en:
      topic: Posting the hand signal chart
      summary: A hand signal chart must be posted on the crane or conspicuously near the hoisting operation.
      questions:
        - Where must the crane hand signal chart be posted?
        - signal poster missing from crane
        - hand signal decal required?
        - chart in the glovebox good enough
        - post signals on the boom truck
        - do we need the picture of hand signals on site
    es:
      topic: Cartel de señales de mano
      summary: El cartel de señales de mano debe estar en la grúa o bien visible cerca de donde se iza.
      questions:
        - ¿Dónde debe estar el cartel de señales de la grúa?
        - la grua no trae el poster de señas
        - calcomania de señales obligatoria?
        - la hoja de señales guardada en la guantera vale?
  - cite: 1926.1428(a)
    answer: each signal person meets the Qualification Requirements (paragraph (c) of this section) prior to giving any signals
    asked: often
    excerpt: ["(a) The employer of the signal person ... Option (2) of this section."]
    en:
      topic: Signal person must be qualified
      summary: A crane signal person must be qualified before giving any signals, shown by documentation from a third-party evaluator or from the employer's own qualified evaluator.
      questions:
        - Does a crane signal person have to be certified?
        - can anybody signal the crane
        - need a card to flag a crane?
        - boss told me to signal with no training
        - signalman qualification
        - can our company qualify signal guys in house
        - is third party signal cert mandatory
        - laborer giving hand signals legal?
        - who is allowed to direct the crane
    es:
      topic: El señalero debe estar calificado
      summary: El señalero de grúa debe estar calificado antes de dar cualquier señal, con documento de un evaluador externo o del evaluador calificado del patrón.
      questions:
        - ¿El señalero de grúa necesita certificación?
        - cualquiera puede darle señas a la grua?
        - me pusieron a dar señales sin curso
        - ocupo tarjeta de señalero
        - la compañia puede calificar a sus señaleros
        - requisitos para dirigir la grua
  - cite: 1926.1428(a)(2)
    answer: An assessment by an employer's qualified evaluator under this option is not portable
    asked: rarely
    en:
      topic: In-house signal card not portable
      summary: A signal person qualification from an employer's own evaluator is not portable; other employers may not use it.
      questions:
        - Does my signal person qualification transfer to a new employer?
        - signal card from my last company still good?
        - in house signal cert portable
        - new hire was qualified to signal by his old boss
        - changed contractors redo signal test?
        - accept another company's signalman evaluation
    es:
      topic: La calificación interna no se lleva
      summary: La calificación de señalero hecha por el evaluador del propio patrón no es transferible; otros patrones no pueden usarla.
      questions:
        - ¿Mi calificación de señalero sirve con otro patrón?
        - tarjeta de señas de mi compañia anterior vale?
        - cambie de contratista repito examen de señalero?
        - certificado interno de señalero transferible
  - cite: 1926.1428(a)(3)
    answer: available at the site while the signal person is employed by the employer
    asked: rarely
    en:
      topic: Signal person papers on site
      summary: A signal person's documentation must be available at the site and state each type of signaling he is qualified for, such as hand or radio.
      questions:
        - Must signal person documentation be on site?
        - my signal card is at the office
        - what must the signalman paperwork say
        - card says hand signals only can I use radio
        - inspector asked for proof for the signal guy
        - where to keep signal qualification records
    es:
      topic: Papeles del señalero en la obra
      summary: La documentación del señalero debe estar disponible en la obra e indicar cada tipo de señal para el que califica, como de mano o por radio.
      questions:
        - ¿Los papeles del señalero deben estar en la obra?
        - deje mi tarjeta de señalero en la casa
        - mi tarjeta dice solo señas de mano puedo usar radio
        - que debe decir el documento del señalero
  - cite: 1926.1428(c)(5)
    answer: through an oral or written test, and through a practical test
    asked: rarely
    en:
      topic: Signal person test
      summary: A signal person must pass an oral or written test, and a practical test.
      questions:
        - What test does a crane signal person take?
        - can the signalman exam be oral
        - is a hands on needed for signal qualification
        - online only signal class enough?
        - signal person practical
        - can't read well can I still pass the signal test
    es:
      topic: Examen del señalero
      summary: El señalero debe pasar un examen oral o escrito y además uno práctico.
      questions:
        - ¿Qué examen hace el señalero de grúa?
        - el examen de señas puede ser oral?
        - curso de señalero solo en linea vale?
        - prueba practica de señales
  - cite: 1926.1427(a)
    answer: each operator is trained, certified/licensed, and evaluated
    asked: often
    excerpt: ["(a) General requirements for operators. ... paragraph (a)(2) of this section."]
    en:
      topic: Crane operator certification
      summary: Every crane operator must be trained, certified or licensed, and evaluated by the employer before operating. Supervised trainees may operate; derricks, sideboom cranes and equipment rated 2,000 pounds or less are excepted.
      questions:
        - Do I need to be certified to operate a crane?
        - NCCCO required?
        - license to run a boom truck
        - boss wants me in the crane seat with no card
        - who can operate a crane on a jobsite
        - crane operator requirements
        - 30 years experience but no CCO
        - just one quick pick without a cert
        - carry deck need a crane ticket?
        - crane rules
    es:
      topic: Certificación del operador de grúa
      summary: Todo operador de grúa debe estar capacitado, certificado o con licencia, y evaluado por el patrón antes de operar. Pueden operar aprendices supervisados; se exceptúan derricks, grúas de pluma lateral y equipos de 2,000 libras o menos.
      questions:
        - ¿Necesito certificación para operar una grúa?
        - ocupo licencia para el boom truck
        - me quieren subir a la grua sin tarjeta
        - quien puede manejar la grua en la obra
        - piden NCCCO?
        - tengo años de gruero pero sin certificado
        - reglas de gruas
  - cite: 1926.1427(a)(2)
    answer: hoisting/lifting capacity of 2,000 pounds or less
    asked: sometimes
    en:
      topic: Cranes needing no certification
      summary: Operator certification is not required for derricks, sideboom cranes, or equipment with a maximum rated capacity of 2,000 pounds or less. Training is still required.
      questions:
        - What size crane can be run without certification?
        - one ton crane need a cert?
        - small crane exemption
        - sideboom operator certification
        - 1500 lb mini crane license
        - light load on a big crane exempt from certification?
    es:
      topic: Grúas que no piden certificación
      summary: No se exige certificación para derricks, grúas de pluma lateral ni equipos con capacidad nominal máxima de 2,000 libras o menos. La capacitación sí se exige.
      questions:
        - ¿Qué tamaño de grúa se opera sin certificación?
        - gruita de 1500 libras pide licencia?
        - sideboom necesita certificado
        - excepcion para gruas chicas
  - cite: 1926.1427(d)(4)
    answer: valid for 5 years
    asked: often
    en:
      topic: How long crane certification lasts
      summary: A crane operator certification from an accredited testing organization is valid for 5 years.
      questions:
        - How long is a crane operator certification good for?
        - when does my NCCCO expire
        - crane recert interval
        - got my CCO 6 years ago still valid?
        - crane card renewal
        - how often do crane operators retest
        - crane cert 3 or 5 years
        - expiration of operator certificate
        - is crane certification for life
    es:
      topic: Vigencia del certificado de grúa
      summary: La certificación de operador de grúa de un organismo acreditado vale 5 años.
      questions:
        - ¿Cuánto dura la certificación de operador de grúa?
        - cuando vence mi NCCCO
        - cada cuanto se renueva la tarjeta de grua
        - saque el certificado de grua hace 6 años sirve?
        - recertificacion de gruero
        - el certificado de grua es de por vida?
  - cite: 1926.1427(c)(3)
    answer: the employer must provide the certification/licensure at no cost to employees
    asked: sometimes
    en:
      topic: Who pays for crane certification
      summary: The employer must provide required crane operator certification or licensing at no cost to the employee.
      questions:
        - Who pays for crane operator certification?
        - company docked my check for the CCO test
        - do I buy my own crane license
        - NCCCO fees employer or me
        - recert cost on the operator?
        - boss says crane exam is out of my pocket
    es:
      topic: Quién paga el certificado de grúa
      summary: El patrón debe dar la certificación o licencia de operador de grúa exigida sin costo para el empleado.
      questions:
        - ¿Quién paga la certificación de operador de grúa?
        - me descontaron el examen de grua
        - la licencia de grua sale de mi bolsa?
        - costo del NCCCO patron o yo
  - cite: 1926.1427(d)(3)
    answer: portable among employers
    asked: rarely
    en:
      topic: Crane certification is portable
      summary: A crane operator certification from an accredited testing organization is portable among employers.
      questions:
        - Does my crane certification transfer to another employer?
        - quit and company says the CCO is theirs
        - NCCCO portable?
        - switching outfits do I retest for crane
        - new hire has a crane cert from his old job
        - take my operator card with me
    es:
      topic: El certificado de grúa se lleva
      summary: La certificación de operador de un organismo acreditado es transferible entre patrones.
      questions:
        - ¿Mi certificación de grúa vale con otro patrón?
        - cambio de compañia pierdo el NCCCO?
        - certificado de gruero transferible
        - renuncie y dicen que la tarjeta de grua es de ellos
  - cite: 1926.1427(c)(1)
    answer: the equipment operator must be licensed by that government entity
    asked: rarely
    en:
      topic: State or city crane license
      summary: Where a state or local government issues crane licenses under a program that meets OSHA's testing criteria, the operator must hold that license to work there. It is valid no longer than 5 years.
      questions:
        - Do I need a state crane license too?
        - city requires its own crane license
        - is national cert enough where the state licenses
        - local hoisting license
        - working out of state crane license
        - how long can a state crane license last
    es:
      topic: Licencia estatal o local de grúa
      summary: Donde el estado o la localidad expide licencias de grúa con un programa que cumple los criterios de OSHA, el operador debe tener esa licencia para trabajar ahí. Vale 5 años como máximo.
      questions:
        - ¿Necesito licencia estatal de grúa?
        - la ciudad pide su propia licencia de grua
        - voy a operar grua en otro estado
        - basta el certificado nacional si el estado da licencia
  - cite: 1926.1427(b)(2)
    answer: must be continuously monitored on site by a trainer while operating equipment
    asked: sometimes
    en:
      topic: Crane trainees need a trainer
      summary: A crane operator-in-training must be continuously monitored on site by a trainer while operating.
      questions:
        - Can an apprentice run the crane?
        - getting seat time before I'm certified
        - trainee alone in the crane
        - operator in training supervision
        - trainer is at another job and available by phone
        - oiler learning to make picks
    es:
      topic: El aprendiz de grúa va supervisado
      summary: El operador de grúa en entrenamiento debe ser vigilado continuamente en la obra por un instructor mientras opera.
      questions:
        - ¿Puede un aprendiz operar la grúa?
        - practicar en la grua antes de certificarme
        - dejaron solo al que esta aprendiendo grua
        - el instructor puede estar por telefono?
  - cite: 1926.1427(b)(3)
    answer: the operator-in-training shall not operate the equipment in any of the following circumstances unless certified
    asked: rarely
    en:
      topic: Lifts a trainee may not make
      summary: An uncertified crane trainee may not operate where the crane could get within 20 feet of a power line (50 feet if over 350 kV), hoist people, make multi-crane lifts, or work over a shaft or cofferdam or in a tank farm. Multiple-lift rigging needs the trainer's approval.
      questions:
        - What lifts are off limits to an operator-in-training?
        - can a trainee fly a man basket
        - apprentice operator near power lines
        - student on a tandem pick
        - crane trainee restrictions
        - learner hoisting over a shaft
    es:
      topic: Izajes prohibidos al aprendiz
      summary: Un aprendiz sin certificar no opera donde la grúa pueda quedar a 20 pies de una línea (50 si pasa de 350 kV), ni iza personas, ni con varias grúas, ni sobre pozos o ataguías o en patios de tanques. El izaje múltiple requiere aprobación del instructor.
      questions:
        - ¿Qué izajes no puede hacer un aprendiz de grúa?
        - el aprendiz puede subir gente en canasta?
        - practicante de grua cerca de cables
        - restricciones del operador en entrenamiento
  - cite: 1926.1427(b)(4)(iv)
    answer: no longer than 15 minutes and there is no more than one break per hour
    asked: rarely
    en:
      topic: Crane trainer's breaks
      summary: A crane trainee's trainer may take one break per hour, of no more than 15 minutes, after telling the trainee which tasks and limits apply. The tasks must be within the trainee's ability.
      questions:
        - How long can the trainer leave a crane trainee?
        - trainer went to lunch can I keep picking
        - operator trainer break limit
        - mentor stepped away 30 minutes
        - how many breaks can the crane trainer take
        - trainee running while trainer uses the john
    es:
      topic: Descansos del instructor de grúa
      summary: El instructor puede tomar un descanso por hora, de 15 minutos como máximo, tras decirle al aprendiz qué tareas y límites tiene. Las tareas deben estar a su alcance.
      questions:
        - ¿Cuánto puede ausentarse el instructor del aprendiz de grúa?
        - mi entrenador se fue al lonche sigo izando?
        - descanso del instructor de grua
        - me dejo media hora solo practicando
  - cite: 1926.1427(f)(1)
    answer: Through an evaluation, the employer must ensure that each operator is qualified by a demonstration
    asked: sometimes
    en:
      topic: Employer evaluates the operator
      summary: The employer must evaluate each crane operator by having him demonstrate the skills, knowledge and judgment for that equipment's size and configuration and for the assigned lifts.
      questions:
        - Is certification alone enough to run a crane?
        - employer crane operator evaluation
        - new hire has CCO do we still check him out
        - what does the operator evaluation cover
        - moving up to a much bigger crane need an eval?
        - certified vs qualified operator
    es:
      topic: El patrón evalúa al operador
      summary: El patrón debe evaluar a cada operador de grúa, que demuestra destreza, conocimiento y criterio para el tamaño y la configuración del equipo y los izajes asignados.
      questions:
        - ¿Basta el certificado para operar la grúa?
        - evaluacion del patron al gruero
        - ya tiene NCCCO igual hay que probarlo?
        - que incluye la evaluacion del operador
  - cite: 1926.1427(f)(6)
    answer: The employer must document the completion of the evaluation
    asked: rarely
    en:
      topic: Operator evaluation record
      summary: A crane operator's evaluation must be documented with his name, the evaluator's name and signature, the date, and the crane's make, model and configuration, and be available at the worksite while he is employed.
      questions:
        - What goes on the crane operator evaluation form?
        - operator eval paperwork on site?
        - who signs the operator evaluation
        - how long keep crane operator evaluations
        - verbal checkout of operator enough
        - evaluation record make and model
    es:
      topic: Registro de evaluación del operador
      summary: La evaluación se documenta con el nombre del operador, nombre y firma del evaluador, fecha, y marca, modelo y configuración de la grúa, y debe estar en la obra mientras siga empleado.
      questions:
        - ¿Qué lleva la hoja de evaluación del operador de grúa?
        - la evaluacion del gruero debe estar en la obra?
        - quien firma la evaluacion del operador
        - evaluacion de grua solo de palabra
  - cite: 1926.1427(h)(2)
    answer: may be administered in any language the operator candidate understands
    asked: sometimes
    en:
      topic: Crane test in another language
      summary: The crane operator test may be given in any language the candidate understands. The certificate must note it, and he may only run cranes whose manuals and load charts are in that language.
      questions:
        - Can the crane certification test be taken in Spanish?
        - does a crane operator have to speak English
        - certified in Spanish but the chart is in English
        - crane exam language
        - operator test translated
        - non English speaker crane cert
    es:
      topic: Examen de grúa en español
      summary: El examen de operador puede darse en cualquier idioma que el candidato entienda. El certificado lo indica, y solo puede operar grúas con manuales y tablas de carga en ese idioma.
      questions:
        - ¿Puedo hacer el examen de grúa en español?
        - necesito ingles para ser gruero?
        - me certifique en español y la tabla esta en ingles
        - idioma del examen de operador
  - cite: 1926.1429(a)
    answer: Maintenance, inspection and repair personnel are permitted to operate the equipment only where
    asked: rarely
    en:
      topic: Mechanics running a crane
      summary: Maintenance, inspection and repair staff may run a crane only as needed to service, inspect or verify it, and only if familiar with that type or directly supervised by a qualified operator.
      questions:
        - Can a mechanic operate a crane without certification?
        - tech running the boom to test a repair
        - inspector cycling the crane
        - mechanic making production picks
        - maintenance crane operation
        - shop guy function testing a crane
    es:
      topic: Mecánicos que mueven la grúa
      summary: El personal de mantenimiento, inspección y reparación solo opera la grúa lo necesario para darle servicio, revisarla o probarla, y si conoce ese tipo de equipo o lo supervisa directamente un operador calificado.
      questions:
        - ¿Puede un mecánico operar la grúa sin certificado?
        - el tecnico mueve la pluma para probar
        - el mecanico puede izar material?
        - operar la grua para mantenimiento
  - cite: 1926.1431(a)
    answer: The use of equipment to hoist employees is prohibited except where the employer demonstrates
    asked: often
    en:
      topic: Lifting people with a crane
      summary: Hoisting workers by crane is prohibited unless the employer shows that a ladder, stair, scaffold, lift or personnel hoist would be more hazardous or is not possible. This limit does not apply to steel erection or routine shaft access underground.
      questions:
        - Can we lift workers with a crane?
        - when is a crane man basket allowed
        - manbasket because it's faster than scaffold
        - hoisting personnel last resort
        - boss wants to fly us up instead of renting a boom lift
        - suspended personnel platform legal?
        - crane basket to reach the stack
        - send a guy up with the crane
        - use the crane as a manlift
    es:
      topic: Subir personas con la grúa
      summary: Está prohibido izar trabajadores con grúa, salvo que el patrón demuestre que una escalera, andamio, plataforma o elevador sería más peligroso o imposible. Este límite no aplica al montaje de acero ni al acceso rutinario por pozo a obra subterránea.
      questions:
        - ¿Se puede subir gente con una grúa?
        - cuando se permite la canastilla en la grua
        - nos quieren subir con la grua por no rentar lift
        - izaje de personal
        - usar canasta colgada porque es mas rapido
        - man basket con grua es legal?
  - cite: 1926.1431(b)
    answer: the employees must be in a personnel platform
    asked: sometimes
    en:
      topic: No riding the hook or load
      summary: Workers hoisted by crane must be in a proper personnel platform. The only exceptions, each with its own rules, are drill shafts up to 8 feet wide, pile driving, marine transfer, and storage tank, shaft and chimney work.
      questions:
        - Can I ride the crane's hook or load?
        - riding the headache ball
        - go up on the beam with the pick
        - lift a guy in a trash skip with the crane
        - bosun chair from a crane
        - hoist a man by his harness
    es:
      topic: No montarse en gancho ni carga
      summary: Quien sea izado con grúa debe ir en una plataforma de personal adecuada. Las únicas excepciones, con sus propias reglas, son perforaciones de hasta 8 pies, hincado de pilotes, transbordo marino, y tanques, pozos y chimeneas.
      questions:
        - ¿Puedo subirme en el gancho o en la carga de la grúa?
        - montarse en la bola
        - subir a uno en el bote de basura con la grua
        - irme arriba de la viga mientras la izan
  - cite: 1926.1431(d)(1)
    answer: must not exceed 50 percent of the rated capacity for the radius and configuration
    asked: sometimes
    en:
      topic: Crane capacity with a man basket
      summary: With a suspended personnel platform, the total load including hook, line and rigging may not exceed 50 percent of the crane's rated capacity for that radius and configuration, except in proof testing.
      questions:
        - How much of the chart can be used when hoisting personnel?
        - man basket derate
        - basket pick at 60% of capacity
        - half capacity rule people
        - does rigging count in the manbasket weight
        - crane percent limit with workers on the hook
    es:
      topic: Capacidad de grúa con canastilla
      summary: Con plataforma de personal suspendida, la carga total con gancho, cable y aparejos no debe pasar del 50 por ciento de la capacidad para ese radio y configuración, salvo en la prueba de carga.
      questions:
        - ¿Qué porcentaje de la tabla se usa al izar personas?
        - canastilla al 60% de la capacidad
        - mitad de capacidad con gente
        - limite de la grua con man basket
  - cite: 1926.1431(c)(1)
    answer: uniformly level, within one percent of level grade
    asked: rarely
    en:
      topic: Crane level for hoisting people
      summary: A crane hoisting people must be level within one percent, on footing a qualified person has found firm and stable.
      questions:
        - How level must the crane be for a man basket?
        - personnel lift crane setup
        - 2 percent off level with guys in the basket
        - footing for hoisting personnel
        - who approves ground for manbasket pick
        - level tolerance lifting people
    es:
      topic: Nivel de grúa al izar personas
      summary: La grúa que iza personas debe estar nivelada dentro del uno por ciento, sobre apoyo que una persona calificada juzgue firme y estable.
      questions:
        - ¿Qué tan nivelada va la grúa para usar canastilla?
        - grua desnivelada con gente arriba
        - quien aprueba el suelo para izar personal
        - tolerancia de nivel man basket
  - cite: 1926.1431(e)(1)
    answer: A qualified person familiar with structural design must design the personnel platform
    asked: rarely
    en:
      topic: Who designs a crane man basket
      summary: A crane personnel platform and its suspension must be designed by a qualified person familiar with structural design.
      questions:
        - Can we build our own crane man basket?
        - homemade manbasket for the crane
        - who can design a personnel platform
        - shop fabricated crane basket
        - does the crane basket need an engineer
        - job built cage to hang on the hook
    es:
      topic: Quién diseña la canastilla
      summary: La plataforma de personal de la grúa y su suspensión las diseña una persona calificada que conozca de diseño estructural.
      questions:
        - ¿Podemos fabricar nuestra canastilla para la grúa?
        - canasta hechiza para colgar de la grua
        - quien diseña el man basket
        - jaula casera para izar gente
  - cite: 1926.1431(e)(4)
    answer: its own weight and at least five times the maximum intended load
    asked: rarely
    en:
      topic: Man basket strength
      summary: A crane personnel platform must support its own weight and at least five times the maximum intended load.
      questions:
        - How strong must a crane man basket be?
        - personnel platform safety factor
        - 5 to 1 basket
        - manbasket design load
        - basket holds 3x the load enough?
        - strength of suspended crane cage
    es:
      topic: Resistencia de la canastilla
      summary: La plataforma de personal de la grúa debe soportar su propio peso y al menos cinco veces la carga máxima prevista.
      questions:
        - ¿Cuánto debe resistir la canastilla de grúa?
        - factor de seguridad del man basket
        - la canasta aguanta el triple basta?
        - resistencia plataforma de personal
  - cite: 1926.1431(f)(2)(i)
    answer: Platforms must not be used to hoist materials or tools when not hoisting personnel
    asked: rarely
    en:
      topic: No freight in the man basket
      summary: A crane personnel platform is only for workers and the tools and materials their job needs. It may not hoist materials or tools when no one is being hoisted, except in the trial lift.
      questions:
        - Can we fly material in the man basket?
        - use the manbasket as a skip
        - send tools up in the empty personnel basket
        - what can ride with us in the crane basket
        - hauling trash in the man cage
        - personnel platform for freight
    es:
      topic: La canastilla no es para carga
      summary: La plataforma de personal es solo para trabajadores y las herramientas y materiales de su tarea. No se usa para izar material sin personas, salvo en el izaje de prueba.
      questions:
        - ¿Se puede subir material en la canastilla de personal?
        - mandar herramienta en la canasta vacia
        - bajar basura en el man basket
        - que podemos llevar en la canastilla de la grua
  - cite: 1926.1431(g)(5)
    answer: must not have been used for any purpose other than hoisting personnel
    asked: rarely
    en:
      topic: Dedicated man basket rigging
      summary: Bridles and rigging for a crane personnel platform must be used only for that, and must never have been used for anything but hoisting people.
      questions:
        - Can regular slings be used on a man basket?
        - dedicated bridle for manbasket
        - used the basket's four way to fly steel
        - personnel rigging separate
        - borrow shackles from material rigging for the basket
        - basket slings other uses
    es:
      topic: Aparejo exclusivo de la canastilla
      summary: Las bridas y aparejos de la plataforma de personal son solo para eso y nunca deben haberse usado para otra cosa que izar personas.
      questions:
        - ¿Se pueden usar eslingas normales en la canastilla?
        - usamos el pulpo de la canasta para subir fierro
        - estrobos exclusivos para izar gente
        - grilletes de carga en el man basket
  - cite: 1926.1431(h)(2)
    answer: immediately prior to each shift in which personnel will be hoisted
    asked: sometimes
    en:
      topic: Man basket trial lift
      summary: A trial lift with the platform unoccupied is required right before each shift of hoisting people. Repeat it after the crane is moved, or the route changes unless the competent person finds no new safety factors.
      questions:
        - When is a trial lift required for a man basket?
        - dry run with the empty basket
        - did a trial pick yesterday need another?
        - moved the crane redo the trial lift
        - how often trial lift personnel platform
        - new route for the manbasket
    es:
      topic: Izaje de prueba de la canastilla
      summary: Se hace un izaje de prueba sin ocupantes justo antes de cada turno en que se izará gente. Se repite si se mueve la grúa, o si cambia la ruta, salvo que la persona competente no vea nuevos riesgos.
      questions:
        - ¿Cuándo se hace el izaje de prueba de la canastilla?
        - recorrido con la canasta sin gente
        - movimos la grua repetimos el trial lift?
        - ayer ensayamos la canastilla hoy tambien?
  - cite: 1926.1431(j)
    answer: proof tested to 125 percent of the platform's rated capacity
    asked: sometimes
    en:
      topic: Man basket proof test
      summary: At each jobsite before hoisting people, and after any repair or modification, the platform and rigging must be proof tested to 125 percent of the platform's rated capacity, held at least five minutes, then inspected by a competent person.
      questions:
        - What is the proof test for a crane man basket?
        - test weight percent manbasket
        - how long to hang the test weight
        - basket was load tested on the last job
        - 125% test personnel platform
        - welded on the basket retest?
    es:
      topic: Prueba de carga de la canastilla
      summary: En cada obra antes de izar personas, y tras toda reparación o modificación, la plataforma y su aparejo se prueban al 125 por ciento de su capacidad, por al menos cinco minutos, y luego los inspecciona una persona competente.
      questions:
        - ¿Con cuánto peso se prueba la canastilla de la grúa?
        - cuantos minutos se cuelga el peso de prueba
        - prueba del 125% man basket
        - reparamos la canasta hay que probarla?
  - cite: 1926.1431(k)(8)(i)
    answer: exceeds 20 mph at the personnel platform, a qualified person must determine
    asked: sometimes
    en:
      topic: Wind limit for a crane man basket
      summary: When wind, sustained or gusting, exceeds 20 mph at a crane personnel platform, a qualified person must decide whether it is safe to lift people. If not, the lift must not start or must stop.
      questions:
        - How much wind is too much for a crane man basket?
        - gusts 25 mph with guys in the manbasket
        - personnel hoisting wind speed
        - 20 mph crane basket rule
        - who calls off a people lift for wind
        - suspended basket blowing around
    es:
      topic: Viento con canastilla de grúa
      summary: Si el viento, sostenido o en ráfagas, pasa de 20 mph en la plataforma de personal, una persona calificada decide si es seguro izar gente. Si no lo es, no se empieza o se suspende.
      questions:
        - ¿Con cuánto viento no se usa la canastilla de la grúa?
        - rafagas de 25 millas con gente en la canasta colgada
        - limite de aire para izar personal
        - quien para el man basket por viento
  - cite: 1926.1431(k)(10)(i)
    answer: The system must be attached to a structural member within the personnel platform
    asked: sometimes
    en:
      topic: Tie-off in a crane man basket
      summary: Except over water, workers in a crane personnel platform must use personal fall arrest attached to a structural member inside the platform.
      questions:
        - Where do I tie off in a crane man basket?
        - harness required in a suspended basket?
        - clip to the ball or the basket
        - manbasket over water tie off
        - crane basket has rails still need a lanyard
        - anchor point in personnel platform
    es:
      topic: Amarre en la canastilla de grúa
      summary: Salvo sobre agua, quien va en la plataforma de personal de la grúa usa sistema anticaídas sujeto a un miembro estructural dentro de la plataforma.
      questions:
        - ¿Dónde me amarro en la canastilla de la grúa?
        - ocupo arnes en la canasta colgada?
        - me engancho a la bola o a la canastilla
        - man basket sobre el agua amarrado?
  - cite: 1926.1431(k)(3)
    answer: the platform must be secured to the structure where the work is to be performed
    asked: rarely
    en:
      topic: Stepping out of a hanging basket
      summary: Before anyone exits or enters a crane personnel platform that is not landed, it must be secured to the structure, unless the employer shows that would be more hazardous.
      questions:
        - Can I climb out of a crane basket while it is hanging?
        - transfer from manbasket to the steel
        - tie the basket to the building first?
        - getting in a suspended platform at height
        - step off crane basket onto roof
        - exit personnel platform in the air
    es:
      topic: Salir de la canastilla colgada
      summary: Antes de entrar o salir de una plataforma de personal que no está asentada, debe sujetarse a la estructura, salvo que el patrón demuestre que eso es más peligroso.
      questions:
        - ¿Puedo salir de la canastilla mientras cuelga de la grúa?
        - pasarme de la canasta colgada al techo
        - hay que amarrar el man basket al edificio?
        - subirse a la canastilla en el aire
  - cite: 1926.1431(m)
    answer: Held prior to the trial lift at each new work location
    asked: rarely
    en:
      topic: Man basket pre-lift meeting
      summary: Before the trial lift at each new location, hold a pre-lift meeting with the operator, signal person, workers to be hoisted and the person responsible for the task. Repeat it for newly assigned workers.
      questions:
        - Is a meeting required before hoisting personnel?
        - who attends the manbasket pre lift
        - new guy joining the basket crew rebrief?
        - when to hold the personnel lift meeting
        - crane basket briefing
        - pre lift talk for lifting people
    es:
      topic: Junta antes de izar personas
      summary: Antes del izaje de prueba en cada lugar nuevo se hace una junta con el operador, el señalero, quienes serán izados y el responsable de la tarea. Se repite para los recién asignados.
      questions:
        - ¿Hay que hacer junta antes de izar personal?
        - quien va a la platica de la canastilla
        - entro uno nuevo a la canasta repetimos junta?
        - reunion previa man basket
  - cite: 1926.1431(n)
    answer: Hoisting personnel within 20 feet of a power line that is up to 350 kV
    asked: rarely
    en:
      topic: Man basket near power lines
      summary: Hoisting people by crane is prohibited within 20 feet of a power line up to 350 kV, or 50 feet of one over 350 kV, except in power transmission and distribution work.
      questions:
        - How close to power lines can a crane man basket go?
        - manbasket 15 ft from the wires
        - hoisting personnel near overheads
        - does table A apply with people in the basket
        - crane basket electric line distance
        - flying workers beside transmission lines
    es:
      topic: Canastilla cerca de cables
      summary: Se prohíbe izar personas con grúa a 20 pies o menos de una línea de hasta 350 kV, o a 50 pies de una de más de 350 kV, salvo en trabajo de transmisión y distribución eléctrica.
      questions:
        - ¿A qué distancia de los cables puede ir la canastilla de la grúa?
        - canasta colgada a 15 pies de la linea
        - izar gente junto a cables de luz
        - distancia man basket alta tension
  - cite: 1926.1430(e)
    answer: keep clear of holes, and crush/pinch points
    asked: rarely
    en:
      topic: Crane pinch point training
      summary: Everyone who works with a crane must be trained to keep clear of holes, crush and pinch points, and the swing area hazards.
      questions:
        - Does the crane ground crew need pinch point training?
        - crush point training crane
        - what training for laborers working around the crane
        - oiler never trained on pinch points
        - crane helper training
        - caught between training for crane crew
    es:
      topic: Capacitación en pellizcos de grúa
      summary: Todo el que trabaja con una grúa debe ser capacitado para alejarse de huecos, puntos de aplastamiento y pellizco y la zona de giro.
      questions:
        - ¿Los ayudantes de la grúa necesitan capacitación sobre aplastamiento?
        - curso de puntos de pellizco grua
        - entrenamiento para ayudante de grua
        - nadie nos enseno donde prensa la grua
  - cite: 1926.1430(f)
    answer: in the tag-out and start-up procedures
    asked: rarely
    en:
      topic: Crane tag-out training
      summary: Crane operators, and anyone else allowed to start the crane or work its controls, must be trained in tag-out and start-up procedures.
      questions:
        - Who needs crane tag-out training?
        - crane mechanic tagout training
        - start up procedure training crane
        - maintenance guy starts the crane untrained
        - crane tag out class
        - training before energizing a crane
    es:
      topic: Capacitación en etiquetado de grúa
      summary: Los operadores y todo autorizado a arrancar la grúa o usar sus controles deben ser capacitados en etiquetado y arranque.
      questions:
        - ¿Quién necesita capacitación de etiquetado de la grúa?
        - mecanico de grua curso de tagout
        - entrenamiento para arrancar la grua
        - curso de etiquetas en gruas
  - cite: 1926.1430(g)(1)
    answer: confirm that the employee understands the information provided in the training
    asked: rarely
    en:
      topic: Checking crane training is understood
      summary: After crane training, the employer must evaluate each employee to confirm that they understood it.
      questions:
        - Must workers be tested after crane training?
        - quiz after crane class
        - is a sign in sheet enough for crane training
        - confirm crew understood crane training
        - crane training comprehension
        - watched a crane video no test
    es:
      topic: Comprobar la capacitación de grúas
      summary: Tras la capacitación de grúas, el patrón debe evaluar a cada empleado para confirmar que la entendió.
      questions:
        - ¿Deben evaluarnos después del curso de grúas?
        - solo firmamos la lista del curso de grua
        - no entendi la clase de gruas
        - comprobar que entendieron el curso de grua
  - cite: 1926.1430(g)(2)
    answer: there is an indication that retraining is necessary
    asked: rarely
    en:
      topic: Crane refresher training
      summary: Crane refresher training is required when a worker's conduct or an evaluation of their knowledge shows that it is needed.
      questions:
        - When is crane refresher training required?
        - crane crew retraining
        - retrain after a crane near miss
        - is crane refresher yearly
        - crane hand keeps making mistakes
        - redo crane training
    es:
      topic: Repaso de capacitación de grúas
      summary: El repaso de grúas es obligatorio cuando la conducta del trabajador o una evaluación de sus conocimientos indica que hace falta.
      questions:
        - ¿Cuándo se repite la capacitación de grúas?
        - curso de repaso de grua
        - reentrenar tras un error con la grua
        - el repaso de gruas es anual
  - cite: 1926.1430(g)(3)
    answer: provide the training at no cost to the employee
    asked: rarely
    en:
      topic: Who pays for crane training
      summary: The employer must provide all required crane training at no cost to the employee.
      questions:
        - Who pays for crane training?
        - boss charging me for signal person class
        - crane class out of my check
        - is crane training free
        - signalman course cost on me
        - pay for my own crane safety class
    es:
      topic: Quién paga el curso de grúas
      summary: El patrón debe dar toda la capacitación obligatoria de grúas sin costo para el empleado.
      questions:
        - ¿Quién paga la capacitación de grúas?
        - me cobran el curso de senalero
        - me descuentan la clase de grua
        - el curso de gruas es gratis
