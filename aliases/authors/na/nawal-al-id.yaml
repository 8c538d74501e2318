id: nawal-al-id
name:
  ar: نوال العيد
  en: Nawal al-Id
prominence: 1
ids:
  shamela: 195
review:
  status: model-labelled
