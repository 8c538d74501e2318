- id: al-mughni-abd-al-jabbar
  name:
    ar: المغني في أبواب التوحيد والعدل
    en: al-Mughni fi Abwab al-Tawhid wa al-Adl
  genres:
    - creed
  prominence: 3
  review:
    status: model-labelled

- id: sharh-al-usul-al-khamsa
  name:
    ar: شرح الأصول الخمسة
    en: Sharh al-Usul al-Khamsa
  genres:
    - creed
  prominence: 3
  note: The printed text is Manakdim's reworking of the book.
  review:
    status: model-labelled

- id: tathbit-dalail-al-nubuwwa
  name:
    ar: تثبيت دلائل النبوة
    en: Tathbit Dala'il al-Nubuwwa
  genres:
    - creed
    - sira
  prominence: 2
  editions:
    - shamela: 9789
  review:
    status: model-labelled
