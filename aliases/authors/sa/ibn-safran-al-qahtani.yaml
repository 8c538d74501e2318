id: ibn-safran-al-qahtani
name:
  ar: ابن سفران القحطاني
  en: Ibn Safran al-Qahtani
prominence: 1
aliases:
  nisba:
    - القحطاني
ids:
  shamela: 2383
review:
  status: model-labelled
