- id: al-mia-fi-al-tibb
  name:
    ar: المائة في الطب
    en: al-Mi'a fi al-Tibb
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
