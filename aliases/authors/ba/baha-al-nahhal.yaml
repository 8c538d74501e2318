id: baha-al-nahhal
name:
  ar: بهاء النحال
  en: Baha al-Nahhal
prominence: 1
ids:
  shamela: 2478
review:
  status: model-labelled
