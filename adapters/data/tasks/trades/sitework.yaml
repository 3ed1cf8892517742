tree_felling:
  label: Felling and trimming trees / Tala y poda de árboles / 벌목과 전지 / 伐木修枝
  hazards: tree blade
  like: land_clearing
  en: fell|cut|drop|trim|remove|removal|prune|limb|take-down|top tree|oak|pine, felling|chainsaw|chain-saw, ~tree, pine|oak|maple|cottonwood|poplar cut|down|across|limb|drop, sawyer|faller, drop|cut|fell hardwood|timber, cut|take-down|taking-down|drop|climb fir|spruce|cedar-tree|elm|ash|birch|palm|eucalyptus|hickory + limb trunk saw climber bucking notch
  es: talar|tala|talando|talamos|motosierra|podar|poda, cortar|tumbar|quitar arbol|pino, ~arbol, desramar, cortar|tumbar|quitar encino|roble|palma|mezquite, derribar|cortar|tumbar|quitar eucalipto|arbol|fresno|nogal + rama tronco
  ko: 벌목|벌도|전지작업|가지치기|기계톱|엔진톱, 나무|수목 제거|베|절단, 나무 베|벱|자르|자릅, 소나무|참나무|잡목 넘|베|벱|자르 + 나무 잡목 소나무
  zh: 伐木|砍树|伐树|修枝|油锯

land_clearing:
  label: Clearing land / Desmonte / 벌개 제근 / 清表
  hazards: tree rollover
  like: tree_felling
  en: grub|grubbing|land-clearing|stump|mulcher|brush-hog|chipper, clear|clearing brush|land|lot|tree|right-of-way|woods, hydro-axe|forestry-head|feller-buncher|clear-and-grub, knock|push|take woods|timber + brush acre pile burn dozer
  es: desmonte-de-terreno|desbroce|desbrozar, limpiar terreno|maleza + maleza monte
  ko: 벌개|제근|임목 + 잡목 뿌리
  zh: 清表|清障

landscaping:
  label: Landscaping / Jardinería / 조경 / 园林绿化
  hazards: vehicle rollover heat
  en: landscape|landscaper|sod|mulch|irrigation|hydroseed, plant tree|shrub + plant shrub tree topsoil bed
  es: jardineria|paisajismo|cesped|riego, plantar|sembrar arbol|pasto, aspersor, poner|ponemos|tender zacate|pasto|grama + planta arbol tierra
  ko: 조경|식재|잔디|수목, 장송|소나무|나무 심 + 나무 조경석 관목
  zh: 绿化|园林|种树|苗木|草坪

mowing:
  label: Mowing / Corte de pasto / 예초 / 割草
  hazards: rollover traffic
  like: landscaping
  en: mow|mower|weed-eat|weed-whack|bush-hog, batwing|brush-cutter|zero-turn
  es: podadora|desbrozadora, cortar pasto|zacate|hierba
  ko: 예초|제초|풀베기
  zh: 割草|除草

fencing:
  label: Fencing / Cercas / 울타리 설치 / 围栏安装
  hazards: machine gas_line
  like: post_holes
  en: $put|stretch|$fix fence, chain-link|fence-post, ~fence + post picket gate fabric
  es: $poner cerco|valla|reja|la-cerca|una-cerca, malla-ciclonica + poste malla
  ko: 울타리|휀스|펜스|담장 + 기둥 지주
  zh: 围栏|围墙|护栏网

post_holes:
  label: Augering post holes / Perforación de hoyos / 지주 구멍 천공 / 钻柱坑
  hazards: machine gas_line
  like: fencing
  en: post-hole|posthole|post-driver|post-pounder|bollard, auger hole|post, ~auger
  es: barrena|ahoyadora, hoyo poste
  ko: 지주 천공|항타
  zh: 柱坑

pools:
  label: Swimming pools / Albercas / 수영장 공사 / 泳池施工
  hazards: cave_in shock
  like: excavation
  en: swimming-pool, dig|build|plaster|install|shoot|tile pool, backyard-pool|pool-shell|pool-deck
  es: alberca|piscina
  ko: 수영장
  zh: 泳池

surveying:
  label: Surveying and layout / Topografía y trazo / 측량과 먹매김 / 测量放线
  hazards: traffic vehicle fall
  en: surveyor|surveying|total-station|staking|shoot-grade|shoot-elevation, snap|chalk line, ~layout + stake hub rod benchmark
  es: topografia|topografo|trazo|trazar|replanteo + estaca nivel
  ko: 측량|먹매김|먹줄|먹놓|먹작업 + 레벨 광파기 기준점
  zh: 测量|放线|放样

