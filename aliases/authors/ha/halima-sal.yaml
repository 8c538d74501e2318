id: halima-sal
name:
  ar: حليمة سال
  en: Halima Sal
prominence: 1
ids:
  shamela: 2645
review:
  status: model-labelled
