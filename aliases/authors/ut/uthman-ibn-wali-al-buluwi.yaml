id: uthman-ibn-wali-al-buluwi
name:
  ar: عثمان بن ولي البولوي
  en: Uthman ibn Wali al-Buluwi
died: after 1073
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - عثمان بن ولي
  nisba:
    - البولوي
    - الرومي
sources:
  - work: kahhala
    at: 6/272
    for:
      - name
      - school
    says:
      died: alive in 1073
  - work: hadiyya
    at: 1/657
    for:
      - name
      - school
review:
  status: model-labelled
