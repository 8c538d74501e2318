- id: nazariyyat-al-maqasid
  name:
    ar: نظرية المقاصد عند الإمام الشاطبي
    en: Nazariyyat al-Maqasid ind al-Imam al-Shatibi
    translit: Naẓarīyat al-maqāṣid ʻinda al-Imām al-Shāṭibī
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    english-title:
      - Imam al-Shatibi's Theory of the Higher Objectives and Intents of Islamic Law
  editions:
    - shamela: 8343
      publisher: الدار العالمية للكتاب الإسلامي
      place: الرياض
      year: 1412/1992
  review:
    status: model-labelled
