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
  ids:
    openiti: 0262CumarIbnShabba.TarikhMadina
  review:
    status: model-labelled
