# One question, several rules. The general rule comes first; `work` holds words that put a site in a situation.
작업 중지 풍속:
  - cite: 산업안전보건기준에 관한 규칙 제37조제1항
  - cite: 산업안전보건기준에 관한 규칙 제37조제2항
    work: [타워]
  - cite: 산업안전보건기준에 관한 규칙 제383조제1호
    work: [철골]
작업발판 폭:
  - cite: 산업안전보건기준에 관한 규칙 제56조제2호
  - cite: 산업안전보건기준에 관한 규칙 제67조제3호
    work: [말비계, 우마]
  - cite: 산업안전보건기준에 관한 규칙 제57조제1항제5호
    work: [비계 조립, 비계 설치, 비계 해체]
벽이음 간격:
  - cite: 산업안전보건기준에 관한 규칙 별표 5
  - cite: 산업안전보건기준에 관한 규칙 제62조제4호
    work: [틀비계]
