# The held-out half of the model-labelled questions about the files beside this one. See ../documents.yaml.
roofing.md:
  region: us
  questions:
    - {text: "how high before i gotta tie off", quote: ["5 feet"]}
    - {text: "do i have to wear the chin strap", quote: ["chin strap"]}
    - {text: "what kind of hard hat do i need", quote: ["chin strap"]}
    - {text: "can i wear shorts", quote: ["Long pants"]}
    - {text: "can i take my shirt off", quote: ["Long pants"]}
    - {text: "can i use my phone", quote: ["Radios"]}
    - {text: "are airpods allowed", quote: ["Radios"]}
    - {text: "where can i smoke", quote: ["picnic"]}
    - {text: "do they drug test", quote: ["marijuana"]}
    - {text: "its 100 degrees out do we keep working", quote: ["95 F"]}
    - {text: "how long do we wait after lightning", quote: ["thunder"]}
    - {text: "can i use my aluminum ladder", quote: ["fiberglass"]}
    - {text: "can i bump fire the nailer", quote: ["sequential"]}
    - {text: "nail gun jammed what do i do", quote: ["sequential"]}
    - {text: "cut my finger yesterday who do i tell", quote: ["Northside"]}
    - {text: "where do i park", quote: ["church"]}
    - {text: "my saw is broken what do i do with it", quote: ["red tag"]}
    - {text: "what happens if i get written up twice", quote: ["written warning"]}
    - {text: "que guantes necesito", quote: ["A3"]}
    - {text: "donde me estaciono", quote: ["church"]}
    - {text: "a que altura me tengo que amarrar", quote: ["5 feet"]}
    - {text: "puedo usar escalera de aluminio", quote: ["fiberglass"]}
    - {text: "车停在哪里", quote: ["church"]}
    - {text: "how wide does a scaffold plank need to be"}
    - {text: "how deep can a trench be without a box"}
    - {text: "when do i need safety glasses"}
    - {text: "do i need a mask to cut hardie board"}
    - {text: "where is the bathroom"}
    - {text: "how often do fire extinguishers get checked"}
    - {text: "do skylights need covers"}
    - {text: "how far apart are ladder rungs"}
    - {text: "la zanja tiene una grieta que hacemos"}
    - {text: "cuanto peso aguanta el andamio"}
    - {text: "el patron tiene que darnos agua"}
    - {text: "비계 발판 폭은 얼마예요"}
현장수칙.txt:
  region: kr
  questions:
    - {text: "몇 미터부터 안전벨트 매요", quote: ["1.8미터"]}
    - {text: "안전화 다 떨어졌는데 바꿔주나요", quote: ["무상"]}
    - {text: "담배 어디서 펴요", quote: ["흡연부스"]}
    - {text: "흡연장 어디예요", quote: ["흡연부스"]}
    - {text: "음주측정 기준이 얼마예요", quote: ["0.02"]}
    - {text: "사다리 혼자 써도 되나요", quote: ["2인 1조"]}
    - {text: "얼음 어디 있어요", quote: ["그늘막"]}
    - {text: "일하면서 노래 들어도 돼요", quote: ["이어폰"]}
    - {text: "핸드폰 봐도 되나요", quote: ["이어폰"]}
    - {text: "용접 끝나고 얼마나 지켜봐야 해요", quote: ["잔불"]}
    - {text: "덤프 후진할때 신호수 있어야 하나요", quote: ["제한속도"]}
    - {text: "주차장 있나요", quote: ["공터"]}
    - {text: "tbm 빠지면 어떻게 돼요", quote: ["6시 50분"]}
    - {text: "손 조금 베였는데 누구한테 말해요", quote: ["새솔"]}
    - {text: "그라인더 커버 빼고 써도 돼요", quote: ["보안면"]}
    - {text: "쓰레기 어디 버려요", quote: ["분리수거장"]}
    - {text: "how high need harness", quote: ["1.8미터"]}
    - {text: "what is the speed limit on site", quote: ["제한속도"]}
    - {text: "在哪里抽烟", quote: ["흡연부스"]}
    - {text: "安全鞋要自己买吗", quote: ["무상"]}
    - {text: "너무 추운데 쉬는 시간 없나요"}
    - {text: "한파때 작업 중지 기준 있어요"}
    - {text: "바람 몇이면 타워크레인 멈춰요"}
    - {text: "월급 언제 나와요"}
    - {text: "맨홀 들어가기 전에 뭐 재요"}
    - {text: "비 오면 일 쉬나요"}
    - {text: "귀마개 껴야 하나요"}
    - {text: "산소통 눕혀놔도 돼요"}
    - {text: "개구부 덮개 어떻게 해요"}
    - {text: "how high is the guardrail"}
    - {text: "what wind stops the tower crane"}
    - {text: "脚手架的板要多宽"}
    - {text: "老板不给工资怎么办"}
