id: abd-al-karim-zaydan
name:
  ar: عبد الكريم زيدان
  en: Abd al-Karim Zaydan
died: 1435
prominence: 3
ids:
  shamela: 2054
review:
  status: model-labelled
