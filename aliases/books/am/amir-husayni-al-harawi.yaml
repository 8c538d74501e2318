- id: nuzhat-al-arwah
  name:
    ar: نزهة الأرواح
    en: Nuzhat al-Arwah
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/314
      for:
        - name
        - author
  review:
    status: model-labelled
