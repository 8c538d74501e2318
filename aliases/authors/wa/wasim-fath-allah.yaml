id: wasim-fath-allah
name:
  ar: وسيم فتح الله
  en: Wasim Fath Allah
prominence: 1
ids:
  shamela: 945
review:
  status: model-labelled
