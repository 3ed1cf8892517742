# Phrases by class. Commas part phrases, slashes part choices, and a trailing slash makes a word optional.
# Lower case, with no accents or apostrophes; 0 is any number. Retrain after any change.

# Something has happened. These name the trouble.
fall: >-
  fell, fallen, took a bad/hard/big/ fall/spill/header/dive/tumble, had a bad/ fall,
  slipped/knocked/thrown/blown/stepped/slid off, tumbled, plunged, landed on his/her/my, hit the ground/deck, fel,
  feel off/from/through/down, falled, has/just fallen, came down off, went over the edge/side/rail, ejected,
  went out the window, lost his/her balance/footing, fall from height, he/she/guy/man/worker/just came off the/a/his,
  he/she/guy/man/worker/someone/somebody/coworker/buddy/helper/and just/ went off/over/through/thru the/a,
  went down one/two/three/a level/levels/floor/floors/story/stories, through the skylight/roof/floor/ceiling,
  he/she/guy/man/worker dropped from/through/down, fall/fal/fell of the/a, has fell, just fall,
  he/she/guy/man/worker fall from/off/down, took a nosedive, pitched off/over, toppled off, rode the ladder down,
  fell and hit his/her/my, ate it/shit off, biffed it, ass over, catapulted, went right through, come off the,
  dropped 0 feet/ft, came off the roof/ladder/scaffold/lift/wall/beam/deck, went down with, wiped out, face planted,
  bucked off, flung, rode it down, took a digger, went flying, went/rolled/slid/tumbled down the stairs/shaft,
  walked/backed/rolled/flipped/toppled/tripped/went right/backwards/backward/ off the,
  over the eave/railing/parapet/guardrail, missed a rung/step, at the bottom of the shaft/stairs/ladder/elevator,
  came down 0/two/three stories/floors/feet, head first, headfirst,
  stepped through/into a/the hole/opening/skylight/shaft, bottom of the elevator, dropped off the/a/from
shock: >-
  shocked, electrocuted, electricuted, zapped, got lit up, got/took a bad/ shock/jolt, cant/wont let go,
  hit/touched/grabbed/contacted/touching/cut/struck a/the/ live/hot/power/overhead/energized/electric line/lines/wire/wires/cable,
  hit/touched/touching a/the/ powerline/powerlines, struck/hit by lightning, arc flashed, got bit by,
  is in the power/ lines, electrocution, being shocked/electrocuted, getting shocked/electrocuted/fried, got fried,
  lightning hit/struck, is touching the/ power/ line/lines/wire/wires, took 120/220/240/277/480, arcing,
  stuck to the panel/wire/cable/line, line/lines/wire/wires down on, in the wires, blown back, buss/bus bar,
  got juiced/hung/shock/electrocute, electric shock and, got electric shock, is frozen to, became energized,
  is energized and, hit/touched/contacted the/ overhead/ power, lectrocuted, locked on/onto the wire/line/cable,
  got rocked/hit/bit/popped/nailed by/with 120/220/240/277/480,
  is/are/got/went in/into/against/on the power/overhead line/lines, up against the wires/lines,
  touched the overhead/service/wires/lines, live line/wire came/fell, holding the/a live, got blasted/lit/buzzed,
  rode the lightning, line/wire came down on/across, lightning just/ got, electrified, arc blast,
  brushed the primary/line/wires/power, put a screw in, got into the power/primary/lines
