id: mustafa-al-turhali
name:
  ar: مصطفى الطورحالي
  en: Mustafa al-Turhali
died: 1197
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن محمود
  nisba:
    - الطورحالي
    - النقشبندي
sources:
  - work: kahhala
    at: 12/286
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/453
    for:
      - name
      - died
      - school
review:
  status: model-labelled
