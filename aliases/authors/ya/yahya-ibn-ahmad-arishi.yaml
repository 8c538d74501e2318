id: yahya-ibn-ahmad-arishi
name:
  ar: يحيى بن أحمد عريشي
  en: Yahya ibn Ahmad Arishi
prominence: 1
ids:
  shamela: 2174
review:
  status: model-labelled
