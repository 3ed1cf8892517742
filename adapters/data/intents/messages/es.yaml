# Model-labelled. One message a line, under its kind, or under its trouble if it is an emergency.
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
  Se acaba de caer mi compañero de la azotea
  se le fue la escalera y pego con la cabeza en el piso
  un trabajador cayo al vacio
  que hago se cayo mi amigo como 15 pies
  caída de altura, no responde
  mi compañero se cayó del andamio y no responde
  ayuda un señor se cayo del segundo piso
  se rompió el tablón y se fue pa abajo
  me acabo de caer y me pegué en la cabeza
  se cayo alguien
  Hoy estábamos poniendo trusses y Jaime se cayó, no se levanta
  oiga mi tío se cayó de la escalera hace 5 minutos y está vomitando
  se cayó!! qué hago??
  uno de los carpinteros se cayó del segundo piso y se queja mucho
  SE CAYO DE LA CANASTILLA
  mi hermano se resbaló del techo mojado y cayó en el cemento
  un trabajador se fue por el ducto lo oimos gritar
  que ago mi ayudante se callo y no siente la espalda
  Se cayó un hombre de la escalera de extensión y no contesta
  el pintor se fue por encima del barandal
  dario se cayo por el plafon y no se puede mover
  me cai del andamio no me puedo parar
  que hago alguien se acaba de caer al sotano
  Lalo se cayó del techo del porche y no se levanta, qué hacemos
  un peón cayó desde la canasta, está inconsciente
  mi papá se cayó de la escalera y echa sangre por la boca
  se cayó y se pegó en la cabeza, respira raro
  me caí del techo y no me puedo parar
  me vine abajo con todo y escalera, estoy solo
  se dio en la madre desde el segundo piso
  el chamo se espatilló del andamio
  se escocotó de la placa
  se sacó la mugre desde arriba y no se levanta
  c cayo del tejado ayuda
  el andamio se vino con tres arriba
  se quebró el tablón con Beto encima
  el piso cedió y se fueron dos
  pisó el tragaluz y se fue
  estoy en el fondo del hueco del elevador, me caí
  se cayó de la viga, lo podemos mover?
  el maje se fue de jeta desde la losa
  se desbarrancó el chalán
  la canastilla lo aventó
  se recorrió la escalera con él hasta arriba
  Carlos se fue de espaldas del muro, está despierto pero no siente los pies
  el tablaroquero se fue por el cubo de la escalera y no contesta
  un chavo se deslizó por el techo hasta el suelo
  hay alguien en el fondo del pozo del elevador
  se me fue el pie y caí de espaldas no me puedo sentar
  se zafó el barandal y Toño se fue con él
  el pintor bajó tres pisos de golpe
  hay que avisar a osha? se acaba de caer del lift y está inconsciente
  Ayuda en la escalera norte, Darío se cayó y le sale sangre del oído
  ya casi bajaba y se cayó, no se mueve
  estábamos en la plática y un techador se cayó
  mi primo se callo de la escalera y no abla
  sé que no está permitido pero andaba sin arnés y se cayó, está inconsciente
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
  lo aventó la corriente
  toco la linea con el tubo y cayo fulminado
  le dieron toques y no se levanta
  un compañero se acaba de electrocutar
  tocó el panel y quedó tirado
  le esta dando la corriente ahorita
  se electrocuto y sigue agarrado del cable
  al plomero le dio la corriente y no hace ruido
  el camión tocó los cables y el chofer quedó tirado
  se electrocuto alguien rapido
  mi ayudante agarró un cable con corriente y está en el suelo
  se electrocutó con la soldadora está inconsciente
  el montacargas pegó en la línea eléctrica y el chofer no se mueve
  al ayudante le dio una descarga en el plafón y no contesta
  trabajador electrocutado en el tablero ayuda
  me dio la corriente y siento raro el pecho
  la pluma está tocando los cables y yo estoy en la cabina
  lo cogió la corriente
  se eletrocuto el compa
  le dio un corrientazo y quedó tieso
  cayó un cable vivo sobre la troca y estoy adentro
  le explotó el tablero en la cara
  lo puedo tocar? sigue pegado al cable
  la varilla tocó la línea y lo tumbó
  lo pateó la luz y no reacciona
  agarró la cerca y tiene corriente no se suelta
  el ayudante atornilló un cable vivo y salió disparado
  el cable de la grúa rozó la alta tensión y el maniobrista está en el suelo
  hubo un arco en el cuarto eléctrico, dos quemados
  estaba en el agua con el taladro y ahora está tieso
  un rayo alcanzó a un rufero
  le dio la luz, dice que está bien pero se agarra el pecho
  se suponía que el cable estaba muerto y ahora no responde
  el aprendiz recibió un toque del tablero y no se ha movido
buried: |
  se derrumbó la zanja y hay un hombre adentro
  quedó enterrado hasta el pecho
  la tierra lo tapo no lo vemos
  derrumbe hay dos atrapados en la excavacion
  se le vino la pared de la sanja encima
  estoy enterrado hasta la cintura ayuda
  lo sacamos con la maquina? esta bajo la tierra
  colapsó la trinchera con mi hermano abajo
  se desbarrancó la tierra y tapó a dos
  nomas se le ve la cabeza en la zanja
  se hundió la excavación con gente dentro
  se cayó la zanja y Miguel está abajo
  hay un hombre atrapado en la zanja
  lo enterró la tierra hasta el cuello
  se derrumbó la zanja encima de mi compañero que hago
  se acaba de derrumbar la zanja
  se vino la orilla de la zanja sobre Pedro
  dos hombres enterrados manden a alguien
  cedió la zanja, uno está enterrado hasta los hombros
  le cayó la tierra encima ayuda
  la pared de la zanja le acaba de caer a mi compañero
  está enterrado lo estamos sacando con las manos
  estoy enterrado hasta la cintura
  se me vino la tierra no puedo salir
  se derrumbo la sanja ay dos adentro
  el talud se vino con la gente abajo
  podemos usar la retro para desenterrarlo
  nomás se le ve el casco entre la tierra
  falló el ademe y el tubero estaba adentro
  me estoy hundiendo en la arena de la tolva
  se lo tragó la zanja
  el cerro se deslavó sobre la cuadrilla
  se desmoronó la zanja sobre Manuel lo oímos gritar
  se llenó medio hoyo y Pedro estaba ahí
  el lodo le llega a la barbilla
  tiene como un metro de tierra arriba
  le vaciaron la grava encima al peón
  cedió la zanja y uno de nosotros quedó abajo
  tengo tierra hasta el pecho y no saco las piernas
  lo están escarbando a mano a quién llamamos
