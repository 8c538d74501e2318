- id: jami-al-saadat
  name:
    ar: جامع السعادات
    en: Jami al-Sa'adat
    translit: Jāmiʻ al-saʻādāt
  genres:
    - piety
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - The Collector of Felicities
  sources:
    - work: hadiyya
      at: 2/352
      for:
        - name
        - author
  review:
    status: model-labelled
