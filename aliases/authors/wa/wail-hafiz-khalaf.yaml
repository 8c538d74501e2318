id: wail-hafiz-khalaf
name:
  ar: وائل حافظ خلف
  en: Wa'il Hafiz Khalaf
prominence: 1
ids:
  shamela: 2413
review:
  status: model-labelled
