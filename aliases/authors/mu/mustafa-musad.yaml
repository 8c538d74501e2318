id: mustafa-musad
name:
  ar: مصطفى مسعد
  en: Mustafa Mus'ad
prominence: 1
ids:
  shamela: 1506
review:
  status: model-labelled
