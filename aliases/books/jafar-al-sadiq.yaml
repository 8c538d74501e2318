- id: misbah-al-sharia
  name:
    ar: مصباح الشريعة
    en: Misbah al-Shari'a
  genres:
    - piety
    - sufism
  prominence: 2
  aliases:
    full-title:
      - مصباح الشريعة ومفتاح الحقيقة
    english-title:
      - The Lantern of the Path
  note: Attributed to Ja'far al-Sadiq; the attribution is debated.
  review:
    status: model-labelled
