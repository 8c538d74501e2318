- id: rashahat-ayn-al-hayat
  name:
    ar: رشحات عين الحياة
    en: Rashahat Ayn al-Hayat
  language: fa
  genres:
    - sufism
    - biography
  prominence: 2
  aliases:
    english-title:
      - Beads of Dew from the Source of Life
  review:
    status: model-labelled
