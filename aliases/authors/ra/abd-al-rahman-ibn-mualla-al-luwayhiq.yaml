id: abd-al-rahman-ibn-mualla-al-luwayhiq
name:
  ar: عبد الرحمن بن معلا اللويحق
  en: Abd al-Rahman ibn Mu'alla al-Luwayhiq
prominence: 1
ids:
  shamela: 977
review:
  status: model-labelled
