- text: fall protection trigger height
  gold:
    - [1926.501(b)(1), 6 feet (1.8 m) or more above a lower level]
    - [1926.501(b)(15), 6 feet (1.8 m) or more above lower levels]
- text: balcony on the 3rd floor has no railing yet and im supposed to tile it
  gold:
    - [1926.501(b)(1), 6 feet (1.8 m) or more above a lower level]
    - [1926.501(b)(15), 6 feet (1.8 m) or more above lower levels]
- text: safety guy says 4 ft, foreman says 10. which is it for an open floor edge in construction
  gold:
    - [1926.501(b)(1), 6 feet (1.8 m) or more above a lower level]
    - [1926.501(b)(15), 6 feet (1.8 m) or more above lower levels]
- text: its a 2 minute job at the edge of a 15 ft mezzanine, still need to clip in?
  gold:
    - [1926.501(b)(1), 6 feet (1.8 m) or more above a lower level]
    - [1926.501(b)(15), 6 feet (1.8 m) or more above lower levels]
- text: sheeting the floor out toward open joists 12 ft up, what protection
  gold:
    - [1926.501(b)(2)(i), constructing a leading edge 6 feet]
- text: leading edge rule
  gold:
    - [1926.501(b)(2)(i), constructing a leading edge 6 feet]
- text: we pull the rail to land material on the 5th floor, does the guy receiving need to be tied
  gold:
    - [1926.501(b)(3), Each employee in a hoist area]
- text: open drilled pier hole 20 ft deep with nothing around it
  gold:
    - [1926.501(b)(7)(ii), 'well, pit, shaft']
- text: only 4 ft up but theres a running machine right under me need a rail?
  gold:
    - [1926.501(b)(8)(i), less than 6 feet (1.8 m) above dangerous equipment]
- text: roof deck is rotten and spongy and they want us walking on it
  gold:
    - [1926.501(a)(2), strength and structural integrity]
- text: roofers keep dropping junk where we work below, what does the company have to do
  gold:
    - [1926.501(c), have each employee wear a hard hat]
