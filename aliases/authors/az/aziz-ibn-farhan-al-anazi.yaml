id: aziz-ibn-farhan-al-anazi
name:
  ar: عزيز بن فرحان العنزي
  en: Aziz ibn Farhan al-Anazi
prominence: 1
ids:
  shamela: 341
review:
  status: model-labelled
