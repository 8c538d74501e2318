id: yahya-ibn-salih-al-sahuli
name:
  ar: يحيى بن صالح السحولي
  en: Yahya ibn Salih al-Sahuli
born: 1134
died: 1209
prominence: 1
tradition: zaydi
fields:
  - jurist
  - statesman
regions:
  - yemen
aliases:
  full:
    - يحيى بن صالح بن يحيى بن الحسين بن يحيى
  nisba:
    - الشجري
    - الصنعاني
sources:
  - work: kahhala
    at: 13/203
    for:
      - name
      - born
      - died
review:
  status: model-labelled
