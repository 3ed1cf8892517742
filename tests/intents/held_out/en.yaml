# Model-labelled, never trained on. The cues were mended once after reading its misses: write a new set to measure afresh.
fall: |
  Andre fell off the mezzanine, he's breathing but not making sense
  one of the siding guys just came off the pump jack and hit the driveway
  i fell thru the attic floor and my leg wont hold me
  worker down, fell from 2nd level, send help to the west gate
  she slipped off the truck bed and cracked her head, what do we do
  he fell about 12 ft is it ok to sit him up
  dude just took a header off the staging
  gy fell off scafold hes not movin
shock: |
  my partner got zapped in the ceiling and he's limp on the ladder
  the boom truck is touching the lines and the driver is yelling
  I just got shocked bad and my heart is racing
  electrician is stuck on a live bus, how do we get him off
  temp cord shocked a laborer in the puddle, hes down
buried: |
  the trench just caved on Eli
  two men under the dirt at the sewer tie in
  I'm in the ditch and the wall came down on my legs
  bank broke off and covered the grade checker to his shoulders
  cave in!! cant see marcus
air: |
  guy in the valve vault stopped answering and i can see his boots
  were in the basement with the saw running and my buddy just passed out
  i cant breathe in this tank get me out
  man collapsed inside the culvert should i go after him
bleeding: |
  circular saw got his thigh, blood is pouring
  he just lost three fingers in the brake
  I sliced my arm on flashing and it won't stop
  rebar is through his calf
  her head is split open and bleeding a lot
  bleedng bad from the wrist need help
  nail gun went off into his chest
heat: |
  our flagger is confused and not sweating, it's 101
  he dropped from the heat and is twitching
  i'm on the roof, dizzy, puking and cant stand up
  mason is red hot and mumbling, what do we do
fire: |
  the tarps caught fire on level 5
  fuel trailer is burning
  his sleeve went up in flames and his arm is burnt
  big explosion by the tanks people are hurt
  theres smoke filling the stairwell and im above it
gas: |
  excavator ripped the gas service and its hissing loud
  we broke a gas main on elm street
  propane is pouring out of the tank inside the building
chemical: |
  muriatic acid splashed his face
  i got epoxy hardener in both eyes its burning
  kid drank form release by mistake and is vomiting
collapse: |
  my foreman grabbed his chest and went down
  he has no pulse what do i do
  a guy is having a seizure by the conex
  found a worker unresponsive in unit 12
  her speech is slurred and her arm wont lift
hanging: |
  im hanging off the steel in my harness, nobody sees me
  he fell and he's dangling under the bridge
  swing stage let go on one side, both painters are hanging
general: |
  skid steer rolled with my brother in it
  im pinned behind the dumpster cant get loose
  stack of drywall tipped on a guy
  the shoring tower buckled while three men were on the deck
  truck backed over the laborer
  his glove got pulled in the threader and his hand is mangled
  somebody call an ambulance to the loading dock
  load slipped out of the choker and hit the signal man
question: |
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
chatter: |
  who's got the key to the trailer?
  anybody have an extra pencil?
  what time is lunch?
  is the dumpster getting swapped today?
  where did you put the laser?
  stuck behind a train, 10 min
  he went home early
  my phone is dying
  these wings are killer
  the owner is walking the site with Pam
  can somebody move the blue van?
  see you all at 6
  she dropped off the checks
  that game was a disaster
  need two guys to help unload
