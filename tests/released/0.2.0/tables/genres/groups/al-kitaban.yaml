id: al-kitaban
name:
  ar: الكتابان
  en: The two books
  translit: al-Kitaban
prominence: 2
members:
  books:
    - bidayat-al-mujtahid
    - al-mustasfa
review:
  status: model-labelled
