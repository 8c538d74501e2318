- id: al-mia-fi-al-tibb
  name:
    ar: المائة في الطب
    en: al-Mi'a fi al-Tibb
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1576
      for:
        - name
        - author
    - work: hadiyya
      at: 1/806
      for:
        - name
        - author
  review:
    status: model-labelled
