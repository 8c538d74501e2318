id: muhammad-ibn-nahid-al-halabi
name:
  ar: محمد بن ناهض الحلبي
  en: Muhammad ibn Nahid al-Halabi
died: 731
prominence: 1
school: hanafi
fields:
  - litterateur
regions:
  - syria
aliases:
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 12/73
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/147
    for:
      - name
      - died
      - school
review:
  status: model-labelled
