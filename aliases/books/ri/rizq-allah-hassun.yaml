- id: ashar-al-shir
  name:
    ar: أشعر الشعر
    en: Ash'ar al-Shi'r
    translit: Ashʻar al-shiʻr
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 4/155
      for:
        - name
        - author
  review:
    status: model-labelled
