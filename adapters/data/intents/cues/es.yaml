# The classes are explained in en.yaml.
fall: >-
  cayo, callo, cayeron, calleron, me cai, ha/han caido, acaba/acaban de caer/caerse, se resbalo, se fue para/pa abajo,
  se fue de espaldas/cabeza, rodo, se desbarranco, se precipito, azoto, cai de/del, se a caido,
  se fue al vacio/suelo/piso, se le fue la escalera, caida de altura, sufrio/tuvo una caida, se vino de/del,
  perdio el equilibrio, se dio un azoton, se mato, se fue hasta/para/pa/por abajo, se fue por el/la/un,
  se desplomo de/del/desde, cayo de/del/desde, se vino desde, se ha precipitado, se tiro, salio volando, se calio,
  se fue por encima, se dio en la madre, espatillo, escocoto, se saco la mugre, se fue de jeta/boca/hocico/cara,
  me vine abajo, me fui para/pa/de, me resbale, se fueron dos/tres, lo avento, se mando, se despeno, se descolgo,
  se dio un porrazo/guamazo/costalazo/trancazo, me he caido, acabo de caer/caerme, piso el tragaluz,
  en el fondo del cubo/hueco, se deslizo por, se me fue el pie, se fue con el, pisos de golpe, de cabeza desde,
  fondo del pozo del elevador
shock: >-
  electrocuto, electrocutado, electrocutando, electrocutaron, electrocutar,
  le/me dio/agarro/pego la/el/una/un corriente/descarga/toque/toques/luz/electricidad, quedo/esta pegado,
  recibio una descarga, toco/agarro/tocando/pego un/el/los/la/las/una cable/cables/linea/lineas,
  no se/ puede soltar/despegar, cayo/pego un rayo, le/me dieron toques, lo/me avento/agarro la corriente/luz,
  electrocucion, fulminado, le/me paso corriente, electrocute, electrocutados, choque electrico, corrientazo,
  lo/la/me cogio/pateo/jalo/tumbo/pesco la corriente/luz, eletrocuto, cable vivo sobre, pegado al/a cable/la,
  tocando los cables, le/me dio un calambrazo/jalon, salio disparado, rozo/toco la alta tension, hubo un arco,
  rayo alcanzo, tiene corriente y, no se suelta
buried: >-
  enterrado, enterrados, sepultado, sepultados, sepulto, soterrado, lo/los tapo/enterro,
  bajo/debajo la/de/los tierra/escombros, debajo de la tierra,
  derrumbo/colapso/cerro/cayo/desplomo la zanja/excavacion/tierra, zanja se derrumbo/cerro/cayo/vino, tierra encima,
  tierra hasta, tapo a, los/lo/me tapo/sepulto/cubrio, se hundio/desbarranco/vino/desgajo la tierra/zanja/excavacion,
  enterrada, tapado de/por/con tierra, hasta el/la cuello/cintura/pecho, aterrado, se vino la orilla/pared/tierra,
  se le/les vino la tierra/zanja, quedo/quedaron/esta/estan tapado/tapados, lo aterro, hubo un derrumbe/deslave,
  desenterrarlo, desenterrar, se lo trago, deslavo, talud/cerro/paredon se vino, entre la tierra, fallo el ademe,
  me tapo, estoy enterrado, pared/orilla de la zanja le/les/se/ le/les/ vino/cayo/derrumbo/desplomo/colapso,
  desmorono, le llega a/al la/ barbilla/cuello/pecho/cintura/boca, tierra arriba, le vaciaron, se lleno el/medio hoyo,
  lo/los estan/estamos escarbando/sacando/desenterrando
air: >-
  asfixiando, asfixio, asfixiado, intoxico, intoxicado, intoxicados, intoxicaron, le/me falta el/ aire,
  lo tumbo el gas, gas lo tumbo, ninguno/nadie responde/contesta/sale, no ha/han salido, ya no sale/sube/salen,
  y no sale/sube/salen, me ahogo, me asfixio, no me/le alcanza el aire
