id: abu-al-hasan-al-mujashii
name:
  ar: أبو الحسن المجاشعي
  en: Abu al-Hasan al-Mujashi'i
died: 479
prominence: 2
aliases:
  known-as:
    - ابن فضال المجاشعي
  full:
    - علي بن فضال بن علي بن غالب
  kunya:
    - أبو الحسن
  nisba:
    - المجاشعي
    - القيرواني
ids:
  shamela: 1183
  openiti: 0479IbnFaddalQayruwani
  tdv: mucasii
sources:
  - work: kahhala
    at: 7/165
    for:
      - name
      - died
  - work: hadiyya
    at: 1/693
    for:
      - name
      - died
  - work: zirikli
    at: أبو الحسن المجاشعي
    for:
      - name
      - died
  - work: tdv
    at: mucasii
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
