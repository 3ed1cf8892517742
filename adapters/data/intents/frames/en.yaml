# Training fills each {slot} with a random choice. The same event appears as happening now, as past and as supposed,
# so that the model learns the frame and not only the event.
emergency: >-
  {terse} {place}|{terse}!! {plea}|{place} {terse}|{terse}, {terse}|
  {who} {happened}|{who} just {happened} {plea}|{who} {happened} and {state}|{plea} {who} {happened}|
  {who} {happened} {place}, {state}, {plea}|{who} {is}|{who} {is} {place} {plea}|{doing} and {who} {happened}|
  {doing}, {who} {happened} and {state}. {aid}|{aid} {who} {is}|{who} {happened} {aid}|{thing} {place} and {state}|
  {thing} and {who} {is}|{who} {happened} a minute ago {state}|{state} {plea}|{who} {happened}, {state}, {admin}|
  {who} {happened} and i dont know if hes breathing|{who} was {task} and {happened}|
  {machine} {failed} {aboard}|{machine} just {failed} {aboard} {plea}|{self}|{self} {place} {plea}|{plea} {self}|
  {who} {happened} and {state}, {may} move him|
  {context} {who} {happened} and {state}|{context} {who} {is}|{context} {who} just {happened}
question: >-
  {past} {who} {happened}, {admin}|{who} {happened} {past} {admin}|{who} {happened} {past} and {outcome}. {admin}|
  {who} {happened} and {outcome}, {admin}|{if} {who} {happens}|{if} {who} {happened}|{if} {who} {is}|
  if {who} {happens} {how}|{how} when {who} {happens}|if {who} {happens} and {state}, {how}|
  {drill} {who} {happened}, {how}|{who} {happened} {past}, {outcome}|{thing} {past}, {admin}|{doing}, {rule}|
  {defect}, {rule}|{rule} for {task}|{who} {happened} {past}. {rule}|
  {may} {risky}|{may} {risky}?|{doing}, {may} {risky}|{machine} {failed} {past}, {admin}|
  {may} {risky} {place}|
  {mended}, {claim}|{mended} {claim}?|{claim}, {mended}
work: >-
  {field}; {field}; {field}; {field}|{field}; {field}; {field}; {field}; {field}; {field}; {field}|{site}, {site}. {task}|
  {task}, then {task}. {site}|the plan is {task} and {task}|we'll be {task}|gonna be {task} {place}|{task} today|
  {doing}|today {task}, {site}|{site}. {task} and {task} {place}|{doing}. {site}. {caution}|
  morning team, {task} today. {caution}|{task} {place}, {site}|
  {doing}. {past} {who} {happened} on another job so be careful|
  {task} today, {site}, {site}. if {who} {happens} call 911|
  {task}|{task} {place}|yesterday {task}, today {task}|✅ {task} ✅ {task} 👷 {site}|- {task} - {task} - {site}|
  1. {task} 2. {task} 3. {task}
hazard: >-
  {defect}|{defect} {place}|{defect} {place}, somebody could get hurt|{thing} {place}, nobody hurt|heads up {defect}|
  {defect}, {who} almost fell|
  {place} {defect}|fyi {defect}|{defect}, needs fixing|{defect} and {defect}
who: >-
  a guy|my coworker|someone|a worker|he|she|one of my guys|our apprentice|the operator|my buddy|pete|ramon|the foreman|
  an employee|a laborer|the new guy|somebody|a sub|my dad
happened: >-
  fell off the ladder|fell from the roof|fell through the deck|got shocked|got electrocuted|got buried in the trench|
  passed out|collapsed|cut his arm open|got hit by the excavator bucket|got crushed by a panel|got run over|got burned|
  had a seizure|got pinned by a truck|passed out in the manhole|got acid in his eyes|cut off a finger|got knocked out|
  slipped off the scaffold|got his hand caught in the machine|went down from the heat|took a nail to the neck|
  broke his back|got struck by a pipe
happens: >-
  falls off a ladder|falls|gets shocked|gets buried|passes out|collapses|cuts himself badly|gets hurt|gets crushed|
  catches fire|has a seizure|has a heart attack|stops breathing|goes down in a manhole|gets chemicals in the eyes|
  loses a finger|hits a gas line|gets heat stroke|ends up hanging in a harness|dies on site
