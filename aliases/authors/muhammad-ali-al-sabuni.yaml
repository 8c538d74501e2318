id: muhammad-ali-al-sabuni
name:
  ar: محمد علي الصابوني
  en: Muhammad Ali al-Sabuni
died: 1442
prominence: 3
aliases:
  known-as:
    - الصابوني
    - علي الصابوني
  nisba:
    - الصابوني
ids:
  shamela: 1318
  openiti: 1450MuhammadCaliSabuni
review:
  status: model-labelled
