heat-stop-temperature:
  en:
  - what heat index shuts a job down
  - is there a max outdoor temp for construction
  - its 108 out, is it legal to keep us going
  - osha heat rule trigger temperature
  - wet bulb limit for laborers
  - at what temp is roofing not allowed
  es:
  - temperatura maxima para trabajar afuera
  - estamos a 105 es legal seguir
  - hay ley federal del calor en construccion
  - indice de calor para suspender la obra
heat-breaks-and-shade:
  en:
  - work rest schedule for hot days
  - is a cool down tent mandatory
  - how many minutes in the shade per hour
  - do they owe us a cooling trailer
  - heat break every hour rule
  - are misting fans required in summer
  - do we need shade
  es:
  - es obligatoria una carpa para el sol
  - cuantos minutos de descanso por el calor
  - nos deben poner ventiladores en verano
  - pausas para refrescarse cada hora
  - nos deben dar sombra
heat-acclimatization:
  en:
  - how many days to ease a new hire into the heat
  - 20 percent acclimatization rule
  - do i need a written heat illness plan
  - shorter first week in summer required?
  - heat buddy system mandatory
  - acclimatization schedule after vacation
  es:
  - cuantos dias para acostumbrarse al calor
  - piden plan escrito contra golpe de calor
  - el nuevo trabaja menos horas por el calor?
  - programa de aclimatacion obligatorio
water-amount-and-ice:
  en:
  - quart an hour water rule
  - does the drinking water have to be ice cold
  - must the employer supply electrolyte packets
  - how many bottles does each worker get
  - what temperature should cooler water be
  - is ice required in the jug
  es:
  - cuantos litros de agua tocan por persona
  - el agua tiene que estar fria
  - nos deben dar suero o electrolitos
  - es obligatorio el hielo en el termo
cold-weather-limits:
  en:
  - wind chill cutoff for outside work
  - is 10 below legal to work in
  - warm up break schedule in winter
  - do they need a warming shack
  - minimum temperature on a jobsite
  - frostbite time limit rule
  es:
  - temperatura minima para trabajar
  - estamos bajo cero nos pueden obligar
  - descansos para calentarse en invierno
  - con que sensacion termica se para
lightning-stand-down:
  en:
  - 30 30 lightning rule
  - how long after thunder before we go back out
  - lightning within 10 miles stop work?
  - is a lightning detector required
  - how many minutes is a lightning delay
  - strike radius for clearing the site
  es:
  - cuanto esperar despues de un trueno
  - a cuantas millas del rayo se para
  - regla de 30 minutos por relampagos
  - ocupamos detector de rayos
rain-stop-work:
  en:
  - can they make us frame in the rain
  - how many inches of rain cancels work
  - is working in a drizzle illegal
  - rain out rule for laborers
  - who calls a rain day
  - do i have to stay when im soaked
  es:
  - nos pueden hacer trabajar lloviendo
  - con cuanta lluvia se cancela el dia
  - es ilegal jalar mojado
  - quien decide si nos vamos por lluvia
wind-figure-for-roofs:
  en:
  - mph limit for carrying plywood on a roof
  - gust cutoff for shingling
  - is 25 mph too windy to sheet a roof
  - wind number for standing framed walls
  - max gusts for metal roof panels
  - do roofers need an anemometer
  es:
  - limite de millas de viento para techar
  - con rafagas de 30 se puede poner lamina
  - velocidad de viento para parar paredes
  - cuanto aire es mucho para cargar triplay
wind-figure-for-lifts:
  en:
  - 28 mph rule on boom lifts
  - scissor lift outdoor wind rating
  - how many mph grounds a manlift
  - wind speed number for a genie
  - indoor only lift wind limit
  - does a boom lift need a wind meter
  es:
  - cuantas millas de viento aguanta la tijera
  - limite de viento del manlift en mph
  - el lift ocupa medidor de viento
  - con 25 mph se puede subir el boom lift
wildfire-smoke:
  en:
  - air quality is purple from the fires do we work
  - n95 required for wildfire smoke?
  - smog alert outdoor work rule
  - pm2.5 cutoff for crews
  - forest fire haze jobsite shutdown
  - bad air day rule for construction
  es:
  - hay humo de incendios forestales trabajamos?
  - indice de calidad del aire para parar
  - contingencia por smog en la obra
  - mascarilla por humo del monte es obligatoria
hurricane-tornado-quake:
  en:
  - does a site need a tornado shelter
  - how many hours before a hurricane must we leave
  - earthquake drill for crews
  - hurricane prep checklist for builders
  - storm shelter size per worker
  - can they call us in during a hurricane evacuation
  es:
  - debe haber refugio para tornados
  - cuando evacuar por huracan
  - simulacro de temblor en la obra
  - lista para preparar la casa ante huracan
sun-exposure:
  en:
  - what spf is required
  - uv index limit for outdoor workers
  - max hours in direct sun
  - neck shade mandatory?
  - skin cancer screening for roofers
  - how often to reapply sunblock on site
  es:
  - que factor de bloqueador piden
  - cuantas horas se puede estar al sol
  - limite de rayos uv para trabajar
  - revision de cancer de piel para techeros