- text: how big does a floor opening have to be to count as a hole
  gold:
    - [1926.500(b)#hole, 2 inches (5.1 cm) or more]
- text: 3 inch core hole in the slab is that considered a hole
  gold:
    - [1926.500(b)#hole, 2 inches (5.1 cm) or more]
- text: theres a 24 inch parapet do we still need a mid rail
  gold:
    - [1926.502(b)(2), at least 21 inches]
- text: max space between uprights if we use pickets instead of a midrail on the edge rail
  gold:
    - [1926.502(b)(2)(iii), not more than 19 inches]
- text: midrail strength
  gold:
    - [1926.502(b)(5), at least 150 pounds]
- text: tapers on stilts next to the guardrail does it need to be taller
  gold:
    - [1926.502(b)(1)#note, equal to the height of the stilts]
    - [1926.452(y)(2), equal to the height of the stilts]
- text: ladder comes up thru the deck, need a swing gate at the opening?
  gold:
    - [1926.502(b)(13), provided with a gate]
- text: stairwell opening is railed on 2 sides only
  gold:
    - [1926.502(b)(11), all unprotected sides or edges of the hole]
- text: how strong does my safety rope have to be
  gold:
    - [1926.502(d)(9), 'minimum breaking strength of 5,000 pounds']
- text: can i use hardware store rope rated 1200 lb as a lifeline
  gold:
    - [1926.502(d)(9), 'minimum breaking strength of 5,000 pounds']
- text: can i clip two lanyards together to reach farther
  gold:
    - [1926.502(d)(6)(ii), to each other]
- text: my rope is rubbing on the sharp metal roof edge
  gold:
    - [1926.502(d)(11), protected against being cut or abraded]
- text: max force on your body when a harness stops you
  gold:
    - [1926.502(d)(16)(ii), '1,800 pounds']
- text: how far can the shock pack tear out
  gold:
    - [1926.502(d)(16)(iv), 3.5 feet]
- text: snap hook rating
  gold:
    - [1926.502(d)(3), 'minimum tensile strength of 5,000 pounds']
- text: can the hvac guy walk outside the roofers flags
  gold:
    - [1926.502(f)(3), between a roof edge and a warning line]
- text: safety monitor is watching us from the ground is that ok
  gold:
    - [1926.502(h)(1)(iii), same walking/working surface]
- text: trucks drive over the cover on a pit, how strong does it need to be
  gold:
    - [1926.502(i)(1), twice the maximum axle load]
- text: do i need paperwork showing my guys had fall training
  gold:
    - [1926.503(b)(1), written certification record]
- text: when do guys have to redo fall protection training
  gold:
    - [1926.503(c), shall retrain each such employee]
- text: they landed two cubes of block on the scaffold and its over the rating
  gold:
    - [1926.451(f)(1), loaded in excess of their maximum intended loads]
- text: scaffold frame is bent and a weld is cracked
  gold:
    - [1926.451(f)(4), immediately repaired or replaced]
- text: split plank on the staging what has to be done
  gold:
    - [1926.451(f)(4), immediately repaired or replaced]
- text: broken brick and trash piling up on the scaffold deck
  gold:
    - [1926.451(f)(13), Debris shall not be allowed to accumulate]
- text: crane is swinging loads onto our scaffold need tag lines?
  gold:
    - [1926.451(f)(9), tag lines or equivalent measures]
- text: scaffold sways and is leaning, half the braces are missing
  gold:
    - [1926.451(c)(3), plumb and braced]
- text: can we hold a scaffold deck up with the loader bucket
  gold:
    - [1926.451(c)(2)(iv), Front-end loaders and similar pieces]
- text: vertical spacing on scaffold wall ties
  gold:
    - [1926.451(c)(1)(ii), every 20 feet]
- text: does a scaffold need its own ladder
  gold:
    - [1926.451(e)(1), more than 2 feet]
- text: first rung on the scaffold ladder is 3 ft off the ground
  gold:
    - [1926.451(e)(2)(ii), not more than 24 inches]
- text: on ladder jacks at 16 feet do i need a harness
  gold:
    - [1926.451(g)(1)(i), ladder jack scaffold shall be protected by a personal fall arrest]
- text: bosun chair fall protection
  gold:
    - [1926.451(g)(1)(i), ladder jack scaffold shall be protected by a personal fall arrest]
- text: do the guys building the scaffold have to tie off
  gold:
    - [1926.451(g)(2), employees erecting or dismantling supported scaffolds]
- text: can i tie my swing stage lifeline to a vent pipe
  gold:
    - [1926.451(g)(3)(i), independent of the scaffold]
- text: do the ends of the scaffold need rails too
  gold:
    - [1926.451(g)(4)(i), all open sides and ends]
- text: hard hat needed on a scaffold?
  gold:
    - [1926.451(h)(1), In addition to wearing hardhats]
    - [1926.100(a), protected by protective helmets]
- text: people walk under our scaffold and stuff could fall on them
  gold:
    - [1926.451(h)(2)(i), area below the scaffold]
    - [1926.451(h)(2)(ii), A toeboard shall be erected]
- text: pump jack plank width
  gold:
    - [1926.451(b)(2)(i), at least 12 inches]
- text: can i stand on the pump jack workbench
  gold:
    - [1926.452(j)(4), Work benches shall not be used]
- text: two guys plus glass puts us over the basket capacity
  gold:
    - [1926.453(b)(2)(vi), load limits specified by the manufacturer]
- text: can we drive the bucket truck with a man up in the air
  gold:
    - [1926.453(b)(2)(viii), shall not be moved when the boom is elevated]
- text: bucket truck outriggers on grass need pads?
  gold:
    - [1926.453(b)(2)(vii), positioned on pads or a solid surface]
- text: ladder is too short to go 3 ft past the deck what else can i do
  gold:
    - [1926.1053(b)(1), secured at its top to a rigid support]
- text: do i have to keep a hand on the ladder going up
  gold:
    - [1926.1053(b)(21), at least one hand to grasp]
- text: 4 to 1 ladder rule
  gold:
    - [1926.1053(b)(5)(i), one-quarter of the working length]
- text: gutter is 16 ft up and my ladder base is 8 ft out, too flat?
  gold:
    - [1926.1053(b)(5)(i), one-quarter of the working length]
- text: one 2x6 with cleats nailed across it, legal ladder?
  gold:
    - [1926.1053(b)(19), Single-rail ladders shall not be used]
- text: how much overload must a ladder be built to take
  gold:
    - [1926.1053(a)(1)(i), four times the maximum intended load]
    - [1926.1053(a)(1)(ii), four times the maximum intended load]
- text: only stairway up is blocked with drywall
  gold:
    - [1926.1051(a)(3), point of access shall be kept clear]
- text: nails poking out of the temp steps
  gold:
    - [1926.1052(a)(6), such as protruding nails]
- text: its hard clay so boss says 9 ft deep is fine with no box or slope
  gold:
    - [1926.652(a)(1), protected from cave-ins by an adequate protective system]
- text: trench cave in protection required?
  gold:
    - [1926.652(a)(1), protected from cave-ins by an adequate protective system]
- text: cut is all solid rock do we still shore it
  gold:
    - [1926.652(a)(1)(i), entirely in stable rock]
- text: pipe is stacked 1 foot from the trench edge ok?
  gold:
    - [1926.651(j)(2), at least 2 feet]
- text: spoil pile setback
  gold:
    - [1926.651(j)(2), at least 2 feet]
- text: rocks keep rolling off the bank at us
  gold:
    - [1926.651(j)(1), loose rock or soil]
- text: getting close to the marked gas line can we keep going with the hoe
  gold:
    - [1926.651(b)(3), safe and acceptable means]
- text: exposed water main is just hanging across our trench
  gold:
    - [1926.651(b)(4), 'protected, supported or removed']
- text: locator never showed can we dig anyway
  gold:
    - [1926.651(b)(2), within 24 hours]
- text: trucks back up to the edge of the hole and cant see it
  gold:
    - [1926.651(f), 'barricades, hand or mechanical signals, or stop logs']
- text: can we tunnel under the sidewalk without supporting it
  gold:
    - [1926.651(i)(3), shall not be undermined]
- text: does someone have to watch the dewatering pump
  gold:
    - [1926.651(h)(2), monitored by a competent person]
- text: they want a 50 dollar deposit for a respirator and ear muffs, can they make me pay for safety gear
  gold:
    - [1926.95(d)(1), at no cost to employees]
- text: my guys wont wear their gear, is that on me as the owner
  gold:
    - [1926.28(a), requiring the wearing of appropriate personal protective equipment]
- text: does the company pay for work pants
  gold:
    - [1926.95(d)(4)(i), 'long-sleeve shirts, long pants']
- text: how long can i be in 100 db
  gold:
    - [1926.52(d)(1)#table-d-2, 2 100]
- text: what standard do steel toes have to meet
  gold:
    - [1926.96#safety-toe-footwear, Z41.1-1967]
- text: they use the drinking water jug to mix grout too
  gold:
    - [1926.51(a)(3), not used for any other purpose]
- text: water truck spigot isnt drinkable does it need a sign
  gold:
    - [1926.51(b)(1), identified by signs]
- text: spraying coatings all day and nowhere to wash up
  gold:
    - [1926.51(f)(1), adequate washing facilities]
- text: no 911 out here do we post hospital numbers
  gold:
    - [1926.50(f)(1), shall be conspicuously posted]
- text: remote site no cell signal and no vehicle if someone gets hurt
  gold:
    - [1926.50(e), prompt transportation of the injured person]
- text: is somebody supposed to be doing safety walks on the job
  gold:
    - [1926.20(b)(2), frequent and regular inspections]
- text: handed me muriatic acid with zero instructions
  gold:
    - [1926.21(b)(3), 'poisons, caustics, and other harmful substances']
- text: no trash cans anywhere on this site
  gold:
    - [1926.25(c), Containers shall be provided]
- text: do we pull nails before stacking used form lumber
  gold:
    - [1926.250(b)(8)(i), all nails withdrawn before stacking]
- text: can we stock the whole weeks brick on the scaffold
  gold:
    - [1926.250(b)(5), in excess of supplies needed for immediate operations]
- text: does a little 2000 watt generator need gfci
  gold:
    - [1926.404(b)(1)(ii), not more than 5kW]
- text: do cords need looked at every day
  gold:
    - [1926.404(b)(1)(iii)(C), visually inspected before each day's use]
- text: about to cut into a wall, does someone have to check for live wires first
  gold:
    - [1926.416(a)(3), exposed or concealed]
- text: pulling live fuses with regular pliers
  gold:
    - [1926.416(d), special tools insulated for the voltage]
- text: coworker pointed the empty ramset at me as a joke
  gold:
    - [1926.302(e)(5), pointed at any employees]
- text: powder tool daily check?
  gold:
    - [1926.302(e)(2), tested each day before loading]
- text: pipe wrench keeps slipping jaws are worn out
  gold:
    - [1926.301(b), jaws are sprung]
- text: belt cover is off the compressor
  gold:
    - [1926.300(b)(2), 'Belts, gears, shafts, pulleys']
- text: goggles needed for grinding?
  gold:
    - [1926.303(c)(9), protected by eye protection equipment]
    - [1926.102(a)(1), appropriate eye or face protection]
- text: what size extinguisher for the building were framing
  gold:
    - [1926.150(c)(1)(i), rated not less than 2A]
    - [1926.150(c)(1)(iv), rated not less than 2A]
- text: torching on a wall do i have to worry about the room behind it
  gold:
    - [1926.352(f), same precautions shall be taken on the opposite side]
- text: can i weld while painters spray lacquer in the same room
  gold:
    - [1926.352(c), application of flammable paints]
- text: do i shut the bottles off at end of day
  gold:
    - [1926.350(a)(8), cylinder valve shall be closed]
- text: sparks are landing on my gas bottles
  gold:
    - [1926.350(b)(1), 'sparks, hot slag, or flame will not reach']
- text: loose tools rolling around in the crew van with us on site
  gold:
    - [1926.601(b)(7), Tools and material shall be secured]
- text: forklift capacity plate is missing
  gold:
    - [1926.602(c)(1)(i), rated capacity clearly posted]
- text: amputation report time limit
  gold:
    - [1904.39(a)(2), Within twenty-four (24) hours]
- text: put him on light duty for a week is that recordable
  gold:
    - [1904.7(b)(4), restricted work]
    - [1904.7(a), restricted work or transfer]
- text: nobody ever told us how to report an injury are they supposed to
  gold:
    - [1904.35(b)(1)(ii), inform each employee of your procedure]
    - [1904.35(a)(1), how he or she is to report]
- text: how many hours of sleep between shifts does osha require
- text: does osha require stretch and flex every morning
- text: how many workers before you need a full time safety manager
- text: can i wear a wedding ring on the job
- text: is a hoodie under a hard hat illegal
- text: how tall does the fence around a jobsite need to be
- text: do we get a break every 2 hours
- text: is there a limit on how many days straight i can work
- text: does the job trailer need a microwave and fridge
- text: can i keep a gun in my truck on site
- text: how long is an osha 30 good for
- text: what size header for a 12 ft opening
- text: how many sheets of drywall for a 1500 sq ft house
- text: are tattoos allowed on federal jobs
- text: how much should i charge per hour as a handyman
- text: can i collect unemployment over winter layoff
