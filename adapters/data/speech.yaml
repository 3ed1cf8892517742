# What Whisper is told was said just before a clip, which leans its spelling towards the words of a building site.
# Each is a heading, a colon and a list. A transcript that repeats the heading is an echo, and is dropped.
en: >-
  Jobsite words: OSHA, scaffold, guardrail, harness, lanyard, trench, shoring, rebar, rigging, silica, GFCI, PPE,
  ladder, rung, toeboard, tie off, fall arrest, excavation, spoil pile, crane, sling, aerial lift, fire watch,
  confined space, respirator, lockout, hard hat.
es: "Palabras de la obra: OSHA, andamio, baranda, arnés, zanja, varilla, eslinga, grúa, sílice, soldadura."
ko: "건설 현장 용어: 비계, 안전난간, 안전대, 작업발판, 개구부, 거푸집, 동바리, 굴착, 타워크레인."
zh: "建筑工地用语：脚手架、安全带、基坑、塔吊、工伤、施工单位、监理、赔偿。"
