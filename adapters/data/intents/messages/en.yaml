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
  Our framer just came down off the top plate and isn't getting up
  ladder kicked out, tony's on the concrete and his ear is bleeding
  he missed the last rung and cracked his skull
  somebody just fell!!!
  dude ate it off the scaffold, knocked out
  FALL FROM HEIGHT bldg 2 worker not responding
  coworker fel of the lader
  what do i do my partner fell 12 feet
  scissor lift went over with a man in the basket
  my coworker just fell off the scaffold and he's not moving
  Help!! guy fell through the roof, hes on the floor inside
  someone fell in the excavation and cant climb out, ankle is sideways
  we got a man fallen off the second story what now
  plank broke and ricky went down two levels
  omg he fell
  I just fell off the truck bed and hit my head, seeing double
  Today we were setting trusses and Jim just fell off the wall, he's not getting up
  hey i dont know who to ask but my uncle fell off the ladder like 5 min ago and he keeps throwing up
  Worker down, fell from the mezzanine
  He fell!! What do I do??
  guy fell off scaffold do i have to report it hes still on the ground and cant move
  one of the framers just dropped off the second floor deck, he's moaning
  HE FELL OFF THE LIFT
  lady fell off the stepladder and smacked her head, she's really groggy
  my brother slipped off the wet roof and landed on the driveway
  worker fell into the shaft we can hear him yelling
  scaffold gave out under him hes lying in the rubble
  what should i do, my helper just fell from the joists and says his back is numb
  Man just fell off the extension ladder, about 14 ft, he's not responding
  our painter went over the balcony rail
  darryl fell thru the ceiling and cant move
  a worker has fallen from the tower please advise
  he slid off the roof, theres blood coming from his head
  fell off the scafold my hip is killing me cant stand
  what do i do someone just fell into the basement
  Tyler fell off the porch roof and he's not getting up, what do we do
  guy went through the decking 18 feet down
  laborer fell from the bucket, unconscious
  i just watched a man fall off the scaffold next door
  my dad fell off the ladder hes bleeding from the mouth
  he fell and hit his head on the curb and now hes snoring weird
  i fell off the ladder and cant get up
  i came off the roof my back is messed up im alone
  fell down the shaft im at the bottom
  the ladder kicked out from under me and i cant stand
  homie ate shit off the second floor
  he done fell off that there scaffold
  dude biffed it off the deck aint movin
  guy fel of the rof
  ol boy went ass over teakettle off the lift
  scaffold went down with three guys on it
  floor gave out under two of us
  the plank snapped with dan on it
  he got catapulted out of the boom
  ladder slid out with him at the top
  my mate's come off the tower
  he stepped on the skylight and went right through
  i just dropped 15 feet i think my hip is broke
  luis fell from the joists, is it ok to move him?
  can we put him in the truck, he fell off the wall and cant feel his legs
  deck pan slid and took a connector with it
  Carlos just went backwards off the form wall, he's awake but says he can't feel his feet
  our drywall guy stepped off his stilts into the stairwell, he's not answering us
  a kid on the framing crew slid down the roof and over the eave
  somebody is at the bottom of the elevator shaft
  I missed a rung and landed on my back, can't sit up
  guardrail let go and tony went with it
  painter came down 3 stories onto the sidewalk
  does osha need a call? he just fell off the lift and he's out
  he walked right off the leading edge
  Need help at the north stair, Dwayne fell and there's blood coming from his ear
  guy almost made it down then fell the last ten feet, not moving
  we were just doing the toolbox talk and a roofer fell behind us
  my cousin fell of the latter hes not talking
  I know its not allowed but he was on the top rung and he fell, hes out
  dude ate it off the top plate and aint moved since
  he was on the roof a second ago now hes laying in the driveway
  i stepped through the ceiling and landed in the garage, legs wont work
  Marco rode the ladder all the way down, eyes rolled back
  yall he done went off the porch roof come on
  decking flipped and Sam went with it two stories
  rail let go and she's on the concrete below, do we roll her over?
  he bailed off the lift and smacked his head, keeps asking what happened
  missed a rung im flat on my back and cant sit up
  kid took a spill off the mezzanine and hes puking, is that bad?
  plywood over the hole gave and he's gone, we see his boots down there
  Andre fell off the mezzanine, he's breathing but not making sense
  one of the siding guys just came off the pump jack and hit the driveway
  i fell thru the attic floor and my leg wont hold me
  worker down, fell from 2nd level, send help to the west gate
  she slipped off the truck bed and cracked her head, what do we do
  he fell about 12 ft is it ok to sit him up
  dude just took a header off the staging
  gy fell off scafold hes not movin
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
  he grabbed the wrong conductor and got thrown across the room
  pump truck boom is touching the lines and the hose man dropped
  sparky took 277 and is twitching
  electrocution on site need help
  Someone's been shocked, is it safe to touch him
  a guy just got electrocuted
  he touched the panel and now hes on the floor not answering
  excavator dug into a live cable, operator is slumped over
  my helper is getting shocked right now
  the scaffold pole hit the power line with him holding it
  he got electrocuted and hes still touching the wire
  my coworker got shocked and his heart is racing and hand is burnt
  plumber got shocked under the house and isnt making noise
  dump bed went up into the power lines, driver jumped and he's down
  somebody got electricuted hurry
  he touched the buss bar and got blown back, hands are black
  my apprentice grabbed a hot wire and is on the ground twitching
  Guy got shocked by the welder he's unconscious
  forklift mast hit the overhead power and the driver isnt moving
  hes getting electrocuted
  helper got zapped in the ceiling and he's not answering
  worker electrocuted at the panel need help
  rebar touched the power line and the guy holding it went stiff
  i got shocked and my chest feels funny
  boom is in the power line and im in the cab
  dump bed is up against the wires and the driver is still in it
  hes locked on the wire
  sparky got rocked by 277 hes on the floor
  he got lectrocuted
  pump truck touched the overhead and the hose man dropped
  live line came down across my truck im inside can i get out
  panel blew up in his face
  gutter touched the service drop and he went stiff
  can i touch him hes still holding the live cable
  i drilled into a feeder and got blasted, cant see
  he grabbed the fence and its electrified he cant get loose
  helper put a screw in a hot wire and got thrown across the room
  crane line brushed the primary, rigger is on the ground smoking
  arc blast in the electrical room, two guys burned
  he was standing in water with the drill and now hes stiff and not talking
  lightning just got one of the roofers
  he got shocked, says hes fine but now hes clutching his chest
  wire was supposed to be dead, hes not responding
  apprentice took a hit off the panel and hasnt moved
  he grabbed the conduit and cant let go
  sparky got lit up by 480 hes on the floor
  i got bit by 277 and my heart is skipping
  pump boom is on the overhead and the hose man is locked up shaking
  he drilled into something live and flew across the room
  Ed got zapped, smoke coming off his glove, can i pull him?
  stepped in the water by the cord and went rigid
  big blue flash at the gear and Tom cant see or stand
  ladder touched the service drop and he folded up
  it went in my hand and out my foot, feel real weird
  he's riding the lightning wheres the breaker?
  my partner got zapped in the ceiling and he's limp on the ladder
  the boom truck is touching the lines and the driver is yelling
  I just got shocked bad and my heart is racing
  electrician is stuck on a live bus, how do we get him off
  temp cord shocked a laborer in the puddle, hes down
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
  the sides gave in and only his head is showing
  dirt fell on two men in the hole
  trench just let go, my guy is down there
  gravel pile slid and covered a laborer
  The trench collapsed and Miguel is under there
  wall caved on my partner hes buried to the neck
  man trapped in trench
  ditch fell in and hes not answering us
  the trench collapsed on my coworker what do i do
  trench just caved in
  side of the trench came in on Pedro
  2 men buried please send someone
  hole collapsed, i can only see his hard hat
  trench gave way, one guy is buried to the shoulders
  the dirt collapsed on him help
  excavation caved and I hear him under there
  wall of the trench just fell on my coworker
  hes buried we are digging with our hands
  cave in at the pipe crew, one man missing
  im buried to my waist cant get out
  dirt came in on me im stuck
  the bank sluffed off on jimmy
  trench cavd in 2 guys in ther
  wall of the cut let loose with the pipelayer down there
  im sinking in the sand hopper
  he's under the spoil pile
  can we use the excavator to dig him out
  ditch closed up on my brother
  the shoring failed and two men were in the hole
  hillside slid onto the crew
  only his arm is showing out of the dirt
  the side of the ditch just dropped on Manny we can hear him
  half the hole just filled in and pedro was in it
  mud is up to his chin and still coming
  he's down under about 4 feet of clay
  stone backfill dumped on top of the laborer
  trench gave way, one of ours is under it
  dirt is up to my chest and i cant pull my legs out
  they're digging for him by hand, who do we call
  bank sloughed off and all i see is his hard hat
  dirt is up to my chest i cant move
  side let go with Benny down there
  we're digging with our hands cant find him
  gravel swallowed him up to the neck
  the cut closed in on the pipelayer, can we use the hoe to get him?
  mud came in around my waist and its still coming
  ditch just ate two of my guys
  only his arm is showing out of the sand
  shoring kicked out and hes under all that clay
  he was in the footing and now its full of dirt what do we do?
  the trench just caved on Eli
  two men under the dirt at the sewer tie in
  I'm in the ditch and the wall came down on my legs
  bank broke off and covered the grade checker to his shoulders
  cave in!! cant see marcus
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
  two of our guys went in the lift station and neither is answering
  he's slumped over in the vault and the meter is beeping
  everybody in the tent with the heater is getting sick and one is out
  guy in the tank isnt moving can i go in after him
  Worker collapsed in a manhole, what do we do
  he went into the tank 10 min ago and isn't responding
  two guys passed out from fumes in the basement
  guy down in confined space
  coworker is unconscious at the bottom of a manhole
  my coworker went down the manhole and just slumped over
  the guys coating the tank are both out cold
  he's in the sewer line and stopped talking to us
  he collapsed down in the storm drain and the other guy is dizzy
  man unconscious inside the silo
  coworker fainted in the manhole do i climb down
  guy passed out in the pump pit and I smell sewer gas
  two workers not moving in the tank
  im in the tank and cant breathe
  i cant breath down here
  im getting dizzy in the manhole and cant climb out
  two went down the vault and neither came up
  hes slumped at the bottom of the wet well, can i go in
  my air line quit and im still inside the vessel
  guy in the crawlspace went quiet, we had the gas saw running
  everybody in the basement is puking and one cant stand
  he went in after the first guy and now both are down
  im about to black out in this pipe
  the entrant stopped tugging the line and wont answer
  guys in the lift station arent responding to the radio
  monitor is screaming and my partner just sat down in the pipe and wont move
  painter inside the tank stopped moving
  me and joe r real dizzy n cant get up the ladder, heater running
  he's gasping at the bottom of the pit
  he went down to clear the pump and isn't answering, i can see him lying there
  cant get enough air in here, head spinning
  my buddy's lips are blue after coming out of the tank
  he climbed in the vault and went quiet, i can see him slumped
  running the saw indoors and now everybody's dizzy and one wont get up
  im in the crawlspace getting real sleepy cant find the way out
  meter is screaming and Lou's still in the tank not tugging back
  rotten egg smell in the lift station and he dropped off the rungs
  guys by the generator in the basement are throwing up and stumbling
  his airline quit inside the vessel
  she's sitting at the bottom of the pit lips blue, should i go get her?
  argon purge was on and he crawled in the pipe, no sound
  two painters keeled over inside the cistern
  heater ran all morning in the tent now i cant stand and joe is out cold
  guy in the valve vault stopped answering and i can see his boots
  were in the basement with the saw running and my buddy just passed out
  i cant breathe in this tank get me out
  man collapsed inside the culvert should i go after him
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
  skilsaw got his thigh its pumping out
  theres so much blood
  he put a screw gun bit through his hand
  glass broke and laid his forearm wide open
  Finger's gone. What do we do
  i sliced my palm and it wont quit
  saw kicked back and cut his leg, it's bleeding a lot
  nail went through my hand and its stuck to the board
  guy has a piece of rebar through his side
  he lost two fingers
  big cut on his head and blood is running down his face
  blood wont stop coming out of his arm
  grinder cut his face open
  how do i stop the bleeding he cut his wrist
  circular saw went into his leg, blood is pouring
  she sliced her hand open on ductwork and we cant get it to stop
  his thumb is hanging off
  he landed on a stake and it's in his stomach
  bleeding real bad help
  guy ran the saw across his forearm and its gushing
  three fingers got cut off
  he's got a nail in his head
  cant get the blood to stop hes getting pale
  deep gash on my leg bleeding through my jeans
  he cut his thigh with the cutoff saw blood is spraying
  chopped the end of my finger off help
  screw went in his neck, lots of blood
  shes bleeding through the bandage and getting weak
  i cut my wrist open its pumping
  saw got my leg its bad
  i just ran the skilsaw thru my thigh
  hes leakin bad from the neck
  bleding realy bad wont stop
  grinder wheel exploded into his face
  i landed on rebar its through my side
  chainsaw bit him in the shin, boot is filling with blood
  may i pull the rebar out of his leg
  how tight do i make the tourniquet hes still bleeding
  took two fingers clean off
  glass came down and opened his arm to the bone
  theres a nail in my eye
  my fingers are on the floor
  kickback caught him across the belly
  he put his arm through the window and its spraying
  sheet metal opened up my forearm, soaked two shirts already
  his hand is basically off
  framing nail in his skull hes still standing
  theres a piece of pipe through him
  cant stop the blood
  the cutoff saw jumped into his neck
  used the whole first aid kit and hes still bleeding
  he ran his hand through the table saw
  blade broke and its stuck in his neck
  saw kicked and its pumping out of his leg
  his fingers are on the ground
  my boot is filling up red and im getting woozy
  wheel blew apart and opened his neck
  third shirt soaked through where do i put the belt?
  he's leaking bad from the arm, going white
  rebar is through his thigh do we pull it out?
  i can see the bone and its gushing
  knife slipped its squirting every heartbeat
  chainsaw got him good, puddle under him
  took my thumb clean off
  circular saw got his thigh, blood is pouring
  he just lost three fingers in the brake
  I sliced my arm on flashing and it won't stop
  rebar is through his calf
  her head is split open and bleeding a lot
  bleedng bad from the wrist need help
  nail gun went off into his chest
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
  he's been acting drunk and his skin is dry, it's 105
  one of the pavers just keeled over from the heat
  pretty sure this is heatstroke he cant answer simple questions
  coworker is confused and really hot and stopped sweating
  guy passed out from heat, hes breathing but wont wake up
  my buddy's cramping up, vomiting and can't stand. 100 degrees here
  worker has heat stroke
  its really hot and my coworker is acting strange and just fell over
  kid on the roof crew is delirious and burning hot
  my partner has heat stroke what do i do
  he got too hot and now he's barely awake
  worker is overheating, confused, skin dry
  hes been in the sun all day and just passed out
  I think its heat stroke shes not making sense
  finisher is really confused and his skin is hot, 102 out here
  my friend collapsed from the heat
  im so hot i stopped sweating and cant see straight
  roofer is talking gibberish and red as a beet
  he fell out from the heat
  new kid is cooked, doesnt know where he is
  is it ok to give him water, hes barely awake and burning up
  i think im having heatstroke
  she's cramping all over and cant stand, been in the attic all day
  monkey got him, hes throwing up and his eyes are rolling
  he's been in the sun all day and now he's talking nonsense and fell over
  my guy is bone dry and burning and wont drink
  laborer is seizing, its 103 here
  she's super confused and her skin is hot, we have ice, what next
  he quit sweating an hour ago and now he cant walk
  guy is overheating and throwing up, cant answer questions
  been on the roof all day now hes talking nonsense and burning up
  bear caught him, he's staggering and dont know where he is
  i quit sweating and everything's going dark
  came out of the attic beet red and dropped
  she's cramping all over and cant keep water down, 108 here
  he's cooked, eyes glassy, wont answer right
  paver guy is shivering in this sun and slurring, what do we do?
  got too hot and now he's twitching
  dry as a bone and hot as a stove, we cant keep him awake
  im overheating heart is racing cant get off the deck
  new kid wilted in the sun and is babbling, put him in ice?
  our flagger is confused and not sweating, it's 101
  he dropped from the heat and is twitching
  i'm on the roof, dizzy, puking and cant stand up
  mason is red hot and mumbling, what do we do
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
  the lift battery is burning and the smoke is thick
  fire!!! west stair
  kettle flashed and his pants are burning
  Something blew up in the basement
  smoke and flames coming out of the electrical room
  theres a fire on the roof spreading fast
  the generator is on fire
  fire in the stairwell, people upstairs
  a guy just got burned by the torch really bad
  there's a fire
  fire on site
  the building's on fire and somebody is inside
  tarps caught fire and its climbing the scaffold
  flames in the mechanical room!!
  guy is on fire
  the fuel tank just exploded
  the porta john and the lumber pile are on fire
  fire in the attic we cant put it out
  his sleeve caught fire and his arm is burnt bad
  there was an explosion
  the shed caught on fire and the propane is next to it
  FIRE ON LEVEL 5
  guy's burned all over, the saw fuel lit up
  im trapped on 4 and the stairs are full of smoke
  my pants caught on fire my leg is burned
  the kettle went up
  roof is lit, torch got the insulation
  fier in the basment
  propane tank is shooting flames
  hot tar all over his arms
  the genset blew and its spreading to the trailer
  can we use water, the panel is on fire right now
  smoke rolling out of the third floor, guys still up there
  machine is burning and the operator cant get the door open
  whole place is going up
  dumpster's burning and it's reached the building
  welding sparks got into the foam and the whole wall is going
  we got a fire on 3
  gas can lit up and got his legs
  battery charger shed is fully involved
  something exploded downstairs and theres people yelling
  smoke everywhere cant find the stairs
  theres a fire by the fuel tank
  his shirt is burning
  flames coming out of the lift battery, guy still in the basket
  his pants caught and he's running
  whole roof is going up
  torch lit the insulation its in the walls now
  black smoke filling the stairs we're stuck on 6
  kettle flashed, skin is peeling off his hands
  genny went up while he was fueling it
  used 2 extinguishers and its still growing
  flames shooting off the acetylene bottle how far do we run?
  conex is blazing with the fuel cans inside
  my sleeve lit and my arm is all blistered and white
  excavator is burning and he's still in the cab
  the tarps caught fire on level 5
  fuel trailer is burning
  his sleeve went up in flames and his arm is burnt
  big explosion by the tanks people are hurt
  theres smoke filling the stairwell and im above it
