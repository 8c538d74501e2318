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
  - work: kahhala
    at: 5/282
    for:
      - name
      - died
  - work: tdv
    at: abdulkadir-el-kevkebani
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
