id: al-shahrastani
name:
  ar: الشهرستاني
  en: al-Shahrastani
died: 548
prominence: 4
aliases:
  full:
    - محمد بن عبد الكريم بن أحمد
  kunya:
    - أبو الفتح
  laqab:
    - تاج الدين
  nisba:
    - الشهرستاني
    - الشافعي
ids:
  shamela: 139
  openiti: 0548Shahrastani
  wikidata: Q1050887
review:
  status: model-labelled
