- text: how high before i gotta tie off
  gold:
    - [1926.501(b)(1), 6 feet (1.8 m) or more above a lower level]
    - [1926.501(b)(15), 6 feet (1.8 m) or more above lower levels]
- text: were on an open slab about 8 ft up with nothing at the edge, do we need anything
  gold:
    - [1926.501(b)(1), 6 feet (1.8 m) or more above a lower level]
    - [1926.501(b)(15), 6 feet (1.8 m) or more above lower levels]
- text: is 5 ft high enough to need a harness
  gold:
    - [1926.501(b)(1), 6 feet (1.8 m) or more above a lower level]
    - [1926.501(b)(15), 6 feet (1.8 m) or more above lower levels]
- text: boss says houses are exempt from tie off rules. true?
  gold:
    - [1926.501(b)(13), residential construction activities 6 feet (1.8 m) or more]
- text: framing 2nd story on a single family home do we need fall pro
  gold:
    - [1926.501(b)(13), residential construction activities 6 feet (1.8 m) or more]
- text: shingling a 8/12 pitch what do we need so nobody falls
  gold:
    - [1926.501(b)(11), 'guardrail systems with toeboards, safety net systems']
- text: steep roof fall protection
  gold:
    - [1926.501(b)(11), 'guardrail systems with toeboards, safety net systems']
- text: doing tpo on a flat roof 20 ft up what are our options besides harnesses
  gold:
    - [1926.501(b)(10), combination of warning line system and guardrail system]
- text: flat roof is only 40 ft wide can we just use a monitor and no flags
  gold:
    - [1926.501(b)(10), safety monitoring system alone]
- text: do skylights need to be covered when we work around them
  gold:
    - [1926.501(b)(4)(i), falling through holes (including skylights)]
    - [1926.501(b)(4)(ii), stepping into or through holes (including skylights)]
- text: plumber cut a big opening in the 3rd floor deck and walked off. what has to be done
  gold:
    - [1926.501(b)(4)(i), falling through holes (including skylights)]
    - [1926.501(b)(4)(ii), stepping into or through holes (including skylights)]
- text: climbing a rebar wall 12 ft up tying, do i hook off
  gold:
    - [1926.501(b)(5), face of formwork or reinforcing steel]
- text: window rough opening on 3rd floor, sill is 2 ft off the floor. need a rail across it?
  gold:
    - [1926.501(b)(14), less than 39 inches]
- text: when does a wheelbarrow ramp need rails
  gold:
    - [1926.501(b)(6), 'ramps, runways, and other walkways']
- text: how tall should a guard rail be
  gold:
    - [1926.502(b)(1), 42 inches (1.1 m) plus or minus 3 inches]
- text: our 2x4 rail on the deck edge measures 36 in is that ok
  gold:
    - [1926.502(b)(1), 42 inches (1.1 m) plus or minus 3 inches]
- text: top rail hieght
  gold:
    - [1926.502(b)(1), 42 inches (1.1 m) plus or minus 3 inches]
- text: where does the middle board go on a safety railing
  gold:
    - [1926.502(b)(2)(i), midway between the top edge]
- text: how much push does the edge railing have to take
  gold:
    - [1926.502(b)(3), at least 200 pounds]
- text: temp guardrail wobbles when i lean on it, whats it supposed to hold
  gold:
    - [1926.502(b)(3), at least 200 pounds]
- text: using cable for the perimeter rail how often do i put ribbon on it
  gold:
    - [1926.502(b)(9), flagged at not more than 6-foot]
- text: can i use 3/16 cable as a top rail
  gold:
    - [1926.502(b)(9), flagged at not more than 6-foot]
- text: can we use the metal strapping off the lumber bundles as a railing
  gold:
    - [1926.502(b)(8), Steel banding and plastic banding shall not]
    - [1926.451(g)(4)(xiii), Steel or plastic banding shall not]
- text: how much does my tie off point need to hold
  gold:
    - [1926.502(d)(15), 'at least 5,000 pounds (22.2 kN) per employee']
- text: anchor rating for 2 guys on the same anchor
  gold:
    - [1926.502(d)(15), 'at least 5,000 pounds (22.2 kN) per employee']
- text: is a 3000 lb roof anchor enough
  gold:
    - [1926.502(d)(15), 'at least 5,000 pounds (22.2 kN) per employee']
- text: max free fall
  gold:
    - [1926.502(d)(16)(iii), free fall more than 6 feet]
- text: how much slack can i have, how far am i allowed to drop before it catches
  gold:
    - [1926.502(d)(16)(iii), free fall more than 6 feet]
- text: buddy took a fall in this harness yesterday and they handed it to me today. ok to use?
  gold:
    - [1926.502(d)(19), subjected to impact loading shall be immediately removed]
    - [1926.104(a), shall be immediately removed from service]
