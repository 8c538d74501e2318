id: muhibb-allah-al-bihari
name:
  ar: محب الله البهاري
  en: Muhibb Allah al-Bihari
died: 1119
prominence: 2
school: hanafi
aliases:
  full:
    - محب الله بن عبد الشكور
  nisba:
    - البهاري
    - الهندي
    - الحنفي
ids:
  tdv: bihari
sources:
  - work: kahhala
    at: 8/179
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/5
    for:
      - name
      - died
      - school
  - work: tdv
    at: bihari
    for:
      - died
review:
  status: model-labelled
