- id: suluk-al-khawass
  name:
    ar: سلوك الخواص
    en: Suluk al-Khawass
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 13/317
      for:
        - name
        - author
    - work: hadiyya
      at: 2/555
      for:
        - name
        - author
  review:
    status: model-labelled
