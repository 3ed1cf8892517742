# Words for the weather. Where two classes are named with equal weight, the one listed first here is taken.
nothing:
  sure: >-
    rain (gear|gutter|screen|leader|jacket|suit|garden|or shine), storm (drain|sewer|water|line|pipe|door|window),
    snow (load|guard|fence), wind (down|up|load|brac*|turbine|screen), winding,
    (all|stay|keep|stand|is that|make it|that|be) clear,
    clear (of|out|site|area|debris|coat|zone|span|trees|brush|path|lot|land), fog (seal|coat), sun (screen|block),
    shower (pan|stall|wall|tile|valve), dust cloud, claro que, (light|calm|low|little|mild|slight|gentle) (wind|breeze),
    (wind|winds) (is|are|) (calm|light|low|under|below|fine|ok), poco viento, viento (ligero|suave|leve),
    rain (delay|check) yesterday, (rain|snow) (water|melt), 비계, 비상, 비용, 비닐, 비대상, 바람직, 바람에$, 주의 바람,
    확인 바람, 착용 바람, 눈에, 눈 보호, 안개 분무, 바람 (이|은|도|) (약|잔잔|조금|살짝|선선), 雨水, 雨棚, 雨污, 雨衣,
    雨季施工, 风管, 通风, 风险, 风机, 风镐, 雾炮, 喷雾, 阴角, 阴阳, 太阳能, 微风, 风(不大|小)
snow:
  sure: >-
    snow, snowing, snowy, snowfall, snowstorm, flurr*, blizzard, sleet*, wintry mix, whiteout, nieve, nev(ando|ada|ar),
    nieva, aguanieve, snowflake, ^눈$, ^눈 (오|옴|와|온|내|발|날|많|펑|예보|쌓), 폭설, 강설, 대설, 함박눈, 진눈깨비,
    첫눈, 싸락눈, ❄, 🌨, ☃, ⛄, 雪, 雨夹雪
  likely: white stuff, flakes, squall, copos
rain:
  sure: >-
    rain, raining, rainy, rainfall, rainstorm, drizzl*, downpour, showers, sprinkling, sprinkles, spitting,
    thunderstorm, t storm, pouring (rain|down|out), (it s|its) pouring, pissing down, coming down in (buckets|sheets),
    monsoon, lluvi*, llov(iendo|izna|iznando|er), llueve, aguacero, chubasco, chispeando, ^비$,
    ^비 (오|옴|와|온|옵|내|많|조금|살짝|약간|예보|소식|맞|때문|쏟), 강우, 우천, 폭우, 호우, 소나기, 장마, 장맛비,
    (이슬|가랑|보슬|부슬|봄|가을|겨울)비, 빗(방울|줄기), 우중, 🌧, ☔, ⛈, 🌦, ☂, 雨
  likely: >-
    storm, storming, stormy, thunder*, wet (out|day|morning|weather|one), rained out, tormenta, cats and dogs,
    (getting|got) soaked, soggy, steady drip, diluvio, lloviznas, lluviecita, 부슬부슬, 주룩주룩, 오락가락, 쏟아지,
    비바람, 淋
wind:
  sure: >-
    windy, gust*, (high|strong|heavy|stiff|big|bad) wind, wind (advisory|warning), blustery, gale,
    blowing (hard|0|like), howling, ventoso, ventarron, rafaga, (mucho|fuerte) (viento|aire), viento fuerte, 강풍, 돌풍,
    태풍, 바람 (이|도|) (많이|세|쎄|강|심|엄청|거세|너무), 칼바람, 💨, 🌬, 大风, 强风, 阵风, 台风, 刮风,
    风(很|太|比较|特别|有点|挺|)大, 级风, 狂风, 쌩쌩, 바람 (이|만|) 장난
  likely: >-
    wind, breezy, hurricane, typhoon, viento, ^바람 (불|부), ^바람(이|도), 풍속, 风力, 起风, 바람 0 m, 초속
fog:
  sure: fog, foggy, fogged, misty, pea soup, socked in, niebla, neblina, bruma, 안개, 농무, 해무, 🌫, 🌁, 雾
  likely: mist, (low|poor|zero) visibility, marine layer, 연무, 박무
cloudy:
  sure: >-
    cloudy, overcast, clouds, cloud cover, (gray|grey) (sky|skies|day|out|morning|and), gloomy, nublad*, nubes, nuboso,
    encapotado, cielo (gris|cubierto), 흐(림|리|린|려|립|렸), 구름, 우중충, 꾸물, ☁, ⛅, 🌥, 阴天, 多云, 天阴, 阴沉,
    转阴
  likely: cloud, dreary, hazy, gray, grey, socked over, no sun, mostly cloud*, nublazon, 흐릿, 阴, 灰蒙蒙
clear:
  sure: >-
    sunny, sunshine, (clear|blue) (sky|skies), bluebird, cloudless, not cloud in sky,
    (sun|sun s|sun is) (out|shining|beating|blazing), (full|bright|blazing) sun,
    clear (day|morning|weather|and|today|night), (and|it s|its|weather|sky is|skies are) clear, solead*, despejad*,
    (hace|mucho|pleno|buen) sol, solazo, cielo (azul|limpio), 맑, 화창, 쾌청, 쨍쨍, 햇(볕|빛|살), 땡볕,
    구름 (한 점|하나|) 없, ☀, 🌞, 🌤, 晴, 大太阳, 出太阳, 万里无云, 烈日
  likely: >-
    clear, sun, (nice|beautiful|gorgeous|perfect|great|fair|good) (weather|out), (beautiful|gorgeous) (day|morning),
    sol, buen (tiempo|clima), bright (and|out|day|morning), dry and bright, beautiful out, solecito, resolana, asolead*,
    날씨 (좋|굿), 날 좋, 해가 (쨍|나|떴), 날씨 (가|는|도|) 좋, 날씨 (가|는|도|) 맑, 天气(很|)(好|不错), 太阳, 阳光
