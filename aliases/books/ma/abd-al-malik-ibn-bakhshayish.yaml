- id: rawah-al-arwah-fi-sharh-marah-al-arwah
  name:
    ar: رواح الأرواح في شرح مراح الأرواح
    en: Rawah al-Arwah fi Sharh Marah al-Arwah
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - marah-al-arwah
  sources:
    - work: kahhala
      at: 6/180
      for:
        - name
        - author
    - work: hadiyya
      at: 1/627
      for:
        - name
        - author
  review:
    status: model-labelled
