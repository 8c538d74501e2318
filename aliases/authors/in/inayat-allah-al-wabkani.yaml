id: inayat-allah-al-wabkani
name:
  ar: عناية الله الوابكني
  en: Inayat Allah al-Wabkani
died: 1176
prominence: 1
school: hanafi
regions:
  - central-asia
aliases:
  full:
    - عناية الله بن عبد الله
  nisba:
    - الوابكني
    - البخاري
sources:
  - work: kahhala
    at: 8/13
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/804
    for:
      - name
      - died
      - school
review:
  status: model-labelled
