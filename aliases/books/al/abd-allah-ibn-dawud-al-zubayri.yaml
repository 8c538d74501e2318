- id: al-sawaiq-wa-l-ruud
  name:
    ar: الصواعق والرعود
    en: al-Sawa'iq wa-l-Ru'ud
  genres:
    - sects
  prominence: 1
  sources:
    - work: kahhala
      at: 6/53
      for:
        - name
        - author
  review:
    status: model-labelled