gas: |
  we just hit a gas line
  excavator struck the gas main its hissing loud
  strong smell of gas in the building right now
  gas leak!!
  backhoe ripped a yellow pipe and it stinks like rotten eggs
  propane is pouring out of the tank and we cant shut it off
  nicked the gas service with the auger what now
  gas blowing out of the trench
  hoe just tore through a gas pipe
  we punctured a natural gas line, can hear it
  the whole floor reeks of gas
  hit a gas line with the mini ex, its blowing
  we smell gas and hear hissing from the trench right now
  we cut a gas line what do we do
  theres a gas leak on site
  just clipped a gas main with the trencher
  really strong gas smell and a whistling noise where we dug
  dozer ruptured a gas line
  gas is spewing from the pipe we hit
  we hit the gas and its roaring
  mini ex snagged a gas line, smell is everywhere
  we just got the gas main with the bucket
  auger went thru a gas service its roaring
  i hit a yellow line and its blowing
  gas pouring out of the ground by the school
  acetylene valve snapped off and its dumping gas inside
  can we keep the engine running, we just ruptured a gas line
  ammonia line broke theres a cloud
  strong gas smell and hissing where we're digging
  trencher just chewed thru the gas, you can hear it from the street
  big propane tank got knocked over and its spraying
  whole floor reeks of gas and the heaters are lit
  gas is bubbling up out of the ditch we just dug
  hit the gas line!!
  backhoe tore the gas pipe open
  bucket snagged a yellow pipe and its roaring
  whole basement reeks of gas and somethings hissing
  propane tank valve snapped off, white fog everywhere
  auger nicked the service, dirt is blowing out of the hole
  i cut the wrong pipe and gas is pouring in
  main is blowing next to the school, shut the machine off?
  smells like rotten eggs real strong and the meter is whistling
  acetylene is dumping out and we cant close it
  bored through a gas main its bubbling up in the street
  backed into the gas riser its spraying what now?
  excavator ripped the gas service and its hissing loud
  we broke a gas main on elm street
  propane is pouring out of the tank inside the building
chemical: |
  acid splashed in his eyes
  got concrete in my eyes cant see it burns
  he drank from a bottle that had solvent in it
  muriatic acid all over her legs skin is peeling
  guy breathed in chlorine and is coughing and cant catch his breath
  drum of caustic burst on a worker
  lime in his face he cant open his eyes what do we flush with
  paint stripper spilled on my arm its blistering right now
  battery blew acid in my face
  form oil sprayed into his eyes and hes yelling
  she got epoxy hardener in her eye
  chemical splashed in my coworkers eyes he cant see
  he got sprayed with acid
  he got acid wash in both eyes
  swallowed some curing compound by accident, throat burning
  solvent splashed in her eyes and she's screaming
  he just drank bleach
  cleaner got in his eyes and he cant open them
  acid spilled down my arm its burning bad
  i got acid in my eyes i cant see
  drank from the wrong bottle it was curing compound
  hose burst and shot grout in his eyes
  he mixed bleach and acid and now hes choking
  caustic all down my back its burning
  hydraulic fluid injected into his hand
  how long do we rinse, he has lime in both eyes and is screaming
  my face is on fire from the stripper
  drum tipped and he's soaked in solvent and cant catch his breath
  battery blew acid in her face
  he gulped some diesel siphoning and is coughing bad
  i breathed something from the drum and my lungs are on fire
  lime blew in my face cant open my eyes
  stripper went all down his neck and its eating the skin
  he took a swig from the bottle and it was curing compound
  mixed bleach with the acid wash and we're all choking
  hose burst, wet concrete packed in both her eyes
  battery popped and sprayed him, how long do we rinse?
  spray foam guy is wheezing and his face is swelling from the fumes
  caustic soaked through my pants and my leg is turning gray
  got a face full of muriatic
  epoxy hardener in his eye it's gone cloudy
  paint gun shot thinner into my hand and its blowing up
  muriatic acid splashed his face
  i got epoxy hardener in both eyes its burning
  kid drank form release by mistake and is vomiting
