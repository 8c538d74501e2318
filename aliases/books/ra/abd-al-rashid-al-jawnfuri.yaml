- id: al-rashidiyya
  name:
    ar: الرشيدية
    en: al-Rashidiyya
  genres:
    - logic
  prominence: 2
  sources:
    - work: kahhala
      at: 5/220
      for:
        - name
        - author
    - work: hadiyya
      at: 1/568
      for:
        - name
        - author
  review:
    status: model-labelled
