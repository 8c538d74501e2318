- id: tuhfat-al-ahwadhi
  name:
    ar: تحفة الأحوذي بشرح جامع الترمذي
    en: Tuhfat al-Ahwadhi
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - تحفة الأحوذي
  editions:
    - shamela: 21662
  relations:
    commentary-on:
      - sunan-al-tirmidhi
  review:
    status: model-labelled
