id: suhayb-fayiz-azzam
name:
  ar: صهيب فايز عزام
  en: Suhayb Fayiz Azzam
prominence: 1
ids:
  shamela: 3021
review:
  status: model-labelled