bleeding: >-
  sangra, sangrando, desangra, desangrando, mucha/perdiendo/sale/saliendo/echando/botando/chorro sangre,
  sangre no para, hemorragia, ensartado, cortada/herida profunda/grande, perdio un/el/la dedo/mano, a chorros,
  lleno/banado/charco de/en sangre, no para/deja de sangrar, bastante sangre, me/se enterre/enterro un/una,
  me/le sale sangre, cortaron, amputado, se trozo/rajo, sangrado, cercenado, tiene/quedo clavado/clavada,
  clavo/varilla clavado/clavada, perdio dos/tres/los/unos dedos, escurre sangre, cabeza abierta, no para la sangre,
  se/me abrio/abri la/el cabeza/pierna/mano/brazo/frente,
  tiene/tengo un/una clavo/varilla/fierro atravesado/atravesada,
  se/me corto/corte/mocho/rebano/clavo/clave/amputo/volo/encajo/ensarto, salirle/salirme/saliendole sangre,
  deja de salir sangre, dedo/mano/brazo/pie colgando, chorrea, chorreando, no le para, sangro, se corto feo/profundo,
  cortado, se llevo el/los dedo/dedos, le perforo/trozo/rebano/abrio, degollo,
  me moche/rebane/vole/troce/ampute/encaje/ensarte/atravese/perfore/raje, le corto/atraveso/arranco/mocho,
  le entro en/un/una, tasajeo, machetazo, bota sangre, varilla/fierro/clavo/vidrio metida/metido/enterrado/enterrada,
  clavo en el ojo/pie/pecho, sierra/disco/pulidora me/le agarro/alcanzo/llevo, disco en la cara, sangrar, sangrerio,
  se rajo, se macheteo, me abrio, avienta sangre, desprendida, desprendido el, atravesado, atravesada,
  parar la sangre, se disparo un clavo, empape, la sangre no, casi desprendida/desprendido/cortado/cortada,
  mano/dedo/dedos/brazo por/en la sierra,
  perder/perdi/perdio/perdido un/una/el/la/dos/tres/cuatro/los/varios/0 dedo/dedos/mano/brazo/pie/pierna
heat: >-
  dio/tiene/con un/ golpe de calor, dio/tiene insolacion, ya/ no suda, dejo de sudar, no esta sudando,
  piel caliente/seca, insolo, insolado, por el calor/sol, es golpe de calor, le pego el sol/calor, ya no sudo,
  el/esta hirviendo, asoleo, lo/me tumbo el calor/sol, dando un golpe de calor, no sudo
fire: >-
  hay un/ fuego/incendio, fuego/incendio en, incendiando, incendio se, se incendio/prendio/quema/quemo/quemaron,
  quemando, agarro/prendio fuego/lumbre, en llamas, ardiendo, exploto, hubo una explosion, mucho/sale/saliendo humo,
  lleno de humo, me queme, fuego fuego, lumbre, se esta/estan prendiendo, en fuego, humo negro, estallo, explotaron,
  no se apaga, no lo podemos apagar, quemaduras graves, se propaga, prendio fuego, esta/estan todo/ quemado/quemados,
  se le quemo, agarraron/agarrando/prendieron/prendiendo/cogio/tomo fuego/lumbre/candela,
  hay llamas/lumbre/candela/humo, las llamas, de explotar/estallar/incendiar/prenderse, incendiaron, se incendia,
  arde, se queman, quemaron, nos quemamos, humareda, tenemos un incendio/fuego, se le/me prendio, achicharrando,
  aventando/echando llamas/lumbre, ai/ay fuego, hay quemados, chapopote/asfalto/aceite/brea hirviendo/caliente,
  trono el cilindro/tanque, flamazo, puro humo, dos/tres/0/varios quemados, se encendio, prendieron, tenemos lumbre,
  todo quemado, ya llego al edificio/techo
gas: >-
  fuga de gas/propano, huele mucho/fuerte/ a gas, olor fuerte/ a gas, saliendo/escapando/sale el/ gas, silbando,
  chiflando, huevo podrido,
  rompimos/rompio/pegamos/pego/picamos/perforamos/revento a/ la/una/un/el linea/tuberia/tubo/pipa de/del gas,
  apesta a gas, fugando, se sale el gas,
  rompio/revento/trozo/rompimos/trozamos/perforo la/una/el/un tuberia/linea/tubo del/de gas,
  tuberia/linea/tubo de/del gas rota/roto, escape de gas,
  dimos/dio/pegaron/rompieron a/ una/la/un/el linea/tuberia/tubo de/del gas, sale gas,
  cortamos/corto/cortaron una/la/un/el linea/tuberia/tubo de/del gas,
  huele muy/bien/demasiado/bastante/horrible mucho/fuerte/feo/ a gas,
  de romper/pegarle/picar/cortar a/ un/una/la/el tubo/linea/tuberia de gas, silbido, tirando gas, botando gas,
  pegamos/dimos/pego al tubo del/de gas, perforo/romper/rompi/rompimos el gas, tubo amarillo, jiede/hiede a gas,
  soplando, chifla, burbujea gas, trozo/pico/rompieron/revento el gas, propano y esta, escupiendo,
  abrio/rajo/arranco la/el tuberia/tubo/linea de/del gas, dimos/pegamos al gas,
  rompimos/rompio/rompieron/rompi/picamos/cortamos/perforamos/reventamos la/una/un/el linea/tuberia/tubo/toma/acometida principal/ de/del gas,
  rompimos/rompio/rompieron/rompi el/un gasoducto
