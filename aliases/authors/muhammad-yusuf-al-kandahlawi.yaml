id: muhammad-yusuf-al-kandahlawi
name:
  ar: محمد يوسف الكاندهلوي
  en: Muhammad Yusuf al-Kandahlawi
died: 1384
prominence: 3
aliases:
  known-as:
    - يوسف الكاندهلوي
    - الكاندهلوي
  full:
    - محمد يوسف بن محمد إلياس
  nisba:
    - الكاندهلوي
ids:
  shamela: 1923
review:
  status: model-labelled
