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
  se dio un ranazo desde la losa y no se mueve
  estaba en el techo y ahora está tendido en la banqueta
  pisé el plafón y fui a dar hasta abajo no me responden las piernas
  Marco se vino con todo y escalera, tiene los ojos en blanco
  el patojo se somató desde el segundo nivel
  se volteó la lámina y Samuel se fue dos pisos
  se zafó la baranda y ella está abajo en el cemento, la volteamos?
  azotó del lift y no sabe ni dónde está
  se me fue el pie del andamio estoy boca arriba sin poder pararme
  el cipote se desbarrancó del entrepiso y vomita, es grave?
  se sacó la madre desde la azotea vengan
  Andrés se cayó del entrepiso, respira pero dice cosas raras
  uno de los del siding se vino del andamio y pegó en el cemento
  me caí por el plafón y la pierna no me sostiene
  trabajador caído desde el segundo nivel manden ayuda
  se resbaló de la plataforma del camión y se abrió la cabeza qué hacemos
  cayó como 4 metros lo podemos sentar?
  el vato se dio un ranazo desde el techo y no se para
  se kayo del andamio no se mueve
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
  agarró el tubo y no lo puede soltar está temblando
  le pegó la 440 al eléctrico está en el suelo
  me dio un toquezón y el corazón me brinca raro
  la pluma está en los cables y el de la manguera quedó tieso
  taladró algo vivo y salió volando
  lo agarró la corriente le sale humo del guante, lo jalo?
  pisó el charco de la extensión y se engarrotó
  tronó el tablero y Tomás no ve ni se para
  la escalera rozó la línea y se dobló el compa
  me entró la luz por la mano y me salió por el pie
  lo pateó la corriente al maje y no vuelve, dónde se baja el switch?
  a mi compañero le dio la corriente y quedó flojo en la escalera
  la grúa está pegada a las líneas y el chofer grita
  me acabo de electrocutar y el corazón me va a mil
  el eléctrico está pegado al tablero cómo lo quitamos
  la extensión le dio una descarga al ayudante en el charco, está tirado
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
  se vino el paredón y solo se le ve el casco
  tengo la tierra hasta el pecho no me puedo mover
  se desgajó el corte con Beni abajo
  estamos escarbando con las manos no lo hallamos
  se lo tragó la grava hasta el pescuezo
  se cerró la cepa con el tubero, metemos la retro?
  el lodo me llega a la cintura y sigue cayendo
  quedaron soterrados dos muchachos
  nomás le sale un brazo de la arena
  el bordo aterró al ayudante
  estaba en la zapata y ahora está llena de tierra qué hacemos?
  se acaba de derrumbar la zanja sobre Elías
  dos hombres bajo la tierra en la conexión
  estoy en la zanja y la pared me cayó en las piernas
  se desprendió el talud y tapó al topógrafo hasta los hombros
  derrumbe!! no vemos a Marcos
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
  se metió al registro y se quedó callado, lo veo doblado
  con la cortadora adentro todos mareados y uno ya no se levanta
  estoy en la cisterna me está ganando el sueño no puedo salir
  pita el medidor y Lalo sigue en el tanque sin jalar la soga
  olía a huevo podrido en el cárcamo y se soltó
  los del generador en el sótano vomitan y se van de lado
  se le cortó el aire de la manguera dentro del tanque
  está sentada al fondo del pozo con labios morados, bajo por ella?
  entró al tubo con el argón abierto y no se oye
  dos pintores se privaron dentro del aljibe
  se engasaron en la fosa y no salen
  el que bajó a la caja de válvulas ya no responde
  estamos en el sótano con la cortadora y mi compa se desmayó
  no puedo respirar en este tanque sáquenme ya
  un señor se desvaneció dentro de la alcantarilla voy por él?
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
  le pateó la sierra y le sale a chorros de la pierna
  sus dedos están en el suelo
  se me está llenando la bota de rojo y veo borroso
  reventó el disco y le abrió el cuello
  ya empapó tres camisas dónde le amarro el cinto?
  se está vaciando del brazo está blanco
  tiene la varilla atravesada en el muslo se la sacamos?
  se me ve el hueso y no para
  se dio un machetazo y hay un charco
  se rebanó con la lámina le brota bien feo
  me volé el dedo gordo
  la circular le agarró el muslo, sale muchísima sangre
  acaba de perder tres dedos en la dobladora
  me rebané el brazo con la lámina y no para
  la varilla le atravesó la pantorrilla
  tiene la frente abierta y sangra bastante
  sangrando mucho de la muñeca nesesito ayuda
  se le disparó la pistola de clavos en el pecho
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
  todo el día en el techo y ahora dice disparates y está hirviendo
  se asoleó de más, camina como bolo y no nos conoce
  ya no sudo y se me nubla todo
  salió del ático rojo como tomate y se fue de lado
  acalambrada toda y devuelve el agua, estamos a 108
  lo tumbó el solazo tiene la mirada perdida
  tiembla de frío en pleno sol y habla enredado qué hacemos?
  se pasó de calor y le dan sacudidas
  está seco y ardiendo se nos duerme
  me ganó la calor no puedo bajar de la losa el corazón a mil
  el nuevo se insoló y delira, le echamos hielo?
  el banderero está confundido y no suda, hace 39
  cayó por el calor y está temblando
  estoy en la azotea mareado, vomitando y no me puedo parar
  el albañil está hirviendo y balbucea qué hacemos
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
  se le prendió el pantalón y va corriendo
  está ardiendo todo el techo
  el soplete agarró la insulación ya va por la pared
  humo negro en las gradas estamos en el 6 sin salida
  le brincó la brea se le cae el pellejo
  agarró lumbre la planta cuando le echaba gasolina
  van 2 extintores y sigue creciendo
  salen llamas del acetileno pa donde corremos?
  la bodega está en llamas con los botes de thinner
  me dio el flamazo tengo el brazo todo ampollado
  arde la retro y el operador sigue adentro
  se prendieron las lonas del quinto
  se está quemando la traila del combustible
  le agarró fuego la manga y tiene el brazo quemado
  explosión junto a los tanques hay heridos
  la escalera se llena de humo y yo estoy arriba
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
  el bote pescó un tubo amarillo y está bufando
  apesta a gas todo el sótano y algo chifla
  se tronó la válvula del propano sale nube blanca
  la barrena picó la toma y sopla la tierra
  corté el tubo equivocado y se está metiendo el gas
  se está escapando el gas junto a la escuela, apago la máquina?
  hiede fuerte a gas y el medidor silba
  se sale el acetileno y no cierra
  perforamos el gasoducto burbujea la calle
  el tambo está botando gas a lo loco qué hago?
  la excavadora arrancó la toma de gas y silba fuerte
  rompimos la línea principal de gas en la calle
  se está saliendo el propano adentro del edificio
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
  me voló cal a la cara no puedo abrir los ojos
  le escurrió removedor en el cuello le come la piel
  le dio un trago a la botella y era curacreto
  revolvieron cloro con ácido y nos estamos ahogando
  reventó la manguera trae mezcla en los dos ojos
  tronó la batería y lo bañó, cuánto lo enjuagamos?
  al de la espuma le silba el pecho por los vapores y se hincha
  la sosa me pasó el pantalón me arde horrible
  se echó el muriático en la cara
  le brincó catalizador y el ojo se le puso blanco
  tomó thinner creyendo que era agua
  le salpicó ácido muriático en la cara
  me entró catalizador en los dos ojos me arde
  el muchacho tomó desmoldante por error y está vomitando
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
  don Lalo se agarró el pecho y suda frío
  siento un peso en el pecho y el brazo dormido
  se sacude y echa espuma
  se desvaneció a media plática
  lo hallamos en el baño morado apenas resuella
  habla todo mocho y se le enchuecó la boca
  le dio el patatús al maistro no le hallo pulso
  el operador está clavado sobre las palancas sin moverse
  es diabético y no lo podemos despertar, le doy coca?
  le dio un vahído y solo ronca
  se nos está yendo Chepe qué hago?
  mi mayordomo se agarró el pecho y cayó
  no tiene pulso qué hago
  a uno le está dando una convulsión junto al contenedor
  encontré a un trabajador que no reacciona en el depto 12
  habla arrastrado y no levanta el brazo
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
  se está columpiando bajo la viga de la retráctil
  estoy guindado y se me duermen las piernas
  lo detuvo la cuerda pero no lo alcanzamos
  reventó el cable de la hamaca los dos penden de la línea
  quedó de cabeza en el arnés a 12 metros
  está agarrado de la canaleta con los dedos ya no aguanta
  salió de la canastilla y quedó en el aire
  se aguadó en la línea de vida cómo lo bajamos?
  estoy en la red y no puedo salir
  se ladeó la plataforma y hay 3 prendidos del tubo
  el chavo quedó volando del lazo a quién llamo?
  estoy colgado del arnés en la estructura y nadie me ve
  se cayó y está guindando debajo del puente
  se soltó el andamio de un lado y los dos pintores están colgando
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
  se volteó el bobcat con Nico adentro
  el montacargas está de lado y el chofer debajo
  se vino el malacate 3 pisos con gente
  tronaron los puntales y la cuadrilla estaba abajo
  tengo el brazo en la revolvedora
  se reventó el estrobo y el atado les cayó encima
  se fue de lado el lift con dos arriba
  lo picó una cascabel
  se lo llevó el río y no sale
  se le vinieron las hojas de yeso encima, las levantamos?
  algo le pasa a Darío está bien mal córranle
  se acostó el muro y nos falta uno
  se volteó el bobcat con mi hermano adentro
  estoy prensado detrás del contenedor no me zafo
  se le vino una pila de tablaroca a un muchacho
  se dobló el apuntalamiento con tres hombres arriba
  el camión le pasó por encima al peón
  la roscadora le jaló el guante y le destrozó la mano
  llamen una ambulancia al andén
  se salió la carga del estrobo y golpeó al señalero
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
  si alguien se cae y lo detiene el arnés se puede volver a usar?
  el mes pasado uno se quebró la muñeca, eso se registra?
  por si alguien se electrocuta hay que tener desfibrilador?
  en cuánto tiempo se reporta una amputación
  mi primo murió en una zanja hace años, desde qué hondo va la caja?
  las puntadas cuentan como primeros auxilios?
  si un día alguien se desmaya en un pozo quién puede entrar?
  en mi otra obra hubo incendio, cuánto se queda el vigía?
  me pueden correr por reportar una lesión?
  me fregué la espalda el año pasado, hay límite de peso?
  qué debe decir el plan en caso de un sepultado
  supongamos que la grúa toca un cable, qué debe hacer el operador?
  después de un derrumbe de andamio quién lo inspecciona?
  el verano pasado hubo un insolado, cuánta agua deben dar?
  a qué distancia va el lavaojos por si salpica ácido
  es obligatorio el torniquete en el botiquín?
  cuál es el protocolo si algún día pegamos a un tubo de gas
  me caí de una escalera en 2019, se permite el último peldaño?
  quién paga el hospital cuando uno se lastima trabajando
  cuántos años se guardan los reportes de accidentes
  un casi accidente se tiene que reportar?
  mi casco recibió un golpe hace una semana, se cambia?
  para la plática, cuáles son los síntomas del monóxido
  si se accidenta uno de agencia quién lo registra?
  pueden hacer antidoping después de un accidente?
  un conocido perdió un dedo en la sierra, qué guarda debe llevar?
  debe haber alguien que sepa rcp por si hay un infarto?
  qué multa hay por no reportar un herido
  en marzo se quemó un soldador, qué ropa pide la norma?
  en caso de que se voltee el lift conviene ir amarrado?
  trabajo liviano por un esguince cuenta como días restringidos?
  cómo se evita que atropellen al banderero
  quedarse sordo cuenta como enfermedad de trabajo?
  ya volvió de su operación, ocupa alta para subir al andamio?
  un desmayo del año pasado va en el registro?
  vi un video de un muro aplastando a uno, cómo se debe apuntalar?
  se necesita lancha por si alguien cae al río?
  un piquete de abeja de hace días cuenta como laboral?
  de qué se mueren más los techeros
  hay que recapacitar después de una caída?
  hace un año me entró rebaba al ojo, es obligatoria la careta?
  y si el rescate tardara, son obligatorias las cintas antitrauma?
  da silicosis por cortar block un verano?
  en otra obra uno se clavó con la pistola, qué gatillo es el permitido?
  una noche hospitalizado se le avisa a osha?
  cuántas salidas se piden si hubiera un incendio
  qué equipo se usa para limpiar sangre tras un accidente
  multan al contratista si se llegara a caer alguien del sub?
  sin papeles tengo derechos si me accidento?
  qué guantes hubieran evitado la cortada de junio
  cuanto alto necesitar arnes
  escalera cuanto metro poder subir
  patron no dar lente eso legal
  yo cortar concreto ocupa mascara o no
  zanja 5 pie necesita caja si o no
  quien pagar bota yo o compañia
  se puede techo trabajar cuando lluvia
  andamio baranda que alto tiene
  para manejar montacarga necesita papel
  cuanto lejos del cable luz
  todo dia revisar arnes es obligado
  escalera poco roto puedo usar
  cual guante para el quimico yo usa
  mucho calor cuanto descanso toca
  yo querer saber regla de hoyo piso
  dos persona un ancla se puede
  en tijera amarrar o no amarrar
  soldar adentro que cosa poner
  cuanto ruido para tapon oreja
  yo nuevo que curso necesita
  podemos tener gente en la excavación mientras vacían grava
  está bien trabajar abajo de los ruferos
  a cuántos pies de la línea puede levantar la caja el dompe
  puede estar un trabajador bajo el prefabricado colgado del gancho
  cuánto tiempo puede quedar alguien suspendido sin peligro
  se puede entrar a la bóveda si el medidor marca 19
  se permite ir montado en las uñas
  cuántas personas aguanta un tablón
  puedo subir con viento de 30 millas
  el botiquín tiene que incluir algo para quemaduras
  qué curso enseña a atender a uno que deja de respirar
  qué formato uso para una muñeca fracturada
  me lastimé el hombro trabajando quién paga la terapia
  anoche hospitalizaron a un empleado por una caída, cuánto tengo para reportar
  una cortada de dos puntadas es registrable
  qué hacemos si una zanja se le derrumba a alguien
  cómo reconozco un golpe de calor
  qué hago si a mi compañero le da la corriente
  tuvimos un incendio el mes pasado, ocupamos plan escrito
  quién marca el cable enterrado antes de excavar
  un circuito muerto se puede trabajar sin guantes
  la cabeza del mazo está rajada se saca de servicio
  es violación tener extensiones tiradas en el camino
  mi patrón nos cobra los lentes
  el respirador que me dieron no sella
  nunca me han capacitado en andamios
  no tenemos dónde lavarnos las manos
  qué altura lleva el barandal
  cuándo necesito tapones
  cada cuánto se revisa el extintor
  se necesitan luces de emergencia en las escaleras
  qué piden de rescate en espacios confinados
  me puedo negar a entrar a una zanja sin ademe
  muéstrame accidentes donde se volcó una grúa
  límite de sílice
  el arnés caduca
  lo pueden despedir por reportar una lesión
  ocupamos alguien con rcp si el hospital queda a 20 minutos
  se vale subir a un hombre en la tolva
  y si el lift se atora conmigo arriba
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
  mañana montamos trusas en el edificio 2, 6 personas y la grúa
  Mañana: colado de zapatas 6am
  mñn descimbramos el nivel 4
  el plan de mañana es quitar la teja, 5 hombres
  mañana zanja del drenaje a 8 pies
  manana colgamos shirok en el tercero
  mañana vamos a soldar vigas desde la canastilla
  para mañana armar andamio lado oeste, somos 4
  mañana temprano corte de losa con disco
  mañana a primera hora jalamos cable al tablero
  trabajo de mañana: pegar block en el cubo, 7 albañiles
  mañana toca tumbar la marquesina
  mañana asfalto en el parqueo 10 gentes, mucho calor
  mañana en la noche cierre de carril y fresado
  aviso mañana subimos los equipos de aire con grúa
  mañana todo el día amarrando fierro
  mañana entran 3 al pozo de visita a resanar
  mañana pintura con pistola en el sótano
  mañana vidrios del quinto en la hamaca
  mañana arrancamos pilotes a las 7
  mañana relleno y compactación con bailarina
  mañana fundimos la loza muchá, 12 personas
  siding mañana yo y 2 chalanes
  mañana repello de fachada
  pa mañana lámina en la nave 8 montadores
  poniendo vigas hoy
  colgando ductos
  hoy puro rufin
  cableando nivel 2
  zanjeando para tubería
  estuco pared norte
  picando piso hoy
  soldando escaleras, 2 hombres
  descimbrando columnas
  hoy pegamos tabique
  pintando aleros
  desarmar andamio
  hoy freiming
  armando castillos, somos 5
  insulación del ático
  montando cristales
  chapeo y excavación
  hoy freimeamos la pared de atrás 5 personas, yo invito el lonche
  colamos la entrada a las 7 y luego pizza
  colgando tablaroca en el 2, a las 10 llega más material
  montando acero eje C, los tornillos llegan a mediodía
  quitando techo con 6, la lonchera pasa 11:30
  hoy excavamos zapatas, alguien traiga café
  pegando block lado este, la arena llega a las 9
  amarrando varilla 4 hombres, hoy comemos temprano
  tubería eléctrica en la tijera, las lámparas vienen a la 1
  armamos andamio en la mañana y después carnitas
  hoy tendemos línea de agua, el resto del tubo viene en camino
  pintando escaleras somos 3, mándenme su pedido de tortas
  cortando adoquín todo el día, llegan 2 tarimas a las 2
  hoy cimbra de muros, hay pan en mi troca
  demolición cuarto piso 7 personas, el contenedor lo dejan a las 8
  hoy colamos contratrabes
  zanjeando para el gas
  colgando viguetas
  siding en el edificio 4
  Hoy: 12 hombres, soleado, montando columnas y vigas al norte
  🏗️ día de grúa, subiendo paneles de techo, 8 en la cuadrilla
  Ayer descimbramos muros. Hoy impermeabilización y dren.
  biblioteca de 9 millones, a la mitad, vidrios desde la canastilla
  1) corte 2) demoler losa 3) acarreo
  fresado y pavimento esta noche
  Beto y yo metiendo tubería en el plafón
  por la lluvia empezamos el block a las 10
  sacando ductos viejos
  Excavando 9 pies para el tanque. Nadie entra sin la caja.
  triplay y felpa en la cochera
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
  el piso de arriba tampoco tiene
  igual del lado oeste
  el de al lado también está rajado
  en el 5 también falta
  sigue sin arreglarse
  y sin rodapié
  ese también anda flojo
  hay otro destapado por la escalera
  la otra escalera está peor
  el de atrás tampoco tiene tapa
  el hueco de la columna 4 solo tiene un cartón
  tablero provisional abierto con corriente
  la eslinga está toda deshilachada
  le quitaron la guarda a la cortadora
  varillas de punta sin capuchón en el paso
  la zanja tiene una grieta, ya salimos todos
  el andamio baila mucho
  extensión metida en un charco
  tanques de oxígeno sueltos sin cadena
  no pita la reversa del cargador
  el lift anda tirando aceite
  el extintor de los soldadores está vacío
  no hay luz en las gradas no se ve nada
  blocks sueltos en la orilla arriba de la entrada
  la rampa está bien lisa de hielo
  hay un arnés trozado en la caja
  el cable de la orilla está todo guango
  cayó un ladrillo del andamio, no le dio a nadie
  tablas con clavos por todos lados
  falta el pasamanos de arriba en el balcón
  hay un cárcamo destapado junto a la puerta
  la escalera de extensión tiene un larguero doblado
  la pulidora de la caja no trae guarda
  ladrillos apilados muy alto en el andamio
  cable con el cobre a la vista junto a la revolvedora
  andan en la zanja sin escalera
  cayó un tornillo de la estructura a mi lado, estoy bien
  los escalones tienen hielo
  la cadena del polipasto se ve estirada
