id: hasan-al-asmari
name:
  ar: حسن الأسمري
  en: Hasan al-Asmari
prominence: 1
aliases:
  nisba:
    - الأسمري
ids:
  shamela: 2849
review:
  status: model-labelled