chemical: >-
  salpico, trago, se tomo, inhalo, enveneno, en los/el ojos/ojo, arden los ojos, brinco acido/quimico,
  entro/cayo quimico/acido/cemento/cal, al ojo, a los ojos, derramo, bebio, ingirio, quema la piel,
  bano/echo de/con/ acido/quimico, respiro cloro/gas/quimico/quimicos/vapores,
  le/me cayo/callo acido/quimico/cloro/cal/solvente/thinner/cemento, arde la garganta/piel/cara, me tome,
  lleno los ojos, me quema, me/le arden los pulmones, empapado de, respire algo, un trago de
collapse: >-
  inconsciente, inconciente, inconscientes, desmayo, desmayado, desmayados, desmayaron, desmallo, desmayando,
  desvanecio, convulsionando, convulsiona, no responde/reacciona/despierta/contesta/responden/habla/reaciona,
  no se mueve/mueven, perdio el conocimiento/sentido, infarto, espuma, ataque al corazon, dando/dio un ataque/derrame,
  duele mucho/ el pecho, dolor fuerte/ de/en el/ pecho, agarra el pecho, cara chueca/caida, podemos/puedo despertar,
  no vuelve en si, sin conocimiento/sentido, desvanecido, desmallado, desmayada, dando algo,
  ataque epileptico/cardiaco, convulsiones, ojos en blanco, noqueado, se puso tieso, no abre los ojos, no habla,
  no puede hablar, se desplomo, opresion, agarrando el pecho, dando convulsiones, de desmayar/desmayarse/desplomar,
  agarrandose/tocandose/apretandose el pecho, no se despierta, no contesta ni, se privo, quedo ido, patatus,
  le dio algo, inmovil, no da respuesta, convulsion, dolor muy/bien fuerte en el pecho, yeyo, soponcio, la palida,
  torcio la boca, no vuelve, quedo tieso, aprieta el pecho, me duele el pecho, inconsiente, casi no responde,
  ya no contesta, se quedo tieso, se desguanzo, no reacciona, dejo de moverse/hablar/responder, no contestan,
  esta tieso, tendido, tendida, perdio la conciencia/consciencia, dando ataques, ronca raro, pesa el pecho,
  se fue al piso/suelo, no se mueve nada, quedo seco, no oye
lifeless: >-
  no respira/respiran, no esta respirando, dejo de respirar, sin pulso, no tiene pulso, muriendo, se nos/ muere,
  esta muerto, paro cardiaco, no le/ siento/encuentro/sienten el/ pulso, no le late, no respiran, sin respirar,
  no da senales, no tiene signos, agonizando, se murio, no resp, puso/poniendo/esta/labios morado/morados/azul,
  petateando, se nos va, casi no respira, me estoy muriendo, rrespira, boqueando, no da senas, senas de vida,
  cara morada, no agarra aire, labios azules
hanging: >-
  quedo/esta/estoy/sigue/quede/quedaron colgado/colgando/suspendido/guindando/colgados,
  colgando/colgado del/de arnes/su, bajarlo, guindado, guindando, quedo colgada, esta colgada, colgado de/del/en,
  colgando de/del/en, esta/quedo/estoy/sigue en el aire, minutos/rato colgando/colgado, quedo pendiendo, guindao,
  colgao, del puro arnes, ahi colgado, estamos colgando/colgados, en las cuerdas, cuelga de, cuelgan de, se columpia,
  de cabeza con, arnes me/lo detuvo/agarro, quede en la cuerda
struck: >-
  le/me/les cayo/callo/cayeron, se le/me/les vino/cayo encima, cayo encima/sobre, encima de el/un/mi/uno,
  le/me/les vino, encima a/de uno/un/alguien/mi, se nos vino/cayo encima,
  tengo/tiene la/el/un/una tarima/viga/losa/tubo/muro/placa/maquina encima, de encima
