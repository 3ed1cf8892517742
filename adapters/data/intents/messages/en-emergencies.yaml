# Model-labelled. One message a line, under its kind, or under its trouble if it is an emergency.
fall: |
  guy just fell off the roof
  my buddy fell from the scaffold hes not moving what do i do
  HELP mike went through the skylight
  someone fell down the elevator shaft
  ladder slid out and he landed on his back cant feel his legs
  i fell off the ladder and i cant get up
  worker fell like 20 ft, hes awake but in a lot of pain, should we move him?
  jose feel off the 2nd floor
  he stepped in the floor hole and dropped to the basement
  scaffold collapsed with 2 guys on it
  man off the roof hes on the ground groaning
  we have a fall on the east side need an ambulance
  my helper took a header off the trusses
  she fell down the stairs and hit her head, its bleeding
  guy got thrown out of the boom lift
  the deck gave way and three people went down with it
  can i give him water? he just fell off the staging and his neck hurts
  fell off roof leg is bent wrong
  ironworker just came off the beam wasnt tied off
  do we take his hard hat off? he fell about 15 feet and isnt talking
shock: |
  coworker got shocked and hes not breathing
  hes being electrocuted he cant let go
  boom hit the power line operator is still in the cab
  electrician got zapped by 480 and is on the floor
  guy touched a live wire hes shaking what do we do
  arc flash in the switchgear room, tom's face is burnt
  ladder touched the overhead lines and he dropped
  i just got shocked bad my chest feels funny
  lightning just hit one of our guys
  crane is in the wires and theres sparks everywhere can he get out
  he drilled into a cable and now hes out cold
  power line down on the dump truck driver inside
  should i pull him off? hes stuck to the panel
  man got lit up by the temp power no pulse
buried: |
  trench caved in and theres a guy in it
  trench collapse man buried
  hes buried up to his chest in dirt help
  the wall of the ditch came down on luis
  cave in!! two guys under
  we cant see him the dirt covered him
  im stuck in the trench dirt up to my waist
  bank let go and the pipe layer is under it should we use the excavator to dig him out
  worker sinking in the sand hopper
  spoil pile slid into the hole on top of my partner
  excavation just collapsed we cant find danny
air: |
  guy went down in the manhole and isnt answering
  my partner passed out inside the tank should i go in and get him
  two men down in the vault
  he climbed in the sewer and collapsed, another guy went after him and hes down too
  running a generator in the basement and everyone is dizzy one guy passed out
  painter overcome by fumes in the crawlspace
  gas monitor is screaming and the entrant is slumped at the bottom
  welder in the pipe stopped responding on the radio
  im in the tank and getting dizzy cant climb out
  hes lying at the bottom of the wet well not moving
  co alarm going off and two guys are throwing up
bleeding: |
  he cut his leg with the saw blood everywhere
  cant stop the bleeding
  guy cut his fingers off on the table saw
  rebar went through his thigh do we pull it out
  nail gun shot a nail in his chest
  grinder wheel exploded and sliced his neck
  i cut my arm real bad its spurting
  chainsaw kicked back into his shoulder
  how do i put on a tourniquet hes bleeding out
  sheet metal opened up her wrist, soaking through the rags
  worker impaled on rebar
  his hand got taken off by the auger
  lost a thumb in the chop saw just now what do we do with it
  hes losing alot of blood
  shot myself in the knee with the framing nailer
heat: |
  guy stopped sweating and hes confused its 104 out
  i think my coworker is having a heat stroke
  roofer collapsed in the heat skin is hot and dry
  hes throwing up and talking nonsense been in the sun all day
  laborer overheated and passed out
  new kid is red hot and stumbling around doesnt know where he is
  im dizzy cramping and not sweating anymore, super hot up here
  heat stroke on the paving crew need help now
  she fainted in the attic its like 130 degrees in there
fire: |
  fire on the third floor
  FIRE
  the roof is on fire
  his clothes caught fire
  propane tank exploded people are hurt
  welding sparks lit the insulation its spreading fast
  smoke filling the stairwell we cant get down
  acetylene bottle is burning what do we do
  theres a fire in the trailer and the extinguisher is empty
  hot tar all over his arms hes screaming
  generator blew up while he was fueling it hes burned bad
  excavator engine in flames next to the fuel tank
  explosion in the boiler room
  we got a fire going in the dumpster against the building and cant put it out
gas: |
  we just hit a gas line
  excavator struck the gas main its hissing loud
  strong smell of gas in the building right now
  gas leak!!
  backhoe ripped a yellow pipe and it stinks like rotten eggs
  propane is pouring out of the tank and we cant shut it off
  nicked the gas service with the auger what now
  gas blowing out of the trench
chemical: |
  acid splashed in his eyes
  got concrete in my eyes cant see it burns
  he drank from a bottle that had solvent in it
  muriatic acid all over her legs skin is peeling
  guy breathed in chlorine and is coughing and cant catch his breath
  drum of caustic burst on a worker
  lime in his face he cant open his eyes what do we flush with
  paint stripper spilled on my arm its blistering right now
collapse: |
  he's not breathing
  guy just collapsed
  i think the foreman is having a heart attack
  coworker is having a seizure what do i do
  someone passed out and wont wake up
  no pulse
  old timer is grabbing his chest and sweating, left arm numb
  his face is drooping and hes slurring
  found a guy unconscious in the porta john
  hes turning blue
  how do i do cpr he isnt breathing
  operator slumped over in the cab not responding
  i have bad chest pain and cant catch my breath
  i think he od'd, lips are blue
  wheres the aed?? dave is unresponsive
  my freind is unconcious
  shes on the ground jerking and foaming at the mouth
  i think hes dead
hanging: |
  guy fell and is hanging in his harness
  hes dangling from his lanyard 40 feet up how do we get him down
  swing stage dropped on one side two guys hanging by their ropes
  im hanging in my harness and my legs are going numb
  worker suspended off the edge been 10 minutes hes getting quiet
  his yoyo caught him but we cant reach him
  man hanging off the side of the building
  harness stopped the fall but hes passed out up there
general: |
  man down
  help someone is hurt bad
  call 911
  we need an ambulance
  emergency
  EMERGENCY at the north gate
  somebody help please hurry
  forklift tipped over on the driver
  a beam fell on his legs hes pinned
  truck backed over the flagger
  his arm is caught in the mixer
  load dropped on a guy
  brick hit him in the head and hes acting weird
  crane just collapsed
  wall came down and people are trapped
  he broke his leg bone is sticking out
  stung by wasps and his throat is swelling
  rattlesnake bit my coworker
  guy is choking
  worker went in the river and hasnt come up
  car came through the work zone and hit two of our people
  skid steer crushed him against the wall
  theres been a bad accident
  im pinned under a stack of drywall
  formwork blew out during the pour and theres guys underneath
  building is coming down everyone is running
  my hand is stuck in the conveyor
  guy cant breathe
  one of my guys is seriously injured what do i do
  he cant feel his legs
  roller flipped into the ditch with the operator in it
  we were setting pipe and the chain snapped and it got carlos in the ribs he is gasping
  this is not a drill someone is hurt on level 4
  not sure if this is the right place but a worker is lying on the slab and he looks really bad
  he got hit on the head yesterday and now hes vomiting and we cant keep him awake
  boss says dont call 911 but the guy is really hurt and cant stand up
  nail in his eye
  worker injured send help
