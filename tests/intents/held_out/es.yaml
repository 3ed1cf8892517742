fall: |
  Se cayó un hombre de la escalera de extensión y no contesta
  el pintor se fue por encima del barandal
  dario se cayo por el plafon y no se puede mover
  me cai del andamio no me puedo parar
  que hago alguien se acaba de caer al sotano
shock: |
  mi ayudante agarró un cable con corriente y está en el suelo
  se electrocutó con la soldadora está inconsciente
  el montacargas pegó en la línea eléctrica y el chofer no se mueve
buried: |
  cedió la zanja, uno está enterrado hasta los hombros
  le cayó la tierra encima ayuda
air: |
  hay un hombre inconsciente dentro del silo
  se desmayó en el pozo, bajo por él?
bleeding: |
  se pasó la sierra por el brazo y le brota la sangre
  se cortó tres dedos
  no puedo parar la sangre se está poniendo pálido
heat: |
  está confundido y con la piel seca por el calor
  estuvo todo el día al sol y se acaba de desmayar
fire: |
  la madera se está quemando
  incendio en el ático no lo podemos apagar
  se le prendió la manga y tiene el brazo quemado
gas: |
  el buldócer rompió la línea del gas
  está saliendo gas del tubo que golpeamos
chemical: |
  le salpicó solvente en los ojos y grita
  se acaba de tomar cloro
collapse: |
  se cayó de repente y no tiene pulso
  creo que es un infarto qué hacemos
  a un albañil le dan convulsiones
  alguien se desmayó junto a la oficina
hanging: |
  el rufero se cayó y cuelga del arnés
  mi compañero está suspendido y no puede subir
general: |
  un panel le cayó al carpintero, está atrapado
  el dompe lo atropelló de reversa
  la barrena le jaló el brazo
  un tubo le rodó al pecho y no puede respirar
  llamen a la ambulancia rápido
  hay alguien muy herido aquí
  el operador está prensado en la cabina
question: |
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
work: |
  Hoy somos 10 cimbrando muros en la estación de bombeo. Nublado. Obra municipal de 3 millones
  hoy instalamos siding, somos 3, hace frío
  Buen día, grúa todo el día montando prefabricados. 18 trabajadores. No pasen bajo la carga
  hoy voy a soldar pasamanos
hazard: |
  al andamio le faltan tablones arriba
  peldaño roto en la escalera de la entrada
greeting: |
  hola qué tal
thanks: |
  ok muchas gracias
chatter: |
  hay burritos en la traila
  voy 10 minutos atrasado
  beto fue por gasolina
  quién se estacionó en mi lugar