manual-lifting-limit:
  en:
  - 50 pound lifting rule
  - how heavy before its a two man lift
  - is carrying 94 lb bags legal
  - niosh lifting equation limit
  - lifting limit for women
  - how many sheets of rock can they make me carry at once
  - how much can I lift by hand
  - max weight one person can carry
  es:
  - peso maximo que se carga a mano
  - desde cuantos kilos se carga entre dos
  - es legal cargar bultos de 94 libras
  - limite de carga para mujeres
  - cuanto peso puedo cargar
back-belts:
  en:
  - are back braces required for laborers
  - does osha approve lifting belts
  - must the company supply lumbar support
  - do back belts prevent injury
  - can they make me wear a weight belt
  - which back support is compliant
  es:
  - la faja lumbar es requisito
  - me tienen que dar faja
  - sirve la faja para la espalda
  - que faja aprueba osha
ergonomics:
  en:
  - osha ergonomics standard for construction
  - how long can i be made to kneel
  - overhead work time limit
  - repetitive motion rule for tying rebar
  - are warm up exercises mandatory
  - job rotation for sore shoulders required?
  es:
  - cuanto tiempo puedo estar hincado
  - norma de ergonomia en obra
  - limite de movimientos repetitivos
  - son obligatorios los estiramientos
vibration-limits:
  en:
  - hand arm vibration limit
  - trigger time for breakers
  - anti vibration gloves required?
  - whole body vibration on a roller
  - white finger exposure value
  - plate compactor minutes per day
  es:
  - limite de vibracion en las manos
  - guantes antivibracion obligatorios
  - cuanto tiempo en la bailarina compactadora
  - se me duermen las manos por vibracion hay limite
shift-length:
  en:
  - longest shift allowed in construction
  - is a 16 hour day legal
  - minimum time off between shifts
  - can they run us 7 twelves
  - fatigue hours rule
  - weekly hour cap for laborers
  es:
  - es legal un turno de 14 horas
  - maximo de horas por semana
  - cuanto descanso entre turnos
  - nos pueden trabajar 7 dias seguidos
meal-and-rest-breaks:
  en:
  - is a 30 minute lunch the law
  - how many 15s in a ten hour day
  - can they make us skip lunch
  - coffee break requirement
  - smoke breaks by law
  - do i clock out for breaks
  es:
  - cuantos breaks me tocan al dia
  - cuanto dura la comida por ley
  - nos quitan el lonche es legal
  - el descanso de 15 minutos es pagado
minimum-age:
  en:
  - can a 16 year old work construction
  - how old to be on a roofing crew
  - age limit to drive a forklift
  - can minors use power saws
  - work permit for a teenage helper
  - is there a mandatory retirement age
  es:
  - edad minima para trabajar en obra
  - un menor puede subirse al techo
  - a los 17 puedo manejar maquinaria
  - hay edad maxima para ser albanil
pregnancy-and-nursing:
  en:
  - can i keep framing while pregnant
  - maternity leave in the trades
  - is a pumping room required on site
  - light duty for pregnancy
  - can they lay me off for being pregnant
  - paternity leave for carpenters
  es:
  - permiso de maternidad en construccion
  - me pueden despedir por embarazo
  - lugar para sacarme leche en la obra
  - dias por nacimiento de mi hijo
working-alone:
  en:
  - is it legal to be the only one on a jobsite
  - lone worker check in interval
  - two man rule for remodel work
  - can i be left by myself on a saturday
  - buddy system required for painters?
  - do solo workers need a panic button
  es:
  - puedo quedarme solo en la obra
  - cada cuanto deben llamarme si trabajo solo
  - es obligatorio trabajar en pareja pintando
  - me dejan solo el fin de semana es legal
drug-testing:
  en:
  - are random piss tests legal
  - pre hire drug screen required?
  - does a medical marijuana card protect me
  - how long does thc show up
  - is a post accident urine test mandatory
  - can i refuse a hair test
  es:
  - me pueden hacer antidoping sin avisar
  - cuanto dura la mota en la orina
  - piden prueba de drogas para entrar
  - me puedo negar al examen de orina
alcohol-limits:
  en:
  - blood alcohol limit for laborers
  - beers on site after quitting time
  - can they breathalyze the crew
  - hours between drinking and clocking in
  - coworker shows up hungover what rule
  - is non alcoholic beer ok at work
  es:
  - limite de alcohol para trabajar
  - podemos tomar chelas al terminar
  - me pueden hacer soplar el alcoholimetro
  - llego crudo un companero que dice la ley
medication-and-fitness:
  en:
  - can i work on painkillers
  - can a diabetic be a roofer
  - blood pressure limit for climbing
  - epilepsy and construction work
  - do i have to tell my boss my meds
  - eye exam to be a carpenter
  es:
  - puedo trabajar tomando pastillas para dormir
  - soy diabetico puedo subir al techo
  - presion alta y trabajo en altura
  - debo decirle al patron que medicinas tomo
headphones-and-music:
  en:
  - are earbuds banned in construction
  - bluetooth speaker on site rule
  - one earbud in ok?
  - bone conduction headphones legal
  - can the gc ban radios
  - podcasts while hanging drywall
  es:
  - estan prohibidos los audifonos
  - se puede poner bocina en la obra
  - un solo audifono se vale
  - pueden prohibir la radio
