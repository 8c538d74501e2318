id: muhammad-ibn-musa-al-razi
name:
  ar: محمد بن موسى الرازي
  en: Muhammad ibn Musa al-Razi
died: 273
prominence: 1
fields:
  - historian
regions:
  - andalus
aliases:
  full:
    - محمد بن موسى بن بشير
  nisba:
    - الرازي
sources:
  - work: kahhala
    at: 12/62
    for:
      - name
      - died
review:
  status: model-labelled
