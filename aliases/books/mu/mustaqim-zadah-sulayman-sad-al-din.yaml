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

- id: majallat-al-nisab-fi-al-nisab-wa-l-kuna-wa-l-alqab
  name:
    ar: مجلة النصاب في النسب والكنى والألقاب
    en: Majallat al-Nisab fi al-Nisab wa-l-Kuna wa-l-Alqab
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/406
      for:
        - name
        - author
    - work: idah
      at: 2/432
      for:
        - author
      says:
        name: مجلة النصاب في الاسماء والكنى والالقاب
  review:
    status: model-labelled
