id: muhammad-zahid-al-kawthari
name:
  ar: محمد زاهد الكوثري
  en: Muhammad Zahid al-Kawthari
died: 1371
prominence: 3
aliases:
  known-as:
    - الكوثري
    - زاهد الكوثري
  full:
    - محمد زاهد بن الحسن بن علي
  nisba:
    - الكوثري
    - الحنفي
review:
  status: model-labelled
