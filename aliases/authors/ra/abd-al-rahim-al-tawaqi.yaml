id: abd-al-rahim-al-tawaqi
name:
  ar: عبد الرحيم الطواقي
  en: Abd al-Rahim al-Tawaqi
born: 1085
died: 1123
prominence: 1
school: hanafi
fields:
  - grammarian
regions:
  - syria
aliases:
  full:
    - عبد الرحيم بن محمد
  nisba:
    - الدمشقي
    - الميداني
sources:
  - work: kahhala
    at: 5/212
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/564
    for:
      - name
      - died
      - school
review:
  status: model-labelled
