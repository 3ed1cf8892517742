emergency: >-
  {who}{happened}|{who}刚刚{happened} {plea}|{who}{happened}，{state}|{plea} {who}{happened}|{place}{who}{happened}，{state}，{plea}|{who}{state}|{task}的时候{who}{happened}|
  今天{task}，{who}{happened}，现在{state}，{aid}|{aid} {who}{state}|{happened} {aid}|{thing}，{who}{state}|现在{state} {plea}|{who}{happened}，{state}，{admin}|{who}{happened}不知道还有没有气
question: >-
  {past}{who}{happened}，{admin}|{who}{past}{happened} {admin}|{past}{who}{happened}，{outcome}，{admin}|{who}{happened}，{outcome}，{admin}|{if}{who}{happened}{how}|{if}{who}{happens}，{how}|
  {who}{happens}时{how}|{happens}后{how}|{who}{happened}的话{how}|{if}{who}{state}{how}|{drill}{who}{happened}，{how}|{past}{thing}，{admin}|今天{task}，{rule}|{defect}，{rule}|{task}{rule}|
  {past}{who}{happened}，{rule}|{happens}{admin}|{happened}{admin}
work: >-
  今天{task}|今日{task}，{site}|{site}，{place}{task}和{task}|{task}。{site}。{caution}|各位早，今天安排{task}，{caution}|{place}{task} {site}|
  今天{task}。{past}别的工地{who}{happened}，大家小心|今天{task}，{site}，{site}。如果{who}{happens}马上打120
hazard: "{defect}|{place}{defect}|{place}{defect}，容易出事|{place}{thing}，没人受伤|发现{defect}，请处理|{defect}，{who}差点摔下去"
who: 有人|工友|一个工人|我同事|他|师傅|司机|老张|小刘|新来的|班长|我老乡|有个大姐|员工
happened: >-
  从梯子上摔下来了|从楼上掉下去了|触电了|被电了|被土埋了|晕倒了|昏过去了|胳膊割伤了|被挖斗打到了|被钢板压住了|被车撞了|烧伤了|突然抽搐|被机器夹住了|在井里中毒了|眼睛进了药水|
  手指切断了|从架子上滑下去了|头被砸了|中暑倒下了|受伤了|摔伤了
happens: 坠落|触电|被埋|晕倒|受伤|被砸伤|烧伤|心脏骤停|中毒窒息|断指|挖断燃气管|中暑|吊在安全带上|死亡|大出血|昏迷
state: 不动了|叫不醒|流了很多血|一直在惨叫|起不来|没有呼吸|说不了话|伤得很重|还在下面|头在流血|腿没感觉|疼得不行|拉不出来|浑身发抖|翻白眼了|没意识了
plea: 救命|怎么办|咋办啊|快来人|快点|急|帮帮我|该怎么办？|快叫车|不好了
aid: 能动他吗|可以扶起来吗|要做心肺复苏吗|打什么电话|怎么救他|要送医院吗|能喂水吗
place: 二楼|大门口|地下室|工地后面|3号楼|塔吊旁边|楼顶
thing: 脚手架塌了|墙倒了|吊物掉了|沟塌了|铲车翻了|一捆钢筋掉下来了|支模架垮了
past: 昨天|上周|上个月|两天前|上星期五|以前|去年|三月份|在上一个工地|前几天|前段时间
outcome: 缝了几针|住院了|现在已经上班了|休息了三天|鉴定了十级|现在没事了|已经出院|在医院去世了
admin: 要上报吗|算工伤吗|多久内报告|医药费谁出|需要什么材料|会被罚款吗|能赔多少|属于什么事故等级
if: 如果|万一|要是|假如|请问如果|一旦|假设
how: 怎么办|应该怎么处理|有什么流程|找谁|如何急救|谁负责
drill: 演练内容是|培训题目：|视频里|模拟|比如说
rule: 允许吗|要系安全带吗|需要什么防护|有什么规定|要办证吗|还能继续干吗|违法吗
task: 吊装钢梁|浇混凝土|铺管道|搭脚手架|拆模板|焊接管道|放电缆|拆屋顶|切割路面|挖基础|装幕墙|卸材料|铺沥青|砌砖|打桩
site: 10个人|4人|下午有雨|晴28度|进度30%|造价8000万|政府项目|大风降温|现场22人|七点半开工|工期18个月|民营厂房
caution: 注意防坠落|小心被夹伤|不要有人受伤|远离高压线|有坍塌风险|备好灭火器|多喝水防中暑
defect: 护栏松了|跳板裂了|洞口没有盖|梯子没固定|电线裸露|沟没有支护|吊钩保险坏了|安全带磨损严重|通道上都是钉子
