id: abd-al-hamid-shaykhun
name:
  ar: عبد الحميد شيخون
  en: Abd al-Hamid Shaykhun
prominence: 1
ids:
  shamela: 2931
review:
  status: model-labelled
