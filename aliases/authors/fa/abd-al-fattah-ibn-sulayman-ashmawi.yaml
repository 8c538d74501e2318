id: abd-al-fattah-ibn-sulayman-ashmawi
name:
  ar: عبد الفتاح بن سليمان عشماوي
  en: Abd al-Fattah ibn Sulayman Ashmawi
prominence: 1
ids:
  shamela: 1820
review:
  status: model-labelled
