id: muhammad-ibn-salih-al-shawi
name:
  ar: محمد بن صالح الشاوي
  en: Muhammad ibn Salih al-Shawi
prominence: 1
aliases:
  nisba:
    - الشاوي
ids:
  shamela: 2267
review:
  status: model-labelled
