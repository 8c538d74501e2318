id: fahd-ibn-yahya-al-ammari
name:
  ar: فهد بن يحيى العماري
  en: Fahd ibn Yahya al-Ammari
prominence: 1
aliases:
  nisba:
    - العماري
ids:
  shamela: 2721
review:
  status: model-labelled