工地守则.md:
  region: cn
  questions:
    - {text: "多高要系安全带", quote: ["双钩"]}
    - {text: "安全帽裂了去哪换", quote: ["下颏带"]}
    - {text: "能穿拖鞋吗", quote: ["赤膊"]}
    - {text: "反光衣必须穿吗", quote: ["赤膊"]}
    - {text: "抽烟被抓罚多少", quote: ["吸烟亭"]}
    - {text: "多冷就不用干活了", quote: ["零下15"]}
    - {text: "几级风塔吊要停", quote: ["五级"]}
    - {text: "我能自己接电线吗", quote: ["持证电工"]}
    - {text: "动火证几天有效", quote: ["动火证"]}
    - {text: "电瓶车在哪充电", quote: ["热得快"]}
    - {text: "人货梯能坐几个人", quote: ["9人"]}
    - {text: "工钱算错了找谁", quote: ["20日"]}
    - {text: "想回老家几天怎么请假", quote: ["提前一天"]}
    - {text: "where can i smoke", quote: ["吸烟亭"]}
    - {text: "can i wear shorts", quote: ["赤膊"]}
    - {text: "술 마시고 일해도 돼요", quote: ["八小时"]}
    - {text: "高温补贴有多少"}
    - {text: "护栏要多高"}
    - {text: "没有证能开叉车吗"}
    - {text: "能戴耳机吗"}
    - {text: "加班费怎么算"}
    - {text: "工伤认定要多久"}
    - {text: "汽车停哪里"}
    - {text: "安全培训要多少小时"}
    - {text: "how wide must a scaffold be"}
    - {text: "안전난간 높이 얼마예요"}
reglamento.md:
  region: us
  questions:
    - {text: "a que profundidad se ocupa caja en la zanja", quote: ["4 pies"]}
    - {text: "que botas uso para el colado", quote: ["hule"]}
    - {text: "puedo cortar bloque en seco", quote: ["N95"]}
    - {text: "tengo que traer lentes todo el tiempo", quote: ["graduados"]}
    - {text: "que me pongo en los oidos con el jackhammer", quote: ["orejeras"]}
    - {text: "que tan cerca puedo estar de la excavadora", quote: ["15 pies"]}
    - {text: "hace mucho frio hay descansos", quote: ["calefacción"]}
    - {text: "puedo oir musica con audifonos", quote: ["lonchera"]}
    - {text: "me tome unas cervezas puedo entrar", quote: ["aliento"]}
    - {text: "donde comemos", quote: ["12:00"]}
    - {text: "donde se guarda la gasolina", quote: ["bidones"]}
    - {text: "puedo echarle gas al generador prendido", quote: ["bidones"]}
    - {text: "how much can i lift by myself", quote: ["50 libras"]}
    - {text: "can i wear earbuds", quote: ["lonchera"]}
    - {text: "can i ride in the truck bed", quote: ["cinturón"]}
    - {text: "hace mucho calor hay descansos"}
    - {text: "cuanto debe sobresalir la escalera"}
    - {text: "donde esta el baño"}
    - {text: "a cuantos pies de los cables de luz"}
    - {text: "tengo que usar casco"}
    - {text: "donde me estaciono"}
    - {text: "puedo soldar sin permiso"}
    - {text: "how wide must a scaffold platform be"}
    - {text: "can i use an aluminum ladder"}
    - {text: "where do i smoke"}
office.csv:
  region: us
  questions:
    - {text: "is it ok to wear a hooded sweatshirt", quote: ["hood down"]}
    - {text: "wheres parking", quote: ["water tower"]}
    - {text: "when do we get paid", quote: ["Friday"]}
    - {text: "cuando pagan", quote: ["Friday"]}
    - {text: "at what temperature do we stop for cold", quote: ["5 F"]}
    - {text: "im sick who do i tell", quote: ["Dana"]}
    - {text: "where are the toilets", quote: ["north gate"]}
    - {text: "will i get reimbursed for work boots", quote: ["$120"]}
    - {text: "its raining are we working", quote: ["5:30"]}
    - {text: "my hard hat cracked where can i get another", quote: ["conex"]}
    - {text: "ok to use my personal tools", quote: ["green tag"]}
    - {text: "puedo pedir un adelanto", quote: ["adelantos"]}
    - {text: "퇴근 몇시예요", quote: ["5시에"]}
    - {text: "安全帽要花钱吗", quote: ["库房"]}
    - {text: "宿舍能洗热水澡吗", quote: ["六点"]}
    - {text: "where do i smoke"}
    - {text: "how hot is too hot to work"}
    - {text: "where is the first aid kit"}
    - {text: "do we work on saturday"}
    - {text: "when do i need a hard hat"}
    - {text: "a que hora entramos"}
    - {text: "오늘 몇시에 시작해요"}
    - {text: "安全带要多高系"}
    - {text: "where do i park the excavator at night"}
