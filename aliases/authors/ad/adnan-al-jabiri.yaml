id: adnan-al-jabiri
name:
  ar: عدنان الجابري
  en: Adnan al-Jabiri
prominence: 1
ids:
  shamela: 2661
review:
  status: model-labelled
