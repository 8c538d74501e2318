id: zuhayr-al-khalid
name:
  ar: زهير الخالد
  en: Zuhayr al-Khalid
prominence: 1
ids:
  shamela: 2177
review:
  status: model-labelled
