- id: '202077145'
  day: 2006-03-03
  title: Unbraced masonry wall goes over in gusty wind
  story: Five workers were on a scaffold beside an unbraced masonry wall on a day with gusts of 24 to 29 miles
    per hour. Feeling the scaffold move, three grabbed the wall and went down with it. All three were bruised,
    and one was hospitalized. The other two held on to the scaffold.
  industry: 238140/Masonry Contractors
  keywords: [masonry, wall bracing, wind, collapse]
  standards: [29 CFR 1926.706(b)]

- id: '202087961'
  day: 2006-10-26
  title: Fresh courses of an unbraced block wall fall on masons
  story: Two masons were topping out a 22-foot block wall from a frame scaffold in wind of about 15 mph. The five
    courses laid that day fell onto them, and one broke a leg. The wall had no bracing; the employer had a procedure
    for it, but the foreman had not followed it.
  industry: 238140/Masonry Contractors
  keywords: [masonry, laying block, wall bracing, collapse]
  standards: [29 CFR 1926.706(b), 29 CFR 1926.706(a)(1)]

- id: '148017.015'
  day: 2022-06-23
  title: Mason's helper falls through a gap at a wall opening
  story: A mason's helper was on a scaffold, supplying materials for a 25-foot block wall. Where the scaffold
    passed a large opening in the wall, a gap of about 28 inches was unguarded. He fell through it to the slab
    and died of head and neck injuries.
  industry: 238140/Masonry Contractors
  keywords: [masonry, scaffold, wall opening, guardrail, fall]
  standards: [29 CFR 1926.451(g)(1)(vii)]

- id: '73807.015'
  day: 2015-01-27
  title: Rotten plank breaks under a bricklayer
  story: A bricklayer was setting brick from a scaffold about 25 feet up. A rotten plank snapped and dropped him
    about 42 inches. Bricks staged there flew up and came down on his head, and he was hospitalized.
  industry: 238140/Masonry Contractors
  keywords: [bricklaying, scaffold, plank, inspection, struck by]
  standards: [29 CFR 1926.451(f)(1), 29 CFR 1926.451(f)(3), 29 CFR 1926.454(a)]

- id: '201954542'
  day: 2006-02-10
  title: Mortar mixer under a tarp poisons a worker
  story: A worker was inside a tarp enclosure where a gasoline mortar mixer was running. Carbon monoxide built
    up until he fainted, and he spent six days in the hospital. Nobody monitored the air, and the site offered
    only disposable dust masks.
  industry: 238140/Masonry Contractors
  keywords: [mixing mortar, gasoline engine, enclosure, carbon monoxide]
  standards: [29 CFR 1926.55(a), 29 CFR 1926.55(b), 29 CFR 1910.134(d)(1)(iii)]

- id: '117589.015'
  day: 2019-06-24
  title: Worker washing out a running concrete pump loses fingers
  story: A worker was washing out a concrete pump's hopper with the engine running. He opened the clean-out door
    underneath and reached in to clear a tube. The machine cycled, and its blades cut off two of his fingers and
    part of a third.
  industry: 238110/Poured Concrete Foundation and Structure Contractors
  keywords: [concrete pump, cleaning, lockout, amputation]
  standards: [29 CFR 1926.702(j)(1), 29 CFR 1926.21(b)(2)]

- id: '118969.015'
  day: 2019-08-09
  title: Laborer not hooked on slips from steel formwork
  story: A laborer was putting up steel formwork for a road and bridge contractor. He had not clipped his pelican
    hooks or chain hook to the forms. He slipped and fell 10 to 12 feet, breaking a leg and cutting his face.
  industry: 237310/ Highway, Street, and Bridge Construction
  keywords: [formwork, climbing forms, positioning hooks, fall]

- id: '103205.015'
  day: 2018-02-07
  title: Form topples just after the crane is unhooked
  story: A worker was setting formwork for a concrete pylon and had just taken the crane hooks off. The form started
    to tip, and he ran to get clear. He tripped, hit his head and face on a slab, and was hospitalized.
  industry: 238110/Poured Concrete Foundation and Structure Contractors
  keywords: [formwork, setting forms, crane, toppling]