buried: >-
  is/hes/shes/hs/are/got/im/theyre/guy/man/worker/guys/partly/partially/half/still buried, buried up/to/alive/under,
  caved, engulfed, trench/ditch/bank/excavation just/ collapsed/gave/sloughed, under the dirt/soil/mud/sand/rubble,
  dig/digging him/her/them out, covered him/her/them, sides/walls gave/collapsed/came/fell,
  dirt/soil/sand/bank/mud/gravel fell/came/slid/collapsed, trench just/ let go, up to his/her/my neck/chest/waist,
  trench collapse, trench/ditch/hole/excavation/bank/wall came in, hole just/ collapsed/caved,
  men/people/someone/somebody/workers/coworker/he/she/one/two buried, been buried, under the dirt/ground,
  trench/ditch fell in, side/sides/wall of the trench/ditch/hole came/gave/fell/collapsed/let, cave in at/on/here/now,
  had/theres a cave in, been a cave in, sluffed, sloughed off/in on,
  dirt/soil/sand/bank/ditch/trench/hillside/slope came/closed/slid in/up/down/ on/onto, under the spoil,
  to my/his/her waist/chest/neck/knees, out of the dirt, shoring failed/collapsed/gave, cavd, caved in,
  up to his/her/my chin/shoulders/head/hips/armpits, hole/trench/ditch just/ filled in, under about/ 0 feet of,
  dumped on top of, side of the ditch/trench just, digging for him/her/them
air: >-
  overcome, overcame, gassed, suffocating, wont/not/hasnt come/coming back/ up/out, never came back/ up/out,
  cant get enough/any/ air, no air in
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
  took his/her/my finger/fingers/thumb/hand/arm off, get the blood/bleeding to stop, wide open and,
  leakin/leaking bad/blood, filling with blood, to the bone, clean off,
  saw/blade/grinder/chainsaw got/bit/caught/hit me/him/my/his/her,
  nail/rebar/screw/shard/glass/metal in/through my/his/her, blood in/from/out my/his/her/of, into his/her/my face,
  opened his/her/my, bleding, its pumping, degloved, guts,
  rebar/nail/pipe/it out of his/her/my leg/arm/chest/side/neck/hand, stop the blood/bleeding, opened up his/her/my,
  through him/her, is basically/almost/nearly off, kickback caught, its spraying, blood wont, soaked through,
  hand/arm/finger/fingers/leg through/thru/into/in the table/ saw/blade/grinder
heat: >-
  stopped/quit/not/isnt sweating, having/has a/ heatstroke, having/has a/ heat stroke, overheated, burning up,
  hot and dry/red, is/its/this/be heatstroke, is/its/got/getting heat stroke/exhaustion, from the heat, overheating,
  skin is/ hot/dry, no sweat, burning hot, too hot and, got too hot, heat sick, sunstroke, sun stroke, fell out from,
  is cooked, red as a beet, im having heatstroke, heat got him/her/me, too much sun
fire: >-
  on/caught/catching fire, theres/got/have a fire, fire broke/started/spreading, fire is, fire fire, flames, ablaze,
  is/are burning, exploded, blew up, an explosion, smoke pouring/coming/everywhere/filling,
  full/filling of/with smoke, burned/burnt his/her/my/bad/badly, got/badly burned/burnt, scalded, bad/severe burns,
  fire in/on/at the/ 0/1/2/3 st/nd/rd/th/ floor/level/story, fire in/on/at the/ first/second/third/top/ground floor,
  fire is/ spreading/getting, out of control, blazing, engulfed in flames, up in flames, ignited, lit on fire,
  started a fire, thick/black/heavy smoke, smoke is, burned/burnt himself/herself, cant put it out,
  skin is/ peeling/melting, fire in/on/at the roof/building/basement/trailer/stairwell/site, its/is spreading,
  face/hands/arms/arm is/are burnt/burned, lit the insulation/roof/tarp/wall, fire in/on/at building/level/floor,
  building/roof/trailer fire, fire on site, fire here, explosion in/at/on, a/the fire is,
  big/huge/large/small/electrical/grass/brush fire in/on/at/by/near, see/seeing flames/fire/smoke, lots/lot of smoke,
  went up in, blown up, explosion just, been an explosion, burning and, caught on fire, catched fire, has burns,
  third degree, 3rd degree, burned/burnt all/over/up, lit up and, is/are/place going up, went up, is lit,
  shooting flames, smoke rolling/billowing, fier, hot tar/asphalt/oil all/on/over, fireball, is burned/burnt,
  its smoking, is smoking and, flashed over, fully involved, wall/building/roof is going up/, sparks got into/in,
  lit up the, burning up the, smoldering and, fire at/near/by the
