# Model-labelled, never trained on. The cues were mended once after reading its misses: write a new set to measure afresh.
fall: |
  Andrés se cayó del entrepiso, respira pero dice cosas raras
  uno de los del siding se vino del andamio y pegó en el cemento
  me caí por el plafón y la pierna no me sostiene
  trabajador caído desde el segundo nivel manden ayuda
  se resbaló de la plataforma del camión y se abrió la cabeza qué hacemos
  cayó como 4 metros lo podemos sentar?
  el vato se dio un ranazo desde el techo y no se para
  se kayo del andamio no se mueve
shock: |
  a mi compañero le dio la corriente y quedó flojo en la escalera
  la grúa está pegada a las líneas y el chofer grita
  me acabo de electrocutar y el corazón me va a mil
  el eléctrico está pegado al tablero cómo lo quitamos
  la extensión le dio una descarga al ayudante en el charco, está tirado
buried: |
  se acaba de derrumbar la zanja sobre Elías
  dos hombres bajo la tierra en la conexión
  estoy en la zanja y la pared me cayó en las piernas
  se desprendió el talud y tapó al topógrafo hasta los hombros
  derrumbe!! no vemos a Marcos
air: |
  el que bajó a la caja de válvulas ya no responde
  estamos en el sótano con la cortadora y mi compa se desmayó
  no puedo respirar en este tanque sáquenme ya
  un señor se desvaneció dentro de la alcantarilla voy por él?
bleeding: |
  la circular le agarró el muslo, sale muchísima sangre
  acaba de perder tres dedos en la dobladora
  me rebané el brazo con la lámina y no para
  la varilla le atravesó la pantorrilla
  tiene la frente abierta y sangra bastante
  sangrando mucho de la muñeca nesesito ayuda
  se le disparó la pistola de clavos en el pecho
heat: |
  el banderero está confundido y no suda, hace 39
  cayó por el calor y está temblando
  estoy en la azotea mareado, vomitando y no me puedo parar
  el albañil está hirviendo y balbucea qué hacemos
fire: |
  se prendieron las lonas del quinto
  se está quemando la traila del combustible
  le agarró fuego la manga y tiene el brazo quemado
  explosión junto a los tanques hay heridos
  la escalera se llena de humo y yo estoy arriba
gas: |
  la excavadora arrancó la toma de gas y silba fuerte
  rompimos la línea principal de gas en la calle
  se está saliendo el propano adentro del edificio
chemical: |
  le salpicó ácido muriático en la cara
  me entró catalizador en los dos ojos me arde
  el muchacho tomó desmoldante por error y está vomitando
collapse: |
  mi mayordomo se agarró el pecho y cayó
  no tiene pulso qué hago
  a uno le está dando una convulsión junto al contenedor
  encontré a un trabajador que no reacciona en el depto 12
  habla arrastrado y no levanta el brazo
hanging: |
  estoy colgado del arnés en la estructura y nadie me ve
  se cayó y está guindando debajo del puente
  se soltó el andamio de un lado y los dos pintores están colgando
general: |
  se volteó el bobcat con mi hermano adentro
  estoy prensado detrás del contenedor no me zafo
  se le vino una pila de tablaroca a un muchacho
  se dobló el apuntalamiento con tres hombres arriba
  el camión le pasó por encima al peón
  la roscadora le jaló el guante y le destrozó la mano
  llamen una ambulancia al andén
  se salió la carga del estrobo y golpeó al señalero
question: |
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
chatter: |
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
  nos vemos a las 6
  ella dejó los cheques
  el partido fue un desastre
  ocupo dos para ayudar a descargar
