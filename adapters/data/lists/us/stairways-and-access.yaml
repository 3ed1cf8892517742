law: 29 CFR
entries:
  - cite: 1926.1051(a)
    answer: a break in elevation of 19 inches (48 cm) or more
    asked: often
    en:
      topic: When stairs or a ladder are needed
      summary: A stairway or ladder is required at any access point with a break in elevation of 19 inches or more, unless there is a ramp, runway, sloped embankment or personnel hoist.
      questions:
        - At what height difference is a stair or ladder required?
        - 19 inch rule
        - 2 ft step up into the house with no steps
        - how big a step before we need stairs
        - climbing up onto the slab from the dirt
        - job trailer door with no steps
        - have to jump down from the garage door
        - break in elevation
        - max step height without a ladder
        - when do we need stairs
    es:
      topic: Cuándo se exige escalera
      summary: Se exigen gradas o una escalera de mano en todo acceso con un desnivel de 19 pulgadas o más, salvo que haya rampa, pasarela, talud o elevador de personal.
      questions:
        - ¿Con qué desnivel se exige una escalera?
        - regla de 19 pulgadas
        - hay que brincar 2 pies para entrar a la casa
        - la traila no tiene escalones
        - que tan alto puede ser el paso sin grada
        - subir a la losa sin escalera
  - cite: 1926.1051(a)(1)
    answer: shall not use any spiral stairways that will not be a permanent part of the structure
    asked: rarely
    en:
      topic: Temporary spiral stairs
      summary: Spiral stairways that will not be a permanent part of the structure must not be used.
      questions:
        - Can we use a temporary spiral staircase?
        - spiral stairs for site access
        - corkscrew stair during construction
        - is the permanent spiral stair ok to use
        - rental spiral stairway
        - temp winding pole stairs
    es:
      topic: Escaleras de caracol temporales
      summary: No se deben usar escaleras de caracol que no vayan a ser parte permanente de la estructura.
      questions:
        - ¿Se puede usar una escalera de caracol temporal?
        - caracol provisional para subir
        - gradas en espiral en la obra
        - la de caracol definitiva si se puede usar?
  - cite: 1926.1051(a)(2)
    answer: for 25 or more employees, or when a ladder is to serve simultaneous two-way traffic
    asked: sometimes
    en:
      topic: When two ladders are needed
      summary: A double-cleated ladder or two or more ladders are required when ladders are the only way in or out for 25 or more workers, or when a ladder serves two-way traffic at once.
      questions:
        - How many workers before a second ladder is required?
        - 30 guys and one ladder to the deck
        - double cleat ladder when
        - two way traffic on a ladder
        - gang ladder requirement
        - line of people waiting on the only ladder
    es:
      topic: Cuándo se necesitan dos escaleras
      summary: Se exige una escalera doble o dos o más escaleras cuando son la única entrada o salida para 25 trabajadores o más, o cuando se sube y baja a la vez.
      questions:
        - ¿Con cuántos trabajadores se necesita una segunda escalera?
        - somos 30 y hay una sola escalera
        - cuando se exige escalera doble
        - unos suben y otros bajan por la misma escalera
  - cite: 1926.1051(a)(3)
    answer: that point of access shall be kept clear to permit free passage of employees
    asked: sometimes
    en:
      topic: Only way between floors
      summary: The only access point between levels must be kept clear. If work or equipment restricts it, a second access must be provided and used.
      questions:
        - Can the only stairway be blocked?
        - painters set up scaffold in the one stairwell
        - material stacked on the only way down
        - need a second way up while stairs are worked on?
        - single access between floors
        - only ladder is blocked by a lift
    es:
      topic: Único acceso entre pisos
      summary: El único acceso entre niveles debe mantenerse libre. Si el trabajo o el equipo lo estorban, hay que poner y usar un segundo acceso.
      questions:
        - ¿Se puede bloquear la única escalera?
        - pusieron un andamio en las unicas gradas
        - material tapando la unica bajada
        - hace falta otra subida si estan trabajando en la escalera?
  - cite: 1926.1051(a)(4)
    answer: at least one point of access shall be kept clear
    asked: rarely
    en:
      topic: Keep one access open
      summary: Where there are two or more access points between levels, at least one must be kept clear.
      questions:
        - Can we close one stairwell if there are two?
        - both stairs blocked at the same time
        - how many stairways must stay open
        - shut down the east stair for tile
        - multiple access points keep one clear
        - closing stair towers for work
    es:
      topic: Dejar un acceso libre
      summary: Si hay dos o más accesos entre niveles, al menos uno debe mantenerse libre.
      questions:
        - ¿Se puede cerrar una escalera si hay dos?
        - las dos escaleras bloqueadas a la vez
        - cuantos accesos deben quedar abiertos
        - cerrar unas gradas para poner piso
  - cite: 1926.1051(b)
    answer: before employees begin the work that necessitates the installation and use of stairways, ladders
    asked: rarely
    en:
      topic: Stair and ladder protection first
      summary: The employer must provide and install required stairway and ladder fall protection before workers begin the work that needs those stairs or ladders.
      questions:
        - When must stair rails be in place?
        - boss says use the stairs now, rails next week
        - who installs temporary stair railing
        - ladder protection before work starts
        - start upstairs before the handrail is on?
        - employer duty for stairs and ladders
    es:
      topic: Protección de escaleras primero
      summary: El patrón debe poner e instalar la protección exigida en gradas y escaleras de mano antes de que empiece el trabajo que las necesita.
      questions:
        - ¿Cuándo deben estar puestos los barandales de la escalera?
        - dice que usemos las gradas y luego ponen pasamanos
        - a quien le toca poner la baranda de la escalera
        - empezar arriba sin proteccion en la escalera
  - cite: 1926.1052(c)(1)
    answer: four or more risers or rising more than 30 inches (76 cm), whichever is less
    asked: often
    en:
      topic: When stairs need a handrail
      summary: Stairs with four or more risers, or rising more than 30 inches, need at least one handrail and a stairrail along each unprotected side.
      questions:
        - How many steps before a handrail is required?
        - do temporary stairs need a railing
        - 3 steps need a rail?
        - framed stairs with open sides and no rails
        - job trailer steps handrail
        - 4 riser rule
        - rails on both sides of stairs or just one
        - stairs between two walls need handrail?
        - 30 inch high steps railing
        - stair rules
        - basic stairway requirements
    es:
      topic: Cuándo lleva pasamanos la escalera
      summary: Las escaleras de cuatro o más escalones, o de más de 30 pulgadas de alto, necesitan al menos un pasamanos y un barandal en cada lado sin proteger.
      questions:
        - ¿Con cuántos escalones se exige pasamanos?
        - las gradas provisionales llevan baranda?
        - 3 escalones ocupan pasamanos?
        - escalera de la casa abierta de los lados sin baranda
        - pasamanos en los escalones de la traila
        - baranda de un lado o de los dos en las gradas
        - reglas de las gradas
  - cite: 1926.1052(c)(6)
    answer: not more than 37 inches (94 cm) nor less than 30 inches (76 cm)
    asked: often
    en:
      topic: Handrail height
      summary: A stair handrail must be 30 to 37 inches high, measured from the front edge of the tread to the top of the rail.
      questions:
        - How high must a stair handrail be?
        - handrail height
        - temp hand rail on the wall how high
        - is 42 inches too high for a handrail
        - 30 to 37
        - measure handrail from the nosing
        - grab rail height on steps
        - min and max handrail on construction stairs
        - 34 inch handrail ok?
    es:
      topic: Altura del pasamanos
      summary: El pasamanos va de 30 a 37 pulgadas de alto, medido desde la orilla delantera del escalón hasta arriba del pasamanos.
      questions:
        - ¿A qué altura va el pasamanos de una escalera?
        - medida del pasamanos
        - pasamanos de pared a cuanto
        - 42 pulgadas es mucho para el pasamano?
        - altura del handrail en las gradas
        - de donde se mide el pasamanos
  - cite: 1926.1052(c)(3)(i)
    answer: not less than 36 inches (91.5 cm)
    asked: often
    en:
      topic: Stair rail height
      summary: A stairrail on the open side of stairs must be at least 36 inches high, measured from the front edge of the tread. This applies to rails installed after March 15, 1991.
      questions:
        - How high must a stair rail be?
        - stairrail height open side
        - temporary stair railing how tall
        - 32 inch guard on the stairs ok?
        - 36 inch stair rail
        - 2x4 rail down the stringer height
        - minimum height stairway guard
        - banister height during construction
        - top rail on open staircase
    es:
      topic: Altura del barandal de escalera
      summary: El barandal del lado abierto de una escalera debe medir al menos 36 pulgadas desde la orilla delantera del escalón. Aplica a los instalados después del 15 de marzo de 1991.
      questions:
        - ¿Qué altura debe tener el barandal de una escalera?
        - baranda de las gradas del lado abierto medida
        - baranda provisional de escalera que tan alta
        - 32 pulgadas en la baranda de la escalera pasa?
        - altura minima del stair rail
        - barandilla de escalones de 2x4 altura
  - cite: 1926.1052(c)(7)
    answer: not more than 37 inches (94 cm) nor less than 36 inches (91.5 cm)
    asked: sometimes
    en:
      topic: Stair rail that is also the handrail
      summary: When the top of a stairrail also serves as the handrail, it must be 36 to 37 inches above the front edge of the tread.
      questions:
        - How high is a stair rail that doubles as the handrail?
        - one rail for both guard and handrail
        - 36 to 37 inches
        - combination stair rail height
        - can the top rail be the handrail
        - single top rail on temp stairs to grab
    es:
      topic: Barandal que sirve de pasamanos
      summary: Si el borde superior del barandal también sirve de pasamanos, va de 36 a 37 pulgadas sobre la orilla delantera del escalón.
      questions:
        - ¿Qué altura lleva un barandal que también es pasamanos?
        - un solo riel de baranda y pasamanos
        - de 36 a 37 pulgadas
        - la baranda de arriba puede ser el pasamanos?
  - cite: 1926.1052(c)(4)
    answer: shall be provided between the top rail of the stairrail system and the stairway steps
    asked: sometimes
    en:
      topic: Midrail on stairs
      summary: A stairrail needs a midrail, screen, mesh or balusters between the top rail and the steps. A midrail goes midway between them.
      questions:
        - Do stair rails need a midrail?
        - only a top board on the stair railing
        - middle rail on temporary stairs
        - where does the stairway mid rail go
        - open space under the stair rail
        - mesh instead of midrail on steps
    es:
      topic: Riel intermedio en escaleras
      summary: El barandal de escalera necesita riel intermedio, malla o balaustres entre el riel superior y los escalones. El riel intermedio va a la mitad.
      questions:
        - ¿El barandal de la escalera necesita riel intermedio?
        - las gradas solo tienen la tabla de arriba
        - donde va la tabla de en medio en la escalera
        - hueco debajo de la baranda de las gradas
  - cite: 1926.1052(c)(4)(iii)
    answer: not more than 19 inches (48 cm) apart
    asked: rarely
    en:
      topic: Baluster spacing on stairs
      summary: Balusters between stairrail posts must be no more than 19 inches apart.
      questions:
        - How far apart can stair balusters be during construction?
        - spindle spacing on temp stairs
        - pickets on stair rail max gap
        - 19 inches stair verticals
        - uprights every 2 ft on the stairway ok?
        - stairrail baluster distance
    es:
      topic: Balaustres en escaleras
      summary: Los balaustres entre los postes del barandal de escalera deben estar a no más de 19 pulgadas entre sí.
      questions:
        - ¿Qué separación llevan los balaustres de la escalera en obra?
        - barrotes de la baranda de las gradas
        - espacio maximo entre verticales en la escalera
        - barrotes cada 2 pies en las gradas
  - cite: 1926.1052(c)(5)
    answer: at least 200 pounds (890 n)
    asked: sometimes
    en:
      topic: Handrail strength
      summary: Handrails and stairrail top rails must withstand at least 200 pounds downward or outward, applied within 2 inches of the top edge.
      questions:
        - How much force must a stair handrail hold?
        - loose handrail on the stairs
        - stair rail load rating
        - 200 lb handrail
        - wobbly temp stair railing
        - how strong should the banister be
    es:
      topic: Resistencia del pasamanos
      summary: Los pasamanos y rieles superiores de escalera deben aguantar al menos 200 libras hacia abajo o hacia afuera, aplicadas a 2 pulgadas o menos del borde superior.
      questions:
        - ¿Cuánto debe aguantar el pasamanos de una escalera?
        - pasamanos flojo
        - libras de la baranda de las gradas
        - resistencia del handrail
  - cite: 1926.1052(c)(11)
    answer: a minimum clearance of 3 inches (8 cm)
    asked: sometimes
    en:
      topic: Handrail clearance from the wall
      summary: Temporary handrails need at least 3 inches of clearance from walls, stairrails and other objects.
      questions:
        - How far from the wall must a temporary handrail be?
        - 2x4 nailed flat to the studs as a handrail
        - finger room behind handrail
        - handrail standoff
        - 3 inch handrail gap
        - block out the temp hand rail
    es:
      topic: Separación del pasamanos al muro
      summary: Los pasamanos temporales necesitan al menos 3 pulgadas libres de paredes, barandales y otros objetos.
      questions:
        - ¿A qué distancia de la pared va un pasamanos temporal?
        - 2x4 pegado a la pared de pasamanos
        - no caben los dedos en el pasamanos
        - separacion de 3 pulgadas pasamanos
  - cite: 1926.1052(c)(9)
    answer: an adequate handhold for employees grasping them to avoid falling
    asked: rarely
    en:
      topic: Handrail must be graspable
      summary: Handrails must give an adequate handhold for a worker grabbing them to avoid a fall.
      questions:
        - Does a handrail have to be graspable?
        - 2x6 as a handrail too wide to grip
        - can't get my hand around the rail
        - handrail shape
        - is a 2x4 ok to hold on stairs
        - handhold on stairway
    es:
      topic: El pasamanos debe poder agarrarse
      summary: El pasamanos debe dar un agarre adecuado para que el trabajador se sujete y no caiga.
      questions:
        - ¿El pasamanos debe poder agarrarse bien?
        - un 2x6 de pasamanos muy ancho
        - no me cierra la mano en el pasamanos
        - forma del pasamanos
  - cite: 1926.1052(c)(8)
    answer: prevent injury to employees from punctures or lacerations, and to prevent snagging of clothing
    asked: rarely
    en:
      topic: Smooth handrails
      summary: Stairrails and handrails must be surfaced so they do not puncture or cut workers or snag clothing.
      questions:
        - Do stair handrails have to be smooth?
        - splinter from the temp handrail
        - screws poking through the stair rail
        - rough lumber hand rail
        - sleeve catches on the banister
        - sharp edge on stair railing
    es:
      topic: Pasamanos sin astillas
      summary: Los barandales y pasamanos de escalera deben tener una superficie que no pique ni corte ni enganche la ropa.
      questions:
        - ¿El pasamanos debe estar liso?
        - me astille con el pasamanos
        - tornillos salidos en la baranda de las gradas
        - pasamanos de madera aspera
  - cite: 1926.1052(c)(12)
    answer: Unprotected sides and edges of stairway landings shall be provided with guardrail systems
    asked: sometimes
    en:
      topic: Guardrails on stair landings
      summary: Unprotected sides and edges of stairway landings need guardrails.
      questions:
        - Do stair landings need guardrails?
        - open side at the mid landing
        - no rail on the platform between flights
        - landing at the top of the stairs unprotected
        - stairwell landing railing
        - turn platform on stairs has a drop
    es:
      topic: Barandal en descansos
      summary: Los lados y orillas sin proteger de los descansos de escalera necesitan barandales.
      questions:
        - ¿Los descansos de la escalera llevan barandal?
        - el descanso esta abierto de un lado
        - plataforma entre tramos sin baranda
        - orilla del descanso de las gradas
  - cite: 1926.1052(c)(2)
    answer: where the tread width is less than 6 inches (15 cm)
    asked: rarely
    en:
      topic: Handrail on winding stairs
      summary: Winding and spiral stairs need a handrail offset enough to keep people off the part of the treads narrower than 6 inches.
      questions:
        - Where does the handrail go on winding stairs?
        - winder treads too narrow on the inside
        - spiral stair handrail offset
        - pie shaped steps
        - 6 inch tread width winders
        - curved staircase rail placement
    es:
      topic: Pasamanos en escaleras curvas
      summary: Las escaleras curvas y de caracol necesitan un pasamanos separado lo bastante para que no se pise donde el escalón mide menos de 6 pulgadas.
      questions:
        - ¿Dónde va el pasamanos en una escalera curva?
        - escalones en abanico muy angostos
        - pasamanos de escalera de caracol
        - huella de menos de 6 pulgadas
  - cite: 1926.1052(a)(1)
    answer: at every 12 feet (3.7 m) or less of vertical rise
    asked: sometimes
    en:
      topic: How often temporary stairs land
      summary: Temporary stairways need a landing at least every 12 feet of vertical rise.
      questions:
        - How often do temporary stairs need a landing?
        - 16 ft straight run of temp stairs
        - max rise between landings
        - 12 foot landing rule
        - long flight with no platform
        - job built stairs how high without a break
    es:
      topic: Cada cuánto va un descanso
      summary: Las escaleras temporales necesitan un descanso al menos cada 12 pies de subida vertical.
      questions:
        - ¿Cada cuánto necesitan descanso las escaleras temporales?
        - gradas provisionales de 16 pies de corrido
        - altura maxima entre descansos
        - tramo largo sin descanso
  - cite: 1926.1052(a)(1)
    answer: not less than 30 inches (76 cm) in the direction of travel and extend at least 22 inches (56 cm) in width
    asked: sometimes
    en:
      topic: Temporary stair landing size
      summary: Landings on temporary stairways must be at least 30 inches long in the direction of travel and 22 inches wide.
      questions:
        - How big must a temporary stair landing be?
        - landing dimensions construction stairs
        - 30 by 22
        - is a 2 ft square landing enough
        - min width of temp stair platform
        - landing depth job built stairs
    es:
      topic: Medida del descanso temporal
      summary: Los descansos de escaleras temporales deben medir al menos 30 pulgadas en el sentido de la marcha y 22 pulgadas de ancho.
      questions:
        - ¿De qué tamaño debe ser el descanso de una escalera temporal?
        - medidas del descanso de las gradas
        - 30 por 22 pulgadas
        - descanso de 2 pies alcanza?
  - cite: 1926.1052(a)(2)
    answer: between 30° and 50° from horizontal
    asked: sometimes
    en:
      topic: Stair angle
      summary: Stairs must be installed between 30° and 50° from horizontal.
      questions:
        - How steep can construction stairs be?
        - stair angle range
        - temp stairs at 60 degrees ok?
        - stairway pitch
        - max slope for job built steps
        - stairs steep as a ladder
    es:
      topic: Ángulo de la escalera de obra
      summary: Las escaleras de escalones se instalan entre 30° y 50° respecto a la horizontal.
      questions:
        - ¿Qué tan empinadas pueden ser las gradas en la obra?
        - angulo de las gradas provisionales
        - escalones a 60 grados
        - pendiente de escalera temporal de escalones
  - cite: 1926.1052(a)(3)
    answer: shall not be over 1/4 -inch (0.6 cm) in any stairway system
    asked: sometimes
    en:
      topic: Uniform risers and treads
      summary: Riser height and tread depth must be uniform in each flight, varying no more than 1/4 inch in any stairway system.
      questions:
        - How much can stair risers vary?
        - bottom step is 2 inches taller than the rest
        - uneven steps on temp stairs
        - tread depth tolerance
        - quarter inch riser rule
        - rise and run consistent
    es:
      topic: Escalones uniformes
      summary: La altura y el fondo de los escalones deben ser uniformes en cada tramo, sin variar más de 1/4 de pulgada en toda la escalera.
      questions:
        - ¿Cuánto pueden variar los escalones entre sí?
        - el primer escalon es mas alto que los demas
        - gradas disparejas
        - tolerancia de huella y peralte
  - cite: 1926.1052(a)(4)
    answer: shall not reduce the effective width of the platform to less than 20 inches (51 cm)
    asked: sometimes
    en:
      topic: Door opening onto stairs
      summary: A door or gate that opens directly on a stairway needs a platform, and its swing must leave at least 20 inches of effective platform width.
      questions:
        - Is a platform required where a door opens onto stairs?
        - job trailer door swings out over the steps
        - landing size past the door swing
        - 20 inch door clearance stairs
        - have to back down the steps to open the door
        - gate at top of stairway
    es:
      topic: Puerta que abre a la escalera
      summary: Una puerta que abre directo a una escalera necesita plataforma, y al abrirse debe dejar al menos 20 pulgadas de ancho útil.
      questions:
        - ¿Se necesita plataforma donde una puerta abre a la escalera?
        - la puerta de la traila abre sobre los escalones
        - espacio libre al abrir la puerta en las gradas
        - 20 pulgadas de descanso con puerta
  - cite: 1926.1052(a)(6)
    answer: free of hazardous projections, such as protruding nails
    asked: rarely
    en:
      topic: No nails sticking out of stairs
      summary: All parts of a stairway must be free of hazardous projections such as protruding nails.
      questions:
        - Can nails stick out on a stairway?
        - screw heads popping up on the treads
        - rebar poking into the stairs
        - projections on steps
        - caught my boot on a nail on the stairs
        - sharp stuff sticking out in stairwell
    es:
      topic: Sin clavos salidos en las gradas
      summary: Ninguna parte de la escalera debe tener salientes peligrosos, como clavos salidos.
      questions:
        - ¿Puede haber clavos salidos en los escalones?
        - tornillos levantados en las gradas
        - varilla salida en la escalera de concreto
        - me atore con un clavo en el escalon
  - cite: 1926.1052(a)(7)
    answer: Slippery conditions on stairways shall be eliminated before the stairways are used
    asked: sometimes
    en:
      topic: Slippery stairs
      summary: Slippery conditions on a stairway must be eliminated before it is used to reach other levels.
      questions:
        - Can we use icy stairs?
        - snow on the trailer steps
        - mud all over the stairway
        - wet slick treads
        - salt the stairs before work?
        - spill in the stairwell
    es:
      topic: Gradas resbalosas
      summary: Hay que eliminar lo resbaloso de una escalera antes de usarla para ir a otros niveles.
      questions:
        - ¿Se pueden usar las gradas con hielo?
        - nieve en los escalones de la traila
        - lodo en las gradas
        - escalones mojados y resbalosos
  - cite: 1926.1052(b)(1)
    answer: unless the stairs are temporarily fitted with wood or other solid material at least to the top edge of each pan
    asked: often
    en:
      topic: Unfilled pan stairs
      summary: Nobody may walk on unfilled metal pan stairs, except to build them, unless the pans are temporarily filled with wood or other solid material to the top edge. Worn fillers must be replaced.
      questions:
        - Can we walk on pan stairs before they are poured?
        - empty metal stair pans
        - wood fillers in pan treads
        - steel stairs with no concrete yet
        - tripping on the lip of the stair pan
        - do pans need 2x blocking
        - using unpoured stairs for access
        - temp fill worn below the pan edge
        - hollow treads in the stairwell
    es:
      topic: Escalones de charola sin rellenar
      summary: Nadie debe caminar por escalones de charola metálica sin rellenar, salvo para construirlos, a menos que se rellenen con madera u otro material sólido hasta el borde. El relleno gastado se cambia.
      questions:
        - ¿Se puede caminar por escalones de charola antes de colarlos?
        - gradas de metal sin concreto
        - rellenar las charolas con madera
        - me tropiezo con el borde del escalon vacio
        - escalera de acero todavia sin colar
        - bandejas de la escalera huecas
  - cite: 1926.1052(b)(2)
    answer: secured temporary treads and landings long enough to cover the entire tread and/or landing area
    asked: rarely
    en:
      topic: Skeleton metal stairs
      summary: Nobody may walk on skeleton metal stairs awaiting treads, except to build them, unless secured temporary treads and landings cover the whole area.
      questions:
        - Can we use metal stairs before the treads are installed?
        - walking on bare stair framing
        - skeleton stairs
        - loose boards on steel stringers
        - stair frame with no landings yet
        - temp treads on iron stairs secured?
    es:
      topic: Escaleras metálicas sin huellas
      summary: Nadie debe caminar por el esqueleto de una escalera metálica sin huellas, salvo para construirla, a menos que tenga huellas y descansos temporales fijos que cubran toda el área.
      questions:
        - ¿Se puede usar la escalera metálica antes de poner las huellas?
        - subir por el puro esqueleto de las gradas
        - tablas sueltas sobre la estructura de la escalera
        - gradas de fierro sin escalones todavia
  - cite: 1926.1052(b)(3)
    answer: made of wood or other solid material, and shall be installed the full width and depth of the stair
    asked: sometimes
    en:
      topic: Temporary stair treads
      summary: Temporary treads must be wood or other solid material and cover the full width and depth of the stair.
      questions:
        - What is required for temporary stair treads?
        - one 2x4 per step on the stringers
        - temp treads only cover half the step
        - scrap boards as treads
        - full width tread rule
        - can temporary steps be plywood or lumber
    es:
      topic: Huellas temporales
      summary: Las huellas temporales deben ser de madera u otro material sólido y cubrir todo el ancho y fondo del escalón.
      questions:
        - ¿Cómo deben ser las huellas temporales de una escalera?
        - un solo 2x4 por escalon
        - la tabla cubre solo medio escalon
        - retazos de madera como escalones
  - cite: 1926.1060(a)
    answer: a training program for each employee using ladders and stairways, as necessary
    asked: often
    en:
      topic: Ladder and stairway training
      summary: The employer must train each worker who uses ladders and stairways, as necessary, to recognize their hazards and follow procedures that minimize them.
      questions:
        - Is ladder training required?
        - do I need a class to use a ladder
        - ladder safety training for new hires
        - nobody ever taught us ladder setup
        - stairway and ladder training rule
        - ladder certification needed?
        - does the company have to train on stepladders
        - who needs ladder training
        - ladder toolbox talk mandatory?
    es:
      topic: Capacitación en escaleras
      summary: El patrón debe capacitar, según haga falta, a todo el que use gradas o escaleras de mano para reconocer sus peligros y seguir procedimientos que los reduzcan.
      questions:
        - ¿Es obligatoria la capacitación sobre escaleras?
        - ocupo curso para usar escalera?
        - nadie nos enseño a poner la escalera
        - entrenamiento de escaleras para los nuevos
        - certificado de escaleras
        - la compañia debe dar platica de escaleras?
  - cite: 1926.1060(a)(1)
    answer: trained by a competent person
    asked: rarely
    en:
      topic: Who gives ladder training
      summary: A competent person must give ladder training, covering as applicable fall hazards, fall protection systems, proper construction, use, placement and care, load capacities and the standards.
      questions:
        - Who can give ladder safety training?
        - topics for a ladder class
        - can the foreman teach ladder safety
        - ladder trainer qualifications
        - what must ladder training include
        - ladder course content
    es:
      topic: Quién capacita sobre escaleras
      summary: La da una persona competente y cubre, según aplique, peligros de caída, sistemas de protección, construcción, uso, colocación y cuidado, capacidad de carga y las normas.
      questions:
        - ¿Quién puede dar la capacitación de escaleras?
        - temas del curso de escaleras
        - el mayordomo puede dar la clase de escaleras?
        - que incluye el entrenamiento de escaleras
  - cite: 1926.1060(b)
    answer: Retraining shall be provided for each employee as necessary
    asked: rarely
    en:
      topic: Ladder retraining
      summary: Ladder and stairway retraining is required as necessary to keep up each worker's understanding and knowledge. The rule sets no fixed interval.
      questions:
        - How often is ladder retraining required?
        - annual ladder refresher?
        - does ladder training expire
        - guy keeps using ladders wrong, retrain?
        - repeat stair and ladder class
        - ladder training from years ago still good
    es:
      topic: Volver a capacitar en escaleras
      summary: Hay que volver a capacitar sobre escaleras según haga falta para que el trabajador mantenga sus conocimientos. No hay un plazo fijo.
      questions:
        - ¿Cada cuánto se repite la capacitación de escaleras?
        - se vence el curso de escaleras?
        - repaso anual de escaleras
        - sigue usando mal la escalera, otra clase?
  - cite: 1926.1052(a)(5)
    answer: secured in place before filling with concrete or other material
    asked: rarely
    en:
      topic: Securing metal pan stairs
      summary: Metal pan landings and treads must be secured in place before they are filled with concrete or other material.
      questions:
        - Must stair pans be secured before the pour?
        - loose metal pans before concrete
        - fasten pan landing first
        - pouring stair pans not welded yet
        - pan treads just sitting there before filling
        - secure pans then fill
    es:
      topic: Fijar las charolas de la escalera
      summary: Los descansos y peldaños de charola metálica se fijan antes de rellenarlos con concreto u otro material.
      questions:
        - ¿Hay que fijar las charolas de la escalera antes de colar?
        - charolas sueltas antes del concreto
        - colar escalones de charola sin soldar
        - asegurar descanso de charola
  - cite: 1926.1052(c)(4)(i)
    answer: midway between the top edge of the stairrail system and the stairway steps
    asked: rarely
    en:
      topic: Stair midrail height
      summary: A stair midrail goes midway between the top of the stairrail and the steps.
      questions:
        - Where does the midrail go on stairs?
        - stair midrail height
        - middle board on temp stair rail
        - second rail position on a stairway
        - stair mid rail halfway
        - how high is the stairway knee rail
    es:
      topic: Altura del riel medio en gradas
      summary: El riel intermedio de una escalera fija va a la mitad entre el borde superior del barandal y los escalones.
      questions:
        - ¿Dónde va el riel intermedio en las gradas?
        - altura del riel de en medio de las gradas
        - segunda tabla del barandal de los escalones
        - midrail de las gradas
  - cite: 1926.1052(c)(10)
    answer: constructed so as not to constitute a projection hazard
    asked: rarely
    en:
      topic: Ends of stair rails
      summary: The ends of stairrails and handrails must be built so that they do not stick out as a hazard.
      questions:
        - Can a handrail end stick out?
        - 2x4 stair rail pokes into the hallway
        - handrail returns required
        - stair rail overhang at the bottom
        - handrail end catches tool belts
        - projection hazard stair rail
    es:
      topic: Puntas del pasamanos
      summary: Las puntas de barandales y pasamanos de escaleras no deben sobresalir de forma peligrosa.
      questions:
        - ¿Puede sobresalir la punta del pasamanos?
        - el barrote del pasamanos sale al pasillo
        - remate del pasamanos
        - me atoro en la punta del pasamanos
