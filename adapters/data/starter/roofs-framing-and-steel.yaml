- id: '200758993'
  day: 2010-09-15
  title: Roofer laying tar paper backs off the roof
  story: A roofer was laying ice guard and tar paper ahead of shingles on a 5-in-12 roof. Moving backward, he
    stepped off the edge and dropped 15 feet onto a concrete slab. He had no fall protection, as the employer
    relied on alternatives such as slide guards. He died after being flown to a hospital.
  industry: 238160/Roofing Contractors
  keywords: [roofing, shingles, underlayment, roof edge, fall]
  standards: [29 CFR 1926.501(b)(13), 29 CFR 1926.503(a)(2)(ii)]

- id: '201700648'
  day: 2000-04-18
  title: Roofer slips on loose shingle material and slides off
  story: A roofer was putting down roofing with the eaves 11 feet 4 inches above the ground and no fall protection
    in use. Loose material from the shingles made him slip, and he slid over the edge. He came down face first
    in a ditch and broke both wrists and his sinus.
  industry: '1761'
  keywords: [roofing, shingles, sloped roof, slip, fall]
  standards: [29 CFR 1926.501(b)(11), 29 CFR 1926.503(b)(1)]

- id: '161286.015'
  day: 2023-10-31
  title: Roofer looking for leaks falls through a skylight
  story: A roofer was looking for leaks to reseal on a low-slope warehouse roof. Its flush skylights had neither
    covers nor guardrails, and he used no personal fall protection. He went through one of them to the concrete
    floor and died of head injuries.
  industry: 238160/Roofing Contractors
  keywords: [roof repair, leak inspection, skylight, fall]
  standards: [29 CFR 1926.501(b)(4)(i), 29 CFR 1926.501(b)(10)]

- id: '149963.015'
  day: 2022-04-01
  title: Worker stripping roof foam trips onto a skylight
  story: A worker was stripping spray foam from a commercial roof, pulling a scarfing machine as he walked backward.
    He tripped onto a skylight, which broke, and dropped more than 36 feet to a tile floor. The skylight had no
    cover or barricade, and he wore no fall protection. He was killed.
  industry: 238330/Flooring Contractors
  keywords: [roof tear-off, spray foam, skylight, fall]
  standards: [29 CFR 1926.501(b)(4)(i)]

- id: '106542.015'
  day: 2018-06-12
  title: Roofer fastening wet membrane falls from the edge
  story: A roofer was fastening wet, slippery TPO membrane over the roof edge of a two-story commercial building.
    He was beyond the warning lines with no fall protection, and he fell 21 feet. He was hospitalized with a concussion,
    bruised lungs, six broken ribs and a broken pelvis and wrist.
  industry: 238160/Roofing Contractors
  keywords: [roofing, membrane, warning line, roof edge, fall]
  standards: [29 CFR 1926.501(b)(10)]

- id: '131038.015'
  day: 2020-11-11
  title: Worker clearing roofing debris falls through an opening
  story: A worker was gathering debris and adjusting warning lines during a school reroofing job. An opening above
    an atrium had only a warning line around it, with no cover or guardrail. Nobody on the crew used personal
    fall protection. He fell 30 feet through the opening and died.
  industry: 238160/Roofing Contractors
  keywords: [reroofing, cleanup, roof opening, fall]
  standards: [29 CFR 1926.501(b)(4)(i), 29 CFR 1926.502(f)(1)(ii), 29 CFR 1926.503(a)(1)]

- id: '200355865'
  day: 2007-01-25
  title: Wind blows an insulation board into a roofer at the edge
  story: A roofer was screwing down foam insulation boards within 2 feet of the edge. Fall protection on the job
    was a warning line and a safety monitor. A gust lifted a loose board and blew it into him, sending him backward
    off the roof. He fell thirty-five feet and died.
  industry: 238160/Roofing Contractors
  keywords: [roofing, insulation board, wind, roof edge, fall]

- id: '201505310'
  day: 2005-02-02
  title: Roofer filling a bucket is burned by hot tar
  story: A roofer was filling a bucket with hot tar on a pitched roof. He slipped, and tar at about 500 degrees
    Fahrenheit or more spilled over his arms. He had no long sleeves on, and was hospitalized with second- and
    third-degree forearm burns.
  industry: 238160/Roofing Contractors
  keywords: [roofing, hot tar, bucket, burn]

