id: muhammad-ibn-husayn-al-attar
name:
  ar: محمد بن حسين العطار
  en: Muhammad ibn Husayn al-Attar
born: 1177
died: 1243
prominence: 1
school: hanafi
fields:
  - mathematician
  - astronomer
regions:
  - syria
aliases:
  full:
    - محمد بن حسين
  nisba:
    - الحلبي
    - الدمشقي
sources:
  - work: kahhala
    at: 9/245
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
