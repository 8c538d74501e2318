id: muhammad-umar-hawya
name:
  ar: محمد عمر حويه
  en: Muhammad Umar Hawya
prominence: 1
ids:
  shamela: 974
review:
  status: model-labelled
