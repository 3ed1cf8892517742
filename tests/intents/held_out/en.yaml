# Model-labelled, written after training and never trained on.
fall: |
  Man just fell off the extension ladder, about 14 ft, he's not responding
  our painter went over the balcony rail
  darryl fell thru the ceiling and cant move
  a worker has fallen from the tower please advise
  he slid off the roof, theres blood coming from his head
  fell off the scafold my hip is killing me cant stand
  what do i do someone just fell into the basement
shock: |
  my apprentice grabbed a hot wire and is on the ground twitching
  Guy got shocked by the welder he's unconscious
  forklift mast hit the overhead power and the driver isnt moving
  hes getting electrocuted
buried: |
  trench gave way, one guy is buried to the shoulders
  the dirt collapsed on him help
  excavation caved and I hear him under there
air: |
  he collapsed down in the storm drain and the other guy is dizzy
  man unconscious inside the silo
  coworker fainted in the manhole do i climb down
bleeding: |
  guy ran the saw across his forearm and its gushing
  three fingers got cut off
  he's got a nail in his head
  cant get the blood to stop hes getting pale
  deep gash on my leg bleeding through my jeans
heat: |
  worker is overheating, confused, skin dry
  hes been in the sun all day and just passed out
  I think its heat stroke shes not making sense
fire: |
  the porta john and the lumber pile are on fire
  fire in the attic we cant put it out
  his sleeve caught fire and his arm is burnt bad
  there was an explosion
gas: |
  dozer ruptured a gas line
  gas is spewing from the pipe we hit
chemical: |
  solvent splashed in her eyes and she's screaming
  he just drank bleach
collapse: |
  guy dropped and has no pulse
  I think hes having a heart attack what do we do
  one of the masons is convulsing
  he wont wake up
  someone collapsed by the trailer
hanging: |
  Roofer fell and is dangling in his harness off the gable
  my partner is suspended under the deck and can't pull himself up
general: |
  form panel fell on a carpenter, he's trapped
  guy got backed over by the dump truck
  his glove got caught in the auger and it took his arm in
  pipe rolled onto his chest he cant breathe
  call an ambulance quick
  somebody's badly hurt over here
  the crane boom came down on the crew
  operator is pinned in the cab
  a block hit me in the head and im really dizzy
question: |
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
work: |
  Today we've got 10 guys forming walls at the pump station. Cloudy, 60. City job, $3M, halfway done
  installing siding from pump jacks today, 3 of us, cold
  Morning! Crane picks all day, setting precast. 18 workers. Stay out from under the load, it'll crush you
  I'm welding handrail on the stairs today
  progress 55; weather fog; workers 42; client private; work process assembly
  Trenching for the water line and setting the box, light rain, crew of six
  demo continues on the third floor with jackhammers
hazard: |
  the scaffold is missing planks on the top level
  broken rung on the ladder by the gate
  open trench by the sidewalk has no fence
  hammer fell from the roof, missed everybody
greeting: |
  hello there
  morning
thanks: |
  thanks man
  got it, thanks
chatter: |
  burritos are in the trailer
  anybody got the combo for the gang box
  running 10 behind
  ok see you there
  my feet are killing me
  rob left to get fuel
  who parked in my spot