- id: '200261568'
  day: 2001-10-16
  title: Fuel ignites while a worker cleans a tar kettle's tank
  story: A worker was cleaning the fuel tank of a roofing tar kettle. He apparently pulled the drain plug with
    the tank still pressurized and the kettle still hot. Kerosene sprayed over him and the kettle and burst into
    flame, setting his clothes alight. He died of his burns a week later.
  industry: '1761'
  keywords: [roofing, tar kettle, kerosene, fire, burn]
  standards: [29 CFR 1926.152(e)(3)]

- id: '200202851'
  day: 2007-01-11
  title: Worker nailing roof decking steps on an unsupported sheet
  story: A worker was nailing down plywood on a flat roof, backing toward the leading edge. He stepped on a piece
    that did not bear fully on a truss, and it gave way. He dropped 15 feet head first onto concrete and died
    in the hospital.
  industry: 238130/Framing Contractors
  keywords: [roof decking, plywood, leading edge, fall]
  standards: [29 CFR 1926.501(b)(13), 29 CFR 1926.503(b)(1)]

- id: '159624.015'
  day: 2023-08-24
  title: Solar installer with an unclipped harness falls from a roof
  story: An electrical installer was fixing solar panels to their brackets on a roof. He had a harness on, but
    had unclipped from the fall protection lines that were rigged there. He fell to the pavement and died of his
    injuries.
  industry: 238210/Electrical Contractors
  keywords: [solar panels, roof, harness, tie-off, fall]
  standards: [29 CFR 1926.501(b)(13)]

- id: '133233.015'
  day: 2021-01-15
  title: Solar crew leader steps back through a shade tarp
  story: A crew leader was marking studs for solar panels on a single-story house. He stepped backward onto a
    canvas tarp hung to shade an air conditioner, and dropped through onto the unit and then the ground. He broke
    his collarbone and ribs. The crew had skipped the initial hazard assessment and used no fall protection.
  industry: 238210/Electrical Contractors
  keywords: [solar panels, layout, roof, tarp, fall]

- id: '202461554'
  day: 2006-02-02
  title: Damaged truss breaks under a worker during installation
  story: A worker was up on flat-top roof trusses that were being installed. One came apart at a joint, and he
    fell 16 feet 1 inch onto concrete and died. Investigators found that the trusses had too little bracing and
    had been damaged by poor handling.
  industry: 238130/Framing Contractors
  keywords: [framing, roof trusses, bracing, fall]
  standards: [29 CFR 1926.501(b)(15), 29 CFR 1926.503(a)(1)]

- id: '201344330'
  day: 2007-02-16
  title: Wood trusses without temporary bracing collapse during setting
  story: A worker was setting wood roof trusses from up at the peak, on a day with gusts of up to 25 miles per
    hour. The 12 trusses placed earlier lacked extra temporary bracing, and they collapsed. He went down with
    them, 21 feet to a concrete floor, and died of head injuries.
  industry: 238130/Framing Contractors
  keywords: [framing, setting trusses, bracing, wind, collapse]
  standards: [29 CFR 1926.501(b)(13), 29 CFR 1926.503(a)(1)]

- id: '202355939'
  day: 2005-06-30
  title: Framed wall falls on two workers raising it by hand
  story: Two workers were raising a balloon-framed wall by hand; it was 18 feet tall and weighed about 984 pounds.
    The kicker blocks pulled loose from the house and the wall came down, spraining one worker's back and bruising
    the other's thigh bone. Investigators found that a crane should have been used and that the crew should have
    had training for such lifts.
  industry: 238130/Framing Contractors
  keywords: [framing, raising walls, manual lifting, struck by]
  standards: [29 CFR 1926.20(b)(1), 29 CFR 1926.20(b)(2), 29 CFR 1926.21(b)(2)]

