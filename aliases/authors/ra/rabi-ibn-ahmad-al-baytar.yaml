id: rabi-ibn-ahmad-al-baytar
name:
  ar: ربيع بن أحمد البيطار
  en: Rabi ibn Ahmad al-Baytar
prominence: 1
ids:
  shamela: 2111
review:
  status: model-labelled
