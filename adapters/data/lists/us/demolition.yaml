law: 29 CFR
entries:
  - cite: 1926.850(a)
    answer: an engineering survey shall be made, by a competent person
    asked: often
    en:
      topic: Survey before demolition
      summary: Before demolition starts, a competent person must make an engineering survey of the framing, floors, walls and the chance of unplanned collapse, including adjacent structures where workers may be exposed. The employer must have written evidence of it.
      questions:
        - What is required before starting demolition?
        - do I need an engineering survey to tear down a house
        - who can do the demo survey
        - does the pre demolition survey have to be in writing
        - does it take a PE to survey before demo
        - boss wants to start wrecking and nobody looked at the structure
        - demo paperwork
        - check the building next door before knocking this one down?
        - small garage teardown need a survey
        - demolition rules
    es:
      topic: Estudio antes de demoler
      summary: Antes de demoler, una persona competente debe hacer un estudio de ingeniería de la estructura, pisos, muros y el riesgo de colapso imprevisto, incluidas las estructuras vecinas donde pueda haber trabajadores expuestos. El patrón debe tener constancia escrita.
      questions:
        - ¿Qué se exige antes de empezar una demolición?
        - ocupo estudio de ingenieria para tumbar una casa?
        - quien hace la inspeccion antes de demoler
        - el estudio de demolicion va por escrito?
        - quieren tirar el edificio y nadie lo reviso
        - papeles para una demolicion
        - reglas de demolicion
  - cite: 1926.850(b)
    answer: the walls or floor shall be shored or braced
    asked: sometimes
    en:
      topic: Demolishing a damaged building
      summary: When workers must be inside a structure to be demolished that was damaged by fire, flood, explosion or another cause, the walls or floor must be shored or braced.
      questions:
        - What is required to work inside a fire-damaged building being demolished?
        - gutting a burned out house with spongy floors
        - storm damaged structure demo
        - flooded building tear down need bracing?
        - going into a partly collapsed building to wreck it
        - shore before demo after a fire
    es:
      topic: Demoler un edificio dañado
      summary: Si hay que trabajar dentro de una estructura por demoler dañada por incendio, inundación, explosión u otra causa, los muros o el piso deben apuntalarse o arriostrarse.
      questions:
        - ¿Qué se exige para demoler por dentro un edificio incendiado?
        - nos meten a tumbar una casa quemada
        - demolicion despues de inundacion hay que apuntalar?
        - edificio dañado por tormenta para tirar
  - cite: 1926.850(c)
    answer: shall be shut off, capped, or otherwise controlled, outside the building line before demolition work is started
    asked: often
    en:
      topic: Utilities off before demolition
      summary: Before demolition starts, electric, gas, water, steam, sewer and other service lines must be shut off, capped or otherwise controlled outside the building line, and the utility companies notified in advance.
      questions:
        - Do utilities have to be disconnected before demolition?
        - power is still on in the house we're tearing down
        - cap the gas before demo
        - is flipping the main breaker enough for a teardown
        - do I call the utility before wrecking a building
        - where to cut off services for demolition
        - water and sewer disconnect demo
        - live wires in the walls we're knocking down
        - demo utility shutoff
    es:
      topic: Cortar servicios antes de demoler
      summary: Antes de demoler hay que cerrar, taponar o controlar las líneas de luz, gas, agua, vapor, drenaje y demás fuera de la línea del edificio, y avisar antes a las compañías.
      questions:
        - ¿Hay que desconectar los servicios antes de demoler?
        - todavia hay luz en la casa que vamos a tumbar
        - cerrar el gas antes de la demolicion
        - basta bajar el breaker para demoler?
        - avisar a la compañia de luz antes de tirar el edificio
        - cables vivos en las paredes que tumbamos
  - cite: 1926.850(d)
    answer: such lines shall be temporarily relocated, as necessary, and protected
    asked: rarely
    en:
      topic: Keeping utilities on during demo
      summary: Power, water or other utilities that must stay on during demolition have to be protected, and temporarily relocated as necessary.
      questions:
        - Can we keep power on during demolition?
        - need water live for dust control on the demo
        - line feeding the other half of the building runs through our demo
        - protect active utilities while wrecking
        - reroute services for demolition
        - temp power in a teardown
    es:
      topic: Servicios activos en la demolición
      summary: La luz, el agua u otros servicios que deban seguir activos durante la demolición tienen que protegerse y reubicarse temporalmente según haga falta.
      questions:
        - ¿Podemos dejar la luz conectada durante la demolición?
        - ocupamos agua para el polvo al demoler
        - proteger lineas activas al tumbar
        - mover tuberia que sigue en uso en la demolicion
  - cite: 1926.850(e)
    answer: testing and purging shall be performed and the hazard eliminated before demolition is started
    asked: sometimes
    en:
      topic: Tanks and pipes before demolition
      summary: Before demolition, find out whether hazardous chemicals, gases, explosives or flammables were used in pipes, tanks or equipment. If they are apparent or suspected, test, purge and eliminate the hazard first.
      questions:
        - What must be done with old tanks and pipes before demolition?
        - oil tank in the basement of our teardown
        - unknown chemical lines in a plant demo
        - purge piping before wrecking
        - old gas station demolition hazards
        - don't know what was in these pipes we're ripping out
    es:
      topic: Tanques y tubos antes de demoler
      summary: Antes de demoler hay que averiguar si hubo químicos peligrosos, gases, explosivos o inflamables en tubos, tanques o equipos. Si se ven o se sospechan, primero se prueba, se purga y se elimina el peligro.
      questions:
        - ¿Qué se hace con tanques y tuberías viejas antes de demoler?
        - hay un tanque de aceite en la casa por tumbar
        - no sabemos que quimico tenian los tubos
        - purgar lineas antes de la demolicion
  - cite: 1926.850(f)
    answer: Where a hazard exists from fragmentation of glass, such hazards shall be removed
    asked: rarely
    en:
      topic: Glass in demolition
      summary: In demolition, hazards from shattering glass must be removed.
      questions:
        - Do windows have to come out before demolition?
        - smashing walls with the glass still in
        - broken panes hanging in the frames on our demo
        - glass hazard teardown
        - remove storefront glass first?
        - shards flying during wrecking
    es:
      topic: Vidrio en la demolición
      summary: En la demolición hay que eliminar los peligros por vidrio que pueda hacerse pedazos.
      questions:
        - ¿Hay que quitar las ventanas antes de demoler?
        - tumbar paredes con los vidrios puestos
        - vidrios rotos colgando en la demolicion
        - sacar cristales primero
  - cite: 1926.850(g)
    answer: protected to a height of approximately 42 inches
    asked: rarely
    en:
      topic: Wall openings in demolition
      summary: In demolition, wall openings that workers could fall through must be protected to a height of approximately 42 inches.
      questions:
        - How must wall openings be protected during demolition?
        - windows ripped out on the third floor of our demo
        - open hole in the outside wall while gutting
        - demo wall opening barrier height
        - rail across removed doors in a teardown
        - how high to guard openings when wrecking
    es:
      topic: Aberturas de muro en demolición
      summary: En la demolición, las aberturas de muro por donde alguien pueda caer se protegen hasta una altura de unas 42 pulgadas.
      questions:
        - ¿Cómo se protegen las aberturas de muros al demoler?
        - quitamos las ventanas del tercer piso y quedo abierto
        - altura de la barrera en huecos de pared en demolicion
        - boquete en el muro exterior al tumbar
  - cite: 1926.850(h)
    answer: barricades not less than 42 inches high and not less than 6 feet back from the projected edge
    asked: sometimes
    en:
      topic: Dropping debris through floors
      summary: Where demolition debris is dropped through floor holes without a chute, enclose the landing area with barricades at least 42 inches high and 6 feet back from the opening's edge. Post warning signs at each level, and remove nothing below until dropping stops.
      questions:
        - What barricades are needed when dropping demolition debris through a floor hole?
        - tossing demo rubble down the elevator shaft
        - how far back to barricade the demo drop area
        - can we load out below while they're still dumping
        - signs for a debris drop hole
        - no chute just a hole in the floor on our demo
    es:
      topic: Tirar escombro por el piso
      summary: Si el escombro de demolición se tira por huecos del piso sin ducto, se cerca abajo con barricadas de al menos 42 pulgadas de alto y a 6 pies del borde del hueco. Se ponen letreros en cada nivel y no se recoge abajo hasta que dejen de tirar.
      questions:
        - ¿Qué barricadas se necesitan al tirar escombro por un hueco del piso?
        - aventamos escombro por el cubo del elevador
        - a que distancia se cerca donde cae el escombro
        - podemos recoger abajo mientras siguen tirando?
  - cite: 1926.850(i)
    answer: covered over with material substantial enough to support the weight of any load which may be imposed
    asked: sometimes
    en:
      topic: Floor openings in demolition
      summary: In demolition, floor openings not used as material drops must be covered with material strong enough for any load that may be put on it, secured against accidental movement.
      questions:
        - Do floor holes have to be covered during demolition?
        - open holes all over the floor we're gutting
        - old door laid over a hole on the demo job
        - cover strength in a teardown
        - pulled the ducts and left holes in the slab
        - secure demo floor covers
    es:
      topic: Huecos de piso en demolición
      summary: En la demolición, los huecos del piso que no se usen para tirar material se tapan con algo que aguante cualquier carga que pueda recibir, fijo para que no se mueva.
      questions:
        - ¿Hay que tapar los huecos del piso en una demolición?
        - hoyos abiertos en el piso que estamos demoliendo
        - una puerta vieja tapando el agujero
        - fijar tapas en la demolicion
  - cite: 1926.850(j)
    answer: shall begin at the top of the structure and proceed downward
    asked: sometimes
    en:
      topic: Demolish from the top down
      summary: Demolition of exterior walls and floors must start at the top and work downward, one story at a time, apart from preparatory work such as cutting holes for chutes.
      questions:
        - In what order must a building be demolished?
        - can we knock out the bottom and let it fall
        - top down demolition rule
        - start wrecking on the first floor?
        - demo sequence for multi story
        - take two floors at once
    es:
      topic: Demoler de arriba hacia abajo
      summary: La demolición de muros exteriores y pisos empieza arriba y avanza hacia abajo, piso por piso, salvo trabajos preparatorios como abrir huecos para ductos.
      questions:
        - ¿En qué orden se demuele un edificio?
        - podemos tumbar lo de abajo para que caiga solo?
        - demoler de arriba para abajo
        - secuencia de demolicion de varios pisos
  - cite: 1926.850(k)
    answer: protection from the face of the building for a minimum of 8 feet
    asked: sometimes
    en:
      topic: Canopy at demolition entrances
      summary: Worker entrances to multi-story structures being demolished need sheds or canopies reaching at least 8 feet from the building. Canopies must be at least 2 feet wider than the entrance and hold 150 pounds per square foot.
      questions:
        - What overhead protection is needed at the entrance of a building being demolished?
        - how far out does the demo canopy go
        - sidewalk shed load rating for demolition
        - bricks falling by the door we use on the teardown
        - entry canopy width
        - 150 psf canopy
    es:
      topic: Techo en entradas de demolición
      summary: Las entradas de trabajadores a edificios de varios pisos en demolición necesitan cobertizo o techo de al menos 8 pies desde la fachada. El techo debe ser al menos 2 pies más ancho que la entrada y aguantar 150 libras por pie cuadrado.
      questions:
        - ¿Qué protección lleva la entrada de un edificio en demolición?
        - cuanto debe salir el techito de la entrada
        - caen ladrillos en la puerta por donde entramos a demoler
        - cuanto peso aguanta el cobertizo de demolicion
  - cite: 1926.851(a)
    answer: Only those stairways, passageways, and ladders, designated as means of access
    asked: rarely
    en:
      topic: Access routes in demolition
      summary: In demolition, only the stairways, passageways and ladders designated for access may be used. All other ways in must be entirely closed at all times.
      questions:
        - Can we use any stairway in a building being demolished?
        - shortcut through the back stairs on the demo
        - designated access in a teardown
        - block off the other entrances while wrecking
        - which ladders can we use in demolition
        - close unused passageways demo
    es:
      topic: Accesos en la demolición
      summary: En la demolición solo se usan las escaleras y pasillos designados como acceso. Los demás accesos deben estar totalmente cerrados en todo momento.
      questions:
        - ¿Podemos usar cualquier escalera del edificio en demolición?
        - cortar camino por atras en la demolicion
        - cerrar las otras entradas al demoler
        - acceso designado en demolicion
  - cite: 1926.851(c)
    answer: at a point not less than two floors below the floor on which work is being performed
    asked: rarely
    en:
      topic: Stairwells in demolition
      summary: A stairwell used in a multistory demolition must be properly lit and substantially covered over at least two floors below the work floor. Access to the work floor must be by a separate lighted, protected passageway.
      questions:
        - How must a stairwell be protected during demolition?
        - rubble coming down the stairs we use
        - cover the stairwell how many floors below the demo
        - dark stairs in the building we're wrecking
        - stair tower overhead cover demolition
        - getting to the demo floor safely
    es:
      topic: Cubos de escalera en demolición
      summary: El cubo de escalera usado en una demolición de varios pisos debe estar bien iluminado y cubierto al menos dos pisos por debajo del piso de trabajo. A ese piso se llega por un paso aparte, iluminado y protegido.
      questions:
        - ¿Cómo se protege el cubo de la escalera al demoler?
        - cae escombro por las escaleras que usamos
        - cuantos pisos abajo se tapa la escalera
        - escaleras oscuras en la demolicion
  - cite: 1926.852(a)
    answer: No material shall be dropped to any point lying outside the exterior walls
    asked: sometimes
    en:
      topic: Dropping demo debris outside
      summary: Demolition material may not be dropped outside the exterior walls unless the area is effectively protected.
      questions:
        - Can demolition debris be thrown out of a window?
        - chucking demo off the side of the building
        - tossing old cabinets from the second floor while gutting
        - protect the ground where demo lands
        - dropping brick outside the walls
        - no barricade under where we pitch demo trash
    es:
      topic: Tirar escombro hacia afuera
      summary: No se puede tirar material de demolición fuera de los muros exteriores, salvo que el área esté eficazmente protegida.
      questions:
        - ¿Se puede aventar escombro de demolición por la ventana?
        - tiramos lo demolido por un lado del edificio
        - hay que cercar donde cae lo que tumbamos?
        - echar ladrillo para afuera al demoler
  - cite: 1926.852(b)
    answer: at an angle of more than 45° from the horizontal, shall be entirely enclosed
    asked: sometimes
    en:
      topic: Enclosing demolition chutes
      summary: Demolition chutes steeper than 45 degrees must be entirely enclosed, except for loading openings with closures at about floor level.
      questions:
        - When must a demolition chute be enclosed?
        - open plywood slide for demo debris
        - chute angle rule
        - steep trash chute with no top
        - can the rubble chute be an open trough
        - 45 degree chute
    es:
      topic: Ductos de escombro cerrados
      summary: Los ductos de demolición con más de 45 grados de inclinación deben ser totalmente cerrados, salvo las bocas de carga con tapa a nivel del piso.
      questions:
        - ¿Cuándo debe ser cerrado el ducto de escombro?
        - resbaladilla abierta de triplay para escombro
        - angulo del chute de demolicion
        - canal muy empinado sin tapa
  - cite: 1926.852(b)
    answer: The openings shall not exceed 48 inches in height
    asked: rarely
    en:
      topic: Size of chute openings
      summary: Loading openings in an enclosed demolition chute may be no more than 48 inches high. Below the top floor they must be kept closed when not in use.
      questions:
        - How big can a debris chute opening be?
        - chute door max height
        - leave the chute doors open on lower floors?
        - 5 ft tall hole in the trash chute
        - demo chute inlet size
        - close chute hatches when not dumping
    es:
      topic: Tamaño de las bocas del ducto
      summary: Las bocas de carga de un ducto cerrado de demolición no pueden medir más de 48 pulgadas de alto. Debajo del último piso se mantienen cerradas si no se usan.
      questions:
        - ¿De qué tamaño puede ser la boca del ducto de escombro?
        - altura maxima de la puerta del chute
        - dejar abiertas las bocas del ducto en pisos de abajo
        - medida de la abertura del tiro de escombro
  - cite: 1926.852(c)
    answer: A competent employee shall be assigned to control the operation of the gate
    asked: rarely
    en:
      topic: Gate at the bottom of a chute
      summary: Each demolition chute needs a substantial gate at or near the discharge end, and a competent employee assigned to control the gate and the backing and loading of trucks.
      questions:
        - Does a demolition chute need a gate?
        - who controls trucks under the chute
        - nobody at the bottom of the debris chute
        - chute discharge gate
        - attendant for chute loading
        - swap trucks under the rubble chute
    es:
      topic: Compuerta al final del ducto
      summary: Cada ducto de demolición necesita una compuerta resistente en o cerca de la descarga, y un empleado competente que controle la compuerta y la reversa y carga de camiones.
      questions:
        - ¿El ducto de escombro necesita compuerta?
        - quien controla los camiones bajo el chute
        - no hay nadie abajo del ducto
        - encargado de la descarga del escombro
  - cite: 1926.852(d)
    answer: the area surrounding the discharge end of a chute shall be securely closed off
    asked: rarely
    en:
      topic: Closing off the chute discharge
      summary: When operations are not in progress, the area around the discharge end of a demolition chute must be securely closed off.
      questions:
        - Must the bottom of a chute be closed off after work?
        - fence the chute dumpster overnight
        - people walk under the chute at lunch
        - secure the chute outlet when idle
        - end of day debris chute
        - discharge area open on weekends
    es:
      topic: Cerrar la descarga del ducto
      summary: Cuando no se está trabajando, el área alrededor de la descarga del ducto de demolición debe quedar bien cerrada.
      questions:
        - ¿Hay que cerrar la salida del ducto al terminar?
        - cercar el dumpster del chute en la noche
        - pasa gente bajo el ducto a la hora del lonche
        - descarga del ducto sin usar
  - cite: 1926.852(e)
    answer: a substantial guardrail approximately 42 inches above the floor
    asked: sometimes
    en:
      topic: Guardrail at a chute opening
      summary: A chute opening where workers dump demolition debris needs a substantial guardrail about 42 inches high. Gaps between the chute and floor openings must be solidly covered.
      questions:
        - Does a debris chute opening need a guardrail?
        - could fall in the chute dumping barrels
        - rail height at the trash chute mouth
        - gap around the chute where it goes through the floor
        - no rail at the demo chute
        - chute loading point protection
    es:
      topic: Barandal en la boca del ducto
      summary: La boca del ducto donde se vacía escombro necesita un barandal resistente de unas 42 pulgadas de alto. Los espacios entre el ducto y el hueco del piso se tapan sólidamente.
      questions:
        - ¿La boca del ducto de escombro necesita barandal?
        - me puedo caer al chute al vaciar botes
        - altura de la baranda del ducto
        - hueco entre el ducto y el piso
  - cite: 1926.852(f)
    answer: not less than 4 inches thick and 6 inches high
    asked: rarely
    en:
      topic: Bumper at a chute opening
      summary: Where wheelbarrows or machines dump into a demolition chute, each opening needs a securely attached toeboard or bumper at least 4 inches thick and 6 inches high.
      questions:
        - What bumper is needed at a chute for wheelbarrows?
        - wheel stop at the debris chute
        - is a 2x4 enough for a chute curb
        - skid steer dumping into the chute
        - chute toeboard size
        - keep the wheelbarrow from going down the chute
    es:
      topic: Tope en la boca del ducto
      summary: Si se vacía al ducto con carretilla o máquina, cada boca necesita un rodapié o tope bien fijo de al menos 4 pulgadas de grueso y 6 de alto.
      questions:
        - ¿Qué tope necesita el ducto para vaciar con carretilla?
        - medida del tope del chute
        - basta un 2x4 en la boca del ducto?
        - que no se vaya la carretilla por el ducto
  - cite: 1926.853#any-openings-cut
    answer: no larger in size than 25 percent of the aggregate of the total floor area
    asked: rarely
    en:
      topic: Size of debris holes in floors
      summary: Openings cut in a floor to drop demolition material may be no larger than 25 percent of the total floor area, unless the lateral supports stay in place. Weakened floors must be shored.
      questions:
        - How big a hole can we cut in the floor for debris?
        - open up half the floor to drop rubble
        - max drop hole size demolition
        - 25 percent floor opening rule
        - floor is weak after cutting the drop hole
        - disposal opening limit
    es:
      topic: Tamaño de huecos para escombro
      summary: Los huecos abiertos en un piso para tirar material no pueden pasar del 25 por ciento del área total del piso, salvo que queden los soportes laterales. Los pisos debilitados se apuntalan.
      questions:
        - ¿De qué tamaño puede ser el hueco para tirar escombro?
        - abrir medio piso para echar escombro
        - regla del 25 por ciento del piso
        - el piso quedo debil tras abrir el hoyo
  - cite: 1926.854(a)
    answer: in such masses as to exceed the safe carrying capacities of the floors
    asked: rarely
    en:
      topic: Dropping walls onto floors
      summary: Masonry may not be allowed to fall on a building's floors in masses that exceed what the floors can safely carry.
      questions:
        - Can we push a block wall over onto the floor?
        - toppling a brick wall on the second story deck
        - drop the chimney inside the house
        - big chunks of masonry hitting a wood floor
        - knock down CMU partition in one piece
        - floor capacity when felling walls
    es:
      topic: Tumbar muros sobre el piso
      summary: No se puede dejar caer mampostería sobre los pisos del edificio en masas que excedan lo que soportan con seguridad.
      questions:
        - ¿Podemos empujar un muro de bloque sobre el piso?
        - tumbar la pared entera en el segundo piso
        - dejar caer la chimenea adentro
        - pedazos grandes de ladrillo sobre piso de madera
  - cite: 1926.854(b)
    answer: No wall section, which is more than one story in height, shall be permitted to stand alone without lateral bracing
    asked: sometimes
    en:
      topic: Freestanding walls in demolition
      summary: In demolition, a wall more than one story high may not stand alone without lateral bracing, unless it was built to and is safe to. All walls must be left stable at the end of each shift.
      questions:
        - Can a wall be left standing unbraced during demolition?
        - two story facade with the floors gone
        - leave a half knocked down wall overnight
        - how tall can a wall stand alone in a teardown
        - brace remaining walls demo
        - end of shift wall stability
    es:
      topic: Muros sueltos en demolición
      summary: En la demolición, un muro de más de un piso no puede quedar solo sin arriostre lateral, salvo que se haya construido para eso y esté seguro. Todo muro debe quedar estable al final de cada turno.
      questions:
        - ¿Se puede dejar un muro sin arriostrar durante la demolición?
        - fachada de dos pisos parada sola
        - dejar la pared a medio tumbar hasta mañana
        - apuntalar los muros que quedan al demoler
  - cite: 1926.854(c)
    answer: shall not be permitted to work on the top of a wall when weather conditions constitute a hazard
    asked: rarely
    en:
      topic: On top of a wall in bad weather
      summary: In demolition, no one may work on top of a wall when the weather makes it hazardous.
      questions:
        - Can we demolish from the top of a wall in bad weather?
        - standing on the wall knocking brick off in high wind
        - icy wall top demo
        - raining and boss wants us up on the wall with sledges
        - weather limit for wall demolition
        - wrecking a parapet in a storm
    es:
      topic: Sobre un muro con mal tiempo
      summary: En la demolición nadie puede trabajar encima de un muro cuando el clima lo hace peligroso.
      questions:
        - ¿Se puede demoler encima de un muro con mal tiempo?
        - arriba de la barda tumbando con mucho viento
        - muro con hielo y nos suben a demoler
        - lloviendo sobre la pared con el marro
  - cite: 1926.854(d)
    answer: shall not be cut or removed until all stories above such a floor have been demolished and removed
    asked: sometimes
    en:
      topic: Cutting load-bearing members
      summary: Structural or load-supporting members on a floor may not be cut or removed until all stories above are demolished and removed. Floor beams may be cut for debris disposal or equipment if the related rules are met.
      questions:
        - When can load-bearing members be cut in demolition?
        - pre cutting columns with floors still above
        - knock out a bearing wall downstairs first
        - salvaging beams from the lower level of a teardown
        - weaken supports before pulling the building
        - structural member removal order
    es:
      topic: Cortar elementos de carga
      summary: Los elementos estructurales o de carga de un piso no se cortan ni se quitan hasta demoler y retirar todos los pisos de arriba. Se pueden cortar vigas de piso para tirar material o meter equipo si se cumplen las reglas relacionadas.
      questions:
        - ¿Cuándo se pueden cortar elementos de carga al demoler?
        - cortar columnas con pisos todavia arriba
        - tumbar primero el muro de carga de abajo
        - sacar vigas de la planta baja antes de demoler
  - cite: 1926.854(e)
    answer: Floor openings within 10 feet of any wall being demolished shall be planked solid
    asked: rarely
    en:
      topic: Floor holes near a wall demo
      summary: Floor openings within 10 feet of a wall being demolished must be planked solid, unless workers are kept out of the area below.
      questions:
        - How close to a wall being demolished must floor openings be planked?
        - stair hole 6 ft from the wall we're knocking down
        - bricks could fall through to the crew below
        - 10 foot planking rule demolition
        - plank over openings next to wall demo
        - open shaft beside wall removal
    es:
      topic: Huecos cerca del muro por demoler
      summary: Los huecos de piso a 10 pies o menos de un muro en demolición se cubren por completo con tablones, salvo que no se deje entrar a nadie abajo.
      questions:
        - ¿A qué distancia del muro en demolición se tapan los huecos?
        - hueco a 6 pies de la pared que tumbamos
        - pueden caer ladrillos al piso de abajo
        - entablar aberturas junto al muro
  - cite: 1926.854(h)
    answer: until such earth has been properly braced or adjoining structures have been properly underpinned
    asked: rarely
    en:
      topic: Demolishing retaining walls
      summary: Walls that hold back earth or support adjoining structures may not be demolished until the earth is properly braced or the structures are properly underpinned.
      questions:
        - What is required before demolishing a retaining wall?
        - tearing out a basement wall with dirt behind it
        - wall holds up the neighbor's building
        - brace the bank before removing the wall
        - old foundation wall removal next door
        - retaining wall demo
    es:
      topic: Demoler muros de contención
      summary: Los muros que contienen tierra o sostienen estructuras vecinas no se demuelen hasta apuntalar bien la tierra o recalzar bien las estructuras.
      questions:
        - ¿Qué se exige antes de demoler un muro de contención?
        - tumbar pared del sotano con tierra atras
        - el muro sostiene la casa del vecino
        - apuntalar la tierra antes de quitar el muro
  - cite: 1926.855(b)
    answer: Planks not less than 2 inches by 10 inches in cross section, full size undressed
    asked: rarely
    en:
      topic: Planks for breaking out floors
      summary: Workers breaking down floor arches between beams must stand on full-size planks at least 2 by 10 inches, no more than 16 inches apart, placed to hold them if the arch collapses.
      questions:
        - What must workers stand on when breaking out a floor by hand?
        - standing on the slab I'm jackhammering out between beams
        - plank size for floor demolition
        - gap between demo planks
        - floor arch removal planking
        - 2x8s ok for floor demo?
    es:
      topic: Tablones para romper pisos
      summary: Quien rompe bóvedas de piso entre vigas debe pararse en tablones de al menos 2 por 10 pulgadas de medida completa, separados no más de 16 pulgadas y puestos para sostenerlo si el piso cae.
      questions:
        - ¿Dónde se para uno al romper un piso a mano?
        - parado en la misma losa que estoy rompiendo
        - medida de tablones para demoler piso
        - separacion entre tablones en demolicion
  - cite: 1926.855(c)
    answer: Safe walkways, not less than 18 inches wide
    asked: rarely
    en:
      topic: Walkways over exposed beams
      summary: In floor demolition, workers must have and use walkways at least 18 inches wide, of planks at least 2 inches thick or equally strong metal, so they need not walk on exposed beams.
      questions:
        - How wide must walkways be in floor demolition?
        - walking the bare joists after the floor is ripped up
        - single plank path across demo'd floor
        - demo catwalk width
        - can we walk exposed beams in a teardown
        - plank thickness for demolition walkway
    es:
      topic: Pasarelas sobre vigas expuestas
      summary: Al demoler pisos hay que tener y usar pasarelas de al menos 18 pulgadas de ancho, de tablón de al menos 2 pulgadas de grueso o metal equivalente, para no caminar sobre vigas expuestas.
      questions:
        - ¿Qué ancho llevan las pasarelas al demoler pisos?
        - caminamos sobre las puras vigas ya sin piso
        - un solo tablon para cruzar en la demolicion
        - grosor de la pasarela en demolicion
  - cite: 1926.855(f)
    answer: employees shall not be allowed in the area directly underneath
    asked: rarely
    en:
      topic: Below a floor being removed
      summary: No one may be directly underneath while floor arches are being removed, and that area must be barricaded.
      questions:
        - Can anyone work below a floor being demolished?
        - they're busting the slab right over us
        - barricade under floor removal
        - cleaning up beneath the floor demo
        - keep out below slab breaking
        - crew downstairs during floor tear out
    es:
      topic: Debajo de un piso en demolición
      summary: Nadie puede estar justo debajo mientras se quitan las bóvedas del piso, y esa área debe cercarse.
      questions:
        - ¿Se puede trabajar debajo de un piso que están demoliendo?
        - rompen la losa arriba de nosotros
        - cercar abajo al tumbar el piso
        - limpiando debajo de la demolicion de losa
  - cite: 1926.856(a)
    answer: unless such floors or surfaces are of sufficient strength to support the imposed load
    asked: sometimes
    en:
      topic: Machines on floors in demolition
      summary: In demolition, mechanical equipment may be used only on floors or surfaces strong enough to support the load.
      questions:
        - Can we run a skid steer on an upper floor for demolition?
        - mini ex on a slab with a basement under it
        - bobcat on a wood floor demo
        - will the floor hold the demo robot
        - equipment weight on floors being wrecked
        - loader on the parking deck we're tearing out
    es:
      topic: Máquinas sobre pisos en demolición
      summary: En la demolición solo se usa equipo mecánico sobre pisos o superficies con resistencia suficiente para la carga.
      questions:
        - ¿Podemos subir el bobcat a un piso para demoler?
        - mini excavadora sobre losa con sotano
        - aguanta el piso la maquina de demolicion?
        - peso del equipo en pisos que tumbamos
  - cite: 1926.856(b)
    answer: curbs or stop-logs to prevent equipment from running over the edge
    asked: rarely
    en:
      topic: Curbs at demo floor openings
      summary: In demolition with equipment, floor openings need curbs or stop-logs to keep machines from running over the edge.
      questions:
        - What keeps equipment from driving into a floor opening during demolition?
        - skid steer pushing debris to the drop hole
        - stop log at the shaft
        - bobcat almost went through the hole
        - curb around demo floor opening
        - wheel stops for machines upstairs
    es:
      topic: Topes en huecos de demolición
      summary: Al demoler con equipo, los huecos del piso necesitan bordillos o topes para que las máquinas no se vayan por la orilla.
      questions:
        - ¿Qué evita que la máquina caiga por un hueco al demoler?
        - el bobcat empuja escombro al hoyo del piso
        - topes en el hueco para la maquina
        - bordillo en aberturas de demolicion
  - cite: 1926.857(a)
    answer: shall not exceed the allowable floor loads
    asked: sometimes
    en:
      topic: Piling debris on floors
      summary: Demolition waste and debris stored on any floor must not exceed the allowable floor load.
      questions:
        - How much demolition debris can be piled on a floor?
        - rubble heap making the floor sag
        - stockpile broken concrete upstairs
        - demo debris floor load
        - leave all the plaster and brick on the second floor?
        - overloading floors with demo waste
    es:
      topic: Amontonar escombro en los pisos
      summary: Los desechos y el escombro de demolición guardados en un piso no deben pasar la carga permitida de ese piso.
      questions:
        - ¿Cuánto escombro se puede amontonar en un piso?
        - el piso se pandea con tanto escombro
        - juntar concreto roto en el segundo piso
        - sobrecargar la losa con lo demolido
  - cite: 1926.858(c)
    answer: column length by column length, and tier by tier
    asked: rarely
    en:
      topic: Dismantling steel frames
      summary: Steel construction must be dismantled column length by column length and tier by tier. Columns may be in two-story lengths.
      questions:
        - In what order is a steel frame dismantled?
        - cutting down structural steel sequence
        - can we drop several tiers of iron at once
        - steel building demolition order
        - take columns out in two story pieces?
        - razing steel framing
    es:
      topic: Desmontar estructuras de acero
      summary: La estructura de acero se desmonta tramo de columna por tramo y nivel por nivel. Las columnas pueden ir en tramos de dos pisos.
      questions:
        - ¿En qué orden se desmonta una estructura de acero?
        - secuencia para cortar el fierro al demoler
        - podemos tumbar varios niveles de acero juntos?
        - demolicion de edificio de acero
  - cite: 1926.859(a)
    answer: when balling or clamming is being performed
    asked: sometimes
    en:
      topic: Keep clear of mechanical demolition
      summary: No workers may be in any area that demolition could affect while a wrecking ball or clamshell is working. At other times only those needed for the work may be there.
      questions:
        - Can workers be nearby while the wrecking ball is working?
        - picking scrap while the clam is tearing down
        - hose man inside the collapse zone
        - who can be in the machine demolition area
        - balling and clamming keep out
        - laborers in the building during mechanical demo
    es:
      topic: Lejos de la demolición mecánica
      summary: Nadie puede estar en un área que pueda afectar la demolición mientras trabaja la bola o la almeja. En otros momentos solo pueden estar los necesarios para el trabajo.
      questions:
        - ¿Puede haber gente cerca mientras trabaja la bola de demolición?
        - juntando chatarra mientras tumba la almeja
        - quien puede estar en la zona de demolicion con maquina
        - gente adentro durante la demolicion mecanica
  - cite: 1926.859(b)
    answer: shall not exceed 50 percent of the crane's rated load
    asked: rarely
    en:
      topic: Wrecking ball weight
      summary: A demolition ball may weigh no more than 50 percent of the crane's rated load at the boom length and maximum angle used, or 25 percent of the line's nominal breaking strength, whichever is less.
      questions:
        - How heavy can a wrecking ball be?
        - demolition ball weight vs crane capacity
        - size a drop ball for the crane
        - wire rope strength for wrecking ball
        - ball is 60% of chart ok?
        - max demo ball weight
    es:
      topic: Peso de la bola de demolición
      summary: La bola no puede pesar más del 50 por ciento de la capacidad de la grúa con el largo de pluma y el ángulo máximo usados, ni del 25 por ciento de la resistencia nominal del cable, lo que sea menor.
      questions:
        - ¿Cuánto puede pesar la bola de demolición?
        - peso de la bola segun la grua
        - que cable ocupa la bola de demoler
        - maximo de la pera de demolicion
  - cite: 1926.859(e)
    answer: all steel members affected shall have been previously cut free
    asked: rarely
    en:
      topic: Pulling walls over
      summary: Before a wall or part of one is pulled over, all affected steel members must be cut free.
      questions:
        - What must be done before pulling a wall over?
        - cable on the wall with beams still tied in
        - yank a wall down with the excavator steel attached
        - cut steel loose first?
        - pulling down masonry connected to joists
        - wall pull prep
    es:
      topic: Jalar muros para tumbarlos
      summary: Antes de jalar un muro o parte de él para tumbarlo, hay que cortar y liberar todas las piezas de acero afectadas.
      questions:
        - ¿Qué se hace antes de jalar un muro para tumbarlo?
        - jalar la pared con las vigas todavia pegadas
        - cortar el acero antes de tirar el muro?
        - tumbar barda con cable y maquina
  - cite: 1926.859(g)
    answer: continuing inspections by a competent person shall be made as the work progresses
    asked: sometimes
    en:
      topic: Inspections during demolition
      summary: A competent person must keep inspecting as demolition progresses for weakened floors, walls or loosened material. No one may work where such hazards exist until they are corrected by shoring, bracing or other effective means.
      questions:
        - How often must a demolition site be inspected?
        - floor got bouncy mid demo keep going?
        - wall cracking as we tear out
        - competent person during demolition
        - loose brick hanging overhead on the teardown
        - is one survey at the start enough for demo
    es:
      topic: Inspecciones durante la demolición
      summary: Una persona competente debe inspeccionar continuamente, conforme avanza la demolición, si hay pisos o muros debilitados o material suelto. Nadie trabaja ahí hasta corregirlo con puntales, arriostre u otro medio eficaz.
      questions:
        - ¿Cada cuánto se inspecciona una demolición?
        - el piso se siente flojo a media demolicion seguimos?
        - se esta agrietando el muro mientras tumbamos
        - persona competente durante la demolicion