personal-phones:
  en:
  - can the foreman take my phone
  - no phone policy for laborers legal?
  - can i film tiktoks on site
  - texting while walking the job
  - can they track my phone location
  - am i allowed to take pictures at work
  es:
  - me pueden quitar el celular
  - puedo grabar videos en la obra
  - me rastrean el telefono es legal
  - prohiben el cel a los ayudantes
dress-code:
  en:
  - 4 inch sleeve rule
  - can i work shirtless
  - are tank tops banned
  - sweatpants on a jobsite
  - are ripped jeans a violation
  - leggings allowed for women on site
  es:
  - puedo trabajar sin camisa
  - se permite camiseta sin mangas
  - puedo ir en pants
  - pantalon roto es violacion
hair-and-jewelry:
  en:
  - does long hair have to be tied back
  - are earrings allowed for carpenters
  - piercings on the jobsite
  - silicone ring rule
  - can i wear a watch while framing
  - dreadlocks policy construction
  es:
  - me tengo que amarrar el pelo largo
  - se permiten aretes en la obra
  - puedo traer reloj o pulsera
  - piercings en construccion
facial-hair:
  en:
  - do i have to shave for a respirator
  - is a goatee ok with an n95
  - how many days stubble is allowed
  - religious beard exemption
  - mustache and mask seal
  - can they send me home for not shaving
  es:
  - me tengo que rasurar para la mascarilla
  - se puede bigote con respirador
  - barba de candado permitida
  - me obligan a quitarme la barba
hard-hat-service-life:
  en:
  - hard hat replacement date
  - how to read the date wheel in a helmet
  - change the suspension every year?
  - is a 2015 hardhat too old
  - shelf life of a safety helmet
  - carbon fiber hat lifespan
  es:
  - fecha de vencimiento del casco
  - cada cuanto se cambia la suspension
  - mi casco tiene 7 anos sirve
  - como leer la fecha del casco
hard-hat-colors-and-decor:
  en:
  - what does a white hard hat mean
  - color code for helmets by trade
  - can i spray paint my hard hat
  - ball cap under a hardhat
  - new guys have to wear green?
  - name label on helmet required
  es:
  - que significa cada color de casco
  - puedo pintar mi casco
  - gorra debajo del casco se puede
  - calcomanias en el casco
harness-service-life:
  en:
  - 5 year harness rule
  - lanyard shelf life
  - when does an srl age out
  - harness made in 2016 too old?
  - annual recertification for retractables
  - replace by date on a rope grab
  - when does a harness expire
  - harness expiration date
  - how many years is a harness good for
  es:
  - vida util de un arnes en anos
  - cuando vence la retractil
  - el lanyard tiene fecha de caducidad
  - recertificacion anual del yoyo
  - cuando caduca el arnes
  - cuantos anos dura un arnes
suspension-trauma:
  en:
  - what is orthostatic intolerance
  - are relief step straps required
  - how to treat someone after hanging
  - 15 minute suspension limit
  - should a rescued worker lie down
  - symptoms of harness hang syndrome
  es:
  - que es el trauma por suspension
  - estribos antitrauma obligatorios
  - como atender a alguien que quedo colgado
  - sintomas del sindrome del arnes
glove-cut-levels:
  en:
  - what ansi cut level is required
  - a4 vs a2 gloves
  - cut rating for sheet metal gloves
  - en388 numbers meaning
  - kevlar sleeve cut level
  - impact glove rating needed
  es:
  - que nivel de corte deben tener los guantes
  - diferencia guante a3 y a5
  - que significan los numeros en388
  - nivel de mangas anticorte
vest-colors:
  en:
  - orange or lime vest which is required
  - class 2 vs class 3 vest difference
  - are black safety vests legal
  - how many washes is a vest good for
  - pink hi vis allowed?
  - square inches of reflective tape
  es:
  - chaleco naranja o verde
  - diferencia entre clase 2 y clase 3
  - se vale chaleco negro
  - cuantas lavadas dura el chaleco
boot-features:
  en:
  - 6 inch boot height rule
  - are wedge soles required
  - pull on vs lace up boots osha
  - how often must boots be replaced
  - boot allowance amount per year
  - most comfortable work boots
  es:
  - de cuantas pulgadas debe ser la bota
  - botas vaqueras o de agujeta
  - cada cuanto cambiar las botas
  - cuales botas son mas comodas
contact-lenses-and-tint:
  en:
  - can i wear contacts on site
  - are tinted safety glasses banned indoors
  - lasik recovery and work
  - how to stop glasses fogging
  - polarized lenses allowed?
  - colorblind and construction jobs
  es:
  - puedo usar pupilentes en la obra
  - lentes oscuros adentro prohibidos
  - como evitar que se empanen los lentes
  - soy daltonico puedo trabajar
respirator-cartridges:
  en:
  - how many hours does a p100 last
  - what do cartridge colors mean
  - can i reuse an n95 all week
  - kn95 vs n95
  - can i wash respirator filters
  - 3m 6001 vs 60921
  es:
  - cuantas horas dura un filtro p100
  - que significan los colores de los cartuchos
  - se puede lavar la n95
  - diferencia entre kn95 y n95
