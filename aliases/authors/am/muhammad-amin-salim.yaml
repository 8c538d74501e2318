id: muhammad-amin-salim
name:
  ar: محمد أمين سليم
  en: Muhammad Amin Salim
prominence: 1
ids:
  shamela: 2148
review:
  status: model-labelled
