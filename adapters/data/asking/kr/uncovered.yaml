hard-hat-service-life:
  ko:
  - 안전모 교체 주기가 정해져 있나요
  - 제조일 3년 지난 하이바 써도 돼?
  - 헬멧 수명
  - 안전모 안쪽 날짜 지나면 버려야 하나
  - 안전모는 몇 개월 쓰고 새로 받아요
  - 창고에 5년 묵은 안전모 연한 넘은 건가요
  - 안전모 내구연한 기준
  zh:
  - 安全帽能用几年
  - 安全帽有保质期吗
  - 头盔过期了还能戴吗
  - 安全帽几个月换一次
  - 出厂三年的安全帽算超期吗
  en:
  - helmet how many years use
  - hard hat expiry date
  - helmet 3 years old expired?
  - how many months until new helmet
  - hard hat life span
hard-hat-colours-stickers:
  ko:
  - 직종별 안전모 색상 규정
  - 신규자는 노란 헬멧 써야 하나요
  - 안전모에 혈액형 적어야 돼?
  - 하이바에 스티커 붙이면 불법인가
  - 신호수 안전모는 무슨 색
  - 안전모에 이름 표기 의무
  - 파란 안전모는 누가 쓰는 거예요
  zh:
  - 安全帽颜色啥意思
  - 新人要戴黄帽子吗
  - 安全帽能贴贴纸吗
  - 白帽子是什么人
  - 头盔上要写名字和血型吗
  en:
  - helmet color meaning
  - new worker yellow helmet?
  - sticker on helmet ok?
  - who wear white hard hat
  - must I write name and blood type on helmet
hard-hat-grades:
  ko:
  - 안전모 AB형 ABE형 차이
  - 턱끈 강도 몇 뉴턴이에요
  - 안전모 무게 몇 그램 이하
  - 통풍구 있는 헬멧은 몇 종인가요
  - 안전모 충격시험 높이
  - 안전모 내전압 몇 볼트
  - 경작업모 인증 등급이 뭐예요
  zh:
  - 安全帽AB型和ABE型啥区别
  - 安全帽多少克
  - 安全帽分几级
  - 安全帽耐压多少伏
  - 下巴带强度多少牛
  en:
  - helmet AB or ABE difference
  - hard hat how many gram
  - helmet class which
  - hard hat voltage rating
  - chin strap strength number
boot-allowance:
  ko:
  - 안전화 일 년에 몇 켤레 나와요
  - 작업화 지급 단가 상한
  - 사흘 일하고 관두면 안전화값 공제하나요
  - 안전화 4인치 6인치 어느 게 규정
  - 안전화 대신 현금으로 얼마 받나요
  - 안전화 사이즈 크게 신어야 돼?
  - 발 편한 안전화 추천
  zh:
  - 安全鞋一年发几双
  - 劳保鞋补贴多少钱
  - 干三天走了要扣鞋钱吗
  - 哪个牌子的安全鞋舒服
  - 安全鞋要买大一码吗
  en:
  - safety shoes how many pair one year
  - boot money how much
  - quit after 3 days they cut shoe money?
  - best brand safety shoes
  - 4 inch or 6 inch boots
vests-and-gaiters:
  ko:
  - 형광조끼 반사띠 폭 기준
  - 각반 착용 근거 조항
  - 현장에서 반바지 입으면 법에 걸려요?
  - 야광 조끼 등급
  - 조끼에 회사명 찍어야 하나
  - 각반 대신 고무밴드 해도 돼
  - 반팔에 토시 하면 출입 되나요
  zh:
  - 反光背心有几个等级
  - 必须打绑腿吗
  - 工地能穿短裤吗
  - 马甲反光条要多宽
  - 穿短袖让进场吗
  en:
  - reflective vest class
  - must wear gaiters?
  - short pants ok on site?
  - vest stripe how wide
  - short sleeve shirt allowed?
lanyard-figures:
  ko:
  - 죔줄 몇 미터짜리가 규격인가요
  - 충격흡수장치 펴지는 길이
  - 자유낙하 거리 한도
  - 하네스 사용 체중 제한 몇 키로
  - 추락 여유공간 계산식
  - 안전블록 잠기는 속도
  - 죔줄 인장강도 수치
  zh:
  - 安全带的绳子多长
  - 缓冲包能拉开多长
  - 安全带限体重多少
  - 坠落净空怎么算
  - 速差器多快锁住
  en:
  - lanyard how long
  - shock absorber open length
  - harness max body weight
  - how to calculate fall clearance
  - max free fall distance
harness-service-life:
  ko:
  - 안전대 사용 연한
  - 그네식 벨트 제조 후 몇 년까지 돼요
  - 안전대 외부기관 검사 주기
  - 안전블록 오버홀 몇 년마다
  - 하네스 유통기한 있나
  - 안전벨트 세탁기에 돌려도 돼?
  - 안전대 교체 주기 2년 맞아요?
  zh:
  - 安全带能用几年
  - 安全带有保质期吗
  - 安全带两年一换吗
  - 安全带能用洗衣机洗吗
  - 防坠器几年送检一次
  en:
  - harness how many years use
  - harness expiry date
  - new safety belt every 2 years?
  - wash harness in washing machine?
  - retractable block overhaul interval
anchor-figures:
  ko:
  - 안전대 앵커 강도 몇 kN
  - 수평구명줄 지주 간격 몇 미터
  - 생명줄 한 줄에 몇 명까지 걸어요
  - 구명줄 직경 16mm 규정인가
  - 생명줄 설치 높이 수치
  - 안전대 걸이용 아이볼트 규격
  - 구명줄 장력 몇 kg으로 당겨요
  zh:
  - 锚点要承受多少千牛
  - 一根生命线能挂几个人
  - 生命线要多粗
  - 生命线立柱隔几米
  - 挂点吊环螺栓用多大的
  en:
  - anchor how many kN
  - one lifeline how many people
  - lifeline how many mm thick
  - lifeline post spacing
  - eye bolt size for anchor
cover-figures:
  ko:
  - 개구부 뚜껑 걸침 길이 몇 센치
  - 덮개용 철판 두께 수치
  - 덮개는 구멍보다 몇 cm 커야 해
  - 개구부 표지 글자 크기
  - 개구부 덮개 페인트 색
  - 메탈라스 덮개 철선 굵기
  - 덮개 고정 못 개수
  zh:
  - 盖板要几毫米厚
  - 盖板要比洞大几公分
  - 盖板刷什么颜色
  - 盖板钉几颗钉子
  - 洞口标志的字要多大
  en:
  - hole cover how many mm thick
  - cover bigger than hole how many cm
  - hole cover what color
  - how many nails in cover
  - opening sign letter size
