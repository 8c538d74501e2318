id: muhammad-qasim-al-nanawtawi
name:
  ar: محمد قاسم النانوتوي
  en: Muhammad Qasim al-Nanawtawi
died: 1297
prominence: 3
aliases:
  known-as:
    - النانوتوي
  full:
    - محمد قاسم بن أسد علي
  nisba:
    - النانوتوي
    - الصديقي
    - الحنفي
  regional:
    - Qasim Nanautavi
review:
  status: model-labelled