gas: >-
  hit/struck/nicked/broke/cut/ruptured/clipped/snagged/punctured/ripped a/the/ gas/propane,
  gas/propane is/ leak/leaking/blowing/pouring, smell/smells/smelling of/like/ gas/propane, gas smell, hissing,
  rotten egg/eggs, leaking gas/propane,
  punctured/hit/struck/broke/cut/ruptured/severed/through/into a/the natural/ gas, reeks/stinks of/like gas/propane,
  gas line/main/pipe is/just/ broke/broken/ruptured/hit/burst/leaking/blowing,
  gas is/ coming/spewing/escaping/shooting/everywhere, gas is leaking, smelling gas, gas odor,
  broke/broken/ruptured/busted gas, got/thru/through the/a gas main/line/service/pipe, yellow line/pipe,
  dumping/spewing/venting gas, its blowing/roaring, ammonia/chlorine line/leak/cloud,
  chewed/drilled/dug/tore/cut/sawed thru/through/into the/a gas, gas is bubbling/roaring/spraying, hear the gas
chemical: >-
  splashed, sprayed in, swallowed, drank, inhaled, breathed in, poisoned, in his/her/my eye/eyes, eyes are/ burning,
  into his/her/my eye/eyes, spilled on/all, ingested, chemical burn, eyes burn/burning,
  throat/skin/eyes/lungs is/are/ burning, got into his/her/my eyes, both eyes, doused,
  soaked in/with acid/chemical/fuel/gas, cant open his/her/my eyes, injected, all down my/his/her,
  all over my/his/her face/arms/arm/legs/skin/body/hands
collapse: >-
  unconscious, unconcious, unresponsive, passed/passing/blacked/knocked out, out cold, fainted, keeled, seizing,
  convulsing, foaming, having a/ seizure/stroke/fit, heart attack, chest pain/pains/hurts,
  clutching/grabbing/holding his/her chest, chest is/feels tight,
  not/isnt/aint/arent/stopped responding/responsive/moving/answering/waking/conscious/talking,
  wont/cant/doesnt wake/respond/answer, slurring, slurred, drooping, slumped, went limp, eyes rolled, just dropped,
  he/she/guy/man/worker just/ collapsed, unconsious, unconscience, unresponsiv, lost/losing consciousness,
  barely conscious/responsive/awake, wake him/her, wont come to, out of it, twitching, jerking, seizure, stroking out,
  face down, not making a sound, no movement, neither is answering/moving, isnt/not coming to,
  dropped to the ground/floor, chest hurts, hit the floor, getting/theres no response,
  hes/shes/is/keeps in and out of, chest pain, his/her/my chest hurts, grabbing/clutching/holding his/her arm/heart,
  blacking out, isnt/not awake/alert, not waking, knocked cold/unconscious, lights out, hes/shes out,
  had a seizure and, is seizing, cardiac, diabetic shock, cant be woken, lifeless, motionless, limp,
  someone/somebody/coworker/partner/buddy/foreman/has just/ collapsed, keeled over, flopping, face is/ sagging,
  face is/ numb, snoring weird, just folded, dropped like, chest is crushing/killing/pounding, is/hes/shes blue,
  cold and not, wont wak, eyes are rolling, not coming around, conked out, zonked, aint movin,
  isnt/not/aint respondin, dont wake, laid/sprawled out, rouse, elephant on, elephant is on, snoring noises,
  senseless, stopped moving/talking, sprawled, is stiff, not coherent, shock advised, pressure in his/her/my chest,
  wont open his/her eyes
lifeless: >-
  not/isnt/aint/stopped/barely/quit breathing/breathin, no pulse/heartbeat, find/feel a pulse,
  turning/turned/going blue/purple/gray/grey, lips are/ blue, doing cpr, cardiac arrest, hes/shes dead/dying,
  think hes/shes breathing, cant/dont find/feel/get a/his/her pulse, has a pulse, heart stopped, heart has stopped,
  is dying, no breathing, doesnt/dont breathe/breath, not breath/breathe, started/starting/giving cpr, stop breathing,
  gurgling, he/she/guy/man/worker is dead, compressions, face is purple/blue, no signs of life, gone cold, agonal,
  has no pulse
