- id: tuhfat-al-ahwadhi
  name:
    ar: تحفة الأحوذي بشرح جامع الترمذي
    en: Tuhfat al-Ahwadhi
    translit: Tuḥfat al-aḥwadhī bi-sharḥ Jāmiʻ al-Tirmidhī
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - تحفة الأحوذي
    english-gloss:
      - The Gift of the Skilful
  editions:
    - shamela: 21662
      publisher: دار الكتب العلمية
      place: بيروت
      volumes: 10
  relations:
    commentary-on:
      - sunan-al-tirmidhi
  ids:
    openiti: 1353IbnCabdRahimMubarakfuri.TuhfatAhwadhi
  review:
    status: model-labelled
