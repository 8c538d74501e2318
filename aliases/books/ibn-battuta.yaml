- id: rihlat-ibn-battuta
  name:
    ar: رحلة ابن بطوطة
    en: Rihlat Ibn Battuta
  genres:
    - geography
  prominence: 5
  aliases:
    short-title:
      - تحفة النظار
      - الرحلة
    full-title:
      - تحفة النظار في غرائب الأمصار وعجائب الأسفار
    english-title:
      - The Travels of Ibn Battuta
  editions:
    - shamela: 11769
      publisher: أكاديمية المملكة المغربية
      canonical: true
      reason: Abd al-Hadi al-Tazi's critical edition.
    - shamela: 12009
      publisher: دار الشرق العربي
  review:
    status: model-labelled
