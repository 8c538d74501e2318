id: abd-al-fattah-ibrahim-salama
name:
  ar: عبد الفتاح إبراهيم سلامة
  en: Abd al-Fattah Ibrahim Salama
prominence: 1
ids:
  shamela: 1599
review:
  status: model-labelled
