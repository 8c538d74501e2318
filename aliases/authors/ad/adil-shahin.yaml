id: adil-shahin
name:
  ar: عادل شاهين
  en: Adil Shahin
prominence: 1
ids:
  shamela: 2657
review:
  status: model-labelled
