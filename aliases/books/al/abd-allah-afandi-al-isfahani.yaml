- id: riyad-al-ulama
  name:
    ar: رياض العلماء
    en: Riyad al-Ulama
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 6/99
      for:
        - name
        - author
  review:
    status: model-labelled
