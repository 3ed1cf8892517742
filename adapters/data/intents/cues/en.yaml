# Phrases by class. Commas part phrases, slashes part choices, and a trailing slash makes a word optional.
# Lower case, with no accents or apostrophes; 0 is any number. Retrain after any change.

# Something has happened. These name the trouble.
fall: >-
  fell, fallen, took a bad/hard/big/ fall/spill/header/dive/tumble, had a bad/ fall,
  slipped/knocked/thrown/blown/stepped/slid off, tumbled, plunged, landed on his/her/my, hit the ground/deck, fel,
  feel off/from/through/down, falled, has/just fallen, came down off, went over the edge/side/rail, ejected,
  went out the window, lost his/her balance/footing, down the stairs/shaft, fall from height,
  he/she/guy/man/worker/just came off the/a/his,
  he/she/guy/man/worker/someone/somebody/coworker/buddy/helper/and just/ went off/over/through/thru the/a,
  went down one/two/three/a level/levels/floor/floors/story/stories, through the skylight/roof/floor/ceiling,
  dropped off the/a/from, he/she/guy/man/worker dropped from/through/down, fall/fal/fell of the/a, has fell,
  just fall, he/she/guy/man/worker fall from/off/down, took a nosedive, pitched off/over, toppled off,
  rode the ladder down, fell and hit his/her/my
shock: >-
  shocked, electrocuted, electricuted, zapped, got lit up, got/took a bad/ shock/jolt, cant/wont let go,
  hit/touched/grabbed/contacted/touching/cut/struck a/the/ live/hot/power/overhead/energized/electric line/lines/wire/wires/cable,
  hit/touched/touching a/the/ powerline/powerlines, struck/hit by lightning, arc flashed, got bit by,
  is in the power/ lines, electrocution, being shocked/electrocuted, getting shocked/electrocuted/fried, got fried,
  lightning hit/struck, is touching the/ power/ line/lines/wire/wires, took 120/220/240/277/480, arcing,
  stuck to the panel/wire/cable/line, line/lines/wire/wires down on, in the wires, blown back, buss/bus bar,
  got juiced/hung/shock/electrocute, electric shock and, got electric shock, is frozen to, became energized,
  is energized and, hit/touched/contacted the/ overhead/ power
buried: >-
  is/hes/shes/hs/are/got/im/theyre/guy/man/worker/guys/partly/partially/half/still buried, buried up/to/alive/under,
  caved, engulfed, trench/ditch/bank/excavation just/ collapsed/gave/sloughed, under the dirt/soil/mud/sand/rubble,
  dig/digging him/her/them out, covered him/her/them, sides/walls gave/collapsed/came/fell,
  dirt/soil/sand/bank/mud/gravel fell/came/slid/collapsed, trench just/ let go, up to his/her/my neck/chest/waist,
  trench collapse, trench/ditch/hole/excavation/bank/wall came in, hole just/ collapsed/caved,
  men/people/someone/somebody/workers/coworker/he/she/one/two buried, been buried, under the dirt/ground,
  trench/ditch fell in, side/sides/wall of the trench/ditch/hole came/gave/fell/collapsed/let,
  cave in at/on/here/now, had/theres a cave in, been a cave in
air: overcome, overcame, gassed, suffocating, wont/not/hasnt come/coming back/ up/out, never came back/ up/out
bleeding: >-
  bleeding, bleedin, bleeds, blood everywhere/all/is/wont/pouring/coming/keeps, lot/lots/pool/much/losing of/ blood,
  gushing, spurting, severed, amputated, impaled, stabbed, gash, deep/bad cut,
  finger/fingers/thumb/hand/arm/leg off/gone, sticking out of his/her/my, kicked back into, so much blood,
  covered in blood, blood is/ all over, soaked/soaking through/in, pumping/pouring out, artery, chopped off,
  laid open, blood loss, fingers/thumbs gone, sliced, slashed, skewered,
  through/thru/into his/her/my hand/leg/foot/arm/chest/neck/thigh/stomach/head/side/knee/shoulder/finger,
  lost a/two/three/his/her/some finger/fingers/thumb/hand/arm/leg/foot, blood is/ running/dripping/flowing,
  cut/sliced/slashed/sawed/chopped/tore/ripped/shot/nailed open/off/into/through/ himself/herself/myself,
  cut/sliced/slashed/sawed/chopped/tore/ripped/shot/nailed open/off/into/through/ his/her/my hand/arm/leg/finger/fingers/thumb/wrist/neck/head/face/foot/thigh/palm/forearm/knee,
  lost his/her/my hand/arm/leg/foot/finger/fingers/thumb, losing alot/lots of blood, got/been/was cut off,
  alot of blood, is hanging off, hanging by a thread/skin, in his/her/my stomach/chest/neck/leg/thigh/gut,
  went into his/her/my, cut real/really/very/pretty/ bad/badly/deep, got cut, bled, hemorrhaging, gashed, lacerated,
  blood running/spraying/shooting/squirting, took/taken off his/her/my,
  took his/her/my finger/fingers/thumb/hand/arm off, get the blood/bleeding to stop, wide open and
