id: khalifa-ibn-khayyat
name:
  ar: خليفة بن خياط
  en: Khalifa ibn Khayyat
died: 240
prominence: 3
aliases:
  full:
    - خليفة بن خياط بن خليفة
  kunya:
    - أبو عمرو
  nisba:
    - العصفري
    - البصري
ids:
  shamela: 718
  openiti: 0240IbnKhayyatCusfuri
  wikidata: Q519405
review:
  status: model-labelled