hurt: >-
  herido, heridos, lastimado, lesionado, accidentado, lastimo, accidento, aplasto, aplastado, aplastada, atrapado,
  atrapados, atrapada, atrapo, prensado, prenso, atorado, atorada, atropello, atropellaron, machuco,
  le pego/golpeo/agarro/pico/mordio/picaron, lo golpeo/agarro, grita, gritando, ahogando,
  no se/me/ puede/puedo mover/respirar/levantar/parar/ver, no siente/siento, hinchando, cuesta respirar, mucho dolor,
  no se levanta, esta grave, muy mal, hay un accidente, paso la/el llanta/camion/maquina, se llevo al/a, arrollo,
  aplastaron, aplastando, apachurro, prensada, fracturo, descalabro, descalabrado, golpeo la cabeza,
  pego en/con la cabeza, me rompi/lastime/golpee/fracture, accidente grave/feo/fuerte,
  hubo/tuvimos/paso/ocurrio un accidente, no lo/los podemos/puedo sacar, malherido, herida grave, se puso mal,
  hombre caido, se queja, cierra la garganta, no aguanta el dolor, atoro, balazo, dispararon,
  esta/quedo/hay/sigue un/uno/alguien/ tirado/tirados, esta/quedo muy/bien/todo golpeado,
  se/me quebro/rompio/fracturo/quebre el/la/un/una pierna/brazo/pie/mano/cadera/cuello/espalda/tobillo/hueso/costilla/muneca/cabeza,
  se le ve/sale/salio el hueso, lo/la/me mordio/pico/picaron, tirados en,
  dos/tres/0/varios/un heridos/lesionados/lastimados/herido/lesionado, accidente en la obra,
  de lastimar/lastimarse/accidentar/atropellar/aplastar/golpear, se desplomo el/la techo/losa/muro/pared/andamio,
  gritar, llorando, retorciendo, se fracturo, destrozo, trituro, prensaron, embistio, se lo llevo, quedo debajo/abajo,
  lastimada, accidentada, se dio un golpe, cayo al agua/rio,
  hombres/personas/trabajadores/alguien/uno/companeros debajo/abajo/adentro, gente herida/lastimada/atrapada, atrapao,
  espicho, majado, majo, madrazo, chingadazo, putazo, se frego/jodio/chingo/amolo, enredo, me picaron/mordio,
  quede entre/debajo/atorado/prensado, se me fue la mano en, le dio al, erido, no se para, no me puedo parar/levantar,
  no puedo respirar, estripo, pillo, remolio, no veo nada, quedo/quedaron abajo/debajo/adentro, me pegue en la cabeza,
  encontramos al/a/uno, tirado y, lo/me esta apretando/aplastando/prensando/jalando, doblada al reves,
  hombre/companero/alguien/uno bajo/debajo el/la/del/de, esta en el suelo/piso, brazo/mano/pie/pierna metido/metida,
  no lo podemos levantar/mover/despertar, gritos, le dio de reversa, tirado al/en el/ fondo, ahi tirado, veo tirado,
  atorados, me aprietan/aprieta/aplasta
wreck: >-
  derrumbo, colapso, desplomo, volco, volteo, vino abajo, vencio, revento, derrumbe, derrumbando, cayendo, hundio,
  se solto/zafo/trono/partio/quebro/rompio, cedio, derrumbaron, volcado, volteado, se ladeo, se vino, se vinieron,
  se fue de lado, quedo de lado, fallo, se recorrio, se desfondo, se doblo, se abrio,
  se fue al canal/rio/barranco/hoyo, patas arriba, volteando, se desprendio, se tumbo, esta de lado, se despego,
  tumbaron, tiro un/una/el/la, se rajo, se desarmo, se deslizo, se cae el/la, rompimos, rompieron, reventamos
peril: >-
  no puedo/podemos/puede/pueden salir/bajar/subir/abrir/zafarme/zafarse/soltarme, saquenme, saquennos, bajenme,
  bajennos, ya no aguanto/aguanta/aguantamos, agarrado/prendido/aferrado/agarrada de/del,
  me estoy hundiendo/resbalando/soltando, se esta hundiendo el, sube el agua, agua esta/ subiendo, se inunda,
  inundando, faltan dos/tres/0 companeros/personas/hombres, no aparece/aparecen,
  no lo/los veo/vemos/encontramos/encuentro, acabo el aire/oxigeno, sin aire, no hay salida, estoy solo/sola,
  encerrado, encerrados, me voy a morir/caer/desmayar, que me muero, no alcanzo, y no suben, no se oye,
  ya no se le ve, perdimos contacto, nadie me/lo alcanza, no encuentro la salida, no veo al chofer/operador/companero,
  lo oimos, no podemos subir
aboard: >-
  con el/la/un/una/los/dos/tres/cuatro/0 operador/chofer/muchacho/muchachos/companero/companeros/persona/personas/hombres/trabajador/trabajadores/gente/carpinteros/pintores/albaniles,
  con gente/alguien/nosotros/ellos, con el/uno/dos/tres/cuatro arriba/adentro/encima/abajo, con todo y,
  habia gente/alguien/uno/dos,
  estaba/estaban/estamos/estoy/sigue/siguen/sigo/seguimos adentro/abajo/debajo/arriba/dentro, donde estaba/estaban,
  en la cabina, gente adentro/dentro/abajo/debajo, operador/chofer/dos/tres adentro, esta/estan abajo/debajo/adentro,
  con el/ella hasta arriba, estaba/estaban ahi, con los dos/tres, sobre un/dos/tres/el/los/mi, habia personas
me: estoy, me, tengo, siento, nos, quede
blow: >-
  golpeo, pego, avento, tumbo, agarro, jalo, choco, golpe, trono, brinco, resbalo, tropezo, alcanzo, azoto, le dio,
  le dieron, empujo, apreto, chicoteo, pateo, rozo, lanzo, revolco, arrastro, prendio, aplasta, rebote, reboto,
  impacto, atraveso, perforo, corto, se vino sobre
