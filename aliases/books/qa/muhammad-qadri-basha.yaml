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
      publisher: مطبعة بولاق
      place: بولاق
      year: 1308/1891
  ids:
    openiti: 1306MuhammadQadriBasha.MurshidHayran
  sources:
    - work: idah
      at: 2/466
      for:
        - name
        - author
    - work: kahhala
      at: 11/149
      for:
        - name
        - author
  review:
    status: model-labelled