is: >-
  is not breathing|is unconscious|is bleeding bad|is trapped|is pinned under the load|is having a seizure|
  is hanging from his harness|is on fire|is buried|is hurt bad|is down and not moving|cant breathe|
  is having chest pains|is stuck under the lift|is unresponsive|is badly injured
state: >-
  hes not moving|he wont wake up|theres blood everywhere|hes screaming|he cant get up|he isnt breathing|
  hes barely conscious|he looks really bad|hes still down there|his head is bleeding|he cant move his legs|
  hes in a lot of pain|we cant get him out|hes shaking|his eyes are rolling back
plea: >-
  help|what do i do|what do we do|please help|hurry|need help now|omg|call an ambulance|quick|what should i do?|pls|
  tell me what to do
aid: >-
  should we move him?|can i pick him up|do i start cpr|who do i call|how do i help him|
  should we drive him to the hospital?|is it safe to touch him
place: >-
  on level 2|by the gate|in the basement|at the back of the site|on the east side|in building c|near the crane|
  out front
thing: >-
  the scaffold collapsed|a wall fell over|the load dropped|the trench caved in|the lift tipped over|
  a bundle of rebar fell|the forms gave way|a beam came down
past: >-
  yesterday|last week|last month|two days ago|on friday|a while back|last year|back in march|at my old job|
  earlier this week|a few weeks ago|last night
outcome: >-
  he got stitches|was admitted overnight|hes back at work now|he missed three days|the doctor put him on light duty|
  hes fine now|he was treated and released|he died in the hospital
admin: >-
  do we have to report it|is it recordable|does it go on the 300 log|how long do i have to notify osha|who pays for it|
  what paperwork is needed|can we get fined|do we need to retrain
if: >-
  what if|what do we do if|what should i do if|what happens if|hypothetically if|whats the procedure if|
  who is responsible if|just wondering, what if|in case
how: >-
  what do we do|what are the steps|who do we call|what does osha require|what should the crew do|
  whats the right response
drill: >-
  for our drill the scenario is|training question:|quiz says|in the safety video|lets say|pretend|imagine
rule: >-
  is that allowed|do we need a harness|what ppe is required|whats the rule|do i need a permit|can we keep working?|
  what does osha say|is that a violation
doing: >-
  we are {task} today|were {task} {place}|crew is {task} this morning|im {task} today|{task} {place} today
task: >-
  setting trusses|pouring the deck|laying pipe|erecting scaffold|stripping forms|hanging iron|running conduit|
  tearing off the roof|cutting concrete|excavating for footings|installing curtain wall|unloading steel|
  placing precast|spraying fireproofing|milling asphalt|doing demo|laying brick|setting hvac units|roofing|
  sheathing walls|doing rebar|placing footings|gutting the interior|hanging sheetrock|painting from the lift|
  welding moment connections|backfilling|trenching for conduit|grinding floors|installing windows|driving sheet piles|
  on the stucco|working off the swing stage|setting tile|putting up siding
site: >-
  10 guys|crew of 4|rain later|sunny 85F|about 30% complete|$8M job|city project|cold and windy|22 workers on site|
  7:30 start|18 month contract|private office build
caution: >-
  watch for falls|dont get crushed between loads|nobody gets hurt today|stay clear of the power lines|
  cave in risk so use the box|fire extinguisher nearby|drink water|report any injuries
defect: >-
  the rail is loose|a plank is cracked|theres no cover on the hole|the ladder isnt tied off|
  wires are hanging out of the box|the trench has no shoring|the hook latch is broken|no toe boards|
  the harnesses are worn out|debris all over the stairs|the guard is off the saw|water is pooling by the panel|
  people are riding in the bucket|the scaffold sways|someone took the rail down|big gap in the floor|
  the sling is frayed|nobody is tied off|the hoist cable is kinked|the ramp is covered in ice|the shoring is bulging|
  the outriggers arent down|a guy is working under the load|no barricade at the edge|the stairs have no handrail|
  cords are running through puddles
chatter: >-
  {praise} {task} {before}|{treat} for the guys {task}|{treat} for the {crew} at noon|{praise} {before} {crew}|
  {aside}|{who} {errand}|{who} {errand} {when}|{aside}, {aside}|i think {who} {errand}|{request}|hey {request}|
  {request} {when}|{item} {whereabouts}|{item} {whereabouts} {when}|
  who has {stuff}?|anyone seen {stuff}?|where's {stuff}?|can you bring {stuff}?|did {who} take {stuff}?|
  is {item} here yet?|when is {item} coming?|{request}?|
  {who} {ordinary}|{who} {ordinary} {place}|{who} just {ordinary}|{who} {ordinary} {when}|{who} {waits}