- id: '122160.015'
  day: 2019-11-26
  title: Circular saw catches a form carpenter's glove
  story: A carpenter was installing concrete forms for a commercial building, using a corded circular saw. The
    spinning blade met his glove. He lost the end of his left index finger.
  industry: 238110/Poured Concrete Foundation and Structure Contractors
  keywords: [formwork, circular saw, glove, amputation]
  standards: [29 CFR 1926.21(b)(2)]

- id: '116067.015'
  day: 2019-05-02
  title: Kinked concrete hose whips two workers off a beam
  story: Two workers were holding a pump hose, getting ready to pour tie beams. The hose kinked and swung violently,
    knocking both down to the plywood floor. One was hospitalized with a concussion and the other with a broken
    tailbone.
  industry: 238110/Poured Concrete Foundation and Structure Contractors
  keywords: [concrete pour, pump hose, hose whip, fall]
  standards: [29 CFR 1926.451(b)(1)]

- id: '201992526'
  day: 2006-07-11
  title: Concrete pump touches a power line during a pour
  story: A worker was handling the pump hose during a pour for a light rail project. The pump truck touched a
    69-kilovolt line, and the arc blast burned him severely. Two coworkers were burned too, and another was shocked
    as he reached for papers on the truck.
  industry: 237990/Other Heavy and Civil Engineering Construction
  keywords: [concrete pour, pump truck, overhead power line, burn]
  standards: [29 CFR 1926.416(a)(3)]

- id: '104455.015'
  day: 2017-11-15
  title: Blocked hose blasts concrete into a worker's eyes
  story: A worker was trying to unblock the hose of a concrete spraying system. The concrete inside, still under
    pressure, shot into his face, tore off his safety glasses and knocked him down. Chemical burns left him blind
    for 48 hours, and small stones had to be taken out of his eyes.
  industry: 237990/Other Heavy and Civil Engineering Construction
  keywords: [sprayed concrete, blocked hose, pressure, eye injury, chemical burn]

- id: '200775385'
  day: 2008-08-04
  title: Worker bending rebar slips onto an unguarded bar
  story: A worker was standing on a wall while the crew bent rebar with a pipe. He slipped at the edge and was
    impaled on a bar behind him. The protruding steel had no guard. He was hospitalized.
  industry: 238110/Poured Concrete Foundation and Structure Contractors
  keywords: [rebar, bending, rebar caps, impalement]
  standards: [29 CFR 1926.701(b)]

- id: '202344818'
  day: 2004-10-09
  title: Leaning rebar cage collapses with five workers on it
  story: Five workers were climbing a bridge piling's rebar cage to add bars inside it. It had leaned since the
    crane let go of it the day before, and they went up the leaning side. As they neared the top, it fell onto
    a barge. All had multiple fractures, and one lost a foot.
  industry: 238110/Poured Concrete Foundation and Structure Contractors
  keywords: [rebar cage, bridge, bracing, collapse]
  standards: [29 CFR 1926.703(d)(1), 29 CFR 1926.503(b)(1)]

- id: '102819.015'
  day: 2017-12-11
  title: Rebar cage collapses on a worker blocking it up
  story: A worker was setting bricks under a rebar cage while a skid steer held it up on a bridge repair job.
    The cage collapsed and trapped him between its upper and lower mats. He was hospitalized with two fractures
    in his lower back and a punctured thigh.
  industry: 237310/ Highway, Street, and Bridge Construction
  keywords: [rebar, lifting, skid steer, collapse]
  standards: [29 CFR 1926.703(d)(1)]

- id: '200071819'
  day: 2002-08-05
  title: Tilt-up panel falls after its braces are taken off
  story: Five workers were at lunch near a newly set tilt-up panel weighing 40,000 pounds. Its temporary braces
    had come off about two hours before, although it was not yet welded, grouted or tied to the slab. It fell,
    killing three of them and injuring two. An inspection report had wrongly shown every weld as done.
  industry: 236220/Commercial and Institutional Building Construction
  keywords: [tilt-up, precast panel, bracing, collapse]
  standards: [29 CFR 1926.704(a), 29 CFR 1926.21(b)(2)]

