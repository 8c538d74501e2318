id: imad-ali-juma
name:
  ar: عماد علي جمعة
  en: Imad Ali Jum'a
prominence: 1
ids:
  shamela: 738
review:
  status: model-labelled
