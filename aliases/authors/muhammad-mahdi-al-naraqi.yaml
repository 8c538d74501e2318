id: muhammad-mahdi-al-naraqi
name:
  ar: محمد مهدي النراقي
  en: Muhammad Mahdi al-Naraqi
died: 1209
prominence: 2
aliases:
  known-as:
    - النراقي
  full:
    - محمد مهدي بن أبي ذر
  nisba:
    - النراقي
    - الكاشاني
review:
  status: model-labelled
