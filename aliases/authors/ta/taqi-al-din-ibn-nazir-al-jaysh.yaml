id: taqi-al-din-ibn-nazir-al-jaysh
name:
  ar: تقي الدين ابن ناظر الجيش
  en: Taqi al-Din Ibn Nazir al-Jaysh
born: 726
died: 786
prominence: 1
fields:
  - statesman
regions:
  - egypt
aliases:
  full:
    - عبد الرحمن بن محمد بن يوسف
  laqab:
    - تقي الدين
  nisba:
    - الحلبي
ids:
  tdv: ibn-nazirul-ceys
sources:
  - work: kahhala
    at: 5/193
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-nazirul-ceys
    for:
      - name
      - died
review:
  status: model-labelled