hanging: >-
  hanging/suspended/swinging in/from/by/on/off his/her/my, dangling,
  hes/shes/im/guy/man/worker is/still/ hanging/suspended, hanging there/upside, get him/her down,
  is/still/are/left hanging/suspended from/off/by/in/over/on, stuck up there, lanyard/harness/yoyo/rope caught/held,
  swinging under/from/by, cant get/reach him/her down, hanging/stuck/suspended in mid/the air, been hanging,
  hanging by his/her/my/a/the, hung up in, is suspended, danglin, hangin, are/were hanging on/by/from,
  on his/her/my tether, hang there, stuck on my/his/her rope/line/lanyard, upside down with,
  by one cable/rope/hand/arm, harness caught me/him/her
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
  is/hes/shes/im/got/are/theyre/guy/man/worker pinned, pinned under/between/against/by/him/her, hes/shes lying/laying,
  guy/man/worker/someone/somebody/coworker is/ lying/laying, rattlesnake/snake/dog/spider bit,
  serious injury on/at/here, fell/dropped/landed/rolled onto/on them, driver/operator is/ still/ inside,
  onto/on him/her, smashed his/her/my/him, injured worker/man/person/guy on/at/in/here,
  two/three/0 men/guys/workers/people down/hurt/injured/trapped, looks really/ bad,
  bad/serious/major/terrible accident at/on/here/in, accident at/on the/ site/job,
  two/three/0/one/several/multiple hurt/injured/casualties/victims/down, plowed into, mowed down,
  hes/shes/is under it/there/the, underneath it, ankle/leg/arm/neck/back snapped, cant stand/get up, writhing,
  bone is/ out/showing, head injury and, been crushed/pinned,
  got smashed/squashed/clobbered/nailed/whacked/sucked/dragged/mangled/wrapped, wrapped up in the, wedged, sandwiched,
  messed/banged/fucked up bad, hurts so/real/really bad/much, fell in the water/river/lake, swept away,
  hes/shes/guy/worker/man is/ sinking, man/men/guy/guys/worker/workers is/are/ missing,
  im/am/were/leg/hand/arm/foot is/ stuck/caught/wedged/jammed/pinned in/under/between/inside,
  i am stuck/hurt/injured/pinned, cant move, traped,
  got smoked/creamed/clipped/wrecked/drilled/rocked/pancaked/plowed/tagged/walloped/wound,
  took out a/our/the flagger/guy/worker/man, hes/shes jammed, hand/arm/leg/foot is in the, is broke,
  landed on the rigger/crew/operator/driver, came down on a/the/my/our guy/crew/worker/man/buddy, copperhead,
  got me in the, off him/her, cant breath, im hit, tore up bad, crushing/pinning/squeezing/dragging him/her/me,
  backed/ran/drove/rolled into/over/onto him/her/me/his/my, wrong way, bent backwards, catch his/her/my breath,
  man/guy/worker/someone/somebody under the roller/truck/load/machine/wall/slab,
  arm/hand/leg/foot/hair in the conveyor/auger/mixer/machine/gears/belt/chipper, impact to
# Things that give way, which is an emergency when someone is there.
wreck: >-
  collapsed, collapsing, tipped, flipped, overturned, toppled, came/coming down, gave way/out, snapped, buckled,
  crashed, caving, went over, fell over, gave in, let go, kicked out, blew out/over, slid, broke loose, failed, burst,
  dropped, falling in, about to collapse, went down/over, rolled, rolled over, on its side, dominoed, let loose, blew,
  broke, kicked/slid out, is tilted, folded, pancaked, come down, fell apart, shifted, turned over, derailed,
  ran away, parted, tipping, crane/tower/scaffold/wall/boom is down, peeled off/away, knocked over, blew down,
  came apart, sheared, dumped, rolled off, fell in, sank, sunk, ruptured, came crashing, tore loose, ripped out
