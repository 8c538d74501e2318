id: muhammad-ahmad-qasim
name:
  ar: محمد أحمد قاسم
  en: Muhammad Ahmad Qasim
prominence: 1
ids:
  shamela: 2765
review:
  status: model-labelled
