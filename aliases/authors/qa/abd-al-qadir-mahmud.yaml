id: abd-al-qadir-mahmud
name:
  ar: عبد القادر محمود
  en: Abd al-Qadir Mahmud
prominence: 1
ids:
  shamela: 1955
review:
  status: model-labelled
