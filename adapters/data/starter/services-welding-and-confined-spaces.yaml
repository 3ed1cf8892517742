- id: '202356291'
  day: 2005-04-15
  title: Electrician is burned by two arcs in one day
  story: A master electrician was adding a lighting switch in a store without locking out the equipment. A short
    in the main disconnect arced and burned his right elbow. He still did not lock out, and a second arc that
    day burned his left forearm. He was hospitalized.
  industry: 238210/Electrical Contractors
  keywords: [electrical work, disconnect, lockout, arc flash]
  standards: [29 CFR 1926.416(a)(1), 29 CFR 1926.95(a)]

- id: '115739.015'
  day: 2019-04-23
  title: Arc flash burns a worker testing a breaker
  story: A worker was checking a faulty 480-volt breaker with a multimeter. When he put the leads to its supply
    side, an arc flashed and burned several fingers. He had no protective equipment on, and was hospitalized.
  industry: 237310/ Highway, Street, and Bridge Construction
  keywords: [electrical testing, multimeter, breaker panel, arc flash]

- id: '200202372'
  day: 2004-06-23
  title: Worker changing light fixtures is shocked off a ladder
  story: A worker was replacing light fixtures from a 6-foot aluminum ladder. The day before he had relied on
    the light switch instead of the breaker, and this time he did not check that it was off. He touched a live
    wire, fell, and was killed when his head hit the floor.
  industry: 236220/Commercial and Institutional Building Construction
  keywords: [light fixtures, ladder, de-energizing, electric shock]
  standards: [29 CFR 1926.416(a)(1), 29 CFR 1926.21(b)(2)]

- id: '201858024'
  day: 2004-07-21
  title: Worker shuts off the wrong breaker and strips a live wire
  story: A worker was about to make a connection in a junction box and had switched off a breaker. The panel was
    unlabeled, and that breaker fed a different circuit. He did not test for voltage, and was electrocuted as
    he stripped the wire.
  industry: 238210/Electrical Contractors
  keywords: [wiring, junction box, voltage testing, electrocution]
  standards: [29 CFR 1926.403(h), 29 CFR 1926.416(a)(1), 29 CFR 1926.416(a)(3)]

- id: '201352564'
  day: 2004-08-23
  title: Apprentice checking detector wiring is electrocuted
  story: An apprentice electrician was checking smoke detector wiring in a tight space above metal walk-in coolers.
    He had not shut off or tagged the circuit. He apparently touched the 120-volt line, was found unresponsive,
    and was pronounced dead at the hospital.
  industry: 238210/Electrical Contractors
  keywords: [wiring, apprentice, crawl space, lockout, electrocution]
  standards: [29 CFR 1926.416(a)(1), 29 CFR 1926.417(c)]

- id: '201353307'
  day: 2007-03-07
  title: Lineman's armor rod touches an uncovered line
  story: A lineman was in a bucket, connecting new lines to a pole that also carried live, uncovered 7,200-volt
    lines. An armor rod that he was touching met a live line. He wore no insulating gear and died at the scene.
  industry: 237130/Power and Communication Line and Related Structures Construction
  keywords: [line work, bucket truck, power line, electrocution]
  standards: [29 CFR 1926.950(c)(1)]

- id: '201361839'
  day: 2002-09-23
  title: Duct insulation touches old wiring in an attic
  story: An HVAC installer was wrapping ducts with aluminized insulation in the attic of an old house. The insulation
    touched a bare connection in the old wiring, which made the ductwork live and killed him. Rescuers were shocked
    too before the power was fully cut.
  industry: '1711'
  keywords: [HVAC, duct insulation, attic, old wiring, electrocution]
  standards: [29 CFR 1926.416(a)(1)]

- id: '200758266'
  day: 2006-06-20
  title: Uninsulated tool sets off an arc at an HVAC pump switch
  story: A worker was repairing an HVAC pump switch in a 480-volt control panel whose line side was live. An arc
    flashed as he tightened parts with an uninsulated tool. He was hospitalized with second- and third-degree
    burns to the face, hand and arm.
  industry: 238210/Electrical Contractors
  keywords: [HVAC repair, control panel, insulated tools, arc flash]
  standards: [29 CFR 1910.335(a)(1)(i), 29 CFR 1910.335(a)(2)(i), 29 CFR 1910.332(b)(1)]

