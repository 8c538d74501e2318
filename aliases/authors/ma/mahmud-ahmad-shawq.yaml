id: mahmud-ahmad-shawq
name:
  ar: محمود أحمد شوق
  en: Mahmud Ahmad Shawq
prominence: 1
ids:
  shamela: 1983
review:
  status: model-labelled
