id: muhammad-jawda-fayyad
name:
  ar: محمد جودة فياض
  en: Muhammad Jawda Fayyad
prominence: 1
ids:
  shamela: 3119
review:
  status: model-labelled
