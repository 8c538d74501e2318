id: amin-al-shaqawi
name:
  ar: أمين الشقاوي
  en: Amin al-Shaqawi
prominence: 1
aliases:
  nisba:
    - الشقاوي
ids:
  shamela: 2747
review:
  status: model-labelled
