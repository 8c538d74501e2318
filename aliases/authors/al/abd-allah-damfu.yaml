id: abd-allah-damfu
name:
  ar: عبد الله دمفو
  en: Abd Allah Damfu
prominence: 1
ids:
  shamela: 2082
review:
  status: model-labelled
