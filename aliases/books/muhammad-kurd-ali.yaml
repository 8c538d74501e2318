- id: khitat-al-sham
  name:
    ar: خطط الشام
    en: Khitat al-Sham
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 37063
  review:
    status: model-labelled