greeting: |
  no hablo inglés
  no sé leer inglés
  hablas español?
  en español por favor
  no le entiendo al inglés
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
  cómo se usa este bot
  quién eres
  que eres tu
  eres un robot?
  eres persona o maquina
  con quién hablo
  qué es tailgate
  como funciona esto
  para qué sirves
  que te puedo preguntar
  cuáles son los comandos
  ayúdame a usar esta app
  ocupo ayuda para usar el bot
  instrucciones del bot porfa
  no le entiendo a este bot como se usa
  vos quién sos
  como te llamas
  es mi primera vez aqui como empiezo
  menú de opciones
  y este bot que hace
  sos inteligencia artificial?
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
  ya llegó el lonche
  quien tiene la llave del portón?
  voy a llegar tarde
  hay mucho trafico
  alguien vio mi cinta
  quien quiere tacos
  feliz cumpleaños
  hoy no voy estoy enfermo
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
  dame 10 minutos
  estoy en la ferretería, ocupan algo?
  los cheques están en la oficina
  mi niño está enfermo, me quedo en casa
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
  hoy pedimos tortas, van 8, apúntense antes de las 11
  20 tacos de pastor y 10 de asada
  3 cafés negros y 2 con leche
  hoy el lonche lo paga el patrón a las 12
  pizza hoy para los del concreto 14 personas
  cuantos somos hoy para la comida
  los fierreros quieren 6 cocas
  hoy la lonchera pasa 10:45
  apúntame 3 pupusas revueltas
  los del yeso hacen carne asada a mediodía
  alcanzan 4 pollos para 15?
  hoy solo media hora de lonche
  la doña trae tamales a las 7
  hoy hay pozole, arroz y frijoles
  a los electricistas les toca el pan hoy
  son 12 dólares por cabeza de la comida
  5 baleadas y 2 frescos porfa
  almuerzo 9:30 hoy en el segundo piso
  2 kilos de tortillas para los albañiles
  traje 4 bolsas de hielo y sodas
  cena de la cuadrilla hoy a las 7, somos 16
  el 3 de mayo hay barbacoa en la obra
  unas chelas después del colado yo invito
  mesa para 20 mañana a las 6
  convivio el sábado traigan a la familia
  quien jala al billar hoy, vamos 5
  la posada es el 18 confirmen hoy
  hoy despedida de don Chema el gruero
  cascarita albañiles contra plomeros 6:30
  mañana desayunamos todos 5:30
  hoy saliendo vamos a los mariscos
  faltan 4 para la potra del domingo
  Luis no viene hoy
  hoy faltaron 2
  3 carpinteros llegan media hora tarde
  Dani anda con gripa regresa el jueves
  descanso hoy y mañana
  Kevin tiene corte hoy
  el soldador está de vacaciones hasta el 15
  hoy salgo 1:30 por mi niña
  se me ponchó la llanta llego 8:15
  2 chalanes pidieron el día
  hoy tengo cita en el consulado
  Ramón otra vez hizo san lunes
  pido permiso para mañana
  los 4 pintores vienen en el bus llegan 7:45
  amanecí con catarro hoy no llego jefe
  Tina tiene dentista hoy a las 10
  no sonó la alarma llego 7:30
  quien me da raite a las 5:45
  el operador falta el viernes por una boda
  hoy nomás hago medio día
  hoy se entregan las horas antes de las 12
  apúnteme 10 horas de hoy
  hice 42 horas y me pagaron 38
  esta semana la raya es el jueves
  8 normales y 2 extras para los 6
  ya cayó el depósito
  hoy no ponché, entré 6:30
  subieron los viáticos a 65
  el sábado lo pagan doble?
  faltan los papeles de 3 ayudantes para la nómina
  hoy cierra la planilla de los albañiles
  entreguen hoy los tickets de gasolina
  me presta 200 hasta la quincena
  mañana dan el aguinaldo
  no sirve el checador
  donde cambian el cheque ustedes
  hoy estaciónense en el lote norte
  la ford gris dejó las luces prendidas
  hoy están dando tickets en la calle de 7 a 4
  solo hay 10 lugares para los eléctricos
  la van sale del parqueo 6:10
  la troca del plomero me tapó
  hoy cobran 15 el parqueadero
  se llevó la grúa 3 carros mal parqueados
  hoy dan los pases de estacionamiento
  dejen 2 cajones para el dueño
  junta de mayordomos hoy a las 10
  la reunión se pasó a las 2:30
  hoy no hay junta
  llamada con los de la estructura a la 1
  mañana viene el arqui a las 9 con 3 visitas
  hoy la reunión es por zoom
  plática de la aseguranza 3pm los 22
  asamblea del sindicato hoy a las 6
  fotos para el gafete hoy de 8 a 10
  a las 4 vemos el presupuesto del techo
  la oficina está ocupada hoy hasta las 11
  hoy entrevisto a 2 carpinteros
  perdí mi taladro hoy en el piso 3
  hallé un nivel junto al dompe de quien es
  quien trae hoy la llave del bobcat
  me faltan 2 pilas dewalt
  las llaves de la retro están en el cajón
  dejé mi lonchera en el andamio jaja
  regresen mi extensión de 100 pies
  candado nuevo en la bodega 2 clave 1188
  nadie vio una chumpa negra hoy
  el láser está en mi camioneta
  me llevé la llave sin querer
  apareció un celular en el baño
  ocupo mi rotomartillo de vuelta a las 3
  no hallo mi cuchara ni mi llana
  el shirok llega hoy entre 10 y 12
  el camión de varilla trae 2 horas de retraso
  llegaron 6 tarimas de block, la nota está en la oficina
  las ventanas llegan hasta el 20
  dejaron 3 cajas para los electricistas
  la madera la traen mañana 7am
  mandaron 40 bultos en vez de 60
  hoy viene el del diesel a las 2
  las trusas las mandan el lunes
  quien firmó hoy lo de la tubería
  hoy cambian el contenedor como a la 1
  ya está el pedido de azulejo
  hoy llegaron 24 playeras
  dice el proveedor que la arena llega a las 9
  hoy cumple Héctor, pastel a las 12
  el maistro cumple 50 hoy
  hoy hago 20 años en la compañía
  firmen la tarjeta de Toño antes de las 3
  hoy nació la niña de Nato 3 kilos
  coperacha de 5 para el regalo del inge
  hoy es el santo de Lupe
  felicidades al mejor yesero
  último día de Pedro hoy, hay gelatina
  hoy no se trabaja por lluvia
  hoy no hay jale, obra cerrada
  está nevando quédense en casa
  puro lodo, mandé a los 9 a su casa
  se canceló el colado hoy no venga nadie
  suspendido por el agua, se pagan 2 horas
  hoy no hay rufin descansan todos
  el lunes es feriado no abrimos
  hoy no hay chamba muchá está lloviendo
  mañana no venimos por la tormenta
  hoy asueto, cero personal
  otro día perdido por el aguacero a descansar
  quién ganó el partido anoche
  bot quien gana el mundial
  como quedaron las chivas
  a qué hora juega la selecta
  messi o cristiano
  va a llover hoy?
  como va estar el clima mañana
  hará frío el fin de semana?
  cuéntame un chiste
  te sabes uno de albañiles
  dime algo chistoso
  oye bot a que hora es el lonche
  cuanto falta pa salir
  qué como hoy
  donde venden buenas pupusas
  ford o chevy cual es mejor
  que número cayó en la lotería
  sabes cantar
  a qué equipo le vas
  que día es hoy
  cuál es la capital de canadá
  a cómo está el dólar
  hazme un poema para mi vieja
  recomiéndame una película
  tienes novia?
  cuando pelea el canelo
  quién trae la llave de la oficina?
  alguien tiene un lápiz de sobra?
  a qué hora es la comida?
  hoy cambian el contenedor?
  dónde dejaste el láser?
  me agarró el tren, 10 min
  se fue temprano a su casa
  se me muere el celular
  estas alitas están de muerte
  el dueño anda recorriendo con Paty
  alguien mueve la van azul?
  ella dejó los cheques
  el partido fue un desastre
  ocupo dos para ayudar a descargar
