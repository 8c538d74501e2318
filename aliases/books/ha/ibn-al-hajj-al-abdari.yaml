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
      volumes: 4
  ids:
    openiti: 0737IbnMuhammadIbnHajjFasi.Madkhal
  sources:
    - work: hadiyya
      at: 2/149
      for:
        - name
        - author
    - work: kahhala
      at: 11/284
      for:
        - name
        - author
  review:
    status: model-labelled
