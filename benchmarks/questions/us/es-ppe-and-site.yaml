- text: el patron me quiere cobrar el casco y el arnes
  gold:
    - [1926.95(d)(1), at no cost to employees]
    - [1926.95(d)(6), shall not require an employee to provide or pay]
- text: quien paga el equipo de proteccion
  gold:
    - [1926.95(d)(1), at no cost to employees]
    - [1926.95(d)(6), shall not require an employee to provide or pay]
- text: la compania tiene que pagarme las botas de casquillo?
  gold:
    - [1926.95(d)(2), non-specialty safety-toe protective footwear]
- text: perdi los lentes de seguridad me los pueden cobrar
  gold:
    - [1926.95(d)(5), must pay for replacement PPE]
- text: me tienen que dar chamarra pal frio o bloqueador?
  gold:
    - [1926.95(d)(4)(ii), 'winter coats, jackets, gloves, parkas']
- text: el arnes que me dieron me queda enorme
  gold:
    - [1926.95(c)(2), properly fits each affected employee]
- text: cuando es obligatorio el casco
  gold:
    - [1926.100(a), shall be protected by protective helmets]
- text: cuando tengo que usar lentes de seguridad
  gold:
    - [1926.102(a)(1), appropriate eye or face protection]
- text: uso lentes de aumento con esos basta?
  gold:
    - [1926.102(a)(3), worn over the prescription lenses]
- text: con cuanto ruido ya se ocupan tapones
  gold:
    - [1926.52(d)(1)#table-d-2, 8 90]
    - [1926.101(a), ear protective devices shall be provided and used]
- text: sirve algodon en los oidos pal ruido
  gold:
    - [1926.101(c), Plain cotton is not an acceptable]
- text: trabajando sobre el agua nos deben dar salvavidas?
  gold:
    - [1926.106(a), life jacket or buoyant work vests]
- text: el patron tiene que darnos agua para tomar
  gold:
    - [1926.51(a)(1), adequate supply of potable water]
- text: no hay agua en la obra
  gold:
    - [1926.51(a)(1), adequate supply of potable water]
- text: todos tomamos del mismo vaso esta permitido?
  gold:
    - [1926.51(a)(4), common drinking cup is prohibited]
- text: cuantos banos debe haber para 50 trabajadores
  gold:
    - [1926.51(c)(1)#table-d-1, 1 toilet seat and 1 urinal per 40 workers]
- text: no hay bano en la obra es legal?
  gold:
    - [1926.51(c)(2), not less than one toilet facility]
    - [1926.51(c)(1)#table-d-1, 20 or less 1]
- text: tienen que poner jabon para lavarse las manos
  gold:
    - [1926.51(f)(3)(iii), Hand soap or similar cleansing agents]
- text: debe haber botiquin en la obra?
  gold:
    - [1926.50(d)(1), First aid supplies shall be easily accessible]
    - [1926.23#first-aid-services, First aid services]
- text: cada cuando se revisa el botiquin
  gold:
    - [1926.50(d)(2), at least weekly]
- text: trabajamos con acido debe haber lavaojos?
  gold:
    - [1926.50(g), quick drenching or flushing]
- text: cuanta luz debe haber donde trabajamos
  gold:
    - [1926.56(a)#table-d-3, 5 General construction area lighting]
- text: hay tablas con clavos tiradas por todo el pasillo
  gold:
    - [1926.25(a), scrap lumber with protruding nails]
- text: nunca me dieron ninguna capacitacion de seguridad
  gold:
    - [1926.21(b)(2), instruct each employee in the recognition and avoidance]
- text: que es una persona competente
  gold:
    - [1926.32(f), capable of identifying existing and predictable hazards]
    - [1926.450(b)#competent-person, capable of identifying existing and predictable hazards]
    - [1926.650(b)#competent-person, capable of identifying existing and predictable hazards]
- text: hasta que altura se apila el ladrillo
  gold:
    - [1926.250(b)(6), more than 7 feet in height]
- text: la salida esta tapada con material
  gold:
    - [1926.34(c), free of all obstructions]
    - [1926.34(a), free and unobstructed egress]
    - [1926.151(d)(1), shall not obstruct]
- text: con cuantos grados de calor se para el trabajo
- text: cuantas libras es lo maximo que puedo cargar
- text: cada cuanto caduca el casco
- text: puedo trabajar en shorts
- text: donde saco la tarjeta osha 10
- text: tienen que poner sombra para descansar
- text: puedo oir musica con audifonos en la obra
- text: es obligatorio usar faja para cargar