- id: '83414.015'
  day: 2016-03-01
  title: HVAC installer on a lift meets a dangling live wire
  story: An HVAC installer was altering ductwork for a new unit from a scissor lift about 8 feet up. A live 480-volt
    conductor hung from the unit's disconnect box. He touched it and was electrocuted.
  industry: 238220/ Plumbing, Heating, and Air-Conditioning Contractors
  keywords: [HVAC, ductwork, scissor lift, electrocution]
  standards: [29 CFR 1926.417(b), 29 CFR 1926.20(b)(2), 29 CFR 1926.21(b)(2)]

- id: '202351920'
  day: 2004-03-25
  title: Unsupported duct falls and knocks a worker off his ladder
  story: A worker was on a ladder, taking down a duct of about 200 pounds still joined to its control box. He
    cut the box's straps without supporting it on a lift, as he had been told to. Ductwork fell against the ladder,
    and he dropped about 7 feet, suffering cuts and a concussion.
  industry: 238220/ Plumbing, Heating, and Air-Conditioning Contractors
  keywords: [HVAC, duct removal, ladder, falling object]

- id: '897900'
  day: 2004-06-01
  title: Worker recharging a live heat pump is electrocuted
  story: A worker was charging a newly fitted heat pump compressor with refrigerant, with the power still on.
    Its bare terminals touched a fan capacitor. He told a coworker that he had been shocked, walked a short way
    and collapsed. He died that day.
  industry: 238990/All Other Specialty Trade Contractors
  keywords: [HVAC, heat pump, refrigerant, electrocution]
  standards: [29 CFR 1910.335(a)(2)(ii), 29 CFR 1910.332(b)(1)]

- id: '201487907'
  day: 2005-06-17
  title: Overinflated test plug bursts in a plumber's face
  story: A plumber was testing pipes in a new home with a rubber plug rated for 30 psi. He filled it from a carbon
    dioxide cylinder that had no regulator or gauge, and it burst into his face. He had no safety glasses on.
    He lost his left eye and injured the right.
  industry: 238220/ Plumbing, Heating, and Air-Conditioning Contractors
  keywords: [plumbing, pressure test, test plug, eye injury]

- id: '202082491'
  day: 2014-01-31
  title: Cap blows off a pipe left pressurized after a test
  story: A worker was taking the steel cap and coupling off a 10-inch plastic pipe at a plant. The pipe still
    held pressure from a test a couple of months before. The fittings blew off and hit him in the chin, killing
    him.
  industry: 238220/ Plumbing, Heating, and Air-Conditioning Contractors
  keywords: [pipefitting, pressure test, stored energy, struck by]

- id: '107004.015'
  day: 2018-06-15
  title: Worker jumps from a lift when a soldering tank catches fire
  story: A worker was installing cast iron sewage pipe from a one-person lift while a coworker soldered copper
    nearby. The torch's acetylene tank caught fire. Fearing an explosion, he jumped about 10 feet to the concrete
    and broke his knee.
  industry: 238220/ Plumbing, Heating, and Air-Conditioning Contractors
  keywords: [plumbing, soldering, acetylene, lift, fire]

- id: '81127.015'
  day: 2015-11-05
  title: Tank explodes under a welder fitting a catwalk
  story: A welder was making the last welds on a catwalk atop a storage tank of soap stock. The welding ignited
    flammable vapors that had collected inside, and the blast tore off the tank's roof. He was thrown 36 feet
    down to the ground and killed.
  industry: 238990/All Other Specialty Trade Contractors
  keywords: [welding, hot work, storage tank, flammable vapor, explosion]
  standards: [29 CFR 1926.352(e), 29 CFR 1926.20(b)(2), 29 CFR 1926.502(d)(15)]

