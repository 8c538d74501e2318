id: abd-al-qadir-al-kawkabani
name:
  ar: عبد القادر الكوكباني
  en: Abd al-Qadir al-Kawkabani
died: 1207
prominence: 1
regions:
  - yemen
aliases:
  full:
    - عبد القادر بن أحمد بن عبد القادر بن الناصر
ids:
  shamela: 1779
  openiti: 1207IbnAhmadCabdQadirKawkabani
  tdv: abdulkadir-el-kevkebani
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
