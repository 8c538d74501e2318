id: shayi-al-asmari
name:
  ar: شايع الأسمري
  en: Shayi al-Asmari
prominence: 1
ids:
  shamela: 31
review:
  status: model-labelled
