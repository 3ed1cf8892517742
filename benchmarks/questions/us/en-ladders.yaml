- text: how many rungs above the gutter should my extension ladder go
  gold:
    - [1926.1053(b)(1), at least 3 feet]
- text: ladder only pokes 1 ft over the roof edge is that good enough
  gold:
    - [1926.1053(b)(1), at least 3 feet]
- text: ladder stick up past landing
  gold:
    - [1926.1053(b)(1), at least 3 feet]
- text: how far out do i kick the feet of the ladder
  gold:
    - [1926.1053(b)(5)(i), one-quarter of the working length]
- text: 20 ft ladder how far from the wall
  gold:
    - [1926.1053(b)(5)(i), one-quarter of the working length]
- text: whats the right lean on an extension ladder
  gold:
    - [1926.1053(b)(5)(i), one-quarter of the working length]
- text: can i stand on the very top of a 6 footer
  gold:
    - [1926.1053(b)(13), top or top step of a stepladder]
- text: need 1 more foot of reach, ok to get on the cap of my a frame for a sec
  gold:
    - [1926.1053(b)(13), top or top step of a stepladder]
- text: can a second guy climb the back side of a step ladder
  gold:
    - [1926.1053(b)(14), Cross-bracing on the rear section]
- text: aluminum ladder near live wires ok?
  gold:
    - [1926.1053(b)(12), nonconductive siderails]
- text: do i need a fiberglass ladder to work by an open hot panel
  gold:
    - [1926.1053(b)(12), nonconductive siderails]
- text: ladder has a cracked rail and boss says just duct tape it
  gold:
    - [1926.1053(b)(16), withdrawn from service until repaired]
- text: what do we do with a ladder missing a rung
  gold:
    - [1926.1053(b)(16), withdrawn from service until repaired]
- text: ladder inspection how often
  gold:
    - [1926.1053(b)(15), inspected by a competent person for visible defects]
- text: ladder fell off the truck, does somebody need to look it over before we use it
  gold:
    - [1926.1053(b)(15), inspected by a competent person for visible defects]
- text: can i walk down a ladder facing out like stairs
  gold:
    - [1926.1053(b)(20), shall face the ladder]
- text: they have us humping bundles up the ladder on our shoulder, allowed?
  gold:
    - [1926.1053(b)(22), could cause the employee to lose balance]
    - [1926.1053(b)(21), at least one hand to grasp]
- text: can i climb with stuff in both hands
  gold:
    - [1926.1053(b)(22), could cause the employee to lose balance]
    - [1926.1053(b)(21), at least one hand to grasp]
- text: is it ok to hop the ladder over while im on it
  gold:
    - [1926.1053(b)(11), 'moved, shifted, or extended while occupied']
- text: ground slopes and the ladder rocks, can i still use it
  gold:
    - [1926.1053(b)(6), stable and level surfaces]
- text: ladder on uneven dirt
  gold:
    - [1926.1053(b)(6), stable and level surfaces]
- text: setting a ladder on wet slick concrete what do i need
  gold:
    - [1926.1053(b)(7), slippery surfaces unless secured]
- text: gotta set my ladder right in front of a door people use
  gold:
    - [1926.1053(b)(8), 'passageways, doorways, or driveways']
- text: can we lash two ladders together to reach the gable
  gold:
    - [1926.1053(a)(7), shall not be tied or fastened together]
- text: hinge braces on my stepladder are gone does it need them
  gold:
    - [1926.1053(a)(8), metal spreader or locking device]
