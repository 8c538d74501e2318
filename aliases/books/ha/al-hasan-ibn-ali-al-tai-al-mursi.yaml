- id: al-muqni-fi-sharh-kitab-ibn-jinni
  name:
    ar: المقنع في شرح كتاب ابن جني
    en: al-Muqni fi Sharh Kitab Ibn Jinni
    translit: al-Muqniʻ fī sharḥ Kitāb Ibn Jinnī
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-luma-ibn-jinni
  sources:
    - work: hadiyya
      at: 1/278
      for:
        - author
      says:
        name: المقنع في شرح اللمع لابن جنى
    - work: kahhala
      at: 3/262
      for:
        - name
        - author
  review:
    status: model-labelled
