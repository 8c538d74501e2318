id: muhammad-al-masnai
name:
  ar: محمد المصنعي
  en: Muhammad al-Masna'i
prominence: 1
aliases:
  nisba:
    - المصنعي
ids:
  shamela: 2812
review:
  status: model-labelled