osha-10-30-cards:
  en:
  - where do i take osha 30
  - lost my osha 10 card
  - does the osha card expire
  - online outreach course price
  - is a 30 hour card needed for foremen
  - how to verify an osha card
  es:
  - cuanto cuesta el osha 30
  - perdi mi tarjeta de osha
  - el osha 10 se vence
  - curso osha en linea en espanol
toolbox-talk-frequency:
  en:
  - are weekly toolbox talks the law
  - how many minutes must a safety meeting last
  - toolbox topic ideas
  - sign in sheet for monday safety talk
  - monthly safety committee required?
  - safety stand down week dates
  es:
  - son obligatorias las platicas semanales
  - cuanto debe durar la junta de seguridad
  - temas para platica de 5 minutos
  - piden comite de seguridad
safety-staff-ratio:
  en:
  - one safety officer per how many workers
  - does every site need a safety rep
  - chst vs csp
  - degree needed to be a safety manager
  - foreman to laborer ratio
  - safety coordinator salary
  es:
  - cuantos trabajadores por encargado de seguridad
  - como ser safety en construccion
  - cuanto gana un supervisor de seguridad
  - cuantos ayudantes por mayordomo
osha-fine-amounts:
  en:
  - max osha penalty this year
  - serious citation dollar amount
  - can a worker be fined personally
  - repeat violation cost
  - small business penalty discount
  - can the owner go to jail over a citation
  es:
  - cuanto cobra osha por una violacion
  - me pueden multar a mi como trabajador
  - multa por reincidencia
  - descuento de multa para negocio chico
contesting-citations:
  en:
  - how do i appeal an osha ticket
  - days to contest a citation
  - what is an informal conference
  - payment plan for osha fines
  - how long does a citation stay on record
  - look up a companys violations
  es:
  - como apelar una multa de osha
  - dias para pelear la citacion
  - puedo pagar la multa en abonos
  - donde veo las multas de una compania
complaint-procedure:
  en:
  - how do i file an anonymous osha complaint
  - how fast does osha show up after a tip
  - is there a reward for turning in my boss
  - whistleblower filing deadline
  - check status of my complaint
  - online complaint form link
  es:
  - como pongo una queja anonima
  - cuanto tarda osha en venir
  - dan recompensa por denunciar
  - como va mi denuncia
state-plan-rules:
  en:
  - california title 8 scaffold rule
  - washington l&i fall height
  - miosha requirements
  - oregon osha heat rule
  - does my state have its own osha
  - nevada construction training law
  es:
  - reglas de cal osha
  - que pide el estado de washington
  - ley de descansos en texas
  - reglas de oregon para techos
nyc-rules:
  en:
  - sst card hours
  - local law 196
  - nyc dob 4 hour scaffold course
  - site safety manager for 10 stories in nyc
  - labor law 240 claim
  - dob stop work order removal
  es:
  - tarjeta sst de nueva york
  - cuantas horas pide la ley 196
  - curso de andamio del dob
  - orden de paro del dob
other-countries-rules:
  en:
  - uk working at height regulations
  - cscs card
  - ontario working at heights course
  - australia white card
  - worksafebc ladder rule
  - eu scaffold standard en 12811
  es:
  - que dice la nom 031 de mexico
  - constancia dc3 de alturas
  - normativa de andamios en espana
  - curso de alturas en colombia
general-industry:
  en:
  - factory aisle width rule
  - warehouse pallet rack inspection
  - restaurant kitchen safety rules
  - office workstation requirements
  - hospital sharps container height
  - auto shop lift inspection
  es:
  - reglas de osha para fabricas
  - racks de bodega inspeccion
  - seguridad en cocina de restaurante
  - normas para taller mecanico
farm-mine-landscape:
  en:
  - msha new miner training
  - grain bin entry on a farm
  - pesticide reentry interval for pickers
  - lawn mowing crew rules
  - logging faller requirements
  - oil rig derrickman rules
  es:
  - reglas para trabajadores del campo
  - curso msha para minas
  - normas para jardineros que cortan pasto
  - cuando entrar al fil despues de fumigar
army-corps-and-site-policy:
  en:
  - em 385 ssho requirements
  - what does turner require for gloves
  - isnetworld grade help
  - avetta signup
  - twic card for a port job
  - base access background check
  es:
  - que pide el em 385
  - como sacar la twic
  - como entrar a trabajar a base militar
  - registro en isnetworld
scaffold-tag-colors:
  en:
  - what is a yellow scaffold tag
  - scafftag color system
  - where to buy scaffold tags
  - who fills out the green tag
  - blue tag on scaffolding
  - scaffold tag template
  es:
  - colores de las etiquetas del andamio
  - que quiere decir etiqueta verde
  - donde compro tarjetas de andamio
  - formato de tarjeta para andamio
barricade-tape-colors:
  en:
  - red tape vs yellow tape
  - can i duck under caution tape
  - how high to string danger tape
  - what is magenta tape for
  - caution tape width
  - info tag on barricade tape required?
  es:
  - diferencia cinta roja y amarilla
  - puedo cruzar la cinta amarilla
  - a que altura va la cinta de precaucion
  - que significa la cinta morada
