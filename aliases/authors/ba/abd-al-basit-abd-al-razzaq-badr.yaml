id: abd-al-basit-abd-al-razzaq-badr
name:
  ar: عبد الباسط عبد الرزاق بدر
  en: Abd al-Basit Abd al-Razzaq Badr
prominence: 1
ids:
  shamela: 1651
review:
  status: model-labelled
