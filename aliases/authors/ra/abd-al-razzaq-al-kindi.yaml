id: abd-al-razzaq-al-kindi
name:
  ar: عبد الرزاق الكندي
  en: Abd al-Razzaq al-Kindi
prominence: 1
ids:
  shamela: 2820
review:
  status: model-labelled
