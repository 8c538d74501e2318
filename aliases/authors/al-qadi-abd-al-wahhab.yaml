id: al-qadi-abd-al-wahhab
name:
  ar: القاضي عبد الوهاب
  en: al-Qadi Abd al-Wahhab
died: 422
prominence: 3
aliases:
  full:
    - عبد الوهاب بن علي بن نصر
  kunya:
    - أبو محمد
  nisba:
    - البغدادي
    - المالكي
    - الثعلبي
    - التغلبي
ids:
  shamela: 1047
  openiti: 0422QadiCabdWahhabThaclabi
  wikidata: Q12224126
review:
  status: model-labelled
