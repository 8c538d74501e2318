- id: turuq-al-istidlal-bi-al-sunna
  name:
    ar: طرق الاستدلال بالسنة والاستنباط منها
    en: Turuq al-Istidlal bi-l-Sunna
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 37347
      publisher: دار السلام
      place: القاهرة
      year: 1406/1986
  review:
    status: model-labelled
