- id: misbah-al-zalam-al-al-shaykh
  name:
    ar: مصباح الظلام في الرد على من كذب الشيخ الإمام
    en: Misbah al-Zalam
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - مصباح الظلام
  editions:
    - shamela: 30868
  review:
    status: model-labelled
