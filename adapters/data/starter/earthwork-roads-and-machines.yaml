- id: '200783405'
  day: 2004-12-15
  title: Unprotected excavation buries a worker measuring its depth
  story: A worker was helping to measure a 23-foot excavation for a manhole. One wall, with a large boulder in
    it, caved in and buried him. There was no trench box, sloping or shoring. His body was recovered the following
    day.
  industry: 237110/Water and Sewer Line and Related Structures Construction
  keywords: [excavation, manhole, shoring, cave-in]
  standards: [29 CFR 1926.652(a)(1), 29 CFR 1926.651(j)(2)]

- id: '201352481'
  day: 2004-04-28
  title: Soil above a short trench box falls in on a worker
  story: A worker was in a trench about 14 feet deep, protected by a box only 8 feet high. The soil above the
    box was neither sloped nor benched, and crossing gas lines kept a second box from being used. Part of the
    wall fell into the box and hit him. He died at the hospital.
  industry: 237110/Water and Sewer Line and Related Structures Construction
  keywords: [trenching, trench box, sloping, cave-in]
  standards: [29 CFR 1926.652(a)(1)]

- id: '171111404'
  day: 2006-06-14
  title: Competent person enters an unprotected sewer trench
  story: A worker was putting in a sewer line and had dug a straight-walled trench 7 feet deep, cutting across
    an older one filled with stone. He was the competent person, and he chose to go in with no protective system.
    The trench caved in, and he died of asphyxiation.
  industry: 238220/ Plumbing, Heating, and Air-Conditioning Contractors
  keywords: [trenching, sewer line, disturbed soil, cave-in]
  standards: [29 CFR 1926.652(a)(1), 29 CFR 1926.651(k)(2), 29 CFR 1926.21(b)(2)]

- id: '123365.015'
  day: 2019-08-27
  title: Sling slips while an excavator pulls water pipe together
  story: A worker was helping to join water pipe in a trench. The crew pulled the pipe sideways with an excavator
    and a round sling meant for vertical lifts. The sling slipped and the pipe dropped, and he lost part of a
    finger.
  industry: 237110/Water and Sewer Line and Related Structures Construction
  keywords: [pipe laying, sling, excavator, amputation]

- id: '122578.015'
  day: 2019-12-11
  title: Cut-off saw kicks back from concrete pipe
  story: A laborer was cutting 16-inch reinforced concrete pipe with a cut-off saw. The pipe's ends flexed and
    pinched the blade, throwing the saw back into his face. He suffered nerve damage and needed 100 stitches.
  industry: 238910/Site Preparation Contractors
  keywords: [cutting pipe, cut-off saw, kickback, laceration]
  standards: [29 CFR 1926.21(b)(2)]

- id: '128261.015'
  day: 2020-08-01
  title: Jackhammer hits a buried power line during potholing
  story: Three workers were potholing to find utilities before boring in a fiber optic line. They took some concrete
    for spillover from the curb and put a jackhammer to it. The bit struck a buried 12,470-volt line and set off
    an arc explosion. Two of them were electrocuted.
  industry: 238210/Electrical Contractors
  keywords: [potholing, jackhammer, underground utilities, electrocution]
  standards: [29 CFR 1926.651(b)(3), 29 CFR 1926.416(a)(2), 29 CFR 1926.416(a)(3)]

- id: '100748.015'
  day: 2017-06-06
  title: Motorist hits a highway flagger
  story: A flagger was directing traffic from the shoulder and a lane of a highway project. A motorist's car hit
    him. He was hospitalized with a punctured lung, swelling inside the skull and broken bones in his arm, leg,
    pelvis and spine.
  industry: 237310/ Highway, Street, and Bridge Construction
  keywords: [flagging, traffic control, work zone, struck by]
  standards: [29 CFR 1926.200(g)(1), 29 CFR 1926.200(g)(2)]

- id: '117409.015'
  day: 2019-06-25
  title: Dump truck backs over a flagger on a milling job
  story: A flagger was signaling both site and public traffic on a highway resurfacing job. A dump truck hauling
    millings reversed to change position and ran over him, killing him. He had been in high-visibility clothing
    under a light tower.
  industry: 237310/ Highway, Street, and Bridge Construction
  keywords: [flagging, milling, dump truck, backover]

- id: '68869.015'
  day: 2014-11-04
  title: Truck reversing to the paver runs over a worker
  story: A worker was walking toward a paver, facing away from a loaded dump truck that was reversing to it. The
    driver never saw him, and he did not hear it coming. The truck ran him over and killed him.
  industry: 237310/ Highway, Street, and Bridge Construction
  keywords: [paving, asphalt, dump truck, backover]

