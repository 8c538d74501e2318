- id: matla-al-budur
  name:
    ar: مطلع البدور ومجمع البحور
    en: Matla al-Budur
  genres:
    - biography
  prominence: 2
  sources:
    - work: idah
      at: 2/500
      for:
        - name
        - author
    - work: hadiyya
      at: 1/163
      for:
        - name
        - author
    - work: kahhala
      at: 5/20
      for:
        - author
  review:
    status: model-labelled
