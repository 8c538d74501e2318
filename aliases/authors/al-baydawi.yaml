id: al-baydawi
name:
  ar: البيضاوي
  en: al-Baydawi
died: 685
prominence: 4
aliases:
  known-as:
    - القاضي البيضاوي
    - ناصر الدين البيضاوي
  full:
    - عبد الله بن عمر بن محمد
  kunya:
    - أبو سعيد
    - أبو الخير
  laqab:
    - ناصر الدين
  nisba:
    - البيضاوي
    - الشيرازي
    - الشافعي
ids:
  shamela: 104
  openiti: 0685NasirDinBaydawi
  wikidata: Q287573
review:
  status: model-labelled
