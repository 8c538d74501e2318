id: ali-al-jarim
name:
  ar: علي الجارم
  en: Ali al-Jarim
died: 1368
prominence: 3
aliases:
  full:
    - علي بن صالح بن عبد الفتاح
  nisba:
    - الجارم
ids:
  shamela: 2012
  openiti: 1368CaliJarim
  wikidata: Q12227863
review:
  status: model-labelled
