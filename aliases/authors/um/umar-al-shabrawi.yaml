id: umar-al-shabrawi
name:
  ar: عمر الشبراوي
  en: Umar al-Shabrawi
  translit: ʻUmar al-Shabrāwī
died: 1303
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - عمر بن جعفر
  kunya:
    - أبو عبد السلام
sources:
  - work: kahhala
    at: 7/280
    for:
      - name
      - died
  - work: hadiyya
    at: 1/801
    for:
      - name
      - died
review:
  status: model-labelled
