id: al-istakhri
name:
  ar: الإصطخري
  en: al-Istakhri
died: about 346
prominence: 3
aliases:
  full:
    - إبراهيم بن محمد
  kunya:
    - أبو إسحاق
  nisba:
    - الإصطخري
    - الفارسي
    - الكرخي
ids:
  shamela: 775
  openiti: 0346Istakhri
  wikidata: Q287479
review:
  status: model-labelled