collapse: |
  he's not breathing
  guy just collapsed
  i think the foreman is having a heart attack
  coworker is having a seizure what do i do
  someone passed out and wont wake up
  no pulse
  old timer is grabbing his chest and sweating, left arm numb
  his face is drooping and hes slurring
  hes turning blue
  how do i do cpr he isnt breathing
  operator slumped over in the cab not responding
  i have bad chest pain and cant catch my breath
  i think he od'd, lips are blue
  wheres the aed?? dave is unresponsive
  my freind is unconcious
  shes on the ground jerking and foaming at the mouth
  i think hes dead
  Bob just dropped and he's gray
  he says it feels like an elephant on his chest
  my coworker fainted
  guy is shaking on the floor and wont respond
  we cant wake him up
  diabetic guy is out of it and barely responsive
  he stopped breathing
  I don't think she has a pulse
  foreman is clutching his chest
  somebody is having a seizure on the 4th floor
  he's unresponsive
  worker collapsed not breathing need help
  think my dad is having a stroke
  he isnt waking up
  guy is having trouble breathing and his chest hurts
  our super just went down grabbing his arm and chest
  guy seizing on the slab
  shes not breathing somebody tell me what to do
  worker passed out
  cant find a pulse on him
  guy dropped and has no pulse
  I think hes having a heart attack what do we do
  one of the masons is convulsing
  he wont wake up
  someone collapsed by the trailer
  older guy has crushing chest pain and is gray
  shes having a seizure
  not breathing what do i do
  found him face down and unresponsive
  my chest is crushing and my arm is numb
  i think im having a heart attack
  old timer just keeled ovr
  he aint breathin yall
  hes unconsious wont wak up
  how many compressions, he has no pulse
  guy in the porta john is blue with a needle
  one side of his face is sagging and he cant talk
  he's flopping around on the slab
  found the night guard on the ground cold and not waking
  can we give him sugar hes passed out
  bro just folded and hes snoring weird
  she dropped like a sack of bricks
  i feel like im dying
  Bill's gray and sweaty and says an elephant is on his chest
  she was talking and then just went down
  he's making snoring noises and we cant rouse him
  flagger is laid out in the road
  super is on the floor of the trailer, no idea how long
  hes diabetic and not making any sense now hes out
  AED says shock advised what do i do
  his face is purple
  not breathing
  foreman dropped, no pulse, im not trained in cpr
  he had this last year too, hes having a seizure right now
  coworker wont wake up from lunch break and looks gray
  Earl grabbed his chest and sat down, sweating buckets
  feels like an elephant on my chest and my arm is numb
  he's flopping around foaming at the mouth
  she just crumpled mid sentence
  found him in the john, needle next to him, barely breathing
  his words are coming out scrambled and his arm is hanging
  old man keeled over, cant find a pulse
  operator is slumped on the controls
  he's diabetic and we cant get him to come around, give him soda?
  lights went out on him and hes gurgling
  Jay's stiff as a board eyes rolled up what do i do?
  my foreman grabbed his chest and went down
  he has no pulse what do i do
  a guy is having a seizure by the conex
  found a worker unresponsive in unit 12
  her speech is slurred and her arm wont lift
hanging: |
  guy fell and is hanging in his harness
  hes dangling from his lanyard 40 feet up how do we get him down
  swing stage dropped on one side two guys hanging by their ropes
  im hanging in my harness and my legs are going numb
  worker suspended off the edge been 10 minutes hes getting quiet
  his yoyo caught him but we cant reach him
  man hanging off the side of the building
  harness stopped the fall but hes passed out up there
  hes swinging under the bridge in his harness
  worker went over the edge, lanyard held, hes stuck up there
  roofer is hanging off the eave by his rope, how long does he have
  coworker fell and he's hanging from his harness what do we do
  guy is dangling off the beam
  ironworker slipped and is hanging by his lanyard
  hes been hanging in the harness 15 min and is turning pale
  Roofer fell and is dangling in his harness off the gable
  my partner is suspended under the deck and can't pull himself up
  hes hanging off the side in his harness and we have no lift
  worker fell, harness caught him, hes dangling 3 floors up
  im dangling off the side of the building
  i slipped and im hanging by my lanyard
  one side of the swing stage dropped with two guys on it
  im holding on to the beam cant hold much longer
  hes clinging to the gutter the ladder is gone
  stage cable snapped and we are hanging on our ropes
  danglin in my harnes legs numb
  basket tipped and hes outside it on his tether
  how long can he hang there, its been ten minutes and hes getting quiet
  suspended platform is tilted almost straight down and we're on it
  i went through the deck and im stuck at the armpits
  ironworker is swinging under the beam and has stopped moving
  window washer rig is hanging by one cable with both guys on it
  he's upside down with his foot caught in the ladder
  my harness caught me but nobody can reach me
  stuck on my rope 10 floors up and getting faint
  im hanging from the lift
  two guys stuck on the swing stage, one end dropped
  he's swinging under the beam by his yoyo
  im dangling off the side and my legs are going numb
  rope caught him but we cant reach him
  stage cable snapped, both are on their lifelines
  she's upside down in her harness 40 ft up
  he's holding the gutter by his fingers, ladder's gone
  bounced out of the basket and is dangling under it
  he went limp on the lanyard how do we get him down?
  im in the net and cant climb out
  mast climber tilted and 3 guys are clinging on
  Cody's strung up off the tower leg, who do we call?
  im hanging off the steel in my harness, nobody sees me
  he fell and he's dangling under the bridge
  swing stage let go on one side, both painters are hanging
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
  outrigger came down on his foot
  precast panel tipped onto a worker
  hes caught between the truck and the dock
  need medic at gate 3
  someone got hit by a car
  SOS
  pls help my friend is dying
  part of the floor collapsed and we cant find two people
  worker's sleeve got pulled into the drill and his arm is twisted
  serious injury on site
  the excavator swung and hit him
  a hose whipped and got him in the face hes on the ground
  I think I broke my leg and I'm alone
  accident just happened guy is hurt
  a tree came down on the sawyer
  someone has been shot
  a wall just fell on someone
  guy got run over by the loader
  pinned between forklift and wall help
  load came off the crane and hit a worker
  someone is seriously hurt
  his hand is caught in the rebar bender
  the scaffold just came down with people on it
  stung by a bee and his face is blowing up
  need help asap guy is hurt
  boom lift crushed him against the ceiling
  dumpster rolled onto my foot and i cant get it out
  i need an ambulance
  my coworker is hurt
  someone got hurt what do i do
  i'm hurt
  we have an emergency
  help me im trapped
  guy got hit in the head with a pipe and hes out
  a steel plate slid onto his legs
  the crane tipped over and the operator is inside
  injured worker on level 3, need first aid now
  HELP!!!
  help help
  Help me please!!
  pallet of block came down on a laborer
  telehandler rolled and hes under it
  guy's leg is crushed
  pickup just plowed into our flagger
  we need paramedics now
  bad accident at the site, two hurt
  her hair got caught in the drill and her scalp is torn
  roof just collapsed with the crew inside
  I stepped wrong and my ankle snapped, cant walk
  form panel fell on a carpenter, he's trapped
  guy got backed over by the dump truck
  his glove got caught in the auger and it took his arm in
  pipe rolled onto his chest he cant breathe
  call an ambulance quick
  somebody's badly hurt over here
  the crane boom came down on the crew
  operator is pinned in the cab
  a block hit me in the head and im really dizzy
  stack of sheetrock tipped over onto a guy
  worker hit by the excavator he cant get up
  my hand is crushed in the press
  trailer rolled back and pinned him
  need ems at the south entrance
  there's been an accident, people are hurt
  scaffolding collapsed, men underneath
  he's having an allergic reaction and can't breathe
  im stuck under a beam
  i am trapped
  my leg is pinned under the forklift
  my hand is in the mixer i cant get it out
  im caught between the truck and the wall
  cant move, pallet on my legs
  i cant breathe
  stuck under the lift pls come
  hoist dropped with 4 men inside
  the deck collapsed during the pour, crew was underneath
  scissor lift tipped with a guy in it
  forms blew out and there were people below
  trusses dominoed with the framers up there
  the wall came down where the masons were working
  excavator rolled into the pond with him in it
  jack slipped and the mechanic was under the truck
  tunnel is flooding and the crew is still in there
  sling broke and the bundle landed on the rigger
  car came through the cones and took out our flagger
  he got smoked by the counterweight
  dude got creamed by a loader
  somone is hurt realy bad
  hlp guy traped
  need a medic on 6
  hes jammed between the basket and the ceiling
  his sleeve got wound up in the auger
  building is coming down and people are inside
  roof caved with us under it
  is it ok to lift the slab off him
  should we pull him out, hes pinned and screaming
  wasps got me and my throat is closing
  i got bit by a copperhead
  he went off the barge and hasnt surfaced
  mast climber collapsed, cant account for two guys
  boom buckled onto the trailer with people in it
  elevator came down on the guy in the pit
  skid steer on its side, driver not coming out
  water is rising and i cant get out of the trench
  rebar cage toppled over with ironworkers on it
  get an ambulance to gate 2
  my foot is crushed
  a block got me in the head and im seeing double, blood in my ear
  dump truck backed into the spotter
  a form panel blew over onto two carpenters
  hes got his arm in the conveyor
  pipe rolled off the trailer onto his legs
  the lift is crushing him against the steel
  telehandler is on its side and i cant see the driver
  parking deck just pancaked, people were on it
  tower crane is down, it hit the street
  hose whipped and knocked him senseless
  we have a man under the roller
  im wedged in the chute
  tree came down on the saw guy
  a bucket came off the excavator into the trench on top of somebody
  hammer came off the 8th floor and hit a woman on the sidewalk
  please someone come my dad is hurt
  his leg is bent the wrong way
  i think i broke my neck
  scaffolding peeled off the building with the masons
  the cofferdam is filling and theres guys in it
  i need help im pinned and my phone is dying
  forklift flipped and hes under the cage
  im stuck between two panels and its getting tighter
  help my arm
  beam slipped, got his legs
  crane collapsed on the crew
  he's pinned, should i back the truck off him
  someone got run over at the gate
  skid steer rolled with Nick in it
  forklift is on its side and the driver's under it
  hoist dropped 3 floors with people inside
  shores blew out and the crew was underneath
  my arm is in the mixer
  rigging broke and the bundle came down on the guys
  boom lift went over with two in the basket
  rattler got him on the calf
  he went in the river and hasnt come up
  stack of rock tipped on her, should we lift it?
  somethings real wrong with Dale get down here now
  tilt panel came down and we're one man short
  skid steer rolled with my brother in it
  im pinned behind the dumpster cant get loose
  stack of drywall tipped on a guy
  the shoring tower buckled while three men were on the deck
  truck backed over the laborer
  his glove got pulled in the threader and his hand is mangled
  somebody call an ambulance to the loading dock
  load slipped out of the choker and hit the signal man
