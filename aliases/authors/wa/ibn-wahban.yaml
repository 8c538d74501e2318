id: ibn-wahban
name:
  ar: ابن وهبان
  en: Ibn Wahban
  translit: Ibn Wahbān
died: 768
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عبد الوهاب بن أحمد بن وهبان
  kunya:
    - أبو محمد
  laqab:
    - أمين الدين
  nisba:
    - الدمشقي
ids:
  tdv: ibn-vehban
sources:
  - work: kahhala
    at: 6/220
    for:
      - name
      - died
  - work: hadiyya
    at: 1/639
    for:
      - name
      - died
  - work: tdv
    at: ibn-vehban
    for:
      - name
      - died
review:
  status: model-labelled
