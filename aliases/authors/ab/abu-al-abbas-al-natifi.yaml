id: abu-al-abbas-al-natifi
name:
  ar: أبو العباس الناطفي
  en: Abu al-Abbas al-Natifi
  translit: Abū al-ʻAbbās al-Nāṭifī
died: 446
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - أحمد بن محمد بن عمر
  nisba:
    - الطبري
ids:
  tdv: natifi
sources:
  - work: kahhala
    at: 2/140
    for:
      - name
      - died
  - work: hadiyya
    at: 1/76
    for:
      - name
      - died
  - work: tdv
    at: natifi
    for:
      - name
      - died
review:
  status: model-labelled
