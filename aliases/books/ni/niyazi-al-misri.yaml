- id: diwan-niyazi-al-misri
  name:
    ar: ديوان نيازي المصري
    en: Diwan Niyazi al-Misri
  language: tr
  genres:
    - poetry
    - sufism
  prominence: 2
  review:
    status: model-labelled
