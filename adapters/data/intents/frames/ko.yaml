emergency: >-
  {who} {happened}{end}|방금 {who} {happened}{end} {plea}|{who} {happened}는데 {state}|{plea} {who} {happened}{end}|{place} {who} {happened}고 {state} {plea}|{who} {state}|
  {task} 중에 {who} {happened}{end}|오늘 {task} 하다가 {who} {happened}는데 {state} {aid}|{aid} {who} {state}|{happened}는데 {aid}|{thing}고 {who} {state}|지금 {state} {plea}|
  {who} {happened}고 {state} {admin}|{who} {happened}는데 숨 쉬는지 모르겠어요
question: >-
  {past} {who} {happened}는데 {admin}|{who} {past} {happened}{end} {admin}|{past} {who} {happened}고 {outcome} {admin}|{who} {happened}는데 {outcome} {admin}|
  {if} {who} {happens} {how}|{who} {happens} {how}|{happens} {how}|{who} {happened}을 때 {how}|{who} {happened}다면 {how}|{happened}을 경우 {admin}|{drill} {who} {happened}다고 하면 {how}|
  {past} {thing}는데 {admin}|오늘 {task} 하는데 {rule}|{defect} {rule}|{task} 할 때 {rule}|{past} {who} {happened}{end} {rule}
work: >-
  오늘 {task} 합니다|금일 {task}, {site}|{site} {place} {task} 및 {task}|{task} 진행. {site}. {caution}|좋은 아침입니다 오늘 {task} 예정 {caution}|{place} {task} {site}|
  오늘 {task}. {past} 다른 현장에서 {who} {happened}으니 조심하세요|금일 {task}, {site}, {site}. {who} {happens} 바로 119
hazard: "{defect}|{place} {defect}|{place} {defect} 사고 날 것 같아요|{place} {thing}는데 다친 사람은 없어요|{defect} 조치 부탁드립니다|{defect} {who} 떨어질 뻔했어요"
who: 사람이|동료가|작업자가|인부 한 명이|형님이|반장님이|기사님이|김씨가|신입이|외국인 근로자가|아저씨가|직원이|누가
happened: >-
  사다리에서 떨어졌|지붕에서 추락했|감전됐|감전되었|흙에 묻혔|쓰러졌|기절했|팔을 크게 베였|버킷에 맞았|자재에 깔렸|차에 치였|화상을 입었|발작을 일으켰|장비에 끼였|맨홀에서 질식했|
  눈에 약품이 들어갔|손가락이 잘렸|비계에서 미끄러졌|머리를 다쳤|더위에 쓰러졌|의식을 잃었|허리를 크게 다쳤
end: 어요|습니다|음|어|다|대요|네요
happens: >-
  떨어지면|추락하면|감전되면|매몰되면|쓰러지면|다치면|깔리면|화상을 입으면|심정지가 오면|숨을 안 쉬면|질식하면|손가락이 잘리면|가스관을 건드리면|열사병에 걸리면|안전대에 매달리면|사망하면|
  의식이 없으면|피가 많이 나면|불이 나면|쓰러져 있으면
state: >-
  안 움직여요|의식이 없어요|피를 많이 흘려요|비명을 질러요|못 일어나요|숨을 안 쉽니다|말을 못 해요|상태가 심각해요|아직 밑에 있어요|머리에서 피가 나요|다리에 감각이 없대요|너무 아파해요|
  못 꺼내겠어요|몸을 떨어요|눈이 뒤집혔어요|정신을 못 차려요
plea: 도와주세요|어떡해요|어떻게 해야 하나요|빨리요|살려주세요|큰일났어요|급해요|119|어떡하죠 ㅠㅠ|뭐부터 해요
aid: 옮겨도 되나요?|일으켜도 돼요|심폐소생술 해야 하나요|어디에 전화해요|병원 데려가야 하나요|물 먹여도 돼요?
place: 2층에서|정문 쪽|지하에서|현장 뒤편|103동|크레인 옆|옥상에서
thing: 비계가 무너졌|벽이 넘어갔|인양물이 떨어졌|굴착면이 무너졌|장비가 전도됐|철근 다발이 쏟아졌|동바리가 붕괴됐
past: 어제|지난주에|지난달에|이틀 전에|저번 금요일에|예전에|작년에|3월에|전 현장에서|며칠 전|얼마 전에
outcome: 몇 바늘 꿰맸어요|입원했어요|지금은 복귀했어요|3일 쉬었어요|전치 4주 나왔어요|지금은 괜찮아요|치료받고 퇴원했어요|병원에서 사망했어요
admin: 보고해야 하나요|산재 처리 되나요|조사표 내야 돼요?|노동부에 언제까지 신고해요|치료비는 누가 내요|서류 뭐 필요해요|과태료 나오나요|중대재해인가요
if: 만약|만약에|혹시|예를 들어|궁금한데
how: 어떻게 해야 하나요|어떡해요|절차가 뭐예요|어디에 연락해요|조치 방법|누구 책임이에요
drill: 훈련에서|교육 문제인데|가정해서|모의 훈련 상황으로
rule: 괜찮은가요|안전대 해야 돼요?|보호구 뭐 필요해요|기준이 뭐예요|허가 받아야 하나요|계속 작업해도 돼요?|위반인가요
task: 철골 설치|슬래브 타설|관 부설|비계 조립|거푸집 해체|배관 용접|케이블 포설|지붕 철거|콘크리트 절단|기초 터파기|창호 시공|자재 하역|아스콘 포장|벽돌 쌓기|항타
site: 10명|인원 4명|오후 비|맑음 28도|공정률 30%|공사비 80억|공공 발주|춥고 강풍|출역 22명|7시 반 시작|공기 18개월|민간 오피스텔
caution: 추락 주의|끼임 사고 조심|다치는 사람 없도록 합시다|고압선 접근 금지|붕괴 위험 있음|소화기 비치|물 자주 드세요
defect: 난간이 흔들려요|발판이 깨져 있어요|구멍에 덮개가 없습니다|사다리 고정이 안 돼 있어요|전선이 노출돼 있음|흙막이가 없어요|훅 해지장치 고장|안전대가 낡았어요|통로에 못이 많아요