heat: >-
  stopped/quit/not/isnt sweating, having/has a/ heatstroke, having/has a/ heat stroke, overheated, burning up,
  hot and dry/red, is/its/this/be heatstroke, is/its/got/getting heat stroke/exhaustion, from the heat, overheating,
  skin is/ hot/dry, no sweat, burning hot, too hot and, got too hot, heat sick, sunstroke, sun stroke
fire: >-
  on/caught/catching fire, theres/got/have a fire, fire broke/started/spreading, fire is, fire fire, flames, ablaze,
  is/are burning, exploded, blew up, an explosion, smoke pouring/coming/everywhere/filling,
  full/filling of/with smoke, burned/burnt his/her/my/bad/badly, got/badly burned/burnt, scalded, bad/severe burns,
  fire is/ spreading/getting, out of control, blazing, engulfed in flames, up in flames, ignited, lit on fire,
  started a fire, thick/black/heavy smoke, smoke is, are/is smoking, burned/burnt himself/herself, cant put it out,
  skin is/ peeling/melting, fire in/on/at the roof/building/basement/trailer/stairwell/site, its/is spreading,
  face/hands/arms/arm is/are burnt/burned, lit the insulation/roof/tarp/wall, fire in/on/at building/level/floor,
  building/roof/trailer fire, fire on site, fire here, explosion in/at/on, a/the fire is,
  big/huge/large/small/electrical/grass/brush fire in/on/at/by/near, see/seeing flames/fire/smoke, lots/lot of smoke,
  went up in, flashed, blown up, explosion just, been an explosion, burning and, caught on fire, catched fire,
  has burns, third degree, 3rd degree, burned/burnt all/over/up, lit up and
gas: >-
  hit/struck/nicked/broke/cut/ruptured/clipped/snagged/punctured/ripped a/the/ gas/propane,
  gas/propane is/ leak/leaking/blowing/pouring, smell/smells/smelling of/like/ gas/propane, gas smell, hissing,
  rotten egg/eggs, leaking gas/propane,
  punctured/hit/struck/broke/cut/ruptured/severed/through/into a/the natural/ gas, reeks/stinks of/like gas/propane,
  gas line/main/pipe is/just/ broke/broken/ruptured/hit/burst/leaking/blowing,
  gas is/ coming/spewing/escaping/shooting/everywhere, gas is leaking, smelling gas, gas odor,
  broke/broken/ruptured/busted gas
chemical: >-
  splashed, sprayed in, swallowed, drank, inhaled, breathed in, poisoned, in his/her/my eye/eyes, eyes are/ burning,
  into his/her/my eye/eyes, spilled on/all, ingested, chemical burn, eyes burn/burning,
  throat/skin/eyes/lungs is/are/ burning, got into his/her/my eyes, both eyes, doused,
  soaked in/with acid/chemical/fuel/gas, cant open his/her/my eyes
collapse: >-
  unconscious, unconcious, unresponsive, passed/passing/blacked/knocked out, out cold, fainted, keeled, seizing,
  convulsing, foaming, having a/ seizure/stroke/fit, heart attack, chest pain/pains/hurts,
  clutching/grabbing/holding his/her chest, chest is/feels tight,
  not/isnt/aint/arent/stopped responding/responsive/moving/answering/waking/conscious/talking,
  wont/cant/doesnt wake/respond/answer, slurring, slurred, drooping, slumped, went limp, eyes rolled, just dropped,
  he/she/guy/man/worker just/ collapsed, unconsious, unconscience, unresponsiv, lost/losing consciousness,
  barely conscious/responsive/awake, wake him/her, wont come to, out of it, twitching, jerking, seizure,
  stroking out, face down, not making a sound, no movement, neither is answering/moving, isnt/not coming to,
  dropped to the ground/floor, chest hurts, hit the floor, getting/theres no response,
  hes/shes/is/keeps in and out of, chest pain, his/her/my chest hurts, grabbing/clutching/holding his/her arm/heart,
  blacking out, isnt/not awake/alert, not waking, knocked cold/unconscious, lights out, hes/shes out,
  had a seizure and, is seizing, cardiac, diabetic shock, cant be woken, lifeless, motionless, limp,
  someone/somebody/coworker/partner/buddy/foreman/has just/ collapsed
