law: 29 CFR
entries:
  - cite: '1926.23#first-aid-services'
    answer: First aid services and provisions for medical care shall be made available by the employer for every employee
    asked: sometimes
    en:
      topic: Employer provides first aid
      summary: The employer must make first aid services and provisions for medical care available to every employee.
      questions:
        - Who has to provide first aid on a construction job?
        - got hurt and the boss wouldn't get me any care
        - employer duty for medical care
        - am I entitled to first aid at work
        - is first aid the company's responsibility or mine
        - do helpers get medical attention too if they're injured
    es:
      topic: El patrón da primeros auxilios
      summary: El patrón debe poner servicios de primeros auxilios y medios de atención médica a disposición de todo empleado.
      questions:
        - ¿Quién debe dar los primeros auxilios en la obra?
        - me lastime y el patron no me quiso dar atencion
        - tengo derecho a que me curen en el trabajo?
        - obligacion de la compañia de atencion medica
  - cite: 1926.50(b)
    answer: prior to commencement of the project for prompt medical attention in case of serious injury
    asked: rarely
    en:
      topic: Medical plan before starting
      summary: Arrangements for prompt medical attention in case of serious injury must be made before the project starts.
      questions:
        - Do I need to line up emergency medical care before the job starts?
        - pre job medical arrangements
        - starting a remote project next week, what about serious injuries
        - can we figure out the hospital after somebody gets hurt
        - when must injury care be planned
        - should we pick a clinic before breaking ground
    es:
      topic: Atención médica prevista
      summary: Antes de empezar el proyecto hay que dejar arreglada la atención médica rápida para lesiones graves.
      questions:
        - ¿Hay que prever la atención médica antes de empezar la obra?
        - arrancamos un proyecto lejos, que preparo por si hay un herido grave
        - se puede buscar hospital hasta que alguien se lastime?
        - arreglos medicos previos al trabajo
  - cite: 1926.50(c)
    answer: a person who has a valid certificate in first-aid training
    asked: often
    en:
      topic: First aider on site
      summary: If no clinic, hospital, infirmary or doctor is reasonably close in time and distance, someone with a valid first-aid certificate (Red Cross, Bureau of Mines or documented equivalent) must be available at the worksite.
      questions:
        - Does someone on site have to be trained in first aid?
        - first aid certified person required
        - nearest hospital is 45 minutes away, what do we need
        - nobody on our crew has a first aid card, is that ok
        - does the foreman need a Red Cross certificate
        - do we need a medic if there's an ER down the street
        - what first aid certification does OSHA accept
        - rural job with no clinic nearby, who gives first aid
        - my first aid card expired, can I still be the site first aider
        - first aid rules
        - who needs cpr or first aid training
    es:
      topic: Socorrista en la obra
      summary: Si no hay clínica, hospital, enfermería o médico razonablemente cerca en tiempo y distancia, debe haber en la obra alguien con certificado vigente de primeros auxilios (Cruz Roja, Oficina de Minas o equivalente comprobable).
      questions:
        - ¿Tiene que haber alguien entrenado en primeros auxilios?
        - el hospital queda a 45 minutos, que necesitamos
        - nadie de la cuadrilla tiene tarjeta de first aid
        - el mayordomo necesita certificado de la Cruz Roja?
        - obra en el rancho sin clinica cerca, quien atiende
        - que certificacion de primeros auxilios acepta OSHA
        - reglas de primeros auxilios
        - quien debe saber primeros auxilios
  - cite: 1926.50(d)(1)
    answer: First aid supplies shall be easily accessible when required
    asked: often
    en:
      topic: First aid kit on site
      summary: First aid supplies must be easily accessible when they are needed.
      questions:
        - Is a first aid kit required on the jobsite?
        - where should the first aid kit be kept
        - kit is locked in the boss's truck and he's gone
        - no bandages anywhere on this job
        - first aid supplies access
        - do small crews need a med kit
        - can the first aid box stay back at the shop
        - does the emergency kit have to be easy to get to
        - cut myself and there's nothing here to patch it with
        - first aid kit
        - do we need a first aid kit
    es:
      topic: Botiquín en la obra
      summary: Los materiales de primeros auxilios deben estar fácilmente al alcance cuando se necesiten.
      questions:
        - ¿Es obligatorio un botiquín en la obra?
        - donde debe estar el kit de primeros auxilios
        - el botiquin esta con llave en la troca del patron
        - aqui no hay ni curitas ni vendas
        - puede quedarse el botiquin en la yarda?
        - una cuadrilla chica necesita caja de primeros auxilios
        - botiquin
        - debe haber botiquin
  - cite: 1926.50(d)(2)
    answer: before being sent out on each job and at least weekly on each job
    asked: sometimes
    en:
      topic: Checking the first aid kit
      summary: The employer must check the first aid kit before it goes out on each job and at least weekly on the job, and replace used items.
      questions:
        - How often does the first aid kit have to be checked?
        - first aid kit inspection frequency
        - our kit is half empty, who restocks it
        - is a monthly check of the med box enough
        - do I go through the kit before each new job
        - when to refill first aid supplies
    es:
      topic: Revisar el botiquín
      summary: El patrón revisa el botiquín antes de mandarlo a cada trabajo y al menos cada semana en la obra, y repone lo usado.
      questions:
        - ¿Cada cuánto se revisa el botiquín?
        - el botiquin esta casi vacio, quien lo surte
        - basta checar el kit una vez al mes?
        - cuando se reponen los materiales de curacion
  - cite: 1926.50(d)(2)
    answer: in a weatherproof container with individual sealed packages for each type of item
    asked: sometimes
    en:
      topic: First aid kit container
      summary: First aid kit contents must be in a weatherproof container, with individual sealed packages for each type of item.
      questions:
        - What kind of box does the first aid kit need?
        - does the kit have to be waterproof
        - bandages loose in a cardboard box, ok?
        - first aid supplies packaging
        - must gauze be individually sealed
        - can I keep the medical stuff in a grocery bag
    es:
      topic: Caja del botiquín
      summary: El contenido del botiquín va en un recipiente a prueba de intemperie, con paquetes sellados individuales para cada tipo de artículo.
      questions:
        - ¿Qué tipo de caja necesita el botiquín?
        - el kit tiene que ser contra agua?
        - vendas sueltas en una caja de carton
        - las gasas deben venir selladas
  - cite: 1926.50 Appendix A
    answer: described in American National Standard (ANSI) Z308.1-1978
    asked: sometimes
    en:
      topic: What goes in the kit
      summary: A non-mandatory appendix points to ANSI Z308.1-1978 as an example of minimal kit contents, adequate for small sites. For larger or multiple operations, employers should decide what more is needed.
      questions:
        - What has to be in a jobsite first aid kit?
        - first aid kit contents list
        - which kit should I buy for my crew
        - is there an ANSI standard for first aid kits
        - how many first aid kits for a big site
        - is a basic kit enough for a small job
    es:
      topic: Qué lleva el botiquín
      summary: Un apéndice no obligatorio da la norma ANSI Z308.1-1978 como ejemplo del contenido mínimo, suficiente en obras pequeñas. En obras mayores el patrón debería decidir qué más hace falta.
      questions:
        - ¿Qué debe traer el botiquín de la obra?
        - lista de contenido del kit de primeros auxilios
        - cual botiquin compro para mi cuadrilla
        - cuantos botiquines para una obra grande
  - cite: 1926.50(e)
    answer: prompt transportation of the injured person to a physician or hospital, or a communication system
    asked: sometimes
    en:
      topic: Getting the injured to care
      summary: There must be either proper equipment to take an injured person promptly to a doctor or hospital, or a communication system to call an ambulance.
      questions:
        - Does the employer need a way to get an injured worker to the hospital?
        - dropped off with no vehicle and no phone, what if someone's hurt
        - emergency transport requirement
        - is a phone to call an ambulance enough
        - do we have to keep a truck on site for injuries
        - who arranges the ride to the ER
    es:
      topic: Traslado del herido
      summary: Debe haber equipo adecuado para llevar pronto al herido al médico u hospital, o un sistema de comunicación para llamar a la ambulancia.
      questions:
        - ¿Debe haber forma de llevar a un herido al hospital?
        - nos dejan sin troca ni telefono, y si alguien se lastima
        - basta un celular para llamar la ambulancia?
        - transporte de emergencia en la obra
  - cite: 1926.50(f)(1)
    answer: the telephone numbers of the physicians, hospitals, or ambulances shall be conspicuously posted
    asked: sometimes
    en:
      topic: Posting emergency numbers
      summary: Where 911 service is not available, phone numbers of doctors, hospitals or ambulances must be conspicuously posted.
      questions:
        - Do emergency phone numbers have to be posted on site?
        - no 911 service out here, what do we put up
        - hospital number on the job board
        - must the ambulance number be displayed
        - emergency contacts sign requirement
        - when do I need to hang a list of doctors' phones
    es:
      topic: Teléfonos de emergencia
      summary: Donde no hay servicio 911, los teléfonos de médicos, hospitales o ambulancias deben estar a la vista.
      questions:
        - ¿Hay que poner los números de emergencia a la vista?
        - aqui no hay 911, que se publica
        - letrero con el telefono del hospital
        - se debe pegar el numero de la ambulancia?
  - cite: 1926.50(f)(2)(i)
    answer: Ensure that the communication system is effective in contacting the emergency-medical service
    asked: rarely
    en:
      topic: Phone must reach 911
      summary: Where 911 is available and the employer relies on a communication system to call for help, the employer must make sure that it actually reaches the emergency medical service.
      questions:
        - What if there's no cell signal to call 911 from the site?
        - dead zone jobsite emergency calls
        - does the boss have to check that phones work out here
        - we rely on cell phones for an ambulance but have zero bars
        - is spotty reception ok for emergency contact
        - must the radio be able to reach EMS
    es:
      topic: El teléfono debe llegar al 911
      summary: Donde hay 911 y el patrón depende de un sistema de comunicación para pedir ayuda, debe asegurarse de que sí logre contactar al servicio médico de emergencia.
      questions:
        - ¿Qué pasa si no hay señal para llamar al 911?
        - en la obra no agarra el celular para emergencias
        - el patron debe probar que el telefono funcione aqui?
        - sin cobertura para pedir ambulancia
  - cite: 1926.50(f)(2)(ii)(A)
    answer: The latitude and longitude of the worksite
    asked: rarely
    en:
      topic: Posting the site location
      summary: Where calls do not automatically give the 911 dispatcher the caller's latitude and longitude, the employer must conspicuously post the site's coordinates or other information that tells employees where the site is.
      questions:
        - Do we have to post the jobsite address for 911?
        - new subdivision with no street names, how would we direct an ambulance
        - GPS coordinates posting
        - is latitude and longitude required on the job board
        - dispatcher can't locate cell calls here, what must be displayed
        - site location sign for emergencies
    es:
      topic: Publicar la ubicación
      summary: Donde la llamada no da automáticamente la latitud y longitud al 911, el patrón debe poner a la vista las coordenadas de la obra u otra información que diga bien dónde está.
      questions:
        - ¿Hay que poner la dirección de la obra para el 911?
        - no hay nombres de calles, como le decimos a la ambulancia
        - coordenadas GPS a la vista
        - letrero de ubicacion para emergencias
  - cite: 1926.50(g)
    answer: quick drenching or flushing of the eyes and body shall be provided within the work area
    asked: sometimes
    en:
      topic: Eyewash and drench
      summary: Where eyes or body may be exposed to harmful corrosives, facilities for quick drenching or flushing must be within the work area for immediate use.
      questions:
        - When is an eyewash station required on a jobsite?
        - acid washing brick with nothing to rinse our eyes
        - emergency shower for corrosives
        - where does the eye wash have to be
        - caustic could splash on us, do we need a flush station
        - can the eyewash be back in the trailer
    es:
      topic: Lavaojos y ducha de emergencia
      summary: Donde los ojos o el cuerpo puedan exponerse a corrosivos dañinos, debe haber en el área de trabajo con qué enjuagarse rápido y de inmediato.
      questions:
        - ¿Cuándo se necesita un lavaojos en la obra?
        - lavamos ladrillo con acido y no hay con que enjuagarse
        - regadera de emergencia por corrosivos
        - donde tiene que estar el eyewash
  - cite: 1926.51(a)(1)
    answer: An adequate supply of potable water shall be provided in all places of employment
    asked: often
    en:
      topic: Drinking water
      summary: An adequate supply of drinking water must be provided at every workplace.
      questions:
        - Does my employer have to provide drinking water?
        - boss says bring your own water
        - potable water requirement
        - it's 100 degrees and there's no water on site
        - cooler ran dry by noon, do they have to refill it
        - how much water must be supplied for the crew
        - is it illegal to have nothing to drink on a job
        - who supplies the water for roofers
        - do I have to give my guys water on a one day job
        - drinking water
        - water rules on site
    es:
      topic: Agua para tomar
      summary: En todo lugar de trabajo se debe dar suficiente agua potable.
      questions:
        - ¿El patrón tiene que dar agua para tomar?
        - nos dicen que cada quien traiga su agua
        - hace un calorón y no hay agua en la obra
        - se acabo el garrafon a mediodia, lo deben rellenar?
        - cuanta agua potable deben poner para la cuadrilla
        - es ilegal que no haya nada de beber en el jale
        - reglas del agua potable
  - cite: 1926.51(a)(2)
    answer: capable of being tightly closed, and equipped with a tap. Water shall not be dipped from containers
    asked: sometimes
    en:
      topic: Water cooler lid and tap
      summary: Portable drinking water containers must close tightly and have a tap. Water must not be dipped out of them.
      questions:
        - What kind of water cooler is required on site?
        - guys dip their cups in the Igloo
        - does the water jug need a spigot
        - open bucket of drinking water ok?
        - cooler lid is missing
        - drinking water container rules
    es:
      topic: Termo con tapa y llave
      summary: Los recipientes portátiles de agua deben cerrar bien y tener llave. No se puede sacar el agua metiendo un vaso.
      questions:
        - ¿Cómo debe ser el termo del agua?
        - meten el vaso adentro del igloo
        - el garrafon necesita llave?
        - agua de tomar en cubeta destapada
  - cite: 1926.51(a)(3)
    answer: clearly marked as to the nature of its contents and not used for any other purpose
    asked: sometimes
    en:
      topic: Marking the water cooler
      summary: A drinking water container must be clearly marked with what it holds and used for nothing else.
      questions:
        - Does the water cooler have to be labeled?
        - can we keep sodas and lunch inside the drinking water jug
        - using the same container for mixing and for drinking
        - unmarked jug, can't tell if it's for drinking
        - may the water keg be used for anything else
        - label on the water jug
    es:
      topic: Rotular el termo del agua
      summary: El recipiente de agua para tomar debe decir claramente qué contiene y no usarse para nada más.
      questions:
        - ¿El termo del agua debe llevar etiqueta?
        - podemos meter las sodas en el agua de tomar
        - usan el mismo bote para mezcla y para beber
        - garrafon sin rotulo de agua potable
  - cite: 1926.51(a)(4)
    answer: The common drinking cup is prohibited
    asked: sometimes
    en:
      topic: Shared drinking cup
      summary: A shared drinking cup is prohibited.
      questions:
        - Can the crew share one cup?
        - everybody drinks from the same mug at the cooler
        - common cup rule
        - only one dipper for all of us
        - is passing around a single glass allowed
        - communal drinking cup violation
    es:
      topic: Vaso compartido
      summary: Está prohibido el vaso común para beber.
      questions:
        - ¿Podemos tomar todos del mismo vaso?
        - solo hay una taza para toda la cuadrilla
        - vaso comunitario
        - se permite compartir el vaso del termo
  - cite: 1926.51(a)(5)
    answer: both a sanitary container for the unused cups and a receptacle for disposing of the used cups
    asked: rarely
    en:
      topic: Disposable cups
      summary: Where single-use cups are supplied, there must be a sanitary container for the clean ones and a receptacle for the used ones.
      questions:
        - Do paper cups need a dispenser?
        - cone cups lying in the dirt by the cooler
        - trash can for used cups required
        - disposable cup rules
        - how should single use cups be stored
        - nowhere to toss cups at the water station
    es:
      topic: Vasos desechables
      summary: Si se dan vasos desechables, debe haber un recipiente higiénico para los limpios y un bote para los usados.
      questions:
        - ¿Los vasos de papel necesitan dispensador?
        - los conitos estan tirados en la tierra
        - bote para vasos usados
        - como se guardan los vasos desechables
  - cite: 1926.51(a)(6)
    answer: water that meets the standards for drinking purposes of the State or local authority
    asked: rarely
    en:
      topic: What is potable water
      summary: Potable water is water that meets state or local drinking standards, or the EPA's national primary drinking water regulations.
      questions:
        - What counts as potable water?
        - does well or hose water qualify as drinking water
        - potable definition
        - what quality standard must jobsite water meet
        - does it have to be bottled to be potable
        - is tap water good enough for the crew
    es:
      topic: Qué es agua potable
      summary: Agua potable es la que cumple las normas estatales o locales para beber, o las normas nacionales de la EPA.
      questions:
        - ¿Qué cuenta como agua potable?
        - el agua de la manguera o del pozo sirve para tomar?
        - tiene que ser embotellada
        - que calidad debe tener el agua de beber
  - cite: 1926.51(b)(1)
    answer: to indicate clearly that the water is unsafe and is not to be used for drinking, washing, or cooking
    asked: rarely
    en:
      topic: Non-potable water signs
      summary: Outlets for non-potable water must have signs saying clearly that it is unsafe and not for drinking, washing or cooking.
      questions:
        - Does non-potable water have to be labeled?
        - water truck spigot has no do not drink sign
        - can we wash up with reclaimed water
        - unsafe water outlet marking
        - sign needed on the dust control tank tap?
        - is fire line water ok for cooking or rinsing hands
    es:
      topic: Letrero de agua no potable
      summary: Las tomas de agua no potable deben tener letreros que digan claramente que no es segura para beber, lavarse ni cocinar.
      questions:
        - ¿El agua no potable debe tener letrero?
        - la llave de la pipa no dice que no se tome
        - nos podemos lavar con agua reciclada?
        - señal de no beber en la toma
  - cite: '1926.51(c)(1)#table-d-1'
    answer: 20 or less 1. 20 or more 1 toilet seat and 1 urinal per 40 workers
    asked: often
    en:
      topic: How many toilets
      summary: A site needs 1 toilet for 20 or fewer workers, 1 toilet seat and 1 urinal per 40 workers for 20 or more, and 1 seat and 1 urinal per 50 workers for 200 or more.
      questions:
        - How many toilets are required on a construction site?
        - porta potty to worker ratio
        - 60 guys and one porta john, is that legal
        - how many portable restrooms should I rent for 30 workers
        - is one toilet enough for 15 people
        - bathrooms per employee
        - when do we need a second blue room
        - are urinals required on a jobsite
        - always a line for the john, how many should we have
        - toilet rules
    es:
      topic: Cuántos baños
      summary: Se necesita 1 baño para 20 trabajadores o menos, 1 taza y 1 mingitorio por cada 40 si son 20 o más, y 1 taza y 1 mingitorio por cada 50 si son 200 o más.
      questions:
        - ¿Cuántos baños debe haber en la obra?
        - somos 60 y hay un solo baño portatil
        - sanitarios por numero de trabajadores
        - cuantos toilets rento para 30 personas
        - un baño alcanza para 15?
        - cuantas letrinas y orinales pide OSHA
        - cuantos banos
        - cuantos banos debe haber
        - cuantos sanitarios tocan
  - cite: '1926.51(c)(1)#table-d-1'
    answer: 200 or more 1 toilet seat and 1 urinal per 50 workers
    asked: rarely
    en:
      topic: Toilets on large sites
      summary: With 200 or more workers, the site needs 1 toilet seat and 1 urinal per 50 workers.
      questions:
        - How many toilets for 200 or more workers?
        - 500 people on the project, restroom count
        - large site toilet ratio
        - porta johns needed for a 300 man job
        - does the bathroom ratio change on a mega project
        - seats and urinals for several hundred hands
    es:
      topic: Baños en obras grandes
      summary: Con 200 trabajadores o más se necesita 1 taza y 1 mingitorio por cada 50.
      questions:
        - ¿Cuántos baños para 200 trabajadores o más?
        - somos 500 en el proyecto, cuantos sanitarios
        - proporcion de baños en obra grande
        - portatiles para 300 personas
  - cite: 1926.51(c)(2)
    answer: not less than one toilet facility is available
    asked: often
    en:
      topic: At least one toilet
      summary: Even under temporary field conditions, at least 1 toilet must be available.
      questions:
        - Does a jobsite have to have a bathroom?
        - there's no toilet at all on this job
        - boss tells us to go in the woods
        - do I need a porta potty for a short job
        - restroom required at a temporary site?
        - only three of us out in a field, still need a john?
        - we have to pee in a bucket, is that legal
        - nowhere to use the bathroom at the house we're framing
        - minimum toilet for field work
    es:
      topic: Al menos un baño
      summary: Aun en condiciones temporales de campo debe haber al menos 1 baño disponible.
      questions:
        - ¿Es obligatorio que haya baño en la obra?
        - no hay ni un sanitario en este trabajo
        - el patron nos manda al monte a hacer del baño
        - necesito baño portatil para un jale corto?
        - tenemos que orinar en una botella
        - somos tres en el campo, igual debe haber letrina
  - cite: 1926.51(c)(3)
    answer: Chemical toilets
    asked: rarely
    en:
      topic: Kinds of toilet allowed
      summary: A site without a sanitary sewer must have privies that will not contaminate water, or chemical, recirculating or combustion toilets, unless local codes prohibit them.
      questions:
        - What type of toilet is allowed with no sewer hookup?
        - is an outhouse legal on a jobsite
        - are chemical toilets acceptable
        - does it have to be a flush toilet
        - incinerating toilet ok?
        - can we dig a pit privy
    es:
      topic: Tipos de baño permitidos
      summary: Sin drenaje, la obra debe tener letrinas que no contaminen el agua, o baños químicos, de recirculación o de combustión, salvo que el código local los prohíba.
      questions:
        - ¿Qué tipo de baño se permite si no hay drenaje?
        - se vale una letrina de hoyo
        - el baño quimico es aceptable?
        - tiene que ser excusado con agua
  - cite: 1926.51(c)(4)
    answer: shall not apply to mobile crews having transportation readily available to nearby toilet facilities
    asked: sometimes
    en:
      topic: Toilets for mobile crews
      summary: The jobsite toilet rules do not apply to mobile crews that have transportation readily available to nearby toilets.
      questions:
        - Do mobile crews need a portable toilet?
        - can we just drive to the gas station to use the restroom
        - toilet exception for crews on the move
        - paving crew moves all day, porta john required?
        - service truck hits several stops, is a nearby store bathroom ok
        - traveling crew with a vehicle, do I have to rent a toilet
    es:
      topic: Baños para cuadrillas móviles
      summary: Las reglas de baños no aplican a cuadrillas móviles que tienen transporte a la mano hacia baños cercanos.
      questions:
        - ¿Una cuadrilla móvil necesita baño portátil?
        - podemos ir en la troca al baño de la gasolinera
        - andamos de un lugar a otro todo el dia, debe haber sanitario?
        - excepcion de baños para cuadrillas que se mueven
  - cite: 1926.51(e)
    answer: they shall be heated, ventilated, and lighted
    asked: rarely
    en:
      topic: Sleeping quarters
      summary: Temporary sleeping quarters, when provided, must be heated, ventilated and lighted.
      questions:
        - What is required in temporary crew housing?
        - company bunk trailer has no heat
        - man camp sleeping quarters rule
        - they have us sleeping in a container with no air or lights
        - does the bunkhouse need ventilation
        - on site lodging minimums
    es:
      topic: Dormitorios temporales
      summary: Si se dan dormitorios temporales, deben tener calefacción, ventilación y luz.
      questions:
        - ¿Qué deben tener los dormitorios temporales?
        - la traila donde dormimos no tiene calefaccion
        - nos tienen durmiendo en un contenedor sin luz
        - el campamento necesita ventilacion?
  - cite: 1926.51(f)(1)
    answer: Such facilities shall be in near proximity to the worksite
    asked: sometimes
    en:
      topic: Washing off paint and chemicals
      summary: Employees who apply paint, coatings, herbicides or insecticides, or work with other harmful contaminants, must have adequate washing facilities near the worksite, equipped to remove those substances.
      questions:
        - Do painters have to be given a place to wash up?
        - spraying coatings all day with nowhere to clean off
        - wash station for chemical work
        - covered in weed killer and no water to rinse
        - how close must washing facilities be for epoxy crews
        - wet cement on our skin and no way to wash it off
    es:
      topic: Lavarse pintura y químicos
      summary: Quien aplica pintura, recubrimientos, herbicidas o insecticidas, o trabaja con otros contaminantes dañinos, debe tener cerca dónde lavarse, con lo necesario para quitárselos.
      questions:
        - ¿A los pintores les deben dar dónde lavarse?
        - espreamos todo el dia y no hay donde limpiarse
        - quedamos llenos de herbicida sin agua para enjuagarnos
        - estacion de lavado para trabajo con quimicos
  - cite: 1926.51(f)(3)(i)
    answer: Lavatories shall be made available in all places of employment
    asked: sometimes
    en:
      topic: Handwashing sinks
      summary: Lavatories must be available at all workplaces, except for mobile crews or normally unattended locations with ready transportation to nearby washing facilities.
      questions:
        - Is a handwashing station required on a jobsite?
        - porta potty but no sink
        - nowhere to wash hands before lunch
        - lavatory requirement
        - do mobile crews need a hand wash unit
        - do I have to rent a portable sink
        - do we need hand washing
    es:
      topic: Lavamanos
      summary: Debe haber lavamanos en todo lugar de trabajo, salvo cuadrillas móviles o sitios normalmente sin personal con transporte a la mano hacia lavabos cercanos.
      questions:
        - ¿Es obligatorio un lavamanos en la obra?
        - hay baño portatil pero no hay sink
        - no hay donde lavarse las manos antes del lonche
        - tengo que rentar un lavabo portatil?
        - debe haber lavamanos
  - cite: 1926.51(f)(3)(ii)
    answer: hot and cold running water, or tepid running water
    asked: rarely
    en:
      topic: Water at the sink
      summary: Each lavatory must have hot and cold running water, or tepid running water.
      questions:
        - Does the hand wash station need warm water?
        - sink only has freezing cold water
        - lavatory water temperature
        - is a bucket ok or must it be running water
        - hot water required for handwashing?
        - is lukewarm water at the basin enough
    es:
      topic: Agua del lavamanos
      summary: Cada lavamanos debe tener agua corriente fría y caliente, o agua corriente tibia.
      questions:
        - ¿El lavamanos necesita agua caliente?
        - en el lavabo solo sale agua helada
        - sirve una cubeta o debe ser agua corriente
        - agua tibia para las manos alcanza?
  - cite: 1926.51(f)(3)(iii)
    answer: Hand soap or similar cleansing agents shall be provided
    asked: sometimes
    en:
      topic: Soap
      summary: Hand soap or a similar cleanser must be provided at lavatories.
      questions:
        - Does the employer have to supply soap?
        - wash station has been out of soap for a week
        - hand cleaner requirement
        - is plain water enough at the sink
        - do we have to bring our own hand soap
        - empty soap dispenser a violation?
    es:
      topic: Jabón
      summary: En los lavamanos debe haber jabón de manos o un limpiador parecido.
      questions:
        - ¿El patrón tiene que poner jabón?
        - el lavamanos lleva una semana sin jabon
        - con pura agua basta para las manos?
        - tenemos que traer nuestro jabon
  - cite: 1926.51(f)(3)(iv)
    answer: Individual hand towels or sections thereof, of cloth or paper, air blowers
    asked: rarely
    en:
      topic: Hand towels
      summary: Individual cloth or paper towels, air blowers or clean sections of continuous toweling must be provided near the lavatories.
      questions:
        - Are paper towels required at the wash station?
        - everyone dries off on the same rag
        - hand drying requirement
        - is an air dryer ok instead of towels
        - nothing to dry our hands with
        - can we share one towel at the sink
    es:
      topic: Toallas de manos
      summary: Junto a los lavamanos debe haber toallas individuales de tela o papel, secadores de aire o tramos limpios de toalla continua.
      questions:
        - ¿Debe haber toallas de papel en el lavamanos?
        - todos nos secamos con el mismo trapo
        - no hay con que secarse las manos
        - sirve un secador de aire?
  - cite: 1926.51(f)(4)(ii)
    answer: One shower shall be provided for each 10 employees of each sex
    asked: rarely
    en:
      topic: How many showers
      summary: Where showers are required, there must be 1 for each 10 employees of each sex, or fraction of that, who must shower on the same shift.
      questions:
        - How many showers do we need?
        - shower to worker ratio
        - 25 guys have to shower out and there's one stall
        - are showers counted separately for men and women
        - shower heads per shift
        - is one shower enough for a dozen workers
    es:
      topic: Cuántas regaderas
      summary: Donde se exigen regaderas, debe haber 1 por cada 10 empleados de cada sexo, o fracción, que deban bañarse en el mismo turno.
      questions:
        - ¿Cuántas regaderas se necesitan?
        - somos 25 para bañarnos y hay una ducha
        - duchas por numero de trabajadores
        - se cuentan aparte las regaderas de hombres y mujeres?
  - cite: 1926.51(g)
    answer: No employee shall be allowed to consume food or beverages in a toilet room nor in any area exposed to a toxic material
    asked: sometimes
    en:
      topic: Where not to eat
      summary: Nobody may eat or drink in a toilet room or in any area exposed to a toxic material.
      questions:
        - Can we eat lunch in the work area around chemicals?
        - taking break right where they're spraying
        - eating and drinking area rule
        - is it ok to have coffee next to toxic stuff
        - guys eat in the restroom to stay warm
        - where is food not allowed on site
    es:
      topic: Dónde no comer
      summary: Nadie puede comer ni beber en un baño ni en un área expuesta a material tóxico.
      questions:
        - ¿Podemos comer en el área donde hay químicos?
        - lonchamos donde estan espreando
        - se puede comer dentro del baño
        - donde esta prohibido comer en la obra
  - cite: 1926.51(h)
    answer: A continuing and effective extermination program shall be instituted where their presence is detected
    asked: rarely
    en:
      topic: Rats and insects
      summary: Enclosed workplaces must be built and kept so as to keep out rodents, insects and other vermin as far as reasonably practicable. Where they are found, a continuing, effective extermination program is required.
      questions:
        - Does the employer have to get rid of rats?
        - mice in the job trailer
        - vermin control
        - building we work in is crawling with roaches
        - is an exterminator required
        - fleas and pests inside the work area
    es:
      topic: Ratas e insectos
      summary: Los lugares de trabajo cerrados deben impedir, en lo razonable, la entrada de roedores, insectos y otras plagas. Si aparecen, se exige un programa continuo y eficaz de exterminio.
      questions:
        - ¿El patrón tiene que eliminar las ratas?
        - hay ratones en la traila
        - el edificio esta lleno de cucarachas
        - es obligatorio fumigar por plagas?
  - cite: 1926.51(i)
    answer: change rooms equipped with storage facilities for street clothes and separate storage facilities
    asked: rarely
    en:
      topic: Change rooms
      summary: When a standard requires protective clothing because of possible toxic contamination, there must be change rooms with separate storage for street clothes and protective clothing.
      questions:
        - When is a change room required?
        - we change out of toxic coveralls in the parking lot
        - locker room requirement
        - can street clothes be stored with protective suits
        - does the company have to give us a place to change
        - separate lockers for contaminated gear
    es:
      topic: Vestidores
      summary: Si una norma exige ropa protectora por posible contaminación tóxica, debe haber vestidores con lugares separados para la ropa de calle y la protectora.
      questions:
        - ¿Cuándo se exige un vestidor?
        - nos quitamos el overol contaminado en el parqueadero
        - la ropa de calle puede guardarse con los trajes?
        - nos deben dar donde cambiarnos
