- id: jami-ibn-wahb
  name:
    ar: جامع ابن وهب
    en: Jami Ibn Wahb
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - الجامع في الحديث
  editions:
    - shamela: 1380
      editor: مصطفى أبو الخير
      canonical: true
      reason: The larger of the two rows, which print different surviving parts.
    - shamela: 26865
      editor: رفعت فوزي
      supplement: true
  review:
    status: model-labelled
