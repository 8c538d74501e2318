id: yusuf-afandi-zada
name:
  ar: يوسف أفندي زاده
  en: Yusuf Afandi Zada
born: 1085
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
  - work: kahhala
    at: 6/145
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
