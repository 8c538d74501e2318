id: abd-al-karim-murad
name:
  ar: عبد الكريم مراد
  en: Abd al-Karim Murad
prominence: 1
ids:
  shamela: 2163
review:
  status: model-labelled
