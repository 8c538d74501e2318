- id: daw-al-fand-fi-sharh-saqt-al-zand
  name:
    ar: ضوء الفند في شرح سقط الزند
    en: Daw al-Fand fi Sharh Saqt al-Zand
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - saqt-al-zand
  sources:
    - work: kahhala
      at: 12/82
      for:
        - name
        - author
  review:
    status: model-labelled
