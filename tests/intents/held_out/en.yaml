# Model-labelled, written apart from the training messages, and never trained on.
fall: |
  Danny just came off the second floor deck he's not getting up
  roofer went through the skylight, landed on the slab
  ladder kicked out on me I'm on the ground and can't feel my legs
  my helper fell down the stairwell opening and hit his head should we move him?
  he dropped like 15 ft off the scaffold and keeps puking what do i do
  jose fel of the trusses hes hurt bad hury
shock: |
  Mike got hit with 480 at the panel he's down
  boom touched the overhead line and the guy on the hose got electrocuted
  apprentice just got shocked, hand is burned and his chest hurts
  he's locked onto a live wire and can't let go how do i get him off
  tony drilled into the conduit big blue flash now hes on the floor jerking
  guy got zaped by the pump cord not breathign
buried: |
  trench wall let go and Luis is under it
  cave in at the sewer tie in, one man in up to his chest
  gravel pile slid onto a laborer we're digging by hand
  dirt is up to his neck and he can't breathe can we use the excavator?
  bank gave way with two guys in the ditch what do we do
  all i can see is his hardhat and more dirt keeps coming down
air: |
  two men passed out inside the tank
  we ran the gas saw in the basement and now everyone's dizzy and Ray can't stand
  my partner is in the vault gasping and the O2 alarm is going off
  Carl is slumped at the bottom of the manhole do i go down after him?
  he went in the wet well and quit answering, his light isnt moving
  heater runing in the tent cant think strait other guy wont wake up
bleeding: |
  skilsaw kicked back into his thigh blood everywhere
  I just cut two fingers off on the table saw
  sheet metal sliced Kev's wrist open and it's spurting
  it's soaking through every rag we put on his arm where does the tourniquet go?
  grinder wheel blew up and cut his neck how do we stop the blood
  cut my slef real deep wont stop bleding
heat: |
  I think Andre is having a heat stroke he's burning up and confused
  guy on the paving crew overheated and passed out
  new kid is throwing up from the heat and can't walk
  he's red hot and barely awake after roofing all day should we dump ice on him?
  its 104 out and Pete quit sweating, doesnt know where he is
  heat stoke up in the atic hes shaking all over
fire: |
  fire on the third floor it's spreading fast
  generator blew up while he was fueling and his pants are on fire
  the roof is burning by the kettle get everybody out
  stairwell is full of smoke and flames and we're above it which way do we go?
  sparks lit the insulation and the extinguisher is empty what now
  black smoke pouring out of the conex with the oxygen bottles in it
gas: |
  we just hit a gas line it's blowing hard
  propane valve snapped off and it's filling the room
  strong gas smell in the boiler room and I can hear it leaking
  backhoe ripped the gas service open should he shut the machine off or run?
  bucket snagged a yellow pipe, loud hissing and it reeks of rotten eggs
  gass leek at the meter real bad ppl still inside
chemical: |
  muriatic acid splashed in his face he's screaming
  got a face full of wet grout my eyes are on fire and I can't see
  painter breathed in the stripper and his throat is closing up
  drum of caustic dumped on his legs and the skin is peeling what do we wash it with?
  Sam drank form oil out of a gatorade bottle do we make him throw up
  they mixd bleach with somthing now both of them are chokeing
collapse: |
  Bill grabbed his chest and dropped, no pulse
  found a guy unconscious in the porta john
  one of the masons is having a seizure on the ground
  foreman just keeled over and isn't breathing how do i do cpr
  he was talking to me a second ago now his lips are blue and he wont wake up
  old man colapsed by the gang box not respondin
hanging: |
  ironworker slipped off the beam and he's hanging in his harness
  I'm dangling from my lanyard on the east side can't climb back up
  swing stage dropped on one end both guys are hanging by their ropes
  his yoyo caught him but he's going limp how do we get him down?
  been hanging off the edge 10 min my legs are numb what should i do
  rob is swinging under the deck by his dring nobody can reech him
general: |
  forklift backed over a laborer at the gate
  wall panel tipped and Nate is pinned under it
  crane just went over with the operator in the cab
  he shot a framing nail into his chest do we pull it out?
  deck gave out mid pour, there were three guys working below
  brick came dwn on his head hes not makin sense send ambulence
