id: muna-al-hujayli
name:
  ar: منى الحجيلي
  en: Muna al-Hujayli
prominence: 1
aliases:
  nisba:
    - الحجيلي
ids:
  shamela: 3102
review:
  status: model-labelled
