- id: tarikh-al-madina-ibn-shabba
  name:
    ar: تاريخ المدينة
    en: Tarikh al-Madina
    translit: Tārīkh al-Madīnah
  genres:
    - history
  prominence: 3
  aliases:
    popular-name:
      - أخبار المدينة
      - تاريخ المدينة المنورة
  editions:
    - shamela: 13086
      editor: فهيم محمد شلتوت
      year: 1399
  ids:
    openiti: 0262CumarIbnShabba.TarikhMadina
  sources:
    - work: hadiyya
      at: 1/780
      for:
        - author
    - work: zirikli
      at: ابن شبة
      for:
        - author
  review:
    status: model-labelled
