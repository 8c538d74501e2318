id: muhammad-samih-afiya
name:
  ar: محمد سميح عافية
  en: Muhammad Samih Afiya
prominence: 1
ids:
  shamela: 1452
review:
  status: model-labelled
