- id: misbah-al-sharia
  name:
    ar: مصباح الشريعة
    en: Misbah al-Shari'a
  attribution: disputed
  attribution_note: The attribution to Ja'far al-Sadiq is debated.
  genres:
    - piety
    - sufism
  prominence: 2
  aliases:
    full-title:
      - مصباح الشريعة ومفتاح الحقيقة
    english-title:
      - The Lantern of the Path
  sources:
    - work: fihrist
      at: work_1960
      for:
        - name
        - author
  review:
    status: model-labelled
