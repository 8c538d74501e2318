id: muhammad-ahmad-darniqa
name:
  ar: محمد أحمد درنيقة
  en: Muhammad Ahmad Darniqa
prominence: 1
ids:
  shamela: 1392
review:
  status: model-labelled
