id: zahir-shawkat-al-bayati
name:
  ar: ظاهر شوكت البياتي
  en: Zahir Shawkat al-Bayati
prominence: 1
aliases:
  nisba:
    - البياتي
ids:
  shamela: 2748
review:
  status: model-labelled
