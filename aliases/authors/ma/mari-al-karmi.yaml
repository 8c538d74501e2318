id: mari-al-karmi
name:
  ar: مرعي الكرمي
  en: Mar'i al-Karmi
  translit: Marʻī al-Karmī
died: 1033
prominence: 3
school: hanbali
tradition: sunni
fields:
  - jurist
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
  - work: kahhala
    at: 12/218
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/426
    for:
      - name
      - died
      - school
  - work: zirikli
    at: مرعي الكرمي
    for:
      - name
      - died
      - school
  - work: tdv
    at: meri-b-yusuf
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
