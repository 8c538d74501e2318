id: muhammad-bello
name:
  ar: محمد بلو
  en: Muhammad Bello
died: 1253
prominence: 3
aliases:
  full:
    - محمد بلو بن عثمان بن فودي
  nisba:
    - الفلاني
review:
  status: model-labelled