net-testing:
  ko:
  - 안전망 사용 연한 몇 년
  - 방망 인장시험 주기
  - 추락망 테두리 로프 굵기
  - 낙하물망 겹침 폭 몇 cm
  - 안전망 시험용 추 무게
  - 수직보호망 색상 규정
  - 망 결속 간격 몇 센치
  zh:
  - 安全网能用几年
  - 安全网多久做一次拉力试验
  - 网的边绳要多粗
  - 两张网搭接几公分
  - 密目网要什么颜色
  en:
  - safety net how many years use
  - net strength test how often
  - net border rope thickness
  - net overlap how many cm
  - net what color
stair-tread-figures:
  ko:
  - 가설계단 디딤판 깊이 몇 cm
  - 계단 챌판 높이 수치
  - 워킹타워 단높이 기준
  - 계단 논슬립 테이프 규격
  - 계단 단수 계산법
  - 경사로 미끄럼막이 간격 몇 센치
  - 계단 코 돌출 길이
  zh:
  - 楼梯一步多高
  - 踏步要多深
  - 楼梯步数怎么算
  - 楼梯防滑条什么规格
  - 坡道防滑条隔几公分
  en:
  - one stair step how high
  - stair tread depth
  - how to calculate number of steps
  - stair anti slip tape size
  - ramp cleat spacing cm
scaffold-component-specs:
  ko:
  - 비계 파이프 외경 48.6 맞나요
  - 클램프 몇 뉴턴미터로 조여요
  - 단관 6미터 한 본 무게
  - 비계 아연도금 두께
  - 연결핀 규격
  - 잭베이스 판 크기 몇 mm
  - 안전발판 한 장 무게
  zh:
  - 架子管直径多少
  - 扣件拧多大扭力
  - 6米钢管一根多重
  - 钢管镀锌层多厚
  - 一块钢跳板自重几公斤
  en:
  - scaffold pipe diameter
  - clamp torque how much
  - one 6 meter pipe weigh how much
  - jack base plate size mm
  - scaffold joint pin size
scaffold-wall-gap:
  ko:
  - 외벽과 발판 이격 30cm 규정 있나요
  - 골조에서 아시바 얼마나 떼고 매요
  - 비계 안쪽 벽 틈 허용치
  - 석공사용 비계 벽체 이격 치수
  - 건물과 비계 간 거리 수치
  - 드라이비트 할 때 비계 띄우는 거리
  - 비계는 옥상보다 몇 미터 더 올려요
  zh:
  - 架子离墙多远
  - 外架和墙的缝最大多少
  - 跳板离墙30公分行吗
  - 外架要高出楼顶几米
  - 干挂石材架子离墙留多少
  en:
  - scaffold how far from wall
  - gap between scaffold and building
  - 30 cm from wall to deck ok?
  - scaffold higher than roof how much
  - wall gap for stone work scaffold
mobile-tower-ratio:
  ko:
  - 롤링타워 높이 대 폭 비율
  - 이동식비계 바퀴 지름 몇 인치
  - BT 최대 몇 단
  - 이동식 틀비계 최고 높이 수치
  - 비티 아웃트리거 길이 몇 cm
  - 롤링타워 밑변 계산식
  - 피티아시바 한 세트 구성 가격
  zh:
  - 移动架最多搭几层
  - 活动架高宽比多少
  - 移动架轮子几寸
  - 活动架最高几米
  - 移动架支腿要多长
  en:
  - wheel scaffold max how many level
  - rolling tower height to base ratio
  - scaffold wheel how many inch
  - mobile scaffold max height
  - BT outrigger length cm
scaffold-prices:
  ko:
  - 시스템비계 헤베당 견적
  - 쌍줄비계 설치비
  - 가설재 망실료 계산
  - 비계 품셈
  - 아시바 임대 업체 소개
  - 중고 단관 시세
  - 비계 해체비 따로 받나요
  zh:
  - 搭架子多少钱一平
  - 脚手架租金多少
  - 二手钢管什么价
  - 拆架子另外收钱吗
  - 哪里能租架子
  en:
  - scaffold price per square meter
  - scaffold rent how much
  - used pipe price
  - scaffold removal cost extra?
  - where rent scaffold
rigging-figures:
  ko:
  - 와이어 18mm 파단하중 몇 톤
  - 슬링 각도 60도 장력 계수
  - 초크 걸이 하중 감소율
  - 샤클 3/4인치 몇 톤짜리
  - 클립 체결 간격 몇 배
  - 보라색 슬링은 몇 톤
  - 이달의 슬링 점검 색상
  zh:
  - 18毫米钢丝绳能吊几吨
  - 紫色吊带是几吨的
  - 卸扣多大吊几吨
  - 吊索60度角受力怎么算
  - 绳卡间距多少
  en:
  - 18mm wire how many ton
  - purple sling how many ton
  - shackle size ton chart
  - sling angle 60 tension factor
  - wire clip spacing
crane-load-charts:
  ko:
  - 100톤 크레인 제원표
  - 붐 30미터 뽑으면 인양능력 얼마
  - 290HC 끝단 하중
  - 카고 5톤 작업반경
  - 아웃트리거 반력 계산
  - 크레인 카운터웨이트 몇 톤 달아요
  - 맹꽁이 크레인 자중
  zh:
  - 100吨吊车性能表
  - 出杆30米能吊几吨
  - 塔吊臂尖吊重多少
  - 支腿反力怎么算
  - 吊车配重挂几吨
  en:
  - 100 ton crane load chart
  - boom 30 meter how many ton
  - tower crane tip load
  - outrigger reaction calculation
  - crane counterweight how many ton
equipment-inspection-intervals:
  ko:
  - 타워크레인 안전검사 몇 개월마다
  - 건설기계 정기검사 예약
  - 리프트 검사필증 유효기간
  - 스카이차 안전검사 비용
  - 크레인 정밀진단 연식
  - 굴삭기 검사 기간 넘기면 과태료
  - 곤돌라 검사 기관 어디예요
  zh:
  - 塔吊几个月年检一次
  - 挖机年检在哪办
  - 升降机检验证有效期多久
  - 高空车年审多少钱
  - 挖机年检过期罚多少
  en:
  - tower crane certificate every how many months
  - where book excavator yearly inspection
  - lift inspection sticker valid how long
  - sky truck inspection fee
  - which agency certifies gondola
