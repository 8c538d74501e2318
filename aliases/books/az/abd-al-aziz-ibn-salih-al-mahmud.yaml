- id: awdat-al-safawiyyin
  name:
    ar: عودة الصفويين
    en: Awdat al-Safawiyyin
  genres:
    - sects
    - history
  prominence: 1
  editions:
    - shamela: 37528
  review:
    status: model-labelled