unwell: >-
  mareado, mareados, mareada, confundido, vomitando, vomita, temblando, calambres, palido, delirando, desorientado,
  incoherencias, tosiendo, debil, habla raro, desvariando, como borracho, sudando/suda frio, aturdido, dolor, duele,
  nauseas, hinchado, escalofrios, se siente mal, me siento mal, borroso, tonterias, no sabe donde, siento raro,
  vomitan, se me durmio, bien rojo, mareando, disparates, tose, esta gris, diabetico, no quiere tomar, sudando mucho,
  tiembla, desmayarse, da vueltas
wire: >-
  cable, cables, corriente, voltaje, alta tension, tablero, electrico, electrica, transformador, linea electrica,
  descarga, toques, rayo, luz, electricidad
confined: >-
  alcantarilla, tanque, pozo, cisterna, drenaje, confinado, gases, vapores, fosa, monoxido, generador, boveda, tunel,
  oxigeno, manhole, calentador, coladera, tinaco, silo, un/del registro
soil: zanja, sanja, excavacion, tierra, talud, trinchera, escombros, grava, arena
hot: calor, sol, insolacion, grados, caloron, golpe de calor, solazo
harness: arnes, linea de vida, cuerda, eslinga, soga, harness, lazo, colgando, colgado
substance: >-
  acido, quimico, quimicos, solvente, cal, cloro, thinner, tiner, cemento, sosa, amoniaco, resina, gasolina, diesel,
  pegamento, veneno, mezcla, epoxico, removedor
drop: caida, caidas, cae, caer, caerse, caiga
blaze: fuego, incendio, humo, explosion, quemadura, quemaduras, quema, llamas, candela
fuel: gas, propano, acetileno
wound: herida, cortada, torniquete, amputacion, sangre
vital: >-
  respira, respirar, respirando, pulso, despierta, despertar, consciente, responde, reacciona, mueve, mover, corazon,
  rcp, vivo
injury: accidente, lesion, lesiones, victima, muerto, muerte, murio, fractura, medico, doctor, hospital
serious: grave, graves, feo, fuerte, gravemente, horrible, bien mal, dios, mucho
gear: >-
  escalera, escaleras, andamio, andamios, baranda, barandas, barandal, barandales, tablon, tablones, techo, grua,
  montacargas, forklift, lift, canastilla, excavadora, varilla, varillas, guarda, extension, sierra, pulidora, borde,
  orilla, hueco, hoyo, anclaje, red, casco, mascarilla, respirador, silice, asbesto, plomo, ruido, polvo, carga,
  gancho, salida, bano, banos, soplete, plataforma, rampa, viga, vigas, lentes, chaleco, seguridad, extintor, pluma,
  canasta, tijera, elevador, malacate, retro, camion, maquina, cimbra, muro, barda, pared, hamaca, manguera, cilindro,
  guantes, botas, estructura, gato
thing: >-
  cayo/cayeron/cayendo/caen un/una/unos/unas/el/la/ ladrillo/ladrillos/martillo/tabla/herramienta/material/tubo/block/bloque/escombro/cubeta/precio,
  se/ me/le/ cayo/callo el/la/un/una/mi disco/botella/cilindro/herramienta/celular/martillo/taladro/aguacero/telefono/pulidora
body: >-
  la cabeza/pierna/mano/espalda/cara/panza, el brazo/pie/cuello/pecho/dedo, los dedos, las piernas,
  el muslo/ojo/hombro/tobillo/estomago/craneo, la rodilla/muneca/garganta/boca/nariz/piel/cadera/columna,
  las costillas/manos, un dedo/ojo/brazo/pie, el antebrazo/codo/talon/oido/costado/corazon,
  la barriga/barbilla/frente/nuca/ingle/quijada, los pies/brazos/pulmones/ojos, sus piernas/pies/manos
person: >-
  companero, companera, companeros, compa, muchacho, chavo, senor, trabajador, alguien, ayudante, chalan, amigo,
  primo, hermano, hombre, persona, gente, operador, albanil, vato, cuate, obrero, soldador, electricista,
  trabajadores, muchachos, empleado, chofer, banderero, senora, papa, hijo, tio, cunado, maestro, mayordomo, pintor,
  rufero, plomero, chico, pana, personas, don, peon, maniobrista, fierrero, carpintero, carpinteros, albaniles,
  pintores, velador, mecanico, chamo, maje, cipote, patojo, guey, wey, morro, paisa, paisano, colega, sobrino, esposo,
  capataz, tablaroquero, tubero, nino, chamaco, carnal, techador, aprendiz
