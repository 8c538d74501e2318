id: mari-al-karmi
name:
  ar: مرعي الكرمي
  en: Mar'i al-Karmi
  translit: Marʻī al-Karmī
died: 1033
prominence: 3
school: hanbali
tradition: sunni
regions:
  - egypt
  - palestine
aliases:
  known-as:
    - مرعي الحنبلي
  full:
    - مرعي بن يوسف بن أبي بكر
  laqab:
    - زين الدين
  nisba:
    - الكرمي
    - المقدسي
    - الحنبلي
ids:
  shamela: 469
  openiti: 1033MarciKarmi
  wikidata: Q25451884
  viaf: "81982880"
  lc: n83139695
  tdv: meri-b-yusuf
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