- text: reuse lanyard after a fall
  gold:
    - [1926.502(d)(19), subjected to impact loading shall be immediately removed]
    - [1926.104(a), shall be immediately removed from service]
- text: how often do i check my harness
  gold:
    - [1926.502(d)(21), inspected prior to each use]
- text: harness webbing is frayed and has burn holes can i still wear it
  gold:
    - [1926.502(d)(21), inspected prior to each use]
- text: can i clip my yoyo to the guardrail
  gold:
    - [1926.502(d)(23), shall not be attached to guardrail systems]
- text: where should the d ring sit on me
  gold:
    - [1926.502(d)(17), center of the wearer's back near shoulder level]
- text: ok to hook my fall lanyard on the hip ring?
  gold:
    - [1926.502(d)(17), center of the wearer's back near shoulder level]
- text: can two of us share one rope with our own rope grabs
  gold:
    - [1926.502(d)(10)(i), each employee shall be attached to a separate lifeline]
- text: if i fall and im dangling does the company need a way to get me down
  gold:
    - [1926.502(d)(20), prompt rescue of employees in the event of a fall]
- text: old timer uses just a waist belt to catch a fall, is that still legal
  gold:
    - [1926.502(d), body belts are not acceptable]
- text: can i pull up shingles with my safety rope
  gold:
    - [1926.502(d)(18), not to hoist materials]
    - [1926.104(a), used only for employee safeguarding]
- text: who can set up a rat line for us to clip onto
  gold:
    - [1926.502(d)(8), under the supervision of a qualified person]
- text: can any carpenter rig a horizontal lifeline
  gold:
    - [1926.502(d)(8), under the supervision of a qualified person]
- text: do lanyard hooks have to be the double locking kind
  gold:
    - [1926.502(d)(5), only locking]
- text: how far back do the flags go on a flat roof
  gold:
    - [1926.502(f)(1)(i), not less than 6 feet (1.8 m) from the roof edge]
- text: roofers set the flag line 4 ft from the edge is that enough
  gold:
    - [1926.502(f)(1)(i), not less than 6 feet (1.8 m) from the roof edge]
- text: how high off the roof should the flag rope hang
  gold:
    - [1926.502(f)(2)(ii), no less than 34 inches]
- text: can the roof monitor also be laying material while he watches
  gold:
    - [1926.502(h)(1)(v), shall not have other responsibilities]
- text: how strong does plywood over a floor hole need to be
  gold:
    - [1926.502(i)(2), at least twice the weight]
- text: what do i spray paint on a hole cover
  gold:
    - [1926.502(i)(4), color coded or they shall be marked]
- text: sheet of osb is just laying loose over the stair opening, does it need screwed down
  gold:
    - [1926.502(i)(3), secured when installed]
- text: toe board size
  gold:
    - [1926.502(j)(3), minimum of 3 1/2 inches]
    - [1926.451(h)(4)(ii), three and one-half inches]
- text: is a 2x4 on edge tall enough for a kick board
  gold:
    - [1926.502(j)(3), minimum of 3 1/2 inches]
    - [1926.451(h)(4)(ii), three and one-half inches]
- text: how close to the eave can we stack bundles
  gold:
    - [1926.502(j)(7)(i), within 6 feet (1.8 m) of a roof edge]
- text: first day and they sent me on the roof with a harness nobody showed me how to use. dont they have to train me
  gold:
    - [1926.503(a)(1), training program for each employee who might be exposed]
- text: how far under us can the fall net be hung
  gold:
    - [1926.502(c)(1), more than 30 feet (9.1 m) below]
    - [1926.105(c)(1), 25 feet below]
- text: what pitch counts as low slope
  gold:
    - [1926.500(b)#low-slope-roof, less than or equal to 4 in 12]
    - [1926.500(b)#steep-roof, greater than 4 in 12]
- text: how many years until a harness expires
- text: are suspension trauma straps mandatory
- text: what wind speed do roofers have to come down at
- text: how many nails go in a ridge anchor
- text: is miller or 3m a better retractable
- text: whats the fine for not being tied off
- text: cal osha tie off height for framers
- text: how many minutes can a guy hang in a harness before he passes out
- text: what color does a harness have to be
- text: how many squares can a 4 man crew shingle in a day
- text: do i need a doctors note to work at heights
- text: max age to work on a roof
- text: what kind of shoes grip best on metal roofing
- text: fall protection height in a warehouse under 1910
- text: does a retractable have to be sent to the factory every 2 years
- text: how much ice and water shield does code want at the eaves
- text: do we get height pay over 50 feet
- text: how do i wash a harness
