id: abu-al-futuh-al-ijli
name:
  ar: أبو الفتوح العجلي
  en: Abu al-Futuh al-Ijli
  translit: Abū al-Futūḥ al-ʻIjlī
born: 515
died: 600
prominence: 2
school: shafii
fields:
  - jurist
  - preacher
regions:
  - iran
aliases:
  full:
    - أسعد بن محمود بن خلف
  nisba:
    - الأصبهاني
sources:
  - work: kahhala
    at: 2/248
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/204
    for:
      - name
      - born
      - died
review:
  status: model-labelled
