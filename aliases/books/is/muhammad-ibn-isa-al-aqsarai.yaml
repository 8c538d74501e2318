- id: nihayat-al-sul-wa-al-umniyya
  name:
    ar: نهاية السؤل والأمنية في تعليم أعمال الفروسية
    en: Nihayat al-Su'l wa-l-Umniyya fi Ta'lim A'mal al-Furusiyya
    translit: Nihāyat al-suʼl wa-al-umnīyah fī taʻlīm aʻmāl al-furūsīyah
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1988
      for:
        - name
        - author
    - work: hadiyya
      at: 2/157
      for:
        - name
        - author
    - work: kahhala
      at: 11/103
      for:
        - name
        - author
  review:
    status: model-labelled
