- id: fath-wahhab-al-maarib
  name:
    ar: فتح وهاب المآرب على دليل الطالب
    en: Fath Wahhab al-Ma'arib
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 30066
      editor: الجماز
  relations:
    gloss-on:
      - dalil-al-talib
  review:
    status: model-labelled
