id: abu-hayyan-al-andalusi
name:
  ar: أبو حيان الأندلسي
  en: Abu Hayyan al-Andalusi
died: 745
prominence: 4
aliases:
  known-as:
    - أبو حيان
  full:
    - محمد بن يوسف بن علي بن يوسف بن حيان
  kunya:
    - أبو حيان
  laqab:
    - أثير الدين
  nisba:
    - الأندلسي
    - الغرناطي
    - الجياني
    - النحوي
ids:
  shamela: 99
  openiti: 0745AbuHayyanGharnati
  wikidata: Q1640082
review:
  status: model-labelled