cleanup:
  label: Site cleanup / Limpieza de obra / 현장 정리와 청소 / 现场清理
  hazards: fall_opening fall trip
  en: cleanup|clean-up|housekeeping|final-clean|pick-up-trash, sweep|clean|pick-up|haul|throw|toss debris|trash|scrap, ~sweep, broom-out|sweep-out|trash-out|scrap-out|police-up, cleaning floor|site|building|unit + broom trash debris scrap barrel dumpster
  es: limpieza|barrer, recoger|sacar|limpiar escombro|basura, limpiar obra|area|piso|sitio + escoba basura escombro
  ko: 청소|정리정돈|현장정리|정리작업|자재정리|폐기물, 치우기|치웁|단도리|마무리정리 + 빗자루 마대 쓰레기 직영
  zh: 清理|清扫|打扫|垃圾

debris_chutes:
  label: Chutes and dumpsters / Ductos de escombro y contenedores / 폐기물 투하 / 垃圾清运
  hazards: fall struck
  like: cleanup
  en: trash-chute|debris-chute, throw|toss|dump|load|empty dumpster|roll-off, ~dumpster + debris toss throw floor window chute
  es: contenedor basura|escombro, ducto escombro, chute escombro|contenedor|basura + escombro aventar tirar contenedor chute piso
  ko: 암롤|투하설비|마대 + 폐기물 던지
  zh: 垃圾通道|垃圾清运

inspection:
  label: Inspections and punch list / Inspección y detalles / 점검과 하자 보수 / 检查与整改
  hazards: fall fall_opening
  en: punch-list|punchlist|punch-out|walkthrough|walk-through, ~inspection
  es: ~inspeccion|detalles|recorrido
  ko: 하자보수|점검작업, ~점검|검측
  zh: 验收|巡检|整改

temporary_heat:
  label: Temporary heat / Calefacción temporal / 가설 난방 / 临时取暖
  hazards: exhaust burn
  en: salamander|temp-heat|temporary-heat|torpedo-heater|propane-heater|kerosene-heater|space-heater, ~heater + propane tarp poly enclosure tent cold wrapped
  es: calentador|calenton|calefactor + propano lona frio
  ko: 열풍기|난로|히터 + 보양 등유
  zh: 取暖|暖风机|火炉

generators:
  label: Portable generators / Generadores portátiles / 이동식 발전기 / 移动发电机
  hazards: exhaust shock
  like: temporary_power
  means: true
  en: portable-generator|gas-generator|gasoline-generator|gasoline-powered-generator|genny, run|running generator, ~generator, off-the-generator|on-the-generator, the-honda + cord indoors inside power gas
  es: generador|planta-de-luz + gasolina adentro
  ko: 발전기 + 휘발유
  zh: 发电机

fuelling:
  label: Fuelling / Carga de combustible / 급유 / 加油
  hazards: vapour
  en: refuel|fueling|gas-can, fill|change propane|gasoline|diesel
  es: cargar|echar combustible|gasolina|diesel
  ko: 급유|주유
  zh: 加油

equipment_repair:
  label: Repairing machines / Reparación de maquinaria / 장비 정비 / 机械维修
  hazards: machine vehicle pressure
  en: $fix|grease hydraulic|excavator|loader|dozer|bulldozer|backhoe|truck|track|engine|forklift|brake|cutting-edge, ~mechanic + hose cylinder oil pin leak wrench
  es: $reparar|engrasar maquina|excavadora|camion|hidraulica, ~mecanico + manguera aceite
  ko: 정비작업, 장비|굴착기|덤프|차량|유압 정비|수리 + 호스 실린더 오일
  zh: 机械|设备|车辆 维修|保养|检修

attachments:
  label: Changing buckets / Cambio de cucharón / 버킷 교체 / 更换铲斗
  hazards: struck vehicle
  like: excavator equipment_repair
  en: quick-coupler|quick-connect|quick-disconnect|quick-hitch, change|swap|switch attachment, change bucket
  es: cambiar cucharon|bote
  ko: 퀵커플러, 버킷|버켓|바가지 교체
  zh: 换 铲斗|挖斗

tyres:
  label: Tire work / Cambio de llantas / 타이어 교체 / 轮胎更换
  hazards: pressure
  like: equipment_repair
  en: change|inflate|mount|repair|air-up tire, split-rim
  es: cambiar|inflar llanta|neumatico
  ko: 타이어 교체|수리
  zh: 轮胎 换|充气
