law: 29 CFR
entries:
  - cite: 1926.1101(c)(1)
    answer: 0.1 fiber per cubic centimeter of air as an eight (8) hour time-weighted average
    asked: often
    en:
      topic: Asbestos exposure limit
      summary: No worker may be exposed to more than 0.1 asbestos fiber per cubic centimeter of air as an 8-hour average.
      questions:
        - What is the permissible exposure limit for asbestos?
        - asbestos PEL
        - how much asbestos can I legally breathe
        - air sample says 0.3 f/cc is that over
        - fibers per cc limit
        - max asbestos over a full shift
        - asbestos TWA
        - allowed level of asbestos in air
        - is 0.05 fibers under the asbestos limit
        - asbestos rules
    es:
      topic: Límite de exposición a asbesto
      summary: Ningún trabajador puede exponerse a más de 0.1 fibra de asbesto por centímetro cúbico de aire como promedio de 8 horas.
      questions:
        - ¿Cuál es el límite de exposición al asbesto?
        - cuanto asbesto se puede respirar
        - PEL de asbestos
        - la muestra dio 0.3 fibras
        - maximo de amianto en el aire en 8 horas
        - nivel permitido de fibras de asbesto
        - reglas de asbesto
  - cite: 1926.1101(c)(2)
    answer: 1.0 fiber per cubic centimeter of air (1 f/cc) as averaged over a sampling period of thirty (30) minutes
    asked: rarely
    en:
      topic: Asbestos short-term limit
      summary: The asbestos excursion limit is 1.0 fiber per cubic centimeter of air, averaged over 30 minutes.
      questions:
        - What is the asbestos excursion limit?
        - 30 minute asbestos limit
        - asbestos STEL
        - short burst of asbestos dust how much is allowed
        - half hour sample was 2 f/cc
        - peak asbestos exposure
    es:
      topic: Límite de corto plazo de asbesto
      summary: El límite de excursión del asbesto es de 1.0 fibra por centímetro cúbico de aire, como promedio de 30 minutos.
      questions:
        - ¿Cuál es el límite de excursión del asbesto?
        - limite de asbesto en 30 minutos
        - exposicion corta a asbesto cuanto se permite
        - pico de fibras en media hora
  - cite: 1926.1101(b)#asbestos-containing-material
    answer: any material containing more than one percent asbestos
    asked: sometimes
    en:
      topic: What counts as asbestos material
      summary: Asbestos-containing material (ACM) is any material with more than one percent asbestos.
      questions:
        - What percent asbestos makes a material ACM?
        - lab says 2% chrysotile is that hot
        - what does ACM mean
        - asbestos containing material definition
        - is under 1 percent considered ACM
        - asbestos content threshold
    es:
      topic: Qué es material con asbesto
      summary: Material con asbesto (ACM) es cualquier material con más de uno por ciento de asbesto.
      questions:
        - ¿Con qué porcentaje se considera material con asbesto?
        - el laboratorio dio 2% de asbesto
        - que significa ACM
        - menos de 1 por ciento cuenta como material con asbesto?
  - cite: 1926.1101(b)#presumed-asbestos-containing
    answer: thermal system insulation and surfacing material found in buildings constructed no later than 1980
    asked: often
    en:
      topic: Presumed asbestos in old buildings
      summary: Thermal system insulation and surfacing material in buildings built no later than 1980 are presumed to contain asbestos, unless that is disproved as the rule allows.
      questions:
        - What year buildings are presumed to have asbestos?
        - scraping popcorn ceiling in a 1972 house
        - what is PACM
        - old pipe wrap, do we assume it's asbestos
        - asbestos cutoff year
        - spray on fireproofing from the 60s never tested
        - built in 1985 is it presumed asbestos
        - boiler insulation in an old school
        - how do I know whether to treat it as asbestos
    es:
      topic: Asbesto presunto en edificios viejos
      summary: Se presume que el aislamiento térmico y los recubrimientos de superficie de edificios construidos hasta 1980 tienen asbesto, salvo que se demuestre lo contrario según la regla.
      questions:
        - ¿De qué año se presume que un edificio tiene asbesto?
        - raspando popcorn en una casa de 1970
        - que es PACM
        - forro viejo de tuberia se asume que es asbesto?
        - hasta que año las casas traen asbesto
        - insulacion vieja de caldera sin analizar
  - cite: 1926.1101(b)#class-i-asbestos
    answer: the removal of TSI and surfacing ACM and PACM
    asked: sometimes
    en:
      topic: Class I asbestos work
      summary: Class I asbestos work is removing thermal system insulation (TSI) and surfacing material that contains or is presumed to contain asbestos.
      questions:
        - What is Class I asbestos work?
        - what class is stripping pipe lagging
        - class 1 abatement meaning
        - removing asbestos fireproofing is which class
        - popcorn ceiling removal asbestos class
        - highest risk asbestos class
    es:
      topic: Trabajo de asbesto Clase I
      summary: La Clase I es retirar aislamiento térmico (TSI) y recubrimientos de superficie que tienen o se presume que tienen asbesto.
      questions:
        - ¿Qué es el trabajo de asbesto Clase I?
        - que clase es quitar forro de tuberia con asbesto
        - clase 1 de asbestos
        - quitar fireproofing que clase es
  - cite: 1926.1101(b)#class-ii-asbestos
    answer: removal of ACM which is not thermal system insulation or surfacing material
    asked: sometimes
    en:
      topic: Class II asbestos work
      summary: Class II asbestos work is removing asbestos material other than thermal insulation or surfacing, such as wallboard, floor tile and sheeting, roofing, siding shingles and mastics.
      questions:
        - What is Class II asbestos work?
        - what class is floor tile and mastic removal
        - class 2 asbestos meaning
        - asbestos roofing tear off is which class
        - difference between class 1 and class 2 asbestos
        - asbestos wallboard removal class
    es:
      topic: Trabajo de asbesto Clase II
      summary: La Clase II es retirar material con asbesto que no sea aislamiento térmico ni recubrimiento, como paneles de pared, loseta y piso en rollo, techado, siding y pegamentos.
      questions:
        - ¿Qué es el trabajo de asbesto Clase II?
        - que clase es quitar loseta con asbesto
        - clase 2 de asbestos
        - quitar techo de asbesto que clase es
  - cite: 1926.1101(b)#class-iii-asbestos
    answer: repair and maintenance operations
    asked: rarely
    en:
      topic: Class III asbestos work
      summary: Class III asbestos work is repair and maintenance in which material that contains or is presumed to contain asbestos is likely to be disturbed.
      questions:
        - What is Class III asbestos work?
        - plumber cutting back a bit of asbestos wrap to fix a valve what class
        - class 3 asbestos meaning
        - O&M asbestos work
        - small repair that disturbs asbestos
        - drilling through asbestos for a repair which class
    es:
      topic: Trabajo de asbesto Clase III
      summary: La Clase III es reparación y mantenimiento en que probablemente se altere material que tiene o se presume que tiene asbesto.
      questions:
        - ¿Qué es el trabajo de asbesto Clase III?
        - reparar un tubo forrado de asbesto que clase es
        - clase 3 de asbestos
        - mantenimiento que mueve asbesto
  - cite: 1926.1101(b)#class-iv-asbestos
    answer: employees contact but do not disturb ACM or PACM and activities to clean up dust, waste and debris
    asked: rarely
    en:
      topic: Class IV asbestos work
      summary: Class IV asbestos work is maintenance and custodial work that contacts but does not disturb asbestos, and cleaning up dust, waste and debris from Class I, II and III work.
      questions:
        - What is Class IV asbestos work?
        - cleanup after abatement is what class
        - class 4 asbestos meaning
        - custodial asbestos work
        - touching but not disturbing asbestos
        - lowest asbestos class
    es:
      topic: Trabajo de asbesto Clase IV
      summary: La Clase IV es mantenimiento y limpieza con contacto sin alterar el asbesto, y recoger polvo, desechos y escombro de trabajos Clase I, II y III.
      questions:
        - ¿Qué es el trabajo de asbesto Clase IV?
        - limpiar despues del abatement que clase es
        - clase 4 de asbestos
        - tocar asbesto sin romperlo
  - cite: 1926.1101(k)(2)(i)
    answer: building and facility owners shall determine the presence, location, and quantity of ACM and/or PACM
    asked: often
    en:
      topic: Owner must find asbestos first
      summary: Before work covered by the asbestos rule begins, the building owner must determine the presence, location and quantity of known or presumed asbestos material at the site.
      questions:
        - Who has to check a building for asbestos before work starts?
        - is an asbestos survey required before renovation
        - owner has no asbestos report
        - gutting an old building and nobody checked for asbestos
        - is asbestos inspection the owner's job
        - need asbestos identified before demo?
        - landlord says he doesn't know if there's asbestos
        - pre construction asbestos determination
        - client won't look for asbestos
    es:
      topic: El dueño debe ubicar el asbesto
      summary: Antes de empezar un trabajo cubierto por la regla, el dueño del edificio debe determinar la presencia, ubicación y cantidad de material con asbesto conocido o presunto.
      questions:
        - ¿Quién debe revisar si hay asbesto antes de empezar?
        - se ocupa estudio de asbesto antes de remodelar?
        - el dueño no tiene reporte de asbesto
        - vamos a demoler y nadie checo el asbesto
        - le toca al dueño buscar el asbesto
        - inspeccion de amianto previa a la obra
  - cite: 1926.1101(k)(3)(ii)
    answer: shall inform the following persons of the location and quantity of ACM and/or PACM present in the area
    asked: sometimes
    en:
      topic: Being told about asbestos
      summary: Before asbestos work, the employer must tell the workers doing it, the building owner and employers in adjacent areas where the asbestos is, how much there is, and the precautions to contain it.
      questions:
        - Does my employer have to tell me there is asbestos?
        - boss knew about the asbestos and said nothing
        - right to know about asbestos on the job
        - who do we notify on site before disturbing asbestos
        - found out after that the ceiling was hot
        - warn the crew about ACM
    es:
      topic: Que le avisen del asbesto
      summary: Antes del trabajo con asbesto, el patrón debe informar a quienes lo harán, al dueño y a los patrones de áreas vecinas dónde está, cuánto hay y las precauciones para contenerlo.
      questions:
        - ¿El patrón debe decirme que hay asbesto?
        - sabian del asbesto y no nos dijeron
        - derecho a saber si hay asbestos
        - a quien se avisa en la obra antes de tocar asbesto
  - cite: 1926.1101(k)(4)
    answer: within 24 hours of the discovery
    asked: often
    en:
      topic: If you find asbestos
      summary: An employer that discovers known or presumed asbestos material on a site must tell the owner and the other employers there its presence, location and quantity within 24 hours.
      questions:
        - What must we do if we discover asbestos on the job?
        - opened a wall and found what looks like asbestos
        - how soon to report found asbestos
        - who do I tell about unexpected asbestos
        - hit old pipe insulation during demo
        - surprise asbestos notification deadline
        - do other subs need to know we found ACM
        - can we wait till next week to tell the owner about asbestos
        - uncovered suspect material
    es:
      topic: Si encuentra asbesto
      summary: El patrón que descubra material con asbesto conocido o presunto debe informar al dueño y a los demás patrones de la obra su presencia, ubicación y cantidad dentro de 24 horas.
      questions:
        - ¿Qué hacemos si encontramos asbesto en la obra?
        - abrimos la pared y parece asbesto
        - en cuanto tiempo se reporta el asbesto encontrado
        - a quien le aviso que salio asbesto
        - hallamos forro viejo al demoler
        - hay que decirles a los otros contratistas del asbesto?
  - cite: 1926.1101(k)(3)(iii)
    answer: Within 10 days of the completion of such work
    asked: rarely
    en:
      topic: Notice after asbestos work
      summary: Within 10 days of finishing asbestos work, the employer must tell the owner and employers who will work in the area what asbestos remains, where, and any final monitoring results.
      questions:
        - What notice is due after asbestos work is finished?
        - abatement closeout deadline
        - tell the owner what asbestos is left
        - final asbestos air results to the client
        - post abatement report
        - how many days after removal to notify
    es:
      topic: Aviso al terminar con asbesto
      summary: Dentro de 10 días de terminar, el patrón debe informar al dueño y a los patrones que trabajarán ahí cuánto asbesto queda, dónde, y los resultados finales si los hay.
      questions:
        - ¿Qué aviso se da al terminar un trabajo de asbesto?
        - decirle al dueño que asbesto quedo
        - plazo del reporte final del abatement
        - resultados finales de asbesto al cliente
  - cite: 1926.1101(d)(4)
    answer: shall take steps on a daily basis to ascertain the integrity of the enclosure
    asked: sometimes
    en:
      topic: Working next to abatement
      summary: Employers with workers next to another contractor's asbestos regulated area must check daily that the enclosure or control method is keeping fibers from reaching them.
      questions:
        - What must my employer do if we work next to asbestos abatement?
        - abatement crew is on the other side of the plastic
        - we're electricians beside the containment
        - who checks the poly for leaks for the other trades
        - daily check of neighbor's asbestos enclosure
        - adjacent trades asbestos
    es:
      topic: Trabajar junto al retiro de asbesto
      summary: El patrón con gente junto al área regulada de asbesto de otro contratista debe comprobar a diario que el encierro o el método de control evita que les lleguen fibras.
      questions:
        - ¿Qué debe hacer mi patrón si trabajamos junto a un retiro de asbesto?
        - estan quitando asbesto del otro lado del plastico
        - somos de otro oficio junto al containment
        - revisar diario el encierro del vecino
  - cite: 1926.1101(d)(5)
    answer: the general contractor shall ascertain whether the asbestos contractor is in compliance with this standard
    asked: rarely
    en:
      topic: GC's duty on asbestos
      summary: The general contractor must find out whether the asbestos contractor is following the rule and require it to comply, even if the GC is not an asbestos competent person.
      questions:
        - Is the general contractor responsible for the asbestos sub?
        - I'm the GC and subbed out abatement am I off the hook
        - abatement sub is cutting corners
        - GC asbestos liability
        - prime contractor oversight of asbestos
        - super isn't asbestos certified does he still have duties
    es:
      topic: Deber del contratista general
      summary: El contratista general debe averiguar si el contratista de asbesto cumple la regla y exigirle que cumpla, aunque no sea persona competente en asbesto.
      questions:
        - ¿El contratista general responde por el sub de asbesto?
        - subcontrate el asbesto ya no es mi problema?
        - el sub de asbesto lo hace mal
        - obligacion del GC con el asbesto
  - cite: 1926.1101(e)(1)
    answer: All Class I, II and III asbestos work shall be conducted within regulated areas
    asked: sometimes
    en:
      topic: Asbestos regulated areas
      summary: All Class I, II and III asbestos work must be done inside a regulated area, as must any other work where asbestos may exceed a limit.
      questions:
        - When is an asbestos regulated area required?
        - do we have to tape off for asbestos tile removal
        - small asbestos repair need a restricted zone?
        - people walking through while we pull asbestos
        - cordon off asbestos work
        - regulated area for outdoor siding removal
    es:
      topic: Áreas reguladas de asbesto
      summary: Todo trabajo de asbesto Clase I, II y III se hace dentro de un área regulada, igual que cualquier otro donde el asbesto pueda pasar un límite.
      questions:
        - ¿Cuándo se exige un área regulada de asbesto?
        - hay que acordonar para quitar asbesto?
        - pasa gente mientras sacamos asbesto
        - zona restringida para reparacion con asbesto
  - cite: 1926.1101(e)(3)
    answer: Access to regulated areas shall be limited to authorized persons
    asked: rarely
    en:
      topic: Who may enter an asbestos area
      summary: Only authorized persons may enter an asbestos regulated area.
      questions:
        - Who is allowed into an asbestos regulated area?
        - can I duck into containment to grab my tools
        - homeowner wants to walk in during abatement
        - other trades going past the asbestos tape
        - asbestos area access
        - cut through the abatement zone
    es:
      topic: Quién entra al área de asbesto
      summary: Solo las personas autorizadas pueden entrar a un área regulada de asbesto.
      questions:
        - ¿Quién puede entrar al área regulada de asbesto?
        - puedo meterme al containment por mi herramienta?
        - el dueño quiere entrar donde quitan asbesto
        - acceso a la zona de asbesto
  - cite: 1926.1101(e)(5)
    answer: do not eat, drink, smoke, chew tobacco or gum, or apply cosmetics in the regulated area
    asked: sometimes
    en:
      topic: No eating in an asbestos area
      summary: Workers may not eat, drink, smoke, chew tobacco or gum, or apply cosmetics in an asbestos regulated area.
      questions:
        - Can I drink water inside asbestos containment?
        - smoke break in the abatement area
        - chewing gum under my mask in the regulated area
        - lunch in the asbestos zone
        - dip in containment
        - hot in the enclosure can we keep gatorade inside
    es:
      topic: No comer en el área de asbesto
      summary: En un área regulada de asbesto no se puede comer, beber, fumar, mascar tabaco o chicle, ni ponerse cosméticos.
      questions:
        - ¿Puedo tomar agua dentro del área de asbesto?
        - fumar en el containment
        - lonchear en la zona de asbesto
        - mascar chicle quitando asbesto
  - cite: 1926.1101(e)(6)
    answer: all asbestos work performed within regulated areas is supervised by a competent person
    asked: sometimes
    en:
      topic: Supervising asbestos work
      summary: All asbestos work inside a regulated area must be supervised by a competent person.
      questions:
        - Does asbestos work need a supervisor?
        - abatement crew left alone with no competent person
        - who has to oversee asbestos removal
        - asbestos supervisor on the job
        - can workers run containment themselves
        - competent person for asbestos required?
    es:
      topic: Supervisión del trabajo con asbesto
      summary: Todo trabajo de asbesto dentro de un área regulada debe supervisarlo una persona competente.
      questions:
        - ¿El trabajo con asbesto necesita supervisor?
        - nos dejan solos quitando asbesto
        - quien supervisa el abatement
        - persona competente para asbesto
  - cite: 1926.1101(o)(4)(i)
    answer: a comprehensive course for supervisors that meets the criteria of EPA's Model Accreditation Plan
    asked: rarely
    en:
      topic: Asbestos supervisor training
      summary: The competent person for Class I and II asbestos work must complete a comprehensive supervisor course that meets EPA's Model Accreditation Plan, or an equivalent.
      questions:
        - What training does an asbestos competent person need?
        - asbestos contractor supervisor course
        - is a worker card enough to supervise abatement
        - how to become an asbestos supervisor
        - foreman certification for class 2 removal
        - EPA MAP supervisor class
    es:
      topic: Curso de supervisor de asbesto
      summary: La persona competente para asbesto Clase I y II debe tomar un curso completo de supervisor que cumpla el Plan Modelo de Acreditación de la EPA, o uno equivalente.
      questions:
        - ¿Qué curso necesita la persona competente de asbesto?
        - como ser supervisor de asbestos
        - con la tarjeta de trabajador puedo supervisar?
        - certificacion del mayordomo de asbesto
  - cite: 1926.1101(f)(2)(i)
    answer: conducts an exposure assessment immediately before or at the initiation of the operation
    asked: rarely
    en:
      topic: Asbestos exposure assessment
      summary: A competent person must assess expected asbestos exposure immediately before or at the start of the operation.
      questions:
        - When is an asbestos exposure assessment done?
        - who evaluates asbestos exposure before we start
        - initial asbestos assessment
        - starting removal with no exposure estimate
        - do small asbestos jobs need an assessment
        - day one asbestos evaluation
    es:
      topic: Evaluación de exposición a asbesto
      summary: Una persona competente debe evaluar la exposición prevista al asbesto justo antes o al inicio de la operación.
      questions:
        - ¿Cuándo se hace la evaluación de exposición al asbesto?
        - quien evalua el asbesto antes de empezar
        - evaluacion inicial de asbestos
        - arrancamos sin calcular la exposicion al asbesto
  - cite: 1926.1101(f)(2)(iii)
    answer: the employer may demonstrate that employee exposures will be below the PELs
    asked: rarely
    en:
      topic: Negative exposure assessment
      summary: A negative exposure assessment shows that trained workers on a specific asbestos job will stay below the limits, using objective data, monitoring of closely similar jobs within 12 months, or initial monitoring of the current job.
      questions:
        - What is a negative exposure assessment?
        - NEA asbestos
        - how long is an NEA good for
        - use air data from last year's tile job
        - how to get a negative assessment
        - prove asbestos exposure is under the limit
    es:
      topic: Evaluación negativa de exposición
      summary: Una evaluación negativa demuestra que trabajadores capacitados quedarán bajo los límites en un trabajo específico de asbesto, con datos objetivos, muestreo de trabajos muy parecidos dentro de 12 meses, o el muestreo inicial del actual.
      questions:
        - ¿Qué es una evaluación negativa de exposición?
        - que es NEA en asbesto
        - cuanto dura la evaluacion negativa
        - usar muestreo de otro trabajo de asbesto
  - cite: 1926.1101(f)(3)(i)
    answer: shall conduct daily monitoring
    asked: rarely
    en:
      topic: Daily asbestos air monitoring
      summary: Class I and II asbestos work in a regulated area needs daily representative air monitoring, unless there is a negative exposure assessment for the entire operation.
      questions:
        - How often is air monitoring required during asbestos removal?
        - do we wear pumps every day in containment
        - personal air samples for abatement
        - nobody is sampling on our asbestos job
        - class 2 monitoring frequency
        - skip daily asbestos samples?
    es:
      topic: Muestreo diario de asbesto
      summary: El trabajo de asbesto Clase I y II en área regulada exige muestreo diario representativo, salvo que haya una evaluación negativa para toda la operación.
      questions:
        - ¿Cada cuánto se mide el aire al quitar asbesto?
        - hay que traer la bombita todos los dias?
        - nadie toma muestras en el jale de asbesto
        - monitoreo personal de asbestos
  - cite: 1926.1101(g)(1)(ii)
    answer: Wet methods, or wetting agents, to control employee exposures during asbestos handling
    asked: often
    en:
      topic: Keep asbestos wet
      summary: Wet methods or wetting agents must be used when handling, removing, cutting or cleaning up asbestos, at any exposure level, unless the employer shows it is infeasible, as with an electrical hazard. Roofing has its own rules.
      questions:
        - Does asbestos have to be wetted before removal?
        - boss has us ripping out asbestos dry
        - dry removal allowed?
        - spray down ACM
        - wet methods for asbestos
        - live wires nearby can we skip the water on asbestos
        - amended water required
        - how to keep asbestos dust down
        - cutting asbestos without water
    es:
      topic: Mantener mojado el asbesto
      summary: Hay que usar métodos húmedos o humectantes al manejar, quitar, cortar o limpiar asbesto, con cualquier exposición, salvo que el patrón demuestre que no es factible, como por peligro eléctrico. Los techos tienen sus propias reglas.
      questions:
        - ¿Hay que mojar el asbesto antes de quitarlo?
        - nos ponen a arrancar asbesto en seco
        - se puede quitar asbestos sin agua?
        - metodo humedo para asbesto
        - hay cables vivos igual mojamos el asbesto?
        - rociar el amianto
  - cite: 1926.1101(l)(1)
    answer: HEPA filtered vacuuming equipment must be used
    asked: sometimes
    en:
      topic: Vacuums for asbestos
      summary: Only HEPA-filtered vacuums may be used on asbestos, and they must be used and emptied so as to minimize fibers getting back into the workplace.
      questions:
        - What vacuum is required for asbestos?
        - shop vac on asbestos dust
        - hepa for ACM debris
        - can I use a regular vacuum on asbestos tile crumbs
        - emptying the asbestos vac
        - wet dry vac for asbestos
    es:
      topic: Aspiradoras para asbesto
      summary: Para asbesto solo se usan aspiradoras con filtro HEPA, y deben usarse y vaciarse de modo que vuelva el mínimo de fibras al lugar de trabajo.
      questions:
        - ¿Qué aspiradora se exige para el asbesto?
        - sirve la shop vac para asbesto?
        - aspiradora HEPA para asbestos
        - vaciar la aspiradora con asbesto
  - cite: 1926.1101(g)(3)(iii)
    answer: Dry sweeping, shoveling or other dry clean-up of dust and debris containing ACM and PACM
    asked: sometimes
    en:
      topic: No dry sweeping asbestos
      summary: Dry sweeping, shoveling or any other dry clean-up of asbestos dust and debris is prohibited, whatever the measured exposure.
      questions:
        - Can asbestos debris be swept up dry?
        - told to broom up the asbestos mess
        - shoveling dry pipe insulation
        - air tests were clean can we sweep the ACM
        - dry cleanup of asbestos
        - sweeping popcorn ceiling debris that has asbestos
    es:
      topic: No barrer asbesto en seco
      summary: Está prohibido barrer, palear o limpiar en seco polvo y escombro con asbesto, sin importar la exposición medida.
      questions:
        - ¿Se puede barrer asbesto en seco?
        - me mandaron con la escoba a juntar asbesto
        - palear escombro seco con asbesto
        - limpieza en seco de asbestos
  - cite: 1926.1101(g)(3)(i)
    answer: High-speed abrasive disc saws that are not equipped with point of cut ventilator
    asked: sometimes
    en:
      topic: Disc saws on asbestos
      summary: High-speed abrasive disc saws may not be used on asbestos unless they have a point-of-cut ventilator or an enclosure with HEPA-filtered exhaust.
      questions:
        - Can I cut asbestos with a cut-off saw?
        - quickie saw on transite pipe
        - grinder on AC water main
        - power cutting asbestos cement
        - abrasive wheel on asbestos
        - demo saw for ACM
    es:
      topic: Cortadoras de disco en asbesto
      summary: No se pueden usar cortadoras de disco abrasivo de alta velocidad en asbesto, salvo con extracción en el punto de corte o encierro con salida filtrada HEPA.
      questions:
        - ¿Puedo cortar asbesto con cortadora de disco?
        - cortar tubo de asbesto con la quickie
        - pulidora en tubo transite
        - disco abrasivo en asbesto cemento
  - cite: 1926.1101(g)(3)(ii)
    answer: Compressed air used to remove asbestos
    asked: rarely
    en:
      topic: Compressed air on asbestos
      summary: Compressed air may not be used to remove asbestos unless an enclosed ventilation system captures the dust cloud.
      questions:
        - Can compressed air be used on asbestos?
        - blowing asbestos dust off the pipes
        - air hose to clean my abatement suit
        - blow down after asbestos removal
        - air nozzle on asbestos gasket dust
        - compressor cleanup ACM
    es:
      topic: Aire comprimido en asbesto
      summary: No se puede usar aire comprimido para quitar asbesto, salvo que una ventilación cerrada capte la nube de polvo.
      questions:
        - ¿Se puede usar aire comprimido con asbesto?
        - sopletear polvo de asbesto
        - limpiar el traje de asbesto con aire
        - soplar los tubos tras quitar asbesto
  - cite: 1926.1101(g)(3)(iv)
    answer: Employee rotation as a means of reducing employee exposure to asbestos
    asked: rarely
    en:
      topic: No rotating crews for asbestos
      summary: Rotating workers to reduce their asbestos exposure is prohibited.
      questions:
        - Can workers be rotated to stay under the asbestos limit?
        - take turns in the asbestos an hour each
        - swap guys out to lower fiber exposure
        - job rotation asbestos
        - split the asbestos work among more people to pass
        - shorter turns in containment as a control
    es:
      topic: No rotar gente por asbesto
      summary: Está prohibido rotar trabajadores para reducir su exposición al asbesto.
      questions:
        - ¿Se puede rotar a la gente para no pasar el límite de asbesto?
        - nos turnan una hora cada uno en el asbesto
        - rotacion de personal por asbestos
        - repartir el asbesto entre varios para bajar la exposicion
  - cite: 1926.1101(g)(4)(ii)
    answer: more than 25 linear or 10 square feet of thermal system insulation or surfacing material
    asked: rarely
    en:
      topic: Barriers for Class I asbestos
      summary: Critical barriers or another verified isolation method are required for Class I removal of more than 25 linear or 10 square feet, and for smaller Class I jobs with no negative exposure assessment or with workers in adjacent areas.
      questions:
        - When are critical barriers required for Class I asbestos?
        - how much pipe insulation before we need containment
        - 30 feet of lagging need poly over the doors?
        - 25 linear feet rule
        - seal openings for fireproofing removal
        - criticals on a small class 1 job
    es:
      topic: Barreras para asbesto Clase I
      summary: Se exigen barreras críticas u otro aislamiento verificado al retirar en Clase I más de 25 pies lineales o 10 pies cuadrados, y en trabajos Clase I menores sin evaluación negativa o con gente en áreas vecinas.
      questions:
        - ¿Cuándo se exigen barreras críticas en asbesto Clase I?
        - cuantos pies de forro para ocupar containment
        - sellar puertas y ventanas con plastico por asbesto
        - regla de 25 pies lineales
  - cite: 1926.1101(g)(4)(iii)
    answer: sealing with a double layer of 6 mil plastic or the equivalent
    asked: rarely
    en:
      topic: Sealing HVAC for asbestos
      summary: On all Class I asbestos jobs, HVAC systems in the regulated area must be sealed with a double layer of 6 mil plastic or the equivalent.
      questions:
        - How must vents be sealed for Class I asbestos work?
        - what mil poly over the registers
        - one layer of plastic on the ducts enough?
        - HVAC isolation abatement
        - 4 mil on the returns for asbestos
        - cover air vents in containment
    es:
      topic: Sellar ductos por asbesto
      summary: En todo trabajo de asbesto Clase I, el sistema de aire del área regulada se sella con doble capa de plástico de 6 mil o equivalente.
      questions:
        - ¿Cómo se sellan las ventilas en asbesto Clase I?
        - de que grosor el plastico para las rejillas
        - basta una capa en los ductos?
        - tapar el aire acondicionado en el containment
  - cite: 1926.1101(g)(8)(i)(A)
    answer: Flooring or its backing shall not be sanded
    asked: sometimes
    en:
      topic: No sanding asbestos flooring
      summary: Vinyl or asphalt flooring that contains asbestos, or is unverified in a building built no later than 1980, must not be sanded, nor may its backing.
      questions:
        - Can I sand old vinyl flooring?
        - sanding off the paper backing from old linoleum
        - drum sander on asbestos tile
        - smooth 9x9 tile with a sander before new floor
        - floor prep sanding 1960s vinyl
        - sand asbestos felt backing
    es:
      topic: No lijar piso con asbesto
      summary: No se puede lijar el piso de vinil o asfalto con asbesto, o sin verificar en un edificio construido hasta 1980, ni su respaldo.
      questions:
        - ¿Puedo lijar piso viejo de vinil?
        - lijar el papel que deja el linoleo viejo
        - lijadora sobre loseta con asbesto
        - sandear piso de vinil de los 60
  - cite: 1926.1101(g)(8)(i)(G)
    answer: Tiles shall be removed intact, unless the employer demonstrates that intact removal is not possible
    asked: sometimes
    en:
      topic: Removing asbestos floor tile
      summary: Asbestos floor tiles must be removed intact, unless the employer shows that is not possible.
      questions:
        - How must asbestos floor tile be removed?
        - can we smash up VAT with a spud bar
        - 9x9 tiles breaking as we pop them
        - do asbestos tiles have to come up whole
        - vinyl asbestos tile removal
        - busting old floor tile into pieces
    es:
      topic: Quitar loseta con asbesto
      summary: Las losetas con asbesto se deben quitar enteras, salvo que el patrón demuestre que no es posible.
      questions:
        - ¿Cómo se quita la loseta con asbesto?
        - podemos quebrar el tile de asbesto?
        - las losetas de 9x9 tienen que salir enteras
        - levantar piso de vinil con asbesto
  - cite: 1926.1101(g)(8)(i)(D)
    answer: All scraping of residual adhesive and/or backing shall be performed using wet methods
    asked: rarely
    en:
      topic: Scraping asbestos mastic
      summary: When removing asbestos flooring, all scraping of leftover adhesive or backing must be done wet.
      questions:
        - Can asbestos mastic be scraped dry?
        - black cutback glue removal
        - razor scraping old floor adhesive
        - wet the mastic first?
        - scrape leftover asbestos backing
        - old black glue under tile
    es:
      topic: Raspar pegamento con asbesto
      summary: Al quitar piso con asbesto, todo raspado de pegamento o respaldo sobrante se hace en húmedo.
      questions:
        - ¿Se puede raspar en seco el pegamento con asbesto?
        - quitar la goma negra del piso viejo
        - escrepear mastic
        - mojar el adhesivo antes de raspar
  - cite: 1926.1101(g)(8)(i)(I)
    answer: shall be assumed to be asbestos-containing unless an industrial hygienist determines that it is asbestos-free
    asked: sometimes
    en:
      topic: Old flooring is assumed asbestos
      summary: In buildings built no later than 1980, resilient flooring, its mastic and backing are assumed to contain asbestos unless an industrial hygienist finds them asbestos-free by recognized analysis.
      questions:
        - Do we have to assume old vinyl flooring has asbestos?
        - 1975 sheet vinyl never tested
        - boss says 12x12 tile is never asbestos
        - who can clear flooring as asbestos free
        - test linoleum before tear out?
        - can you tell asbestos tile by looking
    es:
      topic: Piso viejo se asume con asbesto
      summary: En edificios construidos hasta 1980, el piso flexible, su pegamento y su respaldo se asumen con asbesto, salvo que un higienista industrial determine por análisis reconocido que no tienen.
      questions:
        - ¿Hay que suponer que el piso viejo de vinil tiene asbesto?
        - linoleo de 1975 sin analizar
        - el patron dice a ojo que la loseta no tiene asbesto
        - quien certifica que el piso esta libre de asbesto
  - cite: 1926.1101(g)(8)(ii)(E)
    answer: shall not be dropped or thrown to the ground
    asked: sometimes
    en:
      topic: Getting asbestos roofing down
      summary: Asbestos roofing may not be dropped or thrown. Carry or pass it down by hand, or lower it by covered dust-tight chute, crane or hoist, no later than the end of the shift.
      questions:
        - Can we throw asbestos roofing off the roof?
        - tossing asbestos shingles in the dumpster from the eave
        - open chute for ACM tear off
        - leave asbestos felts on the roof overnight?
        - lowering asbestos roof debris
        - how to get transite roofing to the ground
    es:
      topic: Bajar techado con asbesto
      summary: El techado con asbesto no se deja caer ni se avienta. Se baja a mano o por ducto cubierto hermético, grúa o montacargas, a más tardar al final del turno.
      questions:
        - ¿Podemos aventar el techo con asbesto al suelo?
        - tirar tejas de asbesto al dumpster desde arriba
        - dejar el asbesto en el techo hasta mañana
        - como bajar laminas de asbesto
  - cite: 1926.1101(g)(8)(ii)(H)
    answer: intact roofing less than 25 square feet in area does not require use of wet methods or HEPA vacuuming
    asked: rarely
    en:
      topic: Small asbestos roof repairs
      summary: Removing or repairing less than 25 square feet of intact asbestos roofing, counting all work on that roof that day, needs no wet methods or HEPA vacuum if it is done by hand, stays intact and makes no visible dust.
      questions:
        - Is there an exemption for small asbestos roof repairs?
        - patching 10 sq ft of asbestos roof need water?
        - 25 square foot roofing rule
        - little flashing cut in on an ACM roof
        - hepa vac for a tiny roof patch
        - several small asbestos patches same day
    es:
      topic: Reparación chica de techo con asbesto
      summary: Quitar o reparar menos de 25 pies cuadrados de techado intacto con asbesto, sumando todo lo de ese techo ese día, no exige agua ni HEPA si es a mano, queda intacto y no hay polvo visible.
      questions:
        - ¿Hay excepción para reparaciones chicas en techo con asbesto?
        - parche de 10 pies cuadrados en techo de asbesto
        - regla de 25 pies cuadrados
        - hay que mojar para un parche chico de asbesto?
  - cite: 1926.1101(g)(8)(iii)
    answer: Each panel or shingle shall be sprayed with amended water prior to removal
    asked: sometimes
    en:
      topic: Removing asbestos siding
      summary: Spray each asbestos siding shingle or transite panel with amended water before removal, and cut nails with a flat, sharp tool. Do not cut, abrade or break them unless safer methods cannot be used, and lower them wrapped or by covered chute, crane or hoist.
      questions:
        - How must asbestos siding be removed?
        - smashing transite shingles off a house
        - asbestos cement siding tear off
        - can we break the panels to get them off
        - wet asbestos shingles on walls first?
        - pulling nails on transite siding
    es:
      topic: Quitar siding de asbesto
      summary: Rocíe cada teja de siding o panel de transite con agua con humectante antes de quitarlo, y corte los clavos con herramienta plana y filosa. No los corte, raspe ni rompa salvo que no haya método más seguro, y bájelos envueltos o por ducto cubierto, grúa o montacargas.
      questions:
        - ¿Cómo se quita el siding de asbesto?
        - tumbar a golpes el siding de asbesto
        - quitar paneles de transite de la pared
        - hay que mojar el siding de asbesto?
  - cite: 1926.1101(h)(1)
    answer: Respirators must be used during
    asked: sometimes
    en:
      topic: When asbestos needs a respirator
      summary: Respirators are required for all Class I asbestos work; Class II where material is not removed substantially intact; most Class II and III work done dry or without a negative exposure assessment; Class III on insulation or surfacing; Class IV where others must wear them; above the limits; and in emergencies.
      questions:
        - When is a respirator required for asbestos?
        - pulling asbestos with no masks
        - do I need a respirator for intact tile removal
        - class 1 always respirators?
        - does the boss have to supply asbestos masks
        - asbestos respiratory protection triggers
    es:
      topic: Cuándo usar respirador por asbesto
      summary: Se exige respirador en toda Clase I; en Clase II si el material no sale casi intacto; en casi toda Clase II y III en seco o sin evaluación negativa; en Clase III con aislamiento o recubrimiento; en Clase IV donde otros deban usarlo; sobre los límites; y en emergencias.
      questions:
        - ¿Cuándo se exige respirador para el asbesto?
        - quitamos asbesto sin mascara
        - me tienen que dar respirador para asbestos?
        - ocupo mascara si la loseta sale entera
  - cite: 1926.1101(h)(3)(i)(A)
    answer: must not select or use filtering facepiece respirators for use against asbestos fibers
    asked: often
    en:
      topic: No dust masks for asbestos
      summary: Filtering facepiece respirators (disposable dust masks) may not be used against asbestos fibers. The employer must select and provide an appropriate respirator.
      questions:
        - Can I use an N95 for asbestos?
        - boss gave us paper masks for asbestos
        - is a dust mask enough for asbestos
        - disposable P100 ok for ACM?
        - what kind of mask for asbestos
        - filtering facepiece asbestos
        - KN95 for popcorn ceiling with asbestos
        - doubling up dust masks around asbestos
        - throwaway respirator for abatement
    es:
      topic: No mascarillas desechables en asbesto
      summary: Las mascarillas filtrantes desechables no se pueden usar contra fibras de asbesto. El patrón debe elegir y dar un respirador adecuado.
      questions:
        - ¿Puedo usar una N95 para el asbesto?
        - nos dieron mascarillas de papel para asbesto
        - basta un cubrebocas para asbestos?
        - que mascara se usa para asbesto
        - mascarilla desechable para amianto
        - dos mascarillas de polvo sirven para asbesto
  - cite: 1926.1101(h)(3)(i)(B)
    answer: Provide HEPA filters for powered and non-powered air-purifying respirators
    asked: rarely
    en:
      topic: Filters for asbestos
      summary: Air-purifying respirators used for asbestos, powered or not, must have HEPA filters.
      questions:
        - Which cartridges are needed for asbestos?
        - magenta filters for abatement
        - half face filter type for asbestos
        - paint cartridges ok for asbestos?
        - HEPA respirator filter ACM
        - what filters go on my mask for asbestos
    es:
      topic: Filtros para asbesto
      summary: Los respiradores purificadores de aire para asbesto, con o sin motor, deben llevar filtros HEPA.
      questions:
        - ¿Qué filtros se necesitan para el asbesto?
        - cartuchos morados para asbesto
        - sirven los filtros de pintura para asbestos?
        - filtro de la media cara para asbesto
  - cite: 1926.1101(i)(1)
    answer: coveralls or similar whole-body clothing, head coverings, gloves, and foot coverings
    asked: sometimes
    en:
      topic: Protective clothing for asbestos
      summary: Whole-body coveralls, head coverings, gloves and foot coverings are required above the asbestos limits, when a required negative exposure assessment is lacking, or for Class I removal of over 25 linear or 10 square feet.
      questions:
        - When are suits required for asbestos work?
        - removing asbestos in street clothes
        - tyvek for abatement
        - asbestos protective clothing
        - hood and booties for ACM
        - do they have to give us coveralls for asbestos
    es:
      topic: Ropa protectora para asbesto
      summary: Se exigen overol completo, cubrecabeza, guantes y cubrepiés sobre los límites de asbesto, si falta una evaluación negativa exigida, o al retirar en Clase I más de 25 pies lineales o 10 pies cuadrados.
      questions:
        - ¿Cuándo se exige traje para trabajar con asbesto?
        - quitamos asbesto con nuestra ropa
        - tyvek para asbestos
        - nos deben dar overol para el asbesto?
  - cite: 1926.1101(j)(1)(i)
    answer: an equipment room, shower area, and clean room in series
    asked: sometimes
    en:
      topic: Asbestos decon unit
      summary: 'Class I asbestos jobs over 25 linear or 10 square feet need a decontamination area connected to the regulated area: an equipment room, shower area and clean room in series, used for every entry and exit.'
      questions:
        - When is a decon with a shower required for asbestos?
        - three stage decon
        - no shower on our abatement job
        - dirty room shower clean room
        - leaving containment without going through decon
        - asbestos decontamination setup
    es:
      topic: Descontaminación de asbesto
      summary: 'Los trabajos Clase I de más de 25 pies lineales o 10 pies cuadrados necesitan un área de descontaminación unida al área regulada: cuarto de equipo, regadera y cuarto limpio en serie, por donde se entra y se sale.'
      questions:
        - ¿Cuándo se exige descontaminación con regadera para asbesto?
        - no hay regadera en el jale de asbesto
        - decon de tres cuartos
        - salir del containment sin pasar por el decon
  - cite: 1926.1101(l)(2)
    answer: in sealed, labeled, impermeable bags or other closed, labeled, impermeable containers
    asked: sometimes
    en:
      topic: Bagging asbestos waste
      summary: Asbestos waste, debris and contaminated clothing for disposal go in sealed, labeled, impermeable bags or closed containers. Roofing has its own procedures.
      questions:
        - How must asbestos waste be disposed of?
        - throwing asbestos loose in the dumpster
        - regular trash bags for ACM?
        - bag and label asbestos debris
        - what to do with used abatement suits
        - asbestos disposal containers
    es:
      topic: Embolsar desechos de asbesto
      summary: Los desechos, escombro y ropa contaminada con asbesto se tiran en bolsas o recipientes impermeables, sellados y etiquetados. Los techos tienen su propio procedimiento.
      questions:
        - ¿Cómo se desecha el asbesto?
        - tiran el asbesto suelto al dumpster
        - sirven bolsas de basura normales para asbesto?
        - embolsar y etiquetar asbestos
  - cite: 1926.1101(k)(7)(i)
    answer: Warning signs that demarcate the regulated area shall be provided and displayed
    asked: rarely
    en:
      topic: Asbestos warning signs
      summary: Warning signs must mark every asbestos regulated area, far enough out that workers can read them and protect themselves before entering.
      questions:
        - Where must asbestos warning signs be posted?
        - no signs around the abatement
        - danger asbestos sign required?
        - how far out do asbestos signs go
        - signage for containment
        - post the asbestos area
    es:
      topic: Letreros de asbesto
      summary: Cada área regulada de asbesto debe marcarse con letreros, a distancia suficiente para leerlos y protegerse antes de entrar.
      questions:
        - ¿Dónde se ponen los letreros de asbesto?
        - no hay avisos donde quitan asbesto
        - rotulo de peligro asbestos
        - señalizar el containment
  - cite: 1926.1101(k)(9)(i)
    answer: each employee who performs Class I through IV asbestos operations
    asked: often
    en:
      topic: Who needs asbestos training
      summary: The employer must train, at no cost, every worker who does Class I through IV asbestos work or is likely to be exposed above a limit.
      questions:
        - Do I need training to work with asbestos?
        - boss wants me to remove asbestos and I'm not certified
        - can regular laborers tear out asbestos
        - who pays for the asbestos class
        - asbestos training requirement
        - never had a course and they put me on ACM
        - company deducted the abatement course from my pay
        - can a handyman crew do asbestos untrained
        - who has to be asbestos trained
    es:
      topic: Quién necesita curso de asbesto
      summary: El patrón debe capacitar gratis a todo trabajador que haga trabajo de asbesto Clase I a IV o que probablemente se exponga sobre un límite.
      questions:
        - ¿Necesito capacitación para trabajar con asbesto?
        - quieren que quite asbesto y no tengo licencia
        - quien paga el curso de asbestos
        - cualquier ayudante puede sacar asbesto?
        - me descontaron la clase de asbesto
        - me mandaron al asbesto sin entrenamiento
  - cite: 1926.1101(k)(9)(ii)
    answer: prior to or at the time of initial assignment and at least annually thereafter
    asked: sometimes
    en:
      topic: Asbestos refresher training
      summary: Asbestos training is due before or at first assignment and at least annually after that.
      questions:
        - How often is asbestos training required?
        - asbestos refresher
        - my abatement card is 2 years old
        - does asbestos training expire
        - annual asbestos class
        - can I start on asbestos and take the course later
    es:
      topic: Repaso del curso de asbesto
      summary: La capacitación de asbesto se da antes o al momento de la primera asignación, y al menos una vez al año después.
      questions:
        - ¿Cada cuánto se renueva el curso de asbesto?
        - refresher de asbestos
        - mi tarjeta de asbesto tiene dos años
        - vence el entrenamiento de asbesto?
  - cite: 1926.1101(k)(9)(iv)(A)
    answer: shall include “hands-on” training and shall take at least 8 hours
    asked: rarely
    en:
      topic: Class II asbestos training hours
      summary: Class II work on asbestos roofing, flooring, siding, ceiling tiles or transite takes at least 8 hours of training, including hands-on. Jobs that need critical barriers or negative pressure take the full abatement worker course.
      questions:
        - How many hours of training for Class II asbestos work?
        - roofer asbestos course length
        - floor tile removal class hours
        - 8 hour asbestos training
        - training to take off transite siding
        - is awareness enough for asbestos flooring
    es:
      topic: Horas de curso para Clase II
      summary: La Clase II en techos, pisos, siding, plafones o transite con asbesto exige al menos 8 horas de capacitación, con práctica. Si se necesitan barreras críticas o presión negativa, se exige el curso completo de remoción.
      questions:
        - ¿Cuántas horas de curso pide el asbesto Clase II?
        - curso de asbesto para ruferos
        - horas de clase para quitar loseta con asbesto
        - entrenamiento de 8 horas de asbestos
  - cite: 1926.1101(k)(9)(v)
    answer: shall take at least 16 hours
    asked: rarely
    en:
      topic: Class III asbestos training hours
      summary: Class III asbestos training includes hands-on practice and takes at least 16 hours, unless the competent person finds the EPA curriculum does not cover the task and task-specific training is given.
      questions:
        - How many hours of training for Class III asbestos work?
        - 16 hour O&M course
        - asbestos class for plumbers doing repairs
        - maintenance asbestos training length
        - class 3 course
        - training to disturb a little asbestos
    es:
      topic: Horas de curso para Clase III
      summary: La capacitación de asbesto Clase III incluye práctica y dura al menos 16 horas, salvo que la persona competente determine que el temario de la EPA no cubre la tarea y se dé una específica.
      questions:
        - ¿Cuántas horas de curso pide el asbesto Clase III?
        - curso de 16 horas de asbesto
        - clase de asbesto para reparaciones
        - entrenamiento de mantenimiento con asbestos
  - cite: 1926.1101(k)(9)(vi)
    answer: Such course shall take at least 2 hours
    asked: rarely
    en:
      topic: Asbestos awareness hours
      summary: Class IV asbestos training takes at least 2 hours and covers where asbestos materials are and how to recognize damage and deterioration.
      questions:
        - How long is asbestos awareness training?
        - 2 hour asbestos class
        - class 4 training hours
        - cleanup crew asbestos course
        - is a 30 minute video enough for asbestos awareness
        - custodial asbestos training
    es:
      topic: Horas de curso para Clase IV
      summary: La capacitación de asbesto Clase IV dura al menos 2 horas y cubre dónde están los materiales con asbesto y cómo reconocer daño y deterioro.
      questions:
        - ¿Cuánto dura el curso de concientización de asbesto?
        - clase de 2 horas de asbestos
        - curso de asbesto para los de limpieza
        - horas para clase 4
  - cite: 1926.1101(m)(1)(i)(A)
    answer: for a combined total of 30 or more days per year
    asked: sometimes
    en:
      topic: Who gets asbestos medical exams
      summary: Medical surveillance is required for workers who do Class I, II and III asbestos work, or are exposed at or above a limit, 30 or more days a year. Days with one hour or less of compliant Class II or III work on intact material do not count.
      questions:
        - Who must get asbestos medical exams?
        - how many days of abatement before a physical
        - asbestos medical surveillance trigger
        - do I get lung checks for asbestos work
        - only do asbestos a week a year need an exam?
        - 30 day asbestos rule
    es:
      topic: Quién recibe exámenes por asbesto
      summary: Se exige vigilancia médica para quien hace trabajo Clase I, II y III, o se expone al límite o más, 30 días o más al año. No cuentan los días con una hora o menos de Clase II o III bien hecha en material intacto.
      questions:
        - ¿A quién le tocan exámenes médicos por asbesto?
        - cuantos dias de asbesto para el examen fisico
        - me deben revisar los pulmones por asbestos?
        - regla de 30 dias del asbesto
  - cite: 1926.1101(m)(2)(i)
    answer: at least annually thereafter
    asked: rarely
    en:
      topic: When asbestos exams are due
      summary: Covered workers get an asbestos exam before being assigned where negative-pressure respirators are worn, or within 10 working days after the thirtieth day of exposure, and at least annually after that.
      questions:
        - How often are asbestos physicals?
        - abatement medical expired
        - yearly asbestos exam
        - when is the first asbestos physical due
        - asbestos exam before wearing a half face
        - next asbestos checkup
    es:
      topic: Cuándo tocan exámenes por asbesto
      summary: El examen de asbesto se da antes de la asignación donde se usan respiradores de presión negativa, o dentro de 10 días hábiles tras el trigésimo día de exposición, y al menos cada año después.
      questions:
        - ¿Cada cuánto es el examen médico de asbesto?
        - se vencio mi fisico de asbestos
        - cuando toca el primer examen de asbesto
        - chequeo anual por asbesto
  - cite: 1926.1101(n)(2)(iii)
    answer: at least thirty (30) years
    asked: rarely
    en:
      topic: Keeping asbestos air records
      summary: Asbestos exposure measurement records must be kept at least 30 years.
      questions:
        - How long must asbestos air monitoring records be kept?
        - can I toss old abatement sample results
        - asbestos exposure record retention
        - keep fiber counts how many years
        - asbestos paperwork storage
        - air logs from a job 10 years ago
    es:
      topic: Guardar registros de asbesto
      summary: Los registros de mediciones de exposición al asbesto se guardan al menos 30 años.
      questions:
        - ¿Cuánto tiempo se guardan los muestreos de asbesto?
        - puedo tirar resultados viejos de asbestos?
        - años para conservar registros de asbesto
        - archivo de mediciones de fibras
