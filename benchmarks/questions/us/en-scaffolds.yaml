- text: at what height does scaffolding need rails or tie off
  gold:
    - [1926.451(g)(1), more than 10 feet (3.1 m) above a lower level]
- text: im 8 feet up on a frame scaffold no rails, legal?
  gold:
    - [1926.451(g)(1), more than 10 feet (3.1 m) above a lower level]
- text: we're 3 bucks high with no guardrails and no harness and the foreman says its fine
  gold:
    - [1926.451(g)(1), more than 10 feet (3.1 m) above a lower level]
- text: scaffold safety factor
  gold:
    - [1926.451(a)(1), at least 4 times the maximum intended load]
- text: how much more than the load does staging have to be able to carry
  gold:
    - [1926.451(a)(1), at least 4 times the maximum intended load]
- text: can we work off just two boards or does the whole level need decked
  gold:
    - [1926.451(b)(1), fully planked or decked]
- text: gap between scaffold boards
  gold:
    - [1926.451(b)(1)(i), no more than 1 inch]
- text: theres like 3 inches between the planks we stand on, too much?
  gold:
    - [1926.451(b)(1)(i), no more than 1 inch]
- text: how wide does the walk board on a scaffold need to be
  gold:
    - [1926.451(b)(2), at least 18 inches (46 cm) wide]
- text: how far off the wall can the scaffold sit
  gold:
    - [1926.451(b)(3), more than 14 inches (36 cm) from the face]
- text: siding off a scaffold thats 2 feet from the house, need an inside rail?
  gold:
    - [1926.451(b)(3), more than 14 inches (36 cm) from the face]
- text: doing stucco, how big a gap can we leave between scaffold and wall
  gold:
    - [1926.451(b)(3)(ii), plastering and lathing operations shall be 18 inches]
- text: how far should planks hang past the frame
  gold:
    - [1926.451(b)(4), at least 6 inches]
    - [1926.451(b)(5)(i), more than 12 inches]
    - [1926.451(b)(5)(ii), more than 18 inches]
- text: lapping scaffold planks how much overlap
  gold:
    - [1926.451(b)(7), shall not be less than 12 inches]
- text: can i paint my scaffold planks company colors
  gold:
    - [1926.451(b)(9), shall not be covered with opaque finishes]
- text: we got frames from two different brands ok to mix them
  gold:
    - [1926.451(b)(10), shall not be intermixed unless]
- text: when do i have to tie a scaffold to the building
  gold:
    - [1926.451(c)(1), more than four to one]
- text: 5 ft wide tower going 30 ft high freestanding ok?
  gold:
    - [1926.451(c)(1), more than four to one]
- text: do i need base plates if the scaffolds on concrete
  gold:
    - [1926.451(c)(2), base plates and mud sills]
- text: scaffold legs are right in the dirt with nothing under em
  gold:
    - [1926.451(c)(2), base plates and mud sills]
- text: can we level the scaffold with cinder blocks and scrap
  gold:
    - [1926.451(c)(2)(ii), Unstable objects shall not be used to support]
    - [1926.451(c)(2), base plates and mud sills]
- text: can i work off a platform on the lull forks
  gold:
    - [1926.451(c)(2)(v), entire platform is attached to the fork]
    - [1926.602(c)(1)(viii)(A), safety platform firmly secured]
- text: is it ok to climb the x braces to get up
  gold:
    - [1926.451(e)(1), Crossbraces shall not be used as a means of access]
- text: no ladder on the scaffold everybody just monkeys up the cross bracing
  gold:
    - [1926.451(e)(1), Crossbraces shall not be used as a means of access]
- text: who checks the scaffold and how often
  gold:
    - [1926.451(f)(3), before each work shift]
- text: does staging need looked over every morning
  gold:
    - [1926.451(f)(3), before each work shift]
