id: al-qurtubi
name:
  ar: أبو عبد الله القرطبي
  en: Abu Abd Allah al-Qurtubi
died: 671
prominence: 5
aliases:
  known-as:
    - القرطبي
    - القرطبي المفسر
  full:
    - محمد بن أحمد بن أبي بكر بن فرح
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - القرطبي
    - الأنصاري
    - الخزرجي
    - الأندلسي
    - المالكي
ids:
  shamela: 115
  openiti: 0671AbuCabdAllahQurtubi
  wikidata: Q1151805
review:
  status: model-labelled
