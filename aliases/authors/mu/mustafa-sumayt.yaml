id: mustafa-sumayt
name:
  ar: مصطفى سميط
  en: Mustafa Sumayt
prominence: 1
ids:
  shamela: 3157
review:
  status: model-labelled
