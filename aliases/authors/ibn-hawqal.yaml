id: ibn-hawqal
name:
  ar: ابن حوقل
  en: Ibn Hawqal
died: after 367
prominence: 3
aliases:
  full:
    - محمد بن علي بن حوقل
  kunya:
    - أبو القاسم
  nisba:
    - النصيبي
    - البغدادي
    - الموصلي
ids:
  shamela: 1941
  openiti: 0367IbnHawqal
  wikidata: Q367330
review:
  status: model-labelled
