id: khalid-al-kharraz
name:
  ar: خالد الخراز
  en: Khalid al-Kharraz
prominence: 1
ids:
  shamela: 2604
review:
  status: model-labelled
