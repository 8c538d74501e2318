- id: al-turuq-al-saniyya
  name:
    ar: الطرق السنية في الآلات الروحانية
    en: al-Turuq al-Saniyya
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1111
      for:
        - name
        - author
    - work: hadiyya
      at: 2/257
      for:
        - name
        - author
    - work: kahhala
      at: 9/304
      for:
        - author
  review:
    status: model-labelled
