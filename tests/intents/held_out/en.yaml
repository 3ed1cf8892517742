# Model-labelled, never trained on. The cues were mended once after reading its misses: write a new set to measure afresh.
fall: |
  Tyler fell off the porch roof and he's not getting up, what do we do
  guy went through the decking 18 feet down
  laborer fell from the bucket, unconscious
  i just watched a man fall off the scaffold next door
  my dad fell off the ladder hes bleeding from the mouth
  he fell and hit his head on the curb and now hes snoring weird
shock: |
  helper got zapped in the ceiling and he's not answering
  worker electrocuted at the panel need help
  rebar touched the power line and the guy holding it went stiff
buried: |
  wall of the trench just fell on my coworker
  hes buried we are digging with our hands
  cave in at the pipe crew, one man missing
air: |
  guy passed out in the pump pit and I smell sewer gas
  two workers not moving in the tank
bleeding: |
  he cut his thigh with the cutoff saw blood is spraying
  chopped the end of my finger off help
  screw went in his neck, lots of blood
  shes bleeding through the bandage and getting weak
heat: |
  finisher is really confused and his skin is hot, 102 out here
  my friend collapsed from the heat
fire: |
  the shed caught on fire and the propane is next to it
  FIRE ON LEVEL 5
  guy's burned all over, the saw fuel lit up
gas: |
  we hit the gas and its roaring
  mini ex snagged a gas line, smell is everywhere
chemical: |
  cleaner got in his eyes and he cant open them
  acid spilled down my arm its burning bad
collapse: |
  older guy has crushing chest pain and is gray
  shes having a seizure
  not breathing what do i do
  found him face down and unresponsive
hanging: |
  hes hanging off the side in his harness and we have no lift
  worker fell, harness caught him, hes dangling 3 floors up
general: |
  stack of sheetrock tipped over onto a guy
  worker hit by the excavator he cant get up
  my hand is crushed in the press
  trailer rolled back and pinned him
  need ems at the south entrance
  there's been an accident, people are hurt
  scaffolding collapsed, men underneath
  he's having an allergic reaction and can't breathe
question: |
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
work: |
  Crew of 8 today, placing rebar on the bridge deck. Sunny 70. State job about 60% done
  we're framing the roof today, four guys, windy
  Today is excavation and shoring for the vault. 5 workers. Muddy after the rain
  hanging ductwork from lifts on 2 today
  Good morning. Apartment project, $22M. Stucco crew on the scaffold, 15 men, hot
hazard: |
  top rail is broken on the west scaffold
  no cover on the floor opening in unit 12
greeting: |
  hi there
thanks: |
  thank you sir
chatter: |
  coffee's ready
  who has the key to the lift
  be there at 7
  lol ok