operator-licences:
  ko:
  - 굴착기 운전기능사 시험 일정
  - 1종 보통으로 지게차 몰 수 있나요
  - 건설기계 조종사 적성검사
  - 기중기 면허 학원비
  - 미니 포크레인 이수증 며칠 걸려요
  - 조종사 안전교육 3년마다인가요
  - 펌프카는 무슨 면허
  zh:
  - 挖机证怎么考
  - 叉车证多少钱
  - 中国的操作证韩国认吗
  - 小车驾照能开叉车吗
  - 吊车证考试有中文吗
  en:
  - how get excavator license
  - forklift license school price
  - my country crane license ok in Korea?
  - car license can drive forklift?
  - operator exam date
hand-signal-shapes:
  ko:
  - 크레인 수신호 동작 그림
  - 호각 몇 번 불면 올리는 거예요
  - 주먹 쥐는 신호 뜻
  - 신호봉 길이 규격
  - 신호수 깃발 색깔
  - 마게 스라게 무슨 뜻
  - 붐 올리기 손동작
  zh:
  - 吊车手势图
  - 握拳是什么信号
  - 哨子吹几声是起钩
  - 指挥旗什么颜色
  - 起臂的手势怎么打
  en:
  - crane hand signal picture
  - fist signal mean what
  - whistle how many times for up
  - signal flag color
  - boom up hand sign
equipment-rental-rates:
  ko:
  - 스카이 반나절 얼마
  - 지게차 한 시간 부르면 요금
  - 펌프카 타설비 시세
  - 렌탈 한 달 임대료
  - 덤프 한 탕 가격
  - 장비 기름값 누가 부담
  - 건설기계 임대차 계약서 양식
  zh:
  - 高空车半天多少钱
  - 叫叉车一小时多少钱
  - 泵车台班费多少
  - 升降车月租多少
  - 租机械油钱谁出
  en:
  - sky truck half day price
  - forklift one hour how much money
  - pump car cost
  - scissor lift rent per month
  - rental machine who pay fuel
equipment-troubleshooting:
  ko:
  - 굴삭기 시동이 안 걸려요
  - 렌탈 삐 소리 나고 안 올라감
  - 발전기 전압이 안 나와
  - 유압유 몇 번 넣어요
  - 요소수 경고등 끄는 법
  - 함마드릴 카본 교체 방법
  - 양수기 물이 안 올라와요
  zh:
  - 挖机打不着火
  - 升降车一直响升不上去
  - 发电机不发电
  - 电锤碳刷怎么换
  - 水泵不上水
  en:
  - excavator not start
  - scissor lift beep and not go up
  - generator no power come
  - which hydraulic oil use
  - water pump not pumping
spoil-setback-figures:
  ko:
  - 굴착토 적치 이격 수치
  - 터파기 가장자리에서 장비는 몇 미터 뒤에
  - 토사 야적 높이 몇 m까지
  - 소단 폭 몇 미터
  - 소단은 높이 몇 m마다 둬요
  - 도랑 탈출 사다리 배치 거리
  - 관로 터파기 바닥 여유폭
  zh:
  - 挖出的土离坑边几米
  - 土堆最高几米
  - 边坡平台留多宽
  - 沟里逃生梯隔几米一个
  - 管沟底工作面留多宽
  en:
  - dug soil how many meter from edge
  - soil pile max meters
  - berm how wide
  - trench escape ladder every how many meter
  - trench bottom working width
buried-utility-depths:
  ko:
  - 상수도관 매설 심도
  - 지중 케이블 몇 cm 아래 있어요
  - 굴착공사 정보센터 전화번호
  - 통신관로 깊이
  - 매설 경고 테이프 색깔 뜻
  - 동결심도 지역별
  - 하수관 구배 몇 퍼밀
  zh:
  - 水管埋多深
  - 电缆埋在地下几公分
  - 地下警示带颜色啥意思
  - 查地下管线打什么电话
  - 冻土层多深
  en:
  - water pipe how deep
  - underground cable depth
  - buried tape color meaning
  - call before dig phone number
  - frost depth in Korea
road-work-traffic:
  ko:
  - 차선 막을 때 경찰서 신고
  - 공사 안내판 몇 미터 전방에
  - 도로점용료 계산
  - PE드럼 배치 간격
  - 싸인카 배치 기준
  - 교통통제 테이퍼 길이
  - 로봇 신호수 써도 되나
  zh:
  - 封路要报警察吗
  - 施工牌放前方几米
  - 路锥隔几米摆一个
  - 占道费多少钱
  - 能用假人摇旗吗
  en:
  - close lane need police permit?
  - road work sign how far ahead
  - traffic cone spacing
  - road use fee
  - robot flagman allowed?
stripping-days-strength:
  ko:
  - 벽체 폼 탈형 강도 몇 MPa
  - 동바리 존치기간 28일인가요
  - 기온 10도면 거푸집 존치 일수
  - 필러서포트 몇 개 층 남겨요
  - 보 밑 해체 압축강도 수치
  - 조강 콘크리트 탈형 몇 시간
  - 습윤양생 일수
  zh:
  - 拆模强度要多少兆帕
  - 梁底拆模强度百分之几
  - 浇水养护要几天
  - 早强混凝土几小时到强度
  - 回顶要留几层
  en:
  - form stripping strength how many MPa
  - beam bottom strip strength percent
  - wet curing how many days
  - early strength concrete how many hours
  - reshore how many floors
concrete-mix-quality:
  ko:
  - 25-24-150 뜻
  - 공시체 몇 개 떠요
  - 몰탈 배합비
  - 레미콘에 물 타면 강도 얼마나 떨어져
  - 공기량 허용오차
  - 콜드조인트 보수법
  - 루베 계산 어떻게 해요
  zh:
  - 砂浆配比多少
  - 混凝土方量怎么算
  - 试块做几组
  - 混凝土加水强度降多少
  - 25-24-150啥意思
  en:
  - cement sand mix ratio
  - how calculate concrete cubic meter
  - how many test cylinder
  - add water concrete get weak?
  - 25-24-150 mean what
rebar-detailing:
  ko:
  - 정착길이 계산
  - 스터럽 간격 얼마
  - D16 미터당 중량
  - 스페이서 헤베당 몇 개
  - 철근 갈고리 각도
  - SD400 SD500 구분 색
  - 결속선 몇 번선 써요
  zh:
  - 箍筋间距多少
  - 钢筋锚固长度怎么算
  - 16的钢筋一米多重
  - 扎丝用几号
  - 钢筋弯钩多少度
  en:
  - stirrup spacing
  - rebar lap length
  - D16 weight per meter
  - tie wire which size
  - rebar hook angle
