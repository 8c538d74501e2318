id: jamila-bint-shafi
name:
  ar: جميلة بنت شفيع
  en: Jamila bint Shafi
prominence: 1
ids:
  shamela: 1069
review:
  status: model-labelled
