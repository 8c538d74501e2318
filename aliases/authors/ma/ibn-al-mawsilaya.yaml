id: ibn-al-mawsilaya
name:
  ar: ابن الموصلايا
  en: Ibn al-Mawsilaya
born: 412
died: 497
prominence: 1
fields:
  - litterateur
  - statesman
regions:
  - iraq
aliases:
  full:
    - العلاء بن الحسن بن وهب
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 13/405
    for:
      - name
      - born
      - died
review:
  status: model-labelled
