- id: al-sabr-inda-al-muhaddithin
  name:
    ar: السبر عند المحدثين
    en: al-Sabr inda al-Muhaddithin
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1117
  review:
    status: model-labelled
