id: abu-sad-al-samani
name:
  ar: أبو سعد السمعاني
  en: Abu Sa'd al-Sam'ani
died: 562
prominence: 3
aliases:
  known-as:
    - السمعاني
    - ابن السمعاني
  full:
    - عبد الكريم بن محمد بن منصور
  kunya:
    - أبو سعد
  laqab:
    - تاج الإسلام
  nisba:
    - السمعاني
    - المروزي
    - التميمي
    - الشافعي
ids:
  shamela: 408
  openiti: 0562Samcani
  wikidata: Q12178019
review:
  status: model-labelled
