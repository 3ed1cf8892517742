fall: |
  Our framer just came down off the top plate and isn't getting up
  ladder kicked out, tony's on the concrete and his ear is bleeding
  he missed the last rung and cracked his skull
  somebody just fell!!!
  dude ate it off the scaffold, knocked out
  FALL FROM HEIGHT bldg 2 worker not responding
  coworker fel of the lader
  what do i do my partner fell 12 feet
  scissor lift went over with a man in the basket
shock: |
  he grabbed the wrong conductor and got thrown across the room
  pump truck boom is touching the lines and the hose man dropped
  sparky took 277 and is twitching
  electrocution on site need help
  Someone's been shocked, is it safe to touch him
buried: |
  the sides gave in and only his head is showing
  dirt fell on two men in the hole
  trench just let go, my guy is down there
  gravel pile slid and covered a laborer
air: |
  two of our guys went in the lift station and neither is answering
  he's slumped over in the vault and the meter is beeping
  everybody in the tent with the heater is getting sick and one is out
  guy in the tank isnt moving can i go in after him
bleeding: |
  skilsaw got his thigh its pumping out
  theres so much blood
  he put a screw gun bit through his hand
  glass broke and laid his forearm wide open
  Finger's gone. What do we do
  i sliced my palm and it wont quit
heat: |
  he's been acting drunk and his skin is dry, it's 105
  one of the pavers just keeled over from the heat
  pretty sure this is heatstroke he cant answer simple questions
fire: |
  the lift battery is burning and the smoke is thick
  fire!!! west stair
  kettle flashed and his pants are burning
  Something blew up in the basement
  smoke and flames coming out of the electrical room
gas: |
  hoe just tore through a gas pipe
  we punctured a natural gas line, can hear it
  the whole floor reeks of gas
chemical: |
  battery blew acid in my face
  form oil sprayed into his eyes and hes yelling
  she got epoxy hardener in her eye
collapse: |
  Bob just dropped and he's gray
  he says it feels like an elephant on his chest
  my coworker fainted
  guy is shaking on the floor and wont respond
  we cant wake him up
  diabetic guy is out of it and barely responsive
  he stopped breathing
  I don't think she has a pulse
hanging: |
  hes swinging under the bridge in his harness
  worker went over the edge, lanyard held, hes stuck up there
  roofer is hanging off the eave by his rope, how long does he have
general: |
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
question: |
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
work: |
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
hazard: |
  The plywood over the shaft is just laying there, not screwed down
  cord has no ground pin
  scaffold has no base plates, sitting on blocks
  guy is standing on the top of the stepladder
  bricks keep falling off the scaffold near the entrance
  someone is going to get killed on that ramp
  there's a live panel with the cover off
  workers in the trench with no box
greeting: |
  hey good morning
  hiya
  hello tailgate
thanks: |
  thank you so much
  cool thx
  awesome, appreciate the info
chatter: |
  be there in 5
  food truck is out front
  anybody have jumper cables
  my back is killing me
  cowboys got crushed last night
  i'm dead tired
  who left the radio on
  porta johns get serviced tomorrow
  he got fired
  the price of lumber fell
  grabbing gas then heading over
  ok cool
  congrats on the baby!
