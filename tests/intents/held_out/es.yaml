# Model-labelled, written apart from the training messages, and never trained on.
fall: |
  se vino abajo el Chuy desde el rufo y no se levanta
  un muchacho se cayó por el hueco del elevador
  me caí del andamio no puedo mover la cadera ayuda
  mi primo cayó de cabeza de la escalera y le sale sangre del oído lo movemos?
  se resbaló del segundo piso y no siente los pies qué hago
  se callo don beto de la traila de arriba de la carga no abla
shock: |
  le dio la corriente a Wilmer y quedó tirado
  se electrocutó un compañero con la varilla en los cables de la calle
  le explotó el panel al electricista trae los brazos quemados
  está pegado al cable y no se suelta cómo lo quito?
  agarro la revolvedora mojada y se quedo tieso temblando
  le dio un toke bien fuerte al chavo no reaciona
buried: |
  se derrumbó la zanja y hay dos adentro
  a Nelson lo tapó la tierra vengan con palas
  estoy enterrado hasta la cintura y se sigue desgajando
  le cayó el paredón encima nomás se le ve la mano cómo lo sacamos?
  quedó sepultado en la arena le escarbamos con la máquina o no
  se bino el bordo y ya no vemos al patojo q estaba abajo
air: |
  se desmayaron dos adentro de la cisterna
  el compa se está asfixiando en el registro no hay aire
  nos intoxicamos con el humo de la planta en el sótano uno ya no se para
  mi hermano bajó al pozo y se desvaneció me meto por él?
  le gritamos al del tanque y ya no contesta y el aparato pite y pite
  no puedo respirar aki en el drenaje veo todo boroso
bleeding: |
  se rebanó la pierna con la pulidora está echando mucha sangre
  la sierra le voló tres dedos a Toño
  me abrí el brazo con un vidrio y no para la sangre
  le sale la sangre a chorros de la muñeca le amarro el cinto?
  se cortó el cuello con la lámina y ya empapó la camisa qué le pongo
  se esta desangrando ayudenos xfa se yevo la mano con el serrucho
heat: |
  le pegó el golpe de calor a Memo está delirando
  un señor se desmayó por el calorón y está hirviendo
  el ayudante se insoló está vomitando y no se sostiene
  tiene la piel seca y ardiendo y no responde bien le echamos agua?
  todo el dia en el solazo y ahora ya ni suda ni sabe como se llama
  muncho calor en el atico el cipote esta convulsionando
fire: |
  se está quemando la bodega hay gente adentro
  agarró lumbre la madera del segundo piso salgan todos
  se le prendió la ropa al soldador
  hay llamas junto a los tanques y no sirve el extinguidor qué hacemos?
  se incendió abajo y estamos en la azotea por dónde salimos
  insendio en el garach ya no se ve nada de tanto umo
gas: |
  reventamos la línea del gas con la retro
  hay una fuga de propano bien fuerte en el basement
  se tronó la válvula del acetileno y se está saliendo todo
  apesta a gas en toda la casa y se oye el escape bajo el switch o nos salimos?
  pique un tubo amarillo y esta chiflando huele a huevo podrido
  se esta saliendo el gaz del medidor no lo podemos serrar
chemical: |
  le cayó ácido en los ojos a Lupe no ve nada
  se le vació la sosa encima y se le está pelando la piel
  respiró el químico del sellador y se le cierra la garganta
  tomó tíner pensando que era agua lo hago vomitar?
  me brincó cal en los ojos me arde horrible y no los puedo abrir con qué me lavo
  rebolvieron cloro con asido y se estan aogando de tos
collapse: |
  don Rafa se desplomó y no respira
  hay un hombre inconsciente atrás de los baños
  le está dando un infarto al mayordomo ya se fue al suelo
  cayó de repente y está convulsionando con espuma en la boca qué le hago?
  estaba lonchando y se fue de lado, esta morado y no despierta
  se desmayo mi tio no le ayo el pulso
hanging: |
  Édgar quedó colgando del arnés en el cuarto piso
  estoy colgado de la línea de vida no alcanzo nada ayúdenme
  se reventó un cable de la hamaca y los dos pintores quedaron colgados
  lo detuvo el arnés pero sigue en el aire y se está desmayando cómo lo bajamos?
  llevo rato colgando de la yoyo se me durmieron las piernas qué hago
  el guero esta columpiandose del arnez abajo de la viga ya no se mueve
general: |
  el montacargas atropelló a un trabajador
  se volteó el bobcat y el operador está prensado
  se vino la cimbra con todo y colado hay gente abajo
  trae una varilla atravesada en la panza se la sacamos?
  el troke se echo de reversa y chepe estaba entre la caja y la pared
  le callo un blok en la cabesa manden anbulancia
