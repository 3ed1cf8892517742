emergency: >-
  {terse} {place}|{terse}!! {plea}|hay {terse} {place}|{terse}, {terse}|
  {who} {happened}|{happened} {who} {plea}|{who} {happened} y {state}|{plea} {happened} {who}|
  {who} {happened} {place}, {state}, {plea}|{who} {is}|{who} {is} {place} {plea}|{doing} y {who} {happened}|
  {doing}, {happened} {who} y {state}. {aid}|{aid} {who} {is}|{happened} {aid}|{thing} y {who} {is}|
  ahorita {happened} {who}|{state} {plea}|{who} {happened}, {state}, {admin}|{who} {happened} y no se si respira|
  {who} estaba {task} y {happened}|
  {failed} {machine} {aboard}|{machine} {failed} {aboard} {plea}|{self}|{self} {place} {plea}|{plea} {self}|
  {context} {who} {happened} y {state}|{context} {who} {happened}
question: >-
  {past} {who} {happened}, {admin}|{who} {happened} {past} {admin}|{happened} {who} {past} y {outcome}. {admin}|
  {who} {happened} y {outcome}, {admin}|{if} {who} {happens}|{if} {happens} {who}|{if} {who} {is}|
  si {who} {happens} {how}|{how} cuando {who} {happens}|si {who} {happens} y {state}, {how}|
  {drill} {who} {happened}, {how}|{who} {happened} {past}, {outcome}|{thing} {past}, {admin}|{doing}, {rule}|
  {defect}, {rule}|{who} {happened} {past}. {rule}|
  {may} {risky}|¿{may} {risky}?|{failed} {machine} {past}, {admin}|
  {mended}, {claim}|{mended} ¿{claim}?|{claim}, {mended}
work: >-
  {field}; {field}; {field}; {field}|{site}, {site}. {task}|{task} y luego {task}. {site}|vamos a estar {task}|
  hoy me toca estar {task}|seguimos {task} {place}|
  {doing}|hoy {task}, {site}|{site}. {task} y {task} {place}|{doing}. {site}. {caution}|
  buen día equipo, hoy {task}. {caution}|{task} {place}, {site}|
  {doing}. {past} {who} {happened} en otra obra así que cuidado|
  hoy {task}, {site}, {site}. si {who} {happens} llamen al 911|
  {task}|{task} {place}|ayer {task}, hoy {task}|✅ {task} ✅ {task} 👷 {site}|- {task} - {task} - {site}|
  1. {task} 2. {task} 3. {task}
hazard: >-
  {defect}|{defect} {place}|{defect} {place}, alguien se puede lastimar|{thing} {place}, no hay heridos|
  aviso que {defect}|{defect}, {who} casi se cae|
  {place} {defect}|les aviso que {defect}|{defect}, hay que arreglarlo|{defect} y {defect}
who: >-
  un compañero|mi compañero|alguien|un trabajador|el ayudante|uno de los muchachos|el operador|mi cuñado|chuy|
  don pedro|el mayordomo|una señora|un empleado|mi papá|el nuevo
happened: >-
  se cayó de la escalera|se cayó del techo|se electrocutó|recibió una descarga|quedó enterrado en la zanja|se desmayó|
  se desplomó|se cortó el brazo|se golpeó la cabeza|quedó aplastado|fue atropellado|se quemó|tuvo un ataque|
  quedó prensado|se desmayó en el pozo|se echó ácido en los ojos|se cortó un dedo|se resbaló del andamio|
  se agarró la mano en la máquina|se puso mal por el calor|se lastimó la espalda|se accidentó
happens: >-
  se cae|se cae del andamio|se electrocuta|queda enterrado|se desmaya|se corta|se lastima|queda atrapado|se quema|
  tiene un infarto|deja de respirar|se intoxica en un tanque|pierde un dedo|rompe una línea de gas|
  sufre un golpe de calor|queda colgado del arnés|se muere en la obra
is: >-
  no respira|está inconsciente|está sangrando mucho|está atrapado|está debajo de la carga|está convulsionando|
  está colgado del arnés|se está quemando|está enterrado|está herido|está tirado y no se mueve|no puede respirar|
  tiene dolor en el pecho|no reacciona
state: >-
  no se mueve|no despierta|hay mucha sangre|está gritando|no se puede parar|no respira|apenas habla|se ve muy mal|
  sigue ahí abajo|le sangra la cabeza|no siente las piernas|le duele mucho|no lo podemos sacar|está temblando|
  tiene los ojos en blanco
