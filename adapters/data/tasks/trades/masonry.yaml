block:
  label: Laying block / Colocación de bloque / 블록 쌓기 / 砌块砌筑
  hazards: fall_scaffold collapse
  like: brick
  en: cmu|cinder-block|concrete-block|block-wall|masonry-wall|blocklayer|split-face, lay|laid|top-out block, ~masonry|mason, ~block, masons|block-crew|block-layers, lay 8-inch|12-inch|units + course mortar mud tender hod grout lead wall scaffold cube
  es: $poner bloque|block|blok|bloc, muro|pared|barda bloque|block, ~albanileria|mamposteria|albanil, ~bloque|block, bloquero|blockero + mezcla hilada chalan andamio muro
  ko: 블록|블럭 쌓|조적, alc, 블록|블럭 놓|올리|올립 + 몰탈 조적공 메지
  zh: 砌块|加气块|砌墙|砌筑|砌体

brick:
  label: Laying brick / Colocación de ladrillo / 벽돌 쌓기 / 砌砖
  hazards: fall_scaffold collapse
  like: block
  en: bricklayer|brickwork|bricklaying|brick-veneer|brick-mason, lay|laid|install|run brick, ~brick + veneer mortar course tender hod tie lintel mason
  es: ladrillo|tabique, ladrillero + mezcla hilada albanil
  ko: 조적|벽돌|쓰미 + 몰탈 레미탈
  zh: 砌砖|砖墙|红砖

wall_grouting:
  label: Grouting and bracing block walls / Relleno de muros de bloque / 블록 사춤 / 砌体灌浆
  hazards: collapse fall_scaffold
  like: block
  en: grout|fill|brace|bracing block-wall|cmu|cell|bond-beam|masonry-wall, grout wall + pump lift cell rebar brace
  es: rellenar|grout|lechada bloque|celda|block + bomba varilla
  ko: 사춤 + 몰탈 충전
  zh: 灌芯|构造柱

tuckpointing:
  label: Tuckpointing / Rejuntado / 줄눈 보수 / 勾缝
  hazards: fall_scaffold fall_suspended
  like: brick facade
  en: tuckpoint|tuck-point|tuck-pointing|repoint|pointing-brick, grind|rake mortar|joint, restore|restoration|repair masonry|brick + grinder mortar joint brick
  es: rejuntar|rejuntado|emboquillar + mortero junta
  ko: 줄눈|메지 + 벽돌 외벽
  zh: 勾缝

stone:
  label: Setting stone / Colocación de piedra / 석재 시공 / 石材安装
  hazards: fall_scaffold material
  like: brick cladding
  en: granite|marble|limestone|stone-veneer|cast-stone|cultured-stone|stonemason|stonework, set|install|lay|hang stone + anchor veneer slab cap sill
  es: marmol|granito|cantera, $poner piedra + ancla placa
  ko: 석재|석공사|돌붙임|대리석|화강석|판석|석공, 돌 붙|달 + 앵글 건식 외벽
  zh: 石材|干挂|大理石|花岗岩

stucco:
  label: Stucco and lath / Estuco / 외벽 미장과 외단열 / 外墙抹灰
  hazards: fall_scaffold
  like: plaster
  en: stucco|eifs|dryvit|lath|lathing|lather|scratch-coat|brown-coat|color-coat + scratch brown wire mud hawk foam mesh finish-coat
  es: estuco|stucco|estucar, yesero|estuquero + malla mezcla andamio
  ko: 드라이비트|스타코|외단열, 외벽|외부 미장 + 메쉬 단열재 몰탈
  zh: 外墙 抹灰|保温

plaster:
  label: Plastering / Enlucido / 미장 / 抹灰
  hazards: fall_scaffold fall_ladder
  like: stucco
  en: plaster|plasterer|parge|parging + hawk trowel coat
  es: enjarre|enjarrar|repello|repellar|revoque|enlucido|enyesar + mezcla llana pared
  ko: 미장 + 시아게 초벌 정벌 사모래 몰탈 흙손 바르
  zh: 抹灰|粉刷|批荡

masonry_saw:
  label: Cutting block, pavers and tile / Corte de bloque y loseta / 석재와 블록 절단 / 砖石切割
  hazards: blade
  like: concrete_sawing
  en: masonry-saw|brick-saw|wet-saw|tile-saw|block-saw, $cut brick|paver|cmu + blade dust wet
  es: cortar bloque|ladrillo|adoquin|loseta + disco polvo
  ko: 석재|벽돌|타일 절단 + 그라인더
  zh: 切砖|云石机

retaining_wall:
  label: Retaining walls / Muros de contención / 옹벽 공사 / 挡土墙施工
  hazards: cave_in collapse
  like: excavation
  en: retaining-wall|mse|segmental-wall|gabion|geogrid|rockery + block grid drain-rock course cap
  es: muro contencion|retencion, gavion + bloque grava
  ko: ~옹벽, 옹벽 공사|시공|쌓|설치, 보강토|석축|돌쌓기|개비온 + 그리드 뒷채움 블록
  zh: 挡土墙|挡墙|护坡

pavers:
  label: Laying pavers / Colocación de adoquín / 블록 포장 / 铺地砖
  hazards: vehicle blade
  like: landscaping
  en: hardscape|flagstone|brick-paver|paving-stone, lay|set|install pavers + sand screed plate patio
  es: adoquin + arena patio
  ko: 블록포장|투수블 + 모래 보도
  zh: 透水砖|铺装

refractory:
  label: Refractory lining / Revestimiento refractario / 내화물 시공 / 耐火材料砌筑
  hazards: confined_space fall_scaffold
  like: brick boilers
  en: refractory|firebrick|fire-brick|kiln
  es: refractario
  ko: 내화물|내화벽돌|축로
  zh: 耐火砖|筑炉