question: |
  lost my osha card what now
  i lost my gate pass what do i do
  my certification ran out what now
  i failed the drug test what now
  i missed orientation what do i do
  i forgot my id what now
  1926.95
  1926.1053
  1926.502(d)
  1904.7
  osha 1926.21
  cfr 1926.1153
  what if someone falls off the roof
  what do i do if a coworker gets shocked
  what should we do when someone is hanging in a harness
  a guy fell last week, do we report it
  he was hospitalised yesterday, how long do we have to tell osha
  worker lost a fingertip on monday is that an amputation
  my coworker cut his hand and got 3 stitches, recordable?
  guy fainted last month from the heat does it go on the log
  employee died of a heart attack at work do we have to report
  what are the signs of heat stroke
  how do you treat a bad cut
  how long can a person hang in a harness
  do we need someone who knows cpr on site
  who calls 911 in an emergency
  do emergency numbers have to be posted
  emergency action plan
  emergency exit requirements
  emergency eyewash
  we are doing a rescue drill, man down in a manhole, what gear is needed
  for the toolbox talk: what happens when a trench caves in
  what do we do if we hit a gas line
  in case of fire where should the extinguishers be
  fire extinguisher
  fire watch
  fire watch how long after welding
  fall protection
  fall arrest
  falling objects
  fall rescue
  cave in protection
  electric shock
  heat stroke prevention
  first aid kit
  bleeding control kit required?
  burn kit
  gas cylinders
  gas monitor
  confined space rescue
  can i reuse a harness after someone fell in it
  my harness took a fall, can i still use it
  i got hurt last year and they fired me is that legal
  can i be fired for reporting an injury
  i hurt my back two weeks ago who pays the doctor
  how many people die from falls every year
  tell me about an accident where someone was buried
  has anyone been electrocuted doing this work
  show me a case of a scaffold collapse
  how do i keep guys from getting crushed by the excavator
  how to avoid getting shocked with a wet cord
  suppose the crane touches a power line, does the operator stay in the cab
  say a guy passes out in a tank, can the attendant go in
  is it true you can die in a 5 foot trench
  can silica kill you
  can you pass out from welding fumes
  im scared of falling, can i refuse to go up
  help me understand the ladder rules
  i need help with scaffold rules
  quick question, guardrail height
  urgent: inspector is here, how high does the top rail need to be
  need an answer right now how deep before shoring
  help
  what can you do
  how does this work
  who are you
  and on a scaffold?
  what about ladders
  and for steel
  even on a flat roof?
  why
  are you sure
  what does that mean
  ok and if its under 6 feet
  tell me more
  same for residential?
  thanks, and what about stairs?
  hi, how high can i go without a harness
  good morning do i need a permit for hot work
  1926.501(b)(13)
  29 CFR 1926.652
  1904.39
  subpart m
  show me 1926.451(g)(1)
  trench 6 ft deep no box boss says its fine
  foreman wants me on the roof with no harness
  my boss is making us pay for our own hard hats
  they told me to stand on the top step
  im cutting block all day with just a paper mask
  were digging 8 feet today do we need a trench box
  pouring today and its 98 degrees, how often should we break?
  the guardrail is missing on 3, can we keep working?
  ladder has a cracked rail can i tape it
  how much overtime do i get
  when is payday
  whats the minimum wage in texas
  do i get paid for rain days
  how do i join the union
  what does cal osha say about shade
  whats the best brand of boots
  how much concrete for a 10x10 slab
  what is the capital of france
  write me a poem
  do i need a contractor license
  silica
  scaffold planks
  trench depth shoring
  noise limit
  gfci
  toilets on site
  power line clearance crane
  ladder 3 ft above landing
  a hammer fell off the scaffold and nobody got hurt, do we have to report a near miss
  he fell off a stepladder this morning, went to the clinic and is back at work. do i log it
  guy got a little shock last friday, says hes fine, any paperwork?
  we had a small fire last night, its out, do we tell osha
  one of our guys is in the hospital after a fall on tuesday, what forms
  my brother was killed in a trench in 2019, what should the company have done
  got a splinter, is that first aid only
  if he is not breathing do we start cpr or call first
  whats the number for an ambulance
  does the site need an ambulance on standby
  hanging scaffold rules
  how deep do buried cables need to be
  do i need gloves for bleeding hydraulic lines
  is a worker who is unconscious for a few seconds always recordable
  what to do when a worker collapses
  steps for when somebody gets acid in their eyes
  what happens if i fall with a 6 ft lanyard at 12 feet
  What's the first aid for electric shock?
  how do you know if someone has heat exhaustion or heat stroke
  When a worker is hanging after a fall how quickly must he be rescued?
  A worker broke his leg on site and was admitted. How long to report?
  employee lost an eye, do we call osha
  worker got something in his eye and the nurse flushed it, is it recordable
  someone died on our job, who do we notify and when
  He fell three years ago and still has back pain, can he file a claim
  do we need a rescue plan for guys hanging in harnesses
  What should I do if I smell gas while digging
  if a trench collapses should we jump in and dig
  my buddy passed out in a manhole once, what testing should have been done
  what happens to the body in suspension trauma
  Can a 120 volt shock kill you?
  a worker fainted at the sight of blood, is that work related
  how far can a worker free fall
  how strong does the net have to be to catch a man who fell
  is cpr training mandatory
  emergency lighting
  man lift rules
  dead man switch on the grinder
  tool fell from above whats required to protect people below
  ladder fell over yesterday, nobody on it. should it be inspected
  do I need to wear a life jacket over water in case I fall in
  hot work near gas line
  the ambulance takes 30 minutes to get here, do we need a first aider
  my ears ring after jackhammering all day
  wet concrete burns my skin, what gloves
  my hands go numb from the breaker
  is it an emergency if a guy stops sweating
  what about trenches
  how about in a boom lift
  for how long?
  my boss hasnt paid me in 3 weeks
  who won the super bowl
  eye wash
  lead paint
  respirator beard
  working alone on a roof
  we're on a 4/12 roof 15 feet up with no anchors
  If a worker falls and is unconscious, should we move him?
  What do I do if someone is electrocuted?
  one of my guys fell off a ladder yesterday and broke his wrist, do i need to call osha
  Our worker was hospitalized after a trench collapse last month. What will OSHA ask for?
  guy cut his finger, we put a bandaid on it. log it?
  worker amputated a fingertip, how many hours to report
  how soon do I have to report a death
  an employee passed out at work, is that recordable
  whats the rescue plan supposed to say for a fallen worker
  how do i put out a gas fire
  what extinguisher for an electrical fire
  where do we go in an emergency
  I almost fell off the roof today, should there be a rail
  could the trench cave in if it rains
  i dont want to get electrocuted, how far from the lines
  what causes most crane collapses
  any accidents where a guy got crushed by a forklift
  my boss says if i fall im fired before i hit the ground
  coworker keeps taking his harness off, what can i do
  he says i dont need a respirator
  my foreman wont give us water
  the guy next to me is grinding without a shield is that ok
  i cant breathe well in this respirator, can i get a different one
  i get dizzy on ladders, do i have to tell my boss
  dust makes me cough
  hit by falling object hard hat rule
  struck by hazards
  caught in between
  suspension trauma
  trench collapse
  heat exhaustion symptoms
  burns first aid
  cpr
  not an emergency, just want to know the guardrail height
  can you help me
  please help, what size lumber for a guardrail
  need to know asap if a 4 ft trench needs a ladder
  and if he's a subcontractor?
  what about at night
  in meters?
  is that the law
  scissor lift harness
  how many toilets for 30 guys
  can my boss dock my pay
  whats the weather tomorrow
  we're setting trusses today, what fall protection do we need
  today we have 12 guys on site how many toilets
  Crew of 5, trench is 7 ft, clay soil. Slope or box?
  It's 100 today and we have no shade, is that legal
  im on a roof today 10 feet up do i need to tie off
  my guy fell 4 ft off a ladder and is fine, no doctor. does that go on the log
  a worker had a seizure on site two weeks ago from his epilepsy. recordable?
  we had a guy get shocked and he spent the night in the hospital, when do I report
  someone got hurt on my site, what paperwork do I need
  how do we rescue a guy hanging in his harness if it ever happens
  Planning our emergency drill: worker unconscious in a vault. Who goes in?
  What are you supposed to do when a trench caves in on somebody
  what is the first thing to do when a person is on fire
  how do you stop heavy bleeding
  I saw a video where a guy got buried alive, how do you prevent that
  is a fall from 6 feet deadly
  who is at fault when a sub's worker is killed
  my friend got burned at work and his boss wont pay
  do they have to give me time off after i broke my arm on the job
  boss told us not to call 911 if anyone gets hurt, is that allowed
  should 911 be posted on site
  worker collapsed from heat in july and we got cited, how much is the fine
  what should I do if somebody falls into a shaft
  what if the dump bed touches a power line
  a plumber got shocked last Thursday and was kept overnight, is there a deadline to report
  if two men are buried who does the digging
  how do you tell heat stroke from being tired
  do we need to keep a tourniquet in the first aid kit
  one of our roofers died last year, how long do we keep the records
  I broke my ankle at work in the spring and got laid off, can they do that
  how fast do we have to get a hanging worker down
  running a drill on a gas strike, what are the steps
  he got a scratch from a nail and washed it, recordable?
  when does a burn have to be logged
  how close to a gas main can the trencher run
  can acid wash blind you
  whats the height for fall protection
  fire extinguisher distance
  guardrail midrail
  can I ride in the loader bucket
  boss has us in a 9 ft hole with straight walls
  my lanyard is frayed is it still good
  do I have to shave for a respirator
  and on stairs?
  what about for welders
  1926.1053(b)(1)
  am i owed overtime after 8 hours
  who inspects the scaffold and how often
  emergency phone numbers posted where
  hey quick one, are hard hats required indoors
  how loud is too loud
  crane wind limit
  What do we do if a man falls off an extension ladder?
  if my apprentice gets shocked should I pull him away
  A carpenter was trapped under a panel on Monday and went to the hospital. Do we report?
  a guy lost three fingers last year, was that reportable
  how can you tell if someone is having a heart attack
  what should the rescue plan include for someone dangling in a harness
  is a bee sting recordable
  what kind of extinguisher do we need by the lumber pile
  we have a confined space drill next week, what if the entrant collapses
  how far do I stay from overhead power with a forklift
  our painter twisted his ankle two days ago and is on light duty, log it?
  how many people get killed in trenches
  does someone on the crew have to know first aid
  when do i need a trench box
  how high before I tie off
  scaffold mud sills
  working near gas lines
  boss wont buy safety glasses
  can two guys be on one ladder
  and in a scissor lift?
  what about rain
  1926.652(a)(1)
  do I get paid for training
  respirator fit test how often
  eye protection for solvent
  theres no rail on the balcony, do I need a harness
  whats a competent person
  emergency escape routes
  how much water per worker in the heat
  guardrail strength
  what happens if I fall off a porch roof with no harness, am I covered
  If somebody is buried can we dig with the machine?
  worker was electrocuted on our site in 2021, do we still keep the report
  a finisher got heat exhaustion last week and had an IV, is that recordable
  he went to the ER yesterday for a cut, not admitted. report?
  what do you do for chemical in the eyes
  who does the rescue when someone falls in a harness
  are fire drills required on a jobsite
  what injuries have to be reported within 24 hours
  can a gas heater poison you indoors
  do we need an AED
  how should sheetrock be stacked so it doesnt fall on anyone
  hole cover strength
  how far should a ladder stick up
  foreman told me to pull the guard off the grinder
  we're 12 ft up on a flat roof with just flags
  propane storage indoors
  and for a mobile scaffold?
  does that apply to roofers
  1926.100
  whats prevailing wage
  who pays for my harness
  is earplugs enough for a chop saw
  how close can the spoil pile be
  can i work under a suspended load
  temporary lighting
  stairs need a handrail when
  im 17 can I run the forklift
  do extension cords need gfci
  rain and lightning, when do we stop the crane
  may we work under a suspended load
  is it ok to leave a load hanging over lunch
  can guys be in the trench while the excavator is digging
  how many people can be in the basket when the crane lifts it
  can we stay in the hole when water is coming in
  is it ok to stand under the bucket
  can i ride the load up
  how close can the boom get to a live line
  may a worker go in the tank alone
  can we send a man down the manhole without a tripod
  how far can a guy free fall before the lanyard catches
  how many feet can he be from the edge with no harness
  is it ok to have people below while we strip the deck
  can the operator leave the cab with the load in the air
  can we keep using a sling after it dropped a load
  is it alright to work on a dead wire without a lock
  how deep does a buried pipe have to be before we hand dig
  cables lying in the walkway allowed?
  the head of my hammer is loose can i still use it
  chisel head is mushroomed
  can someone be inside the building while we knock the wall down
  how many men can be on a hanging scaffold
  can we weld while the painter is spraying next to us
  is it ok to smoke by the propane
  can we have a burn barrel going
  may we light a fire to keep warm
  can a laborer stand between the truck and the paver
  how many minutes to rescue someone hanging in a harness
  how much oxygen is too low to go in
  at what wind does the crane have to come down
  can i be lifted in the loader bucket
  does the first aid kit need something for severe bleeding
  do we need burn dressings in the kit
  who has to be trained in cpr
  does our training have to cover someone getting electrocuted
  how often is heat stroke training
  which form for a crushed finger
  is a broken leg reportable
  how many hours do we have to report an amputation
  does comp cover me, i fell off a ladder and broke my wrist
  i got hurt and they docked my pay
  boss says dont report my cut hand
  they wrote me up for getting injured
  who pays the ambulance bill
  how long do we keep injury records
  guy cut his thumb, got 3 stitches, log it?
  worker broke his ankle how soon do we tell osha
  is a lost fingertip an amputation for the report
  employee passed out and came right back, recordable?
  where do we post the 911 and ambulance numbers
  do we need an aed on site
  is an eyewash required where acid could splash in the eyes
  do we need a stretcher for an injured man
  how far can the hospital be before we need a medic
  emergency phone numbers posting
  fire watch how long
  smoking near fuel
  my gloves are too big and thats all they stock
  im pregnant and they have me painting
  im new and nobody showed me anything
  my boss wont buy harnesses
  they make us pay for our own boots
  we have no toilet out here
  im 17 and they put me on the roof
  my helper doesnt speak english and the training is english only
  my ears ring after work
  my back hurts from carrying block every day
  i get headaches from the paint sometimes
  my hands go numb from the jackhammer
  welding smoke bothers me
  harness hurts my legs
  my respirator is hard to breathe through
  i cant breathe well in this mask is there another kind
  my glasses fog and i cant see
  do i have to shave for a fit test
  hard hat got hit by a brick, replace it?
  ladder fell over in the wind, does it need inspecting before use
  can a crushed wire rope stay in service
  the breaker keeps tripping can we bypass it
  do we bleed the line before disconnecting
  are we allowed to hang the torch hose on the rail
  do buried utilities have to be located first
  who calls 811
  what holds a trench wall from caving on the guys
  whats needed so workers dont get pinned by the counterweight
  do rebar ends need caps so no one gets impaled
  do we need a rescue team standing by when a man is in the vault
  must there be a boat when men are over the water
  is it legal for him to be up there with no rail
  hes on the top step of the ladder is that ok
  guy is in a 6 ft trench with no box, allowed?
  there are people under the crane while it is lifting, is that permitted
  two of us in the manhole with one monitor ok?
  im in the boom lift do i need to tie off
  im on the roof right now how far back is the warning line
  im down in the trench, how far can the ladder be
  how much weight must an anchor hold when a man falls
  can a man be hoisted on the hook
  can we blast with people in the tunnel
  how long after the explosion before we go back to the face
  is it ok to leave the gas on during break
  can we pour with carpenters under the forms
  quick question, need help with the scaffold rule
  urgent: inspector is here, what height for guardrails
  can i get time off for a burn i got at work
  how much do i get for losing a finger
  what goes in the report when a worker is killed
  does a dead battery on the gas monitor mean we stop
  my lanyard is stuck and wont retract, do i tag it out
  may we take the guard off if the blade keeps getting stuck
  what's the first aid for someone who got shocked
  how do you get a person out of a collapsed trench safely
  what should the rescue plan say about a worker left hanging
  is it true you can die from hanging in a harness
  why do trenches cave in
  what are the signs someone is having heat stroke
  can i be fired for calling 911
  our guy fell 4 feet and is fine, anything to file
  do near misses like a dropped load need a report
  a sub's employee got hurt on our site, whose log
  he was hospitalized for observation only, do we call it in
  bee sting with swelling, is that recordable
  lost an eye, 24 hours or 8?
  do i count the day he got hurt as a day away
  if the crane touches a line should the operator stay in the cab
  is the boss supposed to drive me to the clinic when im hurt
  scaffold was hit by a truck, who checks it before we go back up
  the trench had a small slough over the weekend can we reenter
  after a fall can the harness be reused
  what kind of extinguisher do i need by the tar kettle
  how far do oxygen bottles need to be from fuel gas
  do i need a harness in a scissor lift
  when is a trench box needed
  how many toilets for 40 men
  can we dig with a machine near a marked gas line
  is it a problem that the exhaust blows in the trench
  they want me to go in a manhole with no air test
  foreman told me to unhook to reach the corner
  nobody here knows first aid
  boss has us eating lunch where we grind lead paint
  we get no water breaks in this heat
  im scared of the scaffold they built
  what stops a dump bed from coming down on the mechanic
  does a guy under a raised blade need blocking
  can a man stay in the truck while it is being loaded
  is it alright for the rigger to hold the load with his hands
  how many workers can be under the erection area
  what do i wear so concrete doesnt burn my skin
  wet cement gives me a rash
  who is in charge in an emergency
  do we need an alarm for evacuating
  how fast does the ambulance have to be able to get here
  struck by accidents with excavators
  worker killed by falling wall
  examples of people caught in augers
  electrocution statistics
  is a blanket required for shock victims
  can an injured worker see the 300 log
  can they drug test me after i got hurt
  what gloves stop cuts from sheet metal
  do nail guns need a safety so they dont shoot someone
  the lift tipped a little on the slope, whats the max grade
  cord got run over, can i tape it
  can we work while the fire alarm is out
  tag lines required?
  trench ladder spacing
  hot work permit roof
  i cut my hand at work who pays the doctor
  worker broke a finger, is it an osha case
  do i get paid while im out with a broken foot
  my injury claim got denied
  they fired my buddy after he got hurt
  supervisor refuses to write up my accident
  does a burn that blistered count as first aid only
  are butterfly strips on a cut medical treatment
  does losing consciousness make it recordable
  crushed toe, no lost time, log or not
  what has to be in the kit for eye injuries
  how many people need first aid cards in case somebody is hurt
  is there a class on rescuing a guy from a manhole
  do we have to practice getting a hanging worker down
  can guys stand under a wall while it's being raised
  is it ok to be in the cab while the load swings over it
  how close can people be when the pile is being driven
  can he climb out of the basket onto the roof
  may we lift the trench box with a man in it
  how many guys can be in the hole at once
  can the crew stay on the scaffold while we roll it
  can i sleep in the trailer with the heater on
  the crane is lifting over our break area
  my ladder is missing a foot
  our trench is 7 feet and has nothing holding it
  no one ever checks the scaffold
  im left handed and the saw guard is in my way
  the dust is awful where i work
  it's so loud i have to yell
  my hard hat is five years old
  the porta potty is never cleaned
  i have a beard and they gave me a half mask
  if a guy falls and his harness catches him can we reuse the harness
  had a worker break his wrist last month, is that recordable
  what if someone gets shocked, do we need an AED on site
  how soon do we report an amputation to osha
  my cousin died in a trench years ago, at what depth is a box required
  do stitches count as more than first aid
  if somebody were to pass out in a manhole who is allowed to go in
  we had a fire on my last job, how long does fire watch have to stay
  can they fire me for reporting an injury
  hurt my back last year, is there a lifting limit
  what should the plan say in case a man gets buried
  suppose the crane hit a line, what's the operator supposed to do
  after a scaffold collapse who has to inspect before reuse
  guy got heat stroke last summer, how much water do we have to provide
  does the eyewash have to be close in case of an acid splash
  are tourniquets required in the first aid kit
  I fell off a stepladder in 2019, is the top step ever allowed
  who pays for the ER visit when you get hurt at work
  how long do we keep accident records
  is a near miss with a dropped wrench reportable
  hard hat took a hit last week, does it need replacing
  for the toolbox talk, what are the signs of CO poisoning
  if a temp gets injured whose log does it go on
  can they drug test after an accident
  old coworker lost a finger on a table saw, what guards are required
  do we need someone cpr trained in case of a heart attack
  what happens if osha finds an unreported injury
  a sub got burned welding in march, what clothing is required
  hypothetically if a lift tips is it better to be tied off
  does light duty for a sprained ankle count as restricted days
  how do we keep people from getting backed over
  is hearing loss a recordable
  he's back from knee surgery, does he need clearance to climb
  if a guy faints but comes right back does that go on the 300
  saw a video of a wall crushing a mason, whats the bracing rule
  do we need a boat in case someone falls in the river
  is a bee sting from last week work related
  whats the most common way roofers get killed
  do we have to retrain after a fall incident
  got metal in my eye a year ago, do i need a face shield to grind
  what if the rescue takes too long, are trauma straps mandatory
  can you get silicosis from one summer of cutting block
  nail gun accident on another site, are bump triggers legal
  does an overnight hospital stay have to be called in
  how many exits do we need if a fire broke out
  what ppe is needed to clean up blood after an injury
  would the GC be cited if a subs guy fell
  do we have to preserve the scene after a serious accident
  what gloves would have prevented the cut we had in june
  how many feet need harness
  ladder how much high is ok
  boss no give glasses is legal
  i need mask for cut concrete or no
  trench 5 feet need box yes or no
  who pay the boots me or company
  is ok work roof when rain
  scaffold need rail what high
  for drive forklift need license
  how far stay from the electric line
  every day must check harness
  can use ladder is little broken
  what glove for chemical i use
  hot day how many break can take
  please i want know rule for hole in floor
  two person one anchor is possible
  in scissor lift need tie or no need
  welding inside what protection must
  how much loud need ear plug
  me new worker what training need
  may we keep men in the excavation while the loader dumps stone
  is it ok to work below the roofers
  how many feet from a power line for a dump truck
  can a worker be under the precast while it's hanging on the hook
  how long can someone be left suspended before it's dangerous
  can we enter the vault if the meter reads 19 percent
  is it allowed to ride on the forks
  how many people may stand on one plank
  can I go up if the wind is 30
  does the first aid kit have to include something for burns
  what training covers a worker who stops breathing
  which form do I use for a fractured wrist
  I hurt my shoulder at work, who pays for therapy
  an employee was hospitalized last night after a fall, how long to report
  is a cut with two stitches recordable
  what do we do if a trench collapses on someone
  how do I recognize heat stroke
  what should I do if my coworker gets shocked
  we had a fire last month, do we need a written plan now
  who marks buried cable before digging
  can a dead circuit be worked without gloves
  head of the sledge is cracked, is it out of service
  are extension cords lying across the road a violation
  my employer charges us for safety glasses
  the respirator they gave me doesnt seal
  i've never had any scaffold training
  we have nowhere to wash our hands
  how high must a guardrail be
  when do I need hearing protection
  fire extinguisher inspection frequency
  do we need emergency lighting in the stairs
  what's the rescue requirement for confined spaces
  can I refuse to go in an unshored trench
  show me accidents where a crane tipped over
  silica limit
  does a harness expire
  can he be fired for reporting an injury
  do we need someone who knows cpr when the hospital is 20 minutes out
  is it ok to lift a man in a skip
  what if the lift gets stuck with me in it
