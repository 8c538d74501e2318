id: ahmad-muhammad-al-dubayb
name:
  ar: أحمد محمد الضبيب
  en: Ahmad Muhammad al-Dubayb
prominence: 1
ids:
  shamela: 1504
review:
  status: model-labelled