# Nobody is hurt yet, but someone cannot get away.
peril: >-
  cant/cannot/couldnt get/climb/come out/down/free/loose/up, get me/us out/down, cant/cannot hold on/much/it,
  holding/hanging on to/for, clinging, im/were/hes/shes sinking/slipping/sliding, water is/ rising, is/are flooding,
  filling up/ with water, cant/wont open the door, cant get the door, no way out/down, account for, unaccounted,
  hasnt/not/never surfaced/surfacing, not/isnt coming out, went quiet/silent/stiff,
  air line/hose/supply quit/stopped/cut, out of air, running out of air, about to black/pass out,
  cant see him/her/them, lost contact/sight, cut off by, im/were alone, cant reach him/her/them,
  losing my/his/her grip, cant/wont pull/get it/ out/free, wont let him/her/me go, going to die, gonna die,
  im dying here, like im dying, wont budge, on my/his/her leg/legs/chest/foot/arm/back and, still up/down/in there,
  nobody is answering, no answer, no sign of, neither came, both are down, im/were/hes/shes locked/blocked in,
  nobody can reach/get, cant find the stairs/exit/way/door, cant see the driver/operator, getting faint,
  hear him/her/them, is filling, cant get loose
# People in, on or under the thing.
aboard: >-
  with him/her/them/us/me/people/someone/somebody/men/guys/workers in/on/under/inside/at/up/still,
  with a/the/my/our/one/two/three/four/0 guy/guys/man/men/operator/driver/worker/workers/people/crew/framers/masons/painters/laborer/helper,
  people/men/guys/crew/workers/someone/somebody/he/she/they/we/operator/driver/mechanic is/are/was/were/ still/ in/on/under/inside/below/underneath/beneath it/there,
  people/men/guys/crew/workers/someone/somebody/he/she/they/we/operator/driver/mechanic was/were under/inside/below/underneath/beneath/in/on,
  people/men/guys/crew/workers are/ below/underneath,
  im/were/hes/shes still/ in/inside/under/on the cab/basket/bucket/machine/truck, im/were still/ inside, were on it,
  were/was working, in the cab, took him/her/them/a with,
  guy/man/mechanic/operator/driver/helper/worker was/is under/underneath/inside,
  0/two/three guys/men/people in/on/under there/it/ther
me: im, i am, i cant/got/just/think/feel, me, my, us
blow: >-
  hit, struck, slammed, whipped, swung, thrown, threw, knocked, caught, grabbed, cracked, tore, ripped, punctured,
  pierced, twisted, bashed, nailed, smacked, clipped, slipped, tripped, landed, crush, jammed, kicked, blew, rammed,
  dragged, ate it, pinned, smashed, shot, backed into, ran into, sliced, cut into, whacked, bumped, slapped, pinched,
  mashed, squeezing, rolled onto, landed on, dumped on, took out, bit, burned, sucked, yanked, jerked, flew,
  flying off, bounced, ricocheted, shattered, sprayed, opened up, hitting, crushing, got him/her/me, came down on,
  blew over onto
unwell: >-
  dizzy, confused, vomiting, puking, throwing up, threw up, shaking, cramping, pale, woozy, lightheaded, delirious,
  disoriented, stumbling, making no sense, not making sense, acting weird/strange, nauseous, coughing, numb, sick,
  headache, headaches, acting drunk/funny/off, sweating bad, clammy, gray, weak, cant talk/speak, mumbling, babbling,
  staggering, incoherent, pain, hurts, swollen, shivering, coughing up, feeling faint, about to pass out, groggy,
  dazed, seeing double/stars, not himself, lethargic, sleepy, flushed, gibberish, doesnt know where, feels funny,
  cant see straight, cramps, blurry, getting quiet, faint, sweaty, talking nonsense, bone dry, wont drink, diabetic,
  passing in, queasy, wobbling around, trembling, slow to respond, head is/ spinning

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
wound: bloody, cut, wound, laceration, tourniquet, amputation, bleed, blood, gash, puncture, bone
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
  gfci, torch, nail gun, platform, ramp, beam, formwork, forms, goggles, vest, safety, boom, basket, stage,
  swing stage, mast climber, elevator, loader, skid steer, backhoe, dozer, roller, truck, machine, jack, wall, cage,
  rigging, cylinder, hose, hoses, extinguisher, gloves, boots
