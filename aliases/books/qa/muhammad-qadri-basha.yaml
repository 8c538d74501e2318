- id: murshid-al-hayran
  name:
    ar: مرشد الحيران إلى معرفة أحوال الإنسان
    en: Murshid al-Hayran
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - مرشد الحيران
  editions:
    - shamela: 14450
  ids:
    openiti: 1306MuhammadQadriBasha.MurshidHayran
  review:
    status: model-labelled
