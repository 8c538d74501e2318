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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
