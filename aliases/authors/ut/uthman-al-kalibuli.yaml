id: uthman-al-kalibuli
name:
  ar: عثمان الكليبولي
  en: Uthman al-Kalibuli
died: 1036
prominence: 1
school: hanafi
fields:
  - legal-theorist
regions:
  - anatolia
aliases:
  full:
    - عثمان بن عبد الله
  nisba:
    - الكليبولي
    - الرومي
sources:
  - work: kahhala
    at: 6/260
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/657
    for:
      - name
      - died
      - school
review:
  status: model-labelled
