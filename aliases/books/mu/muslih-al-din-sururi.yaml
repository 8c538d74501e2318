- id: bahr-al-maarif
  name:
    ar: بحر المعارف
    en: Bahr al-Ma'arif
  language: ota
  genres:
    - prosody
    - rhetoric
  prominence: 1
  sources:
    - work: kashf
      at: 1/226
      for:
        - name
        - author
    - work: hadiyya
      at: 2/434
      for:
        - name
        - author
  review:
    status: model-labelled