support-capacity-spacing:
  ko:
  - 멍에 장선 간격 몇 mm
  - 서포트 V2 V3 길이
  - 폼타이 간격 수치
  - 거푸집 측압 계산
  - 슬래브 200 두께면 동바리 몇 개
  - 알폼 핀 개수
  - 서포트 핀 지름
  zh:
  - 木方间距多少
  - 对拉螺杆隔多远
  - V2和V3顶撑各多长
  - 模板侧压力怎么算
  - 铝模销钉打几个
  en:
  - form joist spacing mm
  - form tie spacing
  - V2 V3 support length
  - how calculate form side pressure
  - aluminum form how many pins
welding-technique:
  ko:
  - 7018 용접봉 건조 온도
  - CO2 용접 전압 세팅
  - 언더컷 생기는 이유
  - 각장 몇 미리 나와야 해
  - 티그 텅스텐 가는 법
  - 절단 화구 번호 고르기
  - 용접면 차광도 번호표
  zh:
  - 二保焊电压调多少
  - 焊缝咬边什么原因
  - 焊条烘干多少度
  - 割嘴用几号
  - 氩弧焊钨针怎么磨
  en:
  - CO2 welding voltage setting
  - why my weld undercut
  - 7018 rod dry temperature
  - cutting tip which number
  - welding glass shade number
fire-watch-duration:
  ko:
  - 화기작업 종료 후 30분 대기 규정
  - 잔불 감시 시간
  - 용접 마치고 한 시간 있어야 퇴근?
  - 화재감시자 교육 이수시간
  - 화재감시자 나이 제한
  - 화기감시 자격증 따는 곳
  - 불티 몇 시간 뒤에 불나요
  zh:
  - 焊完要守多久
  - 动火后要等30分钟吗
  - 看火证在哪考
  - 看火人有年龄限制吗
  - 看火培训几个小时
  en:
  - after welding wait how long
  - stay 30 minutes after hot work?
  - fire watch certificate where
  - fire watch age limit
  - fire watch course how many hours
extinguisher-figures:
  ko:
  - 소화기 보행거리 몇 미터마다
  - 분말소화기 내용연수
  - 층마다 소화기 몇 대
  - 소화기 능력단위 계산
  - 소화기 압력 게이지 충전 비용
  - 소화기 거는 높이
  - 폐소화기 버리는 법
  zh:
  - 灭火器几年过期
  - 一层放几个灭火器
  - 灭火器隔几米一个
  - 灭火器挂多高
  - 旧灭火器扔哪里
  en:
  - extinguisher expire how many years
  - how many extinguisher each floor
  - extinguisher walking distance meters
  - extinguisher hang how high
  - extinguisher refill price
cylinder-colours-testing:
  ko:
  - 가스용기 도색 색깔 구분
  - 고압용기 재검사 주기
  - 산소 한 병 충전 가격
  - 고압가스 사용신고 몇 병부터
  - 산소 호스 교체 연한
  - 산소통 충전 압력 몇 bar
  - 용기 보증금 얼마
  zh:
  - 气瓶颜色代表啥
  - 氧气一瓶多少钱
  - 钢瓶几年复检
  - 氧气瓶充满多大压力
  - 气瓶押金多少
  en:
  - gas bottle color meaning
  - oxygen refill price
  - cylinder retest how many years
  - full oxygen bottle how many bar
  - gas bottle deposit
wire-sizing:
  ko:
  - 2.5sq 허용전류
  - 용접기 1차선 굵기
  - 전압강하 계산
  - 삼상 380 결선 순서
  - 접지봉 박는 깊이
  - 절연저항 몇 메가옴 이상
  - 전선 색상 갈흑회 순서
  zh:
  - 2.5平方线带多少安
  - 焊机用几平方的线
  - 三相380怎么接
  - 接地棒打多深
  - 火线零线什么颜色
  en:
  - 2.5 sq wire how many amp
  - welder cable what size
  - 3 phase 380 wiring order
  - ground rod how deep
  - wire color which is neutral
battery-tools:
  ko:
  - 리튬 배터리 충전함 의무
  - 충전공구 배터리 호환
  - 배터리 부풀었는데 버리는 곳
  - 18V 20V 차이
  - 전동공구 AS 센터
  - 임팩 드라이버 추천
  - 겨울에 배터리 빨리 닳는 이유
  zh:
  - 电池鼓包扔哪里
  - 18V和20V啥区别
  - 充电钻哪个牌子好
  - 电池能通用吗
  - 冬天电池不耐用
  en:
  - battery swollen where throw
  - 18V or 20V difference
  - best impact driver brand
  - other brand battery fit?
  - battery die fast in winter
nail-guns-lasers:
  ko:
  - 화약 타정기 공포탄 보관 신고
  - 타카 핀 규격
  - 그린 레이저 출력 제한
  - 가스타카 허가
  - 레이저 레벨 교정 주기
  - 에어 네일건 연발 모드 금지인가
  - 화약총 소지 교육
  zh:
  - 射钉枪要许可吗
  - 气钉用多大的
  - 激光水平仪多久校准
  - 射钉弹存放要申报吗
  - 钉枪能用连发吗
  en:
  - nail gun need permit?
  - nail gun nail size
  - laser level calibration how often
  - green laser power limit
  - nail gun bump fire banned?
cold-stop-temperature:
  ko:
  - 한파경보 뜨면 휴식 몇 분 의무
  - 영하 10도에 옥외작업 금지 맞나요
  - 겨울 체감온도 작업 제한 수치
  - 핫팩 지급 개수
  - 동절기 공사 중지 기간
  - 혹한기 수당
  - 한파 때 출근시간 늦추는 기준 온도
  zh:
  - 零下几度停工
  - 冬天有防寒补贴吗
  - 寒潮警报休息几分钟
  - 暖宝宝一天发几个
  - 冬歇期从哪天开始
  en:
  - minus how many degree stop work
  - cold weather extra pay?
  - cold warning how many minutes break
  - how many hot packs we get
  - winter shutdown dates
toilets:
  ko:
  - 현장 화장실까지 거리 기준
  - 여자 화장실 따로 설치 의무
  - 대변기 개수 산정
  - 고층에 간이 소변기 놔줘야 하나
  - 이동식 화장실 분뇨 수거 주기
  - 화장실 가는 시간 공제해도 돼?
  - 건설현장 화장실 설치 공사금액
  zh:
  - 工地没厕所
  - 厕所太远了
  - 要有女厕所吗
  - 多少人配一个厕所
  - 上厕所扣钱吗
  en:
  - no toilet on site
  - toilet too far
  - need women toilet?
  - how many toilets for workers
  - toilet time cut pay?
