law: 29 CFR
entries:
  - cite: 1926.352(e)
    answer: additional personnel shall be assigned to guard against fire
    asked: often
    en:
      topic: When a fire watch is needed
      summary: A fire watch is required when normal fire precautions are not enough for the welding, cutting or heating. The watchers must be instructed on the expected fire hazards and how to use the firefighting equipment.
      questions:
        - When is a fire watch required?
        - do I need a firewatch to weld
        - can the welder be his own fire watch
        - hot work spotter
        - torch cutting near wood with nobody watching
        - does fire watch need training
        - fire guard for soldering or brazing
        - they put me on fire watch with no instruction
        - second person for hot work
    es:
      topic: Cuándo se necesita vigía de fuego
      summary: Se necesita vigía de fuego cuando las precauciones normales no bastan para soldar, cortar o calentar. Debe estar instruido sobre los peligros de incendio previstos y el uso del equipo contra incendios.
      questions:
        - ¿Cuándo se necesita un vigía de fuego?
        - ocupo fire watch para soldar?
        - el soldador puede ser su propio vigilante
        - cortando con soplete cerca de madera y nadie cuida
        - me pusieron de firewatch sin explicarme
        - ayudante para cuidar las chispas
  - cite: 1926.352(e)
    answer: for a sufficient period of time after completion of the work to ensure that no possibility of fire exists
    asked: often
    en:
      topic: How long fire watch stays
      summary: A fire watch stays during the welding, cutting or heating and long enough afterward to be sure no fire is possible. This rule sets no fixed number of minutes.
      questions:
        - How long must a fire watch stay after welding?
        - 30 minute fire watch rule
        - can firewatch leave when the torch is off
        - one hour after hot work?
        - fire watch duration
        - done cutting at quitting time do we have to wait
        - cool down watch after welding
        - how many minutes to watch for smoldering
        - when can the fire watch go home
    es:
      topic: Cuánto se queda el vigía
      summary: El vigía de fuego se queda durante la soldadura, corte o calentamiento y el tiempo suficiente después para asegurar que no pueda haber incendio. Esta regla no fija minutos.
      questions:
        - ¿Cuánto tiempo se queda el vigía después de soldar?
        - son 30 minutos de fire watch?
        - ya apagamos el soplete me puedo ir
        - cuanto esperar despues del trabajo en caliente
        - duracion de la guardia de fuego
        - una hora cuidando despues de cortar?
  - cite: 1926.352(d)
    answer: Suitable fire extinguishing equipment shall be immediately available in the work area
    asked: often
    en:
      topic: Extinguisher for hot work
      summary: Suitable fire extinguishing equipment must be immediately available where welding, cutting or heating is done, ready for instant use.
      questions:
        - Do I need a fire extinguisher while welding?
        - how close must the extinguisher be for hot work
        - torch work with no extinguisher
        - extinguisher is down in the truck while I cut
        - sweating pipe need an extinguisher?
        - fire bottle on the torch cart
        - hot work fire equipment
        - welding in the lift bring an extinguisher
        - brazing without anything to put out a fire
        - welding rules
        - basic hot work safety requirements
    es:
      topic: Extintor para soldar o cortar
      summary: Donde se suelda, corta o calienta debe haber equipo extintor adecuado a la mano y listo para usarse al instante.
      questions:
        - ¿Necesito un extintor para soldar?
        - cortando con soplete sin extinguidor
        - el extintor esta en la troca mientras soldo
        - que tan cerca el extintor en trabajo caliente
        - soldar cobre ocupa extintor?
        - extinguidor en el carrito de corte
        - reglas para soldar
  - cite: 1926.352(a)
    answer: all movable fire hazards in the vicinity shall be taken to a safe place, or otherwise protected
    asked: sometimes
    en:
      topic: Clear the area before hot work
      summary: When practical, move the piece to a designated safe place to weld, cut or heat it. If it cannot readily be moved, take nearby movable fire hazards away or protect them.
      questions:
        - What has to be cleared before welding?
        - cardboard and trash around where I'm cutting
        - how far must combustibles be from hot work
        - prep area for torch work
        - 35 foot rule for welding
        - move the piece or move the flammables
    es:
      topic: Despejar antes de soldar
      summary: Si es práctico, lleve la pieza a un lugar seguro designado para soldar, cortar o calentar. Si no se puede mover fácil, retire o proteja lo que pueda quemarse alrededor.
      questions:
        - ¿Qué hay que retirar antes de soldar?
        - carton y basura donde voy a cortar
        - que tan lejos lo combustible de la soldadura
        - preparar el area para trabajo en caliente
  - cite: 1926.352(b)
    answer: positive means shall be taken to confine the heat, sparks, and slag
    asked: sometimes
    en:
      topic: Containing sparks and slag
      summary: If the work cannot be moved and fire hazards cannot all be removed, heat, sparks and slag must be positively confined and the remaining hazards protected from them.
      questions:
        - What if combustibles can't be moved away from welding?
        - fire blankets required?
        - sparks falling to the floor below
        - welding next to wood framing
        - contain slag from torch cutting
        - cover stuff that can burn
    es:
      topic: Contener chispas y escoria
      summary: Si no se puede mover la pieza ni quitar todo lo que pueda arder, hay que contener el calor, las chispas y la escoria y proteger lo que quede.
      questions:
        - ¿Qué hago si no puedo quitar lo combustible al soldar?
        - mantas contra fuego obligatorias?
        - caen chispas al piso de abajo
        - soldar junto a la estructura de madera
  - cite: 1926.352(c)
    answer: No welding, cutting, or heating shall be done where the application of flammable paints
    asked: sometimes
    en:
      topic: No hot work near paint or dust
      summary: No welding, cutting or heating is allowed where flammable paint being applied, other flammable compounds or heavy dust creates a hazard.
      questions:
        - Can I weld while painters are spraying?
        - torch work in a room with solvent fumes
        - cutting in heavy dust
        - hot work next to flooring glue
        - lacquer going on near the welder
        - welding around flammable vapors
    es:
      topic: No soldar con pintura o polvo
      summary: No se suelda, corta ni calienta donde la aplicación de pintura inflamable, otros compuestos inflamables o mucho polvo creen un peligro.
      questions:
        - ¿Puedo soldar mientras están pintando?
        - soplete donde huele a thinner
        - cortar con mucho polvo en el aire
        - soldadura junto al pegamento del piso
  - cite: 1926.352(f)
    answer: the same precautions shall be taken on the opposite side
    asked: sometimes
    en:
      topic: Other side of the wall
      summary: When welding, cutting or heating on walls, floors or ceilings, take the same fire precautions on the opposite side.
      questions:
        - Do I have to check the other side of a wall when welding?
        - cutting through the deck what about below
        - fire watch on both sides of the bulkhead
        - heat transfer to next room
        - torching a ceiling with stuff stored above
        - hot work on a partition back side
    es:
      topic: El otro lado de la pared
      summary: Al soldar, cortar o calentar en paredes, pisos o techos, se toman las mismas precauciones contra incendio del lado opuesto.
      questions:
        - ¿Hay que revisar el otro lado de la pared al soldar?
        - cortando el piso que pasa abajo
        - vigia en los dos lados del muro
        - el calor pasa al cuarto de junto
  - cite: 1926.352(g)
    answer: the gas supply to the torch shall be positively shut off at some point outside the enclosed space
    asked: sometimes
    en:
      topic: Torch left in an enclosed space
      summary: Shut off a torch's gas from outside the enclosed space whenever it is not to be used or is left for a while, such as at lunch. Overnight and at shift change, take the torch and hose out.
      questions:
        - Can I leave my torch in a tank during lunch?
        - hoses left in the manhole overnight
        - shut off gas outside the confined space
        - pull the torch at shift change
        - disconnected gas hose still in the vault
        - break time torch in the vessel
    es:
      topic: Soplete en espacio cerrado
      summary: Cierre el gas del soplete desde afuera del espacio cerrado cuando no se vaya a usar o quede solo un rato, como en la comida. De noche y al cambio de turno, saque soplete y manguera.
      questions:
        - ¿Puedo dejar el soplete dentro del tanque en el lonche?
        - mangueras en el registro toda la noche
        - cerrar el gas desde afuera del espacio confinado
        - sacar la antorcha al cambio de turno
  - cite: 1926.352(h)
    answer: Empty containers shall be removed to a safe area apart from hot work operations or open flames
    asked: rarely
    en:
      topic: Empty fuel drums near hot work
      summary: Keep drums and pails that hold or held flammable liquids closed except when removing or transferring the contents, and move empties to a safe area away from hot work and flames.
      questions:
        - Can empty solvent drums sit near welding?
        - old thinner pails by the torch
        - bung left out of an empty fuel barrel
        - where do empty flammable containers go
        - empty gas cans in the hot work area
        - lids on used solvent buckets
    es:
      topic: Envases vacíos y trabajo caliente
      summary: Los tambos y cubetas que tienen o tuvieron líquido inflamable se mantienen cerrados salvo al vaciarlos o trasvasar, y los vacíos se llevan lejos de trabajos en caliente y llamas.
      questions:
        - ¿Pueden quedar tambos vacíos cerca de la soldadura?
        - botes de thinner junto al soplete
        - barril de gasolina vacio destapado
        - donde van los envases vacios de solvente
  - cite: 1926.352(i)
    answer: either be filled with water or thoroughly cleaned of such substances and ventilated and tested
    asked: sometimes
    en:
      topic: Cutting used drums and tanks
      summary: Before welding, cutting or heating a drum, container or hollow structure that held toxic or flammable substances, fill it with water, or thoroughly clean, ventilate and test it.
      questions:
        - Can I cut an empty fuel drum with a torch?
        - weld on a diesel tank
        - making a burn barrel from an oil drum
        - purge a tank before hot work
        - cutting up an old heating oil tank
        - it's been empty for months safe to weld?
    es:
      topic: Cortar tambos y tanques usados
      summary: Antes de soldar, cortar o calentar un tambo, recipiente o estructura hueca que tuvo sustancias tóxicas o inflamables, llénelo de agua, o límpielo a fondo, ventílelo y hágale pruebas.
      questions:
        - ¿Puedo cortar con soplete un tambo vacío de gasolina?
        - soldar un tanque de diesel
        - abrir un barril de aceite con la antorcha
        - llenar de agua el tanque antes de soldar
  - cite: 1926.352(j)
    answer: a vent or opening shall be provided for the release of any built-up pressure
    asked: rarely
    en:
      topic: Vent before heating
      summary: Before heating a drum, container or hollow structure, provide a vent or opening to release built-up pressure.
      questions:
        - Does a sealed container need a vent before welding?
        - welding a capped pipe closed
        - drill a hole in tube steel before heating
        - pressure buildup in hollow post
        - heating a closed vessel
        - weep hole for welding sealed bollard
    es:
      topic: Respiradero antes de calentar
      summary: Antes de calentar un tambo, recipiente o estructura hueca, debe tener un respiradero o abertura para liberar la presión.
      questions:
        - ¿Un recipiente cerrado necesita respiradero para soldarlo?
        - soldar tubo tapado de los dos lados
        - hacerle hoyo al poste hueco antes de calentar
        - se junta presion al calentar
  - cite: 1926.351(a)(2)
    answer: shall be fully insulated against the maximum voltage encountered to ground
    asked: sometimes
    en:
      topic: Electrode holder insulation
      summary: The grip and the outer jaw surfaces of an electrode holder must be fully insulated against the highest voltage to ground.
      questions:
        - Can I use a stinger with broken insulation?
        - cracked electrode holder
        - metal showing on the rod holder jaws
        - stinger handle shocks me
        - insulators missing on welding whip
        - chipped stinger head
    es:
      topic: Aislamiento del portaelectrodo
      summary: El mango y el exterior de las mordazas del portaelectrodo deben estar totalmente aislados para el voltaje máximo a tierra.
      questions:
        - ¿Puedo usar un portaelectrodo con el aislante roto?
        - el maneral de soldar esta quebrado
        - la pinza de soldar me da toques
        - se ve el metal del stinger
  - cite: 1926.351(a)(1)
    answer: specifically designed for arc welding and cutting
    asked: rarely
    en:
      topic: Right electrode holder
      summary: Use only electrode holders designed for arc welding and cutting that can safely handle the highest rated current the electrodes need.
      questions:
        - Can I use vise grips as an electrode holder?
        - homemade stinger
        - 200 amp holder with big rod
        - jumper cable clamp to hold the rod
        - stinger amp rating
        - rod holder too small gets hot
    es:
      topic: Portaelectrodo adecuado
      summary: Solo se usan portaelectrodos diseñados para soldadura y corte por arco, que aguanten la corriente máxima que piden los electrodos.
      questions:
        - ¿Puedo usar pinzas de presión como portaelectrodo?
        - maneral hechizo para soldar
        - amperaje del portaelectrodo
        - la pinza es muy chica y se calienta
  - cite: 1926.351(b)(2)
    answer: free from repair or splices for a minimum distance of 10 feet
    asked: sometimes
    en:
      topic: No splices near the stinger
      summary: Welding cable must have no repairs or splices within 10 feet of the electrode holder, except standard insulated connectors or splices insulated as well as the cable itself.
      questions:
        - How close to the stinger can a welding lead be repaired?
        - tape on the lead 3 ft from the holder
        - splice in welding whip
        - 10 foot rule welding cable
        - nick right by the electrode holder
        - quick connector near the stinger ok
    es:
      topic: Sin empalmes junto al maneral
      summary: El cable de soldar no debe tener reparaciones ni empalmes a menos de 10 pies del portaelectrodo, salvo conectores aislados estándar o empalmes tan bien aislados como el cable.
      questions:
        - ¿A qué distancia del portaelectrodo se permite un empalme?
        - teip en el cable junto al maneral
        - cable de soldar añadido cerca de la pinza
        - cuantos pies sin reparaciones en la whip
  - cite: 1926.351(b)(4)
    answer: protected by means of rubber and friction tape or other equivalent insulation
    asked: sometimes
    en:
      topic: Worn welding leads
      summary: Welding cables needing repair may not be used. Bare spots may be covered with rubber and friction tape or equal insulation, except on the stretch of lead next to the electrode holder.
      questions:
        - Can I tape a worn welding lead?
        - copper showing on welding cable
        - duct tape on the leads
        - how to fix a burnt spot in the lead
        - bare welding cable ok to use
        - damaged ground lead insulation
    es:
      topic: Cables de soldar gastados
      summary: No se usan cables de soldar que necesiten reparación. Las partes peladas se pueden cubrir con cinta de hule y de fricción o aislante equivalente, salvo en el tramo junto al portaelectrodo.
      questions:
        - ¿Puedo encintar un cable de soldar pelado?
        - se ve el cobre en el cable de la soldadora
        - reparar las lineas de soldar
        - cable de la maquina de soldar quemado
  - cite: 1926.351(b)(3)
    answer: substantial insulated connectors of a capacity at least equivalent to that of the cable
    asked: rarely
    en:
      topic: Joining welding cables
      summary: Join welding cables with substantial insulated connectors rated at least as high as the cable. Lugs must be securely fastened and their exposed metal completely insulated.
      questions:
        - How do I connect two welding leads?
        - bolting lugs together to extend the lead
        - bare lugs on welding cable
        - twist leads together for more length
        - cable connector rating for welder
        - adding 50 ft of lead
    es:
      topic: Unir cables de soldar
      summary: Los cables de soldar se unen con conectores aislados y firmes, de capacidad igual o mayor a la del cable. Las zapatas van bien apretadas y con el metal totalmente aislado.
      questions:
        - ¿Cómo se unen dos cables de soldar?
        - alargar el cable de la soldadora
        - zapatas atornilladas sin aislar
        - conector para añadir linea de soldar
  - cite: 1926.351(c)(2)
    answer: Pipelines containing gases or flammable liquids, or conduits containing electrical circuits, shall not be used
    asked: sometimes
    en:
      topic: Where not to clamp the ground
      summary: Pipelines holding gases or flammable liquids, and conduits holding electrical circuits, may not be used as a welding ground return.
      questions:
        - Can I clamp my welding ground to a gas pipe?
        - ground clamp on conduit
        - work lead on a fuel line
        - what can't be a welding return
        - grounding the welder to emt
        - nearest pipe as my ground
    es:
      topic: Dónde no poner la tierra
      summary: No se pueden usar como retorno de tierra al soldar las tuberías con gases o líquidos inflamables, ni los conduits con circuitos eléctricos.
      questions:
        - ¿Puedo poner la tierra de la soldadora en un tubo de gas?
        - pinza de tierra en el conduit
        - agarrar tierra de la linea de combustible
        - donde no se conecta la tierra para soldar
  - cite: 1926.351(c)(3)
    answer: the required electrical contact exists at all joints
    asked: rarely
    en:
      topic: Structure as welding ground
      summary: A structure or pipeline used as the welding ground return must have electrical contact at all joints. An arc, sparks or heat at any point rules it out.
      questions:
        - Can I ground my welder through the building steel?
        - sparks at a bolted joint while welding
        - using the structure as work return
        - connection heating up away from the weld
        - ground clamp far away on a column
        - steel frame as return path
    es:
      topic: Estructura como tierra de soldar
      summary: La estructura o tubería usada como retorno de tierra debe tener contacto eléctrico en todas las uniones. Si hay arco, chispas o calor en algún punto, no sirve.
      questions:
        - ¿Puedo usar la estructura como tierra para soldar?
        - chispea una union lejos de donde soldo
        - tierra en la columna del edificio
        - se calienta la junta al soldar
  - cite: 1926.351(c)(5)
    answer: The frames of all arc welding and cutting machines shall be grounded
    asked: rarely
    en:
      topic: Grounding the welding machine
      summary: Arc welding and cutting machine frames must be grounded, by a third wire in the supply cable or a separate wire grounded at the power source.
      questions:
        - Does a welding machine have to be grounded?
        - welder case ground
        - buzz box with no ground wire
        - shock from the welder frame
        - is the work clamp the machine ground
        - earthing a plasma cutter
    es:
      topic: Tierra de la soldadora
      summary: El chasis de toda máquina de soldar o cortar por arco debe ir a tierra, por un tercer hilo del cable de alimentación o un cable aparte aterrizado en la fuente.
      questions:
        - ¿La máquina de soldar debe ir aterrizada?
        - la carcasa de la soldadora da toques
        - soldadora sin cable de tierra fisica
        - aterrizar el chasis de la maquina
  - cite: 1926.351(d)(1)
    answer: the electrodes shall be removed
    asked: sometimes
    en:
      topic: Unattended electrode holder
      summary: Before leaving an electrode holder unattended, remove the electrode and place or protect the holder so it cannot make electrical contact with people or conductive objects.
      questions:
        - Can I leave a rod in the stinger?
        - stinger hanging on the handrail with electrode
        - walking away from the electrode holder
        - where to set the stinger down
        - rod left in the holder at break
        - live stinger laying on the deck
    es:
      topic: Portaelectrodo sin vigilancia
      summary: Antes de dejar solo el portaelectrodo, quite el electrodo y colóquelo o protéjalo para que no haga contacto eléctrico con personas ni objetos conductores.
      questions:
        - ¿Puedo dejar el electrodo puesto en la pinza?
        - maneral colgado con la varilla
        - donde dejo el portaelectrodo
        - pinza de soldar tirada con electrodo
  - cite: 1926.351(d)(2)
    answer: Hot electrode holders shall not be dipped in water
    asked: rarely
    en:
      topic: No dunking the stinger
      summary: Do not dip hot electrode holders in water; it can cause electric shock.
      questions:
        - Can I cool my stinger in water?
        - dunk the electrode holder in a bucket
        - stinger too hot to hold
        - quenching the rod holder
        - cooling welding handle in a puddle
        - wet the stinger to cool it
    es:
      topic: No mojar el portaelectrodo
      summary: No meta en agua un portaelectrodo caliente; puede causar una descarga eléctrica.
      questions:
        - ¿Puedo enfriar el portaelectrodo en agua?
        - meter el maneral a la cubeta
        - la pinza de soldar esta muy caliente
        - mojar el stinger
  - cite: 1926.351(d)(3)
    answer: the power supply switch to the equipment shall be opened
    asked: rarely
    en:
      topic: Turn the welder off
      summary: Switch off the power to an arc welder when you leave the work, stop for any appreciable time or move the machine.
      questions:
        - Do I have to shut off the welder at break?
        - welding machine left on over lunch
        - move the welder while it's powered
        - when to power down the arc welder
        - leave the machine running while I get material
        - welder on with nobody around
    es:
      topic: Apagar la soldadora
      summary: Corte la corriente de la soldadora al dejar el trabajo, al parar un buen rato o al mover la máquina.
      questions:
        - ¿Hay que apagar la soldadora en el descanso?
        - dejaron la maquina de soldar prendida
        - mover la soldadora encendida
        - cuando se apaga la planta de soldar
  - cite: 1926.351(e)
    answer: shielded by noncombustible or flameproof screens
    asked: sometimes
    en:
      topic: Welding screens
      summary: Whenever practicable, arc welding and cutting must be shielded by noncombustible or flameproof screens that protect people nearby from the arc's direct rays.
      questions:
        - Are welding screens required?
        - getting flashed by the welder next to me
        - welding curtains for other trades
        - can a plastic tarp be a weld blind
        - arc flash burn from working near welding
        - shield passersby from the arc
    es:
      topic: Mamparas para soldar
      summary: Siempre que sea practicable, la soldadura y el corte por arco se cubren con mamparas incombustibles o ignífugas que protejan de los rayos directos a quienes estén cerca.
      questions:
        - ¿Son obligatorias las mamparas para soldar?
        - me flamea el soldador de al lado
        - cortinas de soldadura
        - tapar la luz del arco para los demas
  - cite: 1926.353(a)(6)
    answer: Oxygen shall not be used for ventilation purposes, comfort cooling, blowing dust from clothing
    asked: sometimes
    en:
      topic: Never blow off with oxygen
      summary: Oxygen may not be used for ventilation, cooling off, blowing dust from clothing or cleaning the work area.
      questions:
        - Can I blow off my clothes with the torch oxygen?
        - freshen the air in a tank with o2
        - cooling myself with the oxygen hose
        - oxygen instead of compressed air to clean up
        - ventilate with an oxygen bottle
        - dusting the work with the cutting lever
    es:
      topic: No sopletear con oxígeno
      summary: El oxígeno no se usa para ventilar, refrescarse, quitar polvo de la ropa ni limpiar el área.
      questions:
        - ¿Puedo sacudirme la ropa con el oxígeno del soplete?
        - echar oxigeno al tanque para respirar mejor
        - refrescarme con la manguera de oxigeno
        - limpiar con oxigeno en vez de aire
  - cite: 1926.353(a)(3)
    answer: as close as practicable to the work
    asked: rarely
    en:
      topic: Fume extractor placement
      summary: Local exhaust for welding uses movable hoods placed as close as practicable to the work, with enough capacity to remove fumes at the source and keep the breathing zone within safe limits.
      questions:
        - Where should a welding fume extractor be placed?
        - smoke eater distance from the weld
        - what is local exhaust for welding
        - fume hood not pulling the smoke
        - sucker hose position
        - source capture welding smoke
    es:
      topic: Colocar el extractor de humo
      summary: La extracción local usa campanas móviles puestas lo más cerca posible del trabajo, con capacidad para sacar el humo en su origen y mantener segura la zona donde se respira.
      questions:
        - ¿Dónde se pone el extractor de humo de soldadura?
        - el extractor no jala el humo
        - que es extraccion local al soldar
        - distancia de la campana a la soldadura
  - cite: 1926.353(b)(1)
    answer: either general mechanical or local exhaust ventilation
    asked: sometimes
    en:
      topic: Welding in a confined space
      summary: Welding, cutting or heating in a confined space needs general mechanical or local exhaust ventilation. If that would block the way in, air line respirators and a person outside are required instead; some toxic metals need more.
      questions:
        - Is ventilation required to weld in a confined space?
        - welding inside a tank with no blower
        - torch cutting in a manhole air
        - fan for hot work in a vault
        - smoke building up welding inside pipe
        - is an open hatch enough airflow to weld
    es:
      topic: Soldar en espacio confinado
      summary: Para soldar, cortar o calentar en un espacio confinado se necesita ventilación mecánica general o extracción local. Si bloquea el acceso, se usan respiradores de línea de aire y una persona afuera; ciertos metales tóxicos exigen más.
      questions:
        - ¿Se necesita ventilación para soldar en espacio confinado?
        - soldando dentro del tanque sin abanico
        - cortar en un registro con mucho humo
        - basta la escotilla abierta para soldar
  - cite: 1926.353(b)(2)
    answer: employees in the confined space shall be protected by air line respirators
    asked: rarely
    en:
      topic: When ventilation blocks the way
      summary: If enough ventilation for confined-space welding cannot be had without blocking access, workers inside need air line respirators and a worker outside to stay in touch and help in an emergency.
      questions:
        - What if the blower duct blocks the only way into the tank?
        - can't ventilate the space I'm welding in
        - supplied air for welding in a vessel
        - half mask enough welding in an unvented tank?
        - no room for the vent hose in the manway
        - airline respirator confined welding
    es:
      topic: Si la ventilación tapa el acceso
      summary: Si no se puede ventilar lo suficiente sin bloquear el acceso, quienes sueldan adentro usan respirador de línea de aire y un trabajador afuera se comunica con ellos y ayuda en emergencias.
      questions:
        - ¿Qué hago si el ducto tapa la entrada del tanque?
        - no se puede ventilar donde soldo
        - aire suministrado para soldar adentro
        - no cabe la manga del ventilador en la entrada
  - cite: 1926.353(b)(3)
    answer: An attendant with a pre-planned rescue procedure shall be stationed outside to observe the welder at all times
    asked: rarely
    en:
      topic: Rescue for a welder inside
      summary: A welder entering a confined space through a manhole or small opening needs a means of quick removal and an attendant outside, with a rescue plan, watching at all times.
      questions:
        - Does a welder in a manhole need an attendant?
        - lifeline for welding inside a tank
        - hole watch for the welder
        - welding alone in a vessel
        - how to pull a welder out through a small opening
        - rescue plan welder in pipe
    es:
      topic: Rescate del soldador
      summary: El soldador que entra a un espacio confinado por un registro o abertura pequeña necesita un medio para sacarlo rápido y un vigilante afuera, con plan de rescate, que lo observe siempre.
      questions:
        - ¿El soldador en un registro necesita vigilante?
        - linea de vida para soldar dentro del tanque
        - soldar solo adentro de un recipiente
        - como sacar al soldador en emergencia
  - cite: 1926.353(c)(1)
    answer: with either general mechanical or local exhaust ventilation
    asked: sometimes
    en:
      topic: Galvanized or chrome, enclosed
      summary: In enclosed spaces, welding, cutting or heating zinc-bearing or zinc-coated metal, lead base metal, cadmium-bearing filler or chromium-bearing metal needs general mechanical or local exhaust ventilation.
      questions:
        - What is required to weld galvanized indoors?
        - zinc fumes in an enclosed room
        - metal fume fever from galvy inside
        - stick welding stainless in a closed space
        - cutting chrome plated steel inside
        - ventilation for galvanized welding
    es:
      topic: Galvanizado o cromo en cerrado
      summary: En espacios cerrados, soldar, cortar o calentar metal con zinc, de base de plomo, con cromo o con aporte de cadmio requiere ventilación mecánica general o extracción local.
      questions:
        - ¿Qué se necesita para soldar galvanizado adentro?
        - humo de zinc en cuarto cerrado
        - me dio fiebre por soldar galvanizado encerrado
        - cortar metal con cromo en interior
  - cite: 1926.353(c)(2)
    answer: local exhaust ventilation in accordance with the requirements of paragraph (a) of this section
    asked: rarely
    en:
      topic: Lead or cadmium, enclosed
      summary: In enclosed spaces, hot work on metals containing or coated with lead or cadmium, or coated with mercury-bearing metal, needs local exhaust or air line respirators. Beryllium needs both.
      questions:
        - What is required to torch lead-coated steel in an enclosed space?
        - cadmium plated bolts cutting inside
        - welding beryllium alloy indoors
        - is a fan enough for lead fumes in a closed room
        - mercury coated metal hot work
        - airline or local exhaust toxic metals
    es:
      topic: Plomo o cadmio en cerrado
      summary: En espacios cerrados, el trabajo en caliente en metales que contienen o llevan capa de plomo o cadmio, o capa con mercurio, requiere extracción local o respirador de línea de aire. El berilio requiere ambos.
      questions:
        - ¿Qué se necesita para cortar metal con plomo en un lugar cerrado?
        - tornillos con cadmio cortar adentro
        - soldar berilio
        - basta un abanico para humo de plomo
  - cite: 1926.353(c)(3)
    answer: in the open air shall be protected by filter-type respirators
    asked: sometimes
    en:
      topic: Toxic metals outdoors
      summary: Welding, cutting or heating toxic metals such as zinc-coated, lead, cadmium or chromium in the open air requires filter-type respirators. Beryllium requires air line respirators.
      questions:
        - Do I need a respirator to weld galvanized outside?
        - cutting galvy outdoors mask
        - open air welding on zinc coated deck
        - it's outside so no respirator for cadmium?
        - welding galvanized fence fumes
        - p100 for outdoor stainless welding
    es:
      topic: Metales tóxicos al aire libre
      summary: Soldar, cortar o calentar al aire libre metales tóxicos, como los que llevan zinc, plomo, cadmio o cromo, requiere respirador con filtro. El berilio requiere respirador de línea de aire.
      questions:
        - ¿Necesito respirador para soldar galvanizado afuera?
        - mascarilla para cortar galvanizado al aire libre
        - humo de cerca galvanizada
        - estando afuera ocupo mascara para el zinc?
  - cite: 1926.353(c)(4)
    answer: shall be protected in the same manner as the welder or burner
    asked: rarely
    en:
      topic: Helpers in the same fumes
      summary: Others exposed to the same air as a welder or burner working on toxic metals must be protected the same way.
      questions:
        - Does the welder's helper need a respirator too?
        - fire watch breathing the galvanized smoke
        - only the welder got a mask
        - other trades in the same toxic fumes
        - fitter next to the burner protection
        - bystander welding fume
    es:
      topic: Ayudantes en el mismo humo
      summary: Quienes respiran el mismo aire que el soldador o cortador de metales tóxicos deben protegerse igual que él.
      questions:
        - ¿El ayudante del soldador también necesita respirador?
        - solo al soldador le dieron mascara
        - respiro el mismo humo del galvanizado
        - proteccion para los que estan junto al soldador
  - cite: 1926.353(d)(1)(i)
    answer: at least 200 feet, unless shielded, from the exposed arc
    asked: rarely
    en:
      topic: Chlorinated solvents and MIG/TIG
      summary: Keep chlorinated solvent use at least 200 feet from an exposed inert-gas welding arc unless shielded. Surfaces cleaned with them must be thoroughly dry before welding.
      questions:
        - How far must chlorinated solvents be from MIG or TIG welding?
        - brake cleaner before tig
        - degreaser near the arc
        - welding on a part still wet with solvent
        - phosgene from cleaner and welding
        - trichlor distance to welder
    es:
      topic: Solventes clorados y MIG/TIG
      summary: Los solventes clorados se usan a 200 pies o más del arco expuesto de soldadura con gas inerte, salvo que haya pantalla. Las superficies limpiadas con ellos deben estar bien secas antes de soldar.
      questions:
        - ¿A qué distancia van los solventes clorados de la soldadura TIG?
        - limpiador de frenos antes de soldar
        - desengrasante cerca de la mig
        - soldar pieza mojada de solvente
  - cite: 1926.353(d)(1)(ii)
    answer: filter lens goggles of a suitable type
    asked: rarely
    en:
      topic: Eyes near MIG/TIG arcs
      summary: Workers near inert-gas welding who are not screened from the arc need filter lenses. Welders exposed to each other's arcs must wear filter goggles under their helmets.
      questions:
        - Do people near MIG welding need shaded lenses?
        - two welders side by side flashing each other
        - goggles under the hood
        - tig helper eye protection
        - no screen between welders
        - flash glasses near gas shielded arc
    es:
      topic: Ojos cerca de MIG/TIG
      summary: Quien esté cerca de soldadura con gas inerte sin mampara necesita lentes con filtro. Los soldadores expuestos al arco de otro llevan gafas con filtro debajo de la careta.
      questions:
        - ¿Los que están cerca de la MIG necesitan lentes oscuros?
        - dos soldadores juntos se flamean
        - gafas debajo de la careta
        - lentes para el ayudante de tig
  - cite: 1926.353(d)(1)(iii)
    answer: the skin is covered completely
    asked: sometimes
    en:
      topic: Cover skin for MIG/TIG
      summary: Welders and others exposed to inert-gas welding radiation must have their skin completely covered. Helmets and hand shields must have no leaks, openings or highly reflective surfaces.
      questions:
        - Can I MIG weld in a t-shirt?
        - long sleeves for tig
        - sunburn from welding on my arms
        - crack in my welding hood lets light in
        - bare neck while wire welding
        - skin protection from arc uv
    es:
      topic: Cubrir la piel en MIG/TIG
      summary: Los soldadores y demás expuestos a la radiación de soldadura con gas inerte deben llevar la piel totalmente cubierta. Las caretas no deben tener fugas, aberturas ni superficies muy reflejantes.
      questions:
        - ¿Puedo soldar MIG en camiseta?
        - manga larga para tig
        - se me quemaron los brazos con la luz de soldar
        - a la careta le entra luz
  - cite: 1926.353(d)(1)(iv)
    answer: When inert-gas metal-arc welding is being performed on stainless steel
    asked: rarely
    en:
      topic: MIG/TIG on stainless
      summary: Inert-gas welding on stainless steel must meet the toxic-metal rule for enclosed spaces, local exhaust ventilation or air line respirators, to protect against nitrogen dioxide.
      questions:
        - What ventilation is needed for TIG on stainless?
        - mig stainless fumes
        - nitrogen dioxide from welding
        - heliarc on ss pipe exhaust
        - respirator for gas shielded stainless welding
        - argon welding stainless rule
    es:
      topic: MIG/TIG en inoxidable
      summary: La soldadura con gas inerte en acero inoxidable debe cumplir la regla de metales tóxicos en espacios cerrados, extracción local o respirador de línea de aire, por el dióxido de nitrógeno.
      questions:
        - ¿Qué ventilación se necesita para TIG en inoxidable?
        - humo de mig en stainless
        - soldar inoxidable con argon proteccion
        - dioxido de nitrogeno al soldar
  - cite: 1926.353(e)(1)
    answer: may normally be done without mechanical ventilation or respiratory protective equipment
    asked: sometimes
    en:
      topic: Ventilation for ordinary welding
      summary: Ordinary welding, cutting and heating may normally be done without mechanical ventilation or respirators, unless contaminants build up unsafely. Confined spaces, toxic metals and inert-gas welding have stricter rules.
      questions:
        - Do I need a respirator for regular welding?
        - stick welding mild steel ventilation
        - is a fan always required to weld
        - welding smoke hanging in the building
        - mask for plain carbon steel
        - general welding fume rule
    es:
      topic: Ventilación en soldadura común
      summary: La soldadura, corte y calentamiento comunes normalmente se pueden hacer sin ventilación mecánica ni respirador, salvo que se acumulen contaminantes peligrosos. Espacios confinados, metales tóxicos y gas inerte tienen reglas más estrictas.
      questions:
        - ¿Necesito respirador para soldadura normal?
        - soldar fierro negro con electrodo ocupa extractor?
        - se junta el humo de soldar en el edificio
        - siempre hay que ventilar al soldar?
  - cite: 1926.353(e)(2)
    answer: shall be protected by suitable eye protective equipment
    asked: sometimes
    en:
      topic: Eye protection for hot work
      summary: Anyone doing any type of welding, cutting or heating must have suitable eye protection.
      questions:
        - Is eye protection required for torch work?
        - just close my eyes to tack
        - heating with a rosebud no goggles
        - brazing without glasses
        - quick cut with no eye protection
        - do I need a hood for a couple tacks
    es:
      topic: Protección de ojos al soldar
      summary: Quien haga cualquier tipo de soldadura, corte o calentamiento debe llevar protección adecuada para los ojos.
      questions:
        - ¿Necesito protección de ojos para usar el soplete?
        - puntear cerrando los ojos
        - calentar con antorcha sin gafas
        - un corte rapido sin lentes
  - cite: 1926.354(a)
    answer: a test shall be made by a competent person to determine its flammability
    asked: rarely
    en:
      topic: Test unknown coatings
      summary: Before welding, cutting or heating a coated surface of unknown flammability, a competent person must test the coating. It is highly flammable if scrapings burn extremely fast.
      questions:
        - Do coatings have to be tested before welding?
        - don't know if this paint will catch fire
        - who checks the coating before torching
        - burn test on scrapings
        - cutting tar coated steel
        - unknown primer hot work
    es:
      topic: Probar recubrimientos desconocidos
      summary: Antes de soldar, cortar o calentar una superficie con recubrimiento de inflamabilidad desconocida, una persona competente debe probarlo. Es muy inflamable si las raspaduras arden muy rápido.
      questions:
        - ¿Hay que probar el recubrimiento antes de soldar?
        - no se si esa pintura agarra fuego
        - quien revisa la capa antes de cortar
        - cortar acero con chapopote
  - cite: 1926.354(c)(1)
    answer: at least 4 inches from the area of heat application
    asked: sometimes
    en:
      topic: Strip toxic paint back
      summary: In enclosed spaces, strip toxic coatings at least 4 inches from where heat is applied, or protect workers with air line respirators.
      questions:
        - How far back must paint be stripped before welding?
        - grind off the coating before torching inside
        - 4 inch strip back
        - burning through toxic paint in a tank
        - remove primer around the weld indoors
        - 2 inches of paint removed enough?
    es:
      topic: Quitar pintura tóxica
      summary: En espacios cerrados, quite el recubrimiento tóxico al menos 4 pulgadas alrededor de donde se aplica calor, o proteja a los trabajadores con respirador de línea de aire.
      questions:
        - ¿Cuánta pintura hay que quitar antes de soldar?
        - pulir la pintura antes de cortar adentro
        - cuantas pulgadas se limpia el recubrimiento
        - soldar sobre pintura toxica en un tanque
  - cite: 1926.354(c)(2)
    answer: In the open air, employees shall be protected by a respirator
    asked: rarely
    en:
      topic: Toxic coatings outdoors
      summary: Workers welding, cutting or heating through toxic coatings in the open air must be protected by a respirator.
      questions:
        - Do I need a respirator to torch painted steel outside?
        - burning old coated beams outdoors
        - paint smoke from cutting on the bridge
        - open air welding over toxic primer
        - mask for scrapping painted iron
        - toxic coating fumes outside
    es:
      topic: Recubrimiento tóxico al aire libre
      summary: Quien suelde, corte o caliente sobre recubrimientos tóxicos al aire libre debe usar respirador.
      questions:
        - ¿Necesito respirador para cortar acero pintado afuera?
        - humo de pintura al cortar vigas
        - soldar sobre primer toxico al aire libre
        - mascara para sopletear fierro pintado
