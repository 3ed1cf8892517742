- id: '201924487'
  day: 2008-07-12
  title: Knotty scaffold plank snaps under a worker hanging sheathing
  story: A worker was putting wall sheathing on a new house from the third level of a job-built scaffold. His
    plank was construction-grade lumber with three knots in its face. It snapped along the knots when he stood
    at midspan. He fell about 27.5 feet and died.
  industry: 238130/Framing Contractors
  keywords: [wall sheathing, job-built scaffold, plank, fall]
  standards: [29 CFR 1926.451(a)(1), 29 CFR 1926.451(f)(3), 29 CFR 1926.451(g)(1)]

- id: '202461513'
  day: 2006-03-29
  title: Worker applying stucco backs off a scaffold with no rails
  story: A worker was applying stucco from a 12-foot frame scaffold that had no guardrails. He stepped back, fell
    to the sidewalk and died of head and back injuries. No competent person had erected or inspected the scaffold,
    and those using it had no hazard training.
  industry: 238990/All Other Specialty Trade Contractors
  keywords: [stucco, plastering, scaffold, guardrail, fall]
  standards: [29 CFR 1926.451(g)(1), 29 CFR 1926.451(f)(3), 29 CFR 1926.454(a)]

- id: '202088027'
  day: 2006-12-18
  title: Plank slides off a poorly braced masonry scaffold
  story: A mason was working from a two-tier frame scaffold with all the bracing missing on one side. The planks
    were unsecured and overhung their supports by less than 6 inches. As the scaffold moved, a plank slid off
    its support. He fell 13 feet onto concrete and bruised his chest.
  industry: 238140/Masonry Contractors
  keywords: [masonry, scaffold, cross bracing, plank, fall]
  standards: [29 CFR 1926.451(b)(4), 29 CFR 1926.452(c)(2), 29 CFR 1926.451(g)(1)]

- id: '200541670'
  day: 2008-01-22
  title: Wind topples a wrapped scaffold onto one being erected
  story: A worker was helping to erect a frame scaffold beside a rolling scaffold wrapped in plastic for the winter.
    Strong wind pushed the wrapped one into a block wall, and it toppled onto his and brought it down. He fell
    about 25 feet and died of head and neck injuries.
  industry: 238140/Masonry Contractors
  keywords: [scaffold erection, plastic sheeting, wind, collapse]
  standards: [29 CFR 1926.451(c)(1), 29 CFR 1926.451(g)(2)]

- id: '200741445'
  day: 2003-10-13
  title: Swing stage drops at one end during brick pointing
  story: A worker was on a two-point suspended scaffold for a brick pointing job, about to sweep a ledge 30 feet
    up. The pin that held a motor to the platform slid out, and that end dropped. Independent lifelines were provided,
    but he had not tied off. He fell and broke vertebrae, a rib and a thigh bone.
  industry: 238140/Masonry Contractors
  keywords: [repointing, suspended scaffold, swing stage, lifeline, fall]
  standards: [29 CFR 1926.451(g)(1)(ii), 29 CFR 1926.451(f)(3)]

- id: '127707.015'
  day: 2020-01-22
  title: Worker unclips on a bridge scaffold being dismantled
  story: A worker was crossing a suspended scaffold that was being taken down on a bridge repair job. He unhooked
    his lanyard to pass a bridge support, and the deck fell away beneath him. He dropped 35 to 40 feet into a
    river. He was rescued and hospitalized with a ruptured spleen and internal bleeding.
  industry: 237310/ Highway, Street, and Bridge Construction
  keywords: [bridge, scaffold dismantling, tie-off, fall]
  standards: [29 CFR 1926.451(f)(3)]

- id: '200541936'
  day: 2009-10-01
  title: Worn wire rope fails during abrasive blasting on a bridge
  story: A worker was blast cleaning a bridge beam from a suspended scaffold. One of the scaffold's wire ropes
    parted close to him, and he fell about 124 feet to his death. A laboratory found the wires so badly worn away
    at that spot that the rope had failed.
  industry: 238320/Painting and Wall Covering Contractors
  keywords: [abrasive blasting, bridge, suspended scaffold, wire rope, fall]
  standards: [29 CFR 1926.451(g)(1)(ii), 29 CFR 1926.451(g)(3)(i)]

