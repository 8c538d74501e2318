- id: naqd-al-uthmaniyya
  name:
    ar: نقض العثمانية
    en: Naqd al-Uthmaniyya
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
