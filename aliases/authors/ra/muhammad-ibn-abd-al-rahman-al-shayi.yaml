id: muhammad-ibn-abd-al-rahman-al-shayi
name:
  ar: محمد بن عبد الرحمن الشايع
  en: Muhammad ibn Abd al-Rahman al-Shayi
prominence: 1
ids:
  shamela: 972
review:
  status: model-labelled
