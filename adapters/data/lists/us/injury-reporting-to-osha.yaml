law: 29 CFR
entries:
  - cite: 1904.39(a)(1)
    answer: Within eight (8) hours after the death of any employee
    asked: often
    en:
      topic: Reporting a death
      summary: The employer must report a death from a work-related incident to OSHA within 8 hours after the death.
      questions:
        - How long do I have to report a worker's death to OSHA?
        - fatality reporting deadline
        - one of my guys was killed on the job this morning, when do I have to call OSHA
        - Do we have to notify OSHA if someone dies on site?
        - how many hours to call in a fatal accident
        - laborer fell and didn't make it, how soon must the company tell the government
        - time limit for a jobsite death notification
        - can a fatality report wait until Monday
        - who has to be told when an employee passes away from a work accident
    es:
      topic: Reportar una muerte
      summary: El patrón debe reportar a OSHA la muerte por un incidente de trabajo dentro de las 8 horas siguientes al fallecimiento.
      questions:
        - ¿Cuánto tiempo hay para reportar a OSHA la muerte de un trabajador?
        - se mató un compañero en la obra, cuando hay que avisar
        - plazo para reportar accidente fatal
        - si fallece un empleado en el jale tengo que llamar a OSHA?
        - en cuantas horas se notifica un fallecimiento
        - hubo un muerto en la construccion, se puede esperar al lunes para dar parte
  - cite: 1904.39(a)(2)
    answer: Within twenty-four (24) hours after the in-patient hospitalization of one or more employees
    asked: often
    en:
      topic: Reporting a hospitalization
      summary: When a work-related incident puts even 1 employee in the hospital as an in-patient, the employer must report it to OSHA within 24 hours after the hospitalization.
      questions:
        - How soon do I have to tell OSHA that a worker was hospitalized?
        - hospitalization reporting deadline
        - my framer fell and got admitted to the hospital, do I call OSHA
        - Does it take three people in the hospital before you have to report?
        - how many hours to report a serious injury
        - they're keeping him overnight for surgery after the accident, when must we notify
        - which injuries have to be called in to OSHA
        - time limit to report a severe jobsite accident
        - guy is in the ICU from a work accident, does the company have to report it
        - how fast do I report a hospitalization
        - how soon to report someone admitted to hospital
    es:
      topic: Reportar hospitalización
      summary: Si un incidente de trabajo deja internado aunque sea a 1 empleado, el patrón debe reportarlo a OSHA dentro de las 24 horas siguientes a la hospitalización.
      questions:
        - ¿En cuánto tiempo hay que avisar a OSHA si hospitalizan a un trabajador?
        - internaron a mi ayudante por una caida, tengo que reportarlo
        - plazo para reportar lesion grave
        - que accidentes se le tienen que avisar a OSHA
        - lo ingresaron al hospital para operarlo, cuantas horas tiene la compañia para notificar
        - si solo es un herido internado tambien se reporta?
        - que tan rapido reporto una hospitalizacion
  - cite: 1904.39(a)(2)
    answer: Within twenty-four (24) hours after the in-patient hospitalization of one or more employees or an employee's amputation
    asked: often
    en:
      topic: Reporting amputation or lost eye
      summary: A work-related amputation or loss of an eye must be reported to OSHA within 24 hours.
      questions:
        - How long do I have to report an amputation?
        - carpenter cut his finger off on the table saw, do we call OSHA
        - lost eye reporting deadline
        - Do I have to notify OSHA if a worker loses an eye?
        - nail gun took out his eye, how soon do we report
        - severed hand, how many hours to call it in
        - is an amputation reportable even if he wasn't admitted
        - worker lost a leg in the trencher, when does OSHA need to know
        - time frame to report loss of a limb
    es:
      topic: Reportar amputación u ojo perdido
      summary: Una amputación o la pérdida de un ojo por el trabajo se reporta a OSHA dentro de 24 horas.
      questions:
        - ¿Cuánto tiempo tengo para reportar una amputación?
        - se mochó un dedo con la sierra, hay que llamar a OSHA?
        - un trabajador perdio un ojo, cuando se avisa
        - plazo reporte de amputacion
        - la maquina le voló la mano, en cuantas horas se notifica
        - si pierde una pierna en la obra se tiene que reportar?
  - cite: 1904.39(a)(3)
    answer: 1-800-321-OSHA (1-800-321-6742)
    asked: often
    en:
      topic: How to report to OSHA
      summary: Report a death, in-patient hospitalization, amputation or loss of an eye by calling 1-800-321-6742, by phone or in person at the nearest OSHA Area Office, or online at www.osha.gov.
      questions:
        - What number do I call to report an accident to OSHA?
        - OSHA phone number
        - can I report a hospitalization online
        - How do I report a serious injury to OSHA?
        - OSHA 800 hotline
        - need to call in a fatality, who do I contact
        - can I walk into the local OSHA office to report an amputation
        - website for reporting a severe injury
        - ways to notify OSHA after a bad accident
    es:
      topic: Cómo reportar a OSHA
      summary: Una muerte, hospitalización, amputación o pérdida de un ojo se reporta al 1-800-321-6742, por teléfono o en persona en la oficina de OSHA más cercana, o en www.osha.gov.
      questions:
        - ¿A qué número llamo para reportar un accidente a OSHA?
        - telefono de OSHA
        - se puede reportar una hospitalizacion por internet?
        - como le hago para avisar a OSHA de un accidente grave
        - linea gratuita para reportar una muerte en la obra
        - a donde marco si hubo una amputacion
  - cite: 1904.39(b)(1)
    answer: using either the 800 number or the reporting application located on OSHA's public Web site
    asked: sometimes
    en:
      topic: Reporting after hours
      summary: If the Area Office is closed, report through the 800 number or the form at www.osha.gov. A voicemail, fax or email does not count.
      questions:
        - How do I report an accident when the OSHA office is closed?
        - can I just leave OSHA a voicemail about the hospitalization
        - accident happened Saturday night and nobody answers at the area office
        - Does an email count as reporting to OSHA?
        - after hours holiday injury report
        - ok to fax in a fatality notice
    es:
      topic: Reportar fuera de horario
      summary: Si la oficina de OSHA está cerrada, reporte por el número 800 o en www.osha.gov. No vale dejar mensaje de voz ni mandar fax o correo.
      questions:
        - ¿Cómo reporto si la oficina de OSHA está cerrada?
        - puedo dejar un mensaje en el buzon de OSHA por el accidente
        - el accidente fue en domingo y nadie contesta
        - vale mandar un email para reportar la hospitalizacion?
  - cite: 1904.39(b)(2)
    answer: The location of the work-related incident
    asked: sometimes
    en:
      topic: What to tell OSHA
      summary: Give OSHA the establishment name, the place and time of the incident, the type of event, the number and names of the employees affected, a contact person with phone number, and a brief description.
      questions:
        - What information does OSHA need when I report an accident?
        - what will they ask when I call in a hospitalization
        - details required in a fatality report
        - do I have to give OSHA the injured worker's name
        - about to phone in an amputation, what should I have ready
        - severe injury call checklist
    es:
      topic: Qué datos dar a OSHA
      summary: Dé el nombre del establecimiento, lugar y hora, tipo de suceso, cuántos empleados fueron y sus nombres, un contacto con teléfono y una descripción breve.
      questions:
        - ¿Qué información pide OSHA al reportar un accidente?
        - que datos debo tener a la mano antes de llamar por el hospitalizado
        - tengo que darle a OSHA el nombre del lastimado?
        - que me van a preguntar cuando reporte la muerte
  - cite: 1904.39(b)(3)
    answer: If the motor vehicle accident occurred in a construction work zone, you must report
    asked: sometimes
    en:
      topic: Reporting a road crash
      summary: A death, hospitalization, amputation or lost eye from a crash on a public road must be reported if it happened in a construction work zone. Outside a work zone it need not be reported, but still goes in your injury records if you must keep them.
      questions:
        - Do I have to report a highway crash to OSHA?
        - flagger hit by a car in the work zone and hospitalized, reportable?
        - employee killed driving the company truck on the interstate, do I call OSHA
        - motor vehicle accident reporting exception
        - wreck on a public street put my driver in the hospital
        - does a traffic collision count for the 24 hour report
    es:
      topic: Reportar choque en carretera
      summary: Una muerte, hospitalización, amputación u ojo perdido por un choque en vía pública se reporta si fue en una zona de obra. Fuera de ella no se reporta, pero sí se anota si usted debe llevar registros.
      questions:
        - ¿Hay que reportar a OSHA un choque en la carretera?
        - atropellaron al banderero en la zona de obra y esta internado, se reporta?
        - se volteó la troca de la compañia en el freeway, aviso a OSHA
        - accidente de transito con empleado hospitalizado
  - cite: 1904.39(b)(5)
    answer: Yes, your local OSHA Area Office director will decide whether to investigate the event
    asked: sometimes
    en:
      topic: Heart attack at work
      summary: A work-related death or in-patient hospitalization caused by a heart attack must be reported. OSHA's area director decides whether to investigate.
      questions:
        - Do I have to report a heart attack to OSHA?
        - guy had a heart attack on the job and died, do we call it in
        - cardiac arrest reportable
        - mason grabbed his chest while working and got admitted, notify OSHA?
        - will OSHA investigate a heart attack on site
        - is a coronary at work exempt from reporting
    es:
      topic: Infarto en el trabajo
      summary: Una muerte u hospitalización por infarto relacionada con el trabajo debe reportarse. El director local de OSHA decide si investiga.
      questions:
        - ¿Se reporta a OSHA un infarto en el trabajo?
        - le dio un ataque al corazon en la obra y murio, hay que avisar
        - paro cardiaco de un empleado se notifica?
        - OSHA investiga si fue del corazon?
  - cite: 1904.39(b)(6)
    answer: only report a fatality to OSHA if the fatality occurs within thirty (30) days of the work-related incident
    asked: sometimes
    en:
      topic: Death days after the accident
      summary: A death must be reported to OSHA only if it occurs within 30 days of the work incident. A later death still goes in your injury records if you must keep them.
      questions:
        - Do I report it if the worker dies weeks after the accident?
        - he passed away two months after the fall, still call OSHA?
        - delayed fatality cutoff
        - how long after an incident is a death still reportable
        - employee died in the hospital ten days later
        - 30 day rule for deaths
    es:
      topic: Muerte días después
      summary: La muerte se reporta a OSHA solo si ocurre dentro de 30 días del incidente. Si es después, igual se anota si usted debe llevar registros.
      questions:
        - ¿Se reporta si el trabajador muere semanas después del accidente?
        - fallecio dos meses despues de la caida, aviso a OSHA?
        - hasta cuantos dias despues cuenta la muerte para reportar
        - murio en el hospital a los diez dias
  - cite: 1904.39(b)(6)
    answer: you must only report the event to OSHA if it occurs within twenty-four (24) hours of the work-related incident
    asked: sometimes
    en:
      topic: Admitted days later
      summary: A hospitalization, amputation or loss of an eye must be reported only if it occurs within 24 hours of the work incident. A later one still goes in your injury records if you must keep them.
      questions:
        - Do I report if he was admitted three days after getting hurt?
        - cut got infected and he was hospitalized a week later, call OSHA?
        - delayed hospitalization cutoff
        - doctors took the finger off days after the crush, reportable?
        - surgery scheduled next month with a hospital stay, do we notify
        - how soon after the incident must the admission be to count
    es:
      topic: Internado días después
      summary: La hospitalización, amputación o pérdida de un ojo se reporta solo si ocurre dentro de 24 horas del incidente. Si es después, igual se anota si usted debe llevar registros.
      questions:
        - ¿Se reporta si lo internaron tres días después del golpe?
        - se le infecto la herida y a la semana lo hospitalizaron, aviso a OSHA?
        - le amputaron el dedo dias despues del machucon
        - la cirugia es el mes que entra, hay que notificar
  - cite: 1904.39(b)(7)
    answer: Eight (8) hours for a fatality, and twenty-four (24) hours for an in-patient hospitalization
    asked: sometimes
    en:
      topic: Employer found out late
      summary: If you did not learn of it when it happened, the clock starts when it is reported to you or any of your agents. You then have 8 hours for a death and 24 hours for a hospitalization, amputation or lost eye.
      questions:
        - When does the reporting clock start if nobody told me right away?
        - just found out today my guy was admitted on Friday, am I late
        - late notice of hospitalization
        - does the deadline run from when my foreman heard about it
        - family called us two days after he died, how long do we have now
        - didn't know about the amputation until later, still report?
    es:
      topic: El patrón se enteró tarde
      summary: Si no lo supo al momento, el plazo corre desde que se lo informan a usted o a un representante suyo. Son 8 horas por muerte y 24 horas por hospitalización, amputación u ojo perdido.
      questions:
        - ¿Desde cuándo corre el plazo si me enteré tarde?
        - apenas supe que lo internaron el viernes, ya se me paso el tiempo?
        - nadie me aviso de la amputacion hasta hoy
        - el plazo cuenta desde que lo supo el mayordomo?
  - cite: 1904.39(b)(9)
    answer: a formal admission to the in-patient service of a hospital or clinic for care or treatment
    asked: sometimes
    en:
      topic: What counts as hospitalized
      summary: In-patient hospitalization means being formally admitted to the in-patient service of a hospital or clinic for care or treatment.
      questions:
        - What counts as an in-patient hospitalization?
        - is an ER visit a hospitalization I have to call in
        - treated and released from the emergency room, does that count as admitted
        - inpatient definition
        - ambulance took him but he went home the same day, is that being hospitalized
        - does urgent care count as a hospital admission
    es:
      topic: Qué es hospitalización
      summary: Hospitalización es el ingreso formal como paciente interno en un hospital o clínica para recibir atención o tratamiento.
      questions:
        - ¿Qué cuenta como hospitalización para OSHA?
        - ir a emergencias es lo mismo que estar internado?
        - lo atendieron en urgencias y salio el mismo dia, cuenta como hospitalizado
        - definicion de paciente interno
  - cite: 1904.39(b)(10)
    answer: you do not have to report an in-patient hospitalization that involves only observation or diagnostic testing
    asked: sometimes
    en:
      topic: Kept for observation
      summary: A hospital stay only for observation or diagnostic tests need not be reported to OSHA. One that involves care or treatment must be.
      questions:
        - Do I report it if the hospital only kept him for observation?
        - overnight just to watch him after a bump on the head, call OSHA?
        - admitted for tests only
        - he stayed in for a CT scan and no treatment, reportable?
        - observation stay reporting
        - is being held for monitoring a 24 hour report
    es:
      topic: Solo en observación
      summary: Una estancia en el hospital solo para observación o estudios no se reporta a OSHA. Si hay atención o tratamiento, sí.
      questions:
        - ¿Se reporta si solo lo dejaron en observación?
        - paso la noche en el hospital nomas para estudios, aviso a OSHA?
        - internado sin tratamiento
        - lo tuvieron vigilado por el golpe y no le hicieron nada, se notifica
  - cite: 1904.39(b)(11)
    answer: fingertip amputations with or without bone loss
    asked: sometimes
    en:
      topic: What counts as amputation
      summary: An amputation is the traumatic loss of a limb or other external body part, including a fingertip with or without bone loss and parts later reattached. Avulsions, deglovings, scalpings, severed ears and broken teeth are not amputations.
      questions:
        - Does losing a fingertip count as an amputation?
        - took the tip of his thumb off but no bone
        - they sewed the finger back on, is it still an amputation
        - OSHA amputation definition
        - is a chipped tooth or torn off ear an amputation
        - avulsion or degloving vs amputation
    es:
      topic: Qué es amputación
      summary: Amputación es la pérdida traumática de una extremidad u otra parte externa, incluida la punta del dedo con o sin hueso y partes reimplantadas. No lo son las avulsiones, orejas cortadas ni dientes rotos.
      questions:
        - ¿Perder la punta del dedo cuenta como amputación?
        - se llevo la yema pero no el hueso
        - le volvieron a pegar el dedo, sigue siendo amputacion?
        - un diente roto o una oreja cortada es amputacion
  - cite: 1904.1(a)(1)
    answer: all employers covered by the OSH Act must report to OSHA any work-related incident that results in a fatality
    asked: sometimes
    en:
      topic: Small firms still report
      summary: Every employer covered by the OSH Act, even with 10 or fewer employees, must report a work-related death, in-patient hospitalization, amputation or loss of an eye.
      questions:
        - Do small companies have to report serious accidents to OSHA?
        - only have 3 employees and one got hospitalized, do I still call
        - exempt from the log, exempt from reporting a death too?
        - tiny outfit fatality reporting
        - does the under 10 exemption cover amputations
        - we're a mom and pop roofer, must we notify OSHA of a bad injury
    es:
      topic: Las pequeñas también reportan
      summary: Todo patrón cubierto por la ley, aun con 10 empleados o menos, debe reportar una muerte, hospitalización, amputación o pérdida de un ojo por el trabajo.
      questions:
        - ¿Una compañía chica tiene que reportar accidentes graves?
        - solo somos 3 y uno quedo internado, igual aviso a OSHA?
        - si no llevo el log tambien me salvo de reportar una muerte
        - negocio pequeño debe notificar amputacion
  - cite: 1904.35(b)(1)(iv)
    answer: You must not discharge or in any manner discriminate against any employee for reporting a work-related injury or illness
    asked: often
    en:
      topic: Fired for reporting an injury
      summary: An employer must not fire or in any way discriminate against an employee for reporting a work-related injury or illness.
      questions:
        - Can I be fired for reporting an injury?
        - boss cut my hours after I told him I hurt my back
        - injury retaliation
        - is it legal to write someone up for reporting getting hurt
        - foreman says anyone who reports an accident gets laid off
        - scared to tell the company I got hurt, can they punish me
        - got let go the day after I reported my cut hand
        - can they demote me for saying the job made me sick
        - am I protected if I speak up about my work injury
    es:
      topic: Despido por reportar lesión
      summary: El patrón no puede despedir ni discriminar de ninguna forma a un empleado por reportar una lesión o enfermedad del trabajo.
      questions:
        - ¿Me pueden despedir por reportar una lesión?
        - el patron me quito horas por decir que me lastime
        - represalias por avisar de un accidente
        - me corrieron despues de reportar que me cai, es legal?
        - tengo miedo de decir que me golpee, me pueden castigar
        - el mayordomo amenaza con descansar al que reporte una herida
  - cite: '1904.36#in-addition-to'
    answer: also protects the employee who files a safety and health complaint
    asked: often
    en:
      topic: Retaliation for a complaint
      summary: Section 11(c) of the OSH Act protects an employee from discrimination for filing a safety and health complaint, asking for the injury records or using any other right under the Act.
      questions:
        - Can I be fired for calling OSHA?
        - whistleblower protection
        - boss found out I filed a safety complaint and is punishing me
        - what is section 11(c)
        - am I protected if I complain about unsafe conditions
        - got laid off for asking to see the injury log
        - can the company retaliate for turning them in
        - they threatened my job if I report the site
        - is payback for raising a safety complaint illegal
    es:
      topic: Represalias por una queja
      summary: La sección 11(c) de la ley protege de discriminación al empleado que pone una queja de seguridad y salud, pide los registros de lesiones o ejerce otro derecho de la ley.
      questions:
        - ¿Me pueden correr por llamar a OSHA?
        - proteccion para el que denuncia
        - puse una queja de seguridad y el patron se esta desquitando
        - me amenazan con despedirme si denuncio la obra
        - estoy protegido si me quejo de condiciones peligrosas?
        - me castigaron por pedir el registro de lesiones
  - cite: 1904.35(b)(1)(i)
    answer: You must establish a reasonable procedure for employees to report work-related injuries and illnesses
    asked: sometimes
    en:
      topic: Company reporting procedure
      summary: The employer must set up a reasonable way for employees to report injuries and illnesses promptly and accurately. A procedure that would discourage a reasonable employee from reporting is not reasonable.
      questions:
        - Does my company need a procedure for workers to report injuries?
        - they make it a huge hassle to report getting hurt, is that allowed
        - internal injury reporting policy
        - can a company rule discourage people from reporting accidents
        - have to drive to the main office on my own time to report a cut
        - what makes an incident reporting process reasonable
        - how do I report an injury
        - who do I tell that I got hurt at work
    es:
      topic: Procedimiento para avisar
      summary: El patrón debe tener un procedimiento razonable para que los empleados reporten lesiones y enfermedades pronto y con exactitud. No es razonable si desanima a reportar.
      questions:
        - ¿La compañía debe tener una forma de reportar lesiones?
        - ponen muchas trabas para avisar que uno se lastimo
        - politica interna de reporte de accidentes
        - pueden poner reglas para que nadie quiera reportar?
        - como reporto una lesion al patron
  - cite: 1904.35(b)(1)(iii)
    answer: Employees have the right to report work-related injuries and illnesses
    asked: rarely
    en:
      topic: Telling workers their rights
      summary: The employer must tell each employee that they have the right to report work injuries and illnesses, and that employers may not fire or discriminate against them for it.
      questions:
        - What must I tell employees about their right to report injuries?
        - nobody ever told us we could report getting hurt
        - right to report notice
        - do new hires have to be informed about the no retaliation rule
        - do I have a right to report a work injury
        - what goes in orientation about injury reporting rights
    es:
      topic: Informar el derecho a reportar
      summary: El patrón debe decirle a cada empleado que tiene derecho a reportar lesiones y enfermedades del trabajo y que está prohibido despedirlo o discriminarlo por eso.
      questions:
        - ¿Qué debo decirles a mis empleados sobre su derecho a reportar?
        - nunca nos dijeron que podiamos reportar lesiones
        - tengo derecho a reportar que me lastime?
        - aviso de no represalias para los nuevos
  - cite: '1904.0#note-to-1904'
    answer: does not mean that the employer or employee was at fault
    asked: rarely
    en:
      topic: Recording is not admitting fault
      summary: Recording or reporting an injury does not mean anyone was at fault, that an OSHA rule was broken, or that the employee qualifies for workers' compensation.
      questions:
        - Is putting an injury on the log an admission of fault?
        - does a recordable mean we violated OSHA
        - if it's on the 300 do I automatically get workers comp
        - recordable vs compensable
        - worried reporting the accident makes it our fault
        - does logging it blame the employee
    es:
      topic: Anotar no es admitir culpa
      summary: Anotar o reportar una lesión no significa que alguien tuvo la culpa, que se violó una regla de OSHA ni que el empleado califica para compensación laboral.
      questions:
        - ¿Anotar una lesión es aceptar la culpa?
        - si esta en el log me toca workers comp automaticamente?
        - reportar el accidente significa que violamos la ley
        - registrarlo le echa la culpa al trabajador?
  - cite: 1904.41(a)(1)(i)
    answer: 20-249 employees at any time during the previous calendar year
    asked: sometimes
    en:
      topic: Who files the 300A online
      summary: An establishment that had 20 to 249 employees at any time last year, in an industry listed in appendix A to subpart E, must send its Form 300A information to OSHA electronically once a year.
      questions:
        - Who has to submit the 300A to OSHA electronically?
        - we have 35 employees, do we upload our injury summary
        - ITA filing employee threshold
        - how many workers before you must e-file injury data
        - does a contractor with 15 guys have to use the online portal
        - electronic recordkeeping size cutoff
    es:
      topic: Quién envía el 300A en línea
      summary: El establecimiento que tuvo de 20 a 249 empleados el año pasado, en una industria del apéndice A de la subparte E, envía cada año a OSHA los datos del 300A por vía electrónica.
      questions:
        - ¿Quién tiene que mandar el 300A por internet?
        - somos 35 empleados, subimos el resumen de lesiones?
        - con cuantos trabajadores hay que usar el portal ITA
        - envio electronico para compañia mediana
  - cite: 1904.41(a)(2)
    answer: 100 or more employees at any time during the previous calendar year
    asked: rarely
    en:
      topic: Who files 300 and 301 online
      summary: An establishment that had 100 or more employees at any time last year, in an industry listed in appendix B to subpart E, must also send its Form 300 and 301 information to OSHA electronically once a year.
      questions:
        - Who must upload the 300 log and 301 reports?
        - 100 employee electronic submission rule
        - we peaked at 130 workers, do we send case details online
        - do individual incident reports have to be e-filed
        - appendix B industries case data
        - is the full log submitted to the ITA or only the summary
    es:
      topic: Quién envía 300 y 301 en línea
      summary: El establecimiento con 100 o más empleados el año pasado, en una industria del apéndice B de la subparte E, envía cada año por vía electrónica los datos de los formularios 300 y 301.
      questions:
        - ¿Quién debe subir el log 300 y los 301?
        - regla de 100 empleados envio electronico
        - llegamos a 130 trabajadores, mandamos cada caso por internet?
        - se sube el registro completo o solo el resumen
  - cite: 1904.41(c)
    answer: by March 2 of the year after the calendar year covered
    asked: sometimes
    en:
      topic: Online filing deadline
      summary: Establishments that must file injury data electronically have until March 2 of the year after the year the forms cover.
      questions:
        - When is the electronic 300A submission due?
        - ITA deadline
        - last day to upload injury data to OSHA
        - it's mid March and we haven't e-filed, are we late
        - what date do I send last year's numbers online
        - annual injury tracking portal due date
    es:
      topic: Fecha del envío en línea
      summary: Quien debe enviar sus datos de lesiones por vía electrónica tiene hasta el 2 de marzo del año siguiente al que cubren los formularios.
      questions:
        - ¿Cuándo vence el envío electrónico del 300A?
        - fecha limite para subir las lesiones al portal
        - ya es marzo y no hemos mandado los datos en linea
        - hasta que dia se entrega el ITA
  - cite: 1904.42(a)
    answer: you must promptly complete the form and return it
    asked: rarely
    en:
      topic: BLS injury survey
      summary: If you receive the Bureau of Labor Statistics survey of occupational injuries and illnesses, you must promptly fill it in and return it as instructed.
      questions:
        - Do I have to answer the BLS injury survey?
        - got a letter from the Bureau of Labor Statistics asking about injuries
        - SOII mandatory
        - can I ignore the occupational injuries survey form
        - government questionnaire on our accident numbers came in the mail
        - is the labor statistics survey voluntary
    es:
      topic: Encuesta del BLS
      summary: Si recibe la encuesta de lesiones y enfermedades de la Oficina de Estadísticas Laborales, debe llenarla pronto y devolverla según las instrucciones.
      questions:
        - ¿Es obligatorio contestar la encuesta de lesiones del BLS?
        - me llego una carta de estadisticas laborales
        - puedo ignorar el cuestionario de accidentes del gobierno
        - encuesta anual de lesiones por correo
  - cite: 1904.37(b)(2)
    answer: State-Plan State requirements may be more stringent than or supplemental to the Federal requirements
    asked: rarely
    en:
      topic: State reporting rules
      summary: States with their own OSHA plan may, with approval, have stricter or extra rules on matters such as exemptions, reporting deaths and hospitalizations, and keeping records.
      questions:
        - Can my state have stricter injury reporting rules than federal OSHA?
        - is accident reporting different under Cal/OSHA
        - state plan recordkeeping differences
        - we work in Washington, might the hospitalization deadline differ
        - do the federal log exemptions hold in every state
        - can a state make us keep injury records longer
    es:
      topic: Reglas estatales de reporte
      summary: Los estados con plan OSHA propio pueden, con aprobación, tener reglas más estrictas o adicionales sobre exenciones, reporte de muertes y hospitalizaciones y conservación de registros.
      questions:
        - ¿Mi estado puede tener reglas de reporte más estrictas?
        - en California es diferente reportar accidentes?
        - plan estatal y registro de lesiones
        - los plazos para avisar son iguales en todos los estados
  - cite: 1904.39(a)
    answer: Within eight (8) hours after the death of any employee
    asked: rarely
    en:
      topic: What to report to OSHA, and when
      summary: Report a work-related death to OSHA within 8 hours, and an in-patient hospitalization, amputation or loss of an eye within 24 hours.
      questions:
        - Which accidents must be reported to OSHA?
        - when do I call osha
        - what must be reported to osha
        - osha reporting deadlines
        - when do we notify osha
        - accident reporting rules
    es:
      topic: Qué reportar a OSHA y cuándo
      summary: Una muerte por el trabajo se reporta a OSHA en 8 horas; una hospitalización, amputación o pérdida de un ojo, en 24 horas.
      questions:
        - ¿Qué accidentes se reportan a OSHA?
        - cuando llamo a osha
        - que se le reporta a osha
        - plazos para avisar a osha
