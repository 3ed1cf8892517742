law: 29 CFR
entries:
  - cite: 1926.603(a)(3)
    answer: the equivalent of 2-inch planking or other solid material of equivalent strength
    asked: rarely
    en:
      topic: Pile driver overhead protection
      summary: A pile driver needs overhead protection equal to 2-inch planking that does not block the operator's view.
      questions:
        - What overhead protection does a pile driver operator need?
        - pile rig canopy
        - roof over the pile driver seat
        - how thick is the cover on a piling rig
        - open cab driving piles ok
        - pile driver falling object cover
    es:
      topic: Techo de la piloteadora
      summary: La piloteadora necesita protección superior equivalente a tablones de 2 pulgadas, sin tapar la vista del operador.
      questions:
        - ¿Qué techo necesita el operador de la piloteadora?
        - piloteadora sin techo
        - grosor de la cubierta del martinete
        - proteccion arriba al hincar pilotes
  - cite: 1926.603(a)(5)
    answer: A blocking device, capable of safely supporting the weight of the hammer
    asked: rarely
    en:
      topic: Working under a pile hammer
      summary: A blocking device that holds the hammer's weight must be in the leads whenever anyone works under a pile hammer.
      questions:
        - Can I work under a pile hammer?
        - block the hammer in the leads
        - changing the cushion under the pile hammer
        - pile hammer hanging on the line while we work below
        - chock for diesel hammer
        - pile hammer blocking
    es:
      topic: Trabajar bajo el martinete
      summary: Siempre que alguien trabaje bajo el martillo de pilotes, debe haber en las guías un bloqueo que aguante su peso.
      questions:
        - ¿Puedo trabajar debajo del martillo de pilotes?
        - bloquear el martinete en las guias
        - martillo de pilotes colgado y yo abajo
        - calza para el martinete
  - cite: 1926.603(a)(8)
    answer: Fixed leads shall be provided with ladder, and adequate rings, or similar attachment points
    asked: rarely
    en:
      topic: Climbing pile driver leads
      summary: Fixed pile driver leads need a ladder and rings or similar points for the loft worker's lanyard. Loft platforms need standard guardrails.
      questions:
        - What is needed to climb pile driver leads?
        - tie off on the leads
        - loft worker fall protection
        - ladder on fixed leads
        - loft platform rails on a pile rig
        - pile buck going up the leads
    es:
      topic: Subir a las guías de pilotes
      summary: Las guías fijas de la piloteadora necesitan escalera y argollas para enganchar la línea del trabajador. Sus plataformas llevan barandal.
      questions:
        - ¿Qué se necesita para subir a las guías de la piloteadora?
        - amarrarse en las guias del martinete
        - escalera en la torre de pilotes
        - plataforma de la piloteadora sin barandal
  - cite: 1926.603(a)(9)
    answer: at least 1/4 -inch diameter chain or cable to prevent whipping
    asked: rarely
    en:
      topic: Pile hammer hose chain
      summary: A steam or air hose to a pile hammer must be tied to the hammer with chain or cable of at least 1/4 inch, so that it cannot whip.
      questions:
        - How must the hose be secured to a pile hammer?
        - whip chain size on pile hammer
        - steam hammer hose restraint
        - air line to the pile hammer has no cable
        - jet pipe hose chain
        - pile driver hose whipping
    es:
      topic: Cadena en manguera del martinete
      summary: La manguera de vapor o aire del martillo de pilotes se sujeta a él con cadena o cable de al menos 1/4 de pulgada para que no latiguee.
      questions:
        - ¿Cómo se asegura la manguera del martillo de pilotes?
        - cadena de la manguera del martinete
        - manguera de vapor de la piloteadora suelta
        - grosor del cable antilatigazo del martinete
  - cite: 1926.603(c)(1)
    answer: accept signals only from the designated signalmen
    asked: rarely
    en:
      topic: Who signals a pile driver
      summary: In pile driving, engineers and winchmen take signals only from the designated signalmen.
      questions:
        - Who may signal the pile driver operator?
        - pile driving signals
        - everyone waving at the pile rig
        - winchman takes signals from who
        - signalman for piling crew
        - can any pile buck give signals
    es:
      topic: Señales a la piloteadora
      summary: Al hincar pilotes, los operadores solo aceptan señales de los señaleros designados.
      questions:
        - ¿Quién da señales al operador de la piloteadora?
        - senales al hincar pilotes
        - todos le hacen senas al del martinete
        - senalero de pilotes
  - cite: 1926.603(c)(2)
    answer: All employees shall be kept clear when piling is being hoisted into the leads
    asked: rarely
    en:
      topic: Hoisting a pile into the leads
      summary: Everyone must be kept clear while piling is hoisted into the leads.
      questions:
        - Can I stand by while a pile is hoisted into the leads?
        - lofting a pile stay clear
        - picking up piling with guys next to it
        - standing near the pile going into the leads
        - pile hoisting clear area
        - setting piling in leads
    es:
      topic: Izar el pilote a las guías
      summary: Todos deben mantenerse alejados mientras se iza el pilote a las guías.
      questions:
        - ¿Puedo estar cerca cuando izan el pilote?
        - subiendo el pilote a las guias
        - gente junto al pilote que levantan
        - despejar al parar pilotes
  - cite: 1926.603(c)(3)
    answer: sloped to the angle of repose or sheet-piled and braced
    asked: rarely
    en:
      topic: Driving piles in a pit
      summary: When piles are driven in an excavated pit, its walls must be sloped to the angle of repose or sheet-piled and braced.
      questions:
        - What do pit walls need when driving piles?
        - pile driving down in a hole
        - piling in an excavation vertical walls
        - brace the pit for pile driving
        - pile pit slope
        - driving piles in a footing pit
    es:
      topic: Hincar pilotes en un pozo
      summary: Al hincar pilotes en un pozo excavado, sus paredes deben tener talud al ángulo de reposo o tablestacas apuntaladas.
      questions:
        - ¿Qué necesitan las paredes del pozo al hincar pilotes?
        - pilotes dentro de la excavacion
        - talud del pozo de pilotes
        - martinete en un hoyo de paredes rectas
  - cite: 1926.603(c)(5)
    answer: at least twice the length of the longest pile from the driver
    asked: rarely
    en:
      topic: Cutting off pile tops
      summary: Pile driving must stop while pile tops are cut off, unless the cutting is at least twice the length of the longest pile from the driver.
      questions:
        - Can we cut off piles while driving continues?
        - pile cutoff distance from the rig
        - trimming pile heads next to the hammer
        - how far from the pile driver to cut tops
        - stop driving for cutoffs
        - chopping piles near the rig
    es:
      topic: Cortar cabezas de pilotes
      summary: El hincado se detiene mientras se cortan las cabezas de los pilotes, salvo que el corte esté a por lo menos el doble del largo del pilote más largo.
      questions:
        - ¿Podemos cortar pilotes mientras siguen hincando?
        - descabezar pilotes junto al martinete
        - distancia para cortar pilotes
        - parar la piloteadora para cortar
  - cite: 1926.605(b)(2)
    answer: or a safe walkway, shall be provided
    asked: rarely
    en:
      topic: Getting on and off a barge
      summary: A ramp or safe walkway must be provided to a barge, float, wharf or towboat unless workers can step across safely.
      questions:
        - Do we need a gangway to the barge?
        - jumping from the dock to the barge
        - barge access
        - gangplank required
        - gap between the float and the wharf
        - how do we board the work barge
    es:
      topic: Subir y bajar de la barcaza
      summary: Debe haber rampa o pasarela segura a la barcaza, flotante, muelle o remolcador, salvo que se pueda pasar con un paso seguro.
      questions:
        - ¿Se necesita pasarela para la barcaza?
        - brincamos del muelle a la barcaza
        - acceso al chalan
        - como subir a la barcaza
  - cite: 1926.605(b)(3)
    answer: double rung or flat tread type
    asked: rarely
    en:
      topic: Jacob's ladders
      summary: A Jacob's ladder to a barge must be of the double rung or flat tread type, well maintained and properly secured.
      questions:
        - What kind of Jacob's ladder is allowed?
        - rope ladder on a barge
        - jacobs ladder single rung
        - rope ladder over the side of the boat
        - jacob ladder type
        - boarding by rope ladder
    es:
      topic: Escala de gato en barcazas
      summary: La escala de gato de una barcaza debe ser de doble peldaño o peldaño plano, en buen estado y bien asegurada.
      questions:
        - ¿Qué escala de gato se permite en la barcaza?
        - escalera de cuerda en el chalan
        - escala de jacob
        - subir al barco por escalera de soga
  - cite: 1926.605(d)(2)
    answer: 30-inch lifering with not less than 90 feet of line attached
    asked: rarely
    en:
      topic: Life ring and ladder at a barge
      summary: Each barge in use needs nearby a Coast Guard-approved 30-inch life ring with at least 90 feet of line, and a ladder that reaches from the apron to the water.
      questions:
        - What lifesaving gear must be near a barge?
        - barge life ring size
        - ladder to climb out of the water at the barge
        - how much rope on the barge ring
        - no throw ring on our barge
        - barge rescue gear
    es:
      topic: Aro y escalera en la barcaza
      summary: Cerca de cada barcaza en uso debe haber un aro salvavidas aprobado de 30 pulgadas con al menos 90 pies de cuerda y una escalera que llegue al agua.
      questions:
        - ¿Qué equipo de rescate debe haber junto a la barcaza?
        - aro salvavidas del chalan
        - escalera para salir del agua en la barcaza
        - cuerda del aro en la barcaza
  - cite: 1926.605(d)(3)
    answer: U.S. Coast Guard-approved work vests or buoyant vests
    asked: rarely
    en:
      topic: Life vests on barge decks
      summary: Anyone walking or working on an unguarded barge deck must wear a Coast Guard-approved work vest or buoyant vest.
      questions:
        - Do I need a life vest on a barge deck?
        - pfd on the barge
        - barge has no rails, life jacket?
        - just walking across the barge need a vest
        - deckhand work vest
        - flotation on spud barge
    es:
      topic: Chaleco en la barcaza
      summary: Quien camine o trabaje en la cubierta sin barandal de una barcaza debe usar chaleco salvavidas aprobado por la Guardia Costera.
      questions:
        - ¿Necesito salvavidas en la cubierta de la barcaza?
        - chaleco en el chalan
        - barcaza sin barandal ocupo salvavidas
        - solo cruzo la barcaza sin chaleco
  - cite: 1926.1437(e)(1)
    answer: list and trim device
    asked: rarely
    en:
      topic: List and trim device on a barge crane
      summary: A crane on a barge needs a list and trim device in the cab or at the operator's station.
      questions:
        - Does a barge crane need a list and trim device?
        - floating crane heel indicator
        - inclinometer for crane on barge
        - how does the operator know the barge is listing
        - list gauge location
        - crane on pontoons tilt meter
    es:
      topic: Indicador de escora en grúa flotante
      summary: La grúa sobre barcaza necesita un indicador de escora y asiento en la cabina o el puesto del operador.
      questions:
        - ¿La grúa en barcaza necesita indicador de escora?
        - medidor de inclinacion de grua flotante
        - la barcaza de la grua se ladea
        - inclinometro en el chalan
  - cite: 1926.1437(e)(3)
    answer: if wind needs to be considered, a wind speed and direction indicator must be used
    asked: rarely
    en:
      topic: Wind gauge on a barge crane
      summary: A crane on a barge needs a wind speed and direction indicator if a competent person finds that wind is a factor.
      questions:
        - Does a floating crane need a wind indicator?
        - anemometer on barge crane
        - wind gauge for derrick barge
        - who decides if wind matters on the crane barge
        - marine crane wind meter
        - crane on water no wind gauge
    es:
      topic: Anemómetro en grúa flotante
      summary: La grúa sobre barcaza necesita indicador de velocidad y dirección del viento si una persona competente determina que el viento influye.
      questions:
        - ¿La grúa flotante necesita anemómetro?
        - medidor de viento en la barcaza
        - grua en el agua sin anemometro
        - veleta en grua de chalan
  - cite: 1926.1437(h)(1)
    answer: the means used to secure/attach the equipment to the vessel/flotation device is in proper condition
    asked: rarely
    en:
      topic: Shift check of barge crane tie-downs
      summary: Each shift, what secures a crane to its barge must be inspected for wear, corrosion, loose or missing fasteners, bad welds and lack of tension.
      questions:
        - What is checked each shift on a barge crane?
        - crane tie downs on the barge
        - daily barge crane check
        - lashings holding crawler to the barge
        - loose chains securing crane to deck
        - floating crane shift inspection
    es:
      topic: Amarres de la grúa en barcaza
      summary: 'En cada turno se revisa lo que sujeta la grúa a la barcaza: desgaste, corrosión, sujetadores flojos o faltantes, soldaduras y tensión.'
      questions:
        - ¿Qué se revisa cada turno en una grúa sobre barcaza?
        - amarres de la grua al chalan
        - revision diaria grua flotante
        - cadenas flojas de la grua en cubierta
  - cite: 1926.1437(h)(4)(i)
    answer: inspected annually by a qualified person who has expertise with respect to vessels/flotation devices
    asked: rarely
    en:
      topic: Annual crane barge inspection
      summary: The outside of a barge that carries a crane must be inspected every year by a qualified person with expertise in vessels.
      questions:
        - Who does the annual inspection of a crane barge?
        - yearly hull check crane barge
        - external pontoon inspection
        - how often is the barge under the crane inspected
        - crane barge annual
        - flexifloat yearly inspection
    es:
      topic: Inspección anual de la barcaza
      summary: El exterior de la barcaza que lleva una grúa lo inspecciona cada año una persona calificada experta en embarcaciones.
      questions:
        - ¿Quién hace la inspección anual de la barcaza de la grúa?
        - revision del casco del chalan
        - cada cuanto se revisa la barcaza
        - pontones de la grua inspeccion
