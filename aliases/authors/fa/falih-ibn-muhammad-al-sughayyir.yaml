id: falih-ibn-muhammad-al-sughayyir
name:
  ar: فالح بن محمد الصغير
  en: Falih ibn Muhammad al-Sughayyir
prominence: 1
ids:
  shamela: 346
review:
  status: model-labelled
