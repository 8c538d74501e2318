- id: mujam-ibn-al-arabi
  name:
    ar: معجم ابن الأعرابي
    en: Mu'jam Ibn al-A'rabi
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    full-title:
      - معجم شيوخ ابن الأعرابي
  editions:
    - shamela: 21494
      publisher: ابن الجوزي
      canonical: true
      reason: Its hadith numbers are the ones usually cited.
    - shamela: 1212
      publisher: العلمية
  review:
    status: model-labelled
