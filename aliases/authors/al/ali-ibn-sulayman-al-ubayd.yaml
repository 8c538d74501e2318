id: ali-ibn-sulayman-al-ubayd
name:
  ar: علي بن سليمان العبيد
  en: Ali ibn Sulayman al-Ubayd
prominence: 1
ids:
  shamela: 948
review:
  status: model-labelled
