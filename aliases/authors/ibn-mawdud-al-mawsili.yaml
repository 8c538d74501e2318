id: ibn-mawdud-al-mawsili
name:
  ar: ابن مودود الموصلي
  en: Ibn Mawdud al-Mawsili
died: 683
prominence: 3
aliases:
  known-as:
    - الموصلي
  full:
    - عبد الله بن محمود بن مودود
  kunya:
    - أبو الفضل
  laqab:
    - مجد الدين
  nisba:
    - الموصلي
    - البلدحي
    - الحنفي
ids:
  shamela: 557
  openiti: 0683IbnMahmudMajdDinMawsili
  wikidata: Q12238806
review:
  status: model-labelled
