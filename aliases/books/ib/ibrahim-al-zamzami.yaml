- id: wasilat-al-thiqat-bi-fahm-alat-al-muqantarat
  name:
    ar: وسيلة الثقات بفهم آلة المقنطرات
    en: Wasilat al-Thiqat bi-Fahm Alat al-Muqantarat
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/40
      for:
        - name
        - author
    - work: idah
      at: 2/706
      for:
        - name
        - author
  review:
    status: model-labelled
