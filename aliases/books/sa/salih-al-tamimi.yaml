- id: al-rawda-al-tamimiyya
  name:
    ar: الروضة التميمية
    en: al-Rawda al-Tamimiyya
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 5/7
      for:
        - name
        - author
  review:
    status: model-labelled
