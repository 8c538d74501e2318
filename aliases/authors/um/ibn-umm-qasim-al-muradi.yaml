id: ibn-umm-qasim-al-muradi
name:
  ar: ابن أم قاسم المرادي
  en: Ibn Umm Qasim al-Muradi
died: 749
prominence: 2
aliases:
  known-as:
    - المرادي
    - ابن أم قاسم
  full:
    - الحسن بن قاسم بن عبد الله
  kunya:
    - أبو محمد
  laqab:
    - بدر الدين
  nisba:
    - المرادي
    - المصري
    - المالكي
ids:
  shamela: 891
  openiti: 0749BadrDinMisriMuradi
  wikidata: Q28715169
  tdv: ibn-ummu-kasim
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
