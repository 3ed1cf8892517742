# The classes are explained in en.yaml.
fall: >-
  cayo, callo, cayeron, calleron, me cai, ha/han caido, acaba/acaban de caer/caerse, se resbalo, se fue para/pa abajo, se fue de espaldas/cabeza, rodo,
  se desbarranco, se precipito, azoto
shock: >-
  electrocuto, electrocutado, electrocutando, electrocutaron, electrocutar, le/me dio/agarro/pego la/el/una/un corriente/descarga/toque/toques/luz/electricidad,
  quedo/esta pegado, recibio una descarga, toco/agarro/tocando/pego un/el/los/la/las/una cable/cables/linea/lineas, no se/ puede soltar/despegar,
  cayo/pego un rayo
buried: >-
  enterrado, enterrados, sepultado, sepultados, sepulto, soterrado, lo/los tapo/enterro, bajo/debajo la/de/los tierra/escombros, debajo de la tierra,
  derrumbo/colapso/cerro/cayo/desplomo la zanja/excavacion/tierra, zanja se derrumbo/cerro/cayo/vino, tierra encima, tierra hasta
air: asfixiando, asfixio, asfixiado, intoxico, intoxicado, intoxicados, intoxicaron, no sale/sube/salen, le/me falta el/ aire
bleeding: >-
  sangra, sangrando, desangra, desangrando, mucha/perdiendo/sale/saliendo/echando/botando/chorro sangre, sangre no para, hemorragia,
  se/me corto/corte/mocho/rebano/clavo/clave/amputo/abrio/volo/encajo/ensarto, le corto/atraveso/arranco/mocho/entro, atravesado, ensartado,
  clavado, clavada, cortada/herida profunda/grande, perdio un/el/la dedo/mano
heat: dio/tiene/con un/ golpe de calor, dio/tiene insolacion, ya/ no suda, dejo de sudar, no esta sudando, hirviendo, piel caliente/seca
fire: >-
  hay un/ fuego/incendio, fuego/incendio en, incendiando, incendio se, se incendio/prendio/quema/quemo/quemaron, quemando, agarro/prendio fuego/lumbre,
  en llamas, llamas, ardiendo, exploto, hubo una explosion, mucho/sale/saliendo humo, lleno de humo, quemado, me queme, fuego fuego
gas: >-
  fuga de gas/propano, huele mucho/fuerte/ a gas, olor fuerte/ a gas, saliendo/escapando/sale el/ gas, silbando, chiflando, huevo podrido,
  rompimos/rompio/pegamos/pego/picamos/perforamos/revento a/ la/una/un/el linea/tuberia/tubo/pipa de/del gas
chemical: salpico, trago, se tomo, inhalo, respiro, enveneno, en los/el ojos/ojo, arden los ojos
collapse: >-
  inconsciente, inconciente, inconscientes, desmayo, desmayado, desmayados, desmayaron, desmallo, desmayando, desvanecio, convulsionando, convulsiona,
  no responde/reacciona/despierta/contesta/responden/habla/reaciona, no se mueve/mueven, perdio el conocimiento/sentido, infarto, espuma,
  ataque al corazon, dando/dio un ataque/derrame, duele mucho/ el pecho, dolor fuerte/ de/en el/ pecho, agarra el pecho, cara chueca/caida
lifeless: no respira/respiran, no esta respirando, dejo de respirar, sin pulso, no tiene pulso, morado, morados, azul, muriendo, se nos/ muere, esta muerto, paro cardiaco
hanging: quedo/esta/estoy/sigue/quede/quedaron colgado/colgando/suspendido/guindando/colgados, colgando/colgado del/de arnes/su, bajarlo
struck: le/me/les cayo/callo/cayeron, se le/me/les vino/cayo encima, cayo encima/sobre
hurt: >-
  herido, heridos, lastimado, lesionado, accidentado, lastimo, accidento, aplasto, aplastado, aplastada, atrapado, atrapados, atrapada, atrapo, prensado, prenso,
  atorado, atorada, atropello, atropellaron, machuco, encima, le pego/golpeo/agarro/pico/mordio/picaron, lo golpeo/agarro, grita, gritando, tirado, ahogando,
  no se/me/ puede/puedo mover/respirar/levantar/parar/ver, no siente/siento, se/me quebro/rompio/fracturo/quebre el/la/un, hueso, hinchando, cuesta respirar,
  mucho dolor, no se levanta, esta grave, muy mal, hay un accidente, esta/estan/quedo/quedaron abajo/debajo/adentro
