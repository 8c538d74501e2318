id: suhayb-abd-al-jabbar
name:
  ar: صهيب عبد الجبار
  en: Suhayb Abd al-Jabbar
prominence: 1
ids:
  shamela: 2445
review:
  status: model-labelled
