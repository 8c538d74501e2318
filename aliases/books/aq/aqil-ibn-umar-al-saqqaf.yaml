- id: al-ilhamat-fi-ruya-al-manamat
  name:
    ar: الإلهامات في رؤيا المنامات
    en: al-Ilhamat fi Ru'ya al-Manamat
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/290
      for:
        - name
        - author
    - work: hadiyya
      at: 1/666
      for:
        - name
        - author
    - work: idah
      at: 1/123
      for:
        - name
        - author
  review:
    status: model-labelled
