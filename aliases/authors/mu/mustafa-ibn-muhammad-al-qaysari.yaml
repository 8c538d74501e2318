id: mustafa-ibn-muhammad-al-qaysari
name:
  ar: مصطفى بن محمد القيصري
  en: Mustafa ibn Muhammad al-Qaysari
died: 1170
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن محمد
  nisba:
    - القيصري
    - الرومي
sources:
  - work: kahhala
    at: 12/283
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/451
    for:
      - name
      - died
      - school
review:
  status: model-labelled
