id: ibn-ajiba
name:
  ar: ابن عجيبة
  en: Ibn Ajiba
died: 1224
prominence: 3
aliases:
  full:
    - أحمد بن محمد بن المهدي بن عجيبة
  kunya:
    - أبو العباس
  nisba:
    - الحسني
    - الأنجري
    - التطواني
ids:
  shamela: 135
  openiti: 1224IbnCajiba
  wikidata: Q2827461
review:
  status: model-labelled
