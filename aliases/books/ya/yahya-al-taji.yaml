- id: al-adwa-al-mubtahija-fi-sharh-al-munfarija
  name:
    ar: الأضواء المبتهجة في شرح المنفرجة
    en: al-Adwa al-Mubtahija fi Sharh al-Munfarija
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - al-qasida-al-munfarija-li-ibn-al-nahwi-al-tawzari
  sources:
    - work: kahhala
      at: 13/205
      for:
        - name
        - author
    - work: hadiyya
      at: 2/534
      for:
        - name
        - author
  review:
    status: model-labelled
