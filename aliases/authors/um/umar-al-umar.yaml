id: umar-al-umar
name:
  ar: عمر العمر
  en: Umar al-Umar
prominence: 1
ids:
  shamela: 1342
review:
  status: model-labelled
