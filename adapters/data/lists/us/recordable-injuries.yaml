law: 29 CFR
entries:
  - cite: 1904.7(a)
    answer: days away from work, restricted work or transfer to another job, medical treatment beyond first aid
    asked: often
    en:
      topic: What is recordable
      summary: An injury or illness meets the recording criteria if it results in death, days away from work, restricted work or job transfer, medical treatment beyond first aid, or loss of consciousness, or is a significant one diagnosed by a licensed professional.
      questions:
        - What makes an injury OSHA recordable?
        - recordable criteria
        - which injuries have to go on the 300 log
        - do I have to write down every little injury
        - guy got hurt, how do I know if it counts as a recordable
        - how bad does an accident have to be to get logged
        - definition of a recordable incident
        - does a lost time injury need to be recorded
        - what kinds of cases count against our injury record
    es:
      topic: Qué lesión es registrable
      summary: Una lesión o enfermedad cumple los criterios de registro si causa muerte, días sin trabajar, trabajo restringido o cambio de puesto, tratamiento más allá de primeros auxilios o pérdida del conocimiento, o si es significativa según diagnóstico profesional.
      questions:
        - ¿Qué hace que una lesión sea registrable?
        - cuales accidentes van en el log 300
        - hay que apuntar cualquier golpecito?
        - que es un recordable
        - se lastimo uno, como se si se tiene que anotar
        - que tan grave debe ser para que cuente en el registro de OSHA
  - cite: 1904.5(a)
    answer: caused or contributed to the resulting condition or significantly aggravated a pre-existing injury or illness
    asked: sometimes
    en:
      topic: What is work-related
      summary: An injury or illness is work-related if something in the work environment caused it, contributed to it or significantly aggravated an existing condition. That is presumed for events at work unless a listed exception applies.
      questions:
        - When is an injury considered work-related?
        - he tripped over his own feet on site, does that count as occupational
        - work relatedness test
        - job was only part of the cause, still work related?
        - bee sting while working, is that a work injury for the log
        - it was his own fault, is it still job related
    es:
      topic: Qué es lesión de trabajo
      summary: Es de trabajo si algo del entorno laboral la causó, contribuyó a ella o agravó mucho una condición previa. Se presume así en lo que pasa en el trabajo, salvo las excepciones listadas.
      questions:
        - ¿Cuándo se considera que una lesión es del trabajo?
        - se tropezo solo en la obra, cuenta como laboral
        - el jale fue solo parte de la causa, es de trabajo?
        - fue su culpa, igual es accidente laboral para el registro
  - cite: '1904.5(b)(2)#1904-5-b'
    answer: solely the result of an employee eating, drinking, or preparing food or drink for personal consumption
    excerpt: ["You are not required ... illnesses if", "(iv) The injury ... the case would be considered work-related."]
    asked: rarely
    en:
      topic: Hurt while eating
      summary: An injury or illness solely from eating, drinking or preparing one's own food need not be recorded. It is work-related if the food was contaminated by the workplace or the employer supplied food that caused poisoning.
      questions:
        - Is choking on lunch at work recordable?
        - burned himself on his own coffee, log it?
        - crew got food poisoning from the company barbecue
        - cut his hand slicing his sandwich on break
        - eating and drinking recordkeeping exception
        - sick from food he brought from home, work related?
    es:
      topic: Lesión al comer
      summary: No se anota lo que resulta solo de comer, beber o preparar la propia comida. Sí es de trabajo si la comida se contaminó en el lugar o si la dio el patrón y causó intoxicación.
      questions:
        - ¿Se registra si se atraganta con su lonche?
        - se quemo con su propio cafe, va en el log
        - nos intoxicamos con la comida que dio el patron
        - se corto preparando su almuerzo, es de trabajo?
  - cite: '1904.5(b)(2)#1904-5-b'
    answer: occurs on a company parking lot or company access road while the employee is commuting to or from work
    excerpt: ["You are not required ... illnesses if", "(vii) The injury ... to or from work."]
    asked: rarely
    en:
      topic: Parking lot crash
      summary: An injury from a motor vehicle accident on a company parking lot or access road while commuting to or from work need not be recorded.
      questions:
        - Is a car accident in the company lot recordable?
        - fender bender on the access road driving in to work
        - commute crash recordkeeping exception
        - got rear ended leaving the yard to go home, log it?
        - does a wreck in employee parking before shift count
        - hurt in a collision pulling into the site lot, work related?
    es:
      topic: Choque en el estacionamiento
      summary: No se anota la lesión por un accidente de vehículo en el estacionamiento o camino de acceso de la empresa al ir o volver del trabajo.
      questions:
        - ¿Se registra un choque en el estacionamiento de la compañía?
        - choco en el parqueadero llegando al trabajo
        - le pegaron a su troca saliendo de la yarda para su casa, va en el log?
        - accidente de carro en el camino de entrada antes del turno
  - cite: '1904.5(b)(2)#1904-5-b'
    answer: The illness is the common cold or flu
    excerpt: ["You are not required ... illnesses if", "(viii) The illness ... infected at work)."]
    asked: rarely
    en:
      topic: Cold and flu
      summary: The common cold and flu need not be recorded. Contagious diseases such as tuberculosis or hepatitis A are work-related if caught at work.
      questions:
        - Is the flu recordable?
        - whole crew caught a cold from one guy, log it?
        - contagious illness recordkeeping
        - missed three days with influenza he got at work
        - does hepatitis A caught on the job count as work related
        - do sick days for a head cold go on the 300
    es:
      topic: Resfriado y gripe
      summary: El resfriado común y la gripe no se anotan. Enfermedades contagiosas como tuberculosis o hepatitis A son de trabajo si se contraen ahí.
      questions:
        - ¿La gripe se registra?
        - toda la cuadrilla se pego el catarro, va en el log
        - falto tres dias por la flu, se anota?
        - enfermedad contagiosa agarrada en el trabajo cuenta
  - cite: '1904.5(b)(2)#1904-5-b'
    answer: personal tasks (unrelated to their employment) at the establishment outside of the employee's assigned working hours
    excerpt: ["You are not required ... illnesses if", "(v) The injury ... self-inflicted."]
    asked: rarely
    en:
      topic: Personal tasks off the clock
      summary: An injury need not be recorded if it comes solely from personal tasks done at the establishment outside working hours, from personal grooming or self-medication for a non-work condition, or is intentionally self-inflicted.
      questions:
        - He got hurt fixing his own truck in our shop after hours, recordable?
        - personal project on the weekend using company saw
        - off the clock personal task injury log
        - is an injury he did to himself on purpose recorded
        - bad reaction to his own medicine at work, does it count
        - cut himself shaving in the trailer, 300 log?
    es:
      topic: Asuntos personales fuera de hora
      summary: No se anota la lesión que viene solo de tareas personales fuera del horario, del aseo personal o de automedicarse por algo ajeno al trabajo, ni la causada a propósito.
      questions:
        - Se lastimó arreglando su troca en el taller después de salir, ¿se registra?
        - accidente haciendo algo personal fuera de horario
        - se hirio a proposito, va en el log?
        - le cayo mal su propia medicina en el trabajo
  - cite: 1904.5(b)(4)
    answer: One or more days away from work, or days of restricted work, or days of job transfer
    asked: sometimes
    en:
      topic: Old injury made worse
      summary: A pre-existing condition is significantly aggravated when something at work leads to death, loss of consciousness, days away, restriction or transfer that would not otherwise have happened, or to new or changed medical treatment.
      questions:
        - Is it recordable if work made an old injury worse?
        - he already had a bad back and tweaked it lifting block
        - pre-existing condition aggravation
        - old football knee flared up on the job, does it count
        - what does significantly aggravated mean
        - shoulder was bad before we hired him and now he needs treatment
    es:
      topic: Lesión vieja que empeora
      summary: Una condición previa se agrava significativamente si algo del trabajo lleva a muerte, desmayo, días sin trabajar, restricción o traslado que no habrían ocurrido, o a tratamiento médico nuevo o distinto.
      questions:
        - ¿Se registra si el trabajo empeoró una lesión vieja?
        - ya estaba malo de la espalda y se fregó mas cargando bloque
        - condicion preexistente agravada
        - la rodilla ya le dolia antes de entrar, cuenta?
  - cite: 1904.5(b)(6)
    answer: engaged in work activities “in the interest of the employer.”
    asked: rarely
    en:
      topic: Hurt while traveling
      summary: An injury on a work trip is work-related if the employee was doing work activities in the employer's interest at the time, such as traveling to customers or doing job tasks.
      questions:
        - Is an injury on a business trip work-related?
        - estimator got hurt on the way to a customer out of town
        - travel status recordkeeping
        - does getting injured on the road for the company count for the log
        - hurt at a client dinner the boss sent me to
        - out of state assignment injury recordable?
    es:
      topic: Lesión en viaje de trabajo
      summary: Una lesión en viaje es de trabajo si en ese momento el empleado hacía actividades en interés del patrón, como ir con clientes o hacer sus tareas.
      questions:
        - ¿Una lesión en viaje de trabajo cuenta como laboral?
        - se lastimo yendo a ver un cliente en otra ciudad
        - accidente andando de viaje por la compañia se registra
        - me mandaron a otro estado y me lesione, va en el log?
  - cite: '1904.5(b)(6)#1904-5-b'
    answer: When the employee checks into the temporary residence, he or she is considered to have left the work environment
    excerpt: ["When a traveling employee ... the job location."]
    asked: rarely
    en:
      topic: Hurt at the motel
      summary: A traveling employee who checks into a motel has left the work environment. Injuries while commuting between there and a fixed jobsite are not work-related either.
      questions:
        - Is an injury at the hotel on an out of town job recordable?
        - slipped in the motel shower while working away
        - home away from home rule
        - crash driving from the hotel to the jobsite, log it?
        - per diem crew member hurt at the lodging after shift
        - does the rental house count as the workplace for injuries
    es:
      topic: Lesión en el motel
      summary: El empleado de viaje que se registra en un motel ya salió del entorno laboral. Tampoco son de trabajo las lesiones en el trayecto entre ahí y una obra fija.
      questions:
        - ¿Se registra una lesión en el hotel cuando trabajamos fuera?
        - se resbalo en el baño del motel
        - choque del hotel a la obra va en el log?
        - se lastimo en el hospedaje despues del turno
  - cite: 1904.6(a)
    answer: had recovered completely (all signs and symptoms had disappeared)
    asked: rarely
    en:
      topic: New case or same case
      summary: It is a new case if the employee has no earlier recorded injury of that type to the same body part, or had fully recovered and something at work brought the symptoms back.
      questions:
        - Is a re-injury a new entry on the log?
        - same guy sprained the same ankle again, record twice?
        - new case vs recurrence
        - back healed up and then he hurt it again at work
        - what counts as a new case
        - never fully recovered and it's acting up, second recordable?
    es:
      topic: Caso nuevo o el mismo
      summary: Es caso nuevo si no hay una lesión registrada del mismo tipo en la misma parte del cuerpo, o si ya había sanado por completo y algo del trabajo hizo volver los síntomas.
      questions:
        - ¿Una recaída se anota como caso nuevo?
        - se torcio otra vez el mismo tobillo, lo registro dos veces
        - ya habia sanado y se volvio a lastimar
        - que es un caso nuevo en el log
  - cite: 1904.7(b)(3)(i)
    answer: you begin counting days away on the day after the injury occurred or the illness began
    asked: sometimes
    en:
      topic: Day of injury not counted
      summary: Start counting days away on the day after the injury happened or the illness began.
      questions:
        - Does the day of the injury count as a lost day?
        - when do I start counting days away
        - went home early the day he got hurt and came back next morning, lost time?
        - first day of the lost workday count
        - do I include the accident date in days missed
        - spent the rest of the shift at the clinic, is that a day away
    es:
      topic: El día del accidente no cuenta
      summary: Los días sin trabajar se cuentan desde el día siguiente a la lesión o al inicio de la enfermedad.
      questions:
        - ¿El día del accidente cuenta como día perdido?
        - desde cuando se cuentan los dias fuera
        - se fue temprano ese dia y volvio al siguiente, es tiempo perdido?
        - primer dia de incapacidad para el log
  - cite: 1904.7(b)(3)(ii)
    answer: the days away must be recorded whether the injured or ill employee follows
    asked: rarely
    en:
      topic: Works despite doctor's note
      summary: If a licensed health professional recommends days off, record those calendar days as days away even if the employee comes to work anyway.
      questions:
        - Doctor put him off work but he showed up anyway, is it lost time?
        - ignored the stay home note, what do I log
        - recommended days away not taken
        - clinic said a week off and he only took one day
        - can I skip the days away if he chooses to keep working
        - do I count the doctor's days or the days actually missed when he returns early
    es:
      topic: Trabaja pese a la incapacidad
      summary: Si un profesional de salud recomienda días de reposo, se anotan esos días calendario como días fuera aunque el empleado venga a trabajar.
      questions:
        - El doctor le dio reposo pero vino a trabajar, ¿son días perdidos?
        - no hizo caso de la incapacidad, que anoto
        - le dieron una semana y solo tomo un dia
        - cuento los dias del medico si regreso antes por su cuenta?
  - cite: 1904.7(b)(3)(iii)
    answer: end the count of days away from work on the date the physician or other licensed health care professional recommends
    asked: rarely
    en:
      topic: Stays home after release
      summary: Stop counting days away on the date the health professional recommends returning to work, even if the employee stays home longer.
      questions:
        - He was cleared to work but stayed home, do I keep counting days?
        - released by the doctor and still not back
        - when does the lost day count stop after medical release
        - took extra days off on his own after the injury
        - do unapproved days at home go on the 300
        - return to work date vs actual return for the log
    es:
      topic: Falta después del alta
      summary: El conteo de días fuera termina en la fecha en que el profesional de salud recomienda volver, aunque el empleado siga en casa.
      questions:
        - Ya lo dieron de alta y no vuelve, ¿sigo contando días?
        - se tomo mas dias por su cuenta despues de la lesion
        - cuando paro el conteo si el doctor ya lo libero
        - dias en casa sin orden medica van en el 300?
  - cite: 1904.7(b)(3)(iv)
    answer: Weekend days, holidays, vacation days or other days off are included
    asked: sometimes
    en:
      topic: Weekends count as days away
      summary: Count every calendar day the employee was unable to work because of the injury, including weekends, holidays and vacation, whether scheduled or not.
      questions:
        - Do weekends count as days away on the OSHA log?
        - calendar days or work days for lost time
        - he was out over Thanksgiving, do I count the holiday
        - how to count lost days
        - we were rained out anyway while he was off hurt, include those?
        - Saturday and Sunday in the days missed column
    es:
      topic: Fines de semana sí cuentan
      summary: Se cuenta cada día calendario en que el empleado no podía trabajar por la lesión, incluidos fines de semana, feriados y vacaciones, le tocara trabajar o no.
      questions:
        - ¿Los fines de semana cuentan como días perdidos?
        - dias corridos o habiles de incapacidad en el log
        - estuvo fuera en un feriado, lo cuento
        - como se cuentan los dias sin trabajar por lesion
  - cite: 1904.7(b)(3)(vii)
    answer: you may “cap” the total days away at 180 calendar days
    asked: sometimes
    en:
      topic: Cap on days away
      summary: You may stop counting at 180 calendar days away, restricted or transferred, and enter 180 on the log.
      questions:
        - What is the most days away I have to record?
        - lost day cap
        - he's been out almost a year, do I keep counting
        - max number in the days away column
        - is there a limit on restricted plus lost days
        - long term injury, when can I quit tracking days
    es:
      topic: Tope de días perdidos
      summary: Puede dejar de contar al llegar a 180 días calendario fuera, con restricción o traslado, y anotar 180.
      questions:
        - ¿Cuál es el máximo de días perdidos que se anotan?
        - lleva casi un año incapacitado, sigo contando?
        - tope de dias en el log 300
        - hasta cuando se cuentan los dias de una lesion larga
  - cite: 1904.7(b)(3)(viii)
    answer: If the employee leaves your company because of the injury or illness, you must estimate the total number of days away
    asked: rarely
    en:
      topic: Injured worker leaves
      summary: If the employee leaves for a reason unrelated to the injury, you may stop counting days. If they leave because of it, estimate the total days and enter that on the log.
      questions:
        - Do I keep counting lost days after the employee quits?
        - he retired while out on injury
        - day count when injured worker takes another job
        - left the company because of his back, what number goes on the log
        - project ended and he was laid off while on restriction
        - estimating days away for a former employee
    es:
      topic: El lesionado deja la empresa
      summary: Si se va por una razón ajena a la lesión, puede dejar de contar días. Si se va por la lesión, estime el total de días y anótelo.
      questions:
        - ¿Sigo contando días si el lesionado renuncia?
        - se jubilo estando incapacitado
        - dejo el trabajo por la lesion, que numero pongo
        - se fue a otra compañia mientras tenia restriccion
  - cite: 1904.7(b)(3)(ix)
    answer: you only record the injury or illness once
    asked: rarely
    en:
      topic: Case spans two years
      summary: Record the case once, on the log for the year it happened. If the employee is still out when you do the annual summary, estimate the days and update the entry later.
      questions:
        - Hurt in December and still out in January, which year's log?
        - do I record an injury in both years
        - lost days carry over to next year
        - still off work when the 300A is due, what do I put
        - case crossing the new year
        - split the days between two logs?
    es:
      topic: Caso que cruza de año
      summary: El caso se anota una sola vez, en el año en que ocurrió. Si sigue fuera al hacer el resumen anual, estime los días y actualice después.
      questions:
        - Se lastimó en diciembre y sigue fuera en enero, ¿en qué año va?
        - anoto la lesion en los dos años?
        - dias perdidos que pasan al año siguiente
        - sigue incapacitado y ya toca el 300A
  - cite: 1904.7(b)(4)(i)
    answer: keep the employee from performing one or more of the routine functions of his or her job
    asked: sometimes
    en:
      topic: What is restricted work
      summary: Work is restricted when, because of a work injury or illness, the employer or a health professional keeps the employee from one or more routine job functions or from a full workday.
      questions:
        - What counts as restricted work?
        - put him on modified duty in the tool crib, is that a restriction
        - no lifting over 10 pounds for a laborer, restricted case?
        - restricted duty definition
        - he can only work half days since the injury
        - I kept him off ladders myself with no doctor's note, does that count
    es:
      topic: Qué es trabajo restringido
      summary: Hay restricción cuando, por una lesión de trabajo, el patrón o un profesional de salud le impide al empleado alguna de sus funciones de rutina o la jornada completa.
      questions:
        - ¿Qué cuenta como trabajo restringido?
        - lo puse en la bodega mientras sana, es restriccion
        - no puede cargar peso por orden del doctor, caso restringido?
        - solo trabaja medio dia desde la lesion
  - cite: 1904.7(b)(4)(ii)
    answer: work activities the employee regularly performs at least once per week
    asked: rarely
    en:
      topic: Routine functions
      summary: For injury records, routine functions are the work activities the employee regularly does at least once per week.
      questions:
        - What are routine job functions?
        - restriction is on something he does once a month, is that routine
        - routine functions definition recordkeeping
        - how often must a task be done to count for restricted work
        - he rarely climbs, is climbing a routine function
        - weekly task test for restrictions
    es:
      topic: Funciones de rutina
      summary: Para el registro de lesiones, funciones de rutina son las que el empleado hace normalmente al menos una vez por semana.
      questions:
        - ¿Qué son las funciones de rutina?
        - la restriccion es de algo que hace una vez al mes
        - cada cuanto debe hacer una tarea para que sea rutinaria
        - casi nunca sube escaleras, es funcion habitual?
  - cite: 1904.7(b)(4)(iii)
    answer: you do not have to record restricted work or job transfers
    asked: rarely
    en:
      topic: Restricted on injury day only
      summary: A restriction or transfer imposed only for the day the injury happened or the illness began need not be recorded.
      questions:
        - Is light duty for just the rest of that day recordable?
        - had him sit in the trailer the afternoon he got hurt, back to normal next day
        - same day restriction only
        - moved him to an easy job for the remainder of the shift
        - does a restriction on the day of injury count
        - took it easy till quitting time then full duty, log it?
    es:
      topic: Restricción solo ese día
      summary: No se anota la restricción o traslado impuesto solo para el día de la lesión o del inicio de la enfermedad.
      questions:
        - ¿Se registra el trabajo liviano solo por el resto de ese día?
        - lo sente en la traila esa tarde y al otro dia normal
        - restriccion nada mas el dia del golpe
        - lo cambie de puesto solo hasta acabar el turno, va en el log?
  - cite: 1904.7(b)(4)(vii)
    answer: you may ask that person whether the employee can do all of his or her routine job functions
    asked: sometimes
    en:
      topic: Vague light duty note
      summary: For a vague note such as "light duty", you may ask the provider whether the employee can do all routine functions and the full shift. If either answer is no, or you cannot find out, record it as restricted work.
      questions:
        - Doctor's note just says light duty, is that recordable?
        - clinic wrote take it easy for a week
        - unclear work restriction what to do
        - can't reach the doctor to clarify the note
        - is light duty automatically a restricted case
        - note doesn't say what he can't do, how do I log it
    es:
      topic: Nota vaga de trabajo liviano
      summary: Ante una nota vaga como "trabajo liviano", puede preguntar al médico si el empleado puede hacer toda su rutina y el turno completo. Si alguna respuesta es no, o no logra saberlo, se anota como restringido.
      questions:
        - La nota solo dice light duty, ¿se registra?
        - el doctor puso que se la lleve tranquilo una semana
        - restriccion poco clara que hago
        - trabajo ligero siempre es caso restringido?
  - cite: 1904.7(b)(5)(i)
    answer: Visits to a physician or other licensed health care professional solely for observation or counseling
    asked: sometimes
    en:
      topic: Doctor visit or X-ray only
      summary: For injury records, medical treatment does not include visits only for observation or counseling, diagnostic procedures such as X-rays and blood tests, or first aid.
      questions:
        - Is going to the doctor automatically a recordable?
        - x-ray came back negative, is that medical treatment
        - sent him to the clinic just to get checked out
        - does an MRI or blood test count as treatment
        - definition of medical treatment for the log
        - urgent care looked at him and did nothing, record it?
    es:
      topic: Solo consulta o rayos X
      summary: Para el registro, no son tratamiento médico las visitas solo de observación o consejo, los estudios de diagnóstico como rayos X o análisis de sangre, ni los primeros auxilios.
      questions:
        - ¿Ir al doctor ya lo hace registrable?
        - le sacaron radiografia y salio bien, es tratamiento medico
        - lo mande a la clinica nomas a que lo checaran
        - los analisis cuentan como tratamiento?
  - cite: 1904.7(b)(5)(ii)
    answer: Using a non-prescription medication at nonprescription strength
    asked: often
    en:
      topic: What counts as first aid
      summary: For injury records, first aid is a set list. It includes non-prescription medicine at non-prescription strength, tetanus shots, cleaning surface wounds, bandages and butterfly strips, hot or cold therapy, non-rigid wraps, eye patches, simple splinter removal, massage and fluids for heat stress.
      questions:
        - What does OSHA count as first aid instead of medical treatment?
        - first aid vs recordable
        - list of first aid treatments for the 300 log
        - which treatments keep a case off the log
        - what is a first aid only case
        - we just cleaned it up and iced it on site, is that only first aid
        - where is the line between first aid and medical treatment
        - non recordable treatment list
        - OSHA recordkeeping definition of first aid
    es:
      topic: Qué son primeros auxilios
      summary: Para el registro, los primeros auxilios son una lista fija. Incluye medicina sin receta en dosis sin receta, vacuna del tétanos, limpiar heridas superficiales, vendas, frío o calor, soportes no rígidos, parches de ojo, sacar astillas, masaje y líquidos por calor.
      questions:
        - ¿Qué cuenta como primeros auxilios y no como tratamiento médico?
        - primeros auxilios o registrable
        - lista de curaciones que no van en el log
        - que es un caso de solo first aid
        - nomas lo lavamos y le pusimos hielo, son primeros auxilios?
        - diferencia entre curacion y tratamiento para OSHA
  - cite: 1904.7(b)(5)(ii)(A)
    answer: to use a non-prescription medication at prescription strength is considered medical treatment
    asked: sometimes
    en:
      topic: Medication and the log
      summary: Non-prescription medicine at non-prescription strength is first aid. If a health professional recommends it at prescription strength, it is medical treatment.
      questions:
        - Does taking ibuprofen make an injury recordable?
        - doctor told him 800 mg Motrin, first aid or treatment
        - over the counter meds recordkeeping
        - gave him two Tylenol from the kit, log it?
        - is prescription strength naproxen medical treatment
        - do pain pills count as first aid
    es:
      topic: Medicinas y el registro
      summary: La medicina sin receta en dosis sin receta es primeros auxilios. Si un profesional la indica en dosis de receta, es tratamiento médico.
      questions:
        - ¿Tomar ibuprofeno hace registrable la lesión?
        - el doctor le mando Motrin de 800, es tratamiento
        - le di dos Tylenol del botiquin, se anota?
        - pastillas sin receta cuentan como primeros auxilios
  - cite: 1904.7(b)(5)(ii)(B)
    answer: Administering tetanus immunizations
    asked: sometimes
    en:
      topic: Tetanus shot
      summary: A tetanus shot is first aid for injury records. Other immunizations, such as hepatitis B or rabies vaccine, are medical treatment.
      questions:
        - Is a tetanus shot recordable?
        - stepped on a nail and only got a booster
        - rabies vaccine after a dog bite on the job, medical treatment?
        - Tdap first aid or not
        - do shots count as treatment on the 300 log
        - hep B vaccine after an injury recordkeeping
    es:
      topic: Vacuna del tétanos
      summary: La vacuna del tétanos es primeros auxilios para el registro. Otras, como hepatitis B o rabia, son tratamiento médico.
      questions:
        - ¿La vacuna del tétanos es registrable?
        - piso un clavo y solo le pusieron la antitetanica
        - vacuna de la rabia por mordida en el trabajo es tratamiento?
        - las vacunas cuentan para el log 300
  - cite: 1904.7(b)(5)(ii)(D)
    answer: other wound closing devices such as sutures, staples, etc., are considered medical treatment
    asked: often
    en:
      topic: Stitches and bandages
      summary: Stitches, staples and other wound closing devices are medical treatment for injury records. Bandages, gauze, butterfly bandages and Steri-Strips are first aid.
      questions:
        - Are stitches OSHA recordable?
        - he got 3 sutures and came right back to work, log it?
        - butterfly bandage first aid or treatment
        - do Steri-Strips make a cut recordable
        - staples in the scalp recordkeeping
        - just put a Band-Aid on it, does it go on the 300
        - ER sewed up his hand, is that medical treatment
        - laceration closed at the clinic, first aid?
        - does one stitch count
    es:
      topic: Puntadas y vendas
      summary: Las puntadas, grapas y otros cierres de heridas son tratamiento médico para el registro. Vendas, gasas, mariposas y Steri-Strips son primeros auxilios.
      questions:
        - ¿Las puntadas son registrables?
        - le dieron 3 puntos y volvio al jale, se anota
        - vendolete de mariposa es primeros auxilios?
        - solo le pusimos una curita, va en el log
        - le cosieron la mano en urgencias, es tratamiento medico
        - grapas o suturas en una cortada para OSHA
  - cite: 1904.7(b)(5)(ii)(F)
    answer: devices with rigid stays or other systems designed to immobilize parts of the body are considered medical treatment
    asked: sometimes
    en:
      topic: Wraps, braces and casts
      summary: Elastic bandages, wraps and non-rigid back belts are first aid. Devices with rigid stays or made to immobilize a body part are medical treatment.
      questions:
        - Is a wrist brace recordable?
        - Ace wrap on a sprained ankle, first aid?
        - clinic gave him a walking boot
        - rigid vs non-rigid support recordkeeping
        - does a cast or hard splint count as medical treatment
        - soft back belt after a strain, log it?
    es:
      topic: Vendas, férulas y yeso
      summary: Vendas elásticas y fajas no rígidas son primeros auxilios. Los aparatos con varillas rígidas o para inmovilizar son tratamiento médico.
      questions:
        - ¿Una muñequera rígida es registrable?
        - venda elastica en el tobillo torcido es primeros auxilios?
        - le pusieron yeso o ferula, cuenta como tratamiento
        - faja suave para la espalda va en el log
  - cite: 1904.7(b)(5)(ii)(J)
    answer: Removing foreign bodies from the eye using only irrigation or a cotton swab
    asked: sometimes
    en:
      topic: Something in the eye
      summary: Removing something from the eye is first aid for injury records when only irrigation or a cotton swab is used.
      questions:
        - Is flushing debris out of an eye recordable?
        - doctor got the metal out of his eye with a Q-tip
        - foreign body in eye first aid or treatment
        - rinsed sawdust from his eye at the clinic, log it?
        - they used a needle to get grit out of the eye, still first aid?
        - eye irrigation recordkeeping
    es:
      topic: Basura en el ojo
      summary: Sacar algo del ojo es primeros auxilios para el registro cuando solo se usa lavado o un hisopo.
      questions:
        - ¿Lavar el ojo para sacar una basura es registrable?
        - le sacaron la rebaba del ojo con un cotonete
        - cuerpo extraño en el ojo es primeros auxilios?
        - le enjuagaron el aserrin del ojo, va en el log
  - cite: 1904.7(b)(5)(ii)(K)
    answer: Removing splinters or foreign material from areas other than the eye by irrigation, tweezers, cotton swabs
    asked: rarely
    en:
      topic: Splinter removal
      summary: Removing splinters or foreign material from anywhere but the eye with irrigation, tweezers, swabs or other simple means is first aid.
      questions:
        - Is pulling out a splinter recordable?
        - nurse took a sliver out of his hand with tweezers
        - splinter first aid or medical treatment
        - picked gravel out of a scraped knee, log it?
        - metal shaving removed from finger recordkeeping
        - does getting wood out of a palm count on the 300
    es:
      topic: Sacar una astilla
      summary: Sacar astillas u otro material de cualquier parte menos el ojo, con lavado, pinzas, hisopo u otro medio sencillo, es primeros auxilios.
      questions:
        - ¿Sacar una astilla es registrable?
        - le quitaron una espina de la mano con pinzas
        - rebaba en el dedo es primeros auxilios?
        - le limpiaron la grava del raspon, va en el log
  - cite: 1904.7(b)(5)(ii)(M)
    answer: physical therapy or chiropractic treatment are considered medical treatment
    asked: sometimes
    en:
      topic: Therapy and chiropractor
      summary: Physical therapy and chiropractic treatment are medical treatment for injury records. Massage is first aid.
      questions:
        - Is physical therapy recordable?
        - he saw a chiropractor for his back after lifting
        - massage first aid or treatment
        - one PT session, does it go on the log
        - spinal adjustment recordkeeping
        - clinic sent him to rehab for the shoulder, medical treatment?
    es:
      topic: Terapia y quiropráctico
      summary: La terapia física y el quiropráctico son tratamiento médico para el registro. El masaje es primeros auxilios.
      questions:
        - ¿La terapia física es registrable?
        - fue al quiropractico por la espalda, se anota
        - una sobada o masaje es primeros auxilios?
        - lo mandaron a rehabilitacion, va en el log
  - cite: 1904.7(b)(5)(ii)(N)
    answer: Drinking fluids for relief of heat stress
    asked: sometimes
    en:
      topic: Fluids for heat stress
      summary: Drinking fluids to relieve heat stress is first aid for injury records.
      questions:
        - Is heat stress recordable if he only drank water?
        - guy overheated and we gave him Gatorade, log it?
        - oral fluids first aid or treatment
        - heat exhaustion fixed with electrolyte drinks, 300 log?
        - does rehydrating a worker count as medical treatment
        - dizzy from the sun, had some water and was fine, recordable?
    es:
      topic: Líquidos por calor
      summary: Tomar líquidos para aliviar el estrés por calor es primeros auxilios para el registro.
      questions:
        - ¿Se registra el agotamiento por calor si solo tomó agua?
        - se acaloro y le dimos Gatorade, va en el log
        - tomar suero es primeros auxilios?
        - se mareo con el sol y con agua se le paso, se anota
  - cite: 1904.7(b)(5)(iv)
    answer: first aid regardless of the professional status of the person providing the treatment
    asked: rarely
    en:
      topic: Who gives the treatment
      summary: Who gives the care does not matter. Listed first aid stays first aid when a doctor does it, and treatment beyond first aid is medical treatment whoever does it.
      questions:
        - Is it still first aid if a doctor does it?
        - physician only bandaged him, does that make it medical treatment
        - does it matter who treats the injury for the log
        - our foreman gave care beyond first aid, no doctor involved, recordable?
        - nurse vs coworker treatment recordkeeping
        - paramedic applied an ice pack, is that treatment because he's licensed
    es:
      topic: Quién da la atención
      summary: No importa quién atienda. Los primeros auxilios de la lista lo siguen siendo aunque los dé un médico, y lo que va más allá es tratamiento médico lo dé quien lo dé.
      questions:
        - ¿Sigue siendo primeros auxilios si lo hace un doctor?
        - el medico solo lo vendo, ya es tratamiento
        - importa quien lo curo para el registro?
        - lo atendio un paramedico con hielo, cuenta distinto
  - cite: 1904.7(b)(5)(v)
    answer: you must record the case even if the injured or ill employee does not follow
    asked: rarely
    en:
      topic: Worker refuses treatment
      summary: If a health professional recommends medical treatment, the case must be recorded even when the employee does not follow the recommendation.
      questions:
        - Is it recordable if he refused the treatment?
        - never filled the prescription, do I still log it
        - declined stitches the doctor recommended
        - recommended care not followed recordkeeping
        - he skipped the therapy, can it stay off the 300
        - employee turned down medical care the clinic advised
    es:
      topic: Rechaza el tratamiento
      summary: Si un profesional de salud recomienda tratamiento médico, el caso se anota aunque el empleado no lo siga.
      questions:
        - ¿Se registra si rechazó el tratamiento?
        - nunca surtio la receta, igual lo anoto
        - no se dejo poner las puntadas que dijo el doctor
        - no fue a la terapia, puede quedar fuera del log?
  - cite: 1904.7(b)(6)
    answer: if the worker becomes unconscious, regardless of the length of time
    asked: sometimes
    en:
      topic: Passing out
      summary: A work-related injury or illness that makes the worker lose consciousness must be recorded, however briefly.
      questions:
        - Is fainting at work recordable?
        - knocked out for a few seconds then fine, log it?
        - loss of consciousness recordkeeping
        - roofer passed out from the heat but needed no treatment
        - how long does someone have to black out for it to count
        - collapsed from fumes and came to right away, 300 log?
    es:
      topic: Desmayo
      summary: Una lesión o enfermedad de trabajo que hace perder el conocimiento se anota, por breve que sea.
      questions:
        - ¿Un desmayo en el trabajo es registrable?
        - quedo noqueado unos segundos, se anota
        - se desvanecio por el calor pero no ocupo doctor
        - cuanto debe durar inconsciente para que cuente
  - cite: 1904.7(b)(7)
    answer: a fractured or cracked bone, or a punctured eardrum must always be recorded
    asked: sometimes
    en:
      topic: Fractures always recorded
      summary: Work-related cancer, chronic irreversible disease, a fractured or cracked bone and a punctured eardrum must always be recorded at diagnosis, even with no treatment or lost time.
      questions:
        - Is a broken bone always recordable?
        - hairline fracture in his toe, no treatment and no missed work
        - cracked rib 300 log
        - ruptured eardrum on the job, record it?
        - what is a significant diagnosed injury
        - does silicosis or cancer get logged if he's still working
    es:
      topic: Las fracturas siempre se anotan
      summary: El cáncer, la enfermedad crónica irreversible, el hueso roto o fisurado y el tímpano perforado por el trabajo siempre se anotan al diagnosticarse, aun sin tratamiento ni días perdidos.
      questions:
        - ¿Un hueso roto siempre es registrable?
        - se fisuro un dedo del pie y no falto, se anota
        - costilla quebrada va en el log?
        - timpano reventado o silicosis se registran
  - cite: 1904.8(a)
    answer: You must record all work-related needlestick injuries and cuts from sharp objects that are contaminated
    asked: rarely
    en:
      topic: Needlesticks
      summary: Record every work-related needlestick or cut from a sharp object contaminated with another person's blood or infectious material. Log it as an injury and leave the employee's name off.
      questions:
        - Is a needlestick recordable?
        - laborer got poked by a used syringe during demo cleanup
        - sharps injury 300 log
        - cut on a blade that had someone else's blood on it
        - do I put the name down for a dirty needle injury
        - stuck by a bloody needle but no treatment, log it?
    es:
      topic: Piquetes de aguja
      summary: Se anota todo piquete de aguja o corte de trabajo con objeto contaminado con sangre ajena u otro material infeccioso. Va como lesión y sin el nombre del empleado.
      questions:
        - ¿Un piquete de aguja es registrable?
        - se pico con una jeringa usada limpiando la demolicion
        - se corto con una navaja con sangre de otro
        - pinchazo contaminado va en el log?
  - cite: 1904.9(a)
    answer: If an employee is medically removed under the medical surveillance requirements of an OSHA standard, you must record
    asked: rarely
    en:
      topic: Logging a medical removal
      summary: When an employee is medically removed under an OSHA standard's medical surveillance rules, the case must go on the 300 Log.
      questions:
        - Is a medical removal recordable?
        - pulled a painter off the job for high blood lead, does it go on the 300
        - medical removal recordkeeping
        - moved off cadmium work by the doctor, log it?
        - he has no symptoms but was removed under the standard, record?
        - do surveillance removals count as cases
    es:
      topic: Anotar un retiro médico
      summary: Si un empleado es retirado por la vigilancia médica de una norma de OSHA, el caso va en el registro 300.
      questions:
        - ¿Un retiro médico es registrable?
        - lo sacamos por plomo alto en la sangre, va en el 300
        - el doctor lo aparto del cadmio, se anota?
        - remocion medica sin sintomas registro
  - cite: 1904.10(a)
    answer: total hearing level is 25 decibels (dB) or more above audiometric zero
    asked: rarely
    en:
      topic: Recording hearing loss
      summary: Record hearing loss when an audiogram shows a work-related standard threshold shift and total hearing level in that ear is 25 dB or more above audiometric zero, averaged at 2000, 3000 and 4000 Hz.
      questions:
        - When is hearing loss recordable?
        - operator failed his audiogram, does it go on the log
        - hearing test recording threshold
        - is every STS a 300 entry
        - going deaf in one ear from the job, record it?
        - how many decibels of loss before we log it
    es:
      topic: Anotar pérdida auditiva
      summary: Se anota cuando la audiometría muestra un cambio de umbral estándar por el trabajo y el nivel total de ese oído está 25 dB o más sobre el cero audiométrico, promediado en 2000, 3000 y 4000 Hz.
      questions:
        - ¿Cuándo se registra la pérdida de audición?
        - salio mal en la audiometria, va en el log
        - se esta quedando sordo por el trabajo, se anota?
        - cuantos decibeles de perdida para registrarla
  - cite: 1904.10(b)(1)
    answer: an average of 10 decibels (dB) or more at 2000, 3000, and 4000 hertz (Hz) in one or both ears
    asked: rarely
    en:
      topic: Standard threshold shift
      summary: A standard threshold shift is a change from the employee's baseline audiogram averaging 10 dB or more at 2000, 3000 and 4000 Hz in one or both ears.
      questions:
        - What is a standard threshold shift?
        - STS meaning
        - my hearing test says I had a shift, what's that
        - how much change from baseline audiogram is an STS
        - which frequencies are used for a threshold shift
        - can an STS be in just one ear
    es:
      topic: Cambio de umbral estándar
      summary: Es un cambio respecto a la audiometría base de 10 dB o más en promedio en 2000, 3000 y 4000 Hz, en uno o ambos oídos.
      questions:
        - ¿Qué es un cambio de umbral estándar?
        - que significa STS en mi examen del oido
        - cuanto cambio en la audiometria es un STS
        - el cambio de umbral puede ser en un solo oido?
