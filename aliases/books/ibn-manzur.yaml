- id: lisan-al-arab
  name:
    ar: لسان العرب
    en: Lisan al-Arab
  genres:
    - dictionaries
  prominence: 5
  aliases:
    short-title:
      - اللسان
    english-gloss:
      - The Tongue of the Arabs
  editions:
    - shamela: 1687
  review:
    status: model-labelled

- id: mukhtasar-tarikh-dimashq
  name:
    ar: مختصر تاريخ دمشق
    en: Mukhtasar Tarikh Dimashq
  genres:
    - biography
    - history
  prominence: 2
  editions:
    - shamela: 3118
  relations:
    abridgement-of:
      - tarikh-dimashq
  review:
    status: model-labelled
