id: yusuf-al-isawi
name:
  ar: يوسف العيساوي
  en: Yusuf al-Isawi
prominence: 1
aliases:
  nisba:
    - العيساوي
ids:
  shamela: 2509
review:
  status: model-labelled
