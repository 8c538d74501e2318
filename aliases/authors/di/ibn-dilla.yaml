id: ibn-dilla
name:
  ar: ابن دلة
  en: Ibn Dilla
  translit: Ibn Dillah
died: 653
prominence: 1
fields:
  - reciter
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد بن أبي المكارم
  nisba:
    - الواسطي
sources:
  - work: kahhala
    at: 2/160
    for:
      - name
      - died
  - work: hadiyya
    at: 1/95
    for:
      - name
      - died
review:
  status: model-labelled
