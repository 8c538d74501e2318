id: ahmad-al-zarqa
name:
  ar: أحمد الزرقا
  en: Ahmad al-Zarqa
died: 1357
prominence: 2
aliases:
  full:
    - أحمد بن محمد بن عثمان
  nisba:
    - الزرقا
    - الحلبي
    - الحنفي
ids:
  shamela: 1698
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
