- id: sharh-ibn-al-nazim
  name:
    ar: شرح ابن الناظم على ألفية ابن مالك
    en: Sharh Ibn al-Nazim
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - شرح ابن الناظم
  editions:
    - shamela: 18115
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0686IbnNazim.SharhAlfiyya
  review:
    status: model-labelled
