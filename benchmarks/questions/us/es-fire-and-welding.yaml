- text: a que distancia debe estar el extinguidor
  gold:
    - [1926.150(c)(1)(i), shall not exceed 100 feet]
- text: cuantos extintores por pies cuadrados
  gold:
    - [1926.150(c)(1)(i), 'for each 3,000 square feet']
- text: tiene que haber extintor en cada piso?
  gold:
    - [1926.150(c)(1)(iv), shall be provided on each floor]
- text: usamos 10 galones de gasolina ocupamos extintor cerca?
  gold:
    - [1926.150(c)(1)(vi), within 50 feet]
- text: en que bote se puede guardar la gasolina
  gold:
    - [1926.152(a)(1), Approved safety cans]
- text: puedo traer gasolina en un galon de leche
  gold:
    - [1926.152(a)(1), Approved safety cans]
- text: cuantos galones de thinner se pueden tener adentro
  gold:
    - [1926.152(b)(1), No more than 25 gallons]
    - [1926.152(b)(2), in excess of 25 gallons]
- text: dejan la gasolina en las escaleras se puede?
  gold:
    - [1926.152(a)(2), 'exits, stairways']
- text: hay que apagar la maquina para echarle diesel
  gold:
    - [1926.152(g)(10), shall be shut off during the fueling]
- text: se puede fumar donde cargan combustible
  gold:
    - [1926.152(g)(8), no smoking or open flames]
    - [1926.151(a)(3), Smoking shall be prohibited]
- text: podemos guardar los tanques de propano adentro del edificio
  gold:
    - [1926.153(j), Storage of LPG within buildings is prohibited]
- text: a cuantos pies de la lona va el calenton
  gold:
    - [1926.154(b)(4), at least 10 feet from the coverings]
- text: tenemos el calenton prendido con todo cerrado ocupa ventilacion?
  gold:
    - [1926.154(a)(1), Fresh air shall be supplied]
    - [1926.154(a)(2), sufficient ventilation]
- text: donde se tiran los trapos con solvente
  gold:
    - [1926.252(e), fire resistant covered containers]
    - [1926.25(c), shall be equipped with covers]
- text: a que distancia se guardan el oxigeno y el acetileno
  gold:
    - [1926.350(a)(10), minimum distance of 20 feet]
- text: los tanques pueden estar acostados
  gold:
    - [1926.350(a)(9), secured in an upright position]
    - [1926.350(a)(7), keep cylinders from being knocked over]
- text: como se llevan los cilindros en la troca
  gold:
    - [1926.350(a)(4), secured in a vertical position]
- text: los tanques deben tener el capuchon puesto?
  gold:
    - [1926.350(a)(1), Valve protection caps shall be in place]
- text: podemos subir los tanques con la grua ahorcados con eslinga
  gold:
    - [1926.350(a)(2), magnets or choker slings]
- text: puedo meter los tanques de corte al espacio confinado
  gold:
    - [1926.350(b)(4), shall not be taken into confined spaces]
- text: cuantas vueltas se abre la valvula del acetileno
  gold:
    - [1926.350(d)(2), more than 1 1/2 turns]
- text: puedo prender el soplete con cerillos
  gold:
    - [1926.350(g)(3), friction lighters or other approved devices]
- text: le puedo poner grasa a la rosca del oxigeno
  gold:
    - [1926.350(i), kept away from oil or grease]
- text: el tanque de gas tiene fuga en la valvula que hago
  gold:
    - [1926.350(d)(5), leak around the valve stem]
- text: el cable de soldar tiene un parche junto al portaelectrodo
  gold:
    - [1926.351(b)(2), minimum distance of 10 feet]
- text: el soldador de al lado me encandila debe poner pantalla?
  gold:
    - [1926.351(e), noncombustible or flameproof screens]
- text: cuando se necesita vigia de fuego al soldar
  gold:
    - [1926.352(e), additional personnel shall be assigned to guard against fire]
- text: para soldar debo tener extinguidor a la mano?
  gold:
    - [1926.352(d), fire extinguishing equipment shall be immediately available]
- text: voy a cortar un tambo que tenia gasolina que hago antes
  gold:
    - [1926.352(i), filled with water or thoroughly cleaned]
- text: a cuantos amperes se suelda con 6011
- text: cuanto cuesta certificarse de soldador
- text: remedio para ojos flameados
- text: donde rellenan los tanques de argon
- text: cada cuantos meses es el simulacro de incendio
- text: puedo soldar si tengo marcapasos
- text: como soldar aluminio
