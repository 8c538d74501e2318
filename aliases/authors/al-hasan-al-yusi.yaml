id: al-hasan-al-yusi
name:
  ar: الحسن اليوسي
  en: al-Hasan al-Yusi
died: 1102
prominence: 3
aliases:
  known-as:
    - اليوسي
  full:
    - الحسن بن مسعود بن محمد
  kunya:
    - أبو علي
  laqab:
    - نور الدين
  nisba:
    - اليوسي
    - المالكي
ids:
  shamela: 452
  openiti: 1102NurDinYusi
  wikidata: Q4670060
review:
  status: model-labelled
