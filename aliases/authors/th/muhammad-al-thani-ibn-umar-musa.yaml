id: muhammad-al-thani-ibn-umar-musa
name:
  ar: محمد الثاني بن عمر موسى
  en: Muhammad al-Thani ibn Umar Musa
prominence: 1
regions:
  - west-africa
ids:
  shamela: 1530
review:
  status: model-labelled
