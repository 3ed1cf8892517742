steel_erection:
  label: Erecting steel / Montaje de acero / 철골 설치 / 钢结构安装
  hazards: fall_steel load collapse
  en: $put|connect|land|raise steel-beam|i-beam|structural-steel|iron|red-iron, set|hang|erect|erection|connect|fly|swing steel|beam, raising-gang|ironworker|iron-worker, ~structural-steel|steel-beam|connector, ~steel|beam, hang|swing|fly|set iron, top-out steel|iron, connectors + column beam sequence tier bay connector crane piece spud choker iron hook-on
  es: estructura acero|metalica, $poner viga|acero-estructural, viga acero|metalica, ~viga|acero + grua columna viga montador
  ko: 철골|h빔|에이치빔|h형강|강구조, 빔 $설치 + 철골공 크레인 볼트 부재 가조립
  zh: 钢结构|钢梁|钢构, 吊 钢梁|钢柱|钢构

steel_columns:
  label: Setting columns / Montaje de columnas / 철골 기둥 세우기 / 钢柱安装
  hazards: collapse fall_steel load
  like: steel_erection
  en: set|erect|stand|plumb|raise|install|fly column, steel-column, ~anchor-bolt|base-plate + anchor-bolt leveling shim guy plumb
  es: $poner columna acero|metalica, parar|plomear columna + ancla placa grua
  ko: 철골 기둥 + 앙카 베이스 크레인
  zh: 钢柱

bolting_up:
  label: Bolting up steel / Atornillado de acero / 철골 볼트 체결 / 高强螺栓连接
  hazards: fall_steel
  like: steel_erection
  en: bolt-up|bolting-up|tc-bolt|tc-gun|plumb-and-bolt, bolt|torque|tighten|detail beam|steel|connection|iron, stuff|rattle|snug bolt + impact snug torque bolt moment
  es: atornillar|apretar|torquear viga|perno|conexion|acero + tornillo pistola
  ko: 볼팅|본조임|고장력볼트, 철골|빔 볼트 + 임팩 토크
  zh: 高强螺栓|终拧

bar_joists:
  label: Setting bar joists / Montaje de viguetas de acero / 조이스트 설치 / 钢桁架梁安装
  hazards: fall_steel collapse
  like: steel_erection
  en: bar-joist|steel-joist|joist-girder|open-web|metal-joist, bridging|weld joist, ~bridging, k-series|lh-series|lh-joist|long-span-joist + bundle girder bay seat tack
  es: vigueta|joist acero|metalica + grua soldar
  ko: 조이스트 + 크레인
  zh: 钢桁架梁

metal_deck:
  label: Laying metal deck / Colocación de losacero / 데크플레이트 설치 / 楼承板铺设
  hazards: fall_steel fall_opening
  like: steel_erection
  en: metal-deck|metal-decking|steel-deck|steel-decking|q-deck|q-decking|b-deck|pan-deck|deck-sheet|decking-sheet|deck-bundle|corrugated-decking, spread|shake|throw|lay|weld|tack|screw deck|decking, ~decking|leading-edge, gauge deck|b + bundle sheet puddle stud pour-stop joist cdz bay gauge gang
  es: losacero|lamina-acanalada|decking|deck, lamina entrepiso|viga|vigueta, tirar|tender|soldar lamina|deck + lamina paquete soldar
  ko: 데크플레이트|데크판|데크설치|데크작업|판개|데크깔 + 데크 스터드 철골
  zh: 楼承板|压型钢板

metal_building:
  label: Metal buildings / Naves metálicas / 경량 철골 건물 / 轻钢厂房安装
  hazards: fall_steel collapse fall_through
  like: steel_erection metal_roof
  en: pemb|pre-engineered|metal-building|butler-building|steel-building|purlin|girt|rigid-frame + sheeting frame rafter insulation panel eave-strut red-iron
  es: nave-metalica|edificio-metalico|polin|larguero|monten + lamina marco
  ko: 중도리|퍼린|c형강|경량철골|각파이프|각관 + 판넬 창고 공장
  zh: 檩条|门式刚架|轻钢厂房

