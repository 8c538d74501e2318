- id: dawhat-al-mashayikh
  name:
    ar: دوحة المشايخ
    en: Dawhat al-Mashayikh
    translit: Dawḥat al-mashāyikh
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: mustakimzade-suleyman-sadeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfah-i-khattatin
  name:
    ar: تحفه خطاطين
    en: Tuhfah-i Khattatin
    translit: Tuḥfah-i khaṭṭāṭīn
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: mustakimzade-suleyman-sadeddin
      for:
        - name
        - author
  review:
    status: model-labelled
