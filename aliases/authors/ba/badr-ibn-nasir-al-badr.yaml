id: badr-ibn-nasir-al-badr
name:
  ar: بدر بن ناصر البدر
  en: Badr ibn Nasir al-Badr
prominence: 1
ids:
  shamela: 307
review:
  status: model-labelled
