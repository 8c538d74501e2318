id: binyamin-ibn-durmush-arul
name:
  ar: بنيامين بن دورموش أرول
  en: Binyamin ibn Durmush Arul
prominence: 1
ids:
  shamela: 2037
review:
  status: model-labelled
