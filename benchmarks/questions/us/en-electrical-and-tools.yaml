- text: do we need gfci on temp power
  gold:
    - [1926.404(b)(1)(ii), shall have approved ground-fault circuit interrupters]
    - [1926.404(b)(1)(i), either ground fault circuit interrupters]
- text: spider box has plain outlets with no reset button is that ok
  gold:
    - [1926.404(b)(1)(ii), shall have approved ground-fault circuit interrupters]
    - [1926.404(b)(1)(i), either ground fault circuit interrupters]
- text: gfi required on jobsite?
  gold:
    - [1926.404(b)(1)(ii), shall have approved ground-fault circuit interrupters]
    - [1926.404(b)(1)(i), either ground fault circuit interrupters]
- text: my cord has copper showing can i keep using it
  gold:
    - [1926.416(e)(1), Worn or frayed electric cords]
- text: chewed up extension cord
  gold:
    - [1926.416(e)(1), Worn or frayed electric cords]
- text: can we hang cords on nails to get em off the floor
  gold:
    - [1926.416(e)(2), 'fastened with staples, hung from nails']
- text: stapling a drop cord to the studs ok?
  gold:
    - [1926.416(e)(2), 'fastened with staples, hung from nails']
- text: can i use a 2 prong household cord for my saw
  gold:
    - [1926.405(a)(2)(ii)(J), three-wire type]
- text: what kind of extension cord is legal on site
  gold:
    - [1926.405(a)(2)(ii)(J), three-wire type]
- text: cut my 12 gauge cord in half can i splice it
  gold:
    - [1926.405(g)(2)(iii), No. 12 or larger may be repaired]
- text: cord runs through a doorway and the door keeps closing on it
  gold:
    - [1926.405(a)(2)(ii)(I), may pass through doorways or other pinch points]
- text: do temp light bulbs need cages
  gold:
    - [1926.405(a)(2)(ii)(E), protected from accidental contact or breakage]
- text: ok to hang string lights by the wire?
  gold:
    - [1926.405(a)(2)(ii)(F), shall not be suspended by their electric cords]
- text: what voltage drop light inside a wet tank
  gold:
    - [1926.405(a)(2)(ii)(G), 12 volts or less]
- text: live j boxes with no covers all over the job
  gold:
    - [1926.405(b)(2), shall be provided with covers]
- text: open knockouts in the temp panel a violation?
  gold:
    - [1926.405(b)(1), Unused openings in cabinets]
- text: foreman wants me working right next to bare hot wires without killing power
  gold:
    - [1926.416(a)(1), deenergizing the circuit and grounding it]
- text: jackhammering a slab and nobody knows where the buried power is
  gold:
    - [1926.416(a)(2), insulated protective gloves]
- text: shut the breaker off to work on a circuit, do i need to tag it
  gold:
    - [1926.417(b), rendered inoperative and shall have tags]
    - [1926.417(a), shall be tagged]
- text: electrical lockout tagout rule
  gold:
    - [1926.417(b), rendered inoperative and shall have tags]
    - [1926.417(a), shall be tagged]
- text: cords all over the hallway people tripping
  gold:
    - [1926.416(b)(2), kept clear of cords]
- text: assured grounding how often do we test cords
  gold:
    - [1926.404(b)(1)(iii)(E)(4), not to exceed 3 months]
- text: ground pin is broke off my drill plug can i run it
  gold:
    - [1926.302(a)(1), double-insulated type or grounded]
- text: tool only has 2 prongs but says double insulated, legal?
  gold:
    - [1926.302(a)(1), double-insulated type or grounded]
- text: can i lower my saw off the roof by the cord
  gold:
    - [1926.302(a)(2), electric cords for hoisting or lowering]
- text: everybody pins the guard back on their skilsaw is that allowed
  gold:
    - [1926.304(d), guards above and below the base plate]
    - [1926.300(b)(1), equipped with such guards when in use]
- text: circ saw guard is missing
  gold:
    - [1926.304(d), guards above and below the base plate]
    - [1926.300(b)(1), equipped with such guards when in use]
- text: can i take the guard off my angle grinder to fit a bigger wheel
  gold:
    - [1926.300(b)(1), equipped with such guards when in use]
    - [1926.303(c)(3), shall be provided with safety guards]
- text: grinder no guard
  gold:
    - [1926.300(b)(1), equipped with such guards when in use]
    - [1926.303(c)(3), shall be provided with safety guards]
- text: bench grinder tool rest gap
  gold:
    - [1926.303(c)(2), one-eighth inch]
- text: how do they want a grinding wheel checked before it goes on
  gold:
    - [1926.303(c)(7), ring-tested before mounting]
- text: guys pull the spring out of the nail gun tip so it shoots faster
  gold:
    - [1926.302(b)(3), safety device on the muzzle]
- text: does a framing nailer need the nose safety
  gold:
    - [1926.302(b)(3), safety device on the muzzle]
- text: max psi for blowing off with the air hose
  gold:
    - [1926.302(b)(4), less than 30 p.s.i.]
- text: can i clean the floor with 90 psi air
  gold:
    - [1926.302(b)(4), less than 30 p.s.i.]
- text: does the jackhammer need to be pinned to the hose
  gold:
    - [1926.302(b)(1), secured to the hose or whip]
- text: 3/4 air hose need a shutoff valve in case it blows?
  gold:
    - [1926.302(b)(7), safety device at the source of supply]
- text: pulling the nailer up by the air hose
  gold:
    - [1926.302(b)(6), hoses for hoisting or lowering]
- text: do i need training to shoot a ramset
  gold:
    - [1926.302(e)(1), Only employees who have been trained]
- text: never used a hilti shot gun before and they just handed me one
  gold:
    - [1926.302(e)(1), Only employees who have been trained]
- text: can i leave the powder gun loaded over lunch
  gold:
    - [1926.302(e)(6), Loaded tools shall not be left unattended]
- text: ok to shoot pins into cast iron or face brick
  gold:
    - [1926.302(e)(7), very hard or brittle materials]
- text: gas up the cut off saw while its running?
  gold:
    - [1926.302(c)(1), stopped while being refueled]
- text: chisel head is all flared out
  gold:
    - [1926.301(c), free of mushroomed heads]
- text: sledge handle is split and taped up still ok?
  gold:
    - [1926.301(d), free of splinters or cracks]
- text: its my own personal saw so the safety rules dont apply right
  gold:
    - [1926.300(a), whether furnished by the employer or the employee]
- text: airless sprayer need a trigger lock?
  gold:
    - [1926.302(b)(8), automatic or visible manual safety devices]
- text: can anyone set up the pipe laser
  gold:
    - [1926.54(a), Only qualified and trained employees]
- text: do we need a sign when using a rotary laser
  gold:
    - [1926.54(d), laser warning placards]
- text: what are we supposed to do with a broken machine so nobody uses it
  gold:
    - [1926.20(b)(3), tagging or locking the controls]
- text: what size wire for a 50 amp range
- text: how many outlets on a 20 amp circuit
- text: milwaukee or dewalt
- text: how many hours a day can i run a jackhammer before vibration limit
- text: how high do receptacles go in a kitchen
- text: does osha ban utility knives that dont self retract
- text: what age can you use a nail gun
- text: how to wire a 3 way switch
- text: where do i recycle lithium tool batteries
- text: do i need a journeyman license to pull wire in florida
- text: whats the max length for an extension cord in feet
- text: is a sawstop required by law
- text: what color tape for cords this quarter
- text: my compressor wont build pressure
- text: does the boss have to replace my stolen tools
- text: what blade for cutting porcelain
- text: conduit fill for 3/4 emt
