- id: tahdhib-al-ajwiba
  name:
    ar: تهذيب الأجوبة
    en: Tahdhib al-Ajwiba
  genres:
    - usul-al-fiqh
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 16544
      publisher: عالم الكتب
  ids:
    openiti: 0403IbnHamidHanbali.TahdhibAjwiba
  review:
    status: model-labelled
