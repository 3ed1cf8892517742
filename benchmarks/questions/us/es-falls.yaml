- text: a que altura me tengo que amarrar
  gold:
    - [1926.501(b)(1), 6 feet (1.8 m) or more above a lower level]
    - [1926.501(b)(15), 6 feet (1.8 m) or more above lower levels]
- text: estamos en una losa a 9 pies sin nada en la orilla, ocupamos proteccion?
  gold:
    - [1926.501(b)(1), 6 feet (1.8 m) or more above a lower level]
    - [1926.501(b)(15), 6 feet (1.8 m) or more above lower levels]
- text: en casas tambien hay que usar arnes o solo en comercial
  gold:
    - [1926.501(b)(13), residential construction activities 6 feet (1.8 m) or more]
- text: techo muy empinado que proteccion piden
  gold:
    - [1926.501(b)(11), 'guardrail systems with toeboards, safety net systems']
- text: que proteccion de caidas se usa pa poner techo plano
  gold:
    - [1926.501(b)(10), combination of warning line system and guardrail system]
- text: hay tragaluces en el techo hay que taparlos?
  gold:
    - [1926.501(b)(4)(i), falling through holes (including skylights)]
    - [1926.501(b)(4)(ii), stepping into or through holes (including skylights)]
- text: amarrando varilla en un muro a 10 pies tengo que ir enganchado?
  gold:
    - [1926.501(b)(5), face of formwork or reinforcing steel]
- text: el hueco de la ventana en el segundo piso necesita baranda?
  gold:
    - [1926.501(b)(14), less than 39 inches]
- text: de que alto va la baranda de la orilla
  gold:
    - [1926.502(b)(1), 42 inches (1.1 m) plus or minus 3 inches]
- text: barandal de 40 pulgadas en la losa pasa?
  gold:
    - [1926.502(b)(1), 42 inches (1.1 m) plus or minus 3 inches]
- text: a que altura va el barrote de enmedio del barandal
  gold:
    - [1926.502(b)(2)(i), midway between the top edge]
- text: cuantas libras debe aguantar el barandal
  gold:
    - [1926.502(b)(3), at least 200 pounds]
- text: cuanto peso tiene que aguantar el ancla del arnes
  gold:
    - [1926.502(d)(15), 'at least 5,000 pounds (22.2 kN) per employee']
- text: cuantos pies puedo caer antes de que me detenga la linea
  gold:
    - [1926.502(d)(16)(iii), free fall more than 6 feet]
- text: un companero se cayo con este arnes se puede volver a usar
  gold:
    - [1926.502(d)(19), subjected to impact loading shall be immediately removed]
    - [1926.104(a), shall be immediately removed from service]
- text: cada cuando se revisa el arnes
  gold:
    - [1926.502(d)(21), inspected prior to each use]
- text: me puedo enganchar del barandal?
  gold:
    - [1926.502(d)(23), shall not be attached to guardrail systems]
- text: donde debe quedar la argolla del arnes
  gold:
    - [1926.502(d)(17), center of the wearer's back near shoulder level]
- text: podemos ir dos en la misma cuerda de vida vertical
  gold:
    - [1926.502(d)(10)(i), each employee shall be attached to a separate lifeline]
- text: si quedo colgado del arnes quien me tiene que bajar
  gold:
    - [1926.502(d)(20), prompt rescue of employees in the event of a fall]
- text: se vale usar solo cinturon en vez de arnes para caidas
  gold:
    - [1926.502(d), body belts are not acceptable]
- text: puedo subir material con mi linea de vida
  gold:
    - [1926.502(d)(18), not to hoist materials]
    - [1926.104(a), used only for employee safeguarding]
- text: a cuantos pies de la orilla van las banderitas en el techo
  gold:
    - [1926.502(f)(1)(i), not less than 6 feet (1.8 m) from the roof edge]
- text: que altura lleva la linea de advertencia
  gold:
    - [1926.502(f)(2)(ii), no less than 34 inches]
- text: el monitor de seguridad puede trabajar mientras nos cuida
  gold:
    - [1926.502(h)(1)(v), shall not have other responsibilities]
- text: cuanto debe aguantar la tapa de un hoyo en el piso
  gold:
    - [1926.502(i)(2), at least twice the weight]
- text: hay que escribirle algo al triplay que tapa el hoyo
  gold:
    - [1926.502(i)(4), color coded or they shall be marked]
- text: altura minima del rodapie
  gold:
    - [1926.502(j)(3), minimum of 3 1/2 inches]
    - [1926.451(h)(4)(ii), three and one-half inches]
- text: que tan cerca de la orilla del techo puedo dejar los paquetes de shingle
  gold:
    - [1926.502(j)(7)(i), within 6 feet (1.8 m) of a roof edge]
- text: me tienen que dar entrenamiento de caidas antes de subir?
  gold:
    - [1926.503(a)(1), training program for each employee who might be exposed]
- text: cuantos anos dura un arnes antes de caducar
- text: de cuanto es la multa por andar sin arnes
- text: a cuanto pagan el cuadro de shingle
- text: con cuantas millas de viento hay que bajarse del techo
- text: que marca de arnes es la mas comoda
- text: me da miedo la altura que hago
- text: cuantos clavos lleva cada teja
