id: fadl-murad
name:
  ar: فضل مراد
  en: Fadl Murad
prominence: 1
ids:
  shamela: 2923
review:
  status: model-labelled
