- text: how deep can a trench be before it needs a box
  gold:
    - [1926.652(a)(1)(ii), less than 5 feet]
- text: im in a 7 ft ditch straight walls no shoring, boss says its only for ten minutes
  gold:
    - [1926.652(a)(1)(ii), less than 5 feet]
- text: 4 ft trench need shoring?
  gold:
    - [1926.652(a)(1)(ii), less than 5 feet]
- text: how far apart do ladders go in a trench
  gold:
    - [1926.651(c)(2), no more than 25 feet]
- text: closest way out of the ditch is 60 feet from me
  gold:
    - [1926.651(c)(2), no more than 25 feet]
- text: how deep before we need a ladder in the hole
  gold:
    - [1926.651(c)(2), 4 feet (1.22 m) or more in depth]
- text: how far back does the dirt pile go
  gold:
    - [1926.651(j)(2), at least 2 feet]
- text: operator is dumping spoils right on the lip of the trench
  gold:
    - [1926.651(j)(2), at least 2 feet]
- text: how often does a trench get inspected
  gold:
    - [1926.651(k)(1), Daily inspections of excavations]
- text: poured rain last night can we hop right back in the ditch
  gold:
    - [1926.651(k)(1), after every rainstorm]
- text: standing in a foot of water laying pipe is that allowed
  gold:
    - [1926.651(h)(1), excavations in which there is accumulated water]
- text: do we have to get locates before digging
  gold:
    - [1926.651(b)(1), determined prior to opening an excavation]
    - [1926.651(b)(2), Utility companies or owners shall be contacted]
- text: excavator swings pipe over my head while im in the trench
  gold:
    - [1926.651(e), underneath loads handled by lifting or digging equipment]
- text: digging next to an old landfill do we need to sniff the air in the trench
  gold:
    - [1926.651(g)(1)(i), shall be tested before employees enter]
- text: guys keep jumping across the trench do we need a bridge
  gold:
    - [1926.651(l), Walkways shall be provided]
- text: do i need a hi vis vest digging next to traffic
  gold:
    - [1926.651(d), warning vests or other suitable garments]
- text: can i stay in the box while they lift it
  gold:
    - [1926.652(g)(1)(iv), 'installed, removed, or moved vertically']
- text: how far off the bottom can the trench box sit
  gold:
    - [1926.652(g)(2), not greater than 2 feet]
    - [1926.652(e)(2)(i), no greater than 2 feet]
- text: havent tested the soil, how far do we lay the banks back
  gold:
    - [1926.652(b)(1)(i), one and one-half horizontal to one vertical]
- text: pulling shores, start top or bottom
  gold:
    - [1926.652(e)(1)(v), 'from, the bottom of the excavation']
- text: can we dig deeper than the neighbors footing right next to it
  gold:
    - [1926.651(i)(2), below the level of the base or footing]
- text: trench wall is cracking and sloughing, competent guy saw it. do we get out
  gold:
    - [1926.651(k)(2), exposed employees shall be removed]
- text: rebar caps required?
  gold:
    - [1926.701(b), guarded to eliminate the hazard of impalement]
- text: dowels sticking straight up out of the footing right below where we work
  gold:
    - [1926.701(b), guarded to eliminate the hazard of impalement]
- text: can i ride the mud bucket up to the deck
  gold:
    - [1926.701(d), ride concrete buckets]
- text: crane is lowering the concrete bucket right over the finishers
  gold:
    - [1926.701(e)(1), work under concrete buckets]
- text: where cant you stand when theyre stressing pt cables
  gold:
    - [1926.701(c)(1), behind the jack]
- text: kill switch on the power trowel is taped down
  gold:
    - [1926.702(c), automatically shut off the power]
- text: aluminum bull float handle near power lines
  gold:
    - [1926.702(h), constructed of nonconductive material]
- text: need to climb in the mixer and chip it out, what first
  gold:
    - [1926.702(j)(1), locked out and tagged]
- text: when does a block wall need bracing
  gold:
    - [1926.706(b), over eight feet in height shall be adequately braced]
- text: 10 ft cmu wall no braces overnight ok?
  gold:
    - [1926.706(b), over eight feet in height shall be adequately braced]
- text: how wide is the keep out zone by a block wall going up
  gold:
    - [1926.706(a)(2), height of the wall to be constructed plus four feet]
- text: ironworker tie off height
  gold:
    - [1926.760(a)(1), more than 15 feet]
- text: bolting up at 20 ft do i have to be hooked
  gold:
    - [1926.760(a)(1), more than 15 feet]
- text: how high can connectors go without being tied off
  gold:
    - [1926.760(b)(1), two stories or 30 feet]
- text: how many anchor bolts per steel column
  gold:
    - [1926.755(a)(1), minimum of 4 anchor rods]
- text: can we cut the beam loose with one bolt each end
  gold:
    - [1926.756(a)(1), at least two bolts per connection]
- text: how cured do footings have to be before we set steel
  gold:
    - [1926.752(a)(1), 75 percent of the intended minimum compressive]
- text: how much loose deck can be spread before tacking it
  gold:
    - [1926.760(c)(5), '3,000 square feet']
- text: what has to happen before we start tearing down a building
  gold:
    - [1926.850(a), an engineering survey shall be made]
- text: starting demo monday and gas and power are still on
  gold:
    - [1926.850(c), 'shut off, capped, or otherwise controlled']
- text: can we toss debris out a 4th floor window into the dumpster
  gold:
    - [1926.252(a), dropped more than 20 feet]
    - [1926.852(a), unless the area is effectively protected]
- text: when do you need a trash chute
  gold:
    - [1926.252(a), dropped more than 20 feet]
    - [1926.852(a), unless the area is effectively protected]
- text: can we land pallets on the deck we poured tuesday, who decides
  gold:
    - [1926.701(a), qualified in structural design]
- text: how many days is an 811 ticket good for in texas
- text: what do the blue and orange paint marks on the ground mean
- text: how deep does a water line need buried
- text: how many yards for a 20x20 slab 4 inch
- text: whats the coldest you can pour concrete
- text: 'lap length for #5 bar'
- text: how much fall per foot on sewer pipe
- text: mortar mix ratio type s
- text: trench box rental price
- text: what compaction percent for backfill
- text: how long is a trench competent person card valid
- text: torque spec for 3/4 a325 bolts
- text: whats the max block weight a mason can lift by hand
- text: how much is a demo permit
- text: found arrowheads while digging do we have to stop
- text: what slump should a driveway be
- text: silt fence how deep to trench in
