- id: mukhtasar-maarij-al-qabul
  name:
    ar: مختصر معارج القبول
    en: Mukhtasar Ma'arij al-Qabul
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 22922
  relations:
    abridgement-of:
      - maarij-al-qabul
  review:
    status: model-labelled