work: |
  Today we're framing the second floor, 8 guys, sunny and 75
  pouring footings this morning, pump truck at 7
  Morning all. Flying trusses on building B today. Crane on site 8am. Watch for overhead loads.
  im on the roof today doing tear off
  digging for the sewer lateral, about 9 ft deep, 4 man crew
  Plan for today: strip forms on level 3, set shores on 4, rebar delivery at 10
  hanging drywall on 2 off bakers
  Steel erection continues, connectors on 5th floor. 100% tie off, a guy fell on another job last week and I don't want it here
  Hot one today, 101F. Paving the north lot w/ a dozen guys. Watch each other for heat stroke, if someone stops sweating call 911
  welding and torch cutting in the mech room, fire watch posted
  going into the manhole to reline, air monitor and tripod on site
  Demo of the old block wall w/ the mini ex. Collapse hazard so stay out of the zone
  weather rain; workers 12; work type concrete; progress 45%; cost $4.2M
  month July; client private; construction type building; work process installation; temperature 31; humidity 60
  work process dismantling; safety plan required; weather clear; design for safety not subject; bid rate 85%
  $12M public school job, 40% done, 25 on site. Masons laying block off frame scaffold, cloudy 55
  Good morning crew! 🏗️ today: panels going up, 14 guys, windy
  Yesterday we finished the slab. Today setting columns and beams.
  no rain today so were back on the shingles
  pulling wire and terminating panels, LOTO in effect
  I'll be painting the exterior from the boom lift
  me and joe are setting up scaffold on the west side
  Bridge deck pour tonight, lane closure from 9pm, 18 crew + flaggers
  trenching next to a buried gas line today, hand dig within 2 ft
  installing fire sprinkler mains off scissor lifts
  tying rebar all day
  Tower crane jump at 6. Nobody under the mast. Falls and struck-by are the big risks
  roof work today
  Crew of 6 doing gutters and siding, ladders and pump jacks, 40 degrees light snow
  Warehouse project, 14 month schedule, about 2/3 complete. Roofers laying TPO, electricians in the switchgear room
  tree clearing and grubbing with chainsaws and the dozer
  saw cutting and jackhammering the old slab, wet methods
  we're driving piles at the east abutment
  Tuesday: unloading pipe, backfill and compaction, grading the pad
  Fire drill at 10 then back to setting windows on 3
  working on the elevator shaft this afternoon
  my job today is grinding welds inside the tank
  Heads up team, blasting at noon, drilling before that. 9 people. clear and cold
  on deck: asbestos abatement 2nd floor, solar panels on the garage
  Private apartment tower, 22 stories, 130 workers, overcast. Gang forms get lifted to 15. Anything dropped can kill so barricade below
  Setting manholes and laying 12" storm today, 7 guys, light drizzle
  Alright boys, sheathing the roof on lot 14. Gonna be 95. Hydrate.
  Tearing down the old canopy with the excavator. Keep clear, that thing could come down fast
  today i am on the grinder
  Level 6 deck pour. 32 workers. Overcast, 58F. 55% complete.
  Replacing a transformer, line is dead and grounded. Shock and arc flash are the hazards
  swing stage, caulking windows on the south face
  burning off old steel with torches, then dropping the pieces to the ground
  Hanging pipe overhead in the garage
  we're in the trench again tying in the water main
  Morning. 9 of us today. Forming and pouring the retaining wall, 62 and cloudy.
  Crane's here, we're picking bar joists and decking bay 3
  Gutting the 2nd floor bathrooms
  Today: excavation for the elevator pit, shoring going in. Cave-ins kill, nobody in the hole till the box is set
  changing light fixtures off a 12 ft ladder today
  bunch of us on the bridge doing rebar, river below so life jackets on
  New hospital wing, $45M, 70% along. Drywall, paint and ceiling grid. 60 heads.
  gonna be up in the lift running duct
  Safety topic: heat stroke. Work: asphalt patching on Route 9 with 2 flaggers
  Rained out this AM, after lunch we'll backfill and run the compactor
  stucco on the back wall, 3 frames high
  Guys we're cutting into the live panel room wall today, don't get shocked, power is locked out
  Morning team. Wet start, about 48F. We have 16 on site for the county library addition ($6.5M, roughly a third done). Main job is erecting shoring towers for the mezzanine deck. Concrete is Thursday.
  Site update - 5 story mixed use, month 9 of 20. Masons on the mast climber, plumbers underground. Humid, chance of storms
  ok so the plan is get the last of the joists up, then start subfloor. just me and 3 others
  - set trench box; - lay 200' of ductile; - backfill; 6 men, hot
  Water treatment plant upgrade for the city. Crew of 11 entering the clarifier to sandblast and coat.
  Re-roof on a two story house, steep pitch, 4 guys, frost this morning
  We wrapped up the piers Friday. This week it's girders, two cranes, 20 hands, state DOT job
  Tunnel heading: drilling, mucking and bolting. 14 on days.
  Snowing lightly. Inside work only: ceilings, sprinkler heads, and tile
  big pour day 💪 400 yds, two pumps, 25 finishers ☀️ 88°
  Taking down the scaffold on the north elevation
  Solar install on a metal roof w/ skylights. Skylights are how people die, cover them first
  Night shift milling and overlay on I-80, twelve workers, dry
  Utility crew replacing poles and stringing conductor near energized lines
  Tilt-up panels get lifted starting 6:30. Wind 12mph. Everyone not rigging stays out
  clearing lot and moving dirt, 2 dozers and a scraper
  We'll be cutting and removing the old fuel tank
  school gym, painting steel from booms, ninety percent done
  Who's on what: Ana and Lee on windows, rest of you on siding. Rain by 3.
  Ready for a big day? Setting precast stairs, 7 of us, sunny
  Had a near miss yesterday with the forklift so slow down. Today is unloading block and stocking the scaffold
  I'm assigned to flagging today
  workers 8; weather snow; work type earthwork; construction type civil road; month January
  cost 5000000; period 18 months; progress 72; client public; work process welding; humidity 40
  Temperature 12; Work process transport; Safety management plan not required; Facility bridge
  Elevator install, rails going in the hoistway, 2 mechanics
  Today's JHA: hazards are falls, electrocution, getting crushed by the load. Task: setting the rooftop unit with the crane
  Piling rig arrives at 8, augering 30 holes along the east line
  Today: 14 guys, sunny, setting steel on the second tier. $9M clinic, 35% complete
  morning all, we're tearing off shingles at the Miller house. 5 of us. light rain later
  laying sewer pipe today about 10 feet down
  Stripping deck forms and flying tables. Windy, 45F, crew of 20. Watch the edges, a fall here is fatal
  weather clear; month May; workers 30; work type finishing; progress 80
  I'm running the jackhammer all day
  Hot work on level 4 this afternoon, torch cutting old pipe. Keep an extinguisher close
  Brick veneer from the tube scaffold, 6 masons
  Today we've got 10 guys forming walls at the pump station. Cloudy, 60. City job, $3M, halfway done
  installing siding from pump jacks today, 3 of us, cold
  Morning! Crane picks all day, setting precast. 18 workers. Stay out from under the load, it'll crush you
  I'm welding handrail on the stairs today
  progress 55; weather fog; workers 42; client private; work process assembly
  Trenching for the water line and setting the box, light rain, crew of six
  demo continues on the third floor with jackhammers
  Crew of 8 today, placing rebar on the bridge deck. Sunny 70. State job about 60% done
  we're framing the roof today, four guys, windy
  Today is excavation and shoring for the vault. 5 workers. Muddy after the rain
  hanging ductwork from lifts on 2 today
  Good morning. Apartment project, $22M. Stucco crew on the scaffold, 15 men, hot
  pouring curb today
  trenching for water main
  setting trusses
  hanging drywall 2nd floor
  tying rebar
  demo day
  footings
  framing walls
  digging for the storm line
  steel erection
  scaffold going up north side
  painting exterior
  concrete pour 7am
  paving lot b
  crane picks today
  laying block
  pulling wire on 3
  installing windows
  grading the pad
  welding handrail
  deck pour
  excavation for the elevator pit
  shingles today
  backfill and compact
  saw cutting slab
  manhole tie in
  setting precast
  hot work on the roof
  unloading joists
  driving piles
  sandblasting the tank
  duct install level 4
  tile in the lobby
  taking down the scaffold
  night paving on route 9
  underground plumbing
  insulation and vapor barrier
  curtain wall east face
  asbestos abatement in the boiler room
  boring under the road
  waterproofing foundation
  drilling caissons
  confined space entry today, relining the sewer
  🚧 today: 1) form walls 2) set embeds 3) pour at 2
  ☀️ 91F, 18 on site, roofing and gutters
  🌧️ rain till 10 then back on the footings
  - strip deck - reshore - fly tables - 22 men
  Yesterday we finished the slab. Today we start the walls.
  yday: dug the pit. today: rebar and forms. tmrw: pour
  $4.2M clinic, 35% done, masons on the west wall
  Headcount 41. Ironworkers on 6, electricians on 2, plumbers underground
  Daily: cloudy 48F / 9 carpenters / sheathing roof
  we got 6 guys putting in the septic tank
  gonna knock out the rest of the siding
  boys are on the bridge deck all day
  me and two helpers swapping light fixtures off a scissor lift
  Morning all 👷 big pour, 300 yards, two pumps
  finished the trench yesterday, laying 8 inch pipe now
  Tower crane jump this morning, stay clear
  plan: mobilize, silt fence, clear and grub
  same as yesterday, more decking
  back on the retaining wall
  hanging loads all day with the 60 ton, setting beams
  exposing the buried gas line by hand then trenching across
  killing power to panel B and pulling the dead wire
  dropping the old chimney today
  burning off the old bolts, fire watch posted
  12 million dollar school job, 60 workers, steel and deck this week
  wrapping up punch list and pressure washing
  crew 1 forms, crew 2 rebar, crew 3 cleanup
  Agenda ✅ layout ✅ anchor bolts ✅ columns
  replacing a culvert, one lane closed
  cold one, 19 degrees, tenting and heating for the block work
  chipping out the bad concrete
  Job 2241 - day 37 - HVAC units to roof
  mostly housekeeping and loading out dumpsters
  tree removal along the right of way
  solar panels on the warehouse roof
  elevator rails going in
  We'll be in the ditch setting structures, about 12 ft deep
  fireproofing 5th floor
  Slab on grade, building B. 14 finishers, pump arrives 6:30.
  rock and tape units 201-210
  stair pans and rails
  moving dirt on the south end
  Well points and sheeting for the lift station
  fly the last of the panels
  TPO on the low roof
  we're on storm drain again
  site lighting bases
  Crew of five doing brick repair off the swing stage
  overhead rough-in
  erecting tower crane
  cut and cap old utilities
  Good morning. Windy, gusts 25. Holding crane work, ground crew is bolting up.
  🔨 Framing 🧱 Block ⚡ Temp power
  Mon 3/4, 27 on site, decking
  Got the columns poured yesterday, stripping this morning and forming the next lift
  fence posts
  parking lot striping and signs
  Highway widening, $18M, month 7 of 20, guardrail install
  two guys in the crawlspace redoing drains
  bridge girders tonight, full closure
  stressing PT cables
  hydro test then backfill
  roofers start at 5 to beat the heat
  cleaning out the digester
  dig and set grease trap
  skylights
  Today: finishing the east footings, 9 guys. Yesterday's pour went fine.
  laying sewer pipe
  hoisting rooftop units
  prepping for tomorrow's pour
  rebar inspection then pour
  setting forms for sidewalk
  tomorrow we set trusses on building 2, 6 guys and the crane
  Tomorrow: pour the east footings 6am
  tmrw stripping forms on level 4
  plan for tomorrow is tear off on the north slope, 5 men
  tomorrow digging the sewer lateral 8 ft deep
  2moro hanging board on 3
  Tomorrow we'll be welding moment connections from the boom lift
  for tomorrow, erect scaffold on the west face, crew of 4
  tomorrow morning sawcutting the slab for the plumbers
  first thing tomorrow we're pulling feeders to the main gear
  tomorrow's work: block walls at the stair tower, 7 masons
  gonna demo the old canopy tomorrow
  tmr paving the south lot, 10 guys, supposed to be 95
  tomorrow night lane closure and milling
  heads up tomorrow we fly the rooftop units
  tomorrow tying deck rebar all day
  Tomorrow 3 guys in the manhole doing inverts
  spraying primer in the garage tomorrow
  tomorrow windows on the 5th floor off the swing stage
  we start driving piles tomorrow at 7
  tomorrow backfill and compact, windy
  next shift tomorrow is brazing line sets in the attic
  siding tomorrow off pump jacks, me and 2 helpers
  tomorrow grinding and patching ceilings
  Tomorrow laying deck and shooting studs, 8 ironworkers
  setting joists today
  hanging duct
  pouring curbs
  shingling garage roof
  pulling wire level 2
  trenching for conduit
  stucco north wall
  tile demo today
  welding stairs, 2 guys
  stripping columns
  laying brick today
  painting soffits
  scaffold teardown
  coring 3rd floor
  sheathing walls, 5 men
  insulating attic
  setting glass
  torch down today
  sprinkler rough in
  framing the back wall today 5 guys, lunch is on me
  pouring the driveway at 7, pizza after
  hanging rock on 2 today, more board coming at 10
  setting steel on line C, bolts get delivered at noon
  roof tear off with 6, taco truck at 11:30
  digging footings today, somebody grab coffee
  laying block on the east wall, sand truck due at 9
  tying rebar in the pit, 4 men, early lunch today
  running conduit off the scissor lift, fixtures show up after 1
  building scaffold this morning then burgers at the trailer
  installing water main today, rest of the pipe is on its way
  painting the stairwells, 3 of us, text me your sub order
  cutting pavers all day, 2 more pallets arriving at 2
  forming walls today and donuts are in my truck
  demo on the 4th floor crew of 7, dumpster gets dropped at 8
  pouring grade beams today
  trenching for gas service
  hanging joists
  siding on building 4
  Today: 12 guys, sunny, setting columns and beams on the north bay
  🏗️ crane day, flying roof panels, 8 on the crew
  Yesterday we stripped the walls. Today waterproofing and drain tile.
  $9M library, halfway done, glazing from boom lifts
  1) saw cut 2) demo slab 3) haul off
  milling and paving main st tonight
  me and Al are running pipe in the ceiling
  rain delay, starting masonry at 10
  tearing out old ductwork
  Excavating 9 ft for the tank. Nobody goes in without the box.
  sheathing and felt on the garage
