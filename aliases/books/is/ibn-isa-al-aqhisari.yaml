- id: rumuz-al-kunuz-fi-al-jafr
  name:
    ar: رموز الكنوز في الجفر
    en: Rumuz al-Kunuz fi al-Jafr
  language: ota
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/226
      for:
        - name
        - author
    - work: tdv
      at: ibn-isa
      for:
        - name
        - author
  review:
    status: model-labelled
