id: asad-al-madani-al-uskudari
name:
  ar: أسعد المدني الأسكداري
  en: As'ad al-Madani al-Uskudari
born: 1050
died: 1116
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - أسعد بن أبي بكر
  nisba:
    - الأسكداري
    - المدني
sources:
  - work: kahhala
    at: 2/245
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/205
    for:
      - name
      - born
      - died
review:
  status: model-labelled
