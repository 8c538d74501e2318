- id: al-jami-li-masail-al-mudawwana
  name:
    ar: الجامع لمسائل المدونة
    en: al-Jami li-Masa'il al-Mudawwana
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    popular-name:
      - جامع ابن يونس
  editions:
    - shamela: 18607
  relations:
    commentary-on:
      - al-mudawwana
  review:
    status: model-labelled
