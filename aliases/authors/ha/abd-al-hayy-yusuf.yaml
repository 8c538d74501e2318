id: abd-al-hayy-yusuf
name:
  ar: عبد الحي يوسف
  en: Abd al-Hayy Yusuf
prominence: 1
ids:
  shamela: 2365
review:
  status: model-labelled
