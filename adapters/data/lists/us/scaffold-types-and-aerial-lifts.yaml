law: 29 CFR
entries:
  - cite: 1926.453(b)(2)(v)
    answer: a lanyard attached to the boom or basket when working from an aerial lift
    asked: often
    en:
      topic: Tie off in a boom lift
      summary: Anyone working from an aerial lift must be tied off with a lanyard to the boom or basket, at any height. A body belt is acceptable only for restraint or tethering, not for fall arrest.
      questions:
        - Do I have to wear a harness in a boom lift?
        - tie off in a bucket truck
        - manlift harness required?
        - JLG only 5 ft up do I need to clip in
        - where do I hook my lanyard in the basket
        - cherry picker fall protection
        - genie boom has rails still tie off?
        - aerial lift lanyard rule
        - snorkel lift without a harness
        - boom lift rules
        - aerial lift requirements
    es:
      topic: Amarrarse en el boom lift
      summary: Quien trabaja desde un elevador aéreo debe ir amarrado con eslinga al brazo o a la canasta, a cualquier altura. El cinturón solo vale para restricción, no para detener caídas.
      questions:
        - ¿Tengo que usar arnés en un elevador de brazo?
        - amarrarse en el boom lift
        - en la canasta del manlift ocupo harness?
        - donde engancho la linea en la canastilla
        - camion de canasta con arnes?
        - el JLG tiene barandas, igual me amarro?
        - reglas del boom
  - cite: 1926.453(b)(2)(i)
    answer: tested each day prior to use
    asked: often
    en:
      topic: Daily lift control test
      summary: Boom lift controls must be tested each day before use to be sure they work safely.
      questions:
        - How often must aerial lift controls be tested?
        - boom lift daily inspection
        - pre use check on the manlift
        - function test before going up
        - ran fine yesterday do I check the JLG again
        - bucket truck morning check
        - do I have to test the lift every day
        - joystick check on genie boom
        - aerial lift pre op
    es:
      topic: Prueba diaria de controles
      summary: Los controles del elevador de brazo se prueban cada día antes de usarlo para confirmar que funcionan con seguridad.
      questions:
        - ¿Cada cuánto se prueban los controles del elevador aéreo?
        - revision diaria del boom lift
        - checar el manlift antes de subir
        - ayer jalaba bien, lo pruebo otra vez?
        - inspeccion de la canasta cada mañana
        - prueba de funciones del lift
  - cite: 1926.453(b)(2)(ii)
    answer: Only authorized persons shall operate an aerial lift
    asked: often
    en:
      topic: Who may run an aerial lift
      summary: Only authorized persons may operate an aerial lift.
      questions:
        - Who can operate an aerial lift?
        - do I need a license to run a boom lift
        - can anybody drive the manlift
        - boom lift certification required?
        - borrowing another contractor's JLG
        - new guy on the cherry picker
        - aerial lift operator card
        - authorized lift operator
        - can a helper run the bucket
    es:
      topic: Quién puede operar el elevador
      summary: Solo personas autorizadas pueden operar un elevador aéreo.
      questions:
        - ¿Quién puede operar un elevador aéreo?
        - ocupo licencia para manejar el boom lift?
        - cualquiera puede mover el manlift?
        - certificacion para la canasta
        - el ayudante puede usar el JLG?
        - agarrar el lift de otra compañia
  - cite: 1926.453(b)(2)(iii)
    answer: Belting off to an adjacent pole, structure, or equipment while working from an aerial lift shall not be permitted
    asked: often
    en:
      topic: No tying off outside the lift
      summary: Tying off to a nearby pole, structure or equipment while working from an aerial lift is not allowed.
      questions:
        - Can I tie off to the building while in a boom lift?
        - hook to the steel from the basket
        - lanyard on the pole while in the bucket
        - belting off to adjacent structure
        - clip to a beam instead of the lift
        - anchor outside the manlift
        - foreman says tie to the pipe rack from the JLG
        - roof anchor while standing in the lift
        - attach to something other than the basket
    es:
      topic: No amarrarse fuera del elevador
      summary: No se permite amarrarse a un poste, estructura o equipo cercano mientras se trabaja desde un elevador aéreo.
      questions:
        - ¿Me puedo amarrar al edificio estando en el boom lift?
        - engancharme a la viga desde la canasta
        - amarrarse al poste desde el camion de canasta
        - anclarme fuera del manlift
        - me dicen que me enganche a la estructura y no al lift
        - linea al techo estando en la canastilla
  - cite: 1926.453(b)(2)(iv)
    answer: always stand firmly on the floor of the basket
    asked: often
    en:
      topic: Feet on the basket floor
      summary: In an aerial lift, stand firmly on the basket floor. Do not sit or climb on its edge, or use planks, ladders or other devices to work from.
      questions:
        - Can I stand on the rails of a boom lift?
        - step on the midrail to reach
        - ladder inside the manlift basket
        - sitting on the edge of the bucket
        - plank across the lift rails
        - tied off so can I climb the basket railing
        - standing on a bucket in the JLG
        - lift won't reach need another 2 feet
        - feet on the floor rule aerial lift
    es:
      topic: Pies en el piso de la canasta
      summary: En un elevador aéreo hay que estar bien parado en el piso de la canasta. No se puede sentar ni subir a la orilla, ni usar tablones, escaleras u otros objetos para trabajar.
      questions:
        - ¿Me puedo parar en el barandal del boom lift?
        - subirme al tubo de en medio de la canasta
        - escalera dentro del manlift
        - sentarse en la orilla de la canastilla
        - tabla sobre las barandas del lift
        - no alcanza el lift y me trepo en la baranda
  - cite: 1926.453(b)(2)(vi)
    answer: load limits specified by the manufacturer shall not be exceeded
    asked: sometimes
    en:
      topic: Aerial lift load limit
      summary: The manufacturer's boom and basket load limits must not be exceeded.
      questions:
        - How much weight can go in a boom lift basket?
        - three guys in a 500 lb basket
        - overloading the manlift
        - hauling steel up in the JLG
        - bucket capacity
        - how many people in an aerial lift
    es:
      topic: Límite de carga del elevador
      summary: No se deben exceder los límites de carga del brazo y la canasta que fija el fabricante.
      questions:
        - ¿Cuánto peso puede llevar la canasta del elevador?
        - tres personas en el boom lift
        - subir material pesado en el manlift
        - capacidad de la canastilla
  - cite: 1926.453(b)(2)(vii)
    answer: Wheel chocks shall be installed before using an aerial lift on an incline
    asked: sometimes
    en:
      topic: Aerial lift on a slope
      summary: Wheel chocks go in before an aerial lift is used on an incline, if they can be installed safely. The brakes must be set.
      questions:
        - Do I need wheel chocks for an aerial lift?
        - bucket truck parked on a hill
        - boom lift on a sloped driveway
        - chock the manlift
        - set the brake before going up
        - using a lift on an incline
    es:
      topic: Elevador en pendiente
      summary: Antes de usar un elevador aéreo en pendiente se ponen calzas en las ruedas, si se puede hacer con seguridad. Los frenos deben estar puestos.
      questions:
        - ¿Hay que calzar las ruedas del elevador aéreo?
        - camion de canasta en una bajada
        - boom lift en terreno inclinado
        - cuñas y freno en el manlift
  - cite: 1926.453(b)(2)(vii)
    answer: positioned on pads or a solid surface
    asked: sometimes
    en:
      topic: Aerial lift outriggers
      summary: When an aerial lift's outriggers are used, they must rest on pads or a solid surface, with the brakes set.
      questions:
        - Do aerial lift outriggers need pads?
        - bucket truck outriggers on grass
        - towable boom legs sinking in dirt
        - stabilizer pads for manlift
        - what goes under the lift's outriggers
        - setting lift jacks on soft ground
    es:
      topic: Estabilizadores del elevador
      summary: Si se usan los estabilizadores del elevador aéreo, deben apoyarse en bases o en superficie sólida, con los frenos puestos.
      questions:
        - ¿Los estabilizadores del elevador necesitan bases?
        - patas del camion de canasta en el zacate
        - se hunden los gatos del lift
        - que va debajo de los outriggers del manlift
  - cite: 1926.453(b)(2)(viii)
    answer: shall not be moved when the boom is elevated in a working position with men in the basket
    asked: often
    en:
      topic: Driving with the boom raised
      summary: An aerial lift truck must not be moved with the boom raised and workers in the basket, unless it is specifically designed for that.
      questions:
        - Can an aerial lift be driven while elevated?
        - moving the bucket truck with a guy up in it
        - drive the boom lift with the basket raised
        - pull forward to the next pole without coming down
        - traveling elevated in a manlift
        - do I have to lower the boom to move
        - riding in the bucket while the truck rolls
        - self propelled JLG driving at height
        - move lift with man in the air
    es:
      topic: Moverse con el brazo elevado
      summary: El elevador aéreo no debe desplazarse con el brazo elevado y gente en la canasta, salvo que esté diseñado específicamente para eso.
      questions:
        - ¿Se puede mover el elevador aéreo estando elevado?
        - mover el camion con uno arriba en la canasta
        - manejar el boom lift levantado
        - hay que bajar el brazo para avanzar?
        - avanzar al otro poste sin bajarme
        - manlift andando con gente en alto
  - cite: 1926.453(b)(2)(ix)
    answer: shall not be operated unless permission has been obtained from the employee in the lift, except in case of emergency
    asked: sometimes
    en:
      topic: Using the ground controls
      summary: The lower controls of a boom lift may be used only with the permission of the worker in the lift, except in an emergency.
      questions:
        - Can someone use the ground controls while I'm in the basket?
        - coworker lowered me from the base without asking
        - when can you override a boom lift from below
        - guy passed out in the bucket can I bring him down
        - lower controls permission
        - messing with the manlift from the ground
    es:
      topic: Usar los controles de abajo
      summary: Los controles inferiores del elevador solo se usan con permiso de quien está en la canasta, salvo en una emergencia.
      questions:
        - ¿Pueden usar los controles de abajo mientras estoy en la canasta?
        - me bajaron desde el suelo sin avisar
        - se desmayo en el lift lo puedo bajar?
        - permiso para mover el boom desde la base
  - cite: 1926.453(b)(2)(ix)
    answer: shall have both platform (upper) and lower controls
    asked: rarely
    en:
      topic: Upper and lower lift controls
      summary: Boom lifts built to carry people need both upper and lower controls, plainly marked, with the lower ones able to override the upper.
      questions:
        - Must a boom lift have both upper and lower controls?
        - ground controls are dead on our manlift
        - labels worn off the lift controls
        - lower override required
        - bucket with no base controls
        - unmarked levers in the basket
    es:
      topic: Controles arriba y abajo
      summary: Los elevadores de brazo para personas deben tener controles arriba y abajo, claramente marcados, y los de abajo deben poder anular los de arriba.
      questions:
        - ¿El elevador debe tener controles arriba y abajo?
        - no sirven los controles de la base del lift
        - palancas de la canasta sin etiquetas
        - los de abajo deben mandar sobre los de arriba?
  - cite: 1926.453(b)(2)(x)
    answer: Climbers shall not be worn while performing work from an aerial lift
    asked: rarely
    en:
      topic: No climbers in the bucket
      summary: Pole climbers must not be worn while working from an aerial lift.
      questions:
        - Can I wear climbers in an aerial lift?
        - gaffs on in the bucket
        - hooks in the bucket truck
        - climbing spurs in the basket
        - keep my spikes on between poles in the lift
        - lineman climbers aerial lift
    es:
      topic: Sin espuelas en la canasta
      summary: No se deben llevar puestas espuelas de trepar al trabajar desde un elevador aéreo.
      questions:
        - ¿Puedo traer espuelas en el elevador aéreo?
        - espolones puestos en la canasta
        - ganchos de liniero en el camion
        - trepadoras en el lift
  - cite: 1926.453(b)(2)(xii)
    answer: properly cradled and outriggers are in stowed position
    asked: rarely
    en:
      topic: Stowing a lift for travel
      summary: Before an aerial lift travels, check that the boom is properly cradled and the outriggers are stowed, unless it is designed to move while raised.
      questions:
        - What must be checked before driving off with a bucket truck?
        - cradle the boom for the road
        - outriggers stowed before travel
        - leaving the job with the boom not seated
        - aerial lift travel position
        - transporting the lift between sites
    es:
      topic: Guardar el elevador para viajar
      summary: Antes de trasladar un elevador aéreo se revisa que el brazo esté bien asentado y los estabilizadores guardados, salvo que esté diseñado para moverse elevado.
      questions:
        - ¿Qué se revisa antes de irse con el camión de canasta?
        - asentar el brazo para la carretera
        - guardar las patas antes de manejar
        - posicion de viaje del lift
  - cite: 1926.453(a)(2)
    answer: certified in writing by the manufacturer or by any other equivalent entity
    asked: sometimes
    en:
      topic: Modifying an aerial lift
      summary: An aerial lift may be modified for other uses only if the manufacturer or an equivalent body, such as a recognized testing lab, certifies in writing that it conforms and is at least as safe.
      questions:
        - Can we modify a boom lift?
        - welding a pipe rack on the basket
        - homemade attachment on the manlift
        - field modification of aerial lift
        - add a winch to the JLG
        - manufacturer letter for lift changes
    es:
      topic: Modificar un elevador aéreo
      summary: Solo se puede modificar para otros usos si el fabricante o una entidad equivalente, como un laboratorio reconocido, certifica por escrito que cumple y es al menos igual de seguro.
      questions:
        - ¿Se puede modificar un elevador aéreo?
        - soldarle un rack a la canasta
        - accesorio hechizo en el boom lift
        - carta del fabricante para cambiar el manlift
  - cite: 1926.452(w)(2)
    answer: casters and wheels shall be locked
    asked: often
    en:
      topic: Locking scaffold wheels
      summary: A mobile scaffold's casters and wheels must be locked while it is used in one place.
      questions:
        - Do rolling scaffold wheels have to be locked?
        - baker scaffold brakes
        - caster lock is broken
        - leave the wheels free so I can scoot
        - lock all four casters?
        - perry scaffold rolls while I work
        - wheel locks on mobile tower
        - do I set the brakes each time I climb up
        - unlocked casters
    es:
      topic: Frenar las ruedas del andamio
      summary: Las ruedas del andamio móvil deben estar trabadas mientras se usa en un solo lugar.
      questions:
        - ¿Hay que trabar las ruedas del andamio móvil?
        - frenos del baker
        - no sirve el seguro de la llanta del andamio
        - dejar las ruedas sueltas para moverme
        - el andamio de ruedas se va mientras trabajo
        - poner el freno a las cuatro rodajas
  - cite: 1926.452(w)(6)
    answer: Employees shall not be allowed to ride on scaffolds unless the following conditions exist
    asked: often
    en:
      topic: Riding a rolling scaffold
      summary: Riding is allowed only if the floor is within 3 degrees of level and clear, the height is at most twice the base width (or the scaffold passes stability tests), any outriggers are on both sides, nobody is beyond the wheels, and any power drives the wheels directly at no more than 1 foot per second.
      questions:
        - Can I ride on a rolling scaffold while it's moved?
        - surfing a baker scaffold
        - partner pushes me around on the perry
        - do I have to climb down before moving the rolling tower
        - pulling myself along by the ceiling grid
        - riding mobile scaffold conditions
        - stay on the baker while rolling
        - is it legal to roll scaffold with a man on top
        - scooting the scaffold from above
    es:
      topic: Ir arriba del andamio rodante
      summary: Solo se puede ir arriba si el piso está despejado y a 3 grados o menos de nivel, la altura no pasa del doble de la base (o pasa pruebas de estabilidad), los estabilizadores que haya van a ambos lados, nadie sobresale de las ruedas y, si hay motor, mueve las ruedas directamente a no más de 1 pie por segundo.
      questions:
        - ¿Puedo ir arriba del andamio rodante mientras lo mueven?
        - mi compañero me empuja en el baker
        - me tengo que bajar para mover el andamio de ruedas?
        - me voy jalando del techo arriba del andamio
        - rodar el scaffold con uno encima
        - condiciones para ir montado en andamio movil
  - cite: 1926.452(w)(6)(ii)
    answer: two to one or less
    asked: sometimes
    en:
      topic: Height limit for riding
      summary: To ride a mobile scaffold, its height-to-base-width ratio must be two to one or less while moving, unless it is built to meet recognized stability tests. Other riding conditions also apply.
      questions:
        - How tall can a rolling scaffold be if someone rides it?
        - 2 to 1 ratio mobile scaffold
        - 30 inch wide baker at 6 ft ok to ride?
        - height to base while moving
        - too tall to ride the tower
        - rolling ratio with a rider
    es:
      topic: Altura máxima para ir arriba
      summary: Para ir arriba de un andamio móvil, la relación de altura a ancho de base debe ser de dos a uno o menos al moverlo, salvo que cumpla pruebas de estabilidad reconocidas. Hay más condiciones.
      questions:
        - ¿Qué altura puede tener el andamio rodante si alguien va arriba?
        - relacion 2 a 1 andamio movil
        - baker angosto a 6 pies puedo ir montado?
        - altura y base al rodarlo con gente
  - cite: 1926.452(w)(3)
    answer: not more than 5 feet (1.5 m) above the supporting surface
    asked: rarely
    en:
      topic: Where to push a rolling scaffold
      summary: Push a mobile scaffold as close to its base as practicable, and no more than 5 feet above the floor.
      questions:
        - Where should I push a rolling scaffold?
        - how high up can you push on the tower
        - moving a baker by hand
        - pull the scaffold with a rope from the top
        - 5 ft push rule
        - manual force on mobile scaffold
    es:
      topic: Dónde empujar el andamio rodante
      summary: El andamio móvil se empuja lo más cerca posible de la base y a no más de 5 pies del piso.
      questions:
        - ¿De dónde se empuja un andamio rodante?
        - a que altura empujar la torre
        - mover el baker a mano
        - jalar el andamio con soga desde arriba
  - cite: 1926.452(w)(4)
    answer: shall not be used to propel scaffolds unless the scaffold is designed for such propulsion systems
    asked: rarely
    en:
      topic: Towing a rolling scaffold
      summary: Forklifts, trucks, similar vehicles or add-on motors must not move a scaffold unless it is designed for that.
      questions:
        - Can we tow a rolling scaffold with a truck?
        - push the tower with a forklift
        - drill powered baker wheels
        - add a motor to a scaffold
        - pulling staging with the skid steer
        - motorized scaffold kit
    es:
      topic: Remolcar un andamio rodante
      summary: No se usan montacargas, camionetas, vehículos parecidos ni motores añadidos para mover un andamio, salvo que esté diseñado para eso.
      questions:
        - ¿Se puede jalar el andamio rodante con la troca?
        - empujar la torre con el montacargas
        - ponerle motor al baker
        - remolcar el andamio
  - cite: 1926.452(w)(8)
    answer: screw jacks or equivalent means shall be used
    asked: rarely
    en:
      topic: Leveling a rolling scaffold
      summary: Screw jacks or the equivalent must be used when a mobile scaffold needs leveling.
      questions:
        - How do I level a rolling scaffold?
        - wood scraps under a caster
        - baker on an uneven floor
        - screw jacks on mobile tower
        - shim the scaffold wheel
        - leveling legs for rolling staging
    es:
      topic: Nivelar un andamio rodante
      summary: Para nivelar un andamio móvil se usan tornillos niveladores o un medio equivalente.
      questions:
        - ¿Cómo se nivela un andamio rodante?
        - pedazos de madera bajo la rueda
        - baker en piso disparejo
        - gatos de tornillo en andamio movil
  - cite: 1926.452(w)(9)
    answer: shall be pinned or otherwise secured in scaffold legs or adjustment screws
    asked: rarely
    en:
      topic: Pinning scaffold casters
      summary: Caster and wheel stems must be pinned or otherwise secured in the scaffold legs or adjustment screws.
      questions:
        - Do scaffold casters need to be pinned?
        - wheel falls out when we lift the leg
        - caster stem pin missing
        - wheels just slid into the tube
        - secure casters to frame
        - no clip on the baker wheel
    es:
      topic: Asegurar las ruedas con pasador
      summary: Los vástagos de las ruedas deben ir con pasador o asegurados de otra forma en las patas o tornillos de ajuste.
      questions:
        - ¿Las ruedas del andamio llevan pasador?
        - se sale la rueda al levantar la pata
        - falta el pin de la llanta del baker
        - ruedas nomas metidas en el tubo
  - cite: 1926.452(c)(2)
    answer: All brace connections shall be secured
    asked: sometimes
    en:
      topic: Bracing frame scaffolds
      summary: Frame scaffolds must have cross, horizontal or diagonal braces that keep them plumb, level and square, with all brace connections secured.
      questions:
        - Does a frame scaffold need all its cross braces?
        - missing x brace
        - took a brace off to load material
        - brace held on with tie wire or a nail
        - cross brace lock broken
        - bracing on one side only
    es:
      topic: Crucetas en andamio de marcos
      summary: El andamio de marcos debe llevar crucetas o riostras horizontales o diagonales que lo mantengan a plomo, nivel y escuadra, con todas las uniones aseguradas.
      questions:
        - ¿El andamio de marcos necesita todas sus crucetas?
        - le falta una cruceta al andamio
        - quitamos la equis para meter material
        - cruceta suelta sin seguro
  - cite: 1926.452(c)(3)
    answer: joined together vertically by coupling or stacking pins or equivalent means
    asked: sometimes
    en:
      topic: Stacking pins on frames
      summary: Scaffold frames must be joined vertically with coupling or stacking pins or the equivalent. Where uplift can occur they must also be locked together.
      questions:
        - Do stacked scaffold frames need pins?
        - missing coupling pins between bucks
        - rebar instead of stack pins
        - pigtail or gravity pins required?
        - frames just sitting on each other
        - lock frames against uplift
    es:
      topic: Pasadores entre marcos
      summary: Los marcos se unen verticalmente con pasadores de acople o algo equivalente. Si pueden levantarse, además deben quedar trabados entre sí.
      questions:
        - ¿Los marcos del andamio llevan pasadores al apilarse?
        - faltan los pines entre cuerpos
        - varilla en vez de niple en el andamio
        - marcos nomas encimados
  - cite: 1926.452(c)(5)(iii)
    answer: Be used only to support personnel
    asked: sometimes
    en:
      topic: Loads on side brackets
      summary: Side and end brackets on a frame scaffold may hold only people, unless a qualified engineer designed the scaffold for other loads and it is built to resist the tipping.
      questions:
        - Can material be stacked on scaffold side brackets?
        - block on the outrigger planks
        - mud pan on the hop up bracket
        - side arms for workers only?
        - stocking brick on mason brackets
        - cantilever bracket load
    es:
      topic: Carga en ménsulas laterales
      summary: Las ménsulas de un andamio de marcos son solo para personas, salvo que un ingeniero calificado lo haya diseñado para otras cargas y esté armado para resistir el vuelco.
      questions:
        - ¿Se puede poner material en las ménsulas del andamio?
        - bloque sobre los brazos del andamio
        - mezcla en las tablas voladas
        - los brackets son solo para gente?
  - cite: 1926.452(c)(6)
    answer: over 125 feet (38.0 m) in height above their base plates shall be designed by a registered professional engineer
    asked: sometimes
    en:
      topic: Engineer for tall frame scaffolds
      summary: Frame scaffolds more than 125 feet above their base plates must be designed by a registered professional engineer and built and loaded to that design.
      questions:
        - At what height does a scaffold need an engineer?
        - stamped drawings for frame scaffold
        - 125 ft scaffold rule
        - how tall can scaffolding go without a PE
        - engineered scaffold when
        - 14 story frame staging design
    es:
      topic: Ingeniero para andamios altos
      summary: Los andamios de marcos de más de 125 pies sobre sus placas base deben ser diseñados por un ingeniero profesional registrado, y armarse y cargarse según ese diseño.
      questions:
        - ¿Desde qué altura necesita ingeniero un andamio?
        - planos sellados para andamio de marcos
        - regla de 125 pies
        - altura maxima de andamio sin ingeniero
  - cite: 1926.452(b)(10)
    answer: over 125 feet in height shall be designed by a registered professional engineer
    asked: rarely
    en:
      topic: Engineer for tube and coupler
      summary: Tube and coupler scaffolds over 125 feet high must be designed by a registered professional engineer.
      questions:
        - When does tube and coupler scaffold need an engineer?
        - tube and clamp max height
        - 150 ft tube and clamp drawings
        - PE stamp for pipe and clamp scaffold
        - tube and coupler design threshold
        - tall clamp scaffold engineering
    es:
      topic: Ingeniero para tubo y abrazadera
      summary: Los andamios de tubo y abrazadera de más de 125 pies deben ser diseñados por un ingeniero profesional registrado.
      questions:
        - ¿Cuándo necesita ingeniero un andamio de tubo y abrazadera?
        - altura maxima tubo y grapa
        - andamio de tubos y clamps de 150 pies
        - planos para tube and clamp
  - cite: 1926.452(a)(10)
    answer: over 60 feet in height shall be designed by a registered professional engineer
    asked: rarely
    en:
      topic: Engineer for pole scaffolds
      summary: Pole scaffolds over 60 feet high must be designed by a registered professional engineer.
      questions:
        - How high can a wood pole scaffold go without an engineer?
        - pole scaffold 60 ft
        - timber scaffold height limit
        - double pole scaffold PE design
        - wooden pole staging max
        - single pole scaffold engineer
    es:
      topic: Ingeniero para andamios de postes
      summary: Los andamios de postes de más de 60 pies deben ser diseñados por un ingeniero profesional registrado.
      questions:
        - ¿Hasta qué altura va un andamio de postes de madera sin ingeniero?
        - andamio de postes 60 pies
        - altura de andamio de polines
        - andamio de madera alto necesita ingeniero?
  - cite: 1926.452(f)(1)
    answer: two tiers or 10 feet (3.0 m) in height, whichever is less
    asked: sometimes
    en:
      topic: Sawhorse scaffold height
      summary: Horse scaffolds may be no higher than two tiers or 10 feet, whichever is less.
      questions:
        - How high can a sawhorse scaffold be?
        - stacking horses with planks
        - three tiers of trestles ok?
        - horse scaffold limit
        - planks on saw horses max height
        - double stacked sawhorses
    es:
      topic: Altura de andamio de burros
      summary: Los andamios de burros o caballetes no pueden pasar de dos niveles o 10 pies, lo que sea menor.
      questions:
        - ¿Qué altura puede tener un andamio de burros?
        - encimar caballetes con tablones
        - tres niveles de burros se puede?
        - altura maxima andamio de borriquetas
  - cite: 1926.452(h)(2)
    answer: anchored in place by nails unless it is impractical to use nails
    asked: sometimes
    en:
      topic: Fastening roof jacks
      summary: Roof brackets must be nailed in place unless nails are impractical; then they are secured with first-grade manila rope of at least three-fourth inch, or the equivalent.
      questions:
        - How must roof jacks be fastened?
        - do roof brackets have to be nailed
        - can't nail into the metal roof for my jacks
        - rope to hold roof brackets
        - spiked brackets without nails
        - securing toe board brackets on shingles
    es:
      topic: Fijar las ménsulas de techo
      summary: Las ménsulas de techo se clavan, salvo que no sea práctico; entonces se aseguran con soga de manila de primera de al menos tres cuartos de pulgada, o equivalente.
      questions:
        - ¿Cómo se fijan las ménsulas de techo?
        - los roof jacks van clavados?
        - no puedo clavar los brackets en la lamina
        - amarrar los gatos de techo con soga
  - cite: 1926.452(j)(2)
    answer: secured to the structure by rigid triangular bracing or equivalent at the bottom, top, and other points as necessary
    asked: sometimes
    en:
      topic: Bracing pump jack poles
      summary: Pump jack poles must be secured to the structure with rigid triangular bracing or the equivalent at the bottom, top and other points as needed. To pass a brace, add another about 4 feet above it first.
      questions:
        - How must pump jack poles be braced?
        - pump jacks only attached at the top
        - bottom brace on pump jack pole
        - pumping past a brace
        - siding poles wobble
        - alum-a-pole bracing
    es:
      topic: Riostras de postes de pump jack
      summary: Los postes del pump jack se fijan a la estructura con riostras triangulares rígidas o equivalentes abajo, arriba y donde haga falta. Para pasar una riostra se pone antes otra unos 4 pies más arriba.
      questions:
        - ¿Cómo se aseguran los postes del pump jack?
        - pompjack agarrado solo de arriba
        - lleva brazo abajo el poste?
        - pasar el soporte al subir el pump jack
  - cite: 1926.452(j)(4)
    answer: Work benches shall not be used as scaffold platforms
    asked: rarely
    en:
      topic: Pump jack workbench
      summary: The workbench on a pump jack scaffold must not be used as a platform.
      questions:
        - Can I stand on the pump jack workbench?
        - climb on the bench to reach the gable
        - upper shelf of pump jacks as a platform
        - work table on pump jack standing
        - step up on the material plank
        - pump jack bench use
    es:
      topic: Mesa del pump jack
      summary: La mesa de trabajo del pump jack no debe usarse como plataforma.
      questions:
        - ¿Me puedo parar en la mesa del pump jack?
        - subirme a la tabla de material del pompjack
        - la repisa de arriba como plataforma
        - pisar el banco del pump jack para alcanzar
  - cite: 1926.452(k)(1)
    answer: shall not exceed a height of 20 feet (6.1 m)
    asked: often
    en:
      topic: Ladder jack height limit
      summary: A ladder jack scaffold platform may be no higher than 20 feet.
      questions:
        - How high can a ladder jack scaffold be?
        - ladder jacks max height
        - pick on two extension ladders at 24 ft
        - 20 ft ladder jack rule
        - can we use ladder jacks on a three story
        - ladder brackets and plank how high
        - height limit walk board on ladders
        - siding a gable from ladder jacks at 28 feet
        - too high for ladder jacks?
    es:
      topic: Altura máxima de ladder jack
      summary: La plataforma de un andamio de palometas en escalera no puede estar a más de 20 pies de altura.
      questions:
        - ¿Hasta qué altura se puede usar un andamio de palometas en escalera?
        - altura maxima de ladder jacks
        - tabla entre dos escaleras a 24 pies
        - gatos de escalera en casa de tres pisos
        - regla de 20 pies ladder jack
        - que tan alto con brackets de escalera
  - cite: 1926.452(k)(2)
    answer: job-made ladders shall not be used to support ladder jack scaffolds
    asked: rarely
    en:
      topic: Ladders for ladder jacks
      summary: Job-made ladders must not support a ladder jack scaffold, and the ladders used must meet the ladder rules.
      questions:
        - Can job-made ladders hold ladder jacks?
        - 2x4 ladder with jacks on it
        - what ladders for ladder jack scaffold
        - homemade ladder and brackets
        - site built wood ladder under a pick
        - ladder type for jacks
    es:
      topic: Escaleras para ladder jack
      summary: Las escaleras hechas en obra no deben sostener un andamio de palometas, y las que se usen deben cumplir las reglas de escaleras.
      questions:
        - ¿Se pueden poner ladder jacks en escaleras hechas en obra?
        - escalera de 2x4 con gatos
        - que escaleras sirven para ladder jack
        - escalera hechiza con palometas
  - cite: 1926.452(k)(5)
    answer: shall not be bridged one to another
    asked: rarely
    en:
      topic: No bridging ladder jacks
      summary: Ladder jack scaffold platforms must not be bridged to one another.
      questions:
        - Can two ladder jack scaffolds be bridged?
        - plank between two ladder jack setups
        - connect picks around a corner on ladder jacks
        - bridging ladder jack platforms
        - walk board from one set of jacks to the next
        - link ladder scaffolds together
    es:
      topic: No unir ladder jacks
      summary: Las plataformas de andamios de palometas en escalera no deben puentearse entre sí.
      questions:
        - ¿Se pueden unir dos andamios de ladder jack?
        - tabla de un juego de gatos a otro
        - puente entre plataformas de escalera
        - conectar ladder jacks en la esquina
  - cite: 1926.452(n)(1)
    answer: any higher than the second highest rung or step
    asked: sometimes
    en:
      topic: Plank on stepladders
      summary: A platform on step, platform or trestle ladders may be no higher than the ladder's second highest rung or step.
      questions:
        - Can I put a plank between two stepladders?
        - which step can the walk board rest on
        - pick across the tops of two a-frames
        - stepladder scaffold height
        - trestle ladder plank position
        - painter's plank on step ladders
    es:
      topic: Tablón sobre escaleras de tijera
      summary: La plataforma sobre escaleras de tijera, de plataforma o de caballete no puede ir más arriba del segundo peldaño más alto.
      questions:
        - ¿Puedo poner un tablón entre dos escaleras de tijera?
        - en que escalon se apoya la tabla
        - tabla encima de dos escaleras de burro
        - andamio con escaleras de abrir
  - cite: 1926.452(p)(1)
    answer: not be more than 36 inches (0.9 m) wide
    asked: rarely
    en:
      topic: Swing stage width
      summary: A swing stage platform may be no more than 36 inches wide unless a qualified person designed it to prevent instability.
      questions:
        - How wide can a swing stage be?
        - max width two point suspended platform
        - 4 ft wide stage ok?
        - 36 inch swing stage
        - widen the hanging scaffold deck
        - suspended platform width limit
    es:
      topic: Ancho del andamio colgante
      summary: La plataforma de un colgante de dos puntos no puede medir más de 36 pulgadas de ancho, salvo que una persona calificada la diseñe para que sea estable.
      questions:
        - ¿Qué ancho puede tener un andamio colgante?
        - hamaca de 4 pies de ancho
        - ancho maximo del swing stage
        - ampliar la plataforma colgante
  - cite: 1926.452(y)(1)
    answer: only if it is a large area scaffold
    asked: sometimes
    en:
      topic: Stilts on a scaffold
      summary: Stilts may be worn on a scaffold only if it is a large area scaffold, and any guardrail used must be raised by the height of the stilts.
      questions:
        - Can I wear stilts on a scaffold?
        - stilts on a baker
        - drywall stilts on staging
        - stilts on a dance floor deck
        - taping a high ceiling on stilts from the rolling scaffold
        - stilts plus scaffold allowed?
    es:
      topic: Zancos sobre un andamio
      summary: Solo se pueden usar zancos sobre un andamio de área grande, y el barandal que se use debe subirse tanto como midan los zancos.
      questions:
        - ¿Puedo usar zancos sobre un andamio?
        - zancos arriba del baker
        - finishero con zancos en el scaffold
        - zancos en andamio de piso completo
  - cite: 1926.452(y)(3)
    answer: flat and free of pits, holes and obstructions
    asked: sometimes
    en:
      topic: Floors for stilt work
      summary: Stilts may be used only on flat surfaces free of pits, holes, debris and other tripping or falling hazards.
      questions:
        - Are drywall stilts allowed on the job?
        - floor is covered in scrap and I'm on stilts
        - stilts on stairs or uneven ground
        - cords everywhere walking on stilts
        - surface rules for stilts
        - clean the floor before stilt work?
    es:
      topic: Piso para trabajar en zancos
      summary: Los zancos solo se usan en superficies planas sin hoyos, escombro ni otros peligros de tropiezo o caída.
      questions:
        - ¿Se permiten los zancos en la obra?
        - el piso lleno de basura y ando en zancos
        - zancos en gradas o piso disparejo
        - extensiones tiradas y trabajo con zancos
  - cite: 1926.451(a)(4)
    answer: at least 6 times the maximum intended load
    asked: sometimes
    en:
      topic: Suspension rope strength
      summary: Each rope on an adjustable suspension scaffold, with its hardware, must hold at least 6 times the maximum intended load, figured at the hoist's rated load or 2 times its stall load, whichever is greater.
      questions:
        - How strong must swing stage ropes be?
        - suspension cable safety factor
        - 6 to 1 wire rope scaffold
        - hanging scaffold rope capacity
        - rating for stage cables and shackles
        - how many times the load for suspended scaffold lines
    es:
      topic: Resistencia del cable de suspensión
      summary: Cada cable de un colgante ajustable, con sus herrajes, debe aguantar al menos 6 veces la carga máxima prevista, calculada con la carga nominal del malacate o 2 veces su carga de paro, la mayor.
      questions:
        - ¿Cuánto deben resistir los cables del andamio colgante?
        - factor de seguridad del cable de la hamaca
        - 6 veces la carga
        - capacidad de los cables del swing stage
  - cite: 1926.451(d)(3)(ii)
    answer: Sand, gravel and similar materials that can be easily dislocated shall not be used as counterweights
    asked: sometimes
    en:
      topic: No sandbag counterweights
      summary: Suspension scaffold counterweights must be non-flowable. Sand, gravel and similar materials are not allowed.
      questions:
        - Can sandbags be used as swing stage counterweights?
        - water barrels on the outrigger beams
        - buckets of gravel for ballast
        - flowable counterweight
        - bags of sand holding our stage
        - what material for scaffold counterweights
    es:
      topic: Sin costales como contrapeso
      summary: Los contrapesos de un andamio colgante deben ser de material que no fluya. No se permite arena, grava ni materiales parecidos.
      questions:
        - ¿Se pueden usar costales de arena como contrapeso?
        - tambos de agua en las vigas de la hamaca
        - cubetas de grava de contrapeso
        - de que material son los contrapesos del colgante
  - cite: 1926.451(d)(3)(iii)
    answer: Only those items specifically designed as counterweights shall be used
    asked: rarely
    en:
      topic: Only real counterweights
      summary: Only items designed as counterweights may be used on a suspension scaffold. Construction materials such as masonry units or rolls of roofing felt are not allowed.
      questions:
        - Can cinder blocks counterweight a suspended scaffold?
        - rolls of felt on the beam
        - ran out of weights use scrap steel?
        - makeshift counterweights
        - job materials as ballast for swing stage
        - shingle bundles on outriggers
    es:
      topic: Solo contrapesos de verdad
      summary: En un andamio colgante solo se usan piezas diseñadas como contrapeso. No se permiten materiales de construcción como bloques o rollos de fieltro.
      questions:
        - ¿Se pueden usar bloques como contrapeso del colgante?
        - rollos de papel de techo en la viga
        - faltan pesas, ponemos fierro?
        - contrapeso improvisado en la hamaca
  - cite: 1926.451(d)(3)(ix)
    answer: secured to a structurally sound anchorage on the building or structure
    asked: sometimes
    en:
      topic: Swing stage tiebacks
      summary: Tiebacks must go to a structurally sound anchorage such as a structural member, never to standpipes, vents, other piping or electrical conduit.
      questions:
        - What can swing stage tiebacks be attached to?
        - tieback wrapped on a vent stack
        - outrigger beam tie back anchor
        - conduit as tieback point
        - where to tie back the roof rigging
        - tieback to gas pipe
    es:
      topic: Retenidas del andamio colgante
      summary: Las retenidas van a un anclaje estructuralmente firme, como un miembro estructural, nunca a tuberías, ventilas ni conduit eléctrico.
      questions:
        - ¿A qué se amarran las retenidas del andamio colgante?
        - tieback en un tubo de ventilacion
        - donde asegurar las vigas de la hamaca
        - retenida al conduit
  - cite: 1926.451(d)(10)
    answer: by a competent person prior to each workshift
    asked: sometimes
    en:
      topic: Inspecting suspension ropes
      summary: A competent person must inspect suspension scaffold ropes before each shift and after anything that could affect them. Ropes with impairing damage, kinks, or heat or electrical damage must be replaced.
      questions:
        - How often are swing stage cables inspected?
        - kink in the suspension rope
        - who checks the stage wire rope
        - torch burned the scaffold cable
        - daily rope check suspended scaffold
        - when to replace hanging scaffold cable
    es:
      topic: Revisar cables de suspensión
      summary: Una persona competente revisa los cables del colgante antes de cada turno y tras cualquier cosa que pueda afectarlos. Se cambian si tienen daño que los debilite, cocas, o daño por calor o electricidad.
      questions:
        - ¿Cada cuánto se revisan los cables del andamio colgante?
        - cable de la hamaca con una coca
        - quien checa los cables del swing stage
        - se quemo el cable del colgante con el soplete
  - cite: 1926.451(d)(10)(iii)
    answer: Six randomly distributed broken wires in one rope lay or three broken wires in one strand in one rope lay
    asked: rarely
    en:
      topic: Broken wires in a scaffold rope
      summary: A suspension scaffold rope must be replaced at six randomly distributed broken wires in one lay, or three broken wires in one strand in one lay.
      questions:
        - How many broken wires before a swing stage rope is replaced?
        - fish hooks on the stage cable
        - suspension rope broken strands limit
        - 4 broken wires in one strand on the scaffold line
        - frayed hanging scaffold cable
        - 6 and 3 rule scaffold rope
    es:
      topic: Alambres rotos en cable de andamio
      summary: El cable de un colgante se cambia con seis alambres rotos repartidos en un paso, o tres alambres rotos en un torón en un paso.
      questions:
        - ¿Con cuántos alambres rotos se cambia el cable del colgante?
        - hilos reventados en el cable de la hamaca
        - cable del swing stage deshilachado
        - limite de alambres quebrados andamio
  - cite: 1926.451(d)(12)(i)
    answer: a minimum of 3 wire rope clips installed, with the clips a minimum of 6 rope diameters apart
    asked: rarely
    en:
      topic: Clips on suspension scaffold rope
      summary: Where wire rope clips are used on a suspension scaffold there must be at least 3, at least 6 rope diameters apart.
      questions:
        - How many cable clips on a suspension scaffold rope?
        - fist grips on swing stage line
        - two clamps enough on stage cable?
        - clip spacing scaffold wire rope
        - crosbys on the tieback count
        - 3 clip rule hanging scaffold
    es:
      topic: Grapas en cable de colgante
      summary: Si se usan grapas en el cable de un andamio colgante, deben ser al menos 3, separadas al menos 6 diámetros del cable.
      questions:
        - ¿Cuántas grapas lleva el cable de un andamio colgante?
        - perros en el cable de la hamaca
        - con dos grapas basta en el swing stage?
        - separacion de grapas cable de andamio
  - cite: 1926.451(d)(14)
    answer: Gasoline-powered equipment and hoists shall not be used on suspension scaffolds
    asked: rarely
    en:
      topic: No gasoline on hanging scaffolds
      summary: Gasoline-powered equipment and hoists must not be used on suspension scaffolds.
      questions:
        - Can gas-powered tools be used on a swing stage?
        - generator on the suspended platform
        - gas pressure washer on the stage
        - quickie saw on a hanging scaffold
        - gasoline hoist for scaffold
        - two stroke engine on swing stage
    es:
      topic: Sin gasolina en colgantes
      summary: No se deben usar equipos ni malacates de gasolina en andamios colgantes.
      questions:
        - ¿Se puede usar equipo de gasolina en un andamio colgante?
        - generador arriba de la hamaca
        - cortadora de gasolina en el swing stage
        - hidrolavadora de motor en el colgante