ladder-duty-labels:
  en:
  - type 1aa weight rating
  - what do ladder colors mean
  - type 2 vs type 3 ladder
  - is a green ladder homeowner grade
  - where to get replacement ladder stickers
  - what size ladder for a 2 story house
  es:
  - cuanto aguanta una escalera tipo 1a
  - que significa el color de la escalera
  - donde consigo etiquetas de escalera
  - que tamano de escalera para dos pisos
ladder-service-life:
  en:
  - ladder expiration date
  - do aluminum ladders age out
  - 10 year ladder replacement rule
  - sun faded ladder lifespan
  - ladder warranty length
  - how to recycle old ladders
  es:
  - las escaleras caducan
  - a los cuantos anos se cambia una escalera
  - garantia de la escalera werner
  - donde reciclar escaleras viejas
lift-card-renewal:
  en:
  - mewp card 3 year renewal
  - ipaf pal card cost
  - online boom lift certificate
  - does my lift card transfer between companies
  - ansi a92 changes
  - where to get scissor lift certified
  es:
  - donde saco la licencia de boom lift
  - cuanto cuesta el curso de tijera
  - mi tarjeta de lift sirve en otra compania
  - renovar tarjeta de plataforma
soil-classification-tests:
  en:
  - how to use a pocket penetrometer
  - thumb test for type b soil
  - tsf numbers for soil types
  - what is a ribbon test
  - torvane reading meaning
  - is clay type a or b
  - what is type c soil
  - difference between type a b and c soil
  es:
  - como se usa el penetrometro
  - prueba del pulgar para suelo
  - la arcilla es tipo a o b
  - como clasificar el tipo de suelo
  - que es suelo tipo c
locate-colors-and-tickets:
  en:
  - utility flag color code
  - what is a yellow flag in the yard
  - 811 ticket renewal
  - tolerance zone inches in my state
  - is calling 811 free
  - who pays for a cut fiber line
  es:
  - colores de las banderas del 811
  - que es la banderita amarilla en la yarda
  - el 811 cobra
  - quien paga si corto la fibra optica
burial-depths:
  en:
  - how deep is a gas service buried
  - frost line depth for footings
  - conduit burial depth under a driveway
  - sprinkler pipe depth
  - how deep to set fence posts
  - septic line cover
  es:
  - a que profundidad va la linea de gas
  - que tan hondo va un poste de cerca
  - profundidad del cimiento por helada
  - cuanto se entierra el conduit
concrete-mix-and-cure:
  en:
  - what psi for a garage slab
  - how many days before driving on concrete
  - bags of quikrete per yard
  - control joint spacing
  - water cement ratio
  - calcium in a winter pour
  es:
  - proporcion para hacer concreto
  - cuantos dias tarda en fraguar
  - cada cuanto van los cortes en la losa
  - cuantas bolsas por yarda
rebar-design:
  en:
  - rebar spacing in a driveway
  - cover over bottom mat
  - what size bar for a footing
  - hook length on stirrups
  - 'weight of #4 per foot'
  - mesh or fiber in a patio
  es:
  - separacion de varilla en losa
  - que varilla lleva la zapata
  - cuanto se traslapa la varilla
  - cada cuanto van los estribos
rebar-cap-products:
  en:
  - what color do rebar caps need to be
  - price of a bag of mushroom caps
  - best brand of rebar cap
  - where to buy carnie caps
  - 'what size cap fits #6'
  - can you rent rebar covers
  es:
  - de que color son los capuchones de varilla
  - precio de tapones para varilla
  - donde venden protectores de varilla
  - que medida de tapon para varilla 5
framing-how-to:
  en:
  - 2x10 joist span
  - stud spacing for a bearing wall
  - how to cut a birdsmouth
  - nail pattern for shear wall
  - how much can i notch a joist
  - lvl size for a garage door
  es:
  - a cuanto van los barrotes de la pared
  - como cortar un rafter
  - cuanto claro aguanta un 2x8
  - como escuadrar una pared
roofing-how-to:
  en:
  - how many bundles in a square
  - can i shingle over old shingles
  - how to flash a chimney
  - ridge vent sizing
  - tpo welder temperature
  - underlayment overlap
  es:
  - cuantos paquetes trae un cuadro
  - como poner flashing en chimenea
  - se puede poner shingle sobre shingle
  - como tapar una gotera
drywall-and-paint-how-to:
  en:
  - screw spacing for ceiling board
  - how long between mud coats
  - what is a level 5 finish
  - spray tip for trim
  - coverage per gallon of primer
  - why is my paint bubbling
  es:
  - cada cuanto van los tornillos del sheetrock
  - cuanto tarda en secar la pasta
  - que boquilla para pintar puertas
  - como hacer textura orange peel
tile-and-flooring-how-to:
  en:
  - trowel size for 12x24
  - how long before grouting
  - expansion gap for laminate
  - sanded or unsanded grout
  - shower pan slope
  - how to level a subfloor
  es:
  - que llana para tile grande
  - cuando se pone la boquilla
  - como instalar piso laminado
  - como nivelar el piso
plumbing-code:
  en:
  - vent size for a toilet
  - pex vs copper
  - toilet rough in distance
  - trap arm length
  - water heater strap code
  - cleanout spacing
  es:
  - medida del tubo para la taza
  - como soldar cobre de plomeria
  - pendiente del drenaje por pie
  - a que altura va la regadera
