- id: al-fatawa-al-tajiyya
  name:
    ar: الفتاوى التاجية
    en: al-Fatawa al-Tajiyya
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 10/137
      for:
        - name
        - author
  review:
    status: model-labelled
