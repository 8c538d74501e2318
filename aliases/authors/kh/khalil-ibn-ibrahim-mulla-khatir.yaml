id: khalil-ibn-ibrahim-mulla-khatir
name:
  ar: خليل بن إبراهيم ملا خاطر
  en: Khalil ibn Ibrahim Mulla Khatir
prominence: 2
aliases:
  known-as:
    - خليل ملا خاطر
ids:
  shamela: 2025
review:
  status: model-labelled
