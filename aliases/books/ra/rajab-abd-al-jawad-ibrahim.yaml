- id: al-mujam-al-arabi-li-asma-al-malabis
  name:
    ar: المعجم العربي لأسماء الملابس
    en: al-Mu'jam al-Arabi li-Asma al-Malabis
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 18108
  review:
    status: model-labelled
