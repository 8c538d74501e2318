- id: turuq-al-kashf-an-maqasid-al-shari
  name:
    ar: طرق الكشف عن مقاصد الشارع
    en: Turuq al-Kashf an Maqasid al-Shari
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 16884
      publisher: دار النفائس
      year: 1435/2014
  review:
    status: model-labelled
