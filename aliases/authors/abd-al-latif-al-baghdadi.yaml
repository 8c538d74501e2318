id: abd-al-latif-al-baghdadi
name:
  ar: عبد اللطيف البغدادي
  en: Abd al-Latif al-Baghdadi
died: 629
prominence: 3
aliases:
  full:
    - عبد اللطيف بن يوسف بن محمد
  kunya:
    - أبو محمد
  laqab:
    - موفق الدين
  nisba:
    - البغدادي
ids:
  shamela: 2331
  openiti: 0629CabdLatifBaghdadi
  wikidata: Q307277
review:
  status: model-labelled
