id: abd-al-fattah-al-waiz
name:
  ar: عبد الفتاح الواعظ
  en: Abd al-Fattah al-Wa'iz
born: 1203
died: 1246
prominence: 1
fields:
  - preacher
regions:
  - iraq
aliases:
  full:
    - عبد الفتاح بن محمد
  nisba:
    - الأدهمي
    - الحسيني
sources:
  - work: kahhala
    at: 5/280
    for:
      - name
      - born
      - died
review:
  status: model-labelled
