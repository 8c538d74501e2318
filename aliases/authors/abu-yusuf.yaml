id: abu-yusuf
name:
  ar: أبو يوسف القاضي
  en: Abu Yusuf al-Qadi
died: 182
prominence: 4
aliases:
  known-as:
    - أبو يوسف
    - القاضي أبو يوسف
  full:
    - يعقوب بن إبراهيم بن حبيب
  kunya:
    - أبو يوسف
  nisba:
    - الأنصاري
    - الكوفي
    - الحنفي
ids:
  shamela: 276
  openiti: 0182AbuYusufYacqub
  wikidata: Q220697
review:
  status: model-labelled
