- id: diwan-taabbata-sharran
  name:
    ar: ديوان تأبط شرا
    en: Diwan Ta'abbata Sharran
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
