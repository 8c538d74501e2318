- id: al-hidaya-ila-faraid-al-qulub
  name:
    ar: الهداية إلى فرائض القلوب
    en: al-Hidaya ila Fara'id al-Qulub
  genres:
    - piety
  prominence: 2
  aliases:
    english-title:
      - Duties of the Heart
  review:
    status: model-labelled
