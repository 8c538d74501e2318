id: walid-ibn-bulayhish-al-amri
name:
  ar: وليد بن بليهش العمري
  en: Walid ibn Bulayhish al-Amri
prominence: 1
ids:
  shamela: 1022
review:
  status: model-labelled
