- id: qalat-li-al-samra
  name:
    ar: قالت لي السمراء
    en: Qalat li-l-Samra
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: al-rasm-bi-al-kalimat
  name:
    ar: الرسم بالكلمات
    en: al-Rasm bi-l-Kalimat
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
