- text: soldando galvanizado en cuarto cerrado necesito extractor?
  gold:
    - [1926.353(c)(1)(i), metals coated with zinc-bearing materials]
- text: quien responde por la seguridad el contratista general o el sub
  gold:
    - [1926.16(c), assumes responsibility for complying]
- text: trabajamos en la calle sin conos ni letreros
  gold:
    - [1926.200(g)(1), legible traffic control signs]
- text: puedo dejar la carga solo sobre el gato
  gold:
    - [1926.305(d)(1)(i), 'cribbed, blocked, or otherwise secured at once']
- text: cuando se revisan los puntales en el colado
  gold:
    - [1926.703(b)(3), 'immediately prior to, during, and immediately after']
- text: cuando se puede descimbrar la losa
  gold:
    - [1926.703(e)(1), concrete has gained sufficient strength]
- text: en la demolicion quedo un muro de dos pisos solo sin apoyo
  gold:
    - [1926.854(b), more than one story in height]
- text: quien puede manejar explosivos
  gold:
    - [1926.900(a), only authorized and qualified persons]
- text: cuanto aire por persona en un tunel
  gold:
    - [1926.800(k)(2), 200 cubic feet]
- text: solo subo a revisar el techo pal estimado tengo que amarrarme?
  gold:
    - [1926.500(a)(1), 'making an inspection, investigation, or assessment']
- text: se puede subir gente con la grua
  gold:
    - [1926.1431(a), hoist employees is prohibited except]
- text: tienen cajas enfrente del panel electrico
  gold:
    - [1926.403(i)(1)(ii), shall not be used for storage]
- text: el generador portatil ocupa varilla de tierra?
  gold:
    - [1926.404(f)(3)(i), frame of a portable generator need not be grounded]
- text: de que lado va la u del perro en el cable
  gold:
    - [1926.251(c)(5)(i), dead end of the rope]
- text: le puedo hacer nudo a la eslinga para acortarla
  gold:
    - [1926.251(c)(6), shortened with knots or bolts]
- text: la sierra de mesa no tiene guarda
  gold:
    - [1926.304(i)(1), guarded by a hood]
- text: donde nos tienen durmiendo en la obra no hay calefaccion
  gold:
    - [1926.51(e), 'heated, ventilated, and lighted']
- text: puedo llevar a mi hijo de 15 a trabajar en verano
- text: necesito licencia para volar un dron en la obra
- text: como registro mi compania de construccion
- text: que aseguranza necesito como subcontratista
- text: se puede tomar cerveza en el lonche
- text: cuanto cuesta el permiso para tumbar un arbol
- text: buenos dias
- text: como se dice andamio en ingles