lifeless: >-
  not/isnt/aint/stopped/barely/quit breathing/breathin, no pulse/heartbeat, find/feel a pulse,
  turning/turned/going blue/purple/gray/grey, lips are/ blue, doing cpr, cardiac arrest, hes/shes dead/dying,
  think hes/shes breathing, cant/dont find/feel/get a/his/her pulse, has a pulse, heart stopped, heart has stopped,
  is dying, no breathing, doesnt/dont breathe/breath, not breath/breathe, started/starting/giving cpr,
  stop breathing, gurgling, he/she/guy/man/worker is dead
hanging: >-
  hanging/suspended/swinging in/from/by/on/off his/her/my, dangling,
  hes/shes/im/guy/man/worker is/still/ hanging/suspended, hanging there/upside, get him/her down,
  is/still/are/left hanging/suspended from/off/by/in/over/on, stuck up there, lanyard/harness/yoyo/rope caught/held,
  swinging under/from/by, cant get/reach him/her down, hanging/stuck/suspended in mid/the air, been hanging,
  hanging by his/her/my/a/the, hung up in, is suspended
struck: >-
  fell/dropped/landed/collapsed/tipped on/onto him/her/them/his/me/my/someone/somebody,
  fell/dropped on a/the guy/worker/man/driver, fell and hit him/a, fell over on, on top of him/her/me/my,
  fell/dropped/landed/collapsed/tipped/down on/onto a/the/two/our/one guy/guys/worker/workers/man/men/laborer/operator/coworker,
  fell and hit/crushed/pinned,
  fell/dropped/landed/tipped/rolled on/onto a/the/my/our carpenter/helper/buddy/partner/kid/welder/mason
hurt: >-
  is/hes/shes/im/are/got/badly/seriously/someones/somebodys/guy/man/people hurt/injured, hurt bad/badly,
  man/worker/guy/hes/shes is/ down, crushed, trapped, mangled, run/ran/backed/rolled over,
  got hit/struck/caught/stung/bit/bitten/pulled, screaming, moaning, cant/wont get up, trouble/hard breathing,
  gasping, wheezing, choking, drowning, bone sticking/is, hit him/her, in/on the head, stuck/caught under/between,
  swelling, allergic reaction, snake bit/bite, overdosed, overdosing, went under, in agony, lot of pain,
  hes/shes/theyre/still under/inside/stuck, hes/shes/im/is/are/got/still stuck, on the ground/floor and,
  is/hes/shes on the ground/floor, isnt/not getting up, cracked/split/busted/hit/banged his/her/my head/skull,
  broken leg/arm/neck/back/bone/hip/ankle, is broken and, hit by, struck by, pulled into, sucked into, squeezed,
  squished, flattened, dislocated, yelling in pain, crying, groaning, cant get him/her/them/ out,
  needs a/an doctor/hospital/ambulance/medic, hurt himself/herself/myself, been hurt/injured/hit/shot/stabbed,
  had an/a bad/ accident, been an/a bad/serious/ accident, accident just, struggling to breathe, short of breath,
  throat is/ closing/swelling, anaphylaxis, epipen, bitten, stung, in bad shape, guy/person/somebody/someone down,
  men/guys/workers down, cant find him/her, person/people inside/trapped/underneath, hypothermia, paralyzed,
  is/hes/shes/guy/man/worker/someone just/ lying/laying,
  is/hes/shes/got/guy/man/worker/hand/arm/leg/foot/finger caught in/between, he/she/guy/man/worker just/ went down,
  got/been/was/is shot, cant/cannot/barely breathe/breath/stand/walk, cant/cannot/barely move/feel his/her/my,
  he/she/i cant/cannot move, he/she cant see,
  broke his/her/my leg/arm/neck/back/hip/ankle/wrist/foot/ribs/collarbone/hand,
  is/hes/shes/im/got/are/theyre/guy/man/worker pinned, pinned under/between/against/by/him/her,
  hes/shes lying/laying, guy/man/worker/someone/somebody/coworker is/ lying/laying, rattlesnake/snake/dog/spider bit,
  serious injury on/at/here, fell/dropped/landed/rolled onto/on them, driver/operator is/ still/ inside,
  onto/on him/her, smashed his/her/my/him, injured worker/man/person/guy on/at/in/here,
  two/three/0 men/guys/workers/people down/hurt/injured/trapped, looks really/ bad,
  bad/serious/major/terrible accident at/on/here/in, accident at/on the/ site/job,
  two/three/0/one/several/multiple hurt/injured/casualties/victims/down, plowed into, mowed down,
  hes/shes/is under it/there/the, underneath it, ankle/leg/arm/neck/back snapped, cant stand/get up, writhing,
  bone is/ out/showing, head injury and, been crushed/pinned,
  got smashed/squashed/clobbered/nailed/whacked/sucked/dragged/mangled/wrapped, wrapped up in the, wedged,
  sandwiched, messed/banged/fucked up bad, hurts so/real/really bad/much, fell in the water/river/lake, swept away,
  hes/shes/guy/worker/man is/ sinking, man/men/guy/guys/worker/workers is/are/ missing
