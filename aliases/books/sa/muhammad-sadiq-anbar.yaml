- id: dhikra-amin-al-rafii
  name:
    ar: ذكرى أمين الرافعي
    en: Dhikra Amin al-Rafi'i
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/77
      for:
        - name
        - author
  review:
    status: model-labelled
