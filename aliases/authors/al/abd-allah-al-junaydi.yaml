id: abd-allah-al-junaydi
name:
  ar: عبد الله الجنيدي
  en: Abd Allah al-Junaydi
prominence: 1
aliases:
  nisba:
    - الجنيدي
ids:
  shamela: 2083
review:
  status: model-labelled
