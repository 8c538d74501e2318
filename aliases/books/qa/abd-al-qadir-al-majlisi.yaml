- id: nuzhat-al-afkar-fi-sharh-qurrat-al-absar
  name:
    ar: نزهة الأفكار في شرح قرة الأبصار
    en: Nuzhat al-Afkar fi Sharh Qurrat al-Absar
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 145166
  ids:
    openiti: 1337CabdQadirMajlisi.NuzhatAfkar
  review:
    status: model-labelled