- id: '200824167'
  day: 2009-03-23
  title: Crew abandons a heavy wall midway through the lift
  story: A crew was lifting a balloon-framed wall by hand and found at shoulder height that it was too heavy.
    Workers ran out one after another, and two were caught under its edge. One cracked a vertebra and the other
    tore a rotator cuff. No one on the crew had been trained as OSHA's bulletin on these lifts describes.
  industry: 238130/Framing Contractors
  keywords: [framing, raising walls, manual lifting, caught under]
  standards: [29 CFR 1926.21(b)(2)]

- id: '122647.015'
  day: 2019-12-19
  title: Carpenter reaching for roof sheathing falls from the trusses
  story: A carpenter was on the trusses of a new home, installing sheathing. He reached for sheathing held up
    on a forklift's forks and fell about 20 feet. He had no fall protection on. He was hospitalized with head
    trauma, a collapsed lung and broken vertebrae, eye sockets and wrist.
  industry: 238130/Framing Contractors
  keywords: [framing, roof sheathing, forklift, fall]
  standards: [29 CFR 1926.501(b)(13), 29 CFR 1926.503(a)(1)]

- id: '200823235'
  day: 2006-03-18
  title: Carpenter framing walls steps through an unmarked floor hole
  story: A carpenter was framing outside walls on the first floor. He stepped through a floor hole that had a
    cover but no marking, and fell about 10 feet into the basement. He landed on his head and died. He understood
    little English, wore no fall protection, and had no fall training on record.
  industry: 238130/Framing Contractors
  keywords: [framing, floor hole, hole cover, fall]
  standards: [29 CFR 1926.501(b)(13), 29 CFR 1926.502(i)(4), 29 CFR 1926.503(b)(1)]

- id: '122572.015'
  day: 2019-07-02
  title: Worker walking a gazebo beam loses his balance
  story: A worker was putting up the frame of a gazebo and walked along a beam with no fall protection. He lost
    his balance about 11 feet up, and his leg caught in a stepladder on the way down. He hit the concrete head
    first and was killed.
  industry: 236115/New Single-Family Housing Construction (except Operative Builders)
  keywords: [framing, walking a beam, fall]
  standards: [29 CFR 1926.501(b)(1), 29 CFR 1926.503(b)(1)]

- id: '143755.015'
  day: 2021-10-18
  title: Nail gun fires into a worker's leg during loading
  story: A temporary worker was loading a battery framing nailer with his finger on the trigger. The tool began
    to slip, and he lifted his knee to catch it. That pressed the safety tip, and a nail went into his leg near
    the knee. He was hospitalized to have it taken out.
  industry: 236115/New Single-Family Housing Construction (except Operative Builders)
  keywords: [carpentry, nail gun, loading, trigger, puncture]
  standards: [29 CFR 1926.21(b)(2)]

- id: '201172475'
  day: 2002-08-20
  title: Carried nail gun fires into a framer's head
  story: A framer was bent over, hammering a top plate onto a wall for a house. A coworker walked past carrying
    a nail gun with a finger on the trigger, and the gun bumped the framer's head. It drove a 16-penny nail through
    his hard hat and into his head. Doctors removed it, and he went home the next day.
  industry: '1751'
  keywords: [framing, nail gun, trigger, puncture]

- id: '201634730'
  day: 2004-07-19
  title: Loaded powder-actuated tool fires as it is put away
  story: A worker was packing a powder-actuated tool into its case after being told to stop using it. He had not
    taken the charge out first. The tool went off and drove a piston through his left index finger, and he was
    hospitalized.
  industry: 238210/Electrical Contractors
  keywords: [powder-actuated tool, fastening, unloading, hand injury]

- id: '81332.015'
  day: 2015-11-14
  title: Decking installer falls while moving between tie-off areas
  story: A worker was helping to place metal decking on a commercial roof. He left one tie-off area, entered the
    next, and started lifting a sheet before he had clipped in again. He fell 34 feet onto concrete and was killed.
  industry: 238120/Structural Steel and Precast Concrete Contractors
  keywords: [steel erection, metal decking, tie-off, fall]
  standards: [29 CFR 1926.760(a)(1), 29 CFR 1926.761(b)]

