- id: al-madih-wa-al-mamduh
  name:
    ar: المادح والممدوح
    en: al-Madih wa-l-Mamduh
    translit: al-Mādiḥ wa-al-mamdūḥ
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: ruhavi
      for:
        - name
        - author
  review:
    status: model-labelled
