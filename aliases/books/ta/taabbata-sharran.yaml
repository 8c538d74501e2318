- id: diwan-taabbata-sharran
  name:
    ar: ديوان تأبط شرا
    en: Diwan Ta'abbata Sharran
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 3/99
      for:
        - author
  review:
    status: model-labelled