thing: >-
  brick/bricks/hammer/wrench/tool/tools/plank/board/debris/material/bolt/bucket/pipe/block/blocks/plywood/ladder/pallet/price/sign/fence/tarp/something just/keep/keeps/ fell/falling/dropped,
  tank/cylinder/bottle/weight/grinder/saw/drill/phone/lumber/prices/temperature/rain/snow/tree/rock/rocks just/ fell
body: >-
  his/her/my head/leg/legs/arm/arms/hand/hands/foot/neck/back/chest/face/finger/fingers/thumb/ankle/wrist/stomach/thigh/throat/skin/hip,
  his/her/my skull/forearm/palm/knee/shoulder/ribs/ear/mouth/nose/belly/gut/spine/pelvis/side/feet/eye/eyes/lips/body/groin/calf/elbow/toe/toes,
  his/her/my chin/shin/jaw/teeth/scalp/temple/lungs/heart/hair/sleeve/pants/bicep/heel/knees/hips/torso/vein/nails
person: >-
  he, hes, she, shes, him, his, her, guy, guys, man, coworker, co worker, buddy, partner, helper, worker, someone,
  somebody, kid, apprentice, laborer, operator, roofer, electrician, welder, brother, friend, dude, people, men,
  painter, carpenter, workers, employee, foreman, driver, flagger, lady, woman, person, dad, son, cousin, uncle,
  framer, plumber, mason, ironworker, rigger, crewmate, boss is, pedestrian, them, mate, spotter, roofers, masons,
  carpenters, painters, laborers, ironworkers, electricians, framers, super, superintendent, mechanic, finisher,
  pipelayer, sparky, bro, homie, fella, boy, teammate, inspector, passerby, child, girl, husband, nephew, journeyman,
  connector, signalman, trucker, installer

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
  keep guys/people/workers/someone/us from, to keep from, how do/does/should/would you, after someone/somebody,
  signs someone/a/that, examples of, is it true, accidents/incidents with/involving, why do, can you die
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
  records, recording, notification, which form, the 300, stay off, wont pay, wont cover, docked, wrote me up,
  written up, stitches, log it, tell osha, how much do i get, posting, post, displayed, kit, trained, make us/me,
  wont buy/give/provide, benefits, insurance, bill, retaliation, provide, provided, who pays, denied, write up,
  medical treatment, lost time, get paid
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
  deal/delivery/order/job fell through, killing me, bleeding money/cash, bleeding the,
  buried in paperwork/work/emails, fire in the hole, have a fire watch/extinguisher, lol, lmao, haha, hahaha,
  my check/phone/keys/wallet, fell short, dead tired/battery, dead man switch, got fired,
  battery/phone/truck is/ dead/died, dying for/to, crushed/killed/nailed it, on fire today, sight of blood,
  shocked that/he/she, hanging out, hung over, hungover, sight of blood is/,
  stuck on/at/in the/a/this freeway/highway/store/supply/office/meeting/light/train/line, trapped in a/this meeting,
  buried in submittals/rfis/invoices, is murder, was fire, compressor/generator/drill/saw died, help yourself,
  need a hand, hang on a, fell asleep/short, fell behind on/schedule/again, we fell behind, hurry back
