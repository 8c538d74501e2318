id: mustafa-al-warraq-ibrahim
name:
  ar: مصطفى الوراق إبراهيم
  en: Mustafa al-Warraq Ibrahim
prominence: 1
ids:
  shamela: 2165
review:
  status: model-labelled
