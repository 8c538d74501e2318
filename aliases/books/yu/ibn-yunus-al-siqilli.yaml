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
      publisher: جامعة أم القرى
      year: 1434/2013
      volumes: 24
  relations:
    commentary-on:
      - al-mudawwana
  ids:
    openiti: 0451IbnYunusSiqilli.JamicLiMasailMudawwana
  sources:
    - work: kahhala
      at: 10/252
      for:
        - author
  review:
    status: model-labelled
