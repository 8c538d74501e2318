- id: al-najm-al-thaqib-bi-sharh-kafiyat-ibn-al-hajib
  name:
    ar: النجم الثاقب بشرح كافية ابن الحاجب
    en: al-Najm al-Thaqib bi-Sharh Kafiyat Ibn al-Hajib
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-kafiya-ibn-al-hajib
  sources:
    - work: kahhala
      at: 5/21
      for:
        - name
        - author
    - work: idah
      at: 2/626
      for:
        - author
  review:
    status: model-labelled
