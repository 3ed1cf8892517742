# Model-labelled, written after training and never trained on.
fall: |
  one of the framers just dropped off the second floor deck, he's moaning
  HE FELL OFF THE LIFT
  lady fell off the stepladder and smacked her head, she's really groggy
  my brother slipped off the wet roof and landed on the driveway
  worker fell into the shaft we can hear him yelling
  scaffold gave out under him hes lying in the rubble
  what should i do, my helper just fell from the joists and says his back is numb
shock: |
  plumber got shocked under the house and isnt making noise
  dump bed went up into the power lines, driver jumped and he's down
  somebody got electricuted hurry
  he touched the buss bar and got blown back, hands are black
buried: |
  side of the trench came in on Pedro
  2 men buried please send someone
  hole collapsed, i can only see his hard hat
air: |
  my coworker went down the manhole and just slumped over
  the guys coating the tank are both out cold
  he's in the sewer line and stopped talking to us
bleeding: |
  circular saw went into his leg, blood is pouring
  she sliced her hand open on ductwork and we cant get it to stop
  his thumb is hanging off
  he landed on a stake and it's in his stomach
  bleeding real bad help
heat: |
  kid on the roof crew is delirious and burning hot
  my partner has heat stroke what do i do
  he got too hot and now he's barely awake
fire: |
  tarps caught fire and its climbing the scaffold
  flames in the mechanical room!!
  guy is on fire
  the fuel tank just exploded
gas: |
  just clipped a gas main with the trencher
  really strong gas smell and a whistling noise where we dug
chemical: |
  he got acid wash in both eyes
  swallowed some curing compound by accident, throat burning
collapse: |
  our super just went down grabbing his arm and chest
  guy seizing on the slab
  shes not breathing somebody tell me what to do
  worker passed out
  cant find a pulse on him
hanging: |
  ironworker slipped and is hanging by his lanyard
  hes been hanging in the harness 15 min and is turning pale
general: |
  pallet of block came down on a laborer
  telehandler rolled and hes under it
  guy's leg is crushed
  pickup just plowed into our flagger
  we need paramedics now
  bad accident at the site, two hurt
  her hair got caught in the drill and her scalp is torn
  roof just collapsed with the crew inside
  I stepped wrong and my ankle snapped, cant walk
question: |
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
work: |
  Today: 14 guys, sunny, setting steel on the second tier. $9M clinic, 35% complete
  morning all, we're tearing off shingles at the Miller house. 5 of us. light rain later
  laying sewer pipe today about 10 feet down
  Stripping deck forms and flying tables. Windy, 45F, crew of 20. Watch the edges, a fall here is fatal
  weather clear; month May; workers 30; work type finishing; progress 80
  I'm running the jackhammer all day
  Hot work on level 4 this afternoon, torch cutting old pipe. Keep an extinguisher close
  Brick veneer from the tube scaffold, 6 masons
hazard: |
  handrail on the temp stairs is loose
  uncovered hole on the roof near the hatch
  there's a nicked cord on the second floor
  a brick dropped off the scaffold and nearly hit me
  trench has no ladder and the spoil is on the edge
greeting: |
  hey
  good morning team
thanks: |
  thanks a bunch
  ok thank you!
chatter: |
  sandwiches are here
  who's got the trailer key
  gonna be 15 late
  sounds like a plan
  this humidity is murder
  tim went to pick up the rental
  anyone have a sharpie
  see everybody at 6