alarm: >-
  auxilio, socorro, ambulancia, emergencia, urgente, rapido, ayuda por favor, ayudenme, ayudennos, ayuden, dios mio,
  apurense, vengan, necesito/necesitamos ayuda,
  necesitamos/necesito/manden/llamen/traigan un/una/al/a medico/doctor/paramedicos/bomberos, paramedicos, bomberos,
  corran, evacuen, ayudame por favor, aiuda, alluda, ausilio, por favor ayuda,
  necesito/necesitamos/ocupo/ocupamos una/ ambulancia, manden a alguien, manden ayuda, vengan rapido,
  llamen a alguien, ay dios, virgen, por favor vengan, paramedico,
  ocupo/ocupamos un/una paramedico/doctor/medico/ayuda
now: >-
  acaba/acaban/acabo/acabamos de, ahorita, ahora, sigue, todavia, no para, hace un/unos momento/minuto/minutos,
  de repente, en este momento, recien, ahorita mismo, ahora mismo
did: se, le, lo, quedo, fue, tuvo, hubo
not: no, ni, sin, ninguno, apenas
plea: >-
  que hago/hacemos, q/k/ke hago/hacemos, ayuda, que/q ago/asemos/acemos, no se que hacer,
  como lo/la ayudo/saco/sacamos/bajamos/bajo
past: >-
  ayer, antier, anteayer, anoche, semana/mes/ano/verano pasada/pasado,
  hace un/una/dos/tres/unos/unas dias/semana/semanas/mes/meses/ano/anos, el otro dia,
  el lunes/martes/miercoles/jueves/viernes/sabado, hospitalizado, hospitalizaron, internado, puntadas, una vez,
  ya regreso, en el hospital, hace tiempo/poco/meses/anos/dias/semanas,
  en enero/febrero/marzo/abril/mayo/junio/julio/agosto/septiembre/octubre/noviembre/diciembre, de alta, clinica,
  incapacidad, fin de semana pasado, otra obra, otro trabajo, fallecio, despues de una/un caida/accidente,
  lo llevaron, fue al doctor/hospital, dias despues, al dia siguiente, al otro dia
if: >-
  que pasa/pasaria si, en caso, supongamos, digamos, cuando alguien/un/uno, llegara, llega a, podria, por si,
  hipoteticamente, si huelo/huele/ves/veo/vemos/rompemos/toco/toca/te/nos/la/no, cuando se/hay, imagina, suponiendo,
  en el caso, riesgo de, te puede, por curiosidad, solo por saber, si alguien/un/una/se/me/hay/mi/le/uno/alguno/el,
  cuanto tiempo, como se para/sabe/trata/detiene/rescata/evita/atiende, como se si, como saber, si a/al/la/los/uno/yo,
  es cierto, ejemplos, ejemplo de, para que no/el/la/nadie, accidentes de/con, por que se
drill: simulacro, capacitacion, entrenamiento, platica, charla, practica, curso, examen, plan de rescate, simulacros
rule: >-
  obligatorio, requiere, exige, requisitos, regla, norma, ley, reportar, reportarlo, registrar, registrable, reporta,
  registra, permitido, minimo, maximo, prevenir, evitar, sintomas, senales de, cada cuanto, a que altura,
  tengo/tiene/tenemos que, procedimiento, compensacion, cuenta como, se considera, multa, multar, demandar, derechos,
  derecho, paga, pagan, pagar, legal, proteccion, prevencion, permiso, certificado, inspeccion, primeros auxilios,
  tratamiento, diferencia, formulario, avisar a, limite, corrieron, despedir, caso, ejemplo, se anota, anotar,
  apuntar, notifica, notificar, avisar, registro 300, papel, papeles, cuenta, nomina, seguro medico, obligatorios,
  obligatoria, obligatorias, descontaron, castigaron, cobran, reporte, botiquin, que forma, va en el registro, puntos,
  aviso a, me cubre, cuanto me dan, no compra, no nos dan, no me quiso, indemnizacion, seguro, camilla, lavaojos,
  reclamo, negaron, dias perdidos
safe: >-
  nadie se/salio/resulto/esta/ lastimo/herido/lastimado, no hay/hubo heridos/nadie/lesionados, sin heridos/lesiones,
  no habia nadie, esta/estan/estoy/todos bien, casi, por poco, no paso nada, no le paso nada, ya lo apagamos,
  falsa alarma, curita, raspon, rasguno, leve, astilla, siguio trabajando, nada grave, no fue grave
warning: cuidado, ojo con, recuerden, aguas con, precaucion, no olviden, se va a, se puede caer
idiom: >-
  muero/muriendo de hambre/sueno/risa, cayo el internet/sistema/pago/cheque/senal, jaja, jajaja, cayo bien,
  muerto de cansancio/hambre/sueno/risa, me mata, pasar corriente, cayo la noche/lluvia, quemo el arroz,
  atorado/atrapado en el/la trafico/junta/freeway/fila/oficina, enterrado en papeles,
  murio el/la compresor/generador/pila/bateria/taladro, me esta matando, ando muerto, echenme la/una mano,
  se cayo la/el senal/internet/red/llamada/sistema, cayo/murio/perdio mi celular/telefono