rest-room-dimensions:
  ko:
  - 휴게시설 바닥면적 몇 제곱미터
  - 휴게실 천장고 기준
  - 쉼터 실내온도 몇 도 유지
  - 휴게실 1인당 면적
  - 휴게시설 미설치 과태료 액수
  - 휴게실 와이파이 의무
  - 컨테이너 휴게실 가격
  zh:
  - 休息室最少几平米
  - 休息室层高多少
  - 休息室空调要开几度
  - 休息室要有wifi吗
  - 休息室每人多大面积
  en:
  - break room how many square meter
  - break room ceiling height
  - break room temperature number
  - break room need wifi?
  - rest container price
meals-lodging:
  ko:
  - 식대 따로 줘야 하나요
  - 숙소 한 방에 몇 명까지
  - 지방 현장 숙박비 누가 내요
  - 참값 공제
  - 함바 식중독 신고
  - 숙소비 월급에서 빼는 한도
  - 출퇴근 기름값 지원
  zh:
  - 包吃包住吗
  - 饭钱谁出
  - 宿舍一间住几个人
  - 住宿费从工资里扣合法吗
  - 有交通补贴吗
  en:
  - company give food?
  - lunch money who pay
  - dorm how many people one room
  - boss cut room money from salary
  - travel money who pay
basic-training-hours:
  ko:
  - 건설 기초교육 4시간 어디서 받아요
  - 정기 안전교육 반기 몇 시간
  - 특별교육 16시간 대상
  - 신규 채용자 교육 시간
  - 관리감독자 연간 교육시간
  - 이수증 모바일 조회
  - 교육받는 시간도 돈 줘요?
  zh:
  - 4小时安全教育在哪上
  - 基础教育证丢了咋补
  - 安全教育有中文班吗
  - 培训时间给工资吗
  - 新人教育要几个小时
  en:
  - 4 hour safety class where
  - lost my safety training card
  - basic safety course in English?
  - training time paid?
  - new worker training how many hours
toolbox-meetings:
  ko:
  - TBM 몇 분 해야 하나요
  - 아침 체조 빠지면 퇴출?
  - 티비엠 일지 양식
  - 안전조회 구호 추천
  - TBM 교육시간 인정
  - 조회 6시 50분 집합 합법인가
  - 툴박스미팅 서명 보관기간
  zh:
  - 早会要开几分钟
  - 早操必须做吗
  - TBM是什么
  - 早会算上班时间吗
  - 班前会记录怎么写
  en:
  - morning meeting how long
  - must do morning exercise?
  - what is TBM
  - morning meeting paid time?
  - toolbox talk form
risk-assessment-forms:
  ko:
  - 위험성평가 양식
  - 수시 위험성평가 주기
  - 빈도 강도 점수 매기는 법
  - 위험성평가 인정 신청
  - 상시평가 주간 회의
  - KRAS 입력 방법
  - 위험성평가 대행 비용
  zh:
  - 风险评估表怎么填
  - 危险性评价多久做一次
  - 风险评估模板
  - 风险分数怎么打
  - 找人代做风险评估多少钱
  en:
  - risk assessment form
  - risk assessment how often
  - how to score risk matrix
  - how to use KRAS
  - risk assessment consultant cost
safety-staffing:
  ko:
  - 안전관리자 선임 인원표
  - 보건관리자 800억 기준
  - 안전관리자 겸직 가능?
  - 건설안전기사 응시자격
  - 안전보건총괄책임자 지정 대상
  - 기술지도 계약 대상 공사
  - 안전감시단 월급
  zh:
  - 工地要配几个安全员
  - 安全员证怎么考
  - 安全员工资多少
  - 安全员能兼职吗
  - 多大工程要保健管理员
  en:
  - how many safety manager need
  - how become safety officer
  - safety officer salary
  - safety manager can do two jobs?
  - health manager for what project size
safety-budget:
  ko:
  - 산업안전보건관리비 요율
  - 안전관리비로 커피 사도 돼?
  - 산안비 정산 서류
  - 안전관리비 계상 대상 금액
  - 안전비 남으면 반납하나요
  - 하청 안전관리비 지급 비율
  - 스마트 안전장비 구입비 인정 한도
  zh:
  - 安全管理费比例多少
  - 安全费能买咖啡吗
  - 安全费怎么报销
  - 安全费剩了要退吗
  - 分包能拿多少安全费
  en:
  - safety budget what percent
  - buy coffee with safety budget?
  - safety cost claim papers
  - leftover safety money return?
  - subcontractor share of safety budget
fines:
  ko:
  - 보호구 미착용 과태료 금액
  - 난간 없어서 적발되면 벌금 얼마
  - 노동부 점검 과태료 감경
  - 삼진아웃 법적 근거
  - 벌금은 회사가 내요 소장이 내요
  - 과태료 이의신청
  - 안전 위반 벌점 몇 점
  zh:
  - 罚款多少钱
  - 不戴安全帽罚多少
  - 罚款谁来交
  - 罚单怎么申诉
  - 违章三次会被赶走吗
  en:
  - fine how much
  - no helmet fine how much money
  - who pay the fine
  - how appeal penalty
  - three warning kick out?
serious-accidents-act:
  ko:
  - 중처법 대표 형량
  - 중대재해 기준 사망 몇 명
  - 경영책임자 범위
  - 사망사고 나면 영업정지 몇 달
  - 중처법 컨설팅
  - 원청 사장도 구속되나요
  - 중대시민재해 뜻
  zh:
  - 死了人老板坐牢吗
  - 重大灾害处罚法是啥
  - 出人命老板判几年
  - 死几个人算重大事故
  - 出事故公司停业几个月
  en:
  - worker die boss go jail?
  - what is serious accidents punishment act
  - CEO prison how many years
  - how many deaths is serious accident
  - company suspended how long after death
accident-report-deadlines:
  ko:
  - 산업재해조사표 제출 기한
  - 3일 휴업이면 노동부 보고?
  - 산재 은폐 처벌
  - 사고 보고서 양식
  - 아차사고 보고 의무
  - 재해율 계산
  - 산재 기록 몇 년 보존
  zh:
  - 工伤几天内上报
  - 老板瞒报事故咋处罚
  - 事故报告怎么写
  - 差点出事也要上报吗
  - 工伤记录保存几年
  en:
  - accident report how many days
  - boss hide accident punishment
  - accident report form
  - near miss must report?
  - keep accident record how many years
workers-compensation:
  ko:
  - 휴업급여 70프로 맞나요
  - 공상이랑 산재 뭐가 유리
  - 일용직 산재 신청 절차
  - 장해등급 보상금
  - 출근길 사고 산재 승인
  - 근재보험 청구
  - 산재 불승인 재심사
  zh:
  - 工伤怎么申请
  - 受伤了医药费谁出
  - 工伤赔多少钱
  - 没签证能报工伤吗
  - 私了还是走工伤好
  en:
  - hurt at work who pay hospital
  - how apply sanjae
  - injury money how much
  - no visa can get injury compensation?
  - injured cannot work still get pay?
