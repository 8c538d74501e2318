- id: al-arsh-ibn-abi-shayba
  name:
    ar: العرش وما روي فيه
    en: al-Arsh wa-Ma Ruwiya fih
  genres:
    - creed
  prominence: 2
  primary_hadith: true
  aliases:
    short-title:
      - العرش
  editions:
    - shamela: 12444
      editor: محمد بن خليفة بن علي التميمي
      publisher: مكتبة الرشد
      place: الرياض
      year: 1418/1998
  ids:
    openiti: 0297IbnAbiShaybaAbuJacfar.Carsh
  sources:
    - work: hadiyya
      at: 2/23
      for:
        - author
    - work: kahhala
      at: 10/285
      for:
        - author
  review:
    status: model-labelled

- id: masail-ibn-abi-shayba-an-shuyukhihi
  name:
    ar: مسائل ابن أبي شيبة عن شيوخه
    en: Masa'il Ibn Abi Shayba an Shuyukhihi
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 26230
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1425/2004
  sources:
    - work: shamela
      at: "26230"
      for:
        - author
  review:
    status: model-labelled
