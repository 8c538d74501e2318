id: abd-allah-hammad-al-rassi
name:
  ar: عبد الله حماد الرسي
  en: Abd Allah Hammad al-Rassi
prominence: 1
ids:
  shamela: 2337
review:
  status: model-labelled
