id: hisham-al-hallaf
name:
  ar: هشام الحلاف
  en: Hisham al-Hallaf
prominence: 1
ids:
  shamela: 1919
review:
  status: model-labelled