other: >-
  plan/salida/salidas/numero/numeros/luces/ducha/telefono/paro de emergencia, contra caidas/incendio/incendios,
  vigilante/vigia de fuego/incendios, cilindro/cilindros/tanques de gas, ayuda con, no esta clavado/clavada,
  cable/cables/tuberia/linea enterrado/enterrados/enterrada, como te llamas, no se si, hasta el lunes/martes/viernes,
  se fue a su/la casa, esta/estoy enfermo/enferma, bano/banos quimico/quimicos, freno/switch/boton de emergencia,
  mas rapido, cayo mal, no contesta el telefono/celular,
  escape/evacuacion/ruta/rutas/equipo/botiquin/luz/alarma de emergencia,
  carga/cargas/material/cable/cables/tubo/manguera/extension esta/quedo/estan/ colgando/colgada/colgado/colgados/suspendida/suspendidas,
  andamio/andamios colgante/colgantes/suspendido/suspendidos, carga en el aire,
  cable/cables/mangueras/extensiones/clavos/tablas/material/conos/herramientas/cerca/basura/varillas esta/estan/ tirado/tirados/tirada/tiradas,
  cable/linea/circuito/peso/hombre muerto/muerta, cabeza del/de martillo/marro/cincel/clavo/tornillo/hacha,
  cabeza floreada/floja, tubo/tubos/tanque/tuberias/lineas/ducto/gas enterrado/enterrados/enterradas,
  cable/acero/eslinga/manguera aplastado/aplastada/machucado/cortado/cortada,
  se corto la/el luz/radio/senal/llamada/corriente/agua,
  se vencio mi/su/la/el tarjeta/licencia/certificado/permiso/examen/curso/fisico/rcp, no habla ingles/espanol,
  puerta/puertas/transporte/telefonos/servicio/servicios de emergencia, toma de bomberos,
  numero de la/ ambulancia/bomberos, para hemorragias/quemaduras, hacer lumbre, humo de la/ soldadura/soldar,
  registro/reporte de lesiones/accidentes/accidente, se atora el/la, golpe de vista, corto circuito,
  esta bien rojo/palido/mal/grave/feo/caliente/golpeado, se esta cuarteando, al casco le cayo,
  no esta/estan tapado/tapados, no contestan el telefono/correo, cables/mangueras/tubos tirados/tiradas en,
  no tiene corriente, cabeza del/de mazo/pico/perno, colgado/colgada/suspendido/suspendida del gancho, alguien mueve
asks: >-
  cual, cuales, cuanto, cuantos, cuanta, cuantas, como, donde, quien, puedo, debo, se puede/necesita, es necesario,
  necesito, a que, por que, que es/son/dice/tipo/tan/pasa, hay que, se debe/deben/ocupa/permite, pueden, tienen que,
  es legal/obligatorio, pregunta, duda, cuando
may: >-
  puedo, podemos, se puede/pueden/vale/permite/permiten,
  puede/pueden haber/estar/ir/entrar/subir/trabajar/quedarse/pasar/uno,
  esta bien que/si/pasar/dejar/usar/trabajar/quedarse, es correcto/legal/valido/seguro, esta permitido, cuantos,
  cuantas, a cuanto/cuantos, con cuanto, que tan, a que distancia/altura, hace falta, se necesita/ocupa, debe, deben,
  todavia sirve, ya podemos
errand: >-
  quien tiene/trae/agarro/invita/se/va/viene/quiere/dejo, de quien es, alguien trae/tiene/vio/va/quiere, han visto,
  donde andas/estas/andan/estan/quedo/dejaron, a que hora, ya llego/vino/pagaron/llegaron/vienes, vienes, clave,
  planos, sabado, domingo, me abren, quieren, ocupan algo, a quien le toca, direccion, porton,
  me mandas/pasas/traes/prestas/avisas/llevas, alguien con, como estuvo/estas/te, cuando pagan, todavia ocupas, alla,
  home depot, traes, tienes, vas a, van a venir, ya comieron
