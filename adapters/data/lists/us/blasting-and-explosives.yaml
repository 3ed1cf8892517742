law: 29 CFR
entries:
  - cite: 1926.900(a)
    answer: only authorized and qualified persons to handle and use explosives
    asked: sometimes
    en:
      topic: Who may handle explosives
      summary: Only authorized and qualified persons may handle and use explosives.
      questions:
        - Who is allowed to handle explosives?
        - laborer told to load dynamite
        - can a helper carry powder
        - need to be qualified to shoot rock?
        - untrained guy stuffing holes
        - who can work with blasting caps
    es:
      topic: Quién maneja explosivos
      summary: Solo personas autorizadas y calificadas pueden manejar y usar explosivos.
      questions:
        - ¿Quién puede manejar explosivos?
        - me mandaron a cargar dinamita sin saber
        - el ayudante puede agarrar los explosivos?
        - hay que estar calificado para tronar roca?
  - cite: 1926.901(c)
    answer: qualified, by reason of training, knowledge, or experience
    asked: rarely
    en:
      topic: Blaster qualifications
      summary: A blaster must be qualified by training, knowledge or experience in transporting, storing, handling and using explosives, and have a working knowledge of State and local explosives law.
      questions:
        - What qualifications does a blaster need?
        - requirements to be the powderman
        - how do I become the shot firer
        - does the blaster need to know state law
        - blaster in charge experience
        - blaster training
    es:
      topic: Requisitos del dinamitero
      summary: El dinamitero debe estar calificado por capacitación, conocimiento o experiencia en transportar, almacenar, manejar y usar explosivos, y conocer las leyes estatales y locales sobre explosivos.
      questions:
        - ¿Qué requisitos tiene un dinamitero?
        - que ocupo para ser polvorero
        - experiencia del encargado de voladura
        - el blaster debe saber la ley del estado?
  - cite: 1926.900(d)
    answer: Explosives not being used shall be kept in a locked magazine
    asked: sometimes
    en:
      topic: Locking up explosives
      summary: Explosives not in use must be in a locked magazine, and all must be accounted for with an inventory and use record. Report any loss, theft or unauthorized magazine entry to the authorities.
      questions:
        - Where must unused explosives be kept?
        - leftover dynamite in the job trailer
        - sticks missing from the magazine
        - explosives inventory log
        - powder stored in the gang box overnight
        - somebody broke into the powder magazine
    es:
      topic: Explosivos bajo llave
      summary: Los explosivos sin usar van en un polvorín con llave, y todos se controlan con inventario y registro de uso. Toda pérdida, robo o entrada no autorizada se reporta a las autoridades.
      questions:
        - ¿Dónde se guardan los explosivos que no se usan?
        - dinamita sobrante en la traila
        - faltan cartuchos del polvorin
        - inventario de explosivos
  - cite: 1926.900(f)
    answer: No fire shall be fought where the fire is in imminent danger of contact with explosives
    asked: rarely
    en:
      topic: Fire near explosives
      summary: Do not fight a fire that is about to reach explosives. Move everyone to a safe area and guard the area against intruders.
      questions:
        - Should we fight a fire near explosives?
        - powder truck is on fire
        - brush fire heading for the magazine
        - grab an extinguisher or run dynamite
        - flames close to loaded explosives
        - fire at the blast site what do we do
    es:
      topic: Incendio junto a explosivos
      summary: No se combate un incendio a punto de alcanzar explosivos. Se lleva a todos a un lugar seguro y se vigila el área para que nadie entre.
      questions:
        - ¿Se combate un incendio cerca de explosivos?
        - se quema el camion de la dinamita
        - la lumbre va para el polvorin
        - uso el extintor o corro si hay explosivos
  - cite: 1926.900(h)
    answer: with mats or other methods so as to control the throw of fragments
    asked: rarely
    en:
      topic: Blast mats and flyrock
      summary: When blasting in congested areas or near a structure, railway or highway, the blaster must take special precautions in loading, delaying, firing and confining each shot, with mats or other methods, to control flying fragments.
      questions:
        - When are blasting mats required?
        - shooting rock next to houses
        - flyrock control
        - blast near the highway cover it?
        - blasting in town precautions
        - do we have to mat the shot
    es:
      topic: Mallas y roca proyectada
      summary: Al volar en zonas congestionadas o cerca de estructuras, vías o carreteras, el dinamitero toma precauciones especiales al cargar, retardar, iniciar y confinar, con mallas u otros métodos, para controlar los fragmentos.
      questions:
        - ¿Cuándo se usan mallas de voladura?
        - tronar roca junto a casas
        - que no vuelen piedras con la dinamita
        - voladura al lado de la carretera
  - cite: 1926.900(j)
    answer: between sunup and sundown
    asked: rarely
    en:
      topic: Blasting in daylight
      summary: As far as possible, above-ground blasting must be done between sunup and sundown.
      questions:
        - Can we blast at night?
        - shot is running late after dark
        - blasting hours
        - fire before sunrise
        - daylight only for surface blasting?
        - what time of day can we shoot
    es:
      topic: Voladuras de día
      summary: En lo posible, las voladuras en superficie se hacen entre la salida y la puesta del sol.
      questions:
        - ¿Se puede hacer una voladura de noche?
        - se nos hizo oscuro para tronar
        - horario de voladuras
        - detonar antes del amanecer
  - cite: 1926.900(k)(2)
    answer: suspension of all blasting operations and removal of persons from the blasting area
    asked: sometimes
    en:
      topic: Lightning and blasting
      summary: Stop all blasting work and clear everyone from the blast area while an electrical storm approaches and lasts.
      questions:
        - What do we do if lightning comes during blasting?
        - thunder and holes are half loaded
        - keep loading in a thunderstorm?
        - storm approaching the shot
        - lightning and electric caps
        - evacuate blast site for weather
    es:
      topic: Rayos y voladuras
      summary: Se suspende toda voladura y se saca a todos del área mientras se acerca y dura una tormenta eléctrica.
      questions:
        - ¿Qué se hace si hay rayos durante una voladura?
        - esta tronando el cielo y hay barrenos cargados
        - seguir cargando con tormenta
        - tormenta electrica y detonadores
  - cite: 1926.900(k)(3)(i)
    answer: on all roads within 1,000 feet of blasting operations
    asked: sometimes
    en:
      topic: Radio warning signs for blasting
      summary: Signs warning against mobile radio transmitters must be posted on all roads within 1,000 feet of blasting, to protect electric caps. If that distance is an operational handicap, a competent person may certify written alternatives.
      questions:
        - How far out do the turn off radio signs go for blasting?
        - blasting zone 2-way radio sign distance
        - signs 500 ft from the shot enough?
        - radio warning on roads near blast
        - CB signs for electric caps
        - can't get 1000 feet for blast signs
    es:
      topic: Letreros de apagar radios
      summary: Se ponen letreros contra el uso de radiotransmisores móviles en todos los caminos a 1,000 pies o menos de la voladura, por los detonadores eléctricos. Si esa distancia estorba la operación, una persona competente puede certificar alternativas por escrito.
      questions:
        - ¿A qué distancia van los letreros de apagar radios por voladura?
        - aviso de radios a 500 pies de la tronada
        - señales en caminos cerca de la voladura
        - letrero de apague su radio zona de explosivos
  - cite: 1926.900(k)(4)
    answer: less than 100 feet away from electric blasting caps
    asked: rarely
    en:
      topic: Radios near electric caps
      summary: Mobile radio transmitters less than 100 feet from electric blasting caps that are out of their original containers must be turned off and effectively locked.
      questions:
        - How close can a radio be to electric blasting caps?
        - walkie talkie on the shot
        - truck radio 50 ft from the caps
        - two way radio near detonators
        - transmitter distance electric caps
        - key the radio while wiring a blast
    es:
      topic: Radios junto a detonadores
      summary: Los radiotransmisores móviles a menos de 100 pies de detonadores eléctricos fuera de su envase original deben estar apagados y bloqueados.
      questions:
        - ¿A qué distancia de los detonadores eléctricos puede haber un radio?
        - usar el walkie junto a los estopines
        - radio de la troca cerca de los fulminantes
        - transmisor al conectar la voladura
  - cite: 1926.902(d)
    answer: Blasting caps (including electric) shall not be transported in the same vehicle with other explosives
    asked: sometimes
    en:
      topic: Hauling caps and explosives
      summary: In surface transport, blasting caps may not ride in the same vehicle as other explosives, and explosives may not be carried with other cargo.
      questions:
        - Can caps and dynamite go in the same truck?
        - hauling detonators with the powder
        - tools in the bed with explosives
        - transport blasting caps separately
        - one trip with ANFO and caps
        - explosives with other cargo
    es:
      topic: Transportar detonadores y explosivos
      summary: En transporte de superficie, los detonadores no van en el mismo vehículo que otros explosivos, y los explosivos no se llevan con otra carga.
      questions:
        - ¿Pueden ir detonadores y dinamita en el mismo camión?
        - llevar fulminantes junto con el explosivo
        - herramienta en la troca de la dinamita
        - transportar estopines aparte
  - cite: 1926.902(h)
    answer: with the word “Explosives” in red letters, not less than 4 inches in height
    asked: rarely
    en:
      topic: Marking an explosives truck
      summary: A vehicle carrying explosives must be marked on both sides, front and rear with “Explosives” in red letters at least 4 inches high on white.
      questions:
        - How must a truck carrying explosives be marked?
        - powder truck placards
        - explosives sign letter size on vehicle
        - unmarked pickup with dynamite
        - how many sides get the explosives placard
        - color of explosives truck sign
    es:
      topic: Rótulos del camión de explosivos
      summary: El vehículo con explosivos lleva en ambos lados, frente y atrás la palabra “Explosives” en letras rojas de al menos 4 pulgadas sobre fondo blanco.
      questions:
        - ¿Cómo se marca un camión con explosivos?
        - troca con dinamita sin letreros
        - tamaño de letras en el vehiculo de explosivos
        - placas del camion de polvora
  - cite: 1926.902(i)
    answer: not less than 10-ABC rating
    asked: rarely
    en:
      topic: Extinguisher on explosives truck
      summary: Each vehicle carrying explosives needs a fully charged extinguisher, rated at least 10-ABC, and a driver trained to use it.
      questions:
        - What extinguisher does an explosives truck need?
        - powder truck fire extinguisher size
        - hauling dynamite with no extinguisher
        - extinguisher rating explosives vehicle
        - does the powder driver need extinguisher training
        - 10 ABC for blasting truck
    es:
      topic: Extintor del camión de explosivos
      summary: Cada vehículo con explosivos lleva un extintor bien cargado, de al menos 10-ABC, y un chofer capacitado para usarlo.
      questions:
        - ¿Qué extintor lleva el camión de explosivos?
        - transportar dinamita sin extinguidor
        - tamaño del extintor troca de explosivos
        - el chofer de explosivos debe saber usar el extintor?
  - cite: 1926.904(b)
    answer: shall not be stored in the same magazine with other explosives or blasting agents
    asked: sometimes
    en:
      topic: Store caps separately
      summary: Blasting caps, detonating primers and primed cartridges may not be stored in the same magazine as other explosives or blasting agents.
      questions:
        - Can detonators be stored with explosives?
        - caps and powder in one magazine
        - separate cap magazine required?
        - primed sticks back in the dynamite box
        - only have one magazine
        - storing blasting caps with ANFO
    es:
      topic: Detonadores guardados aparte
      summary: Los detonadores, iniciadores y cartuchos cebados no se guardan en el mismo polvorín que otros explosivos o agentes de voladura.
      questions:
        - ¿Se pueden guardar detonadores con los explosivos?
        - fulminantes y dinamita en el mismo polvorin
        - solo tenemos un polvorin
        - guardar cartuchos cebados con el anfo
  - cite: 1926.904(c)
    answer: within 50 feet of explosives and detonator storage magazine
    asked: sometimes
    en:
      topic: No smoking near magazines
      summary: Smoking and open flames are not allowed within 50 feet of an explosives or detonator magazine.
      questions:
        - How far from an explosives magazine can I smoke?
        - cigarette near the powder house
        - torch work 30 ft from the magazine
        - open flame distance dynamite storage
        - no smoking radius cap magazine
        - burn barrel by the explosives box
    es:
      topic: No fumar cerca del polvorín
      summary: No se permite fumar ni tener llama abierta a 50 pies o menos de un polvorín de explosivos o detonadores.
      questions:
        - ¿A qué distancia del polvorín se puede fumar?
        - cigarro cerca de la dinamita guardada
        - soplete a 30 pies del polvorin
        - fogata junto al almacen de explosivos
  - cite: 1926.905(c)
    answer: only with wood rods or plastic tamping poles without exposed metal parts
    asked: rarely
    en:
      topic: Tamping explosives
      summary: Tamp only with wood rods or plastic poles with no exposed metal, apart from nonsparking connectors. Avoid violent tamping, and never tamp the primer.
      questions:
        - What can be used to tamp explosives?
        - push dynamite down with rebar
        - metal loading pole ok?
        - can you tamp the primer
        - tamping stick material
        - cartridge stuck ram it down?
    es:
      topic: Atacar los explosivos
      summary: Se ataca solo con varas de madera o plástico sin metal expuesto, salvo conectores que no den chispa. No se golpea con violencia y nunca se ataca el cebo.
      questions:
        - ¿Con qué se retacan los explosivos?
        - empujar la dinamita con varilla
        - atacador de metal se puede?
        - se puede apisonar el cebo
  - cite: 1926.905(h)
    answer: Equipment shall not be operated within 50 feet of loaded holes
    asked: sometimes
    en:
      topic: Equipment near loaded holes
      summary: Equipment may not be operated within 50 feet of loaded blast holes.
      questions:
        - How close can equipment work to loaded holes?
        - excavator digging 30 ft from the shot
        - keep drilling while they load?
        - drive the dozer by the loaded pattern
        - machine distance from charged holes
        - 50 foot rule blasting
    es:
      topic: Equipo junto a barrenos cargados
      summary: No se puede operar equipo a 50 pies o menos de barrenos cargados.
      questions:
        - ¿A qué distancia de los barrenos cargados puede trabajar la maquinaria?
        - excavadora a 30 pies de la carga
        - seguir perforando mientras cargan dinamita
        - pasar el dozer junto a los hoyos cargados
  - cite: 1926.905(f)
    answer: No person shall be allowed to deepen drill holes which have contained explosives or blasting agents
    asked: rarely
    en:
      topic: Never drill an old blast hole
      summary: Nobody may deepen a drill hole that has held explosives or blasting agents.
      questions:
        - Can I drill into an old blast hole?
        - collar the steel in a bootleg
        - redrill a hole that was loaded
        - deepen a shot hole
        - reuse socket from last round
        - drilling bootlegs
    es:
      topic: No perforar un barreno usado
      summary: Nadie puede profundizar un barreno que haya tenido explosivos o agentes de voladura.
      questions:
        - ¿Se puede volver a perforar un barreno ya usado?
        - meter la broca en un chocolon
        - ahondar un hoyo que tuvo dinamita
        - aprovechar el barreno de la tronada anterior
  - cite: 1926.905(s)
    answer: No loaded holes shall be left unattended or unprotected
    asked: rarely
    en:
      topic: Loaded holes must be watched
      summary: Loaded blast holes may never be left unattended or unprotected.
      questions:
        - Can loaded holes be left overnight?
        - everyone going to lunch with the shot loaded
        - guard on a sleeping shot
        - loaded pattern unattended
        - shot delayed till tomorrow who watches it
        - walk away from charged holes
    es:
      topic: Vigilar los barrenos cargados
      summary: Los barrenos cargados nunca se dejan sin vigilancia o sin protección.
      questions:
        - ¿Se pueden dejar barrenos cargados toda la noche?
        - irnos a comer con la voladura cargada
        - velador para los hoyos con dinamita
        - se pospuso la tronada quien la cuida
  - cite: '1926.909(e)#table-u-1'
    answer: A 1-minute series of long blasts 5 minutes prior to blast signal
    asked: sometimes
    en:
      topic: Blast warning signals
      summary: "Warning: a 1-minute series of long blasts, 5 minutes before the blast signal. Blast signal: a series of short blasts 1 minute before the shot. All clear: one prolonged blast after the area is inspected."
      questions:
        - What are the blasting horn signals?
        - what do long horn blasts mean before a shot
        - all clear signal after blasting
        - 5 minute warning blast
        - short toots from the blaster
        - blast siren code
    es:
      topic: Señales de voladura
      summary: "Aviso: serie de 1 minuto de toques largos, 5 minutos antes de la señal de voladura. Voladura: serie de toques cortos 1 minuto antes del disparo. Despejado: un toque prolongado tras inspeccionar el área."
      questions:
        - ¿Cuáles son las señales de sirena para una voladura?
        - que significan los pitidos largos antes de tronar
        - señal de todo despejado
        - aviso de 5 minutos de la dinamita
  - cite: 1926.909(c)
    answer: Flagmen shall be safely stationed on highways which pass through the danger zone
    asked: rarely
    en:
      topic: Stopping traffic for a blast
      summary: Flaggers must be safely stationed on highways through the danger zone to stop traffic during blasting.
      questions:
        - Do we have to stop traffic for a blast?
        - road runs by the shot need flaggers?
        - signs enough for cars during blasting
        - highway in blast danger zone
        - hold traffic while we shoot
        - flagman for rock blasting
    es:
      topic: Parar el tráfico por voladura
      summary: Se colocan bandereros en lugar seguro en las carreteras que cruzan la zona de peligro para detener el tráfico durante la voladura.
      questions:
        - ¿Hay que parar el tráfico para una voladura?
        - pasa una carretera junto a la tronada
        - bandereros al detonar
        - bastan letreros para los carros al dinamitar?
  - cite: 1926.910(b)
    answer: not less than 15 minutes in tunnels
    asked: sometimes
    en:
      topic: Going back after a blast
      summary: Wait for smoke and fumes to clear, at least 15 minutes in tunnels. Workers return only after the blaster inspects for unexploded charges and, in tunnels, the muck pile is wetted down.
      questions:
        - How long after a blast before we can go back?
        - re-entry time after shooting a tunnel round
        - who checks the shot before we return
        - still smoky can we start mucking
        - post blast inspection
        - wet the muck pile first?
    es:
      topic: Volver tras la voladura
      summary: Se espera a que salgan el humo y los gases, al menos 15 minutos en túneles. Se regresa solo después de que el dinamitero revise si hay cargas sin explotar y, en túneles, de mojar la rezaga.
      questions:
        - ¿Cuánto hay que esperar para volver tras una voladura?
        - entrar al tunel despues de la tronada
        - quien revisa antes de regresar al disparo
        - todavia hay humo ya podemos rezagar?
  - cite: 1926.911(d)
    answer: remain away from the charge for at least 1 hour
    asked: sometimes
    en:
      topic: Wait after a fuse misfire
      summary: After a misfire with cap and fuse, everyone must stay away from the charge for at least 1 hour. The person in charge of blasting directs its handling.
      questions:
        - How long do we wait after a misfire?
        - lit the fuse and nothing happened
        - hangfire wait time
        - shot didn't go can we check in 15 minutes
        - cap and fuse dud
        - misfire stay away how long
    es:
      topic: Espera tras un tiro fallido
      summary: Si falla un tiro con mecha y fulminante, todos se mantienen lejos de la carga al menos 1 hora. El encargado de la voladura dirige su manejo.
      questions:
        - ¿Cuánto se espera después de un tiro fallido?
        - prendimos la mecha y no trono
        - barreno quedado cuanto tiempo
        - se cebo la dinamita ya puedo ir a ver?
  - cite: 1926.911(c)
    answer: No attempt shall be made to extract explosives from any charged or misfired hole
    asked: rarely
    en:
      topic: Clearing a misfired hole
      summary: Never try to pull explosives out of a charged or misfired hole; put in a new primer and reblast. If refiring is hazardous, wash them out with water, or blow them out with air if under water.
      questions:
        - Can we dig explosives out of a misfired hole?
        - pull the sticks back out by the wires
        - how to clear a missed hole
        - reprime and reshoot
        - wash out a misfire
        - unload a charged hole
    es:
      topic: Resolver un barreno fallido
      summary: Nunca intente sacar explosivos de un barreno cargado o fallido; se pone un cebo nuevo y se vuelve a disparar. Si eso es peligroso, se lavan con agua, o se soplan con aire si está bajo el agua.
      questions:
        - ¿Se puede sacar la dinamita de un barreno que falló?
        - jalar los cartuchos de los alambres
        - como se limpia un tiro quedado
        - volver a cebar el barreno
