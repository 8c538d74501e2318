id: al-istakhri
name:
  ar: الإصطخري
  en: al-Istakhri
  translit: al-Iṣṭakhrī
died: about 346
prominence: 3
fields:
  - geographer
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
  viaf: "47155092"
note: The geographer, not the Shafi'i jurist Abu Sa'id al-Istakhri.
sources:
  - work: kahhala
    at: 1/104
    for:
      - name
    says:
      died: 346
  - work: hadiyya
    at: 1/6
    for:
      - name
    says:
      died: 346
  - work: zirikli
    at: الإصطخري
    for:
      - name
    says:
      died: 346
review:
  status: model-labelled
