id: muhammad-ibn-said-al-qahtani
name:
  ar: محمد بن سعيد القحطاني
  en: Muhammad ibn Sa'id al-Qahtani
prominence: 2
ids:
  shamela: 1513
review:
  status: model-labelled
