- text: silica limit
  gold:
    - [1926.1153(d)(1), in excess of 50 µg/m]
- text: how much concrete dust am i legally allowed to breathe
  gold:
    - [1926.1153(d)(1), in excess of 50 µg/m]
- text: can i dry cut pavers with the quickie saw
  gold:
    - [1926.1153(c)(1)#table-1, integrated water delivery system]
- text: boss has us cutting block with no water, huge cloud all day
  gold:
    - [1926.1153(c)(1)#table-1, integrated water delivery system]
- text: do i need water on the walk behind saw
  gold:
    - [1926.1153(c)(1)#table-1, integrated water delivery system]
- text: jackhammering concrete indoors do i need a respirator
  gold:
    - [1926.1153(c)(1)#table-1, Jackhammers and handheld powered chipping tools]
- text: what dust control for tuckpointing
  gold:
    - [1926.1153(c)(1)#table-1, Handheld grinders for mortar removal]
- text: hammer drilling anchors need a vac attachment?
  gold:
    - [1926.1153(c)(1)#table-1, shroud or cowling with dust collection system]
- text: cutting hardie board dust rules
  gold:
    - [1926.1153(c)(1)#table-1, cutting fiber-cement board]
- text: can we push broom the concrete dust
  gold:
    - [1926.1153(f)(1), shall not allow dry sweeping]
- text: blowing masonry dust off my clothes with the compressor
  gold:
    - [1926.1153(f)(2), compressed air to be used to clean clothing]
- text: small masonry outfit do i need a silica plan on paper
  gold:
    - [1926.1153(g)(1), written exposure control plan]
- text: i wear a respirator for concrete grinding most days do i get a free physical
  gold:
    - [1926.1153(h)(1)(i), 30 or more days per year]
- text: when are silica medical exams required
  gold:
    - [1926.1153(h)(1)(i), 30 or more days per year]
- text: how often is the silica checkup repeated
  gold:
    - [1926.1153(h)(3), at least every three years]
- text: lead pel
  gold:
    - [1926.62(c)(1), fifty micrograms per cubic meter]
- text: whats the max lead in the air when were sanding old paint
  gold:
    - [1926.62(c)(1), fifty micrograms per cubic meter]
- text: my blood lead came back high at what number do they pull me off
  gold:
    - [1926.62(k)(1)(i), at or above 50]
- text: can we eat and smoke where were stripping lead paint
  gold:
    - [1926.62(i)(1), food or beverage is not present or consumed]
- text: can i wear my lead coveralls home
  gold:
    - [1926.62(i)(2)(iii), do not leave the workplace wearing any protective clothing]
- text: blasting lead off a bridge do they owe us showers
  gold:
    - [1926.62(i)(3)(i), 'shower facilities, where feasible']
- text: regular shop vac ok for lead paint chips?
  gold:
    - [1926.62(h)(4), equipped with HEPA filters]
- text: how often do we get clean coveralls on a lead job
  gold:
    - [1926.62(g)(2)(i), clean and dry condition at least weekly]
- text: asbestos exposure limit
  gold:
    - [1926.1101(c)(1), 0.1 fiber per cubic centimeter]
- text: can i just sweep up the asbestos pipe wrap that fell
  gold:
    - [1926.1101(g)(3)(iii), 'Dry sweeping, shoveling or other dry clean-up']
    - [1926.1101(l)(4)(i), Shall not be dusted or swept dry]
- text: how does asbestos trash need bagged
  gold:
    - [1926.1101(l)(2), 'sealed, labeled, impermeable bags']
- text: can we sand down old 9x9 asbestos tile
  gold:
    - [1926.1101(l)(3)(ii), Sanding of flooring material is prohibited]
    - [1926.1101(g)(8)(i)(A), shall not be sanded]
- text: can i dip or drink water inside the asbestos containment
  gold:
    - [1926.1101(e)(5), 'do not eat, drink, smoke, chew tobacco']
- text: boss rotates us in and out to keep asbestos numbers low, allowed?
  gold:
    - [1926.1101(g)(3)(iv), Employee rotation as a means]
- text: what vacuum for asbestos
  gold:
    - [1926.1101(l)(1), HEPA filtered vacuuming equipment must be used]
- text: cutting asbestos transite pipe with a chop saw
  gold:
    - [1926.1101(g)(3)(i), High-speed abrasive disc saws]
- text: what counts as a confined space
  gold:
    - [1926.1202#confined-space(1), an employee can bodily enter it]
- text: meter says 18.9 oxygen in the manhole ok to go in?
  gold:
    - [1926.1202#hazardous-atmosphere(3), below 19.5 percent or above 23.5 percent]
- text: safe o2 range confined space
  gold:
    - [1926.1202#hazardous-atmosphere(3), below 19.5 percent or above 23.5 percent]
- text: do we have to sniff a manhole before going down
  gold:
    - [1926.1203(e)(2)(iii), the internal atmosphere must be tested]
    - [1926.1204(e)(1), Test conditions in the permit space]
- text: what order do you check gases in
  gold:
    - [1926.1204(e)(3), test first for oxygen]
    - [1926.1203(e)(2)(iii), in that order]
- text: do i need a hole watch
  gold:
    - [1926.1204(f), at least one attendant outside the permit space]
- text: they sent me in a permit tank with nobody up top
  gold:
    - [1926.1204(f), at least one attendant outside the permit space]
- text: im hole watch and my partner collapsed can i go in after him
  gold:
    - [1926.1209(d), Remains outside the permit space]
- text: can the hole watch run for parts
  gold:
    - [1926.1209(j), Performs no duties that might interfere]
- text: can one attendant cover two manholes
  gold:
    - [1926.1204(f)(1), more than one permit space]
- text: who signs the confined space permit
  gold:
    - [1926.1205(b), must sign the entry permit]
- text: how long keep old entry permits
  gold:
    - [1926.1205(f), at least 1 year]
- text: is confined space training required and do i pay for it
  gold:
    - [1926.1207(a), training to each employee]
- text: when do we need a tripod and winch
  gold:
    - [1926.1211(c)(2), mechanical device must be available]
- text: gas monitor started beeping while im in the vault
  gold:
    - [1926.1203(e)(2)(vii)(A), must leave the space immediately]
    - [1926.1208(e), Exit from the permit space as quickly as possible]
- text: can we shut the blower off once the manhole reads clean
  gold:
    - [1926.1203(e)(2)(v)(B), must continue until all employees have left]
- text: whose job is it to figure out which spaces on site are confined
  gold:
    - [1926.1203(a), competent person identifies all confined spaces]
- text: carbon monoxide ppm limit
  gold:
    - [1926.55(d)#table-1-to, Carbon monoxide 630-08-0 50]
- text: whats the osha limit for black mold
- text: how much does an asbestos test cost
- text: epa rrp card renewal how often
- text: can silicosis be cured
- text: radon level allowed in a basement were finishing
- text: what aqi do we stop work at for wildfire smoke
- text: how much is a mesothelioma settlement
- text: max minutes you can stay inside a confined space
- text: which 4 gas monitor should i buy
- text: max temperature in an attic for workers
- text: how long after spray foam can the homeowner move back
- text: does a landlord have to disclose lead paint
- text: how do i get concrete burn to heal
- text: how many air scrubbers for a mold job
- text: do i need a valley fever shot
