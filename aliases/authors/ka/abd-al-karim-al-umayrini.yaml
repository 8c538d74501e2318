id: abd-al-karim-al-umayrini
name:
  ar: عبد الكريم العميريني
  en: Abd al-Karim al-Umayrini
prominence: 1
ids:
  shamela: 97
review:
  status: model-labelled
