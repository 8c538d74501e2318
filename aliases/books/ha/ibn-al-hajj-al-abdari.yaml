- id: al-madkhal-ibn-al-hajj
  name:
    ar: المدخل
    en: al-Madkhal
    translit: al-Madkhal
  genres:
    - maliki-fiqh
    - piety
  prominence: 3
  editions:
    - shamela: 11406
      publisher: دار التراث
  ids:
    openiti: 0737IbnMuhammadIbnHajjFasi.Madkhal
  review:
    status: model-labelled
