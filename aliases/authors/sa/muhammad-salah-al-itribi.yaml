id: muhammad-salah-al-itribi
name:
  ar: محمد صلاح الإتربي
  en: Muhammad Salah al-Itribi
prominence: 1
aliases:
  nisba:
    - الإتربي
ids:
  shamela: 2758
review:
  status: model-labelled
