id: abd-al-salam-al-husayyin
name:
  ar: عبد السلام الحصين
  en: Abd al-Salam al-Husayyin
prominence: 1
ids:
  shamela: 1515
review:
  status: model-labelled