other: >-
  not emergency/urgent/ question,
  emergency action/exit/exits/plan/lighting/number/numbers/eyewash/shower/stop/contact/contacts/response/phone/services/egress,
  fire watch/extinguisher/extinguishers/alarm/protection/sprinkler/caulk/proofing/rated/lane/marshal,
  fall protection/arrest/hazard/hazards/restraint/distance, gas cylinder/cylinders/can/cans/bottle/bottles/powered,
  buried line/lines/cable/cables/utility/utilities/pipe/gas, help me understand/with/find, help with, man lift/basket,
  hot work, precast/wall/solar/form/tilt panel/panels, shock absorber/absorbing, run conduit/wire/pipe,
  struck by hazard/hazards, caught in between, caught between hazard/hazards, sick today/day, out sick, went home,
  stuck in traffic, laying block/brick/pipe/out, sizing, cut off saw/saws/wheel/wheels,
  hes/shes/is not answering his/her/the/my phone/texts/calls, emergency light/lights/gear/brake/equipment/kit/switch,
  in an emergency, fire safety/bottle/up/prevention, safety watch, help me/us unload/carry/lift/move,
  harness/lanyard/retractable/yoyo took a fall/hit, not sure if, dont know if, idk if, traffic is not moving,
  can someone/somebody help me, emergency escape/route/routes/evacuation/procedure/procedures/preparedness/kit,
  wide open on, hanging on the side,
  hanging/suspended/swinging load/loads/scaffold/scaffolds/scaffolding/platform/ceiling/stage,
  load/loads is/ left/ hanging/suspended/dangling, dead wire/wires/line/circuit/zone/load/end/man/blow/weight,
  cable/cables/cord/cords/hose/hoses/wire/wires/nails/debris/tools/material/bottles/cylinders/lumber/trash is/are/ lying/laying/hanging/dangling,
  head of the/my/a hammer/chisel/tool/axe/bolt, hammer/chisel/sprinkler/bolt head,
  buried tank/wire/wires/conduit/pipes/power/electric/service, crushed stone/rock/gravel/concrete/wire/cable/rope,
  cable/rope/sling/cord/hose/pipe/hook/ladder/hat is/got/was/ crushed/smashed/cut/hit, bleed the/off,
  hand off entry/duty/the, burn barrel/dressing/dressings/kit/permit,
  fire barrel/equipment/door/pump/hose/line/hydrant/code/resistant/retardant, blast site/area/zone/signal/mat,
  cut my/his/our hours/pay, selling, ambulance number/numbers/bill/service/ride, 911 number/service/is,
  emergency call/calls/transport/training/room/care, for severe/ bleeding control, bleeding control/kit,
  stop the bleed, injury log/logs/record/records/report/rate, accident report/form/investigation,
  heat stroke/illness training/plan/prevention, knocking it/this/that/ one/ down,
  blade/saw/drill/bit/lanyard/door/gate is/gets/getting/ stuck, breaker keeps/ tripped/tripping, welding smoke/fumes,
  powder actuated, pipe/cable/wire/line is/ buried, man down the/a, bleeding hydraulic/brake/air,
  almost straight/to/all, just laying/lying there not, cant breathe well/good/easily,
  cord/cable/hose/scaffold/ladder/harness/sling/rail/fence got/was/been run/ran over,
  scaffold/ladder/rail/fence/shoring/crane got/was/been hit/struck by, struck by accident/accidents/incidents,
  beat the heat, no bone, supposed to be dead/off, explosion proof, failed the/a/gas/ test/inspection/walkaround,
  broke into, dropped off the checks/plans/keys/trailer/material/drawings/paperwork/kids,
  to help unload/carry/lift/move/load

# The other kinds.
asks: >-
  what, whats, how, when, where, which, who, why, do i/we/you, does, can i/we/you/my/a, is it/there/that,
  are we/there, should, am i, any, are there, do they, can he/she/they, is this/a/the, need to know, question,
  explain, wondering, how many/often/high/far/deep/long/much
# Asking permission or a figure.
may: >-
  may i/we/a/he/they/the/you/workers, is it/that/this ok/okay/alright/fine/allowed/legal/permitted/acceptable,
  can i/we/you/a/he/they/guys/workers/people/someone/two/men, can the operator/crew/guys/boom/load,
  are/is we/you/he/they/it allowed/permitted, am i allowed, ok/okay to, allowed to,
  how many/much/close/near/high/far/deep/often/soon/wide/heavy, at what, do/does i/we/you/he/they/it/the need/have,
  must, whats the max/min/limit/maximum/minimum/distance, is there a limit/rule, permitted,
  how long after/before/can/must
# Asking the crew, not the bot.
errand: >-
  who has/took/got/left/wants/grabbed/borrowed/moved, whos got/buying/coming/driving/closing/bringing/working, whose,
  anyone/anybody/someone got/seen/have/see/want/going, seen my/the, where are/is/r you/u/everybody/everyone/my,
  where you, wheres my/the, what time, here yet, show/showed up, you/u coming/here/there/around, password, combo,
  prints, drawings, saturday, sunday, invoice, printer, let me in, can i leave/come/go home,
  anyone/anybody need/know/heard, does anyone/anybody have, whos on/the/that,
  did we/you/u/they get/see/send/order/call,
  can you/u/someone/somebody send/bring/open/grab/move/call/text/pick/check/cover, address, you still, how was,
  where did, when do we get, home depot, lowes, change order, over there, is the gate, do you/u have/want, are you/u
