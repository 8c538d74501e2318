id: abd-al-razzaq-ibn-farraj-al-saidi
name:
  ar: عبد الرزاق بن فراج الصاعدي
  en: Abd al-Razzaq ibn Farraj al-Sa'idi
prominence: 1
ids:
  shamela: 1476
review:
  status: model-labelled