- id: '200171221'
  day: 2014-03-09
  title: Road worker changing tasks walks behind a reversing truck
  story: A road worker was heading to a traffic control post after his foreman moved him off repaving. His path
    took him behind a truck that was reversing. The driver did not see him and kept going, and he was run over
    and killed.
  industry: 237310/ Highway, Street, and Bridge Construction
  keywords: [road work, repaving, blind spot, backover]
  standards: [29 CFR 1926.601(b)(4)(i), 29 CFR 1926.601(b)(4)(ii), 29 CFR 1926.601(b)(14)]

- id: '201320819'
  day: 2005-12-30
  title: Runaway vehicle hits a worker at a service truck
  story: A worker was getting tools from the side of a service truck on a traffic signal job marked with signs
    and cones. A driver had a medical problem and sped into the work zone out of control. The vehicle hit the
    truck and the worker, who was killed.
  industry: 238210/Electrical Contractors
  keywords: [traffic signals, work zone, vehicle intrusion, struck by]

- id: '200643344'
  day: 2005-10-08
  title: Roller operator is thrown off and run over
  story: An operator was compacting a roadbed and tried to break a big lump of concrete with his sheepsfoot roller.
    The lump caught underneath, and he was thrown from the seat while trying to get off it. The machine rolled
    over him and killed him. It had a seat belt, which he was not using.
  industry: 237310/ Highway, Street, and Bridge Construction
  keywords: [compaction, roller, seat belt, run over]
  standards: [29 CFR 1926.21(b)(2)]

- id: '202079711'
  day: 2008-09-16
  title: Bucket drops from a quick coupler onto a pipe layer
  story: A worker was laying storm sewer in an excavation while a coworker reattached the excavator's bucket.
    As the bucket was lowered to dig, it came off the quick coupler. It rolled and pinned him against a 42-inch
    concrete pipe section. He was hospitalized with bruises and scrapes.
  industry: 238220/ Plumbing, Heating, and Air-Conditioning Contractors
  keywords: [pipe laying, excavator, quick coupler, struck by]
  standards: [29 CFR 1926.651(k)(1), 29 CFR 1926.652(a)(1)]

- id: '105190.015'
  day: 2018-05-01
  title: Quick coupler closes on a hand during chain hookup
  story: A worker was hooking a chain to an excavator arm on a water main job. He put his gloved hand in the quick
    coupler to steady himself, and it slowly closed under its own weight. He lost a forefinger, and two more fingers
    were crushed.
  industry: 238910/Site Preparation Contractors
  keywords: [excavator, rigging, quick coupler, pinch point, amputation]

- id: '201361227'
  day: 2000-08-04
  title: Excavator counterweight crushes a worker against a bank
  story: A road worker was in a ditch, hooking a cable to a pipe while a detour bridge was being removed. To get
    clear of the lift, he walked between an excavator and the embankment. The counterweight crushed him against
    the bank and killed him.
  industry: '1611'
  keywords: [excavator, counterweight, swing radius, crushing]
  standards: [29 CFR 1926.21(b)(2)]

- id: '202443297'
  day: 2006-02-03
  title: Stalled scraper rolls back downhill and flips
  story: An operator was driving a fully loaded scraper up a steep, soft dirt road when it stalled at the top.
    He did not drop the bowl to hold it, and it ran backward and overturned. He had not buckled his seat belt
    and was thrown out. He spent three days in the hospital.
  industry: 238910/Site Preparation Contractors
  keywords: [earthmoving, scraper, slope, seat belt, rollover]

- id: '99256.015'
  day: 2017-09-12
  title: Bulldozer dips and throws its unbelted operator
  story: An operator was running a bulldozer over uneven ground without his seat belt on. The machine pitched
    forward as it dropped to a lower level, and he was thrown off. He was hospitalized with injuries to his arm
    and leg.
  industry: 237310/ Highway, Street, and Bridge Construction
  keywords: [earthmoving, bulldozer, seat belt, ejection]

- id: '202082533'
  day: 2014-03-15
  title: Skid steer tips forward onto a worker building a wall
  story: A worker was shoveling gravel from a skid steer's bucket and placing blocks for a retaining wall. The
    operator reversed up a slope with the arms raised. The loader tipped forward and hit the worker's head, killing
    him.
  industry: 238140/Masonry Contractors
  keywords: [retaining wall, skid steer, slope, tip-over]
  standards: [29 CFR 1926.21(b)(2), 29 CFR 1926.20(b)(4)]

