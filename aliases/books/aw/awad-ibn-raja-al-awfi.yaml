- id: al-wilaya-fi-al-nikah
  name:
    ar: الولاية في النكاح
    en: al-Wilaya fi al-Nikah
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11821
  review:
    status: model-labelled
