id: mahmud-adham
name:
  ar: محمود أدهم
  en: Mahmud Adham
prominence: 1
ids:
  shamela: 2016
review:
  status: model-labelled
