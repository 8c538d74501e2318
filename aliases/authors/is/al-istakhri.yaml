id: al-istakhri
name:
  ar: الإصطخري
  en: al-Istakhri
  translit: al-Iṣṭakhrī
died: about 346
prominence: 3
regions:
  - iran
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
note: The geographer, not the Shafi'i jurist Abu Sa'id al-Istakhri.
review:
  status: model-labelled
