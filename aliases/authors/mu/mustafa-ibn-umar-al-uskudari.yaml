id: mustafa-ibn-umar-al-uskudari
name:
  ar: مصطفى بن عمر الأسكداري
  en: Mustafa ibn Umar al-Uskudari
died: 1093
prominence: 1
school: hanafi
fields:
  - jurist
  - preacher
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن عمر بن محمد
  nisba:
    - الأسكداري
    - الرومي
sources:
  - work: kahhala
    at: 12/267
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/441
    for:
      - name
      - died
      - school
review:
  status: model-labelled
