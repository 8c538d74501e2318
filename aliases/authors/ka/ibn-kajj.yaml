id: ibn-kajj
name:
  ar: ابن كج
  en: Ibn Kajj
died: 405
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - يوسف بن أحمد بن يوسف بن كج
  kunya:
    - أبو القاسم
  nisba:
    - الكجي
    - الدينوري
sources:
  - work: kahhala
    at: 13/273
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/550
    for:
      - name
      - died
      - school
review:
  status: model-labelled
