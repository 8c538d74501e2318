- id: sharh-al-ajurrumiyya-li-hasan-hifzi
  name:
    ar: شرح الآجرومية
    en: Sharh al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 2122
  relations:
    commentary-on:
      - al-ajurrumiyya
  review:
    status: model-labelled
