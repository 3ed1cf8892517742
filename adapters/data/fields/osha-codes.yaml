# What OSHA's codes say of the site fields: for each class, the codes that mean it. A code that spans several classes,
# such as SIC 1799 or "commercial building", is left out or listed under their parent.
columns:
  industry: # SIC and NAICS
    project:
      house: 1521 236115 236117 236118
      apartments: 1522 236116
      factory: 1541 236210
      buildings: 1531 1542 236220 1742 1743 1751 1752 1761 1793 238130 238150 238160 238170 238310 238330 238340 238350
      road: 1611 237310
      road_bridge: "1622"
      water_and_sewer: "237110"
      site_development: "237210"
    trade:
      road_and_paving: 1611 237310
      bridge_work: "1622"
      pipeline: 1623 237110 237120
      mechanical_work: 1711 1796 238220 238290
      painting: 1721 238320
      electrical_work: 1731 237130 238210
      masonry: 1741 238140
      interior_finishing: 1742 1752 238310 238330
      tile_and_stone: 1743 238340
      carpentry: 1751 238130 238170 238350
      roofing: 1761 238160
      reinforced_concrete: 1771 238110
      steel_frame: 1791 238120
      windows_and_glazing: 1793 238150
      earthwork: 1794 238910
      demolition: "1795"
  CONST_END_USE:
    project:
      house: A
      apartments: B
      buildings: C H
      factory: D
      petrochemical: E
      power_plant: F
      sewage_treatment: G
      road: I
      road_bridge: J
  PROJECT_TYPE:
    trade: {demolition: D}
    task: {repairing: C, dismantling: D}
  CONST_OP:
    trade:
      earthwork: 1 11 45 46
      road_and_paving: 2 4 34 51
      demolition: "5"
      harbour_work: 6 44
      mechanical_work: 7 24 25 29
      reinforced_concrete: 8 18 19 33 39 40 41 42 47
      steel_frame: 9 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 71
      temporary_works: 10 50
      masonry: 12 28
      metalwork: 13 21 70
      carpentry: 14 30
      painting: 15 17 31
      building_ancillary: "16"
      interior_finishing: "20"
      windows_and_glazing: "22"
      pipeline: 23 26 52
      tile_and_stone: "27"
      landscaping: 3 32
      piling: "35"
      bridge_work: 36 37
      plastering: "38"
      roofing: "43"
      waterproofing: "53"
    task:
      spreading_and_compacting: 1 2 34 46
      cutting: "4"
      dismantling: 5 47
      excavating: 6 11
      installing: 7 9 13 16 20 21 22 24 25 66 67 68 70
      assembling: 8 55 61
      laying_units: 12 28
      formwork_and_carpentry: 14 18 19 30
      painting: 15 31
      burying: 23 26 52
      pouring: 33 40 41 42
      pile_driving: "35"
      setting_in_place: "37"
      finishing: "38"
      felling: "45"
      surveying: "48"
      connecting: 54 60
      welding: 56 62
      moving_about: 58 64
      hoisting: 59 65 69
# The middle of each PROJECT_COST band, in dollars, and the edge of the last.
cost: {A: 25000, B: 150000, C: 375000, D: 750000, E: 3000000, F: 12500000, G: 20000000}