house-wiring-code:
  en:
  - breaker size for a water heater
  - afci required in bedrooms?
  - outlet spacing along a wall
  - wire size for 200 amp service
  - box fill calculation
  - ev charger circuit
  es:
  - que breaker lleva el boiler
  - cada cuantos pies va un contacto
  - cable para servicio de 200 amperes
  - como conectar un ventilador de techo
hvac-how-to:
  en:
  - tons of ac per square foot
  - epa 608 test
  - superheat for 410a
  - duct size for a bedroom
  - mini split line set length
  - why is the coil freezing
  es:
  - cuantas toneladas de aire necesito
  - como cargar gas a un minisplit
  - licencia epa para refrigerante
  - medida de ducto para un cuarto
finished-building-code:
  en:
  - bedroom egress window size
  - minimum ceiling height in a basement
  - ada door width
  - attic r value required
  - garage firewall drywall
  - pool fence code
  es:
  - tamano de ventana de recamara por codigo
  - ancho de puerta para silla de ruedas
  - cuanta insulacion lleva el atico
  - altura minima del techo interior
welding-technique:
  en:
  - settings for 1/4 inch flux core
  - how to run vertical up
  - what tungsten for aluminum
  - 6010 vs 7018
  - why am i getting undercut
  - best gas mix for mig
  es:
  - como soldar en vertical
  - que electrodo para lamina delgada
  - por que se pega la varilla
  - que gas lleva la mig
fire-watch-figures:
  en:
  - is fire watch 30 or 60 minutes
  - 35 foot hot work rule
  - nfpa 51b watch time
  - fire watch card course
  - hot work permit form template
  - fire watch pay rate
  es:
  - el vigia de fuego son 30 o 60 minutos
  - regla de 35 pies para trabajo caliente
  - formato de permiso de trabajo en caliente
  - cuanto gana un fire watch
lithium-batteries:
  en:
  - can tool batteries charge overnight in the conex
  - swollen m18 battery what to do
  - lithium battery fire bag required?
  - e bike charging on site
  - shipping lithium packs
  - why wont my 20v battery charge
  es:
  - puedo dejar cargando las pilas del taladro de noche
  - bateria de litio inflada
  - donde tiro pilas de litio
  - mi bateria dewalt no carga
cord-length-and-color:
  en:
  - 100 foot extension cord limit
  - what gauge for a 150 ft run
  - voltage drop on long cords
  - monthly tape color chart
  - do cords have to be orange
  - best cold weather cord
  es:
  - cuantos pies puede medir una extension
  - color de cinta del mes para cables
  - caida de voltaje en extension larga
  - de que color deben ser las extensiones
knives:
  en:
  - are box cutters banned
  - max blade length on site
  - pocket knife allowed at work?
  - ceramic safety cutter required
  - how to get rid of razor blades
  - which utility knife is best
  es:
  - estan prohibidas las navajas
  - tamano maximo de navaja
  - puedo traer cuter normal
  - donde tiro las hojas del exacto
tool-brands:
  en:
  - best cordless impact
  - is harbor freight any good
  - paslode or hitachi
  - which laser level to buy
  - stihl vs husqvarna cut off saw
  - good starter tool belt
  es:
  - cual taladro me conviene
  - que marca de sierra es mejor
  - sirve la herramienta ryobi
  - mejor nivel laser barato
equipment-repair:
  en:
  - skid steer wont start
  - excavator throwing a def code
  - generator surging
  - how to put a track back on
  - lift beeps and wont go up
  - chainsaw carb adjustment
  es:
  - la retro no arranca
  - como poner la oruga
  - el generador se apaga solo
  - la maquina tira aceite
rental-and-material-prices:
  en:
  - mini ex day rate
  - dumpster rental cost
  - price of osb today
  - concrete per yard price
  - porta john monthly rate
  - how much is a harness
  es:
  - precio de la yarda de concreto
  - cuanto sale rentar una retro
  - a como esta el 2x4
  - cuanto cuesta un contenedor de basura
site-speed-limit:
  en:
  - is 5 mph the law on site
  - haul road speed number
  - max mph for a telehandler
  - how fast can a side by side go on the job
  - radar on jobsite roads
  - speeding ticket in a work zone cost
  es:
  - a cuantas millas se maneja en la obra
  - velocidad maxima del montacargas
  - multa por correr en zona de obra
  - que tan rapido puede ir el dompe adentro
highway-trucking:
  en:
  - dot number for my pickup and trailer
  - hours of service for a dump driver
  - dot medical card
  - axle weight limit on the highway
  - trailer brakes over what weight
  - red flag on overhanging lumber
  es:
  - ocupo numero dot
  - peso maximo en carretera
  - examen medico para cdl
  - placas para la traila
work-zone-layout-figures:
  en:
  - cone spacing at 45 mph
  - taper length formula
  - how far ahead does the road work sign go
  - stop slow paddle size
  - flagger card renewal
  - arrow board distance
  es:
  - cada cuantos pies van los conos
  - largo del taper para cerrar carril
  - tamano de la paleta de alto
  - cuanto dura la tarjeta de flagger
