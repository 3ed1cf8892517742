law: 29 CFR
entries:
  - cite: 1926.95(d)(1)
    answer: shall be provided by the employer at no cost to employees
    asked: often
    en:
      topic: Who pays for PPE
      summary: The employer must provide required protective equipment at no cost to workers. Exceptions include ordinary safety-toe boots and prescription safety glasses that may be worn off site, everyday or weather clothing, and gear the worker lost or damaged on purpose.
      questions:
        - Who pays for personal protective equipment?
        - boss took the cost of my hard hat out of my check
        - do I have to buy my own harness
        - is safety gear supposed to be free
        - company charges us for gloves and safety glasses
        - PPE payment rule
        - can they make me put down a deposit for a respirator
        - does the contractor have to supply ppe
        - new hire, they want 40 bucks for a vest and helmet
        - who buys safety gear
    es:
      topic: Quién paga el equipo de protección
      summary: El patrón debe dar gratis el equipo de protección obligatorio. Entre las excepciones están las botas de casquillo y los lentes de seguridad graduados comunes que puedan usarse fuera de la obra, la ropa diaria o para el clima, y lo que el trabajador pierda o dañe a propósito.
      questions:
        - ¿Quién paga el equipo de protección personal?
        - me descontaron el casco del cheque
        - tengo que comprar mi propio arnes?
        - el patron nos cobra los guantes y lentes
        - el EPP es gratis?
        - la compañia debe darme el equipo de seguridad
        - quien paga el equipo
  - cite: 1926.95(d)(2)
    answer: not required to pay for non-specialty safety-toe protective footwear
    asked: often
    en:
      topic: Who pays for steel-toe boots
      summary: The employer does not have to pay for ordinary (non-specialty) steel-toe or other safety-toe footwear, as long as you are allowed to wear it off the jobsite.
      questions:
        - Does my employer have to pay for steel-toe boots?
        - boss says buy your own steel toes
        - boot allowance required?
        - can I get reimbursed for safety shoes
        - who buys composite toe boots
        - they require safety toes but won't pay
        - spent 180 on steel toe boots does the company owe me
        - safety footwear cost
        - company makes us leave our safety boots on site, who pays then
    es:
      topic: Quién paga las botas de casquillo
      summary: El patrón no tiene que pagar el calzado de seguridad común (no especializado) con casquillo, siempre que permita usarlo fuera de la obra.
      questions:
        - ¿El patrón debe pagar las botas con punta de acero?
        - me dicen que compre mis botas de casquillo
        - quien paga los zapatos de seguridad
        - me tienen que reembolsar las botas de fierro?
        - piden steel toe pero no las dan
        - la compañia da dinero para botas de seguridad?
  - cite: 1926.95(d)(2)
    answer: non-specialty prescription safety eyewear, provided that the employer permits such items to be worn off the job-site
    asked: sometimes
    en:
      topic: Paying for prescription safety glasses
      summary: The employer does not have to pay for ordinary (non-specialty) prescription safety glasses, as long as you are allowed to wear them off the jobsite.
      questions:
        - Must the company pay for prescription safety glasses?
        - who buys rx safety eyewear
        - can I expense my prescription Z87s
        - boss won't cover bifocal safety glasses
        - reimbursement for corrective safety lenses
        - are prescription safety glasses on me
    es:
      topic: Pago de lentes de seguridad graduados
      summary: El patrón no tiene que pagar lentes de seguridad graduados comunes (no especializados), siempre que permita usarlos fuera de la obra.
      questions:
        - ¿La empresa debe pagar los lentes de seguridad graduados?
        - quien paga los lentes de seguridad con aumento
        - me reembolsan las gafas con receta?
        - no me quieren comprar lentes graduados para el jale
  - cite: 1926.95(d)(3)
    answer: not required to reimburse the employee for the shoes or boots
    asked: rarely
    en:
      topic: Metatarsal boots
      summary: If the employer provides metatarsal guards and you ask to wear boots with built-in metatarsal protection instead, it does not have to pay for the boots.
      questions:
        - Who pays for metatarsal boots?
        - company gives strap on met guards but I want built in
        - reimbursed for internal met guard boots?
        - metatarsal protection cost
        - hate the clip on foot guards, will they buy me boots
        - do they owe me for met boots I chose
    es:
      topic: Botas con protección metatarsal
      summary: Si el patrón da protectores metatarsales y usted pide usar botas que ya los traen integrados, no tiene que pagarle las botas.
      questions:
        - ¿Quién paga las botas con protección metatarsal?
        - me dan protector de empeine pero quiero botas que ya lo traigan
        - reembolso de botas metatarsales
        - compre botas con met guard me las pagan?
  - cite: 1926.95(d)(4)(i)
    answer: Everyday clothing, such as long-sleeve shirts, long pants, street shoes, and normal work boots
    asked: sometimes
    en:
      topic: Paying for work clothes
      summary: The employer does not have to pay for everyday clothing such as long-sleeve shirts, long pants, street shoes and normal work boots.
      questions:
        - Does the employer have to pay for work clothes?
        - they require long sleeves and jeans, who buys them
        - regular work boots on me?
        - clothing allowance
        - ruined my pants at work do they replace them
        - are shirts ppe the boss pays for
    es:
      topic: Pago de la ropa de trabajo
      summary: El patrón no tiene que pagar ropa de uso diario como camisas de manga larga, pantalones largos, zapatos de calle y botas de trabajo normales.
      questions:
        - ¿El patrón debe pagar la ropa de trabajo?
        - piden manga larga, quien la compra
        - las botas normales las pago yo?
        - me tienen que dar pantalones
  - cite: 1926.95(d)(4)(ii)
    answer: used solely for protection from weather, such as winter coats, jackets, gloves, parkas, rubber boots
    asked: sometimes
    en:
      topic: Paying for weather gear
      summary: The employer does not have to pay for ordinary items used only against the weather, such as winter coats, gloves, rubber boots, hats, raincoats, ordinary sunglasses and sunscreen.
      questions:
        - Does my employer have to provide cold weather gear?
        - who pays for rain gear
        - is the company supposed to give us sunscreen
        - winter gloves and jacket on me?
        - do they have to buy sunglasses
        - freezing out and boss won't get us coats
    es:
      topic: Pago de ropa para el clima
      summary: El patrón no tiene que pagar artículos comunes usados solo contra el clima, como abrigos, guantes, botas de hule, gorros, impermeables, lentes de sol comunes y bloqueador.
      questions:
        - ¿El patrón debe dar ropa para el frío?
        - quien paga el impermeable
        - nos tienen que dar bloqueador solar?
        - chamarra y guantes de invierno los compro yo?
  - cite: 1926.95(d)(5)
    answer: must pay for replacement PPE, except when the employee has lost or intentionally damaged the PPE
    asked: often
    en:
      topic: Who pays to replace PPE
      summary: The employer must pay for replacement protective equipment, unless the worker lost it or damaged it on purpose.
      questions:
        - Who pays to replace worn-out PPE?
        - lost my hard hat can they charge me
        - gloves wore through and boss says buy the next pair
        - safety glasses all scratched, do I get new ones free
        - broke my face shield by accident, docked for it
        - replacement safety gear cost
        - they only give one pair a year then we pay
        - can they bill me for a harness I misplaced
        - cracked helmet who buys the new one
    es:
      topic: Quién paga reponer el equipo
      summary: El patrón debe pagar el reemplazo del equipo de protección, salvo que el trabajador lo haya perdido o dañado a propósito.
      questions:
        - ¿Quién paga el reemplazo del equipo de protección?
        - perdi el casco me lo pueden cobrar?
        - se me acabaron los guantes y no me dan otros
        - se rayaron mis lentes me dan nuevos gratis?
        - se rompio la careta sin querer y me la descuentan
        - reponer EPP gastado
  - cite: 1926.95(d)(6)
    answer: shall not require an employee to provide or pay for his or her own PPE
    asked: sometimes
    en:
      topic: Bringing your own PPE
      summary: The employer may not require you to bring or pay for your own PPE, apart from the listed exceptions such as ordinary safety-toe boots. If you choose to use adequate gear you own, it may allow that and need not reimburse you.
      questions:
        - Can a company require me to bring my own safety gear?
        - job ad says must have own harness and hard hat
        - I bought a nicer helmet myself, do they owe me
        - no ppe no hire is that legal
        - reimbursement for gear I already owned
        - told to show up with my own fall protection
    es:
      topic: Traer su propio equipo
      summary: El patrón no puede exigirle traer o pagar su propio equipo de protección, fuera de las excepciones como las botas de casquillo comunes. Si usted decide usar equipo propio adecuado, puede permitirlo sin reembolsarle.
      questions:
        - ¿Pueden exigirme que lleve mi propio equipo de seguridad?
        - para darme jale piden que traiga arnes y casco
        - compre mi casco por gusto me lo deben pagar?
        - sin equipo propio no me contratan
  - cite: 1926.95(b)
    answer: the employer shall be responsible to assure its adequacy, including proper maintenance, and sanitation
    asked: sometimes
    en:
      topic: Worker-owned gear must be adequate
      summary: When workers bring their own protective equipment, the employer is still responsible for making sure it is adequate, maintained and sanitary.
      questions:
        - Who is responsible for PPE that a worker owns?
        - can I use my personal harness at work
        - my guy brought his own beat up hard hat, am I liable
        - does the boss get to inspect my own gear
        - employee owned safety equipment
        - foreman rejected the respirator I brought from home
    es:
      topic: Equipo propio debe ser adecuado
      summary: Si el trabajador trae su propio equipo de protección, el patrón sigue siendo responsable de que sea adecuado y esté bien mantenido e higiénico.
      questions:
        - ¿Quién responde por el equipo que es del trabajador?
        - puedo usar mi arnes personal?
        - el patron tiene que revisar el casco que yo traje
        - mi trabajador usa su equipo viejo, es mi responsabilidad?
  - cite: 1926.95(c)(2)
    answer: properly fits each affected employee
    asked: sometimes
    en:
      topic: PPE must fit
      summary: The employer must make sure all protective equipment is selected to properly fit each worker.
      questions:
        - Does PPE have to fit the worker?
        - harness is way too big on me
        - only XL gloves and I'm a small
        - women's size safety gear required?
        - one size fits all vest hangs to my knees
        - big guy and nothing they issue fits
    es:
      topic: El equipo debe quedar bien
      summary: El patrón debe asegurar que todo el equipo de protección se elija de modo que le quede bien a cada trabajador.
      questions:
        - ¿El equipo de protección debe ser de mi talla?
        - el arnes me queda grandisimo
        - soy mujer y solo hay guantes de hombre
        - no me queda el chaleco que me dieron
  - cite: 1926.95(a)
    answer: shall be provided, used, and maintained in a sanitary and reliable condition wherever it is necessary
    asked: often
    en:
      topic: When PPE is required
      summary: Protective equipment for the eyes, face, head, hands and feet, protective clothing and respirators must be provided, used and kept sanitary and reliable wherever hazards could cause injury by contact, absorption or breathing.
      questions:
        - When is personal protective equipment required?
        - what ppe do I need on a construction site
        - are gloves required for handling sharp sheet metal
        - wet concrete is burning my hands and we got no gloves
        - do I need protective clothing for chemicals
        - gear they handed me is filthy and falling apart
        - hand protection rule
        - basic safety gear requirements
        - chainsaw chaps required?
        - ppe rules
        - do I need gloves
        - are gloves required
        - ppe requirements
    es:
      topic: Cuándo se exige equipo de protección
      summary: El equipo para ojos, cara, cabeza, manos y pies, la ropa protectora y los respiradores deben darse, usarse y mantenerse higiénicos y confiables donde haya peligros que puedan lesionar por contacto, absorción o inhalación.
      questions:
        - ¿Cuándo es obligatorio el equipo de protección personal?
        - que EPP ocupo en la construccion
        - son obligatorios los guantes?
        - el cemento me quema las manos y no hay guantes
        - el equipo que me dieron esta sucio y roto
        - ropa protectora para quimicos
        - equipo de proteccion
        - ocupo guantes
        - son obligatorios los guantes
  - cite: 1926.28(a)
    answer: The employer is responsible for requiring the wearing of appropriate personal protective equipment
    asked: sometimes
    en:
      topic: Employer must enforce PPE
      summary: The employer is responsible for requiring workers to wear appropriate protective equipment wherever they are exposed to hazardous conditions or the rules call for it.
      questions:
        - Whose job is it to make workers wear PPE?
        - my guys refuse to wear their gear, is that on me
        - handed out ppe but nobody uses it
        - can a worker sign a waiver to skip safety gear
        - can the boss force me to wear it
        - ppe enforcement responsibility
    es:
      topic: El patrón debe exigir el equipo
      summary: El patrón es responsable de exigir que se use el equipo de protección adecuado donde haya exposición a condiciones peligrosas o las reglas lo pidan.
      questions:
        - ¿Quién debe hacer que los trabajadores usen su equipo?
        - mis muchachos no se quieren poner el EPP
        - el patron me puede obligar a usar el equipo?
        - si firmo un papel puedo trabajar sin proteccion
  - cite: 1926.96#safety-toe-footwear
    answer: shall meet the requirements and specifications in American National Standard for Men's Safety-Toe Footwear, Z41.1-1967
    asked: often
    en:
      topic: Safety-toe footwear
      summary: Safety-toe footwear must meet American National Standard Z41.1-1967. This rule sets the standard for the footwear; it does not list the jobs that need it.
      questions:
        - What standard must safety-toe boots meet?
        - are steel toes required in construction
        - composite toe ok or does it have to be steel
        - safety shoe rating
        - what kind of boots do I need on site
        - can I wear safety toe sneakers
        - foot protection rule
        - ANSI spec for work boots
        - do cheap steel toes count
    es:
      topic: Calzado con casquillo
      summary: El calzado con casquillo debe cumplir la norma nacional Z41.1-1967. Esta regla fija la norma del calzado; no dice qué trabajos lo necesitan.
      questions:
        - ¿Qué norma deben cumplir las botas de seguridad?
        - son obligatorias las botas de casquillo?
        - puedo trabajar con tenis de punta de acero
        - sirve el casquillo de plastico
        - que zapatos ocupo en la obra
        - proteccion para los pies
  - cite: 1926.100(a)
    answer: possible danger of head injury from impact, or from falling or flying objects, or from electrical shock and burns
    asked: often
    en:
      topic: When hard hats are required
      summary: Hard hats are required in areas with a possible danger of head injury from impact, falling or flying objects, or electrical shock and burns.
      questions:
        - When is a hard hat required?
        - do I need a hardhat if nothing is overhead
        - can I take my lid off doing finish work inside
        - do roofers have to wear hard hats
        - head protection rule
        - guys working above us and we're in ball caps
        - are helmets mandatory at all times on site
        - too hot for a hard hat can I skip it
        - hard hats on residential jobs
        - hard hats
        - hard hat rules
    es:
      topic: Cuándo se exige el casco
      summary: El casco es obligatorio donde haya posible peligro de lesión en la cabeza por golpes, objetos que caen o salen volando, o descargas y quemaduras eléctricas.
      questions:
        - ¿Cuándo es obligatorio usar casco?
        - ocupo casco si no hay nada arriba?
        - me puedo quitar el casco adentro de la casa
        - los ruferos tienen que traer casco?
        - trabajan arriba de nosotros y andamos con gorra
        - hay que traer casco todo el tiempo
        - reglas del casco
  - cite: 1926.100(b)(1)
    answer: head protection that meets the specifications contained in any of the following consensus standards
    asked: sometimes
    en:
      topic: Hard hat standard
      summary: The employer must provide head protection that meets ANSI Z89.1, in its 2009, 2003 or 1997 edition.
      questions:
        - What standard does a hard hat have to meet?
        - ANSI rating for hardhats
        - is my cowboy style hard hat approved
        - does a bump cap count
        - carbon fiber lid from online has no Z89 sticker
        - which hard hats are osha approved
    es:
      topic: Norma del casco
      summary: El patrón debe dar protección para la cabeza que cumpla la norma ANSI Z89.1, en su edición de 2009, 2003 o 1997.
      questions:
        - ¿Qué norma debe cumplir el casco?
        - mi casco vaquero esta aprobado?
        - casco sin sello ANSI sirve
        - que cascos acepta osha
  - cite: 1926.100(b)(2)
    answer: exposed to high-voltage electric shock and burns also meets the specifications contained in Section 9.7
    asked: rarely
    en:
      topic: Hard hats for high voltage
      summary: Head protection for workers exposed to high-voltage shock and burns must also meet the electrical insulation specifications of the ANSI hard hat standard.
      questions:
        - What hard hat is needed around high voltage?
        - aluminum hard hat near power lines ok?
        - class E helmet requirement
        - vented hard hat for lineman work
        - dielectric head protection
        - electrical rated hardhat
    es:
      topic: Casco para alto voltaje
      summary: El casco de quien está expuesto a descargas y quemaduras de alto voltaje debe cumplir además las especificaciones de aislamiento eléctrico de la norma ANSI.
      questions:
        - ¿Qué casco se necesita cerca de alto voltaje?
        - casco de aluminio junto a los cables de luz
        - casco dielectrico obligatorio?
        - casco clase E para electricista
  - cite: 1926.100(b)(3)
    answer: at least as effective as a head protection device constructed in accordance with one of the consensus standards
    asked: rarely
    en:
      topic: Other helmet types
      summary: OSHA accepts other head protection if the employer demonstrates it is at least as effective as one built to the listed ANSI standards.
      questions:
        - Can we use a helmet built to a different standard?
        - climbing style helmet instead of a hard hat
        - European EN rated helmet ok?
        - newer ANSI edition hard hat accepted
        - Kask or Petzl allowed
        - equivalent head protection
    es:
      topic: Otros tipos de casco
      summary: OSHA acepta otra protección para la cabeza si el patrón demuestra que es al menos tan eficaz como la hecha según las normas ANSI indicadas.
      questions:
        - ¿Se puede usar un casco de otra norma?
        - casco tipo alpinista en vez del normal
        - sirve un casco europeo?
        - casco equivalente al ANSI
  - cite: 1926.102(a)(1)
    answer: flying particles, molten metal, liquid chemicals, acids or caustic liquids, chemical gases or vapors
    asked: often
    en:
      topic: When eye protection is required
      summary: Eye or face protection is required when exposed to flying particles, molten metal, liquid chemicals, acids or caustics, chemical gases or vapors, or harmful light.
      questions:
        - When are safety glasses required?
        - do I need eye pro with a nail gun
        - face shield for grinding?
        - cutting with a skilsaw and no glasses
        - goggles for acid washing brick
        - eye protection rule
        - are safety glasses mandatory all day
        - chips flying in my face while chipping
        - my glasses fog up can I take them off while drilling overhead
        - eye protection
        - safety glasses rules
    es:
      topic: Cuándo proteger ojos y cara
      summary: Se exige protección de ojos o cara ante partículas que salen volando, metal fundido, químicos líquidos, ácidos o cáusticos, gases o vapores químicos, o luz dañina.
      questions:
        - ¿Cuándo son obligatorios los lentes de seguridad?
        - ocupo lentes con la pistola de clavos?
        - careta para usar la pulidora
        - cortando sin gafas y brinca rebaba
        - goggles para lavar con acido
        - proteccion de los ojos en la obra
        - cuando uso lentes
        - cuando son obligatorios los lentes de seguridad
        - hay que usar lentes
  - cite: 1926.102(a)(2)
    answer: eye protection that provides side protection when there is a hazard from flying objects
    asked: sometimes
    en:
      topic: Side shields
      summary: Eye protection must have side protection when there is a hazard from flying objects. Clip-on or slide-on side shields that meet the rule are acceptable.
      questions:
        - Do safety glasses need side shields?
        - are clip on side shields ok
        - my safety glasses are open on the sides
        - slide on wings for glasses
        - side protection for flying debris
        - when are wraparounds needed
    es:
      topic: Protectores laterales
      summary: Los lentes deben tener protección lateral cuando hay peligro de objetos que salen volando. Se aceptan protectores de clip o deslizables que cumplan la regla.
      questions:
        - ¿Los lentes de seguridad necesitan protección lateral?
        - sirven las aletas que se les ponen a los lentes?
        - mis lentes no tapan de los lados
        - protectores laterales de clip
  - cite: 1926.102(a)(3)
    answer: incorporates the prescription in its design, or wears eye protection that can be worn over the prescription lenses
    asked: sometimes
    en:
      topic: If you wear prescription glasses
      summary: If you wear prescription lenses around eye hazards, use eye protection with the prescription built in, or protection that fits over your lenses without disturbing either.
      questions:
        - Do my regular glasses count as eye protection?
        - I wear prescription glasses, what do I use on site
        - over the glasses goggles ok?
        - can't see without my specs and safety glasses don't fit over
        - OTG eyewear
        - everyday eyeglasses instead of safety glasses
    es:
      topic: Si usa lentes graduados
      summary: Si usa lentes graduados donde hay peligro para los ojos, use protección con la graduación integrada o una que vaya encima sin mover ninguno de los dos.
      questions:
        - ¿Mis lentes normales cuentan como protección?
        - uso lentes de aumento que me pongo en la obra
        - gafas de seguridad encima de mis anteojos
        - no veo sin mis lentes y los de seguridad no caben
  - cite: 1926.102(b)(1)
    answer: must comply with any of the following consensus standards
    asked: sometimes
    en:
      topic: Safety glasses standard
      summary: Eye and face protection must comply with ANSI Z87.1, in its 2010, 2003 or 1989 edition.
      questions:
        - What rating do safety glasses need?
        - do glasses have to say Z87
        - can I wear my regular sunglasses as safety glasses
        - ANSI standard for face shields
        - are my Oakleys approved
        - osha approved eyewear
    es:
      topic: Norma de los lentes de seguridad
      summary: La protección de ojos y cara debe cumplir la norma ANSI Z87.1, en su edición de 2010, 2003 o 1989.
      questions:
        - ¿Qué norma deben cumplir los lentes de seguridad?
        - tienen que decir Z87?
        - sirven mis lentes de sol como proteccion
        - gafas aprobadas por osha
  - cite: 1926.102(a)(5)
    answer: They shall fit snugly and shall not unduly interfere with the movements of the wearer
    asked: rarely
    en:
      topic: Fit and comfort of eye protection
      summary: Eye and face protectors must protect adequately, be reasonably comfortable, fit snugly without unduly hindering movement, and be durable, easy to clean and able to be disinfected.
      questions:
        - Do safety glasses have to be comfortable?
        - glasses keep sliding off my face
        - goggles they gave us hurt
        - minimum requirements for eye protectors
        - shared face shield can't be cleaned
        - flimsy loose safety specs
    es:
      topic: Ajuste y comodidad de los lentes
      summary: Los protectores de ojos y cara deben proteger bien, ser razonablemente cómodos, quedar ajustados sin estorbar de más, y ser durables, fáciles de limpiar y desinfectables.
      questions:
        - ¿Los lentes de seguridad deben ser cómodos?
        - se me caen los lentes que me dieron
        - los goggles me lastiman
        - requisitos minimos de las gafas
  - cite: 1926.102(c)(1)#table-e-1
    answer: Shielded metal-arc welding 1/16-, 3/32-, 1/8-, 5/32-inch diameter electrodes 10
    asked: sometimes
    en:
      topic: Lens shade for stick welding
      summary: For stick welding the guide is shade 10 with electrodes up to 5/32 inch, shade 12 for 3/16 to 1/4 inch, and shade 14 for 5/16 and 3/8 inch. Darker shades may be used.
      questions:
        - What lens shade do I need for arc welding?
        - hood shade for 1/8 7018
        - is a number 9 lens dark enough for stick
        - SMAW filter shade chart
        - what glass for 1/4 inch rod
        - how dark should my welding helmet be
    es:
      topic: Sombra para soldar con electrodo
      summary: Para soldar con electrodo la guía es sombra 10 con electrodos de hasta 5/32 de pulgada, 12 para los de 3/16 a 1/4, y 14 para los de 5/16 y 3/8. Se puede usar más oscura.
      questions:
        - ¿Qué sombra de lente se necesita para soldar con arco?
        - que numero de vidrio para varilla de 1/8
        - sirve sombra 9 para soldar con electrodo?
        - que tan oscura la careta de soldar
  - cite: 1926.102(c)(1)#table-e-1
    answer: Gas-shielded arc welding (ferrous) 1/16-, 3/32-, 1/8-, 5/32-inch diameter electrodes 12
    asked: rarely
    en:
      topic: Lens shade for MIG and TIG
      summary: For gas-shielded arc welding with electrodes of 1/16 to 5/32 inch, the guide is shade 11 on nonferrous metal and shade 12 on ferrous metal.
      questions:
        - What shade is needed for MIG welding?
        - TIG on aluminum lens number
        - wire feed on steel hood shade
        - gas shielded arc filter
        - is shade 10 enough for mig
        - GMAW lens darkness
    es:
      topic: Sombra para MIG y TIG
      summary: Para arco con gas protector y electrodos de 1/16 a 5/32 de pulgada, la guía es sombra 11 en metal no ferroso y 12 en metal ferroso.
      questions:
        - ¿Qué sombra se usa para soldadura MIG?
        - vidrio para TIG en aluminio
        - numero de lente para microalambre
        - sombra para soldar con argon
  - cite: 1926.102(c)(1)#table-e-1
    answer: Light cutting, up to 1 inch 3 or 4 Medium cutting, 1 inch to 6 inches 4 or 5 Heavy cutting, over 6 inches 5 or 6
    asked: sometimes
    en:
      topic: Lens shade for torch work
      summary: For torch cutting the guide is shade 3 or 4 up to 1 inch, 4 or 5 from 1 to 6 inches, and 5 or 6 over 6 inches. Torch brazing is 3 or 4, and soldering is 2.
      questions:
        - What shade do I need for torch cutting?
        - burning goggles number
        - can I cut with oxy acetylene in sunglasses
        - shade for brazing copper
        - cutting half inch plate what lens
        - soldering eye shade
    es:
      topic: Sombra para soplete
      summary: Para corte con soplete la guía es sombra 3 o 4 hasta 1 pulgada, 4 o 5 de 1 a 6 pulgadas, y 5 o 6 para más de 6. Para soldadura fuerte con soplete, 3 o 4, y para soldadura blanda, 2.
      questions:
        - ¿Qué sombra se necesita para cortar con soplete?
        - gafas para oxicorte que numero
        - puedo cortar con antorcha con lentes de sol?
        - lentes para soldar cobre
  - cite: 1926.103#note
    answer: identical to those set forth at 29 CFR 1910.134
    asked: often
    en:
      topic: Respirator rules
      summary: Construction follows the same respirator rules as general industry, in 29 CFR 1910.134. The details are in that standard, not in the construction rules.
      questions:
        - What are the respirator rules for construction?
        - do I need a fit test
        - can I wear a respirator with a beard
        - medical clearance before wearing a half mask
        - how often is fit testing
        - voluntary N95 use
        - do we need a written respiratory program
        - when to change cartridges
        - respiratory protection standard
        - when do I need a respirator
        - is a dust mask enough
        - when is a mask required
    es:
      topic: Reglas de respiradores
      summary: En construcción rigen las mismas reglas de respiradores que en la industria general, en 29 CFR 1910.134. Los detalles están en esa norma, no en las de construcción.
      questions:
        - ¿Qué reglas aplican a los respiradores en construcción?
        - ocupo prueba de ajuste para la mascarilla?
        - puedo usar respirador con barba
        - examen medico para usar respirador
        - cada cuando se cambian los filtros de la mascara
        - programa de proteccion respiratoria
        - cuando uso mascarilla
        - cuando se ocupa respirador
  - cite: 1926.97(c)(2)(ii)
    answer: inspected for damage before each day's use
    asked: sometimes
    en:
      topic: Checking rubber insulating gloves
      summary: Inspect rubber insulating equipment before each day's use and right after any incident that may have damaged it. Insulating gloves also get an air test.
      questions:
        - How often must electrical gloves be inspected?
        - air test hot gloves every day?
        - checking rubber goods before use
        - do I roll up my lineman gloves to look for leaks
        - snagged my voltage gloves on a wire, recheck?
        - daily insulating blanket inspection
    es:
      topic: Revisar guantes dieléctricos
      summary: El equipo aislante de hule se revisa antes del uso de cada día y justo después de cualquier incidente que pudo dañarlo. Los guantes llevan además prueba de aire.
      questions:
        - ¿Cada cuánto se revisan los guantes dieléctricos?
        - hay que inflar los guantes de electricista diario?
        - checar mangas y mantas aislantes antes de usar
        - prueba de aire a guantes de hule
  - cite: 1926.97(c)(2)(xii)#table-e-5
    answer: Rubber insulating gloves Before first issue and every 6 months thereafter
    asked: sometimes
    en:
      topic: Retesting insulating gloves
      summary: Rubber insulating gloves are electrically tested before first issue and every 6 months after, and also if suspect, repaired or used without protectors. Blankets and sleeves go every 12 months.
      questions:
        - How often do rubber insulating gloves need electrical testing?
        - hot gloves date stamp is 9 months old
        - when do voltage rated gloves expire
        - dielectric retest interval
        - send sleeves and blankets to the lab how often
        - lineman glove recertification
    es:
      topic: Prueba eléctrica de guantes
      summary: Los guantes aislantes se prueban eléctricamente antes de entregarse y cada 6 meses, y también si hay sospecha, reparación o uso sin protectores. Mantas y mangas, cada 12 meses.
      questions:
        - ¿Cada cuánto se hace la prueba eléctrica a los guantes aislantes?
        - cuando vencen los guantes dielectricos
        - mis guantes de voltaje tienen sello de hace un año
        - mandar mangas y mantas al laboratorio
  - cite: 1926.97(c)(2)(xii)#table-e-4
    answer: 00 500 2,500 10,000 0 1,000 5,000 20,000 1 7,500 10,000 40,000 2 17,000
    asked: rarely
    en:
      topic: Glove class by voltage
      summary: Maximum AC use voltage for rubber insulating equipment is 500 for Class 00, 1,000 for Class 0, 7,500 for Class 1, 17,000 for Class 2, 26,500 for Class 3 and 36,000 for Class 4.
      questions:
        - What class of insulating glove do I need for the voltage?
        - gloves for 480 volts
        - class 0 glove max voltage
        - are class 2 rubbers good for 13.8kv
        - electrical glove rating chart
        - what are 00 gloves rated for
    es:
      topic: Clase de guante según voltaje
      summary: El voltaje máximo de uso en corriente alterna es 500 para Clase 00, 1,000 para Clase 0, 7,500 para Clase 1, 17,000 para Clase 2, 26,500 para Clase 3 y 36,000 para Clase 4.
      questions:
        - ¿Qué clase de guante aislante necesito según el voltaje?
        - guantes para 480 voltios
        - cuanto aguanta el guante clase 0
        - tabla de guantes dielectricos
  - cite: 1926.97(c)(2)(vii)
    answer: Protector gloves shall be worn over insulating gloves
    asked: rarely
    en:
      topic: Leathers over rubber gloves
      summary: Protector gloves must be worn over insulating gloves. The exceptions are narrow, for limited use on small parts that need unusually high finger dexterity.
      questions:
        - Do I have to wear leather protectors over rubber gloves?
        - hot gloves without the leathers
        - can't handle small screws with protectors on
        - keepers over voltage gloves
        - bare rubber gloves in a panel ok?
        - protector glove rule
    es:
      topic: Protector sobre el guante aislante
      summary: Hay que usar guantes protectores encima de los aislantes. Las excepciones son pocas, para uso limitado con piezas pequeñas que exigen destreza inusual.
      questions:
        - ¿Debo usar guante de cuero sobre el dieléctrico?
        - guantes de hule sin el de carnaza encima
        - no puedo agarrar tornillos con el protector
        - sobreguante para electricista
