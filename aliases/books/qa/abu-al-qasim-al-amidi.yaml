- id: al-muwazana-al-amidi
  name:
    ar: الموازنة بين شعر أبي تمام والبحتري
    en: al-Muwazana bayna Shi'r Abi Tammam wa-l-Buhturi
    translit: al-Muwāzanah bayna shiʻr Abī Tammām wa-al-Buḥturī
  genres:
    - rhetoric
    - literature
  prominence: 3
  aliases:
    short-title:
      - الموازنة
    popular-name:
      - الموازنة بين الطائيين
    english-gloss:
      - The Weighing of the Poetry of Abu Tammam and al-Buhturi
  editions:
    - shamela: 26183
  ids:
    openiti: 0370AbuQasimAmidi.Muwazana
  sources:
    - work: kashf
      at: 2/1889
      for:
        - author
    - work: hadiyya
      at: 1/271
      for:
        - author
    - work: kahhala
      at: 3/209
      for:
        - author
  review:
    status: model-labelled

- id: al-mutalif-wa-al-mukhtalif-fi-asma-al-shuara
  name:
    ar: المؤتلف والمختلف في أسماء الشعراء
    en: al-Mu'talif wa-l-Mukhtalif fi Asma al-Shu'ara
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - المؤتلف والمختلف
  editions:
    - shamela: 10913
      editor: ف. كرنكو
      publisher: دار الجيل
      place: بيروت
      year: 1411/1991
  ids:
    openiti: 0370AbuQasimAmidi.MutalifWaMukhtalif
  sources:
    - work: hadiyya
      at: 1/271
      for:
        - author
    - work: kahhala
      at: 3/209
      for:
        - author
    - work: zirikli
      at: الآمدي
      for:
        - author
  review:
    status: model-labelled
