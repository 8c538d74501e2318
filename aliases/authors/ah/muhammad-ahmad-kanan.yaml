id: muhammad-ahmad-kanan
name:
  ar: محمد أحمد كنعان
  en: Muhammad Ahmad Kan'an
prominence: 1
ids:
  shamela: 1057
review:
  status: model-labelled
