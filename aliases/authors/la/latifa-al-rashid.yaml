id: latifa-al-rashid
name:
  ar: لطيفة الراشد
  en: Latifa al-Rashid
prominence: 1
ids:
  shamela: 759
review:
  status: model-labelled
