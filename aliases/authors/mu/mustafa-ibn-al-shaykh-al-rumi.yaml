id: mustafa-ibn-al-shaykh-al-rumi
name:
  ar: مصطفى ابن الشيخ الرومي
  en: Mustafa Ibn al-Shaykh al-Rumi
died: 1097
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
    - القسطنطيني
    - الرومي
sources:
  - work: kahhala
    at: 12/283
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
