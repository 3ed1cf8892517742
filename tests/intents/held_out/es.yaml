fall: |
  uno de los carpinteros se cayó del segundo piso y se queja mucho
  SE CAYO DE LA CANASTILLA
  mi hermano se resbaló del techo mojado y cayó en el cemento
  un trabajador se fue por el ducto lo oimos gritar
  que ago mi ayudante se callo y no siente la espalda
shock: |
  al plomero le dio la corriente y no hace ruido
  el camión tocó los cables y el chofer quedó tirado
  se electrocuto alguien rapido
buried: |
  se vino la orilla de la zanja sobre Pedro
  dos hombres enterrados manden a alguien
air: |
  mi compañero bajó al drenaje y se desplomó
  los que pintaban el tanque están desmayados
bleeding: |
  la sierra le entró en la pierna y chorrea sangre
  se abrió la mano con el ducto y no le para
  tiene el dedo colgando
  sangra muchisimo ayuda
heat: |
  el muchacho del techo está delirando y arde de calor
  a mi compañero le dio golpe de calor que hago
fire: |
  las lonas agarraron fuego y va subiendo
  hay llamas en el cuarto de máquinas
  acaba de explotar el tanque
gas: |
  acabamos de romper un tubo de gas
  huele muchísimo a gas y se oye un silbido
chemical: |
  le cayó ácido muriático en la cara
  tragó químico sin querer y le arde la garganta
collapse: |
  el supervisor se cayó agarrándose el pecho
  está convulsionando en la losa
  ella no respira díganme qué hacer
  se desmayo un trabajador
hanging: |
  el herrero se resbaló y está colgado de su línea
  lleva 15 minutos colgando y se está poniendo pálido
general: |
  una tarima de block le cayó a un peón
  se volteó la máquina y él quedó abajo
  tiene la pierna aplastada
  una camioneta atropelló al banderero
  necesitamos paramédicos ya
  accidente en la obra, dos heridos
  se desplomó el techo con la gente adentro
question: |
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
work: |
  Hoy: 14 personas, soleado, montando acero en el segundo nivel. Clínica de 9 millones, 35%
  buen día, vamos a quitar teja en la casa, somos 5, al rato llueve
  hoy tendemos tubería a tres metros de profundidad
  Descimbrando losa, con viento, cuadrilla de 20. Ojo con las orillas, una caída aquí es mortal
  hoy estoy con el martillo rompiendo banqueta
hazard: |
  el pasamanos de la escalera está flojo
  hay un hueco destapado en el techo
  cayó un ladrillo del andamio y casi me pega
greeting: |
  buenas tardes
thanks: |
  gracias compañero
chatter: |
  ya llegaron las tortas
  quién trae la llave de la traila
  llego 15 minutos tarde
  toño fue por la máquina rentada
  nos vemos a las 6
