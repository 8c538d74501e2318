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
      publisher: المجمع الثقافي
      place: أبو ظبي
      year: 2002 CE
      volumes: 1
  sources:
    - work: shamela
      at: "11681"
      for:
        - name
        - author
  review:
    status: model-labelled