medical-exams:
  ko:
  - 특수건강진단 병원 어디
  - 배치전 검진 유효기간
  - 혈압 얼마부터 출입 제한
  - 당뇨 있으면 취업 안 되나요
  - 검진 결과 D1 뜻
  - 건강검진 날 공수 인정
  - 일반검진 안 받으면 과태료
  zh:
  - 体检在哪做
  - 血压高能进工地吗
  - 体检报告多久有效
  - 体检费谁出
  - 有糖尿病能干吗
  en:
  - health check where
  - high blood pressure can work?
  - medical check valid how long
  - who pay medical exam
  - diabetes can work on site?
age-limits:
  ko:
  - 현장 나이 제한 몇 살
  - 고등학생 노가다 알바 가능?
  - 70세도 일할 수 있나요
  - 미성년자 부모 동의서
  - 고령자라고 출입 거부당함
  - 만 18세 미만 금지 직종
  - 건설 일용직 정년
  zh:
  - 工地限多少岁
  - 60岁还能干吗
  - 17岁能上工地吗
  - 年纪大不让进场
  - 几岁必须退休
  en:
  - age limit on site
  - 60 years old can work?
  - 17 years old work ok?
  - they say I am too old
  - retire age for day worker
alcohol-testing:
  ko:
  - 출근 음주단속 수치 기준
  - 점심에 막걸리 한 잔 처벌
  - 음주측정 거부하면 해고?
  - 숙취 몇 시간 지나야 돼
  - 현장 마약 검사
  - 무알콜 맥주 마셔도 돼요
  - 음주 적발 시 일당
  - 술 마시고 작업
  - 음주 후 일해도 돼요
  zh:
  - 喝酒能上班吗
  - 中午喝一杯行吗
  - 早上测酒多少算超
  - 不吹酒精会被开除吗
  - 昨晚喝多了今天能干吗
  en:
  - drink alcohol work ok?
  - one beer at lunch ok?
  - morning alcohol test limit
  - refuse breath test fired?
  - drunk last night can work today?
phones-earbuds:
  ko:
  - 작업 중 이어폰 금지 법
  - 현장에서 휴대폰 압수해도 되나
  - 라디오 틀고 일해도 돼?
  - 현장 사진 SNS 올리면
  - CCTV로 근로자 감시 합법인가
  - 바디캠 착용 강요
  - 위치추적 앱 깔라는데
  zh:
  - 干活能戴耳机吗
  - 工地能收手机吗
  - 工地能拍视频发抖音吗
  - 老板用监控盯人合法吗
  - 干活能听歌吗
  en:
  - earphone at work ok?
  - boss take my phone
  - post site video on tiktok ok?
  - CCTV watch workers legal?
  - listen music when work ok?
unpaid-wages:
  ko:
  - 노임 체불 신고
  - 팀장이 돈 들고 잠적
  - 대지급금 신청
  - 원청에 임금 직접 청구
  - 월급 두 달 깔고 주는 거 합법?
  - 체불 소멸시효
  - 임금명세서를 안 줘요
  zh:
  - 老板不给工资
  - 欠薪去哪告
  - 包工头跑了
  - 押两个月工资合法吗
  - 不给工资条
  en:
  - boss no pay me
  - salary late where report
  - team leader run away with money
  - no pay two months
  - no pay slip
day-rates:
  ko:
  - 조공 단가 요즘 얼마
  - 철근공 시중노임
  - 인력사무소 수수료 몇 프로
  - 기공 되면 얼마 받아요
  - 올해 최저시급
  - 반대가리 일당 계산
  - 타일 기술자 수입
  zh:
  - 一天多少钱
  - 小工日当多少
  - 最低工资多少
  - 劳务所抽成多少
  - 木工钢筋工啥工价
  en:
  - one day how much money
  - helper daily pay
  - minimum wage Korea
  - agency take how much fee
  - carpenter day rate
working-hours:
  ko:
  - 주 52시간 건설현장 적용
  - 야간 공수 계산
  - 일요일 특근수당
  - 일용직 주휴수당
  - 점심시간 1시간 보장
  - 공휴일 유급인가요
  - 연차 며칠 생겨요
  zh:
  - 一天干几个小时
  - 加班费怎么算
  - 周日干活双倍吗
  - 午饭时间多长
  - 红日子有工资吗
  en:
  - one day how many hours work
  - overtime pay how much
  - sunday work extra money?
  - lunch time how long
  - holiday paid?
contracts-dismissal:
  ko:
  - 근로계약서 안 썼어요
  - 내일부터 나오지 말래요
  - 해고예고수당
  - 일용직 퇴직금 조건
  - 실업급여 일수
  - 3.3프로 떼는 게 맞나
  - 국민연금 8일 기준
  zh:
  - 没签合同
  - 老板把我辞了
  - 有退职金吗
  - 失业金怎么领
  - 工资扣3.3%对吗
  en:
  - no contract paper
  - boss fire me
  - can I get severance pay
  - unemployment money how
  - why cut 3.3 percent
retirement-fund-card:
  ko:
  - 건설근로자 전자카드 발급
  - 공제회 적립금 조회
  - 카드 태그 깜빡했어요
  - 기능등급 확인서
  - 공제회 대출
  - 하나로 카드 분실
  - 경력증명서 떼는 법
  zh:
  - 电子卡怎么办
  - 忘打卡了咋办
  - 共济会的钱怎么查
  - 电子卡丢了
  - 工作经历证明哪里开
  en:
  - how get worker electronic card
  - forgot tag card
  - check retirement fund money
  - lost my worker card
  - career certificate where
visas:
  ko:
  - H2 비자 건설 취업 인정증
  - F4 단순노무 가능?
  - 불법체류자 고용 벌금
  - 외국인 고용허가 신청
  - 유학생 현장 알바
  - 비자 연장 서류
  - 외국인 근로자 통역 의무
  zh:
  - 签证怎么延期
  - F4能干工地吗
  - H2要办就业证吗
  - 留学生能上工地吗
  - 签证过期了咋办
  en:
  - how extend visa
  - F4 visa construction ok?
  - E9 change to E7 how
  - student visa can work site?
  - my visa finish what do
