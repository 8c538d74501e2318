- id: kifayat-al-talim
  name:
    ar: كفاية التعليم في صناعة التنجيم
    en: Kifayat al-Ta'lim fi Sina'at al-Tanjim
    translit: Kifāyat al-taʻlīm fī ṣināʻat al-tanjīm
  language: fa
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: fihrist
      at: work_194
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
