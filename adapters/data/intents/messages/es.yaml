fall: |
  se cayó un compañero del techo
  se callo del andamio y no se mueve q hago
  ayuda mi primo se cayo de la escalera
  me caí y no me puedo levantar
  un muchacho se fue por el hueco del elevador
  acaba de caerse uno del tercer piso
  se vino abajo el andamio con dos personas
  lo movemos? cayó como 6 metros y le duele el cuello
  el rufero se resbalo y esta tirado abajo
  pisó el tragaluz y se fue hasta abajo
  se cayo del roof esta bien golpeado
  se quebró la tabla y el señor cayó de cabeza
shock: |
  se electrocutó un trabajador
  le dio la corriente y no respira
  se quedo pegado al cable no se puede soltar
  la grua toco los cables y el operador sigue adentro
  me dio una descarga fuerte y me duele el pecho
  le cayó un rayo a un compañero
  agarro un cable vivo y esta temblando en el piso lo toco?
  se esta electrocutando ayuda
  le pego la luz al electricista
  tronó el tablero y le quemó la cara
buried: |
  se derrumbó la zanja y hay un hombre adentro
  quedó enterrado hasta el pecho
  la tierra lo tapo no lo vemos
  derrumbe hay dos atrapados en la excavacion
  se le vino la pared de la sanja encima
  estoy enterrado hasta la cintura ayuda
  lo sacamos con la maquina? esta bajo la tierra
  colapsó la trinchera con mi hermano abajo
air: |
  bajó a la alcantarilla y no contesta
  se desmayó dentro del tanque entro por el?
  dos compañeros tirados en el pozo
  se intoxicaron con el generador en el sotano uno no despierta
  esta en el manhole y no se mueve
  el pintor se está asfixiando con los vapores
  entró a la cisterna y se desvaneció
  estoy en el tanque me falta el aire
bleeding: |
  se cortó con la sierra y sangra mucho
  no para la sangre
  se mocho los dedos
  la varilla le atravesó la pierna se la sacamos?
  se clavó un clavo en el pecho con la pistola
  me corte el brazo sale mucha sangre
  se esta desangrando
  el disco de la pulidora le abrió el cuello
  como pongo un torniquete esta perdiendo sangre
  la maquina le arrancó la mano
  se rebanó la muñeca con la lámina
heat: |
  creo que le dio un golpe de calor
  ya no suda y esta confundido
  se desmayó por el calor
  está vomitando y dice incoherencias, estuvo todo el dia en el sol
  mi compa esta hirviendo y no sabe donde esta
  estoy muy mareado con calambres y ya no sudo hace mucho calor
  le pego el sol y no reacciona
fire: |
  fuego!!
  hay un incendio en el segundo piso
  se está quemando el techo
  se le prendió la ropa
  explotó el tanque de propano hay heridos
  sale mucho humo y no podemos bajar
  agarro lumbre el generador y no se apaga
  le cayó brea caliente, esta todo quemado
  se prendio el material con la soldadura y se esta extendiendo
  incendio en la bodega
gas: |
  rompimos una línea de gas
  la retro le pego al tubo de gas y esta chiflando
  huele muy fuerte a gas aqui
  hay una fuga de gas que hacemos
  se esta saliendo el gas y no cierra la valvula
  picamos la pipa del gas
chemical: |
  le cayó ácido en los ojos
  me salpico cemento en el ojo y no veo
  se tomó el thinner pensando que era agua
  se le derramó un químico encima y le quema la piel
  respiró cloro y no deja de toser se ahoga
  tiene cal en los ojos y esta gritando
collapse: |
  no respira
  se desmayó un compañero y no despierta
  creo que le está dando un infarto
  esta convulsionando que hago
  no tiene pulso
  se agarra el pecho y suda frio
  encontré a un señor inconsciente
  se esta poniendo morado
  tiene la cara chueca y no puede hablar
  se desplomó de repente y no reacciona
  le dio un ataque y echa espuma
  me duele mucho el pecho y se me duerme el brazo
  se nos muere
  como doy rcp no esta respirando
hanging: |
  se cayó y quedó colgado del arnés
  está colgando de la linea de vida como lo bajamos
  estoy colgado y no siento las piernas
  se solto la hamaca y hay dos guindando
  lleva diez minutos suspendido en el arnes y ya no habla
  hay un hombre colgando del edificio
general: |
  auxilio
  llamen una ambulancia
  emergencia
  hay un herido grave
  ayuda por favor es urgente hay un accidentado
  le cayó una viga encima
  se volteó el montacargas con el chofer adentro
  lo atropelló el camión
  tiene el brazo atorado en la mezcladora
  se cayó el muro y hay gente abajo
  se quebró la pierna se le ve el hueso
  lo picaron las abejas y se le cierra la garganta
  lo mordió una víbora
  se esta ahogando
  la máquina lo prensó contra la pared
  acaba de haber un accidente feo
  se cayo la grua
  le pegó un bloque en la cabeza y esta aturdido
  estoy atrapado no puedo salir
  mi compañero esta muy mal no puede respirar
  se colapsó la losa en pleno colado, faltan dos
  llamen al 911
  el patron no quiere llamar a nadie pero el muchacho no se puede parar del dolor
  ayer se golpeó la cabeza y ahorita está vomitando y no lo podemos despertar
  help se lastimo bien feo mi amigo
