id: abu-zayd-al-dabusi
name:
  ar: أبو زيد الدبوسي
  en: Abu Zayd al-Dabusi
died: 430
prominence: 3
aliases:
  known-as:
    - الدبوسي
  full:
    - عبيد الله بن عمر بن عيسى
    - عبد الله بن عمر بن عيسى
  kunya:
    - أبو زيد
  nisba:
    - الدبوسي
    - الحنفي
ids:
  shamela: 2643
  openiti: 0430AbuZaydDabusi
  wikidata: Q28714698
review:
  status: model-labelled
