- id: al-nibras-al-farhari
  name:
    ar: النبراس شرح شرح العقائد
    en: al-Nibras
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - النبراس
  relations:
    commentary-on:
      - sharh-al-aqaid-al-nasafiyya
  review:
    status: model-labelled

- id: al-nahiya-an-tan-amir-al-muminin-muawiya
  name:
    ar: الناهية عن طعن أمير المؤمنين معاوية
    en: al-Nahiya an Ta'n Amir al-Mu'minin Mu'awiya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36080
      editor: أحمد بن عبد العزيز بن محمد التويجري
      publisher: مؤسسة غراس
      place: الكويت
      year: 1422
  ids:
    openiti: 1239IbnAhmadFarharawiMultani.NahiyaCanTacnMucawiya
  sources:
    - work: openiti
      at: 1239IbnAhmadFarharawiMultani.NahiyaCanTacnMucawiya
      for:
        - author
    - work: shamela
      at: "36080"
      for:
        - name
        - author
  review:
    status: model-labelled