- id: '96709.015'
  day: 2017-06-28
  title: Duct swings into a foreman cutting it down
  story: A demolition foreman was cutting through ductwork with a reciprocating saw from a 5-foot rolling scaffold.
    The duct was not secured, and it swung into his head and the scaffold. He fell to the concrete, injuring his
    head again, and died in the hospital.
  industry: 236220/Commercial and Institutional Building Construction
  keywords: [interior demolition, ductwork, rolling scaffold, struck by]
  standards: [29 CFR 1926.850(a)]

- id: '116216.015'
  day: 2019-05-08
  title: Ceiling gives way under a worker cutting its panels
  story: A demolition worker was sawing the seams of an insulated drop ceiling from the space above it. The ceiling
    tore away from its hanger rods, and he fell 11.5 feet onto concrete. He broke four ribs and suffered a collapsed
    lung.
  industry: 236210/Industrial Building Construction
  keywords: [demolition, ceiling, walking surface, fall]
  standards: [29 CFR 1926.501(a)(2)]

- id: '104835.015'
  day: 2018-04-16
  title: Worker loading out debris slips through a wall opening
  story: A demolition worker was passing trash out through a wall opening to a forklift. He slipped and went through
    the opening, falling 11.5 feet. He was hospitalized with broken ribs and a torn spleen.
  industry: 238910/Site Preparation Contractors
  keywords: [demolition, debris removal, wall opening, fall]
  standards: [29 CFR 1926.501(b)(1), 29 CFR 1926.20(b)(2)]

- id: '154385.015'
  day: 2023-03-07
  title: Brick wall being demolished brings down the floor
  story: Five workers were breaking up a second-floor brick wall with demolition hammers. The wall fell on one
    of them and took the floor down with it. He was buried in debris and died. The other four fell onto the wreckage
    and were seriously hurt.
  industry: 238910/Site Preparation Contractors
  keywords: [demolition, brick wall, floor collapse]
  standards: [29 CFR 1926.854(i), 29 CFR 1926.21(b)(2)]

- id: '202360541'
  day: 2006-08-28
  title: Section of a basement wall falls early during cutting
  story: A worker was removing a concrete basement wall with a coworker, using a hydraulic saw and a hammer drill.
    Boards and wedges braced the wall. A 500-pound piece came down before it was meant to and crushed him. He
    died that day.
  industry: 238910/Site Preparation Contractors
  keywords: [demolition, concrete cutting, wall, crushing]
  standards: [29 CFR 1926.21(b)(2)]

- id: '200357176'
  day: 2008-08-25
  title: Gas saw in a manhole overcomes two workers
  story: A worker was running a gas-powered concrete saw down in a 22-foot sewer manhole. A helper held a fan
    beside him, but it drew no fresh air, and their respirators were the wrong kind. Both showed signs of carbon
    monoxide overexposure. Firefighters ventilated the manhole, and the pair were brought out for treatment.
  industry: 237110/Water and Sewer Line and Related Structures Construction
  keywords: [concrete saw, manhole, confined space, carbon monoxide]
  standards: [29 CFR 1926.55(a), 29 CFR 1926.21(b)(6)(i), 29 CFR 1910.134(d)(1)(i)]

- id: '202354924'
  day: 2004-05-26
  title: Worker sawing concrete indoors is found unconscious
  story: A worker was cutting concrete inside a building with a gas-powered saw. He was found unconscious from
    carbon monoxide poisoning. Firefighters measured 1,811 ppm of the gas, and the building was then aired out
    with large fans.
  industry: 238910/Site Preparation Contractors
  keywords: [concrete cutting, gas saw, indoors, carbon monoxide]
  standards: [29 CFR 1910.1200(e)(1), 29 CFR 1910.1200(h)(1)]

- id: '200801272'
  day: 2005-03-02
  title: Generator exhaust poisons three workers in a new building
  story: Three workers were in a new building that ran on a gas-powered generator, two of them using chain saws.
    After about two hours in the exhaust, one passed out and broke his cheekbone as he fell. The others also became
    ill, and all were hospitalized for carbon monoxide poisoning.
  industry: 238210/Electrical Contractors
  keywords: [generator, temporary power, indoors, carbon monoxide]
  standards: [29 CFR 1926.55(a), 29 CFR 1926.55(b), 29 CFR 1910.1200(h)]

