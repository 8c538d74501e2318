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
      publisher: مكتبة الإمام البخاري
      year: 1428/2007
  review:
    status: model-labelled
