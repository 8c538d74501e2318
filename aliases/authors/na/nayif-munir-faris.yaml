id: nayif-munir-faris
name:
  ar: نايف منير فارس
  en: Nayif Munir Faris
prominence: 1
ids:
  shamela: 3132
review:
  status: model-labelled
