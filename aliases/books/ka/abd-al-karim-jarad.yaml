- id: al-sabr-inda-al-muhaddithin
  name:
    ar: السبر عند المحدثين
    en: al-Sabr inda al-Muhaddithin
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1117
      publisher: مكتبة دار البيان
      place: دمشق
      year: 1439/2018
  review:
    status: model-labelled
