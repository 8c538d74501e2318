id: abd-al-qadir-muhammad-mansur
name:
  ar: عبد القادر محمد منصور
  en: Abd al-Qadir Muhammad Mansur
prominence: 1
ids:
  shamela: 2463
review:
  status: model-labelled
