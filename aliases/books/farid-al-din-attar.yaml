- id: mantiq-al-tayr
  name:
    ar: منطق الطير
    en: Mantiq al-Tayr
  genres:
    - sufism
    - poetry
  prominence: 4
  aliases:
    english-title:
      - The Conference of the Birds
      - The Speech of the Birds
  review:
    status: model-labelled

- id: tadhkirat-al-awliya
  name:
    ar: تذكرة الأولياء
    en: Tadhkirat al-Awliya
  genres:
    - sufism
    - biography
  prominence: 4
  aliases:
    english-title:
      - Muslim Saints and Mystics
      - Memorial of God's Friends
  review:
    status: model-labelled
