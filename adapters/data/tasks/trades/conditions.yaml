heat:
  label: Work in extreme heat / Trabajo con calor extremo / 폭염 작업 / 高温作业
  hazards: heat
  en: heat-advisory|heat-warning|heat-index|heat-wave|heatwave|excessive-heat|extreme-heat|triple-digit|scorcher|heat-stroke|heatstroke|heat-exhaustion|heat-stress|heat-illness|heat-related|hyperthermia, no-shade + feels-like shade sun hydrate electrolyte acclimate water-break scorching blazing
  es: ola-de-calor|golpe-de-calor|calor-extremo|mucho-calor|calorazo|caloron|canicula, alerta|aviso calor + sombra suero sol calor
  ko: 폭염|열사병|온열|무더위|일사병|찜통, 체감온도 + 체감 그늘 얼음 땡볕 식염
  zh: 高温|酷暑|中暑|防暑

thunderstorms:
  label: Work with storms about / Trabajo con tormenta eléctrica / 낙뢰 위험 작업 / 雷雨天气作业
  hazards: weather
  en: lightning|thunder|thunderstorm|thunderhead|t-storm|tstorm + storm radar shelter
  es: tormenta-electrica|relampago|truenos|rayos + tormenta refugio
  ko: 낙뢰|천둥|번개|뇌우
  zh: 雷电|雷雨|打雷|雷暴

flooded_cuts:
  label: Excavations after rain / Excavaciones tras la lluvia / 비 온 뒤 굴착부 작업 / 雨后基坑作业
  hazards: cave_in water
  like: trenching
  en: water|wet|saturated|soupy|muddy|flooded|seeping|sloughing trench|excavation|ditch + rain pump soft
  es: agua|lodo|inundada zanja|excavacion + lluvia bomba
  ko: 굴착부|터파기|사면 침수|용수|빗물 + 호우 장마
  zh: 基坑|沟槽 积水

night_work:
  label: Night work / Trabajo nocturno / 야간 작업 / 夜间施工
  hazards: traffic vehicle
  means: true
  en: night-shift|night-work|nighttime|light-plant|light-tower|at-night + dark tonight
  es: turno-de-noche|nocturno|de-noche
  ko: 야간
  zh: 夜间|夜班
