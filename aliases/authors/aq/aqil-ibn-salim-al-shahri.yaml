id: aqil-ibn-salim-al-shahri
name:
  ar: عقيل بن سالم الشهري
  en: Aqil ibn Salim al-Shahri
prominence: 1
aliases:
  nisba:
    - الشهري
ids:
  shamela: 2732
review:
  status: model-labelled