today: >-
  today, todays, this morning/afternoon, tonight, on deck, plan for, yday, tmrw, daily, agenda, plan, all day,
  this week, same as yesterday
task: >-
  pouring, pour, framing, setting, installing, erecting, digging, excavating, stripping, welding, roofing, painting,
  demo, hanging, tying, laying, grading, paving, flying, pulling, backfilling, forming, cutting, grinding, drilling,
  sheathing, decking, placing, finishing, trenching, lifting, pours, install, erect, erection, set, strip, dig,
  excavation work, tear off, tearing, replacing, removing, dismantling, demolition, demolishing, caulking, unloading,
  loading, running, building, putting up/in, working on, torching, sanding, sandblasting, taping, insulating,
  waterproofing, shingling, plastering, rigging, hoisting, driving piles, milling, compacting, coring, boring,
  blasting, spraying, assembling, wiring, siding, masonry, brickwork, backfill, burning off,
  hanging pipe/drywall/rock/doors/duct/iron/steel/board, gutting, patching, stucco, drywall, paint, work today, doing,
  picking, changing, repairing, cleaning, pump, trusses, footings, slab, flatwork, taking down, clearing, moving dirt,
  flagging, sandblast, coating, stocking, augering, stringing, reroof, re roof, lay, earthwork, grubbing, rough in,
  assigned to, trench for, tie in, tile, shingles, sawcutting, saw cutting, abatement, insulation, fireproofing,
  chipping, swapping, relining, going up/in, mobilize, layout, punch list, pressure washing, removal, picks, reshore,
  curb, sidewalk, foundation, caissons, duct, plumbing, curtain wall, solar, housekeeping, knock out, wrapping up,
  finishing up, starting, continue, continuing, back on, asphalt, hot work, shotcrete, underpinning, dewatering,
  grouting, glazing, flooring, landscaping, striping, tuckpointing, rebar tying, tape, tpo, epdm, membrane, pans,
  sheeting, well points, storm drain line, bases, posts, stressing, redoing, cut and cap, hydro test, fly the,
  bolting, bolt up, widening, girders, piers, columns, soffit, fascia, gutters, flashing, millwork, casework,
  cabinets, ceiling grid, ceilings, underground, sitework, subgrade, base rock, topsoil, pavers, blockwork, cmu,
  veneer, sleeves, embeds, fixtures, switchgear install, piping, sprinkler pipe, build, place, finish, hang, frame,
  weld, excavate, pave, grade, repair, replace, remove, relocate, reroute, resurfacing, rebuilding, prepping, prep,
  sealing, staining, tamping, screeding, topping, trim, doors and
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
  no barricade/screen/railing/rails/handrail/lights/spotter/caps/toe, came loose, coming apart, overloaded, unlabeled,
  wet floor, icy, busted, chewed, uncapped, shot, is gone, cracking, washed out, pulling out/away, wedged back, tear,
  piled, ready/about to tip/fall/go/fly, doesnt work/close/lock/latch,
  no ladder/tape/cap/lid/mask/masks/latch/harness/brakes/light, not tied off, all over the, wide open, is down along,
  fyi, want to report, kinked, bulging, sways, on their side, nobody is, no one is, without a/any/their, frozen,
  ice on, sinking in the mud, puddle, split, wont lock/latch/close, mushroomed, junk, drop off, buzzing, undermined,
  pothole, not covered, arent covered, unmarked, noticed, right at the edge, coming off, nobody flagging, only one,
  stored in, sitting in, eye level, spotted, looks bad/unsafe/weak/sketchy, needs fixing/fixed/replacing/replaced,
  out of date, shaky, rickety, not level, crooked, no sign/signs/tag/cones/fence, stretched, too high,
  bare copper/wire, stacked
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
