id: mahmud-muhammad-gharib
name:
  ar: محمود محمد غريب
  en: Mahmud Muhammad Gharib
prominence: 1
ids:
  shamela: 1180
review:
  status: model-labelled
