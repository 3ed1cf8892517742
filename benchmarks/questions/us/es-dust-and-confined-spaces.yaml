- text: cual es el limite de polvo de silice
  gold:
    - [1926.1153(d)(1), in excess of 50 µg/m]
- text: se puede cortar concreto en seco
  gold:
    - [1926.1153(c)(1)#table-1, integrated water delivery system]
- text: cortamos block sin agua y sale un polvaderon
  gold:
    - [1926.1153(c)(1)#table-1, integrated water delivery system]
- text: rompiendo concreto con el jackhammer adentro ocupo mascarilla?
  gold:
    - [1926.1153(c)(1)#table-1, Jackhammers and handheld powered chipping tools]
- text: para taladrar concreto ocupo aspiradora?
  gold:
    - [1926.1153(c)(1)#table-1, shroud or cowling with dust collection system]
- text: puedo barrer en seco el polvo de concreto
  gold:
    - [1926.1153(f)(1), shall not allow dry sweeping]
- text: me puedo sopletear el polvo de cemento de la ropa
  gold:
    - [1926.1153(f)(2), compressed air to be used to clean clothing]
- text: necesito plan escrito para la silice
  gold:
    - [1926.1153(g)(1), written exposure control plan]
- text: me toca examen medico por trabajar con polvo de silice?
  gold:
    - [1926.1153(h)(1)(i), 30 or more days per year]
- text: limite de plomo en el aire
  gold:
    - [1926.62(c)(1), fifty micrograms per cubic meter]
- text: con que nivel de plomo en la sangre me sacan del trabajo
  gold:
    - [1926.62(k)(1)(i), at or above 50]
- text: podemos comer donde raspamos pintura con plomo
  gold:
    - [1926.62(i)(1), food or beverage is not present or consumed]
- text: me puedo ir a la casa con el overol del plomo
  gold:
    - [1926.62(i)(2)(iii), do not leave the workplace wearing any protective clothing]
- text: sirve una aspiradora normal para polvo de plomo
  gold:
    - [1926.62(h)(4), equipped with HEPA filters]
- text: cuanto asbesto se permite en el aire
  gold:
    - [1926.1101(c)(1), 0.1 fiber per cubic centimeter]
- text: puedo barrer los pedazos de asbesto
  gold:
    - [1926.1101(g)(3)(iii), 'Dry sweeping, shoveling or other dry clean-up']
    - [1926.1101(l)(4)(i), Shall not be dusted or swept dry]
- text: como se tira la basura con asbesto
  gold:
    - [1926.1101(l)(2), 'sealed, labeled, impermeable bags']
- text: se puede lijar el piso viejo de asbesto
  gold:
    - [1926.1101(l)(3)(ii), Sanding of flooring material is prohibited]
    - [1926.1101(g)(8)(i)(A), shall not be sanded]
- text: que se considera espacio confinado
  gold:
    - [1926.1202#confined-space(1), an employee can bodily enter it]
- text: cuanto oxigeno debe haber para entrar al tanque
  gold:
    - [1926.1202#hazardous-atmosphere(3), below 19.5 percent or above 23.5 percent]
- text: hay que medir el aire antes de bajar al manhole?
  gold:
    - [1926.1203(e)(2)(iii), the internal atmosphere must be tested]
    - [1926.1204(e)(1), Test conditions in the permit space]
- text: en que orden se prueban los gases
  gold:
    - [1926.1204(e)(3), test first for oxygen]
    - [1926.1203(e)(2)(iii), in that order]
- text: tiene que haber alguien afuera cuando entro al espacio confinado
  gold:
    - [1926.1204(f), at least one attendant outside the permit space]
- text: soy el vigia y mi companero se desmayo adentro puedo entrar?
  gold:
    - [1926.1209(d), Remains outside the permit space]
- text: quien firma el permiso de entrada
  gold:
    - [1926.1205(b), must sign the entry permit]
- text: necesito curso para espacios confinados
  gold:
    - [1926.1207(a), training to each employee]
- text: cuando se ocupa el tripie para el pozo
  gold:
    - [1926.1211(c)(2), mechanical device must be available]
- text: sono la alarma del medidor estando adentro que hago
  gold:
    - [1926.1203(e)(2)(vii)(A), must leave the space immediately]
    - [1926.1208(e), Exit from the permit space as quickly as possible]
- text: cual es el limite de moho negro permitido
- text: cuanto cobran por quitar asbesto de una casa
- text: que tomo para la tos del polvo
- text: cuantos minutos maximo puedo estar en un atico caliente
- text: como me quito la comezon de la fibra de vidrio
- text: cuanto cuesta la licencia de plomo de la epa
