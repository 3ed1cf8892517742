- text: welding galvanized in a closed room do i need a smoke sucker
  gold:
    - [1926.353(c)(1)(i), metals coated with zinc-bearing materials]
- text: welding inside a tank what do they need for air
  gold:
    - [1926.353(b)(1), general mechanical or local exhaust ventilation]
- text: guy is degreasing with chlorinated brake cleaner near my mig, how far away should he be
  gold:
    - [1926.353(d)(1)(i), at least 200 feet]
- text: how far back do i strip toxic paint before torching indoors
  gold:
    - [1926.354(c)(1), at least 4 inches from the area]
- text: is the gc or the sub responsible for safety rules
  gold:
    - [1926.16(c), assumes responsibility for complying]
- text: 6 man shop does our emergency plan have to be written down
  gold:
    - [1926.35(e)(3), 10 or fewer employees]
- text: exit sign letter size
  gold:
    - [1926.200(d), not less than 6 inches high]
- text: when do you use a danger sign
  gold:
    - [1926.200(b)(1), only where an immediate hazard exists]
- text: patching the road with no cones or signs out
  gold:
    - [1926.200(g)(1), legible traffic control signs]
- text: jacked up a porch can i leave it sitting on the bottle jacks
  gold:
    - [1926.305(d)(1)(i), 'cribbed, blocked, or otherwise secured at once']
- text: jack has no tonnage on it
  gold:
    - [1926.305(a)(1), legibly marked on all jacks]
- text: eyewash distance from battery charging
  gold:
    - [1926.441(a)(6), within 25 feet]
- text: what do i wear topping off battery acid
  gold:
    - [1926.441(a)(5), 'Face shields, aprons, and rubber gloves']
- text: need to fix a jam on the conveyor do i lock it out
  gold:
    - [1926.555(a)(7), locked out or otherwise rendered inoperable]
- text: clearing trees with an open dozer no cage
  gold:
    - [1926.604(a)(2), equipped with rollover guards]
- text: when do deck shores get checked on pour day
  gold:
    - [1926.703(b)(3), 'immediately prior to, during, and immediately after']
- text: when can we strip forms on an elevated slab
  gold:
    - [1926.703(e)(1), concrete has gained sufficient strength]
- text: roll of remesh keeps springing back at us
  gold:
    - [1926.703(d)(2), prevent unrolled wire mesh from recoiling]
- text: does a tall rebar column cage need guyed
  gold:
    - [1926.703(d)(1), adequately supported to prevent overturning]
- text: when can tilt wall braces come off
  gold:
    - [1926.704(a), until permanent connections are completed]
- text: precast lifting hardware safety factor
  gold:
    - [1926.704(d), at least five times]
- text: what ppe for the shotcrete nozzle guy
  gold:
    - [1926.701(f), protective head and face equipment]
- text: brick saw need a blade cover?
  gold:
    - [1926.702(i)(1), semicircular enclosure over the blade]
- text: how many pieces can you christmas tree
  gold:
    - [1926.753(e)(1)(ii), maximum of five members]
- text: loose bolts and tools laying on the beams overhead
  gold:
    - [1926.759(a), secured against accidental displacement]
- text: can plumbers work under the raising gang
  gold:
    - [1926.759(b), bar other construction processes below steel erection]
- text: how far below the ironworkers does the decked floor have to be
  gold:
    - [1926.754(b)(3), within two stories or 30 feet]
- text: when does perimeter cable go up
  gold:
    - [1926.760(a)(2), as soon as the metal decking has been installed]
- text: demo left a 2 story brick wall standing by itself
  gold:
    - [1926.854(b), more than one story in height]
