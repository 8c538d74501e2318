id: umar-al-isbiri
name:
  ar: عمر الإسبيري
  en: Umar al-Isbiri
died: 1202
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - عمر بن علي بن إبراهيم بن خليل
  nisba:
    - الإسبيري
sources:
  - work: kahhala
    at: 7/297
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/799
    for:
      - name
      - died
      - school
review:
  status: model-labelled
