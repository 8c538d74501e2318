id: jihad-al-turbani
name:
  ar: جهاد الترباني
  en: Jihad al-Turbani
prominence: 1
aliases:
  nisba:
    - الترباني
ids:
  shamela: 2785
review:
  status: model-labelled
