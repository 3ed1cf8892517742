law: 29 CFR
entries:
  - cite: 1926.800(c)
    answer: a check-in/check-out procedure that will ensure that above-ground personnel can determine an accurate count
    asked: sometimes
    en:
      topic: Tunnel check-in and check-out
      summary: Underground construction needs a check-in/check-out procedure so people on top know exactly how many are below in an emergency. It can end once an occupiable facility's permanent environmental controls work and the remaining work poses no environmental or structural hazard.
      questions:
        - Do we need a check-in system for tunnel work?
        - brass in brass out
        - tag board at the shaft
        - nobody tracks who's underground
        - sign in before going in the tunnel?
        - head count underground
    es:
      topic: Registro de entrada al túnel
      summary: La obra subterránea necesita un registro de entrada y salida para que arriba sepan cuántos hay abajo en una emergencia. Puede dejarse cuando una instalación habitable ya tiene sus controles ambientales permanentes y lo que falta no crea peligro ambiental ni estructural.
      questions:
        - ¿Hay que registrarse para entrar al túnel?
        - tablero de fichas en la lumbrera
        - nadie apunta quien baja al tunel
        - conteo de gente bajo tierra
  - cite: 1926.800(g)(3)
    answer: At least one designated person shall be on duty above ground whenever any employee is working underground
    asked: sometimes
    en:
      topic: Top man for tunnel work
      summary: At least one designated person must be on duty above ground whenever anyone works underground, to get immediate help and keep an accurate count.
      questions:
        - Does someone have to stay on top during tunnel work?
        - whole crew is in the heading nobody on the surface
        - top lander required?
        - designated person above ground
        - can the surface man run errands while we're in the tunnel
        - night shift underground with no one up top
    es:
      topic: Encargado arriba del túnel
      summary: Debe haber al menos una persona designada en la superficie siempre que alguien trabaje bajo tierra, para pedir ayuda inmediata y llevar la cuenta exacta.
      questions:
        - ¿Debe quedarse alguien arriba durante el trabajo en túnel?
        - todos estamos en el tunel y nadie afuera
        - persona designada en superficie
        - el de arriba de la lumbrera puede irse?
  - cite: 1926.800(g)(2)
    answer: immediately available to all employees at work stations in underground areas where employees might be trapped
    asked: sometimes
    en:
      topic: Self-rescuers underground
      summary: NIOSH-approved self-rescuers must be immediately available to everyone at underground work stations where smoke or gas could trap them.
      questions:
        - Are self-rescuers required in a tunnel?
        - W65 for tunnel crew
        - escape respirator underground
        - self rescuers are kept up top
        - who supplies the self rescuer
        - smoke escape mask in the heading
    es:
      topic: Autorrescatadores en el túnel
      summary: Debe haber autorrescatadores aprobados por NIOSH al alcance inmediato de todos en los puestos subterráneos donde el humo o gas pueda atraparlos.
      questions:
        - ¿Se necesitan autorrescatadores en un túnel?
        - respirador de escape bajo tierra
        - los autorescatadores estan arriba en la traila
        - quien da el self rescuer
  - cite: 1926.800(g)(4)
    answer: an acceptable portable hand lamp or cap lamp in his or her work area for emergency use
    asked: rarely
    en:
      topic: Cap lamp underground
      summary: Everyone underground needs an acceptable hand lamp or cap lamp in the work area for emergencies, unless natural light or emergency lighting is enough to escape by.
      questions:
        - Does every tunnel worker need a lamp?
        - cap lamp required underground?
        - power goes out in the tunnel no flashlights
        - one headlamp for the whole heading crew
        - emergency light tunnel
        - tunnel is lit do I still carry a light
    es:
      topic: Lámpara bajo tierra
      summary: Cada trabajador bajo tierra necesita una lámpara de mano o de casco aceptable en su área para emergencias, salvo que la luz natural o de emergencia baste para escapar.
      questions:
        - ¿Cada trabajador del túnel necesita lámpara?
        - lampara de casco obligatoria bajo tierra
        - se va la luz en el tunel y no traemos linterna
        - luz de emergencia tunel
  - cite: 1926.800(g)(5)(i)
    answer: at least two 5-person rescue teams
    asked: rarely
    en:
      topic: Tunnel rescue, 25 or more
      summary: "With 25 or more workers underground at once, there must be two 5-person rescue teams: one on site or within one-half hour, the other within 2 hours."
      questions:
        - How many rescue teams does a large tunnel job need?
        - 40 guys underground rescue requirement
        - when is a second tunnel rescue team required
        - backup mine rescue team travel time
        - 25 or more underground
        - two rescue teams tunnel
    es:
      topic: Rescate en túnel, 25 o más
      summary: "Con 25 o más trabajadores bajo tierra a la vez debe haber dos equipos de rescate de 5 personas: uno en la obra o a media hora, y otro a 2 horas como máximo."
      questions:
        - ¿Cuántos equipos de rescate necesita un túnel grande?
        - somos 40 bajo tierra que rescate piden
        - cuando se exige segunda brigada en tunel
        - a cuanto tiempo debe estar el equipo de respaldo
  - cite: 1926.800(g)(5)(ii)
    answer: at least one 5-person rescue team to be either on the jobsite or within one-half hour travel time
    asked: rarely
    en:
      topic: Tunnel rescue, small crew
      summary: With fewer than 25 workers underground at once, one 5-person rescue team must be on site or within one-half hour's travel. It can be a local rescue service arranged in advance.
      questions:
        - Does a small tunnel job need a rescue team?
        - 6 man hand mining crew rescue
        - can the fire department be our tunnel rescue
        - how far away can the underground rescue team be
        - size of tunnel rescue team
        - under 25 underground
    es:
      topic: Rescate en túnel, cuadrilla chica
      summary: Con menos de 25 trabajadores bajo tierra a la vez debe haber un equipo de rescate de 5 personas en la obra o a media hora de camino. Puede ser un servicio local acordado de antemano.
      questions:
        - ¿Un túnel chico necesita equipo de rescate?
        - somos 6 en el tunel piden brigada?
        - los bomberos pueden ser el rescate del tunel
        - de cuantos es el equipo de rescate subterraneo
  - cite: 1926.800(f)(5)
    answer: shall be provided with an effective means of obtaining assistance in an emergency
    asked: rarely
    en:
      topic: Working alone underground
      summary: Someone working alone in a hazardous underground spot, out of earshot and out of sight, must have an effective way to get help in an emergency.
      questions:
        - Can I work alone in a tunnel?
        - sent to tend pumps underground by myself
        - lone worker tunnel radio
        - no phone and nobody near me in the drift
        - solo underground way to call for help
        - out of earshot in the tunnel
    es:
      topic: Trabajar solo bajo tierra
      summary: Quien trabaje solo en un lugar subterráneo peligroso, sin que lo oigan ni lo vean, debe tener un medio eficaz de pedir ayuda en una emergencia.
      questions:
        - ¿Puedo trabajar solo en un túnel?
        - me mandaron solo a las bombas del tunel
        - sin radio y solo bajo tierra
        - como pido ayuda si nadie me oye en el tunel
  - cite: 1926.800(j)(1)(ii)(A)
    answer: at least 19.5 percent oxygen and no more than 22 percent oxygen
    asked: sometimes
    en:
      topic: Oxygen in tunnels
      summary: Air in underground construction must hold at least 19.5 percent and no more than 22 percent oxygen, and be tested as often as needed to be sure.
      questions:
        - What oxygen level is required in a tunnel?
        - 19% O2 at the heading
        - max oxygen underground construction
        - how often test tunnel air for oxygen
        - 23 percent oxygen in the shaft
        - tunnel O2 range
    es:
      topic: Oxígeno en túneles
      summary: El aire en obra subterránea debe tener al menos 19.5 y no más de 22 por ciento de oxígeno, y medirse tan seguido como haga falta.
      questions:
        - ¿Cuánto oxígeno debe haber en un túnel?
        - marca 19 de oxigeno en el frente
        - oxigeno maximo en obra subterranea
        - cada cuanto miden el oxigeno del tunel
  - cite: 1926.800(j)(1)(v)
    answer: Employees shall be informed when a concentration of 10 ppm hydrogen sulfide is exceeded
    asked: rarely
    en:
      topic: Hydrogen sulfide in tunnels
      summary: Underground, at 5 ppm of hydrogen sulfide test at the start and middle of each shift. Over 10 ppm, tell the workers and monitor continuously, with an alarm at 20 ppm.
      questions:
        - What are the H2S action levels in a tunnel?
        - 12 ppm hydrogen sulfide at the face
        - rotten egg smell in the tunnel
        - H2S alarm setting underground
        - when is continuous H2S monitoring needed in tunneling
        - must they tell us about sour gas underground
    es:
      topic: Ácido sulfhídrico en túneles
      summary: Bajo tierra, con 5 ppm de ácido sulfhídrico se mide al inicio y a mitad de cada turno. Con más de 10 ppm se avisa a los trabajadores y se monitorea continuamente, con alarma a 20 ppm.
      questions:
        - ¿Cuáles son los niveles de acción de H2S en un túnel?
        - 12 ppm de sulfhidrico en el frente
        - huele a huevo podrido en el tunel
        - a cuanto suena la alarma de h2s bajo tierra
  - cite: 1926.800(j)(1)(ix)
    answer: 20 percent or more of the lower explosive limit
    asked: sometimes
    en:
      topic: "Methane: when to leave a tunnel"
      summary: At 20 percent or more of the lower explosive limit underground, everyone not needed to remove the hazard must go above ground at once, and power is cut except to acceptable pumps and ventilation.
      questions:
        - At what methane level must a tunnel be evacuated?
        - 25% LEL at the heading
        - gas reading to pull the tunnel crew
        - kill power underground for methane
        - TBM hit gas when do we get out
        - tunnel flammable gas withdrawal level
    es:
      topic: "Metano: cuándo salir del túnel"
      summary: Con 20 por ciento o más del límite inferior de explosividad bajo tierra, todos los que no hagan falta para eliminar el peligro suben de inmediato, y se corta la corriente salvo a bombas y ventilación aceptables.
      questions:
        - ¿Con cuánto metano se evacúa un túnel?
        - 25% de LEL en el frente del tunel
        - cuando cortan la luz por gas bajo tierra
        - la tuneladora encontro gas cuando salimos
  - cite: 1926.800(j)(1)(viii)
    answer: 10 percent or more of the lower explosive limit
    asked: rarely
    en:
      topic: Tunnel hot work and gas
      summary: Underground welding, cutting or other hot work must stop when flammable gas nearby reaches 10 percent of the lower explosive limit, until it drops below that.
      questions:
        - At what gas level must welding stop in a tunnel?
        - torch cutting underground with 12% LEL
        - hot work methane limit tunnel
        - when can we resume welding in the heading
        - burning steel ribs with gas present
        - LEL for underground hot work
    es:
      topic: Soldar con gas en el túnel
      summary: La soldadura, el corte u otro trabajo en caliente bajo tierra se suspende cuando el gas inflamable cercano llega al 10 por ciento del límite inferior de explosividad, hasta que baje de ahí.
      questions:
        - ¿Con cuánto gas se deja de soldar en un túnel?
        - cortar con soplete bajo tierra con 12% de lel
        - limite de metano para trabajo en caliente
        - cuando se puede volver a soldar en el frente
  - cite: 1926.800(k)(2)
    answer: 200 cubic feet (5.7 m 3 ) of fresh air per minute
    asked: sometimes
    en:
      topic: Fresh air per tunnel worker
      summary: At least 200 cubic feet of fresh air per minute must be supplied for each worker underground.
      questions:
        - How much ventilation does a tunnel need per worker?
        - cfm per man underground
        - sizing the fan for 8 guys in the tunnel
        - tunnel fresh air requirement
        - is 100 cfm each enough in the heading
        - bag line air volume per person
    es:
      topic: Aire por trabajador en túnel
      summary: Se deben suministrar al menos 200 pies cúbicos de aire fresco por minuto por cada trabajador bajo tierra.
      questions:
        - ¿Cuánto aire necesita cada trabajador en un túnel?
        - cfm por persona bajo tierra
        - ventilador para 8 en el tunel
        - ventilacion minima obra subterranea
  - cite: 1926.800(k)(3)
    answer: at least 30 feet (9.15 m) per minute
    asked: rarely
    en:
      topic: Air speed in a tunnel
      summary: Underground air must move at least 30 feet per minute where there is blasting or rock drilling, or where harmful or explosive dust, fumes or gases are likely.
      questions:
        - What air velocity is required in a tunnel?
        - fpm in the bore while drilling
        - air barely moving at the face
        - minimum airflow speed underground
        - linear velocity shaft ventilation
        - drill and shoot tunnel air speed
    es:
      topic: Velocidad del aire en túnel
      summary: El aire bajo tierra debe moverse al menos a 30 pies por minuto donde haya voladura o perforación de roca, o sea probable que haya polvo, humos o gases dañinos o explosivos.
      questions:
        - ¿A qué velocidad debe correr el aire en un túnel?
        - casi no corre aire en el frente al barrenar
        - pies por minuto de ventilacion subterranea
        - flujo de aire en lumbrera
  - cite: 1926.800(m)(5)(i)
    answer: Gasoline shall not be carried, stored, or used underground
    asked: sometimes
    en:
      topic: No gasoline underground
      summary: Gasoline may not be carried, stored or used in underground construction.
      questions:
        - Can gasoline be used in a tunnel?
        - gas cut off saw underground
        - take a gas can down the shaft
        - gasoline generator in the heading
        - gas powered pump in tunnel with ventilation
        - drive a gas pickup into the tunnel
    es:
      topic: Nada de gasolina bajo tierra
      summary: No se puede llevar, guardar ni usar gasolina en obra subterránea.
      questions:
        - ¿Se puede usar gasolina en un túnel?
        - cortadora de gasolina bajo tierra
        - bajar el galon de gas por la lumbrera
        - planta de luz de gasolina en el tunel
  - cite: 1926.800(m)(3)
    answer: no more than a 24-hour supply of diesel fuel
    asked: rarely
    en:
      topic: Diesel stored underground
      summary: No more than a 24-hour supply of diesel for the underground equipment may be stored underground.
      questions:
        - How much diesel can be stored in a tunnel?
        - a week of fuel underground
        - diesel drums in the heading
        - underground fuel storage limit
        - fuel tank for the mucker below ground
        - keep loci fuel in the tunnel
    es:
      topic: Diésel guardado bajo tierra
      summary: Bajo tierra se puede guardar como máximo el diésel de 24 horas del equipo subterráneo.
      questions:
        - ¿Cuánto diésel se puede guardar en un túnel?
        - tambos de diesel para la semana bajo tierra
        - limite de combustible en obra subterranea
        - tanque de diesel dentro del tunel
  - cite: 1926.800(m)(7)
    answer: within 100 feet (30.48 m) of any access opening
    asked: rarely
    en:
      topic: Fuel near a portal or shaft
      summary: Flammable or combustible materials may not be stored within 100 feet of an opening to underground work. If space makes that infeasible, keep them as far as practicable, behind a one-hour fire barrier or with added ignition precautions.
      questions:
        - How far from a tunnel portal must fuel be stored?
        - diesel tank 40 ft from the shaft
        - lumber stacked by the portal
        - combustibles near shaft collar
        - tight site no room for fuel away from the shaft
        - flammable storage distance tunnel entrance
    es:
      topic: Combustible junto al portal
      summary: No se guardan materiales inflamables o combustibles a 100 pies o menos de un acceso subterráneo. Si no hay espacio, van lo más lejos posible, tras una barrera contra fuego de una hora o con precauciones adicionales contra ignición.
      questions:
        - ¿A qué distancia del portal del túnel se guarda el combustible?
        - tanque de diesel a 40 pies de la lumbrera
        - madera apilada en la boca del tunel
        - inflamables cerca del tiro
  - cite: 1926.800(o)(3)(i)(A)
    answer: inspect the roof, face, and walls of the work area at the start of each shift
    asked: sometimes
    en:
      topic: Tunnel ground inspection
      summary: A competent person must inspect the roof, face and walls of an underground work area at the start of each shift and as often as needed to judge ground stability.
      questions:
        - How often must tunnel ground be inspected?
        - who checks the face before shift
        - sounding the back and ribs
        - loose rock in the crown nobody looked
        - tunnel roof inspection
        - underground ground check competent person
    es:
      topic: Inspección del terreno en túnel
      summary: Una persona competente inspecciona techo, frente y paredes del área subterránea al inicio de cada turno y cuantas veces haga falta para juzgar la estabilidad.
      questions:
        - ¿Cada cuánto se revisa el terreno en un túnel?
        - quien checa el frente antes del turno
        - roca floja en el techo del tunel
        - inspeccion de paredes bajo tierra
  - cite: 1926.800(o)(4)(i)
    answer: Shafts and wells over 5 feet (1.53 m) in depth that employees must enter shall be supported
    asked: sometimes
    en:
      topic: Casing in shafts and wells
      summary: In underground construction, shafts and wells over 5 feet deep that workers must enter need support by steel casing, concrete pipe, timber, solid rock or other suitable material.
      questions:
        - When does a shaft need casing?
        - going down an uncased 15 ft shaft
        - hand digging a well shoring
        - shaft liner depth requirement
        - enter a drilled shaft with bare dirt walls
        - support for tunnel access shaft
    es:
      topic: Ademe en pozos y lumbreras
      summary: En obra subterránea, los pozos y lumbreras de más de 5 pies de hondo a los que haya que entrar se sostienen con camisa de acero, tubo de concreto, madera, roca sólida u otro material adecuado.
      questions:
        - ¿Cuándo necesita ademe una lumbrera?
        - bajar a un tiro de 15 pies sin camisa
        - cavar una noria a mano sin soporte
        - revestimiento de lumbrera
  - cite: 1926.802(c)
    answer: at least two means of rapid exit
    asked: rarely
    en:
      topic: Getting out of a cofferdam
      summary: Cofferdam walkways, bridges or ramps must give at least two means of rapid exit and have guardrails.
      questions:
        - How many exits does a cofferdam need?
        - only one way out of the cofferdam
        - cofferdam walkway rails
        - escape routes sheet pile cell
        - cofferdam access ramp
        - egress if the coffer floods
    es:
      topic: Salidas de la ataguía
      summary: Las pasarelas, puentes o rampas de una ataguía deben dar al menos dos medios de salida rápida y tener barandas.
      questions:
        - ¿Cuántas salidas necesita una ataguía?
        - el cofferdam tiene una sola salida
        - barandal en la pasarela de la ataguia
        - por donde escapar si se inunda el tablestacado
  - cite: 1926.803(b)(2)
    answer: until he has been examined by the physician and reported by him to be physically qualified
    asked: rarely
    en:
      topic: Physical for compressed air work
      summary: Nobody may enter a compressed air environment until the physician has examined him and reported him physically qualified.
      questions:
        - Do I need a physical to work in compressed air?
        - hyperbaric intervention medical
        - pressurized caisson doctor clearance
        - new sandhog going under air with no exam
        - fit for pressurized tunnel work
        - medical before the air lock
    es:
      topic: Examen para aire comprimido
      summary: Nadie entra a un ambiente de aire comprimido hasta que el médico lo examine y lo declare físicamente apto.
      questions:
        - ¿Necesito examen médico para trabajar bajo aire comprimido?
        - entrar a la camara hiperbarica sin revision
        - cajon presurizado permiso del doctor
        - apto para tunel a presion
  - cite: 1926.803(e)(5)
    answer: pressure exceeding 50 pounds per square inch except in emergency
    asked: rarely
    en:
      topic: Highest working air pressure
      summary: In compressed air work nobody may be put under more than 50 pounds per square inch, except in an emergency.
      questions:
        - What is the maximum pressure for workers in a pressurized tunnel?
        - psi limit caisson workers
        - hyperbaric work at 60 psi
        - how much air can sandhogs work under
        - working chamber max pressure
        - compressed air environment limit
    es:
      topic: Presión máxima de trabajo
      summary: En trabajo bajo aire comprimido nadie puede someterse a más de 50 libras por pulgada cuadrada, salvo en emergencia.
      questions:
        - ¿Cuál es la presión máxima para trabajar en un túnel presurizado?
        - limite de psi dentro del cajon
        - trabajo hiperbarico a 60 psi
        - cuanta presion aguanta uno en la camara de trabajo
