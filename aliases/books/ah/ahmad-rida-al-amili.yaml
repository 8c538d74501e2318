- id: mujam-matn-al-lugha
  name:
    ar: معجم متن اللغة
    en: Mu'jam Matn al-Lugha
  genres:
    - dictionaries
  prominence: 2
  aliases:
    short-title:
      - متن اللغة
  editions:
    - shamela: 29613
  review:
    status: model-labelled