# Things that give way, which is an emergency when someone is there.
wreck: >-
  collapsed, collapsing, tipped, flipped, overturned, toppled, came/coming down, gave way/out, snapped, buckled,
  crashed, caving, went over, fell over, gave in, let go, kicked out, blew out/over, slid, broke loose, failed,
  burst, dropped, falling in, about to collapse
blow: >-
  hit, struck, slammed, whipped, swung, thrown, threw, knocked, caught, grabbed, cracked, tore, ripped, punctured,
  pierced, twisted, bashed, nailed, smacked, clipped, slipped, tripped, landed, crush, jammed, kicked, blew, rammed,
  dragged, ate it, pinned, smashed, shot
unwell: >-
  dizzy, confused, vomiting, puking, throwing up, threw up, shaking, cramping, pale, woozy, lightheaded, delirious,
  disoriented, stumbling, making no sense, not making sense, acting weird/strange, nauseous, coughing, numb, sick,
  headache, headaches, acting drunk/funny/off, sweating bad, clammy, gray, weak, cant talk/speak, mumbling, babbling,
  staggering, incoherent, pain, hurts, swollen, shivering, coughing up, feeling faint, about to pass out, groggy,
  dazed, seeing double/stars, not himself, lethargic, sleepy, flushed

# What is around.
wire: >-
  wire, wires, power line/lines, powerline, panel, voltage, volts, energized, cable, breaker, transformer,
  electrical, electric, conductor, the lines, live, 480, 277, 220, 240, amps, shock, arc flash, lightning, sparky,
  switchgear, powerlines, current
confined: >-
  manhole, man hole, tank, vault, sewer, silo, confined, crawlspace, crawl space, fumes, vapors, culvert, wet well,
  lift station, boiler, vessel, monoxide, generator, in the pipe/pit/tunnel, oxygen, manholes, pit, heater, co alarm,
  h2s, gas monitor, cistern, septic, shaft, go in after/and, storm drain, catch basin
soil: trench, ditch, excavation, dirt, soil, cave in, gravel, spoil, hole caved, cavein, rubble, buried
hot: >-
  heat, heatstroke, sun, degrees, so/really/super/too/very hot, hot out, sweating, heat stroke/exhaustion, 100, 101,
  102, 103, 104, 105, 108, 110
harness: harness, lanyard, lifeline, rope, yoyo, retractable, hanging
substance: >-
  acid, chemical, chemicals, solvent, caustic, lime, bleach, thinner, epoxy, chlorine, ammonia, cement, stripper,
  lye, muriatic, cleaner, hardener, form oil, resin, sealer, primer, diesel, gasoline, fuel, adhesive, poison,
  pesticide, wet concrete, acetone, mortar, grout
drop: fall, falls, falling
blaze: fire, smoke, burning, burn, burns, burned, burnt, explosion, blast, flame
fuel: gas, propane, acetylene, methane
wound: bloody, cut, wound, laceration, tourniquet, amputation, bleed
vital: >-
  breathing, breathe, breath, pulse, awake, wake, conscious, responding, respond, responsive, moving, move, heart,
  cpr, aed, alive, answering
