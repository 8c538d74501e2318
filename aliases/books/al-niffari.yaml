- id: al-mawaqif-wa-al-mukhatabat
  name:
    ar: المواقف والمخاطبات
    en: al-Mawaqif wa al-Mukhatabat
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - المواقف
  review:
    status: model-labelled
