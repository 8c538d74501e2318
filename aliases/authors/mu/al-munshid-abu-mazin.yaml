id: al-munshid-abu-mazin
name:
  ar: المنشد أبو مازن
  en: al-Munshid Abu Mazin
prominence: 1
ids:
  shamela: 2053
review:
  status: model-labelled
