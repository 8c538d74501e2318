id: muhibb-allah-al-bihari
name:
  ar: محب الله البهاري
  en: Muhibb Allah al-Bihari
died: 1119
prominence: 2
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
