id: hasan-al-yazdi-al-kathnawi
name:
  ar: حسن اليزدي الكثنوي
  en: Hasan al-Yazdi al-Kathnawi
died: 1297
prominence: 1
tradition: twelver
fields:
  - preacher
regions:
  - iran
  - iraq
aliases:
  full:
    - حسن بن علي
  nisba:
    - اليزدي
    - الحائري
sources:
  - work: kahhala
    at: 3/265
    for:
      - name
      - died
review:
  status: model-labelled
