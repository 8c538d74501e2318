- id: al-muhadara-wa-al-mudhakara
  name:
    ar: المحاضرة والمذاكرة
    en: al-Muhadara wa-l-Mudhakara
  genres:
    - rhetoric
  prominence: 2
  review:
    status: model-labelled
