- id: azamat-al-shabab-asbab-wa-hulul
  name:
    ar: أزمات الشباب أسباب وحلول
    en: Azamat al-Shabab Asbab wa-Hulul
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8313
      publisher: دار البشائر
      place: بيروت
  review:
    status: model-labelled
