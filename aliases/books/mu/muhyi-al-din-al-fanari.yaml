- id: lisan-al-hikma
  name:
    ar: لسان الحكمة
    en: Lisan al-Hikma
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 11/73
      for:
        - name
        - author
    - work: hadiyya
      at: 2/243
      for:
        - name
        - author
    - work: kashf
      at: 2/1549
      for:
        - name
        - author
  review:
    status: model-labelled
