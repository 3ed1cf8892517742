- text: cuanto tiene que pasar la escalera arriba del techo
  gold:
    - [1926.1053(b)(1), at least 3 feet]
- text: la escalera llega justo al borde del techo esta bien?
  gold:
    - [1926.1053(b)(1), at least 3 feet]
- text: que tan retirada de la pared va la pata de la escalera
  gold:
    - [1926.1053(b)(5)(i), one-quarter of the working length]
- text: inclinacion correcta escalera de extension
  gold:
    - [1926.1053(b)(5)(i), one-quarter of the working length]
- text: me puedo parar en el ultimo escalon de la escalera de tijera
  gold:
    - [1926.1053(b)(13), top or top step of a stepladder]
- text: se puede subir por atras de la escalera de tijera
  gold:
    - [1926.1053(b)(14), Cross-bracing on the rear section]
- text: puedo usar escalera de aluminio cerca de cables con corriente
  gold:
    - [1926.1053(b)(12), nonconductive siderails]
- text: la escalera tiene un peldano roto que hay que hacer
  gold:
    - [1926.1053(b)(16), withdrawn from service until repaired]
- text: quien revisa las escaleras y cada cuando
  gold:
    - [1926.1053(b)(15), inspected by a competent person for visible defects]
- text: puedo bajar la escalera de espaldas a los peldanos
  gold:
    - [1926.1053(b)(20), shall face the ladder]
- text: puedo subir la escalera cargando una cubeta en cada mano
  gold:
    - [1926.1053(b)(22), could cause the employee to lose balance]
    - [1926.1053(b)(21), at least one hand to grasp]
- text: pueden mover la escalera conmigo arriba
  gold:
    - [1926.1053(b)(11), 'moved, shifted, or extended while occupied']
- text: escalera en piso disparejo se puede?
  gold:
    - [1926.1053(b)(6), stable and level surfaces]
- text: el piso esta resbaloso como pongo la escalera
  gold:
    - [1926.1053(b)(7), slippery surfaces unless secured]
- text: voy a poner la escalera frente a una puerta que piden
  gold:
    - [1926.1053(b)(8), 'passageways, doorways, or driveways']
- text: puedo amarrar dos escaleras para llegar mas alto
  gold:
    - [1926.1053(a)(7), shall not be tied or fastened together]
- text: la escalera dice 250 libras y con material peso mas, se puede?
  gold:
    - [1926.1053(b)(3), beyond their manufacturer's rated capacity]
- text: puedo usar la escalera acostada como puente
  gold:
    - [1926.1053(b)(4), only for the purpose for which they were designed]
- text: a cuanto van los escalones de una escalera hecha en obra
  gold:
    - [1926.1053(a)(3)(i), not less than 10 inches (25 cm) apart]
- text: se puede pintar la escalera de madera
  gold:
    - [1926.1053(a)(12), opaque covering]
- text: escalera fija de 30 pies necesita jaula?
  gold:
    - [1926.1053(a)(19), equals or exceeds 24 feet]
- text: los peldanos estan llenos de aceite
  gold:
    - [1926.1053(b)(2), 'free of oil, grease']
- text: de que altura el desnivel ya necesita escalon o escalera
  gold:
    - [1926.1051(a), 19 inches (48 cm) or more]
- text: somos 30 y solo hay una escalera para subir
  gold:
    - [1926.1051(a)(2), 25 or more employees]
- text: con cuantos escalones ya se ocupa pasamanos
  gold:
    - [1926.1052(c)(1), four or more risers]
- text: altura del pasamanos en escaleras temporales
  gold:
    - [1926.1052(c)(6), not more than 37 inches]
- text: se puede caminar en las escaleras de metal que todavia no tienen concreto
  gold:
    - [1926.1052(b)(1), foot traffic is prohibited on stairways with pan stairs]
- text: que tan paradas pueden ser las gradas provisionales
  gold:
    - [1926.1052(a)(2), between 30° and 50°]
- text: las gradas tienen hielo las podemos usar asi
  gold:
    - [1926.1052(a)(7), Slippery conditions on stairways shall be eliminated]
- text: tienen que entrenarnos para usar escaleras?
  gold:
    - [1926.1060(a), training program for each employee using ladders]
- text: cuantos anos de vida tiene una escalera de fibra
- text: cuanto puede salir la escalera de la troca en el freeway
- text: como se trazan los escalones de una escalera de madera
- text: que escalera me recomiendas comprar
- text: cuanto tiempo seguido puedo estar trepado en la escalera por ley
- text: me robaron la escalera y me la quieren cobrar
- text: cuanto cobro por hacer unas gradas de concreto
