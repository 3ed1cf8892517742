emergency: >-
  {place}{terse}|{terse}！！{plea}|{place}{terse}，{plea}|现在{terse}|
  {who}{happened}|{who}刚刚{happened} {plea}|{who}{happened}，{state}|
  {plea} {who}{happened}|{place}{who}{happened}，{state}，{plea}|{who}{state}|
  {task}的时候{who}{happened}|今天{task}，{who}{happened}，现在{state}，{aid}|
  {aid} {who}{state}|{happened} {aid}|{thing}，{who}{state}|现在{state} {plea}|
  {who}{happened}，{state}，{admin}|{who}{happened}不知道还有没有气|
  {machine}{failed} {aboard}|{machine}刚{failed}{aboard}{plea}|{self}|{place}{self} {plea}|{plea} {self}|
  {context} {who}{happened} {state}|{context} {who}刚{happened}
question: >-
  {past}{who}{happened}，{admin}|{who}{past}{happened} {admin}|
  {past}{who}{happened}，{outcome}，{admin}|{who}{happened}，{outcome}，{admin}|
  {if}{who}{happened}{how}|{if}{who}{happens}，{how}|{who}{happens}时{how}|
  {happens}后{how}|{who}{happened}的话{how}|{if}{who}{state}{how}|
  {drill}{who}{happened}，{how}|{past}{thing}，{admin}|今天{task}，{rule}|
  {defect}，{rule}|{task}{rule}|{past}{who}{happened}，{rule}|{happens}{admin}|
  {happened}{admin}|
  {may}{risky}|{risky}可以吗|{risky}行不行|{place}{may}{risky}？|{past}{machine}{failed} {admin}|
  {mended} {claim}|{mended}，{claim}？
work: >-
  {field}; {field}; {field}; {field}|{site}，{site}，{task}|先{task}再{task}，{site}|准备{task}|我今天{task}|
  {place}开始{task}|
  今天{task}|今日{task}，{site}|{site}，{place}{task}和{task}|{task}。{site}。{caution}|
  各位早，今天安排{task}，{caution}|{place}{task} {site}|
  今天{task}。{past}别的工地{who}{happened}，大家小心|
  今天{task}，{site}，{site}。如果{who}{happens}马上打120|
  {task}|{place}{task}|昨天{task} 今天{task}|✅ {task} ✅ {task} 👷 {site}|- {task} - {task} - {site}|
  1. {task} 2. {task} 3. {task}
hazard: >-
  {defect}|{place}{defect}|{place}{defect}，容易出事|{place}{thing}，没人受伤|
  发现{defect}，请处理|{defect}，{who}差点摔下去|
  反映一下 {defect}|{defect} 找人修一下|{defect}，{defect}
who: >-
  有人|工友|一个工人|我同事|他|师傅|司机|老张|小刘|新来的|班长|我老乡|有个大姐|员工
happened: >-
  从梯子上摔下来了|从楼上掉下去了|触电了|被电了|被土埋了|晕倒了|昏过去了|胳膊割伤了|被挖斗打到了|被钢板压住了|被车撞了|烧伤了|突然抽搐|
  被机器夹住了|在井里中毒了|眼睛进了药水|手指切断了|从架子上滑下去了|头被砸了|中暑倒下了|受伤了|摔伤了
happens: >-
  坠落|触电|被埋|晕倒|受伤|被砸伤|烧伤|心脏骤停|中毒窒息|断指|挖断燃气管|中暑|吊在安全带上|死亡|大出血|昏迷
state: >-
  不动了|叫不醒|流了很多血|一直在惨叫|起不来|没有呼吸|说不了话|伤得很重|还在下面|头在流血|腿没感觉|疼得不行|拉不出来|浑身发抖|翻白眼了|
  没意识了
plea: >-
  救命|怎么办|咋办啊|快来人|快点|急|帮帮我|该怎么办？|快叫车|不好了
aid: >-
  能动他吗|可以扶起来吗|要做心肺复苏吗|打什么电话|怎么救他|要送医院吗|能喂水吗
place: >-
  二楼|大门口|地下室|工地后面|3号楼|塔吊旁边|楼顶
thing: >-
  脚手架塌了|墙倒了|吊物掉了|沟塌了|铲车翻了|一捆钢筋掉下来了|支模架垮了
past: >-
  昨天|上周|上个月|两天前|上星期五|以前|去年|三月份|在上一个工地|前几天|前段时间
outcome: >-
  缝了几针|住院了|现在已经上班了|休息了三天|鉴定了十级|现在没事了|已经出院|在医院去世了
admin: >-
  要上报吗|算工伤吗|多久内报告|医药费谁出|需要什么材料|会被罚款吗|能赔多少|属于什么事故等级
if: >-
  如果|万一|要是|假如|请问如果|一旦|假设
how: >-
  怎么办|应该怎么处理|有什么流程|找谁|如何急救|谁负责
drill: >-
  演练内容是|培训题目：|视频里|模拟|比如说
rule: >-
  允许吗|要系安全带吗|需要什么防护|有什么规定|要办证吗|还能继续干吗|违法吗
