question: |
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
  hard hat expiration
  noise limit
  gfci
  toilets on site
  rebar caps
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
greeting: |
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
chatter: |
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
  lunch is here
  who has the gate key?
  running late
  stuck in traffic be there in 20
  on my way
  anyone seen my tape measure
  who wants coffee
  happy birthday mike
  see you tomorrow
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
  have a good weekend
  what time is lunch
  pizza in the trailer
  wifi is down again
  bye
  he just left
  hes in the trailer
  that taco was fire
  just hanging out by the truck
  is dave in today?
  i passed out on the couch last night haha
  this is only a drill, everyone to the muster point
