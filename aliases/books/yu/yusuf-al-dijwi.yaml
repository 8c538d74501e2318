- id: al-jawab-al-munif
  name:
    ar: الجواب المنيف في الرد على مدعي التحريف في الكتاب الشريف
    en: al-Jawab al-Munif fi al-Radd ala Mudda'i al-Tahrif fi al-Kitab al-Sharif
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/272
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-al-salam-wa-rusul-al-islam
  name:
    ar: رسائل السلام ورسل الإسلام
    en: Rasa'il al-Salam wa-Rusul al-Islam
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/272
      for:
        - name
        - author
  review:
    status: model-labelled