task: >-
  吊装钢梁|浇混凝土|铺管道|搭脚手架|拆模板|焊接管道|放电缆|拆屋顶|切割路面|挖基础|装幕墙|卸材料|铺沥青|砌砖|打桩|做屋面|绑钢筋|做基础|
  装石膏板|刷外墙|回填土|挖管沟|磨地坪|提升爬架|抹灰|装风管|贴瓷砖
site: >-
  10个人|4人|下午有雨|晴28度|进度30%|造价8000万|政府项目|大风降温|现场22人|七点半开工|工期18个月|民营厂房
caution: >-
  注意防坠落|小心被夹伤|不要有人受伤|远离高压线|有坍塌风险|备好灭火器|多喝水防中暑
defect: >-
  护栏松了|跳板裂了|洞口没有盖|梯子没固定|电线裸露|沟没有支护|吊钩保险坏了|安全带磨损严重|通道上都是钉子|电锯的罩子没了|电箱边上有积水|
  有人坐在铲斗里|架子直晃|栏杆被拆掉了|楼板有个大缝|吊带起毛了|都没挂安全带|坡道结冰了|有人在吊物下面干活|临边什么都没有|楼梯没扶手
chatter: >-
  {before}{task}{praise}|{crew}{treat}|
  {aside}|{who}{errand}|{who}{when}{errand}|{aside}，{aside}|{errand}|{request}|
  那个 {request}|{when}{request}|{item}{whereabouts}|{item}{when}{whereabouts}|
  {stuff}在谁那？|谁看见{stuff}了？|{stuff}放哪了？|帮我带下{stuff}行吗？|谁拿了{stuff}？|{stuff}找到了吗？|
  {who}{ordinary}|{who}{place}{ordinary}|{who}刚{ordinary}|{ordinary}|{who}{waits}|{who}现在{waits}
errand: >-
  到了|去商店了|要晚点来|休息|把车开走了|已经走了|在办公室|感冒不来了|买了包子|在找你|换新车了|还在吃饭|还没来|忘带门禁卡了|去加油了|
  在外面等|找不到地方|睡过头了|下楼了|被叫去开会了
when: >-
  现在|今天|早上|刚刚|又|十分钟后|吃完饭|两点|周一
aside: >-
  好|行|没事没事|呵呵|不好意思|快到了|我到了|这就下去|我先走了|不错|是的|还没|终于|好累|挺好看|加油|稍等|对|厉害|可以
request: >-
  给我打电话|把地址发我|谁拿了我的电钻？|有人去小卖部吗|开下门|把车挪一下|把工时报给我|人都去哪了|带点螺丝上来|谁捎我一段|来领工资条|给我留一份|
  明天几点上班|你们来不来|到了说一声|车停哪
item: >-
  快递|茶|你的外套|垃圾车|我的钱包|新图纸|早饭|木料|钥匙|监理|甲方
whereabouts: >-
  来了|在板房里|刚到|要晚一点|在路上|在大门口|没来
field: >-
  天气 晴|月份 3月|人数 15|业主 政府|工序 吊装|气温 18|进度 20%|安全管理计划 需要
terse: >-
  有火|发生火灾|爆炸|出事故|一人重伤|两人受伤|有人被困|燃气泄漏|塌方|有人坠落|有人触电|有伤员
machine: >-
  吊车|升降车|架子|施工电梯|叉车|楼板|挖机|墙|吊篮|平台
failed: >-
  翻了|塌了|倒了|垮了|掉下去了|侧翻了
aboard: >-
  上面有人|司机还在里面|下面有两个人|我还在里面|工人在底下|连人一起
self: >-
  我被困住了|我卡住了出不去|我喘不上气|我被压住了|我摔下来动不了|我流了好多血|我吊在半空|我被电了|我快抓不住了
may: >-
  能不能|可不可以|允许不允许|是否可以|最多几个人能
risky: >-
  在吊物下面干活|人留在沟里|人坐在挖斗里|一个人下井|把料吊着不放|在高压线旁边干|站在车后面|从人头上吊过去|在油桶边动火|拆的时候人在里面|下面有人时起吊|人吊在绳上作业
stuff: >-
  钥匙|我的电钻|水平仪|图纸|充电器|对讲机|油卡|公司的车|新梯子|考勤本
context: >-
  正培训呢|我知道违反规定 可是|去年也出过 现在|吃饭的时候|不知道该不该在这说|检查的时候|不好意思
mended: >-
  干活割了手指|工人脚趾骨折了|搬料把腰扭伤了|脚崴了|在工地烫伤了|员工胳膊摔断了|上班受伤了|手被砸伤了
claim: >-
  医药费谁出|算工伤吗|要填什么表|还有工资吗|能被开除吗|几天内上报|能赔多少|要不要报
ordinary: >-
  去买配件了|把我车开走了|结婚了|搬家了|来过了|把图纸放下了|上办公室了|出去了|给大家买了水|把车挪了|签到了|吃完了|被叫去开会了
waits: >-
  在驾驶室等着|在里面喝茶|在大门口|在下面等你|正在下楼|在打电话|还在开会
praise: 辛苦了|干得不错|大家受累了
before: 昨天|上周|昨晚
treat: 中午加餐|来领西瓜|今晚聚餐|今天发工资|盒饭到了
crew: 钢筋班|木工班10个人|架子班|混凝土班|瓦工班|油漆班