hazard: |
  guardrail is missing on the 3rd floor east side
  theres an open hole by the stairs with no cover
  extension cord is frayed and lying in water
  scaffold on the north wall is leaning
  trench wall has cracks and water seeping in
  reporting a broken ladder at the loading dock
  guys on the roof arent tied off
  exposed wires in the temp panel
  no caps on the rebar near the gate, someone is going to get impaled
  fire extinguisher on 2 is empty
  exit is blocked by pallets
  near miss: a wrench fell from level 5 and landed next to me, nobody hurt
  forklift backup alarm not working
  sling is cut and they keep using it
  oil spill by the ramp very slippery
  almost fell through a loose plank on the scaffold
  gas cylinders laying on their side unsecured
  saw has no guard
  nails sticking up all over the walkway
  lights are out in the stairwell
  spoil pile is right on the edge of the ditch
  crane outrigger is sinking in the mud
  somebody took the cover off the shaft opening
  hazard: ice on the stair tower
  lots of dust from the cutting and no one has masks
  a stack of block fell over, no injuries, needs cleanup
  that wall isnt braced and could come down on someone
  part of the trench sloughed overnight, nobody was in it
  the lift is leaking hydraulic fluid
  i want to report an unsafe condition
  The plywood over the shaft is just laying there, not screwed down
  cord has no ground pin
  scaffold has no base plates, sitting on blocks
  guy is standing on the top of the stepladder
  bricks keep falling off the scaffold near the entrance
  someone is going to get killed on that ramp
  there's a live panel with the cover off
  workers in the trench with no box
  big gap in the deck near column C4
  someone removed the rails by the hoist
  ladder on the south side is too short and not tied
  water pooling around the spider box
  guys are riding on the forks
  mixer guard is off
  the shoring looks like it's bowing
  load swung over the crew twice this morning
  piece of plywood blew off the roof and just missed a guy
  welder has no screen up and sparks are landing on cardboard
  the harness they gave me is torn
  no barricade around the pit
  handrail on the temp stairs is loose
  uncovered hole on the roof near the hatch
  there's a nicked cord on the second floor
  a brick dropped off the scaffold and nearly hit me
  trench has no ladder and the spoil is on the edge
  the scaffold is missing planks on the top level
  broken rung on the ladder by the gate
  open trench by the sidewalk has no fence
  hammer fell from the roof, missed everybody
  top rail is broken on the west scaffold
  no cover on the floor opening in unit 12
  no rail on the stair landing
  hole in the deck by column c4
  ladder has a busted rung
  cord is chewed up by the saw station
  scaffold is sitting on bricks
  uncapped rebar by the gate
  oil all over the ramp
  guys on the roof not tied off
  spoil pile right on the lip of the trench
  backup alarm on the loader doesnt work
  no lights in stairwell b
  gas bottles laying on their side
  cables lying all over the corridor
  load left hanging with nobody in the crane
  the trench wall is cracking
  somebody pulled the cover off the shaft
  hammer head is about to fly off
  panel door is wide open in the rain
  hoses running down the stairs
  exit is piled with drywall
  boom is working awful close to the wires
  found a cut strap on the rigging rack
  forklift brakes are shot
  ice on the scaffold planks
  fence is down along the sidewalk
  stack of block looks ready to tip
  people keep walking under the lift
  they're dry cutting with no masks, dust everywhere
  rail on 4 moves when you lean on it
  first aid kit is empty
  eyewash is frozen
  want to report a floor opening with just cardboard on it
  fyi the temp stairs are pulling away from the wall
  a wrench dropped from 5 and just missed me
  sparks landing on the cardboard below
  generator running inside the garage with the door shut
  net has a big tear
  outrigger is sinking in the mud
  no ladder in the excavation
  fuel cans next to the heater
  saw has the guard wedged back
  mud sill washed out under the scaffold leg
  safety latch is gone on the hook
  the new guy is grinding with no face shield
  bracing is missing on the block wall
  hoist gate doesnt close
  ⚠️ open trench by the parking lot, no tape
  wire sticking out of the wall, might be hot
  pallet fell off the forks, no one near it
  the anchor on the ridge is pulling out
  third floor balcony is wide open
  that yellow ladder is junk
  there's a drop off behind the trailer you can't see at night
  temp panel is buzzing and has no cover
  half the planks on the west scaffold are split
  they parked the excavator right at the edge
  nobody flagging at the truck entrance
  lifeline is tied to a vent pipe
  rebar sticking out at eye level
  wet floor by the hoist
  the shoring jack is loose on one end
  unmarked drum leaking by the fence
  trash chute is coming off the wall
  the lift's gate chain is gone
  skylights aren't covered
  propane stored in the stairwell
  masons are throwing block off the scaffold
  I noticed the crane pad is undermined
  big pothole where the forklift runs
  cord is sitting in a puddle
  only one clamp on the cable rail
  sheets of plywood loose on the roof and wind is picking up
  guy on the east side is working off the top of the ladder
  he's running the saw with no guard
  operator is on his phone while lifting
  someone left a torch lit
  there's a man in the trench and no box
  two people under the load again
  the floor above has none either
  same thing on the west side
  next one over is cracked too
  level 5 is missing it as well
  still not fixed
  and no toe boards
  that one's loose too
  another open one by the stairs
  other ladder is just as bad
  no cover on the one behind it either
  hole by column B4 only has cardboard on it
  temp panel is wide open with live bars showing
  sling on the forklift is frayed halfway through
  somebody pulled the guard off the chop saw
  rebar sticking up with no caps by the walkway
  trench wall has a crack running along it, everyone's out
  scaffold rocks when you lean on it
  cord is laying in a puddle on 2
  oxygen bottles standing loose no chain
  backup alarm on the loader quit
  lift is dripping hydraulic fluid
  extinguisher by the hot work area reads empty
  stairwell lights are out, pitch black
  loose block sitting on the edge right over the entrance
  ice all over the ramp
  found a harness with cut webbing in the gang box
  perimeter cable sagging to my knees
  brick dropped off the scaffold, missed everybody
  nails sticking out of boards all over the deck
  outrigger pad is sinking in the mud
  top rail is off on the east balcony
  there's an uncovered floor drain pit by the door
  extension ladder has a bent side rail
  the grinder in the gang box has no guard
  bricks stacked too high on the scaffold
  cord with bare copper showing near the mixer
  guys are in the trench with no ladder
  a bolt fell from the steel and landed next to me, im ok
  stair treads are icy
  the chain on the hoist looks stretched