harassment:
  ko:
  - 반장이 욕하는데 신고 어디
  - 현장 성희롱 상담
  - 동료한테 맞았는데 합의금
  - 노조 가입 강요
  - 블랙리스트 올랐대요
  - 직장 내 괴롭힘 증거
  - 조합비 얼마예요
  zh:
  - 班长骂人去哪告
  - 被工友打了
  - 被性骚扰咋办
  - 逼我加入工会
  - 欺负外国人咋投诉
  en:
  - boss shout bad words
  - coworker hit me
  - sexual harassment where report
  - they force me join union
  - they bully me because foreigner
neighbour-noise:
  ko:
  - 공사 소음 민원 주간 기준 dB
  - 일요일 공사 금지인가요
  - 새벽 몇 시부터 공사 가능
  - 방음벽 높이
  - 비산먼지 발생사업 신고
  - 이웃집 균열 보상금
  - 특정공사 사전신고
  zh:
  - 居民投诉太吵咋办
  - 早上几点能开工
  - 周日能施工吗
  - 隔音墙要多高
  - 邻居房子震裂赔多少
  en:
  - neighbor complain noise
  - what time can start construction morning
  - sunday construction allowed?
  - sound wall how high
  - neighbor house crack compensation
waste-fees:
  ko:
  - 혼합폐기물 톤당 처리비
  - 올바로 시스템 입력
  - 5톤 미만 공사장 폐기물 신고
  - 고철 시세
  - 슬레이트 철거 보조금
  - 석면 철거 평당 비용
  - 폐콘크리트 받는 곳
  zh:
  - 建筑垃圾一吨多少钱
  - 废铁什么价
  - 拆石棉多少钱一坪
  - 废混凝土哪里收
  - 拆石棉瓦有补贴吗
  en:
  - waste cost per ton
  - scrap iron price
  - asbestos removal price
  - who take waste concrete
  - slate roof removal subsidy
building-code:
  ko:
  - 건폐율 용적률 계산
  - 준공검사 서류
  - 가설건축물 축조신고
  - 방화문 등급
  - 단열재 두께 중부지역
  - 주차장 폭 기준
  - 하자보수 기간
  zh:
  - 容积率怎么算
  - 竣工验收要啥资料
  - 防火门分几级
  - 保温板要多厚
  - 房子保修几年
  en:
  - floor area ratio calculation
  - building completion papers
  - fire door class
  - insulation how thick
  - building defect warranty years
contractor-business:
  ko:
  - 전문건설업 면허 자본금
  - 기성 청구서 작성
  - 하도급 대금 지급보증
  - 세금계산서 발행
  - 공사 입찰 방법
  - 추가 공사비 안 줘요
  - 키스콘 신고
  zh:
  - 怎么开建筑公司
  - 发票怎么开
  - 工程怎么投标
  - 追加工程款不给
  - 进度款怎么申请
  en:
  - how start construction company
  - how make tax invoice
  - how bid for project
  - client not pay extra work
  - progress payment claim form
first-aid-how-to:
  ko:
  - 심폐소생술 압박 횟수
  - 손가락 잘렸을 때 보관법
  - 못에 찔렸는데 파상풍 주사
  - AED 사용 순서
  - 벌 쏘였을 때 침 빼는 법
  - 삔 발목 냉찜질 온찜질
  - 허리 아플 때 먹는 약
  zh:
  - 心肺复苏怎么做
  - 踩钉子要打破伤风吗
  - 手指断了怎么保存
  - 脚崴了冷敷还是热敷
  - 腰疼吃什么药
  en:
  - how do CPR
  - step on nail need injection?
  - finger cut off how keep
  - twist ankle ice or hot
  - back pain what medicine
finishing-trades:
  ko:
  - 타일 줄눈 간격
  - 도배 풀 농도
  - 우레탄 방수 몇 회 도포
  - 석고보드 피스 간격
  - 미장 크랙 원인
  - 페인트 희석 비율
  - 실리콘 예쁘게 쏘는 법
  zh:
  - 瓷砖留缝多大
  - 油漆兑多少稀料
  - 抹灰为啥开裂
  - 防水刷几遍
  - 石膏板螺丝隔多远
  en:
  - tile joint how many mm
  - paint thinner mix ratio
  - why plaster crack
  - waterproof how many coats
  - drywall screw spacing
drones-signs:
  ko:
  - 현장 드론 비행 승인
  - 안전 현수막 문구
  - 공사 표지판 글씨체
  - 무재해 기록판 규격
  - 가설 펜스 광고 허가
  - 안전 포스터 다운로드
  - 준공 표지석 의무
  zh:
  - 工地能飞无人机吗
  - 安全横幅写什么
  - 安全海报哪里下载
  - 围挡能打广告吗
  - 工程牌用什么字体
  en:
  - fly drone on site need permit?
  - safety banner slogan
  - download safety poster
  - advertising on site fence ok?
  - site signboard font
small-talk:
  ko:
  - 점심 메뉴 추천
  - 로또 번호 찍어줘
  - 야구 누가 이겼어
  - 너 사람이야?
  - 주식 뭐 살까
  - 근처 철물점 어디
  - 재밌는 얘기 해줘
  zh:
  - 中午吃什么
  - 你是真人吗
  - 讲个笑话
  - 附近哪有五金店
  - 昨天球赛谁赢了
  en:
  - what eat lunch
  - you are human?
  - tell me joke
  - hardware shop near me
  - who win football
safety-plans-approval:
  ko:
  - 유해위험방지계획서 제출 대상 높이
  - 안전관리계획서 승인 기간
  - 안전보건대장 작성 금액
  - 계획서 심사 수수료
  - 착공 며칠 전까지 공단에 내요
  - 설계안전성 검토 대상
  - 소규모 안전관리계획 대행
  zh:
  - 有害危险防止计划书交给谁
  - 安全管理计划审批要几天
  - 计划书审查费多少
  - 开工前几天交给公团
  - 安全保健台账多大工程要做
  en:
  - hazard prevention plan submit where
  - safety management plan approval how long
  - plan review fee
  - submit to KOSHA how many days before start
  - design safety review which projects
job-hunting:
  ko:
  - 숙식 노가다 구인
  - 인력소 몇 시까지 가요
  - 초보가 배우기 좋은 기술
  - 평택 현장 자리 있나요
  - 국비 용접학원
  - 일자리 앱 추천
  - 해외 건설 취업
  zh:
  - 哪里招工
  - 有活干吗
  - 劳务所几点去
  - 找活用什么软件
  - 学什么手艺挣钱
  en:
  - I need job
  - where find construction work
  - labor office what time go
  - job app for foreigner
  - which skill good to learn
