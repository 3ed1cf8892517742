law: 29 CFR
entries:
  - cite: 1926.404(b)(1)(i)
    answer: either ground fault circuit interrupters
    asked: often
    en:
      topic: GFCI or grounding program
      summary: On construction sites the employer must protect workers with either ground-fault circuit interrupters (GFCIs) or an assured equipment grounding conductor program.
      questions:
        - Is GFCI protection required on a construction site?
        - do we need gfi on the job
        - no gfci anywhere on this site is that legal
        - can assured grounding replace gfcis
        - ground fault protection options
        - do I have to use a gfci pigtail with my tools
        - boss took the gfi off because it keeps tripping
        - who provides the gfcis
        - do I need both gfci and a cord testing program
        - electrical rules
    es:
      topic: GFCI o programa de tierra
      summary: En la obra, el patrón debe proteger a los trabajadores con interruptores de falla a tierra (GFCI) o con un programa de conductor de tierra asegurado.
      questions:
        - ¿Es obligatorio el GFCI en la construcción?
        - no hay gfci en la obra
        - ocupo el protector de corriente para mi herramienta?
        - el patron quito el gfi porque se bota
        - proteccion de falla a tierra
        - hay otra opcion en vez del gfci
        - reglas de electricidad
  - cite: 1926.404(b)(1)(ii)
    answer: All 120-volt, single-phase, 15- and 20-ampere receptacle outlets
    asked: often
    en:
      topic: Which outlets need GFCI
      summary: All 120-volt, single-phase, 15- and 20-ampere outlets that workers use and that are not part of the building's permanent wiring need GFCIs, unless the employer runs an assured equipment grounding program instead.
      questions:
        - Which receptacles need GFCI protection?
        - temp power pole outlets gfi
        - does the spider box need gfci
        - 20 amp temporary plug no ground fault
        - gfci on 240 volt outlets too?
        - do permanent house outlets need a gfci for our tools
        - what voltage and amps does the gfci rule cover
        - temporary receptacles 120v protection
        - saw pole has regular outlets is that ok
    es:
      topic: Qué tomas llevan GFCI
      summary: Llevan GFCI todas las tomas monofásicas de 120 voltios, de 15 y 20 amperios, que usen los trabajadores y no sean del cableado permanente, salvo que el patrón use un programa de tierra asegurada.
      questions:
        - ¿Qué tomacorrientes deben tener GFCI?
        - los enchufes del poste temporal llevan gfi?
        - contacto de 20 amperes sin proteccion
        - los plogues de la casa ocupan gfci
        - gfci en tomas de 220
        - caja de corriente provisional sin gfci
  - cite: 1926.404(b)(1)(ii)
    answer: two-wire, single-phase portable or vehicle-mounted generator rated not more than 5kW
    asked: sometimes
    en:
      topic: GFCI on generators
      summary: Generator outlets are exempt from GFCI only on a two-wire, single-phase portable or vehicle-mounted generator of not more than 5kW whose circuit conductors are insulated from the frame and all other grounded surfaces.
      questions:
        - Does a portable generator need GFCI?
        - small honda genny no gfi
        - 7500 watt generator ground fault required?
        - 5kw generator exception
        - running tools off the generator without gfci
        - truck mounted generator outlets gfci
    es:
      topic: GFCI en generadores
      summary: Las tomas de un generador solo se libran del GFCI si es portátil o montado en vehículo, monofásico, de dos hilos, de no más de 5kW y con los conductores aislados del chasis y de toda superficie a tierra.
      questions:
        - ¿El generador necesita GFCI?
        - la planta de luz no trae gfi
        - generador de 7000 watts sin proteccion de falla
        - planta chica ocupa gfci?
  - cite: 1926.404(b)(1)(iii)
    answer: covering all cord sets, receptacles which are not a part of the building or structure
    asked: sometimes
    en:
      topic: Assured grounding program
      summary: An assured equipment grounding conductor program, the alternative to GFCIs, covers all cords, receptacles that are not part of the building, and plug-in equipment. It needs a written description, a competent person, daily visual checks, tests and records.
      questions:
        - What is an assured equipment grounding conductor program?
        - aegcp requirements
        - what does assured grounding cover
        - setting up a cord testing program instead of gfis
        - assured grounding basics
        - which equipment goes in the grounding program
    es:
      topic: Programa de tierra asegurada
      summary: El programa de conductor de tierra asegurado, alternativa al GFCI, cubre extensiones, tomas que no son del edificio y equipo con clavija. Requiere descripción escrita, persona competente, revisión visual diaria, pruebas y registros.
      questions:
        - ¿Qué es el programa de conexión a tierra asegurada?
        - que pide el assured grounding
        - programa de prueba de extensiones en vez de gfci
        - que equipo entra en el programa de tierra
  - cite: 1926.404(b)(1)(iii)(A)
    answer: A written description of the program
    asked: rarely
    en:
      topic: Written grounding program
      summary: An assured equipment grounding program must be described in writing, with the employer's procedures, and be available at the jobsite for OSHA and affected employees to inspect and copy.
      questions:
        - Does the assured grounding program have to be in writing?
        - aegcp paperwork on site
        - can I see the company's grounding program
        - inspector asked for our written cord program
        - grounding plan kept at the office ok?
        - copy of assured grounding procedures
    es:
      topic: Programa de tierra por escrito
      summary: El programa de tierra asegurada debe estar por escrito, con los procedimientos del patrón, y disponible en la obra para que OSHA y los empleados afectados lo vean y copien.
      questions:
        - ¿El programa de tierra asegurada va por escrito?
        - papeles del assured grounding en la obra
        - puedo pedir copia del programa de tierra
        - el inspector pidio el plan de las extensiones
  - cite: 1926.404(b)(1)(iii)(B)
    answer: one or more competent persons
    asked: rarely
    en:
      topic: Who runs the grounding program
      summary: The employer must designate one or more competent persons to implement an assured equipment grounding program.
      questions:
        - Who runs the assured grounding program?
        - does an electrician have to test the cords
        - competent person for aegcp
        - can a laborer do the quarterly cord checks
        - person in charge of cord testing
        - who signs off on tool ground tests
    es:
      topic: Quién lleva el programa de tierra
      summary: El patrón debe designar a una o más personas competentes para llevar el programa de tierra asegurada.
      questions:
        - ¿Quién se encarga del programa de tierra asegurada?
        - tiene que ser electricista el que prueba las extensiones
        - persona competente para probar cables
        - responsable del assured grounding
  - cite: 1926.404(b)(1)(iii)(C)
    answer: visually inspected before each day's use
    asked: often
    en:
      topic: Daily cord inspection
      summary: Under an assured grounding program, cords, plugs and plug-in equipment must be visually inspected before each day's use for defects such as missing pins or damaged insulation, except fixed cords and receptacles not exposed to damage. Damaged items may not be used until repaired.
      questions:
        - How often do extension cords need to be inspected?
        - check cords every day?
        - what to look for on a drop cord
        - daily power cord inspection
        - pre use check of plugs and tool cords
        - do I have to look over my leads each morning
        - visual inspection of corded tools
        - when should I check my extension cord for damage
        - cord inspection checklist
    es:
      topic: Revisión diaria de extensiones
      summary: Con un programa de tierra asegurada, las extensiones, clavijas y equipo con cable se revisan a la vista antes del uso de cada día, salvo cables y tomas fijos no expuestos a daño. Lo dañado no se usa hasta repararlo.
      questions:
        - ¿Cada cuánto se revisan las extensiones?
        - hay que checar los cables diario?
        - que le reviso a la extension antes de usarla
        - inspeccion visual de clavijas
        - revisar el cordon de la herramienta cada mañana
        - cuando se inspeccionan los cables electricos
  - cite: 1926.404(b)(1)(iii)(E)(4)
    answer: At intervals not to exceed 3 months
    asked: sometimes
    en:
      topic: How often cords are tested
      summary: Under an assured grounding program, cords and plug-in equipment must be tested at least every 3 months. Fixed cords and receptacles not exposed to damage are tested at least every 6 months.
      questions:
        - How often must cords be tested for assured grounding?
        - quarterly cord testing
        - continuity test interval
        - cords last tested 5 months ago
        - is once a year enough to test tool grounds
        - retest schedule for fixed temp receptacles
    es:
      topic: Cada cuánto probar extensiones
      summary: Con un programa de tierra asegurada, las extensiones y el equipo con clavija se prueban al menos cada 3 meses. Los cables y tomas fijos no expuestos a daño, al menos cada 6 meses.
      questions:
        - ¿Cada cuántos meses se prueban las extensiones?
        - prueba trimestral de cables
        - hace medio año que no prueban la tierra
        - frecuencia de prueba de continuidad
  - cite: 1926.404(b)(1)(iii)(D)
    answer: The following tests shall be performed on all cord sets
    asked: rarely
    en:
      topic: Which cord tests are required
      summary: 'An assured grounding program requires two tests on cords, temporary receptacles and plug-in equipment that must be grounded: continuity of the ground conductor, and that it is attached to the correct terminal.'
      questions:
        - What tests does assured grounding require?
        - how do you test an extension cord ground
        - continuity and terminal test
        - is a plug tester check enough for cords
        - ohm out the ground wire on tools
        - kinds of electrical tests for cord sets
    es:
      topic: Qué pruebas llevan los cables
      summary: 'El programa de tierra asegurada pide dos pruebas a extensiones, tomas temporales y equipo que deba ir a tierra: continuidad del conductor de tierra y que esté en la terminal correcta.'
      questions:
        - ¿Qué pruebas se les hacen a las extensiones?
        - como probar la tierra de un cable
        - prueba de continuidad herramienta
        - checar la extension con el tester
  - cite: 1926.404(b)(1)(iii)(E)(3)
    answer: after any incident which can be reasonably suspected to have caused damage
    asked: rarely
    en:
      topic: Cord that was run over
      summary: Under an assured grounding program, a cord or tool must be tested before it is used again after any incident that may have damaged it, such as being run over.
      questions:
        - Does a cord need testing after being run over?
        - lift drove over my extension cord, looks fine
        - retest after a cord gets crushed
        - dropped the drill off the roof, test the ground?
        - pinched cord back in service
        - forklift smashed the lead can I plug it back in
    es:
      topic: Extensión aplastada
      summary: Con un programa de tierra asegurada, el cable o equipo se prueba antes de volver a usarlo tras un incidente que pudo dañarlo, como que le pase un vehículo encima.
      questions:
        - ¿Hay que probar una extensión que fue aplastada?
        - la troca piso el cable y se ve bien
        - se machuco la extension la puedo conectar
        - probar herramienta despues de un golpe
  - cite: 1926.404(b)(1)(iii)(G)
    answer: logs, color coding, or other effective means
    asked: sometimes
    en:
      topic: Cord color codes and records
      summary: Assured grounding tests must be recorded by logs, color coding or other effective means, showing each item that passed and its last test date or interval. Keep the record on the jobsite until a newer one replaces it.
      questions:
        - Do extension cords need color tape?
        - what's the colored tape on cords for
        - quarterly color code
        - cord test log
        - how long to keep assured grounding records
        - marking tools that passed the ground test
    es:
      topic: Colores y registro de pruebas
      summary: Las pruebas de tierra asegurada se registran con bitácora, código de colores u otro medio eficaz, con cada equipo aprobado y su última fecha o periodo de prueba. El registro queda en la obra hasta que lo sustituya otro.
      questions:
        - ¿Las extensiones deben llevar cinta de color?
        - para que es el teip de color en los cables
        - bitacora de pruebas de tierra
        - color del trimestre en la herramienta
  - cite: 1926.416(e)(1)
    answer: Worn or frayed electric cords or cables shall not be used
    asked: often
    en:
      topic: Worn or frayed cords
      summary: Worn or frayed electric cords or cables may not be used.
      questions:
        - Can I use a damaged extension cord?
        - cord is frayed
        - wires showing through the jacket
        - nick in the drop cord ok?
        - saw cord chewed up with copper exposed
        - boss says keep using the ripped cord
        - cracked insulation on power cord
        - when is a cord too beat up to use
        - cut extension cord still works
    es:
      topic: Cables gastados o pelados
      summary: No se pueden usar cordones ni cables eléctricos gastados o deshilachados.
      questions:
        - ¿Puedo usar una extensión dañada?
        - el cable esta pelado
        - se le ven los alambres a la extension
        - cordon de la sierra todo mordido
        - el patron dice que use el cable roto
        - extension con el forro rajado
  - cite: 1926.416(e)(2)
    answer: shall not be fastened with staples, hung from nails, or suspended by wire
    asked: often
    en:
      topic: Hanging extension cords
      summary: Extension cords may not be fastened with staples, hung from nails or suspended by wire.
      questions:
        - Can I hang extension cords on nails?
        - staple the cord to the studs
        - tie wire to hold up drop cords
        - how to hang cords overhead
        - cords strung up with ceiling wire
        - what can't I use to suspend a power cord
        - romex staples on an extension cord
        - looping leads over a nail to get them off the floor
        - securing extension cord to the wall
    es:
      topic: Colgar extensiones
      summary: Las extensiones no se pueden fijar con grapas, colgar de clavos ni suspender con alambre.
      questions:
        - ¿Puedo colgar las extensiones de clavos?
        - engrapar el cable a los barrotes
        - amarrar la extension con alambre
        - como cuelgo los cables del techo
        - extensiones colgadas con alambre de amarre
        - con que no se debe sujetar una extension
  - cite: 1926.416(b)(2)
    answer: kept clear of cords so as not to create a hazard
    asked: sometimes
    en:
      topic: Cords in walkways
      summary: Work spaces, walkways and similar places must be kept clear of cords so they do not create a hazard.
      questions:
        - Can extension cords lie across a walkway?
        - cords all over the floor trip hazard
        - spaghetti of drop cords in the hallway
        - power cords on the stairs
        - do cords have to be off the ground
        - tripped on a lead in the work area
    es:
      topic: Extensiones en el paso
      summary: Las áreas de trabajo, pasillos y lugares parecidos deben mantenerse libres de cables para que no sean un peligro.
      questions:
        - ¿Pueden ir extensiones atravesadas en el pasillo?
        - cables regados por todo el piso
        - me tropece con una extension
        - hay que levantar los cables del suelo?
  - cite: 1926.405(a)(2)(ii)(J)
    answer: three-wire type and shall be designed for hard or extra-hard usage
    asked: often
    en:
      topic: Type of extension cord
      summary: Extension cords for portable tools and appliances must be three-wire and designed for hard or extra-hard usage. Cords for temporary and portable lights must also be hard or extra-hard usage.
      questions:
        - What kind of extension cord is allowed on a jobsite?
        - can I use a household cord
        - two prong extension cord ok?
        - do cords have to be 3 wire
        - heavy duty cord required
        - flat cords on construction
        - what gauge or rating does my drop cord need
        - cheap lamp cord from home for my drill
        - buying osha approved extension cords
        - extension cord rules
        - extension cord requirements
    es:
      topic: Tipo de extensión
      summary: Las extensiones para herramientas y aparatos portátiles deben ser de tres hilos y para uso rudo o extra rudo. Los cables de luces temporales y portátiles también deben ser de uso rudo o extra rudo.
      questions:
        - ¿Qué tipo de extensión se permite en la obra?
        - puedo usar una extension de casa
        - extension de dos patas sirve?
        - tiene que ser de uso rudo el cable
        - que extension compro para el trabajo
        - extension plana delgadita para el taladro
        - reglas de extensiones
  - cite: '1926.405(a)(2)(ii)(J)#note'
    answer: hard service cord (types S, ST, SO, STO) and junior hard service cord (types SJ, SJO, SJT, SJTO)
    asked: rarely
    en:
      topic: Hard-usage cord letters
      summary: Examples of hard or extra-hard usage cords are types S, ST, SO and STO (hard service) and SJ, SJO, SJT and SJTO (junior hard service).
      questions:
        - Which cord letters count as hard usage?
        - is SJT ok on site
        - SO cord vs SJ
        - what does junior hard service mean
        - letters printed on the cord jacket
        - extra hard usage cord types
    es:
      topic: Letras de cable de uso rudo
      summary: Son ejemplos de cable de uso rudo o extra rudo los tipos S, ST, SO y STO (servicio pesado) y SJ, SJO, SJT y SJTO (servicio pesado junior).
      questions:
        - ¿Qué letras indican que un cable es de uso rudo?
        - sirve la extension SJT
        - cable SO o SJ
        - que significan las letras del forro
  - cite: 1926.405(g)(2)(iii)
    answer: Hard service flexible cords No. 12 or larger may be repaired
    asked: often
    en:
      topic: Splicing or repairing cords
      summary: Flexible cords must be used in continuous lengths without splices. Hard service cords No. 12 or larger may be repaired if the splice keeps the cord's insulation, outer sheath properties and usage characteristics.
      questions:
        - Can I repair an extension cord?
        - electrical tape on a cut cord
        - spliced drop cord allowed?
        - wire nut two cords together
        - fix a 14 gauge cord I sawed through
        - what size cord can be spliced
        - taped up cords osha
        - heat shrink repair on 12 awg cord
        - patch the cord or throw it out
    es:
      topic: Empalmar o reparar extensiones
      summary: Los cables flexibles se usan enteros, sin empalmes. Los de servicio pesado No. 12 o más gruesos se pueden reparar si el empalme conserva el aislamiento, las propiedades del forro y las características de uso.
      questions:
        - ¿Se puede reparar una extensión?
        - ponerle teip al cable cortado
        - extension añadida con cinta de aislar
        - empalmar cable calibre 14
        - unir dos pedazos de extension
        - corte el cordon con la sierra lo puedo parchar
  - cite: 1926.404(f)(6)
    answer: The path to ground from circuits, equipment, and enclosures shall be permanent and continuous
    asked: often
    en:
      topic: Missing ground pin
      summary: The path to ground from circuits, equipment and enclosures must be permanent and continuous. A grounded cord or tool with its ground pin missing breaks that path.
      questions:
        - Can I use a cord with the ground pin missing?
        - third prong broke off
        - cut the ground off the plug to fit
        - ground prong gone on my saw
        - cheater plug 3 to 2 adapter
        - open ground on the extension cord
        - round pin snapped off still works
        - continuous path to ground
        - plug only has two prongs left
    es:
      topic: Falta la pata de tierra
      summary: El camino a tierra de circuitos, equipos y cajas debe ser permanente y continuo. Un cable o herramienta al que le falta su pata de tierra rompe ese camino.
      questions:
        - ¿Puedo usar una extensión sin la pata de tierra?
        - se le quebro la tercera patita al enchufe
        - le cortaron la tierra a la clavija
        - adaptador de tres a dos patas
        - al plogue le falta el pin redondo
        - cable con la tierra abierta
  - cite: 1926.405(a)(2)(ii)(I)
    answer: may pass through doorways or other pinch points, if protection is provided to avoid damage
    asked: sometimes
    en:
      topic: Protecting cords from damage
      summary: Flexible cords must be protected from damage and kept off sharp corners and projections. They may pass through doorways or other pinch points if protected.
      questions:
        - Can an extension cord run through a doorway?
        - door closing on the cord
        - trucks driving over our cords
        - cord pulled across sharp metal studs
        - need a cord ramp across the road?
        - lead pinched in a window
    es:
      topic: Proteger los cables
      summary: Los cables flexibles deben protegerse de daños y evitar esquinas filosas y salientes. Pueden pasar por puertas u otros puntos de pellizco si van protegidos.
      questions:
        - ¿Puede pasar una extensión por la puerta?
        - los camiones pasan encima del cable
        - extension sobre lamina filosa
        - la ventana machuca el cordon
  - cite: 1926.405(g)(2)(iv)
    answer: strain relief is provided
    asked: sometimes
    en:
      topic: Strain relief on cords
      summary: Flexible cords must be connected to plugs, devices and fittings with strain relief, so a pull is not passed directly to the joints or terminal screws.
      questions:
        - Do cords need strain relief?
        - jacket pulled back from the plug
        - colored wires showing at the cord end
        - cord pulling out of the tool handle
        - no clamp where cord enters the box
        - cord cap loose hanging by the conductors
    es:
      topic: Alivio de tensión del cable
      summary: Los cables flexibles deben conectarse a clavijas y accesorios con alivio de tensión, para que el jalón no llegue directo a las uniones ni a los tornillos.
      questions:
        - ¿El cable necesita sujetador en la clavija?
        - se salio el forro del enchufe
        - se ven los hilos de colores junto al plogue
        - el cordon se esta zafando de la herramienta
  - cite: 1926.405(g)(1)(iii)
    answer: flexible cords and cables shall not be used
    asked: sometimes
    en:
      topic: Where cords may not be run
      summary: Unless needed for a permitted use, flexible cords may not replace fixed wiring, run through holes in walls, ceilings or floors, be attached to building surfaces or be concealed. In temporary wiring they may pass through doorways if protected.
      questions:
        - Can I run an extension cord through a hole in the wall?
        - cord hidden above the ceiling
        - extension cord as permanent wiring
        - drop a cord through the floor
        - drywall over a power cord
        - job trailer wired with drop cords for good
    es:
      topic: Dónde no van los cables flexibles
      summary: Salvo que haga falta para un uso permitido, los cables flexibles no sustituyen el cableado fijo, no pasan por hoyos en paredes, techos o pisos, ni se fijan al edificio ni se ocultan. En cableado temporal pueden pasar por puertas si van protegidos.
      questions:
        - ¿Puedo pasar una extensión por un hoyo en la pared?
        - cable escondido arriba del cielo
        - extension como instalacion fija
        - bajar el cordon por un agujero del piso
  - cite: 1926.405(g)(2)(ii)
    answer: durably marked on the surface with the type designation, size, and number of conductors
    asked: rarely
    en:
      topic: Markings on cords
      summary: Type SJ, SJO, SJT, SJTO, S, SO, ST and STO cords may not be used unless durably marked on the surface with type, size and number of conductors.
      questions:
        - Does a cord have to have readable markings?
        - printing worn off the extension cord
        - no gauge stamped on the jacket
        - unmarked cord allowed
        - what must be printed on a cord
        - can't read the type on my drop cord
    es:
      topic: Marcas en el cable
      summary: Los cables tipo SJ, SJO, SJT, SJTO, S, SO, ST y STO no se usan si no tienen marcado de forma duradera el tipo, calibre y número de conductores.
      questions:
        - ¿La extensión debe traer marcado el calibre?
        - se borraron las letras del cable
        - extension sin marcas
        - que debe venir impreso en el forro
  - cite: 1926.405(a)(2)(ii)(E)
    answer: protected from accidental contact or breakage
    asked: sometimes
    en:
      topic: Guards on temporary lights
      summary: All lamps for general lighting on temporary wiring must be protected from accidental contact or breakage, and metal-case sockets must be grounded.
      questions:
        - Do temporary lights need cages?
        - bare bulbs on the string lights
        - missing baskets on temp lighting
        - bulb guard required
        - exposed light bulb at head height
        - plastic cage broke off the stringer
        - temporary lights
        - temp lighting rules
    es:
      topic: Protector en focos temporales
      summary: Todos los focos de alumbrado general temporal deben estar protegidos contra contacto accidental o rotura, y los portalámparas metálicos van a tierra.
      questions:
        - ¿Los focos temporales necesitan jaula?
        - bombillas sin protector
        - a la serie de luces le faltan canastillas
        - foco pelon a la altura de la cabeza
        - luces temporales
  - cite: 1926.405(a)(2)(ii)(F)
    answer: unless cords and lights are designed for this means of suspension
    asked: sometimes
    en:
      topic: Hanging temporary lights
      summary: Temporary lights may not hang by their electric cords unless the cords and lights are designed to hang that way.
      questions:
        - Can temporary lights hang by their cords?
        - string lights draped by the wire
        - how to hang temp lighting
        - work light dangling from its cable
        - stringers tied up by the cord instead of the hook
        - suspending festoon lights
    es:
      topic: Colgar luces temporales
      summary: Las luces temporales no se cuelgan de su cable eléctrico, salvo que cable y luces estén diseñados para eso.
      questions:
        - ¿Se pueden colgar las luces de su propio cable?
        - lampara colgando del cordon
        - como se cuelga la serie de focos
        - luces provisionales amarradas del cable
  - cite: 1926.405(a)(2)(ii)(G)
    answer: 12 volts or less
    asked: sometimes
    en:
      topic: Lights in wet places and tanks
      summary: Portable lights in wet or other conductive places, such as drums, tanks and vessels, must run at 12 volts or less. 120-volt lights may be used if protected by a GFCI.
      questions:
        - What voltage light can I use inside a tank?
        - drop light in a wet crawlspace
        - low voltage lighting required in vessels?
        - 120v work light in a flooded basement
        - 12 volt light rule
        - portable lamp in a steel boiler
    es:
      topic: Luces en mojado o en tanques
      summary: Las luces portátiles en lugares mojados o conductores, como tambos, tanques y recipientes, deben ser de 12 voltios o menos. Se permiten de 120 voltios si tienen GFCI.
      questions:
        - ¿De qué voltaje debe ser la luz dentro de un tanque?
        - lampara de trabajo en lugar mojado
        - foco de 120 en sotano inundado
        - luz de bajo voltaje obligatoria?
  - cite: 1926.405(a)(2)(ii)(C)
    answer: shall not be installed on branch circuits which supply temporary lighting
    asked: rarely
    en:
      topic: No outlets on lighting circuits
      summary: Receptacles for anything other than temporary lighting may not be installed on circuits that supply temporary lighting.
      questions:
        - Can outlets share a circuit with temporary lights?
        - plug my saw into the light string
        - socket adapter in temp lighting for a charger
        - separate circuits for temp lights and receptacles
        - lights go out when the tool trips the breaker
        - tap power off the stringer
    es:
      topic: Tomas y luces, circuitos aparte
      summary: En los circuitos de alumbrado temporal no se pueden instalar tomas para otros usos.
      questions:
        - ¿Pueden ir tomas y luces temporales en el mismo circuito?
        - conectar la sierra a la serie de focos
        - ladron en el socket de la luz provisional
        - sacar corriente de la linea del alumbrado
  - cite: 1926.405(a)(2)(ii)(C)
    answer: Receptacles shall be of the grounding type
    asked: rarely
    en:
      topic: Temporary outlets grounded
      summary: Temporary receptacles must be the grounding type and connected to the grounding conductor. Each circuit needs a separate equipment ground unless it is in a complete metal raceway.
      questions:
        - Do temporary receptacles have to be grounded?
        - two slot outlet for temp power
        - no ground wire run to the temp plugs
        - grounding type receptacle required
        - wiring temp outlets with just hot and neutral
        - three hole outlets on construction power
    es:
      topic: Tomas temporales con tierra
      summary: Las tomas temporales deben ser con tierra y estar conectadas al conductor de tierra. Cada circuito lleva su conductor de tierra, salvo que vaya en canalización metálica completa.
      questions:
        - ¿Las tomas temporales deben tener tierra?
        - contacto provisional de dos hoyos
        - no tiraron cable de tierra a los enchufes
        - tomas solo con fase y neutro
  - cite: 1926.405(a)(2)(ii)(B)
    answer: No branch-circuit conductors shall be laid on the floor
    asked: sometimes
    en:
      topic: Temporary wiring off the floor
      summary: Temporary branch-circuit conductors may not be laid on the floor. Open conductors must run where they will not be damaged and be fastened at least every 10 feet.
      questions:
        - Can temporary wiring lie on the floor?
        - romex on the ground for temp power
        - how often to support temp wiring
        - open conductors fastening spacing
        - temp circuit strung 20 ft between supports
        - electrician left branch wires across the slab
    es:
      topic: Cableado temporal fuera del piso
      summary: Los conductores de circuitos derivados temporales no se tienden en el piso. Los conductores abiertos van donde no se dañen y se sujetan al menos cada 10 pies.
      questions:
        - ¿El cableado temporal puede ir en el piso?
        - romex tirado en el suelo
        - cada cuantos pies se sujeta el cableado provisional
        - alambres del circuito temporal sobre la losa
  - cite: 1926.405(a)(2)(i)
    answer: removed immediately upon completion of construction
    asked: rarely
    en:
      topic: Removing temporary wiring
      summary: Temporary wiring must be removed immediately when the construction, or the purpose it was installed for, is complete.
      questions:
        - When does temporary wiring have to come out?
        - leave temp lights above the ceiling
        - how long can temp power stay
        - abandoned temporary circuits
        - job's done and temps are still up
        - time limit on construction wiring
    es:
      topic: Retirar el cableado temporal
      summary: El cableado temporal se retira de inmediato al terminar la construcción o el fin para el que se instaló.
      questions:
        - ¿Cuándo se quita el cableado temporal?
        - dejar las luces provisionales arriba del plafon
        - cuanto tiempo puede quedarse la luz temporal
        - ya acabo la obra y siguen los cables provisionales
  - cite: 1926.405(j)(1)(iii)
    answer: Portable lamps shall be wired with flexible cord and an attachment plug of the polarized or grounding type
    asked: rarely
    en:
      topic: Portable hand lamps
      summary: Portable lamps need a flexible cord and a polarized or grounding plug. Hand lamps also need an insulating handle and a substantial guard, grounded if it is metal.
      questions:
        - What does a portable hand lamp need?
        - trouble light with no cage
        - homemade drop light
        - metal guard on handheld light grounded?
        - brass socket on a cord as a work light
        - hand lamp handle rule
    es:
      topic: Lámparas portátiles de mano
      summary: Las lámparas portátiles llevan cable flexible y clavija polarizada o con tierra. Las de mano además llevan mango aislante y una guarda firme, a tierra si es metálica.
      questions:
        - ¿Qué debe tener una lámpara de mano?
        - lampara de mecanico sin rejilla
        - foco hechizo con un socket y cable
        - mango de la luz portatil
  - cite: 1926.404(f)(3)(i)
    answer: the frame of a portable generator need not be grounded
    asked: often
    en:
      topic: Grounding a portable generator
      summary: A portable generator's frame need not be grounded if it only supplies equipment mounted on it or plugged into its own receptacles, and the metal parts and receptacle ground terminals are bonded to the frame.
      questions:
        - Does a portable generator need a ground rod?
        - do I have to ground the genny
        - drive a stake for the generator?
        - safety guy wants our generator earthed
        - generator frame as the ground
        - just plugging tools into the generator, rod needed?
        - when can I skip grounding a generator
        - jobsite generator grounding rules
        - ground lug on the honda not hooked to anything
    es:
      topic: Tierra del generador portátil
      summary: El chasis de un generador portátil no necesita ir a tierra si solo alimenta equipo montado en él o enchufado a sus propias tomas, y las partes metálicas y terminales de tierra están unidas al chasis.
      questions:
        - ¿El generador portátil necesita varilla de tierra?
        - hay que aterrizar la planta de luz
        - clavar varilla para el generador
        - solo conectamos herramienta a la planta ocupa tierra?
        - cuando no se aterriza un generador
        - el de seguridad pide ground para la planta
  - cite: 1926.404(f)(3)(ii)
    answer: the frame of a vehicle may serve as the grounding electrode
    asked: rarely
    en:
      topic: Truck-mounted generator ground
      summary: A vehicle's frame may serve as the ground for a generator on it if the generator is bonded to that frame, supplies only equipment on the vehicle or plugged into its receptacles, metal parts and ground terminals are bonded to the generator frame, and the other wiring rules are met.
      questions:
        - Does a truck-mounted generator need a ground rod?
        - generator in the pickup bed grounding
        - bond the genny to the truck frame
        - service truck power earth
        - vehicle chassis as ground
        - generator bolted on the trailer grounded how
    es:
      topic: Tierra del generador en vehículo
      summary: El chasis del vehículo sirve de tierra si el generador está unido a él, solo alimenta equipo del vehículo o enchufado a sus tomas, las partes metálicas y terminales de tierra están unidas al generador y se cumplen las demás reglas de cableado.
      questions:
        - ¿Cómo se aterriza un generador montado en camión?
        - planta en la caja de la troca lleva varilla?
        - unir el generador al chasis
        - tierra de planta en la traila
  - cite: 1926.404(f)(7)(iv)(C)(6)
    answer: protected by a system of double insulation, or its equivalent, need not be grounded
    asked: sometimes
    en:
      topic: Double-insulated tools
      summary: Listed or labeled portable tools protected by double insulation need not be grounded, but must be distinctively marked as double insulated.
      questions:
        - Do double-insulated tools need a ground prong?
        - my drill came with a two prong plug
        - square in a square symbol
        - how do I know a tool is double insulated
        - safety guy flagged my 2 prong saw
        - double insulation marking worn off
    es:
      topic: Herramienta de doble aislamiento
      summary: Las herramientas portátiles certificadas con doble aislamiento no necesitan tierra, pero deben estar claramente marcadas como de doble aislamiento.
      questions:
        - ¿La herramienta de doble aislamiento necesita tierra?
        - mi taladro vino con clavija de dos patas
        - simbolo de dos cuadritos
        - como se si es doble aislada
  - cite: 1926.404(f)(10)
    answer: resistance to ground greater than 25 ohms
    asked: rarely
    en:
      topic: Ground rods
      summary: A single rod, pipe or plate electrode with more than 25 ohms resistance to ground needs one more electrode, at least 6 feet away. Electrodes must be free of paint or other nonconductive coatings.
      questions:
        - When is a second ground rod needed?
        - max ohms for a ground rod
        - spacing between two ground rods
        - temp service rod reads 40 ohms
        - painted rod as an electrode
        - grounding electrode resistance
    es:
      topic: Varillas de tierra
      summary: Una varilla, tubo o placa con más de 25 ohmios de resistencia a tierra necesita otro electrodo a 6 pies o más. Los electrodos no deben tener pintura ni recubrimiento aislante.
      questions:
        - ¿Cuándo se necesita una segunda varilla de tierra?
        - cuantos ohms debe dar la varilla
        - distancia entre dos varillas de tierra
        - electrodo pintado sirve?
  - cite: 1926.404(a)(2)
    answer: No grounded conductor shall be attached to any terminal or lead so as to reverse designated polarity
    asked: rarely
    en:
      topic: Reversed polarity
      summary: The grounded (neutral) conductor may not be connected so that polarity is reversed.
      questions:
        - Is reversed polarity a violation?
        - hot and neutral swapped on the outlet
        - tester shows hot neu reverse
        - wired the new cord end backwards
        - does it matter which screw the white wire goes on
        - polarity on temp receptacles
    es:
      topic: Polaridad invertida
      summary: El conductor neutro no se puede conectar de modo que se invierta la polaridad.
      questions:
        - ¿Se permite la polaridad invertida?
        - fase y neutro al reves en el contacto
        - conecte la clavija volteada
        - importa donde va el cable blanco?
  - cite: 1926.405(j)(2)(ii)
    answer: A receptacle installed in a wet or damp location shall be designed for the location
    asked: sometimes
    en:
      topic: Outlets in wet places
      summary: A receptacle installed in a wet or damp location must be designed for that location.
      questions:
        - Do outdoor temporary outlets have to be weatherproof?
        - receptacle getting rained on
        - indoor outlet mounted outside
        - bubble cover on temp plugs
        - plugs in a damp basement
        - wet location receptacle
    es:
      topic: Tomas en lugares mojados
      summary: Una toma instalada en un lugar mojado o húmedo debe estar diseñada para ese lugar.
      questions:
        - ¿Las tomas de afuera deben ser para intemperie?
        - al contacto le cae la lluvia
        - enchufe de interior puesto afuera
        - tomacorriente en lugar humedo
  - cite: 1926.432(a)(1)
    answer: Unless identified for use in the operating environment, no conductors or equipment shall be located
    asked: sometimes
    en:
      topic: Cords and equipment in water
      summary: Unless identified for that environment, electrical conductors and equipment may not be in damp or wet places, or exposed to damaging fumes or liquids or to excessive temperatures.
      questions:
        - Can extension cords lie in water?
        - cord running through a puddle
        - using corded tools in the rain
        - indoor rated cord out in the mud
        - electrical gear near acid fumes
        - wiring next to extreme heat
    es:
      topic: Cables y equipo en el agua
      summary: Salvo que estén identificados para ese ambiente, los cables y equipos eléctricos no pueden estar en lugares húmedos o mojados, ni expuestos a vapores o líquidos dañinos o a temperaturas excesivas.
      questions:
        - ¿Puede estar una extensión en el agua?
        - el cable pasa por un charco
        - usar herramienta electrica bajo la lluvia
        - extension de interior en el lodo
  - cite: 1926.403(b)(2)
    answer: installed and used in accordance with instructions included in the listing, labeling, or certification
    asked: sometimes
    en:
      topic: Use equipment as listed
      summary: Listed, labeled or certified electrical equipment must be installed and used according to the instructions in its listing or label.
      questions:
        - Can I daisy chain extension cords or power strips?
        - plugging cords into each other
        - office power strip on the jobsite
        - homemade quad box on the end of a cord
        - using electrical gear against the UL label
        - knockout handy box as an extension cord
    es:
      topic: Usar el equipo según su etiqueta
      summary: El equipo eléctrico listado, etiquetado o certificado debe instalarse y usarse según las instrucciones de su listado o etiqueta.
      questions:
        - ¿Puedo conectar una extensión con otra?
        - multicontacto de oficina en la obra
        - extension hechiza con caja de metal
        - usar equipo electrico distinto a lo que dice la etiqueta
