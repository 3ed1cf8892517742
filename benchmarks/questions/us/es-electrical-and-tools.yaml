- text: los enchufes temporales tienen que tener gfci
  gold:
    - [1926.404(b)(1)(ii), shall have approved ground-fault circuit interrupters]
    - [1926.404(b)(1)(i), either ground fault circuit interrupters]
- text: es obligatorio el gfi en la obra
  gold:
    - [1926.404(b)(1)(ii), shall have approved ground-fault circuit interrupters]
    - [1926.404(b)(1)(i), either ground fault circuit interrupters]
- text: la extension esta pelada la puedo seguir usando
  gold:
    - [1926.416(e)(1), Worn or frayed electric cords]
- text: puedo colgar las extensiones con clavos o alambre
  gold:
    - [1926.416(e)(2), 'fastened with staples, hung from nails']
- text: que tipo de extension se puede usar en construccion
  gold:
    - [1926.405(a)(2)(ii)(J), three-wire type]
- text: se puede empalmar una extension cortada
  gold:
    - [1926.405(g)(2)(iii), No. 12 or larger may be repaired]
- text: el cable pasa por la puerta y se machuca
  gold:
    - [1926.405(a)(2)(ii)(I), may pass through doorways or other pinch points]
- text: los focos temporales ocupan canastilla
  gold:
    - [1926.405(a)(2)(ii)(E), protected from accidental contact or breakage]
- text: las cajas con corriente pueden estar sin tapa
  gold:
    - [1926.405(b)(2), shall be provided with covers]
- text: me piden trabajar pegado a cables vivos sin cortar la luz
  gold:
    - [1926.416(a)(1), deenergizing the circuit and grounding it]
- text: voy a usar el rotomartillo y no saben donde pasa el cable enterrado
  gold:
    - [1926.416(a)(2), insulated protective gloves]
- text: hay que poner etiqueta al breaker cuando lo bajo
  gold:
    - [1926.417(b), rendered inoperative and shall have tags]
    - [1926.417(a), shall be tagged]
- text: hay cables tirados en todo el pasillo
  gold:
    - [1926.416(b)(2), kept clear of cords]
- text: a mi taladro le falta la patita de tierra
  gold:
    - [1926.302(a)(1), double-insulated type or grounded]
- text: puedo bajar la sierra del cable
  gold:
    - [1926.302(a)(2), electric cords for hoisting or lowering]
- text: puedo amarrar la guarda de la sierra circular
  gold:
    - [1926.304(d), guards above and below the base plate]
    - [1926.300(b)(1), equipped with such guards when in use]
- text: se puede usar la pulidora sin guarda
  gold:
    - [1926.300(b)(1), equipped with such guards when in use]
    - [1926.303(c)(3), shall be provided with safety guards]
- text: a cuanto va el apoyo del esmeril de banco
  gold:
    - [1926.303(c)(2), one-eighth inch]
- text: le quitaron el seguro a la pistola de clavos
  gold:
    - [1926.302(b)(3), safety device on the muzzle]
- text: a cuanta presion puedo sopletear para limpiar
  gold:
    - [1926.302(b)(4), less than 30 p.s.i.]
- text: puedo subir la pistola jalando la manguera
  gold:
    - [1926.302(b)(6), hoses for hoisting or lowering]
- text: ocupo entrenamiento para la pistola de fulminantes
  gold:
    - [1926.302(e)(1), Only employees who have been trained]
- text: puedo dejar cargada la ramset mientras como
  gold:
    - [1926.302(e)(6), Loaded tools shall not be left unattended]
- text: le puedo echar gasolina a la cortadora prendida
  gold:
    - [1926.302(c)(1), stopped while being refueled]
- text: el cincel tiene la cabeza floreada
  gold:
    - [1926.301(c), free of mushroomed heads]
- text: el mango del marro esta rajado
  gold:
    - [1926.301(d), free of splinters or cracks]
- text: que calibre de cable para una secadora
- text: cual es mejor makita o dewalt
- text: como saco la licencia de electricista
- text: cuantas horas al dia puedo usar el martillo por la vibracion
- text: mi pistola de clavos se atasca mucho
- text: a que altura van los apagadores
- text: tengo que traer mi propia herramienta?
