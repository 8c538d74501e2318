id: ibrahim-al-halabi
name:
  ar: إبراهيم الحلبي
  en: Ibrahim al-Halabi
died: 956
prominence: 3
aliases:
  full:
    - إبراهيم بن محمد بن إبراهيم
  laqab:
    - برهان الدين
  nisba:
    - الحلبي
    - الحنفي
ids:
  shamela: 1681
  openiti: 0956IbnMuhammadHalabiHanafi
  wikidata: Q4195341
review:
  status: model-labelled
