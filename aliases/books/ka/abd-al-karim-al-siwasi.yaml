- id: iljam-al-nufus
  name:
    ar: إلجام النفوس
    en: Iljam al-Nufus
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/318
      for:
        - name
        - author
    - work: hadiyya
      at: 1/612
      for:
        - name
        - author
    - work: kashf
      at: 1/148
      for:
        - name
        - author
  review:
    status: model-labelled
