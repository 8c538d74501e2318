id: taj-al-din-al-sinjari
name:
  ar: تاج الدين السنجاري
  en: Taj al-Din al-Sinjari
born: 722
died: 800
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  known-as:
    - قاضي صور
  full:
    - عبد الله بن علي بن عمر
  laqab:
    - تاج الدين
  nisba:
    - السنجاري
sources:
  - work: kahhala
    at: 6/92
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/468
    for:
      - name
      - born
      - school
    says:
      died: 799
review:
  status: model-labelled
