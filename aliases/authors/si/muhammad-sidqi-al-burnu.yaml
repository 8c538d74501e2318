id: muhammad-sidqi-al-burnu
name:
  ar: محمد صدقي آل بورنو
  en: Muhammad Sidqi Al Burnu
prominence: 2
aliases:
  known-as:
    - البورنو
  nisba:
    - الغزي
ids:
  shamela: 1609
review:
  status: model-labelled