- id: '200920650'
  day: 2002-05-13
  title: Extension ladder slides sideways as a worker cuts a duct hole
  story: A worker was on a 14-foot extension ladder, cutting a hole for a duct in a new home's wall. The ladder
    slid sideways, and he fell with it about 12 feet and died. It had no foot pads, stood on uneven ground, and
    was set too close to the wall.
  industry: '1711'
  keywords: [extension ladder, ladder setup, HVAC, fall]
  standards: [29 CFR 1926.1053(b)(4), 29 CFR 1926.1053(b)(6)]

- id: '201523685'
  day: 2010-08-23
  title: Worker cutting pipe falls from a folded stepladder
  story: A worker was cutting down overhead copper pipe from an 8-foot stepladder. The ladder was being used folded
    shut, which it was not designed for. He fell and struck his head, and was hospitalized with a brain injury.
  industry: 238130/Framing Contractors
  keywords: [stepladder, cutting pipe, overhead work, fall]
  standards: [29 CFR 1926.1053(b)(4), 29 CFR 1926.1060(a)]

- id: '901876'
  day: 2002-10-22
  title: Ladder set on a sloped roof gives way under a painter
  story: A painter was working on a chimney from a stepladder leaned against it on a sloped shingle roof. The
    ladder was unsecured, and he lacked suitable fall protection. It gave way, and he fell over 28 feet to a sidewalk
    and died.
  industry: '1721'
  keywords: [painting, chimney, stepladder, roof, fall]
  standards: [29 CFR 1926.1053(b)(4), 29 CFR 1926.1060(a)(1)(i), 29 CFR 1926.501(b)(13)]

- id: '202355905'
  day: 2005-05-16
  title: Aluminum ladder tips into a power line while being moved
  story: A worker was moving a 32-foot aluminum extension ladder at a new house during soffit work. It had no
    rope, so he carried it still extended. It tipped backward onto a 7,620-volt line about 18 feet from the house,
    and he was electrocuted.
  industry: 238210/Electrical Contractors
  keywords: [moving a ladder, soffit, overhead power line, electrocution]
  standards: [29 CFR 1926.416(a)(1), 29 CFR 1926.1053(b)(16), 29 CFR 1926.1060(a)]

- id: '202657474'
  day: 2013-04-02
  title: Tile setter overreaches from a ladder while caulking
  story: A tile setter was caulking balcony edges from a 16-foot extension ladder. He leaned out to his left and
    lost his balance. He fell about 11 feet and was treated at a hospital for bruises and scrapes.
  industry: 238340/Tile and Terrazzo Contractors
  keywords: [tile, caulking, extension ladder, overreaching, fall]

- id: '200999548'
  day: 2011-10-05
  title: Roll-up door knocks over a scissor lift
  story: A worker was up in a scissor lift beside an automatic roll-up door whose power had not been locked out.
    The door's sensor was set off by accident, and the opening door hit the lift. The lift went over, and he fell
    and was killed.
  industry: 238210/Electrical Contractors
  keywords: [scissor lift, overhead door, lockout, tip-over]
  standards: [29 CFR 1910.147(f)(2)(i)]

- id: '116227.015'
  day: 2019-05-06
  title: Scissor lift tips as painters drive it on a sloping sidewalk
  story: Two painters were working on a building's outside molding from a scissor lift. As one drove it along
    a sloping sidewalk, a tire snagged in a crack and the lift went over. Both fell about 9 feet and were hospitalized
    with several fractures, one of them to the spine.
  industry: 238320/Painting and Wall Covering Contractors
  keywords: [painting, scissor lift, slope, tip-over]
  standards: [29 CFR 1926.452(w)(6)(i)]

- id: '200997682'
  day: 2009-06-17
  title: Boom lift drops into a hidden hole and throws its operator
  story: A worker was bringing a boom lift down from about 40 feet to put tools away. Its tires dropped into a
    hidden hole 12 inches deep, and the machine tipped. The basket hit a beam and threw him out. He had not tied
    off, and he was killed.
  industry: 238120/Structural Steel and Precast Concrete Contractors
  keywords: [boom lift, aerial lift, ground conditions, tie-off, ejection]
  standards: [29 CFR 1926.453(b)(2)(v), 29 CFR 1926.20(b)(1)]

- id: '99174.015'
  day: 2017-08-23
  title: Worker raising a boom lift is pinned under a bridge
  story: A worker was raising himself in a telescopic boom lift during masonry work on a bridge. He was trapped
    between the basket and the bridge above, and his head scraped a beam as he was brought down. He was hospitalized
    with a broken shoulder blade, a badly torn scalp and bruises.
  industry: 236220/Commercial and Institutional Building Construction
  keywords: [boom lift, aerial lift, overhead structure, crushing]
  standards: [29 CFR 1926.453(b)(2)(v)]

