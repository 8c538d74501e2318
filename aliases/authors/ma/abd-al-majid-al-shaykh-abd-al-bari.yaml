id: abd-al-majid-al-shaykh-abd-al-bari
name:
  ar: عبد المجيد الشيخ عبد الباري
  en: Abd al-Majid al-Shaykh Abd al-Bari
prominence: 1
ids:
  shamela: 993
review:
  status: model-labelled
