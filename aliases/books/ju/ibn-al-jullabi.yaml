- id: juz-ibn-al-jullabi
  name:
    ar: جزء ابن الجلابي
    en: Juz Ibn al-Jullabi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26345
      publisher: دار ابن حزم
  review:
    status: model-labelled
