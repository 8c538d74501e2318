id: asma-bint-rashid-al-ruwayshid
name:
  ar: أسماء بنت راشد الرويشد
  en: Asma bint Rashid al-Ruwayshid
prominence: 1
ids:
  shamela: 2290
review:
  status: model-labelled
