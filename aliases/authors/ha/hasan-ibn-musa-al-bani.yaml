id: hasan-ibn-musa-al-bani
name:
  ar: حسن بن موسى الباني
  en: Hasan ibn Musa al-Bani
died: 1148
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - حسن بن موسى
  nisba:
    - الباني
    - الكردي
sources:
  - work: kahhala
    at: 3/297
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/298
    for:
      - name
      - died
      - school
review:
  status: model-labelled
