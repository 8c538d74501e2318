id: abu-ismail-al-harawi
name:
  ar: أبو إسماعيل الهروي
  en: Abu Isma'il al-Harawi
died: 481
prominence: 3
aliases:
  known-as:
    - الهروي
    - عبد الله الأنصاري
    - خواجة عبد الله الأنصاري
  full:
    - عبد الله بن محمد بن علي
  kunya:
    - أبو إسماعيل
  nisba:
    - الهروي
    - الأنصاري
    - الحنبلي
  regional:
    - Pir-i Herat
ids:
  shamela: 140
  openiti: 0481AnsariHarawi
  wikidata: Q558205
review:
  status: model-labelled
