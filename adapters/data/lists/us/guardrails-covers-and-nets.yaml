law: 29 CFR
entries:
  - cite: 1926.502(b)(1)
    answer: 42 inches (1.1 m) plus or minus 3 inches (8 cm)
    asked: often
    en:
      topic: Guardrail height
      summary: The top rail must be 42 inches, plus or minus 3 inches, above the walking or working level. It may be higher than 45 inches when conditions warrant and all other guardrail criteria are met.
      questions:
        - How high does a guardrail have to be?
        - top rail height
        - is a 36 inch railing ok at the slab edge
        - building temp 2x4 safety rails how tall
        - can a guard rail be 48 inches
        - perimeter railing min and max height
        - osha railing height on a deck or balcony
        - what height do I nail the top board of the safety rail
        - guardrail 42 inch tolerance
        - guardrail rules
        - guardrail requirements
        - how tall is the railing
    es:
      topic: Altura del barandal
      summary: El riel superior debe estar a 42 pulgadas, más o menos 3 pulgadas, sobre el nivel de trabajo. Puede pasar de 45 pulgadas si las condiciones lo justifican y cumple todo lo demás.
      questions:
        - ¿Qué altura debe tener un barandal de protección?
        - a cuanto va la baranda de arriba
        - baranda de 36 pulgadas en la orilla pasa?
        - medida del guardrail
        - haciendo barandas de 2x4 que tan altas
        - altura minima y maxima de la barandilla
        - y el barandal que tan alto
        - que tan alto va el barandal
        - reglas de barandales
  - cite: '1926.502(b)(1)#note'
    answer: increased an amount equal to the height of the stilts
    asked: sometimes
    en:
      topic: Guardrail height with stilts
      summary: When workers use stilts, the top rail must be raised by the height of the stilts.
      questions:
        - Do guardrails need to be higher for workers on stilts?
        - taping on stilts next to the balcony rail
        - drywall stilts near an open edge
        - 24 inch stilts how much extra railing
        - add a third rail for stilt work?
        - stilts by the stairwell guardrail
    es:
      topic: Barandal al usar zancos
      summary: Cuando se usan zancos, el riel superior debe subirse tanto como midan los zancos.
      questions:
        - ¿Hay que subir el barandal si se trabaja con zancos?
        - finishero en zancos junto al balcon
        - cuanto mas alta la baranda con zancos de 24
        - zancos cerca de la orilla del piso
  - cite: 1926.502(b)(2)
    answer: when there is no wall or parapet wall at least 21 inches (53 cm) high
    asked: sometimes
    en:
      topic: When a midrail is required
      summary: A guardrail needs a midrail, screen, mesh or balusters unless there is a wall or parapet at least 21 inches high.
      questions:
        - Does a guardrail need a midrail?
        - only a top rail up, is that enough
        - 2 ft parapet can we skip the mid rail
        - single cable at the edge with nothing under it
        - when can the middle rail be left out
        - one board railing ok?
    es:
      topic: Cuándo se exige riel intermedio
      summary: El barandal necesita riel intermedio, malla o balaustres, salvo que haya un muro o pretil de al menos 21 pulgadas de alto.
      questions:
        - ¿El barandal necesita riel intermedio?
        - solo pusieron la tabla de arriba de la baranda
        - con pretil de 2 pies ocupo la de en medio?
        - baranda de un solo cable sirve?
  - cite: 1926.502(b)(2)(i)
    answer: midway between the top edge of the guardrail system and the walking/working level
    asked: often
    en:
      topic: Midrail height
      summary: The midrail goes midway between the top edge of the guardrail and the walking or working level.
      questions:
        - How high should the midrail be?
        - mid rail height
        - where does the middle board go on a guardrail
        - is 21 inches right for the midrail
        - second rail placement
        - knee rail distance from floor
        - middle cable height on perimeter rail
        - our mid rail is only a foot off the deck
        - intermediate rail position
    es:
      topic: Altura del riel intermedio
      summary: El riel intermedio va a la mitad entre el borde superior del barandal y el nivel de trabajo.
      questions:
        - ¿A qué altura va el riel intermedio del barandal?
        - donde va la tabla de en medio
        - altura del midrail
        - la baranda del medio a 21 pulgadas esta bien?
        - a cuanto del piso va el segundo cable
        - travesaño intermedio medida
  - cite: 1926.502(b)(2)(ii)
    answer: from the top rail to the walking/working level and along the entire opening
    asked: rarely
    en:
      topic: Screens and mesh on guardrails
      summary: Screens or mesh used in a guardrail must run from the top rail to the walking level and across the whole opening between supports.
      questions:
        - How much of a guardrail must mesh cover?
        - netting instead of a midrail
        - screen only goes halfway up the railing
        - guardrail mesh coverage
        - does the rail screen have to reach the floor
        - gap in the mesh between posts
    es:
      topic: Mallas en barandales
      summary: La malla usada en un barandal debe ir del riel superior al piso y cubrir toda la abertura entre soportes.
      questions:
        - ¿Cuánto debe cubrir la malla de un barandal?
        - malla en vez de tabla de en medio
        - la malla de la baranda no llega al piso
        - tela de la baranda con huecos entre postes
  - cite: 1926.502(b)(2)(iii)
    answer: not more than 19 inches (48 cm) apart
    asked: sometimes
    en:
      topic: Guardrail baluster spacing
      summary: Balusters or other intermediate members between guardrail posts must be no more than 19 inches apart.
      questions:
        - How far apart can balusters be on a guardrail?
        - picket spacing on temporary railing
        - verticals at 24 inches instead of a midrail ok?
        - max gap between spindles
        - 19 inch rule guardrail
        - space between uprights used in place of mid rail
    es:
      topic: Separación de balaustres
      summary: Los balaustres u otras piezas intermedias entre los postes del barandal deben estar a no más de 19 pulgadas entre sí.
      questions:
        - ¿Qué separación pueden tener los balaustres del barandal?
        - barrotes verticales cada 24 pulgadas pasa?
        - espacio maximo entre barrotes de la baranda
        - palitos verticales en vez de riel de en medio
  - cite: 1926.502(b)(3)
    answer: at least 200 pounds (890 N)
    asked: often
    en:
      topic: Guardrail strength
      summary: A guardrail must withstand at least 200 pounds applied outward or downward within 2 inches of the top edge, at any point.
      questions:
        - How much force must a guardrail withstand?
        - top rail weight rating
        - railing is wobbly when I lean on it
        - how strong do temp rails need to be
        - guard rail 200 lb test
        - how many pounds should the safety rail hold
        - flimsy guardrail feels like it would break
        - load requirement for perimeter railing
        - is a rail good for 150 lbs strong enough on top
    es:
      topic: Resistencia del barandal
      summary: El barandal debe aguantar al menos 200 libras hacia afuera o hacia abajo, aplicadas a 2 pulgadas o menos del borde superior, en cualquier punto.
      questions:
        - ¿Cuánta fuerza debe aguantar un barandal?
        - cuantas libras soporta la baranda de arriba
        - la baranda esta floja y se mueve al recargarme
        - resistencia del guardrail
        - que tan fuerte tiene que ser la barandilla
        - prueba de 200 libras baranda
  - cite: 1926.502(b)(4)
    answer: shall not deflect to a height less than 39 inches (1.0 m)
    asked: sometimes
    en:
      topic: Guardrail sag
      summary: Under a 200 pound downward load, the top of a guardrail must not drop below 39 inches above the working level.
      questions:
        - How much can a guardrail deflect?
        - perimeter cable sags when I push down
        - slack in the wire rope top rail
        - how tight does the safety cable need to be
        - top rail deflection limit
        - cable rail droops to 35 inches
    es:
      topic: Cuánto puede ceder el barandal
      summary: Con una carga de 200 libras hacia abajo, el borde superior del barandal no debe bajar a menos de 39 pulgadas del nivel de trabajo.
      questions:
        - ¿Cuánto puede ceder un barandal al empujarlo hacia abajo?
        - el cable de la orilla esta colgado
        - que tan tenso va el cable de la baranda
        - la baranda de cable se baja mucho
  - cite: 1926.502(b)(5)
    answer: at least 150 pounds (666 N)
    asked: sometimes
    en:
      topic: Midrail strength
      summary: Midrails, screens, mesh, balusters and panels must withstand at least 150 pounds downward or outward at any point.
      questions:
        - How much force must a midrail hold?
        - mid rail load rating
        - is the middle board 150 or 200 lbs
        - strength of guardrail mesh or panels
        - how strong must the lower rail be
        - pounds for intermediate rail
    es:
      topic: Resistencia del riel intermedio
      summary: Rieles intermedios, mallas, balaustres y paneles deben aguantar al menos 150 libras hacia abajo o hacia afuera en cualquier punto.
      questions:
        - ¿Cuánto debe aguantar el riel intermedio?
        - libras de la tabla de en medio
        - resistencia del midrail
        - que fuerza soporta la malla de la baranda
  - cite: 1926.502(b)(6)
    answer: prevent injury to an employee from punctures or lacerations, and to prevent snagging of clothing
    asked: rarely
    en:
      topic: Smooth guardrail surfaces
      summary: Guardrails must be surfaced so they do not puncture or cut workers or snag clothing.
      questions:
        - Do guardrails have to be smooth?
        - nails sticking out of the safety rail
        - splinters on the 2x4 railing
        - frayed cable rail cut my hand
        - guard rail snags my shirt
        - sharp edges on guardrail
    es:
      topic: Barandales sin filos
      summary: Los barandales deben tener una superficie que no pique ni corte ni enganche la ropa.
      questions:
        - ¿Los barandales deben estar lisos?
        - clavos salidos en la baranda
        - me corte con el cable deshilachado de la baranda
        - baranda con astillas engancha la ropa
  - cite: 1926.502(b)(7)
    answer: shall not overhang the terminal posts
    asked: rarely
    en:
      topic: Rail ends past the post
      summary: Top rails and midrails must not stick out past the end posts, unless the overhang is not a projection hazard.
      questions:
        - Can a guardrail extend past the last post?
        - 2x4 rail sticks out into the walkway
        - rail overhang at end post
        - do we have to trim the ends of the rails
        - projection hazard guardrail
        - top rail runs 2 ft long at the corner
    es:
      topic: Puntas del barandal
      summary: Los rieles superior e intermedio no deben sobresalir de los postes finales, salvo que la punta no sea un peligro.
      questions:
        - ¿Puede sobresalir el riel del último poste?
        - la punta del 2x4 de la baranda sale al pasillo
        - hay que cortar lo que sobra de la baranda?
        - riel salido en la esquina
  - cite: 1926.502(b)(8)
    answer: Steel banding and plastic banding shall not be used as top rails or midrails
    asked: rarely
    en:
      topic: No banding as rails
      summary: Steel or plastic banding must not be used as a top rail or midrail.
      questions:
        - Can banding be used as a guardrail?
        - pallet strapping for a midrail
        - metal band strung between columns as a rail
        - plastic strap railing
        - lumber bands as top rail ok?
        - banding guardrail
    es:
      topic: Fleje prohibido como barandal
      summary: No se debe usar fleje de acero ni de plástico como riel superior o intermedio.
      questions:
        - ¿Se puede usar fleje como barandal?
        - pusieron cincho de las paletas de baranda
        - zuncho de plastico como riel
        - banda de metal entre columnas de baranda
  - cite: 1926.502(b)(9)
    answer: flagged at not more than 6-foot (1.8 m) intervals with high-visibility material
    asked: sometimes
    en:
      topic: Flagging a cable guardrail
      summary: A wire rope top rail must be flagged with high-visibility material at least every 6 feet.
      questions:
        - How often must a wire rope guardrail be flagged?
        - ribbons on perimeter cable spacing
        - does the safety cable need flags
        - flag tape every 10 ft on cable rail ok?
        - hi vis markers on wire top rail
        - cable railing is hard to see
    es:
      topic: Banderines en barandal de cable
      summary: Un riel superior de cable de acero debe llevar banderines de alta visibilidad al menos cada 6 pies.
      questions:
        - ¿Cada cuánto lleva banderines un barandal de cable?
        - listones en el cable del perimetro
        - el cable de la orilla necesita cintas?
        - marcar la guaya de la baranda cada 10 pies
  - cite: 1926.502(b)(9)
    answer: at least one-quarter inch (0.6 cm) nominal diameter or thickness
    asked: sometimes
    en:
      topic: Minimum cable or rail thickness
      summary: Top rails and midrails must be at least one-quarter inch in nominal diameter or thickness, to prevent cuts.
      questions:
        - What size cable is needed for a guardrail?
        - can we use wire rope as a guardrail
        - 1/8 aircraft cable for railing ok?
        - minimum diameter of perimeter cable
        - tie wire as a midrail
        - how thick must a top rail be
    es:
      topic: Grosor mínimo del cable o riel
      summary: Los rieles superior e intermedio deben tener al menos un cuarto de pulgada de diámetro o grosor nominal, para evitar cortadas.
      questions:
        - ¿De qué grosor debe ser el cable de un barandal?
        - se puede usar cable de acero de baranda?
        - cable de 1/8 para la orilla sirve?
        - alambre de amarre como baranda
  - cite: 1926.502(b)(10)
    answer: a chain, gate or removable guardrail section shall be placed across the access opening
    asked: sometimes
    en:
      topic: Closing a hoist opening
      summary: A chain, gate or removable rail section must close the guardrail opening at a hoisting area whenever hoisting is not going on.
      questions:
        - Must the loading opening be closed between lifts?
        - they left the rail off after the delivery
        - chain across the material landing bay
        - removable guardrail at hoist area
        - loading gate left open all day
        - when do we put the rail back after loading
    es:
      topic: Cerrar la abertura de izaje
      summary: Una cadena, puerta o tramo removible debe cerrar la abertura del barandal en la zona de izaje siempre que no se esté izando.
      questions:
        - ¿Hay que cerrar la abertura de carga cuando no se sube material?
        - dejaron quitada la baranda despues de descargar
        - cadena donde reciben el material
        - puerta de carga abierta todo el dia
  - cite: 1926.502(b)(11)
    answer: erected on all unprotected sides or edges of the hole
    asked: rarely
    en:
      topic: Guardrails around a hole
      summary: Guardrails used at a hole must be on all of its unprotected sides or edges.
      questions:
        - How many sides of a hole need guardrails?
        - floor opening railed on three sides only
        - rail all the way around the shaft?
        - one side of the hole is open
        - guardrail around opening all sides
        - partial railing at a floor hole
    es:
      topic: Barandal alrededor de un hueco
      summary: El barandal de un hueco debe ir en todos sus lados u orillas sin proteger.
      questions:
        - ¿Cuántos lados de un hueco llevan barandal?
        - el hoyo tiene baranda solo en tres lados
        - hay que cercar todo alrededor del hueco?
        - un lado de la abertura quedo sin baranda
  - cite: 1926.502(b)(12)
    answer: not more than two sides provided with removable guardrail sections
    asked: rarely
    en:
      topic: Holes for passing material
      summary: A guarded hole used to pass material may have removable rails on no more than two sides. When not in use it must be covered or railed on all unprotected sides.
      questions:
        - How many sides of a material hole can have removable rails?
        - passing lumber up through a floor opening
        - material hatch not being used right now
        - removable sections around hoist hole
        - can we pull all four rails to feed pipe through the floor
        - trash drop hole railing
    es:
      topic: Huecos para pasar material
      summary: Un hueco con barandal para pasar material puede tener tramos removibles en no más de dos lados. Sin uso debe quedar tapado o con barandal en todo lado sin proteger.
      questions:
        - ¿Cuántos lados removibles puede tener un hueco para material?
        - subimos madera por un hoyo del piso
        - quitar las cuatro barandas para pasar tubo
        - hueco de material cuando no se usa
  - cite: 1926.502(b)(13)
    answer: provided with a gate, or be so offset that a person cannot walk directly into the hole
    asked: sometimes
    en:
      topic: Gate at a ladder opening
      summary: Guardrails around an access hole, such as a ladderway, need a gate or an offset so that nobody can walk straight into the hole.
      questions:
        - Does a ladder opening in the floor need a gate?
        - ladderway offset railing
        - swing gate at the top of the ladder
        - corral around ladder access hole
        - roof hatch rail has an open side
        - can walk straight into the ladder hole
    es:
      topic: Puerta en el hueco de la escalera
      summary: El barandal de un hueco de acceso, como el de una escalera de mano, necesita puerta o un desvío para que nadie camine directo al hueco.
      questions:
        - ¿El hueco por donde sube la escalera necesita puerta?
        - corralito en el acceso de la escalera
        - baranda de la escotilla con un lado abierto
        - uno puede caminar directo al hoyo de la escalera
  - cite: 1926.502(b)(14)
    answer: erected along each unprotected side or edge
    asked: rarely
    en:
      topic: Rails on both sides of a ramp
      summary: Guardrails on ramps and runways must be along each unprotected side or edge.
      questions:
        - Does a ramp need rails on both sides?
        - runway railed on one side only
        - one sided guardrail on buggy ramp
        - which sides of a ramp get railing
        - ramp against a wall rail only the open side?
        - both edges of runway
    es:
      topic: Barandal a ambos lados de la rampa
      summary: En rampas y pasarelas el barandal debe ir en cada lado u orilla sin proteger.
      questions:
        - ¿La rampa lleva barandal en los dos lados?
        - pasarela con baranda de un solo lado
        - rampa pegada a la pared que lado se protege
        - cuales lados de la rampa llevan baranda
  - cite: 1926.502(b)(15)
    answer: inspected as frequently as necessary
    asked: rarely
    en:
      topic: Rope used as a guardrail
      summary: Manila, plastic or synthetic rope used as a top rail or midrail must be inspected as often as needed to ensure it still meets the guardrail strength requirement.
      questions:
        - Can rope be used as a guardrail?
        - yellow poly rope for a top rail
        - how often to check rope railing
        - nylon rope midrail
        - manila rope guardrail inspection
        - rope rail is sun rotted
    es:
      topic: Soga como barandal
      summary: La soga de manila, plástico o sintética usada como riel debe revisarse tan seguido como haga falta para asegurar que mantiene la resistencia exigida.
      questions:
        - ¿Se puede usar soga como barandal?
        - lazo amarillo de baranda
        - cada cuanto se revisa la cuerda de la baranda
        - mecate como riel de arriba
  - cite: 1926.502(i)(2)
    answer: at least twice the weight of employees, equipment, and materials
    asked: often
    en:
      topic: Hole cover strength
      summary: A hole cover must support at least twice the weight of the workers, equipment and materials that may be on it at one time. Covers in roadways and vehicle aisles have their own rule.
      questions:
        - How much weight must a hole cover support?
        - is half inch plywood ok over a floor hole
        - floor opening cover load rating
        - how strong does the lid over a hole need to be
        - can we use drywall or cardboard to cover a hole
        - osb cover bends when I step on it
        - how thick should a hole cover be
        - requirements for hole covers
        - 2x weight rule for covers
    es:
      topic: Resistencia de la tapa de un hueco
      summary: La tapa debe aguantar al menos el doble del peso de los trabajadores, equipo y material que pueda tener encima a la vez. Las tapas en vías de vehículos tienen su propia regla.
      questions:
        - ¿Cuánto peso debe aguantar la tapa de un hueco?
        - plywood de media sirve para tapar el hoyo?
        - taparon el agujero con carton
        - que tan fuerte debe ser la cubierta del hueco
        - la tapa del hoyo se dobla al pisarla
        - requisitos de las tapas de huecos
  - cite: 1926.502(i)(1)
    answer: at least twice the maximum axle load of the largest vehicle expected to cross over the cover
    asked: sometimes
    en:
      topic: Covers that vehicles cross
      summary: Covers in roadways and vehicle aisles must support at least twice the maximum axle load of the largest vehicle expected to cross.
      questions:
        - How strong must a cover be if vehicles drive over it?
        - road plate load rating
        - forklift driving over a covered hole
        - steel plate over trench for trucks
        - scissor lift rolling across a floor cover
        - axle load cover rule
    es:
      topic: Tapas donde pasan vehículos
      summary: Las tapas en calles y pasillos de vehículos deben aguantar al menos el doble de la carga máxima por eje del vehículo más grande que se espere que pase.
      questions:
        - ¿Cuánto debe aguantar una tapa por donde pasan vehículos?
        - placa de acero para que pasen las trocas
        - el montacargas pasa sobre el hoyo tapado
        - capacidad de la plancha en la calle
  - cite: 1926.502(i)(3)
    answer: All covers shall be secured when installed
    asked: often
    en:
      topic: Securing hole covers
      summary: Hole covers must be secured when installed so that wind, equipment or workers cannot accidentally move them.
      questions:
        - Do hole covers have to be fastened down?
        - loose plywood just laid over the opening
        - screw or nail down floor cover?
        - cover slides when you kick it
        - wind blew the cover off the roof hole
        - can I just set a pallet over the hole
        - cleats on hole covers
        - unsecured cover
        - does the sheet over the hole need to be attached
    es:
      topic: Fijar las tapas de huecos
      summary: Las tapas deben quedar aseguradas al ponerlas para que el viento, el equipo o los trabajadores no las muevan por accidente.
      questions:
        - ¿Hay que fijar las tapas de los huecos?
        - el plywood esta nomas puesto encima del hoyo
        - se clava o atornilla la tapa?
        - la tapa del agujero se resbala
        - el aire volo la tapa del hueco
        - tapa suelta en el piso
  - cite: 1926.502(i)(4)
    answer: color coded or they shall be marked with the word “HOLE” or “COVER”
    asked: often
    en:
      topic: Marking hole covers
      summary: Hole covers must be color coded or marked with the word HOLE or COVER. Cast iron manhole covers and steel grates on streets are excepted.
      questions:
        - How must a hole cover be marked?
        - what do I spray paint on the plywood over a hole
        - do covers need a label
        - is orange paint enough on a floor cover
        - unmarked sheet over an opening
        - write HOLE on it?
        - hole cover warning wording
        - color code for covers
        - sign on floor opening cover
    es:
      topic: Marcar las tapas de huecos
      summary: Las tapas deben llevar código de color o la palabra HOLE o COVER. Se exceptúan las tapas de alcantarilla de hierro fundido y las rejillas de acero en calles.
      questions:
        - ¿Cómo se debe marcar la tapa de un hueco?
        - que le escribo al plywood que tapa el hoyo
        - hay que pintar la tapa con spray?
        - tapa sin letrero
        - ponerle HOLE a la tapa
        - de que color se marca la cubierta del agujero
  - cite: 1926.502(j)(3)
    answer: a minimum of 3 1/2 inches (9 cm) in vertical height
    asked: often
    en:
      topic: Toeboard height
      summary: Toeboards must be at least 3 1/2 inches high, with no more than 1/4 inch gap underneath, and be solid or have openings no larger than 1 inch.
      questions:
        - How tall does a toeboard have to be?
        - toe board height
        - is a 2x4 on edge ok for a toeboard
        - kick plate minimum size
        - 1x3 kickboard enough?
        - toe board dimensions at the slab edge
        - bottom board on guardrail how high
        - does a toeboard have to be 4 inches
        - toe kick on railing spec
    es:
      topic: Altura del rodapié
      summary: El rodapié debe medir al menos 3 1/2 pulgadas de alto, con no más de 1/4 de pulgada de espacio abajo, y ser sólido o con aberturas de no más de 1 pulgada.
      questions:
        - ¿Qué altura debe tener el rodapié?
        - medida del toe board
        - un 2x4 de canto sirve de rodapie?
        - la tabla de abajo de la baranda de cuanto es
        - zoclo del barandal altura minima
        - tabla de pie en la orilla de la losa
  - cite: 1926.502(j)(3)
    answer: not more than 1/4 inch (0.6 cm) clearance above the walking/working surface
    asked: rarely
    en:
      topic: Gap under a toeboard
      summary: A toeboard may have no more than 1/4 inch of clearance above the walking or working surface.
      questions:
        - How big can the gap under a toeboard be?
        - toe board sits an inch off the floor
        - kick plate clearance
        - screws roll under the toeboard
        - does the kickboard have to touch the deck
        - space below toe board
    es:
      topic: Espacio bajo el rodapié
      summary: El rodapié puede tener como máximo 1/4 de pulgada de espacio sobre la superficie de trabajo.
      questions:
        - ¿Cuánto espacio puede quedar bajo el rodapié?
        - el toe board queda una pulgada arriba del piso
        - rendija debajo del rodapie
        - la tabla de abajo tiene que tocar el piso?
  - cite: 1926.502(j)(2)
    answer: at least 50 pounds (222 N)
    asked: sometimes
    en:
      topic: Toeboard strength
      summary: A toeboard must withstand at least 50 pounds downward or outward at any point.
      questions:
        - How much force must a toeboard withstand?
        - toe board load rating
        - kick plate strength
        - toeboard pops off when kicked
        - pounds a kickboard has to hold
        - 50 lb toe board
    es:
      topic: Resistencia del rodapié
      summary: El rodapié debe aguantar al menos 50 libras hacia abajo o hacia afuera en cualquier punto.
      questions:
        - ¿Cuánta fuerza debe aguantar el rodapié?
        - libras del toe board
        - el rodapie se zafa con una patada
        - resistencia de la tabla de abajo
  - cite: 1926.502(j)(4)
    answer: paneling or screening shall be erected
    asked: rarely
    en:
      topic: Material piled above the toeboard
      summary: Where tools or material are piled higher than the toeboard, panels or screens must run from the floor or toeboard up to the top rail or midrail, far enough along to protect workers below.
      questions:
        - What is needed when material is stacked higher than the toeboard?
        - boxes piled against the guardrail on the 4th floor
        - debris netting on rails required?
        - when to screen a guardrail
        - stock taller than the kick plate at the floor edge
        - plywood on railing to stop stuff falling
    es:
      topic: Material más alto que el rodapié
      summary: Si hay herramienta o material apilado más alto que el rodapié, se ponen paneles o malla desde el piso o rodapié hasta el riel superior o intermedio, en el tramo necesario para proteger a los de abajo.
      questions:
        - ¿Qué se pone si el material apilado rebasa el rodapié?
        - cajas amontonadas junto a la baranda del cuarto piso
        - cuando lleva malla la baranda
        - material mas alto que el toe board en la losa
  - cite: 1926.502(j)(7)(i)
    answer: shall not be stored within 6 feet (1.8 m) of a roof edge unless guardrails are erected at the edge
    asked: often
    en:
      topic: Storing material near a roof edge
      summary: During roofing work, materials and equipment must be stored at least 6 feet from the roof edge unless there are guardrails at the edge.
      questions:
        - How close to the roof edge can materials be stored?
        - shingle bundles stacked right at the eave
        - roof loading setback
        - can we leave rolls 3 ft from the edge
        - insulation stacks near the edge of the roof
        - distance from edge for roofing supplies
        - tools and buckets sitting at the roof edge
        - stocking the roof how far back
        - staging material on a roof with no rails
    es:
      topic: Material cerca de la orilla del techo
      summary: Al techar, el material y el equipo se guardan al menos a 6 pies de la orilla del techo, salvo que haya barandales en la orilla.
      questions:
        - ¿A qué distancia de la orilla del techo se puede dejar material?
        - paquetes de shingles en la pura orilla
        - rollos a 3 pies del borde del techo
        - que tan adentro se acomoda el material en el techo
        - cubetas y herramienta al filo del techo
        - cargar el techo distancia del borde
  - cite: 1926.502(j)(7)(ii)
    answer: shall be stable and self-supporting
    asked: rarely
    en:
      topic: Stable stacks on a roof
      summary: During roofing work, material piled or stacked near a roof edge must be stable and self-supporting.
      questions:
        - Must stacks near a roof edge be stable?
        - pile of tile leaning on the roof
        - wobbly stack of iso board up top
        - roofing stacks self supporting
        - can bundles lean on the roof guardrail
        - roof pile about to tip over
    es:
      topic: Pilas estables en el techo
      summary: Al techar, el material apilado cerca de la orilla debe estar estable y sostenerse solo.
      questions:
        - ¿Las pilas cerca de la orilla del techo deben estar estables?
        - pila de teja ladeada en el techo
        - bultos recargados en la baranda del techo
        - monton de aislante que se tambalea arriba
  - cite: 1926.502(j)(6)(i)
    answer: No materials or equipment except masonry and mortar shall be stored within 4 feet (1.2 m) of the working edge
    asked: rarely
    en:
      topic: Storage at a bricklaying edge
      summary: During overhand bricklaying, only masonry and mortar may be stored within 4 feet of the working edge.
      questions:
        - What can be stored near the edge during overhand bricklaying?
        - mason's saw sitting 2 ft from the slab edge
        - brick and mud at the working edge ok?
        - 4 foot rule masonry storage
        - how far back do bricklayers keep equipment
        - block crew tools by the edge
    es:
      topic: Material en la orilla al pegar ladrillo
      summary: Al pegar ladrillo por encima del muro, solo la mampostería y el mortero pueden estar a menos de 4 pies de la orilla de trabajo.
      questions:
        - ¿Qué se puede dejar en la orilla al pegar ladrillo?
        - bloque y mezcla junto al borde se puede?
        - la cortadora del albañil a 2 pies de la orilla
        - distancia del equipo de los bloqueros al borde
  - cite: 1926.502(j)(8)
    answer: strong enough to prevent collapse and to prevent penetration
    asked: rarely
    en:
      topic: Canopy strength
      summary: A canopy used against falling objects must be strong enough not to collapse or be pierced by anything that may fall on it.
      questions:
        - How strong must an overhead protection canopy be?
        - is a tarp enough over the entrance
        - covered walkway for falling debris
        - canopy requirements
        - plywood roof over the doorway for dropped objects
        - brick went through the canopy
    es:
      topic: Resistencia del techo protector
      summary: El techo protector contra objetos debe ser tan fuerte que no se derrumbe ni lo atraviese nada de lo que pueda caerle.
      questions:
        - ¿Qué tan fuerte debe ser un techo protector contra objetos?
        - una lona sobre la entrada basta?
        - tunel de plywood para que no caiga escombro
        - un ladrillo atraveso la marquesina
  - cite: 1926.502(c)(1)
    answer: in no case more than 30 feet (9.1 m) below such level
    asked: sometimes
    en:
      topic: Safety net distance below work
      summary: Safety nets go as close under the work surface as practicable and never more than 30 feet below it. On bridges the fall path to the net must be clear.
      questions:
        - How far below the work can a safety net be?
        - max drop into a net
        - net is hung 40 ft under us
        - fall net distance
        - bridge netting how low
        - how close must nets be to the deck
    es:
      topic: Distancia de la red bajo el trabajo
      summary: La red va lo más cerca posible bajo la superficie de trabajo y nunca a más de 30 pies. En puentes la caída hasta la red debe estar libre de obstáculos.
      questions:
        - ¿Qué tan abajo puede estar la red de seguridad?
        - la red esta a 40 pies debajo de nosotros
        - caida maxima a la malla
        - a cuanto se cuelga la red anticaidas
  - cite: '1926.502(c)(2)#vertical-distance-from'
    answer: Up to 5 feet 8 feet. More than 5 feet up to 10 feet 10 feet. More than 10 feet 13 feet
    asked: sometimes
    en:
      topic: How far a net extends out
      summary: A safety net must extend 8 feet out from the edge if it is up to 5 feet below the work, 10 feet out if more than 5 and up to 10 feet below, and 13 feet out if more than 10 feet below.
      questions:
        - How far must a safety net extend from the edge?
        - net width past the building
        - net is 12 ft down how far out
        - horizontal projection of fall nets
        - does the net need to stick out 8 or 13 feet
        - perimeter net outward distance table
    es:
      topic: Cuánto debe sobresalir la red
      summary: La red debe sobresalir 8 pies de la orilla si está hasta 5 pies abajo, 10 pies si está a más de 5 y hasta 10 pies abajo, y 13 pies si está a más de 10 pies abajo.
      questions:
        - ¿Cuánto debe sobresalir la red de la orilla?
        - la red esta 12 pies abajo cuanto sale
        - ancho de la malla anticaidas hacia afuera
        - distancia horizontal de la red
  - cite: 1926.502(c)(3)
    answer: sufficient clearance under them to prevent contact with the surface or structures below
    asked: rarely
    en:
      topic: Clearance under a safety net
      summary: A safety net needs enough clearance under it that it will not touch the surface or structures below under an impact equal to the drop test.
      questions:
        - How much room is needed under a safety net?
        - net would bottom out on the floor
        - beams right below the netting
        - clearance beneath fall net
        - equipment parked under the net
        - can the net hit the ground when loaded
    es:
      topic: Espacio libre bajo la red
      summary: Bajo la red debe quedar espacio suficiente para que no toque el suelo ni estructuras con un impacto igual al de la prueba de caída.
      questions:
        - ¿Cuánto espacio debe haber debajo de la red?
        - la red pegaria en el piso si alguien cae
        - hay vigas justo abajo de la malla
        - espacio libre bajo red de seguridad
  - cite: 1926.502(c)(4)(i)
    answer: 400 pound (180 kg) bag of sand
    asked: sometimes
    en:
      topic: Safety net drop test
      summary: Nets are drop-tested with a 400 pound sandbag after installation and before use, when moved, after major repair, and every 6 months if left in place. Certification may replace the test where the employer shows it is unreasonable.
      questions:
        - How is a safety net drop-tested?
        - sandbag weight for net test
        - how often do nets get drop tested
        - moved the net do we retest
        - net has been up 8 months with no test
        - 400 lb drop test
    es:
      topic: Prueba de caída de la red
      summary: La red se prueba con un saco de arena de 400 libras tras instalarla y antes de usarla, al moverla, tras una reparación mayor y cada 6 meses si sigue en su lugar. Puede certificarse si el patrón demuestra que la prueba no es razonable.
      questions:
        - ¿Cómo se prueba una red de seguridad?
        - peso del costal de arena para probar la red
        - movimos la red hay que probarla otra vez?
        - cada cuanto es la prueba de caida de la malla
  - cite: 1926.502(c)(5)
    answer: at least once a week
    asked: sometimes
    en:
      topic: Safety net inspection
      summary: Safety nets must be inspected at least once a week and after anything that could affect them. Defective nets must not be used.
      questions:
        - How often must safety nets be inspected?
        - fall net has a tear in it
        - weekly net check
        - steel fell in the net do we inspect it
        - worn netting still in use
        - is monthly ok for looking over the nets
    es:
      topic: Inspección de redes
      summary: Las redes se inspeccionan al menos una vez por semana y después de cualquier cosa que pueda afectarlas. No se usan redes defectuosas.
      questions:
        - ¿Cada cuánto se inspeccionan las redes de seguridad?
        - la red anticaidas esta rota
        - revision semanal de la malla
        - cayo un fierro en la red hay que revisarla?
  - cite: 1926.502(c)(6)
    answer: as soon as possible from the net and at least before the next work shift
    asked: rarely
    en:
      topic: Debris in a safety net
      summary: Material, scrap and tools that fall into a safety net must be removed as soon as possible, and at least before the next shift.
      questions:
        - When must debris be removed from a safety net?
        - net is full of scrap
        - dropped my wrench in the net
        - cleaning out fall nets
        - can trash stay in the netting till friday
        - lumber lying in the net
    es:
      topic: Escombro en la red
      summary: El material, desperdicio y herramienta que caiga en la red se quita cuanto antes y a más tardar antes del siguiente turno.
      questions:
        - ¿Cuándo hay que sacar lo que cae en la red?
        - la red esta llena de basura
        - se me cayo la herramienta a la malla
        - limpiar la red de seguridad
  - cite: 1926.502(c)(7)
    answer: shall not exceed 36 square inches (230 cm 2 ) nor be longer than 6 inches (15 cm) on any side
    asked: rarely
    en:
      topic: Safety net mesh size
      summary: Each safety net mesh opening may be at most 36 square inches and 6 inches on any side.
      questions:
        - What is the maximum mesh size of a safety net?
        - net hole size
        - 8 inch squares in fall netting ok?
        - 6x6 mesh
        - how big can the openings in a personnel net be
        - net weave spacing
    es:
      topic: Tamaño de la malla de la red
      summary: Cada abertura de la red puede medir como máximo 36 pulgadas cuadradas y 6 pulgadas por lado.
      questions:
        - ¿De qué tamaño pueden ser los cuadros de la red?
        - red con hoyos de 8 pulgadas
        - abertura maxima de la malla anticaidas
        - medida del tejido de la red
  - cite: 1926.502(c)(8)
    answer: minimum breaking strength of 5,000 pounds (22.2 kN)
    asked: rarely
    en:
      topic: Safety net border rope
      summary: Each safety net or section needs a border rope with a breaking strength of at least 5,000 pounds.
      questions:
        - How strong must a safety net's border rope be?
        - net edge rope rating
        - perimeter rope on fall net
        - breaking strength net border
        - does each net section need a border rope
        - pounds for the rope around the net
    es:
      topic: Cuerda del borde de la red
      summary: Cada red o sección necesita una cuerda de borde con resistencia a la rotura de al menos 5,000 libras.
      questions:
        - ¿Cuánto debe resistir la cuerda del borde de la red?
        - soga de la orilla de la red libras
        - cuerda perimetral de la malla
        - cada seccion de red lleva cuerda de borde?
  - cite: 1926.105(a)
    answer: more than 25 feet above the ground or water surface
    asked: rarely
    en:
      topic: When safety nets are required
      summary: Safety nets are required more than 25 feet above ground, water or other surfaces where ladders, scaffolds, catch platforms, temporary floors, safety lines or belts are impractical. This rule governs tank and communication tower erection.
      questions:
        - When are safety nets mandatory?
        - erecting a water tank 40 ft up with no way to tie off
        - cell tower erection fall protection height
        - 25 foot net rule
        - no practical way to use scaffolds or lifelines, need nets?
        - tank builders fall protection
    es:
      topic: Cuándo se exigen redes
      summary: Se exigen redes a más de 25 pies sobre el suelo, agua u otra superficie cuando no es práctico usar escaleras, andamios, plataformas, pisos temporales, líneas o cinturones. Esta regla rige el montaje de tanques y torres de comunicación.
      questions:
        - ¿Cuándo son obligatorias las redes de seguridad?
        - armando un tanque a 40 pies sin donde amarrarse
        - altura para proteccion al montar torre de celular
        - regla de 25 pies redes
  - cite: 1926.106(a)
    answer: U.S. Coast Guard-approved life jacket or buoyant work vests
    asked: often
    en:
      topic: Life jackets over or near water
      summary: Workers over or near water where there is a danger of drowning must be given a U.S. Coast Guard-approved life jacket or buoyant work vest.
      questions:
        - When is a life jacket required on a construction job?
        - working on a bridge over a river need a pfd?
        - building a dock life vest
        - what kind of float vest is approved
        - seawall job next to deep water
        - I can swim do I still need a life preserver
        - boss has no life jackets for the barge
        - drowning protection gear
        - working beside a pond or canal
    es:
      topic: Chaleco salvavidas cerca del agua
      summary: A quien trabaja sobre o cerca del agua con peligro de ahogarse se le debe dar un chaleco salvavidas o chaleco flotante aprobado por la Guardia Costera de EE. UU.
      questions:
        - ¿Cuándo se exige chaleco salvavidas en la obra?
        - trabajando en un puente sobre el rio
        - haciendo un muelle ocupo salvavidas?
        - que chaleco flotador esta aprobado
        - no se nadar y trabajo junto al canal
        - en la barcaza no nos dan chalecos
  - cite: 1926.106(b)
    answer: Prior to and after each use
    asked: rarely
    en:
      topic: Inspecting life jackets
      summary: Life jackets and buoyant vests must be inspected before and after each use for defects affecting strength or buoyancy. Defective ones must not be used.
      questions:
        - How often must life jackets be inspected?
        - my pfd is ripped
        - work vest foam is waterlogged
        - life vest check
        - broken buckle on life preserver still usable?
        - inspect float vests daily?
    es:
      topic: Revisar chalecos salvavidas
      summary: Los chalecos salvavidas se revisan antes y después de cada uso por defectos de resistencia o flotación. Los defectuosos no se usan.
      questions:
        - ¿Cada cuánto se revisan los chalecos salvavidas?
        - mi salvavidas esta roto
        - chaleco flotador con hebilla quebrada
        - inspeccion de chaleco para agua
  - cite: 1926.106(c)
    answer: Ring buoys with at least 90 feet of line
    asked: sometimes
    en:
      topic: Ring buoy line length
      summary: Ring buoys with at least 90 feet of line must be readily available for rescue when working over or near water.
      questions:
        - How much rope must a ring buoy have?
        - life ring line length
        - throw ring with 50 ft rope ok?
        - do we need a life ring on the dock job
        - rescue buoy requirement
        - throwable for water work
    es:
      topic: Cuerda del aro salvavidas
      summary: Al trabajar sobre o cerca del agua debe haber a la mano aros salvavidas con al menos 90 pies de cuerda.
      questions:
        - ¿Cuánta cuerda debe tener el aro salvavidas?
        - largo de la soga de la boya
        - dona salvavidas con 50 pies de lazo sirve?
        - se necesita aro de rescate en el muelle?
  - cite: 1926.106(c)
    answer: Distance between ring buoys shall not exceed 200 feet
    asked: sometimes
    en:
      topic: Ring buoy spacing
      summary: Ring buoys must be no more than 200 feet apart.
      questions:
        - How far apart can ring buoys be?
        - life ring spacing on a bridge
        - how many throw rings for a 600 ft pier
        - one buoy for the whole waterfront enough?
        - distance between life rings
        - buoys every 300 feet
    es:
      topic: Distancia entre aros salvavidas
      summary: Los aros salvavidas deben estar a no más de 200 pies uno de otro.
      questions:
        - ¿A qué distancia van los aros salvavidas?
        - cuantas boyas para un puente largo
        - cada cuantos pies una dona salvavidas
        - un solo aro para todo el muelle
  - cite: 1926.106(d)
    answer: At least one lifesaving skiff shall be immediately available
    asked: sometimes
    en:
      topic: Rescue boat
      summary: At least one lifesaving skiff must be immediately available where people work over or next to water.
      questions:
        - Is a rescue boat required when working over water?
        - safety skiff for bridge work
        - jon boat is on the trailer back at the yard
        - do we need a boat standing by
        - lifesaving skiff rule
        - no boat on our river job
    es:
      topic: Lancha de rescate
      summary: Debe haber al menos una lancha de salvamento disponible de inmediato donde se trabaja sobre o junto al agua.
      questions:
        - ¿Se necesita lancha de rescate al trabajar sobre el agua?
        - no hay bote en la obra del puente
        - panga de salvamento obligatoria?
        - la lancha esta en la yarda y no en el rio
