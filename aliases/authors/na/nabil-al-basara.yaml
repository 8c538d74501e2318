id: nabil-al-basara
name:
  ar: نبيل البصارة
  en: Nabil al-Basara
prominence: 1
ids:
  shamela: 2679
review:
  status: model-labelled