question: |
  que hago si alguien se cae del techo
  qué pasa si un compañero se electrocuta
  si se derrumba la zanja que debemos hacer
  un trabajador se cayó la semana pasada, hay que reportarlo?
  lo hospitalizaron ayer cuanto tiempo tengo para avisar a osha
  me corté el lunes y me dieron puntadas, se registra?
  me lastimé hace un mes y me corrieron, es legal
  cuales son los sintomas del golpe de calor
  como se para una hemorragia
  cuanto tiempo puede estar alguien colgado del arnes
  en caso de incendio cuantos extintores
  numeros de emergencia deben estar a la vista?
  plan de emergencia
  salida de emergencia
  vamos a hacer un simulacro de hombre caído, qué se necesita
  como evitar que alguien quede enterrado
  puedo usar el arnes despues de una caida
  proteccion contra caidas
  caida de objetos
  primeros auxilios
  vigilante de fuego
  cilindros de gas
  andamio colgante
  espacios confinados
  silice
  altura barandal
  zanja profundidad
  y en un andamio?
  y si es de madera
  y para escaleras
  por que
  seguro?
  explicame mas
  gracias, y en el techo?
  hola a que altura ocupo arnes
  buenos dias quien paga las botas
  necesito ayuda con las reglas de escaleras
  ayuda
  que puedes hacer
  es urgente, llegó el inspector, cuanto mide la baranda
  el patron quiere que me suba sin arnes
  zanja de 7 pies sin caja y el jefe dice que esta bien
  nos cobran el casco
  hoy vamos a excavar 8 pies, ocupamos caja?
  la escalera esta rota la puedo usar
  cuanto me deben pagar por horas extra
  cuando pagan
  me pueden deportar si me quejo
  cuantos sacos de cemento por metro
  tengo derecho a vacaciones
  cuentame un accidente donde alguien murió en un andamio
  se puede uno desmayar con el humo de soldar
  supongamos que uno se desmaya en el tanque, puedo entrar
  que se hace cuando alguien no respira
  que hacemos si rompemos una linea de gas
  se cayó un martillo y no le pegó a nadie, se reporta?
  se cayó en la mañana, ya lo revisó el doctor y está bien, va en el registro?
  mi tio murió en una obra el año pasado, que derechos tiene la familia
  tengo miedo de caerme me puedo negar
  a cuantos pies necesito el harness en el roof
  cuantos pies tiene que pasar la ladder
  a que distancia de los cables para no electrocutarse
  quien llama a la ambulancia si hay un herido
  donde se reporta un accidente
work: |
  Hoy vamos a colar la losa del segundo piso, 12 trabajadores, soleado
  buenos días, hoy toca armar andamio en la fachada norte
  hoy ando en el techo poniendo shingles
  excavando zanja para drenaje, 3 metros, somos 5
  Plan de hoy: descimbrar, amarrar varilla y descargar block
  montaje de vigas con grúa, 8 personas, mucho viento. Cuidado con las caídas
  Hoy 38 grados, pavimentando. Tomen agua, si alguien se marea o se desmaya avisen
  soldadura y corte en el sótano con vigilante de fuego
  vamos a entrar al pozo a cambiar la bomba
  clima lluvia; trabajadores 20; tipo de trabajo demolición; avance 30%
  Obra pública de 4 millones, avance 60%, nublado. Instalación de tubería con retroexcavadora
  ayer terminamos el firme, hoy levantamos muros
  andamos haciendo framing y subiendo trusses
  me toca pintar desde la canastilla
  estamos poniendo sheetrock en el tercer piso
  demolición de muro con martillo, ojo que no se les venga encima
  cableado y tableros esta tarde, 4 electricistas
  Cuadrilla de 6 en impermeabilización de azotea. La semana pasada se cayó uno en otra obra así que todos amarrados
  seguimos con el estuco desde el andamio
  hoy excavamos junto a la línea de gas, a mano
  Edificio de departamentos privado, 14 meses, 35 hombres, colocando ventanas
  trabajo de hoy cortar concreto
hazard: |
  falta el barandal en el tercer piso
  hay un hoyo sin tapa junto a la escalera
  cable pelado en el agua
  el andamio está flojo y se mueve mucho
  la zanja tiene grietas
  quiero reportar una escalera rota
  andan en el techo sin arnés
  las varillas no tienen capuchón alguien se va a ensartar
  el extintor está vacío
  casi me cae un ladrillo, no pasó nada
  la sierra no tiene guarda
  hay aceite en la rampa esta resbaloso
  la salida esta bloqueada con material
  se cayó una tabla del andamio, nadie se lastimó
  no sirve la alarma de reversa
  ese muro se puede caer, no está apuntalado
  no hay luz en las escaleras
  la eslinga está dañada y la siguen usando
greeting: |
  hola
  buenos días
  buenas
  buenas tardes a todos
  que tal
  hola como estas
  buen dia equipo
  que onda
  saludos
  buenas noches
thanks: |
  gracias
  muchas gracias
  ok gracias
  mil gracias por la ayuda
  grasias amigo
  muy amable
  te lo agradezco
  perfecto gracias
  me sirvió mucho
chatter: |
  si
  dale
  listo
  está bien
  enterado
  jajaja
  ya llegó el lonche
  quien tiene la llave del portón?
  voy a llegar tarde
  hay mucho trafico
  ya voy
  alguien vio mi cinta
  quien quiere tacos
  feliz cumpleaños
  nos vemos mañana
  hoy no voy estoy enfermo
  me muero de hambre
  este calor me mata jaja
  se me cayó el celular
  se cayó el internet
  no contesta el telefono
  alguien me ayuda a descargar la troca
  ya llegó el material
  donde andas
  a que hora comemos
  buen trabajo muchachos
  muevan la camioneta blanca
  juan ya salió del hospital y está bien
  apurense que se enfría la comida
  la junta es a las 3
  ahorita bajo
  se me quemó el arroz
