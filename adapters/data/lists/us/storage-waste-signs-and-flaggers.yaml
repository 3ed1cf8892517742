law: 29 CFR
entries:
  - cite: 1926.250(a)(1)
    answer: stacked, racked, blocked, interlocked, or otherwise secured
    asked: sometimes
    en:
      topic: Stable stacks
      summary: Materials stored in tiers must be stacked, racked, blocked, interlocked or otherwise secured so they cannot slide, fall or collapse.
      questions:
        - How must materials be stacked on site?
        - leaning stack about to fall
        - double stacked pallets unsecured
        - drywall pile could slide
        - material storage general rule
        - do stacks need to be strapped or blocked
    es:
      topic: Pilas estables
      summary: El material almacenado en niveles debe apilarse, ponerse en estantes, calzarse, trabarse o asegurarse para que no resbale, caiga ni se derrumbe.
      questions:
        - ¿Cómo se debe apilar el material?
        - la pila esta ladeada y se va a caer
        - tarimas una sobre otra sin asegurar
        - estibar material en la obra
  - cite: 1926.250(a)(2)(i)
    answer: shall not exceed maximum safe load limits
    asked: sometimes
    en:
      topic: Overloading floors
      summary: The weight of materials stored on floors in buildings and structures may not exceed the maximum safe load limits.
      questions:
        - How much material can be stored on a floor?
        - all the drywall stocked in one spot upstairs
        - floor sagging under pallets
        - overloading the deck with block
        - weight limit for staging on elevated slab
        - tile pallets on wood joists
    es:
      topic: Sobrecargar pisos
      summary: El peso del material almacenado en pisos de edificios y estructuras no puede pasar la carga máxima segura.
      questions:
        - ¿Cuánto material se puede poner sobre un piso?
        - toda la tablaroca junta en el segundo piso
        - el piso se pandea con las tarimas
        - sobrecargar la losa con bloque
  - cite: 1926.250(a)(2)(ii)
    answer: in pounds per square foot, in all storage areas
    asked: rarely
    en:
      topic: Posting floor load limits
      summary: Safe floor load limits, in pounds per square foot, must be conspicuously posted in storage areas, except on floors or slabs on grade and in single-family or wood-framed multi-family residential structures.
      questions:
        - Do floor load limits have to be posted?
        - psf sign in the storage area
        - load sign needed in a house?
        - posting capacity on slab on grade
        - floor capacity placard
        - wood apartments load limit signs
    es:
      topic: Letrero de carga del piso
      summary: La carga segura del piso, en libras por pie cuadrado, se publica a la vista en las áreas de almacenamiento, salvo en pisos sobre el terreno, casas unifamiliares y multifamiliares de estructura de madera.
      questions:
        - ¿Hay que poner letrero con la carga del piso?
        - aviso de libras por pie cuadrado
        - en una casa se ocupa letrero de capacidad?
        - rotulo de peso maximo en la bodega
  - cite: 1926.250(a)(3)
    answer: Aisles and passageways shall be kept clear
    asked: sometimes
    en:
      topic: Clear aisles
      summary: Aisles and passageways must be kept clear and in good repair so workers and material handling equipment can move freely and safely.
      questions:
        - Do aisles have to be kept clear of material?
        - pallets in the corridor can't get by
        - forklift path blocked
        - climbing over stock to get through
        - deliveries dumped in the passageway
        - aisle between stored materials
    es:
      topic: Pasillos despejados
      summary: Los pasillos y pasos deben estar despejados y en buen estado para que la gente y el equipo de carga circulen libres y seguros.
      questions:
        - ¿Los pasillos deben estar libres de material?
        - tarimas en el corredor no se puede pasar
        - el montacargas no tiene paso
        - hay que brincar el material para pasar
  - cite: 1926.250(b)(1)
    answer: within 6 feet of any hoistway or inside floor openings
    asked: often
    en:
      topic: Material near floor openings
      summary: Inside a building under construction, stored material must be at least 6 feet from any hoistway or inside floor opening.
      questions:
        - How far from a floor opening must material be stored?
        - stacking next to the elevator shaft
        - material 3 ft from the stair hole
        - storage distance from hoistway
        - can we stage pallets by the floor hole
        - drywall piled at the shaft edge
        - setback for stock near openings
        - how close to a chase can I put supplies
        - 6 foot storage rule
    es:
      topic: Material junto a huecos
      summary: Dentro de un edificio en construcción, el material almacenado va a 6 pies o más de cubos de elevador o montacargas y huecos interiores del piso.
      questions:
        - ¿A qué distancia de un hueco se guarda el material?
        - apilar junto al cubo del elevador
        - material a 3 pies del hoyo de la escalera
        - tarimas pegadas a la abertura del piso
        - cuantos pies del shaft dejo el material
        - tablaroca a la orilla del hueco
  - cite: 1926.250(b)(1)
    answer: within 10 feet of an exterior wall which does not extend above the top of the material stored
    asked: sometimes
    en:
      topic: Material near the building edge
      summary: Inside a building under construction, stored material must be at least 10 feet from an exterior wall that does not rise above the top of the material.
      questions:
        - How far from the building edge must material be stored?
        - pallets at the open perimeter
        - stack is taller than the outside wall
        - staging 5 ft from the slab edge
        - storage setback exterior wall
        - stocking floors before the walls are up
    es:
      topic: Material junto a la orilla
      summary: Dentro de un edificio en construcción, el material va a 10 pies o más de una pared exterior que no sea más alta que el material.
      questions:
        - ¿A qué distancia de la orilla del edificio va el material?
        - tarimas en el borde de la losa
        - la pila es mas alta que la pared de afuera
        - material junto al perimetro abierto
  - cite: 1926.250(b)(2)
    answer: personal fall arrest equipment
    asked: rarely
    en:
      topic: Working in silos and hoppers
      summary: Anyone working on stored material in silos, hoppers, tanks and similar storage must have personal fall arrest equipment.
      questions:
        - Do I need a harness to work on material in a hopper?
        - walking on sand in the bin
        - inside the cement silo tie off
        - breaking up aggregate in a hopper
        - standing on stored material in a tank
        - silo fall arrest
    es:
      topic: Trabajo en silos y tolvas
      summary: Quien trabaje sobre material almacenado en silos, tolvas, tanques y similares debe tener equipo personal de detención de caídas.
      questions:
        - ¿Necesito arnés para trabajar sobre material en una tolva?
        - caminar en la arena dentro del silo
        - amarrarse en el silo de cemento
        - destapar la tolva parado en la grava
  - cite: 1926.250(b)(4)
    answer: at least every 10 bags high
    asked: sometimes
    en:
      topic: Stacking bags
      summary: Stack bagged material by stepping back the layers and cross-keying the bags at least every 10 bags high.
      questions:
        - How should cement bags be stacked?
        - how high can I stack mortar sacks
        - cross key bags
        - 15 bags straight up ok?
        - bagged material stacking
        - step back sacks of concrete mix
    es:
      topic: Apilar sacos
      summary: Los sacos se apilan escalonando las capas hacia adentro y cruzándolos al menos cada 10 sacos de altura.
      questions:
        - ¿Cómo se apilan los sacos de cemento?
        - cuantos bultos de alto
        - cruzar los costales
        - 15 bolsas de mezcla una sobre otra
  - cite: 1926.250(b)(5)
    answer: in excess of supplies needed for immediate operations
    asked: sometimes
    en:
      topic: Storing material on scaffolds
      summary: Do not store more material on scaffolds or runways than is needed for immediate operations.
      questions:
        - Can material be stored on a scaffold?
        - stocking the scaffold for tomorrow
        - leave brick on the staging overnight
        - week's worth of block on the planks
        - extra supplies on a runway
        - how much stuff can stay on the scaffold
    es:
      topic: Guardar material en andamios
      summary: En andamios y pasarelas no se guarda más material del necesario para el trabajo inmediato.
      questions:
        - ¿Se puede guardar material en el andamio?
        - dejar ladrillo en el andamio para mañana
        - bloque de toda la semana en los tablones
        - material de sobra en la pasarela
  - cite: 1926.250(b)(6)
    answer: Brick stacks shall not be more than 7 feet in height
    asked: sometimes
    en:
      topic: Brick stack height
      summary: Brick stacks may be no more than 7 feet high. Loose brick must taper back 2 inches for every foot above 4 feet.
      questions:
        - How high can bricks be stacked?
        - brick pile 8 ft tall
        - when to taper a brick stack
        - loose brick step back
        - max height cubes of brick
        - double stacking brick
    es:
      topic: Altura de pilas de ladrillo
      summary: Las pilas de ladrillo no pasan de 7 pies. El ladrillo suelto se escalona 2 pulgadas hacia adentro por cada pie arriba de los 4 pies.
      questions:
        - ¿Qué tan alto se puede apilar el ladrillo?
        - pila de tabique de 8 pies
        - cuando se escalona el ladrillo suelto
        - altura maxima de los bricks
  - cite: 1926.250(b)(7)
    answer: tapered back one-half block per tier above the 6-foot level
    asked: sometimes
    en:
      topic: Stacking masonry block
      summary: Masonry block stacked higher than 6 feet must taper back one-half block per tier above the 6-foot level.
      questions:
        - How high can concrete block be stacked?
        - cmu stack taper
        - cinder blocks 8 ft straight up
        - when to step back block piles
        - masonry block storage height
        - half block per tier
    es:
      topic: Apilar bloque
      summary: El bloque apilado a más de 6 pies se escalona medio bloque hacia adentro por hilada arriba de los 6 pies.
      questions:
        - ¿Qué tan alto se puede apilar el bloque?
        - pila de block de 8 pies derecha
        - escalonar los bloques
        - altura para estibar bloque de concreto
  - cite: 1926.250(b)(8)(i)
    answer: all nails withdrawn before stacking
    asked: sometimes
    en:
      topic: Nails in used lumber
      summary: Used lumber must have all nails pulled before it is stacked.
      questions:
        - Do nails have to be pulled before stacking used lumber?
        - just bend the nails over and stack it?
        - stripped form boards full of nails
        - denail reclaimed wood
        - pile of old 2x4s with nails
        - stacking salvaged lumber
    es:
      topic: Clavos en madera usada
      summary: A la madera usada se le sacan todos los clavos antes de apilarla.
      questions:
        - ¿Hay que sacar los clavos antes de apilar madera usada?
        - nomas doblo los clavos y la apilo?
        - tablas de cimbra con clavos
        - desclavar barrotes viejos
  - cite: 1926.250(b)(8)(iv)
    answer: shall not exceed 20 feet in height provided that lumber to be handled manually
    asked: sometimes
    en:
      topic: Lumber pile height
      summary: Lumber piles may be up to 20 feet high, but only 16 feet if the lumber is handled by hand.
      questions:
        - How high can lumber be stacked?
        - max height of wood pile hand unloaded
        - units of lumber stacked with the forklift
        - 18 ft lumber stack ok?
        - plywood bunks height limit
        - 16 or 20 feet lumber
    es:
      topic: Altura de pilas de madera
      summary: Las pilas de madera pueden medir hasta 20 pies, pero solo 16 pies si se maneja a mano.
      questions:
        - ¿Qué tan alto se puede apilar la madera?
        - altura de la pila de tablas a mano
        - paquetes de madera con montacargas hasta donde
        - pila de barrotes de 18 pies
  - cite: 1926.250(b)(8)(ii)
    answer: level and solidly supported sills
    asked: rarely
    en:
      topic: Base under lumber piles
      summary: Lumber must be stacked on level, solidly supported sills.
      questions:
        - Does lumber need dunnage under it?
        - lumber dropped straight in the mud
        - stickers under the wood pile
        - stacking boards on a slope
        - sills for lumber storage
        - base for lumber stack
    es:
      topic: Base de la pila de madera
      summary: La madera se apila sobre durmientes nivelados y bien apoyados.
      questions:
        - ¿La madera necesita durmientes debajo?
        - tablas directo en el lodo
        - apilar madera en desnivel
        - barrotes abajo de la pila
  - cite: 1926.250(b)(9)
    answer: stacked and blocked so as to prevent spreading or tilting
    asked: sometimes
    en:
      topic: Storing pipe and steel
      summary: Structural steel, poles, pipe, bar stock and other round material must be racked, or stacked and blocked so it cannot spread or tilt.
      questions:
        - How must pipe be stored?
        - chock the pipe stack
        - pipe could roll off the pile
        - rebar and steel beam storage
        - do we need a pipe rack
        - round stock blocking
    es:
      topic: Guardar tubo y acero
      summary: El acero estructural, postes, tubos, barras y otro material cilíndrico van en estantes, o apilados y calzados para que no se desparramen ni se ladeen.
      questions:
        - ¿Cómo se almacena la tubería?
        - calzar los tubos para que no rueden
        - apilar vigas y varilla
        - ocupo rack para las pipas?
  - cite: 1926.250(c)
    answer: free from accumulation of materials that constitute hazards from tripping, fire, explosion, or pest harborage
    asked: rarely
    en:
      topic: Tidy storage areas
      summary: Storage areas must be kept free of buildup that causes tripping, fire, explosion or pest hazards, with vegetation controlled when necessary.
      questions:
        - Does the storage area have to be kept clean?
        - rats in the laydown yard
        - weeds growing around stored material
        - junk piling up in the conex
        - banding and wrap all over the storage area
        - laydown housekeeping
    es:
      topic: Almacén ordenado
      summary: Las áreas de almacenamiento deben estar libres de acumulaciones que causen tropiezos, incendio, explosión o plagas, y se controla la maleza si hace falta.
      questions:
        - ¿Hay que mantener limpia el área de almacenamiento?
        - ratas en la bodega de material
        - hierba alta en la yarda
        - tiradero en el almacen
  - cite: 1926.252(a)
    answer: dropped more than 20 feet to any point lying outside the exterior walls of the building
    asked: often
    en:
      topic: When a trash chute is needed
      summary: An enclosed chute is required whenever material is dropped more than 20 feet to a point outside the building's exterior walls.
      questions:
        - When is a debris chute required?
        - can we throw trash off the roof
        - tossing scrap from the 3rd floor into the dumpster
        - how high before I need a trash chute
        - dropping shingles 25 ft
        - pitching stuff out the window
        - does the chute have to be enclosed
        - garbage chute height rule
        - throwing tear off from a two story house
    es:
      topic: Cuándo se necesita ducto
      summary: Se necesita un ducto cerrado siempre que se deje caer material más de 20 pies hacia afuera de las paredes exteriores del edificio.
      questions:
        - ¿Cuándo se necesita un ducto para escombro?
        - podemos aventar basura desde el techo
        - tirar desperdicio del tercer piso al dumpster
        - desde que altura se ocupa chute
        - aventar teja a 25 pies
        - echar escombro por la ventana
  - cite: 1926.252(b)
    answer: barricades not less than 42 inches high and not less than 6 feet back
    asked: sometimes
    en:
      topic: Dropping debris through floors
      summary: When debris is dropped through floor holes without a chute, enclose the landing area with barricades at least 42 inches high and 6 feet back from the opening's projected edge. Post warning signs at each level, and clear it only after dropping stops.
      questions:
        - What is required to drop debris through a floor hole?
        - barricade under the drop hole
        - dumping scrap down an opening with no chute
        - how far back to barricade the drop zone
        - cleaning up below while they still toss trash
        - signs for debris drop on each floor
    es:
      topic: Tirar escombro por huecos
      summary: Si se tira escombro por huecos del piso sin ducto, se cierra el área de caída con barricadas de al menos 42 pulgadas, a 6 pies o más del borde proyectado. Van letreros en cada nivel y solo se recoge cuando dejen de tirar.
      questions:
        - ¿Qué se necesita para tirar escombro por un hueco del piso?
        - barricada abajo del hoyo de la basura
        - recoger abajo mientras siguen aventando
        - a cuantos pies se acordona donde cae el escombro
  - cite: 1926.252(c)
    answer: removed from the immediate work area as the work progresses
    asked: sometimes
    en:
      topic: Remove scrap as you go
      summary: Scrap lumber, waste and rubbish must be removed from the immediate work area as the work progresses.
      questions:
        - How often must scrap be removed from the work area?
        - can cleanup wait until friday
        - cutoffs piling up around the saw
        - clean as you go rule
        - waste left until the job ends
        - haul off rubbish during work
    es:
      topic: Retirar desperdicio al avanzar
      summary: La madera sobrante, los desperdicios y la basura se retiran del área inmediata conforme avanza el trabajo.
      questions:
        - ¿Cada cuánto se saca el desperdicio del área?
        - podemos limpiar hasta el viernes
        - retazos amontonados junto a la sierra
        - ir recogiendo mientras trabajo
  - cite: 1926.252(d)
    answer: shall comply with local fire regulations
    asked: rarely
    en:
      topic: Burning waste
      summary: Burning waste or debris must comply with local fire regulations.
      questions:
        - Can we burn construction debris on site?
        - burn pile for scrap wood
        - boss wants to torch the trash
        - burning brush and pallets
        - need a burn permit?
        - disposing of waste by fire
    es:
      topic: Quemar basura
      summary: La quema de desperdicios o escombro debe cumplir los reglamentos locales de incendios.
      questions:
        - ¿Podemos quemar basura en la obra?
        - hacer lumbre con la madera que sobra
        - el patron quiere quemar el escombro
        - permiso para quemar desperdicio
  - cite: 1926.252(e)
    answer: kept in fire resistant covered containers until removed from worksite
    asked: sometimes
    en:
      topic: Oily rags and solvent waste
      summary: Oily rags, solvent waste and flammable liquids must be kept in covered, fire-resistant containers until removed from the site.
      questions:
        - Where do oily rags go?
        - stain rags in a plastic trash bag
        - used thinner disposal container
        - metal can with lid for rags
        - solvent soaked rags in the dumpster
        - linseed rags piled on the floor
    es:
      topic: Trapos con aceite o solvente
      summary: Los trapos con aceite, desechos de solvente y líquidos inflamables se guardan en recipientes tapados y resistentes al fuego hasta sacarlos de la obra.
      questions:
        - ¿Dónde se tiran los trapos con aceite?
        - garras con tinta en bolsa de plastico
        - bote para el thinner usado
        - estopa con solvente en la basura
  - cite: 1926.200(a)
    answer: shall be removed or covered promptly when the hazards no longer exist
    asked: rarely
    en:
      topic: When signs go up and down
      summary: Required signs must be visible whenever work is being done, and be removed or covered promptly once the hazard is gone.
      questions:
        - When should warning signs be taken down?
        - road work signs left up with no work
        - cover signs after we finish
        - safety sign hidden behind material
        - old danger sign hazard is gone
        - do signs have to be visible all shift
        - what signs are required
        - sign rules
    es:
      topic: Cuándo poner y quitar letreros
      summary: Los letreros exigidos deben verse siempre que se trabaje, y quitarse o taparse pronto cuando ya no haya peligro.
      questions:
        - ¿Cuándo se quitan los letreros de advertencia?
        - dejaron las señales y ya no hay trabajo
        - tapar los rotulos al terminar
        - el letrero no se ve por el material
        - que letreros se necesitan
  - cite: 1926.200(b)(1)
    answer: only where an immediate hazard exists
    asked: sometimes
    en:
      topic: When to use a danger sign
      summary: Danger signs are used only where an immediate hazard exists.
      questions:
        - When do I use a danger sign?
        - danger vs caution sign
        - put danger signs on everything?
        - what does a danger sign mean
        - sign for an immediate hazard
        - is red danger right for a minor risk
    es:
      topic: Cuándo usar letrero de peligro
      summary: Los letreros de peligro (Danger) se usan solo donde hay un peligro inmediato.
      questions:
        - ¿Cuándo se usa un letrero de peligro?
        - diferencia entre danger y caution
        - que significa el letrero danger
        - rotulo para riesgo inmediato
  - cite: 1926.200(b)(2)
    answer: red as the predominating color for the upper panel
    asked: rarely
    en:
      topic: Danger sign colors
      summary: Danger signs have a mainly red upper panel, black border outline and a white lower panel for the wording.
      questions:
        - What color is a danger sign?
        - red black white sign
        - making my own danger sign colors
        - can a danger sign be orange
        - danger sign layout
        - color code for danger signage
    es:
      topic: Colores del letrero de peligro
      summary: El letrero de peligro lleva el panel superior principalmente rojo, borde negro y panel inferior blanco para el texto.
      questions:
        - ¿De qué color es el letrero de peligro?
        - rotulo rojo negro y blanco
        - hacer un letrero de danger
        - colores de la señal de peligro
  - cite: 1926.200(c)(1)
    answer: only to warn against potential hazards or to caution against unsafe practices
    asked: rarely
    en:
      topic: When to use a caution sign
      summary: Caution signs are used only to warn of potential hazards or to caution against unsafe practices.
      questions:
        - When do I use a caution sign?
        - what does caution signage mean
        - sign for a potential hazard
        - is caution enough for a possible trip
        - caution sign purpose
        - sign to warn about unsafe practice
    es:
      topic: Cuándo usar letrero de precaución
      summary: Los letreros de precaución (Caution) se usan solo para advertir de peligros posibles o de prácticas inseguras.
      questions:
        - ¿Cuándo se usa un letrero de precaución?
        - que significa caution
        - rotulo para un riesgo posible
        - para que es la señal de cuidado
  - cite: 1926.200(c)(2)
    answer: yellow as the predominating color
    asked: rarely
    en:
      topic: Caution sign colors
      summary: Caution signs are mainly yellow, with a black upper panel and borders, "caution" in yellow, and other wording in black.
      questions:
        - What color is a caution sign?
        - yellow and black sign
        - lettering color on caution signs
        - caution sign layout
        - homemade caution sign colors
        - can a caution sign be white
    es:
      topic: Colores del letrero de precaución
      summary: El letrero de precaución es principalmente amarillo, con panel superior y bordes negros, "caution" en amarillo y el resto del texto en negro.
      questions:
        - ¿De qué color es el letrero de precaución?
        - rotulo amarillo con negro
        - color de las letras en caution
        - hacer señal de cuidado que colores
  - cite: 1926.200(d)
    answer: legible red letters, not less than 6 inches high, on a white field
    asked: rarely
    en:
      topic: Exit signs
      summary: Exit signs, when required, need legible red letters at least 6 inches high on white, with strokes at least three-fourths inch wide.
      questions:
        - How big must exit sign letters be?
        - temporary exit sign color
        - spray painted exit on plywood ok?
        - green exit sign on a construction site
        - exit sign size
        - red on white exit lettering
    es:
      topic: Letreros de salida
      summary: Los letreros de salida, cuando se exigen, llevan letras rojas legibles de al menos 6 pulgadas sobre fondo blanco, con trazo de al menos tres cuartos de pulgada.
      questions:
        - ¿De qué tamaño son las letras del letrero de salida?
        - color del rotulo de exit
        - salida pintada con spray sirve?
        - letrero temporal de salida
  - cite: 1926.200(e)
    answer: white with green upper panel with white letters
    asked: rarely
    en:
      topic: Safety instruction signs
      summary: Safety instruction signs are white with a green upper panel and white letters for the main message. Other wording is black on white.
      questions:
        - What color are safety instruction signs?
        - green and white sign meaning
        - safety first sign colors
        - format for general safety notices
        - instruction sign lettering
        - which signs are green
    es:
      topic: Letreros de instrucciones
      summary: Los letreros de instrucciones de seguridad son blancos, con panel superior verde y letras blancas para el mensaje principal. El resto va en negro sobre blanco.
      questions:
        - ¿De qué color son los letreros de instrucciones de seguridad?
        - rotulo verde con blanco
        - colores del letrero safety first
        - que señales son verdes
  - cite: 1926.200(g)(1)
    answer: posted with legible traffic control signs and protected by traffic control devices
    asked: often
    en:
      topic: Traffic signs and barricades
      summary: At points of hazard, construction areas must have legible traffic control signs and be protected by traffic control devices.
      questions:
        - Do we need traffic control for work in the road?
        - working in the street with no cones or signs
        - road work ahead signs required?
        - cars flying by and nothing protecting us
        - barricades for a lane closure
        - quick job on the shoulder need signs?
        - work zone protection
        - traffic signs too faded to read
        - just parked the truck to block traffic
    es:
      topic: Señales y barreras de tráfico
      summary: En los puntos de peligro, la zona de obra debe tener señales de tráfico legibles y estar protegida con dispositivos de control de tráfico.
      questions:
        - ¿Se necesita control de tráfico para trabajar en la calle?
        - estamos en la carretera sin conos ni letreros
        - pasan los carros y nada nos protege
        - barricadas para cerrar un carril
        - trabajo rapido en la orilla ocupa señales?
        - letreros de hombres trabajando
  - cite: 1926.200(g)(2)
    answer: shall conform to Part 6 of the MUTCD
    asked: sometimes
    en:
      topic: Work zone setup standard
      summary: The design and use of all traffic control devices that protect workers, including signs, signals, markings and barricades, must follow Part 6 of the MUTCD, the federal traffic control manual.
      questions:
        - What standard covers work zone traffic control setup?
        - cone spacing and taper length
        - how far ahead do road work signs go
        - does osha require the mutcd
        - homemade traffic barricades allowed?
        - what size cones and barrels
    es:
      topic: Norma para zonas de obra vial
      summary: El diseño y uso de los dispositivos de tráfico que protegen a los trabajadores, como señales, marcas y barricadas, debe cumplir la Parte 6 del MUTCD, el manual federal de control de tráfico.
      questions:
        - ¿Qué norma rige el control de tráfico en la obra?
        - a que distancia van los conos
        - que tan lejos se ponen los letreros en la carretera
        - osha pide el mutcd?
  - cite: 1926.200(h)(1)
    answer: a temporary means of warning employees of an existing hazard, such as defective tools, equipment
    asked: sometimes
    en:
      topic: Warning tags
      summary: Accident prevention tags are a temporary warning of an existing hazard, such as a defective tool or equipment. They may not replace signs.
      questions:
        - When are do-not-use tags used?
        - red tag a broken tool
        - can a tag replace a warning sign
        - accident prevention tag purpose
        - tagging defective equipment
        - danger tag as a permanent warning
    es:
      topic: Etiquetas de advertencia
      summary: Las etiquetas de prevención son un aviso temporal de un peligro existente, como una herramienta o equipo defectuoso. No sustituyen a los letreros.
      questions:
        - ¿Cuándo se usan las etiquetas de no usar?
        - ponerle tarjeta roja a la herramienta rota
        - una etiqueta sirve en vez de letrero?
        - marcar equipo dañado con tag
  - cite: 1926.201(a)
    answer: Signaling by flaggers and the use of flaggers
    asked: often
    en:
      topic: Flaggers
      summary: The use of flaggers and their signals must follow Part 6 of the MUTCD, the federal traffic control manual, which holds the details.
      questions:
        - What are the rules for flaggers?
        - when do we need a flagman
        - do flaggers have to be certified
        - stop slow paddle or flag
        - told to direct traffic with no training
        - where should the flagger stand
        - hand signals for stopping cars
        - can anybody flag traffic
        - flagging requirements road work
    es:
      topic: Bandereros
      summary: El uso de bandereros y sus señales debe cumplir la Parte 6 del MUTCD, el manual federal de control de tráfico, que da los detalles.
      questions:
        - ¿Cuáles son las reglas para los bandereros?
        - ocupo certificado para ser flagger?
        - me pusieron a parar trafico sin entrenamiento
        - paleta de stop slow o bandera
        - cuando se necesita abanderado
        - donde se para el banderillero
  - cite: 1926.201(a)
    answer: including warning garments worn by flaggers, shall conform to Part 6 of the MUTCD
    asked: often
    en:
      topic: What flaggers wear
      summary: Flaggers' warning garments must conform to Part 6 of the MUTCD, the federal traffic control manual, which sets the type of high-visibility clothing.
      questions:
        - What does a flagger have to wear?
        - hi vis vest for flagging
        - class 2 or class 3 for flaggers
        - flagging at night reflective gear
        - is an orange t shirt enough to flag
        - flagman clothing
        - safety vest color for directing traffic
        - no vest and they want me flagging
        - high visibility apparel flagger
    es:
      topic: Ropa del banderero
      summary: La ropa de advertencia del banderero debe cumplir la Parte 6 del MUTCD, el manual federal de control de tráfico, que fija el tipo de ropa de alta visibilidad.
      questions:
        - ¿Qué debe vestir un banderero?
        - chaleco reflectante para banderear
        - flagger de noche que ropa
        - basta camiseta naranja para dirigir trafico
        - chaleco clase 2 o 3 para abanderado
        - me mandan a parar carros sin chaleco
