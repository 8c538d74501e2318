- id: riyad-al-ulama
  name:
    ar: رياض العلماء
    en: Riyad al-Ulama
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
