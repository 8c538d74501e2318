id: adnan-al-arur
name:
  ar: عدنان العرعور
  en: Adnan al-Ar'ur
prominence: 1
ids:
  shamela: 2982
review:
  status: model-labelled