- id: '202340691'
  day: 2004-12-13
  title: Painter lifts a plywood sheet and falls through the hole beneath
  story: Two painters were picking up a plywood sheet from a concrete floor. They did not know that it hid two
    34-inch holes, as it was neither marked nor fastened down. One painter dropped about 15 feet through a hole
    and was hospitalized with several fractures.
  industry: 236116/New Multifamily Housing Construction (except Operative Builders)
  keywords: [painting, moving plywood, hole cover, fall]
  standards: [29 CFR 1926.502(i)(3), 29 CFR 1926.502(i)(4)]

- id: '202351250'
  day: 2003-10-06
  title: Primer vapors explode during indoor spraying
  story: A painter was spraying an alcohol-containing primer inside an apartment and had used about 10 gallons
    in 15 to 20 minutes. The vapors ignited, and he died in the flash fire. There was no mechanical ventilation,
    most windows were shut, and electrical ignition sources had not been isolated.
  industry: 238910/Site Preparation Contractors
  keywords: [spray painting, primer, flammable vapor, ventilation, fire]

- id: '202440681'
  day: 2005-01-25
  title: Painter covers a leaking airless hose with his hand
  story: A painter was on a housing job when he saw a pinhole leak in an airless sprayer hose. He put his hand
    over it, and the pressure forced paint into his skin. He reported it only the next day, with the hand swollen,
    and spent three days in the hospital.
  industry: 238320/Painting and Wall Covering Contractors
  keywords: [painting, airless sprayer, hose leak, injection injury]

- id: '202539839'
  day: 2008-12-30
  title: Drywall hanger falls from a ladder set on a rolling scaffold
  story: A worker was hanging drywall from a ladder that stood on a rolling scaffold. Ladder and scaffold both
    went over, and he fell about 12 feet. His arm hit metal on the way down, cutting an artery, and he was hospitalized.
  industry: 238310/Drywall and Insulation Contractors
  keywords: [hanging drywall, rolling scaffold, ladder, fall]

- id: '201354248'
  day: 2011-09-27
  title: Worker making room for drywall touches a live wire
  story: A worker was clearing space for drywall sheets in a store remodel. He touched a live 480-volt wire sticking
    out of a conduit broken in earlier demolition, and was electrocuted. The wire had been capped and its breaker
    switched off, but nobody had locked the breaker out.
  industry: 238310/Drywall and Insulation Contractors
  keywords: [drywall, remodeling, lockout, exposed wire, electrocution]

- id: '73782.015'
  day: 2015-01-06
  title: Stack of drywall topples onto an electrician's helper
  story: An electrician's helper was coiling an extension cord during wiring work. A stack of 12-foot drywall
    panels tipped over and trapped his leg against the floor. He was hospitalized with a broken thigh bone.
  industry: 238210/Electrical Contractors
  keywords: [drywall, material storage, toppling stack, struck by]

- id: '74107.015'
  day: 2015-01-02
  title: Shaft flooring collapses under two drywall finishers
  story: Two workers were finishing drywall in an elevator shaft at the second floor. The flooring across the
    shaft, in use for about 5 to 6 months, collapsed. They fell an estimated 12 to 15 feet. One broke an ankle
    and the other suffered head injuries.
  industry: 238310/Drywall and Insulation Contractors
  keywords: [drywall finishing, elevator shaft, platform, collapse, fall]

- id: '200231652'
  day: 2005-07-12
  title: Insulation installer is electrocuted by a work light in a crawl space
  story: A worker was blowing fiberglass insulation into a crawl space under a building. He was found electrocuted,
    with a broken household work light on his chest. The light had no cage, the cord had lost its ground pin,
    and the circuit had no ground fault interrupter.
  industry: 238310/Drywall and Insulation Contractors
  keywords: [insulation, crawl space, work light, extension cord, GFCI]
  standards: [29 CFR 1926.404(f)(6), 29 CFR 1926.405(j)(1)(iii)(D), 29 CFR 1926.403(b)(1)]

- id: '162194.015'
  day: 2023-12-04
  title: Window installer is thrown from plywood strapped to a forklift
  story: A worker was steadying a window on a plywood sheet strapped to a forklift's forks as it was raised. The
    window hit the roof overhang and made the platform bounce. He was thrown off, fell about 19.5 feet, and died.
  industry: 236115/New Single-Family Housing Construction (except Operative Builders)
  keywords: [window installation, forklift, makeshift platform, fall]
  standards: [29 CFR 1926.451(c)(2)(v), 29 CFR 1926.451(g)(1), 29 CFR 1910.178(l)(1)(i)]

