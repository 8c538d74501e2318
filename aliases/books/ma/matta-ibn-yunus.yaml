- id: al-maqayis-al-shartiyya
  name:
    ar: المقاييس الشرطية
    en: al-Maqayis al-Shartiyya
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 8/176
      for:
        - name
        - author
    - work: hadiyya
      at: 2/4
      for:
        - author
  review:
    status: model-labelled
