- id: al-bahr-al-hawi-fi-al-fatawi
  name:
    ar: البحر الحاوي في الفتاوي
    en: al-Bahr al-Hawi fi al-Fatawi
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/92
      for:
        - name
        - author
    - work: hadiyya
      at: 1/468
      for:
        - name
        - author
  review:
    status: model-labelled