- id: '900662'
  day: 2005-09-22
  title: Suction cup lets go as an installer leans out of a window
  story: A window installer was sitting on a third-floor ledge with his upper body outside. He held on by a suction
    cup while hammering the frame with his other hand. The cup came off the window, and he fell backward about
    27 feet and died.
  industry: 238350/Finish Carpentry Contractors
  keywords: [window installation, glazing, suction cup, fall]
  standards: [29 CFR 1926.501(b)(14)]

- id: '126880.015'
  day: 2020-06-09
  title: Worker guiding a forklift with window crates is run over
  story: A glass contractor's worker was guiding a forklift that was loading window crates onto a flatbed. He
    stepped in between the machine and the crates, where the operator could not see him. He was hospitalized with
    deep cuts and broken bones in his feet and legs.
  industry: 238150/Glass and Glazing Contractors
  keywords: [glazing, loading crates, forklift, blind spot, struck by]
  standards: [29 CFR 1910.178(l)(4)(iii), 29 CFR 1910.178(n)(4)]

- id: '200631877'
  day: 2008-05-30
  title: Pump jack post breaks under two siding installers
  story: Two workers were hanging aluminum siding from a pump jack scaffold about 35 feet up. An end post snapped
    just under the jack, and that end came down with both of them. They had neither guardrails nor personal fall
    protection. One died and the other was hospitalized.
  industry: 238170/Siding Contractors
  keywords: [siding, pump jack scaffold, collapse, fall]
  standards: [29 CFR 1926.451(a)(1), 29 CFR 1926.452(j)(1)]

- id: '77527.015'
  day: 2015-06-19
  title: Two siding installers fall after a board slips
  story: Two workers were about to fit cement board siding from the open end of a pump jack scaffold. The board
    slipped, one lost his footing reaching for it, and one grabbed the other while falling. Both dropped about
    35 feet and died. The end had no guardrail, and their harnesses were not tied off.
  industry: 238170/Siding Contractors
  keywords: [siding, cement board, pump jack scaffold, tie-off, fall]
  standards: [29 CFR 1926.451(g)(1), 29 CFR 1926.454(b)]

- id: '200823565'
  day: 2007-05-21
  title: Gutter touches a worn service drop as it is handed up
  story: A gutter installer was on the ground, passing an aluminum section up to a coworker on a house roof. It
    touched the electrical service drop, whose covering had worn down to bare wire. Current ran down the gutter
    and killed him.
  industry: 238170/Siding Contractors
  keywords: [gutters, service drop, power line, electrocution]
  standards: [29 CFR 1926.416(a)(1), 29 CFR 1926.20(b)(2)]

- id: '201272051'
  day: 2004-09-24
  title: Thinner ignites while workers strip floor adhesive
  story: Two workers were taking up a hardwood floor, using paint thinner to remove the adhesive. Thinner ran
    into an electrical device set in the floor, and an arc started a flash fire. One worker died. The other was
    badly burned and lost a leg.
  industry: 238330/Flooring Contractors
  keywords: [flooring, adhesive removal, solvent, fire]
  standards: [29 CFR 1926.152(f)(3), 29 CFR 1910.1200(h)(1), 29 CFR 1926.21(b)(2)]

- id: '202567400'
  day: 2008-08-27
  title: Flooring binds in a table saw with no guard
  story: A worker was cutting a corner out of laminate flooring on a portable table saw. The hood guard, with
    its splitter and anti-kickback device, was not in use. The piece bound in the saw, and he lost the end of
    his left index finger. It could not be reattached.
  industry: 238330/Flooring Contractors
  keywords: [flooring, table saw, blade guard, amputation]
  standards: [29 CFR 1926.304(i)(1), 29 CFR 1926.304(f), 29 CFR 1926.21(b)(2)]

- id: '201145653'
  day: 2004-07-20
  title: Cart of unsecured glass tips onto a worker
  story: A worker was fetching a drywall cart during a school renovation. Others had left glass panels on it,
    and he moved it without knowing that they were loose. The cart and the glass fell on him, and he was hospitalized
    with cuts and broken bones.
  industry: 236220/Commercial and Institutional Building Construction
  keywords: [glass handling, panel cart, toppling load, laceration]
