- text: desde que altura el andamio ocupa barandas
  gold:
    - [1926.451(g)(1), more than 10 feet (3.1 m) above a lower level]
- text: andamio de 12 pies sin barandal ni arnes esta bien?
  gold:
    - [1926.451(g)(1), more than 10 feet (3.1 m) above a lower level]
- text: cuantas veces el peso debe aguantar un andamio
  gold:
    - [1926.451(a)(1), at least 4 times the maximum intended load]
- text: el andamio tiene que ir todo entablado o con dos tablones basta
  gold:
    - [1926.451(b)(1), fully planked or decked]
- text: cuanto espacio puede haber entre tablon y tablon
  gold:
    - [1926.451(b)(1)(i), no more than 1 inch]
- text: ancho minimo de la plataforma del andamio
  gold:
    - [1926.451(b)(2), at least 18 inches (46 cm) wide]
- text: que tan separado de la pared puede estar el andamio
  gold:
    - [1926.451(b)(3), more than 14 inches (36 cm) from the face]
- text: pal estuco cuanto puede quedar el andamio retirado del muro
  gold:
    - [1926.451(b)(3)(ii), plastering and lathing operations shall be 18 inches]
- text: cuanto debe sobresalir el tablon del marco
  gold:
    - [1926.451(b)(4), at least 6 inches]
    - [1926.451(b)(5)(i), more than 12 inches]
    - [1926.451(b)(5)(ii), more than 18 inches]
- text: cuanto se enciman los tablones en el andamio
  gold:
    - [1926.451(b)(7), shall not be less than 12 inches]
- text: puedo mezclar piezas de andamio de diferentes marcas
  gold:
    - [1926.451(b)(10), shall not be intermixed unless]
- text: cuando hay que amarrar el andamio al edificio
  gold:
    - [1926.451(c)(1), more than four to one]
- text: las patas del andamio pueden ir directo en la tierra
  gold:
    - [1926.451(c)(2), base plates and mud sills]
- text: nivelaron el andamio con ladrillos sueltos se vale?
  gold:
    - [1926.451(c)(2)(ii), Unstable objects shall not be used to support]
    - [1926.451(c)(2), base plates and mud sills]
- text: me pueden subir en una plataforma en las unas del forklift
  gold:
    - [1926.451(c)(2)(v), entire platform is attached to the fork]
    - [1926.602(c)(1)(viii)(A), safety platform firmly secured]
- text: me puedo subir por las crucetas del andamio
  gold:
    - [1926.451(e)(1), Crossbraces shall not be used as a means of access]
- text: cada cuanto se inspecciona el andamio
  gold:
    - [1926.451(f)(3), before each work shift]
- text: a que distancia de los cables de luz puede ir el andamio
  gold:
    - [1926.451(f)(6)#uninsulated-lines-voltage, Less than 50 kv 10 feet]
    - [1926.451(f)(6)#insulated-lines-voltage, 300 volts to 50 kv 10 feet]
- text: quien puede armar y desarmar andamios
  gold:
    - [1926.451(f)(7), supervision and direction of a competent person]
- text: el andamio amanecio con hielo podemos trabajar
  gold:
    - [1926.451(f)(8), 'covered with snow, ice, or other slippery material']
- text: hace mucho viento y nos quieren en el andamio
  gold:
    - [1926.451(f)(12), prohibited during storms or high winds]
- text: puedo pararme en una cubeta arriba del andamio
  gold:
    - [1926.451(f)(14), 'boxes and barrels, shall not be used']
- text: se puede poner escalera encima del andamio
  gold:
    - [1926.451(f)(15), Ladders shall not be used on scaffolds]
- text: en andamio colgante con barandas igual ocupo arnes?
  gold:
    - [1926.451(g)(1)(ii), both a personal fall arrest system and guardrail]
- text: sirven costales de arena de contrapeso pal andamio colgante
  gold:
    - [1926.451(d)(3)(ii), 'Sand, gravel and similar materials']
    - [1926.451(d)(3)(iii), specifically designed as counterweights]
- text: hay que poner el freno a las llantas del andamio
  gold:
    - [1926.452(w)(2), casters and wheels shall be locked]
- text: me pueden empujar estando yo arriba del andamio de ruedas
  gold:
    - [1926.452(w)(6), shall not be allowed to ride on scaffolds unless]
- text: puedo usar zancos arriba del andamio
  gold:
    - [1926.452(y)(1), only if it is a large area scaffold]
- text: en el boom lift tengo que ir amarrado?
  gold:
    - [1926.453(b)(2)(v), lanyard attached to the boom or basket]
- text: me puedo parar en el barandal de la canastilla
  gold:
    - [1926.453(b)(2)(iv), stand firmly on the floor of the basket]
- text: cualquiera puede manejar el manlift?
  gold:
    - [1926.453(b)(2)(ii), Only authorized persons]
- text: necesito capacitacion para trabajar en andamio
  gold:
    - [1926.454(a), trained by a person qualified]
- text: que significa la tarjeta amarilla en el andamio
- text: cuanto cuesta rentar andamios por mes
- text: cada cuantos anos vence la tarjeta de scissor lift
- text: el lift no prende que sera
- text: donde venden tablones usados
- text: ocupo permiso de la ciudad para poner andamio en la banqueta
- text: cuanto gana un armador de andamios
