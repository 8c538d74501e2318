- id: rihlat-binyamin-al-tutili
  name:
    ar: رحلة بنيامين التطيلي
    en: Rihlat Binyamin al-Tutili
  language: he
  genres:
    - geography
  prominence: 2
  aliases:
    english-title:
      - The Itinerary of Benjamin of Tudela
  editions:
    - shamela: 11681
  review:
    status: model-labelled
