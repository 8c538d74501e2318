id: muhammad-ibn-sad-al-saud
name:
  ar: محمد بن سعد آل سعود
  en: Muhammad ibn Sa'd Al Sa'ud
prominence: 1
ids:
  shamela: 2085
review:
  status: model-labelled
