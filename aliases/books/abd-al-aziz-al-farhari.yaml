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
