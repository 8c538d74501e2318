- id: hawashi-ala-al-wasit-imad-al-din-ibn-al-sukkari
  name:
    ar: حواش على الوسيط لعماد الدين ابن السكري
    en: Hawashi ala al-Wasit li-Imad al-Din Ibn al-Sukkari
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    gloss-on:
      - al-wasit-fi-al-madhhab
  sources:
    - work: kahhala
      at: 5/144
      for:
        - name
        - author
  review:
    status: model-labelled