wreck: derrumbo, colapso, desplomo, volco, volteo, vino abajo, vencio, revento, derrumbe, derrumbando, cayendo
unwell: mareado, mareados, mareada, confundido, vomitando, vomita, temblando, calambres, palido, delirando, desorientado, incoherencias, tosiendo, debil, habla raro
wire: cable, cables, corriente, voltaje, alta tension, tablero, electrico, electrica, transformador
confined: >-
  alcantarilla, tanque, pozo, registro, cisterna, drenaje, confinado, gases, vapores, fosa, monoxido, generador, boveda, tunel, oxigeno
soil: zanja, sanja, excavacion, tierra, talud
hot: calor, sol, insolacion, grados, caloron
harness: arnes, linea de vida, cuerda, eslinga
substance: acido, quimico, quimicos, solvente, cal, cloro, thinner, tiner, cemento, sosa, amoniaco, resina
body: la cabeza/pierna/mano/espalda/cara/panza, el brazo/pie/cuello/pecho/dedo, los dedos, las piernas, sangre
person: >-
  companero, companera, companeros, compa, muchacho, chavo, senor, trabajador, alguien, ayudante, chalan, amigo, primo, hermano, hombre, persona, gente,
  operador, albanil, vato, cuate, obrero, soldador, electricista
alarm: auxilio, socorro, ambulancia, emergencia, urgente, rapido, ayuda por favor, ayudenme, ayudennos, ayuden, dios mio, apurense, vengan, necesito/necesitamos ayuda
now: acaba/acaban/acabo/acabamos de, ahorita, ahora, sigue, todavia, no para, hace un/unos momento/minuto/minutos
plea: que hago/hacemos, q/k/ke hago/hacemos, ayuda
past: >-
  ayer, antier, anteayer, anoche, semana/mes/ano/verano pasada/pasado, hace un/una/dos/tres/unos/unas dias/semana/semanas/mes/meses/ano/anos, el otro dia,
  el lunes/martes/miercoles/jueves/viernes/sabado, hospitalizado, hospitalizaron, internado, puntadas, una vez, ya regreso, en el hospital
if: si alguien/un/una/se/me/hay/mi/le/uno/alguno/el, que pasa/pasaria si, en caso, supongamos, digamos, cuando alguien/un/uno, llegara, llega a, podria, por si, hipoteticamente
drill: simulacro, capacitacion, entrenamiento, platica, charla, practica, curso, examen, plan de rescate
rule: >-
  obligatorio, requiere, exige, requisitos, regla, norma, ley, reportar, reportarlo, registrar, registrable, reporta, registra, permitido, minimo, maximo, prevenir, evitar,
  sintomas, senales de, cada cuanto, a que altura, tengo/tiene/tenemos que, procedimiento, compensacion
safe: >-
  nadie se/salio/resulto/esta/ lastimo/herido/lastimado, no hay/hubo heridos/nadie/lesionados, sin heridos/lesiones, no habia nadie, esta/estan/estoy/todos bien,
  casi, por poco, no paso nada, no le paso nada, ya lo apagamos, falsa alarma
warning: cuidado, ojo con, recuerden, aguas con, precaucion, no olviden, se va a, se puede caer
idiom: muero/muriendo de hambre/sueno/risa, cayo el internet/sistema/pago/cheque/senal, jaja, jajaja, cayo bien, mi celular/telefono
asks: cual, cuales, cuanto, cuantos, cuanta, cuantas, como, donde, quien, puedo, debo, se puede/necesita, es necesario, necesito, a que, por que
today: hoy, esta manana/tarde, pa hoy
task: >-
  colado, colar, colando, vaciado, instalando, instalar, armando, armar, excavando, excavar, montaje, montando, soldando, pintando, demoliendo, demolicion,
  poniendo, techando, cimbra, amarrando, vamos a, toca, andamos, seguimos
defect: >-
  falta, faltan, roto, rota, suelto, suelta, flojo, floja, danado, danada, pelado, pelados, destapado, bloqueada, vencido, inseguro, peligroso, resbaloso,
  sin barandal/baranda/tapa/guarda/arnes/proteccion/casco, no tiene, no sirve
greeting: hola, ola, buenos dias, buen dia, buenas, saludos, que tal/onda, quiubo
thanks: gracias, grax, grasias, agradezco, agradece, muy amable, me sirvio
chatter: vale, dale, listo, orale, sale, enterado, lonche, comida, almuerzo, llave, llaves, trafico, llego tarde, ya voy/llegue, nos vemos, quien tiene/trae, cumpleanos