railings:
  label: Railings and miscellaneous metals / Barandales y herrería / 난간과 잡철물 / 栏杆与零星铁件
  hazards: fall hot_work
  like: stairs
  en: install|weld|set|replace|mount handrail|hand-rail|railing|balcony-rail, misc-metal|miscellaneous-metal|ornamental-iron|misc-steel + rail picket post stair balcony
  es: herreria|pasamanos, instalar|soldar barandal|baranda + escalera balcon
  ko: 잡철|핸드레일|금속공사, 발코니|계단 난간 설치 + 난간 용접
  zh: 扶手|栏杆安装

grating:
  label: Grating and platforms / Rejillas y plataformas / 그레이팅 설치 / 钢格板安装
  hazards: fall_opening fall_steel
  like: steel_erection
  en: grating|checker-plate, $put|$take catwalk|mezzanine + clip platform panel
  es: rejilla|mezanine|pasarela + plataforma
  ko: 그레이팅|캣워크|점검로|체크플레이트 + 발판
  zh: 格栅板|钢格板|马道

welding:
  label: Welding / Soldadura / 용접 / 焊接
  hazards: hot_work fall_steel shock
  en: weld|welder|stick-weld|tig|mig|burning-rod, ~hot-work, burn|burning-in moment|connection|rod + rod lead bead hood fire-watch blanket moment-connection 7018 arc wire-feed
  es: soldar|soldadura|soldador|suelda, welding|weldear|wildear, puntear|punteando + electrodo careta chispa varilla
  ko: 용접, ~화기작업, 아크 + 용접봉 불티 알곤 화재감시
  zh: 焊接|电焊|烧焊|氩弧焊, ~动火

torch_cutting:
  label: Torch cutting / Corte con soplete / 산소 절단 / 气割
  hazards: hot_work demolition
  like: welding
  en: cutting-torch|torch-cut|oxy-acetylene|oxyacetylene|acetylene|oxy-fuel|plasma-cut|air-arc|gouging, torch cut|steel|beam|bolt, burn steel|bolt|rivet, ~torch + slag tip bottle oxygen scrap fire-watch burn
  es: oxicorte|acetileno, cortar|corte soplete|antorcha, ~soplete, cortar acetileno|oxigeno + tanque oxigeno chispa
  ko: 용단|산소절단|가스절단|산소작업 + 산소 불티 절단 고철
  zh: 气割|氧割|乙炔

grinding:
  label: Grinding / Esmerilado / 그라인더 작업 / 打磨
  hazards: blade burn
  en: grinder|cutoff-wheel|cut-off-wheel|zip-wheel|wire-wheel, ~grind, flap-disc|wafer-wheel|cutting-disc|grinding-wheel, grind|dress weld, metabo|angle-grinder + wheel wafer flap disc dress bevel burr spark smooth
  es: esmeril|amoladora|pulidora|esmeriladora, pulir|desbastar soldadura|metal|fierro + disco rebaba chispa
  ko: 그라인더|그라인딩|사상작업|연삭 + 연마
  zh: 角磨机|砂轮, ~打磨

cutoff_saw:
  label: Cutting pipe with a saw / Corte de tubo con cortadora / 엔진톱 관 절단 / 切管作业
  hazards: blade vapour
  like: concrete_sawing
  en: cut-off-saw|cutoff-saw|demo-saw|quickie-saw|quick-cut|partner-saw|hot-saw|pipe-saw|gas-saw, $cut pipe|ductile + stihl blade bevel gas
  es: cortar tubo|tuberia, cortadora + disco
  ko: 관절단|엔진커터, 배관|파이프|흄관 절단 + 커터
  zh: 切管

tank_erection:
  label: Tanks, silos and bins / Tanques y silos / 탱크와 사일로 설치 / 储罐与筒仓施工
  hazards: fall_scaffold hot_work
  like: steel_erection
  en: water-tower|grain-bin|silo|grain-elevator|grain-leg, erect|build|construct|weld|assemble water-tank|storage-tank|tank-shell|steel-tank + shell ring plate floor roof
  es: silo, $poner tanque + placa anillo
  ko: 사일로|싸이로, 탱크 $설치|제작 + 철판 용접
  zh: 筒仓|储罐|水塔

racking:
  label: Storage racks / Estanterías industriales / 랙 설치 / 货架安装
  hazards: fall_lift collapse
  like: steel_erection
  en: pallet-rack|pallet-racking|storage-rack|shelving|warehouse-racking, $put|$take racking + upright beam anchor warehouse
  es: estanteria|rack|anaquel + bodega
  ko: 랙설치|선반설치|파렛트랙 + 창고 물류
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
