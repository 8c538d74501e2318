id: abu-al-hasan-al-atiqi
name:
  ar: أبو الحسن العتيقي
  en: Abu al-Hasan al-Atiqi
born: 367
died: 441
prominence: 1
aliases:
  full:
    - أحمد بن محمد بن أحمد بن محمد بن منصور
  kunya:
    - أبو الحسن
  nisba:
    - العتيقي
ids:
  shamela: 1924
  openiti: 0441IbnMuhammadCatiqi
sources:
  - work: kahhala
    at: 2/77
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
