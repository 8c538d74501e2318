id: abd-al-rahim-al-tahhan
name:
  ar: عبد الرحيم الطحان
  en: Abd al-Rahim al-Tahhan
prominence: 1
ids:
  shamela: 1148
review:
  status: model-labelled
