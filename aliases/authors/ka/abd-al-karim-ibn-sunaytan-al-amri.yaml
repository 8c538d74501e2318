id: abd-al-karim-ibn-sunaytan-al-amri
name:
  ar: عبد الكريم بن صنيتان العمري
  en: Abd al-Karim ibn Sunaytan al-Amri
prominence: 1
ids:
  shamela: 1526
review:
  status: model-labelled
