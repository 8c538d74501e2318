id: nur-al-din-al-wusabi
name:
  ar: نور الدين الوصابي
  en: Nur al-Din al-Wusabi
prominence: 1
aliases:
  nisba:
    - الوصابي
ids:
  shamela: 2945
review:
  status: model-labelled