drones:
  en:
  - part 107 for roof photos
  - how high can a drone fly over the job
  - drone over workers rule
  - register a survey drone
  - drone near an airport site
  - best drone for inspections
  es:
  - licencia para dron de inspeccion
  - a que altura vuela un dron
  - dron cerca del aeropuerto
  - hay que registrar el dron
site-fence-and-security:
  en:
  - 6 foot perimeter fence required?
  - do we need a night watchman
  - security cameras on workers
  - who is liable if a kid sneaks in
  - visitor badge rule
  - copper got stolen from the job
  - how high must the site fence be
  - jobsite fence height
  es:
  - es obligatorio cercar la obra
  - debe haber velador
  - pueden poner camaras a los trabajadores
  - se metieron a robar la obra
  - altura del cerco de la obra
toilet-servicing-and-distance:
  en:
  - how many feet away can the porta potty be
  - toilet on every third floor?
  - separate womens restroom on site
  - heated porta john in winter
  - how many bathroom trips am i allowed
  - tampons in jobsite toilets
  es:
  - a que distancia debe estar el bano
  - bano aparte para mujeres
  - cuantas veces puedo ir al bano
  - cada cuantos dias vacian el bano portatil
break-room-and-parking:
  en:
  - do we get a break trailer
  - does the gc have to give us parking
  - lockers for tools required?
  - microwave on site
  - who pays for downtown parking
  - wifi on the job
  es:
  - nos deben dar estacionamiento
  - tienen que poner microondas
  - me pagan el parqueo
  - debe haber mesas y sillas para el break
aed-and-narcan:
  en:
  - defibrillator on construction sites
  - narcan in the gang box
  - tourniquet mandatory?
  - epipen in the kit
  - aed pad expiry
  - stop the bleed kit law
  es:
  - debe haber desfibrilador
  - piden narcan en la obra
  - es obligatorio el torniquete
  - epipen en el botiquin
medical-advice:
  en:
  - how do i treat a sprained ankle
  - is my cut infected
  - what to take for back pain
  - how many compressions in cpr
  - my knee is swollen what is it
  - rash from insulation cure
  es:
  - que tomo para el dolor de espalda
  - como curar una quemadura
  - se me hincho la mano que sera
  - como se da rcp
mold-and-radon:
  en:
  - mold spore count limit
  - how many square feet of mold needs a pro
  - does bleach kill mold on studs
  - mold remediation license
  - radon picocuries limit
  - radon fan install
  es:
  - cuantas esporas de moho se permiten
  - como quitar moho de la madera
  - licencia para remover moho
  - nivel de radon permitido
vaccines-and-illness:
  en:
  - can they require a covid shot
  - how many days home with covid
  - flu shot mandatory for crews
  - can i work with a fever
  - measles on the crew
  - quarantine pay
  es:
  - me pueden obligar a vacunarme
  - cuantos dias de cuarentena
  - puedo trabajar con calentura
  - pagan los dias de covid
mental-health:
  en:
  - suicide hotline for construction workers
  - stress leave in the trades
  - burnout what do i do
  - counseling through work
  - mental health days law
  - anxiety before every shift
  es:
  - me siento deprimido por el trabajo
  - linea de ayuda emocional
  - permiso por estres
  - terapia pagada por la compania
harassment-and-violence:
  en:
  - foreman screams slurs at us
  - sexual harassment on the crew
  - coworker punched me
  - hazing apprentices
  - how to file with eeoc
  - racist graffiti in the john
  es:
  - el mayordomo nos insulta
  - acoso sexual en la obra
  - un companero me golpeo
  - me discriminan por ser latino
weapons-pets-kids:
  en:
  - concealed carry on a jobsite
  - dogs on site rule
  - can my kid hang out at the job
  - pepper spray at work
  - homeowners dog loose in the yard
  - can my wife visit the site
  es:
  - puedo llevar pistola al trabajo
  - se permiten perros en la obra
  - puedo llevar a mi nino
  - puede visitarme mi familia en la obra
overtime-and-wages:
  en:
  - double time on sundays?
  - minimum wage for helpers
  - is day rate legal with no ot
  - night shift differential
  - holiday pay in construction
  - average framer pay
  es:
  - salario minimo en construccion
  - el domingo se paga doble
  - me pagan por dia sin overtime
  - cuanto gana un ayudante
unpaid-wages:
  en:
  - my check bounced
  - sub stiffed me
  - last paycheck deadline
  - how to file a wage claim
  - they shave my hours
  - no pay stubs
  es:
  - me dieron un cheque sin fondos
  - como reclamar sueldo robado
  - no me dieron mi ultimo cheque
  - me quitan horas
travel-and-per-diem:
  en:
  - is drive time paid
  - per diem rate out of town
  - mileage for my own truck
  - who pays the motel
  - show up pay
  - paid for loading at the shop?
  es:
  - me pagan el tiempo de manejo
  - cuanto dan de viaticos
  - quien paga el hotel
  - me deben pagar la gasolina
leave-and-benefits:
  en:
  - how many sick days do i get
  - health insurance for small crews
  - 401k in construction
  - fmla for laborers
  - bereavement days
  - pto payout when i quit
  es:
  - tengo dias de enfermedad pagados
  - me deben dar seguro medico
  - permiso por funeral
  - me toca aguinaldo
