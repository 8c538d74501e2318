- id: sawati-al-ilham
  name:
    ar: سواطع الإلهام
    en: Sawati al-Ilham
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled

- id: nal-wa-daman
  name:
    ar: نل ودمن
    en: Nal wa-Daman
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
