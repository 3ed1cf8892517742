# One question, several rules. The general rule comes first; `work` holds words that put a site in a situation.
fall protection height:
  - cite: 29 CFR 1926.501(b)(1)
  - cite: 29 CFR 1926.451(g)(1)
    work: [scaffold, andamio]
  - cite: 29 CFR 1926.760(a)(1)
    work: [steel erection, erecting steel, setting steel, structural steel, hanging iron, ironworker, montaje de acero]
  - cite: 29 CFR 1926.453(b)(2)(v)
    work: [boom lift, bucket truck, aerial lift, manlift, man lift, canasta]
  - cite: 29 CFR 1926.501(b)(11)
    work: [steep roof, shingl, techo inclinado, tejas]
  - cite: 29 CFR 1926.501(b)(13)
    work: [residential, house, residencial]
  - cite: 29 CFR 1926.501(b)(10)
    work: [flat roof, low slope, low-slope, tpo, epdm, techo plano]
guardrail height:
  - cite: 29 CFR 1926.502(b)(1)
  - cite: 29 CFR 1926.451(g)(4)(ii)
    work: [scaffold, andamio]
  - cite: 29 CFR 1926.1052(c)(6)
distance from power lines:
  - cite: 29 CFR 1926.600(a)(6)(i)
  - cite: 29 CFR 1926.1408(a)(2)
    work: [crane, boom truck, grua]
  - cite: 29 CFR 1926.451(f)(6)#uninsulated-lines-voltage
    work: [scaffold, andamio]
wind:
  - cite: 29 CFR 1926.1417(n)
  - cite: 29 CFR 1926.451(f)(12)
  - cite: 29 CFR 1926.1431(k)(8)(i)
who pays for protective equipment:
  - cite: 29 CFR 1926.95(d)(1)
  - cite: 29 CFR 1926.95(d)(2)
    work: [steel toe, steel-toe, boots, botas]
  - cite: 29 CFR 1926.95(d)(5)