- id: '106625.015'
  day: 2018-06-11
  title: Worker decking a mezzanine steps back into a gap
  story: A worker was laying metal decking on a mezzanine. He stepped backward into a part not yet decked and
    fell 18 feet onto concrete. His lanyard was not clipped to a horizontal lifeline. He was kept in the hospital
    for 48 hours to be watched for concussion.
  industry: 238990/All Other Specialty Trade Contractors
  keywords: [steel erection, metal decking, lifeline, fall]
  standards: [29 CFR 1926.760(a)(1), 29 CFR 1926.761(b)]

- id: '201148079'
  day: 2006-06-12
  title: Jammed column springs off its anchor bolts into an ironworker
  story: An ironworker was guiding a 28-foot steel column onto its anchor bolts when the flange jammed. Still
    holding the column, he signaled for it to be raised a little. It sprang free and hit him in the face. He was
    hospitalized with head injuries, cuts and a broken nose.
  industry: 238120/Structural Steel and Precast Concrete Contractors
  keywords: [steel erection, setting columns, anchor bolts, struck by]

- id: '200011617'
  day: 2002-09-11
  title: Sling parts as a worker lands a bundle of purlins
  story: A worker was seated on a steel rafter, waiting to land a bundle of 19 purlins from a crane. A gust unsettled
    the bundle, the nylon choker was cut through, and the load dropped. One end hit his rafter and knocked him
    about 16 feet down to concrete. He died of head injuries the following day.
  industry: '1791'
  keywords: [steel erection, rigging, nylon sling, wind, dropped load]
  standards: [29 CFR 1926.251(e)(1)(i), 29 CFR 1926.251(e)(8)(iii), 29 CFR 1926.753(d)(1)]

- id: '117333.015'
  day: 2019-06-21
  title: Worker laying bridge decking unhooks and trips
  story: A worker was screwing metal decking to the girders of a highway bridge. To get to the leading edge, he
    unhooked the double lanyard that had kept him tied off. He tripped while crossing the decking and fell about
    85 feet to his death.
  industry: 237310/ Highway, Street, and Bridge Construction
  keywords: [bridge, metal decking, leading edge, tie-off, fall]
  standards: [29 CFR 1926.760(a)(1)]

- id: '200612315'
  day: 2006-06-14
  title: Cross brace used as an anchor fails on a steel tower
  story: A worker was fitting ground cable connectors on a steel tower under construction. To change position
    he clipped his lanyard to a cross brace, which was not built to hold 5,400 pounds. The brace failed and he
    fell 19 feet. His fractures and other injuries left him permanently disabled.
  industry: 238190/ Other Foundation, Structure, and Building Exterior Contractors
  keywords: [steel tower, anchor point, lanyard, fall]
  standards: [29 CFR 1926.104(b)]

- id: '201351608'
  day: 2002-02-24
  title: Tower worker tied to a gin pole falls with it
  story: A worker was helping to raise the gin pole on a communication tower that was being erected. He clipped
    his lanyard to the pole itself while it was on its way up. The wire rope lifting it snapped, and the pole
    dropped about 180 feet, taking him along. He was killed.
  industry: '1731'
  keywords: [communication tower, gin pole, wire rope, anchor point, fall]
  standards: [29 CFR 1926.550(e)]

- id: '201352648'
  day: 2004-11-23
  title: Antenna installer falls while climbing down after rain
  story: A worker was climbing down a communication tower after a storm, fastening cable for a new antenna as
    he went. At about 290 feet he apparently slipped while crossing between faces, and he fell to his death. He
    wore a harness and lanyards, but they were not clipped to the tower. The tower lacked a ladder or climbing
    safety device.
  industry: 238210/Electrical Contractors
  keywords: [communication tower, antenna, climbing, tie-off, fall]
  standards: [29 CFR 1926.21(b)(2), 29 CFR 1926.105(a)]

- id: '201321353'
  day: 2008-11-20
  title: Loose joists roll when a bundle is landed on them
  story: Two steel erectors were sorting steel while standing on an unsecured decking bundle 21 feet 10 inches
    up. A crane set a bundle of bridging on joists not yet fastened to the girders, and the joists rolled. Both
    workers fell with the steel and were hospitalized with internal and other injuries. Neither used fall protection.
  industry: 238120/Structural Steel and Precast Concrete Contractors
  keywords: [steel erection, bar joists, landing loads, collapse]
  standards: [29 CFR 1926.757(e)(4), 29 CFR 1926.760(a)(1)]
