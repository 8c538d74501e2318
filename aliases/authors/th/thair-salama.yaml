id: thair-salama
name:
  ar: ثائر سلامة
  en: Tha'ir Salama
prominence: 1
ids:
  shamela: 2298
review:
  status: model-labelled
