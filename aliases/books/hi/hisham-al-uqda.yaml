- id: mukhtasar-maarij-al-qabul
  name:
    ar: مختصر معارج القبول
    en: Mukhtasar Ma'arij al-Qabul
  role: abridger
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 22922
      publisher: مكتبة الكوثر
      place: الرياض
      year: 1418
  relations:
    abridgement-of:
      - maarij-al-qabul
  review:
    status: model-labelled
