- id: kitab-al-hiyal-li-bani-musa
  name:
    ar: كتاب الحيل لبني موسى
    en: Kitab al-Hiyal li-Bani Musa
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - The Book of Ingenious Devices
  review:
    status: model-labelled
