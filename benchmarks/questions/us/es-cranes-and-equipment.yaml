- text: a cuantos pies de los cables de luz puede trabajar la grua
  gold:
    - [1926.1408(a)(2)(ii), closer than 20 feet]
    - [1926.1408(h)#table-a, up to 50 10]
    - [1926.600(a)(6)(i), shall be 10 feet]
- text: que tan cerca de los cables aereos puede andar la excavadora
  gold:
    - [1926.600(a)(6)(i), shall be 10 feet]
- text: se necesita certificacion para operar grua
  gold:
    - [1926.1427(a), 'trained, certified/licensed, and evaluated']
- text: cuanto dura la certificacion de operador de grua
  gold:
    - [1926.1427(d)(4), valid for 5 years]
- text: cuando se ocupa senalero para la grua
  gold:
    - [1926.1419(a)(1), not in full view of the operator]
- text: cuantas personas le pueden dar senas a la grua
  gold:
    - [1926.1419(h), Only one person may give signals]
- text: cualquiera puede parar la grua si ve peligro?
  gold:
    - [1926.1419(j), Anyone who becomes aware of a safety problem]
    - [1926.1417(y), obey a stop]
- text: quien puede amarrar la carga de la grua
  gold:
    - [1926.1425(c)(3), rigged by a qualified rigger]
- text: puedo estar debajo de la carga colgada
  gold:
    - [1926.1425(b), no employee must be within the fall zone]
- text: el gancho de la grua no tiene seguro
  gold:
    - [1926.1425(c)(2), Hooks with self-closing latches]
- text: hay que acordonar donde gira la grua
  gold:
    - [1926.1424(a)(2)(ii), 'control lines, warning lines, railings']
- text: el de la grua puede usar el celular mientras opera
  gold:
    - [1926.1417(d), use of cellular phones]
- text: quieren levantar mas de lo que dice la tabla de la grua
  gold:
    - [1926.1417(o)(1), in excess of its rated capacity]
    - [1926.1417(o)(2), must not be required to operate]
- text: como operador de grua me puedo negar a un izaje peligroso
  gold:
    - [1926.1418#whenever-there-is, authority to stop and refuse to handle loads]
- text: cada cuando se inspecciona la grua
  gold:
    - [1926.1412(d)(1), prior to each shift]
    - [1926.1412(f)(1), At least every 12 months]
    - [1926.1412(e)(1), Each month]
- text: con cuanto viento no se puede subir gente en canasta con grua
  gold:
    - [1926.1431(k)(8)(i), exceeds 20 mph]
- text: cada cuando se revisan las eslingas
  gold:
    - [1926.251(a)(1), prior to use on each shift]
    - [1926.251(a)(6), Each day before being used]
- text: la eslinga no trae etiqueta se puede usar
  gold:
    - [1926.251(a)(2)(iii), 'without affixed, legible identification markings']
    - [1926.251(a)(2)(i), legible identification markings]
- text: la banda de nylon tiene un corte sirve todavia?
  gold:
    - [1926.251(e)(8)(iii), 'Snags, punctures, tears or cuts']
- text: me puedo subir al malacate de material
  gold:
    - [1926.552(b)(1)(ii), ride on material hoists]
- text: el camion no tiene alarma de reversa
  gold:
    - [1926.601(b)(4)(i), reverse signal alarm]
    - [1926.602(a)(9)(ii), reverse signal alarm]
- text: la retro debe traer cinturon?
  gold:
    - [1926.602(a)(2)(i), Seat belts shall be provided]
- text: nos pueden llevar en la caja de la troca dentro de la obra
  gold:
    - [1926.601(b)(8), seats firmly secured and adequate]
- text: puede ir alguien de raite en el montacargas
  gold:
    - [1926.602(c)(1)(vii), Unauthorized personnel shall not be permitted to ride]
- text: necesito entrenamiento para manejar el forklift
  gold:
    - [1926.602(d)#note, 1910.178(l)]
    - [1926.20(b)(4), qualified by training or experience]
- text: voy a arreglar algo debajo de la caja del dompe levantada
  gold:
    - [1926.600(a)(3)(i), blocked or cribbed]
    - [1926.601(b)(10), positive means of support]
- text: que reglas siguen los bandereros
  gold:
    - [1926.201(a), Part 6 of the MUTCD]
- text: cual es el limite de velocidad dentro de la obra
- text: cuanto gana un operador de excavadora
- text: ocupo cdl para manejar el dompe en la calle
- text: cuantas horas seguidas puede trabajar un gruero
- text: cada cuanto se le cambia el aceite al bobcat
- text: es obligatorio que la maquina tenga aire acondicionado
