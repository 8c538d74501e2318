id: adil-mustafa
name:
  ar: عادل مصطفى
  en: Adil Mustafa
prominence: 1
regions:
  - egypt
ids:
  shamela: 1547
review:
  status: model-labelled
