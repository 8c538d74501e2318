id: muhammad-ali-al-sarraj
name:
  ar: محمد علي السراج
  en: Muhammad Ali al-Sarraj
prominence: 1
ids:
  shamela: 2253
review:
  status: model-labelled
