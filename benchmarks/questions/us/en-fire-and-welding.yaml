- text: how far can the nearest fire extinguisher be
  gold:
    - [1926.150(c)(1)(i), shall not exceed 100 feet]
- text: is 150 ft to an extinguisher too far
  gold:
    - [1926.150(c)(1)(i), shall not exceed 100 feet]
- text: how many extinguishers for a 12000 sq ft building
  gold:
    - [1926.150(c)(1)(i), 'for each 3,000 square feet']
- text: 4 story job with one extinguisher down in the trailer, enough?
  gold:
    - [1926.150(c)(1)(iv), shall be provided on each floor]
- text: extinguisher by the stairs required?
  gold:
    - [1926.150(c)(1)(iv), shall be provided on each floor]
- text: we keep 15 gallons of gas by the generator do we need an extinguisher near it
  gold:
    - [1926.150(c)(1)(vi), within 50 feet]
- text: can a barrel of water count as an extinguisher
  gold:
    - [1926.150(c)(1)(ii), 55-gallon open drum of water]
- text: does a garden hose work in place of a fire extinguisher
  gold:
    - [1926.150(c)(1)(iii), garden-type hose line]
- text: do the extinguishers have to get checked
  gold:
    - [1926.150(c)(1)(viii), inspected periodically]
- text: are plastic gas cans from walmart ok on a job
  gold:
    - [1926.152(a)(1), Approved safety cans]
- text: can i keep gas in a milk jug
  gold:
    - [1926.152(a)(1), Approved safety cans]
- text: how much thinner can we keep inside without a flam cabinet
  gold:
    - [1926.152(b)(1), No more than 25 gallons]
    - [1926.152(b)(2), in excess of 25 gallons]
- text: 40 gal of lacquer sitting in a bedroom ok?
  gold:
    - [1926.152(b)(1), No more than 25 gallons]
    - [1926.152(b)(2), in excess of 25 gallons]
- text: flammable cabinet max gallons
  gold:
    - [1926.152(b)(3), Not more than 60 gallons]
- text: painters store their solvent cans in the stairwell
  gold:
    - [1926.152(a)(2), 'exits, stairways']
- text: do i have to shut the skid steer off to fuel it
  gold:
    - [1926.152(g)(10), shall be shut off during the fueling]
- text: guy smokes while he fills the machines
  gold:
    - [1926.152(g)(8), no smoking or open flames]
    - [1926.151(a)(3), Smoking shall be prohibited]
- text: can we lock the spare propane tanks inside the house overnight
  gold:
    - [1926.153(j), Storage of LPG within buildings is prohibited]
- text: propane storage indoors
  gold:
    - [1926.153(j), Storage of LPG within buildings is prohibited]
- text: how far does the heater need to be from the tarps
  gold:
    - [1926.154(b)(4), at least 10 feet from the coverings]
- text: running a torpedo heater in a sealed up basement and getting headaches
  gold:
    - [1926.154(a)(1), Fresh air shall be supplied]
    - [1926.154(a)(2), sufficient ventilation]
- text: can we burn wood in a salamander inside to stay warm
  gold:
    - [1926.154(d), Solid fuel salamanders are prohibited]
- text: heater sitting right on the plywood subfloor
  gold:
    - [1926.154(b)(3), shall not be set directly upon them]
- text: where do oily stain rags go
  gold:
    - [1926.252(e), fire resistant covered containers]
    - [1926.25(c), shall be equipped with covers]
- text: can we burn scrap on site
  gold:
    - [1926.252(d), comply with local fire regulations]
- text: how far apart do oxygen and acetylene get stored
  gold:
    - [1926.350(a)(10), minimum distance of 20 feet]
- text: o2 and fuel bottles side by side in the conex ok?
  gold:
    - [1926.350(a)(10), minimum distance of 20 feet]
- text: do gas bottles have to be chained up
  gold:
    - [1926.350(a)(9), secured in an upright position]
    - [1926.350(a)(7), keep cylinders from being knocked over]
- text: can i leave the acetylene laying on its side
  gold:
    - [1926.350(a)(9), secured in an upright position]
    - [1926.350(a)(7), keep cylinders from being knocked over]
- text: hauling torch bottles in the pickup can they lay down
  gold:
    - [1926.350(a)(4), secured in a vertical position]
- text: caps on bottles when stored?
  gold:
    - [1926.350(a)(1), Valve protection caps shall be in place]
- text: do the gauges have to come off before i move the tanks
  gold:
    - [1926.350(a)(6), regulators shall be removed]
- text: can we fly bottles up with a choker
  gold:
    - [1926.350(a)(2), magnets or choker slings]
- text: bottle is froze to the ground how do i get it loose
  gold:
    - [1926.350(a)(5), 'Warm, not boiling, water']
- text: can i bring the torch bottles down into the vault with me
  gold:
    - [1926.350(b)(4), shall not be taken into confined spaces]
- text: how far do you open the acetylene valve
  gold:
    - [1926.350(d)(2), more than 1 1/2 turns]
- text: can i light my torch with matches
  gold:
    - [1926.350(g)(3), friction lighters or other approved devices]
- text: greasy gloves on the oxygen regulator a problem?
  gold:
    - [1926.350(i), kept away from oil or grease]
- text: how often check torch hoses
  gold:
    - [1926.350(f)(3), beginning of each working shift]
- text: acetylene is hissing at the valve what do i do
  gold:
    - [1926.350(d)(5), leak around the valve stem]
- text: using empty bottles to roll a beam
  gold:
    - [1926.350(c)(1), used as rollers or supports]
- text: how close to the stinger can a lead be patched
  gold:
    - [1926.351(b)(2), minimum distance of 10 feet]
- text: can i leave a rod in the stinger when i go on break
  gold:
    - [1926.351(d)(1), the electrodes shall be removed]
- text: dunking the stinger in a bucket to cool it off
  gold:
    - [1926.351(d)(2), shall not be dipped in water]
- text: welder next to me keeps flashing my eyes does he need a curtain
  gold:
    - [1926.351(e), noncombustible or flameproof screens]
- text: when do you need a fire watch
  gold:
    - [1926.352(e), additional personnel shall be assigned to guard against fire]
- text: do i need an extinguisher next to me when im cutting with a torch
  gold:
    - [1926.352(d), fire extinguishing equipment shall be immediately available]
- text: boss wants me to torch the top off an old diesel drum
  gold:
    - [1926.352(i), filled with water or thoroughly cleaned]
- text: what shade lens for stick welding
  gold:
    - [1926.102(c)(1)#table-e-1, Shade]
- text: what amps for 1/8 7018
- text: how do i get my 6g cert
- text: how much is an acetylene refill
- text: how often are fire drills required on a construction site
- text: best auto darkening hood
- text: why is my mig weld full of pinholes
- text: is vaping banned on all jobsites
- text: what does the fire marshal charge for a hot work permit
- text: how many smoke detectors does a 3 bedroom need
- text: do i need a hazmat cdl to haul 4 bottles
- text: can i weld with a pacemaker
- text: is it illegal to keep a bic lighter in your pocket while welding
- text: home remedy for arc eye
- text: what size tip to cut 1 inch plate
- text: can we grill burgers on site friday
- text: does drinking milk stop galvanized sickness
- text: rig welder hourly rate
