id: ibn-umm-qasim-al-muradi
name:
  ar: ابن أم قاسم المرادي
  en: Ibn Umm Qasim al-Muradi
died: 749
prominence: 2
school: maliki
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
  - work: kahhala
    at: 3/271
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/286
    for:
      - name
      - died
      - school
  - work: zirikli
    at: ابن أم قاسم المرادي
    for:
      - name
      - died
  - work: tdv
    at: ibn-ummu-kasim
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
