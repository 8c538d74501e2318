id: adnan-al-rashidi
name:
  ar: عدنان الرشيدي
  en: Adnan al-Rashidi
prominence: 1
ids:
  shamela: 3090
review:
  status: model-labelled
