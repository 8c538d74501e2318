id: bassam-al-atawi
name:
  ar: بسام العطاوي
  en: Bassam al-Atawi
prominence: 1
aliases:
  nisba:
    - العطاوي
ids:
  shamela: 2687
review:
  status: model-labelled
