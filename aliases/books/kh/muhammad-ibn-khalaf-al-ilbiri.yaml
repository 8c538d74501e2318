- id: al-nukat-wa-l-amali-fi-al-radd-ala-al-ghazali
  name:
    ar: النكت والأمالي في الرد على الغزالي
    en: al-Nukat wa-l-Amali fi al-Radd ala al-Ghazali
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 9/286
      for:
        - name
        - author
  review:
    status: model-labelled
