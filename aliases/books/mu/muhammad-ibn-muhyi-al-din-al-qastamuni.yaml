- id: asma-al-suluk-al-ashrafiyya
  name:
    ar: أسماء السلوك الأشرفية
    en: Asma al-Suluk al-Ashrafiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 12/8
      for:
        - name
        - author
    - work: hadiyya
      at: 2/308
      for:
        - name
        - author
    - work: idah
      at: 1/80
      for:
        - name
        - author
  review:
    status: model-labelled
