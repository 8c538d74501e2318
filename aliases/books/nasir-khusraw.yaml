- id: safarnama-nasir-khusraw
  name:
    ar: سفر نامه
    en: Safarnama
  genres:
    - geography
  prominence: 3
  aliases:
    english-title:
      - Book of Travels
  editions:
    - shamela: 6707
  note: Written in Persian; Shamela's row is an Arabic translation.
  review:
    status: model-labelled
