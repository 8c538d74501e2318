id: basim-faysal-al-jawabira
name:
  ar: باسم فيصل الجوابرة
  en: Basim Faysal al-Jawabira
prominence: 1
ids:
  shamela: 1978
review:
  status: model-labelled
