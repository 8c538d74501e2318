id: abd-al-rahman-al-muzayni
name:
  ar: عبد الرحمن المزيني
  en: Abd al-Rahman al-Muzayni
prominence: 1
ids:
  shamela: 939
review:
  status: model-labelled