injury: injury, injuries, injured, hurt, accident, casualty, victim, dead, dying, killed, died, fracture, doctor
serious: >-
  bad, badly, serious, seriously, severe, major, critical, terrible, everywhere, deep, horrible, shit, fuck, god,
  jesus
gear: >-
  ladder, ladders, stepladder, scaffold, scaffolds, scaffolding, guardrail, guardrails, rail, rails, railing,
  handrail, plank, planks, deck, roof, crane, hoist, sling, slings, hook, forklift, forks, lift, excavator, rebar,
  shoring, guard, cord, cords, saw, grinder, stairs, stair, stairwell, edge, hole, opening, barricade, anchor, net,
  hard hat, respirator, mask, silica, asbestos, lead, noise, dust, load, outrigger, walkway, exit, toilet, toilets,
  gfci, torch, nail gun, platform, ramp, beam, formwork, forms, goggles, vest, safety
thing: >-
  brick/bricks/hammer/wrench/tool/tools/plank/board/debris/material/bolt/bucket/pipe/block/blocks/plywood/ladder/pallet/price/sign/fence/tarp/something just/keep/keeps/ fell/falling/dropped,
  tank/cylinder/bottle/weight/grinder/saw/drill/phone/lumber/prices/temperature/rain/snow/tree/rock/rocks just/ fell
body: >-
  his/her/my head/leg/legs/arm/arms/hand/hands/foot/neck/back/chest/face/finger/fingers/thumb/ankle/wrist/stomach/thigh/throat/skin/hip,
  his/her/my skull/forearm/palm/knee/shoulder/ribs/ear/mouth/nose/belly/gut/spine/pelvis/side/feet/eye/eyes/lips/body/groin/calf/elbow/toe/toes
person: >-
  he, hes, she, shes, him, his, her, guy, guys, man, coworker, co worker, buddy, partner, helper, worker, someone,
  somebody, kid, apprentice, laborer, operator, roofer, electrician, welder, brother, friend, dude, people, men,
  painter, carpenter, workers, employee, foreman, driver, flagger, lady, woman, person, dad, son, cousin, uncle,
  framer, plumber, mason, ironworker, rigger, crewmate, boss is, pedestrian, them, mate

# When, and whether it is real.
alarm: >-
  help help/us/please/now/quick, please/send/need/get help, ambulance, 911, emergency, hurry, sos, omg, oh my/ god,
  urgent, medic, paramedics, mayday, come quick/quickly/fast, need a/ doctor/ems/medical, help me/him/her please,
  somebody/someone help, call for help, evacuate, asap, ems, fire department, pls/plz help, help pls/plz, halp,
  rescue him/her, emergancy, ambulence, not a drill, this is real, for real, heat stroke on, get out now,
  send someone/somebody/ems/medics, come now, need you/someone/somebody now/here, call someone/somebody,
  oh no/shit/fuck, holy shit, oh god, please come
now: >-
  just, right now, now, still, minute/minutes/min/mins/seconds ago, wont stop, just now/happened, happening, rn,
  currently, at the moment, suddenly, all of a sudden
did: got, was, went, took, has been, had, came
not: not, no, isnt, cant, wont, dont, doesnt, aint, cannot, hasnt, barely, neither
plea: >-
  what do/should/can i/we do, what now, what to do, help, wat/wut do i/we do, what do we do now, tell me what to do,
  dont know what to do, idk what to do, how do i/we help/save/stop/get him/her/them/it
past: >-
  yesterday, last week/month/year/night/summer/winter/spring/job/time/monday/tuesday/wednesday/thursday/friday,
  day/days/week/weeks/month/months/year/years ago/back, on monday/tuesday/wednesday/thursday/friday/saturday,
  the other day, once, used to, back in, hospitalized, hospitalised, admitted, stitches, back at/to work, recovered,
  discharged, old job, at the hospital, earlier this/in week/month/year, a while back/ago,
  in january/february/march/april/june/july/august/september/october/november/december, this past, over the weekend,
  previous, previously, afterwards, turned out, ended up, went to the clinic/doctor/er/hospital, urgent care,
  light duty, sent home, in the hospital, missed work, days off/away, was treated/released/taken, overnight,
  after a/an fall/accident/injury, has anyone, the day/afternoon/morning he/she, next day/morning, didnt make it,
  days later/after, spent the night
