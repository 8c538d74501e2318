id: abu-al-fida
name:
  ar: أبو الفداء
  en: Abu al-Fida
died: 732
prominence: 3
aliases:
  known-as:
    - الملك المؤيد صاحب حماة
  full:
    - إسماعيل بن علي بن محمود
  kunya:
    - أبو الفداء
  laqab:
    - عماد الدين
    - الملك المؤيد
  nisba:
    - الأيوبي
    - الحموي
  exonym:
    - Abulfeda
ids:
  shamela: 734
  openiti: 0732AbuFida
  wikidata: Q311462
review:
  status: model-labelled