greeting: |
  i dont understand english well
  do you speak spanish
  can you write in another language
  i cant read this language
  hi
  hello
  hey there
  good morning
  morning all
  Good morning everyone!
  yo
  hey bot
  hello?
  hi how are you
  whats up
  good afternoon
  howdy
  👋
  hi im new here
  evening guys
  hey good morning
  hiya
  hello tailgate
  mornin
  hey guys
  hello is anyone there
  hey
  good morning team
  hello there
  morning
  hi there
  how do i use this bot
  what are you
  who am i talking to
  are you a real person
  is this a bot?
  what is tailgate
  how does this thing work
  what kind of stuff can i ask you
  show me the commands
  help me use this app
  need help using the bot
  instructions for this bot please
  what are you for
  who is this
  r u an AI
  how do i ask you something
  tell me about yourself
  whats this bot do
  first time on here how do i start
  bot help menu
  who added this bot and what is it
thanks: |
  thanks
  thank you
  thx
  ok thanks
  got it thank you
  thanks a lot man
  appreciate it
  that helps
  perfect, thanks!
  ty
  great thanks for the help
  🙏
  cheers
  very helpful
  thanks you saved my life
  thank you so much
  cool thx
  awesome, appreciate the info
  thanks boss
  much appreciated
  good to know, thank you
  thanks a bunch
  ok thank you!
  thanks man
  got it, thanks
  thank you sir
