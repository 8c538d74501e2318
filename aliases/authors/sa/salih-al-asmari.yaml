id: salih-al-asmari
name:
  ar: صالح الأسمري
  en: Salih al-Asmari
prominence: 1
ids:
  shamela: 909
review:
  status: model-labelled
