- id: kashif-al-ilbas
  name:
    ar: كاشف الإلباس عن فيضة الختم أبي العباس
    en: Kashif al-Ilbas
    translit: Kāshif al-ilbās ʻan fayḍat al-khatm Abī al-ʻAbbās
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - كاشف الإلباس
    english-title:
      - The Removal of Confusion
  review:
    status: model-labelled
