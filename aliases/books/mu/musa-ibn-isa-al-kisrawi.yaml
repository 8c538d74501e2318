- id: hubb-al-awtan
  name:
    ar: حب الأوطان
    en: Hubb al-Awtan
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/44
      for:
        - name
        - author
    - work: hadiyya
      at: 2/477
      for:
        - name
        - author
  review:
    status: model-labelled
