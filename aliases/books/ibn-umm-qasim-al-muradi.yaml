- id: al-jana-al-dani
  name:
    ar: الجنى الداني في حروف المعاني
    en: al-Jana al-Dani
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الجنى الداني
  editions:
    - shamela: 26099
  review:
    status: model-labelled

- id: tawdih-al-maqasid-al-muradi
  name:
    ar: توضيح المقاصد والمسالك بشرح ألفية ابن مالك
    en: Tawdih al-Maqasid wa al-Masalik
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - توضيح المقاصد والمسالك
  editions:
    - shamela: 9988
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  review:
    status: model-labelled