plea: >-
  ayuda|que hago|qué hacemos|ayuda por favor|rápido|auxilio|dios mío|manden ambulancia|urgente|¿qué hago?|porfa|q ago
aid: >-
  lo movemos?|lo puedo levantar|le doy rcp|a quien llamo|como lo ayudo|lo llevamos al hospital?|le doy agua?
place: >-
  en el segundo piso|en la entrada|en el sótano|atrás de la obra|del lado norte|junto a la grúa|aquí en la yarda
thing: >-
  se cayó el andamio|se cayó un muro|se soltó la carga|se derrumbó la zanja|se volteó la máquina|
  se cayeron unas varillas|se venció la cimbra
past: >-
  ayer|la semana pasada|el mes pasado|hace dos días|el viernes|hace tiempo|el año pasado|en marzo|en mi otro trabajo|
  antier|hace unas semanas|anoche
outcome: >-
  le dieron puntadas|quedó internado|ya regresó a trabajar|faltó tres días|el doctor le dio trabajo ligero|
  ya está bien|ya lo dieron de alta|falleció en el hospital
admin: >-
  hay que reportarlo|se tiene que registrar|va en el formulario 300|cuánto tiempo hay para avisar a osha|quién paga|
  qué papeles se llenan|nos pueden multar
if: >-
  qué pasa si|que hago si|qué hacemos si|y si|cuál es el procedimiento si|quién responde si|
  solo por saber, que se hace si|en caso de que
how: >-
  qué hacemos|cuáles son los pasos|a quién se llama|qué exige osha|qué se debe hacer
drill: >-
  en el simulacro|pregunta del curso:|en el video|supongamos que|digamos que|imagina que
rule: >-
  está permitido|ocupamos arnés|qué equipo se necesita|cuál es la regla|necesito permiso|podemos seguir?|qué dice osha|
  es legal eso
doing: >-
  hoy estamos {task}|andamos {task} {place}|la cuadrilla está {task} esta mañana|hoy ando {task}|{task} {place} hoy
task: >-
  poniendo trusses|colando la losa|tendiendo tubería|armando andamio|quitando formas|montando acero|jalando cable|
  quitando el techo|cortando concreto|excavando zapatas|instalando vidrios|descargando material|echando asfalto|
  demoliendo|pegando ladrillo|techando|amarrando varilla|haciendo cimientos|colgando tablaroca|
  pintando en la canastilla|soldando vigas|rellenando|abriendo zanja|puliendo pisos|poniendo ventanas|enjarrando|
  poniendo siding
site: >-
  10 personas|somos 4|va a llover|soleado 30 grados|avance del 30%|obra de 8 millones|proyecto del municipio|
  frío y viento|22 trabajadores|empezamos 7:30|plazo de 18 meses
caution: >-
  cuidado con las caídas|que nadie se lastime|lejos de los cables|riesgo de derrumbe|extintor a la mano|tomen agua|
  reporten cualquier lesión
defect: >-
  la baranda está suelta|un tablón está rajado|el hueco no tiene tapa|la escalera no está amarrada|
  hay cables expuestos|la zanja no tiene ademe|el gancho está roto|los arneses están gastados|hay escombro en el paso|
  la sierra anda sin guarda|se junta agua en el tablero|se suben al bote de la máquina|el andamio se tambalea|
  quitaron la baranda|hay un hueco grande en el piso|la eslinga está deshilachada|nadie anda amarrado|
  la rampa tiene hielo|un muchacho trabaja bajo la carga|la orilla no tiene protección|la escalera no tiene pasamanos
chatter: >-
  {praise} {task} {before}|{treat} para los que andan {task}|{treat} para {crew} a las 12|{praise} {before} {crew}|
  {aside}|{who} {errand}|{who} {errand} {when}|{aside}, {aside}|{errand}|{request}|oye {request}|{request} {when}|
  {item} {whereabouts}|{item} {whereabouts} {when}|
  quién tiene {stuff}?|alguien vio {stuff}?|dónde quedó {stuff}?|me traes {stuff}?|¿quién se llevó {stuff}?|
  ya apareció {stuff}?|
  {who} {ordinary}|{who} {ordinary} {place}|ahorita {who} {ordinary}|{ordinary}|{who} {waits}
