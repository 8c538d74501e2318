- id: wuaz-al-salatin
  name:
    ar: وعاظ السلاطين
    en: Wu'az al-Salatin
  genres:
    - general
  prominence: 2
  review:
    status: model-labelled

- id: lamahat-ijtimaiyya
  name:
    ar: لمحات اجتماعية من تاريخ العراق الحديث
    en: Lamahat Ijtima'iyya
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
