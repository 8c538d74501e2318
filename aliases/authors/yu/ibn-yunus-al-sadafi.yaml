id: ibn-yunus-al-sadafi
name:
  ar: ابن يونس الصدفي
  en: Ibn Yunus al-Sadafi
died: 347
prominence: 2
aliases:
  known-as:
    - ابن يونس
    - ابن يونس المصري
  full:
    - عبد الرحمن بن أحمد بن يونس
  kunya:
    - أبو سعيد
  nisba:
    - الصدفي
    - المصري
ids:
  shamela: 1938
  openiti: 0347IbnYunusSadafi
  tdv: ibn-yunus-ebu-said
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
