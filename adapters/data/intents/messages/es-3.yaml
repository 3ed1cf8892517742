fall: |
  mi compañero se cayó del andamio y no responde
  ayuda un señor se cayo del segundo piso
  se rompió el tablón y se fue pa abajo
  me acabo de caer y me pegué en la cabeza
  se cayo alguien
shock: |
  un compañero se acaba de electrocutar
  tocó el panel y quedó tirado
  le esta dando la corriente ahorita
buried: |
  se cayó la zanja y Miguel está abajo
  hay un hombre atrapado en la zanja
  lo enterró la tierra hasta el cuello
air: |
  un trabajador se desmayó en la alcantarilla que hacemos
  entró al tanque hace diez minutos y no contesta
  dos se desmayaron por los gases
bleeding: |
  se cortó la pierna con el serrucho y sangra bastante
  tengo un clavo atravesado en la mano
  perdió dos dedos
  tiene la cabeza abierta y le escurre sangre
heat: |
  mi compañero está confundido, muy caliente y no suda
  tiene calambres, vomita y no se sostiene, estamos a 40 grados
fire: |
  se prendió fuego el generador
  hay fuego en la escalera y gente arriba
  se quemó bien feo con el soplete
gas: |
  le dimos a una linea de gas con la excavadora
  se oye que sale gas y huele fuerte
chemical: |
  le cayó químico en los ojos y no ve
  se bañó de ácido
collapse: |
  el mayordomo se está agarrando el pecho
  a alguien le están dando convulsiones
  está inconsciente
  creo que a mi papá le dio un derrame
hanging: |
  se cayó y está colgando del arnes que hacemos
  un muchacho quedó colgado de la viga
general: |
  le cayó una pared a alguien
  el cargador atropelló a uno
  se soltó la carga y le pegó a un trabajador
  alguien está muy lastimado
  se le atoró la mano en la dobladora
  necesito una ambulancia
  lo picó una abeja y se está hinchando todo
  ayuda urgente hay un lesionado
question: |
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
work: |
  Buenos días, somos 9. Cimbra y colado del muro de contención, nublado
  ya llegó la grúa, vamos a subir las vigas y la lámina
  hoy cambio lámparas desde la escalera
  Hoy excavación del foso. Los derrumbes matan, nadie baja sin la caja
  Hospital nuevo, 45 millones, 70%. Tablaroca y pintura, 60 personas
  voy a estar en el lift metiendo ducto
  después de comer rellenamos y compactamos
hazard: |
  alguien quitó la baranda del montacargas
  la escalera del lado sur queda corta y no está amarrada
  se está juntando agua junto a la caja de luz
  se están subiendo a las uñas del forklift
  voló un triplay del techo y por poco le pega a uno
  el arnés que me dieron está roto
  el pozo no tiene cinta ni nada
chatter: |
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
greeting: |
  buenos dias a todos
  hola hay alguien
thanks: |
  gracias por la info
  se agradece
