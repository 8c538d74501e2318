id: salih-ibn-said-ibn-hilabi
name:
  ar: صالح بن سعيد بن هلابي
  en: Salih ibn Sa'id ibn Hilabi
prominence: 1
ids:
  shamela: 1825
review:
  status: model-labelled