errand: >-
  acaba de llegar|se fue a la tienda|viene tarde|descansa|se llevó la troca|ya se fue|está en la oficina|
  avisó que está enfermo|trae tamales|te andaba buscando|se compró carro|sigue comiendo|no ha llegado|
  se le olvidó el gafete|fue por diesel|no va a venir|está esperando afuera|no encuentra la dirección|se quedó dormido|
  está abajo en la yarda
when: >-
  ahorita|hoy|esta mañana|hasta el mediodía|otra vez|en 10 minutos|después de comer|a las 2|el lunes
aside: >-
  ok|sale pues|no hay problema|jaja|perdón|ya casi llego|aquí estoy|ya bajo|ya me voy|qué bien|sí señor|todavía no|
  por fin|qué cansancio|quedó bien|suerte|qué partidazo|un segundo|ándale|igualmente
request: >-
  llámame|mándame la dirección|quién tiene mi taladro?|alguien va a la tienda?|abran el portón|
  muevan el carro por favor|mándenme sus horas|dónde están todos|quién cierra?|traigan más tornillos|quién me da raite|
  vengan por su cheque|guárdenme pizza|a qué hora entramos mañana|van a venir?|me avisan|dónde me estaciono
item: >-
  el pedido|el café|tu chamarra|el contenedor|mi cartera|el plano nuevo|el desayuno|la madera|la llave|el inspector|
  el cliente
whereabouts: >-
  ya llegó|está en la traila|acaba de llegar|viene atrasado|viene en camino|está en la entrada|no vino
field: >-
  clima lluvia|mes marzo|trabajadores 15|cliente público|proceso izaje|temperatura 18|avance 20%|plan de seguridad requerido
terse: >-
  fuego|incendio|explosión|humo y fuego|accidente grave|un herido|dos lesionados|gente atrapada|fuga de gas|derrumbe|
  un desmayado|emergencia médica
machine: >-
  la grúa|el lift|el andamio|el elevador|el montacargas|la losa|la retro|el muro|la plataforma|el techo
failed: >-
  se volteó|colapsó|se vino abajo|se desplomó|se volcó|se cayó|se venció
aboard: >-
  con un muchacho arriba|con dos personas|con el operador adentro|y había gente abajo|y estoy adentro|
  y los compañeros estaban debajo
self: >-
  estoy atrapado|me atoré y no puedo salir|no puedo respirar|estoy prensado|me caí y no me puedo mover|
  estoy sangrando mucho|estoy colgando|me dio la corriente|ya no aguanto me voy a caer
may: >-
  podemos|se puede|puedo|está permitido|es legal|cuánto tiempo podemos
risky: >-
  trabajar debajo de la carga|seguir en la zanja|ir en el bote|entrar solo al tanque|dejarlo colgando|
  trabajar junto al cable vivo|estar detrás del camión|izar sobre la gente|soldar junto a la gasolina|
  estar adentro en la demolición|tener gente abajo
stuff: >-
  la llave|mi taladro|el nivel|el plano|el cargador|el radio|la tarjeta|la camioneta|la escalera nueva|la lista
context: >-
  estábamos en la capacitación y|sé que no está permitido pero|el año pasado pasó igual y ahorita|
  estábamos en el lonche y|decía que estaba bien pero ahora|no sé si es aquí pero|perdón la molestia
mended: >-
  me corté un dedo en el trabajo|un trabajador se quebró un dedo|me lastimé la espalda cargando|se torció el tobillo|
  me quemé en el trabajo|un empleado se fracturó el brazo|me lesioné trabajando
claim: >-
  quién paga el doctor|es registrable|qué formulario se llena|me siguen pagando|me pueden despedir|
  cuántos días tengo para reportar|lo cubre la compensación|se anota en el registro
ordinary: >-
  se fue por material|se llevó mi troca|se casó|se compró casa|vino a saludar|dejó los planos|se subió a la oficina|
  se acaba de ir|trajo la traila|recogió el cheque|movió el carro|terminó de comer
waits: >-
  espera en la cabina|está adentro tomando café|está en el portón|está abajo esperando|está arriba con el dueño|
  está hablando por teléfono|sigue en la junta
praise: buen trabajo|bien hecho|gracias por el esfuerzo|se lucieron
before: ayer|la semana pasada|el viernes|ayer muchachos
treat: pizza|hay tacos|traje café|hay tortas|ya están los cheques
crew: los techeros|los del concreto|los albañiles|los pintores|los fierreros|la cuadrilla de tablaroca
