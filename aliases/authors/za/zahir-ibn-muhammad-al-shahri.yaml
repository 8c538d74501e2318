id: zahir-ibn-muhammad-al-shahri
name:
  ar: زاهر بن محمد الشهري
  en: Zahir ibn Muhammad al-Shahri
prominence: 1
aliases:
  nisba:
    - الشهري
ids:
  shamela: 3101
review:
  status: model-labelled
