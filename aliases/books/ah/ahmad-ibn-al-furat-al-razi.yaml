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
      editor: أبو عمار عبد الله بن ضيف الله العامري الشمراني
      publisher: دار الريان
      place: الفجيرة
      year: 1413/1992
  ids:
    openiti: 0258AhmadIbnFurat.JuzAhadith
  sources:
    - work: openiti
      at: 0258AhmadIbnFurat.JuzAhadith
      for:
        - author
    - work: shamela
      at: "26504"
      for:
        - author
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
      editor: أبو عمار عبد الله بن ضيف الله العامري الشمراني
      publisher: دار الريان
      place: الفجيرة
      year: 1413/1992
  ids:
    openiti: 0258AhmadIbnFurat.JuzCawali
  sources:
    - work: openiti
      at: 0258AhmadIbnFurat.JuzCawali
      for:
        - author
    - work: shamela
      at: "26716"
      for:
        - author
  review:
    status: model-labelled
