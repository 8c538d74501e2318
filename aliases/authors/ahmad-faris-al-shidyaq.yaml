id: ahmad-faris-al-shidyaq
name:
  ar: أحمد فارس الشدياق
  en: Ahmad Faris al-Shidyaq
died: 1304
prominence: 3
aliases:
  known-as:
    - الشدياق
    - فارس الشدياق
  full:
    - أحمد فارس بن يوسف بن منصور
  nisba:
    - الشدياق
ids:
  shamela: 1230
  openiti: 1304AhmadFarisShidyaq
  wikidata: Q402204
review:
  status: model-labelled
