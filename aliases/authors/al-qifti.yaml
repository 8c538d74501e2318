id: al-qifti
name:
  ar: جمال الدين القفطي
  en: Jamal al-Din al-Qifti
died: 646
prominence: 3
aliases:
  known-as:
    - القفطي
    - ابن القفطي
  full:
    - علي بن يوسف بن إبراهيم
  kunya:
    - أبو الحسن
  laqab:
    - جمال الدين
  nisba:
    - القفطي
    - الشيباني
ids:
  shamela: 684
  openiti: 0646IbnQifti
  wikidata: Q2481432
review:
  status: model-labelled
