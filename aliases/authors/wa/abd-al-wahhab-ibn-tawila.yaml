id: abd-al-wahhab-ibn-tawila
name:
  ar: عبد الوهاب بن طويلة
  en: Abd al-Wahhab ibn Tawila
prominence: 1
ids:
  shamela: 2171
review:
  status: model-labelled
