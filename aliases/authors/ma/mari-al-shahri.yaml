id: mari-al-shahri
name:
  ar: مرعي الشهري
  en: Mar'i al-Shihri
prominence: 1
ids:
  shamela: 643
review:
  status: model-labelled
