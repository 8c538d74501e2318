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
