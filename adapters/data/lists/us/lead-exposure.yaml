law: 29 CFR
entries:
  - cite: 1926.62(c)(1)
    answer: fifty micrograms per cubic meter of air (50 µg/m 3 ) averaged over an 8-hour period
    asked: often
    en:
      topic: Lead exposure limit
      summary: No worker may be exposed to more than 50 micrograms of lead per cubic meter of air, averaged over 8 hours.
      questions:
        - What is the permissible exposure limit for lead?
        - lead PEL
        - how much lead dust can we breathe
        - air sample shows 75 micrograms lead is that over
        - max airborne lead for a shift
        - lead paint dust limit
        - legal limit on lead fumes
        - 8 hour average for lead
        - is 45 ug/m3 lead within the limit
        - lead rules
    es:
      topic: Límite de exposición a plomo
      summary: Ningún trabajador puede exponerse a más de 50 microgramos de plomo por metro cúbico de aire, como promedio de 8 horas.
      questions:
        - ¿Cuál es el límite de exposición al plomo?
        - cuanto polvo de plomo se puede respirar
        - PEL del plomo
        - la muestra de aire dio 75 de plomo
        - maximo de plomo en el aire en 8 horas
        - limite del polvo de pintura con plomo
        - reglas de plomo
  - cite: 1926.62(b)#action-level
    answer: 30 micrograms per cubic meter of air (30 µg/m 3 ) calculated as an 8-hour time-weighted average
    asked: sometimes
    en:
      topic: Lead action level
      summary: The lead action level is 30 micrograms per cubic meter of air as an 8-hour average, not counting any respirator worn.
      questions:
        - What is the action level for lead?
        - lead AL number
        - is 35 micrograms over the lead action level
        - lead trigger level in air
        - does my respirator count toward the lead action level
        - action level vs PEL for lead
    es:
      topic: Nivel de acción del plomo
      summary: El nivel de acción del plomo es de 30 microgramos por metro cúbico de aire como promedio de 8 horas, sin contar el respirador.
      questions:
        - ¿Cuál es el nivel de acción del plomo?
        - action level de plomo
        - 35 microgramos pasa el nivel de accion de plomo?
        - nivel de alerta de plomo en el aire
  - cite: 1926.62(c)(2)#allowable-employee-exposure
    answer: 400 divided by hours worked in the day
    asked: rarely
    en:
      topic: Lead limit on long shifts
      summary: When lead exposure lasts more than 8 hours in a day, the allowable level in micrograms per cubic meter is 400 divided by the hours worked.
      questions:
        - What is the lead limit for a 10 hour shift?
        - working 12s on a bridge does the lead PEL drop
        - overtime lead exposure formula
        - adjust lead limit for long days
        - extended shift lead
        - 400 divided by hours
    es:
      topic: Límite de plomo en turnos largos
      summary: Si la exposición al plomo dura más de 8 horas al día, el nivel permitido en microgramos por metro cúbico es 400 dividido entre las horas trabajadas.
      questions:
        - ¿Cuál es el límite de plomo en un turno de 10 horas?
        - con overtime baja el limite de plomo?
        - formula de plomo para jornada larga
        - 12 horas expuesto al plomo
  - cite: 1926.62(a)
    answer: applies to all construction work where an employee may be occupationally exposed to lead
    asked: sometimes
    en:
      topic: When the lead rule applies
      summary: The lead rule applies to all construction work where a worker may be exposed to lead, including painting, renovation, demolition, removal, installation and cleanup.
      questions:
        - When does the lead standard apply?
        - does the OSHA lead rule cover house painters
        - paint only has a little lead, are we covered
        - remodeling an old house lead rules
        - installing lead flashing count?
        - is there a minimum lead content before the rule kicks in
    es:
      topic: Cuándo aplica la regla de plomo
      summary: La regla de plomo aplica a toda construcción donde un trabajador pueda exponerse al plomo, incluidos pintura, remodelación, demolición, remoción, instalación y limpieza.
      questions:
        - ¿Cuándo aplica la norma del plomo?
        - remodelar casa vieja entra en la regla de plomo?
        - la pintura tiene poquito plomo igual cuenta
        - a los pintores nos aplica lo del plomo
  - cite: 1926.62(d)(1)(i)
    answer: shall initially determine if any employee may be exposed to lead at or above the action level
    asked: sometimes
    en:
      topic: Checking for lead exposure
      summary: An employer with work covered by the lead rule must first determine whether any worker may be exposed at or above the action level.
      questions:
        - Does the employer have to test for lead exposure?
        - old paint and nobody checked for lead
        - initial lead assessment
        - do we need air monitoring on a lead job
        - first step before disturbing lead paint
        - boss says don't worry about lead, never measured
    es:
      topic: Determinar la exposición al plomo
      summary: El patrón con trabajo cubierto por la regla de plomo debe determinar primero si algún trabajador puede estar expuesto al nivel de acción o más.
      questions:
        - ¿El patrón debe medir la exposición al plomo?
        - pintura vieja y nadie checo si hay plomo
        - evaluacion inicial de plomo
        - que se hace primero en un trabajo con plomo
  - cite: 1926.62(d)(2)(i)
    answer: the employer shall treat the employee as if the employee were exposed above the PEL
    asked: often
    en:
      topic: Scraping or sanding lead paint
      summary: Until an assessment shows otherwise, workers doing hand demolition, scraping, sanding, heat-gun work or power tool cleaning with dust collection on lead paint, or spraying lead paint, must be treated as over the limit and given interim protection.
      questions:
        - What is required to scrape lead paint?
        - hand sanding old lead trim with no protection
        - heat gun on lead paint
        - tearing out lead painted drywall
        - do I need a respirator to scrape an old house
        - lead trigger tasks
        - sander hooked to a hepa vac on lead paint still need a mask?
        - knocking down plaster walls with lead paint
        - spraying lead based coating
    es:
      topic: Raspar o lijar pintura con plomo
      summary: Hasta que una evaluación muestre otra cosa, quien demuele, raspa o lija a mano, usa pistola de calor o herramienta con colector sobre pintura con plomo, o la aplica con pistola, se trata como expuesto sobre el límite y recibe protección provisional.
      questions:
        - ¿Qué se exige para raspar pintura con plomo?
        - lijando pintura vieja de plomo sin nada
        - pistola de calor en pintura con plomo
        - tumbar chirok con pintura de plomo
        - ocupo respirador para escrepear casa vieja?
        - tareas con plomo que piden proteccion
  - cite: 1926.62(d)(2)(iii)
    answer: as if the employee were exposed to lead in excess of 500 µg/m 3
    asked: sometimes
    en:
      topic: Power tools on lead paint
      summary: Until assessed, power tool cleaning without dust collection, rivet busting, spent-abrasive cleanup and moving blast enclosures on lead paint, plus lead burning and lead mortar, are treated as exposure over 500 micrograms per cubic meter and need interim protection.
      questions:
        - What exposure is assumed for grinding lead paint without a vacuum?
        - needle gun on lead paint no dust collection
        - rivet busting on an old bridge
        - cleaning up spent blast grit with lead
        - moving lead containment tarps
        - wire wheel on red lead
    es:
      topic: Herramienta eléctrica sobre plomo
      summary: Hasta evaluarse, limpiar con herramienta sin colector, botar remaches, recoger abrasivo y mover encierros de chorreado con pintura de plomo, y fundir plomo o usar mortero con plomo, se tratan como más de 500 microgramos por metro cúbico y exigen protección provisional.
      questions:
        - ¿Qué exposición se supone al esmerilar pintura con plomo sin aspiradora?
        - pulidora sobre pintura de plomo
        - botar remaches en puente viejo
        - recoger la arena usada con plomo
  - cite: 1926.62(d)(2)(iv)
    answer: as if the employee were exposed to lead in excess of 2,500 µg/m 3
    asked: sometimes
    en:
      topic: Torching or blasting lead paint
      summary: Until assessed, abrasive blasting, welding, cutting and torch burning on lead-painted structures are treated as exposure over 2,500 micrograms per cubic meter and need interim protection.
      questions:
        - What is required to torch cut lead-painted steel?
        - welding on beams with lead primer
        - sandblasting lead paint off a bridge
        - burning old painted iron in a half mask
        - highest lead trigger tasks
        - assumed lead exposure for hot work
    es:
      topic: Soplete o sandblast sobre plomo
      summary: Hasta evaluarse, el chorro abrasivo, la soldadura, el corte y el soplete en estructuras con pintura de plomo se tratan como más de 2,500 microgramos por metro cúbico y exigen protección provisional.
      questions:
        - ¿Qué se exige para cortar con soplete acero con pintura de plomo?
        - soldar vigas con primer de plomo
        - sandblast a pintura con plomo
        - quemar fierro viejo pintado
  - cite: 1926.62(d)(2)(v)
    answer: with interim protection as follows
    asked: sometimes
    en:
      topic: Lead protection before test results
      summary: Until exposure is assessed, workers on the listed lead tasks must get respirators, protective clothing, change areas, hand washing, blood tests and training.
      questions:
        - What interim protection is required for lead work?
        - lead air results aren't back yet what do we need
        - what must the boss give us on day one of a lead job
        - lead job checklist before monitoring
        - can we wait for the samples before suiting up
        - interim lead measures
    es:
      topic: Protección provisional por plomo
      summary: Hasta evaluar la exposición, quienes hacen las tareas con plomo de la lista deben recibir respirador, ropa protectora, vestidores, lavado de manos, análisis de sangre y capacitación.
      questions:
        - ¿Qué protección provisional se exige en trabajos con plomo?
        - aun no llegan los resultados de plomo que nos deben dar
        - que ocupo el primer dia de un jale con plomo
        - podemos esperar el muestreo para usar equipo?
  - cite: 1926.62(d)(3)(iii)
    answer: the data were obtained within the past 12 months
    asked: rarely
    en:
      topic: Reusing lead air data
      summary: An employer may rely on its own earlier lead monitoring if it is from the past 12 months, under closely similar conditions, and meets the accuracy requirements.
      questions:
        - Can I use lead air results from a previous job?
        - how long is lead monitoring data good
        - historical lead data two years old
        - sample every house or reuse results
        - same task different site lead testing
        - lead exposure assessment expiration
    es:
      topic: Reusar datos de plomo
      summary: El patrón puede usar su muestreo anterior de plomo si es de los últimos 12 meses, en condiciones muy parecidas y con la exactitud exigida.
      questions:
        - ¿Puedo usar resultados de plomo de otra obra?
        - cuanto dura el muestreo de plomo
        - datos de plomo de hace dos años sirven?
        - hay que medir plomo en cada casa
  - cite: 1926.62(d)(6)
    answer: at least every 6 months
    asked: rarely
    en:
      topic: How often to monitor lead
      summary: Lead air monitoring is repeated at least every 6 months when exposure is at or above the action level but not over the limit, and quarterly when it is over the limit.
      questions:
        - How often must lead air monitoring be repeated?
        - lead sampling frequency
        - lead came back at 40 when do we retest the air
        - quarterly lead monitoring
        - over the lead PEL next air sample
        - schedule for lead pumps
    es:
      topic: Frecuencia del muestreo de plomo
      summary: El muestreo de plomo en el aire se repite al menos cada 6 meses si está en el nivel de acción o más sin pasar el límite, y cada trimestre si pasa el límite.
      questions:
        - ¿Cada cuánto se mide el plomo en el aire?
        - frecuencia del monitoreo de plomo
        - salio arriba del limite de plomo cuando se repite
        - muestreo trimestral de plomo
  - cite: 1926.62(d)(8)(i)
    answer: no later than 5 working days after the receipt of the results
    asked: rarely
    en:
      topic: Getting lead air results
      summary: The employer must give or post lead air monitoring results as soon as possible, and no later than 5 working days after receiving them.
      questions:
        - When must I be told my lead air results?
        - wore a pump on the lead job never heard back
        - post lead monitoring results
        - deadline to share lead sampling
        - can I see the lead air numbers
        - notify crew of lead exposure levels
    es:
      topic: Resultados de plomo en el aire
      summary: El patrón debe entregar o publicar los resultados del muestreo de plomo cuanto antes, a más tardar 5 días hábiles después de recibirlos.
      questions:
        - ¿Cuándo me deben dar los resultados de plomo en el aire?
        - midieron el plomo y no nos dijeron
        - publicar el muestreo de plomo
        - plazo para avisar niveles de plomo del aire
  - cite: 1926.62(e)(2)(i)
    answer: Prior to commencement of the job each employer shall establish and implement a written compliance program
    asked: sometimes
    en:
      topic: Written lead program
      summary: Before a lead job starts, the employer must set up and carry out a written compliance program to keep exposure within the limit.
      questions:
        - Do I need a written lead compliance plan?
        - GC wants our lead program
        - paperwork before starting lead work
        - lead safety plan required?
        - when must the lead plan be ready
        - small painter written lead program
    es:
      topic: Programa escrito de plomo
      summary: Antes de empezar un trabajo con plomo, el patrón debe establecer y aplicar un programa escrito para mantener la exposición dentro del límite.
      questions:
        - ¿Necesito un plan escrito para trabajar con plomo?
        - piden nuestro programa de plomo
        - papeles antes de un jale con plomo
        - plan de cumplimiento de plomo
  - cite: 1926.62(f)(1)
    answer: Periods when an employee's exposure to lead exceeds the PEL
    asked: often
    en:
      topic: When lead needs a respirator
      summary: The employer must provide a respirator when lead exposure is over the limit or controls are not enough, during the listed lead tasks until exposure is assessed, and whenever a worker asks for one.
      questions:
        - When is a respirator required for lead?
        - do they have to give me a mask for lead dust
        - lead respiratory protection
        - I asked for a respirator on a lead job and got told no
        - can I get a mask even if lead is under the limit
        - working in lead with no respirators
        - who supplies masks for lead paint
        - lead fumes need a respirator?
        - right to request a respirator around lead
    es:
      topic: Cuándo usar respirador por plomo
      summary: El patrón debe dar respirador si el plomo pasa el límite o los controles no bastan, en las tareas con plomo de la lista hasta evaluar la exposición, y siempre que el trabajador lo pida.
      questions:
        - ¿Cuándo se exige respirador por el plomo?
        - me tienen que dar mascarilla para el plomo?
        - pedi respirador por el plomo y me dijeron que no
        - trabajamos con plomo sin mascara
        - puedo pedir mascarilla aunque el plomo este bajo
        - proteccion respiratoria contra plomo
  - cite: 1926.62(f)(3)(i)(C)
    answer: Provide HEPA filters for powered and non-powered air-purifying respirators
    asked: sometimes
    en:
      topic: Filters for lead
      summary: Air-purifying respirators used for lead, powered or not, must have HEPA filters.
      questions:
        - What filter do I need for lead dust?
        - is an N95 ok for lead paint
        - P100 pink cartridges for lead
        - will organic vapor cartridges stop lead
        - paper mask for lead
        - lead respirator filter type
    es:
      topic: Filtros para plomo
      summary: Los respiradores purificadores de aire para plomo, con o sin motor, deben llevar filtros HEPA.
      questions:
        - ¿Qué filtro necesito para el polvo de plomo?
        - sirve la N95 para pintura con plomo?
        - filtros rosas para plomo
        - que cartucho se usa para plomo
  - cite: 1926.62(f)(3)(ii)
    answer: must provide a powered air-purifying respirator when an employee chooses to use such a respirator
    asked: rarely
    en:
      topic: Asking for a PAPR for lead
      summary: On lead work, the employer must provide a powered air-purifying respirator if the worker chooses one and it gives adequate protection.
      questions:
        - Can I ask for a PAPR on a lead job?
        - half mask is hard to breathe in doing lead work
        - boss won't buy a powered respirator for lead
        - battery blower mask lead
        - worker choice of respirator lead
        - upgrade to PAPR for lead paint
    es:
      topic: Pedir un PAPR para plomo
      summary: En trabajos con plomo, el patrón debe dar un respirador motorizado si el trabajador lo elige y protege lo suficiente.
      questions:
        - ¿Puedo pedir un respirador motorizado para el plomo?
        - me cuesta respirar con la media cara en el plomo
        - PAPR para plomo
        - no quieren comprar mascara con ventilador para plomo
  - cite: 1926.62(g)(1)
    answer: shall provide at no cost to the employee and assure that the employee uses appropriate protective work clothing
    asked: sometimes
    en:
      topic: Protective clothing for lead
      summary: The employer must provide free coveralls, gloves, hats, shoe covers and eye protection when lead exposure is over the limit, lead compounds may irritate skin or eyes, or listed lead tasks are not yet assessed.
      questions:
        - What protective clothing is required for lead work?
        - tyvek suits for lead paint
        - scraping lead in my own clothes
        - who pays for lead coveralls
        - booties and gloves for lead
        - lead ppe list
    es:
      topic: Ropa protectora para plomo
      summary: El patrón debe dar gratis overoles, guantes, gorros, cubrezapatos y protección de ojos si el plomo pasa el límite, si sus compuestos irritan piel u ojos, o en tareas de la lista aún sin evaluar.
      questions:
        - ¿Qué ropa protectora se exige para el plomo?
        - nos deben dar traje tyvek para plomo?
        - raspo plomo con mi propia ropa
        - quien paga los overoles para plomo
  - cite: 1926.62(g)(2)(i)
    answer: at least weekly, and daily to employees whose exposure levels without regard to a respirator are over 200 µg/m 3
    asked: rarely
    en:
      topic: Clean clothing for lead work
      summary: Required lead protective clothing must be provided clean and dry at least weekly, and daily when exposure is over 200 micrograms per cubic meter as an 8-hour average.
      questions:
        - How often do we get clean coveralls on a lead job?
        - same lead suit for two weeks
        - fresh lead clothing daily or weekly
        - reusing dirty tyvek for lead
        - lead coverall change frequency
        - when are daily clean suits required for lead
    es:
      topic: Ropa limpia para plomo
      summary: La ropa protectora exigida para plomo se da limpia y seca al menos cada semana, y a diario si la exposición pasa de 200 microgramos por metro cúbico como promedio de 8 horas.
      questions:
        - ¿Cada cuánto dan overol limpio en trabajos con plomo?
        - llevo dos semanas con el mismo traje de plomo
        - ropa de plomo diaria o semanal
        - reusar el tyvek sucio de plomo
  - cite: 1926.62(g)(2)(ii)
    answer: The employer shall provide for the cleaning, laundering, and disposal
    asked: sometimes
    en:
      topic: Who washes lead clothing
      summary: The employer must arrange the cleaning, laundering and disposal of required lead protective clothing and equipment.
      questions:
        - Who launders lead-contaminated work clothes?
        - boss says wash the lead coveralls at home
        - can my wife wash my lead suits
        - lead laundry responsibility
        - take lead coveralls to the laundromat?
        - who gets rid of used lead suits
    es:
      topic: Quién lava la ropa con plomo
      summary: El patrón debe encargarse de la limpieza, el lavado y el desecho de la ropa y el equipo de protección exigidos para plomo.
      questions:
        - ¿Quién lava la ropa contaminada con plomo?
        - me dicen que lave el overol de plomo en mi casa
        - llevar trajes con plomo a la lavanderia
        - quien tira los trajes usados de plomo
  - cite: 1926.62(i)(2)(iii)
    answer: do not leave the workplace wearing any protective clothing or equipment
    asked: sometimes
    en:
      topic: No lead clothing home
      summary: Workers must not leave the workplace wearing protective clothing or equipment required for lead work.
      questions:
        - Can I wear my lead work clothes home?
        - driving home in lead dusty coveralls
        - worried about bringing lead home to my kids
        - run to the store in my lead suit
        - take home lead
        - leave the site in lead work boots
    es:
      topic: No llevar plomo a casa
      summary: Nadie debe salir del trabajo con la ropa o el equipo de protección exigidos para plomo puestos.
      questions:
        - ¿Puedo irme a casa con la ropa del trabajo con plomo?
        - me subo al carro con el overol lleno de plomo
        - no quiero llevarles plomo a mis hijos
        - ir a la tienda con el traje de plomo
  - cite: 1926.62(g)(2)(viii)
    answer: prohibit the removal of lead from protective clothing or equipment by blowing, shaking
    asked: rarely
    en:
      topic: No shaking off lead dust
      summary: Lead may not be removed from protective clothing or equipment by blowing, shaking or any way that puts it in the air.
      questions:
        - Can I shake lead dust off my coveralls?
        - blow off my lead suit with the air hose
        - beating lead dust out of clothes
        - dusting myself off after lead scraping
        - how not to clean lead gear
        - slap the paint dust off my tyvek
    es:
      topic: No sacudir el polvo de plomo
      summary: Está prohibido quitar el plomo de la ropa o el equipo soplando, sacudiendo o de cualquier forma que lo lance al aire.
      questions:
        - ¿Puedo sacudir el polvo de plomo del overol?
        - sopletear el traje con plomo
        - sacudirme despues de raspar plomo
        - quitar plomo de la ropa con aire
  - cite: 1926.62(h)(3)
    answer: only where vacuuming or other equally effective methods have been tried and found not to be effective
    asked: sometimes
    en:
      topic: Sweeping lead dust
      summary: Shoveling, dry or wet sweeping and brushing of lead are allowed only where vacuuming or equally effective methods were tried and did not work.
      questions:
        - Can I sweep up lead paint chips?
        - broom for lead dust
        - how to clean up after lead scraping
        - wet sweeping lead ok?
        - shoveling lead debris
        - lead housekeeping
    es:
      topic: Barrer polvo de plomo
      summary: Palear, barrer en seco o mojado y cepillar plomo solo se permite si ya se probó aspirar u otro método igual de eficaz y no funcionó.
      questions:
        - ¿Puedo barrer las cáscaras de pintura con plomo?
        - escoba para polvo de plomo
        - como limpiar despues de raspar plomo
        - barrer plomo mojado se vale?
  - cite: 1926.62(h)(4)
    answer: the vacuums shall be equipped with HEPA filters
    asked: sometimes
    en:
      topic: Vacuums for lead
      summary: Vacuums used on lead must have HEPA filters and be used and emptied so as to minimize lead getting back into the workplace.
      questions:
        - What kind of vacuum is needed for lead dust?
        - regular shop vac on lead chips
        - hepa vac required for lead?
        - emptying the lead vacuum
        - household vacuum for lead paint dust
        - lead vac filter
    es:
      topic: Aspiradoras para plomo
      summary: Las aspiradoras para plomo deben tener filtro HEPA y usarse y vaciarse de modo que vuelva el mínimo de plomo al lugar de trabajo.
      questions:
        - ¿Qué aspiradora se necesita para el polvo de plomo?
        - sirve la shop vac normal para plomo?
        - aspiradora HEPA para pintura de plomo
        - como vaciar la aspiradora con plomo
  - cite: 1926.62(h)(5)
    answer: Compressed air shall not be used to remove lead from any surface
    asked: rarely
    en:
      topic: Compressed air on lead
      summary: Compressed air may not be used to remove lead from a surface unless a ventilation system is designed to capture the dust it raises.
      questions:
        - Can compressed air be used to clean off lead dust?
        - blow down the steel after lead blasting
        - air hose on lead dust floor
        - blowing lead chips off the beams
        - air wand in lead containment
        - compressor for lead cleanup
    es:
      topic: Aire comprimido sobre plomo
      summary: No se puede quitar plomo de una superficie con aire comprimido, salvo con una ventilación diseñada para captar el polvo que levanta.
      questions:
        - ¿Se puede limpiar plomo con aire comprimido?
        - sopletear las vigas con polvo de plomo
        - manguera de aire para plomo en el piso
        - soplar plomo con el compresor
  - cite: 1926.62(i)(1)
    answer: food or beverage is not present or consumed, tobacco products are not present or used
    asked: sometimes
    en:
      topic: No eating or smoking around lead
      summary: Food, drink and tobacco may not be present or used, nor cosmetics applied, in areas where lead exposure is over the limit.
      questions:
        - Can I eat or smoke in a lead work area?
        - water bottle inside lead containment
        - dip or cigarettes while scraping lead
        - lunch right where we sand lead paint
        - chapstick in the lead zone
        - coffee in lead area
    es:
      topic: No comer ni fumar con plomo
      summary: Donde el plomo pasa el límite no se puede tener ni consumir comida, bebida o tabaco, ni ponerse cosméticos.
      questions:
        - ¿Puedo comer o fumar en el área de plomo?
        - lonchear donde raspamos plomo
        - botella de agua en la zona de plomo
        - cigarros en el area con plomo
  - cite: 1926.62(i)(2)(i)
    answer: shall provide clean change areas
    asked: rarely
    en:
      topic: Change areas for lead
      summary: The employer must provide clean change areas for workers exposed to lead above the limit, and for those on listed lead tasks until exposure is assessed.
      questions:
        - Is a change area required for lead work?
        - changing out of lead suits in my truck
        - lead job changing room
        - nowhere to change on the lead site
        - decon trailer for lead needed?
        - where do we suit up for lead
    es:
      topic: Vestidores para plomo
      summary: El patrón debe dar vestidores limpios a quienes se exponen al plomo sobre el límite, y a quienes hacen tareas de la lista hasta evaluar la exposición.
      questions:
        - ¿Se exige vestidor en trabajos con plomo?
        - me cambio el traje de plomo en la troca
        - no hay donde cambiarse en el jale de plomo
        - area para cambiarse por plomo
  - cite: 1926.62(i)(3)(i)
    answer: shall provide shower facilities, where feasible
    asked: sometimes
    en:
      topic: Showers for lead
      summary: The employer must provide showers, where feasible, for workers whose lead exposure is above the limit.
      questions:
        - Are showers required on a lead job?
        - no shower after blasting lead
        - shower trailer for lead paint removal
        - when do lead workers get showers
        - is a hand wash enough over the lead PEL
        - lead shower rule
    es:
      topic: Regaderas para plomo
      summary: El patrón debe dar regaderas, donde sea factible, a quienes se exponen al plomo por encima del límite.
      questions:
        - ¿Se exigen regaderas en trabajos con plomo?
        - no hay donde bañarse despues del plomo
        - ducha para quitar pintura de plomo
        - cuando deben poner regadera por plomo
  - cite: 1926.62(i)(5)
    answer: shall provide adequate handwashing facilities for use by employees exposed to lead
    asked: sometimes
    en:
      topic: Hand washing for lead
      summary: The employer must provide adequate handwashing facilities for workers exposed to lead. Where there are no showers, workers must wash hands and face at the end of the shift.
      questions:
        - Is hand washing required for lead work?
        - no place to wash lead off my hands
        - only wipes on the lead job
        - wash station for lead paint crew
        - wash up before leaving lead site
        - sink for lead workers
    es:
      topic: Lavado de manos por plomo
      summary: El patrón debe dar lavamanos adecuados a los expuestos al plomo. Si no hay regaderas, deben lavarse manos y cara al final del turno.
      questions:
        - ¿Se exige lavamanos en trabajos con plomo?
        - no hay donde lavarme el plomo
        - solo dan toallitas en el jale de plomo
        - lavarse la cara al salir por el plomo
  - cite: 1926.62(j)(1)(i)
    answer: occupationally exposed on any day to lead at or above the action level
    asked: often
    en:
      topic: Who gets a lead blood test
      summary: The employer must offer an initial blood test for lead and zinc protoporphyrin to any worker exposed at or above the action level on any day.
      questions:
        - Does my employer have to offer a blood lead test?
        - been scraping lead paint can I get my blood checked
        - only one day in lead, do I get tested
        - baseline blood work for lead
        - who needs a BLL test
        - ZPP test
        - initial lead medical
        - boss never sent us for lead blood draws
        - when is lead blood testing required
    es:
      topic: Quién recibe análisis de plomo
      summary: El patrón debe ofrecer un análisis inicial de sangre, de plomo y protoporfirina de zinc, a quien se exponga al nivel de acción o más en cualquier día.
      questions:
        - ¿El patrón debe ofrecerme un análisis de plomo en sangre?
        - raspe pintura de plomo me pueden sacar sangre?
        - solo un dia con plomo me toca prueba
        - examen inicial de plomo
        - nunca nos han checado el plomo en la sangre
        - a quien le hacen la prueba de plomo
  - cite: 1926.62(j)(1)(ii)
    answer: at or above the action level for more than 30 days in any consecutive 12 months
    asked: rarely
    en:
      topic: Ongoing lead medical program
      summary: A full medical surveillance program is required for workers who are or may be exposed to lead at or above the action level for more than 30 days in any consecutive 12 months.
      questions:
        - When is a lead medical surveillance program required?
        - how many days in lead before regular medicals
        - 30 day lead rule
        - crew does lead work 2 months a year
        - ongoing lead physicals trigger
        - who goes in the lead medical program
    es:
      topic: Programa médico por plomo
      summary: Se exige un programa completo de vigilancia médica para quienes estén o puedan estar expuestos al plomo al nivel de acción o más por más de 30 días en 12 meses seguidos.
      questions:
        - ¿Cuándo se exige vigilancia médica por plomo?
        - cuantos dias con plomo para entrar al programa medico
        - regla de 30 dias del plomo
        - trabajamos plomo dos meses al año
  - cite: 1926.62(j)(2)(i)
    answer: at least every 2 months for the first 6 months and every 6 months thereafter
    asked: sometimes
    en:
      topic: How often lead blood tests repeat
      summary: Workers in the lead medical program are offered blood tests at least every 2 months for the first 6 months, then every 6 months. It is every two months while at or above 40 µg/dl, and monthly during removal.
      questions:
        - How often are blood lead tests required?
        - lead blood draw schedule
        - my lead was 42 when is the next test
        - BLL frequency
        - haven't been retested for lead in a year
        - blood tests while pulled off lead
    es:
      topic: Frecuencia del análisis de plomo
      summary: En el programa médico de plomo se ofrece análisis al menos cada 2 meses los primeros 6 meses, y luego cada 6 meses. Es cada dos meses con 40 µg/dl o más, y mensual durante el retiro.
      questions:
        - ¿Cada cuánto se hace el análisis de plomo en sangre?
        - sali con 42 de plomo cuando toca otro
        - calendario de pruebas de plomo
        - hace un año que no me sacan sangre por plomo
  - cite: 1926.62(j)(2)(iv)(A)
    answer: Within five working days after the receipt of biological monitoring results
    asked: rarely
    en:
      topic: Getting your blood lead result
      summary: The employer must tell you your blood lead level in writing within five working days of receiving the result.
      questions:
        - When do I get my blood lead results?
        - gave blood for lead and never heard
        - boss won't tell me my lead number
        - BLL result in writing
        - deadline to report blood lead to the worker
        - right to see my lead lab
    es:
      topic: Resultado de plomo en sangre
      summary: El patrón debe darle por escrito su nivel de plomo en sangre dentro de cinco días hábiles de recibir el resultado.
      questions:
        - ¿Cuándo me dan el resultado de plomo en sangre?
        - me sacaron sangre por plomo y no me dicen
        - el patron no me enseña mi nivel de plomo
        - resultado de plomo por escrito
  - cite: 1926.62(j)(3)(i)(B)
    answer: As soon as possible, upon notification by an employee
    asked: sometimes
    en:
      topic: Lead symptoms or pregnancy
      summary: A worker in the lead medical program must be offered an exam as soon as possible after reporting lead poisoning symptoms, pregnancy, concerns about having a healthy child, or trouble breathing in a respirator.
      questions:
        - Can I see a doctor if I have lead poisoning symptoms?
        - stomach cramps and headaches on the lead job
        - pregnant and working around lead
        - trying for a baby and I do lead removal
        - think I have lead poisoning
        - lead exam on request
    es:
      topic: Síntomas de plomo o embarazo
      summary: A quien está en el programa médico de plomo se le debe ofrecer examen cuanto antes si avisa de síntomas de intoxicación, embarazo, dudas sobre tener hijos sanos o dificultad para respirar con el respirador.
      questions:
        - ¿Puedo ver al médico si tengo síntomas de plomo?
        - me duele el estomago y la cabeza desde que trabajo con plomo
        - estoy embarazada y hay plomo en el trabajo
        - creo que me intoxique con plomo
  - cite: 1926.62(k)(1)(i)
    answer: blood lead level is at or above 50 µg/dl
    asked: often
    en:
      topic: Blood lead level for removal
      summary: A worker must be removed from work with lead exposure at or above the action level when a periodic and a follow-up blood test both show 50 µg/dl or more.
      questions:
        - At what blood lead level must a worker be removed?
        - my lead came back 55 can I keep working
        - how high is too high for lead in blood
        - medical removal number for lead
        - BLL limit
        - when do they pull you off a lead job
        - is 45 blood lead enough to be taken off
        - leaded out
        - two high lead tests and still blasting
    es:
      topic: Plomo en sangre que obliga al retiro
      summary: Hay que retirar al trabajador de tareas con plomo al nivel de acción o más cuando un análisis periódico y el de seguimiento marcan 50 µg/dl o más.
      questions:
        - ¿Con qué nivel de plomo en sangre deben retirarme?
        - sali con 55 de plomo puedo seguir trabajando?
        - cuanto plomo en la sangre es demasiado
        - limite de plomo en sangre
        - cuando te sacan del jale por plomo alto
        - retiro medico por plomo
  - cite: 1926.62(k)(1)(iii)(A)(1)
    answer: two consecutive blood sampling tests indicate that the employee's blood lead level is below 40 µg/dl
    asked: rarely
    en:
      topic: Returning after lead removal
      summary: A worker removed for high blood lead returns to their former job when two consecutive tests are below 40 µg/dl.
      questions:
        - When can I go back to work after lead removal?
        - lead is down to 38 can I return
        - return to work blood lead number
        - how many clean lead tests to go back
        - get my old job back after high lead
        - BLL to come off removal
    es:
      topic: Volver tras el retiro por plomo
      summary: El trabajador retirado por plomo alto vuelve a su puesto cuando dos análisis seguidos salen por debajo de 40 µg/dl.
      questions:
        - ¿Cuándo puedo volver tras el retiro por plomo?
        - ya baje a 38 de plomo puedo regresar?
        - cuantas pruebas bajas para volver
        - nivel de plomo para regresar al puesto
  - cite: 1926.62(k)(2)
    answer: up to eighteen (18) months of medical removal protection benefits
    asked: sometimes
    en:
      topic: Pay while removed for lead
      summary: A worker removed because of lead keeps normal earnings, seniority and benefits for up to 18 months, as long as the job they were removed from continues.
      questions:
        - Do I still get paid if I am removed for high lead?
        - pulled off for lead and they cut my wages
        - how long does medical removal pay last
        - MRP benefits
        - lose seniority over blood lead?
        - sent home unpaid because of lead levels
    es:
      topic: Sueldo durante el retiro por plomo
      summary: El trabajador retirado por plomo conserva su sueldo normal, antigüedad y beneficios hasta por 18 meses, mientras continúe el trabajo del que fue retirado.
      questions:
        - ¿Me siguen pagando si me retiran por plomo alto?
        - me sacaron por plomo y me bajaron el sueldo
        - cuanto dura el pago por retiro medico
        - me mandaron a casa sin paga por el plomo
  - cite: 1926.62(l)(1)(iv)
    answer: at least annually for each employee who is subject to lead exposure at or above the action level on any day
    asked: sometimes
    en:
      topic: Lead training
      summary: Workers exposed to lead at or above the action level on any day must be given lead training at least annually.
      questions:
        - How often is lead training required?
        - lead awareness refresher
        - put on a lead job with no class
        - who needs lead training
        - does lead training expire
        - my lead class was two years ago
    es:
      topic: Capacitación sobre plomo
      summary: Quien se expone al plomo al nivel de acción o más en cualquier día debe recibir capacitación sobre plomo al menos una vez al año.
      questions:
        - ¿Cada cuánto se exige capacitación sobre plomo?
        - me mandaron al plomo sin ningun curso
        - vence el entrenamiento de plomo?
        - quien necesita clase de plomo
  - cite: 1926.62(m)(1)(i)
    answer: in each work area where an employee's exposure to lead is above the PEL
    asked: sometimes
    en:
      topic: Lead warning signs
      summary: A DANGER LEAD WORK AREA sign, with the required health and no eating, drinking or smoking wording, must be posted in each work area where lead exposure is above the limit.
      questions:
        - When are lead warning signs required?
        - what must a lead sign say
        - no signs up around the lead removal
        - danger lead work area posting
        - signage for lead paint job
        - do we post the area for lead
    es:
      topic: Letreros de plomo
      summary: En cada área donde el plomo pasa el límite debe ponerse el letrero de peligro por área de plomo, con el texto exigido sobre salud y de no comer, beber ni fumar.
      questions:
        - ¿Cuándo se exigen letreros de plomo?
        - que debe decir el aviso de plomo
        - no hay rotulos donde quitan plomo
        - señal de peligro plomo
