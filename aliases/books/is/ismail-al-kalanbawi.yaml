- id: al-burhan-fi-al-mantiq
  name:
    ar: البرهان في المنطق
    en: al-Burhan fi al-Mantiq
  genres:
    - logic
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/222
      for:
        - author
    - work: kahhala
      at: 2/296
      for:
        - author
  review:
    status: model-labelled
