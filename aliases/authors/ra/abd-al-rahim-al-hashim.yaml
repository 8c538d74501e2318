id: abd-al-rahim-al-hashim
name:
  ar: عبد الرحيم الهاشم
  en: Abd al-Rahim al-Hashim
prominence: 1
ids:
  shamela: 2723
review:
  status: model-labelled
