- id: al-nawazil-fi-al-rada
  name:
    ar: النوازل في الرضاع
    en: al-Nawazil fi al-Rada
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 2
  review:
    status: model-labelled
