- id: al-durr-wa-l-iqyan-fi-tabai-al-insan
  name:
    ar: الدر والعقيان في طبائع الإنسان
    en: al-Durr wa-l-Iqyan fi Taba'i al-Insan
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/292
      for:
        - name
        - author
    - work: hadiyya
      at: 1/797
      for:
        - author
  review:
    status: model-labelled
