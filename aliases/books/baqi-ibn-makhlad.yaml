- id: musnad-baqi-ibn-makhlad
  name:
    ar: مسند بقي بن مخلد
    en: Musnad Baqi ibn Makhlad
  genres:
    - hadith-collections
  prominence: 2
  note: Lost, and known from quotations.
  review:
    status: model-labelled
