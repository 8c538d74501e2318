- id: diwan-niyazi-al-misri
  name:
    ar: ديوان نيازي المصري
    en: Diwan Niyazi al-Misri
  language: ota
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/305
      for:
        - author
  review:
    status: model-labelled