air: |
  bajó a la alcantarilla y no contesta
  se desmayó dentro del tanque entro por el?
  dos compañeros tirados en el pozo
  se intoxicaron con el generador en el sotano uno no despierta
  esta en el manhole y no se mueve
  el pintor se está asfixiando con los vapores
  entró a la cisterna y se desvaneció
  estoy en el tanque me falta el aire
  se metieron dos al drenaje y ninguno responde
  el gas lo tumbó adentro del registro
  un trabajador se desmayó en la alcantarilla que hacemos
  entró al tanque hace diez minutos y no contesta
  dos se desmayaron por los gases
  mi compañero está desmayado al fondo del pozo
  mi compañero bajó al drenaje y se desplomó
  los que pintaban el tanque están desmayados
  hay un hombre inconsciente dentro del silo
  se desmayó en el pozo, bajo por él?
  se desmayó en el cárcamo y huele a drenaje
  dos trabajadores no se mueven dentro del tanque
  estoy en el tanque y no puedo respirar
  me ahogo aquí abajo
  me estoy desmayando en el pozo sáquenme
  bajaron dos al drenaje y no suben
  está tirado al fondo de la cisterna, puedo bajar?
  se me acabó el aire y sigo adentro
  el que entró al registro ya no contesta
  con el generador prendido todos vomitan y uno no se para
  me falta el aire no alcanzo la escalera
  los del cárcamo no contestan el radio
  suena el monitor y mi compañero se sentó en el tubo y no se mueve
  el pintor dentro del tanque dejó de moverse
  estamos bien mareados y no podemos subir, está el calentador
  está boqueando en el fondo de la fosa
  bajó a destapar la bomba y lo veo ahí tirado
  no me alcanza el aire aquí adentro todo me da vueltas
  salió del tanque con los labios azules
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
  la sierra le agarró el muslo y le sale a chorros
  se voló un dedo
  esta lleno de sangre
  me enterré un fierro en la pierna
  se cortó la pierna con el serrucho y sangra bastante
  tengo un clavo atravesado en la mano
  perdió dos dedos
  tiene la cabeza abierta y le escurre sangre
  no deja de salirle sangre del brazo
  cómo paro la sangre se cortó la muñeca
  la sierra le entró en la pierna y chorrea sangre
  se abrió la mano con el ducto y no le para
  tiene el dedo colgando
  sangra muchisimo ayuda
  se pasó la sierra por el brazo y le brota la sangre
  se cortó tres dedos
  no puedo parar la sangre se está poniendo pálido
  se cortó el muslo con la cortadora y avienta sangre
  me moché la punta del dedo ayuda
  sigue sangrando con todo y venda y está débil
  me corté la muñeca y sale a chorros
  la sierra me agarró la pierna
  me volé dos dedos
  esta sangrando muncho
  se le reventó el disco en la cara
  tengo una varilla metida en el costado
  le puedo sacar el fierro de la pierna?
  qué tan apretado va el torniquete, sigue sangrando
  se tasajeó el brazo con la lámina
  bota sangre por el oído
  se dio un machetazo en el pie
  tengo un clavo en el ojo
  la sierra pateó y le abrió la barriga
  metió el brazo por el vidrio y avienta sangre
  la lámina me abrió el antebrazo ya empapé dos camisas
  trae la mano casi desprendida
  se disparó un clavo en la cabeza
  tiene un tubo atravesado
  no le podemos parar la sangre
  la cortadora le brincó al cuello
  ya usamos todo el botiquín y sigue sangrando
  pasó la mano por la sierra de mesa
  se quebró el disco y lo tiene clavado en el cuello
heat: |
  creo que le dio un golpe de calor
  ya no suda y esta confundido
  se desmayó por el calor
  está vomitando y dice incoherencias, estuvo todo el dia en el sol
  mi compa esta hirviendo y no sabe donde esta
  estoy muy mareado con calambres y ya no sudo hace mucho calor
  le pego el sol y no reacciona
  anda como borracho y tiene la piel seca con este calorón
  se insoló y está desvariando
  mi compañero está confundido, muy caliente y no suda
  tiene calambres, vomita y no se sostiene, estamos a 40 grados
  un trabajador tiene golpe de calor
  hace mucho calor y mi compañero anda raro y se acaba de desplomar
  el muchacho del techo está delirando y arde de calor
  a mi compañero le dio golpe de calor que hago
  está confundido y con la piel seca por el calor
  estuvo todo el día al sol y se acaba de desmayar
  está muy confundido y con la piel caliente, estamos a 102
  mi amigo se desplomó por el calor
  ya no sudo y veo borroso, estoy en el techo
  el rufero dice puras tonterías y está bien rojo
  le dio la pálida con el calorón
  le puedo dar agua? está hirviendo y casi no responde
  creo que me está dando un golpe de calor
  se nos asoleó el muchacho y no sabe dónde está
  lo tumbó el calor
  todo el día al sol y ahora habla disparates y se fue de lado
  está seco y ardiendo y no quiere tomar agua
  el peón convulsiona, estamos a 40 grados
  está muy confundida y con la piel ardiendo qué sigue
  hace una hora dejó de sudar y ya no camina
  está muy caliente y vomita, no contesta bien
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
  se esta incendiando la traila
  lumbre en el techo!!
  hubo una explosion
  se prendió fuego el generador
  hay fuego en la escalera y gente arriba
  se quemó bien feo con el soplete
  hay fuego
  se está quemando el edificio y hay alguien adentro
  las lonas agarraron fuego y va subiendo
  hay llamas en el cuarto de máquinas
  acaba de explotar el tanque
  la madera se está quemando
  incendio en el ático no lo podemos apagar
  se le prendió la manga y tiene el brazo quemado
  se prendió la bodega y el propano está al lado
  FUEGO EN EL PISO 5
  estoy atrapado arriba y la escalera está llena de humo
  se me prendió el pantalón
  cogió candela el techo
  ai fuego en el sotano
  el tanque está aventando llamas
  le cayó chapopote hirviendo en los brazos
  le podemos echar agua? el tablero se está quemando
  la máquina arde y el operador no puede abrir
  tronó el cilindro y hay quemados
  se está achicharrando todo el almacén
  se quema el contenedor y ya llegó al edificio
  las chispas prendieron la espuma y va toda la pared
  tenemos lumbre en el tercero
  se encendió la gasolina y le agarró las piernas
  algo explotó abajo y se oyen gritos
  puro humo no encuentro la salida
  hay fuego junto al tanque de diesel
  se le está quemando la camisa
  salen llamas del lift y hay uno en la canasta
