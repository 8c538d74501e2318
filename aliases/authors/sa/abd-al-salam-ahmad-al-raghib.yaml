id: abd-al-salam-ahmad-al-raghib
name:
  ar: عبد السلام أحمد الراغب
  en: Abd al-Salam Ahmad al-Raghib
prominence: 1
ids:
  shamela: 2454
review:
  status: model-labelled
