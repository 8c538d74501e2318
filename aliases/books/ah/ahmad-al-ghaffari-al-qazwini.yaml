- id: tarikh-i-nigaristan
  name:
    ar: تاريخ نكارستان
    en: Tarikh-i Nigaristan
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/145
      for:
        - author
  review:
    status: model-labelled

- id: nusakh-i-jahan-ara
  name:
    ar: نسخ جهان آرا
    en: Nusakh-i Jahan-ara
    translit: Nusakh-i jahān-ārā
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_5020
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
