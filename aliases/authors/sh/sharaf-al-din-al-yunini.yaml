id: sharaf-al-din-al-yunini
name:
  ar: شرف الدين اليونيني
  en: Sharaf al-Din al-Yunini
died: 701
prominence: 2
school: hanbali
regions:
  - syria
aliases:
  full:
    - علي بن محمد بن أحمد بن عبد الله
  kunya:
    - أبو الحسين
  nisba:
    - اليونيني
    - البعلي
ids:
  shamela: 1881
  openiti: 0701SharafDinYunini
  tdv: yunini-ali-b-muhammed
sources:
  - work: tdv
    at: yunini-ali-b-muhammed
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
