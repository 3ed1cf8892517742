law: 29 CFR
entries:
  - cite: 1926.52(d)(1)#table-d-2
    answer: Duration per day, hours Sound level dBA slow response 8 90
    asked: often
    en:
      topic: Noise limit for a full shift
      summary: 'The permissible noise exposure is 90 dBA for 8 hours a day. Louder noise is allowed for less time: 95 dBA for 4 hours, 100 dBA for 2 hours.'
      questions:
        - What is the noise limit on a construction site?
        - how many decibels before I need ear plugs
        - how loud is too loud for 8 hours
        - is it 85 or 90 db in construction
        - noise PEL
        - phone app says 93 dB all day by the generator
        - max sound level for a full shift
        - at what dba is hearing protection required
        - permissible noise exposure
        - what is the noise limit
        - max decibels allowed
        - noise rules
        - how loud can it be on site
        - osha noise standard
    es:
      topic: Límite de ruido por jornada
      summary: 'La exposición permitida al ruido es de 90 dBA por 8 horas al día. Más ruido se permite por menos tiempo: 95 dBA por 4 horas, 100 dBA por 2 horas.'
      questions:
        - ¿Cuál es el límite de ruido en la construcción?
        - a cuantos decibeles ocupo tapones
        - cuanto ruido se permite en 8 horas
        - son 85 o 90 decibeles?
        - el generador marca 93 db todo el dia
        - nivel maximo de ruido en el turno
        - cual es el limite de ruido
        - maximo de decibeles
        - reglas de ruido
  - cite: 1926.52(d)(1)#table-d-2
    answer: 6 92 4 95 3 97 2 100
    asked: sometimes
    en:
      topic: Time allowed at 92 to 100 dBA
      summary: Daily noise exposure is limited to 6 hours at 92 dBA, 4 hours at 95 dBA, 3 hours at 97 dBA and 2 hours at 100 dBA.
      questions:
        - How long can I work at 100 decibels?
        - hours allowed at 95 dba
        - saw runs 97 db how long without plugs
        - noise limit for a 4 hour task
        - two hours of loud work what level is ok
        - time limit at 92 dB
    es:
      topic: Tiempo permitido de 92 a 100 dBA
      summary: La exposición diaria se limita a 6 horas a 92 dBA, 4 horas a 95 dBA, 3 horas a 97 dBA y 2 horas a 100 dBA.
      questions:
        - ¿Cuánto tiempo puedo trabajar a 100 decibeles?
        - horas permitidas a 95 db
        - la sierra hace 97 decibeles cuanto rato sin tapones
        - limite de ruido para 4 horas
  - cite: 1926.52(d)(1)#table-d-2
    answer: 1 105 1 ⁄ 2 110 1 ⁄ 4 or less 115
    asked: sometimes
    en:
      topic: Time allowed at 105 to 115 dBA
      summary: Daily noise exposure is limited to 1 hour at 105 dBA, half an hour at 110 dBA, and a quarter hour or less at 115 dBA.
      questions:
        - How long can I be exposed to 110 decibels?
        - jackhammer at 115 db how many minutes
        - time limit at 105 dba
        - loudest continuous noise allowed
        - 15 minute noise limit
        - really loud for just half an hour is that ok
    es:
      topic: Tiempo permitido de 105 a 115 dBA
      summary: La exposición diaria se limita a 1 hora a 105 dBA, media hora a 110 dBA y un cuarto de hora o menos a 115 dBA.
      questions:
        - ¿Cuánto tiempo puedo estar a 110 decibeles?
        - martillo a 115 db cuantos minutos
        - ruido continuo mas fuerte permitido
        - limite de tiempo a 105 decibeles
  - cite: 1926.52(e)
    answer: should not exceed 140 dB peak sound pressure level
    asked: sometimes
    en:
      topic: Impact noise limit
      summary: Impulsive or impact noise should not exceed a peak of 140 dB.
      questions:
        - What is the limit for impact noise?
        - pile driver bangs how loud is allowed
        - powder actuated gun shot noise limit
        - impulse noise
        - sudden loud bangs dB cap
        - peak dB for a sudden impact bang
    es:
      topic: Límite de ruido de impacto
      summary: El ruido de impulso o de impacto no debería pasar de un pico de 140 dB.
      questions:
        - ¿Cuál es el límite del ruido de impacto?
        - golpes del martinete cuantos decibeles se permiten
        - tronido de la pistola de polvora limite
        - pico de un golpe o tronido repentino
  - cite: 1926.52(b)
    answer: feasible administrative or engineering controls shall be utilized
    asked: sometimes
    en:
      topic: Reduce noise before earplugs
      summary: When noise is over the limits, feasible engineering or administrative controls must be used. If they do not bring it within the limits, hearing protection must be provided and used.
      questions:
        - Are earplugs enough, or must the employer reduce the noise?
        - do they have to muffle the compressor
        - rotate guys off loud tools
        - noise engineering controls
        - boss just hands out plugs and does nothing about the racket
        - what comes first for noise control
    es:
      topic: Bajar el ruido antes de tapones
      summary: Si el ruido pasa los límites, hay que usar los controles de ingeniería o administrativos factibles. Si no bastan, se debe dar y usar protección auditiva.
      questions:
        - ¿Bastan los tapones o el patrón debe bajar el ruido?
        - tienen que silenciar el compresor?
        - rotar a la gente por el ruido
        - controles de ingenieria para ruido
  - cite: 1926.52(d)(1)
    answer: a continuing, effective hearing conservation program shall be administered
    asked: sometimes
    en:
      topic: Hearing conservation program
      summary: A continuing, effective hearing conservation program is required wherever sound levels exceed the permissible values.
      questions:
        - When is a hearing conservation program required?
        - do we need a noise program as a small contractor
        - does the company have to do hearing tests
        - audiograms in construction
        - over the noise limit what program do I need
        - hearing loss prevention plan
    es:
      topic: Programa de conservación auditiva
      summary: Se exige un programa continuo y eficaz de conservación auditiva siempre que el ruido pase los valores permitidos.
      questions:
        - ¿Cuándo se exige un programa de conservación auditiva?
        - nos tienen que hacer examen del oido?
        - programa de ruido para contratista
        - plan para no perder la audicion
  - cite: 1926.52(d)(2)(i)
    answer: their combined effect should be considered, rather than the individual effect of each
    asked: rarely
    en:
      topic: Adding up different noise levels
      summary: When a day has periods at different noise levels, their combined effect counts, not each one alone. It is worked out with the rule's formula.
      questions:
        - How do I add up noise from different tasks?
        - an hour on the saw then three on the grinder, am I over
        - noise dose calculation
        - mixed noise exposure
        - each tool is under its time limit, is that enough
        - combined decibels through the day
    es:
      topic: Sumar distintos niveles de ruido
      summary: Si en el día hay periodos con distintos niveles de ruido, cuenta su efecto combinado y no cada uno por separado. Se calcula con la fórmula de la regla.
      questions:
        - ¿Cómo se suma el ruido de varias tareas?
        - una hora de sierra y tres de pulidora me paso?
        - calcular dosis de ruido
        - ruido combinado en el dia
  - cite: 1926.101(a)
    answer: ear protective devices shall be provided and used
    asked: often
    en:
      topic: When ear protection is required
      summary: Ear protection must be provided and used wherever it is not feasible to bring the noise level or exposure time down to the permissible limits.
      questions:
        - Does my employer have to provide hearing protection?
        - no ear plugs on site and it's deafening
        - do I have to wear ear muffs running the jackhammer
        - ears ringing after work, should they give us something
        - ear pro required?
        - can I refuse to wear earplugs
        - hearing protection rule
        - running a chop saw all day without plugs
        - who supplies earplugs
        - ear plug rules
    es:
      topic: Cuándo se exige protección auditiva
      summary: Se debe dar y usar protección para los oídos donde no sea factible bajar el ruido o el tiempo de exposición a los límites permitidos.
      questions:
        - ¿El patrón debe dar protección para los oídos?
        - hay un ruidazo y no nos dan tapones
        - tengo que usar orejeras con el jackhammer?
        - me zumban los oidos despues del jale
        - son obligatorios los tapones
        - proteccion auditiva en la obra
        - cuando uso tapones
        - cuando se ocupan tapones de oido
  - cite: 1926.101(b)
    answer: shall be fitted or determined individually by competent persons
    asked: rarely
    en:
      topic: Fitting earplugs
      summary: Ear protection that goes inside the ear must be fitted or determined individually by competent persons.
      questions:
        - Do earplugs have to be fitted?
        - foam plugs keep falling out
        - who picks the right size ear plugs
        - one size of plugs for the whole crew
        - ear insert fitting
        - plugs don't fit my ear canal
    es:
      topic: Ajuste de los tapones
      summary: Los protectores que van dentro del oído deben ser ajustados o elegidos individualmente por personas competentes.
      questions:
        - ¿Los tapones deben ajustarse a cada persona?
        - se me salen los tapones
        - quien escoge la talla de los tapones de oido
        - un solo tamaño de tapon para todos
  - cite: 1926.101(c)
    answer: Plain cotton is not an acceptable protective device
    asked: sometimes
    en:
      topic: Cotton is not ear protection
      summary: Plain cotton is not acceptable as hearing protection.
      questions:
        - Can I use cotton balls as earplugs?
        - stuffing cotton in my ears
        - boss said just use some cotton for the noise
        - homemade ear plugs
        - does cotton wool count as hearing protection
        - out of plugs, cotton from the first aid kit ok?
    es:
      topic: El algodón no protege el oído
      summary: El algodón simple no se acepta como protección auditiva.
      questions:
        - ¿Puedo usar algodón como tapones?
        - me pongo algodon en las orejas por el ruido
        - tapones caseros sirven?
        - el mayordomo dice que con algodon basta
  - cite: 1926.53(b)
    answer: shall be performed by competent persons specially trained in the proper and safe operation of such equipment
    asked: rarely
    en:
      topic: Who may use X-ray or nuclear gear
      summary: Work with radioactive materials or X-rays must be done by competent, specially trained persons. Licensed material may be used only by licensed persons or competent persons under the licensee's direction and supervision.
      questions:
        - Who can operate a nuclear density gauge?
        - x-raying welds on site who is allowed
        - can a laborer run the nuke gauge
        - radiography training requirement
        - shooting x rays of a slab
        - radioactive source on the job need a license?
    es:
      topic: Quién usa rayos X o equipo nuclear
      summary: El trabajo con material radiactivo o rayos X lo deben hacer personas competentes con capacitación especial. El material bajo licencia solo lo usan personas con licencia o competentes bajo dirección y supervisión del titular.
      questions:
        - ¿Quién puede operar un densímetro nuclear?
        - quien puede sacar rayos x a las soldaduras
        - ocupo licencia para el aparato de compactacion radiactivo?
        - capacitacion para radiografia en obra
  - cite: 1926.54(a)
    answer: Only qualified and trained employees shall be assigned to install, adjust, and operate laser equipment
    asked: sometimes
    en:
      topic: Who may run a laser
      summary: Only qualified and trained employees may be assigned to install, adjust and operate laser equipment.
      questions:
        - Do I need training to use a construction laser?
        - can anybody set up the rotary laser
        - new guy running the pipe laser
        - laser level operator qualification
        - who is allowed to adjust the grade laser
        - laser training rule
    es:
      topic: Quién puede operar un láser
      summary: Solo empleados calificados y capacitados pueden instalar, ajustar y operar equipo láser.
      questions:
        - ¿Necesito capacitación para usar un láser de obra?
        - cualquiera puede poner el nivel laser?
        - el nuevo anda con el laser de tuberia
        - quien puede ajustar el laser
  - cite: 1926.54(b)
    answer: in possession of the operator at all times
    asked: sometimes
    en:
      topic: Laser operator card
      summary: The laser operator must have proof of qualification available and in their possession at all times.
      questions:
        - Do I have to carry a laser card?
        - inspector asked for my laser certification
        - laser cert is at home is that ok
        - proof of laser qualification
        - wallet card for laser level
        - can the office keep our laser training cards
    es:
      topic: Tarjeta del operador de láser
      summary: El operador del láser debe tener disponible y traer consigo en todo momento el comprobante de su calificación.
      questions:
        - ¿Debo traer una tarjeta para operar el láser?
        - me pidieron la certificacion del laser
        - deje la credencial del laser en la casa
        - comprobante de operador de laser
  - cite: 1926.54(c)
    answer: greater than 0.005 watts (5 milliwatts)
    asked: sometimes
    en:
      topic: When laser goggles are needed
      summary: Laser eye protection must be provided where workers could be exposed to direct or reflected laser light greater than 5 milliwatts.
      questions:
        - When is laser eye protection required?
        - need goggles for a 10 mW laser?
        - how many milliwatts before laser glasses
        - is a regular laser level strong enough to need eye protection
        - green beam reflecting in our eyes, special glasses?
        - antilaser eyewear threshold
    es:
      topic: Cuándo usar gafas para láser
      summary: Se debe dar protección ocular contra láser donde pueda haber exposición a luz láser directa o reflejada de más de 5 milivatios.
      questions:
        - ¿Cuándo se exigen gafas contra láser?
        - de cuantos miliwatts ocupo lentes para el laser
        - laser de 10 mW necesita proteccion?
        - lentes especiales para el nivel laser
  - cite: 1926.54(d)
    answer: shall be posted with standard laser warning placards
    asked: sometimes
    en:
      topic: Laser warning signs
      summary: Areas where lasers are used must be posted with standard laser warning placards.
      questions:
        - Do we need a sign when using a laser?
        - laser in use placard
        - shooting ceiling grid with a laser, post anything?
        - no warning posted for the rotary laser
        - laser area signage
        - GC wants a laser sign is that really required
    es:
      topic: Letreros de láser
      summary: Las áreas donde se usan láseres deben tener letreros estándar de advertencia de láser.
      questions:
        - ¿Hay que poner letrero al usar un láser?
        - aviso de laser en uso
        - usamos nivel laser sin ningun rotulo
        - señal de advertencia por laser
  - cite: 1926.54(e)
    answer: such as during lunch hour, overnight, or at change of shifts, the laser shall be turned off
    asked: rarely
    en:
      topic: Turn the laser off
      summary: Turn the laser off when it is left unattended for a substantial time, such as lunch, overnight or shift change. When the beam is not needed, shutter it, cap it or turn it off.
      questions:
        - Can a laser be left on unattended?
        - leave the laser spinning during lunch
        - pipe laser on overnight
        - cap the beam when not in use
        - when to shut off the laser level
        - nobody's using the laser but it's still running
    es:
      topic: Apagar el láser
      summary: Apague el láser si queda solo por un buen rato, como en la comida, de noche o al cambio de turno. Cuando no se necesite el rayo, tápelo o apáguelo.
      questions:
        - ¿Se puede dejar el láser encendido sin nadie?
        - dejamos el laser prendido en el lonche
        - laser prendido toda la noche
        - tapar el rayo cuando no se usa
  - cite: 1926.54(g)
    answer: The laser beam shall not be directed at employees
    asked: rarely
    en:
      topic: Never aim a laser at people
      summary: A laser beam must not be directed at workers.
      questions:
        - Can a laser be pointed at a worker?
        - coworker shining the laser in my face
        - messing around with the laser pointer on site
        - aiming the beam at people
        - guy keeps hitting me with the distance laser
        - laser horseplay
    es:
      topic: No apuntar el láser a la gente
      summary: El rayo láser no debe dirigirse a los trabajadores.
      questions:
        - ¿Se puede apuntar el láser a un trabajador?
        - un compañero me echa el laser en la cara
        - jugando con el laser
        - dirigir el rayo a la gente
  - cite: 1926.54(h)
    answer: the operation of laser systems shall be prohibited where practicable
    asked: rarely
    en:
      topic: Lasers in rain, fog or dust
      summary: In rain, snow, dust or fog, lasers must not be operated where that is practicable. In any event workers must be kept out of range of the source and target area.
      questions:
        - Can we use a laser in the rain?
        - shooting grade in fog
        - laser level in a dusty room
        - snowing, ok to run the rotary laser
        - laser weather restrictions
        - beam scattering in mist
    es:
      topic: Láser con lluvia, niebla o polvo
      summary: Con lluvia, nieve, polvo o niebla se prohíbe operar láseres donde sea practicable. En todo caso hay que mantener a los trabajadores fuera del área de la fuente y del blanco.
      questions:
        - ¿Se puede usar el láser con lluvia?
        - sacar niveles con laser en la neblina
        - laser con mucho polvo
        - esta nevando prendo el laser?
  - cite: 1926.54(k)
    answer: should be set up above the heads of the employees, when possible
    asked: rarely
    en:
      topic: Laser set-up height
      summary: A laser in operation should be set up above workers' heads when possible.
      questions:
        - How high should a laser be set up?
        - rotary laser is right at eye level
        - laser tripod height
        - beam sweeping across our faces
        - mount the laser overhead?
        - where to place a spinning laser
    es:
      topic: Altura del láser
      summary: El láser en operación debería colocarse por encima de la cabeza de los trabajadores cuando sea posible.
      questions:
        - ¿A qué altura se coloca el láser?
        - el laser queda a la altura de los ojos
        - altura del tripie del laser
        - poner el laser arriba de la cabeza
  - cite: 1926.54(l)
    answer: in excess of 10 milliwatts per square centimeter
    asked: rarely
    en:
      topic: Microwave exposure limit
      summary: Workers must not be exposed to microwave power densities above 10 milliwatts per square centimeter.
      questions:
        - What is the microwave exposure limit?
        - working next to cell antennas on a roof
        - RF radiation limit
        - tower dish is live how much is allowed
        - radio frequency power density
        - roofing by transmitters exposure max
    es:
      topic: Límite de microondas
      summary: Los trabajadores no deben exponerse a densidades de potencia de microondas de más de 10 milivatios por centímetro cuadrado.
      questions:
        - ¿Cuál es el límite de exposición a microondas?
        - trabajando junto a antenas de celular
        - radiacion de antenas en el techo
        - limite de radiofrecuencia
  - cite: 1926.56(a)#table-d-3
    answer: 5 General construction area lighting
    asked: often
    en:
      topic: Minimum jobsite lighting
      summary: General construction area lighting must be at least 5 foot-candles while work is in progress. The table lists 3 for areas such as concrete placement, excavation and accessways.
      questions:
        - How much light is required on a construction site?
        - minimum foot candles for a work area
        - too dark to see what we're doing
        - temp lighting brightness requirement
        - hanging drywall by phone flashlight is that legal
        - how bright does the jobsite need to be
        - illumination rule
        - is 2 footcandles enough to work
        - no lights in the building and boss says keep going
        - lighting rules
    es:
      topic: Iluminación mínima en la obra
      summary: El alumbrado general de la obra debe ser de al menos 5 pies-candela mientras se trabaja. La tabla indica 3 para áreas como colado de concreto, excavación y accesos.
      questions:
        - ¿Cuánta luz se exige en una obra?
        - esta muy oscuro para trabajar
        - minimo de pies candela en el area de trabajo
        - trabajamos con la luz del celular
        - que tan iluminada debe estar la construccion
        - no hay focos en el edificio
        - cuanta luz se ocupa
        - cuanta luz debe haber
  - cite: 1926.56(a)#table-d-3
    answer: 3 General construction areas, concrete placement, excavation and waste areas, accessways, active storage areas
    asked: sometimes
    en:
      topic: Light for pours and excavations
      summary: At least 3 foot-candles are required for concrete placement, excavation and waste areas, accessways, active storage areas, loading platforms, refueling and field maintenance areas.
      questions:
        - How much light is needed for a night concrete pour?
        - foot candles for digging after dark
        - laydown yard lighting
        - 4 am pour with just truck headlights
        - lighting level at the fueling area
        - loading platform illumination
    es:
      topic: Luz para colados y excavaciones
      summary: Se exigen al menos 3 pies-candela en colado de concreto, excavaciones y áreas de desechos, accesos, almacenes activos, plataformas de carga, carga de combustible y mantenimiento en campo.
      questions:
        - ¿Cuánta luz se necesita para colar concreto de noche?
        - luz para excavar de noche
        - colado de madrugada con las luces de la troca
        - iluminacion del area de carga
  - cite: 1926.56(a)#table-d-3
    answer: '5 Indoors: warehouses, corridors, hallways, and exitways'
    asked: sometimes
    en:
      topic: Light in hallways and exits
      summary: Indoor warehouses, corridors, hallways and exitways need at least 5 foot-candles while work is in progress.
      questions:
        - How much light do corridors and exits need?
        - hallway is pitch black on our floor
        - exit route lighting level
        - warehouse foot candles
        - string lights in the corridor how bright
        - dark way out of the building
    es:
      topic: Luz en pasillos y salidas
      summary: Las bodegas, corredores, pasillos y salidas interiores necesitan al menos 5 pies-candela mientras se trabaja.
      questions:
        - ¿Cuánta luz necesitan los pasillos y salidas?
        - el pasillo esta a oscuras
        - iluminacion de la bodega
        - no se ve nada en la salida del edificio
  - cite: 1926.56(a)#table-d-3
    answer: minimum of 10 foot-candles is required at tunnel and shaft heading during drilling, mucking, and scaling
    asked: rarely
    en:
      topic: Light in tunnels and shafts
      summary: Tunnels, shafts and underground work areas need 5 foot-candles, and 10 at the heading during drilling, mucking and scaling. Approved cap lights are acceptable in the tunnel heading.
      questions:
        - How much light is required in a tunnel?
        - foot candles at the heading
        - shaft lighting level
        - are cap lamps enough at the face
        - underground illumination
        - lighting while mucking
    es:
      topic: Luz en túneles y pozos
      summary: Túneles, pozos y áreas subterráneas necesitan 5 pies-candela, y 10 en el frente al perforar, rezagar y amacizar. En el frente del túnel se aceptan lámparas de casco aprobadas.
      questions:
        - ¿Cuánta luz se exige en un túnel?
        - iluminacion en el frente del tunel
        - basta la lampara del casco bajo tierra?
        - pies candela en lumbrera
  - cite: 1926.56(a)#table-d-3
    answer: 10 General construction plant and shops
    asked: rarely
    en:
      topic: Light in shops and toilets
      summary: Construction plants and shops need at least 10 foot-candles, including batch plants, mechanical and electrical rooms, carpenter shops, locker rooms, mess halls and indoor toilets.
      questions:
        - How much light does a jobsite shop need?
        - electrical room foot candles
        - batch plant lighting
        - how bright for indoor toilets and break room
        - carpenter shop illumination
        - mechanical room light level
    es:
      topic: Luz en talleres y baños
      summary: Las plantas y talleres de obra necesitan al menos 10 pies-candela, incluidos plantas de concreto, cuartos mecánicos y eléctricos, carpinterías, vestidores, comedores y baños interiores.
      questions:
        - ¿Cuánta luz necesita un taller de obra?
        - iluminacion del cuarto electrico
        - luz en el comedor y los baños
        - pies candela en la carpinteria
  - cite: 1926.56(a)#table-d-3
    answer: 30 First aid stations, infirmaries, and offices
    asked: rarely
    en:
      topic: Light in offices and first aid
      summary: First aid stations, infirmaries and offices need at least 30 foot-candles.
      questions:
        - How much light does a first aid station need?
        - job trailer office lighting
        - foot candles for site office
        - infirmary illumination
        - medic room brightness
        - which areas need 30 footcandles
    es:
      topic: Luz en oficinas y enfermería
      summary: Los puestos de primeros auxilios, enfermerías y oficinas necesitan al menos 30 pies-candela.
      questions:
        - ¿Cuánta luz necesita el puesto de primeros auxilios?
        - iluminacion de la traila de oficina
        - pies candela en la enfermeria
        - luz minima en oficina de obra
  - cite: 1926.55(a)(2)
    answer: must not exceed the limit specified for that substance measured as an 8-hour time-weighted average
    asked: sometimes
    en:
      topic: Limits on fumes, gases and dust
      summary: Exposure to a listed gas, vapor, fume, dust or mist must not exceed its limit as an 8-hour time-weighted average in any shift, unless the limit is marked as a ceiling.
      questions:
        - How are chemical exposure limits measured?
        - what does 8 hour TWA mean
        - is there a limit on the fumes we breathe
        - permissible exposure limit for air contaminants
        - glue vapors making us dizzy all shift
        - PEL averaged over the day
    es:
      topic: Límites de humos, gases y polvo
      summary: La exposición a un gas, vapor, humo, polvo o neblina de la lista no debe pasar su límite como promedio ponderado de 8 horas en ningún turno, salvo que el límite esté marcado como techo.
      questions:
        - ¿Cómo se miden los límites de exposición a químicos?
        - que es el promedio de 8 horas
        - hay limite para los vapores que respiramos?
        - el olor del pegamento nos marea todo el turno
  - cite: 1926.55(a)(1)
    answer: must at no time exceed the exposure limit specified for that substance
    asked: rarely
    en:
      topic: Ceiling limits
      summary: A limit marked (C) is a ceiling that may never be exceeded. If instant monitoring is not feasible, it is assessed as a 15-minute average.
      questions:
        - What is a ceiling exposure limit?
        - what does the C mean in the PEL table
        - can we go over a ceiling value briefly
        - ceiling vs TWA
        - 15 minute sample for ceiling
        - never exceed chemical limit
    es:
      topic: Límites techo
      summary: Un límite marcado con (C) es un techo que nunca se puede rebasar. Si no es factible medir al instante, se evalúa como promedio de 15 minutos.
      questions:
        - ¿Qué es un límite techo de exposición?
        - que significa la C en la tabla de quimicos
        - se puede pasar el valor techo un ratito?
        - limite que nunca se debe rebasar
  - cite: 1926.55(b)
    answer: administrative or engineering controls must first be implemented whenever feasible
    asked: sometimes
    en:
      topic: Controls before respirators
      summary: To meet air contaminant limits, feasible engineering or administrative controls must come first. Protective equipment is used when those cannot achieve full compliance.
      questions:
        - Can the employer just give us masks instead of ventilating?
        - respirators or fans first
        - hierarchy of controls for fumes
        - boss says wear a mask, won't air out the room
        - engineering controls for vapors
        - when is ppe allowed for chemical exposure
    es:
      topic: Controles antes que respiradores
      summary: Para cumplir los límites de contaminantes del aire van primero los controles de ingeniería o administrativos factibles. El equipo de protección se usa cuando no alcanzan.
      questions:
        - ¿Pueden darnos solo mascarillas en vez de ventilar?
        - primero ventilador o respirador
        - no quieren ventilar el cuarto, solo dan mascara
        - controles de ingenieria para vapores
  - cite: 1926.55(d)#table-1-to
    answer: Carbon monoxide 630-08-0 50 55
    asked: sometimes
    excerpt:
      - Table 1 to ... Skin designation
      - Carbon monoxide 630-08-0 ... 50 55
    en:
      topic: Carbon monoxide limit
      summary: The carbon monoxide limit is 50 ppm, averaged over the work shift.
      questions:
        - What is the exposure limit for carbon monoxide?
        - CO monitor reads 70 ppm
        - running a gas saw indoors and getting headaches
        - generator exhaust in the basement how much is too much
        - propane heater CO level allowed
        - carbon monoxide PEL
    es:
      topic: Límite de monóxido de carbono
      summary: El límite de monóxido de carbono es de 50 ppm, como promedio del turno.
      questions:
        - ¿Cuál es el límite de monóxido de carbono?
        - el detector de CO marca 70
        - generador prendido adentro y nos duele la cabeza
        - cuanto humo de escape se permite en lugar cerrado
  - cite: 1926.55(d)#table-1-to
    answer: Hydrogen sulfide 7783-06-4 10 15
    asked: rarely
    excerpt:
      - Table 1 to ... Skin designation
      - Hydrogen sulfide 7783-06-4 ... 10 15
    en:
      topic: Hydrogen sulfide limit
      summary: The hydrogen sulfide limit in construction is 10 ppm, averaged over the work shift.
      questions:
        - What is the exposure limit for hydrogen sulfide?
        - H2S PEL
        - sewer gas ppm allowed
        - meter shows 15 ppm h2s
        - rotten egg gas limit
        - sour gas level for construction
    es:
      topic: Límite de ácido sulfhídrico
      summary: El límite de sulfuro de hidrógeno en construcción es de 10 ppm, como promedio del turno.
      questions:
        - ¿Cuál es el límite de sulfuro de hidrógeno?
        - cuanto H2S se permite
        - gas de drenaje ppm
        - limite del gas que huele a huevo podrido
  - cite: 1926.55(d)#table-1-to
    answer: Particulates not otherwise regulated Total dust organic and inorganic — 15
    asked: rarely
    excerpt:
      - Table 1 to ... Skin designation
      - Particulates not otherwise regulated ... — 15
    en:
      topic: General dust limit
      summary: Dust that has no limit of its own is limited to 15 milligrams per cubic meter of total dust, averaged over the work shift.
      questions:
        - What is the limit for nuisance dust?
        - total dust PEL
        - how much ordinary dust is allowed in the air
        - particulates not otherwise regulated
        - non silica dust limit
        - general dust mg/m3
    es:
      topic: Límite de polvo en general
      summary: El polvo que no tiene límite propio se limita a 15 miligramos por metro cúbico de polvo total, como promedio del turno.
      questions:
        - ¿Cuál es el límite del polvo común?
        - cuanto polvo normal se permite en el aire
        - limite de polvo total
        - polvo molesto que no es silice
  - cite: 1926.55(d)#table-1-to
    answer: Zinc oxide fume 1314-13-2 — 5
    asked: rarely
    excerpt:
      - Table 1 to ... Skin designation
      - Zinc oxide fume 1314-13-2 ... — 5
    en:
      topic: Zinc fume limit
      summary: Zinc oxide fume is limited to 5 milligrams per cubic meter, averaged over the work shift.
      questions:
        - What is the exposure limit for zinc fume?
        - galvanized smoke PEL
        - zinc oxide mg/m3
        - how much galv fume is allowed
        - metal fume fever exposure level
        - air sample limit for zinc
    es:
      topic: Límite de humo de zinc
      summary: El humo de óxido de zinc se limita a 5 miligramos por metro cúbico, como promedio del turno.
      questions:
        - ¿Cuál es el límite del humo de zinc?
        - cuanto humo de galvanizado se permite
        - limite de oxido de zinc
        - nivel de zinc en el aire
  - cite: 1926.57(a)
    answer: their concentrations shall not exceed the limits specified
    asked: sometimes
    en:
      topic: Ventilation for dust and fumes
      summary: Hazardous dusts, fumes, mists, vapors or gases from construction work must be kept within the exposure limits. Ventilation used for that must be installed and run according to the ventilation rules.
      questions:
        - When is ventilation required on a jobsite?
        - closed room full of fumes and no fans
        - do we need air movement for epoxy indoors
        - ventilation rule for construction
        - can't breathe in here from the dust and vapors
        - no fresh air where we're working
    es:
      topic: Ventilación por polvo y humos
      summary: Los polvos, humos, neblinas, vapores o gases peligrosos de la obra deben mantenerse dentro de los límites de exposición. La ventilación usada para eso se instala y opera según las reglas de ventilación.
      questions:
        - ¿Cuándo se exige ventilación en la obra?
        - cuarto cerrado lleno de vapores y sin abanicos
        - aplicando epoxi adentro sin aire
        - no se puede respirar por el humo
  - cite: 1926.57(b)
    answer: not drawn through the work area of employees
    asked: rarely
    en:
      topic: Placing local exhaust
      summary: Local exhaust must be designed to stop harmful dust, fumes and vapors from spreading, and not to draw them through the area where people work.
      questions:
        - How should local exhaust ventilation be set up?
        - fan pulls the fumes right past my face
        - smoke eater placement
        - exhaust draws dust across the other crew
        - local exhaust design
        - which way should the extractor pull
    es:
      topic: Colocar la extracción local
      summary: La extracción local debe diseñarse para que polvos, humos y vapores dañinos no se dispersen ni pasen por el área donde trabaja la gente.
      questions:
        - ¿Cómo se coloca la extracción local?
        - el extractor jala el humo por mi cara
        - donde pongo el extractor de polvo
        - el abanico pasa los vapores por la otra cuadrilla
  - cite: 1926.57(d)(1)
    answer: shall be in operation continually during all operations which it is designed to serve
    asked: rarely
    en:
      topic: Keep the exhaust running
      summary: The exhaust system must run continually during the work it serves, and keep running afterwards if a worker stays in the contaminated zone.
      questions:
        - How long does exhaust ventilation have to run?
        - can we shut off the air scrubber while still cutting
        - turn off the fan as soon as we finish?
        - extractor is too loud so they switch it off
        - run exhaust after the work stops
        - ventilation run time
    es:
      topic: Mantener la extracción encendida
      summary: La extracción debe funcionar continuamente durante el trabajo al que sirve, y seguir después si alguien permanece en la zona contaminada.
      questions:
        - ¿Cuánto tiempo debe funcionar el extractor?
        - apagan el extractor mientras cortamos
        - se apaga la ventilacion al terminar?
        - dejar prendido el extractor despues
  - cite: 1926.57(e)
    answer: shall discharge to the outside atmosphere
    asked: rarely
    en:
      topic: Where exhaust air must go
      summary: Exhaust and dust separator outlets must discharge outside. Air may be returned to the work area only if what builds up does not cause harmful exposure.
      questions:
        - Does exhaust have to vent outdoors?
        - dust collector blowing back into the room
        - can we recirculate the filtered air
        - duct dumps fumes in the next unit
        - exhaust discharge location
        - vent the extractor out a window?
    es:
      topic: A dónde sale el aire extraído
      summary: Las salidas de extractores y separadores de polvo deben descargar al exterior. El aire solo puede volver al área de trabajo si lo acumulado no causa exposición dañina.
      questions:
        - ¿El extractor debe descargar al exterior?
        - el colector avienta el polvo al mismo cuarto
        - se puede recircular el aire filtrado?
        - sacar el ducto por la ventana
  - cite: 1926.57(f)(5)(ii)
    answer: Abrasive-blasting respirators shall be worn by all abrasive-blasting operators
    asked: sometimes
    en:
      topic: Respirator for sandblasting
      summary: Blasting operators must wear an abrasive-blasting respirator inside blast rooms, and when using silica sand by hand or where toxic dust may exceed the limits, unless the blast is separated from them in a ventilated enclosure.
      questions:
        - What respirator is required for sandblasting?
        - can I sandblast with a dust mask
        - when do I need a blast hood
        - blasting with silica sand in a half face
        - air fed helmet for media blasting
        - abrasive blasting breathing protection
    es:
      topic: Respirador para sandblast
      summary: El operador debe usar respirador para chorro abrasivo dentro de cuartos de chorreado, y al usar arena de sílice a mano o si el polvo tóxico puede pasar los límites, salvo que el chorro esté separado de él en un recinto ventilado.
      questions:
        - ¿Qué respirador se exige para el chorro de arena?
        - puedo sandblastear con mascarilla de papel?
        - cuando ocupo escafandra para sandblast
        - capucha con aire para arenado
  - cite: 1926.57(f)(5)(v)
    answer: heavy canvas or leather gloves and aprons or equivalent protection
    asked: rarely
    en:
      topic: Clothing for sandblasting
      summary: Blasting operators need heavy canvas or leather gloves and aprons or equivalent protection, and safety shoes where heavy pieces are handled.
      questions:
        - What protective clothing does a sandblaster need?
        - blasting in a t shirt
        - gloves for abrasive blasting
        - blast suit required?
        - grit bouncing back on my arms
        - leather apron for the nozzleman
    es:
      topic: Ropa para sandblast
      summary: El operador de chorro abrasivo necesita guantes y mandil de lona gruesa o cuero, o protección equivalente, y zapatos de seguridad donde se manejen piezas pesadas.
      questions:
        - ¿Qué ropa se necesita para el chorro de arena?
        - sandblasteando en playera
        - guantes para sandblast
        - mandil de cuero para arenado
  - cite: 1926.57(f)(6)
    answer: must be free of harmful quantities of dusts, mists, or noxious gases
    asked: rarely
    en:
      topic: Breathing air for blast hoods
      summary: Air for abrasive-blasting respirators must be free of harmful amounts of dust, mist or noxious gases and meet the supplied-air quality rules.
      questions:
        - What air can be fed to a blast hood?
        - hood air smells like exhaust
        - hook my blasting helmet straight to the compressor?
        - breathing air quality for sandblasting
        - oil mist in my air line
        - grade D air for blasters
    es:
      topic: Aire para la escafandra
      summary: El aire de los respiradores de chorro abrasivo debe estar libre de cantidades dañinas de polvo, neblina o gases nocivos y cumplir las reglas de calidad de aire suministrado.
      questions:
        - ¿Qué aire se puede usar en la escafandra de sandblast?
        - el aire de la capucha huele a escape
        - conecto el casco directo al compresor?
        - calidad del aire para respirar al arenar
  - cite: 1926.59#note
    answer: identical to those set forth at § 1910.1200
    asked: often
    en:
      topic: Hazard communication (SDS, labels)
      summary: Construction follows the same hazard communication rules as general industry, in 1910.1200. The details are in that standard, not in the construction rules.
      questions:
        - What are the hazard communication rules for construction?
        - do we need SDS sheets on site
        - boss won't show me the MSDS
        - unlabeled chemical jug
        - hazcom training required?
        - written hazcom program for a small contractor
        - can safety data sheets be on a phone
        - right to know what chemicals I'm using
        - GHS labels on secondary containers
    es:
      topic: Comunicación de peligros (hojas SDS)
      summary: En construcción rigen las mismas reglas de comunicación de peligros que en la industria general, en 1910.1200. Los detalles están en esa norma, no en las de construcción.
      questions:
        - ¿Qué reglas de comunicación de peligros aplican en la obra?
        - deben tener las hojas de seguridad de los quimicos?
        - no me enseñan el MSDS
        - bote de quimico sin etiqueta
        - entrenamiento de hazcom
        - tengo derecho a saber que quimico estoy usando
