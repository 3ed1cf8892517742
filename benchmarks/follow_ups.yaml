# Model-labelled. `leans`: a question, a follow-up, and words in the citation that answers it. `apart`: short messages
# that have nothing to do with the question before them, and that no rule answers.
us:
  leans:
    - [when is a fire watch required, "how long do they stay?", "1926.352"]
    - [how deep before a trench needs shoring, "who inspects it?", "1926.651(k)"]
    - [how deep before a trench needs shoring, "how often is it inspected", "1926.651(k)"]
    - [how deep before a trench needs shoring, "do we need a ladder in it?", "1926.651(c)"]
    - [how tall does a guardrail need to be, "how strong?", "1926.502(b)"]
    - [how tall does a guardrail need to be, "can it be wire rope?", "1926.502(b)"]
    - [how wide does a scaffold platform have to be, "who can build it?", "1926.451(f)(7)"]
    - [how wide does a scaffold platform have to be, "who inspects it", "1926.451(f)(3)"]
    - [how wide does a scaffold platform have to be, "how much weight must it hold?", "1926.451(a)"]
    - [how far does a ladder extend above the roof, "what angle?", "1926.1053(b)(5)"]
    - [how far does a ladder extend above the roof, "do I have to tie it off?", "1926.1053(b)"]
    - [how far does a ladder extend above the roof, "can I stand on the top step of it", "1926.1053(b)(13)"]
    - [do I have to wear a hard hat, "who pays for it?", "1926.95"]
    - [when do I need a respirator for silica, "do they have to give me a medical?", "1926.1153(h)"]
    - [how far apart do oxygen and acetylene go, "do they need caps?", "1926.350(a)"]
    - [how strong does a harness anchor have to be, "how far can I fall?", "1926.502(d)(16)"]
    - [do floor holes need covers, "do they have to be marked?", "1926.502(i)(4)"]
    - [do floor holes need covers, "how strong must they be", "1926.502(i)"]
    - [how many fire extinguishers do we need, "how far away can they be?", "1926.150(c)"]
    - [how close can a crane get to power lines, "do we need a spotter?", "1926.140"]
    - [how often are slings inspected, "when do I throw them out?", "1926.251"]
    - [do we need a safety net, "how far below?", "1926."]
    - [a que profundidad se necesita proteger la zanja, "quien la inspecciona?", "1926.651(k)"]
    - [cuanto debe medir el barandal, "cuanto peso aguanta?", "1926.502(b)"]
    - [tengo que usar casco, "y quien lo paga?", "1926.95"]
    - [cuanto debe sobresalir la escalera, "que angulo?", "1926.1053(b)(5)"]
  apart: [where is the office, what time is lunch, can i wear shorts, who is the super, when do we get paid, is it raining,
    where do i park, can i leave early, do they pay overtime, who won the game, is it friday, what is the wifi,
    can i bring my dog, are they hiring, how old are you, donde me estaciono, cuando pagan, quien es el jefe,
    puedo traer musica, que hora es]
kr:
  leans:
    - [비계 작업발판 폭은 얼마 이상이어야 하나요, "틈은 몇 센티?", 제56조]
    - [비계 작업발판 폭은 얼마 이상이어야 하나요, "그거 언제 점검해요?", 제58조]
    - [안전난간 높이 얼마로 해야 돼요, "몇 킬로 버텨야 돼?", 제13조]
    - [밀폐공간 산소농도 기준, "누가 측정해요?", 제619조]
    - [사다리 각도 기준, "얼마나 올라와야 돼?", 제24조]
    - [타워크레인 풍속 얼마에서 중지해요, "설치는 몇 미터?", 제37조]
    - [와이어로프 폐기 기준, "안전계수는 얼마?", 제163조]
  apart: [점심 몇 시예요, 주차 어디에 해요, 월급 언제 나와요, 반장님 누구예요, 퇴근 언제 해요, 반바지 입어도 돼요, 그거 얼마예요, 午饭几点, 工资什么时候发,
    what time lunch, where is office]
cn:
  leans:
    - [单位多少天内要申请工伤认定, "要什么材料", 第十八条]
    - [单位多少天内要申请工伤认定, "多久出结果", 第二十条]
    - [出了事故多久要上报, "报给谁", 第九条]
    - [工伤停工留薪期多长, "工资怎么算", 第三十三条]
    - [特种作业要持证吗, "没证罚多少", 条]
  apart: [几点吃饭, 厕所在哪, 今天放假吗, 老板是谁, 宿舍有网吗, 这个多少钱]
