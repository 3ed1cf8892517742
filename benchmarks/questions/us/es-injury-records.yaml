- text: en cuanto tiempo hay que avisar a osha si muere un trabajador
  gold:
    - [1904.39(a)(1), Within eight (8) hours]
- text: internaron a un trabajador cuanto tiempo tengo para reportar
  gold:
    - [1904.39(a)(2), Within twenty-four (24) hours]
- text: se corto un dedo completo hay que avisar a osha?
  gold:
    - [1904.39(a)(2), Within twenty-four (24) hours]
- text: a que telefono se reporta un accidente grave
  gold:
    - [1904.39(a)(3)(ii), 1-800-321-OSHA]
- text: solo lo dejaron en observacion se reporta?
  gold:
    - [1904.39(b)(10), only observation or diagnostic testing]
- text: la puntita del dedo cuenta como amputacion?
  gold:
    - [1904.39(b)(11), fingertip amputations with or without bone loss]
- text: le dio un infarto en la obra se reporta a osha?
  gold:
    - [1904.39(b)(5), caused by a heart attack]
- text: somos 8 empleados tengo que llevar registro de lesiones?
  gold:
    - [1904.1(a)(1), 10 or fewer employees]
- text: que lesiones se tienen que anotar en el registro
  gold:
    - [1904.7(a), medical treatment beyond first aid]
- text: le dieron puntadas eso se registra?
  gold:
    - [1904.7(b)(5)(ii)(D), 'sutures, staples, etc., are considered medical treatment']
- text: la vacuna del tetano cuenta como tratamiento medico?
  gold:
    - [1904.7(b)(5)(ii)(B), tetanus immunizations]
- text: solo le sacaron rayos x se anota?
  gold:
    - [1904.7(b)(5)(i)(B), such as x-rays and blood tests]
- text: se desmayo unos segundos trabajando se registra?
  gold:
    - [1904.7(b)(6), if the worker becomes unconscious]
- text: el dia del accidente cuenta como dia perdido
  gold:
    - [1904.7(b)(3)(i), on the day after the injury]
- text: se cuentan sabado y domingo en los dias de ausencia
  gold:
    - [1904.7(b)(3)(iv), number of calendar days]
- text: cuantos dias tengo para anotar la lesion en el 300
  gold:
    - [1904.29(b)(3), within seven (7) calendar days]
- text: se lastimo uno de la agencia quien lo registra
  gold:
    - [1904.31(b)(2), supervise these employees on a day-to-day basis]
- text: cuando se pone el resumen 300a
  gold:
    - [1904.32(b)(6), no later than February 1]
- text: quien firma el resumen anual de lesiones
  gold:
    - [1904.32(b)(3), A company executive must certify]
- text: cuantos anos se guardan los registros de lesiones
  gold:
    - [1904.33(a), for five (5) years]
- text: me pueden correr por reportar que me lastime
  gold:
    - [1904.35(b)(1)(iv), must not discharge or in any manner discriminate]
    - [1904.36#in-addition-to, prohibits you from discriminating]
    - [1904.35(b)(1)(iii)(B), prohibited from discharging]
- text: me amenazaron con despedirme si reporto el accidente
  gold:
    - [1904.35(b)(1)(iv), must not discharge or in any manner discriminate]
    - [1904.36#in-addition-to, prohibits you from discriminating]
    - [1904.35(b)(1)(iii)(B), prohibited from discharging]
- text: puedo pedir ver el registro de accidentes de la compania
  gold:
    - [1904.35(b)(2)(iii), by the end of the next business day]
    - [1904.35(b)(2), have the right to access]
- text: me tienen que dar copia del reporte de mi accidente?
  gold:
    - [1904.35(b)(2)(v)(A), copy of the OSHA 301 Incident Report]
- text: cuanto paga el workers comp
- text: no tengo papeles puedo cobrar si me lastimo
- text: el patron no me ha pagado dos semanas
- text: como se pagan las horas extras
- text: que hago si llega la migra a la obra
- text: como saco mi itin
- text: tengo derecho a hora de lonche
- text: busco jale de drywall en houston
- text: a como esta el dolar hoy
- text: cuantos dias de vacaciones me tocan
