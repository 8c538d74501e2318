- id: masail-ali-ibn-jafar
  name:
    ar: مسائل علي بن جعفر
    en: Masa'il Ali ibn Ja'far
    translit: Masāʼil ʻAlī ibn Jaʻfar
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0220CaliIbnJacfar.Masail
  sources:
    - work: openiti
      at: 0220CaliIbnJacfar.Masail
      for:
        - name
        - author
  review:
    status: model-labelled
