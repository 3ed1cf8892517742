law: 29 CFR
entries:
  - cite: 1926.451(g)(1)
    answer: more than 10 feet (3.1 m) above a lower level
    asked: often
    en:
      topic: Fall protection height on scaffolds
      summary: Fall protection is required on a scaffold more than 10 feet above a lower level.
      questions:
        - At what height is fall protection required on a scaffold?
        - how high on scaffolding before I need rails
        - is it 6 ft or 10 ft for scaffolds
        - baker scaffold at 6 feet need guardrails?
        - two bucks high with no railing
        - scaffold 10 foot rule
        - when do I tie off on staging
        - working 15 ft up on a scaffold with nothing
        - max scaffold height without guardrails
        - scaffold rules
        - basic scaffolding safety requirements
        - at what height does a scaffold need guardrails
    es:
      topic: Altura para protección en andamios
      summary: Se exige protección contra caídas en un andamio a más de 10 pies sobre un nivel inferior.
      questions:
        - ¿A qué altura se necesita protección contra caídas en un andamio?
        - a cuantos pies lleva baranda el andamio
        - en andamio es a 6 o a 10 pies?
        - dos cuerpos de andamio sin barandas
        - desde que altura me amarro en el scaffold
        - baker a 6 pies ocupa barandal?
        - reglas de andamios
        - a que altura lleva barandal el andamio
        - normas de andamios
        - barandal en el andamio
  - cite: 1926.451(g)(1)(vii)
    answer: personal fall arrest systems or guardrail systems
    asked: often
    en:
      topic: Harness or rails on a scaffold
      summary: Either guardrails or personal fall arrest is enough on most scaffolds more than 10 feet up. Swing stages, ladder jacks, boatswains' chairs and some other types have their own rules.
      questions:
        - Do I need a harness on a scaffold that has guardrails?
        - rails and tie off both on frame scaffold?
        - can we tie off instead of putting up scaffold rails
        - fully railed staging harness required?
        - pump jack fall protection options
        - do I have to tie off in a scissor lift with rails
        - guardrail or harness on rolling tower
        - 100 percent tie off on supported scaffold osha?
        - what kind of fall protection for regular scaffolding
        - scissor lift rules
    es:
      topic: Arnés o barandal en el andamio
      summary: En la mayoría de los andamios a más de 10 pies basta con barandales o con detención personal de caídas. Los colgantes, de palometa en escalera, guindolas y algunos otros tienen sus propias reglas.
      questions:
        - ¿Necesito arnés si el andamio tiene barandales?
        - en andamio de marcos ocupo baranda y arnes?
        - me puedo amarrar en vez de poner barandas al andamio?
        - en la tijera con barandas hay que amarrarse?
        - proteccion de caidas en pump jack
        - andamio con baranda completa sin harness
        - me amarro en la tijera
        - arnes en el elevador de tijera
  - cite: 1926.451(g)(1)(i)
    answer: ladder jack scaffold shall be protected by a personal fall arrest system
    asked: sometimes
    en:
      topic: Harness on ladder jacks and chairs
      summary: Personal fall arrest is required more than 10 feet up on a ladder jack scaffold, boatswains' chair, or catenary, float or needle beam scaffold.
      questions:
        - Do I need a harness on a ladder jack scaffold?
        - siding off ladder jacks and a pick at 16 ft
        - bosun chair fall protection
        - float scaffold tie off
        - ladder jacks with no rope
        - needle beam or catenary scaffold harness
    es:
      topic: Arnés en ladder jack y guindola
      summary: A más de 10 pies se exige detención personal de caídas en andamio de palometa en escalera, guindola, o andamio de catenaria, flotante o de vigas de aguja.
      questions:
        - ¿Necesito arnés en un andamio de palometas en escalera?
        - poniendo siding en ladder jacks a 16 pies
        - silla colgante con arnes?
        - tabla entre dos escaleras con gatos hay que amarrarse?
  - cite: 1926.451(g)(1)(ii)
    answer: both a personal fall arrest system and guardrail system
    asked: often
    en:
      topic: Swing stage fall protection
      summary: Both personal fall arrest and guardrails are required on a single-point or two-point adjustable suspension scaffold more than 10 feet up.
      questions:
        - What fall protection is required on a swing stage?
        - swing stage has rails do I still tie off
        - suspended scaffold harness and guardrail
        - hanging scaffold need a lifeline?
        - spider basket tie off
        - two point suspension fall protection
        - caulking from a drop stage without a harness
        - are rails alone ok on a suspended platform
        - window washer rig on a construction job harness
    es:
      topic: Protección en andamio colgante
      summary: "En un andamio colgante ajustable de uno o dos puntos a más de 10 pies se exigen las dos cosas: detención personal de caídas y barandales."
      questions:
        - ¿Qué protección se exige en un andamio colgante?
        - la hamaca tiene baranda, igual me amarro?
        - swing stage arnes y barandal
        - en el columpio ocupo linea de vida?
        - andamio suspendido sin arnes
        - gondola colgante proteccion de caidas
  - cite: 1926.451(g)(1)(iii)
    answer: a three-fourth inch (1.9 cm) diameter grabline
    asked: rarely
    en:
      topic: Chicken ladder fall protection
      summary: On a crawling board (chicken ladder) more than 10 feet up, a worker needs personal fall arrest, a guardrail, or a three-fourth inch grabline or equivalent handhold fastened beside it.
      questions:
        - What fall protection is needed on a chicken ladder?
        - crawling board grab line
        - roof hook ladder tie off
        - rope beside the cleat board
        - grabline size
        - crawl board on a steep roof harness?
    es:
      topic: Protección en tabla de gallinero
      summary: En una tabla con listones (escalera de gallinero) a más de 10 pies se necesita detención de caídas, barandal, o una cuerda de agarre de tres cuartos de pulgada o equivalente fijada al lado.
      questions:
        - ¿Qué protección se necesita en una escalera de gallinero?
        - tabla con barrotes en el techo me amarro?
        - cuerda de agarre junto a la tabla
        - chicken ladder arnes
  - cite: 1926.451(g)(1)(vi)
    answer: except at the side next to the wall being laid
    asked: rarely
    en:
      topic: Overhand bricklaying from a scaffold
      summary: Masons laying brick overhand from a supported scaffold more than 10 feet up need guardrails or personal fall arrest at all open sides and ends, except the side next to the wall being laid.
      questions:
        - Do masons need a rail on the wall side of the scaffold?
        - overhand block laying from staging
        - bricklayer scaffold fall protection
        - which sides need rails when laying brick
        - mason scaffold open ends
        - laying over the wall from a scaffold
    es:
      topic: Ladrillo por encima desde andamio
      summary: Al pegar ladrillo por encima del muro desde un andamio apoyado a más de 10 pies se necesitan barandales o detención de caídas en todo lado abierto, menos el del muro que se levanta.
      questions:
        - ¿El albañil necesita barandal del lado del muro en el andamio?
        - pegando bloque desde el andamio que lados llevan baranda
        - andamio de ladrilleros proteccion
        - puntas abiertas en andamio de albañil
  - cite: 1926.451(g)(2)
    answer: where the installation and use of such protection is feasible and does not create a greater hazard
    asked: often
    en:
      topic: Fall protection for scaffold erectors
      summary: Workers erecting or dismantling supported scaffolds must have fall protection where it is feasible and not a greater hazard. A competent person makes that call.
      questions:
        - Do scaffold erectors have to tie off?
        - harness while building scaffold
        - tearing down staging with no fall protection
        - are scaffold builders exempt
        - who decides if tie off is feasible during erection
        - nothing to hook to while stacking frames
        - dismantling scaffold fall protection
        - setting the next lift before rails are on
        - erector fall protection rule
    es:
      topic: Protección al armar andamios
      summary: Quien arma o desarma andamios apoyados debe tener protección contra caídas cuando sea factible y no cree un peligro mayor. Lo determina una persona competente.
      questions:
        - ¿Los que arman andamios tienen que amarrarse?
        - arnes mientras armo el andamio
        - desarmando el scaffold sin proteccion
        - los andamieros estan exentos?
        - quien decide si se puede amarrar al montar
        - no hay de donde engancharse al subir marcos
  - cite: 1926.451(g)(3)
    answer: attached by lanyard to a vertical lifeline, horizontal lifeline, or scaffold structural member
    asked: sometimes
    en:
      topic: Where to tie off on a scaffold
      summary: On a scaffold, the lanyard attaches to a vertical lifeline, a horizontal lifeline or a structural member of the scaffold, and the system must still meet the general fall arrest criteria, including anchor strength.
      questions:
        - Can I tie off to the scaffold itself?
        - hook lanyard to the scaffold frame
        - where do I clip in on staging
        - scaffold as anchor point
        - tie off to the rosette or leg
        - attachment options for harness on scaffolding
    es:
      topic: Dónde amarrarse en el andamio
      summary: En un andamio, la eslinga se conecta a una línea de vida vertical u horizontal o a un miembro estructural del andamio, y el sistema debe cumplir los criterios generales de detención, incluida la resistencia del anclaje.
      questions:
        - ¿Me puedo amarrar al mismo andamio?
        - enganchar el arnes al marco del andamio
        - donde me engancho en el scaffold
        - el andamio sirve de anclaje?
  - cite: 1926.451(g)(3)(i)
    answer: do not include standpipes, vents, other piping systems, electrical conduit, outrigger beams, or counterweights
    asked: sometimes
    en:
      topic: Anchoring a scaffold lifeline
      summary: A vertical lifeline used on a scaffold must go to a fixed safe anchorage independent of the scaffold, such as building structure, and be protected from sharp edges. Standpipes, vents, piping, conduit, outrigger beams and counterweights are not allowed.
      questions:
        - Where can a swing stage lifeline be anchored?
        - safety line tied to a roof vent pipe
        - lifeline on the outrigger beam
        - drop line hooked to the counterweights
        - independent lifeline for suspended scaffold
        - standpipe as anchor for stage rope
    es:
      topic: Anclar la línea de vida del andamio
      summary: La línea vertical usada en un andamio va a un anclaje fijo y seguro, independiente del andamio, como la estructura del edificio, y protegida de filos. No valen tuberías, ventilas, conduit, vigas voladas ni contrapesos.
      questions:
        - ¿Dónde se ancla la línea de vida de un andamio colgante?
        - amarraron mi linea a un tubo de ventilacion
        - linea de vida en los contrapesos
        - cuerda independiente de la hamaca
  - cite: 1926.451(g)(3)(iv)
    answer: nor shall they be attached to or use the same point of anchorage
    asked: rarely
    en:
      topic: Separate anchors for lines
      summary: Vertical lifelines, independent support lines and suspension ropes must not be attached to each other or share an anchorage or attachment point.
      questions:
        - Can my lifeline share an anchor with the scaffold's suspension rope?
        - stage cable and safety line on one eye
        - same roof anchor for rig and harness
        - lifeline clipped to the hoist cable
        - separate anchor for swing stage and worker
        - one davit for both lines
    es:
      topic: Anclajes separados
      summary: Las líneas de vida verticales, líneas de soporte independientes y cables de suspensión no deben unirse entre sí ni compartir anclaje o punto de conexión.
      questions:
        - ¿Mi línea de vida puede compartir anclaje con el cable del andamio?
        - hamaca y arnes en la misma ancla
        - linea amarrada al cable del motor
        - anclas separadas para el colgante y para mi
  - cite: 1926.451(g)(4)(i)
    answer: along all open sides and ends of platforms
    asked: sometimes
    en:
      topic: Rails on all open sides
      summary: Scaffold guardrails must be on all open sides and ends of the platform, and be in place before anyone but the erection crew uses it.
      questions:
        - Which sides of a scaffold need guardrails?
        - no end rails on our scaffold
        - back rail only enough?
        - can we use the scaffold before rails are finished
        - open end of the staging
        - end gates missing
    es:
      topic: Barandal en todo lado abierto
      summary: Los barandales van en todos los lados y extremos abiertos de la plataforma, y deben estar puestos antes de que lo use alguien que no sea de la cuadrilla de armado.
      questions:
        - ¿Qué lados del andamio llevan barandal?
        - el andamio no tiene baranda en las puntas
        - solo con la baranda de atras basta?
        - usar el andamio antes de que pongan las barandas
  - cite: 1926.451(g)(4)(ii)
    answer: between 38 inches (0.97 m) and 45 inches (1.2 m) above the platform surface
    asked: often
    en:
      topic: Scaffold guardrail height
      summary: The top rail on a supported scaffold must be 38 to 45 inches above the platform. It is 36 to 45 inches on scaffolds made and placed in service before 2000, and on suspended scaffolds that also need a harness.
      questions:
        - How high must a scaffold guardrail be?
        - scaffold top rail height
        - is 36 inches ok on scaffold rails
        - staging railing measurement
        - 38 to 45
        - toprail height on a baker
        - swing stage rail height
        - min height for rail on scaffolding
        - are scaffold rails 42 inches too
        - how tall do the guardrails have to be on scaffolding
        - how tall is the railing supposed to be on a scaffold
    es:
      topic: Altura del barandal del andamio
      summary: El riel superior de un andamio apoyado va de 38 a 45 pulgadas sobre la plataforma. Es de 36 a 45 pulgadas en andamios fabricados y puestos en servicio antes de 2000 y en colgantes que además exigen arnés.
      questions:
        - ¿Qué altura debe tener el barandal del andamio?
        - a cuanto va la baranda de arriba en el scaffold
        - baranda del andamio a 36 pulgadas pasa?
        - medida de barandilla de andamio
        - altura del riel en andamio colgante
        - altura minima baranda del baker
  - cite: 1926.451(g)(4)(iv)
    answer: approximately midway between the top edge of the guardrail system and the platform surface
    asked: sometimes
    en:
      topic: Scaffold midrail height
      summary: A scaffold midrail goes about midway between the top rail and the platform.
      questions:
        - Where does the midrail go on a scaffold?
        - scaffold mid rail height
        - middle bar on staging
        - second rail distance from the planks
        - knee rail on scaffolding
        - how high is the lower scaffold rail
    es:
      topic: Riel intermedio del andamio
      summary: El riel intermedio del andamio va más o menos a la mitad entre el riel superior y la plataforma.
      questions:
        - ¿Dónde va el riel intermedio del andamio?
        - altura del tubo de en medio en el andamio
        - midrail del scaffold
        - segunda baranda a cuanto del tablon
  - cite: 1926.451(g)(4)(vii)
    answer: at least 200 pounds (890 n) for guardrail systems installed on all other scaffolds
    asked: sometimes
    en:
      topic: Scaffold top rail strength
      summary: A scaffold top rail must withstand at least 200 pounds downward or sideways, or 100 pounds on single-point and two-point adjustable suspension scaffolds.
      questions:
        - How much force must a scaffold top rail hold?
        - scaffold guardrail strength
        - swing stage rail 100 lbs?
        - pounds rating for staging rails
        - flimsy rail on the scaffold
        - toprail capacity scaffolding
    es:
      topic: Resistencia del barandal del andamio
      summary: El riel superior del andamio debe aguantar al menos 200 libras hacia abajo o de lado, o 100 libras en colgantes ajustables de uno o dos puntos.
      questions:
        - ¿Cuánto debe aguantar el barandal de un andamio?
        - libras de la baranda del scaffold
        - resistencia del riel en la hamaca
        - baranda del andamio muy debil
  - cite: 1926.451(g)(4)(ix)
    answer: at least 150 pounds (666 n) for guardrail systems with a minimum 200 pound toprail capacity
    asked: rarely
    en:
      topic: Scaffold midrail strength
      summary: A scaffold midrail must withstand at least 150 pounds where the top rail must hold 200 pounds, and 75 pounds where the top rail must hold 100 pounds.
      questions:
        - How strong must a scaffold midrail be?
        - 75 or 150 lb midrail
        - mid rail rating on swing stage
        - scaffold mesh panel strength
        - middle bar load on staging
        - force for scaffold intermediate rail
    es:
      topic: Resistencia del riel medio del andamio
      summary: El riel intermedio del andamio debe aguantar al menos 150 libras si el superior es de 200 libras, y 75 libras si el superior es de 100 libras.
      questions:
        - ¿Cuánto debe aguantar el riel intermedio del andamio?
        - 75 o 150 libras
        - tubo de en medio del colgante resistencia
        - fuerza del midrail en scaffold
  - cite: 1926.451(g)(4)(xv)
    answer: between 20 inches (0.5 m) and 30 inches (0.8 m) above the work platform
    asked: often
    en:
      topic: Cross braces as guardrails
      summary: A cross brace can replace the midrail if it crosses 20 to 30 inches above the platform, or the top rail if it crosses 38 to 48 inches above it. Its end points at each upright must be no more than 48 inches apart.
      questions:
        - Can cross bracing count as a guardrail on a scaffold?
        - x brace as midrail
        - x brace as top rail
        - are the cross braces enough without rails
        - where does the X need to cross
        - can one brace be both top and mid rail
        - crossbrace height 20 to 30
        - boss says the braces are our railing
        - brace crossing point for toprail
    es:
      topic: Crucetas como barandal
      summary: La cruceta puede sustituir el riel intermedio si cruza de 20 a 30 pulgadas sobre la plataforma, o el superior si cruza de 38 a 48 pulgadas. Sus extremos en cada poste deben estar a no más de 48 pulgadas entre sí.
      questions:
        - ¿Las crucetas cuentan como barandal del andamio?
        - la equis sirve de baranda de en medio?
        - con las puras crucetas basta?
        - a que altura debe cruzar la X
        - cruceta como riel de arriba
        - el patron dice que las tijeras son la baranda
  - cite: 1926.451(f)(1)
    answer: in excess of their maximum intended loads or rated capacities, whichever is less
    asked: sometimes
    en:
      topic: Overloading a scaffold
      summary: A scaffold must not be loaded beyond its maximum intended load or rated capacity, whichever is less.
      questions:
        - How much can we load on a scaffold?
        - landing a full cube of block on the staging
        - how many guys can be on one scaffold
        - overloaded scaffold
        - too much brick and mud on the planks
        - going over the baker's weight rating
    es:
      topic: Sobrecargar el andamio
      summary: El andamio no debe cargarse más allá de su carga máxima prevista o su capacidad nominal, la que sea menor.
      questions:
        - ¿Cuánto se puede cargar en un andamio?
        - subieron una paleta entera de bloque al andamio
        - cuantas personas pueden estar en el andamio
        - andamio sobrecargado
  - cite: 1926.451(f)(2)
    answer: The use of shore or lean-to scaffolds is prohibited
    asked: rarely
    en:
      topic: Lean-to scaffolds banned
      summary: Shore scaffolds and lean-to scaffolds are prohibited.
      questions:
        - Are lean-to scaffolds allowed?
        - platform propped against the wall with 2x4s
        - which scaffolds are banned
        - shore scaffold
        - staging held up by leaning on the house
        - prohibited scaffold types
    es:
      topic: Andamios recargados prohibidos
      summary: Están prohibidos los andamios apuntalados y los que se sostienen recargados en la estructura.
      questions:
        - ¿Se permiten los andamios recargados en la pared?
        - andamio apuntalado con barrotes contra la casa
        - que andamios estan prohibidos
        - plataforma sostenida con puntales inclinados
  - cite: 1926.451(f)(3)
    answer: by a competent person before each work shift
    asked: often
    en:
      topic: Scaffold inspection
      summary: A competent person must inspect the scaffold for visible defects before each work shift and after anything that could affect its structural integrity.
      questions:
        - How often must a scaffold be inspected?
        - who inspects scaffolding
        - daily scaffold check
        - scaffold tag hasn't been signed since last week
        - forklift bumped the staging, reinspect?
        - is weekly inspection enough for scaffolds
        - does night shift need its own scaffold inspection
        - green tag every morning
        - check scaffold after a storm
    es:
      topic: Inspección del andamio
      summary: Una persona competente debe revisar el andamio por defectos visibles antes de cada turno y después de cualquier cosa que pueda afectar su estructura.
      questions:
        - ¿Cada cuánto se inspecciona un andamio?
        - quien revisa el andamio
        - hay que checar el scaffold diario?
        - la tarjeta del andamio no esta firmada hoy
        - le pego el montacargas al andamio, se revisa?
        - revision del andamio antes del turno
  - cite: 1926.451(f)(4)
    answer: immediately repaired or replaced, braced to meet those provisions, or removed from service until repaired
    asked: often
    en:
      topic: Damaged scaffold parts
      summary: A scaffold part damaged or weakened below the required strength must immediately be repaired, replaced or braced, or taken out of service until repaired.
      questions:
        - What must be done with a damaged scaffold part?
        - cracked scaffold plank
        - bent frame still ok to use?
        - rusted through scaffold leg
        - split board on the staging
        - broken weld on the buck
        - kinked cross brace
        - can we finish the day on a damaged scaffold
        - rotten walk boards
    es:
      topic: Piezas dañadas del andamio
      summary: Una pieza dañada o debilitada por debajo de la resistencia exigida se repara, cambia o refuerza de inmediato, o se retira de servicio hasta repararla.
      questions:
        - ¿Qué se hace con una pieza dañada del andamio?
        - tablon rajado en el andamio
        - marco doblado se puede usar?
        - pata del andamio podrida de oxido
        - cruceta torcida
        - soldadura quebrada en el scaffold
  - cite: 1926.451(f)(5)
    answer: shall not be moved horizontally while employees are on them
    asked: rarely
    en:
      topic: Moving an occupied scaffold
      summary: A scaffold must not be moved sideways with workers on it, unless a registered professional engineer designed it for that or it is a mobile scaffold meeting the riding conditions.
      questions:
        - Can a stationary scaffold be moved with workers on it?
        - dragging a frame scaffold with a guy up top
        - sliding staging over while occupied
        - shift a scaffold without wheels, get off first?
        - engineered to move with people
        - scoot the scaffold legs over with me on it
    es:
      topic: Mover un andamio con gente
      summary: El andamio no se desplaza con gente arriba, salvo que un ingeniero profesional registrado lo haya diseñado para eso o sea móvil y cumpla las condiciones para ir arriba.
      questions:
        - ¿Se puede mover un andamio fijo con gente arriba?
        - arrastrar el andamio con uno encima
        - recorrer el andamio sin ruedas sin bajarse
        - jalar el scaffold ocupado
  - cite: '1926.451(f)(6)#uninsulated-lines-voltage'
    answer: Less than 50 kv 10 feet (3.1 m)
    asked: often
    en:
      topic: Scaffolds near power lines
      summary: Scaffolds and conductive material handled on them must stay at least 10 feet from uninsulated live lines under 50 kv. Over 50 kv, add 0.4 inches for each 1 kv above that.
      questions:
        - How far must a scaffold be from power lines?
        - scaffold clearance overhead wires
        - staging 6 ft from a bare line
        - 10 foot rule scaffolding electric
        - setting up scaffold near high voltage
        - metal gutter on the scaffold close to the lines
        - pump jacks next to power line
        - min distance scaffold to uninsulated wire
        - scaffold by a 115 kv line
    es:
      topic: Andamios cerca de cables eléctricos
      summary: El andamio y el material conductor que se maneje en él deben quedar al menos a 10 pies de líneas vivas sin aislar de menos de 50 kv. Sobre 50 kv se suman 0.4 pulgadas por cada 1 kv de más.
      questions:
        - ¿A qué distancia de los cables de luz debe estar un andamio?
        - andamio cerca de lineas electricas
        - el scaffold queda a 6 pies del cable pelon
        - armar andamio junto a alta tension
        - distancia minima del andamio al tendido
        - manejando canal de metal en el andamio junto a los cables
  - cite: '1926.451(f)(6)#insulated-lines-voltage'
    answer: Less than 300 volts 3 feet (0.9 m)
    asked: sometimes
    en:
      topic: Scaffolds near insulated lines
      summary: Scaffolds must stay at least 3 feet from insulated lines under 300 volts, and 10 feet from insulated lines of 300 volts to 50 kv. Higher voltages need more.
      questions:
        - How close can a scaffold be to an insulated line?
        - scaffold next to the house service drop
        - 240 volt insulated wire clearance staging
        - 3 ft rule scaffold
        - covered 480v line near scaffold
        - siding around the weatherhead from a scaffold
    es:
      topic: Andamios cerca de cables aislados
      summary: El andamio debe quedar al menos a 3 pies de líneas aisladas de menos de 300 voltios y a 10 pies de las aisladas de 300 voltios a 50 kv. A mayor voltaje, más distancia.
      questions:
        - ¿Qué tan cerca de un cable aislado puede estar el andamio?
        - andamio junto a la acometida de la casa
        - cable forrado de 240 distancia al andamio
        - regla de 3 pies andamio
  - cite: '1926.451(f)(6)#exception-to-paragraph'
    answer: has deenergized the lines, relocated the lines, or installed protective coverings
    asked: rarely
    en:
      topic: Scaffold must be closer to lines
      summary: A scaffold may be closer to power lines only when the work requires it and after the utility has been notified and has de-energized, relocated or covered the lines.
      questions:
        - What if the scaffold can't be kept clear of the power lines?
        - call the utility to sleeve wires by our staging
        - can't get 10 ft from the line with the scaffold
        - power company cover up for scaffold
        - who puts blankets on lines near scaffolding
        - shut off line to build scaffold closer
    es:
      topic: Andamio más cerca de los cables
      summary: El andamio solo puede estar más cerca si el trabajo lo exige y después de avisar a la compañía eléctrica y de que esta desenergice, mueva o cubra las líneas.
      questions:
        - ¿Qué hago si el andamio no puede quedar lejos de los cables?
        - llamar a la compañia de luz para forrar cables junto al andamio
        - no alcanzan los 10 pies con el scaffold
        - cortar la luz para armar el andamio
  - cite: 1926.451(f)(7)
    answer: only under the supervision and direction of a competent person
    asked: often
    en:
      topic: Who may erect a scaffold
      summary: Scaffolds may be erected, moved, dismantled or altered only under a qualified competent person's supervision and direction, by experienced, trained workers that person selects.
      questions:
        - Who is allowed to build a scaffold?
        - can anybody set up scaffolding
        - do I need to be certified to erect scaffold
        - can I pull a brace or move planks myself
        - laborers tearing down staging with no supervisor
        - competent person present during scaffold erection
        - who can modify a scaffold
        - boss told the new guys to put up the scaffold alone
        - scaffold assembly supervision
    es:
      topic: Quién puede armar un andamio
      summary: Los andamios solo se arman, mueven, desarman o modifican bajo supervisión y dirección de una persona competente calificada, por trabajadores capacitados y con experiencia que ella elija.
      questions:
        - ¿Quién puede armar un andamio?
        - cualquiera puede montar el scaffold?
        - ocupo certificado para armar andamios?
        - puedo quitarle una cruceta yo mismo?
        - nos mandan a desarmar el andamio sin supervisor
        - quien puede modificar el andamio
  - cite: 1926.451(f)(8)
    answer: prohibited from working on scaffolds covered with snow, ice, or other slippery material
    asked: often
    en:
      topic: Snow or ice on scaffolds
      summary: Nobody may work on a scaffold covered with snow, ice or other slippery material, except as needed to remove it.
      questions:
        - Can we work on an icy scaffold?
        - snow on the planks
        - frost on the staging this morning
        - slippery scaffold deck
        - boss wants us up before the ice melts
        - who can go up to shovel off the scaffold
        - mud and slick stuff on walk boards
        - winter scaffold work
        - oil spilled on the scaffold platform
    es:
      topic: Nieve o hielo en el andamio
      summary: Nadie puede trabajar en un andamio cubierto de nieve, hielo u otro material resbaloso, salvo lo necesario para quitarlo.
      questions:
        - ¿Se puede trabajar en un andamio con hielo?
        - nieve en los tablones
        - el andamio amanecio escarchado
        - plataforma del andamio resbalosa
        - nos mandan subir con las tablas congeladas
        - subir a quitar la nieve del scaffold
  - cite: 1926.451(f)(12)
    answer: prohibited during storms or high winds unless a competent person has determined that it is safe
    asked: often
    en:
      topic: Scaffolds in wind and storms
      summary: Scaffold work is prohibited in storms or high winds unless a competent person finds it safe and workers have personal fall arrest or wind screens. The rule gives no wind speed.
      questions:
        - Can we work on a scaffold in high winds?
        - max wind speed for scaffolding
        - gusting 35 mph and we're on the staging
        - thunderstorm coming do we get off the scaffold
        - who decides it's too windy for the scaffold
        - scaffold work in rain storm
        - swing stage wind limit
        - bad weather scaffold rule
        - lightning while on scaffolding
    es:
      topic: Andamios con viento o tormenta
      summary: Se prohíbe trabajar en andamios con tormenta o viento fuerte, salvo que una persona competente lo declare seguro y haya detención de caídas o pantallas contra viento. La regla no da una velocidad.
      questions:
        - ¿Se puede trabajar en un andamio con viento fuerte?
        - con cuantas millas de viento hay que bajarse del andamio
        - hace mucho aire y seguimos en el scaffold
        - viene tormenta y estamos en el andamio
        - quien decide parar el andamio por clima
        - andamio con lluvia y rayos
  - cite: 1926.451(f)(12)
    answer: Wind screens shall not be used unless the scaffold is secured against the anticipated wind forces imposed
    asked: rarely
    en:
      topic: Wind screens on scaffolds
      summary: Wind screens may be used only if the scaffold is secured against the wind forces expected.
      questions:
        - Can we put tarps or wind screens on a scaffold?
        - wrapping staging in poly for winter
        - shrink wrap scaffold extra ties
        - tarped scaffold acts like a sail
        - enclosing scaffolding wind load
        - windscreen on scaffold
    es:
      topic: Lonas contra viento en andamios
      summary: Solo se pueden usar pantallas contra viento si el andamio está asegurado contra la fuerza de viento prevista.
      questions:
        - ¿Se pueden poner lonas en el andamio?
        - forrar el andamio con plastico por el frio
        - la lona jala el andamio con el aire
        - andamio tapado necesita mas amarres?
  - cite: 1926.451(f)(9)
    answer: tag lines or equivalent measures to control the loads
    asked: rarely
    en:
      topic: Swinging loads near scaffolds
      summary: Tag lines or equivalent control must be used when swinging loads hoisted onto or near a scaffold could hit it.
      questions:
        - Are tag lines needed when hoisting onto a scaffold?
        - crane load swinging near our staging
        - landing material on scaffold control rope
        - load could bump the scaffold
        - flying bundles next to scaffolding
        - tagline by scaffold
    es:
      topic: Cargas que oscilan junto al andamio
      summary: Se usan cuerdas guía o un control equivalente cuando una carga izada hacia o cerca del andamio pueda golpearlo.
      questions:
        - ¿Se necesita cuerda guía al izar cargas al andamio?
        - la carga de la grua se columpia junto al andamio
        - subir material al andamio con viento de soga
        - la carga puede pegarle al scaffold
  - cite: 1926.451(f)(13)
    answer: Debris shall not be allowed to accumulate on platforms
    asked: sometimes
    en:
      topic: Debris on scaffolds
      summary: Debris must not be allowed to build up on scaffold platforms.
      questions:
        - Can debris be left on a scaffold?
        - broken brick and mortar piling up on the planks
        - scaffold housekeeping
        - trash all over the staging deck
        - do we have to clean off the scaffold
        - scrap on walk boards
    es:
      topic: Escombro en el andamio
      summary: No se debe dejar que se acumule escombro en las plataformas del andamio.
      questions:
        - ¿Se puede dejar escombro en el andamio?
        - pedaceria y mezcla amontonada en los tablones
        - limpieza del andamio
        - basura arriba del scaffold
  - cite: 1926.451(f)(14)
    answer: shall not be used on top of scaffold platforms to increase the working level height
    asked: sometimes
    en:
      topic: No boxes on top of a scaffold
      summary: Makeshift devices such as boxes and barrels must not be used on a scaffold platform to gain height.
      questions:
        - Can I stand on a bucket on top of a scaffold?
        - need another foot of reach on the staging
        - box on the scaffold deck
        - blocks and a plank on top of the platform
        - hop up made from crates on scaffolding
        - makeshift riser on a baker
    es:
      topic: Sin cajas encima del andamio
      summary: No se deben usar objetos improvisados, como cajas o barriles, sobre la plataforma del andamio para ganar altura.
      questions:
        - ¿Puedo pararme en una cubeta encima del andamio?
        - caja arriba del andamio para alcanzar
        - bloques y tabla sobre la plataforma
        - me falta un pie de altura en el scaffold
  - cite: 1926.451(f)(15)
    answer: Ladders shall not be used on scaffolds to increase the working level height of employees, except on large area scaffolds
    asked: often
    en:
      topic: Ladders on scaffolds
      summary: Ladders must not be used on a scaffold to gain height. The exception is a large area scaffold where the planks and ladder legs are secured and stable and the scaffold is braced against the ladder's thrust.
      questions:
        - Can I use a ladder on top of a scaffold?
        - stepladder on a baker scaffold
        - a frame on the staging to reach the peak
        - extension ladder set up on planks
        - ladder on a dance floor scaffold
        - boss says put a 6 footer on the platform
        - ladder on scaffold exception
        - step ladder in a scissor lift
        - scaffold isn't tall enough can I add a ladder
    es:
      topic: Escaleras sobre andamios
      summary: No se usan escaleras sobre un andamio para ganar altura. La excepción es un andamio de área grande con tablones y patas de la escalera asegurados y estables, y el andamio asegurado contra el empuje.
      questions:
        - ¿Puedo poner una escalera encima del andamio?
        - escalera de tijera arriba del baker
        - no alcanzo y quiero subir una escalera al scaffold
        - burrito sobre los tablones del andamio
        - escalera de extension parada en la plataforma
        - cuando se permite escalera sobre andamio
  - cite: 1926.451(f)(16)
    answer: shall not deflect more than 1/60 of the span when loaded
    asked: sometimes
    en:
      topic: Plank sag
      summary: A loaded scaffold platform must not sag more than 1/60 of its span.
      questions:
        - How much can a scaffold plank bend?
        - planks bowing in the middle
        - board deflection limit
        - bouncy walk board
        - 10 ft span sags 4 inches
        - 1/60 rule
    es:
      topic: Cuánto puede pandearse el tablón
      summary: Una plataforma cargada no debe pandearse más de 1/60 de su claro.
      questions:
        - ¿Cuánto se puede doblar un tablón del andamio?
        - la tabla se pandea en medio
        - tablon que rebota mucho
        - flexion maxima de la plataforma
  - cite: 1926.451(h)(1)
    answer: In addition to wearing hardhats
    asked: sometimes
    en:
      topic: Falling objects onto scaffold workers
      summary: Workers on a scaffold must wear hard hats and also be protected from falling tools and debris by toeboards, screens, guardrails, nets, catch platforms or canopies. Objects too heavy for these must be kept from the edge and secured.
      questions:
        - Do I need a hard hat on a scaffold?
        - stuff falling on us from the scaffold level above
        - overhead protection for guys on staging
        - roofers dropping debris onto our scaffold
        - hardhat enough on scaffolding?
        - working on lower deck under another crew
    es:
      topic: Objetos que caen sobre el andamio
      summary: En el andamio se usa casco y además debe haber rodapiés, mallas, barandales, redes, plataformas o techos contra herramienta y escombro que caiga. Lo demasiado pesado se aleja de la orilla y se asegura.
      questions:
        - ¿Necesito casco en el andamio?
        - nos caen cosas del nivel de arriba del andamio
        - proteccion sobre la cabeza en el scaffold
        - los ruferos tiran escombro a nuestro andamio
  - cite: 1926.451(h)(2)(i)
    answer: The area below the scaffold to which objects can fall shall be barricaded
    asked: sometimes
    en:
      topic: Barricading under a scaffold
      summary: Where objects could fall from a scaffold onto workers, one option is to barricade the area below and keep workers out. Toeboards, screens, canopies or nets are alternatives.
      questions:
        - Can people walk under a scaffold?
        - tape off below the staging
        - working underneath a scaffold
        - barricade around scaffold base
        - doorway under our scaffolding
        - keep guys out from beneath the masons
    es:
      topic: Acordonar bajo el andamio
      summary: Si pueden caer objetos del andamio sobre trabajadores, una opción es cerrar el área de abajo y no dejar entrar a nadie. Rodapiés, mallas, techos o redes son alternativas.
      questions:
        - ¿Se puede pasar por debajo de un andamio?
        - poner cinta abajo del andamio
        - trabajar debajo del scaffold
        - cerrar el paso al pie del andamio
  - cite: 1926.451(h)(2)(ii)
    answer: along the edge of platforms more than 10 feet (3.1 m) above lower levels
    asked: often
    en:
      topic: When scaffolds need toeboards
      summary: Toeboards go along scaffold platforms more than 10 feet up where falling objects could hit workers below, unless another measure such as a barricade, canopy or net is used.
      questions:
        - When are toeboards required on a scaffold?
        - do scaffolds need toe boards
        - no kick boards on our staging
        - area below is taped off still need toeboards?
        - scaffold toe board trigger height
        - tools could get kicked off the planks
        - toeboards on an 8 ft scaffold
        - nobody works under the scaffold, toe boards?
        - kickplates on scaffolding rule
    es:
      topic: Cuándo lleva rodapié el andamio
      summary: El rodapié va en plataformas a más de 10 pies cuando puedan caer objetos sobre trabajadores, salvo que se use otra medida como barricada, techo o red.
      questions:
        - ¿Cuándo necesita rodapié un andamio?
        - el andamio no tiene toe boards
        - a que altura lleva tabla de pie el scaffold
        - si abajo esta acordonado ocupo rodapie?
        - se puede caer la herramienta del tablon
        - rodapies obligatorios en andamios?
  - cite: 1926.451(h)(2)(iii)
    answer: paneling or screening extending from the toeboard or platform to the top of the guardrail
    asked: rarely
    en:
      topic: Screens on scaffolds
      summary: Where material on a scaffold is piled higher than the toeboard and could fall on workers, panels or screens go up to the top of the guardrail, unless another listed measure is used.
      questions:
        - When does a scaffold need screening?
        - brick stacked above the scaffold toeboard
        - mesh on scaffold rails
        - brick guards on staging
        - netting required on scaffold?
        - block piled high on the planks with people below
    es:
      topic: Mallas en el andamio
      summary: Si el material en el andamio rebasa el rodapié y puede caer sobre trabajadores, se ponen paneles o malla hasta lo alto del barandal, salvo que se use otra medida prevista.
      questions:
        - ¿Cuándo necesita malla un andamio?
        - ladrillo apilado mas alto que el rodapie del andamio
        - red en las barandas del scaffold
        - bloque amontonado en el andamio con gente abajo
  - cite: 1926.451(h)(4)(ii)
    answer: At least three and one-half inches (9 cm) high
    asked: sometimes
    en:
      topic: Scaffold toeboard size
      summary: Scaffold toeboards must be at least three and one-half inches high, fastened at the outer edge with no more than 1/4 inch gap below, and solid or with openings no larger than one inch.
      questions:
        - How tall must a scaffold toeboard be?
        - 2x4 as toe board on staging
        - scaffold kick board dimensions
        - gap under scaffold toeboard
        - do scaffold toe boards need to be fastened
        - toeboard size scaffolding
    es:
      topic: Medida del rodapié del andamio
      summary: El rodapié del andamio debe medir al menos tres pulgadas y media, ir fijo en la orilla con no más de 1/4 de pulgada de espacio abajo, y ser sólido o con aberturas de no más de una pulgada.
      questions:
        - ¿Qué altura debe tener el rodapié del andamio?
        - un 2x4 de toe board en el scaffold
        - medida de la tabla de pie del andamio
        - el rodapie del andamio va clavado?
  - cite: 1926.454(a)
    answer: trained by a person qualified in the subject matter
    asked: often
    en:
      topic: Scaffold user training
      summary: Everyone who works on a scaffold must be trained by a qualified person in its hazards and controls, including electrical, fall and falling object hazards, proper use and load limits.
      questions:
        - Do I need training to work on a scaffold?
        - scaffold user class required?
        - who can give scaffold user training
        - first day and they sent me up the staging
        - scaffold card to get on
        - what does scaffold training cover
        - painters only using the scaffold need training?
        - scissor lift training requirement
        - never had any scaffolding course
    es:
      topic: Capacitación para usar andamios
      summary: Todo el que trabaja en un andamio debe ser capacitado por una persona calificada en sus peligros y controles, incluidos electricidad, caídas, objetos que caen, uso correcto y límites de carga.
      questions:
        - ¿Necesito capacitación para trabajar en un andamio?
        - curso para subirse al scaffold
        - quien da el entrenamiento de usuario de andamios
        - primer dia y me subieron al andamio sin clase
        - ocupo tarjeta de andamios?
        - que enseña el curso de andamios
  - cite: 1926.454(b)
    answer: trained by a competent person to recognize any hazards
    asked: sometimes
    en:
      topic: Scaffold erector training
      summary: Workers who erect, dismantle, move, operate, repair, maintain or inspect scaffolds must be trained by a competent person in the hazards, procedures, design criteria and load capacity.
      questions:
        - What training do scaffold erectors need?
        - scaffold builder class
        - who trains the guys who tear down staging
        - training to inspect or repair scaffolds
        - is user training enough to assemble scaffold
        - erector dismantler course
    es:
      topic: Capacitación de armadores
      summary: Quien arma, desarma, mueve, opera, repara, mantiene o inspecciona andamios debe ser capacitado por una persona competente en peligros, procedimientos, diseño y capacidad de carga.
      questions:
        - ¿Qué capacitación necesitan los que arman andamios?
        - curso de andamiero
        - quien entrena a los que desarman el scaffold
        - entrenamiento para inspeccionar andamios
  - cite: 1926.454(c)
    answer: lacks the skill or understanding needed for safe work
    asked: rarely
    en:
      topic: Scaffold retraining
      summary: Retraining is required when a worker seems to lack the skill for safe scaffold work, or when site or equipment changes bring hazards he was not trained on. The rule sets no fixed interval.
      questions:
        - When is scaffold retraining required?
        - does scaffold training expire
        - yearly scaffold refresher?
        - switching from frames to swing stage new class?
        - guy keeps misusing the scaffold
        - my scaffold card is 5 years old
    es:
      topic: Volver a capacitar en andamios
      summary: Hay que volver a capacitar si al trabajador parece faltarle habilidad para trabajar seguro en andamios, o si cambios en la obra o el equipo traen peligros nuevos para él. No hay plazo fijo.
      questions:
        - ¿Cuándo se repite la capacitación de andamios?
        - se vence la tarjeta de andamios?
        - curso de scaffold cada año?
        - cambiamos de tipo de andamio, otra clase?
  - cite: 1926.451(f)(11)
    answer: Suspension ropes shall be shielded from heat-producing processes
    asked: rarely
    en:
      topic: Heat and acid on suspension ropes
      summary: Scaffold suspension ropes must be shielded from heat. Where acids or corrosives are used, they must be shielded, treated or of a material that resists them.
      questions:
        - Must swing stage ropes be protected from acid or heat?
        - acid washing brick from a swing stage
        - torch near the suspension cables
        - muriatic on stage ropes
        - shield swing stage lines
        - corrosive cleaner on hanging scaffold
    es:
      topic: Calor y ácido en cables del andamio
      summary: Los cables del andamio colgante se protegen del calor. Con ácidos o corrosivos deben cubrirse, tratarse o ser de material resistente.
      questions:
        - ¿Hay que proteger del ácido los cables del andamio colgante?
        - lavar con acido desde la hamaca
        - soplete junto a los cables de la hamaca
        - muriatico en las cuerdas del columpio
  - cite: 1926.451(f)(17)
    answer: To reduce the possibility of welding current arcing through the suspension wire rope
    asked: rarely
    en:
      topic: Welding from a swing stage
      summary: To weld from a suspended scaffold, insulate the ropes, their thimbles and the hoists, ground the scaffold to the structure, and keep live rods and bare leads off the scaffold.
      questions:
        - What is required to weld from a suspended scaffold?
        - welding off a swing stage
        - ground the stage for welding
        - arc through the suspension cable
        - insulate swing stage ropes welder
        - stick welding on hanging scaffold
    es:
      topic: Soldar desde andamio colgante
      summary: Para soldar desde un andamio colgante, aísle cables, guardacabos y malacates, aterrice el andamio a la estructura y no lo toque con electrodos ni cables pelados.
      questions:
        - ¿Qué se exige para soldar desde un andamio colgante?
        - soldar en la hamaca
        - aterrizar el columpio para soldar
        - aislar cables de la hamaca soldadura
  - cite: 1926.451(g)(4)(xiii)
    answer: Steel or plastic banding shall not be used as a toprail or midrail
    asked: rarely
    en:
      topic: No banding as a scaffold rail
      summary: Steel or plastic banding must not be used as a scaffold's toprail or midrail.
      questions:
        - Can banding be a scaffold rail?
        - pallet strapping for scaffold midrail
        - metal band across the scaffold end
        - plastic strap as staging rail
        - brick banding on the scaffold as a rail
        - scaffold rail from lumber bands
    es:
      topic: Fleje no sirve de barandal de andamio
      summary: No se permite fleje de acero o plástico como riel superior o intermedio del andamio.
      questions:
        - ¿Sirve el fleje como barandal del andamio?
        - cincho de paleta de riel en el andamio
        - fleje de plastico en el andamio
        - banda de metal en la punta del andamio
  - cite: 1926.451(g)(4)(xiv)
    answer: inspected by a competent person as frequently as necessary
    asked: rarely
    en:
      topic: Rope rails on a scaffold
      summary: Manila or synthetic rope used as a scaffold toprail or midrail must be inspected by a competent person as often as needed to be sure that it stays strong enough.
      questions:
        - Can rope be a scaffold guardrail?
        - rope rail on staging
        - nylon rope for scaffold midrail
        - who checks rope rails on scaffold
        - manila rope scaffold toprail
        - poly rope around the scaffold deck
    es:
      topic: Cuerda como barandal de andamio
      summary: La cuerda de manila o sintética usada como riel del andamio la revisa una persona competente tan seguido como haga falta para asegurar su resistencia.
      questions:
        - ¿Se puede usar cuerda de barandal en el andamio?
        - lazo como riel del andamio
        - soga de nylon en el andamio de barandal
        - quien revisa el barandal de mecate del andamio
  - cite: 1926.451(h)(4)(i)
    answer: a force of at least 50 pounds (222 n)
    asked: rarely
    en:
      topic: Scaffold toeboard strength
      summary: A scaffold toeboard must withstand at least 50 pounds applied downward or sideways at any point.
      questions:
        - How strong must a scaffold toeboard be?
        - scaffold kick board force
        - flimsy toe board on staging
        - scaffold toeboard pounds
        - scaffold toe board load rating
        - kickboard pops off the scaffold
    es:
      topic: Resistencia del rodapié del andamio
      summary: El rodapié del andamio debe aguantar al menos 50 libras hacia abajo o de lado en cualquier punto.
      questions:
        - ¿Cuánto debe aguantar el rodapié del andamio?
        - libras del rodapie de andamio
        - rodapie flojo en el andamio
        - fuerza del toeboard del andamio
