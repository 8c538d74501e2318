id: ibn-hubayra
name:
  ar: ابن هبيرة
  en: Ibn Hubayra
died: 560
prominence: 3
aliases:
  known-as:
    - الوزير ابن هبيرة
  full:
    - يحيى بن محمد بن هبيرة
  kunya:
    - أبو المظفر
  laqab:
    - عون الدين
  nisba:
    - الشيباني
    - الذهلي
    - الحنبلي
ids:
  shamela: 1688
  openiti: 0560WazirIbnHubayraShaybani
  wikidata: Q2874698
review:
  status: model-labelled
