- id: majma-al-tawarikh-li-birbal-kachru
  name:
    ar: مجمع التواريخ لبيربل كاچرو
    en: Majma al-Tawarikh li-Birbal Kachru
    translit: Majmaʻ al-tawārīkh li-Bīrbal Kāchrū
  language: fa
  genres:
    - history
  prominence: 1
  sources:
    - work: fihrist
      at: work_2607
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