- id: '106598.015'
  day: 2018-01-04
  title: Residue in a vent pipe explodes during tack welding
  story: A worker was on a scissor lift, tack welding a sign to the vent pipe of a tank. Residue inside the pipe
    got hot and exploded, sending out flames, smoke and a piercing noise. He was treated for an irritated eardrum
    and released.
  industry: 238990/All Other Specialty Trade Contractors
  keywords: [welding, hot work, vent pipe, explosion]

- id: '77651.015'
  day: 2015-01-22
  title: Torch ignites unnoticed fumes in a refrigeration room
  story: A worker was about to sweat a fitting on a refrigeration unit with an acetylene torch. After he lit it
    and got onto a ladder, fumes in the room exploded. Neither he nor his coworker had known that they were there.
    He suffered third-degree burns to the head, neck and arms.
  industry: 238220/ Plumbing, Heating, and Air-Conditioning Contractors
  keywords: [torch, hot work, refrigeration, fumes, explosion]

- id: '200641439'
  day: 2000-09-26
  title: Welder cutting out a bridge beam falls from a scaffold
  story: A welder was on a rolling scaffold under a bridge, cutting out a damaged beam. The pieces popped as they
    were cut, which apparently startled him, and he fell. The scaffold lacked proper guardrails, and nobody wore
    fall arrest gear. He died of head injuries.
  industry: '1611'
  keywords: [welding, cutting steel, bridge, rolling scaffold, fall]
  standards: [29 CFR 1926.451(g)(1)(vii)]

- id: '201116753'
  day: 2003-09-19
  title: Grinder kicks back when its wheel breaks
  story: An ironworker was beveling a beam for welding with an angle grinder, about 15 feet up. Part of the wheel
    broke away and the tool jerked back into his forearm. He was hospitalized with a cut that damaged a tendon.
  industry: 237990/Other Heavy and Civil Engineering Construction
  keywords: [grinding, angle grinder, weld preparation, laceration]

- id: '200801330'
  day: 2005-06-17
  title: Two workers suffocate in an untested manhole
  story: Two workers were going into a manhole to test for leaks before connecting to a live sewer. They had no
    permit, harness, tripod or winch, and nobody tested the air. Both were asphyxiated and flown to a hospital,
    and both died.
  industry: 238910/Site Preparation Contractors
  keywords: [manhole, sewer, confined space, air testing, asphyxiation]
  standards: [29 CFR 1926.21(b)(6)(i), 29 CFR 1926.20(b)(1)]

- id: '200901452'
  day: 2004-07-01
  title: Worker and would-be rescuer collapse in a valve manhole
  story: A worker was checking a water valve in a new manhole about 10 feet deep when he passed out. A coworker
    started down to save him, turned back, and fell unconscious to the bottom. Firefighters with breathing apparatus
    brought both out. The first worker died, and the second went into intensive care.
  industry: 237110/Water and Sewer Line and Related Structures Construction
  keywords: [manhole, water main, confined space, rescue, bad air]
  standards: [29 CFR 1926.21(b)(6)(i)]

- id: '200690733'
  day: 2005-06-02
  title: Elevator car moves and crushes an installer
  story: An elevator installer was between a new car and the hoistway wall. According to a coworker inside, the
    car suddenly started upward, and the stop button on its temporary control did not halt it. The coworker ran
    to cut the main power, then found the installer dead in the pit.
  industry: 238990/All Other Specialty Trade Contractors
  keywords: [elevator installation, hoistway, temporary controls, crushing]
  standards: [29 CFR 1926.405(g)(1)(iii)(B), 29 CFR 1926.405(g)(2)(iii), 29 CFR 1926.405(g)(2)(ii)]

- id: '201762853'
  day: 2007-04-03
  title: Water floods a tunnel during pipe jacking
  story: A worker was clearing dirt from a 60-inch steel casing as it was pushed under a creek. Water broke in
    and at once filled the tunnel and its shaft. His five coworkers got out, but he did not. Divers later found
    his body in the silt.
  industry: 562910/Remediation Services
  keywords: [tunneling, pipe jacking, flooding]
  standards: [29 CFR 1926.800(c), 29 CFR 1926.800(f)(1), 29 CFR 1926.800(g)(5)(ii)]

