id: ibn-abbas
name:
  ar: عبد الله بن عباس
  en: Abd Allah ibn Abbas
died: 68
prominence: 5
aliases:
  known-as:
    - ابن عباس
  full:
    - عبد الله بن عباس بن عبد المطلب
  kunya:
    - أبو العباس
  nisba:
    - الهاشمي
    - القرشي
  epithet:
    - ترجمان القرآن
    - حبر الأمة
ids:
  shamela: 263
  openiti: 0068CabdAllahIbnCabbas
  wikidata: Q423600
review:
  status: model-labelled
