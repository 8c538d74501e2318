id: khalid-al-durays
name:
  ar: خالد الدريس
  en: Khalid al-Durays
prominence: 1
ids:
  shamela: 1516
review:
  status: model-labelled
