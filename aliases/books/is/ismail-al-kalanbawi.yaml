- id: al-burhan-fi-al-mantiq
  name:
    ar: البرهان في المنطق
    en: al-Burhan fi al-Mantiq
  genres:
    - logic
  prominence: 2
  review:
    status: model-labelled
