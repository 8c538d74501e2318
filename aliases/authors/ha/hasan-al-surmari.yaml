id: hasan-al-surmari
name:
  ar: حسن السرماري
  en: Hasan al-Surmari
died: 1040
prominence: 1
school: hanafi
fields:
  - grammarian
aliases:
  full:
    - حسن بن إسماعيل
  nisba:
    - السرماري
sources:
  - work: kahhala
    at: 3/207
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/292
    for:
      - name
      - died
      - school
review:
  status: model-labelled
