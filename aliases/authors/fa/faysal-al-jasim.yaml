id: faysal-al-jasim
name:
  ar: فيصل الجاسم
  en: Faysal al-Jasim
prominence: 1
ids:
  shamela: 2554
review:
  status: model-labelled
