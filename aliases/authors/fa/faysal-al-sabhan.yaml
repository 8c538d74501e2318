id: faysal-al-sabhan
name:
  ar: فيصل آل صبحان
  en: Faysal Al Sabhan
prominence: 1
ids:
  shamela: 2739
review:
  status: model-labelled
