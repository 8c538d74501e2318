- id: al-amal-al-salih-sami-muhammad
  name:
    ar: العمل الصالح
    en: al-Amal al-Salih
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 1817
  review:
    status: model-labelled
