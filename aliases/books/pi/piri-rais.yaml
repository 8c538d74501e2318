- id: kitab-i-bahriyya
  name:
    ar: كتاب بحرية
    en: Kitab-i Bahriyya
  language: ota
  genres:
    - geography
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Navigation
      - The Book of the Sea
  sources:
    - work: kashf
      at: 1/227
      for:
        - name
        - author
  review:
    status: model-labelled
