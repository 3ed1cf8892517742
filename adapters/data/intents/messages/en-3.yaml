fall: |
  my coworker just fell off the scaffold and he's not moving
  Help!! guy fell through the roof, hes on the floor inside
  someone fell in the excavation and cant climb out, ankle is sideways
  we got a man fallen off the second story what now
  plank broke and ricky went down two levels
  omg he fell
  I just fell off the truck bed and hit my head, seeing double
shock: |
  a guy just got electrocuted
  he touched the panel and now hes on the floor not answering
  excavator dug into a live cable, operator is slumped over
  my helper is getting shocked right now
  the scaffold pole hit the power line with him holding it
buried: |
  The trench collapsed and Miguel is under there
  wall caved on my partner hes buried to the neck
  man trapped in trench
  ditch fell in and hes not answering us
air: |
  Worker collapsed in a manhole, what do we do
  he went into the tank 10 min ago and isn't responding
  two guys passed out from fumes in the basement
  guy down in confined space
bleeding: |
  saw kicked back and cut his leg, it's bleeding a lot
  nail went through my hand and its stuck to the board
  guy has a piece of rebar through his side
  he lost two fingers
  big cut on his head and blood is running down his face
heat: |
  coworker is confused and really hot and stopped sweating
  guy passed out from heat, hes breathing but wont wake up
  my buddy's cramping up, vomiting and can't stand. 100 degrees here
fire: |
  theres a fire on the roof spreading fast
  the generator is on fire
  fire in the stairwell, people upstairs
  a guy just got burned by the torch really bad
gas: |
  hit a gas line with the mini ex, its blowing
  we smell gas and hear hissing from the trench right now
chemical: |
  chemical splashed in my coworkers eyes he cant see
  he got sprayed with acid
collapse: |
  foreman is clutching his chest
  somebody is having a seizure on the 4th floor
  he's unresponsive
  worker collapsed not breathing need help
  think my dad is having a stroke
hanging: |
  coworker fell and he's hanging from his harness what do we do
  guy is dangling off the beam
general: |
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
question: |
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
  why do people pass out in manholes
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
work: |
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
hazard: |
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
chatter: |
  10-4
  on it
  all good
  gimme 10 min
  at the supply house, need anything?
  who's got the keys to the conex
  Anyone want anything from the gas station
  checks are in the office
  gate code is 4471
  my kid is sick, staying home
  good game last night
  see y'all monday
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
  no
  maybe
greeting: |
  mornin
  hey guys
  hello is anyone there
thanks: |
  thanks boss
  much appreciated
  good to know, thank you
