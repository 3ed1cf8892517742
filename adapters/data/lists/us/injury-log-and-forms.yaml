law: 29 CFR
entries:
  - cite: 1904.1(a)(1)
    answer: 10 or fewer employees at all times during the last calendar year, you do not need to keep
    asked: often
    en:
      topic: Small company log exemption
      summary: A company that had 10 or fewer employees at all times last calendar year need not keep OSHA injury records, unless OSHA or the Bureau of Labor Statistics tells it to in writing. It must still report deaths, hospitalizations, amputations and lost eyes.
      questions:
        - Do I need an OSHA 300 log if I only have a few employees?
        - how many employees before I have to keep injury records
        - small business recordkeeping exemption
        - got a 6 man crew, do I have to track injuries for OSHA
        - Who is exempt from the OSHA log because of size?
        - we have exactly ten workers, log or no log
        - minimum headcount for the 300 form
        - does a little drywall outfit need to keep an accident log
        - which contractors have to keep injury and illness records
        - who keeps a 300 log
        - do we need an osha log
    es:
      topic: Exención para empresa pequeña
      summary: La empresa que tuvo 10 empleados o menos todo el año pasado no necesita llevar registros de lesiones, salvo aviso escrito de OSHA o de Estadísticas Laborales. Igual debe reportar muertes, hospitalizaciones, amputaciones y ojos perdidos.
      questions:
        - ¿Necesito el log 300 si tengo pocos empleados?
        - a partir de cuantos trabajadores se lleva registro de lesiones
        - tengo una cuadrilla de 6, debo apuntar los accidentes para OSHA
        - negocio chico exento de la bitacora de lesiones
        - somos diez exactos, nos toca llevar el registro?
        - que contratistas deben llevar el formulario 300
        - quien debe llevar el log 300
  - cite: 1904.1(b)(1)
    answer: based on the number of employees in the entire company
    asked: rarely
    en:
      topic: Count the whole company
      summary: The size exemption from injury records goes by the number of employees in the entire company, not at one location.
      questions:
        - Is the 10 employee exemption per jobsite or company wide?
        - three crews of five on different jobs, are we exempt from the log
        - headcount per location or total for recordkeeping
        - do office staff count toward the small employer exemption
        - each branch has under ten people, no log needed?
        - do I add up all my sites for the size cutoff
    es:
      topic: Cuenta toda la empresa
      summary: La exención de registros por tamaño depende del número de empleados de toda la empresa, no de un solo lugar.
      questions:
        - ¿Los 10 empleados se cuentan por obra o por toda la compañía?
        - tengo tres cuadrillas de cinco, estoy exento del log?
        - la gente de oficina cuenta para la exencion
        - sumo todas las sucursales para el registro de lesiones?
  - cite: 1904.1(b)(2)
    answer: your company's peak employment during the last calendar year
    asked: rarely
    en:
      topic: Peak headcount decides
      summary: Use your peak employment in the last calendar year. You are exempt by size only if you never had more than 10 employees at any time.
      questions:
        - We had 14 guys for one month last summer, do we need the log?
        - average or peak headcount for the recordkeeping exemption
        - how do I figure company size for the OSHA 300
        - crew goes up and down with the season, which number counts
        - went over ten for just a week, still exempt?
        - which year's employee count decides if I keep injury records
    es:
      topic: Decide el máximo del año
      summary: Se usa el mayor número de empleados del año calendario pasado. Solo hay exención por tamaño si nunca tuvo más de 10.
      questions:
        - Tuvimos 14 trabajadores un mes, ¿necesitamos el log?
        - se usa el promedio o el maximo de empleados para la exencion
        - mi cuadrilla sube y baja por temporada, cual numero cuenta
        - pase de diez solo una semana, sigo exento?
  - cite: 1904.29(a)
    answer: You must use OSHA 300, 300-A, and 301 forms, or equivalent forms
    asked: often
    en:
      topic: Which injury forms
      summary: Recordable injuries go on OSHA Form 300 (the log), 300-A (the summary) and 301 (the incident report), or on equivalent forms.
      questions:
        - What forms does OSHA require for injuries?
        - difference between 300, 300A and 301
        - what is the OSHA 300 log
        - injury paperwork for OSHA
        - guy got hurt, which form do I fill out
        - what's a 300A
        - name of the OSHA accident report form
        - setting up injury recordkeeping for my company, what documents do I need
        - is there an official form for tracking work injuries
    es:
      topic: Formularios de lesiones
      summary: Las lesiones registrables van en los formularios de OSHA 300 (registro), 300-A (resumen) y 301 (informe del incidente), o en otros equivalentes.
      questions:
        - ¿Qué formularios pide OSHA para las lesiones?
        - diferencia entre la forma 300, 300A y 301
        - que es el log 300
        - se lastimo uno, que papel lleno
        - papeleo de accidentes para OSHA
        - hay un formato oficial para apuntar lesiones?
  - cite: 1904.29(b)(2)
    answer: for each recordable injury or illness entered on the OSHA 300 Log
    asked: sometimes
    en:
      topic: When a 301 is needed
      summary: A 301 Incident Report, or an equivalent form, must be completed for each recordable injury or illness entered on the 300 Log.
      questions:
        - When do I have to fill out a 301?
        - does every log entry need its own incident report
        - 301 form required for which cases
        - already put it on the 300, do I need a separate accident report too
        - two guys hurt in one accident, one 301 or two
        - is the incident report optional
    es:
      topic: Cuándo se llena el 301
      summary: Se llena un informe 301, o uno equivalente, por cada lesión o enfermedad registrable anotada en el registro 300.
      questions:
        - ¿Cuándo tengo que llenar el 301?
        - cada caso del log lleva su reporte de incidente?
        - ya lo anote en el 300, hace falta otro informe
        - dos lastimados, un 301 o dos
  - cite: 1904.29(b)(3)
    answer: within seven (7) calendar days of receiving information
    asked: often
    en:
      topic: Deadline to log an injury
      summary: Enter each recordable injury or illness on the 300 Log and 301 report within 7 calendar days of learning that it occurred.
      questions:
        - How long do I have to put an injury on the 300 log?
        - deadline to record an injury
        - how many days to complete the 301
        - can I wait until year end to fill in the log
        - guy got stitches last Tuesday, when does the paperwork have to be done
        - is it business days or calendar days to enter a case
        - time limit for writing up the incident report
        - how quickly must a recordable be entered
        - office is a month behind on logging accidents, is that ok
    es:
      topic: Plazo para anotar la lesión
      summary: Cada lesión o enfermedad registrable se anota en el registro 300 y el informe 301 dentro de 7 días calendario de enterarse.
      questions:
        - ¿Cuántos días tengo para anotar una lesión en el log 300?
        - plazo para llenar el 301
        - puedo esperar a fin de año para apuntar los accidentes
        - son dias habiles o corridos para registrar el caso
        - le dieron puntadas el martes, para cuando debe estar el papeleo
        - que tan rapido se registra un accidente en la bitacora
  - cite: 1904.29(b)(4)
    answer: has the same information, is as readable and understandable, and is completed using the same instructions
    asked: rarely
    en:
      topic: Using another form
      summary: Another form, such as an insurance form, can replace an OSHA form if it has the same information, is as readable and understandable, and is completed using the same instructions.
      questions:
        - Can I use the workers comp first report instead of the 301?
        - what is an equivalent form
        - insurance accident form in place of OSHA's
        - can we make our own incident report template
        - carrier already had us fill out a claim form, does that cover it
        - substitute for the official injury form
    es:
      topic: Usar otro formulario
      summary: Otro formulario, como el del seguro, sirve en lugar del de OSHA si tiene la misma información, se entiende igual y se llena con las mismas instrucciones.
      questions:
        - ¿Puedo usar la forma de la aseguranza en vez del 301?
        - que es un formulario equivalente
        - podemos hacer nuestro propio formato de accidentes
        - el reporte de workers comp sustituye al de OSHA?
  - cite: 1904.29(b)(5)
    answer: if the computer can produce equivalent forms when they are needed
    asked: rarely
    en:
      topic: Log on a computer
      summary: Injury records may be kept on a computer if it can produce equivalent forms when they are needed.
      questions:
        - Can I keep the OSHA log in Excel?
        - does the 300 have to be on paper
        - digital injury records allowed
        - we track accidents in an app, is that good enough
        - storing 301s in the cloud
        - is software ok for OSHA recordkeeping
    es:
      topic: Registro en computadora
      summary: Los registros de lesiones pueden llevarse en computadora si esta puede sacar formularios equivalentes cuando se necesiten.
      questions:
        - ¿Puedo llevar el log de OSHA en Excel?
        - el 300 tiene que ser en papel?
        - apuntamos los accidentes en una app, sirve
        - registro de lesiones digital
  - cite: 1904.29(b)(7)
    answer: An injury or illness to an intimate body part or the reproductive system
    asked: rarely
    en:
      topic: Privacy cases
      summary: Privacy concern cases are injuries to an intimate body part or the reproductive system, sexual assault, mental illness, HIV, hepatitis, tuberculosis, contaminated needlesticks and cuts, and other illnesses where the employee asks to have the name left off.
      questions:
        - Which injuries are privacy cases on the log?
        - hurt my groin and don't want my name on the 300
        - privacy concern case list
        - can an employee ask to keep his name off the log for an illness
        - is hepatitis or a mental health case confidential on the OSHA log
        - when do I leave the worker's name out of an entry
    es:
      topic: Casos privados
      summary: Son casos privados las lesiones en partes íntimas o reproductivas, agresión sexual, enfermedad mental, VIH, hepatitis, tuberculosis, piquetes o cortes contaminados y otras enfermedades si el empleado pide omitir su nombre.
      questions:
        - ¿Qué lesiones son casos privados en el registro?
        - me lastime mis partes y no quiero mi nombre en el log
        - puedo pedir que no pongan mi nombre por una enfermedad
        - la hepatitis es confidencial en el 300?
  - cite: 1904.29(b)(10)
    answer: you must remove or hide the employees' names and other personally identifying information
    asked: rarely
    en:
      topic: Sharing the log with outsiders
      summary: Before giving the 300 or 301 forms to anyone other than the government, employees, former employees or their representatives, hide names and identifying details. The exceptions are your safety auditor, insurance claims, and certain public health or law enforcement uses.
      questions:
        - GC wants our 300 logs for prequal, do I black out names?
        - redact injury log for a customer
        - can I send the OSHA log with names to a third party
        - sharing 301s with our insurance for a claim
        - uploading logs to ISNetworld, what about employee identities
        - can our safety consultant see the unredacted forms
    es:
      topic: Compartir el registro
      summary: Antes de dar el 300 o 301 a quien no sea gobierno, empleado, exempleado o su representante, oculte nombres y datos personales. Se exceptúan su auditor de seguridad, reclamos de seguro y ciertos usos de salud pública o policía.
      questions:
        - El contratista general pide mis logs, ¿tapo los nombres?
        - puedo mandar el 300 con nombres a un cliente
        - compartir el 301 con la aseguranza
        - ocultar datos personales del registro para terceros
  - cite: 1904.30(a)
    answer: a separate OSHA 300 Log for each establishment that is expected to be in operation for one year or longer
    asked: sometimes
    en:
      topic: Log for a long project
      summary: Each establishment expected to operate for 1 year or longer needs its own 300 Log.
      questions:
        - Do I need a separate 300 log for each location?
        - our project runs 18 months, does it get its own log
        - one log per establishment rule
        - two branch offices, can they share an injury log
        - how long does a site have to last to need its own OSHA log
        - multi year job recordkeeping
    es:
      topic: Registro en obra larga
      summary: Cada establecimiento que se espera funcione 1 año o más necesita su propio registro 300.
      questions:
        - ¿Necesito un log 300 por cada ubicación?
        - el proyecto dura 18 meses, lleva su propio registro?
        - dos sucursales pueden compartir la bitacora de lesiones
        - cuanto debe durar la obra para tener log aparte
  - cite: 1904.30(b)(1)
    answer: You may keep one OSHA 300 Log that covers all of your short-term establishments
    asked: sometimes
    en:
      topic: One log for short jobs
      summary: Sites that will exist for less than a year still need injury records, but one 300 Log may cover all of them.
      questions:
        - Can one 300 log cover all my small jobs?
        - we do a different house every week, log for each one?
        - short term jobsite recordkeeping
        - do injuries on a two month project still get logged
        - combine temporary sites on a single log
        - one injury log per region for quick jobs ok?
    es:
      topic: Un registro para obras cortas
      summary: Los sitios que duran menos de un año también requieren registros de lesiones, pero un solo registro 300 puede cubrirlos todos.
      questions:
        - ¿Un solo log 300 puede cubrir todos mis trabajos chicos?
        - hacemos una casa distinta cada semana, un registro por cada una?
        - bitacora de lesiones en obras de poco tiempo
        - en un jale de dos meses tambien se anotan los accidentes
  - cite: 1904.30(b)(2)
    answer: you may keep the records for an establishment at your headquarters or other central location
    asked: rarely
    en:
      topic: Records at the main office
      summary: Injury records may be kept at headquarters if case information gets there within 7 calendar days and the records can be sent back in time when the government or employees ask for them.
      questions:
        - Can the 300 log be kept at the main office?
        - does the injury log have to be in the job trailer
        - centralized OSHA recordkeeping
        - corporate holds all our accident records in another state, ok?
        - where do I keep the OSHA log
        - storing site logs at headquarters
    es:
      topic: Registros en la oficina central
      summary: Los registros pueden estar en la oficina central si los datos de cada caso llegan en 7 días calendario y se pueden enviar a tiempo cuando los pida el gobierno o un empleado.
      questions:
        - ¿El log 300 puede estar en la oficina principal?
        - el registro de lesiones tiene que estar en la traila de la obra?
        - donde se guarda la bitacora de OSHA
        - corporativo tiene todos los reportes en otro estado
  - cite: 1904.31(a)
    answer: all employees on your payroll, whether they are labor, executive, hourly, salary, part-time, seasonal, or migrant
    asked: sometimes
    en:
      topic: Whose injuries go on the log
      summary: Record the recordable cases of everyone on your payroll, including part-time, seasonal and migrant workers, and of anyone off the payroll whom you supervise day to day.
      questions:
        - Which workers' injuries go on my 300 log?
        - do part timers count for recordables
        - summer help got hurt, do I log it
        - day laborer I direct but isn't on payroll was injured, record it?
        - are salaried managers included on the injury log
        - seasonal and migrant worker recordkeeping
    es:
      topic: De quién se anotan lesiones
      summary: Se anotan los casos registrables de todos los de su nómina, incluidos los de medio tiempo, temporada y migrantes, y de quienes usted supervisa a diario aunque no estén en nómina.
      questions:
        - ¿De qué trabajadores anoto las lesiones en el 300?
        - los de part time cuentan para el registro?
        - se lastimo un jornalero que yo dirijo y no esta en nomina
        - trabajadores migrantes o de temporada van en el log
  - cite: 1904.31(a)
    answer: the owner or partners are not considered employees for recordkeeping purposes
    asked: rarely
    en:
      topic: Owner's own injury
      summary: In a sole proprietorship or partnership, the owner or partners are not employees for injury recordkeeping.
      questions:
        - I'm the owner and I got hurt, does it go on the log?
        - business partner broke his arm on the job, recordable?
        - sole proprietor injury recordkeeping
        - do partners count as employees for the 300
        - do I log my own accident if it's my sole proprietorship
        - is the owner an employee for OSHA records
    es:
      topic: Lesión del dueño
      summary: En un negocio de dueño único o sociedad de personas, el dueño y los socios no son empleados para el registro de lesiones.
      questions:
        - Soy el dueño y me lastimé, ¿va en el log?
        - mi socio se quebro el brazo, se registra
        - el propietario cuenta como empleado en el 300?
        - accidente del dueño unico registro
  - cite: 1904.31(b)(1)
    answer: self-employed individuals are not covered by the OSH Act or this regulation
    asked: rarely
    en:
      topic: Self-employed person hurt
      summary: You need not record the injury of a self-employed person working at your business. The self-employed are not covered by the OSH Act.
      questions:
        - Do I record an injury to a self-employed person on my job?
        - one man independent tile guy got hurt, my log?
        - does OSHA cover the self-employed
        - true independent contractor recordable
        - I work for myself with no employees, does the OSH Act apply
        - owner operator injured at our site, do we write it down
    es:
      topic: Lesión de un independiente
      summary: No hace falta anotar la lesión de quien trabaja por cuenta propia en su negocio. La ley OSH no cubre a esas personas.
      questions:
        - ¿Anoto la lesión de alguien que trabaja por su cuenta?
        - OSHA cubre a los independientes?
        - se lastimo un plomero autonomo en mi obra, va en mi log
        - trabajo solo y sin empleados, me aplica la ley de OSHA
  - cite: 1904.31(b)(2)
    answer: You must record these injuries and illnesses if you supervise these employees on a day-to-day basis
    asked: sometimes
    en:
      topic: Temp worker injuries
      summary: You must record the injuries and illnesses of workers from a temp, leasing or staffing service if you supervise them day to day.
      questions:
        - Who records a temp worker's injury, us or the agency?
        - staffing company laborer got hurt on my crew
        - leased employee 300 log
        - do PeopleReady guys go on our log
        - agency pays him but we direct him, whose recordable
        - labor hall hand needed stitches, do I log it
    es:
      topic: Lesión de un temporal
      summary: Debe anotar las lesiones y enfermedades de trabajadores de agencia o arrendados si usted los supervisa día a día.
      questions:
        - ¿Quién anota la lesión de un temporal, la agencia o nosotros?
        - se lastimo uno de la oficina de empleo en mi cuadrilla
        - los del staffing van en mi log 300?
        - la agencia le paga pero yo lo mando, de quien es el caso
  - cite: 1904.31(b)(3)
    answer: under the day-to-day supervision of the contractor, the contractor is responsible for recording
    asked: sometimes
    en:
      topic: Sub's employee hurt
      summary: The injury of a contractor's employee is recorded by whoever supervises that worker day to day, the contractor or you.
      questions:
        - Does a subcontractor's injury go on the GC's log?
        - my sub's guy got hurt on my site, who records it
        - subcontractor recordable responsibility
        - electrician from another company was injured here, our 300 or theirs
        - we were directing the sub's laborer every day when he got hurt
        - does the general have to log every trade's accidents
    es:
      topic: Lesión de empleado del sub
      summary: La lesión del empleado de un contratista la anota quien lo supervisa día a día, sea el contratista o usted.
      questions:
        - ¿La lesión de un subcontratista va en el log del general?
        - se lastimo el trabajador de mi sub, quien lo registra
        - herido de otra compañia en mi obra, mi 300 o el suyo
        - el contratista general anota los accidentes de todos?
  - cite: 1904.32(b)(6)
    answer: February 1 of the year following the year covered by the records and keep the posting in place until April 30
    asked: often
    en:
      topic: When to post the 300A
      summary: Post the annual injury summary no later than February 1 of the following year and keep it up until April 30.
      questions:
        - When does the OSHA 300A have to be posted?
        - 300A posting dates
        - how long does the injury summary stay up
        - can I take the annual summary down in March
        - what day do I hang last year's injury totals
        - it's February and nothing is on the board about injuries, are we late
        - deadline to display the yearly accident summary
        - does the 300A stay posted all year
        - OSHA log posting period
    es:
      topic: Cuándo publicar el 300A
      summary: El resumen anual de lesiones se publica a más tardar el 1 de febrero del año siguiente y se deja puesto hasta el 30 de abril.
      questions:
        - ¿Cuándo se tiene que publicar el 300A?
        - fechas para pegar el resumen de lesiones
        - cuanto tiempo se deja colgado el resumen anual
        - puedo quitar el 300A en marzo?
        - que dia se postean los accidentes del año pasado
        - el resumen de OSHA se queda todo el año en la pared?
  - cite: 1904.32(b)(5)
    answer: in each establishment in a conspicuous place or places where notices to employees are customarily posted
    asked: sometimes
    en:
      topic: Where to post the 300A
      summary: Post the annual summary in each establishment, in a conspicuous place where employee notices usually go. It must not be altered, defaced or covered.
      questions:
        - Where does the 300A get posted?
        - can the injury summary just sit in a binder
        - annual summary location bulletin board
        - somebody pinned a flyer over the 300A
        - does each branch need its own copy hanging up
        - is emailing the yearly summary enough instead of posting
    es:
      topic: Dónde publicar el 300A
      summary: El resumen anual se pone en cada establecimiento, a la vista, donde suelen ir los avisos a empleados. No debe alterarse, rayarse ni taparse.
      questions:
        - ¿Dónde se pega el 300A?
        - el resumen de lesiones puede estar guardado en una carpeta?
        - taparon el resumen anual con otro papel
        - en que lugar se cuelga el resumen de accidentes
  - cite: 1904.32(b)(4)
    answer: An officer of the corporation
    asked: sometimes
    en:
      topic: Who signs the 300A
      summary: A company executive certifies the annual summary. That means an owner of a sole proprietorship or partnership, a corporate officer, the highest ranking official at the establishment, or that official's immediate supervisor.
      questions:
        - Who has to sign the 300A?
        - can the safety manager or secretary certify the annual summary
        - company executive definition for the injury log
        - does the owner need to sign off on the yearly injury totals
        - HR signed our OSHA summary, is that valid
        - 300A certification signature
    es:
      topic: Quién firma el 300A
      summary: El resumen anual lo certifica un ejecutivo, es decir el dueño de un negocio individual o sociedad, un directivo de la corporación, el funcionario de mayor rango del establecimiento o su jefe inmediato.
      questions:
        - ¿Quién tiene que firmar el 300A?
        - la secretaria puede certificar el resumen anual?
        - el dueño debe firmar el total de lesiones
        - quien cuenta como ejecutivo para el resumen de OSHA
  - cite: 1904.32(b)(2)
    answer: if you had no recordable cases, enter zeros for each column total
    asked: sometimes
    en:
      topic: Filling in the 300A
      summary: Total the log's columns, entering zeros if you had no recordable cases. Add the year, company and establishment names, address, average number of employees and total hours worked.
      questions:
        - Do I still do a 300A if we had no injuries?
        - zero recordables this year, what goes on the summary
        - how to fill out the annual summary
        - does the 300A need total man hours
        - nobody got hurt all year, skip the form?
        - what information goes on the year end injury summary
    es:
      topic: Cómo llenar el 300A
      summary: Sume las columnas del registro y ponga ceros si no hubo casos. Agregue el año, nombre de la empresa y del establecimiento, dirección, promedio de empleados y total de horas trabajadas.
      questions:
        - ¿Hago el 300A aunque no hubo lesiones?
        - como se llena el resumen anual
        - cero accidentes este año, que pongo
        - el 300A lleva las horas trabajadas?
  - cite: 1904.33(a)
    answer: for five (5) years following the end of the calendar year that these records cover
    asked: often
    en:
      topic: How long to keep injury logs
      summary: Keep the 300 Log, any privacy case list, the annual summary and the 301 reports for 5 years after the end of the calendar year they cover.
      questions:
        - How long do I have to keep OSHA 300 logs?
        - injury record retention
        - cleaning out the office, can I shred old accident reports
        - how many years to save 301 forms
        - when can we toss the old 300As
        - do I need logs from seven years ago
        - how far back must injury records go
        - storage period for incident reports
        - is three years long enough to hold on to the injury log
    es:
      topic: Cuánto guardar los registros
      summary: Guarde el registro 300, la lista de casos privados, el resumen anual y los informes 301 por 5 años después de terminar el año que cubren.
      questions:
        - ¿Cuánto tiempo hay que guardar los logs 300?
        - por cuantos años se archivan los reportes de accidentes
        - ya puedo tirar los 301 viejos?
        - conservacion de registros de lesiones
        - necesito la bitacora de hace siete años
        - cuando se pueden destruir los resumenes 300A
  - cite: 1904.33(b)(1)
    answer: you must update your stored OSHA 300 Logs to include newly discovered recordable injuries or illnesses
    asked: rarely
    en:
      topic: Correcting old logs
      summary: During the 5-year storage period, update stored 300 Logs with newly discovered cases and changes in classification. Remove or line out the old entry and enter the new information.
      questions:
        - Do I have to go back and fix an old 300 log?
        - found an injury from two years ago that never got recorded
        - how to correct a log entry
        - case turned into lost time later, do I change it
        - can I cross out a line on the OSHA log
        - updating prior year injury records
    es:
      topic: Corregir registros viejos
      summary: Durante los 5 años de conservación, actualice los registros 300 con casos recién descubiertos y cambios de clasificación. Quite o tache lo anterior y anote lo nuevo.
      questions:
        - ¿Tengo que corregir un log 300 de años pasados?
        - encontre una lesion vieja que nunca se anoto
        - puedo tachar una linea del registro
        - el caso cambio despues, lo actualizo?
  - cite: '1904.34#if-your-business'
    answer: You must transfer the part 1904 records to the new owner
    asked: rarely
    en:
      topic: Selling the business
      summary: When a business changes hands, the injury records go to the new owner, who must save them but need not update or correct them. Each owner records only for the time they owned it.
      questions:
        - What happens to the OSHA logs when I sell my company?
        - bought a contracting business, do I keep their injury records
        - change of ownership 300 log
        - am I responsible for recording the prior owner's accidents
        - do I have to fix the seller's old logs
        - we got acquired mid year, who holds the accident files
    es:
      topic: Venta del negocio
      summary: Al cambiar de dueño, los registros de lesiones pasan al nuevo, que debe guardarlos pero no corregirlos. Cada dueño registra solo el tiempo en que lo fue.
      questions:
        - ¿Qué pasa con los logs si vendo la compañía?
        - compre un negocio, guardo sus registros de lesiones?
        - cambio de dueño y formulario 300
        - debo corregir la bitacora del dueño anterior
  - cite: 1904.35(b)(2)(iii)
    answer: by the end of the next business day
    asked: sometimes
    en:
      topic: Worker's copy of the log
      summary: An employee, former employee or their representative who asks for the 300 Log of an establishment where the employee worked must get a copy by the end of the next business day.
      questions:
        - Can I see my company's OSHA 300 log?
        - employee asked for the injury log, how fast do I hand it over
        - I quit last year, can I still get their accident log
        - union steward wants copies of the 300s
        - worker access to injury records deadline
        - boss says the log is confidential and won't show me
    es:
      topic: Copia del registro 300
      summary: El empleado, exempleado o su representante que pida el registro 300 del establecimiento donde trabajó debe recibir copia antes de terminar el siguiente día hábil.
      questions:
        - ¿Puedo ver el registro de lesiones de mi compañía?
        - un empleado pidio el log 300, cuando se lo tengo que dar
        - ya no trabajo ahi, me pueden dar la bitacora de accidentes?
        - el patron no quiere enseñarme el 300
  - cite: 1904.35(b)(2)(v)(A)
    answer: by the end of the next business day
    asked: sometimes
    en:
      topic: Copy of my incident report
      summary: An employee, former employee or personal representative who asks for the 301 Incident Report on that employee's own injury must get a copy by the end of the next business day.
      questions:
        - Can I get a copy of my own accident report?
        - company won't give me the write up of my injury
        - 301 request deadline for the injured worker
        - my lawyer wants the incident report from when I fell
        - how soon must they hand over my 301
        - hurt employee is asking for his report, do I have to give it
    es:
      topic: Copia de mi reporte
      summary: El empleado, exempleado o su representante personal que pida el informe 301 de su propia lesión debe recibir copia antes de terminar el siguiente día hábil.
      questions:
        - ¿Me tienen que dar copia del reporte de mi accidente?
        - la compañia no me entrega el papel de mi lesion
        - mi abogado quiere el 301 de cuando me cai
        - en cuanto tiempo me dan mi informe del incidente
  - cite: 1904.35(b)(2)(v)(B)
    answer: within 7 calendar days
    asked: rarely
    en:
      topic: Union request for 301s
      summary: A union representing the employees must get requested 301 reports within 7 calendar days, with everything removed except the "Tell us about the case" section.
      questions:
        - How long do I have to give the union our 301 reports?
        - business agent wants all the incident reports
        - what part of the 301 does the local get to see
        - bargaining rep accident report request
        - do I redact incident reports for the union
        - can the union get other members' 301s
    es:
      topic: El sindicato pide los 301
      summary: El sindicato que representa a los empleados debe recibir los informes 301 en 7 días calendario, solo con la sección que describe el caso.
      questions:
        - ¿Cuánto tiempo tengo para darle los 301 al sindicato?
        - la union pide todos los reportes de incidentes
        - que parte del 301 puede ver el representante sindical
        - hay que tapar datos de los informes para la union?
  - cite: 1904.35(b)(2)(vi)
    answer: you may not charge for these copies the first time they are provided
    asked: rarely
    en:
      topic: Charging for record copies
      summary: The first copies of injury records given to an employee or representative must be free. A reasonable charge is allowed for additional copies.
      questions:
        - Can the company charge me for a copy of the injury log?
        - fee for 301 copies
        - office wants 20 bucks to print my accident report
        - are OSHA record copies free
        - he's asking for the same log again, can I bill him
        - who pays for photocopies of injury records
    es:
      topic: Cobro por las copias
      summary: Las primeras copias de los registros de lesiones son gratis para el empleado o su representante. Por copias adicionales se puede cobrar algo razonable.
      questions:
        - ¿Me pueden cobrar por la copia del registro de lesiones?
        - quieren 20 dolares por imprimir mi reporte de accidente
        - las copias del 300 son gratis?
        - pide otra vez el mismo log, le puedo cobrar
  - cite: 1904.40(a)
    answer: within four (4) business hours
    asked: sometimes
    en:
      topic: Inspector asks for the log
      summary: When an authorized government representative asks for your injury records, you must provide copies within 4 business hours.
      questions:
        - How fast do I have to give an OSHA inspector my 300 logs?
        - compliance officer is here asking for injury records
        - time to produce logs during an inspection
        - can I send the inspector the accident records next week
        - four hour rule for records
        - OSHA showed up and the log is back at the office, how long do I get
    es:
      topic: El inspector pide el registro
      summary: Si un representante autorizado del gobierno pide sus registros de lesiones, debe darle copias dentro de 4 horas hábiles.
      questions:
        - ¿En cuánto tiempo debo entregar el log 300 al inspector?
        - llego OSHA y pide los registros de lesiones
        - puedo mandarle la bitacora al inspector la otra semana?
        - plazo para mostrar reportes de accidentes en una inspeccion
  - cite: 1904.2(a)(1)
    answer: you do not need to keep OSHA injury and illness records unless the government asks you
    asked: rarely
    en:
      topic: Industries exempt from the log
      summary: An establishment in an industry group on OSHA's exempt list need not keep injury records unless the government asks. Every employer must still report a death, in-patient hospitalization, amputation or loss of an eye.
      questions:
        - Which industries are exempt from keeping the injury log?
        - low hazard industry exemption
        - partially exempt naics list
        - is our design office exempt by its industry code
        - exempt industry still has to report a death?
        - does my type of business get out of the 300 log
    es:
      topic: Industrias exentas del registro
      summary: Un establecimiento de una industria de la lista de exentas no lleva registros de lesiones, salvo que el gobierno lo pida. Todo patrón debe reportar muertes, hospitalizaciones, amputaciones y pérdida de un ojo.
      questions:
        - ¿Qué industrias están exentas del registro de lesiones?
        - giro de bajo riesgo no lleva el log
        - lista de naics exentos
        - mi tipo de negocio se salva del 300
  - cite: 1904.2(b)(1)
    answer: applies to individual business establishments
    asked: rarely
    en:
      topic: Industry exemption is per location
      summary: 'The industry exemption from injury records applies to each establishment, not the whole company: some may have to keep records while others are partly exempt.'
      questions:
        - Is the industry exemption for the whole company or each establishment?
        - our showroom is exempt, is the install branch too
        - two lines of business one exempt naics
        - exempt office but non exempt shop
        - industry exemption by location
        - mixed business who keeps records
    es:
      topic: Exención por establecimiento
      summary: 'La exención por industria vale para cada establecimiento, no para toda la empresa: unos pueden tener que llevar registros y otros no.'
      questions:
        - ¿La exención por industria es para toda la empresa?
        - la tienda esta exenta y el taller no
        - dos giros uno exento del log
        - exencion por sucursal
  - cite: 1904.2(b)(2)
    answer: contact your nearest OSHA office or State agency for help in determining your NAICS code
    asked: rarely
    en:
      topic: Finding your NAICS code
      summary: Look up your NAICS code on the Census Bureau's NAICS page by keyword, by sector or from your old SIC code, or ask the nearest OSHA office or State agency.
      questions:
        - How do I find my company's NAICS code?
        - naics lookup
        - where do I get the industry code for the form
        - convert sic to naics
        - don't know our naics
        - who can tell me my industry classification
    es:
      topic: Cómo hallar el código NAICS
      summary: Busque su código NAICS en la página NAICS de la Oficina del Censo, por palabra, sector o código SIC antiguo, o pregunte a la oficina de OSHA o agencia estatal.
      questions:
        - ¿Cómo encuentro el código NAICS de mi empresa?
        - buscar naics
        - no se mi codigo de industria
        - pasar de sic a naics
  - cite: 1904.4(a)
    answer: must record each fatality, injury and illness that
    asked: sometimes
    en:
      topic: Three tests for recording a case
      summary: An employer who must keep records has to record each death, injury or illness that is work-related, is a new case, and meets the general or specific recording criteria.
      questions:
        - What three tests must a case meet to be recorded?
        - steps to decide if a case goes on the log
        - recordability decision tree
        - work related and new case, what else
        - flowchart for recording a case
        - three conditions for recordkeeping
    es:
      topic: Tres condiciones para registrar
      summary: El patrón que lleva registros debe anotar cada muerte, lesión o enfermedad que sea laboral, sea un caso nuevo y cumpla los criterios generales o específicos de registro.
      questions:
        - ¿Qué tres condiciones debe cumplir un caso para registrarse?
        - pasos para decidir si va en el log
        - diagrama para registrar un caso
        - es laboral y caso nuevo que mas falta
  - cite: 1904.46#establishment-an-establishment
    answer: An establishment is a single physical location where business is conducted
    asked: rarely
    en:
      topic: What an establishment is
      summary: An establishment is a single physical location of a business. In construction, where crews have no single location, it is the main or branch office that supervises them or that they work from.
      questions:
        - What is an establishment for recordkeeping?
        - establishment definition
        - is our office or the jobsite the establishment
        - crews move around, what is our establishment
        - what does establishment mean on the 300a
        - is the yard an establishment
    es:
      topic: Qué es un establecimiento
      summary: Un establecimiento es un solo lugar físico del negocio. En construcción, sin lugar fijo, es la oficina principal o sucursal que supervisa a las cuadrillas o de donde salen.
      questions:
        - ¿Qué es un establecimiento para el registro?
        - establecimiento definicion
        - el establecimiento es la oficina o la obra
        - andamos de obra en obra cual es el establecimiento
  - cite: 1904.46#establishment-an-establishment(2)
    answer: may combine two or more physical locations into a single establishment only when
    asked: rarely
    en:
      topic: Two locations as one establishment
      summary: Locations count as one establishment only if they are run as one business under common management, are close to each other and share one set of business records.
      questions:
        - Can two locations be one establishment?
        - shop and warehouse down the street one establishment
        - combine office and yard for records
        - nearby buildings same establishment
        - merge locations for the log
        - one establishment two addresses
    es:
      topic: Dos locales, un establecimiento
      summary: Varios locales son un solo establecimiento solo si operan como un negocio con la misma gerencia, están cerca y llevan un solo juego de registros del negocio.
      questions:
        - ¿Pueden dos locales ser un solo establecimiento?
        - taller y bodega cerca cuentan como uno
        - juntar oficina y yarda en el registro
        - un establecimiento con dos direcciones
