- id: bustan-al-fuqara-wa-nuzhat-al-qurra
  name:
    ar: بستان الفقراء ونزهة القراء
    en: Bustan al-Fuqara wa-Nuzhat al-Qurra
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/8
      for:
        - name
        - author
    - work: hadiyya
      at: 1/423
      for:
        - name
        - author
    - work: idah
      at: 1/181
      for:
        - name
        - author
  review:
    status: model-labelled
