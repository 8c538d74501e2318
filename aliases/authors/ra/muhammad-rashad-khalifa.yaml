id: muhammad-rashad-khalifa
name:
  ar: محمد رشاد خليفة
  en: Muhammad Rashad Khalifa
prominence: 1
ids:
  shamela: 1992
review:
  status: model-labelled
