id: turki-ibn-ibrahim-al-khunayzan
name:
  ar: تركي بن إبراهيم الخنيزان
  en: Turki ibn Ibrahim al-Khunayzan
prominence: 1
ids:
  shamela: 3076
review:
  status: model-labelled
