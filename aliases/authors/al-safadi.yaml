id: al-safadi
name:
  ar: الصفدي
  en: al-Safadi
died: 764
prominence: 4
aliases:
  known-as:
    - الصلاح الصفدي
  full:
    - خليل بن أيبك بن عبد الله
  kunya:
    - أبو الصفاء
  laqab:
    - صلاح الدين
  nisba:
    - الصفدي
ids:
  shamela: 680
  openiti: 0764Safadi
  wikidata: Q12220160
review:
  status: model-labelled