question: |
  a partir de cuántos pies hay que amarrarse
  cuánto tiene que salir la escalera arriba del techo?
  a qué hondura ya se ocupa caja en la zanja
  el patrón me puede cobrar el arnés?
  qué mascarilla uso pa cortar concreto
  ocupo licencia para manejar el forklift
  de qué alto va el barandal
  cada cuándo se revisa el andamio
  se puede trabajar con tenis en el rufo?
  qué tan retirado de la orilla dejo la tierra
  es obligatorio el casco adentro de la casa
  puedo amarrarme de un tubo de plomería
  cuánto peso aguanta una escalera tipo 1A
  nos tienen que dar agua en la obra?
  con cuánto viento se para la grúa
  cómo se guardan los tanques de oxígeno
  en la tijera también se usa arnés o no
  qué quiere decir la tarjeta amarilla del andamio
  se vale ponerle teip a una extensión pelada
  tengo derecho a que me den el entrenamiento en español?
  qué número de vidrio lleva la careta de soldar
  cuántas tablas debe llevar la plataforma
  quién es la persona competente
  se necesita permiso para entrar a un registro
  cuándo hay que ponerse tapones
  puedo mover el andamio de ruedas con alguien arriba
  cuánto es lo más que debe cargar uno solo
  los lentes de aumento cuentan como de seguridad?
  oiga y los zancos están permitidos pal drywall
  como se tapa bien un hoyo en el piso
  si un día alguien queda colgado del arnés cuánto tiempo aguanta
  cómo se distingue el golpe de calor del puro cansancio
  el mes pasado me machuqué un dedo todavía lo puedo reportar?
  qué se debe hacer en caso de una fuga de gas
  es cierto que el polvo de la piedra daña los pulmones
  un paisano se mató de un techo hace años, qué protección pide la ley ahí
  por qué se derrumban las zanjas después de llover
  cuál extinguidor sirve para incendio de gasolina
  si me llego a lastimar y no tengo papeles me cubre la aseguranza?
  cómo evito una descarga cuando trabajo en lo mojado
  el arnés que ya aguantó una caída se tira?
  qué debe traer el botiquín para cortadas y hemorragias
  el cemento fresco puede quemar la piel?
  para la plática del lunes, cuáles son los pasos si alguien se desmaya
  se puede uno intoxicar con el generador aunque esté abierta la puerta
  en cuántas horas se avisa a osha de un accidente mortal
  supongamos que cae ácido en los ojos, cuántos minutos se enjuaga
  en mi otro jale explotó un tanque, a qué distancia van de la soldadura
  qué gatillo es más seguro para no clavarse con la pistola
  es peligroso seguir en el andamio cuando hay rayos?
  altura barandal
  arnés inspección
  zanja escalera distancia
  polvo sílice
  guantes químicos
  espacio confinado permiso
  punto de anclaje
  descansos calor
  casco vencimiento
  distancia cables luz
work: |
  hoy vamos a tumbar el shingle viejo y poner papel, somos 6
  colando banquetas
  andamos zanjeando pal drenaje como a 8 pies
  puro framing hoy segundo piso
  armando andamio lado norte pa empezar el estuco
  3 colgando chirok y 2 en el finish
  amarre de varilla en la losa y en la tarde cimbra
  toca soldar las vigas de la entrada
  demolición de baños con el chipping
  pintura por fuera con la canastilla yo y el Flaco
  pegando block
  bueno hoy se suben las trusas con la grua y luego plywood si da tiempo
  jalando cable y cambiando breakers edif 2
  cortando concreto en el parqueo para meter la tubería
  vamos a entrar a la cisterna a impermeabilizar
  descimbrar columnas y sacar clavos
  la cuadrilla anda echando asfalto en la calle de atras con 2 bandereros
  insulacion en aticos casa 14 y 15
  hoy relleno y bailarina
  poniendo siding c escaleras de extension
  le seguimos al tile, cortes afuera con la de agua
  instalando paneles solares 4 personas arriba
  mañana colamos la losa a las 5 con bomba
  pa mañana excavación de zapatas con la mini
  mñn toca lavar ladrillo con ácido en la fachada
hazard: |
  el andamio de atrás se menea mucho le falta una cruceta
  hay una extensión pelada en el charco
  quitaron el barandal del balcón y así lo dejaron
  la escalera verde trae un peldaño quebrado
  está destapado el hoyo del segundo piso
  la zanja tiene grietas, ahorita no hay nadie adentro
  mi arnés está descosido de una pierna
  dejaron tablas con clavos parados en la pasada
  al forklift le andan fallando los frenos
  los tanques están sueltos sin cadena ni capuchón
  la sierra no tiene guarda
  el extinguidor de la traila está descargado
  casi nos pega un ladrillo, no pasó nada pero falta la malla
  la manguera del compresor ya tiene un chipote
  tienen tapada la salida con puro material
greeting: |
  buenos días raza
  qué onda
  buenas buenas
  quiubo cómo andan
thanks: |
  gracias compa
  mil gracias
  grax
  muy amable, me sirvió
  gracias oiga Dios le pague
noted: |
  entendido jefe
chatter: |
  voy por tacos, somos 8 quién más quiere
  ya llegó la lonchera
  encargué 20 pupusas para los 6
  5 cocas y 2 aguas porfa
  el sábado carne asada van 14 apuntados
  mi señora mandó tamales agarren
  de quién es la troca roja me tiene encerrado
  no se parqueen enfrente del vecino
  ya no hay lugar en el estacionamiento
  ya cayó el depósito?
  me faltaron 5 horas en el cheque
  hoy rayamos o hasta el lunes
  llego tarde se me ponchó la llanta
  hay un trafical en el freeway voy como en media hora
  no pasó mi raite
  el Gordo trabaja menos que el de la foto jajaja
  ese chalán ya se enamoró de la de los burritos
  quiten esas rolas de dolidos
  aplastaron al América anoche
  quién va a ver la pelea del Canelo
  falta portero pal domingo
  la Selecta se cayó en el segundo tiempo como siempre
  me muero de hambre
  ando ahogado con la renta
  esa salsa está que quema
  casi me da el infarto con el precio de la gasolina
  me dejaron colgado con lo de la tanda
  hoy no hay jale por la lluvia
  está cayendo un aguacero quédense en casa
  se cancela el día, puro lodo
  el material llega hasta el jueves
  trajeron el pedido de Home Depot, la factura está en la oficina
  el chofer de la entrega pregunta cuál es la dirección
  alguien vio mi termo azul
  feliz cumple don Chema
