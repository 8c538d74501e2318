id: ahmad-al-zarqa
name:
  ar: أحمد الزرقا
  en: Ahmad al-Zarqa
died: 1357
prominence: 2
school: hanafi
aliases:
  full:
    - أحمد بن محمد بن عثمان
  nisba:
    - الزرقا
    - الحلبي
    - الحنفي
ids:
  shamela: 1698
  tdv: zerka-ahmed-muhammed
sources:
  - work: tdv
    at: zerka-ahmed-muhammed
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