gas: |
  rompimos una línea de gas
  la retro le pego al tubo de gas y esta chiflando
  huele muy fuerte a gas aqui
  hay una fuga de gas que hacemos
  se esta saliendo el gas y no cierra la valvula
  picamos la pipa del gas
  la maquina reventó la tubería del gas
  apesta a gas en todo el piso
  le dimos a una linea de gas con la excavadora
  se oye que sale gas y huele fuerte
  cortamos una línea de gas qué hacemos
  acabamos de romper un tubo de gas
  huele muchísimo a gas y se oye un silbido
  el buldócer rompió la línea del gas
  está saliendo gas del tubo que golpeamos
  le pegamos al gas y suena fuertísimo
  le pegamos al tubo del gas con el bote
  la barrena perforó el gas y suena fuerte
  rompí un tubo amarillo y está soplando
  se quebró la válvula del acetileno y se está saliendo
  dejamos prendida la máquina? acabamos de romper el gas
  jiede a gas y chifla donde escarbamos
  la zanjadora trozó el gas se oye hasta la calle
  tumbaron el tanque de propano y está escupiendo
  todo el piso apesta a gas y hay calentadores prendidos
  burbujea gas donde acabamos de cavar
  le dimos al gas!!
  la retro abrió la tubería de gas
chemical: |
  le cayó ácido en los ojos
  me salpico cemento en el ojo y no veo
  se tomó el thinner pensando que era agua
  se le derramó un químico encima y le quema la piel
  respiró cloro y no deja de toser se ahoga
  tiene cal en los ojos y esta gritando
  me brincó ácido a la cara
  le entró químico al ojo
  le cayó químico en los ojos y no ve
  se bañó de ácido
  le cayó ácido muriático en la cara
  tragó químico sin querer y le arde la garganta
  le salpicó solvente en los ojos y grita
  se acaba de tomar cloro
  le entró limpiador en los ojos y no los puede abrir
  me cayó ácido en los ojos no veo
  me tomé el curador pensando que era agua
  reventó la manguera y le llenó los ojos de lechada
  mezcló cloro con ácido y se está ahogando
  traigo sosa en toda la espalda me quema
  cuánto tiempo le enjuago, tiene cal en los ojos y grita
  se volteó el tambo y quedó empapado de solvente no agarra aire
  la batería le reventó ácido en la cara
  se pasó un trago de diesel y tose mucho
  respiré algo del tambo y me arden los pulmones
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
  perdió el conocimiento
  no lo podemos despertar
  le esta dando algo al señor
  no le siento el pulso
  se desmallo
  el mayordomo se está agarrando el pecho
  a alguien le están dando convulsiones
  está inconsciente
  creo que a mi papá le dio un derrame
  no despierta
  le falta el aire y le duele el pecho
  el supervisor se cayó agarrándose el pecho
  está convulsionando en la losa
  ella no respira díganme qué hacer
  se desmayo un trabajador
  se cayó de repente y no tiene pulso
  creo que es un infarto qué hacemos
  a un albañil le dan convulsiones
  alguien se desmayó junto a la oficina
  un señor tiene un dolor muy fuerte en el pecho y está gris
  le está dando una convulsión
  no respira que hago
  me aprieta el pecho y se me durmió el brazo
  creo que me está dando un infarto
  el don azotó de repente
  no rrespira
  esta inconsiente no despierta
  cuántas compresiones le doy, no tiene pulso
  le dio un yeyo y no vuelve
  se le torció la boca y no le sale la voz
  le dio el soponcio al maestro
  encontramos al velador tirado y frío
  se está petateando
  siento que me muero
  le podemos dar azúcar? está desmayado
  don Memo está gris y sudando, dice que le pesa el pecho
  estaba platicando y de pronto se fue al piso
  ronca raro y no lo podemos levantar
  el banderero está tendido en la calle
  es diabético y ya perdió la conciencia
  tiene la cara morada
  le están dando ataques
  mi compañero no da señas de vida
  se desplomó el mayordomo, sin pulso, no sé rcp
  el año pasado también le pasó, está convulsionando ahorita
  no despierta desde el lonche y se ve gris
