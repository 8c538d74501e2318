id: al-dani-al-zahwi
name:
  ar: الداني آل زهوي
  en: al-Dani Al Zahwi
prominence: 1
ids:
  shamela: 1434
review:
  status: model-labelled
