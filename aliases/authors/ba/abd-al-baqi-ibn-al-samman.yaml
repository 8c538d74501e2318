id: abd-al-baqi-ibn-al-samman
name:
  ar: عبد الباقي ابن السمان
  en: Abd al-Baqi Ibn al-Samman
born: 1055
died: 1088
prominence: 1
fields:
  - litterateur
  - poet
regions:
  - syria
  - anatolia
aliases:
  full:
    - عبد الباقي بن أحمد بن محمد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 5/70
    for:
      - name
      - born
      - died
review:
  status: model-labelled
