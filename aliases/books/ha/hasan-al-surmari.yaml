- id: al-durr-al-manqud-fi-sharh-al-maqsud
  name:
    ar: الدر المنقود في شرح المقصود
    en: al-Durr al-Manqud fi Sharh al-Maqsud
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-maqsud-fi-al-sarf
  sources:
    - work: kahhala
      at: 3/207
      for:
        - name
        - author
    - work: hadiyya
      at: 1/292
      for:
        - name
        - author
  review:
    status: model-labelled
