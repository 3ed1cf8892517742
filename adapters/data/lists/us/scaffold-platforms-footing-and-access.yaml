law: 29 CFR
entries:
  - cite: 1926.451(a)(1)
    answer: its own weight and at least 4 times the maximum intended load
    asked: often
    en:
      topic: Scaffold capacity
      summary: A scaffold and each component must support its own weight plus at least 4 times the maximum intended load. Suspension rigging and guardrails have their own figures.
      questions:
        - How much weight must a scaffold be able to support?
        - scaffold safety factor
        - 4 times the load rule
        - how strong does scaffolding need to be
        - scaffold capacity requirement
        - what should staging hold for 1000 lbs of men and material
        - strength of scaffold planks and frames
        - design load for scaffolds
        - is double the load enough for a scaffold
    es:
      topic: Capacidad del andamio
      summary: El andamio y cada pieza deben aguantar su propio peso más al menos 4 veces la carga máxima prevista. El aparejo de colgantes y los barandales tienen sus propias cifras.
      questions:
        - ¿Cuánto peso debe aguantar un andamio?
        - factor de seguridad del andamio
        - cuantas veces la carga soporta el scaffold
        - que tan resistente tiene que ser el andamio
        - capacidad de carga de andamios
        - regla de 4 veces el peso
  - cite: 1926.451(a)(6)
    answer: designed by a qualified person
    asked: sometimes
    en:
      topic: Who designs a scaffold
      summary: A qualified person must design the scaffold, and it must be built and loaded according to that design.
      questions:
        - Who has to design a scaffold?
        - can we build our own scaffold out of lumber
        - homemade staging legal?
        - job built wood scaffold
        - does a scaffold need a design
        - crew made up their own scaffold setup
    es:
      topic: Quién diseña el andamio
      summary: Una persona calificada debe diseñar el andamio, y debe armarse y cargarse según ese diseño.
      questions:
        - ¿Quién debe diseñar un andamio?
        - podemos hacer un andamio de madera nosotros?
        - andamio hechizo es legal?
        - el andamio necesita diseño?
  - cite: 1926.451(b)(1)
    answer: fully planked or decked between the front uprights and the guardrail supports
    asked: often
    en:
      topic: Fully planked platforms
      summary: Every working level of a scaffold must be fully planked or decked between the front uprights and the guardrail supports. Platforms used only as walkways or only for erecting or dismantling are excepted.
      questions:
        - Does a scaffold have to be fully planked?
        - only two boards on a 5 ft frame
        - working off a single plank on the scaffold
        - how many planks do I need
        - missing boards on the work level
        - half decked staging
        - full decking requirement
        - boss says not enough walk boards so make do
        - do all working levels need to be decked out
    es:
      topic: Plataforma completamente entablada
      summary: Todo nivel de trabajo del andamio debe estar completamente entablado entre los postes delanteros y los soportes del barandal. Se exceptúan las plataformas solo de paso o solo para armar o desarmar.
      questions:
        - ¿El andamio debe estar completamente entablado?
        - solo hay dos tablones en el andamio
        - cuantas tablas lleva el andamio
        - trabajando en un solo tablon
        - faltan planchas en el nivel donde trabajo
        - andamio a medio entablar
  - cite: 1926.451(b)(1)(i)
    answer: no more than 1 inch (2.5 cm) wide
    asked: often
    en:
      topic: Gap between scaffold planks
      summary: Gaps between scaffold planks, and between the platform and the uprights, may be no more than 1 inch, unless the employer shows a wider space is necessary.
      questions:
        - What is the maximum gap between scaffold planks?
        - space between walk boards
        - 3 inch gap in the scaffold deck ok?
        - how tight do planks have to be
        - cracks between staging boards
        - plank spacing
        - 1 inch rule scaffold
        - can see down between the scaffold boards
        - opening allowed between deck units
    es:
      topic: Espacio entre tablones
      summary: El espacio entre tablones, y entre la plataforma y los postes, no puede pasar de 1 pulgada, salvo que el patrón demuestre que se necesita más.
      questions:
        - ¿Cuál es la separación máxima entre tablones del andamio?
        - espacio entre las tablas del andamio
        - rendija de 3 pulgadas entre planchas
        - que tan juntos van los tablones
        - hueco entre tabla y tabla
        - abertura permitida en el piso del andamio
  - cite: 1926.451(b)(1)(ii)
    answer: shall not exceed 9 1/2 inches (24.1 cm)
    asked: rarely
    en:
      topic: Gap at scaffold uprights
      summary: Where the employer shows a wider space is necessary, the gap between platform and uprights may be at most 9 1/2 inches, with the platform planked as fully as possible.
      questions:
        - How big can the gap be between the platform and the uprights?
        - last plank won't fit next to the legs
        - 9.5 inch scaffold gap
        - space at the posts when using side brackets
        - leftover opening by the frame leg
        - gap between deck and guardrail posts
    es:
      topic: Espacio junto a los postes
      summary: Si el patrón demuestra que se necesita más espacio, el hueco entre plataforma y postes puede ser de 9 1/2 pulgadas como máximo, entablando lo más posible.
      questions:
        - ¿Cuánto espacio puede quedar entre la plataforma y los postes?
        - no cabe el ultimo tablon junto a las patas
        - hueco de 9 pulgadas y media andamio
        - espacio junto al marco con mensulas
  - cite: 1926.451(b)(2)
    answer: at least 18 inches (46 cm) wide
    asked: often
    en:
      topic: Scaffold platform width
      summary: Scaffold platforms and walkways must be at least 18 inches wide. Ladder jack, pump jack and some bracket scaffolds, boatswains' chairs, and areas shown to be too narrow are exceptions.
      questions:
        - How wide must a scaffold platform be?
        - minimum walk board width
        - is one 2x10 wide enough to work from
        - scaffold walkway width
        - 18 inch platform rule
        - narrowest deck allowed on staging
        - 12 inch pick on frame scaffold ok?
        - how wide does the plank I stand on need to be
        - work platform min width
    es:
      topic: Ancho de la plataforma del andamio
      summary: Las plataformas y pasarelas deben medir al menos 18 pulgadas de ancho. Son excepción los andamios de palometa en escalera, pump jack, algunos de ménsula, las guindolas y los lugares demasiado angostos.
      questions:
        - ¿Qué ancho debe tener la plataforma del andamio?
        - ancho minimo del tablon para trabajar
        - un 2x10 alcanza de ancho?
        - de cuantas pulgadas el piso del andamio
        - plataforma muy angosta en el scaffold
        - ancho de la pasarela del andamio
  - cite: 1926.451(b)(2)(i)
    answer: at least 12 inches (30 cm) wide
    asked: sometimes
    en:
      topic: Ladder jack and pump jack width
      summary: Ladder jack, pump jack and top plate bracket scaffolds must be at least 12 inches wide. The same width for roof brackets is stayed, and boatswains' chairs have no minimum.
      questions:
        - How wide must a pump jack or ladder jack platform be?
        - 12 inch pick on ladder jacks ok?
        - 2x10 on pump jacks
        - top plate bracket plank width
        - siding plank minimum width on jacks
        - wall walker platform width
    es:
      topic: Ancho en ladder jack y pump jack
      summary: Los andamios de palometa en escalera, pump jack y de ménsula sobre muro deben medir al menos 12 pulgadas de ancho. Para ménsulas de techo ese ancho está suspendido y las guindolas no tienen mínimo.
      questions:
        - ¿Qué ancho debe tener la plataforma de un pump jack?
        - tabla de 12 pulgadas en ladder jacks
        - ancho del tablon en gatos de escalera
        - un 2x10 en los pompjacks sirve?
  - cite: 1926.451(b)(2)(ii)
    answer: as wide as feasible
    asked: rarely
    en:
      topic: Scaffolds in tight spaces
      summary: Where the employer shows the area is too narrow for an 18 inch platform, it must be as wide as feasible and workers must have guardrails or personal fall arrest.
      questions:
        - What if an 18 inch platform won't fit?
        - scaffold in a tight gap between buildings
        - narrow chase only room for one plank
        - skinny platform exception
        - no room for full width deck
        - cramped space staging
    es:
      topic: Andamio en espacio angosto
      summary: Si el patrón demuestra que no cabe una plataforma de 18 pulgadas, debe ser lo más ancha posible y los trabajadores deben tener barandales o detención de caídas.
      questions:
        - ¿Qué pasa si no cabe una plataforma de 18 pulgadas?
        - andamio en un callejon muy estrecho
        - solo cabe un tablon entre las paredes
        - excepcion de plataforma angosta
  - cite: 1926.451(b)(3)
    answer: not be more than 14 inches (36 cm) from the face of the work
    asked: often
    en:
      topic: Scaffold distance from the wall
      summary: The front edge of a scaffold platform may be no more than 14 inches from the work face, unless there is a front guardrail or personal fall arrest. Plastering, lathing and outrigger scaffolds have their own limits.
      questions:
        - How far can a scaffold be from the wall?
        - gap between scaffold and building
        - do I need a rail on the wall side
        - deck is 2 ft off the face
        - 14 inch rule
        - inside guardrail on scaffold when
        - max space from plank to the work
        - could fall between the staging and the wall
        - how close to the house do I set the scaffold
    es:
      topic: Distancia del andamio a la pared
      summary: La orilla delantera de la plataforma puede estar a no más de 14 pulgadas de la cara de trabajo, salvo que haya barandal al frente o detención de caídas. El repello y los andamios volados tienen sus propios límites.
      questions:
        - ¿A qué distancia de la pared puede estar el andamio?
        - espacio entre el andamio y el edificio
        - ocupo baranda del lado de la pared?
        - el tablon queda a 2 pies del muro
        - que tan pegado va el andamio
        - regla de 14 pulgadas
  - cite: 1926.451(b)(3)(ii)
    answer: plastering and lathing operations shall be 18 inches (46 cm)
    asked: sometimes
    en:
      topic: Wall gap for plaster and lath
      summary: For plastering and lathing, the scaffold platform may be up to 18 inches from the face of the work.
      questions:
        - How far from the wall can a plastering scaffold be?
        - stucco scaffold gap
        - lathers distance from face
        - 18 inches off the wall for plaster
        - need room to trowel brown coat, how far back
        - stucco staging 16 in from wall ok?
    es:
      topic: Distancia a la pared para repello
      summary: Para repellar y poner malla, la plataforma puede estar hasta a 18 pulgadas de la cara de trabajo.
      questions:
        - ¿A qué distancia de la pared va el andamio para repellar?
        - andamio para estuco separacion
        - poniendo malla para stucco a 16 pulgadas del muro
        - espacio para enjarrar desde el andamio
  - cite: 1926.451(b)(4)
    answer: extend over the centerline of its support at least 6 inches (15 cm)
    asked: often
    en:
      topic: Minimum plank overhang
      summary: Each end of a scaffold plank must extend at least 6 inches past the centerline of its support, unless cleated or held by hooks or the equivalent.
      questions:
        - How far must a scaffold plank extend past its support?
        - minimum plank overhang
        - board barely sits on the frame
        - do planks need cleats
        - only 3 inches past the bearer
        - 6 inch rule planks
        - plank too short for the bay
        - do hook on decks need to overhang
        - least amount a board has to stick past the buck
    es:
      topic: Mínimo que sobresale el tablón
      summary: Cada punta del tablón debe pasar al menos 6 pulgadas del centro de su apoyo, salvo que tenga topes, ganchos o algo equivalente.
      questions:
        - ¿Cuánto debe sobresalir como mínimo el tablón del apoyo?
        - la tabla apenas llega al marco
        - el tablon pasa solo 3 pulgadas
        - los tablones necesitan topes?
        - tablon muy corto para el andamio
        - minimo de 6 pulgadas tablon
  - cite: 1926.451(b)(5)(i)
    answer: shall not extend over its support more than 12 inches (30 cm)
    asked: often
    en:
      topic: Maximum overhang, short planks
      summary: A platform 10 feet long or less may extend no more than 12 inches past its support, unless the overhang is designed not to tip or is blocked off by guardrails.
      questions:
        - What is the maximum overhang for a scaffold plank?
        - how far can an 8 ft board stick out past the frame
        - plank hangs 2 feet over the end
        - 10 foot plank max overhang
        - diving board end on the scaffold
        - 12 inch overhang rule
        - board tips when I step on the end
        - too much plank past the support
        - short plank cantilever limit
    es:
      topic: Máximo que sobresale, tablón corto
      summary: Un tablón de 10 pies o menos no puede sobresalir más de 12 pulgadas de su apoyo, salvo que el volado esté diseñado para no voltearse o esté cerrado con barandal.
      questions:
        - ¿Cuánto puede sobresalir como máximo un tablón del andamio?
        - tabla de 8 pies cuanto puede volar
        - el tablon sale 2 pies del marco
        - se levanta la tabla al pisar la punta
        - volado maximo tablon de 10 pies
        - mucha tabla de fuera en el andamio
  - cite: 1926.451(b)(5)(ii)
    answer: shall not extend over its support more than 18 inches (46 cm)
    asked: sometimes
    en:
      topic: Maximum overhang, long planks
      summary: A platform longer than 10 feet may extend no more than 18 inches past its support, unless the overhang is designed not to tip or is blocked off by guardrails.
      questions:
        - How far can a plank longer than 10 feet overhang?
        - 16 ft plank sticking out past the frame
        - 12 foot board max overhang
        - 18 inch overhang
        - long scaffold plank cantilever
        - 13 footer hangs 2 ft over
    es:
      topic: Máximo que sobresale, tablón largo
      summary: Un tablón de más de 10 pies no puede sobresalir más de 18 pulgadas de su apoyo, salvo que el volado esté diseñado para no voltearse o esté cerrado con barandal.
      questions:
        - ¿Cuánto puede sobresalir un tablón de más de 10 pies?
        - tabla de 16 pies cuanto puede volar
        - volado de 18 pulgadas
        - tablon largo de 12 pies sale mucho
  - cite: 1926.451(b)(6)
    answer: each abutted end shall rest on a separate support surface
    asked: rarely
    en:
      topic: Planks butted end to end
      summary: Where scaffold planks butt end to end, each end must rest on a separate support surface. T sections and hook-on platforms made for shared supports are allowed.
      questions:
        - Can scaffold planks be butted end to end?
        - two boards sharing one bearer
        - abutting planks support
        - butt joint on scaffold deck
        - planks meet on the same tube without lapping
        - hook decks on a common bar
    es:
      topic: Tablones a tope
      summary: Si los tablones van punta con punta, cada punta debe descansar en un apoyo separado. Se permiten secciones en T y plataformas de gancho hechas para compartir apoyo.
      questions:
        - ¿Se pueden poner los tablones punta con punta?
        - dos tablas topadas en el mismo tubo
        - tablones a tope sin traslape
        - apoyo para tablas que se juntan
  - cite: 1926.451(b)(7)
    answer: shall not be less than 12 inches (30 cm)
    asked: often
    en:
      topic: Plank overlap
      summary: Overlapped scaffold planks must overlap at least 12 inches unless nailed together or otherwise restrained, and only over a support.
      questions:
        - How much must scaffold planks overlap?
        - lapping boards on a long run
        - 6 inch lap enough?
        - can planks overlap between frames
        - plank lap length
        - do I nail overlapped planks
        - minimum overlap walk boards
        - where should the lap land
        - one board on top of the next how far
    es:
      topic: Traslape de tablones
      summary: Los tablones traslapados deben encimarse al menos 12 pulgadas, salvo que estén clavados o sujetos, y solo sobre un apoyo.
      questions:
        - ¿Cuánto deben traslaparse los tablones del andamio?
        - cuanto se encima una tabla con otra
        - traslape de 6 pulgadas sirve?
        - empalmar tablones entre marcos
        - hay que clavar las tablas encimadas?
        - overlap de las planchas
  - cite: 1926.451(b)(8)
    answer: at an angle other than a right angle shall be laid first
    asked: rarely
    en:
      topic: Planking a corner
      summary: At a scaffold corner, planks that cross the bearer at an angle are laid first, and planks at right angles to it go on top.
      questions:
        - Which planks go on the bottom at a scaffold corner?
        - turning the corner with boards
        - order of planking at a corner
        - angled plank on top or under
        - scaffold changes direction decking
        - corner lap sequence
    es:
      topic: Entablar una esquina
      summary: En la esquina del andamio se ponen primero los tablones que cruzan el apoyo en ángulo, y encima los que van a escuadra.
      questions:
        - ¿Qué tablones van abajo en la esquina del andamio?
        - dar vuelta a la esquina con las tablas
        - orden de tablones en esquina
        - el tablon sesgado va arriba o abajo?
  - cite: 1926.451(b)(9)
    answer: shall not be covered with opaque finishes
    asked: sometimes
    en:
      topic: Painting scaffold planks
      summary: Wood scaffold platforms must not be covered with paint or other opaque finishes. Edges may be marked, and preservative, fire-retardant or slip-resistant coatings are allowed if the wood stays visible.
      questions:
        - Can scaffold planks be painted?
        - company color on plank ends
        - painted walk boards
        - sealer on wood planks ok?
        - non slip coating on scaffold boards
        - can't see the grain under the paint
    es:
      topic: Pintar los tablones
      summary: Los tablones de madera no deben cubrirse con pintura ni acabados opacos. Se pueden marcar los cantos y usar conservador, retardante o antideslizante que deje ver la madera.
      questions:
        - ¿Se pueden pintar los tablones del andamio?
        - tablas del andamio pintadas
        - marcar las puntas con el color de la compañia
        - sellador en los tablones
  - cite: 1926.451(b)(10)
    answer: shall not be intermixed unless the components fit together without force
    asked: sometimes
    en:
      topic: Mixing scaffold brands
      summary: Parts from different manufacturers may be mixed only if they fit without force and the scaffold stays structurally sound. Modifying them to fit needs a competent person's finding that the result is sound.
      questions:
        - Can I mix scaffold parts from different manufacturers?
        - two brands of frames together
        - had to hammer the brace on to fit
        - mismatched scaffolding
        - drill new holes to make other brand work
        - rental frames with our own braces
    es:
      topic: Mezclar marcas de andamio
      summary: Solo se mezclan piezas de distintos fabricantes si embonan sin forzarlas y el andamio queda firme. Para modificarlas, una persona competente debe determinar que el resultado es seguro.
      questions:
        - ¿Se pueden mezclar piezas de andamio de distintas marcas?
        - marcos de una marca y crucetas de otra
        - la pieza entra a martillazos
        - andamio con partes revueltas
  - cite: 1926.451(c)(1)
    answer: more than four to one (4:1) shall be restrained from tipping
    asked: often
    en:
      topic: When a scaffold must be tied in
      summary: A supported scaffold more than 4 times as tall as its base width, counting outriggers, must be kept from tipping by ties, guys, braces or the equivalent.
      questions:
        - When does a scaffold have to be tied to the building?
        - how high can a free standing scaffold go
        - 4 to 1 scaffold rule
        - 5 ft wide tower 25 ft tall no ties
        - height to base ratio
        - how many bucks high before tying in
        - when do I need outriggers on a baker
        - stacking baker scaffolds two or three high
        - tall narrow scaffold feels tippy
    es:
      topic: Cuándo amarrar el andamio
      summary: Un andamio apoyado cuya altura pase de 4 veces el ancho de su base, contando estabilizadores, debe asegurarse contra vuelco con amarres, vientos, riostras o algo equivalente.
      questions:
        - ¿Cuándo hay que amarrar el andamio al edificio?
        - que tan alto puede ir un andamio suelto
        - regla 4 a 1 del andamio
        - cuantos cuerpos puedo subir sin anclarlo
        - cuando lleva patas estabilizadoras el baker
        - torre alta y angosta se puede voltear
  - cite: 1926.451(c)(1)(ii)
    answer: every 20 feet (6.1 m) or less thereafter for scaffolds 3 feet (0.91 m) wide or less, and every 26 feet (7.9 m) or less
    asked: sometimes
    en:
      topic: Vertical spacing of scaffold ties
      summary: Ties repeat at least every 20 feet up on scaffolds 3 feet wide or less and every 26 feet on wider ones, starting at the 4:1 height, or follow the manufacturer's recommendations. The top tie is no further than the 4:1 height from the top.
      questions:
        - How far apart vertically are scaffold ties?
        - tie in every how many feet going up
        - 20 or 26 ft ties
        - where does the first wall tie go
        - top tie location on scaffold
        - tie spacing up a 5 ft wide frame scaffold
    es:
      topic: Amarres del andamio hacia arriba
      summary: Los amarres se repiten al menos cada 20 pies de altura en andamios de 3 pies de ancho o menos y cada 26 pies en los más anchos, desde la altura 4:1, o según el fabricante. El último va a no más de la altura 4:1 del tope.
      questions:
        - ¿Cada cuántos pies de altura se amarra el andamio?
        - donde va el primer amarre a la pared
        - anclajes del andamio hacia arriba
        - cada 20 o 26 pies el amarre
  - cite: 1926.451(c)(1)(ii)
    answer: at each end of the scaffold and at horizontal intervals not to exceed 30 feet (9.1 m)
    asked: sometimes
    en:
      topic: Horizontal spacing of scaffold ties
      summary: Scaffold ties, guys or braces go at each end and no more than 30 feet apart horizontally.
      questions:
        - How far apart horizontally are scaffold ties?
        - 100 ft run of scaffold how many tie ins
        - ties along the length of the wall
        - 30 ft tie spacing
        - do both ends of the scaffold need a tie
        - side to side distance between wall anchors
    es:
      topic: Amarres del andamio a lo largo
      summary: Los amarres, vientos o riostras van en cada extremo del andamio y a no más de 30 pies entre sí en horizontal.
      questions:
        - ¿Cada cuánto se amarra el andamio a lo largo?
        - andamio de 100 pies de largo cuantos amarres
        - distancia horizontal entre anclajes del andamio
        - las dos puntas del andamio van amarradas?
  - cite: 1926.451(c)(2)
    answer: base plates and mud sills or other adequate firm foundation
    asked: often
    en:
      topic: Base plates and mud sills
      summary: Scaffold legs must bear on base plates and mud sills or another adequate firm foundation.
      questions:
        - Do scaffolds need base plates?
        - mud sills required?
        - scaffold legs straight on the dirt
        - do I need mudsills on concrete
        - what goes under scaffold feet
        - bare tube sitting on a board
        - setting up staging on grass
        - foot plates missing on the frames
        - pads under scaffold legs
    es:
      topic: Placas base y durmientes
      summary: Las patas del andamio deben apoyarse en placas base y durmientes u otra base firme adecuada.
      questions:
        - ¿El andamio necesita placas base?
        - las patas del andamio directo en la tierra
        - que va debajo de las patas
        - ocupo tabla abajo del andamio en concreto?
        - andamio sin zapatas
        - mud sills obligatorios?
  - cite: 1926.451(c)(2)(i)
    answer: level, sound, rigid, and capable of supporting the loaded scaffold without settling or displacement
    asked: sometimes
    en:
      topic: Scaffold footing
      summary: Scaffold footings must be level, sound and rigid, and carry the loaded scaffold without settling or shifting.
      questions:
        - What kind of ground can a scaffold stand on?
        - scaffold leg sinking in the mud
        - setting up on fresh backfill
        - scaffold on a slope
        - footing washed out after rain
        - soft soil under staging
    es:
      topic: Apoyo del andamio
      summary: El apoyo del andamio debe estar nivelado, sano y rígido, y aguantar el andamio cargado sin hundirse ni moverse.
      questions:
        - ¿Sobre qué terreno se puede armar un andamio?
        - la pata del andamio se hunde en el lodo
        - andamio sobre relleno flojo
        - armar andamio en bajada
  - cite: 1926.451(c)(2)(ii)
    answer: Unstable objects shall not be used to support scaffolds or platform units
    asked: often
    en:
      topic: No blocks or bricks under scaffolds
      summary: Unstable objects, such as barrels, boxes, loose brick or concrete blocks, must not be used to support scaffolds or planks.
      questions:
        - Can I level a scaffold with cinder blocks?
        - bricks under the scaffold legs
        - plank across two buckets
        - scaffold sitting on pallets
        - stack of scrap wood to shim the leg
        - cmu as scaffold base
        - boards laid on barrels
        - propping up staging with rocks
        - unstable objects under scaffold
    es:
      topic: Sin bloques bajo el andamio
      summary: No se deben usar objetos inestables, como barriles, cajas, ladrillos sueltos o bloques, para sostener andamios o tablones.
      questions:
        - ¿Puedo nivelar el andamio con bloques?
        - ladrillos debajo de las patas del andamio
        - tablon sobre dos cubetas
        - calzar el andamio con piedras
        - andamio encima de paletas
        - tablas sobre tambos para trabajar
  - cite: 1926.451(c)(2)(iii)
    answer: Unstable objects shall not be used as working platforms
    asked: sometimes
    en:
      topic: No standing on buckets or boxes
      summary: Unstable objects, such as barrels, boxes, loose brick or concrete blocks, must not be used as working platforms.
      questions:
        - Can I stand on a bucket to work?
        - standing on a 5 gallon pail to reach the ceiling
        - milk crate as a step up
        - working off a drum
        - mud bucket instead of a bench
        - stand on stacked blocks on the floor
    es:
      topic: No pararse en cubetas ni cajas
      summary: No se deben usar objetos inestables, como barriles, cajas, ladrillos sueltos o bloques, como plataforma de trabajo.
      questions:
        - ¿Me puedo parar en una cubeta para trabajar?
        - subido en un bote de compound para alcanzar
        - trabajar parado en un tambo
        - una caja como banco
  - cite: 1926.451(c)(2)(iv)
    answer: unless they have been specifically designed by the manufacturer for such use
    asked: sometimes
    en:
      topic: Platforms on loaders
      summary: Front-end loaders and similar equipment must not support a scaffold platform unless the manufacturer specifically designed them for it.
      questions:
        - Can a loader be used to hold a work platform?
        - working out of the skid steer bucket
        - lift a guy in the backhoe bucket to work
        - bobcat as a scaffold
        - planks on a front end loader
        - tractor bucket as a manlift
    es:
      topic: Plataformas en cargadores
      summary: Los cargadores frontales y equipos parecidos no deben sostener una plataforma de andamio, salvo que el fabricante los haya diseñado para eso.
      questions:
        - ¿Se puede usar un cargador para sostener una plataforma?
        - trabajar subido en el bote del bobcat
        - me levantan en el cucharon de la retro
        - el loader como andamio
  - cite: 1926.451(c)(2)(v)
    answer: the entire platform is attached to the fork and the fork-lift is not moved horizontally while the platform is occupied
    asked: often
    en:
      topic: Work platform on a forklift
      summary: A forklift may support a scaffold platform only if the entire platform is attached to the fork and the forklift is not moved horizontally while anyone is on it.
      questions:
        - Can we use a forklift to raise a work platform?
        - man basket on a telehandler
        - standing on a pallet on the forks
        - can the lull drive with me in the basket
        - does the work cage need to be pinned to the forks
        - forklift as scaffold
        - lifting a guy in a box on the skytrak
        - move the forklift with someone up on the platform
        - work platform on zoom boom forks
    es:
      topic: Plataforma en montacargas
      summary: Un montacargas solo puede sostener una plataforma de andamio si toda la plataforma va sujeta a las horquillas y no se desplaza mientras haya alguien arriba.
      questions:
        - ¿Se puede usar el montacargas para subir una plataforma de trabajo?
        - canasta en las uñas del lull
        - me suben en una paleta con el forklift
        - pueden mover el telehandler conmigo arriba?
        - la canastilla va amarrada a las horquillas?
        - montacargas como andamio
  - cite: 1926.451(c)(3)
    answer: plumb and braced to prevent swaying and displacement
    asked: sometimes
    en:
      topic: Plumb and braced
      summary: Scaffold poles, legs, frames and uprights must be plumb and braced so they do not sway or shift.
      questions:
        - Does a scaffold have to be plumb?
        - scaffold is leaning
        - staging sways when we walk on it
        - wobbly scaffold
        - frames out of plumb
        - scaffold rocks side to side
    es:
      topic: A plomo y arriostrado
      summary: Los postes, patas y marcos del andamio deben estar a plomo y arriostrados para que no se balanceen ni se muevan.
      questions:
        - ¿El andamio debe estar a plomo?
        - el andamio esta chueco
        - se menea mucho el andamio al caminar
        - andamio ladeado
  - cite: 1926.451(e)(1)
    answer: more than 2 feet (0.6 m) above or below a point of access
    asked: often
    en:
      topic: When a scaffold needs a ladder
      summary: A ladder, stair tower, ramp, built-in access frame or direct access is required when a scaffold platform is more than 2 feet above or below the point of access.
      questions:
        - When does a scaffold need an access ladder?
        - how are we supposed to get up on the scaffold
        - no ladder on the staging
        - scaffold access requirements
        - deck is 4 ft up do I need steps
        - 2 foot access rule
        - approved ways onto a scaffold
        - is a stair tower required
        - have to jump down off the platform
    es:
      topic: Cuándo necesita escalera el andamio
      summary: Se exige escalera, torre de escaleras, rampa, marco con peldaños o acceso directo cuando la plataforma está a más de 2 pies arriba o abajo del punto de acceso.
      questions:
        - ¿Cuándo necesita escalera de acceso un andamio?
        - por donde se sube al andamio
        - el andamio no tiene escalera
        - plataforma a 4 pies ocupa escalon?
        - formas permitidas de subir al scaffold
        - tenemos que brincar para bajar del andamio
  - cite: 1926.451(e)(1)
    answer: Crossbraces shall not be used as a means of access
    asked: often
    en:
      topic: No climbing cross braces
      summary: Cross braces must not be used to climb onto or off a scaffold.
      questions:
        - Can I climb the cross braces on a scaffold?
        - going up the x braces
        - everybody monkeys up the side bracing
        - climbing scaffold braces legal?
        - use the X to get down
        - crossbrace as a ladder
        - quick climb on the diagonals
        - is it a violation to climb the scissors on staging
        - shimmy up the bracing
    es:
      topic: No subir por las crucetas
      summary: Las crucetas no deben usarse para subir ni bajar del andamio.
      questions:
        - ¿Puedo subir por las crucetas del andamio?
        - treparse por las equis
        - todos suben por las tijeras del andamio
        - bajar por las cruces
        - crucetas como escalera
        - escalar el andamio por los tirantes
  - cite: 1926.451(e)(2)(i)
    answer: positioned so as not to tip the scaffold
    asked: rarely
    en:
      topic: Ladder must not tip the scaffold
      summary: Portable, hook-on and attachable ladders must be positioned so that they do not tip the scaffold.
      questions:
        - Can I lean a ladder against a scaffold to get on?
        - extension ladder pushes the tower over
        - which side to put the scaffold ladder
        - scaffold tips when I climb its ladder
        - ladder placement on staging
        - clamp on ladder tipping the rig
    es:
      topic: La escalera no debe voltear el andamio
      summary: Las escaleras portátiles, de gancho o acoplables se colocan de modo que no volteen el andamio.
      questions:
        - ¿Puedo recargar una escalera en el andamio para subir?
        - la escalera empuja el andamio
        - se ladea el andamio al subir por su escalera
        - de que lado va la escalera del andamio
  - cite: 1926.451(e)(2)(ii)
    answer: not more than 24 inches (61 cm) above the scaffold supporting level
    asked: sometimes
    en:
      topic: First rung of a scaffold ladder
      summary: The bottom rung of a hook-on or attachable ladder may be no more than 24 inches above the level the scaffold stands on.
      questions:
        - How high can the first rung of a scaffold ladder be?
        - clamp on ladder starts 3 ft off the ground
        - bottom rung height scaffold
        - big first step onto the scaffold ladder
        - 24 inch first rung
        - hook on ladder doesn't reach the ground
    es:
      topic: Primer peldaño en el andamio
      summary: El primer peldaño de una escalera de gancho o acoplable no puede estar a más de 24 pulgadas del nivel donde se apoya el andamio.
      questions:
        - ¿A qué altura puede quedar el primer peldaño de la escalera del andamio?
        - la escalera del andamio empieza a 3 pies del suelo
        - primer escalon muy alto en el scaffold
        - escalera de gancho no llega al piso
  - cite: 1926.451(e)(2)(iii)
    answer: rest platforms at 35-foot (10.7 m) maximum vertical intervals
    asked: sometimes
    en:
      topic: Rest platforms on scaffold ladders
      summary: On supported scaffolds more than 35 feet high, hook-on and attachable ladders need rest platforms at least every 35 feet.
      questions:
        - How often are rest platforms needed on a scaffold ladder?
        - 60 ft straight climb up the scaffold
        - 35 foot landing rule
        - break in the scaffold ladder
        - max continuous climb on attachable ladder
        - rest deck on tall staging
    es:
      topic: Descansos en escalera de andamio
      summary: En andamios apoyados de más de 35 pies, las escaleras de gancho o acoplables llevan plataformas de descanso al menos cada 35 pies.
      questions:
        - ¿Cada cuánto lleva descanso la escalera del andamio?
        - subimos 60 pies de corrido en el andamio
        - plataforma de descanso cada 35 pies
        - andamio alto sin descansos
  - cite: 1926.451(e)(4)(i)
    answer: A stairrail consisting of a toprail and a midrail shall be provided on each side
    asked: rarely
    en:
      topic: Rails on a scaffold stair tower
      summary: Each scaffold stairway needs a stairrail with a top rail and midrail on each side.
      questions:
        - Does a scaffold stair tower need rails on both sides?
        - stair tower missing the inside rail
        - midrail on scaffold stairs
        - scaffold stairway railing
        - one handrail enough on stair tower?
        - stair unit rails
    es:
      topic: Barandales en torre de escaleras
      summary: Cada escalera de andamio lleva a cada lado un barandal con riel superior e intermedio.
      questions:
        - ¿La torre de escaleras lleva barandal a ambos lados?
        - falta la baranda de adentro en las gradas del andamio
        - riel intermedio en escalera de andamio
        - stair tower con un solo pasamanos
  - cite: 1926.451(e)(4)(vii)
    answer: not less than 28 inches (71 cm) nor more than 37 inches (94 cm)
    asked: rarely
    en:
      topic: Stair tower rail height
      summary: Stairrails on a scaffold stair tower must be 28 to 37 inches above the front edge of the tread.
      questions:
        - How high are the rails on a scaffold stair tower?
        - scaffold stairway rail height
        - 28 to 37 inches
        - stair tower handrail measurement
        - is 30 inches ok on scaffold stairs
        - height of railing on staging stairs
    es:
      topic: Altura del barandal en torre
      summary: El barandal de una torre de escaleras de andamio va de 28 a 37 pulgadas sobre la orilla delantera del escalón.
      questions:
        - ¿Qué altura lleva el barandal de la torre de escaleras?
        - pasamanos de las gradas del andamio medida
        - de 28 a 37 pulgadas
        - altura de baranda en stair tower
  - cite: 1926.451(e)(5)(ii)
    answer: one (1) vertical to three (3) horizontal (20 degrees above the horizontal)
    asked: sometimes
    en:
      topic: Scaffold ramp slope
      summary: A scaffold ramp or walkway may be no steeper than 1 vertical to 3 horizontal (20 degrees).
      questions:
        - How steep can a scaffold ramp be?
        - max slope for a plank ramp
        - ramp angle up to the staging
        - 1 in 3 ramp
        - walkway incline limit
        - 30 degree gangplank to the scaffold ok?
    es:
      topic: Pendiente de rampa de andamio
      summary: Una rampa o pasarela de andamio no puede ser más empinada que 1 vertical por 3 horizontal (20 grados).
      questions:
        - ¿Qué tan empinada puede ser la rampa de un andamio?
        - pendiente maxima de rampa de tablones
        - angulo de la rampa para subir al andamio
        - rampa muy parada
  - cite: 1926.451(e)(5)(iii)
    answer: cleats not more than fourteen (14) inches (35 cm) apart
    asked: rarely
    en:
      topic: Cleats on scaffold ramps
      summary: A scaffold ramp steeper than 1 vertical in 8 horizontal needs securely fastened cleats no more than 14 inches apart.
      questions:
        - When does a ramp need cleats?
        - cleat spacing on a plank ramp
        - traction strips on scaffold walkway
        - 1 in 8 slope cleats
        - how far apart do I nail the ramp slats
        - slipping on the sloped boards
    es:
      topic: Listones en rampas de andamio
      summary: Una rampa de andamio más empinada que 1 vertical por 8 horizontal necesita listones bien fijos a no más de 14 pulgadas entre sí.
      questions:
        - ¿Cuándo necesita listones una rampa?
        - cada cuanto van los barrotes de la rampa
        - tiras para no resbalar en la rampa del andamio
        - separacion de travesaños en rampa
  - cite: 1926.451(e)(6)(i)
    answer: specifically designed and constructed for use as ladder rungs
    asked: sometimes
    en:
      topic: Climbing scaffold end frames
      summary: A scaffold frame serves as access only if its rungs were specifically designed and built as ladder rungs.
      questions:
        - Can I climb the end frame of a scaffold?
        - are mason frames ok to climb
        - walk through frame as a ladder
        - built in rungs on the scaffold buck
        - climbing the side of a baker scaffold
        - ladder frame vs regular frame
    es:
      topic: Subir por el marco del andamio
      summary: El marco del andamio sirve de acceso solo si sus peldaños fueron diseñados y construidos específicamente como escalera.
      questions:
        - ¿Puedo subir por el marco del andamio?
        - los tubos del marco sirven de escalera?
        - trepar por el costado del baker
        - marco con peldaños integrados
  - cite: 1926.451(e)(6)(vi)
    answer: maximum spacing between rungs of 16 3/4 inches (43 cm)
    asked: rarely
    en:
      topic: Rung spacing on scaffold frames
      summary: Rungs built into scaffold access frames may be at most 16 3/4 inches apart. Uneven spacing where frames join is allowed within that limit.
      questions:
        - How far apart can rungs be on a scaffold frame?
        - frame rungs 20 inches apart
        - built in ladder spacing scaffold
        - uneven step where two frames stack
        - 16 3/4 rung rule
        - end frame rung distance
    es:
      topic: Peldaños del marco del andamio
      summary: Los peldaños integrados al marco pueden estar como máximo a 16 3/4 pulgadas entre sí. Se permite espacio desigual en la unión de marcos dentro de ese límite.
      questions:
        - ¿Qué separación pueden tener los peldaños del marco del andamio?
        - escalones del marco a 20 pulgadas
        - paso disparejo donde se unen los marcos
        - distancia entre tubos para subir al andamio
  - cite: 1926.451(e)(8)
    answer: not more than 14 inches (36 cm) horizontally and not more than 24 inches (61 cm) vertically
    asked: sometimes
    en:
      topic: Stepping across onto a scaffold
      summary: Stepping directly between a scaffold and another surface is allowed only when the gap is no more than 14 inches across and 24 inches up or down.
      questions:
        - Can I step from the building straight onto the scaffold?
        - getting on the staging from a balcony
        - max step across gap to scaffold
        - direct access distance
        - hop from the roof to the scaffold deck
        - 3 ft down from the slab to the platform
    es:
      topic: Pasar directo al andamio
      summary: Solo se puede pasar directo entre el andamio y otra superficie si hay no más de 14 pulgadas en horizontal y 24 pulgadas en vertical.
      questions:
        - ¿Puedo pasar directo del edificio al andamio?
        - cruzar del balcon al andamio
        - brincar del techo a la plataforma
        - distancia maxima para pasarse al andamio
  - cite: 1926.451(e)(9)(iii)
    answer: not more than 22 inches apart vertically may be used as climbing devices
    asked: rarely
    en:
      topic: Erectors climbing frames
      summary: While erecting or dismantling welded frame scaffolds, workers may climb end frames whose level, parallel horizontals are no more than 22 inches apart and form a usable ladder with good hand and foot holds.
      questions:
        - Can erectors climb the frames while building a scaffold?
        - access during scaffold tear down
        - 22 inch rule erectors
        - no ladder yet while we're setting bucks
        - scaffold builders climbing end frames
        - how do I get up while dismantling
    es:
      topic: Armadores que suben por el marco
      summary: Al armar o desarmar andamios de marco soldado se puede subir por marcos con travesaños nivelados y paralelos a no más de 22 pulgadas, que formen una escalera con buen agarre y apoyo.
      questions:
        - ¿Los armadores pueden subir por los marcos al montar el andamio?
        - como subir mientras desarmamos el andamio
        - regla de 22 pulgadas
        - todavia no hay escalera porque lo estamos armando
  - cite: '1926.450(b)#scaffold'
    answer: any temporary elevated platform (supported or suspended) and its supporting structure
    asked: sometimes
    en:
      topic: What counts as a scaffold
      summary: A scaffold is any temporary elevated platform, supported or suspended, and its supporting structure, used to hold workers or materials.
      questions:
        - What counts as a scaffold?
        - is a plank on sawhorses considered scaffolding
        - scaffold definition
        - is a baker a scaffold
        - does a temporary work platform fall under scaffold rules
        - meaning of staging
    es:
      topic: Qué cuenta como andamio
      summary: Un andamio es toda plataforma elevada temporal, apoyada o colgante, con su estructura de soporte, usada para sostener trabajadores o material.
      questions:
        - ¿Qué se considera un andamio?
        - un tablon en burros cuenta como andamio?
        - definicion de andamio
        - una plataforma provisional es andamio?
  - cite: '1926.450(b)#competent-person'
    answer: who has authorization to take prompt corrective measures to eliminate them
    asked: sometimes
    en:
      topic: Scaffold competent person
      summary: For scaffolds, a competent person is one who can identify existing and predictable hazards and has authority to correct them promptly.
      questions:
        - Who counts as a competent person for scaffolds?
        - do I need a card to be scaffold competent person
        - can a laborer be the scaffold competent person
        - scaffold CP definition
        - must the scaffold competent person have authority to fix things
        - what makes someone competent for scaffolding
    es:
      topic: Persona competente de andamios
      summary: En andamios, persona competente es quien sabe identificar peligros existentes y previsibles y tiene autoridad para corregirlos pronto.
      questions:
        - ¿Quién cuenta como persona competente para andamios?
        - ocupo tarjeta para ser competente de andamios?
        - un ayudante puede ser el competente del andamio?
        - requisitos de persona competente en scaffold
  - cite: 1926.451(c)(1)(iii)
    answer: shall be used to prevent the tipping of supported scaffolds
    asked: rarely
    en:
      topic: Off-center loads on a scaffold
      summary: A supported scaffold with an off-center load, such as a cantilevered platform, needs ties, guys, braces or outriggers against tipping.
      questions:
        - Does a cantilevered platform need the scaffold tied?
        - eccentric load on scaffold
        - side brackets making the scaffold lean
        - hoist arm on one side of the scaffold
        - off center weight tipping the frames
        - cantilever deck bracing
    es:
      topic: Carga descentrada en el andamio
      summary: Un andamio apoyado con carga descentrada, como una plataforma en voladizo, necesita amarres, tirantes, riostras o estabilizadores para no volcar.
      questions:
        - ¿Un andamio con voladizo debe amarrarse?
        - carga de un solo lado del andamio
        - las mensulas ladean el andamio
        - plataforma volada en andamio
  - cite: 1926.451(e)(2)(iv)
    answer: specifically designed for use with the type of scaffold used
    asked: rarely
    en:
      topic: Hook-on ladder must fit the scaffold
      summary: A hook-on or attachable ladder must be designed for the type of scaffold that it is used on.
      questions:
        - Can any hook-on ladder go on any scaffold?
        - clamp on ladder from another scaffold system
        - homemade hook on ladder
        - attachable ladder compatibility
        - wired a ladder section to the frames
        - bolt on ladder wrong type
    es:
      topic: Escalera de gancho adecuada
      summary: La escalera de gancho o acoplable debe estar diseñada para ese tipo de andamio.
      questions:
        - ¿Sirve cualquier escalera de gancho en el andamio?
        - escalera acoplable de otro sistema
        - escalera de gancho hechiza
        - escalera de abrazadera no es de ese andamio
  - cite: 1926.451(e)(2)(vi)
    answer: a maximum spacing between rungs of 16 3/4 inches
    asked: rarely
    en:
      topic: Hook-on ladder rung spacing
      summary: Rungs of a scaffold's hook-on or attachable ladder must be evenly spaced, at most 16 3/4 inches apart.
      questions:
        - How far apart can hook-on scaffold ladder rungs be?
        - attachable ladder rung spacing
        - clamp on ladder rungs 18 inches apart
        - uneven rungs on hook on ladder
        - bolt on scaffold ladder step gap
        - hook on ladder rung distance
    es:
      topic: Peldaños de escalera de gancho
      summary: Los peldaños de la escalera de gancho del andamio van parejos y a no más de 16 3/4 pulgadas.
      questions:
        - ¿Qué separación llevan los peldaños de la escalera de gancho?
        - escalones de escalera acoplable
        - peldanos disparejos escalera de gancho
        - distancia entre barrotes escalera de abrazadera
  - cite: 1926.451(e)(4)(ix)
    answer: at least 18 inches (45.7 cm) wide between stairrails
    asked: rarely
    en:
      topic: Stair tower width
      summary: A scaffold stairway must be at least 18 inches wide between the stairrails.
      questions:
        - How wide must a scaffold stair tower be?
        - stair tower width
        - scaffold stairs 16 inches wide
        - narrow scaffold stairway
        - clear width between stair tower rails
        - minimum scaffold stair unit width
    es:
      topic: Ancho de la torre de escaleras
      summary: La escalera de una torre de andamio debe tener al menos 18 pulgadas de ancho entre barandales.
      questions:
        - ¿Qué ancho debe tener la torre de escaleras del andamio?
        - ancho de stair tower
        - gradas del andamio muy angostas
        - espacio entre barandales de la torre
  - cite: 1926.451(e)(4)(xi)
    answer: between 40 degrees and 60 degrees from the horizontal
    asked: rarely
    en:
      topic: Stair tower angle
      summary: Scaffold stairways must be installed between 40 and 60 degrees from horizontal.
      questions:
        - How steep can a scaffold stair tower be?
        - stair tower angle
        - scaffold stair pitch
        - scaffold stairs at 65 degrees
        - slope of scaffold stair units
        - stair tower too steep
    es:
      topic: Ángulo de la torre de escaleras
      summary: Las escaleras de una torre de andamio se instalan entre 40 y 60 grados de la horizontal.
      questions:
        - ¿Qué inclinación lleva la torre de escaleras del andamio?
        - angulo de stair tower
        - gradas del andamio muy paradas
        - pendiente de la torre de escaleras
  - cite: 1926.451(e)(4)(viii)
    answer: at least 18 inches (45.7 cm) wide by at least 18 inches (45.7 cm) long
    asked: rarely
    en:
      topic: Stair tower landings
      summary: A scaffold stair tower needs a landing at least 18 inches by 18 inches at each level.
      questions:
        - How big must stair tower landings be?
        - scaffold stair landing size
        - landing at every level of the stair tower
        - stair tower with no landing
        - scaffold stairway platform dimensions
        - turn platform on scaffold stairs
    es:
      topic: Descansos de la torre de escaleras
      summary: La torre de escaleras del andamio necesita en cada nivel un descanso de al menos 18 por 18 pulgadas.
      questions:
        - ¿Qué tamaño lleva el descanso de la torre de escaleras?
        - descanso en stair tower
        - torre de escaleras sin descanso
        - plataforma en cada nivel de las gradas del andamio
  - cite: 1926.451(e)(5)(i)
    answer: 6 feet (1.8 m) or more above lower levels shall have guardrail systems
    asked: rarely
    en:
      topic: Rails on scaffold ramps
      summary: Ramps and walkways to a scaffold need guardrails when 6 feet or more above a lower level.
      questions:
        - When does a scaffold access ramp need guardrails?
        - ramp up to the scaffold no rails
        - walkway from building to scaffold rails
        - scaffold gangway 8 ft up
        - scaffold ramp railing height trigger
        - bridge over to the staging
    es:
      topic: Barandal en rampas de andamio
      summary: Las rampas y pasarelas de acceso al andamio llevan barandal a 6 pies o más sobre el nivel inferior.
      questions:
        - ¿Cuándo lleva barandal la rampa del andamio?
        - rampa al andamio sin barandal
        - pasarela del edificio al andamio
        - puente al andamio a 8 pies
  - cite: 1926.451(e)(9)(ii)
    answer: as soon as scaffold erection has progressed to a point that permits safe installation and use
    asked: rarely
    en:
      topic: When the scaffold ladder goes on
      summary: Hook-on or attachable ladders must be installed as soon as scaffold erection is far enough along to fit and use them safely.
      questions:
        - When must the ladder be added while erecting a scaffold?
        - put the ladder on last when building scaffold
        - erectors install ladder as they go
        - hook on ladder during erection
        - three lifts built and no ladder yet
        - scaffold builders ladder timing
    es:
      topic: Cuándo poner la escalera al armar
      summary: Las escaleras de gancho se instalan en cuanto el armado del andamio permita ponerlas y usarlas con seguridad.
      questions:
        - ¿Cuándo se pone la escalera al armar el andamio?
        - dejar la escalera para el final del armado
        - tres cuerpos armados sin escalera
        - escalera de gancho durante el montaje
