id: shihab-al-din-al-adhrai
name:
  ar: شهاب الدين الأذرعي
  en: Shihab al-Din al-Adhra'i
  translit: Shihāb al-Dīn al-Adhraʻī
born: 708
died: 783
prominence: 3
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - أحمد بن حمدان بن أحمد
  kunya:
    - أبو العباس
ids:
  tdv: ezrai
sources:
  - work: kahhala
    at: 1/210
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/115
    for:
      - name
      - born
      - died
  - work: tdv
    at: ezrai
    for:
      - name
      - died
  - work: fihrist
    at: person_90062303
    for:
      - name
review:
  status: model-labelled
