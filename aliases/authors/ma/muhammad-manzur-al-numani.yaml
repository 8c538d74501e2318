id: muhammad-manzur-al-numani
name:
  ar: محمد منظور النعماني
  en: Muhammad Manzur al-Nu'mani
died: 1417
prominence: 2
school: hanafi
tradition: sunni
regions:
  - south-asia
aliases:
  known-as:
    - منظور النعماني
  nisba:
    - النعماني
ids:
  shamela: 1559
review:
  status: model-labelled