- id: '104348.015'
  day: 2018-03-30
  title: Hose snags a joystick and lowers loader arms on a worker
  story: A worker was installing helical piers and was outside the cab of a running track loader. The attachment's
    hydraulic hose had wrapped around a joystick, which brought the lift arms down. He was caught between the
    arms and the cab and died.
  industry: 238910/Site Preparation Contractors
  keywords: [helical piers, skid steer, lift arms, crushing]

- id: '202078721'
  day: 2006-10-30
  title: Forklift overturns when a fourth roofer boards its platform
  story: Three roofers were lifting a metal panel from a platform on a rough-terrain forklift. About 17 feet up,
    a fourth climbed aboard and overloaded it. The forklift fell on its side, and all four were hospitalized with
    fractures.
  industry: 238160/Roofing Contractors
  keywords: [metal roofing, forklift, work platform, overload, tip-over]
  standards: [29 CFR 1926.451(a)(6), 29 CFR 1910.178(l)(1)(i)]

- id: '201271723'
  day: 2003-07-30
  title: Forklift leaves a washed-out road and overturns
  story: An operator was driving a rough-terrain forklift along a road whose edge had washed away. He pulled aside
    for an oncoming pickup and lost control, and the machine went 20 feet down a ravine. It rolled onto him and
    killed him. He had no seat belt on.
  industry: 237310/ Highway, Street, and Bridge Construction
  keywords: [forklift, telehandler, road edge, seat belt, rollover]
  standards: [29 CFR 1926.602(c)(1)(vi), 29 CFR 1910.178(l)(1)(ii)]

- id: '171262330'
  day: 2003-09-07
  title: Worker guiding a crane's line is shocked near a power line
  story: A worker was guiding a truck crane's load line by hand to pull fencing. The operator failed to keep clear
    of a 19.9-kilovolt overhead line. The worker was shocked through the hoist cable, burning his hands and stomach,
    and he broke a vertebra.
  industry: 238320/Painting and Wall Covering Contractors
  keywords: [crane, overhead power line, clearance, electric shock]
  standards: [29 CFR 1926.550(a)(15)(i), 29 CFR 1926.21(b)(2)]

- id: '121453.015'
  day: 2019-10-23
  title: Overloaded crane tips while swinging light poles
  story: A crane operator was loading streetlight poles weighing about 4,662 pounds onto a trailer. That was over
    1,000 pounds beyond the capacity for his boom setup, and he had neither checked the ground nor used outrigger
    pads. The crane tipped as he swung, and he jumped. He broke a wrist, a hip and three ribs.
  industry: 238210/Electrical Contractors
  keywords: [crane, load chart, outriggers, overload, tip-over]
  standards: [29 CFR 1910.180(d)(6)]

- id: '69297.015'
  day: 2014-12-02
  title: Unchocked boom dolly rolls into a worker
  story: A worker was helping to couple a mobile crane's boom to a dolly for travel. The dolly stood unchocked
    on a slope of about 5 degrees, and connecting its air lines released the brakes, as designed. It rolled and
    crushed him against the crane, killing him.
  industry: 238990/All Other Specialty Trade Contractors
  keywords: [mobile crane, boom dolly, wheel chocks, crushing]
  standards: [29 CFR 1926.600(a)(3)(ii), 29 CFR 1926.1417(a), 29 CFR 1926.21(b)(2)]

- id: '202675336'
  day: 2013-07-25
  title: Boom drops on a worker knocking out its pins
  story: A worker was taking a crane boom apart while standing inside its framework. He drove out the two lower
    connecting pins with a sledgehammer, and both sections dropped as the second came free. His foot was pinned,
    and he needed surgery for three broken bones.
  industry: 237310/ Highway, Street, and Bridge Construction
  keywords: [crane disassembly, boom pins, crushing]

- id: '132979.015'
  day: 2021-01-29
  title: Loose sling snags a landed load of windows
  story: A worker was unloading bundles of windows that a crane had set down. As the crane raised the freed rigging,
    a sling hooked a corner of the load. The load shifted into him and broke his pelvis.
  industry: 238150/Glass and Glazing Contractors
  keywords: [crane, rigging, landing a load, sling, struck by]

