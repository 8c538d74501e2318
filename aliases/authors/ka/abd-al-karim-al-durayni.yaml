id: abd-al-karim-al-durayni
name:
  ar: عبد الكريم الدريني
  en: Abd al-Karim al-Durayni
prominence: 1
ids:
  shamela: 122
review:
  status: model-labelled
