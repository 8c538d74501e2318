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
  ids:
    openiti: 1239IbnAhmadFarharawiMultani.NahiyaCanTacnMucawiya
  review:
    status: model-labelled