facial-hair:
  ko:
  - 수염 있으면 마스크
  - 면도 안 하면 방진마스크 못 쓰나요
  - 턱수염 기르면 안 되나요
  - 수염 규정
  zh:
  - 留胡子能戴口罩吗
  - 必须刮胡子吗
  - 工地能留胡子吗
  - 大胡子戴面罩行吗
  - 因为宗教不能剃须咋办
  en:
  - beard with mask ok?
  - must shave?
  - beard allowed on site?
  - long beard respirator
  - cannot shave for religion
walkway-width:
  ko:
  - 통로 폭
  - 안전통로 너비 몇 센티
  - 가설통로 폭 기준
  - 보행로 최소 폭
  zh:
  - 通道要多宽
  - 安全通道宽几公分
  - 人行道最窄多少
  - 临时通道宽度标准
  - 过道留一米宽够吗
  en:
  - walkway how wide
  - passage width cm
  - minimum path width
  - temporary walkway width rule
  - walking way 1 meter wide enough?
passports-id-cards:
  ko:
  - 사장이 여권을 가져갔어요
  - 여권 돌려받는 법
  - 외국인등록증 분실
  - 회사가 통장이랑 신분증 보관해도 돼?
  - 여권 재발급 어디서 해요
  - 체류지 변경 신고
  - 등록증 발급 며칠 걸려요
  zh:
  - 老板扣了我的护照
  - 护照丢了咋办
  - 登录证怎么补办
  - 公司能收我的身份证和存折吗
  - 搬家要改登录证地址吗
  en:
  - boss keep my passport
  - lost passport what do
  - how get new ARC card
  - company hold my ID and bankbook
  - change address on alien card
interpreters-korean-classes:
  ko:
  - 통역 전화 서비스 번호
  - 한국어 무료 수업 어디
  - 외국인 상담센터 중국어 되나요
  - 계약서 번역해 주는 곳
  - 토픽 시험 접수
  - 사회통합프로그램 신청
  - 병원 갈 때 통역 구하기
  zh:
  - 哪里有翻译
  - 有中文咨询电话吗
  - 哪里免费学韩语
  - 韩语考试怎么报名
  - 合同看不懂找谁翻译
  en:
  - I need interpreter
  - English help phone number
  - free Korean class where
  - how apply TOPIK test
  - who translate my contract
remittances-banking:
  ko:
  - 해외 송금 방법
  - 송금 수수료 싼 곳
  - 외국인 통장 개설
  - 오늘 환율 얼마
  - 본국 송금 한도
  - 개인 환전 불법인가요
  - 외국인도 대출 되나요
  zh:
  - 怎么往国内汇钱
  - 今天汇率多少
  - 外国人怎么开银行卡
  - 汇款手续费多少
  - 私人换钱违法吗
  en:
  - how send money home
  - exchange rate today
  - how open bank account
  - cheap money transfer app
  - foreigner can get loan?
changing-employer:
  ko:
  - 사업장 변경 신청 방법
  - 사장 동의 없이 회사 옮길 수 있나요
  - E9 사업장 변경 몇 번까지
  - 이탈 신고 한대요
  - 구직 기간 3개월 넘으면
  - 다른 지역 회사로 이직 가능?
  - 고용변동 신고 확인
  zh:
  - 能换老板吗
  - 怎么换公司
  - 老板不放人咋办
  - E9能换几次单位
  - 老板说要报我逃跑
  en:
  - can I change company
  - boss not sign release paper
  - E9 how many times change job
  - boss say report me runaway
  - how long to find new employer
immigration-enforcement:
  ko:
  - 출입국 단속 걸리면 어떻게 돼요
  - 자진출국 신고 방법
  - 강제퇴거 후 입국 금지 몇 년
  - 미등록인데 신고하면 추방되나요
  - 외국인보호소 면회
  - 사장이 출입국에 신고한다고 협박
  - 불법체류 범칙금 액수
  zh:
  - 黑工被抓会怎样
  - 自进出境怎么办理
  - 遣返后几年能再来
  - 投诉老板会被遣返吗
  - 法务部来查身份咋办
  en:
  - immigration catch me what happen
  - how do voluntary departure
  - deport then ban how many years
  - if I complain they deport me?
  - friend in immigration detention
health-insurance-clinics:
  ko:
  - 외국인 건강보험 가입
  - 건강보험료 한 달 얼마
  - 보험 없이 병원 가면 비용
  - 외국인 무료 진료소
  - 건보료 밀리면 어떻게 돼요
  - 가족 피부양자 등록
  - 일요일에 여는 치과
  zh:
  - 外国人怎么办医保
  - 医保一个月多少钱
  - 没保险看病贵吗
  - 哪里有免费诊所
  - 医保欠费了咋办
  en:
  - how get health insurance
  - health insurance how much month
  - no insurance see doctor price
  - free clinic for foreigner
  - my wife can use my insurance?
going-home-refunds:
  ko:
  - 출국만기보험 받는 법
  - 귀국할 때 국민연금 반환일시금
  - 귀국비용보험 청구
  - 외국인 연말정산 환급
  - 귀국 항공권 누가 내요
  - 고향 다녀오려면 재입국 허가
  - 공항에서 보험금 수령
  zh:
  - 回国能退年金吗
  - 出国满期保险怎么领
  - 外国人怎么退税
  - 回国机票谁出
  - 回家探亲要办再入境吗
  en:
  - go home get pension back?
  - departure insurance money how
  - tax refund for foreigner
  - who pay flight home
  - visit home need re-entry permit?
family-and-daily-life:
  ko:
  - 가족 초청 방법
  - 외국인 자녀 학교 입학
  - 외국인 휴대폰 개통
  - 월세 보증금 안 돌려줘요
  - 본국 운전면허 교환
  - 할랄 식당 어디
  - 고향에 택배 보내기
  zh:
  - 能把家人接来吗
  - 孩子怎么在韩国上学
  - 手机卡怎么办
  - 房东不退押金
  - 怎么往国内寄包裹
  en:
  - can bring my family Korea?
  - my child school how
  - where buy SIM card
  - landlord not return deposit
  - halal food near here
broker-fees:
  ko:
  - 브로커 소개비 돌려받기
  - 취업 사기 신고
  - 송출 비용 얼마가 정상
  - 브로커 빚을 월급에서 떼요
  - 비자 대행 사기 당했어요
  - 이탈 보증금 내라는데
  - 행정사 수수료 시세
  zh:
  - 中介费能退吗
  - 被中介骗了咋办
  - 来韩国中介费多少正常
  - 中介要我交保证金
  - 代办收了钱不办事
  en:
  - broker take my money
  - recruiter cheat me
  - can get broker fee back?
  - agent want deposit money
  - broker debt cut from my pay
