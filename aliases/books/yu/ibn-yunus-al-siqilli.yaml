- id: al-jami-li-masail-al-mudawwana
  name:
    ar: الجامع لمسائل المدونة
    en: al-Jami li-Masa'il al-Mudawwana
    translit: al-Jāmiʻ li-masāʼil al-Mudawwanah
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
  ids:
    openiti: 0451IbnYunusSiqilli.JamicLiMasailMudawwana
  review:
    status: model-labelled
