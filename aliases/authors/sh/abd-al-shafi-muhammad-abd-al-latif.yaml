id: abd-al-shafi-muhammad-abd-al-latif
name:
  ar: عبد الشافي محمد عبد اللطيف
  en: Abd al-Shafi Muhammad Abd al-Latif
prominence: 1
ids:
  shamela: 1380
review:
  status: model-labelled
