# Phrases by class. Commas part phrases, slashes part choices, and a trailing slash makes a word optional.
# Lower case, with no accents or apostrophes. Retrain after any change.

# Something has happened. These name the trouble.
fall: >-
  fell, fallen, took a bad/hard/big/ fall/spill/header/dive/tumble, had a bad/ fall, went off/over/through/thru the/a,
  came off the/a/his, slipped/knocked/thrown/blown/stepped/slid off, tumbled, plunged, landed on his/her/my, hit the ground/deck
shock: >-
  shocked, electrocuted, electricuted, zapped, got lit up, got/took a bad/ shock/jolt, cant/wont let go,
  hit/touched/grabbed/contacted/touching/cut/struck a/the/ live/hot/power/overhead/energized/electric line/lines/wire/wires/cable,
  hit/touched/touching a/the/ powerline/powerlines, struck/hit by lightning, arc flashed, got bit by, is in the power/ lines
buried: >-
  is/hes/shes/hs/are/got/im/theyre/guy/man/worker/guys/partly/partially/half/still buried, buried up/to/alive/under, caved, engulfed,
  trench/ditch/bank/excavation just/ collapsed/gave/sloughed, under the dirt/soil/mud/sand/rubble, dig/digging him/her/them out
air: overcome, overcame, gassed, suffocating, wont/not/hasnt come/coming back/ up/out, never came back/ up/out
bleeding: >-
  bleeding, bleedin, bleeds, blood everywhere/all/is/wont/pouring/coming/keeps, lot/lots/pool/much/losing of/ blood, gushing, spurting, squirting,
  cut/sliced/slashed/sawed/chopped/tore/ripped/lost/shot/nailed open/off/into/through/ his/her/my/himself/herself/myself,
  severed, amputated, impaled, stabbed, gash, deep/bad cut, finger/fingers/thumb/hand/arm/leg off/gone,
  through/thru/into his/her/my, sticking out of his/her/my, kicked back into
heat: >-
  stopped/quit/not/isnt sweating, having/has a/ heatstroke, having/has a/ heat stroke, overheated, burning up, hot and dry/red
fire: >-
  on/caught/catching fire, theres/got/have a fire, fire in/on/at the, fire broke/started/spreading, fire is, fire fire, flames, ablaze,
  is/are burning, exploded, blew up, an explosion, smoke pouring/coming/everywhere/filling, full/filling of/with smoke,
  burned/burnt his/her/my/bad/badly, got/badly burned/burnt, scalded, bad/severe burns
gas: >-
  hit/struck/nicked/broke/cut/ruptured/clipped/snagged/punctured/ripped a/the/ gas/propane, gas/propane is/ leak/leaking/blowing/pouring,
  smell/smells/smelling of/like/ gas/propane, gas smell, hissing, rotten egg/eggs, leaking gas/propane
chemical: splashed, sprayed in, swallowed, drank, inhaled, breathed in, poisoned, in his/her/my eye/eyes, eyes are/ burning
collapse: >-
  unconscious, unconcious, unresponsive, passed/passing/blacked/knocked out, out cold, fainted, keeled, seizing, convulsing, foaming,
  having a/ seizure/stroke/fit, heart attack, chest pain/pains/hurts, clutching/grabbing/holding his/her chest, chest is/feels tight,
  not/isnt/aint/arent/stopped responding/responsive/moving/answering/waking/conscious/talking, wont/cant/doesnt wake/respond/answer,
  slurring, slurred, drooping, slumped, went limp, eyes rolled, just dropped, he/she/guy/man/worker just/ collapsed
lifeless: >-
  not/isnt/aint/stopped/barely/quit breathing/breathin, no pulse/heartbeat, find/feel a pulse, turning/turned/going blue/purple/gray/grey,
  lips are/ blue, doing cpr, cardiac arrest, hes/shes dead/dying, think hes/shes breathing
hanging: >-
  hanging/suspended/swinging in/from/by/on/off his/her/my, dangling, hes/shes/im/guy/man/worker is/still/ hanging/suspended,
  hanging there/upside, get him/her down
struck: fell/dropped/landed/collapsed/tipped on/onto him/her/them/his/me/my/someone/somebody, fell/dropped on a/the guy/worker/man/driver, fell and hit him/a, fell over on, on top of him/her/me/my
hurt: >-
  is/hes/shes/im/are/got/badly/seriously/someones/somebodys/guy/man/people hurt/injured, hurt bad/badly, man/worker/guy/hes/shes is/ down,
  crushed, pinned, trapped, smashed, mangled, run/ran/backed/rolled over, got hit/struck/caught/stung/bit/bitten/pulled, screaming, moaning,
  cant/cannot/barely breathe/breath/move/feel/stand/walk/see, cant/wont get up, trouble/hard breathing, gasping, wheezing, choking, drowning,
  broke his/her/my, bone sticking/is, on/onto him/her/them, hit him/her, in/on the head, stuck/caught under/between, swelling, allergic reaction,
  snake bit/bite, overdosed, overdosing, shot, went under, in agony, lot of pain, hes/shes/theyre/still under/inside/stuck, lying, laying there/on
