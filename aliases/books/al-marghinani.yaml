- id: al-hidaya-al-marghinani
  name:
    ar: الهداية في شرح بداية المبتدي
    en: al-Hidaya
  genres:
    - hanafi-fiqh
  prominence: 4
  aliases:
    short-title:
      - الهداية
    english-title:
      - The Hedaya
      - The Guidance
  editions:
    - shamela: 11820
  relations:
    commentary-on:
      - bidayat-al-mubtadi
  review:
    status: model-labelled

- id: bidayat-al-mubtadi
  name:
    ar: بداية المبتدي
    en: Bidayat al-Mubtadi
  genres:
    - hanafi-fiqh
  prominence: 3
  editions:
    - shamela: 6170
  review:
    status: model-labelled
