id: mahmud-muhammad-khalil
name:
  ar: محمود محمد خليل
  en: Mahmud Muhammad Khalil
prominence: 1
ids:
  shamela: 1209
review:
  status: model-labelled
