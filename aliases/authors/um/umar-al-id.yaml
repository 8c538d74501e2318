id: umar-al-id
name:
  ar: عمر العيد
  en: Umar al-Id
prominence: 1
ids:
  shamela: 1040
review:
  status: model-labelled
