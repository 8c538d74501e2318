id: abd-al-qahir-al-baghdadi
name:
  ar: عبد القاهر البغدادي
  en: Abd al-Qahir al-Baghdadi
died: 429
prominence: 3
aliases:
  known-as:
    - أبو منصور البغدادي
  full:
    - عبد القاهر بن طاهر بن محمد
  kunya:
    - أبو منصور
  nisba:
    - البغدادي
    - التميمي
    - الإسفراييني
    - الشافعي
ids:
  shamela: 1710
  openiti: 0429IbnTahirBaghdadi
  wikidata: Q557366
review:
  status: model-labelled
