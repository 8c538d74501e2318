id: abu-al-hasan-al-nadwi
name:
  ar: أبو الحسن الندوي
  en: Abu al-Hasan al-Nadwi
died: 1420
prominence: 4
aliases:
  known-as:
    - الندوي
    - أبو الحسن علي الندوي
  full:
    - علي بن عبد الحي بن فخر الدين
  kunya:
    - أبو الحسن
  nisba:
    - الندوي
    - الحسني
  regional:
    - Ali Miyan
ids:
  shamela: 990
  openiti: 1420AbuHasanNadwi
  wikidata: Q3348646
review:
  status: model-labelled
