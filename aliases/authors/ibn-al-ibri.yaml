id: ibn-al-ibri
name:
  ar: ابن العبري
  en: Ibn al-Ibri
died: 685
prominence: 3
aliases:
  full:
    - غريغوريوس بن أهرون
  kunya:
    - أبو الفرج
  nisba:
    - الملطي
  exonym:
    - Bar Hebraeus
    - Barhebraeus
    - Abulpharagius
ids:
  shamela: 739
  openiti: 0685IbnCibri
  wikidata: Q380295
review:
  status: model-labelled
