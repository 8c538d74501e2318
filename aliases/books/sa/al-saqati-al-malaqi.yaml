- id: adab-al-hisba
  name:
    ar: آداب الحسبة
    en: Adab al-Hisba
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 36129
      publisher: Ernest Leroux
      place: Paris
      year: 1931 CE
  sources:
    - work: shamela
      at: "36129"
      for:
        - name
        - author
  review:
    status: model-labelled
