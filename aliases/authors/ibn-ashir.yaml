id: ibn-ashir
name:
  ar: ابن عاشر
  en: Ibn Ashir
died: 1040
prominence: 3
aliases:
  full:
    - عبد الواحد بن أحمد بن علي بن عاشر
  kunya:
    - أبو محمد
  nisba:
    - الأنصاري
    - الأندلسي
    - الفاسي
    - المالكي
ids:
  shamela: 2006
  openiti: 1090IbnCabdWahidAndalusiFasi
disagreements:
  - about: died
    shamela: 2006
    reason: His pupil Mayyara, who himself died in 1072, records his death in 1040.
review:
  status: model-labelled
