id: mustafa-funduq
name:
  ar: مصطفى فندق
  en: Mustafa Funduq
died: 1105
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - مصطفى بن أحمد
  nisba:
    - القسطنطيني
    - الرومي
sources:
  - work: kahhala
    at: 12/240
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/442
    for:
      - name
      - died
      - school
review:
  status: model-labelled
