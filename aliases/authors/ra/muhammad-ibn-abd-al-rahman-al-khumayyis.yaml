id: muhammad-ibn-abd-al-rahman-al-khumayyis
name:
  ar: محمد بن عبد الرحمن الخميس
  en: Muhammad ibn Abd al-Rahman al-Khumayyis
prominence: 1
ids:
  shamela: 28
review:
  status: model-labelled
