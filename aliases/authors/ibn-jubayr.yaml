id: ibn-jubayr
name:
  ar: ابن جبير
  en: Ibn Jubayr
died: 614
prominence: 4
aliases:
  full:
    - محمد بن أحمد بن جبير
  kunya:
    - أبو الحسين
  nisba:
    - الكناني
    - الأندلسي
    - البلنسي
ids:
  shamela: 764
  openiti: 0614IbnJubayr
  wikidata: Q367319
review:
  status: model-labelled
