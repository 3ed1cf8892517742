law: 29 CFR
entries:
  - cite: 1926.1053(b)(1)
    answer: at least 3 feet (.9 m) above the upper landing surface
    asked: often
    en:
      topic: Ladder 3 feet above the landing
      summary: A portable ladder used to reach an upper landing must extend at least 3 feet above it. If it is too short for that, it must be secured at the top to a rigid support and have a grab rail or similar device.
      questions:
        - How far must a ladder extend above the roof?
        - ladder past the landing
        - how many rungs above the edge
        - extension ladder stops right at the gutter
        - 3 foot rule ladder
        - ladder sticks up 1 ft over the deck ok?
        - how much ladder over the top to step off
        - side rails above upper floor
        - what length ladder to get on a 20 ft roof
        - ladder rules
        - basic ladder safety requirements
        - how far should the ladder stick up
    es:
      topic: Escalera 3 pies sobre el nivel
      summary: Una escalera portátil para subir a otro nivel debe sobresalir al menos 3 pies. Si no alcanza, debe asegurarse arriba a un soporte rígido y tener un agarradero.
      questions:
        - ¿Cuánto debe sobresalir la escalera por encima del techo?
        - cuantos escalones arriba de la orilla
        - la escalera llega justo al canal
        - regla de 3 pies escalera
        - cuanto tiene que pasar la escalera del piso de arriba
        - escalera de extension sale solo un pie
        - reglas de escaleras
        - normas basicas para usar escalera
  - cite: 1926.1053(b)(1)
    answer: secured at its top to a rigid support that will not deflect, and a grasping device
    asked: sometimes
    en:
      topic: Ladder too short to extend
      summary: If a ladder is too short to extend 3 feet above the landing, it must be secured at the top to a rigid support and a grasping device such as a grabrail provided.
      questions:
        - What if the ladder is too short to reach 3 feet above the landing?
        - grab rail instead of ladder extension
        - walk through handles on a short ladder
        - can't get three rungs over, tie it off?
        - short ladder at roof hatch
        - alternative to 3 ft extension
    es:
      topic: Escalera que no alcanza a sobresalir
      summary: Si la escalera no alcanza a sobresalir 3 pies, debe asegurarse arriba a un soporte rígido y hay que poner un agarradero para subir y bajar de ella.
      questions:
        - ¿Qué hago si la escalera no alcanza a sobresalir 3 pies?
        - escalera corta con agarradera
        - no da los tres escalones, la amarro?
        - extensiones de mano para escalera corta
  - cite: 1926.1053(b)(5)(i)
    answer: approximately one-quarter of the working length of the ladder
    asked: often
    en:
      topic: Ladder angle
      summary: Set a leaning ladder with its foot out from the top support by about one-quarter of its working length, measured along the ladder from foot to support.
      questions:
        - What is the correct angle for an extension ladder?
        - 4 to 1 ladder rule
        - how far from the wall should the base be
        - 20 ft ladder how far out do the feet go
        - ladder too steep
        - straight ladder pitch
        - how much lean on a ladder
        - ladder set up slope
        - kick out distance for ladder
    es:
      topic: Ángulo de la escalera
      summary: El pie de una escalera recargada va separado del apoyo superior más o menos un cuarto de su largo de trabajo, medido del pie al apoyo.
      questions:
        - ¿Cuál es el ángulo correcto de una escalera de extensión?
        - regla 4 a 1 escalera
        - que tan lejos de la pared va la base
        - escalera de 20 pies cuanto la separo
        - escalera muy parada
        - inclinacion de la escalera
  - cite: 1926.1053(b)(5)(ii)
    answer: one-eighth the working length of the ladder
    asked: rarely
    en:
      topic: Angle of spliced job-made ladders
      summary: A wood job-made ladder with spliced side rails is set with its foot out one-eighth of its working length.
      questions:
        - What angle for a job-made ladder with spliced rails?
        - 8 to 1 ladder
        - spliced 2x4 ladder pitch
        - site built ladder with scabbed rails base distance
        - one eighth rule
        - long wood gang ladder slope
    es:
      topic: Ángulo de escalera empalmada
      summary: Una escalera de madera hecha en obra con largueros empalmados se coloca con el pie separado un octavo de su largo de trabajo.
      questions:
        - ¿Qué ángulo lleva una escalera hecha en obra con largueros empalmados?
        - escalera de 2x4 añadida inclinacion
        - regla 8 a 1
        - base de escalera de madera empalmada
  - cite: 1926.1053(b)(13)
    answer: The top or top step of a stepladder shall not be used as a step
    asked: often
    en:
      topic: Top of a stepladder
      summary: The top and the top step of a stepladder must not be used as a step.
      questions:
        - Can I stand on the top of a stepladder?
        - top two steps of an a-frame
        - how high can I go on a step ladder
        - standing on the top cap for a second
        - last rung of a 6 ft stepladder ok?
        - highest step allowed
        - boss says just get on the very top
        - top step rule
        - feet on the top of a folding ladder
    es:
      topic: Tope de la escalera de tijera
      summary: El tope y el último escalón de una escalera de tijera no deben usarse para pararse.
      questions:
        - ¿Me puedo parar en el tope de una escalera de tijera?
        - subirse al ultimo escalon
        - hasta que peldaño puedo subir en la de tijera
        - parado en la mera punta de la escalera de abrir
        - los dos escalones de arriba se pueden pisar?
        - arriba de la tapa del burrito
  - cite: 1926.1053(b)(4)
    answer: only for the purpose for which they were designed
    asked: often
    en:
      topic: Using a ladder as designed
      summary: Ladders may be used only for the purpose they were designed for.
      questions:
        - Can I lean a closed stepladder against a wall?
        - folded a-frame as a straight ladder
        - ladder laid flat as a walk board
        - using half of an extension ladder
        - straddling a stepladder
        - ladder as a bridge across a trench
        - step ladder to climb onto a roof
        - misusing a ladder
        - extension ladder upside down
    es:
      topic: Usar la escalera para lo que es
      summary: Las escaleras solo pueden usarse para el fin con que fueron diseñadas.
      questions:
        - ¿Puedo recargar una escalera de tijera cerrada en la pared?
        - escalera acostada como puente
        - usar la mitad de la escalera de extension
        - montarse a caballo en la de tijera
        - escalera como tablon de andamio
        - escalera de abrir usada sin abrir
  - cite: 1926.1053(b)(2)
    answer: free of oil, grease, and other slipping hazards
    asked: sometimes
    en:
      topic: Slippery rungs
      summary: Ladders must be kept free of oil, grease and other slipping hazards.
      questions:
        - Do ladders have to be kept clean?
        - mud caked on the rungs
        - ice on my ladder
        - greasy ladder steps
        - wet paint and drywall mud on the ladder
        - slick rungs
    es:
      topic: Peldaños resbalosos
      summary: Las escaleras deben mantenerse sin aceite, grasa ni otras cosas que resbalen.
      questions:
        - ¿Hay que mantener limpias las escaleras de mano?
        - peldaños llenos de lodo
        - escalera con hielo
        - grasa en los escalones de la escalera
  - cite: 1926.1053(b)(3)
    answer: nor beyond their manufacturer's rated capacity
    asked: often
    en:
      topic: Ladder weight limit
      summary: A ladder must not be loaded beyond the maximum load it was built for or the manufacturer's rated capacity.
      questions:
        - Can I exceed a ladder's weight rating?
        - I'm 260 on a 225 lb ladder
        - ladder duty rating
        - two guys on one ladder at once
        - does ladder capacity include tools and material
        - overloading a ladder
        - household type 3 ladder on the job
        - ladder weight limit
        - me plus a bundle is over the sticker
    es:
      topic: Límite de peso de la escalera
      summary: La escalera no debe cargarse más allá de la carga máxima para la que se hizo ni de la capacidad que marca el fabricante.
      questions:
        - ¿Puedo pasarme del peso que marca la escalera?
        - peso 260 y la escalera es de 225
        - dos personas en la misma escalera
        - limite de peso de la escalera
        - la capacidad cuenta la herramienta?
        - escalera sobrecargada
  - cite: 1926.1053(b)(6)
    answer: only on stable and level surfaces unless secured to prevent accidental displacement
    asked: often
    en:
      topic: Ladder on level ground
      summary: Ladders may be used only on stable, level surfaces unless they are secured against moving.
      questions:
        - Can I set a ladder on uneven ground?
        - brick under one ladder leg
        - ladder on a slope
        - does a ladder always have to be tied off
        - ladder in the bed of a pickup
        - feet sinking in soft dirt
        - stepladder set up on stairs
        - when must a ladder be secured
        - ladder on top of a pallet for height
        - do I have to tie off my ladder
        - does a ladder need to be secured
    es:
      topic: Escalera en piso nivelado
      summary: Las escaleras solo se usan sobre superficies firmes y niveladas, salvo que estén aseguradas para no moverse.
      questions:
        - ¿Puedo poner la escalera en terreno disparejo?
        - ladrillo bajo una pata de la escalera
        - escalera en bajada
        - siempre hay que amarrar la escalera?
        - escalera en la caja de la troca
        - las patas se hunden en la tierra
        - se debe asegurar la escalera
  - cite: 1926.1053(b)(7)
    answer: unless secured or provided with slip-resistant feet
    asked: sometimes
    en:
      topic: Ladder on a slippery surface
      summary: On a slippery surface a ladder must be secured or have slip-resistant feet, and those feet do not replace careful placing, lashing or holding.
      questions:
        - Can a ladder be used on a slippery floor?
        - ladder on wet concrete
        - base slides on the metal deck
        - setting a ladder on ice
        - are rubber feet enough on slick tile
        - does someone need to hold the ladder on a smooth floor
    es:
      topic: Escalera en piso resbaloso
      summary: En superficie resbalosa la escalera debe asegurarse o tener patas antideslizantes, y esas patas no sustituyen colocarla, amarrarla o sostenerla con cuidado.
      questions:
        - ¿Se puede usar la escalera en piso resbaloso?
        - escalera sobre concreto mojado
        - se patina la base en la lamina
        - bastan las gomas en piso liso?
  - cite: 1926.1053(b)(8)
    answer: secured to prevent accidental displacement, or a barricade shall be used
    asked: sometimes
    en:
      topic: Ladder in a doorway or traffic
      summary: A ladder where work or traffic could knock it, such as a doorway, passage or driveway, must be secured or barricaded.
      questions:
        - Can I set up a ladder in front of a door?
        - ladder in a busy hallway
        - forklifts passing by my ladder
        - cones around ladder in driveway
        - somebody could bump the ladder
        - barricade a ladder in traffic
    es:
      topic: Escalera en puerta o paso
      summary: Una escalera donde el trabajo o el tráfico puedan moverla, como puertas, pasillos o entradas de carros, debe asegurarse o protegerse con barricada.
      questions:
        - ¿Puedo poner la escalera frente a una puerta?
        - escalera en pasillo donde pasa gente
        - pasan montacargas junto a mi escalera
        - conos alrededor de la escalera
  - cite: 1926.1053(b)(9)
    answer: The area around the top and bottom of ladders shall be kept clear
    asked: sometimes
    en:
      topic: Clear top and bottom of ladders
      summary: The area around the top and bottom of a ladder must be kept clear.
      questions:
        - Must the area around a ladder be kept clear?
        - scrap piled at the foot of the ladder
        - material stacked where you step off the ladder
        - cords and hoses at ladder base
        - ladder landing cluttered
        - trash around the ladder
    es:
      topic: Despejar arriba y abajo
      summary: El área alrededor de la parte de arriba y de abajo de la escalera debe mantenerse despejada.
      questions:
        - ¿Debe estar despejada el área de la escalera de mano?
        - basura al pie de la escalera
        - material donde uno se baja de la escalera
        - mangueras en la base de la escalera
  - cite: 1926.1053(b)(10)
    answer: with the two rails supported equally
    asked: rarely
    en:
      topic: Both rails supported at the top
      summary: The top of a leaning ladder must rest equally on both rails, unless it has a single support attachment.
      questions:
        - Do both ladder rails have to touch at the top?
        - leaning a ladder on a pole
        - ladder against a building corner
        - only one rail hits the wall
        - top rung resting on a column
        - ladder on a rake edge rocks
    es:
      topic: Ambos largueros apoyados arriba
      summary: La parte alta de una escalera recargada debe apoyar parejo los dos largueros, salvo que tenga un accesorio de apoyo único.
      questions:
        - ¿Deben apoyar arriba los dos largueros de la escalera?
        - recargar la escalera en un poste
        - escalera en la esquina de la casa
        - solo un lado toca la pared
  - cite: 1926.1053(b)(11)
    answer: shall not be moved, shifted, or extended while occupied
    asked: often
    en:
      topic: No moving an occupied ladder
      summary: A ladder must not be moved, shifted or extended while anyone is on it.
      questions:
        - Can I move a ladder while I'm on it?
        - walking a stepladder
        - hopping the ladder over
        - bounce the extension ladder sideways
        - raise the fly section with a guy on it
        - helper slides the ladder with me up there
        - do I have to climb down to reposition
        - jogging a ladder
        - scooting my a-frame along the wall
    es:
      topic: No mover la escalera ocupada
      summary: La escalera no debe moverse, recorrerse ni extenderse con alguien arriba.
      questions:
        - ¿Puedo mover la escalera estando arriba?
        - caminar con la escalera de tijera
        - brincar la escalera para recorrerla
        - extenderla con alguien subido
        - mi ayudante me arrastra con todo y escalera
        - me tengo que bajar para moverla?
  - cite: 1926.1053(b)(12)
    answer: nonconductive siderails
    asked: often
    en:
      topic: Ladders near electricity
      summary: A ladder must have nonconductive side rails where it or the worker could contact exposed energized electrical equipment, except in certain power line work.
      questions:
        - Can I use an aluminum ladder near electricity?
        - metal ladder by power lines
        - when is a fiberglass ladder required
        - what ladder for electrical work
        - aluminum ladder next to an open live panel
        - non conductive ladder rule
        - are metal ladders banned on site
        - changing hot fixtures from an aluminum stepladder
        - ladder near the service drop
    es:
      topic: Escaleras cerca de electricidad
      summary: La escalera debe tener largueros no conductores donde ella o el trabajador puedan tocar equipo eléctrico energizado expuesto, salvo en ciertos trabajos de líneas eléctricas.
      questions:
        - ¿Puedo usar escalera de aluminio cerca de electricidad?
        - escalera de metal junto a cables de luz
        - cuando se exige escalera de fibra de vidrio
        - que escalera para trabajo electrico
        - aluminio junto a un panel vivo
        - estan prohibidas las escaleras metalicas?
  - cite: 1926.1053(b)(14)
    answer: Cross-bracing on the rear section of stepladders shall not be used for climbing
    asked: sometimes
    en:
      topic: Back of a stepladder
      summary: The rear cross-bracing of a stepladder must not be climbed, unless the ladder is designed with steps on both sides.
      questions:
        - Can I climb the back side of a stepladder?
        - second guy on the rear of the a-frame
        - foot on the back braces
        - two sided step ladder
        - standing on the wrong side of the ladder
        - rear rungs of stepladder
    es:
      topic: Lado de atrás de la de tijera
      summary: No se debe subir por los refuerzos traseros de una escalera de tijera, salvo que esté diseñada con escalones en ambos lados.
      questions:
        - ¿Puedo subir por atrás de la escalera de tijera?
        - otro compañero por el lado de atras
        - pisar los travesaños traseros
        - escalera de doble lado
  - cite: 1926.1053(b)(15)
    answer: by a competent person for visible defects on a periodic basis
    asked: often
    en:
      topic: Ladder inspection
      summary: A competent person must inspect ladders for visible defects periodically and after anything that could affect their safe use.
      questions:
        - How often must ladders be inspected?
        - who inspects ladders
        - daily ladder check required?
        - ladder fell off the truck, inspect it?
        - ladder inspection frequency
        - monthly or quarterly ladder inspections
        - do I need to look over my ladder
        - ladder got knocked over still ok
        - competent person ladder check
    es:
      topic: Inspección de escaleras
      summary: Una persona competente debe revisar las escaleras por defectos visibles periódicamente y después de cualquier cosa que pueda afectar su uso seguro.
      questions:
        - ¿Cada cuánto se inspeccionan las escaleras de mano?
        - quien revisa las escaleras
        - hay que checar la escalera diario?
        - se cayo la escalera de la troca, se revisa?
        - inspeccion periodica de escaleras
        - revision mensual de escaleras
  - cite: 1926.1053(b)(16)
    answer: shall be withdrawn from service until repaired
    asked: often
    en:
      topic: Broken portable ladders
      summary: A portable ladder with a structural defect must be immediately marked as defective or tagged Do Not Use, and withdrawn from service until repaired.
      questions:
        - What do I do with a broken ladder?
        - cracked rail on a fiberglass ladder
        - missing rung can we still use it
        - tag out a damaged ladder
        - bent step on my stepladder
        - boss says the busted ladder is fine
        - do not use tag ladder
        - extension ladder lock is broken
        - defective ladder on site
    es:
      topic: Escaleras portátiles dañadas
      summary: Una escalera portátil con defecto estructural se marca de inmediato como defectuosa o se etiqueta No Usar, y se retira de servicio hasta repararla.
      questions:
        - ¿Qué hago con una escalera rota?
        - escalera con el larguero rajado
        - le falta un peldaño se puede usar?
        - etiquetar escalera dañada
        - escalon doblado en la de tijera
        - el patron dice que usemos la escalera quebrada
  - cite: 1926.1053(b)(17)
    answer: shall be withdrawn from service until repaired
    asked: rarely
    en:
      topic: Broken fixed ladders
      summary: A fixed ladder with a structural defect must be withdrawn from service until repaired, by tagging it Do Not Use, marking it as defective, or blocking it.
      questions:
        - What must be done with a damaged fixed ladder?
        - rusted out wall mounted roof ladder
        - block a bad permanent ladder with plywood
        - broken rung on the tank ladder
        - tag a bolted on ladder
        - corroded built in ladder
    es:
      topic: Escaleras fijas dañadas
      summary: Una escalera fija con defecto estructural se retira de servicio hasta repararla, con etiqueta de No Usar, marcándola como defectuosa o bloqueándola.
      questions:
        - ¿Qué se hace con una escalera fija dañada?
        - escalera marina oxidada
        - tapar con plywood la escalera de la pared
        - peldaño roto en la escalera del tanque
  - cite: 1926.1053(b)(18)
    answer: restore the ladder to a condition meeting its original design criteria
    asked: sometimes
    en:
      topic: Repairing a ladder
      summary: A repair must restore the ladder to its original design criteria before it is used again.
      questions:
        - Can a damaged ladder be repaired?
        - duct tape on a cracked ladder
        - screw a 2x4 on as a rung
        - wire fix on the spreader
        - welding an aluminum ladder
        - homemade ladder repair ok?
    es:
      topic: Reparar una escalera
      summary: La reparación debe dejar la escalera conforme a su diseño original antes de volver a usarla.
      questions:
        - ¿Se puede reparar una escalera dañada?
        - escalera remendada con teip
        - ponerle un barrote de peldaño
        - arreglar la escalera con alambre
  - cite: 1926.1053(b)(19)
    answer: Single-rail ladders shall not be used
    asked: rarely
    en:
      topic: Single-rail ladders banned
      summary: Single-rail ladders must not be used.
      questions:
        - Are single-rail ladders allowed?
        - cleats nailed on one post to climb
        - one pole ladder
        - steps on a single 4x4
        - ladder with only a center rail
        - mono rail ladder
    es:
      topic: Escaleras de un solo larguero
      summary: No se deben usar escaleras de un solo larguero.
      questions:
        - ¿Se permiten escaleras de un solo larguero?
        - barrotes clavados en un solo poste para subir
        - escalera de un palo
        - peldaños en un solo 4x4
  - cite: 1926.1053(b)(20)
    answer: the user shall face the ladder
    asked: sometimes
    en:
      topic: Face the ladder
      summary: Face the ladder when going up or down.
      questions:
        - Do I have to face the ladder when climbing?
        - coming down a ladder forward like stairs
        - back to the ladder
        - which way to face going down
        - descending facing out
        - walk down the stepladder frontwards
    es:
      topic: De frente a la escalera
      summary: Hay que subir y bajar de frente a la escalera.
      questions:
        - ¿Tengo que bajar de frente a la escalera?
        - bajar de espaldas a la escalera
        - bajarla como si fueran gradas
        - hacia donde ver al subir la escalera
  - cite: 1926.1053(b)(21)
    answer: at least one hand to grasp the ladder
    asked: often
    en:
      topic: One hand on the ladder
      summary: Keep at least one hand grasping the ladder when going up or down.
      questions:
        - Do I need three points of contact on a ladder?
        - 3 point contact rule
        - climbing with both hands full
        - how many hands on the ladder
        - no hands going up the ladder
        - is one hand enough to climb
        - hold on while climbing
        - coffee in one hand drill in the other on the ladder
        - hand grip ladder requirement
    es:
      topic: Una mano en la escalera
      summary: Al subir o bajar hay que agarrar la escalera con al menos una mano.
      questions:
        - ¿Necesito tres puntos de contacto en la escalera?
        - regla de 3 puntos de apoyo
        - subir con las dos manos ocupadas
        - cuantas manos en la escalera
        - subir sin agarrarse
        - con una mano basta para subir?
  - cite: 1926.1053(b)(22)
    answer: shall not carry any object or load that could cause the employee to lose balance and fall
    asked: often
    en:
      topic: Carrying loads on a ladder
      summary: Do not carry anything on a ladder that could make you lose balance and fall.
      questions:
        - Can I carry materials up a ladder?
        - humping shingles up the ladder
        - plywood sheet up an extension ladder
        - how much can I carry while climbing
        - 5 gallon bucket up the ladder
        - boss wants us to shoulder bundles to the roof
        - carrying tools on a ladder
        - hauling a compressor up a ladder
        - heavy load on my shoulder climbing
    es:
      topic: Cargar cosas en la escalera
      summary: No se debe llevar en la escalera nada que pueda hacer perder el equilibrio y caer.
      questions:
        - ¿Puedo subir material cargando por la escalera?
        - subir paquetes de shingles al hombro
        - hoja de plywood por la escalera
        - cuanto peso puedo cargar al subir
        - cubeta de 5 galones en la escalera
        - subir con herramienta pesada
  - cite: 1926.1053(a)(1)(i)
    answer: At least four times the maximum intended load
    asked: sometimes
    en:
      topic: Stepladder strength
      summary: A self-supporting portable ladder must hold at least four times its maximum intended load, or 3.3 times for an extra-heavy-duty type 1A metal or plastic ladder.
      questions:
        - How much load must a stepladder withstand?
        - step ladder safety factor
        - type 1A 3.3 times
        - self supporting ladder strength
        - a-frame test load
        - how many times its rating should a folding ladder hold
    es:
      topic: Resistencia de escalera de tijera
      summary: Una escalera portátil que se sostiene sola debe aguantar al menos cuatro veces su carga máxima prevista, o 3.3 veces si es tipo 1A extra pesada de metal o plástico.
      questions:
        - ¿Cuánta carga debe resistir una escalera de tijera?
        - factor de seguridad escalera de abrir
        - tipo 1A 3.3 veces
        - cuantas veces su carga aguanta la de tijera
  - cite: 1926.1053(a)(1)(ii)
    answer: At least four times the maximum intended load
    asked: sometimes
    en:
      topic: Extension ladder strength
      summary: A portable ladder that is not self-supporting must hold at least four times its maximum intended load, or 3.3 times for an extra-heavy-duty type 1A metal or plastic ladder.
      questions:
        - How much load must an extension ladder withstand?
        - straight ladder safety factor
        - how strong must a job built ladder be
        - leaning ladder 4 times load
        - portable ladder strength requirement
        - test load for extension ladders
    es:
      topic: Resistencia de escalera de extensión
      summary: Una escalera portátil que se recarga debe aguantar al menos cuatro veces su carga máxima prevista, o 3.3 veces si es tipo 1A extra pesada de metal o plástico.
      questions:
        - ¿Cuánta carga debe resistir una escalera de extensión?
        - factor de seguridad escalera recta
        - que tan fuerte debe ser una escalera hecha en obra
        - 4 veces la carga escalera
  - cite: 1926.1053(a)(1)(iii)
    answer: At least two loads of 250 pounds (114 kg) each
    asked: rarely
    en:
      topic: Fixed ladder strength
      summary: A fixed ladder must hold at least two loads of 250 pounds between any two attachments, plus expected ice, wind, rigging and impact loads. Each rung must hold 250 pounds at its middle.
      questions:
        - How much must a fixed ladder support?
        - rung load on permanent ladder
        - 250 lb per rung
        - wall mounted ladder capacity
        - bolted ladder design load
        - strength of built in ladder
    es:
      topic: Resistencia de escalera fija
      summary: Una escalera fija debe aguantar al menos dos cargas de 250 libras entre dos fijaciones, más hielo, viento, aparejo e impacto previstos. Cada peldaño debe aguantar 250 libras al centro.
      questions:
        - ¿Cuánto debe aguantar una escalera fija?
        - 250 libras por peldaño
        - capacidad de escalera marina
        - carga de escalera pegada al muro
  - cite: 1926.1053(a)(2)
    answer: parallel, level, and uniformly spaced
    asked: rarely
    en:
      topic: Rungs even and level
      summary: Ladder rungs, cleats and steps must be parallel, level and evenly spaced when the ladder is in position.
      questions:
        - Do ladder rungs have to be evenly spaced?
        - crooked cleats on a job built ladder
        - rungs at different distances
        - slanted rung
        - uneven steps on homemade ladder
        - cleats not level
    es:
      topic: Peldaños parejos y nivelados
      summary: Los peldaños deben estar paralelos, nivelados y a distancias iguales con la escalera en posición.
      questions:
        - ¿Los peldaños deben estar a la misma distancia?
        - barrotes chuecos en escalera hechiza
        - peldaños disparejos
        - escalon inclinado en escalera de madera
  - cite: 1926.1053(a)(3)(i)
    answer: not less than 10 inches (25 cm) apart, nor more than 14 inches (36 cm) apart
    asked: often
    en:
      topic: Ladder rung spacing
      summary: Rungs on portable and fixed ladders must be 10 to 14 inches apart, center to center. Step stools and extension trestle ladders have their own spacing.
      questions:
        - How far apart must ladder rungs be?
        - cleat spacing for a job built ladder
        - building a 2x4 ladder what layout
        - rungs 16 on center ok?
        - distance between ladder steps
        - 12 inch rung spacing
        - max gap between rungs
        - job made ladder step measurements
        - min and max rung distance
    es:
      topic: Separación de peldaños
      summary: Los peldaños de escaleras portátiles y fijas van de 10 a 14 pulgadas entre centros. Los banquitos y las escaleras de caballete extensibles tienen su propia medida.
      questions:
        - ¿Qué separación deben tener los peldaños de una escalera de mano?
        - cada cuanto van los barrotes de una escalera hechiza
        - haciendo escalera de 2x4 medidas
        - peldaños a 16 pulgadas pasa?
        - distancia entre travesaños de la escalera
        - espacio maximo entre peldaños
  - cite: 1926.1053(a)(4)(ii)
    answer: 11 1/2 inches (29 cm)
    asked: sometimes
    en:
      topic: Portable ladder width
      summary: Portable ladders need at least 11 1/2 inches of clear space between the side rails.
      questions:
        - How wide must a portable ladder be?
        - min width between ladder rails
        - job made ladder width
        - narrow ladder 10 inches ok?
        - inside dimension of side rails
        - how long do I cut the cleats between rails
    es:
      topic: Ancho de escalera portátil
      summary: Las escaleras portátiles necesitan al menos 11 1/2 pulgadas libres entre largueros.
      questions:
        - ¿Qué ancho debe tener una escalera portátil?
        - espacio minimo entre largueros
        - ancho de escalera hecha en obra
        - escalera muy angosta de 10 pulgadas
  - cite: 1926.1053(a)(4)(i)
    answer: shall be 16 inches (41 cm)
    asked: rarely
    en:
      topic: Fixed ladder width
      summary: Fixed ladders and individual-rung ladders need at least 16 inches of clear width.
      questions:
        - How wide must a fixed ladder be?
        - permanent ladder rail spacing
        - manhole step width
        - 16 inch ladder
        - wall ladder clear width
        - width of bolted roof access ladder
    es:
      topic: Ancho de escalera fija
      summary: Las escaleras fijas y las de peldaños individuales necesitan al menos 16 pulgadas de ancho libre.
      questions:
        - ¿Qué ancho debe tener una escalera fija?
        - ancho de escalera marina
        - peldaños de registro ancho minimo
        - escalera de pared 16 pulgadas
  - cite: 1926.1053(a)(6)(ii)
    answer: corrugated, knurled, dimpled, coated with skid-resistant material, or otherwise treated to minimize slipping
    asked: rarely
    en:
      topic: Non-slip metal rungs
      summary: Rungs and steps of portable metal ladders must be corrugated, knurled, dimpled, coated or otherwise treated to minimize slipping.
      questions:
        - Do metal ladder rungs need a non-slip surface?
        - rungs worn smooth on aluminum ladder
        - smooth pipe rungs
        - grip tape on ladder steps
        - skid resistant rung requirement
        - tread on metal ladder
    es:
      topic: Peldaños metálicos antideslizantes
      summary: Los peldaños de escaleras portátiles de metal deben ser estriados, moleteados, con relieve, recubiertos o tratados para reducir resbalones.
      questions:
        - ¿Los peldaños de metal deben ser antideslizantes?
        - escalera de aluminio con peldaños lisos
        - peldaños de tubo liso
        - cinta antiderrapante en la escalera
  - cite: 1926.1053(a)(7)
    answer: shall not be tied or fastened together to provide longer sections
    asked: sometimes
    en:
      topic: No tying ladders together
      summary: Ladders must not be tied or fastened together to make a longer one unless specifically designed for that.
      questions:
        - Can I tie two ladders together to reach higher?
        - lashing ladders end to end
        - splice two extension ladders
        - ratchet strap ladders for more length
        - bolt on another ladder section
        - joining ladders
    es:
      topic: No amarrar dos escaleras
      summary: No se deben amarrar ni unir escaleras para alargarlas, salvo que estén diseñadas para eso.
      questions:
        - ¿Puedo amarrar dos escaleras para llegar más alto?
        - empalmar dos escaleras
        - añadir una escalera a otra con alambre
        - unir escaleras de extension
  - cite: 1926.1053(a)(8)
    answer: A metal spreader or locking device shall be provided on each stepladder
    asked: sometimes
    en:
      topic: Stepladder spreaders
      summary: Every stepladder needs a metal spreader or locking device to hold it open while in use.
      questions:
        - Does a stepladder need spreaders locked open?
        - spreader bar is missing
        - rope in place of the side hinges
        - a-frame only half open
        - step ladder locking braces
        - stepladder won't lock open
    es:
      topic: Seguros de la escalera de tijera
      summary: Toda escalera de tijera necesita un separador metálico o seguro que la mantenga abierta durante el uso.
      questions:
        - ¿La escalera de tijera debe tener seguros para quedar abierta?
        - le falta el tirante a la de tijera
        - lazo en vez de bisagra
        - escalera de abrir a medio abrir
  - cite: 1926.1053(a)(10)
    answer: the ladders shall be offset with a platform or landing between the ladders
    asked: rarely
    en:
      topic: Landing between ladders
      summary: When two or more ladders are used to reach a work area, they must be offset with a platform or landing between them, except a portable ladder used to reach a fixed one.
      questions:
        - Do I need a landing between two ladders?
        - stepping from one ladder straight to another
        - ladders in series up three floors
        - offset ladder platform
        - stacked ladder runs in a shaft
        - transfer ladder to ladder
    es:
      topic: Descanso entre escaleras
      summary: Si se usan dos o más escaleras para llegar a un área, van desfasadas con una plataforma o descanso entre ellas, salvo una portátil usada para alcanzar una fija.
      questions:
        - ¿Se necesita descanso entre dos escaleras de mano?
        - pasar directo de una escalera a otra
        - varias escaleras seguidas para subir tres pisos
        - plataforma entre escaleras
  - cite: 1926.1053(a)(11)
    answer: prevent injury to an employee from punctures or lacerations, and to prevent snagging of clothing
    asked: rarely
    en:
      topic: No sharp edges on ladders
      summary: Ladder parts must be surfaced so they do not puncture or cut workers or snag clothing.
      questions:
        - Can a ladder have sharp edges?
        - nails poking out of the job built ladder
        - splinters on ladder rails
        - burr on aluminum ladder cut me
        - fiberglass slivers from old ladder
        - ladder catches my pants
    es:
      topic: Escaleras sin filos
      summary: Las partes de la escalera deben tener una superficie que no pique ni corte ni enganche la ropa.
      questions:
        - ¿Una escalera de mano puede tener filos?
        - clavos salidos en la escalera hechiza
        - astillas en los largueros
        - me corte con una rebaba de la escalera
  - cite: 1926.1053(a)(12)
    answer: shall not be coated with any opaque covering
    asked: sometimes
    en:
      topic: Painting wood ladders
      summary: Wood ladders must not be painted or given any opaque coating. Identification or warning labels may go on one face of a side rail only.
      questions:
        - Can I paint a wooden ladder?
        - company colors on wood ladders
        - clear varnish on a ladder ok?
        - painted job made ladder
        - stickers on wood ladder rails
        - why no paint on ladders
    es:
      topic: Pintar escaleras de madera
      summary: Las escaleras de madera no deben pintarse ni cubrirse con nada opaco. Las etiquetas de identificación o aviso van solo en una cara de un larguero.
      questions:
        - ¿Puedo pintar una escalera de madera?
        - escalera de madera pintada
        - barniz transparente en la escalera
        - calcomanias en escalera de madera
  - cite: 1926.1053(a)(13)
    answer: shall be 7 inches (18 cm)
    asked: rarely
    en:
      topic: Toe room behind a fixed ladder
      summary: Fixed ladder rungs need at least 7 inches of clearance behind them, or 4 1/2 inches for an elevator pit ladder.
      questions:
        - How much clearance is needed behind a fixed ladder?
        - toe space from rung to wall
        - pipe running behind the rungs
        - 7 inch standoff
        - elevator pit ladder clearance
        - how far off the wall to mount a ladder
    es:
      topic: Espacio detrás de escalera fija
      summary: Los peldaños de una escalera fija necesitan al menos 7 pulgadas libres por detrás, o 4 1/2 pulgadas en un foso de elevador.
      questions:
        - ¿Cuánto espacio debe haber detrás de una escalera fija?
        - separacion de la escalera marina a la pared
        - no cabe la punta del pie en el peldaño
        - escalera del foso del elevador distancia
  - cite: 1926.1053(a)(14)
    answer: shall be 30 inches (76 cm)
    asked: rarely
    en:
      topic: Climbing room at a fixed ladder
      summary: A fixed ladder needs 30 inches of clearance on the climbing side, measured from the rung centerline. Less is allowed only at unavoidable obstructions with a deflection device.
      questions:
        - How much clearance is needed in front of a fixed ladder?
        - duct hits my back on the wall ladder
        - climbing side clearance
        - 30 inch ladder space
        - obstruction on climbing side
        - room for my body on a permanent ladder
    es:
      topic: Espacio frente a escalera fija
      summary: Una escalera fija necesita 30 pulgadas libres del lado por donde se sube, desde el centro del peldaño. Solo se permite menos ante obstáculos inevitables con un deflector.
      questions:
        - ¿Cuánto espacio libre necesita una escalera fija del lado de subida?
        - me pega un ducto en la espalda al subir
        - 30 pulgadas escalera marina
        - estorbo frente a la escalera fija
  - cite: 1926.1053(a)(16)
    answer: not less than 7 inches (18 cm) nor more than 12 inches (30 cm)
    asked: rarely
    en:
      topic: Step-across at a fixed ladder
      summary: The step from a through fixed ladder to the landing must be 7 to 12 inches, measured from the rung centerline. A larger gap needs a landing platform.
      questions:
        - What is the step-across distance for a fixed ladder?
        - gap from top rung to the roof
        - big reach getting off the permanent ladder
        - 18 inches from ladder to landing
        - through ladder step off
        - when does a fixed ladder need a step platform
    es:
      topic: Paso de la escalera fija al piso
      summary: El paso de una escalera fija de cruce al descanso debe ser de 7 a 12 pulgadas desde el centro del peldaño. Si es mayor se necesita una plataforma.
      questions:
        - ¿Qué distancia puede haber de la escalera fija al descanso?
        - hueco entre el ultimo peldaño y el techo
        - paso muy largo al salir de la escalera marina
        - 18 pulgadas de la escalera fija al piso
  - cite: 1926.1053(a)(19)
    answer: equals or exceeds 24 feet (7.3 m)
    asked: often
    en:
      topic: Fall protection on fixed ladders
      summary: A fixed ladder with a total climb of 24 feet or more needs a ladder safety device, self-retracting lifelines with rest platforms, or a cage or well with offset sections and landings.
      questions:
        - When does a fixed ladder need a cage or fall protection?
        - 24 foot ladder rule
        - 30 ft wall ladder with no cage
        - do I have to tie off climbing a permanent ladder
        - ladder safety device height
        - cable climb system required?
        - caged ladder requirement
        - tank ladder 40 ft nothing on it
        - at what height do fixed ladders need fall protection
    es:
      topic: Protección en escaleras fijas
      summary: Una escalera fija con subida total de 24 pies o más necesita dispositivo de seguridad, líneas retráctiles con descansos, o jaula o pozo con tramos desfasados y descansos.
      questions:
        - ¿Cuándo necesita jaula o protección una escalera fija?
        - regla de 24 pies escalera
        - escalera marina de 30 pies sin jaula
        - me amarro para subir la escalera fija?
        - cable de seguridad en escalera del tanque
        - a que altura lleva proteccion una escalera fija
  - cite: 1926.1053(a)(18)
    answer: the top of the ladder is at a distance greater than 24 feet (7.3 m) above lower levels
    asked: rarely
    en:
      topic: Short fixed ladder high up
      summary: A fixed ladder with a climb under 24 feet still needs a cage, well, safety device or self-retracting lifeline if its top is more than 24 feet above lower levels.
      questions:
        - Does a short fixed ladder high above the ground need a cage?
        - 10 ft ladder on a platform 40 ft up
        - penthouse ladder at the roof edge
        - short climb but long fall
        - catwalk ladder cage
        - fixed ladder under 24 ft on a tower
    es:
      topic: Escalera fija corta en altura
      summary: Una escalera fija con subida de menos de 24 pies necesita jaula, pozo, dispositivo de seguridad o línea retráctil si su tope está a más de 24 pies sobre niveles inferiores.
      questions:
        - ¿Una escalera fija corta pero muy elevada necesita jaula?
        - escalera de 10 pies en plataforma a 40 pies
        - subida corta con caida larga
        - escalera marina en la orilla de la azotea
  - cite: 1926.1053(a)(19)(iii)
    answer: landing platforms shall be provided at maximum intervals of 50 feet (15.2 m)
    asked: rarely
    en:
      topic: Landings on caged ladders
      summary: Where a cage or well protects a fixed ladder, sections may be at most 50 feet long, offset, with landing platforms at least every 50 feet.
      questions:
        - How often does a caged ladder need a landing?
        - max length of caged ladder section
        - 80 ft cage ladder straight up
        - 50 foot offset platform
        - rest platform on silo ladder
        - fixed ladder landing interval
    es:
      topic: Descansos en escaleras con jaula
      summary: Si una escalera fija se protege con jaula o pozo, los tramos miden como máximo 50 pies, van desfasados y llevan descansos al menos cada 50 pies.
      questions:
        - ¿Cada cuánto lleva descanso una escalera con jaula?
        - tramo maximo de escalera marina
        - 80 pies de corrido con jaula
        - plataforma cada 50 pies
  - cite: 1926.1053(a)(20)(vii)
    answer: not less than 7 feet (2.1 m) nor more than 8 feet (2.4 m)
    asked: rarely
    en:
      topic: Where a ladder cage starts
      summary: The bottom of a fixed ladder cage must be 7 to 8 feet above the point of access, and flared at least 4 inches all around.
      questions:
        - How high off the ground does a ladder cage start?
        - bottom of cage height
        - 7 to 8 ft cage
        - cage begins 12 feet up
        - first hoop on fixed ladder
        - cage flare
    es:
      topic: Dónde empieza la jaula
      summary: La jaula de una escalera fija empieza de 7 a 8 pies sobre el punto de acceso, y se abre al menos 4 pulgadas todo alrededor.
      questions:
        - ¿A qué altura empieza la jaula de una escalera fija?
        - primer aro de la escalera marina
        - la jaula empieza a 12 pies
        - inicio de la guarda de la escalera
  - cite: 1926.1053(a)(24)
    answer: shall extend 42 inches (1.1 m) above the top of the access level or landing platform
    asked: sometimes
    en:
      topic: Fixed ladder rails above landing
      summary: The side rails of a through or side-step fixed ladder must extend 42 inches above the access level or landing.
      questions:
        - How far must fixed ladder rails extend above the landing?
        - permanent roof ladder grab rails height
        - 42 inch ladder extension
        - parapet ladder rails
        - wall mounted ladder ends flush with the roof
        - walk through rails on bolted ladder
    es:
      topic: Largueros de escalera fija arriba
      summary: Los largueros de una escalera fija de cruce o de salida lateral deben sobresalir 42 pulgadas del nivel de acceso o descanso.
      questions:
        - ¿Cuánto deben sobresalir los largueros de una escalera fija?
        - escalera marina termina al ras del techo
        - 42 pulgadas escalera fija
        - agarraderas arriba del pretil
  - cite: '1926.1050(b)#job-made-ladder'
    answer: a ladder that is fabricated by employees, typically at the construction site
    asked: sometimes
    en:
      topic: What a job-made ladder is
      summary: A job-made ladder is one built by workers, typically on site, and not commercially manufactured. The ladder rules apply to it too.
      questions:
        - What is a job-made ladder?
        - are homemade wood ladders allowed
        - can we build our own ladder on site
        - job built ladder definition
        - is a 2x4 ladder legal
        - site made vs store bought ladder
    es:
      topic: Qué es una escalera hecha en obra
      summary: Es una escalera que fabrican los trabajadores, normalmente en la obra, y no es comercial. Las reglas de escaleras también le aplican.
      questions:
        - ¿Qué es una escalera hecha en obra?
        - se permiten escaleras hechizas de madera?
        - podemos hacer nuestra propia escalera?
        - escalera de 2x4 es legal?
  - cite: 1926.1053(a)(3)(ii)
    answer: not less than 8 inches (20 cm) apart, nor more than 12 inches (31 cm) apart
    asked: rarely
    en:
      topic: Step stool step spacing
      summary: Steps of a step stool must be 8 to 12 inches apart, center to center.
      questions:
        - How far apart are the steps on a step stool?
        - step stool spacing
        - stool steps 14 inches apart
        - step stool rise
        - homemade step stool step height
        - distance between stool treads
    es:
      topic: Peldaños de un banquito
      summary: Los peldaños de un banco escalón van separados de 8 a 12 pulgadas, de centro a centro.
      questions:
        - ¿Qué separación llevan los peldaños de un banquito?
        - escalones del step stool
        - altura entre pasos del taburete
        - banquito con escalones de 14 pulgadas
  - cite: 1926.1053(a)(9)
    answer: at least equivalent in strength to a one-piece side rail made of the same material
    asked: rarely
    en:
      topic: Spliced ladder rails
      summary: A spliced ladder side rail must be at least as strong as a one-piece rail of the same material.
      questions:
        - Can a ladder side rail be spliced?
        - splice 2x4s for a job built ladder
        - scabbed rails on job made ladder
        - lumber too short for ladder rails
        - spliced rail strength
        - two piece side rail
    es:
      topic: Largueros empalmados
      summary: Un larguero empalmado debe ser al menos tan fuerte como uno de una pieza del mismo material.
      questions:
        - ¿Se puede empalmar el larguero de una escalera?
        - empatar barrotes para escalera hechiza
        - larguero de dos piezas
        - resistencia del empalme del larguero
  - cite: 1926.1053(a)(17)
    answer: at least 15 inches (38 cm) on each side of the centerline of the ladder
    asked: rarely
    en:
      topic: Side clearance of fixed ladders
      summary: A fixed ladder without a cage or well needs at least 15 inches clear on each side of its centerline.
      questions:
        - How much side clearance does a fixed ladder need?
        - pipe right beside the fixed ladder
        - clear width uncaged ladder
        - fixed ladder in a corner
        - centerline clearance wall ladder
        - room on each side of a permanent ladder
    es:
      topic: Espacio lateral en escalera fija
      summary: Una escalera fija sin jaula ni pozo necesita al menos 15 pulgadas libres a cada lado de su centro.
      questions:
        - ¿Cuánto espacio lateral necesita una escalera fija?
        - tubo pegado al lado de la escalera marina
        - escalera fija en la esquina
        - ancho libre escalera sin jaula
