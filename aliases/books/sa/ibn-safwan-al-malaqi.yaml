- id: matali-al-anwar-al-ilahiyya
  name:
    ar: مطالع الأنوار الإلهية
    en: Matali al-Anwar al-Ilahiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 1/133
      for:
        - name
        - author
    - work: hadiyya
      at: 1/112
      for:
        - author
    - work: idah
      at: 2/499
      for:
        - author
  review:
    status: model-labelled
