id: salih-al-lahim
name:
  ar: صالح اللاحم
  en: Salih al-Lahim
prominence: 1
ids:
  shamela: 2313
review:
  status: model-labelled
