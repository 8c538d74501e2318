id: ibn-bashkuwal
name:
  ar: ابن بشكوال
  en: Ibn Bashkuwal
died: 578
prominence: 3
aliases:
  full:
    - خلف بن عبد الملك بن مسعود
  kunya:
    - أبو القاسم
  nisba:
    - الأنصاري
    - الخزرجي
    - القرطبي
    - الأندلسي
ids:
  shamela: 205
  openiti: 0578IbnBashkuwal
  wikidata: Q1655886
review:
  status: model-labelled
