- id: usrat-al-tarrazi
  name:
    ar: أسرة آل طرازي
    en: Usrat Al Tarrazi
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 2/230
      for:
        - name
        - author
  review:
    status: model-labelled
