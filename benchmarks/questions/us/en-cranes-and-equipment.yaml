- text: how far does the crane have to stay from power lines
  gold:
    - [1926.1408(a)(2)(ii), closer than 20 feet]
    - [1926.1408(h)#table-a, up to 50 10]
    - [1926.600(a)(6)(i), shall be 10 feet]
- text: setting trusses with a crane and theres a street line 8 ft from the boom
  gold:
    - [1926.1408(a)(2)(ii), closer than 20 feet]
    - [1926.1408(h)#table-a, up to 50 10]
    - [1926.600(a)(6)(i), shall be 10 feet]
- text: crane clearance for 138kv
  gold:
    - [1926.1408(h)#table-a, over 50 to 200 15]
- text: how close can the excavator get to overhead wires
  gold:
    - [1926.600(a)(6)(i), shall be 10 feet]
- text: super says the overhead line is probably dead, can we swing the crane by it
  gold:
    - [1926.1408(e), assume that all power lines are energized]
    - [1926.600(a)(6)(vi), considered to be an energized line]
- text: do you need a cert to run a crane
  gold:
    - [1926.1427(a), 'trained, certified/licensed, and evaluated']
- text: they want me on the 30 ton boom truck and i have no card
  gold:
    - [1926.1427(a), 'trained, certified/licensed, and evaluated']
- text: how long is my nccco good for
  gold:
    - [1926.1427(d)(4), valid for 5 years]
- text: who pays for crane operator certification
  gold:
    - [1926.1427(c)(3), at no cost to employees]
- text: when do you need a signal man
  gold:
    - [1926.1419(a)(1), not in full view of the operator]
- text: operator cant see where the load lands do we need someone flagging him
  gold:
    - [1926.1419(a)(1), not in full view of the operator]
- text: three guys are all waving at the crane at once
  gold:
    - [1926.1419(h), Only one person may give signals]
- text: im just a laborer can i give the crane a stop signal
  gold:
    - [1926.1419(j), Anyone who becomes aware of a safety problem]
    - [1926.1417(y), obey a stop]
- text: does the guy signaling the crane need to be qualified
  gold:
    - [1926.1428(a), meets the Qualification Requirements]
- text: who is allowed to rig loads when were under the hook guiding it
  gold:
    - [1926.1425(c)(3), rigged by a qualified rigger]
- text: can we keep working under a load thats hanging from the crane
  gold:
    - [1926.1425(b), no employee must be within the fall zone]
- text: crane hook has no safety latch
  gold:
    - [1926.1425(c)(2), Hooks with self-closing latches]
- text: do we have to tape off the counterweight swing
  gold:
    - [1926.1424(a)(2)(ii), 'control lines, warning lines, railings']
- text: crane operator is texting during picks
  gold:
    - [1926.1417(d), use of cellular phones]
- text: can the operator go to lunch with a load in the air
  gold:
    - [1926.1417(e)(1), must not leave the controls while the load is suspended]
- text: pick is 5% over chart and the super says send it
  gold:
    - [1926.1417(o)(1), in excess of its rated capacity]
    - [1926.1417(o)(2), must not be required to operate]
- text: load chart have to be in the cab?
  gold:
    - [1926.1417(c)(1), readily available in the cab]
- text: ok to side pull a beam with the crane
  gold:
    - [1926.1417(q), drag or pull loads sideways]
- text: im the crane operator can i say no to a sketchy lift
  gold:
    - [1926.1418#whenever-there-is, authority to stop and refuse to handle loads]
- text: how often do cranes get inspected
  gold:
    - [1926.1412(d)(1), prior to each shift]
    - [1926.1412(f)(1), At least every 12 months]
    - [1926.1412(e)(1), Each month]
- text: setting the crane up on soft mud
  gold:
    - [1926.1402(b), 'firm, drained, and graded']
- text: wind limit for a man basket on a crane
  gold:
    - [1926.1431(k)(8)(i), exceeds 20 mph]
- text: how often do slings need inspected
  gold:
    - [1926.251(a)(1), prior to use on each shift]
    - [1926.251(a)(6), Each day before being used]
- text: tag is ripped off the strap can we still pick with it
  gold:
    - [1926.251(a)(2)(iii), 'without affixed, legible identification markings']
    - [1926.251(a)(2)(i), legible identification markings]
- text: nylon lifting strap has a small cut on the edge
  gold:
    - [1926.251(e)(8)(iii), 'Snags, punctures, tears or cuts']
- text: how many broken wires before a wire choker is junk
  gold:
    - [1926.251(c)(4)(iv), exceeds 10 percent of the total]
- text: can we use a shop made lifting hook
  gold:
    - [1926.251(a)(4), 125 percent of their rated load]
- text: can i catch a ride on the material hoist
  gold:
    - [1926.552(b)(1)(ii), ride on material hoists]
- text: backup beeper is dead on the dump truck can we still run it
  gold:
    - [1926.601(b)(4)(i), reverse signal alarm]
    - [1926.602(a)(9)(ii), reverse signal alarm]
- text: loader has no back up alarm and you cant see behind it
  gold:
    - [1926.601(b)(4)(i), reverse signal alarm]
    - [1926.602(a)(9)(ii), reverse signal alarm]
- text: does a dozer need a seatbelt
  gold:
    - [1926.602(a)(2)(i), Seat belts shall be provided]
- text: can the crew ride in the bed of the pickup around the site
  gold:
    - [1926.601(b)(8), seats firmly secured and adequate]
- text: guy hanging on the side of the forklift for a ride
  gold:
    - [1926.602(c)(1)(vii), Unauthorized personnel shall not be permitted to ride]
- text: can i weld a hook on the forks or add counterweight
  gold:
    - [1926.602(c)(1)(ii), manufacturer's written approval]
- text: do i need training to drive the telehandler
  gold:
    - [1926.602(d)#note, 1910.178(l)]
    - [1926.20(b)(4), qualified by training or experience]
- text: parking equipment on a hill need chocks?
  gold:
    - [1926.600(a)(3)(ii), wheels chocked and the parking brake set]
- text: need to work under the raised dump bed
  gold:
    - [1926.600(a)(3)(i), blocked or cribbed]
    - [1926.601(b)(10), positive means of support]
- text: site truck windshield is all cracked
  gold:
    - [1926.601(b)(5), Cracked and broken glass shall be replaced]
- text: daily truck check required?
  gold:
    - [1926.601(b)(14), beginning of each shift]
- text: leaving the excavator by the highway overnight
  gold:
    - [1926.600(a)(1), appropriate lights or reflectors]
- text: what rules do flaggers follow
  gold:
    - [1926.201(a), Part 6 of the MUTCD]
- text: whats the osha speed limit on a jobsite
- text: do i need a cdl to pull a mini ex
- text: how many hours can a crane operator work straight
- text: 100 ton crane day rate
- text: how do i regen a cat 320
- text: how many chains does dot want on a skid steer
- text: do you need an faa light on the boom
- text: are backup cameras mandatory on loaders
- text: what hydraulic oil for a bobcat
- text: can i run red diesel in my work truck
- text: how many miles away does lightning have to be to shut the crane down
- text: does a dui stop me from being an operator
- text: oversize load permit width
- text: how long can equipment idle before its a fine
- text: is a/c required in an excavator cab