- id: '147797.015'
  day: 2022-05-11
  title: Deck builder dies of heat stroke on the ride home
  story: A worker was building stairs for a residential deck, spending about six hours in direct sun. On the ride
    home he became sick, and the driver pulled over. He fell out of the vehicle, and coworkers could not revive
    him. He died of heat stroke.
  industry: 238350/Finish Carpentry Contractors
  keywords: [deck building, carpentry, sun, heat stroke]
  standards: [29 CFR 1926.20(b)(1), 29 CFR 1926.20(b)(2), 29 CFR 1926.21(b)(2)]

- id: '149868.015'
  day: 2022-05-16
  title: Helper dies of heat stroke after his first day
  story: A helper was putting in walls, ceilings and doors on his first day, at a sunny site where the heat index
    reached 96 degrees F. He said that he felt unwell and had quit sweating, and after the shift he died of heat
    stroke. Drinks were provided, but he was not used to the heat and had no training in the signs of heat illness.
  industry: 238130/Framing Contractors
  keywords: [new worker, acclimatization, shade, heat stroke]

- id: '201178753'
  day: 2005-10-01
  title: Asbestos worker falls ill removing a roof in the heat
  story: An asbestos worker was removing a coal tar roof in full sun and heat above 90 degrees Fahrenheit, wearing
    a protective suit and full-face respirator. He had cramps and vomited but did not tell his supervisor. After
    another day of sickness at home, he was hospitalized for three days with heat illness.
  industry: 562910/Remediation Services
  keywords: [asbestos removal, roofing, protective suit, heat illness]

- id: '121485.015'
  day: 2019-06-11
  title: Worker keeps going in an excavation despite heat illness
  story: A worker was in an excavation with his foreman when he started to feel sick, and he carried on. The foreman
    sent him out to cool off, but he began vomiting. An urgent care center turned him away because it did not
    handle heat illness. A hospital then treated him for heat exhaustion and dehydration.
  industry: 237120/Oil and Gas Pipeline and Related Structures Construction
  keywords: [excavation, hot weather, dehydration, heat exhaustion]

- id: '201042447'
  day: 2005-10-17
  title: Form tables drop during an elevated slab pour
  story: A worker was on a crew pouring and finishing the second floor of a 45-story building. Partway through
    the pour one form table fell, and another soon followed. He went down with the first and was hospitalized
    with neck and back injuries. Six coworkers jumped to columns or were held by the rebar mat, with minor injuries.
  industry: 238110/Poured Concrete Foundation and Structure Contractors
  keywords: [concrete pour, elevated slab, formwork, shoring, collapse]
  standards: [29 CFR 1926.703(a)(1), 29 CFR 1926.703(b)(6), 29 CFR 1926.703(a)(2)]

- id: '200841963'
  day: 2010-12-21
  title: Culvert formwork collapses on a carpenter beneath the pour
  story: A carpenter was underneath the forms, watching the wooden supports while the top of a box culvert was
    poured. One side of the form gave way where he was, and nobody heard wood breaking beforehand. He was crushed
    to death. He was a supervisor with 25 years at the company.
  industry: 237310/ Highway, Street, and Bridge Construction
  keywords: [concrete pour, culvert, formwork, shoring, collapse]
  standards: [29 CFR 1926.703(a)(1), 29 CFR 1926.703(a)(2), 29 CFR 1926.703(b)(8)(i)]

- id: '201507381'
  day: 2007-03-07
  title: Wet cement burns the feet of a worker in leather boots
  story: A worker was standing in about 6 inches of wet cement for a tank foundation, wearing laced leather boots.
    Coworkers noticed and helped him wash his feet, and he went back in with rubber boots. He finished the shift
    despite pain. That evening he was hospitalized with second- and third-degree burns.
  industry: 236210/Industrial Building Construction
  keywords: [concrete pour, foundation, wet cement, boots, chemical burn]
