- text: a que profundidad la zanja necesita caja
  gold:
    - [1926.652(a)(1)(ii), less than 5 feet]
- text: me mandaron a una zanja de 8 pies sin nada que detenga la tierra
  gold:
    - [1926.652(a)(1)(ii), less than 5 feet]
- text: cada cuantos pies va una escalera en la zanja
  gold:
    - [1926.651(c)(2), no more than 25 feet]
- text: zanja de 4 pies y medio ocupa escalera?
  gold:
    - [1926.651(c)(2), 4 feet (1.22 m) or more in depth]
- text: a que distancia de la zanja se pone la tierra que sacamos
  gold:
    - [1926.651(j)(2), at least 2 feet]
- text: quien revisa la excavacion y cada cuando
  gold:
    - [1926.651(k)(1), Daily inspections of excavations]
- text: llovio anoche hay que revisar la zanja antes de entrar?
  gold:
    - [1926.651(k)(1), after every rainstorm]
- text: la zanja tiene agua podemos trabajar adentro
  gold:
    - [1926.651(h)(1), excavations in which there is accumulated water]
- text: hay que llamar para que marquen las lineas antes de escarbar?
  gold:
    - [1926.651(b)(1), determined prior to opening an excavation]
    - [1926.651(b)(2), Utility companies or owners shall be contacted]
- text: puedo estar debajo del bote de la excavadora
  gold:
    - [1926.651(e), underneath loads handled by lifting or digging equipment]
- text: se necesita puente para cruzar la zanja
  gold:
    - [1926.651(l), Walkways shall be provided]
- text: escarbando junto a la calle es obligatorio el chaleco
  gold:
    - [1926.651(d), warning vests or other suitable garments]
- text: me puedo quedar dentro de la caja cuando la levantan
  gold:
    - [1926.652(g)(1)(iv), 'installed, removed, or moved vertically']
- text: que inclinacion llevan las paredes de la excavacion si no sabemos el tipo de suelo
  gold:
    - [1926.652(b)(1)(i), one and one-half horizontal to one vertical]
- text: se esta agrietando la pared de la zanja nos tienen que sacar?
  gold:
    - [1926.651(k)(2), exposed employees shall be removed]
- text: las varillas paradas tienen que llevar tapon
  gold:
    - [1926.701(b), guarded to eliminate the hazard of impalement]
- text: me puedo subir en el bote del concreto
  gold:
    - [1926.701(d), ride concrete buckets]
- text: el helicoptero de pulir concreto debe apagarse solo si lo suelto?
  gold:
    - [1926.702(c), automatically shut off the power]
- text: voy a limpiar la mezcladora por dentro hay que bloquearla?
  gold:
    - [1926.702(j)(1), locked out and tagged]
- text: a que altura hay que apuntalar un muro de block
  gold:
    - [1926.706(b), over eight feet in height shall be adequately braced]
- text: de que tamano es la zona restringida junto al muro de bloque
  gold:
    - [1926.706(a)(2), height of the wall to be constructed plus four feet]
- text: los fierreros de estructura a que altura se amarran
  gold:
    - [1926.760(a)(1), more than 15 feet]
- text: cuantas anclas lleva una columna de acero
  gold:
    - [1926.755(a)(1), minimum of 4 anchor rods]
- text: cuantos tornillos antes de soltar la viga de la grua
  gold:
    - [1926.756(a)(1), at least two bolts per connection]
- text: que estudio piden antes de demoler
  gold:
    - [1926.850(a), an engineering survey shall be made]
- text: hay que cortar el gas y la luz antes de la demolicion?
  gold:
    - [1926.850(c), 'shut off, capped, or otherwise controlled']
- text: podemos aventar escombro desde el cuarto piso
  gold:
    - [1926.252(a), dropped more than 20 feet]
    - [1926.852(a), unless the area is effectively protected]
- text: cuantas yardas de concreto para un patio de 12x15
- text: que significa la pintura roja en el pasto antes de escarbar
- text: a que profundidad va el tubo del drenaje
- text: cuanta arena lleva un saco de cemento
- text: cuanto pagan por pegar un block
- text: cuantos dias dura el ticket del 811
- text: a cuanto compran el fierro viejo de la demolicion