- text: max wrecking ball weight
  gold:
    - [1926.859(b), 50 percent of the crane's rated load]
- text: can we demo a building from the bottom floor up
  gold:
    - [1926.850(j), begin at the top]
- text: dropping debris thru a hole in the floor what do we need below
  gold:
    - [1926.850(h), not less than 42 inches high]
    - [1926.252(b), not less than 42 inches high]
- text: can a laborer help load dynamite
  gold:
    - [1926.900(a), only authorized and qualified persons]
- text: do they have to sound a horn before a shot
  gold:
    - [1926.909(b), a loud warning signal]
- text: how long after a tunnel blast can we go back in
  gold:
    - [1926.910(b), not less than 15 minutes in tunnels]
- text: fuse shot didnt go off how long do we wait
  gold:
    - [1926.911(d), at least 1 hour]
- text: brass in brass out required for tunnels?
  gold:
    - [1926.800(c), check-in/check-out procedure]
- text: cfm per man in a tunnel
  gold:
    - [1926.800(k)(2), 200 cubic feet]
- text: can i take a gas can into the tunnel
  gold:
    - [1926.800(m)(5)(i), Gasoline shall not be carried]
- text: does a line crew have to tailboard before every job
  gold:
    - [1926.952(a)(2), conducts a job briefing]
- text: can a lineman work 7200 hot by himself
  gold:
    - [1926.960(b)(3)(i), at least two employees shall be present]
- text: hot stick inspection
  gold:
    - [1926.957(b)(1), wiped clean and visually inspected]
- text: do i have to blow up my rubber gloves every day to check for leaks
  gold:
    - [1926.97(c)(2)(ii), given an air test]
- text: class 2 gloves good for what voltage
  gold:
    - [1926.97(c)(2)(xii)#table-e-4, '2 17,000']
- text: how far can i drop on a rebar positioning chain
  gold:
    - [1926.502(e)(1), free fall more than 2 feet]
- text: control line distance from leading edge
  gold:
    - [1926.502(g)(1)(i), nor more than 25 feet]
- text: how often are fall nets checked
  gold:
    - [1926.502(c)(5), at least once a week]
- text: who can write a site fall protection plan
  gold:
    - [1926.502(k)(1), prepared by a qualified person]
- text: just going up to look at a roof for an estimate do i need to tie off
  gold:
    - [1926.500(a)(1), 'making an inspection, investigation, or assessment']
- text: how many hours training to dig on a hazardous waste cleanup
  gold:
    - [1926.65(e)(3)(i), minimum of 40 hours]
- text: hazwoper refresher how often
  gold:
    - [1926.65(e)(8), eight hours of refresher training annually]
- text: hex chrome limit welding stainless
  gold:
    - [1926.1126(c), 5 micrograms per cubic meter]
- text: can we add a homemade jib on the crane
  gold:
    - [1926.1434(a), Modifications or additions which affect the capacity]
- text: two crane pick need a lift plan?
  gold:
    - [1926.1432(a), the operation must be planned]
- text: where does the crane hand signal poster go
  gold:
    - [1926.1422#hand-signal-charts, posted on the equipment]
- text: who has to be in charge of putting the crane together
  gold:
    - [1926.1404(a)(1), both a competent person and a qualified person]
- text: can the crane operator hold a walkie talkie for signals
  gold:
    - [1926.1420(c), hands-free system]
- text: can we lift guys with the crane instead of renting a boom lift
  gold:
    - [1926.1431(a), hoist employees is prohibited except]
- text: material stacked in front of the electrical panel
  gold:
    - [1926.403(i)(1)(ii), shall not be used for storage]
- text: do temp panel breakers need labeled
  gold:
    - [1926.403(h), legibly marked to indicate its purpose]
- text: does my honda generator need a ground rod
  gold:
    - [1926.404(f)(3)(i), frame of a portable generator need not be grounded]
- text: which way do cable clamps face
  gold:
    - [1926.251(c)(5)(i), dead end of the rope]
- text: lifting with a hook bent out of rebar on the chain
  gold:
    - [1926.251(b)(3), 'makeshift fasteners, formed from bolts']
- text: can i knot a sling to make it shorter
  gold:
    - [1926.251(c)(6), shortened with knots or bolts]
- text: need softeners on beam corners?
  gold:
    - [1926.251(c)(9), padded or protected from the sharp edges]
- text: ripping on the table saw with no blade cover
  gold:
    - [1926.304(i)(1), guarded by a hood]
- text: do i have to drain the compressor tank
  gold:
    - [1926.306(b)(2), drain valve on the air receiver]
- text: when is hearing loss recordable
  gold:
    - [1904.10(a), Standard Threshold Shift]
- text: do i need a separate 300 log for every jobsite
  gold:
    - [1904.30(a), one year or longer]
- text: selling my company what happens to the injury logs
  gold:
    - [1904.34#if-your-business, transfer the part 1904 records]
- text: deadline to upload the 300a online
  gold:
    - [1904.41(c), by March 2]
- text: guy wrecked in our lot driving in to work, recordable?
  gold:
    - [1904.5(b)(2)#1904-5-b, company parking lot or company access road]
- text: half the crew caught the flu does it go on the log
  gold:
    - [1904.5(b)(2)#1904-5-b, common cold or flu]
- text: how many showers per worker when theyre required
  gold:
    - [1926.51(f)(4)(ii), each 10 employees of each sex]
- text: company bunkhouse on site has no heat
  gold:
    - [1926.51(e), 'heated, ventilated, and lighted']
- text: rats all over the job trailer
  gold:
    - [1926.51(h), extermination program]
- text: life ring rope length
  gold:
    - [1926.106(c), at least 90 feet of line]
- text: stacking cement bags rule
  gold:
    - [1926.250(b)(4), every 10 bags high]
- text: airing up a split rim without a cage
  gold:
    - [1926.600(a)(2), 'safety tire rack, cage']
- text: how close to sprinkler heads can we stack
  gold:
    - [1926.151(d)(5), at least 36 inches]
- text: limit for a single loud bang
  gold:
    - [1926.52(e), 140 dB peak]
- text: do i need a license to fly a drone over the site
- text: msha part 46 hours for quarry work
- text: how deep can a commercial diver go on scuba
- text: how far from train tracks before we need a railroad flagman
- text: what does a blasting license cost in kentucky
- text: tower climber rf training hours
- text: are exoskeletons osha approved
- text: solar panel setback from ridge for firefighters
- text: how often is a swppp inspection
- text: can i bring my dog to the job
- text: can i zip tie the trigger on a chain saw so it stays on
  gold:
    - [1926.300(d)(3), constant pressure switch]
- text: sandblast nozzle need a deadman?
  gold:
    - [1926.302(b)(10), must be held open manually]
- text: shooting pins in a room full of glue fumes
  gold:
    - [1926.302(e)(10), explosive or flammable atmosphere]
- text: laser level keeps hitting me in the face
  gold:
    - [1926.54(g), shall not be directed at employees]
- text: can the laser stay on over lunch
  gold:
    - [1926.54(e), the laser shall be turned off]
- text: how often do life vests get looked over
  gold:
    - [1926.106(b), Prior to and after each use]
- text: how close to the house can the lumber drop sit, fire wise
  gold:
    - [1926.151(c)(5), within 10 feet of a building]
- text: generator muffler is blowing right on a pile of cardboard
  gold:
    - [1926.151(a)(2), exhausts are well away from combustible]
- text: torch hoses strung down the stairs
  gold:
    - [1926.350(f)(7), 'kept clear of passageways, ladders and stairs']
- text: bare spot on my welding lead
  gold:
    - [1926.351(b)(4), Cables in need of repair shall not be used]
- text: horn dont work on the water truck
  gold:
    - [1926.601(b)(3), adequate audible warning device]
- text: air hose couplings on the concrete pump need locks?
  gold:
    - [1926.702(e)(2), positive fail-safe joint connectors]
- text: which side of the block wall gets taped off
  gold:
    - [1926.706(a)(3), side of the wall which will be unscaffolded]
- text: dumping wheelbarrows in the demo chute need a wheel stop?
  gold:
    - [1926.852(f), toeboard or bumper]
- text: storm warning just came out what happens with the crane
  gold:
    - [1926.1417(h), local storm warning has been issued]
- text: radio cut out in the middle of a blind pick
  gold:
    - [1926.1419(f), must safely stop operations]
- text: does the entry permit have to hang by the hole
  gold:
    - [1926.1205(c), posting it at the entry portal]
- text: permit space need a sign on it?
  gold:
    - [1926.1203(b)(1), posting danger signs]
- text: how many feet from a hornets nest do we have to stay
- text: what decibel can the site radio be before neighbors can call the cops
- text: does osha say how old a pickup can be for company use
