- id: takhlis-al-ibriz
  name:
    ar: تخليص الإبريز في تلخيص باريز
    en: Takhlis al-Ibriz
  genres:
    - geography
    - literature
  prominence: 3
  aliases:
    short-title:
      - تخليص الإبريز
    english-title:
      - An Imam in Paris
  review:
    status: model-labelled

- id: nihayat-al-ijaz-al-tahtawi
  name:
    ar: نهاية الإيجاز في سيرة ساكن الحجاز
    en: Nihayat al-Ijaz fi Sirat Sakin al-Hijaz
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 1515
  review:
    status: model-labelled