if: >-
  if, in case, in the event, suppose, supposing, say a/someone/somebody, lets say, hypothetically, were to, would,
  whenever, in general, when someone/somebody/a, ever, could, what if, when a/the worker/guy/person/employee,
  should someone, imagine, pretend, hypothetical, for future, just curious/wondering, asking because,
  can you/a get/die, someone gets/falls/passes/collapses, risk of, chance of, might, so nobody/i/we dont/, dont get,
  so no one, any accidents/cases/stories, accident/case where, tell me about,
  keep guys/people/workers/someone/us from, to keep from, how do/does/should/would you, after someone/somebody
drill: >-
  drill today/at/is, fire/rescue/evacuation/emergency drill, a drill, training, toolbox, practice, class, quiz,
  scenario, video, dummy, mock, rescue plan
rule: >-
  osha, required, require, requires, requirement, requirements, rule, rules, regulation, standard, recordable,
  reportable, record, report, log, allowed, legal, law, comp, minimum, maximum, prevent, avoid, signs/symptoms of,
  how often/many/high/far/deep, have to, supposed to, procedure, policy, work related, count/counts as, considered,
  notify, paperwork, form, fined, fine for, cited, citation, violation, liable, sue, claim, mandatory, prevention,
  protection, ppe, permit, certified, inspection, inspected, first aid for/kit, treat, treatment, difference, pay,
  pays, paid, rights, refuse, fired, need to have, limit, case, cases, example, statistics, call it in, reporting,
  records, recording, notification, which form, the 300, stay off, wont pay, wont cover
safe: >-
  nobody/noone was/got/is/ hurt/injured/in/inside/under, no one was/got/is/ hurt/injured/in/inside/under,
  no injuries/injury, not/wasnt/isnt hurt/injured, hes/shes/im/everyones/everybodys fine/ok/okay/alright,
  is/are fine/ok/okay, near miss, close call, almost, nearly, put it out, false alarm, all clear, just/barely missed,
  bandaid, band aid, minor, small/little/tiny cut/scratch/burn, scratch, splinter, blister, bruise,
  kept/keeps working, feels fine/better, walked away
warning: >-
  watch for/out/your, be careful, stay clear/hydrated/safe, remember, reminder, make sure, heads up, dont want,
  going to get, gonna get
idiom: >-
  fell behind/asleep/short, deal/delivery/order/job fell through, killing me, bleeding money/cash, bleeding the,
  buried in paperwork/work/emails, fire in the hole, have a fire watch/extinguisher, lol, lmao, haha, hahaha,
  my check/phone/keys/wallet, fell short, dead tired/battery, dead man switch, got fired,
  battery/phone/truck is/ dead/died, dying for/to, crushed/killed/nailed it, on fire today, sight of blood,
  shocked that/he/she, hanging out, hung over, hungover, sight of blood is/
other: >-
  not emergency/urgent/ question,
  emergency action/exit/exits/plan/lighting/number/numbers/eyewash/shower/stop/contact/contacts/response/phone/services/egress,
  fire watch/extinguisher/extinguishers/alarm/protection/sprinkler/caulk/proofing/rated/lane/marshal,
  fall protection/arrest/hazard/hazards/restraint/distance, gas cylinder/cylinders/can/cans/bottle/bottles/powered,
  buried line/lines/cable/cables/utility/utilities/pipe/gas, help me understand/with/find, help with,
  man lift/basket, hot work, precast/wall/solar/form/tilt panel/panels, shock absorber/absorbing,
  run conduit/wire/pipe, struck by hazard/hazards, caught in between, caught between hazard/hazards, sick today/day,
  out sick, went home, stuck in traffic, laying block/brick/pipe/out, sizing, cut off saw/saws/wheel/wheels,
  hes/shes/is not answering his/her/the/my phone/texts/calls, emergency light/lights/gear/brake/equipment/kit/switch,
  in an emergency, fire safety/bottle/up/prevention, safety watch, help me/us unload/carry/lift/move,
  harness/lanyard/retractable/yoyo took a fall/hit, not sure if, dont know if, idk if, traffic is not moving,
  can someone/somebody help me, emergency escape/route/routes/evacuation/procedure/procedures/preparedness/kit,
  wide open on, hanging on the side

# The other kinds.
asks: >-
  what, whats, how, when, where, which, who, why, do i/we/you, does, can i/we/you/my/a, is it/there/that,
  are we/there, should, am i, any, are there, do they, can he/she/they, is this/a/the, need to know, question,
  explain, wondering, how many/often/high/far/deep/long/much