- id: '200632131'
  day: 2009-10-22
  title: Tunnel roof falls on an operator breaking out the liner
  story: An excavator operator was breaking out the middle of a tunnel's liner with a hoe ram so that its height
    could be raised. About 30 minutes into the work, part of the roof came down. He was crushed to death.
  industry: 237990/Other Heavy and Civil Engineering Construction
  keywords: [tunnel, hoe ram, ground support, roof fall]
  standards: [29 CFR 1926.800(o)(3)(iii)]

- id: '103546.015'
  day: 2018-02-27
  title: Stack of tunnel segments tips as a worker rigs it
  story: A worker was unloading precast segments of 11,000 pounds each at a tunnel boring machine. He climbed
    the 6-foot stack to hook up the crane, and it tilted and pinned his leg against a steel wall. Both bones of
    his lower leg were broken, and he spent 24 days in the hospital.
  industry: 238190/ Other Foundation, Structure, and Building Exterior Contractors
  keywords: [tunneling, precast segments, rigging, crushing]
  standards: [29 CFR 1926.800(b)(1), 29 CFR 1926.800(d)(6), 29 CFR 1926.800(t)(1)(i)]

- id: '122807.015'
  day: 2019-08-08
  title: Gas bled into a room explodes when a breaker sparks
  story: An HVAC worker was repairing a gas line and opened a valve to bleed it in a stadium concession room.
    An electrician in the same room switched off a breaker, and its spark lit the gas that had collected. Both
    were hospitalized with burns to the hands and upper body.
  industry: 238220/ Plumbing, Heating, and Air-Conditioning Contractors
  keywords: [gas piping, purging, natural gas, explosion]
  standards: [29 CFR 1926.20(b)(1)]

- id: '100225.015'
  day: 2017-10-16
  title: Overhead welding sets a worker's shirts on fire
  story: A worker was welding overhead on a booth from a low step of a ladder. Slag, sparks or other hot material
    dropped behind his apron and lit his two cotton shirts. The burns to his torso needed surgery.
  industry: 236220/Commercial and Institutional Building Construction
  keywords: [overhead welding, sparks, protective clothing, burn]

- id: '694828'
  day: 1994-02-18
  title: Drum explodes as its top is cut off with a torch
  story: A worker was cutting the tops off 55-gallon metal drums with an oxyacetylene torch. He had done two,
    and the third exploded as he began on it. The drum hit his head and killed him.
  industry: '1611'
  keywords: [torch cutting, drum, hot work, explosion]
  standards: [29 CFR 1910.252(a)(3)(i), 29 CFR 1910.252(a)(3)(ii)]

- id: '202351862'
  day: 2003-06-27
  title: Apprentice steps off an attic catwalk onto bare insulation
  story: An apprentice electrician was assembling a light fixture on an attic catwalk with no guardrails. Going
    around a coworker, he stepped onto insulation that had nothing under it. He fell 16 feet onto concrete, fracturing
    his skull and spine. Neither worker used fall protection.
  industry: 238210/Electrical Contractors
  keywords: [attic, light fixtures, catwalk, insulation, fall]
  standards: [29 CFR 1926.501(b)(1), 29 CFR 1926.20(b)(2), 29 CFR 1926.503(b)(1)]

- id: '200271567'
  day: 2006-05-19
  title: Hydrogen sulfide in a well pit kills a worker and his rescuer
  story: Two workers were looking into low pressure at a home's irrigation well. One saw the other lying face
    down in water at the bottom of the well pit and climbed down to help. He was overcome as soon as his head
    reached ground level. Hydrogen sulfide killed them both.
  industry: 237110/Water and Sewer Line and Related Structures Construction
  keywords: [well pit, confined space, rescue, hydrogen sulfide]
  standards: [29 CFR 1910.146(c)(4), 29 CFR 1910.146(e)(1), 29 CFR 1910.146(g)(1)]
