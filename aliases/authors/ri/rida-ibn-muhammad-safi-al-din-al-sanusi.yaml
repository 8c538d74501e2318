id: rida-ibn-muhammad-safi-al-din-al-sanusi
name:
  ar: رضا بن محمد صفي الدين السنوسي
  en: Rida ibn Muhammad Safi al-Din al-Sanusi
prominence: 1
aliases:
  nisba:
    - السنوسي
ids:
  shamela: 1562
review:
  status: model-labelled