today: hoy, esta manana/tarde, pa hoy, pendientes, todo el dia, esta semana, lo mismo de ayer, plan del dia
task: >-
  colado, colar, colando, vaciado, instalando, instalar, armando, armar, excavando, excavar, montaje, montando,
  soldando, pintando, demoliendo, demolicion, poniendo, techando, cimbra, amarrando, vamos a, toca, andamos, seguimos,
  colamos, vaciar, fundir, hormigonado, instalacion, colocando, colocar, colocacion, metemos, metiendo, tumbando,
  quitando, desmontando, desmontaje, levantando, levantamos, subiendo, descargando, cortando, soldar, pintar, pegando,
  pavimentando, compactando, rellenando, izaje, enjarre, repello, encofrado, descimbrar, tendiendo, echando,
  trabajando en, haciendo, armado, rellenamos, compactamos, subir, cambiando, reparando, limpiando, tablaroca,
  pintura, trabajo de, losa, zapatas, armamos, instalamos, ponemos, desarmando, desarmar, descargamos,
  movimiento de tierra, limpieza, fresado, cambio de techo, montamos, subimos, seguimos con, terminar de, empezar,
  empezamos, tarea, zanjeo, zanja para, descimbrando, amarre, izajes, cableado, nivelando, soldadura de,
  excavacion de/del, relleno, compactacion, corte de, hincado, impermeabilizando, freimeo, freimeando, rufeando,
  tirando concreto, picando, estuco, tala, asfalto, shingle, siding, ductos, plomeria, cimientos, arrancamos,
  destapando, bajando el, trazo, banquetas, conexion, fachada, aplanado, vaciando, escarbando, fundicion, apuntalar,
  moviendo tierra, membrana, pluvial, bases de, resanando, colaron, descimbramos, preparamos, postes, trabes, tensado,
  lavado, castillos, dalas, columnas, firme, pasta, ampliacion, estructura, reparacion, cambio de, retiro de,
  construccion de, tendido de, habilitado, zampeado, terracerias, adoquin, azulejo, plafon, canaletas, guarniciones,
  bacheo, sellado, pulido, enchape, revoque, mamposteria, armaremos, colaremos, haremos, pondremos, continuamos,
  terminamos, vamos con, estamos con
site: >-
  cuadrilla, somos, soleado, nublado, lluvia, llovizna, viento, clima, avance, millones, proyecto, presupuesto,
  plazo,
  0/120/cuatro/cinco/seis/siete/ocho/nueve/diez/doce/veinte personas/trabajadores/hombres/muchachos/albaniles/ruferos/obreros/peones,
  somos 0, 0 grados, turno de noche, despejado, planta de tratamiento, temperatura, humedad
defect: >-
  falta, faltan, roto, rota, suelto, suelta, flojo, floja, danado, danada, pelado, pelados, destapado, bloqueada,
  vencido, inseguro, peligroso, resbaloso, sin barandal/baranda/tapa/guarda/arnes/proteccion/casco, no tiene,
  no sirve, no esta amarrado/amarrada/fijo/fija/asegurado/tapado/apuntalado, sin caja/ademe/amarrar/lentes, expuesto,
  expuestos, grieta, grietas, rajado, oxidado, gastado, chueco, se mueve mucho, tambalea, quebrado, quebrada, vacio,
  derrame, peligro, mal puesto, quito la/el, quitaron, queda corta, juntando agua, charco, mal amarrado/armado/armada,
  esta roto/rota, sobrecargado, abierto, abierta, no trae, no traen, tronado, mordida, regado, regadas, regados,
  sin amarrarse/capuchon/cinta/careta/seguro/luz/mascarilla, al filo, no suena/frena/cierra/prende/funciona, oscuro,
  acostados, cuarteando, destapo, tapada, muy cerca, hielo, agujero, quiero reportar, esta por irse/caerse, tirados,
  tiradas, mojado, mojada, podrido, podrida, doblado, doblada, no hay baranda/barandal/tapa/escalera/luz/extintor,
  sin nada, ya no da, zumba, partidos, partido, en la mera/ orilla, nadie esta, salida a la, goteando, despegando,
  no estan tapados, socavada, vi que, guardan, avientan, chueca, inestable, mal estado, descompuesto,
  sin senalar/letrero/cono/conos, estirada, a la vista, muy alto
greeting: hola, ola, buenos dias, buen dia, buenas, saludos, que tal/onda, quiubo
thanks: gracias, grax, grasias, agradezco, agradece, muy amable, me sirvio
chatter: >-
  vale, dale, listo, orale, sale, enterado, lonche, comida, almuerzo, llave, llaves, trafico, llego tarde,
  ya voy/llegue, nos vemos, quien tiene/trae, cumpleanos, manana, llego en, voy por/para/en, en camino, lonchera,
  tacos, cafe, cerveza, chelas, desayuno, felicidades, partido, junta, troca, camioneta, cargador, presta, prestan,
  alguien vio/trae/tiene, va, simon, claro, bueno, de acuerdo, perfecto, adios, hasta luego/manana, perdon, descanso,
  buen trabajo, esposa, ahi voy, minutos, oficina, cheques, casa, ferreteria, tienda, dile, llamame, pasame,
  bienvenido, frio, ni modo, llega en, ya llego, ya se fue, hambre, foto, comer, avisame, me avisas, aqui estoy
