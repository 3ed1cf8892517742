law: 29 CFR
entries:
  - cite: 1926.1126(c)
    answer: 5 micrograms per cubic meter of air (5 µgm/m 3 ), calculated as an 8-hour time-weighted average
    asked: sometimes
    en:
      topic: Hexavalent chromium limit
      summary: The chromium (VI) limit is 5 micrograms per cubic meter of air as an 8-hour average.
      questions:
        - What is the exposure limit for hexavalent chromium?
        - hex chrome PEL
        - stainless welding fume chrome limit
        - chromate primer dust how much is allowed
        - Cr6 sample came back 8 micrograms
        - chromium 6 max in air
    es:
      topic: Límite de cromo hexavalente
      summary: El límite de cromo (VI) es de 5 microgramos por metro cúbico de aire como promedio de 8 horas.
      questions:
        - ¿Cuál es el límite de exposición al cromo hexavalente?
        - cuanto cromo se permite al soldar inoxidable
        - PEL de cromo 6
        - limite del polvo de primer con cromato
  - cite: 1926.1126(b)#action-level
    answer: 2.5 micrograms per cubic meter of air
    asked: rarely
    en:
      topic: Hexavalent chromium action level
      summary: The chromium (VI) action level is 2.5 micrograms per cubic meter of air as an 8-hour average.
      questions:
        - What is the action level for hexavalent chromium?
        - hex chrome AL
        - is 3 micrograms over the chrome action level
        - chromium 6 trigger level
        - Cr VI action number
        - stainless fume action level
    es:
      topic: Nivel de acción del cromo
      summary: El nivel de acción del cromo (VI) es de 2.5 microgramos por metro cúbico de aire como promedio de 8 horas.
      questions:
        - ¿Cuál es el nivel de acción del cromo hexavalente?
        - action level de cromo 6
        - 3 microgramos de cromo pasa el nivel de accion?
        - nivel de alerta de cromo
  - cite: 1926.1126(a)(3)
    answer: Exposures to portland cement
    asked: rarely
    en:
      topic: Chromium rule and cement
      summary: The chromium (VI) rule does not apply to exposure to portland cement.
      questions:
        - Does the hexavalent chromium standard cover cement?
        - hex chrome in wet concrete
        - do finishers fall under the chromium rule
        - portland cement chromium exemption
        - chrome monitoring for masons?
        - chromium in mortar regulated
    es:
      topic: Regla del cromo y el cemento
      summary: La regla del cromo (VI) no aplica a la exposición al cemento portland.
      questions:
        - ¿La norma del cromo hexavalente cubre el cemento?
        - cromo en el concreto fresco
        - a los albañiles les aplica lo del cromo?
        - excepcion de cemento portland
  - cite: 1926.1126(i)(1)(i)
    answer: at or above the action level for 30 or more days a year
    asked: rarely
    en:
      topic: Chromium medical exams
      summary: Free medical surveillance must be offered to workers exposed to chromium (VI) at or above the action level 30 or more days a year, those with signs or symptoms from it, and those exposed in an emergency.
      questions:
        - Who gets medical exams for hexavalent chromium?
        - weld stainless all year do I get a physical
        - nosebleeds and sores from chrome fumes
        - hex chrome medical surveillance
        - who pays for the chromium checkup
        - 30 days chromium exposure
    es:
      topic: Exámenes médicos por cromo
      summary: Se debe ofrecer vigilancia médica gratis a quien se expone al cromo (VI) al nivel de acción o más 30 días o más al año, a quien tenga señales o síntomas, y a quien se exponga en una emergencia.
      questions:
        - ¿A quién le tocan exámenes por cromo hexavalente?
        - sueldo inoxidable todo el año me toca chequeo?
        - me sangra la nariz por el humo de cromo
        - vigilancia medica por cromo
  - cite: 1926.1127(c)
    answer: five micrograms per cubic meter of air (5 µg/m 3 ), calculated as an eight-hour time-weighted average
    asked: rarely
    en:
      topic: Cadmium exposure limit
      summary: The cadmium limit is 5 micrograms per cubic meter of air as an eight-hour average.
      questions:
        - What is the exposure limit for cadmium?
        - cadmium PEL
        - fumes from cad plated bolts limit
        - silver solder cadmium how much is allowed
        - cadmium air sample 7 micrograms
        - max cadmium dust
    es:
      topic: Límite de cadmio
      summary: El límite de cadmio es de 5 microgramos por metro cúbico de aire como promedio de ocho horas.
      questions:
        - ¿Cuál es el límite de exposición al cadmio?
        - PEL de cadmio
        - humo de tornillos cadminizados cuanto se permite
        - maximo de cadmio en el aire
  - cite: 1926.1127(d)(1)(i)
    answer: The employer shall designate a competent person who shall make this determination
    asked: rarely
    en:
      topic: Checking for cadmium first
      summary: Before work that may expose workers to cadmium, a competent person named by the employer must determine whether it is present and whether exposure could reach the action level.
      questions:
        - Do we have to check for cadmium before starting?
        - who decides if there's cadmium on the job
        - old plated steel might be cadmium
        - cadmium determination
        - test coatings for cadmium before cutting
        - cadmium competent person
    es:
      topic: Revisar primero si hay cadmio
      summary: Antes de un trabajo con posible exposición al cadmio, una persona competente designada por el patrón debe determinar si lo hay y si la exposición podría llegar al nivel de acción.
      questions:
        - ¿Hay que revisar si hay cadmio antes de empezar?
        - quien determina si hay cadmio
        - el fierro viejo puede traer cadmio
        - persona competente para cadmio
  - cite: 1926.1124(c)(1)
    answer: 0.2 µg/m 3 calculated as an 8-hour TWA
    asked: rarely
    en:
      topic: Beryllium exposure limit
      summary: The beryllium limit is 0.2 micrograms per cubic meter of air as an 8-hour average.
      questions:
        - What is the exposure limit for beryllium?
        - beryllium PEL
        - coal slag blasting beryllium limit
        - black beauty dust beryllium allowed
        - beryllium 8 hour TWA
        - max beryllium over a shift
    es:
      topic: Límite de berilio
      summary: El límite de berilio es de 0.2 microgramos por metro cúbico de aire como promedio de 8 horas.
      questions:
        - ¿Cuál es el límite de exposición al berilio?
        - PEL de berilio
        - berilio en sandblast con escoria
        - maximo de berilio en el turno
  - cite: 1926.1124(c)(2)
    answer: 2.0 µg/m 3 as determined over a sampling period of 15 minutes
    asked: rarely
    en:
      topic: Beryllium short-term limit
      summary: The short-term beryllium limit is 2.0 micrograms per cubic meter of air over 15 minutes.
      questions:
        - What is the short-term limit for beryllium?
        - beryllium STEL
        - 15 minute beryllium sample
        - brief beryllium exposure max
        - peak beryllium level
        - quick blasting task beryllium limit
    es:
      topic: Límite de corto plazo de berilio
      summary: El límite de corto plazo del berilio es de 2.0 microgramos por metro cúbico de aire en 15 minutos.
      questions:
        - ¿Cuál es el límite de corto plazo del berilio?
        - STEL de berilio
        - berilio en 15 minutos
        - pico de berilio permitido