- id: '97959.015'
  day: 2017-07-28
  title: Load swings into the worker who rigged it
  story: A sheet metal worker was rigging a 300-pound piece of equipment to a crane on a demolition job. He called
    for the lift, and the load shifted and swung as it rose. It hit him in the chest, and he was hospitalized
    with bruising.
  industry: 238220/ Plumbing, Heating, and Air-Conditioning Contractors
  keywords: [rigging, crane, swinging load, struck by]

- id: '201862562'
  day: 2003-05-22
  title: Culverts roll off a flatbed during unloading
  story: A worker was unloading four 30-foot culverts from a flatbed trailer. He took the straps off the upper
    pair, then stood beside the trailer and slackened a chain on the lower pair. The upper culverts rolled off
    onto him, and he died.
  industry: 237110/Water and Sewer Line and Related Structures Construction
  keywords: [delivery, unloading, flatbed, pipe, struck by]
  standards: [29 CFR 1910.176(b)]

- id: '77954.015'
  day: 2015-01-12
  title: Worker unloading panels falls from a truck bed
  story: A worker was pulling panels off a flatbed truck for a temporary fencing and services firm. He lost his
    balance and fell 46 inches to the ground. He was hospitalized with a head injury.
  industry: 238990/All Other Specialty Trade Contractors
  keywords: [delivery, unloading, flatbed, fall]

- id: '153671.015'
  day: 2023-02-04
  title: Steel pile drops from the driver onto a nearby worker
  story: A worker was putting up walls on a slab near a coworker who was handling steel piles with an excavator-mounted
    driver. A pile lifted about 2 to 3 feet came loose, landed on the dirt and toppled. It hit the worker from
    behind, and the injuries were fatal.
  industry: 238130/Framing Contractors
  keywords: [pile driving, steel pile, dropped load, struck by]

- id: '106441.015'
  day: 2018-06-08
  title: Worker's arm is crushed guiding a concrete pile
  story: A worker was steering one end of a 95-foot concrete pile with a rope. When it was about to hit the pile
    driver, he put his arms around it. His forearm was crushed between the pile and the crane, and a bone was
    broken.
  industry: 236220/Commercial and Institutional Building Construction
  keywords: [pile driving, tag line, crane, caught between]
  standards: [29 CFR 1926.1428(a)]

- id: '200673655'
  day: 2002-02-27
  title: Soil test rig blows over into a power line
  story: Three workers were boring a soil test with an unanchored tripod rig that had about 40 feet of pipe in
    the air. A gust tipped it onto a 13,200-volt overhead line, and all three were hospitalized after being shocked.
    The site had not been inspected beforehand, so they did not know about the line.
  industry: '1799'
  keywords: [drilling, soil boring, overhead power line, wind, electric shock]
  standards: [29 CFR 1926.416(a)(1), 29 CFR 1926.416(a)(3), 29 CFR 1926.20(b)(2)]

- id: '200923506'
  day: 2012-06-25
  title: Root ball twists onto a worker sawing a downed tree
  story: A chain saw operator was clearing a lot where loaders had pushed the trees over, roots and all. He cut
    one trunk free of a root ball about 11.5 feet wide. As the cut finished, the root ball dropped and twisted
    into him, killing him.
  industry: 238910/Site Preparation Contractors
  keywords: [land clearing, tree removal, chain saw, struck by]

- id: '202570693'
  day: 2013-06-22
  title: Car leaves a highway and kills a landscaper
  story: A landscape worker was trimming weeds on a bank about 20 feet from a highway, at a steep, sharp curve.
    A car left the road, came up the bank and killed him. Its driver was alleged to be under the influence.
  industry: 237130/Power and Communication Line and Related Structures Construction
  keywords: [landscaping, weed trimming, roadside, traffic, struck by]

- id: '201522174'
  day: 2004-10-14
  title: Worker without a life jacket falls from a crowded barge
  story: A worker was at the edge of a barge in bad weather, securing a wooden spud. Construction materials took
    up most of the deck, leaving little room to work. He fell overboard with no flotation device on and drowned.
  industry: 236210/Industrial Building Construction
  keywords: [barge, work over water, life jacket, drowning]

- id: '100808.015'
  day: 2017-06-06
  title: Trencher rolls over with its blade raised off center
  story: An operator was cutting a trench beside a sidewalk and, on finishing, lifted the blade without centering
    it. The unbalanced trencher began to roll as he turned. He unbuckled and tried to jump, and the cab steps
    pinned his ankle. He needed no treatment.
  industry: 238210/Electrical Contractors
  keywords: [trencher, utility work, seat belt, rollover]