hanging: |
  se cayó y quedó colgado del arnés
  está colgando de la linea de vida como lo bajamos
  estoy colgado y no siento las piernas
  se solto la hamaca y hay dos guindando
  lleva diez minutos suspendido en el arnes y ya no habla
  hay un hombre colgando del edificio
  quedo guindado de la soga
  esta en el aire con el arnes y no alcanza nada
  se cayó y está colgando del arnes que hacemos
  un muchacho quedó colgado de la viga
  el herrero se resbaló y está colgado de su línea
  lleva 15 minutos colgando y se está poniendo pálido
  el rufero se cayó y cuelga del arnés
  mi compañero está suspendido y no puede subir
  está colgando del arnés a tres pisos y no tenemos lift
  estoy colgando del edificio
  me resbalé y quedé del puro arnés
  se soltó un lado de la hamaca con dos arriba
  estoy agarrado de la viga ya no aguanto
  está prendido de la canaleta y se fue la escalera
  se reventó el cable del andamio colgante y estamos en las cuerdas
  toy guindao del arnes
  cuánto aguanta ahí colgado, ya lleva diez minutos
  la plataforma quedó de lado y seguimos arriba
  el fierrero se columpia debajo de la viga y ya no se mueve
  la góndola cuelga de un solo cable con los dos
  está de cabeza con el pie atorado en la escalera
  el arnés me detuvo pero nadie me alcanza
  quedé en la cuerda a diez pisos y me estoy mareando
  estoy colgado del lift
  dos atorados en la hamaca, se bajó una punta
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
  le pasó la llanta por encima
  un panel aplastó a un trabajador
  lo golpeo el bote de la excavadora
  necesitamos un medico ya
  socorro
  ayuda se esta muriendo
  creo que me rompí la pierna y estoy solo
  accidente grave en la obra
  un carro se llevó al banderero
  le cayó una pared a alguien
  el cargador atropelló a uno
  se soltó la carga y le pegó a un trabajador
  alguien está muy lastimado
  se le atoró la mano en la dobladora
  necesito una ambulancia
  lo picó una abeja y se está hinchando todo
  ayuda urgente hay un lesionado
  mi compañero está lastimado
  alguien se lastimó qué hago
  estoy herido
  tenemos una emergencia
  una placa se le resbaló en las piernas
  se volcó la grúa y el operador está adentro
  AYUDA!!!
  ayuda ayuda
  una tarima de block le cayó a un peón
  se volteó la máquina y él quedó abajo
  tiene la pierna aplastada
  una camioneta atropelló al banderero
  necesitamos paramédicos ya
  accidente en la obra, dos heridos
  se desplomó el techo con la gente adentro
  un panel le cayó al carpintero, está atrapado
  el dompe lo atropelló de reversa
  la barrena le jaló el brazo
  un tubo le rodó al pecho y no puede respirar
  llamen a la ambulancia rápido
  hay alguien muy herido aquí
  el operador está prensado en la cabina
  se le vino la pila de tablaroca encima a uno
  la excavadora golpeó a un trabajador y no se puede parar
  tengo la mano prensada en la máquina
  hubo un accidente hay gente herida
  colapsó el andamio, hay hombres debajo
  tiene una reacción alérgica y no puede respirar
  manden ambulancia a la entrada sur
  estoy atorado debajo de una viga
  estoy atrapado
  tengo la pierna prensada con el montacargas
  se me fue la mano en la revolvedora y no sale
  quedé entre el camión y la pared
  no me puedo mover tengo la tarima encima
  no puedo respirar
  sáquenme de aquí
  se volteó la grúa con el operador adentro
  se desplomó el elevador con cuatro personas
  se vino la losa en pleno colado y había gente abajo
  la tijera se fue de lado con un muchacho arriba
  reventó la cimbra con los carpinteros debajo
  se cayó la barda donde estaban los albañiles
  la retro se fue al canal con todo y chofer
  se zafó el gato y el mecánico estaba abajo
  se inunda el túnel y la cuadrilla sigue adentro
  tronó la eslinga y el atado le dio al maniobrista
  se dio un madrazo y está muy mal
  lo espichó la máquina
  ay un erido grave
  alluda porfa esta atrapao
  la broca le enredó la manga y el brazo
  le podemos quitar la losa de encima?
  me picaron las avispas y se me cierra la garganta
  me mordió una cascabel
  se fue al río y no sale
  colapsó la estructura y faltan dos
  sube el agua y no puedo salir de la zanja
  se fregó la pierna, se le ve el hueso
  ocupo un paramédico en el piso 6
  el techo se nos vino encima
  quedó majado entre la canasta y el techo
  el dompe le dio de reversa al que lo guiaba
  el viento tiró un panel sobre dos carpinteros
  tiene el brazo metido en la banda
  rodó un tubo del tráiler a sus piernas
  el lift lo está apretando contra la viga
  el montacargas está de lado y no veo al chofer
  se desplomó el estacionamiento había personas
  se cayó la grúa torre a la calle
  la manguera chicoteó y lo dejó noqueado
  tenemos un hombre bajo el rodillo
  el árbol le cayó al de la motosierra
  un martillo le dio a una señora en la cabeza
  vengan por favor mi papá se lastimó
  tiene la pierna doblada al revés
  creo que me rompí el cuello
  se despegó el andamio con los albañiles
  ayúdenme estoy prensado y se me acaba la pila
  se volcó el montacargas y él está abajo
  estoy entre dos paneles y me aprietan cada vez más
  ayuda mi brazo
  se resbaló la viga y le agarró las piernas
  la grúa cayó sobre la cuadrilla
  está prensado, echo el camión para adelante?
  atropellaron a alguien en la entrada
