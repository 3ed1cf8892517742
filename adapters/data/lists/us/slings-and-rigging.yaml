law: 29 CFR
entries:
  - cite: 1926.251(a)(1)
    answer: inspected prior to use on each shift and as necessary during its use
    asked: often
    en:
      topic: Rigging inspection
      summary: Rigging must be inspected before use on each shift and as needed during use. Defective rigging must be taken out of service.
      questions:
        - How often must rigging be inspected?
        - check rigging every shift?
        - pre use inspection of shackles and hooks
        - day shift already looked at the rigging
        - bent shackle keep using it?
        - found bad rigging what now
        - lifting gear inspection frequency
        - do I look over the gear before each pick
        - defective rigging out of service
        - rigging rules
        - basic rigging requirements
        - when is a sling bad
    es:
      topic: Inspección de aparejos
      summary: Los aparejos se inspeccionan antes de usarlos en cada turno y según haga falta durante el uso. Los defectuosos se sacan de servicio.
      questions:
        - ¿Cada cuánto se inspeccionan los aparejos?
        - revisar el rigging cada turno
        - checar grilletes y ganchos antes de izar
        - grillete doblado lo sigo usando?
        - el otro turno ya reviso el equipo de izaje
        - aparejo dañado que hago
        - reglas de aparejos
        - cuando ya no sirve una eslinga
  - cite: 1926.251(a)(6)
    answer: Each day before being used, the sling and all fastenings and attachments shall be inspected
    asked: sometimes
    en:
      topic: Who inspects slings
      summary: A competent person designated by the employer must inspect each sling and its attachments every day before use, and during use if conditions call for it. Damaged slings come out of service immediately.
      questions:
        - Who has to inspect slings?
        - competent person for sling checks
        - daily strap inspection
        - can any laborer check the chokers
        - how often are slings inspected
        - morning check of lifting straps
    es:
      topic: Quién inspecciona las eslingas
      summary: Una persona competente designada por el patrón inspecciona cada eslinga y sus accesorios cada día antes de usarla, y durante el uso si hace falta. Las dañadas se retiran de inmediato.
      questions:
        - ¿Quién debe inspeccionar las eslingas?
        - revision diaria de las bandas
        - cualquiera puede checar los estrobos?
        - persona competente para eslingas
  - cite: 1926.251(a)(2)(iii)
    answer: Not be used without affixed, legible identification markings
    asked: often
    en:
      topic: Missing sling tag
      summary: Rigging may not be used without affixed, legible identification markings showing its safe working load.
      questions:
        - Can I use a sling with no tag?
        - tag ripped off the strap
        - can't read the capacity label
        - choker missing its tag but looks fine
        - does rigging need to be marked
        - write the rating on with a sharpie?
        - faded sling tag
        - unmarked lifting gear
        - no wll on the shackle
    es:
      topic: Eslinga sin etiqueta
      summary: No se pueden usar aparejos sin marcas de identificación fijas y legibles que indiquen su carga segura de trabajo.
      questions:
        - ¿Puedo usar una eslinga sin etiqueta?
        - se le cayo el tag a la banda
        - no se lee la capacidad del estrobo
        - la faja se ve bien pero no trae placa
        - aparejo sin marcar
        - ponerle la capacidad con marcador
  - cite: 1926.251(a)(2)(ii)
    answer: Not be loaded in excess of its recommended safe working load
    asked: sometimes
    en:
      topic: Overloading rigging
      summary: Rigging may not be loaded beyond the safe working load on the manufacturer's markings.
      questions:
        - Can I lift more than a sling's rating?
        - load is a little over the wll
        - there's a safety factor so can we exceed the tag
        - 5000 lb pick on a 4000 lb strap
        - how much can my rigging lift
        - overloaded chokers
    es:
      topic: Sobrecargar aparejos
      summary: Los aparejos no se cargan por encima de la carga segura de trabajo que marca el fabricante.
      questions:
        - ¿Puedo levantar más de lo que marca la eslinga?
        - la carga se pasa poquito de la capacidad
        - 5000 libras con banda de 4000
        - cuanto puedo cargar con el estrobo
  - cite: 1926.251(a)(3)
    answer: removed from the immediate work area
    asked: rarely
    en:
      topic: Put unused rigging away
      summary: Rigging not in use must be removed from the immediate work area so it is not a hazard.
      questions:
        - Where should rigging go when not in use?
        - slings laying all over the deck
        - tripping on chokers
        - leave the chains on the ground between picks
        - rigging storage rule
        - pile of shackles in the work area
    es:
      topic: Guardar aparejos sin usar
      summary: Los aparejos que no se usan se retiran del área inmediata de trabajo para que no sean un peligro.
      questions:
        - ¿Dónde van los aparejos cuando no se usan?
        - eslingas tiradas por todos lados
        - me tropiezo con los estrobos
        - dejar las cadenas en el piso
  - cite: 1926.251(a)(4)
    answer: proof-tested prior to use to 125 percent of their rated load
    asked: sometimes
    en:
      topic: Custom lifting devices
      summary: Custom-designed grabs, hooks, clamps and other lifting accessories must be marked with their safe working load and proof-tested to 125 percent of it before use.
      questions:
        - Can we use a shop-made spreader bar?
        - proof test for custom lifting device
        - homemade lifting beam needs a rating?
        - load test percent for panel grab
        - fabricated lifting clamp
        - job built below the hook gear
    es:
      topic: Accesorios de izaje a la medida
      summary: Las mordazas, ganchos, grapas y otros accesorios de izaje hechos a la medida se marcan con su carga segura y se prueban al 125 por ciento de ella antes de usarse.
      questions:
        - ¿Podemos usar un balancín hecho en el taller?
        - prueba de carga de accesorio hechizo
        - viga de izaje sin capacidad marcada
        - a que porcentaje se prueba una mordaza especial
  - cite: 1926.251(b)(1)
    answer: size, grade, rated capacity, and sling manufacturer
    asked: sometimes
    en:
      topic: Chain sling tags
      summary: Welded alloy steel chain slings need a permanent, durable tag stating size, grade, rated capacity and manufacturer.
      questions:
        - What must be on a chain sling tag?
        - can I lift with an untagged log chain
        - binder chain for hoisting
        - lifting chain identification
        - chain grade marking for rigging
        - picking pipe with a tow chain
    es:
      topic: Placa de la eslinga de cadena
      summary: Las eslingas de cadena de acero aleado soldada llevan identificación permanente y duradera con tamaño, grado, capacidad y fabricante.
      questions:
        - ¿Qué debe decir la placa de una eslinga de cadena?
        - izar con cadena sin placa
        - levantar con cadena de remolque
        - grado de la cadena de izaje
  - cite: 1926.251(b)(2)
    answer: a rated capacity at least equal to that of the chain
    asked: rarely
    en:
      topic: Hooks and links on chain
      summary: Hooks, rings, links and other attachments used with alloy steel chain must be rated at least as high as the chain.
      questions:
        - Does the hook have to match the chain's rating?
        - smaller hook on a big chain sling
        - master link capacity
        - repair link weaker than the chain
        - chain attachments rating
        - hardware store hook on alloy chain
    es:
      topic: Ganchos y eslabones de cadena
      summary: Los ganchos, argollas, eslabones y demás accesorios de una cadena de acero aleado deben tener al menos la misma capacidad que la cadena.
      questions:
        - ¿El gancho debe aguantar lo mismo que la cadena?
        - gancho chico en cadena gruesa
        - capacidad de la argolla maestra
        - eslabon de union mas debil
  - cite: 1926.251(b)(3)
    answer: makeshift fasteners, formed from bolts, rods, etc., or other such attachments, shall not be used
    asked: sometimes
    en:
      topic: No homemade hooks or links
      summary: Job- or shop-made hooks and links, and makeshift fasteners formed from bolts, rods and the like, may not be used with chain rigging.
      questions:
        - Can I make a lifting hook out of rebar?
        - bolt two chains together
        - homemade s hook for hoisting
        - nut and bolt to fix a broken chain
        - shop bent link
        - makeshift chain connector
    es:
      topic: Sin ganchos hechizos
      summary: Con cadenas de izaje no se usan ganchos ni eslabones hechos en la obra o el taller, ni uniones improvisadas con tornillos, varillas o similares.
      questions:
        - ¿Puedo hacer un gancho de varilla para izar?
        - unir dos cadenas con un tornillo
        - gancho hechizo
        - arreglar la cadena con perno y tuerca
  - cite: 1926.251(b)(6)(i)
    answer: once every 12 months
    asked: sometimes
    en:
      topic: Periodic chain sling inspection
      summary: Alloy steel chain slings in use need a thorough periodic inspection at least every 12 months, more often depending on use and conditions, on top of the other required checks.
      questions:
        - How often do chain slings need a thorough inspection?
        - annual chain inspection
        - lifting chains last certified 2 years ago
        - periodic inspection alloy chain
        - yearly recert for chain rigging
        - chain sling inspection interval
    es:
      topic: Inspección periódica de cadenas
      summary: Las eslingas de cadena de acero aleado llevan una inspección a fondo al menos cada 12 meses, o más seguido según el uso, además de las otras revisiones.
      questions:
        - ¿Cada cuánto se inspeccionan a fondo las cadenas de izaje?
        - inspeccion anual de cadenas
        - hace dos años que no certifican la cadena
        - revision periodica de eslinga de cadena
  - cite: 1926.251(b)(6)(ii)
    answer: a record of the most recent month in which each alloy steel chain sling was thoroughly inspected
    asked: rarely
    en:
      topic: Chain sling records
      summary: The employer must keep a record of the most recent month each alloy steel chain sling was thoroughly inspected and make it available.
      questions:
        - Do chain sling inspections have to be documented?
        - paperwork for lifting chains
        - chain inspection log
        - inspector wants chain records
        - what to write down for chain slings
        - proof of last chain inspection
    es:
      topic: Registro de cadenas
      summary: El patrón debe llevar y tener disponible un registro del último mes en que se inspeccionó a fondo cada eslinga de cadena de acero aleado.
      questions:
        - ¿Hay que documentar la inspección de las cadenas?
        - papeles de las cadenas de izaje
        - bitacora de eslingas de cadena
        - comprobante de la ultima revision de cadena
  - cite: '1926.251(f)(2)#table-h-1'
    answer: Maximum Allowable Wear at any Point of Link
    asked: rarely
    en:
      topic: Chain link wear limits
      summary: 'Allowed wear at any point of a chain link depends on chain size: 3/64 inch for 1/4-inch chain, 5/64 for 3/8, 7/64 for 1/2, 9/64 for 5/8 and 5/32 for 3/4.'
      questions:
        - How much wear is allowed on a lifting chain link?
        - 3/8 chain worn thin
        - chain sling wear table
        - when to retire a worn chain
        - half inch chain max wear
        - grooves in the chain links
    es:
      topic: Desgaste de eslabones
      summary: 'El desgaste permitido en un eslabón depende de la cadena: 3/64 de pulgada para la de 1/4, 5/64 para 3/8, 7/64 para 1/2, 9/64 para 5/8 y 5/32 para 3/4.'
      questions:
        - ¿Cuánto desgaste se permite en un eslabón?
        - cadena de 3/8 gastada
        - tabla de desgaste de cadenas
        - cuando se retira una cadena adelgazada
  - cite: 1926.251(c)(4)(iv)
    answer: in any length of eight diameters, the total number of visible broken wires exceeds 10 percent
    asked: often
    en:
      topic: Broken wires in rigging rope
      summary: Wire rope rigging may not be used if visible broken wires exceed 10 percent of all its wires in any length of eight diameters, or if it shows other excessive wear, corrosion or defects.
      questions:
        - How many broken wires are allowed in a wire rope sling?
        - steel choker has fish hooks
        - when to retire a cable sling
        - rusty wire rope choker
        - frayed steel sling
        - wire rope sling removal criteria
        - few broken strands on the choker ok?
        - birdcaged rigging cable
        - percent broken wires rigging
    es:
      topic: Alambres rotos en el estrobo
      summary: El cable de acero de aparejo no se usa si los alambres rotos visibles pasan del 10 por ciento del total en un tramo de ocho diámetros, o si tiene desgaste excesivo, corrosión u otro defecto.
      questions:
        - ¿Cuántos alambres rotos se permiten en un estrobo?
        - el choker tiene hilos reventados
        - cuando se desecha una eslinga de acero
        - estrobo oxidado
        - cable de izaje deshilachado
        - la guaya tiene puas sueltas
  - cite: 1926.251(c)(3)
    answer: shall not be secured by knots
    asked: rarely
    en:
      topic: No knots in wire rope
      summary: Wire rope may not be secured by knots, except on scraper haul-back lines.
      questions:
        - Can I tie a knot in wire rope?
        - knotting steel cable to hold a load
        - tie off the cable with a hitch
        - no clips so we knotted the wire
        - securing wire rope with knots
        - cable tied around the beam
    es:
      topic: Sin nudos en cable de acero
      summary: El cable de acero no se asegura con nudos, salvo en las líneas de retorno de las traíllas.
      questions:
        - ¿Puedo hacerle un nudo al cable de acero?
        - amarrar la guaya con nudo
        - no hay perros y anudamos el cable
        - sujetar cable de acero anudado
  - cite: 1926.251(c)(4)(ii)
    answer: one continuous piece without knot or splice
    asked: rarely
    en:
      topic: Hoisting rope in one piece
      summary: Wire rope used to hoist, lower or pull loads must be one continuous piece without knots or splices, except end eye splices and endless slings.
      questions:
        - Can two wire ropes be spliced for hoisting?
        - join cables to make it longer
        - mid line splice in pulling cable
        - winch line broke splice it back?
        - one piece wire rope rule
        - extend the hoist cable
    es:
      topic: Cable de una sola pieza
      summary: El cable de acero para izar, bajar o jalar cargas debe ser de una sola pieza, sin nudos ni empalmes, salvo los ojos de los extremos y las eslingas sin fin.
      questions:
        - ¿Se pueden empalmar dos cables de acero para izar?
        - añadir cable para que alcance
        - se rompio el cable del winche lo uno?
        - guaya empalmada a la mitad
  - cite: 1926.251(c)(4)(iii)
    answer: shall not be formed by wire rope clips or knots
    asked: sometimes
    en:
      topic: No clip-made sling eyes
      summary: Eyes in wire rope slings, bridles or bull wires may not be formed with wire rope clips or knots.
      questions:
        - Can I make a sling with cable clamps?
        - homemade choker with crosby clips
        - u bolts to form a lifting eye
        - field made wire rope sling
        - bridle eyes with clips
        - clamped loop for picking loads
    es:
      topic: Sin ojos de eslinga con grapas
      summary: Los ojos de eslingas, bridas o cables de tiro de acero no se forman con grapas ni con nudos.
      questions:
        - ¿Puedo hacer un estrobo con grapas?
        - eslinga hechiza con perros
        - ojo de cable con abrazaderas para izar
        - armar un choker con clips
  - cite: 1926.251(c)(5)(i)
    answer: the “U” section is in contact with the dead end of the rope
    asked: sometimes
    en:
      topic: Which way cable clips go
      summary: On a wire rope eye, the U of each U-bolt clip goes against the dead end of the rope.
      questions:
        - Which way do wire rope clips go on?
        - never saddle a dead horse
        - u bolt on live or dead end
        - cable clamps installed backwards
        - alternate the clips?
        - saddle goes on which side
    es:
      topic: Cómo van las grapas
      summary: En un ojo de cable de acero, la U de cada grapa va contra la punta muerta del cable.
      questions:
        - ¿De qué lado van las grapas del cable?
        - los perros estan al reves
        - la u va en la punta muerta?
        - se alternan las abrazaderas del cable
  - cite: '1926.251(f)(2)#table-h-2'
    answer: Number and Spacing of U-Bolt Wire Rope Clips
    asked: sometimes
    en:
      topic: Number of wire rope clips
      summary: 1/2-inch wire rope takes 3 drop-forged U-bolt clips at least 3 inches apart, 5/8-inch takes 3 at 3 3/4 inches, and 3/4-inch takes 4 at 4 1/2 inches. Clips of other material need one more at these sizes.
      questions:
        - How many clips does a wire rope eye need?
        - cable clamp spacing
        - number of crosbys on 1/2 inch cable
        - are two u bolts enough
        - clips for 3/4 wire rope
        - wire rope clip chart
    es:
      topic: Cuántas grapas lleva el cable
      summary: El cable de 1/2 pulgada lleva 3 grapas forjadas a 3 pulgadas o más entre sí; el de 5/8, 3 a 3 3/4 pulgadas; y el de 3/4, 4 a 4 1/2. Si son de otro material, en estas medidas va una más.
      questions:
        - ¿Cuántas grapas lleva un ojo de cable de acero?
        - cuantos perros para cable de media
        - separacion entre abrazaderas del cable
        - con dos clips basta?
  - cite: 1926.251(c)(6)
    answer: shall not be shortened with knots or bolts or other makeshift devices
    asked: sometimes
    en:
      topic: Shortening slings
      summary: Slings may not be shortened with knots, bolts or other makeshift devices.
      questions:
        - Can I tie a knot in a sling to shorten it?
        - strap is too long for the pick
        - bolt through the sling to take up slack
        - knotted lifting strap
        - makeshift way to shorten a leg
        - even out the legs with a knot
    es:
      topic: Acortar eslingas
      summary: Las eslingas no se acortan con nudos, tornillos ni otros medios improvisados.
      questions:
        - ¿Puedo acortar una eslinga con un nudo?
        - la banda esta muy larga
        - recortar el estrobo con un tornillo
        - faja de izar anudada
  - cite: 1926.251(c)(7)
    answer: Sling legs shall not be kinked
    asked: rarely
    en:
      topic: Kinked slings
      summary: Sling legs may not be kinked.
      questions:
        - Can I use a kinked sling?
        - choker has a dogleg
        - kink in the wire rope sling
        - pigtailed choker
        - sling leg bent sharp
        - straighten a kink and lift
    es:
      topic: Eslingas con cocas
      summary: Los ramales de las eslingas no deben tener cocas ni dobleces.
      questions:
        - ¿Puedo usar una eslinga con cocas?
        - el estrobo esta torcido
        - choker con doblez
        - enderezar el cable y levantar
  - cite: 1926.251(c)(8)
    answer: shall have the loads balanced to prevent slippage
    asked: rarely
    en:
      topic: Basket hitch
      summary: Loads in a basket hitch must be balanced so they cannot slip.
      questions:
        - What is the rule for a basket hitch?
        - load sliding in the basket
        - pipe tipping in a cradled sling
        - off center pick with straps underneath
        - balance load basket rigging
        - single basket on a long bundle
    es:
      topic: Enganche de canasta
      summary: En un enganche de canasta la carga debe ir equilibrada para que no resbale.
      questions:
        - ¿Qué regla hay para el enganche de canasta?
        - la carga se resbala en la eslinga en u
        - tubo ladeado en canasta
        - balancear la carga con la banda por debajo
  - cite: 1926.251(c)(9)
    answer: padded or protected from the sharp edges of their loads
    asked: sometimes
    en:
      topic: Slings on sharp edges
      summary: Slings must be padded or protected from the sharp edges of their loads.
      questions:
        - Do slings need softeners?
        - nylon strap around a steel beam edge
        - corner protectors for rigging
        - sharp load cutting the sling
        - padding under the choker
        - lifting sheet metal bundles with straps
    es:
      topic: Eslingas en bordes filosos
      summary: Las eslingas deben acolcharse o protegerse de los bordes filosos de la carga.
      questions:
        - ¿Las eslingas necesitan protectores en las esquinas?
        - banda en el filo de la viga
        - la carga corta la faja
        - poner esquineros al estrobo
  - cite: 1926.251(c)(10)
    answer: Hands or fingers shall not be placed between the sling and its load
    asked: sometimes
    en:
      topic: Hands out of the sling
      summary: Keep hands and fingers out from between the sling and the load while the sling is being tightened.
      questions:
        - Can I hold the sling while the crane takes up slack?
        - fingers under the choker as it tightens
        - pinch point between strap and load
        - hand placement when rigging
        - holding the strap in place coming up
        - setting the bite by hand
    es:
      topic: Manos fuera de la eslinga
      summary: No ponga manos ni dedos entre la eslinga y la carga mientras se tensa.
      questions:
        - ¿Puedo detener la eslinga mientras se tensa?
        - dedos entre el estrobo y la carga
        - machucarse la mano con la banda
        - donde pongo las manos al enganchar
  - cite: 1926.251(c)(11)
    answer: Shock loading is prohibited
    asked: rarely
    en:
      topic: No shock loading
      summary: Shock loading of slings is prohibited.
      questions:
        - Is shock loading a sling allowed?
        - jerking the load to break it free
        - operator snatches the pick
        - yanking with slack in the chokers
        - sudden drop and catch on rigging
        - bouncing a load on the straps
    es:
      topic: Sin tirones
      summary: Está prohibido someter las eslingas a cargas de golpe.
      questions:
        - ¿Se puede dar un tirón con la eslinga?
        - jalonear la carga para despegarla
        - el operador levanta de golpe
        - carga de impacto en estrobos
  - cite: 1926.251(c)(12)
    answer: shall not be pulled from under a load when the load is resting on the sling
    asked: rarely
    en:
      topic: Pulling slings from under loads
      summary: Do not pull a sling out from under a load that is resting on it.
      questions:
        - Can the crane pull the sling out from under the load?
        - strap pinned under the bundle
        - drag the choker free
        - landed it with no dunnage sling is stuck
        - yank rigging out with the forklift
        - load sitting on the sling
    es:
      topic: Sacar la eslinga de abajo
      summary: No se jala una eslinga para sacarla cuando la carga descansa sobre ella.
      questions:
        - ¿Puede la grúa jalar la eslinga de debajo de la carga?
        - la banda quedo prensada bajo el paquete
        - sacar el estrobo a jalones
        - bajamos sin barrotes y se atoro la faja
  - cite: 1926.251(c)(14)
    answer: in excess of 200 °F (93.33 °C)
    asked: rarely
    en:
      topic: Wire rope slings and heat
      summary: Fiber-core wire rope slings exposed to more than 200 °F must be permanently removed from service. For other cores above 400 °F or below minus 60 °F, follow the manufacturer.
      questions:
        - How hot can a wire rope sling get?
        - fiber core choker on hot steel
        - temperature limit steel slings
        - cable sling near the torch
        - iwrc sling heat rating
        - wire rope slings in extreme cold
    es:
      topic: Estrobos y calor
      summary: Las eslingas de cable con alma de fibra expuestas a más de 200 °F se retiran para siempre. Con otras almas, arriba de 400 °F o bajo menos 60 °F, siga al fabricante.
      questions:
        - ¿Qué temperatura aguanta un estrobo de acero?
        - choker de alma de fibra en fierro caliente
        - se calento el cable de izaje
        - limite de calor eslinga de cable
  - cite: 1926.251(c)(16)
    answer: size, rated capacity for the type(s) of hitch(es) used and the angle upon which it is based
    asked: rarely
    en:
      topic: Wire rope sling tags
      summary: Wire rope slings need permanent, legible markings of size, rated capacity for each hitch used and the angle it is based on, and the number of legs if more than one.
      questions:
        - What must be on a wire rope sling tag?
        - steel choker tag information
        - do cable slings need tags
        - bridle tag number of legs
        - hitch ratings on wire sling
        - wire rope sling marking
    es:
      topic: Placa del estrobo de acero
      summary: Las eslingas de cable llevan marcas permanentes y legibles con tamaño, capacidad por tipo de enganche y su ángulo, y número de ramales si hay más de uno.
      questions:
        - ¿Qué debe decir la placa de un estrobo de acero?
        - datos del tag del choker
        - las eslingas de cable llevan placa?
        - capacidad por enganche en el estrobo
  - cite: 1926.251(d)(6)
    answer: shall be immediately removed from service if any of the following conditions are present
    asked: rarely
    en:
      topic: When to retire rope slings
      summary: Take a fiber rope sling out of service at once for abnormal wear, powdered fiber between strands, broken or cut fibers, uneven strands, discoloration or rot, or distorted hardware.
      questions:
        - When must a fiber rope sling be retired?
        - manila rope looks rotten
        - powder inside the rope strands
        - poly rope sling frayed
        - discolored lifting rope
        - rope sling removal criteria
    es:
      topic: Retirar eslingas de soga
      summary: Retire de inmediato una eslinga de soga con desgaste anormal, polvo entre torones, fibras rotas o cortadas, torones disparejos, decoloración o pudrición, o herrajes deformados.
      questions:
        - ¿Cuándo se retira una eslinga de soga?
        - el mecate de izar esta podrido
        - sale polvo entre los hilos del lazo
        - cuerda de carga deshilachada
  - cite: 1926.251(d)(2)(v)
    answer: Knots shall not be used in lieu of splices
    asked: rarely
    en:
      topic: No knots in rope slings
      summary: In fiber rope slings, knots may not be used in place of splices.
      questions:
        - Can I use a knot instead of a splice in a rope sling?
        - bowline for a lifting eye
        - tie two ropes together to hoist
        - knotted manila sling
        - rope sling eye tied not spliced
        - making a sling out of rope with knots
    es:
      topic: Sin nudos en eslingas de soga
      summary: En las eslingas de soga no se usan nudos en lugar de empalmes.
      questions:
        - ¿Puedo usar un nudo en vez de empalme en una eslinga de soga?
        - amarrar dos lazos para izar
        - ojo de mecate con nudo
        - hacer eslinga con cuerda anudada
  - cite: 1926.251(e)(8)
    answer: Synthetic web slings shall be immediately removed from service
    asked: often
    en:
      topic: When to retire web slings
      summary: Take a synthetic web sling out of service at once for acid or caustic burns, melting or charring, snags, punctures, tears or cuts, broken or worn stitches, or distorted fittings.
      questions:
        - When must a nylon sling be taken out of service?
        - lifting strap has a small cut
        - red threads showing on the sling
        - stitching coming loose on the strap
        - weld spatter burned the web sling
        - frayed nylon ok to use?
        - hole in the rigging strap
        - synthetic sling damage criteria
        - boss says the torn strap is good for one more pick
        - when to replace a web sling
    es:
      topic: Retirar eslingas de banda
      summary: Retire de inmediato una eslinga sintética con quemaduras de ácido o cáustico, partes derretidas o chamuscadas, enganchones, perforaciones, rasgaduras o cortes, costuras rotas o gastadas, o herrajes deformados.
      questions:
        - ¿Cuándo se retira una eslinga de nylon?
        - la banda tiene una cortadita
        - se le ven los hilos rojos a la faja
        - eslinga descosida
        - cincho de izar quemado con soldadura
        - el patron quiere usar la banda rota
  - cite: 1926.251(e)(1)
    answer: marked or coded to show
    asked: rarely
    en:
      topic: Web sling tags
      summary: Each synthetic web sling must be marked or coded with the manufacturer's name or trademark, rated capacities for the type of hitch, and type of material.
      questions:
        - What must be on a nylon sling tag?
        - web sling label information
        - strap tag vertical choker basket
        - does the sling label need the maker
        - synthetic sling marking
        - material type on lifting strap
    es:
      topic: Etiqueta de eslinga de banda
      summary: Cada eslinga sintética debe indicar nombre o marca del fabricante, capacidades según el tipo de enganche y tipo de material.
      questions:
        - ¿Qué debe decir la etiqueta de una eslinga de nylon?
        - datos del tag de la banda
        - capacidad vertical ahorcado y canasta en la faja
        - marcado de eslinga sintetica
  - cite: 1926.251(e)(7)
    answer: shall not be used at temperatures in excess of 180 °F (82.2 °C)
    asked: rarely
    en:
      topic: Web slings and heat
      summary: Nylon and polyester web slings may not be used above 180 °F, and polypropylene web slings not above 200 °F.
      questions:
        - What is the temperature limit for nylon slings?
        - strap on hot pipe
        - lifting fresh welded steel with a web sling
        - polyester sling heat rating
        - synthetic straps near hot asphalt
        - max temp polypropylene sling
    es:
      topic: Eslingas de banda y calor
      summary: Las eslingas de nylon y poliéster no se usan a más de 180 °F, ni las de polipropileno a más de 200 °F.
      questions:
        - ¿Qué temperatura aguanta una eslinga de nylon?
        - banda en tubo caliente
        - levantar fierro recien soldado con faja
        - limite de calor eslinga de poliester
  - cite: 1926.251(e)(6)
    answer: Nylon web slings shall not be used where fumes, vapors, sprays, mists or liquids of acids or phenolics are present
    asked: rarely
    en:
      topic: Web slings and chemicals
      summary: Do not use nylon web slings around acids or phenolics. Do not use polyester or polypropylene web slings, or ones with aluminum fittings, around caustics.
      questions:
        - Can nylon slings be used around acid?
        - polyester strap near caustic
        - which web sling for chemicals
        - muriatic wash near lifting straps
        - aluminum sling fittings and lye
        - chemical fumes synthetic rigging
    es:
      topic: Eslingas de banda y químicos
      summary: No use eslingas de nylon donde haya ácidos o fenólicos. No use las de poliéster o polipropileno, ni las de herrajes de aluminio, donde haya cáusticos.
      questions:
        - ¿Se pueden usar eslingas de nylon cerca de ácido?
        - banda de poliester con sosa caustica
        - que eslinga para quimicos
        - acido muriatico junto a las fajas
  - cite: 1926.251(f)(1)
    answer: must not use shackles with loads in excess of the rated capacities
    asked: sometimes
    en:
      topic: Shackle capacity
      summary: Shackles may not be loaded beyond the rated capacity shown by the manufacturer's permanent, legible markings on them.
      questions:
        - How much can a shackle lift?
        - wll stamped on the shackle
        - overloading a clevis
        - 3 ton load on a 2 ton shackle
        - where do I find a shackle's rating
        - screw pin shackle capacity
    es:
      topic: Capacidad del grillete
      summary: Los grilletes no se cargan por encima de la capacidad que indican las marcas permanentes y legibles del fabricante.
      questions:
        - ¿Cuánto puede cargar un grillete?
        - capacidad grabada en el grillete
        - 3 toneladas con shackle de 2
        - sobrecargar el grillete
  - cite: 1926.251(f)(2)
    answer: tested to twice the intended safe working load
    asked: rarely
    en:
      topic: Hook ratings
      summary: Follow the manufacturer's safe working load for hooks. A hook with no manufacturer's recommendation must be tested to twice its intended safe working load before first use, with a record kept.
      questions:
        - How do I find the safe load of a hook?
        - unknown brand lifting hook
        - hook proof test
        - no manufacturer data for this hook
        - records of hook testing
        - rigging hook capacity
    es:
      topic: Capacidad de los ganchos
      summary: Siga la carga segura del fabricante para los ganchos. Si no la hay, el gancho se prueba al doble de la carga segura prevista antes del primer uso y se guarda el registro.
      questions:
        - ¿Cómo sé la carga segura de un gancho?
        - gancho de izaje sin marca
        - prueba de carga del gancho
        - no hay datos del fabricante del gancho
