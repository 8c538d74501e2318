id: muhammad-ibn-aydarus-al-habshi
name:
  ar: محمد بن عيدروس الحبشي
  en: Muhammad ibn Aydarus al-Habshi
born: 1265
died: 1337
prominence: 1
fields:
  - sufi
regions:
  - yemen
aliases:
  nisba:
    - الحبشي
    - العلوي
sources:
  - work: kahhala
    at: 11/102
    for:
      - name
      - born
      - died
review:
  status: model-labelled
