- id: al-hujja-fi-nazm-umm-al-barahin
  name:
    ar: الحجة في نظم أم البراهين
    en: al-Hujja fi Nazm Umm al-Barahin
  genres:
    - creed
  prominence: 1
  relations:
    versification-of:
      - umm-al-barahin
  sources:
    - work: kahhala
      at: 12/67
      for:
        - name
        - author
    - work: hadiyya
      at: 2/286
      for:
        - name
        - author
    - work: idah
      at: 1/393
      for:
        - name
        - author
  review:
    status: model-labelled
