- id: al-jana-al-dani
  name:
    ar: الجنى الداني في حروف المعاني
    en: al-Jana al-Dani
    translit: al-Janá al-dānī fī ḥurūf al-maʻānī
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الجنى الداني
  editions:
    - shamela: 26099
      publisher: دار الكتب العلمية
  ids:
    openiti: 0749BadrDinMisriMuradi.JanaDani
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
      publisher: دار الفكر العربي
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0749BadrDinMisriMuradi.TawdihMaqasid
  review:
    status: model-labelled
