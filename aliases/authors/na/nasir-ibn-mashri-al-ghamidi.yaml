id: nasir-ibn-mashri-al-ghamidi
name:
  ar: ناصر بن مشري الغامدي
  en: Nasir ibn Mashri al-Ghamidi
prominence: 1
aliases:
  nisba:
    - الغامدي
ids:
  shamela: 2718
review:
  status: model-labelled
