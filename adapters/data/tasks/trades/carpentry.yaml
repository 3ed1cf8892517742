trusses:
  label: Setting trusses / Montaje de cerchas / 트러스 설치 / 屋架安装
  hazards: fall
  en: truss|rafter
  es: cercha|armadura
  ko: 트러스
  zh: 屋架|桁架
