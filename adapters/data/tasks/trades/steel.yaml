steel_erection:
  label: Erecting steel / Montaje de acero / 철골 설치 / 钢结构安装
  hazards: fall_steel load collapse
  en: $put|connect|land|raise steel-beam|i-beam|structural-steel|iron|red-iron, set|hang|erect|erection|connect|fly|swing steel|beam, raising-gang|ironworker|iron-worker, ~structural-steel|steel-beam|connector, ~steel|beam
  es: estructura acero|metalica, $poner viga|acero-estructural, viga acero|metalica, ~viga|acero
  ko: 철골|h빔|에이치빔|h형강|강구조, 빔 $설치
  zh: 钢结构|钢梁|钢构

steel_columns:
  label: Setting columns / Montaje de columnas / 철골 기둥 세우기 / 钢柱安装
  hazards: collapse fall_steel load
  like: steel_erection
  en: set|erect|stand|plumb|raise|install|fly column, steel-column, ~anchor-bolt|base-plate
  es: $poner columna acero|metalica, parar|plomear columna
  ko: 철골 기둥
  zh: 钢柱

bolting_up:
  label: Bolting up steel / Atornillado de acero / 철골 볼트 체결 / 高强螺栓连接
  hazards: fall_steel
  like: steel_erection
  en: bolt-up|bolting-up|tc-bolt|tc-gun|plumb-and-bolt, bolt|torque|tighten|detail beam|steel|connection|iron
  es: atornillar|apretar|torquear viga|perno|conexion|acero
  ko: 볼팅|본조임|고장력볼트, 철골|빔 볼트
  zh: 高强螺栓|终拧

bar_joists:
  label: Setting bar joists / Montaje de viguetas de acero / 조이스트 설치 / 钢桁架梁安装
  hazards: fall_steel collapse
  like: steel_erection
  en: bar-joist|steel-joist|joist-girder|open-web|metal-joist, bridging|weld joist, ~bridging
  es: vigueta|joist acero|metalica
  ko: 조이스트
  zh: 钢桁架梁

metal_deck:
  label: Laying metal deck / Colocación de losacero / 데크플레이트 설치 / 楼承板铺设
  hazards: fall_steel fall_opening
  like: steel_erection
  en: metal-deck|metal-decking|steel-deck|steel-decking|q-deck|q-decking|b-deck|pan-deck|deck-sheet|decking-sheet|deck-bundle|corrugated-decking, spread|shake|throw|lay|weld|tack|screw deck|decking, ~decking|leading-edge
  es: losacero|lamina-acanalada|decking|deck, lamina entrepiso|viga|vigueta
  ko: 데크플레이트|데크판|데크설치|데크작업|판개|데크깔
  zh: 楼承板|压型钢板

metal_building:
  label: Metal buildings / Naves metálicas / 경량 철골 건물 / 轻钢厂房安装
  hazards: fall_steel collapse fall_through
  like: steel_erection metal_roof
  en: pemb|pre-engineered|metal-building|butler-building|steel-building|purlin|girt|rigid-frame
  es: nave-metalica|edificio-metalico|polin|larguero|monten
  ko: 중도리|퍼린|c형강|경량철골|각파이프|각관
  zh: 檩条|门式刚架|轻钢厂房

railings:
  label: Railings and miscellaneous metals / Barandales y herrería / 난간과 잡철물 / 栏杆与零星铁件
  hazards: fall hot_work
  like: stairs
  en: install|weld|set|replace|mount handrail|hand-rail|railing|balcony-rail, misc-metal|miscellaneous-metal|ornamental-iron|misc-steel
  es: herreria|pasamanos, instalar|soldar barandal|baranda
  ko: 잡철|핸드레일|금속공사, 발코니|계단 난간 설치
  zh: 扶手|栏杆安装

grating:
  label: Grating and platforms / Rejillas y plataformas / 그레이팅 설치 / 钢格板安装
  hazards: fall_opening fall_steel
  like: steel_erection
  en: grating|checker-plate, $put|$take catwalk|mezzanine
  es: rejilla|mezanine|pasarela
  ko: 그레이팅|캣워크|점검로|체크플레이트
  zh: 格栅板|钢格板|马道

welding:
  label: Welding / Soldadura / 용접 / 焊接
  hazards: hot_work fall_steel shock
  en: weld|welder|stick-weld|tig|mig|burning-rod, ~hot-work
  es: soldar|soldadura|soldador|suelda
  ko: 용접, ~화기작업
  zh: 焊接|电焊|烧焊|氩弧焊, ~动火

torch_cutting:
  label: Torch cutting / Corte con soplete / 산소 절단 / 气割
  hazards: hot_work demolition
  like: welding
  en: cutting-torch|torch-cut|oxy-acetylene|oxyacetylene|acetylene|oxy-fuel|plasma-cut|air-arc|gouging, torch cut|steel|beam|bolt, burn steel|bolt|rivet, ~torch
  es: oxicorte|acetileno, cortar|corte soplete|antorcha, ~soplete
  ko: 용단|산소절단|가스절단|산소작업
  zh: 气割|氧割|乙炔

grinding:
  label: Grinding / Esmerilado / 그라인더 작업 / 打磨
  hazards: blade burn
  en: grinder|cutoff-wheel|cut-off-wheel|zip-wheel|wire-wheel, ~grind
  es: esmeril|amoladora|pulidora|esmeriladora
  ko: 그라인더|그라인딩|사상작업|연삭
  zh: 角磨机|砂轮, ~打磨

cutoff_saw:
  label: Cutting pipe with a saw / Corte de tubo con cortadora / 엔진톱 관 절단 / 切管作业
  hazards: blade vapour
  like: concrete_sawing
  en: cut-off-saw|cutoff-saw|demo-saw|quickie-saw|quick-cut|partner-saw|hot-saw|pipe-saw|gas-saw, $cut pipe|ductile
  es: cortar tubo|tuberia, cortadora
  ko: 관절단|엔진커터, 배관|파이프|흄관 절단
  zh: 切管

tank_erection:
  label: Tanks, silos and bins / Tanques y silos / 탱크와 사일로 설치 / 储罐与筒仓施工
  hazards: fall_scaffold hot_work
  like: steel_erection
  en: water-tower|grain-bin|silo|grain-elevator|grain-leg, erect|build|construct|weld|assemble water-tank|storage-tank|tank-shell|steel-tank
  es: silo, $poner tanque
  ko: 사일로|싸이로, 탱크 $설치|제작
  zh: 筒仓|储罐|水塔

racking:
  label: Storage racks / Estanterías industriales / 랙 설치 / 货架安装
  hazards: fall_lift collapse
  like: steel_erection
  en: pallet-rack|pallet-racking|storage-rack|shelving|warehouse-racking, $put|$take racking
  es: estanteria|rack|anaquel
  ko: 랙설치|선반설치|파렛트랙
  zh: 货架

powder_actuated:
  label: Powder-actuated tools / Pistola de fulminantes / 화약 타정 / 火药射钉
  hazards: nail_gun
  like: metal_studs
  means: true
  en: powder-actuated|ramset|hilti-gun|stud-gun, shoot pin|track
  es: pistola fulminante|polvora|hilti
  ko: 화약총|타정총
  zh: 射钉枪