- text: im 260 plus tools and the ladder says 225, problem?
  gold:
    - [1926.1053(b)(3), beyond their manufacturer's rated capacity]
- text: can you go over the weight sticker on a ladder
  gold:
    - [1926.1053(b)(3), beyond their manufacturer's rated capacity]
- text: can i lay a ladder flat and use it as a walk plank
  gold:
    - [1926.1053(b)(4), only for the purpose for which they were designed]
- text: leaning a folded step ladder on the wall and climbing it
  gold:
    - [1926.1053(b)(4), only for the purpose for which they were designed]
- text: building a ladder out of 2x4s how far apart do the cleats go
  gold:
    - [1926.1053(a)(3)(i), not less than 10 inches (25 cm) apart]
- text: rungs 16 inches on center ok?
  gold:
    - [1926.1053(a)(3)(i), not less than 10 inches (25 cm) apart]
- text: min width of a portable ladder
  gold:
    - [1926.1053(a)(4)(ii), 11 1/2 inches]
- text: can i paint a wood ladder
  gold:
    - [1926.1053(a)(12), opaque covering]
- text: when does a bolted on ladder need a cage or climbing device
  gold:
    - [1926.1053(a)(19), equals or exceeds 24 feet]
- text: pile of scrap right where you step off the ladder is that a violation
  gold:
    - [1926.1053(b)(9), top and bottom of ladders shall be kept clear]
- text: rungs are covered in grease
  gold:
    - [1926.1053(b)(2), 'free of oil, grease']
- text: are we allowed to fix a busted ladder and put it back in use
  gold:
    - [1926.1053(b)(18), meeting its original design criteria]
- text: how big a step up before they have to give us stairs or a ladder
  gold:
    - [1926.1051(a), 19 inches (48 cm) or more]
- text: 2 ft drop out the front door of the house with no steps, ok?
  gold:
    - [1926.1051(a), 19 inches (48 cm) or more]
- text: 30 guys and one ladder to the deck is that enough
  gold:
    - [1926.1051(a)(2), 25 or more employees]
- text: when do you need a double gang ladder
  gold:
    - [1926.1051(a)(2), 25 or more employees]
- text: how many steps before you need a handrail
  gold:
    - [1926.1052(c)(1), four or more risers]
- text: job trailer has 5 steps no railing
  gold:
    - [1926.1052(c)(1), four or more risers]
- text: temp stair handrail height
  gold:
    - [1926.1052(c)(6), not more than 37 inches]
- text: how tall is the rail on the open side of construction stairs
  gold:
    - [1926.1052(c)(3)(i), not less than 36 inches]
- text: can we walk on the metal stairs before the pans are poured
  gold:
    - [1926.1052(b)(1), foot traffic is prohibited on stairways with pan stairs]
- text: how steep can temp stairs be
  gold:
    - [1926.1052(a)(2), between 30° and 50°]
- text: one riser on the temp stairs is an inch taller than the rest
  gold:
    - [1926.1052(a)(3), shall not be over 1/4]
- text: how often do temporary stairs need a landing
  gold:
    - [1926.1052(a)(1), every 12 feet (3.7 m) or less]
- text: how much hand room between a temp handrail and the wall
  gold:
    - [1926.1052(c)(11), minimum clearance of 3 inches]
- text: stairs to the second floor are all mud and ice, do they have to clean them first
  gold:
    - [1926.1052(a)(7), Slippery conditions on stairways shall be eliminated]
- text: stair landing is wide open on one side does it need a rail
  gold:
    - [1926.1052(c)(12), stairway landings shall be provided with guardrail]
- text: is ladder training really a thing osha requires
  gold:
    - [1926.1060(a), training program for each employee using ladders]
- text: trailer door swings right out over the steps, need a landing?
  gold:
    - [1926.1052(a)(4), a platform shall be provided]
- text: how many years is a fiberglass ladder good for
- text: what color is a type 1a ladder
- text: how far can a ladder hang off the back of my truck
- text: werner vs little giant
- text: max minutes youre allowed to work from a ladder
- text: does osha require a ladders last permit
- text: whats the heaviest ladder one person is allowed to carry
- text: how do i lay out stair stringers
- text: residential code max riser height for finished stairs
- text: ada ramp slope
- text: what mph wind is too much for an extension ladder
- text: best ladder rack for a transit van
- text: how do i restring an extension ladder
- text: does home depot rent 40 footers
- text: baluster spacing 4 inch sphere rule on a finished deck
- text: how much is the ticket for a bad ladder
- text: is there a recall on my gorilla ladder
