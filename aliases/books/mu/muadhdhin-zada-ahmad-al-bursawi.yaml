- id: asma-al-suluk
  name:
    ar: أسماء السلوك
    en: Asma al-Suluk
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 1/286
      for:
        - name
        - author
    - work: hadiyya
      at: 1/181
      for:
        - name
        - author
  review:
    status: model-labelled