- text: how close can we build scaffold to overhead wires
  gold:
    - [1926.451(f)(6)#uninsulated-lines-voltage, Less than 50 kv 10 feet]
    - [1926.451(f)(6)#insulated-lines-voltage, 300 volts to 50 kv 10 feet]
- text: can laborers put up scaffold on their own with nobody in charge
  gold:
    - [1926.451(f)(7), supervision and direction of a competent person]
- text: planks are iced over this morning and they want us up there laying block
  gold:
    - [1926.451(f)(8), 'covered with snow, ice, or other slippery material']
- text: its blowing really hard do we have to get off the scaffold
  gold:
    - [1926.451(f)(12), prohibited during storms or high winds]
- text: can i stand on a bucket on the scaffold to reach the soffit
  gold:
    - [1926.451(f)(14), 'boxes and barrels, shall not be used']
- text: step ladder on top of a baker for extra reach?
  gold:
    - [1926.451(f)(15), Ladders shall not be used on scaffolds]
- text: swing stage has rails, do i still need a harness
  gold:
    - [1926.451(g)(1)(ii), both a personal fall arrest system and guardrail]
- text: scaffold top rail height
  gold:
    - [1926.451(g)(4)(ii), between 38 inches (0.97 m) and 45 inches]
- text: does the x brace count as a guardrail
  gold:
    - [1926.451(g)(4)(xv), Crossbracing is acceptable in place of a midrail]
- text: sandbags for swing stage counterweight ok?
  gold:
    - [1926.451(d)(3)(ii), 'Sand, gravel and similar materials']
    - [1926.451(d)(3)(iii), specifically designed as counterweights]
- text: do i have to lock the wheels on a rolling scaffold
  gold:
    - [1926.452(w)(2), casters and wheels shall be locked]
- text: can my helper push me around while im up on the perry
  gold:
    - [1926.452(w)(6), shall not be allowed to ride on scaffolds unless]
- text: how high can you go with ladder jacks
  gold:
    - [1926.452(k)(1), height of 20 feet]
- text: ladder jacks and a pick at 24 ft ok?
  gold:
    - [1926.452(k)(1), height of 20 feet]
- text: drywall stilts on a scaffold allowed?
  gold:
    - [1926.452(y)(1), only if it is a large area scaffold]
- text: floor is covered in scrap and im supposed to tape on stilts
  gold:
    - [1926.452(y)(3), 'flat and free of pits, holes']
- text: do i need to tie off in a boom lift
  gold:
    - [1926.453(b)(2)(v), lanyard attached to the boom or basket]
- text: bucket truck harness required
  gold:
    - [1926.453(b)(2)(v), lanyard attached to the boom or basket]
- text: cant quite reach from the jlg can i step up on the mid rail
  gold:
    - [1926.453(b)(2)(iv), stand firmly on the floor of the basket]
- text: im in the manlift, can i hook to the steel beam next to me instead
  gold:
    - [1926.453(b)(2)(iii), Belting off to an adjacent pole]
- text: boom lift controls check how often
  gold:
    - [1926.453(b)(2)(i), tested each day prior to use]
- text: can anybody jump in the genie boom and run it
  gold:
    - [1926.453(b)(2)(ii), Only authorized persons]
- text: do i need a class just to work on a scaffold i didnt build
  gold:
    - [1926.454(a), trained by a person qualified]
- text: how much can a plank sag
  gold:
    - [1926.451(f)(16), more than 1/60 of the span]
- text: what do green yellow and red scaffold tags mean
- text: how much to rent a 40 ft boom for a week
- text: scaffold card expires after how many years
- text: nyc sidewalk shed permit cost
- text: what does error code 02 mean on a skyjack
- text: how many hours can you charge a scissor lift
- text: do scaffold planks have to be thrown out after 5 years
- text: what torque for scaffold clamps
- text: does scaffold netting have to be orange
- text: how many frames do i need for a 60 ft wall
- text: whats the new york scaffold law about lawsuits
- text: who pays if the rented lift gets stolen
- text: do i need a drivers license to run a scissor lift
- text: max hours in a row on a swing stage
- text: what size trailer to haul a jlg 450
- text: how much do scaffold builders make
- text: minimum age to run a boom lift
- text: can i put my company banner on a city sidewalk shed
