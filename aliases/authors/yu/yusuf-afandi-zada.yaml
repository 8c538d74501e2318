id: yusuf-afandi-zada
name:
  ar: يوسف أفندي زاده
  en: Yusuf Afandi Zada
died: 1167
prominence: 2
aliases:
  full:
    - عبد الله بن محمد
  nisba:
    - الأماسي
ids:
  shamela: 3112
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
