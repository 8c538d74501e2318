id: fahd-ibn-sad-al-quwayfil
name:
  ar: فهد بن سعد القويفل
  en: Fahd ibn Sa'd al-Quwayfil
prominence: 1
ids:
  shamela: 3108
review:
  status: model-labelled
