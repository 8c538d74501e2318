id: al-qadi-abu-yala
name:
  ar: القاضي أبو يعلى
  en: al-Qadi Abu Ya'la
died: 458
prominence: 3
aliases:
  known-as:
    - أبو يعلى الفراء
    - أبو يعلى ابن الفراء
    - ابن الفراء
  full:
    - محمد بن الحسين بن محمد بن خلف
  kunya:
    - أبو يعلى
  nisba:
    - الفراء
    - البغدادي
    - الحنبلي
ids:
  shamela: 1106
  openiti: 0458AbuYaclaIbnFarra
  wikidata: Q6534226
review:
  status: model-labelled
