- text: can they take the harness and hard hat out of my check
  gold:
    - [1926.95(d)(1), at no cost to employees]
    - [1926.95(d)(6), shall not require an employee to provide or pay]
- text: who pays for ppe
  gold:
    - [1926.95(d)(1), at no cost to employees]
    - [1926.95(d)(6), shall not require an employee to provide or pay]
- text: new company says bring your own safety glasses and harness or dont show up
  gold:
    - [1926.95(d)(1), at no cost to employees]
    - [1926.95(d)(6), shall not require an employee to provide or pay]
- text: does my boss have to buy my steel toes
  gold:
    - [1926.95(d)(2), non-specialty safety-toe protective footwear]
- text: is the company on the hook for prescription safety glasses
  gold:
    - [1926.95(d)(2), non-specialty safety-toe protective footwear]
- text: my company gloves wore out and they want me to buy the next pair
  gold:
    - [1926.95(d)(5), must pay for replacement PPE]
- text: i lost my hard hat can they charge me
  gold:
    - [1926.95(d)(5), must pay for replacement PPE]
- text: do they have to give us rain gear or winter coats
  gold:
    - [1926.95(d)(4)(ii), 'winter coats, jackets, gloves, parkas']
- text: im a small woman and all the gear they have is XL
  gold:
    - [1926.95(c)(2), properly fits each affected employee]
- text: can i use my own harness from home
  gold:
    - [1926.95(b), responsible to assure its adequacy]
    - [1926.95(d)(6), may allow the employee to use it]
- text: when are hard hats required
  gold:
    - [1926.100(a), shall be protected by protective helmets]
- text: guys working above me dropping stuff do i need a lid
  gold:
    - [1926.100(a), shall be protected by protective helmets]
- text: what ansi number should be in my hardhat
  gold:
    - [1926.100(b)(1)(i), Z89.1]
- text: do i need safety glasses to run a saw
  gold:
    - [1926.102(a)(1), appropriate eye or face protection]
- text: chipping concrete with nothing on my eyes is that against the rules
  gold:
    - [1926.102(a)(1), appropriate eye or face protection]
- text: i wear regular glasses does that count as eye pro
  gold:
    - [1926.102(a)(3), worn over the prescription lenses]
- text: side shields required?
  gold:
    - [1926.102(a)(2), provides side protection]
- text: how loud before we need ear plugs
  gold:
    - [1926.52(d)(1)#table-d-2, 8 90]
    - [1926.101(a), ear protective devices shall be provided and used]
- text: how many decibels allowed for an 8 hr day
  gold:
    - [1926.52(d)(1)#table-d-2, 8 90]
    - [1926.101(a), ear protective devices shall be provided and used]
- text: can i just stuff cotton balls in my ears
  gold:
    - [1926.101(c), Plain cotton is not an acceptable]
- text: working on a dock over the river do we need life vests
  gold:
    - [1926.106(a), life jacket or buoyant work vests]
- text: bridge job, does there have to be a rescue boat
  gold:
    - [1926.106(d), At least one lifesaving skiff]
- text: does the boss have to give us drinking water
  gold:
    - [1926.51(a)(1), adequate supply of potable water]
- text: theres nothing to drink on this site and they say bring your own
  gold:
    - [1926.51(a)(1), adequate supply of potable water]
- text: whole crew shares one cup at the igloo
  gold:
    - [1926.51(a)(4), common drinking cup is prohibited]
- text: can guys dunk their bottles in the water cooler
  gold:
    - [1926.51(a)(2), Water shall not be dipped]
- text: how many porta johns for 60 guys
  gold:
    - [1926.51(c)(1)#table-d-1, 1 toilet seat and 1 urinal per 40 workers]
- text: 100 workers and one shitter is that legal
  gold:
    - [1926.51(c)(1)#table-d-1, 1 toilet seat and 1 urinal per 40 workers]
- text: only 4 of us on this job do they still need a toilet
  gold:
    - [1926.51(c)(2), not less than one toilet facility]
    - [1926.51(c)(1)#table-d-1, 20 or less 1]
- text: we drive job to job all day does the company need a porta potty
  gold:
    - [1926.51(c)(4), shall not apply to mobile crews]
- text: do they have to have soap at the wash station
  gold:
    - [1926.51(f)(3)(iii), Hand soap or similar cleansing agents]
- text: can we eat lunch in the room theyre spraying chemicals in
  gold:
    - [1926.51(g), any area exposed to a toxic material]
- text: is a first aid kit required on site
  gold:
    - [1926.50(d)(1), First aid supplies shall be easily accessible]
    - [1926.23#first-aid-services, First aid services]
- text: first aid box is locked in the supers truck and hes gone
  gold:
    - [1926.50(d)(1), First aid supplies shall be easily accessible]
    - [1926.23#first-aid-services, First aid services]
- text: how often restock the first aid kit
  gold:
    - [1926.50(d)(2), at least weekly]
- text: nearest hospital is an hour out, does somebody on the crew need first aid training
  gold:
    - [1926.50(c), valid certificate in first-aid training]
- text: acid washing brick do we need an eyewash
  gold:
    - [1926.50(g), quick drenching or flushing]
- text: how much light is required in the work area
  gold:
    - [1926.56(a)#table-d-3, 5 General construction area lighting]
- text: boards with nails sticking up all over the walkway
  gold:
    - [1926.25(a), scrap lumber with protruding nails]
- text: never got any safety training at all, is the company supposed to
  gold:
    - [1926.21(b)(2), instruct each employee in the recognition and avoidance]
- text: site is full of poison ivy and snakes do they have to tell us anything
  gold:
    - [1926.21(b)(4), harmful plants or animals]
- text: what makes somebody a competent person
  gold:
    - [1926.32(f), capable of identifying existing and predictable hazards]
    - [1926.450(b)#competent-person, capable of identifying existing and predictable hazards]
    - [1926.650(b)#competent-person, capable of identifying existing and predictable hazards]
- text: how high can you stack brick
  gold:
    - [1926.250(b)(6), more than 7 feet in height]
- text: lumber stack max height
  gold:
    - [1926.250(b)(8)(iv), more than 16 feet high]
- text: can we stock drywall right next to the elevator shaft
  gold:
    - [1926.250(b)(1), within 6 feet of any hoistway]
- text: only exit is blocked with pallets
  gold:
    - [1926.34(c), free of all obstructions]
    - [1926.34(a), free and unobstructed egress]
    - [1926.151(d)(1), shall not obstruct]
- text: how hot does it have to be before they send us home
- text: do we get shade breaks over 95 degrees
- text: max weight one guy can be told to lift
- text: can i wear my hard hat backwards
- text: do hard hats expire after 5 years
- text: are shorts allowed on a jobsite
- text: can i wear airpods while i work
- text: do women get their own porta potty
- text: how many times a week must the porta john be pumped
- text: is an aed required on site
- text: can i have a beard with a half mask
- text: are stickers on hardhats illegal
- text: how many gallons of water per man per day
- text: how cold is too cold to work outside
- text: is osha 10 required by federal law
- text: are knee pads mandatory for tile guys
- text: does the company have to give gatorade
- text: are helmets with chin straps required now
