id: naji-ibn-dayil-al-sultan
name:
  ar: ناجي بن دايل السلطان
  en: Naji ibn Dayil al-Sultan
prominence: 1
ids:
  shamela: 2067
review:
  status: model-labelled
