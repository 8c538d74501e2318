- id: abtal-misr
  name:
    ar: أبطال مصر
    en: Abtal Misr
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 11/241
      for:
        - name
        - author
  review:
    status: model-labelled
