fall: |
  Lalo se cayó del techo del porche y no se levanta, qué hacemos
  un peón cayó desde la canasta, está inconsciente
  mi papá se cayó de la escalera y echa sangre por la boca
  se cayó y se pegó en la cabeza, respira raro
shock: |
  al ayudante le dio una descarga en el plafón y no contesta
  trabajador electrocutado en el tablero ayuda
buried: |
  la pared de la zanja le acaba de caer a mi compañero
  está enterrado lo estamos sacando con las manos
air: |
  se desmayó en el cárcamo y huele a drenaje
  dos trabajadores no se mueven dentro del tanque
bleeding: |
  se cortó el muslo con la cortadora y avienta sangre
  me moché la punta del dedo ayuda
  sigue sangrando con todo y venda y está débil
heat: |
  está muy confundido y con la piel caliente, estamos a 102
  mi amigo se desplomó por el calor
fire: |
  se prendió la bodega y el propano está al lado
  FUEGO EN EL PISO 5
gas: |
  le pegamos al gas y suena fuertísimo
chemical: |
  le entró limpiador en los ojos y no los puede abrir
collapse: |
  un señor tiene un dolor muy fuerte en el pecho y está gris
  le está dando una convulsión
  no respira que hago
hanging: |
  está colgando del arnés a tres pisos y no tenemos lift
general: |
  se le vino la pila de tablaroca encima a uno
  la excavadora golpeó a un trabajador y no se puede parar
  tengo la mano prensada en la máquina
  hubo un accidente hay gente herida
  colapsó el andamio, hay hombres debajo
  tiene una reacción alérgica y no puede respirar
  manden ambulancia a la entrada sur
question: |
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
work: |
  Hoy 8 personas amarrando varilla en el puente. Soleado. Obra estatal al 60%
  hoy armamos el techo, somos cuatro, hay viento
  Buenos días. Departamentos, 22 millones. Estuco desde el andamio, 15 hombres
hazard: |
  está rota la baranda del andamio oeste
greeting: |
  hola amigo
thanks: |
  gracias señor
chatter: |
  ya está el café
  llego a las 7
