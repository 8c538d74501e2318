- id: dawhat-al-kuttab
  name:
    ar: دوحة الكتاب
    en: Dawhat al-Kuttab
    translit: Dawḥat al-kuttāb
  language: ota
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/332
      for:
        - name
        - author
    - work: idah
      at: 1/481
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