noted: |
  olvídalo
  cancelar
  ya nada
  si
  dale
  listo
  está bien
  enterado
  jajaja
  ya voy
  nos vemos mañana
  va que va
  ahí voy
  todo bien
  hasta el lunes
  ok jefe
  okey
  okei patrón
  oki
  okis
  oc
  ok pues
  ok ok
  va
  va pues
  vaya pues
  sale
  sale pues
  sale y vale
  sale jefe
  órale
  orale pues
  ándale
  andale pues
  simón
  simon jefe
  sí señor
  si jefe
  si patron
  sip
  sii
  claro
  claro que si
  cómo no
  de acuerdo
  entendido
  entendido inge
  enterado jefe
  enterada
  copiado
  recibido
  10-4 jefe
  anotado
  ta bien
  ta bueno
  esta bueno patrón
  sta bn
  bueno
  muy bien
  perfecto
  listo jefe
  ya está
  ya estufas
  ya dijo
  ya rugiste
  arre
  cámara
  sobres
  cabal
  cheque
  va vos
  dale pues
  de una
  así le hacemos
  ahorita lo hago
  sin problema
  no hay bronca
  a la orden
  nel
  nop
  no jefe
  todavía no
  negativo
  voy
  voy para allá
  ya voy jefe
  en camino
  voy pa ya
  nos vemos
  ahí nos vemos
  ai nos vidrios
  hasta mañana
  asta mañana jefe
  que descansen
  buen fin
  cuídense
  adios
  al rato
  👍🏽
  👍👍
  👌
  ok 👍
  jaja
  jajajajaja
  jeje
  jsjsjs
  🤣🤣
  xd
