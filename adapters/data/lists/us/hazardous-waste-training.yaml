law: 29 CFR
entries:
  - cite: 1926.65(e)(8)
    answer: eight hours of refresher training annually
    asked: sometimes
    en:
      topic: HAZWOPER refresher
      summary: Hazardous waste site workers and their supervisors need eight hours of refresher training every year.
      questions:
        - How often is the HAZWOPER refresher?
        - 8 hour refresher
        - does my hazwoper 40 expire
        - hazwoper renewal hours
        - annual hazmat cleanup training
        - keep hazwoper current
    es:
      topic: Repaso de HAZWOPER
      summary: Los trabajadores y supervisores de sitios de desechos peligrosos necesitan ocho horas de repaso cada año.
      questions:
        - ¿Cada cuánto es el repaso de HAZWOPER?
        - se vence el hazwoper
        - renovar hazwoper horas
        - curso anual de desechos peligrosos
  - cite: 1926.65(e)(4)
    answer: 40 hours initial training, and three days of supervised field experience
    asked: sometimes
    en:
      topic: HAZWOPER supervisor training
      summary: Hazardous waste site supervisors need 40 hours of training, three days of supervised field experience and at least eight more specialized hours. The first two drop to 24 hours and one day if they oversee only low-exposure workers.
      questions:
        - What training does a HAZWOPER supervisor need?
        - hazwoper foreman course
        - 8 hour supervisor class
        - running a crew on a contaminated site training
        - superintendent on hazardous waste cleanup hours
        - hazwoper manager training
    es:
      topic: Supervisor de HAZWOPER
      summary: El supervisor de desechos peligrosos necesita 40 horas, tres días de práctica supervisada y al menos ocho horas especializadas más. Bajan a 24 horas y un día si solo supervisa a personal de baja exposición.
      questions:
        - ¿Qué capacitación necesita un supervisor HAZWOPER?
        - curso hazwoper para mayordomo
        - encargado en sitio contaminado horas
        - hazwoper de supervisor
  - cite: 1926.65(e)(3)(i)
    answer: a minimum of 40 hours of instruction off the site, and a minimum of three days actual field experience
    asked: sometimes
    en:
      topic: HAZWOPER 40-hour training
      summary: General workers who may be exposed on a hazardous waste site need at least 40 hours of off-site instruction and three days of supervised field experience.
      questions:
        - Who needs the 40-hour HAZWOPER?
        - hazwoper hours
        - training to dig contaminated soil at a cleanup site
        - superfund laborer training
        - hazwoper field days
        - what is hazwoper training
    es:
      topic: HAZWOPER de 40 horas
      summary: Los trabajadores generales que puedan exponerse en un sitio de desechos peligrosos necesitan al menos 40 horas de instrucción fuera del sitio y tres días de práctica supervisada.
      questions:
        - ¿Quién necesita el HAZWOPER de 40 horas?
        - cuantas horas es el hazwoper
        - curso para limpiar sitio contaminado
        - dias de practica hazwoper
  - cite: 1926.65(e)(3)(ii)
    answer: a minimum of 24 hours of instruction off the site, and the minimum of one day actual field experience
    asked: sometimes
    en:
      topic: HAZWOPER 24-hour training
      summary: Occasional workers on a hazardous waste site, with a limited task and unlikely to be overexposed, need at least 24 hours of instruction and one day of supervised field experience.
      questions:
        - Who can take the 24-hour HAZWOPER?
        - hazwoper 24 or 40
        - surveyor on a contaminated site training
        - only at the cleanup site now and then
        - short hazwoper course
        - groundwater sampler training
    es:
      topic: HAZWOPER de 24 horas
      summary: Quien va ocasionalmente a un sitio de desechos peligrosos, a una tarea limitada y sin probable sobreexposición, necesita al menos 24 horas de instrucción y un día de práctica supervisada.
      questions:
        - ¿A quién le basta el HAZWOPER de 24 horas?
        - hazwoper 24 o 40
        - topografo en sitio contaminado
        - voy de vez en cuando al sitio de limpieza
  - cite: 1926.65(e)(6)
    answer: A written certificate shall be given to each person so certified
    asked: sometimes
    en:
      topic: HAZWOPER certificate
      summary: Each person who completes hazardous waste training must get a written certificate. Without it, or documented equivalent training, they may not do hazardous waste work.
      questions:
        - Do I get a HAZWOPER certificate?
        - hazwoper card
        - proof of hazwoper training
        - boss keeps my hazwoper cert
        - work the cleanup site without a certificate
        - who signs hazwoper certification
    es:
      topic: Certificado HAZWOPER
      summary: Quien completa la capacitación de desechos peligrosos debe recibir un certificado escrito. Sin él, o capacitación equivalente documentada, no puede hacer ese trabajo.
      questions:
        - ¿Me deben dar certificado HAZWOPER?
        - tarjeta de hazwoper
        - comprobante del hazwoper
        - el patron se quedo con mi certificado hazwoper
