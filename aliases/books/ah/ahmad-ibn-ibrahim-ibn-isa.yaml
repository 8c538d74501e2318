- id: al-radd-ala-shubuhat-al-mustainin-bi-ghayr-allah
  name:
    ar: الرد على شبهات المستعينين بغير الله
    en: al-Radd ala Shubuhat al-Musta'inin bi-Ghayr Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7625
      publisher: دار طيبة
      place: الرياض
      year: 1409/1989
  ids:
    openiti: 1327AhmadIbrahimCisa.RaddCalaShubuhat
  review:
    status: model-labelled

- id: tawdih-al-maqasid-sharh-nuniyyat-ibn-al-qayyim
  name:
    ar: توضيح المقاصد شرح نونية ابن القيم الكافية الشافية
    en: Tawdih al-Maqasid Sharh Nuniyyat Ibn al-Qayyim
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6362
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1406
      volumes: 2
  relations:
    commentary-on:
      - nuniyyat-ibn-al-qayyim
  ids:
    openiti: 1327AhmadIbrahimCisa.TawdihMaqasid
  review:
    status: model-labelled
