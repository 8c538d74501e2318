- id: al-fatawa-al-ujaymiyya
  name:
    ar: الفتاوى العجيمية
    en: al-Fatawa al-Ujaymiyya
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 5/89
      for:
        - name
        - author
    - work: hadiyya
      at: 1/502
      for:
        - name
        - author
  review:
    status: model-labelled
