- id: mihr-wa-mushtari
  name:
    ar: مهر ومشتري
    en: Mihr wa-Mushtari
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
