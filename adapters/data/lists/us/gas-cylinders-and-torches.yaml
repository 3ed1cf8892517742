law: 29 CFR
entries:
  - cite: 1926.350(a)(9)
    answer: secured in an upright position at all times
    asked: often
    en:
      topic: Cylinders upright and secured
      summary: Compressed gas cylinders must be secured upright at all times, except if necessary for short periods while actually being hoisted or carried.
      questions:
        - Do gas cylinders have to be stored upright?
        - can I lay an oxygen bottle on its side
        - acetylene tank laying on the ground ok?
        - bottles standing loose not tied off
        - compressed gas cylinder storage position
        - do empty tanks need to be chained up too
        - argon bottle horizontal
        - how should we keep our welding bottles
        - boss says just lay the cylinders down so they can't tip
        - cylinder rules
    es:
      topic: Cilindros parados y asegurados
      summary: Los cilindros de gas comprimido deben estar siempre parados y asegurados, salvo, si hace falta, por ratos cortos mientras se izan o se cargan.
      questions:
        - ¿En qué posición deben estar los cilindros de gas?
        - puedo acostar el tanque de oxigeno
        - los tanques estan sueltos sin amarrar
        - botella de acetileno tirada en el piso
        - los cilindros vacios tambien van parados?
        - como se guardan los tanques de soldar
        - reglas de los cilindros
  - cite: 1926.350(a)(10)
    answer: a minimum distance of 20 feet (6.1 m) or by a noncombustible barrier at least 5 feet (1.5 m) high
    asked: often
    en:
      topic: Oxygen and fuel gas separation
      summary: Stored oxygen cylinders must be at least 20 feet from fuel-gas cylinders or combustibles, or separated by a noncombustible barrier at least 5 feet high with a fire rating of at least one-half hour.
      questions:
        - How far apart must oxygen and acetylene cylinders be stored?
        - can o2 and acetylene be kept together
        - oxy fuel bottle separation distance
        - oxygen tanks 10 ft from the propane ok?
        - storing oxygen next to fuel gas in the same cage
        - how many feet between full oxygen and gas bottles
        - spare oxygen sitting by the grease drums
        - do I need to split up the torch tanks for storage
        - distance oxygen to combustibles
    es:
      topic: Separar oxígeno y acetileno
      summary: Los cilindros de oxígeno almacenados van a 20 pies o más de los de gas combustible o de materiales combustibles, o separados por una barrera incombustible de al menos 5 pies de alto que resista el fuego media hora.
      questions:
        - ¿A qué distancia se guarda el oxígeno del acetileno?
        - se pueden guardar juntos los tanques de oxigeno y gas
        - cuantos pies entre oxigeno y propano
        - tenemos oxigeno y acetileno en la misma jaula
        - separacion de cilindros almacenados
        - el oxigeno esta a 8 pies del acetileno en la bodega
  - cite: 1926.350(a)(10)
    answer: at least 5 feet (1.5 m) high having a fire-resistance rating of at least one-half hour
    asked: sometimes
    en:
      topic: Fire barrier between cylinders
      summary: A barrier used instead of 20 feet of distance between stored oxygen and fuel-gas cylinders must be noncombustible, at least 5 feet high and fire-rated for at least one-half hour.
      questions:
        - How tall must the wall between oxygen and acetylene be?
        - firewall rating for bottle rack
        - can plywood be the divider between o2 and fuel gas
        - cylinder cage partition height
        - no room to space the bottles, what kind of barrier works
        - 4 ft steel plate between the tanks enough?
    es:
      topic: Barrera entre cilindros
      summary: La barrera que sustituye los 20 pies entre cilindros almacenados de oxígeno y de gas combustible debe ser incombustible, de al menos 5 pies de alto y resistir el fuego al menos media hora.
      questions:
        - ¿Qué altura lleva la barrera entre oxígeno y acetileno?
        - sirve un triplay para dividir los tanques
        - pared contra fuego para cilindros cuanto debe aguantar
        - no hay espacio, que division pongo entre las botellas
  - cite: 1926.350(a)(1)
    answer: Valve protection caps shall be in place and secured
    asked: often
    en:
      topic: Caps on cylinders
      summary: Valve protection caps must be on and secured when compressed gas cylinders are transported, moved or stored.
      questions:
        - Do gas cylinders need their caps on?
        - bottle caps required in storage?
        - oxygen tank missing its cap
        - when does the valve cover have to be screwed on
        - do empties need caps
        - spare acetylene sitting uncapped
        - cylinder valve protection
        - lost the lid for the argon bottle
        - can I store a tank with the valve exposed
    es:
      topic: Capuchón de los cilindros
      summary: Los cilindros de gas comprimido deben llevar el capuchón de la válvula puesto y asegurado al transportarlos, moverlos o almacenarlos.
      questions:
        - ¿Los cilindros deben tener puesto el capuchón?
        - tanque de oxigeno sin tapa
        - cuando se le pone el gorro al tanque
        - los vacios llevan tapon?
        - se perdio la capucha de la botella
        - protector de valvula en cilindros guardados
  - cite: 1926.350(a)(2)
    answer: secured on a cradle, slingboard, or pallet
    asked: sometimes
    en:
      topic: Hoisting gas cylinders
      summary: Hoisted gas cylinders must be secured on a cradle, slingboard or pallet. They may not be hoisted or transported with magnets or choker slings.
      questions:
        - How do you lift gas cylinders with a crane?
        - can I choke a bottle with a strap and fly it
        - flying oxygen tanks to the roof
        - magnet to pick up cylinders
        - bottle cradle required for hoisting?
        - rigging acetylene up to the 4th floor
    es:
      topic: Izar cilindros de gas
      summary: Para izar cilindros de gas hay que asegurarlos en una canastilla, tabla de izaje o tarima. No se izan ni transportan con imanes ni eslingas ahorcadas.
      questions:
        - ¿Cómo se suben los cilindros con la grúa?
        - puedo ahorcar el tanque con una eslinga
        - subir botellas de oxigeno al techo
        - canasta para izar tanques
  - cite: 1926.350(a)(3)
    answer: tilting and rolling them on their bottom edges
    asked: sometimes
    en:
      topic: Moving cylinders by hand
      summary: Move gas cylinders by tilting and rolling them on their bottom edges. They may not be intentionally dropped, struck or allowed to hit each other violently.
      questions:
        - What is the right way to move a gas cylinder by hand?
        - can I roll a bottle on its side
        - dragging oxygen tanks across the slab
        - guys drop the cylinders off the tailgate
        - walking a bottle on its edge allowed?
        - tanks banging into each other
    es:
      topic: Mover cilindros a mano
      summary: Los cilindros se mueven inclinándolos y rodándolos sobre el borde de la base. No se dejan caer a propósito, ni se golpean, ni deben chocar con fuerza entre sí.
      questions:
        - ¿Cómo se mueve un cilindro a mano?
        - puedo rodar el tanque acostado
        - avientan los tanques de la troca
        - arrastrar botellas de gas
  - cite: 1926.350(a)(4)
    answer: secured in a vertical position
    asked: sometimes
    en:
      topic: Cylinders on a vehicle
      summary: Gas cylinders transported by powered vehicles must be secured in a vertical position.
      questions:
        - How must cylinders be carried in a truck?
        - oxygen bottles laying in the pickup bed
        - hauling acetylene on its side
        - can I carry tanks flat on the forklift forks
        - welding rig bottles standing up?
        - transporting gas cylinders in the skid steer bucket
    es:
      topic: Cilindros en vehículos
      summary: Los cilindros de gas que se transportan en vehículos de motor deben ir asegurados en posición vertical.
      questions:
        - ¿Cómo se transportan los cilindros en un vehículo?
        - llevar tanques acostados en la troca
        - acetileno en las uñas del montacargas
        - las botellas van paradas en la camioneta?
  - cite: 1926.350(a)(5)
    answer: Valve protection caps shall not be used for lifting cylinders
    asked: rarely
    en:
      topic: No lifting by the cap
      summary: Valve protection caps may not be used to lift cylinders from one vertical position to another.
      questions:
        - Can I lift a cylinder by its cap?
        - hook through the bottle cap
        - picking up oxygen tank by the lid
        - rope tied to valve cover to pull it up
        - cylinder cap as a lifting point
        - grab the cap to heave the tank onto the truck
    es:
      topic: No levantar del capuchón
      summary: No se permite usar el capuchón de la válvula para levantar cilindros de una posición vertical a otra.
      questions:
        - ¿Puedo levantar un cilindro del capuchón?
        - gancho en la tapa del tanque
        - jalar la botella del gorro con un lazo
        - alzar el oxigeno agarrandolo de la capucha
  - cite: 1926.350(a)(5)
    answer: Warm, not boiling, water shall be used to thaw cylinders loose
    asked: rarely
    en:
      topic: Frozen cylinders
      summary: Thaw a frozen-in gas cylinder loose with warm, not boiling, water. Do not pry it loose with a bar under the valve or cap.
      questions:
        - How do I free a cylinder frozen to the ground?
        - bottle stuck in ice
        - pry bar under the cap to break it loose
        - boiling water on a frozen tank
        - can I thaw the oxygen bottle with a torch
        - iced in acetylene cylinder
    es:
      topic: Cilindros congelados
      summary: Un cilindro pegado por el hielo se suelta con agua tibia, no hirviendo. No se hace palanca con barras bajo la válvula o el capuchón.
      questions:
        - ¿Cómo despego un cilindro congelado?
        - tanque pegado al hielo
        - le echo agua hirviendo a la botella?
        - palanquear el tanque con una barra
  - cite: 1926.350(a)(6)
    answer: regulators shall be removed and valve protection caps put in place before cylinders are moved
    asked: sometimes
    en:
      topic: Regulators off before moving
      summary: Remove the regulators and put the caps on before moving cylinders, unless they are firmly secured on a special carrier made for that purpose.
      questions:
        - Do regulators have to come off before moving cylinders?
        - can I wheel the torch cart with the gauges on
        - moving bottles with regulators attached
        - driving around with gauges still on the tanks
        - pull gauges to relocate the oxy set?
        - just carrying the bottle 20 ft, leave the reg on?
    es:
      topic: Quitar reguladores al mover
      summary: Antes de mover cilindros hay que quitar los reguladores y poner los capuchones, salvo que vayan bien asegurados en un carrito especial para eso.
      questions:
        - ¿Hay que quitar los reguladores para mover los cilindros?
        - puedo mover el carrito con los relojes puestos
        - cambiar de lugar los tanques con manometros
        - llevar la botella con el regulador conectado
  - cite: 1926.350(a)(7)
    answer: A suitable cylinder truck, chain, or other steadying device
    asked: sometimes
    en:
      topic: Steadying cylinders in use
      summary: While in use, cylinders must be kept from being knocked over by a suitable cylinder truck, chain or other steadying device.
      questions:
        - What must hold a cylinder while it is in use?
        - do I need a torch cart
        - bottle free standing while I cut
        - chain the tank to a column while welding
        - is a ratchet strap ok to hold the bottle I'm using
        - keep cylinders from tipping over during work
    es:
      topic: Sujetar cilindros en uso
      summary: Mientras se usan, los cilindros deben sujetarse con un carrito, cadena u otro medio adecuado para que no se caigan.
      questions:
        - ¿Con qué se sujeta un cilindro mientras se usa?
        - ocupo carrito para el equipo de corte?
        - encadenar el tanque mientras soldo
        - que no se voltee la botella al estar cortando
  - cite: 1926.350(a)(8)
    answer: When work is finished, when cylinders are empty, or when cylinders are moved at any time
    asked: sometimes
    en:
      topic: When to close cylinder valves
      summary: Close the cylinder valve when the work is finished, when the cylinder is empty and any time it is moved.
      questions:
        - When does the cylinder valve have to be closed?
        - left the bottles on overnight
        - shut off tanks at end of day
        - leave the valve open on an empty?
        - turn the gas off before rolling the cart
        - done cutting, is closing the torch knobs enough
    es:
      topic: Cuándo cerrar el cilindro
      summary: La válvula del cilindro se cierra al terminar el trabajo, cuando está vacío y cada vez que se mueve.
      questions:
        - ¿Cuándo hay que cerrar la válvula del cilindro?
        - dejaron los tanques abiertos toda la noche
        - el tanque vacio se cierra?
        - cerrar la llave del gas al acabar
  - cite: 1926.350(a)(11)
    answer: well-protected, well-ventilated, dry location, at least 20 feet (6.1 m) from highly combustible materials
    asked: sometimes
    en:
      topic: Storing cylinders indoors
      summary: Inside buildings, store welding gas cylinders in a well-protected, ventilated, dry place at least 20 feet from highly combustible materials, where they won't be knocked over or tampered with. They should be away from elevators, stairs and gangways.
      questions:
        - Can oxygen and acetylene cylinders be stored inside the building?
        - where to keep welding bottles indoors
        - tanks parked by the stairwell
        - indoor cylinder storage distance from oil
        - bottles stored next to the elevator
        - picking a spot inside for the torch tanks
    es:
      topic: Guardar cilindros adentro
      summary: Dentro de un edificio, los cilindros de soldar van en un lugar protegido, ventilado y seco, a 20 pies o más de materiales muy combustibles, donde no los tumben ni los manipulen. Conviene alejarlos de elevadores, escaleras y pasillos.
      questions:
        - ¿Se pueden guardar cilindros de soldar dentro del edificio?
        - donde pongo los tanques de acetileno adentro
        - botellas junto a la escalera
        - lugar para almacenar oxigeno en interior
  - cite: 1926.350(a)(11)
    answer: Cylinders shall not be kept in unventilated enclosures such as lockers and cupboards
    asked: sometimes
    en:
      topic: No cylinders in closed boxes
      summary: Gas cylinders may not be kept in unventilated enclosures such as lockers and cupboards.
      questions:
        - Can I lock gas cylinders in a gang box?
        - b tank in the job box overnight
        - acetylene in a closed conex with no vents
        - storing bottles in a locker
        - torch tanks in a sealed cabinet so they don't get stolen
        - unventilated cylinder storage
    es:
      topic: Cilindros en cajas cerradas
      summary: No se permite guardar cilindros de gas en espacios cerrados sin ventilación, como casilleros o gabinetes.
      questions:
        - ¿Puedo guardar cilindros en la caja de herramientas?
        - tanque de acetileno en el gang box
        - botellas en contenedor cerrado sin ventilacion
        - meter el tanque al locker
  - cite: 1926.350(b)(1)
    answer: far enough away from the actual welding or cutting operation so that sparks, hot slag, or flame will not reach them
    asked: sometimes
    en:
      topic: Cylinders away from sparks
      summary: Keep cylinders far enough from the welding or cutting that sparks, hot slag or flame cannot reach them. If that is impractical, use fire-resistant shields.
      questions:
        - How far should the cylinders be from where I'm cutting?
        - sparks landing on the bottles
        - torch cart right under the weld
        - slag falling on the tanks
        - can't move the bottles away, need a shield?
        - distance from tanks to hot work
    es:
      topic: Cilindros lejos de chispas
      summary: Los cilindros deben quedar tan lejos de la soldadura o corte que no les lleguen chispas, escoria ni llama. Si no es práctico, se ponen pantallas resistentes al fuego.
      questions:
        - ¿Qué tan lejos van los tanques de donde corto?
        - le caen chispas a los cilindros
        - soldar pegado a las botellas
        - escoria cayendo sobre el oxigeno
  - cite: 1926.350(b)(2)
    answer: Electrodes shall not be struck against a cylinder to strike an arc
    asked: rarely
    en:
      topic: No arcs on cylinders
      summary: Never strike an arc on a cylinder, and place cylinders where they cannot become part of an electrical circuit.
      questions:
        - Can I strike an arc on a gas cylinder?
        - tapping the rod on the bottle
        - tank touching the grounded steel I'm welding
        - stinger hung on the oxygen cylinder
        - arc strike on argon tank
        - cylinder part of the welding circuit
    es:
      topic: No hacer arco en cilindros
      summary: No se enciende el arco contra un cilindro, y los cilindros se colocan donde no puedan formar parte de un circuito eléctrico.
      questions:
        - ¿Puedo picar el electrodo en un cilindro?
        - raspar la varilla en el tanque
        - la botella toca la tierra de la soldadora
        - cilindro haciendo contacto con corriente
  - cite: 1926.350(b)(3)
    answer: valve end up whenever they are in use
    asked: sometimes
    en:
      topic: Fuel cylinders valve end up
      summary: Fuel gas cylinders must be valve end up whenever in use, and not placed where they are exposed to open flame, hot metal or other artificial heat.
      questions:
        - Can acetylene be used lying down?
        - running the torch with the fuel bottle on its side
        - flip the fuel tank upside down to get the last gas
        - acetylene bottle beside the heater
        - valve up while cutting?
        - warming a fuel gas cylinder with a flame
    es:
      topic: Gas combustible, válvula arriba
      summary: Los cilindros de gas combustible se usan siempre con la válvula hacia arriba y no se ponen donde reciban llama, metal caliente u otro calor artificial.
      questions:
        - ¿Se puede usar el acetileno acostado?
        - voltear el tanque de gas para sacarle lo ultimo
        - acetileno junto al calenton
        - cortar con la botella de lado
  - cite: 1926.350(b)(4)
    answer: shall not be taken into confined spaces
    asked: sometimes
    en:
      topic: No cylinders in confined spaces
      summary: Cylinders of oxygen, acetylene or other fuel gas may not be taken into confined spaces.
      questions:
        - Can I bring torch cylinders into a confined space?
        - lower the bottles into the manhole
        - acetylene tank in a crawl space
        - oxy fuel set inside a vessel
        - hoses don't reach, take the tanks down in the vault?
        - do cylinders stay outside the tank we're cutting in
    es:
      topic: Cilindros y espacios confinados
      summary: No se permite meter cilindros de oxígeno, acetileno u otro gas combustible a espacios confinados.
      questions:
        - ¿Puedo meter los cilindros a un espacio confinado?
        - bajar los tanques al manhole
        - acetileno dentro de la cisterna
        - no alcanza la manguera, meto las botellas al registro?
  - cite: 1926.350(c)(1)
    answer: shall not be used as rollers or supports
    asked: rarely
    en:
      topic: Cylinders as rollers or supports
      summary: Gas cylinders, full or empty, may not be used as rollers or supports.
      questions:
        - Can empty cylinders be used as rollers?
        - resting pipe on a bottle to cut it
        - oxygen tank as a sawhorse
        - rolling a machine on old tanks
        - propping a beam on a cylinder
        - plank across two empty bottles
    es:
      topic: Cilindros como rodillos
      summary: Los cilindros, llenos o vacíos, no se pueden usar como rodillos ni como soportes.
      questions:
        - ¿Sirve un cilindro vacío de rodillo?
        - usar el tanque de burro para cortar
        - apoyar tubo encima de la botella
        - calzar material con cilindros
  - cite: 1926.350(c)(2)
    answer: No one except the owner of the cylinder or person authorized by him, shall refill a cylinder
    asked: rarely
    en:
      topic: Refilling or mixing gases
      summary: Only the cylinder's owner or someone he authorizes may refill it, and only the gas supplier may mix gases in a cylinder.
      questions:
        - Who is allowed to refill a gas cylinder?
        - transfill oxygen from the big bottle to my small one
        - mix my own argon and co2
        - topping off rental tanks ourselves
        - put a different gas in the cylinder
        - diy welding bottle refill
    es:
      topic: Rellenar o mezclar gases
      summary: Solo el dueño del cilindro o quien él autorice puede rellenarlo, y solo el proveedor puede mezclar gases en un cilindro.
      questions:
        - ¿Quién puede rellenar un cilindro?
        - pasar oxigeno de un tanque a otro
        - mezclar gases en la botella
        - llenar nosotros el tanque rentado
  - cite: 1926.350(c)(3)
    answer: No damaged or defective cylinder shall be used
    asked: sometimes
    en:
      topic: Damaged cylinders
      summary: A damaged or defective gas cylinder may not be used.
      questions:
        - Can I use a dented gas cylinder?
        - oxygen bottle badly rusted
        - tank fell and the valve is bent
        - gouge in the acetylene cylinder
        - defective welding bottle still has gas
        - fire scorched tank ok to use
    es:
      topic: Cilindros dañados
      summary: No se puede usar un cilindro de gas dañado o defectuoso.
      questions:
        - ¿Se puede usar un cilindro abollado?
        - tanque de oxigeno bien oxidado
        - se cayo la botella y se doblo la valvula
        - cilindro golpeado todavia tiene gas
  - cite: 1926.350(d)
    answer: The employer shall thoroughly instruct employees in the safe use of fuel gas
    asked: rarely
    en:
      topic: Fuel gas training
      summary: The employer must thoroughly instruct employees in the safe use of fuel gas.
      questions:
        - Do I need training to use a cutting torch?
        - handed an oxy acetylene rig and never shown how
        - torch training requirement
        - who teaches fuel gas safety
        - can a new helper run the torch with no instruction
        - oxy fuel class required?
    es:
      topic: Instrucción sobre gas combustible
      summary: El patrón debe instruir a fondo a los empleados en el uso seguro del gas combustible.
      questions:
        - ¿Necesito entrenamiento para usar el soplete?
        - me dieron la antorcha y nadie me enseño
        - capacitacion de oxicorte
        - quien debe enseñar a usar el acetileno
  - cite: 1926.350(d)(1)
    answer: the valve shall be opened slightly and closed immediately
    asked: rarely
    en:
      topic: Cracking the cylinder valve
      summary: Before connecting a regulator, open the cylinder valve slightly and close it at once to clear dirt. Stand to one side, and never crack fuel gas where it could reach sparks, flame or other ignition.
      questions:
        - What do I do before attaching a regulator?
        - what is cracking a cylinder
        - blow out the valve before putting gauges on
        - where to stand when cracking the bottle
        - hooking up a fresh tank steps
        - crack acetylene near someone welding
    es:
      topic: Purgar la válvula
      summary: Antes de conectar el regulador, abra un poco la válvula y ciérrela enseguida para sacar el polvo. Párese a un lado y no purgue gas combustible donde pueda llegar a chispas, llama u otra ignición.
      questions:
        - ¿Qué hago antes de conectar el regulador?
        - purgar el tanque antes de poner los relojes
        - donde me paro al destapar la valvula
        - como conectar una botella nueva
  - cite: 1926.350(d)(2)
    answer: shall not be opened more than 1 1/2 turns
    asked: sometimes
    en:
      topic: How far to open fuel gas valve
      summary: Open a fuel gas cylinder valve no more than 1 1/2 turns, so it can be closed quickly. Always open it slowly.
      questions:
        - How many turns do you open an acetylene valve?
        - open the fuel bottle all the way?
        - max turns on acetylene tank
        - guy cranks the gas valve 3 turns
        - open cylinder fast or slow
        - how much to crack open the fuel gas for cutting
    es:
      topic: Cuánto abrir el acetileno
      summary: La válvula de un cilindro de gas combustible no se abre más de 1 1/2 vueltas, para poder cerrarla rápido. Siempre se abre despacio.
      questions:
        - ¿Cuántas vueltas se abre el acetileno?
        - le abro toda la llave al tanque de gas?
        - abrir la valvula rapido o despacio
        - maximo de vueltas botella de acetileno
  - cite: 1926.350(d)(2)
    answer: it shall be left in position on the stem of the valve while the cylinder is in use
    asked: rarely
    en:
      topic: Leave the valve wrench on
      summary: If a fuel gas cylinder needs a special wrench, leave it on the valve stem while in use. Put nothing on top of the cylinder that could damage the safety device or slow closing the valve.
      questions:
        - Does the key stay on the acetylene tank while in use?
        - b tank wrench in my pocket
        - t handle left on the stem
        - tools sitting on top of the fuel bottle
        - hang my jacket over the acetylene valve
        - cylinder key for emergency shutoff
    es:
      topic: Dejar la llave en la válvula
      summary: Si el cilindro de gas combustible lleva llave especial, se deja puesta en el vástago mientras se usa. No ponga encima nada que dañe el dispositivo de seguridad o estorbe el cierre rápido.
      questions:
        - ¿La llave se queda puesta en el acetileno?
        - traigo la llave del tanque en la bolsa
        - herramienta encima de la botella de gas
        - maneral del cilindro mientras corto
  - cite: 1926.350(d)(3)
    answer: without reducing the pressure through a suitable regulator
    asked: rarely
    en:
      topic: Regulator required
      summary: Fuel gas may not be fed from a cylinder to a torch or other device with shutoff valves without a suitable regulator on the cylinder valve or manifold.
      questions:
        - Can I run a torch without a regulator?
        - hose straight to the fuel tank
        - weed burner with no regulator
        - full bottle pressure to the torch
        - is a pressure reducer required on fuel gas
        - bypass the reg for a bigger flame
    es:
      topic: Regulador obligatorio
      summary: No se puede pasar gas combustible del cilindro a un soplete u otro aparato con válvulas de cierre sin un regulador adecuado en la válvula o el múltiple.
      questions:
        - ¿Puedo usar el soplete sin regulador?
        - manguera directa al tanque de gas
        - antorcha conectada sin reloj
        - quitar el regulador para mas flama
  - cite: 1926.350(d)(4)
    answer: the cylinder valve shall always be closed and the gas released from the regulator
    asked: rarely
    en:
      topic: Removing a regulator
      summary: Before taking a regulator off, close the cylinder valve and release the gas from the regulator.
      questions:
        - How do I take a regulator off safely?
        - bleed the gauges before unscrewing
        - swapping bottles, drain the reg first?
        - removing gauges under pressure
        - steps to disconnect an empty tank
        - breaking down the torch set regulators
    es:
      topic: Quitar el regulador
      summary: Antes de quitar el regulador, cierre la válvula del cilindro y descargue el gas del regulador.
      questions:
        - ¿Cómo se quita el regulador?
        - vaciar los relojes antes de desconectar
        - cambiar de tanque con presion en el manometro
        - pasos para desarmar el regulador
  - cite: 1926.350(d)(5)
    answer: the valve shall be closed and the gland nut tightened
    asked: sometimes
    en:
      topic: Leaking fuel gas cylinder
      summary: For a leak around a fuel gas valve stem, close the valve and tighten the gland nut. If it still leaks, stop using the cylinder, tag it and remove it from the work area.
      questions:
        - What do I do with a leaking acetylene cylinder?
        - smell gas at the valve stem
        - bottle hissing when I open it
        - packing nut leak on fuel tank
        - can we keep using a leaker
        - tag out leaking cylinder
    es:
      topic: Cilindro con fuga
      summary: Si hay fuga en el vástago de un cilindro de gas combustible, cierre la válvula y apriete la tuerca del empaque. Si sigue, deje de usarlo, etiquételo y sáquelo del área de trabajo.
      questions:
        - ¿Qué hago si el cilindro de acetileno tiene fuga?
        - huele a gas en la valvula
        - el tanque esta liqueando
        - se escapa gas por la llave de la botella
  - cite: 1926.350(f)(1)
    answer: Fuel gas hose and oxygen hose shall be easily distinguishable from each other
    asked: rarely
    en:
      topic: Telling torch hoses apart
      summary: Fuel gas and oxygen hoses must be easy to tell apart, by color or by feel, and may not be interchangeable. A single hose with more than one gas passage may not be used.
      questions:
        - Do oxygen and fuel hoses have to be different colors?
        - red and green torch hose rule
        - swap the oxygen line for the acetylene line
        - both torch hoses are black
        - can I use an air hose on the torch
        - oxy fuel hose identification
    es:
      topic: Distinguir las mangueras
      summary: Las mangueras de gas y de oxígeno deben distinguirse fácilmente, por color o al tacto, y no ser intercambiables. No se permite una sola manguera con más de un conducto.
      questions:
        - ¿Las mangueras del soplete deben ser de distinto color?
        - manguera roja y verde
        - puedo usar la del oxigeno para el gas
        - las dos mangueras de corte son iguales
  - cite: 1926.350(f)(2)
    answer: not more than 4 inches out of 12 inches shall be covered by tape
    asked: rarely
    en:
      topic: Taping torch hoses together
      summary: When oxygen and fuel gas hoses are taped together, tape may cover no more than 4 inches out of every 12 inches.
      questions:
        - How much tape is allowed on torch hoses?
        - taping oxy and acetylene lines together
        - twin hose wrapped in tape the whole length
        - tape spacing on gas hose
        - can I bundle the two hoses with electrical tape
        - inches of tape per foot of hose
    es:
      topic: Encintar mangueras de corte
      summary: Al unir con cinta las mangueras de oxígeno y gas, la cinta no puede cubrir más de 4 pulgadas de cada 12.
      questions:
        - ¿Cuánta cinta pueden llevar las mangueras del soplete?
        - juntar las mangueras con teip
        - manguera de oxicorte toda encintada
        - cada cuanto se pone tape a las dos mangueras
  - cite: 1926.350(f)(3)
    answer: inspected at the beginning of each working shift
    asked: sometimes
    en:
      topic: Gas hose inspection
      summary: Oxygen and fuel gas hoses in use must be inspected at the beginning of each shift. Defective hose must be taken out of service.
      questions:
        - How often must torch hoses be inspected?
        - cracked acetylene hose
        - oxy line is dry rotted and leaking
        - daily gas hose check
        - burn hole in the torch hose, tape it?
        - when to replace oxy fuel hoses
    es:
      topic: Revisar mangueras de gas
      summary: Las mangueras de oxígeno y gas en uso se revisan al inicio de cada turno. La defectuosa se saca de servicio.
      questions:
        - ¿Cada cuánto se revisan las mangueras del soplete?
        - manguera de acetileno cuarteada
        - la manguera del oxigeno tiene un hoyo
        - chequeo de mangueras de corte
  - cite: 1926.350(f)(4)
    answer: tested to twice the normal pressure to which it is subject, but in no case less than 300 p.s.i.
    asked: rarely
    en:
      topic: Hose after a flashback
      summary: Gas hose that had a flashback or shows severe wear or damage must be tested to twice its normal pressure, and at least 300 p.s.i. Defective or doubtful hose may not be used.
      questions:
        - Can a hose be reused after a flashback?
        - torch popped and burned back into the line
        - pressure test for worn oxy fuel hose
        - flashback hose test psi
        - flame went up the hose now what
        - how to prove a beat up gas hose is still good
    es:
      topic: Manguera tras retroceso de llama
      summary: La manguera que tuvo retroceso de llama o está muy gastada o dañada se prueba al doble de su presión normal, y al menos a 300 p.s.i. Si está defectuosa o dudosa, no se usa.
      questions:
        - ¿Sirve la manguera después de un retroceso de llama?
        - se regreso la flama por la manguera
        - prueba de presion manguera de oxicorte
        - hubo flashback en el soplete
  - cite: 1926.350(f)(7)
    answer: kept clear of passageways, ladders and stairs
    asked: sometimes
    en:
      topic: Welding hoses out of walkways
      summary: Welding hoses, cables and other equipment must be kept clear of passageways, ladders and stairs.
      questions:
        - Can torch hoses run up the stairs?
        - welding leads across the walkway
        - oxy lines draped over the ladder
        - tripping on welder's hoses in the hall
        - routing welding cables
        - gas hose laying in the aisle
    es:
      topic: Mangueras fuera del paso
      summary: Las mangueras, cables y demás equipo de soldar deben quedar fuera de pasillos, escaleras de mano y escaleras fijas.
      questions:
        - ¿Pueden ir las mangueras del soplete por la escalera?
        - cables de soldar atravesados en el pasillo
        - me tropiezo con las mangueras del soldador
        - por donde tiro las lineas de oxicorte
  - cite: 1926.350(g)(2)
    answer: inspected at the beginning of each working shift
    asked: sometimes
    en:
      topic: Torch inspection
      summary: Torches in use must be inspected at the beginning of each shift for leaking shutoff valves, hose couplings and tip connections. Defective torches may not be used.
      questions:
        - How often does a cutting torch need inspection?
        - torch leaks at the tip
        - what to check on the torch before starting
        - knob on my torch won't shut off fully
        - daily torch leak check
        - flame around the torch nut keep using?
    es:
      topic: Revisar el soplete
      summary: El soplete se revisa al inicio de cada turno por fugas en válvulas, conexiones de manguera y boquilla. Si está defectuoso, no se usa.
      questions:
        - ¿Cada cuánto se revisa el soplete?
        - la antorcha fuga por la boquilla
        - que le checo al cortador antes de empezar
        - no cierra bien la perilla del soplete
  - cite: 1926.350(g)(3)
    answer: friction lighters or other approved devices, and not by matches or from hot work
    asked: sometimes
    en:
      topic: Lighting a torch
      summary: Light torches with a friction lighter or other approved device, not with matches or from hot work.
      questions:
        - What can I use to light a cutting torch?
        - light the torch with a bic
        - striker required?
        - matches to start the oxy acetylene
        - relight off the hot metal
        - lost my sparker can I use a cigarette
    es:
      topic: Encender el soplete
      summary: El soplete se enciende con chispero de fricción u otro dispositivo aprobado, no con cerillos ni con el metal caliente.
      questions:
        - ¿Con qué se enciende el soplete?
        - prender la antorcha con encendedor
        - es obligatorio el chispero
        - puedo usar cerillos para el oxicorte
  - cite: 1926.350(h)
    answer: shall be in proper working order while in use
    asked: sometimes
    en:
      topic: Broken regulators and gauges
      summary: Oxygen and fuel gas regulators, including their gauges, must be in proper working order while in use.
      questions:
        - Can I use a regulator with a broken gauge?
        - oxygen gauge needle stuck
        - smashed gauge on the acetylene
        - regulator creeping
        - do both torch gauges have to work
        - busted dial on the bottle
    es:
      topic: Reguladores y manómetros rotos
      summary: Los reguladores de oxígeno y gas combustible, con sus manómetros, deben funcionar bien mientras se usan.
      questions:
        - ¿Puedo usar un regulador con el manómetro roto?
        - el reloj del oxigeno no marca
        - medidor del acetileno quebrado
        - regulador del soplete fallando
  - cite: 1926.350(i)
    answer: Oxygen cylinders and fittings shall be kept away from oil or grease
    asked: sometimes
    en:
      topic: No oil or grease near oxygen
      summary: Keep oxygen cylinders and fittings away from oil and grease, and do not handle them with oily hands or gloves. Never aim oxygen at oily surfaces or greasy clothes, or into a storage tank.
      questions:
        - Can I oil the threads on an oxygen regulator?
        - wd40 on a stuck bottle cap
        - greasy gloves changing the o2 tank
        - why no grease on oxygen fittings
        - lube the torch valves
        - hydraulic oil got on the oxygen gauges
    es:
      topic: Oxígeno sin aceite ni grasa
      summary: Los cilindros y conexiones de oxígeno deben estar lejos de aceite y grasa, y no se tocan con manos o guantes aceitosos. No dirija oxígeno a superficies aceitosas, ropa con grasa ni al interior de un tanque.
      questions:
        - ¿Puedo engrasar la rosca del oxígeno?
        - echarle wd40 a la valvula del tanque
        - guantes con aceite para cambiar el oxigeno
        - grasa en los relojes del soplete
