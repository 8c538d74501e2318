id: abu-hafs-al-suhrawardi
name:
  ar: أبو حفص السهروردي
  en: Abu Hafs al-Suhrawardi
died: 632
prominence: 3
aliases:
  known-as:
    - السهروردي
  full:
    - عمر بن محمد بن عبد الله
  kunya:
    - أبو حفص
  laqab:
    - شهاب الدين
  nisba:
    - السهروردي
    - البكري
    - الشافعي
ids:
  shamela: 1849
  openiti: 0632AbuHafsSuhrawardi
  wikidata: Q3180928
review:
  status: model-labelled
