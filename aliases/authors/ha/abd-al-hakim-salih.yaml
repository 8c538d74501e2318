id: abd-al-hakim-salih
name:
  ar: عبد الحكيم صالح
  en: Abd al-Hakim Salih
prominence: 1
ids:
  shamela: 3006
review:
  status: model-labelled
