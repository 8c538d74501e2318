id: mari-al-karmi
name:
  ar: مرعي الكرمي
  en: Mar'i al-Karmi
died: 1033
prominence: 3
aliases:
  known-as:
    - مرعي الحنبلي
  full:
    - مرعي بن يوسف بن أبي بكر
  laqab:
    - زين الدين
  nisba:
    - الكرمي
    - المقدسي
    - الحنبلي
ids:
  shamela: 469
  openiti: 1033MarciKarmi
  wikidata: Q25451884
review:
  status: model-labelled