question: |
  1926.451
  norma 1926.651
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
  ¿Cuáles son los primeros auxilios para una descarga eléctrica?
  como sé si es golpe de calor
  Un trabajador se fracturó y quedó hospitalizado, ¿en cuánto tiempo se reporta?
  un empleado perdió un ojo hay que llamar a osha
  que debo hacer si huelo gas al excavar
  si me caigo con el arnes cuanto aguanto colgado
  mi primo se desmayó una vez en un pozo, que pruebas se hacen
  te puede matar una descarga de 120?
  es obligatorio saber rcp
  el cemento me quema las manos que guantes uso
  me zumban los oidos con el martillo
  y en la canastilla
  por cuanto tiempo
  no me han pagado en tres semanas
  pintura con plomo
  agua para tomar
  Si un trabajador se cae y queda inconsciente, ¿lo movemos?
  ¿Qué hago si alguien se electrocuta?
  ayer se cayó uno de la escalera y se quebró la muñeca, tengo que llamar a osha
  se cortó el dedo y le pusimos un curita, se anota?
  en cuantas horas se reporta una amputación
  un empleado se desmayó en el trabajo, ¿es registrable?
  que extintor sirve para fuego eléctrico
  casi me caigo del techo, debe haber baranda?
  se puede derrumbar la zanja si llueve
  no me quiero electrocutar, que tan lejos de los cables
  por qué se desmaya la gente en los pozos
  mi compañero se quita el arnés, qué puedo hacer
  el jefe no nos da agua
  no puedo respirar bien con la mascarilla, me la tienen que cambiar?
  el polvo me hace toser
  golpe de calor
  quemaduras primeros auxilios
  no es emergencia, solo quiero saber la altura de la baranda
  me puedes ayudar
  y si es subcontratista
  y de noche?
  cuantos baños para 30
  me pueden descontar del cheque
  hoy ponemos trusses, qué protección necesitamos
  somos 5, zanja de 7 pies, arcilla. talud o caja?
  estamos a 100 y no hay sombra, es legal
  se cayó de la escalera pero está bien y no fue al doctor, se anota?
  a uno le dio un ataque hace dos semanas por su epilepsia, cuenta?
  uno se electrocutó y pasó la noche en el hospital, cuándo lo reporto
  cómo se rescata a alguien colgado del arnés si llegara a pasar
  qué se debe hacer cuando a una persona se le prende la ropa
  vi un video donde uno quedó enterrado, cómo se evita
  mi amigo se quemó en el trabajo y el patrón no quiere pagar
  el jefe dice que no llamemos al 911 si alguien se lastima, puede hacer eso
  si me lastimo en el trabajo quien paga
  qué debo hacer si alguien se cae por un ducto
  y si el camión toca los cables
  a un plomero le dio la corriente el jueves pasado y lo internaron, hay plazo para reportar
  cómo distingo el golpe de calor del cansancio
  hay que tener torniquete en el botiquín
  un rufero murió el año pasado, cuánto tiempo se guardan los registros
  me quebré el tobillo hace meses y me despidieron, pueden hacer eso
  qué tan rápido hay que bajar a un trabajador colgado
  haremos simulacro de fuga de gas, cuáles son los pasos
  se hizo un rasguño con un clavo, se registra?
  el ácido te puede dejar ciego?
  desde que altura hay que amarrarse
  distancia del extintor
  me puedo subir al bote del cargador
  el patrón nos mete en un hoyo de 9 pies sin nada
  me tengo que rasurar para la mascarilla
  y en las escaleras?
  me deben horas extras
  quién revisa el andamio
  límite de viento para la grúa
  ¿Qué hacemos si un hombre se cae de la escalera?
  si a mi ayudante le da la corriente lo jalo?
  un carpintero quedó atrapado el lunes y fue al hospital, lo reportamos?
  uno perdió tres dedos el año pasado, eso se reportaba?
  cómo saber si alguien tiene un infarto
  un piquete de abeja se registra
  qué extintor va junto a la madera
  tenemos simulacro la otra semana, y si el que entra se desmaya?
  cuánta gente muere en zanjas
  alguien de la cuadrilla debe saber primeros auxilios
  cuando se ocupa caja en la zanja
  trabajo cerca de líneas de gas
  el patrón no compra lentes
  pueden subir dos en una escalera
  y en la tijera?
  me pagan el entrenamiento
  rutas de escape de emergencia
  cuánta agua por trabajador
  resistencia del barandal
  qué pasa si me caigo del techo sin arnés, me cubre el seguro
  Si alguien queda enterrado ¿podemos usar la máquina?
  a uno le dio agotamiento por calor la semana pasada y le pusieron suero, se registra
  ayer fue a emergencias por una cortada, no lo internaron. se reporta?
  quién hace el rescate cuando alguien se cae con arnés
  son obligatorios los simulacros de incendio
  qué lesiones se reportan en 24 horas
  un calentador de gas te puede intoxicar?
  cuánto debe aguantar la tapa de un hoyo
  el mayordomo me dijo que le quite la guarda a la pulidora
  almacenar propano adentro
  y en andamio con ruedas?
  quién paga mi arnés
  a qué distancia va la tierra de la zanja
  puedo trabajar bajo una carga suspendida
  tengo 17 puedo manejar el montacargas
  con rayos cuándo se para la grúa
  podemos trabajar debajo de una carga suspendida
  se puede dejar la carga colgando en el lonche
  puede haber gente en la zanja mientras escarba la máquina
  cuántas personas pueden ir en la canasta cuando la levanta la grúa
  está bien quedarse en el hoyo si entra agua
  me puedo parar abajo del bote
  a cuántos pies de un cable vivo puede estar la pluma
  puede entrar uno solo al tanque
  se vale bajar a alguien al pozo sin tripié
  cuántos pies puede caer antes de que lo detenga el arnés
  puede haber gente abajo mientras descimbramos
  el operador se puede bajar con la carga en el aire
  sirve una eslinga después de que se cayó la carga
  se puede trabajar un cable muerto sin candado
  cómo se busca un tubo enterrado
  se permiten extensiones tiradas en el piso
  la cabeza del marro está floja lo puedo usar
  puede quedarse alguien adentro mientras tumbamos el muro
  cuántos pueden subir a un andamio colgante
  podemos hacer lumbre para calentarnos
  se puede fumar junto al propano
  en cuántos minutos hay que rescatar a alguien colgado del arnés
  con cuánto oxígeno ya no se entra
  el botiquín debe traer algo para hemorragias
  hace falta gasa para quemaduras en el botiquín
  quién debe saber rcp
  la capacitación tiene que cubrir qué hacer con un electrocutado
  qué forma se llena por un dedo machucado
  una pierna rota se reporta
  cuántas horas hay para avisar de una amputación
  me caí de la escalera y me quebré la muñeca, me cubre la compensación
  me lastimé y me descontaron el día
  el patrón dice que no reporte mi cortada
  me castigaron por accidentarme
  quién paga la ambulancia
  se cortó el pulgar y le dieron 3 puntos, va en el registro?
  un trabajador se fracturó el tobillo en cuánto tiempo aviso a osha
  dónde se pone el número de la ambulancia
  ocupamos camilla para sacar a un herido
  se necesita lavaojos donde salpica ácido
  teléfonos de emergencia a la vista
  distancia del extintor de incendio
  los guantes me quedan grandes y no hay otros
  estoy embarazada y me tienen pintando
  soy nuevo y nadie me enseñó
  el patrón no compra arneses
  nos cobran las botas
  mi ayudante no habla inglés y el curso es en inglés
  me zumban los oídos al salir
  me duele la espalda de cargar bloque diario
  se me duermen las manos con el rotomartillo
  me molesta el humo de la soldadura
  con esta mascarilla cuesta respirar hay de otra
  al casco le cayó un ladrillo, lo cambio?
  un cable de acero aplastado todavía sirve
  se venció mi tarjeta del montacargas
  se cortó la luz, seguimos con la grúa?
  las varillas llevan capuchón para que nadie se ensarte
  debe haber rescatistas cuando hay un hombre en la bóveda
  hay uno en la zanja de 6 pies sin caja, se permite?
  hay gente debajo de la grúa mientras levanta, eso es legal
  estoy en la canastilla me tengo que amarrar
  estoy abajo en la zanja a cuánto va la escalera
  cuánto debe aguantar el anclaje si cae un hombre
  se puede subir a una persona con el gancho
  cuánto esperamos después de la explosión para volver al frente
  podemos colar con carpinteros debajo de la cimbra
  ayuda con una duda del andamio
  cuánto me dan por perder un dedo
  qué lleva el reporte cuando muere un trabajador
  está bien pasar por debajo cuando están izando
  el material está abajo de los cables lo podemos levantar
  se atora el disco le puedo quitar la guarda
  es correcto que el compañero esté arriba sin baranda
  qué tan lejos puede quedar el hospital sin tener paramédico
  cuáles son los primeros auxilios para un electrocutado
  cómo se saca a una persona de una zanja derrumbada
  qué debe decir el plan sobre un trabajador que queda colgado
  es cierto que uno se muere por quedar colgado del arnés
  por qué se derrumban las zanjas
  me pueden correr por llamar al 911
  uno se cayó de 4 pies y está bien, hay que llenar algo
  se lastimó uno del subcontratista, en qué registro va
  lo internaron solo en observación, se avisa?
  piquete de abeja con hinchazón se registra
  perdió un ojo, son 24 horas u 8
  el patrón me tiene que llevar a la clínica cuando me lastimo
  un camión le pegó al andamio quién lo revisa antes de subir
  el arnés que aguantó una caída se puede volver a usar
  qué extintor va junto a la caldera de brea
  cuántos baños para 40 hombres
  podemos escarbar con máquina cerca de una línea de gas marcada
  quieren que me meta al pozo sin medir el aire
  el mayordomo me dijo que me soltara para alcanzar
  aquí nadie sabe primeros auxilios
  comemos donde lijamos pintura con plomo
  no nos dan descansos con este calor
  me da miedo el andamio que armaron
  qué evita que la caja del dompe le caiga al mecánico
  puede quedarse el chofer adentro mientras cargan el camión
  está bien que el maniobrista agarre la carga con las manos
  qué me pongo para que el concreto no me queme
  el cemento me saca ronchas
  quién manda en una emergencia
  qué tan rápido debe poder llegar la ambulancia
  accidentes de atropellados con excavadora
  ejemplos de gente atrapada en máquinas
  un lesionado puede ver el registro 300
  me pueden hacer antidoping después de lastimarme
  le pasó un camión a la extensión la puedo encintar
  cuerda guía obligatoria?
  capuchones de varilla
  permiso de trabajo en caliente
  me corté la mano en el trabajo quién paga el doctor
  un trabajador se quebró un dedo, es caso de osha
  me pagan mientras estoy con el pie roto
  me negaron el reclamo por mi lesión
  corrieron a mi amigo después de que se lastimó
  el supervisor no quiere anotar mi accidente
  una quemadura con ampolla es solo primeros auxilios
  perder el conocimiento lo hace registrable
  dedo aplastado sin días perdidos se anota o no
  qué lleva el botiquín para los ojos
  hay curso para rescatar a alguien de un pozo
  hay que practicar cómo bajar a un trabajador colgado
  pueden estar debajo del muro mientras lo levantan
  está bien quedarse en la cabina cuando pasa la carga encima
  se puede salir de la canasta al techo
  podemos mover la caja de la zanja con un hombre adentro
  cuántos pueden estar en el hoyo a la vez
  puede quedarse la gente arriba mientras rodamos el andamio
  la grúa pasa cargas sobre donde comemos
  a mi escalera le falta una pata
  nuestra zanja es de 7 pies y no tiene nada
  nunca revisan el andamio
  hay muchísimo polvo donde trabajo
  hay tanto ruido que tengo que gritar
  mi casco tiene cinco años
  nunca limpian el baño
  tengo barba y me dieron media máscara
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
  Hoy metemos tubo de drenaje, 7 muchachos, llovizna
  Raza hoy toca el plywood del techo, va a estar a 95, tomen agua
  tumbando la marquesina con la excavadora, no se acerquen
  hoy me toca la pulidora
  colado del nivel 6, 32 personas, nublado
  Buenos días, somos 9. Cimbra y colado del muro de contención, nublado
  ya llegó la grúa, vamos a subir las vigas y la lámina
  hoy cambio lámparas desde la escalera
  Hoy excavación del foso. Los derrumbes matan, nadie baja sin la caja
  Hospital nuevo, 45 millones, 70%. Tablaroca y pintura, 60 personas
  voy a estar en el lift metiendo ducto
  después de comer rellenamos y compactamos
  Buenos días. Amaneció lloviendo, 9 grados. Somos 16 en la ampliación de la biblioteca del condado, como un tercio de avance. Lo principal es armar puntales para la losa
  el plan es terminar de subir las viguetas y empezar el piso, yo y otros 3
  Planta de tratamiento. Cuadrilla de 11 entra al tanque a sandblastear y pintar
  cambio de techo en casa de dos pisos, 4 ruferos, hay escarcha
  día de colado 💪 dos bombas, 25 albañiles ☀️
  Desarmando el andamio del lado norte
  Turno de noche, fresado y carpeta en la autopista, doce trabajadores
  Ayer casi hay un accidente con el montacargas. Hoy descargamos block y surtimos el andamio
  hoy me pusieron de banderero
  trabajadores 8; clima nieve; tipo de obra carretera; mes enero
  Riesgos de hoy: caídas, electrocución, aplastamiento. Tarea: subir el equipo de aire con la grúa
  Puente estatal de 12 millones, montamos trabes con dos grúas, veinte personas, despejado
  limpieza del terreno y movimiento de tierra con dos máquinas
  vamos a instalar paneles solares en techo de lámina
  Hoy: 14 personas, soleado, montando acero en el segundo nivel. Clínica de 9 millones, 35%
  buen día, vamos a quitar teja en la casa, somos 5, al rato llueve
  hoy tendemos tubería a tres metros de profundidad
  Descimbrando losa, con viento, cuadrilla de 20. Ojo con las orillas, una caída aquí es mortal
  hoy estoy con el martillo rompiendo banqueta
  Hoy somos 10 cimbrando muros en la estación de bombeo. Nublado. Obra municipal de 3 millones
  hoy instalamos siding, somos 3, hace frío
  Buen día, grúa todo el día montando prefabricados. 18 trabajadores. No pasen bajo la carga
  hoy voy a soldar pasamanos
  Hoy 8 personas amarrando varilla en el puente. Soleado. Obra estatal al 60%
  hoy armamos el techo, somos cuatro, hay viento
  Buenos días. Departamentos, 22 millones. Estuco desde el andamio, 15 hombres
  colando banquetas hoy
  zanja para el drenaje
  montando cerchas
  quitando teja
  descimbrando
  tablaroca segundo piso
  amarre de varilla
  hoy demolición
  zapatas
  levantando muros
  montaje de acero
  armado de andamio lado norte
  pintura exterior
  colado a las 7
  asfalto en el estacionamiento
  izajes con grúa
  pegando block
  cableado piso 3
  poniendo ventanas
  nivelando terreno
  soldadura de barandales
  excavación del cárcamo
  hoy puro shingle
  relleno y compactación
  corte de losa
  conexión al pozo de visita
  hincado de pilotes
  ductos nivel 4
  piso en el lobby
  bajando el andamio
  plomería subterránea
  impermeabilizando azotea
  andamos en el freimeo
  hoy rufeando
  tirando concreto
  🚧 hoy: 1) cimbra 2) anclas 3) colado a las 2
  ☀️ 33 grados, 18 en obra, techo y canaletas
  🌧️ lluvia hasta las 10 y luego cimientos
  - descimbrar - apuntalar - limpiar - 22 hombres
  Ayer terminamos la losa. Hoy arrancamos muros.
  ayer: excavación. hoy: acero. mañana: colado
  clínica de $4 millones, 35% de avance, albañiles en el muro poniente
  Personal 41. Fierreros en el 6, eléctricos en el 2
  traigo 6 muchachos metiendo la fosa séptica
  le vamos a dar al siding
  la raza anda en el puente todo el día
  yo y dos chalanes cambiando lámparas en la tijera
  Buenos días 👷 colado grande, dos bombas
  lo mismo de ayer, más lámina
  destapando a mano el tubo de gas enterrado y luego zanjeo
  hoy tiramos la chimenea vieja
  cuadrilla 1 formas, cuadrilla 2 fierro, cuadrilla 3 limpieza
  Pendientes ✅ trazo ✅ anclas ✅ columnas
  picando concreto
  paneles solares en la bodega
  entrada a espacio confinado para revestir el tanque
  estuco en fachada
  tala de árboles en el camino
  colgando ductos y tubería
  Firme del edificio B. 14 acabadores, la bomba llega 6:30.
  tabla y pasta deptos 201 al 210
  escaleras metálicas y pasamanos
  moviendo tierra al sur
  subir los últimos paneles
  membrana en el techo bajo
  otra vez en el pluvial
  bases de alumbrado
  cinco hombres resanando ladrillo desde la hamaca
  armado de grúa torre
  Buen día. Mucho viento. Grúa parada, la gente atornillando abajo.
  🔨 Estructura 🧱 Block ⚡ Luz provisional
  Ayer se colaron columnas, ahorita descimbramos y preparamos el siguiente tramo
  postes de cerca
  Ampliación de carretera, 18 millones, mes 7 de 20, barrera metálica
  dos en el sótano cambiando drenajes
  trabes del puente esta noche
  tensado de cables
  prueba hidrostática y relleno
  lavado del tanque por dentro
  castillos y dalas
  Hoy: terminar zapatas del oriente, 9 hombres. El colado de ayer salió bien.
  tendiendo tubo de drenaje
  subiendo equipos al techo
  preparando el colado de mañana
  formas para la banqueta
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
  el triplay del hueco no está clavado
  la extensión no tiene tierra
  están cayendo ladrillos del andamio en la entrada
  hay gente en la zanja sin caja
  alguien se va a matar en esa rampa
  alguien quitó la baranda del montacargas
  la escalera del lado sur queda corta y no está amarrada
  se está juntando agua junto a la caja de luz
  se están subiendo a las uñas del forklift
  voló un triplay del techo y por poco le pega a uno
  el arnés que me dieron está roto
  el pozo no tiene cinta ni nada
  el pasamanos de la escalera está flojo
  hay un hueco destapado en el techo
  cayó un ladrillo del andamio y casi me pega
  al andamio le faltan tablones arriba
  peldaño roto en la escalera de la entrada
  está rota la baranda del andamio oeste
  el descanso de la escalera no trae baranda
  hay un hueco en la losa junto a la columna
  escalera con un peldaño tronado
  la extensión está mordida
  el andamio está sobre ladrillos
  varillas sin capuchón en la entrada
  aceite regado en la rampa
  andan en el techo sin amarrarse
  la tierra está al filo de la zanja
  no suena la alarma de reversa
  está oscuro en las escaleras
  cilindros acostados en el piso
  mangueras tiradas por todo el corredor
  dejaron la carga colgando y no hay nadie en la grúa
  la pared de la zanja se está cuarteando
  alguien destapó el ducto
  la cabeza del martillo se anda saliendo
  el tablero está mojándose
  salida tapada con material
  la pluma anda muy cerca de los cables
  el montacargas no frena
  hielo en los tablones
  la cerca está tirada
  la pila de block está por irse
  la gente pasa por debajo del lift
  cortan en seco y hay polvo por todos lados
  el botiquín está vacío
  quiero reportar un hoyo tapado con cartón
  cayó una llave del quinto y casi me da
  las chispas caen sobre el cartón
  la malla tiene un agujero
  la pata de la grúa se está hundiendo
  gasolina junto al calentador
  el gancho no trae seguro
  el nuevo esmerila sin careta
  ⚠️ zanja abierta sin cinta
  la puerta del malacate no cierra
  cable colgando en el pasillo
  tablas con clavos regadas
  se cayó una tarima, no había nadie cerca
  el balcón del tercero está sin nada
  esa escalera amarilla ya no da
  el tablero provisional zumba y no tiene tapa
  la mitad de los tablones están partidos
  dejaron la excavadora en la mera orilla
  nadie está banderando en la entrada
  la línea de vida está amarrada a un tubo de pvc
  varilla salida a la altura de los ojos
  un tambo sin etiqueta goteando
  el ducto de escombro se está despegando
  los tragaluces no están tapados
  guardan propano en las escaleras
  avientan block desde el andamio
  vi que la base de la grúa está socavada
  la extensión está en un charco
  triplay suelto en el techo y ya hace aire
  uno anda parado en la punta de la escalera
  está usando la sierra sin guarda
  el operador va con el celular mientras levanta
  dejaron el soplete prendido
  hay un hombre en la zanja y no hay caja
  otra vez dos debajo de la carga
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
  hola buen día
  quiubo
  buenos dias a todos
  hola hay alguien
  buenas tardes
  hola qué tal
  hola amigo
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
  gracias jefe
  muchísimas gracias
  gracias por la info
  se agradece
  gracias compañero
  ok muchas gracias
  gracias señor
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
  llego en 5
  ya está la lonchera afuera
  alguien trae cables para pasar corriente
  estoy muerto de cansancio
  voy por gasolina
  felicidades compa
  va que va
  ahí voy
  todo bien
  dame 10 minutos
  estoy en la ferretería, ocupan algo?
  los cheques están en la oficina
  mi niño está enfermo, me quedo en casa
  hasta el lunes
  perdón me equivoqué de chat
  el trompo llega en 20
  ya se fue a su casa
  dile a marcos que me llame
  pásame los guantes de la troca
  bienvenido samuel
  que frío hace
  ni modo
  se me olvidó el lonche
  ya llegaron las tortas
  quién trae la llave de la traila
  llego 15 minutos tarde
  toño fue por la máquina rentada
  hay burritos en la traila
  voy 10 minutos atrasado
  beto fue por gasolina
  quién se estacionó en mi lugar
  ya está el café
  llego a las 7
  quién tiene la llave del portón?
  alguien trae cinta?
  cuál es la clave del wifi?
  dónde están los planos?
  a qué hora llega el trompo?
  quién invita el lonche?
  ya vino el inspector?
  se trabaja el sábado?
  ya llegó la madera?
  me abren?
  de quién es la troca blanca?
  han visto mi escalera?
  quién agarró la pulidora?
  ya pagaron?
  dónde andas?
  puedo salir a las 2?
  cuántos quieren tacos?
  vienes Chuy?
  estoy atorado en el tráfico
  sigo atrapado en la junta
  se atascó la troca jaja
  este calor me está matando
  ando enterrado en papeles
  se murió el compresor
  aplastaron al América anoche
  échenme la mano con unas cajas
  apúrense que se enfría
  se cayó la señal
  ando muerto 😂
  Pepe ya salió del hospital y está bien
  dejé mis guantes en tu carro
  quedó chulo el colado
  llevo a mi hijo al doctor llego a las 10
  se me quemó la tortilla
  ocupan algo del home depot?
  a quién le toca limpiar el viernes?
  cuál era la dirección?
  cerraron el portón?
  me mandas la foto?
  alguien con cables para la batería?
  cómo estuvo la fiesta?
  cuándo pagan?
  todavía ocupas la traila?
  está lloviendo allá?
  no hay barrotes en la maderería
  no prende mi troca
  ya va bajando
  me quedé dormido
  nos trajo café a todos
  estoy en el tercero por si me buscan
  se fue por refacciones
  ella está en la otra obra
  se llevó mi troca
  mi ayudante ya viene
  el operador se acaba de ir
  el nuevo entra el lunes
  dijo que sí
  están todos adentro comiendo
  el chofer espera en la cabina
  está arriba con el dueño
  hay alguien en el portón
  se casó mi hermano
  está abajo por si lo buscan
  acabo de llegar
  vengan rápido que se va la lonchera
  aquí sigo
