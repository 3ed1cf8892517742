fall: |
  Se acaba de caer mi compañero de la azotea
  se le fue la escalera y pego con la cabeza en el piso
  un trabajador cayo al vacio
  que hago se cayo mi amigo como 15 pies
  caída de altura, no responde
shock: |
  lo aventó la corriente
  toco la linea con el tubo y cayo fulminado
  le dieron toques y no se levanta
buried: |
  se desbarrancó la tierra y tapó a dos
  nomas se le ve la cabeza en la zanja
  se hundió la excavación con gente dentro
air: |
  se metieron dos al drenaje y ninguno responde
  el gas lo tumbó adentro del registro
bleeding: |
  la sierra le agarró el muslo y le sale a chorros
  se voló un dedo
  esta lleno de sangre
  me enterré un fierro en la pierna
heat: |
  anda como borracho y tiene la piel seca con este calorón
  se insoló y está desvariando
fire: |
  se esta incendiando la traila
  lumbre en el techo!!
  hubo una explosion
gas: |
  la maquina reventó la tubería del gas
  apesta a gas en todo el piso
chemical: |
  me brincó ácido a la cara
  le entró químico al ojo
collapse: |
  perdió el conocimiento
  no lo podemos despertar
  le esta dando algo al señor
  no le siento el pulso
  se desmallo
hanging: |
  quedo guindado de la soga
  esta en el aire con el arnes y no alcanza nada
general: |
  le pasó la llanta por encima
  un panel aplastó a un trabajador
  lo golpeo el bote de la excavadora
  necesitamos un medico ya
  socorro
  ayuda se esta muriendo
  creo que me rompí la pierna y estoy solo
  accidente grave en la obra
  un carro se llevó al banderero
question: |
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
work: |
  Hoy metemos tubo de drenaje, 7 muchachos, llovizna
  Raza hoy toca el plywood del techo, va a estar a 95, tomen agua
  tumbando la marquesina con la excavadora, no se acerquen
  hoy me toca la pulidora
  colado del nivel 6, 32 personas, nublado
hazard: |
  el triplay del hueco no está clavado
  la extensión no tiene tierra
  están cayendo ladrillos del andamio en la entrada
  hay gente en la zanja sin caja
  alguien se va a matar en esa rampa
greeting: |
  hola buen día
  quiubo
thanks: |
  gracias jefe
  muchísimas gracias
chatter: |
  llego en 5
  ya está la lonchera afuera
  alguien trae cables para pasar corriente
  estoy muerto de cansancio
  voy por gasolina
  felicidades compa
  va que va