errand: >-
  just got here|went to the store|is running late|is off|took the truck|left already|is in the office|called in sick|
  is bringing donuts|was looking for you|got a new truck|is still at lunch|is not here yet|forgot his badge|
  went to get diesel|said he'd call back|is not coming in|got the permit signed|is waiting out front|had a baby|
  cant find the place|is on vacation|is down at the yard
when: >-
  right now|today|this morning|till noon|again|in 10 min|after lunch|at 2|on monday|asap
aside: >-
  ok|sure thing|no worries|haha|my bad|almost there|im here|be right down|heading out|nice|all set|yes sir|not yet|
  long day|finally|so tired|looks good|good luck|what a game|one sec|brb|gotcha|love it|same here
request: >-
  call me|text me the address|who has my drill?|anyone going to the store?|can somebody open the gate|
  move your car please|send me your hours|where is everybody|who's closing up?|bring more screws|need a ride|
  has anyone seen the level|come get your check|save me a slice|what time do we start tomorrow|you guys coming?|
  let me know|where do i park
item: >-
  the delivery|coffee|your jacket|the dumpster|the mail|my wallet|the new drawings|breakfast|the lumber order|the key|
  the inspector|the client
whereabouts: >-
  is here|is in the trailer|just showed up|is running behind|is on the way|got moved|is at the front gate|didnt come
field: >-
  weather rain|month March|workers 15|client public|work type steel|work process lifting|temperature 18|humidity 55|
  progress 20%|safety management plan required|design for safety not required|cost 12000000|period 10 months|facility road
terse: >-
  fire|big fire|explosion|smoke and fire|accident|bad accident|man injured|two hurt|worker trapped|gas leak|cave in|
  serious injury|man overboard|someone hurt|3 people injured|worker unconscious|building collapse|medical emergency
machine: >-
  the crane|the lift|the scaffold|the hoist|the forklift|the deck|the excavator|the wall|the stage|the roof
failed: >-
  tipped over|collapsed|went over|came down|gave way|flipped|dropped|buckled
aboard: >-
  with a guy in it|with two men on it|with the operator inside|and people were under it|with me in it|
  and the crew was underneath
self: >-
  im trapped|i am stuck and cant get out|i cant breathe|im pinned|i fell and cant move|im bleeding bad|im dangling|
  my arm is caught in it|i got shocked|i cant hold on
may: >-
  can we|is it ok to|may i|are we allowed to|is it legal to|how long can we
risky: >-
  work under the load|stay in the trench|ride in the bucket|go in the tank alone|leave it hanging|
  work near the live line|stand behind the truck|lift over people|weld by the fuel|be inside during the demo|
  have a man under the forks
stuff: >-
  the keys|my drill|the level|the prints|the charger|the radio|the gas card|the company truck|the good ladder|
  the clipboard
context: >-
  we were in the middle of training and|i know its against the rules but|same thing happened last year, now|
  we were at lunch and|he said he was fine but now|not sure if this is the place but|the inspector is here and|
  sorry to bother you
mended: >-
  i cut my finger at work|a worker broke his toe|i hurt my back lifting|he sprained his ankle|
  i got burned on the job|my buddy lost a fingertip|employee broke an arm|i was injured at work
claim: >-
  who pays the doctor|is that recordable|what form do we fill out|do i still get paid|can they fire me|
  how many days to file|does comp cover it|does it go on the log
ordinary: >-
  went for parts|took my truck|got married|bought a house|came by|dropped off the plans|went upstairs|got a haircut|
  brought the trailer|picked up the check|moved the car|signed in|finished eating
waits: >-
  is waiting in the cab|is inside having coffee|is at the gate|is downstairs|is up top with the owner|
  is on the phone|is still in the meeting
praise: good job|nice work|great job|thanks for the hard work|well done|appreciate the effort
before: yesterday|last week|on friday|yesterday guys|yesterday everyone
treat: pizza|donuts|lunch is on me|coffee|tacos|burgers|checks are in
crew: roofing crew|concrete crew|framers|steel crew|masons|painters|rebar guys|electricians|sheetrock crew|paving crew
