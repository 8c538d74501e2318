- id: al-buldan-ibn-al-faqih
  name:
    ar: البلدان
    en: al-Buldan
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 11685
  review:
    status: model-labelled