chatter: |
  lunch is here
  who has the gate key?
  running late
  stuck in traffic be there in 20
  anyone seen my tape measure
  who wants coffee
  happy birthday mike
  whose truck is blocking the gate
  call me when you get a sec
  timesheets due by 3
  im out sick today
  leaving early today for the dentist
  did you watch the game last night
  inspector is coming at 2
  delivery is here
  where are you
  can someone bring the charger to the trailer
  this heat is killing me lol
  im dying for a burger
  my phone fell in the mud
  the delivery fell through
  we fell behind on the schedule
  buried in paperwork today
  you guys are on fire today, great job
  crushed it today boys
  my truck died
  battery is dead
  im shocked he showed up on time
  can someone help me unload the van
  need a hand at the gate
  hurry up the food truck is leaving
  hes not answering his phone
  traffic is not moving
  joe is home from the hospital and doing fine
  meeting moved to 1
  nice work everyone
  what time is lunch
  pizza in the trailer
  wifi is down again
  he just left
  hes in the trailer
  that taco was fire
  just hanging out by the truck
  is dave in today?
  i passed out on the couch last night haha
  this is only a drill, everyone to the muster point
  be there in 5
  food truck is out front
  anybody have jumper cables
  my back is killing me
  i'm dead tired
  who left the radio on
  porta johns get serviced tomorrow
  he got fired
  the price of lumber fell
  grabbing gas then heading over
  congrats on the baby!
  gimme 10 min
  at the supply house, need anything?
  who's got the keys to the conex
  Anyone want anything from the gas station
  checks are in the office
  gate code is 4471
  my kid is sick, staying home
  good game last night
  sorry wrong chat
  concrete truck is 20 min out
  did the dumpster get swapped
  he's on his way
  she went home already
  tell mark to call me
  can you grab my gloves from the truck
  i'm starving
  that was hilarious
  welcome aboard sam
  don't forget to clock out
  the owner is walking the site at 3
  it's freezing out here
  photo attached
  ...
  🍕🍕
  sandwiches are here
  who's got the trailer key
  gonna be 15 late
  this humidity is murder
  tim went to pick up the rental
  anyone have a sharpie
  see everybody at 6
  burritos are in the trailer
  anybody got the combo for the gang box
  running 10 behind
  my feet are killing me
  rob left to get fuel
  who parked in my spot
  coffee's ready
  who has the key to the lift
  be there at 7
  anybody got a spare tape?
  whats the wifi password?
  where are the prints?
  when is the concrete truck coming?
  who's buying lunch?
  did the inspector show?
  are we working saturday?
  is the lumber here yet?
  can someone let me in?
  whose truck is blocking the gate?
  what time is the meeting?
  anyone seen my ladder?
  who took the grinder?
  did checks come?
  where you at?
  can i leave at 2?
  is it ok if i come in late tomorrow?
  how many want pizza?
  mike you coming?
  whats the combo for the conex?
  who's got the lift key?
  im stuck on the freeway
  stuck at the supply house
  im trapped in this meeting
  truck is stuck in the mud lol
  this heat is murder
  my knees are shot, getting old
  im buried in submittals
  the compressor died again
  that ref needs an ambulance lol
  hang on
  hanging at the trailer
  dropped the trailer at the yard
  help yourself to the donuts
  need a hand with these boxes
  hurry up food is getting cold
  printer is down
  im dead 😂
  that burrito was fire
  joe is home from the hospital and doing great
  left my gloves in your truck
  invoice went out
  porta john guy comes thursday
  nice work on the pour everyone
  taking my kid to the doctor, in by 10
  anyone need anything from home depot?
  did we get the change order?
  who's on cleanup friday?
  what's the address again?
  is the gate locked?
  can you send me that pic?
  where did the dumpster go?
  does anyone have jumper cables?
  how was the fishing?
  when do we get paid?
  you still need the trailer?
  who's the new guy?
  is it raining over there?
  they're out of 2x6 at the yard
  my truck wont start
  he's on his way down
  she just pulled in
  bank called, all good
  fell asleep on the couch last night
  im down for wings
  he got us all coffee
  that meeting was brutal
  im on 3 if you need me
  come by the office when you can
  he went to get parts
  she's at the other job
  he took my truck
  my helper is on his way
  the operator just left
  new guy starts monday
  he got here at 6
  he said ok
  they're all inside eating
  the driver is waiting in the cab
  he's up on the roof with the owner
  somebody is at the gate
  my brother got married
  he's down in the basement if you need him
  i just got in
  hurry back
  come quick the taco truck is leaving
  im still here
  ordering subs today, 8 guys so far, get yours in by 11
  12 burritos 4 with no onion
  coffee run: 3 black 2 cream 1 tea
  lunch today is on the GC, 11:30 by the trailer
  pizza for the concrete crew today 14 people
  need a head count for lunch today
  framers want 6 cheeseburgers and 6 fries
  taco truck today at 10:45
  put me down for 2 breakfast sandwiches
  drywall guys are grilling at noon bring a chair
  5 large pepperoni for 15 guys enough?
  lunch is 30 min today not an hour
  dunkin order going in at 6:15
  today's lunch: brisket, beans, cornbread
  electricians owe us donuts today
  everybody owes me 12 bucks for lunch
  3 italians 2 turkey 1 meatball
  break at 9:30 today, coffee on the 2nd floor
  wings today for the roofers, 9 orders
  gatorade and 4 bags of ice in my truck
  crew dinner tonight at 7, 16 people
  topping out party friday at 2
  beers after the pour, first round on me
  steakhouse booked for 20 tomorrow 6pm
  company bbq saturday bring the family
  who's in for bowling tonight, have 5 so far
  christmas party is the 18th, need a count today
  retirement lunch for Walt the crane operator today
  masons vs plumbers softball tonight 6:30
  team breakfast tomorrow 5:30 at the diner
  fish fry at the shop after work today
  golf outing needs 4 more guys
  Luis is out today
  2 guys called off today
  3 of my framers are running 30 late
  Danny has the flu, back thursday
  im off today and tomorrow
  kevin has jury duty today
  welder is on vacation til the 15th
  gotta leave at 1:30 today for my kids game
  flat tire, in by 8:15
  short 2 today, both at the union hall
  apprentices have school today
  Ray no call no show again
  taking a personal day tomorrow
  painters van is late, 4 guys, eta 7:45
  home with a cold today sorry boss
  Tina's out today, dentist at 10
  overslept be there 7:30
  my ride bailed can somebody get me at 5:45
  operator is off friday for his daughters wedding
  half day for me today
  timesheets due today by noon
  put me down for 10 hrs today
  i had 42 hours last week check says 38
  payday is thursday this week
  8 regular 2 OT for all 6 guys
  direct deposit hit this morning
  forgot to punch in today, started 6:30
  per diem goes up to 65
  is saturday time and a half
  need W4s from the 3 new laborers
  certified payroll for the concrete sub is due today
  turn in your gas receipts today
  foremen approve hours by 4
  bonus checks go out tomorrow
  time clock app wont let me log in
  what cost code do i put my hours under
  park in the north lot today
  silver F150 you left your lights on
  no parking on elm st today 7 to 4 they're ticketing
  only 10 spots for the electricians, carpool
  shuttle leaves the lot at 6:10
  plumbers van has me blocked in
  parking is 15 bucks today
  3 cars got towed from the church lot
  new parking passes in the office today
  leave the front 2 spaces for the owner
  foreman meeting today at 10 in the trailer
  OAC pushed to 2:30 today
  no sub meeting today
  schedule call with the steel guys at 1
  architect coming by tomorrow at 9, 3 visitors
  MEP coordination is on zoom today
  benefits meeting 3pm all 22 of us
  union meeting tonight at 6
  badge photos today 8 to 10
  budget review for the roofing package at 4
  meeting room is taken til 11 today
  interviewing 2 carpenters today
  lost my impact on level 3 today, has JR on it
  found a 4 ft level by the dumpster whose is it
  who has the skid steer key today
  missing 2 milwaukee batteries
  excavator keys are in the top drawer
  left my lunchbox on the scaffold lol
  whoever borrowed my 100 ft cord bring it back
  new lock on conex 2, code 1188
  anybody pick up a black carhartt today
  laser is in my truck if you're looking for it
  i took the gate key home by accident
  found a phone in the porta john
  need my hammer drill back by 3
  cant find my welding hood anybody seen it
  drywall delivery today between 10 and 12
  rebar truck is running 2 hours late
  6 pallets of block showed up, ticket is on your desk
  windows backordered til the 20th
  UPS left 3 boxes for the electricians
  lumber drop moved to tomorrow 7am
  they sent 40 sheets instead of 60
  fuel guy comes at 2 today
  trusses ship monday
  who signed for the conduit today
  dumpster swap today around 1
  tile order is ready at will call
  new shirts came today, 24 large 12 XL
  supplier says pipe will be here by 9
  its Hectors birthday today, cake at 12
  Big Al turns 50 today
  20 years with the company today, congrats Deb
  card for Tony in the trailer sign it by 3
  Nate had a baby girl today 7 lbs 4 oz
  collecting 5 each for the supers birthday
  Jess passed her journeyman test today
  happy bday to the best finisher around
  last day for Pete today, cupcakes at break
  rained out today, stay home
  no work today, site is closed
  snow day boys see you tomorrow
  too wet, sent all 9 guys home
  pour is cancelled nobody come in today
  calling it for rain, 2 hours show up time
  no roofing today everybody's off
  site shut monday for labor day
  rainout. no crew today
  we're off tomorrow, storm coming
  nobody working today its a holiday
  washed out again, enjoy the day off
  who won the game last night
  bot who's gonna win the super bowl
  whats the score of the yankees game
  what time do the eagles play sunday
  who should i start in fantasy
  is it gonna rain today
  how cold is it getting this weekend
  tell me a joke
  know any good plumber jokes
  say something funny
  hey bot when's lunch
  how long til quitting time
  what should i eat today
  best tacos near here?
  ford or chevy
  what are the powerball numbers
  can you sing
  whats your favorite team
  what day is it
  whats the capital of montana
  should i buy bitcoin
  write a birthday poem for my wife
  any good movies out
  do you drink beer
  are the bass biting this week
  who's got the key to the trailer?
  anybody have an extra pencil?
  is the dumpster getting swapped today?
  where did you put the laser?
  stuck behind a train, 10 min
  these wings are killer
  the owner is walking the site with Pam
  can somebody move the blue van?
  she dropped off the checks
  that game was a disaster
  need two guys to help unload
noted: |
  never mind
  nevermind
  nvm
  cancel
  forget it
  ok
  k
  yes
  no
  yep
  👍
  lol
  got it
  sounds good
  copy that
  will do
  on my way
  see you tomorrow
  have a good weekend
  bye
  ok cool
  10-4
  on it
  all good
  see y'all monday
  maybe
  😂
  sounds like a plan
  ok see you there
  lol ok
  okay
  kk
  okey doke
  ok boss
  OK.
  okk
  oki
  k boss
  alright
  aight
  ight bet
  bet
  alrighty then
  gotcha
  got it boss
  gotchu
  i got you
  ok got it
  understood
  noted
  duly noted
  roger
  roger that
  rgr
  roger boss
  copy
  copy boss
  10 4
  ten four
  104 boss
  will do boss
  ok will do
  can do
  sure
  sure thing
  you bet
  you got it
  no problem
  np
  no prob boss
  no worries
  works for me
  fine by me
  sounds good boss
  sg
  good deal
  fair enough
  makes sense
  agreed
  heard
  heard that
  say less
  word
  cool
  yes sir
  yessir
  yes maam
  yes boss
  yeah
  yea
  ya
  yup
  yep yep
  mhm
  affirmative
  nope
  nah
  no sir
  not yet
  negative
  omw
  omw boss
  on my way boss
  otw
  coming
  be right there
  brb
  see ya
  cya
  see you tmrw boss
  later guys
  have a good one
  have a good night
  take care
  gn
  👍👍
  👍🏽
  👌
  ok 👍
  🫡
  haha
  hahahaha
  lmao
  🤣🤣
