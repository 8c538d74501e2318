- id: ahadith-muntaqat-min-juz-ibn-al-furat
  name:
    ar: أحاديث منتقاة من جزء ابن الفرات انتقاء العلائي
    en: Ahadith Muntaqat min Juz Ibn al-Furat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26504
  ids:
    openiti: 0258AhmadIbnFurat.JuzAhadith
  review:
    status: model-labelled

- id: awali-juz-ibn-al-furat
  name:
    ar: عوالي جزء ابن الفرات انتقاء الذهبي
    en: Awali Juz Ibn al-Furat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26716
  ids:
    openiti: 0258AhmadIbnFurat.JuzCawali
  review:
    status: model-labelled