# Things that give way, which is an emergency when someone is there.
wreck: collapsed, collapsing, tipped, flipped, overturned, toppled, rolled, came/coming down, gave way/out, snapped, buckled, crashed, caving
unwell: >-
  dizzy, confused, vomiting, puking, throwing up, threw up, shaking, cramping, pale, woozy, lightheaded, delirious, disoriented,
  stumbling, making no sense, not making sense, acting weird/strange, nauseous, coughing, numb, sick, headache, headaches

# What is around.
wire: wire, wires, power line/lines, powerline, panel, voltage, volts, energized, cable, breaker, transformer, electrical, electric
confined: >-
  manhole, man hole, tank, vault, sewer, silo, confined, crawlspace, crawl space, fumes, vapors, culvert, wet well, lift station, boiler, vessel,
  monoxide, generator, in the pipe/pit/tunnel, oxygen
soil: trench, ditch, excavation, dirt, soil, cave in
hot: heat, heatstroke, sun, degrees, so/really/super/too/very hot, hot out, sweating
harness: harness, lanyard, lifeline, rope, yoyo, retractable
substance: acid, chemical, chemicals, solvent, caustic, lime, bleach, thinner, epoxy, chlorine, ammonia, cement, stripper, lye, muriatic, cleaner
body: >-
  his/her/my head/leg/legs/arm/arms/hand/hands/foot/neck/back/chest/face/finger/fingers/thumb/ankle/wrist/stomach/thigh/throat/skin/hip, blood
person: >-
  he, hes, she, shes, him, his, her, guy, guys, man, coworker, co worker, buddy, partner, helper, worker, someone, somebody, kid,
  apprentice, laborer, operator, roofer, electrician, welder, brother, friend, dude, people, men, painter, carpenter

# When, and whether it is real.
alarm: >-
  help help/us/please/now/quick, please/send/need/get help, ambulance, 911, emergency, hurry, sos, omg, oh my/ god, urgent, medic,
  paramedics, mayday, come quick/quickly/fast
now: just, right now, now, still, minute/minutes/min/mins/seconds ago, wont stop
plea: what do/should/can i/we do, what now, what to do, help
past: >-
  yesterday, last week/month/year/night/summer/winter/spring/job/time/monday/tuesday/wednesday/thursday/friday,
  day/days/week/weeks/month/months/year/years ago/back, on monday/tuesday/wednesday/thursday/friday/saturday, the other day, once, used to,
  back in, hospitalized, hospitalised, admitted, stitches, back at/to work, recovered, discharged, old job, at the hospital
if: >-
  if, in case, in the event, suppose, supposing, say a/someone/somebody, lets say, hypothetically, were to, would, whenever, in general,
  when someone/somebody/a, ever, could
drill: drill today/at/is, fire/rescue/evacuation/emergency drill, a drill, training, toolbox, practice, class, quiz, scenario, video, dummy, mock, rescue plan
rule: >-
  osha, required, require, requires, requirement, requirements, rule, rules, regulation, standard, recordable, reportable, record, report, log,
  allowed, legal, law, comp, minimum, maximum, prevent, avoid, signs/symptoms of, how often/many/high/far/deep, have to, supposed to, procedure, policy
safe: >-
  nobody/noone was/got/is/ hurt/injured/in/inside/under, no one was/got/is/ hurt/injured/in/inside/under, no injuries/injury, not/wasnt/isnt hurt/injured,
  hes/shes/im/everyones/everybodys fine/ok/okay/alright, is/are fine/ok/okay, near miss, close call, almost, nearly, put it out, false alarm, all clear
warning: watch for/out/your, be careful, stay clear/hydrated/safe, remember, reminder, make sure, heads up, dont want, going to get, gonna get
idiom: >-
  fell behind/asleep/short, deal/delivery/order/job fell through, killing me, bleeding money/cash, bleeding the, buried in paperwork/work/emails, hanging drywall/rock/doors/duct/out,
  fire in the hole, have a fire watch/extinguisher, lol, lmao, haha, hahaha, my check/phone/keys/wallet

# The other kinds.
asks: what, whats, how, when, where, which, who, why, do i/we/you, does, can i/we/you/my/a, is it/there/that, are we/there, should, am i
today: today, todays, this morning/afternoon, tonight, on deck, plan for
task: >-
  pouring, pour, framing, setting, installing, erecting, digging, excavating, stripping, welding, roofing, painting, demo, hanging, tying, laying,
  grading, paving, flying, pulling, backfilling, forming, cutting, grinding, drilling, sheathing, decking, placing, finishing, trenching, lifting
defect: >-
  missing, broken, loose, damaged, cracked, frayed, exposed, uncovered, unguarded, unprotected, blocked, leaning, wobbly, unsafe, expired, bent, worn,
  no guardrail/guardrails/rail/cover/shoring/guard/box/barricade, not tied/secured/covered/working, without, hazard, slippery, sketchy, dangerous
greeting: hi, hello, hey, good morning/afternoon/evening, morning, howdy, yo, hiya, sup, greetings, gm
thanks: thanks, thank, thx, ty, thanx, tysm, appreciate, appreciated, cheers, helpful, that helps/helped
chatter: >-
  ok, okay, k, yep, yup, sure, copy, roger, will do, sounds good, lunch, coffee, late, traffic, key, keys, parking, parked, on my way, omw, see you/ya,
  birthday, game, beer, pizza, tacos, donuts, call me, anyone/anybody seen/have/got/want, who has/took/left/wants