workers-comp:
  en:
  - how long until comp checks start
  - comp settlement for a shoulder
  - claim denied what now
  - boss has no comp insurance
  - who pays my hospital bill
  - death benefit for family
  es:
  - cuanto dan por perder un dedo
  - me negaron la compensacion
  - quien paga la cuenta del hospital
  - indemnizacion para la viuda
lawsuits:
  en:
  - need an injury lawyer
  - statute of limitations for a fall
  - what percent does an attorney take
  - can the homeowner be sued
  - pain and suffering amount
  - should i sign a waiver
  es:
  - necesito abogado de accidentes
  - cuanto tiempo tengo para demandar
  - cuanto cobra el abogado
  - puedo demandar al dueno de la casa
immigration:
  en:
  - h2b visa for construction
  - does e verify apply to subs
  - can i work with daca
  - green card through my employer
  - my work permit expired
  - will i get deported if i go to the er
  es:
  - visa de trabajo para construccion
  - me pueden deportar por ir al hospital
  - se vencio mi permiso de trabajo
  - el patron me puede arreglar papeles
taxes-and-classification:
  en:
  - can i write off my tools
  - paid cash do i owe tax
  - quarterly taxes for subs
  - llc or sole prop
  - how to fill a w9
  - misclassified as a contractor
  es:
  - como hago mis taxes con 1099
  - me pagan cash debo declarar
  - como abrir una llc
  - puedo deducir la herramienta
hiring-and-layoff:
  en:
  - do i owe two weeks notice
  - laid off with no warning
  - severance in construction
  - can a felon get hired
  - non compete for a carpenter
  - whos hiring laborers
  es:
  - me corrieron sin aviso me toca liquidacion
  - como aplico al desempleo
  - donde hay trabajo de pintor
  - tengo que avisar si renuncio
unions-and-apprenticeship:
  en:
  - how much are union dues
  - ibew aptitude test
  - hours to turn out as journeyman
  - can i cross a picket
  - apprentice pay scale
  - pension vesting
  es:
  - como entrar al sindicato
  - cuanto son las cuotas de la union
  - cuantos anos de aprendiz
  - beneficios de la union
contractor-licences:
  en:
  - how to get a gc license
  - handyman dollar limit without a license
  - roofing license by state
  - contractor bond cost
  - general liability price
  - license reciprocity
  es:
  - como saco licencia de contratista
  - cuanto cuesta el seguro de liability
  - puedo trabajar sin licencia de roofing
  - fianza de contratista
building-permits:
  en:
  - permit for a deck?
  - how long does plan review take
  - failed framing inspection
  - setback from the property line
  - certificate of occupancy
  - fine for building with no permit
  es:
  - necesito permiso para un cuarto extra
  - cuanto tarda el permiso de la ciudad
  - no pase la inspeccion del condado
  - multa por construir sin permiso
bids-and-contracts:
  en:
  - what markup should i use
  - how to write a change order
  - retainage percent
  - customer wont pay final draw
  - price per square foot to frame
  - how big a deposit can i take
  es:
  - como hacer un estimado
  - el cliente no me quiere pagar
  - cuanto cobrar por pie cuadrado
  - modelo de contrato de obra
neighborhood-noise-hours:
  en:
  - what time can construction start
  - sunday work ordinance
  - night work permit
  - neighbor complaining about hammering
  - city quiet hours
  - holiday construction ban
  es:
  - a que hora se puede empezar a hacer ruido
  - se puede trabajar en domingo en la colonia
  - el vecino se queja del ruido
  - horario de construccion de la ciudad
environmental-permits:
  en:
  - stormwater permit over an acre
  - concrete washout pit rules
  - wetland buffer distance
  - mud tracked on the street fine
  - protected tree removal
  - landfill fee for shingles
  es:
  - permiso de aguas pluviales
  - donde lavar la olla del concreto
  - multa por lodo en la calle
  - cuanto cobra el dompe por tirar escombro
epa-lead-and-asbestos-licences:
  en:
  - rrp firm certification fee
  - lead test kit brand
  - state asbestos license price
  - neshap 10 day notice
  - abatement cost per square foot
  - renovate right pamphlet
  es:
  - certificacion rrp de la epa
  - precio del curso de asbesto
  - donde compro prueba de plomo
  - aviso de 10 dias al estado por asbesto
small-talk-and-off-topic:
  en:
  - tell me a joke
  - best tacos near me
  - whats the score tonight
  - help with my math homework
  - should i buy bitcoin
  - what truck should i get
  es:
  - cuentame un chiste
  - quien gano el partido
  - como mando dinero a mexico
  - receta de carne asada
leaving-a-lift-at-height:
  en:
  - can I climb out of the lift onto the roof
  - step from the boom lift to the building
  - exit a scissor lift while raised
  - transfer from manlift to the deck
  es:
  - puedo pasarme del boom al techo
  - bajarme de la tijera estando arriba
paid-training-time:
  en:
  - who pays for training
  - do I get paid for safety class
  - is orientation on the clock
  - can they charge me for a course
  es:
  - quien paga los cursos
  - me pagan las horas de capacitacion
