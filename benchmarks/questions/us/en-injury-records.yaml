- text: how long do i have to call osha after a death
  gold:
    - [1904.39(a)(1), Within eight (8) hours]
- text: one of my guys was killed on site this morning what do i have to report and when
  gold:
    - [1904.39(a)(1), Within eight (8) hours]
- text: fatality reporting deadline
  gold:
    - [1904.39(a)(1), Within eight (8) hours]
- text: employee got admitted to the hospital after a fall do i call osha
  gold:
    - [1904.39(a)(2), Within twenty-four (24) hours]
- text: guy lost a finger in the table saw how fast do we report
  gold:
    - [1904.39(a)(2), Within twenty-four (24) hours]
- text: is 3 days ok to report a lost eye
  gold:
    - [1904.39(a)(2), Within twenty-four (24) hours]
- text: what number do i call to report a hospitalization
  gold:
    - [1904.39(a)(3)(ii), 1-800-321-OSHA]
- text: its saturday can i just leave osha a voicemail about the amputation
  gold:
    - [1904.39(b)(1), if the Area Office is closed]
- text: they kept him overnight just to watch him, reportable?
  gold:
    - [1904.39(b)(10), only observation or diagnostic testing]
- text: does an er visit count as hospitalized
  gold:
    - [1904.39(b)(9), formal admission to the in-patient service]
- text: just the tip of the finger no bone, is that an amputation
  gold:
    - [1904.39(b)(11), fingertip amputations with or without bone loss]
- text: worker died of a heart attack on the job do we report
  gold:
    - [1904.39(b)(5), caused by a heart attack]
- text: he passed away 6 weeks after the accident do i still call it in
  gold:
    - [1904.39(b)(6), within thirty (30) days]
- text: crew truck wrecked on the interstate and driver is in the hospital, call osha?
  gold:
    - [1904.39(b)(3), in a construction work zone]
- text: i have 7 guys do i need a 300 log
  gold:
    - [1904.1(a)(1), 10 or fewer employees]
- text: are small companies exempt from injury records
  gold:
    - [1904.1(a)(1), 10 or fewer employees]
- text: what makes an injury recordable
  gold:
    - [1904.7(a), medical treatment beyond first aid]
- text: 3 stitches recordable?
  gold:
    - [1904.7(b)(5)(ii)(D), 'sutures, staples, etc., are considered medical treatment']
- text: urgent care used steri strips does it go on the log
  gold:
    - [1904.7(b)(5)(ii)(D), 'sutures, staples, etc., are considered medical treatment']
- text: stepped on a nail and only got a tetanus shot, recordable or first aid
  gold:
    - [1904.7(b)(5)(ii)(B), tetanus immunizations]
- text: doc told him 800mg ibuprofen does that make it recordable
  gold:
    - [1904.7(b)(5)(ii)(A), at prescription strength]
- text: xray came back clean no treatment do i log it
  gold:
    - [1904.7(b)(5)(i)(B), such as x-rays and blood tests]
- text: is going to the chiropractor a recordable
  gold:
    - [1904.7(b)(5)(ii)(M), physical therapy or chiropractic treatment]
- text: flushed sawdust out of his eye, first aid?
  gold:
    - [1904.7(b)(5)(ii)(J), irrigation or a cotton swab]
- text: guy blacked out for 10 seconds from the work then was fine. log it?
  gold:
    - [1904.7(b)(6), if the worker becomes unconscious]
- text: cracked rib but no time off is it recordable
  gold:
    - [1904.7(b)(7), fractured or cracked bone]
- text: does the day he got hurt count as a lost day
  gold:
    - [1904.7(b)(3)(i), on the day after the injury]
- text: do weekends count in days away
  gold:
    - [1904.7(b)(3)(iv), number of calendar days]
- text: hes been out 9 months when do i stop counting days
  gold:
    - [1904.7(b)(3)(vii), 180 calendar days]
- text: doctor wrote him off for a week but he showed up anyway how do i log that
  gold:
    - [1904.7(b)(3)(ii), recommends that the worker stay at home]
- text: how many days to get an injury on the 300
  gold:
    - [1904.29(b)(3), within seven (7) calendar days]
- text: do i need a 301 for every case on the log
  gold:
    - [1904.29(b)(2), OSHA 301 Incident Report form]
- text: can the osha log be a spreadsheet
  gold:
    - [1904.29(b)(5), keep your records using the computer]
- text: injury was to his groin do i have to put his name on the log
  gold:
    - [1904.29(b)(6), privacy concern case]
- text: temp from the agency got hurt whose log does it go on
  gold:
    - [1904.31(b)(2), supervise these employees on a day-to-day basis]
- text: subs guy broke his ankle on my site do i record it
  gold:
    - [1904.31(b)(3), the contractor is responsible for recording]
- text: self employed tile guy got hurt on my job, my log?
  gold:
    - [1904.31(b)(1), self-employed individuals are not covered]
- text: when does the 300a go up
  gold:
    - [1904.32(b)(6), no later than February 1]
- text: can i take the injury summary down in march
  gold:
    - [1904.32(b)(6), no later than February 1]
- text: who signs the 300a
  gold:
    - [1904.32(b)(3), A company executive must certify]
- text: no injuries last year do i still fill out the summary
  gold:
    - [1904.32(b)(2)(i), enter zeros for each column total]
- text: how long to keep osha logs
  gold:
    - [1904.33(a), for five (5) years]
- text: can i get fired for reporting i got hurt
  gold:
    - [1904.35(b)(1)(iv), must not discharge or in any manner discriminate]
    - [1904.36#in-addition-to, prohibits you from discriminating]
    - [1904.35(b)(1)(iii)(B), prohibited from discharging]
- text: told the foreman about my back injury and they cut my hours
  gold:
    - [1904.35(b)(1)(iv), must not discharge or in any manner discriminate]
    - [1904.36#in-addition-to, prohibits you from discriminating]
    - [1904.35(b)(1)(iii)(B), prohibited from discharging]
- text: am i allowed to see the company injury log
  gold:
    - [1904.35(b)(2)(iii), by the end of the next business day]
    - [1904.35(b)(2), have the right to access]
- text: how do i get a copy of the report from my own accident
  gold:
    - [1904.35(b)(2)(v)(A), copy of the OSHA 301 Incident Report]
- text: office wants $20 for a copy of the 300 log
  gold:
    - [1904.35(b)(2)(vi), may not charge for these copies]
- text: inspector asked for our injury logs how long do we have
  gold:
    - [1904.40(a), within four (4) business hours]
- text: laborer got stuck by a used needle cleaning out a building, recordable?
  gold:
    - [1904.8(a), needlestick injuries]
- text: how much does workers comp pay per week
- text: can i pick my own doctor after getting hurt
- text: can i sue the gc for my injury
- text: how do i lower my emr
- text: can they drug test me for weed i smoked on the weekend
- text: is overtime after 8 or after 40
- text: boss hasnt paid me in 3 weeks
- text: can ice come on the jobsite
- text: am i 1099 or w2
- text: do we get a paid lunch
- text: whats prevailing wage for a laborer
- text: how do i file a mechanics lien
- text: how much is a willful violation
- text: who won the cowboys game
- text: write me a bid for a bathroom remodel
- text: how do i join the carpenters union
- text: do i get paid for rain days
- text: how early can we make noise in a neighborhood
- text: thanks man
- text: whats the weather tomorrow