question: |
  how high can I be before I have to tie off
  how far does the ladder need to stick up past the roof
  do we need a box in a 4 ft trench?
  whats the top rail height supposed to be
  can i wear a ball cap under my hard hat
  who's allowed to sign the scaffold tag
  do i need a card to run the scissor lift
  how far back does the spoil pile go
  is an N95 enough for cutting block
  does the company have to pay for my boots
  how often do harnesses get inspected
  can oxygen and acetylene stay on the same cart overnight
  gfci needed if we're running off a generator?
  what wind speed shuts down the boom lift
  am I ok using a stepladder folded up against the wall
  how many toilets for 45 guys
  when are ear plugs required
  can two people clip to one anchor
  what do I have to write on a hole cover
  how long does fire watch stay after welding
  what shade lens for torch cutting
  can i pass a fit test with a beard
  is taping up an extension cord allowed
  does a crawlspace count as confined space
  how much overhang on scaffold planks
  where do I find the SDS for the curing compound
  what class vest for night road work
  can somebody else take my lock off the breaker
  rules on carrying diesel in the pickup
  do we need a spotter every time a dump truck backs up
  if someone falls and is hanging in a harness how long do we have
  what are the early signs of heat stroke
  cut my thumb last week and got 3 stitches, is that recordable?
  what's the procedure if we ever hit a gas line
  can 120 volts really kill you
  my cousin was buried in a trench years ago, what shoring would have prevented that
  can a harness be used again after it caught a fall
  does silica dust cause cancer
  how soon does an amputation have to be reported to osha
  which extinguisher is for an electrical fire
  for the toolbox talk, what are the steps when a person collapses
  why do people pass out in manholes
  are we required to have a tourniquet in the kit for bad bleeding
  what gloves keep you from getting concrete burns
  say a crane touched a power line, does the operator stay in the cab
  can I get fired for reporting an injury
  a guy fell off a ladder on my last job. is tie off required on ladders?
  how do you avoid carbon monoxide poisoning with propane heaters
  how close does the eyewash have to be in case of an acid splash
  how long do we wait after lightning so nobody gets struck
  ladder angle
  trench egress distance
  rebar caps
  fall protection height
  silica table 1
  hot work permit
  hard hat expiration
  fire extinguisher spacing
  sling inspection
  power line clearance
work: |
  setting trusses on bldg C today, crane here at 8, 5 guys
  pouring the north footings, pump truck on the way
  roof tear off
  digging for the storm line along the east fence abt 7ft deep
  hanging rock on 3 + taping on 2, me and four others
  stripping forms
  welding clips at stair 2 then handrail if we get to it
  sparkies pulling feeders n swapping the temp panel after lunch
  masons going up another lift on the south scaffold, cutting block all day
  demo in the old kitchen. walls ceiling tile everything
  2 in the manhole redoing the invert 1 up top
  painting soffits off the boom
  saw cutting slab for plumbing, wet saw, back half only
  shaking out steel and decking level 4
  tying rebar today
  ok so change of plans were doing windows west side w the scissor instead of siding
  paving the entrance, one lane closed 2 flaggers
  torch down on the low roof til about 2
  backfill + compaction at the retaining wall
  brazing linesets in mech room, rest of crew on duct
  spray foam attic units 5-8
  crew's tearing down scaffold on the alley side this am
  tomorrow we fly the rooftop units, 6am pick
  tmrw trenching for the water service by the road
  Plan for tomorrow is grind and epoxy the garage floor, 3 men
hazard: |
  guardrail is missing on the 3rd floor landing
  cord on the chop saw has bare copper showing
  open hole by the elevator with just cardboard over it
  orange ladder has a cracked rail and people keep using it
  backup alarm on the skid steer is dead
  seeing cracks along the trench edge, nobody's in there right now
  extinguisher by the fuel tank reads empty
  bunch of uncapped rebar right next to the walkway
  scaffold leg is sitting on loose bricks
  the blue sling is frayed about halfway through
  no lights in the back stairwell
  ice all over the ramp somebody's gonna wipe out
  a wrench fell off the deck earlier, missed everyone but there's no toe board
  temp panel has no cover and it's sitting in a puddle
  somebody took the guard off the grinder again
greeting: |
  yo tailgate
  good afternoon guys
  howdy, how's it going
thanks: |
  thank you that helps a lot
  perfect, ty
  much obliged
noted: |
  see ya tomorrow
  alright later
chatter: |
  taco run, I got 7 so far who else
  ordering 4 pizzas for 12 guys
  need 6 coffees 2 black
  roach coach is here
  bbq friday, 15 from our crew
  who took my burrito out of the microwave
  white F150 you're blocking the neighbor's driveway
  park in the church lot this week
  they're ticketing on Elm again
  anybody's direct deposit hit yet
  my check is short 4 hrs OT
  timecards due by noon
  running 20 late, wreck of a morning with the kids
  stuck at the train be there soon
  dentist at 3 so I'm cutting out early
  Dave's tape measure must be metric lol
  sent the new kid for the board stretcher
  whoever picked this radio station owes us an apology
  cowboys got crushed last night
  Curry was on fire in the 4th
  who's in on the football pool
  bullpen collapsed again, unbelievable
  I'm buried in paperwork
  these lumber prices are bleeding me dry
  about had a heart attack when I saw my truck payment
  don't leave me hanging, beers or not
  shocked that Rick showed up on time
  rained out, everybody stay home
  no work today site's a swamp
  calling it for rain, see if it dries by Monday
  drywall delivery pushed to Thursday
  UPS left two boxes at the trailer
  supply house sent the wrong screws again
  anyone have an iphone charger
  congrats to Marco, it's a girl
