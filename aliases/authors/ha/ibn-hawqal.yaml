id: ibn-hawqal
name:
  ar: ابن حوقل
  en: Ibn Hawqal
  translit: Ibn Ḥawqal
died: after 367
prominence: 3
regions:
  - jazira
  - iraq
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
