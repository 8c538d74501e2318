- id: al-mandud-sharh-al-maqsud
  name:
    ar: المنضود شرح المقصود
    en: al-Mandud Sharh al-Maqsud
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-maqsud-fi-al-sarf
  sources:
    - work: kahhala
      at: 12/276
      for:
        - name
        - author
    - work: hadiyya
      at: 2/461
      for:
        - name
        - author
  review:
    status: model-labelled
