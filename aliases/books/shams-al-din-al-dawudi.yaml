- id: tabaqat-al-mufassirin-al-dawudi
  name:
    ar: طبقات المفسرين
    en: Tabaqat al-Mufassirin
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 27084
  review:
    status: model-labelled
