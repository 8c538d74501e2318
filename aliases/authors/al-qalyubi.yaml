id: al-qalyubi
name:
  ar: القليوبي
  en: al-Qalyubi
died: 1069
prominence: 3
aliases:
  full:
    - أحمد بن أحمد بن سلامة
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - القليوبي
    - المصري
    - الشافعي
ids:
  shamela: 433
  openiti: 1069ShihabDinQalyubi
review:
  status: model-labelled
