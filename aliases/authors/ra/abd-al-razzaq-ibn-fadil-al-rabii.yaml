id: abd-al-razzaq-ibn-fadil-al-rabii
name:
  ar: عبد الرزاق بن فاضل الربيعي
  en: Abd al-Razzaq ibn Fadil al-Rabi'i
prominence: 1
ids:
  shamela: 1195
review:
  status: model-labelled
