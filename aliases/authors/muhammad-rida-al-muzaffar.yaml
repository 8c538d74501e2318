id: muhammad-rida-al-muzaffar
name:
  ar: محمد رضا المظفر
  en: Muhammad Rida al-Muzaffar
died: 1383
prominence: 3
aliases:
  full:
    - محمد رضا بن محمد
  nisba:
    - المظفر
    - النجفي
review:
  status: model-labelled
