- id: al-faiq-fi-al-kalam-al-raiq
  name:
    ar: الفائق في الكلام الرائق
    en: al-Fa'iq fi al-Kalam al-Ra'iq
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 6/93
      for:
        - name
        - author
    - work: hadiyya
      at: 1/465
      for:
        - name
        - author
  review:
    status: model-labelled
