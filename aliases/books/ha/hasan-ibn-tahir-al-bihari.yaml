- id: miftah-al-fayd
  name:
    ar: مفتاح الفيض
    en: Miftah al-Fayd
  language: fa
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/232
      for:
        - name
        - author
    - work: hadiyya
      at: 1/289
      for:
        - name
        - author
    - work: idah
      at: 2/527
      for:
        - name
        - author
  review:
    status: model-labelled