today: today, todays, this morning/afternoon, tonight, on deck, plan for
task: >-
  pouring, pour, framing, setting, installing, erecting, digging, excavating, stripping, welding, roofing, painting,
  demo, hanging, tying, laying, grading, paving, flying, pulling, backfilling, forming, cutting, grinding, drilling,
  sheathing, decking, placing, finishing, trenching, lifting, pours, install, erect, erection, set, strip, dig,
  excavation work, tear off, tearing, replacing, removing, dismantling, demolition, demolishing, caulking, unloading,
  loading, running, building, putting up/in, working on, torching, sanding, sandblasting, taping, insulating,
  waterproofing, shingling, plastering, rigging, hoisting, driving piles, milling, compacting, coring, boring,
  blasting, spraying, assembling, wiring, siding, masonry, brickwork, backfill, burning off,
  hanging pipe/drywall/rock/doors/duct/iron/steel/board, gutting, patching, stucco, drywall, paint, work today,
  doing, picking, changing, repairing, cleaning, pump, trusses, footings, slab, flatwork, taking down, clearing,
  moving dirt, flagging, sandblast, coating, stocking, augering, stringing, reroof, re roof, lay, earthwork,
  grubbing, rough in, assigned to
site: >-
  crew, crew of, on site, sunny, cloudy, overcast, rain, drizzle, windy, snow, clear, humid, forecast, complete,
  project, million, budget, schedule, weather, progress, headcount, dozen, month job, heads, of us, wing, apartment,
  apartments, warehouse, school, tower, along,
  0/120/two/three/four/five/six/seven/eight/nine/ten/twelve/twenty men/workers/hands/finishers/laborers/heads/masons/roofers/carpenters/mechanics,
  0/120/four/five/six/seven/eight/nine/ten/twelve/twenty guys/people, 0 man crew, 0 f/c/degrees/mph, 0 story,
  night shift, county, treatment plant, frost, storms, temperature, humidity, jha, jsa, work type/process,
  construction type
defect: >-
  missing, broken, loose, damaged, cracked, frayed, exposed, uncovered, unguarded, unprotected, blocked, leaning,
  wobbly, unsafe, expired, bent, worn, no guardrail/guardrails/rail/cover/shoring/guard/box/barricade,
  not tied/secured/covered/working, hazard, slippery, sketchy, dangerous, has no, have no, with no, theres no,
  isnt tied/secured/covered/braced/guarded, arent tied/wearing,
  not wearing/screwed/nailed/braced/pinned/anchored/locked, cover off, sticking up, spill, leaking, rotten, rusted,
  sagging, unstable, trip, tripping, wobbles, open hole/edge, keep/keeps falling, hanging out of, torn, defective,
  unsecured, empty, removed, took off, gap, bowing, pooling, riding on, too short/close/steep, is off,
  no barricade/screen/railing/rails/handrail/lights/spotter/caps/toe, came loose, coming apart, overloaded,
  unlabeled, wet floor, icy
greeting: hi, hello, hey, good morning/afternoon/evening, morning, howdy, yo, hiya, sup, greetings, gm, mornin, heya
thanks: thanks, thank, thx, ty, thanx, tysm, appreciate, appreciated, cheers, helpful, that helps/helped
chatter: >-
  ok, okay, k, yep, yup, sure, copy, roger, will do, sounds good, lunch, coffee, late, traffic, key, keys, parking,
  parked, on my way, omw, see you/ya, birthday, game, beer, pizza, tacos, donuts, call me,
  anyone/anybody seen/have/got/want, who has/took/left/wants, tomorrow, weekend, congrats, congratulations, be there,
  be right/back, heading, grabbing, food, burger, breakfast, break time, truck is, charger, timesheet, timesheets,
  meeting, day off, sick today, dentist, good job/work, nice, cool, awesome, great, alright, no problem/worries, np,
  bye, later, sorry, oops, wifi, radio, borrow, ride, anyone, anybody, yeah, nope, got it, understood, done, tired,
  wife, kids, delivery, 10 4, on it, all good, gimme, office, checks, gate code, home, on his/her/the way, welcome,
  clock in/out, starving, hungry, freezing, photo, pic, maybe, text me, tell him/her, grab, supply house, store,
  gas station, monday, friday, see yall, min out, lmk, brb, eta, here now, im here, leaving, sounds like a plan,
  see everybody/everyone, pick up, rental
