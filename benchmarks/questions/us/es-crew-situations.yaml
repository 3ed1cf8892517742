- text: el balcon no tiene baranda y me mandan a pintar ahi
  gold:
    - [1926.501(b)(1), 6 feet (1.8 m) or more above a lower level]
    - [1926.501(b)(15), 6 feet (1.8 m) or more above lower levels]
- text: quitamos la baranda para recibir material hay que amarrarse?
  gold:
    - [1926.501(b)(3), Each employee in a hoist area]
- text: el techo esta podrido y quieren que caminemos encima
  gold:
    - [1926.501(a)(2), strength and structural integrity]
- text: cuanto debe resistir la cuerda de seguridad
  gold:
    - [1926.502(d)(9), 'minimum breaking strength of 5,000 pounds']
- text: puedo enganchar dos lanyards uno con otro
  gold:
    - [1926.502(d)(6)(ii), to each other]
- text: el monitor nos puede cuidar desde abajo?
  gold:
    - [1926.502(h)(1)(iii), same walking/working surface]
- text: cargaron el andamio con mas block del que aguanta
  gold:
    - [1926.451(f)(1), loaded in excess of their maximum intended loads]
- text: el marco del andamio esta doblado
  gold:
    - [1926.451(f)(4), immediately repaired or replaced]
- text: el andamio se mueve mucho y le faltan crucetas
  gold:
    - [1926.451(c)(3), plumb and braced]
- text: el andamio debe tener escalera para subir?
  gold:
    - [1926.451(e)(1), more than 2 feet]
- text: las puntas del andamio tambien llevan baranda?
  gold:
    - [1926.451(g)(4)(i), all open sides and ends]
- text: podemos pasarnos del peso de la canastilla
  gold:
    - [1926.453(b)(2)(vi), load limits specified by the manufacturer]
- text: tengo que agarrarme con una mano al subir la escalera
  gold:
    - [1926.1053(b)(21), at least one hand to grasp]
- text: dice el mayordomo que la tierra esta dura y no ocupa ademe a 10 pies
  gold:
    - [1926.652(a)(1), protected from cave-ins by an adequate protective system]
- text: ya estamos cerca de la linea de gas marcada seguimos con la maquina?
  gold:
    - [1926.651(b)(3), safe and acceptable means]
- text: me descontaron los guantes y lentes del cheque
  gold:
    - [1926.95(d)(1), at no cost to employees]
- text: cuanto tiempo puedo estar a 100 decibeles
  gold:
    - [1926.52(d)(1)#table-d-2, 2 100]
- text: pintamos todo el dia y no hay donde lavarse
  gold:
    - [1926.51(f)(1), adequate washing facilities]
- text: si alguien se lastima debe haber como llevarlo al hospital?
  gold:
    - [1926.50(e), prompt transportation of the injured person]
- text: no hay botes de basura en la obra
  gold:
    - [1926.25(c), Containers shall be provided]
- text: al compresor le falta la tapa de la banda
  gold:
    - [1926.300(b)(2), 'Belts, gears, shafts, pulleys']
- text: puedo soldar donde estan pintando con laca
  gold:
    - [1926.352(c), application of flammable paints]
- text: lo pusieron en trabajo ligero se anota en el registro?
  gold:
    - [1904.7(b)(4), restricted work]
    - [1904.7(a), restricted work or transfer]
- text: cuantas horas puedo trabajar al dia como maximo
- text: de que alto debe ser la cerca de la obra
- text: estoy embarazada hasta que mes puedo trabajar en construccion
- text: cada cuantas horas nos toca descanso
- text: cuanto se cobra por hoja de tablaroca
- text: me pueden correr por no hablar ingles
- text: cuantos galones de pintura para una recamara
- text: puedo usar anillo o cadena en el trabajo
