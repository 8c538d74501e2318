- id: taj-al-tafasir
  name:
    ar: تاج التفاسير
    en: Taj al-Tafasir
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/373
      for:
        - name
        - author
    - work: kahhala
      at: 10/286
      for:
        - name
        - author
  review:
    status: model-labelled
